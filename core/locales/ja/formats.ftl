list-more = { $list }、{ $item }
list-and = { $list }と{ $item }
list-or = { $list }か{ $item }
between-sentences = { "" }
range = { $first }〜{ $last }

place = { $row }行{ $column }列

date-invalid = 「{ $text }」という日付はありません。2026-12-25のように、YYYY-MM-DDの形式で入力してください。
date = { month-in-date }{ $day }日（{ weekday-initial }）
date-with-year = { $year }年{ month-in-date }{ $day }日
month-with-year = { $year }年{ month-name }
month-in-date = { month-name }
month-name = { $month }月
weekday-name = { weekday-initial }曜日
weekday-initial = { $weekday ->
       *[1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
        [7] 日
    }
