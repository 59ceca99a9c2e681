### “Ela” is the cell, and “ele” the number or the gap. A cell never begins a sentence without
### “a casa”, nor follows the preposition “a”, because the letter A would read as a word.

hint-answer = O { $number } vai em { $cell }.
hint-suppose = Suponha que o { $numbers } fique em { $cells }.
hint-suppose-beside = Suponha que o { $number } fique em { $cell }, a única alternativa ao lado do { $near }.
hint-suppose-between = Suponha que o { $number } fique em { $cell }, a outra casa que encosta no { $near } e no { $far }.
hint-forces = Isso obriga o { $number } a ficar em { $cell }.
hint-link-neighbour = Aí só resta { $cell } para o { $number }, ao lado do { $from }.
hint-link-bridge = Aí só resta { $cell } para o { $number }, entre o { $from } e o { $to }.
hint-link-route = Aí só este caminho liga o { $from } ao { $to }.
hint-link-towards = Aí o { $number } tem que ficar em { $cell }: em outra vizinha do { $from }, ficaria longe demais do { $to }.
hint-link-dead-end = Aí a casa { $cell } vira um beco onde só cabe o { $number }.
hint-link-only-number = Aí o { $number } é o único número que alcança { $cell }.
hint-link-rival = O trecho de { $from } a { $to } precisaria de { $needed } passos, mas só tem { $allowed }.
hint-link-rival-open = A partir do { $anchor } são { $needed } passos, e a cobra só pode dar mais { $allowed }.
hint-ruled-out = Logo, o { $number } não pode ficar em { $cell }.

hint-neighbour = É a única casa vazia ao lado do { $placed }.
hint-bridge = Nenhuma outra casa vazia encosta tanto no { $from } quanto no { $to }.
hint-straight = Só dá para ir do { $from } ao { $to } seguindo reto.
hint-one-route = Só há um caminho do { $from } ao { $to }.

hint-routes-agree = { $count ->
        [2] Só há dois caminhos do { $from } ao { $to }, e este é um deles.
       *[other] Só há três caminhos do { $from } ao { $to }, e este é um deles.
    }
hint-next-route = Este outro caminho também põe o { $number } em { $cell }.
hint-two-ways = { $noun ->
        [corner] Este canto só tem dois acessos, então precisa se ligar ao { $partner }.
       *[cell] Este beco só tem uma vizinha vazia, então precisa se ligar também ao { $partner }.
    }
hint-dead-end-between = Com uma só vizinha vazia, essa casa precisa se ligar ao { $before } ou ao { $after }. Nos dois casos, é o { $number }.
hint-dead-end-is-end = Essa casa só tem um acesso, então é uma ponta da cobra.
hint-walled-in-between = Sem vizinha vazia, essa casa precisa ligar dois números: só servem o { $before } e o { $after }.
hint-walled-in-end = Essa casa não tem vizinha vazia, e nela só cabe uma ponta da cobra.
hint-only-gap = { $noun ->
        [corner] Algum número tem que ocupar este canto, e só o trecho de { $from } a { $to } chega até ele.
       *[cell] Algum número tem que ocupar esta casa, e só o trecho de { $from } a { $to } chega até ela.
    }
hint-pocket-needs-gap = { $size ->
        [1] Só o trecho de { $from } a { $to } serve para este bolsão de uma casa.
       *[other] Só o trecho de { $from } a { $to } serve para este bolsão de { $size } casas.
    }
hint-pocket-needs-gaps = Só os trechos { $ranges } servem para este bolsão de { $size } casas, e ele precisa de todos.
hint-way-in = A partir do { $beside }, só dá para entrar no bolsão por { $cell }.
hint-reveal = Na falta de uma explicação curta, este número foi tirado da solução.
hint-reveal-name = Número revelado

hint-must-touch = Ele precisa encostar no { $beside }.
hint-there-distance = { $allowed ->
        [1] Em { $cell }, o { $from } não encostaria no { $to }.
       *[other] Em { $cell }, o { $from } ficaria longe demais do { $to }: { $needed } passos em vez de { $allowed }.
    }
hint-there-blocked = Em { $cell }, o { $from } teria que dar a volta para chegar ao { $to }: { $needed } passos em vez de { $allowed }.
hint-there-cut-off = Em { $cell }, o { $from } ficaria isolado do { $to }, sem nenhuma passagem.
hint-there-colour = Em { $cell }, o { $from } não chegaria ao { $to } em exatamente { $allowed } passos: o caminho mais curto tem { $needed }, e os desvios somam passos de dois em dois.
hint-all-too-far = { $allowed ->
        [1] Em { $cells }, o { $number } ficaria a mais de um passo do { $to }.
       *[other] Em { $cells }, o { $number } ficaria a mais de { $allowed } passos do { $to }.
    }
