## The pseudocode, in lines of at most 36 letters. $bounds is “, α, β” or nothing, and $pick is max or min.

lecture_code_heading = valeur(nœud{ $bounds }) :
lecture_code_leaf = si feuille : renvoyer son évaluation
lecture_code_if_max = si MAX a le trait :
lecture_code_else = sinon :
lecture_code_begin = v = { $start }
lecture_code_loop = pour chaque fils :
lecture_code_take = v = { $pick }(v, valeur(fils{ $bounds }))
lecture_code_cut = si v { $test } : sauter le reste
lecture_code_narrow = { $own } = { $pick }({ $own }, v)
lecture_code_return = renvoyer v

## The steps. $node is a letter, and $maximises says whether MAX moves there, and not MIN.

lecture_enter = { $maximises ->
    [yes] En { $node }, MAX veut l’évaluation la plus haute.
   *[no] En { $node }, MIN veut l’évaluation la plus basse.
}
lecture_enter_with_bounds = { $maximises ->
    [yes] En { $node }, MAX veut l’évaluation la plus haute. Au départ, α = { $alpha } et β = { $beta }.
   *[no] En { $node }, MIN veut l’évaluation la plus basse. Au départ, α = { $alpha } et β = { $beta }.
}
lecture_exactly = { $score }
lecture_leaf = Cette feuille vaut { $worth }.
lecture_return = { $node } vaut { $worth } et renvoie { $value }.
lecture_root = La racine vaut { $worth }. La recherche a lu { $read } des { $leaves } feuilles.
lecture_first_score = { $value } est la première évaluation de { $node }, et donc sa meilleure.
lecture_new_best = { $maximises ->
    [yes] { $value } est plus haut que { $before } : c’est la nouvelle meilleure valeur de { $node }.
   *[no] { $value } est plus bas que { $before } : c’est la nouvelle meilleure valeur de { $node }.
}
lecture_best_stays = { $maximises ->
    [yes] { $value } n’est pas plus haut que { $before } : la meilleure valeur de { $node } reste { $before }.
   *[no] { $value } n’est pas plus bas que { $before } : la meilleure valeur de { $node } reste { $before }.
}
lecture_ask_best = { $node } reçoit { $value }. Quelle est maintenant sa meilleure valeur ?
lecture_ask_cut = { $node } peut-il sauter le reste de ses coups ? Sinon, α ou β change-t-il ?
lecture_nothing_to_skip = { $maximises ->
    [yes] { $best } ≥ β = { $beta }, mais { $node } n’a plus de coup à sauter.
   *[no] { $best } ≤ α = { $alpha }, mais { $node } n’a plus de coup à sauter.
}
lecture_beta_cutoff = Une coupure bêta : { $best } ≥ β = { $beta }. MIN peut déjà limiter l’évaluation à { $beta } ailleurs, et ne gagne donc rien à permettre { $node }.
lecture_alpha_cutoff = Une coupure alpha : { $best } ≤ α = { $alpha }. MAX est déjà sûr d’obtenir { $alpha } ailleurs, et ne gagne donc rien à permettre { $node }.
lecture_below_beta = { $has_changed ->
    [yes] Pas de coupure, car { $best } est inférieur à β = { $beta }. α monte à { $alpha }.
   *[no] Pas de coupure, car { $best } est inférieur à β = { $beta }. α reste à { $alpha }.
}
lecture_above_alpha = { $has_changed ->
    [yes] Pas de coupure, car { $best } est supérieur à α = { $alpha }. β descend à { $beta }.
   *[no] Pas de coupure, car { $best } est supérieur à α = { $alpha }. β reste à { $beta }.
}

## The screen

lecture_half_moves = { $count ->
    [one] { $count } demi-coup
   *[other] { $count } demi-coups
}
lecture_leaf_name = Feuille { $number }
lecture_node_name = Nœud { $node }
lecture_whole_number = Un nombre entier, de { $least } à { $most }
lecture_beta_cut = coupure β
lecture_alpha_cut = coupure α
lecture_help = Appuyez sur « Avancer » pour chercher. Cliquez sur une feuille pour changer son nombre, et faites glisser un nœud sur un voisin pour les échanger.
lecture_change = Changer l’arbre
lecture_change_tip = Sa taille, son ordre et ses nombres
lecture_best_first = Les meilleurs coups d’abord
lecture_worst_first = Les pires coups d’abord
lecture_new_numbers = Nouveaux nombres
lecture_minimax = Minimax
lecture_minimax_tip = Examiner tous les coups
lecture_alpha_beta = Alpha-bêta
lecture_alpha_beta_tip = Sauter les coups qui ne peuvent rien changer
lecture_ask_first = Interroger d’abord la classe
lecture_ask_first_tip = Poser la question avant de montrer chaque valeur et chaque coupure
lecture_answer = Réponse
lecture_to_the_end = À la fin
lecture_to_the_end_tip = Montrer la recherche terminée
lecture_start_again = Recommencer
lecture_start_again_tip = Effacer la recherche
lecture_title = Un petit arbre. Toutes les évaluations sont du point de vue de MAX.
