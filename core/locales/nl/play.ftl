game-title-daily = { moves-name } van de dag
game-title-imported = Je eigen puzzel
game-title-tutorial = Eerste stappen
game-title-practice = Oefenen
game-title-walk-through = Stap voor stap
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Vul 1 tot en met 16 in
game-beyond-levels = Boven Expert

game-unknown = Er is geen spel met de naam ‘{ $id }’.
game-closed = De puzzel van { $date } is niet beschikbaar. Er zijn dagpuzzels van { $first } tot en met vandaag.
game-nothing-imported = Je bent niet bezig met een puzzel uit de oplosser.
game-no-solution = Dit diagram heeft geen oplossing, dus je kunt het niet spelen.
game-several-solutions = Dit diagram heeft meer dan één oplossing, dus je kunt het niet spelen.
game-undecided = Het zoeken stopte voordat duidelijk was of dit diagram precies één oplossing heeft.

prompt = { $moves ->
       *[side] Sleep vanaf een getal, of tik erop, om het volgende te plaatsen.
        [king] Sleep vanaf een getal, of tik erop, om het volgende te plaatsen. Diagonaal mag ook.
    }
prompt-pencil = Het potlood staat aan: sleep vanaf een leeg vakje om het met een buurvakje te verbinden.

refusal-nothing-selected = Selecteer eerst een leeg vakje en typ dan het getal.
refusal-clue = Dat getal is gegeven, dus het blijft staan.
refusal-out-of-range = { $value } doet niet mee: de getallen lopen van 1 tot en met { $last }.
refusal-nothing-to-drag = Begin met slepen op een getal.
refusal-diagonal = Niet diagonaal: de slang gaat omhoog, omlaag, naar links of naar rechts.
refusal-placed = { $number } staat al op het bord.
refusal-occupied = { $wanted } kan daar niet: in dat vakje staat { $number }.
refusal-end = De slang eindigt bij { $number }.

missing-between = { $count ->
        [1] Tussen { $below } en { $above } ontbreekt { $lowest }.
        [2] Tussen { $below } en { $above } ontbreken { $lowest } en { $highest }.
       *[other] Tussen { $below } en { $above } ontbreken { $lowest } t/m { $highest }.
    }
missing-to-end = { $count ->
        [1] Aan het uiteinde van de slang ontbreekt { $lowest }.
        [2] Aan het uiteinde van de slang ontbreken { $lowest } en { $highest }.
       *[other] Aan het uiteinde van de slang ontbreken { $lowest } t/m { $highest }.
    }

paused = Pauze. Tik op het bord om verder te gaan.
checkpoint-set = Bewaarpunt gemaakt. Je kunt in één zet terug naar deze stand.
check-right = Tot nu toe is alles goed.
check-wrong = { $count ->
        [one] Eén getal is fout.
       *[other] { $count } getallen zijn fout.
    }
check-show = Laat zien

break-wrong = { $number } hoort daar niet.
break-used-twice = { $number } komt twee keer voor.
break-apart = { $number } grenst niet aan { $other }.
break-too-far = { $number } staat op { $steps } stappen van { $other }, maar dat mogen er hooguit { $allowed } zijn.

wrong-title = Verkeerde afslag
wrong-text = De omcirkelde { $number } hoort daar niet. Alles wat je eerder hebt geplaatst, is goed.
wrong-spoken = De { $number } op { $place } hoort daar niet. Alles wat je eerder hebt geplaatst, is goed.

choice-rewind = { $rewound ->
        [one] { $rewound } getal terug
       *[other] { $rewound } getallen terug
    }
choice-remove-all = { $wrong ->
        [2] Wis beide fouten
       *[other] Wis alle { $wrong } fouten
    }
choice-remove = Wis de { $number }
choice-back = Terug
choice-next = Verder
choice-place = Plaats de { $number }
choice-dismiss = OK

counting-up = Je telt omhoog
counting-down = Je telt omlaag
announce-placed = { $count ->
        [one] { $number } geplaatst
       *[other] { $count } getallen geplaatst
    }
