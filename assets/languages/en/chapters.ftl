### The chapters of History, which assets/history.toml puts in order. A blank line parts two paragraphs.
### A stop is a short name on the timeline. A trap is a position that one player fails in and another copes with.
### The titles of books and papers stay in their own language.

## Every legal move

chapter_stop_basics = Basics
chapter_moves_title = Every legal move
chapter_moves_text =
    Two basic ideas come before the history, since nearly every machine in it rests on them.

    A chess program starts by listing every legal move: twenty, in the first position. Pick one of them at random, and you have a player. It never breaks a rule, and it has no idea what it is doing.
chapter_moves_task = Pick up a piece: a dot marks each square that it may go to. Then move, and the Coin flipper replies at random.
chapter_moves_source_shannon = Claude Shannon, “Programming a Computer for Playing Chess”, 1950, which describes this player.
chapter_moves_trap = Black’s queen is there for the taking.
chapter_moves_fails = To the Coin flipper, a free queen is one move like any other.
chapter_moves_copes = Counting the pieces is enough to see it.

## Counting material

chapter_material_title = Counting material
chapter_material_text =
    To prefer one move, a program must judge a position. The oldest way is to count the pieces, or “material”: a pawn is 1, a knight or bishop 3, a rook 5, the queen 9.

    A greedy player tries each move, counts, and keeps the best.
chapter_material_task = Offer it a pawn, from d2 to d4. It cannot say no.
chapter_material_source_shannon = Claude Shannon, “Programming a Computer for Playing Chess”, 1950, for the values.
chapter_material_trap = White’s queen can take two pawns, and both are guarded.
chapter_material_fails = A pawn up, as far as it can see. Now take its queen.
chapter_material_copes = It looked at your reply, and left the pawns alone.

## El Ajedrecista

chapter_stop_torres = Torres
chapter_torres_title = El Ajedrecista
chapter_torres_text =
    The first machine that really played chess had no computer in it. Leonardo Torres Quevedo built “the chess player” from switches and electromagnets.

    It knows one ending: king and rook against a lone king. It never looks ahead. It runs down a list of six rules, and obeys the first that applies. Given enough moves, that always ends in mate.
chapter_torres_task = You have the lone black king. Try to get away, and see which rule answers each move.
chapter_torres_source_vigneron = Henri Vigneron, “Les automates”, La Nature, 1914.
chapter_torres_trap = Fifty moves without a capture or a pawn’s move make a draw, and this is the fiftieth. White can mate at once.
chapter_torres_fails = Its rule says to wait, so it waits, and the game is drawn.
chapter_torres_copes = Turing’s machine tries each move before it chooses, and so sees the mate.

## Minimax

chapter_stop_minimax = Minimax
chapter_minimax_title = Minimax
chapter_minimax_text =
    Assume that each of your moves will get the reply that is worst for you. Then pick the move whose worst case is best. That is minimax: the highest score on your turns, and the lowest on your opponent’s. One side’s turn is called a half-move.

    Ernst Zermelo reasoned in this way about chess in 1912, and John von Neumann proved his minimax theorem in 1928. Neither had a machine to try it on.
chapter_minimax_task = Make a move, then press “Show the tree” to see each of its moves and your best reply.
chapter_minimax_source_zermelo = Ernst Zermelo, “Über eine Anwendung der Mengenlehre auf die Theorie des Schachspiels”, read in 1912.
chapter_minimax_source_neumann = John von Neumann, “Zur Theorie der Gesellschaftsspiele”, Mathematische Annalen, 1928.
chapter_minimax_source_newborn = Monroe Newborn, Computer Chess, 1975, for the match.
chapter_minimax_trap = White’s knight can attack the king and the rook at once.
chapter_minimax_fails = The rook would fall on the third half-move, and it sees only two.
chapter_minimax_copes = The same search sees the fork at four half-moves, for over a hundred times the work. Alpha-beta will cut that cost.
chapter_game_moscow_title = Moscow against Stanford, 1967
chapter_game_moscow_about = The first match between computers, played by telegraph. Moscow’s program, with White, tried every move. Kotok and McCarthy’s tried only a few.
# 4. Nxe5
chapter_game_moscow_move_4 = It gives up a knight, having seen that a pawn’s fork will win a piece back.
# 15. Rxh7
chapter_game_moscow_move_15 = If the rook is taken, the queen checks on g8 and wins a rook in return. Trying every move finds such things.
# 19. Qxf8#
chapter_game_moscow_move_19 = Mate. Moscow won the match by three points to one.

