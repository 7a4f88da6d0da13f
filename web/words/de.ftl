### German. Made by an AI model, and not checked by native speakers.
### Pupils are "du", and teachers "Sie". Colours are nouns, so nothing has to agree with them.

## The language itself

language-name = Deutsch
language-tag = de
language-direction = ltr
language-menu = Sprache
language-unchecked = Diese Übersetzung stammt von einem KI-Modell und wurde nicht von Muttersprachlern geprüft.

## Colours

color-R = Rot
color-G = Grün
color-B = Blau
color-O = Orange
color-Y = Gelb
color-P = Lila
color-W = Weiß
mark-R = R
mark-G = Gr
mark-B = B
mark-O = O
mark-Y = Ge
mark-P = L
mark-W = W
pair = { $first }–{ $second }

## Numbers, and joining things up

amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count } ct
amount-large-us = { amount-us }
chance-certain = sicher
chance-odds = { $times } von { $of }
turns-whole =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
turns-about =
    { $count ->
       *[other] { $about } Züge ({ $exact })
    }
two-sentences = { $first } { $second }
two-phrases = { $first }. { $second }

## Every screen

product = Tuppence
tab-title = { $screen } · Tuppence
cannot-start = Tuppence kann hier nicht starten. Auf einem iPad oder Handy oder in einer Vorschau öffne es stattdessen von einer Website: Frag deine Lehrkraft nach dem Link. Am Computer speichere diese Datei und öffne sie mindestens in Safari 14.1, Chrome 88 oder Firefox 78. JavaScript und WebAssembly müssen erlaubt sein.
cannot-start-link = Auf der Website öffnen
sections-row = Reihe
sections-tenpenny = Tenpenny
sections-learn = Lernen
sections-class = Klasse
sections-print = Drucken
dark-colors = Dunkle Farben
close = Schließen
fewer = Weniger
more = Mehr
working = Wird berechnet …
read-aloud = Vorlesen
bad-address = Unter dieser Adresse gibt es nichts. Prüfe sie, oder wähle hier etwas aus.
storage-blocked = Dieser Browser speichert deine Arbeit nicht. Sie geht verloren, wenn du diesen Tab neu lädst oder schließt.
storage-full = Dieser Browser hat keinen Platz für deine Arbeit. Sie geht verloren, wenn du diesen Tab neu lädst oder schließt.
storage-seen = Verstanden
home-title = Zwei kleine Spiele für eine Handvoll Münzen
home-row = Nimm eine Münze von einem Ende. Hast du am Schluss mehr Geld?
home-tenpenny = Eine Münze fehlt. Welche? Dreh so wenige um, wie du kannst.
home-play = Spielen
home-teachers = Für Lehrkräfte
home-teachers-note = Alles steckt in dieser einen Datei. Es gibt keine Konten, und nichts wird verschickt.
home-class = Aufträge und Ergebnisse
home-plans = Stundenentwürfe
home-print = Druckvorlagen
about-title = Über Tuppence
about-paragraphs-1 = Diese eine Seite enthält beide Spiele und das Programm, das jeden Tipp berechnet. Sie verschickt nichts.
about-paragraphs-2 = „Reihe“ ist ein Rätsel aus Peter Winklers Buch „Mathematical Puzzles: A Connoisseur’s Collection“ und war früher ein Applet auf cut-the-knot.org.
about-paragraphs-3 = Tenpenny stammt aus den frühen 1980er-Jahren und erschien in Michael Kellers „World Game Review“. Sein Erfinder Bob beschreibt es auf seinen Seiten „Game Ideas“.
about-download = Tuppence als eine Datei für den Computer speichern
keeping-title = Was hier gespeichert ist
keeping-here = Spiele, Aufträge, Namen und Ergebnisse bleiben nur in diesem Browser. Nichts wird verschickt.
keeping-nothing = Dieser Browser speichert keine neuen Spiele, Aufträge, Namen oder Ergebnisse. Vor dem Schließen oder Neuladen dieses Tabs bitte eine Sicherung speichern.
keeping-apart-file = In Chrome teilen sich alle Tuppence-Dateien einen Speicher. In Firefox hat jede ihren eigenen, auch jede ausgeteilte Seite.
keeping-apart-site = Eine als Datei ausgeteilte Seite hat ihren eigenen Speicher, ebenso die App auf dem Home-Bildschirm eines iPads.
keeping-not-lasting = Dieser Browser kann Ihre Ergebnisse ungefragt löschen. Safari tut das nach sieben Nutzungstagen ohne Besuch hier. Speichern Sie nach dem Auswerten und vor den Ferien eine Sicherung.
backup-save = Sicherung speichern
backup-restore = Sicherung einlesen
backup-name = Tuppence-Sicherung
backup-file-restored = { $file } wurde zu dem hinzugefügt, was schon hier war.
backup-file-other = { $file } ist keine Tuppence-Sicherung. Nichts wurde geändert.
backup-file-too-new = { $file } braucht ein neueres Tuppence. Nichts wurde geändert.
backup-file-damaged = { $file } ist unvollständig oder beschädigt. Nichts wurde geändert. Bitte eine andere Kopie versuchen.
erase-title = Alles Gespeicherte löschen
erase-warning = Das löscht alle Spiele, Fortschritte, Aufträge, Namen, Ergebnisse und Einstellungen, die hier gespeichert sind. Es lässt sich nicht rückgängig machen.
erase-elsewhere = Bitte jede davon öffnen und auch dort löschen.
erase-no = Behalten
erase-yes = Löschen
about-notices = Lizenzen

## Playing

play-undo = Zurück
play-redo = Vor
play-hint-none = Tipp
play-hint-reason = Zug zeigen
play-hint-move = Tipp aus
play-values = Werte
play-new-game = Neues Spiel
play-more = Mehr
play-again = Gleiche Münzen
play-options = Optionen
play-share = Teilen
play-start = Spiel starten
play-play-another = Noch ein Spiel
play-friend = Zu zweit spielen
play-how-to-play = Spielregeln
play-helped = Gespielt mit { $kinds }.
play-help-hints = Tipps
play-help-undo = zurückgenommenen Zügen
play-help-replayed = schon gespielten Münzen
recent-title = Deine Spiele
recent-others = Deine anderen Spiele
recent-all = Alle deine Spiele
recent-kept-here = Sie sind nur in diesem Browser gespeichert. Ein angefangenes Spiel bleibt, bis du es entfernst.
recent-none = Hier erscheinen die Spiele, die du spielst.
recent-row = Reihe
recent-row-against = Reihe gegen { $name }: { $coins }
recent-tenpenny = Tenpenny
recent-real-coins = Tenpenny mit echten Münzen
recent-finished = Beendet
recent-moves =
    { $count ->
        [0] Startklar
        [one] Angefangen, { $count } Zug
       *[other] Angefangen, { $count } Züge
    }
recent-resumed = Dieses Spiel hast du schon einmal geöffnet. Hier ist dein letzter Stand.
recent-as-sent = Neue Kopie öffnen
recent-forget = Spiel entfernen
recent-put-back = Spiel zurückholen
recent-cannot-open = Dieses Spiel lässt sich nicht öffnen
recent-elsewhere = Es ist nicht in diesem Browser gespeichert. Um ein Spiel zu verschicken, drücke „Mehr“ und dann „Teilen“.
recent-too-new = Es braucht ein neueres Tuppence. Es bleibt hier gespeichert.
recent-unreadable = Sein Code ist beschädigt. Es bleibt hier gespeichert.
recent-code = Sein Code
review-title = Rückblick
review-start = Start
review-diamond = Eine Raute zeigt einen Zug, der etwas verschenkt hat.
review-perfect = Kein Zug war besser.
review-retry = Zug neu versuchen
share-title = Spiel teilen
share-what = Weitergeben
share-from-now = Ab hier
share-from-start = Von Anfang an
share-handing-back = Ich gebe mein eigenes Spiel ab
share-owns-up = Man sieht, welche Hilfe benutzt wurde.
share-clean = Deine Tipps und zurückgenommenen Züge werden weggelassen.
share-practice = Mit Rechenübung (im Link oder in der Seite)
share-code = Spielcode
share-link = Link
qr-game = QR-Code, der dieses Spiel öffnet
qr-game-too-long = Dieses Spiel ist zu lang für einen QR-Code. Nimm den Link oder den Code.
share-copy-code = Code kopieren
share-copy-link = Link kopieren
share-copied = Kopiert.
share-copy-by-hand = Der Browser hat nichts kopiert. Bitte den Text markieren und selbst kopieren.
share-save = Als eigene Seite speichern
share-enter = Spielcode eingeben
share-paste = Füge einen Code oder Link ein
share-open = Spiel öffnen
share-bad-link = Dieser Link öffnet kein Spiel. Deinen eigenen Spielen ist nichts passiert.
show-the-maths = Rechnung zeigen
play-best-move = Bester Zug

## Faults, and notes on typed coins

fault-record-unknown = Das ist kein Spielcode. Ein Code beginnt mit „tp1-“ oder „tp2-“.
fault-record-damaged = Ein Teil des Codes fehlt oder wurde verändert. Bitte noch einmal kopieren.
fault-record-version = Dieser Code braucht ein neueres Tuppence.
fault-coins-none = Gib mindestens eine Münze ein, etwa 5 1 10 25. Beginne die Zeile mit einer Münze.
fault-coin-unknown = { $text } ist keine Münze. Münzen sehen so aus: 5; −3; 0,25 oder 20c.
fault-coin-plural = { $text } ist nicht eine einzelne Münze. Schreib jede an ihren Platz, etwa 10c 10c 10c.
fault-coin-too-long = { $text } ist zu lang für eine Münze.
fault-coin-too-precise = { $text } hat zu viele Nachkommastellen. Runde auf höchstens sechs.
fault-coin-count = Ein Spiel hat 1 bis 100 Münzen.
fault-coins-too-large = Diese Münzen sind zu groß zum Zusammenzählen.
fault-ambiguous-number = { $text } ist nicht eindeutig. Schreib 1500 für Tausender, 1,5 für eine Kommazahl oder 1, 500 für zwei Münzen.
fault-ambiguous-money = { $text } mischt Geld mit bloßen Zahlen. Gib jeder Münze eine Einheit (€1 5c 10c) oder keiner (100 5 10).
fault-ambiguous-sign = { $text } kann Gewinn oder Verlust heißen. Lass die Klammern weg und schreib 5 oder −5.
fault-ambiguous-count = Die erste Zahl könnte eine Anzahl sein. Schreib die Münzen in eine Zeile.
fault-count-wrong = Die erste Zahl sieht aus wie eine Anzahl, passt aber nicht. Lass sie weg.
fault-empty-field = Hier fehlt eine Münze. Füll die Lücke, oder lösche das überzählige Komma oder Semikolon.
fault-no-separator = Setz ein Leerzeichen vor { $text }.
fault-mixed-separators = Trenne die Münzen mit Kommas oder mit Semikolons, aber nicht mit beidem.
fault-mixed-decimals = { $text } ist anders geschrieben als die Münzen davor. Schreib jede Kommazahl mit Punkt.
fault-mixed-currencies = { $text } hat eine andere Währung als der Rest dieses Spiels.
fault-brackets = Gib eine einzige Liste von Münzen ein, mit höchstens einem Paar Klammern.
fault-table = Das sieht aus wie eine Tabelle. Füge nur die Spalte mit den Münzen ein.
fault-judges-counted = Das sieht aus wie mehrere Spiele, jedes mit einer Anzahl. Füge nur die Münzen eines Spiels ein.
fault-judges-until-zero = Diese Zeilen beginnen wohl mit einer Anzahl. Füge die Münzen eines Spiels ohne Anzahl ein.
fault-not-text = Das ist kein einfacher Text. Tippe die Münzen selbst ein.
fault-move-not-an-end = Du kannst nur eine Münze an einem der beiden Enden nehmen.
fault-coin-repeated = Die Münzen { $coins } wären gleich, aber keine gibt es doppelt.
fault-too-many-tops = Die Münzen { $coins } zeigen { $colors }, aber so viele Münzen mit { $colors } gibt es nicht.
fault-faces-used-up = Es blieben zu wenige Münzen mit { $colors } übrig. Prüfe diese: { $coins }.
fault-color-not-in-game = In einem Spiel mit so wenigen Farben kommt { $colors } nicht vor.
fault-never-dealt = Auf die schwerste Art liegen die Münzen nie so.
fault-no-memory = Der Speicher dieses Geräts reicht nicht. Versuch es mit weniger Farben.
fault-engine-stopped = Das Spiel konnte nicht laufen. Lade die Seite neu, oder nimm einen neueren Browser.
quoted = „{ $text }“
other-fault = Das hat nicht geklappt ({ $code }).
place-line = Zeile { $line }:
place-character = Zeile { $line }, Zeichen { $column }:
note-heading = Eine Überschrift wurde übersprungen.
note-comment = Ein Kommentar wurde übersprungen.
note-label = Eine Beschriftung wurde übersprungen.
note-empty-fields = Kommas ohne etwas dazwischen wurden übersprungen.
note-empty-cell = Eine leere Zelle wurde übersprungen.
note-maybe-judges-counted = Jede Zahl wurde als Münze gelesen, obwohl manche eine Anzahl sein könnte.
note-maybe-judges-until-zero = Jede Zahl wurde als Münze gelesen, obwohl manche eine Anzahl sein könnte.
note-count = Die erste Zahl, { $text }, wurde als Anzahl der Münzen gelesen.
note-not-a-count = Die erste Zahl, { $text }, wurde als Münze gelesen, nicht als Anzahl.
note-no-header = { $text } wurde als Münze gelesen, nicht als Überschrift.
note-maybe-total = { $text } wurde als Münze gelesen, könnte aber die Summe der anderen sein.
note-maybe-spaced-thousands = Die Leerzeichen wurden als Trennung zwischen Münzen gelesen. Schreib 1500 statt 1 500, wenn es eine Münze ist.
note-maybe-decimal-commas = Die Kommas wurden als Trennung zwischen Münzen gelesen. Schreib 2.5 statt 2,5, wenn es eine Münze ist.
note-lines-joined = Alle Zeilen wurden als eine Reihe gelesen.
note-list-not-thousands = Die Kommas wurden als Trennung zwischen Münzen gelesen, nicht als Tausenderzeichen.
note-leading-zeros = Nullen am Anfang einer Zahl wurden nicht beachtet.
typed-coins =
    { $count ->
        [one] { $count } Münze: { $coins }
       *[other] { $count } Münzen: { $coins }
    }

