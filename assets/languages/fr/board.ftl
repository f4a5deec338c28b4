## Controls that many screens share

board_close_dialog_tip = Fermer (Échap)
board_less = Moins
board_save_picture = Enregistrer l’image

## Around the board

board_legend_pawns = pions
board_clock = Pendule { $time }
board_status_won = Victoire
board_status_drew = Nulle
board_status_to_move = Au trait
board_status_looking_back = Retour en arrière
board_status_paused = En pause
board_status_your_move = À vous
board_status_stopped = Arrêté
board_status_thinking = Réfléchit…
board_evaluation_bar_tip = Qui mène, selon la dernière IA à avoir joué
board_piece_of_side = { FORM($piece, "gender") ->
    [feminine] { $piece } { FORM($side, "feminine") }
   *[masculine] { $piece } { FORM($side, "masculine") }
}
    .le = { FORM($piece, "gender") ->
        [feminine] la { $piece } { FORM($side, "feminine") }
       *[masculine] le { $piece } { FORM($side, "masculine") }
    }
    .du = { FORM($piece, "gender") ->
        [feminine] de la { $piece } { FORM($side, "feminine") }
       *[masculine] du { $piece } { FORM($side, "masculine") }
    }
    .un = { FORM($piece, "gender") ->
        [feminine] une { $piece } { FORM($side, "feminine") }
       *[masculine] un { $piece } { FORM($side, "masculine") }
    }
    .ce = { FORM($piece, "gender") ->
        [feminine] cette { $piece } { FORM($side, "feminine") }
       *[masculine] ce { $piece } { FORM($side, "masculine") }
    }

## The heatmap's controls

board_heat_heading = CARTE DE CHALEUR
board_heat_off = Non
board_heat_off_tip = L’échiquier sans couleurs
board_heat_auto = Auto
board_heat_auto_tip = La pièce que vous saisissez, sinon celle que l’IA vient de jouer
board_heat_lifted = En main
board_heat_lifted_tip = Les meilleures cases, selon l’IA, pour la pièce que vous saisissez
board_heat_last = Dernier coup
board_heat_last_tip = Les meilleures cases, selon l’IA, pour la pièce qu’elle vient de jouer
board_heat_choose = Choisir…
board_heat_choose_tip = La pièce de votre choix
board_heat_other_side = Montrer plutôt la pièce { FORM($side, "des") }
board_heat_numbers = Tous les chiffres
board_heat_numbers_tip = Écrire sur chaque case son bonus, en pions
board_heat_this_position = Cette position
board_heat_this_position_tip = Essayer cette pièce sur chaque case libre et évaluer la position
board_heat_table = Table
board_heat_table_tip = Ce que vaut chaque case dans toute position de cette phase
board_heat_take_off = Retirer de l’échiquier
board_heat_lay = Afficher sur l’échiquier
board_heat_colours_tip = Les cases bleues sont bonnes, les orange mauvaises

## The heatmap's captions

board_heat_pick_up = Saisissez une pièce pour voir où elle serait bien placée
board_heat_classic = La table classique pour { FORM($piece, "un") }
board_heat_blank = Pour { $name }, { FORM($piece, "un") } vaut autant sur toutes les cases
board_heat_own = En bleu, les cases où { $name } aime voir { FORM($piece, "un") }
board_heat_average = Les cases où { $name } aime voir { FORM($piece, "un") }, en moyenne
board_heat_fitted = Les cases où { $name } aime voir { FORM($piece, "un") }, d’après ses parties
board_heat_no_table = { $name } n’a pas de table. Dans Tables, vous pouvez en ajuster une à ses coups.
board_heat_derived = Comment { $name } évalue { FORM($piece, "ce") } : × = danger, gris = hors de portée

## The pace of a game between two AIs

board_pace = Rythme : { $seconds } s par coup
board_pace_flat_out = Rythme : à fond
board_pace_tip = De lent à très rapide
board_resume = Continuer
board_pause_tip = Suspendre ou reprendre la partie (Espace)
board_step = Avancer
board_step_tip = Montrer un coup de plus, puis faire une pause

## The move list and the move box

board_moves_heading = COUPS
board_latest_position = Dernière position (Fin)
board_next_move = Coup suivant (→)
board_previous_move = Coup précédent (←)
board_first_position = Première position (Début)
board_no_moves = Aucun coup pour l’instant
board_move_given = imposé
board_type_a_move = Tapez un coup

## The result

board_draw = Partie nulle
board_you_win = Vous avez gagné
board_side_wins = { CAPITAL(FORM($side, "les")) } gagnent
board_player_wins = { $name } a gagné
board_retry_tip = Redemander son coup au joueur
board_draw_offer = { $name } propose la nulle.
board_decline_draw = Continuer
board_decline_draw_tip = Jouer un coup refuse aussi l’offre
board_accept_draw = Accepter
board_accept_draw_tip = Terminer la partie par la nulle

## Setting up a position

board_editor_title = Composer une position
board_editor_placing = Un clic sur une case pose la pièce, un second la retire.
board_editor_moving = Déplacez les pièces. Pour en ôter une : clic droit, ou sortez-la de l’échiquier.
board_editor_add_heading = AJOUTER UNE PIÈCE
board_editor_piece = { CAPITAL($piece) }
board_editor_clear = Vider
board_editor_clear_tip = Retirer toutes les pièces
board_editor_first = Position initiale
board_editor_first_tip = La position de départ habituelle
board_editor_flip_tip = Retourner l’échiquier
board_editor_mover_heading = TRAIT
board_editor_mover_tip = Qui a le trait
board_editor_castling_heading = ROQUES POSSIBLES
board_editor_kingside = { $side }, petit roque
board_editor_queenside = { $side }, grand roque
board_editor_castling_tip = Si ni le roi ni cette tour n’ont bougé
board_editor_chess960 = Chess960
board_editor_chess960_tip = Le roi et les tours peuvent roquer depuis toute case de la première rangée
board_editor_illegal = Cette position n’est pas légale : { $cause }.
board_editor_over = La partie serait déjà finie. { $explanation }
board_editor_cancel_tip = Revenir sans utiliser cette position
board_editor_play = Jouer d’ici
board_editor_play_tip = Vous jouez le camp qui a le trait

## The legend of an endgame’s map

board_legend_win = gain
board_legend_draw = nulle
board_legend_loss = perte
