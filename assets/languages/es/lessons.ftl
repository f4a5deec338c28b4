## What any lesson may say

lessons_finished = ¡Has terminado la lección!
lessons_well_done = ¡Muy bien!
lessons_thats_it = ¡Eso es!
lessons_great = ¡Genial!
lessons_yes = ¡Sí!
lessons_super = ¡Fantástico!
lessons_black_got_across = Un peón negro ha llegado antes. ¡Prueba otra vez!
lessons_black_took_all = Las negras han comido demasiado, y ganan. ¡Prueba otra vez!
lessons_no_move_left = No quedan jugadas, así que es un empate. ¡Prueba otra vez!
lessons_not_that_piece = No, { FORM($piece, "el") } no.
lessons_look_for_square = Esa casilla es { $square }. Busca { $wanted }.
lessons_wrong_square = Esa casilla es { $square }.
lessons_can_be_taken = ¡Oh, no! Ahí { FORM($taker, "el") } puede comerse tu { $victim }.
lessons_is_taken = ¡Oh, no! { CAPITAL(FORM($taker, "el")) } se come tu { $victim }.
lessons_pawn_went_past = Tu peón se ha pasado. ¡Un peón nunca va hacia atrás!
lessons_no_way_to_finish = Así ya no puedes terminar.
lessons_refusal = { FORM($reason, "child") }
lessons_first_click_this_piece = Primero haz clic en { FORM($piece, "el") }.
lessons_first_click_a_piece = Primero haz clic en la pieza que quieres mover.

## A move that does not meet its step’s goal

lessons_takes_nothing = Con esa jugada no comes nada.
lessons_can_win_more = Bien, pero puedes ganar aún más.
lessons_guard_instead = Así también salvas la pieza. Pero ¿puedes protegerla con otra, sin moverla?
lessons_no_check_yet = Todavía no atacas al rey.
lessons_get_out_instead = Así también sales del jaque. Pero ¿encuentras la salida?
lessons_move_away_instead = Así también sales del jaque. Pero ¿puedes apartar a tu rey?
lessons_block_instead = Así también sales del jaque. Pero ¿puedes poner una pieza en medio?
lessons_take_attacker_instead = Así también sales del jaque. Pero ¿puedes comerte la pieza que ataca?
lessons_only_stalemate = Eso es ahogado, y solo es un empate. El rey también tiene que estar en jaque.
lessons_only_check = Es jaque, pero las negras tienen una salida.
lessons_not_even_check = No es jaque mate, porque el rey no está en jaque.
lessons_find_stalemate_instead = ¡Es jaque mate, muy bien! Ahora busca el ahogado, sin dar jaque.
lessons_black_can_move = Las negras todavía pueden mover.
lessons_how_to_castle = Para enrocar, mueve tu rey dos casillas hacia una torre.
lessons_how_to_promote = Lleva un peón a la fila de arriba del todo.
lessons_pick_the_queen = Puedes elegir esa pieza. Pero la dama es la más fuerte: ¡elígela!
lessons_how_to_take_en_passant = Lleva tu peón a la casilla que se saltó el peón negro.
lessons_take_every_piece = Cómete todas las piezas negras.
lessons_win_the_game = Gana el juego.
lessons_not_that_move = Esa jugada no es. ¡Mira otra vez!

## A lesson’s tile and panel

lessons_steps_done = { $done } de { $steps } pasos
lessons_stars_won = { $stars } de { $most } estrellas
lessons_go_on_tip = Seguir
lessons_show_me = Enséñame
lessons_show_me_tip = Ver en el tablero qué hay que hacer
lessons_first_game = Juega tu primera partida
lessons_first_game_tip = Con un entrenador, contra el Principiante, que empieza sin dama
lessons_next_lesson = Siguiente lección
lessons_again = Otra vez
lessons_again_tip = Empezar otra vez esta lección

## The built-in lessons


## The rook

lessons_rook_title = La torre
lessons_rook_reward = ¡Ya sabes mover la torre!
lessons_rook_straight = Esta es la torre: se mueve en línea recta. Haz clic en ella y luego en la estrella.
lessons_rook_sideways = También puede ir de lado. ¡Atrapa las dos estrellas!
lessons_rook_backwards = Puede ir hacia atrás, tan lejos como quiera. ¡Atrapa todas las estrellas!
lessons_rook_no_jumping = La torre no puede saltar otras piezas. ¡Busca otro camino!
lessons_rook_two_rooks = Ahora tienes dos torres. ¡Atrapa todas las estrellas!

