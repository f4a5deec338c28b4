## The Learner part of the Tables screen

training_choose_tip = L’apprenti affiché
training_new = Nouvel apprenti…
training_new_about = À partir de tables vierges, classiques ou peintes.
training_copy = Copier…
training_copy_tip = Créer un nouvel apprenti avec les mêmes tables
training_export = Exporter…
training_export_tip = Enregistrer les tables affichées dans un fichier
training_reset_sure = Vraiment ?
training_reset_tip = Oublier tout ce qu’il a appris
training_start = Le faire apprendre
training_start_tip = Il joue contre lui-même à pleine vitesse
training_stop_tip = Ce qu’il apprend est enregistré au fur et à mesure
training_play_against_tip = Une nouvelle partie, dont il apprend aussi
training_advice = Ce qu’il avait enregistré est conservé.

## One of its games, and what it learned from one position

training_game_won = Une partie gagnée par { FORM($side, "les") }
training_game_drawn = Une partie nulle
training_example = Dans une position, { FORM($piece, "le") } { FORM($side, "des") } était en { $square }.
training_prediction = Prévision pour { FORM($side, "les") }
training_prediction_tip = La part du point que ses tables attendaient
training_outcome = Issue, avec la suite
training_outcome_tip = Le résultat, mêlé à ce qu’il a trouvé plus tard dans la partie
training_error = Écart
training_error_tip = L’issue moins la prévision
training_change = Changement pour cette case
training_change_tip = En centièmes de pion, pour cette seule position. La case de chaque pièce bouge un peu dans le sens de l’écart

## Its rating

training_rating_heading = SON CLASSEMENT
training_after_games = { $games ->
    [one] après { NUMBER($games) } partie
   *[other] après { NUMBER($games) } parties
}
training_past_tip = Revenir à ses tables antérieures
training_measuring = Des matchs mesurent son classement…
training_not_measured = Des matchs le classent pendant qu’il apprend.
training_rated = { $games ->
    [one] Classé { $rating } après { NUMBER($games) } partie
   *[other] Classé { $rating } après { NUMBER($games) } parties
}
training_rated_so_far = { $games ->
    [one] Pour l’instant, classé { $rating } après { NUMBER($games) } partie
   *[other] Pour l’instant, classé { $rating } après { NUMBER($games) } parties
}
training_chart_title = Le classement de l’apprenti, selon le nombre de parties jouées
training_chart_point = { $games ->
    [one] Après { NUMBER($games) } partie : { $rating } ±{ $margin }
   *[other] Après { NUMBER($games) } parties : { $rating } ±{ $margin }
}
training_chart_tip = D’après des matchs contre deux niveaux fixes, avec des intervalles à 95 %.

## Making a learner

training_new_title = Nouvel apprenti
training_copy_title = Une copie de « { $name } »
training_name = Son nom
training_starts_from = Départ : { $evaluator }
training_starts_blank = Départ : tables vierges
training_starts_tip = Ce qu’il sait le premier jour
training_blank = Tables vierges
training_blank_about = Il ne connaît que la valeur des pièces.
training_cancel_tip = Fermer sans créer d’apprenti
training_create = Créer
training_create_tip = Vous pourrez ensuite le choisir comme adversaire
training_no_tables = « { $evaluator } » n’a pas de tables dont partir
