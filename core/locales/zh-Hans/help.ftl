page-learn-title = 玩法介绍

learn-snake-heading = 连成一条蛇
learn-snake-text =
    从 1 开始依次填数，填满整个盘面，使每个数都与下一个数上下或左右相邻。
    带圆形底色的数是已知数。每道题都有唯一解，完全不用猜。
learn-snake-spoken = 一个已完成的三行盘面。蛇从左上角的 1 出发，沿第一行前进，蜿蜒经过每一格，到 15 结束。

learn-filling-heading = 三种填法
learn-filling-text =
    拖动：按住一个数拖动，经过的格子会依次填上后面的数，往回拖即可收回。如果比它大 1 的数已经填好，就会自动倒着数。
    点击：点一个数，相邻空格就会显示下一个数。点其中一格即可填入，还能接着点下去。顺着数、倒着数都行时，按 +1 按钮可切换方向。
    输入：选中一格，用数字键输入。快速连按两个数字就是两位数：先按 4 再按 7，就是 47。
learn-tutorial = 在小盘面上试一试

learn-king-heading = 王步题
learn-king-text = 在王步题中，蛇还可以斜着走，就像国际象棋里的王。蛇身可以在格与格之间交叉，盘面上也可能有障碍格。
learn-king-spoken = 一个已完成的王步盘面，缺了两个角。蛇斜着走了几步，并与自身交叉。

learn-hints-heading = 提示会讲清道理
learn-hints-text =
    如果有填错的数，“提示”会先指出来；如果没有，就给出接下来可填的一个数，并逐页讲解推理过程。再按一次即可填入。
    “点拨”只告诉你该看哪里，这一步留给你自己想。
    两者都不会中断连胜。点击提示的标题，可以学习相应的课程。

page-tips-title = 小窍门
page-tips-summary = 高手的七个习惯

tip-gap-heading = 算算步数
tip-gap-text = 两个已填数之间缺的那些数叫作“空缺段”，简称“段”。两数相减，就是这一段的步数。从 3 到 6 是三步，而它们在同一行，正好相距三步，所以没有多余的步数可以绕路。
tip-gap-spoken = 一行四格，两端是 3 和 6，中间是 4 和 5。

tip-colours-heading = 想象黑白棋盘
tip-colours-text = 把蛇形题看成国际象棋棋盘，每走一步就换一次颜色，所以奇数全在一种颜色上，偶数全在另一种颜色上。图中着色的格子都是奇数。王步题不适用这一条，因为斜走不换颜色。
tip-colours-spoken = 盘面像国际象棋棋盘一样相间着色。1 和 11 在着色的格子上，4 和 8 在未着色的格子上。

tip-dead-end-heading = 寻找死胡同
tip-dead-end-text = 蛇经过一格，要有进有出。★ 只有一个相邻空格，所以必须与旁边的 5 相连，而 4 已经用过了。第一个或最后一个数还没填时要当心：它可能就在死胡同里。
tip-dead-end-spoken = 左上角那一格的右边是 5，下面是一个空格。4 已经填好，所以左上角是 6。

tip-corners-heading = 从边角入手
tip-corners-text = 边角的邻格最少，选择也最少。同时与 6 和 8 相邻的格子有两个，但如果 7 填在里面那一格，就没有数能走到角上了。
tip-corners-spoken = 左上角的右边是 6，下面是 8，所以这一格是 7。

tip-short-gaps-heading = 王步：先填短段
tip-short-gaps-text = 中间只缺一个数时，它必须同时与前后两个数相邻。如果那两个数相距两步，它最多只有三格可选。每确定一个这样的数，较长的段就少一格可走。
tip-short-gaps-spoken = 4 和 6 在第一行，中间隔着一格。那一格的下面是 2，所以 5 填在 4 和 6 之间。

tip-long-gaps-heading = 王步：长段贴边走
tip-long-gaps-text = 短段不能离两端的已知数太远，远处的格子只能留给长段。只有 1 和 8 之间的数能走到着色的那条边，所以那里必须由它们来填。
tip-long-gaps-spoken = 第一行是着色的空格。1 和 8 在第三行的两端，其他各段都太短，走不到第一行。

tip-diagonals-heading = 王步：留意斜线
tip-diagonals-text = 从 5 到 8 是三步，而它们在同一条斜线上，正好相距三步，所以蛇只能走直线。同一行或同一列则不然：在王步题中，蛇走折线也不会多花步数。
tip-diagonals-spoken = 在四行四列的盘面上，5 在左上角，8 在右下角，6 和 7 在两者之间的斜线上。

page-lessons-title = 课程
page-lessons-summary = 系统学习解题技巧，配有练习题

