## The evaluators

evaluators_material = Material
evaluators_material_phrase = material
evaluators_material_about = Cuenta las piezas: peón 1, caballo y alfil 3, torre 5, dama 9.
evaluators_classic = Tablas clásicas
evaluators_classic_phrase = tablas clásicas
evaluators_classic_about = Cuenta las piezas, y suma o resta según la casilla de cada una.
evaluators_turing = Reglas de Turing
evaluators_turing_phrase = reglas de Turing
evaluators_turing_about = Los valores de Turing y sus reglas sobre movilidad, seguridad y peones.
evaluators_shannon = Términos de Shannon
evaluators_shannon_phrase = términos de Shannon
evaluators_shannon_about = La función de Shannon de 1950: material, peones débiles y jugadas legales.
evaluators_phased = Tablas por fases
evaluators_phased_phrase = tablas por fases
evaluators_phased_about = Las tablas clásicas, que dan paso a las del final según se cambian piezas.
evaluators_tuned = Tablas afinadas
evaluators_tuned_phrase = tablas afinadas
evaluators_tuned_about = Tablas ajustadas a las partidas del programa, con algunas reglas de finales.
evaluators_network = Red neuronal
evaluators_network_phrase = red neuronal
evaluators_network_about = Entrenada con las partidas del programa; valora las piezas en conjunto.
evaluators_small_network = Red pequeña
evaluators_small_network_phrase = red pequeña
evaluators_small_network_about = Una red neuronal entrenada con menos partidas, que usan los niveles.
evaluators_level_about = Ajustadas a las jugadas de un nivel, de 400 a 2400.
evaluators_activity_about = Un ejemplo: piezas libres y peones sanos, sin tablas.
evaluators_positional_about = Un ejemplo: las tablas por fases, con una docena de términos clásicos.
evaluators_attacker_about = Un ejemplo con script, que lanza sus piezas contra tu rey.
evaluators_tables_file_about = Tablas de valores de un archivo.
evaluators_network_file_about = Una red de un archivo.

## The names that the program gives to sets of tables

stored_evaluator_activity = Actividad
stored_evaluator_positional = Posicional
stored_evaluator_attacker = Atacante
stored_evaluator_level = Nivel
stored_evaluator_my_tables = Mis tablas
stored_evaluator_your_own_fitted = Según tus jugadas
evaluators_fitted_name = Según las jugadas de { $name }

## Mistakes in a file of tables or a network

evaluators_unknown = { $name } no es un evaluador; elige entre { $known }, o indica la ruta de un archivo de tablas o de una red
evaluators_file_has_mistake = las tablas de { $path } tienen un error: { $cause }
evaluators_paste_has_mistake = las tablas pegadas tienen un error: { $cause }
evaluators_cannot_read = no se pueden leer las tablas de { $path }: { $cause }
evaluators_at_place = { $place }: { $cause }
evaluators_in_section = { $section }, { $cause }
evaluators_line = línea { $line }
evaluators_row = renglón { $row }
evaluators_row_and_rank = renglón { $row } (fila { $rank })
evaluators_bad_version = su versión debe estar entre 1 y { $latest }
evaluators_bad_switch = { $key } debe ser true o false
evaluators_bad_base = base debe ser "material", "pst" o "phased"
evaluators_no_section = falta la sección [{ $section }]
evaluators_unknown_key = { $key } no está entre { $known }
evaluators_missing_key = falta { $key }
evaluators_bad_squares = { $key } debe nombrar casillas, como en "a8 h8"
evaluators_not_rows = debe ser una lista de 8 renglones
evaluators_not_numbers = debe ser una lista de 8 números
evaluators_wrong_numbers = { $count ->
    [one] tiene { $count } número, no { $wanted }
   *[other] tiene { $count } números, no { $wanted }
}
evaluators_wrong_rows = { $count ->
    [one] tiene { $count } renglón, no 8
   *[other] tiene { $count } renglones, no 8
}
evaluators_bad_number = { $found } no es un número entero entre -{ $largest } y { $largest }
evaluators_network_foreign = no es una red entrenada por Paper Machine
evaluators_network_later = la red es de una versión posterior de Paper Machine
evaluators_network_length = la red está dañada: no ocupa { $bytes } bytes
evaluators_network_weight = la red está dañada: un peso de salida supera { $largest }

## Tables in another program's code: mistakes

evaluators_code_bad_ending = las tablas no se pueden guardar como .{ $ending }; termina el nombre en .toml, .c, .rs, .py o .csv
evaluators_code_no_table = no contiene ninguna tabla: ni una lista de 64 números, ni 8 renglones de 8, ni medio tablero, ni un tablero con relleno
evaluators_code_too_large = línea { $line }: { $number } no está entre -{ $largest } y { $largest } centésimas de peón
evaluators_code_wrong_numbers = línea { $line }: la tabla { $name } tiene { $count } números, no 64
evaluators_code_no_piece = línea { $line }: la tabla no dice de qué pieza es; dale un nombre como knight_table
evaluators_code_at_name = línea { $line }, { $name }: { $cause }
evaluators_code_odd_worth = así { FORM($piece, "un") } valdría { $worth } centésimas de peón, cuando lo habitual son unas { $usual }

## Tables in another program's code: what was missing or guessed

evaluators_code_includes_values = Las tablas ya incluyen el valor de las piezas, así que no se les sumó nada.
evaluators_code_no_values = Donde falta el valor ({ $pieces }) se usa el habitual.
evaluators_code_no_tables_kept = Donde falta la tabla ({ $pieces }) no cambia nada.
evaluators_code_no_tables_blank = Donde falta la tabla ({ $pieces }) todas las casillas valen 0.
evaluators_code_tables_multiplied = Las tablas se multiplicaron por { $factor } para pasarlas a centésimas de peón.
evaluators_code_tables_divided = Las tablas se dividieron entre { $factor } para pasarlas a centésimas de peón.
evaluators_code_values_multiplied = Los valores se multiplicaron por { $factor } para pasarlos a centésimas de peón.
evaluators_code_values_divided = Los valores se dividieron entre { $factor } para pasarlos a centésimas de peón.
evaluators_code_turned_over = Las tablas se invirtieron, porque solo tienen sentido si empiezan por la fila 1.
evaluators_code_lone_table = Su única tabla no tiene nombre, así que se tomó por la { FORM($piece, "del") }.
evaluators_code_usual_order = Las tablas sin nombre se tomaron en el orden habitual: del peón al rey, o al revés si la del peón es claramente la última, y la apertura antes que el final.
evaluators_code_strange_names = Tomadas a falta de un nombre más claro: { $places }.
evaluators_code_blacks = Invertidas, por ser de las negras: { $places }.
evaluators_code_left_out = Omitidas: { $places }.
evaluators_code_place = { $name } (línea { $line })
evaluators_code_more_places = { $count } más
