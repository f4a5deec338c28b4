## Remarks on a game between computer players
## $mover and $opponent are their names. The Master is the strongest built-in player, which judges the moves.

commentary_named_opening_ends = The given opening ({ $name }) ends here. Now they think for themselves.
commentary_opening_ends = The given opening ends here. Now they think for themselves.
# $moves is at least 2 in these three.
commentary_sees_mate = { $mover } sees mate in { $moves }.
commentary_sees_surprise_mate = { $mover } sees mate in { $moves }, which { $opponent } had not seen coming.
commentary_unseen_mate = The Master sees that { $mover } can force mate within { $moves } more moves. { $mover } does not see it.
commentary_swing = Blunder. The Master would have played { MOVES($best) }, and now prefers { $side }.
commentary_swing_to_even = Blunder. The Master would have played { MOVES($best) }, and now calls the game about even.
# $grade is “Mistake” or “Blunder”, and $reason is one or more whole sentences.
commentary_fault = { $grade }. { $reason }
commentary_expects_other = { $mover } expects { MOVES($expected) }, and not { MOVES($reply) }.
commentary_let_off = { $mover } misses { MOVES($best) }, and lets the chance go.
# A sacrifice. $target is reason_located, such as “knight on c6”.
commentary_offers = { $mover } offers the { $target }.
commentary_offers_soundly = { $mover } offers the { $target }, and the Master finds that sound.
commentary_had_expected = { $opponent } had expected { MOVES($expected) }.
commentary_threatens_mate = { $mover } threatens mate with { MOVES($san) }.
commentary_threatens = { $mover } threatens { MOVES($san) }.
commentary_plans = { $mover } expects { MOVES($reply) }, and then plans { MOVES($follow_up) }.
commentary_both_ahead = Each machine thinks that it is ahead.
commentary_both_behind = Each machine thinks that it is behind.
commentary_sides_with = The Master sides with { $player }.
commentary_sides_with_neither = The Master calls it about level.
commentary_quirk_tie = The Master prefers { MOVES($best) }. To { $mover } the two moves score the same, so it picks at random.
# $pawns is a figure such as 0.25, and $other is a square.
commentary_quirk_square = The Master prefers { MOVES($best) }. But to { $mover } a { $piece } on { $square } is worth { $pawns } more than one on { $other }.
commentary_quirk_term = The Master prefers { MOVES($best) }. { $mover } scores this higher, above all for “{ $term }”.

## How the game stands
## $leader has more material: $material is “a pawn” if $is_outright, and otherwise “a rook for a knight”.
## $side is the Master’s favourite, and $agrees says whether that is the leader.

commentary_level_even = Material is level, and the Master calls the game about even.
commentary_level_preferred = Material is level, but the Master prefers { $side }.
commentary_level_winning = Material is level, but the Master thinks that { $side } is winning.
commentary_lead_even = { $is_outright ->
    [yes] { $leader } is ahead by { $material }, but the Master calls the game about even.
   *[no] { $leader } has { $material }, but the Master calls the game about even.
}
commentary_lead_preferred = { $is_outright ->
    [yes] { $agrees ->
        [yes] { $leader } is ahead by { $material }, and the Master prefers { $side }.
       *[no] { $leader } is ahead by { $material }, but the Master prefers { $side }.
    }
   *[no] { $agrees ->
        [yes] { $leader } has { $material }, and the Master prefers { $side }.
       *[no] { $leader } has { $material }, but the Master prefers { $side }.
    }
}
commentary_lead_winning = { $is_outright ->
    [yes] { $agrees ->
        [yes] { $leader } is ahead by { $material }, and the Master thinks that { $side } is winning.
       *[no] { $leader } is ahead by { $material }, but the Master thinks that { $side } is winning.
    }
   *[no] { $agrees ->
        [yes] { $leader } has { $material }, and the Master thinks that { $side } is winning.
       *[no] { $leader } has { $material }, but the Master thinks that { $side } is winning.
    }
}
commentary_compensation = { $is_outright ->
    [yes] { $leader } is ahead by { $material }, and both machines put { $leader } ahead. The Master does not.
   *[no] { $leader } has { $material }, and both machines put { $leader } ahead. The Master does not.
}

