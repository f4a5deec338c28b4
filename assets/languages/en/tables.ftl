## The Tables screen. "Tables" are piece-square tables, and a "set" is one for each piece

tables_tab = Tables
tables_tab_tip = See and change how an AI judges a position
tables_open_title = Choose a tables file
tables_save_title = Save the tables
tables_open_advice = Correct it, and try again.
tables_save_advice = Choose another name.
tables_part_squares = Squares
tables_part_squares_tip = See and paint what each square is worth
tables_part_terms = Terms
tables_part_terms_tip = Count more than squares, and write terms of your own
tables_part_network = Network
tables_part_network_tip = Look inside the neural network
tables_part_learner = Learner
tables_part_learner_tip = Watch a learner find its own tables, by playing itself
tables_unread_learner_advice = It starts from blank tables.
tables_choose_tip = The evaluator to look at, or to start from
tables_open_file = Open a file…
tables_open_file_about = One of ours, or tables in C, Rust, Java, JavaScript, Python, JSON or CSV. You can paste them too.
# A heading beside the buttons White and Black.
tables_for_side = TABLES FOR
tables_for_side_tip = Black uses the same tables, upside down
tables_own_endgame = Give the endgame its own tables
tables_own_endgame_tip = Endgame tables count for more as pieces are captured
tables_phase_tip = The tables are blended by how many pieces are left
tables_opening = Opening
tables_endgame = Endgame
tables_shown_are_average = It has no tables, so these are its average over many positions. Make them a set of your own to paint or copy them.
tables_shown_are_derived = It has no tables, so these maps are for one position. Averaged over many, they make tables that you can compare, paint and copy.
tables_averaging = Averaging…
tables_make_average = Make its average tables
tables_make_average_tip = They are kept as a set of your own

## Painting

tables_paint = PAINT
tables_mirror_on = Mirror on
tables_mirror_off = Mirror off
tables_mirror_tip = Paint the left and right halves of the board alike
tables_undo_tip = Take back the last stroke (Ctrl+Z)
tables_reset = Reset
tables_reset_tip = Back to the tables that you started from
# The name of a piece's small map.
tables_map_name = { $piece }
tables_miniature_tip = Put this table on the board
tables_value_tip = What the piece is worth, in hundredths of a pawn. Click to type, or drag.

## Around the board

tables_piece_title = { $side } { $piece }
# The title of a saved picture: "White knight: Classic tables".
tables_picture_title = { $title }: { $detail }
tables_typed_value = { $square } = { $value }   Press Enter to set it.
tables_hint_paint = Drag to raise, right-drag to lower, or point and type a value.
tables_hint_learner = The learner’s games change these tables. Choose a piece in the panel.
tables_hint_no_tables = It has no tables to paint.
tables_hint_terms = Point at a term to light its squares. You can drag the pieces.
tables_hint_network = Blue squares light it, and orange ones dim it. Drag any piece to see its map.
tables_caption_derived = Derived by trying the piece on each free square of the position in Play.
tables_caption_faded = Faded squares are guesses: its games seldom had the piece there.

## Comparing two sets

tables_compare_with = Compare with…
tables_compare_with_tip = Another set to compare with
tables_compare_with_nothing = Nothing
tables_subtracted = Subtracted
tables_subtracted_tip = This set minus the other
tables_side_by_side = Side by side
tables_side_by_side_tip = Both sets, on one scale
# "Tuned tables minus classic tables"
tables_difference = { $own } minus { $other }

## Using and sharing a set

tables_let_learn = Let them learn
tables_let_learn_tip = Make a learner that starts from these tables
tables_play_against = Play against it
tables_play_against_tip = A new game against alpha-beta, depth 3, with this evaluator
tables_copy_code = Copy as code
tables_copied = Copied
tables_copy_code_tip = Copy the tables, for a program of your own
tables_copy_with_terms = The tables and the terms.
tables_copy_without_terms = The tables only.
tables_save_as = Save as…
tables_save_as_tip = Save a copy to share, or a picture
tables_save_file = A file…
tables_save_file_about = Your changes are saved by themselves, so this is a copy. End its name with .c, .rs, .py or .csv for code.
tables_save_picture = A picture of all six…
tables_save_picture_about = In PNG or SVG, for a slide.

## The test match. $opponent is a player's name, an evaluator's label, or tables_test_start_phrase

