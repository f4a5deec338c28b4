## The tree’s boxes and columns

tree_now = Jetzt
tree_after = Nach { MOVES($line) }
tree_sides_moves = Züge von { $side }
tree_side_picks = { $highest ->
    [yes] { $side } wählt das Maximum
   *[no] { $side } wählt das Minimum
}
tree_highest = Maximum
tree_lowest = Minimum
tree_window = α { $alpha }  bis  β { $beta }
tree_more = { $count } weitere…
tree_left_out = { $count } ausgelassen
tree_not_visited = { $count } nicht besucht
tree_not_tried = { $count } nicht versucht
tree_cut = { $count } entfallen
tree_not_recorded = Nicht erfasst

## Tags under a box’s name, with room for about 26 letters

tree_tag_visits = { $count ->
    [one] { NUMBER($count) } Besuch
   *[other] { NUMBER($count) } Besuche
}
tree_tag_prior = Prior { $prior }
tree_tag_table = Transpositionstabelle
tree_tag_reverse_futility = Reverse Futility Pruning
tree_tag_null_move = Nullzug-Pruning
tree_tag_multi_cut = Multi-Cut
tree_tag_draw = Remis
tree_tag_endgame_table = Endspieltabelle
tree_tag_late_reduction = Reduktion später Züge −{ $plies }
tree_tag_iterative_reduction = iterative Reduktion −{ $plies }
tree_tag_not_plausible = nicht plausibel
tree_tag_beta_cutoff = Beta-Schnitt
tree_tag_alpha_cutoff = Alpha-Schnitt
tree_tag_forward_pruning = Vorwärts-Pruning
tree_tag_mate_distance = Mattdistanz-Pruning
tree_tag_futility = Futility Pruning
tree_tag_late_move = Pruning später Züge
tree_tag_exchange = Abtausch-Pruning
tree_tag_delta = Delta-Pruning
tree_short_tag_mate_distance = Mattdistanz
tree_short_tag_futility = Futility
tree_short_tag_late_move = späte Züge
tree_short_tag_exchange = Abtausch
tree_short_tag_delta = Delta

## What happened at a node. $worth is a score or one of the next two, and $side is the side to move there.

