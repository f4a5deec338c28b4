## Every legal move

chapter_stop_basics = Bases
chapter_moves_title = Todas las jugadas legales
chapter_moves_text =
    Antes de la historia vienen dos ideas básicas, porque casi todas sus máquinas se apoyan en ellas.

    Un programa de ajedrez empieza por listar todas las jugadas legales: veinte, en la posición inicial. Elige una al azar y ya tienes un jugador. Nunca incumple una regla, y no tiene ni idea de lo que hace.
chapter_moves_task = Levanta una pieza: un punto marca cada casilla a la que puede ir. Luego mueve, y Cara o cruz responderá al azar.
chapter_moves_source_shannon = Claude Shannon, «Programming a Computer for Playing Chess», 1950, que describe este jugador.
chapter_moves_trap = La dama negra se puede capturar sin más.
chapter_moves_fails = Para Cara o cruz, una dama gratis es una jugada como cualquier otra.
chapter_moves_copes = Basta contar las piezas para verlo.

## Counting material

chapter_material_title = Contar el material
chapter_material_text =
    Para preferir una jugada, un programa tiene que valorar una posición. La forma más antigua es contar las piezas, o «material»: un peón vale 1, un caballo o un alfil 3, una torre 5 y la dama 9.

    Un jugador voraz prueba cada jugada, cuenta y se queda con la mejor.
chapter_material_task = Ofrécele un peón, de d2 a d4. No sabe decir que no.
chapter_material_source_shannon = Claude Shannon, «Programming a Computer for Playing Chess», 1950, para los valores.
chapter_material_trap = La dama blanca puede capturar dos peones, y los dos están defendidos.
chapter_material_fails = Un peón de más, hasta donde alcanza a ver. Ahora captura su dama.
chapter_material_copes = Miró tu respuesta y dejó los peones en paz.

## El Ajedrecista

chapter_stop_torres = Torres
chapter_torres_title = El Ajedrecista
chapter_torres_text =
    La primera máquina que de verdad jugó al ajedrez no llevaba ningún ordenador. Leonardo Torres Quevedo la construyó con interruptores y electroimanes.

    Conoce un solo final: rey y torre contra rey. Nunca calcula. Recorre una lista de seis reglas y obedece la primera que se cumple. Con jugadas suficientes, eso siempre acaba en mate.
chapter_torres_task = Llevas el rey negro, que está solo. Intenta escapar y mira qué regla responde a cada jugada.
chapter_torres_source_vigneron = Henri Vigneron, «Les automates», La Nature, 1914.
chapter_torres_trap = Cincuenta jugadas sin capturas ni movimientos de peón son tablas, y esta es la número cincuenta. Las blancas pueden dar mate ya.
chapter_torres_fails = Su regla dice que espere, así que espera, y la partida acaba en tablas.
chapter_torres_copes = La máquina de Turing prueba cada jugada antes de elegir, y por eso ve el mate.

## Minimax

chapter_stop_minimax = Minimax
chapter_minimax_title = Minimax
chapter_minimax_text =
    Supón que cada jugada tuya recibirá la respuesta que peor te viene. Luego elige la jugada cuyo peor caso sea el mejor. Eso es minimax: la valoración más alta en tus turnos y la más baja en los de tu rival. El turno de un bando se llama media jugada.

    Ernst Zermelo razonó así sobre el ajedrez en 1912, y John von Neumann demostró su teorema minimax en 1928. Ninguno tenía una máquina en la que probarlo.
