## The tree’s boxes and columns

tree_now = Maintenant
tree_after = Après { MOVES($line) }
tree_sides_moves = Coups { FORM($side, "des") }
tree_side_picks = { $highest ->
    [yes] { $side } : le maximum
   *[no] { $side } : le minimum
}
tree_highest = maximum
tree_lowest = minimum
tree_window = α { $alpha }  à  β { $beta }
tree_more = { $count } de plus…
tree_left_out = { $count ->
    [one] { $count } écarté
   *[other] { $count } écartés
}
tree_not_visited = { $count ->
    [one] { $count } non visité
   *[other] { $count } non visités
}
tree_not_tried = { $count ->
    [one] { $count } non essayé
   *[other] { $count } non essayés
}
tree_cut = { $count ->
    [one] { $count } élagué
   *[other] { $count } élagués
}
tree_not_recorded = Non enregistré

## Tags under a box’s name, with room for about 26 letters

tree_tag_visits = { $count ->
    [one] { NUMBER($count) } visite
   *[other] { NUMBER($count) } visites
}
tree_tag_prior = a priori { $prior }
tree_tag_table = table de transposition
tree_tag_reverse_futility = futilité inverse
tree_tag_null_move = élagage par coup nul
tree_tag_multi_cut = multicoupe
tree_tag_draw = nulle
tree_tag_endgame_table = table de finales
tree_tag_late_reduction = réduction tardive −{ $plies }
tree_tag_iterative_reduction = réduction itérative −{ $plies }
tree_tag_not_plausible = peu plausibles
tree_tag_beta_cutoff = coupure bêta
tree_tag_alpha_cutoff = coupure alpha
tree_tag_forward_pruning = élagage anticipé
tree_tag_mate_distance = élagage par distance au mat
tree_tag_futility = élagage de futilité
tree_tag_late_move = élagage des coups tardifs
tree_tag_exchange = élagage par échanges
tree_tag_delta = élagage delta
tree_short_tag_mate_distance = distance au mat
tree_short_tag_futility = futilité
tree_short_tag_late_move = coups tardifs
tree_short_tag_exchange = échanges
tree_short_tag_delta = delta

## What happened at a node. $worth is a score or one of the next two, and $side is the side to move there.

