## Subjects
## Each stands for a move, and is the $subject at the start of a sentence below. All are singular.

reason_subject_this = This
reason_subject_it = It
reason_subject_it_after_colon = it
reason_subject_the_move = The move
reason_subject_this_move = This move
# The move that the sentence before has named.
reason_subject_that_move = That
reason_subject_same_move = It also
reason_subject_move = { MOVES($san) }
reason_subject_castling = Castling, { MOVES($san) },
# The same side’s next move in a line, and one that comes later still.
reason_subject_next_move = Then { MOVES($san) }
reason_subject_later_move = Later { MOVES($san) }
reason_subject_first_move = The first move, { MOVES($san) },
reason_subject_game_move = The move in the game, { MOVES($san) },

## Parts that many sentences have

# Two whole sentences, one after the other.
reason_two_sentences = { $first } { $second }
# $who is this, or else a side.
reason_you = You
    .key = {"you"}
# A piece on its square, which is what $target, $guard and some $front hold. Give it the forms that your sentences ask for.
reason_located = { $piece } on { $square }
# These two are $own, which is always the subject of its sentence.
reason_own_piece = { FORM($who, "key") ->
    [you] your { $piece }
   *[other] { $who }’s { $piece }
}
reason_own_located = { FORM($who, "key") ->
    [you] your { $piece } on { $square }
   *[other] { $who }’s { $piece } on { $square }
}
# $material is this, or something like “a rook for a knight”. It is always what is won or lost.
reason_material = material

## What a line achieves
## Each is the $result, $mate or $tactic of a sentence below, where it is an object: “This allows a fork of king and rook.”

reason_noun_mate = { $moves ->
    [1] mate in one
    [2] mate in two
    [3] mate in three
    [4] mate in four
    [5] mate in five
    [6] mate in six
    [7] mate in seven
    [8] mate in eight
    [9] mate in nine
   *[other] mate in { $moves }
}
reason_noun_stalemate = a draw by stalemate
reason_noun_perpetual_check = a draw by perpetual check
# A piece that can be taken for nothing.
reason_noun_free = a free { $target }
reason_noun_capture = the capture of the { $target } by a { $taker }
reason_noun_outnumbered = the capture of the { $target }, which has too few defenders
reason_noun_fork_of_two = a fork of two { FORM($piece, "plural") }
reason_noun_fork = a fork of { $one } and { $other }
# $one and $other are squares.
reason_noun_double_attack = { MOVES($san) }, which attacks { $one } and { $other }
reason_noun_pin = a pin of the { $front } to the { $behind }
reason_noun_use_of_pin = a way to use the pin of the { $front } to the { $behind }
reason_noun_skewer = a skewer of { $front } and { $behind }
reason_noun_discovered_check = a discovered check
reason_noun_discovered_attack = a discovered attack on the { $target }
reason_noun_trap = a way to trap the { $target }
reason_noun_defender_taken = the capture of the defender of the { $target }
reason_noun_deflection = a way to draw the { $guard } away from guarding { $square }
reason_noun_in_between = { MOVES($san) }, an in-between move before the recapture
reason_noun_mate_threat = { MOVES($line) }, which threatens mate and wins { $material }
reason_noun_promotion = a way to promote a pawn
reason_noun_gain = a way to win { $material }

## What a move plainly does

reason_is_checkmate = { $subject } is checkmate.
reason_promotes = { $checks ->
    [yes] { $subject } makes a { $piece }, with check.
   *[no] { $subject } makes a { $piece }.
}
reason_takes_back = { $checks ->
    [yes] { $subject } takes back on { $square }, with check.
   *[no] { $subject } takes back on { $square }.
}
reason_takes = { $checks ->
    [yes] { $subject } takes the { $target }, with check.
   *[no] { $subject } takes the { $target }.
}
reason_steps_out_of_check = { $subject } steps out of check.
reason_blocks_check = { $subject } blocks the check.
reason_gives_check = { $subject } gives check.
reason_escapes = { $subject } moves the { $piece } out of danger.
reason_protects = { $subject } protects the { $target }.
reason_is_quiet = { $subject } is a quiet move.
reason_holds_best = { $subject } is a quiet move, which holds the position best.
reason_trades_off = { $subject } trades off the { $piece } on { $square }.

## What a move wins by force

reason_forces = { $subject } forces { $result }.
reason_wins_piece = { $subject } wins the { $target }.
reason_wins_piece_for = { $subject } wins the { $target } for a { $taker }.
reason_wins_material = { $subject } wins { $material }.
reason_wins_with = { $subject } wins material with { $tactic }.
reason_wins_by_pin = { $subject } wins material, since the { $front } is pinned.
reason_wins_in_between = { $subject } wins material with an in-between move.
reason_wins_by_mate_threat = { $subject } wins { $material } by threatening mate.
# $one and $other are squares.
reason_attacks_both = { $subject } attacks { $one } and { $other } at once.
reason_traps = { $subject } traps the { $target }.
reason_takes_defender = { $subject } takes the defender of the { $target }.
reason_deflects = { $subject } draws the { $guard } away from guarding { $square }.
reason_gets_promotion = { $subject } gets a pawn promoted.

