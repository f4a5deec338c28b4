## Every legal move

chapter_stop_basics = Grundlagen
chapter_moves_title = Jeder erlaubte Zug
chapter_moves_text =
    Vorab zwei Grundideen, denn fast jede Maschine der Geschichte beruht auf ihnen.

    Ein Schachprogramm listet zuerst alle erlaubten Züge auf: In der Grundstellung sind es zwanzig. Wähle zufällig einen davon, und du hast einen Spieler. Er bricht nie eine Regel und hat keine Ahnung, was er tut.
chapter_moves_task = Fass eine Figur an: Ein Punkt zeigt jedes Feld, auf das sie darf. Zieh dann, und der Münzwerfer antwortet zufällig.
chapter_moves_source_shannon = Claude Shannon, „Programming a Computer for Playing Chess“, 1950, wo dieser Spieler beschrieben wird.
chapter_moves_trap = Die schwarze Dame kann einfach geschlagen werden.
chapter_moves_fails = Für den Münzwerfer ist das Schlagen einer Dame ein Zug wie jeder andere.
chapter_moves_copes = Um das zu sehen, reicht es, die Figuren zu zählen.

## Counting material

chapter_material_title = Material zählen
chapter_material_text =
    Um einen Zug vorzuziehen, muss ein Programm eine Stellung bewerten. Der älteste Weg ist, die Figuren zu zählen, das „Material“: Ein Bauer zählt 1, ein Springer oder Läufer 3, ein Turm 5, die Dame 9.

    Ein gieriger Spieler probiert jeden Zug, zählt und behält den besten.
chapter_material_task = Biete ihm einen Bauern an, von d2 nach d4. Er kann nicht Nein sagen.
chapter_material_source_shannon = Claude Shannon, „Programming a Computer for Playing Chess“, 1950, für die Werte.
chapter_material_trap = Die weiße Dame kann zwei Bauern schlagen, und beide sind gedeckt.
chapter_material_fails = Ein Bauer mehr, so weit er sehen kann. Jetzt schlag seine Dame.
chapter_material_copes = Er hat sich deine Antwort angesehen und die Bauern stehen lassen.

## El Ajedrecista

chapter_stop_torres = Torres
chapter_torres_title = El Ajedrecista
chapter_torres_text =
    In der ersten Maschine, die wirklich Schach spielte, steckte kein Computer. Leonardo Torres Quevedo baute „den Schachspieler“ aus Schaltern und Elektromagneten.

    Sie kennt ein einziges Endspiel: König und Turm gegen den blanken König. Sie rechnet nie voraus. Sie geht eine Liste von sechs Regeln durch und folgt der ersten, die passt. Mit genug Zügen endet das immer im Matt.
chapter_torres_task = Du hast den blanken schwarzen König. Versuch zu entkommen, und sieh, welche Regel auf jeden Zug antwortet.
chapter_torres_source_vigneron = Henri Vigneron, „Les automates“, La Nature, 1914.
chapter_torres_trap = Fünfzig Züge ohne Schlagen und ohne Bauernzug sind remis, und dies ist der fünfzigste. Weiß kann sofort mattsetzen.
chapter_torres_fails = Die Regel sagt: abwarten. Also wartet die Maschine, und die Partie ist remis.
chapter_torres_copes = Turings Maschine probiert jeden Zug, bevor sie wählt, und sieht so das Matt.

## Minimax

chapter_stop_minimax = Minimax
chapter_minimax_title = Minimax
chapter_minimax_text =
    Nimm an, dass jeder deiner Züge die Antwort bekommt, die für dich am schlimmsten ist. Wähle dann den Zug, dessen schlimmster Fall am besten ist. Das ist Minimax: die höchste Bewertung, wenn du am Zug bist, und die niedrigste, wenn dein Gegner es ist. Der Zug einer Seite heißt Halbzug.

    Ernst Zermelo dachte 1912 auf diese Weise über Schach nach, und John von Neumann bewies 1928 sein Minimax-Theorem. Keiner von beiden hatte eine Maschine, um es auszuprobieren.
