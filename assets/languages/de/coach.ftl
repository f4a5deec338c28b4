## The first step of a hint: what to look for

coach_idea_mate = Hier gibt es ein Matt. Sieh dir jedes Schach an.
coach_idea_back_rank_mate = Der gegnerische König steckt auf seiner Grundreihe fest. Kommst du dorthin?
coach_idea_hanging_piece = Du kannst etwas schlagen. Sieh dir jeden Schlagzug an.
coach_idea_fork = Such eine Gabel: eine Figur, die zwei zugleich angreift.
coach_idea_double_attack = Such einen Zug, der zwei Drohungen zugleich aufstellt.
coach_idea_pin = Such eine Fesselung: eine Figur, die nicht ziehen kann, ohne eine wertvollere preiszugeben.
coach_idea_skewer = Such einen Spieß: Greif eine wertvolle Figur an, hinter der eine andere steht.
coach_idea_discovered_attack = Zieht eine deiner Figuren weg, kann sie den Angriff einer anderen freilegen.
coach_idea_trapped_piece = Eine gegnerische Figur hat kein Fluchtfeld.
coach_idea_capturing_defender = Such einen Verteidiger, den du schlagen kannst.
coach_idea_deflection = Ein Verteidiger hat zwei Aufgaben. Kannst du ihn ablenken?
coach_idea_intermezzo = Bevor du zurückschlägst, such etwas Stärkeres.
coach_idea_attack = Der gegnerische König ist in Gefahr. Sieh dir Schachs und Mattdrohungen an.
coach_idea_passed_pawn = Ein Freibauer ist stark. Kannst du einen bilden oder vorziehen?
coach_idea_pawn_ending = Denk an das Bauernendspiel, in dem nur Könige und Bauern übrig sind.
coach_idea_tempo = Such einen Zug, der etwas droht.
coach_idea_promotion = Einer deiner Bauern kann zur Dame werden.
coach_idea_material = Du kannst Material gewinnen. Sieh dir zuerst Schachs und Schlagzüge an.
coach_idea_quiet_win = Du kannst Material gewinnen, und der erste Zug ist weder ein Schach noch ein Schlagzug.
coach_idea_draw = Such einen Weg, das Remis zu erzwingen.
coach_idea_king_safety = Dein König könnte sicherer stehen.
coach_idea_development = Bring eine neue Figur ins Spiel.
coach_idea_centre = Kämpf mit einem Bauern um das Zentrum.
coach_idea_pawn_structure = Einer deiner Bauern hat einen nützlichen Zug.
coach_idea_passive_piece = Finde ein besseres Feld für eine deiner Figuren.
coach_idea_bad_trade = Hier ist ein Schlagzug am besten. Finde heraus, welcher.
coach_idea_passive_king = Im Endspiel ist dein König eine starke Figur. Nutze ihn.
coach_idea_general = Sieh dir jedes Schach, jeden Schlagzug und jede Drohung an.
coach_idea_in_check = Du stehst im Schach. Kannst du schlagen, dazwischenziehen oder ausweichen?
coach_idea_doomed = Es droht Matt, und es lässt sich nicht lange aufhalten.
coach_idea_something_better = Es droht { MOVES($san) }, aber du hast Besseres zu tun, als das zu verhindern.
coach_idea_threat = Dein Gegner droht etwas. Finde die Drohung und wehr sie ab.
coach_in_danger = { CAPITAL(FORM($target, "dein")) } ist in Gefahr.

## The later steps of a hint

coach_look_at = Sieh dir { FORM($target, "deinen") } an.
coach_safest_way_out = { $subject } ist der sicherste Weg aus dem Schach.
coach_holds_out = { $subject } hält am längsten stand.
coach_matters_more = Das ist wichtiger, als { MOVES($san) } zu verhindern.
coach_saves_piece = { $subject } wehrt die Drohung gegen { FORM($piece, "deinen") } ab.
coach_meets_threat = { $subject } pariert die Drohung { MOVES($san) }.
coach_no_move = Es gibt keinen Zug.