chapter_minimax_task = Haz una jugada y pulsa «Ver el árbol» para ver cada una de sus jugadas y tu mejor respuesta.
chapter_minimax_source_zermelo = Ernst Zermelo, «Über eine Anwendung der Mengenlehre auf die Theorie des Schachspiels», presentado en 1912.
chapter_minimax_source_neumann = John von Neumann, «Zur Theorie der Gesellschaftsspiele», Mathematische Annalen, 1928.
chapter_minimax_source_newborn = Monroe Newborn, Computer Chess, 1975, para el match.
chapter_minimax_trap = El caballo blanco puede atacar a la vez al rey y a la torre.
chapter_minimax_fails = La torre caería en la tercera media jugada, y solo ve dos.
chapter_minimax_copes = La misma búsqueda ve el ataque doble con cuatro medias jugadas, a cambio de más de cien veces el trabajo. Alfa-beta recortará ese coste.
chapter_game_moscow_title = Moscú contra Stanford, 1967
chapter_game_moscow_about = El primer match entre ordenadores, jugado por telégrafo. El programa de Moscú, con blancas, probaba todas las jugadas. El de Kotok y McCarthy, solo unas pocas.
chapter_game_moscow_move_4 = Entrega un caballo, porque ha visto que un ataque doble de peón recuperará una pieza.
chapter_game_moscow_move_15 = Si capturan la torre, la dama da jaque en g8 y gana otra torre a cambio. Probando todas las jugadas se encuentran cosas así.
chapter_game_moscow_move_19 = Mate. Moscú ganó el match por tres puntos a uno.

## Turochamp

chapter_stop_turing = Turing
chapter_turing_title = Turochamp
chapter_turing_text =
    Antes de que ningún ordenador pudiera ejecutarlas, Alan Turing y David Champernowne escribieron reglas para una partida entera, pensadas para calcularse a mano.

    Mira una jugada y su respuesta, sigue las capturas hasta que la posición esté «muerta» y cuenta las piezas. Desempata con nueve reglas prácticas.
chapter_turing_task = Haz una jugada y haz clic en una fila de la hoja de cuentas que habría rellenado Turing.
chapter_turing_source_turing = Alan Turing, «Digital Computers Applied to Games», en B. V. Bowden, Faster than Thought, 1953.
chapter_turing_trap = Este es el final de su partida contra Alick Glennie, en 1952. El peón de d6 parece gratis.
chapter_turing_fails = Como en 1952. Responde como Glennie, con la torre de c8 a d8: la dama queda clavada y se pierde.
chapter_turing_copes = Al probar todas las líneas a dos jugadas por bando, ve la clavada y cambia las damas.

## Shannon’s plan

chapter_stop_shannon = Shannon
chapter_shannon_title = El plan de Shannon
chapter_shannon_text =
    Claude Shannon trazó el plan que los programas aún siguen: calcular por adelantado y valorar cada posición a la que se llega. Su valoración cuenta las piezas, los peones débiles y cuántas jugadas tiene cada bando.

    Hay demasiadas líneas para seguirlas hasta el final. Por eso el tipo A prueba todas las jugadas, hasta una distancia fija. El tipo B prueba solo las probables y las sigue más lejos.
chapter_shannon_task = Haz una jugada. La tarjeta de abajo mostrará cómo valoró su respuesta.
chapter_shannon_source_shannon = Claude Shannon, «Programming a Computer for Playing Chess», Philosophical Magazine, 1950.
chapter_shannon_trap = El peón de d4 está atacado dos veces y defendido dos veces.
chapter_shannon_fails = Ve captura, recaptura, captura, y ahí acaba su distancia fija. Tu dama tiene la última palabra.
chapter_shannon_copes = Con menos jugadas que probar, mira un turno más allá y se retira.

## Alpha-beta

chapter_stop_alpha_beta = Alfa-beta
chapter_alpha_beta_title = Alfa-beta
chapter_alpha_beta_text =
    Cada media jugada más le cuesta a minimax unas treinta veces más. Pero en cuanto una respuesta demuestra que una jugada no es mejor que otra ya encontrada, no hace falta mirar las demás respuestas.

    Alfa-beta se las salta y obtiene exactamente la misma valoración. Si prueba primero las mejores jugadas, ve casi el doble de lejos con el mismo trabajo.

    John McCarthy propuso la idea en 1956. Newell, Shaw y Simon tenían una versión en su programa de 1958, y Alexander Brudno la publicó en 1963.
