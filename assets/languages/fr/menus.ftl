## The File menu

menus_file = Fichier
menus_file_tip = Ouvrir, enregistrer et partager des parties et des positions
menus_open = Ouvrir…
menus_back_to_list = Retour à la liste
menus_paste = Coller une partie ou une position
menus_set_up = Composer une position
menus_search_tree = Voir un arbre de recherche
menus_new_standard = Nouvelle partie classique
menus_new_chess960 = Nouvelle partie de Chess960
menus_save_game = Enregistrer la partie sous…
menus_save_picture = Enregistrer une image…
menus_save_animation = Enregistrer une animation…
menus_save_heated_animation = L’enregistrer avec la carte de chaleur…
menus_copy_pgn = Copier le PGN
menus_copy_fen = Copier la FEN
menus_game_copied = Partie copiée
menus_position_copied = Position copiée
menus_quit = Quitter
menus_clipboard_empty = le presse-papiers ne contient pas de texte
menus_clipboard_advice = Copiez d’abord le PGN d’une partie ou la FEN d’une position.

## The titles of its file dialogs

menus_open_title = Ouvrir un fichier PGN ou FEN
menus_save_game_title = Enregistrer la partie
menus_save_board_title = Enregistrer l’échiquier en PNG ou SVG
menus_save_animation_title = Enregistrer la partie en GIF animé
menus_save_heated_animation_title = Enregistrer la partie et sa carte de chaleur en GIF animé
menus_save_chart_title = Enregistrer l’image en PNG ou SVG
menus_save_advice = Choisissez un autre nom ou un autre emplacement.

## The Settings menu

menus_settings = Réglages
menus_settings_tip = Apparence, son, aides au jeu et moteurs d’échecs
menus_dark_theme = Thème sombre
menus_light_theme = Thème clair
menus_evaluation_bar = Barre d’évaluation dans Jouer
menus_evaluation_bar_about = Qui mène, selon votre adversaire.
menus_engines = Moteurs d’échecs…
menus_engines_about = Ajoutez n’importe quel moteur UCI.
menus_sound_on = Son activé
menus_sound_off = Son coupé
menus_board_and_play = Échiquier et jeu…
menus_board_and_play_about = Langue, couleurs, taille, alertes et volume.
menus_shortcuts = Raccourcis clavier

## Profiles

menus_who_is_playing = Qui joue : { $name }
menus_first_player = Le premier joueur
menus_add_player = Ajouter un joueur…
menus_add_player_about = Chaque joueur a ses parties et son classement.
menus_change_name = Changer votre nom…
menus_remove_player = Retirer ce joueur…
menus_remove_first_player = Retirer le premier joueur ?
menus_remove_named_player = Retirer { $name } ?
menus_removal_is_final = La fenêtre ne pourra pas le rétablir. Ses parties et sa progression restent sur cet ordinateur, dans { $folder }.
menus_cancel_tip = Ne rien changer (Échap)
menus_remove_tip = Retirer ce joueur de la liste
menus_add_player_title = Ajouter un joueur
menus_change_name_title = Changer votre nom
menus_name_is_private = Le nom reste sur cet ordinateur. Il n’y a pas de mot de passe.
menus_add = Ajouter
menus_use_name_tip = Utiliser ce nom (Entrée)
