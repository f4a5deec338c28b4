puzzles_title = Problèmes
puzzles_heading = PROBLÈMES
puzzles_theme_heading = PROBLÈMES : { FORM($theme, "capitals") }
puzzles_about = À votre niveau, ou par thème
puzzles_rating = Classement
puzzles_change_this_week = { $change } cette semaine
puzzles_first_tries = Réussite : { NUMBER($right) }/{ NUMBER($tried) }

## The themes

puzzles_any_theme = Tous les thèmes
puzzles_fork = Fourchette
    .capitals = FOURCHETTE
puzzles_pin = Clouage
    .capitals = CLOUAGE
puzzles_back_rank_mate = Mat du couloir
    .capitals = MAT DU COULOIR
puzzles_mate = Mat
    .capitals = MAT
puzzles_hanging_piece = Pièce en prise
    .capitals = PIÈCE EN PRISE
puzzles_skewer = Enfilade
    .capitals = ENFILADE
puzzles_discovered_attack = Attaque à la découverte
    .capitals = ATTAQUE À LA DÉCOUVERTE
puzzles_trapped_piece = Pièce enfermée
    .capitals = PIÈCE ENFERMÉE
puzzles_capturing_defender = Prise du défenseur
    .capitals = PRISE DU DÉFENSEUR
puzzles_promotion = Promotion
    .capitals = PROMOTION
puzzles_combination = Combinaison
    .capitals = COMBINAISON

## The panel

puzzles_you_are = Vous avez { FORM($side, "les") }
puzzles_find_best_move = Trouvez le meilleur coup pour { FORM($side, "les") }.
puzzles_your_rating = Votre classement
puzzles_its_rating = Ce problème
puzzles_rating_hidden = Classement encore caché

## Importing

puzzles_import = Importer…
puzzles_import_tip = Choisissez un fichier CSV, PGN ou EPD. Il remplace tout import précédent
puzzles_choose_file = Choisissez lichess_db_puzzle.csv.zst, ou un autre fichier de problèmes
puzzles_stop_import_tip = Arrêter l’import et garder les problèmes que vous aviez
puzzles_remove = Les retirer
puzzles_remove_tip = Revenir aux problèmes intégrés. Votre classement est conservé
puzzles_importing = Import en cours… { $figure } %
puzzles_imported_count = { $count ->
    [one] Tous les profils utilisent { NUMBER($count) } problème importé
   *[other] Tous les profils utilisent { NUMBER($count) } problèmes importés
}
puzzles_built_in_count = { NUMBER($count) } problèmes sont intégrés
puzzles_where_from = Importez ceux de votre entraîneur, ou des millions depuis database.lichess.org.
puzzles_imported = { $count ->
    [one] { NUMBER($count) } problème importé.
   *[other] { NUMBER($count) } problèmes importés.
}
puzzles_left_out = { $count ->
    [one] { NUMBER($count) } était illisible et a été écarté. Première erreur : { $fault }.
   *[other] { NUMBER($count) } étaient illisibles et ont été écartés. Première erreur : { $fault }.
}
puzzles_import_again = Importez de nouveau vos problèmes.
puzzles_unchanged = Vos problèmes n’ont pas changé.

## Faults in a file of puzzles

puzzles_cannot_open = impossible d’ouvrir { $path } ({ $cause })
puzzles_other_version = il n’a pas été écrit par cette version de Paper Machine
puzzles_cannot_import = impossible d’importer { $path } : { $cause }
puzzles_import_stopped = l’import a été arrêté
puzzles_none_in_file = il ne contient aucun problème
puzzles_no_columns = il n’a pas de colonnes nommées FEN et Moves, et n’est ni du PGN, ni de l’EPD avec des solutions après bm
puzzles_fault_in_line = ligne { $line } : { $cause }
puzzles_fault_in_game = partie { $number } : { $cause }
puzzles_bad_fen = sa FEN est illisible : { $cause }
puzzles_bad_position = sa position est illisible : { $cause }
puzzles_bad_rating = le classement { $text } n’est pas un nombre entier de 0 à { $highest }
puzzles_bad_length = un problème doit avoir de 1 à { $most } coups, sans jamais passer son tour
puzzles_whole_game = elle n’a pas de balise FEN : c’est donc une partie entière, et non un problème
puzzles_no_answer = elle n’a pas de solution après bm
