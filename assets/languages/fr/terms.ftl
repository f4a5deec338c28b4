## The terms' names, as they are within a sentence

stored_term_material = matériel
stored_term_pawn_squares = cases des pions
stored_term_knight_squares = cases des cavaliers
stored_term_bishop_squares = cases des fous
stored_term_rook_squares = cases des tours
stored_term_queen_squares = cases des dames
stored_term_king_squares = cases des rois
stored_term_kings_and_teamwork = rois et coordination
stored_term_having_the_move = avoir le trait
stored_term_rules_for_endings = règles de finale
stored_term_bare_king = roi dépouillé
stored_term_mating_force = matériel de mat
stored_term_bishops_corner = coin du fou
stored_term_cannot_win = gain impossible
stored_term_mobility = mobilité
stored_term_piece_safety = sécurité des pièces
stored_term_king_mobility = mobilité du roi
stored_term_king_vulnerability = vulnérabilité du roi
stored_term_castling = roque
stored_term_pawn_advance = avance des pions
stored_term_pawn_defence = défense des pions
stored_term_mate_threat = menace de mat
stored_term_check = échec
stored_term_squares_controlled = cases contrôlées
stored_term_king_defence = défense du roi
stored_term_taking_the_ratio = effet du rapport
stored_term_squares_attacked = cases attaquées
stored_term_pieces_in_danger = pièces en danger
stored_term_threats = menaces
stored_term_over_the_limit = au-delà de la limite
stored_term_everything_but_material = tout sauf le matériel
stored_term_the_pieces_exchanged = les pièces échangées
stored_term_knight_mobility = mobilité du cavalier
stored_term_bishop_mobility = mobilité du fou
stored_term_rook_mobility = mobilité de la tour
stored_term_queen_mobility = mobilité de la dame
stored_term_passed_pawn = pion passé
stored_term_doubled_pawn = pion doublé
stored_term_isolated_pawn = pion isolé
stored_term_backward_pawn = pion arriéré
stored_term_bishop_pair = paire de fous
stored_term_rook_on_open_file = tour sur colonne ouverte
stored_term_king_shelter = abri du roi
stored_term_king_attack = attaque du roi
stored_term_centre_control = contrôle du centre
stored_term_tempo = tempo
stored_term_queen_near_the_king = dame près du roi
terms_name_alone = { CAPITAL($name) }

## What each term measures

terms_material_meaning = Ce que valent les pièces elles-mêmes
terms_squares_meaning = La qualité du placement de ces pièces
terms_teamwork_meaning = La sécurité des rois, et ce que les pièces valent ensemble mais pas seules
terms_having_the_move_meaning = Ce que vaut le fait d’avoir le trait
terms_endings_meaning = Des règles fixes quand il reste peu de pièces
terms_bare_king_meaning = À quel point un roi seul a été repoussé vers le bord
terms_mating_force_meaning = Un bonus pour avoir pris toutes les pièces adverses
terms_bishops_corner_meaning = La proximité du roi seul avec un coin où le fou peut lui faire échec
terms_cannot_win_meaning = Un avantage compte peu s’il ne suffit pas pour mater
terms_mobility_meaning = Le nombre de coups dont disposent les pièces
terms_piece_safety_meaning = Si les tours, les fous et les cavaliers sont défendus
terms_king_mobility_meaning = Le nombre de coups dont dispose le roi
terms_king_vulnerability_meaning = Le nombre de lignes ouvertes qui mènent au roi
terms_castling_meaning = Avoir roqué, ou le pouvoir encore
terms_pawn_advance_meaning = Jusqu’où les pions ont avancé
terms_pawn_defence_meaning = Si des pièces défendent les pions
terms_mate_threat_meaning = Menacer de mater en un coup
terms_check_meaning = Faire échec
terms_squares_controlled_meaning = Le nombre de cases qu’attaquent les pièces
terms_king_defence_meaning = Le nombre de cases gardées autour du roi
terms_ratio_meaning = Ce qu’ajoute la division du total d’un camp par celui de l’autre
terms_worksheet_meaning = Une partie de sa somme, qu’explique sa feuille de calcul
terms_over_the_limit_meaning = Ensemble, les critères comptent pour cent pions au plus
terms_scripted_meaning = Un critère écrit sous forme de script
terms_knight_mobility_meaning = Chaque case où un cavalier peut aller, sauf si un pion la garde
terms_bishop_mobility_meaning = Chaque case où un fou peut aller, sauf si un pion la garde
terms_rook_mobility_meaning = Chaque case où une tour peut aller, sauf si un pion la garde
terms_queen_mobility_meaning = Chaque case où une dame peut aller, sauf si un pion la garde
terms_passed_pawn_meaning = Aucun pion adverse ne peut l’arrêter ni le prendre en chemin
terms_doubled_pawn_meaning = Un pion qui en a un autre de son camp devant lui
terms_isolated_pawn_meaning = Un pion sans pion ami sur les colonnes voisines
terms_backward_pawn_meaning = Ses voisins ont avancé, et un pion garde la case devant lui
terms_bishop_pair_meaning = Avoir un fou sur chaque couleur de case
terms_rook_on_open_file_meaning = Une tour sans aucun pion sur sa colonne
terms_king_shelter_meaning = Chaque pion sur les six cases devant son roi
terms_king_attack_meaning = Chaque attaque d’une pièce sur une case voisine du roi adverse
terms_centre_control_meaning = Chaque attaque sur d4, e4, d5 ou e5, sauf par un roi
terms_tempo_meaning = Avoir le trait

## The Terms part of the Tables screen

