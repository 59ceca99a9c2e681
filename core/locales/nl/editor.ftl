editor-example = { $example ->
       *[heart] Een hart, met diagonalen
        [snake] Een vierkant, zonder diagonalen
        [several] Eén gegeven getal te weinig
        [typo] Eén getal verkeerd getypt
    }
editor-guide = Tik op een vakje en typ het gegeven getal, of plak een heel diagram.
editor-guide-blocking = Tik of sleep om vakjes te blokkeren of weer te openen.

editor-reading = Bezig met lezen…
editor-solving = Bezig met oplossen…
editor-checking = Puzzel controleren…
editor-repairing = Kleinste wijziging zoeken…

editor-refused = Niet gewijzigd
editor-read = Geplakt
editor-unread = Niet te lezen

editor-unique-text = De gevonden getallen zijn grijs.
editor-mended-text = De puzzel is hersteld en klaar om te spelen. De oplossing blijft verborgen.
editor-beyond-levels = hoger dan Expert
editor-graded-text = Het niveau van deze puzzel is { $level }. De oplossing blijft verborgen.

editor-several-text = Dit is de { $shown ->
       *[1] eerste
        [2] tweede
    } van twee oplossingen die in de { $cells } gemarkeerde vakjes verschillen. Waarschijnlijk ontbreekt er een gegeven getal of is er één verkeerd getypt.

editor-typos = Mogelijke typfouten
editor-typos-text = De waarschijnlijkste staat bovenaan. Vergelijk de gemarkeerde vakjes met je puzzel.
editor-no-typo = Geen typfout gevonden
editor-no-typo-text = Er is geen kleine wijziging gevonden die precies één oplossing geeft. Controleer het formaat, het soort stappen en de geblokkeerde vakjes.
editor-clues = Zo blijft er één over
editor-clues-text = Misschien heeft je puzzel een gegeven getal in een gemarkeerd vakje.
editor-no-clue = Te veel oplossingen
editor-no-clue-text = Er is geen kleine wijziging gevonden die precies één oplossing geeft. Voeg meer gegeven getallen toe.

editor-switch = Toon de andere
editor-find-typo = Typfout zoeken
editor-find-clue = Uniek maken
editor-use-side = Zonder diagonalen
editor-apply = Toepassen
