terminal-verdict = { $moves ->
       *[side] Ohne Diagonalen: { $verdict }.
        [king] Mit Diagonalen: { $verdict }.
    }
terminal-two-differ = Diese beiden Lösungen unterscheiden sich in den Feldern in runden Klammern.
terminal-no-repair = Keine Korrektur gefunden.
terminal-repairs = Korrekturen, die wahrscheinlichste zuerst:
terminal-share-code = Rätselcode: { $code }
terminal-empty = leer
terminal-blocked = gesperrt
terminal-step = { $number } in { $place }
terminal-technique = { $name }, Grad { $tier }
terminal-solved = Gelöst.
terminal-reasons-end = Hier enden die Begründungen: Es steht nicht fest, dass das Rätsel nur eine Lösung hat.
terminal-paste = Gib ein Gitter ein oder füge es ein, dann drücke Enter und Strg+D.

terminal-daily = { moves-name } des Tages, { $date }
terminal-level = { $level ->
       *[easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Experte
    }
terminal-puzzle = { moves-name }, { terminal-level }, Startwert { $seed }
terminal-custom = { moves-name }, { terminal-level }, { $width }×{ $height }, Startwert { $seed }
terminal-four-fold = { moves-name }, { terminal-level }, { $width }×{ $height }, vierfach symmetrisch, Startwert { $seed }
terminal-moves = { $moves ->
       *[side] ohne Diagonalen
        [king] mit Diagonalen
    }
terminal-time-left = noch { $time }
terminal-untitled = Rätsel
terminal-answers = Lösungen
terminal-rules = { $moves ->
       *[side] Fülle das Gitter so, dass jede Zahl die nächste berührt: waagerecht oder senkrecht.
        [king] Fülle das Gitter so, dass jede Zahl die nächste berührt: waagerecht, senkrecht oder diagonal.
    }
terminal-wrote = { $file } gespeichert

terminal-too-small = Das Fenster ist zu klein. Q beendet.
terminal-not-saved = (nicht gespeichert)
terminal-keys = Pfeile wählen, Ziffern tragen ein. Umschalt+Pfeil setzt die nächste Zahl. C prüft, P pausiert, M setzt einen Merkpunkt, B führt dorthin zurück.
terminal-needed = Nötig dafür: { $techniques }.
terminal-today = Heute
terminal-with-streak = { $detail }, Serie { $days }
terminal-hint = Hinweis
terminal-nudge = Anstoß
terminal-erase = Löschen
terminal-undo = Rückgängig
terminal-redo = Wiederh.
terminal-restart = Neustart
terminal-counts = Zählt { $step }
terminal-flip = Umkehren
terminal-games = Spiele
terminal-back = Zurück
terminal-theme = Design
terminal-quit = Beenden

terminal-cannot-read = { $file } lässt sich nicht lesen: { $cause }
terminal-cannot-read-input = Die Eingabe lässt sich nicht lesen: { $cause }
terminal-cannot-write = { $file } lässt sich nicht schreiben: { $cause }
terminal-cannot-write-output = Die Ausgabe lässt sich nicht schreiben: { $cause }
terminal-line-too-long = Zeile { $line } ist zu lang. Erlaubt sind höchstens { $megabytes } MB pro Datensatz.
terminal-bad-record = Zeile { $line }: { $cause }
terminal-no-record = Ein Datensatz ist ein einzeiliges JSON-Objekt mit `grid`
terminal-picture-too-long = Die Bilddatei ist zu groß. Erlaubt sind höchstens { $megabytes } MB.
terminal-none = Das Spiel braucht ein Terminal. Das heutige Rätsel gibst du mit `numbersnake daily` aus.
terminal-failed = Fehler im Terminal: { $cause }
terminal-no-folder = Es gibt keinen Ordner zum Speichern der Spiele: { $cause }
terminal-too-many-sheets = Mit --svg sind höchstens { $limit } Rätsel möglich.
terminal-output-taken = --svg und --json können nicht dieselbe Ausgabe nutzen. Gib eine Datei an, etwa --output sheet.svg.
terminal-batch-sheets = --svg nimmt nur ein Rätsel und lässt sich nicht mit --batch kombinieren.
