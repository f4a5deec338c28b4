## Outside engines

engines_uci = moteur UCI
engines_about = Un moteur d’échecs sur cet ordinateur.

## Errors

engines_not_started = le moteur { $command } n’a pas pu démarrer : { $cause }
engines_unclosed_quote = le moteur { $command } n’a pas pu démarrer : un guillemet n’est pas fermé dans ses arguments
engines_exited = le moteur a planté ou s’est fermé ({ $status })
engines_hung = le moteur s’est bloqué : il n’a répondu ni à go ni à stop
engines_not_loaded = le moteur est bloqué ou charge encore : il n’a pas répondu à { $question } en { $seconds } s, et son réglage wait= permet d’attendre plus
engines_last_words = { $error } ; ses derniers mots étaient { $words }
engines_flooded = le moteur a inondé sa sortie
engines_illegal_move = le moteur a joué le coup illégal { $text }
engines_unknown_option = le moteur n’a pas d’option { $option }
engines_interrupted = le moteur a été arrêté pendant son démarrage
