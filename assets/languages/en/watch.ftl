## The tab, and what to watch

watch_tab = Watch
watch_tab_tip = Watch AIs play each other
# An event is a match or a tournament.
watch_another_is_playing = another past event is being played
watch_stop_it_first = Stop or close it first.
watch_file_left = The file is left as it is.
watch_mode_tip = What to watch
watch_one_game = One game
watch_one_game_about = Follow two AIs’ thinking, move by move.
watch_match = Match
watch_match_about = Many games, to find out which of two is better.
watch_tournament = Tournament
watch_tournament_about = Rate several players, or a folder of engines or evaluators.
watch_suite = Test suite
watch_suite_about = See which of a file’s positions a player solves.
watch_past = Past events
watch_past_about = Reopen any of them, or another program’s games.

## An event, and the list of past ones

watch_standings = Standings
watch_standings_tip = Everyone’s rating
watch_games = Games
watch_games_tip = Every game, and the cross table
watch_games_heading = GAMES
watch_cross_table = Cross table
watch_cross_table_tip = Everyone’s score against everyone else
watch_past_heading = PAST EVENTS
watch_open_pgn = Open a PGN…
watch_open_pgn_tip = Watch games from another program, with the scores in their comments
watch_past_empty = Games, matches and tournaments that you watch will be listed here.
watch_stop_event = Stop the event
watch_stop_event_tip = Play no more games for now. It can go on later
watch_play_again = Play as many again
watch_play_again_tip = More games make the ratings surer
watch_go_on = Go on with the event
watch_go_on_tip = Play the games that are still missing
watch_choose_games = Choose a PGN file of engines’ games
watch_game_count = { $count ->
    [one] { NUMBER($count) } game
   *[other] { NUMBER($count) } games
}
watch_games_of_total = { NUMBER($played) } of { NUMBER($total) } games
# $others is the number of its opponents.
watch_gauntlet_title = { $first } against { $others }
watch_tournament_title = { $first }, { $second } and { $others } more
watch_players_and_games = { $players ->
    [one] { $games ->
        [one] { NUMBER($players) } player, { NUMBER($games) } game
       *[other] { NUMBER($players) } player, { NUMBER($games) } games
    }
   *[other] { $games ->
        [one] { NUMBER($players) } players, { NUMBER($games) } game
       *[other] { NUMBER($players) } players, { NUMBER($games) } games
    }
}
watch_game_tip = { $white } against { $black }.
watch_follow = Follow the live games
watch_follow_tip = Choosing a game keeps it on the board. With this on, the board goes from one live game to the next
# In place of a game’s result.
watch_live = live
watch_being_played = It is being played.

## The standings

