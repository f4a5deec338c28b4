## Controls that many screens share

board_close_dialog_tip = Schließen (Esc)
board_less = Weniger
board_save_picture = Bild speichern

## Around the board

board_legend_pawns = Bauern
board_clock = Uhr { $time }
board_status_won = Gewonnen
board_status_drew = Remis
board_status_to_move = Am Zug
board_status_looking_back = Rückblick
board_status_paused = Pausiert
board_status_your_move = Dein Zug
board_status_stopped = Angehalten
board_status_thinking = Denkt nach…
board_evaluation_bar_tip = Wer nach Ansicht der KI, die zuletzt gezogen hat, vorn liegt
board_piece_of_side = { FORM($piece, "gender") ->
    [feminine] { FORM($side, "adjective") }e { $piece }
   *[masculine] { FORM($side, "adjective") }er { $piece }
}
    .der = { FORM($piece, "gender") ->
        [feminine] die { FORM($side, "adjective") }e { $piece }
       *[masculine] der { FORM($side, "adjective") }e { $piece }
    }
    .ein = { FORM($piece, "gender") ->
        [feminine] eine { FORM($side, "adjective") }e { $piece }
       *[masculine] ein { FORM($side, "adjective") }er { $piece }
    }
    .einen = { FORM($piece, "gender") ->
        [feminine] eine { FORM($side, "adjective") }e { $piece }
       *[masculine] einen { FORM($side, "adjective") }en { FORM($piece, "oblique") }
    }
    .diesen = { FORM($piece, "gender") ->
        [feminine] diese { FORM($side, "adjective") }e { $piece }
       *[masculine] diesen { FORM($side, "adjective") }en { FORM($piece, "oblique") }
    }

## The heatmap's controls

board_heat_heading = HEATMAP
board_heat_off = Aus
board_heat_off_tip = Das Brett ohne Farben
board_heat_auto = Auto
board_heat_auto_tip = Die Figur, die du anfasst, sonst die zuletzt von der KI gezogene
board_heat_lifted = Angefasst
board_heat_lifted_tip = Die besten Felder der KI für die Figur, die du anfasst
board_heat_last = Letzter Zug
board_heat_last_tip = Die besten Felder der KI für die Figur, die sie gerade gezogen hat
board_heat_choose = Wählen…
board_heat_choose_tip = Eine Figur deiner Wahl
board_heat_other_side = Stattdessen die Figur von { $side } zeigen
board_heat_numbers = Alle Zahlen
board_heat_numbers_tip = Auf jedes Feld seinen Bonus schreiben, in Bauern
board_heat_this_position = Diese Stellung
board_heat_this_position_tip = Genau diese Figur auf jedes freie Feld stellen und die Stellung bewerten
board_heat_table = Tabelle
board_heat_table_tip = Was jedes Feld in jeder Stellung dieser Phase wert ist
board_heat_take_off = Vom Brett nehmen
board_heat_lay = Aufs Brett legen
board_heat_colours_tip = Blaue Felder sind gut, orange schlecht

## The heatmap's captions

board_heat_pick_up = Fass eine Figur an, um zu sehen, wo sie gut stünde
board_heat_classic = Die klassische Tabelle für { FORM($piece, "einen") }
board_heat_blank = Für { $name } ist { FORM($piece, "ein") } auf jedem Feld gleich viel wert
board_heat_own = Wo { $name } { FORM($piece, "einen") } gern sieht: Blau ist gut
board_heat_average = Wo { $name } { FORM($piece, "einen") } im Schnitt gern sieht
board_heat_fitted = Wo { $name } { FORM($piece, "einen") } gern sieht (laut Partien)
board_heat_no_table = { $name } hat keine Tabelle. Unter „Tabellen“ kannst du eine an die Züge anpassen.
board_heat_derived = So bewertet { $name } { FORM($piece, "diesen") }: × ist unsicher, Grau unerreichbar

## The pace of a game between two AIs

board_pace = Tempo: { $seconds } s pro Zug
board_pace_flat_out = Tempo: Vollgas
board_pace_tip = Von langsam bis Vollgas
board_resume = Fortsetzen
board_pause_tip = Die Partie anhalten oder fortsetzen (Leertaste)
board_step = Schritt
board_step_tip = Noch einen Zug zeigen, dann anhalten

## The move list and the move box

board_moves_heading = ZÜGE
board_latest_position = Letzte Stellung (Ende)
board_next_move = Nächster Zug (→)
board_previous_move = Vorheriger Zug (←)
board_first_position = Erste Stellung (Pos1)
board_no_moves = Noch keine Züge
board_move_given = Vorgabe
board_type_a_move = Zug eingeben

## The result

board_draw = Remis
board_you_win = Du gewinnst
board_side_wins = { $side } gewinnt
board_player_wins = { $name } gewinnt
board_retry_tip = Den Spieler noch einmal nach seinem Zug fragen
board_draw_offer = { $name } bietet Remis an.
board_decline_draw = Weiterspielen
board_decline_draw_tip = Auch mit einem Zug lehnst du das Angebot ab
board_accept_draw = Annehmen
board_accept_draw_tip = Die Partie remis geben

## Setting up a position

board_editor_title = Stellung aufbauen
board_editor_placing = Ein Klick auf ein Feld setzt die Figur, ein zweiter entfernt sie.
board_editor_moving = Verschiebe die Figuren. Zum Entfernen: Rechtsklick oder vom Brett ziehen.
board_editor_add_heading = FIGUR HINZUFÜGEN
board_editor_piece = { CAPITAL($piece) }
board_editor_clear = Leeren
board_editor_clear_tip = Alle Figuren vom Brett nehmen
board_editor_first = Grundstellung
board_editor_first_tip = Die übliche Anfangsstellung
board_editor_flip_tip = Das Brett umdrehen
board_editor_mover_heading = AM ZUG
board_editor_mover_tip = Wer am Zug ist
board_editor_castling_heading = DARF NOCH ROCHIEREN
board_editor_kingside = { $side }, kurz
board_editor_queenside = { $side }, lang
board_editor_castling_tip = Wenn weder der König noch dieser Turm gezogen hat
board_editor_chess960 = Chess960
board_editor_chess960_tip = König und Türme dürfen von beliebigen Feldern der Grundreihe rochieren
board_editor_illegal = Diese Stellung ist nicht erlaubt: { $cause }.
board_editor_over = Die Partie wäre schon zu Ende. { $explanation }
board_editor_cancel_tip = Zurück, ohne diese Stellung zu verwenden
board_editor_play = Ab hier spielen
board_editor_play_tip = Du spielst die Seite, die am Zug ist

## The legend of an endgame’s map

board_legend_win = Sieg
board_legend_draw = Remis
board_legend_loss = Verlust
