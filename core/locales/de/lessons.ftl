lesson-example-heading = { $moves ->
       *[side] Im Schlangenrätsel
        [king] Im Königsrätsel
    }
lesson-example-question = Welche Zahl gehört auf { $cell }? Überlege erst selbst, bevor du weiterliest.
lesson-practice-heading = Jetzt du
lesson-practice = Üben
lesson-next = Nächste Lektion: { $name }

lesson-board-row = Zeile { $row }: { $cells }.
lesson-board-empty = leer

practice-prompt = { $moves ->
       *[side] Ein Schlangenrätsel, also ohne Diagonalen. Setze die Zahl, die aus dieser Technik folgt.
        [king] Ein Königsrätsel, also mit Diagonalen. Setze die Zahl, die aus dieser Technik folgt.
    }
practice-again = Das stimmt nicht. Mach es rückgängig und such weiter, oder hol dir einen Denkanstoß.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Gut erkannt
practice-helped = Jetzt mal ohne Hilfe
practice-other-step = Richtig, aber hier geht es um diesen Schritt

lesson-neighbour-name = Nachbar
lesson-neighbour-idea = Jede Zahl berührt die nächste. Hat sie nur ein leeres Nachbarfeld, gehört die nächste Zahl dorthin.
lesson-neighbour-tip = Suche am Rand und an engen Stellen, und schau nach jeder gesetzten Zahl noch einmal hin.

lesson-bridge-name = Brücke
lesson-bridge-idea = Eine einzelne fehlende Zahl muss die Zahlen vor und nach ihr berühren. Oft geht das nur auf einem einzigen leeren Feld.
lesson-bridge-tip = Suche Zahlen, zwischen denen nur eine fehlt, etwa 12 und 14.

lesson-straight-name = Geradeaus
lesson-straight-idea = Von 12 bis 16 sind es vier Schritte. Stehen die beiden in einer Zeile oder Spalte vier Felder auseinander, läuft die Schlange geradeaus.
lesson-straight-tip = Im Königsrätsel gilt das nur auf einer Diagonale: In einer Zeile kann die Schlange im Zickzack laufen, ohne einen Schritt zu verlieren.

lesson-one-route-name = Einziger Weg
lesson-one-route-idea = Die fehlenden Zahlen zwischen zwei gesetzten bilden eine Lücke. Hat sie nur einen Weg durch leere Felder, kannst du sie ganz ausfüllen.
lesson-one-route-tip = Beginne mit kurzen Lücken und mit solchen, die wenig Platz haben.

lesson-dead-end-name = Sackgasse
lesson-dead-end-idea = Die Schlange muss in jedes Feld hinein und wieder heraus. Ein Feld mit nur einem leeren Nachbarfeld muss also an eine Zahl daneben anschließen.
lesson-dead-end-tip = Schau zuerst in die Ecken. Solange die erste oder letzte Zahl fehlt, kann die Schlange auch in einer Sackgasse enden.

lesson-only-home-name = Zu weit
lesson-only-home-idea = Die Schritte einer Lücke sind abgezählt. Wer in die falsche Richtung startet, kommt nicht rechtzeitig an.
lesson-only-home-tip = Zähle durch leere Felder, um alle Hindernisse herum. Auch für lange Lücken wird es knapp, wenn der Weg weit ist.

lesson-routes-agree-name = Gemeinsames Feld
lesson-routes-agree-idea = Hat eine Lücke zwei oder drei Wege und landet eine Zahl bei allen auf demselben Feld, steht diese Zahl fest.
lesson-routes-agree-tip = Wege treffen sich an Engstellen und dort, wo sie umkehren.

lesson-only-number-name = Entlegenes Feld
lesson-only-number-idea = Jedes Feld muss gefüllt werden. Ist ein Feld nur für eine Lücke erreichbar und braucht sie dafür jeden Schritt, kannst du die Zahl abzählen.
lesson-only-number-tip = Nimm ein Feld fernab der meisten Zahlen: Welche Lücke schafft es hin und zurück?

