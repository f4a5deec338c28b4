## Controls that many screens share

board_close_dialog_tip = Cerrar (Esc)
board_less = Menos
board_save_picture = Guardar imagen

## Around the board

board_legend_pawns = peones
board_clock = Reloj { $time }
board_status_won = Victoria
board_status_drew = Tablas
board_status_to_move = Turno
board_status_looking_back = Repasando
board_status_paused = En pausa
board_status_your_move = Te toca
board_status_stopped = Detenido
board_status_thinking = Pensando…
board_evaluation_bar_tip = Quién va ganando, según la última IA que ha movido
board_piece_of_side = { FORM($piece, "gender") ->
    [feminine] { $piece } { FORM($side, "feminine") }
   *[masculine] { $piece } { FORM($side, "masculine") }
}
    .el = { FORM($piece, "gender") ->
        [feminine] la { $piece } { FORM($side, "feminine") }
       *[masculine] el { $piece } { FORM($side, "masculine") }
    }
    .del = { FORM($piece, "gender") ->
        [feminine] de la { $piece } { FORM($side, "feminine") }
       *[masculine] del { $piece } { FORM($side, "masculine") }
    }
    .un = { FORM($piece, "gender") ->
        [feminine] una { $piece } { FORM($side, "feminine") }
       *[masculine] un { $piece } { FORM($side, "masculine") }
    }
    .este = { FORM($piece, "gender") ->
        [feminine] esta { $piece } { FORM($side, "feminine") }
       *[masculine] este { $piece } { FORM($side, "masculine") }
    }

## The heatmap's controls

board_heat_heading = MAPA DE CALOR
board_heat_off = No
board_heat_off_tip = El tablero sin colores
board_heat_auto = Auto
board_heat_auto_tip = La pieza que levantes o, si no, la que acaba de mover la IA
board_heat_lifted = En mano
board_heat_lifted_tip = Las mejores casillas, según la IA, para la pieza que levantes
board_heat_last = Última
board_heat_last_tip = Las mejores casillas, según la IA, para la pieza que acaba de mover
board_heat_choose = Elegir…
board_heat_choose_tip = La pieza que elijas
board_heat_other_side = Mostrar la pieza de { FORM($side, "las") }
board_heat_numbers = Todas las cifras
board_heat_numbers_tip = Escribir en cada casilla su bonificación, en peones
board_heat_this_position = Esta posición
board_heat_this_position_tip = Probar esta misma pieza en cada casilla libre y valorar la posición
board_heat_table = Tabla
board_heat_table_tip = Lo que vale cada casilla en cualquier posición de esta fase
board_heat_take_off = Quitarlo del tablero
board_heat_lay = Ponerlo en el tablero
board_heat_colours_tip = Las casillas azules son buenas; las naranjas, malas

## The heatmap's captions

board_heat_pick_up = Levanta una pieza para ver dónde estaría bien
board_heat_classic = La tabla clásica para { FORM($piece, "un") }
board_heat_blank = Para { $name }, { FORM($piece, "un") } vale lo mismo en todas las casillas
board_heat_own = { CAPITAL(FORM($piece, "un")) }, según { $name }: el azul es bueno
board_heat_average = { CAPITAL(FORM($piece, "un")) }, según { $name }: valores medios
board_heat_fitted = Dónde suele poner { $name } { FORM($piece, "un") }, según sus partidas
board_heat_no_table = { $name } no tiene tabla. En Valores puedes ajustar una a sus jugadas.
board_heat_derived = Así valora { $name } { FORM($piece, "este") }: × es peligro; gris, inalcanzable

## The pace of a game between two AIs

board_pace = Ritmo: { $seconds } s por jugada
board_pace_flat_out = Ritmo: a tope
board_pace_tip = De lento a máxima velocidad
board_resume = Reanudar
board_pause_tip = Pausar o reanudar la partida (Espacio)
board_step = Paso
board_step_tip = Mostrar una jugada más y pausar

## The move list and the move box

board_moves_heading = JUGADAS
board_latest_position = Última posición (Fin)
board_next_move = Jugada siguiente (→)
board_previous_move = Jugada anterior (←)
board_first_position = Primera posición (Inicio)
board_no_moves = Aún no hay jugadas
board_move_given = fijada
board_type_a_move = Escribe una jugada

## The result

board_draw = Tablas
board_you_win = Has ganado
board_side_wins = Ganan { FORM($side, "las") }
board_player_wins = Gana { $name }
board_retry_tip = Pedir de nuevo su jugada al jugador
board_draw_offer = { $name } ofrece tablas.
board_decline_draw = Seguir jugando
board_decline_draw_tip = Si mueves, también rechazas la oferta
board_accept_draw = Aceptar
board_accept_draw_tip = Terminar la partida en tablas

## Setting up a position

board_editor_title = Montar una posición
board_editor_placing = Haz clic en una casilla para poner la pieza, y otra vez para quitarla.
board_editor_moving = Mueve las piezas. Para quitar una, clic derecho o sácala del tablero.
board_editor_add_heading = AÑADIR UNA PIEZA
board_editor_piece = { CAPITAL($piece) }
board_editor_clear = Vaciar
board_editor_clear_tip = Quitar todas las piezas
board_editor_first = Posición inicial
board_editor_first_tip = La posición inicial de siempre
board_editor_flip_tip = Girar el tablero
board_editor_mover_heading = TURNO
board_editor_mover_tip = A quién le toca mover
board_editor_castling_heading = ENROQUES POSIBLES
board_editor_kingside = { $side }, corto
board_editor_queenside = { $side }, largo
board_editor_castling_tip = Si no se han movido ni el rey ni esa torre
board_editor_chess960 = Chess960
board_editor_chess960_tip = El rey y las torres pueden enrocar desde cualquier casilla de la primera fila
board_editor_illegal = Esta posición no es legal: { $cause }.
board_editor_over = La partida ya habría terminado. { $explanation }
board_editor_cancel_tip = Volver sin usar esta posición
board_editor_play = Jugar desde aquí
board_editor_play_tip = Juegas con el bando al que le toca

## The legend of an endgame’s map

board_legend_win = gana
board_legend_draw = tablas
board_legend_loss = pierde
