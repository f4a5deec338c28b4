## Names that files keep in English

stored_player_name_you = Tú
stored_player_name_human = Humano
stored_player_name_engine = Motor
stored_player_profile = Jugador { $number }
stored_player_name_coin_flipper = Cara o cruz
stored_player_name_gambler = Apostador
stored_player_name_grabber = Glotón
stored_player_name_look_ahead = Previsor
stored_player_name_table_reader = Lector de tablas
stored_player_name_pruner = Podador
stored_player_name_finisher = Rematador
stored_player_name_little_zero = Little Zero
stored_player_name_levels = Niveles
stored_player_name_learner = Aprendiz
stored_player_name_master = Maestro
stored_player_name_torres = El Ajedrecista
stored_player_name_turochamp = Turochamp
stored_player_name_turochamp_1948 = Turochamp, 1948
stored_player_name_shannon_a = Shannon A
stored_player_name_shannon_a_1950 = Shannon A, 1950
stored_player_name_shannon_b = Shannon B
stored_player_name_shannon_b_1950 = Shannon B, 1950
stored_player_name_bernstein = Bernstein
stored_player_name_bernstein_1957 = Bernstein, 1957
stored_player_name_soma = SOMA
stored_player_name_soma_1961 = SOMA, 1961
stored_player_name_script = Script
stored_player_name_random_script = Script al azar
stored_player_name_greedy_script = Script voraz
stored_player_name_minimax_script = Script minimax
stored_player_name_alphabeta_script = Script alfa-beta
stored_player_name_tables_script = Script con tablas de valores
stored_player_name_quiescence_script = Script con quiescencia

## Names that are made from settings

stored_player_with_number = { $name } { $number }
stored_player_level_beginner = Principiante
stored_player_level_novice = Novato
stored_player_level_hobbyist = Aficionado
stored_player_level_club = Club
stored_player_level_strong = Fuerte
stored_player_level_expert = Experto
stored_player_algorithm_greedy = Voraz
stored_player_algorithm_minimax = Minimax
stored_player_algorithm_alphabeta = Alfa-beta
stored_player_algorithm_modern = Moderno
stored_player_algorithm_shannon = Shannon
stored_player_algorithm_mcts = Búsqueda en árbol
stored_player_depth = profundidad { $depth }
stored_player_nodes = { $nodes ->
    [one] { NUMBER($nodes) } posición por jugada
   *[other] { NUMBER($nodes) } posiciones por jugada
}
stored_player_millis = { NUMBER($ms) } ms por jugada
stored_player_visits = { $visits ->
    [one] { NUMBER($visits) } visita
   *[other] { NUMBER($visits) } visitas
}
stored_player_threads = { $threads } hilos
stored_player_techniques_off = { $count } técnicas desactivadas
stored_player_setting_own_model = tu modelo
stored_player_setting_unordered = sin ordenar
stored_player_setting_quiescence = quiescencia
stored_player_setting_playouts = partidas al azar
stored_player_setting_type_a = tipo A
stored_player_setting_type_b = tipo B
stored_player_setting_no_table = sin tabla de transposición
stored_player_setting_no_quiesce = sin búsqueda de quiescencia
stored_player_setting_no_capture_order = sin orden de capturas
stored_player_setting_no_history = sin heurística de historial
stored_player_setting_no_pvs = sin búsqueda de línea principal
stored_player_setting_no_aspiration = sin ventanas de aspiración
stored_player_setting_no_mate_distance = sin poda por distancia al mate
stored_player_setting_no_null_move = sin poda de jugada nula
stored_player_setting_no_reverse_futility = sin poda de futilidad inversa
stored_player_setting_no_futility = sin poda de futilidad
stored_player_setting_no_lmp = sin poda de jugadas tardías
stored_player_setting_no_see_pruning = sin poda por cambios
stored_player_setting_no_delta_pruning = sin poda delta
stored_player_setting_no_lmr = sin reducción de jugadas tardías
stored_player_setting_no_iir = sin reducción iterativa interna
stored_player_setting_no_check_extension = sin extensión por jaque
stored_player_setting_no_singular = sin extensión singular
stored_player_setting_no_multi_cut = sin corte múltiple
stored_player_setting_no_correction = sin historial de corrección
stored_player_setting_no_time_scaling = sin ajuste del tiempo
stored_player_setting_no_endgames = sin tablas de finales

## Algorithms

players_random = Al azar
players_random_phrase = jugadas al azar
players_random_summary = Hace cualquier jugada legal.
players_greedy_phrase = voraz
players_greedy_summary = Hace la jugada que parece mejor al instante, sin pensar nunca en la respuesta.
players_minimax_phrase = minimax
players_minimax_summary = Prueba todas las líneas hasta una profundidad fija y espera la mejor respuesta a cada jugada.
players_alphabeta_phrase = alfa-beta
players_alphabeta_summary = Encuentra la jugada de minimax, pero omite las líneas que no pueden cambiarla.
players_alphabeta_ordered = Alfa-beta, capturas primero
players_alphabeta_tree_note = Estas tres no siguen las capturas más allá de su profundidad.
players_turochamp_phrase = máquina de papel de Turing
players_turochamp_summary = Las reglas de Turing: una jugada, una respuesta y capturas hasta que ninguna compense.
players_modern_phrase = búsqueda moderna
players_modern_summary = Profundiza en las líneas prometedoras y solo echa un vistazo al resto.
players_modern_tree_note = Esta es la pasada más profunda de la búsqueda, repetida desde cero. En la partida también recordaba sus búsquedas anteriores, así que pudo probar otras líneas.
players_casual_phrase = juega como la gente
players_casual_summary = Hace las jugadas que hace la gente de su Elo.
players_casual_tree_note = Esta búsqueda solo comprueba las jugadas más probables en la gente. Luego el nivel sortea la suya, así que puede no hacer la mejor de aquí.
players_learner_phrase = tablas aprendidas por sí solo
players_learner_summary = Empieza con las tablas en blanco y aprende de cada partida.
players_torres_phrase = las seis reglas de Torres
players_torres_summary = Da mate con rey y torre siguiendo seis reglas, y no juega nada más.
players_torres_refusal = solo juega rey y torre contra rey, con la torre en la columna a, b, g o h y en una fila entre los reyes
players_torres_choices = El original llevaba blancas y empujaba al rey hacia abajo. El nuestro juega con cualquier bando y lo empuja en ambos sentidos.
players_shannon_phrase = el plan de Shannon
players_shannon_summary = Prueba todas las jugadas (tipo A) o solo las probables hasta que hay calma (tipo B).
players_shannon_choices = Shannon nunca lo ejecutó. El nuestro añade alfa-beta, que no cambia ninguna jugada. Nuestro tipo B sigue diez jugadas en cada posición, y la da por tranquila si ninguna captura compensa.
players_bernstein_phrase = siete jugadas plausibles
players_bernstein_summary = Sigue siete jugadas plausibles en cada una de cuatro medias jugadas.
players_bernstein_choices = El peso del material nunca se publicó: para nosotros un peón vale 20 jugadas. Elegimos el orden de las respuestas a cada pregunta, y mostramos su cociente en peones.
players_soma_phrase = la suma de SOMA
players_soma_summary = Mira media jugada por delante y suma material, casillas y amenazas.
players_soma_choices = Sus reglas de enroque, amenazas de peón y clavadas se publicaron sin cifras, así que el nuestro no las tiene. Contamos el jaque mate como capturar el rey.
players_mcts_phrase = búsqueda en árbol de Montecarlo
players_mcts_summary = Visita más a menudo las líneas prometedoras, como AlphaZero.
players_mcts_choices = AlphaZero tenía una red enorme, entrenada con esta misma búsqueda. El nuestro tiene dos pequeñas, entrenadas con las partidas del Maestro. Agota las capturas antes de valorar una hoja.
players_script_phrase = script
players_script_summary = Juega según un programa corto que puedes escribir tú.
players_script_tree_note = Las nuestras buscan a la profundidad del script, con las tablas clásicas.

## How each level and named opponent plays, in one line

players_level_beginner = Acaba de aprender a mover y deja piezas colgadas.
players_level_novice = Saca pronto la dama y a menudo no ve tus amenazas.
players_level_hobbyist = Sabe algo de aperturas y a veces no ve un ataque doble.
players_level_club = Juega con solidez, pero falla si la partida se complica.
players_level_strong = Rara vez regala algo, y castiga las piezas sueltas.
players_level_expert = Ve casi toda la táctica y aprieta hasta que cedes.
players_about_coin_flipper = Elige al azar cualquier jugada legal.
players_about_gambler = Juzga las jugadas con partidas al azar, y mal.
players_about_grabber = Captura lo que puede y nunca espera respuesta.
players_about_look_ahead = Ve tu mejor respuesta y cuenta las piezas.
players_about_soma = Suma casillas y amenazas, a media jugada vista.
players_about_bernstein = Solo sigue siete jugadas plausibles en cada turno.
players_about_shannon_a = Lo prueba todo, a tres medias jugadas vista.
players_about_table_reader = Calcula tres medias jugadas y busca buenas casillas.
players_about_pruner = Calcula cuatro medias jugadas y poda lo inútil.
players_about_turochamp = Las reglas de Turing, estrenadas con lápiz y papel.
players_about_shannon_b = Sigue las jugadas probables hasta que hay calma.
players_about_finisher = Calcula cinco medias jugadas y remata los finales.
players_about_little_zero = La búsqueda de AlphaZero, con nuestras pequeñas redes.
players_about_levels = Juega como la gente, de principiante a experto.
players_about_master = Una búsqueda moderna que valora con una red neuronal.

