## What any lesson may say

lessons_finished = Du hast die Lektion geschafft!
lessons_well_done = Gut gemacht!
lessons_thats_it = Genau!
lessons_great = Toll!
lessons_yes = Ja!
lessons_super = Super!
lessons_black_got_across = Ein schwarzer Bauer war zuerst am Ziel. Versuch es noch einmal!
lessons_black_took_all = Schwarz hat zu viel geschlagen und gewinnt. Versuch es noch einmal!
lessons_no_move_left = Es gibt keinen Zug mehr, also ist es unentschieden. Versuch es noch einmal!
lessons_not_that_piece = Nein, nicht { FORM($piece, "der") }.
lessons_look_for_square = Dieses Feld heißt { $square }. Such { $wanted }.
lessons_wrong_square = Dieses Feld heißt { $square }.
lessons_can_be_taken = Oh nein! Dort kann { FORM($taker, "der") } { FORM($victim, "deinen") } schlagen.
lessons_is_taken = Oh nein! { CAPITAL(FORM($taker, "der")) } schlägt { FORM($victim, "deinen") }.
lessons_pawn_went_past = Dein Bauer ist zu weit gelaufen. Ein Bauer kann nie zurück!
lessons_no_way_to_finish = Jetzt kommst du nicht mehr ans Ziel.
lessons_refusal = { FORM($reason, "child") }
lessons_first_click_this_piece = Klicke zuerst auf { FORM($piece, "den") }.
lessons_first_click_a_piece = Klicke zuerst auf die Figur, die du ziehen willst.

## A move that does not meet its step’s goal

lessons_takes_nothing = Dieser Zug schlägt nichts.
lessons_can_win_more = Gut, aber du kannst noch mehr gewinnen.
lessons_guard_instead = So rettest du die Figur auch. Aber kann ein Freund sie dort beschützen, wo sie steht?
lessons_no_check_yet = Der König wird noch nicht angegriffen.
lessons_get_out_instead = So kommst du auch aus dem Schach. Aber findest du den Ausweg?
lessons_move_away_instead = So kommst du auch aus dem Schach. Aber kannst du deinen König wegziehen?
lessons_block_instead = So kommst du auch aus dem Schach. Aber kannst du eine Figur dazwischenstellen?
lessons_take_attacker_instead = So kommst du auch aus dem Schach. Aber kannst du den Angreifer schlagen?
lessons_only_stalemate = Das ist Patt, also nur unentschieden. Der König muss auch im Schach stehen.
lessons_only_check = Das ist Schach, aber Schwarz hat einen Ausweg.
lessons_not_even_check = Das ist kein Schachmatt, denn der König steht nicht im Schach.
lessons_find_stalemate_instead = Das ist Schachmatt, gut gemacht! Finde jetzt das Patt, ohne Schach.
lessons_black_can_move = Schwarz kann noch ziehen.
lessons_how_to_castle = Zieh für die Rochade deinen König zwei Felder zu einem Turm hin.
lessons_how_to_promote = Zieh einen Bauern in die oberste Reihe.
lessons_pick_the_queen = Das darfst du. Aber die Dame ist am stärksten, also nimm sie!
lessons_how_to_take_en_passant = Zieh deinen Bauern auf das Feld, das der schwarze Bauer übersprungen hat.
lessons_take_every_piece = Schlag alle schwarzen Figuren.
lessons_win_the_game = Gewinne das Spiel.
lessons_not_that_move = Dieser Zug ist es nicht. Schau noch einmal!

## A lesson’s tile and panel

lessons_steps_done = { $done }/{ $steps } Schritte
lessons_stars_won = { $stars } von { $most } Sternen
lessons_go_on_tip = Weitermachen
lessons_show_me = Zeig es mir
lessons_show_me_tip = Auf dem Brett zeigen, was zu tun ist
lessons_first_game = Spiel deine erste Partie
lessons_first_game_tip = Mit einem Trainer gegen den Anfänger, der ohne Dame anfängt
lessons_next_lesson = Nächste Lektion
lessons_again = Noch einmal
lessons_again_tip = Diese Lektion neu anfangen

## The built-in lessons


## The rook

lessons_rook_title = Der Turm
lessons_rook_reward = Du kannst mit dem Turm ziehen!
lessons_rook_straight = Das ist ein Turm, und er zieht immer gerade. Klicke auf ihn und dann auf den Stern.
lessons_rook_sideways = Er kann auch zur Seite ziehen. Hol dir beide Sterne!
lessons_rook_backwards = Er kann auch zurück, so weit er will. Hol dir alle Sterne!
lessons_rook_no_jumping = Der Turm kann nicht über Figuren springen. Finde einen Weg außen herum!
lessons_rook_two_rooks = Jetzt hast du zwei Türme. Hol dir alle Sterne!