tree_at_most = au plus { $score }
tree_at_least = au moins { $score }
tree_heading_visits = OÙ SONT ALLÉES LES VISITES
tree_heading_script = CE QUE LE SCRIPT A FAIT ICI
tree_heading_searching = RECHERCHE EN COURS
tree_heading_score = D’OÙ VIENT L’ÉVALUATION
tree_heading_no_further = POURQUOI S’ARRÊTER ICI
tree_heading_cut = POURQUOI LE RESTE EST ÉLAGUÉ
tree_why_table = Coupure par la table : sa table de transposition a retenu l’évaluation de cette position.
tree_why_reverse_futility = Élagage de futilité inverse : { FORM($side, "les") } ont tant d’avance que chercher plus changerait peu de chose.
tree_why_null_move = Élagage par coup nul : même si { FORM($side, "les") } passaient leur tour, { FORM($other, "les") } éviteraient cette variante.
tree_why_multi_cut = Multicoupe : { FORM($side, "les") } ont deux coups dont chacun détourne { FORM($other, "les") } de cette variante.
tree_why_forward_pruning = Élagage anticipé : rien de ce que peuvent faire { FORM($side, "les") } ne semble pouvoir changer le résultat.
tree_why_endgame_table = Table de finales : avec si peu de pièces, le résultat d’un jeu parfait est connu.
tree_why_implausible = Recherche sélective : les autres coups { FORM($side, "des") } ne semblent pas plausibles.
tree_why_unvisited = Non visités : les autres coups { FORM($side, "des") } n’ont pas encore reçu de visite.
tree_why_untried = Non essayés : le script a sauté les autres coups { FORM($side, "des") }.
tree_why_draw = Nulle : la position en répète une autre, ou elle est nulle selon les règles.
tree_counts_as = La position vaut { $worth }.
tree_visits_made = { $count ->
    [one] La recherche a fait { NUMBER($count) } visite.
   *[other] La recherche a fait { NUMBER($count) } visites.
}
tree_visits_got = { $count ->
    [one] { MOVES($name) } avait une probabilité a priori de { $prior }, et a reçu { NUMBER($count) } visite.
   *[other] { MOVES($name) } avait une probabilité a priori de { $prior }, et a reçu { NUMBER($count) } visites.
}
tree_visits_went_on = Son évaluation est la moyenne des visites. La plus grande part ({ NUMBER($most) }) a continué par { MOVES($name) }.
tree_visits_leaf = C’est une feuille : la position elle-même a été évaluée à { $worth }.
tree_script_no_score = Il n’a pas évalué cette position. Appelez report(position, score) pour mettre une évaluation ici.
tree_script_leaf = Il n’a essayé aucun coup ici, et a donné { $worth } à la position.
tree_script_took = { $tried ->
    [one] { $highest ->
        [yes] Il a essayé { NUMBER($tried) } coup et pris l’évaluation la plus haute : { MOVES($name) }, qui vaut { $worth }.
       *[no] Il a essayé { NUMBER($tried) } coup et pris l’évaluation la plus basse : { MOVES($name) }, qui vaut { $worth }.
    }
   *[other] { $highest ->
        [yes] Il a essayé { NUMBER($tried) } coups et pris l’évaluation la plus haute : { MOVES($name) }, qui vaut { $worth }.
       *[no] Il a essayé { NUMBER($tried) } coups et pris l’évaluation la plus basse : { MOVES($name) }, qui vaut { $worth }.
    }
}
tree_script_reported = { $tried ->
    [one] Il a essayé { NUMBER($tried) } coup et annoncé { $worth }.
   *[other] Il a essayé { NUMBER($tried) } coups et annoncé { $worth }.
}
tree_script_not_the_best = { $highest ->
    [yes] Ce n’est pas la plus haute de leurs évaluations.
   *[no] Ce n’est pas la plus basse de leurs évaluations.
}
tree_script_own_number = Son propre nombre, trait { FORM($side, "aux") }, était { $number }.
tree_script_untried = { $count ->
    [one] Il a laissé de côté { NUMBER($count) } autre coup.
   *[other] Il a laissé de côté { NUMBER($count) } autres coups.
}
tree_script_cutoff = { $count ->
    [one] Il a signalé une coupure et sauté { NUMBER($count) } autre coup.
   *[other] Il a signalé une coupure et sauté { NUMBER($count) } autres coups.
}
tree_wants = { $highest ->
    [yes] { CAPITAL(FORM($side, "les")) } veulent le coup dont l’évaluation est la plus haute.
   *[no] { CAPITAL(FORM($side, "les")) } veulent le coup dont l’évaluation est la plus basse.
}
tree_none_scored = Aucun n’est encore évalué.
tree_best_so_far = Le meilleur jusqu’ici est { MOVES($name) }, qui vaut { $worth }.
tree_follows_plausible = { CAPITAL(FORM($side, "les")) } suivent les coups qui semblent plausibles ({ $tried }), et ne voient jamais les autres ({ $others }).
tree_best_plausible = { $highest ->
    [yes] L’évaluation la plus haute est celle de { MOVES($name) } : cette position vaut donc { $worth }.
   *[no] L’évaluation la plus basse est celle de { MOVES($name) } : cette position vaut donc { $worth }.
}
tree_left_out_on_a_guess = Le meilleur coup essayé par { FORM($side, "les") } est { MOVES($name) }, qui vaut { $worth }. Les autres ne semblaient pas pouvoir changer le résultat, et ont été écartés sur cette supposition.
tree_can_stop_earlier = { CAPITAL(FORM($other, "les")) } font déjà aussi bien en s’arrêtant plus tôt dans cette variante.
tree_already_has = { CAPITAL(FORM($other, "les")) } ont déjà { MOVES($line) }, qui vaut { $worth }.
tree_refuted = { $count ->
    [one] Après { MOVES($name) }, { FORM($side, "les") } ont { MOVES($reply) }, qui vaut { $worth }. { MOVES($name) } n’est donc pas meilleur, quoi que donne l’autre coup { FORM($side, "des") }.
   *[other] Après { MOVES($name) }, { FORM($side, "les") } ont { MOVES($reply) }, qui vaut { $worth }. { MOVES($name) } n’est donc pas meilleur, quoi que donnent les { NUMBER($count) } autres coups { FORM($side, "des") }.
}
tree_takes_of_moves = { $count ->
    [one] { $highest ->
        [yes] Sur { NUMBER($count) } coup, { FORM($side, "les") } prennent celui dont l’évaluation est la plus haute : { MOVES($name) }.
       *[no] Sur { NUMBER($count) } coup, { FORM($side, "les") } prennent celui dont l’évaluation est la plus basse : { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] Sur { NUMBER($count) } coups, { FORM($side, "les") } prennent celui dont l’évaluation est la plus haute : { MOVES($name) }.
       *[no] Sur { NUMBER($count) } coups, { FORM($side, "les") } prennent celui dont l’évaluation est la plus basse : { MOVES($name) }.
    }
}
tree_takes_of_captures = { $count ->
    [one] { $highest ->
        [yes] Sur { NUMBER($count) } prise, { FORM($side, "les") } choisissent celle dont l’évaluation est la plus haute : { MOVES($name) }.
       *[no] Sur { NUMBER($count) } prise, { FORM($side, "les") } choisissent celle dont l’évaluation est la plus basse : { MOVES($name) }.
    }
   *[other] { $highest ->
        [yes] Sur { NUMBER($count) } prises, { FORM($side, "les") } choisissent celle dont l’évaluation est la plus haute : { MOVES($name) }.
       *[no] Sur { NUMBER($count) } prises, { FORM($side, "les") } choisissent celle dont l’évaluation est la plus basse : { MOVES($name) }.
    }
}
tree_so_it_is_worth = Cette position vaut donc { $worth }.
tree_no_room = La recherche a continué d’ici et a trouvé { $worth }, mais l’enregistrement n’avait plus de place.
tree_game_over = { $outcome } : la position vaut donc { $worth }.
tree_enough_without_capture = Sans rien prendre, { FORM($side, "les") } ont { $worth }. Cela suffit déjà pour que { FORM($other, "les") } évitent cette variante : rien d’autre n’est essayé.
tree_no_good_capture = Aucune prise ne profite { FORM($side, "aux") } : la position reste telle quelle et vaut { $worth }.
tree_line_ends = La variante s’arrête ici, et la position est évaluée à { $worth }.

