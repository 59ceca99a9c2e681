page-learn-title = Cómo jugar

learn-snake-heading = Una sola serpiente, sin cortes
learn-snake-text =
    Completa el tablero con los números del 1 al último, de modo que cada uno toque al siguiente: por arriba, por abajo, por la izquierda o por la derecha.
    Los números en círculos son fijos. Cada rompecabezas tiene una sola solución y nunca hace falta adivinar.
learn-snake-spoken = Un tablero resuelto de tres filas. La serpiente sale del 1, arriba a la izquierda, recorre la fila superior y pasa por todas las casillas hasta el 15.

learn-filling-heading = Tres formas de colocar números
learn-filling-text =
    Arrastra desde un número y cada casilla por la que pases recibirá el siguiente. Retrocede para quitarlos. Si el número de después ya está colocado, la cuenta va hacia atrás automáticamente.
    Toca un número y sus casillas vecinas vacías mostrarán el siguiente. Toca una para colocarlo, y sigue así. Si se puede contar en ambos sentidos, el botón +1 invierte la cuenta.
    Escribe en la casilla seleccionada con el teclado. Dos cifras seguidas forman un número: 4 y luego 7 es 47.
learn-tutorial = Probarlas en un minitablero

learn-king-heading = Los tableros de Rey
learn-king-text = En Rey, la serpiente también avanza en diagonal, como el rey del ajedrez. Puede cruzarse consigo misma entre casillas, y el tablero puede tener huecos.
learn-king-spoken = Un tablero de Rey resuelto al que le faltan dos esquinas. La serpiente da varios pasos en diagonal y se cruza consigo misma.

learn-hints-heading = Las pistas explican el porqué
learn-hints-text =
    El botón Pista señala primero un número incorrecto, si lo hay. Si no, muestra un número que ya se puede deducir y lo demuestra tarjeta a tarjeta. Tócalo otra vez para colocar el número.
    El botón Indicio solo te dice dónde mirar: la deducción es cosa tuya.
    Ninguno de los dos rompe la racha. Toca el nombre de una pista para ver su lección.

page-tips-title = Consejos
page-tips-summary = Siete hábitos de los buenos jugadores

tip-gap-heading = Cuenta los pasos del tramo
tip-gap-text = Un tramo son los números que faltan entre dos ya colocados. Resta esos dos y sabrás cuántos pasos los separan. Del 3 al 6 hay tres pasos. Están a tres casillas en la misma fila, así que no sobra ningún paso para desviarse.
tip-gap-spoken = El 3 y el 6 están en los extremos de una fila de cuatro casillas, con el 4 y el 5 entre ellos.

tip-colours-heading = Piensa en un tablero de ajedrez
tip-colours-text = En Serpiente, cada paso cambia de color, así que todos los impares caen en un color y todos los pares, en el otro. Aquí, las casillas sombreadas son las impares. En Rey no se cumple, porque un paso en diagonal no cambia de color.
tip-colours-spoken = Un tablero sombreado como el de ajedrez. El 1 y el 11 están en casillas sombreadas; el 4 y el 8, en casillas sin sombrear.

tip-dead-end-heading = Busca callejones sin salida
tip-dead-end-text = La serpiente tiene que entrar en cada casilla y salir de ella. ★ solo tiene una vecina vacía, así que debe unirse al 5 que tiene al lado, y el 4 ya está colocado. Cuidado si aún falta el primer número o el último: podría ir justo en un callejón.
tip-dead-end-spoken = La casilla superior izquierda tiene el 5 a su derecha y una casilla vacía debajo. El 4 ya está colocado, así que en la casilla superior izquierda va el 6.

tip-corners-heading = Empieza por esquinas y bordes
tip-corners-text = Tienen menos vecinas y, por tanto, menos opciones. Hay dos casillas que tocan al 6 y al 8, pero si el 7 ocupara la de dentro, ningún número llegaría a la esquina.
tip-corners-spoken = La esquina superior izquierda tiene el 6 a su derecha y el 8 debajo, así que ahí va el 7.

tip-short-gaps-heading = Rey: primero, los tramos cortos
tip-short-gaps-text = Si falta un solo número, debe tocar al anterior y al siguiente. Cuando estos están a dos pasos, le quedan tres casillas como mucho. Cada uno que colocas les quita una casilla a los tramos largos.
tip-short-gaps-spoken = El 4 y el 6 están en la fila superior, con una casilla entre ellos. Debajo de esa casilla está el 2, así que el 5 va entre los dos.

tip-long-gaps-heading = Rey: los tramos largos van por el borde
tip-long-gaps-text = Un tramo corto no puede alejarse de sus números fijos, así que las casillas lejanas quedan para uno largo. Solo los números entre el 1 y el 8 llegan al borde sombreado, así que deben cubrirlo.
tip-long-gaps-spoken = La fila superior está vacía y sombreada. El 1 y el 8 están en los extremos de la tercera fila, y los demás tramos son demasiado cortos para llegar arriba.

tip-diagonals-heading = Rey: diagonales exactas
tip-diagonals-text = Del 5 al 8 hay tres pasos, y están a tres casillas en diagonal, así que la serpiente va en línea recta. No pasa lo mismo en una fila o una columna, donde en Rey puede zigzaguear sin perder ningún paso.
tip-diagonals-spoken = En un tablero de cuatro por cuatro, el 5 está arriba a la izquierda y el 8, abajo a la derecha, con el 6 y el 7 en la diagonal que los une.

page-lessons-title = Lecciones
page-lessons-summary = Un curso de técnicas, con posiciones para practicar

