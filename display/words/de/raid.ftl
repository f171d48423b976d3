over = Der Raubzug ist vorbei. Eröffne mit `/raid new` einen neuen.
begun = Der Raubzug hat schon begonnen.
not_begun = Der Raubzug hat noch nicht begonnen. Der Gastgeber startet ihn mit `/raid start`.
already_placed = Du stehst schon auf dem Tisch. Gib mit `/raid order` einen Befehl.
off_edge = Der { FORM($edge, "edge") } ist { $span }″ lang. Wähl eine Stelle von 0 bis { $span } oder lass die Angabe weg.
no_room = Bei { $along }″ ist kein Platz. Die nächste freie Stelle ist { $nearest }″.
is_entering = { $name } steht noch nicht auf dem Tisch. Nutze zuerst `/raid place`.
is_left = { $name } hat den Tisch verlassen, und es gibt kein Zurück. Du erfährst es, wenn der Raubzug endet.
is_fallen = { $name } ist gefallen und nimmt keine Befehle mehr an. Du erfährst es, wenn der Raubzug endet.
others_entering = Befehle gibt es erst, wenn alle auf dem Tisch stehen. Du bekommst dann Bescheid.
has_acted = { $name } hat in dieser Runde schon gehandelt. Erst ziehen { THE($gnomes) }, dann bist du wieder dran.
not_your_turn = { $name } ist dran. Warte, bis du aufgerufen wirst.
fighting = { $name } kämpft gerade und nimmt in diesem Zug keinen Befehl an. Der Kampf geht von selbst weiter.
disordered = { $name } ist benommen und nimmt in diesem Zug keinen Befehl an. Warte auf die nächste Runde.
only_drop = { $name } ist im Kampf und kann nur etwas ablegen, um härter zuzuschlagen. Probier `{ $label } ablegen` oder `warten` zum Weiterkämpfen.
steps = Ein Befehl hat 1 bis { $most } Schritte. Gib jetzt die ersten und später den Rest.
self = { $name } kann sich nicht selbst zum Ziel nehmen. Nenn jemand anderen oder ein Kürzel von der Karte.
rival_gone = { $name } steht nicht auf dem Tisch. `/raid status` zeigt, wer dort steht.
off_table = Die Stelle liegt außerhalb des Tischs, der { $width }″ mal { $depth }″ misst. Nimm die Zahlen von den Linealen der Karte.
no_piece = { $label } gibt es auf dem Tisch nicht. `/raid status` zeigt, was es gibt.
not_loot = { $label } gehört zu { THE($gnomes, "dative") } und ist keine Beute. Probier `{ $label } angreifen`.
carried = { $name } trägt { $label }. Probier `{ $label } von { $name } stehlen`.
carried_off = { $name } hat { $label } vom Tisch getragen. Wähl etwas anderes.
not_drink = { CAP(THE($kind, "accusative")) } kann niemand trinken. Probier `{ $label } schnappen`.
not_bashed = Es bringt nichts, { THE($kind, "accusative") } anzugreifen. Probier `{ $label } schnappen`.
already_carried = { $name } trägt { $label } schon. Probier `abhauen`, um die Beute heimzubringen.
hands_full = { $name } hat die Hände voll ({ $held }). Probier `{ $spare } ablegen, dann { $label } schnappen`.
not_carrying = { $name } trägt { $label } nicht. Probier `{ $label } schnappen`.
empty_handed = { $name } hat nichts zum Ablegen. Schnapp dir erst etwas.
drop_first = { $label } lässt sich nicht angreifen, solange es jemand trägt. Probier `{ $label } ablegen, dann { $label } angreifen`.
unhurt = Verschnaufen hilft { $name } nicht, denn die letzte Wunde heilt nie. Gib einen anderen Befehl.
shaken = { $name } ist angeschlagen und kann keinen Kampf beginnen. Probier erst `verschnaufen`.
nothing_to_give = { $name } hat nichts zu verschenken. Schnapp dir erst etwas.
both_hands = { $label } braucht beide Hände, und die eines Freundes dazu. Probier `alles ablegen, dann { $label } schnappen`.
bearing = { $name } trägt { $label } mit einem Freund und kann nur gehen, abhauen oder warten. Probier erst `{ $label } ablegen`.
no_exit = Nach { $edge } gibt es keinen Ausgang. Probier `abhauen`, dann geht es über den nächsten dieser Ränder: { $edges }.
no_guarding = Aufpassen gibt es nur in einem flotten Raubzug, der mit den aktuellen Regeln begonnen hat. Probier `warten`.
no_order = { $name } hat keinen Befehl, den du zurücknehmen könntest. Gib einen mit `/raid order`.
no_standing = { $name } hat keinen laufenden Befehl mehr. Gib einen neuen.
full = Alle Plätze ({ $seats }) sind besetzt. Eröffne in einem neuen Thread einen weiteren Tisch.
not_fallen = { $name } ist nicht gefallen, es gibt also niemanden zu ersetzen.
name_confusing = In einem Befehl würde { $name } etwas anderes bedeuten. Wähl einen anderen Namen, etwa Grum.
no_topic = In keiner Regel kommt `{ $text }` vor. Versuch eins davon: { $topics }.
no_round = Der Raubzug ist erst bei Runde { $round }. Wähl diese oder eine frühere.
points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
bad_place = `{ $text }` kann ich nicht als Ort lesen. Nenn einen Ort von der Karte, `neben G1` oder Koordinaten (Zoll nach Osten und Norden), etwa `24, 18`.

craving-kept_already = Du hast dein Gelüst schon gewählt. Dein Befehlsfenster zeigt es.
craving-none = In diesem Raubzug gibt es keine Gelüste.