watch_one_game_says_little = One game says little of which is the stronger.
watch_none_ended = No game has ended yet.
watch_stronger_by_at_least = { $name } is the stronger, by at least { $elo } Elo.
watch_won_every_game = { $name } has won every game so far, but they are too few to give a figure.
watch_stronger_by = { $name } is the stronger, by { $elo } ±{ $error } Elo.
watch_too_close = Too close to call so far: the gap is { $elo } ±{ $error } Elo.
watch_tally = { NUMBER($wins) } won, { NUMBER($draws) } drawn, { NUMBER($losses) } lost
# A full stop is added to this and the next.
watch_forfeited_because = { $count ->
    [one] { $name } forfeited { NUMBER($count) } game: { $reason }
   *[other] { $name } forfeited { NUMBER($count) } games: { $reason }
}
# $limit is such as “depth 3” or “500 ms a move”.
watch_stopped_short = { $count ->
    [one] { $name } stopped far short of its limit of { $limit } on most moves of { NUMBER($count) } game
   *[other] { $name } stopped far short of its limit of { $limit } on most moves of { NUMBER($count) } games
}
watch_chart_title = { $count ->
    [one] Ratings after { NUMBER($count) } game, with 95% intervals
   *[other] Ratings after { NUMBER($count) } games, with 95% intervals
}
# $left is such as “about 4 minutes” or “under a minute”.
watch_round_and_time_left = Round { $round } of { $rounds }, { $left } left
watch_most_time_left = { CAPITAL($left) } left, at most
watch_time_left = { CAPITAL($left) } left
watch_from_view_of = From { $name }’s view
watch_standing = { $games ->
    [one] { $name }: { $rating } { $error }, with { $points } of { NUMBER($games) } point
   *[other] { $name }: { $rating } { $error }, with { $points } of { NUMBER($games) } points
}
watch_it_forfeited = { $count ->
    [one] It forfeited { NUMBER($count) } game
   *[other] It forfeited { NUMBER($count) } games
}
watch_forfeits = { $count } forfeited
watch_cross_cell = { $own } against { $other }: { $tally }
watch_save_csv_title = Save the standings as CSV
watch_choose_another_place = Choose another name or place.
watch_standings_heading = STANDINGS
watch_save_standings_tip = Save the standings as a picture or as CSV
watch_as_picture = As a picture…
watch_as_picture_about = The ratings, in PNG or SVG.
watch_as_csv = As CSV…
watch_as_csv_about = For a spreadsheet.
# This and the next two share a narrow row with a button.
watch_note_interval = ± is the 95% interval
watch_note_rating = Rating, with its 95% interval
watch_note_above_average = Elo above their average
watch_elo_tip = A player that is 100 Elo stronger wins 64% of the points.
watch_usual_scale_tip = The ratings are fitted to these games, and then moved together to match the ones in the menus on average.
watch_own_scale_tip = The ratings are fitted to these games, and their average is zero.
# The head of a narrow column, as is the next.
watch_points = Points
watch_rating = Rating
watch_cross_table_about = Each row’s points against each column. A win is 1, and a draw is a half.
watch_close_tip = Close this (Escape)
watch_losses_heading = HOW THE GAMES WERE LOST
watch_stop_examining = Stop examining the games
watch_examined = { $examined } of { NUMBER($total) } examined
watch_lost_count = lost { $count }
watch_click_for_a_game = Click to see one of these games.
# $mistake is a label such as “Forks”.
watch_commonest_mistake = Its commonest mistake, { $times } times: { $mistake }.

## Choosing the players

watch_choose_folder = Choose a folder of engines or evaluator files
watch_no_room = { $count ->
    [one] there is no room for { NUMBER($count) } more player
   *[other] there is no room for { NUMBER($count) } more players
}
watch_who_plays = Who plays { $side }; in a match, colours alternate
watch_whites_player = WHITE’S PLAYER
watch_blacks_player = BLACK’S PLAYER
watch_pairing = { $first } against { $second }
# An entrant that has its own time control, such as 1+0.01.
watch_name_at_clock = { $name } at { $clock }
watch_remove_player = Remove { $name }
watch_copy_player = Copy { $name }
# $player is such as “alpha-beta, depth 3, classic tables”.
watch_entry_tip =
    { CAPITAL($player) }.
    Click to name it or change it.
watch_give_search = Give this search to the other { $count } from its folder
watch_name_of_opponent = That name belongs to one of the named opponents, so it will play as “{ $name }”.
watch_name_taken = That name is taken or too long, so it will play as “{ $name }”.
watch_will_forfeit = It will forfeit games, since { $cause }.
watch_choose_another_folder = Choose another folder.
watch_file_left_out = That file was left out. Correct it, and add the folder again.
watch_remove_some = Remove some, and add the folder again.
watch_players_heading = PLAYERS
watch_players_tip = Each one’s name, algorithm, evaluator and depth
watch_worth_seeing = WORTH SEEING
watch_remove_all = Remove all
watch_remove_all_tip = Start from an empty list
watch_add_player = Add a player
watch_add_player_tip = A named opponent, a learner or an outside engine
watch_add_folder = Add a folder…
watch_add_folder_tip = Every engine and evaluator file in it enters. Click one to set the search for all
watch_too_few = Add at least two players.
watch_give_search_tip = Each keeps its own evaluator
watch_put_first = Put it first
watch_put_first_tip = In a gauntlet, the first plays all the others
watch_give_name = Give it a name
watch_events_clock = The event’s clock
watch_own_clock_tip = Give it more or less time than the others

## The rules of the games

