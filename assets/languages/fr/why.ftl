## Material

why_material_none = rien
why_material_one = { FORM($piece, "un") }
why_material_several = { $count } { FORM($piece, "plural") }
why_material_pair = { $first } et { $last }
why_material_list = { $first }, { $rest }
why_material_for = { $won } contre { $given }
why_material_worth = { $pawns ->
    [1] l’équivalent d’un pion
   *[other] l’équivalent de { $pawns } pions
}

## Reasons that need no other move

why_checkmate = C’est échec et mat.
why_only_move = C’était le seul coup légal.
why_forces_mate = Ce coup force le mat en { $moves }.
why_every_move_loses = Il voit que tous les coups mènent au mat, et qu’aucun ne résiste plus longtemps que celui-ci.
why_no_score = Il n’a pas donné d’évaluation pour ce coup.
why_expects = Il s’attend à { MOVES($line) }.
why_random = Il a choisi au hasard parmi ses { $legal } coups légaux.

## Caveats

why_tables_changed = Ses tables ont changé depuis, et ces évaluations viennent des nouvelles.
why_over_budget = Il y avait trop de variantes pour tout explorer, il les a donc écourtées.
why_stopped_short = Il s’est arrêté bien avant sa limite ({ $limit }).
why_followed = Il a suivi { $followed } de ses { $legal } coups.

## The move that was played against a rival move

why_scores_more = { MOVES($played) } vaut { $by } de plus que { MOVES($rival) } pour { FORM($side, "les") }.
why_passed_over_better = Il n’a jamais examiné { MOVES($rival) }, qui aurait valu plus que { MOVES($played) }.
why_passed_over_equal = Il n’a jamais examiné { MOVES($rival) }, qui aurait valu autant que { MOVES($played) }.
why_rival_better_by = Réexaminé seul, { MOVES($rival) } vaut { $by } de plus que { MOVES($played) }.
why_rival_better = Réexaminé seul, { MOVES($rival) } vaut plus que { MOVES($played) }.
why_tie_random = { MOVES($played) } et { MOVES($rival) } se valent, il a donc choisi au hasard.
why_tie_first = { MOVES($played) } et { MOVES($rival) } se valent, et il a examiné { MOVES($played) } en premier.
why_tie = { MOVES($played) } et { MOVES($rival) } se valent.
why_only_it_is_mate = { MOVES($played) } fait échec et mat, pas { MOVES($rival) }.
why_mates_sooner = { MOVES($played) } force le mat en { $moves }, et { MOVES($rival) } seulement en { $slower }.
why_only_it_forces_mate = { MOVES($played) } force le mat en { $moves }. Il ne voit pas de mat pour { FORM($side, "les") } après { MOVES($rival) }.
why_holds_out_longer = Il voit que les deux coups mènent au mat, et { MOVES($played) } résiste plus longtemps que { MOVES($rival) }.
why_avoids_mate = { MOVES($played) } évite le mat en { $moves } qu’il voit après { MOVES($rival) }.
why_outweighed = La plus grande différence favorise { MOVES($worse) } : { $largest }. Les autres l’emportent, surtout { $name }.
why_expects_to_lose = La plus grande différence est le matériel : il s’attend à perdre { $material } dans la variante qui commence par { MOVES($line) }.
why_expects_to_win = La plus grande différence est le matériel : il compte gagner { $material } dans la variante qui commence par { MOVES($line) }.
why_wants_draw = Il s’attend à ce que { MOVES($line) } mène à la nulle, et pense qu’il serait moins bien sinon.
why_avoids_draw = Il s’attend à ce que { MOVES($line) } mène à la nulle, et pense pouvoir faire mieux.
why_cancel_out = Rien ne tranche à lui seul : les deux variantes ont beaucoup de différences, qui se compensent presque.
why_only_difference = La seule différence : { $name }.
why_biggest_difference = La plus grande différence : { $name }.
why_horizon = Sa recherche s’arrête juste avant que { FORM($side, "les") } ne jouent { MOVES($capture) }.
why_prepared_answer = Contrairement à { MOVES($rival) }, { MOVES($played) } lui permet de répondre à { MOVES($reply) } par { MOVES($answer) }.

## What differs where two lines end

