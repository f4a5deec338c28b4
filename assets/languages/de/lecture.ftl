## The pseudocode, in lines of at most 36 letters. $bounds is “, α, β” or nothing, and $pick is max or min.

lecture_code_heading = wert(knoten{ $bounds }):
lecture_code_leaf = wenn Blatt: gib Bewertung zurück
lecture_code_if_max = wenn MAX am Zug ist:
lecture_code_else = sonst:
lecture_code_begin = best = { $start }
lecture_code_loop = für jedes kind:
lecture_code_take = best = { $pick }(best, wert(kind{ $bounds }))
lecture_code_cut = wenn best { $test }: Rest überspringen
lecture_code_narrow = { $own } = { $pick }({ $own }, best)
lecture_code_return = gib best zurück

## The steps. $node is a letter, and $maximises says whether MAX moves there, and not MIN.

lecture_enter = { $maximises ->
    [yes] Bei { $node } will MAX die höchste Bewertung.
   *[no] Bei { $node } will MIN die niedrigste Bewertung.
}
lecture_enter_with_bounds = { $maximises ->
    [yes] Bei { $node } will MAX die höchste Bewertung. Zu Beginn ist α = { $alpha } und β = { $beta }.
   *[no] Bei { $node } will MIN die niedrigste Bewertung. Zu Beginn ist α = { $alpha } und β = { $beta }.
}
lecture_exactly = { $score }
lecture_leaf = Dieses Blatt hat die Bewertung { $worth }.
lecture_return = { $node } ist { $worth } wert und gibt { $value } zurück.
lecture_root = Die Wurzel ist { $worth } wert. Die Suche hat { $read } der { $leaves } Blätter gelesen.
lecture_first_score = { $value } ist die erste Bewertung von { $node } und damit die beste.
lecture_new_best = { $maximises ->
    [yes] { $value } ist höher als { $before } und damit der neue Bestwert von { $node }.
   *[no] { $value } ist niedriger als { $before } und damit der neue Bestwert von { $node }.
}
lecture_best_stays = { $maximises ->
    [yes] { $value } ist nicht höher als { $before }, also bleibt der Bestwert von { $node } bei { $before }.
   *[no] { $value } ist nicht niedriger als { $before }, also bleibt der Bestwert von { $node } bei { $before }.
}
lecture_ask_best = { $node } erhält { $value }. Was ist jetzt sein Bestwert?
lecture_ask_cut = Kann { $node } seine übrigen Züge überspringen? Wenn nicht: Ändert sich α oder β?
lecture_nothing_to_skip = { $maximises ->
    [yes] { $best } ≥ β = { $beta }, aber { $node } hat keine Züge mehr zu überspringen.
   *[no] { $best } ≤ α = { $alpha }, aber { $node } hat keine Züge mehr zu überspringen.
}
lecture_beta_cutoff = Ein Beta-Schnitt: { $best } ≥ β = { $beta }. MIN kann die Bewertung anderswo schon auf { $beta } halten und hat nichts davon, { $node } zuzulassen.
lecture_alpha_cutoff = Ein Alpha-Schnitt: { $best } ≤ α = { $alpha }. MAX hat anderswo schon { $alpha } sicher und hat nichts davon, { $node } zuzulassen.
lecture_below_beta = { $has_changed ->
    [yes] Kein Schnitt, denn { $best } liegt unter β = { $beta }. α steigt auf { $alpha }.
   *[no] Kein Schnitt, denn { $best } liegt unter β = { $beta }. α bleibt bei { $alpha }.
}
lecture_above_alpha = { $has_changed ->
    [yes] Kein Schnitt, denn { $best } liegt über α = { $alpha }. β sinkt auf { $beta }.
   *[no] Kein Schnitt, denn { $best } liegt über α = { $alpha }. β bleibt bei { $beta }.
}

## The screen

lecture_half_moves = { $count ->
    [one] { $count } Halbzug
   *[other] { $count } Halbzüge
}
lecture_leaf_name = Blatt { $number }
lecture_node_name = Knoten { $node }
lecture_whole_number = Eine ganze Zahl von { $least } bis { $most }
lecture_beta_cut = β-Schnitt
lecture_alpha_cut = α-Schnitt
lecture_help = Drücke „Schritt“, um zu suchen. Klicke auf ein Blatt, um seine Zahl zu ändern, und ziehe einen Knoten auf einen Nachbarn, um beide zu tauschen.
lecture_change = Baum ändern
lecture_change_tip = Seine Größe, seine Reihenfolge und seine Zahlen
lecture_best_first = Die besten Züge zuerst
lecture_worst_first = Die schlechtesten Züge zuerst
lecture_new_numbers = Neue Zahlen
lecture_minimax = Minimax
lecture_minimax_tip = Jeden Zug durchsuchen
lecture_alpha_beta = Alpha-Beta
lecture_alpha_beta_tip = Züge überspringen, die nichts ändern können
lecture_ask_first = Erst die Klasse fragen
lecture_ask_first_tip = Nach jedem Wert und jedem Schnitt fragen, bevor er gezeigt wird
lecture_answer = Antwort
lecture_to_the_end = Zum Ende
lecture_to_the_end_tip = Die fertige Suche zeigen
lecture_start_again = Von vorn
lecture_start_again_tip = Die Suche zurücksetzen
lecture_title = Ein kleiner Baum. Alle Bewertungen aus Sicht von MAX.
