## Material

why_material_none = nada
why_material_one = { FORM($piece, "un") }
why_material_several = { $count } { FORM($piece, "plural") }
why_material_pair = { $first } y { $last }
why_material_list = { $first }, { $rest }
why_material_for = { $won } por { $given }
why_material_worth = { $pawns ->
    [1] material por valor de un peón
   *[other] material por valor de { $pawns } peones
}

## Reasons that need no other move

why_checkmate = Es jaque mate.
why_only_move = Era la única jugada legal.
why_forces_mate = Fuerza mate en { $moves }.
why_every_move_loses = Ve que con cualquier jugada recibe mate, y ninguna resiste más que esta.
why_no_score = No dio valoración para esta jugada.
why_expects = Espera { MOVES($line) }.
why_random = Eligió al azar entre sus { $legal } jugadas legales.

## Caveats

why_tables_changed = Sus tablas han cambiado desde entonces, y estas valoraciones son con las nuevas.
why_over_budget = Había demasiadas líneas para verlas enteras, así que las acortó.
why_stopped_short = Se detuvo muy por debajo de su límite ({ $limit }).
why_followed = Siguió { $followed } de sus { $legal } jugadas.

## The move that was played against a rival move

why_scores_more = { MOVES($played) } vale { $by } más que { MOVES($rival) } para { FORM($side, "las") }.
why_passed_over_better = Nunca miró { MOVES($rival) }, que habría valido más que { MOVES($played) }.
why_passed_over_equal = Nunca miró { MOVES($rival) }, que habría valido lo mismo que { MOVES($played) }.
why_rival_better_by = Analizada de nuevo por separado, { MOVES($rival) } vale { $by } más que { MOVES($played) }.
why_rival_better = Analizada de nuevo por separado, { MOVES($rival) } vale más que { MOVES($played) }.
why_tie_random = { MOVES($played) } y { MOVES($rival) } valen lo mismo, así que eligió al azar.
why_tie_first = { MOVES($played) } y { MOVES($rival) } valen lo mismo, y miró antes { MOVES($played) }.
why_tie = { MOVES($played) } y { MOVES($rival) } valen lo mismo.
why_only_it_is_mate = { MOVES($played) } es jaque mate, y { MOVES($rival) } no.
why_mates_sooner = { MOVES($played) } fuerza mate en { $moves }, y { MOVES($rival) } solo en { $slower }.
why_only_it_forces_mate = { MOVES($played) } fuerza mate en { $moves }. No ve mate para { FORM($side, "las") } tras { MOVES($rival) }.
why_holds_out_longer = Ve que con ambas jugadas recibe mate, y { MOVES($played) } resiste más que { MOVES($rival) }.
why_avoids_mate = { MOVES($played) } evita el mate en { $moves } que ve tras { MOVES($rival) }.
why_outweighed = La mayor diferencia favorece a { MOVES($worse) }: { $largest }. Las demás pesan más, sobre todo { $name }.
why_expects_to_lose = La mayor diferencia es de material: espera perder { $material } en la línea que empieza con { MOVES($line) }.
why_expects_to_win = La mayor diferencia es de material: espera ganar { $material } en la línea que empieza con { MOVES($line) }.
why_wants_draw = Espera que { MOVES($line) } acabe en tablas, y cree que de otro modo estaría peor.
why_avoids_draw = Espera que { MOVES($line) } acabe en tablas, y cree que puede aspirar a más.
why_cancel_out = Nada lo decide por sí solo: las dos líneas tienen muchas diferencias, que casi se compensan.
why_only_difference = La única diferencia: { $name }.
why_biggest_difference = La mayor diferencia: { $name }.
why_horizon = Deja de calcular justo antes de que { FORM($side, "las") } jueguen { MOVES($capture) }.
why_prepared_answer = A diferencia de { MOVES($rival) }, { MOVES($played) } le permite responder a { MOVES($reply) } con { MOVES($answer) }.

## What differs where two lines end

