scan-broken = 사진을 열 수 없어요. 손상됐거나 잘렸을 수 있으니 다른 PNG나 JPEG 사진으로 해 보세요.
scan-too-large = 사진이 너무 커요. 최대 { $megapixels }메가픽셀까지만 돼요. 퍼즐만 남게 자르거나 더 작게 저장하세요.
scan-too-small = 사진 속 퍼즐판이 너무 작아 읽을 수 없어요. 더 가까이에서 찍거나 더 큰 사진을 쓰세요.
scan-blurred = 사진이 너무 흐려 읽을 수 없어요. 밝은 곳에서 카메라를 고정하고 초점을 맞춰 찍으세요.
scan-no-grid = 사진에서 퍼즐판을 찾지 못했어요. 퍼즐을 평평하게 펴고, 전체가 선명하게 나오도록 바로 위에서 찍으세요.
scan-no-numbers = 사진 속 퍼즐판에 읽을 수 있는 숫자가 없어요. 단서가 있는 퍼즐을 더 가까이에서 찍어 보세요.
scan-hexagonal = 사진 속 퍼즐판은 육각형 칸 같은데, 사각형 칸만 풀 수 있어요. 사각형이 맞다면 바로 위에서 찍으세요.
scan-cancelled = 사진 읽기를 취소했어요.

scan-account = { $count ->
        [0] 가로 { $width }칸, 세로 { $height }칸인 퍼즐판을 읽었어요. 불확실한 칸은 없어요.
       *[other] 가로 { $width }칸, 세로 { $height }칸인 퍼즐판을 읽었어요. 불확실한 칸이 { $count }개 있어요.
    }
scan-reading = 사진을 읽는 중…
scan-done = 스캔했어요
scan-guide = { $count ->
        [0] 퍼즐판을 사진과 비교한 뒤, 직접 풀거나 답을 찾아보세요.
        [1] 표시된 칸이 불확실해요. 사진과 비교해 보세요. 칸을 누르면 다른 후보가 나와요.
       *[other] 표시된 { $count }칸이 불확실해요. 사진과 비교해 보세요. 칸을 누르면 다른 후보가 나와요.
    }
scan-picture = 스캔해서 반듯하게 편 퍼즐
scan-readings = 불확실한 칸
scan-readings-text = 사진에서 이 칸은 무엇인가요? 후보를 고르거나 단서를 입력하세요.
scan-reading-empty = 빈칸
scan-reading-blocked = 막힌 칸
