## Reading files. Each follows a colon.

file_long_line = line { $line } is longer than 64 kB
file_too_large = it is larger than { $megabytes } MB
file_at_line = line { $line }: { $cause }
file_other_packing = it is compressed with { $name }; unpack it first, or use a .zst, .gz or .zip file
file_packing_cut_short = it is compressed, and cannot be unpacked to its end ({ $cause }); the download may be incomplete
file_packing_damaged = it is compressed, and cannot be unpacked ({ $cause })
file_newer_version = its version is { $version }, and only a later version of Paper Machine can open it
file_bad_points = a game's points must be from 0 to 1
file_not_one_game = it holds { $games } games, not one

## The user’s files

store_no_home = there is no home folder to save in; set PAPERMACHINE_HOME to a folder
store_cannot_read = cannot read { $path }: { $cause }
store_newer = a later version of Paper Machine wrote { $path }, so this one leaves it alone
store_cannot_write = cannot write { $path }: { $cause }
store_corrupt = { $path } could not be opened ({ $cause })
store_in_use = another window is playing the games of { $path }
store_other_kind = { $path } is there already and is not { $kind }, so it was left alone
store_kind_games = a plain PGN file
store_kind_more_games = a plain PGN file in UTF-8
store_kind_tables = a tables file
store_kind_network = a network
store_kind_model = a model of people's moves
store_kind_picture = a picture
store_kind_standings = a table of standings
store_kind_log = a log of engines' lines
store_kind_script = a player's script
store_read_only = it is read-only
store_old_file_kept = { $path } held games or notes that the new file does not, so the old file was kept as { $kept }
store_set_aside = { $name } could not be opened ({ $cause }), and was set aside as { $kept }
store_parts_set_aside = { $parts ->
    [one] 1 part of { $name } could not be read, and went to { $kept }
   *[other] { NUMBER($parts) } parts of { $name } could not be read, and went to { $kept }
}
store_restored = what was set aside in { $path } is back
store_saved_in_own_folder = { $cause }, so the game was saved in { $path }
store_script_changed = your script had been changed elsewhere, and that version is now { $kept }
store_launch_failed = the last launch failed, so its game was not opened again; you will find it under Games
store_launch_failed_in = the last launch failed, so its game was not opened again; you will find it in { $kept }
store_written_by_hand = { $original } was written by hand, so it stays as it is, and your changes are in { $copy }
store_keeps_trying = You can go on. Keep the window open, and it will be saved as soon as it can be.
store_keeps_reading = Nothing in it is lost, and it will be read as soon as it can be.
store_is_not_saved = What you change in it now is not saved.
store_works_again = saving works again, and what was waiting has been saved
store_saving_stopped = saving stopped: { $cause }
store_restart = Copy your game, and restart Paper Machine.

## Profiles

store_profiles_unchanged = The profiles are as they were.
store_name_empty = Type a name.
store_name_too_long = A name can have { $letters } letters at most.
store_name_taken = Someone here has that name already.

## The game in progress

game_play_on = You can play on.
game_stays_for_next_launch = Its game stays there for the next launch that can open it.
game_rated_is_waiting = your rated game is waiting under Games
game_still_rated = It is still rated when you go on with it.
game_cannot_play = { $name } cannot play: { $cause }. Put that right and try again, or pick another player.
game_cannot_move = { $name } cannot move: { $cause }. Pick another player, or find its ending in History.
game_player_failed = { $name } stopped with an error: { $cause }. The game is kept. Try again, or pick another player.

## Work in the background

job_failed = the background job “{ $name }” stopped with an error: { $cause }
job_no_thread = its thread could not start: { $cause }
job_unknown_error = an unknown error
job_see_log = The log says where.

## Pictures

picture_wrong_ending = { $path } must end in .png or .svg
picture_not_drawn = the picture could not be drawn: { $cause }
picture_too_large = the picture is too large
picture_move_column = Move
picture_tables_key = In hundredths of a pawn. White’s first rank is at the bottom. Blue is good, and orange is bad.
picture_table_title = { $side } { $piece }
picture_choose_another = Choose another name or place.
picture_not_gif = { $path } must end in .gif
picture_gif_progress = GIF { $share }
picture_stop_gif = Stop drawing the animation
