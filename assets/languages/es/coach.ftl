## The first step of a hint: what to look for

coach_idea_mate = Aquí hay mate. Mira todos los jaques.
coach_idea_back_rank_mate = El rey rival está encerrado en su última fila. ¿Puedes llegar a ella?
coach_idea_hanging_piece = Puedes capturar algo. Mira todas las capturas.
coach_idea_fork = Busca un ataque doble: una pieza que ataca dos a la vez.
coach_idea_double_attack = Busca una jugada que cree dos amenazas a la vez.
coach_idea_pin = Busca una clavada: una pieza que no puede moverse sin exponer otra más valiosa.
coach_idea_skewer = Busca una enfilada: ataca una pieza valiosa que tenga otra detrás.
coach_idea_discovered_attack = Al mover una de tus piezas puedes descubrir el ataque de otra.
coach_idea_trapped_piece = Una de las piezas rivales no tiene adónde huir.
coach_idea_capturing_defender = Busca un defensor que puedas capturar.
coach_idea_deflection = Un defensor tiene dos tareas. ¿Puedes desviarlo?
coach_idea_intermezzo = Antes de recapturar, busca algo más fuerte.
coach_idea_attack = El rey rival está en peligro. Mira los jaques y las amenazas de mate.
coach_idea_passed_pawn = Un peón pasado es fuerte. ¿Puedes crear uno, o avanzarlo?
coach_idea_pawn_ending = Piensa en el final de peones.
coach_idea_tempo = Busca una jugada que cree una amenaza.
coach_idea_promotion = Uno de tus peones puede convertirse en dama.
coach_idea_material = Puedes ganar material. Mira primero los jaques y las capturas.
coach_idea_quiet_win = Puedes ganar material, y la primera jugada no es un jaque ni una captura.
coach_idea_draw = Busca una forma de forzar tablas.
coach_idea_king_safety = Tu rey podría estar en un lugar más seguro.
coach_idea_development = Desarrolla otra pieza.
coach_idea_centre = Usa un peón para luchar por el centro.
coach_idea_pawn_structure = Uno de tus peones tiene una jugada útil.
coach_idea_passive_piece = Encuentra una casilla mejor para una de tus piezas.
coach_idea_bad_trade = Aquí lo mejor es una captura. Averigua cuál.
coach_idea_passive_king = En el final tu rey es una pieza fuerte. Úsalo.
coach_idea_general = Mira todos los jaques, todas las capturas y todas las amenazas.
coach_idea_in_check = Estás en jaque. ¿Puedes capturar, tapar o apartarte?
coach_idea_doomed = Hay amenaza de mate, y no se puede frenar mucho tiempo.
coach_idea_something_better = La amenaza es { MOVES($san) }, pero tienes algo mejor que hacer que pararla.
coach_idea_threat = Tu rival tiene una amenaza. Encuéntrala y párala.
coach_in_danger = Tu { $target } está en peligro.

## The later steps of a hint

coach_look_at = Mira tu { $target }.
coach_safest_way_out = { $subject } es la forma más segura de salir del jaque.
coach_holds_out = { $subject } es lo que más resiste.
coach_matters_more = Eso importa más que impedir { MOVES($san) }.
coach_saves_piece = { $subject } resuelve la amenaza a tu { $piece }.
coach_meets_threat = { $subject } neutraliza la amenaza { MOVES($san) }.
coach_no_move = No hay ninguna jugada posible.

## Threats and draw offers

coach_threat_is = La amenaza es { MOVES($san) }.
coach_answer_check_first = Estás en jaque, y primero debes responder a eso.
coach_no_threat = No hay ninguna amenaza inmediata.
coach_declines_too_early = { $name } rechaza las tablas: aún queda mucho por jugar.
coach_declines_stands_better = { $name } rechaza las tablas: cree que está mejor.
coach_failed = No se pudo calcular: { $cause }.

## What the coach says unasked

coach_careful = ¡Cuidado!
coach_careful_stalemate = ¡Cuidado! Eso es ahogado, y solo son tablas. Deja una jugada al rey.
coach_careful_draw = ¡Cuidado! Eso termina la partida en tablas.
coach_wait_mate = ¡Espera! Puedes dar jaque mate. Mira todos los jaques.
coach_wait_piece = ¡Espera! Puedes ganar una pieza. Mira todas las capturas.
coach_wait_recapture = ¡Espera! Puedes recapturar { FORM($target, "el") }.
coach_well_done = ¡Bien hecho!
coach_well_found = ¡Bien visto!
coach_won_piece = ¡Bien hecho! Has ganado { FORM($piece, "el") }.
coach_look_out = ¡Ojo!
coach_threatens_checkmate = Tu rival amenaza mate.
coach_mate_now = Ya puedes dar jaque mate. ¡Mira todos los jaques!
coach_mate_soon = Solo faltan { $moves } jugadas para el mate. ¡Sigue la flecha!
coach_arrow_shows_how = La flecha muestra cómo.
coach_here_is_an_idea = Aquí tienes una idea.
coach_method_two_pieces = Coordina dos piezas mayores: una encierra al rey y la otra da jaque.
coach_method_queen = Encierra al rey en el borde con tu dama. Luego acerca tu rey para ayudar.
coach_method_pawn = Lleva un peón hasta el otro lado con tu rey junto a él, y corona una dama.
coach_method_rook = Encierra al rey con tu torre, y empújalo al borde con tu propio rey.
coach_method_corner = Usa tu rey y tus piezas juntos para llevar al rey a una esquina.

## Puzzles, and trying a mistake again

coach_quiz_answer_is = La solución es { MOVES($san) }.
coach_quiz_ends_in_mate = Termina en jaque mate.
coach_quiz_solved = ¡Resuelto!
coach_quiz_solved_with_help = ¡Resuelto, con ayuda!
coach_quiz_best = ¡Sí! { MOVES($san) } es la mejor jugada.
coach_quiz_best_with_help = ¡Sí, con ayuda! { MOVES($san) } es la mejor jugada.
coach_quiz_as_good = ¡Sí! { MOVES($san) } es tan buena como la mejor jugada.
coach_quiz_as_good_with_help = ¡Sí, con ayuda! { MOVES($san) } es tan buena como la mejor jugada.
coach_quiz_nearly_as_good = ¡Sí! { MOVES($san) } es buena, aunque { MOVES($best) } es algo mejor.
coach_quiz_keep_going = { MOVES($san) } es correcta. ¡Sigue!
coach_quiz_spoils_nothing = { MOVES($san) } no estropea nada, pero hay una jugada mejor.
coach_quiz_not_bad = { MOVES($san) } no está mal, pero hay una jugada mejor.
coach_quiz_wrong = { MOVES($san) } no es la solución.
coach_quiz_move_piece = Mueve tu { $piece } de { $square }.
coach_quiz_not_judged = No se pudo juzgar esa jugada. Prueba otra.

## While a computer player’s move has no explanation

coach_explaining = Valorando cada jugada para ver por qué…
coach_not_explained = No se pudo explicar.
coach_not_explained_because = No se pudo explicar: { $cause }.
