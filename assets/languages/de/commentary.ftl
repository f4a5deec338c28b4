## Remarks on a game between computer players

commentary_named_opening_ends = Die vorgegebene Eröffnung ({ $name }) endet hier. Ab jetzt denken beide selbst.
commentary_opening_ends = Die vorgegebene Eröffnung endet hier. Ab jetzt denken beide selbst.
commentary_sees_mate = { $mover } sieht ein Matt in { $moves } Zügen.
commentary_sees_surprise_mate = { $mover } sieht ein Matt in { $moves } Zügen, das { $opponent } nicht kommen sah.
commentary_unseen_mate = Der Meister sieht, dass { $mover } in höchstens { $moves } weiteren Zügen mattsetzen kann. { $mover } sieht es nicht.
commentary_swing = Patzer. Der Meister hätte { MOVES($best) } gespielt und sieht jetzt { $side } vorn.
commentary_swing_to_even = Patzer. Der Meister hätte { MOVES($best) } gespielt und hält die Partie jetzt für etwa ausgeglichen.
commentary_fault = { $grade }. { $reason }
commentary_expects_other = { $mover } erwartet { MOVES($expected) } und nicht { MOVES($reply) }.
commentary_let_off = { $mover } übersieht { MOVES($best) } und vergibt die Chance.
commentary_offers = { $mover } bietet { FORM($target, "den") } als Opfer an.
commentary_offers_soundly = { $mover } bietet { FORM($target, "den") } als Opfer an, und der Meister hält das für korrekt.
commentary_had_expected = { $opponent } hatte { MOVES($expected) } erwartet.
commentary_threatens_mate = { $mover } droht Matt mit { MOVES($san) }.
commentary_threatens = { $mover } droht { MOVES($san) }.
commentary_plans = { $mover } erwartet { MOVES($reply) } und plant dann { MOVES($follow_up) }.
commentary_both_ahead = Jede Maschine sieht sich im Vorteil.
commentary_both_behind = Jede Maschine sieht sich im Nachteil.
commentary_sides_with = Der Meister sieht es wie { $player }.
commentary_sides_with_neither = Der Meister hält die Stellung für etwa ausgeglichen.
commentary_quirk_tie = Der Meister zieht { MOVES($best) } vor. { $mover } bewertet beide Züge gleich und wählt daher zufällig.
commentary_quirk_square = Der Meister zieht { MOVES($best) } vor. Aber für { $mover } ist { FORM($piece, "ein") } auf { $square } um { $pawns } mehr wert als auf { $other }.
commentary_quirk_term = Der Meister zieht { MOVES($best) } vor. { $mover } bewertet diesen Zug höher, vor allem beim Merkmal „{ $term }“.

## How the game stands

commentary_level_even = Das Material ist gleich, und der Meister hält die Partie für etwa ausgeglichen.
commentary_level_preferred = Das Material ist gleich, aber der Meister sieht { $side } vorn.
commentary_level_winning = Das Material ist gleich, aber der Meister meint, dass { $side } auf Gewinn steht.
commentary_lead_even = { $is_outright ->
    [yes] { $leader } hat { $material } mehr, aber der Meister hält die Partie für etwa ausgeglichen.
   *[no] { $leader } hat { $material }, aber der Meister hält die Partie für etwa ausgeglichen.
}
commentary_lead_preferred = { $is_outright ->
    [yes] { $agrees ->
        [yes] { $leader } hat { $material } mehr, und der Meister sieht { $side } vorn.
       *[no] { $leader } hat { $material } mehr, aber der Meister sieht { $side } vorn.
    }
   *[no] { $agrees ->
        [yes] { $leader } hat { $material }, und der Meister sieht { $side } vorn.
       *[no] { $leader } hat { $material }, aber der Meister sieht { $side } vorn.
    }
}
commentary_lead_winning = { $is_outright ->
    [yes] { $agrees ->
        [yes] { $leader } hat { $material } mehr, und der Meister meint, dass { $side } auf Gewinn steht.
       *[no] { $leader } hat { $material } mehr, aber der Meister meint, dass { $side } auf Gewinn steht.
    }
   *[no] { $agrees ->
        [yes] { $leader } hat { $material }, und der Meister meint, dass { $side } auf Gewinn steht.
       *[no] { $leader } hat { $material }, aber der Meister meint, dass { $side } auf Gewinn steht.
    }
}
commentary_compensation = { $is_outright ->
    [yes] { $leader } hat { $material } mehr, und beide Maschinen sehen { $leader } vorn. Der Meister nicht.
   *[no] { $leader } hat { $material }, und beide Maschinen sehen { $leader } vorn. Der Meister nicht.
}

## Kinds of loss

