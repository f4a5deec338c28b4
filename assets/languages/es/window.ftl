## Tabs and notices

window_busy_tab = { $tip }. El punto indica que sigue trabajando.
window_dismiss = Descartar
window_more_notices = Cierra este aviso para leer { $earlier } más.
window_file_left = El archivo queda como está.
window_engine_will_forfeit = Perderá sus partidas hasta que se corrija.
window_correct_file = Corrige el archivo y vuelve a elegirlo.
window_start_afresh = Vuelve a elegirlo para empezar de cero.

## Quitting

window_quit_choose_folder = Elige una carpeta con espacio libre
window_quit_not_saved = Tu último trabajo no está guardado
window_quit_still_saving = Todavía guardando
window_quit_will_close = La ventana se cerrará sola al terminar.
window_quit_anyway = Salir igualmente
window_quit_anyway_tip = Lo que no esté guardado se perderá
window_quit_stay = No salir
window_quit_stay_tip = Volver a la ventana (Esc)
window_quit_elsewhere = Guardar aparte…
window_quit_elsewhere_tip = Guardarlo en la carpeta que elijas y luego salir
window_quit_saved = Tu trabajo está guardado
window_quit_now = Salir
window_quit_now_tip = Cerrar la ventana
window_quit_would_lose = { $cause } Si sales ahora, se perderá.
window_quit_saved_in = Está en { $path }, y no aparecerá aquí. Para recuperar una partida, abre su archivo desde el menú Archivo.

## The file dialog

dialog_games = Partidas y posiciones
dialog_tables = Tablas de valores
dialog_puzzles = Problemas
dialog_programs = Programas
dialog_choose = Elegir
dialog_type_path = O escribe una ruta y pulsa Intro
dialog_no_folder = No hay ninguna carpeta con ese nombre.
dialog_no_file = No hay ningún archivo con ese nombre.
dialog_overwrite = Reemplazar
dialog_reload = Recargar
dialog_working_directory = Ir a la carpeta de trabajo
dialog_show_hidden = Mostrar ocultos
dialog_show_system_files = Mostrar archivos del sistema
dialog_heading_pinned = Fijados
dialog_heading_places = Lugares
dialog_heading_devices = Dispositivos
dialog_heading_removable_devices = Dispositivos extraíbles
dialog_home_dir = Personal
dialog_desktop_dir = Escritorio
dialog_documents_dir = Documentos
dialog_downloads_dir = Descargas
dialog_audio_dir = Música
dialog_pictures_dir = Imágenes
dialog_videos_dir = Vídeos
dialog_pin_folder = Fijar
dialog_unpin_folder = Desfijar
dialog_rename_pinned_folder = Renombrar
dialog_selected_directory = Carpeta elegida:
dialog_selected_file = Archivo elegido:
dialog_file_name = Nombre del archivo:
dialog_file_filter_all_files = Todos los archivos
dialog_save_extension_any = Cualquiera
dialog_open_button = Abrir
dialog_overwrite_file_modal_text = ya existe. ¿Reemplazarlo? Un archivo de otro tipo no se tocará, y no se perderá ninguna partida.
dialog_err_empty_folder_name = La carpeta necesita un nombre
dialog_err_empty_file_name = El archivo necesita un nombre
dialog_err_directory_exists = Ya hay una carpeta con ese nombre
dialog_err_file_exists = Ya hay un archivo con ese nombre

## When the window cannot open, or closes by itself

launch_no_display = no hay pantalla donde abrir la ventana. Iníciala desde un escritorio, o asigna a DISPLAY o WAYLAND_DISPLAY una que esté en marcha; los comandos de --help no la necesitan
launch_display_failed = no se pudo abrir ninguna pantalla. Comprueba que está en marcha y que están sus bibliotecas: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 ({ $cause })
launch_no_driver_on_linux = no se encontró ningún controlador Vulkan ni OpenGL. Instala el de tu tarjeta gráfica, o el de software: sudo apt install mesa-vulkan-drivers libvulkan1
launch_no_driver = no se encontró un controlador gráfico utilizable. Instala el más reciente para tu tarjeta gráfica
launch_failed = no se pudo abrir la ventana: { $cause }
launch_driver_stopped = el controlador gráfico se detuvo, y la ventana se cerró. Vuelve a iniciar Paper Machine para seguir desde la última jugada guardada
launch_closed_after_error = la ventana se cerró tras un error. Vuelve a iniciar Paper Machine para seguir desde la última jugada guardada
launch_see_log = el registro dice por qué
