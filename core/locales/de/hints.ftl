hint-answer = Die { $number } gehört auf { $cell }.
hint-suppose = Angenommen, die { $numbers } steht auf { $cells }.
hint-suppose-beside = Angenommen, die { $number } steht auf { $cell }, ihrem einzigen anderen Feld neben der { $near }.
hint-suppose-between = Angenommen, die { $number } steht auf { $cell }, dem anderen Feld, das { $near } und { $far } berührt.
hint-forces = Dann muss die { $number } auf { $cell }.
hint-link-neighbour = Dann bleibt für die { $number } nur { $cell }, neben der { $from }.
hint-link-bridge = Dann bleibt für die { $number } nur { $cell }, zwischen { $from } und { $to }.
hint-link-route = Dann verbindet nur dieser Weg { $from } und { $to }.
hint-link-towards = Dann muss die { $number } auf { $cell }: Anderswo neben der { $from } wäre es zu weit zur { $to }.
hint-link-dead-end = Dann ist { $cell } eine Sackgasse, in die nur die { $number } passt.
hint-link-only-number = Dann ist { $cell } nur für die { $number } erreichbar.
hint-link-rival = Die Lücke von { $from } bis { $to } bräuchte { $needed } Schritte statt { $allowed }.
hint-link-rival-open = Von der { $anchor } aus sind es { $needed } Schritte, die Schlange hat aber nur noch { $allowed }.
hint-ruled-out = Also kann die { $number } nicht auf { $cell } stehen.

hint-neighbour = Es ist das einzige leere Feld neben der { $placed }.
hint-bridge = Kein anderes leeres Feld berührt { $from } und { $to } zugleich.
hint-straight = Von { $from } bis { $to } geht es nur geradeaus.
hint-one-route = Von { $from } bis { $to } gibt es nur einen Weg.

hint-routes-agree = { $count ->
        [2] Von { $from } bis { $to } gibt es nur zwei Wege. Dies ist der erste.
       *[other] Von { $from } bis { $to } gibt es nur drei Wege. Dies ist der erste.
    }
hint-next-route = Auch bei diesem Weg landet die { $number } auf { $cell }.
hint-two-ways = { $noun ->
        [corner] Diese Ecke hat nur zwei Zugänge, muss also an die { $partner } anschließen.
       *[cell] Diese Sackgasse hat nur ein leeres Nachbarfeld, muss also auch an die { $partner } anschließen.
    }
hint-dead-end-between = Das Feld hat nur ein leeres Nachbarfeld, muss also an { $before } oder { $after } anschließen. Beides ergibt die { $number }.
hint-dead-end-is-end = Das Feld hat nur einen Zugang, also muss die Schlange dort enden.
hint-walled-in-between = Ohne leeres Nachbarfeld muss dieses Feld zwei Zahlen verbinden: Nur { $before } und { $after } passen.
hint-walled-in-end = Das Feld hat kein leeres Nachbarfeld, und nur ein Ende der Schlange passt dorthin.
hint-only-gap = { $noun ->
        [corner] Diese Ecke braucht eine Zahl, und nur die Lücke von { $from } bis { $to } kommt dorthin.
       *[cell] Dieses Feld braucht eine Zahl, und nur die Lücke von { $from } bis { $to } kommt dorthin.
    }
hint-pocket-needs-gap = { $size ->
        [one] In diese Kammer aus { $size } Feld passt nur die Lücke von { $from } bis { $to }.
       *[other] In diese Kammer aus { $size } Feldern passt nur die Lücke von { $from } bis { $to }.
    }
hint-pocket-needs-gaps = In diese Kammer aus { $size } Feldern passen nur { $ranges }, und alle werden gebraucht.
hint-way-in = Von der { $beside } aus geht es nur über { $cell } in die Kammer.
hint-reveal = Es fand sich keine kurze Begründung, daher stammt die Zahl aus der Lösung.
hint-reveal-name = Aufgedeckt

