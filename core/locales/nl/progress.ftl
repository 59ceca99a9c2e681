# Not in English: the length of a streak, with its noun.
streak-days = { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }

home-solved = Opgelost in { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, bezig
home-play = Spelen
home-new = Nieuw
home-continue = Verder
home-see = Bekijken
home-streak = { $days ->
        [0] Begin een reeks
       *[other] Reeks: { streak-days }
    }
home-streak-again = Begin een nieuwe reeks
home-next-dailies = Allebei opgelost. Om middernacht zijn er nieuwe dagpuzzels.
home-rule = { $moves ->
       *[side] De slang stapt horizontaal en verticaal.
        [king] De koning stapt ook diagonaal, als bij schaken.
    }
guide-title = { $step ->
       *[easy] Begin met Makkelijk
        [medium] Probeer nu Gemiddeld
        [daily] Klaar voor de dagpuzzel
    }
guide-text = { $step ->
       *[easy] Een klein bord, om erin te komen. Daarna volgt Gemiddeld, en dan de dagpuzzel.
        [medium] Iets groter, met langere gaten. Hierna ben je klaar voor de dagpuzzel.
        [daily] Iedereen krijgt elke dag dezelfde moeilijke puzzel. Los hem op en begin een reeks.
    }

streak-solve-today = Los de dagpuzzel op om je reeks te behouden.
streak-finish-yesterday = Maak vandaag de dagpuzzel van gisteren af om je reeks van { streak-days } te behouden.
streak-solve-yesterday = Je hebt één joker: los vandaag de dagpuzzel van gisteren op om je reeks van { streak-days } te behouden.
streak-ended = Je reeks van { streak-days } is voorbij. Goed gespeeld! Je record is { $best ->
        [one] { $best } dag.
       *[other] { $best } dagen.
    }
streak-ended-best = Je reeks van { streak-days } is voorbij en blijft staan als je record. Goed gespeeld!
streak-best = Je langste reeks is { $best ->
        [one] { $best } dag.
       *[other] { $best } dagen.
    }
rescue-finish = Nu afmaken
rescue-play = Nu inhalen
late-on-time = Je bent op tijd aan deze dagpuzzel begonnen. Maak hem vandaag af, dan telt hij voor je reeks.
late-forgiven = Los deze dagpuzzel vandaag op, dan telt hij voor je reeks. Je hebt één joker per zeven dagen.
late-too-late = De dag van deze puzzel is voorbij, dus hij telt niet meer voor je reeks.

reminder-offer = Wil je elke dag een herinnering? Die blijft stil als je de dagpuzzel al hebt opgelost.
reminder-title = { $days ->
        [0] Tijd voor de dagpuzzel
       *[other] Zet je reeks van { streak-days } voort
    }
reminder-text = { $moves ->
       *[side] De Slang van de dag wacht op je.
        [king] De Koning van de dag wacht op je.
    }
widget-waiting = Staat klaar
widget-in-progress = Bezig

calendar-legend = { $mark ->
       *[on-time] Op tijd
        [late] Te laat
        [in-progress] Bezig
        [missed] Gemist
        [forgiven] Met joker
        [skipped] Vervallen door datumgrens
        [unaided] Zonder hulp
    }
calendar-day = { $date }, { $mark ->
        [on-time] op tijd opgelost
        [forgiven] een dag te laat opgelost, met joker
        [late] te laat opgelost
        [in-progress] bezig
        [missed] gemist
        [skipped] vervallen door de datumgrens, wat geen reeks breekt
        [waiting] staat klaar
       *[closed] niet beschikbaar
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] op tijd opgelost, zonder hulp
        [forgiven] een dag te laat opgelost, zonder hulp, met joker
        [late] te laat opgelost, zonder hulp
    }
calendar-solved = { $solved } van { $days } opgelost
calendar-complete = Alle { $days } opgelost: de maand is compleet!
day-closed = Niet beschikbaar
day-not-played = Niet gespeeld
day-in-progress = Bezig, tot nu toe { $time }
day-on-time = Dat was op tijd en telde voor je reeks.
day-forgiven = Dat was een dag te laat, maar telde dankzij een joker voor je reeks.
day-late = Dat was te laat en telde dus niet voor je reeks.
day-skipped = Deze dag heb je door de datumgrens overgeslagen, dus hij breekt je reeks niet.
day-replay = Opnieuw spelen

history-level = { moves-name }, { level-name }
game-title-custom = { moves-name } op maat
game-title-shared = Gedeelde puzzel
game-title-replay = Nog een keer
caption-custom = { moves-name } op maat: { level-name }, { $width }×{ $height }
caption-custom-four-fold = { moves-name } op maat: { level-name }, { $width }×{ $height }, symmetrisch
solved-unaided = Opgelost in { $time } zonder hints
solved-with-hints = { $count ->
        [one] Opgelost in { $time } met { $count } hint
       *[other] Opgelost in { $time } met { $count } hints
    }
solved-with-nudges = { $count ->
        [one] Opgelost in { $time } met { $count } duwtje
       *[other] Opgelost in { $time } met { $count } duwtjes
    }
solved-with-checks = { $count ->
        [one] Opgelost in { $time } met { $count } controle
       *[other] Opgelost in { $time } met { $count } controles
    }
solved-with-marking = Opgelost in { $time } met foutmarkering
game-gone = Dit spel staat niet meer op dit apparaat.
game-overtaken = Dit spel is gewijzigd sinds je het opende. Open het opnieuw om verder te gaan.

share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 Reeks van { streak-days }
share-challenge = Kun jij het sneller? Open de link, of plak dit bericht in Number Snake.
    { $link }
