## How a game ends

ending_checkmate = Matt
    .by = durch Matt
ending_stalemate = Patt
    .by = durch Patt
ending_no_material = ungenügendes Material
    .by = wegen ungenügenden Materials
    .short = kein Material
ending_repetition = dreifache Wiederholung
    .by = durch dreifache Wiederholung
    .short = Wiederholung
ending_fifty_moves = 50-Züge-Regel
    .by = nach der 50-Züge-Regel
    .short = 50 Züge
ending_resignation = Aufgabe
    .by = durch Aufgabe
ending_timeout = Zeitüberschreitung
    .by = durch Zeitüberschreitung
    .short = Zeit
ending_agreement = Einigung
    .by = durch Einigung
ending_adjudication = Abschätzung
    .by = durch Abschätzung
ending_forfeit = Regelverstoß
    .by = durch Regelverstoß
ending_abandonment = Verlassen
    .by = durch Verlassen der Partie
ending_recorded = laut Datei
    .by = laut Partiedatei
ending_short = { FORM($ending, "short") }
outcome_win = { $winner } gewinnt { FORM($ending, "by") }
outcome_draw = Remis { FORM($ending, "by") }
outcome_checkmate = Schachmatt: Der { FORM($loser, "adjective") }e König kann nicht entkommen.
outcome_stalemate = Patt: Wer am Zug ist, kann nicht ziehen, steht aber nicht im Schach. Das ist remis.
outcome_no_material = Ungenügendes Material: Niemand kann mattsetzen.
outcome_repetition = Wiederholung: dreimal dieselbe Stellung.
outcome_fifty_moves = Fünfzig Züge ohne Schlagen und ohne Bauernzug.
outcome_resigned = { $loser } hat aufgegeben.
outcome_out_of_time = { $loser } hat die Zeit überschritten.
outcome_out_of_time_draw = Die Zeit ist abgelaufen, aber die andere Seite hat zu wenig Material zum Mattsetzen. Das ist remis.
outcome_agreement = Die Spieler haben sich auf Remis geeinigt.
outcome_adjudication = Die Partie wurde abgebrochen und nach der Stellung gewertet.
outcome_left = { $loser } hat die Partie verlassen.
outcome_forfeit = { $loser } verliert durch Regelverstoß: { $cause }.
outcome_rule_broken = eine Regel wurde verletzt
outcome_recorded = So steht das Ergebnis in der Partiedatei.

## Why a move is refused

rule_en_passant = En passant: Der Bauer, der nach { $jumped } gezogen ist, wird geschlagen, als stünde er auf { $passed }.
rule_own_piece_in_way = { CAPITAL(FORM($piece, "dein")) } steht im Weg.
rule_piece_in_way = { CAPITAL(FORM($piece, "der")) } auf { $square } steht im Weg.
    .child = { CAPITAL(FORM($piece, "der")) } steht im Weg.
rule_pawn_not_straight = Ein Bauer schlägt nicht geradeaus, nur schräg.
rule_pawn_diagonal = Ein Bauer zieht nur schräg, wenn er schlägt.
rule_pawn = Ein Bauer zieht ein Feld vor, von seiner Startreihe auch zwei.
rule_knight = Ein Springer zieht wie ein L: zwei Felder geradeaus, dann eins zur Seite.
rule_bishop = Ein Läufer zieht nur schräg.
rule_rook = Ein Turm zieht nur gerade: vor, zurück oder seitwärts.
rule_queen = Eine Dame zieht nur gerade oder schräg.
rule_king = Ein König zieht immer nur ein Feld weit.
rule_en_passant_square = Um en passant zu schlagen, ziehe auf das Feld, das der Bauer übersprungen hat.
rule_en_passant_late = En passant geht nur direkt nach dem Doppelschritt des Bauern.
rule_into_check = Der König darf nicht ins Schach ziehen: { CAPITAL(FORM($piece, "der")) } auf { $square } bewacht { $to }.
    .child = Der König darf nicht ins Schach ziehen: { CAPITAL(FORM($piece, "der")) } bewacht dieses Feld.
