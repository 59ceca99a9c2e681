home-solved = Résolu en { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, en cours
home-play = Jouer
home-new = Nouvelle
home-continue = Continuer
home-see = Voir
home-streak = { $days ->
        [0] Lancez une série
       *[other] Série de { counted-days }
    }
home-streak-again = Relancez une série
home-next-dailies = Les deux grilles sont résolues. Les prochaines arrivent à minuit.
home-rule = { $moves ->
       *[side] Serpent : en haut, en bas, à gauche, à droite.
        [king] Roi : aussi en diagonale, comme aux échecs.
    }
guide-title = { $step ->
       *[easy] Commencez au niveau Facile
        [medium] Passez au niveau Moyen
        [daily] Place à la grille du jour
    }
guide-text = { $step ->
       *[easy] Une petite grille pour se faire la main, avant le niveau Moyen et la grille du jour.
        [medium] Une grille un peu plus grande, aux tronçons plus longs. Ensuite, à vous la grille du jour.
        [daily] Chaque jour, la même grille de niveau Difficile pour tout le monde. Résolvez-la pour lancer une série.
    }

# A helper for the messages about streaks.
counted-days = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
streak-solve-today = Résolvez la grille du jour pour prolonger votre série.
streak-finish-yesterday = Terminez aujourd’hui la grille d’hier pour garder votre série de { counted-days }.
streak-solve-yesterday = Un retard est pardonné : résolvez aujourd’hui la grille d’hier pour garder votre série de { counted-days }.
streak-ended = Votre série de { counted-days } est terminée. Bien joué ! Votre record est de { $best ->
        [one] { $best } jour.
       *[other] { $best } jours.
    }
streak-ended-best = Votre série de { counted-days } est terminée, et c’est votre record. Bien joué !
streak-best = Votre meilleure série est de { $best ->
        [one] { $best } jour.
       *[other] { $best } jours.
    }
rescue-finish = Finir celle d’hier
rescue-play = Jouer celle d’hier
late-on-time = Vous avez commencé cette grille à temps. Terminez-la aujourd’hui et elle comptera pour votre série.
late-forgiven = Résolvez cette grille aujourd’hui et elle comptera pour votre série. Un retard est pardonné tous les sept jours.
late-too-late = La date de cette grille est passée : elle ne comptera pas pour votre série.

reminder-offer = Voulez-vous un rappel chaque jour ? Il ne sonne pas si vous avez déjà résolu la grille du jour.
reminder-title = { $days ->
        [0] C’est l’heure de la grille du jour
       *[other] Prolongez votre série de { counted-days }
    }
reminder-text = { $moves ->
       *[side] Le Serpent du jour vous attend.
        [king] Le Roi du jour vous attend.
    }
widget-waiting = À jouer
widget-in-progress = En cours

calendar-legend = { $mark ->
       *[on-time] À temps
        [late] En retard
        [in-progress] En cours
        [missed] Manquée
        [forgiven] Retard pardonné
        [skipped] Jour sauté (fuseau horaire)
        [unaided] Sans aide
    }
calendar-day = { $date }, { $mark ->
        [on-time] grille résolue à temps
        [forgiven] grille résolue le lendemain, retard pardonné
        [late] grille résolue en retard
        [in-progress] grille en cours
        [missed] grille manquée
        [skipped] jour sauté en changeant de fuseau horaire, sans interrompre la série
        [waiting] grille à jouer
       *[closed] grille non disponible
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] grille résolue à temps, sans aide
        [forgiven] grille résolue sans aide le lendemain, retard pardonné
        [late] grille résolue en retard, sans aide
    }
calendar-solved = { $solved ->
        [one] { $solved } résolue sur { $days }
       *[other] { $solved } résolues sur { $days }
    }
calendar-complete = Les { $days } grilles sont résolues : mois complet !
day-closed = Non disponible
day-not-played = Grille non jouée
day-in-progress = En cours, { $time } de jeu
day-on-time = Grille résolue à temps : elle a compté pour votre série.
day-forgiven = Un jour de retard, pardonné : la grille a compté pour votre série.
day-late = Grille résolue en retard : elle n’a pas compté pour votre série.
day-skipped = Vous avez sauté ce jour en changeant de fuseau horaire : il n’interrompt pas votre série.
day-replay = Rejouer

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } sur mesure
game-title-shared = Grille partagée
game-title-replay = Grille rejouée
caption-custom = { moves-name } sur mesure : { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } sur mesure : { level-name }, { $width }×{ $height }, quadruple symétrie
solved-unaided = Résolu en { $time } sans indice
solved-with-hints = { $count ->
        [one] Résolu en { $time } avec { $count } indice
       *[other] Résolu en { $time } avec { $count } indices
    }
solved-with-nudges = { $count ->
        [one] Résolu en { $time } avec { $count } piste
       *[other] Résolu en { $time } avec { $count } pistes
    }
solved-with-checks = { $count ->
        [one] Résolu en { $time } avec { $count } vérification
       *[other] Résolu en { $time } avec { $count } vérifications
    }
solved-with-marking = Résolu en { $time } avec les erreurs signalées
game-gone = Cette partie n’est plus sur cet appareil.
game-overtaken = Cette partie a changé depuis son ouverture. Rouvrez-la pour continuer.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Série de { counted-days }
share-challenge = Qui dit mieux ? Ouvrez le lien, ou collez ce message dans Number Snake.
    { $link }
