zero = That can divide by zero. Change what follows the `/`, so that it is never 0.
negative_count = That can come to fewer than no dice. Change the count, so that it is never below 0.
unrecorded = That roll stands, but it could not be stored: `/rolls` will not list it, and its button may not work.
help =
    {""}**Dice at a glance**
    `2d6+3` `d%` `4dF` `d66` `(1d8+2)*2` sums and other dice
    `4d6kh3` `2d20kl1` `4d6dl1` `d20+5 adv` keep and drop
    `2d6ro1` `2d6rr1` re-roll once, or until it stops
    `3d6!` `3d6!!` `3d6!o` `3d6!p` explode, compound, once, penetrate
    `8d6min2` `8d6max5` `8d6s` least, most, sorted
    `ceil(3d6/2)` `(1d4)d6` round up, or roll how many
    `10d6 4+` `10d10>=8f1` count successes
    `3d6<=12` `d20+5 vs 15` test a total, or show it with a verdict
    `d100<=45 adv` `d20 vs 12 roll under` low is good
    `6d6*1.5` `d4-2 minimum 1` `3d6u` a factor, a floor, no face twice
    `d20+5 with advantage` `4d6 drop lowest` in words
    `6x 4d6kh3` `d20+5; 2d6+3` repeat, or roll several
    `1d8[fire]` `d20 # stealth` labels and comments
    In a result: ~~1~~ dropped, ~~1~~↻ re-rolled, 6! exploded, 1→2 raised or lowered, **5**✓ success, 1✗ subtracts.
    `/roll to:` sends a roll to the game master alone.
    `/dice paste` saves a table, a die or a deck. Try `/roll scatter` and `/roll command+1`.
    Also try `/odds`, `/volley`, `/rolloff`, `/rolls` and `/dice save`.

limit-dice = That needs more than the limit of { GROUPED($limit) } dice in all, counting repeats, re-rolls, explosions and each step of a volley. Roll fewer at a time.
limit-sides = A die has from 1 side to the limit of { GROUPED($limit) } sides. Try `d6`.
limit-repeats = A roll can be made from once to the limit of { $limit } repeats, as in `6x 4d6kh3`.
limit-depth = That is over the limit of { $limit } levels of brackets. Take some out.
limit-length = That is over the limit of { $limit } characters, with any saved rolls written out. Shorten it.
limit-results = That is over the limit of { $limit } results in one message. Split it in two.
limit-product = That can multiply to more than the limit of { GROUPED($limit) }. Use smaller numbers.
limit-names = That is over the limit of { $limit } saved rolls in one expression. Use fewer.

syntax-advantage =
    `{ $word }` needs a single die to throw twice. Try `{ $offer }`.
    { where }
syntax-drop =
    Either a plus is missing, as in `{ $offer }`, or this drops { $number } of only { $size } dice.
    { where }
syntax-drop_all =
    That drops { $number } of only { $size } dice. Drop fewer, or roll more.
    { where }
syntax-endless =
    This roll can never end: every face is thrown again. Leave a face that stops it, as in `d6rr<3` or `d6!`.
    { where }
syntax-signed_word =
    `{ $word }` takes no sign. Write `{ $offer }`, or use `dis` for disadvantage.
    { where }
syntax-unique =
    Dice that all differ need as many faces as dice, and cannot also be re-rolled or explode. Try `3d6u`.
    { where }
syntax-inner_comment =
    `{ $word }` is not dice notation. Close the bracket before a comment, or make it a `[label]`.
    { where }
syntax-keep_one =
    There is only one total in these brackets to keep or drop. Write `4d6kh3` for dice, or `(d6,d8)kh1` for a list.
    { where }
syntax-large_number =
    That number is over the limit of { GROUPED($limit) }. Use a smaller one.
    { where }
syntax-lone_failure =
    `f` subtracts from successes, but none are counted. Put a target before it, such as `>={ $top }`.
    { where }
syntax-missing_plus =
    A sign is missing before `{ $word }`. Try `{ $offer }`, put `;` between two rolls, or start a comment with `#`.
    { where }
syntax-name =
    `{ $word }` is neither dice nor a saved roll. Start with the dice, as in `d20+5 # attack`, or see `/dice list`.
    { where }
syntax-needs_number =
    `{ $word }` needs a number after it, as in `{ $word }1`. To start a comment, put `#` first.
    { where }
syntax-no_sides =
    How many sides? Put them after the letter, as in `{ $dice }6`.
    { where }