needs-give = Wem geben? Nenn die Figur eines Mitspielers.
needs-help = Wem helfen? Nenn die Figur eines Mitspielers.
needs-go = Wohin gehen? Nenn einen Ort, ein Kürzel oder eine Richtung, etwa `6 Zoll nach Norden`.
needs-climb = Klettern geht nur über Zäune und niedrige Mauern. Probier stattdessen `geh zu`.
needs-attack = Wen angreifen? Probier `{ $gnome } angreifen`.
needs-grab = Schnappen lässt sich nur Beute. Nenn ein Kürzel von der Karte.
needs-drink = Was trinken? Nenn ein Kürzel von der Karte.
needs-drop = Ablegen lässt sich nur Beute. Probier `alles ablegen`.
needs-steal = Wen bestehlen? Nenn die Figur eines Mitspielers.
needs-rally = Verschnaufen braucht kein Ziel. Probier `verschnaufen`.
needs-leave = Über welchen Rand? Probier `abhauen` oder `nach Norden abhauen`.
needs-guard = Aufpassen braucht kein Ziel. Probier `aufpassen`.
needs-wait = Warten braucht kein Ziel. Probier `warten`.

umpire-wounds = { CAP(A($troll)) } kann 0 bis { $most } Wunden bekommen. Vom Tisch nimmst du die Figur mit `/umpire remove`.
umpire-no_room = Der Sockel würde in eine Mauer, über den Rand oder in eine andere Figur ragen. Die nächste freie Stelle ist `{ TYPED($x) }, { TYPED($y) }`.
umpire-kind = Solche Figuren gibt es in diesem Szenario nicht. Zur Wahl stehen: { $kinds }.
umpire-note = Eine Erzählung hat 1 bis { $most } Zeichen. Kürz sie oder teil sie auf.
umpire-unknown = Keine Figur heißt `{ $text }`. Nimm ein Kürzel von der Karte oder einen Namen.
umpire-done = Erledigt. Der Tisch weiß Bescheid, und das Spiel ist jetzt ungewertet.
umpire-narrated = Erledigt. Der Tisch weiß Bescheid.
umpire-undo = Zurücknehmen
umpire-crowded = Auf dem Tisch stehen schon { $most } Figuren, mehr geht nicht. Nimm erst eine weg.

order-then = { $first }, dann { $next }
order-go = { FORM($target, "dative", after: "zu") } gehen
order-go_heading = nach { $direction } gehen
order-go_far = { $far } nach { $direction } gehen
order-over = über { FORM($target, "accusative") } gehen
order-past = { FORM($target, "dative", after: "an") } vorbeigehen
order-round = um { FORM($target, "accusative") } herumgehen
order-climb = { FORM($target, "dative", after: "bei") } über den Zaun klettern
order-climb_any = über den nächsten Zaun klettern
order-attack = { FORM($target, "accusative") } angreifen
order-grab = { $target } schnappen
order-drink = { $target } trinken
order-drop = { $target } ablegen
order-drop_any = alles ablegen
order-steal = { $target } bestehlen
order-steal_prize = { $prize } von { $target } stehlen
order-give = { $target } etwas geben
order-give_prize = { $prize } an { $target } geben
order-help = { $target } helfen
order-rally_any = verschnaufen
order-leave = über { FORM($target, "accusative") } abhauen
order-leave_any = abhauen
order-wait_any = warten
order-guard_any = aufpassen
order-landmark = { THE($place, $case) }
order-edge = { $case ->
        [dative] dem
        [accusative] den
       *[nominative] der
    } { FORM($edge, "edge") }
order-heading = { $far } nach { $direction }
order-piece = { $kind } { $label }

story-title = Als Nächstes: Runde { $round } von { $rounds }
story-entering = { CAP(THE($trolls)) } kommen
story-finished = Der Raubzug ist vorbei
story-gnomes_turn = **{ CAP(THE($gnomes)) } sind dran**
story-trolls_turn = **{ CAP(THE($trolls)) } sind dran**
story-quiet = { CAP(THE($gnomes)) } rühren sich nicht.
story-stands_key = -# ⏩ heißt: noch nicht fertig. Mach weiter oder gib einen neuen Befehl.
story-shortened = -# In diesem Zug war viel los: **Warum?** zeigt jeden Wurf.
story-entry = 🎲 { $name } kommt wie geplant von **{ $edge }** `{ $roll }`.
story-entry_lost = 🎲 { $name } will in den { $wanted }, verläuft sich `{ $roll }` und kommt von **{ $edge }**.
story-seal = -# Würfelsiegel, das später beweist, dass kein Würfel verändert wurde: `{ $commitment }`
story-placing = Wähl, wo du an deinem Rand stehst: Tippe auf **Aufstellen** oder nutze `/raid place`.
story-roll_off = 🎲 { $throws }: { $name } ist am schnellsten { $why }.
story-for_pieces = bei { $pieces }
story-for_order = unter allen, die sich in die Quere kommen
story-enemy_off = 🎲 { $throws }: { CAP(THE($gnomes)) } nehmen sich { $name } vor.
story-away = fliehen
story-stand = stehen bleiben
story-friend = Anschluss suchen
story-enemy = vorrücken
story-stuck = kein Durchkommen
story-gnome_moves = { $what }: { $who }
story-gnome_charge-1 = 📯 { $who } `{ $roll }`: Angriff auf { $name }!
story-gnome_charge-2 = 📯 { $who } `{ $roll }`: Sturm auf { $name }!
story-gnome_charge-3 = 📯 { $who } `{ $roll }`: Auf { $name } mit Gebrüll!
story-stand_in = { $name } (Vertretung)
story-commanded = { $name } `{ $roll }` hat { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }{ $grudge ->
        [yes] , mit Groll
       *[no] { "" }
    }
story-did = { $subject }: { $deeds }.
story-initiative = { $name } handelt aus Eigeninitiative
story-dawdles-1 = { $name } `{ $roll }` hält Maulaffen feil
story-dawdles-2 = { $name } `{ $roll }` kratzt sich am Ohr
story-dawdles-3 = { $name } `{ $roll }` denkt nach, und das dauert den ganzen Zug
story-walks-1 = stapft { story-way }
story-walks-2 = trottet { story-way }
story-walks-3 = schreitet { story-way }
story-way = { $far }{ $climbs ->
        [0] { "" }
        [one] { " " }über einen Zaun
       *[other] { " " }über { $climbs } Zäune
    }{ $aim ->
        [heading] { " " }nach { $target }
        [to] { " " }{ FORM($target, "dative", after: "zu") }
        [towards] { " " }auf { FORM($target, "accusative") } zu
       *[none] { "" }
    }
