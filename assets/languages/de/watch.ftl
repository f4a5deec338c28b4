## The tab, and what to watch

watch_tab = Zuschauen
watch_tab_tip = KIs gegeneinander spielen sehen
watch_another_is_playing = eine andere frühere Veranstaltung läuft gerade
watch_stop_it_first = Stoppe oder schließe sie zuerst.
watch_file_left = Die Datei bleibt, wie sie ist.
watch_mode_tip = Was du sehen willst
watch_one_game = Eine Partie
watch_one_game_about = Verfolge Zug für Zug, wie zwei KIs denken.
watch_match = Wettkampf
watch_match_about = Viele Partien zeigen, wer von zweien besser ist.
watch_tournament = Turnier
watch_tournament_about = Werte mehrere Spieler oder einen Ordner mit Engines oder Bewertern.
watch_suite = Testsuite
watch_suite_about = Sieh, welche Stellungen einer Datei ein Spieler löst.
watch_past = Archiv
watch_past_about = Öffne frühere Veranstaltungen oder Partien eines anderen Programms.

## An event, and the list of past ones

watch_standings = Tabelle
watch_standings_tip = Die Wertung aller Spieler
watch_games = Partien
watch_games_tip = Alle Partien und die Kreuztabelle
watch_games_heading = PARTIEN
watch_cross_table = Kreuztabelle
watch_cross_table_tip = Die Punkte von jedem gegen jeden
watch_past_heading = ARCHIV
watch_open_pgn = PGN öffnen…
watch_open_pgn_tip = Partien aus einem anderen Programm ansehen, mit den Bewertungen aus ihren Kommentaren
watch_past_empty = Partien, Wettkämpfe und Turniere, denen du zuschaust, erscheinen hier.
watch_stop_event = Anhalten
watch_stop_event_tip = Vorerst keine Partien mehr spielen. Es kann später weitergehen
watch_play_again = Noch einmal so viele spielen
watch_play_again_tip = Mehr Partien machen die Wertungen sicherer
watch_go_on = Fortsetzen
watch_go_on_tip = Die noch fehlenden Partien spielen
watch_choose_games = PGN-Datei mit Engine-Partien wählen
watch_game_count = { $count ->
    [one] { NUMBER($count) } Partie
   *[other] { NUMBER($count) } Partien
}
watch_games_of_total = { NUMBER($played) } von { NUMBER($total) } Partien
watch_gauntlet_title = { $first } gegen { $others }
watch_tournament_title = { $first }, { $second } und { $others } weitere
watch_players_and_games = { $games ->
    [one] { NUMBER($players) } Spieler, { NUMBER($games) } Partie
   *[other] { NUMBER($players) } Spieler, { NUMBER($games) } Partien
}
watch_game_tip = { $white } gegen { $black }.
watch_follow = Laufenden Partien folgen
watch_follow_tip = Eine gewählte Partie bleibt auf dem Brett. Ist dies an, wechselt das Brett von einer laufenden Partie zur nächsten
watch_live = live
watch_being_played = Die Partie läuft.

## The standings