## The bishop

lessons_bishop_title = Der Läufer
lessons_bishop_reward = Du kannst mit dem Läufer ziehen!
lessons_bishop_diagonals = Der Läufer zieht schräg, das nennt man diagonal. Hol dir den Stern!
lessons_bishop_turning = Im nächsten Zug kann er abbiegen. Hol dir beide Sterne!
lessons_bishop_same_colour = Ein Läufer bleibt immer auf seiner Farbe. Hol dir alle Sterne!
lessons_bishop_two_bishops = Du hast für jede Farbe einen Läufer. Zieh mit beiden!

## The queen

lessons_queen_title = Die Dame
lessons_queen_reward = Du kannst mit der stärksten Figur ziehen!
lessons_queen_straight = Die Dame zieht gerade, wie ein Turm. Hol dir den Stern!
lessons_queen_diagonals = Sie zieht auch schräg, wie ein Läufer. Hol dir den Stern!
lessons_queen_both_ways = Zieh mal gerade und mal schräg. Hol dir alle Sterne!
lessons_queen_no_jumping = Auch die Dame kann nicht springen. Finde einen Weg außen herum!

## The king

lessons_king_title = Der König
lessons_king_reward = Du kannst mit der wichtigsten Figur ziehen!
lessons_king_one_step = Der König geht immer nur einen Schritt. Hol dir den Stern!
lessons_king_any_direction = Er kann in jede Richtung gehen. Hol dir alle Sterne!
lessons_king_long_walk = Der König ist langsam, und der Weg ist weit. Hol dir beide Sterne!

## The knight

lessons_knight_title = Der Springer
lessons_knight_reward = Du kannst mit der schwierigsten Figur ziehen!
lessons_knight_hop = Der Springer hüpft wie ein L: zwei Felder gerade, dann eins zur Seite. Hol dir den Stern!
lessons_knight_any_direction = Das L kann in jede Richtung zeigen. Hol dir alle Sterne!
lessons_knight_jumping = Nur der Springer kann über Figuren springen. Hüpf raus und hol dir die Sterne!
lessons_knight_three_hops = Der Stern ist nah, aber du brauchst drei Sprünge. Schaffst du das?
lessons_knight_ring = Jetzt hüpf einmal im Kreis!

## The pawn

lessons_pawn_title = Der Bauer
lessons_pawn_reward = Jetzt weißt du, wie alle Figuren ziehen!
lessons_pawn_forward = Der Bauer geht ein Feld vor und nie zurück. Hol dir den Stern!
lessons_pawn_two_squares = Bei seinem ersten Zug darf er zwei Felder gehen. Hol dir den Stern!
lessons_pawn_taking = Der Bauer schlägt ein Feld schräg nach vorn. Schlag den schwarzen Springer!
lessons_pawn_blocked = Geradeaus kann der Bauer nicht schlagen. Schlag den Springer und hol dir dann den Stern!
lessons_pawn_three_pawns = Jetzt hast du drei Bauern. Hol dir alle Sterne!

## Capturing

lessons_capturing_title = Schlagen
lessons_capturing_reward = Du weißt, wie man schlägt!
lessons_capturing_how = Um eine Figur zu schlagen, ziehst du auf ihr Feld. Schlag den schwarzen Bauern!
lessons_capturing_take_all = Geschlagene Figuren kommen vom Brett. Schlag sie alle!
lessons_capturing_guard_first = Ein Bauer beschützt den anderen und könnte dich schlagen. Schlag zuerst den Beschützer!
lessons_capturing_unguarded = Eine schwarze Figur wird beschützt, die andere nicht. Schlag die ohne Schutz!
lessons_capturing_unguarded_then = Ja! Niemand kann dich dort schlagen.

## Defending

lessons_defending_title = Verteidigen
lessons_defending_reward = Du kannst auf deine Figuren aufpassen!
lessons_defending_move_away = Der schwarze Bauer will deinen Springer schlagen. Zieh ihn auf ein sicheres Feld!
lessons_defending_with_pawn = Der schwarze Turm greift deinen Läufer an. Beschütze den Läufer mit einem Bauern!
lessons_defending_with_pawn_then = Wenn der Turm jetzt deinen Läufer schlägt, schlägt dein Bauer den Turm.
lessons_defending_with_rook = Der schwarze Läufer greift deinen Springer an. Beschütze ihn mit deinem Turm!
lessons_defending_save_queen = Der schwarze Springer greift deine Dame an. Rette sie!
lessons_defending_save_queen_then = Schau vor jedem Zug, was dein Gegner angreift.

