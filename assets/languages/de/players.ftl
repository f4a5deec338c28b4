## Names that files keep in English

stored_player_name_you = Du
stored_player_name_human = Mensch
stored_player_name_engine = Engine
stored_player_profile = Spieler { $number }
stored_player_name_coin_flipper = Münzwerfer
stored_player_name_gambler = Zocker
stored_player_name_grabber = Raffzahn
stored_player_name_look_ahead = Vorausdenker
stored_player_name_table_reader = Tabellenleser
stored_player_name_pruner = Astschneider
stored_player_name_finisher = Vollstrecker
stored_player_name_little_zero = Little Zero
stored_player_name_levels = Stufen
stored_player_name_learner = Lehrling
stored_player_name_master = Meister
stored_player_name_torres = El Ajedrecista
stored_player_name_turochamp = Turochamp
stored_player_name_turochamp_1948 = Turochamp, 1948
stored_player_name_shannon_a = Shannon A
stored_player_name_shannon_a_1950 = Shannon A, 1950
stored_player_name_shannon_b = Shannon B
stored_player_name_shannon_b_1950 = Shannon B, 1950
stored_player_name_bernstein = Bernstein
stored_player_name_bernstein_1957 = Bernstein, 1957
stored_player_name_soma = SOMA
stored_player_name_soma_1961 = SOMA, 1961
stored_player_name_script = Skript
stored_player_name_random_script = Zufalls-Skript
stored_player_name_greedy_script = Gieriges Skript
stored_player_name_minimax_script = Minimax-Skript
stored_player_name_alphabeta_script = Alpha-Beta-Skript
stored_player_name_tables_script = Tabellen-Skript
stored_player_name_quiescence_script = Ruhesuche-Skript

## Names that are made from settings

stored_player_with_number = { $name } { $number }
stored_player_level_beginner = Anfänger
stored_player_level_novice = Neuling
stored_player_level_hobbyist = Hobbyspieler
stored_player_level_club = Verein
stored_player_level_strong = Stark
stored_player_level_expert = Experte
stored_player_algorithm_greedy = Gierig
stored_player_algorithm_minimax = Minimax
stored_player_algorithm_alphabeta = Alpha-Beta
stored_player_algorithm_modern = Modern
stored_player_algorithm_shannon = Shannon
stored_player_algorithm_mcts = Baumsuche
stored_player_depth = Tiefe { $depth }
stored_player_nodes = { $nodes ->
    [one] { NUMBER($nodes) } Stellung pro Zug
   *[other] { NUMBER($nodes) } Stellungen pro Zug
}
stored_player_millis = { NUMBER($ms) } ms pro Zug
stored_player_visits = { $visits ->
    [one] { NUMBER($visits) } Besuch
   *[other] { NUMBER($visits) } Besuche
}
stored_player_threads = { $threads } Threads
stored_player_techniques_off = { $count } Techniken aus
stored_player_setting_own_model = dein Modell
stored_player_setting_unordered = unsortiert
stored_player_setting_quiescence = Ruhesuche
stored_player_setting_playouts = Zufallspartien
stored_player_setting_type_a = Typ A
stored_player_setting_type_b = Typ B
stored_player_setting_no_table = ohne Transpositionstabelle
stored_player_setting_no_quiesce = ohne Ruhesuche
stored_player_setting_no_capture_order = ohne Schlagzugsortierung
stored_player_setting_no_history = ohne History-Heuristik
stored_player_setting_no_pvs = ohne Hauptvariantensuche
stored_player_setting_no_aspiration = ohne Aspirationsfenster
stored_player_setting_no_mate_distance = ohne Mattdistanz-Pruning
stored_player_setting_no_null_move = ohne Nullzug-Pruning
stored_player_setting_no_reverse_futility = ohne Reverse-Futility-Pruning
stored_player_setting_no_futility = ohne Futility-Pruning
stored_player_setting_no_lmp = ohne Pruning später Züge
stored_player_setting_no_see_pruning = ohne Abtausch-Pruning
stored_player_setting_no_delta_pruning = ohne Delta-Pruning
stored_player_setting_no_lmr = ohne Reduktion später Züge
stored_player_setting_no_iir = ohne interne iterative Reduktion
stored_player_setting_no_check_extension = ohne Schacherweiterung
stored_player_setting_no_singular = ohne singuläre Erweiterung
stored_player_setting_no_multi_cut = ohne Multi-Cut
stored_player_setting_no_correction = ohne Korrekturhistorie
stored_player_setting_no_time_scaling = ohne Zeitanpassung
stored_player_setting_no_endgames = ohne Endspieltabellen