## The bishop

lessons_bishop_title = El alfil
lessons_bishop_reward = ¡Ya sabes mover el alfil!
lessons_bishop_diagonals = El alfil va por líneas inclinadas, que se llaman diagonales. ¡Atrapa la estrella!
lessons_bishop_turning = En la jugada siguiente puede girar. ¡Atrapa las dos estrellas!
lessons_bishop_same_colour = El alfil siempre va por el mismo color. ¡Atrapa todas las estrellas!
lessons_bishop_two_bishops = Tienes un alfil para cada color. ¡Usa los dos!

## The queen

lessons_queen_title = La dama
lessons_queen_reward = ¡Ya sabes mover la pieza más fuerte de todas!
lessons_queen_straight = La dama se mueve en línea recta, como la torre. ¡Atrapa la estrella!
lessons_queen_diagonals = También va en diagonal, como el alfil. ¡Atrapa la estrella!
lessons_queen_both_ways = Muévela de las dos formas. ¡Atrapa todas las estrellas!
lessons_queen_no_jumping = La dama tampoco puede saltar. ¡Busca otro camino!

## The king

lessons_king_title = El rey
lessons_king_reward = ¡Ya sabes mover la pieza más importante!
lessons_king_one_step = El rey da solo un paso cada vez. ¡Atrapa la estrella!
lessons_king_any_direction = Puede ir hacia cualquier lado. ¡Atrapa todas las estrellas!
lessons_king_long_walk = El rey es lento, y el camino es largo. ¡Atrapa las dos estrellas!

## The knight

lessons_knight_title = El caballo
lessons_knight_reward = ¡Ya sabes mover la pieza más difícil!
lessons_knight_hop = El caballo salta en L: dos casillas en línea recta y una al lado. ¡Atrapa la estrella!
lessons_knight_any_direction = La L puede ir hacia cualquier lado. ¡Atrapa todas las estrellas!
lessons_knight_jumping = Solo el caballo puede saltar otras piezas. ¡Salta y atrapa las estrellas!
lessons_knight_three_hops = Esta estrella está cerca, pero necesitas tres saltos. ¿Puedes atraparla?
lessons_knight_ring = ¡Ahora da toda la vuelta saltando!

## The pawn

lessons_pawn_title = El peón
lessons_pawn_reward = ¡Ya sabes cómo se mueven todas las piezas!
lessons_pawn_forward = El peón avanza una casilla, y nunca va hacia atrás. ¡Atrapa la estrella!
lessons_pawn_two_squares = La primera vez que se mueve, puede avanzar dos casillas. ¡Atrapa la estrella!
lessons_pawn_taking = El peón come un paso hacia delante, en diagonal. ¡Cómete el caballo negro!
lessons_pawn_blocked = El peón no come de frente. ¡Cómete el caballo para pasar y atrapa la estrella!
lessons_pawn_three_pawns = Ahora tienes tres peones. ¡Atrapa todas las estrellas!

## Capturing

lessons_capturing_title = Comer piezas
lessons_capturing_reward = ¡Ya sabes comer piezas!
lessons_capturing_how = Para comer una pieza, ve a su casilla. ¡Cómete el peón negro!
lessons_capturing_take_all = Las piezas que comes salen del tablero. ¡Cómetelas todas!
lessons_capturing_guard_first = Un peón protege al otro y podría comerte. ¡Cómete primero al que protege!
lessons_capturing_unguarded = Una pieza negra está protegida y la otra no. ¡Cómete la que no lo está!
lessons_capturing_unguarded_then = ¡Sí! Ahí nadie puede comerte.

## Defending

lessons_defending_title = Defender
lessons_defending_reward = ¡Ya sabes cuidar tus piezas!
lessons_defending_move_away = El peón negro quiere comerse tu caballo. ¡Llévalo a un sitio seguro!
lessons_defending_with_pawn = La torre negra ataca a tu alfil. ¡Protégelo con un peón!
lessons_defending_with_pawn_then = Ahora, si la torre se come tu alfil, tu peón se come la torre.
lessons_defending_with_rook = El alfil negro ataca a tu caballo. ¡Protégelo con tu torre!
lessons_defending_save_queen = El caballo negro ataca a tu dama. ¡Sálvala!
lessons_defending_save_queen_then = Antes de cada jugada, mira qué ataca tu rival.

