page-learn-title = So wird gespielt

learn-snake-heading = Eine durchgehende Schlange
learn-snake-text =
    Fülle das Gitter mit den Zahlen von 1 bis zur letzten, sodass jede die nächste berührt: oben, unten, links oder rechts.
    Die Zahlen in den Kreisen sind Vorgaben. Jedes Rätsel hat genau eine Lösung, und du musst nie raten.
learn-snake-spoken = Ein gelöstes Gitter mit drei Zeilen. Die Schlange beginnt oben links bei der 1, folgt der obersten Zeile und windet sich durch alle Felder bis zur 15.

learn-filling-heading = Drei Arten, Zahlen zu setzen
learn-filling-text =
    Ziehe von einer Zahl aus los, und Feld für Feld erscheint die nächste. Ziehst du zurück, verschwinden die Zahlen wieder. Steht die höhere Zahl schon da, wird von selbst rückwärts gezählt.
    Tippe auf eine Zahl, und ihre leeren Nachbarfelder zeigen die nächste. Tippe auf eines, um sie zu setzen, und mach so weiter. Wo beide Richtungen möglich sind, kehrt die Taste +1 die Zählrichtung um.
    Wähle ein Feld und gib die Zahl über das Tastenfeld ein. Zwei Ziffern kurz nacheinander ergeben eine Zahl: Aus 4 und 7 wird 47.
learn-tutorial = Im Mini-Gitter ausprobieren

learn-king-heading = Königsrätsel
learn-king-text = Im Königsrätsel darf die Schlange auch diagonal ziehen, wie der König im Schach. Sie darf sich zwischen den Feldern kreuzen, und das Gitter kann Löcher haben.
learn-king-spoken = Ein gelöstes Königsrätsel, dem zwei Ecken fehlen. Die Schlange zieht mehrmals diagonal und kreuzt sich selbst.

learn-hints-heading = Hinweise mit Begründung
learn-hints-text =
    „Hinweis“ zeigt dir zuerst eine falsche Zahl, falls du eine hast. Sonst bekommst du eine weitere Zahl und Karte für Karte den Beweis dazu. Drücke noch einmal, um die Zahl zu setzen.
    „Anstoß“ gibt dir nur einen Denkanstoß: Du siehst, wo du suchen solltest, und findest den Schritt selbst.
    Keins von beiden unterbricht deine Serie. Tippe auf den Namen eines Hinweises, um die Lektion dazu zu öffnen.

page-tips-title = Tipps
page-tips-summary = Sieben Kniffe der Rätselprofis

tip-gap-heading = Zähle die Lücke ab
tip-gap-text = Die fehlenden Zahlen zwischen zwei gesetzten bilden eine Lücke. Die Differenz der beiden verrät, wie viele Schritte dazwischen liegen. Von 3 bis 6 sind es drei Schritte. Hier stehen sie in einer Zeile drei Felder auseinander, für einen Umweg bleibt also kein Schritt übrig.
tip-gap-spoken = 3 und 6 stehen an den Enden einer Zeile aus vier Feldern, dazwischen 4 und 5.

tip-colours-heading = Denk an ein Schachbrett
tip-colours-text = Im Schlangenrätsel wechselt jeder Schritt die Farbe. Alle ungeraden Zahlen stehen also auf der einen Farbe, alle geraden auf der anderen. Hier sind die getönten Felder ungerade. Im Königsrätsel gilt das nicht, denn ein diagonaler Schritt bleibt auf seiner Farbe.
tip-colours-spoken = Ein Gitter, getönt wie ein Schachbrett. 1 und 11 stehen auf getönten Feldern, 4 und 8 auf ungetönten.

tip-dead-end-heading = Suche Sackgassen
tip-dead-end-text = Die Schlange muss in jedes Feld hinein und wieder heraus. ★ hat nur ein leeres Nachbarfeld, muss also an die 5 daneben anschließen, und die 4 ist schon vergeben. Vorsicht, solange die erste oder letzte Zahl fehlt: Sie könnte in die Sackgasse gehören.
tip-dead-end-spoken = Das Feld oben links hat rechts neben sich die 5 und unter sich ein leeres Feld. Die 4 ist schon gesetzt, also steht oben links die 6.

tip-corners-heading = Beginne in Ecken und am Rand
tip-corners-text = Dort gibt es die wenigsten Nachbarfelder und damit die wenigsten Möglichkeiten. Zwei Felder berühren sowohl 6 als auch 8. Nähme die 7 aber das innere, käme keine Zahl mehr in die Ecke.
tip-corners-spoken = Rechts neben der Ecke oben links steht die 6, darunter die 8. In die Ecke gehört also die 7.

