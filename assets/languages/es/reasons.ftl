## Subjects

reason_subject_this = Esto
reason_subject_it = La jugada
reason_subject_it_after_colon = esa jugada
reason_subject_the_move = La jugada
reason_subject_this_move = Esta jugada
reason_subject_that_move = Esa jugada
reason_subject_same_move = La misma jugada
reason_subject_move = { MOVES($san) }
reason_subject_castling = El enroque, { MOVES($san) },
reason_subject_next_move = Luego, { MOVES($san) }
reason_subject_later_move = Más tarde, { MOVES($san) }
reason_subject_first_move = La primera jugada, { MOVES($san) },
reason_subject_game_move = La jugada de la partida, { MOVES($san) },

## Parts that many sentences have

reason_two_sentences = { $first } { $second }
reason_you = Tú
    .key = {"you"}
reason_located = { $piece } de { $square }
    .gender = { FORM($piece, "gender") }
    .el = { FORM($piece, "el") } de { $square }
    .al = { FORM($piece, "al") } de { $square }
    .del = { FORM($piece, "del") } de { $square }
reason_own_piece = { FORM($who, "key") ->
    [you] tu { $piece }
   *[other] { FORM($piece, "gender") ->
        [feminine] { FORM($piece, "el") } { FORM($who, "feminine") }
       *[masculine] { FORM($piece, "el") } { FORM($who, "masculine") }
    }
}
reason_own_located = { FORM($who, "key") ->
    [you] tu { $piece } de { $square }
   *[other] { FORM($piece, "gender") ->
        [feminine] { FORM($piece, "el") } { FORM($who, "feminine") } de { $square }
       *[masculine] { FORM($piece, "el") } { FORM($who, "masculine") } de { $square }
    }
}
    .gender = { FORM($piece, "gender") }
reason_material = material

## What a line achieves

reason_noun_mate = { $moves ->
    [1] un mate en una
    [2] un mate en dos
    [3] un mate en tres
   *[other] un mate en { $moves }
}
reason_noun_stalemate = tablas por ahogado
reason_noun_perpetual_check = tablas por jaque perpetuo
reason_noun_free = la captura { FORM($target, "del") } sin dar nada a cambio
reason_noun_capture = la captura { FORM($target, "del") } con { FORM($taker, "un") }
reason_noun_outnumbered = la captura { FORM($target, "del") }, que tiene pocos defensores
reason_noun_fork_of_two = un ataque doble a dos { FORM($piece, "plural") }
reason_noun_fork = un ataque doble a { $one } y { $other }
reason_noun_double_attack = { MOVES($san) }, que ataca { $one } y { $other }
reason_noun_pin = una clavada { FORM($front, "del") } sobre { FORM($behind, "el") }
reason_noun_use_of_pin = una forma de aprovechar la clavada { FORM($front, "del") } sobre { FORM($behind, "el") }
reason_noun_skewer = una enfilada a { $front } y { $behind }
reason_noun_discovered_check = un jaque a la descubierta
reason_noun_discovered_attack = un ataque a la descubierta sobre { FORM($target, "el") }
reason_noun_trap = una forma de atrapar { FORM($target, "el") }
reason_noun_defender_taken = la captura del defensor { FORM($target, "del") }
reason_noun_deflection = la desviación { FORM($guard, "del") }, que protege { $square }
reason_noun_in_between = { MOVES($san) }, una jugada intermedia antes de recapturar
reason_noun_mate_threat = { MOVES($line) }, que amenaza mate y gana { $material }
reason_noun_promotion = una forma de coronar un peón
reason_noun_gain = una forma de ganar { $material }

## What a move plainly does

reason_is_checkmate = { $subject } da jaque mate.
reason_promotes = { $checks ->
    [yes] { $subject } corona { FORM($piece, "un") }, con jaque.
   *[no] { $subject } corona { FORM($piece, "un") }.
}
reason_takes_back = { $checks ->
    [yes] { $subject } recaptura en { $square }, con jaque.
   *[no] { $subject } recaptura en { $square }.
}
reason_takes = { $checks ->
    [yes] { $subject } captura { FORM($target, "el") }, con jaque.
   *[no] { $subject } captura { FORM($target, "el") }.
}
reason_steps_out_of_check = { $subject } aparta al rey del jaque.
reason_blocks_check = { $subject } tapa el jaque.
reason_gives_check = { $subject } da jaque.
reason_escapes = { $subject } pone a salvo { FORM($piece, "el") }.
reason_protects = { $subject } protege { FORM($target, "el") }.
reason_is_quiet = { $subject } es una jugada tranquila.
reason_holds_best = { $subject } mantiene mejor la posición, sin forzar nada.
reason_trades_off = { $subject } cambia { FORM($piece, "el") } de { $square }.