announce-removed = { $count ->
        [one] { $number } gewist
       *[other] { $count } getallen gewist
    }

finish-solved = Opgelost
finish-unaided = Zonder hulp opgelost
finish-tutorial = Zo werkt het
finish-best = Je beste tijd tot nu toe
finish-old-best = Je vorige beste tijd was { $best }.
finish-first-best = Probeer deze tijd maar eens te verbeteren.
finish-faster = { $gain } sneller dan gewoonlijk. Je beste tijd is { $best }.
finish-usual-and-best = Meestal doe je er { $usual } over. Je beste tijd is { $best }.
finish-usual = Meestal doe je er { $usual } over.
finish-milestone = { $days ->
        [7] Een hele week op rij
        [365] Een heel jaar op rij
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
finish-techniques = { $count ->
        [one] Er was één techniek nodig
       *[other] Er waren { $count } technieken nodig
    }
tally-time = tijd
tally-hints = { $hints ->
        [one] hint
       *[other] hints
    }
tally-nudges = { $nudges ->
        [one] duwtje
       *[other] duwtjes
    }
tally-streak = { $days ->
        [one] dag op rij
       *[other] dagen op rij
    }
next-daily = Naar { moves-name } van de dag
next-level = Volgende: { $kind }, { $level }
next-practice = Nog een opgave

report =
    Number Snake { $version }
    Spel: { $id }
    Puzzel: { $code }

    { $board }

    Wat ging er mis?

rules-title = { $moves ->
       *[side] Zo speel je Slang
        [king] Zo speel je Koning
    }
rules-text = { $moves ->
       *[side] Vul alle vakjes vanaf 1 zo in dat elk getal aan het volgende grenst: boven, onder, links of rechts. Niet diagonaal. Sleep vanaf een getal om het volgende te plaatsen.
        [king] Vul alle vakjes vanaf 1 zo in dat elk getal aan het volgende grenst. Diagonaal mag ook, net als bij de koning in het schaakspel, en de slang mag zichzelf kruisen.
    }
rules-spoken = { $moves ->
       *[side] Een bord van drie bij drie, waarop een slang van 1 naar 9 loopt met stappen opzij, omhoog en omlaag.
        [king] Een bord van drie bij drie, waarop een slang van 1 naar 9 loopt. De diagonale stap van 3 naar 4 kruist die van 1 naar 2.
    }

tutorial-drag-title = Slepen
tutorial-drag-text = Elk getal grenst aan het volgende: boven, onder, links of rechts. Niet diagonaal. Zet je vinger op de 1 en sleep naar de 4.
tutorial-drag-spoken = Elk getal grenst aan het volgende: boven, onder, links of rechts. Niet diagonaal. Selecteer de 1 op rij 1, kolom 1. Activeer dan de twee vakjes rechts ervan om 2 en 3 te plaatsen.
tutorial-type-title = Typen
tutorial-type-text = Alleen ★ ligt tussen 9 en 11. Tik erop en druk dan op 1 en 0.
tutorial-type-spoken = Alleen rij 3, kolom 2 ligt tussen 9 en 11. Selecteer dat vakje en druk dan op 1 en 0.
tutorial-tap-title = Tikken
tutorial-tap-text = Tik op de 6. Tik dan een voor een op de twee vakjes links ervan om 7 en 8 te plaatsen.
tutorial-tap-spoken = Selecteer de 6 op rij 2, kolom 3. Activeer dan de twee vakjes links ervan om 7 en 8 te plaatsen.
tutorial-hint-title = Vragen
tutorial-hint-text = Druk op ‘Hint’. Je ziet een volgend getal, en waarom het daar hoort.
tutorial-hint-spoken = Druk op ‘Hint’. Je krijgt een volgend getal, met de uitleg erbij.
tutorial-finish-title = Nu jij
tutorial-finish-text = Vul de rest in, op de manier die je zelf wilt.
tutorial-finish-spoken = { tutorial-finish-text }