story-slowed = wird von schwierigem Gelände gebremst
story-charges = greift { $target } an
story-grabs-1 = schnappt sich **{ $target }**
story-grabs-2 = krallt sich **{ $target }**
story-grabs-3 = greift sich **{ $target }**
story-drank = { $drinks } **{ $target }** ({ SIGNED($points) })
story-drops = legt { $target } ab
story-rallies = holt Luft und schüttelt eine Wunde ab
story-leaves = **verlässt den Tisch** über den { FORM($edge, "edge") }
story-leaves_with = **verlässt den Tisch** über den { FORM($edge, "edge") } mit { $target }
story-retargets = findet { $lost } nicht mehr und nimmt { $label } ins Visier
story-skips = kann nicht { $step } ({ $why })
story-waits = { $name } wartet.
story-stands = { $line } ⏩
story-held = { $name } wird vor dem ersten Schritt von { $other } abgefangen.
story-blunders = 💫 { $name } `{ $roll }` **{ $blunder }!**
story-fumbles = 💫 { $name } `{ $roll }` **{ $blunder }!** Verliert { $target }.
story-staggers = { $moved ->
        [yes] Torkelt { $far } { $go }
       *[no] Schwankt auf der Stelle
    } `{ $roll }`{ $tumbles ->
        [yes] , über einen Zaun
       *[no] { "" }
    }{ $collides ->
        [yes] , mitten hinein in { $label }
       *[no] { "" }
    }.
story-bashes_loot = { $bashes } **{ $target }** `{ $dice }` ({ SIGNED($points) })
story-misses_loot = schlägt nach { $target } `{ $dice }` und verfehlt
story-blow = ⚔️ { $who } → { $whom }: { story-hits }, { $result }.
story-hits = { $hits ->
        [0] { $dice }0 Treffer
       *[other] { $dice }{ $hits } Treffer, { $saves }{ $saved } abgewehrt
    }
story-felled = **{ $labels } { $bashed }** ({ SIGNED($points) })
story-wounds = **{ $n } { $n ->
        [one] Wunde
       *[other] Wunden
    }**
story-no_harm = nichts passiert
story-nobody_left = aber niemand ist mehr in Reichweite
story-no_more = aber Steine machen höchstens angeschlagen
story-dawn = 🎲 Morgengrauen `{ $roll }`: Ab einer { $need } wird es hell.
story-opening = { $name } hat zum Auftakt { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }
story-tipsy_wait = { $name } `{ $roll }` wartet schwankend.
story-stalls = { $name } { $why }.
story-stones = 🪨 Steine von { FORM($who, "dative") } auf { $whom }: { story-hits }, { $result }.
story-tests = { $who } `{ $roll }`: { $outcome }.
story-shaken = 😵 { $name } ist **angeschlagen**.
story-falls = ☠️ { $name } **fällt**.
story-falls_dropping = ☠️ { $name } **fällt** und verliert { $target }.
story-steals = 🫳 { $name } entreißt { $other } **{ $target }**!
story-gives = gibt **{ $target }** an { $other }
story-helps = { $fighting ->
        [yes] springt { $other } im Kampf bei
       *[no] stellt sich zu { $other }
    }
story-grips = packt { $target } und wartet auf Hilfe
story-lifts = stemmt **{ $target }** mit { $other }
story-led = { $name } `{ $roll }` folgt { $other }.
story-alarm = 🔔 { $name } **löst den Alarm aus**.
story-event_roll = 🎲 Ereignisse `{ $roll }`.
story-foretold = 📣 Angekündigt: { $titles }.
story-stranded = { $name } kommt zu spät und verliert { $target }.
story-craved = { $points ->
        [0] { $name } wollte { $what }, aber daraus wurde nichts.
       *[other] { $name } wollte { $what } und hat es geschafft ({ SIGNED($points) }).
    }
story-guards = 🛡️ { $name } ist auf der Hut.
story-forfeits = { $name } scheitert an der Wachsamkeit von { $other } und büßt für den Versuch (−{ $points }).
story-wandering = streunen
story-courage_holds = 🎲 Mut `{ $roll }`: { CAP(THE($trolls)) } behalten die Nerven.
story-courage_fails = 🎲 Mut `{ $roll }`: { CAP(THE($trolls)) } verlieren die Nerven.
story-idle = ⚠️ Alle { $trolls } auf dem Tisch haben gewartet. Warten alle noch einmal, endet der Raubzug.
story-taken_back = ⚖️ Die Spielleitung hat den letzten Zug zurückgenommen. Er wird mit neuen Würfeln gespielt.

story-boast-drink = { $name } prahlt mit dem ersten Schluck ({ SIGNED($points) }).
story-boast-fell = { $name } prahlt mit dem ersten Sieg über { A($gnome, "accusative") } ({ SIGNED($points) }).
story-boast-rob = { $name } prahlt mit dem ersten Diebstahl ({ SIGNED($points) }).

story-pact-proposed = 🕊️ { $name } bietet { $other } einen Pakt an.
story-pact-accepted = 🤝 { $name } nimmt den Pakt mit { $other } an.
story-pact-declined = 🙅 { $name } weist { $other } ab.
story-pact-betrayed = 🗡️ { $name } bricht den Pakt mit { $other }.

story-go-rear = rückwärts
story-go-left = nach links
story-go-right = nach rechts
story-go-forward = vorwärts

story-outcome-holds = kein Schritt zurück
story-outcome-gives_ground = zurückgedrängt
story-outcome-disordered = benommen zurückgedrängt
story-outcome-breaks = **gebrochen**
story-outcome-cornered = in der Klemme und benommen

story-hitch-gone = nicht mehr da
story-hitch-taken = das hat schon jemand
story-hitch-hands_full = die Hände sind voll
story-hitch-not_carried = trägt es nicht
story-hitch-no_route = dorthin führt kein Weg
story-hitch-barred = der Weg ist versperrt
story-hitch-shaken = zu angeschlagen zum Kämpfen
story-hitch-unhurt = die letzte Wunde heilt nie
story-hitch-no_fence = nichts zum Klettern
story-hitch-nothing_held = nichts zu holen
story-hitch-no_hand_to_take = dort ist keine Hand frei
story-hitch-needs_both_hands = dazu braucht es beide Hände
story-hitch-bearer_busy = der andere Träger kann nicht gehen
story-hitch-empty_handed = die Beute ist weg, die Hände sind leer

