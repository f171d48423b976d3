overview-title = Tomtar och Troll in einer Minute
overview-keywords = grundlagen start hilfe wie spielen überblick
overview-text =
    Du führst { A($troll, "accusative") } und überfällst { THE($place, "accusative") }. In jeder Runde sagst du, was geschehen soll. Zwei Würfel entscheiden, wie viel davon gelingt, und **niedrig ist gut**: bis zu drei Aktionen oder ein Patzer.
    Mit einer Aktion gehst du { $move }″ weit, kletterst, schnappst dir etwas oder trinkst. Du hast { $hands } { $hands ->
        [one] Hand
       *[other] Hände
    }.
    {""}**Punkte:** { $points }.
    { $own_bonuses }
    { CAP(THE($gnomes)) } bewegen sich von selbst. { $temper ->
        [peaceful] Einen Kampf fangen sie nie an.
        [bold] Eine Meute kann dich zu Fall bringen.
       *[timid] Einzeln sind sie scheu, aber sie rotten sich zusammen, und eine Meute kann dich zu Fall bringen.
    }
    { $see_table }
    -# Das Spiel stammt aus dem Blog Kampgruppe Engel (2013) und baut auf Rick Priestleys Hail Caesar auf.

table-title = { $title }: eigene Regeln
table-keywords = tisch szenario ereignis ereignisse alarm schlafen schlaf flut ausgang verstärkung nebel besonderes
table-text = { $own_rules }

orders-title = Befehle und der Befehlswurf
orders-keywords = befehl aktionen wurf würfel zug weitermachen zurücknehmen geheim
orders-text =
    Befehle sind geheim und werden gemeinsam ausgeführt, sobald alle vorliegen. Wirf 2W6: { $command_table }.
    Das Hingehen versteht sich von selbst: `{ $label } schnappen` genügt. Ein Schritt, der unmöglich geworden ist, fällt aus. Der Rest eines Befehls gilt im nächsten Zug weiter, und du darfst ihn ändern oder zurücknehmen. Warten braucht keinen Wurf, bis du { $tipsy }-mal getrunken hast.

brisk-title = Flotte Regeln
brisk-keywords = morgengrauen sonne sonnenaufgang groll aufruhr schnell flott gleichstand klassisch prahlerei vorsprung
brisk-text =
    Sie gelten nur, wenn es in der Lobby stand. Niemand wird von Hand aufgestellt, und die erste Runde bringt { $brisk-opening } { $brisk-opening ->
        [one] Aktion
       *[other] Aktionen
    } ohne Wurf. Der Befehlswert ist um { $brisk-eager } höher, und ein Schritt von { $brisk-free_step }″ vor dem Schnappen oder Trinken kostet nichts.
    {""}**Groll:** Nach einem Zug, der nichts bringt, gibt dein nächster Wurf { $brisk-grudge } { $brisk-grudge ->
        [one] Aktion
       *[other] Aktionen
    } mehr.
    {""}**Aufruhr:** Sobald Beute genommen wurde, bekommen { THE($gnomes) } +{ $brisk-uproar } auf ihre Würfe.
    {""}**Das Morgengrauen** kann den Raubzug nach Runde { $brisk-dawn_after } beenden und kommt spätestens nach Runde { $last_brisk }.
    { $bonuses }
    Bei Gleichstand gewinnt, wer zuerst abgehauen ist, und danach, wer weniger Wunden hat.

going-title = Weitermachen
going-keywords = weitermachen gefragt übersprungen automatisch nachfrage
going-text =
    Wenn du weitermachst, wirst du nicht gefragt, solange dein Befehl gilt. Gefragt wirst du wieder, wenn er erledigt oder sein Ziel weg ist, nach einem Patzer, einer Wunde oder einem Kampf, wenn eine Meute oder ein Rivale in Reichweite kommt und wenn das Ende naht. Ändern kannst du den Befehl trotzdem, solange ein Zug offen ist.
    In einem flotten Raubzug ist das eingeschaltet, in einem klassischen nicht. Der Knopf in deinem Befehlsfenster ändert es für alle deine Raubzüge.