tree_at_most = höchstens { $score }
tree_at_least = mindestens { $score }
tree_heading_visits = WOHIN DIE BESUCHE GINGEN
tree_heading_script = WAS DAS SKRIPT HIER TAT
tree_heading_searching = WIRD DURCHSUCHT
tree_heading_score = WOHER DIE BEWERTUNG KOMMT
tree_heading_no_further = WARUM DIE SUCHE HIER ENDET
tree_heading_cut = WARUM DER REST ENTFIEL
tree_why_table = Tabellenschnitt: Die Transpositionstabelle kennt die Bewertung dieser Stellung schon.
tree_why_reverse_futility = Reverse Futility Pruning: { $side } liegt so weit vorn, dass weiteres Suchen wenig ändern würde.
tree_why_null_move = Nullzug-Pruning: Selbst wenn { $side } aussetzte, würde { $other } diese Variante meiden.
tree_why_multi_cut = Multi-Cut: { $side } hat zwei Züge, von denen jeder { $other } von dieser Variante abhält.
tree_why_forward_pruning = Vorwärts-Pruning: Nichts, was { $side } tun kann, scheint das Ergebnis ändern zu können.
tree_why_endgame_table = Endspieltabelle: Bei so wenigen Figuren ist das Ergebnis bei perfektem Spiel bekannt.
tree_why_implausible = Selektive Suche: Die anderen Züge von { $side } wirken nicht plausibel.
tree_why_unvisited = Nicht besucht: Die anderen Züge von { $side } hatten noch keinen Besuch.
tree_why_untried = Nicht versucht: Das Skript hat die anderen Züge von { $side } übersprungen.
tree_why_draw = Remis: Die Stellung wiederholt eine frühere oder ist nach den Regeln remis.
tree_counts_as = Die Stellung zählt { $worth }.
tree_visits_made = { $count ->
    [one] Die Suche hat { NUMBER($count) } Besuch gemacht.
   *[other] Die Suche hat { NUMBER($count) } Besuche gemacht.
}
tree_visits_got = { $count ->
    [one] { MOVES($name) } hatte einen Prior von { $prior } und bekam { NUMBER($count) } Besuch.
   *[other] { MOVES($name) } hatte einen Prior von { $prior } und bekam { NUMBER($count) } Besuche.
}
tree_visits_went_on = Die Bewertung ist ihr Mittelwert. Die meisten ({ NUMBER($most) }) gingen weiter zu { MOVES($name) }.
tree_visits_leaf = Das ist ein Blatt: Die Stellung selbst wurde mit { $worth } bewertet.
tree_script_no_score = Es hat diese Stellung nicht bewertet. Rufe report(position, score) auf, damit hier eine Bewertung steht.
tree_script_leaf = Es hat hier keinen Zug versucht und die Stellung mit { $worth } bewertet.
tree_script_took = { $tried ->
    [one] { $highest ->
        [yes] Es hat { NUMBER($tried) } Zug versucht und die höchste Bewertung genommen: { MOVES($name) } mit { $worth }.
       *[no] Es hat { NUMBER($tried) } Zug versucht und die niedrigste Bewertung genommen: { MOVES($name) } mit { $worth }.
    }
   *[other] { $highest ->
        [yes] Es hat { NUMBER($tried) } Züge versucht und die höchste Bewertung genommen: { MOVES($name) } mit { $worth }.
       *[no] Es hat { NUMBER($tried) } Züge versucht und die niedrigste Bewertung genommen: { MOVES($name) } mit { $worth }.
    }
}
tree_script_reported = { $tried ->
    [one] Es hat { NUMBER($tried) } Zug versucht und { $worth } gemeldet.
   *[other] Es hat { NUMBER($tried) } Züge versucht und { $worth } gemeldet.
}
tree_script_not_the_best = { $highest ->
    [yes] Das ist nicht die höchste ihrer Bewertungen.
   *[no] Das ist nicht die niedrigste ihrer Bewertungen.
}
tree_script_own_number = Seine eigene Zahl, mit { $side } am Zug, war { $number }.
tree_script_untried = { $count ->
    [one] Es hat { NUMBER($count) } weiteren Zug nicht versucht.
   *[other] Es hat { NUMBER($count) } weitere Züge nicht versucht.
}
tree_script_cutoff = { $count ->
    [one] Es hat einen Schnitt markiert und { NUMBER($count) } weiteren Zug übersprungen.
   *[other] Es hat einen Schnitt markiert und { NUMBER($count) } weitere Züge übersprungen.
}
tree_wants = { $highest ->
    [yes] { $side } will den Zug mit der höchsten Bewertung.
   *[no] { $side } will den Zug mit der niedrigsten Bewertung.
}
tree_none_scored = Noch ist keiner bewertet.
tree_best_so_far = Der beste ist bisher { MOVES($name) } mit { $worth }.
tree_follows_plausible = { $side } verfolgt nur plausibel wirkende Züge ({ $tried }) und sieht die anderen ({ $others }) nie.
tree_best_plausible = { $highest ->
    [yes] Die höchste Bewertung hat { MOVES($name) }, also ist diese Stellung { $worth } wert.
   *[no] Die niedrigste Bewertung hat { MOVES($name) }, also ist diese Stellung { $worth } wert.
}
tree_left_out_on_a_guess = Der beste Zug, den { $side } versucht hat, ist { MOVES($name) } mit { $worth }. Die anderen schienen das Ergebnis nicht ändern zu können und entfielen auf diese Vermutung hin.
tree_can_stop_earlier = { $other } erreicht schon ebenso viel, wenn die Variante früher endet.
tree_already_has = { $other } hat schon { MOVES($line) } mit { $worth }.
tree_refuted = { $count ->
    [one] Nach { MOVES($name) } hat { $side } { MOVES($reply) } mit { $worth }. Also ist { MOVES($name) } nicht besser, egal was der andere Zug von { $side } brächte.
   *[other] Nach { MOVES($name) } hat { $side } { MOVES($reply) } mit { $worth }. Also ist { MOVES($name) } nicht besser, egal was die { NUMBER($count) } anderen Züge von { $side } brächten.
}
tree_takes_of_moves = { $count ->
    [one] { $highest ->
        [yes] { $side } nimmt den einzigen Zug, also den mit der höchsten Bewertung: { MOVES($name) }.
       *[no] { $side } nimmt den einzigen Zug, also den mit der niedrigsten Bewertung: { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] { $side } nimmt von { NUMBER($count) } Zügen den mit der höchsten Bewertung: { MOVES($name) }.
       *[no] { $side } nimmt von { NUMBER($count) } Zügen den mit der niedrigsten Bewertung: { MOVES($name) }.
    }
}
tree_takes_of_captures = { $count ->
    [one] { $highest ->
        [yes] { $side } nimmt den einzigen Schlagzug, also den mit der höchsten Bewertung: { MOVES($name) }.
       *[no] { $side } nimmt den einzigen Schlagzug, also den mit der niedrigsten Bewertung: { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] { $side } nimmt von { NUMBER($count) } Schlagzügen den mit der höchsten Bewertung: { MOVES($name) }.
       *[no] { $side } nimmt von { NUMBER($count) } Schlagzügen den mit der niedrigsten Bewertung: { MOVES($name) }.
    }
}
tree_so_it_is_worth = Also ist diese Stellung { $worth } wert.
tree_no_room = Die Suche ging von hier weiter und kam auf { $worth }, aber in der Aufzeichnung war dafür kein Platz.
tree_game_over = { $outcome }: Die Stellung ist also { $worth } wert.
tree_enough_without_capture = Ohne etwas zu schlagen, hat { $side } { $worth }. Das reicht schon, damit { $other } diese Variante meidet, also wird nichts weiter versucht.
tree_no_good_capture = Kein Schlagzug nützt { $side }, also bleibt die Stellung, wie sie ist, und ist { $worth } wert.
tree_line_ends = Die Variante endet hier, und die Stellung wird mit { $worth } bewertet.

