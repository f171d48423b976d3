### What the built-in tables call things. The English here must be the scenario's own word.
### Another language gives each noun the attributes that its grammar.ftl and its sentences ask for,
### such as `.gender`, `.definite` or `.dative`. A form that is left out is the noun itself.

## A host's own word, whose gender and forms are not known. It can borrow those of a common noun.

own-troll = { $word }
own-trolls = { $word }
own-gnome = { $word }
own-gnomes = { $word }
own-piece = { $word }
own-pieces = { $word }
own-place = { $word }
own-thing = { $word }

## Directions. The first four are also edges.

north = north
east = east
south = south
west = west
northeast = northeast
southeast = southeast
southwest = southwest
northwest = northwest

## Raiders, defenders and loot.

troll = troll
trolls = trolls
greek = Greek
greeks = Greeks
viking = viking
vikings = vikings
robber = robber
robbers = robbers
gnome = gnome
gnomes = gnomes
trojan = Trojan
trojans = Trojans
monk = monk
monks = monks
watchman = watchman
watchmen = watchmen
barrel = barrel
barrels = barrels
ox = ox
oxen = oxen
pig = pig
pigs = pigs
prize_sow = prize sow
prize_sows = prize sows
amphora = amphora
amphorae = amphorae
chest = chest
chests = chests
gospel = gospel
gospels = gospels
cask = cask
casks = casks
chalice = chalice
chalices = chalices
sack = sack
sacks = sacks
jar = jar
jars = jars
casket = casket
caskets = caskets
coin_keg = coin keg
coin_kegs = coin kegs
sheep = sheep

## What is raided, and what is drunk there.

village = village
city = city
island = island
ale = ale
wine = wine
mead = mead
beer = beer

## Landmarks, and what lies beyond an edge.

armoury = armoury
bakery = bakery
banquet = banquet
barracks = barracks
baths = baths
bonfire = bonfire
brewery = brewery
brewhouse = brewhouse
bridge = bridge
bushes = bushes
caravan_yard = caravan yard
chapel = chapel
church = church
citadel = citadel
cloister = cloister
copse = copse
cottage = cottage
cove = cove
crag = crag
dairy = dairy
dunes = dunes
east_ford = east ford
east_gate = east gate
east_tent = east tent
east_tower = east tower
east_wall = east wall
farmhouse = farmhouse
fence = fence
figs = figs
fire = fire
ford = ford
garden = garden
gate = gate
guesthouse = guesthouse
harbour = harbour
horse = horse
house = house
hut = hut
inn = inn
library = library
longship = longship
market = market
marquee = marquee
marsh = marsh
mill = mill
north_bridge = north bridge
north_gate = north gate
north_stall = north stall
olives = olives
paddock = paddock
palace = palace
palms = palms
pen = pen
pigsty = pigsty
pond = pond
pool = pool
pottery = pottery
river = river
road = road
rubble = rubble
sands = sands
school = school
sea = sea
shed = shed
smithy = smithy
south_bridge = south bridge
south_gate = south gate
south_stall = south stall
square = square
stables = stables
stream = stream
temple = temple
thicket = thicket
tower = tower
treasury = treasury
wall = wall
wallow = wallow
walls = walls
watchtower = watchtower
well = well
west_ford = west ford
west_gate = west gate
west_tent = west tent
west_tower = west tower
west_wall = west wall
wood = wood
camp = camp
ships = ships
