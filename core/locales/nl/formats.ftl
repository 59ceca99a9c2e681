list-more = { $list }, { $item }
list-and = { $list } en { $item }
list-or = { $list } of { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = rij { $row }, kolom { $column }

date-invalid = ‘{ $text }’ is geen bestaande datum. Schrijf een datum als JJJJ-MM-DD, bijvoorbeeld 2026-12-25.
date = { weekday-name } { $day } { month-in-date }
date-with-year = { $day } { month-in-date } { $year }
month-with-year = { month-name } { $year }
month-in-date = { month-name }
month-name = { $month ->
       *[1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
        [12] december
    }
weekday-name = { $weekday ->
       *[1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
        [7] zondag
    }
weekday-initial = { $weekday ->
       *[1] M
        [2] D
        [3] W
        [4] D
        [5] V
        [6] Z
        [7] Z
    }
