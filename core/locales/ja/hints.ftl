hint-answer = { $number }は{ $cell }に入ります。
hint-suppose = 仮に{ $numbers }を{ $cells }に置いてみます。
hint-suppose-beside = 仮に{ $number }を、{ $near }の隣に残るもう1つの候補、{ $cell }に置いてみます。
hint-suppose-between = 仮に{ $number }を、{ $near }と{ $far }に隣り合うもう1つのマス、{ $cell }に置いてみます。
hint-forces = すると{ $number }は{ $cell }に決まります。
hint-link-neighbour = すると{ $number }の置き場所は、{ $from }の隣の{ $cell }だけです。
hint-link-bridge = すると{ $number }の置き場所は、{ $from }と{ $to }の間の{ $cell }だけです。
hint-link-route = すると{ $from }と{ $to }を結ぶのは、このルートだけです。
hint-link-towards = すると{ $number }は{ $cell }に決まります。{ $from }の隣のほかのマスでは、{ $to }に届きません。
hint-link-dead-end = すると{ $cell }は行き止まりになり、{ $number }しか入りません。
hint-link-only-number = すると{ $cell }に届く数字は{ $number }だけです。
hint-link-rival = { $from }から{ $to }の区間がそこを通ると{ $needed }歩かかり、{ $allowed }歩では足りません。
hint-link-rival-open = { $anchor }からは{ $needed }歩かかりますが、ヘビの残りは{ $allowed }歩だけです。
hint-ruled-out = よって、{ $number }は{ $cell }には入りません。

hint-neighbour = { $placed }の隣の空きマスは、ここだけです。
hint-bridge = { $from }と{ $to }の両方に隣り合う空きマスは、ここだけです。
hint-straight = { $from }から{ $to }へは、まっすぐ進まないと届きません。
hint-one-route = { $from }から{ $to }へのルートは1つだけです。

hint-routes-agree = { $from }から{ $to }へのルートは{ $count }通りだけで、これがその1つです。
hint-next-route = こちらのルートでも、{ $number }は{ $cell }に入ります。
hint-two-ways = { $noun ->
        [corner] この角は出入口が2つだけなので、必ず{ $partner }とつながります。
       *[cell] この行き止まりは隣の空きマスが1つだけなので、必ず{ $partner }にもつながります。
    }
hint-dead-end-between = 隣の空きマスが1つだけなので、必ず{ $before }か{ $after }とつながります。どちらにしても{ $number }です。
hint-dead-end-is-end = 出入口が1つしかないので、ここがヘビの端です。
hint-walled-in-between = 隣に空きマスがないので、ここは2つの数字をつなぐマスです。当てはまる組は{ $before }と{ $after }だけです。
hint-walled-in-end = 隣に空きマスがなく、ここにはヘビの端しか入りません。
hint-only-gap = { $noun ->
        [corner] この角にも必ず数字が入りますが、届くのは{ $from }から{ $to }の区間だけです。
       *[cell] このマスにも必ず数字が入りますが、届くのは{ $from }から{ $to }の区間だけです。
    }
hint-pocket-needs-gap = この{ $size }マスの小部屋に収まるのは、{ $from }から{ $to }の区間だけです。
hint-pocket-needs-gaps = この{ $size }マスの小部屋に収まる区間は{ $ranges }だけで、すべて使わないと埋まりません。
hint-way-in = { $beside }から小部屋への入口は{ $cell }だけです。
hint-reveal = 簡単な理由が見つからなかったため、解から直接示しています。
hint-reveal-name = 答えを表示

hint-must-touch = この数字は必ず{ $beside }の隣に来ます。
hint-there-distance = { $allowed ->
        [1] { $cell }が{ $from }だと、{ $to }と隣り合いません。
       *[other] { $cell }が{ $from }だと、{ $to }まで{ $needed }歩かかり、{ $allowed }歩では届きません。
    }
hint-there-blocked = { $cell }が{ $from }だと、{ $to }まで回り道で{ $needed }歩かかり、{ $allowed }歩では届きません。
hint-there-cut-off = { $cell }が{ $from }だと、{ $to }へ抜ける道がありません。
hint-there-colour = { $cell }が{ $from }だと、{ $to }までちょうど{ $allowed }歩にはなりません。最短で{ $needed }歩、回り道では2歩ずつ増えるからです。
hint-all-too-far = { $cells }が{ $number }だと、遠すぎて{ $to }まで{ $allowed }歩では届きません。
hint-all-blocked = { $cells }からだと、空きマスをどう通っても{ $to }まで{ $allowed }歩では届きません。
hint-all-excluded = { $cell }が{ $numbers }だと、ヘビがつながりません。

