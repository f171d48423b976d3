twist = { $count ->
        [0] **{ $title }**
       *[other] **{ $title }**: { CAP($effects) }
    }
befell = 📣 { $twist }.
foretold = 📣 Nach dieser Runde: { $twist }.
foretold_again = 📣 Nach dieser Runde wieder: **{ $title }**.
exit = { $named ->
        [yes] den { FORM($edges, "edge") } ({ THE($name) })
       *[no] den { FORM($edges, "edge") }
    }
none = Dieser Tisch hat keine eigene Regel.
points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
target = { $target } { $target ->
        [one] Punkt
       *[other] Punkte
    }

effect-add = { $things } { $n ->
        [one] taucht
       *[other] tauchen
    } auf
effect-wake = { THE($gnomes) } wachen auf
effect-add_by = { $things } { $n ->
        [one] taucht
       *[other] tauchen
    } { THE($landmark, "dative", after: "bei") } auf
effect-stir = { THE($gnomes) } werden kühner und bekommen +{ $n } auf ihre Würfe
effect-fog = { THE($gnomes) } stehen einen Zug lang still
effect-wander = freie Tiere streunen
effect-ends = der Raubzug endet

when-round = Nach Runde { $round }
when-alarm = Eine Runde nach dem Alarm
when-grab = Eine Runde nach der ersten Beute
when-fight = Eine Runde nach dem ersten Kampf
when-fall = Eine Runde, nachdem zum ersten Mal { A($troll) } fällt
when-again = { $when }, und { $every ->
        [one] jede Runde
       *[other] alle { $every } Runden
    }, insgesamt { $n }-mal
when-face = Bei einer { $face } auf dem W6, nach Runde { $round } oder später

rule-exits = Hinein und hinaus geht es nur über { $exit }.
rule-must_leave = Beute zählt nur, wenn sie vor dem Ende vom Tisch getragen wird.
rule-asleep = { CAP(THE($gnomes)) } schlafen bis zum Alarm. Ein Angriff auf sie löst ihn aus, ebenso jeder Kampf oder Patzer im Umkreis von { $far }″.
rule-heavy = Mit Teams, dem Clan oder flotten Regeln gibt es auch { THE($kind, "accusative") }. Diese Last tragen zwei Freunde oder zwei Rivalen mit Pakt gemeinsam, für insgesamt { points }.
rule-brisk = { CAP(THE($kinds)) } gibt es nur in einem flotten Raubzug.
rule-scaled = Je mehr { $trolls }, desto mehr Beute liegt aus.
rule-events = Jedes Ereignis wird eine Runde vorher angekündigt.
rule-event = • { $when }: { $twist }.

omen-asleep = 💤 { CAP(THE($gnomes)) } schlafen. Ein Kampf oder Patzer im Umkreis von { $far }″ weckt sie alle.
omen-must_leave = 🚪 Beute zählt erst, wenn sie über { $exit } hinaus ist.

warning-heard = ⚠️ Wo du landen könntest, schläft { A($gnome) } in Hörweite. Ein Patzer löst dort den Alarm aus.
warning-wakes = ⚠️ Ein Kampf würde dort den Alarm auslösen.
warning-stranded = ⚠️ Dies ist die letzte Runde, und Beute, die danach noch auf dem Tisch ist, zählt nicht.
warning-costs = ⚠️ Wird { A($gnome) } { $bashed }, kostet dich das { points }.
warning-friend = ⚠️ { $name } ist auf deiner Seite.
warning-alone = ⚠️ Dazu braucht es zwei. Du hältst fest, bis ein Freund mit leeren Händen mit anpackt.
warning-no_partner = ⚠️ Dazu braucht es zwei, und bisher teilt niemand mit dir. Biete einem Rivalen halbe-halbe an.
warning-bearing = -# Du trägst zusammen mit { $name }. Ihr würfelt beide, und der schlechtere Wurf zählt. Bei verschiedenen Befehlen entscheidet ein Stechen, welcher gilt.

goal-clan = 🤝 Der Clan hat **{ $points }** von den nötigen **{ $target }**.
goal-teams = 🤝 { $totals }
goal-team = { $count ->
        [one] { $names }, doppelt gezählt, **{ $points }**
       *[other] { $names } **{ $points }**
    }
goal-clan_wins = 🏆 Der Clan hat das Ziel ({ target }) erreicht, und **{ $names }** { $count ->
        [one] ist Häuptling { with_points }
       *[other] sind gemeinsam Häuptling, jeweils { with_points }
    }.
goal-clan_fails = 💔 Der Clan brauchte { target } und hat { $total }. Niemand gewinnt.
goal-team_wins = 🏆 **{ $names }** { $count ->
        [one] gewinnt
       *[other] gewinnen gemeinsam
    } { with_points }.
goal-teams_share = 🏆 **{ $names }** teilen sich den Sieg, { with_points } je Team.

lobby-teams = **Teams**: Partner zählen ihre Punkte zusammen. { $teams }
lobby-pair = { $names }.
lobby-odd = { $names }, doppelt gezählt.
lobby-clan = **Der Clan** ({ $difficulty }): Erreicht gemeinsam ein Ziel, dann wird der Beste von euch Häuptling. Reicht es nicht, gewinnt niemand.
lobby-cravings = **Gelüste**: Alle haben ein geheimes Ziel, das ein paar Punkte bringt.
lobby-partner = Ein Team bilden mit…
lobby-paired = Du und { $name }, ihr seid ein Team.
lobby-no_teams = Dieser Raubzug hat keine Teams. Der Gastgeber kann sie unter **Mehr…** mit **Raubzug ändern** wählen.

difficulty-easy = leicht
difficulty-middle = mittel
difficulty-hard = schwer

craving-thirst = { $n } { $many } leeren
craving-brawl = { $n } { $gnomes } umhauen
craving-cellar = am Ende { $n } { $many } haben
craving-feast = { A($one, "accusative") } leeren und am Ende zwei weitere haben
craving-unscathed = am Ende Beute haben, ohne je verwundet worden zu sein
craving-sampler = am Ende zwei Sorten Beute haben
craving-thief = etwas stehlen
craving-oaf = { $n }-mal patzen
craving-early = zuerst mit Beute entkommen
craving-worth = { $what } ({ SIGNED($points) })
craving-choose = 🤫 Behalte ein geheimes Gelüst: **{ $first }** oder **{ $second }**. Nach Runde { $last } bleibt es beim ersten.
craving-kept = -# 🤫 Dein geheimes Gelüst: { $craving }.
craving-hint = 🤫 Wähl dein Gelüst…
craving-chosen = Dein Gelüst steht fest.
craving-keep = Behalten: { $what }

kit-line = -# 🎒 { $name } bringt mit: { $parts }.
kit-bounty = die Führung (der erste Diebstahl bei dieser Figur bringt { $points } mehr)

knack-long_legs = lange Beine (geht 1″ weiter)
knack-iron_gut = Saumagen (das erste Getränk schadet nicht)
knack-tight_fist = Klammergriff (behält bei einem Patzer ein Stück)
knack-thick_hide = dickes Fell (verträgt eine Wunde mehr)
knack-big_club = große Keule (ein Würfel mehr zu Beginn eines Kampfs)
knack-homing_nose = Spürnase (kommt am gewünschten Rand herein)

scar-limp = ein lahmes Bein (geht 1″ weniger weit)
scar-wound = eine alte Wunde
scar-grudge = Groll auf { $foe } (ein Würfel mehr in diesem Duell)

with_points = mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }
