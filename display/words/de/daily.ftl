no_such_roll = Ein Wurf von { $total } ist nicht mehr übrig. `/raid daily` zeigt, welche es noch gibt.
no_umpire = Beim Raubzug des Tages gibt es nur einen Versuch und keine Spielleitung. `/raid solo` öffnet einen Raubzug, den du ändern darfst.
unfinished = Teilen lässt sich nur ein Tagesrätsel, das zu Ende gespielt wurde. `/{ $kind } daily` öffnet das heutige.
shared_already = Dieses hast du schon geteilt.
servers_only = Dafür braucht es einen Server, der mich hinzugefügt hat. Hier kannst du allein spielen: `/play` zeigt, wie.
cannot_post = Ich kann die Tagesrätsel nicht in <#{ $channel }> posten. Gib mir dort { $missing } oder wähl einen anderen Kanal.

date-week = { $first } bis { $last }

ending-done = **Für heute geschafft!** Dein Ergebnis: **{ $score }**.
ending-past = Dein Ergebnis am { $date }: **{ $score }**.
ending-so_far = Das ist bisher Platz **{ $place } von { $players }**.
ending-place = Das war Platz **{ $place } von { $players }**.
ending-first = Vor dir war noch niemand fertig.
ending-above = Par ist { $par }: Du schlägst den Computer um { $gap }.
ending-level = Par ist { $par }: Du liegst mit dem Computer gleichauf.
ending-below = Par ist { $par }: Der Computer hat { $gap } mehr.
ending-streak = 🔥 Deine Serie steht bei { $days }.
ending-cut_short = Dieses Tagesrätsel wurde nicht beendet und kommt darum nicht in die Rangliste.
ending-sealed = -# Alle Spiele siehst du ab <t:{ $until }:t>, <t:{ $until }:R>, unter **Gestern**.

card-text = **{ $name }** · { $title }, { $date }: **{ $score }**, Par { $par }
card-streak = 🔥 { $days } { $days ->
        [one] Tag
       *[other] Tage
    } in Folge
card-heading = { $title } des Tages
card-par = Par { $par }
card-place = Bisher Platz { $place } von { $players }
card-days = { $days ->
        [one] Erster Tag
       *[other] { $days } Tage in Folge
    }
card-someone = Jemand

today-heading = Heute bisher
today-door =
    {""}**Die Tagesrätsel** · { $date }
    Je fünf Minuten und ein Versuch, mit denselben Würfeln für alle.
today-line = **{ $title }:** { $scores }
today-score = { $name } { $score }
today-more = { $count } mehr
today-nobody = noch niemand
today-mine = Dein Ergebnis: **{ $score }**.
today-count = { $count } fertig.
today-ends = -# Fang bis <t:{ $at }:t> an, <t:{ $at }:R>. Danach hast du noch eine Stunde.

past-heading = **{ $title }**, { $date } · Par { $par }
past-yesterday = **{ $title } von gestern** · Par { $par }
past-best = Top-Lösung { $best }
past-number = { $place }\.
past-line = { $mark } { $name } **{ $score }**
past-more = …und { $count } mehr
past-nobody =
    {""}**{ $title }**, { $date }
    Niemand ist fertig geworden.
past-option = { $name }: { $score }
past-winner = Platz eins

post-heading = ## Die Tagesrätsel · { $date }
post-welcome = Zwei Rätsel von fünf Minuten, mit denselben Würfeln für alle hier und je einem Versuch.
post-streaks = 🔥 Serien: { $streaks }
post-streak = { $name } { $days } ({ $title })
post-week = 🏆 **{ $name }** gewinnt die letzte Woche ({ $title }) mit { $points }.
post-month = 🏆 **{ $name }** gewinnt den letzten Monat ({ $title }) mit { $points }.

tables-week = **Die Woche** · { $span }
tables-month = **Der Monat** · { $span }
tables-title = **{ $title }**
tables-line = { $place }\. { $name } **{ $points }** · { $days } gespielt, { $wins } gewonnen
tables-nobody = Niemand ist fertig geworden.
tables-method = -# Die Punkte aller Tage werden addiert. Bei Gleichstand gewinnt, wer mehr Tage gewonnen hat.

form-line = { $title } des Tages: Serie { $streak }, längste { $longest } · Bestwert { $best }, Schnitt { FIXED($mean, 1) } · { $days } gespielt
form-alone = **{ $name }**, außerhalb von Servern
form-none = Tagesrätsel: noch keins beendet
form-days = gezeigte Tage: { $days }
form-legend = { $title } des Tages
form-alt = Ein Diagramm der Tagesergebnisse. { $lines }.
form-told = { $title } von { $low } bis { $high }, zuletzt { $last }

remind-on = Ich schreibe dir drei Stunden, bevor eine deiner Serien reißen würde, oder früher, wenn das in deine Ruhezeit fällt.
remind-off = An diese Serien erinnere ich dich nicht mehr.
remind-streak = deine Serie von { $days } ({ $title })
remind-text = 🔥 Spiel bis <t:{ $at }:t>, <t:{ $at }:R>, um { $streaks } zu halten.

raid-intro = **Ein Troll, sechs Runden, ein Versuch.** Der Computer hat **{ $par }** geschafft. Diese Marke heißt Par.
raid-rolls = **Übrige Würfe:** { $rolls }.
raid-how = Jede Runde verbraucht einen Wurf: Wähl ihn in der obersten Reihe. Jedes • ist eine Aktion, × ist ein Patzer.
raid-last = **Ein Wurf übrig:** { $rolls }.
raid-spending = Diese Runde: die **{ $total }**, für { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }.
raid-blunder = Diese Runde: die **{ $total }**, ein Patzer. Mit Warten wirst du sie gefahrlos los.
raid-tipsy = Diese Runde: die **{ $total }**, ein Patzer. Nach so viel Bier hilft nicht einmal Warten.
raid-fighting = Diese Runde: die **{ $total }**. Ein Kampf braucht keinen Wurf, dein schlechtester genügt also.
raid-beer = 🍺 Trinkst du noch einmal, patzt du mit { $totals }.
raid-closes = -# Par { $par }. Du hast Zeit bis <t:{ $at }:t>, <t:{ $at }:R>.
raid-button = { $total }: { $gives }
raid-either = { $total }, { $other }
raid-spent_worst = Jede Runde, in der du keinen Befehl geben konntest, hat deinen schlechtesten Wurf verbraucht.
raid-spent_best = Jede Runde, in der du keinen Befehl geben konntest, hat deinen besten Wurf verbraucht.

settings-off = keiner. `/settings daily:#kanal` startet ihn

button-play = Spielen
button-meanwhile = Bis dahin: Raubzug des Tages
button-wait = Warten, Wurf loswerden
button-share = Teilen
button-today = Heutige Ergebnisse
button-yesterday = Gestern
button-mine = Mein Blatt
button-earlier = ◀ Früher
button-later = Später ▶
button-others = Mehr Spieler
button-week = Woche
button-month = Monat
button-remind = Erinnere mich
button-no_reminders = Nicht mehr erinnern
button-go = Hingehen
button-stop_post = Täglichen Beitrag stoppen
