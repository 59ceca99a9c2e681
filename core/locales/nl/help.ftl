page-learn-title = Zo speel je het

learn-snake-heading = Eén lange slang
learn-snake-text =
    Vul de getallen van 1 tot en met het laatste zo in dat elk getal aan het volgende grenst: boven, onder, links of rechts.
    De getallen in de rondjes zijn gegeven. Elke puzzel heeft precies één oplossing, en je hoeft nooit te gokken.
learn-snake-spoken = Een opgelost diagram van drie rijen. De slang begint linksboven bij 1, volgt de bovenste rij en kronkelt door alle vakjes naar 15.

learn-filling-heading = Invullen kan op drie manieren
learn-filling-text =
    Sleep vanaf een getal, en elk vakje waar je komt krijgt het volgende. Sleep terug om getallen weg te halen. Staat het hogere getal er al, dan tel je vanzelf terug.
    Tik op een getal, en de lege buurvakjes tonen het volgende. Tik op zo’n vakje om het te plaatsen, en tik zo verder. Kun je beide kanten op tellen, dan draait de knop +1 de richting om.
    Typ met de cijfertoetsen in een geselecteerd vakje. Twee cijfers vlak na elkaar vormen één getal: 4 en dan 7 is 47.
learn-tutorial = Probeer het op een klein bord

learn-king-heading = Koningspuzzels
learn-king-text = In een koningspuzzel mag de slang ook diagonaal stappen, net als de koning bij het schaken. Hij mag zichzelf tussen de vakjes kruisen, en het diagram kan uitsparingen hebben.
learn-king-spoken = Een opgeloste koningspuzzel waaraan twee hoeken ontbreken. De slang zet meerdere diagonale stappen en kruist zichzelf.

learn-hints-heading = Hints leggen uit waarom
learn-hints-text =
    ‘Hint’ wijst eerst een fout getal aan, als je dat hebt. Anders zie je een volgend getal, met kaart voor kaart het bewijs. Druk nog eens om het getal te plaatsen.
    ‘Duwtje’ laat alleen zien waar je moet kijken. De stap zet je zelf.
    Geen van beide breekt je reeks. Tik op de naam van een hint voor de les erover.

page-tips-title = Tips
page-tips-summary = Zeven gewoonten van sterke spelers

tip-gap-heading = Tel de stappen in een gat
tip-gap-text = De ontbrekende getallen tussen twee geplaatste vormen een gat. Trek die twee van elkaar af en je weet het aantal stappen. Van 3 naar 6 is drie stappen. De 6 staat drie vakjes verder in dezelfde rij, dus er is geen stap over voor een omweg.
tip-gap-spoken = 3 en 6 staan aan de uiteinden van een rij van vier vakjes, met 4 en 5 ertussen.

tip-colours-heading = Denk aan een schaakbord
tip-colours-text = In een slangpuzzel wissel je bij elke stap van kleur. Alle oneven getallen staan dus op de ene kleur en alle even getallen op de andere. Hier zijn de gekleurde vakjes oneven. In koningspuzzels geldt dit niet, want een diagonale stap blijft op dezelfde kleur.
tip-colours-spoken = Een diagram dat gekleurd is als een schaakbord. 1 en 11 staan op gekleurde vakjes, 4 en 8 op ongekleurde.

tip-dead-end-heading = Zoek doodlopende vakjes
tip-dead-end-text = De slang moet een vakje in en weer uit. ★ heeft maar één leeg buurvakje en moet dus aansluiten op de 5 ernaast, en 4 is al gebruikt. Pas op zolang het eerste of het laatste getal ontbreekt: dat kan juist in een doodlopend vakje staan.
tip-dead-end-spoken = Het vakje linksboven heeft rechts een 5 en eronder één leeg vakje. 4 is al geplaatst, dus linksboven komt 6.

tip-corners-heading = Begin in hoeken en langs randen
tip-corners-text = Daar zijn de minste buurvakjes, dus de minste mogelijkheden. Twee vakjes grenzen aan zowel 6 als 8, maar met 7 in het binnenste zou niets meer bij de hoek kunnen.
tip-corners-spoken = De hoek linksboven heeft rechts een 6 en eronder een 8, dus daar komt 7.

