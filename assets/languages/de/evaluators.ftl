## The evaluators

evaluators_material = Material
evaluators_material_phrase = Material
evaluators_material_about = Zählt die Figuren: Bauer 1, Springer und Läufer 3, Turm 5, Dame 9.
evaluators_classic = Klassische Tabellen
evaluators_classic_phrase = klassische Tabellen
evaluators_classic_about = Zählt die Figuren, mit Bonus oder Abzug für das Feld jeder Figur.
evaluators_turing = Turings Regeln
evaluators_turing_phrase = Turings Regeln
evaluators_turing_about = Turings Figurenwerte und seine Regeln zu Beweglichkeit, Sicherheit und Bauern.
evaluators_shannon = Shannons Merkmale
evaluators_shannon_phrase = Shannons Merkmale
evaluators_shannon_about = Shannons Funktion von 1950: Material, schwache Bauern und erlaubte Züge.
evaluators_phased = Phasentabellen
evaluators_phased_phrase = Phasentabellen
evaluators_phased_about = Die klassischen Tabellen, die mit jedem Abtausch denen fürs Endspiel weichen.
evaluators_tuned = Optimierte Tabellen
evaluators_tuned_phrase = optimierte Tabellen
evaluators_tuned_about = An die Partien des Programms angepasste Tabellen, mit ein paar Endspielregeln.
evaluators_network = Neuronales Netz
evaluators_network_phrase = neuronales Netz
evaluators_network_about = Mit den Partien des Programms trainiert; wägt die Figuren im Zusammenspiel.
evaluators_small_network = Kleines Netz
evaluators_small_network_phrase = kleines Netz
evaluators_small_network_about = Ein mit weniger Partien trainiertes neuronales Netz, das die Stufen nutzen.
evaluators_level_about = An die Züge einer Stufe angepasst, von 400 bis 2400.
evaluators_activity_about = Ein Beispiel: freie Figuren und gesunde Bauern, ohne Tabellen.
evaluators_positional_about = Ein Beispiel: die Phasentabellen, mit einem Dutzend klassischer Merkmale.
evaluators_attacker_about = Ein Beispiel mit Skript, das seine Figuren auf deinen König hetzt.
evaluators_tables_file_about = Tabellen aus einer Datei.
evaluators_network_file_about = Ein Netz aus einer Datei.

## The names that the program gives to sets of tables

stored_evaluator_activity = Aktivität
stored_evaluator_positional = Positionell
stored_evaluator_attacker = Angreifer
stored_evaluator_level = Stufe
stored_evaluator_my_tables = Meine Tabellen
stored_evaluator_your_own_fitted = Aus deinen Zügen
evaluators_fitted_name = Aus den Zügen von { $name }

## Mistakes in a file of tables or a network

evaluators_unknown = { $name } ist kein Bewerter; wähle aus { $known } oder gib den Pfad einer Tabellendatei oder eines Netzes an
evaluators_file_has_mistake = die Tabellen in { $path } haben einen Fehler: { $cause }
evaluators_paste_has_mistake = die eingefügten Tabellen haben einen Fehler: { $cause }
evaluators_cannot_read = die Tabellen in { $path } lassen sich nicht lesen: { $cause }
evaluators_at_place = { $place }: { $cause }
evaluators_in_section = { $section }, { $cause }
evaluators_line = Zeile { $line }
evaluators_row = Tabellenzeile { $row }
evaluators_row_and_rank = Tabellenzeile { $row } (Reihe { $rank })
evaluators_bad_version = die Version muss zwischen 1 und { $latest } liegen
evaluators_bad_switch = { $key } muss true oder false sein
evaluators_bad_base = base muss "material", "pst" oder "phased" sein
evaluators_no_section = der Abschnitt [{ $section }] fehlt
evaluators_unknown_key = { $key } gehört nicht zu { $known }
evaluators_missing_key = { $key } fehlt
evaluators_bad_squares = { $key } muss Felder nennen, etwa "a8 h8"
evaluators_not_rows = das muss eine Liste mit 8 Zeilen sein
evaluators_not_numbers = das muss eine Liste mit 8 Zahlen sein
evaluators_wrong_numbers = { $count ->
    [one] sie hat { $count } Zahl statt { $wanted }
   *[other] sie hat { $count } Zahlen statt { $wanted }
}
evaluators_wrong_rows = { $count ->
    [one] sie hat { $count } Zeile statt 8
   *[other] sie hat { $count } Zeilen statt 8
}
evaluators_bad_number = { $found } ist keine ganze Zahl von -{ $largest } bis { $largest }
evaluators_network_foreign = das ist kein Netz, das Paper Machine trainiert hat
evaluators_network_later = das Netz stammt aus einer neueren Version von Paper Machine
evaluators_network_length = das Netz ist beschädigt: Es ist nicht { $bytes } Bytes lang
evaluators_network_weight = das Netz ist beschädigt: Ein Ausgabegewicht übersteigt { $largest }

