## The screen

games_tab = Parties
games_tab_tip = Ce que montrent vos parties, vos ouvertures et les parties elles-mêmes
games_page_insights = Tendances
games_page_insights_tip = Ce qu’il faut travailler, et où vous en êtes face aux joueurs de votre niveau
games_page_openings = Ouvertures
games_page_openings_tip = Explorez n’importe quelle position et préparez vos variantes
games_page_list = Parties
games_page_list_tip = Cherchez, triez et ouvrez vos parties
games_recent_last = { $games ->
    [one] { NUMBER($games) } dernière partie
   *[other] { NUMBER($games) } dernières parties
}
games_recent_all = Toutes les parties
games_recent_tip = Les parties à prendre en compte
games_only_search = Seulement « { $search } »
games_only_search_tip = Ces chiffres portent sur les parties trouvées par votre recherche. Cliquez pour l’effacer
games_count = { $games ->
    [one] { NUMBER($games) } partie
   *[other] { NUMBER($games) } parties
}
games_count_of = { $shown ->
    [one] { NUMBER($shown) } partie sur { NUMBER($games) }
   *[other] { NUMBER($shown) } parties sur { NUMBER($games) }
}

## The list

games_search_hint = Cherchez un adversaire, une ouverture, une couleur, une cadence, gagnée ou perdue…
games_group_tip = Seules ces parties sont affichées. Cliquez pour les voir toutes
games_tally = { $won ->
    [one] { $drawn ->
        [one] { $lost ->
            [one] { $listed } : { NUMBER($won) } gagnée, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdue, soit { $score } % des points
           *[other] { $listed } : { NUMBER($won) } gagnée, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdues, soit { $score } % des points
        }
       *[other] { $lost ->
            [one] { $listed } : { NUMBER($won) } gagnée, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdue, soit { $score } % des points
           *[other] { $listed } : { NUMBER($won) } gagnée, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdues, soit { $score } % des points
        }
    }
   *[other] { $drawn ->
        [one] { $lost ->
            [one] { $listed } : { NUMBER($won) } gagnées, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdue, soit { $score } % des points
           *[other] { $listed } : { NUMBER($won) } gagnées, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdues, soit { $score } % des points
        }
       *[other] { $lost ->
            [one] { $listed } : { NUMBER($won) } gagnées, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdue, soit { $score } % des points
           *[other] { $listed } : { NUMBER($won) } gagnées, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdues, soit { $score } % des points
        }
    }
}
games_undo_tip = Rétablir la dernière partie supprimée
games_click_for_mistake = Cliquez sur une partie pour voir cette erreur.
games_click_to_open = Cliquez sur une partie pour l’ouvrir. Si elle est inachevée, vous la continuez.
games_none_yet = Une partie apparaît ici quand elle se termine, ou quand vous en commencez une autre.
games_none_in_group = Il n’y a aucune partie de ce genre.
games_none_found = Aucune partie ne contient tous ces mots.
games_delete_tip = Supprimer cette partie
games_cannot_delete_tip = Cette partie partage son fichier avec d’autres et ne peut pas être supprimée ici
games_deleted = La partie a été supprimée.
games_restored = La partie est rétablie.
games_cannot_open = impossible d’ouvrir cette partie : { $cause }

## The list’s narrow columns

games_column_result = Résultat
games_column_side = Couleur
games_column_own_rating = Vous
games_column_opponent = Adversaire
games_column_rating = Elo
games_column_opening = Ouverture
games_column_speed = Cadence
games_column_moves = Coups
games_column_accuracy = Précision
games_column_date = Date
games_sort_by = Trier par : { $column }
games_fate_won = Gagnée
games_fate_drawn = Nulle
games_fate_lost = Perdue
games_fate_unfinished = Inachevée
games_fate_white_won = Gain blanc
games_fate_black_won = Gain noir
games_fate_damaged = Illisible

## The sets of games that the list can be narrowed to

