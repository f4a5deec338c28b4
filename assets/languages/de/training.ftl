## The Learner part of the Tables screen

training_choose_tip = Der gezeigte Lehrling
training_new = Neuer Lehrling…
training_new_about = Mit leeren, klassischen oder gemalten Tabellen.
training_copy = Kopieren…
training_copy_tip = Einen neuen Lehrling mit denselben Tabellen anlegen
training_export = Exportieren…
training_export_tip = Die gezeigten Tabellen in einer Datei speichern
training_reset_sure = Sicher?
training_reset_tip = Alles vergessen, was er gelernt hat
training_start = Lernen lassen
training_start_tip = Er spielt mit vollem Tempo gegen sich selbst
training_stop_tip = Was er lernt, wird laufend gespeichert
training_play_against_tip = Eine neue Partie, aus der er ebenfalls lernt
training_advice = Was er gespeichert hatte, bleibt erhalten.

## One of its games, and what it learned from one position

training_game_won = Eine Partie, die { $side } gewann
training_game_drawn = Eine Partie, die remis endete
training_example = In einer Stellung stand { FORM($piece, "der") } von { $side } auf { $square }.
training_prediction = Vorhersage für { $side }
training_prediction_tip = Der Anteil am Punkt, den seine Tabellen erwarteten
training_outcome = Ausgang, mit späteren Werten
training_outcome_tip = Das Ergebnis, gemischt mit dem, was er später in der Partie fand
training_error = Abweichung
training_error_tip = Der Ausgang minus die Vorhersage
training_change = Änderung für dieses Feld
training_change_tip = In Hundertstel Bauern, allein aus dieser Stellung. Das Feld jeder Figur rückt ein wenig in Richtung der Abweichung

## Its rating

training_rating_heading = VERLAUF DER WERTUNG
training_after_games = { $games ->
    [one] nach { NUMBER($games) } Partie
   *[other] nach { NUMBER($games) } Partien
}
training_past_tip = Zu seinen früheren Tabellen zurückgehen
training_measuring = Wettkämpfe messen seine Wertung…
training_not_measured = Beim Lernen messen Wettkämpfe seine Wertung.
training_rated = { $games ->
    [one] Wertung { $rating } nach { NUMBER($games) } Partie
   *[other] Wertung { $rating } nach { NUMBER($games) } Partien
}
training_rated_so_far = { $games ->
    [one] Bisher Wertung { $rating } nach { NUMBER($games) } Partie
   *[other] Bisher Wertung { $rating } nach { NUMBER($games) } Partien
}
training_chart_title = Die Wertung des Lehrlings, nach Zahl der gespielten Partien
training_chart_point = { $games ->
    [one] Nach { NUMBER($games) } Partie: { $rating } ±{ $margin }
   *[other] Nach { NUMBER($games) } Partien: { $rating } ±{ $margin }
}
training_chart_tip = Aus Wettkämpfen gegen zwei feste Stufen, mit 95-%-Intervallen.

## Making a learner

training_new_title = Neuer Lehrling
training_copy_title = Eine Kopie von { $name }
training_name = Sein Name
training_starts_from = Start: { $evaluator }
training_starts_blank = Start: leere Tabellen
training_starts_tip = Was er am ersten Tag weiß
training_blank = Leere Tabellen
training_blank_about = Er kennt nur die Figurenwerte.
training_cancel_tip = Schließen, ohne einen Lehrling anzulegen
training_create = Anlegen
training_create_tip = Danach kannst du ihn als Gegner wählen
training_no_tables = „{ $evaluator }“ hat keine Tabellen, mit denen er beginnen könnte