moving-title = Bewegung
moving-keywords = gehen bewegen laufen rennen weg entfernung zoll kontakt base sockel
moving-text =
    Pro Aktion gehst du { $move }″ weit, immer auf dem Weg, der die wenigsten Aktionen kostet. Gemessen wird zwischen den Sockelrändern der Figuren, und eine Lücke bis 0,1″ gilt als Kontakt.
    Du gehst durch { $trolls } hindurch, aber nicht durch { $gnomes }. Wer nur vorbeiläuft, löst keinen Kampf aus. Herumliegende Beute hält niemanden auf.

terrain-title = Gelände
terrain-keywords = zaun klettern mauer hindernis gebüsch wald sumpf gebiet haus bach wasser brücke tor
terrain-text =
    { $terrain }
    Über einen Zaun oder eine Mauer hinweg kämpft und schnappt niemand.

entering-title = Hereinkommen
entering-keywords = eingang rand aufstellen aufstellung anfang
entering-text = Nenn den Rand, den du willst, und wirf einen W6: Bei 1–3 bekommst du ihn, bei 4 den links davon, bei 5 den gegenüber, bei 6 den rechts davon. Dann stell dich irgendwo an diesem Rand auf. { CAP(THE($gnomes)) } ziehen zuerst.

loot-title = Schnappen und Tragen
loot-keywords = schnappen nehmen tragen hände ablegen aufheben beute
loot-text =
    Die Beute hier: { $loot }. Hast du Kontakt mit einem Stück, schnappst du es dir für eine Aktion. Liegt es unter { A($troll, "dative") }, genügt Kontakt mit dieser Figur.
    Du trägst höchstens { $hands } Stück, und jedes kostet dich im Kampf einen Würfel. Ablegen kostet nichts, auch im Kampf. Wenn du patzt oder fällst, verlierst du alles, was du trägst. { $bashing }

beer-title = Trinken
beer-keywords = trinken saufen betrunken bier beschwipst
beer-text =
    { $drinking }
    Jedes Getränk senkt die Schwelle zum Patzer dauerhaft um eins. So steigt das Risiko: { $blunders }. Hast du { $tipsy }-mal getrunken, kannst du sogar beim Warten patzen.

blunders-title = Patzer
blunders-keywords = patzen torkeln stolpern verlieren
blunders-text =
    Ein Befehlswurf ab { $numbers-blunder }, minus eins je Getränk, ist ein Patzer. Du verlierst alles, was du trägst, und wirfst einen W6: { $blunder_table }.
    Du gehst geradeaus, durch { $trolls } hindurch und über Zäune, bis dich eine Mauer, Wasser, der Rand oder { THE($gnomes) } aufhalten. Triffst du auf sie, beginnt ein Kampf. Danach beginnt dein Befehl mit dem Aufsammeln.

gnomes-title = { CAP(THE($gnomes)) }
gnomes-keywords = gruppe meute freund fliehen aktiv wichtel gnom
gnomes-text =
    Wer in Kontakt steht, bildet eine Gruppe. Eine Gruppe (oder { A($gnome) } allein im Umkreis von { $alert }″ um dich) wirft einen W6 und zählt für jedes weitere Mitglied eins dazu: { $gnome_table }. Eine Bewegung reicht { $gnome_move }″ weit.
    { $temper ->
        [peaceful] Einen Kampf fangen sie nie an.
       *[other] Je größer die Gruppe, desto eher greift sie also an.
    }

fighting-title = Kämpfen
fighting-keywords = angriff angreifen ansturm kampf treffer rettungswurf unterstützung hauen
fighting-text =
    Gegner in Kontakt kämpfen in den Zügen beider Seiten. Du wirfst in der ersten Kampfrunde { $profile-clash } Würfel und danach { $profile-sustain }, je getragenes Stück einen weniger. Alle { $gnomes }, die dich berühren, würfeln auch, ebenso alle, die eine dieser Figuren berühren.
    Würfel treffen ab { $numbers-hit }: leichter im Ansturm oder nach einer gewonnenen Kampfrunde, schwerer, wenn du angeschlagen oder benommen bist. Um einen Treffer abzuwehren (Rettungswurf), brauchst du mindestens eine { $profile-save }, { THE($gnomes) } brauchen eine { $gnome_save }. { $rerolls }
    Im Kampf nimmst du keine Befehle an, darfst aber etwas ablegen.

