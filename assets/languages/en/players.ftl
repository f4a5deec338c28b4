## Names that files keep in English. The program finds these by their English text, which must not change.

stored_player_name_you = You
stored_player_name_human = Human
stored_player_name_engine = Engine
stored_player_profile = Player { $number }
stored_player_name_coin_flipper = Coin flipper
stored_player_name_gambler = Gambler
stored_player_name_grabber = Grabber
stored_player_name_look_ahead = Look-ahead
stored_player_name_table_reader = Table reader
stored_player_name_pruner = Pruner
stored_player_name_finisher = Finisher
stored_player_name_little_zero = Little Zero
stored_player_name_levels = Levels
stored_player_name_learner = Learner
stored_player_name_master = Master
stored_player_name_torres = El Ajedrecista
stored_player_name_turochamp = Turochamp
stored_player_name_turochamp_1948 = Turochamp, 1948
stored_player_name_shannon_a = Shannon A
stored_player_name_shannon_a_1950 = Shannon A, 1950
stored_player_name_shannon_b = Shannon B
stored_player_name_shannon_b_1950 = Shannon B, 1950
stored_player_name_bernstein = Bernstein
stored_player_name_bernstein_1957 = Bernstein, 1957
stored_player_name_soma = SOMA
stored_player_name_soma_1961 = SOMA, 1961
stored_player_name_script = Script
stored_player_name_random_script = Random script
stored_player_name_greedy_script = Greedy script
stored_player_name_minimax_script = Minimax script
stored_player_name_alphabeta_script = Alphabeta script
stored_player_name_tables_script = Tables script
stored_player_name_quiescence_script = Quiescence script

## Names that are made from settings, such as "Alpha-beta 4, tuned tables, quiescence" and "Hobbyist 1400"

# A level with its rating, or an algorithm with its depth.
stored_player_with_number = { $name } { $number }
stored_player_level_beginner = Beginner
stored_player_level_novice = Novice
stored_player_level_hobbyist = Hobbyist
stored_player_level_club = Club
stored_player_level_strong = Strong
stored_player_level_expert = Expert
stored_player_algorithm_greedy = Greedy
stored_player_algorithm_minimax = Minimax
stored_player_algorithm_alphabeta = Alpha-beta
stored_player_algorithm_modern = Modern
stored_player_algorithm_shannon = Shannon
stored_player_algorithm_mcts = Tree search
stored_player_depth = depth { $depth }
stored_player_nodes = { $nodes ->
    [one] { NUMBER($nodes) } position a move
   *[other] { NUMBER($nodes) } positions a move
}
stored_player_millis = { NUMBER($ms) } ms a move
stored_player_visits = { $visits ->
    [one] { NUMBER($visits) } visit
   *[other] { NUMBER($visits) } visits
}
# There are two or more.
stored_player_threads = { $threads } threads
# There are two or more.
stored_player_techniques_off = { $count } techniques off
stored_player_setting_own_model = your model
# It does not sort its moves.
stored_player_setting_unordered = unordered
stored_player_setting_quiescence = quiescence
stored_player_setting_playouts = random play-outs
stored_player_setting_type_a = type A
stored_player_setting_type_b = type B
stored_player_setting_no_table = no transposition table
stored_player_setting_no_quiesce = no quiescence search
stored_player_setting_no_capture_order = no capture ordering
stored_player_setting_no_history = no history heuristic
stored_player_setting_no_pvs = no principal variation search
stored_player_setting_no_aspiration = no aspiration windows
stored_player_setting_no_mate_distance = no mate distance pruning
stored_player_setting_no_null_move = no null move pruning
stored_player_setting_no_reverse_futility = no reverse futility pruning
stored_player_setting_no_futility = no futility pruning
stored_player_setting_no_lmp = no late move pruning
stored_player_setting_no_see_pruning = no exchange pruning
stored_player_setting_no_delta_pruning = no delta pruning
stored_player_setting_no_lmr = no late move reductions
stored_player_setting_no_iir = no internal iterative reductions
stored_player_setting_no_check_extension = no check extensions
stored_player_setting_no_singular = no singular extensions
stored_player_setting_no_multi_cut = no multi-cut
stored_player_setting_no_correction = no correction history
stored_player_setting_no_time_scaling = no time scaling
stored_player_setting_no_endgames = no endgame tables

