home-solved = { $time }でクリア
home-size = { $width }×{ $height }
home-begun = { $size }・プレイ中
home-play = プレイ
home-new = 新しく始める
home-continue = 続きから
home-see = 見る
home-streak = { $days ->
        [0] 連続記録に挑戦
       *[other] { $days }日連続
    }
home-streak-again = 連続記録に再挑戦
home-next-dailies = 両方クリアしました。次のデイリーは午前0時に登場します。
home-rule = { $moves ->
       *[side] スネークは上下左右に進みます。
        [king] キングはチェスと同じく、ナナメにも進めます。
    }
guide-title = { $step ->
       *[easy] まずは初級から
        [medium] 次は中級に挑戦
        [daily] いよいよデイリーへ
    }
guide-text = { $step ->
       *[easy] 小さな盤面で感覚をつかみましょう。その次は中級、そしてデイリーです。
        [medium] 盤面が少し広がり、区間も長くなります。これが解けたらデイリーに挑戦しましょう。
        [daily] 毎日、全員に同じ上級パズルが出題されます。クリアして連続記録を始めましょう。
    }

streak-solve-today = 今日のデイリーで記録を伸ばしましょう。
streak-finish-yesterday = 昨日のデイリーを今日中に解き終えれば、{ $days }日連続の記録が続きます。
streak-solve-yesterday = 1回の遅れは救済されます。昨日のデイリーを今日中にクリアすれば、{ $days }日連続の記録が続きます。
streak-ended = 連続記録は{ $days }日で終わりました。ナイスプレイ！最長記録は{ $best }日です。
streak-ended-best = 連続記録は{ $days }日で終わりました。これが最長記録です。ナイスプレイ！
streak-best = 最長記録は{ $best }日連続です。
rescue-finish = 昨日の続きを解く
rescue-play = 昨日の分を解く
late-on-time = このデイリーは期限内に始めています。今日中にクリアすれば、連続記録に数えられます。
late-forgiven = このデイリーを今日中にクリアすれば、連続記録に数えられます。救済は7日に1回までです。
late-too-late = このデイリーは期限を過ぎているため、連続記録には数えられません。

reminder-offer = 毎日リマインダーを受け取りますか？デイリーをクリアした日は通知しません。
reminder-title = { $days ->
        [0] 今日のパズルの時間です
       *[other] { $days }日連続の記録を伸ばしましょう
    }
reminder-text = { $moves ->
       *[side] 今日のデイリースネークが届いています。
        [king] 今日のデイリーキングが届いています。
    }
widget-waiting = プレイできます
widget-in-progress = プレイ中

calendar-legend = { $mark ->
       *[on-time] 期限内
        [late] 期限後
        [in-progress] プレイ中
        [missed] 未クリア
        [forgiven] 救済
        [skipped] 日付変更線でスキップ
        [unaided] 自力
    }
calendar-day = { $date }、{ $mark ->
        [on-time] 期限内にクリア
        [forgiven] 1日遅れでクリア、救済済み
        [late] 期限後にクリア
        [in-progress] プレイ中
        [missed] 未クリア
        [skipped] 日付変更線でスキップ、連続記録には影響なし
        [waiting] プレイできます
       *[closed] 未公開
    }
calendar-day-unaided = { $date }、{ $mark ->
       *[on-time] 期限内に自力でクリア
        [forgiven] 1日遅れで自力クリア、救済済み
        [late] 期限後に自力でクリア
    }
calendar-solved = { $days }問中{ $solved }問クリア
calendar-complete = 全{ $days }問クリア。この月はコンプリート！
day-closed = 未公開
day-not-played = 未プレイ
day-in-progress = プレイ中（{ $time }経過）
day-on-time = 期限内のクリアで、連続記録に数えられました。
day-forgiven = 1日遅れでしたが、救済されて連続記録に数えられました。
day-late = 期限後のクリアのため、連続記録には数えられませんでした。
day-skipped = 日付変更線を越えて飛ばされた日なので、連続記録は途切れません。
day-replay = もう一度プレイ

history-level = { moves-name }・{ level-name }
game-title-custom = カスタム{ moves-name }
game-title-shared = 共有されたパズル
game-title-replay = 再挑戦
caption-custom = カスタム{ moves-name }：{ level-name }・{ $width }×{ $height }
caption-custom-four-fold = カスタム{ moves-name }：{ level-name }・{ $width }×{ $height }・対称配置
solved-unaided = { $time }で自力クリア
solved-with-hints = { $time }でクリア・ヒント{ $count }回
solved-with-nudges = { $time }でクリア・着眼点{ $count }回
solved-with-checks = { $time }でクリア・チェック{ $count }回
solved-with-marking = { $time }でクリア・間違い表示あり
game-gone = このゲームは、もうこの端末にありません。
game-overtaken = このゲームは、開いたあとに変更されています。続けるには開き直してください。

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 { $days }日連続
share-challenge = このタイムに勝てますか？リンクを開くか、このメッセージをNumber Snakeに貼り付けてください。
    { $link }