## Turochamp

chapter_stop_turing = Turing
chapter_turing_title = Turochamp
chapter_turing_text =
    Before any computer could run them, Alan Turing and David Champernowne wrote rules for a whole game, to be worked by hand.

    Look at a move and its reply, follow the captures until the position is “dead”, and count the pieces. Break ties by nine rules of thumb.
chapter_turing_task = Make a move, and click a row of the worksheet that Turing would have filled in.
chapter_turing_source_turing = Alan Turing, “Digital Computers Applied to Games”, in B. V. Bowden, Faster than Thought, 1953.
chapter_turing_trap = This is the end of its game against Alick Glennie, in 1952. The pawn on d6 looks free.
chapter_turing_fails = As in 1952. Answer as Glennie did, with the c8 rook to d8: the queen is pinned and lost.
chapter_turing_copes = Trying every line for two moves each, it sees the pin and trades queens.

## Shannon’s plan

chapter_stop_shannon = Shannon
chapter_shannon_title = Shannon’s plan
chapter_shannon_text =
    Claude Shannon drew the plan that programs still follow: look ahead, and give each position that you reach a score. His score counts the pieces, weak pawns, and how many moves each side has.

    There are far too many lines to follow to the end. So type A tries every move, a fixed distance ahead. Type B tries only the likely ones, and follows them further.
chapter_shannon_task = Make a move. The card below will show what his score made of the reply.
chapter_shannon_source_shannon = Claude Shannon, “Programming a Computer for Playing Chess”, Philosophical Magazine, 1950.
chapter_shannon_trap = The pawn on d4 is attacked twice, and guarded twice.
chapter_shannon_fails = It sees take, retake, take, and there its fixed distance ends. Your queen has the last word.
chapter_shannon_copes = With fewer moves to try, it looks one turn further, and retreats.

## Alpha-beta

chapter_stop_alpha_beta = Alpha-beta
chapter_alpha_beta_title = Alpha-beta
chapter_alpha_beta_text =
    Each half-move deeper costs minimax about thirty times more. But once one reply shows that a move is no better than one already found, the other replies need no look.

    Alpha-beta skips them, and gets the very same score. If it tries the best moves first, it can look nearly twice as far for the same work.

    John McCarthy proposed the idea in 1956. Newell, Shaw and Simon had a form of it in their program of 1958, and Alexander Brudno published it in 1963.
chapter_alpha_beta_task = Make a move, press “Show the tree”, and compare the three bars. Dashed branches were cut.
chapter_alpha_beta_source_knuth = Donald Knuth and Ronald Moore, “An Analysis of Alpha-Beta Pruning”, Artificial Intelligence, 1975, which tells its history.
chapter_alpha_beta_source_greenblatt = Richard Greenblatt, Donald Eastlake and Stephen Crocker, “The Greenblatt Chess Program”, 1967.
chapter_alpha_beta_trap = Within four half-moves there is nothing to win here.
chapter_alpha_beta_fails = All twenty moves count the same, so its random pick may be the worst on the board.
chapter_alpha_beta_copes = It looks less far, but it knows where a knight belongs.
chapter_game_dreyfus_title = Dreyfus against Mac Hack, 1967
chapter_game_dreyfus_about = The philosopher Hubert Dreyfus had written that computers played poor chess. Richard Greenblatt’s alpha-beta program has Black.
# 18… Bh4+
chapter_game_dreyfus_move_18 = White’s king never castled, and now he must give a rook for the bishop.
# 28… Qe6+
chapter_game_dreyfus_move_28 = White was threatening mate. The program checked until it could trade the queens.
# 37… b5#
chapter_game_dreyfus_move_37 = Mate by a pawn, in the middle of the board.

## Bernstein’s program

