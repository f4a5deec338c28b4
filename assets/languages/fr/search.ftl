## Scores

search_mate_in = mat en { $moves }
search_mate_in_alone = Mat en { $moves }
search_mated_in = maté en { $moves }
search_mated_in_alone = Maté en { $moves }
search_side_mates_in = { CAPITAL(FORM($side, "les")) } matent en { $moves }
search_checkmate = Échec et mat
search_ratio = rapport { $ratio }

## Several searches of one position

search_so_far = { NUMBER($count) } pour l’instant
search_show_tree_of = Voir l’arbre : { $name }
search_show_tree = Voir l’arbre de cette recherche

## The mate solver

search_solved = { $keys ->
    [one] Mat en { $moves }, avec { $keys } coup clé.
   *[other] Mat en { $moves }, avec { $keys } coups clés.
}
search_partly_solved = { $keys ->
    [one] Mat en { $moves }. La recherche s’est arrêtée après { $keys } coup clé ; il peut y en avoir d’autres.
   *[other] Mat en { $moves }. La recherche s’est arrêtée après { $keys } coups clés ; il peut y en avoir d’autres.
}
search_no_mate = { $moves ->
    [one] Il n’y a pas de mat forcé en { $moves } coup.
   *[other] Il n’y a pas de mat forcé en { $moves } coups ou moins.
}
search_no_mate_so_far = { $moves ->
    [one] La recherche s’est arrêtée avant la fin. Il n’y a pas de mat forcé en { $moves } coup.
   *[other] La recherche s’est arrêtée avant la fin. Il n’y a pas de mat forcé en { $moves } coups ou moins.
}

## The endgame tables

search_tables_draws = Annule
search_tables_wins = Gagne : mat en { $moves }
search_tables_loses = Perd : maté en { $moves }
search_tables_drawn = Avec le meilleur jeu, c’est nulle.
search_tables_mated = { CAPITAL(FORM($winner, "les")) } ont maté.
search_tables_won = { $moves ->
    [one] { CAPITAL(FORM($winner, "les")) } matent en { $moves } coup contre toute défense.
   *[other] { CAPITAL(FORM($winner, "les")) } matent en { $moves } coups contre toute défense.
}
search_tables_won_slowly = { $moves ->
    [one] { CAPITAL(FORM($winner, "les")) } gagnent, car une prise ou un coup de pion devance la règle des 50 coups. Le mat demande au moins { $moves } coup.
   *[other] { CAPITAL(FORM($winner, "les")) } gagnent, car une prise ou un coup de pion devance la règle des 50 coups. Le mat demande au moins { $moves } coups.
}
search_tables_too_many = les tables de finales vont jusqu’à quatre pièces, rois compris, et cette position en a { $pieces }
search_tables_castling = les tables de finales ignorent le roque, qui est encore permis dans cette position

## The techniques of the modern search, each with what it does

search_technique_table = Table de transposition
search_technique_table_about = Retient les positions déjà explorées.
search_technique_quiesce = Recherche de quiescence
search_technique_quiesce_about = Joue les prises avant de juger une position.
search_technique_capture_order = Tri des prises
search_technique_capture_order_about = Essaie d’abord les plus grosses prises.
search_technique_history = Heuristique de l’historique
search_technique_history_about = Essaie tôt les coups qui ont souvent été bons.
search_technique_pvs = Recherche de variante principale
search_technique_pvs_about = Vérifie seulement que les coups suivants ne valent pas mieux que le premier.
search_technique_aspiration = Fenêtres d’aspiration
search_technique_aspiration_about = S’attend à une évaluation proche de la précédente.
search_technique_mate_distance = Élagage par distance au mat
search_technique_mate_distance_about = Ne cherche pas de mat plus long qu’un mat déjà trouvé.
search_technique_null_move = Élagage par coup nul
search_technique_null_move_about = S’arrête là où même passer son tour suffit.
search_technique_reverse_futility = Élagage de futilité inverse
search_technique_reverse_futility_about = S’arrête s’il a une large avance vers la fin d’une variante.
search_technique_futility = Élagage de futilité
search_technique_futility_about = Saute les coups calmes s’il a un gros retard.
search_technique_lmp = Élagage des coups tardifs
search_technique_lmp_about = Saute les coups les moins probables vers la fin d’une variante.
search_technique_see_pruning = Élagage par les échanges
search_technique_see_pruning_about = Saute les coups qui perdent du matériel vers la fin d’une variante.
search_technique_delta_pruning = Élagage delta
search_technique_delta_pruning_about = Saute les prises trop petites pour compter.
search_technique_lmr = Réduction des coups tardifs
search_technique_lmr_about = Explore moins loin les coups les moins probables.
search_technique_iir = Réduction itérative interne
search_technique_iir_about = Explore moins loin s’il n’a aucun coup à essayer en premier.
search_technique_check_extension = Extension sur échec
search_technique_check_extension_about = Explore plus loin après un échec.
search_technique_singular = Extension singulière
search_technique_singular_about = Explore plus loin là où un seul coup est bon.
search_technique_multi_cut = Coupure multiple
search_technique_multi_cut_about = S’arrête là où deux coups suffisent chacun.
search_technique_correction = Historique de correction
search_technique_correction_about = Corrige son évaluateur d’après ce que ses recherches ont trouvé.
search_technique_time_scaling = Dosage du temps
search_technique_time_scaling_about = Joue plus tôt quand un coup est nettement le meilleur.
search_technique_endgames = Tables de finales
search_technique_endgames_about = Joue parfaitement jusqu’à quatre pièces.
