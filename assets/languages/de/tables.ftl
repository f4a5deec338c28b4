## The Tables screen

tables_tab = Tabellen
tables_tab_tip = Sieh und ändere, wie eine KI eine Stellung beurteilt
tables_open_title = Tabellendatei wählen
tables_save_title = Tabellen speichern
tables_open_advice = Korrigiere das und versuche es noch einmal.
tables_save_advice = Wähle einen anderen Namen.
tables_part_squares = Felder
tables_part_squares_tip = Sieh und male, was jedes Feld wert ist
tables_part_terms = Merkmale
tables_part_terms_tip = Zähle mehr als Felder und schreibe eigene Merkmale
tables_part_network = Netz
tables_part_network_tip = Schau ins neuronale Netz
tables_part_learner = Lehrling
tables_part_learner_tip = Sieh zu, wie ein Lehrling im Spiel gegen sich selbst seine Tabellen findet
tables_unread_learner_advice = Er beginnt mit leeren Tabellen.
tables_choose_tip = Der Bewerter, den du ansiehst oder von dem du ausgehst
tables_open_file = Datei öffnen…
tables_open_file_about = Eine von uns, oder Tabellen in C, Rust, Java, JavaScript, Python, JSON oder CSV. Du kannst sie auch einfügen.
tables_for_side = TABELLEN FÜR
tables_for_side_tip = Schwarz nutzt dieselben Tabellen, auf den Kopf gestellt
tables_own_endgame = Eigene Tabellen fürs Endspiel
tables_own_endgame_tip = Die Tabellen fürs Endspiel zählen umso mehr, je mehr Figuren geschlagen sind
tables_phase_tip = Die Tabellen werden je nach Zahl der Figuren gemischt
tables_opening = Eröffnung
tables_endgame = Endspiel
tables_shown_are_average = Er hat keine Tabellen; dies ist sein Mittel über viele Stellungen. Mach daraus einen eigenen Satz, um sie zu bemalen oder zu kopieren.
tables_shown_are_derived = Er hat keine Tabellen; diese Karten gelten für eine Stellung. Über viele gemittelt ergeben sie Tabellen, die du vergleichen, bemalen und kopieren kannst.
tables_averaging = Wird gemittelt…
tables_make_average = Gemittelte Tabellen erstellen
tables_make_average_tip = Sie werden als dein eigener Satz gespeichert

## Painting

tables_paint = MALEN
tables_mirror_on = Spiegeln an
tables_mirror_off = Spiegeln aus
tables_mirror_tip = Linke und rechte Bretthälfte gleich bemalen
tables_undo_tip = Den letzten Strich zurücknehmen (Strg+Z)
tables_reset = Zurücksetzen
tables_reset_tip = Zurück zu den Tabellen, mit denen du begonnen hast
tables_map_name = { $piece }
tables_miniature_tip = Diese Tabelle aufs Brett legen
tables_value_tip = Was die Figur wert ist, in Hundertstel Bauern. Klicke zum Eintippen oder ziehe.

## Around the board

tables_piece_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL(FORM($side, "adjective")) }e { $piece }
   *[masculine] { CAPITAL(FORM($side, "adjective")) }er { $piece }
}
tables_picture_title = { $title }: { $detail }
tables_typed_value = { $square } = { $value }   Mit Enter übernehmen.
tables_hint_paint = Linke Maustaste erhöht, rechte senkt. Oder zeigen und Wert eintippen.
tables_hint_learner = Die Partien des Lehrlings ändern diese Tabellen. Wähle rechts eine Figur.
tables_hint_no_tables = Er hat keine Tabellen zum Bemalen.
tables_hint_terms = Zeige auf ein Merkmal, um seine Felder zu sehen. Du kannst die Figuren ziehen.
tables_hint_network = Blaue Felder erhellen es, orange dämpfen es. Ziehe eine Figur für ihre Karte.
tables_caption_derived = Ermittelt mit der Figur auf jedem freien Feld der Stellung unter „Spielen“.
tables_caption_faded = Blasse Felder sind geschätzt: Dort stand die Figur in seinen Partien selten.

## Comparing two sets

tables_compare_with = Vergleichen mit…
tables_compare_with_tip = Ein anderer Satz zum Vergleich
tables_compare_with_nothing = Nichts
tables_subtracted = Differenz
tables_subtracted_tip = Dieser Satz minus der andere
tables_side_by_side = Beide
tables_side_by_side_tip = Beide Sätze, auf einer Skala
tables_difference = { $own } minus { $other }

## Using and sharing a set

tables_let_learn = Lernen lassen
tables_let_learn_tip = Einen Lehrling anlegen, der mit diesen Tabellen beginnt
tables_play_against = Dagegen spielen
tables_play_against_tip = Eine neue Partie gegen Alpha-Beta, Tiefe 3, mit diesem Bewerter
tables_copy_code = Code kopieren
tables_copied = Kopiert
tables_copy_code_tip = Die Tabellen für ein eigenes Programm kopieren
tables_copy_with_terms = Die Tabellen und die Merkmale.
tables_copy_without_terms = Nur die Tabellen.
tables_save_as = Speichern…
tables_save_as_tip = Eine Kopie zum Teilen oder ein Bild speichern
tables_save_file = Eine Datei…
tables_save_file_about = Deine Änderungen werden von selbst gespeichert; dies ist eine Kopie. Für Code lass den Namen auf .c, .rs, .py oder .csv enden.
tables_save_picture = Ein Bild aller sechs…
tables_save_picture_about = Als PNG oder SVG, für eine Folie.

## The test match