chapter_stop_bernstein = Bernstein
chapter_bernstein_title = Bernstein’s program
chapter_bernstein_text =
    Alex Bernstein’s team at IBM wrote the first program that played a whole game, on the full board, on a real computer. It could look at 2,800 positions in eight minutes, so it had to choose.

    It asks questions in turn. Am I in check? Can I win a piece, or save one? Can I castle? Can I bring a piece out? Can I move a pawn? When it has seven plausible moves it stops, and follows only those, two moves ahead for each side.
chapter_bernstein_task = Make a move, and see its seven answers with the question that gave each.
chapter_bernstein_source_bernstein = Alex Bernstein and Michael de V. Roberts, “Computer v. Chess-Player”, Scientific American, June 1958.
chapter_bernstein_trap = White can mate in one move.
chapter_bernstein_fails = The mate is not among its seven moves, so it never sees it.
chapter_bernstein_copes = It hardly looks ahead, but it tries every move.
chapter_game_ibm_title = IBM 704 against a person, 1958
chapter_game_ibm_about = The game that its makers published. The computer has White, and takes about eight minutes over each move.
# 7. O-O
chapter_game_ibm_move_7 = It castles as soon as its questions let it. So far, it might be a person.
# 10. c4
chapter_game_ibm_move_10 = Taking on e5 would have won a pawn, since the queen cannot take back without being pinned. That is further than it sees.
# 17… e2+
chapter_game_ibm_move_17 = The pawn attacks the queen and uncovers a check at once. The game is lost.

## SOMA

chapter_stop_soma = SOMA
chapter_soma_title = SOMA
chapter_soma_text =
    The biologist John Maynard Smith asked how well a machine could play with almost no looking ahead. His Smith One-Move Analyser lived on paper, like Turing’s.

    It tries each of its moves, and adds up three things: the pieces, the squares that it attacks, and what either side would lose by swapping pieces off. It plays the highest sum, and tosses a coin between equals.
chapter_soma_task = Make a move, and see the sums of its best replies. Click one to see how it was added up.
chapter_soma_source_smith = John Maynard Smith and Donald Michie, “Machines that play games”, New Scientist, 9 November 1961.
chapter_soma_trap = Nothing guards the pawn on d5. But White’s rook is needed where it is.
chapter_soma_fails = It never looks at your reply. Bring your rook down to e1: mate.
chapter_soma_copes = It tries your every reply, sees the mate, and leaves the pawn.
chapter_game_machiavelli_title = SOMA against Machiavelli, 1961
chapter_game_machiavelli_about = Two paper machines, worked by hand. Machiavelli was Donald Michie and Shaun Wylie’s.
# 9. h4
chapter_game_machiavelli_move_9 = This looks aimless, but it gives the rook more squares to attack, and squares are what SOMA counts.
# 17… Ng3
chapter_game_machiavelli_move_17 = The knight attacks queen and rook together. SOMA sees a threat only once it is on the board.
# 26. Bxe4+
chapter_game_machiavelli_move_26 = Moving the bishop uncovers a check from the rook. It wins a pawn, and a rook will follow, with no plan at all.

## Piece-square tables

chapter_stop_tables = Tables
chapter_tables_title = Piece-square tables
chapter_tables_text =
    Most moves win nothing, so a program needs a sense of place. A table gives each piece a small bonus or penalty on each square: knights to the centre, pawns forward, the king behind its pawns.

    Such tables have no one inventor. Jack Good set out values for the squares in 1968, and Northwestern University’s programs used them in the 1970s.

    On the board, blue is a bonus, and orange a penalty.
chapter_tables_task = Pick up a knight, a pawn and the king to see their tables. You can paint your own in Tables.
chapter_tables_source_good = I. J. Good, “A Five-Year Plan for Automatic Chess”, Machine Intelligence 2, 1968.
chapter_tables_source_slate = David Slate and Lawrence Atkin, “Chess 4.5”, in Peter Frey, Chess Skill in Man and Machine, 1977.
chapter_tables_source_michniewski = Tomasz Michniewski, “Simplified Evaluation Function”, for these tables’ figures.
chapter_tables_trap = The pawn on e5 is attacked twice, and guarded twice.
chapter_tables_fails = Take, retake, take: it stops counting one capture too soon. Take the bishop, and see.
chapter_tables_copes = The next chapter’s idea: the same player follows the captures to their end, and leaves the pawn.
chapter_game_levy_title = Levy against Chess 4.7, 1978
chapter_game_levy_about = In 1968 David Levy bet that no computer would beat him in a match within ten years. This is the first game of the match that settled it.
# 12… Nxe3
chapter_game_levy_move_12 = The program gives up a knight to open White’s king. Levy is soon fighting for his life.
# 25… Bxh3
chapter_game_levy_move_25 = It is at its best where there are captures to count.
# 55. b7
chapter_game_levy_move_55 = In the ending, where plans are long, it has let the pawns run. Levy drew, and went on to win his bet.

