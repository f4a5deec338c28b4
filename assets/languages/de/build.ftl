## The tab

build_tab = Bauen
build_tab_tip = Bau eine KI: Schreib deine eigene, Schritt für Schritt

## The editor

build_editor = Das Skript
build_trying = Wird ausprobiert…
build_runs = Es läuft. In der Grundstellung spielt es { MOVES($played) }.
build_runs_after_visits = { $nodes ->
    [one] Es läuft. In der Grundstellung spielt es { MOVES($played) }, nach { NUMBER($nodes) } besuchten Stellung.
   *[other] Es läuft. In der Grundstellung spielt es { MOVES($played) }, nach { NUMBER($nodes) } besuchten Stellungen.
}

## The panel

build_step_number = SCHRITT { $number } VON { $count }
build_step_number_passed = SCHRITT { $number } VON { $count }, BESTANDEN
build_small_tree = Kleinen Baum von Hand rechnen
build_small_tree_tip = Sieh die Suche Schritt für Schritt
build_more = Mehr…
build_more_tip = Spiel gegen deine KI, sieh ihren Baum oder gib sie ab
build_play_against = Dagegen spielen
build_play_against_about = Eine Partie unter „Spielen“, gegen dein Skript, wie es jetzt ist.
build_show_tree = Ihren Baum zeigen
build_show_tree_about = Die Stellungen, die sie besucht, mit ihren Zahlen neben unseren.
build_hand_in = Kopie zum Abgeben speichern…
build_hand_in_about = Deine Arbeit wird auch beim Tippen gespeichert.
build_hand_in_title = Eine Kopie deines Skripts speichern
build_hand_in_advice = Wähle einen anderen Namen oder Ordner.
build_show_answer = Unsere Lösung zeigen
build_show_answer_about = Eine Art, diesen Schritt zu schreiben.
build_copy = Kopieren
build_copy_tip = Kopieren, um dein Skript damit zu ersetzen
build_close_tip = Schließen (Esc)
build_back = ‹ Zurück
build_back_tip = Der vorige Schritt. Dein Skript bleibt, wie es ist.
build_next = Weiter ›
build_next_tip = Der nächste Schritt beginnt mit deinem Skript, wie es ist

## The check

build_check = Prüfen
build_check_tip = Dein Skript in vierzig Stellungen ausprobieren
build_checking = Prüfe…
build_checking_tip = Die Prüfung stoppen
build_before_last_change = Vor deiner letzten Änderung: { $verdict }
build_right_in_some = Richtig in { $agree } von { $all } Stellungen
build_right_in_all = Richtig in allen { $all } Stellungen
build_skips_nothing = Richtig, aber es überspringt nichts
build_skips_too_little = Richtig, aber es überspringt zu wenig
build_does_not_always_move = Es zieht nicht immer
build_not_random = Seine Züge sind erlaubt, aber nicht zufällig
build_legal_in_all = Ein erlaubter Zug in allen { $all } Stellungen
build_work_beside_ours = { $nodes ->
    [one] Es hat { NUMBER($nodes) } Stellung besucht, unseres { NUMBER($reference) }.
   *[other] Es hat { NUMBER($nodes) } Stellungen besucht, unseres { NUMBER($reference) }.
}
build_work_beside_minimax = { $nodes ->
    [one] Es hat { NUMBER($nodes) } Stellung besucht, reines Minimax { NUMBER($reference) }.
   *[other] Es hat { NUMBER($nodes) } Stellungen besucht, reines Minimax { NUMBER($reference) }.
}
build_captures_first = Unseres probiert position.captures zuerst, so kommen die Schnitte früher.
build_skips_nothing_advice = Steigt alpha, und steht nach cutoff ein break?
build_skips_too_little_advice = Prüfe, ob alpha steigt und ob auch choose seine beste Bewertung nach unten weiterreicht.
build_both_trees = Beide Bäume zeigen
build_both_trees_tip = Deiner und unserer, wo sie zuerst abweichen

## The match

stored_player_build_own = Deine KI
build_should_be_level = Es sollte etwa so stark sein wie { $opponent }
build_should_win = Es sollte jetzt gegen { $opponent } gewinnen
build_match_after_check = Nach bestandener Prüfung: Spiel gegen { $opponent }.
build_games_played = { $played } von { $games } Partien
build_play_match = { $games } Partien spielen
build_play_match_tip = Ein Wettkampf mit deinem Skript, wie es jetzt ist

## What a script can use. Each of these stands under the names that it explains.

build_help = WAS EIN SKRIPT NUTZEN KANN
build_help_choose = Deine Funktion. Sie gibt den Zug zurück, der gespielt wird.
build_help_moves = Die erlaubten Züge, als Array.
build_help_after = Die Stellung nach diesem Zug. Sie erscheint in deinem Baum.
build_help_is_over = Ob die Partie dort zu Ende ist, durch Schachmatt oder Remis.
build_help_is_checkmate = Ob die Seite am Zug matt ist oder im Schach steht.
build_help_ply = Wie viele Halbzüge sie von der Stellung entfernt ist, die choose bekommen hat.
build_help_evaluate = Ihr Wert für die Seite am Zug; ein Bauer zählt 100. Die anderen sind material, turochamp, shannon, phased, tuned und nnue.
build_help_report = Trägt den Wert der Stellung für die Seite am Zug in deinen Baum ein und gibt ihn zurück.
build_help_cutoff = Vermerkt in deinem Baum, dass du ihre übrigen Züge überspringst.
build_help_mate = Matt zu sein ist position.ply - MATE wert. Keine Bewertung erreicht INFINITY.
build_help_captures = Die Schlagzüge und Umwandlungen in eine Dame, das wertvollste Opfer zuerst, und die übrigen Züge.
build_help_pieces = Die Figuren beider Seiten, als Array, und wer am Zug ist.
build_help_kind = "pawn", "knight", "bishop", "rook", "queen" oder "king", ihr Wert von 100 bis 900, und ob sie der Seite am Zug oder Weiß gehört.
build_help_file = Linie und Reihe, von 1 bis 8. Reihe 1 ist die Grundreihe der eigenen Seite.
build_help_piece = Die Figur, die zieht, und ob sie eine andere schlägt.
build_help_random = Eine Zahl von 0 bis n - 1, und eine Zeile für dich zum Lesen.

