list-more = { $list }, { $item }
# 와 or 과 would depend on the sound before it.
list-and = { $list }, { $item }
list-or = { $list } 또는 { $item }
between-sentences = { " " }
range = { $first }~{ $last }

place = { $row }행 { $column }열

date-invalid = 없는 날짜예요: ‘{ $text }’. 2026-12-25처럼 YYYY-MM-DD 형식으로 입력하세요.
date = { month-in-date } { $day }일 { weekday-name }
date-with-year = { $year }년 { month-in-date } { $day }일
month-with-year = { $year }년 { month-name }
month-in-date = { month-name }
month-name = { $month }월
weekday-name = { weekday-initial }요일
weekday-initial = { $weekday ->
       *[1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
        [7] 일
    }