## Algorithms. Each has a phrase, which starts a list such as "alpha-beta, depth 3, classic tables", and a summary.

players_random = Random
players_random_phrase = random moves
players_random_summary = Plays any legal move.
players_greedy_phrase = greedy
players_greedy_summary = Plays the move that looks best at once, and never considers the reply.
players_minimax_phrase = minimax
players_minimax_summary = Tries every line to a fixed depth, and expects the best reply to each move.
players_alphabeta_phrase = alpha-beta
players_alphabeta_summary = Finds minimax's move, but skips the lines that cannot change it.
players_alphabeta_ordered = Alpha-beta, captures first
players_alphabeta_tree_note = These three do not follow captures past their depth.
players_turochamp_phrase = Turing's paper machine
players_turochamp_summary = Turing's rules: a move, a reply, then captures until none is worth making.
players_modern_phrase = modern search
players_modern_summary = Looks deep into the promising lines, and only glances at the rest.
players_modern_tree_note = This is the deepest pass of the search, run again from scratch. In the game it also remembered its earlier searches, so it may have tried other lines.
players_casual_phrase = plays as people do
players_casual_summary = Plays the moves that people of its rating play.
players_casual_tree_note = This search only checks the moves that people are likeliest to play. The level then draws its move by chance, so it may not play the best one here.
players_learner_phrase = self-taught tables
players_learner_summary = Starts from blank tables, and learns from every game.
players_torres_phrase = Torres’s six rules
players_torres_summary = Mates with king and rook by six rules, and plays nothing else.
# Why it cannot move. It follows a colon.
players_torres_refusal = it plays only king and rook against king, with its rook on file a, b, g or h and on a rank between the kings
players_torres_choices = The original had White, and drove the king down the board. Ours takes either side, and drives it either way.
players_shannon_phrase = Shannon’s plan
players_shannon_summary = Tries every move (type A), or only the likely ones until all is quiet (type B).
players_shannon_choices = Shannon never ran it. Ours adds alpha-beta, which changes no move. Our type B follows ten moves in each position, and counts one as quiet when no capture pays.
players_bernstein_phrase = seven plausible moves
players_bernstein_summary = Follows seven plausible moves at each of four half-moves.
players_bernstein_choices = The weight of material was never published: ours is 20 moves to a pawn. We chose the order of the answers to each question, and show its ratio as pawns.
players_soma_phrase = SOMA’s sum
players_soma_summary = Looks one half-move ahead, and adds up material, squares and threats.
players_soma_choices = Its rules for castling, pawn threats and pins were published with no numbers, so ours has none. We count checkmate as taking the king.
players_mcts_phrase = Monte Carlo tree search
players_mcts_summary = Visits the promising lines most often, as AlphaZero does.
players_mcts_choices = AlphaZero had one huge network, trained by this very search. Ours has two small ones, trained on the Master’s games. It plays out the captures before it judges a leaf.
players_script_phrase = script
players_script_summary = Plays by a short program that you can write yourself.
players_script_tree_note = Ours search as deep as the script, with the classic tables.

## How each level and named opponent plays, in one line

players_level_beginner = Has just learned the moves, and leaves pieces to be taken.
players_level_novice = Brings the queen out early, and often misses your threats.
players_level_hobbyist = Knows the openings a little, and sometimes misses a fork.
players_level_club = Plays soundly, but slips when the game gets sharp.
players_level_strong = Seldom gives anything away, and punishes loose pieces.
players_level_expert = Sees most tactics, and presses until you crack.
players_about_coin_flipper = Picks any legal move at random.
players_about_gambler = Judges a move by random games, and badly.
players_about_grabber = Takes what it can, and never expects a reply.
players_about_look_ahead = Sees your best reply, and counts the pieces.
players_about_soma = Adds up squares and threats, one half-move ahead.
players_about_bernstein = Follows only seven plausible moves at each turn.
players_about_shannon_a = Tries every move, three half-moves ahead.
players_about_table_reader = Sees three half-moves and likes good squares.
players_about_pruner = Sees four half-moves by skipping hopeless lines.
players_about_turochamp = Turing's rules, first run with pencil and paper.
players_about_shannon_b = Follows the likely moves until all is quiet.
players_about_finisher = Sees five half-moves, and can finish an ending.
players_about_little_zero = AlphaZero’s search, with our own small networks.
players_about_levels = Plays as people do, from beginner to expert.
players_about_master = A modern search, judging by a neural network.

