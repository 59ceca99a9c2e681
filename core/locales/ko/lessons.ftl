lesson-example-heading = { $moves ->
       *[side] 스네이크 판에서
        [king] 킹 판에서
    }
lesson-example-question = { $cell }에는 어떤 숫자가 들어갈까요? 넘기기 전에 먼저 찾아보세요.
lesson-practice-heading = 직접 해 보기
lesson-practice = 연습하기
lesson-next = 다음 레슨: { $name }

lesson-board-row = { $row }행: { $cells }.
lesson-board-empty = 빈칸

practice-prompt = { $moves ->
       *[side] 스네이크 판이라 대각선으로는 못 가요. 이 기법으로 알 수 있는 숫자를 넣으세요.
        [king] 킹 판이라 대각선으로도 갈 수 있어요. 이 기법으로 알 수 있는 숫자를 넣으세요.
    }
practice-again = 정답이 아니에요. 실행 취소하고 다시 살펴보거나 귀띔을 받아 보세요.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = 잘 찾았어요
practice-helped = 다음엔 도움 없이 해 보세요
practice-other-step = 맞았어요. 연습할 기법은 이렇게 써요

lesson-neighbour-name = 이웃
lesson-neighbour-idea = 모든 숫자는 다음 숫자와 이웃해요. 옆에 빈칸이 하나뿐이면 다음 숫자는 거기에 들어가요.
lesson-neighbour-tip = 가장자리와 숫자가 몰린 곳을 살펴보세요. 숫자를 넣을 때마다 다시 확인하세요.

lesson-bridge-name = 징검다리
lesson-bridge-idea = 하나만 빠진 숫자는 앞뒤 숫자와 모두 이웃해야 해요. 그런 빈칸은 하나뿐일 때가 많아요.
lesson-bridge-tip = 12와 14처럼 차가 2인 숫자를 찾아보세요.

lesson-straight-name = 직진
lesson-straight-idea = 12에서 16까지는 네 걸음이에요. 둘이 한 행이나 열에서 네 칸 거리라면 뱀은 곧게 가요.
lesson-straight-tip = 킹 판에서는 대각선에서만 통해요. 행을 따라갈 때는 지그재그로 가도 걸음 수가 같거든요.

lesson-one-route-name = 외길
lesson-one-route-idea = 판에 있는 두 숫자 사이에 빠진 숫자들을 구간이라고 해요. 빈칸을 지나는 경로가 하나뿐이면 구간 전체를 채우세요.
lesson-one-route-tip = 짧은 구간과 주변이 막힌 구간부터 살펴보세요.

lesson-dead-end-name = 막다른 칸
lesson-dead-end-idea = 뱀은 칸마다 들어가는 길과 나오는 길이 필요해요. 그래서 이웃한 빈칸이 하나뿐인 칸은 옆의 숫자와 이어져야 해요.
lesson-dead-end-tip = 모퉁이부터 살펴보세요. 첫 숫자나 마지막 숫자가 아직 없다면 막다른 칸이 뱀의 끝일 수도 있어요.

lesson-only-home-name = 너무 먼 길
lesson-only-home-idea = 구간의 걸음 수는 정해져 있어요. 엉뚱한 방향으로 출발하면 그 안에 도착할 수 없어요.
lesson-only-home-tip = 장애물을 피해 빈칸을 따라 세어 보세요. 긴 구간도 갈 길이 멀면 여유가 없어요.

lesson-routes-agree-name = 공통 칸
lesson-routes-agree-idea = 구간의 경로가 두세 개라도, 어느 경로에서나 같은 칸에 오는 숫자는 확정이에요.
lesson-routes-agree-tip = 좁은 틈을 지나는 곳이나 되돌아 나오는 곳에서 경로가 겹쳐요.

lesson-only-number-name = 외딴 칸
lesson-only-number-idea = 모든 칸을 채워야 해요. 어떤 칸에 갈 수 있는 구간이 하나뿐이고 남는 걸음도 없다면, 걸음을 세어 숫자를 알 수 있어요.
lesson-only-number-tip = 숫자들에서 멀리 떨어진 칸을 골라, 어느 구간이 다녀올 수 있는지 따져 보세요.