## Check

lessons_check_title = El jaque
lessons_check_reward = ¡Ya sabes dar jaque!
lessons_check_with_rook = Atacar al rey se llama dar jaque. ¡Da jaque con tu torre!
lessons_check_with_rook_then = ¡Jaque! Las negras tienen que salvar a su rey ya.
lessons_check_with_bishop = ¡Da jaque con tu alfil!
lessons_check_with_knight = ¡Da jaque con tu caballo!
lessons_check_with_queen = Da jaque con tu dama. ¡Cuidado, que no se la coman!

## Out of check

lessons_out_of_check_title = Salir del jaque
lessons_out_of_check_reward = ¡Ya conoces las tres formas de salir del jaque!
lessons_out_of_check_move_away = ¡Tu rey está en jaque! La primera forma de salir es moverlo.
lessons_out_of_check_block = La segunda forma es tapar el jaque. ¡Pon tu alfil en medio!
lessons_out_of_check_capture = La tercera forma es comer. ¡Cómete la pieza que da jaque!
lessons_out_of_check_one_way = ¡Otra vez jaque! Esta vez solo hay una salida.
lessons_out_of_check_one_way_then = Sí, lo has tapado.
lessons_out_of_check_knight = El jaque del caballo no se puede tapar. ¡Busca la salida!
lessons_out_of_check_knight_then = ¡Sí! Mover, tapar o comer.

## Checkmate

lessons_checkmate_title = El jaque mate
lessons_checkmate_reward = ¡Ya sabes ganar una partida!
lessons_checkmate_with_rook = Un jaque sin salida es jaque mate, y gana la partida. ¡Da jaque mate con tu torre!
lessons_checkmate_with_rook_then = ¡Jaque mate! Sus propios peones no lo dejaban salir.
lessons_checkmate_two_rooks = Una torre hace de muro. ¡Da jaque mate con la otra!
lessons_checkmate_queen_and_king = Pon tu dama justo al lado del rey negro. ¡Tu rey puede protegerla!
lessons_checkmate_queen_and_bishop = Tu alfil también puede proteger a tu dama. ¡Busca el jaque mate!
lessons_checkmate_with_knight = Este rey está encerrado. ¡Da jaque mate con tu caballo!

## Stalemate

lessons_stalemate_title = El ahogado
lessons_stalemate_reward = ¡Ya no se te escapará una victoria!
lessons_stalemate_with_queen = Si las negras no están en jaque y no pueden mover, es ahogado. ¡Pruébalo con tu dama!
lessons_stalemate_with_queen_then = El ahogado es un empate, y se llama tablas. ¡Nadie gana!
lessons_stalemate_another = Haz otro ahogado. ¡Deja al rey negro sin jugadas y sin jaque!
lessons_stalemate_another_then = También es un empate, aunque tú tengas más piezas.
lessons_stalemate_win_instead = ¡Ahora quieres ganar! Da jaque mate, sin ahogar al rey.
lessons_stalemate_win_instead_then = ¡Jaque mate! Es mucho mejor que un empate.

## Castling

lessons_castling_title = El enroque
lessons_castling_reward = ¡Ya sabes poner a tu rey a salvo!
lessons_castling_short = En el enroque se mueven dos piezas a la vez. ¡Mueve tu rey dos casillas hacia la torre!
lessons_castling_short_then = La torre salta al otro lado, y tu rey queda a salvo detrás de sus peones.
lessons_castling_long = También puedes enrocar por el otro lado. ¡Mueve tu rey dos casillas!
lessons_castling_long_then = Solo puedes enrocar si el rey y esa torre nunca se han movido.
lessons_castling_clear_side = No puede haber nada entre el rey y la torre. ¡Enroca por el lado libre!
lessons_castling_safe_side = El rey no puede pasar por una casilla atacada. ¡Enroca por el lado seguro!
lessons_castling_safe_side_then = ¡Sí! Y nunca puedes enrocar cuando estás en jaque.

## Promotion

