practise_tab = Practise
practise_tab_tip = Your mistakes and openings, puzzles, endgames and first steps

## The offer above Play’s board

practise_offer = New to chess? Learn the moves
practise_offer_tip = Short lessons, for a child or anyone who has never played
practise_decline_offer = No thanks. It is in Practise if you want it later

## Today

practise_today_heading = TODAY
practise_today_done = That is today’s practice done
practise_more = Practise more
practise_more_tip = Go on with something new
practise_start = Start practising
practise_about_minutes = { $minutes ->
    [one] About { $minutes } minute
   *[other] About { $minutes } minutes
}
practise_all_skipped = You skipped them all. They will wait for tomorrow.
practise_right_today = { $right } of { $tried } right at the first try.
# $change has its sign: “+12”.
practise_rating_today = Your puzzle rating is { $rating } ({ $change }).
practise_see_you = See you tomorrow!

## The day’s plan, on one line of about 40 letters. $puzzles, $lines and $lessons are the three phrases that come first.

practise_some_puzzles = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
practise_some_lines = { $count ->
    [one] { $count } opening line
   *[other] { $count } opening lines
}
practise_some_lessons = { $count ->
    [one] { $count } lesson
   *[other] { $count } lessons
}
practise_plan_lines_and_puzzles = { $lines }, then { $puzzles }
practise_plan_mistakes_and_lines = { $mistakes } of your mistakes, then { $lines }
practise_plan_everything = { $mistakes ->
    [one] { $mistakes } mistake, { $lines } and { $puzzles }
   *[other] { $mistakes } mistakes, { $lines } and { $puzzles }
}
practise_plan_lessons_and_mistakes = { $lessons }, then { $mistakes } of your mistakes
practise_plan_mistakes = { $mistakes } of your mistakes
practise_plan_lessons = { $count ->
    [one] One more lesson of First steps
   *[other] Your next { $count } lessons of First steps
}
practise_plan_puzzles = { $puzzles }, chosen for your level
practise_plan_mistakes_and_puzzles = { $mistakes } of your mistakes, then { $puzzles }
practise_plan_due_mistakes_and_puzzles = { $mistakes ->
    [one] { $mistakes } of your mistakes is due, then { $puzzles }
   *[other] { $mistakes } of your mistakes are due, then { $puzzles }
}

## The week

practise_week_heading = THIS WEEK
# There are at least two.
practise_streak = { $days } days in a row
# Monday is 1.
practise_weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
practise_week_empty = Each day that you practise gets a tick.
practise_week_solved = { NUMBER($right) } of { NUMBER($tried) } solved at the first try

## The cards and their tiles. A tile has room for two lines of about 14 letters, and a status of about 14.

# A narrow button that shows every tile of a card.
practise_all = All
practise_all_of = All of { $category }
practise_back = ‹ Practise
practise_back_tip = Go back
# How many exercises are waiting today.
practise_due = { $due } due
practise_done_of_all = { $finished } of { $all } done
# Mistakes, or opening lines.
practise_learnt_of_all = { $finished } of { $all } learnt
# What a screen reader says of a tile.
practise_tile = { $title }, { $status }
practise_untried = Not tried yet
practise_learnt = Learnt
practise_due_today = Due today
practise_due_later = { $days ->
    [1] Tomorrow
   *[other] In { $days } days
}

## Any exercise

# Which exercise or step this is.
practise_place = { $number } of { $all }
practise_next_tip = Go on to the next one
practise_finish = Finish
practise_finish_tip = Go back to Practise
# A tooltip, and the key that presses its button.
practise_tip_with_space_bar = { $tip } (Space)
practise_try_again_tip = Take that back. A click on the board does the same
practise_show_answer = Show the answer
practise_show_answer_tip = Give up, and see the answer played
practise_next_hint = Next hint
practise_next_hint_tip = Which piece to move
practise_hint_tip = What to look for. With a hint, a rating does not rise
practise_skip = Skip
practise_skip_tip = Leave this one for another time
practise_analyse = Analyse
practise_analyse_tip = Open it in Play, with the Master’s best lines
practise_play_it_on = Play it on
practise_play_it_on_tip = Play the rest of this game against an opponent of your level
# “These” are the two buttons above.
practise_would_resign = Either of these opens in Play, where you would first have to resign your rated game.
practise_game_will_wait = Either of these opens in Play. The game that you have there will wait under Games.
practise_is_learnt = You have learnt this one.
practise_comes_back_until_learnt = It will come back until you have learnt it.
practise_comes_back = { $days ->
    [1] It comes back tomorrow.
   *[other] It comes back in { $days } days.
}

## Your mistakes

