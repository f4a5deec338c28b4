## Remarks on a game between computer players

commentary_named_opening_ends = La apertura fijada ({ $name }) termina aquí. Ahora piensan por sí mismos.
commentary_opening_ends = La apertura fijada termina aquí. Ahora piensan por sí mismos.
commentary_sees_mate = { $mover } ve mate en { $moves }.
commentary_sees_surprise_mate = { $mover } ve mate en { $moves }, que { $opponent } no vio venir.
commentary_unseen_mate = El Maestro ve que { $mover } puede forzar mate en { $moves } jugadas más. { $mover } no lo ve.
commentary_swing = Error grave. El Maestro habría jugado { MOVES($best) }, y ahora prefiere a { FORM($side, "las") }.
commentary_swing_to_even = Error grave. El Maestro habría jugado { MOVES($best) }, y ahora ve la partida más o menos igualada.
commentary_fault = { $grade }. { $reason }
commentary_expects_other = { $mover } espera { MOVES($expected) }, y no { MOVES($reply) }.
commentary_let_off = { $mover } no ve { MOVES($best) }, y deja pasar la ocasión.
commentary_offers = { $mover } entrega { FORM($target, "el") }.
commentary_offers_soundly = { $mover } entrega { FORM($target, "el") }, y al Maestro le parece correcto.
commentary_had_expected = { $opponent } esperaba { MOVES($expected) }.
commentary_threatens_mate = { $mover } amenaza mate con { MOVES($san) }.
commentary_threatens = { $mover } amenaza { MOVES($san) }.
commentary_plans = { $mover } espera { MOVES($reply) }, y luego planea { MOVES($follow_up) }.
commentary_both_ahead = Cada máquina cree que va por delante.
commentary_both_behind = Cada máquina cree que va por detrás.
commentary_sides_with = El Maestro da la razón a { $player }.
commentary_sides_with_neither = El Maestro lo ve más o menos igualado.
commentary_quirk_tie = El Maestro prefiere { MOVES($best) }. Para { $mover } las dos jugadas valen lo mismo, así que elige al azar.
commentary_quirk_square = El Maestro prefiere { MOVES($best) }. Pero para { $mover } { FORM($piece, "un") } vale { $pawns } más en { $square } que en { $other }.
commentary_quirk_term = El Maestro prefiere { MOVES($best) }. { $mover } valora más esta jugada, sobre todo por «{ $term }».

## How the game stands

commentary_level_even = El material está igualado, y el Maestro ve la partida más o menos equilibrada.
commentary_level_preferred = El material está igualado, pero el Maestro prefiere a { FORM($side, "las") }.
commentary_level_winning = El material está igualado, pero el Maestro cree que { FORM($side, "las") } ganan.
commentary_lead_even = { $is_outright ->
    [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, pero el Maestro ve la partida más o menos igualada.
   *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material }, pero el Maestro ve la partida más o menos igualada.
}
commentary_lead_preferred = { $is_outright ->
    [yes] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, y el Maestro prefiere a { FORM($side, "las") }.
       *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, pero el Maestro prefiere a { FORM($side, "las") }.
    }
   *[no] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material }, y el Maestro prefiere a { FORM($side, "las") }.
       *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material }, pero el Maestro prefiere a { FORM($side, "las") }.
    }
}
commentary_lead_winning = { $is_outright ->
    [yes] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, y el Maestro cree que { FORM($side, "las") } ganan.
       *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, pero el Maestro cree que { FORM($side, "las") } ganan.
    }
   *[no] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material }, y el Maestro cree que { FORM($side, "las") } ganan.
       *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material }, pero el Maestro cree que { FORM($side, "las") } ganan.
    }
}
commentary_compensation = { $is_outright ->
    [yes] { CAPITAL(FORM($leader, "las")) } tienen { $material } de ventaja, y ambas máquinas las ven por delante. El Maestro no.
   *[no] { CAPITAL(FORM($leader, "las")) } tienen { $material }, y ambas máquinas las ven por delante. El Maestro no.
}

## Kinds of loss

