lobby-line = ⚖️ Der Gastgeber leitet das Spiel, ungewertet.
lobby-take = Spielleitung übernehmen
lobby-leave = Leitung abgeben, mitspielen
lobby-taken = Du bist die Spielleitung und hast keine Figur. Die Spieler können dir alles vorlegen, du siehst ihre Befehle, und das Spiel ist ungewertet. Sobald es läuft, findest du alles unter `/umpire desk`.
lobby-left = Du hast die Spielleitung abgegeben und wieder einen Platz.

waiting-umpire = ⚖️ Der Zug wartet auf die Spielleitung{ $until }
waiting-village = 📯 Der Zug wartet auf das Dorf{ $until }

call-umpire = ⚖️ { $who }: Der Zug wartet am Pult der Spielleitung auf dich{ $until }
call-village = 📯 { $who }: Das Dorf wartet auf deine Befehle{ $until }

button-ask = Spielleitung fragen
button-fallback = Plan B ändern
button-withdraw = Zurückziehen
button-desk = Pult der Spielleitung
button-village = Das Dorf spielen
button-works = Klappt
button-roll = Ab { $need }
button-fails = Scheitert
button-own = Neue Entscheidung
button-mend = Entscheidung berichtigen
button-hold = Zug anhalten
button-done = Fertig
button-done_unanswered = Fertig, Rest nach Plan B
button-gnomes = Befehle ans Dorf
button-refresh = Aktualisieren
button-undo = Einen Zug zurücknehmen
button-unrank = Pult öffnen (ungewertet)
button-back = Zurück zum Pult
button-hand_back = Das Dorf zurückgeben
button-take_back = Das Dorf zurücknehmen
button-which_question = Andere Frage beantworten
button-strike = Eine Entscheidung streichen
button-which_group = Welche Gruppe?
button-which_order = Was tut sie?
button-name = Das Dorf einem Mitglied geben

ask-offer = ⚖️ Oder frag die Spielleitung. Wenn keine Entscheidung den ganzen Zug kostet, wird { $name } **{ $order }**.
ask-nearest = Am nächsten kommt dem nach den Regeln:
ask-asked =
    ⚖️ Deine Frage an die Spielleitung: *„{ $question }“*
    Wenn keine Entscheidung den ganzen Zug kostet, wird { $name } **{ $order }**. Die Entscheidung steht im Beitrag zum Zug.
ask-waits = ⚖️ Deine Frage wartet auf die Spielleitung. Ein Befehl, den du gibst, ist ihr Plan B.
ask-fallback = ⚖️ Deine Frage wartet noch, und dieser Befehl ist ihr Plan B. **Befehl zurücknehmen** zieht beides zurück.

desk-title = Das Pult der Spielleitung · Runde { $round }
desk-ranked = Am Pult entscheidest du über den Raubzug und befiehlst { THE($gnomes, "dative") }. Geheimnisse siehst du dort nicht, und wenn du es benutzt, wird das Spiel ungewertet.
desk-questions = **Fragen**
desk-question = { $who }: *„{ $question }“*
desk-question_now = 👉 { $who }: *„{ $question }“*
desk-erased = (gelöscht)
desk-drafts = **Entscheidungen im Entwurf**
desk-void = ⚠️ Der Tisch hat sich verändert, und einige dieser Folgen lassen sich nicht mehr ausführen.
desk-orders = **Bisherige Befehle**
desk-gnomes = **{ CAP(THE($gnomes)) }**
desk-picture = -# Das Bild zeigt sie, falls jeder Wurf gelingt.
desk-held = ⏸️ Der Zug wartet, bis du auf **Fertig** tippst, längstens bis <t:{ $until }:f>. Dann werden die Entwürfe gespielt, wie sie sind.
desk-held_open = ⏸️ Der Zug wartet, bis du auf **Fertig** tippst, längstens zwei Tage nach dem letzten Befehl. Dann werden die Entwürfe gespielt, wie sie sind.
desk-free = ▶️ Der Zug wird gespielt, sobald alle einen Befehl gegeben haben.
desk-played = Der Zug wurde gespielt, und sein Beitrag erzählt es dem Tisch.

desk-troll-order = { $who }: { $order }
desk-troll-fallback = { $who } hat als Plan B: { $order }
desk-troll-given = { $who } hat einen Befehl.
desk-troll-waiting = { $who } hat noch keinen Befehl.
desk-troll-cannot = { $who } hat nichts zu entscheiden.

draft-on = { $who }: *„{ $question }“*
draft-works = **Es klappt.**
draft-fails = **Es scheitert.**
draft-roll = **Es klappt ab { $need }.**
draft-if_works = Wenn es klappt:
draft-if_fails = Wenn es scheitert:
draft-option = Entscheidung { $number }

draft-usual_cost-works = Es kostet den ganzen Zug.
draft-usual_cost-fails = Plan B wird gespielt.
draft-usual_cost-roll = Nur ein Erfolg kostet den Zug.