story-ending-courage = 🏁 **{ CAP(THE($trolls)) } verlieren den Mut und rennen mit ihrer Beute heim.**
story-ending-umpire = 🏁 **Der Raubzug wurde abgebrochen.**
story-ending-deserted = 🏁 **{ CAP(THE($place)) } ist { THE($trolls, "accusative") } los.**
story-ending-idle = 🏁 **{ CAP(THE($trolls)) } haben genug und trotten heim.**
story-ending-last_round = 🏁 **Die Zeit ist um, und { THE($trolls) } ziehen mit ihrer Beute ab.**
story-ending-courage_too_late = 🏁 **{ CAP(THE($trolls)) } verlieren den Mut und fliehen.**
story-ending-last_round_too_late = 🏁 **Die Zeit ist um.**
story-ending-dawn_too_late = 🌅 **Die Sonne geht auf, und { THE($trolls) } rennen in Deckung.**
story-ending-event = 🏁 **Der Raubzug ist vorbei.**
story-ending-lesson = 🏁 **Die Lektion ist vorbei.**
story-ending-dawn = 🌅 **Die Sonne geht auf, und { THE($trolls) } rennen mit ihrer Beute in Deckung.**

story-umpire-Shift = ⚖️ Die Spielleitung setzt { $piece } auf { $at }.
story-umpire-Add = ⚖️ Die Spielleitung stellt { $piece } bei { $at } auf.
story-umpire-Remove = ⚖️ Die Spielleitung nimmt { $piece } vom Tisch.
story-umpire-SetWounds = ⚖️ Die Spielleitung setzt die Wunden von { $piece } auf { $wounds }.
story-umpire-AddPoints = ⚖️ Die Spielleitung ändert die Punkte von { $piece } um { SIGNED($points) }.
story-umpire-Narrate = 📜 Die Spielleitung: { $note }
story-umpire-erased = (gelöscht)

why-title = **Alle Würfe und Modifikatoren**
why-page = -# Seite { $page } von { $pages }
why-nothing = Es wurde nicht gewürfelt.
why-marched = { $who }: ein Befehl aus dem Dorf statt eines Wurfs.
why-entry = { $name } will zum { FORM($wanted, "edge") } und würfelt `{ $roll }`: { $edge }.
why-roll_off = Stechen um den Vortritt { $why }: { $throws }. Der höchste Wurf gewinnt, bei Gleichstand wird neu gewürfelt.
why-enemy_off = Ein Stechen entscheidet, wen sich { THE($gnomes) } vornehmen: { $throws }.
why-opening = { $name }: { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    } ohne Wurf (erste Runde).
why-grudge = Eine mehr, weil der letzte Zug nichts gebracht hat.
why-waits = { $name }: `{ $roll }` = { $total } fürs Warten mit Schwips: kein Patzer.
why-dawn = Morgengrauen: `{ $roll }`. Ab { $need } endet der Raubzug.
why-lost = Es kamen mehr Treffer durch, { $why }.
why-gnomes = { $who }: `{ $roll }` + { $extra } für die Gruppe{ $uproar ->
        [0] { "" }
       *[other] { " " }+ { $uproar } für den Aufruhr
    } = { $total }, { $what } ({ $moves } { $moves ->
        [one] Bewegung
       *[other] Bewegungen
    }).
why-command = { $name }: Befehlswurf `{ $roll }` = { $total } gegen { $command }, { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }.
why-initiative = { $name }: eine Bewegung aus Eigeninitiative, ohne Wurf.
why-blunder = { $name }: Befehlswurf `{ $roll }` = { $total }. Ab { $limit } ist es ein Patzer ({ $usual }, minus { $drunk } fürs Trinken).
why-stagger = { $name }: Patzertabelle `{ $roll }`, { $go }, { $far }.
why-attack = { $who } → { $whom }: `{ $dice }`, nötig { $need }+{ $why }: { $hits } Treffer.
why-saves = Rettungswürfe: `{ $dice }`, nötig { $need }+: { $n } abgewehrt. Wunden, die zählen: { $wounds }.
why-break = { $who }: Moraltest `{ $roll }` − { $lost_by } für den Rückstand an Wunden = { $total }, { $outcome }.
why-courage = Mut: `{ $roll }` = { $total } (bestanden bis { $command }).
why-led = { $name }: `{ $roll }` = { $total } als zweiter Träger. Es zählt der Wurf mit weniger Aktionen.
why-event = Ereignisse: `{ $roll }`, das bringt: { $titles }.
why-no_event = nichts
why-wander = { $label }: `{ $roll }`, { $direction }.
why-guards = { $name }: auf der Hut, bevor sich jemand bewegt. In einem Befehl mit weiteren Schritten kostet das eine der Aktionen.
why-forfeit = { $name }: −{ $points } für die Niederlage gegen jemanden auf der Hut.
why-betrayed = { $name }: hat einen Pakt gebrochen, darum hat { $other } in diesem Duell ab jetzt einen Würfel mehr.
why-head_start = { $name }: { SIGNED($points) } fürs Entkommen mit Beute in Runde { $round }.
why-key = -# Jedes getragene Stück kostet einen Angriffswürfel.
why-again = -# ↻ ist ein Wiederholungswurf: einer für einen Fehlschlag (Regel „Tough Fighter“) und einer für einen misslungenen Rettungswurf (Regel „Stubborn“).

why-modifier-charge = +{ $charge_bonus } Ansturm
why-modifier-winning = +{ $winning_bonus } letzte Kampfrunde gewonnen
why-modifier-shaken = −{ $shaken_penalty } angeschlagen
why-modifier-disordered = −{ $shaken_penalty } benommen
why-modifier-long = −1 große Entfernung
why-modifier-met = kein Ansturmbonus gegen jemanden auf der Hut
why-modifier-guard = auf der Hut, also alle Würfel
why-modifier-wronged = ein Würfel mehr wegen Paktbruchs

