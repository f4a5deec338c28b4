## The terms' names, as they are within a sentence. Each key ends with the term's identifier

stored_term_material = material
stored_term_pawn_squares = pawn squares
stored_term_knight_squares = knight squares
stored_term_bishop_squares = bishop squares
stored_term_rook_squares = rook squares
stored_term_queen_squares = queen squares
stored_term_king_squares = king squares
stored_term_kings_and_teamwork = kings and teamwork
stored_term_having_the_move = having the move
stored_term_rules_for_endings = rules for endings
stored_term_bare_king = bare king
stored_term_mating_force = mating force
stored_term_bishops_corner = bishops corner
stored_term_cannot_win = cannot win
stored_term_mobility = mobility
stored_term_piece_safety = piece safety
stored_term_king_mobility = king mobility
stored_term_king_vulnerability = king vulnerability
stored_term_castling = castling
stored_term_pawn_advance = pawn advance
stored_term_pawn_defence = pawn defence
stored_term_mate_threat = mate threat
stored_term_check = check
stored_term_squares_controlled = squares controlled
stored_term_king_defence = king defence
stored_term_taking_the_ratio = taking the ratio
stored_term_squares_attacked = squares attacked
stored_term_pieces_in_danger = pieces in danger
stored_term_threats = threats
stored_term_over_the_limit = over the limit
stored_term_everything_but_material = everything but material
stored_term_the_pieces_exchanged = the pieces exchanged
stored_term_knight_mobility = knight mobility
stored_term_bishop_mobility = bishop mobility
stored_term_rook_mobility = rook mobility
stored_term_queen_mobility = queen mobility
stored_term_passed_pawn = passed pawn
stored_term_doubled_pawn = doubled pawn
stored_term_isolated_pawn = isolated pawn
stored_term_backward_pawn = backward pawn
stored_term_bishop_pair = bishop pair
stored_term_rook_on_open_file = rook on open file
stored_term_king_shelter = king shelter
stored_term_king_attack = king attack
stored_term_centre_control = centre control
stored_term_tempo = tempo
stored_term_queen_near_the_king = queen near the king
# One of those names, standing alone.
terms_name_alone = { CAPITAL($name) }

## What each term measures

terms_material_meaning = What the pieces themselves are worth
terms_squares_meaning = How well these pieces are placed
terms_teamwork_meaning = The kings’ safety, and what the pieces are worth together but not alone
terms_having_the_move_meaning = What it is worth to be the one who moves next
terms_endings_meaning = Fixed rules for when few pieces are left
terms_bare_king_meaning = How far a lone king has been driven to the edge
terms_mating_force_meaning = A bonus for having taken all of the other side’s pieces
terms_bishops_corner_meaning = How near the lone king is to a corner where the bishop can check it
terms_cannot_win_meaning = A lead counts for little if it is too small to give mate
terms_mobility_meaning = How many moves the pieces have
terms_piece_safety_meaning = Whether the rooks, bishops and knights are defended
terms_king_mobility_meaning = How many moves the king has
terms_king_vulnerability_meaning = How many open lines lead to the king
terms_castling_meaning = Having castled, or still being able to
terms_pawn_advance_meaning = How far the pawns have come
terms_pawn_defence_meaning = Whether pieces defend the pawns
terms_mate_threat_meaning = Threatening mate in one
terms_check_meaning = Giving check
terms_squares_controlled_meaning = How many squares the pieces attack
terms_king_defence_meaning = How many squares beside the king are guarded
terms_ratio_meaning = What dividing one side’s total by the other’s adds to these
terms_worksheet_meaning = A part of its sum, which its worksheet explains
terms_over_the_limit_meaning = The terms together count for at most a hundred pawns
terms_scripted_meaning = A term that is written as a script
terms_knight_mobility_meaning = Each square that a knight can go to, unless a pawn guards it
terms_bishop_mobility_meaning = Each square that a bishop can go to, unless a pawn guards it
terms_rook_mobility_meaning = Each square that a rook can go to, unless a pawn guards it
terms_queen_mobility_meaning = Each square that a queen can go to, unless a pawn guards it
terms_passed_pawn_meaning = No enemy pawn can stop it or take it on its way
terms_doubled_pawn_meaning = A pawn with another of its own in front of it
terms_isolated_pawn_meaning = A pawn with none of its own on the files beside it
terms_backward_pawn_meaning = Its neighbours have gone ahead, and a pawn guards its next square
terms_bishop_pair_meaning = Having a bishop on each colour of square
terms_rook_on_open_file_meaning = A rook with no pawn on its file
terms_king_shelter_meaning = Each pawn on the six squares in front of its king
terms_king_attack_meaning = Each attack by a piece on a square next to the enemy king
terms_centre_control_meaning = Each attack on d4, e4, d5 or e5, except by a king
terms_tempo_meaning = Being the one who moves next

