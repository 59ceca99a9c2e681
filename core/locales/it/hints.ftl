### The article changes with the number (il 12, but l’8): use a helper below, "il numero 12", or a bare span or pair.

hint-answer = { il-number } va in { $cell }.
hint-suppose = Supponiamo che il numero { $numbers } sia in { $cells }.
hint-suppose-beside = Supponiamo che { il-number } sia in { $cell }, l’unica alternativa accanto al numero { $near }.
hint-suppose-between = Supponiamo che { il-number } sia in { $cell }, l’altra casella che tocca { $near } e { $far }.
hint-forces = Allora { il-number } va per forza in { $cell }.
hint-link-neighbour = Allora per { il-number } resta solo { $cell }, accanto al numero { $from }.
hint-link-bridge = Allora per { il-number } resta solo { $cell }, tra { $from } e { $to }.
hint-link-route = Allora da { $from } a { $to } resta solo questo percorso.
hint-link-towards = Allora { il-number } va in { $cell }: le altre caselle accanto al numero { $from } sono troppo lontane da{ l-to }.
hint-link-dead-end = Allora { $cell } è un vicolo cieco in cui può stare solo { il-number }.
hint-link-only-number = Allora solo { il-number } può arrivare in { $cell }.
hint-link-rival = Al tratto da { $from } a { $to } servirebbero { $needed } passi invece di { $allowed }.
hint-link-rival-open = Dal numero { $anchor } servono { $needed } passi, e { steps-left }.
hint-ruled-out = Quindi { il-number } non può stare in { $cell }.

hint-neighbour = È l’unica casella vuota accanto al numero { $placed }.
hint-bridge = Nessun’altra casella vuota tocca entrambi i numeri { $from } e { $to }.
hint-straight = Da { $from } a { $to } si arriva solo in linea retta.
hint-one-route = Da { $from } a { $to } c’è un solo percorso.

hint-routes-agree = { $count ->
        [2] Da { $from } a { $to } ci sono solo due percorsi. Eccone uno.
       *[other] Da { $from } a { $to } ci sono solo tre percorsi. Eccone uno.
    }
hint-next-route = Anche quest’altro percorso mette { il-number } in { $cell }.
hint-two-ways = { $noun ->
        [corner] Quest’angolo ha solo due sbocchi, quindi deve collegarsi al numero { $partner }.
       *[cell] Questo vicolo cieco ha una sola vicina vuota, quindi deve collegarsi anche al numero { $partner }.
    }
hint-dead-end-between = La casella ha una sola vicina vuota, quindi deve collegarsi al numero { $before } o { $after }. In entrambi i casi ci va { il-number }.
hint-dead-end-is-end = La casella ha un solo sbocco, quindi è un’estremità del serpente.
hint-walled-in-between = La casella non ha vicine vuote, quindi deve unire due numeri: vanno bene solo { $before } e { $after }.
hint-walled-in-end = La casella non ha vicine vuote, e può starci solo un’estremità del serpente.
hint-only-gap = { $noun ->
        [corner] Quest’angolo va riempito, e può arrivarci solo il tratto da { $from } a { $to }.
       *[cell] Questa casella va riempita, e può arrivarci solo il tratto da { $from } a { $to }.
    }
hint-pocket-needs-gap = { $size ->
        [1] In questa sacca di una casella può stare solo il tratto da { $from } a { $to }.
       *[other] In questa sacca di { $size } caselle può stare solo il tratto da { $from } a { $to }.
    }
hint-pocket-needs-gaps = In questa sacca di { $size } caselle possono stare solo i tratti { $ranges }, e servono tutti.
hint-way-in = Dal numero { $beside } si entra nella sacca solo passando per { $cell }.
hint-reveal = Non è stata trovata una spiegazione breve: questo numero è preso dalla soluzione.
hint-reveal-name = Numero svelato

