## The Learner part of the Tables screen. "It" is the learner, a player that learns its tables from its games

training_choose_tip = The learner on show
training_new = New learner…
training_new_about = From blank, classic or painted tables.
training_copy = Copy…
training_copy_tip = Make a new learner with the same tables
training_export = Export…
training_export_tip = Save the displayed tables to a file
training_reset_sure = Sure?
training_reset_tip = Forget all that it has learned
training_start = Let it learn
training_start_tip = It plays itself at full speed
training_stop_tip = What it has learned is saved as it goes
training_play_against_tip = A new game, which it learns from too
training_advice = What it had saved is kept.

## One of its games, and what it learned from one position

training_game_won = A game that { $side } won
training_game_drawn = A game that was drawn
training_example = On the way, one position had { $side }’s { $piece } on { $square }.
training_prediction = Prediction for { $side }
training_prediction_tip = The share of the point that its tables expected
training_outcome = Outcome, with its later scores
training_outcome_tip = The result, blended with what it found later in the game
training_error = Error
training_error_tip = The outcome minus the prediction
training_change = Change to that square’s entry
training_change_tip = In hundredths of a pawn, from this position alone. Every piece’s square moves a little in the direction of the error

## Its rating

training_rating_heading = ITS RATING OVER TIME
training_after_games = { $games ->
    [one] after { NUMBER($games) } game
   *[other] after { NUMBER($games) } games
}
training_past_tip = Go back to its earlier tables
training_measuring = Playing matches to measure its rating…
training_not_measured = Its rating is measured by matches as it learns.
training_rated = { $games ->
    [one] Rated { $rating } after { NUMBER($games) } game
   *[other] Rated { $rating } after { NUMBER($games) } games
}
training_rated_so_far = { $games ->
    [one] Rated { $rating } after { NUMBER($games) } game so far
   *[other] Rated { $rating } after { NUMBER($games) } games so far
}
training_chart_title = The learner’s rating, by the games that it has played
training_chart_point = { $games ->
    [one] After { NUMBER($games) } game: { $rating } ±{ $margin }
   *[other] After { NUMBER($games) } games: { $rating } ±{ $margin }
}
training_chart_tip = From matches against two fixed levels, with 95% intervals.

## Making a learner

training_new_title = New learner
training_copy_title = A copy of { $name }
training_name = Its name
# $evaluator is a phrase such as "classic tables", or the name of a file.
training_starts_from = Starts from { $evaluator }
training_starts_blank = Starts from blank tables
training_starts_tip = What it knows on its first day
training_blank = Blank tables
training_blank_about = It knows only the piece values.
training_cancel_tip = Close without making a learner
training_create = Create
training_create_tip = It can then be chosen as an opponent
training_no_tables = there are no tables in { $evaluator } to start from
