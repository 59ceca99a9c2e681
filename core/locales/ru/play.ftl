game-title-daily = { moves-name } дня
game-title-imported = Ваша задача
game-title-tutorial = Первые шаги
game-title-practice = Тренировка
game-title-walk-through = По шагам
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Расставьте числа от 1 до 16
game-beyond-levels = Сложнее «Эксперта»

game-unknown = Партии «{ $id }» не существует.
game-closed = Задача за { $date } недоступна. Задачи дня открыты с { $first } по сегодняшний день.
game-nothing-imported = Начатой задачи из решателя нет.
game-no-solution = У этой задачи нет решения, поэтому сыграть не получится.
game-several-solutions = У этой задачи больше одного решения, поэтому сыграть не получится.
game-undecided = Поиск достиг предела и не успел выяснить, ровно ли одно решение у этой задачи.

prompt = { $moves ->
       *[side] Нажмите на число или ведите от него пальцем, чтобы поставить следующее.
        [king] Нажмите на число или ведите от него пальцем. Можно и по диагонали.
    }
prompt-pencil = Карандаш включён: ведите от пустой клетки, чтобы соединить её с соседней.

refusal-nothing-selected = Сначала выберите пустую клетку, затем введите число.
refusal-clue = Это исходное число, его нельзя изменить.
refusal-out-of-range = Числа { $value } здесь нет: счёт идёт от 1 до { $last }.
refusal-nothing-to-drag = Ведите пальцем от клетки с числом.
refusal-diagonal = По диагонали нельзя: змейка ходит вверх, вниз, влево и вправо.
refusal-placed = Число { $number } уже есть на поле.
refusal-occupied = Сюда нельзя поставить { $wanted }: здесь стоит { $number }.
refusal-end = Змейка кончается на { $number }.

missing-between = { $count ->
        [1] Между { $below } и { $above } не хватает числа { $lowest }.
        [2] Между { $below } и { $above } не хватает чисел { $lowest } и { $highest }.
       *[other] Между { $below } и { $above } не хватает чисел от { $lowest } до { $highest }.
    }
missing-to-end = { $count ->
        [1] На конце змейки не хватает числа { $lowest }.
        [2] На конце змейки не хватает чисел { $lowest } и { $highest }.
       *[other] На конце змейки не хватает чисел от { $lowest } до { $highest }.
    }

paused = Пауза. Нажмите на поле, чтобы продолжить.
checkpoint-set = Закладка поставлена. К этой позиции можно вернуться одним действием.
check-right = Пока всё верно.
check-wrong = { $count ->
        [1] Одно число стоит неверно.
        [one] { $count } число стоит неверно.
        [few] { $count } числа стоят неверно.
       *[other] { $count } чисел стоят неверно.
    }
check-show = Показать

