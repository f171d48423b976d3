zero = Dabei könnte durch null geteilt werden. Ändere, was nach dem `/` steht, damit es nie 0 wird.
negative_count = Das kann weniger als null Würfel ergeben. Ändere die Anzahl, damit sie nie unter 0 fällt.
unrecorded = Der Wurf gilt, ließ sich aber nicht speichern: `/rolls` zeigt ihn nicht, und sein Knopf geht vielleicht nicht.
help =
    {""}**Würfel auf einen Blick**
    `2W6+3` `d%` `4dF` `d66` `(1d8+2)*2` Summen und andere Würfel
    `4d6kh3` `2d20kl1` `4d6dl1` `d20+5 adv` behalten und streichen
    `2d6ro1` `2d6rr1` einmal oder immer wieder neu würfeln
    `3d6!` `3d6!!` `3d6!o` `3d6!p` explodieren, aufaddieren, einmal, durchschlagen
    `8d6min2` `8d6max5` `8d6s` mindestens, höchstens, sortiert
    `ceil(3d6/2)` `(1d4)d6` aufrunden oder die Anzahl würfeln
    `10d6 4+` `10d10>=8f1` Erfolge zählen
    `3d6<=12` `d20+5 gegen 15` eine Summe prüfen oder sie mit Erfolg/Fehlschlag zeigen
    `d100<=45 adv` `d20 vs 12 roll under` niedrig ist gut
    `6d6*1.5` `d4-2 minimum 1` `3d6u` ein Faktor, eine Untergrenze, keine Seite doppelt
    `d20+5 mit Vorteil` `4d6 ohne den niedrigsten` in Worten
    `6x 4d6kh3` `d20+5; 2d6+3` wiederholen oder mehrere würfeln
    `1d8[Feuer]` `d20 # Schleichen` Etiketten und Kommentare
    In einem Ergebnis: ~~1~~ gestrichen, ~~1~~↻ wiederholt, 6! explodiert, 1→2 erhöht oder gesenkt, **5**✓ Erfolg, 1✗ zieht ab.
    `/roll to:` schickt einen Wurf nur an die Spielleitung.
    `/dice paste` speichert eine Tabelle, einen Würfel oder einen Kartenstapel. Probier `/roll scatter` und `/roll command+1`.
    Probier auch `/odds`, `/volley`, `/rolloff`, `/rolls` und `/dice save`.

limit-dice = Das braucht mehr als die erlaubten { GROUPED($limit) } Würfel, samt Wiederholungen, Explosionen und jedem Schritt einer Salve. Wirf weniger auf einmal.
limit-sides = Ein Würfel hat 1 bis höchstens { GROUPED($limit) } Seiten. Probier `d6`.
limit-repeats = Ein Wurf lässt sich 1- bis höchstens { $limit }-mal machen, etwa `6x 4d6kh3`.
limit-depth = Das sind mehr als die erlaubten { $limit } Klammerebenen. Nimm einige heraus.
limit-length = Das sind mehr als die erlaubten { $limit } Zeichen, gespeicherte Würfe ausgeschrieben. Kürz es.
limit-results = Das sind mehr als die erlaubten { $limit } Ergebnisse in einer Nachricht. Teil es auf.
limit-product = Das Produkt kann größer werden als die erlaubten { GROUPED($limit) }. Nimm kleinere Zahlen.
limit-names = Das sind mehr als die erlaubten { $limit } gespeicherten Würfe in einem Ausdruck. Nimm weniger.

syntax-advantage =
    `{ $word }` braucht einen einzelnen Würfel, der zweimal geworfen wird. Probier `{ $offer }`.
    { where }
syntax-drop =
    Entweder fehlt ein Plus, wie in `{ $offer }`, oder das streicht { $number } von nur { $size } Würfeln.
    { where }
syntax-drop_all =
    Das streicht { $number } von nur { $size } Würfeln. Streich weniger oder wirf mehr.
    { where }
syntax-endless =
    Dieser Wurf kann nie enden: Jede Seite wird neu geworfen. Lass eine Seite übrig, die ihn stoppt, etwa `d6rr<3` oder `d6!`.
    { where }
