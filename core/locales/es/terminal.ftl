terminal-verdict = { $moves ->
       *[side] Sin diagonales: { $verdict }.
        [king] Con diagonales: { $verdict }.
    }
terminal-two-differ = Estas dos difieren en las casillas entre paréntesis.
terminal-no-repair = No se encontró ninguna corrección.
terminal-repairs = Correcciones, de más a menos probable:
terminal-share-code = Código para compartir: { $code }
terminal-empty = vacía
terminal-blocked = bloqueada
terminal-step = { $number } en { $place }
terminal-technique = { $name }, grado { $tier }
terminal-solved = Resuelto.
terminal-reasons-end = Las deducciones acaban aquí: no consta que el rompecabezas tenga una sola solución.
terminal-paste = Escribe o pega una cuadrícula y luego pulsa Enter y Ctrl-D.

terminal-daily = { moves-name } del día, { $date }
terminal-level = { $level ->
       *[easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
    }
terminal-puzzle = { moves-name }, nivel { terminal-level }, semilla { $seed }
terminal-custom = { moves-name }, nivel { terminal-level }, { $width }×{ $height }, semilla { $seed }
terminal-four-fold = { moves-name }, nivel { terminal-level }, { $width }×{ $height }, simetría cuádruple, semilla { $seed }
terminal-moves = { $moves ->
       *[side] sin diagonales
        [king] con diagonales
    }
terminal-time-left = quedan { $time }
terminal-untitled = Rompecabezas
terminal-answers = Soluciones
terminal-rules = { $moves ->
       *[side] Completa el tablero de modo que cada número toque al siguiente en horizontal o en vertical.
        [king] Completa el tablero de modo que cada número toque al siguiente por un lado o por una esquina.
    }
terminal-wrote = Se guardó { $file }

terminal-too-small = La ventana es muy pequeña. Q para salir.
terminal-not-saved = (sin guardar)
terminal-keys = Elige con las flechas y escribe con las cifras. Mayús y una flecha colocan el siguiente número. C revisa, P pausa, M guarda una marca y B vuelve a ella.
terminal-needed = Técnicas necesarias: { $techniques }.
terminal-today = Hoy
terminal-with-streak = { $detail }, racha de { $days }
terminal-hint = Pista
terminal-nudge = Indicio
terminal-erase = Borrar
terminal-undo = Deshacer
terminal-redo = Rehacer
terminal-restart = Reiniciar
terminal-counts = Cuenta { $step }
terminal-flip = Invertir
terminal-games = Partidas
terminal-back = Atrás
terminal-theme = Tema
terminal-quit = Salir

terminal-cannot-read = No se puede leer { $file }: { $cause }
terminal-cannot-read-input = No se puede leer la entrada: { $cause }
terminal-cannot-write = No se puede escribir { $file }: { $cause }
terminal-cannot-write-output = No se puede escribir la salida: { $cause }
terminal-line-too-long = La línea { $line } es demasiado larga. El límite es de { $megabytes } MB por registro.
terminal-bad-record = Línea { $line }: { $cause }
terminal-no-record = un registro es un objeto JSON con un campo `grid`, en una sola línea
terminal-picture-too-long = El archivo de la imagen es demasiado grande. El límite es de { $megabytes } MB.
terminal-none = El juego necesita una terminal. Para imprimir el reto de hoy, ejecuta `numbersnake daily`.
terminal-failed = Error de la terminal: { $cause }
terminal-no-folder = No hay ninguna carpeta donde guardar las partidas: { $cause }
terminal-too-many-sheets = El límite de --svg es de { $limit } rompecabezas.
terminal-output-taken = --svg y --json no pueden compartir la salida. Indica un archivo, como en --output hoja.svg.
terminal-batch-sheets = --svg admite un solo rompecabezas y no se puede usar con --batch.
