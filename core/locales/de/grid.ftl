grid-no-cells = Das Gitter hat keine Felder.
grid-all-blocked = Alle Felder des Gitters sind gesperrt.
grid-ragged = Zeile { $row } hat { $length } { $length ->
        [one] Feld
       *[other] Felder
    }, Zeile 1 aber { $expected }.
grid-side-too-long = Das Gitter ist { $width } breit und { $height } hoch. Erlaubt sind höchstens { $limit } Felder pro Seite.
grid-too-many-cells = Das Gitter hat { $cells } Felder. Erlaubt sind höchstens { $limit }.
grid-bad-value = In Zeile { $row }, Spalte { $column } steht { $value }. Ein Feld enthält eine Zahl bis { $limit }, eine 0, wenn es leer ist, oder -1, wenn es gesperrt ist.
grid-unknown-moves = „{ $name }“ ist keine Zugart. Verwende side oder king.
