grid-no-cells = La griglia non ha caselle.
grid-all-blocked = Tutte le caselle della griglia sono bloccate.
grid-ragged = La riga { $row } ha { $length } { $length ->
        [one] casella
       *[other] caselle
    }, ma la riga 1 ne ha { $expected }.
grid-side-too-long = La griglia è larga { $width } e alta { $height }. Il limite è di { $limit } caselle per lato.
grid-too-many-cells = La griglia ha { $cells } caselle. Il limite è di { $limit } caselle.
grid-bad-value = In riga { $row }, colonna { $column } c’è { $value }. Una casella contiene un numero fino a { $limit }, 0 se è vuota o -1 se è bloccata.
grid-unknown-moves = «{ $name }» non è un tipo di mossa. Usa side o king.