syntax-signed_word =
    `{ $word }` nimmt kein Vorzeichen. Schreib `{ $offer }` oder nimm `dis` für Nachteil.
    { where }
syntax-unique =
    Lauter verschiedene Würfel brauchen so viele Seiten wie Würfel und können weder wiederholt werden noch explodieren. Probier `3d6u`.
    { where }
syntax-inner_comment =
    `{ $word }` ist keine Würfelschreibweise. Schließ die Klammer vor einem Kommentar oder mach ein `[Etikett]` daraus.
    { where }
syntax-keep_one =
    In dieser Klammer steht nur eine Summe zum Behalten oder Streichen. Schreib `4d6kh3` für Würfel oder `(d6,d8)kh1` für eine Liste.
    { where }
syntax-large_number =
    Die Zahl ist größer als die erlaubten { GROUPED($limit) }. Nimm eine kleinere.
    { where }
syntax-lone_failure =
    `f` zieht von Erfolgen ab, aber es werden keine gezählt. Setz einen Zielwert davor, etwa `>={ $top }`.
    { where }
syntax-missing_plus =
    Vor `{ $word }` fehlt ein Zeichen. Probier `{ $offer }`, setz `;` zwischen zwei Würfe, oder beginne einen Kommentar mit `#`.
    { where }
syntax-name =
    `{ $word }` ist weder ein Würfel noch ein gespeicherter Wurf. Fang mit den Würfeln an, etwa `d20+5 # Angriff`, oder sieh in `/dice list` nach.
    { where }
syntax-needs_number =
    Nach `{ $word }` fehlt eine Zahl, etwa `{ $word }1`. Für einen Kommentar setz `#` davor.
    { where }
syntax-no_sides =
    Wie viele Seiten? Schreib sie hinter den Buchstaben, etwa `{ $dice }6`.
    { where }
syntax-operand =
    Hier fehlt ein Würfel oder eine Zahl. Ergänze das, wie in `2d6+3`, oder nimm das Zeichen davor heraus.
    { where }
syntax-t =
    Dieses `t` kann Würfel oder einen Zielwert bedeuten. Schreib `{ $count }d{ $number }` für Würfel oder `{ $count } t{ $number }` für einen Zielwert.
    { where }
syntax-times =
    Zum Multiplizieren schreib `{ $offer }`. Um einen Wurf zu wiederholen, fang mit der Anzahl an, etwa `6x 4d6`.
    { where }
syntax-twice =
    `{ $word }` wiederholt das Vorige oder widerspricht ihm. Behalte eins von beidem.
    { where }
syntax-unclosed =
    Diese Klammer wird nie geschlossen. Ergänze `{ $closer }`.
    { where }
syntax-unknown =
    `{ $word }` kann hier nicht stehen. Sieh in `/dice help` nach oder setz `#` vor einen Kommentar.
    { where }
syntax-unopened =
    Diese Klammer wurde nie geöffnet. Nimm sie heraus oder ergänze ihr Gegenstück.
    { where }
syntax-decimal =
    Eine Dezimalzahl kann nur nach `*` stehen, etwa `6d6*1.5`. Runde sie oder setz zwischen zwei Würfen ein Leerzeichen hinter das Komma.
    { where }
syntax-name_first =
    `{ $word }` ist weder ein Würfel noch ein gespeicherter Wurf. Fang mit den Würfeln an: `{ $offer }`.
    { where }
syntax-name_function =
    `{ $word }` ist hier unbekannt: Es gibt nur `floor` und `ceil`. Für den besten von mehreren schreib `(d6,d8)kh1`.
    { where }
syntax-name_in_sum =
    `{ $word }` ist weder eine Zahl noch ein gespeicherter Wurf. Schreib den Wert hin, speichere ihn mit `/dice save`, oder setz `#` vor einen Kommentar.
    { where }
syntax-name_near =
    `{ $word }` ist weder ein Würfel noch ein gespeicherter Wurf. Meintest du `{ $offer }`?
    { where }
syntax-nested =
    Ein Wurf im Fließtext kann keinen weiteren enthalten. Nimm für den inneren runde Klammern oder schreib seinen Wert hin.
    { where }
syntax-none_left =
    `{ $word }` streicht jeden behaltenen Würfel. Probier `{ $offer }`.
    { where }