## Row

row-rules-1 = Legt ein paar Münzen in eine Reihe. Ihr spielt zu zweit und wechselt euch ab.
row-rules-2 = Wenn du dran bist, nimm die Münze an einem der beiden Enden und leg sie auf deinen Stapel.
row-rules-3 = Sind alle Münzen weg, gewinnt der Stapel, der mehr wert ist. Bei gleichem Wert steht es unentschieden.
row-rules-4 = Im Ring nimmt der erste Spieler eine beliebige Münze. Übrig bleibt eine Reihe mit zwei Enden.
coin-us-1 = Penny
coin-us-5 = Nickel
coin-us-10 = Dime
coin-us-25 = Quarter
row-you = Du
row-characters-you = Fuchs
row-characters-human = Bär
row-characters-perfect = Eule
row-characters-parity = Zebra
row-characters-greedy = Ferkel
row-characters-random = Frosch
row-board =
    { $count ->
        [one] Eine Reihe aus { $count } Münze
       *[other] Eine Reihe aus { $count } Münzen
    }
row-board-loop =
    { $count ->
        [one] Ein Ring aus { $count } Münze
       *[other] Ein Ring aus { $count } Münzen
    }
row-coin = Münze { $place }: { $amount }
row-coin-named = Münze { $place }: { $amount } { $name }
row-coin-taken = Münze { $place }, genommen
row-pile-you = Dein Stapel
row-pile = Stapel von { $name }
row-hidden-total = ?
row-took-you =
    { $where ->
        [left] Du hast links { $amount } genommen.
        [right] Du hast rechts { $amount } genommen.
       *[place] Du hast { $amount } von Platz { $place } genommen.
    }
row-took =
    { $where ->
        [left] { $name } nahm links { $amount }.
        [right] { $name } nahm rechts { $amount }.
       *[place] { $name } nahm { $amount } von Platz { $place }.
    }
row-take =
    { $where ->
        [left] Nimm links { $amount }.
        [right] Nimm rechts { $amount }.
       *[place] Nimm { $amount } von Platz { $place }.
    }
row-card =
    { $where ->
        [left] Links: { $amount }
        [right] Rechts: { $amount }
       *[place] Platz { $place }: { $amount }
    }
row-cost =
    { $where ->
        [left] Die linke Münze ({ $amount }) war besser, am Schluss um { $loss }.
        [right] Die rechte Münze ({ $amount }) war besser, am Schluss um { $loss }.
       *[place] Die Münze auf Platz { $place } ({ $amount }) war besser, am Schluss um { $loss }.
    }
row-thinking = { $name } denkt nach …
row-turn-you = Du bist dran: Wähle ein Ende.
row-turn = { $name } ist dran: Wähle ein Ende.
row-turn-any-you = Du bist dran: Nimm irgendeine Münze.
row-turn-any = { $name } ist dran: Nimm irgendeine Münze.
row-value-in-full = Münze { $place }: { $margin }
row-values-key = So weit liegst du mit jeder Münze vorn (+) oder hinten (−), wenn danach beide perfekt spielen.
row-look-last = Es ist nur noch eine Münze da.
row-look-any = Hier ist jede Wahl gleich gut.
row-look-uncovers = Schau, was jedes Ende freigeben würde.
row-look-parity = Zähl jede zweite Münze zusammen. Welches Team hättest du gern?
row-look-fusion = Verschmilz jeden Gipfel mit seinen zwei Nachbarn. Welches Ende ist dann mehr wert?
row-look-opening = Vergleiche diese beiden: Was bekommst du, und was lässt du übrig?
row-why-last = Es ist die letzte.
row-why-any = Jede andere Wahl ginge genauso aus.
row-why-biggest = Dieses Ende ist mehr wert, und es gibt nichts Besseres frei.
row-why-uncovers = Das andere Ende würde { $amount } für deinen Gegner freigeben.
row-why-parity = Dann kannst du jede zweite Münze einsammeln, und kein Plan bringt mehr.
row-why-fusion = Sind die Gipfel verschmolzen, ist dieses Ende mehr wert.
row-why-opening =
    { $way ->
        [ahead] In der Reihe, die übrig bleibt, kann dein Gegner nur { $by } aufholen.
        [behind] In der Reihe, die übrig bleibt, fällt dein Gegner um weitere { $by } zurück.
       *[level] In der Reihe, die übrig bleibt, kann dein Gegner nichts aufholen.
    }
row-card-uncovers = gibt frei:
row-card-yours = Für dich
row-card-theirs = Für den Gegner
row-card-fused = Verschmolzen sieht die Reihe so aus:
row-card-rest =
    { $way ->
        [ahead] Dann holt der Gegner { $by } auf.
        [behind] Dann verliert der Gegner noch { $by }.
       *[level] Dann holt der Gegner nichts auf.
    }
row-learn-fusion = So verschmilzt du Münzen
row-and-more = …
row-maths = So geht jede Wahl aus, wenn danach beide perfekt spielen.
row-is-best = Am besten!
row-reply = Die beste Antwort darauf: { $amount }.
row-no-reply = Es ist die letzte Münze.
row-ending =
    { $result ->
        [win] Du gewinnst mit { $by } Vorsprung: { $mine } zu { $theirs }.
        [loss] Du verlierst mit { $by } Rückstand: { $mine } zu { $theirs }.
       *[draw] Es endet unentschieden: { $mine } zu { $theirs }.
    }
row-ending-by =
    { $result ->
        [win] Du gewinnst mit { $by } Vorsprung.
        [loss] Du verlierst mit { $by } Rückstand.
       *[draw] Es endet unentschieden.
    }
row-draw = Unentschieden!
row-winner-you = Du gewinnst!
row-winner = { $name } gewinnt!
row-score = { $first }: { $firstTotal }, { $second }: { $secondTotal }.
row-chart-you = Dein Vorsprung am Schluss, wenn nach dem jeweiligen Zug beide perfekt spielen.
row-chart = Der Vorsprung von { $name } am Schluss, wenn nach dem jeweiligen Zug beide perfekt spielen.
row-star = Ein Stern! Lauter beste Züge, ganz ohne Hilfe.
row-goal-win = Ziel: Hab am Ende mehr.
row-goal-margin = Ziel: { $by } Vorsprung. Der Zebra-Trick bringt nur { $parity }.
row-goal-draw = Ziel: { $by } Vorsprung. Der Zebra-Trick bringt nur Gleichstand.
row-short-of-win = Diese Münzen waren zu gewinnen. Der Rückblick zeigt dir, wie.
row-short-of-margin = Für das Ziel reicht das aber nicht. Der Rückblick zeigt dir, wo mehr drin war.
row-pig-exploit = Gegen Ferkel war das der beste Zug, gegen Eule aber nicht.
row-pig-all = Niemand hätte gegen Ferkel mehr geholt als du.
row-pig-most = Ferkel schnappt sich immer das größere Ende. Wer das einplant, schafft { $mine } zu { $theirs }.
path-all = Alle Etappen
path-start = Los: { $stage }
path-continue = Weiter: { $stage }
path-stars = Sterne: { $part } von { $all }
path-note = Die Reihenfolge ist frei. Für jede Etappe gibt es einen Haken, ohne Fehler und Hilfe sogar einen Stern.
path-won = (geschafft)
path-star = (geschafft, mit Stern)
path-lesson = { $number }. Lektion
path-puzzles = { $number }. Drei Rätsel
path-game = { $number }. Spiel
path-solved = Gelöst: { $part } von { $all }
path-puzzles-won = Das sind drei! Für einen Stern löse drei ohne Fehler.
path-puzzles-star = Ein Stern! Drei Rätsel ohne Fehler.
path-more-puzzles = Noch drei
path-stage-frog = Schlag Frosch
path-stage-pig = Schlag Ferkel
path-stage-zebra = Schlag Zebra
path-stage-margin = Hoch gewinnen
path-stage-loop = Eules Ring
path-stage-owl = Eules Acht
path-stage-short-rows = Links oder rechts?
path-stage-long-rows = Längere Reihen
path-stage-cuts = Wo öffnen?
path-stage-three = Drei Farben
path-stage-four = Vier Farben
path-stage-five = Fünf Farben
path-stage-hardest = Die schwerste Art
path-stage-missing = Welche fehlt?
path-stage-suspects = Finde die Verdächtigen
path-stage-turns = Der beste Zug
coins-yours = Dein Geld
row-options-title = Neues Spiel: Reihe
row-options-opponent = Spiele gegen
row-options-opponents-random = Frosch
row-options-opponents-greedy = Ferkel
row-options-opponents-parity = Zebra
row-options-opponents-perfect = Eule
row-options-opponents-human = Freund
row-options-opponent-notes-random = Frosch wählt zufällig. Ein leichter Anfang.
row-options-opponent-notes-greedy = Ferkel ist gierig und schnappt sich immer die größere Münze.
row-options-opponent-notes-parity = Zebra kennt den Zebra-Trick: ungerade oder gerade Plätze.
row-options-opponent-notes-perfect = Eule spielt perfekt und lässt keine Chance aus.
row-options-opponent-notes-human = Ihr spielt hier zu zweit, als Fuchs und Bär.
row-options-source = Münzen
row-options-sources-us = US-Münzen
row-options-sources-uk = Pfund
row-options-sources-euro = Euro
row-options-sources-numbers = Zahlen
row-options-sources-own = Eigene
row-options-own-coins = Deine Münzen, mit Leerzeichen dazwischen
row-options-count = Anzahl
row-options-shape = Form
row-options-shapes-row = Reihe
row-options-shapes-loop = Ring
row-options-starter = Erster Zug
row-options-you-start = Ich beginne
row-options-computer-starts = { $name } beginnt
row-options-practice = Rechenübung: Ich zähle meinen Stapel selbst zusammen
adding-prompt = Zähl die neue Münze dazu. Wie viel ist dein Stapel jetzt wert?
adding-spoken-on = Wie viel ist { $before } plus { $step }?
adding-spoken-back = Wie viel ist { $before } minus { $step }?
adding-same-as = { $coin } = { $small }.
adding-check = Prüfen
adding-right = Ja, { $total }!
adding-low-on = Guter Versuch. Es ist mehr: Fang bei { $before } an und zähl { $step } weiter.
adding-low-back = Guter Versuch. Es ist mehr: Fang bei { $before } an und zähl { $step } zurück.
adding-high-on = Guter Versuch. Es ist weniger: Fang bei { $before } an und zähl { $step } weiter.
adding-high-back = Guter Versuch. Es ist weniger: Fang bei { $before } an und zähl { $step } zurück.
adding-unreadable = Gib die Antwort als eine Zahl ein.
adding-tell = Das ist knifflig! { $before } und { $coin } ergibt { $total }. Gib { $total } ein, dann geht es weiter.

## Tenpenny

tenpenny-rules-1 = Jede Münze hat zwei verschiedene Farben, auf jeder Seite eine. Fünf Farben ergeben zehn Münzen, und keine gibt es doppelt.
tenpenny-rules-2 = Eine Münze wird versteckt. Die anderen werden geworfen oder von jemandem ausgelegt. Du siehst nur ihre Oberseiten.
tenpenny-rules-3 = In jedem Zug schaust du unter eine Münze. Brauche so wenige Züge wie möglich.
tenpenny-rules-4 = Nenne die fehlende Münze, sobald keine andere mehr fehlen kann. Glücklich geraten zählt nicht!
tenpenny-unknown = ?
tenpenny-models-toss = Die Zahlen gelten für geworfene Münzen (Modell „Wurf“): Jede Auslage ist gleich wahrscheinlich.
tenpenny-models-even = Die Zahlen gelten für Bobs Art (Modell „Gleich“): Jede Münze, die zu den Oberseiten am Anfang passt, fehlt mit gleicher Wahrscheinlichkeit.
tenpenny-models-minimax = Die Zahlen gelten für die schwerste Art (Modell „Minimax“): Die Münzen werden so ausgelegt, dass auch lange braucht, wer das Verfahren kennt.
tenpenny-table =
    { $count ->
        [one] { $count } Münze auf dem Tisch
       *[other] { $count } Münzen auf dem Tisch
    }
tenpenny-coin-turned = Münze { $number }: oben { $top }, unten { $under }
tenpenny-faces = { $top } oben, { $under } unten
tenpenny-coin = Münze { $number }: { $top }, nicht umgedreht
tenpenny-coin-blank = Münze { $number }: noch nicht eingegeben
tenpenny-turns-rounded =
    { $count ->
       *[other] { $about } Züge
    }
tenpenny-coin-to-go = noch { $turns }
tenpenny-goal = Ziel: Beweise in wenigen Zügen, welche fehlt.
tenpenny-begin = Dreh eine Münze um, dann siehst du ihre andere Farbe.
tenpenny-found = Münze { $number }: oben { $top }, unten { $under }.
tenpenny-turns-so-far =
    { $count ->
        [one] Bisher { $count } Zug.
       *[other] Bisher { $count } Züge.
    }