## Check

lessons_check_title = Schach
lessons_check_reward = Du kannst Schach geben!
lessons_check_with_rook = Ein Angriff auf den König heißt Schach. Gib Schach mit deinem Turm!
lessons_check_with_rook_then = Schach! Schwarz muss den König sofort retten.
lessons_check_with_bishop = Gib Schach mit deinem Läufer!
lessons_check_with_knight = Gib Schach mit deinem Springer!
lessons_check_with_queen = Gib Schach mit deiner Dame. Pass auf, dass niemand sie schlagen kann!

## Out of check

lessons_out_of_check_title = Raus aus dem Schach
lessons_out_of_check_reward = Du kennst alle drei Wege aus dem Schach!
lessons_out_of_check_move_away = Dein König steht im Schach! Der erste Ausweg: Zieh ihn weg.
lessons_out_of_check_block = Der zweite Ausweg: Versperr den Weg. Stell deinen Läufer dazwischen!
lessons_out_of_check_capture = Der dritte Ausweg: schlagen. Schlag die Figur, die Schach gibt!
lessons_out_of_check_one_way = Schon wieder Schach! Diesmal gibt es nur einen Ausweg.
lessons_out_of_check_one_way_then = Ja, du hast den Weg versperrt.
lessons_out_of_check_knight = Einem Springer kann man den Weg nicht versperren. Finde den Ausweg!
lessons_out_of_check_knight_then = Ja! Wegziehen, versperren oder schlagen.

## Checkmate

lessons_checkmate_title = Schachmatt
lessons_checkmate_reward = Du weißt, wie man gewinnt!
lessons_checkmate_with_rook = Ein Schach ohne Ausweg heißt Schachmatt, und damit gewinnst du. Setz mit deinem Turm matt!
lessons_checkmate_with_rook_then = Schachmatt! Dem König standen seine eigenen Bauern im Weg.
lessons_checkmate_two_rooks = Ein Turm ist der Zaun. Setz mit dem anderen matt!
lessons_checkmate_queen_and_king = Stell deine Dame direkt neben den schwarzen König. Dein König kann sie beschützen!
lessons_checkmate_queen_and_bishop = Auch dein Läufer kann die Dame beschützen. Finde das Schachmatt!
lessons_checkmate_with_knight = Dieser König ist eingesperrt. Setz mit deinem Springer matt!

## Stalemate

lessons_stalemate_title = Patt
lessons_stalemate_reward = Du verschenkst keinen Sieg mehr!
lessons_stalemate_with_queen = Steht Schwarz nicht im Schach und kann nicht ziehen, ist das Patt. Probier es mit deiner Dame!
lessons_stalemate_with_queen_then = Patt ist unentschieden, man sagt auch Remis. Niemand gewinnt!
lessons_stalemate_another = Setz noch einmal patt. Der schwarze König darf keinen Zug haben und nicht im Schach stehen!
lessons_stalemate_another_then = Auch das ist unentschieden, obwohl du mehr hast.
lessons_stalemate_win_instead = Jetzt willst du gewinnen! Setz matt, nicht patt.
lessons_stalemate_win_instead_then = Schachmatt! Das ist viel besser als unentschieden.

## Castling

lessons_castling_title = Die Rochade
lessons_castling_reward = Du kannst deinen König gut verstecken!
lessons_castling_short = Bei der Rochade ziehen zwei Figuren auf einmal. Zieh deinen König zwei Felder zum Turm hin!
lessons_castling_short_then = Der Turm hüpft über den König. Hinter den Bauern ist dein König sicher.
lessons_castling_long = Die Rochade geht auch auf der anderen Seite. Zieh deinen König zwei Felder!
lessons_castling_long_then = Die Rochade geht nur, wenn der König und dieser Turm noch nie gezogen haben.
lessons_castling_clear_side = Zwischen König und Turm darf nichts stehen. Mach die Rochade auf der freien Seite!
lessons_castling_safe_side = Der König darf über kein angegriffenes Feld ziehen. Mach die Rochade auf der sicheren Seite!
lessons_castling_safe_side_then = Ja! Und wenn du im Schach stehst, geht die Rochade nie.

## Promotion

