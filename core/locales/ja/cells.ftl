cell-clue = { $number }、初期数字
cell-empty = 空きマス
cell-blocked = 壁マス
cell-broken = ルール違反
cell-preview = 実行すると{ $number }を置きます
cell-starred = ヒントの答え
cell-marked = 印付き
cell-pencil-line = { $place }へのメモ線