watch_one_game_says_little = Eine Partie sagt wenig darüber, wer stärker ist.
watch_none_ended = Noch ist keine Partie beendet.
watch_stronger_by_at_least = { $name } ist stärker, um mindestens { $elo } Elo.
watch_won_every_game = { $name } hat bisher jede Partie gewonnen, aber für eine Zahl sind es zu wenige.
watch_stronger_by = { $name } ist stärker, um { $elo } ±{ $error } Elo.
watch_too_close = Noch zu knapp für ein Urteil: Der Abstand beträgt { $elo } ±{ $error } Elo.
watch_tally = { NUMBER($wins) } gewonnen, { NUMBER($draws) } remis, { NUMBER($losses) } verloren
watch_forfeited_because = { $count ->
    [one] { $name } verlor { NUMBER($count) } Partie durch Ausfall: { $reason }
   *[other] { $name } verlor { NUMBER($count) } Partien durch Ausfall: { $reason }
}
watch_stopped_short = { $count ->
    [one] { $name } blieb in { NUMBER($count) } Partie bei den meisten Zügen weit unter dem Limit ({ $limit })
   *[other] { $name } blieb in { NUMBER($count) } Partien bei den meisten Zügen weit unter dem Limit ({ $limit })
}
watch_chart_title = { $count ->
    [one] Wertungen nach { NUMBER($count) } Partie, mit 95-%-Intervallen
   *[other] Wertungen nach { NUMBER($count) } Partien, mit 95-%-Intervallen
}
watch_round_and_time_left = Runde { $round } von { $rounds }, Restzeit { $left }
watch_most_time_left = Maximale Restzeit: { $left }
watch_time_left = Restzeit { $left }
watch_from_view_of = Aus Sicht von { $name }
watch_standing = { $games ->
    [one] { $name }: { $rating } { $error }, mit { $points } von { NUMBER($games) } Punkt
   *[other] { $name }: { $rating } { $error }, mit { $points } von { NUMBER($games) } Punkten
}
watch_it_forfeited = { $count ->
    [one] { NUMBER($count) } Partie ging durch Ausfall verloren
   *[other] { NUMBER($count) } Partien gingen durch Ausfall verloren
}
watch_forfeits = { $count ->
    [one] { $count } Ausfall
   *[other] { $count } Ausfälle
}
watch_cross_cell = { $own } gegen { $other }: { $tally }
watch_save_csv_title = Die Tabelle als CSV speichern
watch_choose_another_place = Wähle einen anderen Namen oder Ort.
watch_standings_heading = TABELLE
watch_save_standings_tip = Die Tabelle als Bild oder als CSV speichern
watch_as_picture = Als Bild…
watch_as_picture_about = Die Wertungen, als PNG oder SVG.
watch_as_csv = Als CSV…
watch_as_csv_about = Für eine Tabellenkalkulation.
watch_note_interval = ± ist das 95-%-Intervall
watch_note_rating = Wertung, 95-%-Intervall
watch_note_above_average = Elo über dem Schnitt
watch_elo_tip = Wer 100 Elo stärker ist, holt 64 % der Punkte.
watch_usual_scale_tip = Die Wertungen sind aus diesen Partien berechnet und dann gemeinsam so verschoben, dass sie im Schnitt zu denen in den Menüs passen.
watch_own_scale_tip = Die Wertungen sind aus diesen Partien berechnet, und ihr Durchschnitt ist null.
watch_points = Punkte
watch_rating = Wertung
watch_cross_table_about = Die Punkte jeder Zeile gegen jede Spalte. Ein Sieg zählt 1, ein Remis einen halben Punkt.
watch_close_tip = Schließen (Esc)
watch_losses_heading = WIE DIE PARTIEN VERLOREN GINGEN
watch_stop_examining = Die Partien nicht weiter untersuchen
watch_examined = { $examined } von { NUMBER($total) } untersucht
watch_lost_count = { $count } verloren
watch_click_for_a_game = Klicke, um eine dieser Partien zu sehen.
watch_commonest_mistake = Häufigster Fehler, { $times }-mal: { $mistake }.

## Choosing the players

watch_choose_folder = Ordner mit Engines oder Bewerterdateien wählen
watch_no_room = { $count ->
    [one] für { NUMBER($count) } weiteren Spieler ist kein Platz
   *[other] für { NUMBER($count) } weitere Spieler ist kein Platz
}
watch_who_plays = Wer { $side } spielt; im Wettkampf wechseln die Farben
watch_whites_player = SPIELER FÜR WEISS
watch_blacks_player = SPIELER FÜR SCHWARZ
watch_pairing = { $first } gegen { $second }
watch_name_at_clock = { $name } mit { $clock }
watch_remove_player = { $name } entfernen
watch_copy_player = { $name } kopieren
watch_entry_tip =
    { CAPITAL($player) }.
    Klicke, um ihn zu benennen oder zu ändern.