syntax-rounding =
    `{ $word }` rundet eine Division, die am Ende stehen muss, etwa `{ $word }((d6+d8)/2)`.
    { where }

reading-at_least = { $number } oder mehr
reading-at_most = { $number } oder weniger
reading-unique = keine Seite doppelt
reading-double = { $faces } zählt doppelt
reading-difficulty_under = braucht höchstens { $number }
reading-keep = behält { $number ->
        [one] den
       *[other] die { $number }
    } { $end ->
        [best] besten
        [worst] schlechtesten
        [highest] höchsten
       *[lowest] niedrigsten
    }
reading-drop = streicht { $number ->
        [one] den
       *[other] die { $number }
    } { $end ->
        [best] besten
        [worst] schlechtesten
        [highest] höchsten
       *[lowest] niedrigsten
    }
reading-once = wiederholt { $faces } einmal
reading-until = wiederholt { $faces } immer wieder
reading-explode = explodiert bei { $faces } { $once ->
        [yes] einmal
       *[no] jedes Mal
    }
reading-compound = addiert bei { $faces } { $once ->
        [yes] einmal
       *[no] jedes Mal
    } auf
reading-floor = kein Würfel unter { $number }
reading-ceiling = kein Würfel über { $number }
reading-count = zählt { $faces }
reading-failure = zieht für jede { $faces } eins ab
reading-check = prüft die Summe auf { $faces }
reading-lone = zählt { $faces } als Erfolg
reading-versus = vergleicht zwei Summen
reading-divide = rundet ab
reading-german = W als ein Würfel
reading-d66 = d66 als Zehner und Einer
reading-comment_dice = Würfel im Kommentar werden nicht geworfen
reading-penetrate = jeder weitere Würfel eins weniger
reading-divide_up = rundet auf
reading-sorted_up = niedrigster zuerst
reading-sorted_down = höchster zuerst
reading-difficulty = braucht mindestens { $number }

note-line = ⚠️ { $note }
note-meant = Meintest du { $others }?
note-more = Es gibt noch { $count } solche Unklarheiten. Setz `#` vor einen Kommentar.
note-added = `{ $word }` wurde zur Summe addiert.
note-apart = `{ $word }` wurde getrennt geworfen und nicht addiert.
note-bang = `{ $word }` hat die Würfel explodieren lassen und die Summe verändert. Beginne einen Kommentar mit `#`.
note-bonus = `{ $word }` hat keine Würfel.
note-braces = Geprüft wurde die Summe von `{ $word }`. Roll20 würde jeden Wurf in den Klammern zählen.
note-critical = `{ $word }` hat Erfolge gezählt, wie in Foundry. In Roll20 markiert es nur einen kritischen Treffer.
note-drop = `{ $word }` hat Würfel gestrichen und keine hinzugefügt.
note-each_die = `{ $word }` wurde mit der Summe verglichen, nicht mit jedem Würfel.
note-foregone = Jeder Würfel besteht `{ $word }`, oder keiner kann es. Um die Summe zu prüfen, setz die Würfel in Klammern.
note-keep_order = `{ $word }` hat erst behalten und dann von den behaltenen gestrichen.
note-lone_keep = `{ $word }` hat nur einen Würfel zur Auswahl.
note-no_face = `{ $word }` hat nichts geändert, weil der Würfel diese Seite nicht hat.
note-no_target = `{ $word }` hat keine Zahl zum Unterwürfeln und hat nichts geändert. Schreib es wie in `d100<=45`.
note-none_left = `{ $word }` hat jeden Würfel gestrichen.
note-one_face = `{ $word }` wurde als genau diese Seite gelesen.
note-one_sum = Die { $word } Würfel wurden zu einer Summe addiert.
note-outside = `{ $word }` steht außerhalb der doppelten Klammern und hat darum keine Summe geändert.
note-per_die = `{ $word }` hat die Summe einmal geändert. Rollem würde jeden Würfel ändern.
note-roll_under = `{ $word }` wurde als Mindestwert gelesen.
note-signed = `{ $word }` wurde als ein Würfel mit Vorzeichen gelesen. Dice Maiden würde zwei werfen und einen behalten.
note-sum_target = `{ $word }` wurde zuerst ausgerechnet, als 1 oder 0.
note-times = `{ $word }` hat diese Seite explodieren lassen und nichts multipliziert.
note-unread = `{ $word }` galt als Kommentar und hat nichts geändert.
note-unrolled = `{ $word }` galt als Kommentar und wurde nicht geworfen.

