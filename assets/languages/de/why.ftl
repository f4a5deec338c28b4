## Material

why_material_none = nichts
why_material_one = { FORM($piece, "einen") }
    .ein = { FORM($piece, "ein") }
    .einen = { FORM($piece, "einen") }
    .einem = { FORM($piece, "einem") }
why_material_several = { $count } { FORM($piece, "plural") }
    .einem = { FORM($piece, "key") ->
        [pawn] { $count } { FORM($piece, "plural") }
        [queen] { $count } { FORM($piece, "plural") }
       *[rook] { $count } { FORM($piece, "plural") }n
    }
why_material_pair = { FORM($first, "einen") } und { FORM($last, "einen") }
    .ein = { FORM($first, "ein") } und { FORM($last, "ein") }
    .einen = { FORM($first, "einen") } und { FORM($last, "einen") }
    .einem = { FORM($first, "einem") } und { FORM($last, "einem") }
why_material_list = { FORM($first, "einen") }, { FORM($rest, "einen") }
    .ein = { FORM($first, "ein") }, { FORM($rest, "ein") }
    .einen = { FORM($first, "einen") }, { FORM($rest, "einen") }
    .einem = { FORM($first, "einem") }, { FORM($rest, "einem") }
why_material_for = { FORM($won, "einen") } für { $given }
    .ein = { FORM($won, "ein") } für { $given }
    .einen = { FORM($won, "einen") } für { $given }
    .einem = { FORM($won, "einem") } für { $given }
why_material_worth = { $pawns ->
    [1] Material im Wert eines Bauern
   *[other] Material im Wert von { $pawns } Bauern
}

## Reasons that need no other move

why_checkmate = Das ist Schachmatt.
why_only_move = Das war der einzige erlaubte Zug.
why_forces_mate = Das erzwingt Matt in { $moves }.
why_every_move_loses = Das Programm sieht, dass jeder Zug ins Matt führt, und keiner hält länger stand als dieser.
why_no_score = Das Programm gab für diesen Zug keine Bewertung an.
why_expects = Das Programm erwartet { MOVES($line) }.
why_random = Das Programm wählte zufällig einen seiner { $legal } erlaubten Züge.

## Caveats

why_tables_changed = Seine Tabellen haben sich seitdem geändert, und diese Bewertungen stammen von den neuen.
why_over_budget = Es gab zu viele Varianten für eine volle Suche, daher wurden sie abgekürzt.
why_stopped_short = Die Engine hörte weit vor ihrem Limit auf ({ $limit }).
why_followed = Es verfolgte { $followed } seiner { $legal } Züge.

## The move that was played against a rival move

why_scores_more = { MOVES($played) } bringt { $side } { $by } mehr als { MOVES($rival) }.
why_passed_over_better = Das Programm sah sich { MOVES($rival) } nie an, obwohl das mehr gebracht hätte als { MOVES($played) }.
why_passed_over_equal = Das Programm sah sich { MOVES($rival) } nie an, obwohl das so viel gebracht hätte wie { MOVES($played) }.
why_rival_better_by = Einzeln neu gerechnet bringt { MOVES($rival) } { $by } mehr als { MOVES($played) }.
why_rival_better = Einzeln neu gerechnet bringt { MOVES($rival) } mehr als { MOVES($played) }.
why_tie_random = { MOVES($played) } und { MOVES($rival) } sind gleich viel wert, also entschied der Zufall.
why_tie_first = { MOVES($played) } und { MOVES($rival) } sind gleich viel wert, und { MOVES($played) } kam zuerst an die Reihe.
why_tie = { MOVES($played) } und { MOVES($rival) } sind gleich viel wert.
why_only_it_is_mate = { MOVES($played) } ist Schachmatt, { MOVES($rival) } nicht.
why_mates_sooner = { MOVES($played) } erzwingt Matt in { $moves }, { MOVES($rival) } erst in { $slower }.
why_only_it_forces_mate = { MOVES($played) } erzwingt Matt in { $moves }. Nach { MOVES($rival) } sieht das Programm kein Matt für { $side }.
why_holds_out_longer = Das Programm sieht, dass beide Züge ins Matt führen, und { MOVES($played) } hält länger stand als { MOVES($rival) }.
why_avoids_mate = { MOVES($played) } vermeidet das Matt in { $moves }, das das Programm nach { MOVES($rival) } sieht.
why_outweighed = Der größte Unterschied spricht für { MOVES($worse) }: { $largest }. Die anderen wiegen schwerer, vor allem { $name }.
why_expects_to_lose = Der größte Unterschied ist Material: Das Programm erwartet, in der Variante mit { MOVES($line) } { $material } zu verlieren.
why_expects_to_win = Der größte Unterschied ist Material: Das Programm erwartet, in der Variante mit { MOVES($line) } { $material } zu gewinnen.
why_wants_draw = Das Programm erwartet nach { MOVES($line) } ein Remis und meint, sonst schlechter zu stehen.
why_avoids_draw = Das Programm erwartet nach { MOVES($line) } ein Remis und meint, mehr erreichen zu können.
why_cancel_out = Nichts gibt allein den Ausschlag: Die vielen Unterschiede der beiden Varianten heben sich fast auf.
why_only_difference = Der einzige Unterschied: { $name }.
why_biggest_difference = Der größte Unterschied: { $name }.
why_horizon = Die Suche endet, kurz bevor { $side } { MOVES($capture) } spielt.
why_prepared_answer = Anders als { MOVES($rival) } erlaubt { MOVES($played) }, { MOVES($reply) } mit { MOVES($answer) } zu beantworten.

