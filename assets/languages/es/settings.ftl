## Board and play

settings_title = Tablero y juego
settings_language_heading = IDIOMA
settings_language_of_system = Sistema
settings_language_tip = El idioma de la ventana
settings_translated_by_model = Esta traducción la ha hecho un modelo de lenguaje.
settings_figurines = Notación con figurines
settings_figurines_tip = Las jugadas muestran dibujos de las piezas en vez de sus letras
settings_board_heading = TABLERO
settings_wood = Madera
settings_green = Verde
settings_blue = Azul
settings_grey = Gris
settings_colours_tip = Los colores de las casillas
settings_classic_pieces = Piezas clásicas
settings_classic_pieces_tip = Dibujadas con detalle
settings_bold_pieces = Piezas sencillas
settings_bold_pieces_tip = Simples y fáciles de distinguir
settings_scale_heading = TAMAÑO DE LA INTERFAZ
settings_scale_tip = Limitado por el tamaño de la ventana
settings_reduce_motion = Reducir el movimiento
settings_reduce_motion_tip = Nada se desliza ni se desvanece
settings_play_heading = JUEGO
settings_blunder_warning = Avisarme antes de un error grave
settings_blunder_warning_tip = Explica el peligro y te deja elegir otra jugada
settings_premoves = Permitir jugadas anticipadas
settings_premoves_tip = Haz tu próxima jugada mientras tu rival piensa
settings_auto_queen = Coronar siempre dama
settings_auto_queen_tip = Si escribes la jugada, aún puedes elegir otra pieza
settings_levels_take_time = Los niveles se toman su tiempo
settings_levels_take_time_tip = Como una persona. Si lo desactivas, responden al instante
settings_levels_resign = Los niveles abandonan las partidas perdidas
settings_levels_resign_tip = A partir de 1000. Si lo desactivas, todos siguen hasta el mate
settings_sound_heading = SONIDO
settings_volume = Volumen: { $volume } %
settings_volume_off = Volumen: apagado
settings_volume_tip = El volumen de los sonidos

## Keyboard shortcuts

settings_keys_title = Atajos de teclado
settings_key_play_move = Hacer una jugada, como { MOVES("Nf3") } o e2e4
settings_key_leave_box = Salir del cuadro de jugada o soltar una pieza
settings_key_hint = Pista (pulsa otra vez para saber más)
settings_key_threat = Mostrar la amenaza
settings_key_take_back = Deshacer
settings_key_new_game = Nueva partida con los mismos ajustes
settings_key_pause = Pausar, o seguir en Practicar
settings_key_step = Recorrer la partida
settings_key_variation = Cambiar a otra variante
settings_key_best_lines = Mejores líneas
settings_key_review = Revisar la partida
settings_key_tree = Ver un árbol de búsqueda
settings_key_history = Pasar las páginas de Historia
settings_key_flip = Girar el tablero
settings_key_thinking = Mostrar u ocultar qué piensa la IA
settings_key_sound = Activar o desactivar el sonido
settings_key_file = Abrir, guardar, copiar, pegar, salir
settings_key_list = Volver a la lista de partidas de un archivo
settings_key_controls = Pasar de un control a otro y pulsarlo
settings_key_this_list = Esta lista

## The names of keys, as they are on the keyboard

settings_press_type = Escríbela y pulsa Intro
settings_press_escape = Esc
settings_press_space = Espacio
settings_press_arrows = ← → Inicio Fin
settings_press_pages = Av Pág, Re Pág
settings_press_tab = Tab, Intro
settings_press_help = ? o F1

## Chess engines

settings_engines_title = Motores de ajedrez
settings_engines_about = Los motores que añadas aquí aparecen entre los jugadores, en Jugar y en Ver.
settings_engine_choose = Elige un motor
settings_engine_choose_tip = El motor que quieres configurar
settings_engine_program = Elegir el programa del motor
settings_engine_starting = Iniciando el motor…
settings_engine_fails = { $command } no funciona como motor UCI: { $cause }. Elige otro archivo o inténtalo de nuevo.
settings_engine_retry_tip = Iniciar el motor de nuevo
settings_engine_add = Añadir un motor…
settings_engine_remove_tip = Quitarlo de la lista; su archivo no se elimina
settings_engine_done_tip = Los cambios ya están guardados
settings_engine_options_heading = SUS PROPIAS OPCIONES
settings_engine_arguments = Argumentos
settings_engine_arguments_hint = Por ejemplo, --uci
settings_engine_wait = Segundos que puede tardar en cargar
settings_engine_limit = Límite de cada jugada
settings_engine_milliseconds = Milisegundos
settings_engine_depth = Profundidad
settings_engine_positions = Posiciones
settings_engine_clock_alone = Solo el reloj
settings_engine_limit_tip = También cuenta el reloj del match
settings_engine_check_tip = Activado o desactivado
settings_engine_combo_tip = Elige un valor
settings_engine_number_tip = Haz clic para escribir un número, o arrastra