syntax-operand =
    A die or a number is missing here. Add one, as in `2d6+3`, or take out the sign before it.
    { where }
syntax-t =
    This `t` could mean dice or a target. Write `{ $count }d{ $number }` for dice, or `{ $count } t{ $number }` for a target.
    { where }
syntax-times =
    To multiply, write `{ $offer }`. To repeat a roll, start with the number of times, as in `6x 4d6`.
    { where }
syntax-twice =
    `{ $word }` repeats or contradicts what comes before it. Keep one of them.
    { where }
syntax-unclosed =
    This bracket is never closed. Add `{ $closer }`.
    { where }
syntax-unknown =
    `{ $word }` is not notation that can go here. See `/dice help`, or put `#` before a comment.
    { where }
syntax-unopened =
    This bracket was never opened. Take it out, or add its partner.
    { where }
syntax-decimal =
    A decimal can only come after `*`, as in `6d6*1.5`. Round this one, or put a space after a comma between two rolls.
    { where }
syntax-name_first =
    `{ $word }` is neither dice nor a saved roll. Start with the dice: `{ $offer }`.
    { where }
syntax-name_function =
    `{ $word }` is not known here: only `floor` and `ceil` are. For the best of several, write `(d6,d8)kh1`.
    { where }
syntax-name_in_sum =
    `{ $word }` is neither a number nor a saved roll. Type its value, save it with `/dice save`, or put `#` before a comment.
    { where }
syntax-name_near =
    `{ $word }` is neither dice nor a saved roll. Did you mean `{ $offer }`?
    { where }
syntax-nested =
    An inline roll cannot hold another. Use round brackets for the inner one, or type its value.
    { where }
syntax-none_left =
    `{ $word }` drops every die that was kept. Try `{ $offer }`.
    { where }
syntax-rounding =
    `{ $word }` rounds one division, which must come last, as in `{ $word }((d6+d8)/2)`.
    { where }

reading-at_least = { $number } or more
reading-at_most = { $number } or less
reading-unique = no face twice
reading-double = { $faces } counting twice
reading-difficulty_under = needing { $number } or less
reading-keep = keeping the { $end ->
        [best] best
        [worst] worst
        [highest] highest
       *[lowest] lowest
    } { $number }
reading-drop = dropping the { $end ->
        [best] best
        [worst] worst
        [highest] highest
       *[lowest] lowest
    } { $number }
reading-once = re-rolling { $faces } once
reading-until = re-rolling { $faces } until it stops
reading-explode = exploding on { $faces } { $once ->
        [yes] once
       *[no] each time
    }
reading-compound = compounding on { $faces } { $once ->
        [yes] once
       *[no] each time
    }
reading-floor = no die below { $number }
reading-ceiling = no die above { $number }
reading-count = counting { $faces }
reading-failure = subtracting one for each { $faces }
reading-check = testing the total for { $faces }
reading-lone = counting { $faces } as a success
reading-versus = comparing two totals
reading-divide = rounding down
reading-german = W as one die, as in German
reading-d66 = d66 as tens and units
reading-comment_dice = dice in the comment are not rolled
reading-penetrate = each added die one less
reading-divide_up = rounding up
reading-sorted_up = lowest first
reading-sorted_down = highest first
reading-difficulty = needing { $number } or more

note-line = ⚠️ { $note }
note-meant = Did you mean { $others }?
note-more = There are { $count } more doubts like these. Put `#` before a comment.
note-added = `{ $word }` was added to the total.
note-apart = `{ $word }` was rolled apart, and not added.
note-bang = `{ $word }` made the dice explode and changed the total. To start a comment, use `#`.
note-bonus = `{ $word }` has no dice.
note-braces = The sum of `{ $word }` was tested. Roll20 would count each roll in the braces.
note-critical = `{ $word }` counted successes, as in Foundry. In Roll20 it only marks a critical hit.
note-drop = `{ $word }` dropped dice, and added none.
note-each_die = `{ $word }` was held against the total, and not against each die.
note-foregone = Every die passes `{ $word }`, or none can. To test the total, put the dice in brackets.
note-keep_order = `{ $word }` kept first, and then dropped from those kept.
note-lone_keep = `{ $word }` has only one die to choose from.
note-no_face = `{ $word }` changed nothing, since the die has no such face.
note-no_target = `{ $word }` has no number to roll under, and changed nothing. Write it as in `d100<=45`.
note-none_left = `{ $word }` dropped every die.
note-one_face = `{ $word }` was read as that face alone.
note-one_sum = The { $word } dice were added into one total.
note-outside = `{ $word }` stands outside the double brackets, so it changed no total.
note-per_die = `{ $word }` changed the total once. Rollem would change each die.
note-roll_under = `{ $word }` was read as needing that or more.
note-signed = `{ $word }` was read as one die with a sign. Dice Maiden would throw two and keep one.
note-sum_target = `{ $word }` was worked out first, as 1 or 0.
note-times = `{ $word }` made that face explode, and multiplied nothing.
note-unread = `{ $word }` was taken as a comment, and changed nothing.
note-unrolled = `{ $word }` was taken as a comment, and not rolled.

