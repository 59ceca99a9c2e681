grid-no-cells = На поле нет ни одной клетки.
grid-all-blocked = Все клетки поля закрыты.
grid-ragged = Ряд { $row } содержит { $length } { $length ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }, а первый ряд — { $expected }.
grid-side-too-long = Ширина поля — { $width }, высота — { $height }. Сторона не может быть длиннее { $limit } { $limit ->
        [one] клетки
       *[other] клеток
    }.
grid-too-many-cells = На поле { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, а можно не больше { $limit }.
grid-bad-value = Ряд { $row }, столбец { $column }: здесь стоит { $value }. В клетке может быть число не больше { $limit }, либо 0, если она пустая, либо -1, если закрытая.
grid-unknown-moves = Вида ходов «{ $name }» не существует. Укажите side или king.
