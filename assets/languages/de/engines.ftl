## Outside engines

engines_uci = UCI-Engine
engines_about = Eine Schach-Engine auf diesem Computer.

## Errors

engines_not_started = die Engine { $command } ließ sich nicht starten: { $cause }
engines_unclosed_quote = die Engine { $command } ließ sich nicht starten: In ihren Argumenten ist ein Anführungszeichen nicht geschlossen
engines_exited = die Engine ist abgestürzt oder hat sich beendet ({ $status })
engines_hung = die Engine hängt: Sie hat weder auf go noch auf stop geantwortet
engines_not_loaded = die Engine hängt oder lädt noch: Sie hat auf { $question } nicht binnen { $seconds } s geantwortet, und mit wait= lässt sich mehr Zeit erlauben
engines_last_words = { $error }; ihre letzten Worte waren { $words }
engines_flooded = die Engine hat ihre Ausgabe überflutet
engines_illegal_move = die Engine spielte den unerlaubten Zug { $text }
engines_unknown_option = die Engine hat keine Option { $option }
engines_interrupted = die Engine wurde beim Starten gestoppt