sealed-made = 🔒 **{ $name }** hat nur für **{ $reader }** gewürfelt.
sealed-summary = ein Wurf nur für { $reader }
sealed-open = Wurf ansehen
sealed-opened =
    -# Für dich gewürfelt <t:{ $at }:R>
    { $text }
sealed-not_yours = Dieser Wurf ist für jemand anderen bestimmt.
sealed-gone = Dieser Wurf ist nicht mehr gespeichert: Es bleiben pro Person nur die letzten { $limit }, für 30 Tage. Bitte um einen neuen.
sealed-not_a_person = Ein Bot kann keinen Wurf lesen. Wähl für `to` einen Menschen.

result-rolls = **{ $name }** würfelt
result-natural_20 = ✨ natürliche 20
result-natural_1 = 💀 natürliche 1
result-under_20 = 💀 natürliche 20
result-under_1 = ✨ natürliche 1
result-passed = ✅ Erfolg
result-failed = ❌ Fehlschlag
result-more = … { $count } mehr
result-again = Noch einmal
result-reveal = Aufdecken
result-revealed =
    -# Verdeckt gewürfelt <t:{ $at }:R>
    { $text }
result-private_gone = Dieser Wurf ist schon aufgedeckt oder nicht mehr gespeichert: Es bleiben nur deine letzten { $limit }, für einen Tag. Würfle noch einmal.
result-text_gone = Dieser lange Wurf ist nicht mehr gespeichert. Gib ihn mit `/roll` neu ein.
result-sum = Summe: { $total }
result-passes = Erfolge: { $passed } von { $repeats }
result-other = { $text } würfeln

history-title = **Die letzten öffentlichen Würfe hier**, neueste zuerst
history-line = <t:{ $at }:R> **{ $name }** { $summary }
history-none = Hier hat in letzter Zeit niemand gewürfelt. Probier `/roll`.
history-roll = `{ $text }` = **{ $totals }**
history-drew = zog aus `{ $deck }`: { $cards }
history-drew_hidden = zog verdeckt { $count } aus `{ $deck }`
history-shuffled = mischte `{ $deck }`
history-revealed = { $summary } (verdeckt)

odds-too_many = Chancen gibt es für einen Wurf oder für zwei zum Vergleich. Lass die anderen weg.
odds-title = **Chancen für** `{ $text }`
odds-each = für jedes der { $repeats } Ergebnisse
odds-summary = Mittel **{ $mean }**, Median { $median }, Spanne { $range }
odds-range = { $low } bis { $high }
odds-seen = { $low } bis { $high } in den Stichproben
odds-cut_range = { $low } bis { $high } bis zum Abbruch
odds-success = Erfolgschance: **{ $chance }**
odds-target = Chance auf mindestens { $target }: **{ $chance }**
odds-sampled = -# Exakte Chancen würden zu lange dauern, darum stammen diese aus { GROUPED($samples) } Probewürfen. Mit 95 % Sicherheit stimmt das Mittel auf ±{ $mean_error } und jede Chance auf ±{ FIXED($chance_error, 1) } Prozentpunkte.
odds-cut = -# Nach { $cut } { $cut ->
        [one] Explosion
       *[other] Explosionen
    } wurde abgebrochen. Längere Ketten, seltener als 1 zu { GROUPED($rarity, 0) } je Würfel oder behaltenem Pool, zählen, als endeten sie dort.
odds-contest = Der erste ist zu **{ $first }** höher, der zweite zu **{ $second }**. Gleichstand gibt es zu **{ $tie }**.
odds-tiny = unter 0,01 %
odds-nearly = über 99,99 %
odds-unseen = in den Stichproben nicht gesehen
odds-always_seen = in jeder Stichprobe gesehen
odds-chart_each = Chance jeder Summe
odds-chart_binned = Chance jeder Gruppe von { GROUPED($width) } Summen
odds-chart_sampled = { $title } (Stichprobe)
odds-chart_legend = { $text }   Mittel { $mean }
odds-chart_target = { $target }+
odds-chart_alt = Ein Balkendiagramm. { $text }

