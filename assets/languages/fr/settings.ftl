## Board and play

settings_title = Échiquier et jeu
settings_language_heading = LANGUE
settings_language_of_system = Système
settings_language_tip = La langue de la fenêtre
settings_translated_by_model = Cette traduction a été faite par un modèle de langage.
settings_figurines = Figurines dans les coups
settings_figurines_tip = Les coups montrent le dessin des pièces au lieu de leur lettre
settings_board_heading = ÉCHIQUIER
settings_wood = Bois
settings_green = Vert
settings_blue = Bleu
settings_grey = Gris
settings_colours_tip = Les couleurs des cases
settings_classic_pieces = Pièces classiques
settings_classic_pieces_tip = Dessinées en détail
settings_bold_pieces = Pièces épurées
settings_bold_pieces_tip = Simples et faciles à distinguer
settings_scale_heading = TAILLE DE L’INTERFACE
settings_scale_tip = Limitée par la taille de la fenêtre
settings_reduce_motion = Réduire les animations
settings_reduce_motion_tip = Rien ne glisse ni ne s’estompe
settings_play_heading = JEU
settings_blunder_warning = M’avertir avant une gaffe
settings_blunder_warning_tip = Explique le danger et vous laisse choisir un autre coup
settings_premoves = Autoriser les coups anticipés
settings_premoves_tip = Entrez votre prochain coup pendant que l’adversaire réfléchit
settings_auto_queen = Toujours promouvoir en dame
settings_auto_queen_tip = Un coup tapé permet encore de choisir une autre pièce
settings_levels_take_time = Les niveaux prennent le temps de réfléchir
settings_levels_take_time_tip = Comme une personne. Sinon, ils répondent aussitôt
settings_levels_resign = Les niveaux abandonnent les parties perdues
settings_levels_resign_tip = À partir de 1000. Sinon, tous jouent jusqu’au mat
settings_sound_heading = SON
settings_volume = Volume : { $volume } %
settings_volume_off = Volume : coupé
settings_volume_tip = Le niveau des sons

## Keyboard shortcuts

settings_keys_title = Raccourcis clavier
settings_key_play_move = Jouer un coup, comme { MOVES("Nf3") } ou e2e4
settings_key_leave_box = Quitter la saisie du coup ou reposer une pièce
settings_key_hint = Indice (appuyez encore pour la suite)
settings_key_threat = Montrer la menace
settings_key_take_back = Reprendre le coup
settings_key_new_game = Nouvelle partie avec les mêmes réglages
settings_key_pause = Pause, ou continuer dans S’exercer
settings_key_step = Parcourir la partie
settings_key_variation = Passer à une autre variante
settings_key_best_lines = Meilleures variantes
settings_key_review = Bilan de la partie
settings_key_tree = Voir un arbre de recherche
settings_key_history = Tourner les pages d’Histoire
settings_key_flip = Retourner l’échiquier
settings_key_thinking = Montrer ou cacher la réflexion de l’IA
settings_key_sound = Activer ou couper le son
settings_key_file = Ouvrir, enregistrer, copier, coller, quitter
settings_key_list = Retour à la liste des parties d’un fichier
settings_key_controls = Passer d’une commande à l’autre, l’activer
settings_key_this_list = Cette liste

## The names of keys, as they are on the keyboard

settings_press_type = Tapez-le, puis Entrée
settings_press_escape = Échap
settings_press_space = Espace
settings_press_arrows = ← → Début Fin
settings_press_pages = Page suiv., Page préc.
settings_press_tab = Tab, Entrée
settings_press_help = ? ou F1

## Chess engines

settings_engines_title = Moteurs d’échecs
settings_engines_about = Un moteur ajouté ici apparaît parmi les joueurs, dans Jouer et dans Regarder.
settings_engine_choose = Choisissez un moteur
settings_engine_choose_tip = Le moteur à régler
settings_engine_program = Choisir le programme du moteur
settings_engine_starting = Démarrage du moteur…
settings_engine_fails = { $command } ne fonctionne pas comme moteur UCI : { $cause }. Choisissez un autre fichier ou réessayez.
settings_engine_retry_tip = Relancer le moteur
settings_engine_add = Ajouter un moteur…
settings_engine_remove_tip = Le retirer de la liste ; son fichier n’est pas supprimé
settings_engine_done_tip = Les changements sont déjà enregistrés
settings_engine_options_heading = SES PROPRES OPTIONS
settings_engine_arguments = Arguments
settings_engine_arguments_hint = Par exemple --uci
settings_engine_wait = Secondes accordées au chargement
settings_engine_limit = Limite de chaque coup
settings_engine_milliseconds = Millisecondes
settings_engine_depth = Profondeur
settings_engine_positions = Positions
settings_engine_clock_alone = La pendule seule
settings_engine_limit_tip = La pendule d’un match s’applique aussi
settings_engine_check_tip = Activé ou désactivé
settings_engine_combo_tip = Choisissez une valeur
settings_engine_number_tip = Cliquez pour taper un nombre, ou faites glisser
