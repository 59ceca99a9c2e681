read-too-long = De tekst is te lang. Het maximum is { $megabytes } MB.
read-not-text = Het bestand bevat geen tekst. Sla het diagram op als platte tekst of CSV, of kopieer en plak de vakjes.
read-no-grid = Er staat geen diagram en geen puzzelcode in de tekst. Schrijf één rij per regel, zoals ‘1 . . 4’, met ‘.’ voor een leeg vakje en ‘#’ voor een geblokkeerd vakje.
read-no-cell = Op regel { $line } staat ‘{ $text }’, en dat is geen vakje. Schrijf een getal, ‘.’ voor een leeg vakje of ‘#’ voor een geblokkeerd vakje.
read-number-too-large = Op regel { $line } staat { $text }. Een getal mag hoogstens { $limit } zijn; misschien ontbreekt er een spatie.
read-ragged = Regel { $line } heeft { $length } { $length ->
        [one] vakje
       *[other] vakjes
    }, maar regel { $other } heeft er { $expected }. Geef elke rij evenveel vakjes, met ‘.’ voor een leeg vakje en ‘#’ voor een geblokkeerd vakje.
read-wrong-size = Regel { $line } lijkt het formaat aan te geven, maar het diagram eronder is { $width } breed en { $height } hoog. Verbeter het diagram of haal die regel weg.
read-unclosed = De lijst die op regel { $line } begint, wordt niet afgesloten. Misschien is de tekst onvolledig.
read-second-puzzle = Op regel { $line } begint een tweede puzzel. Voer de puzzels een voor een in.
read-unclear-mark = Op regel { $line } kan { $mark } een leeg of een geblokkeerd vakje zijn. Schrijf ‘.’ voor elk leeg vakje en ‘#’ voor elk geblokkeerd vakje.
read-unclear-edge = Het is onduidelijk waar de randen liggen van het diagram dat op regel { $line } begint. Schrijf ‘.’ in elk leeg vakje en laat kopjes weg.
read-unclear-margin = Het diagram dat op regel { $line } begint, heeft aan de rand blanco rijen of kolommen. Dat kunnen lege vakjes zijn, of alleen opvulling. Schrijf ‘.’ in elk leeg vakje.
read-lost-cells = Het diagram heeft maar { $cells } { $cells ->
        [one] vakje
       *[other] vakjes
    }, terwijl er vanaf regel { $line } grotere getallen staan. Er lijken lege vakjes te ontbreken: schrijf in elk daarvan ‘.’.
read-blank = witruimte
read-quoted = ‘{ $text }’

read-hexagonal = Het diagram vanaf regel { $line } lijkt uit zeshoeken te bestaan, en de oplosser kent alleen vierkante vakjes. Zijn ze wel vierkant, geef elke rij dan evenveel vakjes, met ‘.’ voor een leeg vakje en ‘#’ voor een geblokkeerd vakje.
read-sudoku = Het diagram vanaf regel { $line } lijkt een sudoku. Number Snake lost getallenpaden op, waarin elk getal één keer voorkomt.
read-puzzle-a-line = Vanaf regel { $line } lijkt de tekst meerdere puzzels te bevatten, één per regel. Voer er één tegelijk in, met één rij per regel, zoals ‘1 . . 4’.
read-clue-list = Vanaf regel { $line } lijkt de tekst een lijst van gegeven getallen met hun rij en kolom. Schrijf het diagram zelf uit: één rij per regel, zoals ‘1 . . 4’, met ‘.’ voor een leeg vakje.
read-zip = Het diagram vanaf regel { $line } lijkt een Zip-puzzel, waarin de getallen tussenstops zijn. In een getallenpad heeft elk vakje een getal, en grenst elk getal aan het volgende.
read-from-zero = Het diagram vanaf regel { $line } bevat één 0 en lijkt dus vanaf 0 te tellen. Tel bij elk gegeven getal 1 op, of schrijf ‘.’ als dat vakje leeg is en ‘#’ als het geblokkeerd is.

code-mangled = Deze puzzelcode is onvolledig of verkeerd getypt. Kopieer de hele code opnieuw.
code-newer = Deze puzzelcode komt uit een nieuwere versie van Number Snake. Werk de app bij om hem te openen.

read-as-grid = Diagram gelezen: { $width } breed en { $height } hoog.
read-as-code = Puzzelcode gelezen voor een diagram van { $width } breed en { $height } hoog.
read-marks-empty = Lege vakjes: { $marks }.
read-marks-blocked = Geblokkeerde vakjes: { $marks }.
read-skipped = { $others ->
        [0] Regel { $line } hoort niet bij het diagram.
        [one] Regel { $line } en nog één regel horen niet bij het diagram.
       *[other] Regel { $line } en nog { $others } regels horen niet bij het diagram.
    }
read-size-line = Regel { $line } geeft het formaat aan.
read-column-labels = Regel { $line } bevat de kolomkoppen.
read-row-labels = De eerste kolom bevat de rijkoppen.
read-margin = Blanco rijen of kolommen zijn weggelaten.
read-margin-kept = Blanco rijen of kolommen aan de rand zijn bij het diagram gerekend. Klopt dat niet, schrijf dan ‘.’ in elk leeg vakje.
read-grown = Aan de rand zijn lege rijen of kolommen toegevoegd, omdat de gegeven getallen die nodig hebben.
read-folded = De vakjes stonden in één lijst en zijn in rijen verdeeld.
read-gaps-blocked = Uitsparingen in de rijen gelden als geblokkeerd.
read-short-blocked = Regel { $line } is te kort; de rest van een korte rij is geblokkeerd.
read-first-row-moved = Regel { $line } is te kort; de vakjes aan het begin ervan zijn leeg.
read-short-empty = Regel { $line } is te kort; de rest van een korte rij is leeg.
read-no-better = Ook anders gelezen heeft het diagram geen oplossing.
read-code-differs = Het diagram wijkt af van de puzzelcode ernaast. Daaruit is alleen het soort stappen overgenomen.
read-moves-stated = { $moves ->
        [king] Met diagonalen.
       *[side] Zonder diagonalen.
    }
read-moves-side = Zonder diagonalen, want zo is er een oplossing.
read-moves-king = Met diagonalen, want zonder is er geen oplossing.
read-moves-king-undecided = Met diagonalen, want zonder is niet op tijd een oplossing gevonden.
read-may-be-side = Ook met diagonalen is er geen unieke oplossing, dus dit kan een slangpuzzel met een typfout zijn.