hint-near-miss = 惜しいのは{ $from }から{ $to }の区間です。{ $cell }を通ると{ $needed }歩かかりますが、この区間は{ $allowed }歩しかありません。
hint-near-miss-open = ヘビの端も届きそうですが、{ $cell }は{ $anchor }から{ $needed }歩かかり、残りの{ $allowed }歩では足りません。
hint-count-both = { $cell }は{ $from }から{ $there }歩、{ $to }から{ $back }歩です。歩数に余裕がないので、{ $number }に決まります。
hint-count-to-end = { $cell }は{ $anchor }から{ $steps }歩なので、届くのはヘビの端の{ $number }だけです。
hint-count-colour = { $cell }は{ $anchor }から{ $steps }歩なので、{ $number }です。回り道をすると2歩増え、ヘビの端の{ $end }を通り越してしまいます。
hint-count-alone = マスは{ $cell }しかありません。

hint-only-gap-fills = { $cell }を埋められるのは、{ $from }から{ $to }の区間だけです。
hint-gaps-reaching = ここに届く区間は{ $ranges }だけです。
hint-visit-both = { $way ->
        [doubled] { $one }と{ $other }の両方を通ると、同じ道を引き返せたとしても{ $needed }歩かかります。この区間は{ $allowed }歩しかありません。
       *[plain] { $one }と{ $other }の両方を通ると{ $needed }歩かかりますが、この区間は{ $allowed }歩しかありません。
    }
hint-visit-in-order = { $way ->
        [doubled] { $start }を出て{ $one }、{ $other }の順に通ると、同じ道を引き返せたとしても{ $needed }歩かかります。この区間は{ $allowed }歩しかありません。
       *[plain] { $start }を出て{ $one }、{ $other }の順に通ると{ $needed }歩かかりますが、この区間は{ $allowed }歩しかありません。
    }
hint-gap-left = 残るのは{ $from }から{ $to }の区間です。歩数に余裕がないので、{ $cell }は{ $number }に決まります。
hint-other-order = { $owned }と{ $cell }を通る順番を先ほどと逆にすると、ちょうど{ $steps }歩になり、{ $number }が{ $cell }に入ります。
hint-must-visit = { $count ->
        [1] { $noun ->
            [corner] 角の{ $cells }に届くのは{ $from }から{ $to }の区間だけなので、必ずそこを通ります。
           *[cell] { $cells }に届くのは{ $from }から{ $to }の区間だけなので、必ずそこを通ります。
        }
       *[other] { $cells }に届くのは{ $from }から{ $to }の区間だけなので、必ずどのマスも通ります。
    }
hint-visiting-routes = { $count ->
        [1] { $cells }を通るルートは1つだけで、{ $number }は{ $cell }に入ります。
       *[other] { $cells }を通るルートは2通りだけです。このルートでは、{ $number }は{ $cell }に入ります。
    }

hint-homes-beside = { $subject ->
        [it] { $near }の隣に来るので、候補は{ $cells }だけです。
       *[number] { $number }は{ $near }の隣に来るので、候補は{ $cells }だけです。
    }
hint-homes-between = { $subject ->
        [it] { $near }と{ $far }の両方に隣り合うので、候補は{ $cells }だけです。
       *[number] { $number }は{ $near }と{ $far }の両方に隣り合うので、候補は{ $cells }だけです。
    }
hint-homes-towards = { $subject ->
        [it] { $near }の隣で、{ $far }まで{ $far_steps }歩で行けるマスは、{ $cells }だけです。
       *[number] { $number }は{ $near }の隣で、{ $far }まで{ $far_steps }歩のマスに入るので、候補は{ $cells }だけです。
    }