tenpenny-thinking = Der Computer denkt nach …
tenpenny-notes = Deine Notizen
tenpenny-notes-help = Das sind alle Münzen. Tippe eine an, um sie zu streichen.
tenpenny-auto-mark = Für mich streichen (ein Tipp)
tenpenny-cell =
    { $mark ->
        [seen] { $pair }, gesehen
        [crossed] { $pair }, gestrichen
        [ruledOut] { $pair }, ausgeschlossen
        [missing] { $pair }, die fehlende Münze
       *[open] { $pair }
    }
tenpenny-name = Fehlende Münze nennen
tenpenny-which-missing = Welche Münze fehlt?
tenpenny-naming-ends = Nennst du eine Münze, endet das Spiel.
tenpenny-no-more-turns = Du brauchst keinen Zug mehr.
tenpenny-values-key = Jede Zahl sagt, wie viele Züge du im Schnitt noch brauchst, wenn du jetzt diese Münze umdrehst. Weniger ist besser.
tenpenny-headline-proven =
    { $count ->
        [0] Auf einen Blick bewiesen!
        [one] In { $count } Zug bewiesen!
       *[other] In { $count } Zügen bewiesen!
    }
tenpenny-headline-computer =
    { $count ->
        [0] Der Computer hat es auf einen Blick bewiesen
        [one] Der Computer hat es in { $count } Zug bewiesen
       *[other] Der Computer hat es in { $count } Zügen bewiesen
    }
tenpenny-headline-lucky = Glücklich geraten!
tenpenny-headline-wrong = Leider falsch
tenpenny-verdict-proven = Es fehlt { $missing }, und keine andere Münze kommt infrage.
tenpenny-verdict-lucky = Es fehlt { $missing }, aber es hätte noch eine andere sein können. Darum zählt es nicht.
tenpenny-verdict-wrong = Es fehlt { $missing }, nicht { $guess }.
tenpenny-par = Bei diesen Oberseiten braucht bestes Spiel im Schnitt { $turns }.
tenpenny-all-best = Kein Zug hätte besser sein können.
tenpenny-unkind = Jeder Zug war der beste; du hattest nur Pech mit den Münzen.
tenpenny-star = Ein Stern! Beste Züge und ein Beweis, ganz ohne Hilfe.
tenpenny-weak-turns =
    { $count ->
        [one] Ein Zug hätte besser sein können. Der Rückblick zeigt dir, welcher.
       *[other] { $count } Züge hätten besser sein können. Der Rückblick zeigt dir, welche.
    }
tenpenny-named = Du hast { $pair } genannt.
tenpenny-computer-named = Der Computer hat { $pair } genannt.
tenpenny-too-early = Das war zu früh: Es kamen noch { $count } Münzen infrage.
tenpenny-mixture = Der Computer wechselt seine Züge mit Absicht ab, damit ihn keine Auslage hereinlegen kann.
tenpenny-mixed-turn = Das gehört zum sicheren Plan des Computers.
tenpenny-chart = So viele Züge sind für das ganze Spiel zu erwarten, Zug für Zug. Auch Glück ändert die Zahl.
tenpenny-cost = Münze { $number } ({ $color }) war im Schnitt um { $turns } besser.
tenpenny-cost-tiny = Münze { $number } ({ $color }) war ein winziges bisschen besser.
tenpenny-cost-exact = Münze { $number } umzudrehen hat im Schnitt { $turns } gekostet.
tenpenny-needless = Die fehlende Münze stand schon fest. Das hat also einen ganzen Zug gekostet.
tenpenny-options-title = Neues Spiel: Tenpenny
tenpenny-options-dealer = Auslegen der Münzen
tenpenny-options-dealers-toss = Ein Wurf
tenpenny-options-dealers-even = Bobs Art
tenpenny-options-dealers-minimax = Die schwerste Art
tenpenny-options-dealers-human = Ich
tenpenny-options-dealer-notes-toss = Die Münzen werden geschüttelt und geworfen.
tenpenny-options-dealer-notes-even = Wie beim Erfinder Bob: Jede Münze, die fehlen könnte, hat dieselbe Chance.
tenpenny-options-dealer-notes-minimax = Der Computer legt fünf Farben so schwer aus, wie es nur geht.
tenpenny-options-dealer-notes-human = Du versteckst eine Münze und wählst die Oberseiten. Wer rät, schaut so lange weg.
tenpenny-options-colors = Farben
tenpenny-options-guesser = Wer rät?
tenpenny-options-me = Ich
tenpenny-options-friend = Ein Freund
tenpenny-options-computer = Der Computer
tenpenny-options-build = Auslegen
tenpenny-builder-resume = Weiter auslegen
tenpenny-builder-title = Wer rät, schaut weg!
tenpenny-builder-hide = Wähle die Münze, die du versteckst.
tenpenny-builder-flip = { $pair } ist versteckt. Tippe eine Münze an, um sie zu wenden. Der kleine Fleck zeigt ihre Unterseite. Die Reihenfolge wird noch gemischt.
tenpenny-builder-layout = Deine Auslage
tenpenny-builder-coin = Wenden: oben { $top }, unten { $under }
tenpenny-builder-hide-another = Andere verstecken
tenpenny-builder-ready = Fertig
real-coins-title = Tenpenny mit echten Münzen
real-coins-invitation = Du hast echte Münzen? Spiel hier mit
real-coins-begin = Verstecke eine Münze, reih die anderen auf. Welche Farbe zeigt Münze 1?
real-coins-top = Welche Farbe liegt bei deiner Münze { $number } oben?
real-coins-check = Sind das deine Oberseiten? Tippe eine Münze an, um sie zu ändern.
real-coins-start = Start
real-coins-change-tops = Oberseiten ändern
real-coins-next-top = Oberseite der nächsten Münze
real-coins-take-back = Eine zurücknehmen
real-coins-impossible = Diese Oberseiten sind unmöglich.
real-coins-cannot-hide = Münze { $number } kann nicht oben { $top } und unten { $under } haben.
real-coins-turn-suggested = Dreh eine Münze um, die { $colors } zeigt, und tippe sie hier an.
real-coins-turn = Dreh eine echte Münze um und tippe sie hier an.
real-coins-under = Was ist unter Münze { $number }?
real-coins-not-turned = Ich habe sie nicht umgedreht
real-coins-correct = Vertippt? Tippe eine umgedrehte Münze an, um sie zu berichtigen.
real-coins-turns-kept = Die gefundenen Unterseiten bleiben erhalten, soweit sie noch passen.
real-coins-dropped = Manche Eingaben passen nicht mehr. Schau hier noch einmal darunter: { $coins }.

## Tenpenny's picture and hints. A colour's count is its "Differenz".

picture-unseen = ungesehene Münze
picture-suspect = verdächtig: könnte fehlen
picture-crossed = gestrichen
picture-dot = nicht umgedrehte Münze
picture-lines = Linien: { $pairs }
picture-dots = Punkte: { $colors }
picture-count = { $color }: { $sum }
suspects-draw = Zeichne die Farben im Kreis. Zieh eine Linie für jede ungesehene Münze. Mach für jede nicht umgedrehte Münze einen Punkt neben ihre Farbe.
suspects-cross-off = Hat eine Farbe so viele Punkte wie Linien, streich ihre Linien. Zähl dann neu. Die übrigen Linien sind die Verdächtigen.
suspects-proven = Verbindet eine Linie zwei Farben ohne Punkte, ist sie die fehlende Münze.
rule-count = Nimm jede Farbe, die noch Linien und Punkte hat. Ihre Differenz ist: Linien minus Punkte.
rule-line-1 = Dreh die Farbe mit der größten Differenz um.
rule-line-2 = Bei Gleichstand wähle davon eine mit einer Linie zu einer Farbe ohne Punkte.
rule-line-3 = Bleibt es beim Gleichstand, wähle die mit den wenigsten Punkten. Danach hast du freie Wahl.
tenpenny-draw = Verdächtige zeichnen (ein Tipp)
tenpenny-draw-given = Verdächtige zeichnen
tenpenny-hint-reason = Was weißt du schon?
tenpenny-hint-proven = Du kannst es schon wissen!
tenpenny-hint-look-for = Such eine Linie zwischen zwei Farben ohne Punkte.
tenpenny-hint-look-plainly = Such zwei Farben, die auf keiner nicht umgedrehten Münze oben liegen und deren Münze nicht aufgetaucht ist.
tenpenny-hint-quickest = Sicher bist du noch nicht. So kommst du im Schnitt am schnellsten zum Beweis.
tenpenny-nothing-ruled-out = Jede der { $unseen } ungesehenen Münzen könnte fehlen.
tenpenny-counted =
    { $count ->
        [one] Eine nicht umgedrehte Münze zeigt { $colors }, und nur eine ungesehene Münze hat { $colors }.
       *[other] { $count } nicht umgedrehte Münzen zeigen { $colors }, und nur { $count } ungesehene Münzen haben { $colors }.
    }
tenpenny-ruled-out = Auf der fehlenden Münze kann nicht { $colors } sein.
tenpenny-proof = Keine der nicht umgedrehten Münzen zeigt { $colors }, und { $pair } ist nicht aufgetaucht. Also fehlt { $pair }.
tenpenny-why-on-table = Also muss { $pair } auf dem Tisch liegen.
tenpenny-why-only-one = Nur eine Münze ist versteckt, also muss { $pair } auf dem Tisch liegen.
tenpenny-why-seen = { $pair } liegt auf dem Tisch: Es ist Münze { $number }.
tenpenny-why-suspect = { $pair } könnte fehlen, aber eine andere Münze auch.
tenpenny-turn = Dreh { $colors } um
tenpenny-because-only = Keine andere Farbe lohnt sich.
tenpenny-because-count = Keine Farbe hat eine größere Differenz (Linien minus Punkte).
tenpenny-because-tie = { $tied } sind in allem gleich, also hast du freie Wahl.
tenpenny-because-unshown = { $tied } haben die gleiche Differenz. Wähle also eine mit einer Linie zu einer Farbe ohne Punkte.
tenpenny-because-line = { $color } hat eine Linie zu { $bare }, und dort sind keine Punkte.
tenpenny-because-fewest = { $tied } liegen gleichauf. Wähle also die mit den wenigsten Punkten.
tenpenny-because-exception = Die übliche Regel würde { $colors } erlauben, aber hier dauert das im Schnitt länger.
tenpenny-turns-to-go = Im Schnitt noch { $turns }.
tenpenny-outcome-known = { $color }: { $chance }, dann weißt du es
tenpenny-outcome = { $color }: { $chance }, dann noch { $more }

## Row's lessons. The parity trick is the "Zebra-Trick".

