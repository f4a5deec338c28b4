practise_tab = Practicar
practise_tab_tip = Tus errores y aperturas, problemas, finales y primeros pasos

## The offer above Play’s board

practise_offer = Aprende a jugar
practise_offer_tip = Lecciones cortas, para niños y para quien nunca ha jugado
practise_decline_offer = No, gracias. Si lo quieres más tarde, está en Practicar

## Today

practise_today_heading = HOY
practise_today_done = Has terminado la práctica de hoy
practise_more = Practicar más
practise_more_tip = Seguir con algo nuevo
practise_start = Empezar
practise_about_minutes = { $minutes ->
    [one] Alrededor de { $minutes } minuto
   *[other] Unos { $minutes } minutos
}
practise_all_skipped = Te lo has saltado todo. Queda para mañana.
practise_right_today = { $right } de { $tried } bien a la primera.
practise_rating_today = Tu Elo de problemas es { $rating } ({ $change }).
practise_see_you = ¡Hasta mañana!

## The day’s plan

practise_some_puzzles = { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
}
practise_some_lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
practise_some_lessons = { $count ->
    [one] { $count } lección
   *[other] { $count } lecciones
}
practise_plan_lines_and_puzzles = { $lines } y luego { $puzzles }
practise_plan_mistakes_and_lines = { $mistakes } de tus errores y luego { $lines }
practise_plan_everything = { $mistakes ->
    [one] { $mistakes } error, { $lines } y { $puzzles }
   *[other] { $mistakes } errores, { $lines } y { $puzzles }
}
practise_plan_lessons_and_mistakes = { $lessons } y luego { $mistakes } de tus errores
practise_plan_mistakes = { $mistakes } de tus errores
practise_plan_lessons = { $count ->
    [one] Una lección más de Primeros pasos
   *[other] { $count } lecciones más de Primeros pasos
}
practise_plan_puzzles = { $puzzles } para tu nivel
practise_plan_mistakes_and_puzzles = { $mistakes } de tus errores y luego { $puzzles }
practise_plan_due_mistakes_and_puzzles = { $mistakes ->
    [one] { $mistakes } error por repasar y luego { $puzzles }
   *[other] { $mistakes } errores por repasar y luego { $puzzles }
}

## The week

practise_week_heading = ESTA SEMANA
practise_streak = { $days } días seguidos
practise_weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
practise_week_empty = Cada día que practicas queda marcado.
practise_week_solved = { NUMBER($right) } de { NUMBER($tried) } bien a la primera

## The cards and their tiles

practise_all = Todo
practise_all_of = Ver todo: { $category }
practise_back = ‹ Practicar
practise_back_tip = Volver
practise_due = { $due } hoy
practise_done_of_all = Llevas { $finished } de { $all }
practise_learnt_of_all = Te sabes { $finished } de { $all }
practise_tile = { $title }, { $status }
practise_untried = Sin probar
practise_learnt = Aprendido
practise_due_today = Para hoy
practise_due_later = { $days ->
    [1] Mañana
   *[other] En { $days } días
}

## Any exercise

practise_place = { $number } de { $all }
practise_next_tip = Pasar al siguiente ejercicio
practise_finish = Terminar
practise_finish_tip = Volver a Practicar
practise_tip_with_space_bar = { $tip } (Espacio)
practise_try_again_tip = Deshacer la jugada. Un clic en el tablero hace lo mismo
practise_show_answer = Ver la solución
practise_show_answer_tip = Rendirse y ver la solución en el tablero
practise_next_hint = Otra pista
practise_next_hint_tip = Qué pieza mover
practise_hint_tip = Qué buscar. Con una pista, el Elo no sube
practise_skip = Saltar
practise_skip_tip = Dejar este ejercicio para otro momento
practise_analyse = Analizar
practise_analyse_tip = Abrir en Jugar, con las mejores líneas del Maestro
practise_play_it_on = Seguir jugando
practise_play_it_on_tip = Jugar el resto de la partida contra un rival de tu nivel
practise_would_resign = Las dos opciones se abren en Jugar, donde antes tendrías que abandonar tu partida puntuable.
practise_game_will_wait = Las dos opciones se abren en Jugar. La partida que tienes allí te esperará en Partidas.
practise_is_learnt = Este ejercicio ya te lo sabes.
practise_comes_back_until_learnt = Volverá hasta que te lo sepas.
practise_comes_back = { $days ->
    [1] Volverá mañana.
   *[other] Volverá dentro de { $days } días.
}

## Your mistakes

