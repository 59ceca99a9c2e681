home-solved = Gelöst in { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, angefangen
home-play = Spielen
home-new = Neu
home-continue = Fortsetzen
home-see = Ansehen
home-streak = { $days ->
        [0] Starte eine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
home-streak-again = Starte eine neue Serie
home-next-dailies = Beide sind gelöst. Die nächsten Tagesrätsel kommen um Mitternacht.
home-rule = { $moves ->
       *[side] Die Schlange zieht waagerecht und senkrecht.
        [king] Der König zieht auch diagonal, wie im Schach.
    }
guide-title = { $step ->
       *[easy] Beginne mit „Leicht“
        [medium] Weiter mit „Mittel“
        [daily] Bereit fürs Tagesrätsel
    }
guide-text = { $step ->
       *[easy] Ein kleines Gitter zum Warmwerden. Danach kommt „Mittel“ und dann das Tagesrätsel.
        [medium] Etwas größer, mit längeren Lücken. Danach bist du bereit fürs Tagesrätsel.
        [daily] Alle bekommen jeden Tag dasselbe Rätsel der Stufe Schwer. Löse es und starte eine Serie.
    }

# Only German has this message, which the sentences below share.
streak-of-days = { $days ->
        [one] Serie von { $days } Tag
       *[other] Serie von { $days } Tagen
    }
streak-solve-today = Löse das Tagesrätsel, damit die Serie hält.
streak-finish-yesterday = Löse das Tagesrätsel von gestern heute fertig, dann hält deine { streak-of-days }.
streak-solve-yesterday = Du hast einen Joker: Löse heute das Tagesrätsel von gestern, dann hält deine { streak-of-days }.
streak-ended = Deine { streak-of-days } ist zu Ende. Gut gespielt! Dein Rekord liegt bei { $best ->
        [one] { $best } Tag.
       *[other] { $best } Tagen.
    }
streak-ended-best = Deine { streak-of-days } ist zu Ende und bleibt dein Rekord. Gut gespielt!
streak-best = Deine längste Serie dauerte { $best ->
        [one] { $best } Tag.
       *[other] { $best } Tage.
    }
rescue-finish = Jetzt fertig lösen
rescue-play = Jetzt nachholen
late-on-time = Du hast dieses Tagesrätsel rechtzeitig angefangen. Löse es heute fertig, dann zählt es für deine Serie.
late-forgiven = Löse dieses Tagesrätsel heute, dann zählt es für deine Serie. Einen solchen Joker hast du alle sieben Tage.
late-too-late = Der Tag dieses Rätsels ist vorbei, es zählt also nicht mehr für deine Serie.

reminder-offer = Möchtest du eine tägliche Erinnerung? Sie entfällt, wenn du das Tagesrätsel schon gelöst hast.
reminder-title = { $days ->
        [0] Zeit fürs Tagesrätsel
       *[other] Setze deine { streak-of-days } fort
    }
reminder-text = { $moves ->
       *[side] Die Schlange des Tages wartet auf dich.
        [king] Der König des Tages wartet auf dich.
    }
widget-waiting = Spielbereit
widget-in-progress = Angefangen

calendar-legend = { $mark ->
       *[on-time] Pünktlich
        [late] Verspätet
        [in-progress] Angefangen
        [missed] Verpasst
        [forgiven] Mit Joker
        [skipped] An der Datumsgrenze entfallen
        [unaided] Ohne Hilfe
    }
calendar-day = { $date }, { $mark ->
        [on-time] pünktlich gelöst
        [forgiven] einen Tag später gelöst, mit Joker
        [late] verspätet gelöst
        [in-progress] angefangen
        [missed] verpasst
        [skipped] an der Datumsgrenze entfallen, unterbricht keine Serie
        [waiting] spielbereit
       *[closed] nicht verfügbar
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] pünktlich und ohne Hilfe gelöst
        [forgiven] einen Tag später ohne Hilfe gelöst, mit Joker
        [late] verspätet und ohne Hilfe gelöst
    }
calendar-solved = { $solved } von { $days } gelöst
calendar-complete = Alle { $days } gelöst: Der Monat ist komplett!
day-closed = Nicht verfügbar
day-not-played = Nicht gespielt
day-in-progress = Angefangen, bisher { $time }
day-on-time = Das war pünktlich und hat für deine Serie gezählt.
day-forgiven = Das war einen Tag zu spät, hat aber dank Joker für deine Serie gezählt.
day-late = Das war zu spät und hat nicht für deine Serie gezählt.
day-skipped = Diesen Tag hast du an der Datumsgrenze übersprungen, er unterbricht also keine Serie.
day-replay = Noch mal spielen

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } nach Maß
game-title-shared = Geteiltes Rätsel
game-title-replay = Wiederholung
caption-custom = { moves-name } nach Maß: { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } nach Maß: { level-name }, { $width }×{ $height }, vierfach symmetrisch
solved-unaided = Gelöst in { $time }, ohne Hinweise
solved-with-hints = { $count ->
        [one] Gelöst in { $time }, mit { $count } Hinweis
       *[other] Gelöst in { $time }, mit { $count } Hinweisen
    }
solved-with-nudges = { $count ->
        [one] Gelöst in { $time }, mit { $count } Denkanstoß
       *[other] Gelöst in { $time }, mit { $count } Denkanstößen
    }
solved-with-checks = { $count ->
        [one] Gelöst in { $time }, einmal geprüft
       *[other] Gelöst in { $time }, { $count }-mal geprüft
    }
solved-with-marking = Gelöst in { $time }, mit Fehlermarkierung
game-gone = Dieses Spiel ist nicht mehr auf diesem Gerät.
game-overtaken = Dieses Spiel hat sich seit dem Öffnen geändert. Öffne es erneut, um weiterzuspielen.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
share-challenge = Schaffst du es schneller? Öffne den Link oder füge diese Nachricht in Number Snake ein.
    { $link }
share-invitation = Probier mal dieses Rätsel aus Number Snake ({ $grid }). Öffne den Link oder füge diese Nachricht in die App ein.
    { $link }
paper-title = Number Snake
paper-goal = Trage 1 bis { $last } ein. Jede Zahl berührt die nächste.
paper-steps = { $moves ->
       *[side] Es geht waagerecht oder senkrecht weiter, nie diagonal.
        [king] Es geht waagerecht, senkrecht oder diagonal weiter.
    }
challenge-you = { $help ->
       *[none] du
        [some] du, mit Hilfe
    }
# „Gegenüber“, as „Freund“ has a gender and „dein Freund“ suggests a boyfriend.
challenge-friend = { $help ->
       *[none] dein Gegenüber
        [some] dein Gegenüber, mit Hilfe
    }
challenge-faster = Du warst { $lead } schneller.
challenge-slower = Dein Gegenüber war { $lead } schneller.
challenge-tie = Gleichstand, auf die Sekunde!
next-custom = Noch so eins
next-yesterday = { $moves ->
       *[side] Zur Schlange von gestern
        [king] Zum König von gestern
    }

statistics-daily = Tagesrätsel
statistics-solved = gelöst
statistics-best = Bestzeit
statistics-median = Median
statistics-best-streak = längste Serie
statistics-none = –
statistics-plot = { $count ->
        [one] Deine bisher einzige Zeit ist { $latest }.
       *[other] Deine letzten { $count } Zeiten reichen von { $fastest } bis { $slowest }. Die neueste ist { $latest }.
    }

store-recovered = { $file ->
        [results] Die Datei mit einem Teil deiner Ergebnisse war beschädigt. Ihre letzte intakte Kopie wird verwendet.
        [game] Die Datei mit einem angefangenen Spiel war beschädigt. Ihre letzte intakte Kopie wird verwendet.
        [editor] Die Datei mit dem Gitter des Rätsellösers war beschädigt. Ihre letzte intakte Kopie wird verwendet.
       *[settings] Die Datei mit deinen Einstellungen war beschädigt. Ihre letzte intakte Kopie wird verwendet.
    }
store-damaged = { $file ->
        [results] Die Datei mit einem Teil deiner Ergebnisse war beschädigt, ebenso ihre Kopie. Sie wurde beiseitegelegt.
        [game] Die Datei mit einem angefangenen Spiel war beschädigt, ebenso ihre Kopie. Sie wurde beiseitegelegt.
        [editor] Die Datei mit dem Gitter des Rätsellösers war beschädigt, ebenso ihre Kopie. Sie wurde beiseitegelegt.
       *[settings] Die Datei mit deinen Einstellungen war beschädigt, ebenso ihre Kopie. Sie wurde beiseitegelegt.
    }
store-newer = { $file ->
        [results] Die Datei mit einem Teil deiner Ergebnisse stammt aus einer neueren Version von Number Snake. Aktualisiere die App, um diese Ergebnisse zu sehen. Neue werden wie gewohnt gespeichert.
        [game] Die Datei mit einem angefangenen Spiel stammt aus einer neueren Version von Number Snake. Sie bleibt, wie sie ist: Änderungen werden erst gespeichert, wenn du die App aktualisierst.
        [editor] Die Datei mit dem Gitter des Rätsellösers stammt aus einer neueren Version von Number Snake. Sie bleibt, wie sie ist: Änderungen werden erst gespeichert, wenn du die App aktualisierst.
       *[settings] Die Datei mit deinen Einstellungen stammt aus einer neueren Version von Number Snake. Sie bleibt, wie sie ist: Änderungen werden erst gespeichert, wenn du die App aktualisierst.
    }
store-unreadable = { $file ->
        [results] Die Datei mit einem Teil deiner Ergebnisse ließ sich nicht lesen. Sie bleibt erhalten.
        [game] Die Datei mit einem angefangenen Spiel ließ sich nicht lesen. Sie bleibt erhalten.
        [editor] Die Datei mit dem Gitter des Rätsellösers ließ sich nicht lesen. Sie bleibt erhalten.
       *[settings] Die Datei mit deinen Einstellungen ließ sich nicht lesen. Sie bleibt erhalten.
    }
store-game-vanished = Die Datei mit einem angefangenen Spiel ist verschwunden, ebenso ihre Kopie.
store-results-vanished = Ein Teil deiner Ergebnisse ist von diesem Gerät verschwunden. Falls du ein Backup hast, importiere es, um sie zurückzuholen.
store-in-use = Dein Fortschritt wird gerade von einer anderen Instanz von Number Snake verwendet. Du kannst hier spielen, aber nichts wird gespeichert.
store-not-listed = Dein gespeicherter Fortschritt ließ sich nicht lesen ({ $cause }). Du kannst trotzdem spielen.
store-full = Der Gerätespeicher ist voll, daher wird dein Fortschritt nicht gespeichert. Du kannst weiterspielen: Sobald Platz ist, wird das nachgeholt.
store-not-written = Dein Fortschritt ließ sich nicht speichern ({ $cause }). Du kannst weiterspielen: Das Speichern wird erneut versucht.
store-not-erased = Ein Teil deiner Daten ließ sich nicht löschen ({ $cause }).

backup-added = { $results ->
        [one] 1 Ergebnis
       *[other] { $results } Ergebnisse
    } und { $games ->
        [one] 1 angefangenes Spiel
       *[other] { $games } angefangene Spiele
    } hinzugefügt.
backup-nothing-new = Es wurde nichts hinzugefügt.
backup-left-out = { $added } { $games ->
        [one] 1 Spiel wurde ausgelassen, weil an seiner Stelle schon ein anderes läuft.
       *[other] { $games } Spiele wurden ausgelassen, weil an ihrer Stelle schon andere laufen.
    }
backup-too-large = Diese Datei ist zu groß für ein Backup von Number Snake. Erlaubt sind höchstens { $limit } MB. Es wurde nichts geändert.
backup-foreign = Diese Datei ist kein Backup von Number Snake. Es wurde nichts geändert.
backup-newer = Dieses Backup stammt aus einer neueren Version von Number Snake. Aktualisiere die App, um es zu importieren. Es wurde nichts geändert.
backup-damaged = Dieses Backup ist beschädigt oder unvollständig. Es wurde nichts geändert.