sealed-made = 🔒 **{ $name }** made a roll for **{ $reader }** alone.
sealed-summary = a roll for { $reader } alone
sealed-open = See the roll
sealed-opened =
    -# Rolled for you <t:{ $at }:R>
    { $text }
sealed-not_yours = Only the person whom this roll was made for can see it.
sealed-gone = That roll is no longer kept: only a player's last { $limit } are, for 30 days. Ask for a new one.
sealed-not_a_person = A bot cannot read a roll. Choose a person for `to`.

result-rolls = **{ $name }** rolls
result-natural_20 = ✨ natural 20
result-natural_1 = 💀 natural 1
result-under_20 = 💀 natural 20
result-under_1 = ✨ natural 1
result-passed = ✅ success
result-failed = ❌ failure
result-more = … { $count } more
result-again = Roll again
result-reveal = Reveal
result-revealed =
    -# Rolled in private <t:{ $at }:R>
    { $text }
result-private_gone = That roll has been revealed already, or is no longer kept: only your last { $limit } are, for a day. Roll again.
result-text_gone = That long roll is no longer stored. Type it again with `/roll`.
result-sum = Total: { $total }
result-passes = Successes: { $passed } of { $repeats }
result-other = Roll { $text }

history-title = **Recent public rolls here**, newest first
history-line = <t:{ $at }:R> **{ $name }** { $summary }
history-none = Nobody has rolled here lately. Try `/roll`.
history-roll = `{ $text }` = **{ $totals }**
history-drew = drew from `{ $deck }`: { $cards }
history-drew_hidden = drew { $count } from `{ $deck }` in private
history-shuffled = shuffled `{ $deck }`
history-revealed = { $summary } (rolled in private)

odds-too_many = Odds are for one roll, or two to compare. Leave out the others.
odds-title = **Odds of** `{ $text }`
odds-each = for each of the { $repeats } results
odds-summary = Mean **{ $mean }**, median { $median }, range { $range }
odds-range = { $low } to { $high }
odds-seen = { $low } to { $high } among the samples
odds-cut_range = { $low } to { $high } before the cut
odds-success = Chance of success: **{ $chance }**
odds-target = Chance of { $target } or more: **{ $chance }**
odds-sampled = -# Exact odds would take too long, so these come from { GROUPED($samples) } sampled rolls. With 95% confidence, the mean is within ±{ $mean_error } and each chance within ±{ FIXED($chance_error, 1) } points.
odds-cut = -# The tail was cut at { $cut } { $cut ->
        [one] explosion
       *[other] explosions
    }. Longer runs, under 1 in { GROUPED($rarity, 0) } for each die or kept pool, count as stopping there.
odds-contest = The first is higher **{ $first }** of the time and the second **{ $second }**. They tie **{ $tie }**.
odds-tiny = under 0.01%
odds-nearly = over 99.99%
odds-unseen = not seen in the samples
odds-always_seen = seen in every sample
odds-chart_each = Chance of each total
odds-chart_binned = Chance of each band of { GROUPED($width) } totals
odds-chart_sampled = { $title } (sampled)
odds-chart_legend = { $text }   mean { $mean }
odds-chart_target = { $target }+
odds-chart_alt = A bar chart. { $text }

volley-one_roll = Attacks are one number or one roll, such as `12` or `2d6+3`.
volley-target = A d{ $sides } cannot need { $target }. Choose a number from 1 to { $sides }.
volley-attacks = That makes { $attacks } { $attacks ->
        [one] attack
       *[other] attacks
    }. Choose a number or a roll that is never below 0.
