list-more = { $list }, { $item }
list-and = { $list } e { $item }
list-or = { $list } o { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = riga { $row }, colonna { $column }

date-invalid = «{ $text }» non è una data esistente. Usa il formato AAAA-MM-GG, per esempio 2026-12-25.
date = { weekday-name } { day-in-date } { month-in-date }
date-with-year = { day-in-date } { month-in-date } { $year }
month-with-year = { month-name } { $year }
# The first of a month is an ordinal.
day-in-date = { $day ->
        [1] 1º
       *[other] { $day }
    }
month-in-date = { $month ->
       *[1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
        [12] dicembre
    }
# These months and the weekdays have capitals because they begin a heading.
month-name = { $month ->
       *[1] Gennaio
        [2] Febbraio
        [3] Marzo
        [4] Aprile
        [5] Maggio
        [6] Giugno
        [7] Luglio
        [8] Agosto
        [9] Settembre
        [10] Ottobre
        [11] Novembre
        [12] Dicembre
    }
weekday-name = { $weekday ->
       *[1] Lunedì
        [2] Martedì
        [3] Mercoledì
        [4] Giovedì
        [5] Venerdì
        [6] Sabato
        [7] Domenica
    }
weekday-initial = { $weekday ->
       *[1] L
        [2] M
        [3] M
        [4] G
        [5] V
        [6] S
        [7] D
    }
