## Remarks on a game between computer players

commentary_named_opening_ends = L’ouverture imposée ({ $name }) s’arrête ici. Les joueurs réfléchissent désormais seuls.
commentary_opening_ends = L’ouverture imposée s’arrête ici. Les joueurs réfléchissent désormais seuls.
commentary_sees_mate = { $mover } voit un mat en { $moves } coups.
commentary_sees_surprise_mate = { $mover } voit un mat en { $moves } coups. { $opponent } ne l’avait pas vu venir.
commentary_unseen_mate = Le Maître voit un mat forcé en { $moves } coups au plus pour { $mover }. { $mover } ne le voit pas.
commentary_swing = Gaffe. Le Maître aurait joué { MOVES($best) }, et préfère maintenant { FORM($side, "les") }.
commentary_swing_to_even = Gaffe. Le Maître aurait joué { MOVES($best) }, et juge maintenant la partie à peu près égale.
commentary_fault = { $grade }. { $reason }
commentary_expects_other = { $mover } s’attend à { MOVES($expected) }, et non à { MOVES($reply) }.
commentary_let_off = { $mover } manque { MOVES($best) }, et laisse passer sa chance.
commentary_offers = { $mover } offre { FORM($target, "le") }.
commentary_offers_soundly = { $mover } offre { FORM($target, "le") }, et le Maître juge le sacrifice correct.
commentary_had_expected = { $opponent } s’attendait à { MOVES($expected) }.
commentary_threatens_mate = { $mover } menace de mater par { MOVES($san) }.
commentary_threatens = { $mover } menace { MOVES($san) }.
commentary_plans = { $mover } s’attend à { MOVES($reply) }, puis prévoit { MOVES($follow_up) }.
commentary_both_ahead = Chaque machine pense avoir l’avantage.
commentary_both_behind = Chaque machine pense être moins bien.
commentary_sides_with = Le Maître donne raison à { $player }.
commentary_sides_with_neither = Le Maître juge la position à peu près égale.
commentary_quirk_tie = Le Maître préfère { MOVES($best) }. Pour { $mover }, les deux coups se valent, et le hasard décide.
commentary_quirk_square = Le Maître préfère { MOVES($best) }. Mais pour { $mover }, { FORM($piece, "un") } vaut { $pawns } de plus en { $square } qu’en { $other }.
commentary_quirk_term = Le Maître préfère { MOVES($best) }. { $mover } note mieux ce coup, surtout pour « { $term } ».

## How the game stands

commentary_level_even = Le matériel est égal, et le Maître juge la partie à peu près équilibrée.
commentary_level_preferred = Le matériel est égal, mais le Maître préfère { FORM($side, "les") }.
commentary_level_winning = Le matériel est égal, mais le Maître pense que { FORM($side, "les") } gagnent.
commentary_lead_even = { $is_outright ->
    [yes] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, mais le Maître juge la partie à peu près égale.
   *[no] { CAPITAL(FORM($leader, "les")) } ont { $material }, mais le Maître juge la partie à peu près égale.
}
commentary_lead_preferred = { $is_outright ->
    [yes] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, et le Maître préfère { FORM($side, "les") }.
       *[no] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, mais le Maître préfère { FORM($side, "les") }.
    }
   *[no] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "les")) } ont { $material }, et le Maître préfère { FORM($side, "les") }.
       *[no] { CAPITAL(FORM($leader, "les")) } ont { $material }, mais le Maître préfère { FORM($side, "les") }.
    }
}
commentary_lead_winning = { $is_outright ->
    [yes] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, et le Maître pense que { FORM($side, "les") } gagnent.
       *[no] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, mais le Maître pense que { FORM($side, "les") } gagnent.
    }
   *[no] { $agrees ->
        [yes] { CAPITAL(FORM($leader, "les")) } ont { $material }, et le Maître pense que { FORM($side, "les") } gagnent.
       *[no] { CAPITAL(FORM($leader, "les")) } ont { $material }, mais le Maître pense que { FORM($side, "les") } gagnent.
    }
}
commentary_compensation = { $is_outright ->
    [yes] { CAPITAL(FORM($leader, "les")) } ont { $material } de plus, et les deux machines leur donnent l’avantage. Pas le Maître.
   *[no] { CAPITAL(FORM($leader, "les")) } ont { $material }, et les deux machines leur donnent l’avantage. Pas le Maître.
}

## Kinds of loss

