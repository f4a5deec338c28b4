## The tree’s boxes and columns

# The root: the position that was searched.
tree_now = Now
tree_after = After { MOVES($line) }
tree_sides_moves = { $side }’s moves
# Above a column of moves. It means the highest or lowest score.
tree_side_picks = { $highest ->
    [yes] { $side } picks the highest
   *[no] { $side } picks the lowest
}
# The same, where there is less room.
tree_highest = highest
tree_lowest = lowest
tree_window = α { $alpha }  to  β { $beta }
# A box that stands for some moves. A box has room for about 18 letters.
tree_more = { $count } more…
tree_left_out = { $count } left out
tree_not_visited = { $count } not visited
tree_not_tried = { $count } not tried
tree_cut = { $count } cut
tree_not_recorded = Not recorded

## Tags under a box’s name, with room for about 26 letters

tree_tag_visits = { $count ->
    [one] { NUMBER($count) } visit
   *[other] { NUMBER($count) } visits
}
# The chance that a network gives a move before it is searched, such as 12%.
tree_tag_prior = prior { $prior }
tree_tag_table = transposition table
tree_tag_reverse_futility = reverse futility pruning
tree_tag_null_move = null move pruning
tree_tag_multi_cut = multi-cut
tree_tag_draw = a draw
tree_tag_endgame_table = endgame table
tree_tag_late_reduction = late move reduction −{ $plies }
tree_tag_iterative_reduction = iterative reduction −{ $plies }
tree_tag_not_plausible = not plausible
tree_tag_beta_cutoff = beta cutoff
tree_tag_alpha_cutoff = alpha cutoff
tree_tag_forward_pruning = forward pruning
tree_tag_mate_distance = mate distance pruning
tree_tag_futility = futility pruning
tree_tag_late_move = late move pruning
tree_tag_exchange = exchange pruning
tree_tag_delta = delta pruning
# The same kinds of pruning, in a list of several.
tree_short_tag_mate_distance = mate distance
tree_short_tag_futility = futility
tree_short_tag_late_move = late move
tree_short_tag_exchange = exchange
tree_short_tag_delta = delta

## What happened at a node. $worth is a score or one of the next two, and $side is the side to move there.

