hint-answer = Le { $number } va en { $cell }.
hint-suppose = Supposons le { $numbers } en { $cells }.
hint-suppose-beside = Supposons le { $number } en { $cell }, sa seule autre place à côté du { $near }.
hint-suppose-between = Supposons le { $number } en { $cell }, l’autre case qui touche le { $near } et le { $far }.
hint-forces = Cela impose le { $number } en { $cell }.
hint-link-neighbour = Il ne reste alors que { $cell } pour le { $number }, à côté du { $from }.
hint-link-bridge = Il ne reste alors que { $cell } pour le { $number }, entre le { $from } et le { $to }.
hint-link-route = Seul ce chemin relie alors le { $from } au { $to }.
hint-link-towards = Le { $number } va alors en { $cell } : ailleurs à côté du { $from }, il serait trop loin du { $to }.
hint-link-dead-end = La case { $cell } est alors une impasse où seul le { $number } convient.
hint-link-only-number = Seul le { $number } peut alors aller en { $cell }.
hint-link-rival = Il faudrait { $needed } pas au tronçon de { $from } à { $to }, qui n’en a que { $allowed }.
hint-link-rival-open = Depuis le { $anchor }, il faut { $needed } pas, et il n’en reste que { $allowed } au serpent.
hint-ruled-out = Le { $number } ne peut donc pas être en { $cell }.

hint-neighbour = C’est la seule case vide à côté du { $placed }.
hint-bridge = Aucune autre case vide ne touche à la fois le { $from } et le { $to }.
hint-straight = Du { $from } au { $to }, il faut aller tout droit.
hint-one-route = Il n’y a qu’un chemin du { $from } au { $to }.

hint-routes-agree = { $count ->
        [2] Il n’y a que deux chemins du { $from } au { $to }. En voici un.
       *[other] Il n’y a que trois chemins du { $from } au { $to }. En voici un.
    }
hint-next-route = Cet autre chemin place aussi le { $number } en { $cell }.
hint-two-ways = { $noun ->
        [corner] Ce coin n’a que deux issues : il est donc relié au { $partner }.
       *[cell] Cette impasse n’a qu’une voisine vide : elle est donc aussi reliée au { $partner }.
    }
hint-dead-end-between = Avec une seule voisine vide, cette case doit être reliée au { $before } ou au { $after }. Dans les deux cas, c’est le { $number }.
hint-dead-end-is-end = Cette case n’a qu’une issue : c’est donc un bout du serpent.
hint-walled-in-between = Sans voisine vide, cette case doit relier deux nombres : seuls le { $before } et le { $after } conviennent.
hint-walled-in-end = Cette case n’a aucune voisine vide, et seul un bout du serpent y convient.
hint-only-gap = { $noun ->
        [corner] Il faut bien remplir ce coin, et seul le tronçon de { $from } à { $to } peut l’atteindre.
       *[cell] Il faut bien remplir cette case, et seul le tronçon de { $from } à { $to } peut l’atteindre.
    }
hint-pocket-needs-gap = { $size ->
        [1] Seul le tronçon de { $from } à { $to } peut remplir cette poche d’une case.
       *[other] Seul le tronçon de { $from } à { $to } peut remplir cette poche de { $size } cases.
    }
hint-pocket-needs-gaps = Seuls les tronçons { $ranges } peuvent remplir cette poche de { $size } cases, et il les faut tous.
hint-way-in = Depuis le { $beside }, on n’entre dans la poche que par { $cell }.
hint-reveal = Faute d’explication courte, ce nombre est tiré de la solution.
hint-reveal-name = Nombre dévoilé

hint-must-touch = Il doit toucher le { $beside }.
hint-there-distance = { $allowed ->
        [1] En { $cell }, le { $from } ne toucherait pas le { $to }.
       *[other] En { $cell }, le { $from } serait trop loin du { $to } : { $needed } pas au lieu de { $allowed }.
    }