tip-short-gaps-heading = König: kurze Lücken zuerst
tip-short-gaps-text = Eine einzelne fehlende Zahl muss beide Nachbarzahlen berühren. Liegen diese zwei Schritte auseinander, bleiben ihr höchstens drei Felder. Jede Zahl, die du so festlegst, nimmt den längeren Lücken ein Feld weg.
tip-short-gaps-spoken = 4 und 6 stehen in der obersten Zeile, mit einem Feld dazwischen. Unter diesem Feld steht die 2, also gehört die 5 zwischen die beiden.

tip-long-gaps-heading = König: lange Lücken folgen dem Rand
tip-long-gaps-text = Eine kurze Lücke kommt nicht weit von ihren Vorgaben weg, entlegene Felder bleiben also einer langen überlassen. Nur die Zahlen zwischen 1 und 8 erreichen den getönten Rand, also müssen sie ihn füllen.
tip-long-gaps-spoken = Die oberste Zeile ist leer und getönt. 1 und 8 stehen an den Enden der dritten Zeile, und alle anderen Lücken sind zu kurz, um nach oben zu kommen.

tip-diagonals-heading = König: exakte Diagonalen
tip-diagonals-text = Von 5 bis 8 sind es drei Schritte, und die beiden stehen diagonal drei Felder auseinander. Also läuft die Schlange geradeaus. In einer Zeile oder Spalte gilt das nicht: Dort kann sie im Königsrätsel im Zickzack laufen, ohne einen Schritt zu verlieren.
tip-diagonals-spoken = In einem Gitter aus vier mal vier Feldern steht die 5 oben links und die 8 unten rechts, auf der Diagonale dazwischen 6 und 7.

page-lessons-title = Lektionen
page-lessons-summary = Ein Kurs in Lösungstechniken, mit Übungen

lessons-tier-1-heading = Leicht
lessons-tier-1-text = Schritte, die du auf einen Blick siehst. Eine Lektion bekommt ihr Häkchen, wenn du ihren Schritt in der Übung ohne Hilfe findest.
lessons-tier-2-heading = Mittel
lessons-tier-2-text = Schritte zählen und Felder mit wenigen Zugängen erkennen.
lessons-tier-3-heading = Schwer
lessons-tier-3-text = Ecken, Kammern und Möglichkeiten, die sofort scheitern.
lessons-tier-4-heading = Experte
lessons-tier-4-text = Mehr Möglichkeiten prüfen und ein paar Schritte vorausdenken.

page-levels-title = Stufen und Tagesrätsel
page-levels-summary = Was dich erwartet und wie Serien zählen

levels-easy-heading = Leicht
levels-easy-text = Ein 6×6-Gitter mit kurzen Lücken. Es gibt immer eine Zahl, für die nur ein Feld infrage kommt.
levels-medium-heading = Mittel
levels-medium-text = Schlange 7×7, König 8×8. Hier musst du Schritte zählen und Sackgassen erkennen.
levels-hard-heading = Schwer
levels-hard-text = Schlange 9×9, König 10×10. In jedem Rätsel musst du ein paarmal einer langen Lücke folgen oder eine von zwei Möglichkeiten ausschließen.
levels-expert-heading = Experte
levels-expert-text = Dieselben Größen mit weniger Vorgaben, und im Schlangenrätsel können die erste und die letzte Zahl fehlen. Du musst bis zu drei Zahlen vorausdenken.
levels-daily-heading = Tagesrätsel und Serien
levels-daily-text =
    Jeden Tag gibt es ein Schlangen- und ein Königsrätsel der Stufe Schwer, für alle dieselben. Jede Rätselart hat ihre eigene Serie.
    Ein Rätsel zählt für die Serie, wenn du es an seinem Tag löst oder an seinem Tag anfängst und am nächsten beendest. Verpasste Tage kannst du im Kalender nachholen.

page-more-title = Gut zu wissen
page-more-summary = Fehler, Bleistiftlinien, Tasten, Datenschutz

more-mistakes-heading = Fehler
more-mistakes-text =
    Eine Zahl wird rot und steht in einem Stoppschild, wenn sie doppelt vorkommt oder die Zahlen vor und nach ihr nicht erreichen kann. Hält sie die Regeln ein, bleibt sie unmarkiert, auch wenn sie falsch ist.
    Halte eine deiner eigenen Zahlen gedrückt, um ihren ganzen Abschnitt bis zu den Vorgaben zu löschen. Alles lässt sich rückgängig machen, sogar „Neu starten“.
