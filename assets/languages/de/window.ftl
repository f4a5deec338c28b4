## Tabs and notices

window_busy_tab = { $tip }. Der Punkt zeigt, dass dort noch gearbeitet wird.
window_dismiss = Ausblenden
window_more_notices = { $earlier ->
    [one] Dahinter wartet eine weitere Meldung.
   *[other] Dahinter warten { $earlier } weitere Meldungen.
}
window_file_left = Die Datei bleibt, wie sie ist.
window_engine_will_forfeit = Bis das behoben ist, verliert sie ihre Partien.
window_correct_file = Korrigiere die Datei und wähle sie erneut.
window_start_afresh = Wähle ihn erneut, um von vorn zu beginnen.

## Quitting

window_quit_choose_folder = Wähle einen Ordner mit freiem Platz
window_quit_not_saved = Deine letzte Arbeit ist nicht gespeichert
window_quit_still_saving = Es wird noch gespeichert
window_quit_will_close = Danach schließt sich das Fenster von selbst.
window_quit_anyway = Trotzdem beenden
window_quit_anyway_tip = Was nicht gespeichert ist, geht verloren
window_quit_stay = Offen lassen
window_quit_stay_tip = Zurück zum Fenster (Esc)
window_quit_elsewhere = Woanders sichern…
window_quit_elsewhere_tip = In einem Ordner deiner Wahl speichern und dann beenden
window_quit_saved = Deine Arbeit ist gespeichert
window_quit_now = Beenden
window_quit_now_tip = Das Fenster schließen
window_quit_would_lose = { $cause } Wenn du jetzt beendest, geht sie verloren.
window_quit_saved_in = Sie liegt in { $path } und wird hier nicht aufgeführt. Um eine Partie zurückzuholen, öffne ihre Datei im Menü Datei.

## The file dialog

dialog_games = Partien und Stellungen
dialog_tables = Tabellen
dialog_puzzles = Aufgaben
dialog_programs = Programme
dialog_choose = Wählen
dialog_type_path = Oder tippe einen Pfad und drücke Enter
dialog_no_folder = Es gibt keinen Ordner mit diesem Namen.
dialog_no_file = Es gibt keine Datei mit diesem Namen.
dialog_overwrite = Ersetzen
dialog_reload = Neu laden
dialog_working_directory = Zum Arbeitsordner
dialog_show_hidden = Versteckte zeigen
dialog_show_system_files = Systemdateien zeigen
dialog_heading_pinned = Angeheftet
dialog_heading_places = Orte
dialog_heading_devices = Geräte
dialog_heading_removable_devices = Wechseldatenträger
dialog_home_dir = Benutzerordner
dialog_desktop_dir = Schreibtisch
dialog_documents_dir = Dokumente
dialog_downloads_dir = Downloads
dialog_audio_dir = Musik
dialog_pictures_dir = Bilder
dialog_videos_dir = Videos
dialog_pin_folder = Anheften
dialog_unpin_folder = Lösen
dialog_rename_pinned_folder = Umbenennen
dialog_selected_directory = Gewählter Ordner:
dialog_selected_file = Gewählte Datei:
dialog_file_name = Dateiname:
dialog_file_filter_all_files = Alle Dateien
dialog_save_extension_any = Beliebig
dialog_open_button = Öffnen
dialog_overwrite_file_modal_text = gibt es schon. Ersetzen? Eine Datei anderer Art bleibt unberührt, und keine Partie geht verloren.
dialog_err_empty_folder_name = Der Ordner braucht einen Namen
dialog_err_empty_file_name = Die Datei braucht einen Namen
dialog_err_directory_exists = Ein Ordner heißt schon so
dialog_err_file_exists = Eine Datei heißt schon so

## When the window cannot open, or closes by itself

launch_no_display = es gibt keine Anzeige für das Fenster. Starte es von einem Desktop, oder setze DISPLAY oder WAYLAND_DISPLAY auf eine laufende; die Befehle in --help brauchen keine
launch_display_failed = keine Anzeige ließ sich öffnen. Prüfe, ob sie läuft und ihre Bibliotheken da sind: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 ({ $cause })
launch_no_driver_on_linux = kein Vulkan- oder OpenGL-Treiber gefunden. Installiere den deiner Grafikkarte oder den Software-Treiber: sudo apt install mesa-vulkan-drivers libvulkan1
launch_no_driver = kein brauchbarer Grafiktreiber gefunden. Installiere den neuesten für deine Grafikkarte
launch_failed = das Fenster ließ sich nicht öffnen: { $cause }
launch_driver_stopped = der Grafiktreiber fiel aus, darum wurde das Fenster geschlossen. Starte Paper Machine neu, um beim letzten gespeicherten Zug weiterzumachen
launch_closed_after_error = das Fenster wurde nach einem Fehler geschlossen. Starte Paper Machine neu, um beim letzten gespeicherten Zug weiterzumachen
launch_see_log = im Protokoll steht, warum
