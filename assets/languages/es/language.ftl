language_name = Español

## Numbers

thousands_separator = {"."}
decimal_mark = {","}
number = { NUMBER($number) }
per_cent = { $figure } %
under_one_per_cent = menos del 1 %

## Times and dates

milliseconds = { $ms } ms
seconds = { $seconds } s
wait_under_a_minute = menos de un minuto
wait_minutes = { $minutes ->
    [one] alrededor de { $minutes } minuto
   *[other] unos { NUMBER($minutes) } minutos
}
wait_hours = { $hours ->
    [one] alrededor de { $hours } hora
   *[other] unas { NUMBER($hours) } horas
}
date_day = { $day } { $month } { $year }
date_month_and_year = { $month } { $year }
date_month = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}

## Lists and keys

list_of_one = { $only }
list_of_two = { $first } y { $last }
list_of_more = { $first }, { $rest }
quoted = «{ $text }»
control_key = Ctrl+

## Chess

piece_letters = {"RDTAC"}
result_unfinished = sin terminar
piece_alone = { CAPITAL($piece) }

side_white = Blancas
    .key = {"white"}
    .las = las blancas
    .masculine = blanco
    .feminine = blanca
side_black = Negras
    .key = {"black"}
    .las = las negras
    .masculine = negro
    .feminine = negra
piece_pawn = peón
    .key = {"pawn"}
    .gender = masculine
    .plural = peones
    .el = el peón
    .al = al peón
    .del = del peón
    .un = un peón
    .los = los peones
piece_knight = caballo
    .key = {"knight"}
    .gender = masculine
    .plural = caballos
    .el = el caballo
    .al = al caballo
    .del = del caballo
    .un = un caballo
    .los = los caballos
piece_bishop = alfil
    .key = {"bishop"}
    .gender = masculine
    .plural = alfiles
    .el = el alfil
    .al = al alfil
    .del = del alfil
    .un = un alfil
    .los = los alfiles
piece_rook = torre
    .key = {"rook"}
    .gender = feminine
    .plural = torres
    .el = la torre
    .al = a la torre
    .del = de la torre
    .un = una torre
    .los = las torres
piece_queen = dama
    .key = {"queen"}
    .gender = feminine
    .plural = damas
    .el = la dama
    .al = a la dama
    .del = de la dama
    .un = una dama
    .los = las damas
piece_king = rey
    .key = {"king"}
    .gender = masculine
    .plural = reyes
    .el = el rey
    .al = al rey
    .del = del rey
    .un = un rey
    .los = los reyes