chapter_minimax_task = Mach einen Zug und drück dann „Baum zeigen“, um jeden seiner Züge und deine beste Antwort zu sehen.
chapter_minimax_source_zermelo = Ernst Zermelo, „Über eine Anwendung der Mengenlehre auf die Theorie des Schachspiels“, vorgetragen 1912.
chapter_minimax_source_neumann = John von Neumann, „Zur Theorie der Gesellschaftsspiele“, Mathematische Annalen, 1928.
chapter_minimax_source_newborn = Monroe Newborn, Computer Chess, 1975, für den Wettkampf.
chapter_minimax_trap = Der weiße Springer kann König und Turm zugleich angreifen.
chapter_minimax_fails = Der Turm fiele im dritten Halbzug, und die Suche sieht nur zwei.
chapter_minimax_copes = Mit vier Halbzügen sieht dieselbe Suche die Gabel, für mehr als die hundertfache Arbeit. Alpha-Beta wird diesen Aufwand senken.
chapter_game_moscow_title = Moskau gegen Stanford, 1967
chapter_game_moscow_about = Der erste Wettkampf zwischen Computern, gespielt per Telegraf. Das Moskauer Programm, mit Weiß, probierte jeden Zug. Das von Kotok und McCarthy probierte nur wenige.
chapter_game_moscow_move_4 = Es gibt einen Springer her, denn es hat gesehen, dass eine Bauerngabel eine Figur zurückgewinnt.
chapter_game_moscow_move_15 = Wird der Turm geschlagen, gibt die Dame auf g8 Schach und holt einen Turm zurück. Wer jeden Zug probiert, findet so etwas.
chapter_game_moscow_move_19 = Matt. Moskau gewann den Wettkampf mit drei zu eins.

## Turochamp

chapter_stop_turing = Turing
chapter_turing_title = Turochamp
chapter_turing_text =
    Noch bevor ein Computer sie ausführen konnte, schrieben Alan Turing und David Champernowne Regeln für eine ganze Partie, zum Rechnen von Hand.

    Sieh dir einen Zug und die Antwort an, verfolge die Schlagzüge, bis die Stellung „tot“ ist, und zähle die Figuren. Bei Gleichstand entscheiden neun Faustregeln.
chapter_turing_task = Mach einen Zug und klick auf eine Zeile des Rechenblatts, das Turing ausgefüllt hätte.
chapter_turing_source_turing = Alan Turing, „Digital Computers Applied to Games“, in B. V. Bowden, Faster than Thought, 1953.
chapter_turing_trap = Das ist das Ende seiner Partie gegen Alick Glennie von 1952. Der Bauer auf d6 sieht nach leichter Beute aus.
chapter_turing_fails = Wie 1952. Antworte wie Glennie, mit dem Turm von c8 nach d8: Die Dame ist gefesselt und geht verloren.
chapter_turing_copes = Er probiert jede Variante zwei Züge je Seite weit, sieht die Fesselung und tauscht die Damen.

## Shannon’s plan

chapter_stop_shannon = Shannon
chapter_shannon_title = Shannons Plan
chapter_shannon_text =
    Claude Shannon entwarf den Plan, dem Programme bis heute folgen: vorausrechnen und jede erreichte Stellung bewerten. Seine Bewertung zählt die Figuren, schwache Bauern und wie viele Züge jede Seite hat.

    Es gibt viel zu viele Varianten, um sie bis zum Ende zu verfolgen. Darum probiert Typ A jeden Zug, bis zu einer festen Tiefe. Typ B probiert nur die naheliegenden und verfolgt sie weiter.
chapter_shannon_task = Mach einen Zug. Die Karte unten zeigt dann, was seine Bewertung von der Antwort hielt.
chapter_shannon_source_shannon = Claude Shannon, „Programming a Computer for Playing Chess“, Philosophical Magazine, 1950.
chapter_shannon_trap = Der Bauer auf d4 ist zweimal angegriffen und zweimal gedeckt.
chapter_shannon_fails = Er sieht Schlagen, Zurückschlagen, Schlagen, und da endet seine feste Tiefe. Deine Dame hat das letzte Wort.
chapter_shannon_copes = Weil er weniger Züge probiert, sieht er einen Halbzug weiter und zieht sich zurück.

