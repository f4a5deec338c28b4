## The page

insights_reading = Reading your games…
insights_welcome = Find out what to work on
insights_welcome_about = Import your games from lichess or chess.com, or finish some in Play. You will see which openings cost you points, and where you go wrong more often than players of your rating.
insights_none_found = Your search found no finished game
insights_none_found_about = Clear it, above, to see the figures for all your games.
insights_headline_looking = Looking through your games…
insights_headline_too_early = Too early to tell
insights_headline_review = Review your games to learn more
insights_headline_none = No weakness stands out
insights_headline_one = One thing to work on
insights_headline_two = Two things to work on
insights_headline_three = Three things to work on
insights_practise_latest = Practise your latest mistakes
insights_practise_latest_tip = Find the better move in positions from your own games
insights_needs_games = { $games ->
    [one] It takes { NUMBER($games) } more game to tell a weakness from bad luck.
   *[other] It takes { NUMBER($games) } more games to tell a weakness from bad luck.
}
# $peers, here and below, is insights_peers or insights_peers_rated.
insights_needs_reviews = { $games ->
    [one] Review { NUMBER($games) } more game, and the comparison with { $peers } can tell a weakness from bad luck.
   *[other] Review { NUMBER($games) } more games, and the comparison with { $peers } can tell a weakness from bad luck.
}
# Both numbers are 20 or more.
insights_nothing_stands_out = Nothing in { NUMBER($games) } games, of which { NUMBER($reviewed) } are reviewed, stands out from the rest of your play clearly enough to call it a weakness.
insights_peers = players of your rating
insights_peers_rated = players rated { $rating }

## Reviewing the games

insights_stop_tip = The games that are done stay reviewed
# $time is “about 4 minutes” or “under a minute”.
insights_comparing = Comparing reviewed game { NUMBER($number) } of { NUMBER($total) }, { $time } left
insights_reviewing = Reviewing game { NUMBER($number) } of { NUMBER($total) }, { $time } left
insights_review_rest = Review the rest ({ $time })
insights_review_rest_tip = The newest come first, and you can stop at any time
insights_reviewed_count = { $games ->
    [one] { NUMBER($reviewed) } of { NUMBER($games) } game reviewed
   *[other] { NUMBER($reviewed) } of { NUMBER($games) } games reviewed
}

## The titles of weaknesses and strengths

insights_weak_opening = The { $opening } costs you
insights_strong_opening = The { $opening } suits you
insights_weak_early_moves = You go wrong early
insights_strong_early_moves = You start games well
insights_weak_middlegame = The middlegame costs you
insights_strong_middlegame = You play the middlegame well
insights_weak_endgame = The endgame costs you
insights_strong_endgame = You play the endgame well
insights_weak_short_of_time = Your last minute costs you
insights_strong_short_of_time = You keep your head when time is short
insights_weak_ahead = You let a big lead slip
insights_strong_ahead = You hold on to a big lead
insights_weak_behind = You miss ways back
insights_strong_behind = You fight well from behind
insights_weak_hanging_pieces = You leave pieces hanging
insights_strong_hanging_pieces = You look after your pieces
insights_weak_missed_captures = You miss free pieces
insights_strong_missed_captures = You take what is offered
insights_weak_forks = You overlook forks
insights_strong_forks = You see forks
insights_weak_pins = You overlook pins
insights_strong_pins = You see pins
insights_weak_discovered_attacks = You overlook discovered attacks
insights_strong_discovered_attacks = You see discovered attacks
insights_weak_mates = You overlook checkmates
insights_strong_mates = You see checkmates
insights_weak_combinations = You miscount tactics
insights_strong_combinations = You count tactics well
insights_weak_positional = Your plans go astray
insights_strong_positional = You choose good plans

## The evidence