commentary_cause_depth = Faltó profundidad
commentary_cause_depth_about = En el punto de inflexión una búsqueda más profunda encuentra una buena jugada, y un evaluador mejor no.
commentary_cause_evaluator = Faltó un evaluador mejor
commentary_cause_evaluator_about = En el punto de inflexión la red encuentra una buena jugada, y una búsqueda más profunda no.
commentary_cause_either = Faltó profundidad o un evaluador mejor
commentary_cause_either_about = En el punto de inflexión una búsqueda más profunda encuentra una buena jugada, y la red también.
commentary_cause_neither = Ni profundidad ni evaluador
commentary_cause_neither_about = En el punto de inflexión ni una búsqueda más profunda ni la red encuentran una buena jugada.
commentary_cause_untried = Una mala jugada
commentary_cause_untried_about = No tiene una búsqueda que pueda repetirse de otra forma.
commentary_cause_gradual = Superado poco a poco
commentary_cause_gradual_about = Ninguna jugada por sí sola convirtió una partida sin decidir en perdida.
commentary_cause_opening = Recibió una apertura perdida
commentary_cause_opening_about = La partida estaba casi perdida antes de su primera jugada.
commentary_cause_time = Sin tiempo
commentary_cause_time_about = Se le acabó el tiempo antes de que la partida se decidiera en el tablero.
commentary_cause_forfeit = Infracción
commentary_cause_forfeit_about = La partida no se decidió en el tablero.
commentary_cause_early = Terminó sin estar perdida
commentary_cause_early_about = El Maestro no ve perdida la última posición.

## Why the loser lost

commentary_slipped_away = La partida se le escapó en la jugada { $number }.
commentary_outplayed = Fue superado entre las jugadas { $first } y { $last }.
commentary_lost_opening = La apertura que recibió ya estaba perdida.
commentary_slide_cost = Esas jugadas le costaron { $material }.
commentary_slide_cost_nothing = En ese tiempo no perdió material, pero su posición fue cada vez peor.
commentary_worst_move = Su peor jugada fue { MOVES($played) }: { $reason }
commentary_chances_fell = Sus opciones de ganar cayeron del { $before } % al { $after } %, y había que encontrar { MOVES($best) }.
commentary_plays_as_people = Juega como las personas, y { $share } de ellas haría esta jugada.
commentary_did_not_look = Jugó sin calcular.
commentary_expected_reply = Esperaba { MOVES($reply) }, pero no encontró ninguna jugada que le gustara más.
commentary_expected_other = Esperaba { MOVES($expected) }, y no { MOVES($reply) }.
commentary_horizon_effect = Su búsqueda terminó demasiado pronto para ver por qué funciona { MOVES($reply) }: el efecto horizonte.
commentary_caption_allows = Lo que permite { MOVES($played) }
commentary_caption_instead = Lo que pudo jugar en vez de { MOVES($played) }

## What would have saved it

commentary_question_depth = ¿Ayudaría más profundidad?
commentary_question_evaluator = ¿Un evaluador mejor?
commentary_depth_saves = Sí: con profundidad { $depth } juega { MOVES($san) }.
commentary_depth_same_move = No: con profundidad { $depth } sigue jugando { MOVES($san) }.
commentary_depth_not_enough = No: con profundidad { $depth } cambia a { MOVES($san) }, pero no basta.
commentary_network_saves = Sí: con la red juega { MOVES($san) }.
commentary_network_same_move = No: con la red sigue jugando { MOVES($san) }.
commentary_network_not_enough = No: con la red cambia a { MOVES($san) }, pero no basta.
commentary_untried_engine_from_file = No se inicia un motor externo para una partida de un archivo.
commentary_untried_no_search = No calcula en absoluto.
commentary_untried_fixed_depth = Sus reglas fijan hasta dónde calcula.
commentary_untried_slow_depth = No se sabe: una búsqueda más profunda tardaba demasiado.
commentary_untried_engine_evaluator = El evaluador de un motor externo no se puede cambiar.
commentary_untried_no_evaluator = No tiene un evaluador que se pueda cambiar.
commentary_untried_has_network = Ya tiene el mejor de los nuestros.
commentary_untried_slow_network = No se sabe: una búsqueda con la red tardaba demasiado.