why_cause_alone = { CAPITAL($name) }
why_cause_more_material = material ({ $won } de más)
why_cause_less_material = material ({ $given } de menos)
why_cause_trade = material ({ $won } por { $given })
why_cause_square = { FORM($piece, "gender") ->
    [feminine] { FORM($piece, "el") } { FORM($side, "feminine") } en { $here }, no en { $there }
   *[masculine] { FORM($piece, "el") } { FORM($side, "masculine") } en { $here }, no en { $there }
}
why_cause_extra_piece = { FORM($piece, "gender") ->
    [feminine] la casilla { $square } { FORM($piece, "del") } { FORM($side, "feminine") } de más
   *[masculine] la casilla { $square } { FORM($piece, "del") } { FORM($side, "masculine") } de más
}
why_cause_lost_piece = { FORM($piece, "gender") ->
    [feminine] la casilla { $square } { FORM($piece, "del") } { FORM($side, "feminine") } perdida
   *[masculine] la casilla { $square } { FORM($piece, "del") } { FORM($side, "masculine") } perdido
}
why_cause_piece = { FORM($piece, "el") } de { FORM($side, "las") }
why_cause_term = el término «{ $term }»
why_cause_other_pieces = las demás piezas
why_cause_draw = las tablas
why_cause_beyond = lo que ve más allá de estas posiciones

## The levels

why_level_earlier_version = Esta jugada la hizo una versión anterior de este nivel. Elegía de otro modo, así que no se pueden mostrar sus razones.
why_level_likeliest = Con su Elo, es su jugada más probable ({ $share }).
why_level_less_likely = Con su Elo, su jugada más probable era { MOVES($likeliest) }. Probabilidad de esta: { $share }.
why_level_chance = Probabilidad
why_level_help = Sortea su jugada con estas probabilidades, que aprendió de partidas de personas.
why_level_good = A simple vista, es casi tan buena como la que más.
why_level_worse = A simple vista, hay una jugada mejor.
why_level_bad = A simple vista, es un error grave.

## Monte Carlo tree search

why_mcts_playouts = { $visits ->
    [one] Recibió { NUMBER($count) } de { NUMBER($visits) } visita, porque las partidas al azar tras ella fueron las mejores.
   *[other] Recibió { NUMBER($count) } de { NUMBER($visits) } visitas, porque las partidas al azar tras ella fueron las mejores.
}
why_mcts_guessed = { $visits ->
    [one] Recibió { NUMBER($count) } de { NUMBER($visits) } visita, y además fue la primera intuición.
   *[other] Recibió { NUMBER($count) } de { NUMBER($visits) } visitas, y además fue la primera intuición.
}
why_mcts_overruled = { $visits ->
    [one] Recibió { NUMBER($count) } de { NUMBER($visits) } visita. La búsqueda descartó su primera intuición, { MOVES($guess) }.
   *[other] Recibió { NUMBER($count) } de { NUMBER($visits) } visitas. La búsqueda descartó su primera intuición, { MOVES($guess) }.
}
why_mcts_line = Su línea más visitada empieza con { MOVES($line) }.
why_mcts_prior = A priori
why_mcts_visits = Visitas
why_mcts_value = Valor
why_mcts_help = La probabilidad a priori es su primera intuición, y el valor es la media de las visitas, en peones. Hace la jugada más visitada.

## Bernstein’s program

why_bernstein_best = { $count ->
    [one] Era la única jugada plausible. Salió de la pregunta «{ $question }»
   *[other] Fue la mejor de { $count } jugadas plausibles. Salió de la pregunta «{ $question }»
}
why_bernstein_asked = Se preguntó: { $question }
why_bernstein_question = Pregunta
why_bernstein_help = Sus preguntas dan hasta siete jugadas, y nunca mira ninguna otra.
why_bernstein_check = Jaque
why_bernstein_check_question = ¿Estoy en jaque, y cómo puedo responder?
why_bernstein_material = Material
why_bernstein_material_question = ¿Puedo ganar, salvar o cambiar material?
why_bernstein_castle = Enroque
why_bernstein_castle_question = ¿Puedo enrocar?
why_bernstein_develop = Desarrollo
why_bernstein_develop_question = ¿Puedo sacar un caballo o un alfil?
why_bernstein_key_square = Casilla clave
why_bernstein_key_square_question = ¿Puedo ocupar una casilla clave?
why_bernstein_open_file = Col. abierta
why_bernstein_open_file_question = ¿Puedo ocupar una columna abierta?
why_bernstein_pawn = Peón
why_bernstein_pawn_question = ¿Puedo mover un peón?
why_bernstein_anything = Lo que sea
why_bernstein_anything_question = ¿Puedo mover algo, lo que sea?

