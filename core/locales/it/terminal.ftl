terminal-verdict = { $moves ->
       *[side] Senza diagonali: { $verdict }.
        [king] Con diagonali: { $verdict }.
    }
terminal-two-differ = Queste due differiscono nelle caselle tra parentesi tonde.
terminal-no-repair = Nessuna correzione trovata.
terminal-repairs = Correzioni, a partire dalla più probabile:
terminal-share-code = Codice di condivisione: { $code }
terminal-empty = vuota
terminal-blocked = bloccata
terminal-step = { $number } in { $place }
terminal-technique = { $name }, grado { $tier }
terminal-solved = Risolto.
terminal-reasons-end = Le spiegazioni finiscono qui: non è certo che lo schema abbia una sola soluzione.
terminal-paste = Digita o incolla una griglia, poi premi Invio e Ctrl-D.

terminal-daily = { moves-name } del giorno, { $date }
terminal-level = { $level ->
       *[easy] facile
        [medium] medio
        [hard] difficile
        [expert] esperto
    }
terminal-puzzle = Schema { moves-name }, { terminal-level }, seme { $seed }
terminal-custom = Schema { moves-name }, { terminal-level }, { $width }×{ $height }, seme { $seed }
terminal-four-fold = Schema { moves-name }, { terminal-level }, { $width }×{ $height } a simmetria quadrupla, seme { $seed }
terminal-moves = { $moves ->
       *[side] senza diagonali
        [king] con diagonali
    }
terminal-time-left = ancora { $time }
terminal-untitled = Schema
terminal-answers = Soluzioni
terminal-rules = { $moves ->
       *[side] Riempi la griglia in modo che ogni numero tocchi il successivo, in orizzontale o in verticale.
        [king] Riempi la griglia in modo che ogni numero tocchi il successivo, anche in diagonale.
    }
terminal-wrote = File scritto: { $file }

terminal-too-small = Finestra troppo piccola. Q per uscire.
terminal-not-saved = (non salvato)
terminal-keys = Le frecce selezionano, le cifre scrivono. Maiusc e una freccia: numero successivo. C verifica, P pausa, M mette il segnalibro e B ci torna.
terminal-needed = Tecniche necessarie: { $techniques }.
terminal-today = Oggi
terminal-with-streak = { $detail }, serie { $days }
terminal-hint = Aiuto
terminal-nudge = Spunto
terminal-erase = Cancella
terminal-undo = Annulla
terminal-redo = Ripeti
terminal-restart = Da capo
terminal-counts = Conta { $step }
terminal-flip = Inverti
terminal-games = Partite
terminal-back = Indietro
terminal-theme = Tema
terminal-quit = Esci

terminal-cannot-read = Impossibile leggere { $file }: { $cause }
terminal-cannot-read-input = Impossibile leggere l’input: { $cause }
terminal-cannot-write = Impossibile scrivere { $file }: { $cause }
terminal-cannot-write-output = Impossibile scrivere l’output: { $cause }
terminal-line-too-long = La riga { $line } è troppo lunga. Il limite è di { $megabytes } MB per record.
terminal-bad-record = Riga { $line }: { $cause }
terminal-no-record = un record è un oggetto JSON con un campo `grid`, su una sola riga
terminal-picture-too-long = Il file dell’immagine è troppo grande. Il limite è di { $megabytes } MB.
terminal-none = Il gioco richiede un terminale. Per stampare lo schema di oggi, esegui `numbersnake daily`.
terminal-failed = Errore del terminale: { $cause }
terminal-no-folder = Non c’è una cartella in cui salvare le partite: { $cause }
terminal-too-many-sheets = Il limite per --svg è di { $limit } schemi.
terminal-output-taken = --svg e --json non possono usare lo stesso output. Indica un file, per esempio --output foglio.svg.
terminal-batch-sheets = --svg accetta un solo schema, e non si può usare con --batch.