share-invitation = Number Snakeのパズル（{ $grid }）に挑戦しませんか？リンクを開くか、このメッセージをアプリに貼り付けてください。
    { $link }
paper-title = Number Snake
paper-goal = 連続する数字が隣り合うように、1から{ $last }を入れましょう。
paper-steps = { $moves ->
       *[side] タテ・ヨコに進めます。ナナメには進めません。
        [king] タテ・ヨコ・ナナメに進めます。
    }
challenge-you = { $help ->
       *[none] 自分
        [some] 自分（補助あり）
    }
challenge-friend = { $help ->
       *[none] 友だち
        [some] 友だち（補助あり）
    }
challenge-faster = { $lead }差で勝ちました。
challenge-slower = { $lead }差で友だちの勝ちです。
challenge-tie = 秒まで同じ、引き分けです！
next-custom = 同じ条件でもう1問
next-yesterday = { $moves ->
       *[side] 昨日のデイリースネークを解く
        [king] 昨日のデイリーキングを解く
    }

statistics-daily = デイリー
statistics-solved = クリア数
statistics-best = ベスト
statistics-median = 中央値
statistics-best-streak = 最長記録
statistics-none = –
statistics-plot = { $count ->
        [1] これまでのタイムは{ $latest }の1回だけです。
       *[other] 直近{ $count }回のタイムは{ $fastest }から{ $slowest }で、最新は{ $latest }です。
    }

store-recovered = { $file ->
        [results] 成績の一部を保存したファイルが壊れていました。最後の正常なコピーを使っています。
        [game] プレイ中のゲームを保存したファイルが壊れていました。最後の正常なコピーを使っています。
        [editor] ソルバーの盤面を保存したファイルが壊れていました。最後の正常なコピーを使っています。
       *[settings] 設定を保存したファイルが壊れていました。最後の正常なコピーを使っています。
    }
store-damaged = { $file ->
        [results] 成績の一部を保存したファイルも、そのコピーも壊れていました。壊れたファイルは別に保管してあります。
        [game] プレイ中のゲームを保存したファイルも、そのコピーも壊れていました。壊れたファイルは別に保管してあります。
        [editor] ソルバーの盤面を保存したファイルも、そのコピーも壊れていました。壊れたファイルは別に保管してあります。
       *[settings] 設定を保存したファイルも、そのコピーも壊れていました。壊れたファイルは別に保管してあります。
    }
store-newer = { $file ->
        [results] 成績の一部を保存したファイルは、新しいバージョンのNumber Snakeのものです。見るにはアプリをアップデートしてください。新しい成績は通常どおり保存されます。
        [game] プレイ中のゲームを保存したファイルは、新しいバージョンのNumber Snakeのものです。ファイルはそのまま残すため、アプリをアップデートするまで変更は保存されません。
        [editor] ソルバーの盤面を保存したファイルは、新しいバージョンのNumber Snakeのものです。ファイルはそのまま残すため、アプリをアップデートするまで変更は保存されません。
       *[settings] 設定を保存したファイルは、新しいバージョンのNumber Snakeのものです。ファイルはそのまま残すため、アプリをアップデートするまで変更は保存されません。
    }
store-unreadable = { $file ->
        [results] 成績の一部を保存したファイルを読み込めませんでした。ファイルは残してあります。
        [game] プレイ中のゲームを保存したファイルを読み込めませんでした。ファイルは残してあります。
        [editor] ソルバーの盤面を保存したファイルを読み込めませんでした。ファイルは残してあります。
       *[settings] 設定を保存したファイルを読み込めませんでした。ファイルは残してあります。
    }
store-game-vanished = プレイ中のゲームを保存したファイルも、そのコピーも見つかりません。
store-results-vanished = 成績の一部がこの端末からなくなっています。バックアップがあれば、読み込んで復元できます。
store-in-use = 進行状況は、別に起動しているNumber Snakeが使用中です。ここでもプレイできますが、何も保存されません。
store-not-listed = 保存された進行状況を読み込めませんでした（{ $cause }）。このままプレイできます。
store-full = 端末の空き容量がないため、進行状況を保存できていません。プレイは続けられます。空きができしだい保存します。
store-not-written = 進行状況を保存できませんでした（{ $cause }）。プレイは続けられます。保存はあとで再試行します。
store-not-erased = 一部のデータを消去できませんでした（{ $cause }）。

backup-added = 成績{ $results }件と、プレイ中のゲーム{ $games }件を追加しました。
backup-nothing-new = 追加されたデータはありません。
backup-left-out = { $added }ゲーム{ $games }件は、同じ枠で別のゲームをプレイ中のため、読み込みませんでした。
backup-too-large = このファイルは、Number Snakeのバックアップとしては大きすぎます。上限は{ $limit }MBです。データは変更されていません。
backup-foreign = このファイルはNumber Snakeのバックアップではありません。データは変更されていません。
backup-newer = このバックアップは、新しいバージョンのNumber Snakeで作られています。読み込むにはアプリをアップデートしてください。データは変更されていません。
backup-damaged = このバックアップは壊れているか、不完全です。データは変更されていません。
