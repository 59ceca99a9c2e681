list-more = { $list }, { $item }
list-and = { $list } und { $item }
list-or = { $list } oder { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = Zeile { $row }, Spalte { $column }

date-invalid = „{ $text }“ ist kein gültiges Datum. Schreibe es als JJJJ-MM-TT, etwa 2026-12-25.
date = { weekday-name }, { $day }. { month-in-date }
date-with-year = { $day }. { month-in-date } { $year }
month-with-year = { month-name } { $year }
month-in-date = { month-name }
month-name = { $month ->
       *[1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
        [12] Dezember
    }
weekday-name = { $weekday ->
       *[1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
        [7] Sonntag
    }
weekday-initial = { $weekday ->
       *[1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
        [7] S
    }
