## The Tables screen

tables_tab = Tables
tables_tab_tip = Voyez et modifiez comment une IA juge une position
tables_open_title = Choisir un fichier de tables
tables_save_title = Enregistrer les tables
tables_open_advice = Corrigez, puis réessayez.
tables_save_advice = Choisissez un autre nom.
tables_part_squares = Cases
tables_part_squares_tip = Voyez et peignez ce que vaut chaque case
tables_part_terms = Critères
tables_part_terms_tip = Comptez plus que les cases, et écrivez vos propres critères
tables_part_network = Réseau
tables_part_network_tip = Regardez à l’intérieur du réseau de neurones
tables_part_learner = Apprenti
tables_part_learner_tip = Regardez un apprenti trouver ses propres tables en jouant contre lui-même
tables_unread_learner_advice = Il part de tables vierges.
tables_choose_tip = L’évaluateur à regarder, ou dont partir
tables_open_file = Ouvrir un fichier…
tables_open_file_about = Un des nôtres, ou des tables en C, Rust, Java, JavaScript, Python, JSON ou CSV. Vous pouvez aussi les coller.
tables_for_side = TABLES POUR
tables_for_side_tip = Les Noirs utilisent les mêmes tables, à l’envers
tables_own_endgame = Donner à la finale ses propres tables
tables_own_endgame_tip = Les tables de la finale comptent davantage au fil des prises
tables_phase_tip = Les tables sont mélangées selon le nombre de pièces restantes
tables_opening = Ouverture
tables_endgame = Finale
tables_shown_are_average = Il n’a pas de tables : voici sa moyenne sur de nombreuses positions. Faites-en votre propre jeu de tables pour les peindre ou les copier.
tables_shown_are_derived = Il n’a pas de tables : ces cartes valent pour une seule position. Leur moyenne sur beaucoup d’autres donne des tables à comparer, peindre et copier.
tables_averaging = Calcul de la moyenne…
tables_make_average = Créer ses tables moyennes
tables_make_average_tip = Elles sont gardées comme votre propre jeu de tables

## Painting

tables_paint = PEINDRE
tables_mirror_on = Avec miroir
tables_mirror_off = Sans miroir
tables_mirror_tip = Peindre de même les moitiés gauche et droite de l’échiquier
tables_undo_tip = Annuler le dernier coup de pinceau (Ctrl+Z)
tables_reset = Réinitialiser
tables_reset_tip = Revenir aux tables de départ
tables_map_name = { $piece }
tables_miniature_tip = Mettre cette table sur l’échiquier
tables_value_tip = Ce que vaut la pièce, en centièmes de pion. Cliquez pour saisir, ou faites glisser.

## Around the board

tables_piece_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } { FORM($side, "feminine") }
   *[masculine] { CAPITAL($piece) } { FORM($side, "masculine") }
}
tables_picture_title = { $title } : { $detail }
tables_typed_value = { $square } = { $value }   Appuyez sur Entrée pour valider.
tables_hint_paint = Glissez pour augmenter, clic droit pour baisser, ou pointez et tapez une valeur.
tables_hint_learner = Les parties de l’apprenti modifient ces tables. Choisissez une pièce à droite.
tables_hint_no_tables = Il n’a pas de tables à peindre.
tables_hint_terms = Pointez un critère pour éclairer ses cases. Vous pouvez déplacer les pièces.
tables_hint_network = Le bleu l’allume, l’orange l’éteint. Déplacez une pièce pour voir sa carte.
tables_caption_derived = Obtenue en essayant la pièce sur chaque case libre de la position de Jouer.
tables_caption_faded = Les cases pâles sont estimées : la pièce y est rarement allée dans ses parties.

## Comparing two sets

tables_compare_with = Comparer avec…
tables_compare_with_tip = Un autre jeu de tables à comparer
tables_compare_with_nothing = Rien
tables_subtracted = Différence
tables_subtracted_tip = Ce jeu moins l’autre
tables_side_by_side = Côte à côte
tables_side_by_side_tip = Les deux jeux, à la même échelle
tables_difference = { $own } moins { $other }

## Using and sharing a set

tables_let_learn = Faire apprendre
tables_let_learn_tip = Créer un apprenti qui part de ces tables
tables_play_against = Jouer contre lui
tables_play_against_tip = Une nouvelle partie contre l’alpha-bêta, profondeur 3, avec cet évaluateur
tables_copy_code = Copier le code
tables_copied = Copié
tables_copy_code_tip = Copier les tables pour votre propre programme
tables_copy_with_terms = Les tables et les critères.
tables_copy_without_terms = Les tables seulement.
tables_save_as = Enregistrer…
tables_save_as_tip = Enregistrer une copie à partager, ou une image
tables_save_file = Un fichier…
tables_save_file_about = Vos modifications s’enregistrent seules : ceci est une copie. Pour du code, terminez son nom par .c, .rs, .py ou .csv.
tables_save_picture = Une image des six…
tables_save_picture_about = En PNG ou SVG, pour une diapositive.

## The test match

