## The terms' names, as they are within a sentence

stored_term_material = material
stored_term_pawn_squares = casillas de los peones
stored_term_knight_squares = casillas de los caballos
stored_term_bishop_squares = casillas de los alfiles
stored_term_rook_squares = casillas de las torres
stored_term_queen_squares = casillas de las damas
stored_term_king_squares = casillas de los reyes
stored_term_kings_and_teamwork = reyes y coordinación
stored_term_having_the_move = tener el turno
stored_term_rules_for_endings = reglas de finales
stored_term_bare_king = rey solo
stored_term_mating_force = material de mate
stored_term_bishops_corner = esquina del alfil
stored_term_cannot_win = no puede ganar
stored_term_mobility = movilidad
stored_term_piece_safety = seguridad de las piezas
stored_term_king_mobility = movilidad del rey
stored_term_king_vulnerability = exposición del rey
stored_term_castling = enroque
stored_term_pawn_advance = avance de peones
stored_term_pawn_defence = defensa de peones
stored_term_mate_threat = amenaza de mate
stored_term_check = jaque
stored_term_squares_controlled = casillas controladas
stored_term_king_defence = defensa del rey
stored_term_taking_the_ratio = efecto del cociente
stored_term_squares_attacked = casillas atacadas
stored_term_pieces_in_danger = piezas en peligro
stored_term_threats = amenazas
stored_term_over_the_limit = exceso sobre el límite
stored_term_everything_but_material = todo salvo el material
stored_term_the_pieces_exchanged = las piezas cambiadas
stored_term_knight_mobility = movilidad del caballo
stored_term_bishop_mobility = movilidad del alfil
stored_term_rook_mobility = movilidad de la torre
stored_term_queen_mobility = movilidad de la dama
stored_term_passed_pawn = peón pasado
stored_term_doubled_pawn = peón doblado
stored_term_isolated_pawn = peón aislado
stored_term_backward_pawn = peón retrasado
stored_term_bishop_pair = pareja de alfiles
stored_term_rook_on_open_file = torre en columna abierta
stored_term_king_shelter = refugio del rey
stored_term_king_attack = ataque al rey
stored_term_centre_control = control del centro
stored_term_tempo = tiempo
stored_term_queen_near_the_king = dama cerca del rey
terms_name_alone = { CAPITAL($name) }

## What each term measures

terms_material_meaning = Lo que valen las piezas por sí mismas
terms_squares_meaning = Lo bien situadas que están estas piezas
terms_teamwork_meaning = La seguridad de los reyes, y lo que valen las piezas juntas pero no por separado
terms_having_the_move_meaning = Lo que vale tener el turno
terms_endings_meaning = Reglas fijas para cuando quedan pocas piezas
terms_bare_king_meaning = Cuánto se ha empujado al rey solo hacia la banda
terms_mating_force_meaning = Un premio por haber capturado todas las piezas rivales
terms_bishops_corner_meaning = Lo cerca que está el rey solo de una esquina donde el alfil puede darle jaque
terms_cannot_win_meaning = Una ventaja cuenta poco si no basta para dar mate
terms_mobility_meaning = Cuántas jugadas tienen las piezas
terms_piece_safety_meaning = Si las torres, los alfiles y los caballos están defendidos
terms_king_mobility_meaning = Cuántas jugadas tiene el rey
terms_king_vulnerability_meaning = Cuántas líneas abiertas llevan al rey
terms_castling_meaning = Haber enrocado, o poder hacerlo todavía
terms_pawn_advance_meaning = Cuánto han avanzado los peones
terms_pawn_defence_meaning = Si hay piezas que defienden los peones
terms_mate_threat_meaning = Amenazar mate en una
terms_check_meaning = Dar jaque
terms_squares_controlled_meaning = Cuántas casillas atacan las piezas
terms_king_defence_meaning = Cuántas casillas junto al rey están protegidas
terms_ratio_meaning = Lo que se añade al dividir el total de un bando entre el del otro
terms_worksheet_meaning = Una parte de su suma, que se explica en su hoja de cálculos
terms_over_the_limit_meaning = Todos los términos juntos cuentan como mucho cien peones
terms_scripted_meaning = Un término escrito como script
terms_knight_mobility_meaning = Cada casilla a la que puede ir un caballo, si no la vigila un peón
terms_bishop_mobility_meaning = Cada casilla a la que puede ir un alfil, si no la vigila un peón
terms_rook_mobility_meaning = Cada casilla a la que puede ir una torre, si no la vigila un peón
terms_queen_mobility_meaning = Cada casilla a la que puede ir una dama, si no la vigila un peón
terms_passed_pawn_meaning = Ningún peón rival puede frenarlo ni capturarlo en su camino
terms_doubled_pawn_meaning = Un peón con otro propio delante
terms_isolated_pawn_meaning = Un peón sin otros propios en las columnas vecinas
terms_backward_pawn_meaning = Sus vecinos han avanzado y un peón vigila su siguiente casilla
terms_bishop_pair_meaning = Tener un alfil en cada color de casilla
terms_rook_on_open_file_meaning = Una torre sin peones en su columna
terms_king_shelter_meaning = Cada peón en las seis casillas delante de su rey
terms_king_attack_meaning = Cada ataque de una pieza a una casilla junto al rey rival
terms_centre_control_meaning = Cada ataque a d4, e4, d5 o e5, salvo los del rey
terms_tempo_meaning = Tener el turno