## Threats and draw offers

coach_threat_is = Es droht { MOVES($san) }.
coach_answer_check_first = Du stehst im Schach und musst zuerst darauf antworten.
coach_no_threat = Im Moment droht nichts.
coach_declines_too_early = { $name } lehnt das Remis ab: Es steckt noch viel in der Partie.
coach_declines_stands_better = { $name } lehnt das Remis ab und glaubt, besser zu stehen.
coach_failed = Das ließ sich nicht berechnen: { $cause }.

## What the coach says unasked

coach_careful = Vorsicht!
coach_careful_stalemate = Vorsicht! Das ist Patt, also nur remis. Lass dem König einen Zug.
coach_careful_draw = Vorsicht! Damit endet die Partie remis.
coach_wait_mate = Warte! Du kannst mattsetzen. Sieh dir jedes Schach an.
coach_wait_piece = Warte! Du kannst eine Figur gewinnen. Sieh dir jeden Schlagzug an.
coach_wait_recapture = Warte! Du kannst { FORM($target, "den") } zurückschlagen.
coach_well_done = Gut gemacht!
coach_well_found = Gut gesehen!
coach_won_piece = Gut gemacht! Du hast { FORM($piece, "den") } gewonnen.
coach_look_out = Pass auf!
coach_threatens_checkmate = Dein Gegner droht Matt.
coach_mate_now = Du kannst jetzt mattsetzen. Sieh dir jedes Schach an!
coach_mate_soon = Bis zum Matt sind es nur { $moves } Züge. Folge dem Pfeil!
coach_arrow_shows_how = Der Pfeil zeigt, wie.
coach_here_is_an_idea = Hier ist eine Idee.
coach_method_two_pieces = Lass zwei Schwerfiguren zusammenspielen: Eine sperrt den König ein, die andere gibt Schach.
coach_method_queen = Sperr den König mit deiner Dame am Rand ein. Hol dann deinen König zu Hilfe.
coach_method_pawn = Führ einen Bauern mit deinem König daneben ans andere Ende und hol dir eine Dame.
coach_method_rook = Sperr den König mit deinem Turm ein und dräng ihn mit deinem König an den Rand.
coach_method_corner = Treib den König mit deinem König und deinen Figuren zusammen in eine Ecke.

## Puzzles, and trying a mistake again

coach_quiz_answer_is = Die Lösung ist { MOVES($san) }.
coach_quiz_ends_in_mate = Am Ende steht das Matt.
coach_quiz_solved = Gelöst!
coach_quiz_solved_with_help = Gelöst, mit Hilfe!
coach_quiz_best = Ja! { MOVES($san) } ist der beste Zug.
coach_quiz_best_with_help = Ja, mit Hilfe! { MOVES($san) } ist der beste Zug.
coach_quiz_as_good = Ja! { MOVES($san) } ist so gut wie der beste Zug.
coach_quiz_as_good_with_help = Ja, mit Hilfe! { MOVES($san) } ist so gut wie der beste Zug.
coach_quiz_nearly_as_good = Ja! { MOVES($san) } ist gut, auch wenn { MOVES($best) } etwas besser ist.
coach_quiz_keep_going = { MOVES($san) } ist richtig. Mach weiter!
coach_quiz_spoils_nothing = { MOVES($san) } verdirbt nichts, aber es gibt einen besseren Zug.
coach_quiz_not_bad = { MOVES($san) } ist nicht schlecht, aber es gibt einen besseren Zug.
coach_quiz_wrong = Nicht { MOVES($san) }.
coach_quiz_move_piece = { CAPITAL(FORM($piece, "dein")) } auf { $square } muss ziehen.
coach_quiz_not_judged = Dieser Zug ließ sich nicht beurteilen. Versuch einen anderen.

## While a computer player’s move has no explanation

coach_explaining = Jeder Zug wird bewertet, um den Grund zu finden…
coach_not_explained = Der Zug ließ sich nicht erklären.
coach_not_explained_because = Der Zug ließ sich nicht erklären: { $cause }.
