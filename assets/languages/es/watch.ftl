## The tab, and what to watch

watch_tab = Ver
watch_tab_tip = Ver jugar a las IA entre sí
watch_another_is_playing = aún se está jugando un evento anterior
watch_stop_it_first = Detenlo o ciérralo primero.
watch_file_left = El archivo queda como está.
watch_mode_tip = Qué ver
watch_one_game = Una partida
watch_one_game_about = Sigue lo que piensan dos IA, jugada a jugada.
watch_match = Match
watch_match_about = Muchas partidas, para saber cuál de los dos es mejor.
watch_tournament = Torneo
watch_tournament_about = Calcula el Elo de varios jugadores, o de una carpeta de motores o evaluadores.
watch_suite = Batería de pruebas
watch_suite_about = Mira qué posiciones de un archivo resuelve un jugador.
watch_past = Eventos anteriores
watch_past_about = Reabre cualquiera, o las partidas de otro programa.

## An event, and the list of past ones

watch_standings = Clasificación
watch_standings_tip = El Elo de todos
watch_games = Partidas
watch_games_tip = Todas las partidas y el cuadro cruzado
watch_games_heading = PARTIDAS
watch_cross_table = Cuadro cruzado
watch_cross_table_tip = Los puntos de cada uno contra los demás
watch_past_heading = ANTERIORES
watch_open_pgn = Abrir PGN…
watch_open_pgn_tip = Ver partidas de otro programa, con las valoraciones de sus comentarios
watch_past_empty = Aquí aparecerán las partidas, los matches y los torneos que veas.
watch_stop_event = Detener el evento
watch_stop_event_tip = No jugar más partidas por ahora. Se puede seguir más tarde
watch_play_again = Jugar otras tantas
watch_play_again_tip = Con más partidas, el Elo es más fiable
watch_go_on = Seguir con el evento
watch_go_on_tip = Jugar las partidas que faltan
watch_choose_games = Elige un archivo PGN de partidas de motores
watch_game_count = { $count ->
    [one] { NUMBER($count) } partida
   *[other] { NUMBER($count) } partidas
}
watch_games_of_total = { NUMBER($played) } de { NUMBER($total) } partidas
watch_gauntlet_title = { $first } contra { $others }
watch_tournament_title = { $first }, { $second } y { $others } más
watch_players_and_games = { $players ->
    [one] { $games ->
        [one] { NUMBER($players) } jugador, { NUMBER($games) } partida
       *[other] { NUMBER($players) } jugador, { NUMBER($games) } partidas
    }
   *[other] { $games ->
        [one] { NUMBER($players) } jugadores, { NUMBER($games) } partida
       *[other] { NUMBER($players) } jugadores, { NUMBER($games) } partidas
    }
}
watch_game_tip = { $white } contra { $black }.
watch_follow = Seguir las partidas en vivo
watch_follow_tip = La partida que eliges se queda en el tablero. Con esto activado, el tablero pasa de una partida en vivo a la siguiente
watch_live = en vivo
watch_being_played = Se está jugando.

## The standings

