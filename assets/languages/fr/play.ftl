## The Play screen

play_tab = Jouer
play_tab_tip = Jouer contre une IA
play_rated_heading = PARTIE CLASSÉE
play_rated_about = Ni indices ni reprises de coup, et votre adversaire garde sa réflexion pour lui jusqu’à la fin.
play_opponent_heading = ADVERSAIRE
play_players_heading = JOUEURS
play_more_tip = Les deux joueurs, les autres réglages de l’IA et la carte de chaleur
play_about_side = { $side } : { $about }
play_seat_tip = Qui joue { FORM($side, "les") }. Un changement vaut dès le prochain coup.
play_human = Humain
play_human_about = Vous, ou un ami sur cet échiquier.
play_show_thinking = Voir sa réflexion
play_show_heatmap = Carte de chaleur
play_show_thinking_tip = Les cases que l’IA aime et les raisons de ses coups (W)

## Welcoming a newcomer

play_welcome_heading = UN ADVERSAIRE À VOTRE MESURE
play_welcome = Jouez un coup pour voir comment pense cette machine. Ou indiquez votre niveau : votre adversaire jouera comme un humain de cette force, et vos classements partiront de là.
play_strength_new = Je débute
play_strength_new_tip = Vous venez d’apprendre les règles, ou allez le faire
play_strength_casual = Occasionnel
play_strength_casual_tip = Vous jouez de temps en temps
play_strength_club = Club
play_strength_club_tip = Vous jouez souvent et connaissez quelques ouvertures
play_site_rating = Votre classement sur un site
play_site_rating_tip = Votre classement sur un site. Cliquez pour le taper
play_on_chess_com = sur chess.com
play_on_lichess = sur lichess
play_sites_tip = Les classements des deux sites n’ont pas la même échelle
play_use_rating = Valider
play_use_rating_tip = Affronter un niveau de ce classement

## The New game dialog

play_new_game = Nouvelle partie
play_start_game = Lancer la partie
play_start_game_tip = La partie en cours est conservée dans Parties (Entrée)
play_cancel_new_game_tip = Revenir à la partie en cours (Échap)
play_friend = Un ami sur cet échiquier
play_friend_about = Vous jouez à tour de rôle sur cet ordinateur.
play_levels_heading = NIVEAUX
play_your_rating = Votre classement : { $rating }
play_easier = Plus facile
play_harder = Plus difficile
play_machines_heading = MACHINES
play_opponents_rating = Classement : { $rating }
play_more_opponents = Autres adversaires
play_more_opponents_tile = Plus…
play_side_heading = VOTRE CAMP
play_white_tip = Vous jouez en premier
play_random_side = Au hasard
play_random_side_tip = Votre camp est tiré au sort
play_black_tip = Votre adversaire joue en premier
play_odds_heading = HANDICAP OU CHESS960
play_odds_none = Aucun : chacun a toutes ses pièces
play_odds_given = { FORM($piece, "key") ->
    [queen] Vous jouez sans { FORM($piece, "le") }
   *[other] Vous avez { FORM($piece, "un") } de moins
}
play_odds_taken = { FORM($piece, "key") ->
    [queen] Votre adversaire joue sans { FORM($piece, "le") }
   *[other] Votre adversaire a { FORM($piece, "un") } de moins
}
play_chess960 = Chess960 : toutes les pièces, mélangées
play_odds_tip = Un camp peut commencer avec une pièce de moins, pour équilibrer la partie
play_clock_heading = PENDULE
play_no_time_limit = Prenez tout votre temps
play_minutes_each = { $minutes ->
    [one] { $minutes } minute chacun
   *[other] { NUMBER($minutes) } minutes chacun
}
play_minutes_and_increment = { $minutes ->
    [one] { $minutes } minute
   *[other] { NUMBER($minutes) } minutes
} chacun, plus { $seconds ->
    [one] { $seconds } seconde
   *[other] { NUMBER($seconds) } secondes
} par coup
play_minutes_suffix = {" "}min
play_increment_suffix = {" "}s par coup
play_number_tip = Cliquez pour taper un nombre, ou faites glisser
play_usual_clocks = Cadences usuelles
play_usual_clocks_tip = Choisir de nouveau dans la liste
play_preset_clock_tip = Minutes pour chacun, plus des secondes par coup
play_no_clock = Aucune
play_no_clock_tip = Sans pendule
play_custom_clock = Autre…
play_custom_clock_tip = La cadence de votre choix
play_stakes_heading = PARTIE
play_casual = Amicale
play_casual_tip = Jouer pour le plaisir
play_casual_meaning = Non classée. Indices et reprises de coup permis.
play_coached = Avec un entraîneur
play_coached_tip = Il signale les dangers et montre comment conclure
play_coached_meaning = Un entraîneur intervient quand il y a quelque chose à apprendre.
play_rated = Classée
play_rated_tip = Le résultat modifie votre classement
play_rated_meaning = Compte pour le classement. Ni indices ni reprises de coup.
play_opponent_unrated = Cet adversaire n’a pas de classement fixe.
play_odds_unrated = Une partie à handicap ne peut pas être classée.
play_coach_needs_ai = L’entraîneur n’aide que contre une IA.

