## The tab, and what to watch

watch_tab = Regarder
watch_tab_tip = Regarder des IA jouer entre elles
watch_another_is_playing = un autre événement passé est en cours
watch_stop_it_first = Arrêtez-le ou fermez-le d’abord.
watch_file_left = Le fichier reste tel quel.
watch_mode_tip = Que regarder
watch_one_game = Une partie
watch_one_game_about = Suivez la réflexion de deux IA, coup par coup.
watch_match = Match
watch_match_about = Beaucoup de parties, pour savoir lequel des deux est le meilleur.
watch_tournament = Tournoi
watch_tournament_about = Classez plusieurs joueurs, ou un dossier de moteurs ou d’évaluateurs.
watch_suite = Série de tests
watch_suite_about = Voyez quelles positions d’un fichier un joueur résout.
watch_past = Archives
watch_past_about = Rouvrez un événement passé, ou les parties d’un autre programme.

## An event, and the list of past ones

watch_standings = Classement
watch_standings_tip = Le classement de chacun
watch_games = Parties
watch_games_tip = Toutes les parties, et la grille
watch_games_heading = PARTIES
watch_cross_table = Grille
watch_cross_table_tip = Le score de chacun contre chaque autre
watch_past_heading = ARCHIVES
watch_open_pgn = Ouvrir un PGN…
watch_open_pgn_tip = Regarder les parties d’un autre programme, avec les évaluations de leurs commentaires
watch_past_empty = Les parties, matchs et tournois que vous regardez apparaîtront ici.
watch_stop_event = Arrêter l’événement
watch_stop_event_tip = Ne plus jouer de partie pour l’instant. Il pourra reprendre plus tard
watch_play_again = En rejouer autant
watch_play_again_tip = Plus de parties rendent les classements plus sûrs
watch_go_on = Poursuivre l’événement
watch_go_on_tip = Jouer les parties qui manquent encore
watch_choose_games = Choisir un fichier PGN de parties de moteurs
watch_game_count = { $count ->
    [one] { NUMBER($count) } partie
   *[other] { NUMBER($count) } parties
}
watch_games_of_total = { $played ->
    [one] { NUMBER($played) } partie sur { NUMBER($total) }
   *[other] { NUMBER($played) } parties sur { NUMBER($total) }
}
watch_gauntlet_title = { $first } contre { $others }
watch_tournament_title = { $first }, { $second } et { $others } autres
watch_players_and_games = { $players ->
    [one] { $games ->
        [one] { NUMBER($players) } joueur, { NUMBER($games) } partie
       *[other] { NUMBER($players) } joueur, { NUMBER($games) } parties
    }
   *[other] { $games ->
        [one] { NUMBER($players) } joueurs, { NUMBER($games) } partie
       *[other] { NUMBER($players) } joueurs, { NUMBER($games) } parties
    }
}
watch_game_tip = { $white } contre { $black }.
watch_follow = Suivre les parties en direct
watch_follow_tip = Une partie choisie reste sur l’échiquier. Avec cette option, l’échiquier passe d’une partie en direct à la suivante
watch_live = en cours
watch_being_played = La partie est en cours.

## The standings