form-title = Entscheidung für { $name }
form-own = Eine eigene Entscheidung
form-question = Was willst du versuchen?
form-works =
    Was passiert?
    In deinen Worten, für den Beitrag zum Zug
form-if_works =
    Was passiert, wenn es klappt?
    In deinen Worten, für den Beitrag zum Zug
form-if_fails =
    Und wenn es scheitert?
    In deinen Worten, für den Beitrag zum Zug
form-picked =
    Folgen
    Kreuz an, was eintritt
form-typed =
    Weitere Folgen
    Etwa: verbrenne den Schuppen; bewege P1 neben G3; sonst verwunde Mama
form-cost = Was kostet es?
form-need = Wird gewürfelt?
form-certain = Kein Wurf

form-costs-usual =
    Den ganzen Zug, wenn es klappt
    Scheitert es, wird Plan B gespielt
form-costs-0 =
    Nichts
    Plan B wird außerdem gespielt
form-costs-1 =
    Eine Aktion
    Plan B bekommt den Rest
form-costs-2 =
    Zwei Aktionen
    Plan B bekommt den Rest
form-costs-9 = Den ganzen Zug, auch wenn es scheitert

suggest-burn = { CAP(THE($place, "accusative")) } verbrennen
suggest-raze = { CAP(THE($place, "accusative")) } entfernen
suggest-move_to = { $piece } { THE($place, "dative", after: "zu") } bewegen
suggest-move_beside = { $piece } neben { $other } bewegen
suggest-give = { $piece } an { $other } geben
suggest-remove = { $piece } entfernen
suggest-daze_all = { $labels } betäuben
suggest-remove_all = { $labels } entfernen
suggest-wound = { $piece } verwunden
suggest-daze = { $piece } betäuben
suggest-disguise = { $piece } verkleiden
suggest-points = { $piece } 2 Punkte geben
suggest-penalty = { $piece } -2 Punkte geben
suggest-else_wound = Wenn es scheitert: { $piece } verwunden
suggest-else_daze = Wenn es scheitert: { $piece } betäuben

village-title = Das Dorf · Runde { $round }
village-about = Befehle sind geheim und werden befolgt, nachdem { THE($trolls) } gezogen haben. Eine Gruppe ohne Befehl würfelt wie üblich, und eine, die bis dahin im Kampf ist, kämpft weiter.
village-group = { $group }, { $far } von { $name }
village-more = -# Weiter entfernte Gruppen: { $n }.
village-none = In dieser Runde können keine { $gnomes } einen Befehl bekommen.
village-waits = ⏸️ Der Zug wartet, bis du auf **Fertig** tippst.
village-played = Das Dorf wird von jemandem gespielt.
village-handed_back = Das Dorf folgt wieder seinen Würfen.
village-roll = Wie üblich würfeln

muster-enemy = { $name } angreifen
muster-stand = Stehen bleiben
muster-away = Weglaufen
muster-friend = Zum nächsten Freund gehen
muster-place = { CAP(THE($terrain, "dative", after: "zu")) } gehen

marched-enemy = 📯 Das Dorf hetzt { $group } auf { $name }.
marched-stand = 📯 Das Dorf lässt { $group } stehen bleiben.
marched-away = 📯 Das Dorf lässt { $group } weglaufen.
marched-friend = 📯 Das Dorf schickt { $group } zu einem Freund.
marched-place = 📯 Das Dorf schickt { $group } { THE($terrain, "dative", after: "zu") }.
marched-stuck = Niemand kommt weiter.

told-tries = ⚖️ { $who } versucht: *„{ $question }“*
told-asked = ⚖️ { $name } legt der Spielleitung etwas vor.
told-own = ⚖️ Die Spielleitung trifft eine Entscheidung.
told-words = 📜 { $words }
told-void = Ein Teil der Entscheidung ließ sich nicht mehr ausführen.

headline-works-1 = { $name } hat eine Idee!
headline-works-2 = { $name } zieht es durch!
headline-works-3 = Das hätte { $name } niemand zugetraut
headline-fails-1 = Netter Versuch, { $name }
headline-fails-2 = { $name } hat eine Schnapsidee

outcome-works = **Es klappt.**
outcome-fails = **Es scheitert.**
outcome-rolled_works = Nötig ist mindestens eine { $need }, und der Würfel zeigt `{ $roll }`. **Es klappt.**
outcome-rolled_fails = Nötig ist mindestens eine { $need }, und der Würfel zeigt `{ $roll }`. **Es scheitert.**
outcome-unheard = Es kam keine Entscheidung, also gilt Plan B.

cost-turn = Es kostet den ganzen Zug.
cost-actions = Es kostet { $n ->
        [one] eine Aktion
       *[other] { $n } Aktionen
    }.

effect-Shift = { $piece } steht jetzt bei { $at }.
effect-Add = { $piece } erscheint bei { $at }.
effect-Remove = { $piece } verlässt den Tisch.
effect-SetWounds = { $piece } hat jetzt { $wounds } { $wounds ->
        [one] Wunde
       *[other] Wunden
    }.
