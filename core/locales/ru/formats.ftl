list-more = { $list }, { $item }
list-and = { $list } и { $item }
list-or = { $list } или { $item }
between-sentences = { " " }
range = { $first }–{ $last }

place = ряд { $row }, столбец { $column }

date-invalid = Даты «{ $text }» не существует. Укажите дату в виде ГГГГ-ММ-ДД, например 2026-12-25.
date = { weekday-name }, { $day } { month-in-date }
date-with-year = { $day } { month-in-date } { $year }
month-with-year = { month-name } { $year }
month-in-date = { $month ->
       *[1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
        [12] декабря
    }
month-name = { $month ->
       *[1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
        [12] Декабрь
    }
weekday-name = { $weekday ->
       *[1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
        [7] Воскресенье
    }
# Two letters, as in every Russian calendar.
weekday-initial = { $weekday ->
       *[1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
        [7] Вс
    }