hint-there-blocked = En { $cell }, le { $from } devrait faire un détour pour rejoindre le { $to } : { $needed } pas au lieu de { $allowed }.
hint-there-cut-off = En { $cell }, le { $from } serait coupé du { $to }, sans aucun passage.
hint-there-colour = En { $cell }, le { $from } ne pourrait pas rejoindre le { $to } en { $allowed } pas exactement : le plus court chemin en fait { $needed }, et un détour en ajoute toujours un nombre pair.
hint-all-too-far = En { $cells }, le { $number } serait à plus de { $allowed } pas du { $to }.
hint-all-blocked = Depuis { $cells }, il faut plus de { $allowed } pas pour rejoindre le { $to } par les cases vides.
hint-all-excluded = Avec le nombre { $numbers } en { $cell }, le serpent ne pourrait pas se raccorder.

hint-near-miss = Le tronçon de { $from } à { $to } y arrive presque : passer par { $cell } demande { $needed } pas, mais il n’en a que { $allowed }.
hint-near-miss-open = Le bout du serpent y arrive presque, mais { $cell } est à { $needed } pas du { $anchor }, et il ne lui en reste que { $allowed }.
hint-count-both = La case { $cell } est à { $there } pas du { $from } et à { $back } pas du { $to }. Il n’y a aucune marge : c’est donc le { $number }.
hint-count-to-end = La case { $cell } est à { $steps } pas du { $anchor } : seul le { $number }, au bout du serpent, va aussi loin.
hint-count-colour = La case { $cell } est à { $steps } pas du { $anchor } : c’est donc le { $number }. Un détour ajouterait deux pas, or le serpent s’arrête au { $end }.
hint-count-alone = { $cell } est la seule case.

hint-only-gap-fills = Seul le tronçon de { $from } à { $to } peut remplir { $cell }.
# “Les nombres” suits one gap as well as several.
hint-gaps-reaching = Seuls les nombres { $ranges } peuvent atteindre cette case.
hint-visit-both = { $way ->
        [doubled] Même avec un demi-tour, passer par { $one } et par { $other } demande { $needed } pas. Ce tronçon n’en a que { $allowed }.
       *[plain] Passer par { $one } et par { $other } demande { $needed } pas, mais ce tronçon n’en a que { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Depuis le { $start }, passer par { $one } puis { $other } demande { $needed } pas, même avec un demi-tour. Ce tronçon n’en a que { $allowed }.
       *[plain] Depuis le { $start }, passer par { $one } puis { $other } demande { $needed } pas, mais ce tronçon n’en a que { $allowed }.
    }
hint-gap-left = Reste le tronçon de { $from } à { $to }, sans aucune marge : le { $number } va donc en { $cell }.
hint-other-order = Dans l’autre ordre, passer par { $owned } et { $cell } demande exactement { $steps } pas, et place le { $number } en { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Seul le tronçon de { $from } à { $to } peut atteindre le coin { $cells } : il doit donc y passer.
           *[cell] Seul le tronçon de { $from } à { $to } peut atteindre { $cells } : il doit donc y passer.
        }
       *[other] Seul le tronçon de { $from } à { $to } peut atteindre { $cells } : il doit donc y passer.
    }