watch_games_a_pair = { $count ->
    [one] { NUMBER($count) } game a pair
   *[other] { NUMBER($count) } games a pair
}
watch_openings_from = { $count ->
    [one] { NUMBER($count) } opening from { $file }
   *[other] { NUMBER($count) } openings from { $file }
}
watch_choose_openings = Choose an EPD or PGN file of openings
watch_round_robin = Round robin
watch_round_robin_about = Everyone plays everyone
watch_gauntlet = Gauntlet
watch_gauntlet_about = The first plays all the others
# The other openings.
watch_others_used = The others will be used.
watch_correct_file = Correct it, or choose another file.
watch_given_opening = A given opening
watch_from_first_move = From the first move
watch_given_opening_tip = A given opening is four moves a side that strong people play, so that games differ
watch_no_clock = No clock
watch_clock_tip = A player whose time runs out loses
watch_rules_tip = Options for the openings, and for ending early
watch_game_count_tip = Each opening is played twice, with colours swapped
watch_learn = Let learners learn from these games
watch_learn_tip = If this is off, these games do not change their tables
watch_adjudicate = End games that are decided
watch_adjudicate_tip = Adjudication: end a game once both players agree on the result
watch_stop_early = Stop once it is clear who is better
watch_stop_early_tip = A statistical test (SPRT, −10 against +10 Elo) decides when to stop
watch_peoples_openings = People’s openings
watch_peoples_openings_about = Four moves a side that strong people play, never repeated.
watch_openings_tip = Where the games start
watch_from_file = From a file…
watch_from_file_about = Positions in EPD, or games in PGN.

## The game on the board

watch_game_page = Game
watch_game_page_tip = The game on the board
watch_results_page = Results
watch_results_page_tip = The standings, and all the games
watch_choose_past = Choose one on the left to see its standings and games. One that was stopped can go on where it was.
watch_who_is_winning = WHO IS WINNING
watch_the_game = THE GAME
watch_uci_tip = What the engines are told, what they answer, and their stderr
# This, “Why this move”, “Commentary” and “UCI” share one row.
watch_why_it_lost = Why it lost
watch_why_it_lost_tip = The turning point, and what would have saved the game
watch_why_this_move = Why this move
watch_why_this_move_tip = Pause, and see why the last move was played
watch_commentary = Commentary
watch_commentary_tip = The remarks on the game so far
watch_opening_is_given = They are given an opening that strong people play, so that games differ.
watch_catching_up = The commentary is catching up, and has reached move { $number }.
watch_turning_point = Turning point: { MOVES($played) }
watch_master_gives = The Master gives White { $chances }%
watch_why_lost_heading = WHY { $name } LOST
# $caption is such as “What 12. Qd2 allows”.
watch_demonstration = { $caption }. Click a move to go back.
watch_play_side = Play { $side }
watch_against = Against { $name }
watch_the_master = The Master
# On the graph’s axis, between White and Black.
watch_level = Level
watch_graph_title = Winning chances by move
watch_finding_turning_point = Finding the turning point, and searching it again…
watch_show_me = Show me
watch_show_me_tip = Play what it missed on the board
watch_show_tree = Show the tree
watch_turning_tree_tip = Every line that it looked at, at the turning point
watch_start_tip = Every finished game is saved, and listed under Past events
watch_too_few_tip = Add at least two players
watch_next_game = Next game
watch_next_game_tip = Put another game on the board
watch_rematch = Rematch
watch_rematch_tip = The same players again, with sides swapped
watch_full_screen = Full screen
watch_programme_tip = One good pairing after another, in large type
watch_follow_large_tip = Follow these games in large type
watch_take_over = Take over
watch_take_over_tip = Continue from this position yourself, in Play
watch_leave_full_screen = Click or press Escape to leave
watch_commentary_heading = COMMENTARY
watch_score_heading = THE SCORE

## A player’s card

watch_intends = Intends { MOVES($line) }
watch_expects = Expects { MOVES($line) }
watch_expected = Expected { MOVES($line) }
# How many positions it searches.
watch_millions_a_second = { $millions }M a second
watch_a_second = { NUMBER($count) } a second
watch_depth = depth { $depth }
# For a screen reader. $effort is its depth and speed, and $plan is such as “Intends 3. Nf3”.
watch_card_spoken = { $name }: { $score }, { $effort }. { $plan }
watch_plays_as_people = plays as people do
watch_uci_engine = UCI engine
watch_won = Won
watch_drew = Drew
watch_lost = Lost
watch_card_tip = The score is in pawns, from White’s view. Depth is how many half-moves it looks ahead, and its speed is in positions.

## Heatmaps and animations

