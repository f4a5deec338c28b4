practise_tab = Üben
practise_tab_tip = Deine Fehler und Eröffnungen, Aufgaben, Endspiele und erste Schritte

## The offer above Play’s board

practise_offer = Neu im Schach? Lerne die Züge
practise_offer_tip = Kurze Lektionen für Kinder und alle, die noch nie gespielt haben
practise_decline_offer = Nein, danke. Du findest die Lektionen später unter „Üben“

## Today

practise_today_heading = HEUTE
practise_today_done = Für heute hast du genug geübt
practise_more = Weiter üben
practise_more_tip = Mit etwas Neuem weitermachen
practise_start = Jetzt üben
practise_about_minutes = { $minutes ->
    [one] Etwa { $minutes } Minute
   *[other] Etwa { $minutes } Minuten
}
practise_all_skipped = Du hast alles übersprungen. Morgen geht es weiter.
practise_right_today = { $right } von { $tried } auf Anhieb richtig.
practise_rating_today = Deine Aufgabenwertung ist { $rating } ({ $change }).
practise_see_you = Bis morgen!

## The day’s plan

practise_some_puzzles = { $count ->
    [one] { $count } Aufgabe
   *[other] { $count } Aufgaben
}
practise_some_lines = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
practise_some_lessons = { $count ->
    [one] { $count } Lektion
   *[other] { $count } Lektionen
}
practise_plan_lines_and_puzzles = { $lines }, dann { $puzzles }
practise_plan_mistakes_and_lines = { $mistakes } deiner Fehler, dann { $lines }
practise_plan_everything = { $mistakes } Fehler, { $lines } und { $puzzles }
practise_plan_lessons_and_mistakes = { $lessons }, dann { $mistakes } deiner Fehler
practise_plan_mistakes = { $mistakes } deiner Fehler
practise_plan_lessons = { $count ->
    [one] Erste Schritte: noch eine Lektion
   *[other] Erste Schritte: die nächsten { $count } Lektionen
}
practise_plan_puzzles = { $puzzles }, passend zu deiner Stufe
practise_plan_mistakes_and_puzzles = { $mistakes } deiner Fehler, dann { $puzzles }
practise_plan_due_mistakes_and_puzzles = { $mistakes ->
    [one] { $mistakes } Fehler wiederholen, dann { $puzzles }
   *[other] { $mistakes } Fehler wiederholen, dann { $puzzles }
}

## The week

practise_week_heading = DIESE WOCHE
practise_streak = { $days } Tage in Folge
practise_weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
practise_week_empty = Jeder Übungstag bekommt einen Haken.
practise_week_solved = { NUMBER($right) } von { NUMBER($tried) } auf Anhieb gelöst

## The cards and their tiles

practise_all = Alle
practise_all_of = Alles aus „{ $category }“
practise_back = ‹ Üben
practise_back_tip = Zurückgehen
practise_due = { $due } fällig
practise_done_of_all = { $finished } von { $all } geschafft
practise_learnt_of_all = { $finished } von { $all } gelernt
practise_tile = { $title }, { $status }
practise_untried = Neu
practise_learnt = Gelernt
practise_due_today = Heute fällig
practise_due_later = { $days ->
    [1] Morgen
   *[other] In { $days } Tagen
}

## Any exercise

practise_place = { $number } von { $all }
practise_next_tip = Weiter zur nächsten Übung
practise_finish = Beenden
practise_finish_tip = Zurück zu „Üben“
practise_tip_with_space_bar = { $tip } (Leertaste)
practise_try_again_tip = Den Zug zurücknehmen. Ein Klick aufs Brett tut das auch
practise_show_answer = Lösung zeigen
practise_show_answer_tip = Aufgeben und die Lösung auf dem Brett sehen
practise_next_hint = Nächster Tipp
practise_next_hint_tip = Welche Figur ziehen soll
practise_hint_tip = Wonach du suchen sollst. Mit einem Tipp steigt die Wertung nicht
practise_skip = Überspringen
practise_skip_tip = Diese Übung ein andermal machen
practise_analyse = Analyse
practise_analyse_tip = Unter „Spielen“ öffnen, mit den besten Varianten des Meisters
practise_play_it_on = Weiterspielen
practise_play_it_on_tip = Diese Partie gegen einen Gegner deiner Stufe zu Ende spielen
practise_would_resign = Beides öffnet sich unter „Spielen“. Dort müsstest du erst deine gewertete Partie aufgeben.
practise_game_will_wait = Beides öffnet sich unter „Spielen“. Deine laufende Partie wartet dann unter „Partien“.
practise_is_learnt = Diese Übung hast du gelernt.
practise_comes_back_until_learnt = Die Übung kommt wieder, bis du sie kannst.
practise_comes_back = { $days ->
    [1] Die Übung kommt morgen wieder.
   *[other] Die Übung kommt in { $days } Tagen wieder.
}

## Your mistakes

