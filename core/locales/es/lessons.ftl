lesson-example-heading = { $moves ->
       *[side] En un tablero de Serpiente
        [king] En un tablero de Rey
    }
lesson-example-question = ¿Qué número va en { $cell }? Intenta verlo antes de seguir.
lesson-practice-heading = Te toca
lesson-practice = Practicar
lesson-next = Siguiente lección: { $name }

lesson-board-row = Fila { $row }: { $cells }.
lesson-board-empty = vacía

practice-prompt = { $moves ->
       *[side] Tablero de Serpiente: sin diagonales. Coloca el número que se deduce con esta técnica.
        [king] Tablero de Rey: con diagonales. Coloca el número que se deduce con esta técnica.
    }
practice-again = No es ese. Deshaz y vuelve a mirar, o pide un indicio.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = ¡Buen ojo!
practice-helped = Ahora prueba sin ayuda
practice-other-step = Correcto, pero la deducción era esta

lesson-neighbour-name = Única vecina
lesson-neighbour-idea = Cada número toca al siguiente. Si solo tiene una casilla vacía al lado, el siguiente va ahí.
lesson-neighbour-tip = Mira en los bordes y donde haya muchos números, y vuelve a mirar cada vez que coloques uno.

lesson-bridge-name = Puente
lesson-bridge-idea = Si falta un solo número, debe tocar al anterior y al siguiente. A menudo solo una casilla vacía toca a los dos.
lesson-bridge-tip = Busca números que se diferencien en dos, como el 12 y el 14.

lesson-straight-name = Recta
lesson-straight-idea = Del 12 al 16 hay cuatro pasos. Si están a cuatro casillas en la misma fila o columna, la serpiente va en línea recta.
lesson-straight-tip = En Rey, esto solo vale en diagonal: por una fila, la serpiente puede zigzaguear sin perder ningún paso.

lesson-one-route-name = Ruta única
lesson-one-route-idea = Un tramo son los números que faltan entre dos ya colocados. Si solo tiene una ruta por casillas vacías, colócalo entero.
lesson-one-route-tip = Empieza por los tramos cortos y por los que tienen poco espacio.

lesson-dead-end-name = Callejón sin salida
lesson-dead-end-idea = La serpiente tiene que entrar en cada casilla y salir de ella. Por eso, una casilla con una sola vecina vacía debe unirse a un número de al lado.
lesson-dead-end-tip = Mira primero las esquinas. Mientras falte el primer número o el último, un callejón puede ser un extremo de la serpiente.

lesson-only-home-name = Demasiado lejos
lesson-only-home-idea = Un tramo tiene los pasos contados. Si sale en la dirección equivocada, no llega a su destino.
lesson-only-home-tip = Cuenta por casillas vacías, rodeando los obstáculos. Los tramos largos también van justos si tienen que ir lejos.

lesson-routes-agree-name = Rutas que coinciden
lesson-routes-agree-idea = Si un tramo tiene dos o tres rutas y todas ponen un número en la misma casilla, ese número es seguro.
lesson-routes-agree-tip = Las rutas coinciden donde el camino se estrecha o da la vuelta.

lesson-only-number-name = Casilla lejana
lesson-only-number-idea = Hay que llenar todas las casillas. Si solo un tramo llega a una de ellas, y sin que le sobren pasos, basta contar para saber el número.
lesson-only-number-tip = Elige una casilla alejada de casi todos los números y piensa qué tramo puede ir y volver.

lesson-corner-name = Esquina
lesson-corner-idea = Una casilla con solo dos accesos debe usar ambos. El número de al lado tiene que doblar la esquina, le convenga o no a su tramo.
lesson-corner-tip = El cuerpo de la serpiente también forma esquinas. Cuidado con las que podrían ser el primer número o el último, y con las de Rey, que tienen tres accesos.

lesson-line-name = Sigue la línea
lesson-line-idea = Un callejón sin salida necesita una línea hacia su única vecina vacía, sean cuales sean sus números. Un número que bloquee esa línea, o que se pierda al seguirla, está mal.
lesson-line-tip = Busca un número con dos casillas posibles, una de ellas junto a un callejón. Puedes trazar estas líneas con el lápiz.

lesson-needs-both-name = Necesita las dos
lesson-needs-both-idea = Un número suelto necesita dos casillas vecinas. Si solo tiene dos vacías, no puede ocuparlas ningún otro número.
lesson-needs-both-tip = Busca números fijos sueltos junto a un borde o a la serpiente, y mira quién más quiere sus casillas.

lesson-cut-off-name = Camino cortado
lesson-cut-off-idea = Cada tramo necesita un camino por casillas vacías. Ningún número puede ocupar una casilla que le corte el camino a otro tramo.
lesson-cut-off-tip = Busca pasillos estrechos y piensa qué tramo tiene que cruzarlos.

lesson-pocket-name = Zona cerrada
lesson-pocket-idea = Una zona cerrada es un grupo aislado de casillas vacías. Debe llenarse justo con tramos enteros: cuenta las casillas y los números de cada tramo.
lesson-pocket-tip = Un tramo solo puede entrar en una zona si la toca con sus dos extremos. En una zona pueden caber varios tramos.

lesson-two-cells-name = Descarte
lesson-two-cells-idea = Si hay dos o tres opciones, imagínalas una por una. La que encierre un número o deje un callejón sin salida está mal.
lesson-two-cells-tip = Prueba primero la casilla más despejada: suele dejar aislada a la otra.

lesson-must-cover-name = Visita obligada
lesson-must-cover-idea = Si solo un tramo llega a una casilla, debe pasar por ella. Quédate con las rutas que lo hacen y mira en qué coinciden.
lesson-must-cover-tip = Esas casillas están en las esquinas y los bordes.

lesson-detour-name = Desvío
lesson-detour-idea = Un tramo que debe pasar por una casilla lejana gasta los pasos que le sobran. Ya no puede desviarse también hacia el otro lado.
lesson-detour-tip = Busca una casilla a la que solo llegue un tramo y cuenta los pasos pasando por ella.

lesson-pair-name = Pareja
lesson-pair-idea = Si dos números solo pueden ir en las mismas dos casillas, ocupan ambas. Ahí no puede ir ningún otro.
lesson-pair-tip = Mira donde se junten varios tramos cortos, sobre todo en Rey.

lesson-what-if-name = Suposición
lesson-what-if-idea = Entre dos opciones, da una por buena y sigue sus consecuencias. Si llegas a algo imposible, la correcta es la otra.
lesson-what-if-tip = No hace falta mirar más allá de tres números obligados. Si nada falla, prueba la otra opción.