## What else a move gains

reason_threatens_mate = { $subject } threatens mate on { $square }.
reason_chases_king = { $subject } starts an attack that chases the king with checks.
reason_pawn_storm = { $subject } starts a pawn storm against the king.
reason_opens_king = { $subject } breaks up the pawns around the king.
reason_joins_attack = { $subject } brings the { $piece } into an attack on the king.
reason_won_pawn_ending = { $subject } trades into a pawn ending that is won.
reason_stops_castling = { $subject } stops the king from castling.
reason_passed_pawn = { $subject } gets a passed pawn to { $square }.
reason_blockades = { $subject } blocks the passed pawn on { $square }.
reason_king_invades = { $subject } starts the king’s march to { $square }, near the pawns.
reason_outpost = { $subject } puts a knight on { $square }, where no pawn can chase it.
reason_seventh_rank = { $subject } gets a rook in among the pawns.
reason_open_file = { $subject } takes the open { $file }-file.
reason_pins = { $subject } pins the { $front } to the { $behind }.
reason_drives_off = { $subject } drives the { $piece } from { $square }.
reason_drives_back = { $subject } drives the { $piece } from { $square } back to { $to }.
reason_threatens_piece = { $subject } threatens the { $target }.
reason_threatens_move = { $subject } threatens { MOVES($san) }.
reason_threatens_to_win = { $subject } threatens to win { $material } with { MOVES($san) }.
reason_goes_on_to_win = { $subject } goes on to win { $material }.
reason_goes_on_to_win_after = { $subject } goes on to win { $material }, after { MOVES($line) }.
reason_offers_queens = { $subject } offers a trade of queens.
reason_trades_queens = { $subject } trades the queens.
reason_gets_bishop = { $subject } gets a bishop for a knight.
# The weak pawns in these two are the other side’s.
reason_doubles_pawns = { $subject } leaves doubled pawns on the { $file }-file.
reason_isolates_pawn = { $subject } leaves an isolated pawn on { $square }.
reason_attacks_with_check = { $subject } attacks the { $target } with check.
reason_fights_for_centre = { $subject } fights for the centre with a pawn.
reason_pawn_break = { $subject } challenges the pawn on { $square }.
reason_defends = { $subject } defends the { $target }.
reason_presses = { $subject } puts pressure on the { $target }.
reason_centralises = { $subject } brings the { $piece } nearer to the centre.
reason_castles = { $subject } gets the king out of the centre.
reason_develops = { $subject } brings the { $piece } into the game.
reason_activates = { $subject } gives the { $piece } a more active post on { $square }.

## What a move does wrong, in brief

reason_gives_stalemate = { $subject } gives stalemate.
reason_ends_in_draw = { $subject } ends the game in a draw.
reason_leaves_undefended = { $subject } leaves the { $target } undefended.
reason_lets_take = { $subject } lets a { $taker } take the { $target }.
reason_gets_trapped = { $subject } gets the { $target } trapped.
reason_lets_promote = { $subject } lets a pawn promote.
reason_loses = { $subject } loses { $material }.
# Both hold material: what the move loses, and what the best one would.
reason_loses_more = { $subject } loses { $now }, where only { $at_best } had to go.
reason_leaves_outnumbered = { $subject } leaves the { $target } with more attackers than defenders.
reason_loses_to_pin = { $subject } loses material, since the { $front } is pinned to the { $behind }.
reason_allows = { $subject } allows { $result }.
reason_allows_move = { $subject } allows { MOVES($san) }.
reason_misses = { $subject } misses { $result }.
reason_misses_move = { $subject } misses { MOVES($san) }.
reason_fails_to_take_back = { $subject } fails to take back the { $target }.
reason_pawn_ending_lost = { $subject } lets the last pieces be traded, and the pawn ending is lost.
reason_pawn_ending_not_won = { $subject } lets the last pieces be traded, and the pawn ending is not won.
reason_leaves_worse = { $subject } leaves a worse position than the best move would.
reason_loses_castling = { $subject } gives up the right to castle.
reason_weakens_king = { $subject } weakens the pawns that shelter the king.
reason_delays_castling = { $subject } leaves the king in the middle, when it was time to castle.
reason_early_queen = { $subject } brings the queen out early, where it is chased at once.
reason_knight_on_rim = { $subject } puts the knight on the edge, where it has few squares.
reason_shuts_in_bishop = { $subject } shuts in the bishop, which now has hardly any squares.
reason_shuts_in_rook = { $subject } shuts in the rook, which now has hardly any squares.
reason_gives_up_bishop = { $subject } trades a bishop for a knight, when the bishop was worth keeping.
reason_trades_queens_wrongly = { $subject } trades the queens, when it was better to keep them on.
reason_wrong_capturer = { $subject } takes with the wrong piece.
reason_helpful_trade = { $subject } starts a trade, and the recapture brings a piece to a better square.
reason_idle_check = { $subject } gives a check that gains nothing.
reason_idle_king = { $subject } leaves the king out of play, when it should head for the centre.

