practise_tab = S’exercer
practise_tab_tip = Vos erreurs et vos ouvertures, des problèmes, des finales et les premiers pas

## The offer above Play’s board

practise_offer = Apprendre les règles
practise_offer_tip = De courtes leçons, pour les enfants et ceux qui n’ont jamais joué
practise_decline_offer = Non merci. Vous les retrouverez dans S’exercer

## Today

practise_today_heading = AUJOURD’HUI
practise_today_done = C’est fini pour aujourd’hui
practise_more = Continuer
practise_more_tip = Continuer avec du nouveau
practise_start = Commencer
practise_about_minutes = { $minutes ->
    [one] Environ { $minutes } minute
   *[other] Environ { $minutes } minutes
}
practise_all_skipped = Vous avez passé tous les exercices. Ce sera pour demain.
practise_right_today = { $right } sur { $tried } au premier essai.
practise_rating_today = Votre classement en problèmes est de { $rating } ({ $change }).
practise_see_you = À demain !

## The day’s plan

practise_some_puzzles = { $count ->
    [one] { $count } problème
   *[other] { $count } problèmes
}
practise_some_lines = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
practise_some_lessons = { $count ->
    [one] { $count } leçon
   *[other] { $count } leçons
}
practise_plan_lines_and_puzzles = { $lines }, puis { $puzzles }
practise_plan_mistakes_and_lines = { $mistakes } de vos erreurs, puis { $lines }
practise_plan_everything = { $mistakes ->
    [one] { $mistakes } erreur, { $lines } et { $puzzles }
   *[other] { $mistakes } erreurs, { $lines } et { $puzzles }
}
practise_plan_lessons_and_mistakes = { $lessons }, puis { $mistakes } de vos erreurs
practise_plan_mistakes = { $mistakes } de vos erreurs
practise_plan_lessons = { $count ->
    [one] Premiers pas : encore une leçon
   *[other] Premiers pas : encore { $count } leçons
}
practise_plan_puzzles = { $puzzles } à votre niveau
practise_plan_mistakes_and_puzzles = { $mistakes } de vos erreurs, puis { $puzzles }
practise_plan_due_mistakes_and_puzzles = { $mistakes ->
    [one] { $mistakes } erreur à revoir, puis { $puzzles }
   *[other] { $mistakes } erreurs à revoir, puis { $puzzles }
}

## The week

