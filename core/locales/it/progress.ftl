# "Una serie di" takes this, with its plural.
streak-length = { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }

home-solved = Risolto in { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, in corso
home-play = Gioca
home-new = Nuovo
home-continue = Continua
home-see = Rivedi
home-streak = { $days ->
        [0] Inizia una serie
       *[other] Serie di { streak-length }
    }
home-streak-again = Inizia una nuova serie
home-next-dailies = Risolti entrambi. I prossimi schemi del giorno arrivano a mezzanotte.
home-rule = { $moves ->
       *[side] Il Serpente va su, giù, a sinistra e a destra.
        [king] Il Re va anche in diagonale, come negli scacchi.
    }
guide-title = { $step ->
       *[easy] Parti dal livello Facile
        [medium] Passa al livello Medio
        [daily] Ora lo schema del giorno
    }
guide-text = { $step ->
       *[easy] Una griglia piccola, per prenderci la mano. Poi il livello Medio e lo schema del giorno.
        [medium] Un po’ più grande, con tratti più lunghi. Dopo potrai affrontare lo schema del giorno.
        [daily] Ogni giorno uno schema Difficile, uguale per tutti. Risolvilo per iniziare una serie.
    }

streak-solve-today = Risolvi lo schema di oggi per continuare la serie.
streak-finish-yesterday = Finisci entro oggi lo schema di ieri per mantenere la serie di { streak-length }.
streak-solve-yesterday = Un ritardo si perdona: risolvi entro oggi lo schema di ieri per mantenere la serie di { streak-length }.
streak-ended = La tua serie di { streak-length } è finita. Ben fatto! Il tuo record è di { $best ->
        [one] { $best } giorno.
       *[other] { $best } giorni.
    }
streak-ended-best = La tua serie di { streak-length } è finita, e resta il tuo record. Ben fatto!
streak-best = La tua serie migliore è di { $best ->
        [one] { $best } giorno.
       *[other] { $best } giorni.
    }
rescue-finish = Finisci quello di ieri
rescue-play = Gioca quello di ieri
late-on-time = Hai iniziato in tempo questo schema. Se lo finisci oggi, vale per la serie.
late-forgiven = Se risolvi oggi questo schema, vale per la serie. Si perdona un ritardo ogni sette giorni.
late-too-late = Il giorno di questo schema è passato, quindi non varrà per la serie.

reminder-offer = Vuoi un promemoria ogni giorno? Non suona se hai già risolto lo schema del giorno.
reminder-title = { $days ->
        [0] È l’ora dello schema di oggi
       *[other] Mantieni la serie di { streak-length }
    }
reminder-text = { $moves ->
       *[side] Il Serpente del giorno ti aspetta.
        [king] Il Re del giorno ti aspetta.
    }
widget-waiting = Da giocare
widget-in-progress = In corso

calendar-legend = { $mark ->
       *[on-time] In tempo
        [late] In ritardo
        [in-progress] In corso
        [missed] Saltato
        [forgiven] Perdonato
        [skipped] Perso per il cambio di data
        [unaided] Senza aiuti
    }
calendar-day = { $date }, { $mark ->
        [on-time] risolto in tempo
        [forgiven] risolto con un giorno di ritardo, perdonato
        [late] risolto in ritardo
        [in-progress] in corso
        [missed] saltato
        [skipped] perso per la linea del cambio di data, senza interrompere la serie
        [waiting] da giocare
       *[closed] non disponibile
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] risolto in tempo, senza aiuti
        [forgiven] risolto senza aiuti con un giorno di ritardo, perdonato
        [late] risolto in ritardo, senza aiuti
    }
calendar-solved = Risolti: { $solved } su { $days }
calendar-complete = Risolti tutti e { $days }: mese completo!
day-closed = Non disponibile
day-not-played = Non giocato
day-in-progress = In corso, finora { $time }
day-on-time = Risolto in tempo: è valso per la serie.
day-forgiven = Un giorno di ritardo, perdonato: è valso per la serie.
day-late = Risolto in ritardo: non è valso per la serie.
day-skipped = Hai perso questo giorno per la linea del cambio di data, quindi la serie non si interrompe.
day-replay = Rigioca

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } su misura
game-title-shared = Schema condiviso
game-title-replay = Schema rigiocato
caption-custom = { moves-name } su misura: { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } su misura: { level-name }, { $width }×{ $height }, simmetria quadrupla
solved-unaided = Risolto in { $time } senza aiuti
solved-with-hints = { $count ->
        [one] Risolto in { $time } con { $count } aiuto
       *[other] Risolto in { $time } con { $count } aiuti
    }
solved-with-nudges = { $count ->
        [one] Risolto in { $time } con { $count } spunto
       *[other] Risolto in { $time } con { $count } spunti
    }
solved-with-checks = { $count ->
        [one] Risolto in { $time } con { $count } verifica
       *[other] Risolto in { $time } con { $count } verifiche
    }
solved-with-marking = Risolto in { $time } con gli errori segnalati
game-gone = Questa partita non è più sul dispositivo.
game-overtaken = Questa partita è cambiata da quando l’hai aperta. Riaprila per continuare.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Serie di { streak-length }
share-challenge = Sai fare di meglio? Apri il link, o incolla questo messaggio in Number Snake.
    { $link }