score-title = Punktestand
score-carrying = trägt { $loot }
score-carried_off = entkam mit { $loot }
score-wounds = { $n }/{ $most } Wunden
score-drunk = { $n } × { $drink }
score-shaken = angeschlagen, kann nicht angreifen
score-disordered = benommen, setzt einen Zug aus
score-reeling = benommen, kämpft schlechter
score-fighting = im Kampf
score-guarding = auf der Hut
score-disguised = verkleidet
score-left = ist abgehauen
score-fallen = ist gefallen
score-entering = kommt von { $edge }
score-worth = -# { $values }
score-boasts = -# Dein erster Schluck, dein erster Diebstahl und dein erster Sieg über { A($gnome, "accusative") } bringen je { $points } extra.
score-boasts_gently = -# Dein erster Schluck und dein erster Diebstahl bringen je { $points } extra.
score-head_start = -# Wer mit Beute abhaut, bekommt 1 Punkt für jede verbleibende Runde, höchstens { $points }.
score-getaway = -# Jedes vom Tisch getragene Stück bringt { $points } extra.
score-value_gnome = { $gnome } { $bashed } { $points }
score-value_carried = { $kind } getragen { $points }
score-value_shared = { $kind } zu zweit getragen { $points }
score-value_drunk = { $kind } geleert { $points }
score-value_bashed = { $kind } { $bashed } { $points }

status-heading = **{ $title }** · Runde { $round } von { $rounds }
status-at = bei { $at }
status-near = bei { $at }, { THE($place, "dative", after: "an") }
status-inside = bei { $at }, { FORM($place, "ground") ->
        [open] auf { THE($place, "dative") }
       *[other] { THE($place, "dative", after: "in") }
    }
status-on = bei { $at }, auf { THE($place, "dative") }
status-troll = **{ $name }** { $where }{ $details }
status-you = Du bist **{ $name }**.
status-order = Dein Befehl: **{ $order }**.
status-standing = Von deinem letzten Befehl steht noch aus: **{ $order }**.
status-piece = { $label } { $far } { FORM($direction, "lying") }
status-kind = **{ $kind }**: { $pieces }
status-none = nichts mehr da
status-more = und { $n } weitere
status-places = **Orte**: { $places }
status-group = { $n } { $gnomes } bei { $label }
status-alone = { $gnome } { $label }
status-nearest = Am nächsten bei { $name }: { $pieces }.
status-here = { $label } genau hier
status-way_out = Der nächste Ausgang ist der { FORM($edge, "edge") }, { $far } entfernt.
status-fights = { $name } kämpft gegen { $foes }.
status-mob = { $name } droht ein Angriff von { FORM($foes, "dative") } ({ $way }).
status-thieves = { $thieves } könnte { $name } in diesem Zug bestehlen.
status-safe = Hier droht { $name } weder ein Angriff von { THE($gnomes, "dative") } noch ein Diebstahl.
status-from_you = -# Entfernungen sind Luftlinie ab { $name }. Koordinaten zählen in Zoll nach Osten und Norden.

preview-given = 📝 Befehl für **{ $name }**: **{ $order }**.
preview-carried_out = 📝 Dein Befehl war: **{ $order }**.
preview-would = 👀 Nur eine Vorschau für **{ $name }**: **{ $order }**.
preview-changeable = -# Du kannst ihn ändern, bis der Zug gespielt wird.
preview-resolved = -# Damit waren alle Befehle da.
preview-needs = Braucht { preview-actions } und klappt zu **{ $chance }** noch in diesem Zug.
preview-too_far = Braucht { preview-actions }, zu viel für diesen Zug. Im nächsten geht es weiter.
preview-very_far = Das dauert viele Züge. Was übrig bleibt, läuft im nächsten weiter.
preview-actions = { $n } { $n ->
        [one] Aktion
       *[other] Aktionen
    }
preview-odds = 🎲 { $parts } · { $blunder } { $chance }
preview-no_roll = 🎲 Kein Wurf nötig: Du hast { preview-actions }.
preview-grudge = -# Dein letzter Zug hat nichts gebracht, darum gibt dir der Groll bei diesem Wurf eine Aktion mehr.
preview-fight = ⚔️ Gegen { $enemies ->
        [0] { $name }
        [one] { A($gnome, "accusative") }
       *[other] { $enemies } { $gnomes }
    }: Sieg **{ $win }**, unentschieden { $draw }, Niederlage { $lose }. Im Schnitt teilst du { FIXED($dealt, 1) } Wunden aus und kassierst { FIXED($taken, 1) }. Risiko zu fallen: { $falls }.
preview-if_guarding = 🛡️ Wenn { $name } aufpasst: Sieg **{ $win }**, unentschieden { $draw }, Niederlage { $lose }. Eine Niederlage kostet dann { points }.
preview-if_lowered = 🛡️ { $name } ist auf der Hut, eine Niederlage kostet dann { points }. Wenn { $name } zuerst handelt und nicht wieder aufpasst: Sieg **{ $win }**, unentschieden { $draw }, Niederlage { $lose }.
preview-is_guarding = 🛡️ { $name } ist auf der Hut, eine Niederlage kostet dann { points }.
preview-guard_first = 🛡️ Du bist auf der Hut, noch bevor sich jemand bewegt, und bleibst es, bis du wieder handelst. Das kostet eine deiner Aktionen.
preview-guard_alone = 🛡️ Du bist auf der Hut, noch bevor sich jemand bewegt, und bleibst es, bis du wieder handelst.
preview-guard_against = 🛡️ Wenn { $name } dich erreicht, gewinnt { $name } zu **{ $win }** und verliert zu { $lose }. Wärst du nicht auf der Hut, gewänne { $name } zu { $open }.
preview-guard_idle = 🛡️ Kein Rivale steht so, dass er dich in diesem Zug bestehlen könnte.
preview-thief = ⚠️ { $name } könnte dich abfangen und würde dann zu { $win } gewinnen. Bist du auf der Hut, sind es { $guarded }.
preview-bash = ⚔️ Trefferchance, sobald du dort bist: **{ $chance }**.
preview-skipped = ⚠️ Du kannst nicht { $step }: { $why }.
preview-slowed = ⚠️ Schwieriges Gelände auf dem Weg erlaubt nur eine Bewegung pro Zug.
preview-mob = ⚠️ Eine große Gruppe ({ $labels }) hat dich in Reichweite, je nachdem, wo du landest, und würde dann zu { $chance } angreifen.
preview-laden = ⚠️ Jedes getragene Stück kostet einen Angriffswürfel, und bei einem Patzer verlierst du alles.
preview-leaving = ⚠️ Es gibt keinen Weg zurück auf den Tisch.
preview-tipsy = ⚠️ Jedes Getränk macht Patzer für den Rest des Raubzugs wahrscheinlicher.
preview-tipsy_wait = ⚠️ Nach so viel { $drink } patzt du selbst beim Warten zu { $chance }.
preview-cancelled = Dein Befehl ist zurückgenommen. Der Tisch wartet auf einen neuen.
preview-placed = **{ $name }** steht auf dem Tisch, bei { $at }.
preview-label = { $order } · { preview-actions } · { $chance }
preview-label_far = { $order } · { preview-actions } · nicht in diesem Zug
preview-label_long = { $order } · viele Züge
preview-label_free = { $order } · ohne Wurf
preview-stop = { preview-actions } · { $chance }