## What differs where two lines end

why_cause_alone = { CAPITAL($name) }
why_cause_more_material = Material ({ FORM($won, "ein") } mehr)
why_cause_less_material = Material ({ FORM($given, "ein") } weniger)
why_cause_trade = Material ({ FORM($won, "ein") } für { $given })
why_cause_square = { FORM($piece, "gender") ->
    [feminine] die { FORM($side, "adjective") }e { $piece } auf { $here } statt { $there }
   *[masculine] der { FORM($side, "adjective") }e { $piece } auf { $here } statt { $there }
}
why_cause_extra_piece = { FORM($piece, "gender") ->
    [feminine] das Feld { $square } für die zusätzliche { FORM($side, "adjective") }e { FORM($piece, "oblique") }
   *[masculine] das Feld { $square } für den zusätzlichen { FORM($side, "adjective") }en { FORM($piece, "oblique") }
}
why_cause_lost_piece = { FORM($piece, "gender") ->
    [feminine] das Feld { $square } für die verlorene { FORM($side, "adjective") }e { FORM($piece, "oblique") }
   *[masculine] das Feld { $square } für den verlorenen { FORM($side, "adjective") }en { FORM($piece, "oblique") }
}
why_cause_piece = { FORM($piece, "der") } von { $side }
why_cause_term = das Merkmal „{ $term }“
why_cause_other_pieces = die übrigen Figuren
why_cause_draw = das Remis
why_cause_beyond = was es hinter diesen Stellungen sieht

## The levels

why_level_earlier_version = Diesen Zug machte eine frühere Version dieser Stufe. Sie wählte anders, daher lassen sich ihre Gründe nicht zeigen.
why_level_likeliest = Diese Stufe spielt so in { $share } der Fälle, öfter als jeden anderen Zug.
why_level_less_likely = Diese Stufe spielt so in { $share } der Fälle. Ihr wahrscheinlichster Zug war { MOVES($likeliest) }.
why_level_chance = Chance
why_level_help = Die Stufe lost ihren Zug nach diesen Chancen aus, die sie aus Partien von Menschen gelernt hat.
why_level_good = Auf den ersten Blick ist der Zug etwa so gut wie jeder andere.
why_level_worse = Auf den ersten Blick gibt es einen besseren Zug.
why_level_bad = Auf den ersten Blick ist das ein schwerer Fehler.

## Monte Carlo tree search

why_mcts_playouts = { $visits ->
    [one] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuch, da die Zufallspartien danach am besten liefen.
   *[other] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuchen, da die Zufallspartien danach am besten liefen.
}
why_mcts_guessed = { $visits ->
    [one] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuch und war auch die erste Vermutung.
   *[other] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuchen und war auch die erste Vermutung.
}
why_mcts_overruled = { $visits ->
    [one] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuch. Die Suche verwarf ihre erste Vermutung, { MOVES($guess) }.
   *[other] Der Zug bekam { NUMBER($count) } von { NUMBER($visits) } Besuchen. Die Suche verwarf ihre erste Vermutung, { MOVES($guess) }.
}
why_mcts_line = Seine meistbesuchte Variante beginnt mit { MOVES($line) }.
why_mcts_prior = Prior
why_mcts_visits = Besuche
why_mcts_value = Wert
why_mcts_help = Der Prior ist die erste Vermutung, der Wert das Mittel der Besuche in Bauern. Gespielt wird der meistbesuchte Zug.

## Bernstein’s program

