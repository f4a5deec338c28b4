## The page

insights_reading = Deine Partien werden gelesen…
insights_welcome = Finde heraus, woran du arbeiten kannst
insights_welcome_about = Importiere deine Partien von lichess oder chess.com oder beende einige unter „Spielen“. Du siehst dann, welche Eröffnungen dich Punkte kosten und wo du öfter fehlgreifst als Spieler deiner Stärke.
insights_none_found = Deine Suche fand keine beendete Partie
insights_none_found_about = Lösche sie oben, um die Zahlen für alle deine Partien zu sehen.
insights_headline_looking = Deine Partien werden durchgesehen…
insights_headline_too_early = Noch zu früh für ein Urteil
insights_headline_review = Werte deine Partien aus
insights_headline_none = Keine Schwäche fällt auf
insights_headline_one = Eine Sache zum Üben
insights_headline_two = Zwei Dinge zum Üben
insights_headline_three = Drei Dinge zum Üben
insights_practise_latest = Übe deine letzten Fehler
insights_practise_latest_tip = Finde den besseren Zug in Stellungen aus deinen eigenen Partien
insights_needs_games = { $games ->
    [one] Es braucht noch { NUMBER($games) } Partie, um eine Schwäche von Pech zu unterscheiden.
   *[other] Es braucht noch { NUMBER($games) } Partien, um eine Schwäche von Pech zu unterscheiden.
}
insights_needs_reviews = { $games ->
    [one] Werte noch { NUMBER($games) } Partie aus, dann zeigt der Vergleich mit { FORM($peers, "dative") }, was Schwäche ist und was nur Pech.
   *[other] Werte noch { NUMBER($games) } Partien aus, dann zeigt der Vergleich mit { FORM($peers, "dative") }, was Schwäche ist und was nur Pech.
}
insights_nothing_stands_out = In { NUMBER($games) } Partien, davon { NUMBER($reviewed) } ausgewertet, fällt nichts so deutlich von deinem übrigen Spiel ab, dass es eine Schwäche wäre.
insights_peers = Spieler deiner Stärke
    .dative = Spielern deiner Stärke
insights_peers_rated = Spieler mit Wertung { $rating }
    .dative = Spielern mit Wertung { $rating }

## Reviewing the games

insights_stop_tip = Fertige Partien bleiben ausgewertet
insights_comparing = Vergleich: Partie { NUMBER($number) } von { NUMBER($total) }, Restzeit { $time }
insights_reviewing = Auswertung: Partie { NUMBER($number) } von { NUMBER($total) }, Restzeit { $time }
insights_review_rest = Rest auswerten ({ $time })
insights_review_rest_tip = Die neuesten kommen zuerst, und du kannst jederzeit stoppen
insights_reviewed_count = { $games ->
    [one] { NUMBER($reviewed) } von { NUMBER($games) } Partie ausgewertet
   *[other] { NUMBER($reviewed) } von { NUMBER($games) } Partien ausgewertet
}

## The titles of weaknesses and strengths

insights_weak_opening = { $opening } kostet dich Punkte
insights_strong_opening = { $opening } liegt dir
insights_weak_early_moves = Du machst früh Fehler
insights_strong_early_moves = Du kommst gut in die Partie
insights_weak_middlegame = Das Mittelspiel kostet dich Punkte
insights_strong_middlegame = Du spielst das Mittelspiel gut
insights_weak_endgame = Das Endspiel kostet dich Punkte
insights_strong_endgame = Du spielst das Endspiel gut
insights_weak_short_of_time = Die letzte Minute kostet dich Punkte
insights_strong_short_of_time = Du bleibst in Zeitnot ruhig
insights_weak_ahead = Du verspielst klare Vorteile
insights_strong_ahead = Du verwertest klare Vorteile
insights_weak_behind = Du verpasst Wege zurück ins Spiel
insights_strong_behind = Du verteidigst dich zäh
insights_weak_hanging_pieces = Du stellst Figuren ein
insights_strong_hanging_pieces = Du passt auf deine Figuren auf
insights_weak_missed_captures = Du übersiehst Geschenke
insights_strong_missed_captures = Du nimmst, was man dir anbietet
insights_weak_forks = Du übersiehst Gabeln
insights_strong_forks = Du siehst Gabeln
insights_weak_pins = Du übersiehst Fesselungen
insights_strong_pins = Du siehst Fesselungen
insights_weak_discovered_attacks = Du übersiehst Abzugsangriffe
insights_strong_discovered_attacks = Du siehst Abzugsangriffe
insights_weak_mates = Du übersiehst Mattangriffe
insights_strong_mates = Du siehst Mattangriffe
insights_weak_combinations = Du verrechnest dich in der Taktik
insights_strong_combinations = Du rechnest taktisch sauber
insights_weak_positional = Deine Pläne führen in die Irre
insights_strong_positional = Du wählst gute Pläne

## The evidence