## A machine’s gist, on a small tile

players_gist_turochamp = Reglas en papel
players_gist_table_reader = Busca buenas casillas
players_gist_learner = Aprende jugando
players_gist_master = A plena fuerza

## Two players worth watching together

players_pairing_turing = Reglas de 1948 contra tablas de valores.
players_pairing_habits = Probarlo todo, contra los hábitos de una persona.
players_pairing_seven = Siete jugadas probables, contra todas.
players_pairing_plan = Un plan de 1950 contra un jugador de club.
players_pairing_expert = La mejor búsqueda clásica contra un experto.

## Ratings, and speeds of play

players_rating_about = unos { $rating }
players_rating_under = menos de { $rating }
players_rating_over = más de { $rating }
players_rating_range = { $lowest } a { $highest }
players_not_rated = aún sin Elo
players_speed_bullet = Bala
players_speed_blitz = Blitz
players_speed_rapid = Rápida
players_speed_classical = Clásica

## Choosing a player

players_level_tile = { $name }, Elo { $rating }
players_suggested = Sugerido
players_rating_slider = El Elo, como en lichess
players_your_learner = Uno de tus aprendices.
players_your_script = Uno de tus scripts.
players_engines = Motores de ajedrez…
players_engines_tip = Añade Stockfish o cualquier otro motor UCI.
players_level_tables = Las tablas de los niveles
players_level_tables_tip = Ajustadas a las jugadas de un nivel, de 400 a 2400.
players_guess = { $evaluator }: { $note }
players_guesses = { $more ->
    [one] { $evaluator }: { $note } Pon el cursor aquí para ver { NUMBER($more) } nota más.
   *[other] { $evaluator }: { $note } Pon el cursor aquí para ver { NUMBER($more) } notas más.
}
players_swap_sides = Cambiar de bando
players_algorithm_tip = Algoritmo: cómo calcula
players_evaluator_tip = Evaluador: cómo valora una posición
players_script_tip = El script con el que juega
players_all_techniques = Todas las técnicas activadas
players_techniques_off = { $off ->
    [one] { $off } técnica desactivada
   *[other] { $off } técnicas desactivadas
}
players_techniques_tip = Desactiva una técnica para ver cuánto vale
players_depth = Prof. { $depth }
players_depth_tip = Profundidad: cuántas medias jugadas calcula
players_visits_tip = Cuántas líneas sigue hasta una hoja nueva
players_usual_effort = Normal
players_effort_tip = Su tiempo o profundidad por jugada. Normal es medio segundo, o su parte del reloj.
players_order = Capturas primero
players_order_tip = Orden de jugadas: encuentra la misma jugada examinando menos posiciones
players_quiesce = Acabar cambios
players_quiesce_tip = Quiescencia: agota las capturas antes de valorar una posición
players_playouts = Partidas al azar
players_playouts_tip = Valora una posición con una partida de jugadas al azar, sin red ni probabilidades a priori
players_shannon_type_a = Tipo A
players_shannon_type_b = Tipo B
players_shannon_type_tip = El tipo A prueba todas las jugadas. El tipo B solo sigue las probables y agota las capturas

## What a learner took from a game

players_learned_nothing = { $name } no encontró nada que cambiar en sus tablas.
players_learned_move = { $name } no encontró nada que cambiar en sus tablas, y no volverá a jugar { MOVES($avoided) } ahí.
players_learned_square = { $more ->
    [yes] { $endgame ->
        [yes] { $name } valora ahora su { $piece } en { $square } { $pawns } peones más en el final.
       *[no] { $name } valora ahora su { $piece } en { $square } { $pawns } peones más en la apertura.
    }
   *[no] { $endgame ->
        [yes] { $name } valora ahora su { $piece } en { $square } { $pawns } peones menos en el final.
       *[no] { $name } valora ahora su { $piece } en { $square } { $pawns } peones menos en la apertura.
    }
}
players_learned_square_and_move = { $more ->
    [yes] { $endgame ->
        [yes] { $name } valora ahora su { $piece } en { $square } { $pawns } peones más en el final, y no volverá a jugar { MOVES($avoided) } ahí.
       *[no] { $name } valora ahora su { $piece } en { $square } { $pawns } peones más en la apertura, y no volverá a jugar { MOVES($avoided) } ahí.
    }
   *[no] { $endgame ->
        [yes] { $name } valora ahora su { $piece } en { $square } { $pawns } peones menos en el final, y no volverá a jugar { MOVES($avoided) } ahí.
       *[no] { $name } valora ahora su { $piece } en { $square } { $pawns } peones menos en la apertura, y no volverá a jugar { MOVES($avoided) } ahí.
    }
}

