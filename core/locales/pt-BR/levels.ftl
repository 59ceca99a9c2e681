level-name = { $level ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Expert
    }
level-unknown = “{ $name }” não é um nível. Use easy, medium, hard ou expert.
moves-name = { $moves ->
       *[side] Cobra
        [king] Rei
    }
custom-size = A largura e a altura devem estar entre { $least } e { $most }.
custom-four-fold = A simetria quádrupla exige um tabuleiro quadrado no modo Cobra.
custom-none-found = Nenhum desafio assim foi encontrado desta vez. Tente de novo.