chapter_alpha_beta_task = Haz una jugada, pulsa «Ver el árbol» y compara las tres barras. Las ramas discontinuas se podaron.
chapter_alpha_beta_source_knuth = Donald Knuth y Ronald Moore, «An Analysis of Alpha-Beta Pruning», Artificial Intelligence, 1975, que cuenta su historia.
chapter_alpha_beta_source_greenblatt = Richard Greenblatt, Donald Eastlake y Stephen Crocker, «The Greenblatt Chess Program», 1967.
chapter_alpha_beta_trap = En cuatro medias jugadas aquí no hay nada que ganar.
chapter_alpha_beta_fails = Las veinte jugadas valen lo mismo, así que la que elige al azar puede ser la peor del tablero.
chapter_alpha_beta_copes = Mira menos lejos, pero sabe cuál es el sitio de un caballo.
chapter_game_dreyfus_title = Dreyfus contra Mac Hack, 1967
chapter_game_dreyfus_about = El filósofo Hubert Dreyfus había escrito que los ordenadores jugaban mal al ajedrez. El programa alfa-beta de Richard Greenblatt lleva las negras.
chapter_game_dreyfus_move_18 = El rey blanco no se enrocó, y ahora hay que dar una torre por el alfil.
chapter_game_dreyfus_move_28 = Las blancas amenazaban mate. El programa dio jaques hasta poder cambiar las damas.
chapter_game_dreyfus_move_37 = Mate con un peón, en medio del tablero.

## Bernstein’s program

chapter_stop_bernstein = Bernstein
chapter_bernstein_title = El programa de Bernstein
chapter_bernstein_text =
    El equipo de Alex Bernstein en IBM escribió el primer programa que jugó una partida entera, en el tablero completo y en un ordenador de verdad. Podía mirar 2.800 posiciones en ocho minutos, así que tenía que elegir.

    Se hace preguntas por orden. ¿Estoy en jaque? ¿Puedo ganar una pieza, o salvarla? ¿Puedo enrocar? ¿Puedo desarrollar una pieza? ¿Puedo mover un peón? Cuando tiene siete jugadas razonables se detiene y sigue solo esas, dos jugadas por bando.
chapter_bernstein_task = Haz una jugada y mira sus siete respuestas, con la pregunta de la que salió cada una.
chapter_bernstein_source_bernstein = Alex Bernstein y Michael de V. Roberts, «Computer v. Chess-Player», Scientific American, junio de 1958.
chapter_bernstein_trap = Las blancas pueden dar mate en una.
chapter_bernstein_fails = El mate no está entre sus siete jugadas, así que nunca lo ve.
chapter_bernstein_copes = Apenas calcula, pero prueba todas las jugadas.
chapter_game_ibm_title = IBM 704 contra una persona, 1958
chapter_game_ibm_about = La partida que publicaron sus creadores. El ordenador lleva las blancas y tarda unos ocho minutos en cada jugada.
chapter_game_ibm_move_7 = Se enroca en cuanto sus preguntas se lo permiten. Hasta aquí podría ser una persona.
chapter_game_ibm_move_10 = Capturar en e5 habría ganado un peón, porque la dama no puede recapturar sin quedar clavada. Eso está más allá de lo que ve.
chapter_game_ibm_move_17 = El peón ataca a la dama y a la vez descubre un jaque. La partida está perdida.

## SOMA

chapter_stop_soma = SOMA
chapter_soma_title = SOMA
chapter_soma_text =
    El biólogo John Maynard Smith se preguntó hasta qué punto podía jugar bien una máquina casi sin calcular. Su Smith One-Move Analyser vivía en papel, como la de Turing.

    Prueba cada una de sus jugadas y suma tres cosas: las piezas, las casillas que ataca y lo que perdería cada bando en los cambios. Juega la suma más alta, y si hay empate lanza una moneda.
chapter_soma_task = Haz una jugada y mira las sumas de sus mejores respuestas. Pulsa en una para ver cómo se calculó.
chapter_soma_source_smith = John Maynard Smith y Donald Michie, «Machines that play games», New Scientist, 9 de noviembre de 1961.
chapter_soma_trap = Nada defiende el peón de d5. Pero la torre blanca hace falta donde está.
chapter_soma_fails = Nunca mira tu respuesta. Baja tu torre a e1: mate.
chapter_soma_copes = Prueba todas tus respuestas, ve el mate y deja el peón.
chapter_game_machiavelli_title = SOMA contra Machiavelli, 1961
chapter_game_machiavelli_about = Dos máquinas de papel, calculadas a mano. Machiavelli era de Donald Michie y Shaun Wylie.
chapter_game_machiavelli_move_9 = Parece no tener sentido, pero da a la torre más casillas que atacar, y casillas es lo que cuenta SOMA.
chapter_game_machiavelli_move_17 = El caballo ataca a la vez a la dama y a la torre. SOMA solo ve una amenaza cuando ya está en el tablero.
chapter_game_machiavelli_move_26 = Al mover el alfil, la torre da jaque a la descubierta. Gana un peón, y luego caerá una torre, sin plan alguno.

