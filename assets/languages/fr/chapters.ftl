## Every legal move

chapter_stop_basics = Bases
chapter_moves_title = Tous les coups légaux
chapter_moves_text =
    Deux idées de base précèdent l’histoire, car presque toutes ses machines reposent sur elles.

    Un programme d’échecs commence par dresser la liste des coups légaux : vingt, dans la position de départ. Tirez-en un au hasard, et vous avez un joueur. Il n’enfreint jamais une règle, et n’a aucune idée de ce qu’il fait.
chapter_moves_task = Saisissez une pièce : un point marque chaque case où elle peut aller. Jouez ensuite, et Pile ou face répond au hasard.
chapter_moves_source_shannon = Claude Shannon, « Programming a Computer for Playing Chess », 1950, qui décrit ce joueur.
chapter_moves_trap = La dame noire est en prise.
chapter_moves_fails = Pour Pile ou face, une dame offerte est un coup comme un autre.
chapter_moves_copes = Il suffit de compter les pièces pour le voir.

## Counting material

chapter_material_title = Compter le matériel
chapter_material_text =
    Pour préférer un coup, un programme doit juger une position. La plus vieille méthode est de compter les pièces, ou « matériel » : un pion vaut 1, un cavalier ou un fou 3, une tour 5, la dame 9.

    Un joueur glouton essaie chaque coup, compte, et garde le meilleur.
chapter_material_task = Offrez-lui un pion, de d2 en d4. Il ne sait pas refuser.
chapter_material_source_shannon = Claude Shannon, « Programming a Computer for Playing Chess », 1950, pour les valeurs.
chapter_material_trap = La dame blanche peut prendre deux pions, et tous deux sont défendus.
chapter_material_fails = Un pion de plus, pour autant qu’il puisse voir. Prenez maintenant sa dame.
chapter_material_copes = Il a regardé votre réponse, et n’a pas touché aux pions.

## El Ajedrecista

chapter_stop_torres = Torres
chapter_torres_title = El Ajedrecista
chapter_torres_text =
    La première machine à vraiment jouer aux échecs ne contenait aucun ordinateur. Leonardo Torres Quevedo a construit « le joueur d’échecs » avec des interrupteurs et des électroaimants.

    Elle connaît une seule finale : roi et tour contre roi seul. Elle ne calcule jamais. Elle parcourt une liste de six règles, et obéit à la première qui s’applique. Avec assez de coups, cela finit toujours par un mat.
chapter_torres_task = Vous avez le roi noir, tout seul. Essayez de fuir, et voyez quelle règle répond à chaque coup.
chapter_torres_source_vigneron = Henri Vigneron, « Les automates », La Nature, 1914.
chapter_torres_trap = Cinquante coups sans prise ni coup de pion font partie nulle, et voici le cinquantième. Les Blancs peuvent mater tout de suite.
chapter_torres_fails = Sa règle dit d’attendre, alors la machine attend, et la partie est nulle.
chapter_torres_copes = La machine de Turing essaie chaque coup avant de choisir, et voit donc le mat.

## Minimax

chapter_stop_minimax = Minimax
chapter_minimax_title = Minimax
chapter_minimax_text =
    Supposez que chacun de vos coups recevra la pire réponse pour vous. Choisissez alors le coup dont le pire cas est le meilleur. C’est le minimax : l’évaluation la plus haute quand vous jouez, la plus basse quand c’est votre adversaire. Le coup d’un seul camp s’appelle un demi-coup.

    Ernst Zermelo a raisonné ainsi sur les échecs en 1912, et John von Neumann a démontré son théorème du minimax en 1928. Aucun des deux n’avait de machine pour l’essayer.
