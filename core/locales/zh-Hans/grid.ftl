grid-no-cells = 盘面里没有格子。
grid-all-blocked = 盘面里全是障碍格。
grid-ragged = 第 { $row } 行有 { $length } 格，第 1 行却有 { $expected } 格。
grid-side-too-long = 盘面宽 { $width } 格、高 { $height } 格，而每边最多 { $limit } 格。
grid-too-many-cells = 盘面有 { $cells } 格，而上限是 { $limit } 格。
grid-bad-value = 第 { $row } 行第 { $column } 列的值是 { $value }。格中的数不能超过 { $limit }，空格子写 0，障碍格写 -1。
grid-unknown-moves = 没有“{ $name }”这种走法。请使用 side 或 king。
