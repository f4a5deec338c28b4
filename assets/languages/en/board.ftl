## Controls that many screens share

board_close_dialog_tip = Close this (Escape)
# Folds a section away: the opposite of More.
board_less = Less
board_save_picture = Save picture

## Around the board

# The unit of a heatmap's legend. There is room for about eight letters.
board_legend_pawns = pawns
# What a screen reader says for a player's clock.
board_clock = Clock { $time }
# This and the next seven stand after a player's name.
board_status_won = Won
board_status_drew = Drew
board_status_to_move = To move
board_status_looking_back = Looking back
board_status_paused = Paused
board_status_your_move = Your move
board_status_stopped = Stopped
board_status_thinking = Thinking…
board_evaluation_bar_tip = Who the last AI to move thinks is winning
# A piece of one colour, as other messages name it. Its attributes are the forms that those need.
board_piece_of_side = { FORM($side, "adjective") } { $piece }
    .owned = { $side }’s { $piece }

## The heatmap's controls

board_heat_heading = HEATMAP
# Five modes share one row.
board_heat_off = Off
board_heat_off_tip = The plain board
board_heat_auto = Auto
board_heat_auto_tip = The piece that you pick up, or else the one that the AI just moved
board_heat_lifted = Picked up
board_heat_lifted_tip = The AI’s best squares for the piece that you pick up
board_heat_last = Last move
board_heat_last_tip = The AI’s best squares for the piece that it just moved
board_heat_choose = Choose…
board_heat_choose_tip = Any piece that you choose
board_heat_other_side = Show { $side }’s piece instead
board_heat_numbers = All numbers
board_heat_numbers_tip = Write every square’s bonus on it, in pawns
board_heat_this_position = This position
board_heat_this_position_tip = Try this very piece on each free square, and score the position
board_heat_table = Table
board_heat_table_tip = What each square is worth in any position of this phase
# "It" is the heatmap, here and in the next.
board_heat_take_off = Take it off the board
board_heat_lay = Lay it on the board
board_heat_colours_tip = Blue squares are good, and orange ones bad

## The heatmap's captions. $name is a player, and $piece is board_piece_of_side. A full stop may be added.

board_heat_pick_up = Pick up a piece to see where it would stand well
board_heat_classic = The classic table for a { $piece }
board_heat_blank = To { $name }, a { $piece } is worth the same on every square
board_heat_own = Where { $name } likes a { $piece }: blue is good
board_heat_average = Where { $name } likes a { $piece }, on average
board_heat_fitted = Where { $name } likes a { $piece }, going by its games
board_heat_no_table = { $name } has no table. Under Tables you can fit one to its moves.
board_heat_derived = How { $name } scores this { $piece }: × is unsafe, grey is out of reach

## The pace of a game between two AIs

board_pace = Pace: { $seconds } s a move
board_pace_flat_out = Pace: flat out
board_pace_tip = From slow to flat out
board_resume = Resume
board_pause_tip = Pause or resume the game (Space)
board_step = Step
board_step_tip = Show one more move, then pause

## The move list and the move box

board_moves_heading = MOVES
board_latest_position = Latest position (End)
board_next_move = Next move (→)
board_previous_move = Previous move (←)
board_first_position = First position (Home)
board_no_moves = No moves yet
# Beside an opening move that the players did not choose for themselves.
board_move_given = given
board_type_a_move = Type a move

## The result

board_draw = Draw
board_you_win = You win
board_side_wins = { $side } wins
board_player_wins = { $name } wins
board_retry_tip = Ask the player for its move again
board_draw_offer = { $name } offers a draw.
board_decline_draw = Play on
board_decline_draw_tip = Making a move also declines the offer
board_accept_draw = Accept
board_accept_draw_tip = End the game in a draw

## Setting up a position

board_editor_title = Set up a position
board_editor_placing = Click a square to place the piece, and again to remove it.
board_editor_moving = Move the pieces. Right-click one, or drag it off the board, to remove it.
board_editor_add_heading = ADD A PIECE
# $piece is board_piece_of_side.
board_editor_piece = { CAPITAL($piece) }
board_editor_clear = Clear
board_editor_clear_tip = Take every piece off
board_editor_first = First position
board_editor_first_tip = The standard starting position
board_editor_flip_tip = Turn the board round
board_editor_mover_heading = TO MOVE
board_editor_mover_tip = Whose move it is
board_editor_castling_heading = MAY STILL CASTLE
board_editor_kingside = { $side } kingside
board_editor_queenside = { $side } queenside
board_editor_castling_tip = If neither the king nor that rook has moved
board_editor_chess960 = Chess960
board_editor_chess960_tip = The king and rooks may castle from any squares of the first rank
board_editor_illegal = This is not a legal position: { $cause }.
# $explanation is a sentence that says how the game ends.
board_editor_over = The game would be over already. { $explanation }
board_editor_cancel_tip = Go back without using this position
board_editor_play = Play from here
board_editor_play_tip = You play the side whose turn it is

## The legend of an endgame’s map

board_legend_win = win
board_legend_draw = draw
board_legend_loss = loss