tables_test = Tester contre…
tables_test_tip = Jouer { $games } parties, avec l’alpha-bêta à la profondeur 3
tables_test_stop_tip = Garder le résultat obtenu jusqu’ici
tables_test_start = Vos tables de départ
tables_test_start_phrase = vos tables de départ
tables_test_same_search = LA MÊME RECHERCHE, AVEC
tables_test_an_opponent = UN ADVERSAIRE
tables_test_progress = Partie { $game } sur { $games } contre { $opponent }
tables_test_stronger = Contre { $opponent } : plus fort
tables_test_weaker = Contre { $opponent } : plus faible
tables_test_too_close = Contre { $opponent } : trop serré pour trancher
tables_test_elo = { $elo } Elo
tables_test_margin_tip = ± est la marge d’erreur à 95 %
tables_test_advice = Relancez le match.

## Tables from another program's code

tables_import_title = Ces tables ont été trouvées
tables_import_about = Ce sont celles des Blancs, qui jouent vers le haut. Les bonnes cases sont en bleu : dans l’ouverture, le roi devrait être le plus bleu en bas.
tables_import_opening = OUVERTURE
tables_import_endgame = FINALE
tables_import_rank_1_first = Le code commence par la rangée 1
tables_import_rank_1_first_tip = Retourner toutes les tables
tables_import_keep_numbers = Garder les nombres tels quels
tables_import_keep_numbers_tip = Ils sont déjà en centièmes de pion
tables_import_no_notes = Rien ne manquait, et rien n’a dû être deviné.
tables_import_cancel_tip = Les laisser (Échap)
tables_import_use = Utiliser ces tables
tables_import_use_tip = Les garder comme un nouveau jeu de tables à vous

## Fitting tables to a player's moves

tables_fit_menu = Tables de…
tables_fit_menu_tip = Ajuster des tables aux coups d’un moteur, d’un niveau, ou aux vôtres
tables_fit_own = Les vôtres
tables_fit_own_about = D’après vos parties, jouées ici ou importées dans Parties.
tables_fit_levels = Celles des niveaux
tables_fit_levels_about = Déjà prêtes, avec un curseur de 400 à 2400.
tables_fit_quick_games = D’APRÈS DE NOUVELLES PARTIES RAPIDES
tables_fit_reading = Lecture de vos parties…
tables_fit_progress = { $played ->
    [one] { $player } joue contre lui-même : { $played } partie sur { $all }.
   *[other] { $player } joue contre lui-même : { $played } parties sur { $all }.
}
tables_fit_enough = Cela suffit
tables_fit_enough_tip = Ajuster les tables aux parties déjà jouées
tables_fit_this_set = Ce jeu
tables_fit_other_set = L’autre
tables_fit_summary = { $games ->
    [one] Ajustées à { NUMBER($moves) } coups sûrs dans { NUMBER($games) } partie ; leur premier choix est le bon pour { $share } d’entre eux.
   *[other] Ajustées à { NUMBER($moves) } coups sûrs dans { NUMBER($games) } parties ; leur premier choix est le bon pour { $share } d’entre eux.
}
tables_fit_scale = Les choix montrent seulement quelle case est meilleure ; l’échelle est donc empruntée : les coups diffèrent autant que dans les tables classiques. Les pièces gardent leur valeur usuelle.
tables_fit_too_few = { $games ->
    [one] il y a trop peu de coups sûrs pour ajuster des tables : { $moves } dans { NUMBER($games) } partie, et il en faut { $fewest }
   *[other] il y a trop peu de coups sûrs pour ajuster des tables : { $moves } dans { NUMBER($games) } parties, et il en faut { $fewest }
}
tables_fit_could_not_play = { $player } n’a pas pu jouer : { $cause }
tables_fit_advice = Aucune table n’a été créée.

## The Network part

tables_neuron = Neurone { $number }
tables_neurons_for = { $count } NEURONES POUR
tables_neurons_for_tip = Chaque camp a sa propre copie des neurones, qui voit l’échiquier de son côté
tables_a_piece = { FORM($piece, "gender") ->
    [feminine] { FORM($piece, "un") } { FORM($side, "feminine") }
   *[masculine] { FORM($piece, "un") } { FORM($side, "masculine") }
}
tables_neuron_map = Vu du côté { FORM($side, "des") } : sa carte pour { $piece }
tables_piece_on_rank = { $piece } en rangée { $rank }
tables_piece_on_file = { $piece } en colonne { $file }
tables_piece_in_centre = { $piece } au centre
tables_neuron_stimuli = Allumé surtout par { $lights } ; éteint par { $dims }.
tables_network_parts = Matériel { $material }, neurones { $neurons }. Total :
tables_network_score_tip = En pions propres au réseau, du point de vue des Blancs
tables_network_about = Le Maître évalue une position selon leur activation. Chaque pièce leur ajoute sa propre série de nombres : déplacez-en une pour voir.
tables_row_added = Ajouté : { $piece } en { $square }
tables_row_taken_away = Retiré : { $piece } en { $square }
tables_neuron_light_tip = Neurone { $number } : allumé à { $figure } %. Cliquez pour le regarder
tables_neuron_examples = CE QUI ACTIVE LE PLUS LE NEURONE { $number }
tables_neuron_example = Position { $number }
tables_neuron_example_tip = Tirée d’une partie entre niveaux. Cliquez pour la mettre sur l’échiquier
tables_neurons_that_matter = CE QUI COMPTE LE PLUS ICI
tables_neuron_maps_for = Cartes { FORM($side, "des") }
tables_neuron_row_tip = Ce qu’il ajoute à l’avantage des Blancs, en pions, et son activation. Une pièce sur une case bleue l’allume
