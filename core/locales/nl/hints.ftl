hint-answer = { $number } komt op { $cell }.
hint-suppose = Stel dat { $numbers } op { $cells } staat.
hint-suppose-beside = Stel dat { $number } op { $cell } staat, de enige andere plek naast { $near }.
hint-suppose-between = Stel dat { $number } op { $cell } staat, het andere vakje dat aan { $near } en { $far } grenst.
hint-forces = Dan moet { $number } op { $cell }.
hint-link-neighbour = Dan blijft voor { $number } alleen { $cell } over, naast { $from }.
hint-link-bridge = Dan blijft voor { $number } alleen { $cell } over, tussen { $from } en { $to }.
hint-link-route = Dan is dit de enige route van { $from } naar { $to }.
hint-link-towards = Dan moet { $number } op { $cell }: elke andere plek naast { $from } is te ver van { $to }.
hint-link-dead-end = Dan loopt { $cell } dood, en daar past alleen { $number }.
hint-link-only-number = Dan is { $cell } alleen bereikbaar voor { $number }.
hint-link-rival = Het gat van { $from } tot { $to } zou { $needed } stappen nodig hebben in plaats van { $allowed }.
hint-link-rival-open = Vanaf { $anchor } is het { $needed } stappen, en de slang heeft er nog maar { $allowed }.
hint-ruled-out = Dus { $number } kan niet op { $cell } staan.

hint-neighbour = Dat is het enige lege vakje naast { $placed }.
hint-bridge = Geen ander leeg vakje grenst aan zowel { $from } als { $to }.
hint-straight = Van { $from } naar { $to } kom je alleen in een rechte lijn.
hint-one-route = Er is maar één route van { $from } naar { $to }.

hint-routes-agree = { $count ->
        [2] Er zijn maar twee routes van { $from } naar { $to }. Dit is de eerste.
       *[other] Er zijn maar drie routes van { $from } naar { $to }. Dit is de eerste.
    }
hint-next-route = Ook bij deze route komt { $number } op { $cell }.
hint-two-ways = { $noun ->
        [corner] Deze hoek heeft maar twee doorgangen en moet dus op { $partner } aansluiten.
       *[cell] Dit doodlopende vakje heeft maar één leeg buurvakje en moet dus ook op { $partner } aansluiten.
    }
hint-dead-end-between = Dit vakje heeft maar één leeg buurvakje en moet dus op { $before } of { $after } aansluiten. In beide gevallen is het { $number }.
hint-dead-end-is-end = Dit vakje heeft maar één ingang, dus daar moet de slang eindigen.
hint-walled-in-between = Zonder leeg buurvakje moet dit vakje twee getallen verbinden: alleen { $before } en { $after } passen.
hint-walled-in-end = Dit vakje heeft geen leeg buurvakje, en er past alleen een uiteinde van de slang.
hint-only-gap = { $noun ->
        [corner] In deze hoek moet een getal staan, en alleen het gat van { $from } tot { $to } kan er komen.
       *[cell] In dit vakje moet een getal staan, en alleen het gat van { $from } tot { $to } kan er komen.
    }
hint-pocket-needs-gap = { $size ->
        [one] In deze kamer van { $size } vakje past alleen het gat van { $from } tot { $to }.
       *[other] In deze kamer van { $size } vakjes past alleen het gat van { $from } tot { $to }.
    }
hint-pocket-needs-gaps = In deze kamer van { $size } vakjes passen alleen { $ranges }, en die zijn allemaal nodig.
hint-way-in = Vanaf { $beside } kom je alleen via { $cell } de kamer in.
hint-reveal = Er is geen korte uitleg gevonden, dus dit getal komt uit de oplossing.
hint-reveal-name = Verklapt

hint-must-touch = Het getal moet aan { $beside } grenzen.
hint-there-distance = { $allowed ->
        [one] Op { $cell } zou { $from } niet aan { $to } grenzen.
       *[other] Op { $cell } zou { $from } te ver van { $to } staan: { $needed } stappen in plaats van { $allowed }.
    }
hint-there-blocked = Op { $cell } zou { $from } een omweg naar { $to } moeten maken: { $needed } stappen in plaats van { $allowed }.
hint-there-cut-off = Op { $cell } zou { $from } afgesneden zijn van { $to }: er loopt geen route heen.
hint-there-colour = Op { $cell } komt { $from } niet in precies { $allowed } stappen bij { $to }: de kortste route kost er { $needed }, en een omweg kost altijd een even aantal extra.
hint-all-too-far = { $allowed ->
        [one] Op { $cells } zou { $number } meer dan { $allowed } stap van { $to } af staan.
       *[other] Op { $cells } zou { $number } meer dan { $allowed } stappen van { $to } af staan.
    }
