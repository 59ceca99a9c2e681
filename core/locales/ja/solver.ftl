verdict-unique = 解は1つだけ
verdict-several = 解が複数あります
verdict-several-text = プレイできるのは、解が1つだけのパズルです。初期数字に入力ミスか抜けがありそうです。
verdict-none = 解がありません
verdict-no-path-text = 明らかな間違いはありませんが、これらの初期数字に合うルートはありません。
verdict-mistakes-text = 盤面に間違いが{ $count }か所あります。
verdict-undecided = 判定できません
verdict-undecided-text = 解が見つかる前に、探索が上限に達しました。解が1つなのか、複数なのか、ないのかは不明です。
verdict-undecided-one-text = 解を1つ見つけましたが、ほかにもあるかわかる前に、探索が上限に達しました。

mistake-repeated = { $number }が{ $count }回使われています。
mistake-too-large = { $number }は大きすぎます。最後の数字は{ $last }です。
mistake-too-far = { $low }と{ $high }は{ $gap ->
        [1] 隣り合う
       *[other] { $gap }歩以内にある
    }はずですが、{ $steps }歩離れています。
mistake-walled-off = { $low }と{ $high }は{ $gap }歩以内にあるはずですが、壁マスにさえぎられています。
mistake-wrong-colour = { $number }はマスの色が合いません。この盤面を市松模様に塗ると、奇数はマスの多いほうの色に、偶数はもう一方の色に入ります。
mistake-colours-differ = { $number }と{ $other }は市松模様の違う色にありますが、その間の歩数は偶数です。
mistake-colours-match = { $number }と{ $other }は市松模様の同じ色にありますが、その間の歩数は奇数です。
mistake-separate-pieces = 使えるマスが{ $pieces }か所に分かれています。
mistake-dead-ends = 隣が1つしかないマスが{ $count }個ありますが、ルートの端は2つだけです。
mistake-dead-end-rooms = 入口が1つだけの部分が{ $rooms }か所あり、そのそれぞれにルートの端が必要です。しかし、端は2つしかありません。
mistake-uneven-room = この部分は入口が1つだけで、そこから「タテヨコのみ」で進むと市松模様の2色を交互に通ります。しかし、片方の色のマスが多すぎます。
mistake-uneven-colours = 盤面を市松模様に塗ると、一方の色が{ $more }マス、もう一方が{ $fewer }マスです。しかし、「タテヨコのみ」では2色を交互に通る必要があります。

# Each edit ends in a verbal noun, which し or すると completes.
repair = { $edits }すると、解が1つに決まります。
repair-many = 初期数字をあと{ $count }か所追加または変更すると、解が1つに決まります。
repair-and = { $first }し、{ $second }
repair-change = { $old }を{ $new }に変更
repair-change-at = { $place }の{ $old }を{ $new }に変更
repair-move = { $number }を{ $place }に移動
repair-move-at = { $from }の{ $number }を{ $place }に移動
repair-remove = { $number }を削除
repair-remove-at = { $place }の{ $number }を削除
repair-add = { $place }に{ $number }を追加