chapter_minimax_task = Jouez un coup, puis appuyez sur « Voir l’arbre » pour voir chacun de ses coups et votre meilleure réponse.
chapter_minimax_source_zermelo = Ernst Zermelo, « Über eine Anwendung der Mengenlehre auf die Theorie des Schachspiels », présenté en 1912.
chapter_minimax_source_neumann = John von Neumann, « Zur Theorie der Gesellschaftsspiele », Mathematische Annalen, 1928.
chapter_minimax_source_newborn = Monroe Newborn, Computer Chess, 1975, pour le match.
chapter_minimax_trap = Le cavalier blanc peut attaquer à la fois le roi et la tour.
chapter_minimax_fails = La tour tomberait au troisième demi-coup, et il n’en voit que deux.
chapter_minimax_copes = La même recherche voit la fourchette à quatre demi-coups, pour plus de cent fois le travail. L’alpha-bêta réduira ce coût.
chapter_game_moscow_title = Moscou contre Stanford, 1967
chapter_game_moscow_about = Le premier match entre ordinateurs, joué par télégraphe. Le programme de Moscou, avec les Blancs, essayait tous les coups. Celui de Kotok et McCarthy n’en essayait que quelques-uns.
chapter_game_moscow_move_4 = Il donne un cavalier, car il a vu qu’une fourchette de pion regagnera une pièce.
chapter_game_moscow_move_15 = Si la tour est prise, la dame fait échec en g8 et gagne une tour en retour. En essayant tous les coups, on trouve ce genre de chose.
chapter_game_moscow_move_19 = Mat. Moscou a gagné le match par trois points à un.

## Turochamp

chapter_stop_turing = Turing
chapter_turing_title = Turochamp
chapter_turing_text =
    Avant qu’aucun ordinateur puisse les exécuter, Alan Turing et David Champernowne ont écrit des règles pour toute une partie, à appliquer à la main.

    Regardez un coup et sa réponse, suivez les prises jusqu’à ce que la position soit « morte », et comptez les pièces. Départagez avec neuf règles empiriques.
chapter_turing_task = Jouez un coup, et cliquez sur une ligne de la feuille de calcul que Turing aurait remplie.
chapter_turing_source_turing = Alan Turing, « Digital Computers Applied to Games », dans B. V. Bowden, Faster than Thought, 1953.
chapter_turing_trap = Voici la fin de sa partie contre Alick Glennie, en 1952. Le pion d6 semble offert.
chapter_turing_fails = Comme en 1952. Répondez comme Glennie, avec la tour de c8 en d8 : la dame est clouée et perdue.
chapter_turing_copes = En essayant toutes les variantes sur deux coups par camp, il voit le clouage et échange les dames.

## Shannon’s plan

chapter_stop_shannon = Shannon
chapter_shannon_title = Le plan de Shannon
chapter_shannon_text =
    Claude Shannon a tracé le plan que les programmes suivent encore : calculer à l’avance, et évaluer chaque position atteinte. Son évaluation compte les pièces, les pions faibles et le nombre de coups de chaque camp.

    Il y a bien trop de variantes pour les suivre jusqu’au bout. Le type A essaie donc tous les coups, jusqu’à une distance fixe. Le type B n’essaie que les plus plausibles, et les suit plus loin.
chapter_shannon_task = Jouez un coup. La carte ci-dessous montrera ce que son évaluation a pensé de la réponse.
chapter_shannon_source_shannon = Claude Shannon, « Programming a Computer for Playing Chess », Philosophical Magazine, 1950.
chapter_shannon_trap = Le pion d4 est attaqué deux fois, et défendu deux fois.
chapter_shannon_fails = Il voit prise, reprise, prise, et sa distance fixe s’arrête là. Votre dame a le dernier mot.
chapter_shannon_copes = Avec moins de coups à essayer, il voit un demi-coup plus loin, et recule.

## Alpha-beta

chapter_stop_alpha_beta = Alpha-bêta
chapter_alpha_beta_title = Alpha-bêta
chapter_alpha_beta_text =
    Chaque demi-coup de plus coûte environ trente fois plus au minimax. Mais dès qu’une réponse montre qu’un coup ne vaut pas mieux qu’un autre déjà trouvé, inutile de regarder les autres réponses.

    L’alpha-bêta les saute, et obtient exactement la même évaluation. S’il essaie les meilleurs coups d’abord, il voit presque deux fois plus loin pour le même travail.

    John McCarthy a proposé l’idée en 1956. Newell, Shaw et Simon en avaient une forme dans leur programme de 1958, et Alexander Brudno l’a publiée en 1963.
