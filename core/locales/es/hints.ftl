hint-answer = El { $number } va en { $cell }.
hint-suppose = Supongamos que el { $numbers } va en { $cells }.
hint-suppose-beside = Supongamos que el { $number } va en { $cell }, su única alternativa junto al { $near }.
hint-suppose-between = Supongamos que el { $number } va en { $cell }, la otra casilla que toca al { $near } y al { $far }.
hint-forces = Eso obliga a colocar el { $number } en { $cell }.
hint-link-neighbour = Entonces al { $number } solo le queda { $cell }, junto al { $from }.
hint-link-bridge = Entonces al { $number } solo le queda { $cell }, entre el { $from } y el { $to }.
hint-link-route = Entonces solo esta ruta une el { $from } con el { $to }.
hint-link-towards = Entonces el { $number } va en { $cell }: en otra vecina del { $from }, quedaría demasiado lejos del { $to }.
hint-link-dead-end = Entonces { $cell } es un callejón sin salida donde solo encaja el { $number }.
hint-link-only-number = Entonces solo el { $number } puede llegar hasta { $cell }.
hint-link-rival = El tramo del { $from } al { $to } necesitaría { $needed } pasos, y solo tiene { $allowed }.
hint-link-rival-open = Desde el { $anchor } hay { $needed } pasos, y la serpiente solo puede dar { $allowed } más.
hint-ruled-out = Así que el { $number } no puede ir en { $cell }.

hint-neighbour = Es la única casilla vacía junto al { $placed }.
hint-bridge = Ninguna otra casilla vacía toca a la vez al { $from } y al { $to }.
hint-straight = Del { $from } al { $to } solo se llega en línea recta.
hint-one-route = Solo hay una ruta del { $from } al { $to }.

hint-routes-agree = { $count ->
        [2] Solo hay dos rutas del { $from } al { $to }, y esta es una.
       *[other] Solo hay tres rutas del { $from } al { $to }, y esta es una.
    }
hint-next-route = Esta otra ruta también pone el { $number } en { $cell }.
hint-two-ways = { $noun ->
        [corner] Esta esquina solo tiene dos accesos, así que debe unirse al { $partner }.
       *[cell] Este callejón solo tiene una vecina vacía, así que debe unirse también al { $partner }.
    }
hint-dead-end-between = Con una sola vecina vacía, esa casilla debe unirse al { $before } o al { $after }. En ambos casos, es el { $number }.
hint-dead-end-is-end = Esa casilla solo tiene un acceso, así que es un extremo de la serpiente.
hint-walled-in-between = Sin vecinas vacías, esa casilla debe unir dos números: solo sirven el { $before } y el { $after }.
hint-walled-in-end = Esa casilla no tiene vecinas vacías, y ahí solo encaja un extremo de la serpiente.
hint-only-gap = { $noun ->
        [corner] Hay que llenar esta esquina, y solo la alcanza el tramo del { $from } al { $to }.
       *[cell] Hay que llenar esta casilla, y solo la alcanza el tramo del { $from } al { $to }.
    }
hint-pocket-needs-gap = { $size ->
        [one] En esta zona cerrada de { $size } casilla solo encaja el tramo del { $from } al { $to }.
       *[other] En esta zona cerrada de { $size } casillas solo encaja el tramo del { $from } al { $to }.
    }
hint-pocket-needs-gaps = En esta zona cerrada de { $size } casillas solo encajan los tramos { $ranges }, y hacen falta todos.
hint-way-in = Desde el { $beside }, solo se entra en la zona por { $cell }.
hint-reveal = No se encontró una razón breve, así que el número sale de la solución.
hint-reveal-name = Número revelado

hint-must-touch = Debe tocar al { $beside }.
hint-there-distance = { $allowed ->
        [one] En { $cell }, el { $from } no tocaría al { $to }.
       *[other] En { $cell }, el { $from } quedaría demasiado lejos del { $to }: { $needed } pasos en vez de { $allowed }.
    }
hint-there-blocked = En { $cell }, el { $from } tendría que dar un rodeo hasta el { $to }: { $needed } pasos en vez de { $allowed }.
hint-there-cut-off = En { $cell }, el { $from } no tendría ningún camino hasta el { $to }.
hint-there-colour = En { $cell }, el { $from } no llegaría al { $to } en { $allowed } pasos exactos: el camino más corto tiene { $needed }, y los desvíos suman de dos en dos.
hint-all-too-far = { $allowed ->
        [one] En { $cells }, el { $number } quedaría a más de { $allowed } paso del { $to }.
       *[other] En { $cells }, el { $number } quedaría a más de { $allowed } pasos del { $to }.
    }
