list-more = { $list }、{ $item }
list-and = { $list } 和 { $item }
list-or = { $list } 或 { $item }
between-sentences = { "" }
range = { $first }～{ $last }

place = 第 { $row } 行第 { $column } 列

date-invalid = “{ $text }”不是有效日期。请按 YYYY-MM-DD 格式输入，如 2026-12-25。
date = { month-in-date }{ $day }日 { weekday-name }
date-with-year = { $year }年{ month-in-date }{ $day }日
month-with-year = { $year }年{ month-name }
month-in-date = { month-name }
month-name = { $month ->
       *[1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
        [12] 12月
    }
weekday-name = { $weekday ->
       *[1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
        [7] 星期日
    }
weekday-initial = { $weekday ->
       *[1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 日
    }
