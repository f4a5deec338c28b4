## Material. These stand in sentences as a direct object, and may have the forms that a piece has.

why_material_none = nothing
why_material_one = a { $piece }
# There are two or more.
why_material_several = { $count } { FORM($piece, "plural") }
why_material_pair = { $first } and { $last }
why_material_list = { $first }, { $rest }
why_material_for = { $won } for { $given }
why_material_worth = { $pawns ->
    [1] a pawn’s worth of material
   *[other] { $pawns } pawns’ worth of material
}

## Reasons that need no other move. In all of these, "it" is the program that moved.

why_checkmate = It is checkmate.
why_only_move = It was the only legal move.
why_forces_mate = It forces mate in { $moves }.
why_every_move_loses = It sees that every move loses to mate, and none holds out longer than this.
why_no_score = It gave no score for this move.
why_expects = It expects { MOVES($line) }.
why_random = It picked at random among its { $legal } legal moves.

## Caveats

why_tables_changed = Its tables have changed since, and these scores are by the new ones.
why_over_budget = There were too many lines to search in full, so it cut them short.
# $limit is such as "depth 20" or "500 ms a move".
why_stopped_short = It stopped far short of its limit of { $limit }.
why_followed = It followed { $followed } of its { $legal } moves.

## The move that was played against a rival move. $by is a score in pawns.

why_scores_more = { MOVES($played) } scores { $by } more than { MOVES($rival) } for { $side }.
why_passed_over_better = It never looked at { MOVES($rival) }, which would have scored more than { MOVES($played) }.
why_passed_over_equal = It never looked at { MOVES($rival) }, which would have scored the same as { MOVES($played) }.
why_rival_better_by = Searched again on its own, { MOVES($rival) } scores { $by } more than { MOVES($played) }.
why_rival_better = Searched again on its own, { MOVES($rival) } scores more than { MOVES($played) }.
why_tie_random = { MOVES($played) } and { MOVES($rival) } score the same, so it picked at random.
why_tie_first = { MOVES($played) } and { MOVES($rival) } score the same, and it looked at { MOVES($played) } first.
why_tie = { MOVES($played) } and { MOVES($rival) } score the same.
why_only_it_is_mate = { MOVES($played) } is checkmate, and { MOVES($rival) } is not.
why_mates_sooner = { MOVES($played) } forces mate in { $moves }, and { MOVES($rival) } only in { $slower }.
why_only_it_forces_mate = { MOVES($played) } forces mate in { $moves }. It sees no mate for { $side } after { MOVES($rival) }.
why_holds_out_longer = It sees both moves lose to mate, and { MOVES($played) } holds out longer than { MOVES($rival) }.
why_avoids_mate = { MOVES($played) } avoids the mate in { $moves } that it sees after { MOVES($rival) }.
# $largest and $name are each one of the why_cause messages.
why_outweighed = The biggest difference favours { MOVES($worse) }: { $largest }. The others outweigh it, above all { $name }.
why_expects_to_lose = The biggest difference is material: it expects to lose { $material } in the line that starts { MOVES($line) }.
why_expects_to_win = The biggest difference is material: it expects to win { $material } in the line that starts { MOVES($line) }.
why_wants_draw = It expects { MOVES($line) } to end in a draw, and thinks that it would otherwise stand worse.
why_avoids_draw = It expects { MOVES($line) } to end in a draw, and thinks that it can do better.
why_cancel_out = No one thing decides it: the two lines differ in many ways, which nearly cancel out.
why_only_difference = The only difference is { $name }.
why_biggest_difference = The biggest difference is { $name }.
why_horizon = It stops looking just before { $side } plays { MOVES($capture) }.
why_prepared_answer = Unlike { MOVES($rival) }, { MOVES($played) } lets it answer { MOVES($reply) } with { MOVES($answer) }.

## What differs where two lines end. Each is a noun phrase, which stands in a sentence or alone in a narrow row.

why_cause_alone = { CAPITAL($name) }
why_cause_more_material = material ({ $won } more)
why_cause_less_material = material ({ $given } less)
why_cause_trade = material ({ $won } for { $given })
why_cause_square = { $side }’s { $piece } on { $here }, not { $there }
why_cause_extra_piece = the square { $square } of { $side }’s extra { $piece }
why_cause_lost_piece = the square { $square } of { $side }’s lost { $piece }
why_cause_piece = { $side }’s { $piece }
why_cause_term = the term “{ $term }”
why_cause_other_pieces = the other pieces
why_cause_draw = the draw
why_cause_beyond = what it sees past these positions

## The levels. $share is a percentage.

