## Subjects

reason_subject_this = Das
reason_subject_it = Der Zug
reason_subject_it_after_colon = Er
reason_subject_the_move = Der Zug
reason_subject_this_move = Dieser Zug
reason_subject_that_move = Das
reason_subject_same_move = Der Zug
reason_subject_move = { MOVES($san) }
reason_subject_castling = Die Rochade, { MOVES($san) },
reason_subject_next_move = Der Folgezug { MOVES($san) }
reason_subject_later_move = Ein späteres { MOVES($san) }
reason_subject_first_move = Der erste Zug, { MOVES($san) },
reason_subject_game_move = Der Partiezug, { MOVES($san) },

## Parts that many sentences have

reason_two_sentences = { $first } { $second }
reason_you = Du
    .key = {"you"}
reason_located = { $piece } auf { $square }
    .der = { FORM($piece, "der") } auf { $square }
    .den = { FORM($piece, "den") } auf { $square }
    .dem = { FORM($piece, "dem") } auf { $square }
    .des = { FORM($piece, "des") } auf { $square }
    .dein = { FORM($piece, "dein") } auf { $square }
    .deinen = { FORM($piece, "deinen") } auf { $square }
reason_own_piece = { FORM($who, "key") ->
    [you] { FORM($piece, "dein") }
   *[other] { FORM($piece, "gender") ->
        [feminine] die { FORM($who, "adjective") }e { $piece }
       *[masculine] der { FORM($who, "adjective") }e { $piece }
    }
}
reason_own_located = { FORM($who, "key") ->
    [you] { FORM($piece, "dein") } auf { $square }
   *[other] { FORM($piece, "gender") ->
        [feminine] die { FORM($who, "adjective") }e { $piece } auf { $square }
       *[masculine] der { FORM($who, "adjective") }e { $piece } auf { $square }
    }
}
reason_material = Material

## What a line achieves

reason_noun_mate = { $moves ->
    [1] ein Matt in einem Zug
    [2] ein Matt in zwei Zügen
    [3] ein Matt in drei Zügen
   *[other] ein Matt in { $moves } Zügen
}
reason_noun_stalemate = ein Remis durch Patt
reason_noun_perpetual_check = ein Remis durch Dauerschach
reason_noun_free = die Chance, { FORM($target, "den") } gratis zu schlagen
reason_noun_capture = das Schlagen { FORM($target, "des") } durch { FORM($taker, "einen") }
reason_noun_outnumbered = das Schlagen { FORM($target, "des") } bei zu wenigen Verteidigern
reason_noun_fork_of_two = eine Gabel gegen zwei { FORM($piece, "plural") }
reason_noun_fork = eine Gabel gegen { $one } und { $other }
reason_noun_double_attack = { MOVES($san) } mit Angriff auf { $one } und { $other }
reason_noun_pin = eine Fesselung { FORM($front, "des") } an { FORM($behind, "den") }
reason_noun_use_of_pin = die Chance, die Fesselung { FORM($front, "des") } an { FORM($behind, "den") } zu nutzen
reason_noun_skewer = einen Spieß gegen { $front } und { $behind }
reason_noun_discovered_check = ein Abzugsschach
reason_noun_discovered_attack = einen Abzugsangriff auf { FORM($target, "den") }
reason_noun_trap = die Chance, { FORM($target, "den") } zu fangen
reason_noun_defender_taken = das Schlagen der Figur, die { FORM($target, "den") } deckt
reason_noun_deflection = die Ablenkung { FORM($guard, "des") } von der Deckung von { $square }
reason_noun_in_between = { MOVES($san) }, einen Zwischenzug vor dem Zurückschlagen
reason_noun_mate_threat = { MOVES($line) }, was Matt droht und { $material } gewinnt
reason_noun_promotion = die Chance, einen Bauern umzuwandeln
reason_noun_gain = die Chance, { $material } zu gewinnen

## What a move plainly does

reason_is_checkmate = { $subject } setzt matt.
reason_promotes = { $checks ->
    [yes] { $subject } wandelt in { FORM($piece, "einen") } um, mit Schach.
   *[no] { $subject } wandelt in { FORM($piece, "einen") } um.
}
reason_takes_back = { $checks ->
    [yes] { $subject } schlägt auf { $square } zurück, mit Schach.
   *[no] { $subject } schlägt auf { $square } zurück.
}
reason_takes = { $checks ->
    [yes] { $subject } schlägt { FORM($target, "den") }, mit Schach.
   *[no] { $subject } schlägt { FORM($target, "den") }.
}
reason_steps_out_of_check = { $subject } weicht dem Schach aus.
reason_blocks_check = { $subject } wehrt das Schach durch Dazwischenziehen ab.
reason_gives_check = { $subject } gibt Schach.
reason_escapes = { $subject } bringt { FORM($piece, "den") } in Sicherheit.
reason_protects = { $subject } deckt { FORM($target, "den") }.
reason_is_quiet = { $subject } ist ruhig.
reason_holds_best = { $subject } ist ruhig und hält die Stellung am besten.
reason_trades_off = { $subject } tauscht { FORM($piece, "den") } auf { $square } ab.