tables_test = Testen gegen…
tables_test_tip = { $games } Partien spielen, mit Alpha-Beta in Tiefe 3
tables_test_stop_tip = Das bisherige Ergebnis behalten
tables_test_start = Deine Ausgangstabellen
tables_test_start_phrase = deine Ausgangstabellen
tables_test_same_search = DIESELBE SUCHE, MIT
tables_test_an_opponent = EIN GEGNER
tables_test_progress = Partie { $game } von { $games } gegen { $opponent }
tables_test_stronger = Stärker als { $opponent }
tables_test_weaker = Schwächer als { $opponent }
tables_test_too_close = Gegen { $opponent }: zu knapp für ein Urteil
tables_test_elo = { $elo } Elo
tables_test_margin_tip = ± ist die Fehlerspanne bei 95 %
tables_test_advice = Versuche den Wettkampf noch einmal.

## Tables from another program's code

tables_import_title = Diese Tabellen wurden gefunden
tables_import_about = Sie gelten für Weiß, das nach oben spielt. Blau ist gut, also sollte der König in der Eröffnung unten am blauesten sein.
tables_import_opening = ERÖFFNUNG
tables_import_endgame = ENDSPIEL
tables_import_rank_1_first = Der Code beginnt mit Reihe 1
tables_import_rank_1_first_tip = Jede Tabelle auf den Kopf stellen
tables_import_keep_numbers = Die Zahlen lassen, wie sie sind
tables_import_keep_numbers_tip = Es sind schon Hundertstel Bauern
tables_import_no_notes = Nichts fehlte, und nichts musste erraten werden.
tables_import_cancel_tip = Nicht übernehmen (Esc)
tables_import_use = Tabellen übernehmen
tables_import_use_tip = Als neuen eigenen Satz behalten

## Fitting tables to a player's moves

tables_fit_menu = Tabellen von…
tables_fit_menu_tip = Tabellen an die Züge einer Engine, einer Stufe oder an deine anpassen
tables_fit_own = Deine eigenen
tables_fit_own_about = Aus deinen Partien, hier gespielt oder unter „Partien“ importiert.
tables_fit_levels = Die der Stufen
tables_fit_levels_about = Schon fertig, mit einem Regler von 400 bis 2400.
tables_fit_quick_games = AUS NEUEN SCHNELLEN PARTIEN
tables_fit_reading = Deine Partien werden gelesen…
tables_fit_progress = { $player } spielt gegen sich selbst: { $played } von { $all } Partien.
tables_fit_enough = Das reicht
tables_fit_enough_tip = Tabellen an die bisherigen Partien anpassen
tables_fit_this_set = Dieser
tables_fit_other_set = Der andere
tables_fit_summary = { $games ->
    [one] An { NUMBER($moves) } sichere Züge aus { NUMBER($games) } Partie angepasst; die erste Vermutung stimmt bei { $share } davon.
   *[other] An { NUMBER($moves) } sichere Züge aus { NUMBER($games) } Partien angepasst; die erste Vermutung stimmt bei { $share } davon.
}
tables_fit_scale = Die Zugwahl zeigt nur, welches Feld besser ist; daher ist die Skala geliehen: Züge unterscheiden sich so stark wie in den klassischen Tabellen. Die Figuren behalten ihre üblichen Werte.
tables_fit_too_few = { $games ->
    [one] es gibt zu wenige sichere Züge, um Tabellen anzupassen: { $moves } in { NUMBER($games) } Partie, nötig sind { $fewest }
   *[other] es gibt zu wenige sichere Züge, um Tabellen anzupassen: { $moves } in { NUMBER($games) } Partien, nötig sind { $fewest }
}
tables_fit_could_not_play = { $player } konnte nicht spielen: { $cause }
tables_fit_advice = Es wurden keine Tabellen erstellt.

## The Network part

tables_neuron = Neuron { $number }
tables_neurons_for = { $count } NEURONEN FÜR
tables_neurons_for_tip = Jede Seite hat ihre eigene Kopie der Neuronen, die das Brett von ihrem Ende aus sieht
tables_a_piece = { FORM($piece, "gender") ->
    [feminine] eine { FORM($side, "adjective") }e { FORM($piece, "oblique") }
   *[masculine] einen { FORM($side, "adjective") }en { FORM($piece, "oblique") }
}
tables_neuron_map = Aus Sicht von { $side }: seine Karte für { $piece }
tables_piece_on_rank = { $piece } auf Reihe { $rank }
tables_piece_on_file = { $piece } auf der { $file }-Linie
tables_piece_in_centre = { $piece } im Zentrum
tables_neuron_stimuli = Am hellsten durch { $lights }; dunkler durch { $dims }.
tables_network_parts = Material { $material }, Neuronen { $neurons }. Summe:
tables_network_score_tip = In den Bauerneinheiten des Netzes, aus Sicht von Weiß
tables_network_about = Der Meister bewertet eine Stellung danach, wie hell sie leuchten. Jede Figur addiert ihre eigene Zahlenreihe: Ziehe eine, um es zu sehen.
tables_row_added = Plus: { $piece } auf { $square }
tables_row_taken_away = Minus: { $piece } auf { $square }
tables_neuron_light_tip = Neuron { $number }: zu { $figure } % hell. Klicke, um es anzusehen
tables_neuron_examples = WAS NEURON { $number } AM MEISTEN ANREGT
tables_neuron_example = Stellung { $number }
tables_neuron_example_tip = Aus einer Partie zwischen den Stufen. Klicke, um sie aufs Brett zu holen
tables_neurons_that_matter = WAS HIER AM MEISTEN ZÄHLT
tables_neuron_maps_for = Karten für { $side }
tables_neuron_row_tip = Was es zum Vorsprung von Weiß beiträgt, in Bauern, und wie hell es leuchtet. Eine Figur auf einem blauen Feld erhellt es
