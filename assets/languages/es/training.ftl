## The Learner part of the Tables screen

training_choose_tip = El aprendiz que se muestra
training_new = Nuevo aprendiz…
training_new_about = Con tablas en blanco, clásicas o pintadas.
training_copy = Copiar…
training_copy_tip = Crear un aprendiz nuevo con las mismas tablas
training_export = Exportar…
training_export_tip = Guardar en un archivo las tablas que se muestran
training_reset_sure = ¿Seguro?
training_reset_tip = Olvidar todo lo que ha aprendido
training_start = Que aprenda
training_start_tip = Juega contra sí mismo a toda velocidad
training_stop_tip = Lo que aprende se guarda sobre la marcha
training_play_against_tip = Una partida nueva, de la que también aprende
training_advice = Se conserva lo que había guardado.

## One of its games, and what it learned from one position

training_game_won = Una partida que ganaron { FORM($side, "las") }
training_game_drawn = Una partida que acabó en tablas
training_example = En una posición, { FORM($piece, "el") } de { FORM($side, "las") } estaba en { $square }.
training_prediction = Predicción para { FORM($side, "las") }
training_prediction_tip = La parte del punto que esperaban sus tablas
training_outcome = Desenlace, con lo visto después
training_outcome_tip = El resultado, mezclado con lo que encontró más adelante en la partida
training_error = Error
training_error_tip = El desenlace menos la predicción
training_change = Cambio en esa casilla
training_change_tip = En centésimas de peón, solo por esta posición. La casilla de cada pieza se mueve un poco en la dirección del error

## Its rating

training_rating_heading = EVOLUCIÓN DE SU ELO
training_after_games = { $games ->
    [one] tras { NUMBER($games) } partida
   *[other] tras { NUMBER($games) } partidas
}
training_past_tip = Volver a sus tablas anteriores
training_measuring = Jugando matches para medir su Elo…
training_not_measured = Su Elo se mide con matches mientras aprende.
training_rated = { $games ->
    [one] Elo { $rating } tras { NUMBER($games) } partida
   *[other] Elo { $rating } tras { NUMBER($games) } partidas
}
training_rated_so_far = { $games ->
    [one] Por ahora, Elo { $rating } tras { NUMBER($games) } partida
   *[other] Por ahora, Elo { $rating } tras { NUMBER($games) } partidas
}
training_chart_title = El Elo del aprendiz, según las partidas que ha jugado
training_chart_point = { $games ->
    [one] Tras { NUMBER($games) } partida: { $rating } ±{ $margin }
   *[other] Tras { NUMBER($games) } partidas: { $rating } ±{ $margin }
}
training_chart_tip = De matches contra dos niveles fijos, con intervalos del 95 %.

## Making a learner

training_new_title = Nuevo aprendiz
training_copy_title = Una copia de { $name }
training_name = Su nombre
training_starts_from = Empieza con: { $evaluator }
training_starts_blank = Empieza con: tablas en blanco
training_starts_tip = Lo que sabe el primer día
training_blank = Tablas en blanco
training_blank_about = Solo conoce el valor de las piezas.
training_cancel_tip = Cerrar sin crear un aprendiz
training_create = Crear
training_create_tip = Después podrás elegirlo como rival
training_no_tables = en «{ $evaluator }» no hay tablas con las que empezar