learn-title = Lerne die Tricks
learn-step = Schritt { $step } von { $steps }
learn-back = Zurück
learn-next = Weiter
learn-finish = Fertig
learn-again = Von vorn
learn-ticked = Diese Lektion ist geschafft.
learn-lesson-again = Löschen und neu anfangen
learn-owed = Beantworte zum Abschluss noch die Frage in Schritt { $step }.
learn-owed-row = Besiege zum Abschluss noch Eule in Schritt { $step }. Du darfst es so oft versuchen, wie du willst.
learn-owed-tenpenny = Beweise zum Abschluss noch in Schritt { $step }, welche Münze fehlt. Du darfst es so oft versuchen, wie du willst.
learn-missed-row = Diesmal nicht. Aber mit diesen Münzen kannst du Eule besiegen!
learn-missed-tenpenny = Noch nicht bewiesen. Nenne eine Münze erst, wenn du sicher bist.
learn-try-again = Noch mal
learn-go-to-step = Zu Schritt { $step }
learn-right = Ja, genau!
learn-wrong = Nicht ganz. Hier ist der Grund.
learn-yes-or-no-yes = Ja
learn-yes-or-no-no = Nein
lesson-which-first = Du beginnst. Welche Münze nimmst du?
lesson-greedy-title = Die Gier-Falle
lesson-greedy-ask = Ferkel schnappt sich immer das größere Ende. Das klingt schlau. Aber stimmt das?
lesson-greedy-moral = Jede Münze, die du nimmst, gibt eine andere frei. Schau erst, was dahinter liegt, bevor du zugreifst.
lesson-greedy-play = Spiel es jetzt gegen Eule. Bekommst du die Münze zu { $big }?
lesson-parity-title = Der Zebra-Trick
lesson-parity-ask = Teile die Reihe in zwei Teams: die ungeraden Plätze (Quadrate) und die geraden Plätze (Kreise). Zähl jedes Team zusammen.
lesson-parity-question = Welches Team ist mehr wert?
lesson-parity-teams-odd = Ungerade Plätze
lesson-parity-teams-even = Gerade Plätze
lesson-parity-teams-neither = Beide gleich
lesson-parity-sums = Die ungeraden Plätze ergeben { $odd }, die geraden { $even }. Der Trick: Wenn du beginnst, kannst du dir ein Team aussuchen und es ganz einsammeln.
lesson-parity-ask-why = Du willst die geraden Plätze, also nimmst du die rechte Münze. Schau dir jetzt die beiden Enden an.
lesson-parity-why-question = Kann dein Gegner einen geraden Platz nehmen?
lesson-parity-why = Beide Enden sind ungerade. Egal, welches dein Gegner nimmt: Es gibt einen geraden Platz für dich frei, und danach sind wieder beide Enden ungerade. Bei einer geraden Anzahl von Münzen muss der erste Spieler also nie verlieren.
lesson-parity-play = Probier es gegen Eule. Nimm jedes Mal einen geraden Platz, dann kann dich nicht einmal Eule stoppen.
lesson-beating-parity-title = Besser als Zebra
lesson-beating-parity-ask = Der Zebra-Trick ist sicher, und hier rät er zu den geraden Plätzen. Aber sicher ist nicht immer am besten.
lesson-beating-parity-question = Die geraden Plätze gewinnen mit { $by } Vorsprung. Schaffst du sicher mehr?
lesson-beating-parity-moral = Du kannst mit { $by } Vorsprung gewinnen. Zähl die Teams vor jedem deiner Züge neu zusammen. Ist das andere Team jetzt mehr wert, dann wechsle!
lesson-beating-parity-play = Nimm rechts { $big }. Zähl die Teams neu zusammen, wenn Eule gezogen hat, und nimm vom reicheren.
lesson-beating-parity-equal = Hier sind die Teams gleich viel wert, also bringt der Zebra-Trick nur ein Unentschieden. Um zu gewinnen, nimm rechts { $big } und zähl die Teams vor jedem Zug neu zusammen.
lesson-odd-rows-title = Ungerade Reihen
lesson-odd-rows-ask = Bei einer ungeraden Anzahl von Münzen bekommt der erste Spieler eine Münze mehr. Das klingt nach einem Vorteil.
lesson-who-wins = Wer gewinnt, wenn beide perfekt spielen?
lesson-who-wins-win = Der erste Spieler
lesson-who-wins-loss = Der zweite Spieler
lesson-who-wins-draw = Unentschieden
lesson-odd-rows-moral = Der erste Spieler bekommt { $first }, der zweite { $second }. Nach einem Zug ist die Reihe gerade, also hat jetzt der zweite Spieler den Zebra-Trick. Eine ungerade Reihe kann so oder so ausgehen.
lesson-odd-rows-play = Neue Münzen, und diesmal beginnt Eule. Nutze den Zebra-Trick für die vier Münzen, die übrig bleiben.
lesson-loops-title = Ringe
lesson-loops-ask = Ein Ring hat keine Enden, also darfst du im ersten Zug jede Münze nehmen. Ihre zwei Nachbarn werden dann die Enden.
lesson-loops-moral = Eine Münze zu { $big } lockt, aber dann bekommt dein Gegner die andere zu { $big } und noch { $ten } dazu. Wo du den Ring öffnest, kann wichtiger sein als die Münze, die du bekommst.
lesson-loops-play = Öffne den Ring und spiel gegen Eule zu Ende.
fusion-pad = Die Münzen zum Verschmelzen
fusion-piece = Stück { $place }: { $amount }
fusion-piece-peak = Stück { $place }: { $amount }, ein Gipfel
fusion-undo = Verschmelzen zurücknehmen
fusion-tap = Tippe einen Gipfel an: Er hat zwei Nachbarn, und keiner ist mehr wert.
fusion-work-out = Links minus Gipfel plus rechts. Was ergibt das?
fusion-start = Nicht ganz. Beginne bei { $at }.
fusion-count-down = Zähl { $by } zurück.
fusion-count-up = Zähl { $by } vor.
fusion-miss-end = Ein Ende ist nie ein Gipfel. Such zwischen den Enden.
fusion-miss-low = Das ist kein Gipfel: Ein Nachbar ist mehr wert.
fusion-done = Es gibt keinen Gipfel mehr.
fusion-take =
    { $where ->
        [left] Kein Gipfel mehr, und das linke Ende ist mehr wert. Nimm im Spiel die linke Münze.
        [right] Kein Gipfel mehr, und das rechte Ende ist mehr wert. Nimm im Spiel die rechte Münze.
       *[place] Kein Gipfel mehr. Münze { $place } liegt am wertvolleren Ende, also nimm sie im Spiel.
    }
fusion-take-either = Kein Gipfel mehr, und die Enden sind gleich viel wert. Nimm im Spiel, welches du willst.
lesson-fusion-title = Verschmelzen: Eules Geheimnis
lesson-fusion-ask-three = Die mittlere Münze ist ein Gipfel: Sie hat zwei Nachbarn, und keiner ist mehr wert. Nimmst du einen Nachbarn, bekommt Eule den Gipfel.
lesson-fusion-three-question = Du beginnst. Wie stehst du am Schluss da?
lesson-fusion-ahead = { $by } vorn
lesson-fusion-behind = { $by } hinten
lesson-fusion-three = Du bekommst beide Nachbarn, also { $mine }, und Eule bekommt { $theirs }. Die drei Münzen wirken daher wie ein Stück mit dem Wert { $piece }. Ein Minus-Stück ist wie eine Rechnung, die du bezahlen musst.
lesson-fusion-ask-move = Verschmelzen heißt: Ein Gipfel und seine zwei Nachbarn werden zu einem Stück. Gibt es keinen Gipfel mehr, zeigt dir das wertvollere Ende den besten Zug.
lesson-fusion-move-question = Welches Ende solltest du nehmen?
lesson-fusion-left = Links
lesson-fusion-right = Rechts
lesson-fusion-move =
    { $take ->
        [left] Das linke Ende ist jetzt { $left } wert, das rechte { $right }. Das linke ist mehr wert, also nimm die echte Münze links. Das Verschmelzen hat die Gier-Falle entdeckt!
       *[right] Das linke Ende ist jetzt { $left } wert, das rechte { $right }. Das rechte ist mehr wert, also nimm die echte Münze rechts. Das Verschmelzen hat die Gier-Falle entdeckt!
    }
lesson-fusion-ask-margin = Das Verschmelzen verrät dir auch, wie das Spiel ausgeht. Finde den Gipfel diesmal selbst.
lesson-fusion-share-out = Verteile die Stücke, das wertvollste zuerst: eins für dich, eins für Eule und so weiter.
lesson-fusion-margin-question = Mit wie viel Vorsprung gewinnst du?
lesson-fusion-margin = Das sind Stücke, nicht die echten Stapel: Nur der Unterschied bleibt gleich. Spielst du die echten Münzen perfekt, bekommst du { $mine } und Eule { $theirs }. Dein Vorsprung ist wieder { $by }.
lesson-fusion-play = Besiege jetzt Eule. Verschmilz vor jedem Zug die Kopie der Reihe im lila Feld. Ein Stück kann wie eine Münze weiter verschmolzen werden.
lesson-fusion-no-pad = Besiege jetzt Eule. Verschmilz vor jedem Zug die übrigen Münzen auf Papier.
lesson-fusion-alone = Rechne jetzt auf Papier oder im Kopf. Das klappt mit jeder Reihe, auch mit echten Münzen.
lesson-fusion-method-1 = Schreib die übrigen Münzen auf.
lesson-fusion-method-2 = Verschmilz jeden Gipfel: linker Nachbar minus Gipfel plus rechter Nachbar. Mach weiter, bis kein Gipfel mehr da ist.
lesson-fusion-method-3 = Nimm die echte Münze am wertvolleren Ende, bei Gleichstand an irgendeinem. Fang im nächsten Zug von vorn an.
lesson-minus-pieces-title = Stücke unter null
lesson-minus-pieces-ends = Beide Enden können unter null liegen. Denk an zwei Rechnungen: Du zahlst lieber 2 als 7, also ist −2 mehr wert als −7.
lesson-minus-pieces-again = Ein Minus-Stück kann der Nachbar eines Gipfels sein. Verschmilz es wie eine Münze und zähl unter null weiter: −2 − 5 + 1 ergibt −6.
lesson-minus-pieces-equal = Eine Münze ist auch dann ein Gipfel, wenn ihr Nachbar gleich viel wert ist. Gibt es zwei Gipfel, nimm irgendeinen: Es kommt dasselbe heraus.
lesson-minus-pieces-play = Jetzt kannst du jede Reihe verschmelzen. Besiege Eule mit acht Münzen und nutze vor jedem Zug das lila Feld.
lesson-odd-loops-title = Kann Eule im Ring verlieren?
lesson-odd-loops-ask-even = Eine gerade Reihe muss der erste Spieler nie verlieren, eine ungerade manchmal schon. Und im Ring? Dieser hier ist gerade.
lesson-odd-loops-even-question = Kann der erste Spieler in einem geraden Ring immer verhindern, dass er verliert?
lesson-odd-loops-even = Der Zebra-Trick klappt auch hier. Die ungeraden Plätze ergeben { $odd }, die geraden { $even }. Nimm irgendeine Münze des reicheren Teams, dann gehören beide Enden zum anderen Team.
lesson-odd-loops-ask-odd = In einer Reihe verliert der erste Spieler mit diesen fünf Münzen. Im Ring darfst du wählen, wo du ihn öffnest.
lesson-odd-loops-cut = Um eine Stelle zu testen, verschmilz die Reihe, die übrig bleibt. So sieht sie aus, wenn du { $coin } nimmst.
lesson-odd-loops-cut-worth = Dein Gegner gewinnt diese Reihe mit { $rest } Vorsprung. Du hast aber schon { $coin }, also gewinnst du mit { $by } Vorsprung.
lesson-odd-loops-ask-lost = Ist der erste Spieler also in jedem Ring sicher? Hier ist einer aus 15 Münzen, und manche sind nichts wert.
lesson-odd-loops-lost = Jeder Anfang verliert! Der erste Spieler bekommt nur { $first }, der zweite { $second }. Wer beginnt, ist also bei einer geraden Anzahl von Münzen sicher, bei einer ungeraden nicht immer.
lesson-odd-loops-least = Schlimmer wird es nie. In jedem Ring ohne Minus-Münzen kann der erste Spieler 4/9 des Geldes bekommen.
lesson-odd-loops-credit = Peter Winkler hat die 4/9 vermutet. Cibulka, Kynčl, Mészáros, Stolař und Valtr haben es 2008 bewiesen (arXiv 0812.4322).
lesson-odd-loops-play = Eule beginnt, und wenn du gut spielst, bekommt selbst Eule nur 4 von 9. Finde deine Züge im lila Feld. Diesmal rechnet es für dich.
lesson-odd-loops-alone = Zum Schluss beginnst du in einem ungeraden Ring, den du gewinnen kannst. Teste eine Stelle, bevor du ihn öffnest: Verschmilz die Reihe, die für Eule übrig bliebe.

## Tenpenny's lessons

