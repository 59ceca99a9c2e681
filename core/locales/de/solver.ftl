# The four titles have no noun, because the terminal puts them in lower case.
verdict-unique = Eindeutig lösbar
verdict-several = Mehrdeutig
verdict-several-text = Es gibt mehr als eine Lösung, zum Spielen braucht ein Rätsel aber genau eine. Vermutlich ist eine Vorgabe vertippt oder fehlt.
verdict-none = Nicht lösbar
verdict-no-path-text = Kein Weg passt zu diesen Vorgaben, auch wenn keine davon offensichtlich falsch ist.
verdict-mistakes-text = { $count ->
        [one] Das Gitter enthält einen Fehler.
       *[other] Das Gitter enthält { $count } Fehler.
    }
verdict-undecided = Ungeklärt
verdict-undecided-text = Die Suche endete, bevor sie eine Lösung fand. Es kann eine geben, mehrere oder keine.
verdict-undecided-one-text = Die Suche fand eine Lösung, endete aber, bevor klar war, ob es weitere gibt.

mistake-repeated = Die { $number } kommt { $count ->
        [2] doppelt
       *[other] { $count }-mal
    } vor.
mistake-too-large = Die { $number } ist zu groß: Der Weg endet bei { $last }.
mistake-too-far = { $low } und { $high } liegen { $steps } Schritte auseinander, { $gap ->
        [1] müssen sich aber berühren
       *[other] erlaubt sind höchstens { $gap }
    }.
mistake-walled-off = { $low } und { $high } dürfen höchstens { $gap } Schritte auseinanderliegen, aber gesperrte Felder sind im Weg.
mistake-wrong-colour = Die { $number } steht auf der falschen Farbe. Als Schachbrett gesehen, hat dieses Gitter die ungeraden Zahlen auf der häufigeren Farbe und die geraden auf der anderen.
mistake-colours-differ = { $number } und { $other } stehen auf verschiedenen Schachbrettfarben, liegen auf dem Weg aber eine gerade Anzahl von Schritten auseinander.
mistake-colours-match = { $number } und { $other } stehen auf derselben Schachbrettfarbe, liegen auf dem Weg aber eine ungerade Anzahl von Schritten auseinander.
mistake-separate-pieces = Die offenen Felder zerfallen in { $pieces } getrennte Teile.
mistake-dead-ends = { $count } Felder haben nur ein Nachbarfeld, aber ein Weg hat nur zwei Enden.
mistake-dead-end-rooms = { $rooms } Teile des Gitters haben nur einen Zugang, der Weg müsste also in jedem davon enden. Er hat aber nur zwei Enden.
mistake-uneven-room = Dieser Teil des Gitters hat nur einen Zugang, und ohne Diagonalen wechselt von dort an jeder Schritt die Schachbrettfarbe. Er hat aber zu viele Felder einer Farbe.
mistake-uneven-colours = Als Schachbrett gesehen, hat das Gitter { $more } Felder der einen Farbe und { $fewer } der anderen. Ohne Diagonalen wechselt aber jeder Schritt die Farbe.

# Each edit is a clause after „wenn“, so its verb comes last.
repair = Wenn { $edits }, gibt es genau eine Lösung.
repair-many = Mit { $count } weiteren Vorgaben oder Änderungen gibt es genau eine Lösung.
repair-and = { $first } und { $second }
repair-change = die { $old } eine { $new } ist
repair-change-at = die { $old } in { $place } eine { $new } ist
repair-move = die { $number } in { $place } steht
repair-move-at = die { $number } von { $from } nach { $place } rückt
repair-remove = die { $number } entfällt
repair-remove-at = die { $number } in { $place } entfällt
repair-add = in { $place } die { $number } steht
