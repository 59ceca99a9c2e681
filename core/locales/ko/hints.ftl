### 번, 칸, 구간 and 걸음 carry the particles that depend on the sound: see the glossary.

hint-answer = { $number }번은 { $cell }에 들어가요.
hint-suppose = { $numbers }번이 { $cells }에 있다고 가정해 봐요.
hint-suppose-beside = { $number }번이 { $near }번 옆의 나머지 한 칸인 { $cell }에 있다고 가정해 봐요.
hint-suppose-between = { $number }번이 { $near }번과 { $far }번 사이의 나머지 한 칸인 { $cell }에 있다고 가정해 봐요.
hint-forces = 그러면 { $number }번은 { $cell }에 들어가야 해요.
hint-link-neighbour = 그러면 { $number }번 자리는 { $from }번 옆의 { $cell }뿐이에요.
hint-link-bridge = 그러면 { $number }번 자리는 { $from }번과 { $to }번 사이의 { $cell }뿐이에요.
hint-link-route = 그러면 { $from }번과 { $to }번을 잇는 경로는 이것뿐이에요.
hint-link-towards = 그러면 { $number }번은 { $cell }에 들어가야 해요. { $from }번 옆의 다른 칸은 { $to }번과 너무 멀어요.
hint-link-dead-end = 그러면 { $cell } 자리는 { $number }번만 들어갈 수 있는 막다른 칸이 돼요.
hint-link-only-number = 그러면 { $cell }까지 갈 수 있는 숫자는 { $number }번뿐이에요.
hint-link-rival = { $from }~{ $to } 구간이 이 칸에 들르려면 { $needed }걸음이 필요한데 { $allowed }걸음뿐이에요.
hint-link-rival-open = { $anchor }번에서는 { $needed }걸음 거리인데, 뱀 끝까지 { $allowed }걸음밖에 안 남았어요.
hint-ruled-out = 그래서 { $number }번은 { $cell }에 들어갈 수 없어요.

hint-neighbour = { $placed }번과 이웃한 빈칸은 여기뿐이에요.
hint-bridge = { $from }번과 { $to }번에 모두 이웃한 빈칸은 여기뿐이에요.
hint-straight = { $from }번에서 { $to }번까지는 곧게 가는 길밖에 없어요.
hint-one-route = { $from }번에서 { $to }번까지 가는 경로는 하나뿐이에요.

hint-routes-agree = { $count ->
        [2] { $from }번에서 { $to }번까지 가는 경로는 둘뿐이고, 이게 그중 하나예요.
       *[other] { $from }번에서 { $to }번까지 가는 경로는 셋뿐이고, 이게 그중 하나예요.
    }
hint-next-route = 이 경로로 가도 { $number }번은 { $cell }에 들어가요.
hint-two-ways = { $noun ->
        [corner] 이 모퉁이는 출입구가 둘뿐이라 { $partner }번과 이어져야 해요.
       *[cell] 이 막다른 칸은 이웃한 빈칸이 하나뿐이라 { $partner }번과도 이어져야 해요.
    }
hint-dead-end-between = 이 칸은 이웃한 빈칸이 하나뿐이라 { $before }번이나 { $after }번과 이어져야 해요. 어느 쪽이든 { $number }번이에요.
hint-dead-end-is-end = 이 칸은 출입구가 하나뿐이라 뱀이 여기서 끝나야 해요.
hint-walled-in-between = 이 칸은 이웃한 빈칸이 없어 두 숫자를 바로 이어야 해요. 맞는 짝은 { $before }번과 { $after }번뿐이에요.
hint-walled-in-end = 이 칸은 이웃한 빈칸이 없고, 들어맞는 것은 뱀의 끝뿐이에요.
hint-only-gap = { $noun ->
        [corner] 이 모퉁이도 채워야 하는데, 여기까지 올 수 있는 건 { $from }~{ $to } 구간뿐이에요.
       *[cell] 이 칸도 채워야 하는데, 여기까지 올 수 있는 건 { $from }~{ $to } 구간뿐이에요.
    }
hint-pocket-needs-gap = 이 { $size }칸짜리 방에 맞는 건 { $from }~{ $to } 구간뿐이에요.
hint-pocket-needs-gaps = 이 { $size }칸짜리 방에는 { $ranges }번만 들어갈 수 있고, 모두 들어가야 방이 차요.
hint-way-in = { $beside }번에서 방으로 들어가는 입구는 { $cell }뿐이에요.
hint-reveal = 간단한 이유를 찾지 못해 답에서 가져왔어요.
hint-reveal-name = 숫자 공개

hint-must-touch = 이 숫자는 { $beside }번과 이웃해야 해요.
hint-there-distance = { $allowed ->
        [1] { $from }번이 { $cell }에 있으면 { $to }번과 이웃하지 않아요.
       *[other] { $from }번이 { $cell }에 있으면 { $to }번과 너무 멀어요. { $allowed }걸음 만에 가야 하는데 { $needed }걸음이 걸려요.
    }
hint-there-blocked = { $from }번이 { $cell }에 있으면 { $to }번까지 빙 돌아가야 해요. { $allowed }걸음 만에 가야 하는데 { $needed }걸음이 걸려요.
hint-there-cut-off = { $from }번이 { $cell }에 있으면 { $to }번으로 가는 길이 없어요.
hint-there-colour = { $from }번이 { $cell }에 있으면 { $to }번까지 딱 { $allowed }걸음 만에 갈 수 없어요. 가장 짧은 길은 { $needed }걸음이고, 돌아가면 2걸음씩 늘어나요.
hint-all-too-far = { $number }번이 { $cells }에 있으면 { $to }번까지 { $allowed }걸음 안에 갈 수 없어요.
hint-all-blocked = { $cells }에서는 빈칸을 따라 어느 길로 가도 { $to }번까지 { $allowed }걸음 안에 갈 수 없어요.
hint-all-excluded = { $cell } 칸이 { $numbers }번이면 뱀을 끝까지 이을 수 없어요.

hint-near-miss = { $from }~{ $to } 구간은 걸음이 조금 모자라요. { $cell }에 들르려면 { $needed }걸음이 필요한데 { $allowed }걸음뿐이에요.
hint-near-miss-open = 뱀의 끝부분은 걸음이 조금 모자라요. { $anchor }번에서 { $cell }까지 { $needed }걸음인데 { $allowed }걸음밖에 안 남았어요.
hint-count-both = { $cell } 칸은 { $from }번에서 { $there }걸음, { $to }번에서 { $back }걸음 거리예요. 남는 걸음이 없으니 { $number }번이에요.
hint-count-to-end = { $cell } 칸은 { $anchor }번에서 { $steps }걸음 거리라, 뱀의 끝인 { $number }번만 거기까지 갈 수 있어요.
hint-count-colour = { $cell } 칸은 { $anchor }번에서 { $steps }걸음 거리라 { $number }번이에요. 돌아가면 2걸음이 늘어나는데, 뱀은 { $end }번에서 끝나거든요.
hint-count-alone = 칸이 { $cell } 하나뿐이에요.

hint-only-gap-fills = { $cell } 칸을 채울 수 있는 건 { $from }~{ $to } 구간뿐이에요.
hint-gaps-reaching = 이 칸까지 올 수 있는 건 { $ranges }번뿐이에요.
hint-visit-both = { $way ->
        [doubled] { $one } 칸과 { $other } 칸에 모두 들르려면 왔던 길을 되짚어도 { $needed }걸음이 필요해요. 이 구간은 { $allowed }걸음뿐이에요.
       *[plain] { $one } 칸과 { $other } 칸에 모두 들르려면 { $needed }걸음이 필요한데, 이 구간은 { $allowed }걸음뿐이에요.
    }
hint-visit-in-order = { $way ->
        [doubled] { $start }번에서 출발해 { $one }, { $other } 순서로 들르면 왔던 길을 되짚어도 { $needed }걸음이 필요해요. 이 구간은 { $allowed }걸음뿐이에요.
       *[plain] { $start }번에서 출발해 { $one }, { $other } 순서로 들르면 { $needed }걸음이 필요한데, 이 구간은 { $allowed }걸음뿐이에요.
    }
hint-gap-left = 이제 { $from }~{ $to } 구간만 남아요. 걸음 수가 딱 맞으니 { $cell } 칸은 { $number }번이에요.
hint-other-order = { $owned } 칸과 { $cell } 칸에 들르는 순서를 바꾸면 딱 { $steps }걸음이고, { $number }번이 { $cell }에 들어가요.
hint-must-visit = { $count ->
        [1] { $noun ->
            [corner] { $cells } 모퉁이에 갈 수 있는 건 { $from }~{ $to } 구간뿐이라, 이 구간이 꼭 들러야 해요.
           *[cell] { $cells }에 갈 수 있는 건 { $from }~{ $to } 구간뿐이라, 이 구간이 꼭 들러야 해요.
        }
       *[other] { $cells }에 갈 수 있는 건 { $from }~{ $to } 구간뿐이라, 이 구간이 모두 들러야 해요.
    }
hint-visiting-routes = { $count ->
        [1] 이 구간에서 { $cells } 칸을 지나는 경로는 하나뿐이고, 그 경로에서 { $number }번은 { $cell }에 들어가요.
       *[other] 이 구간에서 { $cells } 칸을 지나는 경로는 둘뿐이에요. 이 경로에서 { $number }번은 { $cell }에 들어가요.
    }

hint-homes-beside = { $subject ->
        [it] { $near }번과 이웃해야 하니 후보는 { $cells }뿐이에요.
       *[number] { $number }번은 { $near }번과 이웃해야 하니 후보는 { $cells }뿐이에요.
    }
hint-homes-between = { $subject ->
        [it] { $near }번과 { $far }번에 모두 이웃해야 하니 후보는 { $cells }뿐이에요.
       *[number] { $number }번은 { $near }번과 { $far }번에 모두 이웃해야 하니 후보는 { $cells }뿐이에요.
    }
hint-homes-towards = { $subject ->
        [it] { $near }번과 이웃하면서 { $far }번까지 { $far_steps }걸음 만에 가야 하니 후보는 { $cells }뿐이에요.
       *[number] { $number }번은 { $near }번과 이웃하면서 { $far }번까지 { $far_steps }걸음 만에 가야 하니 후보는 { $cells }뿐이에요.
    }
hint-homes-from-one = { $near }번에서 { $near_steps }걸음을 세어 보면 { $number }번 자리는 { $cells }뿐이에요.
hint-homes-from-two = { $near }번에서 { $near_steps }걸음, { $far }번에서 { $far_steps }걸음을 세어 보면 { $number }번 자리는 { $cells }뿐이에요.
hint-homes-anywhere = { $number }번이 들어갈 수 있는 곳은 { $cells }뿐이에요.
hint-numbers = { $cell }까지 갈 수 있는 건 { $ranges }번뿐이고, 걸음 수를 세어 보면 { $numbers }번만 남아요.
hint-numbers-of-a-gap = { $cell }까지 갈 수 있는 구간은 하나뿐이에요. { $from }번에서 { $there }걸음, { $to }번에서 { $back }걸음 거리라 후보는 { $numbers }번이에요.
hint-dead-end = { $cell } 칸은 이웃한 빈칸이 하나뿐이라 옆의 숫자와 이어져야 해요.
hint-dead-end-or-end = { $cell } 칸은 이웃한 빈칸이 하나뿐이라 옆의 숫자와 이어지거나, 아니면 { $ends }번이어야 해요.
hint-walled-in = { $cell } 칸은 이웃한 빈칸이 없어 옆의 숫자하고만 이어질 수 있어요.
hint-leaves = 그래서 { $numbers }번만 남아요.

hint-only-way = 그런데 { $from }번에서 { $to }번까지는 어느 길로 가도 { $cells } 칸을 지나야 해요.
hint-pair = 그래서 두 칸은 { $one }번과 { $other }번이 차지하고, { $number }번 자리는 { $cell }만 남아요.

hint-corner = { $count ->
        [1] { $noun ->
            [corner] { $cells } 모퉁이는 출입구가 둘뿐이라 둘 다 써야 해요.
           *[cell] { $cells } 칸은 출입구가 둘뿐이라 둘 다 써야 해요.
        }
       *[other] { $noun ->
            [corner] { $cells } 모퉁이는 각각 두 출입구를 다 써야 해요.
           *[cell] { $cells } 칸은 각각 두 출입구를 다 써야 해요.
        }
    }