watch_one_game_says_little = Una partida dice poco de cuál es más fuerte.
watch_none_ended = Aún no ha terminado ninguna partida.
watch_stronger_by_at_least = { $name } es más fuerte, por al menos { $elo } puntos Elo.
watch_won_every_game = { $name } ha ganado todas las partidas, pero son muy pocas para dar una cifra.
watch_stronger_by = { $name } es más fuerte, por { $elo } ±{ $error } puntos Elo.
watch_too_close = Aún está muy igualado: la diferencia es de { $elo } ±{ $error } puntos Elo.
watch_tally = { $wins ->
    [one] { $losses ->
        [one] { NUMBER($wins) } ganada, { NUMBER($draws) } en tablas, { NUMBER($losses) } perdida
       *[other] { NUMBER($wins) } ganada, { NUMBER($draws) } en tablas, { NUMBER($losses) } perdidas
    }
   *[other] { $losses ->
        [one] { NUMBER($wins) } ganadas, { NUMBER($draws) } en tablas, { NUMBER($losses) } perdida
       *[other] { NUMBER($wins) } ganadas, { NUMBER($draws) } en tablas, { NUMBER($losses) } perdidas
    }
}
watch_forfeited_because = { $count ->
    [one] { $name } perdió { NUMBER($count) } partida por infracción: { $reason }
   *[other] { $name } perdió { NUMBER($count) } partidas por infracción: { $reason }
}
watch_stopped_short = { $count ->
    [one] { $name } se quedó muy lejos de su límite ({ $limit }) en la mayoría de las jugadas de { NUMBER($count) } partida
   *[other] { $name } se quedó muy lejos de su límite ({ $limit }) en la mayoría de las jugadas de { NUMBER($count) } partidas
}
watch_chart_title = { $count ->
    [one] Elo tras { NUMBER($count) } partida, con intervalos del 95 %
   *[other] Elo tras { NUMBER($count) } partidas, con intervalos del 95 %
}
watch_round_and_time_left = Ronda { $round } de { $rounds }; fin en { $left }
watch_most_time_left = Fin en { $left }, como mucho
watch_time_left = Fin en { $left }
watch_from_view_of = Desde el lado de { $name }
watch_standing = { $games ->
    [one] { $name }: { $rating } { $error }, con { $points } de { NUMBER($games) } punto
   *[other] { $name }: { $rating } { $error }, con { $points } de { NUMBER($games) } puntos
}
watch_it_forfeited = { $count ->
    [one] Perdió { NUMBER($count) } partida por infracción
   *[other] Perdió { NUMBER($count) } partidas por infracción
}
watch_forfeits = { $count } infracc.
watch_cross_cell = { $own } contra { $other }: { $tally }
watch_save_csv_title = Guardar la clasificación como CSV
watch_choose_another_place = Elige otro nombre u otro lugar.
watch_standings_heading = CLASIFICACIÓN
watch_save_standings_tip = Guardar la clasificación como imagen o como CSV
watch_as_picture = Como imagen…
watch_as_picture_about = El Elo de cada uno, en PNG o SVG.
watch_as_csv = Como CSV…
watch_as_csv_about = Para una hoja de cálculo.
watch_note_interval = ±: intervalo del 95 %
watch_note_rating = Elo e intervalo del 95 %
watch_note_above_average = Elo sobre su media
watch_elo_tip = Un jugador con 100 puntos Elo más logra el 64 % de los puntos.
watch_usual_scale_tip = Los Elo se ajustan a estas partidas, y luego se desplazan juntos para coincidir en promedio con los de los menús.
watch_own_scale_tip = Los Elo se ajustan a estas partidas, y su media es cero.
watch_points = Puntos
watch_rating = Elo
watch_cross_table_about = Los puntos de cada fila contra cada columna. La victoria vale 1, y las tablas, medio.
watch_close_tip = Cerrar (Esc)
watch_losses_heading = CÓMO SE PERDIERON
watch_stop_examining = Dejar de examinar las partidas
watch_examined = { $examined } de { NUMBER($total) } examinadas
watch_lost_count = perdió { $count }
watch_click_for_a_game = Haz clic para ver una de estas partidas.
watch_commonest_mistake = Su error más común, { $times } veces: { $mistake }.

## Choosing the players

watch_choose_folder = Elige una carpeta de motores o de archivos de evaluador
watch_no_room = { $count ->
    [one] no hay sitio para { NUMBER($count) } jugador más
   *[other] no hay sitio para { NUMBER($count) } jugadores más
}
watch_who_plays = Quién lleva { FORM($side, "las") }; en un match, los colores se alternan
watch_whites_player = JUGADOR DE LAS BLANCAS
watch_blacks_player = JUGADOR DE LAS NEGRAS
watch_pairing = { $first } contra { $second }
watch_name_at_clock = { $name } a { $clock }
watch_remove_player = Quitar a { $name }
watch_copy_player = Copiar a { $name }
watch_entry_tip =
    { CAPITAL($player) }.
    Haz clic para darle nombre o cambiarlo.