## The horizon effect

chapter_stop_horizon = Horizon
chapter_horizon_title = The horizon effect
chapter_horizon_text =
    Every search stops somewhere. That edge is its horizon, and what lies beyond does not exist for it. If it stops in the middle of a trade, it counts a piece that is about to be taken back. It may even give pawns away, just to push bad news out of sight.

    A partial cure is quiescence search: at the horizon, go on with the captures until the position is quiet, and only then count.
chapter_horizon_task = Open the tree: the search takes on e5, since its line ends before Black’s last capture. Tick “Finish exchanges”, which is quiescence, and it leaves the pawn.
chapter_horizon_source_berliner = Hans Berliner, “Some Necessary Conditions for a Master Chess Program”, 1973, which named the effect.
chapter_horizon_trap = White wins only if the king goes in front of the pawn. The new queen is more than twenty half-moves away.
chapter_horizon_fails = There are no captures to follow, so its horizon is as near as ever. Now it is a draw.
chapter_horizon_copes = They have no horizon: the result of every move is stored.
chapter_game_kaissa_title = Duchess against Kaissa, 1977
chapter_game_kaissa_about = Kaissa, from Moscow, was the first world champion among programs. Here it sees past the horizon of the people who are watching.
# 34. Qa8+
chapter_game_kaissa_move_34 = The audience expected the king to step up to g7.
# 34… Re8
chapter_game_kaissa_reply_34 = It gave a rook away, and everyone took it for a fault. But after { MOVES("Kg7") }, White gives up the queen on f8 and mates. Kaissa had seen that.

## Endgame tables

chapter_stop_endings = Endings
chapter_endings_title = Endgame tables
chapter_endings_text =
    With few pieces left, a computer can work backwards. Mark every position that is mate. Then mark those that are one half-move from them, then two, until nothing changes. What is left is drawn.

    The result is a table of perfect play. In 1977 Ken Thompson’s table defended rook against queen so well that masters could not beat it. Ours go up to four pieces, and the largest complete ones to seven.
chapter_endings_task = Mate with the rook, against perfect defence. Pick up a piece to see how far from mate each move is.
chapter_endings_source_stroehlein = Thomas Ströhlein, Untersuchungen über kombinatorische Spiele, 1970.
chapter_endings_source_thompson = Ken Thompson, “Retrograde Analysis of Certain Endgames”, ICCA Journal, 1986.
chapter_endings_trap = Here are five pieces, one more than our tables hold. Each extra piece makes a table about sixty times larger.
chapter_endings_fails = With nothing to look up, it has only a glance ahead, and goes after the pawn.
chapter_endings_copes = It threatens mate, and the rook in the corner will fall.
chapter_game_belle_title = Blitz against Belle, 1978
chapter_game_belle_about = Thompson also built Belle, with Joe Condon: a machine with circuits made only for chess. Deep Blue followed its design.
# 10… Rxh2
chapter_game_belle_move_10 = Belle gives up a rook, to bring its queen to the open file.
# 13. Qh5
chapter_game_belle_move_13 = Blitz throws its queen away, only to put off the mate.
# 14… Nf3#
chapter_game_belle_move_14 = One move blocks a check, gives two, and mates.

## Deep Blue

chapter_stop_deep_blue = Deep Blue
chapter_deep_blue_title = Deep Blue
chapter_deep_blue_text =
    IBM’s Deep Blue beat the world champion, Garry Kasparov, by 3½ points to 2½. It was the classic recipe at enormous speed: alpha-beta, quiescence and endgame tables, on 480 chess chips that looked at over 100 million positions a second.

    Its knowledge came from people, who wrote thousands of features into its score and set most of their weights by hand.

    Deep Blue itself is gone. Our stand-in searches deeply, with tables that a person wrote.
