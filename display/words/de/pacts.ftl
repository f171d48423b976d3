refused-not_here = Pakte gibt es nur in einem flotten Raubzug, der mit den aktuellen Regeln begonnen hat, und Punkte lassen sich nie anbieten. Beute kannst du übergeben, mit `gib P1 an` und einem Namen.
refused-only_truce = Das lässt sich nicht anbieten: Punkte bleiben bei dem, der sie holt, und ein Geschenk verpflichtet niemanden. Du kannst `{ $name } Waffenruhe anbieten` oder { $name } etwas geben, das du trägst.
refused-only_truce_or_share = Das lässt sich nicht anbieten: Punkte bleiben bei dem, der sie holt, und ein Geschenk verpflichtet niemanden. Du kannst `{ $name } Waffenruhe anbieten`, `{ THE($kind, "accusative") } mit { $name } teilen` oder { $name } etwas geben, das du trägst.
refused-whom = Einen Pakt schließt du mit genau einer anderen Figur. Nenn sie, mit `Waffenruhe mit` und einem Namen von der Karte.
refused-which = Du hast mehr als ein Angebot. Sag, welches du meinst, oder tippe es im Beitrag zum Zug an.
refused-no_offer = Von { $name } liegt dir kein solches Angebot vor. Ein Angebot verfällt, wenn der Zug gespielt wird.
refused-no_offers = Dir liegt kein solches Angebot vor. Ein Angebot verfällt, wenn der Zug gespielt wird.
refused-not_yours = Das Angebot ging an { $name }, und nur { $name } kann darauf antworten.
refused-friend = { $name } ist schon auf deiner Seite und braucht keinen Pakt.
refused-nothing_to_share = Auf dem Tisch liegt keine schwere Beute zum Teilen. Du kannst `{ $name } Waffenruhe anbieten`.
refused-sworn = Du hast schon einen Pakt mit { $name }.
refused-again = Das hast du { $name } in dieser Runde schon angeboten. In der nächsten kannst du wieder fragen.
refused-at_blows = Du und { $name }, ihr habt euch in dieser Runde geprügelt. Versuch es in der nächsten.
refused-how_to_break = Einen Pakt bricht man durch die Tat. Gib den Befehl, etwa `stiehl von` und einen Namen.
refused-no_order = Da geht es um einen Pakt, das ist kein Befehl.

offered-truce = 🕊️ **{ $by }** bietet **{ $to }** Waffenruhe bis zum Ende von Runde { $last } an.
offered-share = 🕊️ **{ $by }** bietet **{ $to }** an, { THE($loot, "accusative") } zu teilen.

declined-truce = 🙅 **{ $to }** lehnt eine Waffenruhe mit **{ $by }** ab.
declined-share = 🙅 **{ $to }** will { THE($loot, "accusative") } nicht mit **{ $by }** teilen.

sworn-truce = 🤝 **{ $by }** und **{ $to }** haben Waffenruhe bis zum Ende von Runde { $last }.
sworn-share = 🤝 **{ $by }** und **{ $to }** wollen sich { THE($loot, "accusative") } teilen.

broken-truce = 🗡️ **{ $wronged }** wurde verraten und hat gegen **{ $traitor }** einen Würfel mehr.
broken-share = 🗡️ **{ $wronged }** wurde verraten und hat gegen **{ $traitor }** einen Würfel mehr.

accept-truce = Waffenruhe mit { $by } annehmen
accept-share = { CAP(THE($loot, "accusative")) } mit { $by } teilen

accept_as-truce = { $to }: Waffenruhe mit { $by } annehmen
accept_as-share = { $to }: { THE($loot, "accusative") } mit { $by } teilen

propose-truce = { $to } Waffenruhe anbieten
propose-share = { $to } anbieten, { THE($loot, "accusative") } zu teilen

panel-open = Einen Pakt anbieten
panel-ask =
    {""}**Was bietest du an, und wem?** Alle sehen es. Es ist nicht dein Befehl, und es verfällt, wenn der Zug gespielt wird.
    -# Solange ein Pakt gilt, greift keiner den anderen an oder bestiehlt ihn. Wer es doch tut, steht im Beitrag, und der Verratene hat von da an gegen ihn einen Würfel mehr.
panel-hint = Wähl einen Pakt…
panel-nobody = Gerade gibt es niemanden, dem du einen Pakt anbieten kannst.
panel-decline = { $by } abweisen
panel-lapses = -# Ein Angebot verfällt, wenn der Zug gespielt wird.
panel-to_lift = -# Zum Anheben müsst ihr beide mit leeren Händen `{ $label } schnappen`.
panel-would = 👀 Nur eine Vorschau: **{ $what }**.
panel-unread = Für `{ $typed }` habe ich keinen Befehl gegeben. Schick das noch einmal einzeln.
panel-breaks = 🗡️ Damit brichst du dein Wort gegenüber { $name }. Alle erfahren es, und { $name } hat für den Rest des Raubzugs gegen dich einen Würfel mehr.
panel-would_break = 🗡️ Wenn { $name } dein Angebot annimmt, brichst du damit dein Wort.
panel-order_breaks = 🗡️ Mit deinem Befehl brichst du dein Wort gegenüber { $name }. Du kannst ihn noch ändern.
panel-break_anyway = Mein Wort brechen

record-kept = 🤝 Hat in { $kept } von { $sworn } Pakten Wort gehalten.
record-one_kept = 🤝 Hat einen Pakt geschlossen und gehalten.
record-one_broken = 🤝 Hat einen Pakt geschlossen und gebrochen.
