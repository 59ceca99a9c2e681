game-title-daily = { moves-name } do dia
game-title-imported = Seu desafio
game-title-tutorial = Primeiros passos
game-title-practice = Prática
game-title-walk-through = Passo a passo
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Preencha a grade de 1 a 16
game-beyond-levels = Acima de Expert

game-unknown = Não existe partida chamada “{ $id }”.
game-closed = O desafio de { $date } não está disponível. Os desafios do dia vão de { $first } até hoje.
game-nothing-imported = Não há nenhum desafio do solucionador em andamento.
game-no-solution = Esta grade não tem solução, por isso não pode ser jogada.
game-several-solutions = Esta grade tem mais de uma solução, por isso não pode ser jogada.
game-undecided = A busca chegou ao limite antes de determinar se esta grade tem solução única.

prompt = { $moves ->
       *[side] Arraste a partir de um número, ou toque nele, para colocar o seguinte.
        [king] Arraste de um número ou toque nele para pôr o seguinte. Vale na diagonal.
    }
prompt-pencil = Lápis ativado: arraste a partir de uma casa vazia para ligá-la a uma vizinha.

refusal-nothing-selected = Selecione uma casa vazia antes de digitar o número.
refusal-clue = Esse número é uma pista e não pode ser alterado.
refusal-out-of-range = Aqui não existe o { $value }: os números vão de 1 a { $last }.
refusal-nothing-to-drag = Comece a arrastar a partir de um número.
refusal-diagonal = Sem diagonais: a cobra anda para cima, para baixo ou para os lados.
refusal-placed = O { $number } já está no tabuleiro.
refusal-occupied = O { $wanted } não pode ficar aí: a casa já tem o { $number }.
refusal-end = A cobra acaba no { $number }.

missing-between = { $count ->
        [1] Falta o { $lowest } entre o { $below } e o { $above }.
        [2] Faltam o { $lowest } e o { $highest } entre o { $below } e o { $above }.
       *[other] Entre o { $below } e o { $above }, faltam do { $lowest } ao { $highest }.
    }
missing-to-end = { $count ->
        [1] Falta o { $lowest }, na ponta da cobra.
        [2] Faltam o { $lowest } e o { $highest }, na ponta da cobra.
       *[other] Faltam os números de { $lowest } a { $highest }, na ponta da cobra.
    }

paused = Em pausa. Toque no tabuleiro para continuar.
checkpoint-set = Marcador criado. Você pode voltar a este ponto em uma só jogada.
check-right = Até aqui, está tudo certo.
check-wrong = { $count ->
        [1] Um número está errado.
       *[other] Há { $count } números errados.
    }
check-show = Mostrar

break-wrong = O lugar do { $number } não é aí.
break-used-twice = O { $number } está repetido.
break-apart = O { $number } não encosta no { $other }.
break-too-far = O { $number } está a { $steps } passos do { $other }, mas o máximo é { $allowed }.

wrong-title = Caminho errado
wrong-text = O { $number } circulado está no lugar errado. Tudo o que você colocou antes dele está certo.
wrong-spoken = O { $number } da { $place } está no lugar errado. Tudo o que você colocou antes dele está certo.

choice-rewind = { $rewound ->
        [1] Voltar { $rewound } número
       *[other] Voltar { $rewound } números
    }
choice-remove-all = { $wrong ->
        [2] Tirar os 2 errados
       *[other] Tirar os { $wrong } errados
    }
choice-remove = Tirar o { $number }
choice-back = Voltar
choice-next = Avançar
choice-place = Colocar o { $number }
choice-dismiss = OK

counting-up = Contagem crescente
counting-down = Contagem decrescente
announce-placed = { $count ->
        [1] { $number } colocado
       *[other] { $count } números colocados
    }
announce-removed = { $count ->
        [1] { $number } removido
       *[other] { $count } números removidos
    }

finish-solved = Resolvido
finish-unaided = Resolvido sem ajuda
finish-tutorial = É assim que se joga
finish-best = Novo recorde!
finish-old-best = Seu recorde anterior era { $best }.
finish-first-best = Esse é o tempo a superar.
finish-faster = { $gain } abaixo do normal. Recorde: { $best }.
finish-usual-and-best = Você costuma levar { $usual }. Recorde: { $best }.
finish-usual = Você costuma levar { $usual }.
finish-milestone = { $days ->
        [7] Uma semana sem pular um dia
        [365] Um ano sem pular um dia
        [1] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
finish-techniques = { $count ->
        [1] Exigiu uma técnica
       *[other] Exigiu { $count } técnicas
    }
tally-time = tempo
tally-hints = { $hints ->
        [1] dica
       *[other] dicas
    }
tally-nudges = { $nudges ->
        [1] empurrão
       *[other] empurrões
    }
tally-streak = sequência
next-daily = { $moves ->
       *[side] Jogar a Cobra do dia
        [king] Jogar o Rei do dia
    }
next-level = Próximo: { $kind }, nível { $level }
next-practice = Outra posição

report =
    Number Snake { $version }
    Partida: { $id }
    Desafio: { $code }

    { $board }

    O que deu errado?

rules-title = { $moves ->
       *[side] Como jogar no modo Cobra
        [king] Como jogar no modo Rei
    }
rules-text = { $moves ->
       *[side] Preencha todas as casas, a partir do 1, de modo que cada número encoste no seguinte: acima, abaixo ou dos lados. Sem diagonais. Arraste a partir de um número para colocar o seguinte.
        [king] Preencha todas as casas, a partir do 1, de modo que cada número encoste no seguinte. A cobra também anda na diagonal, como o rei do xadrez, e pode cruzar o próprio corpo.
    }
rules-spoken = { $moves ->
       *[side] Um tabuleiro de três por três, em que a cobra vai do 1 ao 9 com passos para os lados, para cima e para baixo.
        [king] Um tabuleiro de três por três, em que a cobra vai do 1 ao 9. O passo diagonal do 3 ao 4 cruza o passo do 1 ao 2.
    }

tutorial-drag-title = Arraste
tutorial-drag-text = Cada número encosta no seguinte: acima, abaixo ou dos lados. Sem diagonais. Ponha o dedo no 1 e arraste até o 4.
tutorial-drag-spoken = Cada número encosta no seguinte: acima, abaixo ou dos lados. Sem diagonais. Selecione o 1 na linha 1, coluna 1. Depois, ative as duas casas à direita dele para colocar o 2 e o 3.
tutorial-type-title = Digite
tutorial-type-text = Só a casa ★ fica entre o 9 e o 11. Toque nela e digite 1 e 0.
tutorial-type-spoken = Só a casa da linha 3, coluna 2 fica entre o 9 e o 11. Selecione-a e digite 1 e 0.
tutorial-tap-title = Toque
tutorial-tap-text = Toque no 6. Depois, toque nas duas casas à esquerda dele, uma de cada vez, para colocar o 7 e o 8.
tutorial-tap-spoken = Selecione o 6 na linha 2, coluna 3. Depois, ative as duas casas à esquerda dele para colocar o 7 e o 8.
tutorial-hint-title = Peça ajuda
tutorial-hint-text = Toque em Dica. Ela mostra um próximo número e explica o porquê.
tutorial-hint-spoken = Ative o botão Dica. Ele informa um próximo número e explica o porquê.
tutorial-finish-title = Sua vez
tutorial-finish-text = Preencha o resto do jeito que preferir.
tutorial-finish-spoken = { tutorial-finish-text }