lesson-can-be-missing = Kann die fehlende Münze auf einer Seite { $color } haben?
lesson-color = { $color }
lesson-how-many-suspects = Wie viele Verdächtige bleiben übrig?
lesson-suspects-left = Streich die Linien von { $colors }. Es bleiben { $suspects } Verdächtige.
lesson-whole-set = Alle Münzen. Ein Haken heißt: schon gesehen.
lesson-stop-title = Wann du aufhören kannst
lesson-stop-begin = Jede Münze hat zwei Farben, auf jeder Seite eine. Drei Farben ergeben drei Münzen, und eine ist versteckt. Du sollst beweisen, welche. Tippe eine Münze an, um sie umzudrehen.
lesson-stop-left-over = Du hast zwei der drei Münzen gesehen. Also fehlt Rot–Blau: Du hast es bewiesen!
lesson-stop-sooner = Je weniger Züge du brauchst, desto besser. Hier ist ein neues Spiel nach nur einem Zug. Münze 2 ist noch nicht umgedreht.
lesson-stop-question = Kannst du schon sicher sein, welche Münze fehlt?
lesson-stop-sooner-moral = Münze 2 zeigt Blau, also kann sie nicht Rot–Grün sein. Münze 1 ist es auch nicht. Also fehlt Rot–Grün, und du kannst schon aufhören!
lesson-stop-rule = Vier Farben ergeben sechs Münzen, und der Trick bleibt gleich. Finde zwei Farben, die auf keiner nicht umgedrehten Münze oben liegen. Ist ihre Münze nicht aufgetaucht, dann fehlt sie.
lesson-stop-check = Schau nach jedem Zug auf die nicht umgedrehten Münzen. Du brauchst zwei Farben, die keine davon zeigt.
lesson-stop-one-color = Die nicht umgedrehten Münzen zeigen Rot, Grün und Orange. Es bleibt nur Blau, aber du brauchst zwei Farben. Dreh also noch eine Münze um.
lesson-stop-check-again = Findest du zwei solche Farben, prüfe noch eins: Ihre Münze darf nicht schon aufgetaucht sein.
lesson-stop-seen = Keine der nicht umgedrehten Münzen zeigt Blau oder Orange, aber Blau–Orange ist da: Es ist Münze 1. Dreh also noch eine Münze um.
lesson-stop-play = Jetzt spielst du. Dreh Münzen um, bis zwei Farben auf keiner nicht umgedrehten Münze oben liegen und ihre Münze nicht aufgetaucht ist. Dann nenne sie. Glücklich geraten zählt nicht!
lesson-example-title = Die Partie des Erfinders
lesson-example-begin = Fünf Farben ergeben zehn Münzen, und neun liegen auf dem Tisch. Der Erfinder des Spiels fand die fehlende in fünf Zügen. Spiel es nach.
lesson-example-turn = Dreh Münze { $number } um.
lesson-example-go-on = Geh jetzt zum nächsten Schritt.
lesson-example-pause = Halt, zähl die roten Seiten, die du siehst. Jede Farbe ist auf genau vier Münzen.
lesson-example-reds = Dreimal liegt Rot oben, und das vierte Rot hast du gefunden. Alle vier sind auf dem Tisch, also musst du die Münzen 1 bis 3 nicht umdrehen.
lesson-example-resume = Der Erfinder lässt die roten Münzen liegen und macht noch drei Züge.
lesson-example-end = Nach fünf Zügen hört der Erfinder auf. Such zwei Farben, die auf keiner nicht umgedrehten Münze oben liegen und deren Münze nicht aufgetaucht ist.
lesson-example-play = Beweise es jetzt selbst, mit geschüttelten und geworfenen Münzen. Zähl jede Farbe mit und achte darauf, wann du aufhören kannst.
lesson-counting-title = Zählen und ausschließen
lesson-counting-ask = Hier ist ein kleines Spiel: vier Farben, sechs Münzen, eine davon versteckt. Jede Farbe ist auf drei Münzen.
lesson-counting-moral = Alle drei roten Seiten liegen oben, also ist jede Münze mit Rot da. Das weißt du ohne einen einzigen Zug.
lesson-counting-picture = Ein Bild macht das Zählen leicht. Jede Linie ist eine Münze, die du noch nicht gesehen hast. Jeder Punkt ist eine nicht umgedrehte Münze, neben der Farbe, die sie zeigt. Schau, was ein Zug wegwischt.
lesson-counting-used-up = Jeder Punkt ist in Wahrheit eine der Linien an seiner Farbe. Hat eine Farbe so viele Punkte wie Linien, kann also keine dieser Linien die fehlende Münze sein.
lesson-counting-which = Welche Farbe hat so viele Punkte wie Linien?
lesson-counting-suspects = Streich ihre Linien. Die übrigen Linien sind die Verdächtigen.
lesson-counting-again = Zähl neu, wenn du die Linien einer Farbe gestrichen hast. Vielleicht hat jetzt eine andere Farbe so viele Punkte wie Linien.
lesson-counting-pairs = Das Bild zeigt auch, wann du aufhören kannst. Eine Farbe ohne Punkte liegt auf keiner nicht umgedrehten Münze oben. Such eine Linie zwischen zwei solchen Farben.
lesson-counting-play = Dreh Münzen um, bis nur eine Verdächtige bleibt, und nenne sie dann. Eine gestrichene Farbe umzudrehen lohnt sich nicht.
lesson-rule-title = Welche Münze umdrehen?
lesson-rule-begin = Sind die Münzen geworfen, sagt dir eine kurze Regel, welche du umdrehen sollst. Finde zuerst die Verdächtigen.
lesson-rule-what-count = Wie groß ist die Differenz von { $color }?
lesson-rule-count-is = Linien minus Punkte: { $sum }.
lesson-rule-first = Die Regel hat drei Teile. Teil 1: { $line }
lesson-rule-second = Teil 2: { $line }
lesson-rule-third = Teil 3: { $line }
lesson-rule-which = Welche Farbe solltest du umdrehen?
lesson-rule-decides = Teil { $part } der Regel entscheidet.
lesson-rule-another = Hier ist noch ein Beispiel.
lesson-rule-on-paper = Mit echten Münzen zeichnest du das Bild selbst. Probier es auf Papier: Finde die Verdächtigen und nutze dann die Regel.
lesson-rule-find = Finde die Verdächtigen
lesson-rule-choose = Wähle eine Farbe
lesson-rule-play = Spiel jetzt ein ganzes Spiel nach der Regel. Mit fünf Farben und geworfenen Münzen ist im Schnitt niemand besser!
lesson-rule-slip = Machst du einen Fehler, zeigt dir ein Tipp den Grund.
lesson-strategy-title = Die beste Strategie
lesson-strategy-question = Welche Farbe solltest du zuerst umdrehen?
lesson-strategy-options-common = Die häufigste
lesson-strategy-options-rare = Eine der seltensten
lesson-giveaways-title = Sofort verraten
lesson-giveaways-tops = Die „Oberseiten“ sind die Farben, die du vor dem ersten Zug siehst.
lesson-giveaways-find = Zähl die Oberseiten jeder Farbe, die größte Zahl zuerst. Das ergibt ihr „Muster“, hier { $pattern }. Such zwei Farben, die nirgends zu sehen sind.
lesson-constructor-title = Die schwerste Auslage
lesson-constructor-question = Welches Muster ist am schwersten?
lesson-constructor-play = Kannst du trotzdem beweisen, welche Münze fehlt?

## The card

card-title = Die Karte für { $pattern }
card-among-shown = Wähle unter den Farben, die eine nicht umgedrehte Münze zeigt.
card-among-suspects = Wähle unter den Farben, die eine nicht umgedrehte Münze zeigt und die auf einer Verdächtigen sind.
card-first-line = Nimm { $measure }.
card-next-line = Bei Gleichstand nimm { $measure }.
card-measure-seen = die Farbe, die du am seltensten gesehen hast, alle Oberseiten und jede gefundene Unterseite gezählt
card-measure-beneath = die Farbe, die du am seltensten unten gefunden hast
card-measure-fewest = die Farbe, die auf den wenigsten nicht umgedrehten Münzen oben liegt
card-measure-most = die Farbe, die auf den meisten nicht umgedrehten Münzen oben liegt
card-measure-start = die Farbe, die am Anfang am häufigsten oben lag
card-measure-partners = die Farbe, deren Partner zusammen auf den meisten nicht umgedrehten Münzen oben liegen
card-measure-stranded = wenn möglich eine Farbe, die eine ungesehene Münze mit einer Farbe teilt, die keine nicht umgedrehte Münze zeigt
card-free-tie = Danach hast du freie Wahl.
card-tip = Notier jede umgedrehte Münze: erst oben, dann unten.
card-suspects = Eine Verdächtige ist eine Münze, die noch fehlen könnte.
card-partners = Die Partner einer Farbe stehen am anderen Ende ihrer übrigen Linien.
card-stop = Prüf vor jedem Zug, ob du aufhören kannst. Welche Farben haben keine nicht umgedrehte Münze mehr? Ergeben zwei davon eine Münze, die du nicht gesehen hast, dann fehlt sie.
card-exceptions = Ausnahmen gehen diesen Zeilen vor.
card-exceptions-help = Hast du genau die Münzen eines Kastens umgedreht, egal in welcher Reihenfolge, nimm die Farbe hinter dem Pfeil.
card-only-after = Keine gilt, bevor du { $pair } umgedreht hast.
card-rename = { $colors } dürfen beliebig die Namen tauschen: Vertausch etwa { $one } und { $other } im ganzen Kasten, und er gilt weiter.
card-key = Zeigte { $top }, verbarg { $under }
card-turned =
    { $count ->
        [0] Der erste Zug
        [one] Nach { $count } Zug
       *[other] Nach { $count } Zügen
    }
card-expected = Auf Bobs Art ausgelegt, fehlt jede Münze, die zu diesen Oberseiten passt, gleich wahrscheinlich. Das beste Spiel braucht dann im Schnitt { $turns }.
card-clear-tops = Leeren

card-show = Karte zeigen
card-because-first = Die Karte sagt: Nimm { $measure }.
card-because-next = { $tied } liegen gleichauf. Nimm also { $measure }.
card-because-exception = Diese umgedrehten Münzen sind eine Ausnahme der Karte.
card-because-strayed = Ein früherer Zug wich von der Karte ab. Sie würde { $colors } erlauben, aber hier dauert das im Schnitt länger.
card-count-seen = Gesehen
card-count-beneath = Unten gefunden
card-count-unturned = Nicht umgedreht
card-count-start = Am Anfang oben
card-count-partners = Partner, nicht umgedreht
card-count-stranded = Teilt so eine Münze

## The inventor's questions

answers-title = Die drei Fragen des Erfinders
answers-intro = Bob erfand Tenpenny in den frühen 1980er-Jahren und hinterließ drei Fragen dazu. Jede hat eine exakte Antwort, die du am Tisch nutzen kannst.
answers-part-1 = 1. Welche Strategie braucht die wenigsten Züge?
answers-part-tops = Und bei anderen Oberseiten?
answers-part-2 = 2. Können die Oberseiten allein die Münze verraten?
answers-part-3 = 3. Welche Art, die Münzen auszulegen, ist am schwersten?
answers-part-more = Und mit mehr Farben?
answers-why = Der Grund
answers-exactly = Die genauen Werte:
answers-print-card = Diese Karte drucken
answers-play-even = Auf Bobs Art spielen
answers-play-minimax = Gegen die schwerste Art spielen

answers-best = Dreh bei Bobs eigenen Oberseiten { $colors } um und folge dann der Karte unten: Auf seine Art ausgelegt, braucht das im Schnitt { $turns }, und keine Strategie braucht weniger.
answers-bobs-way = „Bobs Art“ ist seine Annahme: Jede Münze, die zu den Oberseiten passt, fehlt mit gleicher Wahrscheinlichkeit. Auch jede mögliche Lage der übrigen Münzen nehmen wir als gleich wahrscheinlich an.
answers-lost-picture = Das Bild der Oberseiten zu seiner ersten Frage ist verloren. Wir nehmen diese, denn mit ihnen beginnt die Partie, die er direkt davor spielt.
answers-best-try = Das sind die Münzen aus Bobs Partie. Dreh eine mit Stern um und sieh, wohin die Karte führt.
answers-turn-back = Alle zurückdrehen
answers-best-why = Um zu beweisen, dass eine Münze fehlt, musst du jede Münze umdrehen, die eine ihrer Farben zeigt. Jeder Fund auf einer Unterseite klärt eine weitere Münze dieser Farbe. Die am seltensten gefundene Farbe ist also ein guter Tipp für die fehlende Münze. Und eine Farbe, die wenige Münzen zeigen, ist schnell erledigt.
answers-best-exceptions = Die zwei Zeilen allein brauchen { $alone }. Ein Computer hat jeden Zug in jeder Stellung geprüft, und die Ausnahmen berichtigen jede Stelle, an der die Zeilen irren würden. Mit ihnen braucht die Karte { $turns }, wie du dich bei Gleichstand auch entscheidest.
answers-chances = Wie lange wird es dauern?
answers-chances-caption = Die exakte Wahrscheinlichkeit jeder Zugzahl mit dieser Karte, auf Bobs Art ausgelegt. Bei Gleichstand entscheidet das Los.
answers-chances-deal = Probe: { $deals } Partien spielen
answers-chances-dealt = Die dünnen Balken sind { $deals } neue Partien, nach der Karte gespielt. Sie brauchten im Schnitt { $turns }.

answers-pattern = Ein Muster zählt die Oberseiten jeder Farbe, die größte Zahl zuerst.
answers-other-tops = Jedes Muster hat seine eigene Karte. Willst du dir nur eines merken, bleib immer bei den zwei Zeilen von Bobs Karte: Auf Bobs Art ausgelegt, verlieren sie im Schnitt nur { $loss }. Dabei zählt jedes Muster so oft, wie ein Wurf es ergibt.
answers-patterns-caption = Züge im Schnitt bei bestem Spiel, und die besten ersten Farben. Die Muster zählen Rot, Grün, Blau, Orange und Gelb. Muster, die keinen Zug brauchen, fehlen hier. Bobs Auslage ist 3-2-2-1-1, mit Blau und Orange vertauscht.
answers-patterns-head = Muster
answers-patterns-first = , zuerst { $colors }
answers-tossed = Ein Wurf ist nicht ganz Bobs Art: Er bevorzugt die fehlenden Münzen, bei denen die meisten Auslagen diese Oberseiten ergeben. Für geworfene Münzen ist eine Regel aus drei Zeilen bei jedem Muster die beste. Sie steht in der Lektion „{ $lesson }“ und auf der Regelkarte.
answers-own-tops = Leg beliebige Oberseiten aus und hol dir ihre Karte
answers-pick-pattern = Mit einem Muster beginnen

answers-giveaways = Ja: Liegen zwei Farben nirgends oben, fehlt die Münze aus diesen beiden.
answers-giveaways-try = Welche Münze fehlt? Dreh zur Probe die versteckte um.
answers-giveaways-hidden = Die versteckte Münze umdrehen
answers-giveaways-proof = Läge diese Münze auf dem Tisch, würde sie eine ihrer zwei Farben zeigen.
answers-giveaways-only = Nichts anderes verrät sie: Zeigt eine Münze eine Farbe der fehlenden, könnten beide die Plätze tauschen, und die Oberseiten sähen gleich aus.
answers-giveaways-chance = Es gibt also nur diese Muster, in beliebigen Farben. Bei geworfenen Münzen ist ihre Chance { $chance }.

answers-hardest = Zeig { $pattern } und lass den Zufall wählen, was unten liegt: Auf die schwerste Art ausgelegt, kosten die Münzen selbst bei bestem Raten im Schnitt { $turns }.
answers-die = Ein Würfel bringt dich fast ans Ziel. Würfle heimlich und nimm die Auslage mit dieser Zahl. Lass die vier Farben, die zweimal oben liegen, zufällig die Namen tauschen, und misch die Reihenfolge der Münzen. Für die Namen schüttle vorher die vier Münzen mit einer gelben Seite und zieh sie blind: Ihre anderen Farben stehen der Reihe nach für Rot, Grün, Blau und Orange.
answers-hardest-hide = Verstecke { $pair }
answers-die-worth = Wer dein Verfahren kennt, braucht gegen den Würfel im Schnitt { $turns }, nur { $loss } weniger als gegen die schwerste Art. Ohne Würfel kostet die beste einzelne Auslage, ebenso gemischt, nur { $single }.
answers-hardest-try = Diese Münzen sind auf die schwerste Art ausgelegt. Dreh sie um, bis du beweisen kannst, welche fehlt.
answers-hardest-again = Neu auslegen
answers-mix = Die exakte Mischung
answers-mix-help = Die schwerste Art zieht eine dieser Auslagen mit ihrer Wahrscheinlichkeit und mischt dann Namen und Reihenfolge wie zuvor.
answers-hardest-why = Eine Auslage, die du immer nimmst, lässt sich lernen, also musst du abwechseln. Wer rät, kann das auch, und hat eine Mischung von Plänen, gegen die keine Auslage irgendeines Musters im Schnitt mehr als { $turns } kostet. So viele kannst du erzwingen, und mehr kann man dir verwehren. Keine Seite kann es also besser.
answers-certificate = Beide Mischungen stehen in einem Zertifikat. Ein eigenes Programm prüft es mit exakten Brüchen: Es spielt die Mischung der Pläne gegen jede Auslage und probiert jede Strategie gegen deine Mischung. Der Befehl „tuppence tenpenny minimax“ schreibt es, „tuppence tenpenny verify“ prüft es.

