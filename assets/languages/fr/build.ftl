## The tab

build_tab = Créer
build_tab_tip = Créez une IA : écrivez la vôtre, pas à pas

## The editor

build_editor = Le script
build_trying = Essai en cours…
build_runs = Il fonctionne. Dans la position de départ, il joue { MOVES($played) }.
build_runs_after_visits = { $nodes ->
    [one] Il fonctionne. Dans la position de départ, il joue { MOVES($played) }, après avoir visité { NUMBER($nodes) } position.
   *[other] Il fonctionne. Dans la position de départ, il joue { MOVES($played) }, après avoir visité { NUMBER($nodes) } positions.
}

## The panel

build_step_number = ÉTAPE { $number } SUR { $count }
build_step_number_passed = ÉTAPE { $number } SUR { $count }, RÉUSSIE
build_small_tree = Calculer un petit arbre à la main
build_small_tree_tip = Voyez la recherche pas à pas
build_more = Plus…
build_more_tip = Affrontez votre IA, voyez son arbre, ou rendez-la
build_play_against = Jouer contre elle
build_play_against_about = Une partie dans Jouer, contre votre script tel qu’il est.
build_show_tree = Voir son arbre
build_show_tree_about = Les positions qu’elle visite, avec ses chiffres à côté des nôtres.
build_hand_in = Enregistrer une copie à rendre…
build_hand_in_about = Votre travail est aussi enregistré au fil de la frappe.
build_hand_in_title = Enregistrer une copie de votre script
build_hand_in_advice = Choisissez un autre nom ou un autre dossier.
build_show_answer = Voir notre solution
build_show_answer_about = Une façon d’écrire cette étape.
build_copy = Copier
build_copy_tip = La copier, pour la coller à la place de votre script
build_close_tip = Fermer (Échap)
build_back = ‹ Retour
build_back_tip = L’étape précédente. Votre script reste tel quel.
build_next = Suivant ›
build_next_tip = L’étape suivante part de votre script tel qu’il est

## The check

build_check = Vérifier
build_check_tip = Essayer votre script dans quarante positions
build_checking = En cours…
build_checking_tip = Arrêter la vérification
build_before_last_change = Avant votre dernière modification : { FORM($verdict, "within") }
build_right_in_some = Positions justes : { $agree } sur { $all }
    .within = positions justes : { $agree } sur { $all }
build_right_in_all = Juste dans les { $all } positions
    .within = juste dans les { $all } positions
build_skips_nothing = Juste, mais il ne saute rien
    .within = juste, mais il ne saute rien
build_skips_too_little = Juste, mais il saute trop peu de coups
    .within = juste, mais il saute trop peu de coups
build_does_not_always_move = Il ne joue pas toujours
    .within = il ne joue pas toujours
build_not_random = Ses coups sont légaux, mais pas tirés au hasard
    .within = ses coups sont légaux, mais pas tirés au hasard
build_legal_in_all = Un coup légal dans les { $all } positions
    .within = un coup légal dans les { $all } positions
build_work_beside_ours = { $nodes ->
    [one] Il a visité { NUMBER($nodes) } position, et le nôtre { NUMBER($reference) }.
   *[other] Il a visité { NUMBER($nodes) } positions, et le nôtre { NUMBER($reference) }.
}
build_work_beside_minimax = { $nodes ->
    [one] Il a visité { NUMBER($nodes) } position, et le minimax simple { NUMBER($reference) }.
   *[other] Il a visité { NUMBER($nodes) } positions, et le minimax simple { NUMBER($reference) }.
}
build_captures_first = Le nôtre essaie d’abord position.captures, ce qui amène les coupures plus tôt.
build_skips_nothing_advice = La valeur alpha monte-t-elle, et y a-t-il un break après cutoff ?
build_skips_too_little_advice = Vérifiez que alpha monte, et que choose transmet aussi sa meilleure évaluation.
build_both_trees = Voir les deux arbres
build_both_trees_tip = Le vôtre et le nôtre, là où ils commencent à différer

## The match

stored_player_build_own = Votre IA
build_should_be_level = Il devrait faire à peu près jeu égal avec { $opponent }
build_should_win = Il devrait maintenant battre { $opponent }
build_match_after_check = Une fois la vérification réussie, faites-le jouer contre { $opponent }.
build_games_played = { $played } sur { $games } parties
build_play_match = Jouer { $games } parties
build_play_match_tip = Un match avec votre script tel qu’il est

## What a script can use. Each of these stands under the names that it explains.