watch_give_search = { $count ->
    [one] Diese Suche für den anderen im Ordner
   *[other] Diese Suche für die { $count } anderen im Ordner
}
watch_name_of_opponent = So heißt schon einer der benannten Gegner, also spielt er als „{ $name }“.
watch_name_taken = Der Name ist vergeben oder zu lang, also spielt er als „{ $name }“.
watch_will_forfeit = Er wird Partien durch Ausfall verlieren: { $cause }.
watch_choose_another_folder = Wähle einen anderen Ordner.
watch_file_left_out = Diese Datei wurde ausgelassen. Korrigiere sie und füge den Ordner noch einmal hinzu.
watch_remove_some = Entferne einige und füge den Ordner noch einmal hinzu.
watch_players_heading = SPIELER
watch_players_tip = Name, Algorithmus, Bewerter und Tiefe jedes Spielers
watch_worth_seeing = SEHENSWERT
watch_remove_all = Alle entfernen
watch_remove_all_tip = Mit einer leeren Liste beginnen
watch_add_player = Spieler hinzufügen
watch_add_player_tip = Ein benannter Gegner, ein Lehrling oder eine externe Engine
watch_add_folder = Ordner hinzufügen…
watch_add_folder_tip = Jede Engine und jede Bewerterdatei darin nimmt teil. Klicke auf eine, um die Suche für alle festzulegen
watch_too_few = Füge mindestens zwei Spieler hinzu.
watch_give_search_tip = Jeder behält seinen eigenen Bewerter
watch_put_first = An den Anfang
watch_put_first_tip = Bei „Einer gegen alle“ spielt der erste gegen alle anderen
watch_give_name = Gib ihm einen Namen
watch_events_clock = Gemeinsame Zeit
watch_own_clock_tip = Ihm mehr oder weniger Zeit geben als den anderen

## The rules of the games

watch_games_a_pair = { $count ->
    [one] { NUMBER($count) } Partie je Paar
   *[other] { NUMBER($count) } Partien je Paar
}
watch_openings_from = { $count ->
    [one] { NUMBER($count) } Eröffnung aus { $file }
   *[other] { NUMBER($count) } Eröffnungen aus { $file }
}
watch_choose_openings = EPD- oder PGN-Datei mit Eröffnungen wählen
watch_round_robin = Rundenturnier
watch_round_robin_about = Jeder gegen jeden
watch_gauntlet = Einer gegen alle
watch_gauntlet_about = Der erste gegen alle anderen
watch_others_used = Die anderen werden verwendet.
watch_correct_file = Korrigiere die Datei oder wähle eine andere.
watch_given_opening = Eröffnung vorgeben
watch_from_first_move = Ab dem ersten Zug
watch_given_opening_tip = Eine vorgegebene Eröffnung hat vier Züge je Seite, wie starke Menschen sie spielen, damit sich die Partien unterscheiden
watch_no_clock = Ohne Uhr
watch_clock_tip = Wessen Zeit abläuft, verliert
watch_rules_tip = Optionen für die Eröffnungen und ein vorzeitiges Ende
watch_game_count_tip = Jede Eröffnung wird zweimal gespielt, mit getauschten Farben
watch_learn = Lehrlinge aus diesen Partien lernen lassen
watch_learn_tip = Ist dies aus, ändern diese Partien ihre Tabellen nicht
watch_adjudicate = Entschiedene Partien beenden
watch_adjudicate_tip = Abschätzung: Eine Partie endet, sobald beide Spieler das Ergebnis gleich einschätzen
watch_stop_early = Aufhören, sobald klar ist, wer besser ist
watch_stop_early_tip = Ein statistischer Test (SPRT, −10 gegen +10 Elo) entscheidet, wann Schluss ist
watch_peoples_openings = Eröffnungen von Menschen
watch_peoples_openings_about = Vier Züge je Seite, wie starke Menschen sie spielen, nie wiederholt.
watch_openings_tip = Wo die Partien beginnen
watch_from_file = Aus einer Datei…
watch_from_file_about = Stellungen als EPD oder Partien als PGN.

## The game on the board