chapter_deep_blue_task = Take Kasparov’s place: make a move, and see above the board how many half-moves deep it looks.
chapter_deep_blue_source_campbell = Murray Campbell, Joseph Hoane and Feng-hsiung Hsu, “Deep Blue”, Artificial Intelligence, 2002.
chapter_deep_blue_trap = White can take a pawn, or hunt the knight. Both players search alike, and differ only in their tables.
chapter_deep_blue_fails = By a person’s figures the pawn is the better catch, and the knight gets away.
chapter_deep_blue_copes = Figures that were fitted to games prefer to trap the knight, and they are right.
chapter_game_second_title = The second game, 4 May 1997
chapter_game_second_about = Kasparov had won the first game. In this one, Deep Blue has White and slowly squeezes him.
# 36. axb5
chapter_game_second_move_36 = Kasparov expected a computer to go after pawns with { MOVES("Qb6") }. This calm move made him suspect a human hand.
# 44. Kf1
chapter_game_second_move_44 = This slip leaves White’s king open to a long series of checks.
# 45. Ra6
chapter_game_second_move_45 = Kasparov resigned. He was told afterwards that { MOVES("Qe3") } would have given him good chances of a draw.
chapter_game_last_title = The last game, 11 May 1997
chapter_game_last_about = The match was level. It was decided in little more than an hour.
# 7… h6
chapter_game_last_move_7 = This was a known mistake. Perhaps he thought that no computer would give up a knight here.
# 8. Nxe6
chapter_game_last_move_8 = The sacrifice was in its opening book. Black’s king will never be safe.
# 19. c4
chapter_game_last_move_19 = Kasparov resigned, and a world champion had lost a match to a machine.

## Learning from its games

chapter_stop_learning = Learning
chapter_learning_title = Learning from its games
chapter_learning_text =
    Turing hoped for a machine that improves with experience. Arthur Samuel made one for draughts in 1959, and in 1998 KnightCap did it for chess.

    The idea is to learn from surprises. If a position looked good, and a few moves later things look worse, then the first score was too high. So nudge down every number that went into it. After thousands of games, blank tables come to say that knights like the centre, though nobody told them.
chapter_learning_task = The Learner starts blank. Train it in Tables, under Learner. Then come back, and pick up a piece to see what it has learnt.
chapter_learning_source_samuel = Arthur Samuel, “Some Studies in Machine Learning Using the Game of Checkers”, 1959.
chapter_learning_source_baxter = Jonathan Baxter, Andrew Tridgell and Lex Weaver, “KnightCap”, 1998.
chapter_learning_trap = White can give a rook for the pawns that shelter Black’s king.
chapter_learning_fails = A table scores each piece alone, so it cannot tell that a king is in danger.
chapter_learning_copes = It judges the pieces together, and follows the promising line far enough to win the rook back.

## AlphaZero

chapter_stop_alphazero = AlphaZero
chapter_alphazero_title = AlphaZero
chapter_alphazero_text =
    AlphaZero was told only the rules, and learnt by playing itself. Its neural network gives each move a prior: a first guess at how likely it is to be best.

    Its method is Monte Carlo tree search. It walks down the tree many times, and each walk, or “visit”, follows one line and scores where it ends. Good lines earn more visits, and the most visited move is played.

    Ours copies the search. Its networks are tiny beside the real one, and learnt from another search’s games.
chapter_alphazero_task = Press Step for one visit, or Run, and watch the arrows grow.
chapter_alphazero_source_silver = David Silver and others, “A general reinforcement learning algorithm that masters chess, shogi, and Go through self-play”, Science, 2018.
chapter_alphazero_trap = White mates in three, by first giving a rook away.
chapter_alphazero_fails = A move that looks bad at first gets few visits, so the mate is never found.
chapter_alphazero_copes = With the same network, it tries every move, however bad it looks.

## A network inside alpha-beta

