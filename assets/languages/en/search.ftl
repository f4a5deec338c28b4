## Scores. Those that end in _alone start a label, and the others stand within a sentence.

search_mate_in = mate in { $moves }
search_mate_in_alone = Mate in { $moves }
search_mated_in = mated in { $moves }
search_mated_in_alone = Mated in { $moves }
search_side_mates_in = { $side } mates in { $moves }
search_checkmate = Checkmate
# Turochamp’s material, divided by its opponent’s.
search_ratio = ratio { $ratio }

## Several searches of one position

# $count is a number of positions.
search_so_far = { NUMBER($count) } so far
search_show_tree_of = Show the tree of { $name }
search_show_tree = Show this search’s tree

## The mate solver. A key move is a first move that forces the mate.

search_solved = { $keys ->
    [one] Mate in { $moves }, with { $keys } key move.
   *[other] Mate in { $moves }, with { $keys } key moves.
}
search_partly_solved = { $keys ->
    [one] Mate in { $moves }. It stopped after finding { $keys } key move; there may be more.
   *[other] Mate in { $moves }. It stopped after finding { $keys } key moves; there may be more.
}
search_no_mate = { $moves ->
    [one] There is no forced mate within { $moves } move.
   *[other] There is no forced mate within { $moves } moves.
}
search_no_mate_so_far = { $moves ->
    [one] It stopped early. There is no forced mate within { $moves } move.
   *[other] It stopped early. There is no forced mate within { $moves } moves.
}

## The endgame tables. The first three say what a move does.

search_tables_draws = Draws
search_tables_wins = Wins: mate in { $moves }
search_tables_loses = Loses: mated in { $moves }
search_tables_drawn = With best play, this is a draw.
search_tables_mated = { $winner } has given mate.
search_tables_won = { $moves ->
    [one] { $winner } mates in { $moves } move against any defence.
   *[other] { $winner } mates in { $moves } moves against any defence.
}
search_tables_won_slowly = { $moves ->
    [one] { $winner } wins, since a capture or a pawn move comes before the fifty-move rule does. Mate takes at least { $moves } move.
   *[other] { $winner } wins, since a capture or a pawn move comes before the fifty-move rule does. Mate takes at least { $moves } moves.
}
search_tables_too_many = the endgame tables go up to four pieces, counting the kings, and this position has { $pieces }
search_tables_castling = the endgame tables leave out castling, which is still allowed in this position

## The techniques of the modern search, each with what it does

search_technique_table = Transposition table
search_technique_table_about = Remembers the positions that it has searched.
search_technique_quiesce = Quiescence search
search_technique_quiesce_about = Plays out the captures before it judges a position.
search_technique_capture_order = Capture ordering
search_technique_capture_order_about = Tries the biggest captures first.
search_technique_history = History heuristic
search_technique_history_about = Tries early the moves that have often been good.
search_technique_pvs = Principal variation search
search_technique_pvs_about = Only makes sure that later moves are no better than the first.
search_technique_aspiration = Aspiration windows
search_technique_aspiration_about = Expects a score near the last one.
search_technique_mate_distance = Mate distance pruning
search_technique_mate_distance_about = Does not look for a mate longer than one that it has found.
search_technique_null_move = Null move pruning
search_technique_null_move_about = Stops where even skipping a turn is good enough.
search_technique_reverse_futility = Reverse futility pruning
search_technique_reverse_futility_about = Stops where it is far ahead near the end of a line.
search_technique_futility = Futility pruning
search_technique_futility_about = Skips quiet moves where it is far behind.
search_technique_lmp = Late move pruning
search_technique_lmp_about = Skips the least likely moves near the end of a line.
search_technique_see_pruning = Exchange pruning
search_technique_see_pruning_about = Skips moves that lose material near the end of a line.
search_technique_delta_pruning = Delta pruning
search_technique_delta_pruning_about = Skips captures that are too small to matter.
search_technique_lmr = Late move reductions
search_technique_lmr_about = Looks less deeply at the less likely moves.
search_technique_iir = Internal iterative reductions
search_technique_iir_about = Looks less deeply where it has no move to try first.
search_technique_check_extension = Check extensions
search_technique_check_extension_about = Looks further after a check.
search_technique_singular = Singular extensions
search_technique_singular_about = Looks further where only one move is good.
search_technique_multi_cut = Multi-cut
search_technique_multi_cut_about = Stops where two moves are each good enough.
search_technique_correction = Correction history
search_technique_correction_about = Corrects its evaluator by what its searches have found.
search_technique_time_scaling = Time scaling
search_technique_time_scaling_about = Moves sooner when one move is clearly best.
search_technique_endgames = Endgame tables
search_technique_endgames_about = Plays perfectly with up to four pieces.
