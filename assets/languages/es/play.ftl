## The Play screen

play_tab = Jugar
play_tab_tip = Jugar contra una IA
play_rated_heading = PARTIDA PUNTUABLE
play_rated_about = No hay pistas ni puedes deshacer, y tu rival se guarda lo que piensa hasta el final.
play_opponent_heading = RIVAL
play_players_heading = JUGADORES
play_more_tip = Los dos jugadores, los demás ajustes de la IA y el mapa de calor
play_about_side = { $side }: { $about }
play_seat_tip = Quién lleva { FORM($side, "las") }. El cambio vale desde la próxima jugada.
play_human = Humano
play_human_about = Tú, o un amigo en este tablero.
play_show_thinking = Ver qué piensa
play_show_heatmap = Mapa de calor
play_show_thinking_tip = Las casillas que le gustan y las razones de sus jugadas (W)

## Welcoming a newcomer

play_welcome_heading = UN RIVAL DE TU NIVEL
play_welcome = Haz una jugada y verás cómo piensa esta máquina. O indica tu nivel y tendrás un rival que juega como la gente de ese nivel. Tu Elo partirá de ahí.
play_strength_new = Principiante
play_strength_new_tip = Acabas de aprender a mover las piezas, o vas a hacerlo
play_strength_casual = Ocasional
play_strength_casual_tip = Juegas de vez en cuando
play_strength_club = Club
play_strength_club_tip = Juegas a menudo y conoces algunas aperturas
play_site_rating = Tu Elo en una web
play_site_rating_tip = Tu Elo en una web. Haz clic para escribirlo
play_on_chess_com = en chess.com
play_on_lichess = en lichess
play_sites_tip = Las dos webs usan escalas de Elo distintas
play_use_rating = Usar
play_use_rating_tip = Jugar contra un nivel de ese Elo

## The New game dialog

play_new_game = Nueva partida
play_start_game = Empezar la partida
play_start_game_tip = La partida del tablero se guarda en Partidas (Intro)
play_cancel_new_game_tip = Volver a la partida actual (Esc)
play_friend = Un amigo en este tablero
play_friend_about = Se juega por turnos en este ordenador.
play_levels_heading = NIVELES
play_your_rating = Tu Elo: { $rating }
play_easier = Más fácil
play_harder = Más difícil
play_machines_heading = MÁQUINAS
play_opponents_rating = Elo: { $rating }
play_more_opponents = Más rivales
play_more_opponents_tile = Más…
play_side_heading = TU BANDO
play_white_tip = Mueves primero
play_random_side = Al azar
play_random_side_tip = Tu bando se elige al azar
play_black_tip = Tu rival mueve primero
play_odds_heading = VENTAJA O CHESS960
play_odds_none = Sin ventaja: con todas las piezas
play_odds_given = { FORM($piece, "key") ->
    [queen] Juegas sin { FORM($piece, "el") }
   *[other] Juegas con { FORM($piece, "un") } menos
}
play_odds_taken = { FORM($piece, "key") ->
    [queen] Tu rival juega sin { FORM($piece, "el") }
   *[other] Tu rival juega con { FORM($piece, "un") } menos
}
play_chess960 = Chess960: todas las piezas, barajadas
play_odds_tip = Un bando puede empezar con una pieza menos para igualar la partida
play_clock_heading = RELOJ
play_no_time_limit = Tómate el tiempo que quieras
play_minutes_each = { $minutes ->
    [one] { $minutes } minuto cada uno
   *[other] { NUMBER($minutes) } minutos cada uno
}
play_minutes_and_increment = { $minutes ->
    [one] { $minutes } minuto
   *[other] { NUMBER($minutes) } minutos
} cada uno, y { $seconds ->
    [one] { $seconds } segundo
   *[other] { NUMBER($seconds) } segundos
} más por jugada
play_minutes_suffix = {" "}min
play_increment_suffix = {" "}s por jugada
play_number_tip = Haz clic para escribir un número, o arrastra
play_usual_clocks = Ritmos habituales
play_usual_clocks_tip = Volver a elegir de la lista
play_preset_clock_tip = Minutos para cada uno y segundos más por jugada
play_no_clock = Ninguno
play_no_clock_tip = Sin reloj
play_custom_clock = Otro…
play_custom_clock_tip = El ritmo que quieras
play_stakes_heading = PARTIDA
play_casual = Amistosa
play_casual_tip = Jugar por diversión
play_casual_meaning = Hay pistas y puedes deshacer. Sin Elo en juego.
play_coached = Con entrenador
play_coached_tip = Te avisa de los peligros y te enseña a rematar
play_coached_meaning = Un entrenador te avisa y te aconseja.
play_rated = Puntuable
play_rated_tip = El resultado cambia tu Elo
play_rated_meaning = Sin pistas ni deshacer. Cuenta para tu Elo.
play_opponent_unrated = Este rival no tiene un Elo fijo.
play_odds_unrated = Una partida con ventaja no puede ser puntuable.
play_coach_needs_ai = El entrenador solo ayuda contra una IA.