chapter_stop_network = Network
chapter_network_title = A network inside alpha-beta
chapter_network_text =
    A table gives a knight the same bonus whatever stands around it. A neural network weighs the pieces together. It is many sets of tables, called neurons, and each comes to respond to some pattern.

    AlphaZero’s network was too slow for alpha-beta. In 2018 Yu Nasu found a quick kind, NNUE. A move changes only a few squares, so it corrects each neuron’s total, and need not add it up again. Stockfish took it up in 2020. Ours learnt from this program’s own games.
chapter_network_task = Pick up a knight to see its map; × marks where it would be taken. Play on and look again: the map changes.
chapter_network_source_nasu = Yu Nasu, “Efficiently Updatable Neural-Network-based Evaluation Functions for Computer Shogi”, 2018.
chapter_network_trap = White mates in three. If it is slow, Black’s attack comes first.
chapter_network_fails = Good judgement is not foresight: the mate is five half-moves away, and it sees three.
chapter_network_copes = With the same network, it skips most lines and so sees much further.

## Today’s search

chapter_stop_today = Today
chapter_today_year = Now
chapter_today_title = Today’s search
chapter_today_text =
    Stockfish, and our Master, are still alpha-beta. What has changed is how much they dare to skip. They remember positions, try the likeliest move first, and only glance at the rest unless one surprises them.

    Each technique saves a share of the work, and the savings multiply. In the time that plain alpha-beta needs for seven half-moves, they see about twice as far.
chapter_today_task = Switch the techniques on, one at a time, and see how many positions each saves.
chapter_today_source_wiki = The Chess Programming Wiki, which describes each technique and credits its inventors.
chapter_today_trap = A quiet step by a pawn leads to mate. Both players look three half-moves ahead.
chapter_today_fails = Skipping is a gamble, and it only glanced at the quiet move. Given a moment longer, it finds it.
chapter_today_copes = It skips only what cannot matter. That is slow, but sure.

## The buttons that ask a player for its move

chapter_ask_coin_flipper = Ask the Coin flipper
chapter_ask_greedy = Ask the greedy player
chapter_ask_look_ahead = Ask Look-ahead
chapter_ask_torres = Ask Torres
chapter_ask_turochamp = Ask Turochamp
chapter_ask_minimax_2 = Ask minimax at depth 2
chapter_ask_minimax_4 = Ask minimax at depth 4
chapter_ask_shannon = Ask Shannon
chapter_ask_type_a = Ask type A
chapter_ask_bernstein = Ask Bernstein
chapter_ask_alpha_beta = Ask alpha-beta
chapter_ask_table_reader = Ask the Table reader
chapter_ask_soma = Ask SOMA
chapter_ask_quiescence = Ask quiescence
chapter_ask_endgame_tables = Ask the endgame tables
chapter_ask_tables = Ask the tables
chapter_ask_deep_search = Ask a deep search
chapter_ask_written_tables = Ask written tables
chapter_ask_learnt_tables = Ask learnt tables
chapter_ask_tree_search = Ask the tree search
chapter_ask_network = Ask the network
chapter_ask_todays_search = Ask today’s search
chapter_ask_plain_alpha_beta = Ask plain alpha-beta

## The chapters’ players, as they are named beside the board. Files keep these names in English.

stored_player_history_coin_flipper = The Coin flipper
stored_player_history_greedy = The greedy player
stored_player_history_minimax_2 = Minimax at depth 2
stored_player_history_minimax_4 = Minimax at depth 4
stored_player_history_type_a = Type A
stored_player_history_table_reader = The Table reader
stored_player_history_quiescence = Quiescence
stored_player_history_endgame_tables = Endgame tables
stored_player_history_the_endgame_tables = The endgame tables
stored_player_history_tables = The tables
stored_player_history_deep_search = A deep search
stored_player_history_stand_in = Deep Blue’s stand-in
stored_player_history_written_tables = Written tables
stored_player_history_learnt_tables = Learnt tables
stored_player_history_tree_search = The tree search
stored_player_history_network = The network
stored_player_history_todays_search = Today’s search
stored_player_history_plain_alpha_beta = Plain alpha-beta

## Players of the historic games

stored_player_history_itep = ITEP Program
stored_player_history_kotok = Kotok-McCarthy-Program
