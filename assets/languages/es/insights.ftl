## The page

insights_reading = Leyendo tus partidas…
insights_welcome = Descubre qué mejorar
insights_welcome_about = Importa tus partidas de lichess o chess.com, o termina algunas en Jugar. Verás qué aperturas te cuestan puntos y dónde te equivocas más que los jugadores de tu Elo.
insights_none_found = No hay partidas terminadas con esa búsqueda
insights_none_found_about = Bórrala arriba para ver las cifras de todas tus partidas.
insights_headline_looking = Revisando tus partidas…
insights_headline_too_early = Aún es pronto para saberlo
insights_headline_review = Revisa tus partidas para saber más
insights_headline_none = No destaca ningún punto débil
insights_headline_one = Una cosa que mejorar
insights_headline_two = Dos cosas que mejorar
insights_headline_three = Tres cosas que mejorar
insights_practise_latest = Practica con tus últimos errores
insights_practise_latest_tip = Encuentra una jugada mejor en posiciones de tus propias partidas
insights_needs_games = { $games ->
    [one] Hace falta { NUMBER($games) } partida más para distinguir un punto débil de la mala suerte.
   *[other] Hacen falta { NUMBER($games) } partidas más para distinguir un punto débil de la mala suerte.
}
insights_needs_reviews = { $games ->
    [one] Revisa { NUMBER($games) } partida más, y la comparación con { $peers } podrá distinguir un punto débil de la mala suerte.
   *[other] Revisa { NUMBER($games) } partidas más, y la comparación con { $peers } podrá distinguir un punto débil de la mala suerte.
}
insights_nothing_stands_out = En { NUMBER($games) } partidas, { NUMBER($reviewed) } de ellas revisadas, nada se aparta tanto del resto de tu juego como para llamarlo punto débil.
insights_peers = los jugadores de tu Elo
insights_peers_rated = los jugadores de { $rating } de Elo

## Reviewing the games

insights_stop_tip = Las partidas ya revisadas se conservan
insights_comparing = Comparando la partida revisada { NUMBER($number) } de { NUMBER($total) } ({ $time })
insights_reviewing = Revisando la partida { NUMBER($number) } de { NUMBER($total) } ({ $time })
insights_review_rest = Revisar más ({ $time })
insights_review_rest_tip = Primero van las más recientes, y puedes parar cuando quieras
insights_reviewed_count = { $games ->
    [one] { NUMBER($reviewed) } de { NUMBER($games) } partida revisada
   *[other] { NUMBER($reviewed) } de { NUMBER($games) } partidas revisadas
}

## The titles of weaknesses and strengths

insights_weak_opening = { $opening }: te cuesta puntos
insights_strong_opening = { $opening }: se te da bien
insights_weak_early_moves = Te equivocas pronto
insights_strong_early_moves = Empiezas bien las partidas
insights_weak_middlegame = El medio juego te cuesta puntos
insights_strong_middlegame = Juegas bien el medio juego
insights_weak_endgame = El final te cuesta puntos
insights_strong_endgame = Juegas bien los finales
insights_weak_short_of_time = El último minuto te cuesta puntos
insights_strong_short_of_time = Mantienes la calma con poco tiempo
insights_weak_ahead = Dejas escapar grandes ventajas
insights_strong_ahead = Conservas las grandes ventajas
insights_weak_behind = No ves cómo remontar
insights_strong_behind = Luchas bien en desventaja
insights_weak_hanging_pieces = Dejas piezas colgadas
insights_strong_hanging_pieces = Cuidas tus piezas
insights_weak_missed_captures = No ves las piezas colgadas del rival
insights_strong_missed_captures = Aprovechas los regalos
insights_weak_forks = Pasas por alto ataques dobles
insights_strong_forks = Ves los ataques dobles
insights_weak_pins = Pasas por alto clavadas
insights_strong_pins = Ves las clavadas
insights_weak_discovered_attacks = Pasas por alto ataques a la descubierta
insights_strong_discovered_attacks = Ves los ataques a la descubierta
insights_weak_mates = Pasas por alto mates
insights_strong_mates = Ves los mates
insights_weak_combinations = Calculas mal la táctica
insights_strong_combinations = Calculas bien la táctica
insights_weak_positional = Tus planes se tuercen
insights_strong_positional = Eliges buenos planes

## The evidence