hint-must-touch = Sie muss die { $beside } berühren.
hint-there-distance = { $allowed ->
        [one] Auf { $cell } würde die { $from } die { $to } nicht berühren.
       *[other] Auf { $cell } wäre die { $from } zu weit von der { $to } entfernt: { $needed } Schritte statt { $allowed }.
    }
hint-there-blocked = Auf { $cell } bräuchte die { $from } einen Umweg zur { $to }: { $needed } Schritte statt { $allowed }.
hint-there-cut-off = Auf { $cell } wäre die { $from } von der { $to } abgeschnitten: Kein Weg führt hin.
hint-there-colour = Auf { $cell } käme die { $from } nicht in genau { $allowed } Schritten zur { $to }: Der kürzeste Weg braucht { $needed }, und Umwege verlängern ihn immer um eine gerade Anzahl.
hint-all-too-far = { $allowed ->
        [one] Auf { $cells } wäre die { $number } mehr als { $allowed } Schritt von der { $to } entfernt.
       *[other] Auf { $cells } wäre die { $number } mehr als { $allowed } Schritte von der { $to } entfernt.
    }
hint-all-blocked = { $allowed ->
        [one] Von { $cells } aus braucht jeder Weg durch leere Felder zur { $to } mehr als { $allowed } Schritt.
       *[other] Von { $cells } aus braucht jeder Weg durch leere Felder zur { $to } mehr als { $allowed } Schritte.
    }
hint-all-excluded = Stünde auf { $cell } die { $numbers }, ließe sich die Schlange nicht verbinden.

hint-near-miss = Die Lücke von { $from } bis { $to } schafft es knapp nicht: Über { $cell } bräuchte sie { $needed } Schritte, sie hat aber nur { $allowed }.
hint-near-miss-open = Die Schlange schafft es mit ihrem Ende knapp nicht: Von der { $anchor } bis { $cell } sind es { $needed } Schritte, sie hat aber nur noch { $allowed }.
hint-count-both = { $there ->
        [one] { $cell } liegt { $there } Schritt von der { $from } und { hint-steps-back } von der { $to } entfernt. Kein Schritt bleibt übrig, also ist es die { $number }.
       *[other] { $cell } liegt { $there } Schritte von der { $from } und { hint-steps-back } von der { $to } entfernt. Kein Schritt bleibt übrig, also ist es die { $number }.
    }
hint-count-to-end = { $steps ->
        [one] { $cell } liegt { $steps } Schritt von der { $anchor } entfernt. So weit kommt nur die { $number }, das Ende der Schlange.
       *[other] { $cell } liegt { $steps } Schritte von der { $anchor } entfernt. So weit kommt nur die { $number }, das Ende der Schlange.
    }
hint-count-colour = { $steps ->
        [one] { $cell } liegt { $steps } Schritt von der { $anchor } entfernt, also ist es die { $number }. Jeder Umweg kostet mindestens zwei Schritte mehr, und die Schlange endet schon bei { $end }.
       *[other] { $cell } liegt { $steps } Schritte von der { $anchor } entfernt, also ist es die { $number }. Jeder Umweg kostet mindestens zwei Schritte mehr, und die Schlange endet schon bei { $end }.
    }
hint-count-alone = { $cell } ist das einzige Feld.