## Piece-square tables

chapter_stop_tables = Valores
chapter_tables_title = Tablas de valores
chapter_tables_text =
    La mayoría de las jugadas no ganan nada, así que un programa necesita saber dónde va cada pieza. Una tabla da a cada pieza un pequeño premio o castigo en cada casilla: los caballos al centro, los peones adelante, el rey tras sus peones.

    Estas tablas no tienen un único inventor. Jack Good propuso valores para las casillas en 1968, y los programas de la Universidad Northwestern las usaron en los años setenta.

    En el tablero, el azul es un premio y el naranja, un castigo.
chapter_tables_task = Levanta un caballo, un peón y el rey para ver sus tablas. Puedes pintar las tuyas en Valores.
chapter_tables_source_good = I. J. Good, «A Five-Year Plan for Automatic Chess», Machine Intelligence 2, 1968.
chapter_tables_source_slate = David Slate y Lawrence Atkin, «Chess 4.5», en Peter Frey, Chess Skill in Man and Machine, 1977.
chapter_tables_source_michniewski = Tomasz Michniewski, «Simplified Evaluation Function», para las cifras de estas tablas.
chapter_tables_trap = El peón de e5 está atacado dos veces y defendido dos veces.
chapter_tables_fails = Captura, recaptura, captura: deja de contar una captura antes de tiempo. Captura el alfil y lo verás.
chapter_tables_copes = La idea del próximo capítulo: el mismo jugador sigue las capturas hasta el final y deja el peón.
chapter_game_levy_title = Levy contra Chess 4.7, 1978
chapter_game_levy_about = En 1968 David Levy apostó a que ningún ordenador le ganaría un match en diez años. Esta es la primera partida del match que zanjó la apuesta.
chapter_game_levy_move_12 = El programa entrega un caballo para abrir el enroque blanco. Pronto Levy lucha por sobrevivir.
chapter_game_levy_move_25 = Da lo mejor de sí cuando hay capturas que contar.
chapter_game_levy_move_55 = En el final, donde los planes son largos, ha dejado correr los peones. Levy hizo tablas y acabó ganando su apuesta.

## The horizon effect

chapter_stop_horizon = Horizonte
chapter_horizon_title = El efecto horizonte
chapter_horizon_text =
    Toda búsqueda se detiene en algún punto. Ese borde es su horizonte, y lo que hay más allá no existe para ella. Si se detiene en mitad de un cambio, cuenta una pieza que están a punto de recapturarle. Puede incluso regalar peones, solo para apartar de su vista las malas noticias.

    Un remedio parcial es la búsqueda de quiescencia: en el horizonte, seguir con las capturas hasta que la posición esté tranquila, y solo entonces contar.
chapter_horizon_task = Abre el árbol: la búsqueda captura en e5, porque su línea acaba antes de la última captura de las negras. Marca «Acabar cambios», que es la búsqueda de quiescencia, y dejará el peón.
chapter_horizon_source_berliner = Hans Berliner, «Some Necessary Conditions for a Master Chess Program», 1973, que dio nombre al efecto.
chapter_horizon_trap = Las blancas solo ganan si el rey se pone delante del peón. La nueva dama está a más de veinte medias jugadas.
chapter_horizon_fails = No hay capturas que seguir, así que su horizonte está tan cerca como siempre. Ahora son tablas.
chapter_horizon_copes = No tienen horizonte: el resultado de cada jugada está guardado.
chapter_game_kaissa_title = Duchess contra Kaissa, 1977
chapter_game_kaissa_about = Kaissa, de Moscú, fue el primer campeón del mundo entre los programas. Aquí ve más allá del horizonte de los espectadores.
chapter_game_kaissa_move_34 = El público esperaba que el rey fuera a g7.
chapter_game_kaissa_reply_34 = Regaló una torre, y todos lo tomaron por un fallo. Pero tras { MOVES("Kg7") }, las blancas entregan la dama en f8 y dan mate. Kaissa lo había visto.