offer-gain = { SIGNED($points) } ({ $chance })
offer-certain = { SIGNED($points) } sofort
offer-win = Sieg { $chance }
offer-later = { SIGNED($points) } später
offer-far = mehr als ein Zug
offer-too_late = keine Zeit mehr
offer-shared = { SIGNED($points) } zu zweit
offer-blunder = { $blunder } { $chance }
offer-then = …dann { $order }
offer-first_and_last = { $first } … dann { $last }
offer-contested = 🏃 { $names } könnte vor dir bei { $piece } sein. Dann nimmst du das nächste Stück.
offer-last = ⚠️ { $names } könnte vor dir bei { $piece } sein.
offer-mob = ⚠️ Unterwegs droht dir ein Angriff von { FORM($foes, "dative") }.
offer-may_fall_here = ⚠️ In diesem Kampf fällst du zu { $chance }.
offer-may_fall = ⚠️ Bei „{ $order }“ fällst du zu { $chance }.
offer-empty_handed = ⚠️ Du würdest mit leeren Händen gehen, und es gibt kein Zurück.
offer-one_try = ⚠️ Wenn du gehst, endet dein einziger Versuch, obwohl noch Runden übrig sind.
offer-left_behind = ⚠️ Du hast eine Hand frei und würdest { $pieces } gleich nebenan liegen lassen.
offer-sure = Befehl für **{ $name }**: **{ $order }**. Bist du sicher?
offer-yes = Trotzdem abhauen
offer-back = Zurück
offer-and_then = Und dann…
offer-draft = Bisher: **{ $order }**. Der Befehl gilt erst, wenn du auf einen Knopf tippst.

offer-kind-safe = 🟢 **Sicher:** { CAP($order) }. { $risk }
offer-kind-timid = ⚪ **Sicher:** { CAP($order) }. { $risk }
offer-kind-greedy = 🔵 **Gierig:** { CAP($order) }. { $risk }
offer-kind-mean = 🔴 **Fies:** { CAP($order) }. { $risk }

offer-risk-guarded = Wenn { $name } aufpasst, gewinnst du den Kampf zu { $win } und verlierst ihn zu { $lose }. Eine Niederlage kostet dich { points }.
offer-risk-brawl = Du verlierst den Kampf zu { $lose }.
offer-risk-fight = Du verlierst den Kampf zu { $lose }. Risiko zu fallen: { $falls }.
offer-risk-drink = Dein Patzerrisiko steigt dauerhaft von { $now } auf { $then }.
offer-risk-guard = Das kostet eine Aktion, auch wenn niemand kommt.
offer-risk-guard_alone = Du bleibst stehen, auch wenn gar niemand kommt.
offer-risk-thief = { $name } könnte dich abfangen und bestehlen.
offer-risk-race = { $names } könnte zuerst dort sein.
offer-risk-final = Wer bleibt, kann dich noch überholen.
offer-risk-blunder = Bei einem Patzer ({ $chance }) verlierst du alles, was du trägst.
offer-risk-time = Das kostet Zeit, die deine Rivalen nutzen können.

panel-ask =
    Was tut { $troll }?
    -# Jeder Vorschlag zeigt die Punkte und die Chance, sie in diesem Zug zu holen.
panel-ask_fighting = { $troll } ist im Kampf, und der geht von selbst weiter. Leg etwas ab, um härter zuzuschlagen, oder kämpf weiter.
panel-no_order = { $troll } kann in diesem Zug keinen Befehl annehmen.
panel-final = -# Nur dein Befehl fehlt noch, dann wird der Zug gespielt.
panel-place = **{ $name }** kommt von **{ $edge }**. Wo an diesem Rand?
panel-verbs = Etwas anderes…
panel-targets = { $verb }…
panel-no_targets = **{ $verb }** geht gerade nicht. Wähl etwas anderes.
panel-form = Befehl geben
panel-box = Was tust du?
panel-example = nach Norden gehen, dann die nächste Beute schnappen
panel-along = Bei { $along }″
panel-anywhere = Egal wo

panel-verb-go = Hingehen
panel-verb-attack = Angreifen
panel-verb-grab = Schnappen
panel-verb-drink = Trinken
panel-verb-drop = Ablegen
panel-verb-give = Geben
panel-verb-help = Helfen
panel-verb-steal = Bestehlen
panel-verb-climb = Klettern
panel-verb-leave = Abhauen
panel-verb-rally = Verschnaufen
panel-verb-guard = Aufpassen
panel-verb-wait = Warten