hint-only-exit = { $cell } 자리는 막다른 칸이라 하나뿐인 이웃 빈칸과 이어져야 해요.
hint-shared-exit = { $exit }에 넣으면 { $cell }에서 빈칸으로 이어지는 유일한 선이 막혀요.
hint-no-end-fits = 뱀의 어느 쪽 끝도 거기에는 올 수 없어요.
hint-needs-both = { $placed }번 옆의 { $cells } 두 칸은 { $lower }번과 { $higher }번이 차지해야 해요.
hint-used-up = { $cells }에는 이미 선이 다 이어져 있어요.
hint-line-to = 그러면 { $cell } 칸은 출입구가 둘만 남으니 { $partner }번과 이어져야 해요.
hint-clash-used-up = { $count ->
        [1] 그런데 { $cells }에는 이미 선이 두 개 이어져 있어요.
       *[other] 그런데 { $cells }에는 이미 선이 두 개씩 이어져 있어요.
    }
hint-clash-meets = 그러면 선을 따라 { $last }번이 엉뚱하게 { $placed }번과 이어져요.
hint-clash-leads-away = 그러면 { $last }번이 { $placed }번과 이어져야 하는데, 선은 다른 쪽으로 가요.
hint-clash-takes-exit = 그러면 { $cell }에 꼭 필요한 출입구 하나가 막혀요.
hint-follow-line = 다음 숫자들은 선을 따라가요.
hint-clash-stuck = 그러면 { $cell } 칸이 { $last }번이 되는데, { $next }번이 들어갈 곳이 없어요.
hint-clash-no-route = { $cause ->
        [cut-off] 그러면 { $cell } 칸이 { $last }번이 되는데, { $to }번으로 가는 길이 없어요.
        [blocked] 그러면 { $cell } 칸이 { $last }번이 되는데, { $to }번까지 너무 멀리 돌아가야 해요.
       *[other] 그러면 { $cell } 칸이 { $last }번이 되는데, { $to }번과 너무 멀어요.
    }

hint-no-cell-for = 그러면 { $placed }번 옆에 { $partner }번이 들어갈 빈칸이 없어요.
hint-one-cell-for-both = 그러면 { $placed }번 옆에 빈칸이 하나만 남아 { $lower }번과 { $higher }번을 다 넣을 수 없어요.
hint-then-no-bridge = 그러면 { $from }번과 { $to }번에 모두 이웃한 빈칸이 없어 { $number }번을 넣을 수 없어요.
hint-then-distance = 그러면 { $from }번이 { $to }번과 너무 멀어요. { $allowed }걸음 만에 가야 하는데 { $needed }걸음이 걸려요.
hint-then-blocked = 그러면 { $from }번에서 { $to }번으로 가는 지름길이 막혀요. { $allowed }걸음 만에 가야 하는데 돌아가면 { $needed }걸음이 걸려요.
hint-then-cut-off = 그러면 { $from }번과 { $to }번 사이가 끊겨요. 빈칸을 지나는 길이 남지 않아요.
hint-then-colour = 그러면 { $from }번에서 { $to }번까지 딱 { $allowed }걸음 만에 가는 길이 없어요.
hint-then-dead-end = 그러면 { $cell } 자리가 막다른 칸이 돼요. 뱀이 들어갈 수는 있어도 나올 수 없어요.
hint-then-dead-end-for = { $cause ->
       *[distance] 그러면 { $cell } 자리가 막다른 칸이 돼요. 후보는 { $number }번뿐인데, { $to }번과 너무 멀어요.
        [blocked] 그러면 { $cell } 자리가 막다른 칸이 돼요. 후보는 { $number }번뿐인데, { $to }번까지 너무 멀리 돌아가야 해요.
        [cut-off] 그러면 { $cell } 자리가 막다른 칸이 돼요. 후보는 { $number }번뿐인데, { $to }번으로 가는 길이 없어요.
        [colour] 그러면 { $cell } 자리가 막다른 칸이 돼요. 후보는 { $number }번뿐인데, { $to }번까지 걸음 수의 홀짝이 안 맞아요.
    }
hint-then-dead-end-for-several = 그러면 { $cell } 자리가 막다른 칸이 되고, 후보는 { $numbers }번뿐이에요.
hint-then-walled-in = 그러면 { $cell } 칸은 이웃한 빈칸이 없어지는데, 남은 숫자 중에 주변 숫자를 이어 줄 것이 없어요.
hint-then-pocket = 그러면 사방이 막힌 { $size }칸짜리 방이 생겨요.
hint-pocket-place = 방은 { $place }에서 시작해요.
hint-pocket-no-gap = 양 끝이 모두 이 방과 이웃한 구간이 없어 방을 채울 수 없어요.
hint-pocket-two-gaps = 들어갈 수 있는 건 { $ranges }번뿐이에요. 구간을 통째로 넣으면 { $sums }칸이라 { $size }칸이 될 수 없어요.
hint-pocket-no-sum = 들어갈 수 있는 건 { $ranges }번뿐이에요. 구간은 통째로 넣어야 해서 어떻게 골라도 딱 { $size }칸이 안 돼요.
hint-pocket-too-long = { $count ->
        [1] 후보는 { $ranges }번뿐인데, 구간이 너무 길어 방에 다 들어가지 못해요.
       *[other] 후보는 { $ranges }번뿐인데, 어느 구간이든 너무 길어 방에 다 들어가지 못해요.
    }