## Alpha-beta

chapter_stop_alpha_beta = Alpha-Beta
chapter_alpha_beta_title = Alpha-Beta
chapter_alpha_beta_text =
    Jeder Halbzug mehr kostet Minimax etwa das Dreißigfache. Doch sobald eine Antwort zeigt, dass ein Zug nicht besser ist als ein schon gefundener, braucht man die anderen Antworten nicht mehr anzusehen.

    Alpha-Beta überspringt sie und kommt auf genau dieselbe Bewertung. Probiert es die besten Züge zuerst, sieht es mit derselben Arbeit fast doppelt so weit.

    John McCarthy schlug die Idee 1956 vor. Newell, Shaw und Simon hatten eine Form davon in ihrem Programm von 1958, und Alexander Brudno veröffentlichte sie 1963.
chapter_alpha_beta_task = Mach einen Zug, drück „Baum zeigen“ und vergleiche die drei Balken. Gestrichelte Äste wurden abgeschnitten.
chapter_alpha_beta_source_knuth = Donald Knuth und Ronald Moore, „An Analysis of Alpha-Beta Pruning“, Artificial Intelligence, 1975, mit der Geschichte des Verfahrens.
chapter_alpha_beta_source_greenblatt = Richard Greenblatt, Donald Eastlake und Stephen Crocker, „The Greenblatt Chess Program“, 1967.
chapter_alpha_beta_trap = Innerhalb von vier Halbzügen gibt es hier nichts zu gewinnen.
chapter_alpha_beta_fails = Alle zwanzig Züge zählen gleich viel, also kann der Zufall den schlechtesten auf dem Brett treffen.
chapter_alpha_beta_copes = Er sieht weniger weit, aber er weiß, wohin ein Springer gehört.
chapter_game_dreyfus_title = Dreyfus gegen Mac Hack, 1967
chapter_game_dreyfus_about = Der Philosoph Hubert Dreyfus hatte geschrieben, Computer spielten schlecht Schach. Richard Greenblatts Alpha-Beta-Programm hat Schwarz.
chapter_game_dreyfus_move_18 = Weiß hat nie rochiert und muss jetzt einen Turm für den Läufer geben.
chapter_game_dreyfus_move_28 = Weiß drohte Matt. Das Programm gab Schach, bis es die Damen tauschen konnte.
chapter_game_dreyfus_move_37 = Matt durch einen Bauern, mitten auf dem Brett.

## Bernstein’s program

chapter_stop_bernstein = Bernstein
chapter_bernstein_title = Bernsteins Programm
chapter_bernstein_text =
    Alex Bernsteins Team bei IBM schrieb das erste Programm, das eine ganze Partie spielte, auf dem vollen Brett und auf einem echten Computer. Es schaffte 2.800 Stellungen in acht Minuten, also musste es auswählen.

    Es stellt der Reihe nach Fragen. Stehe ich im Schach? Kann ich eine Figur gewinnen oder retten? Kann ich rochieren? Kann ich eine Figur entwickeln? Kann ich einen Bauern ziehen? Hat es sieben plausible Züge, hört es auf und verfolgt nur diese, zwei Züge weit für jede Seite.
chapter_bernstein_task = Mach einen Zug und sieh dir seine sieben Antworten an, jede mit der Frage, aus der sie stammt.
chapter_bernstein_source_bernstein = Alex Bernstein und Michael de V. Roberts, „Computer v. Chess-Player“, Scientific American, Juni 1958.
chapter_bernstein_trap = Weiß kann in einem Zug mattsetzen.
chapter_bernstein_fails = Das Matt ist nicht unter seinen sieben Zügen, also sieht er es nie.
chapter_bernstein_copes = SOMA rechnet kaum voraus, probiert aber jeden Zug.
chapter_game_ibm_title = IBM 704 gegen einen Menschen, 1958
chapter_game_ibm_about = Die Partie, die seine Erbauer veröffentlichten. Der Computer hat Weiß und braucht für jeden Zug etwa acht Minuten.
chapter_game_ibm_move_7 = Er rochiert, sobald seine Fragen es zulassen. Bis hierher könnte es ein Mensch sein.
chapter_game_ibm_move_10 = Schlagen auf e5 hätte einen Bauern gewonnen, denn die Dame kann nicht zurückschlagen, ohne gefesselt zu werden. So weit sieht er nicht.
chapter_game_ibm_move_17 = Der Bauer greift die Dame an und gibt zugleich ein Abzugsschach frei. Die Partie ist verloren.

