read-too-long = 文本太长，上限为 { $megabytes } MB。
read-not-text = 这不是文本文件。请把盘面保存为纯文本或 CSV，或者直接复制粘贴其中的格子。
read-no-grid = 文本中没有盘面，也没有分享码。请逐行写出盘面，如“1 . . 4”，空格子写“.”，障碍格写“#”。
read-no-cell = 文本第 { $line } 行的“{ $text }”不是有效的格子。请写数字，空格子写“.”，障碍格写“#”。
read-number-too-large = 文本第 { $line } 行有 { $text }，而数字最大为 { $limit }。可能是两个数之间没有隔开。
read-ragged = 文本第 { $line } 行有 { $length } 格，第 { $other } 行却有 { $expected } 格。每行的格数要相同，空格子写“.”，障碍格写“#”。
read-wrong-size = 文本第 { $line } 行像是盘面大小，但下面的盘面宽 { $width } 格、高 { $height } 格。请改正盘面，或删去这一行。
read-unclosed = 从文本第 { $line } 行开始的列表没有闭合。文本可能不完整。
read-second-puzzle = 文本第 { $line } 行起是另一道题。请一次只提供一道。
read-unclear-mark = 文本第 { $line } 行的{ $mark }既可能是空格子，也可能是障碍格。请把空格子都写成“.”，障碍格都写成“#”。
read-unclear-edge = 从文本第 { $line } 行开始的盘面边界不明确。请把空格子都写成“.”，并去掉标题。
read-unclear-margin = 从文本第 { $line } 行开始的盘面边缘有空白的行或列，既可能是空格子，也可能只是留白。请把空格子都写成“.”。
read-lost-cells = 盘面只有 { $cells } 格，但从文本第 { $line } 行起出现了更大的数。似乎漏掉了空格子，请把空格子都写成“.”。
read-blank = 空白
read-quoted = “{ $text }”

read-hexagonal = 从文本第 { $line } 行开始的盘面像是六边形格子，而求解器只支持方格。如果确实是方格，请让每行的格数相同，空格子写“.”，障碍格写“#”。
read-sudoku = 从文本第 { $line } 行开始的盘面像是数独。Number Snake 解的是数字路径题，每个数只出现一次。
read-puzzle-a-line = 从第 { $line } 行起，文本似乎每行都是一道题。请一次只提供一道，并逐行写出盘面，如“1 . . 4”。
read-clue-list = 从第 { $line } 行起，文本像是已知数及其行列位置的清单。请直接逐行写出盘面，如“1 . . 4”，空格子写“.”。
read-zip = 从文本第 { $line } 行开始的盘面像是 Zip 谜题，其中的数只是途经点。而在数字路径题中，每格都有一个数，每个数都与下一个数相邻。
read-from-zero = 从文本第 { $line } 行开始的盘面只有一个 0，似乎是从 0 数起的。请把每个已知数都加 1；如果那一格是空格子，请写“.”，是障碍格则写“#”。

code-mangled = 分享码不完整或有误，请重新完整复制。
code-newer = 这个分享码来自较新版本的 Number Snake，请更新后再打开。

read-as-grid = 已读取盘面，宽 { $width } 格、高 { $height } 格。
read-as-code = 已读取分享码，盘面宽 { $width } 格、高 { $height } 格。
read-marks-empty = 空格子：{ $marks }。
read-marks-blocked = 障碍格：{ $marks }。
read-skipped = { $others ->
        [0] 文本第 { $line } 行不属于盘面。
       *[other] 文本第 { $line } 行及另外 { $others } 行不属于盘面。
    }
read-size-line = 文本第 { $line } 行是盘面大小。
read-column-labels = 文本第 { $line } 行是列号。
read-row-labels = 第一列是行号。
read-margin = 已忽略空白的行或列。
read-margin-kept = 边缘空白的行或列已算作盘面的一部分。如果不对，请把空格子都写成“.”。
read-grown = 已根据已知数的需要，在边缘补上空行或空列。
read-folded = 所有格子原本排成一串，已拆分成多行。
read-gaps-blocked = 行中的缺口已视为障碍格。
read-short-blocked = 文本第 { $line } 行较短；各行不足的部分已视为障碍格。
read-first-row-moved = 文本第 { $line } 行较短；已在行首补上空格子。
read-short-empty = 文本第 { $line } 行较短；各行不足的部分已视为空格子。
read-no-better = 换其他方式读取，也同样无解。
read-code-differs = 盘面与所附的分享码不一致，分享码仅用于确定走法。
read-moves-stated = { $moves ->
        [king] 采用王步走法。
       *[side] 采用横竖走法。
    }
read-moves-side = 按横竖走法有解，因此采用横竖走法。
read-moves-king = 按横竖走法无解，因此采用王步走法。
read-moves-king-undecided = 按横竖走法未能及时找到解，因此采用王步走法。
read-may-be-side = 按王步走法也没有唯一解，所以这可能是一道输错了的横竖走法题。
