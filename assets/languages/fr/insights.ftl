## The page

insights_reading = Lecture de vos parties…
insights_welcome = Découvrez vos points à travailler
insights_welcome_about = Importez vos parties de lichess ou de chess.com, ou terminez-en quelques-unes dans Jouer. Vous verrez quelles ouvertures vous coûtent des points, et où vous vous trompez plus souvent que les joueurs de votre niveau.
insights_none_found = Aucune partie terminée ne correspond
insights_none_found_about = Effacez votre recherche, ci-dessus, pour voir les chiffres de toutes vos parties.
insights_headline_looking = Examen de vos parties…
insights_headline_too_early = Trop tôt pour le dire
insights_headline_review = Faites le bilan de vos parties
insights_headline_none = Aucun point faible ne ressort
insights_headline_one = Un point à travailler
insights_headline_two = Deux points à travailler
insights_headline_three = Trois points à travailler
insights_practise_latest = Travailler vos dernières erreurs
insights_practise_latest_tip = Trouvez le meilleur coup dans des positions de vos propres parties
insights_needs_games = { $games ->
    [one] Il faut encore { NUMBER($games) } partie pour distinguer un point faible de la malchance.
   *[other] Il faut encore { NUMBER($games) } parties pour distinguer un point faible de la malchance.
}
insights_needs_reviews = { $games ->
    [one] Faites encore le bilan de { NUMBER($games) } partie, et la comparaison avec { $peers } pourra distinguer un point faible de la malchance.
   *[other] Faites encore le bilan de { NUMBER($games) } parties, et la comparaison avec { $peers } pourra distinguer un point faible de la malchance.
}
insights_nothing_stands_out = Sur { NUMBER($games) } parties, dont { NUMBER($reviewed) } avec bilan, rien ne se détache assez du reste de votre jeu pour parler de point faible.
insights_peers = les joueurs de votre niveau
insights_peers_rated = les joueurs classés { $rating }

## Reviewing the games

insights_stop_tip = Les bilans déjà faits sont conservés
insights_comparing = Comparaison de la partie { NUMBER($number) } sur { NUMBER($total) }, encore { $time }
insights_reviewing = Bilan de la partie { NUMBER($number) } sur { NUMBER($total) }, encore { $time }
insights_review_rest = Bilan des autres ({ $time })
insights_review_rest_tip = Les plus récentes d’abord, et vous pouvez arrêter à tout moment
insights_reviewed_count = { $reviewed ->
    [one] { NUMBER($reviewed) } bilan sur { NUMBER($games) }
   *[other] { NUMBER($reviewed) } bilans sur { NUMBER($games) }
}

## The titles of weaknesses and strengths

insights_weak_opening = { $opening } : un point faible
insights_strong_opening = { $opening } : un point fort
insights_weak_early_moves = Vous vous trompez dès l’ouverture
insights_strong_early_moves = Vous débutez bien vos parties
insights_weak_middlegame = Le milieu de partie vous coûte cher
insights_strong_middlegame = Vous jouez bien le milieu de partie
insights_weak_endgame = La finale vous coûte cher
insights_strong_endgame = Vous jouez bien les finales
insights_weak_short_of_time = La dernière minute vous coûte cher
insights_strong_short_of_time = Vous gardez la tête froide quand le temps presse
insights_weak_ahead = Vous laissez filer un gros avantage
insights_strong_ahead = Vous savez garder un gros avantage
insights_weak_behind = Vous ratez les occasions de revenir
insights_strong_behind = Vous vous battez bien en difficulté
insights_weak_hanging_pieces = Vous laissez des pièces en prise
insights_strong_hanging_pieces = Vous veillez sur vos pièces
insights_weak_missed_captures = Vous manquez des pièces offertes
insights_strong_missed_captures = Vous prenez ce qu’on vous offre
insights_weak_forks = Les fourchettes vous échappent
insights_strong_forks = Vous voyez les fourchettes
insights_weak_pins = Les clouages vous échappent
insights_strong_pins = Vous voyez les clouages
insights_weak_discovered_attacks = Les attaques à la découverte vous échappent
insights_strong_discovered_attacks = Vous voyez les attaques à la découverte
insights_weak_mates = Les mats vous échappent
insights_strong_mates = Vous voyez les mats
insights_weak_combinations = Vous calculez mal les combinaisons
insights_strong_combinations = Vous calculez bien les combinaisons
insights_weak_positional = Vos plans font fausse route
insights_strong_positional = Vous choisissez de bons plans

## The evidence

