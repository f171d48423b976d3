unknown = There is no scenario called `{ $name }`. Choose one of: { $names }.
bad_seed = `{ $seed }` is not a seed. Give up to nine digits, as in `random:7`.
stray_seed = Only `random` takes a seed. Leave it out, or ask for `random`.
shadows = `{ $name }` comes with the bot. Change the line `name = "{ $name }"` in your file, or the file's own name if it has no such line.
built_in = `{ $name }` comes with the bot, and cannot be removed.
not_yours = `{ $name }` is somebody else's. Only they, or someone who can manage the server, may replace or remove it. To upload your own, give it another `name`.
not_uploaded = This server has no scenario called `{ $name }`. `/scenario list` shows what it has.
full = This server has { $most } scenarios, which is the most. Make room with `/scenario remove`.
lost_file = Discord did not hand over that file. Please attach it again.
changed = `{ $name }` has been changed since you saw it. Look again with `/scenario preview`.
approve = Approve for ranked play
withdraw = Stop ranking it
approved = Games opened on `{ $name }` are ranked from now on, until it is changed.
withdrawn = Games opened on `{ $name }` are unranked from now on.
is_ranked = -# Approved for ranked play.
is_unranked = -# Games on it are unranked until someone who manages the server approves it here.
faults = **That scenario cannot be played yet.**
more = There may be more once these are mended.
sound = `{ $name }` can be played.
summary = **{ $title }** (`{ $name }`): { $width }″ by { $depth }″, { $pieces }. Seats: { $seats }. Rounds: { $rounds }.
uploaded = Saved. Play it with `/raid new scenario:{ $name }`, or try `/scenario balance` first.
replaced = Replaced. Games already opened keep the old one.
removed = `{ $name }` is removed. Games already opened keep their own copy.
download = Edit this in any text editor, and bring it back with `/scenario upload`. A built-in one needs a new `name` first.

list-built_in = **Built in**
list-line = `{ $name }` { $title }, { $width }″ by { $depth }″, up to { $seats } { $seats ->
        [one] player
       *[other] players
    }
list-random = `random` A new village, sized to the party
list-own = **This server's** ({ $count } of { $most })
list-by = `{ $name }` { $title }, by { $user }
list-by_nobody = `{ $name }` { $title }
list-none = None yet. `/scenario edit` makes one.

## Comments in a scenario that we write out.

notes-table = Lengths are inches. A place is [x, y]: east and north from the south-west corner.
notes-troll = The raiders. clash and sustain are dice in the first and later rounds of a fight.
notes-gnome = The defenders. points is for felling one. They stir when a raider is within alert.
notes-loot = Points for each piece carried, bashed or drunk. false: that cannot be done.
notes-terrain = kind is blocked, obstacle (climbed), area (slow), crossing (a way through) or open.
notes-tables = A row applies from its total up to the next row's.
notes-numbers = The rules' other numbers.
notes-house_rules = A host can also switch these when opening a raid.
notes-brisk = Used only under the brisk rules. dawn is what a d6 needs after round dawn_after and each next.
notes-exits = The edges that raiders come in and leave by. must_leave: only loot carried off counts.
notes-events = Each is announced a round ahead, as [events.KEY].
notes-clan = The clan's easy, middle and hard targets, in per cent of the best that its hands could hold.
notes-cravings = The points for each craving. One that is worth 0 is never dealt.
notes-words = Words in the reports.

fault-too_big = The file is over { $most } KB. A scenario needs far less: check that this is the right file.
fault-not_plain = That is not a plain text file. Save the scenario as plain text, with a name such as `farm.toml`.
fault-too_deep = The file has brackets inside brackets, hundreds deep. No scenario needs more than two: take the rest out.
fault-long_number = The file has a number with thousands of digits. Shorten it.
fault-long_key = Line { $line } has a key with too many dots. The longest are like `loot.pig.carried`.
fault-syntax = Line { $line }, `{ $text }`, is not TOML: { $cause }. Write `key = value`, with text in "quotes" and lists in [brackets].
fault-twice = Line { $line }, `{ $text }`, gives a key or a heading for the second time. Keep one, and move what belongs to it there.
fault-curly = Line { $line }, `{ $text }`, has quotation marks that do not pair up. Write text "like this".
fault-comma = Line { $line }, `{ $text }`, has a comma in a number. Use a point, as in `2.5`.
fault-brackets = Line { $line }, `{ $text }`, or one before it, is unfinished: { $cause }. Look for a missing comma, bracket or quotation mark.
fault-pieces = The `at` lists hold { $count } pieces, and the most is { $most }. Take some out.
fault-corners = `terrain` has { $count } corners, and the most is { $most }. Use fewer or simpler shapes: a rect counts 4 and a circle 8.
fault-misspelt_key = `{ $key }` is not known. Did you mean `{ $near }`?
fault-unknown_key = `{ $key }` is not known. Take it out, or use one of: { $known }.
fault-misspelt_choice = `{ $key }` cannot be `{ $word }`. Did you mean `{ $near }`?
fault-unknown_choice = `{ $key }` cannot be `{ $word }`. Choose one of: { $known }.
fault-extends_in_lines = `{ $key }` begins a whole file, and these were pasted as lines that change this draft. Choose **A whole file**, or take that line out.
fault-nothing_inherited = `{ $key }` is set to false, but there is no such thing to remove. Take the line out, or add `extends` at the top.
fault-missing = `{ $key }` is missing. Add a line `{ $word } = …` there.
fault-bad_key = `{ $key }` cannot be a key. Use up to 32 letters, digits and underscores.
fault-not_table = `{ $key }` is `{ $value }`, but it holds keys of its own. Write it as a [heading] with its keys below.
fault-not_list = `{ $key }` is `{ $value }`, but must be a list. Put it in [brackets].
fault-not_text = `{ $key }` is `{ $value }`, but must be text in "quotes".
fault-not_switch = `{ $key }` is `{ $value }`, but must be `true` or `false`, with no quotes.
fault-whole = `{ $key }` is `{ $value }`, but must be a whole number from { TYPED($low) } to { TYPED($high) }.
fault-whole_or = `{ $key }` is `{ $value }`, but must be a whole number from { TYPED($low) } to { TYPED($high) }, or `{ $other }`.
fault-number = `{ $key }` is `{ $value }`, but must be a number from { TYPED($low) } to { TYPED($high) }.
fault-count = `{ $key }` has { $count } { $count ->
        [one] entry
       *[other] entries
    }. Give it from { $low } to { $high }.