# $opening is a name with no article. The scores are in per cent, and both numbers of games are 8 or more.
insights_opening_scores = As { $side } in the { $opening } you score { $score }% in { NUMBER($games) } games, against { $other_score }% in { NUMBER($other_games) } games of other openings.
# $times is a fraction, such as 2.5. Each of these is followed by insights_how_often_peers.
insights_how_often_hanging_pieces = You leave a piece or pawn hanging { $times } times in ten games.
insights_how_often_missed_captures = You miss a free piece or pawn { $times } times in ten games.
insights_how_often_forks = You miss or allow a fork { $times } times in ten games.
insights_how_often_pins = You miss or allow a pin or skewer { $times } times in ten games.
insights_how_often_discovered_attacks = You miss or allow a discovered attack { $times } times in ten games.
insights_how_often_mates = You miss or allow a checkmate { $times } times in ten games.
insights_how_often_combinations = You go wrong in a longer tactic { $times } times in ten games.
insights_how_often_positional = You spoil your position without losing anything at once { $times } times in ten games.
insights_how_often_peers = { CAPITAL($peers) } would do so { $times } times in the same positions.
# What is thrown away is winning chances.
insights_losses_early_moves = { $gap ->
    [less] In the first twelve moves, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] In the first twelve moves, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] In the first twelve moves, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_losses_middlegame = { $gap ->
    [less] In the middlegame, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] In the middlegame, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] In the middlegame, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_losses_endgame = { $gap ->
    [less] In the endgame, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] In the endgame, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] In the endgame, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_losses_short_of_time = { $gap ->
    [less] With under a minute left, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] With under a minute left, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] With under a minute left, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_losses_ahead = { $gap ->
    [less] When well ahead, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] When well ahead, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] When well ahead, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_losses_behind = { $gap ->
    [less] When well behind, your moves throw away { $figure }% less than { $peers } would in the same positions.
    [more] When well behind, your moves throw away { $figure }% more than { $peers } would in the same positions.
   *[times] When well behind, your moves throw away { $figure } times as much as { $peers } would in the same positions.
}
insights_too_little = Your reviewed games have too little of this to compare.

## A weakness’s card

insights_see_games = See the games
insights_see_games_tip = List the games behind this
insights_previous_tip = The position before
insights_next_tip = Another position from your games
insights_moment = { MOVES($played) }  ({ $place } of { $count })
insights_mistake_tip = You played { MOVES($played) } against { $opponent }. Click to see why it was a mistake
insights_practise_forks = Practise forks
insights_practise_pins = Practise pins
insights_practise_mates = Practise mates
insights_practise_captures = Practise captures
insights_practise_these = Practise these
insights_practise_tip = Solve puzzles of this kind, at your level
insights_retry = Try them again
insights_retry_tip = Find a better move in each of these positions
insights_play_on = Play this one on
insights_play_on_tip = Play on from this position, against an opponent of your level
insights_prepare = Prepare this line
insights_prepare_tip = See what you play here, and choose the moves that you will drill
insights_strengths = What you do well

## The cards of figures

insights_card_openings = Your openings
insights_card_others = Colour, speed and opponent
insights_card_situations = Where your points go
insights_card_mistakes = Kinds of mistake
# It says what the two figures in each row are.
insights_key_results = games, and your score
insights_key_peers = you in orange, { $peers } in grey
insights_key_peers_short = orange: you, grey: your peers
insights_show_commonest = Show only the commonest
insights_show_every_opening = Show every opening
insights_show_openings_tip = White’s come first
insights_no_named_opening = None of these games has an opening with a name.
insights_colour_note = A difference is in colour if it is one of the findings above. A grey one may be chance, or no worse than the rest of your play.
insights_accuracy = Your accuracy was { $recent }% in your last { $games } reviewed games. Before that it was { $earlier }%.
# For a screen reader. $figures is one or two whole sentences.
insights_row = { $label }: { $figures }
insights_row_tip = { $figures } Click for the games.
insights_results = { $won } won, { $drawn } drawn, { $lost } lost.
# How the user does beside their peers, in about twelve letters.
insights_same = the same
insights_better = { $percent }% better
insights_worse = { $percent }% worse
insights_too_few = too few

## The user’s rating

insights_rating = Your rating here
insights_rating_aside = after each rated game
insights_rating_range = Very likely between { $low } and { $high }
insights_rating_chart = Your rating after each rated game
insights_rating_on = { $date }: { $rating }