share-invitation = Probeer deze puzzel van Number Snake ({ $grid }). Open de link, of plak dit bericht in de app.
    { $link }
paper-title = Number Snake
paper-goal = Vul 1 t/m { $last } in. Elk getal grenst aan het volgende.
paper-steps = { $moves ->
       *[side] Stap horizontaal of verticaal, nooit diagonaal.
        [king] Stap horizontaal, verticaal of diagonaal.
    }
challenge-you = { $help ->
       *[none] jij
        [some] jij, met hulp
    }
# “Vriend” would need a gender, and “je vriend” is a boyfriend.
challenge-friend = { $help ->
       *[none] je uitdager
        [some] je uitdager, met hulp
    }
challenge-faster = Jij was { $lead } sneller.
challenge-slower = Je uitdager was { $lead } sneller.
challenge-tie = Gelijkspel, op de seconde af!
next-custom = Nog zo een
next-yesterday = { $moves ->
       *[side] Naar Slang van gisteren
        [king] Naar Koning van gisteren
    }

statistics-daily = Dagpuzzel
statistics-solved = opgelost
statistics-best = beste tijd
statistics-median = mediaan
statistics-best-streak = langste reeks
statistics-none = –
statistics-plot = { $count ->
        [one] Je enige tijd tot nu toe is { $latest }.
       *[other] Je laatste { $count } tijden lopen van { $fastest } tot { $slowest }. De nieuwste is { $latest }.
    }

store-recovered = { $file ->
        [results] Het bestand met een deel van je resultaten was beschadigd. De laatste goede kopie wordt gebruikt.
        [game] Het bestand met een lopend spel was beschadigd. De laatste goede kopie wordt gebruikt.
        [editor] Het bestand met het diagram van de oplosser was beschadigd. De laatste goede kopie wordt gebruikt.
       *[settings] Het bestand met je instellingen was beschadigd. De laatste goede kopie wordt gebruikt.
    }
store-damaged = { $file ->
        [results] Het bestand met een deel van je resultaten was beschadigd, en de kopie ook. Het is apart gezet.
        [game] Het bestand met een lopend spel was beschadigd, en de kopie ook. Het is apart gezet.
        [editor] Het bestand met het diagram van de oplosser was beschadigd, en de kopie ook. Het is apart gezet.
       *[settings] Het bestand met je instellingen was beschadigd, en de kopie ook. Het is apart gezet.
    }
store-newer = { $file ->
        [results] Het bestand met een deel van je resultaten komt uit een nieuwere versie van Number Snake. Werk de app bij om ze te zien. Nieuwe resultaten worden gewoon opgeslagen.
        [game] Het bestand met een lopend spel komt uit een nieuwere versie van Number Snake. Het blijft zoals het is, dus wijzigingen worden niet opgeslagen tot je de app bijwerkt.
        [editor] Het bestand met het diagram van de oplosser komt uit een nieuwere versie van Number Snake. Het blijft zoals het is, dus wijzigingen worden niet opgeslagen tot je de app bijwerkt.
       *[settings] Het bestand met je instellingen komt uit een nieuwere versie van Number Snake. Het blijft zoals het is, dus wijzigingen worden niet opgeslagen tot je de app bijwerkt.
    }
store-unreadable = { $file ->
        [results] Het bestand met een deel van je resultaten kon niet worden gelezen. Het is wel bewaard.
        [game] Het bestand met een lopend spel kon niet worden gelezen. Het is wel bewaard.
        [editor] Het bestand met het diagram van de oplosser kon niet worden gelezen. Het is wel bewaard.
       *[settings] Het bestand met je instellingen kon niet worden gelezen. Het is wel bewaard.
    }
store-game-vanished = Het bestand met een lopend spel is verdwenen, en de kopie ook.
store-results-vanished = Een deel van je resultaten is van dit apparaat verdwenen. Heb je een back-up, importeer die dan om ze terug te krijgen.
store-in-use = Je voortgang is in gebruik door een ander exemplaar van Number Snake. Je kunt hier spelen, maar er wordt niets opgeslagen.
store-not-listed = Je opgeslagen voortgang kon niet worden gelezen ({ $cause }). Je kunt wel gewoon spelen.
store-full = Het apparaat is vol, dus je voortgang wordt niet opgeslagen. Je kunt doorspelen: zodra er ruimte is, gebeurt dat alsnog.
store-not-written = Je voortgang kon niet worden opgeslagen ({ $cause }). Je kunt doorspelen: de app probeert het opnieuw.
store-not-erased = Een deel van je gegevens kon niet worden gewist ({ $cause }).

backup-added = { $results ->
        [one] 1 resultaat
       *[other] { $results } resultaten
    } en { $games ->
        [one] 1 lopend spel
       *[other] { $games } lopende spellen
    } toegevoegd.
backup-nothing-new = Er is niets toegevoegd.
backup-left-out = { $added } { $games ->
        [one] 1 spel is overgeslagen, omdat op die plek al een ander spel loopt.
       *[other] { $games } spellen zijn overgeslagen, omdat op die plekken al andere spellen lopen.
    }
backup-too-large = Dit bestand is te groot voor een back-up van Number Snake. Het maximum is { $limit } MB. Er is niets gewijzigd.
backup-foreign = Dit bestand is geen back-up van Number Snake. Er is niets gewijzigd.
backup-newer = Deze back-up komt uit een nieuwere versie van Number Snake. Werk de app bij om hem te importeren. Er is niets gewijzigd.
backup-damaged = Deze back-up is beschadigd of onvolledig. Er is niets gewijzigd.