## Algorithms

players_random = Zufall
players_random_phrase = Zufallszüge
players_random_summary = Spielt irgendeinen erlaubten Zug.
players_greedy_phrase = gierig
players_greedy_summary = Spielt den Zug, der sofort am besten aussieht, und denkt nie an die Antwort.
players_minimax_phrase = Minimax
players_minimax_summary = Probiert jede Variante bis zu einer festen Tiefe und erwartet auf jeden Zug die beste Antwort.
players_alphabeta_phrase = Alpha-Beta
players_alphabeta_summary = Findet denselben Zug wie Minimax, überspringt aber Varianten, die nichts daran ändern.
players_alphabeta_ordered = Alpha-Beta, Schlagzüge zuerst
players_alphabeta_tree_note = Diese drei verfolgen Schlagzüge nicht über ihre Tiefe hinaus.
players_turochamp_phrase = Turings Papiermaschine
players_turochamp_summary = Turings Regeln: ein Zug, eine Antwort, dann Schlagzüge, bis sich keiner mehr lohnt.
players_modern_phrase = moderne Suche
players_modern_summary = Rechnet die aussichtsreichen Varianten tief und streift den Rest nur.
players_modern_tree_note = Das ist der tiefste Durchgang der Suche, von Grund auf wiederholt. In der Partie kannte das Programm auch seine früheren Suchen und hat daher vielleicht andere Varianten probiert.
players_casual_phrase = spielt wie Menschen
players_casual_summary = Spielt die Züge, die Menschen seiner Wertung spielen.
players_casual_tree_note = Diese Suche prüft nur die Züge, die Menschen am ehesten spielen. Die Stufe lost ihren Zug danach aus und spielt hier also vielleicht nicht den besten.
players_learner_phrase = selbst gelernte Tabellen
players_learner_summary = Beginnt mit leeren Tabellen und lernt aus jeder Partie.
players_torres_phrase = Torres’ sechs Regeln
players_torres_summary = Setzt nach sechs Regeln mit König und Turm matt und spielt sonst nichts.
players_torres_refusal = der Automat spielt nur König und Turm gegen König, mit dem Turm auf der a-, b-, g- oder h-Linie und auf einer Reihe zwischen den Königen
players_torres_choices = Das Original hatte Weiß und trieb den König das Brett hinunter. Unseres nimmt jede Seite und treibt ihn in beide Richtungen.
players_shannon_phrase = Shannons Plan
players_shannon_summary = Probiert jeden Zug (Typ A) oder nur die naheliegenden, bis Ruhe herrscht (Typ B).
players_shannon_choices = Shannon ließ es nie laufen. Unseres nutzt zusätzlich Alpha-Beta, was keinen Zug ändert. Unser Typ B verfolgt in jeder Stellung zehn Züge und hält sie für ruhig, wenn sich kein Schlagzug lohnt.
players_bernstein_phrase = sieben plausible Züge
players_bernstein_summary = Verfolgt vier Halbzüge weit jeweils sieben plausible Züge.
players_bernstein_choices = Das Gewicht des Materials wurde nie veröffentlicht: Bei uns zählt ein Bauer 20 Züge. Die Reihenfolge der Antworten auf jede Frage haben wir gewählt, und sein Verhältnis zeigen wir in Bauern.
players_soma_phrase = SOMAs Summe
players_soma_summary = Schaut einen Halbzug voraus und addiert Material, Felder und Drohungen.
players_soma_choices = Seine Regeln für Rochade, Bauerndrohungen und Fesselungen wurden ohne Zahlen veröffentlicht, daher fehlen sie bei uns. Schachmatt zählen wir als Schlagen des Königs.
players_mcts_phrase = Monte-Carlo-Baumsuche
players_mcts_summary = Besucht die aussichtsreichen Varianten am häufigsten, wie AlphaZero.
players_mcts_choices = AlphaZero hatte ein riesiges Netz, das mit genau dieser Suche trainiert wurde. Unseres hat zwei kleine, trainiert mit den Partien des Meisters. Es spielt die Schlagzüge aus, bevor es ein Blatt bewertet.
players_script_phrase = Skript
players_script_summary = Spielt nach einem kurzen Programm, das du selbst schreiben kannst.
players_script_tree_note = Unsere suchen so tief wie das Skript, mit den klassischen Tabellen.

