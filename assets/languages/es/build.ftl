## The tab

build_tab = Crear
build_tab_tip = Crea una IA: escribe la tuya, paso a paso

## The editor

build_editor = El script
build_trying = Probándolo…
build_runs = Funciona. En la posición inicial juega { MOVES($played) }.
build_runs_after_visits = { $nodes ->
    [one] Funciona. En la posición inicial juega { MOVES($played) }, tras visitar { NUMBER($nodes) } posición.
   *[other] Funciona. En la posición inicial juega { MOVES($played) }, tras visitar { NUMBER($nodes) } posiciones.
}

## The panel

build_step_number = PASO { $number } DE { $count }
build_step_number_passed = PASO { $number } DE { $count }, SUPERADO
build_small_tree = Resolver a mano un árbol pequeño
build_small_tree_tip = Mira la búsqueda paso a paso
build_more = Más…
build_more_tip = Juega contra tu IA, mira su árbol o entrégala
build_play_against = Jugar contra ella
build_play_against_about = Una partida en Jugar, contra tu script tal como está.
build_show_tree = Ver su árbol
build_show_tree_about = Las posiciones que visita, con sus cifras junto a las nuestras.
build_hand_in = Guardar una copia para entregar…
build_hand_in_about = Tu trabajo también se guarda mientras escribes.
build_hand_in_title = Guardar una copia de tu script
build_hand_in_advice = Elige otro nombre u otra carpeta.
build_show_answer = Ver nuestra solución
build_show_answer_about = Una forma de escribir este paso.
build_copy = Copiar
build_copy_tip = Cópiala para pegarla sobre tu script
build_close_tip = Cerrar (Esc)
build_back = ‹ Atrás
build_back_tip = El paso anterior. Tu script queda como está.
build_next = Siguiente ›
build_next_tip = El paso siguiente parte de tu script tal como está

## The check

build_check = Probar
build_check_tip = Probar tu script en cuarenta posiciones
build_checking = Probando…
build_checking_tip = Detener la prueba
build_before_last_change = Antes de tu último cambio: { FORM($verdict, "within") }
build_right_in_some = Correcto en { $agree } de { $all } posiciones
    .within = correcto en { $agree } de { $all } posiciones
build_right_in_all = Correcto en las { $all } posiciones
    .within = correcto en las { $all } posiciones
build_skips_nothing = Correcto, pero no se salta nada
    .within = correcto, pero no se salta nada
build_skips_too_little = Correcto, pero se salta demasiado poco
    .within = correcto, pero se salta demasiado poco
build_does_not_always_move = No siempre mueve
    .within = no siempre mueve
build_not_random = Sus jugadas son legales, pero no al azar
    .within = sus jugadas son legales, pero no al azar
build_legal_in_all = Una jugada legal en las { $all } posiciones
    .within = una jugada legal en las { $all } posiciones
build_work_beside_ours = { $nodes ->
    [one] Visitó { NUMBER($nodes) } posición, y el nuestro, { NUMBER($reference) }.
   *[other] Visitó { NUMBER($nodes) } posiciones, y el nuestro, { NUMBER($reference) }.
}
build_work_beside_minimax = { $nodes ->
    [one] Visitó { NUMBER($nodes) } posición, y minimax simple, { NUMBER($reference) }.
   *[other] Visitó { NUMBER($nodes) } posiciones, y minimax simple, { NUMBER($reference) }.
}
build_captures_first = El nuestro prueba primero position.captures, lo que adelanta los cortes.
build_skips_nothing_advice = ¿Sube alpha, y hay un break después de cutoff?
build_skips_too_little_advice = Comprueba que alpha sube y que choose también pasa hacia abajo su mejor valoración.
build_both_trees = Ver los dos árboles
build_both_trees_tip = El tuyo y el nuestro, donde empiezan a diferir

## The match

stored_player_build_own = Tu IA
build_should_be_level = Debería estar más o menos igualado con { $opponent }
build_should_win = Ahora debería ganar a { $opponent }
build_match_after_check = Cuando supere la prueba, enfréntalo a { $opponent }.
build_games_played = { $played } de { $games } partidas
build_play_match = Jugar { $games } partidas
build_play_match_tip = Un match con tu script tal como está

## What a script can use. Each of these stands under the names that it explains.