## SOMA

chapter_stop_soma = SOMA
chapter_soma_title = SOMA
chapter_soma_text =
    Der Biologe John Maynard Smith fragte sich, wie gut eine Maschine spielen kann, die fast gar nicht vorausrechnet. Sein Smith One-Move Analyser lebte auf Papier, wie Turings Maschine.

    Er probiert jeden seiner Züge und zählt drei Dinge zusammen: die Figuren, die Felder, die er angreift, und was jede Seite beim Abtauschen verlieren würde. Er spielt die höchste Summe und wirft bei Gleichstand eine Münze.
chapter_soma_task = Mach einen Zug und sieh dir die Summen seiner besten Antworten an. Klick auf eine, um zu sehen, wie sie zustande kam.
chapter_soma_source_smith = John Maynard Smith und Donald Michie, „Machines that play games“, New Scientist, 9. November 1961.
chapter_soma_trap = Nichts deckt den Bauern auf d5. Aber der weiße Turm wird dort gebraucht, wo er steht.
chapter_soma_fails = SOMA sieht sich deine Antwort nie an. Zieh deinen Turm nach e1: Matt.
chapter_soma_copes = Er probiert jede deiner Antworten, sieht das Matt und lässt den Bauern stehen.
chapter_game_machiavelli_title = SOMA gegen Machiavelli, 1961
chapter_game_machiavelli_about = Zwei Papiermaschinen, von Hand gerechnet. Machiavelli stammte von Donald Michie und Shaun Wylie.
chapter_game_machiavelli_move_9 = Das wirkt ziellos, aber so greift der Turm mehr Felder an, und Felder sind das, was SOMA zählt.
chapter_game_machiavelli_move_17 = Der Springer greift Dame und Turm zugleich an. SOMA sieht eine Drohung erst, wenn sie auf dem Brett steht.
chapter_game_machiavelli_move_26 = Der Läufer zieht ab, und der Turm gibt Schach. Das gewinnt einen Bauern, und ein Turm wird folgen, ganz ohne Plan.

## Piece-square tables

chapter_stop_tables = Tabellen
chapter_tables_title = Feldertabellen
chapter_tables_text =
    Die meisten Züge gewinnen nichts, also braucht ein Programm ein Gespür für gute Felder. Eine Tabelle gibt jeder Figur auf jedem Feld einen kleinen Bonus oder Abzug: Springer ins Zentrum, Bauern nach vorn, der König hinter seine Bauern.

    Solche Tabellen haben keinen einzelnen Erfinder. Jack Good gab 1968 Werte für die Felder an, und die Programme der Northwestern University nutzten sie in den 1970er-Jahren.

    Auf dem Brett ist Blau ein Bonus und Orange ein Abzug.
chapter_tables_task = Fass einen Springer, einen Bauern und den König an, um ihre Tabellen zu sehen. Unter „Tabellen“ kannst du eigene malen.
chapter_tables_source_good = I. J. Good, „A Five-Year Plan for Automatic Chess“, Machine Intelligence 2, 1968.
chapter_tables_source_slate = David Slate und Lawrence Atkin, „Chess 4.5“, in Peter Frey, Chess Skill in Man and Machine, 1977.
chapter_tables_source_michniewski = Tomasz Michniewski, „Simplified Evaluation Function“, für die Zahlen dieser Tabellen.
chapter_tables_trap = Der Bauer auf e5 ist zweimal angegriffen und zweimal gedeckt.
chapter_tables_fails = Schlagen, Zurückschlagen, Schlagen: Er hört einen Schlagzug zu früh auf zu zählen. Schlag den Läufer und sieh selbst.
chapter_tables_copes = Die Idee des nächsten Kapitels: Derselbe Spieler verfolgt die Schlagzüge bis zum Ende und lässt den Bauern stehen.
chapter_game_levy_title = Levy gegen Chess 4.7, 1978
chapter_game_levy_about = 1968 wettete David Levy, dass ihn binnen zehn Jahren kein Computer in einem Wettkampf schlagen würde. Dies ist die erste Partie des Wettkampfs, der die Wette entschied.
chapter_game_levy_move_12 = Das Programm gibt einen Springer, um die weiße Königsstellung zu öffnen. Bald kämpft Levy ums Überleben.
chapter_game_levy_move_25 = Am stärksten ist es dort, wo es Schlagzüge zu zählen gibt.
chapter_game_levy_move_55 = Im Endspiel, wo die Pläne lang sind, hat es die Bauern laufen lassen. Levy hielt remis und gewann später seine Wette.

