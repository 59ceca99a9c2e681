# A helper: a streak’s length, with its noun.
streak-length = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }

home-solved = Resuelto en { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, en curso
home-play = Jugar
home-new = Nuevo
home-continue = Continuar
home-see = Ver
home-streak = { $days ->
        [0] Empieza una racha
       *[other] Racha de { streak-length }
    }
home-streak-again = Empieza otra racha
home-next-dailies = Los dos están resueltos. Los próximos retos llegan a medianoche.
home-rule = { $moves ->
       *[side] La Serpiente avanza en horizontal y en vertical.
        [king] El Rey va también en diagonal, como en ajedrez.
    }
guide-title = { $step ->
       *[easy] Empieza por el nivel Fácil
        [medium] Ahora, el nivel Medio
        [daily] Es hora del reto del día
    }
guide-text = { $step ->
       *[easy] Un tablero pequeño, para entrar en calor. Luego viene el nivel Medio y, después, el reto del día.
        [medium] Algo más grande y con tramos más largos. Después ya podrás con el reto del día.
        [daily] Cada día, el mismo rompecabezas de nivel Difícil para todo el mundo. Resuélvelo y empieza una racha.
    }

streak-solve-today = Resuelve el reto de hoy para mantener la racha.
streak-finish-yesterday = Termina hoy el reto de ayer para mantener tu racha de { streak-length }.
streak-solve-yesterday = Se perdona un despiste: resuelve hoy el reto de ayer para mantener tu racha de { streak-length }.
streak-ended = Terminó tu racha de { streak-length }. ¡Bien jugado! Tu récord es de { $best ->
        [one] { $best } día.
       *[other] { $best } días.
    }
streak-ended-best = Terminó tu racha de { streak-length }, la mejor hasta ahora. ¡Bien jugado!
streak-best = Tu mejor racha es de { $best ->
        [one] { $best } día.
       *[other] { $best } días.
    }
rescue-finish = Terminar el de ayer
rescue-play = Jugar el de ayer
late-on-time = Empezaste este reto a tiempo. Termínalo hoy y contará para tu racha.
late-forgiven = Resuelve hoy este reto y contará para tu racha. Se perdona un despiste cada siete días.
late-too-late = El día de este reto ya pasó, así que no contará para tu racha.

reminder-offer = ¿Quieres un recordatorio cada día? No sonará si ya resolviste el reto.
reminder-title = { $days ->
        [0] Es hora del reto de hoy
       *[other] Mantén tu racha de { streak-length }
    }
reminder-text = { $moves ->
       *[side] La Serpiente del día te espera.
        [king] El Rey del día te espera.
    }
widget-waiting = Listo para jugar
widget-in-progress = En curso

calendar-legend = { $mark ->
       *[on-time] A tiempo
        [late] Con retraso
        [in-progress] En curso
        [missed] Sin resolver
        [forgiven] Perdonado
        [skipped] Saltado por cambio de fecha
        [unaided] Sin ayuda
    }
calendar-day = { $date }, { $mark ->
        [on-time] resuelto a tiempo
        [forgiven] resuelto con un día de retraso, y perdonado
        [late] resuelto con retraso
        [in-progress] en curso
        [missed] sin resolver
        [skipped] saltado al cruzar la línea de cambio de fecha, sin romper la racha
        [waiting] listo para jugar
       *[closed] no disponible
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] resuelto a tiempo, sin ayuda
        [forgiven] resuelto sin ayuda con un día de retraso, y perdonado
        [late] resuelto con retraso, sin ayuda
    }
calendar-solved = Resueltos: { $solved } de { $days }
calendar-complete = Los { $days } resueltos: ¡mes completo!
day-closed = No disponible
day-not-played = Sin jugar
day-in-progress = En curso, llevas { $time }
day-on-time = Lo resolviste a tiempo y contó para tu racha.
day-forgiven = El día de retraso se perdonó, así que contó para tu racha.
day-late = Lo resolviste con retraso, así que no contó para tu racha.
day-skipped = Te saltaste este día al cruzar la línea de cambio de fecha, así que no rompe la racha.
day-replay = Volver a jugar

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } a medida
game-title-shared = Tablero compartido
game-title-replay = Partida repetida
caption-custom = { moves-name } a medida: { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } a medida: { level-name }, { $width }×{ $height }, simetría cuádruple
solved-unaided = Resuelto en { $time } sin pistas
solved-with-hints = { $count ->
        [one] Resuelto en { $time } con { $count } pista
       *[other] Resuelto en { $time } con { $count } pistas
    }
solved-with-nudges = { $count ->
        [one] Resuelto en { $time } con { $count } indicio
       *[other] Resuelto en { $time } con { $count } indicios
    }
solved-with-checks = { $count ->
        [one] Resuelto en { $time } con { $count } revisión
       *[other] Resuelto en { $time } con { $count } revisiones
    }
solved-with-marking = Resuelto en { $time } con los errores señalados
game-gone = Esta partida ya no está en este dispositivo.
game-overtaken = Esta partida cambió después de que la abrieras. Vuelve a abrirla para seguir.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Racha de { streak-length }
share-challenge = ¿Puedes superarlo? Abre el enlace o pega este mensaje en Number Snake.
    { $link }
