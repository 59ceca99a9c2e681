game-title-daily = 每日{ moves-name }题
game-title-imported = 你的题目
game-title-tutorial = 新手入门
game-title-practice = 练习
game-title-walk-through = 分步讲解
caption-with-size = { $name }，{ $width }×{ $height }
game-subtitle-tutorial = 用 1 到 16 填满盘面
game-beyond-levels = 专家以上

game-unknown = 没有名为“{ $id }”的游戏。
game-closed = { $date } 的题目未开放。每日题的日期范围是 { $first } 至今天。
game-nothing-imported = 目前没有来自求解器的题目在进行中。
game-no-solution = 这个盘面无解，无法开始游戏。
game-several-solutions = 这个盘面有多个解，无法开始游戏。
game-undecided = 搜索已达上限，未能判定这个盘面是否有唯一解。

prompt = { $moves ->
       *[side] 拖动或点击一个数，接着填下一个。
        [king] 拖动或点击一个数，接着填下一个。也可以斜着走。
    }
prompt-pencil = 铅笔已开启：从空格拖向邻格，即可连线。

refusal-nothing-selected = 请先选中一个空格，再输入数字。
refusal-clue = 这是已知数，不能修改。
refusal-out-of-range = 这道题里没有 { $value }，只能填 1 到 { $last }。
refusal-nothing-to-drag = 请从一个数开始拖动。
refusal-diagonal = 不能斜走：蛇只能上下左右移动。
refusal-placed = 盘面上已经有 { $number } 了。
refusal-occupied = { $wanted } 不能填在那里：那一格已经是 { $number } 了。
refusal-end = 蛇到 { $number } 就到头了。

missing-between = { $count ->
        [1] { $below } 和 { $above } 之间还缺 { $lowest }。
        [2] { $below } 和 { $above } 之间还缺 { $lowest }、{ $highest }。
       *[other] { $below } 和 { $above } 之间还缺 { $lowest } 到 { $highest }。
    }
missing-to-end = { $count ->
        [1] 蛇的这一端还缺 { $lowest }。
        [2] 蛇的这一端还缺 { $lowest } 和 { $highest }。
       *[other] 蛇的这一端还缺 { $lowest } 到 { $highest }。
    }

paused = 已暂停。点击盘面继续。
checkpoint-set = 已设置存档点，随时可以一键回到当前盘面。
check-right = 目前填的全都正确。
check-wrong = 有 { $count } 个数填错了。
check-show = 指给我看

break-wrong = { $number } 不该填在那里。
break-used-twice = { $number } 重复了。
break-apart = { $number } 与 { $other } 不相邻。
break-too-far = { $number } 离 { $other } 有 { $steps } 步，但最多只能相距 { $allowed } 步。

wrong-title = 走岔了
wrong-text = 圈出的 { $number } 不该填在那里。在它之前填的都正确。
wrong-spoken = { $place }的 { $number } 不该填在那里。在它之前填的都正确。

choice-rewind = 回退 { $rewound } 个数
choice-remove-all = 清除 { $wrong } 处错误
choice-remove = 清除 { $number }
choice-back = 上一步
choice-next = 下一步
choice-place = 填入 { $number }
choice-dismiss = 知道了

counting-up = 从小到大数
counting-down = 从大到小数
announce-placed = { $count ->
        [1] 已填入 { $number }
       *[other] 已填入 { $count } 个数
    }
announce-removed = { $count ->
        [1] 已清除 { $number }
       *[other] 已清除 { $count } 个数
    }

finish-solved = 解题成功
finish-unaided = 独立完成
finish-tutorial = 就是这么玩
finish-best = 刷新个人纪录
finish-old-best = 此前的最佳用时是 { $best }。
finish-first-best = 下次试着打破这个纪录吧。
finish-faster = 比平时快 { $gain }。你的最佳用时是 { $best }。
finish-usual-and-best = 你平时用时 { $usual }，最佳用时 { $best }。
finish-usual = 你平时用时 { $usual }。
finish-milestone = { $days ->
        [7] 连胜整整一周
        [365] 连胜整整一年
       *[other] 连胜 { $days } 天
    }
finish-techniques = 本题需要 { $count } 种技巧
tally-time = 用时
tally-hints = 提示
tally-nudges = 点拨
tally-streak = { $days ->
       *[other] 连胜天数
    }
next-daily = 去做每日{ moves-name }题
next-level = 下一题：{ $kind }（{ $level }）
next-practice = 再练一题

report =
    Number Snake { $version }
    游戏：{ $id }
    题目：{ $code }

    { $board }

    遇到了什么问题？

rules-title = { $moves ->
       *[side] 蛇形题怎么玩
        [king] 王步题怎么玩
    }
rules-text = { $moves ->
       *[side] 从 1 开始依次填满所有格子，使每个数都与下一个数上下或左右相邻，斜向不算。从一个数开始拖动，就能填下一个数。
        [king] 从 1 开始依次填满所有格子，使每个数都与下一个数相邻。斜向也算，就像国际象棋里王的走法，蛇身还可以交叉。
    }
rules-spoken = { $moves ->
       *[side] 三行三列的盘面，一条蛇沿上下左右方向从 1 走到 9。
        [king] 三行三列的盘面，一条蛇从 1 走到 9。从 3 到 4 斜走的一步，与从 1 到 2 的一步交叉。
    }

tutorial-drag-title = 拖动
tutorial-drag-text = 每个数都与下一个数上下或左右相邻，斜向不算。用手指按住 1，拖到 4。
tutorial-drag-spoken = 每个数都与下一个数上下或左右相邻，斜向不算。选中第 1 行第 1 列的 1，再依次激活它右边的两格，填入 2 和 3。
tutorial-type-title = 输入
tutorial-type-text = 9 和 11 之间只有 ★ 这一格。点击它，再依次按 1 和 0。
tutorial-type-spoken = 9 和 11 之间只有第 3 行第 2 列这一格。选中它，再依次按 1 和 0。
tutorial-tap-title = 点击
tutorial-tap-text = 点击 6，再依次点击它左边的两格，填入 7 和 8。
tutorial-tap-spoken = 选中第 2 行第 3 列的 6，再依次激活它左边的两格，填入 7 和 8。
tutorial-hint-title = 求助
tutorial-hint-text = 按一下“提示”。它会给出接下来可填的一个数，并告诉你为什么。
tutorial-hint-spoken = 按一下“提示”。它会给出接下来可填的一个数，并告诉你为什么。
tutorial-finish-title = 轮到你了
tutorial-finish-text = 用你喜欢的方式，填完剩下的格子吧。
tutorial-finish-spoken = { tutorial-finish-text }
