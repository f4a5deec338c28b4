## The Analyse menu

tools_analyse = Analyse
tools_analyse_tip = The best lines, a review, or a search for mate
tools_not_when_rated = Not in a rated game

## Best lines

tools_lines = Best lines
tools_lines_about = The Master’s three best moves, as it thinks (L).
tools_lines_heading = BEST LINES
# This and the next share the heading's line, and say how far the search has gone.
tools_depth = depth { $depth }
tools_positions = { $positions ->
    [one] { $positions } position
   *[other] { NUMBER($positions) } positions
}
tools_searching = Searching…
tools_game_over = The game is over in this position.
tools_scores_in_pawns = Scores are in pawns, from White’s view.

## What would people play?

tools_people = What would people play?
tools_people_about = The likeliest moves, at any rating.
tools_people_heading = WHAT WOULD PEOPLE PLAY?
tools_people_rated = People rated { $rating }
tools_people_no_move = There is no move to make.
tools_people_estimate = An estimate, learned from people’s games.

## Find a mate

tools_mate = Find a mate
tools_mate_about = Prove the shortest mate, or that there is none.
tools_mate_heading = FIND A MATE
# It follows the heading. $side gives the mate.
tools_mate_for = for { $side }
tools_mate_introduction = This finds the shortest forced mate from the position on the board. Paste a problem’s FEN, or set one up from the File menu.
tools_mate_within = { $moves ->
    [one] Within { $moves } move
   *[other] Within { $moves } moves
}
tools_mate_within_tip = Each further move takes many times as long
tools_mate_cancel_tip = Keep what has been proved so far
tools_mate_solve = Solve
tools_mate_solve_tip = Try every move, against every defence
tools_mate_progress = Is there a mate in { $moves }? { $tried } of { $of } first moves tried.
tools_mate_try_defences = Try defences
tools_mate_show = Show it
tools_mate_defend = Defend as { $side }. Whatever you play, the mate follows.
tools_mate_another_defence = Another defence
tools_mate_another_defence_tip = Go back to the mate’s first move
tools_mate_done_tip = Back to the problem

## Perfect endgame

tools_endgame = Perfect endgame
tools_endgame_about = Which moves win, with up to four pieces.
tools_endgame_heading = PERFECT ENDGAME
tools_endgame_working = Working out every position of this ending…
# $piece is board_piece_of_side, here and in the next.
tools_endgame_map_of = Map of { FORM($piece, "owned") } on { $square }
tools_endgame_map_caption = Moves to mate, if { FORM($piece, "owned") } stood on each square. = is a draw.
tools_endgame_moves_caption = Moves to mate, if you move there. = is a draw.
tools_endgame_map_tip = The piece that is tried on every square
tools_endgame_winning = WINNING MOVES, QUICKEST FIRST
tools_endgame_drawing = DRAWING MOVES
tools_endgame_losing = LOSING MOVES, SLOWEST FIRST
