grid-no-cells = 퍼즐판에 칸이 없어요.
grid-all-blocked = 퍼즐판의 모든 칸이 막혀 있어요.
grid-ragged = { $row }행은 { $length }칸인데 1행은 { $expected }칸이에요.
grid-side-too-long = 퍼즐판이 가로 { $width }칸, 세로 { $height }칸이에요. 한 변은 최대 { $limit }칸이에요.
grid-too-many-cells = 퍼즐판이 { $cells }칸이에요. 최대 { $limit }칸까지만 돼요.
grid-bad-value = { $row }행 { $column }열의 값({ $value })은 쓸 수 없어요. 칸에는 { $limit } 이하의 숫자를 쓰고, 빈칸은 0, 막힌 칸은 -1로 쓰세요.
grid-unknown-moves = 없는 이동 방식이에요: ‘{ $name }’. side 또는 king을 쓰세요.
