## Grids that cannot be a puzzle

grid-no-cells = The grid has no cells.
grid-all-blocked = Every cell of the grid is blocked.
grid-ragged = Row { $row } has { $length } { $length ->
        [one] cell
       *[other] cells
    }, but row 1 has { $expected }.
grid-side-too-long = The grid is { $width } wide and { $height } high. The limit is { $limit } cells a side.
grid-too-many-cells = The grid has { $cells } cells. The limit is { $limit } cells.
grid-bad-value = Row { $row }, column { $column } holds { $value }. A cell holds a number up to { $limit }, 0 if it is empty, or -1 if it is blocked.
grid-unknown-moves = “{ $name }” is no kind of move. Use side or king.
