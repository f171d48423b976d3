### The table editor. In a menu's entry, a second line is its description.

heading = **{ $title }** · { $width }″ by { $depth }″ · { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
brisk_ends = -# Under brisk rules, dawn ends it by round { $last }. Another number of rounds under **Name, rounds and size** moves dawn too.
never = ⚠️ **{ $title }** comes after round { $after }, and the raid is over by round { $last }. Remove it, or give the raid more rounds.
never_brisk = ⚠️ **{ $title }** comes after round { $after }, and a brisk raid is over by round { $last }. Remove it, or give the raid more rounds.
first = An empty table. Start with **Add…**: some loot near the middle, then defenders and terrain. Places are named by the squares, such as `E5`.
unfinished = ⚠️ { $fault }
add = Add…
alter = Move, remove or change…
piece = Add: { $name }
undo = Undo
balance = Check the balance
save = Save
save_new = Save as new
saved =
    Saved as `{ $name }`.
    { $note }
play = Play on it
reopen = Back to the editor
again = Try again

# Refusals.
stale = Your draft has changed since this was shown, so nothing was done.
gone = That is no longer on offer. Choose again from the menu.
nothing_to_undo = There is nothing to undo.
no_place = I cannot read `{ $text }` as places. Name squares of the grid, such as `C4, D5`.
many_places = That is more than { $most } places. Add them in parts.
no_room = A table of that size would leave out: { $names }. Move or remove those first, or keep it larger.
off_grid = `{ $text }` is off the table, whose squares go from `A1` to `{ $last }`.
needs_line = That needs two or more squares to run through, such as `A3, H4`.
no_such = There is nothing called `{ $text }` on the table. Use a label from the map, or the name of a place or an event.
one_move = A move takes one piece or place to one square, such as `P1` to `C4`.
not_whole = `{ $text }` is not a whole number. Give one such as `8`, and a size such as `36 x 30`.
bad_round = An event comes after a round from 1 to { $last }. Choose one of those, or give the raid more rounds.
no_edges = Trolls need a way in. Choose at least one edge.

fault-no_loot = There is no loot yet. Add some.
fault-no_entry = There is no room to come in by the { $edge } edge. Clear a gap there, or shut that edge under **Ways in and sleepers**.
fault-shut_in = { $label } in { $square } cannot be reached. Move it, or add a bridge or a gate.
fault-cut_off = { $label } cannot be reached from { $square } on the { $edge } edge. Add a bridge or a gate.

start-ask = **Make a table.** Start from nothing, from a random village, or from any table here.
start-hint = Start from…
start-blank = A blank table
start-random = A random village

change-move = Move something
change-remove =
    Remove things
    Pieces, terrain or events
change-table = Name, rounds and size
change-points = Points
change-more_points = Points, page { $page }
change-event =
    Add an event
    Reinforcements, new loot, fog, the end
change-ways = Ways in and sleepers
change-paste =
    Paste text
    Lines of a scenario file, or a whole one
change-restart =
    Start from another table
    Undo brings this one back

terrain-house =
    Add: house
    No way through
terrain-pen =
    Add: pen
    Its fence takes an action to climb
terrain-wood =
    Add: wood
    Slow going
terrain-stream =
    Add: stream
    A line of water, with no way through
terrain-bridge =
    Add: bridge
    A way over water
terrain-wall =
    Add: wall
    A line, with no way through
terrain-gate =
    Add: gate
    A way through a wall or a fence
terrain-fence =
    Add: fence
    A line that takes an action to climb
terrain-marsh =
    Add: marsh
    Slow going
terrain-pond =
    Add: pond
    No way through
terrain-tower =
    Add: tower
    No way through
terrain-road =
    Add: road
    A line, only for looks

ground-meadow = Meadow
ground-shore = Shore
ground-sand = Sand
ground-paving = Paving
ground-snow = Snow
ground-night = Night

points-carried = Carrying one { $name }
points-drunk = Drinking one { $name }
points-felled = Felling one { $name }

effect-add = More come on: { $name }
effect-stir = The defenders are bolder for a turn
effect-fog = Fog: the defenders stand still for a turn
effect-wander = Loose animals wander
effect-wake = The sleepers wake
effect-ends = The raid ends

on-round = Once, after the round below
on-each = After that round, and each one later
on-grab = Once loot has been taken
on-fight = Once there has been a fight
on-fall = Once a raider has fallen
on-alarm = Once the alarm is raised

rule-must_leave = Only loot carried off counts
rule-asleep = The defenders sleep until an alarm

paste-lines = Lines that change this draft
paste-whole = A whole file, in place of this draft

## Each question of a form, and a line about it.

ask-pieces =
    Which squares?
    One for each, from A1 to { $last }, such as: E5 x3, F6
ask-block =
    Which squares?
    One, or two corners, from A1 to { $last }, such as: D4 F6
ask-line =
    Through which squares?
    Two or more, in order, from A1 to { $last }, such as: A3 E2 H3
ask-name =
    Its name
    What players will call it in their orders
ask-what =
    What?
    A label from the map such as P1, or the name of a place
ask-to =
    To which square?
    From A1 to { $last }
ask-unwanted =
    What?
    Labels, places or events, such as: G1, G2, wood
ask-title = Title
ask-about =
    A line about it
    Shown when a table is chosen, and in the first post
ask-rounds =
    Rounds
    From 1 to 50. Most tables have 12
ask-size =
    Size in inches
    From 12 to 144 each way. A troll moves 6 with each action
ask-ground = Ground
ask-effect =
    What happens?
    It is announced a round ahead
ask-on = When?
ask-round = After which round, at the earliest?
ask-arrivals =
    Where do they come on?
    Only if more come on: a square for each, such as: E9 E9
ask-called =
    What is it called?
    Such as: The guard turns out
ask-edges = Edges to come in and leave by
ask-rules = Other rules
ask-text =
    The text
    Such as: loot.pig.carried = 8
ask-how = What is it?
