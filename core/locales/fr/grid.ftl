grid-no-cells = La grille n’a aucune case.
grid-all-blocked = Toutes les cases de la grille sont bloquées.
grid-ragged = La ligne { $row } a { $length } { $length ->
        [one] case
       *[other] cases
    }, mais la ligne 1 en a { $expected }.
grid-side-too-long = La grille fait { $width } de large sur { $height } de haut. La limite est de { $limit } cases de côté.
grid-too-many-cells = La grille a { $cells } cases. La limite est de { $limit } cases.
grid-bad-value = La case en ligne { $row }, colonne { $column } contient { $value }. Une case contient un nombre jusqu’à { $limit }, 0 si elle est vide ou -1 si elle est bloquée.
grid-unknown-moves = « { $name } » n’est pas un type de déplacement. Utilisez side ou king.