practise_mistakes = Your mistakes
practise_mistakes_heading = YOUR MISTAKES
practise_mistakes_about = From your own games, until you get them right
practise_looking_through_games = { $games ->
    [one] Looking through { NUMBER($games) } game…
   *[other] Looking through { NUMBER($games) } games…
}
practise_no_mistakes = Finish a game in Play, or import yours under Games. Each clear mistake will then come back here as an exercise, until you have learnt it.
practise_mistakes_note = Each time that you get one right, it waits longer before it comes back. Five in a row, and it is learnt.
practise_find_better_move = In your game you played { MOVES($played) }, the red arrow. Find a better move for { $side }.
practise_from_your_game = From a game of yours
practise_against = Against { $opponent }
practise_review_stopped = the review of your games stopped: { $cause }
practise_mistake_without_move = a mistake has no move
practise_mistake_without_better_move = a mistake has no better move
practise_mistake_without_refutation = a mistake has no refutation

## The titles of mistakes, which must not give the answer away

practise_mind_piece = Mind your { $piece }
practise_mind_trap = Mind the trap
practise_avoid_draw = Avoid the draw
practise_missed_mate = A missed mate
practise_missed_capture = A missed capture
practise_missed_trick = A missed trick
practise_better_plan = A better plan

## Your openings

practise_openings = Your openings
practise_openings_heading = YOUR OPENINGS
practise_openings_about = The lines that you prepared under Games
practise_openings_note = The lines that you will meet most come first. Up to three new ones fall due each day.
# A tile’s name: “Najdorf Variation (Sicilian Defense)”.
practise_variation_of_family = { $variation } ({ $family })
practise_lines_as = Your lines as { $side }
practise_from_the_start = From the starting position
practise_play_prepared_move = Play your prepared move. If you have more than one, any of them counts.
practise_play_on = Play on from here
practise_play_on_tip = Play the rest of this game against an opponent rated { $level }
practise_line_hint_tip = Which piece to move, and then where
practise_line_right = { MOVES($san) } is right.
practise_line_known = { MOVES($san) } ends the line, and you knew all of it.
practise_line_ends = { MOVES($san) } ends the line.
# The user’s own note on the opponent’s reply.
practise_note_on_reply = { MOVES($reply) }: { $note }
practise_not_in_lines = { MOVES($san) } is not in your lines. Your move here is { MOVES($answer) }.
practise_other_move_waits = Your other move, { MOVES($san) }, will wait for another time.
practise_your_move_is = Your move here is { MOVES($san) }.
practise_move_this_piece = Move your { $piece } on { $square }.

## First steps, and what a teacher reads

practise_first_steps = First steps
practise_first_steps_heading = FIRST STEPS
practise_first_steps_about = For anyone who has never played
practise_teachers_note = Teachers can add lessons of their own. Point here to see where.
practise_teachers_folder = Put their files in { $folder }
practise_lesson_left_out = That lesson is left out.

## Faults in a teacher’s file. Its own words (stars, goal, answer, click, "rook") and its piece letters are English in any language.

practise_file_unreadable = cannot read { $path }: { $cause }
practise_file_fault = { $path }, { $cause }
practise_file_line = line { $line }: { $cause }
practise_file_step_count = a lesson needs from 1 to { $most } steps
practise_file_medal = the medal must be a piece, such as "rook"
practise_file_sentences = write one or two sentences, of at most { $most } characters in all
practise_file_not_a_square = { $text } is not a square, such as e4
practise_file_no_square = it names no square
practise_file_not_a_piece = { $text } is not a piece on a square, such as Nf3, or e4 for a pawn
practise_file_pawn_on_edge = a pawn cannot stand on { $square }
practise_file_two_pieces = two pieces stand on { $square }
practise_file_illegal_position = this step needs a legal position: { $cause }
practise_file_hidden_star = a piece hides the star on { $square }
practise_file_nothing_to_take = Black has no piece to be taken
practise_file_no_route = White cannot collect everything safely
practise_file_too_many_routes = there are too many ways to move for it to be checked; use fewer stars or fewer white pieces
practise_file_game_too_large = a small game has no kings, and at most { $most } pieces
practise_file_game_too_small = a small game needs a pawn, a black piece, and a move for White
practise_file_goal_not_met = White has no move that meets this goal
practise_file_no_move = it names no move
practise_file_one_challenge = a step needs exactly one of stars, goal, answer and click
practise_file_black_first = Black can move first only in a step that asks for one move

## What a player that learns has learned from a game

practise_learner_heading = WHAT IT LEARNED
practise_learner_map = The change to its table for a { FORM($side, "adjective") } { $piece }, in thousandths of a pawn