hint-homes-from-one = { $near }から{ $near_steps }歩で行けるマスを探すと、{ $number }の候補は{ $cells }だけです。
hint-homes-from-two = { $near }から{ $near_steps }歩、{ $far }から{ $far_steps }歩で行けるマスを探すと、{ $number }の候補は{ $cells }だけです。
hint-homes-anywhere = { $number }の候補は{ $cells }だけです。
hint-numbers = { $cell }に届く区間は{ $ranges }だけで、歩数を数えると候補は{ $numbers }です。
hint-numbers-of-a-gap = { $cell }に届く区間は1つだけです。{ $from }から{ $there }歩、{ $to }から{ $back }歩なので、候補は{ $numbers }です。
hint-dead-end = { $cell }は隣の空きマスが1つだけなので、必ず隣の数字とつながります。
hint-dead-end-or-end = { $cell }は隣の空きマスが1つだけなので、隣の数字とつながるか、ヘビの端（{ $ends }）になります。
hint-walled-in = { $cell }は隣に空きマスがないので、隣の数字としかつながれません。
hint-leaves = 残る候補は{ $numbers }です。

hint-only-way = しかし、{ $from }から{ $to }へは、どう進んでも{ $cells }を通ります。
hint-pair = よって、この2マスは{ $one }と{ $other }で埋まり、{ $number }には{ $cell }だけが残ります。

hint-corner = { $count ->
        [1] { $noun ->
            [corner] 角の{ $cells }は出入口が2つだけなので、両方を使います。
           *[cell] { $cells }は出入口が2つだけなので、両方を使います。
        }
       *[other] { $noun ->
            [corner] 角の{ $cells }は、それぞれ2つしかない出入口を両方使います。
           *[cell] { $cells }は、それぞれ2つしかない出入口を両方使います。
        }
    }
hint-only-exit = 行き止まりの{ $cell }は、隣のただ1つの空きマスと必ずつながります。
hint-shared-exit = { $exit }に置くと、{ $cell }から空きマスへの唯一の線をふさいでしまいます。
hint-no-end-fits = ヘビの端がそこに来ることはありません。
hint-needs-both = { $placed }は、{ $lower }と{ $higher }のために{ $cells }の両方を使います。
hint-used-up = { $cells }には、これ以上線をつなげません。
hint-line-to = これで{ $cell }の出入口は2つだけになり、必ず{ $partner }とつながります。
hint-clash-used-up = { $count ->
        [1] しかし、{ $cells }にはもう線が2本あります。
       *[other] しかし、{ $cells }にはもう線が2本ずつあります。
    }
hint-clash-meets = すると、{ $last }と{ $placed }が線でつながってしまいます。
hint-clash-leads-away = すると{ $last }は{ $placed }とつながるはずですが、線は別のマスへ向かっています。
hint-clash-takes-exit = これでは、{ $cell }に必要な出入口が1つなくなります。
hint-follow-line = 続く数字は線に沿って入ります。
hint-clash-stuck = すると{ $cell }が{ $last }になり、{ $next }の置き場所がありません。
hint-clash-no-route = { $cause ->
        [cut-off] すると{ $cell }が{ $last }になり、{ $to }へ抜ける道がありません。
        [blocked] すると{ $cell }が{ $last }になり、{ $to }へは回り道をするしかなく、届きません。
       *[other] すると{ $cell }が{ $last }になり、{ $to }へは遠すぎて届きません。
    }

hint-no-cell-for = すると{ $placed }の隣に、{ $partner }を置く空きマスがなくなります。
hint-one-cell-for-both = すると{ $placed }の隣の空きマスが1つだけになり、{ $lower }と{ $higher }の両方は置けません。
hint-then-no-bridge = すると{ $from }と{ $to }の両方に隣り合う空きマスがなく、{ $number }を置けません。
hint-then-distance = すると{ $from }から{ $to }まで{ $needed }歩かかり、{ $allowed }歩では届きません。
hint-then-blocked = すると{ $from }から{ $to }への近道がふさがります。回り道では{ $needed }歩かかり、{ $allowed }歩では届きません。
hint-then-cut-off = すると{ $from }と{ $to }が分断され、空きマスを通る道がなくなります。
hint-then-colour = すると{ $from }から{ $to }まで、ちょうど{ $allowed }歩で行く道がなくなります。
hint-then-dead-end = すると{ $cell }が行き止まりになり、ヘビは入ったら出られません。
hint-then-dead-end-for = { $cause ->
       *[distance] すると{ $cell }が行き止まりになります。入るとすれば{ $number }だけですが、{ $to }へは遠すぎて届きません。
        [blocked] すると{ $cell }が行き止まりになります。入るとすれば{ $number }だけですが、{ $to }へは回り道をするしかなく、届きません。
        [cut-off] すると{ $cell }が行き止まりになります。入るとすれば{ $number }だけですが、{ $to }へ抜ける道がありません。
        [colour] すると{ $cell }が行き止まりになります。入るとすれば{ $number }だけですが、{ $to }までの歩数の奇数・偶数が合いません。
    }