chapter_alpha_beta_task = Jouez un coup, appuyez sur « Voir l’arbre » et comparez les trois barres. Les branches en pointillé ont été coupées.
chapter_alpha_beta_source_knuth = Donald Knuth et Ronald Moore, « An Analysis of Alpha-Beta Pruning », Artificial Intelligence, 1975, qui en raconte l’histoire.
chapter_alpha_beta_source_greenblatt = Richard Greenblatt, Donald Eastlake et Stephen Crocker, « The Greenblatt Chess Program », 1967.
chapter_alpha_beta_trap = En quatre demi-coups, il n’y a rien à gagner ici.
chapter_alpha_beta_fails = Les vingt coups se valent, et celui qu’il tire au hasard peut donc être le pire de l’échiquier.
chapter_alpha_beta_copes = Il voit moins loin, mais il sait où est la place d’un cavalier.
chapter_game_dreyfus_title = Dreyfus contre Mac Hack, 1967
chapter_game_dreyfus_about = Le philosophe Hubert Dreyfus avait écrit que les ordinateurs jouaient mal aux échecs. Le programme alpha-bêta de Richard Greenblatt a les Noirs.
chapter_game_dreyfus_move_18 = Le roi blanc n’a jamais roqué, et il faut maintenant donner une tour pour le fou.
chapter_game_dreyfus_move_28 = Les Blancs menaçaient de mater. Le programme a donné des échecs jusqu’à pouvoir échanger les dames.
chapter_game_dreyfus_move_37 = Mat par un pion, au milieu de l’échiquier.

## Bernstein’s program

chapter_stop_bernstein = Bernstein
chapter_bernstein_title = Le programme de Bernstein
chapter_bernstein_text =
    L’équipe d’Alex Bernstein chez IBM a écrit le premier programme à jouer une partie entière, sur l’échiquier complet et sur un vrai ordinateur. Il examinait 2 800 positions en huit minutes, et devait donc choisir.

    Il se pose des questions dans l’ordre. Suis-je en échec ? Puis-je gagner une pièce, ou en sauver une ? Puis-je roquer ? Puis-je sortir une pièce ? Puis-je avancer un pion ? Quand il a sept coups plausibles, il s’arrête et ne suit que ceux-là, sur deux coups par camp.
chapter_bernstein_task = Jouez un coup, et voyez ses sept réponses, chacune avec la question qui l’a donnée.
chapter_bernstein_source_bernstein = Alex Bernstein et Michael de V. Roberts, « Computer v. Chess-Player », Scientific American, juin 1958.
chapter_bernstein_trap = Les Blancs peuvent mater en un coup.
chapter_bernstein_fails = Le mat n’est pas parmi ses sept coups, il ne le voit donc jamais.
chapter_bernstein_copes = Il calcule à peine, mais il essaie tous les coups.
chapter_game_ibm_title = IBM 704 contre un humain, 1958
chapter_game_ibm_about = La partie publiée par ses créateurs. L’ordinateur a les Blancs, et prend environ huit minutes par coup.
chapter_game_ibm_move_7 = Il roque dès que ses questions le lui permettent. Jusqu’ici, ce pourrait être un humain.
chapter_game_ibm_move_10 = Prendre en e5 gagnait un pion, car la dame ne peut reprendre sans être clouée. C’est plus loin qu’il ne voit.
chapter_game_ibm_move_17 = Le pion attaque la dame et découvre un échec du même coup. La partie est perdue.

## SOMA

chapter_stop_soma = SOMA
chapter_soma_title = SOMA
chapter_soma_text =
    Le biologiste John Maynard Smith s’est demandé jusqu’où irait une machine qui ne calcule presque pas. Son Smith One-Move Analyser vivait sur le papier, comme la machine de Turing.

    Il essaie chacun de ses coups et additionne trois choses : les pièces, les cases qu’il attaque, et ce que chaque camp perdrait dans les échanges. Il joue la plus forte somme, et tire à pile ou face en cas d’égalité.
chapter_soma_task = Jouez un coup, et voyez les sommes de ses meilleures réponses. Cliquez sur l’une d’elles pour voir le détail du calcul.
chapter_soma_source_smith = John Maynard Smith et Donald Michie, « Machines that play games », New Scientist, 9 novembre 1961.
chapter_soma_trap = Rien ne défend le pion d5. Mais la tour blanche est nécessaire là où elle est.
chapter_soma_fails = Il ne regarde jamais votre réponse. Descendez votre tour en e1 : mat.
chapter_soma_copes = Il essaie toutes vos réponses, voit le mat, et laisse le pion.
chapter_game_machiavelli_title = SOMA contre Machiavelli, 1961
chapter_game_machiavelli_about = Deux machines de papier, calculées à la main. Machiavelli était celle de Donald Michie et Shaun Wylie.
chapter_game_machiavelli_move_9 = Ce coup semble sans but, mais il donne à la tour plus de cases à attaquer, et ce sont les cases que SOMA compte.
chapter_game_machiavelli_move_17 = Le cavalier attaque à la fois la dame et la tour. SOMA ne voit une menace qu’une fois qu’elle est sur l’échiquier.
chapter_game_machiavelli_move_26 = En bougeant, le fou découvre un échec de la tour. Il gagne un pion, et une tour suivra, sans le moindre plan.

