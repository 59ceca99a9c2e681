page-learn-title = Come si gioca

learn-snake-heading = Un solo serpente, tutto d’un pezzo
learn-snake-text =
    Riempi la griglia con i numeri dall’1 all’ultimo, in modo che ognuno tocchi il successivo: sopra, sotto, a sinistra o a destra.
    I numeri nei tondini sono dati in partenza. Ogni schema ha una sola soluzione, e non serve mai tirare a indovinare.
learn-snake-spoken = Una griglia risolta di tre righe. Il serpente parte dall’1 in alto a sinistra, percorre la prima riga e si snoda per tutte le caselle fino al 15.

learn-filling-heading = Tre modi per inserire i numeri
learn-filling-text =
    Trascina il dito da un numero: ogni casella in cui entri riceve il successivo. Torna indietro per togliere i numeri. Se il successivo è già inserito, il conteggio va da sé all’indietro.
    Tocca un numero: le caselle vuote vicine mostrano il successivo. Toccane una per inserirlo, e continua così. Dove si può contare nei due versi, il pulsante +1 inverte il conteggio.
    Digita il numero nella casella selezionata con il tastierino. Due cifre in rapida successione formano un solo numero: 4 e poi 7 dà 47.
learn-tutorial = Provali su una piccola griglia

learn-king-heading = Gli schemi Re
learn-king-text = In uno schema Re il serpente può muoversi anche in diagonale, come il re degli scacchi. Può incrociarsi tra una casella e l’altra, e la griglia può avere dei buchi.
learn-king-spoken = Uno schema Re risolto, a cui mancano due angoli. Il serpente fa diversi passi in diagonale e si incrocia.

learn-hints-heading = Gli aiuti spiegano il perché
learn-hints-text =
    «Aiuto» ti indica prima di tutto un numero sbagliato, se c’è. Altrimenti mostra un numero da inserire e lo dimostra, scheda dopo scheda. Premilo di nuovo per inserire il numero.
    «Spunto» mostra solo dove guardare, e lascia a te la deduzione.
    Nessuno dei due interrompe la serie. Tocca il nome di un aiuto per aprire la sua lezione.

page-tips-title = Consigli
page-tips-summary = Sette abitudini dei solutori più abili

tip-gap-heading = Conta i passi del tratto
tip-gap-text = Un tratto è formato dai numeri che mancano tra due già inseriti. La differenza tra questi due dice quanti passi li separano. Dal 3 al 6 i passi sono tre. Qui distano tre caselle sulla stessa riga, quindi non c’è margine per una deviazione.
tip-gap-spoken = Il 3 e il 6 sono ai due capi di una riga di quattro caselle, con il 4 e il 5 in mezzo.

tip-colours-heading = Pensa a una scacchiera
tip-colours-text = In uno schema Serpente ogni passo cambia colore, quindi i dispari stanno tutti su un colore e i pari sull’altro. Qui le caselle colorate sono dispari. Non vale negli schemi Re, dove un passo in diagonale resta sullo stesso colore.
tip-colours-spoken = Una griglia colorata a scacchiera. L’1 e l’11 sono su caselle colorate, il 4 e l’8 su caselle non colorate.

tip-dead-end-heading = Cerca i vicoli ciechi
tip-dead-end-text = Il serpente deve poter entrare in una casella e uscirne. ★ ha una sola vicina vuota, quindi deve collegarsi al 5 che ha accanto, e il 4 c’è già. Attenzione finché manca il primo o l’ultimo numero: potrebbe andare proprio in un vicolo cieco.
tip-dead-end-spoken = La casella in alto a sinistra ha il 5 a destra e una casella vuota sotto. Il 4 è già inserito, quindi in alto a sinistra va il 6.

tip-corners-heading = Parti da angoli e bordi
tip-corners-text = Hanno meno caselle vicine, quindi meno possibilità. Due caselle toccano sia il 6 sia l’8, ma se il 7 prendesse quella interna, nessun numero arriverebbe all’angolo.
tip-corners-spoken = L’angolo in alto a sinistra ha il 6 a destra e l’8 sotto, quindi lì va il 7.

tip-short-gaps-heading = Re: prima i tratti corti
tip-short-gaps-text = Se manca un solo numero, deve toccare sia il precedente sia il successivo: quando questi distano due passi, gli restano al massimo tre caselle. Ogni numero che sistemi toglie una casella ai tratti più lunghi.
tip-short-gaps-spoken = Il 4 e il 6 sono nella prima riga, con una casella in mezzo. Sotto quella casella c’è il 2, quindi il 5 va in mezzo.

tip-long-gaps-heading = Re: i tratti lunghi seguono i bordi
tip-long-gaps-text = Un tratto corto non può allontanarsi dai suoi numeri dati, quindi le caselle lontane restano a uno lungo. Solo i numeri tra l’1 e l’8 arrivano al bordo colorato, quindi devono coprirlo loro.
tip-long-gaps-spoken = La prima riga è vuota e colorata. L’1 e l’8 sono ai due capi della terza riga, e tutti gli altri tratti sono troppo corti per arrivare in cima.

tip-diagonals-heading = Re: diagonali esatte
tip-diagonals-text = Dal 5 all’8 i passi sono tre, e i due numeri distano tre caselle in diagonale, quindi il serpente va dritto. Non vale lungo una riga o una colonna, dove in uno schema Re può andare a zigzag senza perdere passi.
tip-diagonals-spoken = In una griglia quattro per quattro il 5 è in alto a sinistra e l’8 in basso a destra, con il 6 e il 7 sulla diagonale che li unisce.

page-lessons-title = Lezioni
page-lessons-summary = Un corso sulle tecniche, con esercizi