## A script’s mistakes. Most follow its line’s number and a colon, and “it” is the script.

build_cannot_read = das Skript { $path } lässt sich nicht lesen: { $error }
build_script_fails = sein Skript scheitert in Zeile { $line }: { $cause }
build_no_choose = es fehlt fn choose(position)
build_cannot_start = es ließ sich nicht starten: { $error }
build_too_many_steps = es braucht mehr als { NUMBER($most) } Schritte für einen Zug
build_too_many_positions = es besucht mehr als { NUMBER($most) } Stellungen für einen Zug
build_returned_nothing = choose hat nichts zurückgegeben, muss aber einen Zug zurückgeben
build_returned_other_type = choose muss einen Zug zurückgeben, aber das Ergebnis hat den Typ { $kind }
build_returned_other_move = choose hat { MOVES($played) } zurückgegeben, einen Zug aus einer anderen Stellung
build_move_of_other_position = { MOVES($played) } ist ein Zug aus einer anderen Stellung und in dieser nicht erlaubt
build_line_too_long = eine Variante darf höchstens { $most } Halbzüge haben
build_no_such_evaluator = { $name } ist kein Bewerter; zur Wahl stehen { $names }
build_random_needs_one = random(n) braucht ein n von mindestens 1

## The steps, which assets/build-steps.toml puts in order. Names from the code, such as choose, alpha and "pst", stay as they are.

build_random_title = Ein Zufallsspieler
build_random_text =
    Du schreibst in Rhai, einer kleinen Sprache ähnlich wie JavaScript. Deine KI ist eine Funktion, choose. Sie bekommt eine Stellung und gibt einen Zug zurück. Eine Funktion gibt den Wert ihrer letzten Zeile zurück.

    So wie sie ist, kann sie nicht spielen. Lass sie einen zufällig gewählten Zug aus position.moves zurückgeben.
build_greedy_title = Ein gieriger Spieler
build_greedy_text =
    Probiere jeden Zug, bewerte die Stellung danach mit "material" und gib den besten Zug zurück. Melde mit report auch seine Bewertung.

    Eine Bewertung gilt immer für die Seite am Zug. Nach deinem Zug ist das der Gegner, also dreh ihr Vorzeichen um.

    Eine beendete Partie wird nicht nach ihren Figuren bewertet. Ein Matt ist für die mattgesetzte Seite next.ply - MATE wert, ein Remis 0.
build_minimax_title = Minimax
build_minimax_text =
    Sieh dir jetzt auch die Antwort an. Eine Stellung ist so viel wert wie ihr bester Zug, und ein Zug ist das Negative der Stellung danach wert. So dient eine Funktion beiden Seiten und ruft sich selbst auf.

    Suche insgesamt zwei Halbzüge tief und bewerte mit "pst", wo eine Variante endet. Melde die Bewertung jeder Stellung mit report, damit dein Baum sie zeigt.
build_alphabeta_title = Alpha-Beta
build_alphabeta_text =
    Suche drei Halbzüge tief und erreiche die Bewertung von Minimax mit höchstens der halben Arbeit.

    Reiche zwei Zahlen nach unten weiter. Die Seite am Zug hat alpha schon sicher, und der Gegner kann sie schon auf beta begrenzen. Sobald ein Zug beta oder mehr erreicht, wird der Gegner diese Stellung meiden, also überspring die anderen Züge. Sie beginnen als -INFINITY und INFINITY und tauschen für die nächste Stellung Platz und Vorzeichen.
build_tables_title = Eigene Tabellen
build_tables_text =
    Bleib bei drei Halbzügen und ersetze evaluate durch einen eigenen Bewerter, judge. Zähle deine Figuren zusammen und zieh die des Gegners ab.

    Jede zählt ihren Wert. Ein Springer oder Läufer bekommt dazu CENTRE für seine Linie und noch einmal für seine Reihe, und ein Bauer bekommt ADVANCE für seine Reihe. Arrays zählen ab 0, Linien und Reihen aber ab 1. Ist die Prüfung bestanden, probiere im Wettkampf andere Zahlen.
build_quiescence_title = Ruhesuche
build_quiescence_text =
    Deine Suche hört mitten im Abtausch auf. Suche deshalb nur zwei Halbzüge tief und mach dann allein mit position.captures weiter, bis es keine mehr gibt. Die Prüfung braucht die Zahlen aus dem letzten Schritt.

    Niemand muss schlagen. Lass best mit dem Wert von judge beginnen und schneide sofort ab, wenn der beta erreicht. Eine Seite im Schach darf aber nicht stehen bleiben und probiert jeden Zug.