practise_mistakes = Tus errores
practise_mistakes_heading = TUS ERRORES
practise_mistakes_about = De tus partidas, hasta que los corrijas
practise_looking_through_games = { $games ->
    [one] Revisando { NUMBER($games) } partida…
   *[other] Revisando { NUMBER($games) } partidas…
}
practise_no_mistakes = Termina una partida en Jugar o importa las tuyas en Partidas. Cada error claro volverá aquí como ejercicio, hasta que te lo sepas.
practise_mistakes_note = Cada vez que aciertas uno, tarda más en volver. Con cinco aciertos seguidos, está aprendido.
practise_find_better_move = En tu partida jugaste { MOVES($played) }, la flecha roja. Busca una jugada mejor para { FORM($side, "las") }.
practise_from_your_game = De una partida tuya
practise_against = Contra { $opponent }
practise_review_stopped = la revisión de tus partidas se detuvo: { $cause }
practise_mistake_without_move = a un error le falta la jugada
practise_mistake_without_better_move = a un error le falta la jugada mejor
practise_mistake_without_refutation = a un error le falta la refutación

## The titles of mistakes

practise_mind_piece = Cuida tu { $piece }
practise_mind_trap = Ojo a la trampa
practise_avoid_draw = Evita las tablas
practise_missed_mate = Había un mate
practise_missed_capture = Había una captura
practise_missed_trick = Había un golpe táctico
practise_better_plan = Un plan mejor

## Your openings

practise_openings = Tus aperturas
practise_openings_heading = TUS APERTURAS
practise_openings_about = Las líneas que preparaste en Partidas
practise_openings_note = Primero van las líneas que más te vas a encontrar. Cada día tocan hasta tres nuevas.
practise_variation_of_family = { $variation } ({ $family })
practise_lines_as = Tus líneas con { FORM($side, "las") }
practise_from_the_start = Desde la posición inicial
practise_play_prepared_move = Haz la jugada que preparaste. Si tienes varias, vale cualquiera.
practise_play_on = Seguir jugando desde aquí
practise_play_on_tip = Jugar el resto de la partida contra un rival de { $level } de Elo
practise_line_hint_tip = Qué pieza mover, y luego adónde
practise_line_right = { MOVES($san) } es la jugada correcta.
practise_line_known = Con { MOVES($san) } termina la línea, y te la sabías entera.
practise_line_ends = Con { MOVES($san) } termina la línea.
practise_note_on_reply = { MOVES($reply) }: { $note }
practise_not_in_lines = { MOVES($san) } no está en tus líneas. Tu jugada aquí es { MOVES($answer) }.
practise_other_move_waits = Tu otra jugada, { MOVES($san) }, queda para otra vez.
practise_your_move_is = Tu jugada aquí es { MOVES($san) }.
practise_move_this_piece = Mueve tu { $piece } de { $square }.

## First steps, and what a teacher reads

practise_first_steps = Primeros pasos
practise_first_steps_heading = PRIMEROS PASOS
practise_first_steps_about = Para quien nunca ha jugado
practise_teachers_note = Los profesores pueden añadir sus propias lecciones. Pon el cursor aquí para ver dónde.
practise_teachers_folder = Pon los archivos en { $folder }
practise_lesson_left_out = Esa lección se omite.

## Faults in a teacher’s file

practise_file_unreadable = no se puede leer { $path }: { $cause }
practise_file_fault = { $path }, { $cause }
practise_file_line = línea { $line }: { $cause }
practise_file_step_count = una lección necesita de 1 a { $most } pasos
practise_file_medal = la medalla debe ser una pieza en inglés, como "rook"
practise_file_sentences = escribe una o dos frases, de { $most } caracteres como máximo en total
practise_file_not_a_square = { $text } no es una casilla, como e4
practise_file_no_square = no se indica ninguna casilla
practise_file_not_a_piece = { $text } no es una pieza en una casilla, como Nf3 (con la letra inglesa), o e4 para un peón
practise_file_pawn_on_edge = un peón no puede estar en { $square }
practise_file_two_pieces = hay dos piezas en { $square }
practise_file_illegal_position = este paso necesita una posición legal: { $cause }
practise_file_hidden_star = una pieza tapa la estrella de { $square }
practise_file_nothing_to_take = las negras no tienen ninguna pieza que capturar
practise_file_no_route = las blancas no pueden recogerlo todo sin peligro
practise_file_too_many_routes = hay demasiados caminos para comprobarlo; usa menos estrellas o menos piezas blancas
practise_file_game_too_large = un juego pequeño no tiene reyes, y tiene { $most } piezas como máximo
practise_file_game_too_small = un juego pequeño necesita un peón, una pieza negra y una jugada para las blancas
practise_file_goal_not_met = las blancas no tienen ninguna jugada que cumpla este objetivo
practise_file_no_move = no se indica ninguna jugada
practise_file_one_challenge = un paso necesita una sola de las claves stars, goal, answer y click
practise_file_black_first = las negras solo pueden mover primero en un paso que pide una sola jugada

## What a player that learns has learned from a game

practise_learner_heading = LO QUE HA APRENDIDO
practise_learner_map = { FORM($piece, "gender") ->
    [feminine] El cambio en su tabla para { FORM($piece, "un") } { FORM($side, "feminine") }, en milésimas de peón
   *[masculine] El cambio en su tabla para { FORM($piece, "un") } { FORM($side, "masculine") }, en milésimas de peón
}
