## The tab

history_tab = Histoire
history_tab_tip = Comment pensent les IA d’échecs : affrontez chaque grande idée, de 1912 à nos jours

## A chapter

history_chapter_number = CHAPITRE { $number } SUR { $count }
history_sources = Sources
history_sources_tip = D’où viennent les faits
history_idea = L’idée
history_idea_tip = Comment elle marche, avec quelque chose à essayer
history_trap = Ses limites
history_trap_tip = Une position où elle se trompe, et pas un autre joueur
history_games = Ses parties
history_games_tip = Parcourez une partie qui a marqué l’histoire
history_open_tree = Ouvrir l’arbre
history_open_tree_tip = La recherche dans cette position, sur trois demi-coups
history_small_tree = Calculer un petit arbre à la main
history_small_tree_tip = Voyez la recherche pas à pas, à côté de son pseudo-code
history_restart = Recommencer le chapitre
history_restart_tip = Remettre l’échiquier en place
history_fails_tip = L’idée de ce chapitre
history_copes_tip = Un joueur qui s’en sort
history_ask_each = Demandez à chaque joueur le coup des Blancs.
history_answer = { MOVES($played) }. { $comment }
history_reading_the_card = Sur cette carte, +1 signifie que le camp qui a joué a un pion d’avance, et −1 un pion de retard. La profondeur compte les demi-coups, c’est-à-dire les coups d’un seul camp.
history_play_against = L’affronter
history_play_against_tip = S’ouvre dans Jouer ; Histoire retient où vous en étiez
history_next = Suivant ›
history_next_tip = { $page } (Page suivante)
history_last_chapter = C’est le dernier chapitre
history_back = ‹ Retour
history_back_tip = { $page } (Page précédente)
history_first_chapter = C’est le premier chapitre

## Turing’s goals for a machine

history_goals = SES QUATRE BUTS, ET OÙ LES ESSAYER
history_goal_legal_moves = 1. Jouer des coups légaux
history_goal_problem = 2. Résoudre un problème d’échecs
history_goal_good_game = 3. Jouer une assez bonne partie
history_goal_improve = 4. Progresser avec l’expérience

## Historic games

history_choose_game = La partie à rejouer
history_won = Victoire
history_drew = Nulle
history_moment_note = moment { $number }
history_next_moment = Aller au moment suivant
history_next_moment_tip = Les flèches du clavier parcourent tous les coups
history_rules_agree = Les règles de Turing confirment { $agreed } des { $count } coups joués pour les Blancs
history_rules_note = règles : { MOVES($chosen) }
history_differs_from_rules = S’écarte de ses règles
history_follows_rules = Conforme à ses règles
history_worksheet_for = CALCUL DE { MOVES($played) }
history_turings_figure = Le chiffre de Turing lui-même pour le jeu de position : { $figure }
history_glennie_printed = Glennie 1952, version imprimée
history_glennie_printed_about = Turing a calculé chaque coup sur papier contre son collègue Alick Glennie. Voici la partie telle qu’elle a été imprimée en 1953.
history_glennie_typescript = Glennie 1952, le tapuscrit
history_glennie_typescript_about = La même partie d’après le tapuscrit de Turing. Elle diffère à partir du 21e coup.
history_kasparov = Kasparov 2012
history_kasparov_about = Pour le centenaire de Turing, la machine reconstituée par ChessBase a affronté Garry Kasparov.

## The visits of a Monte Carlo tree search

history_visits_title = Où la recherche est allée
history_side_to_move = Trait { FORM($side, "aux") }
history_visits_caption = Plus la flèche est large, plus il y a de visites. Jouez pour changer de position.
history_visits = VISITES
history_column_move = COUP
history_column_prior = A PRIORI
history_column_score = ÉVAL.
history_more_moves = { $count } de plus
history_show_tree = Voir l’arbre
history_show_tree_tip = Toutes les variantes qu’elle a visitées
history_score_is_for = Valeur en pions, pour { FORM($side, "les") }.
history_playouts = Utiliser des parties aléatoires
history_playouts_tip = Ni a priori ni réseau : chaque feuille est jugée par une partie de coups au hasard
history_about_playouts = Les parties aléatoires marchent au go. Aux échecs, un seul coup précis décide souvent, et le hasard le manque : les visites se dispersent.
history_about_priors = L’a priori est sa première estimation. La valeur est la moyenne des visites d’un coup. Ceci est notre petite copie de la méthode, avec nos propres réseaux.

## Today’s techniques, switched on one at a time

history_no_techniques = Chercher sans technique
history_plain_search = Alpha-bêta simple
history_plain_search_about = Essaie d’abord les prises, et les joue jusqu’au bout à la fin.
history_switch_on_table = Activer : table de transposition
history_switch_on_history = Activer : heuristique de l’historique
history_switch_on_pvs = Activer : recherche de variante principale
history_switch_on_null_move = Activer : élagage par coup nul
history_switch_on_reductions = Activer : réduction des coups tardifs
history_switch_on_pruning = Activer : élagage près des feuilles
history_pruning = Élagage près des feuilles
history_pruning_about = Vers la fin d’une variante, saute les coups qui ont peu de chances de rattraper leur retard.
history_saves = { $positions ->
    [one] Cela épargne { NUMBER($positions) } position, soit { $share }.
   *[other] Cela épargne { NUMBER($positions) } positions, soit { $share }.
}
history_saves_nothing = Dans cette position, cela n’épargne rien.
history_positions_to_look = POSITIONS POUR VOIR À { $depth } DEMI-COUPS
