level-name = { $level ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
    }
level-unknown = “{ $name }” no es un nivel. Usa easy, medium, hard o expert.
moves-name = { $moves ->
       *[side] Serpiente
        [king] Rey
    }
custom-size = El ancho y el alto deben estar entre { $least } y { $most }.
custom-four-fold = La simetría cuádruple requiere un tablero cuadrado de Serpiente.
custom-none-found = Esta vez no se encontró un rompecabezas así. Vuelve a intentarlo.
