page-learn-title = 게임 방법

learn-snake-heading = 끊기지 않는 뱀 한 마리
learn-snake-text =
    1부터 마지막 숫자까지, 각 숫자가 다음 숫자와 상하좌우로 이웃하도록 판을 채우세요.
    동그라미 안의 숫자는 단서예요. 모든 퍼즐은 답이 하나뿐이고, 찍지 않고도 풀 수 있어요.
learn-snake-spoken = 세 행으로 된 완성된 판이에요. 뱀이 왼쪽 위의 1에서 출발해 맨 윗행을 지나고, 모든 칸을 구불구불 거쳐 15까지 가요.

learn-filling-heading = 숫자를 넣는 세 가지 방법
learn-filling-text =
    숫자에서 드래그하면 지나는 칸마다 다음 숫자가 들어가요. 되돌아가면 넣은 숫자가 지워져요. 1 큰 숫자가 이미 있으면 알아서 거꾸로 세어 줘요.
    숫자를 누르면 이웃한 빈칸에 다음 숫자가 미리 보여요. 그중 한 칸을 눌러 넣고, 계속 이어서 누르세요. 어느 쪽으로든 셀 수 있을 때는 +1 버튼으로 방향을 바꿔요.
    칸을 선택하고 숫자 버튼으로 입력해도 돼요. 두 개를 빠르게 누르면 두 자리 수가 돼요. 4 다음에 7을 누르면 47이에요.
learn-tutorial = 작은 판에서 해 보기

learn-king-heading = 킹 퍼즐
learn-king-text = 킹 퍼즐에서는 뱀이 체스의 킹처럼 대각선으로도 움직여요. 칸과 칸 사이에서 몸이 교차해도 되고, 판에 구멍이 있을 수도 있어요.
learn-king-spoken = 모퉁이 두 곳이 없는 완성된 킹 판이에요. 뱀이 여러 차례 대각선으로 움직이고 몸이 교차해요.

learn-hints-heading = 이유까지 알려 주는 힌트
learn-hints-text =
    힌트는 틀린 숫자가 있으면 그것부터 짚어 줘요. 없으면 다음에 넣을 숫자를 보여 주고, 그 이유를 카드로 한 장씩 설명해요. 한 번 더 누르면 숫자가 들어가요.
    귀띔은 살펴볼 곳만 알려 주니, 숫자는 직접 찾을 수 있어요.
    어느 것을 써도 연속 기록은 끊기지 않아요. 힌트의 이름을 누르면 그 기법의 레슨이 열려요.

page-tips-title = 요령
page-tips-summary = 고수의 일곱 가지 습관

tip-gap-heading = 구간의 걸음 수 세기
tip-gap-text = 판에 있는 두 숫자 사이에 빠진 숫자들을 구간이라고 해요. 두 숫자의 차가 그 사이의 걸음 수예요. 3에서 6까지는 세 걸음이에요. 둘이 한 행에서 세 칸 거리에 있으니 돌아갈 여유가 없어요.
tip-gap-spoken = 네 칸짜리 행의 양 끝에 3과 6이 있고, 그 사이에 4와 5가 있어요.

tip-colours-heading = 체스판 떠올리기
tip-colours-text = 스네이크 퍼즐에서는 한 걸음마다 칸의 색이 바뀌어요. 그래서 홀수는 홀수끼리, 짝수는 짝수끼리 같은 색에 놓여요. 여기서는 색칠된 칸이 홀수예요. 킹 퍼즐에서는 대각선으로 가면 색이 그대로라서 통하지 않아요.
tip-colours-spoken = 체스판처럼 색칠된 판이에요. 1과 11은 색칠된 칸에, 4와 8은 색이 없는 칸에 있어요.

tip-dead-end-heading = 막다른 칸 찾기
tip-dead-end-text = 뱀은 칸에 들어가는 길과 나오는 길이 모두 필요해요. ★ 칸은 이웃한 빈칸이 하나뿐이라 옆의 5와 이어져야 하는데, 4는 이미 있어요. 첫 숫자나 마지막 숫자가 아직 없다면 조심하세요. 막다른 칸이 그 자리일 수도 있어요.
tip-dead-end-spoken = 왼쪽 위 칸의 오른쪽에는 5가, 아래에는 빈칸 하나가 있어요. 4는 이미 있으니 왼쪽 위 칸은 6이에요.