commentary_cause_depth = Mehr Tiefe nötig
commentary_cause_depth_about = Am Wendepunkt findet eine tiefere Suche einen guten Zug, ein besserer Bewerter nicht.
commentary_cause_evaluator = Besserer Bewerter nötig
commentary_cause_evaluator_about = Am Wendepunkt findet das Netz einen guten Zug, eine tiefere Suche nicht.
commentary_cause_either = Tiefe oder besserer Bewerter nötig
commentary_cause_either_about = Am Wendepunkt findet eine tiefere Suche einen guten Zug, und das Netz auch.
commentary_cause_neither = Beides hätte nicht geholfen
commentary_cause_neither_about = Am Wendepunkt findet weder eine tiefere Suche noch das Netz einen guten Zug.
commentary_cause_untried = Ein schlechter Zug
commentary_cause_untried_about = Er hat keine Suche, die sich anders wiederholen ließe.
commentary_cause_gradual = Nach und nach überspielt
commentary_cause_gradual_about = Kein einzelner Zug machte aus der offenen Partie eine verlorene.
commentary_cause_opening = Verlorene Eröffnung vorgegeben
commentary_cause_opening_about = Die Partie war vor seinem ersten Zug so gut wie verloren.
commentary_cause_time = Zeit überschritten
commentary_cause_time_about = Seine Zeit lief ab, bevor die Partie auf dem Brett entschieden war.
commentary_cause_forfeit = Regelverstoß
commentary_cause_forfeit_about = Die Partie wurde nicht auf dem Brett entschieden.
commentary_cause_early = Beendet, ehe sie verloren war
commentary_cause_early_about = Der Meister hält die letzte Stellung nicht für verloren.

## Why the loser lost

commentary_slipped_away = Die Partie entglitt ihm im { $number }. Zug.
commentary_outplayed = Er wurde in den Zügen { $first } bis { $last } überspielt.
commentary_lost_opening = Die vorgegebene Eröffnung war schon verloren.
commentary_slide_cost = Diese Züge kosteten ihn { $material }.
commentary_slide_cost_nothing = In dieser Zeit verlor er kein Material, aber seine Stellung wurde immer schlechter.
commentary_worst_move = Sein schlechtester Zug war { MOVES($played) }: { $reason }
commentary_chances_fell = Seine Gewinnchancen fielen von { $before } % auf { $after } %. Richtig war { MOVES($best) }.
commentary_plays_as_people = Er spielt wie Menschen, und { $share } von ihnen würden so ziehen.
commentary_did_not_look = Er zog, ohne vorauszurechnen.
commentary_expected_reply = Er erwartete { MOVES($reply) }, fand aber keinen Zug, der ihm besser gefiel.
commentary_expected_other = Er erwartete { MOVES($expected) } und nicht { MOVES($reply) }.
commentary_horizon_effect = Seine Suche endete zu früh, um zu zeigen, warum { MOVES($reply) } funktioniert: der Horizonteffekt.
commentary_caption_allows = Was { MOVES($played) } erlaubt
commentary_caption_instead = Was er statt { MOVES($played) } hätte spielen können

## What would have saved it

commentary_question_depth = Hilft mehr Tiefe?
commentary_question_evaluator = Ein besserer Bewerter?
commentary_depth_saves = Ja: Mit Tiefe { $depth } spielt er { MOVES($san) }.
commentary_depth_same_move = Nein: Mit Tiefe { $depth } spielt er immer noch { MOVES($san) }.
commentary_depth_not_enough = Nein: Mit Tiefe { $depth } wechselt er zu { MOVES($san) }, aber das reicht nicht.
commentary_network_saves = Ja: Mit dem Netz spielt er { MOVES($san) }.
commentary_network_same_move = Nein: Mit dem Netz spielt er immer noch { MOVES($san) }.
commentary_network_not_enough = Nein: Mit dem Netz wechselt er zu { MOVES($san) }, aber das reicht nicht.
commentary_untried_engine_from_file = Für eine Partie aus einer Datei wird keine externe Engine gestartet.
commentary_untried_no_search = Er rechnet gar nicht voraus.
commentary_untried_fixed_depth = Seine Regeln legen fest, wie weit er rechnet.
commentary_untried_slow_depth = Unbekannt: Eine tiefere Suche dauerte zu lange.
commentary_untried_engine_evaluator = Der Bewerter einer externen Engine lässt sich nicht ändern.
commentary_untried_no_evaluator = Er hat keinen Bewerter, der sich austauschen ließe.
commentary_untried_has_network = Er hat schon unseren besten.
commentary_untried_slow_network = Unbekannt: Eine Suche mit dem Netz dauerte zu lange.
