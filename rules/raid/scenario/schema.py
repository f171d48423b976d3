"""A scenario, as its TOML file gives it. Lengths here are inches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 1

Inches = Annotated[float, Meta(ge=0, le=144)]
Coordinate = Annotated[float, Meta(ge=-144, le=288)]  # terrain may run off the table
Spot = tuple[Coordinate, Coordinate]
DiceCount = Annotated[int, Meta(ge=0, le=12)]
Target = Annotated[int, Meta(ge=2, le=7)]  # 7: never
Total = Annotated[int, Meta(ge=-20, le=600)]
Points = Annotated[int, Meta(ge=-99, le=99)]
Word = Annotated[str, Meta(min_length=1, max_length=32)]
Prefix = Annotated[str, Meta(pattern="^[A-Z]{1,2}$")]
Synonyms = Annotated[tuple[Word, ...], Meta(max_length=16)]
Base = Annotated[float, Meta(ge=0.5, le=4)]
Round = Annotated[int, Meta(ge=1, le=50)]
Share = Annotated[int, Meta(ge=1, le=300)]
Craving = Annotated[int, Meta(ge=0, le=99)]
Bonus = Annotated[int, Meta(ge=0, le=20)]
Side = Literal["north", "east", "south", "west"]
Trigger = Literal["round", "alarm", "grab", "fight", "fall"]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Size(Part, frozen=True, kw_only=True):
    width: Annotated[float, Meta(ge=12, le=144)]
    depth: Annotated[float, Meta(ge=12, le=144)]
    art: Word = "meadow"


class Kind(Part, frozen=True, kw_only=True):
    """What a kind of piece is called and how it is drawn."""

    name: Word
    plural: Word
    also: Synonyms = ()
    art: Word
    base: Base


class Profile(Kind, frozen=True, kw_only=True):
    move: Annotated[float, Meta(ge=1, le=24)]
    clash: DiceCount
    sustain: DiceCount
    short: DiceCount
    long: DiceCount
    save: Target
    stamina: Annotated[int, Meta(ge=1, le=12)]
    tough_fighter: bool = False
    stubborn: bool = False


class TrollProfile(Profile, frozen=True, kw_only=True):
    command: Annotated[int, Meta(ge=2, le=12)]
    hands: Annotated[int, Meta(ge=1, le=4)]
    names: Annotated[tuple[Word, ...], Meta(min_length=8, max_length=32)]  # if none is given


class GnomeProfile(Profile, frozen=True, kw_only=True):
    label: Prefix
    points: Points
    alert: Inches
    at: tuple[Spot, ...] = ()
    asleep: bool = False  # until the alarm is raised
    hearing: Inches = 6  # a fight or a blunder this near a sleeper raises it


class LootKind(Kind, frozen=True, kw_only=True):
    """`bashed` and `drunk` are the points for doing so; without them it cannot be done.

    With `per_troll`, only that many for each troll and `plus` more are set out, those nearest the
    middle. `heavy` loot takes two trolls to carry, and is set out only if two may pair up.
    """

    label: Prefix
    carried: Points
    bashed: Points | Literal[False] = False
    drunk: Points | Literal[False] = False
    wanders: bool = False
    at: tuple[Spot, ...] = ()
    per_troll: Annotated[float, Meta(ge=0, le=8)] = 0
    plus: Annotated[int, Meta(ge=-8, le=99)] = 0
    heavy: bool = False
    brisk: bool = False  # it is set out only in a brisk raid


class Terrain(Part, frozen=True, kw_only=True):
    """Has one shape. It is a landmark unless `landmark` is off. `open` ground only has a name."""

    kind: Literal["obstacle", "area", "blocked", "crossing", "open"]
    art: Word = "none"
    name: Annotated[str, Meta(max_length=32)] = ""
    also: Synonyms = ()
    landmark: bool = True
    rect: tuple[Coordinate, Coordinate, Inches, Inches] | None = None  # x, y, width, depth
    circle: tuple[Coordinate, Coordinate, Inches] | None = None  # x, y, radius
    polygon: tuple[Spot, ...] = ()
    line: tuple[Spot, ...] = ()
    width: Inches = 0  # of a line


class GnomeRow(Part, frozen=True, kw_only=True):
    total: Total  # this or more, up to the next row
    go: Literal["away", "stand", "friend", "enemy"]
    moves: Annotated[int, Meta(ge=0, le=4)] = 0


class BreakRow(Part, frozen=True, kw_only=True):
    total: Total
    result: Literal["holds", "gives_ground", "disordered", "breaks_if_shaken", "breaks"]


class BlunderRow(Part, frozen=True, kw_only=True):
    total: Total
    go: Literal["rear", "left", "right", "forward"]
    moves: Annotated[int, Meta(ge=0, le=4)] | Literal["d3"]


class Tables(Part, frozen=True, kw_only=True):
    gnomes: Annotated[tuple[GnomeRow, ...], Meta(min_length=1, max_length=24)]
    break_test: Annotated[tuple[BreakRow, ...], Meta(min_length=1, max_length=24)]
    blunder: Annotated[tuple[BlunderRow, ...], Meta(min_length=1, max_length=24)]


Turn = Literal["wanted", "left", "opposite", "right"]


class Numbers(Part, frozen=True, kw_only=True):
    contact: Annotated[float, Meta(ge=0.1, le=0.15)]  # more would reach across a fence
    entry: tuple[Turn, Turn, Turn, Turn, Turn, Turn]
    blunder: Annotated[int, Meta(ge=2, le=13)]
    actions: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=10)], ...], Meta(min_length=1, max_length=4)
    ]
    hit: Target
    charge_bonus: Annotated[int, Meta(ge=0, le=4)]
    winning_bonus: Annotated[int, Meta(ge=0, le=4)]
    shaken_penalty: Annotated[int, Meta(ge=0, le=4)]
    courage_share: Annotated[int, Meta(ge=1, le=16)]
    idle_rounds: Annotated[int, Meta(ge=1, le=12)]
    initiative_range: Inches
    short_range: Inches
    long_range: Inches
    wander: Inches
    tipsy: Annotated[int, Meta(ge=1, le=99)] = 2  # drinks, after which even waiting needs a roll
    interact: Inches = 12  # trolls this close roll off, where they act in turn


class HouseRules(Part, frozen=True, kw_only=True):
    initiative: bool = False
    stones: bool = False
    wandering: bool = False
    blunder_off: bool = False


class Brisk(Part, frozen=True, kw_only=True):
    """The numbers of the brisk rules. A classic raid uses none of them.

    Stored tables leave out what is at its default, so these never change. See rules.toml.
    """

    opening: Annotated[int, Meta(ge=1, le=4)] = 3  # actions in the first round
    eager: Annotated[int, Meta(ge=0, le=2)] = 1  # on Command, for orders
    free_step: Annotated[float, Meta(ge=0, le=6)] = 2
    grudge: Annotated[int, Meta(ge=0, le=2)] = 1
    uproar: Annotated[int, Meta(ge=0, le=4)] = 2  # on the gnomes' rolls, once loot has been taken
    dawn_after: Annotated[int, Meta(ge=1, le=50)] = 7
    dawn: Annotated[tuple[Target, ...], Meta(max_length=12)] = (5, 4, 3)  # and then it is certain
    getaway: Points = 2  # for each thing carried off the table
    head_start: Bonus = 0  # at most, for leaving with loot: a point for each round that is left
    boast: Bonus = 0  # for a troll's first drink, first gnome felled and first theft
    forfeit: Bonus = 2  # lost by an attacker whom a troll on its guard beats
    truce: Round = 2


class Exits(Part, frozen=True, kw_only=True):
    """The edges that trolls come in and leave by, and what lies beyond them."""

    edges: Annotated[tuple[Side, ...], Meta(min_length=1, max_length=4)] = (
        "north", "east", "south", "west",
    )  # fmt: skip
    name: Annotated[str, Meta(max_length=32)] = ""
    also: Synonyms = ()
    must_leave: bool = False  # loot that is still on the table at the end counts for nothing


class Twist(Part, frozen=True, kw_only=True):
    """One of a scenario's `events`. It is foretold, and happens as the next round begins."""

    title: Annotated[str, Meta(min_length=1, max_length=60)]
    on: Trigger = "round"
    round: Annotated[int, Meta(ge=2, le=51)] = 2  # the first that it can open
    every: Round = 1
    times: Round = 1
    face: Annotated[int, Meta(ge=0, le=6)] = 0  # what the round's one d6 must show, if not 0
    add: Annotated[str, Meta(max_length=32)] = ""  # "gnome", or a key of the loot
    at: Annotated[tuple[Spot, ...], Meta(max_length=12)] = ()
    wake: bool = False
    stir: Annotated[int, Meta(ge=0, le=6)] = 0  # on the gnomes' rolls in that round
    fog: bool = False  # the gnomes neither move nor throw in that round
    wander: bool = False
    ends: bool = False