hint-all-blocked = { $allowed ->
        [one] Vanaf { $cells } kost elke route door lege vakjes naar { $to } meer dan { $allowed } stap.
       *[other] Vanaf { $cells } kost elke route door lege vakjes naar { $to } meer dan { $allowed } stappen.
    }
hint-all-excluded = Met { $numbers } op { $cell } is de slang niet meer af te maken.

hint-near-miss = Het gat van { $from } tot { $to } haalt het net niet: via { $cell } kost het { $needed } stappen, en dat gat heeft er maar { $allowed }.
hint-near-miss-open = Het uiteinde van de slang haalt het net niet: { $cell } ligt op { $needed } stappen van { $anchor }, en de slang heeft er nog maar { $allowed }.
hint-count-both = { $there ->
        [one] { $cell } ligt op { $there } stap van { $from } en op { hint-steps-back } van { $to }. Er is geen stap over, dus het is { $number }.
       *[other] { $cell } ligt op { $there } stappen van { $from } en op { hint-steps-back } van { $to }. Er is geen stap over, dus het is { $number }.
    }
# Not in English. Without its noun, “2 van 16” would read as “two out of sixteen”.
hint-steps-back = { $back ->
        [one] { $back } stap
       *[other] { $back } stappen
    }
hint-count-to-end = { $steps ->
        [one] { $cell } ligt op { $steps } stap van { $anchor }. Zo ver komt alleen { $number }, het uiteinde van de slang.
       *[other] { $cell } ligt op { $steps } stappen van { $anchor }. Zo ver komt alleen { $number }, het uiteinde van de slang.
    }
hint-count-colour = { $steps ->
        [one] { $cell } ligt op { $steps } stap van { $anchor }, dus het is { $number }. Een omweg kost minstens twee stappen extra, en de slang eindigt al bij { $end }.
       *[other] { $cell } ligt op { $steps } stappen van { $anchor }, dus het is { $number }. Een omweg kost minstens twee stappen extra, en de slang eindigt al bij { $end }.
    }
hint-count-alone = { $cell } is het enige vakje.

hint-only-gap-fills = Alleen het gat van { $from } tot { $to } kan { $cell } vullen.
# $ranges may be one number or many, so it is the subject only where there must be several.
hint-gaps-reaching = Dit vakje is alleen bereikbaar voor { $ranges }.
hint-visit-both = { $way ->
        [doubled] Een route via zowel { $one } als { $other } kost { $needed } stappen, zelfs als je vakjes dubbel gebruikt. Dat gat heeft er maar { $allowed }.
       *[plain] Een route via zowel { $one } als { $other } kost { $needed } stappen, en dat gat heeft er maar { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Ga je vanaf { $start } eerst via { $one } en dan via { $other }, dan kost dat { $needed } stappen, zelfs als je vakjes dubbel gebruikt. Dat gat heeft er maar { $allowed }.
       *[plain] Ga je vanaf { $start } eerst via { $one } en dan via { $other }, dan kost dat { $needed } stappen, en dat gat heeft er maar { $allowed }.
    }
hint-gap-left = Dan blijft het gat van { $from } tot { $to } over, en dat heeft elke stap nodig: { $number } komt op { $cell }.
hint-other-order = Met { $owned } en { $cell } in de andere volgorde zijn het precies { $steps } stappen, en komt { $number } op { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Alleen het gat van { $from } tot { $to } kan bij de hoek op { $cells } komen, en moet er dus langs.
           *[cell] Alleen het gat van { $from } tot { $to } kan bij { $cells } komen, en moet er dus langs.
        }
       *[other] Alleen het gat van { $from } tot { $to } kan bij { $cells } komen, en moet dus door die vakjes.
    }