## How each level and named opponent plays, in one line

players_level_beginner = Hat gerade die Regeln gelernt und lässt Figuren hängen.
players_level_novice = Bringt die Dame früh heraus und übersieht oft deine Drohungen.
players_level_hobbyist = Kennt die Eröffnungen ein wenig und übersieht schon mal eine Gabel.
players_level_club = Spielt solide, greift aber in scharfen Stellungen fehl.
players_level_strong = Verschenkt selten etwas und bestraft ungedeckte Figuren.
players_level_expert = Sieht fast jede Taktik und drückt, bis du einbrichst.
players_about_coin_flipper = Wählt zufällig einen erlaubten Zug.
players_about_gambler = Beurteilt Züge nach Zufallspartien, und das schlecht.
players_about_grabber = Nimmt, was er kann, und erwartet nie eine Antwort.
players_about_look_ahead = Sieht deine beste Antwort und zählt die Figuren.
players_about_soma = Addiert Felder und Drohungen, einen Halbzug voraus.
players_about_bernstein = Verfolgt jedes Mal nur sieben plausible Züge.
players_about_shannon_a = Probiert jeden Zug, drei Halbzüge voraus.
players_about_table_reader = Sieht drei Halbzüge weit und mag gute Felder.
players_about_pruner = Sieht vier Halbzüge weit und lässt Aussichtsloses aus.
players_about_turochamp = Turings Regeln, zuerst mit Bleistift und Papier gerechnet.
players_about_shannon_b = Verfolgt die naheliegenden Züge, bis Ruhe herrscht.
players_about_finisher = Sieht fünf Halbzüge weit und kann Endspiele gewinnen.
players_about_little_zero = Die Suche von AlphaZero, mit unseren kleinen Netzen.
players_about_levels = Spielt wie Menschen, vom Anfänger bis zum Experten.
players_about_master = Eine moderne Suche, die mit einem neuronalen Netz bewertet.

## A machine’s gist, on a small tile

players_gist_turochamp = Regeln auf Papier
players_gist_table_reader = Mag gute Felder
players_gist_learner = Lernt beim Spielen
players_gist_master = Volle Stärke

## Two players worth watching together

players_pairing_turing = Turings Regeln von 1948 gegen Feldertabellen.
players_pairing_habits = Alle Züge durchrechnen gegen menschliche Routine.
players_pairing_seven = Sieben naheliegende Züge gegen alle.
players_pairing_plan = Ein Plan von 1950 gegen einen Vereinsspieler.
players_pairing_expert = Die beste klassische Suche gegen Erfahrung.

## Ratings, and speeds of play

players_rating_about = etwa { $rating }
players_rating_under = unter { $rating }
players_rating_over = über { $rating }
players_rating_range = { $lowest } bis { $highest }
players_not_rated = noch ohne Wertung
players_speed_bullet = Bullet
players_speed_blitz = Blitz
players_speed_rapid = Schnell
players_speed_classical = Klassisch

## Choosing a player

