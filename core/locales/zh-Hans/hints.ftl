hint-answer = { $number } 应填在 { $cell } 处。
hint-suppose = 假设 { $numbers } 填在 { $cells } 处。
hint-suppose-beside = { $number } 要与 { $near } 相邻，另一个位置只有 { $cell }。假设填在那里。
hint-suppose-between = 同时与 { $near } 和 { $far } 相邻的另一格是 { $cell }。假设 { $number } 填在那里。
hint-forces = 那么 { $number } 只能填在 { $cell } 处。
hint-link-neighbour = 那么 { $from } 旁边只剩 { $cell } 可以填 { $number }。
hint-link-bridge = 那么 { $from } 和 { $to } 之间只剩 { $cell } 可以填 { $number }。
hint-link-route = 那么从 { $from } 到 { $to } 只剩这一条路线。
hint-link-towards = 那么 { $number } 只能填在 { $cell } 处：{ $from } 旁边的其他空格都离 { $to } 太远。
hint-link-dead-end = 那么 { $cell } 是死胡同，只能填 { $number }。
hint-link-only-number = 那么能走到 { $cell } 的数只有 { $number }。
hint-link-rival = { $from } 到 { $to } 这一段经过那里要 { $needed } 步，但只能走 { $allowed } 步。
hint-link-rival-open = 从 { $anchor } 过去要 { $needed } 步，而蛇只剩 { $allowed } 步可走。
hint-ruled-out = 所以 { $number } 不能填在 { $cell } 处。

hint-neighbour = { $placed } 旁边只有这一个空格。
hint-bridge = 只有这个空格同时与 { $from } 和 { $to } 相邻。
hint-straight = 从 { $from } 到 { $to }，只有走直线步数才够。
hint-one-route = 从 { $from } 到 { $to } 只有一条路线。

hint-routes-agree = { $count ->
        [2] 从 { $from } 到 { $to } 只有两条路线，这是其中一条。
       *[other] 从 { $from } 到 { $to } 只有三条路线，这是其中一条。
    }
hint-next-route = 换这条路线，{ $number } 也落在 { $cell } 处。
hint-two-ways = { $noun ->
        [corner] 这个角格只有两个出入口，所以必须与 { $partner } 相连。
       *[cell] 这个死胡同只有一个相邻空格，所以还必须与 { $partner } 相连。
    }
hint-dead-end-between = 这一格只有一个相邻空格，所以必须与 { $before } 或 { $after } 相连。无论连哪个，都得填 { $number }。
hint-dead-end-is-end = 这一格只有一个出入口，所以只能是蛇的一端。
hint-walled-in-between = 这一格没有相邻空格，只能连接旁边的两个数，而接得上的只有 { $before } 和 { $after }。
hint-walled-in-end = 这一格没有相邻空格，只有蛇的一端能填在这里。
hint-only-gap = { $noun ->
        [corner] 这个角格总得填数，而能走到这里的只有 { $from } 到 { $to } 这一段。
       *[cell] 这一格总得填数，而能走到这里的只有 { $from } 到 { $to } 这一段。
    }
hint-pocket-needs-gap = 这个封闭区有 { $size } 格，只有 { $from } 到 { $to } 这一段能填进去。
hint-pocket-needs-gaps = 这个封闭区有 { $size } 格，只有 { $ranges } 能填进去，而且缺一不可。
hint-way-in = 从 { $beside } 进入封闭区，只能走 { $cell }。
hint-reveal = 没有找到简短的推理，这一步直接取自答案。
hint-reveal-name = 直接揭晓

hint-must-touch = 它必须与 { $beside } 相邻。
hint-there-distance = { $allowed ->
        [1] 如果 { $from } 填在 { $cell } 处，就与 { $to } 不相邻了。
       *[other] 如果 { $from } 填在 { $cell } 处，就离 { $to } 太远：需要 { $needed } 步，但只能走 { $allowed } 步。
    }
