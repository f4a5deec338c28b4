## The explorer

openings_white_tip = Deine Partien und Varianten mit Weiß
openings_black_tip = Deine Partien und Varianten mit Schwarz
openings_starting_position = Die Grundstellung
openings_never_here = Keine deiner Partien kam hierher
openings_score_here = { $games ->
    [one] Von hier aus { $score } % in { NUMBER($games) } Partie
   *[other] Von hier aus { $score } % in { NUMBER($games) } Partien
}
openings_list_games_tip = Diese Partien auflisten
openings_note_hint = Eine Notiz zu { MOVES($played) }
openings_forward_tip = Vor (Pfeil nach rechts)
openings_back_tip = Zurück (Pfeil nach links)
openings_start_tip = Zurück zum Anfang (Pos1)
openings_play_both_sides = Ziehe für beide Seiten.

## The explorer’s table, whose columns are narrow

openings_column_lines = Varianten
openings_column_games = Partien
openings_column_score = Pkt.
openings_column_people = Bei { $rating }
openings_column_master = Meister
openings_master_tip = Die Bewertung unserer stärksten Engine, in Bauern aus Sicht von Weiß. Ihre eigene Wahl ist grün
openings_people_tip = Wie oft Spieler mit Wertung { $rating } jeden Zug wählen. Das ist eine Schätzung, gelernt aus ihren Partien
openings_people = Spieler mit { $rating }
openings_people_like_you = Spieler mit { $rating }, wie du
openings_play_move = { MOVES($san) } spielen
openings_untick_tip = { MOVES($san) } aus deinen Varianten nehmen
openings_tick_tip = { MOVES($san) } in deine Varianten aufnehmen

## The user’s lines, which are their repertoire

openings_lines_heading = { FORM($side, "key") ->
    [white] DEINE VARIANTEN: WEISS
   *[black] DEINE VARIANTEN: SCHWARZ
}
openings_undo_tip = Die letzte Änderung an diesen Varianten zurücknehmen
openings_adding = Varianten werden hinzugefügt…
openings_none_yet = Du hast noch keine. Hake die Züge an, die du spielen willst, oder füge unten die Varianten hinzu, die du schon spielst.
openings_coverage = Du bist auf { $share } % dessen vorbereitet, was Gegner mit { $rating } in den ersten { $moves } Zügen spielen.
openings_biggest_gap = Größte Lücke: { MOVES($reply) }, in { $share } der Partien
openings_gap_tip = Gehe zu { MOVES($line) } und wähle deine Antwort
openings_tick_above = Zug oben anhaken
openings_tick_above_tip = Oder spiele ihn auf dem Brett und füge ihn dann hinzu
openings_add_move = { MOVES($played) } aufnehmen
openings_add_move_tip = Diesen Zug samt den Zügen davor in deine Varianten aufnehmen
openings_drill = Varianten üben
openings_drill_tip = Spiele sie unter „Üben“ aus dem Gedächtnis
openings_taken_out = { $moves ->
    [one] Damit fehlt { NUMBER($moves) } Zug in deinen Varianten. „Rückgängig“ holt ihn zurück.
   *[other] Damit fehlen { NUMBER($moves) } Züge in deinen Varianten. „Rückgängig“ holt sie zurück.
}

## Adding and saving lines

openings_menu = Laden, speichern
openings_menu_tip = Viele Varianten auf einmal hinzufügen oder für ein anderes Programm speichern
openings_add_habits = Hinzufügen, was ich schon spiele
openings_add_habits_about = Deine üblichen Züge, sofern der Meister sie nicht für Fehler hält.
openings_add_file = PGN-Datei oder lichess-Studie laden…
openings_add_file_about = Mit Varianten und Kommentaren. Wähle in einer Studie „Teilen und exportieren“ und dann das PGN der Studie.
openings_save = Als PGN speichern…
openings_save_about = Eine Partie mit Varianten, die andere Programme öffnen können.
openings_add_file_title = Wähle eine PGN-Datei mit Varianten oder eine lichess-Studie
openings_save_title = Deine Varianten als PGN speichern
openings_save_advice = Wähle einen anderen Namen oder Ort.
openings_add_failed = { $path } lässt sich nicht zu deinen Varianten hinzufügen: { $cause }
openings_too_many_moves = ein Repertoire kann höchstens { NUMBER($most) } Züge haben
openings_no_moves = die Datei enthält keine Züge
openings_added = { $moves ->
    [one] { NUMBER($moves) } Zug zu deinen Varianten für { $side } hinzugefügt.
   *[other] { NUMBER($moves) } Züge zu deinen Varianten für { $side } hinzugefügt.
}
openings_had_all = Deine Varianten für { $side } enthielten schon alle diese Züge.
openings_left_out_chapters = { $chapters ->
    [one] { $chapters } Kapitel ausgelassen, da keine deiner Varianten zu seiner Anfangsstellung führt.
   *[other] { $chapters } Kapitel ausgelassen, da keine deiner Varianten zu ihren Anfangsstellungen führt.
}
openings_no_new_habits = In deinen Partien mit { $side } gibt es keine neue Variante, die du zweimal gespielt hast.
openings_unsound_habit = Der Meister findet am Ende von { MOVES($line) } einen Fehler, daher wurde dieser Zug ausgelassen.
