cell-clue = { $number }, nombre donné
cell-empty = Vide
cell-blocked = Bloquée
cell-broken = enfreint une règle
cell-preview = activer pour placer le { $number }
cell-starred = réponse de l’indice
cell-marked = marquée
cell-pencil-line = trait au crayon vers { $place }
