editor-example = { $example ->
       *[heart] Un cuore, con diagonali
        [snake] Un quadrato, senza diagonali
        [several] Un numero in meno
        [typo] Un numero copiato male
    }
editor-guide = Tocca una casella e digita il suo numero, oppure incolla un’intera griglia.
editor-guide-blocking = Tocca o trascina per bloccare le caselle, o per riaprirle.

editor-reading = Lettura…
editor-solving = Risoluzione…
editor-checking = Verifica dello schema…
editor-repairing = Ricerca della modifica più piccola…

editor-refused = Nessuna modifica
editor-read = Incollato
editor-unread = Lettura non riuscita

editor-unique-text = I numeri trovati sono in grigio.
editor-mended-text = Lo schema è stato corretto ed è pronto da giocare. La soluzione resta nascosta.
editor-beyond-levels = superiore a Esperto
editor-graded-text = Questo schema è di livello { $level }. La soluzione resta nascosta.

editor-several-text = Questa è la { $shown ->
       *[1] prima
        [2] seconda
    } di due soluzioni, diverse nelle { $cells } caselle evidenziate. Forse un numero manca o è copiato male.

editor-typos = Possibili refusi
editor-typos-text = Il primo è il più probabile. Confronta le caselle evidenziate con il tuo schema.
editor-no-typo = Nessun refuso trovato
editor-no-typo-text = La ricerca non ha trovato piccole modifiche che lascino una sola soluzione. Controlla dimensioni, mosse e caselle bloccate.
editor-clues = Come renderla unica
editor-clues-text = Forse il tuo schema ha un numero in una delle caselle evidenziate.
editor-no-clue = Troppe soluzioni
editor-no-clue-text = La ricerca non ha trovato piccole modifiche che lascino una sola soluzione. Aggiungi altri numeri.

editor-switch = Mostra l’altra
editor-find-typo = Trova il refuso
editor-find-clue = Rendila unica
editor-use-side = Togli le diagonali
editor-apply = Applica
