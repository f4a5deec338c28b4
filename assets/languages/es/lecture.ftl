## The pseudocode, in lines of at most 36 letters. $bounds is “, α, β” or nothing, and $pick is max or min.

lecture_code_heading = val(nodo{ $bounds }):
lecture_code_leaf = si es hoja: devuelve su valoración
lecture_code_if_max = si juega MAX:
lecture_code_else = si no:
lecture_code_begin = mejor = { $start }
lecture_code_loop = para cada hijo:
lecture_code_take = mejor = { $pick }(mejor, val(hijo{ $bounds }))
lecture_code_cut = si mejor { $test }: salta el resto
lecture_code_narrow = { $own } = { $pick }({ $own }, mejor)
lecture_code_return = devuelve mejor

## The steps. $node is a letter, and $maximises says whether MAX moves there, and not MIN.

lecture_enter = { $maximises ->
    [yes] En { $node }, MAX quiere la valoración más alta.
   *[no] En { $node }, MIN quiere la valoración más baja.
}
lecture_enter_with_bounds = { $maximises ->
    [yes] En { $node }, MAX quiere la valoración más alta. Empieza con α = { $alpha } y β = { $beta }.
   *[no] En { $node }, MIN quiere la valoración más baja. Empieza con α = { $alpha } y β = { $beta }.
}
lecture_exactly = { $score }
lecture_leaf = Esta hoja vale { $worth }.
lecture_return = { $node } vale { $worth } y devuelve { $value }.
lecture_root = La raíz vale { $worth }. La búsqueda leyó { $read } de las { $leaves } hojas.
lecture_first_score = { $value } es la primera valoración de { $node }, y por tanto la mejor.
lecture_new_best = { $maximises ->
    [yes] { $value } es mayor que { $before }, así que es el nuevo mejor valor de { $node }.
   *[no] { $value } es menor que { $before }, así que es el nuevo mejor valor de { $node }.
}
lecture_best_stays = { $maximises ->
    [yes] { $value } no es mayor que { $before }, así que el mejor valor de { $node } sigue en { $before }.
   *[no] { $value } no es menor que { $before }, así que el mejor valor de { $node } sigue en { $before }.
}
lecture_ask_best = { $node } recibe { $value }. ¿Cuál es ahora su mejor valor?
lecture_ask_cut = ¿Puede { $node } saltarse el resto de sus jugadas? Si no, ¿cambia α o β?
lecture_nothing_to_skip = { $maximises ->
    [yes] { $best } ≥ β = { $beta }, pero a { $node } no le quedan jugadas que saltarse.
   *[no] { $best } ≤ α = { $alpha }, pero a { $node } no le quedan jugadas que saltarse.
}
lecture_beta_cutoff = Un corte beta: { $best } ≥ β = { $beta }. MIN ya puede limitar la valoración a { $beta } por otro lado, así que no gana nada permitiendo { $node }.
lecture_alpha_cutoff = Un corte alfa: { $best } ≤ α = { $alpha }. MAX ya tiene asegurado { $alpha } por otro lado, así que no gana nada permitiendo { $node }.
lecture_below_beta = { $has_changed ->
    [yes] No hay corte, pues { $best } es menor que β = { $beta }. α sube a { $alpha }.
   *[no] No hay corte, pues { $best } es menor que β = { $beta }. α sigue en { $alpha }.
}
lecture_above_alpha = { $has_changed ->
    [yes] No hay corte, pues { $best } es mayor que α = { $alpha }. β baja a { $beta }.
   *[no] No hay corte, pues { $best } es mayor que α = { $alpha }. β sigue en { $beta }.
}

## The screen

lecture_half_moves = { $count ->
    [one] { $count } media jugada
   *[other] { $count } medias jugadas
}
lecture_leaf_name = Hoja { $number }
lecture_node_name = Nodo { $node }
lecture_whole_number = Un número entero, de { $least } a { $most }
lecture_beta_cut = corte β
lecture_alpha_cut = corte α
lecture_help = Pulsa «Paso» para buscar. Haz clic en una hoja para cambiar su número, y arrastra un nodo sobre un vecino para intercambiarlos.
lecture_change = Cambiar el árbol
lecture_change_tip = Su tamaño, su orden y sus números
lecture_best_first = Las mejores jugadas primero
lecture_worst_first = Las peores jugadas primero
lecture_new_numbers = Números nuevos
lecture_minimax = Minimax
lecture_minimax_tip = Examinar todas las jugadas
lecture_alpha_beta = Alfa-beta
lecture_alpha_beta_tip = Saltarse las jugadas que no pueden influir
lecture_ask_first = Preguntar antes a la clase
lecture_ask_first_tip = Plantear cada valor y cada corte como pregunta antes de mostrarlo
lecture_answer = Respuesta
lecture_to_the_end = Al final
lecture_to_the_end_tip = Mostrar la búsqueda terminada
lecture_start_again = Reiniciar
lecture_start_again_tip = Borrar la búsqueda
lecture_title = Un árbol pequeño. Todas las valoraciones son desde el lado de MAX.