## Piece-square tables

chapter_stop_tables = Tables
chapter_tables_title = Tables de cases
chapter_tables_text =
    La plupart des coups ne gagnent rien, il faut donc au programme un sens du placement. Une table donne à chaque pièce un petit bonus ou malus sur chaque case : les cavaliers au centre, les pions en avant, le roi derrière ses pions.

    Ces tables n’ont pas d’inventeur unique. Jack Good a proposé des valeurs pour les cases en 1968, et les programmes de l’université Northwestern les ont utilisées dans les années 1970.

    Sur l’échiquier, le bleu est un bonus, et l’orange un malus.
chapter_tables_task = Prenez un cavalier, un pion et le roi pour voir leurs tables. Vous pouvez peindre les vôtres dans Tables.
chapter_tables_source_good = I. J. Good, « A Five-Year Plan for Automatic Chess », Machine Intelligence 2, 1968.
chapter_tables_source_slate = David Slate et Lawrence Atkin, « Chess 4.5 », dans Peter Frey, Chess Skill in Man and Machine, 1977.
chapter_tables_source_michniewski = Tomasz Michniewski, « Simplified Evaluation Function », pour les chiffres de ces tables.
chapter_tables_trap = Le pion e5 est attaqué deux fois, et défendu deux fois.
chapter_tables_fails = Prise, reprise, prise : il arrête de compter une prise trop tôt. Prenez le fou, et vous verrez.
chapter_tables_copes = L’idée du prochain chapitre : le même joueur suit les prises jusqu’au bout, et laisse le pion.
chapter_game_levy_title = Levy contre Chess 4.7, 1978
chapter_game_levy_about = En 1968, David Levy a parié qu’aucun ordinateur ne le battrait en match dans les dix ans. Voici la première partie du match qui a tranché.
chapter_game_levy_move_12 = Le programme donne un cavalier pour ouvrir le roque blanc. Levy lutte bientôt pour sa survie.
chapter_game_levy_move_25 = Il est à son meilleur quand il y a des prises à compter.
chapter_game_levy_move_55 = En finale, où les plans sont longs, il a laissé filer les pions. Levy a fait nulle, puis a gagné son pari.

## The horizon effect

chapter_stop_horizon = Horizon
chapter_horizon_title = L’effet d’horizon
chapter_horizon_text =
    Toute recherche s’arrête quelque part. Cette limite est son horizon, et ce qui se trouve au-delà n’existe pas pour elle. Si elle s’arrête au milieu d’un échange, elle compte une pièce qui va être reprise. Elle peut même donner des pions, juste pour repousser une mauvaise nouvelle hors de sa vue.

    La recherche de quiescence y remédie en partie : à l’horizon, on poursuit les prises jusqu’à ce que la position soit calme, et alors seulement on compte.
chapter_horizon_task = Ouvrez l’arbre : la recherche prend en e5, car sa variante s’arrête avant la dernière prise des Noirs. Cochez « Finir les échanges », c’est-à-dire la quiescence, et elle laisse le pion.
chapter_horizon_source_berliner = Hans Berliner, « Some Necessary Conditions for a Master Chess Program », 1973, qui a donné son nom à l’effet.
chapter_horizon_trap = Les Blancs ne gagnent que si le roi passe devant le pion. La nouvelle dame est à plus de vingt demi-coups.
chapter_horizon_fails = Il n’y a aucune prise à suivre, son horizon est donc aussi proche que jamais. C’est maintenant nulle.
chapter_horizon_copes = Elles n’ont pas d’horizon : le résultat de chaque coup est enregistré.
chapter_game_kaissa_title = Duchess contre Kaissa, 1977
chapter_game_kaissa_about = Kaissa, de Moscou, a été le premier champion du monde des programmes. Ici, il voit au-delà de l’horizon des spectateurs.
chapter_game_kaissa_move_34 = Le public s’attendait à voir le roi monter en g7.
chapter_game_kaissa_reply_34 = Il a donné une tour, et tout le monde a cru à une panne. Mais après { MOVES("Kg7") }, les Blancs sacrifient la dame en f8 et matent. Kaissa l’avait vu.

