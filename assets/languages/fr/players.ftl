## Names that files keep in English

stored_player_name_you = Vous
stored_player_name_human = Humain
stored_player_name_engine = Moteur
stored_player_profile = Joueur { $number }
stored_player_name_coin_flipper = Pile ou face
stored_player_name_gambler = Parieur
stored_player_name_grabber = Goinfre
stored_player_name_look_ahead = Prévoyant
stored_player_name_table_reader = Lecteur de tables
stored_player_name_pruner = Élagueur
stored_player_name_finisher = Finisseur
stored_player_name_little_zero = Little Zero
stored_player_name_levels = Niveaux
stored_player_name_learner = Apprenti
stored_player_name_master = Maître
stored_player_name_torres = El Ajedrecista
stored_player_name_turochamp = Turochamp
stored_player_name_turochamp_1948 = Turochamp, 1948
stored_player_name_shannon_a = Shannon A
stored_player_name_shannon_a_1950 = Shannon A, 1950
stored_player_name_shannon_b = Shannon B
stored_player_name_shannon_b_1950 = Shannon B, 1950
stored_player_name_bernstein = Bernstein
stored_player_name_bernstein_1957 = Bernstein, 1957
stored_player_name_soma = SOMA
stored_player_name_soma_1961 = SOMA, 1961
stored_player_name_script = Script
stored_player_name_random_script = Script aléatoire
stored_player_name_greedy_script = Script glouton
stored_player_name_minimax_script = Script minimax
stored_player_name_alphabeta_script = Script alpha-bêta
stored_player_name_tables_script = Script à tables
stored_player_name_quiescence_script = Script à quiescence

## Names that are made from settings

stored_player_with_number = { $name } { $number }
stored_player_level_beginner = Débutant
stored_player_level_novice = Novice
stored_player_level_hobbyist = Amateur
stored_player_level_club = Club
stored_player_level_strong = Fort
stored_player_level_expert = Expert
stored_player_algorithm_greedy = Glouton
stored_player_algorithm_minimax = Minimax
stored_player_algorithm_alphabeta = Alpha-bêta
stored_player_algorithm_modern = Moderne
stored_player_algorithm_shannon = Shannon
stored_player_algorithm_mcts = Recherche en arbre
stored_player_depth = profondeur { $depth }
stored_player_nodes = { $nodes ->
    [one] { NUMBER($nodes) } position par coup
   *[other] { NUMBER($nodes) } positions par coup
}
stored_player_millis = { NUMBER($ms) } ms par coup
stored_player_visits = { $visits ->
    [one] { NUMBER($visits) } visite
   *[other] { NUMBER($visits) } visites
}
stored_player_threads = { $threads } threads
stored_player_techniques_off = { $count } techniques désactivées
stored_player_setting_own_model = votre modèle
stored_player_setting_unordered = sans tri
stored_player_setting_quiescence = quiescence
stored_player_setting_playouts = parties aléatoires
stored_player_setting_type_a = type A
stored_player_setting_type_b = type B
stored_player_setting_no_table = sans table de transposition
stored_player_setting_no_quiesce = sans recherche de quiescence
stored_player_setting_no_capture_order = sans tri des prises
stored_player_setting_no_history = sans heuristique de l’historique
stored_player_setting_no_pvs = sans recherche de variante principale
stored_player_setting_no_aspiration = sans fenêtres d’aspiration
stored_player_setting_no_mate_distance = sans élagage par distance au mat
stored_player_setting_no_null_move = sans élagage par coup nul
stored_player_setting_no_reverse_futility = sans élagage de futilité inverse
stored_player_setting_no_futility = sans élagage de futilité
stored_player_setting_no_lmp = sans élagage des coups tardifs
stored_player_setting_no_see_pruning = sans élagage par les échanges
stored_player_setting_no_delta_pruning = sans élagage delta
stored_player_setting_no_lmr = sans réduction des coups tardifs
stored_player_setting_no_iir = sans réduction itérative interne
stored_player_setting_no_check_extension = sans extension sur échec
stored_player_setting_no_singular = sans extension singulière
stored_player_setting_no_multi_cut = sans coupure multiple
stored_player_setting_no_correction = sans historique de correction
stored_player_setting_no_time_scaling = sans dosage du temps
stored_player_setting_no_endgames = sans tables de finales

## Algorithms

