home-solved = 已完成，用时 { $time }
home-size = { $width }×{ $height }
home-begun = { $size }，进行中
home-play = 开始
home-new = 新题
home-continue = 继续
home-see = 查看
home-streak = { $days ->
        [0] 开启连胜
       *[other] 连胜 { $days } 天
    }
home-streak-again = 重新开启连胜
home-next-dailies = 两道题都完成了。每日题将在零点更新。
home-rule = { $moves ->
       *[side] 蛇形：只能上下左右走。
        [king] 王步：还能斜着走，就像国际象棋里的王。
    }
guide-title = { $step ->
       *[easy] 从简单题开始
        [medium] 再试试中等题
        [daily] 可以挑战每日题了
    }
guide-text = { $step ->
       *[easy] 先用小盘面找找感觉，再做中等题，然后挑战每日题。
        [medium] 盘面稍大，空缺也更长。做完就可以挑战每日题了。
        [daily] 每天一道困难题，所有人都一样。完成即可开启连胜。
    }

streak-solve-today = 完成今天的每日题，延续连胜。
streak-finish-yesterday = 今天做完昨天的每日题，就能保住 { $days } 天连胜。
streak-solve-yesterday = 你有一次补签机会：今天完成昨天的每日题，就能保住 { $days } 天连胜。
streak-ended = 你的 { $days } 天连胜结束了，已经很棒了！最长连胜为 { $best } 天。
streak-ended-best = 你的 { $days } 天连胜结束了，这是你的最长纪录，真棒！
streak-best = 你的最长连胜为 { $best } 天。
rescue-finish = 继续昨天的题
rescue-play = 补做昨天的题
late-on-time = 这道每日题是按时开始的，今天做完就能计入连胜。
late-forgiven = 今天完成这道每日题，就能计入连胜。每七天可补签一次。
late-too-late = 这道每日题已经逾期，不会计入连胜。

reminder-offer = 需要每天提醒你吗？完成每日题后，当天就不再提醒。
reminder-title = { $days ->
        [0] 来做今天的题吧
       *[other] 保住你的 { $days } 天连胜
    }
reminder-text = { $moves ->
       *[side] 今天的蛇形题正等你来解。
        [king] 今天的王步题正等你来解。
    }
widget-waiting = 等你挑战
widget-in-progress = 进行中

calendar-legend = { $mark ->
       *[on-time] 按时
        [late] 逾期
        [in-progress] 进行中
        [missed] 错过
        [forgiven] 补签
        [skipped] 跨日界线跳过
        [unaided] 独立完成
    }
calendar-day = { $date }，{ $mark ->
        [on-time] 按时完成
        [forgiven] 晚一天完成，已补签
        [late] 逾期完成
        [in-progress] 进行中
        [missed] 已错过
        [skipped] 因跨越日界线而跳过，不中断连胜
        [waiting] 等你挑战
       *[closed] 未开放
    }
calendar-day-unaided = { $date }，{ $mark ->
       *[on-time] 按时独立完成
        [forgiven] 晚一天独立完成，已补签
        [late] 逾期独立完成
    }
calendar-solved = 已完成 { $solved }/{ $days } 题
calendar-complete = { $days } 题全部完成，本月全勤！
day-closed = 未开放
day-not-played = 未开始
day-in-progress = 进行中，已用时 { $time }
day-on-time = 按时完成，已计入连胜。
day-forgiven = 晚一天完成，已补签并计入连胜。
day-late = 逾期完成，未计入连胜。
day-skipped = 你因跨越日界线而跳过了这一天，连胜不会中断。
day-replay = 再玩一次

history-level = { moves-name }，{ level-name }
game-title-custom = 自定义{ moves-name }题
game-title-shared = 分享的题目
game-title-replay = 重玩
caption-custom = 自定义{ moves-name }题：{ level-name }，{ $width }×{ $height }
caption-custom-four-fold = 自定义{ moves-name }题：{ level-name }，{ $width }×{ $height }，四重对称
solved-unaided = 用时 { $time } 完成，未用提示
solved-with-hints = 用时 { $time } 完成，提示 { $count } 次
solved-with-nudges = 用时 { $time } 完成，点拨 { $count } 次
solved-with-checks = 用时 { $time } 完成，检查 { $count } 次
solved-with-marking = 用时 { $time } 完成，开启了即时标错
game-gone = 这局游戏已不在此设备上。
game-overtaken = 这局游戏在你打开后有了变动，请重新打开再继续。

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 连胜 { $days } 天
share-challenge = 你能比我更快吗？打开链接，或把这条消息粘贴到 Number Snake。
    { $link }
