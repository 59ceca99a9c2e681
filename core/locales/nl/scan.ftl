scan-broken = De afbeelding kan niet worden geopend. Misschien is ze beschadigd of onvolledig; probeer een andere, als PNG of JPEG.
scan-too-large = De afbeelding is te groot. Het maximum is { $megapixels } megapixel; snijd haar bij tot de puzzel, of sla een kleinere versie op.
scan-too-small = Het diagram is op deze afbeelding te klein om te lezen. Ga dichterbij, of gebruik een grotere afbeelding.
scan-blurred = De afbeelding is te wazig om te lezen. Zorg voor goed licht, houd de camera stil en laat hem scherpstellen.
scan-no-grid = Er is geen diagram gevonden op de afbeelding. Breng de hele puzzel in beeld: scherp, plat en recht van boven.
scan-no-numbers = Het diagram op de afbeelding heeft geen leesbare getallen. Fotografeer een puzzel met gegeven getallen van dichterbij.
scan-hexagonal = Het diagram op de afbeelding lijkt uit zeshoeken te bestaan, en de oplosser kent alleen vierkante vakjes. Zijn ze wel vierkant, maak de foto dan recht van boven.
scan-cancelled = Het lezen van de afbeelding is afgebroken.

scan-account = { $count ->
        [0] Diagram gelezen: { $width } breed en { $height } hoog. Geen enkel vakje is onzeker.
        [one] Diagram gelezen: { $width } breed en { $height } hoog. Eén vakje is onzeker.
       *[other] Diagram gelezen: { $width } breed en { $height } hoog. { $count } vakjes zijn onzeker.
    }
scan-reading = Afbeelding lezen…
scan-done = Gescand
scan-guide = { $count ->
        [0] Vergelijk het diagram met de afbeelding. Daarna kun je het spelen of oplossen.
        [one] Het gemarkeerde vakje is onzeker. Vergelijk het met de afbeelding en tik erop voor andere mogelijkheden.
       *[other] { $count } gemarkeerde vakjes zijn onzeker. Vergelijk ze met de afbeelding en tik erop voor andere mogelijkheden.
    }
scan-picture = De gescande puzzel, rechtgezet
scan-readings = Onzeker vakje
scan-readings-text = Wat staat hier op de afbeelding? Kies hieronder, of typ het getal.
scan-reading-empty = Leeg
scan-reading-blocked = Geblokkeerd