terms_nobody_gains = Les Blancs en ont { $white } et les Noirs { $black } : personne n’y gagne.
terms_side_gains = Les Blancs en ont { $white } et les Noirs { $black } : { FORM($side, "les") } gagnent { $gain }.
terms_script_has_mistake = Son script contient une erreur.
terms_add = + Critère
terms_add_tip = Une chose de plus à lui faire compter
terms_write_own = Écrire le vôtre…
terms_write_own_about = Quelques lignes de script.
terms_no_tables = Cet évaluateur n’a pas de tables auxquelles ajouter des critères. Choisissez-en un autre, ou créez ses tables moyennes dans Cases.
terms_none_yet = Les tables savent seulement où est chaque pièce. Un critère compte autre chose, comme les pions passés, et lui donne un poids. Ajoutez-en un, ou choisissez ci-dessus l’exemple Positionnel.
terms_weights_for = POIDS POUR
terms_both_stages = Les deux
terms_stages_tip = Chaque critère a deux poids, mélangés selon le nombre de pièces restantes
terms_stop_fit_tip = Garder les poids obtenus jusqu’ici
terms_fit = Ajuster les poids
terms_fit_tip = Il joue contre lui-même et déplace chaque poids vers ce qui gagne
terms_fit_progress = { $played ->
    [one] Il joue contre lui-même et déplace chaque poids vers ce qui gagne : { NUMBER($played) } partie sur { NUMBER($all) }.
   *[other] Il joue contre lui-même et déplace chaque poids vers ce qui gagne : { NUMBER($played) } parties sur { NUMBER($all) }.
}
terms_score = Évaluation de la position
terms_score_note = En pions, du point de vue des Blancs. Pièces et cases donnent { $score }.
terms_fit_stopped = l’ajustement s’est arrêté : { $cause }
terms_fit_stopped_advice = Les poids obtenus jusqu’ici sont conservés.
terms_row_tip = À droite, sa part de l’évaluation ici, en pions du point de vue des Blancs
terms_row_counts = Blancs { $white }, Noirs { $black }
terms_row_has_mistake = Contient une erreur
terms_remove = Retirer ce critère
terms_weight_tip = Ce que vaut chacun, en pions. Cliquez pour saisir.
terms_weight_of = Le poids de « { $name } »

## Writing a term as a script

terms_script_name = Le nom du critère
terms_script_counts_nothing = Votre script fonctionne. Ici, il ne compte rien : déplacez les pièces pour l’essayer.
terms_script_counts_square = Votre script fonctionne. Ici, il compte { $square }.
terms_script_counts_squares = Votre script fonctionne. Ici, il compte { $count } cases.
terms_script_fails_elsewhere = il fonctionne ici, mais dans d’autres positions il échoue à la ligne { $line } : { $cause }
terms_script_see_help = L’aide donne toutes les propriétés.
terms_script_help = Aide
terms_script_help_title = Ce qu’un script peut utiliser
terms_script_help_language = Le langage est Rhai, avec let, if, for et l’arithmétique. Le compte des Blancs moins celui des Noirs est multiplié par le poids.
terms_help_sides = Les deux camps. Le script s’exécute une fois pour chacun.
terms_help_pieces = Un ensemble de cases, à parcourir avec for.
terms_help_king = La case du roi.
terms_help_side_attacks = L’ensemble des cases qu’un camp attaque.
terms_help_both_sides = Les ensembles des deux camps réunis.
terms_help_len_and_has = Combien il y en a, et si une case en fait partie.
terms_help_on_line = Combien sont sur cette colonne ou cette rangée.
terms_help_operators = Les cases des deux ensembles, de l’un ou l’autre, ou du premier seul.
terms_help_file_and_rank = De 1 à 8. La rangée 1 est la première de votre camp.
terms_help_square_attacks = L’ensemble des cases qu’attaque la pièce qui s’y trouve.
terms_help_kind = "pawn", "knight", etc., ou "" si elle est vide.
terms_help_square_and_distance = Une case, et les pas de roi entre deux cases.
terms_help_count = Compte un pour votre camp et éclaire cette case.
terms_help_count_many = Compte n, qui peut être négatif.

## Mistakes in scripts

terms_script_error = ligne { $line } : { $cause }
terms_fails_in = son critère { $name } échoue à la ligne { $line } : { $cause }, par exemple dans { $position }
terms_failed = son critère { $name } a échoué à la ligne { $line } : { $cause }
terms_script_off_board = une colonne et une rangée vont de 1 à 8
terms_script_too_many_steps = il demande plus de { NUMBER($most) } étapes
terms_script_counts_too_much = il compte plus de { $most }
terms_script_too_long = il dépasse { NUMBER($most) } caractères
terms_script_undefined = { $cause }. Une fonction ne voit pas un let placé hors d’elle
terms_script_no_semicolon = { $cause }. Le point-virgule va peut-être à la ligne précédente
terms_script_unknown_call = rien ne peut être appelé sous la forme { $call } ; vérifiez le nom et les arguments
terms_script_too_deep = ses fonctions s’appellent trop profondément, comme quand la profondeur n’atteint jamais 0

## Mistakes in a file's terms

terms_file_name_empty = un nom doit contenir une lettre ou un chiffre
terms_file_name_taken = il y a déjà un critère nommé { $name }
terms_file_no_heading = chaque critère doit avoir l’en-tête [[term]]
terms_file_too_many = il y a plus de { $most } critères
terms_file_in_term = critère { $number } : { $cause }
terms_file_too_heavy = un poids doit être compris entre -{ $most } et { $most }
terms_file_twice = { $name } y figure deux fois
terms_file_unknown = { $name } n’a pas de script et ne figure pas parmi { $known }
