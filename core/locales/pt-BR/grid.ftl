grid-no-cells = A grade não tem nenhuma casa.
grid-all-blocked = Todas as casas da grade estão bloqueadas.
grid-ragged = A linha { $row } tem { $length } { $length ->
        [1] casa
       *[other] casas
    }, mas a linha 1 tem { $expected }.
grid-side-too-long = A grade tem { $width } de largura e { $height } de altura. O limite é de { $limit } casas por lado.
grid-too-many-cells = A grade tem { $cells } casas. O limite é de { $limit } casas.
grid-bad-value = A casa da linha { $row }, coluna { $column } contém { $value }. Cada casa leva um número até { $limit }, 0 se estiver vazia ou -1 se estiver bloqueada.
grid-unknown-moves = “{ $name }” não é um tipo de movimento. Use side ou king.