hint-visiting-routes = { $count ->
        [one] Maar één route van dat gat loopt via { $cells }, en daarbij komt { $number } op { $cell }.
       *[other] Maar twee routes van dat gat lopen via { $cells }. Bij deze komt { $number } op { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Het getal moet aan { $near } grenzen en kan dus alleen op { $cells }.
       *[number] { $number } moet aan { $near } grenzen en kan dus alleen op { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Het getal moet aan { $near } en { $far } grenzen en kan dus alleen op { $cells }.
       *[number] { $number } moet aan { $near } en { $far } grenzen en kan dus alleen op { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Het getal moet aan { $near } grenzen en in { $far_steps } stappen bij { $far } zijn. Dat kan alleen op { $cells }.
       *[number] { $number } moet aan { $near } grenzen en in { $far_steps } stappen bij { $far } zijn. Dat kan alleen op { $cells }.
    }
hint-homes-from-one = Tel je { $near_steps } stappen vanaf { $near }, dan kan { $number } alleen op { $cells }.
hint-homes-from-two = Tel je { $near_steps } stappen vanaf { $near } en { $far_steps } stappen vanaf { $far }, dan kan { $number } alleen op { $cells }.
hint-homes-anywhere = { $number } kan alleen op { $cells } staan.
hint-numbers = { $cell } is alleen bereikbaar voor { $ranges }. Tel je de stappen, dan blijft { $numbers } over.
hint-numbers-of-a-gap = { $there ->
        [one] Maar één gat kan bij { $cell } komen: { $there } stap vanaf { $from } en { hint-steps-back } vanaf { $to }. Daar past { $numbers }.
       *[other] Maar één gat kan bij { $cell } komen: { $there } stappen vanaf { $from } en { hint-steps-back } vanaf { $to }. Daar past { $numbers }.
    }
hint-dead-end = { $cell } heeft maar één leeg buurvakje en moet dus aansluiten op een getal ernaast.
hint-dead-end-or-end = { $cell } heeft maar één leeg buurvakje en moet dus aansluiten op een getal ernaast, of anders { $ends } zijn.
hint-walled-in = { $cell } heeft geen leeg buurvakje en kan dus alleen aansluiten op getallen ernaast.
hint-leaves = Dan blijft { $numbers } over.

hint-only-way = Maar elke route van { $from } naar { $to } loopt via { $cells }.
hint-pair = Dus { $one } en { $other } vullen beide vakjes, en voor { $number } blijft { $cell } over.

hint-corner = { $count ->
        [one] { $noun ->
            [corner] De hoek op { $cells } heeft twee doorgangen, en die zijn allebei nodig.
           *[cell] { $cells } heeft maar twee doorgangen, en die zijn allebei nodig.
        }
       *[other] { $noun ->
            [corner] De hoeken op { $cells } hebben elk hun beide doorgangen nodig.
           *[cell] { $cells } hebben elk hun beide doorgangen nodig.
        }
    }
hint-only-exit = { $cell } loopt dood en heeft zijn enige lege buurvakje nodig.
hint-shared-exit = Op { $exit } zou het getal de enige lijn van { $cell } naar een leeg vakje blokkeren.
hint-no-end-fits = Geen van beide uiteinden van de slang past daar.
hint-needs-both = { $placed } heeft { $cells } allebei nodig, voor { $lower } en { $higher }.
hint-used-up = Op { $cells } kan nu geen andere lijn meer aansluiten.
hint-line-to = Zo houdt { $cell } maar twee doorgangen over, en moet het dus op { $partner } aansluiten.
hint-clash-used-up = { $count ->
        [one] Maar { $cells } heeft al twee lijnen.
       *[other] Maar { $cells } hebben elk al twee lijnen.
    }
hint-clash-meets = Dan zou { $last } via de lijn op { $placed } aansluiten.
hint-clash-leads-away = Dan moet { $last } op { $placed } aansluiten, maar de lijn gaat een andere kant op.
hint-clash-takes-exit = Dan verdwijnt een doorgang die { $cell } nodig heeft.
hint-follow-line = De getallen daarna volgen de lijn.
hint-clash-stuck = Dan moet { $last } op { $cell }, en is er geen plek voor { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Dan moet { $last } op { $cell }, afgesneden van { $to }.
        [blocked] Dan moet { $last } op { $cell }, en is geen route naar { $to } kort genoeg.
       *[other] Dan moet { $last } op { $cell }, te ver van { $to }.
    }

hint-no-cell-for = Dan heeft { $placed } geen leeg buurvakje meer voor { $partner }.
hint-one-cell-for-both = Dan heeft { $placed } nog maar één leeg buurvakje, terwijl { $lower } en { $higher } er elk één nodig hebben.
hint-then-no-bridge = Dan is er voor { $number } geen leeg vakje dat aan zowel { $from } als { $to } grenst.
hint-then-distance = Dan staat { $from } te ver van { $to }: { $needed } stappen in plaats van { $allowed }.
hint-then-blocked = Dat verspert de korte route van { $from } naar { $to }. Omlopen kost { $needed } stappen in plaats van { $allowed }.
hint-then-cut-off = Dan is { $from } afgesneden van { $to }: er is geen route door lege vakjes meer.
hint-then-colour = Dan is geen enkele route van { $from } naar { $to } precies { $allowed } stappen lang.
hint-then-dead-end = Dan loopt { $cell } dood: de slang kan er wel in, maar niet meer uit.
hint-then-dead-end-for = { $cause ->
       *[distance] Dan loopt { $cell } dood: daar kan alleen { $number } staan, maar dat is te ver van { $to }.
        [blocked] Dan loopt { $cell } dood: daar kan alleen { $number } staan, maar geen route naar { $to } is kort genoeg.
        [cut-off] Dan loopt { $cell } dood: daar kan alleen { $number } staan, maar dat getal is dan afgesneden van { $to }.
        [colour] Dan loopt { $cell } dood: daar kan alleen { $number } staan, maar het aantal stappen naar { $to } komt niet uit.
    }
hint-then-dead-end-for-several = Dan loopt { $cell } dood, en daar kan alleen { $numbers } staan.
hint-then-walled-in = Dan heeft { $cell } geen leeg buurvakje, en past geen enkel ontbrekend getal tussen de getallen eromheen.
hint-then-pocket = { $size ->
        [one] Zo ontstaat een afgesloten kamer van { $size } vakje.
       *[other] Zo ontstaat een afgesloten kamer van { $size } vakjes.
    }
hint-pocket-place = Die begint op { $place }.
hint-pocket-no-gap = Geen enkel gat grenst er met beide uiteinden aan, dus de kamer blijft leeg.
hint-pocket-two-gaps = Alleen { $ranges } kunnen erin. Als hele gaten vullen ze { $sums } vakjes, nooit { $size }.
hint-pocket-no-sum = Alleen { $ranges } kunnen erin, elk in zijn geheel of helemaal niet: dat geeft nooit precies { $size } vakjes.
hint-pocket-too-long = { $count ->
        [one] De kamer is alleen bereikbaar voor { $ranges }, en dat gat is er te lang voor.
       *[other] De kamer is alleen bereikbaar voor { $ranges }, en elk van die gaten is er te lang voor.
    }
hint-pocket-too-few = { $total ->
        [one] De kamer is alleen bereikbaar voor { $ranges }, en dat is maar { $total } getal.
       *[other] De kamer is alleen bereikbaar voor { $ranges }, en dat zijn maar { $total } getallen.
    }
hint-detour = Dan kost de route via { $cell } al { $needed } stappen, en van { $from } tot { $to } heb je er maar { $allowed }.
hint-detour-open = Dan ligt { $cell } op { $needed } stappen van { $anchor }, en de slang heeft er nog maar { $allowed }.
hint-detour-cut-off = Dan kan het gat van { $from } tot { $to } niet meer bij { $cell } komen.
hint-then-unreached = Dan is { $cell } voor elk gat onbereikbaar. Het gat van { $from } tot { $to } zou { $needed } stappen nodig hebben in plaats van { $allowed }.
hint-then-unreached-open = Dan is { $cell } voor elk gat onbereikbaar. Het vakje ligt op { $needed } stappen van { $anchor }, en de slang heeft er nog maar { $allowed }.
hint-unreached = Dan kan geen enkel gat nog bij { $cell } komen.

nudge-corner = { $corner ->
        [top-left] Kijk naar de hoek linksboven.
        [top-right] Kijk naar de hoek rechtsboven.
        [bottom-left] Kijk naar de hoek linksonder.
       *[bottom-right] Kijk naar de hoek rechtsonder.
    }
nudge-neighbour = Kijk naar de lege vakjes rond { $placed }.
nudge-bridge = Wat kan { $from } met { $to } verbinden?
nudge-count = Tel de stappen van { $from } naar { $to }.
nudge-routes = Teken de routes van { $from } naar { $to } eens uit.
nudge-open-gap = Tel de stappen van { $placed } naar het uiteinde van de slang.
nudge-anywhere = Zoek een vakje waar de slang moet eindigen.
nudge-direction = Hoe kan de slang vanaf { $placed } verder en nog op tijd aankomen?
nudge-two-ways = Hoe komt de slang het gekleurde vakje in en weer uit?
nudge-reach = Welk gat kan bij het gekleurde vakje komen?
nudge-needs-both = Welke vakjes heeft { $placed } nodig, en wie wil die nog meer?
nudge-pocket = Tel de gekleurde vakjes. Met welke gaten kun je ze vullen?
nudge-cut-off = Waar moet de slang langs om van { $from } bij { $to } te komen?
nudge-pair = Welke twee getallen hebben de twee gekleurde vakjes nodig?
nudge-try-cells = Probeer elke richting vanaf { $placed } en kijk wat er misgaat.
nudge-try-numbers = Probeer elk getal dat in het gekleurde vakje kan staan.
nudge-reveal = Hier is geen korte uitleg gevonden. Een hint verklapt een getal.
nudge-wrong = Een van je getallen is fout.
nudge-place = Begin bij { $place }.

choice-show-me = Laat zien
choice-show-which = Welk getal?
choice-place-all = Plaats alles
card-position = { $position } van { $count }

explain-no-solution = Deze puzzel heeft geen oplossing, dus er valt niets uit te leggen.
explain-undecided = Het zoeken stopte voordat er een oplossing was gevonden, dus er valt niets uit te leggen.
