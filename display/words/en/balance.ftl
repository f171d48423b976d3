### The balance check. `$trolls` and `$gnomes` are the scenario's own words.

unknown_style = There is no computer player called `{ $style }`. Choose from { $styles }.
seats = This scenario seats 1 to { $most }, not { $asked }. Ask for a number in that range.
too_many_styles = That is { $styles } players for { $seats } seats. Name fewer, or add seats.

title = **{ $title }**: { GROUPED($games) } { $games ->
        [one] game
       *[other] games
    } with { $party } { $mixed ->
        [yes] { $party ->
                [one] { $troll }
               *[other] { $trolls }
            }
       *[no] { $style } { $party ->
                [one] { $troll }
               *[other] { $trolls }
            }
    }
length = A game lasts { FIXED($rounds, 1) } rounds on average.
falls = Someone falls in { $games } of games; that is { $share } of all { $trolls }.
endings = Endings: { $endings }.
pace = Something is done in { $deeds } of turns, and a game would wait for people { FIXED($waits, 1) } times.
clan = The clan reaches its target in { $share } of games.
by_seat = **By seat**
by_edge = **By entry edge**
by_style = **By style**
seat = Seat { $number }
styled_seat = Seat { $number } ({ $style })
row = { $name }: { FIXED($score, 1) } points, wins { $wins }, falls { $falls }
aims = **What to aim for**
met = ✓ { $aim }
missed = ✗ { $aim }. { $mend }
rough = -# With this few games, a seat's wins can be { $error } points out either way by luck alone.
too_slow = **{ $title }**: no game finished in the time allowed. Try `trollbridge raid simulate`, which has no time limit, or use fewer pieces and corners.
progress = Playing

ending-dawn = dawn
ending-event = an event
ending-deserted = all gone
ending-last_round = out of rounds
ending-courage = courage failed
ending-idle = all waited
ending-umpire = umpire

aim-seats = Every seat wins { $low } to { $high }
aim-edges = No edge scores { $lead } above another
aim-falls = Someone falls in { $fewest } to { $most } of games
aim-rounds = Games last { $shortest } to { $longest } rounds

mend-seats = Even out the ways in.
mend-edges = Move the loot towards { THE($worst) }, or guard { THE($best) }.
mend-falls_low = Add { $gnomes }, or stand them closer together.
mend-falls_high = Use fewer { $gnomes }, or spread them out.
mend-falls_meek = These { $gnomes } never attack. That is fine for a race.
mend-falls_brief = The raid is too short for a mob to gather. Give it more rounds.
mend-rounds_more = Time runs out first. Give it more rounds.
mend-rounds_later = An event or dawn ends it first. Put that later.
mend-rounds_fewer = Most games run out of time. Give it fewer rounds, or put the loot nearer the edges.
mend-rounds_courage = Too many fall, and courage fails. Use fewer { $gnomes }.
mend-rounds_low = Put the loot farther in.
mend-rounds_high = Put the loot nearer the edges.

chart-wins = Wins by seat
chart-edges = Points by entry edge
chart-styles = Wins by style
chart-lengths = Games by length in rounds
chart-endings = How games end
chart-empty = No game finished
chart-alt = Bar charts for { $title }. { $charts }
chart-alt_chart = { $name }: { $bars }.
