## What any lesson may say

lessons_finished = Tu as fini la leçon !
lessons_well_done = Bravo !
lessons_thats_it = C’est ça !
lessons_great = Génial !
lessons_yes = Oui !
lessons_super = Super !
lessons_black_got_across = Un pion noir est arrivé le premier. Essaie encore !
lessons_black_took_all = Les Noirs ont pris trop de pièces, et ils gagnent. Essaie encore !
lessons_no_move_left = On ne peut plus jouer : personne ne gagne. Essaie encore !
lessons_not_that_piece = Non, pas { FORM($piece, "le") }.
lessons_look_for_square = Cette case, c’est { $square }. Cherche { $wanted }.
lessons_wrong_square = Cette case, c’est { $square }.
lessons_can_be_taken = { FORM($victim, "gender") ->
    [feminine] Oh non ! Là, { FORM($taker, "le") } peut prendre ta { $victim }.
   *[masculine] Oh non ! Là, { FORM($taker, "le") } peut prendre ton { $victim }.
}
lessons_is_taken = { FORM($victim, "gender") ->
    [feminine] Oh non ! { CAPITAL(FORM($taker, "le")) } prend ta { $victim }.
   *[masculine] Oh non ! { CAPITAL(FORM($taker, "le")) } prend ton { $victim }.
}
lessons_pawn_went_past = Ton pion est allé trop loin. Un pion ne recule jamais !
lessons_no_way_to_finish = Maintenant, tu ne peux plus finir.
lessons_refusal = { FORM($reason, "child") }
lessons_first_click_this_piece = Clique d’abord sur { FORM($piece, "le") }.
lessons_first_click_a_piece = Clique d’abord sur la pièce que tu veux bouger.

## A move that does not meet its step’s goal

lessons_takes_nothing = Ce coup ne prend rien.
lessons_can_win_more = C’est bien, mais tu peux gagner encore plus.
lessons_guard_instead = Ça sauve aussi ta pièce. Mais une pièce amie peut-il la protéger là où elle est ?
lessons_no_check_yet = Le roi n’est pas encore attaqué.
lessons_get_out_instead = Ça te sort aussi de l’échec. Mais peux-tu trouver la sortie ?
lessons_move_away_instead = Ça te sort aussi de l’échec. Mais peux-tu faire partir ton roi ?
lessons_block_instead = Ça te sort aussi de l’échec. Mais peux-tu barrer la route avec une pièce ?
lessons_take_attacker_instead = Ça te sort aussi de l’échec. Mais peux-tu prendre la pièce qui attaque ?
lessons_only_stalemate = C’est pat, et personne ne gagne. Le roi doit aussi être en échec.
lessons_only_check = C’est un échec, mais les Noirs peuvent en sortir.
lessons_not_even_check = Ce n’est pas mat, car le roi n’est pas en échec.
lessons_find_stalemate_instead = C’est échec et mat, bravo ! Maintenant, trouve le pat, sans faire échec.
lessons_black_can_move = Les Noirs peuvent encore bouger.
lessons_how_to_castle = Pour roquer, déplace ton roi de deux cases vers une tour.
lessons_how_to_promote = Amène un pion tout en haut.
lessons_pick_the_queen = Tu as le droit. Mais la dame est la plus forte, alors choisis-la !
lessons_how_to_take_en_passant = Mets ton pion sur la case que le pion noir a sautée.
lessons_take_every_piece = Prends toutes les pièces noires.
lessons_win_the_game = Gagne le jeu.
lessons_not_that_move = Pas ce coup-là. Regarde encore !

## A lesson’s tile and panel

lessons_steps_done = Étapes : { $done } sur { $steps }
lessons_stars_won = { $stars ->
    [one] { $stars } étoile sur { $most }
   *[other] { $stars } étoiles sur { $most }
}
lessons_go_on_tip = Continuer
lessons_show_me = Montre-moi
lessons_show_me_tip = Voir sur l’échiquier ce qu’il faut faire
lessons_first_game = Joue ta première partie
lessons_first_game_tip = Avec un entraîneur, contre le Débutant, qui commence sans dame
lessons_next_lesson = Leçon suivante
lessons_again = Recommencer
lessons_again_tip = Refaire cette leçon

## The built-in lessons


## The rook

lessons_rook_title = La tour
lessons_rook_reward = Tu sais déplacer la tour !
lessons_rook_straight = Voici la tour : elle va en ligne droite. Clique sur elle, puis sur l’étoile.
lessons_rook_sideways = Elle peut aussi aller sur le côté. Attrape les deux étoiles !
lessons_rook_backwards = Elle peut reculer, aussi loin qu’elle veut. Attrape toutes les étoiles !
lessons_rook_no_jumping = La tour ne saute pas par-dessus les pièces. Trouve un autre chemin !
lessons_rook_two_rooks = Maintenant, tu as deux tours. Attrape toutes les étoiles !

## The bishop

lessons_bishop_title = Le fou
lessons_bishop_reward = Tu sais déplacer le fou !
lessons_bishop_diagonals = Le fou glisse en biais : on dit « en diagonale ». Attrape l’étoile !
lessons_bishop_turning = Au coup suivant, il peut tourner. Attrape les deux étoiles !
lessons_bishop_same_colour = Le fou reste toujours sur la même couleur. Attrape toutes les étoiles !
lessons_bishop_two_bishops = Tu as un fou pour chaque couleur. Joue avec les deux !

## The queen

lessons_queen_title = La dame
lessons_queen_reward = Tu sais déplacer la plus forte des pièces !
lessons_queen_straight = La dame va en ligne droite, comme la tour. Attrape l’étoile !
lessons_queen_diagonals = Elle va aussi en diagonale, comme le fou. Attrape l’étoile !
lessons_queen_both_ways = Déplace-la des deux façons. Attrape toutes les étoiles !
lessons_queen_no_jumping = Même la dame ne peut pas sauter. Trouve un autre chemin !

## The king

lessons_king_title = Le roi
lessons_king_reward = Tu sais déplacer la pièce la plus importante !
lessons_king_one_step = Le roi fait un seul pas à la fois. Attrape l’étoile !
lessons_king_any_direction = Il peut aller dans tous les sens. Attrape toutes les étoiles !
lessons_king_long_walk = Le roi est lent, et le chemin est long. Attrape les deux étoiles !

## The knight

lessons_knight_title = Le cavalier
lessons_knight_reward = Tu sais déplacer la pièce la plus difficile !
lessons_knight_hop = Le cavalier saute en L : deux cases tout droit, puis une sur le côté. Attrape l’étoile !
lessons_knight_any_direction = Le L peut aller dans tous les sens. Attrape toutes les étoiles !
lessons_knight_jumping = Seul le cavalier saute par-dessus les pièces. Saute et attrape les étoiles !
lessons_knight_three_hops = Cette étoile est tout près, mais il faut trois sauts. Peux-tu l’attraper ?
lessons_knight_ring = Maintenant, saute pour faire la ronde !

## The pawn

lessons_pawn_title = Le pion
lessons_pawn_reward = Tu sais déplacer toutes les pièces !
lessons_pawn_forward = Le pion avance d’une case, et ne recule jamais. Attrape l’étoile !
lessons_pawn_two_squares = La première fois, il peut avancer de deux cases. Attrape l’étoile !
lessons_pawn_taking = Le pion prend en avançant d’un pas en diagonale. Prends le cavalier noir !
lessons_pawn_blocked = Le pion ne prend pas tout droit. Prends le cavalier pour passer, puis attrape l’étoile !
lessons_pawn_three_pawns = Maintenant, tu as trois pions. Attrape toutes les étoiles !

## Capturing

lessons_capturing_title = Prendre
lessons_capturing_reward = Tu sais prendre une pièce !
lessons_capturing_how = Pour prendre une pièce, va sur sa case. Prends le pion noir !
lessons_capturing_take_all = Les pièces prises sortent du jeu. Prends-les toutes !
lessons_capturing_guard_first = Un pion protège l’autre et pourrait te prendre. Prends d’abord celui qui protège !
lessons_capturing_unguarded = Une pièce noire est protégée, l’autre non. Prends celle qui n’est pas protégée !
lessons_capturing_unguarded_then = Oui ! Là, personne ne peut te prendre.

## Defending

lessons_defending_title = Défendre
lessons_defending_reward = Tu sais protéger tes pièces !
lessons_defending_move_away = Le pion noir veut prendre ton cavalier. Mets-le à l’abri !
lessons_defending_with_pawn = La tour noire attaque ton fou. Protège-le avec un pion !
lessons_defending_with_pawn_then = Maintenant, si la tour prend ton fou, ton pion prend la tour.
lessons_defending_with_rook = Le fou noir attaque ton cavalier. Protège-le avec ta tour !
lessons_defending_save_queen = Le cavalier noir attaque ta dame. Sauve-la !
lessons_defending_save_queen_then = Avant chaque coup, regarde ce que ton adversaire attaque.

## Check

lessons_check_title = L’échec
lessons_check_reward = Tu sais faire échec !
lessons_check_with_rook = Attaquer le roi, c’est faire échec. Fais échec avec ta tour !
lessons_check_with_rook_then = Échec ! Les Noirs doivent sauver leur roi tout de suite.
lessons_check_with_bishop = Fais échec avec ton fou !
lessons_check_with_knight = Fais échec avec ton cavalier !
lessons_check_with_queen = Fais échec avec ta dame. Attention, personne ne doit pouvoir la prendre !

## Out of check

lessons_out_of_check_title = Sortir de l’échec
lessons_out_of_check_reward = Tu connais les trois façons de sortir de l’échec !
lessons_out_of_check_move_away = Ton roi est en échec ! Première façon d’en sortir : déplace-le.
lessons_out_of_check_block = Deuxième façon : barrer la route. Mets ton fou entre les deux !
lessons_out_of_check_capture = Troisième façon : prendre. Prends la pièce qui fait échec !
lessons_out_of_check_one_way = Encore échec ! Cette fois, une seule façon marche.
lessons_out_of_check_one_way_then = Oui, tu as barré la route.
lessons_out_of_check_knight = On ne peut pas barrer la route au cavalier. Trouve comment sauver ton roi !
lessons_out_of_check_knight_then = Oui ! Partir, barrer la route ou prendre.

## Checkmate

lessons_checkmate_title = Échec et mat
lessons_checkmate_reward = Tu sais gagner une partie !
lessons_checkmate_with_rook = Si le roi ne peut pas sortir de l’échec, il est mat et tu gagnes. Fais échec et mat avec ta tour !
lessons_checkmate_with_rook_then = Échec et mat ! Ses pions l’empêchaient de partir.
lessons_checkmate_two_rooks = Une tour sert de barrière. Fais échec et mat avec l’autre !
lessons_checkmate_queen_and_king = Mets ta dame tout contre le roi noir. Ton roi peut la protéger !
lessons_checkmate_queen_and_bishop = Ton fou aussi peut protéger ta dame. Trouve l’échec et mat !
lessons_checkmate_with_knight = Ce roi est enfermé. Fais échec et mat avec ton cavalier !

## Stalemate

lessons_stalemate_title = Le pat
lessons_stalemate_reward = Tu ne laisseras pas filer la victoire !
lessons_stalemate_with_queen = Si les Noirs ne sont pas en échec et ne peuvent pas bouger, c’est pat. Essaie avec ta dame !
lessons_stalemate_with_queen_then = Le pat, c’est une partie nulle. Personne ne gagne !
lessons_stalemate_another = Fais un autre pat. Empêche le roi noir de bouger, sans faire échec !
lessons_stalemate_another_then = C’est encore une partie nulle, même si tu as plus de pièces.
lessons_stalemate_win_instead = Maintenant, il faut gagner ! Fais mat, et pas pat.
lessons_stalemate_win_instead_then = Échec et mat ! C’est bien mieux qu’une partie nulle.

## Castling

lessons_castling_title = Le roque
lessons_castling_reward = Tu sais mettre ton roi à l’abri !
lessons_castling_short = Pour roquer, on bouge deux pièces à la fois. Déplace ton roi de deux cases vers la tour !
lessons_castling_short_then = La tour saute par-dessus, et ton roi est à l’abri derrière ses pions.
lessons_castling_long = Tu peux aussi roquer de l’autre côté. Déplace ton roi de deux cases !
lessons_castling_long_then = Tu peux roquer seulement si le roi et cette tour n’ont jamais bougé.
lessons_castling_clear_side = Il ne doit rien y avoir entre le roi et la tour. Roque du côté libre !
lessons_castling_safe_side = Le roi ne peut pas passer par une case attaquée. Roque du côté sans danger !
lessons_castling_safe_side_then = Oui ! Et tu ne peux jamais roquer quand tu es en échec.

## Promotion

