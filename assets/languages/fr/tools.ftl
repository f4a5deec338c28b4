## The Analyse menu

tools_analyse = Analyser
tools_analyse_tip = Les meilleures variantes, un bilan ou une recherche de mat
tools_not_when_rated = Pas dans une partie classée

## Best lines

tools_lines = Meilleures variantes
tools_lines_about = Les trois meilleurs coups du Maître, au fil de sa réflexion (L).
tools_lines_heading = VARIANTES
tools_depth = prof. { $depth }
tools_positions = { $positions ->
    [one] { $positions } position
   *[other] { NUMBER($positions) } positions
}
tools_searching = Recherche…
tools_game_over = Dans cette position, la partie est finie.
tools_scores_in_pawns = Évaluation en pions, du point de vue des Blancs.

## What would people play?

tools_people = Que joueraient les humains ?
tools_people_about = Les coups les plus probables, à tout classement.
tools_people_heading = QUE JOUERAIENT LES HUMAINS ?
tools_people_rated = Joueurs classés { $rating }
tools_people_no_move = Il n’y a aucun coup à jouer.
tools_people_estimate = Une estimation, tirée de parties humaines.

## Find a mate

tools_mate = Chercher un mat
tools_mate_about = Prouve le mat le plus court, ou qu’il n’y en a pas.
tools_mate_heading = CHERCHER UN MAT
tools_mate_for = pour { FORM($side, "les") }
tools_mate_introduction = Cet outil trouve le mat forcé le plus court dans la position sur l’échiquier. Collez la FEN d’un problème, ou composez-en un depuis le menu Fichier.
tools_mate_within = { $moves ->
    [one] En { $moves } coup
   *[other] En { $moves } coups au plus
}
tools_mate_within_tip = Chaque coup de plus multiplie la durée
tools_mate_cancel_tip = Garder ce qui est déjà prouvé
tools_mate_solve = Résoudre
tools_mate_solve_tip = Essayer chaque coup contre chaque défense
tools_mate_progress = Y a-t-il un mat en { $moves } ? Premiers coups essayés : { $tried } sur { $of }.
tools_mate_try_defences = Essayer des défenses
tools_mate_show = Le montrer
tools_mate_defend = Défendez avec { FORM($side, "les") }. Quoi que vous jouiez, le mat suit.
tools_mate_another_defence = Autre défense
tools_mate_another_defence_tip = Revenir au premier coup du mat
tools_mate_done_tip = Retour au problème

## Perfect endgame

tools_endgame = Finale parfaite
tools_endgame_about = Quels coups gagnent, jusqu’à quatre pièces.
tools_endgame_heading = FINALE PARFAITE
tools_endgame_working = Calcul de toutes les positions de cette finale…
tools_endgame_map_of = Carte { FORM($piece, "du") } en { $square }
tools_endgame_map_caption = Coups jusqu’au mat avec { FORM($piece, "le") } sur chaque case. = signifie nulle.
tools_endgame_moves_caption = Coups jusqu’au mat si vous jouez là. = signifie nulle.
tools_endgame_map_tip = La pièce essayée sur chaque case
tools_endgame_winning = COUPS GAGNANTS, LES PLUS RAPIDES D’ABORD
tools_endgame_drawing = COUPS QUI FONT NULLE
tools_endgame_losing = COUPS PERDANTS, LES PLUS LENTS D’ABORD
