lesson-example-heading = { $moves ->
       *[side] 蛇形例题
        [king] 王步例题
    }
lesson-example-question = { $cell } 该填几？先自己想想，再往下看。
lesson-practice-heading = 轮到你了
lesson-practice = 练习
lesson-next = 下一课：{ $name }

lesson-board-row = 第 { $row } 行：{ $cells }。
lesson-board-empty = 空

practice-prompt = { $moves ->
       *[side] 蛇形盘面，不能斜走。请填入用这个技巧推出的数。
        [king] 王步盘面，可以斜走。请填入用这个技巧推出的数。
    }
practice-again = 不对哦。撤销后再看看，或者试试“点拨”。
practice-subtitle = { $lesson }，{ $kind }
practice-spotted = 好眼力
practice-helped = 再试试独立完成一题
practice-other-step = 填对了，不过要练的是这一步

lesson-neighbour-name = 唯一邻格
lesson-neighbour-idea = 每个数都与下一个数相邻。如果它旁边只有一个空格，下一个数就填在那里。
lesson-neighbour-tip = 多看边上和拥挤的地方，每填一个数就再看一遍。

lesson-bridge-name = 搭桥
lesson-bridge-idea = 中间只缺一个数时，它必须同时与前后两个数相邻。这样的空格往往只有一个。
lesson-bridge-tip = 找找相差 2 的两个数，比如 12 和 14。

lesson-straight-name = 走直线
lesson-straight-idea = 从 12 到 16 是四步。如果它们在同一行或同一列，又正好相距四步，蛇就只能走直线。
lesson-straight-tip = 在王步盘面上，这一招只适用于斜线：沿着一行走时，蛇走折线也不会多花步数。

lesson-one-route-name = 唯一路线
lesson-one-route-idea = 两个已填数之间缺的那些数叫作“空缺段”，简称“段”。如果某一段沿空格只有一条路线，就可以整段填上。
lesson-one-route-tip = 先看较短的段，还有四周受阻的段。

lesson-dead-end-name = 死胡同
lesson-dead-end-idea = 蛇经过每一格都要有进有出。所以只有一个相邻空格的格子，必须与旁边的某个数相连。
lesson-dead-end-tip = 先看角落。第一个或最后一个数还没填时，死胡同也可能是蛇头或蛇尾。

lesson-only-home-name = 距离太远
lesson-only-home-idea = 每一段的步数都是有限的。起步走错了方向，步数就不够用了。
lesson-only-home-tip = 沿空格数步数，遇到阻挡就绕开。较长的段如果两端离得远，步数同样很紧。

lesson-routes-agree-name = 路线重合
lesson-routes-agree-idea = 如果某一段有两三条路线，而无论走哪条，某个数都落在同一格，这个数就确定了。
lesson-routes-agree-tip = 路线常在狭窄处或掉头处重合。

lesson-only-number-name = 偏远格
lesson-only-number-idea = 每一格都得填数。如果只有一段能走到某一格，而且步数刚好用完，数一数就知道该填几。
lesson-only-number-tip = 挑一个离其他数字都比较远的格子，想想哪一段去得了，又回得来。

lesson-corner-name = 角格
lesson-corner-idea = 一格只有两个出入口时，两个都得用上。旁边的数只好顺着它拐弯，不管对自己那一段是否顺路。
lesson-corner-tip = 蛇身也会围出角格。要当心：角格里可能要填第一个或最后一个数；王步盘面的角格则有三个出入口。

lesson-line-name = 顺线推理
lesson-line-idea = 不管填什么数，死胡同都要与它唯一的相邻空格连线。某个数如果会堵住这条连线，或者顺着它走偏，就不能填在那里。
lesson-line-tip = 找这样的数：它有两个可能的位置，其中一个紧挨着死胡同。这类连线可以用铅笔画出来。

lesson-needs-both-name = 两格都要
lesson-needs-both-idea = 前后都没连上的数需要两个邻格。如果它正好只有两个相邻空格，别的数就一格也不能占。
lesson-needs-both-tip = 先找靠边或紧贴蛇身的孤立已知数，再看还有谁想占它的邻格。

lesson-cut-off-name = 隔断
lesson-cut-off-idea = 每一段都需要一条由空格组成的通路。任何数都不能填在会把另一段隔断的格子里。
lesson-cut-off-tip = 找找狭窄的通道，想想哪一段非从这里过不可。

lesson-pocket-name = 封闭区计数
lesson-pocket-idea = 封闭区是一片被围住的空格，必须由完整的一段或几段正好填满。数数它有几格，再数数各段有几个数。
lesson-pocket-tip = 只有两端都与封闭区相邻的段才进得去。一个封闭区可能容纳好几段。

lesson-two-cells-name = 排除法
lesson-two-cells-idea = 有两三种选择时，在心里逐个试一试。会把某个数困住或留下死胡同的，就可以排除。
lesson-two-cells-tip = 先试较开阔的那一格：选了它，较狭窄的那一格往往就被落下了。

lesson-must-cover-name = 必经格
lesson-must-cover-idea = 如果只有一段能走到某一格，它就必须经过那里。只保留经过这一格的路线，再看它们在哪里重合。
lesson-must-cover-tip = 这样的格子多在角上和边上。

lesson-detour-name = 绕路
lesson-detour-idea = 某一段如果必须经过远处的一格，富余的步数就用掉了，不能再往别处绕。
lesson-detour-tip = 找出只有一段能走到的格子，再数数经过它要走几步。

lesson-pair-name = 数对
lesson-pair-idea = 如果两个数都只能填在同样的两格里，这两格就归它们了，别的数一格也不能占。
lesson-pair-tip = 留意几个短段挤在一起的地方，在王步盘面上尤其常见。

lesson-what-if-name = 假设法
lesson-what-if-idea = 在两种选择中先假设一种，顺着往下推。如果推出矛盾，另一种就是对的。
lesson-what-if-tip = 最多往下推三个数就够了。没有矛盾，就换另一种试试。