button-order = Befehl geben
button-place = Aufstellen
button-change = Befehl ändern
button-cancel = Befehl zurücknehmen
button-route = Weg zeigen
button-confirm = Diesen Befehl geben
button-carry_on = Weiter: { $order }
button-fight_on = Weiterkämpfen
button-words = Selbst tippen
button-why = Warum?
button-zoom = Zu mir zoomen
button-whole = Ganze Karte
button-more = Mehr
button-report = Nach dem Raubzug
button-topics = Andere Regeln…
button-instead = Lieber Knöpfe
button-now = Diesen Zug öffnen
button-earlier = ◀ Früher
button-later = Später ▶

book-row = **{ $totals }** { $what }
book-or_less = bis { $n }
book-or_more = ab { $n }
book-span = { $low }–{ $high }
book-no_action = keine Aktion
book-blunder = ein Patzer
book-moves = { $what } ({ $moves ->
        [d3] eine bis drei Bewegungen
        [one] { $moves } Bewegung
       *[other] { $moves } Bewegungen
    })
book-bashing = Greifst du { FORM($loot, "accusative") } am Boden an, genügt ein Treffer, und das Stück ist weg.
book-drinking = { CAP(FORM($loot, "accusative")) } in deiner Hand oder direkt neben dir zu leeren kostet eine Aktion und beendet deinen Zug. Das bringt { points }, und das nimmt dir keiner mehr.
book-dry = Auf diesem Tisch gibt es nichts zu trinken.
book-rerolls = Je einen Fehlschlag und einen misslungenen Rettungswurf würfelst du neu.
book-last_round = nach Runde { $last }
book-dawn = im Morgengrauen, nach Runde { $first } bis { $last }
book-obstacle = Über **Zäune und niedrige Mauern** zu klettern kostet eine Aktion{ book-here }.
book-area = **Schwieriges Gelände** erlaubt nur eine Bewegung pro Zug, und wer sich schon bewegt hat, bleibt davor stehen{ book-here }.
book-blocked = **Gebäude, hohe Mauern und Wasser** versperren den Weg{ book-here }.
book-crossing = **Brücken und Tore** sind offenes Gelände{ book-here }.
book-see_table = Dieser Tisch hat eigene Regeln: Wähl ihn im Menü unten.
book-counts = Beute zählt, wenn du sie am Ende in der Hand hast oder vom Tisch getragen hast. Bis dahin kannst du sie noch verlieren.
book-here = { $count ->
        [0] { "" }
       *[other] { " " }(hier: { $places })
    }
book-breaks_if_shaken = gebrochen, falls angeschlagen, sonst benommen zurückgedrängt

lobby-title = { $title }: ein Raubzug
lobby-in_turn = Gespielt wird streng reihum.
lobby-returns = Gefallene dürfen zurückkehren.
lobby-house = Hausregeln: { $rules }.
lobby-initiative = Eigeninitiative
lobby-stones = { THE($gnomes) } werfen Steine
lobby-wandering = freie Tiere streunen
lobby-blunder_off = Patzer können vom Tisch führen

lobby-classic = **Klassische Regeln**, { $last } { $last ->
        [one] Runde
       *[other] Runden
    } lang.
lobby-brisk = **Flotte Regeln**, { $first } bis { $last } Runden lang.
lobby-brisk_fixed = **Flotte Regeln**, { $last } { $last ->
        [one] Runde
       *[other] Runden
    } lang.
lobby-about_classic = **Klassische Regeln** sind das Original des Autors. Die flotten passen zu einem Spiel mit ein, zwei Zügen am Tag.
lobby-about_brisk = **Flotte Regeln**: In jedem Zug passiert mehr, du kannst aufpassen und Pakte schließen, und das Morgengrauen beendet den Raubzug.
lobby-values = -# Punkte: { $values }
lobby-boasts = jede Prahlerei { $points }
lobby-head_start = früh abhauen bis zu { $points }
lobby-getaway = jedes fortgetragene Stück { $points } extra
lobby-placed_for = Automatisch aufgestellt: { $names }.
lobby-to_brisk = Flotte Regeln (empfohlen)
lobby-to_classic = Klassische Regeln
lobby-place_me = Automatisch aufstellen
lobby-place_myself = Doch selbst wählen
lobby-will_place = Du wirst an deinem Rand möglichst nah an der Beute aufgestellt, ohne dass es einen Zug kostet.
lobby-will_choose = Du wählst deine Stelle selbst.
lobby-rules_set = Der Raubzug wird nach den { $rules ->
        [brisk] flotten
       *[classic] klassischen
    } Regeln gespielt.

asked-because = Du wirst gefragt, weil { $why }.
asked-going = -# ⏩ Es geht mit dem letzten Befehl weiter, der sich noch ändern lässt: { $names }
asked-reasons = -# Muss neu entscheiden, statt weiterzumachen: { $reasons }
asked-reason = { $name }, weil { $why }
asked-finished = der letzte Befehl erledigt ist
asked-target = ein Ziel weg ist
asked-blunder = es einen Patzer gab
asked-wound = es eine Wunde gab
asked-fight = es einen Kampf gab
asked-mob = jetzt eine Meute in Reichweite ist
asked-rival = { $other } jetzt in Reichweite ist
asked-courage = ein Mutwurf ansteht
asked-dawn = der Morgen graut
asked-last_round = dies die letzte Runde ist
asked-alarm = Alarm geschlagen wurde
asked-event = gleich etwas passiert
asked-pact = der letzte Befehl einen Pakt brechen würde
asked-guard = ein Dieb in der Nähe ist und Aufpassen nur einen Zug hält
asked-run_on = zwei Runden vergangen sind
asked-on = Jeden Zug nachfragen
asked-off = Ohne Nachfrage weiter
asked-turned_on = Ab dem nächsten Zug wirst du nicht gefragt, solange dein Befehl gilt und nichts passiert.
asked-turned_off = Du wirst in jedem Zug gefragt.

