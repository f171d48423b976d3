### The pages of `/raid rules`. The first is shown when no keyword is given. The blanks are filled from
### the table being played: see display/raid/rulebook.py.

overview-title = Tomtar och Troll in a minute
overview-keywords = basics start help how play summary
overview-text =
    Your { $troll } raids { THE($place) }. Each round, tell it what to do. Two dice decide how much gets done, and **low is good**: up to three actions, or a blunder.
    An action is a { $move }″ move, a climb, a grab or a drink. You have { $hands } { $hands ->
        [one] hand
       *[other] hands
    }.
    {""}**Points:** { $points }.
    { $own_bonuses }
    { CAP(THE($gnomes)) } move by themselves. { $temper ->
        [peaceful] They never start a fight.
        [bold] A mob can fell you.
       *[timid] One is timid, but they gather, and a mob can fell you.
    }
    { $see_table }
    -# The game is from the Kampgruppe Engel blog (2013), built on Rick Priestley's Hail Caesar.

table-title = { $title }: its own rules
table-keywords = table scenario event events alarm asleep sleep tide exit reinforcements fog special
table-text = { $own_rules }

orders-title = Orders and the command roll
orders-keywords = command actions roll dice turn standing carry on cancel secret
orders-text =
    Orders are secret, and are carried out together once all are in. Roll 2d6: { $command_table }.
    Walking there is implied: `grab { $label }` is enough. A step that has become impossible is skipped. What is left of an order stands for the next turn, and you may change or cancel it. Waiting needs no roll until you have had { $tipsy } { $tipsy ->
        [one] drink
       *[other] drinks
    }.

brisk-title = Brisk rules
brisk-keywords = dawn sun sunrise grudge uproar fast quick tie classic boast boasts head start
brisk-text =
    These apply only if the lobby said so. Nobody is placed by hand, and the first round gives { $brisk-opening } { $brisk-opening ->
        [one] action
       *[other] actions
    } with no roll. Command is { $brisk-eager } higher, and a step of { $brisk-free_step }″ before a grab or a drink is free.
    {""}**Grudge:** after a turn that achieves nothing, your next roll gives { $brisk-grudge } more action.
    {""}**Uproar:** once loot is taken, { THE($gnomes) } add { $brisk-uproar } to their rolls.
    {""}**Dawn** may end the raid after round { $brisk-dawn_after }, and does after round { $last_brisk }.
    { $bonuses }
    Ties go to whoever left first, and then to fewer wounds.

going-title = Keeping going
going-keywords = keep going asked skipped automatic standing
going-text =
    If you keep going, you are not asked while your order still stands. You are asked again when it is done or its target is gone, after a blunder, a wound or a fight, when a mob or a rival comes within reach, and when the end is near. You can still change it whenever a turn is open.
    It is on in a brisk raid and off in a classic one. The button on your order panel changes that, for all your raids.

moving-title = Moving
moving-keywords = go move walk run route distance inches contact base
moving-text =
    Each action moves you { $move }″, by the route with the fewest actions. Distances run from base edge to base edge, and a gap of 0.1″ or less is contact.
    You pass through { $trolls } but not through { $gnomes }. Running past one starts no fight. Loose loot blocks nobody.

terrain-title = Terrain
terrain-keywords = fence climb wall obstacle bushes wood marsh area house stream water bridge gate
terrain-text =
    { $terrain }
    Nobody fights or grabs across a fence or a wall.

entering-title = Entering
entering-keywords = entry edge place deploy begin setup
entering-text = Name the edge you want and roll a d6: on 1–3 you get it, on 4 the one to its left, on 5 the opposite one, on 6 the one to its right. Then stand anywhere along it. { CAP(THE($gnomes)) } move first.

loot-title = Grabbing and carrying
loot-keywords = grab carry hands drop pick loot
loot-text =
    The loot here is { $loot }. Grabbing a piece in contact costs one action, and one that lies under another { $troll } is reached by touching that { $troll }.
    You carry { $hands } { $hands ->
        [one] thing
       *[other] things
    } at most, and each costs you one die in a fight. Dropping is free, even in a fight. A blunder or a fall drops everything. { $bashing }

beer-title = Drinking
beer-keywords = drink drunk beer tipsy
beer-text =
    { $drinking }
    Each drink lowers the blunder number by one, for good: the chance goes { $blunders }. After { $tipsy }, you can blunder even by waiting.

blunders-title = Blunders
blunders-keywords = stagger fumble drop
blunders-text =
    A command roll of { $numbers-blunder } or more, less one for each drink, is a blunder. You drop everything and roll a d6: { $blunder_table }.
    You go straight on, through { $trolls } and over fences, until a wall, water, the edge or { THE($gnomes) } stop you. Meeting one starts a fight. Your order then begins with picking up what you dropped.

gnomes-title = { CAP(THE($gnomes)) }
gnomes-keywords = group mob friend flee active gnome gnomes
gnomes-text =
    Those in contact are a group. A group, or a lone { $gnome } within { $alert }″ of you, rolls a d6 and adds one for each extra member: { $gnome_table }. Their move is { $gnome_move }″.
    { $temper ->
        [peaceful] They never start a fight.
       *[other] So the bigger the group, the likelier it is to attack.
    }

