### What sets one raid apart: its table's own rules, its goal and its cravings. Messages may use the
### table's own words, as in raid.ftl.

twist = { $count ->
        [0] **{ $title }**
       *[other] **{ $title }**: { $effects }
    }
befell = 📣 { $twist }.
foretold = 📣 After this round: { $twist }.
foretold_again = 📣 After this round, again: **{ $title }**.
exit = { $named ->
        [yes] the { $edges } edge ({ THE($name) })
       *[no] the { $edges } edge
    }
none = This table has no rule of its own.
points = { $points } { $points ->
        [one] point
       *[other] points
    }
target = { $target } { $target ->
        [one] point
       *[other] points
    }

effect-add = { $things } { $n ->
        [one] appears
       *[other] appear
    }
effect-wake = { THE($gnomes) } wake
effect-add_by = { $things } { $n ->
        [one] appears
       *[other] appear
    } by { THE($landmark) }
effect-stir = { THE($gnomes) } are bolder, and add { $n } to their rolls
effect-fog = { THE($gnomes) } stand still for a turn
effect-wander = loose animals wander
effect-ends = the raid ends

when-round = After round { $round }
when-alarm = A round after the alarm
when-grab = A round after loot is first taken
when-fight = A round after the first fight
when-fall = A round after the first { $troll } falls
when-again = { $when }, and { $every ->
        [one] each round
       *[other] every { $every } rounds
    }, { $n } times in all
when-face = On a d6 of { $face }, after round { $round } or later

rule-exits = The only way in or out is by { $exit }.
rule-must_leave = Loot counts only if it is carried off the table before the end.
rule-asleep = { CAP(THE($gnomes)) } sleep until the alarm. Attacking one raises it, and so does any fight or blunder within { $far }″ of one.
rule-heavy = With teams, the clan or brisk rules there is also { THE($kind) }, which two friends, or two rivals with a pact, carry for { points } between them.
rule-brisk = { CAP(THE($kinds)) } are set out only in a brisk raid.
rule-scaled = The more { $trolls } there are, the more loot is set out.
rule-events = Each event is announced a round ahead.
rule-event = • { $when }: { $twist }.

omen-asleep = 💤 { CAP(THE($gnomes)) } sleep. A fight or a blunder within { $far }″ of one wakes them all.
omen-must_leave = 🚪 Loot counts only once it is off by { $exit }.

warning-heard = ⚠️ You could stop within hearing of a sleeping { $gnome }. A blunder there raises the alarm.
warning-wakes = ⚠️ A fight there would raise the alarm.
warning-stranded = ⚠️ This is the last round, and loot that is still on the table after it counts for nothing.
warning-costs = ⚠️ Each { $gnome } { $bashed } costs you { points }.
warning-friend = ⚠️ { $name } is on your side.
warning-alone = ⚠️ It takes two. You will hold on until a friend with empty hands grabs it too.
warning-no_partner = ⚠️ It takes two, and nobody has agreed to share it. Offer a rival a share.
warning-bearing = -# You carry it with { $name }. You both roll and the lower counts. If your orders differ, a roll-off says whose is followed.

goal-clan = 🤝 The clan has **{ $points }** of the **{ $target }** that it needs.
goal-teams = 🤝 { $totals }
goal-team = { $count ->
        [one] { $names }, counted double, **{ $points }**
       *[other] { $names } **{ $points }**
    }
goal-clan_wins = 🏆 The clan has its { target }, and **{ $names }** { $count ->
        [one] is chief with { points }
       *[other] are joint chiefs with { points } each
    }.
goal-clan_fails = 💔 The clan needed { target } and has { $total }. Nobody wins.
goal-team_wins = 🏆 **{ $names }** { $count ->
        [one] wins with { points }
       *[other] win with { points } between them
    }.
goal-teams_share = 🏆 **{ $names }** share the win, with { points } for each team.

lobby-teams = **Teams**: partners add their points. { $teams }
lobby-pair = { $names }.
lobby-odd = { $names }, who counts double.
lobby-clan = **The clan** ({ $difficulty }): bring home a target between you, and the best of you is chief. Fall short, and nobody wins.
lobby-cravings = **Cravings**: each player has a secret aim, worth a few points.
lobby-partner = Team up with…
lobby-paired = You and { $name } are partners.
lobby-no_teams = This raid has no teams. The host can choose them under **More…**, with **Change the raid**.

difficulty-easy = easy
difficulty-middle = middling
difficulty-hard = hard

craving-thirst = drink { $n } { $many }
craving-brawl = fell { $n } { $gnomes }
craving-cellar = end with { $n } { $many }
craving-feast = drink one { $one } and end with two more
craving-unscathed = end with loot, never wounded
craving-sampler = end with two kinds of loot
craving-thief = steal something
craving-oaf = blunder { $n } times
craving-early = be first away with loot
craving-worth = { $what } ({ SIGNED($points) })
craving-choose = 🤫 Keep one secret craving: **{ $first }** or **{ $second }**. After round { $last } you keep the first.
craving-kept = -# 🤫 Your secret craving: { $craving }.
craving-hint = 🤫 Choose your craving…
craving-chosen = Your craving is kept.
craving-keep = Keep: { $what }

## A saga's trolls.

kit-line = -# 🎒 { $name } has { $parts }.
kit-bounty = the lead, so the first theft from it scores { $points } more

knack-long_legs = long legs (moves 1″ farther)
knack-iron_gut = an iron gut (the first drink does no harm)
knack-tight_fist = a tight fist (keeps one thing in a blunder)
knack-thick_hide = a thick hide (bears one more wound)
knack-big_club = a big club (one more die as a fight begins)
knack-homing_nose = a homing nose (comes in where it wants)

scar-limp = a limp (moves 1″ less)
scar-wound = an old wound
scar-grudge = a grudge against { $foe } (one more die against them)
