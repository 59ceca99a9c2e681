game-title-daily = 일일 { moves-name }
game-title-imported = 내 퍼즐
game-title-tutorial = 첫걸음
game-title-practice = 연습
game-title-walk-through = 단계별 풀이
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = 1부터 16까지 채워 보세요
game-beyond-levels = 전문가보다 어려움

game-unknown = ‘{ $id }’ 게임은 없어요.
game-closed = { $date } 퍼즐은 열려 있지 않아요. 일일 퍼즐은 { $first }부터 오늘까지 있어요.
game-nothing-imported = 풀이 도우미에서 가져와 풀고 있는 퍼즐이 없어요.
game-no-solution = 이 퍼즐은 답이 없어서 플레이할 수 없어요.
game-several-solutions = 이 퍼즐은 답이 여러 개라서 플레이할 수 없어요.
game-undecided = 이 퍼즐의 답이 하나뿐인지 알아내기 전에 탐색이 한도에 이르렀어요.

prompt = { $moves ->
       *[side] 숫자를 드래그하거나 눌러 다음 숫자를 넣으세요.
        [king] 숫자를 드래그하거나 눌러 다음 숫자를 넣으세요. 대각선도 돼요.
    }
prompt-pencil = 연필이 켜져 있어요. 빈칸에서 드래그해 이웃 칸과 이으세요.

refusal-nothing-selected = 먼저 빈칸을 선택한 뒤 숫자를 입력하세요.
refusal-clue = 이 숫자는 단서라서 바꿀 수 없어요.
refusal-out-of-range = { $value }번은 없어요. 숫자는 1부터 { $last }까지예요.
refusal-nothing-to-drag = 드래그는 숫자에서 시작하세요.
refusal-diagonal = 대각선은 안 돼요. 뱀은 상하좌우로만 움직여요.
refusal-placed = { $number }번은 이미 판에 있어요.
refusal-occupied = 그 칸에는 { $number }번이 있어 { $wanted }번을 넣을 수 없어요.
refusal-end = 뱀은 { $number }번에서 끝나요.

missing-between = { $count ->
        [1] { $below }번과 { $above }번 사이에 { $lowest }번이 빠졌어요.
        [2] { $below }번과 { $above }번 사이에 { $lowest }, { $highest }번이 빠졌어요.
       *[other] { $below }번과 { $above }번 사이에 { $lowest }~{ $highest }번이 빠졌어요.
    }
missing-to-end = { $count ->
        [1] 뱀의 끝인 { $lowest }번이 빠졌어요.
        [2] 뱀의 끝부분인 { $lowest }, { $highest }번이 빠졌어요.
       *[other] 뱀의 끝부분인 { $lowest }~{ $highest }번이 빠졌어요.
    }

paused = 일시 정지했어요. 판을 누르면 계속해요.
checkpoint-set = 저장 지점을 만들었어요. 한 번에 이 상태로 돌아올 수 있어요.
check-right = 지금까지 모두 맞았어요.
check-wrong = 숫자 { $count }개가 틀렸어요.
check-show = 보여 주기

break-wrong = 거기는 { $number }번 자리가 아니에요.
break-used-twice = { $number }번이 두 곳에 있어요.
break-apart = { $number }번이 { $other }번과 이웃하지 않아요.
break-too-far = { $number }번은 { $other }번에서 { $allowed }걸음 이내여야 하는데 { $steps }걸음 떨어져 있어요.

wrong-title = 길을 잘못 들었어요
wrong-text = 동그라미 친 { $number }번은 그 자리가 아니에요. 그보다 먼저 넣은 숫자는 모두 맞아요.
wrong-spoken = { $place }의 { $number }번은 그 자리가 아니에요. 그보다 먼저 넣은 숫자는 모두 맞아요.

# No 번 after a number here: “3번 지우기” would also mean “erase three times”.
choice-rewind = { $rewound }개 되돌리기
choice-remove-all = { $wrong ->
        [2] 오답 둘 다 지우기
       *[other] 오답 { $wrong }개 지우기
    }
choice-remove = { $number } 지우기
choice-back = 이전
choice-next = 다음
choice-place = { $number } 넣기
choice-dismiss = 확인