## What a move wins by force

reason_forces = { $subject } erzwingt { $result }.
reason_wins_piece = { $subject } gewinnt { FORM($target, "den") }.
reason_wins_piece_for = { $subject } gewinnt { FORM($target, "den") } für { FORM($taker, "einen") }.
reason_wins_material = { $subject } gewinnt { $material }.
reason_wins_with = { $subject } gewinnt Material durch { $tactic }.
reason_wins_by_pin = { $subject } gewinnt Material, denn { FORM($front, "der") } ist gefesselt.
reason_wins_in_between = { $subject } gewinnt Material durch einen Zwischenzug.
reason_wins_by_mate_threat = { $subject } droht Matt und gewinnt so { $material }.
reason_attacks_both = { $subject } greift { $one } und { $other } zugleich an.
reason_traps = { $subject } fängt { FORM($target, "den") }.
reason_takes_defender = { $subject } schlägt den Verteidiger { FORM($target, "des") }.
reason_deflects = { $subject } lenkt { FORM($guard, "den") } von der Deckung von { $square } ab.
reason_gets_promotion = { $subject } bringt einen Bauern zur Umwandlung.

## What else a move gains

reason_threatens_mate = { $subject } droht Matt auf { $square }.
reason_chases_king = { $subject } beginnt einen Angriff, der den König mit Schachs jagt.
reason_pawn_storm = { $subject } beginnt einen Bauernsturm gegen den König.
reason_opens_king = { $subject } reißt die Königsstellung auf.
reason_joins_attack = { $subject } führt { FORM($piece, "den") } zum Königsangriff heran.
reason_won_pawn_ending = { $subject } wickelt in ein gewonnenes Bauernendspiel ab.
reason_stops_castling = { $subject } nimmt dem König die Rochade.
reason_passed_pawn = { $subject } bringt einen Freibauern nach { $square }.
reason_blockades = { $subject } blockiert den Freibauern auf { $square }.
reason_king_invades = { $subject } beginnt den Marsch des Königs nach { $square }, zu den Bauern.
reason_outpost = { $subject } stellt einen Springer nach { $square }, wo ihn kein Bauer vertreiben kann.
reason_seventh_rank = { $subject } dringt mit dem Turm in die gegnerische Bauernreihe ein.
reason_open_file = { $subject } besetzt die offene { $file }-Linie.
reason_pins = { $subject } fesselt { FORM($front, "den") } an { FORM($behind, "den") }.
reason_drives_off = { $subject } vertreibt { FORM($piece, "den") } von { $square }.
reason_drives_back = { $subject } treibt { FORM($piece, "den") } von { $square } nach { $to } zurück.
reason_threatens_piece = { $subject } greift { FORM($target, "den") } an.
reason_threatens_move = { $subject } droht { MOVES($san) }.
reason_threatens_to_win = { $subject } droht, mit { MOVES($san) } { $material } zu gewinnen.
reason_goes_on_to_win = { $subject } gewinnt in der Folge { $material }.
reason_goes_on_to_win_after = { $subject } gewinnt nach { MOVES($line) } { $material }.
reason_offers_queens = { $subject } bietet den Damentausch an.
reason_trades_queens = { $subject } tauscht die Damen.
reason_gets_bishop = { $subject } tauscht einen Springer gegen einen Läufer.
reason_doubles_pawns = { $subject } hinterlässt einen Doppelbauern auf der { $file }-Linie.
reason_isolates_pawn = { $subject } hinterlässt einen isolierten Bauern auf { $square }.
reason_attacks_with_check = { $subject } greift { FORM($target, "den") } mit Schach an.
reason_fights_for_centre = { $subject } kämpft mit einem Bauern um das Zentrum.
reason_pawn_break = { $subject } befragt den Bauern auf { $square }.
reason_defends = { $subject } deckt { FORM($target, "den") }.
reason_presses = { $subject } setzt { FORM($target, "den") } unter Druck.
reason_centralises = { $subject } bringt { FORM($piece, "den") } näher ans Zentrum.
reason_castles = { $subject } bringt den König aus der Mitte.
reason_develops = { $subject } bringt { FORM($piece, "den") } ins Spiel.
reason_activates = { $subject } gibt { FORM($piece, "dem") } auf { $square } einen aktiveren Platz.