build_help = LO QUE PUEDE USAR UN SCRIPT
build_help_choose = Tu función. Devuelve la jugada que se hará.
build_help_moves = Las jugadas legales, en un array.
build_help_after = La posición tras esa jugada. Aparece en tu árbol.
build_help_is_over = Si la partida ha terminado ahí, en jaque mate o en tablas.
build_help_is_checkmate = Si el bando que juega ha recibido mate, o está en jaque.
build_help_ply = A cuántas medias jugadas está de la posición que recibió choose.
build_help_evaluate = Su valor para el bando que juega, con el peón a 100. Los otros son material, turochamp, shannon, phased, tuned y nnue.
build_help_report = Anota en tu árbol el valor de la posición para el bando que juega, y lo devuelve.
build_help_cutoff = Marca en tu árbol que te saltas sus demás jugadas.
build_help_mate = Recibir mate vale position.ply - MATE. Ninguna valoración llega a INFINITY.
build_help_captures = Las capturas y las coronaciones en dama, con la mejor presa primero, y las demás jugadas.
build_help_pieces = Las piezas de los dos bandos, en un array, y a quién le toca.
build_help_kind = "pawn", "knight", "bishop", "rook", "queen" o "king", su valor de 100 a 900, y si es del bando que juega, o de las blancas.
build_help_file = Columna y fila, de 1 a 8. La fila 1 es la primera del bando de la pieza.
build_help_piece = La pieza que mueve, y si captura otra.
build_help_random = Un número de 0 a n - 1, y una línea para que la leas.

## A script’s mistakes. Most follow its line’s number and a colon, and “it” is the script.

build_cannot_read = no se puede leer el script { $path }: { $error }
build_script_fails = su script falla en la línea { $line }: { $cause }
build_no_choose = falta fn choose(position)
build_cannot_start = no se pudo iniciar: { $error }
build_too_many_steps = da más de { NUMBER($most) } pasos para una sola jugada
build_too_many_positions = visita más de { NUMBER($most) } posiciones para una sola jugada
build_returned_nothing = choose no devolvió nada, pero debe devolver una jugada
build_returned_other_type = choose debe devolver una jugada, pero lo que devolvió es de tipo { $kind }
build_returned_other_move = choose devolvió { MOVES($played) }, que es una jugada de otra posición
build_move_of_other_position = { MOVES($played) } es una jugada de otra posición, y no es legal en esta
build_line_too_long = una línea puede tener como mucho { $most } medias jugadas
build_no_such_evaluator = { $name } no es un evaluador; elige entre { $names }
build_random_needs_one = random(n) necesita que n sea al menos 1

## The steps, which assets/build-steps.toml puts in order. Names from the code, such as choose, alpha and "pst", stay as they are.

build_random_title = Un jugador al azar
build_random_text =
    Escribes en Rhai, un pequeño lenguaje parecido a JavaScript. Tu IA es una función, choose. Recibe una posición y devuelve una jugada. Una función devuelve el valor de su última línea.

    Tal como está, no sabe jugar. Haz que devuelva una de position.moves, elegida al azar.
build_greedy_title = Un jugador voraz
build_greedy_text =
    Prueba cada jugada, valora con "material" la posición que resulta y devuelve la mejor jugada. Da también su valoración con report.

    Una valoración es siempre para el bando que juega. Tras tu jugada ese es el rival, así que cámbiale el signo.

    Una partida terminada no se valora por sus piezas. El mate vale next.ply - MATE para el bando que lo recibe, y las tablas, 0.
build_minimax_title = Minimax
build_minimax_text =
    Ahora mira también la respuesta. Una posición vale lo que su mejor jugada, y una jugada vale lo que la posición que resulta, con el signo cambiado. Así una sola función sirve a los dos bandos y se llama a sí misma.

    Busca dos medias jugadas en total y valora con "pst" donde acabe una línea. Da la valoración de cada posición con report, para que salga en tu árbol.
build_alphabeta_title = Alfa-beta
build_alphabeta_text =
    Busca tres medias jugadas y obtén la valoración de minimax con la mitad de su trabajo como mucho.

    Pasa dos números hacia abajo. El bando que juega ya tiene asegurado alpha, y el rival ya puede limitarlo a beta. En cuanto una jugada valga beta o más, el rival evitará esta posición, así que sáltate las demás. Empiezan como -INFINITY e INFINITY, y cambian de sitio y de signo para la posición siguiente.
build_tables_title = Tus propias tablas
build_tables_text =
    Mantén las tres medias jugadas y pon un evaluador propio, judge, en lugar de evaluate. Suma tus piezas y resta las del rival.

    Cada una cuenta su valor. Un caballo o un alfil recibe además CENTRE por su columna y otra vez por su fila, y un peón recibe ADVANCE por su fila. Los arrays cuentan desde 0, pero las columnas y las filas, desde 1. Superada la prueba, ensaya otros números en el match.
build_quiescence_title = Búsqueda de quiescencia
build_quiescence_text =
    Tu búsqueda se detiene en mitad de los cambios. Así que busca solo dos medias jugadas y sigue después únicamente con position.captures, hasta que no quede ninguna. La prueba necesita los números que te dio el paso anterior.

    Nadie está obligado a capturar. Empieza con best en lo que diga judge, y corta enseguida si eso llega a beta. Pero un bando en jaque no puede plantarse, y prueba todas las jugadas.
