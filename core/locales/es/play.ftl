# The no-break space keeps “día” from standing alone on a second line.
game-title-daily = { moves-name } del{ "\u00A0" }día
game-title-imported = Tu rompecabezas
game-title-tutorial = Primeros pasos
game-title-practice = Práctica
game-title-walk-through = Paso a paso
caption-with-size = { $name }, { $width }×{ $height }
game-subtitle-tutorial = Completa el tablero del 1 al 16
game-beyond-levels = Superior a Experto

game-unknown = No hay ninguna partida llamada “{ $id }”.
game-closed = El reto del { $date } no está disponible. Hay retos desde el { $first } hasta hoy.
game-nothing-imported = No hay ningún rompecabezas del solucionador en curso.
game-no-solution = Esta cuadrícula no tiene solución, así que no se puede jugar.
game-several-solutions = Esta cuadrícula tiene más de una solución, así que no se puede jugar.
game-undecided = La búsqueda llegó a su límite sin determinar si esta cuadrícula tiene una sola solución.

prompt = { $moves ->
       *[side] Arrastra desde un número, o tócalo, para colocar el siguiente.
        [king] Arrastra o toca un número para colocar el siguiente. Valen las diagonales.
    }
prompt-pencil = Lápiz activado: arrastra desde una casilla vacía para unirla a una vecina.

refusal-nothing-selected = Primero elige una casilla vacía y luego escribe su número.
refusal-clue = Ese número es fijo y no se puede cambiar.
refusal-out-of-range = Aquí no hay { $value }: los números van del 1 al { $last }.
refusal-nothing-to-drag = Empieza a arrastrar desde un número.
refusal-diagonal = Sin diagonales: la serpiente va en horizontal o en vertical.
refusal-placed = El { $number } ya está en el tablero.
refusal-occupied = El { $wanted } no puede ir ahí: en esa casilla está el { $number }.
refusal-end = La serpiente acaba en el { $number }.

missing-between = { $count ->
        [1] Entre el { $below } y el { $above } falta el { $lowest }.
        [2] Entre el { $below } y el { $above } faltan el { $lowest } y el { $highest }.
       *[other] Entre el { $below } y el { $above } faltan del { $lowest } al { $highest }.
    }
missing-to-end = { $count ->
        [1] Falta el { $lowest }, en el extremo de la serpiente.
        [2] Faltan el { $lowest } y el { $highest }, en el extremo de la serpiente.
       *[other] Faltan del { $lowest } al { $highest }, en el extremo de la serpiente.
    }

paused = En pausa. Toca el tablero para seguir.
checkpoint-set = Marca guardada. Puedes volver a este punto en un solo movimiento.
check-right = Hasta ahora, todo está bien.
check-wrong = { $count ->
        [one] Hay un número incorrecto.
       *[other] Hay { $count } números incorrectos.
    }
check-show = Mostrar

break-wrong = El { $number } no va ahí.
break-used-twice = El { $number } está repetido.
break-apart = El { $number } no toca al { $other }.
break-too-far = El { $number } está a { $steps } pasos del { $other }, y debe estar a { $allowed } como máximo.

wrong-title = Un paso en falso
wrong-text = El { $number } marcado con un aro no va ahí. Todo lo que colocaste antes está bien.
wrong-spoken = El { $number } de la { $place } no va ahí. Todo lo que colocaste antes está bien.

choice-rewind = { $rewound ->
        [one] Deshacer { $rewound } número
       *[other] Deshacer { $rewound } números
    }
choice-remove-all = { $wrong ->
        [2] Quitar 2 errores
       *[other] Quitar { $wrong } errores
    }
choice-remove = Quitar el { $number }
choice-back = Atrás
choice-next = Siguiente
choice-place = Colocar el { $number }
choice-dismiss = Entendido

counting-up = Contando hacia adelante
counting-down = Contando hacia atrás
announce-placed = { $count ->
        [one] { $number } colocado
       *[other] { $count } números colocados
    }
announce-removed = { $count ->
        [one] { $number } borrado
       *[other] { $count } números borrados
    }

finish-solved = Resuelto
finish-unaided = Resuelto sin ayuda
finish-tutorial = Ya sabes jugar
finish-best = ¡Nuevo récord!
finish-old-best = Tu récord anterior era { $best }.
finish-first-best = Ya tienes un tiempo que superar.
finish-faster = { $gain } menos de lo habitual. Tu récord es { $best }.
finish-usual-and-best = Sueles tardar { $usual }. Tu récord es { $best }.
finish-usual = Sueles tardar { $usual }.
finish-milestone = { $days ->
        [7] Una semana entera de racha
        [365] Un año entero de racha
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
finish-techniques = { $count ->
        [one] Requería una técnica
       *[other] Requería { $count } técnicas
    }
tally-time = tiempo
tally-hints = { $hints ->
        [one] pista
       *[other] pistas
    }
tally-nudges = { $nudges ->
        [one] indicio
       *[other] indicios
    }
tally-streak = racha
next-daily = { $moves ->
       *[side] Jugar la Serpiente del día
        [king] Jugar el Rey del día
    }
next-level = Siguiente: { $kind }, { $level }
next-practice = Otra posición

report =
    Number Snake { $version }
    Partida: { $id }
    Rompecabezas: { $code }

    { $board }

    ¿Cuál es el problema?

rules-title = { $moves ->
       *[side] Cómo se juega: Serpiente
        [king] Cómo se juega: Rey
    }
rules-text = { $moves ->
       *[side] Llena todas las casillas, contando desde el 1, de modo que cada número toque al siguiente en horizontal o en vertical, nunca en diagonal. Arrastra desde un número para colocar el siguiente.
        [king] Llena todas las casillas, contando desde el 1, de modo que cada número toque al siguiente. La serpiente también avanza en diagonal, como el rey del ajedrez, y puede cruzarse consigo misma.
    }
rules-spoken = { $moves ->
       *[side] Un tablero de tres por tres, donde una serpiente va del 1 al 9 con pasos horizontales y verticales.
        [king] Un tablero de tres por tres, donde una serpiente va del 1 al 9. Su paso en diagonal del 3 al 4 se cruza con el que va del 1 al 2.
    }

tutorial-drag-title = Arrastra
tutorial-drag-text = Cada número toca al siguiente en horizontal o en vertical, nunca en diagonal. Pon el dedo en el 1 y arrástralo hasta el 4.
tutorial-drag-spoken = Cada número toca al siguiente en horizontal o en vertical, nunca en diagonal. Selecciona el 1 de la fila 1, columna 1. Luego activa las dos casillas a su derecha para colocar el 2 y el 3.
tutorial-type-title = Escribe
tutorial-type-text = Entre el 9 y el 11 solo está ★. Toca esa casilla y escribe 1 y 0.
tutorial-type-spoken = Entre el 9 y el 11 solo está la casilla de la fila 3, columna 2. Selecciónala y escribe 1 y 0.
tutorial-tap-title = Toca
tutorial-tap-text = Toca el 6. Luego toca las dos casillas a su izquierda, una tras otra, para colocar el 7 y el 8.
tutorial-tap-spoken = Selecciona el 6 de la fila 2, columna 3. Luego activa las dos casillas a su izquierda para colocar el 7 y el 8.
tutorial-hint-title = Pide ayuda
tutorial-hint-text = Toca Pista. Te muestra un número y te explica por qué va ahí.
tutorial-hint-spoken = Activa el botón Pista. Te da un número y te explica por qué va ahí.
tutorial-finish-title = Te toca
tutorial-finish-text = Completa el resto como prefieras.
tutorial-finish-spoken = { tutorial-finish-text }
