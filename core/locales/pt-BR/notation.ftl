### Here “linha” is a line of the text, and “fileira” a row of the grid.

read-too-long = O texto é longo demais. O limite é de { $megabytes } MB.
read-not-text = O arquivo não é de texto. Salve a grade como texto simples ou CSV, ou copie e cole as casas.
read-no-grid = Não há grade nem código de desafio no texto. Escreva uma fileira por linha, como “1 . . 4”, com “.” para casa vazia e “#” para casa bloqueada.
read-no-cell = A linha { $line } contém “{ $text }”, que não é uma casa. Escreva um número, “.” para casa vazia ou “#” para casa bloqueada.
read-number-too-large = A linha { $line } contém { $text }. O maior número aceito é { $limit }; talvez falte um espaço.
read-ragged = A linha { $line } tem { $length } { $length ->
        [1] casa
       *[other] casas
    }, mas a linha { $other } tem { $expected }. Deixe todas as fileiras com o mesmo número de casas, com “.” para casa vazia e “#” para casa bloqueada.
read-wrong-size = A linha { $line } parece indicar o tamanho, mas a grade abaixo dela tem { $width } de largura e { $height } de altura. Corrija a grade ou remova essa linha.
read-unclosed = A lista aberta na linha { $line } não foi fechada. O texto pode estar incompleto.
read-second-puzzle = Um segundo desafio começa na linha { $line }. Insira um de cada vez.
read-unclear-mark = Na linha { $line }, { $mark } pode ser uma casa vazia ou bloqueada. Escreva “.” em todas as casas vazias e “#” em todas as bloqueadas.
read-unclear-edge = Não está claro onde ficam as bordas da grade que começa na linha { $line }. Escreva “.” em todas as casas vazias e tire os cabeçalhos.
read-unclear-margin = A grade que começa na linha { $line } tem fileiras ou colunas em branco na borda, que podem ser casas vazias ou só margem. Escreva “.” em todas as casas vazias.
read-lost-cells = A grade só tem { $cells } { $cells ->
        [1] casa
       *[other] casas
    }, mas há números maiores a partir da linha { $line }. Parece que faltam casas vazias: escreva “.” em cada uma.
read-blank = um espaço em branco
read-quoted = “{ $text }”

read-hexagonal = A grade que começa na linha { $line } parece hexagonal, e só é possível resolver grades de casas quadradas. Se elas forem quadradas, deixe todas as fileiras com o mesmo número de casas, com “.” para casa vazia e “#” para casa bloqueada.
read-sudoku = A grade que começa na linha { $line } parece um sudoku. O Number Snake resolve caminhos numéricos, em que cada número aparece uma só vez.
read-puzzle-a-line = A partir da linha { $line }, o texto parece ter vários desafios, um em cada linha. Insira um de cada vez, com uma fileira por linha, como “1 . . 4”.
read-clue-list = A partir da linha { $line }, o texto parece uma lista de pistas com suas fileiras e colunas. Escreva a própria grade: uma fileira por linha, como “1 . . 4”, com “.” para casa vazia.
read-zip = A grade que começa na linha { $line } parece um desafio Zip, em que os números são pontos de passagem. Em um caminho numérico, toda casa tem um número, e cada um encosta no seguinte.
read-from-zero = A grade que começa na linha { $line } tem um único 0, então parece contar a partir do 0. Some 1 a todas as pistas, ou escreva “.” se essa casa estiver vazia e “#” se estiver bloqueada.

code-mangled = Este código de desafio está incompleto ou foi digitado errado. Copie-o de novo, inteiro.
code-newer = Este código de desafio é de uma versão mais recente do Number Snake. Atualize para abri-lo.

read-as-grid = Foi lida uma grade com { $width } de largura e { $height } de altura.
read-as-code = Foi lido o código de uma grade com { $width } de largura e { $height } de altura.
read-marks-empty = Casas vazias: { $marks }.
read-marks-blocked = Casas bloqueadas: { $marks }.
read-skipped = { $others ->
        [0] A linha { $line } não faz parte da grade.
        [1] A linha { $line } e mais uma não fazem parte da grade.
       *[other] A linha { $line } e outras { $others } não fazem parte da grade.
    }
read-size-line = A linha { $line } indica o tamanho.
read-column-labels = A linha { $line } identifica as colunas.
read-row-labels = A primeira coluna identifica as fileiras.
read-margin = Fileiras ou colunas em branco foram ignoradas.
read-margin-kept = As fileiras ou colunas em branco na borda foram consideradas parte da grade. Se não forem, escreva “.” em todas as casas vazias.
read-grown = Foram acrescentadas fileiras ou colunas vazias na borda, porque as pistas precisam delas.
read-folded = As casas estavam em uma só lista e foram divididas em fileiras.
read-gaps-blocked = Os vãos nas fileiras foram bloqueados.
read-short-blocked = A linha { $line } é mais curta; o restante das fileiras curtas foi bloqueado.
read-first-row-moved = A linha { $line } é mais curta; as casas do início dela ficaram vazias.
read-short-empty = A linha { $line } é mais curta; o restante das fileiras curtas ficou vazio.
read-no-better = As outras leituras possíveis também não têm solução.
read-code-differs = A grade difere do código de desafio ao lado, do qual só veio o tipo de movimento.
read-moves-stated = { $moves ->
        [king] Com diagonais.
       *[side] Sem diagonais.
    }
read-moves-side = Sem diagonais, pois assim há solução.
read-moves-king = Com diagonais, pois sem elas não há solução.
read-moves-king-undecided = Com diagonais, pois sem elas a busca não achou uma solução a tempo.
read-may-be-side = Com diagonais também não há solução única, então pode ser um desafio sem diagonais com erro de digitação.