## Tables in another program's code: mistakes

evaluators_code_bad_ending = Tabellen lassen sich nicht als .{ $ending } speichern; lass den Namen auf .toml, .c, .rs, .py oder .csv enden
evaluators_code_no_table = darin steht keine Tabelle: keine Liste mit 64 Zahlen, keine 8 Zeilen zu je 8, kein halbes Brett und keines mit Rand
evaluators_code_too_large = Zeile { $line }: { $number } liegt nicht zwischen -{ $largest } und { $largest } Hundertstel Bauern
evaluators_code_wrong_numbers = Zeile { $line }: Die Tabelle { $name } hat { $count } Zahlen statt 64
evaluators_code_no_piece = Zeile { $line }: Die Tabelle sagt nicht, für welche Figur sie gilt; gib ihr einen Namen wie knight_table
evaluators_code_at_name = Zeile { $line }, { $name }: { $cause }
evaluators_code_odd_worth = damit wäre { FORM($piece, "ein") } { $worth } Hundertstel Bauern wert, üblich sind etwa { $usual }

## Tables in another program's code: what was missing or guessed

evaluators_code_includes_values = Die Tabellen enthalten die Figurenwerte schon, daher kam keiner hinzu.
evaluators_code_no_values = Wo der Wert fehlt ({ $pieces }), gilt der übliche.
evaluators_code_no_tables_kept = Wo die Tabelle fehlt ({ $pieces }), ändert sich nichts.
evaluators_code_no_tables_blank = Wo die Tabelle fehlt ({ $pieces }), zählt jedes Feld 0.
evaluators_code_tables_multiplied = Die Tabellen wurden mit { $factor } multipliziert, um Hundertstel Bauern zu ergeben.
evaluators_code_tables_divided = Die Tabellen wurden durch { $factor } geteilt, um Hundertstel Bauern zu ergeben.
evaluators_code_values_multiplied = Die Werte wurden mit { $factor } multipliziert, um Hundertstel Bauern zu ergeben.
evaluators_code_values_divided = Die Werte wurden durch { $factor } geteilt, um Hundertstel Bauern zu ergeben.
evaluators_code_turned_over = Die Tabellen wurden umgedreht, denn sie ergeben nur Sinn, wenn sie mit Reihe 1 beginnen.
evaluators_code_lone_table = Die einzige Tabelle hat keinen Namen und gilt daher für { FORM($piece, "den") }.
evaluators_code_usual_order = Tabellen ohne Namen wurden in der üblichen Folge gelesen: vom Bauern zum König, oder umgekehrt, wenn die des Bauern klar die letzte ist, und die Eröffnung vor dem Endspiel.
evaluators_code_strange_names = Mangels eines klareren Namens übernommen: { $places }.
evaluators_code_blacks = Umgedreht, da sie für Schwarz gelten: { $places }.
evaluators_code_left_out = Weggelassen: { $places }.
evaluators_code_place = { $name } (Zeile { $line })
evaluators_code_more_places = { $count } weitere
