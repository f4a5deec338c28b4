## The screen

games_tab = Partidas
games_tab_tip = Lo que muestran tus partidas, tus aperturas y las propias partidas
games_page_insights = Tendencias
games_page_insights_tip = Qué mejorar y cómo te va frente a jugadores de tu Elo
games_page_openings = Aperturas
games_page_openings_tip = Explora cualquier posición y prepara tus propias líneas
games_page_list = Partidas
games_page_list_tip = Busca, ordena y abre tus partidas
games_recent_last = { $games ->
    [one] Última partida
   *[other] Últimas { NUMBER($games) } partidas
}
games_recent_all = Todas las partidas
games_recent_tip = Qué partidas se tienen en cuenta
games_only_search = Solo «{ $search }»
games_only_search_tip = Estas cifras son de las partidas que encontró tu búsqueda. Haz clic para borrarla
games_count = { $games ->
    [one] { NUMBER($games) } partida
   *[other] { NUMBER($games) } partidas
}
games_count_of = { $games ->
    [one] { NUMBER($shown) } de { NUMBER($games) } partida
   *[other] { NUMBER($shown) } de { NUMBER($games) } partidas
}

## The list

games_search_hint = Busca un rival, una apertura, un color, un ritmo, ganada o perdida…
games_group_tip = Solo se muestran estas partidas. Haz clic para verlas todas
games_tally = { $won ->
    [one] { $lost ->
        [one] { $listed }: { NUMBER($won) } ganada, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdida, el { $score } % de los puntos
       *[other] { $listed }: { NUMBER($won) } ganada, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdidas, el { $score } % de los puntos
    }
   *[other] { $lost ->
        [one] { $listed }: { NUMBER($won) } ganadas, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdida, el { $score } % de los puntos
       *[other] { $listed }: { NUMBER($won) } ganadas, { NUMBER($drawn) } en tablas, { NUMBER($lost) } perdidas, el { $score } % de los puntos
    }
}
games_undo_tip = Recupera la última partida eliminada
games_click_for_mistake = Haz clic en una partida para ver ese error.
games_click_to_open = Haz clic en una partida para abrirla. Si no terminó, sigue donde la dejaste.
games_none_yet = Una partida aparece aquí cuando termina o cuando empiezas otra.
games_none_in_group = No hay ninguna partida así.
games_none_found = Ninguna partida tiene todas esas palabras.
games_delete_tip = Eliminar esta partida
games_cannot_delete_tip = Esta partida comparte archivo con otras, así que no se puede eliminar aquí
games_deleted = Se ha eliminado la partida.
games_restored = Se ha recuperado la partida.
games_cannot_open = no se puede abrir esa partida: { $cause }

## The list’s narrow columns

games_column_result = Resultado
games_column_side = Color
games_column_own_rating = Tú
games_column_opponent = Rival
games_column_rating = Elo
games_column_opening = Apertura
games_column_speed = Ritmo
games_column_moves = Jugadas
games_column_accuracy = Precisión
games_column_date = Fecha
games_sort_by = Ordenar por: { $column }
games_fate_won = Ganada
games_fate_drawn = Tablas
games_fate_lost = Perdida
games_fate_unfinished = Inacabada
games_fate_white_won = 1–0
games_fate_black_won = 0–1
games_fate_damaged = Dañada

## The sets of games that the list can be narrowed to

games_as_side = { FORM($side, "key") ->
    [white] Con blancas
   *[black] Con negras
}
games_group_opening = { $side }: { $opening }
games_group_opponent = Contra { $name }
games_group_position = { $side }: la posición tras { MOVES($played) }
games_group_start = { $side }: la posición inicial
games_group_early_moves = Errores: apertura
games_group_middlegame = Errores: medio juego
games_group_endgame = Errores: final
games_group_short_of_time = Errores: con menos de un minuto
games_group_ahead = Errores: con clara ventaja
games_group_behind = Errores: en clara desventaja

## Importing

games_import = Importar…
games_import_tip = Añade un archivo PGN con tus partidas de una web de ajedrez
games_import_stop_tip = No importa más partidas y conserva las ya importadas
games_import_yours = Importa tus partidas
games_import_first = Primero descárgalas de tu web, en un archivo PGN.
games_import_lichess = Abre tu perfil y elige «Exportar partidas» en su menú. Marca los tiempos de reloj para ver cómo juegas con poco tiempo.
games_import_chess_com = Abre tu historial de partidas, en chess.com/games/archive. Marca las que quieras y pulsa el botón de descarga.
games_import_choose = Elegir el archivo…
games_import_choose_tip = Suele estar en tu carpeta Descargas
games_import_cancel_tip = No importar nada (Esc)
games_import_file_title = Elige un archivo PGN con tus partidas
games_import_who = ¿Qué jugador eres?
games_import_who_about = Las partidas de ese jugador se añadirán a las tuyas. No cambian tu Elo de aquí.
games_import_player = { $games ->
    [one] { $name } ({ NUMBER($games) } partida)
   *[other] { $name } ({ NUMBER($games) } partidas)
}
games_import_player_tip = Importar las partidas de este jugador
games_importing = { $games ->
    [one] Importando { NUMBER($games) } partida…
   *[other] Importando { NUMBER($games) } partidas…
}
games_import_failed = no se puede importar { $path }: { $cause }
games_import_too_many = tiene más de { NUMBER($most) } partidas, demasiadas para importarlas
games_import_no_names = ninguna de sus partidas nombra a los jugadores
games_import_stopped = { $games ->
    [one] Detenido tras { NUMBER($games) } partida. Vuelve a importar el archivo para el resto.
   *[other] Detenido tras { NUMBER($games) } partidas. Vuelve a importar el archivo para el resto.
}
games_imported = { $games ->
    [one] { NUMBER($games) } partida importada.
   *[other] { NUMBER($games) } partidas importadas.
}
games_import_changed_sides = { $games ->
    [one] Se ha cambiado tu color en { NUMBER($games) } partida.
   *[other] Se ha cambiado tu color en { NUMBER($games) } partidas.
}
games_import_left_known = { $games ->
    [one] Se ha omitido { NUMBER($games) } partida que ya tenías.
   *[other] Se han omitido { NUMBER($games) } partidas que ya tenías.
}
games_import_left_others = { $games ->
    [one] Se ha omitido { NUMBER($games) } partida entre otras personas.
   *[other] Se han omitido { NUMBER($games) } partidas entre otras personas.
}
games_import_left_unreadable = { $games ->
    [one] Se ha omitido { NUMBER($games) } partida ilegible.
   *[other] Se han omitido { NUMBER($games) } partidas ilegibles.
}
games_import_first_fault = El primer fallo: { $fault }.

## The dialog that lists the games of a file

games_library_pasted = El texto pegado
games_library_filter_hint = Filtra por jugador, torneo, fecha, apertura o resultado
games_library_empty = No contiene partidas.
games_library_open_part = Abrir las jugadas anteriores
games_library_open_part_tip = El archivo no cambia
games_library_close_tip = El menú Archivo vuelve a abrir esta lista (Esc)
games_library_not_a_position = no es una posición: { $cause }
games_library_cut_short = solo se muestran las primeras { NUMBER($most) } partidas
