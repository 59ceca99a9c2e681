cell-clue = { $number }，已知数
cell-empty = 空格
cell-blocked = 障碍格
cell-broken = 违反规则
cell-preview = 激活即可填入 { $number }
cell-starred = 提示的答案
cell-marked = 已标记
cell-pencil-line = 有铅笔连线通往{ $place }