tip-corners-heading = 모퉁이와 가장자리부터
tip-corners-text = 이웃이 가장 적어서 경우의 수도 가장 적어요. 6과 8에 모두 이웃한 칸은 두 개지만, 7을 안쪽 칸에 넣으면 어떤 숫자도 모퉁이에 갈 수 없어요.
tip-corners-spoken = 왼쪽 위 모퉁이의 오른쪽에 6, 아래에 8이 있으니 모퉁이는 7이에요.

tip-short-gaps-heading = 킹: 짧은 구간부터
tip-short-gaps-text = 하나만 빠진 숫자는 앞뒤 숫자와 모두 이웃해야 해요. 앞뒤 숫자가 두 걸음 거리라면 후보는 많아야 세 칸이에요. 하나를 확정할 때마다 긴 구간이 쓸 수 있는 칸도 하나씩 줄어요.
tip-short-gaps-spoken = 맨 윗행에 4와 6이 한 칸을 사이에 두고 있어요. 그 칸 아래에는 2가 있으니 5는 둘 사이에 들어가요.

tip-long-gaps-heading = 킹: 긴 구간은 벽을 따라
tip-long-gaps-text = 짧은 구간은 단서에서 멀리 갈 수 없으니 먼 칸은 긴 구간의 몫이에요. 색칠된 벽 쪽 칸에는 1과 8 사이의 숫자만 갈 수 있으니, 이 숫자들로 채워야 해요.
tip-long-gaps-spoken = 맨 윗행은 비어 있고 색칠되어 있어요. 셋째 행의 양 끝에 1과 8이 있고, 다른 구간은 모두 짧아서 맨 위까지 갈 수 없어요.

tip-diagonals-heading = 킹: 딱 맞는 대각선
tip-diagonals-text = 5에서 8까지는 세 걸음이고 둘이 대각선으로 세 칸 거리이니, 뱀은 곧게 가요. 행이나 열에서는 달라요. 킹 퍼즐의 뱀은 지그재그로 가도 걸음 수가 같거든요.
tip-diagonals-spoken = 가로세로 네 칸인 판의 왼쪽 위에 5, 오른쪽 아래에 8이 있고, 그 사이 대각선에 6과 7이 있어요.

page-lessons-title = 레슨
page-lessons-summary = 연습 문제와 함께 차근차근 배우는 기법

lessons-tier-1-heading = 쉬움
lessons-tier-1-text = 한눈에 보이는 기법을 배워요. 연습 문제를 도움 없이 그 기법으로 풀면 레슨에 체크 표시가 붙어요.
lessons-tier-2-heading = 보통
lessons-tier-2-text = 걸음 수 세기와 출입구가 적은 칸을 배워요.
lessons-tier-3-heading = 어려움
lessons-tier-3-text = 모퉁이와 방, 바로 막히는 후보를 배워요.
lessons-tier-4-heading = 전문가
lessons-tier-4-text = 더 많은 후보를 따지고 몇 수 앞을 내다봐요.

page-levels-title = 난이도와 일일 퍼즐
page-levels-summary = 난이도별 특징과 연속 기록 규칙

levels-easy-heading = 쉬움
levels-easy-text = 구간이 짧은 6×6 판이에요. 들어갈 자리가 하나뿐인 숫자가 항상 있어요.
levels-medium-heading = 보통
levels-medium-text = 스네이크는 7×7, 킹은 8×8이에요. 걸음 수를 세고 막다른 칸을 찾아야 해요.
levels-hard-heading = 어려움
levels-hard-text = 스네이크는 9×9, 킹은 10×10이에요. 퍼즐마다 몇 번은 긴 구간을 따라가거나 두 후보 중 하나를 지워야 해요.
levels-expert-heading = 전문가
levels-expert-text = 크기는 같지만 단서가 더 적고, 스네이크는 첫 숫자와 마지막 숫자가 숨겨져 있기도 해요. 숫자 세 개 앞까지 내다봐야 할 수 있어요.
levels-daily-heading = 일일 퍼즐과 연속 기록
levels-daily-text =
    매일 어려움 난이도의 스네이크와 킹이 하나씩 나와요. 누구에게나 같은 퍼즐이고, 연속 기록은 종류별로 따로 쌓여요.
    당일에 완성하거나, 당일에 시작해 다음 날 완성하면 연속 기록으로 인정돼요. 놓친 날의 퍼즐도 달력에서 언제든 풀 수 있어요.

page-more-title = 알아 두면 좋아요
page-more-summary = 실수, 연필 선, 단축키, 개인정보