volley-lone_reroll = There is a re-roll for `{ $step }` but no number to reach. Set `{ $step }` too.
volley-title = **{ $name }** looses a volley
volley-attacks_line = Attacks: { $line }
volley-hit = Hit on { volley-need }: { $dice } → **{ $through }** hit (expected { FIXED($expected, 1) })
volley-wound = Wound on { volley-need }: { $dice } → **{ $through }** wound (expected { FIXED($expected, 1) })
volley-save = Save on { volley-need }: { $dice } → **{ $through }** unsaved (expected { FIXED($expected, 1) })
volley-need = { $reroll ->
        [ones] { $target }+, re-rolling ones
        [failures] { $target }+, re-rolling failures
       *[none] { $target }+
    }
volley-no_dice = no dice
volley-total = Through, of { $attacks }: **{ $through }**
volley-summary = volley of { $attacks } at { $targets } = **{ $through }**

rolloff-alone = A roll-off needs two different people. Name someone else.
rolloff-title = **Roll-off**, highest d6 first
rolloff-tie = Tie, again: { $faces }
rolloff-earlier = … { $count } more { $count ->
        [one] tie
       *[other] ties
    }
rolloff-winner = **{ $name }** goes first.
rolloff-summary = roll-off among { $players }: **{ $name }** first

saved-bad_name = A name is one word of up to { $limit } letters, digits and underscores. It starts with a letter and does not look like dice. Try `sword`.
saved-test = `{ $name }` is a test, which cannot be changed in that way. Roll it alone, or with a number, as in `{ $name }+2`.
saved-several = `{ $name }` holds several rolls, so it cannot be part of a sum. Roll it alone.
saved-full = There is room for { $limit } saved rolls. Make some with `/dice forget`.
saved-missing = Nothing is saved there as `{ $name }`. See `/dice list`.
saved-not_manager = Only those with Manage Server can change this server's rolls. Leave `server` off for your own.
saved-no_server = Server rolls need a server that has added the bot. Leave `server` off for your own.
saved-done = Saved `{ $name }` as `{ $text }`. Use it with `/roll { $name }`.
saved-forgotten = Forgot `{ $name }`.
saved-none = No rolls are saved. Try `/dice save name:sword roll:d20+5`.
saved-mine = **Your rolls**
saved-server = **This server's rolls**
saved-doubtful = `{ $name }` is saved as `{ $text }`, which can be read in two ways. Roll it alone to see them, or save it again.
saved-replaced = Saved `{ $name }` as `{ $text }`, in place of `{ $old }`. Use it with `/roll { $name }`.
saved-servers = `{ $name }` is this server's roll, and not your own. Only those with Manage Server can forget it.
saved-confirm = `{ $name }` is this server's roll: `{ $text }`. Forget it for everyone?
saved-confirm_button = Forget it
saved-yours = `{ $name }` is your own roll, and not this server's. Leave `server` off to forget it.

lists-form = The list { $name }
lists-entries_box =
    Entries, one to a line
    A table: 2-4 Retreat. A deck or a die: 3x Ambush. Or paste from a spreadsheet.
lists-dice_box =
    Dice, for a table
    Such as 2d6, or 2d6 roll under. Left empty, they are worked out from the ranges.
