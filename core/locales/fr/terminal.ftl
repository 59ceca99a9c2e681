terminal-verdict = { $moves ->
       *[side] Sans diagonales : { $verdict }.
        [king] Avec diagonales : { $verdict }.
    }
terminal-two-differ = Ces deux solutions diffèrent sur les cases entre parenthèses.
terminal-no-repair = Aucune correction n’a été trouvée.
terminal-repairs = Corrections, en commençant par la plus probable :
terminal-share-code = Code de partage : { $code }
terminal-empty = vide
terminal-blocked = bloquée
terminal-step = { $number } en { $place }
terminal-technique = { $name }, palier { $tier }
terminal-solved = Grille résolue.
terminal-reasons-end = Les explications s’arrêtent ici : il n’est pas établi que la grille a une seule solution.
terminal-paste = Saisissez ou collez une grille, puis appuyez sur Entrée et Ctrl-D.

terminal-daily = { moves-name } du jour, { $date }
terminal-level = { $level ->
       *[easy] niveau facile
        [medium] niveau moyen
        [hard] niveau difficile
        [expert] niveau expert
    }
terminal-puzzle = Grille { moves-name }, { terminal-level }, graine { $seed }
terminal-custom = Grille { moves-name }, { terminal-level }, { $width }×{ $height }, graine { $seed }
terminal-four-fold = Grille { moves-name }, { terminal-level }, { $width }×{ $height } à quadruple symétrie, graine { $seed }
terminal-moves = { $moves ->
       *[side] sans diagonales
        [king] avec diagonales
    }
terminal-time-left = encore { $time }
terminal-untitled = Grille
terminal-answers = Solutions
terminal-rules = { $moves ->
       *[side] Remplissez la grille : chaque nombre touche le suivant, en haut, en bas, à gauche ou à droite.
        [king] Remplissez la grille : chaque nombre touche le suivant, par un côté ou par un coin.
    }
terminal-wrote = Fichier écrit : { $file }

terminal-too-small = La fenêtre est trop petite. Q pour quitter.
terminal-not-saved = (non enregistré)
terminal-keys = Flèches : choisir une case. Chiffres : saisir. Maj + flèche : nombre suivant. C vérifie, P met en pause, M pose un signet et B y revient.
terminal-needed = Techniques nécessaires : { $techniques }.
terminal-today = Aujourd’hui
terminal-with-streak = { $detail }, série de { $days }
terminal-hint = Indice
terminal-nudge = Piste
terminal-erase = Effacer
terminal-undo = Annuler
terminal-redo = Rétablir
# The app’s “Recommencer” is one letter too long.
terminal-restart = Relancer
terminal-counts = Sens { $step }
terminal-flip = Inverser
terminal-games = Parties
terminal-back = Retour
terminal-theme = Thème
terminal-quit = Quitter

terminal-cannot-read = Impossible de lire { $file } : { $cause }
terminal-cannot-read-input = Impossible de lire l’entrée : { $cause }
terminal-cannot-write = Impossible d’écrire { $file } : { $cause }
terminal-cannot-write-output = Impossible d’écrire la sortie : { $cause }
terminal-line-too-long = La ligne { $line } est trop longue. La limite est de { $megabytes } Mo par enregistrement.
terminal-bad-record = Ligne { $line } : { $cause }
terminal-no-record = un enregistrement est un objet JSON avec un champ `grid`, sur une seule ligne
terminal-picture-too-long = Le fichier de l’image est trop volumineux. La limite est de { $megabytes } Mo.
terminal-none = Le jeu a besoin d’un terminal. Pour afficher la grille du jour, lancez `numbersnake daily`.
terminal-failed = Erreur du terminal : { $cause }
terminal-no-folder = Aucun dossier où conserver les parties : { $cause }
terminal-too-many-sheets = Avec --svg, la limite est de { $limit } grilles.
terminal-output-taken = --svg et --json ne peuvent pas partager la sortie. Indiquez un fichier, par exemple --output feuille.svg.
terminal-batch-sheets = --svg ne prend qu’une grille, et ne peut pas s’utiliser avec --batch.