## The horizon effect

chapter_stop_horizon = Horizont
chapter_horizon_title = Der Horizonteffekt
chapter_horizon_text =
    Jede Suche hört irgendwo auf. Dieser Rand ist ihr Horizont, und was dahinter liegt, gibt es für sie nicht. Hört sie mitten in einem Abtausch auf, zählt sie eine Figur mit, die gleich zurückgeschlagen wird. Sie verschenkt sogar Bauern, nur um schlechte Nachrichten außer Sicht zu schieben.

    Zum Teil hilft die Ruhesuche: Am Horizont geht es mit den Schlagzügen weiter, bis die Stellung ruhig ist, und erst dann wird gezählt.
chapter_horizon_task = Öffne den Baum: Die Suche schlägt auf e5, weil ihre Variante vor dem letzten schwarzen Schlagzug endet. Hake „Abtausch beenden“ an, das ist die Ruhesuche, und sie lässt den Bauern stehen.
chapter_horizon_source_berliner = Hans Berliner, „Some Necessary Conditions for a Master Chess Program“, 1973, wo der Effekt seinen Namen bekam.
chapter_horizon_trap = Weiß gewinnt nur, wenn der König vor den Bauern geht. Die neue Dame ist mehr als zwanzig Halbzüge entfernt.
chapter_horizon_fails = Es gibt keine Schlagzüge zu verfolgen, also ist ihr Horizont so nah wie immer. Jetzt ist es remis.
chapter_horizon_copes = Sie haben keinen Horizont: Das Ergebnis jedes Zuges ist gespeichert.
chapter_game_kaissa_title = Duchess gegen Kaissa, 1977
chapter_game_kaissa_about = Kaissa aus Moskau war der erste Weltmeister unter den Programmen. Hier sieht es über den Horizont der Zuschauer hinaus.
chapter_game_kaissa_move_34 = Das Publikum erwartete, dass der König nach g7 geht.
chapter_game_kaissa_reply_34 = Es verschenkte einen Turm, und alle hielten das für eine Panne. Doch nach { MOVES("Kg7") } opfert Weiß die Dame auf f8 und setzt matt. Kaissa hatte das gesehen.

## Endgame tables

chapter_stop_endings = Endspiele
chapter_endings_title = Endspieltabellen
chapter_endings_text =
    Sind nur noch wenige Figuren übrig, kann ein Computer rückwärts rechnen. Markiere jede Stellung, die matt ist. Markiere dann die, die einen Halbzug davon entfernt sind, dann zwei, bis sich nichts mehr ändert. Was übrig bleibt, ist remis.

    Heraus kommt eine Tabelle des perfekten Spiels. 1977 verteidigte Ken Thompsons Tabelle Turm gegen Dame so gut, dass Meister sie nicht schlagen konnten. Unsere reichen bis zu vier Steinen, die größten vollständigen bis zu sieben.