why_bernstein_best = { $count ->
    [one] Das war der einzige plausible Zug. Er kam von der Frage „{ $question }“
   *[other] Das war der beste von { $count } plausiblen Zügen. Er kam von der Frage „{ $question }“
}
why_bernstein_asked = Das Programm fragte: { $question }
why_bernstein_question = Frage
why_bernstein_help = Seine Fragen liefern bis zu sieben Züge, und andere sieht es sich nie an.
why_bernstein_check = Schach
why_bernstein_check_question = Stehe ich im Schach, und wie kann ich es abwehren?
why_bernstein_material = Material
why_bernstein_material_question = Kann ich Material gewinnen, retten oder tauschen?
why_bernstein_castle = Rochade
why_bernstein_castle_question = Kann ich rochieren?
why_bernstein_develop = Entwickeln
why_bernstein_develop_question = Kann ich einen Springer oder Läufer entwickeln?
why_bernstein_key_square = Schlüsselfeld
why_bernstein_key_square_question = Kann ich ein Schlüsselfeld besetzen?
why_bernstein_open_file = Offene Linie
why_bernstein_open_file_question = Kann ich eine offene Linie besetzen?
why_bernstein_pawn = Bauer
why_bernstein_pawn_question = Kann ich einen Bauern ziehen?
why_bernstein_anything = Irgendetwas
why_bernstein_anything_question = Kann ich überhaupt etwas ziehen?

## SOMA

why_soma_highest = Die Summe für diesen Zug ist { $sum }, die höchste von allen.
why_soma_tie = Die Summe ist bei { $equals } Zügen jeweils { $sum }, also warf es eine Münze.
why_soma_sum = Summe
why_soma_help = Gespielt wird der Zug mit der höchsten Summe.
why_soma_points = Ein Bauer zählt 10 Punkte.
why_soma_material = Material
why_soma_material_rule = Was es schlägt: Bauer 10, Springer oder Läufer 30, Turm 50, Dame 90. Schachmatt zählt als Schlagen des Königs, 1000.
why_soma_squares = Felder
why_soma_squares_rule = Die Änderung der Felder, die seine Figuren angreifen: je 1, im Zentrum 2 und neben dem gegnerischen König 3.
why_soma_danger = In Gefahr
why_soma_danger_rule = Das Meiste, was es durch Abtausch auf einem Feld verlieren könnte, und 5 für jede weitere gefährdete Figur.
why_soma_threats = Drohungen
why_soma_threats_rule = 5 für eine gefährdete gegnerische Figur. Bei mehreren die zweitgrößte, da nur eine fliehen kann, und 5 für jede weitere.

## El Ajedrecista, and its six rules

why_torres_rule = Regel { $rule } war die erste, die zutraf.
why_torres_no_rule = Keine seiner Regeln ergibt diesen Zug.
why_torres_wing = Der einsame König steht auf dem Flügel des Turms: Der Turm wechselt an den anderen Rand.
why_torres_rook_nearer = Der Turm ist mehr als eine Reihe von diesem König entfernt: Er rückt näher.
why_torres_king_nearer = Die Könige sind mehr als zwei Reihen auseinander: Der eigene König rückt näher.
why_torres_wait = Ihr Abstand in Linien ist ungerade: Der Turm wartet mit einem Schritt zur Seite.
why_torres_across = Ihr Abstand in Linien ist gerade: Der eigene König tritt zur Seite.
why_torres_check = Sie stehen sich gegenüber: Der Turm rückt mit Schach vor.

## Turochamp

why_turochamp_ratio = Verhältnis
why_turochamp_position_play = Positionsspiel
why_turochamp_help = Das beste Materialverhältnis gewinnt, bei Gleichstand entscheidet das Positionsspiel.
why_turochamp_total = Summe
why_turochamp_change = Von { $before } auf { $after }
why_turochamp_only = Nur { MOVES($san) } erreicht ein Materialverhältnis von { $ratio }.
why_turochamp_most = { $equals } Züge halten das beste Materialverhältnis, { $ratio }, und davon bringt { MOVES($san) } das meiste Positionsspiel ({ $gain }).
why_turochamp_tied = { $equals } Züge halten das beste Materialverhältnis, { $ratio }, und davon liegt { MOVES($san) } beim Positionsspiel mit vorn ({ $gain }).
why_turochamp_no_reply = Es gibt keine Antwort.
why_turochamp_reply = Beste Antwort: { $line }.
why_turochamp_reply_until_dead = Beste Antwort: { $line }. Danach gewinnt keine Seite mehr etwas, also rechnet es nicht weiter.
why_turochamp_then = { $earlier }, dann { $next }
why_turochamp_move = { MOVES($san) }
why_turochamp_recapture = { MOVES($san) } (schlägt zurück)
why_turochamp_takes_bigger = { MOVES($san) } (schlägt eine wertvollere Figur)
why_turochamp_takes_unguarded = { MOVES($san) } (schlägt eine ungedeckte Figur)
why_turochamp_mate = { MOVES($san) } (matt)
why_turochamp_agrees = Auch die Regeln wählen { MOVES($historic) }.
why_turochamp_more_material = Die Regeln wählen { MOVES($chosen) } ({ $more }), nicht { MOVES($historic) } ({ $less } nach { MOVES($line) }).
why_turochamp_more_play = Die Regeln wählen { MOVES($chosen) }, nicht { MOVES($historic) }: Das Material ist gleich, aber das Positionsspiel steht { $more } zu { $less }.
why_turochamp_equal = { MOVES($chosen) } und { MOVES($historic) } sind nach den Regeln genau gleich. Turing ließ die Wahl offen; dieses Programm nimmt { MOVES($chosen) }.

