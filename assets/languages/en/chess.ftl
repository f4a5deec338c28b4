## How a game ends

ending_checkmate = checkmate
    .by = by checkmate
ending_stalemate = stalemate
    .by = by stalemate
ending_no_material = insufficient material
    .by = by insufficient material
    .short = no material
ending_repetition = threefold repetition
    .by = by threefold repetition
    .short = repetition
ending_fifty_moves = the fifty-move rule
    .by = by the fifty-move rule
    .short = fifty moves
ending_resignation = resignation
    .by = by resignation
ending_timeout = timeout
    .by = by timeout
ending_agreement = agreement
    .by = by agreement
ending_adjudication = adjudication
    .by = by adjudication
ending_forfeit = forfeit
    .by = by forfeit
ending_abandonment = abandonment
    .by = by abandonment
ending_recorded = the game's record
    .by = by the game's record
ending_short = { FORM($ending, "short") }
outcome_win = { $winner } wins { FORM($ending, "by") }
outcome_draw = Draw { FORM($ending, "by") }
outcome_checkmate = Checkmate: { $loser }'s king has no escape.
outcome_stalemate = Stalemate: the side to move has no legal move but is not in check, which is a draw.
outcome_no_material = Insufficient material: nobody can mate.
outcome_repetition = Repetition: the same position three times.
outcome_fifty_moves = Fifty moves without a capture or a pawn move.
outcome_resigned = { $loser } resigned.
outcome_out_of_time = { $loser } ran out of time.
outcome_out_of_time_draw = Time ran out, but the other side has too little left ever to mate, so it is a draw.
outcome_agreement = The players agreed to a draw.
outcome_adjudication = The game was stopped early, and its result was judged from the position.
outcome_left = { $loser } left the game.
outcome_forfeit = { $loser } forfeits: { $cause }.
outcome_rule_broken = a rule was broken
outcome_recorded = That is the result in the game's file.

## Why a move is refused

rule_en_passant = En passant: the pawn that jumped to { $jumped } is taken as if it stood on { $passed }.
rule_own_piece_in_way = Your own { $piece } is in the way.
# The form “child” is for the lessons, whose pupils cannot yet read the names of squares.
rule_piece_in_way = The { $piece } on { $square } is in the way.
    .child = The { $piece } is in the way.
rule_pawn_not_straight = A pawn cannot capture straight ahead, only diagonally.
rule_pawn_diagonal = A pawn moves diagonally only to capture.
rule_pawn = A pawn moves one square forward, or two from its starting row.
rule_knight = A knight moves in an L: two squares one way, then one to the side.
rule_bishop = A bishop moves only along diagonals.
rule_rook = A rook moves only in straight lines: up, down or across.
rule_queen = A queen moves only in straight lines and along diagonals.
rule_king = A king moves only one square at a time.
rule_en_passant_square = To take en passant, move to the square that the pawn jumped over.
rule_en_passant_late = En passant is allowed only on the move right after the pawn’s double step.
rule_into_check = The king may not move into check: the { $piece } on { $square } guards { $to }.
    .child = The king may not move into check: the { $piece } guards that square.
rule_in_check = Your king is in check from the { $piece } on { $square }, and that move does not stop it.
    .child = Your king is in check from the { $piece }, and that move does not stop it.
rule_pinned = That { $piece } is pinned: moving it would expose your king to the { $pinner } on { $square }.
    .child = That { $piece } is pinned: moving it would expose your king to the { $pinner }.
rule_nothing_to_capture = There is nothing to capture on { $square }.
rule_no_castling_right = No castling on that side: the king or that rook has moved, or the rook was taken.
rule_castling_blocked = No castling now: the { $piece } on { $square } is in the way.
    .child = No castling now: the { $piece } is in the way.
rule_castling_in_check = No castling now: a king may not castle out of check.
rule_castling_attacked = { $lands ->
    [yes] No castling now: the king would land on { $square }, which the { $piece } on { $guard } attacks.
   *[no] No castling now: the king would cross { $square }, which the { $piece } on { $guard } attacks.
}
    .child = { $lands ->
        [yes] No castling now: the king would land on a square that the { $piece } attacks.
       *[no] No castling now: the king would cross a square that the { $piece } attacks.
    }
move_unreadable = { $text } is not a move
move_illegal = { $text } is not legal in this position
move_ambiguous = { $text } is ambiguous: more than one piece can go there
move_no_promotion = { $text } does not say what the pawn becomes

## What a screen reader says. The facts about one move are joined with commas.