## One visit of a Monte Carlo tree search. Values run from −1 to +1.

tree_visit_first = Noch hat kein Zug einen Wert, also entschied der Bonus: Kein Prior ist höher als der von { MOVES($own) } ({ $prior }).
tree_visit_sum = { MOVES($own) } hat die höchste Summe: Wert { $value } und Bonus { $bonus }.
tree_visit_guess = Dieser Wert ist geschätzt.
tree_visit_by_bonus = Der Bonus hat entschieden, denn { MOVES($other) } hat den besseren Wert, { $value }.
tree_visit_unvisited = Dieser Wert ist geschätzt, denn der Zug hatte noch keinen Besuch.
tree_visit_by_value = Der Wert hat entschieden: Kein besuchter Zug hat einen besseren.
tree_visit_joins = Die Stellung nach { MOVES($line) } kommt in den Baum.
tree_visit_adds_nothing = Nichts kommt hinzu, denn die Variante { MOVES($line) } geht nicht weiter.
tree_visit_game_over = Dort ist die Partie zu Ende: { $value } für { $side }, wobei +1 ein Sieg ist.
tree_visit_playout = Eine Partie aus Zufallszügen ergibt von dort { $value } für { $side }, wobei +1 ein Sieg ist.
tree_visit_network = Das Netz gibt ihr { $value } für { $side }, wobei +1 ein Sieg ist.
tree_visit_mean = { $count ->
    [one] Jeder Zug der Variante nimmt das in seinen Mittelwert auf. { MOVES($own) } hat jetzt { $mean } aus { NUMBER($count) } Besuch.
   *[other] Jeder Zug der Variante nimmt das in seinen Mittelwert auf. { MOVES($own) } hat jetzt { $mean } aus { NUMBER($count) } Besuchen.
}
tree_phase_select = Auswählen
tree_phase_expand = Erweitern
tree_phase_evaluate = Bewerten
tree_phase_back_up = Rückmelden
tree_last_visit = DER LETZTE BESUCH
tree_run = Start
tree_run_tip = Sieh zu, wie die Besuche vom ersten an zusammenkommen
tree_step = Schritt
tree_visit_tip = Einen weiteren Besuch machen
tree_visits_slider = Wie viele Besuche die Suche gemacht hat

