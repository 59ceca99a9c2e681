grid-no-cells = La cuadrícula no tiene casillas.
grid-all-blocked = Todas las casillas de la cuadrícula están bloqueadas.
grid-ragged = La fila { $row } tiene { $length } { $length ->
        [one] casilla
       *[other] casillas
    }, pero la fila 1 tiene { $expected }.
grid-side-too-long = La cuadrícula mide { $width } de ancho y { $height } de alto. El límite es de { $limit } casillas por lado.
grid-too-many-cells = La cuadrícula tiene { $cells } casillas. El límite es de { $limit }.
grid-bad-value = La fila { $row }, columna { $column } contiene { $value }. Una casilla admite un número hasta el { $limit }, 0 si está vacía o -1 si está bloqueada.
grid-unknown-moves = “{ $name }” no es un tipo de movimiento. Usa side o king.