hint-visiting-routes = { $count ->
        [1] Un seul de ses chemins passe par { $cells }, et il place le { $number } en { $cell }.
       *[other] Seuls deux de ses chemins passent par { $cells }. Celui-ci place le { $number } en { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Il doit toucher le { $near } : il va donc en { $cells }.
       *[number] Le { $number } doit toucher le { $near } : il va donc en { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Il doit toucher le { $near } et le { $far } : il va donc en { $cells }.
       *[number] Le { $number } doit toucher le { $near } et le { $far } : il va donc en { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Il doit toucher le { $near } et rejoindre le { $far } en { $far_steps } pas : il va donc en { $cells }.
       *[number] Le { $number } doit toucher le { $near } et rejoindre le { $far } en { $far_steps } pas : il va donc en { $cells }.
    }
hint-homes-from-one = En comptant { $near_steps } pas depuis le { $near }, il ne reste que { $cells } pour le { $number }.
hint-homes-from-two = En comptant { $near_steps } pas depuis le { $near } et { $far_steps } depuis le { $far }, il ne reste que { $cells } pour le { $number }.
hint-homes-anywhere = Le { $number } ne peut être qu’en { $cells }.
hint-numbers = Seuls les nombres { $ranges } peuvent atteindre { $cell }. En comptant les pas, il reste le nombre { $numbers }.
hint-numbers-of-a-gap = Un seul tronçon atteint { $cell }, à { $there } pas du { $from } et à { $back } pas du { $to }, ce qui permet le nombre { $numbers }.
hint-dead-end = Avec une seule voisine vide, la case { $cell } doit se relier à un nombre voisin.
hint-dead-end-or-end = Avec une seule voisine vide, la case { $cell } doit se relier à un nombre voisin, ou recevoir le nombre { $ends }.
hint-walled-in = Sans voisine vide, la case { $cell } ne peut se relier qu’à des nombres voisins.
hint-leaves = Il reste le nombre { $numbers }.

hint-only-way = Mais tout chemin du { $from } au { $to } passe par { $cells }.
hint-pair = Le { $one } et le { $other } occupent donc ces deux cases : il reste { $cell } pour le { $number }.

hint-corner = { $count ->
        [one] { $noun ->
            [corner] Le coin { $cells } n’a que deux issues, et il lui faut les deux.
           *[cell] La case { $cells } n’a que deux issues, et il lui faut les deux.
        }
       *[other] { $noun ->
            [corner] Les coins { $cells } ont chacun besoin de leurs deux issues.
           *[cell] Les cases { $cells } ont chacune besoin de leurs deux issues.
        }
    }
hint-only-exit = L’impasse en { $cell } a besoin de sa seule voisine vide.
hint-shared-exit = En { $exit }, il bloquerait le seul trait possible entre { $cell } et une case vide.
hint-no-end-fits = Aucun bout du serpent ne peut s’y trouver.
hint-needs-both = Le { $placed } a besoin des deux cases { $cells }, pour le { $lower } et le { $higher }.
hint-used-up = Les traits accaparent déjà { $cells }.
hint-line-to = Il ne reste que deux issues pour { $cell }, qui doit donc se relier au { $partner }.
hint-clash-used-up = { $count ->
        [one] Mais la case { $cells } a déjà ses deux traits.
       *[other] Mais les cases { $cells } ont déjà leurs deux traits.
    }
hint-clash-meets = Le trait relierait alors le { $last } au { $placed }.
hint-clash-leads-away = Le { $last } doit alors se relier au { $placed }, mais le trait mène ailleurs.
hint-clash-takes-exit = Cela prive { $cell } d’une issue indispensable.
hint-follow-line = Les nombres s’enchaînent le long du trait.
hint-clash-stuck = Le { $last } va alors en { $cell }, sans aucune place pour le { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Le { $last } va alors en { $cell }, où il est coupé du { $to }.
        [blocked] Le { $last } va alors en { $cell }, sans chemin assez court vers le { $to }.
       *[other] Le { $last } va alors en { $cell }, trop loin du { $to }.
    }

hint-no-cell-for = Le { $placed } n’a alors plus de voisine vide pour le { $partner }.
hint-one-cell-for-both = Le { $placed } n’a alors plus qu’une voisine vide, pour le { $lower } et le { $higher } à la fois.
hint-then-no-bridge = Il ne reste alors aucune case pour le { $number }, qui doit toucher le { $from } et le { $to }.
hint-then-distance = Le { $from } est alors trop loin du { $to } : { $needed } pas au lieu de { $allowed }.
hint-then-blocked = Cela coupe le chemin court du { $from } au { $to }. Faire le tour demande { $needed } pas au lieu de { $allowed }.
hint-then-cut-off = Cela coupe le { $from } du { $to } : il ne reste aucun chemin par les cases vides.
hint-then-colour = Aucun chemin du { $from } au { $to } ne fait alors exactement { $allowed } pas.
hint-then-dead-end = La case { $cell } est alors une impasse : le serpent y entrerait sans pouvoir en ressortir.
hint-then-dead-end-for = { $cause ->
       *[distance] La case { $cell } est alors une impasse : seul le { $number } pourrait y aller, mais il serait trop loin du { $to }.
        [blocked] La case { $cell } est alors une impasse : seul le { $number } pourrait y aller, mais sans chemin assez court vers le { $to }.
        [cut-off] La case { $cell } est alors une impasse : seul le { $number } pourrait y aller, mais il serait coupé du { $to }.
        [colour] La case { $cell } est alors une impasse : seul le { $number } pourrait y aller, mais il raterait toujours le { $to } d’un pas.
    }
hint-then-dead-end-for-several = La case { $cell } est alors une impasse, où seul le nombre { $numbers } pourrait aller.
hint-then-walled-in = La case { $cell } n’a alors plus de voisine vide, et aucun nombre manquant ne s’intercale entre ceux qui l’entourent.
hint-then-pocket = Cela ferme une poche { $size ->
        [1] d’une case
       *[other] de { $size } cases
    }.
hint-pocket-place = Elle commence en { $place }.
hint-pocket-no-gap = Aucun tronçon ne la touche par ses deux bouts : rien ne peut donc la remplir.
hint-pocket-two-gaps = Seuls les tronçons { $ranges } peuvent y entrer. Pris en entier, ils remplissent { $sums } cases, jamais { $size }.
hint-pocket-no-sum = Seuls les tronçons { $ranges } peuvent y entrer, chacun en entier ou pas du tout : cela ne fait jamais exactement { $size } cases.
hint-pocket-too-long = { $count ->
        [one] Seul le tronçon { $ranges } peut y entrer, et il est trop long pour y tenir.
       *[other] Seuls les tronçons { $ranges } peuvent y entrer, et chacun est trop long pour y tenir.
    }
hint-pocket-too-few = { $total ->
        [1] Seul le { $ranges } peut y entrer, ce qui ne fait qu’un nombre.
       *[other] Seuls les nombres { $ranges } peuvent y entrer, et ils ne sont que { $total }.
    }
hint-detour = Passer par { $cell } demande alors { $needed } pas, mais le tronçon de { $from } à { $to } n’en a que { $allowed }.
hint-detour-open = La case { $cell } est alors à { $needed } pas du { $anchor }, mais il n’en reste que { $allowed } au serpent.
hint-detour-cut-off = Le tronçon de { $from } à { $to } ne peut alors plus atteindre { $cell }.
hint-then-unreached = Aucun tronçon ne peut alors remplir { $cell }. Celui de { $from } à { $to } demanderait { $needed } pas au lieu de { $allowed }.
hint-then-unreached-open = Aucun tronçon ne peut alors remplir { $cell }. Cette case est à { $needed } pas du { $anchor }, et il n’en reste que { $allowed } au serpent.
hint-unreached = Plus aucun tronçon ne peut alors atteindre { $cell }.

nudge-corner = { $corner ->
        [top-left] Regardez le coin en haut à gauche.
        [top-right] Regardez le coin en haut à droite.
        [bottom-left] Regardez le coin en bas à gauche.
       *[bottom-right] Regardez le coin en bas à droite.
    }
nudge-neighbour = Regardez les cases vides autour du { $placed }.
nudge-bridge = Comment relier le { $from } au { $to } ?
nudge-count = Comptez les pas du { $from } au { $to }.
nudge-routes = Essayez de tracer les chemins du { $from } au { $to }.
nudge-open-gap = Comptez les pas du { $placed } au bout du serpent.
nudge-anywhere = Cherchez une case où le serpent doit s’arrêter.
nudge-direction = Par où quitter le { $placed } pour arriver à bon port ?
nudge-two-ways = Comment entrer dans la case teintée et en ressortir ?
nudge-reach = Quel tronçon peut atteindre la case teintée ?
nudge-needs-both = Quelles cases faut-il au { $placed }, et qui d’autre les convoite ?
nudge-pocket = Comptez les cases teintées. Quels tronçons peuvent les remplir ?
nudge-cut-off = Par où le serpent doit-il passer du { $from } au { $to } ?
nudge-pair = Quels sont les deux nombres qui réclament les cases teintées ?
nudge-try-cells = Essayez chaque issue du { $placed }, et voyez ce qui coince.
nudge-try-numbers = Essayez chaque nombre possible dans la case teintée.
nudge-reveal = Aucune explication courte trouvée ici. Un indice dévoilera un nombre.
nudge-wrong = L’un de vos nombres est faux.
nudge-place = Commencez en { $place }.

choice-show-me = Montrer
choice-show-which = Voir lequel
choice-place-all = Tout placer
card-position = { $position } sur { $count }

explain-no-solution = Cette grille n’a pas de solution : il n’y a rien à expliquer.
explain-undecided = La recherche s’est arrêtée avant de trouver une solution : il n’y a rien à expliquer.
