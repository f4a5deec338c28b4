## Grades

review_grade_brilliant = Brillant
review_grade_good_find = Bien vu
review_grade_best_move = Meilleur coup
review_grade_inaccuracy = Imprécision
review_grade_mistake = Erreur
review_grade_blunder = Gaffe

## The panel

review_tool = Bilan de la partie
review_tool_about = Ses meilleurs coups et ses erreurs, avec les raisons (V).
review_heading = BILAN
review_progress = Analyse : { $figure } %
review_notes = Notes
review_notes_tip = Écrire votre propre commentaire sur ce coup
review_key_moments = Moments clés
review_key_moments_tip = Les coups qui ont le plus compté
review_caption = Jouez une pièce pour essayer votre idée
review_caption_sideline = Ces coups n’appartiennent pas à la partie
review_graph_title = L’évaluation par coup, en pions, du point de vue des Blancs
review_graph_unit = En pions, du point de vue des Blancs

## The summary

review_accuracy = Précision
review_accuracy_of = { $name } : précision { $accuracy }
review_looking = Examen de chaque coup…
review_no_key_moments = Aucun coup ne ressort comme une erreur. Parcourez la partie pour les voir un à un.
review_first_key_moment = Voir le premier moment clé
review_first_key_moment_tip = Y aller sur l’échiquier
review_you_left_lines = Vous avez quitté vos variantes par { MOVES($played) }. Vous aviez préparé { MOVES($prepared) }.
review_lines_had_no_move = Vos variantes n’avaient pas de coup pour vous ici, et vous avez joué { MOVES($played) }.
review_opponent_left_lines = Votre adversaire a quitté vos variantes par { MOVES($played) }.
review_kept_to_lines = Vous avez suivi vos variantes jusqu’au bout, puis votre adversaire a joué { MOVES($played) }.
review_departure_tip = Aller à ce coup

## The card for one move

review_players_at_your_level = { $tenths ->
    [0] moins d’un joueur sur 10 de votre niveau
    [1] 1 joueur sur 10 de votre niveau
    [10] presque tous les joueurs de votre niveau
   *[other] { $tenths } joueurs sur 10 de votre niveau
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_rated = { $tenths ->
    [0] moins d’un joueur sur 10 classé { $rating }
    [1] 1 joueur sur 10 classé { $rating }
    [10] presque tous les joueurs classés { $rating }
   *[other] { $tenths } joueurs sur 10 classés { $rating }
}
    .number = { $tenths ->
        [0] {"singular"}
        [1] {"singular"}
       *[other] {"plural"}
    }
review_players_find_it = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } le trouve.
   *[plural] { CAPITAL($players) } le trouvent.
}
review_players_find_move = { FORM($players, "number") ->
    [singular] { CAPITAL($players) } trouve { MOVES($best) }.
   *[plural] { CAPITAL($players) } trouvent { MOVES($best) }.
}
review_best_was_found_by = { FORM($players, "number") ->
    [singular] Le meilleur coup était { MOVES($best) }, que trouve { $players }.
   *[plural] Le meilleur coup était { MOVES($best) }, que trouvent { $players }.
}
review_best_was = Le meilleur coup était { MOVES($best) }.
review_as_good_as = Ce coup vaut { MOVES($best) }.
review_trial_best_was = Le meilleur coup était { MOVES($best) }. Continuez en jouant les deux camps.
review_trial_own_idea = C’est votre propre idée. Continuez en jouant les deux camps.
review_looking_at_move = Examen de { MOVES($san) }…
review_not_looked_at = Ce coup n’a pas été examiné.
review_line_next_tip = Jouer le coup suivant de la variante
review_line_previous_tip = Reprendre le dernier coup de la variante
review_line_move_tip = Jouer la variante jusqu’à ce coup
review_back_to_game = Retour à la partie
review_back_to_game_tip = Quitter votre variante
review_back_tip = Revenir au coup joué
review_show_me = Montrer
review_show_me_tip = Jouer le meilleur coup sur l’échiquier
review_try_again_tip = Trouver vous-même un meilleur coup
review_next_mistake = Erreur suivante
review_next_mistake_tip = Aller à la prochaine imprécision, erreur ou gaffe

## Try again

review_retry_heading = RÉESSAYER
review_retry_place = { $place } sur { $count }
review_retry_task = La partie a continué par { MOVES($played) }, la flèche rouge. Trouvez un meilleur coup pour { FORM($side, "les") }.
review_back_to_review = Retour au bilan
review_continue_tip = Continuer

## Kinds of mistake, in a list of a player’s commonest

review_mistake_mate = Mat non vu
review_mistake_back_rank_mate = Mats du couloir
review_mistake_hanging_piece = Pièce en prise non vue
review_mistake_fork = Fourchettes
review_mistake_double_attack = Attaques doubles
review_mistake_pin = Clouages
review_mistake_skewer = Enfilades
review_mistake_discovered_attack = Attaques à la découverte
review_mistake_trapped_piece = Pièces enfermées
review_mistake_capturing_defender = Prises du défenseur
review_mistake_deflection = Défenseurs surchargés
review_mistake_intermezzo = Coups intermédiaires
review_mistake_attack = Attaques sur le roi
review_mistake_passed_pawn = Pions passés
review_mistake_pawn_ending = Finales de pions mal jugées
review_mistake_tempo = Pièces pourchassées
review_mistake_promotion = Promotions de pions
review_mistake_material = Prises mal calculées
review_mistake_draw = Gains gâchés en nulle
review_mistake_king_safety = Un roi exposé
review_mistake_development = Développement lent
review_mistake_centre = Abandon du centre
review_mistake_pawn_structure = Pions faibles
review_mistake_passive_piece = Pièces mal placées
review_mistake_bad_trade = Mauvais échanges
review_mistake_passive_king = Un roi passif en finale

## What a player is compared with their peers on

review_topic_early_moves = Ouverture
review_topic_middlegame = Milieu de partie
review_topic_endgame = Finale
review_topic_short_of_time = Dernière minute
review_topic_ahead = Net avantage
review_topic_behind = Net désavantage
review_topic_hanging_pieces = Pièces en prise
review_topic_missed_captures = Prises manquées
review_topic_forks = Fourchettes non vues
review_topic_pins = Clouages non vus
review_topic_discovered_attacks = Attaques à la découverte
review_topic_mates = Mats non vus
review_topic_combinations = Autres tactiques
review_topic_positional = Mauvais plans
