level-name = { $level ->
       *[easy] Makkelijk
        [medium] Gemiddeld
        [hard] Moeilijk
        [expert] Expert
    }
level-unknown = ‘{ $name }’ is geen niveau. Gebruik easy, medium, hard of expert.
moves-name = { $moves ->
       *[side] Slang
        [king] Koning
    }
custom-size = De breedte en de hoogte moeten elk minstens { $least } en hoogstens { $most } zijn.
custom-four-fold = Viervoudige symmetrie kan alleen bij een vierkante slangpuzzel.
custom-none-found = Dit keer is zo’n puzzel niet gevonden. Probeer het opnieuw.