hint-there-blocked = 如果 { $from } 填在 { $cell } 处，就得绕路才能到 { $to }：需要 { $needed } 步，但只能走 { $allowed } 步。
hint-there-cut-off = 如果 { $from } 填在 { $cell } 处，就与 { $to } 隔断，无路可通。
hint-there-colour = 如果 { $from } 填在 { $cell } 处，就无法正好用 { $allowed } 步走到 { $to }：最短要 { $needed } 步，而绕路多出的步数总是偶数。
hint-all-too-far = 如果 { $number } 填在 { $cells } 处，离 { $to } 就会超过 { $allowed } 步。
hint-all-blocked = 从 { $cells } 沿空格走到 { $to }，怎么走都超过 { $allowed } 步。
hint-all-excluded = 如果 { $cell } 填 { $numbers }，蛇就连不起来了。

hint-near-miss = { $from } 到 { $to } 这一段差一点就够得着：经过 { $cell } 需要 { $needed } 步，但只能走 { $allowed } 步。
hint-near-miss-open = 蛇的一端差一点就够得着：从 { $anchor } 到 { $cell } 需要 { $needed } 步，但只剩 { $allowed } 步可走。
hint-count-both = { $cell } 离 { $from } 有 { $there } 步，离 { $to } 有 { $back } 步。步数刚好用完，所以填 { $number }。
hint-count-to-end = { $cell } 离 { $anchor } 有 { $steps } 步，只有位于蛇一端的 { $number } 能走这么远。
hint-count-colour = { $cell } 离 { $anchor } 有 { $steps } 步，所以填 { $number }。绕路至少多走两步，而蛇到 { $end } 就到头了。
hint-count-alone = 盘面只有 { $cell } 这一格。

hint-only-gap-fills = { $cell } 只能由 { $from } 到 { $to } 这一段来填。
hint-gaps-reaching = 能走到这一格的只有 { $ranges }。
hint-visit-both = { $way ->
        [doubled] 即使允许折返，把 { $one } 和 { $other } 都走到也要 { $needed } 步，但这一段只能走 { $allowed } 步。
       *[plain] 把 { $one } 和 { $other } 都走到需要 { $needed } 步，但这一段只能走 { $allowed } 步。
    }
hint-visit-in-order = { $way ->
        [doubled] 从 { $start } 出发，先经过 { $one } 再经过 { $other }，即使允许折返，全程也要 { $needed } 步，但这一段只能走 { $allowed } 步。
       *[plain] 从 { $start } 出发，先经过 { $one } 再经过 { $other }，全程需要 { $needed } 步，但这一段只能走 { $allowed } 步。
    }
hint-gap-left = 这样就只剩 { $from } 到 { $to } 这一段，而且步数刚好用完，所以 { $cell } 填 { $number }。
hint-other-order = 把 { $owned } 和 { $cell } 的先后对调，正好是 { $steps } 步，{ $number } 就落在 { $cell } 处。
hint-must-visit = { $count ->
        [1] { $noun ->
            [corner] 只有 { $from } 到 { $to } 这一段能走到角格 { $cells }，所以它必须经过那里。
           *[cell] 只有 { $from } 到 { $to } 这一段能走到 { $cells }，所以它必须经过那里。
        }
       *[other] 只有 { $from } 到 { $to } 这一段能走到 { $cells }，所以这几格它都得经过。
    }
hint-visiting-routes = { $count ->
        [1] 这一段只有一条路线经过 { $cells }，照着走，{ $number } 就落在 { $cell } 处。
       *[other] 这一段只有两条路线经过 { $cells }。走这一条，{ $number } 落在 { $cell } 处。
    }

hint-homes-beside = { $subject ->
        [it] 它必须与 { $near } 相邻，所以只能在 { $cells } 处。
       *[number] { $number } 必须与 { $near } 相邻，所以只能在 { $cells } 处。
    }
hint-homes-between = { $subject ->
        [it] 它必须同时与 { $near } 和 { $far } 相邻，所以只能在 { $cells } 处。
       *[number] { $number } 必须同时与 { $near } 和 { $far } 相邻，所以只能在 { $cells } 处。
    }
hint-homes-towards = { $subject ->
        [it] 它必须与 { $near } 相邻，还要用 { $far_steps } 步走到 { $far }，所以只能在 { $cells } 处。
       *[number] { $number } 必须与 { $near } 相邻，还要用 { $far_steps } 步走到 { $far }，所以只能在 { $cells } 处。
    }
