## The tree’s boxes and columns

tree_now = Ahora
tree_after = Tras { MOVES($line) }
tree_sides_moves = Jugadas de { FORM($side, "las") }
tree_side_picks = { $highest ->
    [yes] { $side }: eligen el máximo
   *[no] { $side }: eligen el mínimo
}
tree_highest = máximo
tree_lowest = mínimo
tree_window = α { $alpha }  a  β { $beta }
tree_more = { $count } más…
tree_left_out = { $count ->
    [one] { $count } omitida
   *[other] { $count } omitidas
}
tree_not_visited = { $count } sin visitar
tree_not_tried = { $count } sin probar
tree_cut = { $count ->
    [one] { $count } podada
   *[other] { $count } podadas
}
tree_not_recorded = Sin registrar

## Tags under a box’s name, with room for about 26 letters

tree_tag_visits = { $count ->
    [one] { NUMBER($count) } visita
   *[other] { NUMBER($count) } visitas
}
tree_tag_prior = a priori { $prior }
tree_tag_table = tabla de transposición
tree_tag_reverse_futility = poda de futilidad inversa
tree_tag_null_move = poda de jugada nula
tree_tag_multi_cut = corte múltiple
tree_tag_draw = tablas
tree_tag_endgame_table = tabla de finales
tree_tag_late_reduction = reducción tardía −{ $plies }
tree_tag_iterative_reduction = reducción iterativa −{ $plies }
tree_tag_not_plausible = no plausibles
tree_tag_beta_cutoff = corte beta
tree_tag_alpha_cutoff = corte alfa
tree_tag_forward_pruning = poda anticipada
tree_tag_mate_distance = poda por distancia al mate
tree_tag_futility = poda de futilidad
tree_tag_late_move = poda de jugadas tardías
tree_tag_exchange = poda por cambios
tree_tag_delta = poda delta
tree_short_tag_mate_distance = distancia al mate
tree_short_tag_futility = futilidad
tree_short_tag_late_move = tardías
tree_short_tag_exchange = cambios
tree_short_tag_delta = delta

## What happened at a node. $worth is a score or one of the next two, and $side is the side to move there.