players_random = Hasard
players_random_phrase = coups au hasard
players_random_summary = Joue n’importe quel coup légal.
players_greedy_phrase = glouton
players_greedy_summary = Joue le coup qui paraît le meilleur sur le moment, sans jamais penser à la réponse.
players_minimax_phrase = minimax
players_minimax_summary = Essaie toutes les variantes à une profondeur fixe, et s’attend à la meilleure réponse à chaque coup.
players_alphabeta_phrase = alpha-bêta
players_alphabeta_summary = Trouve le coup de minimax, mais saute les variantes qui ne peuvent pas le changer.
players_alphabeta_ordered = Alpha-bêta, prises d’abord
players_alphabeta_tree_note = Ces trois-là ne suivent pas les prises au-delà de leur profondeur.
players_turochamp_phrase = machine de papier de Turing
players_turochamp_summary = Les règles de Turing : un coup, une réponse, puis des prises tant qu’elles en valent la peine.
players_modern_phrase = recherche moderne
players_modern_summary = Creuse les variantes prometteuses, et ne fait que survoler les autres.
players_modern_tree_note = Voici la passe la plus profonde de la recherche, refaite de zéro. Dans la partie, il se souvenait aussi de ses recherches précédentes, et a donc pu essayer d’autres variantes.
players_casual_phrase = joue comme un humain
players_casual_summary = Joue les coups que jouent les humains de son classement.
players_casual_tree_note = Cette recherche ne vérifie que les coups que les humains jouent le plus. Le niveau tire ensuite son coup au sort, et ne joue donc pas forcément le meilleur.
players_learner_phrase = tables apprises seul
players_learner_summary = Part de tables vides, et apprend à chaque partie.
players_torres_phrase = les six règles de Torres
players_torres_summary = Mate avec roi et tour selon six règles, et ne joue rien d’autre.
players_torres_refusal = il ne joue que roi et tour contre roi, avec sa tour sur la colonne a, b, g ou h et sur une rangée entre les rois
players_torres_choices = L’original avait les Blancs et repoussait le roi vers le bas. Le nôtre prend l’un ou l’autre camp, et le repousse dans les deux sens.
players_shannon_phrase = le plan de Shannon
players_shannon_summary = Essaie tous les coups (type A), ou seulement les plus probables jusqu’au calme (type B).
players_shannon_choices = Shannon ne l’a jamais fait tourner. Le nôtre ajoute l’alpha-bêta, qui ne change aucun coup. Notre type B suit dix coups par position, et la juge calme quand aucune prise ne rapporte.
players_bernstein_phrase = sept coups plausibles
players_bernstein_summary = Suit sept coups plausibles à chacun de quatre demi-coups.
players_bernstein_choices = Le poids du matériel n’a jamais été publié : chez nous, un pion vaut 20 coups. Nous avons choisi l’ordre des réponses à chaque question, et affichons son rapport en pions.
players_soma_phrase = la somme de SOMA
players_soma_summary = Voit un demi-coup à l’avance, et additionne matériel, cases et menaces.
players_soma_choices = Ses règles sur le roque, les menaces de pion et les clouages ont été publiées sans chiffres, le nôtre s’en passe donc. Nous comptons le mat comme la prise du roi.
players_mcts_phrase = recherche en arbre Monte-Carlo
players_mcts_summary = Visite le plus souvent les variantes prometteuses, comme AlphaZero.
players_mcts_choices = AlphaZero avait un seul réseau énorme, entraîné par cette même recherche. Le nôtre en a deux petits, entraînés sur les parties du Maître. Il joue les prises avant de juger une feuille.
players_script_phrase = script
players_script_summary = Joue selon un court programme que vous pouvez écrire vous-même.
players_script_tree_note = Les nôtres cherchent aussi loin que le script, avec les tables classiques.

## How each level and named opponent plays, in one line

players_level_beginner = Vient d’apprendre les règles, et laisse des pièces en prise.
players_level_novice = Sort sa dame tôt, et rate souvent vos menaces.
players_level_hobbyist = Connaît un peu les ouvertures, et rate parfois une fourchette.
players_level_club = Joue solidement, mais dérape quand la partie s’anime.
players_level_strong = Donne rarement quoi que ce soit, et punit les pièces non protégées.
players_level_expert = Voit presque toute la tactique, et presse jusqu’à vous faire craquer.
players_about_coin_flipper = Choisit un coup légal au hasard.
players_about_gambler = Juge un coup sur des parties au hasard, et mal.
players_about_grabber = Prend ce qu’il peut, sans jamais prévoir de réponse.
players_about_look_ahead = Voit votre meilleure réponse, et compte les pièces.
players_about_soma = Additionne cases et menaces, à un demi-coup.
players_about_bernstein = Ne suit que sept coups plausibles à chaque tour.
players_about_shannon_a = Essaie tous les coups, sur trois demi-coups.
players_about_table_reader = Voit trois demi-coups et aime les bonnes cases.
players_about_pruner = Voit quatre demi-coups en sautant les variantes vaines.
players_about_turochamp = Les règles de Turing, jadis appliquées à la main.
players_about_shannon_b = Suit les coups probables jusqu’au retour au calme.
players_about_finisher = Voit cinq demi-coups, et sait conclure une finale.
players_about_little_zero = La recherche d’AlphaZero, avec nos petits réseaux.
players_about_levels = Joue comme un humain, du débutant à l’expert.
players_about_master = Une recherche moderne, qui juge par un réseau de neurones.

