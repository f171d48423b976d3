### What is written on the raid's pictures, and their alt text.

north = N
round = Round
whole_table = Whole map
seat = Seat { $number }
reach = { $n } { $n ->
        [one] action
       *[other] actions
    }
mob = { $label } ×{ $count }

note-new = { $width }″ × { $depth }″
note-entering = The raid begins
note-orders = Round { $round } of { $rounds }
note-over = The raid is over

title-focus = Around { $name }
title-preview = Route for { $name }
title-scores = Points by round

tag-raiding = { $name }
tag-entering = { $name } enters
tag-left = { $name } left
tag-fallen = { $name } fell

key-loot = { $name } { $points } { $points ->
        [one] pt
       *[other] pts
    }
key-mob = mob
key-fight = fighting
key-fought = fought
key-wound = wounds
key-mug = drinks
key-cup = drinks
key-dizzy = reeling
key-guard = on guard
key-climb = climb: 1 action
key-slow = one move only
key-blocked = no way through
key-asleep = asleep
key-earshot = in earshot
key-coming = more coming
key-exit = way out

alt-framed = A close view of the action, with the whole table inset.
alt-map = Map: { $title }. { $note }.
alt-focus = Zoomed to { $name }, with lines round where it can get to with { $rings } { $rings ->
        [one] action
       *[other] actions
    }.
alt-raiding = { $name } is at { $x }, { $y }{ $more ->
        [yes] , { $details }
       *[no] { "" }
    }.
alt-entering = { $name } enters from { THE($edge) }.
alt-left = { $name } has left.
alt-fallen = { $name } has fallen.
alt-near = by { THE($landmark) }
alt-fighting = in a fight
alt-guarding = on guard
alt-wounds = wounds { $count }
alt-drunk = drinks { $count }
alt-carrying = carrying { $loot }
alt-pieces = On the table: { $pieces }.
alt-landmarks = Landmarks: { $landmarks }.
alt-preview = Map of the route for { $name }: { $far } inches, from { $start } to { $end }.
alt-still = Map around { $name }, who stays at { $start }.
alt-stop = { $label } at { $at }.
alt-gallery = Small maps of the tables: { $titles }.
alt-replay = Animated replay: { $title }, to round { $round }. Points: { $scores }.
alt-scores = Line chart of points by round. At the end: { $scores }.