answers-more-help = Das Spiel geht mit beliebig vielen Farben, mit einer Münze für jedes Paar. Der Schnitt gilt für bestes Spiel mit geworfenen Münzen. Die letzte Spalte ist die kleinste Zugzahl, die irgendeine Strategie nie überschreitet, wie die Münzen auch liegen. Das ist eine andere Strategie als die im Schnitt beste, die mit Pech länger brauchen kann.
answers-more-average = Züge im Schnitt
answers-more-worst = Reicht immer

## Puzzles

puzzles-levels-1 = Leicht
puzzles-levels-2 = Mittel
puzzles-levels-3 = Schwer
puzzles-kinds-suspects = Verdächtige
puzzles-kinds-turn = Bester Zug
puzzles-title = { $game }: Rätsel { $number } · { $level }
puzzles-today = Rätsel des Tages
puzzles-question-row = Du beginnst, und nur eine Münze gewinnt. Welche?
puzzles-question-tenpenny = Nur eine Münze kann fehlen. Wähle sie aus.
puzzles-question-suspects = Welche Münzen können noch fehlen? Streich die anderen.
puzzles-question-turn = Die Münzen wurden geworfen. Welche Farbe drehst du am besten um? Tippe eine Münze an.
puzzles-rule = Zeig mir die Regel
puzzles-check = Prüfen
puzzles-suspects-are = Verdächtig sind { $pairs }.
puzzles-play-out = Zu Ende spielen
puzzles-all = Alle Rätsel
puzzles-next = Nächstes Rätsel
puzzles-solved = Gelöst
puzzles-find = Rätsel ohne Ende
puzzles-kind = Art
puzzles-level = Stufe
puzzles-number = Rätselnummer
puzzles-any-number = Beliebig
puzzles-open = Öffnen
fault-puzzle-number = Gib die Nummer des Rätsels ein, etwa 517.
typed-puzzle = Nummer { $number }
puzzles-bad-address = Unter dieser Adresse gibt es kein Rätsel. Prüfe Art, Stufe und Nummer.

## The sandbox

sandbox-title = Werkstatt
sandbox-open = Eigene Reihe bauen
sandbox-add = Münze dazulegen
sandbox-change = Münze { $place } ändern in:
sandbox-type = Oder Beträge eingeben
sandbox-add-typed = Dazulegen
sandbox-change-typed = Münze { $place } ändern
sandbox-move-back = Münze einen Platz zurück
sandbox-move-on = Münze einen Platz weiter
sandbox-remove = Münze entfernen
sandbox-clear = Leeren
sandbox-share = Diese Münzen teilen
sandbox-how = Zieh eine Münze, um sie zu verschieben. Tippe sie an, um sie zu ändern oder zu entfernen.
sandbox-keys = Mit der Tastatur: Eingabe wählt eine Münze, Umschalt mit ← oder → verschiebt sie, und Entf entfernt sie.
sandbox-play-first = Gegen Eule spielen
sandbox-play-second = Eule beginnt
sandbox-challenges = Knobeleien
sandbox-challenge-second-wins = Bau eine Reihe, die der zweite Spieler gewinnt.
sandbox-challenge-greedy-loses = Bau eine Reihe, die der erste Spieler gewinnen kann, die Ferkel als erster Spieler aber verliert.
sandbox-challenge-equal-parity = Bau eine Reihe, in der ungerade und gerade Plätze gleich viel wert sind und der erste Spieler trotzdem gewinnt.
sandbox-challenge-small-opening = Bau einen Ring, in dem es ein Fehler ist, die größte Münze zu nehmen.
sandbox-challenge-lost-loop = Sehr schwer: Bau einen Ring, den der erste Spieler verliert.
sandbox-empty = Der Tisch ist leer. Leg eine Münze dazu.
sandbox-result =
    { $result ->
        [win] Bei perfektem Spiel gewinnt der erste Spieler mit { $by } Vorsprung.
        [loss] Bei perfektem Spiel gewinnt der zweite Spieler mit { $by } Vorsprung.
       *[draw] Bei perfektem Spiel endet es unentschieden.
    }
sandbox-solved = Geschafft!
sandbox-needs-row = Hier brauchst du eine Reihe, keinen Ring.
sandbox-needs-loop = Hier brauchst du einen Ring, keine Reihe.
sandbox-negative-coin = Bei einer Knobelei darf keine Münze kleiner als null sein.
sandbox-odd-count = Hier brauchst du eine gerade Anzahl von Münzen.
sandbox-sums-differ = Noch nicht: Die ungeraden Plätze ergeben { $odd }, die geraden { $even }.
sandbox-greedy-does-not-lose = Noch nicht: Ferkel nimmt immer das größere Ende und verliert hier nicht.
sandbox-largest-is-best = Noch nicht: Die größte Münze ist immer noch ein bester Zug.

## Things to print

print-title = Druckvorlagen
print-kind = Blatt
print-kinds-labels = Etiketten
print-kinds-rules = Regelkarte
print-kinds-cards = Tenpenny-Karten
print-kinds-grids = Raster
print-kinds-puzzles = Rätsel
print-kinds-plan = Arbeitsblätter
print-first = Nummer des ersten Rätsels
print-others = Andere Rätsel
print-pages = Seiten
print-pages-both = Beides
print-pages-sheet = Aufgaben
print-pages-key = Lösungen
print-print = Drucken
print-paper = Jedes Blatt passt auf A4 und Letter. Drucken Sie mit 100 % („Tatsächliche Größe“). Mit einem Lesezeichen finden Sie ein Blatt wieder.
print-again = Erneut drucken: { $way }
print-name = Name
print-key-title = Lösungen: { $title }
print-labels-size = Passend für diese Münze
print-labels-title = Bastle dein eigenes Tenpenny
print-labels-find = Such { $coins } Münzen zu { $coin } und schneide die Etiketten aus.
print-labels-stick = Jeder Kasten ist eine Münze. Kleb seine zwei Etiketten auf ihre zwei Seiten.
print-labels-check = Prüfe, dass keine Münze doppelt ist. Versteck dann eine und wirf die anderen!
print-labels-pair = { $pair }
print-labels-ruler = Bei 100 % ist dieser Balken 100 mm lang und jedes Etikett { $diameter } mm breit.
print-rules-title = So spielst du, so gewinnst du
print-rules-tenpenny = Tenpenny: Welche geworfene Münze umdrehen?
print-rules-even = Für die Frage des Erfinders drucke „{ $sheet }“.
print-rules-toss = Diese Regel gilt für geworfene Münzen. Mit drei bis fünf Farben ist sie vom ersten Zug an genau das beste Spiel. Fünf brauchen im Schnitt { $turns }.
print-rules-picture = Das Bild
print-rules-row = Reihe: Gewinnen durch Verschmelzen
print-rules-peak = Ein Gipfel hat zwei Nachbarn, und keiner ist mehr wert.
print-cards-title = Tenpenny: das beste Spiel auf einer Karte
print-cards-help = Die Reihenfolge der Oberseiten ist egal. Haben deine dieses Muster in anderen Farben, ordne jeder eine Farbe von hier zu, die gleich oft oben liegt.
print-cards-which = Oberseiten
print-cards-bobs = Die von Bob
print-cards-own = Andere
print-cards-all = Alle Muster

print-grids-title = Tenpenny-Raster
print-grids-help = Streich jede Münze, die du findest oder ausschließt. Die letzte ist die fehlende.
print-grids-game = Spiel { $number }
print-grids-turns = Züge
print-grids-missing = Es fehlt
print-puzzles-title = { $game }: Rätsel · { $level }
print-puzzles-number = Rätsel { $number }
print-plan-title = { $plan } · { $tier }
print-help-row = Zwei Spieler nehmen abwechselnd eine Münze von einem Ende. Wer mehr Geld hat, gewinnt. Du beginnst, und dein Gegner macht nie einen Fehler.
print-help-loop = Du beginnst mit irgendeiner Münze des Rings. Dann nehmt ihr abwechselnd eine Münze von einem Ende. Wer mehr Geld hat, gewinnt, und dein Gegner macht nie einen Fehler.
print-help-puzzles = Kreise jeweils die einzige erste Münze ein, die gewinnt, und erkläre, warum.
print-help-teams = Die ungeraden Plätze (Quadrate) sind ein Team, die geraden (Kreise) das andere.
print-help-fusion = { print-rules-peak } Verschmilz die drei zu einem Stück: Nachbarn addieren, Gipfel abziehen. Ist kein Gipfel mehr da, nimm das wertvollere Ende. Verteile die Stücke, das wertvollste zuerst: So siehst du, wer gewinnt.
print-help-turned = Münzen mit zwei Farben wurden umgedreht, die anderen zeigen nur ihre Oberseite.
print-help-tenpenny = Kreise in der Treppe aller Münzen die einzige ein, die fehlen kann. Erkläre, woher du das weißt.
print-help-suspects = Streich in der Treppe aller Münzen die, die auf dem Tisch liegen müssen, und kreise jede ein, die noch fehlen kann. Erkläre, wie du gezählt hast.
print-help-turn = Die Münzen wurden geworfen. Kreise die Farbe ein, die du am besten umdrehst. Eine Linie ist eine ungesehene Münze, ein Punkt eine nicht umgedrehte.
print-help-stop = Die Treppe zeigt alle Münzen. Eine davon ist versteckt.
task-number = Aufgabe { $number }
task-your-own = Deine eigene
task-piles = Zähl jeden Stapel zusammen. Welcher ist mehr wert?
task-first = Kreise die beste erste Münze ein. Spiel zu Ende und zähl beide Stapel zusammen.
task-explain = Welches Ende solltest du nehmen? Erkläre, was beim anderen schiefgeht.
task-winner = Wer gewinnt diese Reihe, und mit wie viel Vorsprung? Begründe.
task-teams = Zähl jedes Team zusammen. Welches Ende nimmst du, um das reichere zu bekommen?
task-proof = Welches Team ist reicher? Erkläre, warum dein Gegner dich nicht hindern kann, es ganz einzusammeln.
task-beat = Das reichere Team bringt { $by } Vorsprung. Finde einen sicheren Weg zu mehr und erkläre ihn.
task-peak = Wer gewinnt, mit wie viel Vorsprung? Erkläre, warum dir jede Reihe a, b, c mit b als größter Zahl den Vorsprung a − b + c bringt.
task-fuse = Verschmilz die Gipfel. Welches Ende nimmst du, und wie geht das Spiel aus?
task-cut = Im Ring darfst du zuerst jede Münze nehmen, dann bleibt eine Reihe. Finde die beste Münze. Erkläre, warum die größte schlechter ist.
task-design-trap = Erfinde eine Reihe aus { $count } Münzen, in der das größere Ende verliert und das kleinere gewinnt. Teste sie zu zweit.
task-design-second = Erfinde eine Reihe aus { $count } Münzen, die der zweite Spieler gewinnt. Zeige, warum.
task-design-evens = Erfinde eine Reihe aus { $count } Münzen, in der die geraden Plätze mehr wert sind. Besiege damit jemanden.
task-design-equal = Erfinde eine Reihe aus { $count } Münzen, in der ungerade und gerade Plätze gleich viel wert sind und du trotzdem gewinnst.
task-design-loop = Erfinde einen Ring aus { $count } Münzen, in dem es ein Fehler ist, zuerst die größte zu nehmen.
task-stop = Kannst du aufhören? Wenn ja, welche Münze fehlt? Erkläre, woher du das weißt.
task-suspects = Welche Münzen können noch fehlen? Erkläre, warum die anderen auf dem Tisch liegen müssen.
task-design-stop = Erfinde einen Tisch mit { $count } Münzen, bei dem du aufhören kannst, obwohl zwei nicht umgedreht sind. Lass jemanden raten.
task-design-tops = Erfinde einen Tisch mit { $count } Münzen, deren Oberseiten die fehlende Münze ganz ohne Umdrehen verraten.
key-piles =
    { $richer ->
        [odd] Der linke Stapel ist mehr wert: { $odd } gegen { $even }.
        [even] Der rechte Stapel ist mehr wert: { $even } gegen { $odd }.
       *[neither] Jeder Stapel ist { $odd } wert.
    }
key-teams =
    { $richer ->
        [odd] Die ungeraden Plätze ergeben { $odd }, die geraden { $even }. Beginne links und bleib bei den ungeraden.
        [even] Die ungeraden Plätze ergeben { $odd }, die geraden { $even }. Beginne rechts und bleib bei den geraden.
       *[neither] Die ungeraden Plätze ergeben { $odd }, die geraden auch.
    }
key-proof = Nach deinem Zug gehören beide Enden zum anderen Team. Jedes davon gibt eine deiner Münzen frei, und so geht es bis zum Schluss.
key-beat = Zähl die Teams vor jedem Zug neu zusammen und wechsle, wenn das andere jetzt reicher ist.
key-peak = Egal, welches Ende du nimmst: Dein Gegner nimmt die Mitte, und du bekommst das andere Ende.
key-line = Reihenfolge bei bestem Spiel: { $coins }.
key-fused = Verschmolzen, von links nach rechts: { $pieces }.
key-shared = Verteilt:
key-other-end =
    { $where ->
        [left] Wer links mit { $amount } beginnt,
       *[right] Wer rechts mit { $amount } beginnt,
    } { $result ->
        [win] gewinnt nur mit { $by } Vorsprung.
        [loss] verliert mit { $by } Rückstand.
       *[draw] spielt unentschieden.
    }
