list-more = { $list }, { $item }
list-and = { $list } e { $item }
list-or = { $list } ou { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = linha { $row }, coluna { $column }

date-invalid = “{ $text }” não é uma data válida. Use o formato AAAA-MM-DD, como em 2026-12-25.
date = { weekday-name }, { day-in-date } de { month-in-date }
date-with-year = { day-in-date } de { month-in-date } de { $year }
month-with-year = { month-name } de { $year }
# Only the first of a month is an ordinal.
day-in-date = { $day ->
        [1] 1º
       *[other] { $day }
    }
month-in-date = { $month ->
       *[1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
        [12] dezembro
    }
# These months and the weekdays have capitals because they begin a heading.
month-name = { $month ->
       *[1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
        [12] Dezembro
    }
# Without “-feira”, so that a date fits on one line.
weekday-name = { $weekday ->
       *[1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
        [7] Domingo
    }
weekday-initial = { $weekday ->
       *[1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
        [7] D
    }