hint-must-touch = Deve toccare il numero { $beside }.
hint-there-distance = { $allowed ->
        [1] In { $cell }, il numero { $from } non sarebbe accanto a{ l-to }.
       *[other] In { $cell }, il numero { $from } sarebbe troppo lontano da{ l-to }: { $needed } passi invece di { $allowed }.
    }
hint-there-blocked = In { $cell }, il numero { $from } dovrebbe fare il giro per arrivare a{ l-to }: { $needed } passi invece di { $allowed }.
hint-there-cut-off = In { $cell }, il numero { $from } sarebbe isolato da{ l-to }, senza alcun passaggio.
hint-there-colour = In { $cell }, il numero { $from } non potrebbe arrivare a{ l-to } in { $allowed } passi esatti: la strada più breve ne richiede { $needed }, e le deviazioni ne aggiungono due alla volta.
hint-all-too-far = { $allowed ->
        [1] In { $cells }, { il-number } sarebbe a più di un passo da{ l-to }.
       *[other] In { $cells }, { il-number } sarebbe a più di { $allowed } passi da{ l-to }.
    }
hint-all-blocked = { $allowed ->
        [1] Da { $cells } serve più di un passo per arrivare a{ l-to } attraverso le caselle vuote.
       *[other] Da { $cells } servono più di { $allowed } passi per arrivare a{ l-to } attraverso le caselle vuote.
    }
hint-all-excluded = Con il numero { $numbers } in { $cell }, il serpente resterebbe spezzato.

hint-near-miss = Il tratto da { $from } a { $to } non ci arriva per poco: passando per { $cell } servono { $needed } passi, e ne ha solo { $allowed }.
hint-near-miss-open = L’estremità del serpente non ci arriva per poco: { $cell } dista { $needed } passi dal numero { $anchor }, e { steps-left }.
hint-count-both = { $there ->
        [1] { $cell } dista { $there } passo dal numero { $from } e { $back } da{ l-to }. Non c’è margine, quindi ci va { il-number }.
       *[other] { $cell } dista { $there } passi dal numero { $from } e { $back } da{ l-to }. Non c’è margine, quindi ci va { il-number }.
    }
hint-count-to-end = { $steps ->
        [1] { $cell } dista un passo dal numero { $anchor }: fin lì arriva solo { il-number }, l’estremità del serpente.
       *[other] { $cell } dista { $steps } passi dal numero { $anchor }: fin lì arriva solo { il-number }, l’estremità del serpente.
    }
hint-count-colour = { $steps ->
        [1] { $cell } dista un passo dal numero { $anchor }, quindi ci va { il-number }. Una deviazione aggiungerebbe due passi, ma il serpente finisce al numero { $end }.
       *[other] { $cell } dista { $steps } passi dal numero { $anchor }, quindi ci va { il-number }. Una deviazione aggiungerebbe due passi, ma il serpente finisce al numero { $end }.
    }
hint-count-alone = { $cell } è l’unica casella.

hint-only-gap-fills = Solo il tratto da { $from } a { $to } può riempire { $cell }.
# "I numeri" suits one gap as well as several.
hint-gaps-reaching = Possono arrivarci solo i numeri { $ranges }.
hint-visit-both = { $way ->
        [doubled] Anche tornando indietro, passare sia per { $one } sia per { $other } richiede { $needed } passi. Quel tratto ne ha solo { $allowed }.
       *[plain] Passare sia per { $one } sia per { $other } richiede { $needed } passi, ma quel tratto ne ha solo { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Dal numero { $start }, passare prima per { $one } e poi per { $other } richiede { $needed } passi, anche tornando indietro. Quel tratto ne ha solo { $allowed }.
       *[plain] Dal numero { $start }, passare prima per { $one } e poi per { $other } richiede { $needed } passi, ma quel tratto ne ha solo { $allowed }.
    }
hint-gap-left = Resta il tratto da { $from } a { $to }, che non ha margine: in { $cell } va { il-number }.
hint-other-order = Passare per { $owned } e { $cell } nell’altro ordine richiede { $steps } passi esatti, e mette { il-number } in { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Solo il tratto da { $from } a { $to } può raggiungere l’angolo { $cells }, quindi deve passarci.
           *[cell] Solo il tratto da { $from } a { $to } può raggiungere { $cells }, quindi deve passarci.
        }
       *[other] Solo il tratto da { $from } a { $to } può raggiungere { $cells }, quindi deve passarci.
    }
