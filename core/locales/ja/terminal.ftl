terminal-verdict = { $moves ->
       *[side] タテヨコのみの場合：{ $verdict }。
        [king] ナナメありの場合：{ $verdict }。
    }
terminal-two-differ = この2つの解は、丸かっこの付いたマスが異なります。
terminal-no-repair = 修正案は見つかりませんでした。
terminal-repairs = 修正案（可能性の高い順）：
terminal-share-code = 共有コード：{ $code }
terminal-empty = 空きマス
terminal-blocked = 壁マス
terminal-step = { $place }に{ $number }
terminal-technique = { $name }、難度{ $tier }
terminal-solved = 解けました。
terminal-reasons-end = 解説はここまでです。このパズルは、解が1つだけとは確認できていません。
terminal-paste = 盤面を入力するか貼り付けて、Enter、Ctrl-Dの順に押してください。

terminal-daily = デイリー{ moves-name }・{ $date }
terminal-level = { $level ->
       *[easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
    }
terminal-puzzle = { moves-name }・{ terminal-level }・シード{ $seed }
terminal-custom = { moves-name }・{ terminal-level }・{ $width }×{ $height }・シード{ $seed }
terminal-four-fold = { moves-name }・{ terminal-level }・{ $width }×{ $height }・対称配置・シード{ $seed }
terminal-moves = { $moves ->
       *[side] タテヨコのみ
        [king] ナナメあり
    }
terminal-time-left = 残り{ $time }
terminal-untitled = パズル
terminal-answers = 答え
terminal-rules = { $moves ->
       *[side] 連続する数字がタテかヨコに隣り合うように、すべてのマスを埋めましょう。
        [king] 連続する数字がタテ・ヨコ・ナナメのどれかに隣り合うように、すべてのマスを埋めましょう。
    }
terminal-wrote = { $file }に書き出しました

terminal-too-small = ウィンドウが小さすぎます。Qで終了します。
terminal-not-saved = （保存されません）
terminal-keys = 矢印で選択、数字で入力。Shift+矢印で次の数字を置きます。Cでチェック、Pで一時停止、Mでしおりをはさみ、Bでしおりに戻ります。
terminal-needed = 必要だったテクニック：{ $techniques }。
terminal-today = 今日
terminal-with-streak = { $detail }・{ $days }日連続
terminal-hint = ヒント
terminal-nudge = 着眼点
terminal-erase = 消去
terminal-undo = 元に戻す
terminal-redo = やり直す
terminal-restart = 最初から
terminal-counts = 数え方 { $step }
terminal-flip = 反転
terminal-games = ゲーム一覧
terminal-back = 戻る
terminal-theme = テーマ
terminal-quit = 終了

terminal-cannot-read = { $file }を読み込めません：{ $cause }
terminal-cannot-read-input = 入力を読み込めません：{ $cause }
terminal-cannot-write = { $file }に書き込めません：{ $cause }
terminal-cannot-write-output = 出力に書き込めません：{ $cause }
terminal-line-too-long = { $line }行目が長すぎます。上限は1レコード{ $megabytes }MBです。
terminal-bad-record = { $line }行目：{ $cause }
terminal-no-record = レコードは、`grid`を持つJSONオブジェクトを1行で書いてください
terminal-picture-too-long = 画像ファイルが大きすぎます。上限は{ $megabytes }MBです。
terminal-none = プレイするにはターミナルが必要です。今日のパズルを出力するには、`numbersnake daily`を実行してください。
terminal-failed = ターミナルでエラーが発生しました：{ $cause }
terminal-no-folder = ゲームを保存するフォルダがありません：{ $cause }
terminal-too-many-sheets = --svgで出力できるのは{ $limit }問までです。
terminal-output-taken = --svgと--jsonは同じ出力先を使えません。--output sheet.svgのようにファイルを指定してください。
terminal-batch-sheets = --svgが扱うパズルは1つだけなので、--batchとは併用できません。
