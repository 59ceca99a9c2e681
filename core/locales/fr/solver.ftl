verdict-unique = Une seule solution
verdict-several = Plusieurs solutions
verdict-several-text = Pour être jouable, une grille doit en avoir une seule. Un nombre a sans doute été oublié ou mal saisi.
verdict-none = Aucune solution
verdict-no-path-text = Aucun chemin ne respecte tous ces nombres, même si aucun d’eux n’est visiblement faux.
verdict-mistakes-text = { $count ->
        [1] La grille contient une erreur.
       *[other] La grille contient { $count } erreurs.
    }
verdict-undecided = Résultat indéterminé
verdict-undecided-text = La recherche s’est arrêtée avant de trouver une solution. Il peut y en avoir une, plusieurs ou aucune.
verdict-undecided-one-text = La recherche a trouvé une solution, mais s’est arrêtée avant de savoir s’il y en a d’autres.

mistake-repeated = Le { $number } figure { $count ->
        [2] deux fois
       *[other] { $count } fois
    }.
mistake-too-large = Le { $number } est trop grand : le chemin s’arrête au { $last }.
mistake-too-far = Le { $low } et le { $high } sont à { $steps } pas l’un de l’autre, mais doivent { $gap ->
        [1] se toucher
       *[other] être à { $gap } pas au plus
    }.
mistake-walled-off = Le { $low } et le { $high } doivent être à { $gap } pas au plus l’un de l’autre, mais des cases bloquées font obstacle.
mistake-wrong-colour = Le { $number } est sur la mauvaise couleur. Vue comme un échiquier, cette grille a les nombres impairs sur la couleur majoritaire et les pairs sur l’autre.
mistake-colours-differ = Sur un échiquier, le { $number } et le { $other } seraient sur des couleurs différentes, alors qu’un nombre pair de pas les sépare sur le chemin.
mistake-colours-match = Sur un échiquier, le { $number } et le { $other } seraient sur la même couleur, alors qu’un nombre impair de pas les sépare sur le chemin.
mistake-separate-pieces = Les cases non bloquées forment { $pieces } zones séparées.
mistake-dead-ends = { $count } cases n’ont qu’une voisine, or un chemin n’a que deux bouts.
mistake-dead-end-rooms = { $rooms } zones de la grille n’ont qu’une issue : le chemin devrait s’arrêter dans chacune. Or un chemin n’a que deux bouts.
mistake-uneven-room = Cette zone de la grille n’a qu’une issue et, sans diagonales, le chemin y alterne les couleurs de l’échiquier. Or elle a trop de cases d’une même couleur.
mistake-uneven-colours = Vue comme un échiquier, la grille a { $more } cases d’une couleur et { $fewer } de l’autre. Or, sans diagonales, le chemin alterne les couleurs.

repair = Si { $edits }, il y a une seule solution.
repair-many = Avec { $count } ajouts ou corrections, il y a une seule solution.
repair-and = { $first } et si { $second }
repair-change = le { $old } devient un { $new }
repair-change-at = le { $old } en { $place } devient un { $new }
repair-move = le { $number } passe en { $place }
repair-move-at = le { $number } en { $from } passe en { $place }
repair-remove = le { $number } est retiré
repair-remove-at = le { $number } en { $place } est retiré
repair-add = le { $number } est ajouté en { $place }