## What a move wins by force

reason_forces = { $subject } fuerza { $result }.
reason_wins_piece = { $subject } gana { FORM($target, "el") }.
reason_wins_piece_for = { $subject } gana { FORM($target, "el") } a cambio de { FORM($taker, "un") }.
reason_wins_material = { $subject } gana { $material }.
reason_wins_with = { $subject } gana material con { $tactic }.
reason_wins_by_pin = { $subject } gana material, gracias a la clavada { FORM($front, "del") }.
reason_wins_in_between = { $subject } gana material con una jugada intermedia.
reason_wins_by_mate_threat = { $subject } gana { $material } al amenazar mate.
reason_attacks_both = { $subject } ataca { $one } y { $other } a la vez.
reason_traps = { $subject } atrapa { FORM($target, "el") }.
reason_takes_defender = { $subject } captura al defensor { FORM($target, "del") }.
reason_deflects = { $subject } desvía { FORM($guard, "el") } de la defensa de { $square }.
reason_gets_promotion = { $subject } logra coronar un peón.

## What else a move gains

reason_threatens_mate = { $subject } amenaza mate en { $square }.
reason_chases_king = { $subject } inicia un ataque que persigue al rey con jaques.
reason_pawn_storm = { $subject } inicia una avalancha de peones contra el rey.
reason_opens_king = { $subject } rompe el escudo de peones del rey.
reason_joins_attack = { $subject } suma { FORM($piece, "el") } al ataque contra el rey.
reason_won_pawn_ending = { $subject } simplifica a un final de peones ganado.
reason_stops_castling = { $subject } impide que el rey se enroque.
reason_passed_pawn = { $subject } lleva un peón pasado a { $square }.
reason_blockades = { $subject } bloquea el peón pasado de { $square }.
reason_king_invades = { $subject } inicia la marcha del rey a { $square }, junto a los peones.
reason_outpost = { $subject } sitúa un caballo en { $square }, de donde ningún peón puede echarlo.
reason_seventh_rank = { $subject } mete una torre en séptima.
reason_open_file = { $subject } ocupa la columna abierta { $file }.
reason_pins = { $subject } clava { FORM($front, "el") } sobre { FORM($behind, "el") }.
reason_drives_off = { $subject } expulsa { FORM($piece, "el") } de { $square }.
reason_drives_back = { $subject } hace retroceder { FORM($piece, "al") } de { $square } a { $to }.
reason_threatens_piece = { $subject } amenaza { FORM($target, "el") }.
reason_threatens_move = { $subject } amenaza { MOVES($san) }.
reason_threatens_to_win = { $subject } amenaza con ganar { $material } mediante { MOVES($san) }.
reason_goes_on_to_win = { $subject } acaba ganando { $material }.
reason_goes_on_to_win_after = { $subject } acaba ganando { $material }, tras { MOVES($line) }.
reason_offers_queens = { $subject } ofrece el cambio de damas.
reason_trades_queens = { $subject } cambia las damas.
reason_gets_bishop = { $subject } cambia un caballo por un alfil.
reason_doubles_pawns = { $subject } deja peones doblados en la columna { $file }.
reason_isolates_pawn = { $subject } deja un peón aislado en { $square }.
reason_attacks_with_check = { $subject } ataca { FORM($target, "el") } con jaque.
reason_fights_for_centre = { $subject } lucha por el centro con un peón.
reason_pawn_break = { $subject } busca la ruptura contra el peón de { $square }.
reason_defends = { $subject } defiende { FORM($target, "el") }.
reason_presses = { $subject } presiona { FORM($target, "el") }.
reason_centralises = { $subject } acerca { FORM($piece, "el") } al centro.
reason_castles = { $subject } saca al rey del centro.
reason_develops = { $subject } desarrolla { FORM($piece, "el") }.
reason_activates = { $subject } da { FORM($piece, "al") } un puesto más activo en { $square }.

## What a move does wrong, in brief

