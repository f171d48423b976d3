### Every message may use the table's own words: the nouns `$troll`, `$trolls`, `$gnome`, `$gnomes`,
### `$place` and `$drink`, and `$drinks`, `$bashes`, `$bashed` and `$blunder` from tables.ftl.
### Numbered messages are phrasings to choose from.

# Refusals.
over = The raid is over. Open another with `/raid new`.
begun = The raid has already begun.
not_begun = The raid has not begun yet. The host starts it with `/raid start`.
already_placed = You are already on the table. Give an order with `/raid order`.
off_edge = The { $edge } edge is { $span }″ long. Choose a place from 0 to { $span }, or leave it out.
no_room = There is no room to stand at { $along }″. The nearest free place is { $nearest }″.
is_entering = { $name } is not on the table yet. Use `/raid place` first.
is_left = { $name } has left the table, and there is no way back. You will be told when the raid ends.
is_fallen = { $name } has fallen and takes no more orders. You will be told when the raid ends.
others_entering = Orders begin once everyone is on the table. You will be told when that is.
has_acted = { $name } has already acted this round. Your next go comes after { THE($gnomes) } have had theirs.
not_your_turn = It is { $name }'s go. Wait until the table calls you.
fighting = { $name } is busy fighting and takes no order this turn. The fight goes on by itself.
disordered = { $name } is disordered and takes no order this turn. Wait for the next round.
only_drop = { $name } is in a fight, and can only drop things to strike harder. Try `drop { $label }`, or `wait` to fight on.
steps = An order has from 1 to { $most } steps. Give the first few now and the rest later.
self = { $name } cannot be their own target. Name someone else, or a label from the map.
rival_gone = { $name } is not on the table. `/raid status` lists who is.
off_table = That spot is off the table, which is { $width }″ by { $depth }″. Use the numbers on the map's rulers.
no_piece = There is no { $label } on the table. `/raid status` lists what there is.
not_loot = { $label } is one of { THE($gnomes) }, not loot. Try `attack { $label }`.
carried = { $name } is carrying { $label }. Try `steal { $label } from { $name }`.
carried_off = { $name } has carried { $label } off the table. Choose something else.
not_drink = Nobody can drink { THE($kind) }. Try `grab { $label }`.
not_bashed = There is nothing to gain by attacking { THE($kind) }. Try `grab { $label }`.
already_carried = { $name } already carries { $label }. Try `leave` to carry it off.
hands_full = { $name }'s hands are full ({ $held }). Try `drop { $spare }, then grab { $label }`.
not_carrying = { $name } is not carrying { $label }. Try `grab { $label }`.
empty_handed = { $name } has nothing to drop. Try `grab` first.
drop_first = { $label } cannot be attacked while it is carried. Try `drop { $label }, then attack { $label }`.
unhurt = { $name } has nothing to rally from, as the last wound never heals. Give another order.
shaken = { $name } is shaken and cannot start a fight. Try `rally` first.
nothing_to_give = { $name } has nothing to give. Grab something first.
both_hands = { $label } takes both hands, and a friend's too. Try `drop everything, then grab { $label }`.
bearing = { $name } is carrying { $label } with a friend, and can only move, leave or wait. Try `drop { $label }` first.
no_exit = There is no way out to { THE($edge) }. Try `leave`, which takes the nearest of these edges: { $edges }.
no_guarding = Only a brisk raid that began with today's rules has guarding. Try `wait`.
no_order = { $name } has no order to cancel. Give one with `/raid order`.
no_standing = { $name } has no order left to carry on with. Give a new one.
full = All { $seats } { $seats ->
        [one] seat
       *[other] seats
    } are taken. Open another table in a new thread.
not_fallen = { $name } has not fallen, so there is nobody to replace.
name_confusing = In an order, { $name } would mean something else. Choose another name, such as Grum.
no_topic = No rule mentions `{ $text }`. Try one of: { $topics }.
no_round = The raid has only reached round { $round }. Choose that or an earlier one.
points = { $points } { $points ->
        [one] point
       *[other] points
    }
bad_place = I cannot read `{ $text }` as a place. Give a landmark, `beside G1`, or inches east and north, such as `24, 18`.

craving-kept_already = You have kept your craving already. The order panel shows it.
craving-none = This raid has no cravings.

needs-give = Give to whom? Name another { $troll }.
needs-help = Help whom? Name another { $troll }.
needs-go = Go where? Name a landmark, a label or a direction, such as `north 6`.
needs-climb = Only a fence or a low wall can be climbed. Try `go to` instead.
needs-attack = Attack whom? Try `attack the nearest { $gnome }`.
needs-grab = Only loot can be grabbed. Name a label from the map.
needs-drink = Drink what? Name a label from the map.
needs-drop = Only loot can be dropped. Try `drop everything`.
needs-steal = Steal from whom? Name another { $troll }.
needs-rally = Rallying takes no target. Try `rally`.
needs-leave = Leave by which edge? Try `leave` or `leave north`.
needs-guard = Guarding takes no target. Try `guard`.
needs-wait = Waiting takes no target. Try `wait`.

