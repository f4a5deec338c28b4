## Endgames against perfect defence

drills_title = Finales
drills_heading = FINALES
drills_about = Contre une défense parfaite
drills_mastered_of_all = { $finished ->
    [one] { $finished } maîtrisée sur { $all }
   *[other] { $finished } maîtrisées sur { $all }
}
drills_note = Une finale est maîtrisée quand vous la réussissez dans l’objectif, sans aide et sans reprendre de coup.

## A tile’s status

drills_keep_trying = Persévérez
drills_won_over_par = Gain trop lent
drills_held = Nulle tenue
drills_won_within_par = Maîtrisée

## The endings

drills_queen = Mat avec la dame
drills_queen_idea = Gardez votre dame à un saut de cavalier du roi : il doit reculer jusqu’au bord. Laissez-lui alors deux cases, pour éviter le pat. Amenez ensuite votre roi pour aider à mater.
drills_two_rooks = Mat avec deux tours
drills_two_rooks_idea = Une tour garde une rangée, l’autre fait échec sur la suivante. Alternez, comme dans un escalier, jusqu’à ce que le roi soit au bord. S’il s’approche d’une tour, envoyez-la de l’autre côté.
drills_rook = Mat avec la tour
drills_rook_idea = Enfermez le roi dans une boîte avec la tour, et approchez votre roi. Quand les rois se font face, faites échec pour le repousser d’une rangée. Sinon, réduisez la boîte ou attendez avec la tour.
drills_promote = Promouvoir le pion
drills_promote_idea = Placez votre roi devant le pion. Faites face à l’autre roi, une case entre vous, pour qu’il doive s’écarter : c’est l’opposition. Ne poussez le pion que lorsque votre roi contrôle son chemin.
drills_hold = Arrêter le pion
drills_hold_idea = Placez votre roi devant le pion, et restez-y. Quand l’autre roi avance, faites-lui face, une case entre vous : c’est l’opposition. S’il faut céder, reculez tout droit.
drills_queen_against_pawn = Dame contre pion
drills_queen_against_pawn_idea = Approchez par des échecs et attaquez le pion, jusqu’à ce que le roi doive se mettre devant. Le pion ne peut alors plus avancer, et votre roi gagne un pas. Recommencez jusqu’à ce qu’il arrive.
drills_rook_against_pawn = Tour contre pion
drills_rook_against_pawn_idea = La tour ne gagne pas le pion toute seule : revenez vite avec votre roi, du côté opposé à l’autre roi. La tour se place derrière le pion. Si l’autre roi est peu avancé, coupez-le sur une rangée.
drills_two_bishops = Mat avec deux fous
drills_two_bishops_idea = Côte à côte, vos fous forment un mur que le roi ne peut pas franchir. Amenez votre roi, et poussez le mur pas à pas vers un coin. Attention au pat : au besoin, attendez avec un fou.
drills_bishop_and_knight = Fou et cavalier
drills_bishop_and_knight_idea = Le mat ne se force que dans un coin de la couleur de votre fou : le roi fuira donc vers un autre. De là, chassez-le le long du bord, votre roi tout près. Le cavalier dessine un W et garde les cases qui échappent au fou.

## The panel

drills_task_mate = Vous avez les Blancs. Faites échec et mat.
drills_task_promote = Vous avez les Blancs. Allez à dame, sans perdre la nouvelle dame.
drills_task_win_the_pawn = Vous avez les Blancs. Gagnez le pion.
drills_task_hold = Vous avez les Blancs. Tenez la nulle.
drills_par_to_hold = Objectif : tenir { $par } coups
drills_par_to_win = Objectif : { $par } coups au plus
drills_your_moves = Vos coups : { $moves }
drills_new_position = Autre position
drills_new_position_tip = La même finale, depuis une autre position
drills_show_why = Voir pourquoi
drills_show_why_tip = Reprendre le coup et voir le résultat de chaque coup de cette pièce
drills_hint_tip = D’abord la pièce, puis le coup
drills_heatmap = Afficher la carte de chaleur
drills_heatmap_tip = Saisissez une pièce pour voir le résultat de chacun de ses coups. Cela compte comme une aide

## What is said during a drill

drills_preparing = Calcul de toutes les positions de cette finale…
drills_no_tables = Les tables de cette finale n’ont pas pu être créées.
drills_other_piece_must_move = Aucun coup { FORM($moved, "du") } ne gagne ici. Il faut jouer votre { $piece }, sur une case bleue.
drills_colours_to_hold = Un coup sur une case orange perd, en autant de coups qu’indiqué. Seule une case avec = tient la nulle.
drills_colours_to_win = Un coup sur une case bleue gagne, et le plus petit nombre est le plus rapide. Une case avec = ne fait que nulle.
drills_move_this_piece = Jouez la pièce en { $square }.
drills_perfect_move = Le coup parfait est { MOVES($san) }.

## A move that throws the result away

drills_fifty_moves = Vous ne pouvez plus mater en cinquante coups : ce serait donc nulle.
drills_stalemated = C’est pat : les Noirs ne peuvent pas jouer et ne sont pas en échec, donc c’est nulle.
drills_black_takes = { $outcome ->
    [unstoppable] Les Noirs prennent votre { $piece }, et vous ne pouvez plus arrêter le pion.
    [loss] Les Noirs prennent votre { $piece }, et maintenant vous perdez.
   *[draw] Les Noirs prennent votre { $piece }, et ce n’est plus qu’une nulle.
}
drills_black_promotes = { $outcome ->
    [unstoppable] Le pion est promu, et vous n’avez pas pu l’arrêter.
    [loss] Le pion est promu, et maintenant vous perdez.
   *[draw] Le pion est promu, et ce n’est plus qu’une nulle.
}
drills_black_takes_opposition = { $outcome ->
    [unstoppable] Le roi noir prend l’opposition, et vous ne pouvez plus arrêter le pion.
    [loss] Le roi noir prend l’opposition, et maintenant vous perdez.
   *[draw] Le roi noir prend l’opposition, et ce n’est plus qu’une nulle.
}
drills_black_plays = { $outcome ->
    [unstoppable] Les Noirs jouent { MOVES($san) }, et vous ne pouvez plus arrêter le pion.
    [loss] Les Noirs jouent { MOVES($san) }, et maintenant vous perdez.
   *[draw] Les Noirs jouent { MOVES($san) }, et ce n’est plus qu’une nulle.
}

## The end of a drill: what was done, and then how well

drills_mated = { $moves ->
    [one] Échec et mat en { $moves } coup !
   *[other] Échec et mat en { $moves } coups !
}
drills_held_by_stalemate = Pat ! Vous avez tenu la nulle.
drills_held_the_draw = Vous avez tenu la nulle !
drills_promoted = { $moves ->
    [one] Vous avez promu le pion en { $moves } coup !
   *[other] Vous avez promu le pion en { $moves } coups !
}
drills_won_the_pawn = { $moves ->
    [one] Vous avez gagné le pion en { $moves } coup !
   *[other] Vous avez gagné le pion en { $moves } coups !
}
drills_now_without_taking_back = Essayez maintenant une autre position sans reprendre de coup.
drills_now_without_help = Essayez maintenant une autre position sans aide.
drills_perfect = Vous avez joué à la perfection.
drills_within_par = L’objectif est atteint. Un jeu parfait en demande { $perfect }.
drills_over_par = L’objectif est de { $par } coups : essayez d’aller plus vite.