more-pencil-heading = Bleistiftlinien
more-pencil-text = Manchmal weißt du, dass zwei Felder verbunden sind, bevor du ihre Zahlen kennst. Schalte im Spielmenü den Bleistift ein und ziehe von einem leeren Feld aus eine Linie. Fahre sie noch einmal nach, um sie zu entfernen. Ziehst du eine Zahl in eine Linie hinein, wird diese durchnummeriert.
more-keyboard-heading = Mit der Tastatur
more-keyboard-text = Die Pfeiltasten wählen ein Feld, die Ziffern füllen es, die Rücktaste löscht. U macht rückgängig, R wiederholt, H gibt einen Hinweis, N einen Denkanstoß, und F kehrt die Zählrichtung um.
more-relatives-heading = Numbrix und Hidato
more-relatives-text = Schlangenrätsel folgen denselben Regeln wie Numbrix, Königsrätsel denselben wie Hidato. Diese Namen gehören ihren Inhabern, die mit diesem Spiel nichts zu tun haben. Der Rätsellöser liest Gitter beider Arten.
more-privacy-heading = Kein Konto nötig
more-privacy-text = Die Rätsel entstehen auf deinem Handy, und das Spiel geht nie online. Dein Fortschritt bleibt auf dem Handy und in dessen eigenem Backup. Um ihn auf ein anderes Handy mitzunehmen, exportiere unter „Einstellungen“ ein Backup.

page-solver-title = Über den Rätsellöser

solver-help-rules-heading = Die Regeln
solver-help-rules-text = Die Zahlen von 1 bis zur letzten füllen alle offenen Felder, und jede berührt die nächste. Wähle „König“, wenn diagonale Schritte erlaubt sind, wie bei Hidato, und „Schlange“, wenn nicht, wie bei Numbrix.
solver-help-typing-heading = Ein Gitter eingeben
solver-help-typing-text =
    Stelle die Größe ein, wähle ein Feld und gib die Vorgabe ein. Für Löcher und besondere Formen wechsle zu „Sperren“ und tippe auf die Felder oder ziehe darüber.
    Du kannst ein Gitter auch als Text einfügen, mit bis zu 100 Feldern pro Seite und 2500 insgesamt, oder den Code eines geteilten Rätsels. Der Rätsellöser sagt dir, wie er den Text gelesen hat.
    Oder scanne ein Foto oder einen Screenshot. Das Bild wird auf deinem Handy ausgewertet und nicht gespeichert. Vergleiche die markierten Felder damit: Tippst du auf eines, siehst du andere Lesarten.
solver-help-answers-heading = Was die Antworten bedeuten
solver-help-answers-text =
    Eindeutig lösbar: Das Rätsel hat genau eine Lösung. Die gefundenen Zahlen sind grau.
    Mehrdeutig: Es gibt mehr als eine Lösung. Zwei werden gezeigt, die abweichenden Felder sind markiert. Vermutlich ist eine Vorgabe vertippt oder fehlt.
    Nicht lösbar: Vorgaben, die sich widersprechen, werden genannt und markiert. Gibt es keinen direkten Widerspruch, passt kein Weg zu allen zugleich.
    Ungeklärt: Die Suche ist an ihre Grenze gestoßen, oder du hast sie abgebrochen. Die Frage bleibt offen.
solver-help-stuck-heading = Festgefahren oder vertippt?
solver-help-stuck-text =
    Spiele das Rätsel hier, um einzelne Hinweise zu bekommen, ohne die Lösung zu sehen, oder geh es Schritt für Schritt durch.
    Gibt es keine Lösung, kann der Rätsellöser den wahrscheinlichsten Tippfehler suchen. Einmal tippen, und er ist korrigiert.
solver-help-method-heading = So funktioniert es
solver-help-method-text = Der Rätsellöser merkt sich, welche Felder für jede Zahl noch infrage kommen, und streicht die unmöglichen. Reicht das nicht, probiert er eine Möglichkeit aus und kehrt um, wenn es nicht weitergeht. Er sucht so lange, bis er eine zweite Lösung hat oder bewiesen ist, dass es keine gibt. Jede Lösung wird anhand der Regeln geprüft, bevor du sie siehst.
