empty = Sag, was { $name } tun soll, etwa `{ $gnome } angreifen` oder `nach Norden gehen`.
too_long = Das sind mehr als die erlaubten { $limit } Zeichen. Sag es kürzer.
no_order = In `{ $typed }` finde ich keinen Befehl. Nimm gehen, schnappen, trinken, angreifen, stehlen, ablegen, verschnaufen, abhauen oder warten, etwa `{ $gnome } angreifen`.
unknown_verb = Mit `{ $typed }` kann ich nichts anfangen. Probier gehen, klettern, schnappen, trinken, angreifen, stehlen, ablegen, verschnaufen, abhauen oder warten.
cannot = Für `{ $typed }` hat das Spiel keine Regel, das kann { $name } also nicht. Probier gehen, klettern, schnappen, trinken, angreifen, stehlen, ablegen, verschnaufen, abhauen oder warten.
no_such = `{ $typed }` finde ich nicht auf der Karte. Nimm ein Kürzel, einen Namen von der Karte oder eine Richtung wie `6 Zoll nach Norden`.
none_left = Zu `{ $typed }` passt gerade nichts auf dem Tisch. Such dir auf der Karte ein anderes Ziel.
not_held = { $name } trägt nichts wie `{ $typed }`. Nenn das Kürzel von etwas, das getragen wird.
not_inside = { $name } ist nicht { THE($place, "dative", after: "in") }. Sag stattdessen, wohin es gehen soll.
scenery = `{ $typed }` gehört zur Landschaft. Du kannst hingehen, aber schnappen, trinken oder angreifen kannst du nur Figuren und Beute.
no_weapon = `mit { $typed }` verstehe ich nicht: Beute ist keine Waffe, und { THE($gnomes) } tragen keine. Sag nur, wen du angreifst.
stranger = Diese Person hat in diesem Spiel keine Figur. Nimm einen Namen von der Karte.
not_yours = Auf deine Befehle hört nur { $name }. Hast du es auf eine andere Figur abgesehen, nenn sie als Ziel.
where = Wohin? Nenn einen Ort, ein Kürzel von der Karte oder eine Richtung wie `6 Zoll nach Norden`.
between = Mit „zwischen“ kann ich nichts anfangen. Nenn eins von beiden oder eine Stelle wie `geh zu 10, 20`.
only_dont = Das sagt nur, was nicht geschehen soll. Schreib dazu, was stattdessen geschehen soll, oder sag `warten`.
contradiction = Der Befehl widerspricht seinem eigenen `{ $typed }`. Lass einen Teil weg oder nenn die Ziele mit ihrem Kürzel.
cannot_avoid = `{ $typed }` kann ich nicht versprechen, denn es geht immer über den schnellsten Weg. Nenn stattdessen der Reihe nach die Orte, über die es gehen soll.
nothing_standing = { $name } hat keinen laufenden Befehl. Gib einen neuen.
tangled = Das sind zu viele Bedingungen. Nimm weniger.
language = Das konnte ich nicht lesen. Probier `{ $gnome } angreifen` oder nimm die Knöpfe. Unter `/notify language:` stehen die anderen Sprachen, die ich verstehe.
distance = Die Entfernung in `{ $typed }` muss größer als null sein. Gib sie in Zoll an, etwa `5 Zoll nach Süden`.
asked = `{ $typed }` ist eine Frage, darum wurde kein Befehl gegeben.
fights_on = { $name } kämpft weiter. Dafür braucht es keinen Befehl: Der Kampf geht von selbst weiter.
forgotten = Diese Lesart ist nicht mehr gespeichert. Sag den Befehl bitte noch einmal.
fight_on = weiterkämpfen

confirm-ask = ❓ Soll **{ $name }** das tun: **{ $order }**?
confirm-not_yet = -# Der Befehl gilt erst, wenn du auf einen Knopf tippst.
confirm-answered = -# Das war eine Frage, darum wurde kein Befehl gegeben.
confirm-yes = Ja, genau so
confirm-rather = Nein: { $order }
confirm-terminal = Diesen Befehl geben? [y/N oder eine Zahl]{ " " }
confirm-would = Der Bot würde vor diesem Befehl nachfragen.

branch-if = wenn { $checks }, { $steps }
branch-else_if = sonst, wenn { $checks }, { $steps }
branch-else = sonst { $steps }
branch-anyway = in jedem Fall { $steps }
branch-now = Nach jetzigem Stand heißt das: **{ $steps }**. Entschieden wird, wenn der Zug gespielt wird.
branch-best_roll = Nach jetzigem Stand und mit dem besten Wurf heißt das: **{ $steps }**. Entschieden wird, wenn der Zug gespielt wird.