tip-short-gaps-heading = Koning: eerst de korte gaten
tip-short-gaps-text = Ontbreekt er één getal, dan moet dat aan zijn beide buren grenzen. Staan die twee stappen uit elkaar, dan blijven er hooguit drie vakjes over. Elk getal dat je zo vastlegt, scheelt de langere gaten een vakje.
tip-short-gaps-spoken = 4 en 6 staan in de bovenste rij, met één vakje ertussen. Onder dat vakje staat 2, dus 5 komt tussen 4 en 6.

tip-long-gaps-heading = Koning: lange gaten volgen de rand
tip-long-gaps-text = Een kort gat blijft dicht bij zijn gegeven getallen, dus verre vakjes zijn voor een lang gat. Alleen de getallen tussen 1 en 8 kunnen bij de gekleurde rand komen, dus zij moeten die vullen.
tip-long-gaps-spoken = De bovenste rij is leeg en gekleurd. 1 en 8 staan aan de uiteinden van de derde rij, en alle andere gaten zijn te kort om bovenaan te komen.

tip-diagonals-heading = Koning: precies diagonaal
tip-diagonals-text = Van 5 naar 8 is drie stappen, en de 8 staat drie vakjes verder op de diagonaal, dus de slang gaat rechtdoor. Langs een rij of kolom geldt dat niet: daar kan de slang in een koningspuzzel zigzaggen zonder een stap te verliezen.
tip-diagonals-spoken = In een diagram van vier bij vier staat 5 linksboven en 8 rechtsonder, met 6 en 7 op de diagonaal ertussen.

page-lessons-title = Lessen
page-lessons-summary = Een cursus in de technieken, met opgaven om te oefenen

lessons-tier-1-heading = Makkelijk
lessons-tier-1-text = Stappen die je in één oogopslag ziet. Een les krijgt een vinkje als je de stap bij het oefenen zonder hulp vindt.
lessons-tier-2-heading = Gemiddeld
lessons-tier-2-text = Stappen tellen, en vakjes met weinig doorgangen.
lessons-tier-3-heading = Moeilijk
lessons-tier-3-text = Hoeken, kamers en keuzes die meteen misgaan.
lessons-tier-4-heading = Expert
lessons-tier-4-text = Meer mogelijkheden, en een paar stappen vooruitkijken.

page-levels-title = Niveaus en dagpuzzels
page-levels-summary = Wat je kunt verwachten, en hoe reeksen tellen

levels-easy-heading = Makkelijk
levels-easy-text = Een diagram van 6×6 met korte gaten. Er is altijd een getal dat maar op één plek kan.
levels-medium-heading = Gemiddeld
levels-medium-text = Slang 7×7, Koning 8×8. Je moet stappen tellen en doodlopende vakjes herkennen.
levels-hard-heading = Moeilijk
levels-hard-text = Slang 9×9, Koning 10×10. Een paar keer per puzzel moet je een lang gat volgen, of een van twee mogelijkheden wegstrepen.
levels-expert-heading = Expert
levels-expert-text = Dezelfde formaten met minder gegeven getallen, en in een slangpuzzel kunnen het eerste en het laatste getal ontbreken. Je moet soms tot drie getallen vooruitdenken.
levels-daily-heading = Dagpuzzels en reeksen
levels-daily-text =
    Elke dag is er één Slang en één Koning op niveau Moeilijk, voor iedereen dezelfde. Elke soort heeft een eigen reeks.
    Een puzzel telt voor je reeks als je hem op de dag zelf oplost, of op de dag zelf begint en de dag erna afmaakt. Gemiste dagen blijven open in de kalender.

page-more-title = Goed om te weten
page-more-summary = Fouten, potloodlijnen, toetsen, privacy