key-other-place =
    { $result ->
        [win] Wer { $amount } von Platz { $place } nimmt, gewinnt nur mit { $by } Vorsprung.
        [loss] Wer { $amount } von Platz { $place } nimmt, verliert mit { $by } Rückstand.
       *[draw] Wer { $amount } von Platz { $place } nimmt, spielt unentschieden.
    }
key-design = Es gibt viele Lösungen. Dies ist eine.
key-design-check = Andere lassen sich unter Lernen › { $sandbox } prüfen.
key-not-yet = Noch nicht.
key-design-tenpenny = Legen Sie andere Lösungen mit echten Münzen nach. Keine nicht umgedrehte Münze darf eine Farbe der versteckten zeigen.

## Lesson plans

plan-intro = Jeder Entwurf ist eine Schulstunde, mit Fragen an die Klasse, Blättern in drei Stufen und einem Auftrag.
plan-which = Stunde
plan-age = { $age } Jahre
plan-for = Etwa { $age } Jahre · { $minutes } Minuten
plan-minutes = { $from }–{ $to } Min.
plan-play = Gegen { $name }
plan-tier-support = Einstieg
plan-tier-core = Basis
plan-tier-extension = Vertiefung
plan-aims = Ziele
plan-ready = Vorbereitung
plan-ready-screen = Ein Bildschirm, den alle sehen, mit dem Link jedes Schritts in einem Tab. Drucken Sie diesen Entwurf für sich aus, denn er enthält die Antworten.
plan-ready-sheets = Für jedes Kind ein Blatt (Einstieg, Basis oder Vertiefung), für Sie die Lösungen.
plan-ready-work = Falls die Kinder Geräte haben: der Auftrag, vorab verteilt.
plan-game = Zwei Spieler nehmen abwechselnd eine Münze von einem Ende der Reihe. Wer am Schluss mehr Geld hat, gewinnt.
plan-set-work = Auftrag erstellen
plan-ask = Frage
plan-listen = Erwartung
plan-next = Ein andermal
plan-sheets = Arbeitsblätter
plan-sheets-do = Verteilen Sie die Blätter und lesen Sie die erste Aufgabe gemeinsam. Wer feststeckt, spielt die Reihe zu zweit. Jede Erklärung wird erst gesagt, dann aufgeschrieben.
plan-sheets-ask = Wenn du diese nimmst, was macht dann dein Gegner?
plan-sheets-listen = Die beste Antwort des Gegners, nicht die erhoffte.
plan-work = Einzelarbeit
plan-work-do = Die Kinder beginnen den Auftrag und beenden ihn notfalls später. Die Abgaben zeigen unter „Klasse“, wer Hilfe braucht. Ohne Geräte tauschen die Paare, was sie erfunden haben, und probieren es aus.
plan-7-title = Erst schauen, dann nehmen
plan-7-aims = Münzen durch Weiterzählen addieren. Einen Zug vorausdenken. Eine Wahl mit „wenn“ und „dann“ begründen.
plan-7-ready = Sechs gemischte Münzen pro Paar: echt, aus Plastik oder aus Papier.
plan-7-start = Die Klasse gegen Frosch
plan-7-start-do = Erklären Sie die Regeln und öffnen Sie das Spiel. Die Klasse stimmt bei jedem Zug über links oder rechts ab und zählt jede neue Münze laut dazu.
plan-7-start-ask = Wie zählt man die neue Münze schnell dazu?
plan-7-start-listen = Von der größeren Zahl aus weiterzählen, möglichst in Zehnern und Fünfern.
plan-7-pairs = Zu zweit spielen
plan-7-pairs-do = Die Paare mischen ihre Münzen, legen eine Reihe und spielen. Jedes Kind addiert seinen Stapel und prüft den anderen. Dann beginnt das andere Kind.
plan-7-pairs-ask = Wie entscheidet ihr, welches Ende ihr nehmt?
plan-7-pairs-listen = Meist: „Ich nehme das größere.“ Notieren Sie das als Klassenregel, noch ohne es zu verbessern.
plan-7-teach = Die Falle schnappt zu
plan-7-teach-do = Öffnen Sie die Lektion und lassen Sie abstimmen, bevor Sie tippen. Zwei Kinder spielen jede Wahl mit Münzen vor. Besiegen Sie dann gemeinsam Eule.
plan-7-teach-ask = Wie sollten wir unsere Regel ändern?
plan-7-teach-listen = Erst auf die Münze dahinter schauen: „Wenn ich diese nehme, dann kannst du die nehmen.“
plan-7-end = Fallen vorstellen
plan-7-end-do = Zeichnen Sie zwei oder drei Reihen der Kinder an die Tafel und lassen Sie abstimmen. Legen Sie die Reihe dann am Bildschirm nach: Er zeigt das beste Ende.
plan-7-end-ask = Ist das größere Ende immer das falsche?
plan-7-end-listen = Nein, oft ist es richtig. Es kommt darauf an, was es freigibt.
plan-10-title = Wie man nie verliert
plan-10-aims = Beträge addieren und vergleichen. Mit gerade und ungerade eine Strategie finden. Erklären, warum sie immer klappt, und ihre Grenze finden.
plan-10-ready = Pro Paar sechs gemischte Münzen und ein Papierstreifen mit den Plätzen 1 bis 6.
plan-10-start = Können wir Zebra besiegen?
plan-10-start-do = Erklären Sie die Regeln und öffnen Sie das Spiel. Zebra beginnt, die Klasse stimmt über ihre Züge ab. Sie wird verlieren. Notieren Sie Zebras Plätze, von links gezählt.
plan-10-start-ask = Was fällt euch an Zebras Plätzen auf?
plan-10-start-listen = Sie sind alle gerade. Zebra hat das von Anfang an geplant.
plan-10-pairs = Lässt es sich verhindern?
plan-10-pairs-do = Die Paare legen ihre Münzen auf den Streifen. Wer beginnt, will die Plätze 1, 3 und 5 einsammeln, das andere Kind will es verhindern. Dann wird getauscht, mit 2, 4 und 6.
plan-10-pairs-ask = Hat jemand den ersten Spieler gestoppt? Was blieb euch zur Wahl?
plan-10-pairs-listen = Es geht nicht. Beide Enden waren immer gerade oder immer ungerade.
plan-10-teach = Vom Trick zum Beweis
plan-10-teach-do = Öffnen Sie die Lektion. Die Paare einigen sich auf jede Antwort, bevor Sie tippen. Notieren Sie die Begründung in den Worten der Kinder. Besiegen Sie damit Eule.
plan-10-teach-ask = Klappt das auch mit 100 Münzen? Woher wisst ihr das, ohne es zu probieren?
plan-10-teach-listen = Ja. Ein Ende ist ungerade, eins gerade, also wähle ich mein Team. Du kannst nur vom anderen nehmen und gibst meins wieder frei. Sind beide gleich viel wert, schaffe ich ein Unentschieden.
plan-10-end = Wo es nicht mehr klappt
plan-10-end-do = Öffnen Sie die Lektion und lassen Sie abstimmen, wer bei fünf Münzen gewinnt.
plan-10-end-ask = Welcher Schritt unseres Beweises scheitert?
plan-10-end-listen = Beide Enden sind ungerade, also kann der erste Spieler kein Team wählen. Nach einem Zug ist die Reihe gerade, und der zweite hat den Trick.
plan-14-title = Ein Verfahren für perfektes Spiel
plan-14-aims = Eine Suche durch einen Algorithmus ersetzen. Mit negativen Zahlen rechnen. Mit Variablen argumentieren und Beispiele von Beweisen unterscheiden.
plan-14-ready = Schmierpapier für jedes Paar.
plan-14-start = Gegen Eule antreten
plan-14-start-do = Erklären Sie die Regeln und öffnen Sie das Spiel. Eule macht nie Fehler, aber diese Reihe lässt sich gewinnen. Die Klasse stimmt über jeden Zug ab.
plan-14-start-ask = Wie viele Spielverläufe gibt es bei sechs Münzen? Und bei 50?
plan-14-start-listen = Jeder Zug außer dem letzten hat zwei Möglichkeiten: 2⁵ = 32 und 2⁴⁹. Alle zu probieren ist aussichtslos, wir brauchen ein Verfahren.
plan-14-pairs = Nur drei Münzen
plan-14-pairs-do = Die Paare schreiben Reihen aus drei Zahlen mit der größten in der Mitte und spielen sie. Sie notieren die Summe des ersten Spielers minus die des zweiten.
plan-14-pairs-ask = Nennt die Reihe a, b, c. Könnt ihr das Ergebnis vorhersagen?
plan-14-pairs-listen = Es ist a − b + c, egal, mit welchem Ende man beginnt. Die drei wirken also wie eine Münze, die negativ sein kann.
plan-14-teach = Verschmelzen
plan-14-teach-do = Gehen Sie die Lektion durch. Die Klasse verschmilzt jeweils zuerst auf Papier. Hören Sie auf, sobald Eule in der Reihe vom Anfang besiegt ist.
plan-14-teach-ask = Warum muss das Verschmelzen enden? Haben wir bewiesen, dass es den besten Zug liefert?
plan-14-teach-listen = Jeder Schritt kürzt die Reihe um zwei. Gezeigt haben wir es nur für drei Münzen. Dass es in jeder Reihe gilt, ist ein Satz, den wir ohne Beweis übernehmen.
plan-14-end = Beispiele sind kein Beweis
plan-14-end-do = Öffnen Sie die Lektion. Im Ring nimmt der erste Zug eine beliebige Münze. Lassen Sie vor jeder Antwort abstimmen, und enden Sie nach dem Ring aus 15 Münzen.
plan-14-end-ask = Unsere kleinen Ringe gewann der erste Spieler. Warum war das kein Beweis?
plan-14-end-listen = Beispiele decken nie alle Ringe ab, und ein Gegenbeispiel genügt. Für gerade Ringe haben wir eine Begründung, dort sind wir sicher.
plan-tenpenny-title = Tenpenny: Wann bist du sicher?
plan-tenpenny-aims = Alle Paare geordnet aufzählen. Raten und Beweisen unterscheiden. Aus dem Unmöglichen schließen und sagen, wann man genug weiß, um aufzuhören.
plan-tenpenny-ready = Pro Paar: sechs gleiche Münzen, die ausgeschnittenen Etiketten für vier Farben, Kleber, ein Becher und ein Blatt mit Rastern. Für das schwerste Blatt ein Satz aus zehn Münzen in fünf Farben.
plan-tenpenny-game = Jede Münze hat ein anderes Farbenpaar, eine Farbe pro Seite. Eine wird versteckt, die anderen werden geworfen. Man dreht sie einzeln um und beweist mit möglichst wenigen Zügen, welche fehlt.
plan-tenpenny-start = Die Münzen basteln
plan-tenpenny-start-do = Nennen Sie die vier Farben und stellen Sie die Frage unten, bevor Sie etwas austeilen. Dann kleben die Paare ihre Etiketten auf und prüfen, dass keine Münze doppelt ist.
plan-tenpenny-start-ask = Jede Münze hat zwei verschiedene Farben. Wie viele Münzen gibt es mit vier Farben? Woher wisst ihr, dass es alle sind?
plan-tenpenny-start-listen = Sechs: drei mit Rot, zwei weitere mit Grün und noch eine mit Blau. Rot–Grün und Grün–Rot sind dieselbe Münze. Jede Farbe ist auf drei Münzen.
plan-tenpenny-pairs = Raten oder wissen?
plan-tenpenny-pairs-do = Ein Kind versteckt eine Münze unter dem Becher und wirft die anderen. Das andere dreht sie einzeln um, streicht jede im Raster und legt sie beiseite. Die versteckte Münze darf nur nennen, wer es begründen kann. Dann wird getauscht.
plan-tenpenny-pairs-ask = Wusste es jemand, bevor alle fünf umgedreht waren? Wart ihr sicher, oder hattet ihr Glück?
plan-tenpenny-pairs-listen = Eine Begründung mit einer Oberseite, etwa „Die letzte Münze zeigt Rot, also ist sie nicht Blau–Orange.“ Richtig ohne Grund ist nur Glück.
plan-tenpenny-teach = Wann man aufhört
plan-tenpenny-teach-do = Öffnen Sie die Lektion. Die Klasse stimmt über „aufhören“ oder „weiter“ ab, bevor Sie tippen. Notieren Sie die Regel: Suche zwei Farben, die keine nicht umgedrehte Münze zeigt und deren Münze nicht aufgetaucht ist. Zeichnen Sie dann diese Münzen an die Tafel.
plan-tenpenny-teach-ask = Wir haben nicht unter jede Münze geschaut. Warum kann die fehlende nicht dabei sein?
plan-tenpenny-teach-listen = Wie sie auch läge, sie würde eine ihrer zwei Farben zeigen. Das tut keine nicht umgedrehte Münze, und umgedreht haben wir sie nicht. Also liegt sie nicht auf dem Tisch.
plan-tenpenny-sheets = Arbeitsblätter
plan-tenpenny-sheets-do = Verteilen Sie die Blätter und lesen Sie die erste Aufgabe gemeinsam. Die Kinder streichen zuerst die umgedrehten Münzen in der Treppe. Was sie erfinden, probieren sie mit ihren Münzen aus.
plan-tenpenny-sheets-ask = Welche Farben zeigt keine nicht umgedrehte Münze? Ist ihre Münze schon aufgetaucht?
plan-tenpenny-sheets-listen = Beide Prüfungen. Der häufigste Fehler: zwei solche Farben finden und eine Münze nennen, die schon gesehen wurde.
plan-tenpenny-end = Wissen, ohne nachzusehen
plan-tenpenny-end-do = Zeichnen Sie diese Oberseiten an die Tafel. Die Paare legen sie mit ihren Münzen nach und sagen, welche Münze übrig bleibt.
plan-tenpenny-end-ask = Lohnt es sich hier, eine rote Münze umzudrehen?
plan-tenpenny-end-listen = Nein. Alle drei Münzen mit Rot liegen schon auf dem Tisch. Über die versteckte erführen wir nichts. Zählen spart Züge.

