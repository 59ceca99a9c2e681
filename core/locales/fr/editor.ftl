editor-example = { $example ->
       *[heart] Un cœur, avec diagonales
        [snake] Un carré, sans diagonales
        [several] Un nombre oublié
        [typo] Un nombre mal saisi
    }
editor-guide = Appuyez sur une case et saisissez son nombre, ou collez une grille entière.
editor-guide-blocking = Appuyez ou glissez sur des cases pour les bloquer ou les débloquer.

editor-reading = Lecture…
editor-solving = Résolution…
editor-checking = Vérification de la grille…
editor-repairing = Recherche de la plus petite correction…

editor-refused = Aucun changement
editor-read = Grille collée
editor-unread = Lecture impossible

editor-unique-text = Les nombres trouvés sont en gris.
editor-mended-text = La grille est corrigée et prête à jouer. Sa solution reste cachée.
editor-beyond-levels = au-delà d’Expert
editor-graded-text = Niveau de cette grille : { $level }. Sa solution reste cachée.

editor-several-text = Voici la { $shown ->
       *[1] première
        [2] seconde
    } de deux solutions, qui diffèrent sur les { $cells } cases marquées. Un nombre a sans doute été oublié ou mal saisi.

editor-typos = Coquilles possibles
editor-typos-text = La plus probable vient en premier. Comparez les cases marquées avec votre grille.
editor-no-typo = Aucune coquille trouvée
editor-no-typo-text = La recherche n’a trouvé aucune petite correction qui donne une solution unique. Vérifiez la taille, le déplacement et les cases bloquées.
editor-clues = Pour une solution unique
editor-clues-text = Votre grille a peut-être un nombre donné dans une case marquée.
editor-no-clue = Trop de solutions
editor-no-clue-text = La recherche n’a trouvé aucune petite correction qui donne une solution unique. Ajoutez des nombres.

editor-switch = Voir l’autre
editor-find-typo = Trouver la coquille
editor-find-clue = Rendre unique
editor-use-side = Essayer sans diagonales
editor-apply = Appliquer
