cell-clue = { $number }, número fijo
cell-empty = Vacía
cell-blocked = Bloqueada
cell-broken = incumple una regla
cell-preview = actívala para colocar el { $number }
cell-starred = respuesta de la pista
cell-marked = marcada
cell-pencil-line = línea a lápiz hacia { $place }