players_level_tile = { $name }, Wertung { $rating }
players_suggested = Empfohlen
players_rating_slider = Die Wertung, wie bei lichess
players_your_learner = Einer deiner Lehrlinge.
players_your_script = Eines deiner Skripte.
players_engines = Schach-Engines…
players_engines_tip = Füge Stockfish oder eine andere UCI-Engine hinzu.
players_level_tables = Die Tabellen der Stufen
players_level_tables_tip = An die Züge einer Stufe angepasst, von 400 bis 2400.
players_guess = { $evaluator }: { $note }
players_guesses = { $more ->
    [one] { $evaluator }: { $note } Zeige hierher für { NUMBER($more) } weiteren Hinweis.
   *[other] { $evaluator }: { $note } Zeige hierher für { NUMBER($more) } weitere Hinweise.
}
players_swap_sides = Seiten tauschen
players_algorithm_tip = Algorithmus: wie vorausgerechnet wird
players_evaluator_tip = Bewerter: wie eine Stellung beurteilt wird
players_script_tip = Das Skript, nach dem gespielt wird
players_all_techniques = Alle Techniken sind an
players_techniques_off = { $off ->
    [one] { $off } Technik abgeschaltet
   *[other] { $off } Techniken abgeschaltet
}
players_techniques_tip = Schalte eine Technik ab, um zu sehen, was sie bringt
players_depth = Tiefe { $depth }
players_depth_tip = Wie viele Halbzüge vorausgerechnet werden
players_visits_tip = Wie viele Varianten bis zu einem neuen Blatt verfolgt werden
players_usual_effort = Normal
players_effort_tip = Zeit oder Tiefe für einen Zug. Normal ist eine halbe Sekunde oder ein Anteil der Bedenkzeit.
players_order = Schlagen zuerst
players_order_tip = Zugsortierung: Derselbe Zug wird mit weniger Stellungen gefunden
players_quiesce = Abtausch beenden
players_quiesce_tip = Ruhesuche: Die Schlagzüge werden ausgespielt, bevor eine Stellung bewertet wird
players_playouts = Zufallspartien
players_playouts_tip = Eine Stellung wird nach einer Partie aus Zufallszügen beurteilt, ohne Netz und ohne Priors
players_shannon_type_a = Typ A
players_shannon_type_b = Typ B
players_shannon_type_tip = Typ A probiert jeden Zug. Typ B verfolgt nur die naheliegenden und spielt die Schlagzüge aus

## What a learner took from a game

players_learned_nothing = { $name } fand an seinen Tabellen nichts zu ändern.
players_learned_move = { $name } fand an seinen Tabellen nichts zu ändern und wird dort nicht mehr { MOVES($avoided) } spielen.
players_learned_square = { $more ->
    [yes] { $endgame ->
        [yes] { $name } schätzt { FORM($piece, "den") } auf { $square } im Endspiel jetzt um { $pawns } Bauern höher ein.
       *[no] { $name } schätzt { FORM($piece, "den") } auf { $square } in der Eröffnung jetzt um { $pawns } Bauern höher ein.
    }
   *[no] { $endgame ->
        [yes] { $name } schätzt { FORM($piece, "den") } auf { $square } im Endspiel jetzt um { $pawns } Bauern niedriger ein.
       *[no] { $name } schätzt { FORM($piece, "den") } auf { $square } in der Eröffnung jetzt um { $pawns } Bauern niedriger ein.
    }
}
players_learned_square_and_move = { $more ->
    [yes] { $endgame ->
        [yes] { $name } schätzt { FORM($piece, "den") } auf { $square } im Endspiel jetzt um { $pawns } Bauern höher ein und wird dort nicht mehr { MOVES($avoided) } spielen.
       *[no] { $name } schätzt { FORM($piece, "den") } auf { $square } in der Eröffnung jetzt um { $pawns } Bauern höher ein und wird dort nicht mehr { MOVES($avoided) } spielen.
    }
   *[no] { $endgame ->
        [yes] { $name } schätzt { FORM($piece, "den") } auf { $square } im Endspiel jetzt um { $pawns } Bauern niedriger ein und wird dort nicht mehr { MOVES($avoided) } spielen.
       *[no] { $name } schätzt { FORM($piece, "den") } auf { $square } in der Eröffnung jetzt um { $pawns } Bauern niedriger ein und wird dort nicht mehr { MOVES($avoided) } spielen.
    }
}

## Checking a player against one that is known to be right