commentary_cause_depth = Manque de profondeur
commentary_cause_depth_about = Au tournant de la partie, une recherche plus profonde trouve un bon coup, mais pas un meilleur évaluateur.
commentary_cause_evaluator = Évaluateur trop faible
commentary_cause_evaluator_about = Au tournant de la partie, le réseau trouve un bon coup, mais pas une recherche plus profonde.
commentary_cause_either = Profondeur ou évaluateur trop faible
commentary_cause_either_about = Au tournant de la partie, une recherche plus profonde trouve un bon coup, et le réseau aussi.
commentary_cause_neither = Aucun des deux n’aurait aidé
commentary_cause_neither_about = Au tournant de la partie, ni une recherche plus profonde ni le réseau ne trouvent de bon coup.
commentary_cause_untried = Un mauvais coup
commentary_cause_untried_about = Il n’a pas de recherche que l’on puisse refaire autrement.
commentary_cause_gradual = Dominé petit à petit
commentary_cause_gradual_about = Aucun coup n’a suffi à rendre perdue une partie encore ouverte.
commentary_cause_opening = Ouverture imposée perdante
commentary_cause_opening_about = La partie était presque perdue avant son premier coup.
commentary_cause_time = Temps écoulé
commentary_cause_time_about = Son temps s’est écoulé avant que la partie se décide sur l’échiquier.
commentary_cause_forfeit = Forfait
commentary_cause_forfeit_about = La partie ne s’est pas décidée sur l’échiquier.
commentary_cause_early = Finie avant d’être perdue
commentary_cause_early_about = Le Maître ne juge pas la dernière position perdue.

## Why the loser lost

commentary_slipped_away = La partie lui a échappé au coup { $number }.
commentary_outplayed = Il a été dominé du coup { $first } au coup { $last }.
commentary_lost_opening = L’ouverture qui lui a été imposée était déjà perdue.
commentary_slide_cost = Ces coups lui ont coûté { $material }.
commentary_slide_cost_nothing = Pendant ce temps, il n’a pas perdu de matériel, mais sa position n’a cessé d’empirer.
commentary_worst_move = Son pire coup a été { MOVES($played) } : { $reason }
commentary_chances_fell = Ses chances de gain sont tombées de { $before } % à { $after } %, et il fallait trouver { MOVES($best) }.
commentary_plays_as_people = Il joue comme les humains, et { $share } d’entre eux joueraient ce coup.
commentary_did_not_look = Il a joué sans calculer.
commentary_expected_reply = Il s’attendait à { MOVES($reply) }, mais n’a trouvé aucun coup qui lui plaise davantage.
commentary_expected_other = Il s’attendait à { MOVES($expected) }, et non à { MOVES($reply) }.
commentary_horizon_effect = Sa recherche s’est arrêtée trop tôt pour montrer pourquoi { MOVES($reply) } marche : c’est l’effet d’horizon.
commentary_caption_allows = Ce que permet { MOVES($played) }
commentary_caption_instead = Ce qu’il aurait pu jouer au lieu de { MOVES($played) }

## What would have saved it

commentary_question_depth = Avec plus de profondeur ?
commentary_question_evaluator = Avec un meilleur évaluateur ?
commentary_depth_saves = Oui : à la profondeur { $depth }, il joue { MOVES($san) }.
commentary_depth_same_move = Non : à la profondeur { $depth }, il joue toujours { MOVES($san) }.
commentary_depth_not_enough = Non : à la profondeur { $depth }, il passe à { MOVES($san) }, mais cela ne suffit pas.
commentary_network_saves = Oui : avec le réseau, il joue { MOVES($san) }.
commentary_network_same_move = Non : avec le réseau, il joue toujours { MOVES($san) }.
commentary_network_not_enough = Non : avec le réseau, il passe à { MOVES($san) }, mais cela ne suffit pas.
commentary_untried_engine_from_file = Un moteur externe n’est pas lancé pour une partie tirée d’un fichier.
commentary_untried_no_search = Il ne calcule pas du tout.
commentary_untried_fixed_depth = Ses règles fixent jusqu’où il calcule.
commentary_untried_slow_depth = On ne sait pas : une recherche plus profonde prenait trop de temps.
commentary_untried_engine_evaluator = L’évaluateur d’un moteur externe ne peut pas être changé.
commentary_untried_no_evaluator = Il n’a pas d’évaluateur que l’on puisse remplacer.
commentary_untried_has_network = Il a déjà notre meilleur évaluateur.
commentary_untried_slow_network = On ne sait pas : une recherche avec le réseau prenait trop de temps.