hint-only-gap-fills = Nur die Lücke von { $from } bis { $to } kann { $cell } füllen.
# $ranges may be one number or many, so it is the subject only where there must be several.
hint-gaps-reaching = Das Feld ist nur für { $ranges } erreichbar.
hint-visit-both = { $way ->
        [doubled] Selbst wenn sie Felder doppelt nutzt, braucht sie über { $one } und { $other } zusammen { $needed } Schritte. Sie hat nur { $allowed }.
       *[plain] Über { $one } und { $other } zusammen braucht sie { $needed } Schritte, sie hat aber nur { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Geht sie von der { $start } erst über { $one }, dann über { $other }, braucht sie { $needed } Schritte, selbst wenn sie Felder doppelt nutzt. Sie hat nur { $allowed }.
       *[plain] Geht sie von der { $start } erst über { $one }, dann über { $other }, braucht sie { $needed } Schritte. Sie hat nur { $allowed }.
    }
hint-gap-left = Es bleibt die Lücke von { $from } bis { $to }, und sie hat keinen Schritt übrig: Auf { $cell } steht die { $number }.
hint-other-order = Mit { $owned } und { $cell } in der anderen Reihenfolge sind es genau { $steps } Schritte, und die { $number } landet auf { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Nur die Lücke von { $from } bis { $to } erreicht die Ecke { $cells }, also muss sie dorthin.
           *[cell] Nur die Lücke von { $from } bis { $to } erreicht { $cells }, also muss sie dorthin.
        }
       *[other] Nur die Lücke von { $from } bis { $to } erreicht { $cells }, also muss sie über diese Felder.
    }