## Endgame tables

chapter_stop_endings = Finales
chapter_endings_title = Tables de finales
chapter_endings_text =
    Quand il reste peu de pièces, un ordinateur peut raisonner à rebours. Marquez toutes les positions de mat. Marquez ensuite celles qui en sont à un demi-coup, puis à deux, jusqu’à ce que rien ne change. Tout le reste est nul.

    On obtient une table du jeu parfait. En 1977, celle de Ken Thompson a si bien défendu tour contre dame que des maîtres n’ont pas pu la battre. Les nôtres vont jusqu’à quatre pièces, et les plus grandes tables complètes jusqu’à sept.
chapter_endings_task = Matez avec la tour, contre une défense parfaite. Prenez une pièce pour voir à quelle distance du mat est chaque coup.
chapter_endings_source_stroehlein = Thomas Ströhlein, Untersuchungen über kombinatorische Spiele, 1970.
chapter_endings_source_thompson = Ken Thompson, « Retrograde Analysis of Certain Endgames », ICCA Journal, 1986.
chapter_endings_trap = Voici cinq pièces, une de plus que n’en contiennent nos tables. Chaque pièce de plus rend une table environ soixante fois plus grande.
chapter_endings_fails = Sans rien à consulter, il ne lui reste qu’un coup d’œil en avant, et il court après le pion.
chapter_endings_copes = Ce coup menace de mater, et la tour du coin va tomber.
chapter_game_belle_title = Blitz contre Belle, 1978
chapter_game_belle_about = Thompson a aussi construit Belle, avec Joe Condon : une machine aux circuits faits uniquement pour les échecs. Deep Blue en a repris la conception.
chapter_game_belle_move_10 = Belle donne une tour, pour amener sa dame sur la colonne ouverte.
chapter_game_belle_move_13 = Blitz jette sa dame, seulement pour retarder le mat.
chapter_game_belle_move_14 = Un seul coup pare un échec, en donne deux, et mate.

## Deep Blue

chapter_stop_deep_blue = Deep Blue
chapter_deep_blue_title = Deep Blue
chapter_deep_blue_text =
    Deep Blue, d’IBM, a battu le champion du monde Garry Kasparov par 3½ à 2½. C’était la recette classique à une vitesse énorme : alpha-bêta, quiescence et tables de finales, sur 480 puces d’échecs qui examinaient plus de 100 millions de positions par seconde.

    Son savoir venait d’humains, qui ont inscrit des milliers de critères dans son évaluation et réglé la plupart des poids à la main.

    Deep Blue lui-même n’existe plus. Notre doublure cherche en profondeur, avec des tables écrites par un humain.
chapter_deep_blue_task = Prenez la place de Kasparov : jouez un coup, et voyez au-dessus de l’échiquier à combien de demi-coups il calcule.
chapter_deep_blue_source_campbell = Murray Campbell, Joseph Hoane et Feng-hsiung Hsu, « Deep Blue », Artificial Intelligence, 2002.
chapter_deep_blue_trap = Les Blancs peuvent prendre un pion, ou chasser le cavalier. Les deux joueurs cherchent de la même façon, et ne diffèrent que par leurs tables.
chapter_deep_blue_fails = D’après les chiffres d’un humain, le pion est la meilleure prise, et le cavalier s’échappe.
chapter_deep_blue_copes = Des chiffres ajustés sur des parties préfèrent enfermer le cavalier, et ils ont raison.
chapter_game_second_title = La deuxième partie, 4 mai 1997
chapter_game_second_about = Kasparov avait gagné la première partie. Dans celle-ci, Deep Blue a les Blancs et l’étouffe lentement.
chapter_game_second_move_36 = Kasparov pensait qu’un ordinateur courrait après les pions par { MOVES("Qb6") }. Ce coup calme lui a fait soupçonner une main humaine.
chapter_game_second_move_44 = Ce faux pas expose le roi blanc à une longue série d’échecs.
chapter_game_second_move_45 = Kasparov a abandonné. On lui a dit ensuite que { MOVES("Qe3") } lui aurait donné de bonnes chances de nulle.
chapter_game_last_title = La dernière partie, 11 mai 1997
chapter_game_last_about = Le match était à égalité. Il s’est décidé en à peine plus d’une heure.
chapter_game_last_move_7 = C’était une erreur connue. Peut-être pensait-il qu’aucun ordinateur ne donnerait un cavalier ici.
chapter_game_last_move_8 = Le sacrifice était dans sa bibliothèque d’ouvertures. Le roi noir ne sera plus jamais à l’abri.
chapter_game_last_move_19 = Kasparov a abandonné : un champion du monde venait de perdre un match contre une machine.

