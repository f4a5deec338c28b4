## Reading files. Each follows a colon.

file_long_line = la ligne { $line } dépasse 64 ko
file_too_large = il dépasse { $megabytes } Mo
file_at_line = ligne { $line } : { $cause }
file_other_packing = il est compressé avec { $name } ; décompressez-le d’abord, ou prenez un fichier .zst, .gz ou .zip
file_packing_cut_short = il est compressé, et ne peut pas être décompressé jusqu’au bout ({ $cause }) ; le téléchargement est peut-être incomplet
file_packing_damaged = il est compressé, et ne peut pas être décompressé ({ $cause })
file_newer_version = sa version est { $version }, et seule une version plus récente de Paper Machine peut l’ouvrir
file_bad_points = les points d’une partie doivent être entre 0 et 1
file_not_one_game = il contient { $games } parties, et non une seule

## The user’s files

store_no_home = il n’y a pas de dossier personnel où enregistrer ; indiquez un dossier dans PAPERMACHINE_HOME
store_cannot_read = impossible de lire { $path } : { $cause }
store_newer = une version plus récente de Paper Machine a écrit { $path }, celle-ci n’y touche donc pas
store_cannot_write = impossible d’écrire { $path } : { $cause }
store_corrupt = impossible d’ouvrir { $path } ({ $cause })
store_in_use = une autre fenêtre joue les parties de { $path }
store_other_kind = { $path } existe déjà et n’est pas { $kind } : il n’a pas été modifié
store_kind_games = un simple fichier PGN
store_kind_more_games = un simple fichier PGN en UTF-8
store_kind_tables = un fichier de tables
store_kind_network = un réseau
store_kind_model = un modèle de coups humains
store_kind_picture = une image
store_kind_standings = un classement
store_kind_log = un journal de moteurs
store_kind_script = le script d’un joueur
store_read_only = il est en lecture seule
store_old_file_kept = { $path } contenait des parties ou des notes absentes du nouveau fichier : l’ancien est gardé sous le nom { $kept }
store_set_aside = { $name } n’a pas pu être ouvert ({ $cause }), et a été mis de côté sous le nom { $kept }
store_parts_set_aside = { $parts ->
    [one] un passage de { $name } était illisible, et se trouve dans { $kept }
   *[other] { NUMBER($parts) } passages de { $name } étaient illisibles, et se trouvent dans { $kept }
}
store_restored = ce qui était mis de côté dans { $path } est de retour
store_saved_in_own_folder = { $cause } ; la partie a donc été enregistrée dans { $path }
store_script_changed = votre script avait été modifié ailleurs, et cette version s’appelle maintenant { $kept }
store_launch_failed = le dernier lancement a échoué, sa partie n’a donc pas été rouverte ; vous la trouverez dans Parties
store_launch_failed_in = le dernier lancement a échoué, sa partie n’a donc pas été rouverte ; vous la trouverez dans { $kept }
store_written_by_hand = { $original } a été écrit à la main et reste tel quel ; vos modifications sont dans { $copy }
store_keeps_trying = Vous pouvez continuer. Laissez la fenêtre ouverte : tout sera enregistré dès que possible.
store_keeps_reading = Rien n’est perdu, et le fichier sera lu dès que possible.
store_is_not_saved = Ce que vous y changez maintenant n’est pas enregistré.
store_works_again = l’enregistrement refonctionne, et ce qui attendait est enregistré
store_saving_stopped = l’enregistrement s’est arrêté : { $cause }
store_restart = Copiez votre partie, et relancez Paper Machine.

## Profiles

store_profiles_unchanged = Les profils sont inchangés.
store_name_empty = Saisissez un nom.
store_name_too_long = Un nom peut avoir { $letters } lettres au plus.
store_name_taken = Quelqu’un porte déjà ce nom ici.

## The game in progress

game_play_on = Vous pouvez continuer à jouer.
game_stays_for_next_launch = Sa partie y reste jusqu’à ce qu’un prochain lancement puisse l’ouvrir.
game_rated_is_waiting = votre partie classée vous attend dans Parties
game_still_rated = Elle restera classée quand vous la reprendrez.
game_cannot_play = { $name } ne peut pas jouer : { $cause }. Corrigez cela et réessayez, ou choisissez un autre joueur.
game_cannot_move = { $name } ne peut pas jouer de coup : { $cause }. Choisissez un autre joueur, ou retrouvez sa finale dans Histoire.
game_player_failed = { $name } s’est arrêté sur une erreur : { $cause }. La partie est conservée. Réessayez, ou choisissez un autre joueur.

## Work in the background

job_failed = la tâche de fond « { $name } » s’est arrêtée sur une erreur : { $cause }
job_no_thread = son fil d’exécution n’a pas pu démarrer : { $cause }
job_unknown_error = une erreur inconnue
job_see_log = Le journal indique où.

## Pictures

picture_wrong_ending = { $path } doit se terminer par .png ou .svg
picture_not_drawn = l’image n’a pas pu être dessinée : { $cause }
picture_too_large = l’image est trop grande
picture_move_column = Coup
picture_tables_key = En centièmes de pion. La première rangée des Blancs est en bas. Le bleu est bon, l’orange mauvais.
picture_table_title = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } { FORM($side, "feminine") }
   *[masculine] { CAPITAL($piece) } { FORM($side, "masculine") }
}
picture_choose_another = Choisissez un autre nom ou un autre emplacement.
picture_not_gif = { $path } doit se terminer par .gif
picture_gif_progress = GIF { $share }
picture_stop_gif = Arrêter de dessiner l’animation
