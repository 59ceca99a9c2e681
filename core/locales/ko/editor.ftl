editor-example = { $example ->
       *[heart] 하트 모양, 킹 이동
        [snake] 정사각형, 상하좌우 이동
        [several] 단서 하나가 빠진 퍼즐
        [typo] 단서 하나가 틀린 퍼즐
    }
editor-guide = 칸을 눌러 단서를 입력하거나, 퍼즐판 전체를 붙여넣으세요.
editor-guide-blocking = 칸을 누르거나 드래그하면 막거나 다시 열 수 있어요.

editor-reading = 읽는 중…
editor-solving = 푸는 중…
editor-checking = 퍼즐을 검사하는 중…
editor-repairing = 가장 적게 고칠 방법을 찾는 중…

editor-refused = 바꾸지 않았어요
editor-read = 붙여넣었어요
editor-unread = 읽지 못했어요

editor-unique-text = 찾아낸 숫자는 회색으로 표시했어요.
editor-mended-text = 퍼즐을 고쳤어요. 이제 직접 풀 수 있어요. 답은 가려 둘게요.
# It stands before 난이도 in the next message.
editor-beyond-levels = 전문가보다 높은
editor-graded-text = 이 퍼즐은 { $level } 난이도예요. 답은 가려 둘게요.

editor-several-text = 두 답 중 { $shown ->
       *[1] 첫 번째
        [2] 두 번째
    }예요. 둘은 표시된 { $cells }칸이 서로 달라요. 단서가 잘못 입력됐거나 빠진 것 같아요.

editor-typos = 오타 후보
editor-typos-text = 가능성이 높은 순서예요. 표시된 칸을 원래 퍼즐과 비교해 보세요.
editor-no-typo = 오타를 찾지 못했어요
editor-no-typo-text = 조금만 고쳐서 답을 하나로 만들 방법을 찾지 못했어요. 크기, 이동 방식, 막힌 칸을 확인해 보세요.
editor-clues = 답을 하나로 만드는 방법
editor-clues-text = 원래 퍼즐에는 표시된 칸에 단서가 있을지도 몰라요.
editor-no-clue = 답이 너무 많아요
editor-no-clue-text = 조금만 고쳐서 답을 하나로 만들 방법을 찾지 못했어요. 단서를 더 넣어 주세요.

editor-switch = 다른 답 보기
editor-find-typo = 오타 찾기
editor-find-clue = 답 하나로 만들기
editor-use-side = 상하좌우로 바꾸기
editor-apply = 적용
