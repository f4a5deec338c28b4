## The Tables screen

tables_tab = Valores
tables_tab_tip = Mira y cambia cómo juzga una IA una posición
tables_open_title = Elige un archivo de tablas de valores
tables_save_title = Guardar las tablas de valores
tables_open_advice = Corrígelo y vuelve a intentarlo.
tables_save_advice = Elige otro nombre.
tables_part_squares = Casillas
tables_part_squares_tip = Mira y pinta lo que vale cada casilla
tables_part_terms = Términos
tables_part_terms_tip = Cuenta algo más que casillas y escribe tus propios términos
tables_part_network = Red
tables_part_network_tip = Mira dentro de la red neuronal
tables_part_learner = Aprendiz
tables_part_learner_tip = Mira cómo un aprendiz encuentra sus propias tablas jugando contra sí mismo
tables_unread_learner_advice = Empieza con tablas en blanco.
tables_choose_tip = El evaluador que quieres ver, o del que partir
tables_open_file = Abrir un archivo…
tables_open_file_about = Uno de los nuestros, o tablas en C, Rust, Java, JavaScript, Python, JSON o CSV. También puedes pegarlas.
tables_for_side = VALORES PARA
tables_for_side_tip = Las negras usan las mismas tablas, invertidas
tables_own_endgame = Tablas aparte para el final
tables_own_endgame_tip = Las tablas del final pesan más a medida que se capturan piezas
tables_phase_tip = Las tablas se mezclan según las piezas que quedan
tables_opening = Apertura
tables_endgame = Final
tables_shown_are_average = No tiene tablas, así que este es su promedio en muchas posiciones. Conviértelo en un conjunto tuyo para pintarlo o copiarlo.
tables_shown_are_derived = No tiene tablas, así que estos mapas son de una sola posición. Promediados en muchas, dan tablas que puedes comparar, pintar y copiar.
tables_averaging = Promediando…
tables_make_average = Crear sus tablas promedio
tables_make_average_tip = Se guardan como un conjunto tuyo

## Painting

tables_paint = PINTAR
tables_mirror_on = Con espejo
tables_mirror_off = Sin espejo
tables_mirror_tip = Pintar igual las mitades izquierda y derecha del tablero
tables_undo_tip = Deshacer el último trazo (Ctrl+Z)
tables_reset = Restablecer
tables_reset_tip = Volver a las tablas con las que empezaste
tables_map_name = { $piece }
tables_miniature_tip = Poner esta tabla en el tablero
tables_value_tip = Lo que vale la pieza, en centésimas de peón. Haz clic para escribir, o arrastra.

## Around the board

tables_piece_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } { FORM($side, "feminine") }
   *[masculine] { CAPITAL($piece) } { FORM($side, "masculine") }
}
tables_picture_title = { $title }: { $detail }
tables_typed_value = { $square } = { $value }   Pulsa Intro para fijarlo.
tables_hint_paint = Arrastra para subir (botón derecho: bajar), o señala y escribe un valor.
tables_hint_learner = Las partidas del aprendiz cambian estas tablas. Elige una pieza en el panel.
tables_hint_no_tables = No tiene tablas que pintar.
tables_hint_terms = Señala un término para iluminar sus casillas. Puedes arrastrar las piezas.
tables_hint_network = El azul la enciende; el naranja la apaga. Arrastra una pieza para ver su mapa.
tables_caption_derived = Se obtiene probando la pieza en cada casilla libre de la posición de Jugar.
tables_caption_faded = Las casillas pálidas son conjeturas: en sus partidas la pieza casi no estuvo ahí.

## Comparing two sets

tables_compare_with = Comparar con…
tables_compare_with_tip = Otro conjunto con el que comparar
tables_compare_with_nothing = Nada
tables_subtracted = Resta
tables_subtracted_tip = Este conjunto menos el otro
tables_side_by_side = Lado a lado
tables_side_by_side_tip = Los dos conjuntos, en la misma escala
tables_difference = { $own } menos { $other }

## Using and sharing a set

tables_let_learn = Que aprendan
tables_let_learn_tip = Crear un aprendiz que empiece con estas tablas
tables_play_against = Jugar contra él
tables_play_against_tip = Una partida nueva contra alfa-beta, profundidad 3, con este evaluador
tables_copy_code = Copiar código
tables_copied = Copiado
tables_copy_code_tip = Copiar las tablas para un programa tuyo
tables_copy_with_terms = Las tablas y los términos.
tables_copy_without_terms = Solo las tablas.
tables_save_as = Guardar…
tables_save_as_tip = Guardar una copia para compartir, o una imagen
tables_save_file = Un archivo…
tables_save_file_about = Tus cambios se guardan solos, así que esto es una copia. Para obtener código, termina su nombre en .c, .rs, .py o .csv.
tables_save_picture = Una imagen de las seis…
tables_save_picture_about = En PNG o SVG, para una diapositiva.

## The test match

