## Scores

search_mate_in = mate en { $moves }
search_mate_in_alone = Mate en { $moves }
search_mated_in = recibe mate en { $moves }
search_mated_in_alone = Recibe mate en { $moves }
search_side_mates_in = { $side } dan mate en { $moves }
search_checkmate = Jaque mate
search_ratio = cociente { $ratio }

## Several searches of one position

search_so_far = { NUMBER($count) } por ahora
search_show_tree_of = Ver el árbol de { $name }
search_show_tree = Ver el árbol de esta búsqueda

## The mate solver

search_solved = { $keys ->
    [one] Mate en { $moves }, con { $keys } jugada clave.
   *[other] Mate en { $moves }, con { $keys } jugadas clave.
}
search_partly_solved = { $keys ->
    [one] Mate en { $moves }. Se detuvo tras encontrar { $keys } jugada clave; puede haber más.
   *[other] Mate en { $moves }. Se detuvo tras encontrar { $keys } jugadas clave; puede haber más.
}
search_no_mate = { $moves ->
    [one] No hay mate forzado en { $moves } jugada.
   *[other] No hay mate forzado en { $moves } jugadas o menos.
}
search_no_mate_so_far = { $moves ->
    [one] Se detuvo antes de acabar. No hay mate forzado en { $moves } jugada.
   *[other] Se detuvo antes de acabar. No hay mate forzado en { $moves } jugadas o menos.
}

## The endgame tables

search_tables_draws = Hace tablas
search_tables_wins = Gana: mate en { $moves }
search_tables_loses = Pierde: recibe mate en { $moves }
search_tables_drawn = Con el mejor juego, son tablas.
search_tables_mated = { CAPITAL(FORM($winner, "las")) } han dado mate.
search_tables_won = { $moves ->
    [one] { CAPITAL(FORM($winner, "las")) } dan mate en { $moves } jugada contra cualquier defensa.
   *[other] { CAPITAL(FORM($winner, "las")) } dan mate en { $moves } jugadas contra cualquier defensa.
}
search_tables_won_slowly = { $moves ->
    [one] { CAPITAL(FORM($winner, "las")) } ganan, pues una captura o un avance de peón llega antes que la regla de las 50 jugadas. El mate lleva al menos { $moves } jugada.
   *[other] { CAPITAL(FORM($winner, "las")) } ganan, pues una captura o un avance de peón llega antes que la regla de las 50 jugadas. El mate lleva al menos { $moves } jugadas.
}
search_tables_too_many = las tablas de finales llegan a cuatro piezas, contando los reyes, y esta posición tiene { $pieces }
search_tables_castling = las tablas de finales no incluyen el enroque, que aún está permitido en esta posición

## The techniques of the modern search, each with what it does

search_technique_table = Tabla de transposición
search_technique_table_about = Recuerda las posiciones que ya ha examinado.
search_technique_quiesce = Búsqueda de quiescencia
search_technique_quiesce_about = Agota las capturas antes de valorar una posición.
search_technique_capture_order = Orden de capturas
search_technique_capture_order_about = Prueba primero las capturas mayores.
search_technique_history = Heurística de historial
search_technique_history_about = Prueba pronto las jugadas que han sido buenas a menudo.
search_technique_pvs = Búsqueda de línea principal
search_technique_pvs_about = Solo comprueba que las demás jugadas no superan a la primera.
search_technique_aspiration = Ventanas de aspiración
search_technique_aspiration_about = Espera una valoración cercana a la anterior.
search_technique_mate_distance = Poda por distancia al mate
search_technique_mate_distance_about = No busca un mate más largo que uno ya encontrado.
search_technique_null_move = Poda de jugada nula
search_technique_null_move_about = Se detiene donde hasta pasar el turno basta.
search_technique_reverse_futility = Poda de futilidad inversa
search_technique_reverse_futility_about = Se detiene si lleva mucha ventaja cerca del final de una línea.
search_technique_futility = Poda de futilidad
search_technique_futility_about = Omite las jugadas tranquilas si va muy por detrás.
search_technique_lmp = Poda de jugadas tardías
search_technique_lmp_about = Omite las jugadas menos probables cerca del final de una línea.
search_technique_see_pruning = Poda por cambios
search_technique_see_pruning_about = Omite las jugadas que pierden material cerca del final de una línea.
search_technique_delta_pruning = Poda delta
search_technique_delta_pruning_about = Omite las capturas demasiado pequeñas para importar.
search_technique_lmr = Reducción de jugadas tardías
search_technique_lmr_about = Mira con menos profundidad las jugadas menos probables.
search_technique_iir = Reducción iterativa interna
search_technique_iir_about = Mira con menos profundidad si no tiene jugada que probar primero.
search_technique_check_extension = Extensión por jaque
search_technique_check_extension_about = Mira más lejos tras un jaque.
search_technique_singular = Extensión singular
search_technique_singular_about = Mira más lejos donde solo una jugada es buena.
search_technique_multi_cut = Corte múltiple
search_technique_multi_cut_about = Se detiene donde hay dos jugadas que bastan.
search_technique_correction = Historial de corrección
search_technique_correction_about = Corrige su evaluador con lo que han hallado sus búsquedas.
search_technique_time_scaling = Ajuste del tiempo
search_technique_time_scaling_about = Mueve antes cuando una jugada es claramente la mejor.
search_technique_endgames = Tablas de finales
search_technique_endgames_about = Juega a la perfección con hasta cuatro piezas.
