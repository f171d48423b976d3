### The umpire's chair. Messages may use the scenario's own words, as in raid.ftl, but for those
### under `refused`, `form`, `button` and `call`.

lobby-line = ⚖️ The host umpires, unranked.
lobby-take = Take the umpire's chair
lobby-leave = Leave the chair, and play
lobby-taken = You are the umpire, and have no piece. Players can put anything to you, you see their orders, and the game is unranked. Once it has begun, `/umpire desk` has all that you need.
lobby-left = You have left the chair, and have a seat again.

waiting-umpire = ⚖️ The turn waits for the umpire{ $until }
waiting-village = 📯 The turn waits for the village{ $until }

call-umpire = ⚖️ { $who }: the turn waits for you at the umpire's desk{ $until }
call-village = 📯 { $who }: the village awaits your orders{ $until }

button-ask = Ask the umpire
button-fallback = Change the fallback
button-withdraw = Withdraw
button-desk = Umpire's desk
button-village = Play the village
button-works = Works
button-roll = On { $need }+
button-fails = Fails
button-own = New ruling
button-mend = Mend the refused ruling
button-hold = Hold the turn
button-done = Done
button-done_unanswered = Done: the rest fall back
button-gnomes = Order the village
button-refresh = Refresh
button-undo = Take a turn back
button-unrank = Play unranked, and open the desk
button-back = Back to the desk
button-hand_back = Hand the village back
button-take_back = Take the village back
button-which_question = Answer another question
button-strike = Strike out a ruling
button-which_group = Which group?
button-which_order = What does it do?
button-name = Hand the village to a member

ask-offer = ⚖️ Or ask the umpire. Unless a ruling takes the whole turn, { $name } will **{ $order }**.
ask-nearest = The nearest that the rules allow:
ask-asked =
    ⚖️ The umpire has been asked: *“{ $question }”*
    Unless a ruling takes the whole turn, { $name } will **{ $order }**. The ruling comes in the turn's post.
ask-waits = ⚖️ Your question waits for the umpire. Any order that you give is its fallback.
ask-fallback = ⚖️ Your question still waits, and this order is its fallback. **Cancel order** withdraws both.

desk-title = The umpire's desk · round { $round }
desk-ranked = The desk lets you rule on the raid and order { THE($gnomes) }. It shows you nobody's secrets, and using it makes the game unranked.
desk-questions = **Questions**
desk-question = { $who }: *“{ $question }”*
desk-question_now = 👉 { $who }: *“{ $question }”*
desk-erased = (erased)
desk-drafts = **Rulings in draft**
desk-void = ⚠️ The table has changed, and some of these effects can no longer be carried out.
desk-orders = **Orders so far**
desk-gnomes = **{ CAP(THE($gnomes)) }**
desk-picture = -# The picture shows these, if every roll is made.
desk-held = ⏸️ The turn waits until you tap **Done**, or at most until <t:{ $until }:f>. Then the drafts are played as they stand.
desk-held_open = ⏸️ The turn waits until you tap **Done**, or at most two days after the last order. Then the drafts are played as they stand.
desk-free = ▶️ The turn is played as soon as everyone has given an order.
desk-played = The turn has been played, and its post tells the table.

desk-troll-order = { $who }: { $order }
desk-troll-fallback = { $who } falls back on: { $order }
desk-troll-given = { $who } has an order.
desk-troll-waiting = { $who } has no order yet.
desk-troll-cannot = { $who } has nothing to decide.

draft-on = { $who }: *“{ $question }”*
draft-works = **It works.**
draft-fails = **It fails.**
draft-roll = **It works on { $need }+.**
draft-if_works = If it works:
draft-if_fails = If it fails:
draft-option = Ruling { $number }

draft-usual_cost-works = It takes the whole turn.
draft-usual_cost-fails = The fallback is played.
draft-usual_cost-roll = Only success takes the turn.

form-title = Rule for { $name }
form-own = A ruling of your own
form-question = What do you want to try?
form-works =
    What happens?
    In your own words, for the turn's post
form-if_works =
    What happens if it works?
    In your own words, for the turn's post
form-if_fails =
    And if it fails?
    In your own words, for the turn's post
form-picked =
    Effects
    Tick any that follow
form-typed =
    Other effects
    Such as: burn the shed; move P1 beside G3; add a fire at the bridge; else wound Mama
form-cost = What does it cost?
form-need = Is there a roll?
form-certain = No roll

form-costs-usual =
    The whole turn, if it works
    If it fails, the fallback is played
form-costs-0 =
    Nothing
    The fallback is played as well
form-costs-1 =
    One action
    The fallback gets the rest
form-costs-2 =
    Two actions
    The fallback gets the rest
form-costs-9 = The whole turn, even if it fails

## Effects to tick. Each does what its English would, if the umpire typed it.

suggest-burn = Burn { THE($place) }
suggest-raze = Remove { THE($place) }
suggest-move_to = Move { $piece } to { THE($place) }
suggest-move_beside = Move { $piece } beside { $other }
suggest-give = Give { $piece } to { $other }
suggest-remove = Remove { $piece }
suggest-daze_all = Daze { $labels }
suggest-remove_all = Remove { $labels }
suggest-wound = Wound { $piece }
suggest-daze = Daze { $piece }
suggest-disguise = Disguise { $piece }
suggest-points = Give { $piece } 2 points
suggest-penalty = Give { $piece } -2 points
suggest-else_wound = If it fails: wound { $piece }
suggest-else_daze = If it fails: daze { $piece }