umpire-wounds = { CAP(A($troll)) } can be given from 0 to { $most } wounds. To take one off the table, use `/umpire remove`.
umpire-no_room = That base would overlap a wall, the edge or another model. The nearest free place is `{ TYPED($x) }, { TYPED($y) }`.
umpire-kind = This scenario has no such kind of piece. Choose one of: { $kinds }.
umpire-note = A narration has from 1 to { $most } characters. Shorten it, or give it in parts.
umpire-unknown = There is no piece or { $troll } called `{ $text }`. Use a label from the map, or a name.
umpire-done = Done. The table has been told, and the game is now unranked.
umpire-narrated = Done. The table has been told.
umpire-undo = Take it back
umpire-crowded = The table already holds { $most } pieces, which is the most allowed. Remove one first.

order-then = { $first }, then { $next }
order-go = go to { $target }
order-go_heading = go { $direction }
order-go_far = go { $far } { $direction }
order-over = go over { $target }
order-past = go past { $target }
order-round = go round { $target }
order-climb = climb the fence of { $target }
order-climb_any = climb the nearest fence
order-attack = attack { $target }
order-grab = grab { $target }
order-drink = drink { $target }
order-drop = drop { $target }
order-drop_any = drop everything
order-steal = steal from { $target }
order-steal_prize = steal { $prize } from { $target }
order-give = give something to { $target }
order-give_prize = give { $prize } to { $target }
order-help = help { $target }
order-rally_any = rally
order-leave = leave by { $target }
order-leave_any = leave the table
order-wait_any = wait
order-guard_any = guard
order-landmark = { THE($place) }
order-edge = the { $edge } edge
order-heading = { $far } { $direction }
order-piece = { $kind } { $label }

story-title = Round { $round } of { $rounds } is next
story-entering = { CAP(THE($trolls)) } arrive
story-finished = The raid is over
story-gnomes_turn = **{ CAP(THE($gnomes)) } act**
story-trolls_turn = **{ CAP(THE($trolls)) } act**
story-quiet = None of { THE($gnomes) } stirs.
story-stands_key = -# ⏩ has more to do: carry on, or give a new order.
story-shortened = -# A busy turn: **Why?** has every roll.
story-entry = 🎲 { $name } comes in from the **{ $edge }**, as planned `{ $roll }`.
story-entry_lost = 🎲 { $name } makes for { THE($wanted) }, gets lost `{ $roll }` and comes in from the **{ $edge }**.
story-seal = -# Dice seal, to prove afterwards that no die was changed: `{ $commitment }`
story-placing = Choose where on your edge to stand: tap **Take my place**, or use `/raid place`.
story-roll_off = 🎲 { $throws }: { $name } is quickest { $why }.
story-for_pieces = to { $pieces }
story-for_order = of those who are in each other’s way
story-enemy_off = 🎲 { $throws }: { THE($gnomes) } pick on { $name }.
story-away = flee
story-stand = stand still
story-friend = seek company
story-enemy = advance
story-stuck = find no way
story-gnome_moves = { $what }: { $who }
story-gnome_charge-1 = 📯 { $who } `{ $roll }` charge { $name }!
story-gnome_charge-2 = 📯 { $who } `{ $roll }` rush at { $name }!
story-gnome_charge-3 = 📯 { $who } `{ $roll }` fall upon { $name }!
story-stand_in = { $name } (stand-in)
story-commanded = { $name } `{ $roll }` has { $actions } { $actions ->
        [one] action
       *[other] actions
    }{ $grudge ->
        [yes] , with a grudge
       *[no] { "" }
    }
story-did = { $subject }: { $deeds }.
story-initiative = { $name } acts on initiative
story-dawdles-1 = { $name } `{ $roll }` stands gaping
story-dawdles-2 = { $name } `{ $roll }` scratches an ear
story-dawdles-3 = { $name } `{ $roll }` stops to think, which takes all turn
story-walks-1 = stomps { story-way }
story-walks-2 = lumbers { story-way }
story-walks-3 = strides { story-way }
story-way = { $far }{ $climbs ->
        [0] { "" }
        [one] { " " }over a fence
       *[other] { " " }over { $climbs } fences
    }{ $aim ->
        [heading] { " " }{ $target }
        [to] { " " }to { $target }
        [towards] { " " }towards { $target }
       *[none] { "" }
    }