tree_at_most = at most { $score }
tree_at_least = at least { $score }
tree_heading_visits = WHERE THE VISITS WENT
tree_heading_script = WHAT THE SCRIPT DID HERE
tree_heading_searching = BEING SEARCHED
tree_heading_score = WHERE THE SCORE COMES FROM
tree_heading_no_further = WHY IT LOOKED NO FURTHER
tree_heading_cut = WHY THE REST WAS CUT
tree_why_table = Table cutoff: its transposition table remembers this position’s score.
tree_why_reverse_futility = Reverse futility pruning: { $side } is so far ahead that more searching would change little.
tree_why_null_move = Null move pruning: even if { $side } skipped a turn, { $other } would avoid this line.
tree_why_multi_cut = Multi-cut: { $side } has two moves that each make { $other } avoid this line.
tree_why_forward_pruning = Forward pruning: nothing that { $side } can do looks able to change the result.
tree_why_endgame_table = Endgame table: with so few pieces, the result of perfect play is known.
tree_why_implausible = Selective search: { $side }’s other moves do not look plausible.
tree_why_unvisited = Not visited: { $side }’s other moves have had no visit yet.
tree_why_untried = Not tried: the script skipped { $side }’s other moves.
tree_why_draw = A draw: the position repeats an earlier one, or is drawn by the rules.
tree_counts_as = It counts as { $worth }.
tree_visits_made = { $count ->
    [one] The search has made { NUMBER($count) } visit.
   *[other] The search has made { NUMBER($count) } visits.
}
tree_visits_got = { $count ->
    [one] { MOVES($name) } had a prior of { $prior }, and got { NUMBER($count) } visit.
   *[other] { MOVES($name) } had a prior of { $prior }, and got { NUMBER($count) } visits.
}
tree_visits_went_on = Its score is their mean. The most, { NUMBER($most) }, went on to { MOVES($name) }.
tree_visits_leaf = It is a leaf: the position itself was judged to be worth { $worth }.
# “It” is the user’s script, here and below. Keep the call as it is.
tree_script_no_score = It gave this position no score. Call report(position, score) to put one here.
tree_script_leaf = It tried no move here, and gave the position { $worth }.
tree_script_took = { $tried ->
    [one] { $highest ->
        [yes] It tried { NUMBER($tried) } move, and took the highest score: { MOVES($name) }, worth { $worth }.
       *[no] It tried { NUMBER($tried) } move, and took the lowest score: { MOVES($name) }, worth { $worth }.
    }
   *[other] { $highest ->
        [yes] It tried { NUMBER($tried) } moves, and took the highest score: { MOVES($name) }, worth { $worth }.
       *[no] It tried { NUMBER($tried) } moves, and took the lowest score: { MOVES($name) }, worth { $worth }.
    }
}
tree_script_reported = { $tried ->
    [one] It tried { NUMBER($tried) } move, and reported { $worth }.
   *[other] It tried { NUMBER($tried) } moves, and reported { $worth }.
}
tree_script_not_the_best = { $highest ->
    [yes] That is not the highest of their scores.
   *[no] That is not the lowest of their scores.
}
tree_script_own_number = Its own number, for { $side } to move, was { $number }.
tree_script_untried = { $count ->
    [one] It left { NUMBER($count) } other move untried.
   *[other] It left { NUMBER($count) } other moves untried.
}
tree_script_cutoff = { $count ->
    [one] It marked a cutoff, and skipped { NUMBER($count) } other move.
   *[other] It marked a cutoff, and skipped { NUMBER($count) } other moves.
}
tree_wants = { $highest ->
    [yes] { $side } wants the move with the highest score.
   *[no] { $side } wants the move with the lowest score.
}
tree_none_scored = None has a score yet.
tree_best_so_far = The best so far is { MOVES($name) }, worth { $worth }.
tree_follows_plausible = { $side } follows the { $tried } moves that look plausible, and never sees the other { $others }.
tree_best_plausible = { $highest ->
    [yes] The highest is { MOVES($name) }, so this position is worth { $worth }.
   *[no] The lowest is { MOVES($name) }, so this position is worth { $worth }.
}
tree_left_out_on_a_guess = The best that { $side } tried is { MOVES($name) }, worth { $worth }. The other moves looked unable to change the result, and were left out on that guess.
tree_can_stop_earlier = { $other } can already do as well by stopping earlier in this line.
tree_already_has = { $other } already has { MOVES($line) }, worth { $worth }.
tree_refuted = { $count ->
    [one] After { MOVES($name) }, { $side } has { MOVES($reply) }, worth { $worth }. So { MOVES($name) } is no better, whatever { $side }’s { NUMBER($count) } other move could do.
   *[other] After { MOVES($name) }, { $side } has { MOVES($reply) }, worth { $worth }. So { MOVES($name) } is no better, whatever { $side }’s { NUMBER($count) } other moves could do.
}
tree_takes_of_moves = { $highest ->
    [yes] { $count ->
        [one] { $side } takes the highest of { NUMBER($count) } move: { MOVES($name) }.
       *[other] { $side } takes the highest of { NUMBER($count) } moves: { MOVES($name) }.
    }
   *[no] { $count ->
        [one] { $side } takes the lowest of { NUMBER($count) } move: { MOVES($name) }.
       *[other] { $side } takes the lowest of { NUMBER($count) } moves: { MOVES($name) }.
    }
}
tree_takes_of_captures = { $highest ->
    [yes] { $count ->
        [one] { $side } takes the highest of { NUMBER($count) } capture: { MOVES($name) }.
       *[other] { $side } takes the highest of { NUMBER($count) } captures: { MOVES($name) }.
    }
   *[no] { $count ->
        [one] { $side } takes the lowest of { NUMBER($count) } capture: { MOVES($name) }.
       *[other] { $side } takes the lowest of { NUMBER($count) } captures: { MOVES($name) }.
    }
}
tree_so_it_is_worth = So this position is worth { $worth }.
tree_no_room = The search went on from here and found it worth { $worth }, but the recording had no room for that.
# $outcome is such as “White wins by checkmate”.
tree_game_over = { $outcome }, so it is worth { $worth }.
tree_enough_without_capture = Without capturing anything, { $side } has { $worth }. That is already enough for { $other } to avoid this line, so no more is tried.
tree_no_good_capture = No capture does { $side } any good, so the position stands as it is, worth { $worth }.
tree_line_ends = The line ends here, and the position is judged to be worth { $worth }.

