## Scores

search_mate_in = Matt in { $moves }
search_mate_in_alone = Matt in { $moves }
search_mated_in = wird matt in { $moves }
search_mated_in_alone = Wird matt in { $moves }
search_side_mates_in = { $side } setzt matt in { $moves }
search_checkmate = Schachmatt
search_ratio = Verhältnis { $ratio }

## Several searches of one position

search_so_far = bisher { NUMBER($count) }
search_show_tree_of = Baum von { $name } zeigen
search_show_tree = Den Baum dieser Suche zeigen

## The mate solver

search_solved = { $keys ->
    [one] Matt in { $moves }, mit { $keys } Schlüsselzug.
   *[other] Matt in { $moves }, mit { $keys } Schlüsselzügen.
}
search_partly_solved = { $keys ->
    [one] Matt in { $moves }. Die Suche endete nach { $keys } Schlüsselzug; es kann weitere geben.
   *[other] Matt in { $moves }. Die Suche endete nach { $keys } Schlüsselzügen; es kann weitere geben.
}
search_no_mate = { $moves ->
    [one] Es gibt kein erzwungenes Matt in höchstens { $moves } Zug.
   *[other] Es gibt kein erzwungenes Matt in höchstens { $moves } Zügen.
}
search_no_mate_so_far = { $moves ->
    [one] Die Suche endete vorzeitig. Es gibt kein erzwungenes Matt in höchstens { $moves } Zug.
   *[other] Die Suche endete vorzeitig. Es gibt kein erzwungenes Matt in höchstens { $moves } Zügen.
}

## The endgame tables

search_tables_draws = Hält remis
search_tables_wins = Gewinnt: Matt in { $moves }
search_tables_loses = Verliert: wird matt in { $moves }
search_tables_drawn = Bei bestem Spiel ist das remis.
search_tables_mated = { $winner } hat mattgesetzt.
search_tables_won = { $moves ->
    [one] { $winner } setzt gegen jede Verteidigung in { $moves } Zug matt.
   *[other] { $winner } setzt gegen jede Verteidigung in { $moves } Zügen matt.
}
search_tables_won_slowly = { $moves ->
    [one] { $winner } gewinnt, da ein Schlag- oder Bauernzug der 50-Züge-Regel zuvorkommt. Das Matt dauert mindestens { $moves } Zug.
   *[other] { $winner } gewinnt, da ein Schlag- oder Bauernzug der 50-Züge-Regel zuvorkommt. Das Matt dauert mindestens { $moves } Züge.
}
search_tables_too_many = die Endspieltabellen reichen bis zu vier Steinen samt Königen, und diese Stellung hat { $pieces }
search_tables_castling = die Endspieltabellen kennen keine Rochade, und die ist in dieser Stellung noch erlaubt

## The techniques of the modern search, each with what it does

search_technique_table = Transpositionstabelle
search_technique_table_about = Merkt sich die Stellungen, die es schon durchsucht hat.
search_technique_quiesce = Ruhesuche
search_technique_quiesce_about = Spielt die Schlagzüge aus, bevor es eine Stellung bewertet.
search_technique_capture_order = Schlagzugsortierung
search_technique_capture_order_about = Probiert die größten Schlagzüge zuerst.
search_technique_history = History-Heuristik
search_technique_history_about = Probiert früh die Züge, die oft gut waren.
search_technique_pvs = Hauptvariantensuche
search_technique_pvs_about = Prüft nur, dass spätere Züge nicht besser sind als der erste.
search_technique_aspiration = Aspirationsfenster
search_technique_aspiration_about = Erwartet eine Bewertung nahe der letzten.
search_technique_mate_distance = Mattdistanz-Pruning
search_technique_mate_distance_about = Sucht kein Matt, das länger ist als ein schon gefundenes.
search_technique_null_move = Nullzug-Pruning
search_technique_null_move_about = Hört auf, wo selbst Aussetzen gut genug ist.
search_technique_reverse_futility = Reverse-Futility-Pruning
search_technique_reverse_futility_about = Hört auf, wo es kurz vor dem Ende einer Variante weit vorn liegt.
search_technique_futility = Futility-Pruning
search_technique_futility_about = Überspringt ruhige Züge, wo es weit zurückliegt.
search_technique_lmp = Pruning später Züge
search_technique_lmp_about = Überspringt kurz vor dem Ende einer Variante die unwahrscheinlichsten Züge.
search_technique_see_pruning = Abtausch-Pruning
search_technique_see_pruning_about = Überspringt kurz vor dem Ende einer Variante Züge, die Material verlieren.
search_technique_delta_pruning = Delta-Pruning
search_technique_delta_pruning_about = Überspringt Schlagzüge, die zu wenig einbringen.
search_technique_lmr = Reduktion später Züge
search_technique_lmr_about = Rechnet bei unwahrscheinlicheren Zügen weniger tief.
search_technique_iir = Interne iterative Reduktion
search_technique_iir_about = Rechnet weniger tief, wo es keinen Zug hat, den es zuerst probieren kann.
search_technique_check_extension = Schacherweiterung
search_technique_check_extension_about = Rechnet nach einem Schach weiter.
search_technique_singular = Singuläre Erweiterung
search_technique_singular_about = Rechnet weiter, wo nur ein Zug gut ist.
search_technique_multi_cut = Multi-Cut
search_technique_multi_cut_about = Hört auf, wo zwei Züge jeweils gut genug sind.
search_technique_correction = Korrekturhistorie
search_technique_correction_about = Korrigiert seinen Bewerter mit dem, was seine Suchen gefunden haben.
search_technique_time_scaling = Zeitanpassung
search_technique_time_scaling_about = Zieht früher, wenn ein Zug klar der beste ist.
search_technique_endgames = Endspieltabellen
search_technique_endgames_about = Spielt mit bis zu vier Steinen perfekt.
