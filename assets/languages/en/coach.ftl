## The first step of a hint: what to look for

coach_idea_mate = There is a checkmate here. Look at every check.
coach_idea_back_rank_mate = The other king is stuck on its back rank. Can you reach it?
coach_idea_hanging_piece = You can take something. Look at every capture.
coach_idea_fork = Look for a fork: one piece that attacks two at once.
coach_idea_double_attack = Look for a move that makes two threats at once.
coach_idea_pin = Look for a pin: a piece that cannot move without exposing a bigger one.
coach_idea_skewer = Look for a skewer: attack a big piece that has another behind it.
coach_idea_discovered_attack = Moving one of your pieces can uncover an attack by another.
coach_idea_trapped_piece = One of the other pieces has nowhere to run.
coach_idea_capturing_defender = Look for a defender that you can take.
coach_idea_deflection = One defender has two jobs. Can you draw it away?
coach_idea_intermezzo = Before you take back, look for something stronger.
coach_idea_attack = The other king is in danger. Look at checks and threats of mate.
coach_idea_passed_pawn = A passed pawn is strong. Can you make one, or push one?
coach_idea_pawn_ending = Think about the ending with only kings and pawns.
coach_idea_tempo = Look for a move that makes a threat.
coach_idea_promotion = One of your pawns can become a queen.
coach_idea_material = You can come out ahead. Look at checks and captures first.
coach_idea_quiet_win = You can come out ahead, and the first move is neither a check nor a capture.
coach_idea_draw = Look for a way to force a draw.
coach_idea_king_safety = Your king could stand somewhere safer.
coach_idea_development = Bring a new piece into the game.
coach_idea_centre = Use a pawn to fight for the centre.
coach_idea_pawn_structure = One of your pawns has a useful move.
coach_idea_passive_piece = Find a better square for one of your pieces.
coach_idea_bad_trade = A capture is best here. Work out which.
coach_idea_passive_king = In the endgame your king is a strong piece. Use it.
coach_idea_general = Look at every check, every capture and every threat.
coach_idea_in_check = You are in check. Can you capture, block or move away?
coach_idea_doomed = Mate is threatened, and cannot be stopped for long.
coach_idea_something_better = { MOVES($san) } is threatened, but you have something better to do than stop it.
coach_idea_threat = Your opponent has a threat. Find it, and stop it.
# $target is reason_located, such as “knight on c6”.
coach_in_danger = Your { $target } is in danger.

## The later steps of a hint
## $subject is the move: see reasons.ftl.

coach_look_at = Look at your { $target }.
coach_safest_way_out = { $subject } is the safest way out of the check.
coach_holds_out = { $subject } holds out longest.
# It follows a sentence on what the best move does.
coach_matters_more = That matters more than stopping { MOVES($san) }.
coach_saves_piece = { $subject } deals with the threat to your { $piece }.
coach_meets_threat = { $subject } meets the threat of { MOVES($san) }.
coach_no_move = There is no move to make.

## Threats and draw offers

coach_threat_is = The threat is { MOVES($san) }.
coach_answer_check_first = You are in check, and must answer that first.
coach_no_threat = Nothing is threatened at once.
# $name is a computer player’s.
coach_declines_too_early = { $name } declines the draw: there is still a lot to play for.
coach_declines_stands_better = { $name } declines the draw: it thinks that it stands better.
coach_failed = That could not be worked out: { $cause }.

## What the coach says unasked

coach_careful = Careful!
coach_careful_stalemate = Careful! That is stalemate, which is only a draw. Leave the king a move.
coach_careful_draw = Careful! That ends the game in a draw.
coach_wait_mate = Wait! You can give checkmate. Look at every check.
coach_wait_piece = Wait! You can win a piece. Look at every capture.
coach_wait_recapture = Wait! You can take back the { $target }.
coach_well_done = Well done!
coach_well_found = Well found!
coach_won_piece = Well done! You won the { $piece }.
coach_look_out = Look out!
coach_threatens_checkmate = Your opponent threatens checkmate.
coach_mate_now = You can give checkmate now. Look at every check!
# $moves is 2 or 3.
coach_mate_soon = Checkmate is only { $moves } moves away. Follow the arrow!
coach_arrow_shows_how = The arrow shows how.
coach_here_is_an_idea = Here is an idea.
coach_method_two_pieces = Use two big pieces as a team: one fences the king in, and the other checks.
coach_method_queen = Fence the king in at the edge with your queen. Then bring your own king to help.
coach_method_pawn = Walk a pawn to the far side with your king beside it, and make a queen.
coach_method_rook = Fence the king in with your rook, and push it to the edge with your own king.
coach_method_corner = Use your king and your pieces together, to drive the king into a corner.

## Puzzles, and trying a mistake again

coach_quiz_answer_is = The answer is { MOVES($san) }.
# “It” is the solution.
coach_quiz_ends_in_mate = It ends in checkmate.
coach_quiz_solved = Solved!
coach_quiz_solved_with_help = Solved, with help!
coach_quiz_best = Yes! { MOVES($san) } is the best move.
coach_quiz_best_with_help = Yes, with help! { MOVES($san) } is the best move.
coach_quiz_as_good = Yes! { MOVES($san) } is as good as the best move.
coach_quiz_as_good_with_help = Yes, with help! { MOVES($san) } is as good as the best move.
coach_quiz_nearly_as_good = Yes! { MOVES($san) } is good, though { MOVES($best) } is a little better.
coach_quiz_keep_going = { MOVES($san) } is right. Keep going!
coach_quiz_spoils_nothing = { MOVES($san) } spoils nothing, but there is a better move.
coach_quiz_not_bad = { MOVES($san) } is not bad, but there is a better move.
coach_quiz_wrong = Not { MOVES($san) }.
coach_quiz_move_piece = Move your { $piece } on { $square }.
coach_quiz_not_judged = That move could not be judged. Try another.

## While a computer player’s move has no explanation

coach_explaining = Scoring every move to see why…
coach_not_explained = It could not be explained.
coach_not_explained_because = It could not be explained: { $cause }.
