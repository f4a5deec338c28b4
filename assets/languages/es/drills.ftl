## Endgames against perfect defence

drills_title = Finales
drills_heading = FINALES
drills_about = Contra una defensa perfecta
drills_mastered_of_all = Dominas { $finished } de { $all }
drills_note = Dominas un final cuando lo juegas dentro del objetivo, sin ayuda y sin deshacer ninguna jugada.

## A tile’s status

drills_keep_trying = Sigue probando
drills_won_over_par = Ganado, lento
drills_held = Defendido
drills_won_within_par = Dominado

## The endings

drills_queen = Mate con dama
drills_queen_idea = Mantén la dama a salto de caballo del rey, y tendrá que retroceder hasta el borde. Déjale allí dos casillas para no ahogarlo. Luego acerca tu rey para ayudar a dar mate.
drills_two_rooks = Mate con dos torres
drills_two_rooks_idea = Una torre vigila una fila y la otra da jaque en la siguiente. Altérnalas, como en una escalera, hasta llevar al rey al borde. Si el rey se acerca a una torre, llévala al otro extremo.
drills_rook = Mate con torre
drills_rook_idea = Encierra al rey en una caja con la torre y acerca tu rey. Cuando los reyes estén frente a frente, da jaque para que retroceda una fila. Si no, reduce la caja o espera con la torre.
drills_promote = Corona el peón
drills_promote_idea = Ve con el rey por delante y deja el peón detrás. Ponte frente al otro rey, con una casilla en medio, para que tenga que apartarse: eso es la oposición. Avanza el peón solo cuando tu rey controle su camino.
drills_hold = Frena el peón
drills_hold_idea = Pon tu rey delante del peón y quédate ahí. Cuando avance el otro rey, ponte frente a él con una casilla en medio: eso es la oposición. Si tienes que ceder, retrocede en línea recta.
drills_queen_against_pawn = Dama contra peón
drills_queen_against_pawn_idea = Acércate dando jaques y ataca el peón, hasta que el rey tenga que ponerse delante de él. Entonces el peón no puede avanzar, y tu rey gana un paso. Repítelo hasta que llegue tu rey.
drills_rook_against_pawn = Torre contra peón
drills_rook_against_pawn_idea = La torre sola no gana el peón, así que vuelve deprisa con tu rey, por el lado contrario al del otro rey. La torre va detrás del peón. Si el otro rey no ha avanzado mucho, córtalo por una fila.
drills_two_bishops = Mate con dos alfiles
drills_two_bishops_idea = Juntos, tus alfiles forman un muro que el rey no puede cruzar. Acerca tu rey y mueve el muro paso a paso hacia una esquina. Cuidado con el ahogado, y espera con un alfil si hace falta.
drills_bishop_and_knight = Alfil y caballo
drills_bishop_and_knight_idea = Solo puedes forzar el mate en una esquina del color de tu alfil, así que el rey huirá a otra. Desde allí, empújalo por el borde con tu rey muy cerca. El caballo dibuja una W y cubre las casillas que el alfil no puede.

## The panel

drills_task_mate = Llevas las blancas. Da jaque mate.
drills_task_promote = Llevas las blancas. Corona una dama y no la pierdas.
drills_task_win_the_pawn = Llevas las blancas. Gana el peón.
drills_task_hold = Llevas las blancas. Consigue las tablas.
drills_par_to_hold = Objetivo: resistir { $par } jugadas
drills_par_to_win = Objetivo: { $par } jugadas o menos
drills_your_moves = Tus jugadas: { $moves }
drills_new_position = Nueva posición
drills_new_position_tip = El mismo final, desde otra posición
drills_show_why = Ver por qué
drills_show_why_tip = Deshacer la jugada y ver el resultado de cada jugada de esa pieza
drills_hint_tip = Primero la pieza, y luego la jugada
drills_heatmap = Mostrar el mapa de calor
drills_heatmap_tip = Levanta una pieza para ver el resultado de cada una de sus jugadas. Cuenta como ayuda

## What is said during a drill

drills_preparing = Calculando todas las posiciones de este final…
drills_no_tables = No se pudieron crear las tablas de este final.
drills_other_piece_must_move = Aquí no gana ninguna jugada { FORM($moved, "del") }. Debes mover tu { $piece }, a una casilla azul.
drills_colours_to_hold = Ir a una casilla naranja pierde, en ese número de jugadas. Solo una casilla con = mantiene las tablas.
drills_colours_to_win = Ir a una casilla azul gana, y el número más bajo es lo más rápido. Una casilla con = solo hace tablas.
drills_move_this_piece = Mueve la pieza de { $square }.
drills_perfect_move = La jugada perfecta es { MOVES($san) }.

## A move that throws the result away

drills_fifty_moves = Ya no puedes dar mate antes de cincuenta jugadas, así que serían tablas.
drills_stalemated = Es ahogado: las negras no pueden mover y no están en jaque, así que son tablas.
drills_black_takes = { $outcome ->
    [unstoppable] Las negras capturan tu { $piece }, y ya no puedes frenar el peón.
    [loss] Las negras capturan tu { $piece }, y ahora pierdes.
   *[draw] Las negras capturan tu { $piece }, y ahora solo son tablas.
}
drills_black_promotes = { $outcome ->
    [unstoppable] El peón corona: ya no hay forma de frenarlo.
    [loss] El peón corona, y ahora pierdes.
   *[draw] El peón corona, y ahora solo son tablas.
}
drills_black_takes_opposition = { $outcome ->
    [unstoppable] El rey negro toma la oposición, y ya no puedes frenar el peón.
    [loss] El rey negro toma la oposición, y ahora pierdes.
   *[draw] El rey negro toma la oposición, y ahora solo son tablas.
}
drills_black_plays = { $outcome ->
    [unstoppable] Las negras juegan { MOVES($san) }, y ya no puedes frenar el peón.
    [loss] Las negras juegan { MOVES($san) }, y ahora pierdes.
   *[draw] Las negras juegan { MOVES($san) }, y ahora solo son tablas.
}

## The end of a drill: what was done, and then how well

drills_mated = { $moves ->
    [one] ¡Jaque mate en { $moves } jugada!
   *[other] ¡Jaque mate en { $moves } jugadas!
}
drills_held_by_stalemate = ¡Ahogado! Has conseguido las tablas.
drills_held_the_draw = ¡Has conseguido las tablas!
drills_promoted = { $moves ->
    [one] ¡Has coronado en { $moves } jugada!
   *[other] ¡Has coronado en { $moves } jugadas!
}
drills_won_the_pawn = { $moves ->
    [one] ¡Has ganado el peón en { $moves } jugada!
   *[other] ¡Has ganado el peón en { $moves } jugadas!
}
drills_now_without_taking_back = Ahora prueba otra posición sin deshacer ninguna jugada.
drills_now_without_help = Ahora prueba otra posición sin ayuda.
drills_perfect = Has jugado a la perfección.
drills_within_par = Has cumplido el objetivo. Con juego perfecto bastan { $perfect }.
drills_over_par = El objetivo es { $par }: a ver si lo haces más rápido.
