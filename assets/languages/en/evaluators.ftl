## The evaluators: each has a label, a phrase that stands in a list such as "alpha-beta, depth 3, classic tables", and a summary

evaluators_material = Material
evaluators_material_phrase = material
evaluators_material_about = Counts the pieces: pawn 1, knight and bishop 3, rook 5, queen 9.
evaluators_classic = Classic tables
evaluators_classic_phrase = classic tables
evaluators_classic_about = Counts the pieces, with a bonus or penalty for each one's square.
evaluators_turing = Turing's rules
evaluators_turing_phrase = Turing's rules
evaluators_turing_about = Turing's piece values and his rules on mobility, safety and pawns.
evaluators_shannon = Shannon's terms
evaluators_shannon_phrase = Shannon's terms
evaluators_shannon_about = Shannon's function of 1950: material, weak pawns and legal moves.
# Tables that change with the phase of the game.
evaluators_phased = Phased tables
evaluators_phased_phrase = phased tables
evaluators_phased_about = The classic tables, giving way to endgame tables as the pieces leave.
evaluators_tuned = Tuned tables
evaluators_tuned_phrase = tuned tables
evaluators_tuned_about = Tables fitted to the program's own games, with a few rules for endings.
evaluators_network = Neural network
evaluators_network_phrase = neural network
evaluators_network_about = Trained on the program's own games; weighs the pieces together.
evaluators_small_network = Small network
evaluators_small_network_phrase = small network
evaluators_small_network_about = A neural network trained on fewer games, which the levels use.
evaluators_level_about = Fitted to the moves of a level, from 400 to 2400.
evaluators_activity_about = An example: free pieces and sound pawns, with no tables.
evaluators_positional_about = An example: the phased tables, with a dozen classic terms.
evaluators_attacker_about = An example with a script, which throws its pieces at your king.
evaluators_tables_file_about = Tables from a file.
evaluators_network_file_about = A network from a file.

## The names that the program gives to sets of tables. They are found by their English, which must match the file's name

stored_evaluator_activity = Activity
stored_evaluator_positional = Positional
stored_evaluator_attacker = Attacker
stored_evaluator_level = Level
stored_evaluator_my_tables = My tables
# Tables that were fitted to the user's own moves.
stored_evaluator_your_own_fitted = Your own fitted
# Tables that were fitted to the moves of a player with this name.
evaluators_fitted_name = { $name } fitted

## Mistakes in a file of tables or a network. Words such as base, true and squares are the file's own, and stay English

evaluators_unknown = { $name } is not an evaluator; choose from { $known }, or give the path of a tables file or a network
evaluators_file_has_mistake = the tables in { $path } have a mistake: { $cause }
evaluators_paste_has_mistake = the pasted tables have a mistake: { $cause }
evaluators_cannot_read = cannot read the tables in { $path }: { $cause }
# $place is a file, or a place in one, such as "squares, row 3 (rank 6)".
evaluators_at_place = { $place }: { $cause }
# $section is the heading of a piece's part of the file, such as "knight".
evaluators_in_section = { $section }, { $cause }
evaluators_line = line { $line }
# A row of numbers in a table.
evaluators_row = row { $row }
evaluators_row_and_rank = row { $row } (rank { $rank })
evaluators_bad_version = its version must be from 1 to { $latest }
evaluators_bad_switch = { $key } must be true or false
evaluators_bad_base = base must be "material", "pst" or "phased"
evaluators_no_section = there is no [{ $section }] section
evaluators_unknown_key = { $key } is not one of { $known }
evaluators_missing_key = { $key } is missing
evaluators_bad_squares = { $key } must name squares, as in "a8 h8"
evaluators_not_rows = it must be a list of 8 rows
evaluators_not_numbers = it must be a list of 8 numbers
evaluators_wrong_numbers = it has { $count } numbers, not { $wanted }
evaluators_wrong_rows = it has { $count } rows, not 8
evaluators_bad_number = { $found } is not a whole number from -{ $largest } to { $largest }
evaluators_network_foreign = it is not a network that Paper Machine trained
evaluators_network_later = the network is from a later version of Paper Machine
evaluators_network_length = the network is damaged: it is not { $bytes } bytes long
evaluators_network_weight = the network is damaged: an output weight is beyond { $largest }

## Tables in another program's code: mistakes

evaluators_code_bad_ending = tables cannot be written as .{ $ending }; end the name with .toml, .c, .rs, .py or .csv
evaluators_code_no_table = there is no table in it: no list of 64 numbers, no 8 rows of 8, and no half or padded board
evaluators_code_too_large = line { $line }: { $number } is not from -{ $largest } to { $largest } hundredths of a pawn
evaluators_code_wrong_numbers = line { $line }: the table { $name } has { $count } numbers, not 64
evaluators_code_no_piece = line { $line }: the table does not say which piece it is for; give it a name such as knight_table
# $name is what the code calls a table or a value.
evaluators_code_at_name = line { $line }, { $name }: { $cause }
evaluators_code_odd_worth = this makes a { $piece } worth { $worth } hundredths of a pawn, where about { $usual } is usual

## Tables in another program's code: what was missing or guessed. $pieces is a list such as "rook, queen and king"

evaluators_code_includes_values = The tables already include the pieces’ values, so none was added to them.
evaluators_code_no_values = There is no value for the { $pieces }, so the usual is used.
evaluators_code_no_tables_kept = There is no table for the { $pieces }, so nothing changes there.
evaluators_code_no_tables_blank = There is no table for the { $pieces }, so every square counts 0 there.
evaluators_code_tables_multiplied = The tables were multiplied by { $factor }, to make them hundredths of a pawn.
evaluators_code_tables_divided = The tables were divided by { $factor }, to make them hundredths of a pawn.
evaluators_code_values_multiplied = The values were multiplied by { $factor }, to make them hundredths of a pawn.
evaluators_code_values_divided = The values were divided by { $factor }, to make them hundredths of a pawn.
evaluators_code_turned_over = The tables were turned over, since they make sense only if they begin with rank 1.
evaluators_code_lone_table = Its one table has no name, so it was taken for the { $piece }’s.
evaluators_code_usual_order = Tables with no names were taken in the usual order: from pawn to king, or the reverse if the pawn’s is plainly last, and the opening before the endgame.
# In these three, $places is a list of the two messages that follow them.
evaluators_code_strange_names = Taken for want of a plainer name: { $places }.
evaluators_code_blacks = Turned over, as they are Black’s: { $places }.
evaluators_code_left_out = Left out: { $places }.
# $name may be empty.
evaluators_code_place = { $name } (line { $line })
# The last in a list, as in "a, b, c and 2 more". $count is at least 2.
evaluators_code_more_places = { $count } more