insights_opening_scores = { $opening } avec { FORM($side, "les") } : vous marquez { $score } % en { NUMBER($games) } parties, contre { $other_score } % en { NUMBER($other_games) } parties dans d’autres ouvertures.
insights_how_often_hanging_pieces = Vous laissez une pièce ou un pion en prise { $times } fois en dix parties.
insights_how_often_missed_captures = Vous manquez une pièce ou un pion offerts { $times } fois en dix parties.
insights_how_often_forks = Vous manquez ou permettez une fourchette { $times } fois en dix parties.
insights_how_often_pins = Vous manquez ou permettez un clouage ou une enfilade { $times } fois en dix parties.
insights_how_often_discovered_attacks = Vous manquez ou permettez une attaque à la découverte { $times } fois en dix parties.
insights_how_often_mates = Vous manquez ou permettez un mat { $times } fois en dix parties.
insights_how_often_combinations = Vous vous trompez dans une combinaison plus longue { $times } fois en dix parties.
insights_how_often_positional = Vous gâchez votre position, sans rien perdre sur le moment, { $times } fois en dix parties.
insights_how_often_peers = { CAPITAL($peers) } le feraient { $times } fois dans les mêmes positions.
insights_losses_early_moves = { $gap ->
    [less] Dans les douze premiers coups, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] Dans les douze premiers coups, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] Dans les douze premiers coups, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_losses_middlegame = { $gap ->
    [less] En milieu de partie, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] En milieu de partie, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] En milieu de partie, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_losses_endgame = { $gap ->
    [less] En finale, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] En finale, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] En finale, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_losses_short_of_time = { $gap ->
    [less] Avec moins d’une minute à la pendule, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] Avec moins d’une minute à la pendule, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] Avec moins d’une minute à la pendule, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_losses_ahead = { $gap ->
    [less] Avec un net avantage, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] Avec un net avantage, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] Avec un net avantage, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_losses_behind = { $gap ->
    [less] En net désavantage, vous gaspillez { $figure } % de moins que { $peers } dans les mêmes positions.
    [more] En net désavantage, vous gaspillez { $figure } % de plus que { $peers } dans les mêmes positions.
   *[times] En net désavantage, vous gaspillez { $figure } fois plus que { $peers } dans les mêmes positions.
}
insights_too_little = Vos bilans contiennent trop peu de cas pour comparer.

## A weakness’s card

insights_see_games = Voir les parties
insights_see_games_tip = Afficher les parties concernées
insights_previous_tip = La position précédente
insights_next_tip = Une autre position de vos parties
insights_moment = { MOVES($played) }  ({ $place } sur { $count })
insights_mistake_tip = Vous avez joué { MOVES($played) } contre { $opponent }. Cliquez pour voir pourquoi c’était une erreur
insights_practise_forks = Travailler les fourchettes
insights_practise_pins = Travailler les clouages
insights_practise_mates = Travailler les mats
insights_practise_captures = Travailler les prises
insights_practise_these = Travailler ce thème
insights_practise_tip = Résolvez des problèmes de ce type, à votre niveau
insights_retry = Les réessayer
insights_retry_tip = Trouvez un meilleur coup dans chacune de ces positions
insights_play_on = Jouer la suite
insights_play_on_tip = Continuez depuis cette position, contre un adversaire de votre niveau
insights_prepare = Préparer cette variante
insights_prepare_tip = Voyez ce que vous jouez ici, et choisissez les coups à réviser
insights_strengths = Ce que vous faites bien

## The cards of figures

insights_card_openings = Vos ouvertures
insights_card_others = Couleur, cadence et adversaire
insights_card_situations = Où vous perdez des points
insights_card_mistakes = Types d’erreur
insights_key_results = parties et score
insights_key_peers = vous en orange, { $peers } en gris
insights_key_peers_short = orange : vous, gris : vos pairs
insights_show_commonest = Voir seulement les plus fréquentes
insights_show_every_opening = Voir toutes les ouvertures
insights_show_openings_tip = Celles des Blancs d’abord
insights_no_named_opening = Aucune de ces parties n’a d’ouverture répertoriée.
insights_colour_note = Un écart est en couleur s’il fait partie des constats ci-dessus. En gris, il peut tenir au hasard, ou ne pas être pire que le reste de votre jeu.
insights_accuracy = Votre précision était de { $recent } % dans vos { $games } derniers bilans. Auparavant, elle était de { $earlier } %.
insights_row = { $label } : { $figures }
insights_row_tip = { $figures } Cliquez pour voir les parties.
insights_results = { $won ->
    [one] { $drawn ->
        [one] { $lost ->
            [one] { NUMBER($won) } gagnée, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdue.
           *[other] { NUMBER($won) } gagnée, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdues.
        }
       *[other] { $lost ->
            [one] { NUMBER($won) } gagnée, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdue.
           *[other] { NUMBER($won) } gagnée, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdues.
        }
    }
   *[other] { $drawn ->
        [one] { $lost ->
            [one] { NUMBER($won) } gagnées, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdue.
           *[other] { NUMBER($won) } gagnées, { NUMBER($drawn) } nulle, { NUMBER($lost) } perdues.
        }
       *[other] { $lost ->
            [one] { NUMBER($won) } gagnées, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdue.
           *[other] { NUMBER($won) } gagnées, { NUMBER($drawn) } nulles, { NUMBER($lost) } perdues.
        }
    }
}
insights_same = pareil
insights_better = mieux de { $percent } %
insights_worse = pire de { $percent } %
insights_too_few = trop peu

## The user’s rating

insights_rating = Votre classement ici
insights_rating_aside = après chaque partie classée
insights_rating_range = Très probablement entre { $low } et { $high }
insights_rating_chart = Votre classement après chaque partie classée
insights_rating_on = { $date } : { $rating }
