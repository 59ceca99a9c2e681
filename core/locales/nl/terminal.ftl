terminal-verdict = { $moves ->
       *[side] Zonder diagonalen: { $verdict }.
        [king] Met diagonalen: { $verdict }.
    }
terminal-two-differ = Deze twee verschillen in de vakjes tussen ronde haakjes.
terminal-no-repair = Geen correctie gevonden.
terminal-repairs = Correcties, de waarschijnlijkste eerst:
terminal-share-code = Puzzelcode: { $code }
terminal-empty = leeg
terminal-blocked = geblokkeerd
terminal-step = { $number } op { $place }
terminal-technique = { $name }, graad { $tier }
terminal-solved = Opgelost.
terminal-reasons-end = Hier houdt de uitleg op: het staat niet vast dat de puzzel maar één oplossing heeft.
terminal-paste = Typ of plak een diagram en druk dan op Enter en Ctrl-D.

terminal-daily = { moves-name } van de dag, { $date }
terminal-level = { $level ->
       *[easy] makkelijk
        [medium] gemiddeld
        [hard] moeilijk
        [expert] expert
    }
terminal-puzzle = { moves-name }, { terminal-level }, seed { $seed }
terminal-custom = { moves-name }, { terminal-level }, { $width }×{ $height }, seed { $seed }
terminal-four-fold = { moves-name }, { terminal-level }, { $width }×{ $height } symmetrisch, seed { $seed }
terminal-moves = { $moves ->
       *[side] zonder diagonalen
        [king] met diagonalen
    }
terminal-time-left = nog { $time }
terminal-untitled = Puzzel
terminal-answers = Oplossingen
terminal-rules = { $moves ->
       *[side] Vul het diagram zo in dat elk getal horizontaal of verticaal aan het volgende grenst.
        [king] Vul het diagram zo in dat elk getal horizontaal, verticaal of diagonaal aan het volgende grenst.
    }
terminal-wrote = { $file } opgeslagen

terminal-too-small = Het venster is te klein. Q stopt.
terminal-not-saved = (niet opgeslagen)
terminal-keys = Pijltjes selecteren, cijfers typen. Shift met een pijltje plaatst het volgende getal. C controleert, P pauzeert, M maakt een bewaarpunt en B gaat ernaar terug.
terminal-needed = Hiervoor nodig: { $techniques }.
terminal-today = Vandaag
terminal-with-streak = { $detail }, reeks { $days }
terminal-hint = Hint
terminal-nudge = Duwtje
terminal-erase = Wissen
terminal-undo = Ongedaan
terminal-redo = Opnieuw
terminal-restart = Herstarten
terminal-counts = Telt { $step }
terminal-flip = Omkeren
terminal-games = Spellen
terminal-back = Terug
terminal-theme = Thema
terminal-quit = Stoppen

terminal-cannot-read = Kan { $file } niet lezen: { $cause }
terminal-cannot-read-input = Kan de invoer niet lezen: { $cause }
terminal-cannot-write = Kan { $file } niet schrijven: { $cause }
terminal-cannot-write-output = Kan de uitvoer niet schrijven: { $cause }
terminal-line-too-long = Regel { $line } is te lang. Het maximum is { $megabytes } MB per record.
terminal-bad-record = Regel { $line }: { $cause }
terminal-no-record = een record is een JSON-object met een `grid`, op één regel
terminal-picture-too-long = Het afbeeldingsbestand is te groot. Het maximum is { $megabytes } MB.
terminal-none = Het spel heeft een terminal nodig. Gebruik `numbersnake daily` om de puzzel van vandaag te tonen.
terminal-failed = Fout in de terminal: { $cause }
terminal-no-folder = Er is geen map om spellen in te bewaren: { $cause }
terminal-too-many-sheets = Het maximum voor --svg is { $limit } puzzels.
terminal-output-taken = --svg en --json kunnen de uitvoer niet delen. Geef een bestand op, zoals in --output blad.svg.
terminal-batch-sheets = --svg werkt met één puzzel en gaat niet samen met --batch.
