read-too-long = Le texte est trop long. La limite est de { $megabytes } Mo.
read-not-text = Ce fichier n’est pas du texte. Enregistrez la grille en texte brut ou en CSV, ou copiez-collez ses cases.
read-no-grid = Le texte ne contient ni grille ni code de partage. Écrivez une rangée par ligne, par exemple « 1 . . 4 », avec « . » pour une case vide et « # » pour une case bloquée.
read-no-cell = La ligne { $line } contient « { $text } », qui n’est pas une case. Écrivez un nombre, « . » pour une case vide ou « # » pour une case bloquée.
read-number-too-large = La ligne { $line } contient { $text }. Un nombre ne peut pas dépasser { $limit } ; il manque peut-être un espace.
read-ragged = La ligne { $line } a { $length } { $length ->
        [one] case
       *[other] cases
    }, mais la ligne { $other } en a { $expected }. Mettez autant de cases dans chaque rangée, avec « . » pour une case vide et « # » pour une case bloquée.
read-wrong-size = La ligne { $line } semble indiquer la taille, mais la grille qui suit fait { $width } de large sur { $height } de haut. Corrigez la grille ou supprimez cette ligne.
read-unclosed = La liste ouverte à la ligne { $line } n’est jamais refermée. Le texte est peut-être tronqué.
read-second-puzzle = Une deuxième grille commence à la ligne { $line }. Donnez une seule grille à la fois.
read-unclear-mark = À la ligne { $line }, { $mark } peut désigner une case vide ou une case bloquée. Écrivez « . » pour chaque case vide et « # » pour chaque case bloquée.
read-unclear-edge = Les bords de la grille qui commence à la ligne { $line } sont incertains. Écrivez « . » dans chaque case vide, et retirez les en-têtes.
read-unclear-margin = La grille qui commence à la ligne { $line } est bordée de rangées ou de colonnes blanches, qui peuvent être des cases vides ou une simple marge. Écrivez « . » dans chaque case vide.
read-lost-cells = La grille n’a que { $cells } { $cells ->
        [one] case
       *[other] cases
    }, mais contient des nombres plus grands à partir de la ligne { $line }. Il semble manquer des cases vides : écrivez « . » dans chacune.
read-blank = un blanc
read-quoted = « { $text } »

read-hexagonal = La grille qui commence à la ligne { $line } semble hexagonale, or le solveur n’accepte que les cases carrées. Si elles sont carrées, mettez-en autant dans chaque rangée, avec « . » pour une case vide et « # » pour une case bloquée.
read-sudoku = La grille qui commence à la ligne { $line } ressemble à un sudoku. Number Snake résout des chemins de nombres, où chaque nombre ne figure qu’une fois.
read-puzzle-a-line = À partir de la ligne { $line }, le texte semble contenir plusieurs grilles, une par ligne. Donnez-en une seule à la fois, avec une rangée par ligne, par exemple « 1 . . 4 ».
read-clue-list = À partir de la ligne { $line }, le texte ressemble à une liste de nombres donnés, avec leur rangée et leur colonne. Écrivez la grille elle-même : une rangée par ligne, par exemple « 1 . . 4 », avec « . » pour une case vide.
read-zip = La grille qui commence à la ligne { $line } ressemble à un jeu Zip, dont les nombres sont des points de passage. Dans un chemin de nombres, chaque case a son nombre, et chacun touche le suivant.
read-from-zero = La grille qui commence à la ligne { $line } contient un seul 0 : elle semble compter à partir de 0. Ajoutez 1 à chaque nombre donné, ou écrivez « . » si cette case est vide et « # » si elle est bloquée.

code-mangled = Ce code de partage est tronqué ou mal saisi. Copiez-le de nouveau en entier.
code-newer = Ce code de partage vient d’une version plus récente de Number Snake. Faites la mise à jour pour l’ouvrir.

read-as-grid = Grille lue : { $width } de large sur { $height } de haut.
read-as-code = Code de partage lu : une grille de { $width } de large sur { $height } de haut.
read-marks-empty = Cases vides : { $marks }.
read-marks-blocked = Cases bloquées : { $marks }.
read-skipped = { $others ->
        [0] La ligne { $line } ne fait pas partie de la grille.
        [1] La ligne { $line } et une autre ne font pas partie de la grille.
       *[other] La ligne { $line } et { $others } autres ne font pas partie de la grille.
    }
read-size-line = La ligne { $line } indique la taille.
read-column-labels = La ligne { $line } sert d’en-tête aux colonnes.
read-row-labels = La première colonne sert d’en-tête aux rangées.
read-margin = Les rangées ou colonnes blanches sont ignorées.
read-margin-kept = Les rangées ou colonnes blanches du bord sont comptées dans la grille. Si elles n’en font pas partie, écrivez « . » dans chaque case vide.
read-grown = Des rangées ou colonnes vides sont ajoutées au bord, car les nombres donnés l’exigent.
read-folded = Les cases formaient une seule liste, qui a été découpée en rangées.
read-gaps-blocked = Les trous dans les rangées sont des cases bloquées.
read-short-blocked = La ligne { $line } est trop courte ; toute rangée courte est complétée par des cases bloquées.
read-first-row-moved = La ligne { $line } est trop courte ; ses premières cases sont vides.
read-short-empty = La ligne { $line } est trop courte ; toute rangée courte est complétée par des cases vides.
read-no-better = Les autres lectures n’ont pas de solution non plus.
read-code-differs = La grille diffère du code de partage qui l’accompagne, dont seul le déplacement a été retenu.
read-moves-stated = { $moves ->
        [king] Avec diagonales.
       *[side] Sans diagonales.
    }
read-moves-side = Sans diagonales, car il existe ainsi une solution.
read-moves-king = Avec diagonales, car il n’y a pas de solution sans elles.
read-moves-king-undecided = Avec diagonales, car la recherche sans diagonales n’a pas trouvé de solution à temps.
read-may-be-side = Les diagonales ne donnent pas non plus de solution unique : c’est peut-être une grille sans diagonales qui contient une coquille.
