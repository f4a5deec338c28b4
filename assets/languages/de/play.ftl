## The Play screen

play_tab = Spielen
play_tab_tip = Gegen eine KI spielen
play_rated_heading = GEWERTETE PARTIE
play_rated_about = Es gibt keine Tipps und kein Zurücknehmen, und dein Gegner behält seine Gedanken bis zum Schluss für sich.
play_opponent_heading = GEGNER
play_players_heading = SPIELER
play_more_tip = Beide Spieler, weitere Einstellungen der KI und die Heatmap
play_about_side = { $side }: { $about }
play_seat_tip = Wer { $side } spielt. Ein Wechsel gilt ab dem nächsten Zug.
play_human = Mensch
play_human_about = Du oder ein Freund an diesem Brett.
play_show_thinking = Gedanken zeigen
play_show_heatmap = Heatmap zeigen
play_show_thinking_tip = Die Felder, die die KI mag, und die Gründe für ihre Züge (W)

## Welcoming a newcomer

play_welcome_heading = EIN GEGNER IN DEINER STÄRKE
play_welcome = Mach einen Zug und sieh, wie diese Maschine denkt. Oder sag, wie gut du spielst: Dann spielt dein Gegner wie Menschen dieser Stärke, und deine Wertungen beginnen dort.
play_strength_new = Neu im Schach
play_strength_new_tip = Du hast die Züge gerade gelernt oder willst sie lernen
play_strength_casual = Hobby
play_strength_casual_tip = Du spielst ab und zu
play_strength_club = Verein
play_strength_club_tip = Du spielst oft und kennst einige Eröffnungen
play_site_rating = Deine Wertung auf einer Schachseite
play_site_rating_tip = Deine Wertung auf einer Schachseite. Klicke, um sie einzugeben
play_on_chess_com = auf chess.com
play_on_lichess = auf lichess
play_sites_tip = Die Wertungen der beiden Seiten haben verschiedene Skalen
play_use_rating = Wählen
play_use_rating_tip = Gegen eine Stufe mit dieser Wertung spielen

## The New game dialog

play_new_game = Neue Partie
play_start_game = Partie starten
play_start_game_tip = Die Partie auf dem Brett bleibt unter „Partien“ erhalten (Enter)
play_cancel_new_game_tip = Zurück zur laufenden Partie (Esc)
play_friend = Ein Freund an diesem Brett
play_friend_about = Ihr wechselt euch an diesem Computer ab.
play_levels_heading = STUFEN
play_your_rating = Deine Wertung ist { $rating }
play_easier = Leichter
play_harder = Schwerer
play_machines_heading = MASCHINEN
play_opponents_rating = Wertung: { $rating }
play_more_opponents = Weitere Gegner
play_more_opponents_tile = Mehr…
play_side_heading = DEINE FARBE
play_white_tip = Du ziehst zuerst
play_random_side = Zufall
play_random_side_tip = Deine Farbe wird ausgelost
play_black_tip = Dein Gegner zieht zuerst
play_odds_heading = VORGABE ODER CHESS960
play_odds_none = Keine: Beide Seiten haben alle Figuren
play_odds_given = { FORM($piece, "key") ->
    [queen] Du spielst ohne { $piece }
   *[other] Du hast { FORM($piece, "einen") } weniger
}
play_odds_taken = { FORM($piece, "key") ->
    [queen] Dein Gegner spielt ohne { $piece }
   *[other] Dein Gegner hat { FORM($piece, "einen") } weniger
}
play_chess960 = Chess960: alle Figuren, aber gemischt
play_odds_tip = Eine Seite kann mit einer Figur weniger beginnen, damit die Partie ausgeglichen ist
play_clock_heading = BEDENKZEIT
play_no_time_limit = Nimm dir so viel Zeit, wie du willst
play_minutes_each = { $minutes ->
    [one] Je { $minutes } Minute
   *[other] Je { NUMBER($minutes) } Minuten
}
play_minutes_and_increment = Je { $minutes ->
    [one] { $minutes } Minute
   *[other] { NUMBER($minutes) } Minuten
}, dazu { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { NUMBER($seconds) } Sekunden
} pro Zug
play_minutes_suffix = {" "}min
play_increment_suffix = {" "}s pro Zug
play_number_tip = Klicke, um eine Zahl einzugeben, oder ziehe
play_usual_clocks = Übliche Zeiten
play_usual_clocks_tip = Wieder aus der Liste wählen
play_preset_clock_tip = Minuten für jeden, dazu Sekunden pro Zug
play_no_clock = Ohne
play_no_clock_tip = Ohne Uhr
play_custom_clock = Eigene…
play_custom_clock_tip = Eine Bedenkzeit deiner Wahl
play_stakes_heading = PARTIE
play_casual = Ungewertet
play_casual_tip = Zum Spaß spielen
play_casual_meaning = Mit Tipps und Zurücknehmen. Zählt nicht für die Wertung.
play_coached = Mit Trainer
play_coached_tip = Er warnt vor Gefahren und zeigt, wie du die Partie gewinnst
play_coached_meaning = Ein Trainer meldet sich, wenn es etwas zu lernen gibt.
play_rated = Gewertet
play_rated_tip = Das Ergebnis ändert deine Wertung
play_rated_meaning = Keine Tipps, kein Zurücknehmen. Zählt für deine Wertung.
play_opponent_unrated = Dieser Gegner hat keine feste Wertung.
play_odds_unrated = Eine Partie mit Vorgabe kann nicht gewertet werden.
play_coach_needs_ai = Der Trainer hilft nur gegen eine KI.

