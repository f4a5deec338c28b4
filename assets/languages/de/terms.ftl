## The terms' names, as they are within a sentence

stored_term_material = Material
stored_term_pawn_squares = Bauernfelder
stored_term_knight_squares = Springerfelder
stored_term_bishop_squares = Läuferfelder
stored_term_rook_squares = Turmfelder
stored_term_queen_squares = Damenfelder
stored_term_king_squares = Königsfelder
stored_term_kings_and_teamwork = Könige und Zusammenspiel
stored_term_having_the_move = Zugrecht
stored_term_rules_for_endings = Endspielregeln
stored_term_bare_king = blanker König
stored_term_mating_force = Mattmaterial
stored_term_bishops_corner = Ecke des Läufers
stored_term_cannot_win = nicht zu gewinnen
stored_term_mobility = Beweglichkeit
stored_term_piece_safety = Figurensicherheit
stored_term_king_mobility = Königsmobilität
stored_term_king_vulnerability = offener König
stored_term_castling = Rochade
stored_term_pawn_advance = Bauernvormarsch
stored_term_pawn_defence = Bauerndeckung
stored_term_mate_threat = Mattdrohung
stored_term_check = Schach
stored_term_squares_controlled = beherrschte Felder
stored_term_king_defence = Königsdeckung
stored_term_taking_the_ratio = Verhältnisbildung
stored_term_squares_attacked = angegriffene Felder
stored_term_pieces_in_danger = gefährdete Figuren
stored_term_threats = Drohungen
stored_term_over_the_limit = über der Grenze
stored_term_everything_but_material = alles außer Material
stored_term_the_pieces_exchanged = die getauschten Figuren
stored_term_knight_mobility = Springermobilität
stored_term_bishop_mobility = Läufermobilität
stored_term_rook_mobility = Turmmobilität
stored_term_queen_mobility = Damenmobilität
stored_term_passed_pawn = Freibauer
stored_term_doubled_pawn = Doppelbauer
stored_term_isolated_pawn = isolierter Bauer
stored_term_backward_pawn = rückständiger Bauer
stored_term_bishop_pair = Läuferpaar
stored_term_rook_on_open_file = Turm auf offener Linie
stored_term_king_shelter = Bauernschild
stored_term_king_attack = Königsangriff
stored_term_centre_control = Zentrumskontrolle
stored_term_tempo = Tempo
stored_term_queen_near_the_king = Dame nah am König
terms_name_alone = { CAPITAL($name) }

## What each term measures