hint-all-blocked = { $allowed ->
        [1] Partindo de { $cells }, todo caminho por casas vazias até o { $to } tem mais de um passo.
       *[other] Partindo de { $cells }, todo caminho por casas vazias até o { $to } tem mais de { $allowed } passos.
    }
hint-all-excluded = Com o { $numbers } em { $cell }, não daria para completar a cobra.

hint-near-miss = O trecho de { $from } a { $to } quase chega lá: passar por { $cell } exige { $needed } passos, mas ele só tem { $allowed }.
hint-near-miss-open = A ponta da cobra quase chega lá, mas a casa { $cell } está a { $needed } passos do { $anchor }, e a cobra só pode dar mais { $allowed }.
hint-count-both = { $there ->
        [1] A casa { $cell } está a { $there } passo do { $from } e a { $back } do { $to }. Não sobra nenhum passo, então ela é o { $number }.
       *[other] A casa { $cell } está a { $there } passos do { $from } e a { $back } do { $to }. Não sobra nenhum passo, então ela é o { $number }.
    }
hint-count-to-end = { $steps ->
        [1] A casa { $cell } está a { $steps } passo do { $anchor }, então só o { $number }, a ponta da cobra, chega até lá.
       *[other] A casa { $cell } está a { $steps } passos do { $anchor }, então só o { $number }, a ponta da cobra, chega até lá.
    }
hint-count-colour = { $steps ->
        [1] A casa { $cell } está a { $steps } passo do { $anchor }, então é o { $number }. Qualquer desvio somaria dois passos, e a cobra acaba no { $end }.
       *[other] A casa { $cell } está a { $steps } passos do { $anchor }, então é o { $number }. Qualquer desvio somaria dois passos, e a cobra acaba no { $end }.
    }
hint-count-alone = A casa { $cell } é a única que existe.

hint-only-gap-fills = Só o trecho de { $from } a { $to } pode preencher { $cell }.
hint-gaps-reaching = Essa casa só pode ser alcançada pelos números { $ranges }.
hint-visit-both = { $way ->
        [doubled] Mesmo indo e voltando, passar por { $one } e por { $other } exige { $needed } passos. Esse trecho só tem { $allowed }.
       *[plain] Passar por { $one } e por { $other } exige { $needed } passos, mas esse trecho só tem { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] A partir do { $start }, passar por { $one } antes de { $other } exige { $needed } passos, mesmo indo e voltando. Esse trecho só tem { $allowed }.
       *[plain] A partir do { $start }, passar por { $one } antes de { $other } exige { $needed } passos, mas esse trecho só tem { $allowed }.
    }
hint-gap-left = Resta o trecho de { $from } a { $to }, sem nenhum passo de sobra: a casa { $cell } é o { $number }.
hint-other-order = Na outra ordem, passar por { $owned } e por { $cell } exige exatamente { $steps } passos e põe o { $number } em { $cell }.
hint-must-visit = { $count ->
        [1] { $noun ->
            [corner] Só o trecho de { $from } a { $to } alcança o canto { $cells }, então precisa passar por lá.
           *[cell] Só o trecho de { $from } a { $to } alcança { $cells }, então precisa passar por lá.
        }
       *[other] Só o trecho de { $from } a { $to } alcança as casas { $cells }, então precisa passar por elas.
    }