village-title = The village · round { $round }
village-about = Orders are secret, and are followed after { THE($trolls) } have moved. A group with none rolls as usual, and one that is in a fight by then fights on.
village-group = { $group }, { $far } from { $name }
village-more = -# Groups further off: { $n }.
village-none = No { $gnomes } can be given an order in this round.
village-waits = ⏸️ The turn waits until you tap **Done**.
village-played = The village has a player.
village-handed_back = The village goes by its rolls again.
village-roll = Roll as usual

muster-enemy = Charge { $name }
muster-stand = Stand still
muster-away = Run away
muster-friend = Join the nearest friend
muster-place = Go to { THE($terrain) }

marched-enemy = 📯 The village sends { $group } after { $name }.
marched-stand = 📯 The village tells { $group } to stand still.
marched-away = 📯 The village tells { $group } to run.
marched-friend = 📯 The village tells { $group } to join a friend.
marched-place = 📯 The village sends { $group } to { THE($terrain) }.
marched-stuck = Nobody gets any further.

told-tries = ⚖️ { $who } tries: *“{ $question }”*
told-asked = ⚖️ { $name } puts something to the umpire.
told-own = ⚖️ The umpire makes a ruling.
told-words = 📜 { $words }
told-void = Part of the ruling could no longer be carried out.

headline-works-1 = { $name } has an idea!
headline-works-2 = { $name } pulls it off!
headline-works-3 = Nobody expected that of { $name }
headline-fails-1 = Nice try, { $name }
headline-fails-2 = { $name } has a bad idea

outcome-works = **It works.**
outcome-fails = **It fails.**
outcome-rolled_works = It needs { $need } or more, and the die shows `{ $roll }`. **It works.**
outcome-rolled_fails = It needs { $need } or more, and the die shows `{ $roll }`. **It fails.**
outcome-unheard = No ruling came, so the fallback stands.

cost-turn = It takes the whole turn.
cost-actions = It costs { $n ->
        [one] one action
       *[other] { $n } actions
    }.

effect-Shift = { $piece } { $piece ->
        [one] move
       *[other] moves
    } to { $at }.
effect-Add = { $piece } appears at { $at }.
effect-Remove = { $piece } leaves the table.
effect-SetWounds = { $piece }'s wounds come to { $wounds }.
effect-AddPoints = { $piece }'s points change by { SIGNED($points) }.
effect-Daze = { $piece } is dazed, and misses a move.
effect-Disguise = { CAP(THE($gnomes)) } overlook { $piece } for { $turns } { $turns ->
        [one] round
       *[other] rounds
    }, or until a fight.
effect-Hand = { $piece } goes to { $to }.
effect-Raze = { CAP(THE($terrain)) } is gone.
effect-Burn = { CAP(THE($terrain)) } burns down.
effect-Build = There is a new { $what } at { $at }.
effect-Haul = { CAP(THE($terrain)) } { $terrain ->
        [one] move
       *[other] moves
    } to { $at }.

refused-not_host = Only the host can take the umpire's chair.
refused-not_umpire = The desk is the umpire's alone. To put something to them, type it as an order.
refused-not_village = The village is not yours to play. The host can hand it to a member who has no piece on the table.
refused-own_game = Only a shared raid has a desk. The other `/umpire` commands work in a solo one.
refused-ranked = The game is still ranked, so nothing was done. `/umpire desk` offers to unrank it.
refused-no_umpire = This raid has no umpire now. Give an ordinary order.
refused-no_seat = { $name } is the umpire or plays the village, and cannot have a seat as well. The chair can be left in the lobby, under More…, and the village handed back at any time.
refused-official = You have no piece in this raid. Your own button is under the turn's post.
refused-has_troll = That member plays { $seat }, who is still in the raid. Choose someone whose piece has gone, or who has none.
refused-unwilling = That member cannot be given the village. Choose another.
refused-entering = Not everyone is on the table yet. The desk opens once they are.
refused-withdrawn = That question has been withdrawn or changed. The desk shows those that wait.
refused-empty = That ruling has no words and no effect. Give it one or the other.
refused-no_roll = An effect after `else` needs a roll. Leave it out, or rule that it works on a roll.
refused-many_drafts = A turn can have { $most } rulings. Strike one out first.
refused-many_effects = A ruling can have { $most } effects. Put the rest in another.
refused-many_works = The terrain has been changed { $most } times, which is the most in one raid.
refused-verb = I cannot read `{ $text }` as an effect. Begin with move, add, remove, burn, wound, heal, daze, disguise or give, and put `;` between effects.
refused-unknown = Nothing on the table is called `{ $text }`. Use a label, a name or a landmark from the map.
refused-where = `{ $text }` does not say where to. Add a landmark, a piece or inches, as in `to the bridge`, `beside G1` or `at 24, 18`.
refused-is_terrain = { CAP(THE($place)) } is terrain, which can only be moved, removed or burnt.
refused-terrain_gone = That terrain is gone already.
refused-not_troll = That can be done only to a player's piece, and `{ $text }` is none. Others can be dazed, moved or removed.
refused-not_living = { $label } is no player's piece and no defender. Name one of those.
refused-not_loot = { $label } is not loot, and only loot can be given.
refused-heavy = { $label } takes two to carry, so it cannot be handed over. Move it instead.
refused-has_it = { $seat } carries { $label } already.
refused-hands_full = { $seat } has no hand free. First move or remove something that is carried.
refused-has_acted = { $seat } has acted in this round already, and has no go to lose.
refused-no_room = There is no room for that piece anywhere on the table. Remove something first.
refused-group = { $label } is gone, dazed, asleep or in a fight, and takes no order now.
refused-march = The village cannot see that target any more. Choose another order.