more-mistakes-heading = 실수
more-mistakes-text =
    같은 숫자를 두 번 쓰거나 앞뒤 숫자와 이어질 수 없으면, 숫자가 정지 표지판 모양과 함께 빨갛게 바뀌어요. 규칙에 맞는 숫자는 틀렸더라도 표시하지 않아요.
    직접 넣은 숫자를 길게 누르면 단서 앞까지 이어진 숫자가 한꺼번에 지워져요. ‘다시 시작’을 포함해 무엇이든 실행 취소할 수 있어요.
more-pencil-heading = 연필 선
more-pencil-text = 숫자는 몰라도 두 칸이 이어진다는 건 알 때가 있어요. 게임 메뉴에서 연필을 켜고 빈칸에서 드래그해 선을 그으세요. 선 위에 다시 그으면 지워져요. 숫자를 선으로 드래그하면 선을 따라 숫자가 채워져요.
more-keyboard-heading = 키보드로 하기
more-keyboard-text = 방향키로 이동하고, 숫자 키로 입력하고, Backspace로 지워요. U는 실행 취소, R은 다시 실행, H는 힌트, N은 귀띔, F는 세는 방향 바꾸기예요.
more-relatives-heading = Numbrix와 Hidato
more-relatives-text = 스네이크 퍼즐은 Numbrix와, 킹 퍼즐은 Hidato와 규칙이 같아요. 두 이름의 권리는 각 소유자에게 있으며, 소유자는 이 게임과 관련이 없어요. 풀이 도우미는 두 종류를 모두 읽을 수 있어요.
more-privacy-heading = 계정이 필요 없어요
more-privacy-text = 퍼즐은 휴대폰에서 만들어지고, 게임은 인터넷에 접속하지 않아요. 진행 상황은 휴대폰과 휴대폰 자체 백업에만 남아요. 다른 휴대폰으로 옮기려면 설정에서 백업 파일을 내보내세요.

page-solver-title = 풀이 도우미 안내

solver-help-rules-heading = 규칙
solver-help-rules-text = 1부터 마지막 숫자까지 차례로 이웃하도록 열린 칸을 모두 채워요. Hidato처럼 대각선으로도 갈 수 있으면 킹을, Numbrix처럼 갈 수 없으면 스네이크를 고르세요.
solver-help-typing-heading = 퍼즐 입력하기
solver-help-typing-text =
    크기를 정한 뒤 칸을 선택해 단서를 입력하세요. 구멍이 있거나 모양이 특이하면 ‘칸 막기’로 바꿔 그 칸을 누르거나 드래그하세요.
    한 변 100칸, 전체 2,500칸까지의 퍼즐판을 텍스트로 붙여넣거나, 공유받은 퍼즐의 코드를 붙여넣어도 돼요. 텍스트를 어떻게 읽었는지도 알려 줘요.
    사진이나 스크린샷을 스캔할 수도 있어요. 사진은 휴대폰 안에서만 읽고 보관하지 않아요. 표시된 칸은 사진과 비교해 보세요. 칸을 누르면 다른 후보가 나와요.
solver-help-answers-heading = 결과의 뜻
solver-help-answers-text =
    답이 하나뿐이에요: 올바른 퍼즐이에요. 찾아낸 숫자는 회색으로 표시돼요.
    답이 여러 개예요: 그중 두 개를 보여 주고 서로 다른 칸을 표시해요. 단서가 빠졌거나 잘못 입력됐을 가능성이 높아요.
    답이 없어요: 서로 충돌하는 단서를 알려 주고 표시해요. 직접 충돌하는 단서가 없다면, 모든 단서에 맞는 경로가 없는 거예요.
    판정하지 못했어요: 탐색이 한도에 이르렀거나 취소됐어요. 아직 어떤 결론도 나지 않았어요.
solver-help-stuck-heading = 막혔거나 잘못 입력했나요?
solver-help-stuck-text =
    여기서 직접 풀면 답을 보지 않고 힌트를 하나씩 받을 수 있어요. 단계별 풀이를 따라가도 돼요.
    답이 없을 때는 풀이 도우미가 가장 유력한 오타를 찾아 줘요. 한 번만 누르면 고칠 수 있어요.
solver-help-method-heading = 작동 원리
solver-help-method-text = 풀이 도우미는 숫자마다 들어갈 수 있는 칸을 추적하면서 불가능한 칸을 지워 나가요. 그것만으로 부족하면 후보를 하나 넣어 보고, 막히면 되돌아와요. 두 번째 답을 찾거나 그런 답이 없음을 증명할 때까지 계속해요. 모든 답은 규칙에 맞는지 검사한 뒤에 보여 줘요.