## Leaving or resigning a game

play_leave_title = Quitter votre partie classée ?
play_leave_warning = Elle n’est pas finie. Si vous la quittez, vous abandonnez, et elle compte comme une défaite.
play_resign_and_leave = Abandonner et quitter
play_resign_and_leave_tip = Vous perdez cette partie
play_keep_playing = Continuer
play_stay_tip = La partie continue (Échap)
play_keep_playing_tip = La partie continue
play_resign_question = Abandonner ? Vous perdrez la partie.
play_side_resigns_question = { CAPITAL(FORM($side, "les")) } abandonnent ? La partie s’arrêtera.
play_confirm_resign = Oui, abandonner
play_confirm_resign_tip = Terminer la partie

## The buttons under the move list

play_new_game_tip = Choisir un adversaire, un camp et une cadence
play_flip_tip = Retourner l’échiquier (X)
play_menu_tip = Plus : menace, pause et nulle
play_resume = Continuer
play_resume_tip = Relancer la pendule (Espace)
play_unfinished = Cette partie est inachevée.
play_unfinished_against = Cette partie est inachevée. L’adversaire est { $spec }
play_go_on_against = Continuer contre { $name }
play_go_on_tip = Continuer la partie. Tout programme ou fichier nommé ci-dessus sera utilisé.
play_rating_changed = Votre classement : { $rating } ({ $change }).
play_first_rating = Votre premier classement : { $rating }.
play_rematch_or_easier = Une revanche, ou un niveau plus facile ?
play_try_level = Essayer { $name }
play_try_level_tip = Le niveau qui devrait vous convenir maintenant
play_not_when_rated = Pas dans une partie classée
play_take_back = Reprendre
play_take_back_tip = Reprendre votre dernier coup (Ctrl+Z)
play_next_hint = Suite
play_hint_tip = D’abord l’idée, puis la pièce, puis le coup (I)
play_resign = Abandonner
play_resign_tip = Abandonner cette partie
play_from_here = Jouer d’ici
play_from_here_tip = Vous jouez le camp qui a le trait, contre l’adversaire de votre choix
play_rematch = Revanche
play_rematch_tip = Les mêmes joueurs, en inversant les couleurs
play_review = Bilan
play_review_tip = Trouver les meilleurs coups et les erreurs de la partie (V)
play_close_review_tip = Fermer le bilan, qui est conservé avec la partie (V)
play_show_threat = Montrer la menace
play_space_key = Espace
play_offer_draw = Proposer la nulle
play_agree_draw = Convenir de la nulle

## Remarks on the user's moves

play_analysing = Analyse…
play_choose_another = Changer de coup
play_choose_another_tip = Remettre la pièce en place
play_anyway = Jouer quand même
play_anyway_tip = Jouer le coup
play_odds_remark = { FORM($piece, "key") ->
    [queen] { CAPITAL(FORM($side, "les")) } commencent sans { FORM($piece, "le") }, pour équilibrer la partie.
   *[other] { CAPITAL(FORM($side, "les")) } commencent avec { FORM($piece, "un") } de moins, pour équilibrer la partie.
}
play_not_your_piece = Cette pièce est { FORM($owner, "aux") }, et c’est { FORM($mover, "aux") } de jouer.
play_not_your_turn = Ce n’est pas à vous de jouer.

## An opened game, and the notes on its moves

play_opened_heading = PARTIE OUVERTE
play_untitled = Une partie sans titre
play_round = ronde { $round }
play_clock_of_game = Cadence : { $control }.
play_notes_heading = NOTES
play_notes_on = NOTES SUR { MOVES($played) }
play_mark_brilliant = Un coup brillant
play_mark_good = Un bon coup
play_mark_interesting = Un coup intéressant
play_mark_inaccuracy = Une imprécision
play_mark_mistake = Une erreur
play_mark_blunder = Une gaffe
play_write_comment = Écrivez un commentaire
play_variation_heading = VARIANTE
play_delete_sure = Vraiment ?
play_delete_variation_tip = Supprimer toute cette variante, avec ses notes
play_promote_variation = Promouvoir
play_promote_variation_tip = Échanger cette variante avec la ligne dont elle part
play_leave_variation = Quitter
play_leave_variation_tip = Revenir à la ligne principale
play_next_page = Page suivante
play_previous_page = Page précédente
play_page_of = Page { NUMBER($page) } sur { NUMBER($pages) }