## What a move does wrong, as a coach says it
## $reply is the best answer to the move, and $best is the move that should have been played.

reason_is_stalemate = This is stalemate: the other side cannot move, so the game is drawn.
reason_can_be_taken = { CAPITAL($own) } can be taken by the { $taker }.
reason_can_still_be_taken = { CAPITAL($own) } was under attack, and can still be taken by the { $taker }.
reason_has_too_few_defenders = { CAPITAL($own) } has too few defenders, so { MOVES($reply) } wins it.
reason_is_pinned = { CAPITAL($own) } is pinned to the { $behind }, so { MOVES($reply) } wins material.
reason_allows_back_rank_mate = This allows { $mate }, on the back rank.
reason_allows_threatened_mate = This allows { $mate }, which was already threatened.
reason_allows_starting_with = This allows { $result }, starting with { MOVES($reply) }.
reason_ignores_threat = This ignores the threat of { MOVES($reply) }.
reason_loses_after = This loses { $material }, after { MOVES($line) }.
reason_loses_starting_with = This loses { $material }, starting with { MOVES($reply) }.
reason_loses_more_after = After { MOVES($reply) }, this loses { $now }, where only { $at_best } had to go.
reason_now_attacks_both = Now { MOVES($san) } attacks { $one } and { $other } at once.
reason_trapped_starting_with = This gets the { $target } trapped, starting with { MOVES($reply) }.
reason_promotion_starting_with = This lets a pawn promote, starting with { MOVES($reply) }.
reason_wrong_capturer_and_best = This takes with the wrong piece, and { MOVES($best) } was the way to do it.
reason_answer_leaves_worse = The answer is { MOVES($reply) }, and the position is then worse than it would be after { MOVES($best) }.

## What a move misses

reason_missed = { $who } missed { $result }.
reason_missed_move = { $who } missed { MOVES($san) }.
reason_missed_back_rank_mate = { $who } missed { $mate }, on the back rank.
reason_missed_with = { $who } missed { $result }, with { MOVES($line) }.
reason_missed_starting_with = { $who } missed { $result }, starting with { MOVES($best) }.
reason_could_take_free = { $who } could take a free { $target }.
reason_could_take = { CAPITAL($own) } could take the { $target }.
reason_needed_to_take_back = { $who } needed to take back the { $target }, with { MOVES($best) }.
reason_had_too_few_defenders = The { $target } had too few defenders, so { MOVES($best) } would have won it.
reason_was_pinned = The { $front } was pinned to the { $behind }, so { MOVES($best) } would have won material.

## The same, without giving the better move away

reason_had_a_mate = You had a way to checkmate, and now the answer is { MOVES($reply) }.
reason_had_a_win = You could win something here, and after { MOVES($reply) } you win less or nothing.
reason_had_a_draw = You could force a draw here, and after { MOVES($reply) } you are losing.
reason_had_better = The answer is { MOVES($reply) }, and you had something better.

## How the best move differs

reason_was_needed_to_guard = { CAPITAL($own) } was needed to guard { $square }.
reason_better_to_take_first = It was better to take that { $piece } first, with { MOVES($best) }.
reason_time_to_move = It was time to move the { $target }, with { MOVES($best) }.
reason_way_to_stop = The way to stop that was { MOVES($best) }.
reason_if_it_moves = If the { $piece } moves away, { MOVES($san) } follows.
reason_would_be_met_by = After { MOVES($best) }, { MOVES($reply) } would be met by { MOVES($answer) }.
reason_better_was = Better was { MOVES($san) }.
reason_now_comes = Now comes { MOVES($san) }.
# In these four, “It” is the best move.
reason_avoids = It avoids { $result }.
reason_avoids_losing_piece = It avoids losing the { $piece }.
reason_avoids_losing = It avoids losing { $material }.
reason_avoids_that_loss = It avoids that loss of material.

## Moves that are no fault

reason_too_late = It is too late to escape { $mate }.
reason_sound_offer = It offers a piece, and is right to.
reason_obvious_moves_worse = The more obvious moves are much worse.
reason_only_move = It was the only legal move.
