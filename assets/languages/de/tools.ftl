## The Analyse menu

tools_analyse = Analyse
tools_analyse_tip = Die besten Varianten, eine Auswertung oder eine Mattsuche
tools_not_when_rated = Nicht in einer gewerteten Partie

## Best lines

tools_lines = Beste Varianten
tools_lines_about = Die drei besten Züge des Meisters, während er nachdenkt (L).
tools_lines_heading = VARIANTEN
tools_depth = Tiefe { $depth }
tools_positions = { $positions ->
    [one] { $positions } Stellung
   *[other] { NUMBER($positions) } Stellungen
}
tools_searching = Suche läuft…
tools_game_over = In dieser Stellung ist die Partie zu Ende.
tools_scores_in_pawns = Bewertung in Bauern, aus Sicht von Weiß.

## What would people play?

tools_people = Was würden Menschen spielen?
tools_people_about = Die wahrscheinlichsten Züge, für jede Wertung.
tools_people_heading = WAS WÜRDEN MENSCHEN SPIELEN?
tools_people_rated = Menschen mit Wertung { $rating }
tools_people_no_move = Es gibt keinen Zug.
tools_people_estimate = Eine Schätzung, gelernt aus Partien von Menschen.

## Find a mate

tools_mate = Matt finden
tools_mate_about = Findet das kürzeste Matt oder beweist, dass es keines gibt.
tools_mate_heading = MATT FINDEN
tools_mate_for = für { $side }
tools_mate_introduction = Hier findest du das kürzeste erzwungene Matt in der Stellung auf dem Brett. Füge die FEN eines Schachproblems ein oder baue eines über das Menü Datei auf.
tools_mate_within = { $moves ->
    [one] In { $moves } Zug
   *[other] In bis zu { $moves } Zügen
}
tools_mate_within_tip = Jeder weitere Zug dauert um ein Vielfaches länger
tools_mate_cancel_tip = Behalten, was bisher bewiesen ist
tools_mate_solve = Lösen
tools_mate_solve_tip = Jeden Zug gegen jede Verteidigung probieren
tools_mate_progress = Gibt es ein Matt in { $moves }? { $tried } von { $of } ersten Zügen probiert.
tools_mate_try_defences = Verteidigungen probieren
tools_mate_show = Zeigen
tools_mate_defend = Verteidige dich mit { $side }. Was du auch spielst, es folgt Matt.
tools_mate_another_defence = Andere Verteidigung
tools_mate_another_defence_tip = Zurück zum ersten Zug des Matts
tools_mate_done_tip = Zurück zum Problem

## Perfect endgame

tools_endgame = Perfektes Endspiel
tools_endgame_about = Welche Züge gewinnen, bei bis zu vier Steinen.
tools_endgame_heading = PERFEKTES ENDSPIEL
tools_endgame_working = Jede Stellung dieses Endspiels wird berechnet…
tools_endgame_map_of = Karte: { $piece } auf { $square }
tools_endgame_map_caption = Züge bis zum Matt, wenn { FORM($piece, "der") } dort stünde. = heißt Remis.
tools_endgame_moves_caption = Züge bis zum Matt, wenn du dorthin ziehst. = heißt Remis.
tools_endgame_map_tip = Die Figur, die auf jedem Feld ausprobiert wird
tools_endgame_winning = GEWINNZÜGE, SCHNELLSTE ZUERST
tools_endgame_drawing = REMISZÜGE
tools_endgame_losing = VERLUSTZÜGE, ZÄHESTE ZUERST
