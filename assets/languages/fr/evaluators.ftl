## The evaluators

evaluators_material = Matériel
evaluators_material_phrase = matériel
evaluators_material_about = Compte les pièces : pion 1, cavalier et fou 3, tour 5, dame 9.
evaluators_classic = Tables classiques
evaluators_classic_phrase = tables classiques
evaluators_classic_about = Compte les pièces, avec un bonus ou un malus selon leur case.
evaluators_turing = Règles de Turing
evaluators_turing_phrase = règles de Turing
evaluators_turing_about = Les valeurs de Turing et ses règles sur la mobilité, la sécurité et les pions.
evaluators_shannon = Critères de Shannon
evaluators_shannon_phrase = critères de Shannon
evaluators_shannon_about = La fonction de Shannon de 1950 : matériel, pions faibles et coups légaux.
evaluators_phased = Tables par phase
evaluators_phased_phrase = tables par phase
evaluators_phased_about = Les tables classiques, qui cèdent la place à celles de la finale au fil des échanges.
evaluators_tuned = Tables optimisées
evaluators_tuned_phrase = tables optimisées
evaluators_tuned_about = Des tables ajustées aux parties du programme, avec quelques règles de finale.
evaluators_network = Réseau de neurones
evaluators_network_phrase = réseau de neurones
evaluators_network_about = Entraîné sur les parties du programme ; pèse les pièces ensemble.
evaluators_small_network = Petit réseau
evaluators_small_network_phrase = petit réseau
evaluators_small_network_about = Un réseau de neurones entraîné sur moins de parties, utilisé par les niveaux.
evaluators_level_about = Ajustées aux coups d’un niveau, de 400 à 2400.
evaluators_activity_about = Un exemple : des pièces libres et des pions sains, sans tables.
evaluators_positional_about = Un exemple : les tables par phase, avec une douzaine de critères classiques.
evaluators_attacker_about = Un exemple avec un script, qui lance ses pièces contre votre roi.
evaluators_tables_file_about = Des tables lues dans un fichier.
evaluators_network_file_about = Un réseau lu dans un fichier.

## The names that the program gives to sets of tables

stored_evaluator_activity = Activité
stored_evaluator_positional = Positionnel
stored_evaluator_attacker = Attaquant
stored_evaluator_level = Niveau
stored_evaluator_my_tables = Mes tables
stored_evaluator_your_own_fitted = D’après vos coups
evaluators_fitted_name = D’après les coups de { $name }

## Mistakes in a file of tables or a network

evaluators_unknown = { $name } n’est pas un évaluateur ; choisissez parmi { $known }, ou donnez le chemin d’un fichier de tables ou d’un réseau
evaluators_file_has_mistake = les tables de { $path } contiennent une erreur : { $cause }
evaluators_paste_has_mistake = les tables collées contiennent une erreur : { $cause }
evaluators_cannot_read = impossible de lire les tables de { $path } : { $cause }
evaluators_at_place = { $place } : { $cause }
evaluators_in_section = { $section }, { $cause }
evaluators_line = ligne { $line }
evaluators_row = ligne { $row } de la table
evaluators_row_and_rank = ligne { $row } de la table (rangée { $rank })
evaluators_bad_version = sa version doit être comprise entre 1 et { $latest }
evaluators_bad_switch = { $key } doit valoir true ou false
evaluators_bad_base = base doit valoir "material", "pst" ou "phased"
evaluators_no_section = il manque la section [{ $section }]
evaluators_unknown_key = { $key } ne figure pas parmi { $known }
evaluators_missing_key = il manque { $key }
evaluators_bad_squares = { $key } doit nommer des cases, comme "a8 h8"
evaluators_not_rows = il faut une liste de 8 lignes
evaluators_not_numbers = il faut une liste de 8 nombres
evaluators_wrong_numbers = { $count ->
    [one] elle a { $count } nombre au lieu de { $wanted }
   *[other] elle a { $count } nombres au lieu de { $wanted }
}
evaluators_wrong_rows = { $count ->
    [one] elle a { $count } ligne au lieu de 8
   *[other] elle a { $count } lignes au lieu de 8
}
evaluators_bad_number = { $found } n’est pas un nombre entier entre -{ $largest } et { $largest }
evaluators_network_foreign = ce n’est pas un réseau entraîné par Paper Machine
evaluators_network_later = le réseau vient d’une version plus récente de Paper Machine
evaluators_network_length = le réseau est endommagé : il ne fait pas { $bytes } octets
evaluators_network_weight = le réseau est endommagé : un poids de sortie dépasse { $largest }

## Tables in another program's code: mistakes

evaluators_code_bad_ending = les tables ne peuvent pas être enregistrées en .{ $ending } ; terminez le nom par .toml, .c, .rs, .py ou .csv
evaluators_code_no_table = il ne s’y trouve aucune table : ni liste de 64 nombres, ni 8 lignes de 8, ni demi-échiquier, ni échiquier à bordure
evaluators_code_too_large = ligne { $line } : { $number } n’est pas compris entre -{ $largest } et { $largest } centièmes de pion
evaluators_code_wrong_numbers = ligne { $line } : la table { $name } a { $count } nombres au lieu de 64
evaluators_code_no_piece = ligne { $line } : la table ne dit pas à quelle pièce elle sert ; donnez-lui un nom comme knight_table
evaluators_code_at_name = ligne { $line }, { $name } : { $cause }
evaluators_code_odd_worth = { FORM($piece, "un") } vaudrait ainsi { $worth } centièmes de pion, contre environ { $usual } d’habitude

## Tables in another program's code: what was missing or guessed

evaluators_code_includes_values = Les tables incluent déjà la valeur des pièces : rien n’y a été ajouté.
evaluators_code_no_values = Là où la valeur manque ({ $pieces }), la valeur usuelle est utilisée.
evaluators_code_no_tables_kept = Là où la table manque ({ $pieces }), rien ne change.
evaluators_code_no_tables_blank = Là où la table manque ({ $pieces }), chaque case vaut 0.
evaluators_code_tables_multiplied = Les tables ont été multipliées par { $factor } pour être en centièmes de pion.
evaluators_code_tables_divided = Les tables ont été divisées par { $factor } pour être en centièmes de pion.
evaluators_code_values_multiplied = Les valeurs ont été multipliées par { $factor } pour être en centièmes de pion.
evaluators_code_values_divided = Les valeurs ont été divisées par { $factor } pour être en centièmes de pion.
evaluators_code_turned_over = Les tables ont été retournées, car elles n’ont de sens que si elles commencent par la rangée 1.
evaluators_code_lone_table = Son unique table n’a pas de nom : elle a été attribuée { FORM($piece, "au") }.
evaluators_code_usual_order = Les tables sans nom ont été prises dans l’ordre usuel : du pion au roi, ou l’inverse si celle du pion est clairement la dernière, et l’ouverture avant la finale.
evaluators_code_strange_names = Retenues faute d’un nom plus clair : { $places }.
evaluators_code_blacks = Retournées, car ce sont celles des Noirs : { $places }.
evaluators_code_left_out = Laissées de côté : { $places }.
evaluators_code_place = { $name } (ligne { $line })
evaluators_code_more_places = { $count } autres
