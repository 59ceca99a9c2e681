level-name = { $level ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
    }
level-unknown = « { $name } » n’est pas un niveau. Utilisez easy, medium, hard ou expert.
moves-name = { $moves ->
       *[side] Serpent
        [king] Roi
    }
custom-size = La largeur et la hauteur doivent être comprises entre { $least } et { $most }.
custom-four-fold = La quadruple symétrie demande une grille Serpent carrée.
custom-none-found = Aucune grille de ce genre n’a été trouvée cette fois-ci. Réessayez.
