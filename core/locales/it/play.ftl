game-title-daily = { moves-name } del giorno
game-title-imported = Il tuo schema
game-title-tutorial = Primi passi
game-title-practice = Esercizio
game-title-walk-through = Passo passo
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Riempi la griglia da 1 a 16
game-beyond-levels = Oltre Esperto

game-unknown = Non esiste una partita chiamata «{ $id }».
game-closed = Lo schema datato { $date } non è disponibile. Gli schemi del giorno vanno da quello datato { $first } a quello di oggi.
game-nothing-imported = Non c’è nessuno schema del risolutore in corso.
game-no-solution = Questa griglia non ha soluzione, quindi non si può giocare.
game-several-solutions = Questa griglia ha più di una soluzione, quindi non si può giocare.
game-undecided = La ricerca si è fermata prima di stabilire se questa griglia ha una sola soluzione.

prompt = { $moves ->
       *[side] Trascina da un numero, o toccalo, per inserire il successivo.
        [king] Trascina da un numero, o toccalo, per proseguire, anche in diagonale.
    }
prompt-pencil = La matita è attiva: trascina da una casella vuota per collegarla a una vicina.

refusal-nothing-selected = Prima seleziona una casella vuota, poi digita il numero.
refusal-clue = È un numero dato: non si può cambiare.
refusal-out-of-range = Qui il numero { $value } non c’è: si va da 1 a { $last }.
refusal-nothing-to-drag = Trascina partendo da un numero.
refusal-diagonal = Niente diagonali: il serpente va su, giù, a sinistra o a destra.
refusal-placed = Il numero { $number } è già nella griglia.
refusal-occupied = Il numero { $wanted } non può andare lì: c’è già il numero { $number }.
refusal-end = Il serpente finisce con il numero { $number }.

missing-between = { $count ->
        [1] Tra { $below } e { $above } manca il numero { $lowest }.
        [2] Tra { $below } e { $above } mancano { $lowest } e { $highest }.
       *[other] Tra { $below } e { $above } mancano i numeri da { $lowest } a { $highest }.
    }
missing-to-end = { $count ->
        [1] All’estremità del serpente manca il numero { $lowest }.
        [2] All’estremità del serpente mancano { $lowest } e { $highest }.
       *[other] All’estremità del serpente mancano i numeri da { $lowest } a { $highest }.
    }

paused = In pausa. Tocca la griglia per continuare.
checkpoint-set = Segnalibro messo. Puoi tornare a questo punto con una sola mossa.
check-right = Finora è tutto giusto.
check-wrong = { $count ->
        [one] C’è un numero sbagliato.
       *[other] Ci sono { $count } numeri sbagliati.
    }
check-show = Mostra

break-wrong = Il numero { $number } non va lì.
break-used-twice = Il numero { $number } è usato due volte.
break-apart = I numeri { $number } e { $other } non si toccano.
break-too-far = I numeri { $number } e { $other } distano { $steps } passi, ma il massimo è { $allowed }.

wrong-title = Un passo falso
wrong-text = Il numero cerchiato, { $number }, non va lì. Tutto ciò che hai inserito prima è giusto.
wrong-spoken = Il numero { $number } in { $place } non va lì. Tutto ciò che hai inserito prima è giusto.

choice-rewind = { $rewound ->
        [one] Annulla { $rewound } numero
       *[other] Annulla { $rewound } numeri
    }
choice-remove-all = { $wrong ->
        [2] Togli i 2 errori
       *[other] Togli { $wrong } errori
    }
choice-remove = Togli { il-number }
choice-back = Indietro
choice-next = Avanti
choice-place = Inserisci { il-number }
choice-dismiss = OK

counting-up = Conteggio in avanti
counting-down = Conteggio all’indietro
announce-placed = { $count ->
        [one] { $number } inserito
       *[other] { $count } numeri inseriti
    }
announce-removed = { $count ->
        [one] { $number } tolto
       *[other] { $count } numeri tolti
    }

finish-solved = Risolto
finish-unaided = Risolto senza aiuti
finish-tutorial = Il gioco è tutto qui
finish-best = Nuovo record
finish-old-best = Il tuo record precedente era { $best }.
finish-first-best = Ecco il tuo tempo da battere.
finish-faster = { $gain } in meno del solito. Record: { $best }.
finish-usual-and-best = Di solito impieghi { $usual }. Record: { $best }.
finish-usual = Di solito impieghi { $usual }.
finish-milestone = { $days ->
        [7] Una settimana di fila
        [365] Un anno di fila
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }
finish-techniques = { $count ->
        [one] È servita una tecnica
       *[other] Sono servite { $count } tecniche
    }
tally-time = tempo
tally-hints = { $hints ->
        [one] aiuto
       *[other] aiuti
    }
tally-nudges = { $nudges ->
        [one] spunto
       *[other] spunti
    }
tally-streak = { $days ->
        [one] giorno di fila
       *[other] giorni di fila
    }
next-daily = Gioca al { moves-name } del giorno
next-level = Prossimo: { $kind } { $level }
next-practice = Un altro esercizio

report =
    Number Snake { $version }
    Partita: { $id }
    Schema: { $code }

    { $board }

    Che cosa non ha funzionato?

rules-title = { $moves ->
       *[side] Serpente: come si gioca
        [king] Re: come si gioca
    }
rules-text = { $moves ->
       *[side] Riempi tutte le caselle contando da 1, in modo che ogni numero tocchi il successivo: sopra, sotto, a sinistra o a destra. Niente diagonali. Trascina da un numero per inserire il successivo.
        [king] Riempi tutte le caselle contando da 1, in modo che ogni numero tocchi il successivo. Valgono anche le diagonali, come per il re degli scacchi, e il serpente può incrociarsi.
    }
rules-spoken = { $moves ->
       *[side] Una griglia tre per tre, in cui un serpente va dall’1 al 9 con passi in orizzontale e in verticale.
        [king] Una griglia tre per tre, in cui un serpente va dall’1 al 9. Il passo in diagonale dal 3 al 4 incrocia quello dall’1 al 2.
    }

tutorial-drag-title = Trascina
tutorial-drag-text = Ogni numero tocca il successivo: sopra, sotto, a sinistra o a destra. Niente diagonali. Trascina il dito dall’1 al 4.
tutorial-drag-spoken = Ogni numero tocca il successivo: sopra, sotto, a sinistra o a destra. Niente diagonali. Seleziona l’1 in riga 1, colonna 1. Poi attiva le due caselle alla sua destra per inserire il 2 e il 3.
tutorial-type-title = Digita
tutorial-type-text = Tra il 9 e l’11 c’è solo la casella ★. Toccala, poi premi 1 e 0.
tutorial-type-spoken = Tra il 9 e l’11 c’è solo la casella in riga 3, colonna 2. Selezionala, poi premi 1 e 0.
tutorial-tap-title = Tocca
tutorial-tap-text = Tocca il 6. Poi tocca le due caselle alla sua sinistra, una dopo l’altra, per inserire il 7 e l’8.
tutorial-tap-spoken = Seleziona il 6 in riga 2, colonna 3. Poi attiva le due caselle alla sua sinistra per inserire il 7 e l’8.
tutorial-hint-title = Chiedi
tutorial-hint-text = Premi «Aiuto». Ti mostra un numero da inserire e ti spiega perché.
tutorial-hint-spoken = Premi «Aiuto». Ti indica un numero da inserire e ti spiega perché.
tutorial-finish-title = Ora tocca a te
tutorial-finish-text = Completa il resto come preferisci.
tutorial-finish-spoken = { tutorial-finish-text }