## The workbench

tree_no_lines = „{ $algorithm }“ verfolgt keine Varianten und hat daher keinen Baum.
tree_recording = Die Suche läuft, um ihren Baum aufzuzeichnen…
tree_crashed = Die Suche ließ sich nicht aufzeichnen: { $cause }.
tree_title = { CAPITAL($player) }. Bewertungen aus Sicht von { $side }.
tree_side_to_move = { $side } am Zug
tree_give_the_move = { $side } ziehen lassen
tree_save_replay_title = Den Ablauf als animiertes GIF speichern
tree_position_tip = Für die andere Seite oder in einer anderen Stellung suchen
tree_search_selected = Ab der gewählten Stellung suchen
tree_last_position = Zurück zur letzten Stellung
tree_side_by_side = Vergleichen
tree_side_by_side_tip = Eine zweite Suche in dieser Stellung danebenstellen
tree_save_tip = Den Baum für eine Folie speichern
tree_save_picture = Den Baum als Bild…
tree_save_picture_about = Der gewählte Baum, wie er jetzt aufgeklappt ist, als PNG oder SVG.
tree_save_replay = Den Ablauf als GIF…
tree_save_replay_about = Bis zu 120 Schritte ab dem jetzigen Stand, und dann das Ergebnis.
tree_close = ‹ Zurück
tree_close_tip = Den Baum schließen (Esc)
tree_window_tip = { $own } hat schon mindestens α sicher, und { $other } kann die Bewertung schon auf β drücken. Nur eine Bewertung dazwischen kann das Ergebnis ändern. Für einen Zug, der bei Gleichstand vorginge, ist α um 0,01 niedriger.
tree_never_tried = Nie versucht: { MOVES($moves) }
tree_cut_short = { $count ->
    [one] Die Aufzeichnung endete nach { NUMBER($count) } Stellung. Spätere Äste zeigen ihre Bewertung, lassen sich aber nicht öffnen.
   *[other] Die Aufzeichnung endete nach { NUMBER($count) } Stellungen. Spätere Äste zeigen ihre Bewertung, lassen sich aber nicht öffnen.
}
tree_chose = { $count ->
    [one] Diese Suche wählte { MOVES($best) } nach { NUMBER($count) } Stellung.
   *[other] Diese Suche wählte { MOVES($best) } nach { NUMBER($count) } Stellungen.
}
tree_played_in_game = In der Partie spielte sie { MOVES($played) }.
tree_window_name = Alpha-Beta-Fenster
tree_same_move = STELLUNGEN FÜR DENSELBEN ZUG
tree_other_searches = ANDERE SUCHEN UND IHRE WAHL
tree_fit = Alles
tree_fit_tip = Den ganzen Baum zeigen. Ziehen verschiebt, Scrollen zoomt.
tree_forward_tip = Einen Schritt vor (→)
tree_step_back = Zurück
tree_back_tip = Einen Schritt zurück (←)
tree_replay = Abspielen
tree_go_on = Weiter
tree_replay_tip = Der Suche zusehen (Leertaste)
tree_replay_slider = Wie weit die Suche ist
tree_was_stopped = die Animation wurde abgebrochen
