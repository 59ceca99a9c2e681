read-too-long = El texto es demasiado largo. El límite es de { $megabytes } MB.
read-not-text = El archivo no es de texto. Guarda la cuadrícula como texto sin formato o CSV, o copia y pega sus casillas.
read-no-grid = El texto no contiene ninguna cuadrícula ni código para compartir. Escribe una fila por línea, como “1 . . 4”, con “.” en las casillas vacías y “#” en las bloqueadas.
read-no-cell = La línea { $line } contiene “{ $text }”, que no es una casilla. Escribe un número, “.” si está vacía o “#” si está bloqueada.
read-number-too-large = La línea { $line } contiene { $text }. El número máximo es { $limit }; puede que falte un espacio.
read-ragged = La línea { $line } tiene { $length } { $length ->
        [one] casilla
       *[other] casillas
    }, pero la línea { $other } tiene { $expected }. Todas las filas deben tener la misma cantidad, con “.” en las casillas vacías y “#” en las bloqueadas.
read-wrong-size = La línea { $line } parece indicar el tamaño, pero la cuadrícula que sigue mide { $width } de ancho y { $height } de alto. Corrige la cuadrícula o quita esa línea.
read-unclosed = La lista que se abre en la línea { $line } no se cierra. Puede que el texto esté incompleto.
read-second-puzzle = En la línea { $line } empieza otro rompecabezas. Introdúcelos de uno en uno.
read-unclear-mark = En la línea { $line }, { $mark } puede ser una casilla vacía o una bloqueada. Escribe “.” en todas las vacías y “#” en todas las bloqueadas.
read-unclear-edge = No está claro dónde tiene los bordes la cuadrícula que empieza en la línea { $line }. Escribe “.” en cada casilla vacía y quita los encabezados.
read-unclear-margin = La cuadrícula que empieza en la línea { $line } tiene filas o columnas en blanco en el borde, que pueden ser casillas vacías o un simple margen. Escribe “.” en cada casilla vacía.
read-lost-cells = La cuadrícula solo tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, pero a partir de la línea { $line } hay números mayores. Parece que faltan casillas vacías: escribe “.” en cada una.
read-blank = un espacio en blanco
read-quoted = “{ $text }”

read-hexagonal = La cuadrícula que empieza en la línea { $line } parece hexagonal, y solo se admiten casillas cuadradas. Si lo son, pon la misma cantidad en todas las filas, con “.” en las vacías y “#” en las bloqueadas.
read-sudoku = La cuadrícula que empieza en la línea { $line } parece un sudoku. Number Snake resuelve caminos de números, en los que cada número aparece una sola vez.
read-puzzle-a-line = A partir de la línea { $line }, el texto parece contener varios rompecabezas, uno por línea. Introduce solo uno, con una fila por línea, como “1 . . 4”.
read-clue-list = A partir de la línea { $line }, el texto parece una lista de números fijos con su fila y su columna. Escribe la cuadrícula en sí: una fila por línea, como “1 . . 4”, con “.” en las casillas vacías.
read-zip = La cuadrícula que empieza en la línea { $line } parece del juego Zip, donde los números son puntos de paso. En un camino de números, cada casilla lleva un número y cada uno toca al siguiente.
read-from-zero = La cuadrícula que empieza en la línea { $line } tiene un solo 0, así que parece contar desde 0. Suma 1 a cada número fijo, o escribe “.” si esa casilla está vacía y “#” si está bloqueada.

code-mangled = Este código está incompleto o mal escrito. Vuelve a copiarlo entero.
code-newer = Este código es de una versión más reciente de Number Snake. Actualiza la app para abrirlo.

read-as-grid = Se leyó una cuadrícula de { $width } de ancho y { $height } de alto.
read-as-code = Se leyó el código de una cuadrícula de { $width } de ancho y { $height } de alto.
read-marks-empty = Casillas vacías: { $marks }.
read-marks-blocked = Casillas bloqueadas: { $marks }.
read-skipped = { $others ->
        [0] La línea { $line } no forma parte de la cuadrícula.
        [one] La línea { $line } y otra más no forman parte de la cuadrícula.
       *[other] La línea { $line } y otras { $others } no forman parte de la cuadrícula.
    }
read-size-line = La línea { $line } indica el tamaño.
read-column-labels = La línea { $line } contiene los encabezados de las columnas.
read-row-labels = La primera columna contiene los encabezados de las filas.
read-margin = Se omiten las filas o columnas en blanco.
read-margin-kept = Las filas o columnas en blanco del borde se toman como parte de la cuadrícula. Si no lo son, escribe “.” en cada casilla vacía.
read-grown = Se añaden filas o columnas vacías en el borde, porque los números fijos las necesitan.
read-folded = Las casillas venían en una sola lista y se reparten en filas.
read-gaps-blocked = Los huecos de las filas quedan bloqueados.
read-short-blocked = La línea { $line } es corta; el resto de cada fila corta queda bloqueado.
read-first-row-moved = La línea { $line } es corta; sus primeras casillas quedan vacías.
read-short-empty = La línea { $line } es corta; el resto de cada fila corta queda vacío.
read-no-better = Las demás lecturas tampoco tienen solución.
read-code-differs = La cuadrícula no coincide con el código que la acompaña, del que solo se tomó el tipo de movimiento.
read-moves-stated = { $moves ->
        [king] Con diagonales.
       *[side] Sin diagonales.
    }
read-moves-side = Sin diagonales, porque así tiene solución.
read-moves-king = Con diagonales, porque sin ellas no tiene solución.
read-moves-king-undecided = Con diagonales, porque sin ellas no se encontró una solución a tiempo.
read-may-be-side = Con diagonales tampoco hay una solución única, así que puede ser un rompecabezas sin diagonales que tiene una errata.
