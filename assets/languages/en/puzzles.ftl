puzzles_title = Puzzles
puzzles_heading = PUZZLES
puzzles_theme_heading = PUZZLES: { FORM($theme, "capitals") }
puzzles_about = Chosen for your level, or by theme
puzzles_rating = Puzzle rating
# $change has its sign: “+12”.
puzzles_change_this_week = { $change } this week
# A tile’s status: how many were solved at the first try.
puzzles_first_tries = { NUMBER($right) } of { NUMBER($tried) } first try

## The themes. Use the names that lichess has for them in your language.

puzzles_any_theme = Any theme
puzzles_fork = Forks
    .capitals = FORKS
puzzles_pin = Pins
    .capitals = PINS
puzzles_back_rank_mate = Back-rank mates
    .capitals = BACK-RANK MATES
puzzles_mate = Checkmates
    .capitals = CHECKMATES
puzzles_hanging_piece = Free pieces
    .capitals = FREE PIECES
puzzles_skewer = Skewers
    .capitals = SKEWERS
puzzles_discovered_attack = Discovered attacks
    .capitals = DISCOVERED ATTACKS
puzzles_trapped_piece = Trapped pieces
    .capitals = TRAPPED PIECES
puzzles_capturing_defender = Take the defender
    .capitals = TAKE THE DEFENDER
puzzles_promotion = Promotions
    .capitals = PROMOTIONS
# Winning material in a way that has no name of its own.
puzzles_combination = Combinations
    .capitals = COMBINATIONS

## The panel

puzzles_you_are = You are { $side }
puzzles_find_best_move = Find the best move for { $side }.
puzzles_your_rating = Your puzzle rating
puzzles_its_rating = This puzzle’s rating
puzzles_rating_hidden = Hidden until it is solved

## Importing

puzzles_import = Import puzzles…
puzzles_import_tip = Choose a CSV, PGN or EPD file. It takes the place of any earlier import
puzzles_choose_file = Choose lichess_db_puzzle.csv.zst, or another file of puzzles
puzzles_stop_import_tip = Stop the import, and keep the puzzles that you had
puzzles_remove = Remove them
puzzles_remove_tip = Go back to the built-in puzzles. Your rating stays
puzzles_importing = Importing… { $figure }%
puzzles_imported_count = { $count ->
    [one] Every profile draws from { NUMBER($count) } imported puzzle
   *[other] Every profile draws from { NUMBER($count) } imported puzzles
}
# There are thousands.
puzzles_built_in_count = { NUMBER($count) } puzzles are built in
puzzles_where_from = Import your coach’s, or millions from database.lichess.org.
puzzles_imported = { $count ->
    [one] Imported { NUMBER($count) } puzzle.
   *[other] Imported { NUMBER($count) } puzzles.
}
# $fault is such as “line 3: its FEN cannot be read”.
puzzles_left_out = Left out { NUMBER($count) } that could not be read. The first was { $fault }.
puzzles_import_again = Import your puzzles again.
puzzles_unchanged = Your puzzles are as they were.

## Faults in a file of puzzles. FEN, Moves and bm are the file’s own words.

puzzles_cannot_open = { $path } could not be opened ({ $cause })
puzzles_other_version = this version of Paper Machine did not write it
puzzles_cannot_import = { $path } cannot be imported: { $cause }
puzzles_import_stopped = it was stopped
puzzles_none_in_file = it holds no puzzle
puzzles_no_columns = it has no columns named FEN and Moves, and is not PGN, or EPD with answers after bm
puzzles_fault_in_line = line { $line }: { $cause }
puzzles_fault_in_game = game { $number }: { $cause }
puzzles_bad_fen = its FEN cannot be read: { $cause }
puzzles_bad_position = its position cannot be read: { $cause }
puzzles_bad_rating = the rating { $text } is not a whole number from 0 to { $highest }
puzzles_bad_length = a puzzle needs from 1 to { $most } moves, and none may be a pass
puzzles_whole_game = it has no FEN tag, so it is a whole game and not a puzzle
puzzles_no_answer = it has no answer after bm
