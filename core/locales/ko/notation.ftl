read-too-long = 텍스트가 너무 길어요. 최대 { $megabytes }MB까지만 돼요.
read-not-text = 텍스트 파일이 아니에요. 퍼즐판을 일반 텍스트나 CSV로 저장하거나, 칸을 복사해 붙여넣으세요.
read-no-grid = 텍스트에 퍼즐판도 공유 코드도 없어요. ‘1 . . 4’처럼 한 줄에 한 행씩 쓰고, 빈칸은 ‘.’, 막힌 칸은 ‘#’ 기호로 표시하세요.
read-no-cell = { $line }번째 줄의 ‘{ $text }’ 부분은 칸으로 읽을 수 없어요. 숫자를 쓰거나 빈칸은 ‘.’, 막힌 칸은 ‘#’ 기호로 표시하세요.
read-number-too-large = { $line }번째 줄의 숫자({ $text })가 너무 커요. 숫자는 { $limit }까지만 쓸 수 있어요. 공백이 빠졌을 수도 있어요.
read-ragged = { $line }번째 줄은 { $length }칸인데 { $other }번째 줄은 { $expected }칸이에요. 빈칸은 ‘.’, 막힌 칸은 ‘#’ 기호로 표시해 모든 행의 칸 수를 맞추세요.
read-wrong-size = { $line }번째 줄은 퍼즐판의 크기 같은데, 그 아래 퍼즐판은 가로 { $width }칸, 세로 { $height }칸이에요. 퍼즐판을 고치거나 그 줄을 지우세요.
read-unclosed = { $line }번째 줄에서 시작한 목록이 닫히지 않았어요. 텍스트가 잘렸을 수도 있어요.
read-second-puzzle = { $line }번째 줄에서 두 번째 퍼즐이 시작돼요. 퍼즐은 한 번에 하나씩 입력하세요.
read-unclear-mark = { $line }번째 줄의 { $mark } 부분이 빈칸인지 막힌 칸인지 알 수 없어요. 빈칸은 모두 ‘.’, 막힌 칸은 모두 ‘#’ 기호로 표시하세요.
read-unclear-edge = { $line }번째 줄에서 시작하는 퍼즐판의 경계가 분명하지 않아요. 모든 빈칸에 ‘.’ 기호를 쓰고 머리글은 빼세요.
read-unclear-margin = { $line }번째 줄에서 시작하는 퍼즐판의 가장자리에 빈 행이나 열이 있는데, 빈칸인지 여백인지 알 수 없어요. 모든 빈칸에 ‘.’ 기호를 쓰세요.
read-lost-cells = 퍼즐판은 { $cells }칸뿐인데 { $line }번째 줄부터 그보다 큰 숫자가 있어요. 빈칸이 빠진 것 같으니 빈칸마다 ‘.’ 기호를 쓰세요.
read-blank = 공백
read-quoted = ‘{ $text }’

read-hexagonal = { $line }번째 줄부터 나오는 퍼즐판은 육각형 칸 같은데, 사각형 칸만 풀 수 있어요. 사각형이 맞다면 빈칸은 ‘.’, 막힌 칸은 ‘#’ 기호로 표시해 모든 행의 칸 수를 맞추세요.
read-sudoku = { $line }번째 줄부터 나오는 퍼즐판은 스도쿠 같아요. Number Snake는 각 숫자가 한 번씩만 나오는 숫자 잇기 퍼즐을 풀어요.
read-puzzle-a-line = { $line }번째 줄부터 한 줄에 하나씩 여러 퍼즐이 있는 것 같아요. 한 번에 하나만, ‘1 . . 4’처럼 한 줄에 한 행씩 입력하세요.
read-clue-list = { $line }번째 줄부터는 단서와 그 행, 열을 적은 목록 같아요. ‘1 . . 4’처럼 한 줄에 한 행씩 퍼즐판을 그대로 쓰고, 빈칸은 ‘.’ 기호로 표시하세요.
read-zip = { $line }번째 줄부터 나오는 퍼즐판은 숫자가 경유지를 뜻하는 Zip 퍼즐 같아요. 숫자 잇기 퍼즐에서는 모든 칸에 숫자가 들어가고, 각 숫자가 다음 숫자와 이웃해요.
read-from-zero = { $line }번째 줄부터 나오는 퍼즐판은 0이 하나만 있어 0부터 세는 것 같아요. 모든 단서에 1을 더하세요. 그 칸이 빈칸이라면 ‘.’, 막힌 칸이라면 ‘#’ 기호로 표시하세요.

code-mangled = 공유 코드가 잘렸거나 잘못 입력됐어요. 전체를 다시 복사하세요.
code-newer = 더 새로운 버전의 Number Snake에서 만든 공유 코드예요. 업데이트하면 열 수 있어요.

read-as-grid = 가로 { $width }칸, 세로 { $height }칸인 퍼즐판을 읽었어요.
read-as-code = 가로 { $width }칸, 세로 { $height }칸인 퍼즐판의 공유 코드를 읽었어요.
read-marks-empty = 빈칸: { $marks }.
read-marks-blocked = 막힌 칸: { $marks }.
read-skipped = { $others ->
        [0] { $line }번째 줄은 퍼즐판에 속하지 않아요.
       *[other] { $line }번째 줄 외 { $others }줄은 퍼즐판에 속하지 않아요.
    }
read-size-line = { $line }번째 줄은 크기예요.
read-column-labels = { $line }번째 줄은 열 이름이에요.
read-row-labels = 첫 번째 열은 행 이름이에요.
read-margin = 빈 행이나 열은 뺐어요.
read-margin-kept = 가장자리의 빈 행이나 열도 퍼즐판에 포함했어요. 퍼즐판의 일부가 아니라면 모든 빈칸에 ‘.’ 기호를 쓰세요.
read-grown = 단서에 맞게 가장자리에 빈 행이나 열을 더했어요.
read-folded = 칸이 목록 하나로 이어져 있어 행으로 나눴어요.
read-gaps-blocked = 행 중간의 빈 곳은 막힌 칸으로 읽었어요.
read-short-blocked = { $line }번째 줄이 짧아요. 짧은 행의 나머지는 막힌 칸으로 읽었어요.
read-first-row-moved = { $line }번째 줄이 짧아요. 그 앞부분은 빈칸으로 읽었어요.
read-short-empty = { $line }번째 줄이 짧아요. 짧은 행의 나머지는 빈칸으로 읽었어요.
read-no-better = 다른 방식으로 읽어도 답이 없어요.
read-code-differs = 퍼즐판이 함께 있는 공유 코드와 달라서, 코드에서는 이동 방식만 가져왔어요.
read-moves-stated = { $moves ->
        [king] 킹 이동이에요.
       *[side] 상하좌우 이동이에요.
    }
read-moves-side = 상하좌우 이동으로 답이 나와서 그렇게 읽었어요.
read-moves-king = 상하좌우 이동으로는 답이 없어 킹 이동으로 읽었어요.
read-moves-king-undecided = 상하좌우 이동으로는 시간 안에 답을 찾지 못해 킹 이동으로 읽었어요.
read-may-be-side = 킹 이동으로도 답이 하나로 정해지지 않아요. 오타가 있는 상하좌우 이동 퍼즐일 수도 있어요.
