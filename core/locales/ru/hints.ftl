hint-answer = Ставим { $number } в клетку { $cell }.
hint-suppose = Допустим, { $numbers } стоит в клетке { $cells }.
hint-suppose-beside = Другое место для { $number } рядом с { $near } только одно — клетка { $cell }. Допустим, { $number } стоит там.
hint-suppose-between = Другое место между { $near } и { $far } только одно — клетка { $cell }. Допустим, { $number } стоит там.
hint-forces = Тогда { $number } придётся поставить в клетку { $cell }.
hint-link-neighbour = Тогда для { $number } остаётся только клетка { $cell }, рядом с { $from }.
hint-link-bridge = Тогда для { $number } остаётся только клетка { $cell }, между { $from } и { $to }.
hint-link-route = Тогда от { $from } до { $to } остаётся только этот маршрут.
hint-link-towards = Тогда { $number } попадает в клетку { $cell }: другие места рядом с { $from } слишком далеко от { $to }.
hint-link-dead-end = Тогда клетка { $cell } — тупик, куда подходит только { $number }.
hint-link-only-number = Тогда до клетки { $cell } дотянется только число { $number }.
hint-link-rival = Цепочке от { $from } до { $to } пришлось бы сделать { $needed } { steps-needed } вместо { $allowed }.
hint-link-rival-open = От { $anchor } туда { $needed } { steps-needed }, а в запасе у змейки только { $allowed }.
hint-ruled-out = Значит, { $number } не может стоять в клетке { $cell }.

hint-neighbour = Это единственная пустая клетка рядом с { $placed }.
hint-bridge = Из пустых клеток только она соседствует и с { $from }, и с { $to }.
hint-straight = Дойти от { $from } до { $to } можно только по прямой.
hint-one-route = От { $from } до { $to } есть только один маршрут.

hint-routes-agree = { $count ->
        [2] От { $from } до { $to } есть только два маршрута. Вот первый.
       *[other] От { $from } до { $to } есть только три маршрута. Вот первый.
    }
hint-next-route = На этом маршруте { $number } тоже попадает в клетку { $cell }.
hint-two-ways = { $noun ->
        [corner] У этого угла только два выхода, значит, он соединён с { $partner }.
       *[cell] У этого тупика только один пустой сосед, значит, тупик соединён ещё и с { $partner }.
    }
hint-dead-end-between = У неё только один пустой сосед, значит, она соединена с { $before } или с { $after }. В обоих случаях выходит { $number }.
hint-dead-end-is-end = В неё только один вход, значит, здесь конец змейки.
hint-walled-in-between = Пустых соседей у неё нет, значит, она связывает два числа. Подходят только { $before } и { $after }.
hint-walled-in-end = Пустых соседей у неё нет, и подходит сюда только конец змейки.
hint-only-gap = { $noun ->
        [corner] Этот угол нужно заполнить, а дотянется до него только цепочка от { $from } до { $to }.
       *[cell] Её нужно заполнить, а дотянется до неё только цепочка от { $from } до { $to }.
    }
hint-pocket-needs-gap = В этот карман из { $size } { cells-size-genitive } подходит только цепочка от { $from } до { $to }.
hint-pocket-needs-gaps = В этот карман из { $size } { cells-size-genitive } подходят только цепочки { $ranges }, и каждая необходима.
hint-way-in = От { $beside } в карман можно попасть только через клетку { $cell }.
hint-reveal = Короткого объяснения не нашлось, поэтому число взято из решения.
hint-reveal-name = Готовый ответ

hint-must-touch = Это число должно стоять рядом с { $beside }.
hint-there-distance = { $allowed ->
        [1] В клетке { $cell } число { $from } не было бы рядом с { $to }.
       *[other] В клетке { $cell } число { $from } было бы слишком далеко от { $to }: { $needed } { steps-needed } вместо { $allowed }.
    }
hint-there-blocked = Если поставить { $from } в клетку { $cell }, до { $to } придётся идти в обход: { $needed } { steps-needed } вместо { $allowed }.
hint-there-cut-off = В клетке { $cell } число { $from } было бы отрезано от { $to }: прохода нет.
hint-there-colour = Если поставить { $from } в клетку { $cell }, до { $to } не дойти ровно за { $allowed } { steps-allowed }: кратчайший путь занимает { $needed } { steps-needed }, а крюк добавляет сразу два.
hint-all-too-far = { $allowed ->
        [one] В клетке { $cells } число { $number } было бы более чем в { $allowed } шаге от { $to }.
       *[other] В клетке { $cells } число { $number } было бы более чем в { $allowed } шагах от { $to }.
    }