story-slowed = is slowed by rough ground
story-charges = charges { $target }
story-grabs-1 = grabs **{ $target }**
story-grabs-2 = snatches **{ $target }**
story-grabs-3 = scoops up **{ $target }**
story-drank = { $drinks } **{ $target }** ({ SIGNED($points) })
story-drops = drops { $target }
story-rallies = catches a breath and shakes off a wound
story-leaves = **leaves** by the { $edge } edge
story-leaves_with = **leaves** by the { $edge } edge with { $target }
story-retargets = finds { $lost } gone and goes for { $label }
story-skips = cannot { $step } ({ $why })
story-waits = { $name } waits.
story-stands = { $line } ⏩
story-held = { $name } is caught by { $other } before taking a step.
story-blunders = 💫 { $name } `{ $roll }` **{ $blunder }!**
story-fumbles = 💫 { $name } `{ $roll }` **{ $blunder }!** Drops { $target }.
story-staggers = { $moved ->
        [yes] Staggers { $far } { $go }
       *[no] Sways on the spot
    } `{ $roll }`{ $tumbles ->
        [yes] , over a fence
       *[no] { "" }
    }{ $collides ->
        [yes] , straight into { $label }
       *[no] { "" }
    }.
story-bashes_loot = { $bashes } **{ $target }** `{ $dice }` ({ SIGNED($points) })
story-misses_loot = swings at { $target } `{ $dice }` and misses
story-blow = ⚔️ { $who } → { $whom }: { story-hits }, { $result }.
story-hits = { $hits ->
        [0] { $dice }0 hits
        [one] { $dice }1 hit, { $saves }{ $saved } saved
       *[other] { $dice }{ $hits } hits, { $saves }{ $saved } saved
    }
story-felled = **{ $labels } { $bashed }** ({ SIGNED($points) })
story-wounds = **{ $n } { $n ->
        [one] wound
       *[other] wounds
    }**
story-no_harm = no harm done
story-nobody_left = but nobody is left in reach
story-no_more = but stones cannot do more than shake
story-dawn = 🎲 Dawn `{ $roll }`, and { $need } or more brings it.
story-opening = { $name } has { $actions } { $actions ->
        [one] action
       *[other] actions
    } to start with
story-tipsy_wait = { $name } `{ $roll }` waits, swaying.
story-stalls = { $name } { $why }.
story-stones = 🪨 { $who } pelt { $whom }: { story-hits }, { $result }.
story-tests = { $who } `{ $roll }`: { $outcome }.
story-shaken = 😵 { $name } is **shaken**.
story-falls = ☠️ { $name } **falls**.
story-falls_dropping = ☠️ { $name } **falls**, dropping { $target }.
story-steals = 🫳 { $name } wrenches **{ $target }** from { $other }!
story-gives = gives **{ $target }** to { $other }
story-helps = { $fighting ->
        [yes] joins { $other }’s fight
       *[no] stands by { $other }
    }
story-grips = takes hold of { $target }, and waits for a friend
story-lifts = lifts **{ $target }** with { $other }
story-led = { $name } `{ $roll }` goes where { $other } leads.
story-alarm = 🔔 { $name } **raises the alarm**.
story-event_roll = 🎲 Events `{ $roll }`.
story-foretold = 📣 Foretold: { $titles }.
story-stranded = { $name } is too late, and loses { $target }.
story-craved = { $points ->
        [0] { $name } craved in vain to { $what }.
       *[other] { $name } craved to { $what }, and did ({ SIGNED($points) }).
    }
story-guards = 🛡️ { $name } is on guard.
story-forfeits = { $name } loses to { $other }’s guard, and pays for the try (−{ $points }).
story-wandering = wander
story-courage_holds = 🎲 Courage `{ $roll }`: { THE($trolls) } keep their nerve.
story-courage_fails = 🎲 Courage `{ $roll }`: { THE($trolls) } lose their nerve.
story-idle = ⚠️ Every { $troll } still on the table waited. If they all wait again, the raid ends.
story-taken_back = ⚖️ The umpire has taken back the last turn. It will be played with new dice.

story-boast-drink = { $name } boasts of a first drink ({ SIGNED($points) }).
story-boast-fell = { $name } boasts of a first { $gnome } { $bashed } ({ SIGNED($points) }).
story-boast-rob = { $name } boasts of a first theft ({ SIGNED($points) }).

story-pact-proposed = 🕊️ { $name } offers { $other } a pact.
story-pact-accepted = 🤝 { $name } accepts { $other }’s pact.
story-pact-declined = 🙅 { $name } turns { $other } down.
story-pact-betrayed = 🗡️ { $name } breaks the pact with { $other }.

story-go-rear = backwards
story-go-left = to the left
story-go-right = to the right
story-go-forward = forwards

story-outcome-holds = no step back
story-outcome-gives_ground = driven back
story-outcome-disordered = driven back in disorder
story-outcome-breaks = **broken**
story-outcome-cornered = cornered and disordered