## Endgame tables

chapter_stop_endings = Finales
chapter_endings_title = Tablas de finales
chapter_endings_text =
    Cuando quedan pocas piezas, un ordenador puede calcular hacia atrás. Marca todas las posiciones de mate. Luego marca las que están a media jugada de ellas, luego a dos medias, hasta que nada cambie. Las que quedan sin marcar son empates.

    El resultado es una tabla de juego perfecto. En 1977 la de Ken Thompson defendió torre contra dama tan bien que los maestros no pudieron ganarle. Las nuestras llegan a cuatro piezas, y las más grandes ya completas, a siete.
chapter_endings_task = Da mate con la torre, contra una defensa perfecta. Levanta una pieza para ver a qué distancia del mate queda cada jugada.
chapter_endings_source_stroehlein = Thomas Ströhlein, Untersuchungen über kombinatorische Spiele, 1970.
chapter_endings_source_thompson = Ken Thompson, «Retrograde Analysis of Certain Endgames», ICCA Journal, 1986.
chapter_endings_trap = Aquí hay cinco piezas, una más de las que caben en nuestras tablas. Cada pieza añadida hace una tabla unas sesenta veces mayor.
chapter_endings_fails = Sin nada que consultar, solo le queda un vistazo hacia delante, y va a por el peón.
chapter_endings_copes = Amenaza mate, y la torre del rincón caerá.
chapter_game_belle_title = Blitz contra Belle, 1978
chapter_game_belle_about = Thompson también construyó Belle, con Joe Condon: una máquina con circuitos hechos solo para el ajedrez. Deep Blue siguió su diseño.
chapter_game_belle_move_10 = Belle entrega una torre para llevar su dama a la columna abierta.
chapter_game_belle_move_13 = Blitz entrega la dama, solo para retrasar el mate.
chapter_game_belle_move_14 = Una sola jugada tapa un jaque, da dos y es mate.

## Deep Blue

chapter_stop_deep_blue = Deep Blue
chapter_deep_blue_title = Deep Blue
chapter_deep_blue_text =
    Deep Blue, de IBM, venció al campeón del mundo, Garry Kasparov, por 3½ a 2½. Era la receta clásica a una velocidad enorme: alfa-beta, búsqueda de quiescencia y tablas de finales, en 480 chips de ajedrez que miraban más de 100 millones de posiciones por segundo.

    Su conocimiento venía de personas, que escribieron miles de términos en su valoración y ajustaron a mano casi todos los pesos.

    Deep Blue ya no existe. Nuestro sustituto busca a fondo, con tablas escritas por una persona.
chapter_deep_blue_task = Ocupa el lugar de Kasparov: haz una jugada y mira sobre el tablero a cuántas medias jugadas llega.
chapter_deep_blue_source_campbell = Murray Campbell, Joseph Hoane y Feng-hsiung Hsu, «Deep Blue», Artificial Intelligence, 2002.
chapter_deep_blue_trap = Las blancas pueden capturar un peón o cazar el caballo. Los dos jugadores buscan igual, y solo difieren en sus tablas.
chapter_deep_blue_fails = Según las cifras de una persona, el peón es mejor presa, y el caballo se escapa.
chapter_deep_blue_copes = Las cifras ajustadas a partidas prefieren atrapar el caballo, y tienen razón.
chapter_game_second_title = La segunda partida, 4 de mayo de 1997
chapter_game_second_about = Kasparov había ganado la primera partida. En esta, Deep Blue lleva las blancas y lo va asfixiando poco a poco.
chapter_game_second_move_36 = Kasparov esperaba que un ordenador fuera a por los peones con { MOVES("Qb6") }. Esta jugada tranquila le hizo sospechar de una mano humana.
chapter_game_second_move_44 = Este desliz expone al rey blanco a una larga serie de jaques.
chapter_game_second_move_45 = Kasparov abandonó. Después le dijeron que { MOVES("Qe3") } le habría dado buenas opciones de tablas.
chapter_game_last_title = La última partida, 11 de mayo de 1997
chapter_game_last_about = El match estaba igualado. Se decidió en poco más de una hora.
chapter_game_last_move_7 = Era un error conocido. Quizá pensó que ningún ordenador entregaría aquí un caballo.
chapter_game_last_move_8 = El sacrificio estaba en su libro de aperturas. El rey negro ya nunca estará a salvo.
chapter_game_last_move_19 = Kasparov abandonó: un campeón del mundo había perdido un match contra una máquina.

