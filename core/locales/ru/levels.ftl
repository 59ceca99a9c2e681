level-name = { $level ->
       *[easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [expert] Эксперт
    }
# After a kind, where the bare adjective would seem to disagree with «Змейка».
level-after-kind = { $level ->
       *[easy] лёгкий уровень
        [medium] средний уровень
        [hard] сложный уровень
        [expert] уровень «Эксперт»
    }
level-unknown = Уровня «{ $name }» не существует. Укажите easy, medium, hard или expert.
moves-name = { $moves ->
       *[side] Змейка
        [king] Король
    }
custom-size = И ширина, и высота должны быть от { $least } до { $most }.
custom-four-fold = Симметричный узор возможен только в «Змейке» с квадратным полем.
custom-none-found = На этот раз такая задача не нашлась. Попробуйте ещё раз.