watch_game_page = Partie
watch_game_page_tip = Die Partie auf dem Brett
watch_results_page = Stand
watch_results_page_tip = Die Tabelle und alle Partien
watch_choose_past = Wähle links eine Veranstaltung, um ihre Tabelle und Partien zu sehen. Eine angehaltene kann weitergehen, wo sie stand.
watch_who_is_winning = WER BESSER STEHT
watch_the_game = DIE PARTIE
watch_uci_tip = Was den Engines gesagt wird, was sie antworten, und ihr stderr
watch_why_it_lost = Niederlage
watch_why_it_lost_tip = Der Wendepunkt, und was die Partie gerettet hätte
watch_why_this_move = Warum
watch_why_this_move_tip = Anhalten und sehen, warum der letzte Zug gespielt wurde
watch_commentary = Kommentar
watch_commentary_tip = Die bisherigen Bemerkungen zur Partie
watch_opening_is_given = Sie bekommen eine Eröffnung, wie starke Menschen sie spielen, damit sich die Partien unterscheiden.
watch_catching_up = Der Kommentar holt auf und ist bei Zug { $number }.
watch_turning_point = Wendepunkt: { MOVES($played) }
watch_master_gives = Der Meister gibt Weiß { $chances } %
watch_why_lost_heading = WARUM { $name } VERLOR
watch_demonstration = { $caption }. Ein Klick auf einen Zug führt zurück.
watch_play_side = { $side } spielen
watch_against = Gegen { $name }
watch_the_master = Der Meister
watch_level = Gleich
watch_graph_title = Gewinnchancen nach jedem Zug
watch_finding_turning_point = Der Wendepunkt wird gesucht und neu durchgerechnet…
watch_show_me = Zeig es mir
watch_show_me_tip = Das Übersehene auf dem Brett vorspielen
watch_show_tree = Baum zeigen
watch_turning_tree_tip = Jede Variante, die am Wendepunkt geprüft wurde
watch_start_tip = Jede beendete Partie wird gespeichert und steht im Archiv
watch_too_few_tip = Füge mindestens zwei Spieler hinzu
watch_next_game = Nächste
watch_next_game_tip = Eine andere Partie aufs Brett holen
watch_rematch = Revanche
watch_rematch_tip = Dieselben Spieler noch einmal, mit getauschten Farben
watch_full_screen = Vollbild
watch_programme_tip = Eine gute Paarung nach der anderen, in großer Schrift
watch_follow_large_tip = Diesen Partien in großer Schrift folgen
watch_take_over = Einsteigen
watch_take_over_tip = Ab dieser Stellung selbst weiterspielen, unter „Spielen“
watch_leave_full_screen = Klick oder Esc beendet
watch_commentary_heading = KOMMENTAR
watch_score_heading = DER STAND

## A player’s card

watch_intends = Plant { MOVES($line) }
watch_expects = Erwartet { MOVES($line) }
watch_expected = Erwartete { MOVES($line) }
watch_millions_a_second = { $millions } Mio./s
watch_a_second = { NUMBER($count) }/s
watch_depth = Tiefe { $depth }
watch_card_spoken = { $name }: { $score }, { $effort }. { $plan }
watch_plays_as_people = spielt wie ein Mensch
watch_uci_engine = UCI-Engine
watch_won = Gewonnen
watch_drew = Remis
watch_lost = Verloren
watch_card_tip = Die Bewertung ist in Bauern, aus Sicht von Weiß. Die Tiefe sagt, wie viele Halbzüge er vorausrechnet, und das Tempo zählt Stellungen.

## Heatmaps and animations

watch_likes_all_squares = { $owner } mag für { FORM($piece, "einen") } alle Felder gleich gern
watch_blue_is_liked = Blau: Dort hat { $owner } gern { FORM($piece, "einen") }
watch_they_agree = Für { FORM($piece, "einen") } sind sie sich auf jedem Feld einig
watch_disagreement = { FORM($piece, "gender") ->
    [feminine] Weiße { $piece }: Blau mag { $white } lieber, Orange { $black }
   *[masculine] Weißer { $piece }: Blau mag { $white } lieber, Orange { $black }
}
watch_players_piece = { CAPITAL($piece) } von { $owner }
watch_miniature_tip =
    { $caption }.
    Klicke, um die Heatmap aufs Brett zu legen oder wegzunehmen.
watch_animation_start = Beginn
watch_animation_too_long = eine Animation kann höchstens { $most } Züge haben
watch_own_table_about = Seine Tabelle für die zuletzt gezogene Figur.
watch_where_they_disagree = Wo sie uneins sind
watch_where_they_disagree_about = Die eine Tabelle minus die andere.
watch_no_heatmap = Keine Heatmap
watch_no_heatmap_about = Das schlichte Brett (W).
watch_choose_table = Wähle, wessen Tabelle auf dem Brett liegt

## A test suite