volley-one_roll = Attacken sind eine Zahl oder ein Wurf, etwa `12` oder `2d6+3`.
volley-target = Mit einem W{ $sides } geht { $target } nicht als Zielwert. Wähl eine Zahl von 1 bis { $sides }.
volley-attacks = Das ergibt { $attacks } Attacken. Wähl eine Zahl oder einen Wurf, der nie unter 0 fällt.
volley-lone_reroll = Für `{ $step }` gibt es eine Wiederholung, aber keinen Zielwert. Gib auch `{ $step }` an.
volley-title = **{ $name }** feuert eine Salve
volley-attacks_line = Attacken: { $line }
volley-hit = Treffen auf { volley-need }: { $dice } → **{ $through }** getroffen (erwartet { FIXED($expected, 1) })
volley-wound = Verwunden auf { volley-need }: { $dice } → **{ $through }** verwundet (erwartet { FIXED($expected, 1) })
volley-save = Retten auf { volley-need }: { $dice } → **{ $through }** nicht abgewehrt (erwartet { FIXED($expected, 1) })
volley-need = { $reroll ->
        [ones] { $target }+, Einsen wiederholt
        [failures] { $target }+, Fehlschläge wiederholt
       *[none] { $target }+
    }
volley-no_dice = keine Würfel
volley-total = Durchgekommen, von { $attacks }: **{ $through }**
volley-summary = Salve von { $attacks } auf { $targets } = **{ $through }**

rolloff-alone = Zum Stechen braucht es zwei verschiedene Leute. Nenn jemand anderen.
rolloff-title = **Stechen**, der höchste W6 beginnt
rolloff-tie = Gleichstand, noch einmal: { $faces }
rolloff-earlier = … noch { $count }-mal Gleichstand
rolloff-winner = **{ $name }** beginnt.
rolloff-summary = Stechen unter { $players }: **{ $name }** zuerst

saved-bad_name = Ein Name ist ein Wort aus bis zu { $limit } Buchstaben, Ziffern und Unterstrichen. Er beginnt mit einem Buchstaben und sieht nicht aus wie Würfel. Probier `schwert`.
saved-test = `{ $name }` ist eine Probe und lässt sich so nicht verändern. Wirf sie allein oder mit einer Zahl, etwa `{ $name }+2`.
saved-several = `{ $name }` enthält mehrere Würfe und kann darum nicht Teil einer Summe sein. Wirf es allein.
saved-full = Es ist Platz für { $limit } gespeicherte Würfe. Räum mit `/dice forget` auf.
saved-missing = Dort ist nichts als `{ $name }` gespeichert. Sieh in `/dice list` nach.
saved-not_manager = Die Würfe dieses Servers kann nur ändern, wer die Berechtigung „Server verwalten“ hat. Lass `server` für deine eigenen weg.
saved-no_server = Serverwürfe brauchen einen Server, der den Bot hinzugefügt hat. Lass `server` für deine eigenen weg.
saved-done = `{ $name }` ist als `{ $text }` gespeichert. Benutz es mit `/roll { $name }`.
saved-forgotten = `{ $name }` ist vergessen.
saved-none = Es sind keine Würfe gespeichert. Probier `/dice save name:schwert roll:d20+5`.
saved-mine = **Deine Würfe**
saved-server = **Die Würfe dieses Servers**
saved-doubtful = `{ $name }` ist als `{ $text }` gespeichert, und das lässt sich auf zwei Arten lesen. Wirf es allein, um sie zu sehen, oder speichere es neu.
saved-replaced = `{ $name }` ist jetzt als `{ $text }` gespeichert statt als `{ $old }`. Benutz es mit `/roll { $name }`.
saved-servers = `{ $name }` ist ein Wurf dieses Servers, nicht dein eigener. Löschen kann ihn nur, wer die Berechtigung „Server verwalten“ hat.
saved-confirm = `{ $name }` ist ein Wurf dieses Servers: `{ $text }`. Für alle vergessen?
saved-confirm_button = Vergessen
saved-yours = `{ $name }` ist dein eigener Wurf, nicht der dieses Servers. Lass `server` weg, um ihn zu vergessen.

