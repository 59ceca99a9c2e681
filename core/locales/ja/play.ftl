# The space is where Home breaks the line.
game-title-daily = デイリー { moves-name }
game-title-imported = マイパズル
game-title-tutorial = はじめの一歩
game-title-practice = 練習
game-title-walk-through = 1手ずつ
caption-with-size = { $name }・{ $width }×{ $height }
game-subtitle-tutorial = 1から16までを入れましょう
game-beyond-levels = 超上級より上

game-unknown = 「{ $id }」というゲームはありません。
game-closed = { $date }のパズルは公開されていません。デイリーは{ $first }から今日の分まで遊べます。
game-nothing-imported = ソルバーから始めたプレイ中のパズルはありません。
game-no-solution = この盤面は解がないため、プレイできません。
game-several-solutions = この盤面は解が複数あるため、プレイできません。
game-undecided = 解が1つだけかどうかわかる前に、探索が上限に達しました。

prompt = { $moves ->
       *[side] 数字をタップするかドラッグして、続きを置きます。
        [king] 数字をタップするかドラッグして、続きを置きます。ナナメにも進めます。
    }
prompt-pencil = メモがオンです。空きマスからドラッグすると、隣のマスと線で結べます。

refusal-nothing-selected = 先に空きマスを選んでから、数字を入力してください。
refusal-clue = 初期数字は変えられません。
refusal-out-of-range = { $value }は使えません。数字は1から{ $last }までです。
refusal-nothing-to-drag = ドラッグは数字から始めてください。
refusal-diagonal = ナナメには進めません。進めるのは上下左右だけです。
refusal-placed = { $number }はもう盤面にあります。
refusal-occupied = そのマスには{ $number }があるので、{ $wanted }は置けません。
refusal-end = { $number }がヘビの端です。

missing-between = { $count ->
        [1] { $below }と{ $above }の間には、{ $lowest }が入ります。
        [2] { $below }と{ $above }の間には、{ $lowest }と{ $highest }が入ります。
       *[other] { $below }と{ $above }の間には、{ $lowest }から{ $highest }が入ります。
    }
missing-to-end = { $count ->
        [1] ヘビの端まで、残りは{ $lowest }だけです。
        [2] ヘビの端まで、残りは{ $lowest }と{ $highest }です。
       *[other] ヘビの端まで、残りは{ $lowest }から{ $highest }です。
    }

paused = 一時停止中です。盤面をタップすると再開します。
checkpoint-set = しおりをはさみました。この盤面にすぐ戻れます。
check-right = ここまではすべて正解です。
check-wrong = 間違っている数字が{ $count }個あります。
check-show = 場所を見る

break-wrong = { $number }はそのマスには入りません。
break-used-twice = { $number }が2回使われています。
break-apart = { $number }が{ $other }と隣り合っていません。
break-too-far = { $number }は{ $other }から{ $steps }歩離れています。{ $allowed }歩以内でないと届きません。

wrong-title = 道を間違えています
wrong-text = 丸で囲んだ{ $number }は、そのマスには入りません。それより前に置いた数字はすべて正解です。
wrong-spoken = { $place }の{ $number }は、そのマスには入りません。それより前に置いた数字はすべて正解です。

choice-rewind = { $rewound }個巻き戻す
choice-remove-all = 間違い{ $wrong }個を消す
choice-remove = { $number }を消す
choice-back = 戻る
choice-next = 次へ
choice-place = { $number }を置く
choice-dismiss = OK

counting-up = 大きいほうへ数えます
counting-down = 小さいほうへ数えます
announce-placed = { $count ->
        [1] { $number }を置きました
       *[other] 数字を{ $count }個置きました
    }
announce-removed = { $count ->
        [1] { $number }を消しました
       *[other] 数字を{ $count }個消しました
    }

finish-solved = クリア！
finish-unaided = 自力でクリア！
finish-tutorial = 遊び方はこれだけ！
finish-best = ベストタイム更新！
finish-old-best = これまでのベストは{ $best }でした。
finish-first-best = 次はこのタイムの更新を目指しましょう。
finish-faster = いつもより{ $gain }短縮！ベストは{ $best }です。
finish-usual-and-best = いつものタイムは{ $usual }、ベストは{ $best }です。
finish-usual = いつものタイムは{ $usual }です。
finish-milestone = { $days ->
        [7] 1週間連続達成！
        [365] 1年間連続達成！
       *[other] { $days }日連続達成！
    }
finish-techniques = 必要だったテクニックは{ $count }種類
tally-time = タイム
tally-hints = ヒント
tally-nudges = 着眼点
tally-streak = { $days ->
       *[other] 連続日数
    }
next-daily = デイリー{ moves-name }に挑戦
next-level = 次は{ $level }の{ $kind }
next-practice = 別の盤面へ

report =
    Number Snake { $version }
    ゲーム：{ $id }
    パズル：{ $code }

    { $board }

    どのような問題がありましたか？

rules-title = { $moves ->
       *[side] スネークの遊び方
        [king] キングの遊び方
    }
rules-text = { $moves ->
       *[side] 連続する数字が上下左右に隣り合うように、1から順にすべてのマスを埋めます。ナナメには進めません。数字からドラッグすると、次の数字を置けます。
        [king] 連続する数字が隣り合うように、1から順にすべてのマスを埋めます。チェスのキングのようにナナメにも進めて、ヘビが交差してもかまいません。
    }
rules-spoken = { $moves ->
       *[side] タテヨコ3マスの盤面。ヘビが上下左右に進み、1から9までつながっています。
        [king] タテヨコ3マスの盤面。ヘビが1から9までつながっています。3から4へのナナメの1歩が、1から2への1歩と交差しています。
    }

tutorial-drag-title = ドラッグ
tutorial-drag-text = 数字を上下左右へ順につなぎます。ナナメには進めません。1に指を置いて、4までドラッグしましょう。
tutorial-drag-spoken = 数字を上下左右へ順につなぎます。ナナメには進めません。1行1列の1を選んでください。次に、その右の2マスを順にダブルタップして、2と3を置きましょう。
tutorial-type-title = 入力
tutorial-type-text = 9と11の間のマスは★だけです。★をタップして、1、0の順に押しましょう。
tutorial-type-spoken = 9と11の間のマスは3行2列だけです。そのマスを選んで、1、0の順に押しましょう。
tutorial-tap-title = タップ
tutorial-tap-text = 6をタップします。続けて左の2マスを順にタップして、7と8を置きましょう。
tutorial-tap-spoken = 2行3列の6を選んでください。次に、その左の2マスを順にダブルタップして、7と8を置きましょう。
tutorial-hint-title = 困ったら
tutorial-hint-text = 「ヒント」を押してみましょう。次に決まる数字と、その理由がわかります。
tutorial-hint-spoken = 「ヒント」を押してみましょう。次に決まる数字と、その理由がわかります。
tutorial-finish-title = やってみよう
tutorial-finish-text = 残りは好きな方法で埋めましょう。
tutorial-finish-spoken = { tutorial-finish-text }