insights_opening_scores = { $opening } con { FORM($side, "las") }: logras el { $score } % en { NUMBER($games) } partidas, frente al { $other_score } % en { NUMBER($other_games) } partidas con otras aperturas.
insights_how_often_hanging_pieces = Dejas colgada una pieza o un peón { $times } veces cada diez partidas.
insights_how_often_missed_captures = Dejas escapar una pieza o un peón gratis { $times } veces cada diez partidas.
insights_how_often_forks = Pasas por alto o permites un ataque doble { $times } veces cada diez partidas.
insights_how_often_pins = Pasas por alto o permites una clavada o una enfilada { $times } veces cada diez partidas.
insights_how_often_discovered_attacks = Pasas por alto o permites un ataque a la descubierta { $times } veces cada diez partidas.
insights_how_often_mates = Pasas por alto o permites un mate { $times } veces cada diez partidas.
insights_how_often_combinations = Te equivocas en una combinación más larga { $times } veces cada diez partidas.
insights_how_often_positional = Estropeas tu posición, sin perder nada de inmediato, { $times } veces cada diez partidas.
insights_how_often_peers = { CAPITAL($peers) } lo harían { $times } veces en las mismas posiciones.
insights_losses_early_moves = { $gap ->
    [less] En las doce primeras jugadas, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] En las doce primeras jugadas, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] En las doce primeras jugadas, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_losses_middlegame = { $gap ->
    [less] En el medio juego, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] En el medio juego, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] En el medio juego, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_losses_endgame = { $gap ->
    [less] En el final, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] En el final, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] En el final, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_losses_short_of_time = { $gap ->
    [less] Con menos de un minuto en el reloj, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] Con menos de un minuto en el reloj, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] Con menos de un minuto en el reloj, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_losses_ahead = { $gap ->
    [less] Con clara ventaja, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] Con clara ventaja, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] Con clara ventaja, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_losses_behind = { $gap ->
    [less] En clara desventaja, pierdes por errores un { $figure } % menos que { $peers } en las mismas posiciones.
    [more] En clara desventaja, pierdes por errores un { $figure } % más que { $peers } en las mismas posiciones.
   *[times] En clara desventaja, pierdes por errores { $figure } veces lo que { $peers } en las mismas posiciones.
}
insights_too_little = Tus partidas revisadas no dan datos suficientes para comparar.

## A weakness’s card

insights_see_games = Ver las partidas
insights_see_games_tip = Muestra las partidas en que se basa
insights_previous_tip = La posición anterior
insights_next_tip = Otra posición de tus partidas
insights_moment = { MOVES($played) }  ({ $place } de { $count })
insights_mistake_tip = Jugaste { MOVES($played) } contra { $opponent }. Haz clic para ver por qué fue un error
insights_practise_forks = Practicar ataques dobles
insights_practise_pins = Practicar clavadas
insights_practise_mates = Practicar mates
insights_practise_captures = Practicar capturas
insights_practise_these = Practicar esto
insights_practise_tip = Resuelve problemas de este tipo, a tu nivel
insights_retry = Volver a intentarlas
insights_retry_tip = Encuentra una jugada mejor en cada una de estas posiciones
insights_play_on = Seguir jugando
insights_play_on_tip = Sigue desde esta posición contra un rival de tu nivel
insights_prepare = Preparar esta línea
insights_prepare_tip = Mira qué juegas aquí y elige las jugadas que vas a repasar
insights_strengths = Lo que haces bien

## The cards of figures

insights_card_openings = Tus aperturas
insights_card_others = Color, ritmo y rival
insights_card_situations = Dónde pierdes puntos
insights_card_mistakes = Tipos de error
insights_key_results = partidas y puntos
insights_key_peers = tú en naranja, { $peers } en gris
insights_key_peers_short = naranja: tú, gris: tu nivel
insights_show_commonest = Ver solo las más frecuentes
insights_show_every_opening = Ver todas las aperturas
insights_show_openings_tip = Primero van las de las blancas
insights_no_named_opening = Ninguna de estas partidas tiene una apertura con nombre.
insights_colour_note = Una diferencia va en color si es una de las conclusiones de arriba. Una gris puede ser casual, o no ser peor que el resto de tu juego.
insights_accuracy = Tu precisión fue del { $recent } % en tus últimas { $games } partidas revisadas. Antes era del { $earlier } %.
insights_row = { $label }: { $figures }
insights_row_tip = { $figures } Haz clic para ver las partidas.
insights_results = { $won ->
    [one] { $lost ->
        [one] { NUMBER($won) } ganada, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdida.
       *[other] { NUMBER($won) } ganada, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdidas.
    }
   *[other] { $lost ->
        [one] { NUMBER($won) } ganadas, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdida.
       *[other] { NUMBER($won) } ganadas, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdidas.
    }
}
insights_same = igual
insights_better = { $percent } % mejor
insights_worse = { $percent } % peor
insights_too_few = pocos datos

## The user’s rating

insights_rating = Tu Elo aquí
insights_rating_aside = tras cada partida puntuable
insights_rating_range = Muy probablemente entre { $low } y { $high }
insights_rating_chart = Tu Elo tras cada partida puntuable
insights_rating_on = { $date }: { $rating }
