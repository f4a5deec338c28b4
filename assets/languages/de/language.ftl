language_name = Deutsch

## Numbers

thousands_separator = {"."}
decimal_mark = {","}
number = { NUMBER($number) }
per_cent = { $figure } %
under_one_per_cent = unter 1 %

## Times and dates

milliseconds = { $ms } ms
seconds = { $seconds } s
wait_under_a_minute = unter einer Minute
wait_minutes = { $minutes ->
    [one] etwa { $minutes } Minute
   *[other] etwa { NUMBER($minutes) } Minuten
}
wait_hours = { $hours ->
    [one] etwa { $hours } Stunde
   *[other] etwa { NUMBER($hours) } Stunden
}
date_day = { $day }. { $month } { $year }
date_month_and_year = { $month } { $year }
date_month = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}

## Lists and keys

list_of_one = { $only }
list_of_two = { $first } und { $last }
list_of_more = { $first }, { $rest }
quoted = „{ $text }“
control_key = Strg+

## Chess

piece_letters = {"KDTLS"}
result_unfinished = nicht beendet
piece_alone = { CAPITAL($piece) }

side_white = Weiß
    .key = {"white"}
    .adjective = weiß
side_black = Schwarz
    .key = {"black"}
    .adjective = schwarz
piece_pawn = Bauer
    .key = {"pawn"}
    .gender = masculine
    .plural = Bauern
    .oblique = Bauern
    .der = der Bauer
    .den = den Bauern
    .dem = dem Bauern
    .des = des Bauern
    .vom = vom Bauern
    .ein = ein Bauer
    .einen = einen Bauern
    .einem = einem Bauern
    .dein = dein Bauer
    .deinen = deinen Bauern
    .deinem = deinem Bauern
piece_knight = Springer
    .key = {"knight"}
    .gender = masculine
    .plural = Springer
    .oblique = Springer
    .der = der Springer
    .den = den Springer
    .dem = dem Springer
    .des = des Springers
    .vom = vom Springer
    .ein = ein Springer
    .einen = einen Springer
    .einem = einem Springer
    .dein = dein Springer
    .deinen = deinen Springer
    .deinem = deinem Springer
piece_bishop = Läufer
    .key = {"bishop"}
    .gender = masculine
    .plural = Läufer
    .oblique = Läufer
    .der = der Läufer
    .den = den Läufer
    .dem = dem Läufer
    .des = des Läufers
    .vom = vom Läufer
    .ein = ein Läufer
    .einen = einen Läufer
    .einem = einem Läufer
    .dein = dein Läufer
    .deinen = deinen Läufer
    .deinem = deinem Läufer
piece_rook = Turm
    .key = {"rook"}
    .gender = masculine
    .plural = Türme
    .oblique = Turm
    .der = der Turm
    .den = den Turm
    .dem = dem Turm
    .des = des Turms
    .vom = vom Turm
    .ein = ein Turm
    .einen = einen Turm
    .einem = einem Turm
    .dein = dein Turm
    .deinen = deinen Turm
    .deinem = deinem Turm
piece_queen = Dame
    .key = {"queen"}
    .gender = feminine
    .plural = Damen
    .oblique = Dame
    .der = die Dame
    .den = die Dame
    .dem = der Dame
    .des = der Dame
    .vom = von der Dame
    .ein = eine Dame
    .einen = eine Dame
    .einem = einer Dame
    .dein = deine Dame
    .deinen = deine Dame
    .deinem = deiner Dame
piece_king = König
    .key = {"king"}
    .gender = masculine
    .plural = Könige
    .oblique = König
    .der = der König
    .den = den König
    .dem = dem König
    .des = des Königs
    .vom = vom König
    .ein = ein König
    .einen = einen König
    .einem = einem König
    .dein = dein König
    .deinen = deinen König
    .deinem = deinem König