tree_at_most = como mucho { $score }
tree_at_least = al menos { $score }
tree_heading_visits = ADÓNDE FUERON LAS VISITAS
tree_heading_script = QUÉ HIZO AQUÍ EL SCRIPT
tree_heading_searching = BÚSQUEDA EN CURSO
tree_heading_score = DE DÓNDE SALE LA VALORACIÓN
tree_heading_no_further = POR QUÉ NO MIRÓ MÁS ALLÁ
tree_heading_cut = POR QUÉ SE PODÓ EL RESTO
tree_why_table = Corte por tabla: su tabla de transposición recuerda la valoración de esta posición.
tree_why_reverse_futility = Poda de futilidad inversa: { FORM($side, "las") } llevan tanta ventaja que buscar más cambiaría poco.
tree_why_null_move = Poda de jugada nula: aunque { FORM($side, "las") } pasaran el turno, { FORM($other, "las") } evitarían esta línea.
tree_why_multi_cut = Corte múltiple: { FORM($side, "las") } tienen dos jugadas, y cada una basta para que { FORM($other, "las") } eviten esta línea.
tree_why_forward_pruning = Poda anticipada: nada de lo que pueden hacer { FORM($side, "las") } parece capaz de cambiar el resultado.
tree_why_endgame_table = Tabla de finales: con tan pocas piezas, se conoce el resultado del juego perfecto.
tree_why_implausible = Búsqueda selectiva: las demás jugadas de { FORM($side, "las") } no parecen plausibles.
tree_why_unvisited = Sin visitar: las demás jugadas de { FORM($side, "las") } aún no han recibido visitas.
tree_why_untried = Sin probar: el script se saltó las demás jugadas de { FORM($side, "las") }.
tree_why_draw = Tablas: la posición repite una anterior, o es tablas por reglamento.
tree_counts_as = La posición vale { $worth }.
tree_visits_made = { $count ->
    [one] La búsqueda ha hecho { NUMBER($count) } visita.
   *[other] La búsqueda ha hecho { NUMBER($count) } visitas.
}
tree_visits_got = { $count ->
    [one] { MOVES($name) } recibió { NUMBER($count) } visita (probabilidad a priori: { $prior }).
   *[other] { MOVES($name) } recibió { NUMBER($count) } visitas (probabilidad a priori: { $prior }).
}
tree_visits_went_on = Su valoración es la media de las visitas. La mayor parte ({ NUMBER($most) }) siguió por { MOVES($name) }.
tree_visits_leaf = Es una hoja: se estimó que la propia posición vale { $worth }.
tree_script_no_score = No valoró esta posición. Llama a report(position, score) para poner aquí una valoración.
tree_script_leaf = No probó ninguna jugada aquí, y dio a la posición { $worth }.
tree_script_took = { $tried ->
    [one] { $highest ->
        [yes] Probó { NUMBER($tried) } jugada y tomó la valoración más alta: { MOVES($name) }, que vale { $worth }.
       *[no] Probó { NUMBER($tried) } jugada y tomó la valoración más baja: { MOVES($name) }, que vale { $worth }.
    }
   *[other] { $highest ->
        [yes] Probó { NUMBER($tried) } jugadas y tomó la valoración más alta: { MOVES($name) }, que vale { $worth }.
       *[no] Probó { NUMBER($tried) } jugadas y tomó la valoración más baja: { MOVES($name) }, que vale { $worth }.
    }
}
tree_script_reported = { $tried ->
    [one] Probó { NUMBER($tried) } jugada y devolvió { $worth }.
   *[other] Probó { NUMBER($tried) } jugadas y devolvió { $worth }.
}
tree_script_not_the_best = { $highest ->
    [yes] No es la más alta de sus valoraciones.
   *[no] No es la más baja de sus valoraciones.
}
tree_script_own_number = Su propio número, con el turno de { FORM($side, "las") }, fue { $number }.
tree_script_untried = { $count ->
    [one] Dejó sin probar { NUMBER($count) } jugada más.
   *[other] Dejó sin probar { NUMBER($count) } jugadas más.
}
tree_script_cutoff = { $count ->
    [one] Marcó un corte y se saltó { NUMBER($count) } jugada más.
   *[other] Marcó un corte y se saltó { NUMBER($count) } jugadas más.
}
tree_wants = { $highest ->
    [yes] { CAPITAL(FORM($side, "las")) } quieren la jugada de valoración más alta.
   *[no] { CAPITAL(FORM($side, "las")) } quieren la jugada de valoración más baja.
}
tree_none_scored = Aún no hay ninguna valorada.
tree_best_so_far = La mejor hasta ahora es { MOVES($name) }, que vale { $worth }.
tree_follows_plausible = { CAPITAL(FORM($side, "las")) } siguen las jugadas que parecen plausibles ({ $tried }), y nunca ven las demás ({ $others }).
tree_best_plausible = { $highest ->
    [yes] La valoración más alta es la de { MOVES($name) }, así que esta posición vale { $worth }.
   *[no] La valoración más baja es la de { MOVES($name) }, así que esta posición vale { $worth }.
}
tree_left_out_on_a_guess = Lo mejor que probaron { FORM($side, "las") } es { MOVES($name) }, que vale { $worth }. Las demás jugadas no parecían capaces de cambiar el resultado, y se omitieron por esa suposición.
tree_can_stop_earlier = { CAPITAL(FORM($other, "las")) } ya logran lo mismo parando antes en esta línea.
tree_already_has = { CAPITAL(FORM($other, "las")) } ya tienen { MOVES($line) }, que vale { $worth }.
tree_refuted = { $count ->
    [one] Tras { MOVES($name) }, { FORM($side, "las") } tienen { MOVES($reply) }, que vale { $worth }. Así que { MOVES($name) } no es mejor, dé lo que dé la otra jugada de { FORM($side, "las") }.
   *[other] Tras { MOVES($name) }, { FORM($side, "las") } tienen { MOVES($reply) }, que vale { $worth }. Así que { MOVES($name) } no es mejor, den lo que den las otras { NUMBER($count) } jugadas de { FORM($side, "las") }.
}
tree_takes_of_moves = { $count ->
    [one] { $highest ->
        [yes] De { NUMBER($count) } jugada, { FORM($side, "las") } eligen la de valoración más alta: { MOVES($name) }.
       *[no] De { NUMBER($count) } jugada, { FORM($side, "las") } eligen la de valoración más baja: { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] De { NUMBER($count) } jugadas, { FORM($side, "las") } eligen la de valoración más alta: { MOVES($name) }.
       *[no] De { NUMBER($count) } jugadas, { FORM($side, "las") } eligen la de valoración más baja: { MOVES($name) }.
    }
}
tree_takes_of_captures = { $count ->
    [one] { $highest ->
        [yes] De { NUMBER($count) } captura, { FORM($side, "las") } eligen la de valoración más alta: { MOVES($name) }.
       *[no] De { NUMBER($count) } captura, { FORM($side, "las") } eligen la de valoración más baja: { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] De { NUMBER($count) } capturas, { FORM($side, "las") } eligen la de valoración más alta: { MOVES($name) }.
       *[no] De { NUMBER($count) } capturas, { FORM($side, "las") } eligen la de valoración más baja: { MOVES($name) }.
    }
}
tree_so_it_is_worth = Así que esta posición vale { $worth }.
tree_no_room = La búsqueda siguió desde aquí y halló que vale { $worth }, pero no cupo en el registro.
tree_game_over = { $outcome }: la posición vale, pues, { $worth }.
tree_enough_without_capture = Sin capturar nada, { FORM($side, "las") } tienen { $worth }. Eso ya basta para que { FORM($other, "las") } eviten esta línea, así que no se prueba más.
tree_no_good_capture = Ninguna captura beneficia a { FORM($side, "las") }, así que la posición queda como está y vale { $worth }.
tree_line_ends = La línea acaba aquí, y se estima que la posición vale { $worth }.