chapter_endings_task = Setz mit dem Turm matt, gegen perfekte Verteidigung. Fass eine Figur an, um zu sehen, wie weit jeder Zug vom Matt entfernt ist.
chapter_endings_source_stroehlein = Thomas Ströhlein, Untersuchungen über kombinatorische Spiele, 1970.
chapter_endings_source_thompson = Ken Thompson, „Retrograde Analysis of Certain Endgames“, ICCA Journal, 1986.
chapter_endings_trap = Hier stehen fünf Steine, einer mehr, als unsere Tabellen fassen. Jeder weitere Stein macht eine Tabelle etwa sechzigmal so groß.
chapter_endings_fails = Ohne etwas zum Nachschlagen bleibt nur ein kurzer Blick voraus, und der gilt dem Bauern.
chapter_endings_copes = Das droht Matt, und der Turm in der Ecke wird fallen.
chapter_game_belle_title = Blitz gegen Belle, 1978
chapter_game_belle_about = Thompson baute mit Joe Condon auch Belle: eine Maschine mit Schaltkreisen nur für Schach. Deep Blue folgte ihrem Entwurf.
chapter_game_belle_move_10 = Belle gibt einen Turm, um die Dame auf die offene Linie zu bringen.
chapter_game_belle_move_13 = Blitz wirft die Dame weg, nur um das Matt hinauszuzögern.
chapter_game_belle_move_14 = Ein einziger Zug wehrt ein Schach ab, gibt zwei und setzt matt.

## Deep Blue

chapter_stop_deep_blue = Deep Blue
chapter_deep_blue_title = Deep Blue
chapter_deep_blue_text =
    IBMs Deep Blue schlug den Weltmeister Garri Kasparow mit 3½ zu 2½. Es war das klassische Rezept in ungeheurem Tempo: Alpha-Beta, Ruhesuche und Endspieltabellen, auf 480 Schachchips, die über 100 Millionen Stellungen pro Sekunde prüften.

    Sein Wissen kam von Menschen, die Tausende Merkmale in seine Bewertung schrieben und die meisten Gewichte von Hand einstellten.

    Deep Blue selbst gibt es nicht mehr. Unser Ersatz sucht tief, mit Tabellen, die ein Mensch geschrieben hat.
chapter_deep_blue_task = Nimm Kasparows Platz ein: Mach einen Zug, und sieh über dem Brett, wie viele Halbzüge tief er rechnet.
chapter_deep_blue_source_campbell = Murray Campbell, Joseph Hoane und Feng-hsiung Hsu, „Deep Blue“, Artificial Intelligence, 2002.
chapter_deep_blue_trap = Weiß kann einen Bauern schlagen oder den Springer jagen. Beide Spieler suchen gleich und unterscheiden sich nur in ihren Tabellen.
chapter_deep_blue_fails = Nach den Zahlen eines Menschen ist der Bauer die bessere Beute, und der Springer entkommt.
chapter_deep_blue_copes = Zahlen, die an Partien angepasst wurden, fangen lieber den Springer, und sie haben recht.
chapter_game_second_title = Die zweite Partie, 4. Mai 1997
chapter_game_second_about = Kasparow hatte die erste Partie gewonnen. In dieser hat Deep Blue Weiß und schnürt ihn langsam ein.
chapter_game_second_move_36 = Kasparow erwartete, dass ein Computer mit { MOVES("Qb6") } auf Bauernjagd geht. Dieser ruhige Zug ließ ihn eine menschliche Hand vermuten.
chapter_game_second_move_44 = Dieser Fehlgriff setzt den weißen König einer langen Reihe von Schachs aus.
chapter_game_second_move_45 = Kasparow gab auf. Hinterher erfuhr er, dass { MOVES("Qe3") } ihm gute Remischancen gegeben hätte.
chapter_game_last_title = Die letzte Partie, 11. Mai 1997
chapter_game_last_about = Der Wettkampf stand gleich. Nach kaum mehr als einer Stunde war er entschieden.
chapter_game_last_move_7 = Das war ein bekannter Fehler. Vielleicht dachte er, kein Computer würde hier einen Springer opfern.
chapter_game_last_move_8 = Das Opfer stand in seinem Eröffnungsbuch. Der schwarze König wird nie mehr sicher stehen.
chapter_game_last_move_19 = Kasparow gab auf, und ein Weltmeister hatte einen Wettkampf gegen eine Maschine verloren.

## Learning from its games

