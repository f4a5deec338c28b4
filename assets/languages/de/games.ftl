## The screen

games_tab = Partien
games_tab_tip = Was deine Partien zeigen, deine Eröffnungen und die Partien selbst
games_page_insights = Erkenntnisse
games_page_insights_tip = Woran du arbeiten kannst und wie du neben Spielern deiner Stärke abschneidest
games_page_openings = Eröffnungen
games_page_openings_tip = Erkunde jede Stellung und bereite eigene Varianten vor
games_page_list = Alle Partien
games_page_list_tip = Deine Partien durchsuchen, sortieren und öffnen
games_recent_last = { $games ->
    [one] Letzte { NUMBER($games) } Partie
   *[other] Letzte { NUMBER($games) } Partien
}
games_recent_all = Alle Partien
games_recent_tip = Welche Partien zählen
games_only_search = Nur „{ $search }“
games_only_search_tip = Diese Zahlen gelten für die Partien, die deine Suche gefunden hat. Ein Klick löscht sie
games_count = { $games ->
    [one] { NUMBER($games) } Partie
   *[other] { NUMBER($games) } Partien
}
games_count_of = { $games ->
    [one] { NUMBER($shown) } von { NUMBER($games) } Partie
   *[other] { NUMBER($shown) } von { NUMBER($games) } Partien
}

## The list

games_search_hint = Suche: Gegner, Eröffnung, Farbe, Bedenkzeit, gewonnen oder verloren…
games_group_tip = Nur diese Partien sind aufgelistet. Ein Klick zeigt alle
games_tally = { $listed }: { NUMBER($won) } gewonnen, { NUMBER($drawn) } remis, { NUMBER($lost) } verloren, { $score } % der Punkte
games_undo_tip = Die zuletzt gelöschte Partie zurückholen
games_click_for_mistake = Klicke auf eine Partie, um diesen Fehler zu sehen.
games_click_to_open = Ein Klick öffnet eine Partie. Eine offene geht weiter, wo du aufgehört hast.
games_none_yet = Eine Partie erscheint hier, sobald sie endet oder du eine neue beginnst.
games_none_in_group = Eine solche Partie gibt es nicht.
games_none_found = Keine Partie enthält alle diese Wörter.
games_delete_tip = Diese Partie löschen
games_cannot_delete_tip = Diese Partie teilt ihre Datei mit anderen und lässt sich hier nicht löschen
games_deleted = Die Partie wurde gelöscht.
games_restored = Die Partie ist wieder da.
games_cannot_open = diese Partie lässt sich nicht öffnen: { $cause }

## The list’s narrow columns

games_column_result = Ergebnis
games_column_side = Farbe
games_column_own_rating = Du
games_column_opponent = Gegner
games_column_rating = Wertung
games_column_opening = Eröffnung
games_column_speed = Zeit
games_column_moves = Züge
games_column_accuracy = Genauigkeit
games_column_date = Datum
games_sort_by = Sortieren nach: { $column }
games_fate_won = Gewonnen
games_fate_drawn = Remis
games_fate_lost = Verloren
games_fate_unfinished = Offen
games_fate_white_won = Sieg Weiß
games_fate_black_won = Sieg Schwarz
games_fate_damaged = Beschädigt

## The sets of games that the list can be narrowed to

games_as_side = Mit { $side }
games_group_opening = { $side }: { $opening }
games_group_opponent = Gegen { $name }
games_group_position = Mit { $side }: die Stellung nach { MOVES($played) }
games_group_start = Mit { $side }: die Grundstellung
games_group_early_moves = Fehler: Eröffnung
games_group_middlegame = Fehler: Mittelspiel
games_group_endgame = Fehler: Endspiel
games_group_short_of_time = Fehler: in der letzten Minute
games_group_ahead = Fehler: in klarem Vorteil
games_group_behind = Fehler: in klarem Nachteil

## Importing

games_import = Import…
games_import_tip = Eine PGN-Datei mit deinen Partien von einer Schachseite hinzufügen
games_import_stop_tip = Keine weiteren Partien importieren und die bisherigen behalten
games_import_yours = Partien importieren
games_import_first = Lade sie zuerst als PGN-Datei von deiner Schachseite herunter.
games_import_lichess = Öffne dein Profil und wähle im Menü „Partien exportieren“. Hake die Bedenkzeiten an, um zu sehen, wie du in Zeitnot spielst.
games_import_chess_com = Öffne dein Partiearchiv unter chess.com/games/archive. Hake die gewünschten Partien an und klicke auf den Download-Knopf.
games_import_choose = Datei wählen…
games_import_choose_tip = Sie liegt meist in deinem Ordner „Downloads“
games_import_cancel_tip = Nichts importieren (Esc)
games_import_file_title = Wähle eine PGN-Datei mit deinen Partien
games_import_who = Welcher Spieler bist du?
games_import_who_about = Die Partien dieses Spielers kommen zu deinen hinzu. Deine Wertung hier bleibt unverändert.
games_import_player = { $games ->
    [one] { $name } ({ NUMBER($games) } Partie)
   *[other] { $name } ({ NUMBER($games) } Partien)
}
games_import_player_tip = Die Partien dieses Spielers importieren
games_importing = { $games ->
    [one] { NUMBER($games) } Partie wird importiert…
   *[other] { NUMBER($games) } Partien werden importiert…
}
games_import_failed = { $path } lässt sich nicht importieren: { $cause }
games_import_too_many = die Datei hat mehr als { NUMBER($most) } Partien, zu viele für einen Import
games_import_no_names = keine Partie darin nennt ihre Spieler
games_import_stopped = { $games ->
    [one] Nach { NUMBER($games) } Partie gestoppt. Importiere die Datei für den Rest noch einmal.
   *[other] Nach { NUMBER($games) } Partien gestoppt. Importiere die Datei für den Rest noch einmal.
}
games_imported = { $games ->
    [one] { NUMBER($games) } Partie importiert.
   *[other] { NUMBER($games) } Partien importiert.
}
games_import_changed_sides = { $games ->
    [one] Deine Farbe wurde in { NUMBER($games) } Partie geändert.
   *[other] Deine Farbe wurde in { NUMBER($games) } Partien geändert.
}
games_import_left_known = { $games ->
    [one] { NUMBER($games) } Partie ausgelassen, die du schon hattest.
   *[other] { NUMBER($games) } Partien ausgelassen, die du schon hattest.
}
games_import_left_others = { $games ->
    [one] { NUMBER($games) } Partie anderer Spieler ausgelassen.
   *[other] { NUMBER($games) } Partien anderer Spieler ausgelassen.
}
games_import_left_unreadable = { $games ->
    [one] { NUMBER($games) } unlesbare Partie ausgelassen.
   *[other] { NUMBER($games) } unlesbare Partien ausgelassen.
}
games_import_first_fault = Der erste Fehler: { $fault }.

## The dialog that lists the games of a file

games_library_pasted = Der eingefügte Text
games_library_filter_hint = Nach Spieler, Turnier, Datum, Eröffnung oder Ergebnis filtern
games_library_empty = Darin sind keine Partien.
games_library_open_part = Die Züge davor öffnen
games_library_open_part_tip = Die Datei bleibt unverändert
games_library_close_tip = Das Menü „Datei“ holt diese Liste zurück (Esc)
games_library_not_a_position = das ist keine Stellung: { $cause }
games_library_cut_short = nur die ersten { NUMBER($most) } Partien sind aufgelistet
