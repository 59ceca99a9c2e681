game-title-daily = { moves-name } des Tages
game-title-imported = Dein Rätsel
game-title-tutorial = Erste Schritte
game-title-practice = Übung
game-title-walk-through = Schritt für Schritt
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Fülle das Gitter von 1 bis 16
game-beyond-levels = Schwerer als Experte

game-unknown = Es gibt kein Spiel namens „{ $id }“.
game-closed = Das Rätsel vom { $date } ist nicht verfügbar. Tagesrätsel gibt es vom { $first } bis heute.
game-nothing-imported = Es gibt kein angefangenes Rätsel aus dem Rätsellöser.
game-no-solution = Dieses Gitter hat keine Lösung und lässt sich daher nicht spielen.
game-several-solutions = Dieses Gitter hat mehr als eine Lösung und lässt sich daher nicht spielen.
game-undecided = Die Suche endete, bevor klar war, ob dieses Gitter genau eine Lösung hat.

prompt = { $moves ->
       *[side] Ziehe von einer Zahl aus oder tippe sie an, um die nächste zu setzen.
        [king] Ziehe von einer Zahl aus oder tippe sie an. Es geht auch diagonal weiter.
    }
prompt-pencil = Der Bleistift ist an: Ziehe von einem leeren Feld eine Linie zum Nachbarfeld.

refusal-nothing-selected = Wähle erst ein leeres Feld und gib dann die Zahl ein.
refusal-clue = Diese Zahl ist eine Vorgabe und bleibt stehen.
refusal-out-of-range = Hier gibt es keine { $value }: Die Zahlen gehen von 1 bis { $last }.
refusal-nothing-to-drag = Ziehe von einer Zahl aus.
refusal-diagonal = Nicht diagonal: Die Schlange zieht nach oben, unten, links oder rechts.
refusal-placed = Die { $number } steht schon im Gitter.
refusal-occupied = Die { $wanted } kann nicht dorthin: Da steht schon die { $number }.
refusal-end = Die Schlange endet bei { $number }.

missing-between = { $count ->
        [1] Zwischen { $below } und { $above } fehlt die { $lowest }.
        [2] Zwischen { $below } und { $above } fehlen { $lowest } und { $highest }.
       *[other] Zwischen { $below } und { $above } fehlen { $lowest } bis { $highest }.
    }
missing-to-end = { $count ->
        [1] An diesem Ende der Schlange fehlt die { $lowest }.
        [2] An diesem Ende der Schlange fehlen { $lowest } und { $highest }.
       *[other] An diesem Ende der Schlange fehlen { $lowest } bis { $highest }.
    }

paused = Pause. Tippe aufs Gitter, um weiterzuspielen.
checkpoint-set = Merkpunkt gesetzt. Zu diesem Stand kommst du mit einem Zug zurück.
check-right = Bisher ist alles richtig.
check-wrong = { $count ->
        [one] Eine Zahl ist falsch.
       *[other] { $count } Zahlen sind falsch.
    }
check-show = Zeigen

break-wrong = Die { $number } gehört nicht dorthin.
break-used-twice = Die { $number } kommt doppelt vor.
break-apart = Die { $number } berührt die { $other } nicht.
break-too-far = Die { $number } ist { $steps } Schritte von der { $other } entfernt, erlaubt sind höchstens { $allowed }.

wrong-title = Falsch abgebogen
wrong-text = Die eingekreiste { $number } gehört nicht dorthin. Alles, was du vorher gesetzt hast, stimmt.
wrong-spoken = Die { $number } in { $place } gehört nicht dorthin. Alles, was du vorher gesetzt hast, stimmt.

choice-rewind = { $rewound ->
        [one] { $rewound } Zahl zurück
       *[other] { $rewound } Zahlen zurück
    }
choice-remove-all = { $wrong ->
        [2] Beide Fehler löschen
       *[other] { $wrong } Fehler löschen
    }
choice-remove = Die { $number } löschen
choice-back = Zurück
choice-next = Weiter
choice-place = { $number } setzen
choice-dismiss = OK

counting-up = Zählt vorwärts
counting-down = Zählt rückwärts
announce-placed = { $count ->
        [one] { $number } gesetzt
       *[other] { $count } Zahlen gesetzt
    }
