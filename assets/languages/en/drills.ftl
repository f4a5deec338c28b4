## Endgames against perfect defence. The user has White. Par is the number of moves that a good player takes.

drills_title = Endgames
drills_heading = ENDGAMES
drills_about = Play them against perfect defence
drills_mastered_of_all = { $finished } of { $all } mastered
drills_note = An endgame is mastered once you have played it within par, with no help and no move taken back.

## A tile’s status, in about 14 letters

drills_keep_trying = Keep trying
drills_won_over_par = Won, over par
drills_held = Held
drills_won_within_par = Won within par

## The endings

drills_queen = Mate with a queen
drills_queen_idea = Keep your queen a knight’s jump from the king, and it must back away to the edge. Leave it two squares there, so that it is not stalemated. Then bring your own king up to help with the mate.
drills_two_rooks = Mate with two rooks
drills_two_rooks_idea = One rook guards a rank, and the other checks on the next one. Take turns, as if climbing a ladder, until the king is on the edge. When the king comes near a rook, slide that rook to the far side.
drills_rook = Mate with a rook
drills_rook_idea = Shut the king in a box with your rook, and bring your own king near. When the kings face each other, check to push it back a rank. When they do not, make the box smaller or wait with the rook.
drills_promote = Promote the pawn
drills_promote_idea = Lead with your king, and keep the pawn behind it. Stand facing the other king with one square between you, so that it must step aside: this is called the opposition. Push the pawn only once your king guards its path.
drills_hold = Stop the pawn
drills_hold_idea = Get your king in front of the pawn, and stay there. When the other king steps up, face it with one square between you: this is called the opposition. When you must give way, go straight back.
drills_queen_against_pawn = Queen against pawn
drills_queen_against_pawn_idea = Come closer with checks, and attack the pawn, until the king has to stand in front of it. Then the pawn cannot move, so your own king gets one step. Do it again until your king arrives.
drills_rook_against_pawn = Rook against pawn
drills_rook_against_pawn_idea = Your rook cannot win the pawn alone, so hurry back with your king, on the side away from the other king. The rook belongs behind the pawn. If the other king has not come far, cut it off along a rank.
drills_two_bishops = Mate with two bishops
drills_two_bishops_idea = Side by side, your bishops make a wall that the king cannot cross. Bring your own king up, and move the wall a step at a time towards a corner. Watch for stalemate, and wait with a bishop if you need to.
drills_bishop_and_knight = Bishop and knight
drills_bishop_and_knight_idea = You can force mate only in a corner of your bishop’s colour, so the king will run to another. Drive it along the edge from there, with your king close by. The knight hops in a W, guarding the squares that the bishop cannot.

## The panel

drills_task_mate = You are White. Give checkmate.
drills_task_promote = You are White. Make a queen, and keep it safe.
drills_task_win_the_pawn = You are White. Win the pawn.
drills_task_hold = You are White. Hold the draw.
drills_par_to_hold = Par: hold out for { $par } moves
drills_par_to_win = Par: finish within { $par } moves
drills_your_moves = Your moves: { $moves }
drills_new_position = New position
drills_new_position_tip = The same ending, from another position
drills_show_why = Show why
drills_show_why_tip = Take it back, and see the result of each move of that piece
drills_hint_tip = First the piece, and then the move
drills_heatmap = Show the heatmap
drills_heatmap_tip = Pick up a piece to see the result of each of its moves. It counts as help

## What is said during a drill

drills_preparing = Working out every position of this ending…
drills_no_tables = The tables of this ending could not be made.
drills_other_piece_must_move = No move of that { $moved } wins here. Your { $piece } must move, to a blue square.
drills_colours_to_hold = A move to an orange square loses, in that many moves. Only a square with = holds the draw.
drills_colours_to_win = A move to a blue square wins, and the smallest number is the quickest. A square with = only draws.
drills_move_this_piece = Move the piece on { $square }.
drills_perfect_move = Perfect play is { MOVES($san) }.

## A move that throws the result away

drills_fifty_moves = Now you cannot mate within fifty moves, so it would be a draw.
drills_stalemated = That is stalemate: Black cannot move and is not in check, so it is a draw.
drills_black_takes = { $outcome ->
    [unstoppable] Black takes your { $piece }, and you can no longer stop the pawn.
    [loss] Black takes your { $piece }, and now you lose.
   *[draw] Black takes your { $piece }, and now it is only a draw.
}
drills_black_promotes = { $outcome ->
    [unstoppable] The pawn promotes, and you can no longer stop the pawn.
    [loss] The pawn promotes, and now you lose.
   *[draw] The pawn promotes, and now it is only a draw.
}
drills_black_takes_opposition = { $outcome ->
    [unstoppable] Black’s king takes the opposition, and you can no longer stop the pawn.
    [loss] Black’s king takes the opposition, and now you lose.
   *[draw] Black’s king takes the opposition, and now it is only a draw.
}
drills_black_plays = { $outcome ->
    [unstoppable] Black plays { MOVES($san) }, and you can no longer stop the pawn.
    [loss] Black plays { MOVES($san) }, and now you lose.
   *[draw] Black plays { MOVES($san) }, and now it is only a draw.
}

## The end of a drill: what was done, and then how well

drills_mated = { $moves ->
    [one] Checkmate, in { $moves } move!
   *[other] Checkmate, in { $moves } moves!
}
drills_held_by_stalemate = Stalemate! You held the draw.
drills_held_the_draw = You held the draw!
drills_promoted = { $moves ->
    [one] You promoted in { $moves } move!
   *[other] You promoted in { $moves } moves!
}
drills_won_the_pawn = { $moves ->
    [one] You won the pawn in { $moves } move!
   *[other] You won the pawn in { $moves } moves!
}
drills_now_without_taking_back = Now try a new position without taking a move back.
drills_now_without_help = Now try a new position without help.
drills_perfect = That is perfect play.
drills_within_par = That is within par. Perfect play takes { $perfect }.
drills_over_par = Par is { $par }, so see if you can be quicker.