class Clan(Part, frozen=True, kw_only=True):
    """The easy, middle and hard targets, as percentages of the best that all hands could hold."""

    classic: tuple[Share, Share, Share] = (65, 88, 105)
    brisk: tuple[Share, Share, Share] = (68, 90, 106)


class Cravings(Part, frozen=True, kw_only=True):
    """The points for each. One that is worth nothing is never dealt."""

    thirst: Craving = 5
    brawl: Craving = 5
    cellar: Craving = 5
    feast: Craving = 5
    unscathed: Craving = 2
    sampler: Craving = 3
    thief: Craving = 2
    oaf: Craving = 3
    early: Craving = 1


class Scenario(Part, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    name: Annotated[str, Meta(pattern="^[a-z0-9][a-z0-9_-]{0,31}$")]
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    about: Annotated[str, Meta(max_length=400)] = ""
    seats: Annotated[int, Meta(ge=1, le=8)]
    rounds: Annotated[int, Meta(ge=1, le=50)]
    table: Size
    troll: TrollProfile
    gnome: GnomeProfile
    loot: Annotated[dict[Word, LootKind], Meta(max_length=8)]
    terrain: dict[Word, Terrain] = {}
    tables: Tables
    numbers: Numbers
    house_rules: HouseRules = HouseRules()
    brisk: Brisk = Brisk()
    exits: Exits = Exits()
    events: Annotated[dict[Word, Twist], Meta(max_length=12)] = {}
    clan: Clan = Clan()
    cravings: Cravings = Cravings()
    words: dict[Word, Annotated[str, Meta(min_length=1, max_length=60)]] = {}