breaking-title = Moraltests
breaking-keywords = moral test moraltest zurückweichen rückzug benommen verlieren gebrochen
breaking-text =
    Die Seite, die weniger Wunden ausgeteilt hat, wirft 2W6 und zieht die Differenz ab: { $break_table }.
    Benommen heißt: kein Befehl im nächsten Zug und −1 aufs Treffen. Gebrochene { $gnomes } laufen davon und bringen keine Punkte. Ist { A($troll) } gebrochen, fällt die Figur.

wounds-title = Wunden und Verschnaufen
wounds-keywords = angeschlagen ausdauer fallen tot verschnaufen heilen ausruhen wunde
wounds-text =
    Mit { $profile-stamina } { $profile-stamina ->
        [one] Wunde
       *[other] Wunden
    } bist du **angeschlagen**: −1 aufs Treffen, du kannst keinen Kampf beginnen und musst auch bei einem Unentschieden zum Moraltest. Mit { $deadly } fällst du sofort. Wunden über { $profile-stamina } sind nach dem Test vergessen.
    `verschnaufen` dauert den ganzen Zug und heilt bei jedem gelungenen Wurf eine Wunde, aber nie die letzte. Wenn du fällst, behältst du deine sicheren Punkte.

stealing-title = Andere { $trolls } bestehlen
stealing-keywords = stehlen klauen rauben rivale stechen zuerst gleichstand troll trolle
stealing-text =
    Du darfst andere { $trolls } angreifen oder bestehlen. Dann gibt es eine Kampfrunde, und gewinnt der Dieb, bekommt er ein Stück Beute. Für Wunden gibt es dabei keine Punkte.
    Haben es mehrere auf dasselbe Ziel oder aufeinander abgesehen, entscheidet ein W6, wer zuerst handelt. Wer vorher abgefangen wird, kommt nicht mehr dran.

guarding-title = Aufpassen
guarding-keywords = aufpassen hut wache bewachen verteidigen schützen schild strafe
guarding-text =
    In einem flotten Raubzug bist du mit `aufpassen` auf der Hut, noch bevor sich jemand bewegt, und bleibst es, bis du wieder handelst. Als einziger Schritt braucht das keinen Wurf. Mit weiteren Schritten, etwa `aufpassen, dann abhauen`, kostet es eine deiner Aktionen.
    Ein Rivale, der dich dann angreift, bekommt keinen Ansturmbonus, und du kämpfst mit allen Würfeln, egal, was du trägst. Du kommst trotzdem dran, und ein Angreifer, der verliert, zahlt { $brisk-forfeit } { $brisk-forfeit ->
        [one] Punkt
       *[other] Punkte
    }.
    Gegen { $gnomes } hilft es nicht, und kommt niemand, war es vergebens.

pacts-title = Pakte
pacts-keywords = pakt waffenruhe waffenstillstand anbieten teilen anteil handel verrat bündnis frieden versprechen
pacts-text =
    In einem flotten Raubzug kannst du einem Rivalen einen Pakt anbieten, unter **Etwas anderes…** oder in Worten: `Waffenruhe mit` und ein Name. Alle sehen das Angebot, ein Knopfdruck genügt zum Annehmen, und es verfällt, wenn der Zug gespielt wird.
    {""}**Eine Waffenruhe** hält { $brisk-truce } { $brisk-truce ->
        [one] Runde
       *[other] Runden
    }, diese mitgezählt. **Halbe-halbe** heißt: Ihr stemmt schwere Beute gemeinsam und bekommt je die Hälfte. Dieser Pakt hält bis zum Ende.
    Greifst du den anderen an oder bestiehlst ihn, brichst du beides. Das steht dann im Beitrag, der Verratene hat für den Rest des Raubzugs gegen dich einen Würfel mehr, und `/stats` vergisst es nicht. Punkte lassen sich nicht anbieten.