## SOMA

why_soma_highest = Su suma para esta jugada es { $sum }, la más alta de todas.
why_soma_tie = Su suma es { $sum } en { $equals } jugadas, así que lo echó a cara o cruz.
why_soma_sum = Suma
why_soma_help = Hace la jugada con la suma más alta.
why_soma_points = Un peón vale 10 puntos.
why_soma_material = Material
why_soma_material_rule = Lo que captura: peón 10, caballo o alfil 30, torre 50, dama 90. El jaque mate cuenta como capturar el rey, 1000.
why_soma_squares = Casillas
why_soma_squares_rule = El cambio en las casillas que atacan sus piezas: 1 cada una, 2 en el centro y 3 junto al rey rival.
why_soma_danger = En peligro
why_soma_danger_rule = Lo máximo que podría perder con cambios en una casilla, y 5 por cada una de las demás piezas en peligro.
why_soma_threats = Amenazas
why_soma_threats_rule = 5 por una pieza rival en peligro. Si hay varias, la segunda mayor, pues solo una puede huir, y 5 por cada una de las demás.

## El Ajedrecista, and its six rules

why_torres_rule = La regla { $rule } fue la primera que se cumplió.
why_torres_no_rule = Ninguna de sus reglas da esta jugada.
why_torres_wing = El rey solitario está en el flanco de la torre: la torre cruza al otro borde.
why_torres_rook_nearer = La torre está a más de una fila de ese rey: se acerca un paso.
why_torres_king_nearer = Los reyes están a más de dos filas: su rey se acerca un paso.
why_torres_wait = Están a un número impar de columnas: la torre espera con un paso lateral.
why_torres_across = Están a un número par de columnas: su rey da un paso lateral.
why_torres_check = Están frente a frente: la torre avanza con jaque.

## Turochamp

why_turochamp_ratio = Cociente
why_turochamp_position_play = Posicional
why_turochamp_help = Gana el mejor cociente de material, y el juego posicional desempata.
why_turochamp_total = Total
why_turochamp_change = De { $before } a { $after }
why_turochamp_only = Solo { MOVES($san) } alcanza un cociente de material de { $ratio }.
why_turochamp_most = { $equals } jugadas mantienen el mejor cociente de material, { $ratio }, y de ellas { MOVES($san) } deja más juego posicional ({ $gain }).
why_turochamp_tied = { $equals } jugadas mantienen el mejor cociente de material, { $ratio }, y de ellas { MOVES($san) } empata en cabeza en juego posicional ({ $gain }).
why_turochamp_no_reply = No hay respuesta.
why_turochamp_reply = Mejor respuesta: { $line }.
why_turochamp_reply_until_dead = Mejor respuesta: { $line }. Ningún bando gana nada por seguir, así que no mira más.
why_turochamp_then = { $earlier }, luego { $next }
why_turochamp_move = { MOVES($san) }
why_turochamp_recapture = { MOVES($san) } (recaptura)
why_turochamp_takes_bigger = { MOVES($san) } (captura una pieza de más valor)
why_turochamp_takes_unguarded = { MOVES($san) } (captura una pieza indefensa)
why_turochamp_mate = { MOVES($san) } (mate)
why_turochamp_agrees = Las reglas también eligen { MOVES($historic) }.
why_turochamp_more_material = Las reglas eligen { MOVES($chosen) } ({ $more }), no { MOVES($historic) } ({ $less } tras { MOVES($line) }).
why_turochamp_more_play = Las reglas eligen { MOVES($chosen) }, no { MOVES($historic) }: el material es igual, pero su juego posicional es { $more } frente a { $less }.
why_turochamp_equal = { MOVES($chosen) } y { MOVES($historic) } son exactamente iguales según las reglas. Turing no dijo cómo elegir; este programa toma { MOVES($chosen) }.