insights_opening_scores = { $opening } mit { $side }: Du holst { $score } % aus { NUMBER($games) } Partien, gegenüber { $other_score } % aus { NUMBER($other_games) } Partien mit anderen Eröffnungen.
insights_how_often_hanging_pieces = Du stellst { $times }-mal in zehn Partien eine Figur oder einen Bauern ein.
insights_how_often_missed_captures = Du übersiehst { $times }-mal in zehn Partien, dass eine Figur oder ein Bauer gratis zu haben ist.
insights_how_often_forks = Du verpasst oder erlaubst { $times }-mal in zehn Partien eine Gabel.
insights_how_often_pins = Du verpasst oder erlaubst { $times }-mal in zehn Partien eine Fesselung oder einen Spieß.
insights_how_often_discovered_attacks = Du verpasst oder erlaubst { $times }-mal in zehn Partien einen Abzugsangriff.
insights_how_often_mates = Du verpasst oder erlaubst { $times }-mal in zehn Partien ein Matt.
insights_how_often_combinations = Du verrechnest dich { $times }-mal in zehn Partien bei einer längeren Kombination.
insights_how_often_positional = Du verdirbst { $times }-mal in zehn Partien deine Stellung, ohne sofort etwas zu verlieren.
insights_how_often_peers = { CAPITAL($peers) } täten das in denselben Stellungen { $times }-mal.
insights_losses_early_moves = { $gap ->
    [less] In den ersten zwölf Zügen verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] In den ersten zwölf Zügen verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] In den ersten zwölf Zügen verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_losses_middlegame = { $gap ->
    [less] Im Mittelspiel verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] Im Mittelspiel verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] Im Mittelspiel verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_losses_endgame = { $gap ->
    [less] Im Endspiel verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] Im Endspiel verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] Im Endspiel verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_losses_short_of_time = { $gap ->
    [less] Mit weniger als einer Minute auf der Uhr verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] Mit weniger als einer Minute auf der Uhr verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] Mit weniger als einer Minute auf der Uhr verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_losses_ahead = { $gap ->
    [less] In klarem Vorteil verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] In klarem Vorteil verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] In klarem Vorteil verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_losses_behind = { $gap ->
    [less] In klarem Nachteil verschenkst du { $figure } % weniger als { $peers } in denselben Stellungen.
    [more] In klarem Nachteil verschenkst du { $figure } % mehr als { $peers } in denselben Stellungen.
   *[times] In klarem Nachteil verschenkst du { $figure }-mal so viel wie { $peers } in denselben Stellungen.
}
insights_too_little = Für einen Vergleich kommt das in deinen ausgewerteten Partien zu selten vor.

## A weakness’s card

insights_see_games = Partien ansehen
insights_see_games_tip = Die Partien dahinter auflisten
insights_previous_tip = Die vorige Stellung
insights_next_tip = Eine andere Stellung aus deinen Partien
insights_moment = { MOVES($played) }  ({ $place } von { $count })
insights_mistake_tip = Du hast gegen { $opponent } { MOVES($played) } gespielt. Ein Klick zeigt, warum das ein Fehler war
insights_practise_forks = Gabeln üben
insights_practise_pins = Fesselungen üben
insights_practise_mates = Mattsetzen üben
insights_practise_captures = Schlagen üben
insights_practise_these = Das üben
insights_practise_tip = Löse Aufgaben dieser Art, auf deiner Stufe
insights_retry = Noch einmal versuchen
insights_retry_tip = Finde in jeder dieser Stellungen einen besseren Zug
insights_play_on = Ab hier weiterspielen
insights_play_on_tip = Spiele ab dieser Stellung gegen einen Gegner deiner Stufe weiter
insights_prepare = Variante vorbereiten
insights_prepare_tip = Sieh, was du hier spielst, und wähle die Züge, die du üben willst
insights_strengths = Was du gut kannst

## The cards of figures

insights_card_openings = Deine Eröffnungen
insights_card_others = Farbe, Bedenkzeit und Gegner
insights_card_situations = Wo du Punkte verlierst
insights_card_mistakes = Fehlerarten
insights_key_results = Partien und Punkte
insights_key_peers = du in Orange, { $peers } in Grau
insights_key_peers_short = orange: du, grau: Gleichstarke
insights_show_commonest = Nur die häufigsten zeigen
insights_show_every_opening = Alle Eröffnungen zeigen
insights_show_openings_tip = Die mit Weiß stehen zuerst
insights_no_named_opening = Keine dieser Partien hat eine benannte Eröffnung.
insights_colour_note = Ein Unterschied ist farbig, wenn er zu den Befunden oben gehört. Ein grauer kann Zufall sein oder nicht schlechter als dein übriges Spiel.
insights_accuracy = Deine Genauigkeit lag in den letzten { $games } ausgewerteten Partien bei { $recent } %. Davor lag sie bei { $earlier } %.
insights_row = { $label }: { $figures }
insights_row_tip = { $figures } Ein Klick zeigt die Partien.
insights_results = { NUMBER($won) } gewonnen, { NUMBER($drawn) } remis, { NUMBER($lost) } verloren.
insights_same = gleich
insights_better = { $percent } % besser
insights_worse = { $percent } % schlechter
insights_too_few = zu wenige

## The user’s rating

insights_rating = Deine Wertung hier
insights_rating_aside = nach jeder gewerteten Partie
insights_rating_range = Sehr wahrscheinlich zwischen { $low } und { $high }
insights_rating_chart = Deine Wertung nach jeder gewerteten Partie
insights_rating_on = { $date }: { $rating }
