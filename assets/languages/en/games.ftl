## The screen

games_tab = Games
games_tab_tip = What your games show, your openings, and the games themselves
games_page_insights = Insights
games_page_insights_tip = What to work on, and how you compare with players of your rating
games_page_openings = Openings
games_page_openings_tip = Explore any position, and prepare your own lines
games_page_list = All games
games_page_list_tip = Search, sort and open your games
games_recent_last = { $games ->
    [one] Last { NUMBER($games) } game
   *[other] Last { NUMBER($games) } games
}
games_recent_all = Every game
games_recent_tip = Which games to look at
# $search is what the user typed in the search box.
games_only_search = Only “{ $search }”
games_only_search_tip = These figures are for the games that your search found. Click to clear it
games_count = { $games ->
    [one] { NUMBER($games) } game
   *[other] { NUMBER($games) } games
}
games_count_of = { $games ->
    [one] { NUMBER($shown) } of { NUMBER($games) } game
   *[other] { NUMBER($shown) } of { NUMBER($games) } games
}

## The list

games_search_hint = Search: an opponent, an opening, a colour, a speed, won or lost…
games_group_tip = Only these games are listed. Click to list them all
# $listed is games_count or games_count_of. $score is the points won, in per cent.
games_tally = { $listed }: { NUMBER($won) } won, { NUMBER($drawn) } drawn, { NUMBER($lost) } lost, a score of { $score }%
games_undo_tip = Bring back the game that was deleted last
games_click_for_mistake = Click a game to see that mistake.
games_click_to_open = Click a game to open it. An unfinished one goes on where you left it.
games_none_yet = A game appears here once it ends, or when you start another.
games_none_in_group = There is no such game.
games_none_found = No game has all of those words.
games_delete_tip = Delete this game
games_cannot_delete_tip = This game shares its file with others, so it cannot be deleted here
games_deleted = The game was deleted.
games_restored = The game is back.
games_cannot_open = that game cannot be opened: { $cause }

## The list’s narrow columns

games_column_result = Result
games_column_side = Colour
# Above the user’s rating in each game.
games_column_own_rating = You
games_column_opponent = Opponent
# Above the opponent’s rating.
games_column_rating = Rating
games_column_opening = Opening
# Bullet, blitz, rapid or classical.
games_column_speed = Speed
games_column_moves = Moves
games_column_accuracy = Accuracy
games_column_date = Date
games_sort_by = Sort by { $column }
# What became of a game. There is room for about twelve letters.
games_fate_won = Won
games_fate_drawn = Drawn
games_fate_lost = Lost
games_fate_unfinished = Unfinished
games_fate_white_won = White won
games_fate_black_won = Black won
games_fate_damaged = Damaged

## The sets of games that the list can be narrowed to

games_as_side = As { $side }
games_group_opening = As { $side }: { $opening }
games_group_opponent = Against { $name }
games_group_position = As { $side }: the position after { MOVES($played) }
games_group_start = As { $side }: the starting position
games_group_early_moves = Mistakes: opening
games_group_middlegame = Mistakes: middlegame
games_group_endgame = Mistakes: endgame
games_group_short_of_time = Mistakes: under a minute left
games_group_ahead = Mistakes: when well ahead
games_group_behind = Mistakes: when well behind

## Importing

games_import = Import…
games_import_tip = Add a PGN file of your games from a chess site
games_import_stop_tip = Import no more games, and keep those that are in
games_import_yours = Import your games
games_import_first = First download them from your site, as a PGN file.
games_import_lichess = Open your profile, and choose Export games from its menu. Tick Clock times, to see how you play when time is short.
games_import_chess_com = Open Game History, at chess.com/games/archive. Tick the games that you want, and press the download button.
games_import_choose = Choose the file…
games_import_choose_tip = It is usually in your Downloads folder
games_import_cancel_tip = Import nothing (Escape)
games_import_file_title = Choose a PGN file of your games
games_import_who = Which player are you?
games_import_who_about = That player’s games will be added to yours. They do not change your rating here.
games_import_player = { $games ->
    [one] { $name } ({ NUMBER($games) } game)
   *[other] { $name } ({ NUMBER($games) } games)
}
games_import_player_tip = Import this player’s games
games_importing = { $games ->
    [one] Importing { NUMBER($games) } game…
   *[other] Importing { NUMBER($games) } games…
}
games_import_failed = { $path } cannot be imported: { $cause }
# Causes for games_import_failed. “It” is the file.
games_import_too_many = it has more than { NUMBER($most) } games, which is too many to import
games_import_no_names = it has no game that names its players
games_import_stopped = { $games ->
    [one] Stopped after { NUMBER($games) } game. Import the file again for the rest.
   *[other] Stopped after { NUMBER($games) } games. Import the file again for the rest.
}
games_imported = { $games ->
    [one] Imported { NUMBER($games) } game.
   *[other] Imported { NUMBER($games) } games.
}
games_import_changed_sides = { $games ->
    [one] Changed your side in { NUMBER($games) } game.
   *[other] Changed your side in { NUMBER($games) } games.
}
games_import_left_known = { $games ->
    [one] Left out { NUMBER($games) } game that you had already.
   *[other] Left out { NUMBER($games) } games that you had already.
}
games_import_left_others = { $games ->
    [one] Left out { NUMBER($games) } game between other people.
   *[other] Left out { NUMBER($games) } games between other people.
}
games_import_left_unreadable = { $games ->
    [one] Left out { NUMBER($games) } game that could not be read.
   *[other] Left out { NUMBER($games) } games that could not be read.
}
# $fault says where the first unreadable game is, and what is wrong with it.
games_import_first_fault = The first was { $fault }.

## The dialog that lists the games of a file

games_library_pasted = The pasted text
games_library_filter_hint = Filter by player, event, date, opening or result
games_library_empty = It holds no games.
# “It” is the fault in a game.
games_library_open_part = Open the moves before it
games_library_open_part_tip = The file is not changed
games_library_close_tip = The File menu brings this list back (Escape)
games_library_not_a_position = it is not a position: { $cause }
games_library_cut_short = only its first { $most } games are listed
