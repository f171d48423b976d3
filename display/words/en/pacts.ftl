### Pacts between rivals. Messages may use the scenario's own words, as in raid.ftl.

refused-not_here = Only a brisk raid that began with today's rules has pacts, and points can never be offered. You can hand loot over, as in `give P1 to` and a name.
refused-only_truce = That cannot be offered: points stay with whoever earns them, and a gift binds nobody. You can `offer { $name } a truce`, or give { $name } something that you carry.
refused-only_truce_or_share = That cannot be offered: points stay with whoever earns them, and a gift binds nobody. You can `offer { $name } a truce` or `offer { $name } a share in { THE($kind) }`, or give { $name } something that you carry.
refused-whom = A pact is with one other { $troll }. Name it, as in `offer a truce to` and a name from the map.
refused-which = You have more than one offer. Say whose you mean, or tap it on the turn's post.
refused-no_offer = { $name } has no such offer open to you. An offer lapses when the turn is played.
refused-no_offers = No such offer is open to you. An offer lapses when the turn is played.
refused-not_yours = That offer was made to { $name }, and only { $name } can answer it.
refused-friend = { $name } is on your side already, and needs no pact.
refused-nothing_to_share = No heavy loot is lying on the table to share. You can `offer { $name } a truce`.
refused-sworn = You have a pact with { $name } already.
refused-again = You have offered that to { $name } once in this round. You can ask again in the next.
refused-at_blows = You and { $name } have come to blows in this round. Try again in the next.
refused-how_to_break = A pact is broken by a deed. Give the order, such as `steal from` and a name.
refused-no_order = That is about a pact, and is no order.

## How a pact stands. These are for everyone.

offered-truce = 🕊️ **{ $by }** offers **{ $to }** a truce until the end of round { $last }.
offered-share = 🕊️ **{ $by }** offers **{ $to }** a share in { THE($loot) }.

declined-truce = 🙅 **{ $to }** turns down a truce with **{ $by }**.
declined-share = 🙅 **{ $to }** will not share { THE($loot) } with **{ $by }**.

sworn-truce = 🤝 **{ $by }** and **{ $to }** have a truce until the end of round { $last }.
sworn-share = 🤝 **{ $by }** and **{ $to }** have agreed to share { THE($loot) }.

broken-truce = 🗡️ **{ $wronged }** was betrayed, and has one more die against **{ $traitor }**.
broken-share = 🗡️ **{ $wronged }** was betrayed, and has one more die against **{ $traitor }**.

accept-truce = Accept { $by }’s truce
accept-share = Share { THE($loot) } with { $by }

## On the turn's post, where anyone can see them.

accept_as-truce = { $to }: accept { $by }’s truce
accept_as-share = { $to }: share { THE($loot) } with { $by }

propose-truce = Offer { $to } a truce
propose-share = Offer { $to } a share in { THE($loot) }

panel-open = Offer a pact
panel-ask =
    {""}**What do you offer, and to whom?** Everyone sees it. It is not your order, and it lapses when the turn is played.
    -# Under a pact neither attacks nor robs the other. Whoever does is named in the post, and the other has one more die against them from then on.
panel-hint = Choose a pact…
panel-nobody = There is nobody to offer a pact to just now.
panel-decline = Turn { $by } down
panel-lapses = -# An offer lapses when the turn is played.
panel-to_lift = -# To lift it, both of you `grab { $label }` with empty hands.
panel-would = 👀 That would be: **{ $what }**. This is only a preview.
panel-unread = I gave no order for `{ $typed }`. Say it again by itself.
panel-breaks = 🗡️ This breaks your word to { $name }. Everyone is told, and { $name } has one more die against you for the rest of the raid.
panel-would_break = 🗡️ If { $name } accepts your offer, this breaks your word.
panel-order_breaks = 🗡️ The order that you have given breaks your word to { $name }. You can still change it.
panel-break_anyway = Break my word

record-kept = 🤝 Kept their word in { $kept } of { $sworn } pacts.
record-one_kept = 🤝 Made one pact, and kept it.
record-one_broken = 🤝 Made one pact, and broke it.
