# The length of a streak, for the messages below.
streak-length = { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }

home-solved = Resolvido em { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, em andamento
home-play = Jogar
home-new = Novo
home-continue = Continuar
home-see = Ver
home-streak = { $days ->
        [0] Inicie uma sequência
        [1] Sequência: 1 dia
       *[other] { $days } dias seguidos
    }
home-streak-again = Inicie outra sequência
home-next-dailies = Você resolveu os dois. Os próximos chegam à meia-noite.
home-rule = { $moves ->
       *[side] A Cobra anda para cima, para baixo e para os lados.
        [king] O Rei anda também na diagonal, como no xadrez.
    }
guide-title = { $step ->
       *[easy] Comece pelo Fácil
        [medium] Agora tente o Médio
        [daily] Hora do desafio do dia
    }
guide-text = { $step ->
       *[easy] Um tabuleiro pequeno, para pegar o jeito. Depois, o Médio e o desafio do dia.
        [medium] Um pouco maior, com trechos mais longos. Depois dele, você já pode encarar o desafio do dia.
        [daily] A cada dia, todos recebem o mesmo desafio de nível Difícil. Resolva-o para iniciar uma sequência.
    }

streak-solve-today = Resolva o de hoje para manter a sequência.
streak-finish-yesterday = Termine hoje o desafio de ontem para manter sua sequência de { streak-length }.
streak-solve-yesterday = Um deslize tem perdão: resolva hoje o desafio de ontem para manter sua sequência de { streak-length }.
streak-ended = Sua sequência de { streak-length } terminou. Mandou bem! Seu recorde é de { $best ->
        [1] { $best } dia.
       *[other] { $best } dias.
    }
streak-ended-best = Sua sequência de { streak-length } terminou e fica como seu recorde. Mandou bem!
streak-best = Sua maior sequência é de { $best ->
        [1] { $best } dia.
       *[other] { $best } dias.
    }
rescue-finish = Terminar o de ontem
rescue-play = Jogar o de ontem
late-on-time = Você começou este desafio no prazo. Termine hoje, e ele conta para sua sequência.
late-forgiven = Resolva este desafio hoje, e ele conta para sua sequência. Um deslize a cada sete dias é perdoado.
late-too-late = O dia deste desafio já passou, então ele não vai contar para sua sequência.

reminder-offer = Quer um lembrete diário? Ele não toca se você já resolveu o desafio.
reminder-title = { $days ->
        [0] Hora do desafio de hoje
       *[other] Mantenha sua sequência de { streak-length }
    }
reminder-text = { $moves ->
       *[side] A Cobra do dia está esperando por você.
        [king] O Rei do dia está esperando por você.
    }
widget-waiting = Pronto para jogar
widget-in-progress = Em andamento

calendar-legend = { $mark ->
       *[on-time] No prazo
        [late] Com atraso
        [in-progress] Em andamento
        [missed] Perdido
        [forgiven] Perdoado
        [skipped] Pulado pelo fuso
        [unaided] Sem ajuda
    }
calendar-day = { $date }, { $mark ->
        [on-time] resolvido no prazo
        [forgiven] resolvido com um dia de atraso e perdoado
        [late] resolvido com atraso
        [in-progress] em andamento
        [missed] perdido
        [skipped] pulado pela mudança de fuso, o que não quebra a sequência
        [waiting] pronto para jogar
       *[closed] indisponível
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] resolvido no prazo, sem ajuda
        [forgiven] resolvido sem ajuda, com um dia de atraso, e perdoado
        [late] resolvido com atraso, sem ajuda
    }
calendar-solved = Resolvidos: { $solved } de { $days }
calendar-complete = Todos os { $days } resolvidos: mês completo!
day-closed = Indisponível
day-not-played = Não jogado
day-in-progress = Em andamento, { $time } até agora
day-on-time = Foi no prazo e contou para sua sequência.
day-forgiven = O atraso de um dia foi perdoado, então contou para sua sequência.
day-late = Foi com atraso, então não contou para sua sequência.
day-skipped = Você pulou este dia ao cruzar a Linha Internacional de Data, então ele não quebra a sequência.
day-replay = Jogar de novo

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } sob medida
game-title-shared = Desafio recebido
game-title-replay = Nova tentativa
caption-custom = { moves-name } sob medida: { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } sob medida: { level-name }, { $width }×{ $height }, simetria quádrupla
solved-unaided = Resolvido em { $time }, sem dicas
solved-with-hints = { $count ->
        [1] Resolvido em { $time } com { $count } dica
       *[other] Resolvido em { $time } com { $count } dicas
    }
solved-with-nudges = { $count ->
        [1] Resolvido em { $time } com { $count } empurrão
       *[other] Resolvido em { $time } com { $count } empurrões
    }
solved-with-checks = { $count ->
        [1] Resolvido em { $time } com { $count } conferida
       *[other] Resolvido em { $time } com { $count } conferidas
    }
solved-with-marking = Resolvido em { $time } com erros apontados
game-gone = Esta partida não está mais neste aparelho.
game-overtaken = Esta partida mudou desde que você a abriu. Abra-a de novo para continuar.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Sequência de { streak-length }
share-challenge = Consegue fazer melhor? Abra o link ou cole esta mensagem no Number Snake.
    { $link }
share-invitation = Tente resolver este desafio do Number Snake ({ $grid }). Abra o link ou cole esta mensagem no app.
    { $link }
paper-title = Number Snake
paper-goal = Preencha de 1 a { $last }. Cada número encosta no seguinte.
paper-steps = { $moves ->
       *[side] Ande na vertical ou na horizontal, nunca na diagonal.
        [king] Ande na vertical, na horizontal ou na diagonal.
    }
challenge-you = { $help ->
       *[none] você
        [some] você, com ajuda
    }
challenge-friend = { $help ->
       *[none] seu amigo
        [some] seu amigo, com ajuda
    }
challenge-faster = Você levou { $lead } a menos.
challenge-slower = Seu amigo levou { $lead } a menos.
challenge-tie = Empate até nos segundos!
next-custom = Outro como este
next-yesterday = { $moves ->
       *[side] Resolver a Cobra de ontem
        [king] Resolver o Rei de ontem
    }

statistics-daily = Desafio do dia
statistics-solved = resolvidos
statistics-best = recorde
statistics-median = mediana
statistics-best-streak = maior sequência
statistics-none = –
statistics-plot = { $count ->
        [1] Seu único tempo até agora é { $latest }.
       *[other] Seus últimos { $count } tempos vão de { $fastest } a { $slowest }. O mais recente é { $latest }.
    }

store-recovered = { $file ->
        [results] O arquivo com parte dos seus resultados estava danificado. A última cópia intacta está em uso.
        [game] O arquivo de uma partida em andamento estava danificado. A última cópia intacta está em uso.
        [editor] O arquivo da grade do solucionador estava danificado. A última cópia intacta está em uso.
       *[settings] O arquivo das suas configurações estava danificado. A última cópia intacta está em uso.
    }
store-damaged = { $file ->
        [results] O arquivo com parte dos seus resultados estava danificado, assim como a cópia. Ele foi guardado à parte.
        [game] O arquivo de uma partida em andamento estava danificado, assim como a cópia. Ele foi guardado à parte.
        [editor] O arquivo da grade do solucionador estava danificado, assim como a cópia. Ele foi guardado à parte.
       *[settings] O arquivo das suas configurações estava danificado, assim como a cópia. Ele foi guardado à parte.
    }
store-newer = { $file ->
        [results] O arquivo com parte dos seus resultados é de uma versão mais recente do Number Snake. Atualize o app para vê-los. Os novos resultados são salvos normalmente.
        [game] O arquivo de uma partida em andamento é de uma versão mais recente do Number Snake. Ele fica como está, e as alterações não serão salvas até você atualizar o app.
        [editor] O arquivo da grade do solucionador é de uma versão mais recente do Number Snake. Ele fica como está, e as alterações não serão salvas até você atualizar o app.
       *[settings] O arquivo das suas configurações é de uma versão mais recente do Number Snake. Ele fica como está, e as alterações não serão salvas até você atualizar o app.
    }
store-unreadable = { $file ->
        [results] Não foi possível ler o arquivo com parte dos seus resultados. Ele foi mantido.
        [game] Não foi possível ler o arquivo de uma partida em andamento. Ele foi mantido.
        [editor] Não foi possível ler o arquivo da grade do solucionador. Ele foi mantido.
       *[settings] Não foi possível ler o arquivo das suas configurações. Ele foi mantido.
    }
store-game-vanished = O arquivo de uma partida em andamento desapareceu, assim como a cópia.
store-results-vanished = Parte dos seus resultados desapareceu deste aparelho. Se você tiver um backup, importe-o para recuperá-los.
store-in-use = Seu progresso está em uso por outra cópia do Number Snake. Você pode jogar aqui, mas nada será salvo.
store-not-listed = Não foi possível ler seu progresso salvo ({ $cause }). Você pode jogar mesmo assim.
store-full = O aparelho está sem espaço, por isso seu progresso não está sendo salvo. Pode continuar jogando: ele será salvo assim que houver espaço.
store-not-written = Não foi possível salvar seu progresso ({ $cause }). Pode continuar jogando: o app vai tentar de novo.
store-not-erased = Não foi possível apagar parte dos seus dados ({ $cause }).

backup-added = O backup acrescentou { $results ->
        [1] 1 resultado
       *[other] { $results } resultados
    } e { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    } em andamento.
backup-nothing-new = Nada foi acrescentado.
backup-left-out = { $added } { $games ->
        [1] 1 partida ficou de fora, porque há outra em andamento no lugar dela.
       *[other] { $games } partidas ficaram de fora, porque há outras em andamento no lugar delas.
    }
backup-too-large = Este arquivo é grande demais para ser um backup do Number Snake. O limite é de { $limit } MB. Nada foi alterado.
backup-foreign = Este arquivo não é um backup do Number Snake. Nada foi alterado.
backup-newer = Este backup é de uma versão mais recente do Number Snake. Atualize o app para importá-lo. Nada foi alterado.
backup-damaged = Este backup está danificado ou incompleto. Nada foi alterado.
