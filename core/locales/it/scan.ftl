scan-broken = Impossibile aprire l’immagine. Forse è danneggiata o incompleta: provane un’altra, in formato PNG o JPEG.
scan-too-large = L’immagine è troppo grande. Il limite è di { $megapixels } megapixel: ritagliala intorno allo schema, o salvala più piccola.
scan-too-small = In questa immagine la griglia è troppo piccola per essere letta. Avvicinati, o usa un’immagine più grande.
scan-blurred = L’immagine è troppo sfocata per essere letta. Tieni ferma la fotocamera, con una buona luce, e lascia che metta a fuoco.
scan-no-grid = Nessuna griglia trovata nell’immagine. Inquadra tutto lo schema dall’alto, ben disteso e a fuoco.
scan-no-numbers = La griglia nell’immagine non ha numeri leggibili. Prova a inquadrare più da vicino uno schema con i suoi numeri.
scan-hexagonal = La griglia nell’immagine sembra esagonale, ma il risolutore accetta solo caselle quadrate. Se sono quadrate, scatta la foto esattamente dall’alto.
scan-cancelled = Lettura dell’immagine annullata.

scan-account = { $count ->
        [0] Letta una griglia larga { $width } e alta { $height }. Nessuna casella è incerta.
        [one] Letta una griglia larga { $width } e alta { $height }. Una casella è incerta.
       *[other] Letta una griglia larga { $width } e alta { $height }. { $count } caselle sono incerte.
    }
scan-reading = Lettura dell’immagine…
scan-done = Scansione riuscita
scan-guide = { $count ->
        [0] Confronta la griglia con l’immagine, poi gioca o risolvi.
        [one] La casella evidenziata è incerta. Confrontala con l’immagine, e toccala per vedere altre letture.
       *[other] Le { $count } caselle evidenziate sono incerte. Confrontale con l’immagine, e toccane una per vedere altre letture.
    }
scan-picture = Lo schema scansionato, raddrizzato
scan-readings = Casella incerta
scan-readings-text = Che cosa c’è qui nell’immagine? Scegli una lettura, o digita il numero.
scan-reading-empty = Vuota
scan-reading-blocked = Bloccata