share-invitation = 来试试这道 Number Snake 题目（{ $grid }）。打开链接，或把这条消息粘贴到应用里。
    { $link }
paper-title = Number Snake
paper-goal = 填入 1 到 { $last }，使每个数都与下一个数相邻。
paper-steps = { $moves ->
       *[side] 只能上下左右走，不能斜走。
        [king] 可以上下左右走，也可以斜走。
    }
challenge-you = { $help ->
       *[none] 你
        [some] 你（有辅助）
    }
challenge-friend = { $help ->
       *[none] 好友
        [some] 好友（有辅助）
    }
challenge-faster = 你比好友快 { $lead }。
challenge-slower = 好友比你快 { $lead }。
challenge-tie = 打成平手，一秒不差！
next-custom = 再来一道同类题
next-yesterday = { $moves ->
       *[side] 补做昨天的蛇形题
        [king] 补做昨天的王步题
    }

statistics-daily = 每日题
statistics-solved = 已完成
statistics-best = 最佳用时
statistics-median = 用时中位数
statistics-best-streak = 最长连胜
statistics-none = –
statistics-plot = { $count ->
        [1] 目前只有一次成绩，用时 { $latest }。
       *[other] 最近 { $count } 次的用时在 { $fastest } 到 { $slowest } 之间，最新一次是 { $latest }。
    }

store-recovered = { $file ->
        [results] 存有部分成绩的文件已损坏，现已改用最近的完好副本。
        [game] 存有一局未完成游戏的文件已损坏，现已改用最近的完好副本。
        [editor] 存有求解器盘面的文件已损坏，现已改用最近的完好副本。
       *[settings] 设置文件已损坏，现已改用最近的完好副本。
    }
store-damaged = { $file ->
        [results] 存有部分成绩的文件及其副本均已损坏。该文件已另行存放。
        [game] 存有一局未完成游戏的文件及其副本均已损坏。该文件已另行存放。
        [editor] 存有求解器盘面的文件及其副本均已损坏。该文件已另行存放。
       *[settings] 设置文件及其副本均已损坏。该文件已另行存放。
    }
store-newer = { $file ->
        [results] 存有部分成绩的文件来自较新版本的 Number Snake，更新应用后即可查看。新的成绩会照常保存。
        [game] 存有一局未完成游戏的文件来自较新版本的 Number Snake。该文件将保持原样，更新应用前，相关改动不会保存。
        [editor] 存有求解器盘面的文件来自较新版本的 Number Snake。该文件将保持原样，更新应用前，相关改动不会保存。
       *[settings] 设置文件来自较新版本的 Number Snake。该文件将保持原样，更新应用前，相关改动不会保存。
    }
store-unreadable = { $file ->
        [results] 无法读取存有部分成绩的文件。该文件已保留。
        [game] 无法读取存有一局未完成游戏的文件。该文件已保留。
        [editor] 无法读取存有求解器盘面的文件。该文件已保留。
       *[settings] 无法读取设置文件。该文件已保留。
    }
store-game-vanished = 存有一局未完成游戏的文件及其副本均已丢失。
store-results-vanished = 此设备上的部分成绩已丢失。如有备份，导入即可恢复。
store-in-use = 另一个正在运行的 Number Snake 占用了你的进度。你可以在这里玩，但不会保存任何内容。
store-not-listed = 无法读取已保存的进度（{ $cause }）。你仍可以照常游戏。
store-full = 设备存储空间已满，进度暂时无法保存。你可以继续玩，一有空间就会保存。
store-not-written = 无法保存进度（{ $cause }）。你可以继续玩，稍后会再次尝试保存。
store-not-erased = 部分数据无法清除（{ $cause }）。

backup-added = 已添加 { $results } 条成绩和 { $games } 局进行中的游戏。
backup-nothing-new = 没有添加任何内容。
backup-left-out = { $added }有 { $games } 局游戏未导入，因为相应位置已有其他游戏在进行中。
backup-too-large = 这个文件太大，不是 Number Snake 的备份（上限为 { $limit } MB）。未做任何更改。
backup-foreign = 这个文件不是 Number Snake 的备份。未做任何更改。
backup-newer = 这份备份来自较新版本的 Number Snake，请更新应用后再导入。未做任何更改。
backup-damaged = 这份备份已损坏或不完整。未做任何更改。