## The card

why_heading = WARUM { MOVES($played) }
why_heading_with_rivals = WARUM { MOVES($played) } STATT
why_heading_waiting = WARUM DIESER ZUG
why_thinking = DENKT NACH
why_waiting = Nach seinem Zug erscheinen hier seine Gründe.
why_made_by = { $name } hat diesen Zug gemacht.
why_moved_again = Das Programm zog noch einmal, mit einer bemalten Kopie seiner Tabellen.
why_try_move = Zug testen
why_try_move_tip = Mache zum Vergleich einen anderen Zug auf dem Brett
why_trying = Mache einen anderen Zug für { $side }, um zu sehen, warum er nicht gewählt wurde
why_rival_tip = Mit diesem Zug vergleichen
why_our_choices = Was bei uns anders ist
why_our_choices_tip = Was wir gewählt haben, wo die Quellen schweigen
why_page_lines = Varianten
why_page_lines_tip = Wo die beiden Varianten enden und was dort anders ist
why_page_worksheet = Rechnung
why_page_moves = Züge
why_page_moves_tip = Die Züge, die zur Wahl standen
why_page_terms = Merkmale
why_page_terms_tip = Die beiden Bewertungen, Teil für Teil
why_show_tree = Baum zeigen
why_show_tree_tip = Jede untersuchte Variante, Schritt für Schritt
why_figure_score = { $score } für { $side }
why_figure_ratio = Verhältnis { $ratio }
why_figure_positions = { $count ->
    [one] { NUMBER($count) } Stellung
   *[other] { NUMBER($count) } Stellungen
}
why_figures_tip = Die Bewertung ist in Bauern angegeben. Die Tiefe sagt, wie viele Halbzüge vorausgerechnet wurden.
why_second_search = Die Bewertungen der anderen Züge stammen aus einer zweiten Suche.
why_second_search_tip = Die zweite Suche überspringt andere Varianten und kann daher einen anderen Zug höher bewerten als den gespielten

## The card’s pages

why_other_differences = { $count } weitere Unterschiede
why_gap = { MOVES($played) } statt { MOVES($rival) }, für { $side }
why_after_line = Nach { MOVES($line) }
why_terms_lead = Vorteil für { $side } am Ende
why_terms_draw = Das Remis
why_terms_beyond = Was es dahinter sieht
why_score = Bewertung
why_show_worths = Wert jeder Figur zeigen
why_show_worths_tip = Den aktuellen Wert jeder Figur auf ihr Feld schreiben
why_cell_change = Mit { $new } statt { $old } für { FORM($piece, "den") } von { $side } auf { $square } käme { MOVES($rival) }.
why_cell_looking = Suche ein Feld, mit dem es { MOVES($rival) } spielt…
why_cell_none = Keine Änderung eines einzelnen Feldes gefunden, mit der es { MOVES($rival) } spielt.
why_cell_try = Testen
why_cell_try_tip = Dieses Feld in einer Kopie seiner Tabellen bemalen und es neu nachdenken lassen
why_worksheet_move = Zug
why_worksheet_click = Klicke auf einen Zug für die Einzelheiten.
why_worksheet_played = { MOVES($san) }  (gespielt)
why_worksheet_fewer = Weniger
why_worksheet_all = Alle { $count } Züge
why_worksheet_all_tip = Jeder Zug, der berechnet wurde
why_worksheet_save = Bild speichern
why_worksheet_save_tip = Das ganze Rechenblatt als PNG oder SVG speichern
why_worksheet_title = Das Rechenblatt für { MOVES($played) }

## Captions of the board, while a part of the card is pointed at

why_focus_line = Von der Stellung vor dem Zug aus: { MOVES($line) }
why_focus_end = { $plies ->
    [one] Wohin { MOVES($first) } führen soll, { $plies } Halbzug später
   *[other] Wohin { MOVES($first) } führen soll, { $plies } Halbzüge später
}
why_focus_term = { $term }, Figur für Figur, aus Sicht von Weiß
why_focus_worths = Was jede Figur wert ist; die Farbe zeigt den Bonus ihres Feldes
why_focus_worths_without_scripts = Was jede Figur wert ist, ohne die Skripte
