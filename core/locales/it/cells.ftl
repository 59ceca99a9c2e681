cell-clue = { $number }, numero dato
cell-empty = Vuota
cell-blocked = Bloccata
cell-broken = viola una regola
cell-preview = attiva per inserire { il-number }
cell-starred = risposta dell’aiuto
cell-marked = evidenziata
cell-pencil-line = linea a matita verso { $place }