## A machine’s gist, on a small tile

players_gist_turochamp = Règles sur papier
players_gist_table_reader = Choisit ses cases
players_gist_learner = Apprend en jouant
players_gist_master = Pleine puissance

## Two players worth watching together

players_pairing_turing = Les règles de Turing (1948) contre des tables.
players_pairing_habits = Tout essayer, contre les habitudes d’un humain.
players_pairing_seven = Sept coups probables, contre tous les coups.
players_pairing_plan = Un plan de 1950 contre un joueur de club.
players_pairing_expert = La meilleure recherche classique face à un expert.

## Ratings, and speeds of play

players_rating_about = environ { $rating }
players_rating_under = moins de { $rating }
players_rating_over = plus de { $rating }
players_rating_range = { $lowest } à { $highest }
players_not_rated = pas encore classé
players_speed_bullet = Bullet
players_speed_blitz = Blitz
players_speed_rapid = Rapide
players_speed_classical = Classique

## Choosing a player

players_level_tile = { $name }, classement { $rating }
players_suggested = Conseillé
players_rating_slider = Le classement, comme sur lichess
players_your_learner = Un de vos apprentis.
players_your_script = Un de vos scripts.
players_engines = Moteurs d’échecs…
players_engines_tip = Ajoutez Stockfish, ou tout autre moteur UCI.
players_level_tables = Les tables des niveaux
players_level_tables_tip = Ajustées aux coups d’un niveau, de 400 à 2400.
players_guess = { $evaluator } : { $note }
players_guesses = { $more ->
    [one] { $evaluator } : { $note } Pointez ici pour voir { NUMBER($more) } autre note.
   *[other] { $evaluator } : { $note } Pointez ici pour voir { NUMBER($more) } autres notes.
}
players_swap_sides = Changer de camp
players_algorithm_tip = Algorithme : comment il calcule
players_evaluator_tip = Évaluateur : comment il juge une position
players_script_tip = Le script selon lequel il joue
players_all_techniques = Toutes les techniques sont actives
players_techniques_off = { $off ->
    [one] { $off } technique désactivée
   *[other] { $off } techniques désactivées
}
players_techniques_tip = Désactivez une technique pour voir ce qu’elle apporte
players_depth = Prof. { $depth }
players_depth_tip = Profondeur : combien de demi-coups il calcule
players_visits_tip = Combien de variantes il suit jusqu’à une nouvelle feuille
players_usual_effort = Normal
players_effort_tip = Son temps ou sa profondeur par coup. Normal, c’est une demi-seconde, ou sa part de la pendule.
players_order = Prises d’abord
players_order_tip = Tri des coups : il trouve le même coup en explorant moins de positions
players_quiesce = Finir les échanges
players_quiesce_tip = Quiescence : il joue les prises avant de juger une position
players_playouts = Parties aléatoires
players_playouts_tip = Il juge une position sur une partie de coups au hasard, sans réseau ni a priori
players_shannon_type_a = Type A
players_shannon_type_b = Type B
players_shannon_type_tip = Le type A essaie tous les coups. Le type B ne suit que les plus probables, et joue les prises

## What a learner took from a game

players_learned_nothing = { $name } n’a rien trouvé à changer dans ses tables.
players_learned_move = { $name } n’a rien trouvé à changer dans ses tables, et ne jouera plus { MOVES($avoided) } à cet endroit.
players_learned_square = { $more ->
    [yes] { $endgame ->
        [yes] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de plus en finale.
       *[no] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de plus dans l’ouverture.
    }
   *[no] { $endgame ->
        [yes] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de moins en finale.
       *[no] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de moins dans l’ouverture.
    }
}
players_learned_square_and_move = { $more ->
    [yes] { $endgame ->
        [yes] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de plus en finale, et ne jouera plus { MOVES($avoided) } à cet endroit.
       *[no] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de plus dans l’ouverture, et ne jouera plus { MOVES($avoided) } à cet endroit.
    }
   *[no] { $endgame ->
        [yes] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de moins en finale, et ne jouera plus { MOVES($avoided) } à cet endroit.
       *[no] { $name } estime désormais { FORM($piece, "le") } en { $square } à { $pawns } pion de moins dans l’ouverture, et ne jouera plus { MOVES($avoided) } à cet endroit.
    }
}

