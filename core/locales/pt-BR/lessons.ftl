lesson-example-heading = { $moves ->
       *[side] No modo Cobra
        [king] No modo Rei
    }
lesson-example-question = Que número vai em { $cell }? Tente descobrir antes de continuar.
lesson-practice-heading = Sua vez
lesson-practice = Praticar
lesson-next = Próxima lição: { $name }

lesson-board-row = Linha { $row }: { $cells }.
lesson-board-empty = vazia

practice-prompt = { $moves ->
       *[side] Modo Cobra: sem diagonais. Coloque o número que esta técnica revela.
        [king] Modo Rei: as diagonais valem. Coloque o número que esta técnica revela.
    }
practice-again = Não é isso. Desfaça e olhe de novo, ou peça um empurrão.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Boa sacada!
practice-helped = Agora tente sem ajuda
practice-other-step = Certo, mas a dedução a praticar é esta

lesson-neighbour-name = Vizinha única
lesson-neighbour-idea = Todo número encosta no seguinte. Se ele só tem uma casa vazia ao lado, é nela que vai o seguinte.
lesson-neighbour-tip = Procure nas bordas e nas áreas mais cheias, e olhe de novo a cada número que colocar.

lesson-bridge-name = Ponte
lesson-bridge-idea = Quando só falta um número, ele precisa encostar no anterior e no seguinte. Muitas vezes, só uma casa vazia encosta nos dois.
lesson-bridge-tip = Procure números com diferença de dois, como o 12 e o 14.

lesson-straight-name = Reta
lesson-straight-idea = Do 12 ao 16 são quatro passos. Se eles estão a quatro casas de distância na mesma linha ou coluna, a cobra segue reto.
lesson-straight-tip = No modo Rei, isso só vale na diagonal: em uma linha, a cobra pode fazer zigue-zague sem perder nenhum passo.

lesson-one-route-name = Caminho único
lesson-one-route-idea = Um trecho é formado pelos números que faltam entre dois já colocados. Se ele só tem um caminho pelas casas vazias, preencha tudo.
lesson-one-route-tip = Comece pelos trechos curtos e pelos que estão encurralados.

lesson-dead-end-name = Beco sem saída
lesson-dead-end-idea = A cobra precisa entrar em cada casa e sair dela. Por isso, uma casa com uma só vizinha vazia, um beco, precisa se ligar a um número ao lado.
lesson-dead-end-tip = Olhe primeiro os cantos. Enquanto faltar o primeiro ou o último número, um beco pode ser a ponta da cobra.

lesson-only-home-name = Longe demais
lesson-only-home-idea = Um trecho tem os passos contados. Se sair para o lado errado, não chega a tempo.
lesson-only-home-tip = Conte pelas casas vazias, contornando os obstáculos. Trechos longos que precisam ir longe também têm pouca folga.

lesson-routes-agree-name = Ponto em comum
lesson-routes-agree-idea = Se um trecho tem dois ou três caminhos e todos põem um número na mesma casa, esse número está definido.
lesson-routes-agree-tip = Os caminhos coincidem onde se espremem para passar ou onde fazem a volta.

lesson-only-number-name = Casa distante
lesson-only-number-idea = Toda casa precisa ser preenchida. Se só um trecho alcança uma casa, e gasta todos os passos para isso, basta contar para saber o número.
lesson-only-number-tip = Escolha uma casa longe da maioria dos números e veja qual trecho consegue ir até lá e voltar.

lesson-corner-name = Canto
lesson-corner-idea = Uma casa com apenas dois acessos precisa usar os dois. Assim, um número ao lado dela é levado a fazer a curva, quer isso sirva ao trecho dele, quer não.
lesson-corner-tip = O corpo da cobra também forma cantos. Cuidado com o canto que pode ser o primeiro ou o último número, e com os do modo Rei, que têm três acessos.

lesson-line-name = Siga o traço
lesson-line-idea = Um beco precisa de um traço até sua única vizinha vazia, sejam quais forem os números. Um número que bloqueie esse traço, ou saia do rumo ao segui-lo, está errado.
lesson-line-tip = Procure um número com duas casas possíveis, uma delas ao lado de um beco. Use o lápis para desenhar esses traços.

lesson-needs-both-name = Precisa das duas
lesson-needs-both-idea = Um número solto precisa de duas vizinhas, para o anterior e o seguinte. Se ele só tem duas vazias, nenhum outro número pode ficar nelas.
lesson-needs-both-tip = Procure pistas soltas junto à borda ou à cobra, e veja quem mais disputa as casas delas.

lesson-cut-off-name = Passagem fechada
lesson-cut-off-idea = Cada trecho precisa de um caminho pelas casas vazias. Nenhum número pode ocupar uma casa que corte outro trecho em dois.
lesson-cut-off-tip = Procure passagens estreitas e veja qual trecho precisa atravessá-las.

lesson-pocket-name = Bolsão
lesson-pocket-idea = Um bolsão é um grupo fechado de casas vazias. Ele precisa ser preenchido exatamente por trechos inteiros, então conte as casas dele e os números dos trechos.
lesson-pocket-tip = Um trecho só entra em um bolsão se encostar nele com as duas pontas. Em um bolsão podem caber vários trechos.

lesson-two-cells-name = Eliminação
lesson-two-cells-idea = Quando há duas ou três opções, imagine uma de cada vez. A que encurrala um número ou deixa um beco sem saída está errada.
lesson-two-cells-tip = Teste primeiro a casa mais livre: muitas vezes ela deixa a mais apertada para trás.

lesson-must-cover-name = Parada obrigatória
lesson-must-cover-idea = Se só um trecho alcança uma casa, ele precisa passar por ela. Fique só com os caminhos que passam e veja onde coincidem.
lesson-must-cover-tip = Essas casas ficam nos cantos e ao longo das bordas.

lesson-detour-name = Desvio
lesson-detour-idea = Um trecho que precisa passar por uma casa distante gasta nisso os passos de sobra. Não dá para ele ir também para o outro lado.
lesson-detour-tip = Ache uma casa que só um trecho alcança e conte os passos do caminho que passa por ela.

lesson-pair-name = Dupla
lesson-pair-idea = Se dois números têm as mesmas duas casas possíveis, eles ocupam as duas. Nenhum outro número pode ficar nelas.
lesson-pair-tip = Procure onde vários trechos curtos se amontoam, principalmente no modo Rei.

lesson-what-if-name = E se…
lesson-what-if-idea = Suponha uma de duas opções e siga as consequências. Se chegar a algo impossível, a certa é a outra.
lesson-what-if-tip = Basta olhar até três números forçados adiante. Se nada der errado, teste a outra opção.
