## The tab

build_tab = Build
build_tab_tip = Build an AI: write your own, step by step

## The editor

# What a screen reader calls the box of code.
build_editor = The script
build_trying = Trying it…
build_runs = It runs. In the first position it plays { MOVES($played) }.
build_runs_after_visits = { $nodes ->
    [one] It runs. In the first position it plays { MOVES($played) }, after visiting { NUMBER($nodes) } position.
   *[other] It runs. In the first position it plays { MOVES($played) }, after visiting { NUMBER($nodes) } positions.
}

## The panel

build_step_number = STEP { $number } OF { $count }
build_step_number_passed = STEP { $number } OF { $count }, PASSED
build_small_tree = Work a small tree by hand
build_small_tree_tip = See the search one step at a time
build_more = More…
build_more_tip = Play your AI, see its tree, or hand it in
build_play_against = Play against it
build_play_against_about = A game in Play, against your script as it is now.
build_show_tree = Show its tree
build_show_tree_about = The positions that it visits, with its counts beside ours.
build_hand_in = Save a copy to hand in…
build_hand_in_about = Your work is also saved as you type.
build_hand_in_title = Save a copy of your script
build_hand_in_advice = Choose another name or folder.
build_show_answer = Show our answer
build_show_answer_about = One way to write this step.
build_copy = Copy
build_copy_tip = Copy it, to paste over your script
build_close_tip = Close (Escape)
build_back = ‹ Back
build_back_tip = The step before. Your script stays as it is.
build_next = Next ›
build_next_tip = The next step starts from your script as it is

## The check

# A button: test the script.
build_check = Check
build_check_tip = Try your script in forty positions
build_checking = Checking…
build_checking_tip = Stop the check
# $verdict is one of the seven below. Its form "within" is for after the colon.
build_before_last_change = Before your last change: { FORM($verdict, "within") }
build_right_in_some = Right in { $agree } of { $all } positions
    .within = right in { $agree } of { $all } positions
build_right_in_all = Right in all { $all } positions
    .within = right in all { $all } positions
build_skips_nothing = Right, but it skips nothing
    .within = right, but it skips nothing
build_skips_too_little = Right, but it skips too little
    .within = right, but it skips too little
build_does_not_always_move = It does not always move
    .within = it does not always move
build_not_random = Its moves are legal, but not random
    .within = its moves are legal, but not random
build_legal_in_all = A legal move in all { $all } positions
    .within = a legal move in all { $all } positions
build_work_beside_ours = { $nodes ->
    [one] It visited { NUMBER($nodes) } position, and ours { NUMBER($reference) }.
   *[other] It visited { NUMBER($nodes) } positions, and ours { NUMBER($reference) }.
}
build_work_beside_minimax = { $nodes ->
    [one] It visited { NUMBER($nodes) } position, and plain minimax { NUMBER($reference) }.
   *[other] It visited { NUMBER($nodes) } positions, and plain minimax { NUMBER($reference) }.
}
build_captures_first = Ours tries position.captures first, which brings the cutoffs sooner.
build_skips_nothing_advice = Does alpha rise, and is there a break after the cutoff?
build_skips_too_little_advice = Check that alpha rises, and that choose hands its best score down too.
build_both_trees = Show both trees
build_both_trees_tip = Yours and ours, where they first differ

## The match

# The student’s player. Files keep this name in English.
stored_player_build_own = Your AI
build_should_be_level = It should be about level with { $opponent }
build_should_win = It should now beat { $opponent }
build_match_after_check = Once the check passes, play it against { $opponent }.
build_games_played = { $played } of { $games } games
build_play_match = Play { $games } games
build_play_match_tip = A match with your script as it is now

## What a script can use. Each of these stands under the names that it explains.

