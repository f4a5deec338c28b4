## The File menu

menus_file = File
menus_file_tip = Open, save and share games and positions
menus_open = Open…
# The list of the games in the file that was opened last.
menus_back_to_list = Back to the list
menus_paste = Paste a game or position
menus_set_up = Set up a position
menus_search_tree = Show a search tree
menus_new_standard = New standard game
menus_new_chess960 = New Chess960 game
menus_save_game = Save the game as…
menus_save_picture = Save a picture…
menus_save_animation = Save an animation…
# "One" is an animation, which the line above names.
menus_save_heated_animation = Save one with its heatmap…
menus_copy_pgn = Copy PGN
menus_copy_fen = Copy FEN
menus_game_copied = Game copied
menus_position_copied = Position copied
menus_quit = Quit
menus_clipboard_empty = the clipboard holds no text
menus_clipboard_advice = Copy a game’s PGN or a position’s FEN first.

## The titles of its file dialogs

menus_open_title = Open a PGN or FEN file
menus_save_game_title = Save the game
menus_save_board_title = Save the board as PNG or SVG
menus_save_animation_title = Save the game as an animated GIF
menus_save_heated_animation_title = Save the game and its heatmap as an animated GIF
menus_save_chart_title = Save the picture as PNG or SVG
# It follows the reason that a file could not be saved.
menus_save_advice = Choose another name or place.

## The Settings menu

menus_settings = Settings
menus_settings_tip = Appearance, sound, playing aids and chess engines
menus_dark_theme = Dark theme
menus_light_theme = Light theme
menus_evaluation_bar = Evaluation bar in Play
menus_evaluation_bar_about = Who your opponent thinks is winning.
menus_engines = Chess engines…
menus_engines_about = Add any UCI engine.
menus_sound_on = Sound is on
menus_sound_off = Sound is off
menus_board_and_play = Board and play…
menus_board_and_play_about = Language, colours, size, warnings and volume.
menus_shortcuts = Keyboard shortcuts

## Profiles

menus_who_is_playing = Who is playing: { $name }
# The first profile, while it has no name.
menus_first_player = The first player
menus_add_player = Add a player…
menus_add_player_about = Each player has their own games and rating.
menus_change_name = Change your name…
menus_remove_player = Remove this player…
menus_remove_first_player = Remove the first player?
menus_remove_named_player = Remove { $name }?
menus_removal_is_final = The window cannot bring them back. Their games and progress stay on this computer, in { $folder }.
menus_cancel_tip = Change nothing (Escape)
menus_remove_tip = Take this player off the list
menus_add_player_title = Add a player
menus_change_name_title = Change your name
menus_name_is_private = The name stays on this computer. There is no password.
menus_add = Add
menus_use_name_tip = Use this name (Enter)