watch_likes_all_squares = { $owner } likes all squares the same for a { $piece }
watch_blue_is_liked = Blue is where { $owner } likes a { $piece }
watch_they_agree = They agree on every square for a { $piece }
# $white and $black are the players’ names.
watch_disagreement = A white { $piece }: blue suits { $white } more, orange { $black }
watch_players_piece = { $owner }’s { $piece }
watch_miniature_tip =
    { $caption }.
    Click to put it on the board, or to take it off.
# On an animation’s first frame, in place of the last move.
watch_animation_start = Start
watch_animation_too_long = an animation can have at most { $most } moves
watch_own_table_about = Its table for the piece that it last moved.
watch_where_they_disagree = Where they disagree
watch_where_they_disagree_about = One table, minus the other.
watch_no_heatmap = No heatmap
watch_no_heatmap_about = The plain board (W).
watch_choose_table = Choose whose table is on the board

## A test suite

watch_choose_suite_title = Choose an EPD file of test positions
watch_side_to_move = { $side } to move
watch_solved = { $name } solved { NUMBER($solved) } of { NUMBER($tried) }
# $id names a position. $wanted is a move, or one of the three answers below.
watch_wrong_move = In { $id } it played { MOVES($played) }. The suite wants { $wanted }.
watch_wrong_move_scored = In { $id } it played { MOVES($played) } ({ $score }). The suite wants { $wanted }.
watch_no_move = In { $id } it gave no move: { $cause }.
watch_wanted_either = { $first } or { $second }
watch_wanted_mate = mate in { $moves }
watch_wanted_not = not { $moves }
watch_suite_heading = PLAYER AND POSITIONS
watch_who_is_tested = Who is tested
watch_choose_suite = Choose a suite…
watch_choose_suite_tip = An EPD file whose positions each have bm, am or dm
watch_result_heading = RESULT
watch_failed_heading = FAILED
watch_right_move = The right move
watch_stop_suite_tip = The results so far stay
watch_run_suite = Run the suite
watch_run_suite_tip = Ask the player about every position, on all cores
watch_show_tree_tip = Every line that it looked at
watch_analyse_it = Analyse it
watch_analyse_it_tip = See the Master’s best lines, in Play

## Errors. They start in lower case, and most follow a colon, where “it” is the file.

watch_bad_suite = cannot use the suite { $path }: { $cause }
watch_too_many_positions = it has more than { NUMBER($most) } positions
watch_at_line = line { $number }: { $cause }
# This and the next three are about a line of the file.
watch_bad_position = its position cannot be read: { $cause }
watch_bad_mate_length = dm must be a number of moves from 1 to 255, not { $text }
watch_no_legal_move = there is no legal move in its position
watch_asks_nothing = it has no bm, am or dm
watch_no_position = it holds no position
watch_bad_openings = cannot use the openings in { $path }: { $cause }
# $first is one of the next three, or another error.
watch_skipped_openings = { $count ->
    [one] skipped { NUMBER($count) } opening that cannot be played from; the first is { $first }
   *[other] skipped { NUMBER($count) } openings that cannot be played from; the first is { $first }
}
watch_game_is_over = game { $number }, which is already over: { $outcome }
watch_line_is_over = line { $number }, which is already over: { $outcome }
watch_not_a_position = line { $number }, which is not a position: { $cause }
watch_no_opening = it holds no opening
watch_cannot_open = { $path } cannot be opened: { $cause }
watch_cannot_open_game = game { $number } cannot be opened: { $cause }
watch_too_many_players = it has more than { $most } players
watch_bad_plan = it must have 2 to { $entrants } entrants, and at most { $games } games a pair
watch_cannot_play = { $name } cannot play: { $cause }
watch_plan_openings = its openings cannot be read: { $cause }
watch_games_crashed = the games stopped with an error: { $cause }
watch_no_thread = a game's thread could not start: { $cause }
watch_too_many_unsaved = the games stopped, since { $count } are waiting to be saved
watch_no_finished_game = it holds no finished game
watch_games_do_not_fit = its games do not fit its plan
watch_games_fit_nothing = its games fit no tournament
watch_file_changed = its file has changed since the event began, so its games would be those of two players
watch_cannot_go_on = The event cannot go on until that is put right.
watch_result_counts = Its result still counts.
watch_results_count = The results so far still count.