## Leaving or resigning a game

play_leave_title = Deine gewertete Partie verlassen?
play_leave_warning = Sie ist nicht zu Ende. Wenn du sie verlässt, gibst du auf, und sie zählt als Niederlage.
play_resign_and_leave = Aufgeben und gehen
play_resign_and_leave_tip = Du verlierst diese Partie
play_keep_playing = Weiterspielen
play_stay_tip = Die Partie geht weiter (Esc)
play_keep_playing_tip = Die Partie geht weiter
play_resign_question = Wirklich aufgeben? Du verlierst die Partie.
play_side_resigns_question = Gibt { $side } auf? Die Partie endet dann.
play_confirm_resign = Ja, aufgeben
play_confirm_resign_tip = Die Partie beenden

## The buttons under the move list

play_new_game_tip = Gegner, Farbe und Bedenkzeit wählen
play_flip_tip = Brett drehen (X)
play_menu_tip = Mehr: Drohung, Pause und Remis
play_resume = Fortsetzen
play_resume_tip = Die Uhr wieder starten (Leertaste)
play_unfinished = Diese Partie ist nicht beendet.
play_unfinished_against = Diese Partie ist nicht beendet. Der Gegner ist { $spec }
play_go_on_against = Gegen { $name } weiterspielen
play_go_on_tip = Weiterspielen. Oben genannte Programme und Dateien werden dabei verwendet.
play_rating_changed = Deine Wertung ist { $rating } ({ $change }).
play_first_rating = Deine erste Wertung ist { $rating }.
play_rematch_or_easier = Revanche oder eine leichtere Partie?
play_try_level = Gegen { $name } spielen
play_try_level_tip = Die Stufe, die jetzt zu dir passen sollte
play_not_when_rated = Nicht in einer gewerteten Partie
play_take_back = Zurücknehmen
play_take_back_tip = Deinen letzten Zug zurücknehmen (Strg+Z)
play_next_hint = Weiter
play_hint_tip = Erst die Idee, dann die Figur, dann der Zug (I)
play_resign = Aufgeben
play_resign_tip = Diese Partie aufgeben
play_from_here = Ab hier spielen
play_from_here_tip = Du spielst die Seite, die am Zug ist, gegen einen beliebigen Gegner
play_rematch = Revanche
play_rematch_tip = Dieselben Spieler noch einmal, mit vertauschten Farben
play_review = Auswertung
play_review_tip = Die besten Züge und die Fehler der Partie finden (V)
play_close_review_tip = Die Auswertung schließen; sie bleibt bei der Partie (V)
play_show_threat = Drohung zeigen
play_space_key = Leertaste
play_offer_draw = Remis anbieten
play_agree_draw = Remis vereinbaren

## Remarks on the user's moves

play_analysing = Analyse läuft…
play_choose_another = Anders ziehen
play_choose_another_tip = Die Figur zurückstellen
play_anyway = Trotzdem ziehen
play_anyway_tip = Den Zug ausführen
play_odds_remark = { FORM($piece, "key") ->
    [queen] { $side } beginnt ohne { $piece }, damit die Partie fairer ist.
   *[other] { $side } beginnt mit { FORM($piece, "einem") } weniger, damit die Partie fairer ist.
}
play_not_your_piece = Diese Figur gehört { $owner }, und { $mover } ist am Zug.
play_not_your_turn = Du bist nicht am Zug.

## An opened game, and the notes on its moves

play_opened_heading = GEÖFFNETE PARTIE
play_untitled = Eine Partie ohne Titel
play_round = Runde { $round }
play_clock_of_game = Bedenkzeit: { $control }.
play_notes_heading = NOTIZEN
play_notes_on = NOTIZEN ZU { MOVES($played) }
play_mark_brilliant = Ein brillanter Zug
play_mark_good = Ein guter Zug
play_mark_interesting = Ein interessanter Zug
play_mark_inaccuracy = Eine Ungenauigkeit
play_mark_mistake = Ein Fehler
play_mark_blunder = Ein Patzer
play_write_comment = Kommentar schreiben
play_variation_heading = VARIANTE
play_delete_sure = Sicher?
play_delete_variation_tip = Diese ganze Variante samt Notizen löschen
play_promote_variation = Hochstufen
play_promote_variation_tip = Diese Variante mit der tauschen, von der sie abzweigt
play_leave_variation = Verlassen
play_leave_variation_tip = Zurück zur Hauptvariante
play_next_page = Nächste Seite
play_previous_page = Vorherige Seite
play_page_of = Seite { NUMBER($page) }/{ NUMBER($pages) }
