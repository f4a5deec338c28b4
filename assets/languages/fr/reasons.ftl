## Subjects

reason_subject_this = Cela
reason_subject_it = Ce coup
reason_subject_it_after_colon = il
reason_subject_the_move = Le coup
reason_subject_this_move = Ce coup
reason_subject_that_move = Ce coup
reason_subject_same_move = Le même coup
reason_subject_move = { MOVES($san) }
reason_subject_castling = Le roque, { MOVES($san) },
reason_subject_next_move = Ensuite, { MOVES($san) }
reason_subject_later_move = Plus tard, { MOVES($san) }
reason_subject_first_move = Le premier coup, { MOVES($san) },
reason_subject_game_move = Le coup de la partie, { MOVES($san) },

## Parts that many sentences have

reason_two_sentences = { $first } { $second }
reason_you = Vous
    .key = {"you"}
reason_located = { $piece } en { $square }
    .gender = { FORM($piece, "gender") }
    .le = { FORM($piece, "le") } en { $square }
    .du = { FORM($piece, "du") } en { $square }
reason_own_piece = { FORM($who, "key") ->
    [you] votre { $piece }
   *[other] { FORM($piece, "gender") ->
        [feminine] { FORM($piece, "le") } { FORM($who, "feminine") }
       *[masculine] { FORM($piece, "le") } { FORM($who, "masculine") }
    }
}
reason_own_located = { FORM($who, "key") ->
    [you] votre { $piece } en { $square }
   *[other] { FORM($piece, "gender") ->
        [feminine] { FORM($piece, "le") } { FORM($who, "feminine") } en { $square }
       *[masculine] { FORM($piece, "le") } { FORM($who, "masculine") } en { $square }
    }
}
    .gender = { FORM($piece, "gender") }
reason_material = du matériel

## What a line achieves

reason_noun_mate = { $moves ->
    [1] un mat en un coup
    [2] un mat en deux coups
    [3] un mat en trois coups
   *[other] un mat en { $moves } coups
}
reason_noun_stalemate = la nulle par pat
reason_noun_perpetual_check = la nulle par échec perpétuel
reason_noun_free = la prise gratuite { FORM($target, "du") }
reason_noun_capture = la prise { FORM($target, "du") } par { FORM($taker, "un") }
reason_noun_outnumbered = la prise { FORM($target, "du") }, qui manque de défenseurs
reason_noun_fork_of_two = une fourchette sur deux { FORM($piece, "plural") }
reason_noun_fork = une fourchette sur { FORM($one, "le") } et { FORM($other, "le") }
reason_noun_double_attack = { MOVES($san) }, qui attaque { $one } et { $other }
reason_noun_pin = un clouage { FORM($front, "du") } sur { FORM($behind, "le") }
reason_noun_use_of_pin = un moyen d’exploiter le clouage { FORM($front, "du") } sur { FORM($behind, "le") }
reason_noun_skewer = une enfilade sur { FORM($front, "le") } et { FORM($behind, "le") }
reason_noun_discovered_check = un échec à la découverte
reason_noun_discovered_attack = une attaque à la découverte sur { FORM($target, "le") }
reason_noun_trap = un moyen d’enfermer { FORM($target, "le") }
reason_noun_defender_taken = la prise du défenseur { FORM($target, "du") }
reason_noun_deflection = la déviation { FORM($guard, "du") }, qui défend { $square }
reason_noun_in_between = { MOVES($san) }, un coup intermédiaire avant la reprise
reason_noun_mate_threat = { MOVES($line) }, qui menace de mater et gagne { $material }
reason_noun_promotion = un moyen de promouvoir un pion
reason_noun_gain = un moyen de gagner { $material }

## What a move plainly does

reason_is_checkmate = { $subject } fait échec et mat.
reason_promotes = { $checks ->
    [yes] { $subject } promeut un pion en { $piece }, avec échec.
   *[no] { $subject } promeut un pion en { $piece }.
}
reason_takes_back = { $checks ->
    [yes] { $subject } reprend en { $square }, avec échec.
   *[no] { $subject } reprend en { $square }.
}
reason_takes = { $checks ->
    [yes] { $subject } prend { FORM($target, "le") }, avec échec.
   *[no] { $subject } prend { FORM($target, "le") }.
}
reason_steps_out_of_check = { $subject } pare l’échec en déplaçant le roi.
reason_blocks_check = { $subject } pare l’échec par interposition.
reason_gives_check = { $subject } fait échec.
reason_escapes = { $subject } met { FORM($piece, "le") } à l’abri.
reason_protects = { $subject } protège { FORM($target, "le") }.
reason_is_quiet = { $subject } est un coup tranquille.
reason_holds_best = { $subject } tient le mieux la position, sans rien forcer.
reason_trades_off = { $subject } échange { FORM($piece, "le") } en { $square }.