lessons-tier-1-heading = Facile
lessons-tier-1-text = Deduzioni che si vedono a colpo d’occhio. Una lezione è superata quando risolvi un esercizio con la sua tecnica, senza aiuti.
lessons-tier-2-heading = Medio
lessons-tier-2-text = Passi da contare e caselle con pochi sbocchi.
lessons-tier-3-heading = Difficile
lessons-tier-3-text = Angoli, sacche e scelte che falliscono subito.
lessons-tier-4-heading = Esperto
lessons-tier-4-text = Più scelte, e qualche passo da prevedere.

page-levels-title = Livelli e schemi del giorno
page-levels-summary = Che cosa aspettarti e come si contano le serie

levels-easy-heading = Facile
levels-easy-text = Una griglia 6×6 con tratti corti. C’è sempre un numero che ha un solo posto possibile.
levels-medium-heading = Medio
levels-medium-text = Serpente 7×7, Re 8×8. Dovrai contare i passi e scovare i vicoli ciechi.
levels-hard-heading = Difficile
levels-hard-text = Serpente 9×9, Re 10×10. In ogni schema dovrai, qualche volta, seguire un tratto lungo o escludere una possibilità su due.
levels-expert-heading = Esperto
levels-expert-text = Stesse dimensioni, ma meno numeri dati, e un Serpente può nascondere il primo e l’ultimo. Dovrai prevedere fino a tre numeri.
levels-daily-heading = Schemi del giorno e serie
levels-daily-text =
    Ogni giorno ci sono un Serpente e un Re di livello Difficile, uguali per tutti, e ciascun tipo ha la sua serie.
    Uno schema vale per la serie se lo finisci nel suo giorno, oppure se lo inizi quel giorno e lo finisci il giorno dopo. I giorni saltati restano disponibili nel calendario.

page-more-title = Da sapere
page-more-summary = Errori, linee a matita, tasti, privacy

more-mistakes-heading = Errori
more-mistakes-text =
    Un numero diventa rosso, dentro un segnale di stop, se è usato due volte o non può raggiungere i numeri che lo precedono e lo seguono. Se rispetta le regole non viene segnalato, anche se è sbagliato.
    Tieni premuto un numero inserito da te per cancellare tutta la sua sequenza, fino ai numeri dati. Si può annullare tutto, anche «Ricomincia».
more-pencil-heading = Linee a matita
more-pencil-text = A volte sai che due caselle sono collegate prima di conoscerne i numeri. Attiva la matita nel menu della partita e trascina da una casella vuota per tracciare la linea. Ripassaci sopra per toglierla. Trascina un numero su una linea, e questa si numera da sé.
more-keyboard-heading = Con la tastiera
more-keyboard-text = Le frecce spostano, le cifre scrivono e Backspace cancella. U annulla, R ripete, H dà un aiuto, N uno spunto e F inverte il conteggio.
more-relatives-heading = Numbrix e Hidato
more-relatives-text = Gli schemi Serpente hanno le stesse regole di Numbrix, e gli schemi Re quelle di Hidato. Questi nomi appartengono ai rispettivi titolari, che sono estranei a questo gioco. Il risolutore legge griglie di entrambi i tipi.
more-privacy-heading = Non serve un account
more-privacy-text = Gli schemi sono creati sul tuo telefono, e il gioco non si collega mai a Internet. I tuoi progressi restano sul telefono e nel suo backup. Per portarli su un altro telefono, esporta un backup dalle Impostazioni.

page-solver-title = Guida al risolutore

solver-help-rules-heading = Le regole
solver-help-rules-text = I numeri dall’1 all’ultimo riempiono tutte le caselle aperte, e ognuno tocca il successivo. Scegli Re se valgono i passi in diagonale, come in Hidato, e Serpente se non valgono, come in Numbrix.
solver-help-typing-heading = Inserire una griglia
solver-help-typing-text =
    Imposta le dimensioni, seleziona una casella e digita il suo numero. Per buchi e forme irregolari, scegli «Blocca» e tocca le caselle o trascinaci sopra il dito.
    Puoi anche incollare una griglia come testo, fino a 100 caselle per lato e 2500 in tutto, oppure il codice di uno schema condiviso. Il risolutore ti dice come ha letto il testo.
    Oppure scansiona una foto o uno screenshot. L’immagine viene letta sul telefono e non è conservata. Confrontala con le caselle evidenziate: toccane una per vedere altre letture.
solver-help-answers-heading = Che cosa significano le risposte
solver-help-answers-text =
    Una sola soluzione: lo schema è valido. I numeri trovati sono in grigio.
    Più di una soluzione: ne vedi due, con le caselle diverse evidenziate. Probabilmente un numero manca o è copiato male.
    Nessuna soluzione: i numeri in conflitto vengono indicati ed evidenziati. Se non ci sono conflitti diretti, nessun percorso li rispetta tutti.
    Esito incerto: la ricerca ha raggiunto il suo limite, o l’hai annullata. Non si può concludere nulla.
solver-help-stuck-heading = Non vai avanti? C’è un refuso?
solver-help-stuck-text =
    Gioca qui lo schema per avere un aiuto alla volta senza vedere la soluzione, oppure seguilo passo passo.
    Se non c’è soluzione, il risolutore può cercare il refuso più probabile, da correggere con un tocco.
solver-help-method-heading = Come funziona
solver-help-method-text = Il risolutore tiene traccia delle caselle in cui ogni numero può ancora andare, e scarta quelle impossibili. Quando non basta, prova una possibilità e torna indietro se non porta a nulla. Continua fino a trovare una seconda soluzione o a dimostrare che non esiste. Ogni soluzione viene verificata secondo le regole prima di essere mostrata.