fault-six = `{ $key }` must be a list of six words, one for each face of the die.
fault-layout = `{ $key }` must be written `{ $layout }`, with a point and not a comma in decimals.
fault-length = `{ $key }` must have from 1 to { $high } characters.
fault-unseen = `{ $key }` has a line break or an invisible character (U+{ $code }). Take it out.
fault-name = `{ $key }` is `{ $value }`. Use up to 32 small letters, digits, - and _, and put the full name in `title`.
fault-label = `{ $key }` is `{ $value }`, but must be one or two capital letters, A to Z.
fault-untypable = `{ $key }` has `{ $word }`. Write it with letters, and if need be digits, spaces, hyphens and apostrophes.
fault-order_word = `{ $key }` has the name `{ $word }`, which players need for their orders. Choose another.
fault-same_name = `{ $key }` is called `{ $word }`, and so is `{ $other }`. Rename one, so that an order can tell them apart.
fault-same_label = `{ $key }` is `{ $word }`, which `{ $other }` has too. Give each kind its own letter.
fault-kept_key = `{ $key }`: loot cannot have the key `{ $word }`. Choose another, such as `loot.statue`.
fault-same_total = `{ $key }` has two rows with `total = { $total }`. Keep one.
fault-no_actions = No roll would give an action. Raise `numbers.blunder` or `troll.command`, or lower `numbers.actions`.
fault-no_loot = There is no loot on the table. Add some, such as `at = [[12, 12]]` under `[loot.pig]`, or start with `extends = "village"`.
fault-heavy = `{ $key }` is heavy, so it can only be carried. Set `drunk` and `bashed` to false.
fault-idle_event = `{ $key }` does nothing. Give it `add` and `at`, `wake`, `stir`, `fog`, `wander` or `ends`.
fault-nobody_sleeps = `{ $key }` needs an alarm, but nobody is asleep. Add `asleep = true` under `[gnome]`.
fault-no_shape = `{ $key }` has no shape. Give it a `rect`, a `circle`, a `polygon` or a `line`.
fault-two_shapes = `{ $key }` has more than one shape: { $shapes }. Keep one, and give the rest headings of their own.
fault-stray_width = `{ $key }` is only for a `line`. Take it out.
fault-no_size = `{ $key }` has no size. Make it at least { $least }″ across each way, or use a `line`.
fault-few_points = `{ $key }` needs at least { $least } different points. Add more.
fault-crosses = `{ $key }` crosses itself at `{ $at }`. List the corners in order, going once round the outside.
fault-terrain_off = `{ $key }` is wholly off the table. Move it, or remove it by setting it to `false`.
fault-layers = `terrain` would cover the table more than { $most } times over. Take out what is hidden under the rest.
fault-outline = The outlines in `terrain` come to { $count }″, and the most is { $most }″. Use fewer or shorter lines.
fault-tangled = The shapes in `terrain` cross each other so often that routes would take too long to find. Use fewer, or keep them apart.
fault-off_table = `{ $key }`: the base of { $label } at `{ $at }` is off the table. Move it, say to `{ $to }`.
fault-off_table_far = `{ $key }`: the base of { $label } at `{ $at }` is off the table. Move it onto open ground.
fault-in_wall = `{ $key }`: the base of { $label } at `{ $at }` is in `{ $other }`. Move it, say to `{ $to }`.
fault-in_wall_far = `{ $key }`: the base of { $label } at `{ $at }` is in `{ $other }`. Move it onto open ground, or make that smaller.
fault-overlap = `{ $key }`: { $label } at `{ $at }` overlaps { $other }. Move it, say to `{ $to }`.
fault-overlap_far = `{ $key }`: { $label } at `{ $at }` overlaps { $other }. Move it onto open ground.
fault-no_entry = There is no room to come in by the { $edge } edge. Leave a gap there, in `terrain` and `gnome.at`, wider than a raider's { TYPED($base) }″ base.
fault-shut_in = `{ $key }`: { $label } at `{ $at }` cannot be reached from any edge. Move it, or leave a way to it wider than a raider's { TYPED($base) }″ base.
fault-cut_off = `{ $key }`: { $label } cannot be reached from `{ $at }` on the { $edge } edge. Add a `crossing` such as a bridge or a gate, or block off that stretch of the edge.
