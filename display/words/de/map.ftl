north = N
round = Runde
whole_table = Ganze Karte
seat = Platz { $number }
reach = { $n } { $n ->
        [one] Aktion
       *[other] Aktionen
    }
mob = { $label } ×{ $count }

note-new = { $width }″ × { $depth }″
note-entering = Es geht los
note-orders = Runde { $round } von { $rounds }
note-over = Vorbei

title-focus = Rund um { $name }
title-preview = Weg für { $name }
title-scores = Punkte je Runde

tag-raiding = { $name }
tag-entering = { $name } kommt
tag-left = { $name } ist weg
tag-fallen = { $name } gefallen

key-loot = { $name } { $points } P.
key-mob = Meute
key-fight = im Kampf
key-fought = gekämpft
key-wound = Wunden
key-mug = getrunken
key-cup = getrunken
key-dizzy = benommen
key-guard = auf der Hut
key-climb = klettern: 1 Aktion
key-slow = nur eine Bewegung
key-blocked = versperrt
key-asleep = schläft
key-earshot = in Hörweite
key-coming = Nachschub
key-exit = Ausgang

alt-framed = Eine Nahansicht des Geschehens, mit dem ganzen Tisch als kleinem Bild.
alt-map = Karte: { $title }. { $note }.
alt-focus = Ausschnitt um { $name }, mit Linien um alles, was mit { $rings } Aktionen erreichbar ist.
alt-raiding = { $name } steht bei { $x }, { $y }{ $more ->
        [yes] , { $details }
       *[no] { "" }
    }.
alt-entering = { $name } kommt von { $edge }.
alt-left = { $name } ist abgehauen.
alt-fallen = { $name } ist gefallen.
alt-near = { THE($landmark, "dative", after: "bei") }
alt-fighting = im Kampf
alt-guarding = auf der Hut
alt-wounds = Wunden { $count }
alt-drunk = getrunken { $count }
alt-carrying = trägt { $loot }
alt-pieces = Auf dem Tisch: { $pieces }.
alt-landmarks = Orte: { $landmarks }.
alt-preview = Karte des Wegs für { $name }: { $far } Zoll, von { $start } nach { $end }.
alt-still = Karte rund um { $name }, ohne Bewegung bei { $start }.
alt-stop = { $label } bei { $at }.
alt-gallery = Kleine Karten der Tische: { $titles }.
alt-replay = Animierte Wiederholung: { $title }, bis Runde { $round }. Punkte: { $scores }.
alt-scores = Liniendiagramm der Punkte je Runde. Am Ende: { $scores }.