story-hitch-gone = no longer there
story-hitch-taken = someone has it
story-hitch-hands_full = hands are full
story-hitch-not_carried = not carrying it
story-hitch-no_route = there is no way there
story-hitch-barred = the way is barred
story-hitch-shaken = too shaken to fight
story-hitch-unhurt = the last wound never heals
story-hitch-no_fence = no place to climb
story-hitch-nothing_held = nothing to take
story-hitch-no_hand_to_take = their hands are full
story-hitch-needs_both_hands = it takes both hands
story-hitch-bearer_busy = the other bearer cannot move
story-hitch-empty_handed = the loot is gone, and hands are empty

story-ending-courage = 🏁 **{ CAP(THE($trolls)) } fail their courage roll, and run for home with what they hold.**
story-ending-umpire = 🏁 **The raid has been called off.**
story-ending-deserted = 🏁 **{ CAP(THE($place)) } has seen the last of { THE($trolls) }.**
story-ending-idle = 🏁 **{ CAP(THE($trolls)) } have had enough, and wander home.**
story-ending-last_round = 🏁 **Time is up, and { THE($trolls) } make off with what they hold.**
story-ending-courage_too_late = 🏁 **{ CAP(THE($trolls)) } fail their courage roll, and run.**
story-ending-last_round_too_late = 🏁 **Time is up.**
story-ending-dawn_too_late = 🌅 **The sun rises, and { THE($trolls) } run for cover.**
story-ending-event = 🏁 **The raid is over.**
story-ending-lesson = 🏁 **The lesson is over.**
story-ending-dawn = 🌅 **The sun rises, and { THE($trolls) } run for cover with what they hold.**

story-umpire-Shift = ⚖️ The umpire moves { $piece } to { $at }.
story-umpire-Add = ⚖️ The umpire adds { $piece } at { $at }.
story-umpire-Remove = ⚖️ The umpire takes { $piece } off the table.
story-umpire-SetWounds = ⚖️ The umpire sets { $piece }'s wounds to { $wounds }.
story-umpire-AddPoints = ⚖️ The umpire changes { $piece }'s points by { SIGNED($points) }.
story-umpire-Narrate = 📜 The umpire: { $note }
story-umpire-erased = (erased)

why-title = **Every roll and modifier**
why-page = -# Page { $page } of { $pages }
why-nothing = No dice were thrown.
why-marched = { $who }: an order from the village, in place of a roll.
why-entry = { $name } wants the { $wanted } edge and rolls `{ $roll }`: { $edge }.
why-roll_off = Roll-off for who is first { $why }: { $throws }. The highest wins, and ties roll again.
why-enemy_off = Roll-off for whom { THE($gnomes) } pick on: { $throws }.
why-opening = { $name }: { $actions } { $actions ->
        [one] action
       *[other] actions
    } with no roll, in the first round.
why-grudge = One more after a turn with no deed.
why-waits = { $name }: `{ $roll }` = { $total } to wait while tipsy, which is no blunder.
why-dawn = Dawn: `{ $roll }`, and { $need } or more ends the raid.
why-lost = More hits got through, { $why }.
why-gnomes = { $who }: `{ $roll }` + { $extra } for company{ $uproar ->
        [0] { "" }
       *[other] { " " }+ { $uproar } for the uproar
    } = { $total }, { $what } ({ $moves } { $moves ->
        [one] move
       *[other] moves
    }).
why-command = { $name }: command roll `{ $roll }` = { $total } against { $command }, { $actions } { $actions ->
        [one] action
       *[other] actions
    }.
why-initiative = { $name }: one move on initiative, with no roll.
why-blunder = { $name }: command roll `{ $roll }` = { $total }. A blunder is { $limit } or more ({ $usual }, less { $drunk } drunk).
why-stagger = { $name }: blunder table `{ $roll }`, { $go }, { $far }.
why-attack = { $who } → { $whom }: `{ $dice }` need { $need }+{ $why }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }.
why-saves = Saves: `{ $dice }` need { $need }+: { $n } saved. Wounds that count: { $wounds }.
why-break = { $who }: break test `{ $roll }` − { $lost_by } for the wounds lost by = { $total }, { $outcome }.
why-courage = Courage: `{ $roll }` = { $total }, and { $command } or less passes.
why-led = { $name }: `{ $roll }` = { $total } as the other bearer. The lower of the two rolls' actions counts.
why-event = Events: `{ $roll }`, which brings { $titles }.
why-no_event = nothing
why-wander = { $label }: `{ $roll }`, { $direction }.
why-guards = { $name }: on guard before anyone moves. In an order with other steps, that takes one of its actions.
why-forfeit = { $name }: −{ $points } for losing to a guard.
why-betrayed = { $name }: broke a pact, so { $other } has one more die against them from now on.
why-head_start = { $name }: { SIGNED($points) } for leaving with loot in round { $round }.
why-key = -# Each thing carried costs one attack die.
why-again = -# ↻ is the one re-roll that Tough Fighter gives to a miss, and Stubborn to a failed save.