hint-all-blocked = { $allowed ->
        [one] Desde { $cells }, todo camino por casillas vacías hasta el { $to } tiene más de { $allowed } paso.
       *[other] Desde { $cells }, todo camino por casillas vacías hasta el { $to } tiene más de { $allowed } pasos.
    }
hint-all-excluded = Con el { $numbers } en { $cell }, no se podría completar la serpiente.

hint-near-miss = El tramo del { $from } al { $to } casi llega: necesita { $needed } pasos para pasar por { $cell }, pero solo tiene { $allowed }.
hint-near-miss-open = El extremo de la serpiente casi llega, pero { $cell } está a { $needed } pasos del { $anchor }, y la serpiente solo puede dar { $allowed } más.
hint-count-both = { $there ->
        [one] { $cell } está a { $there } paso del { $from } y a { $back } del { $to }. No sobra ninguno, así que ahí va el { $number }.
       *[other] { $cell } está a { $there } pasos del { $from } y a { $back } del { $to }. No sobra ninguno, así que ahí va el { $number }.
    }
hint-count-to-end = { $steps ->
        [one] { $cell } está a { $steps } paso del { $anchor }: hasta ahí solo llega el { $number }, el extremo de la serpiente.
       *[other] { $cell } está a { $steps } pasos del { $anchor }: hasta ahí solo llega el { $number }, el extremo de la serpiente.
    }
hint-count-colour = { $steps ->
        [one] { $cell } está a { $steps } paso del { $anchor }, así que ahí va el { $number }. Un desvío sumaría dos pasos, y la serpiente acaba en el { $end }.
       *[other] { $cell } está a { $steps } pasos del { $anchor }, así que ahí va el { $number }. Un desvío sumaría dos pasos, y la serpiente acaba en el { $end }.
    }
hint-count-alone = { $cell } es la única casilla.

hint-only-gap-fills = Solo el tramo del { $from } al { $to } puede llenar { $cell }.
hint-gaps-reaching = Hasta ahí solo llegan los números { $ranges }.
hint-visit-both = { $way ->
        [doubled] Aun volviendo por donde vino, ese tramo necesita { $needed } pasos para pasar por { $one } y por { $other }. Solo tiene { $allowed }.
       *[plain] Para pasar por { $one } y por { $other }, ese tramo necesita { $needed } pasos, pero solo tiene { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] Desde el { $start }, pasar por { $one } y luego por { $other } exige { $needed } pasos, aun volviendo por donde vino. El tramo solo tiene { $allowed }.
       *[plain] Desde el { $start }, pasar por { $one } y luego por { $other } exige { $needed } pasos, pero el tramo solo tiene { $allowed }.
    }
hint-gap-left = Queda el tramo del { $from } al { $to }, al que no le sobra ningún paso: en { $cell } va el { $number }.
hint-other-order = Pasar por { $owned } y { $cell } en el otro orden exige justo { $steps } pasos, y pone el { $number } en { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Solo el tramo del { $from } al { $to } llega a la esquina { $cells }, así que debe pasar por ella.
           *[cell] Solo el tramo del { $from } al { $to } llega hasta { $cells }, así que debe pasar por ahí.
        }
       *[other] Solo el tramo del { $from } al { $to } llega hasta { $cells }, así que debe pasar por esas casillas.
    }
hint-visiting-routes = { $count ->
        [one] Solo una de sus rutas pasa por { $cells }, y pone el { $number } en { $cell }.
       *[other] Solo dos de sus rutas pasan por { $cells }. Esta pone el { $number } en { $cell }.
    }

hint-homes-beside = { $subject ->
        [it] Debe tocar al { $near }: solo puede ir en { $cells }.
       *[number] El { $number } debe tocar al { $near }: solo puede ir en { $cells }.
    }
hint-homes-between = { $subject ->
        [it] Debe tocar al { $near } y al { $far }: solo puede ir en { $cells }.
       *[number] El { $number } debe tocar al { $near } y al { $far }: solo puede ir en { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] Debe tocar al { $near } y llegar al { $far } en { $far_steps } pasos: solo puede ir en { $cells }.
       *[number] El { $number } debe tocar al { $near } y llegar al { $far } en { $far_steps } pasos: solo puede ir en { $cells }.
    }
