page-learn-title = Como jogar

learn-snake-heading = Uma cobra só, de ponta a ponta
learn-snake-text =
    Preencha a grade com os números do 1 ao último, de modo que cada um encoste no seguinte: acima, abaixo, à esquerda ou à direita.
    Os números nos círculos são as pistas. Todo desafio tem solução única, e você nunca precisa chutar.
learn-snake-spoken = Uma grade de três linhas, já resolvida. A cobra sai do 1, no canto superior esquerdo, percorre a linha de cima e serpenteia por todas as casas até o 15.

learn-filling-heading = Três jeitos de preencher
learn-filling-text =
    Arraste a partir de um número, e cada casa por onde você passar recebe o seguinte. Arraste de volta para apagar. Se o número maior já estiver colocado, a contagem fica decrescente automaticamente.
    Toque em um número, e as casas vazias vizinhas mostram o seguinte. Toque em uma delas para colocá-lo e continue tocando. Quando dá para contar nos dois sentidos, o botão +1 inverte a contagem.
    Digite na casa selecionada com o teclado. Dois algarismos digitados rápido formam um só número: 4 e depois 7 dá 47.
learn-tutorial = Testar em um minitabuleiro

learn-king-heading = O modo Rei
learn-king-text = No modo Rei, a cobra também anda na diagonal, como o rei do xadrez. Ela pode cruzar o próprio corpo entre as casas, e a grade pode ter buracos.
learn-king-spoken = Uma grade do modo Rei, já resolvida, sem dois dos cantos. A cobra dá vários passos na diagonal e cruza o próprio corpo.

learn-hints-heading = As dicas explicam o porquê
learn-hints-text =
    A Dica primeiro aponta um número errado, se houver. Se não houver, mostra um próximo número e prova por que ele vai ali, cartão por cartão. Toque nela de novo para colocar o número.
    O Empurrão só mostra onde olhar e deixa a dedução com você.
    Nenhum dos dois quebra sua sequência. Toque no nome de uma dica para ver a lição sobre ela.

page-tips-title = Estratégias
page-tips-summary = Sete hábitos de quem joga bem

tip-gap-heading = Conte os passos do trecho
tip-gap-text = Um trecho é formado pelos números que faltam entre dois já colocados. Subtraia um do outro para saber quantos passos os separam. Do 3 ao 6 são três passos. Eles estão a três casas de distância na mesma linha, então não sobra passo para nenhum desvio.
tip-gap-spoken = O 3 e o 6 estão nas duas pontas de uma linha de quatro casas, com o 4 e o 5 entre eles.

tip-colours-heading = Pense no tabuleiro de xadrez
tip-colours-text = No modo Cobra, a cor muda a cada passo, então todos os ímpares ficam em uma cor e todos os pares na outra. Aqui, as casas coloridas são as dos ímpares. Isso não vale no modo Rei, em que o passo na diagonal mantém a cor.
tip-colours-spoken = Uma grade colorida como um tabuleiro de xadrez. O 1 e o 11 estão em casas coloridas, e o 4 e o 8, em casas sem cor.

tip-dead-end-heading = Procure becos sem saída
tip-dead-end-text = A cobra precisa entrar em cada casa e sair dela. A casa ★ só tem uma vizinha vazia, então precisa se ligar ao 5 ao lado, e o 4 já foi usado. Cuidado enquanto faltar o primeiro ou o último número: o lugar dele pode ser justamente um beco.
tip-dead-end-spoken = A casa do canto superior esquerdo tem o 5 à direita e uma casa vazia abaixo. O 4 já foi colocado, então essa casa é o 6.

tip-corners-heading = Comece pelos cantos e bordas
tip-corners-text = Essas casas têm menos vizinhas e, portanto, menos opções. Duas casas encostam no 6 e no 8, mas, se o 7 ficasse na de dentro, nenhum número chegaria ao canto.
tip-corners-spoken = O canto superior esquerdo tem o 6 à direita e o 8 abaixo, então é o 7.

tip-short-gaps-heading = Rei: trechos curtos primeiro
tip-short-gaps-text = Quando só falta um número, ele precisa encostar no anterior e no seguinte. Se os dois estão a dois passos um do outro, restam no máximo três casas. Ao resolver cada um desses, você tira uma casa dos trechos mais longos.
tip-short-gaps-spoken = O 4 e o 6 estão na linha de cima, com uma casa entre eles. Abaixo dessa casa está o 2, então o 5 vai entre os dois.

tip-long-gaps-heading = Rei: trechos longos seguem as bordas
tip-long-gaps-text = Um trecho curto não consegue se afastar das suas pistas, então as casas distantes sobram para um trecho longo. Só os números entre o 1 e o 8 alcançam a borda colorida, e por isso têm que cobri-la.
tip-long-gaps-spoken = A linha de cima está vazia e colorida. O 1 e o 8 estão nas duas pontas da terceira linha, e todos os outros trechos são curtos demais para chegar ao topo.

tip-diagonals-heading = Rei: diagonais exatas
tip-diagonals-text = Do 5 ao 8 são três passos, e eles estão a três casas de distância na diagonal, então a cobra segue reto. Isso não vale em uma linha ou coluna, onde no modo Rei ela pode fazer zigue-zague sem perder nenhum passo.
tip-diagonals-spoken = Em uma grade de quatro por quatro, o 5 está no canto superior esquerdo e o 8 no inferior direito, com o 6 e o 7 na diagonal entre eles.