report-title = Nach dem Raubzug
report-wins = 🏆 **{ $names }** gewinnt { with_points }.
report-all_quit = Alle haben das Spiel verlassen, darum gewinnt niemand.
report-left_first = 🏆 **{ $names }** gewinnt { with_points }, denn bei Gleichstand zählt, wer zuerst entkommen ist.
report-fitter = 🏆 **{ $names }** gewinnt { with_points } dank weniger Wunden.
report-share = 🏆 **{ $names }** teilen sich den Sieg { with_points }.
report-high_points = **Höhepunkte**
report-moment = Runde { $round }: { $what }
report-rout = { $name } hat { $n } { $gnomes } auf einen Streich { $bashed }.
report-theft = { $name } hat { $other } { $target } geraubt.
report-betrayal = { $name } hat einen Pakt mit { $other } gebrochen.
report-fall = { $name } ist gefallen.
report-fall_laden = { $name } ist gefallen und hat { $target } verloren.
report-grab = { $name } hat sich { $target } geschnappt.
report-drink = { $name } hat { $target } geleert.
report-gift = { $name } hat { $target } an { $other } gegeben.
report-drop = { $name } hat { $target } losgelassen.
report-stranded = { $name } war zu spät dran und hat { $target } verloren.
report-craving = { $name } hat ein geheimes Gelüst gestillt ({ points }).
report-lift = { $name } und { $other } haben { $target } gestemmt.
report-alarm = { $name } hat den Alarm ausgelöst.
report-escape = { $name } ist mit { $target } entkommen.
report-fumble = { $name } hat gepatzt und { $target } verloren.
report-first_grab = { $name } war zuerst bei der Beute und hat sich { $target } geschnappt.
report-awards = **Auszeichnungen**
report-drunk = 🍺 Am durstigsten: **{ $name }**, mit { $n } × { $drink }
report-lucky = 🍀 Glückspilz: **{ $name }**, Befehlswürfe im Schnitt { FIXED($mean, 1) } (7 ist üblich, und niedrig ist gut)
report-brave = 🎖️ Am tapfersten unter { THE($gnomes, "dative") }: **{ $label }**, mit { $rounds } { $rounds ->
        [one] Kampfrunde
       *[other] Kampfrunden
    }

lesson-move = **Lektion 1 von 5: Beute.** Wer die meisten Punkte hat, gewinnt. Alle { $trolls } geben gleichzeitig geheime Befehle. Mit einer Aktion gehst du { $move }″ weit oder schnappst dir etwas, und zum Auftakt hast du { $brisk-opening } davon. Tippe auf den grünen Knopf und greif mit beiden Händen zu.
lesson-pact = **Lektion 2 von 5: Pakte.** { $other } könnte dich bestehlen, bietet aber Waffenruhe an. Wer sie bricht, steht am Pranger und ist im Kampf im Nachteil. Nimm das Angebot an.
lesson-drink = **Lektion 3 von 5: Niedrige Würfe sind gut.** Jetzt bestimmen zwei Würfel deine Aktionen: { $command_table }. Bei einem Patzer verlierst du alles, was du trägst. Trinken bringt sichere Punkte, macht aber Patzer wahrscheinlicher. Gönn dir einen Schluck.
lesson-guard = **Lektion 4 von 5: Aufpassen.** { $other } schielt auf deine Beute, Waffenruhe hin oder her. Ein Dieb, der den Kampf gewinnt, nimmt dir ein Stück ab. Auf der Hut kämpfst du mit voller Kraft, und ein Dieb, der verliert, zahlt { $brisk-forfeit } { $brisk-forfeit ->
        [one] Punkt
       *[other] Punkte
    }.
lesson-leave = **Lektion 5 von 5: Morgengrauen.** Der Raubzug endet { $time_up }, und { THE($gnomes) } rotten sich lange vorher zusammen. Was du fortträgst, ist sicher. Hau ab.
lesson-fumbled = **Daran ist { THE($drink) } schuld.** Bei einem Patzer verlierst du alles, was du trägst. Dein Befehl beginnt jetzt mit dem Aufsammeln.
lesson-gather = **Da liegt noch Beute.** Heb sie auf.
lesson-fight = **Ein Kampf geht von selbst weiter.** Jedes Stück, das du trägst, kostet dich einen Würfel.
lesson-classic = **Diese Lektion hat mit den klassischen Regeln begonnen.** Spiel sie zu Ende oder tippe auf **Beenden** und starte mit `/raid tutorial` die aktuelle.
lesson-done = **Das war schon alles.** Die Punkte sind an jedem Tisch andere, und in einem echten Raubzug sind die Würfel nicht so nett.
lesson-rolled = 🎲 Du hast { $roll } = **{ $total }** gewürfelt: { $actions }.
lesson-real = Raubzug gegen den Computer
lesson-table = Hier einen Tisch eröffnen

game-title = Tomtar och Troll
game-short = Raubzug
game-tags = raubzug, raubzüge, tomtar och troll, trolle
game-about = **Tomtar och Troll**: Trolle plündern ein Dorf, denn dort gibt es Schweine und Bier. Spiel mit Freunden oder gegen den Computer.
game-learn = Den Raubzug lernst du beim Spielen, in fünf Minuten und ganz für dich.

game-seasons-raid = Raubzüge
game-seasons-saga =
    Eine Saga
    Raubzüge, in denen jeder Troll Hort, Kniffe und Narben behält
game-terms-tables =
    Tische
    Jede Runde kommt der nächste dran. Ohne Auswahl sind es die ersten fünf.
game-terms-goal = Ziel
game-terms-cravings = Gelüste
game-tables-village-feast = Das Dorffest
game-tables-troy-gates = Die Tore von Troja
game-tables-lindisfarne-tide = Lindisfarne und die Flut
game-tables-jerusalem-night = Jerusalem bei Nacht
game-tables-village = Das Wichteldorf
game-tables-town = Die Wichtelstadt
game-tables-lindisfarne = Lindisfarne
game-tables-troy = Troja
game-tables-jerusalem = Jerusalem
game-goal-own = Jeder für sich
game-goal-teams = Zweierteams
game-goal-clan = Der Clan, gemeinsam
game-cravings-off = Keine Gelüste
game-cravings-on = Ein geheimes Gelüst für jeden Troll

game-daily-name = Raubzug
game-daily-about = **Raubzug:** ein Troll, sechs Runden und sechs Würfe, die du vorher siehst.
game-daily-play = Raubzug spielen
game-daily-past = Der beste Raubzug
game-daily-choose = Einen Raubzug ansehen

with_points = mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }
