## What any lesson may say. Children of six to ten read it, so the words are the simplest.

lessons_finished = You finished the lesson!
lessons_well_done = Well done!
lessons_thats_it = That’s it!
lessons_great = Great!
lessons_yes = Yes!
lessons_super = Super!
lessons_black_got_across = A black pawn got across first. Have another go!
lessons_black_took_all = Black has taken too much, and wins. Have another go!
lessons_no_move_left = There is no move left, so it is a draw. Have another go!
# The pupil has clicked the wrong piece.
lessons_not_that_piece = No, not the { $piece }.
lessons_look_for_square = That square is { $square }. Look for { $wanted }.
lessons_wrong_square = That square is { $square }.
lessons_can_be_taken = Oh no! The { $taker } can take your { $victim } there.
lessons_is_taken = Oh no! The { $taker } takes your { $victim }.
# “It” is a star, or a piece that was to be taken.
lessons_pawn_went_past = Your pawn has gone past it. A pawn can never go back!
lessons_no_way_to_finish = Now there is no way to finish.
# $reason is why the rules refuse a move. Its form for a child names no square.
lessons_refusal = { FORM($reason, "child") }
lessons_first_click_this_piece = First click the { $piece }.
lessons_first_click_a_piece = First click the piece that you want to move.

## A move that does not meet its step’s goal

lessons_takes_nothing = That move takes nothing.
lessons_can_win_more = Good, but you can win even more.
# “It” is the piece in danger, and the friend is another piece.
lessons_guard_instead = That saves it too. But can a friend guard it where it stands?
lessons_no_check_yet = The king is not attacked yet.
lessons_get_out_instead = That gets out of check too. But can you get out?
lessons_move_away_instead = That gets out of check too. But can you move your king away?
lessons_block_instead = That gets out of check too. But can you put a piece in the way?
lessons_take_attacker_instead = That gets out of check too. But can you take the attacker?
lessons_only_stalemate = That is stalemate, which is only a draw. The king must be in check too.
lessons_only_check = That is check, but Black can get out of it.
lessons_not_even_check = That is not checkmate, because the king is not in check.
lessons_find_stalemate_instead = That is checkmate, well done! Now find the stalemate, with no check.
lessons_black_can_move = Black can still move.
lessons_how_to_castle = To castle, move your king two squares towards a rook.
lessons_how_to_promote = Move a pawn to the very top row.
lessons_pick_the_queen = You may pick that one. But the queen is the strongest, so pick her!
lessons_how_to_take_en_passant = Move your pawn to the square that the black pawn jumped over.
lessons_take_every_piece = Take every black piece.
lessons_win_the_game = Win the game.
lessons_not_that_move = Not that one. Look again!

## A lesson’s tile and panel

lessons_steps_done = { $done } of { $steps } steps
lessons_stars_won = { $stars } of { $most } stars
lessons_go_on_tip = Go on
lessons_show_me = Show me
lessons_show_me_tip = Show what to do on the board
lessons_first_game = Play your first game
lessons_first_game_tip = With a coach, against the Beginner, who starts without a queen
lessons_next_lesson = Next lesson
lessons_again = Do it again
lessons_again_tip = Start this lesson again

## The built-in lessons. Their files in assets/lessons hold these keys. Each text is one or two sentences, of at most 110 characters.


## The rook

lessons_rook_title = The rook
lessons_rook_reward = You can move a rook!
lessons_rook_straight = This is a rook, and it moves in straight lines. Click it, then click the star.
lessons_rook_sideways = It can go sideways too. Get both stars!
lessons_rook_backwards = It can go backwards, as far as it likes. Get all the stars!
lessons_rook_no_jumping = A rook cannot jump over other pieces. Find a way round!
lessons_rook_two_rooks = Now you have two rooks. Get all the stars!

## The bishop

lessons_bishop_title = The bishop
lessons_bishop_reward = You can move a bishop!
lessons_bishop_diagonals = The bishop slides on slanting lines, called diagonals. Get the star!
lessons_bishop_turning = It can turn a corner on its next move. Get both stars!
lessons_bishop_same_colour = A bishop always stays on the same colour. Get all the stars!
lessons_bishop_two_bishops = You have one bishop for each colour. Use them both!

## The queen

lessons_queen_title = The queen
lessons_queen_reward = You can move the strongest piece of all!
lessons_queen_straight = The queen moves in straight lines, like a rook. Get the star!
lessons_queen_diagonals = She moves on diagonals too, like a bishop. Get the star!
lessons_queen_both_ways = Use both kinds of move. Get all the stars!
lessons_queen_no_jumping = Even a queen cannot jump. Find a way round!

## The king

lessons_king_title = The king
lessons_king_reward = You can move the most important piece!
lessons_king_one_step = The king takes just one step at a time. Get the star!
lessons_king_any_direction = He can step in any direction. Get all the stars!
lessons_king_long_walk = The king is slow, so it is a long walk. Get both stars!

## The knight

lessons_knight_title = The knight
lessons_knight_reward = You can move the trickiest piece!
lessons_knight_hop = The knight hops in an L: two squares one way, then one to the side. Get the star!
lessons_knight_any_direction = The L can point any way. Get all the stars!
lessons_knight_jumping = Only the knight can jump over other pieces. Hop out and get the stars!
lessons_knight_three_hops = This star is close, but it takes three hops. Can you get it?
lessons_knight_ring = Now hop round the ring!

## The pawn

lessons_pawn_title = The pawn
lessons_pawn_reward = You know how all the pieces move!
lessons_pawn_forward = A pawn walks forward one square, and never goes back. Get the star!
lessons_pawn_two_squares = On its very first move, it may go two squares. Get the star!
lessons_pawn_taking = A pawn takes a piece one step diagonally forward. Take the black knight!
lessons_pawn_blocked = A pawn cannot take straight ahead. Take the knight to get past, then get the star!
lessons_pawn_three_pawns = Now you have three pawns. Get all the stars!

## Capturing

lessons_capturing_title = Capturing
lessons_capturing_reward = You know how to capture!
lessons_capturing_how = To capture a piece, move onto its square. Take the black pawn!
lessons_capturing_take_all = Captured pieces leave the board. Take them all!
lessons_capturing_guard_first = One pawn guards the other, and could take you back. Take the guard first!
lessons_capturing_unguarded = One black piece has a guard, and the other has none. Take the one with no guard!
lessons_capturing_unguarded_then = Yes! Nothing can take you back.

## Defending

lessons_defending_title = Defending
lessons_defending_reward = You can keep your pieces safe!
lessons_defending_move_away = The black pawn wants to take your knight. Move it somewhere safe!
lessons_defending_with_pawn = The black rook attacks your bishop. Guard the bishop with a pawn!
lessons_defending_with_pawn_then = Now if the rook takes your bishop, your pawn takes the rook.
lessons_defending_with_rook = The black bishop attacks your knight. Bring your rook to guard it!
lessons_defending_save_queen = The black knight attacks your queen. Save her!
lessons_defending_save_queen_then = Before every move, look at what your opponent attacks.

## Check

lessons_check_title = Check
lessons_check_reward = You can give check!
lessons_check_with_rook = Attacking the king is called check. Give check with your rook!
lessons_check_with_rook_then = Check! Black must save the king at once.
lessons_check_with_bishop = Give check with your bishop!
lessons_check_with_knight = Give check with your knight!
lessons_check_with_queen = Give check with your queen. Make sure that she cannot be taken!

## Out of check

lessons_out_of_check_title = Out of check
lessons_out_of_check_reward = You know all three ways out of check!
lessons_out_of_check_move_away = Your king is in check! The first way out is to move him away.
lessons_out_of_check_block = The second way is to block. Put your bishop in between!
lessons_out_of_check_capture = The third way is to capture. Take the piece that gives check!
lessons_out_of_check_one_way = Check again! Only one way out works this time.
lessons_out_of_check_one_way_then = Yes, you blocked it.
lessons_out_of_check_knight = Nothing can block a knight’s check. Find the way out!
lessons_out_of_check_knight_then = Yes! Move away, block or capture.

## Checkmate

lessons_checkmate_title = Checkmate
lessons_checkmate_reward = You know how to win a game!
lessons_checkmate_with_rook = A check with no way out is checkmate, and it wins the game. Give checkmate with your rook!
lessons_checkmate_with_rook_then = Checkmate! His own pawns were in his way.
lessons_checkmate_two_rooks = One rook is a fence. Give checkmate with the other!
lessons_checkmate_queen_and_king = Put your queen right next to the black king. Your own king can guard her!
lessons_checkmate_queen_and_bishop = Your bishop can guard your queen too. Find the checkmate!
lessons_checkmate_with_knight = This king is boxed in. Give checkmate with your knight!

## Stalemate

lessons_stalemate_title = Stalemate
lessons_stalemate_reward = You will not give a win away!
lessons_stalemate_with_queen = If Black is not in check but cannot move, that is stalemate. Try it with your queen!
lessons_stalemate_with_queen_then = Stalemate is a draw. Nobody wins!
lessons_stalemate_another = Make another stalemate. Leave the black king with no move, and no check!
lessons_stalemate_another_then = That is a draw too, even though you have more.
lessons_stalemate_win_instead = Now you want to win! Give checkmate, not stalemate.
lessons_stalemate_win_instead_then = Checkmate! That is much better than a draw.

## Castling

lessons_castling_title = Castling
lessons_castling_reward = You can tuck your king away safely!
lessons_castling_short = Castling moves two pieces at once. Move your king two squares towards the rook!
lessons_castling_short_then = The rook hops over, and your king is safe behind his pawns.
lessons_castling_long = You can castle on the other side too. Move your king two squares!
lessons_castling_long_then = You may castle only if that king and rook have never moved.
lessons_castling_clear_side = Nothing may stand between the king and the rook. Castle on the side that is clear!
lessons_castling_safe_side = The king may not cross a square that is attacked. Castle on the safe side!
lessons_castling_safe_side_then = Yes! And you may never castle while you are in check.

## Promotion

lessons_promotion_title = Promotion
lessons_promotion_reward = Your smallest piece can become your biggest!
lessons_promotion_far_side = A pawn that reaches the far side becomes a new piece. Move it up, and pick the queen!
lessons_promotion_far_side_then = That is promotion. You may pick a queen, rook, bishop or knight.
lessons_promotion_new_queen = Walk your pawn to the top. Then get the stars with your new queen!
lessons_promotion_by_capturing = A pawn can promote by capturing too. Take the rook!
lessons_promotion_with_mate = Promote your pawn and give checkmate!

## En passant

lessons_en_passant_title = En passant
lessons_en_passant_reward = You know the rule that surprises everybody!
lessons_en_passant_how = The black pawn ran two squares, right past yours. Take it as if it had moved only one!
lessons_en_passant_how_then = That is called en passant. It is French for “in passing”.
lessons_en_passant_another = Here comes another one. Take it en passant!
lessons_en_passant_at_once = You may do it only straight after the pawn’s run. Take the one that just moved!

## What pieces are worth

lessons_worth_title = What pieces are worth
lessons_worth_reward = You know which pieces are worth most!
lessons_worth_small_pieces = A pawn is worth 1 point, and a knight or a bishop 3. Take the piece that is worth more!
lessons_worth_rook = A rook is worth 5 points. Take the piece that is worth most!
lessons_worth_queen = The queen is worth 9 points. Take the piece that is worth most!
lessons_worth_trade = Giving 3 points to get 5 is a good trade. Find one!
lessons_worth_trade_then = Black can take your knight, but you are still 2 points ahead.
lessons_worth_king = One piece is worth more than any points, because you must never lose it. Click it!
lessons_worth_king_then = Yes, the king!

## Naming squares

lessons_squares_title = Naming squares
lessons_squares_reward = You know the names of the squares! Now for some small games.
lessons_squares_columns = Each column has a letter, written under the board. Click any square in column e.
lessons_squares_rows = Each row has a number, written at the side. Click any square in row 4.
lessons_squares_click_e4 = A square’s name is its letter and then its number. Click e4.
lessons_squares_click_a1 = Click a1.
lessons_squares_click_g6 = Click g6.
lessons_squares_knight_to_f3 = Now use the names to move. Move your knight to f3!

## Game: the pawn race

lessons_pawn_race_title = Game: the pawn race
lessons_pawn_race_reward = You won your first games!
lessons_pawn_race_few_pawns = Now Black moves too! Get a pawn to the far side first, and you win.
lessons_pawn_race_few_pawns_then = You won! Next, both sides have all their pawns.
lessons_pawn_race_all_pawns = Be first to the far side. Keep your pawns side by side, so that they can guard each other.
lessons_pawn_race_all_pawns_then = You won the race!

## Game: stop the pawns

lessons_queen_and_pawns_title = Game: stop the pawns
lessons_queen_and_pawns_reward = No pawn gets past you!
lessons_queen_and_pawns_take_all = Take all the pawns before one gets across. Never take a pawn that another one guards!
lessons_queen_and_pawns_take_all_then = Your queen caught them all!

## Game: a little battle

lessons_little_battle_title = Game: a little battle
lessons_little_battle_reward = Time for a real game! A coach will help you, and your opponent starts without its queen.
lessons_little_battle_play = Get a pawn across, or take all the black pawns. Before each move, check that your piece will be safe.
lessons_little_battle_play_then = You won the battle!