## A machine’s gist, on a small tile

players_gist_turochamp = Rules on paper
players_gist_table_reader = Likes good squares
players_gist_learner = Learns as it plays
players_gist_master = Full strength

## Two players worth watching together

players_pairing_turing = Turing’s rules of 1948 against square tables.
players_pairing_habits = Every move tried, against a person’s habits.
players_pairing_seven = Seven likely moves, against all of them.
players_pairing_plan = A plan from 1950 against a club player.
players_pairing_expert = The best classic search against an expert’s eye.

## Ratings, and speeds of play

players_rating_about = about { $rating }
players_rating_under = under { $rating }
players_rating_over = over { $rating }
players_rating_range = { $lowest } to { $highest }
players_not_rated = not rated yet
players_speed_bullet = Bullet
players_speed_blitz = Blitz
players_speed_rapid = Rapid
players_speed_classical = Classical

## Choosing a player

players_level_tile = { $name }, rated { $rating }
# A small badge on a level.
players_suggested = Suggested
players_rating_slider = The rating, as on lichess
players_your_learner = One of your learners.
players_your_script = One of your scripts.
players_engines = Chess engines…
players_engines_tip = Add Stockfish, or any other UCI engine.
players_level_tables = The levels’ tables
players_level_tables_tip = Fitted to the moves of a level, from 400 to 2400.
# $note is a sentence on what had to be guessed in reading an evaluator from another program’s code.
players_guess = { $evaluator }: { $note }
players_guesses = { $more ->
    [one] { $evaluator }: { $note } Point here for { NUMBER($more) } more note.
   *[other] { $evaluator }: { $note } Point here for { NUMBER($more) } more notes.
}
players_swap_sides = Swap sides
players_algorithm_tip = Algorithm: how it looks ahead
players_evaluator_tip = Evaluator: how it judges a position
players_script_tip = The script that it plays by
players_all_techniques = All its techniques are on
players_techniques_off = { $off ->
    [one] { $off } technique switched off
   *[other] { $off } techniques switched off
}
players_techniques_tip = Switch off a technique, to see what it is worth
players_depth = Depth { $depth }
players_depth_tip = How many half-moves it looks ahead
players_visits_tip = How many lines it follows to a new leaf
# The usual time for a move.
players_usual_effort = Usual
players_effort_tip = Its time or depth for a move. Usual is half a second, or its share of the clock.
players_order = Captures first
players_order_tip = Move ordering: it finds the same move after searching fewer positions
players_quiesce = Finish exchanges
players_quiesce_tip = Quiescence: it plays out the captures before it judges a position
players_playouts = Random play-outs
players_playouts_tip = It judges a position by one game of random moves, with no network and no priors
players_shannon_type_a = Type A
players_shannon_type_b = Type B
players_shannon_type_tip = Type A tries every move. Type B follows only the likely ones, and plays out the captures

## What a learner took from a game. $avoided is a move with its number, and $pawns a fraction such as 0.012.

players_learned_nothing = { $name } found nothing to change in its tables.
players_learned_move = { $name } found nothing to change in its tables, and will not play { MOVES($avoided) } there again.
players_learned_square = { $more ->
    [yes] { $endgame ->
        [yes] { $name } now likes its { $piece } on { $square } more in the endgame, by { $pawns } of a pawn.
       *[no] { $name } now likes its { $piece } on { $square } more in the opening, by { $pawns } of a pawn.
    }
   *[no] { $endgame ->
        [yes] { $name } now likes its { $piece } on { $square } less in the endgame, by { $pawns } of a pawn.
       *[no] { $name } now likes its { $piece } on { $square } less in the opening, by { $pawns } of a pawn.
    }
}
players_learned_square_and_move = { $more ->
    [yes] { $endgame ->
        [yes] { $name } now likes its { $piece } on { $square } more in the endgame, by { $pawns } of a pawn, and will not play { MOVES($avoided) } there again.
       *[no] { $name } now likes its { $piece } on { $square } more in the opening, by { $pawns } of a pawn, and will not play { MOVES($avoided) } there again.
    }
   *[no] { $endgame ->
        [yes] { $name } now likes its { $piece } on { $square } less in the endgame, by { $pawns } of a pawn, and will not play { MOVES($avoided) } there again.
       *[no] { $name } now likes its { $piece } on { $square } less in the opening, by { $pawns } of a pawn, and will not play { MOVES($avoided) } there again.
    }
}