hint-visiting-routes = { $count ->
        [one] Nur einer ihrer Wege führt über { $cells }, und dabei landet die { $number } auf { $cell }.
       *[other] Nur zwei ihrer Wege führen über { $cells }. Bei diesem landet die { $number } auf { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Sie muss die { $near } berühren, also bleibt nur { $cells }.
       *[number] Die { $number } muss die { $near } berühren, also bleibt nur { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Sie muss { $near } und { $far } berühren, also bleibt nur { $cells }.
       *[number] Die { $number } muss { $near } und { $far } berühren, also bleibt nur { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Sie muss die { $near } berühren und in { $far_steps } Schritten die { $far } erreichen, also bleibt nur { $cells }.
       *[number] Die { $number } muss die { $near } berühren und in { $far_steps } Schritten die { $far } erreichen, also bleibt nur { $cells }.
    }
hint-homes-from-one = Zählst du { $near_steps } Schritte ab der { $near }, bleibt für die { $number } nur { $cells }.
hint-homes-from-two = Zählst du { $near_steps } Schritte ab der { $near } und { $far_steps } Schritte ab der { $far }, bleibt für die { $number } nur { $cells }.
hint-homes-anywhere = Die { $number } kann nur auf { $cells } stehen.
hint-numbers = { $cell } ist nur für { $ranges } erreichbar. Zählst du die Schritte, bleibt die { $numbers }.
hint-numbers-of-a-gap = { $there ->
        [one] Nur eine Lücke erreicht { $cell }: { $there } Schritt ab der { $from } und { hint-steps-back } ab der { $to }. Dazu passt die { $numbers }.
       *[other] Nur eine Lücke erreicht { $cell }: { $there } Schritte ab der { $from } und { hint-steps-back } ab der { $to }. Dazu passt die { $numbers }.
    }
# Only German has this message: without its noun, the count reads as one more number.
hint-steps-back = { $back ->
        [one] { $back } Schritt
       *[other] { $back } Schritte
    }
hint-dead-end = { $cell } hat nur ein leeres Nachbarfeld, muss also an eine Zahl daneben anschließen.
hint-dead-end-or-end = { $cell } hat nur ein leeres Nachbarfeld, muss also an eine Zahl daneben anschließen oder aber die { $ends } sein.
hint-walled-in = { $cell } hat kein leeres Nachbarfeld, kann also nur an Zahlen daneben anschließen.
hint-leaves = Übrig bleibt die { $numbers }.

hint-only-way = Aber jeder Weg von { $from } bis { $to } führt über { $cells }.
hint-pair = Also belegen { $one } und { $other } beide Felder, und für die { $number } bleibt { $cell }.

hint-corner = { $count ->
        [one] { $noun ->
            [corner] Die Ecke { $cells } hat zwei Zugänge und braucht beide.
           *[cell] { $cells } hat nur zwei Zugänge und braucht beide.
        }
       *[other] { $noun ->
            [corner] Die Ecken { $cells } brauchen jeweils ihre beiden Zugänge.
           *[cell] { $cells } brauchen jeweils ihre beiden Zugänge.
        }
    }
hint-only-exit = Die Sackgasse { $cell } braucht ihr einziges leeres Nachbarfeld.
hint-shared-exit = Stünde sie auf { $exit }, hätte { $cell } keine Linie mehr zu einem leeren Feld.
hint-no-end-fits = Kein Ende der Schlange passt dorthin.
hint-needs-both = Die { $placed } braucht beide Felder, { $cells }, für { $lower } und { $higher }.
hint-used-up = Bei { $cells } ist keine weitere Linie möglich.
hint-line-to = Damit hat { $cell } nur noch zwei Zugänge, muss also an die { $partner } anschließen.
hint-clash-used-up = { $count ->
        [one] Aber { $cells } hat schon zwei Linien.
       *[other] Aber { $cells } haben schon je zwei Linien.
    }
hint-clash-meets = Dann würde die Linie die { $last } mit der { $placed } verbinden.
hint-clash-leads-away = Dann muss die { $last } an die { $placed } anschließen, doch die Linie führt woandershin.
hint-clash-takes-exit = Dann verliert { $cell } einen nötigen Zugang.
hint-follow-line = Die nächsten Zahlen folgen der Linie.
hint-clash-stuck = Dann muss die { $last } auf { $cell }, und für die { $next } bleibt kein Platz.
hint-clash-no-route = { $cause ->
        [cut-off] Dann muss die { $last } auf { $cell } und ist von der { $to } abgeschnitten.
        [blocked] Dann muss die { $last } auf { $cell }, und kein Weg zur { $to } ist kurz genug.
       *[other] Dann muss die { $last } auf { $cell } und ist zu weit von der { $to } entfernt.
    }

hint-no-cell-for = Dann hat die { $placed } kein leeres Nachbarfeld mehr für die { $partner }.
hint-one-cell-for-both = Dann hat die { $placed } nur noch ein leeres Nachbarfeld, braucht aber zwei: für { $lower } und { $higher }.
hint-then-no-bridge = Dann bleibt für die { $number } kein leeres Feld, das { $from } und { $to } berührt.
hint-then-distance = Dann ist die { $from } zu weit von der { $to } entfernt: { $needed } Schritte statt { $allowed }.
hint-then-blocked = Das versperrt den kurzen Weg von { $from } bis { $to }. Außen herum sind es { $needed } Schritte statt { $allowed }.
hint-then-cut-off = Das schneidet die { $from } von der { $to } ab: Kein Weg durch leere Felder bleibt übrig.
hint-then-colour = Dann hat kein Weg von { $from } bis { $to } genau { $allowed } Schritte.
hint-then-dead-end = Dann ist { $cell } eine Sackgasse: Die Schlange käme hinein, aber nicht wieder heraus.
hint-then-dead-end-for = { $cause ->
       *[distance] Dann ist { $cell } eine Sackgasse: Nur die { $number } könnte hinein, wäre aber zu weit von der { $to } entfernt.
        [blocked] Dann ist { $cell } eine Sackgasse: Nur die { $number } könnte hinein, doch kein Weg zur { $to } wäre kurz genug.
        [cut-off] Dann ist { $cell } eine Sackgasse: Nur die { $number } könnte hinein, wäre aber von der { $to } abgeschnitten.
        [colour] Dann ist { $cell } eine Sackgasse: Nur die { $number } könnte hinein, doch die Schrittzahl zur { $to } ginge nicht auf.
    }
hint-then-dead-end-for-several = Dann ist { $cell } eine Sackgasse, für die nur die { $numbers } infrage kommt.
hint-then-walled-in = Dann hat { $cell } kein leeres Nachbarfeld, und keine fehlende Zahl passt zwischen die Zahlen ringsum.
hint-then-pocket = { $size ->
        [one] So entsteht eine geschlossene Kammer aus { $size } Feld.
       *[other] So entsteht eine geschlossene Kammer aus { $size } Feldern.
    }
hint-pocket-place = Sie beginnt in { $place }.
hint-pocket-no-gap = Keine Lücke berührt die Kammer mit beiden Enden, also bliebe sie leer.
hint-pocket-two-gaps = Nur { $ranges } können hinein. Als ganze Lücken füllen sie { $sums } Felder, nie { $size }.
hint-pocket-no-sum = Nur { $ranges } können hinein, jeweils ganz oder gar nicht: Das ergibt nie genau { $size } Felder.
hint-pocket-too-long = { $count ->
        [one] Die Kammer ist nur für { $ranges } erreichbar, und diese Lücke ist zu lang dafür.
       *[other] Die Kammer ist nur für { $ranges } erreichbar, und jede dieser Lücken ist zu lang dafür.
    }
hint-pocket-too-few = { $total ->
        [one] Die Kammer ist nur für die { $ranges } erreichbar, und das ist nur { $total } Zahl.
       *[other] Die Kammer ist nur für { $ranges } erreichbar, und das sind nur { $total } Zahlen.
    }
hint-detour = Dann braucht der Weg über { $cell } aber { $needed } Schritte, und von { $from } bis { $to } sind nur { $allowed } erlaubt.
hint-detour-open = Dann liegt { $cell } aber { $needed } Schritte von der { $anchor } entfernt, und die Schlange hat nur noch { $allowed }.
hint-detour-cut-off = Dann kommt die Lücke von { $from } bis { $to } nicht mehr zu { $cell }.
hint-then-unreached = Dann ist { $cell } für keine Lücke erreichbar. Die von { $from } bis { $to } bräuchte { $needed } Schritte statt { $allowed }.
hint-then-unreached-open = Dann ist { $cell } für keine Lücke erreichbar. Von der { $anchor } aus sind es { $needed } Schritte, die Schlange hat aber nur noch { $allowed }.
hint-unreached = Dann ist { $cell } für keine Lücke mehr erreichbar.

nudge-corner = { $corner ->
        [top-left] Sieh dir die Ecke oben links an.
        [top-right] Sieh dir die Ecke oben rechts an.
        [bottom-left] Sieh dir die Ecke unten links an.
       *[bottom-right] Sieh dir die Ecke unten rechts an.
    }
nudge-neighbour = Sieh dir die leeren Felder rund um die { $placed } an.
nudge-bridge = Was kann { $from } und { $to } verbinden?
nudge-count = Zähle die Schritte von { $from } bis { $to }.
nudge-routes = Probiere die Wege von { $from } bis { $to } durch.
nudge-open-gap = Zähle die Schritte von der { $placed } bis zum Ende der Schlange.
nudge-anywhere = Suche ein Feld, auf dem die Schlange enden muss.
nudge-direction = Wie muss die Schlange die { $placed } verlassen, um noch anzukommen?
nudge-two-ways = Wie kommt die Schlange ins markierte Feld und wieder heraus?
nudge-reach = Welche Lücke erreicht das markierte Feld?
nudge-needs-both = Welche Felder braucht die { $placed }, und wer will sonst noch dorthin?
nudge-pocket = Zähle die markierten Felder. Welche Lücken können sie füllen?
nudge-cut-off = Wo muss die Schlange zwischen { $from } und { $to } hindurch?
nudge-pair = Welche zwei Zahlen brauchen die beiden markierten Felder?
nudge-try-cells = Probiere jede Richtung ab der { $placed }. Was geht schief?
nudge-try-numbers = Probiere jede Zahl, die ins markierte Feld passen könnte.
nudge-reveal = Keine kurze Begründung gefunden. Ein Hinweis deckt eine Zahl auf.
nudge-wrong = Eine deiner Zahlen ist falsch.
nudge-place = Beginne in { $place }.

choice-show-me = Zeigen
choice-show-which = Welche?
choice-place-all = Alle setzen
card-position = { $position } von { $count }

explain-no-solution = Dieses Rätsel hat keine Lösung, also gibt es nichts zu erklären.
explain-undecided = Die Suche endete, bevor sie eine Lösung fand, also gibt es nichts zu erklären.
