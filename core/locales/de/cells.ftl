cell-clue = { $number }, Vorgabe
cell-empty = Leer
cell-blocked = Gesperrt
cell-broken = verletzt eine Regel
cell-preview = aktivieren, um die { $number } zu setzen
cell-starred = Lösungsfeld des Hinweises
cell-marked = markiert
cell-pencil-line = Bleistiftlinie zu { $place }
