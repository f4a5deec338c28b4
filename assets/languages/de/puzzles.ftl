puzzles_title = Aufgaben
puzzles_heading = AUFGABEN
puzzles_theme_heading = AUFGABEN: { FORM($theme, "capitals") }
puzzles_about = Für deine Stufe oder nach Thema
puzzles_rating = Wertung
puzzles_change_this_week = { $change } diese Woche
puzzles_first_tries = { NUMBER($right) }/{ NUMBER($tried) } richtig

## The themes

puzzles_any_theme = Alle Themen
puzzles_fork = Gabel
    .capitals = GABEL
puzzles_pin = Fesselung
    .capitals = FESSELUNG
puzzles_back_rank_mate = Grundreihenmatt
    .capitals = GRUNDREIHENMATT
puzzles_mate = Matt
    .capitals = MATT
puzzles_hanging_piece = Hängende Figur
    .capitals = HÄNGENDE FIGUR
puzzles_skewer = Spieß
    .capitals = SPIESS
puzzles_discovered_attack = Abzugsangriff
    .capitals = ABZUGSANGRIFF
puzzles_trapped_piece = Gefangene Figur
    .capitals = GEFANGENE FIGUR
puzzles_capturing_defender = Verteidiger schlagen
    .capitals = VERTEIDIGER SCHLAGEN
puzzles_promotion = Bauernumwandlung
    .capitals = BAUERNUMWANDLUNG
puzzles_combination = Kombination
    .capitals = KOMBINATION

## The panel

puzzles_you_are = Du hast { $side }
puzzles_find_best_move = Finde den besten Zug für { $side }.
puzzles_your_rating = Deine Aufgabenwertung
puzzles_its_rating = Diese Aufgabe
puzzles_rating_hidden = Wertung erst nach der Lösung

## Importing

puzzles_import = Importieren…
puzzles_import_tip = Wähle eine CSV-, PGN- oder EPD-Datei. Sie ersetzt einen früheren Import
puzzles_choose_file = Wähle lichess_db_puzzle.csv.zst oder eine andere Datei mit Aufgaben
puzzles_stop_import_tip = Den Import stoppen und die bisherigen Aufgaben behalten
puzzles_remove = Entfernen
puzzles_remove_tip = Zurück zu den eingebauten Aufgaben. Deine Wertung bleibt
puzzles_importing = Import läuft… { $figure } %
puzzles_imported_count = { $count ->
    [one] Alle Profile nutzen { NUMBER($count) } importierte Aufgabe
   *[other] Alle Profile nutzen { NUMBER($count) } importierte Aufgaben
}
puzzles_built_in_count = { NUMBER($count) } Aufgaben sind eingebaut
puzzles_where_from = Importiere Aufgaben deines Trainers oder Millionen von database.lichess.org.
puzzles_imported = { $count ->
    [one] { NUMBER($count) } Aufgabe importiert.
   *[other] { NUMBER($count) } Aufgaben importiert.
}
puzzles_left_out = { $count ->
    [one] { NUMBER($count) } war nicht lesbar und fehlt. Der erste Fehler: { $fault }.
   *[other] { NUMBER($count) } waren nicht lesbar und fehlen. Der erste Fehler: { $fault }.
}
puzzles_import_again = Importiere deine Aufgaben noch einmal.
puzzles_unchanged = Deine Aufgaben sind unverändert.

## Faults in a file of puzzles

puzzles_cannot_open = { $path } ließ sich nicht öffnen ({ $cause })
puzzles_other_version = die Datei stammt nicht von dieser Version von Paper Machine
puzzles_cannot_import = { $path } lässt sich nicht importieren: { $cause }
puzzles_import_stopped = der Import wurde gestoppt
puzzles_none_in_file = die Datei enthält keine Aufgabe
puzzles_no_columns = die Datei hat keine Spalten namens FEN und Moves und ist weder PGN noch EPD mit Lösungen nach bm
puzzles_fault_in_line = Zeile { $line }: { $cause }
puzzles_fault_in_game = Partie { $number }: { $cause }
puzzles_bad_fen = die FEN ist nicht lesbar: { $cause }
puzzles_bad_position = die Stellung ist nicht lesbar: { $cause }
puzzles_bad_rating = die Wertung { $text } ist keine ganze Zahl von 0 bis { $highest }
puzzles_bad_length = eine Aufgabe braucht 1 bis { $most } Züge, und keiner darf ein Nullzug sein
puzzles_whole_game = sie hat kein FEN-Tag, ist also eine ganze Partie und keine Aufgabe
puzzles_no_answer = nach bm steht keine Lösung
