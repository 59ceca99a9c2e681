cell-clue = { $number }, 단서
cell-empty = 빈칸
cell-blocked = 막힌 칸
cell-broken = 규칙 위반
cell-preview = 활성화하여 { $number } 넣기
cell-starred = 힌트의 답
cell-marked = 표시됨
cell-pencil-line = { $place }까지 연필 선