lessons-tier-1-heading = Fácil
lessons-tier-1-text = Deducciones que saltan a la vista. Una lección queda marcada cuando aciertas su ejercicio sin ayuda.
lessons-tier-2-heading = Medio
lessons-tier-2-text = Contar pasos y buscar casillas con pocos accesos.
lessons-tier-3-heading = Difícil
lessons-tier-3-text = Esquinas, zonas cerradas y opciones que fallan enseguida.
lessons-tier-4-heading = Experto
lessons-tier-4-text = Más opciones, y pensar varios pasos por adelantado.

page-levels-title = Niveles y retos del día
page-levels-summary = Qué te espera y cómo se cuentan las rachas

levels-easy-heading = Fácil
levels-easy-text = Un tablero de 6×6 con tramos cortos. Siempre hay algún número que solo puede ir en una casilla.
levels-medium-heading = Medio
levels-medium-text = Serpiente de 7×7, Rey de 8×8. Tendrás que contar pasos y descubrir callejones sin salida.
levels-hard-heading = Difícil
levels-hard-text = Serpiente de 9×9, Rey de 10×10. Varias veces por partida tendrás que seguir un tramo largo o descartar una de dos opciones.
levels-expert-heading = Experto
levels-expert-text = Los mismos tamaños, con menos números fijos. En Serpiente pueden faltar el primero y el último. Tendrás que pensar hasta tres números por adelantado.
levels-daily-heading = Retos del día y rachas
levels-daily-text =
    Cada día hay una Serpiente y un Rey de nivel Difícil, iguales para todo el mundo, y cada tipo tiene su propia racha.
    Un reto cuenta para la racha si lo terminas en su fecha, o si lo empiezas en su fecha y lo terminas al día siguiente. Los que no hiciste siguen disponibles en el calendario.

page-more-title = Conviene saber
page-more-summary = Errores, líneas a lápiz, teclas y privacidad

more-mistakes-heading = Errores
more-mistakes-text =
    Un número se pone rojo, dentro de un octágono, si está repetido o no alcanza a los números de antes y de después. Si cumple las reglas, no se señala, aunque sea incorrecto.
    Mantén el dedo sobre un número tuyo para borrar toda su cadena, hasta los números fijos. Todo se puede deshacer, incluso Reiniciar.
more-pencil-heading = Líneas a lápiz
more-pencil-text = A veces sabes que dos casillas van unidas antes de saber sus números. Activa el lápiz en el menú de la partida y arrastra desde una casilla vacía para trazar la línea. Repásala para borrarla. Si arrastras un número hasta una línea, se numera sola.
more-keyboard-heading = Con teclado físico
more-keyboard-text = Muévete con las flechas, escribe con las cifras y borra con Retroceso. U deshace, R rehace, H da una pista, N da un indicio y F invierte la cuenta.
more-relatives-heading = Numbrix e Hidato
more-relatives-text = Serpiente sigue las mismas reglas que Numbrix, y Rey, las mismas que Hidato. Esos nombres pertenecen a sus propietarios, que no tienen relación con este juego. El solucionador lee cuadrículas de ambos tipos.
more-privacy-heading = No necesitas una cuenta
more-privacy-text = Los rompecabezas se crean en tu teléfono y el juego nunca se conecta a internet. Tu progreso se queda en el teléfono y en su propia copia de seguridad. Para llevarlo a otro, exporta una copia de seguridad desde Ajustes.

page-solver-title = Acerca del solucionador

solver-help-rules-heading = Las reglas
solver-help-rules-text = Los números del 1 al último llenan todas las casillas no bloqueadas, y cada uno toca al siguiente. Elige Rey si valen las diagonales, como en Hidato, y Serpiente si no valen, como en Numbrix.
solver-help-typing-heading = Cómo introducir una cuadrícula
solver-help-typing-text =
    Elige el tamaño, selecciona una casilla y escribe su número fijo. Para hacer huecos y formas irregulares, elige Bloquear y toca las casillas o arrastra sobre ellas.
    También puedes pegar una cuadrícula como texto, de hasta 100 casillas por lado y 2500 en total, o el código de un rompecabezas compartido. El solucionador te dirá cómo interpretó el texto.
    O escanea una foto o una captura de pantalla. La imagen se lee en tu teléfono y no se guarda. Compara con ella las casillas marcadas: toca una para ver otras lecturas.
solver-help-answers-heading = Qué significan las respuestas
solver-help-answers-text =
    Una sola solución: el rompecabezas está bien hecho. Los números encontrados aparecen en gris.
    Más de una solución: se muestran dos y se marcan las casillas en que difieren. Es probable que falte un número fijo o que haya una errata.
    No hay solución: se indican y se marcan los números fijos que se contradicen. Si no hay una contradicción directa, es que ningún camino encaja con todos.
    Sin determinar: la búsqueda llegó a su límite o la cancelaste. No se afirma nada.
solver-help-stuck-heading = ¿No avanzas o hay una errata?
solver-help-stuck-text =
    Juega aquí el rompecabezas para recibir pistas de una en una sin ver la solución, o recórrelo paso a paso.
    Si no hay solución, el solucionador puede buscar la errata más probable y corregirla con un toque.
solver-help-method-heading = Cómo funciona
solver-help-method-text = El solucionador anota las casillas que aún puede ocupar cada número y tacha las imposibles. Cuando eso no basta, prueba una opción y retrocede si no lleva a ninguna parte. Sigue hasta encontrar una segunda solución o demostrar que no la hay. Antes de mostrar una solución, comprueba que cumple las reglas.
