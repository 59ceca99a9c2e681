verdict-unique = Ровно одно решение
verdict-several = Больше одного решения
verdict-several-text = Для игры нужно ровно одно. Скорее всего, исходное число пропущено или введено с опечаткой.
verdict-none = Решений нет
verdict-no-path-text = Ни один путь не подходит к этим исходным числам, хотя явных ошибок в них нет.
verdict-mistakes-text = { $count ->
        [1] На поле есть ошибка.
        [one] На поле { $count } ошибка.
        [few] На поле { $count } ошибки.
       *[other] На поле { $count } ошибок.
    }
verdict-undecided = Не удалось выяснить
verdict-undecided-text = Поиск достиг предела, не найдя решения. Их может быть одно, несколько или ни одного.
verdict-undecided-one-text = Поиск нашёл решение, но достиг предела и не успел выяснить, есть ли другие.

mistake-repeated = Число { $number } встречается { $count ->
        [2] дважды
        [one] { $count } раз
        [few] { $count } раза
       *[other] { $count } раз
    }.
mistake-too-large = Число { $number } слишком велико: путь кончается на { $last }.
mistake-too-far = Числа { $low } и { $high } стоят в { $steps } { $steps ->
        [one] шаге
       *[other] шагах
    } друг от друга, а должны быть { $gap ->
        [1] рядом
       *[other] не дальше чем в { $gap } { $gap ->
            [one] шаге
           *[other] шагах
        }
    }.
mistake-walled-off = От { $low } до { $high } должно быть не больше { $gap } { $gap ->
        [one] шага
       *[other] шагов
    }, но мешают закрытые клетки.
mistake-wrong-colour = Число { $number } стоит не на своём цвете. Если раскрасить это поле как шахматную доску, нечётные числа должны стоять на том цвете, которого больше, а чётные — на другом.
mistake-colours-differ = При шахматной раскраске { $number } и { $other } стоят на разных цветах, хотя на пути между ними чётное число шагов.
mistake-colours-match = При шахматной раскраске { $number } и { $other } стоят на одном цвете, хотя на пути между ними нечётное число шагов.
mistake-separate-pieces = Открытые клетки распадаются на { $pieces } { $pieces ->
        [one] отдельную часть
        [few] отдельные части
       *[other] отдельных частей
    }.
mistake-dead-ends = У { $count } { $count ->
        [one] клетки
       *[other] клеток
    } только по одному соседу, а концов у пути всего два.
mistake-dead-end-rooms = У { $rooms } { $rooms ->
        [one] части
       *[other] частей
    } поля только по одному входу, и пути пришлось бы закончиться в каждой. Но концов у него всего два.
mistake-uneven-room = В эту часть поля только один вход, а дальше при ходах без диагоналей шахматные цвета чередуются. Но клеток одного цвета в ней слишком много.
mistake-uneven-colours = При шахматной раскраске клеток одного цвета на поле { $more }, а другого — { $fewer }. Но при ходах без диагоналей цвета чередуются.

repair = Если { $edits }, решение будет ровно одно.
repair-many = Если добавить или исправить { $count } { $count ->
        [one] исходное число
        [few] исходных числа
       *[other] исходных чисел
    }, решение будет ровно одно.
repair-and = { $first } и { $second }
repair-change = заменить { $old } на { $new }
repair-change-at = заменить { $old } ({ $place }) на { $new }
repair-move = перенести { $number } в { $place }
repair-move-at = перенести { $number } ({ $from }) в { $place }
repair-remove = убрать { $number }
repair-remove-at = убрать { $number } ({ $place })
repair-add = поставить { $number } в { $place }
