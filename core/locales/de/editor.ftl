editor-example = { $example ->
       *[heart] Ein Herz, mit Diagonalen
        [snake] Ein Quadrat, ohne Diagonalen
        [several] Eine Vorgabe zu wenig
        [typo] Eine Vorgabe vertippt
    }
editor-guide = Tippe auf ein Feld und gib die Vorgabe ein, oder füge ein ganzes Gitter ein.
editor-guide-blocking = Tippe oder ziehe, um Felder zu sperren oder wieder zu öffnen.

editor-reading = Wird eingelesen …
editor-solving = Wird gelöst …
editor-checking = Rätsel wird geprüft …
editor-repairing = Kleinste Änderung wird gesucht …

editor-refused = Nicht geändert
editor-read = Eingefügt
editor-unread = Nicht lesbar

editor-unique-text = Die gefundenen Zahlen sind grau.
editor-mended-text = Das Rätsel ist korrigiert und spielbereit. Die Lösung bleibt verborgen.
editor-beyond-levels = schwerer als Experte
editor-graded-text = Einstufung dieses Rätsels: { $level }. Die Lösung bleibt verborgen.

editor-several-text = Dies ist die { $shown ->
       *[1] erste
        [2] zweite
    } von zwei Lösungen, die sich in den { $cells } markierten Feldern unterscheiden. Vermutlich ist eine Vorgabe vertippt oder fehlt.

editor-typos = Mögliche Tippfehler
editor-typos-text = Der wahrscheinlichste steht oben. Vergleiche die markierten Felder mit deinem Rätsel.
editor-no-typo = Kein Tippfehler gefunden
editor-no-typo-text = Die Suche fand keine kleine Änderung, die zu genau einer Lösung führt. Prüfe Größe, Zugart und gesperrte Felder.
editor-clues = So wird es eindeutig
editor-clues-text = Vielleicht hat dein Rätsel auf einem markierten Feld eine Vorgabe.
editor-no-clue = Zu viele Lösungen
editor-no-clue-text = Die Suche fand keine kleine Änderung, die zu genau einer Lösung führt. Ergänze weitere Vorgaben.

editor-switch = Andere zeigen
editor-find-typo = Tippfehler suchen
editor-find-clue = Eindeutig machen
editor-use-side = Ohne Diagonalen
editor-apply = Übernehmen
