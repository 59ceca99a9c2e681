terminal-verdict = { $moves ->
       *[side] Ходы без диагоналей: { $verdict }.
        [king] Ходы короля: { $verdict }.
    }
terminal-two-differ = Эти два решения различаются в клетках, взятых в круглые скобки.
terminal-no-repair = Исправлений не найдено.
terminal-repairs = Исправления, начиная с самого вероятного:
terminal-share-code = Код задачи: { $code }
terminal-empty = пустая
terminal-blocked = закрытая
terminal-step = { $number } — { $place }
terminal-technique = { $name }, ступень { $tier }
terminal-solved = Решено.
terminal-reasons-end = На этом объяснения заканчиваются: не доказано, что у задачи только одно решение.
terminal-paste = Введите или вставьте поле, затем нажмите Enter и Ctrl-D.

terminal-daily = { moves-name } дня, { $date }
terminal-level = { $level ->
       *[easy] лёгкий уровень
        [medium] средний уровень
        [hard] сложный уровень
        [expert] уровень «Эксперт»
    }
terminal-puzzle = { moves-name }, { terminal-level }, номер { $seed }
terminal-custom = { moves-name }, { terminal-level }, { $width }×{ $height }, номер { $seed }
terminal-four-fold = { moves-name }, { terminal-level }, { $width }×{ $height } с узором, номер { $seed }
terminal-moves = { $moves ->
       *[side] ходы без диагоналей
        [king] ходы короля
    }
terminal-time-left = осталось { $time }
terminal-untitled = Задача
terminal-answers = Ответы
terminal-rules = { $moves ->
       *[side] Впишите числа так, чтобы каждое касалось следующего сверху, снизу, слева или справа.
        [king] Впишите числа так, чтобы каждое касалось следующего стороной или углом.
    }
terminal-wrote = Записан файл { $file }

terminal-too-small = Окно слишком мало. Q — выход.
terminal-not-saved = (не сохранено)
terminal-keys = Стрелки — выбор, цифры — ввод. Shift со стрелкой ставит следующее число. C — проверка, P — пауза, M — закладка, B — возврат к ней.
terminal-needed = Понадобились приёмы: { $techniques }.
terminal-today = Сегодня
terminal-with-streak = { $detail }, серия: { $days }
terminal-hint = Подсказка
terminal-nudge = Намёк
terminal-erase = Стереть
terminal-undo = Отменить
terminal-redo = Вернуть
terminal-restart = Заново
terminal-counts = Отсчёт { $step }
terminal-flip = Развернуть
terminal-games = Партии
terminal-back = Назад
terminal-theme = Тема
terminal-quit = Выход

terminal-cannot-read = Не удаётся прочитать { $file }: { $cause }
terminal-cannot-read-input = Не удаётся прочитать ввод: { $cause }
terminal-cannot-write = Не удаётся записать { $file }: { $cause }
terminal-cannot-write-output = Не удаётся записать вывод: { $cause }
terminal-line-too-long = Строка { $line } слишком длинная. Предел — { $megabytes } МБ на запись.
terminal-bad-record = Строка { $line }: { $cause }
terminal-no-record = запись — это объект JSON с ключом `grid`, в одну строку
terminal-picture-too-long = Файл снимка слишком большой. Предел — { $megabytes } МБ.
terminal-none = Для игры нужен терминал. Чтобы вывести задачу дня, запустите `numbersnake daily`.
terminal-failed = Сбой терминала: { $cause }
terminal-no-folder = Нет папки для хранения партий: { $cause }
terminal-too-many-sheets = Предел для --svg — { $limit } { $limit ->
        [one] задача
        [few] задачи
       *[other] задач
    }.
terminal-output-taken = У --svg и --json не может быть общего вывода. Укажите файл, например --output sheet.svg.
terminal-batch-sheets = --svg принимает одну задачу и не сочетается с --batch.