## Learning from its games

chapter_stop_learning = Aprender
chapter_learning_title = Aprender de sus partidas
chapter_learning_text =
    Turing soñaba con una máquina que mejorase con la experiencia. Arthur Samuel hizo una para las damas en 1959, y en 1998 KnightCap lo logró con el ajedrez.

    La idea es aprender de las sorpresas. Si una posición parecía buena y unas jugadas después pinta peor, la primera valoración era demasiado alta. Así que se baja un poco cada número que entró en ella. Tras miles de partidas, unas tablas en blanco acaban diciendo que a los caballos les gusta el centro, sin que nadie se lo haya dicho.
chapter_learning_task = El Aprendiz empieza en blanco. Entrénalo en Valores, en Aprendiz. Luego vuelve y levanta una pieza para ver qué ha aprendido.
chapter_learning_source_samuel = Arthur Samuel, «Some Studies in Machine Learning Using the Game of Checkers», 1959.
chapter_learning_source_baxter = Jonathan Baxter, Andrew Tridgell y Lex Weaver, «KnightCap», 1998.
chapter_learning_trap = Las blancas pueden dar una torre por los peones que protegen al rey negro.
chapter_learning_fails = Una tabla valora cada pieza por separado, así que no puede saber que un rey está en peligro.
chapter_learning_copes = Valora las piezas en conjunto y sigue la línea prometedora lo bastante para recuperar la torre.

## AlphaZero

chapter_stop_alphazero = AlphaZero
chapter_alphazero_title = AlphaZero
chapter_alphazero_text =
    A AlphaZero solo le dieron las reglas, y aprendió jugando contra sí mismo. Su red neuronal da a cada jugada una probabilidad a priori: una primera estimación de si será la mejor.

    Su método es la búsqueda en árbol de Montecarlo. Baja por el árbol muchas veces, y cada bajada, o «visita», sigue una línea y valora dónde acaba. Las buenas líneas reciben más visitas, y se juega la jugada más visitada.

    El nuestro copia la búsqueda. Sus redes son diminutas al lado de la real, y aprendieron de las partidas de otra búsqueda.
chapter_alphazero_task = Pulsa «Paso» para hacer una visita, o «Iniciar», y mira cómo crecen las flechas.
chapter_alphazero_source_silver = David Silver y otros, «A general reinforcement learning algorithm that masters chess, shogi, and Go through self-play», Science, 2018.
chapter_alphazero_trap = Las blancas dan mate en tres, empezando por entregar una torre.
chapter_alphazero_fails = Una jugada que al principio parece mala recibe pocas visitas, así que el mate nunca aparece.
chapter_alphazero_copes = Con la misma red, prueba todas las jugadas, por malas que parezcan.

## A network inside alpha-beta

chapter_stop_network = Red
chapter_network_title = Una red dentro de alfa-beta
chapter_network_text =
    Una tabla da a un caballo el mismo premio, tenga lo que tenga alrededor. Una red neuronal sopesa las piezas en conjunto. Son muchos conjuntos de tablas, llamados neuronas, y cada una acaba respondiendo a algún patrón.

    La red de AlphaZero era demasiado lenta para alfa-beta. En 2018 Yu Nasu encontró un tipo rápido, NNUE. Una jugada cambia solo unas pocas casillas, así que corrige el total de cada neurona sin volver a sumarlo. Stockfish la adoptó en 2020. La nuestra aprendió de las partidas de este mismo programa.