hint-all-blocked = { $allowed ->
        [one] Из клетки { $cells } любой свободный путь к { $to } длиннее { $allowed } шага.
       *[other] Из клетки { $cells } любой свободный путь к { $to } длиннее { $allowed } шагов.
    }
hint-all-excluded = Если поставить в клетку { $cell } число { $numbers }, змейку не соединить.

hint-near-miss = Цепочка от { $from } до { $to } немного не дотягивается: путь через клетку { $cell } занимает { $needed } { steps-needed }, а в запасе только { $allowed }.
hint-near-miss-open = Конец змейки немного не дотягивается: от { $anchor } до клетки { $cell } нужно пройти { $needed } { steps-needed }, а в запасе только { $allowed }.
hint-count-both = Клетка { $cell } находится в { $there } { $there ->
        [one] шаге
       *[other] шагах
    } от { $from } и в { $back } { $back ->
        [one] шаге
       *[other] шагах
    } от { $to }. Лишних шагов нет, значит, это { $number }.
hint-count-to-end = { $steps ->
        [one] Клетка { $cell } находится в { $steps } шаге от { $anchor }. Сюда дотянется только конец змейки — { $number }.
       *[other] Клетка { $cell } находится в { $steps } шагах от { $anchor }. Сюда дотянется только конец змейки — { $number }.
    }
hint-count-colour = { $steps ->
        [one] Клетка { $cell } находится в { $steps } шаге от { $anchor }, значит, это { $number }. Любой крюк добавил бы два шага, а змейка кончается на { $end }.
       *[other] Клетка { $cell } находится в { $steps } шагах от { $anchor }, значит, это { $number }. Любой крюк добавил бы два шага, а змейка кончается на { $end }.
    }
hint-count-alone = Клетка { $cell } здесь единственная.

