## The first step of a hint: what to look for

coach_idea_mate = Il y a un mat ici. Regardez tous les échecs.
coach_idea_back_rank_mate = Le roi adverse est coincé sur sa dernière rangée. Pouvez-vous l’atteindre ?
coach_idea_hanging_piece = Vous pouvez prendre quelque chose. Regardez toutes les prises.
coach_idea_fork = Cherchez une fourchette : une pièce qui en attaque deux à la fois.
coach_idea_double_attack = Cherchez un coup qui crée deux menaces à la fois.
coach_idea_pin = Cherchez un clouage : une pièce qui ne peut bouger sans en exposer une autre, plus précieuse.
coach_idea_skewer = Cherchez une enfilade : attaquez une grosse pièce qui en cache une autre.
coach_idea_discovered_attack = En bougeant une de vos pièces, vous pouvez démasquer l’attaque d’une autre.
coach_idea_trapped_piece = Une des pièces adverses n’a nulle part où fuir.
coach_idea_capturing_defender = Cherchez un défenseur que vous pouvez prendre.
coach_idea_deflection = Un défenseur a deux tâches. Pouvez-vous le dévier ?
coach_idea_intermezzo = Avant de reprendre, cherchez un coup plus fort.
coach_idea_attack = Le roi adverse est en danger. Regardez les échecs et les menaces de mat.
coach_idea_passed_pawn = Un pion passé est fort. Pouvez-vous en créer un, ou en pousser un ?
coach_idea_pawn_ending = Pensez à la finale où il ne reste que les rois et les pions.
coach_idea_tempo = Cherchez un coup qui crée une menace.
coach_idea_promotion = Un de vos pions peut devenir une dame.
coach_idea_material = Vous pouvez gagner du matériel. Regardez d’abord les échecs et les prises.
coach_idea_quiet_win = Vous pouvez gagner du matériel, et le premier coup n’est ni un échec ni une prise.
coach_idea_draw = Cherchez un moyen de forcer la nulle.
coach_idea_king_safety = Votre roi pourrait être mieux à l’abri.
coach_idea_development = Mettez une nouvelle pièce en jeu.
coach_idea_centre = Disputez le centre avec un pion.
coach_idea_pawn_structure = Un de vos pions a un coup utile.
coach_idea_passive_piece = Trouvez une meilleure case pour une de vos pièces.
coach_idea_bad_trade = Le mieux ici est une prise. Trouvez laquelle.
coach_idea_passive_king = En finale, votre roi est une pièce forte. Servez-vous-en.
coach_idea_general = Regardez tous les échecs, toutes les prises et toutes les menaces.
coach_idea_in_check = Vous êtes en échec. Pouvez-vous prendre, interposer une pièce ou fuir ?
coach_idea_doomed = Le mat est inévitable : vous ne pouvez que le retarder.
coach_idea_something_better = La menace est { MOVES($san) }, mais vous avez mieux à faire que de la parer.
coach_idea_threat = Votre adversaire a une menace. Trouvez-la, et parez-la.
coach_in_danger = Votre { $target } est en danger.

## The later steps of a hint

coach_look_at = Regardez votre { $target }.
coach_safest_way_out = { $subject } est le moyen le plus sûr de parer l’échec.
coach_holds_out = { $subject } résiste le plus longtemps.
coach_matters_more = C’est plus important que d’empêcher { MOVES($san) }.
coach_saves_piece = { $subject } pare la menace sur votre { $piece }.
coach_meets_threat = { $subject } pare la menace { MOVES($san) }.
coach_no_move = Il n’y a aucun coup à jouer.

## Threats and draw offers

coach_threat_is = La menace est { MOVES($san) }.
coach_answer_check_first = Vous êtes en échec, et devez d’abord le parer.
coach_no_threat = Il n’y a pas de menace immédiate.
coach_declines_too_early = { $name } refuse la nulle : il reste beaucoup à jouer.
coach_declines_stands_better = { $name } pense avoir l’avantage, et refuse la nulle.
coach_failed = Le calcul a échoué : { $cause }.

## What the coach says unasked

coach_careful = Attention !
coach_careful_stalemate = Attention ! Ce serait pat, donc partie nulle. Laissez une case au roi.
coach_careful_draw = Attention ! Cela termine la partie par la nulle.
coach_wait_mate = Attendez ! Vous pouvez mater. Regardez tous les échecs.
coach_wait_piece = Attendez ! Vous pouvez gagner une pièce. Regardez toutes les prises.
coach_wait_recapture = Attendez ! Vous pouvez reprendre { FORM($target, "le") }.
coach_well_done = Bravo !
coach_well_found = Bien vu !
coach_won_piece = Bravo ! Vous avez gagné { FORM($piece, "le") }.
coach_look_out = Prenez garde !
coach_threatens_checkmate = Votre adversaire menace de mater.
coach_mate_now = Vous pouvez mater maintenant. Regardez tous les échecs !
coach_mate_soon = Vous avez un mat en { $moves } coups. Suivez la flèche !
coach_arrow_shows_how = La flèche vous montre comment faire.
coach_here_is_an_idea = Voici une idée.
coach_method_two_pieces = Coordonnez deux pièces lourdes : l’une enferme le roi, l’autre fait échec.
coach_method_queen = Enfermez le roi au bord avec votre dame. Puis amenez votre roi en renfort.
coach_method_pawn = Menez un pion jusqu’au bout avec votre roi à ses côtés, et faites une dame.
coach_method_rook = Enfermez le roi avec votre tour, et repoussez-le au bord avec votre roi.
coach_method_corner = Coordonnez votre roi et vos pièces pour repousser le roi adverse dans un coin.

## Puzzles, and trying a mistake again

coach_quiz_answer_is = La solution est { MOVES($san) }.
coach_quiz_ends_in_mate = Cela finit par un mat.
coach_quiz_solved = Résolu !
coach_quiz_solved_with_help = Résolu, avec de l’aide !
coach_quiz_best = Oui ! { MOVES($san) } est le meilleur coup.
coach_quiz_best_with_help = Oui, avec de l’aide ! { MOVES($san) } est le meilleur coup.
coach_quiz_as_good = Oui ! { MOVES($san) } vaut le meilleur coup.
coach_quiz_as_good_with_help = Oui, avec de l’aide ! { MOVES($san) } vaut le meilleur coup.
coach_quiz_nearly_as_good = Oui ! { MOVES($san) } est bon, même si { MOVES($best) } est un peu meilleur.
coach_quiz_keep_going = { MOVES($san) } est le bon coup. Continuez !
coach_quiz_spoils_nothing = { MOVES($san) } ne gâche rien, mais il y a un meilleur coup.
coach_quiz_not_bad = { MOVES($san) } n’est pas mauvais, mais il y a un meilleur coup.
coach_quiz_wrong = Non, pas { MOVES($san) }.
coach_quiz_move_piece = Jouez votre { $piece } en { $square }.
coach_quiz_not_judged = Ce coup n’a pas pu être jugé. Essayez-en un autre.

## While a computer player’s move has no explanation

coach_explaining = Évaluation de chaque coup pour voir pourquoi…
coach_not_explained = Ce coup n’a pas pu être expliqué.
coach_not_explained_because = Ce coup n’a pas pu être expliqué : { $cause }.