terms_material_meaning = Was die Figuren selbst wert sind
terms_squares_meaning = Wie gut diese Figuren stehen
terms_teamwork_meaning = Die Sicherheit der Könige, und was die Figuren nur gemeinsam wert sind
terms_having_the_move_meaning = Was es wert ist, am Zug zu sein
terms_endings_meaning = Feste Regeln für Stellungen mit wenigen Figuren
terms_bare_king_meaning = Wie weit ein blanker König an den Rand gedrängt ist
terms_mating_force_meaning = Ein Bonus dafür, alle gegnerischen Figuren geschlagen zu haben
terms_bishops_corner_meaning = Wie nah der blanke König einer Ecke ist, in der ihm der Läufer Schach geben kann
terms_cannot_win_meaning = Ein Vorsprung zählt wenig, wenn er nicht zum Matt reicht
terms_mobility_meaning = Wie viele Züge die Figuren haben
terms_piece_safety_meaning = Ob Türme, Läufer und Springer gedeckt sind
terms_king_mobility_meaning = Wie viele Züge der König hat
terms_king_vulnerability_meaning = Wie viele offene Wege zum König führen
terms_castling_meaning = Rochiert zu haben oder es noch zu können
terms_pawn_advance_meaning = Wie weit die Bauern vorgerückt sind
terms_pawn_defence_meaning = Ob Figuren die Bauern decken
terms_mate_threat_meaning = Matt in einem Zug zu drohen
terms_check_meaning = Schach zu geben
terms_squares_controlled_meaning = Wie viele Felder die Figuren angreifen
terms_king_defence_meaning = Wie viele Felder neben dem König gedeckt sind
terms_ratio_meaning = Was hinzukommt, weil die Summe einer Seite durch die der anderen geteilt wird
terms_worksheet_meaning = Ein Teil seiner Summe, den sein Rechenblatt erklärt
terms_over_the_limit_meaning = Alle Merkmale zusammen zählen höchstens hundert Bauern
terms_scripted_meaning = Ein Merkmal, das als Skript geschrieben ist
terms_knight_mobility_meaning = Jedes Feld, das ein Springer erreicht und kein Bauer bewacht
terms_bishop_mobility_meaning = Jedes Feld, das ein Läufer erreicht und kein Bauer bewacht
terms_rook_mobility_meaning = Jedes Feld, das ein Turm erreicht und kein Bauer bewacht
terms_queen_mobility_meaning = Jedes Feld, das eine Dame erreicht und kein Bauer bewacht
terms_passed_pawn_meaning = Kein gegnerischer Bauer kann ihn aufhalten oder unterwegs schlagen
terms_doubled_pawn_meaning = Ein Bauer, vor dem ein eigener steht
terms_isolated_pawn_meaning = Ein Bauer ohne eigene auf den Nachbarlinien
terms_backward_pawn_meaning = Seine Nachbarn sind vorgerückt, und ein Bauer bewacht sein nächstes Feld
terms_bishop_pair_meaning = Auf jeder Felderfarbe einen Läufer zu haben
terms_rook_on_open_file_meaning = Ein Turm ohne Bauern auf seiner Linie
terms_king_shelter_meaning = Jeder Bauer auf den sechs Feldern vor seinem König
terms_king_attack_meaning = Jeder Angriff einer Figur auf ein Feld neben dem gegnerischen König
terms_centre_control_meaning = Jeder Angriff auf d4, e4, d5 oder e5, außer vom König
terms_tempo_meaning = Am Zug zu sein

## The Terms part of the Tables screen

terms_nobody_gains = Weiß hat { $white } und Schwarz { $black }, also gewinnt niemand etwas.
terms_side_gains = Weiß hat { $white } und Schwarz { $black }, also gewinnt { $side } { $gain }.
terms_script_has_mistake = Sein Skript hat einen Fehler.
terms_add = + Merkmal
terms_add_tip = Noch etwas, das er zählen soll
terms_write_own = Selbst schreiben…
terms_write_own_about = Ein paar Zeilen Skript.
terms_no_tables = Dieser Bewerter hat keine Tabellen, zu denen Merkmale hinzukommen könnten. Wähle einen anderen oder erstelle unter Felder seine gemittelten Tabellen.
terms_none_yet = Tabellen wissen nur, wo jede Figur steht. Ein Merkmal zählt noch etwas anderes, etwa Freibauern, und gibt ihm ein Gewicht. Füge eines hinzu oder wähle oben das Beispiel Positionell.
terms_weights_for = GEWICHTE FÜR
terms_both_stages = Beide
terms_stages_tip = Jedes Merkmal hat zwei Gewichte, die je nach Zahl der Figuren gemischt werden
terms_stop_fit_tip = Die bisherigen Gewichte behalten
terms_fit = Anpassen
terms_fit_tip = Er spielt gegen sich selbst und schiebt jedes Gewicht zu dem, was gewinnt
terms_fit_progress = Er spielt gegen sich selbst und schiebt jedes Gewicht zu dem, was gewinnt: { NUMBER($played) } von { NUMBER($all) } Partien.
terms_score = Bewertung der Stellung
terms_score_note = In Bauern, aus Sicht von Weiß. Figuren und Felder ergeben { $score }.
terms_fit_stopped = die Anpassung brach ab: { $cause }
terms_fit_stopped_advice = Die bisherigen Gewichte bleiben erhalten.
terms_row_tip = Rechts steht sein Anteil an dieser Bewertung, in Bauern aus Sicht von Weiß
terms_row_counts = Weiß { $white }, Schwarz { $black }
terms_row_has_mistake = Hat einen Fehler
terms_remove = Dieses Merkmal entfernen
terms_weight_tip = Was jedes davon wert ist, in Bauern. Klicke zum Eintippen.
terms_weight_of = Das Gewicht von „{ $name }“