## One visit of a Monte Carlo tree search. Values run from −1 to +1.

tree_visit_first = Aucun coup n’a encore de valeur, donc le bonus a choisi : aucune probabilité a priori ne dépasse celle de { MOVES($own) } ({ $prior }).
tree_visit_sum = { MOVES($own) } a la plus grande somme : valeur { $value } et bonus { $bonus }.
tree_visit_guess = Cette valeur est une supposition.
tree_visit_by_bonus = C’est le bonus qui l’a choisi, car { MOVES($other) } a une meilleure valeur : { $value }.
tree_visit_unvisited = Cette valeur est une supposition, car le coup n’a reçu aucune visite.
tree_visit_by_value = C’est la valeur qui l’a choisi : aucun coup visité n’en a de meilleure.
tree_visit_joins = La position après { MOVES($line) } entre dans l’arbre.
tree_visit_adds_nothing = Rien n’est ajouté, car la variante { MOVES($line) } ne peut pas aller plus loin.
tree_visit_game_over = La partie s’y termine : { $value } pour { FORM($side, "les") }, +1 étant une victoire.
tree_visit_playout = Une partie jouée au hasard à partir de là donne { $value } pour { FORM($side, "les") }, +1 étant une victoire.
tree_visit_network = Le réseau lui donne { $value } pour { FORM($side, "les") }, +1 étant une victoire.
tree_visit_mean = { $count ->
    [one] Chaque coup de la variante l’intègre à sa moyenne. { MOVES($own) } a maintenant { $mean } en { NUMBER($count) } visite.
   *[other] Chaque coup de la variante l’intègre à sa moyenne. { MOVES($own) } a maintenant { $mean } en { NUMBER($count) } visites.
}
tree_phase_select = Choisir
tree_phase_expand = Étendre
tree_phase_evaluate = Évaluer
tree_phase_back_up = Remonter
tree_last_visit = LA DERNIÈRE VISITE
tree_run = Lancer
tree_run_tip = Voir les visites s’accumuler, depuis la première
tree_step = Avancer
tree_visit_tip = Faire une visite de plus
tree_visits_slider = Le nombre de visites déjà faites

