lesson-example-heading = { $moves ->
       *[side] In uno schema Serpente
        [king] In uno schema Re
    }
lesson-example-question = Che numero va in { $cell }? Prova a capirlo prima di andare avanti.
lesson-practice-heading = Tocca a te
lesson-practice = Esercitati
lesson-next = Prossima lezione: { $name }

lesson-board-row = Riga { $row }: { $cells }.
lesson-board-empty = vuota

practice-prompt = { $moves ->
       *[side] Schema Serpente: niente diagonali. Inserisci il numero che si trova con questa tecnica.
        [king] Schema Re: valgono le diagonali. Inserisci il numero che si trova con questa tecnica.
    }
practice-again = Non è questo. Annulla e guarda meglio, oppure chiedi uno spunto.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Che occhio!
practice-helped = Ora provane uno senza aiuti
practice-other-step = Giusto, ma l’esercizio chiedeva questa deduzione

lesson-neighbour-name = Casella vicina
lesson-neighbour-idea = Ogni numero tocca il successivo. Se ha accanto una sola casella vuota, il successivo va lì.
lesson-neighbour-tip = Cerca lungo i bordi e nelle zone affollate, e ricontrolla dopo ogni numero che inserisci.

lesson-bridge-name = Ponte
lesson-bridge-idea = Se manca un solo numero, deve toccare sia il precedente sia il successivo. Spesso una sola casella vuota li tocca entrambi.
lesson-bridge-tip = Cerca i numeri che differiscono di due, come 12 e 14.

lesson-straight-name = Linea retta
lesson-straight-idea = Dal 12 al 16 i passi sono quattro. Se i due numeri distano quattro caselle sulla stessa riga o colonna, il serpente va dritto.
lesson-straight-tip = In uno schema Re vale solo in diagonale: lungo una riga il serpente può andare a zigzag senza perdere passi.

lesson-one-route-name = Percorso unico
lesson-one-route-idea = Un tratto è formato dai numeri che mancano tra due già inseriti. Se ha un solo percorso tra le caselle vuote, riempilo tutto.
lesson-one-route-tip = Comincia dai tratti corti e da quelli che hanno poco spazio.

lesson-dead-end-name = Vicolo cieco
lesson-dead-end-idea = Il serpente deve poter entrare in ogni casella e uscirne. Quindi una casella con una sola vicina vuota deve collegarsi a un numero che ha accanto.
lesson-dead-end-tip = Guarda prima negli angoli. Finché manca il primo o l’ultimo numero, un vicolo cieco può essere un’estremità del serpente.

lesson-only-home-name = Troppo lontano
lesson-only-home-idea = Un tratto ha i passi contati. Se parte nella direzione sbagliata, non arriva in tempo.
lesson-only-home-tip = Conta sulle caselle vuote, aggirando gli ostacoli. Anche un tratto lungo ha poco margine, se deve andare lontano.

lesson-routes-agree-name = Percorsi concordi
lesson-routes-agree-idea = Se un tratto ha due o tre percorsi, e tutti mettono un numero nella stessa casella, quel numero è certo.
lesson-routes-agree-tip = I percorsi concordano nelle strettoie, o dove fanno dietrofront.

lesson-only-number-name = Casella remota
lesson-only-number-idea = Ogni casella va riempita. Se un solo tratto può raggiungerla, e per farlo gli servono tutti i passi, basta contare per trovare il numero.
lesson-only-number-tip = Scegli una casella lontana da quasi tutti i numeri, e chiediti quale tratto può arrivarci e tornare.

lesson-corner-name = Angolo
lesson-corner-idea = Una casella con due soli sbocchi deve usarli entrambi. Un numero che le sta accanto deve quindi girare l’angolo, che al suo tratto convenga o no.
lesson-corner-tip = Anche il corpo del serpente forma angoli. Attenzione a quelli in cui può andare il primo o l’ultimo numero, e agli angoli di uno schema Re, che hanno tre sbocchi.

lesson-line-name = Segui la linea
lesson-line-idea = Un vicolo cieco ha per forza una linea verso la sua unica vicina vuota, quali che siano i loro numeri. Un numero che la bloccherebbe, o che seguendola finirebbe fuori strada, è sbagliato.
lesson-line-tip = Cerca un numero con due caselle possibili, di cui una accanto a un vicolo cieco. Puoi tracciare queste linee con la matita.

lesson-needs-both-name = Servono entrambe
lesson-needs-both-idea = A un numero isolato servono due caselle vicine. Se ne ha solo due vuote, nessun altro numero può prenderne una.
lesson-needs-both-tip = Cerca i numeri dati isolati, a ridosso di un bordo o del serpente, poi guarda chi altro vuole le loro caselle.

lesson-cut-off-name = Strada sbarrata
lesson-cut-off-idea = A ogni tratto serve una strada di caselle vuote. Nessun numero può prendere una casella che spezzerebbe in due un altro tratto.
lesson-cut-off-tip = Cerca le strettoie, e chiediti quale tratto deve passarci.

lesson-pocket-name = Misura la sacca
lesson-pocket-idea = Una sacca è un gruppo chiuso di caselle vuote. Va riempita esattamente con tratti interi, quindi conta le sue caselle e i loro numeri.
lesson-pocket-tip = Un tratto può entrare in una sacca solo se la tocca con entrambi i capi. Una sacca può contenere più tratti.

lesson-two-cells-name = Per esclusione
lesson-two-cells-idea = Quando le possibilità sono due o tre, immaginale una alla volta. Quella che intrappola un numero o lascia un vicolo cieco è sbagliata.
lesson-two-cells-tip = Prova prima la casella più libera: spesso lascia isolata quella più chiusa.

lesson-must-cover-name = Tappa obbligata
lesson-must-cover-idea = Se un solo tratto può raggiungere una casella, deve passarci. Tieni solo i percorsi che lo fanno, e guarda dove concordano.
lesson-must-cover-tip = Queste caselle si trovano negli angoli e lungo i bordi.

lesson-detour-name = Deviazione
lesson-detour-idea = Un tratto che deve passare da una casella lontana esaurisce il suo margine. Non può andare anche dalla parte opposta.
lesson-detour-tip = Trova una casella che un solo tratto può raggiungere, poi conta i passi che servono per passare da lì.

lesson-pair-name = Coppia
lesson-pair-idea = Se due numeri hanno le stesse due caselle possibili, le occupano entrambe. Nessun altro numero può prenderne una.
lesson-pair-tip = Guarda dove si affollano più tratti corti, soprattutto negli schemi Re.

lesson-what-if-name = Per assurdo
lesson-what-if-idea = Supponi vera una delle due possibilità, e seguine le conseguenze. Se arrivi a qualcosa di impossibile, quella giusta è l’altra.
lesson-what-if-tip = Non serve guardare oltre tre numeri obbligati. Se tutto torna, prova l’altra possibilità.