rule_in_check = { CAPITAL(FORM($piece, "der")) } auf { $square } gibt deinem König Schach, und dieser Zug wehrt es nicht ab.
    .child = { CAPITAL(FORM($piece, "der")) } gibt deinem König Schach, und dieser Zug hilft nicht dagegen.
rule_pinned = { CAPITAL(FORM($piece, "der")) } ist gefesselt: Sonst gäbe { FORM($pinner, "der") } auf { $square } deinem König Schach.
    .child = { CAPITAL(FORM($piece, "der")) } darf da nicht weg, sonst greift { FORM($pinner, "der") } deinen König an.
rule_nothing_to_capture = Auf { $square } gibt es nichts zu schlagen.
rule_no_castling_right = Keine Rochade auf dieser Seite: König oder Turm haben schon gezogen, oder der Turm wurde geschlagen.
rule_castling_blocked = Keine Rochade: { CAPITAL(FORM($piece, "der")) } auf { $square } steht im Weg.
    .child = Die Rochade geht jetzt nicht: { CAPITAL(FORM($piece, "der")) } steht im Weg.
rule_castling_in_check = Keine Rochade: Ein König darf nicht aus dem Schach rochieren.
rule_castling_attacked = { $lands ->
    [yes] Keine Rochade: Der König käme nach { $square }, das { FORM($piece, "der") } auf { $guard } angreift.
   *[no] Keine Rochade: Der König zöge über { $square }, das { FORM($piece, "der") } auf { $guard } angreift.
}
    .child = { $lands ->
        [yes] Die Rochade geht jetzt nicht: Der König müsste auf ein Feld, das { FORM($piece, "der") } angreift.
       *[no] Die Rochade geht jetzt nicht: Der König müsste über ein Feld, das { FORM($piece, "der") } angreift.
    }
move_unreadable = { $text } ist kein Zug
move_illegal = { $text } ist in dieser Stellung nicht erlaubt
move_ambiguous = { $text } ist mehrdeutig: Mehrere Figuren können dorthin ziehen
move_no_promotion = { $text } sagt nicht, in was sich der Bauer umwandelt

## What a screen reader says. The facts about one move are joined with commas.

spoken_pass = { $side } setzt aus
spoken_castling = { $kingside ->
    [yes] { $side } rochiert kurz
   *[no] { $side } rochiert lang
}
spoken_capture = { $side }: { $piece } von { $from } schlägt { $victim } auf { $square }
spoken_move = { $side }: { $piece } von { $from } nach { $to }
spoken_promotion = Umwandlung in { FORM($piece, "einen") }
spoken_check = { $mate ->
    [yes] Schachmatt
   *[no] Schach
}
spoken_piece = { $piece } { $square }
spoken_board = Weiß: { $white }. Schwarz: { $black }. { $mover } am Zug.

## Time controls

time_control_bad = { $text } ist keine Bedenkzeit; gib Sekunden und ein Inkrement an, etwa 10+0.1, oder Perioden, etwa 40/7200:3600
time_control_days = { $days } T.
time_control_hours = { $hours } Std.
time_control_minutes = { $minutes } Min.
time_control_moves_in = { $moves ->
    [1] { $time } pro Zug
   *[other] { $moves } Züge in { $time }
}
time_control_sandglass = eine Sanduhr von { $time }
time_control_increment = { $base } + { $time } pro Zug
time_control_then = { $first }, dann { $next }

## Why a position cannot be read. Each follows a colon.

