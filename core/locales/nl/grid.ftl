grid-no-cells = Het diagram heeft geen vakjes.
grid-all-blocked = Alle vakjes van het diagram zijn geblokkeerd.
grid-ragged = Rij { $row } heeft { $length } { $length ->
        [one] vakje
       *[other] vakjes
    }, maar rij 1 heeft er { $expected }.
grid-side-too-long = Het diagram is { $width } breed en { $height } hoog. Het maximum is { $limit } vakjes per zijde.
grid-too-many-cells = Het diagram heeft { $cells } vakjes. Het maximum is { $limit } vakjes.
grid-bad-value = Op rij { $row }, kolom { $column } staat { $value }. Een vakje bevat een getal tot en met { $limit }, of 0 als het leeg is, of -1 als het geblokkeerd is.
grid-unknown-moves = ‘{ $name }’ is geen soort stap. Gebruik side of king.
