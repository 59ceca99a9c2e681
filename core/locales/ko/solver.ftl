verdict-unique = 답이 하나뿐이에요
verdict-several = 답이 여러 개예요
verdict-several-text = 답이 하나뿐이어야 플레이할 수 있어요. 단서가 잘못 입력됐거나 빠진 것 같아요.
verdict-none = 답이 없어요
verdict-no-path-text = 눈에 띄게 틀린 단서는 없지만, 모든 단서에 맞는 경로가 없어요.
verdict-mistakes-text = 퍼즐판에 오류가 { $count }개 있어요.
verdict-undecided = 판정하지 못했어요
verdict-undecided-text = 답을 찾기 전에 탐색이 한도에 이르렀어요. 답은 하나일 수도, 여러 개일 수도, 없을 수도 있어요.
verdict-undecided-one-text = 답을 하나 찾았지만, 다른 답이 있는지 알아내기 전에 탐색이 한도에 이르렀어요.

mistake-repeated = { $number }번이 { $count ->
        [2] 두 곳
       *[other] { $count }곳
    }에 있어요.
mistake-too-large = { $number }번은 너무 커요. 경로는 { $last }번에서 끝나요.
mistake-too-far = { $low }번과 { $high }번은 { $gap ->
        [1] 이웃해야
       *[other] { $gap }걸음 이내여야
    } 하는데 { $steps }걸음 떨어져 있어요.
mistake-walled-off = { $low }번과 { $high }번은 { $gap }걸음 이내여야 하는데 막힌 칸이 길을 가로막아요.
mistake-wrong-colour = { $number }번이 있는 칸의 색이 맞지 않아요. 이 판을 체스판으로 보면 홀수는 칸이 더 많은 색에, 짝수는 다른 색에 있어야 해요.
mistake-colours-differ = { $number }번과 { $other }번은 체스판으로 보면 색이 다른데, 경로에서는 짝수 걸음만큼 떨어져 있어요.
mistake-colours-match = { $number }번과 { $other }번은 체스판으로 보면 색이 같은데, 경로에서는 홀수 걸음만큼 떨어져 있어요.
mistake-separate-pieces = 열린 칸이 { $pieces }개의 덩어리로 나뉘어 있어요.
mistake-dead-ends = 이웃이 하나뿐인 칸이 { $count }개인데, 경로의 끝은 둘뿐이에요.
mistake-dead-end-rooms = 입구가 하나뿐인 구역이 { $rooms }곳이라 구역마다 경로가 끝나야 해요. 하지만 경로의 끝은 둘뿐이에요.
mistake-uneven-room = 이 구역은 입구가 하나뿐이고, 거기서부터 상하좌우로 움직이면 체스판의 두 색을 번갈아 지나요. 그런데 한쪽 색의 칸이 너무 많아요.
mistake-uneven-colours = 체스판으로 보면 한 색은 { $more }칸, 다른 색은 { $fewer }칸이에요. 하지만 상하좌우로 움직이면 두 색을 번갈아 지나야 해요.

# Each edit ends in a verb stem with no final consonant, which takes 면 here and 고 in `repair-and`.
# A place always ends in 열, so 로 is safe after it.
repair = { $edits }면 답이 하나예요.
repair-many = 단서 { $count }개를 더하거나 고치면 답이 하나예요.
repair-and = { $first }고 { $second }
repair-change = { $old }번을 { $new }번으로 바꾸
repair-change-at = { $place }의 { $old }번을 { $new }번으로 바꾸
repair-move = { $number }번을 { $place }로 옮기
repair-move-at = { $from }의 { $number }번을 { $place }로 옮기
repair-remove = { $number }번을 지우
repair-remove-at = { $place }의 { $number }번을 지우
repair-add = { $place }에 { $number }번을 추가하
