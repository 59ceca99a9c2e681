game-title-daily = { moves-name } du jour
game-title-imported = Votre grille
game-title-tutorial = Premiers pas
game-title-practice = Exercice
game-title-walk-through = Pas à pas
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Remplissez la grille de 1 à 16
game-beyond-levels = Au-delà d’Expert

game-unknown = Aucune partie ne s’appelle « { $id } ».
game-closed = La grille du { $date } n’est pas disponible. Les grilles du jour vont du { $first } à aujourd’hui.
game-nothing-imported = Aucune grille du solveur n’est en cours.
game-no-solution = Cette grille n’a pas de solution : impossible d’y jouer.
game-several-solutions = Cette grille a plusieurs solutions : impossible d’y jouer.
game-undecided = La recherche s’est arrêtée avant de savoir si cette grille a une solution unique.

prompt = { $moves ->
       *[side] Glissez depuis un nombre, ou appuyez dessus, pour placer le suivant.
        [king] Glissez depuis un nombre ou appuyez dessus pour avancer, même en diagonale.
    }
prompt-pencil = Crayon activé : glissez depuis une case vide pour la relier à une voisine.

refusal-nothing-selected = Sélectionnez d’abord une case vide, puis saisissez son nombre.
refusal-clue = C’est un nombre donné : il ne peut pas changer.
refusal-out-of-range = Il n’y a pas de { $value } ici : les nombres vont de 1 à { $last }.
refusal-nothing-to-drag = Pour glisser, partez d’un nombre.
refusal-diagonal = Pas de diagonales : le serpent va en haut, en bas, à gauche ou à droite.
refusal-placed = Le { $number } est déjà dans la grille.
refusal-occupied = Le { $wanted } ne peut pas aller là : la case contient le { $number }.
refusal-end = Le serpent s’arrête au { $number }.

missing-between = { $count ->
        [1] Entre le { $below } et le { $above }, il manque le { $lowest }.
        [2] Entre le { $below } et le { $above }, il manque le { $lowest } et le { $highest }.
       *[other] Entre le { $below } et le { $above }, il manque les nombres de { $lowest } à { $highest }.
    }
missing-to-end = { $count ->
        [1] Au bout du serpent, il manque le { $lowest }.
        [2] Au bout du serpent, il manque le { $lowest } et le { $highest }.
       *[other] Au bout du serpent, il manque les nombres de { $lowest } à { $highest }.
    }

paused = En pause. Appuyez sur la grille pour reprendre.
checkpoint-set = Signet posé. Vous pourrez revenir à cette position d’un seul geste.
check-right = Jusqu’ici, tout est juste.
check-wrong = { $count ->
        [1] Un nombre est faux.
       *[other] { $count } nombres sont faux.
    }
check-show = Montrer

break-wrong = Le { $number } n’est pas à sa place.
break-used-twice = Le { $number } figure deux fois.
break-apart = Le { $number } ne touche pas le { $other }.
break-too-far = Le { $number } est à { $steps } pas du { $other }, mais doit en être à { $allowed } au plus.

wrong-title = Fausse route
wrong-text = Le { $number } entouré n’est pas à sa place. Tout ce que vous avez placé avant lui est juste.
wrong-spoken = Le { $number } en { $place } n’est pas à sa place. Tout ce que vous avez placé avant lui est juste.

choice-rewind = { $rewound ->
        [one] Annuler { $rewound } nombre
       *[other] Annuler { $rewound } nombres
    }
choice-remove-all = { $wrong ->
        [2] Retirer 2 erreurs
       *[other] Retirer { $wrong } erreurs
    }
choice-remove = Retirer le { $number }
choice-back = Retour
choice-next = Suivant
choice-place = Placer le { $number }
choice-dismiss = OK

counting-up = Ordre croissant
counting-down = Ordre décroissant
announce-placed = { $count ->
        [1] { $number } placé
       *[other] { $count } nombres placés
    }