## One visit of a Monte Carlo tree search. Values run from −1 to +1.

tree_visit_first = No move has a value yet, so the bonus chose: no prior is higher than { MOVES($own) }’s { $prior }.
tree_visit_sum = { MOVES($own) } has the highest sum: value { $value } and bonus { $bonus }.
tree_visit_guess = That value is a guess.
tree_visit_by_bonus = The bonus chose it, since { MOVES($other) } has the better value, { $value }.
tree_visit_unvisited = That value is a guess, since it has had no visit.
tree_visit_by_value = The value chose it: no visited move has a better one.
tree_visit_joins = The position after { MOVES($line) } joins the tree.
tree_visit_adds_nothing = Nothing is added, since the line { MOVES($line) } can go no further.
tree_visit_game_over = The game is over there: { $value } for { $side }, where +1 is a win.
tree_visit_playout = A game of random moves from there gives { $value } for { $side }, where +1 is a win.
tree_visit_network = The network gives it { $value } for { $side }, where +1 is a win.
tree_visit_mean = { $count ->
    [one] Each move of the line takes that into its mean. { MOVES($own) } now has { $mean } from { NUMBER($count) } visit.
   *[other] Each move of the line takes that into its mean. { MOVES($own) } now has { $mean } from { NUMBER($count) } visits.
}
tree_phase_select = Select
tree_phase_expand = Expand
tree_phase_evaluate = Evaluate
# To pass the value back up the tree.
tree_phase_back_up = Back up
tree_last_visit = THE LAST VISIT
tree_run = Run
tree_run_tip = Watch the visits add up, from the first
tree_step = Step
tree_visit_tip = Make one more visit
tree_visits_slider = How many visits it has made

## The workbench

tree_no_lines = { $algorithm } follows no lines, so it has no tree.
tree_recording = Running the search to record its tree…
tree_crashed = The search could not be recorded: { $cause }.
# $player is such as “alpha-beta, depth 3, classic tables”.
tree_title = { CAPITAL($player) }. Scores are from { $side }’s view.
tree_side_to_move = { $side } to move
tree_give_the_move = Give { $side } the move
tree_save_replay_title = Save the replay as an animated GIF
tree_position_tip = Search for the other side, or another position
tree_search_selected = Search from the selected position
tree_last_position = Back to the last position
tree_side_by_side = Side by side
tree_side_by_side_tip = Set a second search of this position beside it
tree_save_tip = Save the tree for a slide
tree_save_picture = The tree as a picture…
tree_save_picture_about = The selected tree as it is opened now, in PNG or SVG.
tree_save_replay = The replay as a GIF…
tree_save_replay_about = Up to 120 steps from where the replay stands, and then the result.
tree_close = ‹ Back
tree_close_tip = Close the tree (Escape)
tree_window_tip = { $own } is already sure of at least α, and { $other } can already hold the score down to β. Only a score between the two can change the result. α is 0.01 lower for a move that would win the tie-break.
tree_never_tried = Never tried: { MOVES($moves) }
tree_cut_short = { $count ->
    [one] The recording was cut short at { NUMBER($count) } position. Later branches show their scores, but cannot be opened.
   *[other] The recording was cut short at { NUMBER($count) } positions. Later branches show their scores, but cannot be opened.
}
tree_chose = { $count ->
    [one] This search chose { MOVES($best) }, after { NUMBER($count) } position.
   *[other] This search chose { MOVES($best) }, after { NUMBER($count) } positions.
}
tree_played_in_game = In the game it played { MOVES($played) }.
tree_window_name = Alpha-beta window
# Above a list of how many positions other searches need.
tree_same_move = POSITIONS FOR THE SAME MOVE
tree_other_searches = OTHER SEARCHES, AND WHAT THEY CHOOSE
tree_fit = Fit
tree_fit_tip = Show the whole tree. Drag to pan, and scroll to zoom.
tree_forward_tip = One step forward (→)
tree_step_back = Back
tree_back_tip = One step back (←)
tree_replay = Replay
tree_go_on = Go on
tree_replay_tip = Watch the search happen (Space)
tree_replay_slider = How far the search has got
# Why an animation was not saved.
tree_was_stopped = it was stopped
