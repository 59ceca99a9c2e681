cell-clue = { $number }, исходное число
cell-empty = Пустая
cell-blocked = Закрытая
cell-broken = нарушает правило
cell-preview = активируйте, чтобы поставить { $number }
cell-starred = ответ подсказки
cell-marked = отмечена
cell-pencil-line = линия карандашом к клетке { $place }
