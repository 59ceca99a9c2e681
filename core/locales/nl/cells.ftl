cell-clue = { $number }, gegeven
cell-empty = Leeg
cell-blocked = Geblokkeerd
cell-broken = tegen de regels
cell-preview = activeer om { $number } te plaatsen
cell-starred = het antwoord van de hint
cell-marked = gemarkeerd
cell-pencil-line = potloodlijn naar { $place }