hint-visiting-routes = { $count ->
        [1] Só um dos caminhos dele passa por { $cells }, e esse caminho põe o { $number } em { $cell }.
       *[other] Só dois dos caminhos dele passam por { $cells }. Este põe o { $number } em { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Ele precisa encostar no { $near }, então só cabe em { $cells }.
       *[number] O { $number } precisa encostar no { $near }, então só cabe em { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Ele precisa encostar no { $near } e no { $far }, então só cabe em { $cells }.
       *[number] O { $number } precisa encostar no { $near } e no { $far }, então só cabe em { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Ele precisa encostar no { $near } e chegar ao { $far } em { $far_steps } passos, então só cabe em { $cells }.
       *[number] O { $number } precisa encostar no { $near } e chegar ao { $far } em { $far_steps } passos, então só cabe em { $cells }.
    }
hint-homes-from-one = Contando { $near_steps } passos a partir do { $near }, o { $number } só cabe em { $cells }.
hint-homes-from-two = Contando { $near_steps } passos a partir do { $near } e { $far_steps } a partir do { $far }, o { $number } só cabe em { $cells }.
hint-homes-anywhere = O { $number } só pode ficar em { $cells }.
hint-numbers = Só os números { $ranges } alcançam { $cell }. Contando os passos, resta o { $numbers }.
hint-numbers-of-a-gap = { $there ->
        [1] Só um trecho alcança { $cell }: a { $there } passo do { $from } e a { $back } do { $to }, essa casa pode ser o { $numbers }.
       *[other] Só um trecho alcança { $cell }: a { $there } passos do { $from } e a { $back } do { $to }, essa casa pode ser o { $numbers }.
    }
hint-dead-end = Com uma só vizinha vazia, a casa { $cell } precisa se ligar a um número ao lado.
hint-dead-end-or-end = Com uma só vizinha vazia, a casa { $cell } precisa se ligar a um número ao lado, ou então ser o { $ends }.
hint-walled-in = Sem vizinha vazia, a casa { $cell } só pode se ligar aos números ao lado.
hint-leaves = Só resta o { $numbers }.

hint-only-way = Mas todo caminho do { $from } ao { $to } passa por { $cells }.
hint-pair = Logo, o { $one } e o { $other } ocupam essas duas casas, e resta { $cell } para o { $number }.

hint-corner = { $count ->
        [1] { $noun ->
            [corner] O canto { $cells } tem dois acessos e precisa dos dois.
           *[cell] A casa { $cells } só tem dois acessos e precisa dos dois.
        }
       *[other] { $noun ->
            [corner] Cada um dos cantos { $cells } precisa dos seus dois acessos.
           *[cell] Cada uma das casas { $cells } precisa dos seus dois acessos.
        }
    }
hint-only-exit = O beco { $cell } precisa da sua única vizinha vazia.
hint-shared-exit = Em { $exit }, ele bloquearia o único traço possível entre { $cell } e uma casa vazia.
hint-no-end-fits = Nenhuma ponta da cobra cabe ali.
hint-needs-both = O { $placed } precisa das duas casas, { $cells }, para o { $lower } e o { $higher }.
hint-used-up = Os traços já esgotam as ligações de { $cells }.
hint-line-to = Com isso, a casa { $cell } fica só com dois acessos e precisa se ligar ao { $partner }.
hint-clash-used-up = { $count ->
        [1] Mas a casa { $cells } já tem seus dois traços.
       *[other] Mas as casas { $cells } já têm dois traços cada.
    }
hint-clash-meets = Aí o traço ligaria o { $last } ao { $placed }.
hint-clash-leads-away = Aí o { $last } precisa se ligar ao { $placed }, mas o traço leva para outro lado.
hint-clash-takes-exit = Isso tira um acesso de que a casa { $cell } precisa.
hint-follow-line = Os próximos números seguem o traço.
hint-clash-stuck = Aí o { $last } tem que ficar em { $cell }, e não sobra lugar para o { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Aí o { $last } tem que ficar em { $cell }, isolado do { $to }.
        [blocked] Aí o { $last } tem que ficar em { $cell }, sem caminho curto o bastante até o { $to }.
       *[other] Aí o { $last } tem que ficar em { $cell }, longe demais do { $to }.
    }

hint-no-cell-for = Aí o { $placed } fica sem vizinha vazia para o { $partner }.
hint-one-cell-for-both = Aí o { $placed } fica com uma só vizinha vazia para dois números, o { $lower } e o { $higher }.
hint-then-no-bridge = Aí o { $number } fica sem casa vazia que encoste no { $from } e no { $to }.
hint-then-distance = Aí o { $from } fica longe demais do { $to }: { $needed } passos em vez de { $allowed }.
hint-then-blocked = Isso corta o caminho curto do { $from } ao { $to }. Dar a volta exige { $needed } passos em vez de { $allowed }.
hint-then-cut-off = Isso isola o { $from } do { $to }: não resta caminho por casas vazias.
hint-then-colour = Aí nenhum caminho do { $from } ao { $to } tem exatamente { $allowed } passos.
hint-then-dead-end = Aí a casa { $cell } vira um beco: a cobra entraria, mas não teria como sair.
hint-then-dead-end-for = { $cause ->
       *[distance] Aí a casa { $cell } vira um beco: só caberia o { $number }, que ficaria longe demais do { $to }.
        [blocked] Aí a casa { $cell } vira um beco: só caberia o { $number }, que ficaria sem caminho curto o bastante até o { $to }.
        [cut-off] Aí a casa { $cell } vira um beco: só caberia o { $number }, que ficaria isolado do { $to }.
        [colour] Aí a casa { $cell } vira um beco: só caberia o { $number }, e sempre sobraria ou faltaria um passo até o { $to }.
    }
hint-then-dead-end-for-several = Aí a casa { $cell } vira um beco, onde só caberia o { $numbers }.
hint-then-walled-in = Aí a casa { $cell } fica sem vizinha vazia, e nenhum número que falta se encaixa entre os que a cercam.
hint-then-pocket = Isso fecha um bolsão de { $size ->
        [1] uma casa
       *[other] { $size } casas
    }.
hint-pocket-place = Ele começa na { $place }.
hint-pocket-no-gap = Nenhum trecho encosta nele com as duas pontas, então nada pode preenchê-lo.
hint-pocket-two-gaps = Só os trechos { $ranges } podem entrar. Inteiros, ocupam { $sums } casas, nunca { $size }.
hint-pocket-no-sum = Só os trechos { $ranges } podem entrar, e cada um entra inteiro ou não entra: nunca dá exatamente { $size } casas.
hint-pocket-too-long = { $count ->
        [1] Só o trecho { $ranges } pode entrar, e ele é longo demais para caber.
       *[other] Só os trechos { $ranges } podem entrar, e cada um é longo demais para caber.
    }
hint-pocket-too-few = { $total ->
        [1] Só o { $ranges } pode entrar, e é apenas um número.
       *[other] Só os números { $ranges } podem entrar, e são apenas { $total }.
    }
hint-detour = Aí passar por { $cell } exige { $needed } passos, mas o trecho de { $from } a { $to } só tem { $allowed }.
hint-detour-open = Aí a casa { $cell } fica a { $needed } passos do { $anchor }, mas a cobra só pode dar mais { $allowed }.
hint-detour-cut-off = Aí o trecho de { $from } a { $to } não consegue mais alcançar { $cell }.
hint-then-unreached = Aí nenhum trecho pode preencher { $cell }. O de { $from } a { $to } precisaria de { $needed } passos, mas só tem { $allowed }.
hint-then-unreached-open = Aí nenhum trecho pode preencher { $cell }. Essa casa fica a { $needed } passos do { $anchor }, e a cobra só pode dar mais { $allowed }.
hint-unreached = Aí nenhum trecho consegue mais alcançar { $cell }.

nudge-corner = { $corner ->
        [top-left] Observe o canto superior esquerdo.
        [top-right] Observe o canto superior direito.
        [bottom-left] Observe o canto inferior esquerdo.
       *[bottom-right] Observe o canto inferior direito.
    }
nudge-neighbour = Observe as casas vazias em volta do { $placed }.
nudge-bridge = Como ligar o { $from } ao { $to }?
nudge-count = Conte os passos do { $from } ao { $to }.
nudge-routes = Tente traçar os caminhos do { $from } ao { $to }.
nudge-open-gap = Conte os passos do { $placed } até a ponta da cobra.
nudge-anywhere = Procure uma casa que só pode ser ponta da cobra.
nudge-direction = Por onde sair do { $placed } e ainda chegar ao destino?
nudge-two-ways = Como a cobra entra na casa destacada e sai dela?
nudge-reach = Qual trecho alcança a casa destacada?
nudge-needs-both = De quais casas o { $placed } precisa, e quem mais as disputa?
nudge-pocket = Conte as casas destacadas. Quais trechos podem preenchê-las?
nudge-cut-off = Por onde a cobra precisa passar, indo do { $from } ao { $to }?
nudge-pair = Quais dois números precisam das duas casas destacadas?
nudge-try-cells = Teste cada saída do { $placed } e veja o que dá errado.
nudge-try-numbers = Teste cada número que caberia na casa destacada.
nudge-reveal = Nenhuma explicação curta foi encontrada. A dica revela um número.
nudge-wrong = Um dos seus números está errado.
nudge-place = Comece pela { $place }.

choice-show-me = Mostrar
choice-show-which = Mostrar qual
choice-place-all = Colocar todos
card-position = { $position } de { $count }

explain-no-solution = Este desafio não tem solução, então não há o que explicar.
explain-undecided = A busca terminou antes de achar uma solução, então não há o que explicar.
