grid-no-cells = 盤面にマスがありません。
grid-all-blocked = 盤面がすべて壁マスです。
grid-ragged = { $row }行目は{ $length }マスですが、1行目は{ $expected }マスです。
grid-side-too-long = 盤面がヨコ{ $width }マス、タテ{ $height }マスあります。上限は1辺{ $limit }マスです。
grid-too-many-cells = 盤面が{ $cells }マスあります。上限は{ $limit }マスです。
grid-bad-value = { $row }行{ $column }列の値が{ $value }です。使えるのは{ $limit }までの数字、空きマスの0、壁マスの-1です。
grid-unknown-moves = 「{ $name }」という進み方はありません。sideかkingを指定してください。