announce-removed = { $count ->
        [one] { $number } gelöscht
       *[other] { $count } Zahlen gelöscht
    }

finish-solved = Gelöst
finish-unaided = Ohne Hilfe gelöst
finish-tutorial = So einfach geht’s
finish-best = Neue Bestzeit
finish-old-best = Deine bisherige Bestzeit war { $best }.
finish-first-best = Diese Zeit gilt es zu schlagen.
finish-faster = { $gain } schneller als sonst. Deine Bestzeit ist { $best }.
finish-usual-and-best = Sonst brauchst du { $usual }. Deine Bestzeit ist { $best }.
finish-usual = Sonst brauchst du { $usual }.
finish-milestone = { $days ->
        [7] Eine ganze Woche in Folge
        [365] Ein ganzes Jahr in Folge
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
finish-techniques = { $count ->
        [one] Eine Technik war nötig
       *[other] { $count } Techniken waren nötig
    }
tally-time = Zeit
tally-hints = { $hints ->
        [one] Hinweis
       *[other] Hinweise
    }
tally-nudges = { $nudges ->
        [one] Denkanstoß
       *[other] Denkanstöße
    }
tally-streak = { $days ->
       *[other] Serie
    }
next-daily = { $moves ->
       *[side] Zur Schlange des Tages
        [king] Zum König des Tages
    }
next-level = Weiter: { $kind }, { $level }
next-practice = Noch eine Übung

report =
    Number Snake { $version }
    Spiel: { $id }
    Rätsel: { $code }

    { $board }

    Was ist schiefgegangen?

rules-title = { $moves ->
       *[side] So geht das Schlangenrätsel
        [king] So geht das Königsrätsel
    }
rules-text = { $moves ->
       *[side] Fülle alle Felder ab der 1 so, dass jede Zahl die nächste berührt: oben, unten, links oder rechts, nie diagonal. Ziehe von einer Zahl aus, um die nächste zu setzen.
        [king] Fülle alle Felder ab der 1 so, dass jede Zahl die nächste berührt. Das geht auch diagonal, wie beim König im Schach, und die Schlange darf sich kreuzen.
    }
rules-spoken = { $moves ->
       *[side] Ein Gitter aus drei mal drei Feldern, in dem eine Schlange waagerecht und senkrecht von 1 bis 9 läuft.
        [king] Ein Gitter aus drei mal drei Feldern, in dem eine Schlange von 1 bis 9 läuft. Ihr diagonaler Schritt von 3 zu 4 kreuzt den von 1 zu 2.
    }

tutorial-drag-title = Ziehen
tutorial-drag-text = Jede Zahl berührt die nächste: oben, unten, links oder rechts, nie diagonal. Ziehe mit dem Finger von der 1 zur 4.
tutorial-drag-spoken = Jede Zahl berührt die nächste: oben, unten, links oder rechts, nie diagonal. Wähle die 1 in Zeile 1, Spalte 1. Aktiviere dann die beiden Felder rechts davon, um 2 und 3 zu setzen.
tutorial-type-title = Eingeben
tutorial-type-text = Nur ★ liegt zwischen 9 und 11. Tippe darauf und drücke dann 1 und 0.
tutorial-type-spoken = Nur Zeile 3, Spalte 2 liegt zwischen 9 und 11. Wähle dieses Feld und drücke dann 1 und 0.
tutorial-tap-title = Tippen
tutorial-tap-text = Tippe auf die 6 und dann nacheinander auf die beiden Felder links davon, um 7 und 8 zu setzen.
tutorial-tap-spoken = Wähle die 6 in Zeile 2, Spalte 3. Aktiviere dann die beiden Felder links davon, um 7 und 8 zu setzen.
tutorial-hint-title = Fragen
tutorial-hint-text = Drücke „Hinweis“. Du siehst eine weitere Zahl und die Begründung dazu.
tutorial-hint-spoken = Drücke „Hinweis“. Du erfährst eine weitere Zahl und die Begründung dazu.
tutorial-finish-title = Jetzt du
tutorial-finish-text = Fülle den Rest aus, ganz wie du magst.
tutorial-finish-spoken = { tutorial-finish-text }
