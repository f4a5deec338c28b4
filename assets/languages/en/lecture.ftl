## The pseudocode, in lines of at most 36 letters. $bounds is “, α, β” or nothing, and $pick is max or min.

lecture_code_heading = value(node{ $bounds }):
lecture_code_leaf = if it is a leaf: return its score
lecture_code_if_max = if MAX is to move:
lecture_code_else = else:
lecture_code_begin = best = { $start }
lecture_code_loop = for each child:
lecture_code_take = best = { $pick }(best, value(child{ $bounds }))
# $test is “≥ β” or “≤ α”.
lecture_code_cut = if best { $test }: skip the rest
# $own is α or β.
lecture_code_narrow = { $own } = { $pick }({ $own }, best)
lecture_code_return = return best

## The steps. $node is a letter, and $maximises says whether MAX moves there, and not MIN.

lecture_enter = { $maximises ->
    [yes] At { $node }, MAX wants the highest score.
   *[no] At { $node }, MIN wants the lowest score.
}
lecture_enter_with_bounds = { $maximises ->
    [yes] At { $node }, MAX wants the highest score. It starts with α = { $alpha } and β = { $beta }.
   *[no] At { $node }, MIN wants the lowest score. It starts with α = { $alpha } and β = { $beta }.
}
# What a node is worth, where that is no mere bound such as “at most 5”.
lecture_exactly = { $score }
lecture_leaf = This leaf’s score is { $worth }.
lecture_return = { $node } is worth { $worth }, and returns { $value }.
lecture_root = The root is worth { $worth }. The search read { $read } of the { $leaves } leaves.
lecture_first_score = { $value } is the first score that { $node } has, and so its best.
lecture_new_best = { $maximises ->
    [yes] { $value } is higher than { $before }, so it is { $node }’s new best.
   *[no] { $value } is lower than { $before }, so it is { $node }’s new best.
}
lecture_best_stays = { $maximises ->
    [yes] { $value } is no higher than { $before }, so { $node }’s best stays { $before }.
   *[no] { $value } is no lower than { $before }, so { $node }’s best stays { $before }.
}
lecture_ask_best = { $node } is handed { $value }. What is its best now?
lecture_ask_cut = Can { $node } skip the rest of its moves? If not, does α or β change?
lecture_nothing_to_skip = { $maximises ->
    [yes] { $best } ≥ β = { $beta }, but { $node } has no moves left to skip.
   *[no] { $best } ≤ α = { $alpha }, but { $node } has no moves left to skip.
}
lecture_beta_cutoff = A beta cutoff: { $best } ≥ β = { $beta }. MIN can already hold the score to { $beta } elsewhere, so it gains nothing by allowing { $node }.
lecture_alpha_cutoff = An alpha cutoff: { $best } ≤ α = { $alpha }. MAX is already sure of { $alpha } elsewhere, so it gains nothing by allowing { $node }.
lecture_below_beta = { $has_changed ->
    [yes] No cutoff, since { $best } is below β = { $beta }. α rises to { $alpha }.
   *[no] No cutoff, since { $best } is below β = { $beta }. α stays { $alpha }.
}
lecture_above_alpha = { $has_changed ->
    [yes] No cutoff, since { $best } is above α = { $alpha }. β falls to { $beta }.
   *[no] No cutoff, since { $best } is above α = { $alpha }. β stays { $beta }.
}

## The screen

lecture_half_moves = { $count ->
    [one] { $count } half-move
   *[other] { $count } half-moves
}
lecture_leaf_name = Leaf { $number }
lecture_node_name = Node { $node }
lecture_whole_number = A whole number, { $least } to { $most }
lecture_beta_cut = β cut
lecture_alpha_cut = α cut
lecture_help = Press Step to search. Click a leaf to change its number, and drag any node onto a neighbour to swap the two.
lecture_change = Change the tree
lecture_change_tip = Its size, its order and its numbers
lecture_best_first = Put the best moves first
lecture_worst_first = Put the worst moves first
lecture_new_numbers = New numbers
lecture_minimax = Minimax
lecture_minimax_tip = Search every move
lecture_alpha_beta = Alpha-beta
lecture_alpha_beta_tip = Skip the moves that cannot matter
lecture_ask_first = Ask the class first
lecture_ask_first_tip = Put each value and each cutoff as a question, before showing it
lecture_answer = Answer
lecture_to_the_end = To the end
lecture_to_the_end_tip = Show the finished search
lecture_start_again = Start again
lecture_start_again_tip = Clear the search
lecture_title = A small tree. Every score is from MAX’s view.