chapter_stop_learning = Lernen
chapter_learning_title = Aus Partien lernen
chapter_learning_text =
    Turing hoffte auf eine Maschine, die mit der Erfahrung besser wird. Arthur Samuel baute 1959 eine für das Damespiel, und 1998 gelang es KnightCap im Schach.

    Die Idee ist, aus Überraschungen zu lernen. Sah eine Stellung gut aus und steht es ein paar Züge später schlechter, dann war die erste Bewertung zu hoch. Also senkt man jede Zahl ein wenig, die in sie einging. Nach Tausenden Partien sagen anfangs leere Tabellen, dass Springer das Zentrum mögen, obwohl es ihnen niemand gesagt hat.
chapter_learning_task = Der Lehrling beginnt bei null. Trainiere ihn in „Tabellen“ unter „Lehrling“. Komm dann zurück und fass eine Figur an, um zu sehen, was er gelernt hat.
chapter_learning_source_samuel = Arthur Samuel, „Some Studies in Machine Learning Using the Game of Checkers“, 1959.
chapter_learning_source_baxter = Jonathan Baxter, Andrew Tridgell und Lex Weaver, „KnightCap“, 1998.
chapter_learning_trap = Weiß kann einen Turm für die Bauern geben, die den schwarzen König schützen.
chapter_learning_fails = Eine Tabelle bewertet jede Figur für sich, also kann sie nicht erkennen, dass ein König in Gefahr ist.
chapter_learning_copes = Sie bewertet die Figuren zusammen und verfolgt die aussichtsreiche Variante weit genug, um den Turm zurückzugewinnen.

## AlphaZero

chapter_stop_alphazero = AlphaZero
chapter_alphazero_title = AlphaZero
chapter_alphazero_text =
    AlphaZero bekam nur die Regeln und lernte im Spiel gegen sich selbst. Sein neuronales Netz gibt jedem Zug einen Prior: eine erste Schätzung, wie wahrscheinlich er der beste ist.

    Seine Methode ist die Monte-Carlo-Baumsuche. Sie steigt viele Male den Baum hinab, und jeder Abstieg, „Besuch“ genannt, folgt einer Variante und bewertet ihr Ende. Gute Varianten bekommen mehr Besuche, und der meistbesuchte Zug wird gespielt.

    Unsere Fassung ahmt die Suche nach. Ihre Netze sind winzig neben dem echten und haben aus den Partien einer anderen Suche gelernt.
chapter_alphazero_task = Drück „Schritt“ für einen Besuch oder „Start“, und sieh die Pfeile wachsen.
chapter_alphazero_source_silver = David Silver und andere, „A general reinforcement learning algorithm that masters chess, shogi, and Go through self-play“, Science, 2018.
chapter_alphazero_trap = Weiß setzt in drei Zügen matt und gibt dafür zuerst einen Turm her.
chapter_alphazero_fails = Ein Zug, der zuerst schlecht aussieht, bekommt wenige Besuche, also wird das Matt nie gefunden.
chapter_alphazero_copes = Mit demselben Netz probiert es jeden Zug, so schlecht er auch aussieht.

## A network inside alpha-beta

chapter_stop_network = Netz
chapter_network_title = Ein Netz in Alpha-Beta
chapter_network_text =
    Eine Tabelle gibt einem Springer denselben Bonus, egal was um ihn herum steht. Ein neuronales Netz wägt die Figuren zusammen ab. Es besteht aus vielen Tabellensätzen, Neuronen genannt, und jedes lernt, auf ein Muster anzusprechen.

    AlphaZeros Netz war für Alpha-Beta zu langsam. 2018 fand Yu Nasu eine schnelle Art, NNUE. Ein Zug ändert nur wenige Felder, also korrigiert es die Summe jedes Neurons und muss sie nicht neu berechnen. Stockfish übernahm das 2020. Unseres hat aus den eigenen Partien dieses Programms gelernt.
chapter_network_task = Fass einen Springer an, um seine Karte zu sehen; × zeigt, wo er geschlagen würde. Spiel weiter und schau noch einmal: Die Karte ändert sich.
chapter_network_source_nasu = Yu Nasu, „Efficiently Updatable Neural-Network-based Evaluation Functions for Computer Shogi“, 2018.
chapter_network_trap = Weiß setzt in drei Zügen matt. Ist Weiß zu langsam, kommt der schwarze Angriff zuerst.
chapter_network_fails = Gutes Urteil ist keine Voraussicht: Das Matt ist fünf Halbzüge entfernt, und es sieht drei.
chapter_network_copes = Mit demselben Netz überspringt sie die meisten Varianten und sieht so viel weiter.

## Today’s search

chapter_stop_today = Heute
chapter_today_year = Jetzt
chapter_today_title = Die Suche von heute
chapter_today_text =
    Stockfish und unser Meister sind immer noch Alpha-Beta. Geändert hat sich, wie viel sie zu überspringen wagen. Sie merken sich Stellungen, probieren den wahrscheinlichsten Zug zuerst und streifen die übrigen nur, solange keiner sie überrascht.

    Jede Technik spart einen Teil der Arbeit, und die Ersparnisse multiplizieren sich. In der Zeit, die reines Alpha-Beta für sieben Halbzüge braucht, sehen sie etwa doppelt so weit.
chapter_today_task = Schalte die Techniken eine nach der anderen ein, und sieh, wie viele Stellungen jede spart.
chapter_today_source_wiki = Das Chess Programming Wiki, das jede Technik beschreibt und ihre Erfinder nennt.
chapter_today_trap = Ein stiller Bauernzug führt zum Matt. Beide Spieler rechnen drei Halbzüge voraus.
chapter_today_fails = Überspringen ist ein Wagnis, und den stillen Zug hat sie nur gestreift. Mit etwas mehr Zeit findet sie ihn.
chapter_today_copes = Es überspringt nur, was keine Rolle spielen kann. Das ist langsam, aber sicher.

## The buttons that ask a player for its move

chapter_ask_coin_flipper = Frag den Münzwerfer
chapter_ask_greedy = Frag den gierigen Spieler
chapter_ask_look_ahead = Frag den Vorausdenker
chapter_ask_torres = Frag Torres
chapter_ask_turochamp = Frag Turochamp
chapter_ask_minimax_2 = Frag Minimax, Tiefe 2
chapter_ask_minimax_4 = Frag Minimax, Tiefe 4
chapter_ask_shannon = Frag Shannon
chapter_ask_type_a = Frag Typ A
chapter_ask_bernstein = Frag Bernstein
chapter_ask_alpha_beta = Frag Alpha-Beta
chapter_ask_table_reader = Frag den Tabellenleser
chapter_ask_soma = Frag SOMA
chapter_ask_quiescence = Frag die Ruhesuche
chapter_ask_endgame_tables = Frag die Endspieltabellen
chapter_ask_tables = Frag die Tabellen
chapter_ask_deep_search = Frag eine tiefe Suche
chapter_ask_written_tables = Frag geschriebene Tabellen
chapter_ask_learnt_tables = Frag gelernte Tabellen
chapter_ask_tree_search = Frag die Baumsuche
chapter_ask_network = Frag das Netz
chapter_ask_todays_search = Frag die Suche von heute
chapter_ask_plain_alpha_beta = Frag reines Alpha-Beta

## The chapters’ players, as they are named beside the board. Files keep these names in English.

stored_player_history_coin_flipper = Der Münzwerfer
stored_player_history_greedy = Der gierige Spieler
stored_player_history_minimax_2 = Minimax mit Tiefe 2
stored_player_history_minimax_4 = Minimax mit Tiefe 4
stored_player_history_type_a = Typ A
stored_player_history_table_reader = Der Tabellenleser
stored_player_history_quiescence = Ruhesuche
stored_player_history_endgame_tables = Endspieltabellen
stored_player_history_the_endgame_tables = Die Endspieltabellen
stored_player_history_tables = Die Tabellen
stored_player_history_deep_search = Eine tiefe Suche
stored_player_history_stand_in = Deep Blues Ersatz
stored_player_history_written_tables = Geschriebene Tabellen
stored_player_history_learnt_tables = Gelernte Tabellen
stored_player_history_tree_search = Die Baumsuche
stored_player_history_network = Das Netz
stored_player_history_todays_search = Die Suche von heute
stored_player_history_plain_alpha_beta = Reines Alpha-Beta

## Players of the historic games

stored_player_history_itep = ITEP-Programm
stored_player_history_kotok = Kotok-McCarthy-Programm