## The card

why_heading = POR QUÉ { MOVES($played) }
why_heading_with_rivals = POR QUÉ { MOVES($played) } Y NO
why_heading_waiting = POR QUÉ ESA JUGADA
why_thinking = PENSANDO
why_waiting = Cuando mueva, sus razones aparecerán aquí.
why_made_by = { $name } hizo esta jugada.
why_moved_again = Volvió a mover, con una copia pintada de sus tablas.
why_try_move = Probar otra
why_try_move_tip = Haz cualquier otra jugada en el tablero para comparar
why_trying = Haz otra jugada por { FORM($side, "las") } para ver por qué no se eligió
why_rival_tip = Comparar con esta jugada
why_our_choices = En qué difiere el nuestro
why_our_choices_tip = Lo que elegimos donde las fuentes callan
why_page_lines = Líneas
why_page_lines_tip = Dónde acaban las dos líneas y qué cambia allí
why_page_worksheet = Cálculo
why_page_moves = Jugadas
why_page_moves_tip = Las jugadas entre las que eligió
why_page_terms = Términos
why_page_terms_tip = Las dos valoraciones, parte por parte
why_show_tree = Ver el árbol
why_show_tree_tip = Todas las líneas que miró, paso a paso
why_figure_score = { $score } para { FORM($side, "las") }
why_figure_ratio = Cociente { $ratio }
why_figure_positions = { $count ->
    [one] { NUMBER($count) } posición
   *[other] { NUMBER($count) } posiciones
}
why_figures_tip = La valoración va en peones. La profundidad es cuántas medias jugadas calculó.
why_second_search = Las valoraciones de las otras jugadas son de una segunda búsqueda.
why_second_search_tip = La segunda búsqueda omite otras líneas, así que puede valorar otra jugada por encima de la que se hizo

## The card’s pages

why_other_differences = Otras { $count } diferencias
why_gap = { MOVES($played) } frente a { MOVES($rival) }, para { FORM($side, "las") }
why_after_line = Tras { MOVES($line) }
why_terms_lead = Ventaja { FORM($side, "feminine") } al final de la línea
why_terms_draw = Las tablas
why_terms_beyond = Lo que ve más adelante
why_score = Valoración
why_show_worths = Mostrar cuánto vale cada pieza
why_show_worths_tip = Escribe el valor actual de cada pieza en su casilla
why_cell_change = Si { FORM($piece, "el") } de { FORM($side, "las") } en { $square } vale { $new } y no { $old }, juega { MOVES($rival) }.
why_cell_looking = Buscando una casilla que le haga jugar { MOVES($rival) }…
why_cell_none = No se halló ningún cambio de una sola casilla que le haga jugar { MOVES($rival) }.
why_cell_try = Probar
why_cell_try_tip = Pinta esa casilla en una copia de sus tablas y deja que vuelva a pensar
why_worksheet_move = Jugada
why_worksheet_click = Haz clic en una jugada para ver sus detalles.
why_worksheet_played = { MOVES($san) }  (jugada)
why_worksheet_fewer = Menos
why_worksheet_all = Las { $count } jugadas
why_worksheet_all_tip = Todas las jugadas que calculó
why_worksheet_save = Guardar imagen
why_worksheet_save_tip = Guarda todo el cálculo como PNG o SVG
why_worksheet_title = El cálculo de { MOVES($played) }

## Captions of the board, while a part of the card is pointed at

why_focus_line = Desde la posición anterior a la jugada: { MOVES($line) }
why_focus_end = { $plies ->
    [one] Adónde espera que lleve { MOVES($first) }, { $plies } media jugada después
   *[other] Adónde espera que lleve { MOVES($first) }, { $plies } medias jugadas después
}
why_focus_term = { $term }, pieza por pieza, desde el lado de las blancas
why_focus_worths = Cuánto vale cada pieza; el color muestra la bonificación de su casilla
why_focus_worths_without_scripts = Cuánto vale cada pieza, sin contar los scripts