## The teacher's screens. Set work is an "Auftrag", made of "Aufgaben"; a hand-in is an "Abgabe".

class-title = Aufträge und Ergebnisse
class-step-1 = Wählen Sie Lektionen, Rätsel und Spiele.
class-step-2 = Verteilen Sie den Auftrag. Jedes Kind gibt seinen Namen ein, löst die Aufgaben und gibt eine Datei oder einen Code ab.
class-step-3 = Öffnen Sie die Abgaben hier und sehen Sie, wie die Klasse abgeschnitten hat.
class-new = Neuer Auftrag
class-resume-draft = Entwurf fortsetzen
class-kept = Ihre Aufträge
class-untitled = Auftrag
class-task-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
class-hand-in-count =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
class-hand-out = Verteilen
class-results = Ergebnisse
class-back = Zurück
class-open = Abgaben oder anderswo erstellte Aufträge öffnen
class-open-note = Ziehen Sie die Dateien der Kinder hierher, oder die Seite, die Sie verteilt haben.
class-choose-files = Dateien wählen
class-paste = Oder fügen Sie Codes oder Links ein. Anderer Text dazwischen stört nicht.
class-read-pasted = Codes einlesen
class-limits = Grenzen pro Auftrag: { $tasks } Aufgaben, { $coins } Münzen pro Spiel, { $pupils } Kinder und { $name } Zeichen pro Name.
class-settings = Einstellungen
class-work-title = Titel
class-coins = Münzen
class-coins-us = US-Münzen
class-coins-uk = Pfund und Pence
class-coins-euro = Euro
class-coins-note = Ein Spiel behält die Münzen, mit denen es hinzugefügt wurde.
class-language = Sprache
class-language-own = Wie am Gerät des Kindes
class-adding = Rechenübung: Die Kinder addieren ihren Stapel selbst
class-hints = Tipps sind erlaubt
class-tasks = Aufgaben
class-tasks-so-far =
    { $count ->
        [0] Fügen Sie mindestens eine Aufgabe hinzu.
       *[other] Aufgaben bisher: { $count } von höchstens { $most }.
    }
class-add-stages = Lektionen und Etappen
class-add-stages-note = Eine Etappe mit Rätseln ergibt drei Aufgaben. Alle bekommen dieselben Münzen.
class-no-room = Gewählte Aufgaben: { $count }. Platz ist nur noch für { $room }.
class-add-puzzles = Rätsel
class-add-row = Ein Spiel „Reihe“
class-add-tenpenny = Ein Spiel Tenpenny
class-add-code = Ein Spiel per Code
class-add-code-note = Die Kinder spielen vom aktuellen Stand aus weiter. Ein beendetes Spiel beginnt von vorn.
class-add = Zum Auftrag hinzufügen
class-puzzle-count = Anzahl
class-puzzle-first = Ab Rätsel Nummer
class-task-earlier = Aufgabe { $number } nach oben
class-task-remove = Aufgabe { $number } entfernen
class-task-lesson = Lektion: { $title }
class-task-tenpenny =
    { $count ->
        [one] Tenpenny mit { $count } Farbe
       *[other] Tenpenny mit { $count } Farben
    }
class-task-numbered = { $number }. { $title }
class-finish = Auftrag verteilen
class-hand-out-title = Verteilen: { $title }
class-as-link = Als Link
qr-work = QR-Code, der diesen Auftrag öffnet
qr-work-too-long = Dieser Auftrag ist zu lang für einen QR-Code. Nehmen Sie den Link, die Seite oder weniger Spiele.
class-projector = Groß zeigen, für den Beamer
class-as-page = Als Datei
class-as-page-note = Geben Sie den Kindern diese eine Datei, über einen gemeinsamen Ordner oder die Schulplattform. Sie öffnet sich im Browser eines Computers, ohne Internet. Für iPads und Handys nehmen Sie einen Link.
class-not-hosted = Für einen Link und einen QR-Code stellen Sie Tuppence auf die Website Ihrer Schule und öffnen es dort.
class-as-code = Als Code
class-as-code-note = Wer Tuppence schon hat, drückt „{ $button }“ und fügt dies ein.
class-work-code = Code des Auftrags
class-try = Aus Schülersicht testen
class-copy = Kopieren oder ändern
class-results-title = Ergebnisse: { $title }
class-collect = Abgaben hinzufügen
class-collect-note = Ziehen Sie alle Dateien der Kinder auf einmal hierher.
class-collect-here = Abgaben von diesem Gerät hinzufügen
class-done-apart = Wenn Kinder die verteilte Seite auf diesem Gerät benutzt haben, fehlen ihre Abgaben hier vielleicht: Manche Browser, etwa Firefox, speichern für jede Datei getrennt. Öffnen Sie jene Seite und drücken Sie „{ $screen }“, dann „{ $button }“.
class-arrived-one = Die Abgabe von { $name } ist da.
class-arrived =
    { $count ->
        [0] Es kam nichts Neues hinzu.
        [one] { $count } Abgabe wurde hinzugefügt.
       *[other] { $count } Abgaben wurden hinzugefügt.
    }
class-repeats =
    { $count ->
        [one] { $count } kam von einem Kind, das schon abgegeben hatte. Nur die neueste zählt.
       *[other] { $count } kamen von Kindern, die schon abgegeben hatten. Nur die jeweils neueste zählt.
    }
class-left-out = Nicht gezählt: { $count }
class-left-out-clear = Liste leeren
class-from-line = Zeile { $line } des eingefügten Texts
class-from-text = Der eingefügte Text
class-bad-link = Die Abgabe aus diesem Link wurde nicht gezählt.
class-missing-title = Dieser Auftrag ist nicht in diesem Browser
class-missing = Der Auftrag wurde in einem anderen Browser erstellt oder gelöscht. Öffnen Sie seine Seite, seinen Code oder die Datei eines Kindes.
class-missing-waiting = Es sind Abgaben angekommen, aber zum Auswerten fehlt der Auftrag selbst. Öffnen Sie seine Seite, seinen Code oder die Datei eines Kindes.
class-no-such-hand-in = Diese Abgabe ist nicht in diesem Browser gespeichert.
class-csv = Als Tabelle speichern (CSV)
class-mistakes = Die häufigsten Fehler
class-pupil-count =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
class-grid = Ergebnisse pro Kind
class-grid-note = Drücken Sie auf ein Ergebnis, um zu sehen, was das Kind gemacht hat. Schwach ist ein Zug, wenn es bei perfektem Spiel einen besseren gab.
class-not-proof = Zum Auswerten werden die Züge und Antworten jedes Kindes nachgespielt. Ein Code schützt nicht vor Schummeln: Ein Kind kann neu anfangen oder sich anderswo helfen lassen.
class-pupil = Kind
class-done = Erledigte Aufgaben
class-sums = Summen auf Anhieb richtig
class-helped = Spiele mit Hilfe
class-out-of = { $part } von { $all }
class-questions-right = { $part } von { $all } richtig
class-sums-right = Summen: { $part } von { $all }
class-weak-moves =
    { $count ->
        [0] bestes Spiel
        [one] { $count } schwacher Zug
       *[other] { $count } schwache Züge
    }
class-help-hints = Tipps
class-help-undo = Zugrücknahme
class-help-replayed = neuer Versuch
class-outcome-untouched = Nicht begonnen
class-outcome-begun = Angefangen
class-outcome-finished = Beendet
class-outcome-right = Richtig
class-outcome-wrong = Falsch
class-outcome-won = Gewonnen
class-outcome-short = Gewonnen, Ziel verfehlt
class-outcome-drew = Unentschieden
class-outcome-lost = Verloren
class-outcome-proven = Bewiesen
class-outcome-lucky = Glücklich geraten
class-mistake-greedy = Die größte Münze genommen, obwohl eine kleinere besser war.
class-mistake-weak-opening = Den Ring an einer schwachen Stelle geöffnet.
class-mistake-weak-end = Das schwächere Ende genommen, obwohl seine Münze nicht größer war.
class-mistake-slow-turn = Eine Farbe umgedreht, die weniger verrät als eine andere.
class-mistake-needless-turn = Weiter umgedreht, obwohl die fehlende Münze schon feststand.
class-mistake-early-guess = Eine Münze genannt, bevor sie feststand.
class-mistake-seen-coin = Eine Münze genannt, die schon auf dem Tisch zu sehen war.
class-mistake-ruled-out = Eine Münze genannt, die sich durch Zählen ausschließen lässt.
class-mistake-missed-suspect = Eine Münze gestrichen, die noch fehlen konnte.
class-mistake-sum-low = Eine Summe zu klein angegeben.
class-mistake-sum-high = Eine Summe zu groß angegeben.
class-mistake-question = Eine Frage einer Lektion zuerst falsch beantwortet.
class-attempt-title = { $name } · { $task }
class-you-is-pupil = Im Spiel unten ist mit „Du“ dieses Kind gemeint.
class-missed-sum = Bei { $sum } war die erste Antwort { $typed }.
class-delete-hand-in = Dieses Kind entfernen
class-delete-hand-in-warning = Die ganze Abgabe von { $name } wird aus diesen Ergebnissen entfernt.
class-delete-work = Auftrag löschen
class-delete-work-warning = Dieser Auftrag und alle seine Abgaben werden aus diesem Browser gelöscht. Das lässt sich nicht rückgängig machen.
class-csv-badge = Abzeichen
class-csv-sums = Beantwortete Summen
class-csv-questions-right = Fragen auf Anhieb richtig
class-csv-questions = Beantwortete Fragen
class-csv-moves = Züge
class-csv-weak-moves = Schwache Züge
class-csv-help = Benutzte Hilfe
class-csv-mistakes = Fehler

## The pupil's screens

work-welcome =
    { $count ->
        [one] Deine Lehrkraft hat { $count } Aufgabe für dich.
       *[other] Deine Lehrkraft hat { $count } Aufgaben für dich.
    }
work-name = Dein Name
work-start = Start
work-earlier = Warst du schon hier?
work-earlier-note = Drück auf deinen Namen, um weiterzumachen oder abzugeben.
work-is-this-you = Bist du das?
work-is-this-you-note = Jemand mit diesem Namen hat schon angefangen. Wenn du dein Bild siehst, drück darauf.
work-someone-new = Nein, ich bin jemand anderes
work-save-all = Alle Abgaben in einer Datei speichern
work-progress = Erledigt: { $part } von { $all }
work-task-done = Erledigt
work-go-on = Zu Aufgabe { $number }
work-tasks = Alle Aufgaben
work-next-task = Nächste Aufgabe
work-hand-in = Abgeben
work-rename = Meinen Namen ändern
work-rename-note = Wenn du jemand anderes bist, schließ das hier und drück „{ $button }“.
work-rename-save = Namen speichern
work-next-pupil = Nächstes Kind
work-not-me = Das bin ich nicht
work-back-to = Zurück zu deinem Auftrag: { $title }
work-bad-link = Das öffnet keinen Auftrag. Frag deine Lehrkraft noch einmal danach.
work-hand-in-title = Abgeben: { $name }
work-all-done = Du hast alle Aufgaben erledigt.
work-some-done = Bisher erledigt: { $part } von { $all }. Du kannst jetzt abgeben und später noch einmal.
work-hand-in-note = Deine Lehrkraft sagt dir, wie du abgeben sollst.
work-show = Zeig das deiner Lehrkraft
qr-hand-in = QR-Code deiner Abgabe
qr-hand-in-too-long = Deine Abgabe ist zu lang für einen QR-Code. Nimm die Datei oder den Code.
work-send = Oder verschicke sie
work-save = Als Datei speichern
work-code = Code deiner Abgabe
work-file-note = Eine Abgabe aus Tuppence. Zum Auswerten Tuppence öffnen, zu „Klasse“ gehen und diese Datei dorthin ziehen.
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - Abgaben
fault-name-empty = Gib zuerst deinen Namen ein.
fault-class-text-long = Das ist zu lang.
fault-class-text-control = Bitte nur eine Zeile mit normalem Text.
fault-class-size = So viele Kinder passen nicht in einen Auftrag. Keines davon wurde hinzugefügt.
fault-work-tasks = So viele Aufgaben passen nicht in einen Auftrag.
fault-work-task = Das ist keine Lektion, kein Rätsel und kein Spiel.
fault-work-coins = Dieses Spiel hat zu viele Münzen für einen Auftrag.
fault-work-no-moves = In diesem Spiel rät der Computer, ein Kind hätte also nichts zu tun.
fault-work-language = Diese Sprache ist unbekannt.
fault-work-none = Hier steht kein Code für einen Auftrag.
fault-work-damaged = Ein Teil des Auftragscodes fehlt oder wurde verändert.
fault-work-version = Dieser Auftrag braucht ein neueres Tuppence.
fault-hand-in-none = Darin ist keine Abgabe.
fault-hand-in-damaged = Ein Teil des Codes fehlt oder wurde verändert. Bitte neu anfordern.
fault-hand-in-version = Dafür ist ein neueres Tuppence nötig.
fault-hand-in-other-work = Das gehört zu einem anderen Auftrag.
fault-hand-in-answer = Das ließ sich nicht zu deiner Abgabe hinzufügen. Lade die Seite neu.
