twist = { $count ->
        [0] **{ $title }**
       *[other] **{ $title }**: { $effects }
    }
befell = 📣 { $twist }.
foretold = 📣 Efter den här rundan: { $twist }.
foretold_again = 📣 Efter den här rundan, igen: **{ $title }**.
exit = { $named ->
        [yes] { FORM($edges, "side") } kanten ({ THE($name) })
       *[no] { FORM($edges, "side") } kanten
    }
none = Det här bordet har inga egna regler.
points = { $points } poäng
target = { $target } poäng

effect-add = { $things } dyker upp
effect-wake = { THE($gnomes) } vaknar
effect-add_by = { $things } dyker upp vid { THE($landmark) }
effect-stir = { THE($gnomes) } blir djärvare och får +{ $n } på sina slag
effect-fog = { THE($gnomes) } står stilla ett drag
effect-wander = lösa djur strövar
effect-ends = räden tar slut

when-round = Efter runda { $round }
when-alarm = En runda efter larmet
when-grab = En runda efter att det första bytet tas
when-fight = En runda efter den första striden
when-fall = En runda efter att { A($troll) } faller för första gången
when-again = { $when }, och { $every ->
        [one] varje runda
       *[other] med { $every } rundors mellanrum
    }, { $n } gånger totalt
when-face = Efter runda { $round } eller senare, om en T6 visar { $face }

rule-exits = Enda vägen in och ut går över { $exit }.
rule-must_leave = Byte räknas bara om det bärs ut från bordet före slutet.
rule-asleep = { CAP(THE($gnomes)) } sover tills larmet går. Det händer om någon av dem anfalls, och vid varje strid eller tabbe inom { $far }″ från någon av dem.
rule-heavy = Med lag, klan eller raska regler finns också { THE($kind) }, som två vänner, eller två rivaler med en pakt, kan bära för sammanlagt { points }.
rule-brisk = { CAP(THE($kinds)) } ställs bara ut i en rask räd.
rule-scaled = Ju fler { $trolls }, desto mer byte ställs ut.
rule-events = Varje händelse aviseras en runda i förväg.
rule-event = • { $when }: { $twist }.

omen-asleep = 💤 { CAP(THE($gnomes)) } sover. En strid eller tabbe inom { $far }″ från någon av dem väcker alla.
omen-must_leave = 🚪 Byte räknas först när det har burits ut över { $exit }.

warning-heard = ⚠️ Du kan hamna inom hörhåll för { A($gnome) } som sover. En tabbe där utlöser larmet.
warning-wakes = ⚠️ En strid där skulle utlösa larmet.
warning-stranded = ⚠️ Det här är sista rundan, och byte som är kvar på bordet efter den räknas inte.
warning-costs = ⚠️ Varje { $gnome } du { $bashes } kostar dig { points }.
warning-friend = ⚠️ { $name } är på din sida.
warning-alone = ⚠️ Det krävs två. Du håller i tills en vän med tomma händer också tar tag.
warning-no_partner = ⚠️ Det krävs två, och ingen har gått med på att dela. Erbjud en rival att dela.
warning-bearing = -# Du bär tillsammans med { $name }. Ni slår båda, och det sämre slaget gäller. Har ni olika order avgör tärningen vems som följs.

goal-clan = 🤝 Klanen har **{ $points }** av de **{ $target }** som behövs.
goal-teams = 🤝 { $totals }
goal-team = { $count ->
        [one] { $names }, räknat dubbelt, **{ $points }**
       *[other] { $names } **{ $points }**
    }
goal-clan_wins = 🏆 Klanen har sina { target }, och **{ $names }** { $count ->
        [one] är hövding med { points }
       *[other] delar hövdingskapet med { points } var
    }.
goal-clan_fails = 💔 Klanen behövde { target } och har { $total }. Ingen vinner.
goal-team_wins = 🏆 **{ $names }** vinner på { points }{ $count ->
        [one] { "" }
       *[other] { " " }tillsammans
    }.
goal-teams_share = 🏆 **{ $names }** delar segern, med { points } för varje lag.

lobby-teams = **Lag**: lagkamrater lägger ihop sina poäng. { $teams }
lobby-pair = { $names }.
lobby-odd = { $names }, som räknas dubbelt.
lobby-clan = **Klanen** ({ $difficulty }): nå ett poängmål tillsammans, så blir den bästa av er hövding. Räcker det inte vinner ingen.
lobby-cravings = **Begär**: varje spelare har ett hemligt mål, värt några poäng.
lobby-partner = Bilda lag med…
lobby-paired = Du och { $name } är lagkamrater.
lobby-no_teams = Den här räden har inga lag. Värden kan välja lag under **Mer…**, med **Ändra räden**.

difficulty-easy = lätt
difficulty-middle = medel
difficulty-hard = svårt

craving-thirst = dricka { $n } { $many }
craving-brawl = fälla { $n } { $gnomes }
craving-cellar = ha { $n } { $many } i behåll på slutet
craving-feast = dricka { A($one) } och ha två till på slutet
craving-unscathed = ha byte på slutet utan att ha sårats
craving-sampler = ha två sorters byte på slutet
craving-thief = stjäla något
craving-oaf = göra { $n } tabbar
craving-early = bli först med att få undan byte
craving-worth = { $what } ({ SIGNED($points) })
craving-choose = 🤫 Behåll ett hemligt begär: **{ $first }** eller **{ $second }**. Efter runda { $last } behåller du det första.
craving-kept = -# 🤫 Ditt hemliga begär: { $craving }.
craving-hint = 🤫 Välj ditt begär…
craving-chosen = Ditt begär är valt.
craving-keep = Behåll: { $what }

kit-line = -# 🎒 { $name } har { $parts }.
kit-bounty = ledningen, så den första stölden från ledaren ger { $points } extra

knack-long_legs = långa ben (går 1″ längre)
knack-iron_gut = plåtmage (den första supen gör ingen skada)
knack-tight_fist = järngrepp (behåller en sak vid en tabbe)
knack-thick_hide = tjockt skinn (tål ett sår till)
knack-big_club = stor klubba (en tärning extra när en strid börjar)
knack-homing_nose = gott väderkorn (kommer in där det vill)

scar-limp = en hälta (går 1″ kortare)
scar-wound = ett gammalt sår
scar-grudge = ett horn i sidan till { $foe } (en tärning extra i strid dem emellan)
