home-solved = { $time } 만에 완성
home-size = { $width }×{ $height }
home-begun = { $size }, 진행 중
home-play = 시작
home-new = 새 퍼즐
home-continue = 이어 하기
home-see = 보기
home-streak = { $days ->
        [0] 연속 기록 도전
       *[other] { $days }일 연속
    }
home-streak-again = 연속 기록 재도전
home-next-dailies = 둘 다 풀었어요. 다음 일일 퍼즐은 자정에 나와요.
home-rule = { $moves ->
       *[side] 스네이크는 상하좌우로 움직여요.
        [king] 킹은 체스의 킹처럼 대각선으로도 움직여요.
    }
guide-title = { $step ->
       *[easy] ‘쉬움’부터 시작해요
        [medium] 이번엔 ‘보통’에 도전해요
        [daily] 이제 일일 퍼즐 차례예요
    }
guide-text = { $step ->
       *[easy] 작은 판으로 감을 잡아 보세요. 다음은 ‘보통’, 그다음은 일일 퍼즐이에요.
        [medium] 판이 조금 더 크고 구간도 더 길어요. 이것만 풀면 일일 퍼즐에 도전할 수 있어요.
        [daily] 매일 모두가 같은 ‘어려움’ 퍼즐을 받아요. 풀면 연속 기록이 시작돼요.
    }

streak-solve-today = 오늘의 퍼즐을 풀어 기록을 이어 가세요.
streak-finish-yesterday = 어제의 퍼즐을 오늘 마저 풀면 { $days }일 연속 기록이 이어져요.
streak-solve-yesterday = 한 번은 늦어도 괜찮아요. 어제의 퍼즐을 오늘 풀면 { $days }일 연속 기록이 이어져요.
streak-ended = { $days }일 연속 기록이 끝났어요. 잘하셨어요! 최장 기록은 { $best }일이에요.
streak-ended-best = 연속 기록은 끝났지만, { $days }일은 지금까지의 최장 기록이에요. 잘하셨어요!
streak-best = 최장 연속 기록은 { $best }일이에요.
rescue-finish = 어제 퍼즐 마저 풀기
rescue-play = 어제 퍼즐 풀기
late-on-time = 제때 시작한 퍼즐이에요. 오늘 완성하면 연속 기록으로 인정돼요.
late-forgiven = 이 퍼즐을 오늘 풀면 연속 기록으로 인정돼요. 7일에 한 번은 늦어도 괜찮아요.
late-too-late = 날짜가 지난 퍼즐이라 연속 기록으로는 인정되지 않아요.

reminder-offer = 매일 알림을 보내 드릴까요? 일일 퍼즐을 푼 날에는 울리지 않아요.
reminder-title = { $days ->
        [0] 오늘의 퍼즐을 풀 시간이에요
       *[other] { $days }일 연속 기록을 이어 가세요
    }
reminder-text = { $moves ->
       *[side] 오늘의 스네이크 퍼즐이 기다리고 있어요.
        [king] 오늘의 킹 퍼즐이 기다리고 있어요.
    }
widget-waiting = 지금 풀어 보세요
widget-in-progress = 진행 중

calendar-legend = { $mark ->
       *[on-time] 제때 완성
        [late] 늦게 완성
        [in-progress] 진행 중
        [missed] 놓침
        [forgiven] 지각 인정
        [skipped] 날짜 변경선으로 건너뜀
        [unaided] 도움 없이
    }
calendar-day = { $date }, { $mark ->
        [on-time] 제때 완성
        [forgiven] 하루 늦게 완성, 지각 인정
        [late] 늦게 완성
        [in-progress] 진행 중
        [missed] 놓침
        [skipped] 날짜 변경선으로 건너뜀, 연속 기록은 유지
        [waiting] 풀 수 있음
       *[closed] 열리지 않음
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] 도움 없이 제때 완성
        [forgiven] 도움 없이 하루 늦게 완성, 지각 인정
        [late] 도움 없이 늦게 완성
    }