## The Terms part of the Tables screen

# $white and $black are how many things the term counts for each side, and $gain is in pawns.
terms_nobody_gains = White has { $white } and Black has { $black }, so nobody gains.
terms_side_gains = White has { $white } and Black has { $black }, so { $side } gains { $gain }.
terms_script_has_mistake = Its script has a mistake.
terms_add = Add a term
terms_add_tip = Something more for it to count
terms_write_own = Write your own…
terms_write_own_about = A few lines of script.
terms_no_tables = This evaluator has no tables for terms to be added to. Choose another, or make its average tables in Squares.
terms_none_yet = Tables know only where each piece stands. A term counts something more, such as passed pawns, and gives it a weight. Add one, or choose the example called Positional above.
# A heading beside the buttons Both, Opening and Endgame.
terms_weights_for = WEIGHTS FOR
terms_both_stages = Both
terms_stages_tip = Each term has two weights, which are blended by how many pieces are left
terms_stop_fit_tip = Keep the weights so far
terms_fit = Fit the weights
terms_fit_tip = It plays itself, and moves each weight towards what wins
terms_fit_progress = It plays itself, and moves each weight towards what wins: { NUMBER($played) } of { NUMBER($all) } games.
terms_score = Score in this position
terms_score_note = Pawns, from White’s view. Pieces and squares give { $score }.
terms_fit_stopped = the fit stopped: { $cause }
terms_fit_stopped_advice = The weights so far are kept.
terms_row_tip = On the right is its share of the score here, in pawns from White’s view
terms_row_counts = White { $white }, Black { $black }
terms_row_has_mistake = Has a mistake
terms_remove = Remove this term
terms_weight_tip = What each one is worth, in pawns. Click to type.
terms_weight_of = The weight of { $name }

## Writing a term as a script

terms_script_name = The term’s name
terms_script_counts_nothing = Your script runs. Here it counts nothing: drag the pieces to try it.
terms_script_counts_square = Your script runs. Here it counts { $square }.
# $count is at least 2.
terms_script_counts_squares = Your script runs. Here it counts { $count } squares.
terms_script_fails_elsewhere = it runs here, but in other positions it fails at line { $line }: { $cause }
# It follows an error about an unknown property. Help is a button.
terms_script_see_help = Help lists them all.
terms_script_help = Help
terms_script_help_title = What a script can use
terms_script_help_language = The language is Rhai, which has let, if, for and arithmetic. White’s count less Black’s is multiplied by the weight.
terms_help_sides = The two sides. The script runs once as each.
terms_help_pieces = A set of squares, to loop over with for.
terms_help_king = The king’s square.
terms_help_side_attacks = The set of squares that a side attacks.
terms_help_both_sides = The sets of both sides together.
terms_help_len_and_has = How many there are, and whether one is among them.
terms_help_on_line = How many are on that file or rank.
terms_help_operators = The squares in both sets, in either, or in only the first.
terms_help_file_and_rank = From 1 to 8. Rank 1 is your own side’s first.
terms_help_square_attacks = The set of squares that the piece there attacks.
# The words in quotes are the script's own, and stay English.
terms_help_kind = "pawn", "knight" and so on, or "" if it is empty.
terms_help_square_and_distance = A square, and a king’s steps between two.
terms_help_count = Counts one for your side, and lights that square.
terms_help_count_many = Counts n, which may be negative.

## Mistakes in scripts. A $cause may be Rhai's own message, which is in English

terms_script_error = line { $line }: { $cause }
# "Its" is the evaluator's, and $position is a FEN.
terms_fails_in = its term { $name } fails at line { $line }: { $cause }, as in { $position }
terms_failed = its term { $name } failed at line { $line }: { $cause }
terms_script_off_board = a file and a rank are from 1 to 8
terms_script_too_many_steps = it takes more than { NUMBER($most) } steps
terms_script_counts_too_much = it counts more than { $most }
terms_script_too_long = it is longer than { NUMBER($most) } characters
terms_script_undefined = { $cause }. A function cannot see a let outside it
terms_script_no_semicolon = { $cause }. It may belong on the line before
terms_script_unknown_call = nothing can be called as { $call }, so check the name and the arguments
terms_script_too_deep = its functions call one another too deeply, as they do if the depth never reaches 0

## Mistakes in a file's terms

terms_file_name_empty = a name needs a letter or a digit
terms_file_name_taken = there is a term named { $name } already
terms_file_no_heading = each term needs the heading [[term]]
terms_file_too_many = it has more than { $most } terms
terms_file_in_term = term { $number }: { $cause }
terms_file_too_heavy = a weight must be from -{ $most } to { $most }
terms_file_twice = { $name } is there twice
terms_file_unknown = { $name } has no script, and is not one of { $known }