build_help = WHAT A SCRIPT CAN USE
build_help_choose = Your function. It returns the move to play.
build_help_moves = The legal moves, as an array.
build_help_after = The position once that move is played. It appears in your tree.
build_help_is_over = Whether the game has ended there, in checkmate or a draw.
build_help_is_checkmate = Whether the side to move is checkmated, or in check.
build_help_ply = How many half-moves it is from the position that choose was given.
build_help_evaluate = Its worth to the side to move, with a pawn as 100. The others are material, turochamp, shannon, phased, tuned and nnue.
build_help_report = Puts the position’s worth to the side to move in your tree, and returns it.
build_help_cutoff = Marks in your tree that you skip its other moves.
build_help_mate = Being checkmated is worth position.ply - MATE. No score reaches INFINITY.
build_help_captures = The captures and promotions to a queen, best victim first, and the other moves.
build_help_pieces = The pieces of both sides, as an array, and whose turn it is.
build_help_kind = "pawn", "knight" and so on, its worth from 100 to 900, and whether the side to move, or White, owns it.
build_help_file = From 1 to 8. Rank 1 is the first rank of the piece’s own side.
build_help_piece = The piece that moves, and whether it takes another.
build_help_random = A number from 0 to n - 1, and a line for you to read.

## A script’s mistakes. Most follow its line’s number and a colon, and “it” is the script.

build_cannot_read = cannot read the script { $path }: { $error }
# “Its” is the player’s.
build_script_fails = its script fails at line { $line }: { $cause }
build_no_choose = it has no fn choose(position)
build_cannot_start = it could not be started: { $error }
build_too_many_steps = it takes more than { NUMBER($most) } steps for one move
build_too_many_positions = it visits more than { NUMBER($most) } positions for one move
build_returned_nothing = choose returned nothing, but it must return a move
# $kind is a type’s name in the scripts’ language, such as array.
build_returned_other_type = choose must return a move, but what it returned is of the type { $kind }
build_returned_other_move = choose returned { MOVES($played) }, which is a move in another position
build_move_of_other_position = { MOVES($played) } is a move in another position, and is not legal in this one
build_line_too_long = a line may have at most { $most } half-moves
build_no_such_evaluator = { $name } is not an evaluator; choose from { $names }
build_random_needs_one = random(n) needs an n of at least 1

## The steps, which assets/build-steps.toml puts in order. Names from the code, such as choose, alpha and "pst", stay as they are.

build_random_title = A random mover
build_random_text =
    You write in Rhai, a small language like JavaScript. Your AI is one function, choose. It is given a position, and returns a move. A function returns the value of its last line.

    As it stands, it cannot play. Make it return one of position.moves, picked at random.
build_greedy_title = A greedy player
build_greedy_text =
    Try each move, judge the position after it by "material", and return the best move. Report its score too.

    A score is always for the side to move. After your move that is the opponent, so turn its sign.

    A finished game is not judged by its pieces. Being checkmated is worth next.ply - MATE to the side that is mated, and a draw 0.
build_minimax_title = Minimax
build_minimax_text =
    Now look at the reply too. A position is worth its best move, and a move is worth the negative of the position after it. So one function serves both sides, and calls itself.

    Search two half-moves in all, and judge by "pst" where a line ends. Report each position’s score, so that your tree shows it.
build_alphabeta_title = Alpha-beta
build_alphabeta_text =
    Search three half-moves, and get minimax’s score for at most half its work.

    Hand down two numbers. The side to move is already sure of alpha, and the opponent can already hold it to beta. Once a move scores beta or more, the opponent will avoid this position, so skip the other moves. They start as -INFINITY and INFINITY, and change places and signs for the next position.
build_tables_title = Tables of your own
build_tables_text =
    Keep the three half-moves, and put a judge of your own in the place of evaluate. Add up your pieces, and take away the opponent’s.

    Each counts its value. A knight or bishop also gets CENTRE for its file and again for its rank, and a pawn gets ADVANCE for its rank. Arrays count from 0, but files and ranks from 1. Once the check has passed, try other numbers in the match.
build_quiescence_title = Quiescence
build_quiescence_text =
    Your search stops in the middle of trades. So search only two half-moves, and then go on with position.captures alone, until there are none. The check needs the numbers that the last step gave you.

    Nobody has to capture. Begin with best at what your judge says, and cut off at once if that reaches beta. But a side in check may not stand, and tries every move.
