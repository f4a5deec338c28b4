## Board and play

settings_title = Brett und Spiel
settings_language_heading = SPRACHE
settings_language_of_system = System
settings_language_tip = Die Sprache des Fensters
settings_translated_by_model = Diese Übersetzung stammt von einem Sprachmodell.
settings_figurines = Figurensymbole in Zügen
settings_figurines_tip = Züge zeigen Bilder der Figuren statt ihrer Buchstaben
settings_board_heading = BRETT
settings_wood = Holz
settings_green = Grün
settings_blue = Blau
settings_grey = Grau
settings_colours_tip = Die Farben der Felder
settings_classic_pieces = Klassische Figuren
settings_classic_pieces_tip = Fein gezeichnet
settings_bold_pieces = Kräftige Figuren
settings_bold_pieces_tip = Schlicht und leicht zu unterscheiden
settings_scale_heading = GRÖSSE DER OBERFLÄCHE
settings_scale_tip = Durch die Größe des Fensters begrenzt
settings_reduce_motion = Weniger Animationen
settings_reduce_motion_tip = Nichts gleitet oder blendet über
settings_play_heading = SPIEL
settings_blunder_warning = Vor einem Patzer warnen
settings_blunder_warning_tip = Erklärt die Gefahr und lässt dich einen anderen Zug wählen
settings_premoves = Premoves (Vorauszüge) erlauben
settings_premoves_tip = Gib deinen nächsten Zug ein, während dein Gegner nachdenkt
settings_auto_queen = Immer in eine Dame umwandeln
settings_auto_queen_tip = Ein getippter Zug kann trotzdem eine andere Figur wählen
settings_levels_take_time = Stufen nehmen sich Bedenkzeit
settings_levels_take_time_tip = Wie ein Mensch. Sonst antworten sie sofort
settings_levels_resign = Stufen geben verlorene Partien auf
settings_levels_resign_tip = Ab 1000. Sonst spielen alle bis zum Matt weiter
settings_sound_heading = TON
settings_volume = Lautstärke: { $volume } %
settings_volume_off = Lautstärke: aus
settings_volume_tip = Wie laut die Töne sind

## Keyboard shortcuts

settings_keys_title = Tastenkürzel
settings_key_play_move = Einen Zug spielen, etwa { MOVES("Nf3") } oder e2e4
settings_key_leave_box = Die Zugeingabe verlassen oder eine Figur absetzen
settings_key_hint = Tipp (noch einmal drücken für mehr)
settings_key_threat = Drohung zeigen
settings_key_take_back = Zurücknehmen
settings_key_new_game = Neue Partie mit denselben Einstellungen
settings_key_pause = Pause, oder weiter beim Üben
settings_key_step = Durch die Partie blättern
settings_key_variation = Zu einer anderen Variante wechseln
settings_key_best_lines = Beste Varianten
settings_key_review = Partie auswerten
settings_key_tree = Suchbaum zeigen
settings_key_history = Unter „Geschichte“ blättern
settings_key_flip = Brett drehen
settings_key_thinking = Gedanken der KI zeigen oder verbergen
settings_key_sound = Ton an oder aus
settings_key_file = Öffnen, speichern, kopieren, einfügen, beenden
settings_key_list = Zurück zur Partienliste einer Datei
settings_key_controls = Zwischen Elementen wechseln und eines drücken
settings_key_this_list = Diese Liste

## The names of keys, as they are on the keyboard

settings_press_type = Eingeben, dann Enter
settings_press_escape = Esc
settings_press_space = Leertaste
settings_press_arrows = ← → Pos1 Ende
settings_press_pages = Bild ab, Bild auf
settings_press_tab = Tab, Enter
settings_press_help = ? oder F1

## Chess engines

settings_engines_title = Schach-Engines
settings_engines_about = Eine hier hinzugefügte Engine erscheint in der Spielerauswahl unter „Spielen“ und „Zuschauen“.
settings_engine_choose = Engine wählen
settings_engine_choose_tip = Die Engine, die du einrichten willst
settings_engine_program = Das Programm der Engine wählen
settings_engine_starting = Die Engine startet…
settings_engine_fails = { $command } funktioniert nicht als UCI-Engine: { $cause }. Wähle eine andere Datei oder versuche es noch einmal.
settings_engine_retry_tip = Die Engine noch einmal starten
settings_engine_add = Engine hinzufügen…
settings_engine_remove_tip = Aus der Liste entfernen; die Datei wird nicht gelöscht
settings_engine_done_tip = Änderungen sind schon gespeichert
settings_engine_options_heading = EIGENE OPTIONEN
settings_engine_arguments = Argumente
settings_engine_arguments_hint = Zum Beispiel --uci
settings_engine_wait = Sekunden, die das Laden dauern darf
settings_engine_limit = Grenze für jeden Zug
settings_engine_milliseconds = Millisekunden
settings_engine_depth = Tiefe
settings_engine_positions = Stellungen
settings_engine_clock_alone = Nur die Uhr
settings_engine_limit_tip = Die Uhr eines Wettkampfs gilt zusätzlich
settings_engine_check_tip = An oder aus
settings_engine_combo_tip = Wähle einen Wert
settings_engine_number_tip = Klicke, um eine Zahl einzugeben, oder ziehe