tables_test = Test against…
tables_test_tip = Play { $games } games, with alpha-beta at depth 3
tables_test_stop_tip = Keep the result so far
tables_test_start = The set that you started from
tables_test_start_phrase = the set that you started from
# A heading above a list of evaluators.
tables_test_same_search = THE SAME SEARCH, WITH
tables_test_an_opponent = AN OPPONENT
tables_test_progress = Game { $game } of { $games } against { $opponent }
tables_test_stronger = Stronger than { $opponent }
tables_test_weaker = Weaker than { $opponent }
tables_test_too_close = Too close to { $opponent } to call
tables_test_elo = { $elo } Elo
tables_test_margin_tip = ± is the 95% margin of error
tables_test_advice = Try the match again.

## Tables from another program's code

tables_import_title = These tables were found
tables_import_about = They are White’s, playing up the board. Blue is good, so the opening king should be bluest near the bottom.
tables_import_opening = OPENING
tables_import_endgame = ENDGAME
tables_import_rank_1_first = The code has rank 1 first
tables_import_rank_1_first_tip = Turn every table upside down
tables_import_keep_numbers = Keep the numbers as they are
tables_import_keep_numbers_tip = They are hundredths of a pawn already
tables_import_no_notes = Nothing was missing, and nothing had to be guessed.
tables_import_cancel_tip = Leave them (Escape)
tables_import_use = Use these tables
tables_import_use_tip = Keep them as a new set of your own

## Fitting tables to a player's moves

tables_fit_menu = Anyone’s tables…
tables_fit_menu_tip = Fit tables to the moves of an engine, a level, or yourself
tables_fit_own = Your own
tables_fit_own_about = From your games, played here or imported under Games.
tables_fit_levels = The levels’
tables_fit_levels_about = Ready now, with a slider from 400 to 2400.
# A heading above a list of players.
tables_fit_quick_games = FROM QUICK GAMES THAT IT PLAYS NOW
tables_fit_reading = Reading your games…
tables_fit_progress = { $player } is playing itself: { $played } of { $all } games.
tables_fit_enough = That is enough
tables_fit_enough_tip = Fit tables to the games so far
# These two stand beside the sliders of two sets that are compared.
tables_fit_this_set = This set
tables_fit_other_set = The other
# A safe move is a quiet one that loses no material. $moves is at least 100, and $share is a percentage.
tables_fit_summary = { $games ->
    [one] Fitted to { NUMBER($moves) } safe moves in { NUMBER($games) } game, and its first guess is right for { $share } of them.
   *[other] Fitted to { NUMBER($moves) } safe moves in { NUMBER($games) } games, and its first guess is right for { $share } of them.
}
tables_fit_scale = Choices show only which square is better, so the scale is borrowed: moves differ as widely as in the classic tables. The pieces keep their usual values.
tables_fit_too_few = { $games ->
    [one] there are too few safe moves to fit tables to: { $moves } in { NUMBER($games) } game, and it takes { $fewest }
   *[other] there are too few safe moves to fit tables to: { $moves } in { NUMBER($games) } games, and it takes { $fewest }
}
tables_fit_could_not_play = { $player } could not play: { $cause }
tables_fit_advice = No tables were made.

## The Network part. A neuron is "lit" as far as it is active

tables_neuron = Neuron { $number }
# A heading beside the buttons White and Black.
tables_neurons_for = { $count } NEURONS FOR
tables_neurons_for_tip = Each side has its own copy of the neurons, which sees the board from its end
# It is the $piece of the next four messages, in which it always follows a preposition.
tables_a_piece = a { FORM($side, "adjective") } { $piece }
tables_neuron_map = Seen from { $side }’s side: its map for { $piece }
tables_piece_on_rank = { $piece } on rank { $rank }
tables_piece_on_file = { $piece } on the { $file }-file
tables_piece_in_centre = { $piece } in the centre
# $lights and $dims are each one of the last three messages.
tables_neuron_stimuli = Lit most by { $lights }; dimmed by { $dims }.
# The whole score stands to the right of it.
tables_network_parts = Material { $material }, neurons { $neurons }. Score:
tables_network_score_tip = In the network’s own pawns, from White’s view
tables_network_about = The Master scores a position by how far these are lit. Each piece adds its own row of numbers to them: drag one to see.
tables_row_added = Added: { $piece } on { $square }
tables_row_taken_away = Taken away: { $piece } on { $square }
tables_neuron_light_tip = Neuron { $number }: { $figure }% lit. Click to look at it
tables_neuron_examples = POSITIONS THAT MOST EXCITE NEURON { $number }
tables_neuron_example = Position { $number }
tables_neuron_example_tip = From a game between the levels. Click to put it on the board
tables_neurons_that_matter = WHAT MATTERS MOST HERE
# The names of the six pieces stand to the right of it, as the heads of columns.
tables_neuron_maps_for = Maps for { $side }’s
tables_neuron_row_tip = What it adds to White’s lead, in pawns, and how far it is lit. A piece on a blue square lights it