watch_give_search = { $count ->
    [one] Dar esta búsqueda al otro de su carpeta
   *[other] Dar esta búsqueda a los otros { $count } de su carpeta
}
watch_name_of_opponent = Ese nombre es de uno de los rivales con nombre, así que jugará como «{ $name }».
watch_name_taken = Ese nombre ya se usa o es muy largo, así que jugará como «{ $name }».
watch_will_forfeit = Perderá partidas por infracción: { $cause }.
watch_choose_another_folder = Elige otra carpeta.
watch_file_left_out = Se omitió ese archivo. Corrígelo y vuelve a añadir la carpeta.
watch_remove_some = Quita algunos y vuelve a añadir la carpeta.
watch_players_heading = JUGADORES
watch_players_tip = Nombre, algoritmo, evaluador y profundidad de cada uno
watch_worth_seeing = VALE LA PENA VER
watch_remove_all = Quitar todos
watch_remove_all_tip = Empezar con la lista vacía
watch_add_player = Añadir jugador
watch_add_player_tip = Un rival con nombre, un aprendiz o un motor externo
watch_add_folder = Añadir carpeta…
watch_add_folder_tip = Entran todos sus motores y archivos de evaluador. Haz clic en uno para fijar la búsqueda de todos
watch_too_few = Añade al menos dos jugadores.
watch_give_search_tip = Cada uno conserva su evaluador
watch_put_first = Ponerlo primero
watch_put_first_tip = En «Uno contra todos», el primero juega contra los demás
watch_give_name = Dale un nombre
watch_events_clock = Reloj del evento
watch_own_clock_tip = Darle más o menos tiempo que a los demás

## The rules of the games

watch_games_a_pair = { NUMBER($count) } por pareja
watch_openings_from = { $count ->
    [one] { NUMBER($count) } apertura de { $file }
   *[other] { NUMBER($count) } aperturas de { $file }
}
watch_choose_openings = Elige un archivo EPD o PGN de aperturas
watch_round_robin = Liga
watch_round_robin_about = Todos contra todos
watch_gauntlet = Uno contra todos
watch_gauntlet_about = El primero contra los demás
watch_others_used = Se usarán las demás.
watch_correct_file = Corrígelo o elige otro archivo.
watch_given_opening = Apertura fijada
watch_from_first_move = Desde el inicio
watch_given_opening_tip = Una apertura fijada son cuatro jugadas por bando de las que hacen jugadores fuertes, para que las partidas varíen
watch_no_clock = Sin reloj
watch_clock_tip = Quien agota su tiempo pierde
watch_rules_tip = Opciones para las aperturas y para terminar antes
watch_game_count_tip = Cada apertura se juega dos veces, cambiando de color
watch_learn = Que los aprendices aprendan de ellas
watch_learn_tip = Si está desactivado, estas partidas no cambian sus tablas de valores
watch_adjudicate = Terminar las partidas decididas
watch_adjudicate_tip = Adjudicación: la partida termina cuando ambos jugadores coinciden en el resultado
watch_stop_early = Parar cuando esté claro quién es mejor
watch_stop_early_tip = Una prueba estadística (SPRT, −10 contra +10 Elo) decide cuándo parar
watch_peoples_openings = Aperturas humanas
watch_peoples_openings_about = Cuatro jugadas por bando de las que hacen jugadores fuertes, sin repetirse.
watch_openings_tip = Dónde empiezan las partidas
watch_from_file = De un archivo…
watch_from_file_about = Posiciones en EPD o partidas en PGN.

## The game on the board