watch_one_game_says_little = Une seule partie ne dit guère qui est le plus fort.
watch_none_ended = Aucune partie n’est encore terminée.
watch_stronger_by_at_least = { $name } a un avantage d’au moins { $elo } points Elo.
watch_won_every_game = { $name } a tout gagné jusqu’ici, mais il y a trop peu de parties pour donner un chiffre.
watch_stronger_by = { $name } a un avantage de { $elo } ±{ $error } points Elo.
watch_too_close = Trop serré pour conclure : l’écart est de { $elo } ±{ $error } points Elo.
watch_tally = { $wins ->
    [one] { $draws ->
        [one] { $losses ->
            [one] { NUMBER($wins) } gagnée, { NUMBER($draws) } nulle, { NUMBER($losses) } perdue
           *[other] { NUMBER($wins) } gagnée, { NUMBER($draws) } nulle, { NUMBER($losses) } perdues
        }
       *[other] { $losses ->
            [one] { NUMBER($wins) } gagnée, { NUMBER($draws) } nulles, { NUMBER($losses) } perdue
           *[other] { NUMBER($wins) } gagnée, { NUMBER($draws) } nulles, { NUMBER($losses) } perdues
        }
    }
   *[other] { $draws ->
        [one] { $losses ->
            [one] { NUMBER($wins) } gagnées, { NUMBER($draws) } nulle, { NUMBER($losses) } perdue
           *[other] { NUMBER($wins) } gagnées, { NUMBER($draws) } nulle, { NUMBER($losses) } perdues
        }
       *[other] { $losses ->
            [one] { NUMBER($wins) } gagnées, { NUMBER($draws) } nulles, { NUMBER($losses) } perdue
           *[other] { NUMBER($wins) } gagnées, { NUMBER($draws) } nulles, { NUMBER($losses) } perdues
        }
    }
}
watch_forfeited_because = { $count ->
    [one] { $name } a perdu { NUMBER($count) } partie par forfait : { $reason }
   *[other] { $name } a perdu { NUMBER($count) } parties par forfait : { $reason }
}
watch_stopped_short = { $count ->
    [one] { $name } a cessé de chercher bien avant sa limite ({ $limit }) à la plupart des coups de { NUMBER($count) } partie
   *[other] { $name } a cessé de chercher bien avant sa limite ({ $limit }) à la plupart des coups de { NUMBER($count) } parties
}
watch_chart_title = { $count ->
    [one] Classements après { NUMBER($count) } partie, avec intervalles à 95 %
   *[other] Classements après { NUMBER($count) } parties, avec intervalles à 95 %
}
watch_round_and_time_left = Ronde { $round } sur { $rounds } ; fin dans { $left }
watch_most_time_left = Fin dans { $left }, au plus
watch_time_left = Fin dans { $left }
watch_from_view_of = Point de vue : { $name }
watch_standing = { $name } : { $rating } { $error }, avec un score de { $points } sur { NUMBER($games) }
watch_it_forfeited = { $count ->
    [one] { NUMBER($count) } partie perdue par forfait
   *[other] { NUMBER($count) } parties perdues par forfait
}
watch_forfeits = { $count ->
    [one] { $count } forfait
   *[other] { $count } forfaits
}
watch_cross_cell = { $own } contre { $other } : { $tally }
watch_save_csv_title = Enregistrer le classement en CSV
watch_choose_another_place = Choisissez un autre nom ou un autre emplacement.
watch_standings_heading = CLASSEMENT
watch_save_standings_tip = Enregistrer le classement en image ou en CSV
watch_as_picture = En image…
watch_as_picture_about = Les classements, en PNG ou SVG.
watch_as_csv = En CSV…
watch_as_csv_about = Pour un tableur.
watch_note_interval = ± : intervalle à 95 %
watch_note_rating = Elo, intervalle à 95 %
watch_note_above_average = Elo, écart à la moyenne
watch_elo_tip = Un joueur plus fort de 100 points Elo marque 64 % des points.
watch_usual_scale_tip = Les classements sont ajustés à ces parties, puis décalés ensemble pour correspondre en moyenne à ceux des menus.
watch_own_scale_tip = Les classements sont ajustés à ces parties, et leur moyenne est zéro.
watch_points = Points
watch_rating = Elo
watch_cross_table_about = Les points de chaque ligne contre chaque colonne. Une victoire vaut 1, une nulle un demi.
watch_close_tip = Fermer (Échap)
watch_losses_heading = COMMENT ILS ONT PERDU
watch_stop_examining = Arrêter d’examiner les parties
watch_examined = { $examined ->
    [one] { $examined } examinée sur { NUMBER($total) }
   *[other] { $examined } examinées sur { NUMBER($total) }
}
watch_lost_count = { $count ->
    [one] { $count } perdue
   *[other] { $count } perdues
}
watch_click_for_a_game = Cliquez pour voir une de ces parties.
watch_commonest_mistake = Son erreur la plus fréquente, { $times } fois : { $mistake }.

## Choosing the players

watch_choose_folder = Choisir un dossier de moteurs ou de fichiers d’évaluateur
watch_no_room = { $count ->
    [one] il n’y a pas de place pour { NUMBER($count) } joueur de plus
   *[other] il n’y a pas de place pour { NUMBER($count) } joueurs de plus
}
watch_who_plays = Qui a { FORM($side, "les") } ; dans un match, les couleurs alternent
watch_whites_player = JOUEUR DES BLANCS
watch_blacks_player = JOUEUR DES NOIRS
watch_pairing = { $first } contre { $second }
watch_name_at_clock = { $name } en { $clock }
watch_remove_player = Retirer { $name }
watch_copy_player = Copier { $name }
watch_entry_tip =
    { CAPITAL($player) }.
    Cliquez pour le nommer ou le modifier.