hint-homes-from-one = Contando { $near_steps } pasos desde el { $near }, el { $number } solo puede ir en { $cells }.
hint-homes-from-two = Contando { $near_steps } pasos desde el { $near } y { $far_steps } desde el { $far }, el { $number } solo puede ir en { $cells }.
hint-homes-anywhere = El { $number } solo puede ir en { $cells }.
hint-numbers = Hasta { $cell } solo llegan los números { $ranges }. Contando pasos, ahí solo encaja el { $numbers }.
hint-numbers-of-a-gap = { $there ->
        [one] Solo un tramo llega hasta { $cell }, que está a { $there } paso del { $from } y a { $back } del { $to }: puede ser el { $numbers }.
       *[other] Solo un tramo llega hasta { $cell }, que está a { $there } pasos del { $from } y a { $back } del { $to }: puede ser el { $numbers }.
    }
hint-dead-end = Con una sola vecina vacía, { $cell } debe unirse a un número de al lado.
hint-dead-end-or-end = Con una sola vecina vacía, { $cell } debe unirse a un número de al lado, o bien ser el { $ends }.
hint-walled-in = Sin vecinas vacías, { $cell } solo puede unirse a los números de al lado.
hint-leaves = Ahí solo encaja el { $numbers }.

hint-only-way = Pero todo camino del { $from } al { $to } pasa por { $cells }.
hint-pair = Así que el { $one } y el { $other } ocupan ambas casillas, y al { $number } solo le queda { $cell }.

hint-corner = { $count ->
        [one] { $noun ->
            [corner] La esquina { $cells } tiene dos accesos y necesita ambos.
           *[cell] La casilla { $cells } solo tiene dos accesos y necesita ambos.
        }
       *[other] { $noun ->
            [corner] Las esquinas { $cells } necesitan cada una sus dos accesos.
           *[cell] Las casillas { $cells } necesitan cada una sus dos accesos.
        }
    }
hint-only-exit = El callejón { $cell } necesita su única vecina vacía.
hint-shared-exit = En { $exit }, ese número bloquearía la única línea de { $cell } hacia una casilla vacía.
hint-no-end-fits = Ahí no encaja ningún extremo de la serpiente.
hint-needs-both = El { $placed } necesita las casillas { $cells } para el { $lower } y el { $higher }.
hint-used-up = Las líneas ya agotan las conexiones de { $cells }.
hint-line-to = Con eso, { $cell } se queda con solo dos accesos y debe unirse al { $partner }.
hint-clash-used-up = { $count ->
        [one] Pero { $cells } ya tiene sus dos líneas.
       *[other] Pero { $cells } ya tienen sus dos líneas.
    }
hint-clash-meets = Entonces la línea uniría el { $last } con el { $placed }.
hint-clash-leads-away = Entonces el { $last } debe unirse al { $placed }, pero la línea va hacia otro lado.
hint-clash-takes-exit = Así, { $cell } pierde un acceso que necesita.
hint-follow-line = Los números siguientes van por la línea.
hint-clash-stuck = Entonces el { $last } va en { $cell }, y no queda lugar para el { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Entonces el { $last } va en { $cell }, sin camino hasta el { $to }.
        [blocked] Entonces el { $last } va en { $cell }, sin un camino corto hasta el { $to }.
       *[other] Entonces el { $last } va en { $cell }, demasiado lejos del { $to }.
    }

hint-no-cell-for = Entonces al { $placed } no le queda ninguna vecina vacía para el { $partner }.
hint-one-cell-for-both = Entonces al { $placed } le queda una sola vecina vacía para dos números: el { $lower } y el { $higher }.
hint-then-no-bridge = Entonces no queda casilla para el { $number }: ninguna vacía toca a la vez al { $from } y al { $to }.
hint-then-distance = Entonces el { $from } queda demasiado lejos del { $to }: { $needed } pasos en vez de { $allowed }.
hint-then-blocked = Eso cierra el camino corto del { $from } al { $to }. El rodeo exige { $needed } pasos en vez de { $allowed }.
hint-then-cut-off = Eso separa el { $from } del { $to }: no queda ningún camino por casillas vacías.
hint-then-colour = Entonces ningún camino del { $from } al { $to } tiene { $allowed } pasos exactos.
hint-then-dead-end = Entonces { $cell } es un callejón sin salida: la serpiente podría entrar, pero no salir.
hint-then-dead-end-for = { $cause ->
       *[distance] Entonces { $cell } es un callejón sin salida: solo podría llenarlo el { $number }, que quedaría demasiado lejos del { $to }.
        [blocked] Entonces { $cell } es un callejón sin salida: solo podría llenarlo el { $number }, que no tendría un camino corto hasta el { $to }.
        [cut-off] Entonces { $cell } es un callejón sin salida: solo podría llenarlo el { $number }, que no tendría camino hasta el { $to }.
        [colour] Entonces { $cell } es un callejón sin salida: solo podría llenarlo el { $number }, y sobraría o faltaría un paso hasta el { $to }.
    }
