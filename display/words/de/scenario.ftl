unknown = Kein Szenario heißt `{ $name }`. Wähl eins davon: { $names }.
bad_seed = `{ $seed }` ist kein Startwert. Gib bis zu neun Ziffern an, etwa `random:7`.
stray_seed = Nur `random` nimmt einen Startwert. Lass ihn weg oder nimm `random`.
shadows = `{ $name }` gehört zum Bot. Ändere in deiner Datei die Zeile `name = "{ $name }"` oder den Dateinamen, wenn sie keine solche Zeile hat.
built_in = `{ $name }` gehört zum Bot und lässt sich nicht entfernen.
not_yours = `{ $name }` gehört jemand anderem. Ersetzen oder entfernen darf es nur diese Person oder wer den Server verwalten darf. Um dein eigenes hochzuladen, gib ihm einen anderen `name`.
not_uploaded = Dieser Server hat kein Szenario namens `{ $name }`. `/scenario list` zeigt, was er hat.
full = Dieser Server hat { $most } Szenarien, mehr geht nicht. Schaff mit `/scenario remove` Platz.
lost_file = Discord hat die Datei nicht herausgegeben. Häng sie bitte noch einmal an.
changed = `{ $name }` wurde geändert, seit du es gesehen hast. Sieh es dir mit `/scenario preview` noch einmal an.
approve = Für gewertete Spiele freigeben
withdraw = Nicht mehr werten
approved = Spiele auf `{ $name }` werden ab jetzt gewertet, bis es geändert wird.
withdrawn = Spiele auf `{ $name }` sind ab jetzt ungewertet.
is_ranked = -# Für gewertete Spiele freigegeben.
is_unranked = -# Spiele darauf sind ungewertet, bis jemand das Szenario hier freigibt, der den Server verwaltet.
faults = **Dieses Szenario ist noch nicht spielbar.**
more = Wenn diese Fehler behoben sind, kann es weitere geben.
sound = `{ $name }` ist spielbar.
summary = **{ $title }** (`{ $name }`): { $width }″ mal { $depth }″, { $pieces }. Plätze: { $seats }. Runden: { $rounds }.
uploaded = Gespeichert. Spiel es mit `/raid new scenario:{ $name }` oder probier erst `/scenario balance`.
replaced = Ersetzt. Schon eröffnete Spiele behalten das alte.
removed = `{ $name }` ist entfernt. Schon eröffnete Spiele behalten ihre eigene Kopie.
download = Bearbeite die Datei in einem beliebigen Texteditor und bring sie mit `/scenario upload` zurück. Ein eingebautes Szenario braucht erst einen neuen `name`.

list-built_in = **Eingebaut**
list-line = `{ $name }` { $title }, { $width }″ mal { $depth }″, bis zu { $seats } Spieler
list-random = `random` Ein neues Dorf, passend zur Gruppe
list-own = **Von diesem Server** ({ $count } von { $most })
list-by = `{ $name }` { $title }, von { $user }
list-by_nobody = `{ $name }` { $title }
list-none = Noch keins. `/scenario edit` baut eins.

notes-table = Längen sind Zoll. Ein Ort ist [x, y]: nach Osten und Norden ab der Südwestecke.
notes-troll = Die Plünderer. clash und sustain sind Würfel in der ersten und den späteren Kampfrunden.
notes-gnome = Die Verteidiger. points gibt es fürs Umhauen. Sie regen sich, wenn ein Plünderer näher als alert ist.
notes-loot = Punkte für jedes getragene, verdroschene oder geleerte Stück. false: Das geht nicht.
notes-terrain = kind ist blocked, obstacle (klettern), area (langsam), crossing (ein Durchgang) oder open.
notes-tables = Eine Zeile gilt von ihrem total bis zu dem der nächsten.
notes-numbers = Die übrigen Zahlen der Regeln.
notes-house_rules = Ein Gastgeber kann sie auch beim Eröffnen eines Raubzugs umschalten.
notes-brisk = Gilt nur mit flotten Regeln. dawn ist, was ein W6 nach Runde dawn_after und jeder weiteren braucht.
notes-exits = Die Ränder, über die Plünderer kommen und gehen. must_leave: Nur fortgetragene Beute zählt.
notes-events = Jedes wird eine Runde vorher angekündigt und als [events.KEY] geschrieben.
notes-clan = Das leichte, mittlere und schwere Ziel des Clans, in Prozent des Besten, was er tragen könnte.
notes-cravings = Die Punkte für jedes Gelüst. Eins mit 0 wird nie ausgeteilt.
notes-words = Wörter in den Berichten.