players_check_wrong_score = Mit { $side } am Zug antwortet es { $own }. Der Zug stimmt, seine Bewertung aber nicht: Bei uns ist es { $right }.
players_check_wrong_move = Mit { $side } am Zug spielt es { MOVES($played) }, was weniger wert ist als { $right }.
players_check_wrong_answer = Mit { $side } am Zug antwortet es { $own }, richtig ist aber { $right }.
players_check_first_difference = Die Suchen weichen zuerst nach { MOVES($line) } voneinander ab.
players_check_judgements = Für die Seite am Zug liefert es { $own } statt { $right }.
players_slip_sign = Ein Vorzeichen wird nicht umgedreht. Eine Bewertung gilt für die Seite am Zug, also ist ein Zug das Negative der nächsten Stellung wert.
players_slip_shallow = Es sucht nicht tief genug und hört vor dem letzten Halbzug auf.
players_slip_deep = Es sucht zu tief und geht über den letzten Halbzug hinaus.
players_slip_cutoff = Ein Schnitt kommt zu früh: Er überspringt Züge, die noch zählen könnten. Schneide erst ab, wenn die beste Bewertung beta erreicht, und reiche -beta, -alpha in dieser Reihenfolge weiter.
players_slip_mate = Ein Matt wird nicht bewertet. Matt zu sein muss schlechter sein als jede Materialbilanz, und der Mattzug ist das Negative davon wert.
players_slip_mate_distance = Ein Matt hat die falsche Entfernung. Ein näheres muss mehr zählen, also nimm die Halbzüge ab der Wurzel.
players_slip_draw = Ein Patt oder ein anderes Remis wird nicht mit 0 bewertet.
players_slip_evaluation = Es bewertet eine Stellung am Ende der Variante anders.
players_slip_not_best = Eine Stellung bekommt nicht die Bewertung ihres besten Zuges. Beginne bei -INFINITY und behalte die höchste Bewertung ihrer Züge, jede mit umgedrehtem Vorzeichen.
players_slip_captures = Es hört auf, obwohl noch Schlagzüge auszuspielen sind.
players_slip_move = Die Bewertung stimmt, aber der zurückgegebene Zug ist nicht der, der sie erreicht hat.

## Errors

players_check_failed = Prüfung gegen { $name } nicht möglich: { $cause }
players_check_no_score = Prüfung gegen { $name } nicht möglich, da keine Bewertung geliefert wird
players_check_stopped = die Prüfung wurde gestoppt
players_no_move = es gibt keinen erlaubten Zug
players_evaluator_mistake = der Bewerter { $evaluator } hat einen Fehler: { $fault }
players_takes_no_evaluator = { $algorithm } nimmt keinen Bewerter und kann daher nicht mit { $path } spielen
players_folder_unreadable = { $folder } lässt sich nicht lesen: { $cause }
players_folder_empty = { $folder } enthält keine Engine, kein Skript und keine Bewerter-Datei, wie man sie in „Tabellen“ speichert
players_folder_too_full = { $folder } enthält mehr als { $most } Spieler
players_model_unreadable = das Modell in { $path } lässt sich nicht lesen: { $cause }
players_model_damaged = { $path } ist beschädigt oder kein Modell, das train-levels in dieser Version geschrieben hat
players_learner_bad_name = { $name } geht nicht als Name eines Lehrlings; nimm 1 bis { $longest } Buchstaben, Ziffern, Leerzeichen, Binde- und Unterstriche
players_learner_reserved_name = { $name } geht nicht als Name eines Lehrlings, da Windows diesen Namen für ein Gerät reserviert
players_learner_taken_name = es gibt schon einen Lehrling namens { $name }
players_learner_bad_weights = die Datei muss { $count } Paare von Gewichten und von Erfahrung in vernünftiger Größe enthalten

## Errors in a player spec

players_spec_unknown_player = { $name } ist kein Spieler; zur Wahl stehen { $known }
players_spec_unknown_option = { $player } hat keine Option { $key }; möglich sind { $known }
players_spec_no_value = die Option { $key } hat keinen Wert; schreibe sie als Schlüssel=Wert
players_spec_repeated = die Option { $key } ist zweimal angegeben
players_spec_bad_value = { $key } muss { $wanted } sein, nicht { $value }
players_spec_whole_number = eine ganze Zahl von { $lowest } bis { $highest }
players_spec_either = { $first } oder { $last }
players_spec_no_command = uci braucht die Datei der Engine: uci:cmd=PFAD
players_spec_two_limits = gib nur eines von depth, nodes und ms an
players_spec_not_one_line = die Option { $key } enthält einen Zeilenumbruch oder ein anderes Steuerzeichen