why-modifier-charge = +{ $charge_bonus } charging
why-modifier-winning = +{ $winning_bonus } won the last round
why-modifier-shaken = −{ $shaken_penalty } shaken
why-modifier-disordered = −{ $shaken_penalty } disordered
why-modifier-long = −1 long range
why-modifier-met = no bonus for charging a guard
why-modifier-guard = on guard, so all its dice
why-modifier-wronged = one more die for a broken pact

# A bare "1." would make a list, which Discord renumbers, and equal scores share a place.
score-title = Score
score-carrying = carries { $loot }
score-carried_off = got away with { $loot }
score-wounds = { $n }/{ $most } wounds
score-drunk = { $n } × { $drink }
score-shaken = shaken, cannot attack
score-disordered = dazed, misses a turn
score-reeling = dazed, fights worse
score-fighting = fighting
score-guarding = on guard
score-disguised = in disguise
score-left = has left
score-fallen = has fallen
score-entering = arriving from { THE($edge) }
score-worth = -# { $values }
score-boasts = -# Your first drink, first theft and first { $gnome } { $bashed } each score { $points } more.
score-boasts_gently = -# Your first drink and your first theft each score { $points } more.
score-head_start = -# Leaving with loot scores 1 for each round that is left, up to { $points }.
score-getaway = -# Each thing carried off the table scores { $points } more.
score-value_gnome = { $gnome } { $bashed } { $points }
score-value_carried = { $kind } carried { $points }
score-value_shared = { $kind } carried { $points } between two
score-value_drunk = { $kind } drunk { $points }
score-value_bashed = { $kind } { $bashed } { $points }

status-heading = **{ $title }** · round { $round } of { $rounds }
status-at = at { $at }
status-near = at { $at }, by { THE($place) }
status-inside = at { $at }, in { THE($place) }
status-on = at { $at }, on { THE($place) }
status-troll = **{ $name }** { $where }{ $details }
status-you = You are **{ $name }**.
status-order = Your order: **{ $order }**.
status-standing = Still to do from your last order: **{ $order }**.
status-piece = { $label } { $far } { $direction }
status-kind = **{ $kind }**: { $pieces }
status-none = none left
status-more = and { $n } more
status-places = **Landmarks**: { $places }
status-group = { $n } { $gnomes } at { $label }
status-alone = { $gnome } { $label }
status-nearest = Nearest to { $name }: { $pieces }.
status-here = { $label } right here
status-way_out = The nearest way out is the { $edge } edge, { $far } away.
status-fights = { $name } is fighting { $foes }.
status-mob = { $foes } ({ $way }) could charge { $name }.
status-thieves = { $thieves } could rob { $name } in this turn.
status-safe = No charge by { THE($gnomes) }, and no theft, threatens { $name } here.
status-from_you = -# Distances are straight lines from { $name }. Places are inches east and north.

preview-given = 📝 **{ $name }** will: **{ $order }**.
preview-carried_out = 📝 Your order was: **{ $order }**.
preview-would = 👀 **{ $name }** would: **{ $order }**. This is only a preview.
preview-changeable = -# You can change it until the turn resolves.
preview-resolved = -# That completed the turn.
preview-needs = Needs { preview-actions }: **{ $chance }** to finish this turn.
preview-too_far = Needs { preview-actions }, so it takes more than this turn. The rest carries over to the next turn.
preview-very_far = It takes many turns. The rest carries over to the next turn.
preview-actions = { $n } { $n ->
        [one] action
       *[other] actions
    }
preview-odds = 🎲 { $parts } · { $blunder } { $chance }
preview-no_roll = 🎲 No roll is needed: you have { preview-actions }.
preview-grudge = -# Your last turn achieved nothing, so a grudge adds an action to this roll.
preview-fight = ⚔️ Against { $enemies ->
        [0] { $name }
        [one] one { $gnome }
       *[other] { $enemies } { $gnomes }
    }: win **{ $win }**, draw { $draw }, lose { $lose }. Expect to deal { FIXED($dealt, 1) } wounds and take { FIXED($taken, 1) }. Chance of falling: { $falls }.
preview-if_guarding = 🛡️ If { $name } guards: win **{ $win }**, draw { $draw }, lose { $lose }. Losing to a guard costs { points }.
preview-if_lowered = 🛡️ { $name } is on guard, and losing to a guard costs { points }. If { $name } acts first and does not guard again: win **{ $win }**, draw { $draw }, lose { $lose }.
preview-is_guarding = 🛡️ { $name } is on guard, and losing to a guard costs { points }.
preview-guard_first = 🛡️ You are on guard before anyone moves, and until you next act. That takes one of your actions.
preview-guard_alone = 🛡️ You are on guard before anyone moves, and until you next act.
preview-guard_against = 🛡️ If { $name } reaches you, { $name } { $name ->
        [one] win
       *[other] wins
    } **{ $win }** of the time and loses { $lose }. Off your guard, { $name } would win { $open }.
