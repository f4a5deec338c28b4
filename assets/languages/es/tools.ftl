## The Analyse menu

tools_analyse = Analizar
tools_analyse_tip = Las mejores líneas, una revisión o la búsqueda de un mate
tools_not_when_rated = No en una partida puntuable

## Best lines

tools_lines = Mejores líneas
tools_lines_about = Las tres mejores jugadas del Maestro, mientras piensa (L).
tools_lines_heading = LÍNEAS
tools_depth = prof. { $depth }
tools_positions = { $positions ->
    [one] { $positions } posición
   *[other] { NUMBER($positions) } posiciones
}
tools_searching = Buscando…
tools_game_over = En esta posición la partida ha terminado.
tools_scores_in_pawns = Valoración en peones, desde el lado de las blancas.

## What would people play?

tools_people = ¿Qué jugaría la gente?
tools_people_about = Las jugadas más probables, con cualquier Elo.
tools_people_heading = ¿QUÉ JUGARÍA LA GENTE?
tools_people_rated = Gente con { $rating } de Elo
tools_people_no_move = No hay ninguna jugada posible.
tools_people_estimate = Una estimación, aprendida de partidas humanas.

## Find a mate

tools_mate = Buscar un mate
tools_mate_about = Demuestra el mate más corto, o que no lo hay.
tools_mate_heading = BUSCAR UN MATE
tools_mate_for = para { FORM($side, "las") }
tools_mate_introduction = Busca el mate forzado más corto en la posición del tablero. Pega el FEN de un problema o monta uno desde el menú Archivo.
tools_mate_within = { $moves ->
    [one] En { $moves } jugada
   *[other] Hasta { $moves } jugadas
}
tools_mate_within_tip = Cada jugada más multiplica el tiempo
tools_mate_cancel_tip = Conservar lo demostrado hasta ahora
tools_mate_solve = Resolver
tools_mate_solve_tip = Probar cada jugada contra cada defensa
tools_mate_progress = ¿Hay mate en { $moves }? Primeras jugadas probadas: { $tried } de { $of }.
tools_mate_try_defences = Probar defensas
tools_mate_show = Mostrarlo
tools_mate_defend = Defiende con { FORM($side, "las") }. Juegues lo que juegues, llega el mate.
tools_mate_another_defence = Otra defensa
tools_mate_another_defence_tip = Volver a la primera jugada del mate
tools_mate_done_tip = Volver al problema

## Perfect endgame

tools_endgame = Final perfecto
tools_endgame_about = Qué jugadas ganan, con hasta cuatro piezas.
tools_endgame_heading = FINAL PERFECTO
tools_endgame_working = Calculando todas las posiciones de este final…
tools_endgame_map_of = Mapa { FORM($piece, "del") } en { $square }
tools_endgame_map_caption = Jugadas hasta el mate con { FORM($piece, "el") } en cada casilla. = son tablas.
tools_endgame_moves_caption = Jugadas hasta el mate si mueves ahí. = son tablas.
tools_endgame_map_tip = La pieza que se prueba en cada casilla
tools_endgame_winning = JUGADAS QUE GANAN, LAS RÁPIDAS PRIMERO
tools_endgame_drawing = JUGADAS QUE HACEN TABLAS
tools_endgame_losing = JUGADAS QUE PIERDEN, LAS LENTAS PRIMERO