hint-only-gap-fills = Заполнить клетку { $cell } может только цепочка от { $from } до { $to }.
hint-gaps-reaching = До неё дотянутся только числа { $ranges }.
hint-visit-both = { $way ->
        [doubled] Даже если возвращаться по своим следам, путь через клетки { $one } и { $other } занимает { $needed } { steps-needed }. У цепочки их только { $allowed }.
       *[plain] Путь через клетки { $one } и { $other } занимает { $needed } { steps-needed }, а у цепочки их только { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Если от { $start } зайти сначала в клетку { $one }, а потом в клетку { $other }, выйдет { $needed } { steps-needed }, даже с возвратом по своим следам. У цепочки их только { $allowed }.
       *[plain] Если от { $start } зайти сначала в клетку { $one }, а потом в клетку { $other }, выйдет { $needed } { steps-needed }. У цепочки их только { $allowed }.
    }
hint-gap-left = Остаётся цепочка от { $from } до { $to }, и лишних шагов у неё нет: в клетке { $cell } стоит { $number }.
hint-other-order = Если пройти клетки { $owned } и { $cell } в другом порядке, выйдет ровно { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, и { $number } попадёт в клетку { $cell }.
hint-must-visit = { $count ->
        [1] { $noun ->
            [corner] До угла { $cells } дотянется только цепочка от { $from } до { $to }, значит, она обязана туда зайти.
           *[cell] До клетки { $cells } дотянется только цепочка от { $from } до { $to }, значит, она обязана туда зайти.
        }
       *[other] До клеток { $cells } дотянется только цепочка от { $from } до { $to }, значит, она обязана зайти в каждую.
    }
hint-visiting-routes = { $count ->
        [1] С заходом в { $cells } у неё только один маршрут, и на нём { $number } попадает в клетку { $cell }.
       *[other] С заходом в { $cells } у неё только два маршрута. На этом { $number } попадает в клетку { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Это число должно стоять рядом с { $near }, то есть в клетке { $cells }.
       *[number] Число { $number } должно стоять рядом с { $near }, то есть в клетке { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Это число должно стоять рядом и с { $near }, и с { $far }, то есть в клетке { $cells }.
       *[number] Число { $number } должно стоять рядом и с { $near }, и с { $far }, то есть в клетке { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Это число должно стоять рядом с { $near } и дотянуться до { $far } за { $far_steps } { steps-far }. Подходит только клетка { $cells }.
       *[number] Число { $number } должно стоять рядом с { $near } и дотянуться до { $far } за { $far_steps } { steps-far }. Подходит только клетка { $cells }.
    }
hint-homes-from-one = Отсчитаем { $near_steps } { steps-near } от { $near }: для { $number } остаётся только клетка { $cells }.
hint-homes-from-two = Отсчитаем { $near_steps } { steps-near } от { $near } и { $far_steps } { steps-far } от { $far }: для { $number } остаётся только клетка { $cells }.
hint-homes-anywhere = Число { $number } может стоять только в клетке { $cells }.
hint-numbers = До клетки { $cell } дотянутся только числа { $ranges }, а по счёту шагов подходит лишь { $numbers }.
hint-numbers-of-a-gap = До клетки { $cell } дотянется только одна цепочка: { $there } { $there ->
        [one] шаг
        [few] шага
       *[other] шагов
    } от { $from } и { $back } { $back ->
        [one] шаг
        [few] шага
       *[other] шагов
    } от { $to }. Подходит { $numbers }.
hint-dead-end = У клетки { $cell } только один пустой сосед, значит, она соединена с одним из чисел рядом.
hint-dead-end-or-end = У клетки { $cell } только один пустой сосед: либо она соединена с одним из чисел рядом, либо в ней стоит { $ends }.
hint-walled-in = У клетки { $cell } нет пустых соседей, значит, соединить её можно только с числами рядом.
hint-leaves = Остаётся число { $numbers }.

hint-only-way = Но любой путь от { $from } до { $to } проходит через { $cells }.
hint-pair = Значит, { $one } и { $other } займут обе, и для { $number } остаётся клетка { $cell }.

hint-corner = { $count ->
        [1] { $noun ->
            [corner] У угла { $cells } два выхода, и нужны оба.
           *[cell] У клетки { $cells } только два выхода, и нужны оба.
        }
       *[other] { $noun ->
            [corner] У углов { $cells } по два выхода, и каждому нужны оба.
           *[cell] У клеток { $cells } по два выхода, и каждой нужны оба.
        }
    }
hint-only-exit = Тупику { $cell } нужен его единственный пустой сосед.
hint-shared-exit = В клетке { $exit } это число перекрыло бы единственную линию от клетки { $cell } к пустому соседу.
hint-no-end-fits = Ни один конец змейки туда не подходит.
hint-needs-both = Числу { $placed } нужны обе клетки { $cells }: для { $lower } и { $higher }.
hint-used-up = Линии уже полностью заняли { $cells }.
hint-line-to = У клетки { $cell } остаётся только два выхода, значит, она соединена с { $partner }.
hint-clash-used-up = { $count ->
        [1] Но у клетки { $cells } уже есть обе линии.
       *[other] Но у клеток { $cells } уже по две линии.
    }
hint-clash-meets = Тогда линия соединила бы { $last } и { $placed }.
hint-clash-leads-away = Тогда { $last } нужно соединить с { $placed }, а линия уводит в сторону.
hint-clash-takes-exit = Тогда клетка { $cell } теряет нужный ей выход.
hint-follow-line = Следующие числа идут по линии.
hint-clash-stuck = Тогда в клетке { $cell } стоит { $last }, а для { $next } места нет.
hint-clash-no-route = { $cause ->
        [cut-off] Тогда в клетке { $cell } стоит { $last }, и оно отрезано от { $to }.
        [blocked] Тогда в клетке { $cell } стоит { $last }, а короткого пути до { $to } оттуда нет.
       *[other] Тогда в клетке { $cell } стоит { $last }, а это слишком далеко от { $to }.
    }

hint-no-cell-for = Тогда рядом с { $placed } не остаётся пустой клетки для { $partner }.
hint-one-cell-for-both = Тогда рядом с { $placed } остаётся одна пустая клетка на два числа: { $lower } и { $higher }.
hint-then-no-bridge = Тогда для { $number } нет пустой клетки рядом и с { $from }, и с { $to }.
hint-then-distance = Тогда от { $from } до { $to } слишком далеко: { $needed } { steps-needed } вместо { $allowed }.
hint-then-blocked = Тогда короткий путь от { $from } до { $to } перекрыт, а обход занимает { $needed } { steps-needed } вместо { $allowed }.
hint-then-cut-off = Тогда { $from } отрезано от { $to }: пути по пустым клеткам больше нет.
hint-then-colour = Тогда от { $from } до { $to } не дойти ровно за { $allowed } { steps-allowed }.
hint-then-dead-end = Тогда клетка { $cell } — тупик: змейка войдёт, но не выйдет.
hint-then-dead-end-for = { $cause ->
       *[distance] Тогда клетка { $cell } — тупик: туда подошло бы только { $number }, но это слишком далеко от { $to }.
        [blocked] Тогда клетка { $cell } — тупик: туда подошло бы только { $number }, но короткого пути до { $to } оттуда нет.
        [cut-off] Тогда клетка { $cell } — тупик: туда подошло бы только { $number }, но там оно отрезано от { $to }.
        [colour] Тогда клетка { $cell } — тупик: туда подошло бы только { $number }, но на пути до { $to } не сходится чётность шагов.
    }
hint-then-dead-end-for-several = Тогда клетка { $cell } — тупик, куда подошло бы только { $numbers }.
hint-then-walled-in = Тогда у клетки { $cell } нет пустых соседей, и ни одно недостающее число не встаёт между теми, что вокруг.
hint-then-pocket = Тогда замыкается карман из { $size } { cells-size-genitive }.
hint-pocket-place = Его начало: { $place }.
hint-pocket-no-gap = Ни одна цепочка не примыкает к нему обоими концами, и заполнить его нечем.
# $sums is a string, so no noun can follow it.
hint-pocket-two-gaps = Войти могут только цепочки { $ranges }, причём целиком. Клеток они займут { $sums }, но никак не { $size }.
hint-pocket-no-sum = Войти могут только цепочки { $ranges }, каждая целиком или никак. Ровно { $size } { $size ->
        [one] клетку
        [few] клетки
       *[other] клеток
    } им не заполнить.
hint-pocket-too-long = { $count ->
        [1] Войти может только цепочка { $ranges }, но она слишком длинная и не поместится.
       *[other] Войти могут только цепочки { $ranges }, но каждая слишком длинная и не поместится.
    }
hint-pocket-too-few = { $total ->
        [1] Войти может только { $ranges }, а это всего одно число.
       *[other] Войти могут только числа { $ranges }, а их всего { $total }.
    }
hint-detour = Тогда путь через клетку { $cell } занимает { $needed } { steps-needed }, а у цепочки от { $from } до { $to } их только { $allowed }.
hint-detour-open = Тогда от { $anchor } до клетки { $cell } нужно пройти { $needed } { steps-needed }, а в запасе у змейки только { $allowed }.
hint-detour-cut-off = Тогда цепочке от { $from } до { $to } уже не попасть в клетку { $cell }.
hint-then-unreached = Тогда клетку { $cell } нечем заполнить. Цепочке от { $from } до { $to } пришлось бы сделать { $needed } { steps-needed } вместо { $allowed }.
hint-then-unreached-open = Тогда клетку { $cell } нечем заполнить. От { $anchor } до неё { $needed } { steps-needed }, а в запасе у змейки только { $allowed }.
hint-unreached = Тогда до клетки { $cell } не дотянется ни одна цепочка.

nudge-corner = { $corner ->
        [top-left] Посмотрите на левый верхний угол.
        [top-right] Посмотрите на правый верхний угол.
        [bottom-left] Посмотрите на левый нижний угол.
       *[bottom-right] Посмотрите на правый нижний угол.
    }
nudge-neighbour = Посмотрите на пустые клетки вокруг { $placed }.
nudge-bridge = Как соединить { $from } и { $to }?
nudge-count = Сосчитайте шаги от { $from } до { $to }.
nudge-routes = Попробуйте проложить маршруты от { $from } до { $to }.
nudge-open-gap = Сосчитайте шаги от { $placed } до конца змейки.
nudge-anywhere = Найдите клетку, где змейка должна закончиться.
nudge-direction = Куда змейке шагнуть от { $placed }, чтобы успеть к цели?
nudge-two-ways = Как змейке войти в закрашенную клетку и выйти из неё?
nudge-reach = Какая цепочка дотянется до закрашенной клетки?
nudge-needs-both = Какие клетки нужны числу { $placed } и кто ещё на них претендует?
nudge-pocket = Сосчитайте закрашенные клетки. Какие цепочки могут их заполнить?
nudge-cut-off = Где змейка обязана пройти по пути от { $from } до { $to }?
nudge-pair = Каким двум числам нужны две закрашенные клетки?
nudge-try-cells = Переберите ходы от { $placed } и посмотрите, где выйдет противоречие.
nudge-try-numbers = Переберите числа, которые могут стоять в закрашенной клетке.
nudge-reveal = Короткого объяснения здесь не нашлось. Подсказка откроет одно число.
nudge-wrong = Одно из ваших чисел стоит неверно.
nudge-place = Начните отсюда: { $place }.

choice-show-me = Показать
choice-show-which = Какое?
choice-place-all = Поставить все
card-position = { $position } из { $count }

explain-no-solution = У этой задачи нет решения, поэтому объяснять нечего.
explain-undecided = Поиск закончился, не найдя решения, поэтому объяснять нечего.

# Nouns that follow a count, one for each variable. The steps are nominative or accusative.
steps-needed = { $needed ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
steps-allowed = { $allowed ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
steps-near = { $near_steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
steps-far = { $far_steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
cells-size-genitive = { $size ->
        [one] клетки
       *[other] клеток
    }
