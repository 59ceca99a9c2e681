level-name = { $level ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
    }
level-unknown = „{ $name }“ ist keine Stufe. Verwende easy, medium, hard oder expert.
moves-name = { $moves ->
       *[side] Schlange
        [king] König
    }
custom-size = Breite und Höhe müssen jeweils im Bereich von { $least } bis { $most } liegen.
custom-four-fold = Vierfache Symmetrie gibt es nur bei quadratischen Schlangenrätseln.
custom-none-found = Diesmal wurde kein passendes Rätsel gefunden. Versuch es noch einmal.
