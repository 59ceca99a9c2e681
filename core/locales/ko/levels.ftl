level-name = { $level ->
       *[easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [expert] 전문가
    }
level-unknown = 없는 난이도예요: ‘{ $name }’. easy, medium, hard, expert 중 하나를 쓰세요.
moves-name = { $moves ->
       *[side] 스네이크
        [king] 킹
    }
custom-size = 가로와 세로는 각각 { $least }~{ $most }칸이어야 해요.
custom-four-fold = 사방 대칭 단서는 정사각형 스네이크 판에서만 쓸 수 있어요.
custom-none-found = 이번에는 조건에 맞는 퍼즐을 찾지 못했어요. 다시 시도해 보세요.
