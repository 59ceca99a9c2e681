read-too-long = Der Text ist zu lang. Erlaubt sind höchstens { $megabytes } MB.
read-not-text = Die Datei ist keine Textdatei. Speichere das Gitter als reinen Text oder CSV, oder kopiere seine Felder und füge sie ein.
read-no-grid = Der Text enthält weder ein Gitter noch einen Rätselcode. Schreibe das Gitter Zeile für Zeile, etwa „1 . . 4“, mit „.“ für ein leeres Feld und „#“ für ein gesperrtes.
read-no-cell = In Zeile { $line } steht „{ $text }“, das ist kein Feld. Schreibe eine Zahl, „.“ für ein leeres Feld oder „#“ für ein gesperrtes.
read-number-too-large = In Zeile { $line } steht { $text }. Zahlen gehen höchstens bis { $limit }; vielleicht fehlt ein Leerzeichen.
read-ragged = Zeile { $line } hat { $length } { $length ->
        [one] Feld
       *[other] Felder
    }, Zeile { $other } aber { $expected }. Gib jeder Gitterzeile gleich viele Felder, mit „.“ für ein leeres Feld und „#“ für ein gesperrtes.
read-wrong-size = Zeile { $line } sieht wie eine Größenangabe aus, aber das Gitter darunter ist { $width } breit und { $height } hoch. Korrigiere das Gitter oder entferne die Zeile.
read-unclosed = Die Liste, die in Zeile { $line } beginnt, wird nie geschlossen. Vielleicht ist der Text abgeschnitten.
read-second-puzzle = In Zeile { $line } beginnt ein zweites Rätsel. Gib die Rätsel einzeln ein.
read-unclear-mark = In Zeile { $line } könnte { $mark } für ein leeres oder ein gesperrtes Feld stehen. Schreibe „.“ für jedes leere Feld und „#“ für jedes gesperrte.
read-unclear-edge = Beim Gitter ab Zeile { $line } ist unklar, wo seine Ränder liegen. Schreibe „.“ in jedes leere Feld und lass Überschriften weg.
read-unclear-margin = Das Gitter ab Zeile { $line } hat am Rand Zeilen oder Spalten ohne Inhalt. Das können leere Felder sein oder nur Abstand. Schreibe „.“ in jedes leere Feld.
read-lost-cells = Das Gitter hat nur { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }, aber ab Zeile { $line } stehen größere Zahlen. Offenbar fehlen leere Felder: Schreibe „.“ in jedes.
read-blank = eine Leerstelle
read-quoted = „{ $text }“

read-hexagonal = Das Gitter ab Zeile { $line } scheint aus Sechsecken zu bestehen, lösen lassen sich aber nur quadratische Felder. Falls sie quadratisch sind, gib jeder Gitterzeile gleich viele Felder, mit „.“ für ein leeres Feld und „#“ für ein gesperrtes.
read-sudoku = Das Gitter ab Zeile { $line } sieht wie ein Sudoku aus. Number Snake löst Zahlenschlangen, in denen jede Zahl nur einmal vorkommt.
read-puzzle-a-line = Ab Zeile { $line } scheint der Text mehrere Rätsel zu enthalten, eines pro Zeile. Gib sie einzeln ein und schreibe das Gitter Zeile für Zeile, etwa „1 . . 4“.
read-clue-list = Ab Zeile { $line } sieht der Text wie eine Liste von Vorgaben mit Zeile und Spalte aus. Schreibe das Gitter selbst: Zeile für Zeile, etwa „1 . . 4“, mit „.“ für ein leeres Feld.
read-zip = Das Gitter ab Zeile { $line } sieht wie ein Zip-Rätsel aus, dessen Zahlen Wegpunkte sind. In einer Zahlenschlange hat jedes Feld eine Zahl, und jede berührt die nächste.
read-from-zero = Das Gitter ab Zeile { $line } enthält eine einzelne 0, zählt also wohl ab 0. Erhöhe jede Vorgabe um 1, oder schreibe „.“, wenn das Feld leer ist, und „#“, wenn es gesperrt ist.

code-mangled = Dieser Rätselcode ist unvollständig oder vertippt. Kopiere ihn noch einmal ganz.
code-newer = Dieser Rätselcode stammt aus einer neueren Version von Number Snake. Aktualisiere die App, um ihn zu öffnen.

read-as-grid = Gitter eingelesen: { $width } breit, { $height } hoch.
read-as-code = Rätselcode eingelesen: Das Gitter ist { $width } breit und { $height } hoch.
read-marks-empty = Leere Felder: { $marks }.
read-marks-blocked = Gesperrte Felder: { $marks }.
read-skipped = { $others ->
        [0] Zeile { $line } gehört nicht zum Gitter.
        [one] Zeile { $line } und eine weitere gehören nicht zum Gitter.
       *[other] Zeile { $line } und { $others } weitere gehören nicht zum Gitter.
    }
read-size-line = Zeile { $line } gibt die Größe an.
read-column-labels = Zeile { $line } beschriftet die Spalten.
read-row-labels = Die erste Spalte beschriftet die Zeilen.
read-margin = Zeilen oder Spalten ohne Inhalt wurden weggelassen.
read-margin-kept = Zeilen oder Spalten ohne Inhalt am Rand zählen zum Gitter. Falls das nicht stimmt, schreibe „.“ in jedes leere Feld.
read-grown = Am Rand wurden leere Zeilen oder Spalten ergänzt, weil die Vorgaben sie brauchen.
read-folded = Die Felder standen in einer einzigen Liste und wurden auf Zeilen verteilt.
read-gaps-blocked = Aussparungen in den Zeilen gelten als gesperrt.
read-short-blocked = Zeile { $line } ist zu kurz; der Rest einer kurzen Zeile gilt als gesperrt.
read-first-row-moved = Zeile { $line } ist zu kurz; die Felder an ihrem Anfang gelten als leer.
read-short-empty = Zeile { $line } ist zu kurz; der Rest einer kurzen Zeile gilt als leer.
read-no-better = Auch keine andere Lesart hat eine Lösung.
read-code-differs = Das Gitter weicht vom Rätselcode daneben ab; aus dem Code stammt nur die Zugart.
read-moves-stated = { $moves ->
        [king] Mit Diagonalen.
       *[side] Ohne Diagonalen.
    }
read-moves-side = Ohne Diagonalen, denn so gibt es eine Lösung.
read-moves-king = Mit Diagonalen, denn ohne gibt es keine Lösung.
read-moves-king-undecided = Mit Diagonalen, denn ohne fand die Suche nicht rechtzeitig eine Lösung.
read-may-be-side = Auch mit Diagonalen gibt es keine eindeutige Lösung. Vielleicht ist es ein Rätsel ohne Diagonalen, das einen Tippfehler enthält.
