terminal-verdict = { $moves ->
       *[side] 상하좌우 이동: { $verdict }.
        [king] 킹 이동: { $verdict }.
    }
terminal-two-differ = 두 답은 소괄호로 표시한 칸이 서로 달라요.
terminal-no-repair = 고칠 방법을 찾지 못했어요.
terminal-repairs = 고칠 방법(가능성이 높은 순):
terminal-share-code = 공유 코드: { $code }
terminal-empty = 빈칸
terminal-blocked = 막힌 칸
terminal-step = { $place }에 { $number }
terminal-technique = { $name }, 난도 { $tier }
terminal-solved = 다 풀었어요.
terminal-reasons-end = 설명은 여기까지예요. 이 퍼즐은 답이 하나뿐인지 확인되지 않았어요.
terminal-paste = 퍼즐판을 입력하거나 붙여넣은 뒤 Enter와 Ctrl-D를 누르세요.

terminal-daily = 일일 { moves-name }, { $date }
terminal-level = { $level ->
       *[easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [expert] 전문가
    }
terminal-puzzle = { moves-name } 퍼즐, { terminal-level }, 시드 { $seed }
terminal-custom = { moves-name } 퍼즐, { terminal-level }, { $width }×{ $height }, 시드 { $seed }
terminal-four-fold = { moves-name } 퍼즐, { terminal-level }, { $width }×{ $height } 사방 대칭, 시드 { $seed }
terminal-moves = { $moves ->
       *[side] 상하좌우 이동
        [king] 킹 이동
    }
terminal-time-left = { $time } 남음
terminal-untitled = 퍼즐
terminal-answers = 정답
terminal-rules = { $moves ->
       *[side] 각 숫자가 다음 숫자와 상하좌우로 이웃하도록 칸을 채우세요.
        [king] 각 숫자가 다음 숫자와 상하좌우나 대각선으로 이웃하도록 칸을 채우세요.
    }
terminal-wrote = { $file } 파일을 저장했어요

terminal-too-small = 창이 너무 작아요. Q를 누르면 종료해요.
terminal-not-saved = (저장 안 됨)
terminal-keys = 방향키로 선택, 숫자 키로 입력해요. Shift+방향키는 다음 숫자 넣기, C는 검사, P는 일시 정지, M은 저장 지점 만들기, B는 돌아가기예요.
terminal-needed = 필요했던 기법: { $techniques }.
terminal-today = 오늘
terminal-with-streak = { $detail }, { $days }일 연속
terminal-hint = 힌트
terminal-nudge = 귀띔
terminal-erase = 지우기
terminal-undo = 실행 취소
terminal-redo = 다시 실행
terminal-restart = 다시 시작
terminal-counts = 방향 { $step }
terminal-flip = 방향 전환
terminal-games = 게임 목록
terminal-back = 뒤로
terminal-theme = 테마
terminal-quit = 종료

terminal-cannot-read = { $file } 파일을 읽을 수 없어요: { $cause }
terminal-cannot-read-input = 입력을 읽을 수 없어요: { $cause }
terminal-cannot-write = { $file } 파일에 쓸 수 없어요: { $cause }
terminal-cannot-write-output = 결과를 출력할 수 없어요: { $cause }
terminal-line-too-long = { $line }번째 줄이 너무 길어요. 레코드 하나는 최대 { $megabytes }MB예요.
terminal-bad-record = { $line }번째 줄: { $cause }
terminal-no-record = 레코드는 `grid`가 있는 한 줄짜리 JSON 객체여야 해요
terminal-picture-too-long = 사진 파일이 너무 커요. 최대 { $megabytes }MB까지만 돼요.
terminal-none = 게임을 하려면 터미널이 필요해요. 오늘의 퍼즐을 출력하려면 `numbersnake daily`를 실행하세요.
terminal-failed = 터미널에 오류가 생겼어요: { $cause }
terminal-no-folder = 게임을 저장할 폴더가 없어요: { $cause }
terminal-too-many-sheets = --svg 옵션은 퍼즐 { $limit }개까지만 돼요.
terminal-output-taken = --svg와 --json은 같은 곳에 출력할 수 없어요. --output sheet.svg처럼 파일을 지정하세요.
terminal-batch-sheets = --svg 옵션은 퍼즐 하나만 받으므로 --batch와 함께 쓸 수 없어요.