share-invitation = Prueba este rompecabezas de Number Snake ({ $grid }). Abre el enlace o pega este mensaje en la app.
    { $link }
paper-title = Number Snake
paper-goal = Completa del 1 al { $last }. Cada número toca al siguiente.
paper-steps = { $moves ->
       *[side] Avanza en horizontal o en vertical, nunca en diagonal.
        [king] Avanza en horizontal, en vertical o en diagonal.
    }
challenge-you = { $help ->
       *[none] tú
        [some] tú, con ayuda
    }
# “Rival” fits a friend of any gender.
challenge-friend = { $help ->
       *[none] tu rival
        [some] tu rival, con ayuda
    }
challenge-faster = Tardaste { $lead } menos.
challenge-slower = Tu rival tardó { $lead } menos.
challenge-tie = ¡Empate, ni un segundo de diferencia!
next-custom = Otro como este
next-yesterday = { $moves ->
       *[side] Resolver la Serpiente de ayer
        [king] Resolver el Rey de ayer
    }

statistics-daily = Reto del día
statistics-solved = resueltos
statistics-best = récord
statistics-median = mediana
statistics-best-streak = mejor racha
statistics-none = –
statistics-plot = { $count ->
        [one] Tu único tiempo hasta ahora es { $latest }.
       *[other] Tus últimos { $count } tiempos van de { $fastest } a { $slowest }. El más reciente es { $latest }.
    }

store-recovered = { $file ->
        [results] El archivo con parte de tus resultados estaba dañado. Se está usando su última copia válida.
        [game] El archivo de una partida en curso estaba dañado. Se está usando su última copia válida.
        [editor] El archivo con la cuadrícula del solucionador estaba dañado. Se está usando su última copia válida.
       *[settings] El archivo de tus ajustes estaba dañado. Se está usando su última copia válida.
    }
store-damaged = { $file ->
        [results] El archivo con parte de tus resultados estaba dañado, y su copia también. Se guardó aparte.
        [game] El archivo de una partida en curso estaba dañado, y su copia también. Se guardó aparte.
        [editor] El archivo con la cuadrícula del solucionador estaba dañado, y su copia también. Se guardó aparte.
       *[settings] El archivo de tus ajustes estaba dañado, y su copia también. Se guardó aparte.
    }
store-newer = { $file ->
        [results] El archivo con parte de tus resultados es de una versión más reciente de Number Snake. Actualiza la app para verlos. Los resultados nuevos se guardan como siempre.
        [game] El archivo de una partida en curso es de una versión más reciente de Number Snake. Se deja como está, así que los cambios no se guardarán hasta que actualices la app.
        [editor] El archivo con la cuadrícula del solucionador es de una versión más reciente de Number Snake. Se deja como está, así que los cambios no se guardarán hasta que actualices la app.
       *[settings] El archivo de tus ajustes es de una versión más reciente de Number Snake. Se deja como está, así que los cambios no se guardarán hasta que actualices la app.
    }
store-unreadable = { $file ->
        [results] No se pudo leer el archivo con parte de tus resultados. El archivo se conserva.
        [game] No se pudo leer el archivo de una partida en curso. El archivo se conserva.
        [editor] No se pudo leer el archivo con la cuadrícula del solucionador. El archivo se conserva.
       *[settings] No se pudo leer el archivo de tus ajustes. El archivo se conserva.
    }
store-game-vanished = Falta el archivo de una partida en curso, y su copia también.
store-results-vanished = Faltan algunos de tus resultados en este dispositivo. Si tienes una copia de seguridad, impórtala para recuperarlos.
store-in-use = Otra instancia de Number Snake está usando tu progreso. Puedes jugar aquí, pero no se guardará nada.
store-not-listed = No se pudo leer tu progreso guardado ({ $cause }). Aun así, puedes jugar.
store-full = El dispositivo está lleno y tu progreso no se está guardando. Puedes seguir jugando: se guardará en cuanto haya espacio.
store-not-written = No se pudo guardar tu progreso ({ $cause }). Puedes seguir jugando: se volverá a intentar.
store-not-erased = No se pudieron borrar algunos de tus datos ({ $cause }).

backup-added = Se añadieron { $results ->
        [one] 1 resultado
       *[other] { $results } resultados
    } y { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    } en curso.
backup-nothing-new = No se añadió nada.
backup-left-out = { $added } { $games ->
        [one] Se omitió 1 partida, porque hay otra en curso en su lugar.
       *[other] Se omitieron { $games } partidas, porque hay otras en curso en su lugar.
    }
backup-too-large = Este archivo es demasiado grande para ser una copia de seguridad de Number Snake. El límite es de { $limit } MB. No se hizo ningún cambio.
backup-foreign = Este archivo no es una copia de seguridad de Number Snake. No se hizo ningún cambio.
backup-newer = Esta copia de seguridad es de una versión más reciente de Number Snake. Actualiza la app para importarla. No se hizo ningún cambio.
backup-damaged = Esta copia de seguridad está dañada o incompleta. No se hizo ningún cambio.