## What a move does wrong, in brief

reason_gives_stalemate = { $subject } setzt patt.
reason_ends_in_draw = { $subject } führt sofort zum Remis.
reason_leaves_undefended = { $subject } lässt { FORM($target, "den") } ungedeckt.
reason_lets_take = { $subject } erlaubt { FORM($taker, "einem") }, { FORM($target, "den") } zu schlagen.
reason_gets_trapped = { $subject } lässt zu, dass { FORM($target, "der") } gefangen wird.
reason_lets_promote = { $subject } lässt eine Bauernumwandlung zu.
reason_loses = { $subject } verliert { $material }.
reason_loses_more = { $subject } verliert { $now }, dabei hätte es genügt, { $at_best } zu geben.
reason_leaves_outnumbered = { $subject } lässt { FORM($target, "den") } mit mehr Angreifern als Verteidigern zurück.
reason_loses_to_pin = { $subject } verliert Material, denn { FORM($front, "der") } ist an { FORM($behind, "den") } gefesselt.
reason_allows = { $subject } erlaubt { $result }.
reason_allows_move = { $subject } erlaubt { MOVES($san) }.
reason_misses = { $subject } verpasst { $result }.
reason_misses_move = { $subject } verpasst { MOVES($san) }.
reason_fails_to_take_back = { $subject } versäumt es, { FORM($target, "den") } zurückzuschlagen.
reason_pawn_ending_lost = { $subject } erlaubt den Tausch der letzten Figuren, und das Bauernendspiel ist verloren.
reason_pawn_ending_not_won = { $subject } erlaubt den Tausch der letzten Figuren, und das Bauernendspiel ist nicht gewonnen.
reason_leaves_worse = { $subject } führt zu einer schlechteren Stellung als der beste Zug.
reason_loses_castling = { $subject } gibt das Rochaderecht auf.
reason_weakens_king = { $subject } schwächt die Bauern, die den König schützen.
reason_delays_castling = { $subject } lässt den König in der Mitte, dabei war es Zeit zu rochieren.
reason_early_queen = { $subject } bringt die Dame früh heraus, und sie wird sofort gejagt.
reason_knight_on_rim = { $subject } stellt den Springer an den Rand, wo er wenige Felder hat.
reason_shuts_in_bishop = { $subject } sperrt den Läufer ein, der nun kaum noch Felder hat.
reason_shuts_in_rook = { $subject } sperrt den Turm ein, der nun kaum noch Felder hat.
reason_gives_up_bishop = { $subject } tauscht einen Läufer gegen einen Springer, obwohl es sich gelohnt hätte, den Läufer zu behalten.
reason_trades_queens_wrongly = { $subject } tauscht die Damen, die besser auf dem Brett geblieben wären.
reason_wrong_capturer = { $subject } schlägt mit der falschen Figur.
reason_helpful_trade = { $subject } beginnt einen Tausch, und das Zurückschlagen bringt eine Figur auf ein besseres Feld.
reason_idle_check = { $subject } gibt ein Schach, das nichts einbringt.
reason_idle_king = { $subject } lässt den König abseits stehen, dabei gehört er ins Zentrum.

## What a move does wrong, as a coach says it

reason_is_stalemate = Das ist Patt: Die andere Seite kann nicht ziehen, also endet die Partie remis.
reason_can_be_taken = { CAPITAL($own) } kann { FORM($taker, "vom") } geschlagen werden.
reason_can_still_be_taken = { CAPITAL($own) } war angegriffen und kann weiterhin { FORM($taker, "vom") } geschlagen werden.
reason_has_too_few_defenders = { CAPITAL($own) } hat zu wenige Verteidiger und geht nach { MOVES($reply) } verloren.
reason_is_pinned = { CAPITAL($own) } ist an { FORM($behind, "den") } gefesselt, also gewinnt { MOVES($reply) } Material.
reason_allows_back_rank_mate = Das erlaubt { $mate } auf der Grundreihe.
reason_allows_threatened_mate = Das erlaubt { $mate }, das schon drohte.
reason_allows_starting_with = Das erlaubt { $result }, beginnend mit { MOVES($reply) }.
reason_ignores_threat = Das übersieht die Drohung { MOVES($reply) }.
reason_loses_after = Das verliert nach { MOVES($line) } { $material }.
reason_loses_starting_with = Das verliert { $material }, beginnend mit { MOVES($reply) }.
reason_loses_more_after = Nach { MOVES($reply) } verliert das { $now }, dabei hätte es genügt, { $at_best } zu geben.
reason_now_attacks_both = Jetzt greift { MOVES($san) } zugleich { $one } und { $other } an.
reason_trapped_starting_with = Jetzt wird { FORM($target, "der") } gefangen, beginnend mit { MOVES($reply) }.
reason_promotion_starting_with = Das lässt eine Bauernumwandlung zu, beginnend mit { MOVES($reply) }.
reason_wrong_capturer_and_best = Das schlägt mit der falschen Figur, richtig war { MOVES($best) }.
reason_answer_leaves_worse = Die Antwort ist { MOVES($reply) }, und die Stellung ist dann schlechter als nach { MOVES($best) }.