## Leaving or resigning a game

play_leave_title = ¿Salir de tu partida puntuable?
play_leave_warning = No ha terminado. Si sales, abandonas y cuenta como derrota.
play_resign_and_leave = Abandonar y salir
play_resign_and_leave_tip = Pierdes esta partida
play_keep_playing = Seguir jugando
play_stay_tip = La partida continúa (Esc)
play_keep_playing_tip = La partida continúa
play_resign_question = ¿Abandonar? La partida terminará y la perderás.
play_side_resigns_question = ¿Abandonan { FORM($side, "las") }? La partida terminará.
play_confirm_resign = Sí, abandonar
play_confirm_resign_tip = Terminar la partida

## The buttons under the move list

play_new_game_tip = Elegir rival, bando y reloj
play_flip_tip = Girar el tablero (X)
play_menu_tip = Más: amenaza, pausa y tablas
play_resume = Reanudar
play_resume_tip = Volver a poner en marcha el reloj (Espacio)
play_unfinished = Esta partida está sin terminar.
play_unfinished_against = Esta partida está sin terminar. El rival es { $spec }
play_go_on_against = Seguir contra { $name }
play_go_on_tip = Seguir jugando. Se usará cualquier programa o archivo nombrado arriba.
play_rating_changed = Tu Elo: { $rating } ({ $change }).
play_first_rating = Tu primer Elo: { $rating }.
play_rematch_or_easier = ¿Revancha o una partida más fácil?
play_try_level = Probar con { $name }
play_try_level_tip = El nivel que debería irte bien ahora
play_not_when_rated = No en una partida puntuable
play_take_back = Deshacer
play_take_back_tip = Deshacer tu última jugada (Ctrl+Z)
play_next_hint = Otra
play_hint_tip = Primero la idea, luego la pieza y luego la jugada (I)
play_resign = Abandonar
play_resign_tip = Dar esta partida por perdida
play_from_here = Jugar desde aquí
play_from_here_tip = Juegas con el bando al que le toca, contra cualquier rival
play_rematch = Revancha
play_rematch_tip = Los mismos jugadores, con los colores cambiados
play_review = Revisar
play_review_tip = Buscar las mejores jugadas y los errores de la partida (V)
play_close_review_tip = Cerrar la revisión, que se guarda con la partida (V)
play_show_threat = Mostrar la amenaza
play_space_key = Espacio
play_offer_draw = Ofrecer tablas
play_agree_draw = Acordar tablas

## Remarks on the user's moves

play_analysing = Analizando…
play_choose_another = Elegir otra
play_choose_another_tip = Devolver la pieza a su sitio
play_anyway = Jugar igualmente
play_anyway_tip = Hacer la jugada
play_odds_remark = { FORM($piece, "key") ->
    [queen] { CAPITAL(FORM($side, "las")) } empiezan sin { FORM($piece, "el") }, para igualar la partida.
   *[other] { CAPITAL(FORM($side, "las")) } empiezan con { FORM($piece, "un") } menos, para igualar la partida.
}
play_not_your_piece = Esa pieza es de { FORM($owner, "las") }, y juegan { FORM($mover, "las") }.
play_not_your_turn = No te toca mover.

## An opened game, and the notes on its moves

play_opened_heading = PARTIDA ABIERTA
play_untitled = Una partida sin título
play_round = ronda { $round }
play_clock_of_game = Ritmo: { $control }.
play_notes_heading = NOTAS
play_notes_on = NOTAS A { MOVES($played) }
play_mark_brilliant = Una jugada brillante
play_mark_good = Una buena jugada
play_mark_interesting = Una jugada interesante
play_mark_inaccuracy = Una imprecisión
play_mark_mistake = Un error
play_mark_blunder = Un error grave
play_write_comment = Escribe un comentario
play_variation_heading = VARIANTE
play_delete_sure = ¿Seguro?
play_delete_variation_tip = Eliminar toda esta variante, con sus notas
play_promote_variation = Promover
play_promote_variation_tip = Intercambiar esta variante con la línea de la que sale
play_leave_variation = Salir
play_leave_variation_tip = Volver a la línea principal
play_next_page = Página siguiente
play_previous_page = Página anterior
play_page_of = Pág. { NUMBER($page) } de { NUMBER($pages) }