## Checking a player against one that is known to be right

players_check_wrong_score = Juegan { FORM($side, "las") } y responde { $own }. La jugada es correcta, pero su valoración no: la nuestra es { $right }.
players_check_wrong_move = Juegan { FORM($side, "las") } y elige { MOVES($played) }, que vale menos que { $right }.
players_check_wrong_answer = Juegan { FORM($side, "las") } y responde { $own }, pero la respuesta correcta es { $right }.
players_check_first_difference = Las búsquedas difieren por primera vez tras { MOVES($line) }.
players_check_judgements = Para el bando que juega da { $own }, cuando debería dar { $right }.
players_slip_sign = Falta cambiar un signo. La valoración es para el bando que juega, así que una jugada vale lo opuesto de la posición siguiente.
players_slip_shallow = Busca con poca profundidad y se detiene antes de la última media jugada.
players_slip_deep = Busca con demasiada profundidad y sigue tras la última media jugada.
players_slip_cutoff = Un corte llega demasiado pronto: omite jugadas que aún podrían importar. Corta solo cuando la mejor valoración alcance beta, y pasa -beta, -alpha en ese orden.
players_slip_mate = No se valora un mate. Recibir mate debe ser peor que cualquier recuento de piezas, y la jugada que da mate vale lo opuesto.
players_slip_mate_distance = Un mate tiene mal la distancia. Uno más cercano debe valer más, así que usa las medias jugadas desde la raíz.
players_slip_draw = Un ahogado u otras tablas no se valoran con 0.
players_slip_evaluation = Valora de otro modo una posición al final de la línea.
players_slip_not_best = Una posición no toma la valoración de su mejor jugada. Empieza en -INFINITY y quédate con la valoración más alta de sus jugadas, cada una con el signo cambiado.
players_slip_captures = Se detiene cuando aún quedan capturas por hacer.
players_slip_move = Su valoración es correcta, pero la jugada que devuelve no es la que la consiguió.

## Errors

players_check_failed = no se puede comprobar contra { $name }: { $cause }
players_check_no_score = no se puede comprobar contra { $name }, porque no da valoración
players_check_stopped = se detuvo la comprobación
players_no_move = no hay ninguna jugada legal
players_evaluator_mistake = el evaluador { $evaluator } tiene un error: { $fault }
players_takes_no_evaluator = { $algorithm } no admite evaluador, así que no puede jugar con { $path }
players_folder_unreadable = no se puede leer { $folder }: { $cause }
players_folder_empty = { $folder } no contiene ningún motor, script ni archivo de evaluador, como los que se guardan en Valores
players_folder_too_full = { $folder } contiene más de { $most } jugadores
players_model_unreadable = no se puede leer el modelo de { $path }: { $cause }
players_model_damaged = { $path } está dañado, o no es un modelo escrito por train-levels en esta versión
players_learner_bad_name = { $name } no puede ser el nombre de un aprendiz; usa de 1 a { $longest } letras, cifras, espacios, guiones y guiones bajos
players_learner_reserved_name = { $name } no puede ser el nombre de un aprendiz, porque Windows lo reserva para un dispositivo
players_learner_taken_name = ya hay un aprendiz llamado { $name }
players_learner_bad_weights = debe tener { $count } pares de pesos y de experiencia, de un tamaño razonable

## Errors in a player spec

players_spec_unknown_player = { $name } no es un jugador; elige entre { $known }
players_spec_unknown_option = { $player } no tiene la opción { $key }; admite { $known }
players_spec_no_value = la opción { $key } no tiene valor; escríbela como clave=valor
players_spec_repeated = la opción { $key } aparece dos veces
players_spec_bad_value = { $key } debe ser { $wanted }, no { $value }
players_spec_whole_number = un número entero de { $lowest } a { $highest }
players_spec_either = { $first } o { $last }
players_spec_no_command = uci necesita el archivo del motor: uci:cmd=RUTA
players_spec_two_limits = indica solo uno de depth, nodes y ms
players_spec_not_one_line = la opción { $key } contiene un salto de línea u otro carácter de control
