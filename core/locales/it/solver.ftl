verdict-unique = Una sola soluzione
verdict-several = Più di una soluzione
verdict-several-text = Uno schema si può giocare solo se ne ha una sola. Probabilmente un numero manca o è copiato male.
verdict-none = Nessuna soluzione
verdict-no-path-text = Nessun percorso rispetta questi numeri, anche se nessuno di essi è palesemente sbagliato.
verdict-mistakes-text = { $count ->
        [one] La griglia contiene un errore.
       *[other] La griglia contiene { $count } errori.
    }
verdict-undecided = Esito incerto
verdict-undecided-text = La ricerca si è fermata prima di trovare una soluzione. Potrebbe essercene una, più di una o nessuna.
verdict-undecided-one-text = La ricerca ha trovato una soluzione, ma si è fermata prima di stabilire se ce ne sono altre.

mistake-repeated = Il numero { $number } compare { $count ->
        [2] due volte
       *[other] { $count } volte
    }.
mistake-too-large = Il numero { $number } è troppo grande: il percorso finisce al numero { $last }.
mistake-too-far = I numeri { $low } e { $high } distano { $steps } passi, ma { $gap ->
        [1] devono toccarsi
       *[other] il massimo è { $gap }
    }.
mistake-walled-off = I numeri { $low } e { $high } devono distare al massimo { $gap } passi, ma ci sono di mezzo caselle bloccate.
mistake-wrong-colour = Il numero { $number } è sul colore sbagliato. Vista come una scacchiera, questa griglia ha i dispari sul colore più frequente e i pari sull’altro.
mistake-colours-differ = I numeri { $number } e { $other } sono su colori diversi della scacchiera, ma lungo il percorso li separa un numero pari di passi.
mistake-colours-match = I numeri { $number } e { $other } sono sullo stesso colore della scacchiera, ma lungo il percorso li separa un numero dispari di passi.
mistake-separate-pieces = Le caselle aperte formano { $pieces } zone separate.
mistake-dead-ends = { $count } caselle hanno una sola vicina, ma un percorso ha solo due estremità.
mistake-dead-end-rooms = { $rooms } zone della griglia hanno un solo sbocco, quindi il percorso dovrebbe finire in ognuna. Ma un percorso ha solo due estremità.
mistake-uneven-room = Questa zona della griglia ha un solo sbocco, e da lì, senza diagonali, i colori della scacchiera si alternano. Ma ha troppe caselle di un colore.
mistake-uneven-colours = Vista come una scacchiera, la griglia ha { $more } caselle di un colore e { $fewer } dell’altro, ma senza diagonali i colori si alternano.

repair = Se { $edits }, c’è una sola soluzione.
repair-many = Con altri { $count } numeri o ritocchi, c’è una sola soluzione.
repair-and = { $first } e { $second }
repair-change = il numero { $old } diventa { $new }
repair-change-at = il numero { $old } in { $place } diventa { $new }
repair-move = il numero { $number } va in { $place }
repair-move-at = il numero { $number } passa da { $from } a { $place }
repair-remove = togli il numero { $number }
repair-remove-at = togli il numero { $number } in { $place }
repair-add = aggiungi il numero { $number } in { $place }
