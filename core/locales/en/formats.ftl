## Lists and sentences

# The first items of a list are joined by `list-more`, and the last by one of the other two.
# `$item` is a number where it can be, so that a conjunction can depend on its sound.
list-more = { $list }, { $item }
list-and = { $list } and { $item }
list-or = { $list } or { $item }
# Nothing, in a language that puts no space after a full stop.
between-sentences = { " " }
# The numbers from one to another.
range = { $first }–{ $last }

## Places

# It stands alone in a spoken label, and in sentences as `$place` or as a spoken `$cell`.
place = row { $row }, column { $column }

## Dates

date-invalid = “{ $text }” is not a date that exists. Write one as YYYY-MM-DD, such as 2026-12-25.
# $weekday is 1 for Monday to 7 for Sunday, and $month is 1 to 12, here and below.
date = { weekday-name } { $day } { month-in-date }
date-with-year = { $day } { month-in-date } { $year }
month-with-year = { month-name } { $year }
# After or before a day, where a language may need another case or no capital.
month-in-date = { month-name }
month-name = { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
weekday-name = { $weekday ->
       *[1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
        [7] Sunday
    }
weekday-initial = { $weekday ->
       *[1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
        [7] S
    }
