scan-broken = Impossible d’ouvrir l’image. Elle est peut-être endommagée ou tronquée ; essayez-en une autre, en PNG ou en JPEG.
scan-too-large = L’image est trop grande. La limite est de { $megapixels } mégapixels ; recadrez-la sur la grille ou réduisez sa taille.
scan-too-small = La grille est trop petite sur cette image pour être lue. Rapprochez-vous ou utilisez une image plus grande.
scan-blurred = L’image est trop floue pour être lue. Tenez l’appareil immobile, sous un bon éclairage, et laissez-le faire la mise au point.
scan-no-grid = Aucune grille n’a été trouvée sur l’image. Cadrez la grille entière, nette, à plat et bien de face.
scan-no-numbers = La grille de l’image ne contient aucun nombre lisible. Essayez de plus près, avec une grille et ses nombres donnés.
scan-hexagonal = La grille de l’image semble hexagonale, or le solveur n’accepte que les cases carrées. Si elles sont carrées, prenez la photo bien de face.
scan-cancelled = La lecture de l’image a été annulée.

scan-account = { $count ->
        [0] Grille lue : { $width } de large sur { $height } de haut. Aucune case n’est incertaine.
        [1] Grille lue : { $width } de large sur { $height } de haut. Une case est incertaine.
       *[other] Grille lue : { $width } de large sur { $height } de haut. { $count } cases sont incertaines.
    }
scan-reading = Lecture de l’image…
scan-done = Grille scannée
scan-guide = { $count ->
        [0] Comparez la grille avec l’image, puis jouez ou lancez la résolution.
        [1] La case marquée est incertaine. Comparez-la avec l’image, et appuyez dessus pour voir d’autres lectures.
       *[other] { $count } cases marquées sont incertaines. Comparez-les avec l’image, et appuyez sur l’une d’elles pour voir d’autres lectures.
    }
scan-picture = La grille scannée, redressée
scan-readings = Case incertaine
scan-readings-text = Que montre l’image ici ? Choisissez une lecture ou saisissez le nombre.
scan-reading-empty = Vide
scan-reading-blocked = Bloquée
