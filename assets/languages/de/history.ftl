## The tab

history_tab = Geschichte
history_tab_tip = Wie Schach-KIs denken: Spiel gegen jede große Idee, von 1912 bis heute

## A chapter

history_chapter_number = KAPITEL { $number } VON { $count }
history_sources = Quellen
history_sources_tip = Woher die Fakten stammen
history_idea = Die Idee
history_idea_tip = Wie sie funktioniert, mit etwas zum Ausprobieren
history_trap = Wo sie versagt
history_trap_tip = Eine Stellung, in der sie irrt und ein anderer Spieler nicht
history_games = Partien
history_games_tip = Spiel eine Partie nach, die Geschichte schrieb
history_open_tree = Baum öffnen
history_open_tree_tip = Die Suche in dieser Stellung, drei Halbzüge tief
history_small_tree = Kleinen Baum von Hand rechnen
history_small_tree_tip = Sieh die Suche Schritt für Schritt, neben ihrem Pseudocode
history_restart = Kapitel neu beginnen
history_restart_tip = Das Brett zurücksetzen
history_fails_tip = Die Idee dieses Kapitels
history_copes_tip = Ein Spieler, der damit zurechtkommt
history_ask_each = Frag jeden Spieler nach dem Zug für Weiß.
history_answer = { MOVES($played) }. { $comment }
history_reading_the_card = Auf dieser Karte heißt +1, dass die Seite, die gezogen hat, einen Bauern mehr hat, und −1, dass sie einen weniger hat. Die Tiefe zählt Halbzüge, also die Züge je einer Seite.
history_play_against = Dagegen spielen
history_play_against_tip = Öffnet sich unter „Spielen“; „Geschichte“ merkt sich, wo du warst
history_next = Weiter ›
history_next_tip = { $page } (Bild ab)
history_last_chapter = Das ist das letzte Kapitel
history_back = ‹ Zurück
history_back_tip = { $page } (Bild auf)
history_first_chapter = Das ist das erste Kapitel

## Turing’s goals for a machine

history_goals = SEINE VIER ZIELE, ZUM AUSPROBIEREN
history_goal_legal_moves = 1. Erlaubte Züge spielen
history_goal_problem = 2. Ein Schachproblem lösen
history_goal_good_game = 3. Eine ordentliche Partie spielen
history_goal_improve = 4. Mit Erfahrung besser werden

## Historic games

history_choose_game = Die Partie zum Nachspielen
history_won = Sieg
history_drew = Remis
history_moment_note = Moment { $number }
history_next_moment = Zum nächsten Moment
history_next_moment_tip = Mit den Pfeiltasten gehst du durch alle Züge
history_rules_agree = Turings Regeln bestätigen { $agreed } der { $count } für Weiß gespielten Züge
history_rules_note = Regeln: { MOVES($chosen) }
history_differs_from_rules = Gegen Turings Regeln
history_follows_rules = Nach Turings Regeln
history_worksheet_for = RECHENBLATT: { MOVES($played) }
history_turings_figure = Turings eigene Zahl für das Positionsspiel: { $figure }
history_glennie_printed = Glennie 1952, wie gedruckt
history_glennie_printed_about = Gegen seinen Kollegen Alick Glennie rechnete Turing jeden Zug auf Papier aus. So wurde die Partie 1953 gedruckt.
history_glennie_typescript = Glennie 1952, das Typoskript
history_glennie_typescript_about = Dieselbe Partie nach Turings eigenem Typoskript. Ab Zug 21 weicht sie ab.
history_kasparov = Kasparow 2012
history_kasparov_about = Zu Turings 100. Geburtstag spielte ChessBases Nachbau der Maschine gegen Garri Kasparow.

## The visits of a Monte Carlo tree search

history_visits_title = Wohin die Suche ging
history_side_to_move = { $side } am Zug
history_visits_caption = Je breiter der Pfeil, desto mehr Besuche. Zieh, um eine andere Stellung zu untersuchen.
history_visits = BESUCHE
history_column_move = ZUG
history_column_prior = PRIOR
history_column_score = WERT
history_more_moves = { $count } weitere
history_show_tree = Baum zeigen
history_show_tree_tip = Jede Variante, die sie besucht hat
history_score_is_for = Wert in Bauern, für { $side }.
history_playouts = Stattdessen Zufallspartien nutzen
history_playouts_tip = Keine Priors und kein Netz: Jedes Blatt wird nach einer Partie aus Zufallszügen bewertet
history_about_playouts = Zufallspartien funktionieren im Go. Im Schach entscheidet oft ein genauer Zug, und Zufallsspieler verpassen ihn, also streuen die Besuche.
history_about_priors = Der Prior ist die erste Schätzung. Der Wert ist das Mittel aus den Besuchen eines Zuges. Dies ist unsere kleine Kopie der Methode, mit eigenen Netzen.

## Today’s techniques, switched on one at a time

history_no_techniques = Ohne Techniken suchen
history_plain_search = Reines Alpha-Beta
history_plain_search_about = Probiert Schlagzüge zuerst und spielt sie am Ende aus.
history_switch_on_table = Einschalten: Transpositionstabelle
history_switch_on_history = Einschalten: History-Heuristik
history_switch_on_pvs = Einschalten: Hauptvariantensuche
history_switch_on_null_move = Einschalten: Nullzug-Pruning
history_switch_on_reductions = Einschalten: Reduktion später Züge
history_switch_on_pruning = Einschalten: Pruning nahe den Blättern
history_pruning = Pruning nahe den Blättern
history_pruning_about = Überspringt gegen Ende einer Variante Züge, die kaum noch aufholen können.
history_saves = { $positions ->
    [one] Das spart { NUMBER($positions) } Stellung oder { $share }.
   *[other] Das spart { NUMBER($positions) } Stellungen oder { $share }.
}
history_saves_nothing = In dieser Stellung spart das nichts.
history_positions_to_look = STELLUNGEN FÜR { $depth } HALBZÜGE