watch_game_page = Partida
watch_game_page_tip = La partida del tablero
watch_results_page = Resultados
watch_results_page_tip = La clasificación y todas las partidas
watch_choose_past = Elige un evento a la izquierda para ver su clasificación y sus partidas. Si se detuvo, puede seguir donde quedó.
watch_who_is_winning = QUIÉN GANA
watch_the_game = LA PARTIDA
watch_uci_tip = Lo que se dice a los motores, lo que responden y su stderr
watch_why_it_lost = La derrota
watch_why_it_lost_tip = El punto de inflexión, y qué habría salvado la partida
watch_why_this_move = Por qué
watch_why_this_move_tip = Pausar y ver por qué se hizo la última jugada
watch_commentary = Comentarios
watch_commentary_tip = Lo comentado hasta ahora sobre la partida
watch_opening_is_given = Se les da una apertura habitual entre jugadores fuertes, para que las partidas varíen.
watch_catching_up = Los comentarios se están poniendo al día, y van por la jugada { $number }.
watch_turning_point = Punto de inflexión: { MOVES($played) }
watch_master_gives = El Maestro da a las blancas un { $chances } %
watch_why_lost_heading = POR QUÉ PERDIÓ { $name }
watch_demonstration = { $caption }. Haz clic en una jugada para volver.
watch_play_side = Jugar con { FORM($side, "las") }
watch_against = Contra { $name }
watch_the_master = El Maestro
watch_level = Igualdad
watch_graph_title = Opciones de ganar, jugada a jugada
watch_finding_turning_point = Buscando el punto de inflexión y analizándolo de nuevo…
watch_show_me = Mostrar
watch_show_me_tip = Jugar en el tablero lo que no vio
watch_show_tree = Ver el árbol
watch_turning_tree_tip = Todas las líneas que miró en el punto de inflexión
watch_start_tip = Cada partida terminada se guarda y aparece en Eventos anteriores
watch_too_few_tip = Añade al menos dos jugadores
watch_next_game = Siguiente
watch_next_game_tip = Poner otra partida en el tablero
watch_rematch = Revancha
watch_rematch_tip = Los mismos jugadores, cambiando de color
watch_full_screen = Pantalla completa
watch_programme_tip = Un buen duelo tras otro, en letra grande
watch_follow_large_tip = Seguir estas partidas en letra grande
watch_take_over = Relevar
watch_take_over_tip = Seguir tú desde esta posición, en Jugar
watch_leave_full_screen = Clic o Esc para salir
watch_commentary_heading = COMENTARIOS
watch_score_heading = EL MARCADOR

## A player’s card

watch_intends = Planea { MOVES($line) }
watch_expects = Espera { MOVES($line) }
watch_expected = Esperaba { MOVES($line) }
watch_millions_a_second = { $millions } M/s
watch_a_second = { NUMBER($count) }/s
watch_depth = prof. { $depth }
watch_card_spoken = { $name }: { $score }, { $effort }. { $plan }
watch_plays_as_people = juega como una persona
watch_uci_engine = motor UCI
watch_won = Victoria
watch_drew = Tablas
watch_lost = Derrota
watch_card_tip = La valoración está en peones, desde el lado de las blancas. La profundidad es cuántas medias jugadas calcula, y la velocidad se mide en posiciones.

## Heatmaps and animations

watch_likes_all_squares = A { $owner } le dan igual todas las casillas para { FORM($piece, "un") }
watch_blue_is_liked = En azul, donde { $owner } prefiere { FORM($piece, "un") }
watch_they_agree = Coinciden en todas las casillas para { FORM($piece, "un") }
watch_disagreement = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } blanca: el azul gusta más a { $white }, y el naranja, a { $black }
   *[masculine] { CAPITAL($piece) } blanco: el azul gusta más a { $white }, y el naranja, a { $black }
}
watch_players_piece = { CAPITAL($piece) } · { $owner }
watch_miniature_tip =
    { $caption }.
    Haz clic para ponerlo en el tablero o quitarlo.
watch_animation_start = Inicio
watch_animation_too_long = una animación puede tener como mucho { $most } jugadas
watch_own_table_about = Su tabla de valores para la última pieza que movió.
watch_where_they_disagree = Dónde discrepan
watch_where_they_disagree_about = Una tabla menos la otra.
watch_no_heatmap = Sin mapa de calor
watch_no_heatmap_about = Solo el tablero (W).
watch_choose_table = Elige de quién es la tabla de valores del tablero