watch_give_search = { $count ->
    [one] Donner cette recherche à l’autre du dossier
   *[other] Donner cette recherche aux { $count } autres du dossier
}
watch_name_of_opponent = Ce nom est celui d’un des adversaires du programme : il jouera donc sous le nom « { $name } ».
watch_name_taken = Ce nom est déjà pris ou trop long : il jouera donc sous le nom « { $name } ».
watch_will_forfeit = Il perdra des parties par forfait : { $cause }.
watch_choose_another_folder = Choisissez un autre dossier.
watch_file_left_out = Ce fichier a été écarté. Corrigez-le, puis ajoutez de nouveau le dossier.
watch_remove_some = Retirez-en, puis ajoutez de nouveau le dossier.
watch_players_heading = JOUEURS
watch_players_tip = Le nom, l’algorithme, l’évaluateur et la profondeur de chacun
watch_worth_seeing = À VOIR
watch_remove_all = Tout retirer
watch_remove_all_tip = Repartir d’une liste vide
watch_add_player = Ajouter un joueur
watch_add_player_tip = Un adversaire du programme, un apprenti ou un moteur externe
watch_add_folder = Ajouter un dossier…
watch_add_folder_tip = Chaque moteur et chaque fichier d’évaluateur y participe. Cliquez sur l’un d’eux pour régler la recherche de tous
watch_too_few = Ajoutez au moins deux joueurs.
watch_give_search_tip = Chacun garde son évaluateur
watch_put_first = Le mettre en tête
watch_put_first_tip = Dans « Un contre tous », le premier affronte tous les autres
watch_give_name = Donnez-lui un nom
watch_events_clock = Cadence commune
watch_own_clock_tip = Lui donner plus ou moins de temps qu’aux autres

## The rules of the games

watch_games_a_pair = { $count ->
    [one] { NUMBER($count) } partie par paire
   *[other] { NUMBER($count) } parties par paire
}
watch_openings_from = { $count ->
    [one] { NUMBER($count) } ouverture tirée de { $file }
   *[other] { NUMBER($count) } ouvertures tirées de { $file }
}
watch_choose_openings = Choisir un fichier EPD ou PGN d’ouvertures
watch_round_robin = Toutes rondes
watch_round_robin_about = Chacun affronte tous les autres
watch_gauntlet = Un contre tous
watch_gauntlet_about = Le premier affronte tous les autres
watch_others_used = Les autres seront utilisées.
watch_correct_file = Corrigez-le, ou choisissez un autre fichier.
watch_given_opening = Ouverture imposée
watch_from_first_move = Dès le premier coup
watch_given_opening_tip = Une ouverture imposée compte quatre coups par camp, joués par de forts joueurs, pour varier les parties
watch_no_clock = Sans pendule
watch_clock_tip = Un joueur dont le temps est écoulé perd
watch_rules_tip = Options pour les ouvertures, et pour finir plus tôt
watch_game_count_tip = Chaque ouverture est jouée deux fois, en inversant les couleurs
watch_learn = Laisser les apprentis en tirer des leçons
watch_learn_tip = Sinon, ces parties ne changent pas leurs tables
watch_adjudicate = Arrêter les parties déjà décidées
watch_adjudicate_tip = Arbitrage : une partie s’arrête dès que les deux joueurs s’accordent sur le résultat
watch_stop_early = Arrêter dès que le meilleur est connu
watch_stop_early_tip = Un test statistique (SPRT, −10 contre +10 Elo) décide quand s’arrêter
watch_peoples_openings = Ouvertures humaines
watch_peoples_openings_about = Quatre coups par camp, joués par de forts joueurs, jamais répétés.
watch_openings_tip = D’où partent les parties
watch_from_file = Depuis un fichier…
watch_from_file_about = Des positions en EPD, ou des parties en PGN.

## The game on the board

