## Reading files. Each follows a colon.

file_long_line = la línea { $line } ocupa más de 64 kB
file_too_large = ocupa más de { $megabytes } MB
file_at_line = línea { $line }: { $cause }
file_other_packing = está comprimido con { $name }; descomprímelo antes, o usa un archivo .zst, .gz o .zip
file_packing_cut_short = está comprimido y no se puede descomprimir hasta el final ({ $cause }); puede que la descarga esté incompleta
file_packing_damaged = está comprimido y no se puede descomprimir ({ $cause })
file_newer_version = su versión es { $version }, y solo una versión más reciente de Paper Machine puede abrirlo
file_bad_points = los puntos de una partida deben estar entre 0 y 1
file_not_one_game = contiene { $games } partidas, no una

## The user’s files

store_no_home = no hay carpeta personal donde guardar; asigna una carpeta a PAPERMACHINE_HOME
store_cannot_read = no se puede leer { $path }: { $cause }
store_newer = una versión más reciente de Paper Machine escribió { $path }, así que esta no lo toca
store_cannot_write = no se puede escribir { $path }: { $cause }
store_corrupt = no se pudo abrir { $path } ({ $cause })
store_in_use = otra ventana está jugando las partidas de { $path }
store_other_kind = { $path } ya existe y no es { $kind }, así que no se tocó
store_kind_games = un archivo PGN simple
store_kind_more_games = un archivo PGN simple en UTF-8
store_kind_tables = un archivo de tablas de valores
store_kind_network = una red
store_kind_model = un modelo de jugadas humanas
store_kind_picture = una imagen
store_kind_standings = una clasificación
store_kind_log = un registro de motores
store_kind_script = el script de un jugador
store_read_only = es de solo lectura
store_old_file_kept = { $path } tenía partidas o notas que el archivo nuevo no tiene, así que el antiguo se conserva como { $kept }
store_set_aside = no se pudo abrir { $name } ({ $cause }), y se apartó como { $kept }
store_parts_set_aside = { $parts ->
    [one] no se pudo leer una parte de { $name }, y pasó a { $kept }
   *[other] no se pudieron leer { NUMBER($parts) } partes de { $name }, y pasaron a { $kept }
}
store_restored = se ha recuperado lo que se apartó en { $path }
store_saved_in_own_folder = { $cause }, así que la partida se guardó en { $path }
store_script_changed = tu script se había cambiado en otro sitio, y esa versión es ahora { $kept }
store_launch_failed = el último inicio falló, así que su partida no se volvió a abrir; la encontrarás en Partidas
store_launch_failed_in = el último inicio falló, así que su partida no se volvió a abrir; la encontrarás en { $kept }
store_written_by_hand = { $original } se escribió a mano, así que queda como está, y tus cambios están en { $copy }
store_keeps_trying = Puedes seguir. Deja la ventana abierta y se guardará en cuanto sea posible.
store_keeps_reading = No se ha perdido nada, y se leerá en cuanto sea posible.
store_is_not_saved = Lo que cambies ahora no se guardará.
store_works_again = ya se puede guardar de nuevo, y lo pendiente se ha guardado
store_saving_stopped = se dejó de guardar: { $cause }
store_restart = Copia tu partida y reinicia Paper Machine.

## Profiles

store_profiles_unchanged = Los perfiles siguen como estaban.
store_name_empty = Escribe un nombre.
store_name_too_long = Un nombre puede tener { $letters } letras como máximo.
store_name_taken = Ya hay alguien aquí con ese nombre.

## The game in progress

game_play_on = Puedes seguir jugando.
game_stays_for_next_launch = Su partida se queda ahí hasta que otro inicio pueda abrirla.
game_rated_is_waiting = tu partida puntuable te espera en Partidas
game_still_rated = Seguirá siendo puntuable cuando la continúes.
game_cannot_play = { $name } no puede jugar: { $cause }. Corrígelo y reinténtalo, o elige otro jugador.
game_cannot_move = { $name } no puede mover: { $cause }. Elige otro jugador, o busca su final en Historia.
game_player_failed = { $name } se detuvo con un error: { $cause }. La partida se conserva. Reinténtalo, o elige otro jugador.

## Work in the background

job_failed = la tarea en segundo plano «{ $name }» se detuvo con un error: { $cause }
job_no_thread = su hilo no pudo arrancar: { $cause }
job_unknown_error = un error desconocido
job_see_log = El registro dice dónde.

## Pictures

picture_wrong_ending = { $path } debe terminar en .png o .svg
picture_not_drawn = no se pudo dibujar la imagen: { $cause }
picture_too_large = la imagen es demasiado grande
picture_move_column = Jugada
picture_tables_key = En centésimas de peón. La primera fila de las blancas está abajo. El azul es bueno y el naranja, malo.
picture_table_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } { FORM($side, "feminine") }
   *[masculine] { CAPITAL($piece) } { FORM($side, "masculine") }
}
picture_choose_another = Elige otro nombre u otro lugar.
picture_not_gif = { $path } debe terminar en .gif
picture_gif_progress = GIF { $share }
picture_stop_gif = Dejar de dibujar la animación
