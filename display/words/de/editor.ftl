heading = **{ $title }** · { $width }″ mal { $depth }″ · { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
brisk_ends = -# Mit flotten Regeln beendet das Morgengrauen den Raubzug spätestens in Runde { $last }. Eine andere Rundenzahl unter **Name, Runden und Größe** verschiebt auch das Morgengrauen.
never = ⚠️ **{ $title }** kommt nach Runde { $after }, und der Raubzug ist spätestens in Runde { $last } vorbei. Entferne das Ereignis oder gib dem Raubzug mehr Runden.
never_brisk = ⚠️ **{ $title }** kommt nach Runde { $after }, und ein flotter Raubzug ist spätestens in Runde { $last } vorbei. Entferne das Ereignis oder gib dem Raubzug mehr Runden.
first = Ein leerer Tisch. Fang mit **Hinzufügen…** an: etwas Beute nahe der Mitte, dann Verteidiger und Gelände. Orte gibst du als Felder an, etwa `E5`.
unfinished = ⚠️ { $fault }
add = Hinzufügen…
alter = Verschieben, entfernen oder ändern…
piece = Hinzufügen: { $name }
undo = Rückgängig
balance = Balance prüfen
save = Speichern
save_new = Als neu speichern
saved =
    Gespeichert als `{ $name }`.
    { $note }
play = Darauf spielen
reopen = Zurück zum Editor
again = Noch einmal

stale = Dein Entwurf hat sich seit dieser Anzeige geändert, darum ist nichts geschehen.
gone = Das steht nicht mehr zur Wahl. Wähl noch einmal aus dem Menü.
nothing_to_undo = Es gibt nichts rückgängig zu machen.
no_place = `{ $text }` kann ich nicht als Orte lesen. Nenn Felder des Rasters, etwa `C4, D5`.
many_places = Das sind mehr als { $most } Orte. Füg sie in Teilen hinzu.
no_room = Auf einen Tisch dieser Größe passt nicht: { $names }. Verschieb oder entferne das erst, oder lass ihn größer.
off_grid = `{ $text }` liegt außerhalb des Tischs, dessen Felder von `A1` bis `{ $last }` gehen.
needs_line = Das braucht mindestens zwei Felder, durch die es läuft, etwa `A3, H4`.
no_such = Nichts auf dem Tisch heißt `{ $text }`. Nimm ein Kürzel von der Karte oder den Namen eines Orts oder Ereignisses.
one_move = Verschieben bringt eine Figur oder einen Ort auf ein Feld, etwa `P1` nach `C4`.
not_whole = `{ $text }` ist keine ganze Zahl. Gib eine wie `8` an, und eine Größe wie `36 x 30`.
bad_round = Ein Ereignis kommt nach einer Runde von 1 bis { $last }. Wähl eine davon oder gib dem Raubzug mehr Runden.
no_edges = Die Trolle brauchen einen Weg hinein. Wähl mindestens einen Rand.

fault-no_loot = Es gibt noch keine Beute. Füg welche hinzu.
fault-no_entry = Am { FORM($edge, "edge") } ist kein Platz zum Hereinkommen. Räum dort eine Lücke frei oder schließ den Rand unter **Zugänge und Schläfer**.
fault-shut_in = { $label } in { $square } ist nicht erreichbar. Verschieb das Stück oder füg eine Brücke oder ein Tor hinzu.
fault-cut_off = { $label } ist von { $square } am { FORM($edge, "edge") } aus nicht erreichbar. Füg eine Brücke oder ein Tor hinzu.

start-ask = **Bau einen Tisch.** Fang bei null an, mit einem zufälligen Dorf oder mit einem Tisch von hier.
start-hint = Anfangen mit…
start-blank = Ein leerer Tisch
start-random = Ein zufälliges Dorf

change-move = Etwas verschieben
change-remove =
    Dinge entfernen
    Figuren, Gelände oder Ereignisse
change-table = Name, Runden und Größe
change-points = Punkte
change-more_points = Punkte, Seite { $page }
change-event =
    Ein Ereignis hinzufügen
    Verstärkung, neue Beute, Nebel, das Ende
change-ways = Zugänge und Schläfer
change-paste =
    Text einfügen
    Zeilen einer Szenariodatei oder eine ganze
change-restart =
    Mit einem anderen Tisch anfangen
    „Rückgängig“ holt diesen zurück

terrain-house =
    Hinzufügen: Haus
    Kein Durchkommen
terrain-pen =
    Hinzufügen: Pferch
    Über den Zaun zu klettern kostet eine Aktion
terrain-wood =
    Hinzufügen: Wald
    Schwieriges Gelände
terrain-stream =
    Hinzufügen: Bach
    Eine Linie aus Wasser. Kein Durchkommen
terrain-bridge =
    Hinzufügen: Brücke
    Ein Weg übers Wasser
terrain-wall =
    Hinzufügen: Mauer
    Eine Linie. Kein Durchkommen
terrain-gate =
    Hinzufügen: Tor
    Ein Weg durch eine Mauer oder einen Zaun
terrain-fence =
    Hinzufügen: Zaun
    Eine Linie. Darüberklettern kostet eine Aktion
terrain-marsh =
    Hinzufügen: Sumpf
    Schwieriges Gelände
terrain-pond =
    Hinzufügen: Teich
    Kein Durchkommen
terrain-tower =
    Hinzufügen: Turm
    Kein Durchkommen
terrain-road =
    Hinzufügen: Straße
    Eine Linie, nur fürs Auge

ground-meadow = Wiese
ground-shore = Küste
ground-sand = Sand
ground-paving = Pflaster
ground-snow = Schnee
ground-night = Nacht

points-carried = Tragen: { $name }
points-drunk = Leeren: { $name }
points-felled = Umhauen: { $name }

effect-add = Es kommen mehr: { $name }
effect-stir = Die Verteidiger sind einen Zug lang kühner
effect-fog = Nebel: Die Verteidiger stehen einen Zug lang still
effect-wander = Freie Tiere streunen
effect-wake = Die Schläfer wachen auf
effect-ends = Der Raubzug endet

on-round = Einmal, nach der Runde unten
on-each = Nach dieser Runde und jeder späteren
on-grab = Sobald Beute genommen wurde
on-fight = Sobald es einen Kampf gab
on-fall = Sobald ein Plünderer gefallen ist
on-alarm = Sobald Alarm geschlagen wurde

rule-must_leave = Nur fortgetragene Beute zählt
rule-asleep = Die Verteidiger schlafen bis zum Alarm

paste-lines = Zeilen, die diesen Entwurf ändern
paste-whole = Eine ganze Datei, statt dieses Entwurfs

ask-pieces =
    Welche Felder?
    Eins pro Stück, von A1 bis { $last }, etwa: E5 x3, F6
ask-block =
    Welche Felder?
    Ein Feld oder zwei Ecken, von A1 bis { $last }, etwa: D4 F6
ask-line =
    Durch welche Felder?
    Zwei oder mehr, der Reihe nach, von A1 bis { $last }, etwa: A3 E2 H3
ask-name =
    Name des Orts
    So nennen die Spieler den Ort in ihren Befehlen
ask-what =
    Was?
    Ein Kürzel von der Karte wie P1 oder der Name eines Orts
ask-to =
    Auf welches Feld?
    Von A1 bis { $last }
ask-unwanted =
    Was?
    Kürzel, Orte oder Ereignisse, etwa: G1, G2, Wald
ask-title = Titel
ask-about =
    Eine Zeile dazu
    Steht bei der Tischwahl und im ersten Beitrag
ask-rounds =
    Runden
    Von 1 bis 50. Die meisten Tische haben 12
ask-size =
    Größe in Zoll
    Je Seite 12 bis 144. Ein Troll geht pro Aktion 6
ask-ground = Untergrund
ask-effect =
    Was passiert?
    Es wird eine Runde vorher angekündigt
ask-on = Wann?
ask-round = Frühestens nach welcher Runde?
ask-arrivals =
    Wo kommen sie herein?
    Nur wenn mehr kommen: ein Feld pro Stück, etwa: E9 E9
ask-called =
    Wie heißt es?
    Etwa: Die Wache rückt aus
ask-edges = Ränder zum Kommen und Gehen
ask-rules = Weitere Regeln
ask-text =
    Der Text
    Etwa: loot.pig.carried = 8
ask-how = Was ist es?