calendar-solved = { $days }개 중 { $solved }개 완성
calendar-complete = { $days }개 모두 완성! 한 달을 꽉 채웠어요!
day-closed = 열리지 않음
day-not-played = 풀지 않음
day-in-progress = 진행 중, { $time } 경과
day-on-time = 제때 풀어 연속 기록으로 인정됐어요.
day-forgiven = 하루 늦었지만 연속 기록으로 인정됐어요.
day-late = 늦게 풀어 연속 기록으로는 인정되지 않았어요.
day-skipped = 날짜 변경선을 넘으며 건너뛴 날이라 연속 기록은 끊기지 않아요.
day-replay = 다시 풀기

history-level = { moves-name }, { level-name }
game-title-custom = 맞춤 { moves-name }
game-title-shared = 공유받은 퍼즐
game-title-replay = 다시 풀기
caption-custom = 맞춤 { moves-name }: { level-name }, { $width }×{ $height }
caption-custom-four-fold = 맞춤 { moves-name }: { level-name }, { $width }×{ $height }, 사방 대칭
solved-unaided = 힌트 없이 { $time } 만에 완성
solved-with-hints = 힌트 { $count }회 사용, { $time } 만에 완성
solved-with-nudges = 귀띔 { $count }회 사용, { $time } 만에 완성
solved-with-checks = 검사 { $count }회 사용, { $time } 만에 완성
solved-with-marking = 실수 표시를 켜고 { $time } 만에 완성
game-gone = 이 게임은 이제 이 기기에 없어요.
game-overtaken = 게임을 연 뒤에 내용이 바뀌었어요. 계속하려면 다시 여세요.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 { $days }일 연속
share-challenge = 이 기록을 깰 수 있나요? 링크를 열거나 이 메시지를 Number Snake에 붙여넣으세요.
    { $link }
share-invitation = 이 Number Snake 퍼즐({ $grid })을 풀어 보세요. 링크를 열거나 이 메시지를 앱에 붙여넣으세요.
    { $link }
paper-title = Number Snake
paper-goal = 1부터 { $last }까지, 각 숫자가 다음 숫자와 이웃하도록 채우세요.
paper-steps = { $moves ->
       *[side] 상하좌우로만 움직여요. 대각선은 안 돼요.
        [king] 상하좌우와 대각선으로 움직여요.
    }
challenge-you = { $help ->
       *[none] 나
        [some] 나(도움 받음)
    }
challenge-friend = { $help ->
       *[none] 친구
        [some] 친구(도움 받음)
    }
challenge-faster = 친구보다 { $lead } 빨랐어요.
challenge-slower = 친구가 { $lead } 더 빨랐어요.
challenge-tie = 초까지 똑같아요. 무승부!
next-custom = 같은 조건으로 하나 더
next-yesterday = { $moves ->
       *[side] 어제의 스네이크 퍼즐 풀기
        [king] 어제의 킹 퍼즐 풀기
    }

statistics-daily = 일일 퍼즐
statistics-solved = 완성
statistics-best = 최고 기록
statistics-median = 기록 중앙값
statistics-best-streak = 최장 연속
statistics-none = –
statistics-plot = { $count ->
        [1] 아직 기록은 { $latest } 하나뿐이에요.
       *[other] 최근 기록 { $count }개는 { $fastest }에서 { $slowest } 사이예요. 마지막 기록: { $latest }
    }

store-recovered = { $file ->
        [results] 결과 일부가 담긴 파일이 손상되어, 마지막 정상 사본을 사용하고 있어요.
        [game] 진행 중인 게임이 담긴 파일이 손상되어, 마지막 정상 사본을 사용하고 있어요.
        [editor] 풀이 도우미의 퍼즐판이 담긴 파일이 손상되어, 마지막 정상 사본을 사용하고 있어요.
       *[settings] 설정이 담긴 파일이 손상되어, 마지막 정상 사본을 사용하고 있어요.
    }
