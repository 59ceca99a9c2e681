list-more = { $list }, { $item }
list-and = { $list } et { $item }
list-or = { $list } ou { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = ligne { $row }, colonne { $column }

date-invalid = « { $text } » n’est pas une date valide. Utilisez le format AAAA-MM-JJ, par exemple 2026-12-25.
date = { weekday-name } { $day ->
        [1] 1er
       *[other] { $day }
    } { month-in-date }
date-with-year = { $day ->
        [1] 1er
       *[other] { $day }
    } { month-in-date } { $year }
month-with-year = { month-name } { $year }
month-in-date = { $month ->
       *[1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
        [12] décembre
    }
# These months and the weekdays have capitals because they begin a heading.
month-name = { $month ->
       *[1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
        [12] Décembre
    }
weekday-name = { $weekday ->
       *[1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
        [7] Dimanche
    }
weekday-initial = { $weekday ->
       *[1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
        [7] D
    }
