editor-example = { $example ->
       *[heart] Un corazón, con diagonales
        [snake] Un cuadrado, sin diagonales
        [several] Falta un número fijo
        [typo] Con una errata
    }
editor-guide = Toca una casilla y escribe su número, o pega una cuadrícula entera.
editor-guide-blocking = Toca o arrastra para bloquear o desbloquear casillas.

editor-reading = Leyendo…
editor-solving = Resolviendo…
editor-checking = Revisando el rompecabezas…
editor-repairing = Buscando el cambio más pequeño…

editor-refused = Sin cambios
editor-read = Texto pegado
editor-unread = No se pudo leer

editor-unique-text = Los números encontrados aparecen en gris.
editor-mended-text = El rompecabezas está corregido y listo para jugar. La solución sigue oculta.
editor-beyond-levels = superior a Experto
editor-graded-text = Este rompecabezas es de nivel { $level }. La solución sigue oculta.

editor-several-text = Esta es la { $shown ->
       *[1] primera
        [2] segunda
    } de dos soluciones que difieren en las { $cells } casillas marcadas. Es probable que falte un número fijo o que haya una errata.

editor-typos = Posibles erratas
editor-typos-text = La más probable va primero. Compara las casillas marcadas con el original.
editor-no-typo = No se encontró la errata
editor-no-typo-text = No se encontró ningún cambio pequeño que deje una sola solución. Revisa el tamaño, las diagonales y las casillas bloqueadas.
editor-clues = Cómo dejar una sola solución
editor-clues-text = Puede que el original tenga un número fijo en una casilla marcada.
editor-no-clue = Demasiadas soluciones
editor-no-clue-text = No se encontró ningún cambio pequeño que deje una sola solución. Añade más números fijos.

editor-switch = Ver la otra
editor-find-typo = Buscar la errata
editor-find-clue = Dejar solo una
editor-use-side = Quitar diagonales
editor-apply = Aplicar