announce-removed = { $count ->
        [1] { $number } retiré
       *[other] { $count } nombres retirés
    }

finish-solved = Grille résolue
finish-unaided = Résolue sans aide
finish-tutorial = Vous savez jouer
finish-best = Nouveau record
finish-old-best = Votre ancien record était de { $best }.
finish-first-best = Voilà votre temps à battre.
finish-faster = { $gain } de moins que d’habitude. Record : { $best }.
finish-usual-and-best = Vous mettez d’habitude { $usual }. Record : { $best }.
finish-usual = Vous mettez d’habitude { $usual }.
finish-milestone = { $days ->
        [7] Une semaine d’affilée
        [365] Un an d’affilée
        [one] { $days } jour d’affilée
       *[other] { $days } jours d’affilée
    }
finish-techniques = { $count ->
        [1] Il fallait une seule technique
       *[other] Il fallait { $count } techniques
    }
tally-time = temps
tally-hints = { $hints ->
        [one] indice
       *[other] indices
    }
tally-nudges = { $nudges ->
        [one] piste
       *[other] pistes
    }
tally-streak = série
next-daily = Jouer au { moves-name } du jour
next-level = Suivant : { $kind } { $level }
next-practice = Autre exercice

report =
    Number Snake { $version }
    Partie : { $id }
    Grille : { $code }

    { $board }

    Quel est le problème ?

rules-title = { $moves ->
       *[side] Règles du Serpent
        [king] Règles du Roi
    }
rules-text = { $moves ->
       *[side] Remplissez toutes les cases à partir de 1. Chaque nombre doit toucher le suivant : en haut, en bas, à gauche ou à droite, jamais en diagonale. Glissez depuis un nombre pour placer le suivant.
        [king] Remplissez toutes les cases à partir de 1. Chaque nombre doit toucher le suivant. Les diagonales sont permises, comme pour le roi aux échecs, et le serpent peut se croiser.
    }
rules-spoken = { $moves ->
       *[side] Une grille de trois sur trois, où un serpent va du 1 au 9 par des pas horizontaux et verticaux.
        [king] Une grille de trois sur trois, où un serpent va du 1 au 9. Son pas en diagonale du 3 au 4 croise celui du 1 au 2.
    }

tutorial-drag-title = Glissez
tutorial-drag-text = Chaque nombre touche le suivant : en haut, en bas, à gauche ou à droite, jamais en diagonale. Posez le doigt sur le 1 et glissez jusqu’au 4.
tutorial-drag-spoken = Chaque nombre touche le suivant : en haut, en bas, à gauche ou à droite, jamais en diagonale. Sélectionnez le 1 en ligne 1, colonne 1. Activez ensuite les deux cases à sa droite pour placer le 2 et le 3.
tutorial-type-title = Saisissez
tutorial-type-text = Seule la case ★ est entre le 9 et le 11. Appuyez dessus, puis tapez 1 et 0.
tutorial-type-spoken = Seule la case en ligne 3, colonne 2 est entre le 9 et le 11. Sélectionnez-la, puis tapez 1 et 0.
tutorial-tap-title = Appuyez
tutorial-tap-text = Appuyez sur le 6, puis sur les deux cases à sa gauche, l’une après l’autre, pour placer le 7 et le 8.
tutorial-tap-spoken = Sélectionnez le 6 en ligne 2, colonne 3. Activez ensuite les deux cases à sa gauche pour placer le 7 et le 8.
tutorial-hint-title = Demandez
tutorial-hint-text = Appuyez sur Indice : le jeu montre un nombre à placer et vous explique pourquoi.
tutorial-hint-spoken = Appuyez sur Indice : le jeu donne un nombre à placer et vous explique pourquoi.
tutorial-finish-title = À vous de jouer
tutorial-finish-text = Remplissez le reste, à votre façon.
tutorial-finish-spoken = { tutorial-finish-text }
