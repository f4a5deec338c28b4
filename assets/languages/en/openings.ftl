## The explorer

openings_white_tip = Your games and your lines as White
openings_black_tip = Your games and your lines as Black
openings_starting_position = The starting position
openings_never_here = None of your games came here
openings_score_here = { $games ->
    [one] You scored { $score }% from here, in { NUMBER($games) } game
   *[other] You scored { $score }% from here, in { NUMBER($games) } games
}
openings_list_games_tip = List those games
openings_note_hint = A note on { MOVES($played) }
openings_forward_tip = Forward (Right arrow)
openings_back_tip = Back (Left arrow)
openings_start_tip = Back to the start (Home)
openings_play_both_sides = Play moves for both sides.

## The explorer’s table, whose columns are narrow

# Above the boxes that put a move in the user’s repertoire.
openings_column_lines = Lines
openings_column_games = Games
# The user’s points, in per cent.
openings_column_score = Score
# How often people of this rating play each move.
openings_column_people = Played at { $rating }
openings_column_master = Master
openings_master_tip = Our strongest engine’s score, in pawns from White’s view. Its own choice is green
openings_people_tip = How often people rated { $rating } play each move. It is an estimate, learned from their games
openings_people = People rated { $rating }
openings_people_like_you = People rated { $rating }, like you
openings_play_move = Play { MOVES($san) }
openings_untick_tip = Take { MOVES($san) } out of your lines
openings_tick_tip = Add { MOVES($san) } to your lines

## The user’s lines, which are their repertoire

openings_lines_heading = { FORM($side, "key") ->
    [white] YOUR LINES AS WHITE
   *[black] YOUR LINES AS BLACK
}
openings_undo_tip = Take back the last change to these lines
openings_adding = Adding lines…
openings_none_yet = You have none yet. Tick the moves that you want to play, or add the lines that you already play, below.
openings_coverage = You are ready for { $share }% of what opponents rated { $rating } will play in their first { $moves } moves.
# The commonest move that the user has no answer to. $share is “12%” or “under 1%”. It must fit on one line.
openings_biggest_gap = Biggest gap: { MOVES($reply) }, expected in { $share } of games
openings_gap_tip = Go to { MOVES($line) }, and choose your answer
openings_tick_above = Tick your move above
openings_tick_above_tip = Or play it on the board, and then add it
openings_add_move = Add { MOVES($played) }
openings_add_move_tip = Add this move to your lines, with those that led to it
openings_drill = Drill these lines
openings_drill_tip = Play them from memory, in Practise
openings_taken_out = { $moves ->
    [one] That took { NUMBER($moves) } move out of your lines. Undo brings them back.
   *[other] That took { NUMBER($moves) } moves out of your lines. Undo brings them back.
}

## Adding and saving lines

openings_menu = Add or save lines
openings_menu_tip = Add many lines at once, or save them for another program
openings_add_habits = Add the lines that I already play
openings_add_habits_about = Your usual moves, unless the Master finds them to be mistakes.
openings_add_file = Add a PGN file or a lichess study…
openings_add_file_about = With its variations and comments. In a study, choose Share & export, then Study PGN.
openings_save = Save as PGN…
openings_save_about = One game with variations, which other programs open.
openings_add_file_title = Choose a PGN file of lines, or a lichess study
openings_save_title = Save your lines as PGN
openings_save_advice = Choose another name or place.
openings_add_failed = { $path } cannot be added to your lines: { $cause }
# Causes for openings_add_failed. “It” is the file.
openings_too_many_moves = a repertoire can have at most { NUMBER($most) } moves
openings_no_moves = it has no moves
openings_added = { $moves ->
    [one] Added { NUMBER($moves) } move to your lines for { $side }.
   *[other] Added { NUMBER($moves) } moves to your lines for { $side }.
}
openings_had_all = Your lines for { $side } had all of its moves already.
openings_left_out_chapters = { $chapters ->
    [one] Left out { $chapters } chapter, since none of your lines leads to its first position.
   *[other] Left out { $chapters } chapters, since none of your lines leads to their first positions.
}
openings_no_new_habits = Your games as { $side } have no new line that you have played twice.
openings_unsound_habit = The Master finds a mistake at the end of { MOVES($line) }, so that move was left out.
