# What the language calls itself.
language_name = English

## Numbers

thousands_separator = {","}
decimal_mark = {"."}
number = { NUMBER($number) }
per_cent = { $figure }%
under_one_per_cent = under 1%

## Times and dates

milliseconds = { $ms } ms
seconds = { $seconds } s
wait_under_a_minute = under a minute
wait_minutes = { $minutes ->
    [one] about { $minutes } minute
   *[other] about { NUMBER($minutes) } minutes
}
wait_hours = { $hours ->
    [one] about { $hours } hour
   *[other] about { NUMBER($hours) } hours
}
date_day = { $day } { $month } { $year }
date_month_and_year = { $month } { $year }
date_month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}

## Lists and keys

list_of_one = { $only }
list_of_two = { $first } and { $last }
list_of_more = { $first }, { $rest }
quoted = "{ $text }"
control_key = Ctrl+

## Chess

# The letters of the king, queen, rook, bishop and knight in a move.
piece_letters = {"KQRBN"}
result_unfinished = unfinished
piece_alone = { CAPITAL($piece) }

# A sentence asks for an attribute with FORM. Each language has the attributes that its grammar needs.
side_white = White
    .key = {"white"}
    .adjective = white
side_black = Black
    .key = {"black"}
    .adjective = black
piece_pawn = pawn
    .key = {"pawn"}
    .plural = pawns
piece_knight = knight
    .key = {"knight"}
    .plural = knights
piece_bishop = bishop
    .key = {"bishop"}
    .plural = bishops
piece_rook = rook
    .key = {"rook"}
    .plural = rooks
piece_queen = queen
    .key = {"queen"}
    .plural = queens
piece_king = king
    .key = {"king"}
    .plural = kings