share-invitation = Essayez cette grille Number Snake ({ $grid }). Ouvrez le lien, ou collez ce message dans l’appli.
    { $link }
paper-title = Number Snake
paper-goal = Placez les nombres de 1 à { $last }. Chacun touche le suivant.
paper-steps = { $moves ->
       *[side] En haut, en bas, à gauche ou à droite, jamais en diagonale.
        [king] En haut, en bas, à gauche, à droite ou en diagonale.
    }
challenge-you = { $help ->
       *[none] vous
        [some] vous, avec aide
    }
# “Adversaire” has no gender to guess, unlike “ami”.
challenge-friend = { $help ->
       *[none] votre adversaire
        [some] votre adversaire, avec aide
    }
challenge-faster = Vous avez mis { $lead } de moins.
challenge-slower = Votre adversaire a mis { $lead } de moins.
challenge-tie = Égalité, à la seconde près !
next-custom = Une autre du même genre
next-yesterday = { $moves ->
       *[side] Résoudre le Serpent d’hier
        [king] Résoudre le Roi d’hier
    }

statistics-daily = Grille du jour
statistics-solved = résolues
statistics-best = record
statistics-median = temps médian
statistics-best-streak = meilleure série
statistics-none = –
statistics-plot = { $count ->
        [1] Votre seul temps pour l’instant est de { $latest }.
       *[other] Vos { $count } derniers temps vont de { $fastest } à { $slowest }. Le plus récent est de { $latest }.
    }

store-recovered = { $file ->
        [results] Le fichier qui contient certains de vos résultats était endommagé. Sa dernière copie intacte le remplace.
        [game] Le fichier d’une partie en cours était endommagé. Sa dernière copie intacte le remplace.
        [editor] Le fichier de la grille du solveur était endommagé. Sa dernière copie intacte le remplace.
       *[settings] Le fichier de vos paramètres était endommagé. Sa dernière copie intacte le remplace.
    }
store-damaged = { $file ->
        [results] Le fichier qui contient certains de vos résultats était endommagé, tout comme sa copie. Il a été mis de côté.
        [game] Le fichier d’une partie en cours était endommagé, tout comme sa copie. Il a été mis de côté.
        [editor] Le fichier de la grille du solveur était endommagé, tout comme sa copie. Il a été mis de côté.
       *[settings] Le fichier de vos paramètres était endommagé, tout comme sa copie. Il a été mis de côté.
    }
store-newer = { $file ->
        [results] Le fichier qui contient certains de vos résultats vient d’une version plus récente de Number Snake. Mettez l’appli à jour pour les voir. Les nouveaux résultats sont enregistrés normalement.
        [game] Le fichier d’une partie en cours vient d’une version plus récente de Number Snake. Il reste tel quel : vos changements ne seront pas enregistrés tant que l’appli ne sera pas à jour.
        [editor] Le fichier de la grille du solveur vient d’une version plus récente de Number Snake. Il reste tel quel : vos changements ne seront pas enregistrés tant que l’appli ne sera pas à jour.
       *[settings] Le fichier de vos paramètres vient d’une version plus récente de Number Snake. Il reste tel quel : vos changements ne seront pas enregistrés tant que l’appli ne sera pas à jour.
    }
store-unreadable = { $file ->
        [results] Le fichier qui contient certains de vos résultats n’a pas pu être lu. Il a été conservé.
        [game] Le fichier d’une partie en cours n’a pas pu être lu. Il a été conservé.
        [editor] Le fichier de la grille du solveur n’a pas pu être lu. Il a été conservé.
       *[settings] Le fichier de vos paramètres n’a pas pu être lu. Il a été conservé.
    }
store-game-vanished = Le fichier d’une partie en cours a disparu, tout comme sa copie.
store-results-vanished = Certains de vos résultats ont disparu de cet appareil. Si vous avez une sauvegarde, importez-la pour les retrouver.
store-in-use = Une autre instance de Number Snake utilise votre progression. Vous pouvez jouer ici, mais rien ne sera enregistré.
store-not-listed = Votre progression n’a pas pu être lue ({ $cause }). Vous pouvez tout de même jouer.
store-full = L’appareil est plein : votre progression n’est pas enregistrée. Vous pouvez continuer à jouer, elle le sera dès qu’il y aura de la place.
store-not-written = Votre progression n’a pas pu être enregistrée ({ $cause }). Vous pouvez continuer à jouer : le jeu réessaiera.
store-not-erased = Certaines de vos données n’ont pas pu être effacées ({ $cause }).

backup-added = Ajout de { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    } et de { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } en cours.
backup-nothing-new = Rien n’a été ajouté.
backup-left-out = { $added } { $games ->
        [1] Une partie a été ignorée, car une autre est en cours à sa place.
       *[other] { $games } parties ont été ignorées, car d’autres sont en cours à leur place.
    }
backup-too-large = Ce fichier est trop volumineux pour être une sauvegarde de Number Snake. La limite est de { $limit } Mo. Rien n’a été modifié.
backup-foreign = Ce fichier n’est pas une sauvegarde de Number Snake. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente de Number Snake. Mettez l’appli à jour pour l’importer. Rien n’a été modifié.
backup-damaged = Cette sauvegarde est endommagée ou incomplète. Rien n’a été modifié.