preview-guard_idle = 🛡️ No rival is placed to rob you in this turn.
preview-thief = ⚠️ { $name } could catch you, and would then win { $win } of the time. On your guard it would be { $guarded }.
preview-bash = ⚔️ Chance to hit once there: **{ $chance }**.
preview-skipped = ⚠️ Cannot { $step }: { $why }.
preview-slowed = ⚠️ Rough ground on the way allows only one move in a turn.
preview-mob = ⚠️ A large group ({ $labels }) is within reach of where you could stop, and would charge { $chance } of the time.
preview-laden = ⚠️ Each thing carried costs one attack die, and a blunder drops it all.
preview-leaving = ⚠️ There is no way back onto the table.
preview-tipsy = ⚠️ Each drink makes a blunder likelier for the rest of the raid.
preview-tipsy_wait = ⚠️ After so much { $drink }, even waiting is a blunder { $chance } of the time.
preview-cancelled = Your order is cancelled. The table is waiting for a new one.
preview-placed = **{ $name }** is on the table at { $at }.
preview-label = { $order } · { preview-actions } · { $chance }
preview-label_far = { $order } · { preview-actions } · not this turn
preview-label_long = { $order } · many turns
preview-label_free = { $order } · no roll
preview-stop = { preview-actions } · { $chance }

offer-gain = { SIGNED($points) } { $chance }
offer-certain = { SIGNED($points) } now
offer-win = win { $chance }
offer-later = { SIGNED($points) } later
offer-far = more than a turn
offer-too_late = no time to finish
offer-shared = { SIGNED($points) } with a friend
offer-blunder = { $blunder } { $chance }
offer-then = …then { $order }
offer-first_and_last = { $first } … then { $last }
offer-contested = 🏃 { $names } could get { $piece } first. You would then go for the next.
offer-last = ⚠️ { $names } could get { $piece } first.
offer-mob = ⚠️ { $foes } could charge you on the way.
offer-may_fall_here = ⚠️ In this fight, the chance of falling is { $chance }.
offer-may_fall = ⚠️ If you { $order }, the chance of falling is { $chance }.
offer-empty_handed = ⚠️ You would leave with empty hands, and there is no way back.
offer-one_try = ⚠️ Leaving ends your one try, with rounds still to play.
offer-left_behind = ⚠️ You have a hand free, and would leave { $pieces } lying close by.
offer-sure = **{ $name }** would: **{ $order }**. Are you sure?
offer-yes = Leave anyway
offer-back = Back
offer-and_then = And then…
offer-draft = So far: **{ $order }**. Nothing is given until you tap a button.

## Each offer's kind, and what it risks.

offer-kind-safe = 🟢 **Safe:** { $order }. { $risk }
offer-kind-timid = ⚪ **Safe:** { $order }. { $risk }
offer-kind-greedy = 🔵 **Greedy:** { $order }. { $risk }
offer-kind-mean = 🔴 **Mean:** { $order }. { $risk }

offer-risk-guarded = If { $name } guards, you win the fight { $win } of the time, and lose { points } { $lose } of the time.
offer-risk-brawl = You lose the fight { $lose } of the time.
offer-risk-fight = You lose the fight { $lose } of the time, and fall { $falls }.
offer-risk-drink = Your chance of a blunder rises from { $now } to { $then } for good.
offer-risk-guard = It takes an action, even if nobody comes.
offer-risk-guard_alone = You get nowhere, even if nobody comes.
offer-risk-thief = { $name } could catch you and rob you.
offer-risk-race = { $names } could get there first.
offer-risk-final = Those who stay can still pass your score.
offer-risk-blunder = A blunder ({ $chance }) would drop all that you carry.
offer-risk-time = It takes time that your rivals can use.

panel-ask =
    What does { $troll } do?
    -# Each offer shows its points, and the chance of them this turn.
panel-ask_fighting = { $troll } is in a fight, which goes on by itself. Drop something to strike harder, or fight on.
panel-no_order = { $troll } can take no order in this turn.
panel-final = -# Everyone else has given an order, so your tap plays the turn.
panel-place = **{ $name }** comes in from the **{ $edge }**. Where along that edge?
panel-verbs = Something else…
panel-targets = { $verb }…
panel-no_targets = **{ $verb }** is not possible just now. Choose something else.
panel-form = Give an order
panel-box = What do you do?
panel-example = go north, then grab the nearest loot
panel-along = At { $along }″
panel-anywhere = Anywhere will do

