## Grades

review_grade_brilliant = Brillante
review_grade_good_find = Bien visto
review_grade_best_move = Mejor jugada
review_grade_inaccuracy = Imprecisión
review_grade_mistake = Error
review_grade_blunder = Error grave

## The panel

review_tool = Revisar la partida
review_tool_about = Sus mejores jugadas y sus errores, con los motivos (V).
review_heading = REVISIÓN
review_progress = { $figure } % hecho
review_notes = Notas
review_notes_tip = Escribe tu propio comentario sobre esta jugada
review_key_moments = Momentos clave
review_key_moments_tip = Las jugadas que más importaron
review_caption = Mueve cualquier pieza para probar tu idea
review_caption_sideline = Estas jugadas no son parte de la partida
review_graph_title = La valoración por jugada, en peones, para las blancas
review_graph_unit = En peones, para las blancas

## The summary

review_accuracy = Precisión
review_accuracy_of = { $name }: precisión { $accuracy }
review_looking = Revisando cada jugada…
review_no_key_moments = No hubo errores destacables. Recorre la partida para ver todas las jugadas.
review_first_key_moment = Ver el primer momento clave
review_first_key_moment_tip = Ir a él en el tablero
review_you_left_lines = Saliste de tus líneas con { MOVES($played) }. Habías preparado { MOVES($prepared) }.
review_lines_had_no_move = Tus líneas no tenían jugada para ti aquí, y jugaste { MOVES($played) }.
review_opponent_left_lines = Tu rival salió de tus líneas con { MOVES($played) }.
review_kept_to_lines = Seguiste tus líneas hasta el final, y luego tu rival jugó { MOVES($played) }.
review_departure_tip = Ir a esa jugada

## The card for one move

review_players_at_your_level = { $tenths ->
    [0] menos de 1 de cada 10 jugadores de tu nivel
    [10] casi todos los jugadores de tu nivel
   *[other] { $tenths } de cada 10 jugadores de tu nivel
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_rated = { $tenths ->
    [0] menos de 1 de cada 10 jugadores de { $rating } de Elo
    [10] casi todos los jugadores de { $rating } de Elo
   *[other] { $tenths } de cada 10 jugadores de { $rating } de Elo
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_find_it = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } la encuentra.
   *[plural] { CAPITAL($players) } la encuentran.
}
review_players_find_move = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } encuentra { MOVES($best) }.
   *[plural] { CAPITAL($players) } encuentran { MOVES($best) }.
}
review_best_was_found_by = { FORM($players, "number") ->
    [singular] Lo mejor era { MOVES($best) }. La encuentra { $players }.
   *[plural] Lo mejor era { MOVES($best) }. La encuentran { $players }.
}
review_best_was = Lo mejor era { MOVES($best) }.
review_as_good_as = Es tan buena como { MOVES($best) }.
review_trial_best_was = Lo mejor era { MOVES($best) }. Sigue jugando con cualquier bando.
review_trial_own_idea = Esta es tu propia idea. Sigue jugando con cualquier bando.
review_looking_at_move = Revisando { MOVES($san) }…
review_not_looked_at = Esta jugada no se ha revisado.
review_line_next_tip = Hacer la siguiente jugada de la línea
review_line_previous_tip = Deshacer la última jugada de la línea
review_line_move_tip = Jugar la línea hasta esta jugada
review_back_to_game = Volver a la partida
review_back_to_game_tip = Salir de tu propia línea
review_back_tip = Volver a la jugada que se hizo
review_show_me = Mostrar
review_show_me_tip = Hacer la mejor jugada en el tablero
review_try_again_tip = Encuentra tú una jugada mejor
review_next_mistake = Próximo error
review_next_mistake_tip = Ir a la siguiente imprecisión, error o error grave

## Try again

review_retry_heading = REINTENTAR
review_retry_place = { $place } de { $count }
review_retry_task = En la partida se jugó { MOVES($played) }, la flecha roja. Encuentra una jugada mejor para { FORM($side, "las") }.
review_back_to_review = Volver a la revisión
review_continue_tip = Continuar

## Kinds of mistake, in a list of a player’s commonest

review_mistake_mate = No ver un mate
review_mistake_back_rank_mate = Mates del pasillo
review_mistake_hanging_piece = No ver una pieza colgada
review_mistake_fork = Ataques dobles
review_mistake_double_attack = Amenazas dobles
review_mistake_pin = Clavadas
review_mistake_skewer = Enfiladas
review_mistake_discovered_attack = Ataques a la descubierta
review_mistake_trapped_piece = Piezas atrapadas
review_mistake_capturing_defender = Defensores capturados
review_mistake_deflection = Defensores sobrecargados
review_mistake_intermezzo = Jugadas intermedias
review_mistake_attack = Ataques al rey
review_mistake_passed_pawn = Peones pasados
review_mistake_pawn_ending = Finales de peones mal juzgados
review_mistake_tempo = Piezas perseguidas
review_mistake_promotion = Peones que coronan
review_mistake_material = Capturas mal calculadas
review_mistake_draw = Victorias que acaban en tablas
review_mistake_king_safety = Rey expuesto
review_mistake_development = Desarrollo lento
review_mistake_centre = Ceder el centro
review_mistake_pawn_structure = Peones débiles
review_mistake_passive_piece = Piezas mal situadas
review_mistake_bad_trade = Malos cambios
review_mistake_passive_king = Rey pasivo en el final

## What a player is compared with their peers on

review_topic_early_moves = Apertura
review_topic_middlegame = Medio juego
review_topic_endgame = Final
review_topic_short_of_time = Con menos de un minuto
review_topic_ahead = Con clara ventaja
review_topic_behind = En clara desventaja
review_topic_hanging_pieces = Piezas colgadas
review_topic_missed_captures = Capturas no vistas
review_topic_forks = Ataques dobles no vistos
review_topic_pins = Clavadas no vistas
review_topic_discovered_attacks = Ataques a la descubierta
review_topic_mates = Mates no vistos
review_topic_combinations = Otras tácticas
review_topic_positional = Malos planes