practise_week_heading = CETTE SEMAINE
practise_streak = { $days } jours de suite
practise_weekday = { $day ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
practise_week_empty = Chaque jour d’exercice est coché.
practise_week_solved = { NUMBER($right) } sur { NUMBER($tried) } au premier essai

## The cards and their tiles

practise_all = Tout
practise_all_of = Tout voir : { $category }
practise_back = ‹ S’exercer
practise_back_tip = Revenir
practise_due = { $due } à revoir
practise_done_of_all = { $finished ->
    [one] { $finished } terminée sur { $all }
   *[other] { $finished } terminées sur { $all }
}
practise_learnt_of_all = { $finished ->
    [one] { $finished } acquise sur { $all }
   *[other] { $finished } acquises sur { $all }
}
practise_tile = { $title }, { $status }
practise_untried = À découvrir
practise_learnt = Acquis
practise_due_today = Aujourd’hui
practise_due_later = { $days ->
    [1] Demain
   *[other] Dans { $days } jours
}

## Any exercise

practise_place = { $number } sur { $all }
practise_next_tip = Passer à l’exercice suivant
practise_finish = Terminer
practise_finish_tip = Revenir à S’exercer
practise_tip_with_space_bar = { $tip } (Espace)
practise_try_again_tip = Reprendre ce coup. Un clic sur l’échiquier fait de même
practise_show_answer = Voir la solution
practise_show_answer_tip = Renoncer et voir la solution sur l’échiquier
practise_next_hint = Autre indice
practise_next_hint_tip = Quelle pièce jouer
practise_hint_tip = Ce qu’il faut chercher. Avec un indice, le classement ne monte pas
practise_skip = Passer
practise_skip_tip = Garder cet exercice pour une autre fois
practise_analyse = Analyser
practise_analyse_tip = Ouvrir dans Jouer, avec les meilleures variantes du Maître
practise_play_it_on = Jouer la suite
practise_play_it_on_tip = Jouer la suite de cette partie contre un adversaire de votre niveau
practise_would_resign = Les deux s’ouvrent dans Jouer, où il faudrait d’abord abandonner votre partie classée.
practise_game_will_wait = Les deux s’ouvrent dans Jouer. Votre partie en cours vous attendra dans Parties.
practise_is_learnt = Cet exercice est acquis.
practise_comes_back_until_learnt = Cet exercice reviendra jusqu’à être acquis.
practise_comes_back = { $days ->
    [1] Cet exercice reviendra demain.
   *[other] Cet exercice reviendra dans { $days } jours.
}

## Your mistakes

practise_mistakes = Vos erreurs
practise_mistakes_heading = VOS ERREURS
practise_mistakes_about = Tirées de vos parties, pour les corriger
practise_looking_through_games = { $games ->
    [one] Examen de { NUMBER($games) } partie…
   *[other] Examen de { NUMBER($games) } parties…
}
practise_no_mistakes = Terminez une partie dans Jouer, ou importez les vôtres dans Parties. Chaque erreur nette reviendra ici en exercice, jusqu’à être corrigée.
practise_mistakes_note = À chaque réussite, l’exercice met plus longtemps à revenir. Cinq de suite, et il est acquis.
practise_find_better_move = Dans votre partie, vous avez joué { MOVES($played) } (flèche rouge). Trouvez un meilleur coup pour { FORM($side, "les") }.
practise_from_your_game = Tirée d’une de vos parties
practise_against = Contre { $opponent }
practise_review_stopped = le bilan de vos parties s’est arrêté : { $cause }
practise_mistake_without_move = une erreur n’a pas de coup
practise_mistake_without_better_move = une erreur n’a pas de meilleur coup
practise_mistake_without_refutation = une erreur n’a pas de réfutation

## The titles of mistakes

practise_mind_piece = Attention { FORM($piece, "au") }
practise_mind_trap = Attention au piège
practise_avoid_draw = Évitez la nulle
practise_missed_mate = Un mat manqué
practise_missed_capture = Une prise manquée
practise_missed_trick = Une tactique manquée
practise_better_plan = Un meilleur plan

## Your openings

practise_openings = Vos ouvertures
practise_openings_heading = VOS OUVERTURES
practise_openings_about = Vos variantes préparées dans Parties
practise_openings_note = Les variantes les plus fréquentes viennent d’abord. Jusqu’à trois nouvelles s’ajoutent chaque jour.
practise_variation_of_family = { $variation } ({ $family })
practise_lines_as = Vos variantes avec { FORM($side, "les") }
practise_from_the_start = Depuis la position initiale
practise_play_prepared_move = Jouez le coup que vous avez préparé. Si vous en avez plusieurs, tous comptent.
practise_play_on = Jouer la suite
practise_play_on_tip = Jouer la suite de cette partie contre un adversaire classé { $level }
practise_line_hint_tip = Quelle pièce jouer, puis où
practise_line_right = { MOVES($san) } est le bon coup.
practise_line_known = { MOVES($san) } termine la variante, et vous la connaissiez en entier.
practise_line_ends = { MOVES($san) } termine la variante.
practise_note_on_reply = { MOVES($reply) } : { $note }
practise_not_in_lines = { MOVES($san) } n’est pas dans vos variantes. Ici, votre coup est { MOVES($answer) }.
practise_other_move_waits = Votre autre coup, { MOVES($san) }, sera pour une autre fois.
practise_your_move_is = Ici, votre coup est { MOVES($san) }.
practise_move_this_piece = Jouez votre { $piece } en { $square }.

## First steps, and what a teacher reads

practise_first_steps = Premiers pas
practise_first_steps_heading = PREMIERS PAS
practise_first_steps_about = Pour qui n’a jamais joué
practise_teachers_note = Les enseignants peuvent ajouter leurs propres leçons. Pointez ici pour voir où.
practise_teachers_folder = Placez les fichiers dans { $folder }
practise_lesson_left_out = Cette leçon est laissée de côté.

## Faults in a teacher’s file

practise_file_unreadable = impossible de lire { $path } : { $cause }
practise_file_fault = { $path }, { $cause }
practise_file_line = ligne { $line } : { $cause }
practise_file_step_count = une leçon doit avoir de 1 à { $most } étapes
practise_file_medal = la médaille doit être une pièce en anglais, comme "rook"
practise_file_sentences = écrivez une ou deux phrases, de { $most } caractères au plus en tout
practise_file_not_a_square = { $text } n’est pas une case, comme e4
practise_file_no_square = aucune case n’est indiquée
practise_file_not_a_piece = { $text } n’est pas une pièce sur une case, comme Nf3 (avec la lettre anglaise), ou e4 pour un pion
practise_file_pawn_on_edge = un pion ne peut pas se trouver en { $square }
practise_file_two_pieces = deux pièces se trouvent en { $square }
practise_file_illegal_position = cette étape demande une position légale : { $cause }
practise_file_hidden_star = une pièce cache l’étoile en { $square }
practise_file_nothing_to_take = les Noirs n’ont aucune pièce à faire prendre
practise_file_no_route = les Blancs ne peuvent pas tout ramasser sans danger
practise_file_too_many_routes = il y a trop de chemins pour les vérifier ; mettez moins d’étoiles ou moins de pièces blanches
practise_file_game_too_large = un petit jeu n’a pas de rois, et compte au plus { $most } pièces
practise_file_game_too_small = un petit jeu demande un pion, une pièce noire et un coup pour les Blancs
practise_file_goal_not_met = les Blancs n’ont aucun coup qui atteigne ce but
practise_file_no_move = aucun coup n’est indiqué
practise_file_one_challenge = une étape demande une seule des clés stars, goal, answer et click
practise_file_black_first = les Noirs ne peuvent jouer d’abord que dans une étape qui demande un seul coup

## What a player that learns has learned from a game

practise_learner_heading = CE QU’IL A APPRIS
practise_learner_map = { FORM($piece, "gender") ->
    [feminine] L’évolution de sa table pour { FORM($piece, "un") } { FORM($side, "feminine") }, en millièmes de pion
   *[masculine] L’évolution de sa table pour { FORM($piece, "un") } { FORM($side, "masculine") }, en millièmes de pion
}