lists-form = Die Liste { $name }
lists-entries_box =
    Einträge, einer pro Zeile
    Tabelle: 2-4 Rückzug. Stapel oder Würfel: 3x Hinterhalt. Oder aus einer Tabellenkalkulation.
lists-dice_box =
    Würfel, für eine Tabelle
    Etwa 2d6 oder 2d6 roll under. Bleibt es leer, ergeben sie sich aus den Bereichen.
lists-mend = Liste berichtigen
lists-saved_table = `{ $name }` ist gespeichert, als Tabelle für `{ $dice }`. Probier `/roll { $name }+1`, `/odds { $name }` oder `/dice draw`.
lists-saved_faces = `{ $name }` ist gespeichert, mit { $size } Seiten oder Karten. Probier `/roll 3x { $name }`, `/odds { $name }` oder `/dice draw`.
lists-natural = natürliche { $range }
lists-rolls = **{ $name }** würfelt `{ $text }`
lists-under = -# Hier ist niedrig gut, darum wird ein Plus von den Würfeln abgezogen und ein Minus addiert.
lists-mine = **Deine Listen**
lists-server = **Die Listen dieses Servers**
lists-built_in = **Listen für alle**
lists-confirm = `{ $name }` ist eine Liste dieses Servers. Für alle vergessen?
lists-alone = `{ $name }` ist eine Liste und wird allein gewürfelt: `{ $name }`, `3x { $name }`, oder bei einer Tabelle `{ $name }+1`. Setz `#` vor einen Kommentar.
lists-no_modifier = `{ $name }` hat keine Bereiche, die ein Modifikator verschieben könnte. Wirf die Liste, wie sie ist, oder füg sie mit einer Zahl vor jedem Eintrag neu ein.
lists-no_target = Die Chancen einer Liste gelten für jeden ihrer Einträge. Lass `target` und `versus` weg.
lists-missing = Keine Liste ist als `{ $name }` gespeichert. Sieh in `/dice list` nach oder speichere eine mit `/dice paste`.
lists-bad_name = `{ $name }` ist schon ein Wurf. Wähl einen anderen Namen für die Liste.
lists-is_a_roll = `{ $name }` ist ein gespeicherter Wurf. Wähl einen anderen Namen oder nutze erst `/dice forget`.
lists-is_a_list = `{ $name }` ist eine gespeicherte Liste. Wähl einen anderen Namen oder nutze erst `/dice forget`.
lists-full = Es ist Platz für { $limit } Listen. Räum mit `/dice forget` auf.
lists-too_few = Eine Liste braucht mindestens zwei Einträge, einen pro Zeile.
lists-which_dice = Diese Bereiche sagen nicht, welche Würfel gemeint sind. Trag die Würfel ein, etwa `2d6`.
lists-bad_dice = Eine Tabelle wird mit bis zu 20 gleichen Würfeln gewürfelt, etwa `2d6`, `d66` oder `d6+1`, und nicht mit `{ $text }`.
lists-lines = Zeile { $line } (`{ $text }`) liegt jenseits der erlaubten { $limit } Einträge. Teil die Liste auf.
lists-long_entry = Zeile { $line } (`{ $text }`) hat mehr als die erlaubten { $limit } Zeichen pro Eintrag. Kürz sie.
lists-cards = Zeile { $line } (`{ $text }`) hat keine Exemplare oder bringt die Liste über die erlaubten { GROUPED($limit) }. Ändere die Anzahl.
lists-gap = Für { $total } gibt es keinen Eintrag, neben Zeile { $line } (`{ $text }`). Ergänze einen oder erweitere einen Bereich. Sind die Zahlen Anzahlen, schreib sie wie in `3x Hinterhalt`.
lists-overlap = Zeile { $line } (`{ $text }`) überschneidet sich mit Zeile { $other }. Gib jeder Zahl einen Eintrag. Sind die Zahlen Anzahlen, schreib sie wie in `3x Hinterhalt`.
lists-backwards = Die Zahlen in Zeile { $line } (`{ $text }`) sind kein aufsteigender Bereich. Schreib sie wie in `2-4 Rückzug`.
lists-no_range = Zeile { $line } (`{ $text }`) braucht vor ihrem Eintrag eine Zahl oder einen Bereich, etwa `2-4 Rückzug`. Für einen Stapel lass die Würfel weg und beginne eine Zeile mit einer Anzahl, etwa `1x`.
lists-lone_range = Zeile { $line } (`{ $text }`) ist ein Bereich ohne Eintrag. Schreib beides in eine Zeile, etwa `2-4 Rückzug`, oder `1x { $text }`, wenn es eine Karte ist.
lists-mixed = Zeile { $line } (`{ $text }`) hat einen Bereich, in einer Liste aus Anzahlen oder einfachen Einträgen. Gib jeder Zeile einen Bereich, oder keiner.
lists-date = Zeile { $line } (`{ $text }`) beginnt mit einem Datum, das eine Tabellenkalkulation aus einem Bereich gemacht haben könnte. Schreib es wie in `2-4 Rückzug`.