lesson-corner-name = 모퉁이
lesson-corner-idea = 출입구가 둘뿐인 칸은 둘 다 써야 해요. 그래서 그 옆의 숫자는 가려는 방향과 상관없이 모퉁이를 돌게 돼요.
lesson-corner-tip = 뱀의 몸도 모퉁이를 만들어요. 첫 숫자나 마지막 숫자가 올 수 있는 모퉁이와, 출입구가 셋인 킹 판의 모퉁이는 조심하세요.

lesson-line-name = 선 따라가기
lesson-line-idea = 막다른 칸은 숫자가 무엇이든 하나뿐인 이웃 빈칸과 선으로 이어져야 해요. 그 선을 막거나 선을 따라가다 어긋나는 숫자는 틀린 거예요.
lesson-line-tip = 후보가 두 칸이고 그중 하나가 막다른 칸 옆인 숫자를 찾아보세요. 이런 선은 연필로 그어 둘 수 있어요.

lesson-needs-both-name = 둘 다 필요
lesson-needs-both-idea = 홀로 있는 숫자에는 이웃이 둘 필요해요. 이웃한 빈칸이 둘뿐이면 다른 숫자는 어느 쪽도 쓸 수 없어요.
lesson-needs-both-tip = 가장자리나 뱀에 붙어 홀로 있는 단서를 찾고, 그 옆 칸을 노리는 다른 숫자가 있는지 보세요.

lesson-cut-off-name = 길목
lesson-cut-off-idea = 구간마다 빈칸을 지나는 길이 필요해요. 다른 구간의 길을 끊는 칸에는 숫자를 넣을 수 없어요.
lesson-cut-off-tip = 좁은 통로를 찾아, 어느 구간이 그곳을 꼭 지나야 하는지 따져 보세요.

lesson-pocket-name = 방 크기 세기
lesson-pocket-idea = 사방이 막힌 빈칸 덩어리를 방이라고 해요. 방은 구간이 통째로 들어가 딱 맞게 채워야 하니, 칸 수와 숫자 개수를 세어 보세요.
lesson-pocket-tip = 구간은 양 끝이 모두 방과 이웃해야 들어갈 수 있어요. 한 방에 여러 구간이 들어가기도 해요.

lesson-two-cells-name = 소거법
lesson-two-cells-idea = 후보가 두세 개라면 하나씩 머릿속으로 넣어 보세요. 숫자가 갇히거나 채울 수 없는 막다른 칸이 생기면 틀린 후보예요.
lesson-two-cells-tip = 더 트인 칸부터 넣어 보세요. 좁은 쪽 칸이 고립될 때가 많아요.

lesson-must-cover-name = 꼭 들를 칸
lesson-must-cover-idea = 어떤 칸에 갈 수 있는 구간이 하나뿐이면 그 구간이 꼭 들러야 해요. 그 칸을 지나는 경로만 남기고 공통점을 찾으세요.
lesson-must-cover-tip = 이런 칸은 모퉁이와 가장자리에 있어요.

lesson-detour-name = 우회로
lesson-detour-idea = 먼 칸에 꼭 들러야 하는 구간은 남는 걸음을 거기에 다 써요. 반대쪽까지 돌아다닐 수는 없어요.
lesson-detour-tip = 한 구간만 갈 수 있는 칸을 찾아, 그 칸을 거쳐 가는 걸음 수를 세어 보세요.

lesson-pair-name = 한 쌍
lesson-pair-idea = 두 숫자의 후보가 똑같은 두 칸이면 그 둘이 두 칸을 다 채워요. 다른 숫자는 어느 쪽도 쓸 수 없어요.
lesson-pair-tip = 짧은 구간이 여럿 몰린 곳을 살펴보세요. 특히 킹 판에서 자주 나와요.

lesson-what-if-name = 가정해 보기
lesson-what-if-idea = 두 후보 중 하나를 가정하고, 그에 따라 정해지는 숫자를 따라가세요. 모순이 생기면 다른 후보가 정답이에요.
lesson-what-if-tip = 연달아 정해지는 숫자는 세 개까지만 보면 돼요. 모순이 없으면 다른 후보를 가정해 보세요.