share-invitation = Prova questo schema di Number Snake ({ $grid }). Apri il link, o incolla questo messaggio nell’app.
    { $link }
paper-title = Number Snake
paper-goal = Inserisci i numeri da 1 a { $last }. Ognuno tocca il successivo.
paper-steps = { $moves ->
       *[side] Procedi in orizzontale o in verticale, mai in diagonale.
        [king] Procedi in orizzontale, in verticale o in diagonale.
    }
challenge-you = { $help ->
       *[none] tu
        [some] tu, con aiuti
    }
# Not "il tuo amico", which has a gender.
challenge-friend = { $help ->
       *[none] chi ti sfida
        [some] chi ti sfida, con aiuti
    }
challenge-faster = Ci hai messo { $lead } in meno.
challenge-slower = Chi ti sfida ci ha messo { $lead } in meno.
challenge-tie = Pari al secondo!
next-custom = Un altro così
next-yesterday = { $moves ->
       *[side] Risolvi il Serpente di ieri
        [king] Risolvi il Re di ieri
    }

statistics-daily = Schema del giorno
statistics-solved = risolti
statistics-best = tempo record
statistics-median = tempo mediano
statistics-best-streak = serie record
statistics-none = –
statistics-plot = { $count ->
        [one] Il tuo unico tempo finora è { $latest }.
       *[other] I tuoi ultimi { $count } tempi vanno da { $fastest } a { $slowest }. Il più recente è { $latest }.
    }

store-recovered = { $file ->
        [results] Il file con una parte dei tuoi risultati era danneggiato. È in uso la sua ultima copia integra.
        [game] Il file di una partita in corso era danneggiato. È in uso la sua ultima copia integra.
        [editor] Il file con la griglia del risolutore era danneggiato. È in uso la sua ultima copia integra.
       *[settings] Il file delle impostazioni era danneggiato. È in uso la sua ultima copia integra.
    }
store-damaged = { $file ->
        [results] Il file con una parte dei tuoi risultati era danneggiato, come la sua copia. È stato messo da parte.
        [game] Il file di una partita in corso era danneggiato, come la sua copia. È stato messo da parte.
        [editor] Il file con la griglia del risolutore era danneggiato, come la sua copia. È stato messo da parte.
       *[settings] Il file delle impostazioni era danneggiato, come la sua copia. È stato messo da parte.
    }
store-newer = { $file ->
        [results] Il file con una parte dei tuoi risultati viene da una versione più recente di Number Snake. Aggiorna l’app per vederli. I nuovi risultati si salvano come sempre.
        [game] Il file di una partita in corso viene da una versione più recente di Number Snake. Resta com’è, quindi le modifiche non si salvano finché non aggiorni l’app.
        [editor] Il file con la griglia del risolutore viene da una versione più recente di Number Snake. Resta com’è, quindi le modifiche non si salvano finché non aggiorni l’app.
       *[settings] Il file delle impostazioni viene da una versione più recente di Number Snake. Resta com’è, quindi le modifiche non si salvano finché non aggiorni l’app.
    }
store-unreadable = { $file ->
        [results] Impossibile leggere il file con una parte dei tuoi risultati. È stato conservato.
        [game] Impossibile leggere il file di una partita in corso. È stato conservato.
        [editor] Impossibile leggere il file con la griglia del risolutore. È stato conservato.
       *[settings] Impossibile leggere il file delle impostazioni. È stato conservato.
    }
store-game-vanished = Il file di una partita in corso è sparito, come la sua copia.
store-results-vanished = Alcuni dei tuoi risultati sono spariti da questo dispositivo. Se hai un backup, importalo per recuperarli.
store-in-use = Un’altra copia di Number Snake sta usando i tuoi progressi. Puoi giocare anche qui, ma non verrà salvato nulla.
store-not-listed = Impossibile leggere i progressi salvati ({ $cause }). Puoi giocare lo stesso.
store-full = La memoria del dispositivo è piena, quindi i tuoi progressi non vengono salvati. Puoi continuare: si salveranno appena ci sarà spazio.
store-not-written = Impossibile salvare i progressi ({ $cause }). Puoi continuare: il salvataggio verrà ritentato.
store-not-erased = Impossibile cancellare una parte dei tuoi dati ({ $cause }).

backup-added = Hai aggiunto { $results ->
        [one] 1 risultato
       *[other] { $results } risultati
    } e { $games ->
        [one] 1 partita
       *[other] { $games } partite
    } in corso.
backup-nothing-new = Non è stato aggiunto nulla.
backup-left-out = { $added } { $games ->
        [one] 1 partita è stata esclusa, perché al suo posto ce n’è un’altra in corso.
       *[other] { $games } partite sono state escluse, perché al loro posto ce ne sono altre in corso.
    }
backup-too-large = Questo file è troppo grande per essere un backup di Number Snake. Il limite è di { $limit } MB. Non è cambiato nulla.
backup-foreign = Questo file non è un backup di Number Snake. Non è cambiato nulla.
backup-newer = Questo backup viene da una versione più recente di Number Snake. Aggiorna l’app per importarlo. Non è cambiato nulla.
backup-damaged = Questo backup è danneggiato o incompleto. Non è cambiato nulla.