reason_gives_stalemate = { $subject } ahoga al rey.
reason_ends_in_draw = { $subject } termina la partida en tablas.
reason_leaves_undefended = { $subject } deja sin defensa { FORM($target, "el") }.
reason_lets_take = { $subject } deja que { FORM($taker, "un") } capture { FORM($target, "el") }.
reason_gets_trapped = { $subject } permite atrapar { FORM($target, "el") }.
reason_lets_promote = { $subject } deja que un peón corone.
reason_loses = { $subject } pierde { $material }.
reason_loses_more = { $subject } pierde { $now }, cuando bastaba con entregar { $at_best }.
reason_leaves_outnumbered = { $subject } deja { FORM($target, "el") } con más atacantes que defensores.
reason_loses_to_pin = { $subject } pierde material, por la clavada { FORM($front, "del") } sobre { FORM($behind, "el") }.
reason_allows = { $subject } permite { $result }.
reason_allows_move = { $subject } permite { MOVES($san) }.
reason_misses = { $subject } deja pasar { $result }.
reason_misses_move = { $subject } deja pasar { MOVES($san) }.
reason_fails_to_take_back = { $subject } no recaptura { FORM($target, "el") }.
reason_pawn_ending_lost = { $subject } permite cambiar las últimas piezas, y el final de peones está perdido.
reason_pawn_ending_not_won = { $subject } permite cambiar las últimas piezas, y el final de peones no está ganado.
reason_leaves_worse = { $subject } deja una posición peor que la mejor jugada.
reason_loses_castling = { $subject } renuncia al enroque.
reason_weakens_king = { $subject } debilita los peones que protegen al rey.
reason_delays_castling = { $subject } deja al rey en el centro, cuando era hora de enrocar.
reason_early_queen = { $subject } saca la dama muy pronto, y enseguida la persiguen.
reason_knight_on_rim = { $subject } lleva el caballo a la banda, donde tiene pocas casillas.
reason_shuts_in_bishop = { $subject } encierra el alfil, que ya casi no tiene casillas.
reason_shuts_in_rook = { $subject } encierra la torre, que ya casi no tiene casillas.
reason_gives_up_bishop = { $subject } cambia un alfil por un caballo, cuando convenía conservar el alfil.
reason_trades_queens_wrongly = { $subject } cambia las damas, cuando era mejor mantenerlas.
reason_wrong_capturer = { $subject } captura con la pieza equivocada.
reason_helpful_trade = { $subject } inicia un cambio, y la recaptura lleva una pieza a una casilla mejor.
reason_idle_check = { $subject } da un jaque que no consigue nada.
reason_idle_king = { $subject } deja al rey fuera de juego, cuando debería ir al centro.

## What a move does wrong, as a coach says it

reason_is_stalemate = Es ahogado: el otro bando no puede mover, así que son tablas.
reason_can_be_taken = { CAPITAL($own) } queda a merced { FORM($taker, "del") } rival.
reason_can_still_be_taken = { CAPITAL($own) } ya corría peligro y sigue a merced { FORM($taker, "del") } rival.
reason_has_too_few_defenders = { CAPITAL($own) } tiene pocos defensores, y cae tras { MOVES($reply) }.
reason_is_pinned = { FORM($own, "gender") ->
    [feminine] { CAPITAL($own) } está clavada sobre { FORM($behind, "el") }, así que { MOVES($reply) } gana material.
   *[masculine] { CAPITAL($own) } está clavado sobre { FORM($behind, "el") }, así que { MOVES($reply) } gana material.
}
reason_allows_back_rank_mate = Esto permite { $mate }, en la última fila.
reason_allows_threatened_mate = Esto permite { $mate }, que ya se amenazaba.
reason_allows_starting_with = Esto permite { $result }, empezando por { MOVES($reply) }.
reason_ignores_threat = Esto ignora la amenaza { MOVES($reply) }.
reason_loses_after = Esto pierde { $material }, tras { MOVES($line) }.
reason_loses_starting_with = Esto pierde { $material }, empezando por { MOVES($reply) }.
reason_loses_more_after = Tras { MOVES($reply) }, esto pierde { $now }, cuando bastaba con entregar { $at_best }.
reason_now_attacks_both = Ahora { MOVES($san) } ataca { $one } y { $other } a la vez.
reason_trapped_starting_with = Esto permite atrapar { FORM($target, "el") }, empezando por { MOVES($reply) }.
reason_promotion_starting_with = Esto deja que un peón corone, empezando por { MOVES($reply) }.
reason_wrong_capturer_and_best = No había que capturar con esa pieza: lo correcto era { MOVES($best) }.
reason_answer_leaves_worse = La respuesta es { MOVES($reply) }, y la posición queda peor que tras { MOVES($best) }.