hint-then-dead-end-for-several = Entonces { $cell } es un callejón sin salida donde solo encajaría el { $numbers }.
hint-then-walled-in = Entonces { $cell } se queda sin vecinas vacías, y ningún número de los que faltan encaja entre los de alrededor.
hint-then-pocket = Eso deja una zona cerrada de { $size } { $size ->
        [one] casilla
       *[other] casillas
    }.
hint-pocket-place = Empieza en { $place }.
hint-pocket-no-gap = Ningún tramo la toca con sus dos extremos, así que no se puede llenar.
hint-pocket-two-gaps = Solo pueden entrar los tramos { $ranges }. Enteros, llenan { $sums } casillas, nunca { $size }.
hint-pocket-no-sum = Solo pueden entrar los tramos { $ranges }, y solo enteros: nunca suman justo { $size } casillas.
hint-pocket-too-long = { $count ->
        [one] Solo puede entrar el tramo { $ranges }, y es tan largo que no cabe.
       *[other] Solo pueden entrar los tramos { $ranges }, y son tan largos que no cabe ninguno.
    }
hint-pocket-too-few = { $total ->
        [one] Solo puede entrar el { $ranges }: apenas { $total } número.
       *[other] Solo pueden entrar los números { $ranges }, que son apenas { $total }.
    }
hint-detour = Entonces pasar por { $cell } exige { $needed } pasos, pero el tramo del { $from } al { $to } solo tiene { $allowed }.
hint-detour-open = Entonces { $cell } queda a { $needed } pasos del { $anchor }, pero la serpiente solo puede dar { $allowed } más.
hint-detour-cut-off = Entonces el tramo del { $from } al { $to } ya no puede llegar hasta { $cell }.
hint-then-unreached = Entonces ningún tramo puede llenar { $cell }. El que va del { $from } al { $to } necesitaría { $needed } pasos, y solo tiene { $allowed }.
hint-then-unreached-open = Entonces ningún tramo puede llenar { $cell }. Está a { $needed } pasos del { $anchor }, y la serpiente solo puede dar { $allowed } más.
hint-unreached = Entonces ya ningún tramo llega hasta { $cell }.

nudge-corner = { $corner ->
        [top-left] Fíjate en la esquina superior izquierda.
        [top-right] Fíjate en la esquina superior derecha.
        [bottom-left] Fíjate en la esquina inferior izquierda.
       *[bottom-right] Fíjate en la esquina inferior derecha.
    }
nudge-neighbour = Fíjate en las casillas vacías junto al { $placed }.
nudge-bridge = ¿Cómo puedes unir el { $from } con el { $to }?
nudge-count = Cuenta los pasos del { $from } al { $to }.
nudge-routes = Intenta trazar las rutas del { $from } al { $to }.
nudge-open-gap = Cuenta los pasos del { $placed } al extremo de la serpiente.
nudge-anywhere = Busca una casilla donde deba ir un extremo de la serpiente.
nudge-direction = ¿Hacia dónde puedes salir del { $placed } sin que te falten pasos?
nudge-two-ways = ¿Cómo puede la serpiente entrar en la casilla sombreada y salir?
nudge-reach = ¿Qué tramo puede llegar a la casilla sombreada?
nudge-needs-both = ¿Qué casillas necesita el { $placed }? ¿Quién más las quiere?
nudge-pocket = Cuenta las casillas sombreadas. ¿Qué tramos pueden llenarlas?
nudge-cut-off = ¿Por dónde debe pasar la serpiente para ir del { $from } al { $to }?
nudge-pair = ¿Qué dos números necesitan las dos casillas sombreadas?
nudge-try-cells = Prueba cada camino desde el { $placed } y mira qué falla.
nudge-try-numbers = Prueba cada número que podría ir en la casilla sombreada.
nudge-reveal = No se encontró una razón breve. Una pista revelará un número.
nudge-wrong = Uno de tus números está mal.
nudge-place = Empieza por { $place }.

choice-show-me = Mostrar
choice-show-which = Ver cuál
choice-place-all = Colocar todos
card-position = { $position } de { $count }

explain-no-solution = Este rompecabezas no tiene solución, así que no hay nada que explicar.
explain-undecided = La búsqueda terminó antes de encontrar una solución, así que no hay nada que explicar.