lesson-corner-name = Ecke
lesson-corner-idea = Ein Feld mit nur zwei Zugängen braucht beide. Eine Zahl daneben wird dann um die Ecke geführt, ob das ihrer Lücke passt oder nicht.
lesson-corner-tip = Auch die Schlange selbst bildet Ecken. Vorsicht bei Ecken, in denen die erste oder letzte Zahl stehen könnte, und im Königsrätsel: Dort hat eine Ecke drei Zugänge.

lesson-line-name = Der Linie nach
lesson-line-idea = Eine Sackgasse braucht eine Linie zu ihrem einzigen leeren Nachbarfeld, egal mit welchen Zahlen. Eine Zahl, die diese Linie versperrt oder auf ihr in die Irre läuft, ist falsch.
lesson-line-tip = Suche eine Zahl mit zwei möglichen Feldern, von denen eines neben einer Sackgasse liegt. Mit dem Bleistift kannst du solche Linien einzeichnen.

lesson-needs-both-name = Braucht beide
lesson-needs-both-idea = Eine Zahl, die allein steht, braucht zwei Nachbarfelder. Hat sie nur zwei leere, sind beide für andere Zahlen tabu.
lesson-needs-both-tip = Suche einzelne Vorgaben am Rand oder neben der Schlange. Wer will sonst noch auf ihre Nachbarfelder?

lesson-cut-off-name = Abgeschnitten
lesson-cut-off-idea = Jede Lücke braucht einen Weg durch leere Felder. Keine Zahl darf so stehen, dass sie einer anderen Lücke den Weg abschneidet.
lesson-cut-off-tip = Suche Engstellen: Welche Lücke muss dort hindurch?

lesson-pocket-name = Kammer abzählen
lesson-pocket-idea = Eine Kammer ist eine abgeschlossene Gruppe leerer Felder. Ganze Lücken müssen sie genau füllen. Zähle also die Felder der Kammer und die Zahlen der Lücken.
lesson-pocket-tip = Eine Lücke kommt nur dann in eine Kammer, wenn ihre beiden Enden die Kammer berühren. Es können auch mehrere Lücken hineinpassen.

lesson-two-cells-name = Ausschluss
lesson-two-cells-idea = Gibt es zwei oder drei Möglichkeiten, spiele sie nacheinander im Kopf durch. Was eine Zahl einsperrt oder eine Sackgasse hinterlässt, ist falsch.
lesson-two-cells-tip = Probiere zuerst das Feld mit mehr Platz: Oft bleibt dann das engere auf der Strecke.

lesson-must-cover-name = Pflichtbesuch
lesson-must-cover-idea = Ist ein Feld nur für eine Lücke erreichbar, muss sie auch dorthin. Betrachte nur die Wege über dieses Feld und sieh nach, wo sie übereinstimmen.
lesson-must-cover-tip = Solche Felder liegen in Ecken und am Rand.

lesson-detour-name = Umweg
lesson-detour-idea = Muss eine Lücke zu einem fernen Feld, verbraucht sie dafür ihre übrigen Schritte. Ein Abstecher in die andere Richtung ist dann nicht mehr drin.
lesson-detour-tip = Finde ein Feld, das nur für eine Lücke erreichbar ist, und zähle die Schritte auf dem Weg über dieses Feld.

lesson-pair-name = Paar
lesson-pair-idea = Kommen für zwei Zahlen nur dieselben zwei Felder infrage, belegen sie beide. Für andere Zahlen sind diese Felder tabu.
lesson-pair-tip = Suche dort, wo sich mehrere kurze Lücken drängen, vor allem im Königsrätsel.

lesson-what-if-name = Was wäre, wenn
lesson-what-if-idea = Nimm eine von zwei Möglichkeiten an und verfolge, was sie erzwingt. Endet das in einem Widerspruch, ist die andere richtig.
lesson-what-if-tip = Weiter als drei erzwungene Zahlen musst du nicht denken. Geht nichts schief, probiere die andere Möglichkeit.
