## The Play screen

play_tab = Play
play_tab_tip = Play against an AI
play_rated_heading = RATED GAME
play_rated_about = There are no hints or take-backs, and your opponent keeps its thinking to itself until the end.
play_opponent_heading = OPPONENT
play_players_heading = PLAYERS
play_more_tip = Both players, the AI’s other settings, and the heatmap
# $about is a sentence that describes the side's player.
play_about_side = { $side }: { $about }
play_seat_tip = Who plays { $side }. A change applies from the next move.
play_human = Human
play_human_about = You, or a friend at this board.
# "Its" is the AI's. This and the next have room for about 17 letters.
play_show_thinking = Show its thinking
play_show_heatmap = Show the heatmap
play_show_thinking_tip = The squares that it likes, and the reasons for its moves (W)

## Welcoming a newcomer

play_welcome_heading = AN OPPONENT OF YOUR OWN STRENGTH
play_welcome = Make a move to see how this machine thinks. Or say how well you play, for an opponent who plays as such people do. Your ratings will start there.
# Three answers to "how well do you play?" share one row.
play_strength_new = New to chess
play_strength_new_tip = You have just learned the moves, or are about to
play_strength_casual = Casual
play_strength_casual_tip = You play now and then
play_strength_club = Club
play_strength_club_tip = You play often, and know some openings
play_site_rating = Your rating on a site
play_site_rating_tip = Your rating on a site. Click to type it
# This and the next follow the rating.
play_on_chess_com = on chess.com
play_on_lichess = on lichess
play_sites_tip = The two sites’ ratings are on different scales
play_use_rating = Use it
play_use_rating_tip = Play a level of that rating

## The New game dialog

play_new_game = New game
play_start_game = Start game
play_start_game_tip = The game on the board is kept in Games (Enter)
play_cancel_new_game_tip = Return to the current game (Escape)
play_friend = A friend at this board
play_friend_about = You take turns at this computer.
play_levels_heading = LEVELS
play_your_rating = Your rating is { $rating }
play_easier = Easier
play_harder = Harder
play_machines_heading = MACHINES
play_opponents_rating = Rating: { $rating }
play_more_opponents = More opponents
play_more_opponents_tile = More…
play_side_heading = YOUR SIDE
play_white_tip = You move first
play_random_side = Random
play_random_side_tip = Your side is chosen at random
play_black_tip = Your opponent moves first
# To give odds is to start without a piece.
play_odds_heading = ODDS OR CHESS960
play_odds_none = None: both sides have every piece
play_odds_given = { FORM($piece, "key") ->
    [queen] You play without the { $piece }
   *[other] You play without a { $piece }
}
play_odds_taken = { FORM($piece, "key") ->
    [queen] Your opponent plays without the { $piece }
   *[other] Your opponent plays without a { $piece }
}
play_chess960 = Chess960: every piece, but shuffled
play_odds_tip = One side can start without a piece, to make the game even
play_clock_heading = CLOCK
play_no_time_limit = Take as long as you like
# "Each" is each player.
play_minutes_each = { $minutes ->
    [one] { $minutes } minute each
   *[other] { NUMBER($minutes) } minutes each
}
play_minutes_and_increment = { $minutes ->
    [one] { $minutes } minute
   *[other] { NUMBER($minutes) } minutes
} each, and { $seconds ->
    [one] { $seconds } second
   *[other] { NUMBER($seconds) } seconds
} more a move
# This and the next follow a number in its box.
play_minutes_suffix = {" "}min
play_increment_suffix = {" "}s a move
play_number_tip = Click to type a number, or drag
play_usual_clocks = Usual clocks
play_usual_clocks_tip = Choose from the list again
play_preset_clock_tip = Minutes each, and seconds more a move
play_no_clock = None
play_no_clock_tip = No clock
play_custom_clock = Custom…
play_custom_clock_tip = Any clock that you like
play_stakes_heading = GAME
play_casual = Casual
play_casual_tip = Play for fun
play_casual_meaning = Hints and take-backs are on. No rating at stake.
play_coached = Play with a coach
play_coached_tip = It warns of dangers, and shows how to finish
play_coached_meaning = A coach speaks when there is something to learn.
play_rated = Rated
play_rated_tip = The result changes your rating
play_rated_meaning = No hints or take-backs. It counts for your rating.
play_opponent_unrated = This opponent has no fixed rating.
play_odds_unrated = A game with odds cannot be rated.
play_coach_needs_ai = The coach helps only against an AI.

## Leaving or resigning a game

play_leave_title = Leave your rated game?
play_leave_warning = It is not over. If you leave it, you resign, and it counts as a loss.
play_resign_and_leave = Resign and leave
play_resign_and_leave_tip = You lose this game
play_keep_playing = Keep playing
play_stay_tip = The game goes on (Escape)
play_keep_playing_tip = The game goes on
play_resign_question = Resign? The game will end, and you will lose it.
play_side_resigns_question = Does { $side } resign? The game will end.
play_confirm_resign = Yes, resign
play_confirm_resign_tip = End the game

## The buttons under the move list

play_new_game_tip = Choose an opponent, a side and a clock
play_flip_tip = Flip the board (X)
play_menu_tip = More: the threat, pause and draw
play_resume = Resume
play_resume_tip = Start the clock again (Space)
play_unfinished = This game is unfinished.
# $spec is the opponent's specification, which names a program or a file.
play_unfinished_against = This game is unfinished. Its opponent is { $spec }
play_go_on_against = Go on against { $name }
play_go_on_tip = Play on. Any program or file that is named above will be used.
# $change has its sign: +12.
play_rating_changed = Your rating is { $rating } ({ $change }).
play_first_rating = Your first rating is { $rating }.
play_rematch_or_easier = A rematch, or an easier game?
# $name is a level.
play_try_level = Try { $name }
play_try_level_tip = The level that should suit you now
play_not_when_rated = Not in a rated game
play_take_back = Take back
play_take_back_tip = Undo your last move (Ctrl+Z)
# It takes the place of Hint, and should be little longer.
play_next_hint = Next hint
play_hint_tip = First the idea, then the piece, then the move (I)
play_resign = Resign
play_resign_tip = Give up this game
play_from_here = Play from here
play_from_here_tip = You play the side whose turn it is, against any opponent
play_rematch = Rematch
play_rematch_tip = The same players again, with sides swapped
play_review = Review
play_review_tip = Find the game’s best moves and its mistakes (V)
play_close_review_tip = Close the review, which is kept with the game (V)
play_show_threat = Show the threat
play_space_key = Space
play_offer_draw = Offer a draw
play_agree_draw = Agree a draw

## Remarks on the user's moves

play_analysing = Analysing…
# This and the next answer a warning about a move.
play_choose_another = Choose another
play_choose_another_tip = Put the piece back
play_anyway = Play it anyway
play_anyway_tip = Make the move
play_odds_remark = { $side } starts without a { $piece }, to make the game fairer.
# Both are sides.
play_not_your_piece = That is { $owner }’s piece, and it is { $mover }’s move.
play_not_your_turn = It is not your turn to move.

## An opened game, and the notes on its moves

play_opened_heading = OPENED GAME
play_untitled = A game with no title
play_round = round { $round }
# $control describes the time control.
play_clock_of_game = Clock: { $control }.
play_notes_heading = NOTES
play_notes_on = NOTES ON { MOVES($played) }
play_mark_brilliant = A brilliant move
play_mark_good = A good move
play_mark_interesting = An interesting move
play_mark_inaccuracy = An inaccuracy
play_mark_mistake = A mistake
play_mark_blunder = A blunder
play_write_comment = Write a comment
play_variation_heading = VARIATION
# It takes the place of Delete until that is clicked again.
play_delete_sure = Sure?
play_delete_variation_tip = Delete this whole variation, with its notes
play_promote_variation = Promote
play_promote_variation_tip = Swap this variation with the line that it branches from
play_leave_variation = Leave
play_leave_variation_tip = Go back to the main line
play_next_page = Next page
play_previous_page = Previous page
play_page_of = Page { NUMBER($page) } of { NUMBER($pages) }
