## Endgames against perfect defence

drills_title = Endspiele
drills_heading = ENDSPIELE
drills_about = Gegen perfekte Verteidigung
drills_mastered_of_all = { $finished } von { $all } gemeistert
drills_note = Ein Endspiel ist gemeistert, wenn du es im Zuglimit schaffst, ohne Hilfe und ohne einen Zug zurückzunehmen.

## A tile’s status

drills_keep_trying = Bleib dran
drills_won_over_par = Zu viele Züge
drills_held = Gehalten
drills_won_within_par = Gemeistert

## The endings

drills_queen = Matt mit der Dame
drills_queen_idea = Halte deine Dame im Springerabstand zum König, dann muss er an den Rand zurück. Lass ihm dort zwei Felder, damit er nicht patt ist. Hol dann deinen König zum Mattsetzen heran.
drills_two_rooks = Matt mit zwei Türmen
drills_two_rooks_idea = Ein Turm sperrt eine Reihe, der andere gibt auf der nächsten Schach. Wechsle ab wie auf einer Treppe, bis der König am Rand steht. Kommt er einem Turm zu nahe, zieh diesen auf die andere Seite.
drills_rook = Matt mit dem Turm
drills_rook_idea = Sperr den König mit dem Turm in einen Käfig und hol deinen König heran. Stehen sich die Könige gegenüber, dräng ihn mit Schach eine Reihe zurück. Sonst verkleinere den Käfig oder warte mit dem Turm ab.
drills_promote = Den Bauern umwandeln
drills_promote_idea = Geh mit dem König voran und lass den Bauern dahinter. Stell dich dem anderen König mit einem Feld Abstand gegenüber, damit er ausweichen muss: Das heißt Opposition. Zieh den Bauern erst, wenn dein König seinen Weg deckt.
drills_hold = Den Bauern aufhalten
drills_hold_idea = Stell deinen König vor den Bauern und bleib dort. Rückt der andere König vor, stell dich ihm mit einem Feld Abstand gegenüber: Das heißt Opposition. Musst du weichen, geh gerade zurück.
drills_queen_against_pawn = Dame gegen Bauer
drills_queen_against_pawn_idea = Komm mit Schachs näher und greif den Bauern an, bis der König sich vor ihn stellen muss. Dann kann der Bauer nicht ziehen, und dein König gewinnt einen Schritt. Wiederhole das, bis dein König da ist.
drills_rook_against_pawn = Turm gegen Bauer
drills_rook_against_pawn_idea = Allein gewinnt dein Turm den Bauern nicht, also eile mit dem König zurück, auf der Seite, wo der andere König nicht steht. Der Turm gehört hinter den Bauern. Ist der andere König noch nicht weit, schneide ihn auf einer Reihe ab.
drills_two_bishops = Matt mit zwei Läufern
drills_two_bishops_idea = Nebeneinander bilden deine Läufer eine Mauer, durch die der König nicht kommt. Hol deinen König heran und schieb die Mauer Schritt für Schritt zu einer Ecke. Achte auf Patt und warte notfalls mit einem Läufer ab.
drills_bishop_and_knight = Läufer und Springer
drills_bishop_and_knight_idea = Das Matt lässt sich nur in einer Ecke von der Farbe deines Läufers erzwingen, also flieht der König in eine andere. Treib ihn von dort am Rand entlang, mit deinem König dicht dabei. Der Springer zieht ein W und deckt die Felder, die der Läufer nicht erreicht.

## The panel

drills_task_mate = Du hast Weiß. Setz matt.
drills_task_promote = Du hast Weiß. Hol dir eine Dame und behalte sie.
drills_task_win_the_pawn = Du hast Weiß. Gewinne den Bauern.
drills_task_hold = Du hast Weiß. Halte das Remis.
drills_par_to_hold = Ziel: { $par } Züge halten
drills_par_to_win = Zuglimit: höchstens { $par } Züge
drills_your_moves = Deine Züge: { $moves }
drills_new_position = Neue Stellung
drills_new_position_tip = Dasselbe Endspiel aus einer anderen Stellung
drills_show_why = Zeig, warum
drills_show_why_tip = Den Zug zurücknehmen und das Ergebnis jedes Zuges dieser Figur sehen
drills_hint_tip = Erst die Figur, dann der Zug
drills_heatmap = Heatmap zeigen
drills_heatmap_tip = Fass eine Figur an, um das Ergebnis jedes ihrer Züge zu sehen. Das zählt als Hilfe

