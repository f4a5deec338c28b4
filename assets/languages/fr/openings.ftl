## The explorer

openings_white_tip = Vos parties et vos variantes avec les Blancs
openings_black_tip = Vos parties et vos variantes avec les Noirs
openings_starting_position = La position de départ
openings_never_here = Aucune de vos parties n’est passée par ici
openings_score_here = { $games ->
    [one] Votre score ici : { $score } % en { NUMBER($games) } partie
   *[other] Votre score ici : { $score } % en { NUMBER($games) } parties
}
openings_list_games_tip = Afficher ces parties
openings_note_hint = Une note sur { MOVES($played) }
openings_forward_tip = Avancer (flèche droite)
openings_back_tip = Reculer (flèche gauche)
openings_start_tip = Revenir au début (Début)
openings_play_both_sides = Jouez les coups des deux camps.

## The explorer’s table, whose columns are narrow

openings_column_lines = Variantes
openings_column_games = Parties
openings_column_score = Score
openings_column_people = Joué à { $rating }
openings_column_master = Maître
openings_master_tip = L’évaluation de notre moteur le plus fort, en pions et du point de vue des Blancs. Son choix est en vert
openings_people_tip = À quelle fréquence les joueurs classés { $rating } choisissent chaque coup. C’est une estimation, tirée de leurs parties
openings_people = Joueurs classés { $rating }
openings_people_like_you = Joueurs classés { $rating }, comme vous
openings_play_move = Jouer { MOVES($san) }
openings_untick_tip = Retirer { MOVES($san) } de vos variantes
openings_tick_tip = Ajouter { MOVES($san) } à vos variantes

## The user’s lines, which are their repertoire

openings_lines_heading = { FORM($side, "key") ->
    [white] VOS VARIANTES : BLANCS
   *[black] VOS VARIANTES : NOIRS
}
openings_undo_tip = Annuler la dernière modification de ces variantes
openings_adding = Ajout des variantes…
openings_none_yet = Vous n’en avez pas encore. Cochez les coups que vous voulez jouer, ou ajoutez ci-dessous les variantes que vous jouez déjà.
openings_coverage = Vous avez réponse à { $share } % de ce que des adversaires classés { $rating } jouent dans leurs { $moves } premiers coups.
openings_biggest_gap = Principale lacune : { MOVES($reply) } ({ $share } des parties)
openings_gap_tip = Allez à { MOVES($line) } et choisissez votre réponse
openings_tick_above = Cochez votre coup
openings_tick_above_tip = Ou jouez-le sur l’échiquier, puis ajoutez-le
openings_add_move = Ajouter { MOVES($played) }
openings_add_move_tip = Ajouter ce coup à vos variantes, avec ceux qui y mènent
openings_drill = Réviser ces variantes
openings_drill_tip = Jouez-les de mémoire, dans S’exercer
openings_taken_out = { $moves ->
    [one] Cela a retiré { NUMBER($moves) } coup de vos variantes. Annuler le rétablit.
   *[other] Cela a retiré { NUMBER($moves) } coups de vos variantes. Annuler les rétablit.
}

## Adding and saving lines

openings_menu = Ajouter, exporter
openings_menu_tip = Ajouter beaucoup de variantes d’un coup, ou les enregistrer pour un autre programme
openings_add_habits = Ajouter les variantes que je joue déjà
openings_add_habits_about = Vos coups habituels, sauf si le Maître y voit des erreurs.
openings_add_file = Ajouter un PGN ou une étude lichess…
openings_add_file_about = Avec ses variantes et ses commentaires. Dans une étude, choisissez « Partager & exporter », puis le PGN de l’étude.
openings_save = Enregistrer en PGN…
openings_save_about = Une seule partie avec variantes, que d’autres programmes savent ouvrir.
openings_add_file_title = Choisissez un fichier PGN de variantes ou une étude lichess
openings_save_title = Enregistrer vos variantes en PGN
openings_save_advice = Choisissez un autre nom ou un autre emplacement.
openings_add_failed = impossible d’ajouter { $path } à vos variantes : { $cause }
openings_too_many_moves = un répertoire peut compter au plus { NUMBER($most) } coups
openings_no_moves = il ne contient aucun coup
openings_added = { $moves ->
    [one] { NUMBER($moves) } coup ajouté à vos variantes pour { FORM($side, "les") }.
   *[other] { NUMBER($moves) } coups ajoutés à vos variantes pour { FORM($side, "les") }.
}
openings_had_all = Vos variantes pour { FORM($side, "les") } contenaient déjà tous ses coups.
openings_left_out_chapters = { $chapters ->
    [one] { $chapters } chapitre ignoré, car aucune de vos variantes ne mène à sa position de départ.
   *[other] { $chapters } chapitres ignorés, car aucune de vos variantes ne mène à leur position de départ.
}
openings_no_new_habits = Vos parties avec { FORM($side, "les") } ne contiennent aucune nouvelle variante jouée deux fois.
openings_unsound_habit = Le Maître voit une erreur à la fin de { MOVES($line) } ; ce coup a donc été écarté.
