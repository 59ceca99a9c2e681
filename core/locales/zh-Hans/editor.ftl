editor-example = { $example ->
       *[heart] 心形，王步走法
        [snake] 方形，横竖走法
        [several] 少了一个已知数
        [typo] 输错一个已知数
    }
editor-guide = 点击格子输入已知数，或粘贴整个盘面。
editor-guide-blocking = 点击或拖动可设置障碍格，再来一次即可取消。

editor-reading = 正在读取…
editor-solving = 正在求解…
editor-checking = 正在检查题目…
editor-repairing = 正在寻找最小的改动…

editor-refused = 未更改
editor-read = 已粘贴
editor-unread = 无法读取

editor-unique-text = 求出的数字以灰色显示。
editor-mended-text = 题目已修正，可以开始做了。答案暂不显示。
editor-beyond-levels = 专家以上
editor-graded-text = 这道题的难度为“{ $level }”。答案暂不显示。

editor-several-text = 这是两个解中的{ $shown ->
       *[1] 第一个
        [2] 第二个
    }，两者在标出的 { $cells } 格中有所不同。很可能输错或漏掉了已知数。

editor-typos = 可能输错的地方
editor-typos-text = 最有可能的排在最前。请对照原题，核对标出的格子。
editor-no-typo = 未发现输错之处
editor-no-typo-text = 没有找到能让题目有唯一解的小改动。请检查大小、走法和障碍格。
editor-clues = 让解唯一的办法
editor-clues-text = 原题在标出的格子里可能有已知数。
editor-no-clue = 解太多了
editor-no-clue-text = 没有找到能让题目有唯一解的小改动。请再添加一些已知数。

editor-switch = 看另一个解
editor-find-typo = 帮我找错
editor-find-clue = 让解唯一
editor-use-side = 改用横竖走法
editor-apply = 应用