page-lessons-title = Lições
page-lessons-summary = Um curso de técnicas, com posições para praticar

lessons-tier-1-heading = Fácil
lessons-tier-1-text = Deduções que saltam aos olhos. A lição é marcada como feita quando você acerta o exercício sem ajuda.
lessons-tier-2-heading = Médio
lessons-tier-2-text = Contar passos e achar casas com poucos acessos.
lessons-tier-3-heading = Difícil
lessons-tier-3-text = Cantos, bolsões e opções que logo dão errado.
lessons-tier-4-heading = Expert
lessons-tier-4-text = Mais opções, pensando alguns passos à frente.

page-levels-title = Níveis e desafios do dia
page-levels-summary = O que esperar e como contam as sequências

levels-easy-heading = Fácil
levels-easy-text = Grade 6×6 com trechos curtos. Sempre há um número que só cabe em um lugar.
levels-medium-heading = Médio
levels-medium-text = Cobra 7×7, Rei 8×8. Você vai precisar contar passos e achar becos sem saída.
levels-hard-heading = Difícil
levels-hard-text = Cobra 9×9, Rei 10×10. Algumas vezes em cada desafio, é preciso seguir um trecho longo ou descartar uma de duas opções.
levels-expert-heading = Expert
levels-expert-text = Os mesmos tamanhos com menos pistas, e no modo Cobra o primeiro e o último número podem estar ocultos. Prepare-se para pensar até três números à frente.
levels-daily-heading = Desafios do dia e sequências
levels-daily-text =
    Todo dia há um desafio Cobra e um Rei, de nível Difícil e iguais para todo mundo. Cada modo tem sua própria sequência.
    O desafio conta para a sequência se você terminar na data dele, ou se começar nessa data e terminar no dia seguinte. Os dias que você perdeu continuam disponíveis no calendário.

page-more-title = Bom saber
page-more-summary = Erros, traços a lápis, teclas, privacidade

more-mistakes-heading = Erros
more-mistakes-text =
    Um número fica vermelho, dentro de uma placa de pare, quando está repetido ou não alcança os números que vêm antes e depois dele. Se respeita as regras, fica como está, mesmo que esteja errado.
    Toque e segure um número que você colocou para apagar todo aquele pedaço, até as pistas. Dá para desfazer tudo, até o Recomeçar.
more-pencil-heading = Traços a lápis
more-pencil-text = Às vezes você sabe que duas casas se ligam antes de saber os números delas. Ative o lápis no menu da partida e arraste a partir de uma casa vazia para traçar a ligação. Passe por cima de novo para apagá-la. Arraste um número até um traço, e o traço é numerado.
more-keyboard-heading = Com teclado físico
more-keyboard-text = As setas movem a seleção, os algarismos preenchem a casa e Backspace apaga. U desfaz, R refaz, H dá uma dica, N dá um empurrão e F inverte a contagem.
more-relatives-heading = Numbrix e Hidato
more-relatives-text = O modo Cobra segue as mesmas regras do Numbrix, e o modo Rei, as do Hidato. Esses nomes pertencem aos seus titulares, que não têm relação com este jogo. O solucionador lê grades dos dois tipos.
more-privacy-heading = Sem cadastro
more-privacy-text = Os desafios são criados no seu celular, e o jogo nunca acessa a internet. Seu progresso fica no celular e no backup dele. Para levá-lo a outro celular, exporte um arquivo de backup nas Configurações.

page-solver-title = Sobre o solucionador

solver-help-rules-heading = As regras
solver-help-rules-text = Os números do 1 ao último preenchem todas as casas abertas, e cada um encosta no seguinte. Escolha Rei se as diagonais valem, como no Hidato, e Cobra se não valem, como no Numbrix.
solver-help-typing-heading = Como inserir uma grade
solver-help-typing-text =
    Defina o tamanho, selecione uma casa e digite a pista. Para buracos e formatos irregulares, ative Bloquear e toque nas casas ou arraste sobre elas.
    Você também pode colar uma grade em texto, com até 100 casas por lado e 2.500 no total, ou o código de um desafio compartilhado. O solucionador informa como leu o texto.
    Ou escaneie uma foto ou captura de tela. A imagem é lida no seu celular e não fica guardada. Compare as casas marcadas com ela: toque em uma para ver outras leituras.
solver-help-answers-heading = O que significam as respostas
solver-help-answers-text =
    Solução única: o desafio está correto. Os números encontrados aparecem em cinza.
    Mais de uma solução: duas são mostradas, com as diferenças marcadas. Deve haver uma pista errada ou faltando.
    Sem solução: as pistas em conflito são indicadas e marcadas. Se não há conflito direto, é porque nenhum caminho atende a todas.
    Inconclusivo: a busca chegou ao limite, ou você a cancelou. Não dá para afirmar nada.
solver-help-stuck-heading = Empacou ou digitou errado?
solver-help-stuck-text =
    Jogue o desafio aqui para receber uma dica por vez sem ver a resposta, ou acompanhe a resolução passo a passo.
    Se não houver solução, o solucionador pode procurar o erro de digitação mais provável e corrigi-lo com um toque.
solver-help-method-heading = Como funciona
solver-help-method-text = O solucionador anota as casas que cada número ainda pode ocupar e risca as impossíveis. Quando isso não basta, testa uma opção e volta atrás se ela não der em nada. Ele continua até achar uma segunda solução ou provar que ela não existe. Toda solução é conferida com as regras antes de aparecer para você.
