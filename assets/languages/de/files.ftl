## Reading files. Each follows a colon.

file_long_line = Zeile { $line } ist länger als 64 kB
file_too_large = sie ist größer als { $megabytes } MB
file_at_line = Zeile { $line }: { $cause }
file_other_packing = sie ist mit { $name } gepackt; entpacke sie zuerst, oder nimm eine .zst-, .gz- oder .zip-Datei
file_packing_cut_short = sie ist gepackt und lässt sich nicht bis zum Ende entpacken ({ $cause }); vielleicht ist der Download unvollständig
file_packing_damaged = sie ist gepackt und lässt sich nicht entpacken ({ $cause })
file_newer_version = ihre Version ist { $version }, und nur ein neueres Paper Machine kann sie öffnen
file_bad_points = die Punkte einer Partie müssen zwischen 0 und 1 liegen
file_not_one_game = sie enthält { $games } Partien statt einer

## The user’s files

store_no_home = es gibt keinen persönlichen Ordner zum Speichern; setze PAPERMACHINE_HOME auf einen Ordner
store_cannot_read = { $path } lässt sich nicht lesen: { $cause }
store_newer = ein neueres Paper Machine hat { $path } geschrieben, darum bleibt die Datei unberührt
store_cannot_write = { $path } lässt sich nicht schreiben: { $cause }
store_corrupt = { $path } ließ sich nicht öffnen ({ $cause })
store_in_use = ein anderes Fenster spielt gerade die Partien von { $path }
store_other_kind = { $path } gibt es schon und ist nicht { $kind }, darum blieb die Datei unberührt
store_kind_games = eine einfache PGN-Datei
store_kind_more_games = eine einfache PGN-Datei in UTF-8
store_kind_tables = eine Tabellendatei
store_kind_network = ein Netz
store_kind_model = ein Modell menschlicher Züge
store_kind_picture = ein Bild
store_kind_standings = eine Rangliste
store_kind_log = ein Engine-Protokoll
store_kind_script = das Skript eines Spielers
store_read_only = sie ist schreibgeschützt
store_old_file_kept = { $path } enthielt Partien oder Notizen, die der neuen Datei fehlen, darum bleibt die alte als { $kept } erhalten
store_set_aside = { $name } ließ sich nicht öffnen ({ $cause }) und wurde als { $kept } beiseitegelegt
store_parts_set_aside = { $parts ->
    [one] ein Teil von { $name } war nicht lesbar und liegt jetzt in { $kept }
   *[other] { NUMBER($parts) } Teile von { $name } waren nicht lesbar und liegen jetzt in { $kept }
}
store_restored = was in { $path } beiseitegelegt war, ist wieder da
store_saved_in_own_folder = { $cause }. Die Partie wurde darum in { $path } gespeichert
store_script_changed = dein Skript wurde anderswo geändert, und diese Fassung heißt jetzt { $kept }
store_launch_failed = der letzte Start schlug fehl, darum wurde seine Partie nicht wieder geöffnet; du findest sie unter Partien
store_launch_failed_in = der letzte Start schlug fehl, darum wurde seine Partie nicht wieder geöffnet; du findest sie in { $kept }
store_written_by_hand = { $original } ist von Hand geschrieben und bleibt, wie es ist; deine Änderungen stehen in { $copy }
store_keeps_trying = Du kannst weitermachen. Lass das Fenster offen, dann wird gespeichert, sobald es geht.
store_keeps_reading = Nichts darin ist verloren, und die Datei wird gelesen, sobald es geht.
store_is_not_saved = Was du jetzt daran änderst, wird nicht gespeichert.
store_works_again = das Speichern geht wieder, und alles Wartende ist gespeichert
store_saving_stopped = das Speichern wurde abgebrochen: { $cause }
store_restart = Kopiere deine Partie und starte Paper Machine neu.

## Profiles

store_profiles_unchanged = Die Profile sind unverändert.
store_name_empty = Gib einen Namen ein.
store_name_too_long = Ein Name darf höchstens { $letters } Zeichen haben.
store_name_taken = So heißt hier schon jemand.

## The game in progress

game_play_on = Du kannst weiterspielen.
game_stays_for_next_launch = Die Partie bleibt dort, bis ein späterer Start sie öffnen kann.
game_rated_is_waiting = deine gewertete Partie wartet unter Partien
game_still_rated = Sie bleibt gewertet, wenn du sie fortsetzt.
game_cannot_play = { $name } kann nicht spielen: { $cause }. Behebe das und versuche es noch einmal, oder wähle einen anderen Spieler.
game_cannot_move = { $name } kann nicht ziehen: { $cause }. Wähle einen anderen Spieler, oder suche sein Endspiel unter Geschichte.
game_player_failed = { $name } hat mit einem Fehler angehalten: { $cause }. Die Partie bleibt erhalten. Versuche es noch einmal, oder wähle einen anderen Spieler.

## Work in the background

job_failed = die Hintergrundaufgabe „{ $name }“ hat mit einem Fehler angehalten: { $cause }
job_no_thread = ihr Thread ließ sich nicht starten: { $cause }
job_unknown_error = ein unbekannter Fehler
job_see_log = Im Protokoll steht, wo.

## Pictures

picture_wrong_ending = { $path } muss auf .png oder .svg enden
picture_not_drawn = das Bild ließ sich nicht zeichnen: { $cause }
picture_too_large = das Bild ist zu groß
picture_move_column = Zug
picture_tables_key = In Hundertstel Bauern. Die Grundreihe von Weiß ist unten. Blau ist gut, Orange ist schlecht.
picture_table_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL(FORM($side, "adjective")) }e { $piece }
   *[masculine] { CAPITAL(FORM($side, "adjective")) }er { $piece }
}
picture_choose_another = Wähle einen anderen Namen oder Ort.
picture_not_gif = { $path } muss auf .gif enden
picture_gif_progress = GIF { $share }
picture_stop_gif = Das Zeichnen der Animation abbrechen