fen_empty = sie ist leer
fen_link = dieser Link enthält keine Stellung; füge die PGN ein, um eine Partie zu öffnen
fen_rank_count = die Zahl der Reihen ist { $ranks }, nicht 8
fen_rank_length = Reihe { $rank } hat { $squares } statt 8 Felder
fen_unknown_piece = { $text } ist weder eine Figur noch eine Zahl leerer Felder
fen_no_mover = es fehlt, wer am Zug ist: Ergänze w oder b
fen_mover = am Zug ist { $text } statt w oder b
fen_castling = die Rochaderechte { $text } sind weder Buchstaben aus KQkq noch Linien oder -
fen_en_passant = die En-passant-Angabe { $text } ist weder ein Feld noch -
fen_counter = { $name } { $text } ist keine ganze Zahl von 0 bis 65535
fen_halfmove_clock = der Halbzugzähler
fen_move_number = die Zugnummer
fen_trailing = nach der letzten Angabe folgt { $text }
fen_no_king = { $side } hat keinen König
fen_too_many = { $side } hat { $count } { $pieces }, und die Höchstzahl ist { $limit }
fen_kings = Könige
fen_pawns = Bauern
fen_pieces = Steine
fen_pawn_on_back_rank = ein Bauer steht auf { $square }, doch auf der ersten und letzten Reihe darf keiner stehen
fen_adjacent_kings = die Könige stehen direkt nebeneinander
fen_waiting_side_in_check = { $checked } steht im Schach, aber { $mover } ist am Zug
fen_too_many_checks = mehr als zwei Figuren geben dem König Schach

## Why a game cannot be read, and how one was read

pgn_no_game = es ist keine Partie darin
pgn_in_game = Partie { $game }, Zeile { $line }: { $cause }
pgn_too_long = Partie { $game } ab Zeile { $line } ist länger als { $megabytes } MB
pgn_long_page = es ist eine Webseite von über { $megabytes } MB; speichere ihre Partien als PGN
pgn_link = das ist ein Link zu einer Webseite; öffne die Partie dort und füge ihre PGN ein
pgn_bad_fen = der FEN-Eintrag ist keine Stellung: { $cause }
pgn_variant = die Schachvariante { $text } wird nicht unterstützt
pgn_at_move = in Zug { $number }: { $cause }
pgn_unclosed_variation = eine Variante beginnt mit ( und wird nie geschlossen
pgn_stray_close = eine ) schließt keine Variante
pgn_early_variation = eine Variante steht vor jedem Zug, den sie ersetzen könnte
pgn_too_many = sie hat mehr als { $limit } { $things }
pgn_tags = Kopfzeilen
pgn_moves = Züge
pgn_nested_variations = ineinander verschachtelte Varianten
pgn_variations_on_a_move = Varianten zu einem Zug
pgn_misnumbered = Zug { $counted } trägt die Nummer { $written }, also könnten Züge fehlen oder doppelt sein
pgn_unclosed_comment = ein Kommentar beginnt mit {"{"} und wird nie geschlossen
pgn_malformed_tag = eine Kopfzeile hat nicht die Form [Name "Wert"]
pgn_letters = { $any_case ->
    [yes] Figurenbuchstaben auf { $languages } ({ $letters }, klein oder groß)
   *[no] Figurenbuchstaben auf { $languages } ({ $letters })
}
stored_letters_english = Englisch
stored_letters_german = Deutsch oder Skandinavisch
stored_letters_spanish = Spanisch oder Italienisch
stored_letters_french = Französisch
stored_letters_portuguese = Portugiesisch
stored_letters_dutch = Niederländisch
stored_letters_polish = Polnisch
stored_letters_czech = Tschechisch oder Slowakisch
stored_letters_hungarian = Ungarisch
stored_letters_romanian = Rumänisch
stored_letters_finnish = Finnisch
stored_letters_icelandic = Isländisch
stored_letters_turkish = Türkisch
stored_letters_russian = Russisch
stored_letters_ukrainian = Ukrainisch
stored_letters_serbian = Serbisch
stored_letters_greek = Griechisch
pgn_read_with = sie wurde mit { $used } gelesen
pgn_other_letters_fit = sie wurde mit { $used } gelesen, aber { $other } passen auch und ergeben andere Züge
pgn_pawn_or_piece = { $as_pawn ->
    [yes] sie wurde mit { $used } gelesen; { $word } in Zug { $number } galt als Bauernzug, aber ein Figurenzug passt auch
   *[no] sie wurde mit { $used } gelesen; { $word } in Zug { $number } galt als Figurenzug, aber ein Bauernzug passt auch
}