build_help = CE QU’UN SCRIPT PEUT UTILISER
build_help_choose = Votre fonction. Elle renvoie le coup à jouer.
build_help_moves = Les coups légaux, dans un tableau.
build_help_after = La position une fois ce coup joué. Elle apparaît dans votre arbre.
build_help_is_over = Indique si la partie y est finie, par un mat ou une nulle.
build_help_is_checkmate = Indique si le camp au trait est mat, ou en échec.
build_help_ply = À combien de demi-coups elle est de la position donnée à choose.
build_help_evaluate = Sa valeur pour le camp au trait, un pion valant 100. Les autres sont material, turochamp, shannon, phased, tuned et nnue.
build_help_report = Inscrit dans votre arbre la valeur de la position pour le camp au trait, et la renvoie.
build_help_cutoff = Note dans votre arbre que vous sautez ses autres coups.
build_help_mate = Être mat vaut position.ply - MATE. Aucune évaluation n’atteint INFINITY.
build_help_captures = Les prises et les promotions en dame, la meilleure victime d’abord, et les autres coups.
build_help_pieces = Les pièces des deux camps, dans un tableau, et qui a le trait.
build_help_kind = "pawn", "knight", "bishop", "rook", "queen" ou "king", sa valeur de 100 à 900, et si elle appartient au camp au trait, ou aux Blancs.
build_help_file = Colonne et rangée, de 1 à 8. La rangée 1 est la première du camp de la pièce.
build_help_piece = La pièce qui joue, et si elle en prend une autre.
build_help_random = Un nombre de 0 à n - 1, et une ligne à lire pour vous.

## A script’s mistakes. Most follow its line’s number and a colon, and “it” is the script.

build_cannot_read = impossible de lire le script { $path } : { $error }
build_script_fails = son script échoue à la ligne { $line } : { $cause }
build_no_choose = il manque fn choose(position)
build_cannot_start = il n’a pas pu démarrer : { $error }
build_too_many_steps = il fait plus de { NUMBER($most) } opérations pour un seul coup
build_too_many_positions = il visite plus de { NUMBER($most) } positions pour un seul coup
build_returned_nothing = choose n’a rien renvoyé, mais doit renvoyer un coup
build_returned_other_type = choose doit renvoyer un coup, mais ce qu’elle a renvoyé est de type { $kind }
build_returned_other_move = choose a renvoyé { MOVES($played) }, qui est un coup d’une autre position
build_move_of_other_position = { MOVES($played) } est un coup d’une autre position, et n’est pas légal dans celle-ci
build_line_too_long = une variante peut avoir au plus { $most } demi-coups
build_no_such_evaluator = { $name } n’est pas un évaluateur ; choisissez parmi { $names }
build_random_needs_one = random(n) demande un n d’au moins 1

## The steps, which assets/build-steps.toml puts in order. Names from the code, such as choose, alpha and "pst", stay as they are.

build_random_title = Un joueur aléatoire
build_random_text =
    Vous écrivez en Rhai, un petit langage proche de JavaScript. Votre IA est une fonction, choose. Elle reçoit une position, et renvoie un coup. Une fonction renvoie la valeur de sa dernière ligne.

    En l’état, elle ne sait pas jouer. Faites-lui renvoyer un coup de position.moves, tiré au hasard.
build_greedy_title = Un joueur glouton
build_greedy_text =
    Essayez chaque coup, jugez la position obtenue avec "material", et renvoyez le meilleur coup. Donnez aussi son évaluation avec report.

    Une évaluation vaut toujours pour le camp au trait. Après votre coup, c’est l’adversaire : changez donc son signe.

    Une partie finie ne se juge pas à ses pièces. Un mat vaut next.ply - MATE pour le camp maté, et une nulle 0.
build_minimax_title = Minimax
build_minimax_text =
    Regardez maintenant aussi la réponse. Une position vaut son meilleur coup, et un coup vaut l’opposé de la position qui le suit. Une seule fonction sert donc aux deux camps, et s’appelle elle-même.

    Cherchez sur deux demi-coups en tout, et jugez avec "pst" là où une variante s’arrête. Donnez l’évaluation de chaque position avec report, pour que votre arbre la montre.
build_alphabeta_title = Alpha-bêta
build_alphabeta_text =
    Cherchez sur trois demi-coups, et obtenez l’évaluation du minimax pour au plus la moitié de son travail.

    Transmettez deux nombres. Le camp au trait est déjà sûr d’obtenir alpha, et l’adversaire peut déjà le limiter à beta. Dès qu’un coup vaut beta ou plus, l’adversaire évitera cette position : sautez donc les autres coups. Ils valent d’abord -INFINITY et INFINITY, et changent de place et de signe pour la position suivante.
build_tables_title = Vos propres tables
build_tables_text =
    Gardez les trois demi-coups, et remplacez evaluate par votre propre évaluateur, judge. Additionnez vos pièces, et retranchez celles de l’adversaire.

    Chacune compte pour sa valeur. Un cavalier ou un fou reçoit en plus CENTRE pour sa colonne, puis pour sa rangée, et un pion reçoit ADVANCE pour sa rangée. Les tableaux comptent à partir de 0, mais les colonnes et les rangées à partir de 1. Une fois la vérification réussie, essayez d’autres nombres dans le match.
build_quiescence_title = Quiescence
build_quiescence_text =
    Votre recherche s’arrête au milieu des échanges. Ne cherchez donc que sur deux demi-coups, puis continuez avec position.captures seulement, jusqu’à ce qu’il n’y en ait plus. La vérification demande les nombres donnés à l’étape précédente.

    Personne n’est obligé de prendre. Commencez avec best à la valeur de judge, et coupez aussitôt si elle atteint beta. Mais un camp en échec ne peut pas en rester là, et essaie tous les coups.