## The Terms part of the Tables screen

terms_nobody_gains = Las blancas tienen { $white } y las negras { $black }, así que nadie gana nada.
terms_side_gains = Las blancas tienen { $white } y las negras { $black }, así que { FORM($side, "las") } ganan { $gain }.
terms_script_has_mistake = Su script tiene un error.
terms_add = + Término
terms_add_tip = Algo más para que lo cuente
terms_write_own = Escribe el tuyo…
terms_write_own_about = Unas pocas líneas de script.
terms_no_tables = Este evaluador no tiene tablas a las que añadir términos. Elige otro, o crea sus tablas promedio en Casillas.
terms_none_yet = Las tablas solo saben dónde está cada pieza. Un término cuenta algo más, como los peones pasados, y le da un peso. Añade uno, o elige arriba el ejemplo llamado Posicional.
terms_weights_for = PESOS PARA
terms_both_stages = Ambos
terms_stages_tip = Cada término tiene dos pesos, que se mezclan según las piezas que quedan
terms_stop_fit_tip = Conservar los pesos logrados hasta ahora
terms_fit = Ajustar pesos
terms_fit_tip = Juega contra sí mismo y mueve cada peso hacia lo que gana
terms_fit_progress = Juega contra sí mismo y mueve cada peso hacia lo que gana: { NUMBER($played) } de { NUMBER($all) } partidas.
terms_score = Valoración de la posición
terms_score_note = En peones, desde el lado blanco. Piezas y casillas dan { $score }.
terms_fit_stopped = el ajuste se detuvo: { $cause }
terms_fit_stopped_advice = Se conservan los pesos logrados hasta ahora.
terms_row_tip = A la derecha está su parte de esta valoración, en peones desde el lado blanco
terms_row_counts = Blancas { $white }, negras { $black }
terms_row_has_mistake = Tiene un error
terms_remove = Quitar este término
terms_weight_tip = Lo que vale cada uno, en peones. Haz clic para escribir.
terms_weight_of = El peso de «{ $name }»

## Writing a term as a script

terms_script_name = El nombre del término
terms_script_counts_nothing = Tu script funciona. Aquí no cuenta nada: arrastra las piezas para probarlo.
terms_script_counts_square = Tu script funciona. Aquí cuenta { $square }.
terms_script_counts_squares = Tu script funciona. Aquí cuenta { $count } casillas.
terms_script_fails_elsewhere = aquí funciona, pero en otras posiciones falla en la línea { $line }: { $cause }
terms_script_see_help = La Ayuda enumera todas las propiedades.
terms_script_help = Ayuda
terms_script_help_title = Lo que puede usar un script
terms_script_help_language = El lenguaje es Rhai, que tiene let, if, for y aritmética. La cuenta de las blancas menos la de las negras se multiplica por el peso.
terms_help_sides = Los dos bandos. El script se ejecuta una vez por cada uno.
terms_help_pieces = Un conjunto de casillas, para recorrerlo con for.
terms_help_king = La casilla del rey.
terms_help_side_attacks = El conjunto de casillas que ataca un bando.
terms_help_both_sides = Los conjuntos de ambos bandos juntos.
terms_help_len_and_has = Cuántas hay, y si una está entre ellas.
terms_help_on_line = Cuántas hay en esa columna o fila.
terms_help_operators = Las casillas de ambos conjuntos, de cualquiera de ellos o solo del primero.
terms_help_file_and_rank = De 1 a 8. La fila 1 es la primera de tu bando.
terms_help_square_attacks = El conjunto de casillas que ataca la pieza que está ahí.
terms_help_kind = "pawn", "knight", etc., o "" si está vacía.
terms_help_square_and_distance = Una casilla, y los pasos de rey entre dos.
terms_help_count = Cuenta uno para tu bando e ilumina esa casilla.
terms_help_count_many = Cuenta n, que puede ser negativo.

## Mistakes in scripts

terms_script_error = línea { $line }: { $cause }
terms_fails_in = su término { $name } falla en la línea { $line }: { $cause }, por ejemplo en { $position }
terms_failed = su término { $name } falló en la línea { $line }: { $cause }
terms_script_off_board = la columna y la fila van de 1 a 8
terms_script_too_many_steps = necesita más de { NUMBER($most) } pasos
terms_script_counts_too_much = cuenta más de { $most }
terms_script_too_long = tiene más de { NUMBER($most) } caracteres
terms_script_undefined = { $cause }. Una función no ve un let que está fuera de ella
terms_script_no_semicolon = { $cause }. Quizá el punto y coma va en la línea anterior
terms_script_unknown_call = no hay nada que se pueda llamar como { $call }; revisa el nombre y los argumentos
terms_script_too_deep = sus funciones se llaman unas a otras demasiadas veces seguidas, como cuando la profundidad nunca llega a 0

## Mistakes in a file's terms

terms_file_name_empty = un nombre necesita una letra o una cifra
terms_file_name_taken = ya hay un término llamado { $name }
terms_file_no_heading = cada término necesita el encabezado [[term]]
terms_file_too_many = hay más de { $most } términos
terms_file_in_term = término { $number }: { $cause }
terms_file_too_heavy = un peso debe estar entre -{ $most } y { $most }
terms_file_twice = { $name } aparece dos veces
terms_file_unknown = { $name } no tiene script y no está entre { $known }