games_as_side = Avec { FORM($side, "les") }
games_group_opening = { $side } : { $opening }
games_group_opponent = Contre { $name }
games_group_position = { $side } : la position après { MOVES($played) }
games_group_start = { $side } : la position de départ
games_group_early_moves = Erreurs : ouverture
games_group_middlegame = Erreurs : milieu de partie
games_group_endgame = Erreurs : finale
games_group_short_of_time = Erreurs : dans la dernière minute
games_group_ahead = Erreurs : avec un net avantage
games_group_behind = Erreurs : en net désavantage

## Importing

games_import = Importer…
games_import_tip = Ajouter un fichier PGN de vos parties venant d’un site d’échecs
games_import_stop_tip = Ne plus importer de parties, et garder celles qui le sont déjà
games_import_yours = Importer vos parties
games_import_first = Téléchargez-les d’abord depuis votre site, dans un fichier PGN.
games_import_lichess = Ouvrez votre profil et choisissez « Exporter les parties » dans son menu. Cochez les temps à la pendule, pour voir comment vous jouez quand le temps presse.
games_import_chess_com = Ouvrez l’historique des parties, sur chess.com/games/archive. Cochez celles que vous voulez, puis cliquez sur le bouton de téléchargement.
games_import_choose = Choisir le fichier…
games_import_choose_tip = Il se trouve en général dans votre dossier Téléchargements
games_import_cancel_tip = Ne rien importer (Échap)
games_import_file_title = Choisissez un fichier PGN de vos parties
games_import_who = Quel joueur êtes-vous ?
games_import_who_about = Les parties de ce joueur s’ajouteront aux vôtres. Elles ne changent pas votre classement ici.
games_import_player = { $games ->
    [one] { $name } ({ NUMBER($games) } partie)
   *[other] { $name } ({ NUMBER($games) } parties)
}
games_import_player_tip = Importer les parties de ce joueur
games_importing = { $games ->
    [one] Import de { NUMBER($games) } partie…
   *[other] Import de { NUMBER($games) } parties…
}
games_import_failed = impossible d’importer { $path } : { $cause }
games_import_too_many = il contient plus de { NUMBER($most) } parties, ce qui est trop pour un import
games_import_no_names = aucune de ses parties ne nomme ses joueurs
games_import_stopped = { $games ->
    [one] Arrêté après { NUMBER($games) } partie. Importez à nouveau le fichier pour le reste.
   *[other] Arrêté après { NUMBER($games) } parties. Importez à nouveau le fichier pour le reste.
}
games_imported = { $games ->
    [one] { NUMBER($games) } partie importée.
   *[other] { NUMBER($games) } parties importées.
}
games_import_changed_sides = { $games ->
    [one] Votre couleur a été changée dans { NUMBER($games) } partie.
   *[other] Votre couleur a été changée dans { NUMBER($games) } parties.
}
games_import_left_known = { $games ->
    [one] { NUMBER($games) } partie que vous aviez déjà a été ignorée.
   *[other] { NUMBER($games) } parties que vous aviez déjà ont été ignorées.
}
games_import_left_others = { $games ->
    [one] { NUMBER($games) } partie entre d’autres joueurs a été ignorée.
   *[other] { NUMBER($games) } parties entre d’autres joueurs ont été ignorées.
}
games_import_left_unreadable = { $games ->
    [one] { NUMBER($games) } partie illisible a été ignorée.
   *[other] { NUMBER($games) } parties illisibles ont été ignorées.
}
games_import_first_fault = Premier problème : { $fault }.

## The dialog that lists the games of a file

games_library_pasted = Le texte collé
games_library_filter_hint = Filtrer par joueur, tournoi, date, ouverture ou résultat
games_library_empty = Il ne contient aucune partie.
games_library_open_part = Ouvrir les coups qui précèdent
games_library_open_part_tip = Le fichier n’est pas modifié
games_library_close_tip = Le menu Fichier rouvre cette liste (Échap)
games_library_not_a_position = ce n’est pas une position : { $cause }
games_library_cut_short = seules les { NUMBER($most) } premières parties sont affichées