spoken_pass = { $side } passes
spoken_castling = { $kingside ->
    [yes] { $side } castles kingside
   *[no] { $side } castles queenside
}
spoken_capture = { $side } { $piece } from { $from } takes { $victim } on { $square }
spoken_move = { $side } { $piece } from { $from } to { $to }
spoken_promotion = becomes a { $piece }
spoken_check = { $mate ->
    [yes] checkmate
   *[no] check
}
spoken_piece = { $piece } { $square }
spoken_board = White: { $white }. Black: { $black }. { $mover } to move.

## Time controls

time_control_bad = { $text } is not a time control; give seconds and an increment, such as 10+0.1, or periods, such as 40/7200:3600
time_control_days = { $days } d
time_control_hours = { $hours } h
time_control_minutes = { $minutes } min
time_control_moves_in = { $moves ->
    [1] { $time } a move
   *[other] { $moves } moves in { $time }
}
time_control_sandglass = a sandglass of { $time }
time_control_increment = { $base } + { $time } a move
time_control_then = { $first }, then { $next }

## Why a position cannot be read. Each follows a colon.

fen_empty = it is empty
fen_link = that link holds no position; to open a game, paste its PGN instead
fen_rank_count = it has { $ranks } ranks, not 8
fen_rank_length = rank { $rank } has { $squares } squares, not 8
fen_unknown_piece = { $text } is neither a piece nor a number of empty squares
fen_no_mover = the side to move is missing: add w or b
fen_mover = the side to move is { $text }, not w or b
fen_castling = the castling rights { $text } are not letters from KQkq, files, or -
fen_en_passant = the en passant field { $text } is not a square, or -
fen_counter = the { $name } { $text } is not a whole number from 0 to 65535
fen_halfmove_clock = halfmove clock
fen_move_number = move number
fen_trailing = { $text } follows its last field
fen_no_king = { $side } has no king
fen_too_many = { $side } has { $count } { $pieces }, and the most allowed is { $limit }
fen_kings = kings
fen_pawns = pawns
fen_pieces = pieces
fen_pawn_on_back_rank = a pawn stands on { $square }, and no pawn can be on the first or last rank
fen_adjacent_kings = the kings stand on adjacent squares
fen_waiting_side_in_check = { $checked } is in check, but it is { $mover }'s move
fen_too_many_checks = the king is in check from more than two pieces

## Why a game cannot be read, and how one was read

pgn_no_game = it holds no game
pgn_in_game = game { $game }, line { $line }: { $cause }
pgn_too_long = game { $game }, from line { $line }, is longer than { $megabytes } MB
pgn_long_page = it is a web page of more than { $megabytes } MB; save its games as PGN instead
pgn_link = that is a link to a web page; open the game there, and paste its PGN instead
pgn_bad_fen = the FEN tag is not a position: { $cause }
pgn_variant = the variant { $text } is not supported
pgn_at_move = at move { $number }, { $cause }
pgn_unclosed_variation = a variation opens with ( and never closes
pgn_stray_close = a ) closes no variation
pgn_early_variation = a variation comes before any move that it could replace
pgn_too_many = it has more than { $limit } { $things }
pgn_tags = tags
pgn_moves = moves
pgn_nested_variations = variations within one another
pgn_variations_on_a_move = variations on one move
pgn_misnumbered = move { $counted } is numbered { $written }, so moves may be missing or repeated
pgn_unclosed_comment = a comment opens with {"{"} and never closes
pgn_malformed_tag = a tag is not of the form [Name "value"]
pgn_letters = { $any_case ->
    [yes] { $languages } piece letters ({ $letters }, in small letters or capitals)
   *[no] { $languages } piece letters ({ $letters })
}
stored_letters_english = English
stored_letters_german = German or Scandinavian
stored_letters_spanish = Spanish or Italian
stored_letters_french = French
stored_letters_portuguese = Portuguese
stored_letters_dutch = Dutch
stored_letters_polish = Polish
stored_letters_czech = Czech or Slovak
stored_letters_hungarian = Hungarian
stored_letters_romanian = Romanian
stored_letters_finnish = Finnish
stored_letters_icelandic = Icelandic
stored_letters_turkish = Turkish
stored_letters_russian = Russian
stored_letters_ukrainian = Ukrainian
stored_letters_serbian = Serbian
stored_letters_greek = Greek
pgn_read_with = it was read with { $used }
pgn_other_letters_fit = it was read with { $used }, but { $other } also fit, and give other moves
pgn_pawn_or_piece = { $as_pawn ->
    [yes] it was read with { $used }; { $word } at move { $number } was taken as a pawn's move, but a piece's also fits
   *[no] it was read with { $used }; { $word } at move { $number } was taken as a piece's move, but a pawn's also fits
}
