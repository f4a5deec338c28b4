## Outside engines

engines_uci = motor UCI
engines_about = Un motor de ajedrez de este ordenador.

## Errors

engines_not_started = no se pudo iniciar el motor { $command }: { $cause }
engines_unclosed_quote = no se pudo iniciar el motor { $command }: hay unas comillas sin cerrar en sus argumentos
engines_exited = el motor falló o se cerró ({ $status })
engines_hung = el motor se colgó: no respondió a go ni a stop
engines_not_loaded = el motor se colgó o sigue cargando: no respondió a { $question } en { $seconds } s, y su ajuste wait= permite darle más tiempo
engines_last_words = { $error }; sus últimas palabras fueron { $words }
engines_flooded = el motor desbordó su salida
engines_illegal_move = el motor hizo la jugada ilegal { $text }
engines_unknown_option = el motor no tiene la opción { $option }
engines_interrupted = el motor se detuvo mientras arrancaba