hint-pocket-too-few = 들어갈 수 있는 건 { $ranges }번뿐인데, 숫자가 { $total }개밖에 안 돼요.
hint-detour = 그러면 { $cell }에 들르는 데 { $needed }걸음이 필요한데, { $from }~{ $to } 구간은 { $allowed }걸음뿐이에요.
hint-detour-open = 그러면 { $anchor }번에서 { $cell }까지 { $needed }걸음인데, 뱀 끝까지 { $allowed }걸음밖에 안 남았어요.
hint-detour-cut-off = 그러면 { $from }~{ $to } 구간이 { $cell }에 갈 수 없게 돼요.
hint-then-unreached = 그러면 어느 구간도 { $cell } 칸을 채울 수 없어요. { $from }~{ $to } 구간이 들르려면 { $needed }걸음이 필요한데 { $allowed }걸음뿐이에요.
hint-then-unreached-open = 그러면 어느 구간도 { $cell } 칸을 채울 수 없어요. { $anchor }번에서 { $needed }걸음 거리인데, 뱀 끝까지 { $allowed }걸음밖에 안 남았어요.
hint-unreached = 그러면 어느 구간도 { $cell }까지 갈 수 없게 돼요.

nudge-corner = { $corner ->
        [top-left] 왼쪽 위 모퉁이를 보세요.
        [top-right] 오른쪽 위 모퉁이를 보세요.
        [bottom-left] 왼쪽 아래 모퉁이를 보세요.
       *[bottom-right] 오른쪽 아래 모퉁이를 보세요.
    }
nudge-neighbour = { $placed }번 주변의 빈칸을 보세요.
nudge-bridge = { $from }번과 { $to }번을 어떻게 이을 수 있을까요?
nudge-count = { $from }번에서 { $to }번까지 몇 걸음인지 세어 보세요.
nudge-routes = { $from }번에서 { $to }번까지 가는 경로를 그려 보세요.
nudge-open-gap = { $placed }번에서 뱀 끝까지 몇 걸음인지 세어 보세요.
nudge-anywhere = 뱀이 끝날 수밖에 없는 칸을 찾아보세요.
nudge-direction = { $placed }번에서 어느 쪽으로 가야 걸음이 모자라지 않을까요?
nudge-two-ways = 색칠된 칸은 어디로 들어가 어디로 나올까요?
nudge-reach = 어느 구간이 색칠된 칸까지 갈 수 있을까요?
nudge-needs-both = { $placed }번에 꼭 필요한 칸은 어디고, 또 어떤 숫자가 그 칸을 노릴까요?
nudge-pocket = 색칠된 칸을 세어 보세요. 어느 구간으로 채울 수 있을까요?
nudge-cut-off = { $from }번에서 { $to }번까지 가려면 어디를 꼭 지나야 할까요?
nudge-pair = 색칠된 두 칸이 꼭 필요한 두 숫자는 무엇일까요?
nudge-try-cells = { $placed }번에서 나가는 길을 하나씩 따라가며 어디서 막히는지 보세요.
nudge-try-numbers = 색칠된 칸에 들어갈 만한 숫자를 하나씩 넣어 보세요.
nudge-reveal = 여기서는 간단한 이유를 찾지 못했어요. 힌트를 누르면 숫자 하나를 알려 줘요.
nudge-wrong = 넣은 숫자 중에 틀린 것이 있어요.
nudge-place = { $place }부터 살펴보세요.

choice-show-me = 보여 주기
choice-show-which = 틀린 숫자 보기
choice-place-all = 모두 넣기
card-position = { $position }/{ $count }

explain-no-solution = 이 퍼즐은 답이 없어서 설명할 풀이도 없어요.
explain-undecided = 답을 찾기 전에 탐색이 끝나서 설명할 풀이가 없어요.