## The workbench

tree_no_lines = « { $algorithm } » ne suit aucune variante, et n’a donc pas d’arbre.
tree_recording = Recherche en cours, pour enregistrer son arbre…
tree_crashed = La recherche n’a pas pu être enregistrée : { $cause }.
tree_title = { CAPITAL($player) }. Évaluations du point de vue { FORM($side, "des") }.
tree_side_to_move = Trait { FORM($side, "aux") }
tree_give_the_move = Donner le trait { FORM($side, "aux") }
tree_save_replay_title = Enregistrer le déroulement en GIF animé
tree_position_tip = Chercher pour l’autre camp, ou dans une autre position
tree_search_selected = Chercher depuis la position choisie
tree_last_position = Revenir à la position précédente
tree_side_by_side = Côte à côte
tree_side_by_side_tip = Placer à côté une seconde recherche de cette position
tree_save_tip = Enregistrer l’arbre pour une diapositive
tree_save_picture = L’arbre en image…
tree_save_picture_about = L’arbre choisi, tel qu’il est déplié, en PNG ou SVG.
tree_save_replay = Le déroulement en GIF…
tree_save_replay_about = Jusqu’à 120 étapes à partir d’ici, puis le résultat.
tree_close = ‹ Retour
tree_close_tip = Fermer l’arbre (Échap)
tree_window_tip = { CAPITAL(FORM($own, "les")) } sont déjà sûrs d’obtenir au moins α, et { FORM($other, "les") } peuvent déjà limiter l’évaluation à β. Seule une évaluation entre les deux peut changer le résultat. α est plus bas de 0,01 pour un coup qui l’emporterait en cas d’égalité.
tree_never_tried = Jamais essayés : { MOVES($moves) }
tree_cut_short = { $count ->
    [one] L’enregistrement s’est arrêté à { NUMBER($count) } position. Les branches suivantes montrent leur évaluation, mais ne s’ouvrent pas.
   *[other] L’enregistrement s’est arrêté à { NUMBER($count) } positions. Les branches suivantes montrent leur évaluation, mais ne s’ouvrent pas.
}
tree_chose = { $count ->
    [one] Cette recherche a choisi { MOVES($best) }, après { NUMBER($count) } position.
   *[other] Cette recherche a choisi { MOVES($best) }, après { NUMBER($count) } positions.
}
tree_played_in_game = Dans la partie, elle a joué { MOVES($played) }.
tree_window_name = Fenêtre alpha-bêta
tree_same_move = POSITIONS POUR LE MÊME COUP
tree_other_searches = AUTRES RECHERCHES, ET LEUR CHOIX
tree_fit = Ajuster
tree_fit_tip = Montrer tout l’arbre. Faites-le glisser pour le déplacer, et zoomez à la molette.
tree_forward_tip = Une étape en avant (→)
tree_step_back = Reculer
tree_back_tip = Une étape en arrière (←)
tree_replay = Rejouer
tree_go_on = Continuer
tree_replay_tip = Voir la recherche se dérouler (Espace)
tree_replay_slider = Où en est la recherche
tree_was_stopped = l’animation a été arrêtée