## A test suite

watch_choose_suite_title = Elige un archivo EPD de posiciones de prueba
watch_side_to_move = Juegan { FORM($side, "las") }
watch_solved = { $name } resolvió { NUMBER($solved) } de { NUMBER($tried) }
watch_wrong_move = En { $id } jugó { MOVES($played) }. Se pide: { $wanted }.
watch_wrong_move_scored = En { $id } jugó { MOVES($played) } ({ $score }). Se pide: { $wanted }.
watch_no_move = En { $id } no dio ninguna jugada: { $cause }.
watch_wanted_either = { $first } o { $second }
watch_wanted_mate = mate en { $moves }
watch_wanted_not = evitar { $moves }
watch_suite_heading = JUGADOR Y POSICIONES
watch_who_is_tested = Quién se pone a prueba
watch_choose_suite = Elegir batería…
watch_choose_suite_tip = Un archivo EPD en el que cada posición tiene bm, am o dm
watch_result_heading = RESULTADO
watch_failed_heading = FALLADAS
watch_right_move = La jugada correcta
watch_stop_suite_tip = Se conservan los resultados obtenidos
watch_run_suite = Ejecutar la batería
watch_run_suite_tip = Plantear cada posición al jugador, con todos los núcleos
watch_show_tree_tip = Todas las líneas que miró
watch_analyse_it = Analizarla
watch_analyse_it_tip = Ver las mejores líneas del Maestro, en Jugar

## Errors. They start in lower case, and most follow a colon, where “it” is the file.

watch_bad_suite = no se puede usar la batería { $path }: { $cause }
watch_too_many_positions = tiene más de { NUMBER($most) } posiciones
watch_at_line = línea { $number }: { $cause }
watch_bad_position = no se puede leer su posición: { $cause }
watch_bad_mate_length = dm debe ser un número de jugadas de 1 a 255, no { $text }
watch_no_legal_move = en su posición no hay jugadas legales
watch_asks_nothing = no tiene bm, am ni dm
watch_no_position = no contiene ninguna posición
watch_bad_openings = no se pueden usar las aperturas de { $path }: { $cause }
watch_skipped_openings = { $count ->
    [one] se omitió { NUMBER($count) } apertura que no se puede jugar: { $first }
   *[other] se omitieron { NUMBER($count) } aperturas que no se pueden jugar; la primera: { $first }
}
watch_game_is_over = la partida { $number } ya ha terminado ({ $outcome })
watch_line_is_over = en la línea { $number } la partida ya ha terminado ({ $outcome })
watch_not_a_position = la línea { $number } no es una posición: { $cause }
watch_no_opening = el archivo no contiene ninguna apertura
watch_cannot_open = no se puede abrir { $path }: { $cause }
watch_cannot_open_game = no se puede abrir la partida { $number }: { $cause }
watch_too_many_players = el archivo tiene más de { $most } jugadores
watch_bad_plan = el plan debe tener de 2 a { $entrants } participantes, y como mucho { $games } partidas por pareja
watch_cannot_play = { $name } no puede jugar: { $cause }
watch_plan_openings = no se pueden leer sus aperturas: { $cause }
watch_games_crashed = las partidas se detuvieron por un error: { $cause }
watch_no_thread = no se pudo iniciar el hilo de una partida: { $cause }
watch_too_many_unsaved = las partidas se detuvieron porque hay { $count } sin guardar
watch_no_finished_game = el archivo no contiene ninguna partida terminada
watch_games_do_not_fit = sus partidas no encajan con su plan
watch_games_fit_nothing = sus partidas no encajan en ningún torneo
watch_file_changed = su archivo ha cambiado desde que empezó el evento, así que sus partidas serían las de dos jugadores
watch_cannot_go_on = El evento no puede seguir hasta que se arregle.
watch_result_counts = Su resultado sigue contando.
watch_results_count = Los resultados obtenidos siguen contando.