watch_game_page = Partie
watch_game_page_tip = La partie sur l’échiquier
watch_results_page = Résultats
watch_results_page_tip = Le classement, et toutes les parties
watch_choose_past = Choisissez un événement à gauche pour voir son classement et ses parties. S’il a été arrêté, il peut reprendre là où il en était.
watch_who_is_winning = QUI MÈNE
watch_the_game = LA PARTIE
watch_uci_tip = Ce que l’on dit aux moteurs, ce qu’ils répondent, et leur stderr
watch_why_it_lost = La défaite
watch_why_it_lost_tip = Le tournant, et ce qui aurait sauvé la partie
watch_why_this_move = Pourquoi
watch_why_this_move_tip = Faire une pause, et voir pourquoi le dernier coup a été joué
watch_commentary = Commentaire
watch_commentary_tip = Les remarques sur la partie jusqu’ici
watch_opening_is_given = On leur impose une ouverture de forts joueurs, pour varier les parties.
watch_catching_up = Le commentaire rattrape son retard, et en est au coup { $number }.
watch_turning_point = Tournant : { MOVES($played) }
watch_master_gives = Le Maître donne { $chances } % aux Blancs
watch_why_lost_heading = POURQUOI { $name } A PERDU
watch_demonstration = { $caption }. Cliquez sur un coup pour revenir.
watch_play_side = Jouer { FORM($side, "les") }
watch_against = Contre { $name }
watch_the_master = Le Maître
watch_level = Égalité
watch_graph_title = Chances de gain, coup par coup
watch_finding_turning_point = Recherche du tournant, et nouvelle analyse…
watch_show_me = Montrer
watch_show_me_tip = Jouer sur l’échiquier ce qui lui a échappé
watch_show_tree = Voir l’arbre
watch_turning_tree_tip = Toutes les variantes examinées au tournant
watch_start_tip = Chaque partie terminée est enregistrée, et figure dans les Archives
watch_too_few_tip = Ajoutez au moins deux joueurs
watch_next_game = Suivante
watch_next_game_tip = Mettre une autre partie sur l’échiquier
watch_rematch = Revanche
watch_rematch_tip = Les mêmes joueurs, couleurs inversées
watch_full_screen = Plein écran
watch_programme_tip = Une belle rencontre après l’autre, en gros caractères
watch_follow_large_tip = Suivre ces parties en gros caractères
watch_take_over = Jouer ici
watch_take_over_tip = Continuer vous-même depuis cette position, dans Jouer
watch_leave_full_screen = Clic ou Échap pour quitter
watch_commentary_heading = COMMENTAIRE
watch_score_heading = LE SCORE

## A player’s card

watch_intends = Prévoit { MOVES($line) }
watch_expects = Attend { MOVES($line) }
watch_expected = Attendait { MOVES($line) }
watch_millions_a_second = { $millions } M/s
watch_a_second = { NUMBER($count) }/s
watch_depth = prof. { $depth }
watch_card_spoken = { $name } : { $score }, { $effort }. { $plan }
watch_plays_as_people = joue comme un humain
watch_uci_engine = moteur UCI
watch_won = Victoire
watch_drew = Nulle
watch_lost = Défaite
watch_card_tip = L’évaluation est en pions, du point de vue des Blancs. La profondeur est le nombre de demi-coups calculés, et la vitesse se compte en positions.

## Heatmaps and animations

watch_likes_all_squares = Pour { FORM($piece, "un") }, { $owner } aime autant toutes les cases
watch_blue_is_liked = En bleu, les cases où { $owner } aime avoir { FORM($piece, "un") }
watch_they_agree = Ils s’accordent sur toutes les cases pour { FORM($piece, "un") }
watch_disagreement = { FORM($piece, "gender") ->
    [feminine] { CAPITAL($piece) } blanche : { $white } préfère le bleu, { $black } l’orange
   *[masculine] { CAPITAL($piece) } blanc : { $white } préfère le bleu, { $black } l’orange
}
watch_players_piece = { CAPITAL($piece) } · { $owner }
watch_miniature_tip =
    { $caption }.
    Cliquez pour mettre la carte sur l’échiquier, ou l’en retirer.
