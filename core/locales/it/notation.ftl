read-too-long = Il testo è troppo lungo. Il limite è di { $megabytes } MB.
read-not-text = Il file non è un testo. Salva la griglia come testo semplice o CSV, oppure copia e incolla le sue caselle.
read-no-grid = Nel testo non c’è né una griglia né un codice di condivisione. Scrivi la griglia riga per riga, per esempio «1 . . 4», con «.» per una casella vuota e «#» per una bloccata.
read-no-cell = Alla riga { $line } c’è «{ $text }», che non è una casella. Scrivi un numero, «.» per una casella vuota o «#» per una bloccata.
read-number-too-large = Alla riga { $line } c’è { $text }. Il limite per un numero è { $limit }: forse manca uno spazio.
read-ragged = La riga { $line } ha { $length } { $length ->
        [one] casella
       *[other] caselle
    }, ma la riga { $other } ne ha { $expected }. Metti in ogni riga lo stesso numero di caselle, con «.» per una casella vuota e «#» per una bloccata.
read-wrong-size = La riga { $line } sembra indicare le dimensioni, ma la griglia che segue è larga { $width } e alta { $height }. Correggi la griglia o togli quella riga.
read-unclosed = L’elenco che si apre alla riga { $line } non viene mai chiuso. Forse il testo è troncato.
read-second-puzzle = Alla riga { $line } comincia un secondo schema. Inserisci uno schema alla volta.
read-unclear-mark = Alla riga { $line }, { $mark } può indicare una casella vuota o una bloccata. Scrivi «.» per ogni casella vuota e «#» per ogni casella bloccata.
read-unclear-edge = Non è chiaro dove siano i bordi della griglia che comincia alla riga { $line }. Scrivi «.» in ogni casella vuota e togli le intestazioni.
read-unclear-margin = La griglia che comincia alla riga { $line } ha ai bordi righe o colonne in bianco, che possono essere caselle vuote o semplici margini. Scrivi «.» in ogni casella vuota.
read-lost-cells = La griglia ha solo { $cells } caselle, ma dalla riga { $line } in poi ci sono numeri più grandi. Sembra che manchino delle caselle vuote: scrivi «.» in ognuna.
read-blank = uno spazio
read-quoted = «{ $text }»

read-hexagonal = La griglia che comincia alla riga { $line } sembra esagonale, ma il risolutore accetta solo caselle quadrate. Se sono quadrate, mettine lo stesso numero in ogni riga, con «.» per una casella vuota e «#» per una bloccata.
read-sudoku = La griglia che comincia alla riga { $line } sembra un sudoku. Number Snake risolve percorsi numerici, in cui ogni numero compare una sola volta.
read-puzzle-a-line = Dalla riga { $line } in poi il testo sembra contenere più schemi, uno per riga. Inseriscine uno alla volta, riga per riga, per esempio «1 . . 4».
read-clue-list = Dalla riga { $line } in poi il testo sembra un elenco di numeri con le loro righe e colonne. Scrivi la griglia vera e propria, riga per riga, per esempio «1 . . 4», con «.» per una casella vuota.
read-zip = La griglia che comincia alla riga { $line } sembra uno schema Zip, in cui i numeri sono tappe. In un percorso numerico ogni casella ha un numero, e ognuno tocca il successivo.
read-from-zero = La griglia che comincia alla riga { $line } ha un solo 0, quindi sembra contare da 0. Aggiungi 1 a ogni numero, oppure scrivi «.» se quella casella è vuota e «#» se è bloccata.

code-mangled = Questo codice di condivisione è troncato o copiato male. Copialo di nuovo per intero.
code-newer = Questo codice di condivisione viene da una versione più recente di Number Snake. Aggiorna l’app per aprirlo.

read-as-grid = Letta una griglia larga { $width } e alta { $height }.
read-as-code = Letto il codice di condivisione di una griglia larga { $width } e alta { $height }.
read-marks-empty = Caselle vuote: { $marks }.
read-marks-blocked = Caselle bloccate: { $marks }.
read-skipped = { $others ->
        [0] La riga { $line } non fa parte della griglia.
        [1] La riga { $line } e un’altra non fanno parte della griglia.
       *[other] La riga { $line } e altre { $others } non fanno parte della griglia.
    }
read-size-line = La riga { $line } indica le dimensioni.
read-column-labels = La riga { $line } contiene le intestazioni delle colonne.
read-row-labels = La prima colonna contiene le intestazioni delle righe.
read-margin = Le righe o colonne in bianco sono state ignorate.
read-margin-kept = Le righe o colonne in bianco ai bordi sono considerate parte della griglia. Se non lo sono, scrivi «.» in ogni casella vuota.
read-grown = Sono state aggiunte ai bordi righe o colonne vuote, perché i numeri dati le richiedono.
read-folded = Le caselle erano in un unico elenco, e sono state divise in righe.
read-gaps-blocked = I buchi nelle righe sono caselle bloccate.
read-short-blocked = La riga { $line } è corta: il resto di una riga corta della griglia è bloccato.
read-first-row-moved = La riga { $line } è corta: le caselle al suo inizio sono vuote.
read-short-empty = La riga { $line } è corta: il resto di una riga corta della griglia è vuoto.
read-no-better = Nemmeno le altre letture possibili hanno soluzione.
read-code-differs = La griglia è diversa dal codice di condivisione che l’accompagna, usato solo per il tipo di mosse.
read-moves-stated = { $moves ->
        [king] Con diagonali.
       *[side] Senza diagonali.
    }
read-moves-side = Senza diagonali, perché così c’è una soluzione.
read-moves-king = Con diagonali, perché senza non c’è soluzione.
read-moves-king-undecided = Con diagonali, perché la ricerca senza diagonali non ha trovato in tempo una soluzione.
read-may-be-side = Nemmeno con le diagonali c’è una soluzione unica: forse è uno schema senza diagonali con un refuso.