## What a move misses

reason_missed = { FORM($who, "key") ->
    [you] Dejaste pasar { $result }.
   *[other] { CAPITAL(FORM($who, "las")) } dejaron pasar { $result }.
}
reason_missed_move = { FORM($who, "key") ->
    [you] Dejaste pasar { MOVES($san) }.
   *[other] { CAPITAL(FORM($who, "las")) } dejaron pasar { MOVES($san) }.
}
reason_missed_back_rank_mate = { FORM($who, "key") ->
    [you] Dejaste pasar { $mate }, en la última fila.
   *[other] { CAPITAL(FORM($who, "las")) } dejaron pasar { $mate }, en la última fila.
}
reason_missed_with = { FORM($who, "key") ->
    [you] Dejaste pasar { $result }, con { MOVES($line) }.
   *[other] { CAPITAL(FORM($who, "las")) } dejaron pasar { $result }, con { MOVES($line) }.
}
reason_missed_starting_with = { FORM($who, "key") ->
    [you] Dejaste pasar { $result }, empezando por { MOVES($best) }.
   *[other] { CAPITAL(FORM($who, "las")) } dejaron pasar { $result }, empezando por { MOVES($best) }.
}
reason_could_take_free = { FORM($who, "key") ->
    [you] Podías capturar gratis { FORM($target, "el") }.
   *[other] { CAPITAL(FORM($who, "las")) } podían capturar gratis { FORM($target, "el") }.
}
reason_could_take = { CAPITAL($own) } podía capturar { FORM($target, "el") }.
reason_needed_to_take_back = { FORM($who, "key") ->
    [you] Tenías que recapturar { FORM($target, "el") }, con { MOVES($best) }.
   *[other] { CAPITAL(FORM($who, "las")) } tenían que recapturar { FORM($target, "el") }, con { MOVES($best) }.
}
reason_had_too_few_defenders = { CAPITAL(FORM($target, "el")) } tenía pocos defensores, y habría caído tras { MOVES($best) }.
reason_was_pinned = { FORM($front, "gender") ->
    [feminine] { CAPITAL(FORM($front, "el")) } estaba clavada sobre { FORM($behind, "el") }, así que { MOVES($best) } habría ganado material.
   *[masculine] { CAPITAL(FORM($front, "el")) } estaba clavado sobre { FORM($behind, "el") }, así que { MOVES($best) } habría ganado material.
}

## The same, without giving the better move away

reason_had_a_mate = Podías dar mate, y ahora la respuesta es { MOVES($reply) }.
reason_had_a_win = Aquí podías ganar algo, y tras { MOVES($reply) } ganas menos o nada.
reason_had_a_draw = Aquí podías forzar tablas, y tras { MOVES($reply) } vas perdiendo.
reason_had_better = La respuesta es { MOVES($reply) }, y tenías algo mejor.

## How the best move differs

reason_was_needed_to_guard = { CAPITAL($own) } hacía falta para proteger { $square }.
reason_better_to_take_first = Era mejor capturar antes { FORM($piece, "el") }, con { MOVES($best) }.
reason_time_to_move = Era hora de mover { FORM($target, "el") }, con { MOVES($best) }.
reason_way_to_stop = La forma de evitarlo era { MOVES($best) }.
reason_if_it_moves = Si { FORM($piece, "el") } se retira, sigue { MOVES($san) }.
reason_would_be_met_by = Tras { MOVES($best) }, a { MOVES($reply) } se respondería con { MOVES($answer) }.
reason_better_was = Era mejor { MOVES($san) }.
reason_now_comes = Ahora viene { MOVES($san) }.
reason_avoids = La jugada evita { $result }.
reason_avoids_losing_piece = La jugada evita perder { FORM($piece, "el") }.
reason_avoids_losing = La jugada evita perder { $material }.
reason_avoids_that_loss = La jugada evita esa pérdida de material.

## Moves that are no fault

reason_too_late = Ya es tarde para evitar { $mate }.
reason_sound_offer = Es un sacrificio de pieza correcto.
reason_obvious_moves_worse = Las jugadas más obvias son mucho peores.
reason_only_move = Era la única jugada legal.