effect-AddPoints = Die Punkte von { $piece } ändern sich um { SIGNED($points) }.
effect-Daze = { $piece } ist benommen und setzt einmal aus.
effect-Disguise = { CAP(THE($gnomes)) } übersehen { $piece } { $turns } { $turns ->
        [one] Runde
       *[other] Runden
    } lang oder bis zu einem Kampf.
effect-Hand = { $piece } geht an { $to }.
effect-Raze = { CAP(THE($terrain)) } { GENDER($terrain) ->
        [plural] sind
       *[other] ist
    } weg.
effect-Burn = { CAP(THE($terrain)) } { GENDER($terrain) ->
        [plural] brennen
       *[other] brennt
    } nieder.
effect-Build = Bei { $at } gibt es jetzt { A($what, "accusative") }.
effect-Haul = { CAP(THE($terrain)) } { GENDER($terrain) ->
        [plural] kommen
       *[other] kommt
    } auf { $at }.

refused-not_host = Nur der Gastgeber kann die Spielleitung übernehmen.
refused-not_umpire = Das Pult gehört allein der Spielleitung. Willst du ihr etwas vorlegen, schreib es als Befehl.
refused-not_village = Das Dorf spielst nicht du. Der Gastgeber kann es einem Mitglied geben, das keine Figur auf dem Tisch hat.
refused-own_game = Nur ein gemeinsamer Raubzug hat ein Pult. Die anderen `/umpire`-Befehle gehen auch solo.
refused-ranked = Das Spiel ist noch gewertet, darum ist nichts geschehen. `/umpire desk` bietet an, das zu ändern.
refused-no_umpire = Dieser Raubzug hat gerade keine Spielleitung. Gib einen gewöhnlichen Befehl.
refused-no_seat = { $name } leitet das Spiel oder spielt das Dorf und kann nicht auch noch einen Platz haben. Die Leitung lässt sich in der Lobby unter „Mehr…“ abgeben, das Dorf jederzeit.
refused-official = Du hast in diesem Raubzug keine Figur. Dein eigener Knopf steht unter dem Beitrag zum Zug.
refused-has_troll = Dieses Mitglied spielt { $seat }, und die Figur ist noch dabei. Wähl jemanden, dessen Figur weg ist oder der keine hat.
refused-unwilling = Dieses Mitglied kann das Dorf nicht bekommen. Wähl ein anderes.
refused-entering = Noch stehen nicht alle auf dem Tisch. Erst danach öffnet das Pult.
refused-withdrawn = Diese Frage wurde zurückgezogen oder geändert. Das Pult zeigt die, die warten.
refused-empty = Diese Entscheidung hat weder Worte noch Folgen. Ergänze eins von beidem.
refused-no_roll = Eine Folge nach `sonst` braucht einen Wurf. Lass sie weg oder entscheide, dass es mit einem Wurf klappt.
refused-many_drafts = Ein Zug kann { $most } Entscheidungen haben. Streich erst eine.
refused-many_effects = Eine Entscheidung kann { $most } Folgen haben. Pack den Rest in eine weitere.
refused-many_works = Das Gelände wurde { $most }-mal verändert, mehr geht in einem Raubzug nicht.
refused-verb = `{ $text }` kann ich nicht als Folge lesen. Beginne mit bewege, füge hinzu, entferne, verbrenne, verwunde, heile, betäube, verkleide oder gib, und setz `;` zwischen die Folgen.
refused-unknown = Nichts auf dem Tisch heißt `{ $text }`. Nimm ein Kürzel, einen Namen oder einen Ort von der Karte.
refused-where = `{ $text }` sagt nicht, wohin. Ergänze einen Ort, eine Figur oder Zoll, etwa `zur Brücke`, `neben G1` oder `zu 24, 18`.
refused-is_terrain = { CAP(THE($place)) } { GENDER($place) ->
        [plural] sind
       *[other] ist
    } Gelände, und das lässt sich nur bewegen, entfernen oder verbrennen.
refused-terrain_gone = Dieses Gelände ist schon weg.
refused-not_troll = Das geht nur mit der Figur eines Spielers, und `{ $text }` ist keine. Andere lassen sich betäuben, bewegen oder entfernen.
refused-not_living = { $label } ist weder die Figur eines Spielers noch ein Verteidiger. Nenn eins von beidem.
refused-not_loot = { $label } ist keine Beute, und nur Beute lässt sich geben.
refused-heavy = { $label } braucht zwei Träger und lässt sich nicht überreichen. Beweg das Stück stattdessen.
refused-has_it = { $seat } trägt { $label } schon.
refused-hands_full = { $seat } hat keine Hand frei. Beweg oder entferne erst etwas Getragenes.
refused-has_acted = { $seat } hat in dieser Runde schon gehandelt und kann nicht mehr aussetzen.
refused-no_room = Für diese Figur ist nirgends auf dem Tisch Platz. Entferne erst etwas.
refused-group = { $label } ist weg, benommen, schläft oder kämpft und nimmt jetzt keinen Befehl an.
refused-march = Das Dorf sieht dieses Ziel nicht mehr. Wähl einen anderen Befehl.
