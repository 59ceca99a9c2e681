editor-example = { $example ->
       *[heart] ハート形（ナナメあり）
        [snake] 正方形（タテヨコのみ）
        [several] 初期数字が1つ足りない例
        [typo] 入力ミスが1つある例
    }
editor-guide = マスをタップして初期数字を入力するか、盤面を丸ごと貼り付けてください。
editor-guide-blocking = タップやドラッグで、壁マスにしたり元に戻したりできます。

editor-reading = 読み取り中…
editor-solving = 解いています…
editor-checking = パズルを確認中…
editor-repairing = 最小限の修正を探しています…

editor-refused = 変更できません
editor-read = 貼り付けました
editor-unread = 読み取れませんでした

editor-unique-text = 求めた数字はグレーで表示しています。
editor-mended-text = パズルが直り、プレイできるようになりました。答えは伏せてあります。
editor-beyond-levels = 超上級より上
editor-graded-text = このパズルの難易度は{ $level }です。答えは伏せてあります。

editor-several-text = 2つの解のうち{ $shown }つ目です。印の付いた{ $cells }マスが異なります。初期数字に入力ミスか抜けがありそうです。

editor-typos = 入力ミスの候補
editor-typos-text = 可能性の高い順です。印の付いたマスを元のパズルと見比べてください。
editor-no-typo = 入力ミスは見つかりません
editor-no-typo-text = 少しの修正で解を1つにする方法は見つかりませんでした。サイズ、進み方、壁マスを確認してください。
editor-clues = 解を1つにする方法
editor-clues-text = 元のパズルでは、印の付いたマスに初期数字があるかもしれません。
editor-no-clue = 解が多すぎます
editor-no-clue-text = 少しの修正で解を1つにする方法は見つかりませんでした。初期数字を増やしてください。

editor-switch = もう1つの解
editor-find-typo = 入力ミスを探す
editor-find-clue = 解を1つにする
editor-use-side = タテヨコのみにする
editor-apply = 適用