store-damaged = { $file ->
        [results] 결과 일부가 담긴 파일과 그 사본이 모두 손상됐어요. 파일은 따로 보관해 뒀어요.
        [game] 진행 중인 게임이 담긴 파일과 그 사본이 모두 손상됐어요. 파일은 따로 보관해 뒀어요.
        [editor] 풀이 도우미의 퍼즐판이 담긴 파일과 그 사본이 모두 손상됐어요. 파일은 따로 보관해 뒀어요.
       *[settings] 설정이 담긴 파일과 그 사본이 모두 손상됐어요. 파일은 따로 보관해 뒀어요.
    }
store-newer = { $file ->
        [results] 결과 일부가 담긴 파일이 더 새로운 버전의 Number Snake에서 만들어졌어요. 그 결과를 보려면 앱을 업데이트하세요. 새 결과는 평소대로 저장돼요.
        [game] 진행 중인 게임이 담긴 파일이 더 새로운 버전의 Number Snake에서 만들어졌어요. 파일은 그대로 두므로, 앱을 업데이트할 때까지 변경 내용이 저장되지 않아요.
        [editor] 풀이 도우미의 퍼즐판이 담긴 파일이 더 새로운 버전의 Number Snake에서 만들어졌어요. 파일은 그대로 두므로, 앱을 업데이트할 때까지 변경 내용이 저장되지 않아요.
       *[settings] 설정이 담긴 파일이 더 새로운 버전의 Number Snake에서 만들어졌어요. 파일은 그대로 두므로, 앱을 업데이트할 때까지 변경 내용이 저장되지 않아요.
    }
store-unreadable = { $file ->
        [results] 결과 일부가 담긴 파일을 읽지 못했어요. 파일은 그대로 남아 있어요.
        [game] 진행 중인 게임이 담긴 파일을 읽지 못했어요. 파일은 그대로 남아 있어요.
        [editor] 풀이 도우미의 퍼즐판이 담긴 파일을 읽지 못했어요. 파일은 그대로 남아 있어요.
       *[settings] 설정이 담긴 파일을 읽지 못했어요. 파일은 그대로 남아 있어요.
    }
store-game-vanished = 진행 중인 게임이 담긴 파일과 그 사본이 모두 사라졌어요.
store-results-vanished = 결과 일부가 이 기기에서 사라졌어요. 백업이 있다면 가져와서 복원하세요.
store-in-use = 따로 실행 중인 Number Snake가 진행 상황을 사용하고 있어요. 여기서도 플레이할 수 있지만 저장되지 않아요.
store-not-listed = 저장된 진행 상황을 읽지 못했어요({ $cause }). 플레이는 할 수 있어요.
store-full = 기기의 저장 공간이 가득 차 진행 상황이 저장되지 않고 있어요. 계속 플레이해도 돼요. 공간이 생기면 바로 저장돼요.
store-not-written = 진행 상황을 저장하지 못했어요({ $cause }). 계속 플레이해도 돼요. 저장을 다시 시도할게요.
store-not-erased = 일부 데이터를 지우지 못했어요({ $cause }).

backup-added = 결과 { $results }개와 진행 중인 게임 { $games }개를 추가했어요.
backup-nothing-new = 추가된 내용이 없어요.
backup-left-out = { $added } 게임 { $games }개는 그 자리에 다른 게임이 진행 중이라 가져오지 않았어요.
backup-too-large = Number Snake 백업이라기에는 파일이 너무 커요. 최대 { $limit }MB까지만 돼요. 바뀐 내용은 없어요.
backup-foreign = Number Snake 백업 파일이 아니에요. 바뀐 내용은 없어요.
backup-newer = 더 새로운 버전의 Number Snake에서 만든 백업이에요. 가져오려면 앱을 업데이트하세요. 바뀐 내용은 없어요.
backup-damaged = 백업이 손상됐거나 완전하지 않아요. 바뀐 내용은 없어요.