panel-verb-go = Go to
panel-verb-attack = Attack
panel-verb-grab = Grab
panel-verb-drink = Drink
panel-verb-drop = Drop
panel-verb-give = Give to
panel-verb-help = Help
panel-verb-steal = Steal from
panel-verb-climb = Climb
panel-verb-leave = Leave
panel-verb-rally = Rally
panel-verb-guard = Guard
panel-verb-wait = Wait

button-order = Give order
button-place = Take my place
button-change = Change order
button-cancel = Cancel order
button-route = Show the route
button-confirm = Give this order
button-carry_on = Carry on: { LOW($order) }
button-fight_on = Fight on
button-words = Say it in words
button-why = Why?
button-zoom = Zoom to me
button-whole = Whole table
button-more = More
button-report = After the raid
button-topics = Other rules…
button-instead = Use the buttons
button-now = Open this turn
button-earlier = ◀ Earlier
button-later = Later ▶

## Parts of the pages in raid_rules.ftl that depend on the table.

book-row = **{ $totals }** { $what }
book-or_less = { $n } or less
book-or_more = { $n } or more
book-span = { $low }–{ $high }
book-no_action = no action
book-blunder = a blunder
book-moves = { $what } ({ $moves ->
        [d3] one to three moves
        [one] { $moves } move
       *[other] { $moves } moves
    })
book-bashing = Attacking { $loot } on the ground removes it on any hit.
book-drinking = Drinking { $loot } that you carry or touch costs one action and ends your turn. It scores { points }, which cannot be lost.
book-dry = There is nothing to drink on this table.
book-rerolls = You re-roll one miss and one failed save.
book-last_round = after round { $last }
book-dawn = at dawn, after round { $first } to { $last }
book-obstacle = **Fences and low walls** cost one action to climb{ book-here }.
book-area = **Rough ground** allows only one move in a turn, and whoever has already moved stops at its edge{ book-here }.
book-blocked = **Buildings, high walls and water** block the way{ book-here }.
book-crossing = **Bridges and gates** are open ground{ book-here }.
book-see_table = This table has rules of its own: choose it in the menu below.
book-counts = Loot counts if you hold it at the end or have carried it off the table. Until then it is only in hand, and can be lost.
book-here = { $count ->
        [0] { "" }
       *[other] { " " }(here: { $places })
    }
book-breaks_if_shaken = broken if shaken, and else driven back in disorder

lobby-title = { $title }: a raid
lobby-in_turn = Played strictly in turn.
lobby-returns = Fallen players may return.
lobby-house = House rules: { $rules }.
lobby-initiative = moves on initiative
lobby-stones = { $gnomes } throw stones
lobby-wandering = loose animals wander
lobby-blunder_off = blunders can leave the table

lobby-classic = **Classic rules**, for { $last } { $last ->
        [one] round
       *[other] rounds
    }.
lobby-brisk = **Brisk rules**, for { $first } to { $last } { $last ->
        [one] round
       *[other] rounds
    }.
lobby-brisk_fixed = **Brisk rules**, for { $last } { $last ->
        [one] round
       *[other] rounds
    }.
lobby-about_classic = **Classic rules** are the author’s own. Brisk suits a game of a turn or two a day.
lobby-about_brisk = **Brisk rules**: more happens in each turn, you can guard and make pacts, and dawn ends the raid.
lobby-values = -# Points: { $values }
lobby-boasts = each boast { $points }
lobby-head_start = leaving early up to { $points }
lobby-getaway = each thing carried off { $points } more
lobby-placed_for = Placed automatically: { $names }.
lobby-to_brisk = Use brisk rules (recommended)
lobby-to_classic = Use classic rules
lobby-place_me = Place me automatically
lobby-place_myself = Let me choose after all
lobby-will_place = You will be put on your edge nearest the loot, with no turn spent on it.
lobby-will_choose = You will choose your own place.
lobby-rules_set = The raid will be played by the { $rules ->
        [brisk] brisk
       *[classic] classic
    } rules.

## Why a player who keeps going is asked.

asked-because = You are asked because { $why }.
asked-going = -# ⏩ Keeping going with the last order, and free to change it: { $names }
asked-reasons = -# Was keeping going, but must choose: { $reasons }
asked-reason = { $name }, as { $why }
asked-finished = the last order is done
asked-target = a target is gone
asked-blunder = there was a blunder
asked-wound = there was a wound
asked-fight = there was a fight
asked-mob = a mob is now within reach
asked-rival = { $other } is now within reach
asked-courage = a courage roll is coming
asked-dawn = dawn is coming
asked-last_round = this is the last round
asked-alarm = the alarm has been raised
asked-event = something is about to happen
asked-pact = the last order would break a pact
asked-guard = a thief is near, and a guard lasts one turn
asked-run_on = two rounds have gone by
asked-on = Ask me every turn
asked-off = Keep going without asking
asked-turned_on = From the next turn you are not asked while your order stands, unless something happens.
asked-turned_off = You will be asked in every turn.