more-mistakes-heading = Fouten
more-mistakes-text =
    Een getal wordt rood, in een stopbord, als het twee keer voorkomt of de getallen ervoor en erna niet kan bereiken. Een getal dat zich aan de regels houdt, blijft ongemoeid, ook als het fout is.
    Houd je vinger op een getal dat je zelf hebt ingevuld om dat hele stuk te wissen, tot aan de gegeven getallen. Je kunt alles ongedaan maken, zelfs ‘Herstarten’.
more-pencil-heading = Potloodlijnen
more-pencil-text = Soms weet je al dat twee vakjes op elkaar aansluiten voordat je de getallen kent. Zet het potlood aan in het menu van een spel en sleep vanaf een leeg vakje om de lijn te tekenen. Ga er nog eens overheen om hem weg te halen. Sleep een getal een lijn in, en de lijn wordt genummerd.
more-keyboard-heading = Met een toetsenbord
more-keyboard-text = Met de pijltjes kies je een vakje, met de cijfers typ je en met Backspace wis je. U maakt ongedaan, R voert opnieuw uit, H geeft een hint, N een duwtje, en F draait de telrichting om.
more-relatives-heading = Numbrix en Hidato
more-relatives-text = Slangpuzzels hebben dezelfde regels als Numbrix, en koningspuzzels dezelfde als Hidato. Die namen zijn van hun eigenaars, die niets met dit spel te maken hebben. De oplosser leest diagrammen van beide soorten.
more-privacy-heading = Geen account nodig
more-privacy-text = De puzzels worden op je telefoon gemaakt, en het spel gaat nooit online. Je voortgang blijft op de telefoon en in de back-up daarvan. Wil je alles meenemen naar een andere telefoon, exporteer dan een back-up via Instellingen.

page-solver-title = Over de oplosser

solver-help-rules-heading = De regels
solver-help-rules-text = De getallen van 1 tot en met het laatste vullen alle open vakjes, en elk getal grenst aan het volgende. Kies Koning als diagonale stappen mogen, zoals bij Hidato, en Slang als dat niet zo is, zoals bij Numbrix.
solver-help-typing-heading = Een diagram invoeren
solver-help-typing-text =
    Stel het formaat in, selecteer een vakje en typ het gegeven getal. Voor uitsparingen en afwijkende vormen kies je ‘Blokkeren’ en tik of sleep je over de vakjes.
    Je kunt een diagram ook als tekst plakken, met maximaal 100 vakjes per zijde en 2500 in totaal, of de code van een gedeelde puzzel plakken. De oplosser vertelt hoe hij de tekst heeft gelezen.
    Of scan een foto of screenshot. De afbeelding wordt op je telefoon gelezen en niet bewaard. Vergelijk de gemarkeerde vakjes ermee: tik op zo’n vakje om te zien wat er nog meer kan staan.
solver-help-answers-heading = Wat de antwoorden betekenen
solver-help-answers-text =
    Precies één oplossing: de puzzel klopt. De gevonden getallen zijn grijs.
    Meer dan één oplossing: je ziet er twee, en de vakjes die verschillen zijn gemarkeerd. Waarschijnlijk ontbreekt er een gegeven getal of is er één verkeerd getypt.
    Geen oplossing: gegeven getallen die botsen, worden genoemd en gemarkeerd. Botst er niets rechtstreeks, dan is er geen pad dat bij allemaal past.
    Onbeslist: het zoeken heeft zijn limiet bereikt, of je hebt het afgebroken. Er valt dan niets over te zeggen.
solver-help-stuck-heading = Vastgelopen, of een typfout?
solver-help-stuck-text =
    Speel de puzzel hier om telkens één hint te krijgen zonder de oplossing te zien, of loop hem stap voor stap door.
    Is er geen oplossing, dan kan de oplosser de waarschijnlijkste typfout zoeken en die met één tik herstellen.
solver-help-method-heading = Hoe het werkt
solver-help-method-text = De oplosser houdt bij in welke vakjes elk getal nog kan staan, en streept weg wat niet kan. Is dat niet genoeg, dan probeert hij een mogelijkheid en gaat hij terug als die vastloopt. Hij gaat door tot hij een tweede oplossing heeft, of heeft bewezen dat die er niet is. Elke oplossing wordt aan de regels getoetst voor je die te zien krijgt.
