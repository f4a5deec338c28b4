## Tabs and notices

window_busy_tab = { $tip }. Le point indique qu’un travail y est en cours.
window_dismiss = Ignorer
window_more_notices = Fermez ce message pour en lire { $earlier } de plus.
window_file_left = Le fichier reste tel quel.
window_engine_will_forfeit = Il perdra ses parties par forfait tant que ce ne sera pas corrigé.
window_correct_file = Corrigez le fichier, et choisissez-le de nouveau.
window_start_afresh = Choisissez-le de nouveau pour repartir de zéro.

## Quitting

window_quit_choose_folder = Choisissez un dossier qui a de la place
window_quit_not_saved = Votre dernier travail n’est pas enregistré
window_quit_still_saving = Enregistrement en cours
window_quit_will_close = La fenêtre se fermera d’elle-même ensuite.
window_quit_anyway = Quitter quand même
window_quit_anyway_tip = Ce qui n’est pas enregistré sera perdu
window_quit_stay = Rester
window_quit_stay_tip = Revenir à la fenêtre (Échap)
window_quit_elsewhere = Enregistrer ailleurs…
window_quit_elsewhere_tip = Le mettre dans le dossier de votre choix, puis quitter
window_quit_saved = Votre travail est enregistré
window_quit_now = Quitter
window_quit_now_tip = Fermer la fenêtre
window_quit_would_lose = { $cause } Si vous quittez maintenant, il sera perdu.
window_quit_saved_in = Il est dans { $path }, et ne figurera pas ici. Pour retrouver une partie, ouvrez son fichier depuis le menu Fichier.

## The file dialog

dialog_games = Parties et positions
dialog_tables = Tables
dialog_puzzles = Problèmes
dialog_programs = Programmes
dialog_choose = Choisir
dialog_type_path = Ou saisissez un chemin, et appuyez sur Entrée
dialog_no_folder = Aucun dossier ne porte ce nom.
dialog_no_file = Aucun fichier ne porte ce nom.
dialog_overwrite = Remplacer
dialog_reload = Actualiser
dialog_working_directory = Aller au dossier de travail
dialog_show_hidden = Afficher les fichiers cachés
dialog_show_system_files = Afficher les fichiers système
dialog_heading_pinned = Épinglés
dialog_heading_places = Emplacements
dialog_heading_devices = Périphériques
dialog_heading_removable_devices = Périphériques amovibles
dialog_home_dir = Dossier perso
dialog_desktop_dir = Bureau
dialog_documents_dir = Documents
dialog_downloads_dir = Téléchargements
dialog_audio_dir = Musique
dialog_pictures_dir = Images
dialog_videos_dir = Vidéos
dialog_pin_folder = Épingler
dialog_unpin_folder = Détacher
dialog_rename_pinned_folder = Renommer
dialog_selected_directory = Dossier choisi :
dialog_selected_file = Fichier choisi :
dialog_file_name = Nom du fichier :
dialog_file_filter_all_files = Tous les fichiers
dialog_save_extension_any = Tous
dialog_open_button = Ouvrir
dialog_overwrite_file_modal_text = existe déjà. Le remplacer ? Un fichier d’un autre type restera intact, et aucune partie ne sera perdue.
dialog_err_empty_folder_name = Il faut un nom au dossier
dialog_err_empty_file_name = Il faut un nom au fichier
dialog_err_directory_exists = Un dossier porte déjà ce nom
dialog_err_file_exists = Un fichier porte déjà ce nom

## When the window cannot open, or closes by itself

launch_no_display = il n’y a pas d’affichage où ouvrir la fenêtre. Lancez-la depuis un bureau, ou indiquez un affichage actif dans DISPLAY ou WAYLAND_DISPLAY ; les commandes de --help n’en ont pas besoin
launch_display_failed = aucun affichage n’a pu être ouvert. Vérifiez qu’il tourne, et que ses bibliothèques sont là : sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 ({ $cause })
launch_no_driver_on_linux = aucun pilote Vulkan ou OpenGL n’a été trouvé. Installez celui de votre carte graphique, ou le pilote logiciel : sudo apt install mesa-vulkan-drivers libvulkan1
launch_no_driver = aucun pilote graphique utilisable n’a été trouvé. Installez le plus récent pour votre carte graphique
launch_failed = la fenêtre n’a pas pu s’ouvrir : { $cause }
launch_driver_stopped = le pilote graphique s’est arrêté, et la fenêtre s’est fermée. Relancez Paper Machine pour reprendre au dernier coup enregistré
launch_closed_after_error = la fenêtre s’est fermée après une erreur. Relancez Paper Machine pour reprendre au dernier coup enregistré
launch_see_log = le journal en donne la raison
