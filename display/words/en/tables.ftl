### What the built-in tables say of themselves. The English here must be the scenario's own.

village-feast-title = The village feast
village-feast-about = The gnomes are feasting on their island, with guards on the bridges and strong ale by the sheds. From round 3 anything can happen, and a good drinker can beat a pig thief.
village-feast-bell = The alarm bell
village-feast-fog = Fog off the river
village-feast-guards = The guard changes
village-feast-new_barrel = Another round
village-feast-pigs_loose = The pigs get loose
village-feast-sow = The judging

troy-gates-title = The gates of Troy
troy-gates-about = A fight. The guards stand in pairs, are hard to fell and are worth 2 each, and more come from the palace. There is little gold, so bring a spear.
troy-gates-palace_guard = The palace guard turns out

lindisfarne-tide-title = Lindisfarne and the tide
lindisfarne-tide-about = A race. The monks run and are worth nothing, the best treasure lies farthest in, and only what is back aboard the ships before the tide counts.
lindisfarne-tide-tide = The tide covers the sands

jerusalem-night-title = Jerusalem by night
jerusalem-night-about = Stealth. The watch sleeps round the jewels until a fight or a blunder nearby wakes it, and then it is quick and angry. Felling a watchman costs a point.
jerusalem-night-barracks = The barracks turn out

village-title = The gnome village
village-about = Five fat pigs, seven barrels of beer and one guarded bridge. The gnomes are small, but they gather.

hamlet-title = The hamlet
hamlet-about = A quick raid for two or three: a few cottages round a pigsty, and not enough pigs to go round.

town-title = The gnome town
town-about = Market day, with room for eight trolls: two pigsties, a brewery, and gnomes on every corner.

lindisfarne-title = Lindisfarne
lindisfarne-about = The longships are on the sand and the island's treasure is in the cloister. The monks are few, but they stand together.

troy-title = Troy
troy-about = The horse is in and the gates stand open. King Priam's gold lies in the treasury, and his guards are waking.

jerusalem-title = Jerusalem
jerusalem-about = A rich caravan has stopped for the night by the market, and robbers have slipped into town. The watch is on its rounds.

tutorial-title = A first raid
tutorial-about = A quiet corner of the village, to learn in.

random-about = A village that no troll has seen before: { $pigs } pigs, { $barrels } barrels and { $gnomes } gnomes.
blank-title = My table

## Their verbs, which go into sentences as `$drinks`, `$bashes` and `$bashed`, and their `$blunder`.

word-gulps_down = gulps down
word-drains = drains
word-bashes = bashes
word-bests = bests
word-overpowers = overpowers
word-knocks_over = knocks over
word-trips_up = trips up
word-bashed = bashed
word-bested = bested
word-overpowered = overpowered
word-knocked_over = knocked over
word-tripped_up = tripped up
word-blunder = Blunder
word-folly = Folly

## The entries of the built-in dice lists.

scatter-hit = Direct hit
scatter-north = North ↑
scatter-north_east = North-east ↗
scatter-east = East →
scatter-south_east = South-east ↘
scatter-south = South ↓
scatter-south_west = South-west ↙
scatter-west = West ←
scatter-north_west = North-west ↖
command-three = Three moves
command-two = Two moves
command-one = One move
command-fails = The order fails