fault-too_big = Die Datei ist größer als { $most } KB. Ein Szenario braucht viel weniger: Prüf, ob es die richtige Datei ist.
fault-not_plain = Das ist keine reine Textdatei. Speichere das Szenario als reinen Text, mit einem Namen wie `farm.toml`.
fault-too_deep = Die Datei hat Klammern in Klammern, Hunderte Ebenen tief. Kein Szenario braucht mehr als zwei: Nimm den Rest heraus.
fault-long_number = Die Datei hat eine Zahl mit Tausenden Ziffern. Kürz sie.
fault-long_key = Zeile { $line } hat einen Schlüssel mit zu vielen Punkten. Die längsten sehen aus wie `loot.pig.carried`.
fault-syntax = Zeile { $line }, `{ $text }`, ist kein TOML: { $cause }. Schreib `key = value`, mit Text in "Anführungszeichen" und Listen in [eckigen Klammern].
fault-twice = Zeile { $line }, `{ $text }`, nennt einen Schlüssel oder eine Überschrift zum zweiten Mal. Behalte eine Stelle und hol dorthin, was dazugehört.
fault-curly = Zeile { $line }, `{ $text }`, hat Anführungszeichen, die nicht zusammenpassen. Schreib Text "genau so".
fault-comma = Zeile { $line }, `{ $text }`, hat ein Komma in einer Zahl. Nimm einen Punkt, etwa `2.5`.
fault-brackets = Zeile { $line }, `{ $text }`, oder eine davor ist unvollständig: { $cause }. Such nach einem fehlenden Komma, einer Klammer oder einem Anführungszeichen.
fault-pieces = Die `at`-Listen enthalten { $count } Stücke, und erlaubt sind { $most }. Nimm einige heraus.
fault-corners = `terrain` hat { $count } Ecken, und erlaubt sind { $most }. Nimm weniger oder einfachere Formen: Ein rect zählt 4 und ein circle 8.
fault-misspelt_key = `{ $key }` ist unbekannt. Meintest du `{ $near }`?
fault-unknown_key = `{ $key }` ist unbekannt. Nimm es heraus oder nimm eins davon: { $known }.
fault-misspelt_choice = `{ $key }` kann nicht `{ $word }` sein. Meintest du `{ $near }`?
fault-unknown_choice = `{ $key }` kann nicht `{ $word }` sein. Wähl eins davon: { $known }.
fault-extends_in_lines = `{ $key }` beginnt eine ganze Datei, und das hier wurde als Zeilen eingefügt, die diesen Entwurf ändern. Wähl **Eine ganze Datei** oder nimm die Zeile heraus.
fault-nothing_inherited = `{ $key }` steht auf false, aber es gibt nichts dergleichen zu entfernen. Nimm die Zeile heraus oder setz oben `extends` dazu.
fault-missing = `{ $key }` fehlt. Ergänze dort eine Zeile `{ $word } = …`.
fault-bad_key = `{ $key }` kann kein Schlüssel sein. Nimm bis zu 32 Buchstaben, Ziffern und Unterstriche.
fault-not_table = `{ $key }` ist `{ $value }`, hat aber eigene Schlüssel. Schreib es als [Überschrift] mit den Schlüsseln darunter.
fault-not_list = `{ $key }` ist `{ $value }`, muss aber eine Liste sein. Setz es in [eckige Klammern].
fault-not_text = `{ $key }` ist `{ $value }`, muss aber Text in "Anführungszeichen" sein.
fault-not_switch = `{ $key }` ist `{ $value }`, muss aber `true` oder `false` sein, ohne Anführungszeichen.
fault-whole = `{ $key }` ist `{ $value }`, muss aber eine ganze Zahl von { TYPED($low) } bis { TYPED($high) } sein.
fault-whole_or = `{ $key }` ist `{ $value }`, muss aber eine ganze Zahl von { TYPED($low) } bis { TYPED($high) } sein, oder `{ $other }`.
fault-number = `{ $key }` ist `{ $value }`, muss aber eine Zahl von { TYPED($low) } bis { TYPED($high) } sein.
fault-count = `{ $key }` hat { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    }. Gib ihm { $low } bis { $high }.
fault-six = `{ $key }` muss eine Liste aus sechs Wörtern sein, eins für jede Seite des Würfels.
fault-layout = `{ $key }` muss als `{ $layout }` geschrieben werden, mit Punkt statt Komma in Dezimalzahlen.
fault-length = `{ $key }` muss 1 bis { $high } Zeichen haben.
fault-unseen = `{ $key }` enthält einen Zeilenumbruch oder ein unsichtbares Zeichen (U+{ $code }). Nimm es heraus.
fault-name = `{ $key }` ist `{ $value }`. Nimm bis zu 32 Kleinbuchstaben, Ziffern, - und _, und schreib den vollen Namen in `title`.
fault-label = `{ $key }` ist `{ $value }`, muss aber aus ein oder zwei Großbuchstaben von A bis Z bestehen.
fault-untypable = `{ $key }` enthält `{ $word }`. Schreib es mit Buchstaben, und wenn nötig mit Ziffern, Leerzeichen, Bindestrichen und Apostrophen.
fault-order_word = `{ $key }` heißt `{ $word }`, und das Wort brauchen die Spieler für ihre Befehle. Wähl ein anderes.
fault-same_name = `{ $key }` heißt `{ $word }`, und `{ $other }` auch. Benenn eins um, damit ein Befehl sie unterscheiden kann.
fault-same_label = `{ $key }` ist `{ $word }`, und das hat auch `{ $other }`. Gib jeder Art ihren eigenen Buchstaben.
fault-kept_key = `{ $key }`: Beute kann nicht den Schlüssel `{ $word }` haben. Wähl einen anderen, etwa `loot.statue`.
fault-same_total = `{ $key }` hat zwei Zeilen mit `total = { TYPED($total) }`. Behalte eine.
fault-no_actions = Kein Wurf würde eine Aktion bringen. Erhöhe `numbers.blunder` oder `troll.command`, oder senke `numbers.actions`.
fault-no_loot = Auf dem Tisch liegt keine Beute. Füg welche hinzu, etwa `at = [[12, 12]]` unter `[loot.pig]`, oder beginne mit `extends = "village"`.
fault-heavy = `{ $key }` ist schwer und lässt sich nur tragen. Setz `drunk` und `bashed` auf false.
fault-idle_event = `{ $key }` bewirkt nichts. Gib ihm `add` und `at`, `wake`, `stir`, `fog`, `wander` oder `ends`.
fault-nobody_sleeps = `{ $key }` braucht einen Alarm, aber niemand schläft. Ergänze `asleep = true` unter `[gnome]`.
fault-no_shape = `{ $key }` hat keine Form. Gib ihm ein `rect`, einen `circle`, ein `polygon` oder eine `line`.
fault-two_shapes = `{ $key }` hat mehr als eine Form: { $shapes }. Behalte eine und gib den anderen eigene Überschriften.
fault-stray_width = `{ $key }` gibt es nur für eine `line`. Nimm es heraus.
fault-no_size = `{ $key }` hat keine Größe. Mach es in jeder Richtung mindestens { $least }″ groß oder nimm eine `line`.
fault-few_points = `{ $key }` braucht mindestens { $least } verschiedene Punkte. Ergänze weitere.
fault-crosses = `{ $key }` kreuzt sich selbst bei `{ $at }`. Zähl die Ecken der Reihe nach auf, einmal außen herum.
fault-terrain_off = `{ $key }` liegt ganz außerhalb des Tischs. Verschieb es oder entferne es, indem du es auf `false` setzt.
fault-layers = `terrain` würde den Tisch mehr als { $most }-mal bedecken. Nimm heraus, was unter dem Rest verborgen liegt.
fault-outline = Die Umrisse in `terrain` ergeben { $count }″, und erlaubt sind { $most }″. Nimm weniger oder kürzere Linien.
fault-tangled = Die Formen in `terrain` kreuzen sich so oft, dass die Wegsuche zu lange dauern würde. Nimm weniger oder halte sie auseinander.
fault-off_table = `{ $key }`: Der Sockel von { $label } bei `{ $at }` ragt vom Tisch. Verschieb ihn, etwa nach `{ $to }`.
fault-off_table_far = `{ $key }`: Der Sockel von { $label } bei `{ $at }` ragt vom Tisch. Verschieb ihn auf offenes Gelände.
fault-in_wall = `{ $key }`: Der Sockel von { $label } bei `{ $at }` steht in `{ $other }`. Verschieb ihn, etwa nach `{ $to }`.
fault-in_wall_far = `{ $key }`: Der Sockel von { $label } bei `{ $at }` steht in `{ $other }`. Verschieb ihn auf offenes Gelände oder mach das Hindernis kleiner.
fault-overlap = `{ $key }`: { $label } bei `{ $at }` überlappt { $other }. Verschieb das Stück, etwa nach `{ $to }`.
fault-overlap_far = `{ $key }`: { $label } bei `{ $at }` überlappt { $other }. Verschieb das Stück auf offenes Gelände.
fault-no_entry = Am { FORM($edge, "edge") } ist kein Platz zum Hereinkommen. Lass dort in `terrain` und `gnome.at` eine Lücke, die breiter ist als der Sockel eines Plünderers ({ TYPED($base) }″).
fault-shut_in = `{ $key }`: { $label } bei `{ $at }` ist von keinem Rand aus erreichbar. Verschieb das Stück oder lass einen Weg dorthin, der breiter ist als der Sockel eines Plünderers ({ TYPED($base) }″).
fault-cut_off = `{ $key }`: { $label } ist von `{ $at }` am { FORM($edge, "edge") } aus nicht erreichbar. Ergänze ein `crossing` wie eine Brücke oder ein Tor, oder sperr dieses Stück des Rands ab.