watch_choose_suite_title = EPD-Datei mit Teststellungen wählen
watch_side_to_move = { $side } am Zug
watch_solved = { $name } hat { NUMBER($solved) } von { NUMBER($tried) } gelöst
watch_wrong_move = In { $id } spielte er { MOVES($played) }. Verlangt ist: { $wanted }.
watch_wrong_move_scored = In { $id } spielte er { MOVES($played) } ({ $score }). Verlangt ist: { $wanted }.
watch_no_move = In { $id } nannte er keinen Zug: { $cause }.
watch_wanted_either = { $first } oder { $second }
watch_wanted_mate = Matt in { $moves }
watch_wanted_not = nicht { $moves }
watch_suite_heading = SPIELER UND STELLUNGEN
watch_who_is_tested = Wer getestet wird
watch_choose_suite = Suite wählen…
watch_choose_suite_tip = Eine EPD-Datei, in der jede Stellung bm, am oder dm hat
watch_result_heading = ERGEBNIS
watch_failed_heading = NICHT GELÖST
watch_right_move = Der richtige Zug
watch_stop_suite_tip = Die bisherigen Ergebnisse bleiben
watch_run_suite = Suite starten
watch_run_suite_tip = Dem Spieler jede Stellung vorlegen, auf allen Kernen
watch_show_tree_tip = Jede Variante, die er geprüft hat
watch_analyse_it = Analysieren
watch_analyse_it_tip = Die besten Varianten des Meisters sehen, unter „Spielen“

## Errors. They start in lower case, and most follow a colon, where “it” is the file.

watch_bad_suite = die Suite { $path } ist nicht verwendbar: { $cause }
watch_too_many_positions = sie hat mehr als { NUMBER($most) } Stellungen
watch_at_line = Zeile { $number }: { $cause }
watch_bad_position = ihre Stellung ist nicht lesbar: { $cause }
watch_bad_mate_length = dm muss eine Zugzahl von 1 bis 255 sein, nicht { $text }
watch_no_legal_move = in ihrer Stellung gibt es keinen erlaubten Zug
watch_asks_nothing = sie hat weder bm noch am noch dm
watch_no_position = sie enthält keine Stellung
watch_bad_openings = die Eröffnungen in { $path } sind nicht verwendbar: { $cause }
watch_skipped_openings = { $count ->
    [one] { NUMBER($count) } nicht spielbare Eröffnung wurde übersprungen: { $first }
   *[other] { NUMBER($count) } nicht spielbare Eröffnungen wurden übersprungen, als erste: { $first }
}
watch_game_is_over = Partie { $number } ist schon zu Ende ({ $outcome })
watch_line_is_over = in Zeile { $number } ist die Partie schon zu Ende ({ $outcome })
watch_not_a_position = Zeile { $number } ist keine Stellung: { $cause }
watch_no_opening = die Datei enthält keine Eröffnung
watch_cannot_open = { $path } lässt sich nicht öffnen: { $cause }
watch_cannot_open_game = Partie { $number } lässt sich nicht öffnen: { $cause }
watch_too_many_players = die Datei hat mehr als { $most } Spieler
watch_bad_plan = der Plan braucht 2 bis { $entrants } Teilnehmer und höchstens { $games } Partien je Paar
watch_cannot_play = { $name } kann nicht spielen: { $cause }
watch_plan_openings = die Eröffnungen sind nicht lesbar: { $cause }
watch_games_crashed = die Partien wurden durch einen Fehler gestoppt: { $cause }
watch_no_thread = der Thread einer Partie ließ sich nicht starten: { $cause }
watch_too_many_unsaved = die Partien wurden gestoppt, weil { $count } noch nicht gespeichert sind
watch_no_finished_game = die Datei enthält keine beendete Partie
watch_games_do_not_fit = die Partien passen nicht zum Plan
watch_games_fit_nothing = die Partien passen zu keinem Turnier
watch_file_changed = seine Datei hat sich seit Beginn der Veranstaltung geändert, seine Partien wären also die zweier Spieler
watch_cannot_go_on = Die Veranstaltung kann erst weitergehen, wenn das behoben ist.
watch_result_counts = Ihr Ergebnis zählt trotzdem.
watch_results_count = Die bisherigen Ergebnisse zählen trotzdem.