check-any = { A($kind, $case) }
check-there = { $about } noch da ist
check-there_not = { $about } weg ist
check-there_any = noch { $about } da ist
check-there_any_not = k{ A($kind) } mehr da ist
check-carries = { $about } { FORM($other, "accusative") } trägt
check-carries_not = { $about } { FORM($other, "accusative") } nicht trägt
check-carries_many = { $about } mindestens { $number }-mal { FORM($other, "accusative") } trägt
check-carries_many_not = { $about } weniger als { $number }-mal { FORM($other, "accusative") } trägt
check-carries_anything = { $about } etwas trägt
check-carries_anything_not = { $about } nichts trägt
check-actions = der Wurf mindestens { $number } { $number ->
        [one] Aktion
       *[other] Aktionen
    } bringt
check-actions_not = der Wurf weniger Aktionen als { $number } bringt
check-reach = der Wurf bis { FORM($about, "dative", after: "zu") } reicht
check-reach_not = der Wurf nicht bis { FORM($about, "dative", after: "zu") } reicht
check-reach_anything = der Wurf zum Abhauen reicht
check-reach_anything_not = der Wurf nicht zum Abhauen reicht
check-near = { $about } höchstens { $far } { FORM($other, "dative", after: "von") } entfernt ist
check-near_not = { $about } mehr als { $far } { FORM($other, "dative", after: "von") } entfernt ist
check-near_any = { $about } höchstens { $far } { FORM($other, "dative", after: "von") } entfernt ist
check-near_any_not = k{ A($kind) } im Umkreis von { $far } um { FORM($other, "accusative") } ist
check-guarded = { A($gnome) } im Umkreis von { $far } um { FORM($about, "accusative") } ist
check-guarded_not = k{ A($gnome) } im Umkreis von { $far } um { FORM($about, "accusative") } ist
check-alone = { $about } allein ist
check-alone_not = { $about } nicht allein ist
check-wounds = { $about } mindestens { $number } { $number ->
        [one] Wunde
       *[other] Wunden
    } hat
check-wounds_not = { $about } weniger Wunden als { $number } hat
check-shaken = { $about } angeschlagen ist
check-shaken_not = { $about } nicht angeschlagen ist
check-fighting = { $about } im Kampf ist
check-fighting_not = { $about } nicht im Kampf ist
check-full = { $about } keine Hand frei hat
check-full_not = { $about } eine Hand frei hat

note-mended = Ich habe `{ $typed }` als `{ $meant }` gelesen.
note-spelt = Ich habe `{ $typed }` als `{ $meant }` gelesen.
note-skipped = { $typed } habe ich übergangen.
note-obeyed = An `{ $typed }` habe ich mich gehalten.
note-no_contact = Zu `{ $typed }`: Gehen löst keinen Kampf aus, aber der Weg hält keinen Extra-Abstand.
note-withdrawn = `{ $typed }` habe ich weggelassen, das hast du zurückgenommen.
note-assumed = `{ $typed }` war unklar, also habe ich genommen, was am besten passt.
note-fewer = Aus `{ $typed }` wird hier { $meant }.
note-ends_order = Ein Angriff oder das Abhauen beendet den Befehl. Die Schritte danach musst du neu befehlen.
note-stealing = { CAP(A($troll)) } trägt schon { $typed }, das gibt also einen Kampf.
note-unhurt = Verschnaufen würde jetzt nichts heilen, also wird gewartet.
note-asking = Das könnte eine Frage gewesen sein.
note-unclimbable = Über `{ $typed }` kann man nicht klettern, der Weg führt also über `{ $meant }`.
note-judged = Prüf, ob du das mit `{ $typed }` gemeint hast.
note-impossible = `{ $typed }` geht nicht, darum habe ich es weggelassen.
note-no_guard = In diesem Raubzug gibt es kein Aufpassen, `{ $typed }` schützt also nichts.
note-fight_on = Der Kampf läuft schon, zum Zuschlagen braucht es keinen Befehl.
note-speech = 💬 „{ $speech }“

question-verb = Was soll mit `{ $typed }` geschehen?
question-unknown = In `{ $typed }` finde ich keinen Befehl. Meintest du eins davon?
question-refused = Oder meintest du eins davon?
question-target = Das passt auf mehr als ein Ziel. Welches meinst du?
question-direction = Welche Richtung meinst du mit `{ $typed }`?
question-either = Für einen Plan B schreib `sonst` statt `oder`. Was soll es sein?
question-condition = `{ $typed }` kann ich auf dem Tisch nicht prüfen. Was soll es sein?
question-flee = Heißt `{ $typed }` ausweichen oder den Tisch endgültig verlassen?