hint-homes-from-one = 从 { $near } 走 { $near_steps } 步，{ $number } 只能在 { $cells } 处。
hint-homes-from-two = 从 { $near } 走 { $near_steps } 步、从 { $far } 走 { $far_steps } 步都要能到，所以 { $number } 只能在 { $cells } 处。
hint-homes-anywhere = { $number } 只能在 { $cells } 处。
hint-numbers = 能走到 { $cell } 的只有 { $ranges }；按步数算，这一格只能填 { $numbers }。
hint-numbers-of-a-gap = 只有一段能走到 { $cell }。这一格离 { $from } 有 { $there } 步，离 { $to } 有 { $back } 步，只能填 { $numbers }。
hint-dead-end = { $cell } 只有一个相邻空格，所以必须与旁边的某个数相连。
hint-dead-end-or-end = { $cell } 只有一个相邻空格，所以要么与旁边的某个数相连，要么填 { $ends }。
hint-walled-in = { $cell } 没有相邻空格，只能与旁边的数相连。
hint-leaves = 可填的数就只剩 { $numbers }。

hint-only-way = 但从 { $from } 到 { $to }，怎么走都要经过 { $cells }。
hint-pair = 所以这两格被 { $one } 和 { $other } 占满，{ $number } 只能填在 { $cell } 处。

hint-corner = { $count ->
        [1] { $noun ->
            [corner] 角格 { $cells } 只有两个出入口，都得用上。
           *[cell] { $cells } 只有两个出入口，都得用上。
        }
       *[other] { $noun ->
            [corner] 角格 { $cells } 各有两个出入口，都得用上。
           *[cell] { $cells } 各有两个出入口，都得用上。
        }
    }
hint-only-exit = 死胡同 { $cell } 必须与它唯一的相邻空格相连。
hint-shared-exit = 如果填在 { $exit } 处，就会堵住 { $cell } 通往空格的唯一连线。
hint-no-end-fits = 蛇头和蛇尾都不可能在那里。
hint-needs-both = { $placed } 需要 { $cells } 这两格来填 { $lower } 和 { $higher }。
hint-used-up = { $cells } 的连线已满。
hint-line-to = 这样 { $cell } 就只剩两个出入口，所以必须与 { $partner } 相连。
hint-clash-used-up = { $count ->
        [1] 但 { $cells } 已经有两条连线了。
       *[other] 但 { $cells } 都已经各有两条连线了。
    }
hint-clash-meets = 那么连线会把 { $last } 错接到 { $placed } 上。
hint-clash-leads-away = 那么 { $last } 必须与 { $placed } 相连，连线却通向别处。
hint-clash-takes-exit = 这会占掉 { $cell } 必需的一个出入口。
hint-follow-line = 后面的数顺着连线填。
hint-clash-stuck = 那么 { $cell } 只能填 { $last }，而 { $next } 就无处可填了。
hint-clash-no-route = { $cause ->
        [cut-off] 那么 { $cell } 只能填 { $last }，却与 { $to } 隔断了。
        [blocked] 那么 { $cell } 只能填 { $last }，却得绕路才能到 { $to }，步数不够。
       *[other] 那么 { $cell } 只能填 { $last }，却离 { $to } 太远。
    }

hint-no-cell-for = 那么 { $placed } 旁边就没有空格可以填 { $partner } 了。
hint-one-cell-for-both = 那么 { $placed } 旁边只剩一个空格，填不下 { $lower } 和 { $higher } 两个数。
hint-then-no-bridge = 那么没有空格同时与 { $from } 和 { $to } 相邻，{ $number } 就无处可填了。
hint-then-distance = 那么 { $from } 离 { $to } 太远：需要 { $needed } 步，但只能走 { $allowed } 步。
hint-then-blocked = 这会堵住从 { $from } 到 { $to } 的近路。绕路需要 { $needed } 步，但只能走 { $allowed } 步。
hint-then-cut-off = 这会把 { $from } 和 { $to } 隔断：沿空格再也走不通。
hint-then-colour = 那么从 { $from } 到 { $to }，怎么走都不会正好是 { $allowed } 步。
hint-then-dead-end = 那么 { $cell } 就成了死胡同：蛇进得去，出不来。
hint-then-dead-end-for = { $cause ->
       *[distance] 那么 { $cell } 就成了死胡同：只能填 { $number }，却离 { $to } 太远。
        [blocked] 那么 { $cell } 就成了死胡同：只能填 { $number }，却得绕路才能到 { $to }，步数不够。
        [cut-off] 那么 { $cell } 就成了死胡同：只能填 { $number }，却与 { $to } 隔断了。
        [colour] 那么 { $cell } 就成了死胡同：只能填 { $number }，但到 { $to } 的步数奇偶不符。
    }
hint-then-dead-end-for-several = 那么 { $cell } 就成了死胡同，只能填 { $numbers }。
hint-then-walled-in = 那么 { $cell } 就没有相邻空格了，而且填哪个数都接不上周围的数。
hint-then-pocket = 这会围出一个 { $size } 格的封闭区。
hint-pocket-place = 它从{ $place }开始。
hint-pocket-no-gap = 没有哪一段的两端都与它相邻，所以没法填。
hint-pocket-two-gaps = 只有 { $ranges } 能进去。整段填入可占 { $sums } 格，凑不出 { $size } 格。
hint-pocket-no-sum = 只有 { $ranges } 能进去，每段要么全进，要么不进，怎么都凑不出正好 { $size } 格。
hint-pocket-too-long = { $count ->
        [1] 只有 { $ranges } 能进去，但这一段太长，放不下。
       *[other] 只有 { $ranges } 能进去，但每一段都太长，放不下。
    }
hint-pocket-too-few = 只有 { $ranges } 能进去，总共才 { $total } 个数，填不满。
hint-detour = 那么经过 { $cell } 需要 { $needed } 步，但从 { $from } 到 { $to } 只能走 { $allowed } 步。
hint-detour-open = 那么从 { $anchor } 到 { $cell } 需要 { $needed } 步，而蛇只剩 { $allowed } 步可走。
hint-detour-cut-off = 那么 { $from } 到 { $to } 这一段就走不到 { $cell } 了。
hint-then-unreached = 那么哪一段都填不了 { $cell }：{ $from } 到 { $to } 这一段经过那里要 { $needed } 步，但只能走 { $allowed } 步。
hint-then-unreached-open = 那么哪一段都填不了 { $cell }：它离 { $anchor } 有 { $needed } 步，而蛇只剩 { $allowed } 步可走。
hint-unreached = 那么哪一段都走不到 { $cell } 了。

nudge-corner = { $corner ->
        [top-left] 看看左上角。
        [top-right] 看看右上角。
        [bottom-left] 看看左下角。
       *[bottom-right] 看看右下角。
    }
nudge-neighbour = 看看 { $placed } 周围的空格。
nudge-bridge = { $from } 和 { $to } 怎样才能连起来？
nudge-count = 数一数从 { $from } 到 { $to } 要走几步。
nudge-routes = 试着画出从 { $from } 到 { $to } 的各条路线。
nudge-open-gap = 数一数从 { $placed } 到蛇的一端还有几步。
nudge-anywhere = 找一找，哪一格只能是蛇的一端？
nudge-direction = 蛇从 { $placed } 往哪边走，步数才够用？
nudge-two-ways = 蛇要怎样进出高亮格？
nudge-reach = 哪一段能走到高亮格？
nudge-needs-both = { $placed } 需要哪些格子？还有谁想占用？
nudge-pocket = 数一数高亮格。哪些段能把它们填满？
nudge-cut-off = 从 { $from } 到 { $to }，蛇必须经过哪里？
nudge-pair = 哪两个数需要这两个高亮格？
nudge-try-cells = 从 { $placed } 往各个方向试试，看哪里走不通。
nudge-try-numbers = 把高亮格可能填的数逐个试一试。
nudge-reveal = 这里没找到简短的推理。“提示”可直接揭晓一个数。
nudge-wrong = 有一个数填错了。
nudge-place = 从{ $place }入手。

choice-show-me = 告诉我
choice-show-which = 是哪个
choice-place-all = 全部填入
card-position = { $position }/{ $count }

explain-no-solution = 这道题无解，无法讲解。
explain-undecided = 搜索结束时仍未找到解，无法讲解。
