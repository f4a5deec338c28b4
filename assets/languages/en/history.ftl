## The tab

history_tab = History
history_tab_tip = How chess AIs think: play every great idea, from 1912 to today

## A chapter

history_chapter_number = CHAPTER { $number } OF { $count }
history_sources = Sources
history_sources_tip = Where the facts come from
history_idea = The idea
history_idea_tip = How it works, with something to try
history_trap = Where it fails
history_trap_tip = A position that it gets wrong, and another player does not
history_games = Its games
history_games_tip = Step through a game that made history
history_open_tree = Open the tree
history_open_tree_tip = The search of this position, three half-moves deep
history_small_tree = Work a small tree by hand
history_small_tree_tip = See the search one step at a time, beside its pseudocode
history_restart = Start the chapter again
history_restart_tip = Put the board back
history_fails_tip = This chapter’s idea
history_copes_tip = A player that copes
history_ask_each = Ask each player for White’s move.
# The move that a player chose, and whole sentences about it.
history_answer = { MOVES($played) }. { $comment }
history_reading_the_card = On this card, +1 means that the side that moved is a pawn ahead, and −1 that it is a pawn behind. Depth counts half-moves, which are single turns.
history_play_against = Play against it
history_play_against_tip = Opens in Play; History remembers where you were
history_next = Next ›
# $page is the title of the page that comes next.
history_next_tip = { $page } (Page Down)
history_last_chapter = This is the last chapter
history_back = ‹ Back
history_back_tip = { $page } (Page Up)
history_first_chapter = This is the first chapter

## Turing’s goals for a machine

history_goals = HIS FOUR GOALS, AND WHERE TO TRY THEM
history_goal_legal_moves = 1. Play legal moves
history_goal_problem = 2. Solve a chess problem
history_goal_good_game = 3. Play a fairly good game
history_goal_improve = 4. Improve with experience

## Historic games

history_choose_game = The game to replay
# Beside a player’s name, at the end of the game.
history_won = Won
history_drew = Drew
# Beside a move in the list: it is the game’s first, second or third marked moment.
history_moment_note = moment { $number }
history_next_moment = Go to the next moment
history_next_moment_tip = The arrow keys step through every move
history_rules_agree = Turing’s rules agree with { $agreed } of the { $count } moves played for White
# Beside a move in the list: the other move that Turing’s rules choose.
history_rules_note = rules: { MOVES($chosen) }
history_differs_from_rules = Differs from Turing’s rules
history_follows_rules = As Turing’s rules say
history_worksheet_for = WORKSHEET FOR { MOVES($played) }
history_turings_figure = Turing’s own figure for its position-play: { $figure }
history_glennie_printed = Glennie 1952, as printed
history_glennie_printed_about = Turing worked each move out on paper against his colleague Alick Glennie. This is the game as it was printed in 1953.
history_glennie_typescript = Glennie 1952, the typescript
history_glennie_typescript_about = The same game as Turing’s own typescript gives it. It differs from move 21.
history_kasparov = Kasparov 2012
history_kasparov_about = For Turing’s centenary, ChessBase’s reconstruction of the machine played Garry Kasparov.

## The visits of a Monte Carlo tree search

history_visits_title = Where the search went
history_side_to_move = { $side } to move
history_visits_caption = The wider the arrow, the more visits. Make a move to search another position.
history_visits = VISITS
history_column_move = MOVE
# The network’s first guess at how likely a move is to be best.
history_column_prior = PRIOR
history_column_score = SCORE
# The table’s last row, for the other moves.
history_more_moves = { $count } more
history_show_tree = Show the tree
history_show_tree_tip = Every line that it has visited
history_score_is_for = The score is the value in pawns, for { $side }.
history_playouts = Use random play-outs instead
history_playouts_tip = No priors and no network: each leaf is judged by one game of random moves
history_about_playouts = Random games work in Go. In chess one exact move often decides, and random players miss it, so the visits scatter.
history_about_priors = The prior is its first guess. The value is the mean of a move’s visits. This is our small copy of the method, with our own networks.

## Today’s techniques, switched on one at a time

history_no_techniques = Search with no techniques
history_plain_search = Plain alpha-beta
history_plain_search_about = Tries the captures first, and plays them out at the end.
history_switch_on_table = Switch on: transposition table
history_switch_on_history = Switch on: history heuristic
history_switch_on_pvs = Switch on: principal variation search
history_switch_on_null_move = Switch on: null move pruning
history_switch_on_reductions = Switch on: late move reductions
history_switch_on_pruning = Switch on: pruning near the leaves
history_pruning = Pruning near the leaves
history_pruning_about = Near the end of a line, skips moves that are unlikely to catch up.
# $share is a percentage.
history_saves = { $positions ->
    [one] That saves { NUMBER($positions) } position, or { $share }.
   *[other] That saves { NUMBER($positions) } positions, or { $share }.
}
history_saves_nothing = In this position it saves nothing.
history_positions_to_look = POSITIONS TO LOOK { $depth } HALF-MOVES AHEAD
