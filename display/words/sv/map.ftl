north = N
round = Runda
whole_table = Hela kartan
seat = Plats { $number }
reach = { $n } { $n ->
        [one] handling
       *[other] handlingar
    }
mob = { $label } ×{ $count }

note-new = { $width }″ × { $depth }″
note-entering = Räden börjar
note-orders = Runda { $round } av { $rounds }
note-over = Räden är slut

title-focus = Runt { $name }
title-preview = Väg för { $name }
title-scores = Poäng per runda

tag-raiding = { $name }
tag-entering = { $name } kommer
tag-left = { $name } gick
tag-fallen = { $name } föll

key-loot = { $name } { $points } p
key-mob = hop
key-fight = i strid
key-fought = har slagits
key-wound = sår
key-mug = supar
key-cup = supar
key-dizzy = omtumlad
key-guard = på vakt
key-climb = klättra: 1 handling
key-slow = bara ett steg
key-blocked = stopp
key-asleep = sover
key-earshot = inom hörhåll
key-coming = fler kommer
key-exit = utväg

alt-framed = En närbild av händelserna, med hela bordet infällt.
alt-map = Karta: { $title }. { $note }.
alt-focus = Inzoomad på { $name }, med linjer runt det som nås med { $rings } handlingar.
alt-raiding = { $name } står på { $x }, { $y }{ $more ->
        [yes] , { $details }
       *[no] { "" }
    }.
alt-entering = { $name } kommer från { $edge }.
alt-left = { $name } har gått hem.
alt-fallen = { $name } har fallit.
alt-near = vid { THE($landmark) }
alt-fighting = i strid
alt-guarding = på vakt
alt-wounds = { $count } sår
alt-drunk = { $count } { $count ->
        [one] sup
       *[other] supar
    }
alt-carrying = bär { $loot }
alt-pieces = På bordet: { $pieces }.
alt-landmarks = Landmärken: { $landmarks }.
alt-preview = Karta över vägen för { $name }: { $far } tum, från { $start } till { $end }.
alt-still = Karta runt { $name }, som står kvar på { $start }.
alt-stop = { $label } vid { $at }.
alt-gallery = Små kartor över borden: { $titles }.
alt-replay = Animerad repris: { $title }, till runda { $round }. Poäng: { $scores }.
alt-scores = Linjediagram över poäng per runda. Till slut: { $scores }.
