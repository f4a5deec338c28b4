## Board and play

settings_title = Board and play
settings_language_heading = LANGUAGE
# The choice that follows the operating system's language.
settings_language_of_system = System
settings_language_tip = The language of the window
# It is shown in every language but English.
settings_translated_by_model = This translation was made by a language model.
settings_figurines = Figurines in moves
settings_figurines_tip = Moves show pictures of the pieces in place of their letters
settings_board_heading = BOARD
settings_wood = Wood
settings_green = Green
settings_blue = Blue
settings_grey = Grey
settings_colours_tip = The squares’ colours
settings_classic_pieces = Classic pieces
settings_classic_pieces_tip = Drawn in detail
settings_bold_pieces = Bold pieces
settings_bold_pieces_tip = Plain, and easy to tell apart
settings_scale_heading = INTERFACE SCALE
settings_scale_tip = Limited by the size of the window
settings_reduce_motion = Reduce motion
settings_reduce_motion_tip = Nothing slides or fades
settings_play_heading = PLAY
settings_blunder_warning = Warn me before a blunder
settings_blunder_warning_tip = Explains the danger, and lets you choose another move
settings_premoves = Allow premoves
settings_premoves_tip = Enter your next move while your opponent thinks
settings_auto_queen = Always promote to a queen
settings_auto_queen_tip = A typed move can still choose another piece
# The levels are the opponents that play as people of a given rating do.
settings_levels_take_time = Levels take time to think
settings_levels_take_time_tip = As a person would. If this is off, they answer at once
settings_levels_resign = Levels resign lost games
settings_levels_resign_tip = From 1000 up. If this is off, they all play on until mate
settings_sound_heading = SOUND
settings_volume = Volume: { $volume }%
settings_volume_off = Volume: off
settings_volume_tip = How loud the sounds are

## Keyboard shortcuts

settings_keys_title = Keyboard shortcuts
settings_key_play_move = Play a move, such as { MOVES("Nf3") } or e2e4
settings_key_leave_box = Leave the move box, or put a piece down
settings_key_hint = Hint (press again for more)
settings_key_threat = Show the threat
settings_key_take_back = Take back
settings_key_new_game = New game with the same settings
settings_key_pause = Pause, or go on in Practise
settings_key_step = Step through the game
settings_key_variation = Switch to another variation
settings_key_best_lines = Best lines
settings_key_review = Review the game
settings_key_tree = Show a search tree
settings_key_history = Turn History’s pages
settings_key_flip = Flip the board
# "Its" is the AI's.
settings_key_thinking = Show its thinking, or hide it
settings_key_sound = Sound on or off
settings_key_file = Open, save, copy, paste, quit
settings_key_list = Back to the list of a file's games
settings_key_controls = Move between controls, and press one
settings_key_this_list = This list

## The names of keys, as they are on the keyboard

settings_press_type = Type it, then Enter
settings_press_escape = Escape
settings_press_space = Space
settings_press_arrows = ← → Home End
settings_press_pages = Page Down, Page Up
settings_press_tab = Tab, Enter
settings_press_help = ? or F1

## Chess engines

settings_engines_title = Chess engines
settings_engines_about = An engine added here appears among the players, in Play and in Watch.
settings_engine_choose = Choose an engine
settings_engine_choose_tip = The engine to set up
settings_engine_program = Choose the engine’s program
settings_engine_starting = Starting the engine…
# $command is the program's path.
settings_engine_fails = { $command } does not work as a UCI engine: { $cause }. Choose another file, or try again.
settings_engine_retry_tip = Start the engine again
settings_engine_add = Add an engine…
settings_engine_remove_tip = Remove it from the list; its file is not deleted
settings_engine_done_tip = Changes are already saved
settings_engine_options_heading = ITS OWN OPTIONS
# Those of the program's command line.
settings_engine_arguments = Arguments
settings_engine_arguments_hint = Such as --uci
settings_engine_wait = Seconds it may take to load
# One of the next four is chosen beside it.
settings_engine_limit = Limit each move by
settings_engine_milliseconds = Milliseconds
settings_engine_depth = Depth
settings_engine_positions = Positions
settings_engine_clock_alone = The clock alone
settings_engine_limit_tip = A match’s clock applies as well
settings_engine_check_tip = On or off
settings_engine_combo_tip = Choose one
settings_engine_number_tip = Click to type a number, or drag