hint-visiting-routes = { $count ->
        [1] Uno solo dei suoi percorsi passa per { $cells }, e mette { il-number } in { $cell }.
       *[other] Solo due dei suoi percorsi passano per { $cells }. Questo mette { il-number } in { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Deve toccare il numero { $near }, quindi può stare solo in { $cells }.
       *[number] { il-number } deve stare accanto al numero { $near }, quindi in { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Deve toccare sia { $near } sia { $far }, quindi può stare solo in { $cells }.
       *[number] { il-number } deve toccare sia { $near } sia { $far }, quindi può stare solo in { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Deve toccare il numero { $near } e raggiungere in { $far_steps } passi il numero { $far }, quindi può stare solo in { $cells }.
       *[number] { il-number } deve stare accanto al numero { $near } e raggiungere in { $far_steps } passi il numero { $far }, quindi può andare solo in { $cells }.
    }
hint-homes-from-one = Contando { $near_steps } passi dal numero { $near }, { il-number } può stare solo in { $cells }.
hint-homes-from-two = Contando { $near_steps } passi dal numero { $near } e { $far_steps } dal numero { $far }, { il-number } può stare solo in { $cells }.
hint-homes-anywhere = { il-number } può stare solo in { $cells }.
hint-numbers = Possono raggiungere { $cell } solo i numeri { $ranges }. Contando i passi, può andarci solo il numero { $numbers }.
hint-numbers-of-a-gap = { $there ->
        [1] Un solo tratto raggiunge { $cell }, che dista { $there } passo dal numero { $from } e { $back } da{ l-to }: può andarci il numero { $numbers }.
       *[other] Un solo tratto raggiunge { $cell }, che dista { $there } passi dal numero { $from } e { $back } da{ l-to }: può andarci il numero { $numbers }.
    }
hint-dead-end = Con una sola vicina vuota, la casella { $cell } deve collegarsi a un numero che ha accanto.
hint-dead-end-or-end = Con una sola vicina vuota, la casella { $cell } deve collegarsi a un numero che ha accanto, oppure contenere il numero { $ends }.
hint-walled-in = Senza vicine vuote, la casella { $cell } può collegarsi solo ai numeri che ha accanto.
hint-leaves = Quindi può andarci solo il numero { $numbers }.

hint-only-way = Ma ogni strada da { $from } a { $to } passa per { $cells }.
hint-pair = Quindi i numeri { $one } e { $other } occupano entrambe le caselle, e per { il-number } resta { $cell }.

hint-corner = { $count ->
        [one] { $noun ->
            [corner] L’angolo { $cells } ha due sbocchi, e deve usarli entrambi.
           *[cell] La casella { $cells } ha solo due sbocchi, e deve usarli entrambi.
        }
       *[other] { $noun ->
            [corner] Gli angoli { $cells } hanno due sbocchi ciascuno, e devono usarli entrambi.
           *[cell] Le caselle { $cells } hanno due sbocchi ciascuna, e devono usarli entrambi.
        }
    }
hint-only-exit = Il vicolo cieco in { $cell } ha bisogno della sua unica vicina vuota.
hint-shared-exit = In { $exit } bloccherebbe l’unica linea tra { $cell } e una casella vuota.
hint-no-end-fits = Lì non può stare nessuna delle due estremità del serpente.
hint-needs-both = Al numero { $placed } servono entrambe le caselle { $cells }, per i numeri { $lower } e { $higher }.
hint-used-up = Le linee impegnano già { $cells }.
hint-line-to = Così { $cell } ha solo due sbocchi, quindi deve collegarsi al numero { $partner }.
hint-clash-used-up = { $count ->
        [one] Ma la casella { $cells } ha già le sue due linee.
       *[other] Ma le caselle { $cells } hanno già due linee ciascuna.
    }
hint-clash-meets = Allora la linea collegherebbe i numeri { $last } e { $placed }.
hint-clash-leads-away = Allora il numero { $last } deve collegarsi al numero { $placed }, ma la linea porta altrove.
hint-clash-takes-exit = Così { $cell } perde uno sbocco indispensabile.
hint-follow-line = I numeri proseguono lungo la linea.
hint-clash-stuck = Allora in { $cell } va il numero { $last }, e non resta posto per il numero { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Allora in { $cell } va il numero { $last }, che resta isolato da{ l-to }.
        [blocked] Allora in { $cell } va il numero { $last }, senza una strada abbastanza breve fino a{ l-to }.
       *[other] Allora in { $cell } va il numero { $last }, troppo lontano da{ l-to }.
    }

hint-no-cell-for = Allora accanto al numero { $placed } non resta nessuna casella vuota per il numero { $partner }.
hint-one-cell-for-both = Allora accanto al numero { $placed } resta una sola casella vuota per due numeri, { $lower } e { $higher }.
hint-then-no-bridge = Allora per { il-number } non resta nessuna casella vuota tra { $from } e { $to }.
hint-then-distance = Allora i numeri { $from } e { $to } sono troppo lontani: { $needed } passi invece di { $allowed }.
hint-then-blocked = Così si chiude la strada breve da { $from } a { $to }. Per fare il giro servono { $needed } passi invece di { $allowed }.
hint-then-cut-off = Così i numeri { $from } e { $to } restano separati: non c’è più una strada di caselle vuote.
hint-then-colour = Allora nessuna strada da { $from } a { $to } è di { $allowed } passi esatti.
hint-then-dead-end = Allora { $cell } è un vicolo cieco: il serpente potrebbe entrarci, ma non uscirne.
hint-then-dead-end-for = { $cause ->
       *[distance] Allora { $cell } è un vicolo cieco: potrebbe andarci solo { il-number }, ma sarebbe troppo lontano da{ l-to }.
        [blocked] Allora { $cell } è un vicolo cieco: potrebbe andarci solo { il-number }, ma senza una strada abbastanza breve fino a{ l-to }.
        [cut-off] Allora { $cell } è un vicolo cieco: potrebbe andarci solo { il-number }, ma sarebbe isolato da{ l-to }.
        [colour] Allora { $cell } è un vicolo cieco: potrebbe andarci solo { il-number }, ma arriverebbe a{ l-to } con un passo in più o in meno.
    }
hint-then-dead-end-for-several = Allora { $cell } è un vicolo cieco, in cui potrebbe andare solo il numero { $numbers }.
hint-then-walled-in = Allora { $cell } non ha vicine vuote, e nessun numero mancante può stare tra quelli che ha intorno.
hint-then-pocket = { $size ->
        [1] Così si forma una sacca chiusa di una casella.
       *[other] Così si forma una sacca chiusa di { $size } caselle.
    }
hint-pocket-place = Comincia in { $place }.
hint-pocket-no-gap = Nessun tratto la tocca con entrambi i capi, quindi non si può riempire.
hint-pocket-two-gaps = Possono entrarci solo i tratti { $ranges }. Presi per intero riempiono { $sums } caselle, mai { $size }.
hint-pocket-no-sum = Possono entrarci solo i tratti { $ranges }, ognuno per intero o per niente: non fanno mai { $size } caselle esatte.
hint-pocket-too-long = { $count ->
        [one] Può entrarci solo il tratto { $ranges }, che è troppo lungo per starci.
       *[other] Possono entrarci solo i tratti { $ranges }, e ognuno è troppo lungo per starci.
    }
hint-pocket-too-few = { $total ->
        [1] Può entrarci solo il numero { $ranges }, che da solo non basta.
       *[other] Possono entrarci solo i numeri { $ranges }, che sono appena { $total }.
    }
hint-detour = Allora passando per { $cell } servono { $needed } passi, ma il tratto da { $from } a { $to } ne ha solo { $allowed }.
hint-detour-open = Allora { $cell } dista { $needed } passi dal numero { $anchor }, ma { steps-left }.
hint-detour-cut-off = Allora il tratto da { $from } a { $to } non può più raggiungere { $cell }.
hint-then-unreached = Allora nessun tratto può riempire { $cell }. A quello da { $from } a { $to } servirebbero { $needed } passi invece di { $allowed }.
hint-then-unreached-open = Allora nessun tratto può riempire { $cell }: dista { $needed } passi dal numero { $anchor }, e { steps-left }.
hint-unreached = Allora nessun tratto può più raggiungere { $cell }.

nudge-corner = { $corner ->
        [top-left] Guarda l’angolo in alto a sinistra.
        [top-right] Guarda l’angolo in alto a destra.
        [bottom-left] Guarda l’angolo in basso a sinistra.
       *[bottom-right] Guarda l’angolo in basso a destra.
    }
nudge-neighbour = Guarda le caselle vuote intorno al numero { $placed }.
nudge-bridge = Come si possono collegare { $from } e { $to }?
nudge-count = Conta i passi da { $from } a { $to }.
nudge-routes = Prova a tracciare i percorsi da { $from } a { $to }.
nudge-open-gap = Conta i passi dal numero { $placed } all’estremità del serpente.
nudge-anywhere = Cerca una casella che dev’essere un’estremità del serpente.
nudge-direction = Da che parte uscire dal numero { $placed } per arrivare in tempo?
nudge-two-ways = Come fa il serpente a entrare nella casella colorata e uscirne?
nudge-reach = Quale tratto può raggiungere la casella colorata?
nudge-needs-both = Quali caselle servono al numero { $placed }, e chi altro le vuole?
nudge-pocket = Conta le caselle colorate. Quali tratti possono riempirle?
nudge-cut-off = Dove deve passare il serpente per andare da { $from } a { $to }?
nudge-pair = A quali due numeri servono le due caselle colorate?
nudge-try-cells = Prova ogni sbocco del numero { $placed } e guarda cosa non torna.
nudge-try-numbers = Prova ogni numero che può andare nella casella colorata.
nudge-reveal = Nessuna spiegazione breve trovata qui. Un aiuto ti svela un numero.
nudge-wrong = Uno dei tuoi numeri è sbagliato.
nudge-place = Parti da { $place }.

choice-show-me = Mostra
choice-show-which = Mostra quale
choice-place-all = Inserisci tutti
card-position = { $position } di { $count }

explain-no-solution = Questo schema non ha soluzione, quindi non c’è nulla da spiegare.
explain-undecided = La ricerca si è fermata prima di trovare una soluzione, quindi non c’è nulla da spiegare.

## Helpers

# 800 to 899 would elide too, but only a huge pasted grid has them.
il-number = { $number ->
        [1] l’{ $number }
        [8] l’{ $number }
        [11] l’{ $number }
        [80] l’{ $number }
        [81] l’{ $number }
        [82] l’{ $number }
        [83] l’{ $number }
        [84] l’{ $number }
        [85] l’{ $number }
        [86] l’{ $number }
        [87] l’{ $number }
        [88] l’{ $number }
        [89] l’{ $number }
       *[other] il { $number }
    }
# Joined to "a" or "da": al 12, dall’8.
l-to = { $to ->
        [1] ll’{ $to }
        [8] ll’{ $to }
        [11] ll’{ $to }
        [80] ll’{ $to }
        [81] ll’{ $to }
        [82] ll’{ $to }
        [83] ll’{ $to }
        [84] ll’{ $to }
        [85] ll’{ $to }
        [86] ll’{ $to }
        [87] ll’{ $to }
        [88] ll’{ $to }
        [89] ll’{ $to }
       *[other] l { $to }
    }
steps-left = { $allowed ->
        [1] al serpente ne resta solo uno
       *[other] al serpente ne restano solo { $allowed }
    }