chapter_network_task = Levanta un caballo para ver su mapa; × marca dónde lo capturarían. Sigue jugando y vuelve a mirar: el mapa cambia.
chapter_network_source_nasu = Yu Nasu, «Efficiently Updatable Neural-Network-based Evaluation Functions for Computer Shogi», 2018.
chapter_network_trap = Las blancas dan mate en tres. Si tardan, el ataque negro llega antes.
chapter_network_fails = Tener buen juicio no es prever: el mate está a cinco medias jugadas, y ve tres.
chapter_network_copes = Con la misma red, se salta la mayoría de las líneas y así ve mucho más lejos.

## Today’s search

chapter_stop_today = Hoy
chapter_today_year = Ahora
chapter_today_title = La búsqueda de hoy
chapter_today_text =
    Stockfish y nuestro Maestro siguen siendo alfa-beta. Lo que ha cambiado es cuánto se atreven a saltarse. Recuerdan posiciones, prueban primero la jugada más probable y al resto solo le echan un vistazo, salvo que alguna los sorprenda.

    Cada técnica ahorra una parte del trabajo, y los ahorros se multiplican. En el tiempo que alfa-beta simple necesita para siete medias jugadas, ven más o menos el doble.
chapter_today_task = Activa las técnicas de una en una y mira cuántas posiciones ahorra cada una.
chapter_today_source_wiki = La Chess Programming Wiki, que describe cada técnica y cita a sus inventores.
chapter_today_trap = Un paso tranquilo de un peón lleva al mate. Los dos jugadores calculan tres medias jugadas.
chapter_today_fails = Saltarse jugadas es una apuesta, y a la jugada tranquila solo le echó un vistazo. Con un momento más, la encuentra.
chapter_today_copes = Solo se salta lo que no puede importar. Es lento, pero seguro.

## The buttons that ask a player for its move

chapter_ask_coin_flipper = Probar Cara o cruz
chapter_ask_greedy = Probar el jugador voraz
chapter_ask_look_ahead = Probar el Previsor
chapter_ask_torres = Probar Torres
chapter_ask_turochamp = Probar Turochamp
chapter_ask_minimax_2 = Probar minimax, profundidad 2
chapter_ask_minimax_4 = Probar minimax, profundidad 4
chapter_ask_shannon = Probar Shannon
chapter_ask_type_a = Probar el tipo A
chapter_ask_bernstein = Probar Bernstein
chapter_ask_alpha_beta = Probar alfa-beta
chapter_ask_table_reader = Probar el Lector de tablas
chapter_ask_soma = Probar SOMA
chapter_ask_quiescence = Probar la quiescencia
chapter_ask_endgame_tables = Probar las tablas de finales
chapter_ask_tables = Probar las tablas
chapter_ask_deep_search = Probar una búsqueda profunda
chapter_ask_written_tables = Probar tablas escritas
chapter_ask_learnt_tables = Probar tablas aprendidas
chapter_ask_tree_search = Probar la búsqueda en árbol
chapter_ask_network = Probar la red
chapter_ask_todays_search = Probar la búsqueda de hoy
chapter_ask_plain_alpha_beta = Probar alfa-beta simple

## The chapters’ players, as they are named beside the board. Files keep these names in English.

stored_player_history_coin_flipper = Cara o cruz
stored_player_history_greedy = El jugador voraz
stored_player_history_minimax_2 = Minimax a profundidad 2
stored_player_history_minimax_4 = Minimax a profundidad 4
stored_player_history_type_a = Tipo A
stored_player_history_table_reader = El Lector de tablas
stored_player_history_quiescence = Quiescencia
stored_player_history_endgame_tables = Tablas de finales
stored_player_history_the_endgame_tables = Las tablas de finales
stored_player_history_tables = Las tablas
stored_player_history_deep_search = Una búsqueda profunda
stored_player_history_stand_in = El sustituto de Deep Blue
stored_player_history_written_tables = Tablas escritas
stored_player_history_learnt_tables = Tablas aprendidas
stored_player_history_tree_search = La búsqueda en árbol
stored_player_history_network = La red
stored_player_history_todays_search = La búsqueda de hoy
stored_player_history_plain_alpha_beta = Alfa-beta simple

## Players of the historic games

stored_player_history_itep = Programa del ITEP
stored_player_history_kotok = Programa Kotok-McCarthy
