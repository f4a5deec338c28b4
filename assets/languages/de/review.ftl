## Grades

review_grade_brilliant = Brillant
review_grade_good_find = Gut gesehen
review_grade_best_move = Bester Zug
review_grade_inaccuracy = Ungenauigkeit
review_grade_mistake = Fehler
review_grade_blunder = Patzer

## The panel

review_tool = Partie auswerten
review_tool_about = Die besten Züge und die Fehler, mit Begründung (V).
review_heading = AUSWERTUNG
review_progress = { $figure } % fertig
review_notes = Notizen
review_notes_tip = Einen eigenen Kommentar zu diesem Zug schreiben
review_key_moments = Schlüsselmomente
review_key_moments_tip = Die Züge, auf die es am meisten ankam
review_caption = Zieh eine Figur, um deine eigene Idee auszuprobieren
review_caption_sideline = Diese Züge gehören nicht zur Partie
review_graph_title = Die Bewertung je Zug, in Bauern, aus Sicht von Weiß
review_graph_unit = In Bauern, aus Sicht von Weiß

## The summary

review_accuracy = Genauigkeit
review_accuracy_of = { $name }: Genauigkeit { $accuracy }
review_looking = Jeder Zug wird geprüft…
review_no_key_moments = Kein Zug fiel als Fehler auf. Geh die Partie durch, um jeden zu sehen.
review_first_key_moment = Ersten Schlüsselmoment zeigen
review_first_key_moment_tip = Auf dem Brett dorthin gehen
review_you_left_lines = Du hast deine Varianten mit { MOVES($played) } verlassen. Vorbereitet hattest du { MOVES($prepared) }.
review_lines_had_no_move = Deine Varianten hatten hier keinen Zug für dich, und du hast { MOVES($played) } gespielt.
review_opponent_left_lines = Dein Gegner hat deine Varianten mit { MOVES($played) } verlassen.
review_kept_to_lines = Du bist deinen Varianten bis zum Ende gefolgt, dann hat dein Gegner { MOVES($played) } gespielt.
review_departure_tip = Zu diesem Zug gehen

## The card for one move

review_players_at_your_level = { $tenths ->
    [0] weniger als 1 von 10 Spielern deiner Stufe
    [10] fast alle Spieler deiner Stufe
   *[other] { $tenths } von 10 Spielern deiner Stufe
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_rated = { $tenths ->
    [0] weniger als 1 von 10 Spielern mit Wertung { $rating }
    [10] fast alle Spieler mit Wertung { $rating }
   *[other] { $tenths } von 10 Spielern mit Wertung { $rating }
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_find_it = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } findet ihn.
   *[plural] { CAPITAL($players) } finden ihn.
}
review_players_find_move = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } findet { MOVES($best) }.
   *[plural] { CAPITAL($players) } finden { MOVES($best) }.
}
review_best_was_found_by = { FORM($players, "number") ->
    [singular] Am besten war { MOVES($best) }. Das findet { $players }.
   *[plural] Am besten war { MOVES($best) }. Das finden { $players }.
}
review_best_was = Am besten war { MOVES($best) }.
review_as_good_as = Der Zug ist so gut wie { MOVES($best) }.
review_trial_best_was = Am besten war { MOVES($best) }. Spiel für beide Seiten weiter.
review_trial_own_idea = Das ist deine eigene Idee. Spiel für beide Seiten weiter.
review_looking_at_move = { MOVES($san) } wird geprüft…
review_not_looked_at = Dieser Zug wurde nicht geprüft.
review_line_next_tip = Den nächsten Zug der Variante spielen
review_line_previous_tip = Den letzten Zug der Variante zurücknehmen
review_line_move_tip = Die Variante bis zu diesem Zug spielen
review_back_to_game = Zurück zur Partie
review_back_to_game_tip = Deine eigene Variante verlassen
review_back_tip = Zurück zum gespielten Zug
review_show_me = Zeigen
review_show_me_tip = Den besten Zug auf dem Brett spielen
review_try_again_tip = Selbst einen besseren Zug finden
review_next_mistake = Nächster Fehler
review_next_mistake_tip = Zur nächsten Ungenauigkeit, zum nächsten Fehler oder Patzer

## Try again

review_retry_heading = NOCH EINMAL
review_retry_place = { $place } von { $count }
review_retry_task = In der Partie kam { MOVES($played) }, der rote Pfeil. Finde einen besseren Zug für { $side }.
review_back_to_review = Zurück zur Auswertung
review_continue_tip = Weiter

## Kinds of mistake, in a list of a player’s commonest

review_mistake_mate = Übersehenes Matt
review_mistake_back_rank_mate = Grundreihenmatts
review_mistake_hanging_piece = Übersehene hängende Figuren
review_mistake_fork = Gabeln
review_mistake_double_attack = Doppelangriffe
review_mistake_pin = Fesselungen
review_mistake_skewer = Spieße
review_mistake_discovered_attack = Abzugsangriffe
review_mistake_trapped_piece = Gefangene Figuren
review_mistake_capturing_defender = Geschlagene Verteidiger
review_mistake_deflection = Überlastete Verteidiger
review_mistake_intermezzo = Zwischenzüge
review_mistake_attack = Königsangriffe
review_mistake_passed_pawn = Freibauern
review_mistake_pawn_ending = Falsch beurteilte Bauernendspiele
review_mistake_tempo = Gejagte Figuren
review_mistake_promotion = Bauernumwandlungen
review_mistake_material = Falsch berechnete Abtausche
review_mistake_draw = Verschenkte Siege
review_mistake_king_safety = Ein unsicherer König
review_mistake_development = Langsame Entwicklung
review_mistake_centre = Aufgabe des Zentrums
review_mistake_pawn_structure = Schwache Bauern
review_mistake_passive_piece = Schlecht stehende Figuren
review_mistake_bad_trade = Schlechte Abtausche
review_mistake_passive_king = Ein untätiger König im Endspiel

## What a player is compared with their peers on

review_topic_early_moves = Eröffnung
review_topic_middlegame = Mittelspiel
review_topic_endgame = Endspiel
review_topic_short_of_time = In der letzten Minute
review_topic_ahead = Klar im Vorteil
review_topic_behind = Klar im Nachteil
review_topic_hanging_pieces = Eingestellte Figuren
review_topic_missed_captures = Verpasste Schlagzüge
review_topic_forks = Übersehene Gabeln
review_topic_pins = Übersehene Fesselungen
review_topic_discovered_attacks = Abzugsangriffe
review_topic_mates = Übersehene Matts
review_topic_combinations = Andere Taktik
review_topic_positional = Schwache Pläne
