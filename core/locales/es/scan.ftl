scan-broken = No se puede abrir la imagen. Puede que esté dañada o incompleta; prueba con otra, en PNG o JPEG.
scan-too-large = La imagen es demasiado grande. El límite es de { $megapixels } megapíxeles; recórtala para dejar solo el rompecabezas o reduce su tamaño.
scan-too-small = La cuadrícula se ve demasiado pequeña para leerla. Acércate o usa una imagen más grande.
scan-blurred = La imagen está demasiado borrosa para leerla. Busca buena luz, no muevas la cámara y deja que enfoque.
scan-no-grid = No se encontró ninguna cuadrícula en la imagen. El rompecabezas debe verse entero, nítido, plano y justo desde arriba.
scan-no-numbers = La cuadrícula de la imagen no tiene números legibles. Prueba con una imagen más de cerca, en la que se vean los números fijos.
scan-hexagonal = La cuadrícula de la imagen parece hexagonal, y solo se admiten casillas cuadradas. Si lo son, toma la foto justo desde arriba.
scan-cancelled = Se canceló la lectura de la imagen.

scan-account = { $count ->
        [0] Se leyó una cuadrícula de { $width } de ancho y { $height } de alto. No hay casillas dudosas.
        [one] Se leyó una cuadrícula de { $width } de ancho y { $height } de alto. Hay una casilla dudosa.
       *[other] Se leyó una cuadrícula de { $width } de ancho y { $height } de alto. Hay { $count } casillas dudosas.
    }
scan-reading = Leyendo la imagen…
scan-done = Imagen escaneada
scan-guide = { $count ->
        [0] Compara con la imagen y luego juega o resuelve.
        [one] La casilla marcada es dudosa. Compárala con la imagen y tócala para ver otras lecturas.
       *[other] Las { $count } casillas marcadas son dudosas. Compáralas con la imagen y toca una para ver otras lecturas.
    }
scan-picture = El rompecabezas escaneado, ya enderezado
scan-readings = Casilla dudosa
scan-readings-text = ¿Qué se ve aquí en la imagen? Elige una lectura o escribe el número.
scan-reading-empty = Vacía
scan-reading-blocked = Bloqueada