## Kinds of loss
## “It” is the computer player that lost, here and below. The network is the best evaluator.

commentary_cause_depth = Needed more depth
commentary_cause_depth_about = At the turning point a deeper search finds a sound move, and a better evaluator does not.
commentary_cause_evaluator = Needed a better evaluator
commentary_cause_evaluator_about = At the turning point the network finds a sound move, and a deeper search does not.
commentary_cause_either = Needed depth or a better evaluator
commentary_cause_either_about = At the turning point a deeper search finds a sound move, and so does the network.
commentary_cause_neither = Neither would have helped
commentary_cause_neither_about = At the turning point neither a deeper search nor the network finds a sound move.
commentary_cause_untried = One bad move
commentary_cause_untried_about = It has no search that can be tried again in another way.
commentary_cause_gradual = Outplayed little by little
commentary_cause_gradual_about = No one move took it from being in the game to having lost.
commentary_cause_opening = Given a lost opening
commentary_cause_opening_about = The game was as good as lost before its first move.
commentary_cause_time = Out of time
commentary_cause_time_about = Its clock ran out before the game was decided on the board.
commentary_cause_forfeit = Forfeited
commentary_cause_forfeit_about = The game was not decided on the board.
commentary_cause_early = Ended before it was lost
commentary_cause_early_about = The Master does not find the last position lost.

## Why the loser lost

commentary_slipped_away = The game slipped away at move { $number }.
commentary_outplayed = It was outplayed over moves { $first } to { $last }.
commentary_lost_opening = The opening that it was given was already lost.
commentary_slide_cost = Those moves cost it { $material }.
commentary_slide_cost_nothing = In that time it lost no material, but its position got worse and worse.
# $reason is a whole sentence, whose subject is reason_subject_it_after_colon.
commentary_worst_move = Its worst move was { MOVES($played) }: { $reason }
commentary_chances_fell = Its winning chances fell from { $before }% to { $after }%, and { MOVES($best) } was the move to find.
# $share is “37%” or “under 1%”.
commentary_plays_as_people = It plays as people do, and { $share } of them would play this.
commentary_did_not_look = It moved without looking ahead.
commentary_expected_reply = It expected { MOVES($reply) }, but found no move that it liked better.
commentary_expected_other = It expected { MOVES($expected) }, and not { MOVES($reply) }.
commentary_horizon_effect = Its search ended too soon to show why { MOVES($reply) } works: the horizon effect.
commentary_caption_allows = What { MOVES($played) } allows
commentary_caption_instead = What it could have played instead of { MOVES($played) }

## What would have saved it

commentary_question_depth = Would more depth help?
commentary_question_evaluator = A better evaluator?
commentary_depth_saves = Yes: at depth { $depth } it plays { MOVES($san) }.
commentary_depth_same_move = No: at depth { $depth } it still plays { MOVES($san) }.
commentary_depth_not_enough = No: at depth { $depth } it changes to { MOVES($san) }, but that is not enough.
commentary_network_saves = Yes: with the network it plays { MOVES($san) }.
commentary_network_same_move = No: with the network it still plays { MOVES($san) }.
commentary_network_not_enough = No: with the network it changes to { MOVES($san) }, but that is not enough.
commentary_untried_engine_from_file = An outside engine is not started for a game from a file.
commentary_untried_no_search = It does not look ahead at all.
commentary_untried_fixed_depth = Its rules fix how far it looks.
commentary_untried_slow_depth = Not known: a deeper search took too long to try.
commentary_untried_engine_evaluator = An outside engine’s evaluator cannot be changed.
commentary_untried_no_evaluator = It has no evaluator that can be swapped.
commentary_untried_has_network = It has our best one already.
commentary_untried_slow_network = Not known: a search with the network took too long to try.
