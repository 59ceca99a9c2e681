verdict-unique = Una sola solución
verdict-several = Más de una solución
verdict-several-text = Para poder jugarlo, debe tener solo una. Es probable que falte un número fijo o que haya una errata.
verdict-none = No hay solución
verdict-no-path-text = Ningún camino encaja con estos números fijos, aunque ninguno de ellos está mal a simple vista.
verdict-mistakes-text = { $count ->
        [one] La cuadrícula tiene un error.
       *[other] La cuadrícula tiene { $count } errores.
    }
verdict-undecided = Sin determinar
verdict-undecided-text = La búsqueda llegó a su límite sin encontrar una solución. Puede haber una, varias o ninguna.
verdict-undecided-one-text = La búsqueda encontró una solución, pero llegó a su límite sin determinar si hay otras.

mistake-repeated = El { $number } aparece { $count ->
        [2] dos veces
       *[other] { $count } veces
    }.
mistake-too-large = El { $number } es demasiado alto: el camino acaba en el { $last }.
mistake-too-far = El { $low } y el { $high } están a { $steps } pasos, pero deben { $gap ->
        [1] tocarse
       *[other] estar a { $gap } como máximo
    }.
mistake-walled-off = El { $low } y el { $high } deben estar a { $gap } { $gap ->
        [one] paso
       *[other] pasos
    } como máximo, pero hay casillas bloqueadas de por medio.
mistake-wrong-colour = El { $number } está en el color equivocado. Vista como un tablero de ajedrez, esta cuadrícula lleva los impares en el color con más casillas y los pares en el otro.
mistake-colours-differ = En un tablero de ajedrez, el { $number } y el { $other } estarían en colores distintos, pero los separa un número par de pasos.
mistake-colours-match = En un tablero de ajedrez, el { $number } y el { $other } estarían en el mismo color, pero los separa un número impar de pasos.
mistake-separate-pieces = Las casillas no bloqueadas forman { $pieces } partes separadas.
mistake-dead-ends = Hay { $count } casillas con una sola vecina, pero un camino solo tiene dos extremos.
mistake-dead-end-rooms = Hay { $rooms } partes de la cuadrícula con un solo acceso, así que el camino tendría que acabar en cada una. Pero un camino solo tiene dos extremos.
mistake-uneven-room = Esta parte de la cuadrícula tiene un solo acceso y, sin diagonales, los pasos alternan de color como en un tablero de ajedrez. Pero tiene demasiadas casillas de un color.
mistake-uneven-colours = Vista como un tablero de ajedrez, la cuadrícula tiene { $more } casillas de un color y { $fewer } del otro, pero sin diagonales los pasos alternan de color.

repair = Si { $edits }, hay una sola solución.
repair-many = Con { $count } cambios o números fijos más, hay una sola solución.
repair-and = { $first } y { $second }
repair-change = el { $old } se cambia por el { $new }
repair-change-at = el { $old } de la { $place } se cambia por el { $new }
repair-move = el { $number } va en la { $place }
repair-move-at = el { $number } de la { $from } pasa a la { $place }
repair-remove = se quita el { $number }
repair-remove-at = se quita el { $number } de la { $place }
repair-add = se añade el { $number } en la { $place }