why_level_earlier_version = An earlier version of this level made this move. It chose in another way, so its reasons cannot be shown.
why_level_likeliest = At its rating it plays this { $share } of the time, more often than any other move.
why_level_less_likely = At its rating it plays this { $share } of the time. Its likeliest move was { MOVES($likeliest) }.
why_level_chance = Chance
why_level_help = It draws its move by these chances, which it learned from people's games.
why_level_good = At a quick look, it is about as good as any move.
why_level_worse = At a quick look, there is a better move.
why_level_bad = At a quick look, it is a bad mistake.

## Monte Carlo tree search. The move got $count of all the $visits.

why_mcts_playouts = { $visits ->
    [one] It got { NUMBER($count) } of the { NUMBER($visits) } visit, since the random games after it went best.
   *[other] It got { NUMBER($count) } of the { NUMBER($visits) } visits, since the random games after it went best.
}
why_mcts_guessed = { $visits ->
    [one] It got { NUMBER($count) } of the { NUMBER($visits) } visit, and it was the first guess too.
   *[other] It got { NUMBER($count) } of the { NUMBER($visits) } visits, and it was the first guess too.
}
why_mcts_overruled = { $visits ->
    [one] It got { NUMBER($count) } of the { NUMBER($visits) } visit. The search overruled its first guess, { MOVES($guess) }.
   *[other] It got { NUMBER($count) } of the { NUMBER($visits) } visits. The search overruled its first guess, { MOVES($guess) }.
}
why_mcts_line = Its most visited line starts { MOVES($line) }.
why_mcts_prior = Prior
why_mcts_visits = Visits
why_mcts_value = Value
why_mcts_help = The prior is its first guess, and the value is the mean of the visits, in pawns. It plays the most visited move.

## Bernstein’s program. Each of its questions has a word for a narrow column.

why_bernstein_best = It scored best of { $count } plausible moves. It came from the question “{ $question }”
why_bernstein_asked = It asked: { $question }
why_bernstein_question = Question
why_bernstein_help = Its questions give up to seven moves, and it never looks at any other.
why_bernstein_check = Check
why_bernstein_check_question = Am I in check, and how can I answer it?
why_bernstein_material = Material
why_bernstein_material_question = Can I win, save or trade material?
why_bernstein_castle = Castle
why_bernstein_castle_question = Can I castle?
why_bernstein_develop = Develop
why_bernstein_develop_question = Can I bring out a knight or a bishop?
why_bernstein_key_square = Key square
why_bernstein_key_square_question = Can I take a key square?
why_bernstein_open_file = Open file
why_bernstein_open_file_question = Can I take an open file?
why_bernstein_pawn = Pawn
why_bernstein_pawn_question = Can I move a pawn?
why_bernstein_anything = Anything
why_bernstein_anything_question = Can I move anything at all?

## SOMA

why_soma_highest = Its sum for this move is { $sum }, the highest of all.
why_soma_tie = Its sum is { $sum } for each of { $equals } moves, so it tossed a coin.
why_soma_sum = Sum
why_soma_help = It plays the move with the highest sum.
why_soma_points = A pawn is 10 points.
why_soma_material = Material
why_soma_material_rule = What it takes: pawn 10, knight or bishop 30, rook 50, queen 90. Checkmate counts as taking the king, 1000.
why_soma_squares = Squares
why_soma_squares_rule = The change in the squares that its pieces attack: 1 each, 2 in the centre, and 3 next to the enemy king.
why_soma_danger = In danger
why_soma_danger_rule = The most that it could lose by exchanges on one square, and 5 for each other piece in danger.
why_soma_threats = Threats
why_soma_threats_rule = 5 for one enemy piece in danger. For several, the second biggest, since only one can escape, and 5 for each other.

## El Ajedrecista, and its six rules

why_torres_rule = Rule { $rule } was the first that applied.
why_torres_no_rule = None of its rules gives this move.
why_torres_wing = The lone king is on the rook’s wing: the rook crosses to the far edge.
why_torres_rook_nearer = The rook is more than one rank from that king: it steps nearer.
why_torres_king_nearer = The kings are more than two ranks apart: its king steps nearer.
why_torres_wait = They are an odd number of files apart: the rook waits, by a step sideways.
why_torres_across = They are an even number of files apart: its king steps across.
why_torres_check = They face each other: the rook steps forward, with check.

## Turochamp. Position-play is Turing’s word for his positional score, and $san is a move.

