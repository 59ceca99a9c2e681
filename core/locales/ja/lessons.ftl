lesson-example-heading = { $moves ->
       *[side] スネークの場合
        [king] キングの場合
    }
lesson-example-question = { $cell }に入る数字は？まず考えてみましょう。
lesson-practice-heading = やってみよう
lesson-practice = 練習する
lesson-next = 次のレッスン：{ $name }

lesson-board-row = { $row }行目：{ $cells }。
lesson-board-empty = 空きマス

practice-prompt = { $moves ->
       *[side] スネークはタテヨコのみ。このテクニックで決まる数字を置きましょう。
        [king] キングはナナメあり。このテクニックで決まる数字を置きましょう。
    }
practice-again = 残念、違います。元に戻して考え直すか、「着眼点」を使ってみましょう。
practice-subtitle = { $lesson }・{ $kind }
practice-spotted = お見事！
practice-helped = 次は自力で挑戦しましょう
practice-other-step = 正解！でも、今回の練習はこの手

lesson-neighbour-name = お隣
lesson-neighbour-idea = どの数字も、次の数字と隣り合います。隣の空きマスが1つだけなら、次の数字はそこに入ります。
lesson-neighbour-tip = 辺や混み合った場所を探しましょう。数字を置くたびに見直すのもコツです。

lesson-bridge-name = 橋渡し
lesson-bridge-idea = 1つだけ抜けた数字は、前後の数字の両方と隣り合います。そんな空きマスは、1つしかないことがよくあります。
lesson-bridge-tip = 12と14のように、差が2の数字を探しましょう。

lesson-straight-name = 一直線
lesson-straight-idea = 12から16までは4歩。16がタテかヨコに4マス先なら、ヘビはまっすぐ進みます。
lesson-straight-tip = キングで使えるのはナナメのときだけです。タテやヨコでは、ジグザグに進んでも歩数が変わりません。

lesson-one-route-name = 一本道
lesson-one-route-idea = 盤面の2つの数字の間で、まだ入っていない数字の並びが「区間」です。空きマスを通るルートが1つだけなら、まとめて埋められます。
lesson-one-route-tip = 短い区間や、まわりを囲まれた区間から試しましょう。

lesson-dead-end-name = 行き止まり
lesson-dead-end-idea = ヘビがマスを通るには入口と出口が必要です。隣の空きマスが1つだけのマスは、隣の数字と必ずつながります。
lesson-dead-end-tip = まずは角を見ましょう。最初か最後の数字がまだないうちは、行き止まりがヘビの端になることもあります。

lesson-only-home-name = 遠すぎる
lesson-only-home-idea = 区間の歩数は決まっています。違う方向へ踏み出すと、歩数が足りなくなります。
lesson-only-home-tip = じゃまなものをよけながら、空きマスをたどって数えましょう。長い区間でも、行き先が遠ければ余裕はありません。

lesson-routes-agree-name = ルートの一致
lesson-routes-agree-idea = 区間のルートが2、3通りあるとき、どのルートでも同じマスに入る数字は、そこで確定です。
lesson-routes-agree-tip = せまいところを抜ける場所や折り返す場所で、ルートはよく一致します。

lesson-only-number-name = 離れたマス
lesson-only-number-idea = どのマスにも必ず数字が入ります。あるマスに届く区間が1つだけで、歩数もぎりぎりなら、数えるだけで数字が決まります。
lesson-only-number-tip = 数字から遠いマスを選び、どの区間なら行って戻れるかを考えましょう。

lesson-corner-name = 角
lesson-corner-idea = 出入口が2つだけのマスは、必ず両方を使います。その隣にある数字は、区間の都合にかかわらず、角を曲がって進むことになります。
lesson-corner-tip = ヘビの体も角を作ります。最初か最後の数字が入りうる角や、出入口が3つあるキングの角には注意しましょう。

lesson-line-name = 線をたどる
lesson-line-idea = 行き止まりは、入る数字が何であれ、隣のただ1つの空きマスと線でつながります。その線をふさぐ数字や、線をたどると行き先からそれる数字は間違いです。
lesson-line-tip = 候補が2マスで、その片方が行き止まりの隣にある数字を探しましょう。こうした線はメモで引いておけます。

lesson-needs-both-name = 両方必要
lesson-needs-both-idea = 前後がまだない数字には、隣のマスが2つ必要です。隣の空きマスがちょうど2つなら、ほかの数字はどちらにも入りません。
lesson-needs-both-tip = 辺やヘビのそばで孤立した初期数字を探し、その隣を使いたい数字がほかにないか見てみましょう。

lesson-cut-off-name = 分断
lesson-cut-off-idea = どの区間にも、空きマスを通る道が必要です。ほかの区間を分断してしまうマスには、数字を置けません。
lesson-cut-off-tip = せまい通路を探し、どの区間がそこを通るはずかを考えましょう。

lesson-pocket-name = 小部屋を数える
lesson-pocket-idea = 閉じた空きマスのまとまりが「小部屋」です。区間が丸ごと入ってぴったり埋まるはずなので、マスの数と数字の個数を比べます。
lesson-pocket-tip = 小部屋に入れるのは、両端がその小部屋と隣り合う区間だけです。複数の区間が入ることもあります。

lesson-two-cells-name = 消去法
lesson-two-cells-idea = 候補が2つか3つなら、順に思い浮かべてみます。数字を閉じ込めたり、行き止まりを残したりする候補は間違いです。
lesson-two-cells-tip = 広いほうのマスから試しましょう。せまいほうのマスが取り残されることがよくあります。

lesson-must-cover-name = 必ず通るマス
lesson-must-cover-idea = あるマスに届く区間が1つだけなら、その区間は必ずそこを通ります。そこを通るルートだけを残し、一致するところを探します。
lesson-must-cover-tip = こうしたマスは、角や辺で見つかります。

lesson-detour-name = 寄り道
lesson-detour-idea = 遠くのマスに寄らなければならない区間は、そこで歩数の余裕を使い切ります。反対側にまで寄ることはできません。
lesson-detour-tip = 1つの区間しか届かないマスを見つけ、そこを経由する歩数を数えましょう。

lesson-pair-name = ペア
lesson-pair-idea = 2つの数字の候補が同じ2マスだけなら、その2マスはこの2つで埋まります。ほかの数字はどちらにも入りません。
lesson-pair-tip = 短い区間が集まっている場所を探しましょう。特にキングで役立ちます。

lesson-what-if-name = 仮置き
lesson-what-if-idea = 2つの候補の片方を仮に置き、そこから決まる数字を追います。矛盾が出たら、もう一方が正解です。
lesson-what-if-tip = 追うのは数字3つまでで十分です。矛盾が出なければ、もう一方を試しましょう。