lessons_promotion_title = Umwandlung
lessons_promotion_reward = Deine kleinste Figur kann deine größte werden!
lessons_promotion_far_side = Kommt ein Bauer ganz nach oben, wird er eine neue Figur. Zieh ihn vor und wähle die Dame!
lessons_promotion_far_side_then = Das heißt Umwandlung. Du darfst Dame, Turm, Läufer oder Springer wählen.
lessons_promotion_new_queen = Lauf mit deinem Bauern ganz nach oben. Hol dir dann die Sterne mit deiner neuen Dame!
lessons_promotion_by_capturing = Ein Bauer kann sich auch beim Schlagen umwandeln. Schlag den Turm!
lessons_promotion_with_mate = Wandle deinen Bauern um und setz matt!

## En passant

lessons_en_passant_title = En passant
lessons_en_passant_reward = Du kennst die Regel, über die alle staunen!
lessons_en_passant_how = Der schwarze Bauer ist zwei Felder gelaufen, neben deinen. Schlag ihn, als wäre er nur eins gegangen!
lessons_en_passant_how_then = Das heißt en passant. Es ist Französisch und bedeutet „im Vorbeigehen“.
lessons_en_passant_another = Da kommt noch einer. Schlag ihn en passant!
lessons_en_passant_at_once = Das darfst du nur sofort nach dem Doppelschritt. Schlag den Bauern, der gerade gezogen hat!

## What pieces are worth

lessons_worth_title = Der Wert der Figuren
lessons_worth_reward = Du weißt, welche Figuren am meisten wert sind!
lessons_worth_small_pieces = Ein Bauer zählt 1 Punkt, ein Springer oder Läufer 3. Schlag die Figur, die mehr zählt!
lessons_worth_rook = Ein Turm zählt 5 Punkte. Schlag die Figur, die am meisten zählt!
lessons_worth_queen = Die Dame zählt 9 Punkte. Schlag die Figur, die am meisten zählt!
lessons_worth_trade = 3 Punkte geben und 5 bekommen ist ein guter Tausch. Finde ihn!
lessons_worth_trade_then = Schwarz kann deinen Springer schlagen. Trotzdem hast du 2 Punkte gewonnen.
lessons_worth_king = Eine Figur zählt mehr als alle Punkte, denn du darfst sie nie verlieren. Klicke auf sie!
lessons_worth_king_then = Ja, der König!

## Naming squares

lessons_squares_title = Die Namen der Felder
lessons_squares_reward = Du kennst die Namen der Felder! Jetzt kommen kleine Spiele.
lessons_squares_columns = Jede Linie hat einen Buchstaben, er steht unter dem Brett. Klicke auf ein Feld über dem e.
lessons_squares_rows = Jede Reihe hat eine Zahl, sie steht an der Seite. Klicke auf ein Feld in Reihe 4.
lessons_squares_click_e4 = Ein Feld heißt wie sein Buchstabe und seine Zahl. Klicke auf e4.
lessons_squares_click_a1 = Klicke auf a1.
lessons_squares_click_g6 = Klicke auf g6.
lessons_squares_knight_to_f3 = Jetzt helfen dir die Namen beim Ziehen. Zieh deinen Springer nach f3!

## Game: the pawn race

lessons_pawn_race_title = Spiel: Bauernrennen
lessons_pawn_race_reward = Du hast deine ersten Spiele gewonnen!
lessons_pawn_race_few_pawns = Jetzt zieht auch Schwarz! Bring vor Schwarz einen Bauern ganz nach oben, dann gewinnst du.
lessons_pawn_race_few_pawns_then = Gewonnen! Gleich haben beide Seiten alle ihre Bauern.
lessons_pawn_race_all_pawns = Komm vor Schwarz ans Ziel. Halte deine Bauern zusammen, damit sie sich beschützen können.
lessons_pawn_race_all_pawns_then = Du hast das Rennen gewonnen!

## Game: stop the pawns

lessons_queen_and_pawns_title = Spiel: Stopp die Bauern
lessons_queen_and_pawns_reward = An dir kommt kein Bauer vorbei!
lessons_queen_and_pawns_take_all = Schlag alle Bauern, bevor einer durchkommt. Schlag nie einen Bauern, den ein anderer beschützt!
lessons_queen_and_pawns_take_all_then = Deine Dame hat sie alle gefangen!

## Game: a little battle

lessons_little_battle_title = Spiel: Ein kleiner Kampf
lessons_little_battle_reward = Zeit für eine echte Partie! Ein Trainer hilft dir, und dein Gegner fängt ohne Dame an.
lessons_little_battle_play = Bring einen Bauern durch oder schlag alle schwarzen Bauern. Schau vor jedem Zug, ob das Feld sicher ist.
lessons_little_battle_play_then = Du hast den Kampf gewonnen!
