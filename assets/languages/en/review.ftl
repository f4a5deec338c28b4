## Grades

review_grade_brilliant = Brilliant
review_grade_good_find = Good find
review_grade_best_move = Best move
review_grade_inaccuracy = Inaccuracy
review_grade_mistake = Mistake
review_grade_blunder = Blunder

## The panel

review_tool = Review the game
review_tool_about = Its best moves and its mistakes, with the reasons (V).
review_heading = REVIEW
review_progress = { $figure }% done
review_notes = Notes
review_notes_tip = Write your own comment on this move
review_key_moments = Key moments
review_key_moments_tip = The moves that mattered most
review_caption = Move any piece to try your own idea
review_caption_sideline = These moves are not part of the game
review_graph_title = The score by move, in pawns, from White’s view
review_graph_unit = In pawns, from White’s view

## The summary

review_accuracy = Accuracy
review_accuracy_of = { $name }: accuracy { $accuracy }
review_looking = Looking at every move…
review_no_key_moments = No move stood out as a mistake. Step through the game to see each one.
review_first_key_moment = Show the first key moment
review_first_key_moment_tip = Go to it on the board
# “Your lines” are the user’s prepared openings.
review_you_left_lines = You left your lines with { MOVES($played) }. You had prepared { MOVES($prepared) }.
review_lines_had_no_move = Your lines had no move for you here, and you played { MOVES($played) }.
review_opponent_left_lines = Your opponent left your lines with { MOVES($played) }.
review_kept_to_lines = You kept to your lines to their end, and your opponent then played { MOVES($played) }.
review_departure_tip = Go to that move

## The card for one move

# These two are $players, the subject of the three sentences after them. $tenths is from 0 to 10.
review_players_at_your_level = { $tenths ->
    [0] fewer than 1 in 10 players at your level
    [10] nearly all players at your level
   *[other] { $tenths } in 10 players at your level
}
review_players_rated = { $tenths ->
    [0] fewer than 1 in 10 players rated { $rating }
    [10] nearly all players rated { $rating }
   *[other] { $tenths } in 10 players rated { $rating }
}
review_players_find_it = { CAPITAL($players) } find it.
review_players_find_move = { CAPITAL($players) } find { MOVES($best) }.
review_best_was_found_by = Best was { MOVES($best) }, which { $players } find.
review_best_was = Best was { MOVES($best) }.
review_as_good_as = It is as good as { MOVES($best) }.
review_trial_best_was = Best was { MOVES($best) }. Play on for either side.
review_trial_own_idea = This is your own idea. Play on for either side.
review_looking_at_move = Looking at { MOVES($san) }…
review_not_looked_at = This move has not been looked at.
review_line_next_tip = Play the line’s next move
review_line_previous_tip = Take the line’s last move back
review_line_move_tip = Play the line up to this move
review_back_to_game = Back to the game
review_back_to_game_tip = Leave your own line
review_back_tip = Return to the move that was played
review_show_me = Show me
review_show_me_tip = Play the best move on the board
review_try_again_tip = Find a better move yourself
review_next_mistake = Next mistake
review_next_mistake_tip = Go to the next inaccuracy, mistake or blunder

## Try again

review_retry_heading = TRY AGAIN
review_retry_place = { $place } of { $count }
review_retry_task = The game went { MOVES($played) }, the red arrow. Find a better move for { $side }.
review_back_to_review = Back to the review
review_continue_tip = Continue

## Kinds of mistake, in a list of a player’s commonest

review_mistake_mate = Overlooking a mate
review_mistake_back_rank_mate = Back-rank mates
review_mistake_hanging_piece = Overlooking a free piece
review_mistake_fork = Forks
review_mistake_double_attack = Double attacks
review_mistake_pin = Pins
review_mistake_skewer = Skewers
review_mistake_discovered_attack = Discovered attacks
review_mistake_trapped_piece = Trapped pieces
review_mistake_capturing_defender = Defenders that get taken
review_mistake_deflection = Defenders with too much to do
review_mistake_intermezzo = In-between moves
review_mistake_attack = Attacks on the king
review_mistake_passed_pawn = Passed pawns
review_mistake_pawn_ending = Misjudged pawn endings
review_mistake_tempo = Pieces that get chased
review_mistake_promotion = Pawns that promote
review_mistake_material = Miscounted captures
review_mistake_draw = Letting a win become a draw
review_mistake_king_safety = An unsafe king
review_mistake_development = Slow development
review_mistake_centre = Giving up the centre
review_mistake_pawn_structure = Weak pawns
review_mistake_passive_piece = Badly placed pieces
review_mistake_bad_trade = Poor trades
review_mistake_passive_king = An idle king in the endgame

## What a player is compared with their peers on

review_topic_early_moves = Opening
review_topic_middlegame = Middlegame
review_topic_endgame = Endgame
review_topic_short_of_time = Under a minute left
review_topic_ahead = When well ahead
review_topic_behind = When well behind
review_topic_hanging_pieces = Pieces left hanging
review_topic_missed_captures = Missed captures
review_topic_forks = Overlooked forks
review_topic_pins = Overlooked pins
review_topic_discovered_attacks = Discovered attacks
review_topic_mates = Overlooked mates
review_topic_combinations = Other tactics
review_topic_positional = Poor plans