## Checking a player against one that is known to be right

players_check_wrong_score = Trait { FORM($side, "aux") }, il répond { $own }. Le coup est bon, mais pas son évaluation : nous trouvons { $right }.
players_check_wrong_move = Trait { FORM($side, "aux") }, il joue { MOVES($played) }, qui vaut moins que { $right }.
players_check_wrong_answer = Trait { FORM($side, "aux") }, il répond { $own }, alors que la bonne réponse est { $right }.
players_check_first_difference = Les recherches divergent pour la première fois après { MOVES($line) }.
players_check_judgements = Pour le camp au trait, il donne { $own } au lieu de { $right }.
players_slip_sign = Un signe n’est pas inversé. Une évaluation vaut pour le camp au trait, donc un coup vaut l’opposé de la position suivante.
players_slip_shallow = Il ne cherche pas assez loin, et s’arrête avant le dernier demi-coup.
players_slip_deep = Il cherche trop loin, et continue après le dernier demi-coup.
players_slip_cutoff = Une coupure arrive trop tôt : elle saute des coups qui pourraient encore compter. Ne coupez que si la meilleure évaluation atteint beta, et transmettez -beta, -alpha dans cet ordre.
players_slip_mate = Un mat n’est pas évalué. Être maté doit être pire que tout décompte des pièces, et le coup qui mate vaut donc l’opposé.
players_slip_mate_distance = Un mat n’a pas la bonne distance. Un mat plus proche doit compter davantage : utilisez les demi-coups depuis la racine.
players_slip_draw = Un pat ou une autre nulle n’est pas évalué à 0.
players_slip_evaluation = Il juge autrement une position au bout de la variante.
players_slip_not_best = Une position ne prend pas l’évaluation de son meilleur coup. Partez de -INFINITY, et gardez la plus haute évaluation de ses coups, chacune avec son signe inversé.
players_slip_captures = Il s’arrête alors qu’il reste des prises à jouer.
players_slip_move = Son évaluation est juste, mais le coup renvoyé n’est pas celui qui l’a obtenue.

## Errors

players_check_failed = impossible de vérifier contre { $name } : { $cause }
players_check_no_score = impossible de vérifier contre { $name }, qui ne donne pas d’évaluation
players_check_stopped = la vérification a été arrêtée
players_no_move = il n’y a aucun coup légal
players_evaluator_mistake = l’évaluateur { $evaluator } contient une erreur : { $fault }
players_takes_no_evaluator = { $algorithm } ne prend pas d’évaluateur, et ne peut donc pas jouer avec { $path }
players_folder_unreadable = impossible de lire { $folder } : { $cause }
players_folder_empty = { $folder } ne contient aucun moteur, script ni fichier d’évaluateur, comme ceux enregistrés dans Tables
players_folder_too_full = { $folder } contient plus de { $most } joueurs
players_model_unreadable = impossible de lire le modèle dans { $path } : { $cause }
players_model_damaged = { $path } est endommagé, ou n’est pas un modèle écrit par train-levels dans cette version
players_learner_bad_name = { $name } ne peut pas être le nom d’un apprenti ; utilisez de 1 à { $longest } lettres, chiffres, espaces, tirets et tirets bas
players_learner_reserved_name = { $name } ne peut pas être le nom d’un apprenti, car Windows le réserve à un périphérique
players_learner_taken_name = il y a déjà un apprenti nommé { $name }
players_learner_bad_weights = il doit contenir { $count } paires de poids et d’expérience, de taille raisonnable

## Errors in a player spec

players_spec_unknown_player = { $name } n’est pas un joueur ; choisissez parmi { $known }
players_spec_unknown_option = { $player } n’a pas d’option { $key } ; il accepte { $known }
players_spec_no_value = l’option { $key } n’a pas de valeur ; écrivez-la sous la forme clé=valeur
players_spec_repeated = l’option { $key } est donnée deux fois
players_spec_bad_value = { $key } doit être { $wanted }, et non { $value }
players_spec_whole_number = un nombre entier de { $lowest } à { $highest }
players_spec_either = { $first } ou { $last }
players_spec_no_command = uci a besoin du fichier du moteur : uci:cmd=CHEMIN
players_spec_two_limits = ne donnez qu’une limite parmi depth, nodes et ms
players_spec_not_one_line = l’option { $key } contient un saut de ligne ou un autre caractère de contrôle