together-title = Geben, Helfen, Teams und der Clan
together-keywords = geben geschenk helfen freund team teams partner clan häuptling ziel ochse schwer gemeinsam
together-text =
    Mit `geben` reichst du jemandem, der eine Hand frei hat, ein Stück Beute. Das kostet eine Aktion. Mit `helfen` greifst du den Gegner eines Freundes an.
    {""}**Teams:** Partner zählen ihre Punkte zusammen, und wer keinen Partner hat, zählt doppelt. **Der Clan:** Alle müssen gemeinsam ein Ziel erreichen. Gelingt es, wird der Beste Häuptling, sonst gewinnt niemand.
    {""}**Schwere Beute** wie ein Ochse braucht zwei Freunde mit leeren Händen oder zwei Rivalen mit einem Pakt, und beide müssen zupacken. Sie folgen dann demselben Befehl und dem schlechteren ihrer Würfe, verlieren die Last, wenn einer patzt, und teilen sich die Punkte.

cravings-title = Gelüste
cravings-keywords = gelüst gelüste geheim ziel verborgen
cravings-text = Wenn es in der Lobby steht, bekommst du heimlich zwei Gelüste und behältst mit einem Knopf in deinem Befehlsfenster eins davon. Es wird am Ende gezeigt und bringt Punkte, wenn es erfüllt ist. Vorher sieht es niemand sonst, nicht einmal der Computer.

points-title = Punkte
points-keywords = punkte punktestand gewinnen wert sicher
points-text =
    {""}**Punkte:** { $points }.
    { $own_bonuses }
    { $counts }

ending-title = Abhauen und das Ende
ending-keywords = abhauen verlassen ausgang entkommen mut ende vorbei letzte runde warten
ending-text =
    Mit `abhauen` gehst du samt Beute über { $exits ->
        [4] den nächsten Rand
       *[other] { $exit }
    } hinaus. Ein Zurück gibt es nicht.
    Der Raubzug endet { $time_up }. Schon vorher ist Schluss, wenn keine { $trolls } mehr auf dem Tisch stehen, wenn { $numbers-idle_rounds } { $numbers-idle_rounds ->
        [one] Runde
       *[other] Runden
    } lang alle nur warten oder wenn der Gastgeber ihn beendet.
    Sobald einer von { $numbers-courage_share } gefallen ist, gibt es in jeder Runde einen **Mutwurf**: Zeigen 2W6 mehr als { $profile-command }, ist der Raubzug vorbei.

deadlines-title = Fristen und Vertretungen
deadlines-keywords = frist zeit spät weg abwesend erinnerung vertretung pause
deadlines-text = Läuft die Frist ab, führt deine Figur den Rest ihres Befehls aus. Hat sie keinen, zieht eine vorsichtige Vertretung. Nach zwei verpassten Zügen wartet der Tisch erst wieder auf dich, wenn du einen Befehl gibst. Mit `/notify` stellst du Erinnerungen, Ruhezeiten und Abwesenheiten ein.

house-title = Hausregeln
house-keywords = initiative steine schießen werfen streunen variante option
house-text = Hausregeln gelten nur, wenn sie in der Lobby stehen. **Eigeninitiative:** Höchstens { $numbers-initiative_range }″ von { THE($gnomes, "dative") } entfernt braucht ein Befehl aus einer einzigen Bewegung keinen Wurf. **Steine:** Freie { $gnomes } bewerfen die nächsten { $trolls } und treffen bis 6″ Entfernung ab 4, bis 12″ ab 5. Davon ist man höchstens angeschlagen, fällt aber nicht. **Streunen:** Freie Tiere traben in den meisten Zügen { $numbers-wander }″ weit. **Patzer vom Tisch:** Ein Patzer kann dich über den Tischrand torkeln lassen.

unsought = der die das ein eine und ich ist
