## Outside engines

engines_uci = UCI engine
engines_about = A chess engine on this computer.

## Errors. They have no full stop, and may follow a colon.

engines_not_started = the engine { $command } could not be started: { $cause }
engines_unclosed_quote = the engine { $command } could not be started: a quotation mark in its arguments is not closed
engines_exited = the engine crashed or quit ({ $status })
# go and stop are commands of UCI.
engines_hung = the engine hung: it did not answer go or stop
# $question is a command of UCI, and wait= is a key of a player spec.
engines_not_loaded = the engine hung or is still loading: it did not answer { $question } within { $seconds } s, and its wait= setting can allow more
# $error is one of the other errors here.
engines_last_words = { $error }; its last words were { $words }
engines_flooded = the engine flooded its output
# $text is what the engine wrote, in quotation marks.
engines_illegal_move = the engine played the illegal move { $text }
engines_unknown_option = the engine has no option { $option }
engines_interrupted = the engine was stopped while it started