tables_test = Probar contra…
tables_test_tip = Jugar { $games } partidas, con alfa-beta a profundidad 3
tables_test_stop_tip = Conservar el resultado hasta ahora
tables_test_start = Tus valores iniciales
tables_test_start_phrase = tus valores iniciales
tables_test_same_search = LA MISMA BÚSQUEDA, CON
tables_test_an_opponent = UN RIVAL
tables_test_progress = Partida { $game } de { $games } contra { $opponent }
tables_test_stronger = Más fuerte que { $opponent }
tables_test_weaker = Más débil que { $opponent }
tables_test_too_close = Contra { $opponent }: demasiado igualado
tables_test_elo = { $elo } Elo
tables_test_margin_tip = ± es el margen de error al 95 %
tables_test_advice = Vuelve a intentar el match.

## Tables from another program's code

tables_import_title = Se encontraron estas tablas
tables_import_about = Son de las blancas, que juegan hacia arriba. El azul es bueno, así que el rey de la apertura debería ser más azul abajo.
tables_import_opening = APERTURA
tables_import_endgame = FINAL
tables_import_rank_1_first = El código empieza por la fila 1
tables_import_rank_1_first_tip = Invertir todas las tablas
tables_import_keep_numbers = Dejar los números como están
tables_import_keep_numbers_tip = Ya están en centésimas de peón
tables_import_no_notes = No faltaba nada y no hubo que suponer nada.
tables_import_cancel_tip = Descartarlas (Esc)
tables_import_use = Usar estas tablas
tables_import_use_tip = Guardarlas como un nuevo conjunto tuyo

## Fitting tables to a player's moves

tables_fit_menu = Tablas de…
tables_fit_menu_tip = Ajustar tablas a las jugadas de un motor, de un nivel o a las tuyas
tables_fit_own = Las tuyas
tables_fit_own_about = De tus partidas, jugadas aquí o importadas en Partidas.
tables_fit_levels = Las de los niveles
tables_fit_levels_about = Ya listas, con un deslizador de 400 a 2400.
tables_fit_quick_games = DE PARTIDAS RÁPIDAS JUGADAS AHORA
tables_fit_reading = Leyendo tus partidas…
tables_fit_progress = { $player } juega contra sí mismo: { $played } de { $all } partidas.
tables_fit_enough = Ya basta
tables_fit_enough_tip = Ajustar las tablas a las partidas jugadas hasta ahora
tables_fit_this_set = Este
tables_fit_other_set = El otro
tables_fit_summary = { $games ->
    [one] Ajustadas a { NUMBER($moves) } jugadas seguras de { NUMBER($games) } partida; aciertos a la primera: { $share }.
   *[other] Ajustadas a { NUMBER($moves) } jugadas seguras de { NUMBER($games) } partidas; aciertos a la primera: { $share }.
}
tables_fit_scale = Las elecciones solo muestran qué casilla es mejor, así que la escala es prestada: las jugadas difieren tanto como en las tablas clásicas. Las piezas conservan su valor habitual.
tables_fit_too_few = { $games ->
    [one] hay muy pocas jugadas seguras para ajustar tablas: { $moves } en { NUMBER($games) } partida, y hacen falta { $fewest }
   *[other] hay muy pocas jugadas seguras para ajustar tablas: { $moves } en { NUMBER($games) } partidas, y hacen falta { $fewest }
}
tables_fit_could_not_play = { $player } no pudo jugar: { $cause }
tables_fit_advice = No se crearon tablas.

## The Network part

tables_neuron = Neurona { $number }
tables_neurons_for = { $count } NEURONAS PARA
tables_neurons_for_tip = Cada bando tiene su propia copia de las neuronas, que ve el tablero desde su lado
tables_a_piece = { FORM($piece, "gender") ->
    [feminine] { FORM($piece, "un") } { FORM($side, "feminine") }
   *[masculine] { FORM($piece, "un") } { FORM($side, "masculine") }
}
tables_neuron_map = Desde el lado de { FORM($side, "las") }: su mapa para { $piece }
tables_piece_on_rank = { $piece } en la fila { $rank }
tables_piece_on_file = { $piece } en la columna { $file }
tables_piece_in_centre = { $piece } en el centro
tables_neuron_stimuli = Más: { $lights }. Menos: { $dims }.
tables_network_parts = Material { $material }, neuronas { $neurons }. Total:
tables_network_score_tip = En los peones propios de la red, desde el lado blanco
tables_network_about = El Maestro valora una posición según cuánto se encienden. Cada pieza les suma su propia serie de números: arrastra una para verlo.
tables_row_added = Se suma: { $piece } en { $square }
tables_row_taken_away = Se resta: { $piece } en { $square }
tables_neuron_light_tip = Neurona { $number }: encendida al { $figure } %. Haz clic para verla
tables_neuron_examples = LO QUE MÁS ENCIENDE LA NEURONA { $number }
tables_neuron_example = Posición { $number }
tables_neuron_example_tip = De una partida entre niveles. Haz clic para ponerla en el tablero
tables_neurons_that_matter = LO QUE MÁS IMPORTA AQUÍ
tables_neuron_maps_for = { $side }:
tables_neuron_row_tip = Lo que suma a la ventaja blanca, en peones, y cuánto está encendida. Una pieza en una casilla azul la enciende
