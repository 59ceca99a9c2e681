verdict-unique = Precies één oplossing
verdict-several = Meer dan één oplossing
verdict-several-text = Je kunt een puzzel alleen spelen als hij er precies één heeft. Waarschijnlijk ontbreekt er een gegeven getal of is er één verkeerd getypt.
verdict-none = Geen oplossing
verdict-no-path-text = Geen enkel pad past bij deze getallen, al is geen ervan duidelijk fout.
verdict-mistakes-text = { $count ->
        [one] Er zit een fout in het diagram.
       *[other] Er zitten { $count } fouten in het diagram.
    }
verdict-undecided = Onbeslist
verdict-undecided-text = Het zoeken stopte voordat er een oplossing was gevonden. Misschien is er één, misschien meer, misschien geen.
verdict-undecided-one-text = Er is een oplossing gevonden, maar het zoeken stopte voordat duidelijk was of er meer zijn.

mistake-repeated = { $number } komt { $count ->
        [2] twee keer
       *[other] { $count } keer
    } voor.
mistake-too-large = { $number } is te groot: het pad eindigt bij { $last }.
mistake-too-far = { $low } en { $high } staan { $steps } stappen uit elkaar, maar { $gap ->
        [1] moeten aan elkaar grenzen
       *[other] dat mogen er hooguit { $gap } zijn
    }.
mistake-walled-off = { $low } en { $high } mogen hooguit { $gap } { $gap ->
        [one] stap
       *[other] stappen
    } uit elkaar staan, maar er liggen geblokkeerde vakjes in de weg.
mistake-wrong-colour = { $number } staat op de verkeerde kleur. Zie je dit diagram als een schaakbord, dan horen de oneven getallen op de kleur die het meest voorkomt en de even getallen op de andere.
mistake-colours-differ = { $number } en { $other } staan op verschillende schaakbordkleuren, maar langs het pad zit er een even aantal stappen tussen.
mistake-colours-match = { $number } en { $other } staan op dezelfde schaakbordkleur, maar langs het pad zit er een oneven aantal stappen tussen.
mistake-separate-pieces = De open vakjes vormen { $pieces } losse stukken.
mistake-dead-ends = { $count } vakjes hebben maar één buurvakje, terwijl een pad maar twee uiteinden heeft.
mistake-dead-end-rooms = { $rooms } delen van het diagram hebben maar één ingang, dus het pad zou in elk daarvan moeten eindigen. Een pad heeft maar twee uiteinden.
mistake-uneven-room = Dit deel van het diagram heeft maar één ingang, en zonder diagonalen wisselt het pad vanaf daar bij elke stap van schaakbordkleur. Maar het deel heeft te veel vakjes van één kleur.
mistake-uneven-colours = Als schaakbord gezien heeft het diagram { $more } vakjes van de ene kleur en { $fewer } van de andere, maar zonder diagonalen wisselt het pad bij elke stap van kleur.

# The edits are subordinate clauses, with the verb last.
repair = Als { $edits }, is er precies één oplossing.
repair-many = Met nog { $count } gegeven getallen of wijzigingen is er precies één oplossing.
repair-and = { $first } en { $second }
repair-change = de { $old } een { $new } wordt
repair-change-at = de { $old } op { $place } een { $new } wordt
repair-move = de { $number } op { $place } staat
repair-move-at = de { $number } van { $from } naar { $place } gaat
repair-remove = de { $number } vervalt
repair-remove-at = de { $number } op { $place } vervalt
repair-add = er op { $place } een { $number } staat