hint-then-dead-end-for-several = すると{ $cell }が行き止まりになり、入るとすれば{ $numbers }だけです。
hint-then-walled-in = すると{ $cell }の隣に空きマスがなくなり、残りのどの数字を入れても前後がつながりません。
hint-then-pocket = すると{ $size }マスの閉じた小部屋ができます。
hint-pocket-place = 小部屋は{ $place }から始まります。
hint-pocket-no-gap = 両端がこの小部屋と隣り合う区間はないので、埋められません。
hint-pocket-two-gaps = 入りうる区間は{ $ranges }だけです。丸ごと入れると{ $sums }マスで、{ $size }マスにはなりません。
hint-pocket-no-sum = 入りうる区間は{ $ranges }だけです。区間は丸ごと入れるしかなく、どう選んでもちょうど{ $size }マスにはなりません。
hint-pocket-too-long = { $count ->
        [1] 入りうる区間は{ $ranges }だけですが、長すぎて収まりません。
       *[other] 入りうる区間は{ $ranges }だけですが、どれも長すぎて収まりません。
    }
hint-pocket-too-few = 入りうる区間は{ $ranges }だけで、{ $total }マス分にしかなりません。
hint-detour = すると{ $cell }を通るのに{ $needed }歩かかりますが、{ $from }から{ $to }までは{ $allowed }歩しかありません。
hint-detour-open = すると{ $cell }は{ $anchor }から{ $needed }歩かかりますが、ヘビの残りは{ $allowed }歩だけです。
hint-detour-cut-off = すると{ $from }から{ $to }の区間は、{ $cell }へ行けなくなります。
hint-then-unreached = すると、どの区間も{ $cell }を埋められません。{ $from }から{ $to }の区間でも{ $needed }歩かかり、{ $allowed }歩では足りません。
hint-then-unreached-open = すると、どの区間も{ $cell }を埋められません。{ $anchor }からは{ $needed }歩かかりますが、ヘビの残りは{ $allowed }歩だけです。
hint-unreached = すると、どの区間も{ $cell }に届かなくなります。

nudge-corner = { $corner ->
        [top-left] 左上の角に注目しましょう。
        [top-right] 右上の角に注目しましょう。
        [bottom-left] 左下の角に注目しましょう。
       *[bottom-right] 右下の角に注目しましょう。
    }
nudge-neighbour = { $placed }の隣の空きマスに注目しましょう。
nudge-bridge = { $from }と{ $to }をつなげるマスはどこでしょう？
nudge-count = { $from }から{ $to }までの歩数を数えましょう。
nudge-routes = { $from }から{ $to }へのルートを描いてみましょう。
nudge-open-gap = { $placed }からヘビの端までの歩数を数えましょう。
nudge-anywhere = ヘビの端になるしかないマスを探しましょう。
nudge-direction = { $placed }からどちらへ進めば、行き先に届くでしょう？
nudge-two-ways = 色付きのマスに、ヘビはどう出入りするでしょう？
nudge-reach = 色付きのマスに届くのは、どの区間でしょう？
nudge-needs-both = { $placed }に必要なマスは？そのマスを取り合う数字は？
nudge-pocket = 色付きのマスはいくつ？どの区間なら埋まるでしょう？
nudge-cut-off = { $from }から{ $to }へ行くとき、必ず通るのはどこでしょう？
nudge-pair = 色付きの2マスを使う数字は、どれとどれでしょう？
nudge-try-cells = { $placed }からの進み方を順に試し、矛盾を探しましょう。
nudge-try-numbers = 色付きのマスに入りそうな数字を順に試しましょう。
nudge-reveal = 簡単な理由が見つかりません。「ヒント」で数字を1つ見られます。
nudge-wrong = 入れた数字の中に間違いがあります。
nudge-place = まずは{ $place }から。

choice-show-me = 教えて
choice-show-which = 場所を見る
choice-place-all = すべて置く
card-position = { $count }枚中{ $position }枚目

explain-no-solution = このパズルには解がないため、解説できません。
explain-undecided = 解が見つかる前に探索が終わったため、解説できません。
