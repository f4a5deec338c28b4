## The File menu

menus_file = Datei
menus_file_tip = Partien und Stellungen öffnen, speichern und teilen
menus_open = Öffnen…
menus_back_to_list = Zurück zur Liste
menus_paste = Partie oder Stellung einfügen
menus_set_up = Stellung aufbauen
menus_search_tree = Suchbaum zeigen
menus_new_standard = Neue normale Partie
menus_new_chess960 = Neue Chess960-Partie
menus_save_game = Partie speichern unter…
menus_save_picture = Bild speichern…
menus_save_animation = Animation speichern…
menus_save_heated_animation = Animation mit Heatmap speichern…
menus_copy_pgn = PGN kopieren
menus_copy_fen = FEN kopieren
menus_game_copied = Partie kopiert
menus_position_copied = Stellung kopiert
menus_quit = Beenden
menus_clipboard_empty = die Zwischenablage enthält keinen Text
menus_clipboard_advice = Kopiere zuerst das PGN einer Partie oder die FEN einer Stellung.

## The titles of its file dialogs

menus_open_title = PGN- oder FEN-Datei öffnen
menus_save_game_title = Partie speichern
menus_save_board_title = Brett als PNG oder SVG speichern
menus_save_animation_title = Partie als animiertes GIF speichern
menus_save_heated_animation_title = Partie mit Heatmap als animiertes GIF speichern
menus_save_chart_title = Bild als PNG oder SVG speichern
menus_save_advice = Wähle einen anderen Namen oder Ort.

## The Settings menu

menus_settings = Einstellungen
menus_settings_tip = Aussehen, Ton, Spielhilfen und Schach-Engines
menus_dark_theme = Dunkles Design
menus_light_theme = Helles Design
menus_evaluation_bar = Bewertungsbalken beim Spielen
menus_evaluation_bar_about = Wer nach Ansicht deines Gegners vorn liegt.
menus_engines = Schach-Engines…
menus_engines_about = Füge eine beliebige UCI-Engine hinzu.
menus_sound_on = Ton ist an
menus_sound_off = Ton ist aus
menus_board_and_play = Brett und Spiel…
menus_board_and_play_about = Sprache, Farben, Größe, Warnungen und Lautstärke.
menus_shortcuts = Tastenkürzel

## Profiles

menus_who_is_playing = Wer spielt: { $name }
menus_first_player = Der erste Spieler
menus_add_player = Spieler hinzufügen…
menus_add_player_about = Jeder hat seine eigenen Partien und seine Wertung.
menus_change_name = Deinen Namen ändern…
menus_remove_player = Diesen Spieler entfernen…
menus_remove_first_player = Den ersten Spieler entfernen?
menus_remove_named_player = { $name } entfernen?
menus_removal_is_final = Im Fenster lässt sich das nicht rückgängig machen. Partien und Fortschritt bleiben auf diesem Computer, in { $folder }.
menus_cancel_tip = Nichts ändern (Esc)
menus_remove_tip = Diesen Spieler von der Liste nehmen
menus_add_player_title = Spieler hinzufügen
menus_change_name_title = Deinen Namen ändern
menus_name_is_private = Der Name bleibt auf diesem Computer. Es gibt kein Passwort.
menus_add = Hinzufügen
menus_use_name_tip = Diesen Namen verwenden (Enter)