## What a move wins by force

reason_forces = { $subject } force { $result }.
reason_wins_piece = { $subject } gagne { FORM($target, "le") }.
reason_wins_piece_for = { $subject } gagne { FORM($target, "le") } contre { FORM($taker, "un") }.
reason_wins_material = { $subject } gagne { $material }.
reason_wins_with = { $subject } gagne du matériel par { $tactic }.
reason_wins_by_pin = { $subject } gagne du matériel, grâce au clouage { FORM($front, "du") }.
reason_wins_in_between = { $subject } gagne du matériel par un coup intermédiaire.
reason_wins_by_mate_threat = { $subject } gagne { $material } en menaçant de mater.
reason_attacks_both = { $subject } attaque { $one } et { $other } à la fois.
reason_traps = { $subject } enferme { FORM($target, "le") }.
reason_takes_defender = { $subject } prend le défenseur { FORM($target, "du") }.
reason_deflects = { $subject } dévie { FORM($guard, "le") } de la défense de { $square }.
reason_gets_promotion = { $subject } mène un pion à la promotion.

## What else a move gains

reason_threatens_mate = { $subject } menace de mater en { $square }.
reason_chases_king = { $subject } lance une attaque qui pourchasse le roi par des échecs.
reason_pawn_storm = { $subject } lance un assaut de pions contre le roi.
reason_opens_king = { $subject } démolit les pions autour du roi.
reason_joins_attack = { $subject } amène { FORM($piece, "le") } à l’attaque du roi.
reason_won_pawn_ending = { $subject } liquide vers une finale de pions gagnante.
reason_stops_castling = { $subject } empêche le roi de roquer.
reason_passed_pawn = { $subject } amène un pion passé en { $square }.
reason_blockades = { $subject } bloque le pion passé en { $square }.
reason_king_invades = { $subject } lance la marche du roi vers { $square }, près des pions.
reason_outpost = { $subject } installe un cavalier en { $square }, où aucun pion ne peut le chasser.
reason_seventh_rank = { $subject } infiltre une tour au milieu des pions.
reason_open_file = { $subject } occupe la colonne { $file }, qui est ouverte.
reason_pins = { $subject } cloue { FORM($front, "le") } sur { FORM($behind, "le") }.
reason_drives_off = { $subject } chasse { FORM($piece, "le") } de { $square }.
reason_drives_back = { $subject } refoule { FORM($piece, "le") } de { $square } en { $to }.
reason_threatens_piece = { $subject } menace { FORM($target, "le") }.
reason_threatens_move = { $subject } menace { MOVES($san) }.
reason_threatens_to_win = { $subject } menace de gagner { $material } par { MOVES($san) }.
reason_goes_on_to_win = { $subject } finit par gagner { $material }.
reason_goes_on_to_win_after = { $subject } finit par gagner { $material }, après { MOVES($line) }.
reason_offers_queens = { $subject } propose l’échange des dames.
reason_trades_queens = { $subject } échange les dames.
reason_gets_bishop = { $subject } échange un cavalier contre un fou.
reason_doubles_pawns = { $subject } laisse des pions doublés sur la colonne { $file }.
reason_isolates_pawn = { $subject } laisse un pion isolé en { $square }.
reason_attacks_with_check = { $subject } attaque { FORM($target, "le") } avec échec.
reason_fights_for_centre = { $subject } dispute le centre avec un pion.
reason_pawn_break = { $subject } conteste le pion en { $square }.
reason_defends = { $subject } défend { FORM($target, "le") }.
reason_presses = { $subject } fait pression sur { FORM($target, "le") }.
reason_centralises = { $subject } rapproche { FORM($piece, "le") } du centre.
reason_castles = { $subject } éloigne le roi du centre.
reason_develops = { $subject } met { FORM($piece, "le") } en jeu.
reason_activates = { $subject } donne { FORM($piece, "au") } un poste plus actif en { $square }.

## What a move does wrong, in brief

reason_gives_stalemate = { $subject } fait pat.
reason_ends_in_draw = { $subject } termine la partie par la nulle.
reason_leaves_undefended = { $subject } laisse { FORM($target, "le") } sans défense.
reason_lets_take = { $subject } laisse { FORM($taker, "un") } prendre { FORM($target, "le") }.
reason_gets_trapped = { $subject } permet à l’adversaire d’enfermer { FORM($target, "le") }.
reason_lets_promote = { $subject } laisse un pion aller à la promotion.
reason_loses = { $subject } perd { $material }.
reason_loses_more = { $subject } perd { $now }, alors qu’il suffisait de donner { $at_best }.
reason_leaves_outnumbered = { $subject } laisse { FORM($target, "le") } avec plus d’attaquants que de défenseurs.
reason_loses_to_pin = { $subject } perd du matériel, à cause du clouage { FORM($front, "du") } sur { FORM($behind, "le") }.
reason_allows = { $subject } permet { $result }.
reason_allows_move = { $subject } permet { MOVES($san) }.
reason_misses = { $subject } laisse passer { $result }.
reason_misses_move = { $subject } laisse passer { MOVES($san) }.
reason_fails_to_take_back = { $subject } ne reprend pas { FORM($target, "le") }.
reason_pawn_ending_lost = { $subject } permet l’échange des dernières pièces, et la finale de pions est perdue.
reason_pawn_ending_not_won = { $subject } permet l’échange des dernières pièces, et la finale de pions n’est pas gagnante.
reason_leaves_worse = { $subject } laisse une position moins bonne que le meilleur coup.
reason_loses_castling = { $subject } renonce au roque.
reason_weakens_king = { $subject } affaiblit les pions qui abritent le roi.
reason_delays_castling = { $subject } laisse le roi au centre, alors qu’il était temps de roquer.
reason_early_queen = { $subject } sort la dame trop tôt, et elle est aussitôt chassée.
reason_knight_on_rim = { $subject } met le cavalier à la bande, où il a peu de cases.
reason_shuts_in_bishop = { $subject } enferme le fou, qui n’a presque plus de cases.
reason_shuts_in_rook = { $subject } enferme la tour, qui n’a presque plus de cases.
reason_gives_up_bishop = { $subject } échange un fou contre un cavalier, alors qu’il valait mieux garder le fou.
reason_trades_queens_wrongly = { $subject } échange les dames, alors qu’il valait mieux les garder.
reason_wrong_capturer = { $subject } prend avec la mauvaise pièce.
reason_helpful_trade = { $subject } lance un échange, et la reprise amène une pièce sur une meilleure case.
reason_idle_check = { $subject } donne un échec qui ne rapporte rien.
reason_idle_king = { $subject } laisse le roi hors jeu, alors qu’il devrait se centraliser.

## What a move does wrong, as a coach says it

reason_is_stalemate = C’est pat : l’autre camp ne peut pas jouer, donc la partie est nulle.
reason_can_be_taken = { CAPITAL($own) } peut se faire prendre par { FORM($taker, "le") }.
reason_can_still_be_taken = { CAPITAL($own) } était en prise, et peut toujours se faire prendre par { FORM($taker, "le") }.
reason_has_too_few_defenders = { CAPITAL($own) } manque de défenseurs, et tombe après { MOVES($reply) }.
reason_is_pinned = { FORM($own, "gender") ->
    [feminine] { CAPITAL($own) } est clouée sur { FORM($behind, "le") }, donc { MOVES($reply) } gagne du matériel.
   *[masculine] { CAPITAL($own) } est cloué sur { FORM($behind, "le") }, donc { MOVES($reply) } gagne du matériel.
}
reason_allows_back_rank_mate = Cela permet { $mate }, sur la dernière rangée.
reason_allows_threatened_mate = Cela permet { $mate }, qui menaçait déjà.
reason_allows_starting_with = Cela permet { $result }, en commençant par { MOVES($reply) }.
reason_ignores_threat = Ce coup ignore la menace { MOVES($reply) }.
reason_loses_after = Cela perd { $material }, après { MOVES($line) }.
reason_loses_starting_with = Cela perd { $material }, en commençant par { MOVES($reply) }.
reason_loses_more_after = Après { MOVES($reply) }, cela perd { $now }, alors qu’il suffisait de donner { $at_best }.
reason_now_attacks_both = Maintenant, { MOVES($san) } attaque { $one } et { $other } à la fois.
reason_trapped_starting_with = Cela permet d’enfermer { FORM($target, "le") }, en commençant par { MOVES($reply) }.
reason_promotion_starting_with = Cela laisse un pion aller à la promotion, en commençant par { MOVES($reply) }.
reason_wrong_capturer_and_best = Ce n’est pas la bonne pièce pour prendre : il fallait jouer { MOVES($best) }.
reason_answer_leaves_worse = La réponse est { MOVES($reply) }, et la position est alors moins bonne qu’après { MOVES($best) }.