lessons_promotion_title = La promotion
lessons_promotion_reward = Ta plus petite pièce peut devenir la plus grande !
lessons_promotion_far_side = Un pion qui arrive tout au bout devient une autre pièce. Avance-le et choisis la dame !
lessons_promotion_far_side_then = C’est la promotion. Tu peux choisir une dame, une tour, un fou ou un cavalier.
lessons_promotion_new_queen = Amène ton pion tout en haut. Puis attrape les étoiles avec ta nouvelle dame !
lessons_promotion_by_capturing = Un pion peut aussi arriver au bout en prenant. Prends la tour !
lessons_promotion_with_mate = Transforme ton pion et fais échec et mat !

## En passant

lessons_en_passant_title = La prise en passant
lessons_en_passant_reward = Tu connais la règle qui étonne tout le monde !
lessons_en_passant_how = Le pion noir a avancé de deux cases, juste à côté du tien. Prends-le comme s’il n’en avait fait qu’une !
lessons_en_passant_how_then = C’est la prise en passant. Tu prends le pion pendant qu’il passe.
lessons_en_passant_another = En voilà un autre. Prends-le en passant !
lessons_en_passant_at_once = Tu as le droit seulement juste après son grand pas. Prends le pion qui vient de bouger !

## What pieces are worth

lessons_worth_title = La valeur des pièces
lessons_worth_reward = Tu sais quelles pièces valent le plus !
lessons_worth_small_pieces = Un pion vaut 1 point, un cavalier ou un fou en vaut 3. Prends la pièce qui vaut le plus !
lessons_worth_rook = Une tour vaut 5 points. Prends la pièce qui vaut le plus !
lessons_worth_queen = La dame vaut 9 points. Prends la pièce qui vaut le plus !
lessons_worth_trade = Donner 3 points pour en gagner 5, c’est un bon échange. Trouves-en un !
lessons_worth_trade_then = Les Noirs peuvent prendre ton cavalier, mais tu gagnes quand même 2 points.
lessons_worth_king = Une de tes pièces vaut plus que toutes les autres, car tu ne dois jamais la perdre. Clique dessus !
lessons_worth_king_then = Oui, le roi !

## Naming squares

lessons_squares_title = Le nom des cases
lessons_squares_reward = Tu connais le nom des cases ! Maintenant, place aux petits jeux.
lessons_squares_columns = Chaque colonne a une lettre, écrite en bas. Clique sur une case de la colonne e.
lessons_squares_rows = Chaque rangée a un numéro, écrit sur le côté. Clique sur une case de la rangée 4.
lessons_squares_click_e4 = Le nom d’une case, c’est sa lettre puis son numéro. Clique sur e4.
lessons_squares_click_a1 = Clique sur a1.
lessons_squares_click_g6 = Clique sur g6.
lessons_squares_knight_to_f3 = Maintenant, sers-toi des noms pour jouer. Mets ton cavalier en f3 !

## Game: the pawn race

lessons_pawn_race_title = Jeu : la course des pions
lessons_pawn_race_reward = Tu as gagné tes premiers jeux !
lessons_pawn_race_few_pawns = Maintenant, les Noirs jouent aussi ! Si ton pion arrive au bout le premier, tu gagnes.
lessons_pawn_race_few_pawns_then = Tu as gagné ! Maintenant, chacun aura tous ses pions.
lessons_pawn_race_all_pawns = Arrive au bout avant les Noirs. Garde tes pions côte à côte, pour qu’ils se protègent.
lessons_pawn_race_all_pawns_then = Tu as gagné la course !

## Game: stop the pawns

lessons_queen_and_pawns_title = Jeu : arrête les pions
lessons_queen_and_pawns_reward = Aucun pion ne t’échappe !
lessons_queen_and_pawns_take_all = Prends tous les pions avant qu’un seul arrive au bout. Ne prends jamais un pion protégé !
lessons_queen_and_pawns_take_all_then = Ta dame les a tous attrapés !

## Game: a little battle

lessons_little_battle_title = Jeu : une petite bataille
lessons_little_battle_reward = Place à une vraie partie ! Un entraîneur va t’aider, et ton adversaire commence sans sa dame.
lessons_little_battle_play = Amène un pion au bout, ou prends tous les pions noirs. Avant de jouer, regarde si la case est sans danger.
lessons_little_battle_play_then = Tu as gagné la bataille !
