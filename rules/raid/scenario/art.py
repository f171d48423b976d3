"""The names that a scenario may give as `art`, by what they are for."""

TABLE = ("meadow", "shore", "sand", "paving", "snow", "night")
TROLL = ("troll", "viking", "hoplite", "bandit")
GNOME = ("gnome", "monk", "trojan", "watchman")
LOOT = ("pig", "barrel", "sheep", "chalice", "chest", "book", "amphora", "sack", "ox", "sow")
TERRAIN = (
    *("none", "water", "road", "flagstones", "crops", "bridge", "ford", "gate"),
    *("bushes", "wood", "olives", "palms", "reeds", "rocks", "dunes", "ashes"),
    *("pen", "garden", "fence", "court", "wall"),
    *("house", "shed", "mill", "church", "hut", "villa", "temple", "flat_roof", "tower"),
    *("stall", "well", "ship", "horse", "bonfire", "trestle", "tent"),
)