## What a move misses

reason_missed = { FORM($who, "key") ->
    [you] Vous avez manqué { $result }.
   *[other] { CAPITAL(FORM($who, "les")) } ont manqué { $result }.
}
reason_missed_move = { FORM($who, "key") ->
    [you] Vous avez manqué { MOVES($san) }.
   *[other] { CAPITAL(FORM($who, "les")) } ont manqué { MOVES($san) }.
}
reason_missed_back_rank_mate = { FORM($who, "key") ->
    [you] Vous avez manqué { $mate }, sur la dernière rangée.
   *[other] { CAPITAL(FORM($who, "les")) } ont manqué { $mate }, sur la dernière rangée.
}
reason_missed_with = { FORM($who, "key") ->
    [you] Vous avez manqué { $result }, par { MOVES($line) }.
   *[other] { CAPITAL(FORM($who, "les")) } ont manqué { $result }, par { MOVES($line) }.
}
reason_missed_starting_with = { FORM($who, "key") ->
    [you] Vous avez manqué { $result }, en commençant par { MOVES($best) }.
   *[other] { CAPITAL(FORM($who, "les")) } ont manqué { $result }, en commençant par { MOVES($best) }.
}
reason_could_take_free = { FORM($who, "key") ->
    [you] Vous pouviez prendre gratuitement { FORM($target, "le") }.
   *[other] { CAPITAL(FORM($who, "les")) } pouvaient prendre gratuitement { FORM($target, "le") }.
}
reason_could_take = { CAPITAL($own) } pouvait prendre { FORM($target, "le") }.
reason_needed_to_take_back = { FORM($who, "key") ->
    [you] Vous deviez reprendre { FORM($target, "le") }, par { MOVES($best) }.
   *[other] { CAPITAL(FORM($who, "les")) } devaient reprendre { FORM($target, "le") }, par { MOVES($best) }.
}
reason_had_too_few_defenders = { CAPITAL(FORM($target, "le")) } manquait de défenseurs, et tombait après { MOVES($best) }.
reason_was_pinned = { FORM($front, "gender") ->
    [feminine] { CAPITAL(FORM($front, "le")) } était clouée sur { FORM($behind, "le") }, donc { MOVES($best) } aurait gagné du matériel.
   *[masculine] { CAPITAL(FORM($front, "le")) } était cloué sur { FORM($behind, "le") }, donc { MOVES($best) } aurait gagné du matériel.
}

## The same, without giving the better move away

reason_had_a_mate = Vous pouviez mater, et maintenant la réponse est { MOVES($reply) }.
reason_had_a_win = Vous pouviez gagner quelque chose ici, et après { MOVES($reply) } vous gagnez moins, ou rien.
reason_had_a_draw = Vous pouviez forcer la nulle ici, et après { MOVES($reply) } votre position est perdante.
reason_had_better = La réponse est { MOVES($reply) }, et vous aviez mieux.

## How the best move differs

reason_was_needed_to_guard = { CAPITAL($own) } devait continuer à défendre { $square }.
reason_better_to_take_first = Il valait mieux prendre d’abord { FORM($piece, "le") }, par { MOVES($best) }.
reason_time_to_move = Il était temps de déplacer { FORM($target, "le") }, par { MOVES($best) }.
reason_way_to_stop = Pour l’empêcher, il fallait jouer { MOVES($best) }.
reason_if_it_moves = Si { FORM($piece, "le") } se retire, { MOVES($san) } suit.
reason_would_be_met_by = Après { MOVES($best) }, { MOVES($reply) } se heurterait à { MOVES($answer) }.
reason_better_was = Mieux valait { MOVES($san) }.
reason_now_comes = Vient maintenant { MOVES($san) }.
reason_avoids = Ce coup évite { $result }.
reason_avoids_losing_piece = Ce coup évite de perdre { FORM($piece, "le") }.
reason_avoids_losing = Ce coup évite de perdre { $material }.
reason_avoids_that_loss = Ce coup évite cette perte de matériel.

## Moves that are no fault

reason_too_late = Il est trop tard pour éviter { $mate }.
reason_sound_offer = Ce coup sacrifie une pièce, et le sacrifice est correct.
reason_obvious_moves_worse = Les coups plus évidents sont bien moins bons.
reason_only_move = C’était le seul coup légal.