lessons-tier-1-heading = 简单
lessons-tier-1-text = 一眼就能看出的步骤。在练习中独立找出所教的那一步，这一课就会打上对勾。
lessons-tier-2-heading = 中等
lessons-tier-2-text = 计算步数，留意出入口少的格子。
lessons-tier-3-heading = 困难
lessons-tier-3-text = 角格、封闭区，以及一试就能排除的选择。
lessons-tier-4-heading = 专家
lessons-tier-4-text = 选择更多，还要多想几步。

page-levels-title = 难度与每日题
page-levels-summary = 各难度的特点，以及连胜怎么算

levels-easy-heading = 简单
levels-easy-text = 6×6 盘面，空缺段都很短。任何时候都能找到只有一处可填的数。
levels-medium-heading = 中等
levels-medium-text = 蛇形 7×7，王步 8×8。需要计算步数，找出死胡同。
levels-hard-heading = 困难
levels-hard-text = 蛇形 9×9，王步 10×10。每道题都有几处要推敲较长的段，或者从两种选择中排除一种。
levels-expert-heading = 专家
levels-expert-text = 盘面大小与困难题相同，但已知数更少，蛇形题还可能不给出第一个和最后一个数。最多需要往下推三个数。
levels-daily-heading = 每日题与连胜
levels-daily-text =
    每天有一道蛇形题和一道王步题，难度都是困难，所有人的题目都一样。两种题型分别计算连胜。
    当天完成，或者当天开始、次日完成，都计入连胜。错过的题目随时可以在日历里补做。

page-more-title = 更多说明
page-more-summary = 错误、铅笔连线、快捷键、隐私

more-mistakes-heading = 错误
more-mistakes-text =
    某个数如果重复出现，或者连不上前后的数，就会变红并加上八角框。只要不违反规则，即使填错也不会标出。
    长按自己填的数，可以清除与它相连的一整串数，直到已知数为止。所有操作都能撤销，“重新开始”也不例外。
more-pencil-heading = 铅笔连线
more-pencil-text = 有时还不知道两格该填几，却已能确定它们相连。在游戏菜单中开启铅笔，从空格开始拖动，就能画出连线；再画一遍即可清除。把一个数拖进连线，沿线就会自动填上数。
more-keyboard-heading = 使用键盘
more-keyboard-text = 方向键移动，数字键输入，退格键清除。按 U 撤销，R 恢复，H 提示，N 点拨，F 切换计数方向。
more-relatives-heading = Numbrix 与 Hidato
more-relatives-text = 蛇形题的规则与 Numbrix 相同，王步题的规则与 Hidato 相同。这两个名称属于各自的权利人，他们与本游戏无关。求解器能读取这两种盘面。
more-privacy-heading = 无需账号
more-privacy-text = 题目都在你的手机上生成，游戏从不联网。进度只保存在手机及其系统备份中。想转到另一部手机，请在“设置”中导出备份文件。

page-solver-title = 关于求解器

solver-help-rules-heading = 规则
solver-help-rules-text = 从 1 开始依次填数，填满障碍格以外的所有格子，每个数都与下一个数相邻。可以斜走的（如 Hidato）请选“王步”，不能斜走的（如 Numbrix）请选“蛇形”。
solver-help-typing-heading = 输入盘面
solver-help-typing-text =
    先设好大小，再选中格子，输入已知数。盘面有缺口或形状不规则时，切换到“设障碍格”，点击或划过相应的格子。
    也可以粘贴文本形式的盘面（每边最多 100 格，总共最多 2500 格），或粘贴题目的分享码。求解器会说明它是怎样理解这段文本的。
    还可以扫描照片或截图。图片只在手机上识别，不会保留。请对照图片核对标出的格子，点击可查看其他识别结果。
solver-help-answers-heading = 结果的含义
solver-help-answers-text =
    有唯一解：题目没有问题。求出的数字以灰色显示。
    有多个解：会显示其中两个，并标出不同的格子。很可能漏掉或输错了已知数。
    无解：会列出并标记互相冲突的已知数。如果没有直接冲突，说明没有一条路径能同时符合所有已知数。
    无法判定：搜索达到了上限，或者被你取消，因此不下结论。
solver-help-stuck-heading = 卡住了，还是输错了？
solver-help-stuck-text =
    可以在这里自己做，不看答案，每次只看一条提示；也可以看分步讲解。
    如果无解，求解器可以找出最可能输错的地方，一键修正。
solver-help-method-heading = 求解原理
solver-help-method-text = 求解器会记录每个数还可能填在哪些格子，并排除行不通的。光靠排除不够时，就先试一种选择，走不通再退回来，直到找出第二个解，或证明没有第二个解为止。每个解在显示之前，都会按规则验证一遍。