lessons_promotion_title = La coronación
lessons_promotion_reward = ¡Tu pieza más pequeña puede llegar a ser la más fuerte!
lessons_promotion_far_side = Si un peón llega al final, se convierte en otra pieza. ¡Súbelo y elige la dama!
lessons_promotion_far_side_then = Eso es coronar. Puedes elegir dama, torre, alfil o caballo.
lessons_promotion_new_queen = Lleva tu peón hasta arriba. ¡Luego atrapa las estrellas con tu nueva dama!
lessons_promotion_by_capturing = Un peón también puede coronar al comer. ¡Cómete la torre!
lessons_promotion_with_mate = ¡Corona tu peón y da jaque mate!

## En passant

lessons_en_passant_title = Comer al paso
lessons_en_passant_reward = ¡Ya conoces la regla que sorprende a todos!
lessons_en_passant_how = El peón negro avanzó dos casillas y está junto al tuyo. ¡Cómetelo como si hubiera avanzado solo una!
lessons_en_passant_how_then = Eso se llama comer al paso. Te comes el peón mientras pasa.
lessons_en_passant_another = Aquí viene otro. ¡Cómetelo al paso!
lessons_en_passant_at_once = Solo vale justo después de que el peón avance. ¡Cómete el que se acaba de mover!

## What pieces are worth

lessons_worth_title = Cuánto valen las piezas
lessons_worth_reward = ¡Ya sabes qué piezas valen más!
lessons_worth_small_pieces = Un peón vale 1 punto, y un caballo o un alfil, 3. ¡Cómete la pieza que vale más!
lessons_worth_rook = Una torre vale 5 puntos. ¡Cómete la pieza que vale más!
lessons_worth_queen = La dama vale 9 puntos. ¡Cómete la pieza que vale más!
lessons_worth_trade = Dar 3 puntos para ganar 5 es un buen cambio. ¡Busca uno!
lessons_worth_trade_then = Las negras pueden comerse tu caballo, pero aun así ganas 2 puntos.
lessons_worth_king = Una pieza vale más que todos los puntos, porque nunca debes perderla. ¡Haz clic en ella!
lessons_worth_king_then = ¡Sí, el rey!

## Naming squares

lessons_squares_title = El nombre de las casillas
lessons_squares_reward = ¡Ya sabes el nombre de las casillas! Ahora vienen unos juegos.
lessons_squares_columns = Cada columna tiene una letra, debajo del tablero. Haz clic en una casilla de la columna e.
lessons_squares_rows = Cada fila tiene un número, escrito a un lado. Haz clic en una casilla de la fila 4.
lessons_squares_click_e4 = El nombre de una casilla es su letra y luego su número. Haz clic en e4.
lessons_squares_click_a1 = Haz clic en a1.
lessons_squares_click_g6 = Haz clic en g6.
lessons_squares_knight_to_f3 = Ahora usa los nombres para mover. ¡Lleva tu caballo a f3!

## Game: the pawn race

lessons_pawn_race_title = Juego: la carrera
lessons_pawn_race_reward = ¡Has ganado tus primeros juegos!
lessons_pawn_race_few_pawns = ¡Ahora las negras también mueven! Si tu peón llega primero al final, ganas.
lessons_pawn_race_few_pawns_then = ¡Has ganado! Ahora, cada bando tendrá todos sus peones.
lessons_pawn_race_all_pawns = Llega al final antes que las negras. Lleva tus peones juntos, para que se protejan.
lessons_pawn_race_all_pawns_then = ¡Has ganado la carrera!

## Game: stop the pawns

lessons_queen_and_pawns_title = Juego: ¡que no pasen!
lessons_queen_and_pawns_reward = ¡No se te escapa ningún peón!
lessons_queen_and_pawns_take_all = Cómete todos los peones antes de que uno llegue al final. ¡Nunca comas uno que esté protegido!
lessons_queen_and_pawns_take_all_then = ¡Tu dama los ha atrapado a todos!

## Game: a little battle

lessons_little_battle_title = Juego: minibatalla
lessons_little_battle_reward = ¡A jugar una partida de verdad! Un entrenador te ayudará, y tu rival empieza sin dama.
lessons_little_battle_play = Lleva un peón al final o cómete todos los peones negros. Antes de mover, mira si tu pieza estará a salvo.
lessons_little_battle_play_then = ¡Has ganado la batalla!
