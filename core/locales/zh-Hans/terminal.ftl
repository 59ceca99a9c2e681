terminal-verdict = { $moves ->
       *[side] 按横竖走法：{ $verdict }。
        [king] 按王步走法：{ $verdict }。
    }
terminal-two-differ = 圆括号标出的是这两个解不同的格子。
terminal-no-repair = 没有找到修正方案。
terminal-repairs = 修正方案（最有可能的在前）：
terminal-share-code = 分享码：{ $code }
terminal-empty = 空格
terminal-blocked = 障碍格
terminal-step = { $number } 填在{ $place }
terminal-technique = { $name }，{ $tier } 级
terminal-solved = 已解出。
terminal-reasons-end = 推理到此为止：无法确定这道题有唯一解。
terminal-paste = 请输入或粘贴盘面，然后按 Enter 和 Ctrl-D。

terminal-daily = 每日{ moves-name }题，{ $date }
terminal-level = { $level ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
    }
terminal-puzzle = { moves-name }题，{ terminal-level }，种子 { $seed }
terminal-custom = { moves-name }题，{ terminal-level }，{ $width }×{ $height }，种子 { $seed }
terminal-four-fold = { moves-name }题，{ terminal-level }，{ $width }×{ $height } 四重对称，种子 { $seed }
terminal-moves = { $moves ->
       *[side] 横竖走法
        [king] 王步走法
    }
terminal-time-left = 还剩 { $time }
terminal-untitled = 题目
terminal-answers = 答案
terminal-rules = { $moves ->
       *[side] 填满盘面，使每个数都与下一个数上下或左右相邻。
        [king] 填满盘面，使每个数都与下一个数上下、左右或斜向相邻。
    }
terminal-wrote = 已写入 { $file }

terminal-too-small = 窗口太小。按 Q 退出。
terminal-not-saved = （未保存）
terminal-keys = 方向键选格，数字键输入。Shift 加方向键填入下一个数。C 检查，P 暂停，M 设置存档点，B 回到存档点。
terminal-needed = 所需技巧：{ $techniques }。
terminal-today = 今天
terminal-with-streak = { $detail }，连胜 { $days } 天
terminal-hint = 提示
terminal-nudge = 点拨
terminal-erase = 清除
terminal-undo = 撤销
terminal-redo = 恢复
terminal-restart = 重新开始
terminal-counts = 方向 { $step }
terminal-flip = 反向
terminal-games = 游戏
terminal-back = 返回
terminal-theme = 主题
terminal-quit = 退出

terminal-cannot-read = 无法读取 { $file }：{ $cause }
terminal-cannot-read-input = 无法读取输入：{ $cause }
terminal-cannot-write = 无法写入 { $file }：{ $cause }
terminal-cannot-write-output = 无法写入输出：{ $cause }
terminal-line-too-long = 第 { $line } 行太长，每条记录的上限为 { $megabytes } MB。
terminal-bad-record = 第 { $line } 行：{ $cause }
terminal-no-record = 每条记录应是含有 `grid` 的 JSON 对象，且写在同一行
terminal-picture-too-long = 图片文件太大，上限为 { $megabytes } MB。
terminal-none = 游戏需要在终端中运行。要输出今天的题目，请运行 `numbersnake daily`。
terminal-failed = 终端出错：{ $cause }
terminal-no-folder = 没有可用于保存游戏的文件夹：{ $cause }
terminal-too-many-sheets = --svg 最多支持 { $limit } 道题。
terminal-output-taken = --svg 和 --json 不能共用同一个输出。请指定文件，如 --output sheet.svg。
terminal-batch-sheets = --svg 只接受一道题，不能与 --batch 同时使用。