practise_mistakes = Deine Fehler
practise_mistakes_heading = DEINE FEHLER
practise_mistakes_about = Aus deinen Partien, bis der bessere Zug sitzt
practise_looking_through_games = { $games ->
    [one] { NUMBER($games) } Partie wird durchgesehen…
   *[other] { NUMBER($games) } Partien werden durchgesehen…
}
practise_no_mistakes = Beende eine Partie unter „Spielen“ oder importiere welche unter „Partien“. Jeder klare Fehler wird hier zur Übung, bis sie sitzt.
practise_mistakes_note = Nach jeder richtigen Lösung dauert es länger, bis die Übung wiederkommt. Fünfmal in Folge, und sie ist gelernt.
practise_find_better_move = In deiner Partie hast du { MOVES($played) } gespielt (roter Pfeil). Finde einen besseren Zug für { $side }.
practise_from_your_game = Aus einer deiner Partien
practise_against = Gegen { $opponent }
practise_review_stopped = die Auswertung deiner Partien wurde abgebrochen: { $cause }
practise_mistake_without_move = einem Fehler fehlt der Zug
practise_mistake_without_better_move = einem Fehler fehlt der bessere Zug
practise_mistake_without_refutation = einem Fehler fehlt die Widerlegung

## The titles of mistakes

practise_mind_piece = Achte auf { FORM($piece, "deinen") }
practise_mind_trap = Vorsicht, Falle
practise_avoid_draw = Vermeide das Remis
practise_missed_mate = Matt verpasst
practise_missed_capture = Schlagzug verpasst
practise_missed_trick = Taktik verpasst
practise_better_plan = Ein besserer Plan

## Your openings

practise_openings = Deine Eröffnungen
practise_openings_heading = DEINE ERÖFFNUNGEN
practise_openings_about = Deine Varianten aus „Partien“
practise_openings_note = Die häufigsten Varianten kommen zuerst. Jeden Tag werden bis zu drei neue fällig.
practise_variation_of_family = { $variation } ({ $family })
practise_lines_as = Deine Varianten mit { $side }
practise_from_the_start = Aus der Grundstellung
practise_play_prepared_move = Spiel deinen vorbereiteten Zug. Hast du mehrere, zählt jeder davon.
practise_play_on = Ab hier weiterspielen
practise_play_on_tip = Diese Partie gegen einen Gegner mit Wertung { $level } zu Ende spielen
practise_line_hint_tip = Erst welche Figur zieht, dann wohin
practise_line_right = { MOVES($san) } ist richtig.
practise_line_known = Mit { MOVES($san) } endet die Variante, und du konntest sie ganz.
practise_line_ends = Mit { MOVES($san) } endet die Variante.
practise_note_on_reply = { MOVES($reply) }: { $note }
practise_not_in_lines = { MOVES($san) } gehört nicht zu deinen Varianten. Dein Zug ist hier { MOVES($answer) }.
practise_other_move_waits = Dein anderer Zug, { MOVES($san) }, kommt ein andermal dran.
practise_your_move_is = Dein Zug ist hier { MOVES($san) }.
practise_move_this_piece = Zieh { FORM($piece, "deinen") } von { $square }.

## First steps, and what a teacher reads

practise_first_steps = Erste Schritte
practise_first_steps_heading = ERSTE SCHRITTE
practise_first_steps_about = Für alle, die noch nie gespielt haben
practise_teachers_note = Lehrkräfte können eigene Lektionen hinzufügen. Zeig mit der Maus hierher, um den Ordner zu sehen.
practise_teachers_folder = Leg die Dateien in { $folder }
practise_lesson_left_out = Diese Lektion wird ausgelassen.

## Faults in a teacher’s file

practise_file_unreadable = { $path } lässt sich nicht lesen: { $cause }
practise_file_fault = { $path }, { $cause }
practise_file_line = Zeile { $line }: { $cause }
practise_file_step_count = eine Lektion braucht 1 bis { $most } Schritte
practise_file_medal = die Medaille muss eine Figur auf Englisch sein, etwa "rook"
practise_file_sentences = schreib einen oder zwei Sätze mit zusammen höchstens { $most } Zeichen
practise_file_not_a_square = { $text } ist kein Feld wie etwa e4
practise_file_no_square = es ist kein Feld angegeben
practise_file_not_a_piece = { $text } ist keine Figur auf einem Feld wie etwa Nf3 (mit englischem Buchstaben) oder e4 für einen Bauern
practise_file_pawn_on_edge = auf { $square } kann kein Bauer stehen
practise_file_two_pieces = auf { $square } stehen zwei Figuren
practise_file_illegal_position = dieser Schritt braucht eine gültige Stellung: { $cause }
practise_file_hidden_star = eine Figur verdeckt den Stern auf { $square }
practise_file_nothing_to_take = Schwarz hat keine Figur, die geschlagen werden kann
practise_file_no_route = Weiß kann nicht alles gefahrlos einsammeln
practise_file_too_many_routes = es gibt zu viele Wege, um sie zu prüfen; nimm weniger Sterne oder weniger weiße Figuren
practise_file_game_too_large = ein kleines Spiel hat keine Könige und höchstens { $most } Figuren
practise_file_game_too_small = ein kleines Spiel braucht einen Bauern, eine schwarze Figur und einen Zug für Weiß
practise_file_goal_not_met = Weiß hat keinen Zug, der dieses Ziel erreicht
practise_file_no_move = es ist kein Zug angegeben
practise_file_one_challenge = ein Schritt braucht genau eines von stars, goal, answer und click
practise_file_black_first = Schwarz kann nur in einem Schritt zuerst ziehen, der einen einzelnen Zug verlangt

## What a player that learns has learned from a game

practise_learner_heading = WAS ER GELERNT HAT
practise_learner_map = { FORM($piece, "gender") ->
    [feminine] Änderung seiner Tabelle für die { FORM($side, "adjective") }e { FORM($piece, "oblique") }, in Tausendstelbauern
   *[masculine] Änderung seiner Tabelle für den { FORM($side, "adjective") }en { FORM($piece, "oblique") }, in Tausendstelbauern
}
