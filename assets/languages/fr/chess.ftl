## How a game ends

ending_checkmate = échec et mat
    .by = par échec et mat
    .short = mat
ending_stalemate = pat
    .by = par pat
ending_no_material = matériel insuffisant
    .by = par manque de matériel
    .short = sans matériel
ending_repetition = triple répétition
    .by = par triple répétition
    .short = répétition
ending_fifty_moves = règle des cinquante coups
    .by = par la règle des cinquante coups
    .short = 50 coups
ending_resignation = abandon
    .by = par abandon
ending_timeout = temps écoulé
    .by = au temps
    .short = temps
ending_agreement = accord
    .by = par accord mutuel
ending_adjudication = arbitrage
    .by = par arbitrage
ending_forfeit = forfait
    .by = par forfait
ending_abandonment = départ
    .by = par départ de l’adversaire
ending_recorded = selon le fichier
    .by = selon le fichier de la partie
ending_short = { FORM($ending, "short") }
outcome_win = { CAPITAL(FORM($winner, "les")) } gagnent { FORM($ending, "by") }
outcome_draw = Nulle { FORM($ending, "by") }
outcome_checkmate = Échec et mat : le roi { FORM($loser, "masculine") } ne peut pas s’échapper.
outcome_stalemate = Pat : le camp au trait n’a aucun coup légal sans être en échec, et la partie est nulle.
outcome_no_material = Matériel insuffisant : personne ne peut mater.
outcome_repetition = Répétition : trois fois la même position.
outcome_fifty_moves = Cinquante coups sans prise ni coup de pion.
outcome_resigned = { CAPITAL(FORM($loser, "les")) } ont abandonné.
outcome_out_of_time = { CAPITAL(FORM($loser, "les")) } ont dépassé leur temps.
outcome_out_of_time_draw = Le temps est écoulé, mais l’autre camp n’a plus de quoi mater : la partie est nulle.
outcome_agreement = Les joueurs ont convenu de la nulle.
outcome_adjudication = La partie a été arrêtée, et son résultat jugé d’après la position.
outcome_left = { CAPITAL(FORM($loser, "les")) } ont quitté la partie.
outcome_forfeit = { CAPITAL(FORM($loser, "les")) } perdent par forfait : { $cause }.
outcome_rule_broken = une règle a été enfreinte
outcome_recorded = C’est le résultat qui figure dans le fichier de la partie.

## Why a move is refused

rule_en_passant = En passant : le pion qui a sauté en { $jumped } est pris comme s’il était en { $passed }.
rule_own_piece_in_way = Votre propre { $piece } barre la route.
    .child = { FORM($piece, "gender") ->
        [feminine] Une { $piece } amie barre la route.
       *[masculine] Un { $piece } ami barre la route.
    }
rule_piece_in_way = { CAPITAL(FORM($piece, "le")) } en { $square } barre la route.
    .child = { CAPITAL(FORM($piece, "le")) } barre la route.
rule_pawn_not_straight = Un pion ne prend pas tout droit, seulement en diagonale.
rule_pawn_diagonal = Un pion ne va en diagonale que pour prendre.
rule_pawn = Un pion avance d’une case, ou de deux depuis sa rangée de départ.
rule_knight = Un cavalier se déplace en L : deux cases tout droit, puis une de côté.
rule_bishop = Un fou ne se déplace qu’en diagonale.
rule_rook = Une tour ne va qu’en ligne droite : en avant, en arrière ou de côté.
rule_queen = Une dame ne va qu’en ligne droite et en diagonale.
rule_king = Un roi ne se déplace que d’une case à la fois.
rule_en_passant_square = Pour prendre en passant, allez sur la case que le pion a sautée.
    .child = Pour prendre en passant, il faut aller sur la case que le pion a sautée.
rule_en_passant_late = La prise en passant n’est permise que juste après le double pas du pion.
rule_into_check = Le roi ne peut pas se mettre en échec : { FORM($piece, "le") } en { $square } contrôle { $to }.
    .child = Le roi ne peut pas se mettre en échec : { FORM($piece, "le") } surveille cette case.
rule_in_check = { CAPITAL(FORM($piece, "le")) } en { $square } met votre roi en échec, et ce coup n’y pare pas.
    .child = { CAPITAL(FORM($piece, "le")) } fait échec, et ce coup ne sauve pas le roi.
rule_pinned = { FORM($piece, "gender") ->
    [feminine] Cette { $piece } est clouée : la déplacer exposerait votre roi { FORM($pinner, "au") } en { $square }.
   *[masculine] Ce { $piece } est cloué : le déplacer exposerait votre roi { FORM($pinner, "au") } en { $square }.
}
    .child = Si { FORM($piece, "le") } bouge, { FORM($pinner, "le") } attaque le roi.
rule_nothing_to_capture = Il n’y a rien à prendre en { $square }.
rule_no_castling_right = Pas de roque de ce côté : le roi ou cette tour a bougé, ou la tour a été prise.
rule_castling_blocked = Pas de roque pour l’instant : { FORM($piece, "le") } en { $square } barre la route.
    .child = Pas de roque pour l’instant : { FORM($piece, "le") } barre la route.
rule_castling_in_check = Pas de roque pour l’instant : un roi en échec ne peut pas roquer.
rule_castling_attacked = { $lands ->
    [yes] Pas de roque pour l’instant : le roi arriverait en { $square }, qu’attaque { FORM($piece, "le") } en { $guard }.
   *[no] Pas de roque pour l’instant : le roi passerait par { $square }, qu’attaque { FORM($piece, "le") } en { $guard }.
}
    .child = { $lands ->
        [yes] Pas de roque pour l’instant : le roi arriverait sur une case attaquée par { FORM($piece, "le") }.
       *[no] Pas de roque pour l’instant : le roi passerait par une case attaquée par { FORM($piece, "le") }.
    }
move_unreadable = { $text } n’est pas un coup
move_illegal = { $text } n’est pas légal dans cette position
move_ambiguous = { $text } est ambigu : plusieurs pièces peuvent y aller
move_no_promotion = { $text } ne dit pas en quoi le pion est promu

## What a screen reader says. The facts about one move are joined with commas.

spoken_pass = { CAPITAL(FORM($side, "les")) } passent
spoken_castling = { $kingside ->
    [yes] { CAPITAL(FORM($side, "les")) } font le petit roque
   *[no] { CAPITAL(FORM($side, "les")) } font le grand roque
}
spoken_capture = { $side } : { $piece } de { $from } prend { $victim } en { $square }
spoken_move = { $side } : { $piece } de { $from } à { $to }
spoken_promotion = promotion en { $piece }
spoken_check = { $mate ->
    [yes] échec et mat
   *[no] échec
}
spoken_piece = { $piece } { $square }
spoken_board = Blancs : { $white }. Noirs : { $black }. Trait { FORM($mover, "aux") }.

## Time controls

time_control_bad = { $text } n’est pas une cadence ; donnez des secondes et un incrément, comme 10+0.1, ou des périodes, comme 40/7200:3600
time_control_days = { $days } j
time_control_hours = { $hours } h
time_control_minutes = { $minutes } min
time_control_moves_in = { $moves ->
    [1] { $time } par coup
   *[other] { $moves } coups en { $time }
}
time_control_sandglass = un sablier de { $time }
time_control_increment = { $base } + { $time } par coup
time_control_then = { $first }, puis { $next }

## Why a position cannot be read. Each follows a colon.

fen_empty = elle est vide
fen_link = ce lien ne contient pas de position ; pour ouvrir une partie, collez son PGN
fen_rank_count = le nombre de rangées est { $ranks }, et non 8
fen_rank_length = la rangée { $rank } a { $squares } cases, et non 8
fen_unknown_piece = { $text } n’est ni une pièce ni un nombre de cases vides
fen_no_mover = le trait manque : ajoutez w ou b
fen_mover = le trait est { $text }, et non w ou b
fen_castling = les droits de roque { $text } ne sont ni des lettres de KQkq, ni des colonnes, ni -
fen_en_passant = le champ de prise en passant { $text } n’est ni une case ni -
fen_counter = { $name } { $text } n’est pas un entier de 0 à 65535
fen_halfmove_clock = le compteur de demi-coups
fen_move_number = le numéro de coup
fen_trailing = { $text } suit son dernier champ
fen_no_king = { FORM($side, "les") } n’ont pas de roi
fen_too_many = { FORM($side, "les") } ont { $count } { $pieces }, et le maximum est { $limit }
fen_kings = rois
fen_pawns = pions
fen_pieces = pièces
fen_pawn_on_back_rank = un pion est en { $square }, or aucun pion ne peut être sur la première ou la dernière rangée
fen_adjacent_kings = les rois sont sur des cases voisines
fen_waiting_side_in_check = { FORM($checked, "les") } sont en échec, mais le trait est { FORM($mover, "aux") }
fen_too_many_checks = plus de deux pièces mettent le roi en échec

## Why a game cannot be read, and how one was read

pgn_no_game = il ne contient aucune partie
pgn_in_game = partie { $game }, ligne { $line } : { $cause }
pgn_too_long = la partie { $game }, à partir de la ligne { $line }, dépasse { $megabytes } Mo
pgn_long_page = c’est une page web de plus de { $megabytes } Mo ; enregistrez plutôt ses parties en PGN
pgn_link = c’est un lien vers une page web ; ouvrez-y la partie, et collez son PGN
pgn_bad_fen = la balise FEN n’est pas une position : { $cause }
pgn_variant = la variante { $text } n’est pas prise en charge
pgn_at_move = au coup { $number }, { $cause }
pgn_unclosed_variation = une variante s’ouvre par ( et ne se ferme jamais
pgn_stray_close = une ) ne ferme aucune variante
pgn_early_variation = une variante précède tout coup qu’elle pourrait remplacer
pgn_too_many = elle a plus de { $limit } { $things }
pgn_tags = balises
pgn_moves = coups
pgn_nested_variations = variantes imbriquées
pgn_variations_on_a_move = variantes sur un même coup
pgn_misnumbered = le coup { $counted } porte le numéro { $written } : des coups manquent peut-être, ou sont répétés
pgn_unclosed_comment = un commentaire s’ouvre par {"{"} et ne se ferme jamais
pgn_malformed_tag = une balise n’est pas de la forme [Nom "valeur"]
pgn_letters = { $any_case ->
    [yes] les initiales en { $languages } ({ $letters }, en minuscules ou en majuscules)
   *[no] les initiales en { $languages } ({ $letters })
}
stored_letters_english = anglais
stored_letters_german = allemand ou scandinave
stored_letters_spanish = espagnol ou italien
stored_letters_french = français
stored_letters_portuguese = portugais
stored_letters_dutch = néerlandais
stored_letters_polish = polonais
stored_letters_czech = tchèque ou slovaque
stored_letters_hungarian = hongrois
stored_letters_romanian = roumain
stored_letters_finnish = finnois
stored_letters_icelandic = islandais
stored_letters_turkish = turc
stored_letters_russian = russe
stored_letters_ukrainian = ukrainien
stored_letters_serbian = serbe
stored_letters_greek = grec
pgn_read_with = elle a été lue avec { $used }
pgn_other_letters_fit = elle a été lue avec { $used }, mais { $other } conviennent aussi, et donnent d’autres coups
pgn_pawn_or_piece = { $as_pawn ->
    [yes] elle a été lue avec { $used } ; { $word } au coup { $number } a été pris pour un coup de pion, mais un coup de pièce convient aussi
   *[no] elle a été lue avec { $used } ; { $word } au coup { $number } a été pris pour un coup de pièce, mais un coup de pion convient aussi
}