watch_animation_start = Début
watch_animation_too_long = une animation peut compter au plus { $most } coups
watch_own_table_about = Sa table pour la dernière pièce jouée.
watch_where_they_disagree = Leurs désaccords
watch_where_they_disagree_about = Une table, moins l’autre.
watch_no_heatmap = Pas de carte de chaleur
watch_no_heatmap_about = L’échiquier seul (W).
watch_choose_table = Choisir le joueur dont la table s’affiche sur l’échiquier

## A test suite

watch_choose_suite_title = Choisir un fichier EPD de positions de test
watch_side_to_move = Trait { FORM($side, "aux") }
watch_solved = { $name } en a résolu { NUMBER($solved) } sur { NUMBER($tried) }
watch_wrong_move = Dans { $id }, il a joué { MOVES($played) }. Réponse attendue : { $wanted }.
watch_wrong_move_scored = Dans { $id }, il a joué { MOVES($played) } ({ $score }). Réponse attendue : { $wanted }.
watch_no_move = Dans { $id }, il n’a donné aucun coup : { $cause }.
watch_wanted_either = { $first } ou { $second }
watch_wanted_mate = mat en { $moves }
watch_wanted_not = éviter { $moves }
watch_suite_heading = JOUEUR ET POSITIONS
watch_who_is_tested = Qui est testé
watch_choose_suite = Choisir une série…
watch_choose_suite_tip = Un fichier EPD dont chaque position a bm, am ou dm
watch_result_heading = RÉSULTAT
watch_failed_heading = MANQUÉES
watch_right_move = Le bon coup
watch_stop_suite_tip = Les résultats obtenus sont conservés
watch_run_suite = Lancer la série
watch_run_suite_tip = Soumettre chaque position au joueur, sur tous les cœurs
watch_show_tree_tip = Toutes les variantes examinées
watch_analyse_it = L’analyser
watch_analyse_it_tip = Voir les meilleures variantes du Maître, dans Jouer

## Errors. They start in lower case, and most follow a colon, where “it” is the file.

watch_bad_suite = impossible d’utiliser la série { $path } : { $cause }
watch_too_many_positions = elle compte plus de { NUMBER($most) } positions
watch_at_line = ligne { $number } : { $cause }
watch_bad_position = sa position est illisible : { $cause }
watch_bad_mate_length = dm doit être un nombre de coups de 1 à 255, et non { $text }
watch_no_legal_move = il n’y a aucun coup légal dans sa position
watch_asks_nothing = elle n’a ni bm, ni am, ni dm
watch_no_position = elle ne contient aucune position
watch_bad_openings = impossible d’utiliser les ouvertures de { $path } : { $cause }
watch_skipped_openings = { $count ->
    [one] { NUMBER($count) } ouverture injouable a été écartée : { $first }
   *[other] { NUMBER($count) } ouvertures injouables ont été écartées ; la première : { $first }
}
watch_game_is_over = la partie { $number } est déjà finie ({ $outcome })
watch_line_is_over = à la ligne { $number }, la partie est déjà finie ({ $outcome })
watch_not_a_position = la ligne { $number } n’est pas une position : { $cause }
watch_no_opening = le fichier ne contient aucune ouverture
watch_cannot_open = impossible d’ouvrir { $path } : { $cause }
watch_cannot_open_game = impossible d’ouvrir la partie { $number } : { $cause }
watch_too_many_players = le fichier compte plus de { $most } joueurs
watch_bad_plan = le plan doit compter de 2 à { $entrants } participants, et au plus { $games } parties par paire
watch_cannot_play = { $name } ne peut pas jouer : { $cause }
watch_plan_openings = ses ouvertures sont illisibles : { $cause }
watch_games_crashed = les parties se sont arrêtées sur une erreur : { $cause }
watch_no_thread = le fil d’exécution d’une partie n’a pas pu démarrer : { $cause }
watch_too_many_unsaved = les parties se sont arrêtées, car { $count } attendent d’être enregistrées
watch_no_finished_game = le fichier ne contient aucune partie terminée
watch_games_do_not_fit = ses parties ne correspondent pas à son plan
watch_games_fit_nothing = ses parties ne correspondent à aucun tournoi
watch_file_changed = son fichier a changé depuis le début de l’événement : ses parties seraient celles de deux joueurs
watch_cannot_go_on = L’événement ne peut pas reprendre tant que ce n’est pas corrigé.
watch_result_counts = Son résultat compte quand même.
watch_results_count = Les résultats obtenus comptent quand même.
