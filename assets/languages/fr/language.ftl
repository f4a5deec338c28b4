language_name = Français

## Numbers

thousands_separator = {"\u00A0"}
decimal_mark = {","}
number = { NUMBER($number) }
per_cent = { $figure } %
under_one_per_cent = moins de 1 %

## Times and dates

milliseconds = { $ms } ms
seconds = { $seconds } s
wait_under_a_minute = moins d’une minute
wait_minutes = { $minutes ->
    [one] environ { $minutes } minute
   *[other] environ { NUMBER($minutes) } minutes
}
wait_hours = { $hours ->
    [one] environ { $hours } heure
   *[other] environ { NUMBER($hours) } heures
}
date_day = { $day } { $month } { $year }
date_month_and_year = { $month } { $year }
date_month = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}

## Lists and keys

list_of_one = { $only }
list_of_two = { $first } et { $last }
list_of_more = { $first }, { $rest }
quoted = « { $text } »
control_key = Ctrl+

## Chess

piece_letters = {"RDTFC"}
result_unfinished = inachevée
piece_alone = { CAPITAL($piece) }

side_white = Blancs
    .key = {"white"}
    .les = les Blancs
    .des = des Blancs
    .aux = aux Blancs
    .masculine = blanc
    .feminine = blanche
side_black = Noirs
    .key = {"black"}
    .les = les Noirs
    .des = des Noirs
    .aux = aux Noirs
    .masculine = noir
    .feminine = noire
piece_pawn = pion
    .key = {"pawn"}
    .gender = masculine
    .plural = pions
    .le = le pion
    .au = au pion
    .du = du pion
    .un = un pion
piece_knight = cavalier
    .key = {"knight"}
    .gender = masculine
    .plural = cavaliers
    .le = le cavalier
    .au = au cavalier
    .du = du cavalier
    .un = un cavalier
piece_bishop = fou
    .key = {"bishop"}
    .gender = masculine
    .plural = fous
    .le = le fou
    .au = au fou
    .du = du fou
    .un = un fou
piece_rook = tour
    .key = {"rook"}
    .gender = feminine
    .plural = tours
    .le = la tour
    .au = à la tour
    .du = de la tour
    .un = une tour
piece_queen = dame
    .key = {"queen"}
    .gender = feminine
    .plural = dames
    .le = la dame
    .au = à la dame
    .du = de la dame
    .un = une dame
piece_king = roi
    .key = {"king"}
    .gender = masculine
    .plural = rois
    .le = le roi
    .au = au roi
    .du = du roi
    .un = un roi
