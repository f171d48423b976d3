### The form that opens a raid. In a menu's entry, a second line is its description.

choose = **Choose a table.** The first four each have a rule of their own.
invitation =
    {""}**{ $title }** · up to { $seats } { $seats ->
        [one] player
       *[other] players
    }
    { $about }
random =
    A random village
    A new one each time, sized to the party
own =
    { $title }
    This server's own: { $name }
open = Open the table
alone = Play it alone
at_once = -# What you pick here changes the lobby at once.
change_raid = Change the raid
changed = The lobby is changed.
gallery = See all the tables
too_many = That table seats { $most }, and { $count } are in the lobby. Choose a larger one.

hint-scenario = Which table?
hint-extras = Classic rules, with nothing added
hint-goal = Who wins?
hint-pace = How long for a turn?

extra-brisk =
    Brisk rules
    Recommended: more happens in each turn
extra-cravings =
    Secret cravings
    Each player has a hidden aim, worth a few points
extra-in_turn =
    Strictly in turn
    Each troll acts at once, as at a real table
extra-returns =
    The fallen return
    A player whose troll falls may come back with a new one
extra-initiative =
    Moves on initiative
    House rule: near a gnome, one move needs no roll
extra-stones =
    Stones
    House rule: gnomes throw them
extra-wandering =
    Wandering pigs
    House rule: loose animals stray
extra-blunder_off =
    Blunders off the table
    House rule: a stagger can end a troll's raid

goal-own =
    Each for themself
    The most points win
goal-teams =
    Teams of two
    Partners add their points
goal-easy =
    The clan, easy
    Reach a target together, or nobody wins
goal-middle =
    The clan, middling
    About an even chance
goal-hard =
    The clan, hard
    It takes more than the loot in your hands

pace-usual = The server's usual deadline
pace-kept = The deadline that it has
pace-15m =
    15 minutes a turn
    For playing in one sitting
pace-12h = 12 hours a turn
pace-24h = A day a turn
pace-48h = Two days a turn
pace-7d = A week a turn
pace-bank =
    A time bank
    72 hours, and 12 more each turn
pace-none = No deadline