why_turochamp_ratio = Material ratio
why_turochamp_position_play = Position-play
why_turochamp_help = The best ratio wins, and position-play breaks ties.
why_turochamp_total = Total
why_turochamp_change = From { $before } to { $after }
why_turochamp_only = Only { MOVES($san) } reaches a material ratio of { $ratio }.
why_turochamp_most = { $equals } moves keep the best material ratio, { $ratio }, and of those { MOVES($san) } leaves the most position-play ({ $gain }).
why_turochamp_tied = { $equals } moves keep the best material ratio, { $ratio }, and of those { MOVES($san) } ties for the most position-play ({ $gain }).
why_turochamp_no_reply = There is no reply.
# $line is a list of moves that the messages after these two make: "Bxc3+, then bxc3 (a recapture)".
why_turochamp_reply = Best reply { $line }.
why_turochamp_reply_until_dead = Best reply { $line }. Neither side gains by going on, so it looks no further.
why_turochamp_then = { $earlier }, then { $next }
why_turochamp_move = { MOVES($san) }
why_turochamp_recapture = { MOVES($san) } (a recapture)
why_turochamp_takes_bigger = { MOVES($san) } (takes a bigger piece)
why_turochamp_takes_unguarded = { MOVES($san) } (takes an unguarded piece)
why_turochamp_mate = { MOVES($san) } (mate)
# $historic is the move that was played in a historic game, and $chosen is the one that the rules give.
why_turochamp_agrees = The rules choose { MOVES($historic) } too.
# $more and $less are scores, such as "ratio 0.98".
why_turochamp_more_material = The rules choose { MOVES($chosen) } ({ $more }), not { MOVES($historic) }, which comes to { $less } after { MOVES($line) }.
why_turochamp_more_play = The rules choose { MOVES($chosen) }, not { MOVES($historic) }: the material is the same, but its position-play is { $more } against { $less }.
why_turochamp_equal = { MOVES($chosen) } and { MOVES($historic) } are exactly equal by the rules. Turing gave no way to choose; this program takes { MOVES($chosen) }.

## The card

why_heading = WHY { MOVES($played) }
# Buttons with other moves follow it, so it must be short.
why_heading_with_rivals = WHY { MOVES($played) }, AND NOT
why_heading_waiting = WHY THAT MOVE
why_thinking = THINKING
why_waiting = After it moves, its reasons appear here.
why_made_by = { $name } made this move.
why_moved_again = It moved again, with a painted copy of its tables.
why_try_move = Try a move
why_try_move_tip = Make any other move on the board, to compare with
why_trying = Make another move for { $side }, to see why it was not chosen
why_rival_tip = Compare with this move
# How our copy of a historic machine differs from the original.
why_our_choices = How ours differs
why_our_choices_tip = What we chose where the sources are silent
# Three pages and the link to the tree share one narrow row.
why_page_lines = Lines
why_page_lines_tip = Where the two lines end, and what differs there
why_page_worksheet = Worksheet
why_page_moves = Best moves
why_page_moves_tip = The moves that it chose among
why_page_terms = Terms
why_page_terms_tip = The two scores, part by part
why_show_tree = Show the tree
why_show_tree_tip = Every line that it looked at, step by step
why_figure_score = { $score } for { $side }
why_figure_ratio = Ratio { $ratio }
why_figure_positions = { $count ->
    [one] { NUMBER($count) } position
   *[other] { NUMBER($count) } positions
}
why_figures_tip = The score is in pawns. Depth is how many half-moves it looked ahead.
why_second_search = The other moves’ scores are from a second search.
why_second_search_tip = The second search skips different lines, so it may rate another move above the one played

## The card’s pages

# There are two or more.
why_other_differences = { $count } other differences
why_gap = { MOVES($played) } against { MOVES($rival) }, for { $side }
why_after_line = After { MOVES($line) }
why_terms_lead = { $side }’s lead where the line ends
why_terms_draw = The draw
why_terms_beyond = What it sees further on
why_score = Score
why_show_worths = Show what each piece is worth
why_show_worths_tip = Write each piece’s current value on its square
# $new and $old are what the piece is worth on that square, in pawns.
why_cell_change = With { $side }’s { $piece } on { $square } at { $new }, not { $old }, it plays { MOVES($rival) }.
why_cell_looking = Looking for a square that makes it play { MOVES($rival) }…
why_cell_none = No change to one square was found that makes it play { MOVES($rival) }.
why_cell_try = Try it
why_cell_try_tip = Paint that square in a copy of its tables, and let it think again
why_worksheet_move = Move
why_worksheet_click = Click a move for its details.
why_worksheet_played = { MOVES($san) }  (played)
why_worksheet_fewer = Fewer
# There are eight or more.
why_worksheet_all = All { $count } moves
why_worksheet_all_tip = Every move that it worked out
why_worksheet_save = Save picture
why_worksheet_save_tip = Save the whole worksheet as PNG or SVG
why_worksheet_title = The worksheet for { MOVES($played) }

## Captions of the board, while a part of the card is pointed at

why_focus_line = From the position before the move: { MOVES($line) }
why_focus_end = { $plies ->
    [one] Where it expects { MOVES($first) } to lead, { $plies } half-move later
   *[other] Where it expects { MOVES($first) } to lead, { $plies } half-moves later
}
why_focus_term = { $term }, piece by piece, from White’s view
why_focus_worths = What each piece is worth; the colour shows its square’s bonus
why_focus_worths_without_scripts = What each piece is worth, leaving out the scripts