fighting-title = Fighting
fighting-keywords = attack charge combat hit save clash sustain support tough stubborn bash
fighting-text =
    Enemies in contact fight in both sides' turns. You throw { $profile-clash } dice in the first round and { $profile-sustain } afterwards, less one for each thing carried. Each { $gnome } touching you throws too, and so does each that touches one of those.
    Dice hit on { $numbers-hit }+: easier for charging or for winning the last round, harder if shaken or disordered. You save a hit on { $profile-save }+, and { $gnomes } on { $gnome_save }+. { $rerolls }
    In a fight you take no orders, but may drop things.

breaking-title = Break tests
breaking-keywords = break test morale give ground retreat disordered lose
breaking-text =
    The side that dealt fewer wounds rolls 2d6 less the difference: { $break_table }.
    Disordered means no order next turn, and −1 to hit. Broken { $gnomes } run off and score nothing. A broken { $troll } falls.

wounds-title = Wounds and rallying
wounds-keywords = shaken stamina casualty fall dead rally heal rest
wounds-text =
    At { $profile-stamina } { $profile-stamina ->
        [one] wound
       *[other] wounds
    } you are **shaken**: −1 to hit, you cannot start a fight, and you test even on a draw. At { $deadly } you fall at once. Wounds above { $profile-stamina } are forgotten after the test.
    `rally` takes the whole turn and, on any successful roll, removes one wound, but never the last. If you fall, you keep the points that are safe.

stealing-title = Robbing other { $trolls }
stealing-keywords = steal rob rival roll-off order first tie troll trolls
stealing-text =
    You may attack another { $troll }, or steal: one round of fighting, and a thief who wins takes one thing. Wounding one scores nothing.
    Those who go for the same thing, or for each other, roll a d6 for who acts first. Whoever is caught before acting loses their go.

guarding-title = Guarding
guarding-keywords = guard guarding defend protect shield wall forfeit
guarding-text =
    In a brisk raid, an order with `guard` puts you on guard before anyone moves, and until you next act. Alone it needs no roll. With other steps, as in `guard, then leave`, it takes one of their actions.
    A rival who attacks you then gets no bonus for charging, and you fight with all your dice, whatever you carry. You keep your go, and an attacker who loses pays { $brisk-forfeit } { $brisk-forfeit ->
        [one] point
       *[other] points
    }.
    It is no help against { $gnomes }, or when nobody comes.

pacts-title = Pacts
pacts-keywords = pact truce offer share bargain deal betray betrayal alliance peace promise word
pacts-text =
    In a brisk raid you can offer a rival a pact, from **Something else…** or in words: `offer a truce to` and a name. Everyone sees it, one tap accepts it, and it lapses when the turn is played.
    {""}**A truce** lasts { $brisk-truce } { $brisk-truce ->
        [one] round
       *[other] rounds
    }, counting this one. **A share** lets the two of you lift heavy loot together, for half each, and lasts to the end.
    Attacking or robbing the other breaks either. The post says so, the wronged { $troll } has one more die against you for the rest of the raid, and `/stats` remembers. Points cannot be offered.

together-title = Giving, helping, teams and the clan
together-keywords = give gift help friend team teams partner clan chief goal target ox heavy co-operate
together-text =
    `give` hands one thing to another { $troll } with a hand free, for one action. `help` charges whoever a friend is fighting.
    {""}**Teams:** partners add their points, and whoever has no partner counts double. **The clan:** all must bring home a target between them. If they do, the best is chief, and if not, nobody wins.
    {""}**Heavy loot**, such as an ox, takes two friends with empty hands, or two rivals with a pact, who each `grab` it. They then go by one order and the lower of their rolls, a blunder by either drops it, and they share its points.

cravings-title = Cravings
cravings-keywords = craving cravings secret aim hidden
cravings-text = If the lobby says so, you are privately dealt two cravings, and keep one with a button on your order panel. It is shown at the end, and scores if it is met. Nobody else can see it before then, not even the computer.

points-title = Points
points-keywords = score win worth value safe
points-text =
    {""}**Points:** { $points }.
    { $own_bonuses }
    { $counts }

ending-title = Leaving and the end
ending-keywords = leave exit escape courage end over last round finish wait
ending-text =
    `leave` walks off by { $exits ->
        [4] the nearest edge
       *[other] { $exit }
    } with your loot, for good.
    The raid ends { $time_up }, when no { $troll } is on the table, when all wait { $numbers-idle_rounds } { $numbers-idle_rounds ->
        [one] round
       *[other] rounds
    } running, or when the host ends it.
    Once one in { $numbers-courage_share } has fallen, each round also brings a **courage** roll, and more than { $profile-command } on 2d6 ends the raid.

deadlines-title = Deadlines and stand-ins
deadlines-keywords = deadline time late away absent reminder stand-in pause
deadlines-text = At the deadline your { $troll } follows what is left of its order, or else a cautious stand-in. After two missed turns the table stops waiting, until you next give an order. `/notify` sets reminders, quiet hours and days away.

house-title = House rules
house-keywords = initiative stones shoot throw wander variant option
house-text = All are off unless the lobby says so. **Initiative:** within { $numbers-initiative_range }″ of { THE($gnomes) }, an order that is one move needs no roll. **Stones:** free { $gnomes } pelt the nearest { $troll }, on 4+ within 6″ and 5+ within 12″, which can shake it but not fell it. **Wandering:** loose animals trot { $numbers-wander }″ on most turns. **Blunder off:** a blunder can carry you off the table.

# Words of a question that lead to no page.
unsought = a the and i