why_cause_alone = { CAPITAL($name) }
why_cause_more_material = le matériel ({ $won } de plus)
why_cause_less_material = le matériel ({ $given } de moins)
why_cause_trade = le matériel ({ $won } contre { $given })
why_cause_square = { FORM($piece, "gender") ->
    [feminine] { FORM($piece, "le") } { FORM($side, "feminine") } en { $here }, pas en { $there }
   *[masculine] { FORM($piece, "le") } { FORM($side, "masculine") } en { $here }, pas en { $there }
}
why_cause_extra_piece = { FORM($piece, "gender") ->
    [feminine] la case { $square } { FORM($piece, "du") } { FORM($side, "feminine") } en plus
   *[masculine] la case { $square } { FORM($piece, "du") } { FORM($side, "masculine") } en plus
}
why_cause_lost_piece = { FORM($piece, "gender") ->
    [feminine] la case { $square } { FORM($piece, "du") } { FORM($side, "feminine") } perdue
   *[masculine] la case { $square } { FORM($piece, "du") } { FORM($side, "masculine") } perdu
}
why_cause_piece = { FORM($piece, "le") } { FORM($side, "des") }
why_cause_term = le critère « { $term } »
why_cause_other_pieces = les autres pièces
why_cause_draw = la nulle
why_cause_beyond = ce qu’il voit au-delà de ces positions

## The levels

why_level_earlier_version = Ce coup vient d’une ancienne version de ce niveau. Elle choisissait autrement, ses raisons ne peuvent donc pas être montrées.
why_level_likeliest = Un joueur de ce niveau le joue dans { $share } des cas, plus souvent que tout autre coup.
why_level_less_likely = Un joueur de ce niveau le joue dans { $share } des cas. Le coup le plus probable était { MOVES($likeliest) }.
why_level_chance = Probabilité
why_level_help = Il tire son coup selon ces probabilités, apprises dans des parties d’humains.
why_level_good = À première vue, ce coup en vaut bien un autre.
why_level_worse = À première vue, il y a un meilleur coup.
why_level_bad = À première vue, c’est une grosse erreur.

## Monte Carlo tree search

why_mcts_playouts = { $count ->
    [one] Ce coup a reçu { NUMBER($count) } visite sur { NUMBER($visits) }, car les parties aléatoires qui le suivent ont le mieux tourné.
   *[other] Ce coup a reçu { NUMBER($count) } visites sur { NUMBER($visits) }, car les parties aléatoires qui le suivent ont le mieux tourné.
}
why_mcts_guessed = { $count ->
    [one] Ce coup a reçu { NUMBER($count) } visite sur { NUMBER($visits) }, et c’était aussi la première estimation.
   *[other] Ce coup a reçu { NUMBER($count) } visites sur { NUMBER($visits) }, et c’était aussi la première estimation.
}
why_mcts_overruled = { $count ->
    [one] Ce coup a reçu { NUMBER($count) } visite sur { NUMBER($visits) }. La recherche a écarté sa première estimation, { MOVES($guess) }.
   *[other] Ce coup a reçu { NUMBER($count) } visites sur { NUMBER($visits) }. La recherche a écarté sa première estimation, { MOVES($guess) }.
}
why_mcts_line = Sa variante la plus visitée commence par { MOVES($line) }.
why_mcts_prior = A priori
why_mcts_visits = Visites
why_mcts_value = Valeur
why_mcts_help = L’a priori est sa première estimation, et la valeur la moyenne des visites, en pions. Il joue le coup le plus visité.

## Bernstein’s program

why_bernstein_best = { $count ->
    [one] C’était le seul coup plausible. Il vient de la question « { $question } »
   *[other] C’était le meilleur de { $count } coups plausibles. Il vient de la question « { $question } »
}
why_bernstein_asked = Il s’est demandé : { $question }
why_bernstein_question = Question
why_bernstein_help = Ses questions donnent jusqu’à sept coups, et il n’en examine jamais d’autre.
why_bernstein_check = Échec
why_bernstein_check_question = Suis-je en échec, et comment y répondre ?
why_bernstein_material = Matériel
why_bernstein_material_question = Puis-je gagner, sauver ou échanger du matériel ?
why_bernstein_castle = Roque
why_bernstein_castle_question = Puis-je roquer ?
why_bernstein_develop = Développer
why_bernstein_develop_question = Puis-je sortir un cavalier ou un fou ?
why_bernstein_key_square = Case clé
why_bernstein_key_square_question = Puis-je occuper une case clé ?
why_bernstein_open_file = Col. ouverte
why_bernstein_open_file_question = Puis-je occuper une colonne ouverte ?
why_bernstein_pawn = Pion
why_bernstein_pawn_question = Puis-je avancer un pion ?
why_bernstein_anything = Autre
why_bernstein_anything_question = Puis-je jouer quoi que ce soit ?

## SOMA

why_soma_highest = Sa somme pour ce coup est de { $sum }, la plus haute de toutes.
why_soma_tie = Sa somme est de { $sum } pour { $equals } coups, il a donc tiré à pile ou face.
why_soma_sum = Somme
why_soma_help = Il joue le coup dont la somme est la plus haute.
why_soma_points = Un pion vaut 10 points.
why_soma_material = Matériel
why_soma_material_rule = Ce qu’il prend : pion 10, cavalier ou fou 30, tour 50, dame 90. Le mat compte comme la prise du roi, 1000.
why_soma_squares = Cases
why_soma_squares_rule = La variation des cases qu’attaquent ses pièces : 1 chacune, 2 au centre et 3 à côté du roi adverse.
why_soma_danger = En danger
why_soma_danger_rule = Le plus qu’il puisse perdre par des échanges sur une case, et 5 pour chaque autre pièce en danger.
why_soma_threats = Menaces
why_soma_threats_rule = 5 pour une pièce adverse en danger. S’il y en a plusieurs, la deuxième en valeur, car une seule peut fuir, et 5 pour chaque autre.

## El Ajedrecista, and its six rules

why_torres_rule = La règle { $rule } est la première qui s’appliquait.
why_torres_no_rule = Aucune de ses règles ne donne ce coup.
why_torres_wing = Le roi seul est sur l’aile de la tour : la tour passe sur l’autre bord.
why_torres_rook_nearer = La tour est à plus d’une rangée de ce roi : elle s’approche d’un pas.
why_torres_king_nearer = Les rois sont à plus de deux rangées l’un de l’autre : son roi s’approche d’un pas.
why_torres_wait = Leur écart en colonnes est impair : la tour attend, d’un pas de côté.
why_torres_across = Leur écart en colonnes est pair : son roi fait un pas de côté.
why_torres_check = Ils se font face : la tour avance, avec échec.

## Turochamp

why_turochamp_ratio = Rapport
why_turochamp_position_play = Jeu de position
why_turochamp_help = Le meilleur rapport de matériel l’emporte, et le jeu de position départage.
why_turochamp_total = Total
why_turochamp_change = De { $before } à { $after }
why_turochamp_only = Seul { MOVES($san) } atteint un rapport de matériel de { $ratio }.
why_turochamp_most = { $equals } coups gardent le meilleur rapport de matériel, { $ratio }, et parmi eux { MOVES($san) } donne le plus de jeu de position ({ $gain }).
why_turochamp_tied = { $equals } coups gardent le meilleur rapport de matériel, { $ratio }, et parmi eux { MOVES($san) } est en tête ex æquo pour le jeu de position ({ $gain }).
why_turochamp_no_reply = Il n’y a pas de réponse.
why_turochamp_reply = Meilleure réponse : { $line }.
why_turochamp_reply_until_dead = Meilleure réponse : { $line }. Aucun camp ne gagne à continuer, il ne cherche donc pas plus loin.
why_turochamp_then = { $earlier }, puis { $next }
why_turochamp_move = { MOVES($san) }
why_turochamp_recapture = { MOVES($san) } (une reprise)
why_turochamp_takes_bigger = { MOVES($san) } (prend une pièce plus forte)
why_turochamp_takes_unguarded = { MOVES($san) } (prend une pièce non protégée)
why_turochamp_mate = { MOVES($san) } (mat)
why_turochamp_agrees = Les règles choisissent aussi { MOVES($historic) }.
why_turochamp_more_material = Les règles choisissent { MOVES($chosen) } ({ $more }), et non { MOVES($historic) } ({ $less } après { MOVES($line) }).
why_turochamp_more_play = Les règles choisissent { MOVES($chosen) }, et non { MOVES($historic) } : le matériel est le même, mais son jeu de position vaut { $more } contre { $less }.
why_turochamp_equal = { MOVES($chosen) } et { MOVES($historic) } sont exactement égaux selon les règles. Turing n’a pas dit comment choisir ; ce programme prend { MOVES($chosen) }.

