## The tab

history_tab = Historia
history_tab_tip = Cómo piensan las IA de ajedrez: juega contra cada gran idea, de 1912 a hoy

## A chapter

history_chapter_number = CAPÍTULO { $number } DE { $count }
history_sources = Fuentes
history_sources_tip = De dónde salen los datos
history_idea = La idea
history_idea_tip = Cómo funciona, con algo que probar
history_trap = Dónde falla
history_trap_tip = Una posición en la que se equivoca, y otro jugador no
history_games = Sus partidas
history_games_tip = Recorre una partida que hizo historia
history_open_tree = Abrir el árbol
history_open_tree_tip = La búsqueda de esta posición, a tres medias jugadas
history_small_tree = Resolver a mano un árbol pequeño
history_small_tree_tip = Mira la búsqueda paso a paso, junto a su pseudocódigo
history_restart = Reiniciar el capítulo
history_restart_tip = Dejar el tablero como estaba
history_fails_tip = La idea de este capítulo
history_copes_tip = Un jugador que lo resuelve
history_ask_each = Pide a cada jugador la jugada de las blancas.
history_answer = { MOVES($played) }. { $comment }
history_reading_the_card = En esta tarjeta, +1 significa que el bando que ha movido tiene un peón de ventaja, y −1, uno de desventaja. La profundidad cuenta medias jugadas, es decir, turnos de un solo bando.
history_play_against = Desafiar
history_play_against_tip = Se abre en Jugar; Historia recuerda dónde estabas
history_next = Siguiente ›
history_next_tip = { $page } (Av Pág)
history_last_chapter = Este es el último capítulo
history_back = ‹ Atrás
history_back_tip = { $page } (Re Pág)
history_first_chapter = Este es el primer capítulo

## Turing’s goals for a machine

history_goals = SUS CUATRO METAS, Y DÓNDE PROBARLAS
history_goal_legal_moves = 1. Hacer jugadas legales
history_goal_problem = 2. Resolver un problema de ajedrez
history_goal_good_game = 3. Jugar una partida aceptable
history_goal_improve = 4. Mejorar con la experiencia

## Historic games

history_choose_game = La partida que se reproduce
history_won = Victoria
history_drew = Tablas
history_moment_note = momento { $number }
history_next_moment = Ir al siguiente momento
history_next_moment_tip = Las flechas del teclado recorren todas las jugadas
history_rules_agree = Las reglas de Turing coinciden con { $agreed } de las { $count } jugadas de las blancas
history_rules_note = reglas: { MOVES($chosen) }
history_differs_from_rules = Difiere de sus reglas
history_follows_rules = Según sus reglas
history_worksheet_for = CÁLCULO DE { MOVES($played) }
history_turings_figure = La cifra del propio Turing para su juego posicional: { $figure }
history_glennie_printed = Glennie 1952, versión impresa
history_glennie_printed_about = Turing calculó cada jugada en papel contra su colega Alick Glennie. Esta es la partida tal como se imprimió en 1953.
history_glennie_typescript = Glennie 1952, el mecanoscrito
history_glennie_typescript_about = La misma partida según el mecanoscrito del propio Turing. Difiere a partir de la jugada 21.
history_kasparov = Kasparov 2012
history_kasparov_about = En el centenario de Turing, la reconstrucción de la máquina hecha por ChessBase jugó contra Garry Kasparov.

## The visits of a Monte Carlo tree search

history_visits_title = Adónde fue la búsqueda
history_side_to_move = Juegan { FORM($side, "las") }
history_visits_caption = A flecha más ancha, más visitas. Mueve para buscar en otra posición.
history_visits = VISITAS
history_column_move = JUGADA
history_column_prior = A PRIORI
history_column_score = VALOR
history_more_moves = { $count } más
history_show_tree = Ver el árbol
history_show_tree_tip = Todas las líneas que ha visitado
history_score_is_for = Valor en peones, para { FORM($side, "las") }.
history_playouts = Usar partidas al azar
history_playouts_tip = Sin probabilidades a priori ni red: cada hoja se valora con una partida de jugadas al azar
history_about_playouts = Las partidas al azar funcionan en el go. En ajedrez suele decidir una jugada exacta, y quien juega al azar no la ve, así que las visitas se dispersan.
history_about_priors = La probabilidad a priori es su primera estimación. El valor es la media de las visitas de una jugada. Esta es nuestra pequeña copia del método, con nuestras propias redes.

## Today’s techniques, switched on one at a time

history_no_techniques = Buscar sin técnicas
history_plain_search = Alfa-beta simple
history_plain_search_about = Prueba primero las capturas, y al final las juega todas.
history_switch_on_table = Activar: tabla de transposición
history_switch_on_history = Activar: heurística de historial
history_switch_on_pvs = Activar: búsqueda de línea principal
history_switch_on_null_move = Activar: poda de jugada nula
history_switch_on_reductions = Activar: reducción de jugadas tardías
history_switch_on_pruning = Activar: poda cerca de las hojas
history_pruning = Poda cerca de las hojas
history_pruning_about = Cerca del final de una línea, se salta las jugadas que difícilmente remontarán.
history_saves = { $positions ->
    [one] Eso ahorra { NUMBER($positions) } posición ({ $share }).
   *[other] Eso ahorra { NUMBER($positions) } posiciones ({ $share }).
}
history_saves_nothing = En esta posición no ahorra nada.
history_positions_to_look = POSICIONES PARA { $depth } MEDIAS JUGADAS