counting-up = 커지는 순서로 세기
counting-down = 작아지는 순서로 세기
announce-placed = { $count ->
        [1] { $number } 넣음
       *[other] 숫자 { $count }개 넣음
    }
announce-removed = { $count ->
        [1] { $number } 지움
       *[other] 숫자 { $count }개 지움
    }

finish-solved = 완성했어요
finish-unaided = 도움 없이 완성했어요
finish-tutorial = 이렇게 하면 돼요
finish-best = 최고 기록이에요
finish-old-best = 이전 최고 기록 { $best }보다 빨랐어요.
finish-first-best = 다음엔 이 기록을 깨 보세요.
finish-faster = 평소보다 { $gain } 빨랐어요. 최고 기록: { $best }
finish-usual-and-best = 평소에는 { $usual } 정도 걸려요. 최고 기록: { $best }
finish-usual = 평소에는 { $usual } 정도 걸려요.
finish-milestone = { $days ->
        [7] 일주일 연속 달성
        [365] 1년 연속 달성
       *[other] { $days }일 연속 달성
    }
finish-techniques = 기법 { $count }가지가 필요했어요
tally-time = 시간
tally-hints = 힌트
tally-nudges = 귀띔
tally-streak = 연속 일수
next-daily = 일일 { moves-name } 풀기
next-level = 다음: { $kind }({ $level })
next-practice = 다른 문제

report =
    Number Snake { $version }
    게임: { $id }
    퍼즐: { $code }

    { $board }

    어떤 문제가 있었나요?

rules-title = { $moves ->
       *[side] 스네이크 게임 방법
        [king] 킹 게임 방법
    }
rules-text = { $moves ->
       *[side] 1부터 차례로, 각 숫자가 다음 숫자와 상하좌우로 이웃하도록 모든 칸을 채우세요. 대각선은 안 돼요. 숫자에서 드래그하면 다음 숫자가 들어가요.
        [king] 1부터 차례로, 각 숫자가 다음 숫자와 이웃하도록 모든 칸을 채우세요. 체스의 킹처럼 대각선으로도 갈 수 있고, 뱀의 몸이 교차해도 돼요.
    }
rules-spoken = { $moves ->
       *[side] 가로세로 세 칸인 판에서 뱀이 상하좌우로 움직이며 1부터 9까지 이어져요.
        [king] 가로세로 세 칸인 판에서 뱀이 1부터 9까지 이어져요. 3에서 4로 가는 대각선이 1에서 2로 가는 대각선과 교차해요.
    }

tutorial-drag-title = 드래그하기
tutorial-drag-text = 각 숫자는 다음 숫자와 상하좌우로 이웃해요. 대각선은 안 돼요. 1에 손가락을 대고 4까지 드래그하세요.
tutorial-drag-spoken = 각 숫자는 다음 숫자와 상하좌우로 이웃해요. 대각선은 안 돼요. 1행 1열의 1을 선택하세요. 그런 다음 오른쪽 두 칸을 활성화해 2와 3을 넣으세요.
tutorial-type-title = 입력하기
tutorial-type-text = 9와 11 사이에 있는 칸은 ★뿐이에요. 그 칸을 누른 다음 1과 0을 누르세요.
tutorial-type-spoken = 9와 11 사이에 있는 칸은 3행 2열뿐이에요. 그 칸을 선택한 다음 1과 0을 누르세요.
tutorial-tap-title = 누르기
tutorial-tap-text = 6을 누르세요. 그런 다음 왼쪽 두 칸을 차례로 눌러 7과 8을 넣으세요.
tutorial-tap-spoken = 2행 3열의 6을 선택하세요. 그런 다음 왼쪽 두 칸을 활성화해 7과 8을 넣으세요.
tutorial-hint-title = 물어보기
tutorial-hint-text = 힌트를 누르세요. 다음에 넣을 숫자와 그 이유를 보여 줘요.
tutorial-hint-spoken = 힌트를 누르세요. 다음에 넣을 숫자와 그 이유를 알려 줘요.
tutorial-finish-title = 직접 해 보기
tutorial-finish-text = 나머지는 원하는 방법으로 채워 보세요.
tutorial-finish-spoken = { tutorial-finish-text }