## The card

why_heading = POURQUOI { MOVES($played) }
why_heading_with_rivals = POURQUOI { MOVES($played) } ET PAS
why_heading_waiting = POURQUOI CE COUP
why_thinking = RÉFLEXION
why_waiting = Après son coup, ses raisons s’affichent ici.
why_made_by = { $name } a joué ce coup.
why_moved_again = Il a rejoué, avec une copie peinte de ses tables.
why_try_move = Essayer
why_try_move_tip = Jouez un autre coup sur l’échiquier, pour comparer
why_trying = Jouez un autre coup pour { FORM($side, "les") }, pour voir pourquoi il n’a pas été choisi
why_rival_tip = Comparer avec ce coup
why_our_choices = En quoi le nôtre diffère
why_our_choices_tip = Nos choix là où les sources se taisent
why_page_lines = Variantes
why_page_lines_tip = Où finissent les deux variantes, et ce qui y diffère
why_page_worksheet = Calcul
why_page_moves = Coups
why_page_moves_tip = Les coups parmi lesquels il a choisi
why_page_terms = Critères
why_page_terms_tip = Les deux évaluations, point par point
why_show_tree = Voir l’arbre
why_show_tree_tip = Toutes les variantes examinées, pas à pas
why_figure_score = { $score } pour { FORM($side, "les") }
why_figure_ratio = Rapport { $ratio }
why_figure_positions = { $count ->
    [one] { NUMBER($count) } position
   *[other] { NUMBER($count) } positions
}
why_figures_tip = L’évaluation est en pions. La profondeur est le nombre de demi-coups calculés.
why_second_search = Les évaluations des autres coups viennent d’une seconde recherche.
why_second_search_tip = La seconde recherche saute d’autres variantes, et peut donc placer un autre coup devant celui qui a été joué

## The card’s pages

why_other_differences = { $count } autres différences
why_gap = { MOVES($played) } contre { MOVES($rival) }, pour { FORM($side, "les") }
why_after_line = Après { MOVES($line) }
why_terms_lead = Avance { FORM($side, "des") } à la fin
why_terms_draw = La nulle
why_terms_beyond = Ce qu’il voit plus loin
why_score = Évaluation
why_show_worths = Afficher la valeur de chaque pièce
why_show_worths_tip = Inscrire la valeur actuelle de chaque pièce sur sa case
why_cell_change = Si { FORM($piece, "le") } { FORM($side, "des") } en { $square } valait { $new } et non { $old }, il jouerait { MOVES($rival) }.
why_cell_looking = Recherche d’une case qui lui fasse jouer { MOVES($rival) }…
why_cell_none = Aucun changement d’une seule case ne lui fait jouer { MOVES($rival) }.
why_cell_try = Essayer
why_cell_try_tip = Peindre cette case dans une copie de ses tables, et le laisser réfléchir à nouveau
why_worksheet_move = Coup
why_worksheet_click = Cliquez sur un coup pour voir ses détails.
why_worksheet_played = { MOVES($san) }  (joué)
why_worksheet_fewer = Moins
why_worksheet_all = Les { $count } coups
why_worksheet_all_tip = Tous les coups qu’il a calculés
why_worksheet_save = Enregistrer l’image
why_worksheet_save_tip = Enregistrer tout le calcul en PNG ou SVG
why_worksheet_title = Le calcul de { MOVES($played) }

## Captions of the board, while a part of the card is pointed at

why_focus_line = Depuis la position avant le coup : { MOVES($line) }
why_focus_end = { $plies ->
    [one] Où il pense que { MOVES($first) } mène, { $plies } demi-coup plus tard
   *[other] Où il pense que { MOVES($first) } mène, { $plies } demi-coups plus tard
}
why_focus_term = { $term }, pièce par pièce, du point de vue des Blancs
why_focus_worths = La valeur de chaque pièce ; la couleur montre le bonus de sa case
why_focus_worths_without_scripts = La valeur de chaque pièce, sans les scripts
