## How a game ends

ending_checkmate = jaque mate
    .by = por jaque mate
    .short = mate
ending_stalemate = ahogado
    .by = por ahogado
ending_no_material = material insuficiente
    .by = por material insuficiente
    .short = sin material
ending_repetition = triple repetición
    .by = por triple repetición
    .short = repetición
ending_fifty_moves = regla de las cincuenta jugadas
    .by = por la regla de las cincuenta jugadas
    .short = 50 jugadas
ending_resignation = abandono
    .by = por abandono
ending_timeout = tiempo
    .by = por tiempo
ending_agreement = acuerdo
    .by = por acuerdo
ending_adjudication = adjudicación
    .by = por adjudicación
ending_forfeit = infracción
    .by = por infracción
ending_abandonment = desconexión
    .by = por desconexión
ending_recorded = según el archivo
    .by = según el archivo de la partida
ending_short = { FORM($ending, "short") }
outcome_win = { CAPITAL(FORM($winner, "las")) } ganan { FORM($ending, "by") }
outcome_draw = Tablas { FORM($ending, "by") }
outcome_checkmate = Jaque mate: el rey { FORM($loser, "masculine") } no tiene escapatoria.
outcome_stalemate = Ahogado: el bando que juega no tiene jugadas legales y no está en jaque, así que son tablas.
outcome_no_material = Material insuficiente: nadie puede dar mate.
outcome_repetition = Repetición: la misma posición tres veces.
outcome_fifty_moves = Cincuenta jugadas sin capturas ni movimientos de peón.
outcome_resigned = { CAPITAL(FORM($loser, "las")) } abandonaron.
outcome_out_of_time = { CAPITAL(FORM($loser, "las")) } se quedaron sin tiempo.
outcome_out_of_time_draw = Se acabó el tiempo, pero al otro bando no le queda material para dar mate, así que son tablas.
outcome_agreement = Los jugadores acordaron tablas.
outcome_adjudication = La partida se detuvo antes del final, y el resultado se decidió por la posición.
outcome_left = { CAPITAL(FORM($loser, "las")) } dejaron la partida.
outcome_forfeit = { CAPITAL(FORM($loser, "las")) } pierden por infracción: { $cause }.
outcome_rule_broken = se infringió una regla
outcome_recorded = Ese es el resultado que figura en el archivo de la partida.

## Why a move is refused

rule_en_passant = Al paso: el peón que saltó a { $jumped } se captura como si estuviera en { $passed }.
rule_own_piece_in_way = Tu { $piece } está en medio.
rule_piece_in_way = { CAPITAL(FORM($piece, "el")) } de { $square } está en medio.
    .child = { CAPITAL(FORM($piece, "el")) } está en medio.
rule_pawn_not_straight = El peón no captura de frente, solo en diagonal.
rule_pawn_diagonal = El peón solo va en diagonal para capturar.
rule_pawn = El peón avanza una casilla, o dos desde su fila inicial.
rule_knight = El caballo se mueve en L: dos casillas en una dirección y una hacia un lado.
rule_bishop = El alfil solo se mueve en diagonal.
rule_rook = La torre solo se mueve en línea recta: arriba, abajo o a los lados.
rule_queen = La dama solo se mueve en línea recta y en diagonal.
rule_king = El rey solo se mueve una casilla cada vez.
rule_en_passant_square = Para capturar al paso, mueve a la casilla que el peón se saltó.
rule_en_passant_late = Solo se puede capturar al paso justo después del avance doble del peón.
rule_into_check = El rey no puede ponerse en jaque: { FORM($piece, "el") } de { $square } controla { $to }.
    .child = El rey no puede ponerse en jaque: { FORM($piece, "el") } vigila esa casilla.
rule_in_check = { CAPITAL(FORM($piece, "el")) } de { $square } da jaque a tu rey, y esa jugada no lo evita.
    .child = { CAPITAL(FORM($piece, "el")) } da jaque a tu rey, y esa jugada no lo salva.
rule_pinned = { FORM($piece, "gender") ->
    [feminine] Esa { $piece } está clavada: si se mueve, { FORM($pinner, "el") } de { $square } da jaque a tu rey.
   *[masculine] Ese { $piece } está clavado: si se mueve, { FORM($pinner, "el") } de { $square } da jaque a tu rey.
}
    .child = Si mueves { FORM($piece, "el") }, { FORM($pinner, "el") } ataca a tu rey.
rule_nothing_to_capture = No hay nada que capturar en { $square }.
rule_no_castling_right = No hay enroque por ese lado: el rey o esa torre ya se movieron, o la torre fue capturada.
rule_castling_blocked = Ahora no puedes enrocar: { FORM($piece, "el") } de { $square } está en medio.
    .child = Ahora no puedes enrocar: { FORM($piece, "el") } está en medio.
rule_castling_in_check = Ahora no puedes enrocar: el rey está en jaque.
rule_castling_attacked = { $lands ->
    [yes] Ahora no puedes enrocar: el rey acabaría en { $square }, que ataca { FORM($piece, "el") } de { $guard }.
   *[no] Ahora no puedes enrocar: el rey pasaría por { $square }, que ataca { FORM($piece, "el") } de { $guard }.
}
    .child = { $lands ->
        [yes] Ahora no puedes enrocar: el rey llegaría a una casilla atacada por { FORM($piece, "el") }.
       *[no] Ahora no puedes enrocar: el rey pasaría por una casilla atacada por { FORM($piece, "el") }.
    }
move_unreadable = { $text } no es una jugada
move_illegal = { $text } no es legal en esta posición
move_ambiguous = { $text } es ambigua: más de una pieza puede ir ahí
move_no_promotion = { $text } no dice en qué se corona el peón

