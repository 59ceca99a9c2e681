level-name = { $level ->
       *[easy] Facile
        [medium] Medio
        [hard] Difficile
        [expert] Esperto
    }
level-unknown = «{ $name }» non è un livello. Usa easy, medium, hard o expert.
moves-name = { $moves ->
       *[side] Serpente
        [king] Re
    }
custom-size = Larghezza e altezza devono essere comprese tra { $least } e { $most }.
custom-four-fold = La simmetria quadrupla richiede uno schema Serpente quadrato.
custom-none-found = Stavolta non è stato trovato uno schema così. Riprova.