## What is said during a drill

drills_preparing = Alle Stellungen dieses Endspiels werden berechnet…
drills_no_tables = Die Tabellen für dieses Endspiel konnten nicht erstellt werden.
drills_other_piece_must_move = Kein Zug mit { FORM($moved, "dem") } gewinnt hier. { CAPITAL(FORM($piece, "dein")) } muss ziehen, auf ein blaues Feld.
drills_colours_to_hold = Ein Zug auf ein oranges Feld verliert, die Zahl sagt, in wie vielen Zügen. Nur ein Feld mit = hält das Remis.
drills_colours_to_win = Ein Zug auf ein blaues Feld gewinnt, mit der kleinsten Zahl am schnellsten. Ein Feld mit = gibt nur Remis.
drills_move_this_piece = Zieh die Figur, die auf { $square } steht.
drills_perfect_move = Der perfekte Zug ist { MOVES($san) }.

## A move that throws the result away

drills_fifty_moves = Jetzt kannst du nicht mehr innerhalb von fünfzig Zügen mattsetzen, also wäre es Remis.
drills_stalemated = Das ist Patt: Schwarz kann nicht ziehen und steht nicht im Schach, also ist es Remis.
drills_black_takes = { $outcome ->
    [unstoppable] Schwarz schlägt { FORM($piece, "deinen") }, und du kannst den Bauern nicht mehr aufhalten.
    [loss] Schwarz schlägt { FORM($piece, "deinen") }, und jetzt verlierst du.
   *[draw] Schwarz schlägt { FORM($piece, "deinen") }, und jetzt ist es nur noch Remis.
}
drills_black_promotes = { $outcome ->
    [unstoppable] Der Bauer wandelt sich um, und du kannst das nicht mehr verhindern.
    [loss] Der Bauer wandelt sich um, und jetzt verlierst du.
   *[draw] Der Bauer wandelt sich um, und jetzt ist es nur noch Remis.
}
drills_black_takes_opposition = { $outcome ->
    [unstoppable] Der schwarze König nimmt die Opposition ein, und du kannst den Bauern nicht mehr aufhalten.
    [loss] Der schwarze König nimmt die Opposition ein, und jetzt verlierst du.
   *[draw] Der schwarze König nimmt die Opposition ein, und jetzt ist es nur noch Remis.
}
drills_black_plays = { $outcome ->
    [unstoppable] Schwarz spielt { MOVES($san) }, und du kannst den Bauern nicht mehr aufhalten.
    [loss] Schwarz spielt { MOVES($san) }, und jetzt verlierst du.
   *[draw] Schwarz spielt { MOVES($san) }, und jetzt ist es nur noch Remis.
}

## The end of a drill: what was done, and then how well

drills_mated = { $moves ->
    [one] Schachmatt in { $moves } Zug!
   *[other] Schachmatt in { $moves } Zügen!
}
drills_held_by_stalemate = Patt! Du hast das Remis gehalten.
drills_held_the_draw = Du hast das Remis gehalten!
drills_promoted = { $moves ->
    [one] Du hast in { $moves } Zug umgewandelt!
   *[other] Du hast in { $moves } Zügen umgewandelt!
}
drills_won_the_pawn = { $moves ->
    [one] Du hast den Bauern in { $moves } Zug gewonnen!
   *[other] Du hast den Bauern in { $moves } Zügen gewonnen!
}
drills_now_without_taking_back = Versuch jetzt eine neue Stellung, ohne einen Zug zurückzunehmen.
drills_now_without_help = Versuch jetzt eine neue Stellung ohne Hilfe.
drills_perfect = Das war perfekt gespielt.
drills_within_par = Das liegt im Zuglimit. Bei perfektem Spiel sind es { $perfect }.
drills_over_par = Das Zuglimit liegt bei { $par }. Schaffst du es schneller?