break-wrong = Число { $number } не на своём месте.
break-used-twice = Число { $number } встречается дважды.
break-apart = Число { $number } должно стоять рядом с { $other }.
break-too-far = От { $number } до { $other } нужно пройти { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, а можно не больше { $allowed }.

wrong-title = Неверный поворот
wrong-text = Обведённое число { $number } не на своём месте. Всё, что вы поставили раньше, верно.
wrong-spoken = Число { $number } в клетке { $place } не на своём месте. Всё, что вы поставили раньше, верно.

choice-rewind = { $rewound ->
        [one] Назад на { $rewound } число
        [few] Назад на { $rewound } числа
       *[other] Назад на { $rewound } чисел
    }
choice-remove-all = { $wrong ->
        [2] Убрать обе ошибки
       *[other] Убрать ошибки ({ $wrong })
    }
choice-remove = Убрать { $number }
choice-back = Назад
choice-next = Далее
choice-place = Поставить { $number }
choice-dismiss = ОК

counting-up = Отсчёт по возрастанию
counting-down = Отсчёт по убыванию
announce-placed = { $count ->
        [1] Поставлено число { $number }
       *[other] Поставлено чисел: { $count }
    }
announce-removed = { $count ->
        [1] Убрано число { $number }
       *[other] Убрано чисел: { $count }
    }

finish-solved = Решено
finish-unaided = Решено без помощи
finish-tutorial = Вот и все правила
finish-best = Новый рекорд
finish-old-best = Прежний рекорд — { $best }.
finish-first-best = Теперь попробуйте побить это время.
finish-faster = На { $gain } быстрее обычного. Рекорд: { $best }.
finish-usual-and-best = Обычно вы решаете за { $usual }. Рекорд: { $best }.
finish-usual = Обычно вы решаете за { $usual }.
finish-milestone = { $days ->
        [7] Целая неделя без пропусков
        [365] Целый год без пропусков
       *[other] { $days } { days-noun } подряд
    }
finish-techniques = { $count ->
        [1] Понадобился один приём
        [one] Понадобился { $count } приём
        [few] Понадобилось { $count } приёма
       *[other] Понадобилось { $count } приёмов
    }
tally-time = время
tally-hints = { $hints ->
        [one] подсказка
        [few] подсказки
       *[other] подсказок
    }
tally-nudges = { $nudges ->
        [one] намёк
        [few] намёка
       *[other] намёков
    }
tally-streak = { $days ->
        [one] день подряд
        [few] дня подряд
       *[other] дней подряд
    }
next-daily = { $moves ->
       *[side] К «Змейке дня»
        [king] К «Королю дня»
    }
next-level = Далее: { $kind }, { $level }
next-practice = Другая позиция

report =
    Number Snake { $version }
    Партия: { $id }
    Задача: { $code }

    { $board }

    Что пошло не так?

rules-title = { $moves ->
       *[side] Правила «Змейки»
        [king] Правила «Короля»
    }
rules-text = { $moves ->
       *[side] Заполните все клетки числами по порядку, начиная с 1. Каждое стоит рядом со следующим: сверху, снизу, слева или справа, но не по диагонали. Ведите пальцем от числа, чтобы поставить следующее.
        [king] Заполните все клетки числами по порядку, начиная с 1. Каждое стоит рядом со следующим. Змейка ходит и по диагонали, как шахматный король, и может пересекать саму себя.
    }
rules-spoken = { $moves ->
       *[side] Поле три на три. Змейка идёт от 1 до 9, шагая в стороны, вверх и вниз.
        [king] Поле три на три. Змейка идёт от 1 до 9. Её шаг по диагонали от 3 к 4 пересекает шаг от 1 к 2.
    }

tutorial-drag-title = Ведите
tutorial-drag-text = Каждое число стоит рядом со следующим: сверху, снизу, слева или справа, но не по диагонали. Проведите пальцем от 1 до 4.
tutorial-drag-spoken = Каждое число стоит рядом со следующим: сверху, снизу, слева или справа, но не по диагонали. Выберите число 1: ряд 1, столбец 1. Затем активируйте две клетки справа от него, чтобы поставить 2 и 3.
tutorial-type-title = Набирайте
tutorial-type-text = Между 9 и 11 есть только клетка ★. Нажмите на неё и наберите 1, затем 0.
tutorial-type-spoken = Между 9 и 11 есть только одна клетка: ряд 3, столбец 2. Выберите её и наберите 1, затем 0.
tutorial-tap-title = Нажимайте
tutorial-tap-text = Нажмите на 6, а затем по очереди на две клетки слева, чтобы поставить 7 и 8.
tutorial-tap-spoken = Выберите число 6: ряд 2, столбец 3. Затем активируйте две клетки слева от него, чтобы поставить 7 и 8.
tutorial-hint-title = Спрашивайте
tutorial-hint-text = Нажмите кнопку «Подсказка». Она покажет, какое число поставить, и объяснит почему.
tutorial-hint-spoken = Нажмите кнопку «Подсказка». Она назовёт число, которое можно поставить, и объяснит почему.
tutorial-finish-title = Ваш ход
tutorial-finish-text = Заполните остальное любым способом.
tutorial-finish-spoken = { tutorial-finish-text }
