list-more = { $list }, { $item }
list-and = { $list } y { $item }
# “O” becomes “u” before the sound o: ocho, once, ochenta.
list-or = { $list } { $item ->
        [8] u
        [11] u
        [80] u
        [81] u
        [82] u
        [83] u
        [84] u
        [85] u
        [86] u
        [87] u
        [88] u
        [89] u
       *[other] o
    } { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = fila { $row }, columna { $column }

date-invalid = La fecha “{ $text }” no existe. Escribe una con el formato AAAA-MM-DD, como 2026-12-25.
date = { weekday-name } { $day } de { month-in-date }
date-with-year = { $day } de { month-in-date } de { $year }
month-with-year = { month-name } de { $year }
month-in-date = { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    }
month-name = { $month ->
       *[1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
        [12] Diciembre
    }
# These have capitals because a date with its weekday is a heading.
weekday-name = { $weekday ->
       *[1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
        [7] Domingo
    }
# X for Wednesday is known only in Spain.
weekday-initial = { $weekday ->
       *[1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
        [7] D
    }