## What a screen reader says. The facts about one move are joined with commas.

spoken_pass = { CAPITAL(FORM($side, "las")) } pasan
spoken_castling = { $kingside ->
    [yes] { CAPITAL(FORM($side, "las")) } enrocan en corto
   *[no] { CAPITAL(FORM($side, "las")) } enrocan en largo
}
spoken_capture = { $side }: { $piece } de { $from } captura { $victim } en { $square }
spoken_move = { $side }: { $piece } de { $from } a { $to }
spoken_promotion = corona { FORM($piece, "un") }
spoken_check = { $mate ->
    [yes] jaque mate
   *[no] jaque
}
spoken_piece = { $piece } { $square }
spoken_board = Blancas: { $white }. Negras: { $black }. Juegan { FORM($mover, "las") }.

## Time controls

time_control_bad = { $text } no es un ritmo de juego; escribe segundos e incremento, como 10+0.1, o periodos, como 40/7200:3600
time_control_days = { $days } d
time_control_hours = { $hours } h
time_control_minutes = { $minutes } min
time_control_moves_in = { $moves ->
    [1] { $time } por jugada
   *[other] { $moves } jugadas en { $time }
}
time_control_sandglass = un reloj de arena de { $time }
time_control_increment = { $base } + { $time } por jugada
time_control_then = { $first }, luego { $next }

## Why a position cannot be read. Each follows a colon.

fen_empty = está vacía
fen_link = ese enlace no contiene una posición; para abrir una partida, pega su PGN
fen_rank_count = el número de filas es { $ranks }, no 8
fen_rank_length = la fila { $rank } tiene { $squares } casillas, no 8
fen_unknown_piece = { $text } no es una pieza ni un número de casillas vacías
fen_no_mover = falta a quién le toca jugar: añade w o b
fen_mover = el bando que juega es { $text }, no w ni b
fen_castling = los derechos de enroque { $text } no son letras de KQkq, columnas ni -
fen_en_passant = el campo de captura al paso { $text } no es una casilla ni -
fen_counter = { $name } { $text } no es un entero de 0 a 65535
fen_halfmove_clock = el contador de medias jugadas
fen_move_number = el número de jugada
fen_trailing = sobra { $text } tras el último campo
fen_no_king = { FORM($side, "las") } no tienen rey
fen_too_many = { FORM($side, "las") } tienen { $count } { $pieces }, y el máximo es { $limit }
fen_kings = reyes
fen_pawns = peones
fen_pieces = piezas
fen_pawn_on_back_rank = hay un peón en { $square }, y no puede haber peones en la primera ni en la última fila
fen_adjacent_kings = los reyes están en casillas contiguas
fen_waiting_side_in_check = { FORM($checked, "las") } están en jaque, pero juegan { FORM($mover, "las") }
fen_too_many_checks = más de dos piezas dan jaque al rey

## Why a game cannot be read, and how one was read

pgn_no_game = no contiene ninguna partida
pgn_in_game = partida { $game }, línea { $line }: { $cause }
pgn_too_long = la partida { $game }, desde la línea { $line }, ocupa más de { $megabytes } MB
pgn_long_page = es una página web de más de { $megabytes } MB; guarda sus partidas como PGN
pgn_link = eso es un enlace a una página web; abre allí la partida y pega su PGN
pgn_bad_fen = la etiqueta FEN no es una posición: { $cause }
pgn_variant = la variante { $text } no es compatible
pgn_at_move = en la jugada { $number }, { $cause }
pgn_unclosed_variation = una variante se abre con ( y nunca se cierra
pgn_stray_close = hay un ) que no cierra ninguna variante
pgn_early_variation = una variante aparece antes de cualquier jugada que pueda sustituir
pgn_too_many = tiene más de { $limit } { $things }
pgn_tags = etiquetas
pgn_moves = jugadas
pgn_nested_variations = variantes anidadas
pgn_variations_on_a_move = variantes en una jugada
pgn_misnumbered = la jugada { $counted } lleva el número { $written }, así que pueden faltar o repetirse jugadas
pgn_unclosed_comment = un comentario se abre con {"{"} y nunca se cierra
pgn_malformed_tag = una etiqueta no tiene la forma [Nombre "valor"]
pgn_letters = { $any_case ->
    [yes] las iniciales en { $languages } ({ $letters }, en minúsculas o mayúsculas)
   *[no] las iniciales en { $languages } ({ $letters })
}
stored_letters_english = inglés
stored_letters_german = alemán o escandinavo
stored_letters_spanish = español o italiano
stored_letters_french = francés
stored_letters_portuguese = portugués
stored_letters_dutch = neerlandés
stored_letters_polish = polaco
stored_letters_czech = checo o eslovaco
stored_letters_hungarian = húngaro
stored_letters_romanian = rumano
stored_letters_finnish = finés
stored_letters_icelandic = islandés
stored_letters_turkish = turco
stored_letters_russian = ruso
stored_letters_ukrainian = ucraniano
stored_letters_serbian = serbio
stored_letters_greek = griego
pgn_read_with = se leyó con { $used }
pgn_other_letters_fit = se leyó con { $used }, pero también encajan { $other }, y dan otras jugadas
pgn_pawn_or_piece = { $as_pawn ->
    [yes] se leyó con { $used }; { $word } en la jugada { $number } se tomó como jugada de peón, pero también encaja una de pieza
   *[no] se leyó con { $used }; { $word } en la jugada { $number } se tomó como jugada de pieza, pero también encaja una de peón
}