## One visit of a Monte Carlo tree search. Values run from −1 to +1.

tree_visit_first = Ninguna jugada tiene valor aún, así que decidió el bono: ninguna probabilidad a priori supera la de { MOVES($own) } ({ $prior }).
tree_visit_sum = { MOVES($own) } tiene la mayor suma: valor { $value } y bono { $bonus }.
tree_visit_guess = Ese valor es una suposición.
tree_visit_by_bonus = La eligió el bono, pues { MOVES($other) } tiene mejor valor: { $value }.
tree_visit_unvisited = Ese valor es una suposición, pues aún no ha recibido visitas.
tree_visit_by_value = La eligió el valor: ninguna jugada visitada tiene uno mejor.
tree_visit_joins = La posición tras { MOVES($line) } se añade al árbol.
tree_visit_adds_nothing = No se añade nada, pues la línea { MOVES($line) } no puede seguir.
tree_visit_game_over = Ahí acaba la partida: { $value } para { FORM($side, "las") }, donde +1 es una victoria.
tree_visit_playout = Una partida al azar desde ahí da { $value } para { FORM($side, "las") }, donde +1 es una victoria.
tree_visit_network = La red le da { $value } para { FORM($side, "las") }, donde +1 es una victoria.
tree_visit_mean = { $count ->
    [one] Cada jugada de la línea lo incorpora a su media. { MOVES($own) } tiene ahora { $mean } con { NUMBER($count) } visita.
   *[other] Cada jugada de la línea lo incorpora a su media. { MOVES($own) } tiene ahora { $mean } con { NUMBER($count) } visitas.
}
tree_phase_select = Elegir
tree_phase_expand = Expandir
tree_phase_evaluate = Evaluar
tree_phase_back_up = Propagar
tree_last_visit = LA ÚLTIMA VISITA
tree_run = Iniciar
tree_run_tip = Mira cómo se suman las visitas, desde la primera
tree_step = Paso
tree_visit_tip = Hacer una visita más
tree_visits_slider = Cuántas visitas ha hecho

## The workbench

tree_no_lines = «{ $algorithm }» no sigue ninguna línea, así que no tiene árbol.
tree_recording = Ejecutando la búsqueda para registrar su árbol…
tree_crashed = No se pudo registrar la búsqueda: { $cause }.
tree_title = { CAPITAL($player) }. Valoraciones desde el lado de { FORM($side, "las") }.
tree_side_to_move = Juegan { FORM($side, "las") }
tree_give_the_move = Dar el turno a { FORM($side, "las") }
tree_save_replay_title = Guardar la repetición como GIF animado
tree_position_tip = Buscar para el otro bando, o en otra posición
tree_search_selected = Buscar desde la posición elegida
tree_last_position = Volver a la posición anterior
tree_side_by_side = Comparar
tree_side_by_side_tip = Poner al lado otra búsqueda de esta posición
tree_save_tip = Guardar el árbol para una diapositiva
tree_save_picture = El árbol como imagen…
tree_save_picture_about = El árbol elegido tal como está abierto, en PNG o SVG.
tree_save_replay = La repetición como GIF…
tree_save_replay_about = Hasta 120 pasos desde el punto actual, y luego el resultado.
tree_close = ‹ Atrás
tree_close_tip = Cerrar el árbol (Esc)
tree_window_tip = { CAPITAL(FORM($own, "las")) } ya tienen asegurado al menos α, y { FORM($other, "las") } ya pueden limitar la valoración a β. Solo una valoración entre ambas puede cambiar el resultado. α es 0,01 menor para una jugada que ganaría el desempate.
tree_never_tried = Sin probar: { MOVES($moves) }
tree_cut_short = { $count ->
    [one] El registro se cortó en { NUMBER($count) } posición. Las ramas posteriores muestran su valoración, pero no se pueden abrir.
   *[other] El registro se cortó en { NUMBER($count) } posiciones. Las ramas posteriores muestran su valoración, pero no se pueden abrir.
}
tree_chose = { $count ->
    [one] Esta búsqueda eligió { MOVES($best) }, tras { NUMBER($count) } posición.
   *[other] Esta búsqueda eligió { MOVES($best) }, tras { NUMBER($count) } posiciones.
}
tree_played_in_game = En la partida jugó { MOVES($played) }.
tree_window_name = Ventana alfa-beta
tree_same_move = POSICIONES PARA LA MISMA JUGADA
tree_other_searches = OTRAS BÚSQUEDAS, Y QUÉ ELIGEN
tree_fit = Ajustar
tree_fit_tip = Mostrar todo el árbol. Arrastra para moverlo y usa la rueda para ampliar.
tree_forward_tip = Un paso adelante (→)
tree_step_back = Retroceder
tree_back_tip = Un paso atrás (←)
tree_replay = Repetir
tree_go_on = Seguir
tree_replay_tip = Ver la búsqueda en marcha (Espacio)
tree_replay_slider = Hasta dónde ha llegado la búsqueda
tree_was_stopped = se detuvo la animación