## Learning from its games

chapter_stop_learning = Apprendre
chapter_learning_title = Apprendre de ses parties
chapter_learning_text =
    Turing espérait une machine qui progresse avec l’expérience. Arthur Samuel en a fait une pour le jeu de dames en 1959, et KnightCap y est parvenu aux échecs en 1998.

    L’idée est d’apprendre des surprises. Si une position semblait bonne et que tout va moins bien quelques coups plus tard, la première évaluation était trop haute. On baisse donc un peu chaque nombre qui y est entré. Après des milliers de parties, des tables vierges finissent par dire que les cavaliers aiment le centre, sans que personne le leur ait appris.
chapter_learning_task = L’Apprenti part de zéro. Entraînez-le dans Tables, sous Apprenti. Revenez ensuite, et prenez une pièce pour voir ce qu’il a appris.
chapter_learning_source_samuel = Arthur Samuel, « Some Studies in Machine Learning Using the Game of Checkers », 1959.
chapter_learning_source_baxter = Jonathan Baxter, Andrew Tridgell et Lex Weaver, « KnightCap », 1998.
chapter_learning_trap = Les Blancs peuvent donner une tour pour les pions qui abritent le roi noir.
chapter_learning_fails = Une table évalue chaque pièce isolément, elle ne peut donc pas voir qu’un roi est en danger.
chapter_learning_copes = Elle juge les pièces ensemble, et suit la variante prometteuse assez loin pour regagner la tour.

## AlphaZero

chapter_stop_alphazero = AlphaZero
chapter_alphazero_title = AlphaZero
chapter_alphazero_text =
    AlphaZero n’a reçu que les règles, et a appris en jouant contre lui-même. Son réseau de neurones donne à chaque coup un a priori : une première estimation de ses chances d’être le meilleur.

    Sa méthode est la recherche arborescente Monte-Carlo. Elle descend l’arbre de nombreuses fois, et chaque descente, ou « visite », suit une variante et en évalue la fin. Les bonnes variantes reçoivent plus de visites, et le coup le plus visité est joué.

    Le nôtre copie la recherche. Ses réseaux sont minuscules à côté du vrai, et ont appris des parties d’une autre recherche.
chapter_alphazero_task = Appuyez sur « Avancer » pour une visite, ou sur « Lancer », et regardez les flèches grandir.
chapter_alphazero_source_silver = David Silver et autres, « A general reinforcement learning algorithm that masters chess, shogi, and Go through self-play », Science, 2018.
chapter_alphazero_trap = Les Blancs matent en trois coups, en donnant d’abord une tour.
chapter_alphazero_fails = Un coup qui semble d’abord mauvais reçoit peu de visites, et le mat n’est donc jamais trouvé.
chapter_alphazero_copes = Avec le même réseau, il essaie tous les coups, si mauvais qu’ils paraissent.

## A network inside alpha-beta

chapter_stop_network = Réseau
chapter_network_title = Un réseau dans l’alpha-bêta
chapter_network_text =
    Une table donne à un cavalier le même bonus, quoi qu’il y ait autour. Un réseau de neurones pèse les pièces ensemble. Il est fait de nombreux jeux de tables, appelés neurones, et chacun finit par réagir à un certain motif.

    Le réseau d’AlphaZero était trop lent pour l’alpha-bêta. En 2018, Yu Nasu en a trouvé un type rapide, le NNUE. Un coup ne change que quelques cases : il corrige donc le total de chaque neurone, sans refaire l’addition. Stockfish l’a adopté en 2020. Le nôtre a appris des propres parties de ce programme.