## Checking a player against one that is known to be right. $own and $right are each a move with its score.

players_check_wrong_score = With { $side } to move, it answers { $own }. The move is right, but its score is not: ours is { $right }.
players_check_wrong_move = With { $side } to move, it plays { MOVES($played) }, which is worth less than { $right }.
players_check_wrong_answer = With { $side } to move, it answers { $own }, and the right answer is { $right }.
players_check_first_difference = The searches first differ after { MOVES($line) }.
# Here $own and $right are scores.
players_check_judgements = For the side to move it gives { $own }, where it should give { $right }.
players_slip_sign = A sign is not turned. A score is for the side to move, so a move is worth the negative of the next position.
players_slip_shallow = It searches too shallowly, and stops before the last half-move.
players_slip_deep = It searches too deeply, and goes on past the last half-move.
players_slip_cutoff = A cutoff comes too early: it skips moves that could still matter. Cut only when the best score reaches beta, and hand down -beta, -alpha in that order.
players_slip_mate = A mate is not scored. Being checkmated must be worse than any count of the pieces, so the move that mates is worth the negative of that.
players_slip_mate_distance = A mate has the wrong distance. A nearer one must count for more, so use the half-moves from the root.
players_slip_draw = A stalemate or another draw is not scored as 0.
players_slip_evaluation = It judges a position differently where the line ends.
players_slip_not_best = A position does not take the score of its best move. Start from -INFINITY, and keep the highest of its moves’ scores, each with its sign turned.
players_slip_captures = It stops while there are still captures to play out.
players_slip_move = Its score is right, but the move that it returns is not the one that earned it.

## Errors. They have no full stop, and may follow a colon.

players_check_failed = cannot check against { $name }: { $cause }
players_check_no_score = cannot check against { $name }, since it gives no score
players_check_stopped = it was stopped
players_no_move = there is no legal move
players_evaluator_mistake = the evaluator { $evaluator } has a mistake: { $fault }
players_takes_no_evaluator = { $algorithm } takes no evaluator, so it cannot play { $path }
players_folder_unreadable = cannot read { $folder }: { $cause }
players_folder_empty = { $folder } holds no engine, script or evaluator file, such as one saved in Tables
players_folder_too_full = { $folder } holds more than { $most } players
players_model_unreadable = cannot read the model in { $path }: { $cause }
# train-levels is a command.
players_model_damaged = { $path } is damaged, or is not a model that this version's train-levels wrote
players_learner_bad_name = { $name } cannot be a learner's name; use 1 to { $longest } letters, digits, spaces, hyphens and underscores
players_learner_reserved_name = { $name } cannot be a learner's name, since Windows keeps that name for a device
players_learner_taken_name = there is already a learner called { $name }
# What is wrong with a learner’s file.
players_learner_bad_weights = it must have { $count } pairs of weights and of experience, of a sensible size

## Errors in a player spec, such as "minimax:depth=3". Its keys are the same in every language.

players_spec_unknown_player = { $name } is not a player; choose from { $known }
players_spec_unknown_option = { $player } has no option { $key }; it takes { $known }
players_spec_no_value = the option { $key } has no value; write it as key=value
players_spec_repeated = the option { $key } is given twice
# $wanted is one of the next two.
players_spec_bad_value = { $key } must be { $wanted }, not { $value }
players_spec_whole_number = a whole number from { $lowest } to { $highest }
players_spec_either = { $first } or { $last }
players_spec_no_command = uci needs the engine's file: uci:cmd=PATH
players_spec_two_limits = give only one of depth, nodes and ms
players_spec_not_one_line = the option { $key } holds a line break or another control character