report-title = After the raid
report-wins = 🏆 **{ $names }** wins with { points }.
report-all_quit = Everyone left the game, so nobody wins.
report-left_first = 🏆 **{ $names }** wins with { points }, for leaving first.
report-fitter = 🏆 **{ $names }** wins with { points }, for having fewer wounds.
report-share = 🏆 **{ $names }** share the win with { points }.
report-high_points = **High points**
report-moment = Round { $round }: { $what }
report-rout = { $name } { $bashed } { $n } { $gnomes } in one blow.
report-theft = { $name } robbed { $other } of { $target }.
report-betrayal = { $name } broke a pact with { $other }.
report-fall = { $name } fell.
report-fall_laden = { $name } fell, and lost { $target }.
report-grab = { $name } grabbed { $target }.
report-drink = { $name } drank { $target }.
report-gift = { $name } gave { $target } to { $other }.
report-drop = { $name } let go of { $target }.
report-stranded = { $name } was too late, and lost { $target }.
report-craving = { $name } met a secret craving, for { points }.
report-lift = { $name } and { $other } lifted { $target }.
report-alarm = { $name } raised the alarm.
report-escape = { $name } got away with { $target }.
report-fumble = { $name } blundered and dropped { $target }.
report-first_grab = { $name } was first to the loot, with { $target }.
report-awards = **Awards**
report-drunk = 🍺 Most drunk: **{ $name }**, on { $n } × { $drink }
report-lucky = 🍀 Luckiest: **{ $name }**, with command rolls averaging { FIXED($mean, 1) } (7 is usual, and low is good)
report-brave = 🎖️ Bravest { $gnome }: **{ $label }**, with { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } of fighting

lesson-move = **Lesson 1 of 5: loot.** The most points win. All { $trolls } give secret orders at once. An action is a { $move }″ move or a grab, and you start with { $brisk-opening }. Tap green to fill your hands.
lesson-pact = **Lesson 2 of 5: pacts.** { $other } could rob you, but offers a truce. Whoever breaks one is named, and fights at a disadvantage. Accept it.
lesson-drink = **Lesson 3 of 5: low rolls are good.** Two dice now give your actions: { $command_table }. A blunder drops everything. A drink scores safe points, but makes blunders likelier. Have one.
lesson-guard = **Lesson 4 of 5: guarding.** { $other } is eyeing your loot, truce or no truce. A thief who wins a fight takes one thing. On guard you fight at full strength, and a thief who loses pays { $brisk-forfeit } { $brisk-forfeit ->
        [one] point
       *[other] points
    }.
lesson-leave = **Lesson 5 of 5: dawn.** The raid ends { $time_up }, and { THE($gnomes) } gather into mobs long before. What you carry off is safe. Go.
lesson-fumbled = **That was { THE($drink) }.** A blunder drops everything. Your order now starts with picking it up.
lesson-gather = **Loot is still lying there.** Pick it up.
lesson-fight = **A fight goes on by itself.** Each thing that you carry costs you a die.
lesson-classic = **This lesson began under the classic rules.** Play it out, or tap **End** and use `/raid tutorial` for today’s.
lesson-done = **That is the whole game.** Each table has its own points, and a real raid’s dice are not so kind.
lesson-rolled = 🎲 You rolled { $roll } = **{ $total }**: { $actions }.
lesson-real = Raid against the computer
lesson-table = Open a table here

## What the club, the menus and the dailies say of this game.

game-title = Tomtar och Troll
game-short = Raid
game-tags = raid, raids, tomtar och troll, trolls
game-about = **Tomtar och Troll**: trolls raid a village for pigs and beer, with friends or against the computer.
game-learn = The raid is taught by playing one, in five minutes and in private.

game-seasons-raid = Raids
game-seasons-saga =
    A saga
    Raids in which each troll keeps its hoard, knacks and scars
# What a season's founder may choose. A second line says more.
game-terms-tables =
    Tables
    The rounds go through them in turn. With none chosen, the first five.
game-terms-goal = Goal
game-terms-cravings = Cravings
game-tables-village-feast = The village feast
game-tables-troy-gates = The gates of Troy
game-tables-lindisfarne-tide = Lindisfarne and the tide
game-tables-jerusalem-night = Jerusalem by night
game-tables-village = The gnome village
game-tables-town = The gnome town
game-tables-lindisfarne = Lindisfarne
game-tables-troy = Troy
game-tables-jerusalem = Jerusalem
game-goal-own = Each for their own
game-goal-teams = Teams of two
game-goal-clan = The clan, together
game-cravings-off = No cravings
game-cravings-on = A secret craving for each troll

game-daily-name = raid
game-daily-about = **Raid:** one troll, six rounds, and six rolls that you see in advance.
game-daily-play = Play the raid
game-daily-past = The best raid
game-daily-choose = Watch a player's raid