chapter_network_task = Prenez un cavalier pour voir sa carte ; × marque les cases où il serait pris. Continuez à jouer et regardez de nouveau : la carte change.
chapter_network_source_nasu = Yu Nasu, « Efficiently Updatable Neural-Network-based Evaluation Functions for Computer Shogi », 2018.
chapter_network_trap = Les Blancs matent en trois coups. S’ils tardent, l’attaque noire arrive la première.
chapter_network_fails = Bien juger n’est pas prévoir : le mat est à cinq demi-coups, et il en voit trois.
chapter_network_copes = Avec le même réseau, elle saute la plupart des variantes et voit ainsi bien plus loin.

## Today’s search

chapter_stop_today = Actuel
chapter_today_year = De nos jours
chapter_today_title = La recherche actuelle
chapter_today_text =
    Stockfish et notre Maître restent de l’alpha-bêta. Ce qui a changé, c’est tout ce qu’ils osent sauter. Ils retiennent les positions, essaient d’abord le coup le plus probable, et ne font que survoler les autres, sauf surprise.

    Chaque technique épargne une part du travail, et les gains se multiplient. Dans le temps qu’il faut à l’alpha-bêta simple pour sept demi-coups, ils voient environ deux fois plus loin.
chapter_today_task = Activez les techniques une à une, et voyez combien de positions chacune épargne.
chapter_today_source_wiki = Le Chess Programming Wiki, qui décrit chaque technique et en cite les inventeurs.
chapter_today_trap = Un petit pas tranquille d’un pion mène au mat. Les deux joueurs calculent à trois demi-coups.
chapter_today_fails = Sauter des coups est un pari, et elle n’a fait que survoler le coup tranquille. Avec un instant de plus, elle le trouve.
chapter_today_copes = Il ne saute que ce qui ne peut pas compter. C’est lent, mais sûr.

## The buttons that ask a player for its move

chapter_ask_coin_flipper = Essayer Pile ou face
chapter_ask_greedy = Essayer le joueur glouton
chapter_ask_look_ahead = Essayer le Prévoyant
chapter_ask_torres = Essayer Torres
chapter_ask_turochamp = Essayer Turochamp
chapter_ask_minimax_2 = Essayer minimax, profondeur 2
chapter_ask_minimax_4 = Essayer minimax, profondeur 4
chapter_ask_shannon = Essayer Shannon
chapter_ask_type_a = Essayer le type A
chapter_ask_bernstein = Essayer Bernstein
chapter_ask_alpha_beta = Essayer l’alpha-bêta
chapter_ask_table_reader = Essayer le Lecteur de tables
chapter_ask_soma = Essayer SOMA
chapter_ask_quiescence = Essayer la quiescence
chapter_ask_endgame_tables = Essayer les tables de finales
chapter_ask_tables = Essayer les tables
chapter_ask_deep_search = Essayer une recherche profonde
chapter_ask_written_tables = Essayer les tables écrites
chapter_ask_learnt_tables = Essayer les tables apprises
chapter_ask_tree_search = Essayer la recherche en arbre
chapter_ask_network = Essayer le réseau
chapter_ask_todays_search = Essayer la recherche actuelle
chapter_ask_plain_alpha_beta = Essayer l’alpha-bêta simple

## The chapters’ players, as they are named beside the board. Files keep these names in English.

stored_player_history_coin_flipper = Pile ou face
stored_player_history_greedy = Le joueur glouton
stored_player_history_minimax_2 = Minimax à profondeur 2
stored_player_history_minimax_4 = Minimax à profondeur 4
stored_player_history_type_a = Type A
stored_player_history_table_reader = Le Lecteur de tables
stored_player_history_quiescence = Quiescence
stored_player_history_endgame_tables = Tables de finales
stored_player_history_the_endgame_tables = Les tables de finales
stored_player_history_tables = Les tables
stored_player_history_deep_search = Une recherche profonde
stored_player_history_stand_in = La doublure de Deep Blue
stored_player_history_written_tables = Tables écrites
stored_player_history_learnt_tables = Tables apprises
stored_player_history_tree_search = La recherche en arbre
stored_player_history_network = Le réseau
stored_player_history_todays_search = La recherche actuelle
stored_player_history_plain_alpha_beta = Alpha-bêta simple

## Players of the historic games

stored_player_history_itep = Programme de l’ITEP
stored_player_history_kotok = Programme Kotok-McCarthy
