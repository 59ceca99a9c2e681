cell-clue = { $number }, pista
cell-empty = Vazia
cell-blocked = Bloqueada
cell-broken = quebra uma regra
cell-preview = ative para colocar o { $number }
cell-starred = resposta da dica
cell-marked = marcada
cell-pencil-line = traço a lápis até a { $place }