## What a move misses

reason_missed = { FORM($who, "key") ->
    [you] Du verpasst { $result }.
   *[other] { $who } verpasst { $result }.
}
reason_missed_move = { FORM($who, "key") ->
    [you] Du verpasst { MOVES($san) }.
   *[other] { $who } verpasst { MOVES($san) }.
}
reason_missed_back_rank_mate = { FORM($who, "key") ->
    [you] Du verpasst { $mate } auf der Grundreihe.
   *[other] { $who } verpasst { $mate } auf der Grundreihe.
}
reason_missed_with = { FORM($who, "key") ->
    [you] Du verpasst { $result }, mit { MOVES($line) }.
   *[other] { $who } verpasst { $result }, mit { MOVES($line) }.
}
reason_missed_starting_with = { FORM($who, "key") ->
    [you] Du verpasst { $result }, beginnend mit { MOVES($best) }.
   *[other] { $who } verpasst { $result }, beginnend mit { MOVES($best) }.
}
reason_could_take_free = { FORM($who, "key") ->
    [you] Du konntest { FORM($target, "den") } gratis schlagen.
   *[other] { $who } konnte { FORM($target, "den") } gratis schlagen.
}
reason_could_take = { CAPITAL($own) } konnte { FORM($target, "den") } schlagen.
reason_needed_to_take_back = { FORM($who, "key") ->
    [you] Du musstest { FORM($target, "den") } zurückschlagen, mit { MOVES($best) }.
   *[other] { $who } musste { FORM($target, "den") } zurückschlagen, mit { MOVES($best) }.
}
reason_had_too_few_defenders = { CAPITAL(FORM($target, "der")) } hatte zu wenige Verteidiger und war mit { MOVES($best) } zu gewinnen.
reason_was_pinned = { CAPITAL(FORM($front, "der")) } war an { FORM($behind, "den") } gefesselt, also hätte { MOVES($best) } Material gewonnen.

## The same, without giving the better move away

reason_had_a_mate = Du konntest mattsetzen, und jetzt kommt { MOVES($reply) }.
reason_had_a_win = Du konntest hier etwas gewinnen, und nach { MOVES($reply) } gewinnst du weniger oder nichts.
reason_had_a_draw = Du konntest hier ein Remis erzwingen, und nach { MOVES($reply) } stehst du auf Verlust.
reason_had_better = Die Antwort ist { MOVES($reply) }, und du hattest etwas Besseres.

## How the best move differs

reason_was_needed_to_guard = { CAPITAL($own) } wurde gebraucht, um { $square } zu decken.
reason_better_to_take_first = Besser war es, { FORM($piece, "den") } zuerst zu schlagen, mit { MOVES($best) }.
reason_time_to_move = Es war Zeit, { FORM($target, "den") } wegzuziehen, mit { MOVES($best) }.
reason_way_to_stop = Das ließ sich mit { MOVES($best) } verhindern.
reason_if_it_moves = Zieht { FORM($piece, "der") } weg, folgt { MOVES($san) }.
reason_would_be_met_by = Nach { MOVES($best) } käme auf { MOVES($reply) } die Antwort { MOVES($answer) }.
reason_better_was = Besser war { MOVES($san) }.
reason_now_comes = Jetzt kommt { MOVES($san) }.
reason_avoids = Der Zug vermeidet { $result }.
reason_avoids_losing_piece = Der Zug vermeidet den Verlust { FORM($piece, "des") }.
reason_avoids_losing = Der Zug vermeidet es, { $material } zu verlieren.
reason_avoids_that_loss = Der Zug vermeidet diesen Materialverlust.

## Moves that are no fault

reason_too_late = Es ist zu spät, um { $mate } abzuwenden.
reason_sound_offer = Der Zug ist ein korrektes Figurenopfer.
reason_obvious_moves_worse = Die naheliegenden Züge sind viel schlechter.
reason_only_move = Es war der einzige erlaubte Zug.
