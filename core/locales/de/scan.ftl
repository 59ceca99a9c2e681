scan-broken = Das Bild lässt sich nicht öffnen. Vielleicht ist es beschädigt oder unvollständig; versuche ein anderes, als PNG oder JPEG.
scan-too-large = Das Bild ist zu groß. Erlaubt sind höchstens { $megapixels } Megapixel; schneide es auf das Rätsel zu oder speichere es kleiner.
scan-too-small = Das Gitter ist auf diesem Bild zu klein zum Einlesen. Geh näher heran oder nimm ein größeres Bild.
scan-blurred = Das Bild ist zu unscharf zum Einlesen. Halte die Kamera bei gutem Licht ruhig und lass sie scharf stellen.
scan-no-grid = Auf dem Bild wurde kein Gitter gefunden. Nimm das ganze Rätsel auf: scharf, flach liegend und direkt von oben.
scan-no-numbers = Das Gitter auf dem Bild enthält keine lesbaren Zahlen. Nimm ein Rätsel samt Vorgaben aus der Nähe auf.
scan-hexagonal = Das Gitter auf dem Bild scheint aus Sechsecken zu bestehen, lösen lassen sich aber nur quadratische Felder. Falls sie quadratisch sind, fotografiere direkt von oben.
scan-cancelled = Das Einlesen des Bildes wurde abgebrochen.

scan-account = { $count ->
        [0] Gitter eingelesen: { $width } breit, { $height } hoch. Kein Feld ist unsicher.
        [one] Gitter eingelesen: { $width } breit, { $height } hoch. Ein Feld ist unsicher.
       *[other] Gitter eingelesen: { $width } breit, { $height } hoch. { $count } Felder sind unsicher.
    }
scan-reading = Bild wird eingelesen …
scan-done = Gescannt
scan-guide = { $count ->
        [0] Vergleiche das Gitter mit dem Bild. Dann kannst du es spielen oder lösen lassen.
        [one] Das markierte Feld ist unsicher. Vergleiche es mit dem Bild und tippe darauf, um andere Lesarten zu sehen.
       *[other] { $count } markierte Felder sind unsicher. Vergleiche sie mit dem Bild und tippe auf eines, um andere Lesarten zu sehen.
    }
scan-picture = Das gescannte Rätsel, begradigt
scan-readings = Unsicheres Feld
scan-readings-text = Was zeigt das Bild hier? Wähle eine Lesart oder gib die Vorgabe ein.
scan-reading-empty = Leer
scan-reading-blocked = Gesperrt