## Writing a term as a script

terms_script_name = Der Name des Merkmals
terms_script_counts_nothing = Dein Skript läuft. Hier zählt es nichts: Verschiebe die Figuren, um es zu testen.
terms_script_counts_square = Dein Skript läuft. Hier zählt es { $square }.
terms_script_counts_squares = Dein Skript läuft. Hier zählt es { $count } Felder.
terms_script_fails_elsewhere = hier läuft es, aber in anderen Stellungen scheitert es in Zeile { $line }: { $cause }
terms_script_see_help = Die Hilfe nennt alle Eigenschaften.
terms_script_help = Hilfe
terms_script_help_title = Was ein Skript nutzen kann
terms_script_help_language = Die Sprache ist Rhai, mit let, if, for und Arithmetik. Die Anzahl für Weiß minus die für Schwarz wird mit dem Gewicht multipliziert.
terms_help_sides = Die beiden Seiten. Das Skript läuft einmal für jede.
terms_help_pieces = Eine Menge von Feldern, die du mit for durchläufst.
terms_help_king = Das Feld des Königs.
terms_help_side_attacks = Die Menge der Felder, die eine Seite angreift.
terms_help_both_sides = Die Mengen beider Seiten zusammen.
terms_help_len_and_has = Wie viele es sind, und ob ein Feld dazugehört.
terms_help_on_line = Wie viele auf dieser Linie oder Reihe liegen.
terms_help_operators = Die Felder in beiden Mengen, in mindestens einer oder nur in der ersten.
terms_help_file_and_rank = Von 1 bis 8. Reihe 1 ist die Grundreihe deiner Seite.
terms_help_square_attacks = Die Menge der Felder, die die Figur dort angreift.
terms_help_kind = "pawn", "knight" und so weiter, oder "", wenn es leer ist.
terms_help_square_and_distance = Ein Feld, und die Königsschritte zwischen zweien.
terms_help_count = Zählt eins für deine Seite und hebt das Feld hervor.
terms_help_count_many = Zählt n, das auch negativ sein darf.

## Mistakes in scripts

terms_script_error = Zeile { $line }: { $cause }
terms_fails_in = sein Merkmal { $name } scheitert in Zeile { $line }: { $cause }, etwa in { $position }
terms_failed = sein Merkmal { $name } scheiterte in Zeile { $line }: { $cause }
terms_script_off_board = Linie und Reihe gehen von 1 bis 8
terms_script_too_many_steps = es braucht mehr als { NUMBER($most) } Schritte
terms_script_counts_too_much = es zählt mehr als { $most }
terms_script_too_long = es ist länger als { NUMBER($most) } Zeichen
terms_script_undefined = { $cause }. Eine Funktion sieht kein let, das außerhalb steht
terms_script_no_semicolon = { $cause }. Das Semikolon gehört vielleicht in die Zeile davor
terms_script_unknown_call = nichts lässt sich als { $call } aufrufen; prüfe den Namen und die Argumente
terms_script_too_deep = seine Funktionen rufen einander zu tief auf, etwa wenn die Tiefe nie 0 erreicht

## Mistakes in a file's terms

terms_file_name_empty = ein Name braucht einen Buchstaben oder eine Ziffer
terms_file_name_taken = es gibt schon ein Merkmal namens { $name }
terms_file_no_heading = jedes Merkmal braucht die Überschrift [[term]]
terms_file_too_many = es sind mehr als { $most } Merkmale
terms_file_in_term = Merkmal { $number }: { $cause }
terms_file_too_heavy = ein Gewicht muss zwischen -{ $most } und { $most } liegen
terms_file_twice = { $name } kommt zweimal vor
terms_file_unknown = { $name } hat kein Skript und gehört nicht zu { $known }
