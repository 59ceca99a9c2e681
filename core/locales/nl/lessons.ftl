lesson-example-heading = { $moves ->
       *[side] In een slangpuzzel
        [king] In een koningspuzzel
    }
lesson-example-question = Wat komt er op { $cell }? Probeer het zelf te zien voor je verdergaat.
lesson-practice-heading = Nu jij
lesson-practice = Oefenen
lesson-next = Volgende les: { $name }

lesson-board-row = Rij { $row }: { $cells }.
lesson-board-empty = leeg

practice-prompt = { $moves ->
       *[side] Een slangpuzzel: geen diagonale stappen. Plaats het getal dat uit deze techniek volgt.
        [king] Een koningspuzzel: diagonaal mag ook. Plaats het getal dat uit deze techniek volgt.
    }
practice-again = Dat is het niet. Maak het ongedaan en kijk nog eens, of vraag een duwtje.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Goed gezien
practice-helped = Probeer er nu een zonder hulp
practice-other-step = Klopt, maar het gaat om deze stap

lesson-neighbour-name = Buurvakje
lesson-neighbour-idea = Elk getal grenst aan het volgende. Heeft het maar één leeg buurvakje, dan komt het volgende getal daar.
lesson-neighbour-tip = Kijk langs de randen en waar het vol is, en kijk opnieuw na elk getal dat je plaatst.

lesson-bridge-name = Brug
lesson-bridge-idea = Ontbreekt er één getal, dan moet dat aan het vorige én het volgende grenzen. Vaak kan dat maar in één leeg vakje.
lesson-bridge-tip = Zoek getallen waartussen er maar één ontbreekt, zoals 12 en 14.

lesson-straight-name = Rechtdoor
lesson-straight-idea = Van 12 naar 16 is vier stappen. Staat 16 vier vakjes verder in dezelfde rij of kolom, dan gaat de slang rechtdoor.
lesson-straight-tip = In een koningspuzzel geldt dit alleen op een diagonaal: langs een rij kan de slang zigzaggen zonder een stap te verliezen.

lesson-one-route-name = Eén route
lesson-one-route-idea = De ontbrekende getallen tussen twee geplaatste vormen een gat. Heeft dat maar één route door lege vakjes, vul het dan helemaal in.
lesson-one-route-tip = Probeer eerst korte gaten, en gaten die weinig ruimte hebben.

lesson-dead-end-name = Doodlopend
lesson-dead-end-idea = De slang moet elk vakje in en weer uit. Een vakje met één leeg buurvakje moet dus aansluiten op een getal ernaast.
lesson-dead-end-tip = Kijk eerst in de hoeken. Zolang het eerste of laatste getal ontbreekt, kan de slang ook in een doodlopend vakje eindigen.

lesson-only-home-name = Te ver
lesson-only-home-idea = Een gat heeft een vast aantal stappen. Gaat de slang de verkeerde kant op, dan komt hij niet op tijd aan.
lesson-only-home-tip = Tel door lege vakjes, om alles heen wat in de weg staat. Ook lange gaten zitten krap als ze ver moeten.

lesson-routes-agree-name = Elke route
lesson-routes-agree-idea = Heeft een gat twee of drie routes, en komt een getal bij elke route in hetzelfde vakje, dan staat dat getal vast.
lesson-routes-agree-tip = Routes vallen samen waar ze ergens krap langs moeten, of omkeren.

lesson-only-number-name = Afgelegen vakje
lesson-only-number-idea = Elk vakje moet gevuld worden. Kan maar één gat bij een vakje komen, en heeft het daar elke stap voor nodig, dan vind je het getal door te tellen.
lesson-only-number-tip = Kies een vakje ver van de meeste getallen, en ga na welk gat het heen en terug haalt.

lesson-corner-name = Hoek
lesson-corner-idea = Een vakje met maar twee doorgangen moet ze allebei gebruiken. Vanaf een getal ernaast moet de slang dan de hoek om, of dat nu uitkomt of niet.
lesson-corner-tip = Ook de slang zelf maakt hoeken. Pas op met een hoek waar het eerste of laatste getal kan staan, en met koningspuzzels: daar heeft een hoek drie doorgangen.

lesson-line-name = Volg de lijn
lesson-line-idea = Een doodlopend vakje heeft een lijn naar zijn enige lege buurvakje nodig, welke getallen er ook komen. Een getal dat die lijn blokkeert of via die lijn verkeerd uitkomt, is fout.
lesson-line-tip = Zoek een getal met twee mogelijke vakjes, waarvan één naast een doodlopend vakje. Met het potlood kun je zulke lijnen tekenen.

lesson-needs-both-name = Allebei nodig
lesson-needs-both-idea = Een losstaand getal heeft twee buren nodig. Heeft het maar twee lege buurvakjes, dan kan daar geen ander getal komen.
lesson-needs-both-tip = Zoek losse gegeven getallen tegen de rand of de slang, en kijk wie hun buurvakjes nog meer wil.

lesson-cut-off-name = Afgesneden
lesson-cut-off-idea = Elk gat heeft een route door lege vakjes nodig. Een getal mag niet zo staan dat het een ander gat doormidden snijdt.
lesson-cut-off-tip = Zoek smalle doorgangen, en ga na welk gat erdoor moet.

lesson-pocket-name = Kamer tellen
lesson-pocket-idea = Een kamer is een afgesloten groep lege vakjes. Die moet precies gevuld worden met hele gaten, dus tel de vakjes en de getallen.
lesson-pocket-tip = Een gat kan een kamer alleen in als het er met beide uiteinden aan grenst. Soms passen er meerdere gaten in één kamer.

lesson-two-cells-name = Wegstrepen
lesson-two-cells-idea = Zijn er twee of drie mogelijkheden, loop ze dan een voor een na. Raakt er een getal ingesloten of loopt er een vakje dood, dan is die keuze fout.
lesson-two-cells-tip = Probeer eerst het vakje met de meeste ruimte: vaak blijft het krappere dan leeg achter.

lesson-must-cover-name = Verplicht vakje
lesson-must-cover-idea = Kan maar één gat bij een vakje komen, dan moet het erlangs. Houd alleen de routes over die dat doen, en kijk waar ze samenvallen.
lesson-must-cover-tip = Zulke vakjes liggen in de hoeken en langs de randen.

lesson-detour-name = Omweg
lesson-detour-idea = Een gat dat langs een ver vakje moet, verbruikt daarmee zijn speling. Het kan dan niet ook nog de andere kant op.
lesson-detour-tip = Zoek een vakje waar maar één gat bij kan, en tel de stappen via dat vakje.

lesson-pair-name = Paar
lesson-pair-idea = Hebben twee getallen dezelfde twee mogelijke vakjes, dan vullen ze die allebei. Daar kan dus geen ander getal komen.
lesson-pair-tip = Kijk waar meerdere korte gaten dicht bij elkaar liggen, vooral in een koningspuzzel.

lesson-what-if-name = Stel dat
lesson-what-if-idea = Neem een van twee mogelijkheden aan, en kijk wat daaruit volgt. Kom je op iets onmogelijks uit, dan is de andere juist.
lesson-what-if-tip = Verder dan drie gedwongen getallen hoef je niet te kijken. Gaat er niets mis, probeer dan de andere mogelijkheid.