decks-drew = **{ $name }** zieht aus `{ $deck }`. Übrig: **{ $left }** von { $size }.
decks-drew_hidden = 🔒 **{ $name }** zieht verdeckt { $count } aus `{ $deck }`. Übrig: **{ $left }** von { $size }.
decks-not_yours = -# Dieser Kanal zieht aus dem `{ $deck }` eines anderen Mitglieds oder aus einem früheren, nicht aus deinem jetzigen. Mischen übernimmt die Änderungen des Besitzers.
decks-yours = Das hast du aus `{ $deck }` gezogen. `/dice deck` findet es wieder.
decks-revealed = **{ $name }** deckt auf, was am <t:{ $at }:f> verdeckt aus `{ $deck }` gezogen wurde.
decks-state = In diesem Kanal übrig in `{ $deck }`: **{ $left }** von { $size }.
decks-hand = Deine verdeckte Ziehung { $number }, <t:{ $at }:R>: { $cards }
decks-reveal = { $number } aufdecken
decks-shuffle = Alles zurückmischen
decks-shuffled = **{ $name }** mischt `{ $deck }`. Alle { $size } sind wieder drin.
decks-put_away = **{ $name }** räumt `{ $deck }` weg, weil die Liste vergessen wurde.
decks-too_few = `{ $name }` hat hier nur noch { $left } von { $size }. Zieh weniger oder misch mit `/dice deck`.
decks-full = Ein Kanal hat Platz für { $limit } Stapel. Vergiss die Liste eines Stapels und misch ihn mit `/dice deck` oder zieh in einem Thread.
decks-gone = Diese Ziehung ist schon aufgedeckt oder nicht mehr gespeichert: Es bleiben nur deine letzten { $limit }.

panel-no_chat = Wer diesen Bot betreibt, lässt ihn den Chat ignorieren, darum kann eine Tafel ihm nicht folgen. Häng die Tafel mit `follow:False` auf und hefte sie an.
panel-title = 🎲 **Zum Würfeln tippen**
panel-usual = d4; d6; d8; d10; d12; d20; d100; 2d6
panel-size = Eine Tafel hat 1 bis { $limit } Würfe, mit `;` dazwischen: `d20; 2d6 # Schaden; schwert`.
panel-not_host = Die Tafel kann nur ändern, wer hier die Berechtigung „Nachrichten verwalten“ hat. `/roll` können alle benutzen.
panel-no_server = Eine Tafel braucht einen Server, der den Bot hinzugefügt hat. Nutze hier `/roll`.
panel-cannot_post = Für eine Tafel braucht der Bot hier „Kanal ansehen“ und „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“).
panel-posted = Die Tafel hängt. `/dice unpanel` nimmt sie ab.
panel-following = Die Tafel hängt und folgt dem Chat höchstens alle { $seconds } Sekunden. `/dice unpanel` nimmt sie ab.
panel-removed = Die Tafel ist abgenommen.
panel-none = Dieser Kanal hat keine Tafel. Häng mit `/dice panel` eine auf.
panel-gone = Diese Tafel wurde ersetzt oder abgenommen. Nimm die neuere oder `/roll`.

where =
    ```
    { $line }
    { $caret }
    ```
