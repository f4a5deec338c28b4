## The File menu

menus_file = Archivo
menus_file_tip = Abrir, guardar y compartir partidas y posiciones
menus_open = Abrir…
menus_back_to_list = Volver a la lista
menus_paste = Pegar partida o posición
menus_set_up = Montar una posición
menus_search_tree = Ver un árbol de búsqueda
menus_new_standard = Nueva partida normal
menus_new_chess960 = Nueva partida de Chess960
menus_save_game = Guardar la partida como…
menus_save_picture = Guardar una imagen…
menus_save_animation = Guardar una animación…
menus_save_heated_animation = Guardarla con su mapa de calor…
menus_copy_pgn = Copiar PGN
menus_copy_fen = Copiar FEN
menus_game_copied = Partida copiada
menus_position_copied = Posición copiada
menus_quit = Salir
menus_clipboard_empty = el portapapeles no contiene texto
menus_clipboard_advice = Copia antes el PGN de una partida o el FEN de una posición.

## The titles of its file dialogs

menus_open_title = Abrir un archivo PGN o FEN
menus_save_game_title = Guardar la partida
menus_save_board_title = Guardar el tablero como PNG o SVG
menus_save_animation_title = Guardar la partida como GIF animado
menus_save_heated_animation_title = Guardar la partida y su mapa de calor como GIF animado
menus_save_chart_title = Guardar la imagen como PNG o SVG
menus_save_advice = Elige otro nombre u otro lugar.

## The Settings menu

menus_settings = Ajustes
menus_settings_tip = Aspecto, sonido, ayudas y motores de ajedrez
menus_dark_theme = Tema oscuro
menus_light_theme = Tema claro
menus_evaluation_bar = Barra de valoración en Jugar
menus_evaluation_bar_about = Quién va ganando, según tu rival.
menus_engines = Motores de ajedrez…
menus_engines_about = Añade cualquier motor UCI.
menus_sound_on = Sonido activado
menus_sound_off = Sonido desactivado
menus_board_and_play = Tablero y juego…
menus_board_and_play_about = Idioma, colores, tamaño, avisos y volumen.
menus_shortcuts = Atajos de teclado

## Profiles

menus_who_is_playing = Quién juega: { $name }
menus_first_player = El primer jugador
menus_add_player = Añadir un jugador…
menus_add_player_about = Cada jugador tiene sus partidas y su Elo.
menus_change_name = Cambiar tu nombre…
menus_remove_player = Quitar este jugador…
menus_remove_first_player = ¿Quitar al primer jugador?
menus_remove_named_player = ¿Quitar a { $name }?
menus_removal_is_final = No podrás recuperarlo desde la ventana. Sus partidas y su progreso se quedan en este ordenador, en { $folder }.
menus_cancel_tip = No cambiar nada (Esc)
menus_remove_tip = Quitar a este jugador de la lista
menus_add_player_title = Añadir un jugador
menus_change_name_title = Cambiar tu nombre
menus_name_is_private = El nombre se queda en este ordenador. No hay contraseña.
menus_add = Añadir
menus_use_name_tip = Usar este nombre (Intro)