lists-mend = Mend the list
lists-saved_table = Saved `{ $name }`, a table for `{ $dice }`. Try `/roll { $name }+1`, `/odds { $name }` or `/dice draw`.
lists-saved_faces = Saved `{ $name }`, with { $size } faces or cards. Try `/roll 3x { $name }`, `/odds { $name }` or `/dice draw`.
lists-natural = natural { $range }
lists-rolls = **{ $name }** rolls `{ $text }`
lists-under = -# Low is good here, so a plus is taken off the dice and a minus is added.
lists-mine = **Your lists**
lists-server = **This server's lists**
lists-built_in = **Everyone's lists**
lists-confirm = `{ $name }` is this server's list. Forget it for everyone?
lists-alone = `{ $name }` is a list, which is rolled alone: `{ $name }`, `3x { $name }`, or for a table `{ $name }+1`. Put `#` before a comment.
lists-no_modifier = `{ $name }` has no ranges for a modifier to move along. Roll it as it is, or paste it again with a number before each entry.
lists-no_target = A list's odds are for each of its entries. Leave out `target` and `versus`.
lists-missing = No list is saved as `{ $name }`. See `/dice list`, or save one with `/dice paste`.
lists-bad_name = `{ $name }` is a roll already. Choose another name for the list.
lists-is_a_roll = `{ $name }` is a saved roll. Choose another name, or use `/dice forget` first.
lists-is_a_list = `{ $name }` is a saved list. Choose another name, or use `/dice forget` first.
lists-full = There is room for { $limit } lists. Make some with `/dice forget`.
lists-too_few = A list needs at least two entries, one to a line.
lists-which_dice = These ranges do not say which dice to roll. Fill in the dice, such as `2d6`.
lists-bad_dice = A table is rolled with up to 20 like dice, such as `2d6`, `d66` or `d6+1`, and not with `{ $text }`.
lists-lines = Line { $line } (`{ $text }`) is past the limit of { $limit } entries. Split the list in two.
lists-long_entry = Line { $line } (`{ $text }`) is over the limit of { $limit } characters for an entry. Shorten it.
lists-cards = Line { $line } (`{ $text }`) has no copies, or takes the list past the limit of { GROUPED($limit) } in all. Change its count.
lists-gap = There is no entry for { $total }, next to line { $line } (`{ $text }`). Add one or widen a range. If the numbers are counts, write them as in `3x Ambush`.
lists-overlap = Line { $line } (`{ $text }`) overlaps line { $other }. Give each number one entry. If the numbers are counts, write them as in `3x Ambush`.
lists-backwards = The numbers of line { $line } (`{ $text }`) are not one rising range. Write it as in `2-4 Retreat`.
lists-no_range = Line { $line } (`{ $text }`) needs a number or a range before its entry, as in `2-4 Retreat`. For a deck, leave out the dice and start a line with a count, as in `1x`.
lists-lone_range = Line { $line } (`{ $text }`) is a range with no entry. Put both on one line, as in `2-4 Retreat`, or write `1x { $text }` if it is a card.
lists-mixed = Line { $line } (`{ $text }`) has a range, in a list of counts or plain entries. Give every line a range, or none.
lists-date = Line { $line } (`{ $text }`) starts with a date, which a spreadsheet may have made of a range. Write it as in `2-4 Retreat`.

decks-drew = **{ $name }** draws from `{ $deck }`. Left: **{ $left }** of { $size }.
decks-drew_hidden = 🔒 **{ $name }** draws { $count } from `{ $deck }` in private. Left: **{ $left }** of { $size }.
decks-not_yours = -# This channel draws from another member's `{ $deck }`, or from an earlier one, and not from yours as it is now. Shuffling takes in its owner's changes.
decks-yours = Your draw from `{ $deck }`. `/dice deck` finds it again.
decks-revealed = **{ $name }** reveals a private draw from `{ $deck }`, made <t:{ $at }:f>.
decks-state = Left in `{ $deck }` in this channel: **{ $left }** of { $size }.
decks-hand = Your private draw { $number }, <t:{ $at }:R>: { $cards }
decks-reveal = Reveal { $number }
decks-shuffle = Shuffle all back
decks-shuffled = **{ $name }** shuffles `{ $deck }`. All { $size } are back.
decks-put_away = **{ $name }** puts `{ $deck }` away, since its list has been forgotten.
decks-too_few = `{ $name }` has only { $left } of { $size } left here. Draw fewer, or shuffle it with `/dice deck`.
decks-full = A channel has room for { $limit } decks. Forget one's list and shuffle it with `/dice deck`, or draw in a thread.
decks-gone = That draw has been revealed already, or is no longer kept: only your last { $limit } are.

panel-no_chat = Whoever runs this bot has it ignore the chat, so a panel cannot follow it. Put the panel up with `follow:False`, and pin it.
panel-title = 🎲 **Tap to roll**
panel-usual = d4; d6; d8; d10; d12; d20; d100; 2d6
panel-size = A panel has from 1 to { $limit } rolls, with `;` between them: `d20; 2d6 # damage; sword`.
panel-not_host = Only those with Manage Messages here can change the panel. Anyone can use `/roll`.
panel-no_server = A panel needs a server that has added the bot. Use `/roll` here.
panel-cannot_post = The bot needs View Channel and Send Messages here (in a thread, Send Messages in Threads) to post a panel.
panel-posted = The panel is up. `/dice unpanel` takes it down.
panel-following = The panel is up, and follows the chat at most every { $seconds } seconds. `/dice unpanel` takes it down.
panel-removed = The panel is down.
panel-none = This channel has no panel. Post one with `/dice panel`.
panel-gone = That panel was replaced or taken down. Use the newer one, or `/roll`.

# Where in the roll the trouble is.
where =
    ```
    { $line }
    { $caret }
    ```
