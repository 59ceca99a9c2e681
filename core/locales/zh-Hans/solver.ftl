verdict-unique = 有唯一解
verdict-several = 有多个解
verdict-several-text = 题目有唯一解才能玩。很可能输错或漏掉了已知数。
verdict-none = 无解
verdict-no-path-text = 这些已知数没有明显的错误，但没有一条路径能全部符合。
verdict-mistakes-text = 盘面有 { $count } 处错误。
verdict-undecided = 无法判定
verdict-undecided-text = 搜索已达上限，仍未找到解。可能有一个解、多个解，也可能无解。
verdict-undecided-one-text = 找到了一个解，但搜索已达上限，未能判定是否还有其他解。

mistake-repeated = { $number } 出现了 { $count } 次。
mistake-too-large = { $number } 太大了：路径到 { $last } 就结束了。
mistake-too-far = { $low } 和 { $high } 相距 { $steps } 步，但{ $gap ->
        [1] 它们必须相邻
       *[other] 最多只能相距 { $gap } 步
    }。
mistake-walled-off = { $low } 和 { $high } 最多只能相距 { $gap } 步，但中间有障碍格挡路。
mistake-wrong-colour = { $number } 所在格的颜色不对。把盘面看成黑白相间的棋盘，奇数应在格数较多的那种颜色上，偶数在另一种颜色上。
mistake-colours-differ = 把盘面看成黑白相间的棋盘，{ $number } 和 { $other } 所在格颜色不同，沿路径却相距偶数步。
mistake-colours-match = 把盘面看成黑白相间的棋盘，{ $number } 和 { $other } 所在格颜色相同，沿路径却相距奇数步。
mistake-separate-pieces = 可填的格子分成了互不相连的 { $pieces } 块。
mistake-dead-ends = 有 { $count } 个格子都只有一个邻格，但路径只有两端。
mistake-dead-end-rooms = 盘面有 { $rooms } 个区域都只有一个入口，每个区域里都得有路径的一端，但路径只有两端。
mistake-uneven-room = 这个区域只有一个入口。把盘面看成黑白相间的棋盘，横竖走法进去后只能黑白交替，但这里有一种颜色的格子太多了。
mistake-uneven-colours = 把盘面看成黑白相间的棋盘，一种颜色有 { $more } 格，另一种有 { $fewer } 格，但横竖走法只能黑白交替。

repair = 只要{ $edits }，就有唯一解。
repair-many = 再添加或修改 { $count } 处已知数，就有唯一解。
repair-and = { $first }，并{ $second }
repair-change = 把 { $old } 改成 { $new }
repair-change-at = 把{ $place }的 { $old } 改成 { $new }
repair-move = 把 { $number } 移到{ $place }
repair-move-at = 把{ $from }的 { $number } 移到{ $place }
repair-remove = 删去 { $number }
repair-remove-at = 删去{ $place }的 { $number }
repair-add = 在{ $place }填入 { $number }
