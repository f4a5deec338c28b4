puzzles_title = Problemas
puzzles_heading = PROBLEMAS
puzzles_theme_heading = PROBLEMAS: { FORM($theme, "capitals") }
puzzles_about = Para tu nivel, o por temas
puzzles_rating = Elo de problemas
puzzles_change_this_week = { $change } esta semana
puzzles_first_tries = { NUMBER($right) }/{ NUMBER($tried) } aciertos

## The themes

puzzles_any_theme = Cualquier tema
puzzles_fork = Ataque doble
    .capitals = ATAQUE DOBLE
puzzles_pin = Clavada
    .capitals = CLAVADA
puzzles_back_rank_mate = Mate del pasillo
    .capitals = MATE DEL PASILLO
puzzles_mate = Jaque mate
    .capitals = JAQUE MATE
puzzles_hanging_piece = Pieza colgada
    .capitals = PIEZA COLGADA
puzzles_skewer = Enfilada
    .capitals = ENFILADA
puzzles_discovered_attack = Ataque a la descubierta
    .capitals = ATAQUE A LA DESCUBIERTA
puzzles_trapped_piece = Pieza atrapada
    .capitals = PIEZA ATRAPADA
puzzles_capturing_defender = Capturar al defensor
    .capitals = CAPTURAR AL DEFENSOR
puzzles_promotion = Coronación
    .capitals = CORONACIÓN
puzzles_combination = Combinación
    .capitals = COMBINACIÓN

## The panel

puzzles_you_are = Llevas { FORM($side, "las") }
puzzles_find_best_move = Busca la mejor jugada para { FORM($side, "las") }.
puzzles_your_rating = Tu Elo de problemas
puzzles_its_rating = Este problema
puzzles_rating_hidden = Elo oculto hasta resolverlo

## Importing

puzzles_import = Importar…
puzzles_import_tip = Elige un archivo CSV, PGN o EPD. Sustituye a lo importado antes
puzzles_choose_file = Elige lichess_db_puzzle.csv.zst u otro archivo de problemas
puzzles_stop_import_tip = Detener la importación y conservar los problemas que tenías
puzzles_remove = Quitarlos
puzzles_remove_tip = Volver a los problemas incluidos. Tu Elo se mantiene
puzzles_importing = Importando… { $figure } %
puzzles_imported_count = { $count ->
    [one] Todos los perfiles usan { NUMBER($count) } problema importado
   *[other] Todos los perfiles usan { NUMBER($count) } problemas importados
}
puzzles_built_in_count = Hay { NUMBER($count) } problemas incluidos
puzzles_where_from = Importa los de tu entrenador, o millones desde database.lichess.org.
puzzles_imported = { $count ->
    [one] { NUMBER($count) } problema importado.
   *[other] { NUMBER($count) } problemas importados.
}
puzzles_left_out = { $count ->
    [one] Se omitió { NUMBER($count) } que no se pudo leer. El primer fallo: { $fault }.
   *[other] Se omitieron { NUMBER($count) } que no se pudieron leer. El primer fallo: { $fault }.
}
puzzles_import_again = Vuelve a importar tus problemas.
puzzles_unchanged = Tus problemas siguen como estaban.

## Faults in a file of puzzles

puzzles_cannot_open = no se pudo abrir { $path } ({ $cause })
puzzles_other_version = no lo escribió esta versión de Paper Machine
puzzles_cannot_import = no se puede importar { $path }: { $cause }
puzzles_import_stopped = se detuvo la importación
puzzles_none_in_file = no contiene ningún problema
puzzles_no_columns = no tiene columnas llamadas FEN y Moves, y no es PGN ni EPD con soluciones tras bm
puzzles_fault_in_line = línea { $line }: { $cause }
puzzles_fault_in_game = partida { $number }: { $cause }
puzzles_bad_fen = no se puede leer su FEN: { $cause }
puzzles_bad_position = no se puede leer su posición: { $cause }
puzzles_bad_rating = el Elo { $text } no es un número entero de 0 a { $highest }
puzzles_bad_length = un problema necesita de 1 a { $most } jugadas, y ninguna puede ser pasar el turno
puzzles_whole_game = no tiene etiqueta FEN, así que es una partida entera y no un problema
puzzles_no_answer = no tiene solución tras bm
