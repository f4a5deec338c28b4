## The explorer

openings_white_tip = Tus partidas y tus líneas con blancas
openings_black_tip = Tus partidas y tus líneas con negras
openings_starting_position = La posición inicial
openings_never_here = Ninguna de tus partidas llegó aquí
openings_score_here = { $games ->
    [one] Desde aquí lograste el { $score } % en { NUMBER($games) } partida
   *[other] Desde aquí lograste el { $score } % en { NUMBER($games) } partidas
}
openings_list_games_tip = Ver esas partidas
openings_note_hint = Una nota sobre { MOVES($played) }
openings_forward_tip = Adelante (flecha derecha)
openings_back_tip = Atrás (flecha izquierda)
openings_start_tip = Volver al principio (Inicio)
openings_play_both_sides = Mueve por los dos bandos.

## The explorer’s table, whose columns are narrow

openings_column_lines = Líneas
openings_column_games = Part.
openings_column_score = Puntos
openings_column_people = Elo { $rating }
openings_column_master = Maestro
openings_master_tip = La valoración de nuestro motor más fuerte, en peones y vista por las blancas. Su elección está en verde
openings_people_tip = Con qué frecuencia hacen cada jugada los jugadores de { $rating } de Elo. Es una estimación, aprendida de sus partidas
openings_people = Jugadores de { $rating }
openings_people_like_you = Jugadores de { $rating }, como tú
openings_play_move = Jugar { MOVES($san) }
openings_untick_tip = Quitar { MOVES($san) } de tus líneas
openings_tick_tip = Añadir { MOVES($san) } a tus líneas

## The user’s lines, which are their repertoire

openings_lines_heading = { FORM($side, "key") ->
    [white] TUS LÍNEAS CON BLANCAS
   *[black] TUS LÍNEAS CON NEGRAS
}
openings_undo_tip = Deshace el último cambio en estas líneas
openings_adding = Añadiendo líneas…
openings_none_yet = Aún no tienes ninguna. Marca las jugadas que quieras hacer, o añade abajo las líneas que ya juegas.
openings_coverage = Tienes respuesta para el { $share } % de lo que harán los rivales de { $rating } en sus { $moves } primeras jugadas.
openings_biggest_gap = Mayor laguna: { MOVES($reply) } ({ $share } de las partidas)
openings_gap_tip = Ve a { MOVES($line) } y elige tu respuesta
openings_tick_above = Marca tu jugada
openings_tick_above_tip = O hazla en el tablero y luego añádela
openings_add_move = Añadir { MOVES($played) }
openings_add_move_tip = Añade esta jugada a tus líneas, con las que llevaron a ella
openings_drill = Repasar las líneas
openings_drill_tip = Juégalas de memoria, en Practicar
openings_taken_out = { $moves ->
    [one] Eso ha quitado { NUMBER($moves) } jugada de tus líneas. Deshacer la recupera.
   *[other] Eso ha quitado { NUMBER($moves) } jugadas de tus líneas. Deshacer las recupera.
}

## Adding and saving lines

openings_menu = Añadir o guardar
openings_menu_tip = Añade muchas líneas a la vez, o guárdalas para otro programa
openings_add_habits = Añadir las líneas que ya juego
openings_add_habits_about = Tus jugadas habituales, salvo que el Maestro las considere errores.
openings_add_file = Añadir un PGN o un estudio de lichess…
openings_add_file_about = Con sus variantes y comentarios. En un estudio, elige «Compartir y exportar» y luego el PGN del estudio.
openings_save = Guardar como PGN…
openings_save_about = Una sola partida con variantes, que otros programas pueden abrir.
openings_add_file_title = Elige un archivo PGN de líneas o un estudio de lichess
openings_save_title = Guardar tus líneas como PGN
openings_save_advice = Elige otro nombre u otro lugar.
openings_add_failed = no se puede añadir { $path } a tus líneas: { $cause }
openings_too_many_moves = un repertorio puede tener como mucho { NUMBER($most) } jugadas
openings_no_moves = no tiene jugadas
openings_added = { $moves ->
    [one] Se ha añadido { NUMBER($moves) } jugada a tus líneas con { FORM($side, "las") }.
   *[other] Se han añadido { NUMBER($moves) } jugadas a tus líneas con { FORM($side, "las") }.
}
openings_had_all = Tus líneas con { FORM($side, "las") } ya tenían todas sus jugadas.
openings_left_out_chapters = { $chapters ->
    [one] Se ha omitido { $chapters } capítulo, porque ninguna de tus líneas lleva a su posición inicial.
   *[other] Se han omitido { $chapters } capítulos, porque ninguna de tus líneas lleva a su posición inicial.
}
openings_no_new_habits = En tus partidas con { FORM($side, "las") } no hay ninguna línea nueva que hayas jugado dos veces.
openings_unsound_habit = El Maestro ve un error al final de { MOVES($line) }, así que se ha omitido esa jugada.
