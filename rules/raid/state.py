"""A raid as a value."""

from typing import Literal

from msgspec import Struct

from rules.raid.field import Field
from rules.raid.orders import Order, Step
from rules.raid.rulings import Muster, Office, Verdict, Work
from rules.raid.space.geometry import Edge, Point

Ending = Literal["courage", "umpire", "deserted", "idle", "last_round", "dawn", "lesson", "event"]
Upset = Literal["blunder", "fight", "wound", "target"]
Status = Literal["entering", "raiding", "left", "fallen"]
Phase = Literal["new", "entering", "orders", "over"]
Goal = Literal["own", "teams", "clan"]
Knack = Literal["long_legs", "iron_gut", "tight_fist", "thick_hide", "big_club", "homing_nose"]
Roll = tuple[int, int]
Scar = Literal["limp", "wound", "grudge"]
Boast = Literal["drink", "fell", "rob"]
PactKind = Literal["truce", "share"]  # a share is in heavy loot

# Raise this whenever the same actions and dice could give other events.
RULES_VERSION = 3


class Kit(Struct, frozen=True, omit_defaults=True):
    """What a troll brings from the earlier raids of a saga."""

    knacks: tuple[Knack, ...] = ()
    scar: Scar | None = None
    foe: int | None = None  # the seat that a grudge is against
    bounty: int = 0  # for the first theft from it, as the season's leader


class Feats(Struct, frozen=True, omit_defaults=True):
    """What cravings ask about, and the position does not show. Kept only if they are dealt."""

    felled: int = 0
    thefts: int = 0
    blunders: int = 0
    hurt: bool = False


class Troll(Struct, frozen=True, omit_defaults=True):
    """One seat's piece, on the table or off it."""

    seat: int
    edge: Edge  # the one it wants, and once rolled the one it enters by
    status: Status = "entering"
    at: Point = (0, 0)
    facing: Point = (0, 1)
    wounds: int = 0
    drunk: int = 0
    carrying: tuple[str, ...] = ()
    earned: int = 0  # points that cannot be lost; what it carries comes on top
    disordered: bool = False
    engaged: bool = False  # it has fought a round of the fight it is in
    won: bool = False
    order: Order | None = None  # secret until carried out
    standing: Order = ()  # what is left of its last order
    # These last only until the fighting in the trolls' turn.
    acted: bool = False
    waited: bool = False
    charged: bool = False
    duel: Step | None = None
    # And these last longer.
    upset: Upset | None = None  # what has befallen it since it last set about an order
    grudge: bool = False
    left_at: tuple[int, int] | None = None  # the round, and the actions that it had used in it
    cravings: tuple[str, ...] = ()  # secret: the two dealt, or the one kept
    feats: Feats = Feats()
    kit: Kit = Kit()
    guarding: bool = False  # until it next comes to act
    boasts: tuple[Boast, ...] = ()
    question: int = 0  # secret: what it has put to the umpire, as `Ask.number`
    disguised: int = 0  # for so many of the gnomes' turns


class Pact(Struct, frozen=True, omit_defaults=True):
    """What `by` offered `to` in a round. It is kept to the end of the raid once it is sworn."""

    kind: PactKind
    by: int
    to: int
    round: int
    status: Literal["offered", "declined", "sworn", "broken"] = "offered"
    traitor: int | None = None


class Gnome(Struct, frozen=True, omit_defaults=True):
    label: str
    at: Point
    wounds: int = 0
    disordered: bool = False
    engaged: bool = False
    won: bool = False


class Loot(Struct, frozen=True):
    label: str
    kind: str
    at: Point | None  # None while it is carried


class Raid(Struct, frozen=True, omit_defaults=True):
    """A whole position. It is stored as it stands, so a new field needs a default."""

    field: Field
    trolls: tuple[Troll, ...]
    gnomes: tuple[Gnome, ...]
    loot: tuple[Loot, ...]
    phase: Phase = "new"
    round: int = 0
    in_turn: bool = False  # each troll acts at once, in seat order
    casualties: int = 0
    idle_rounds: int = 0
    added: int = 0  # pieces that the umpire has added, so that no label is used twice
    ending: Ending | None = None
    brisk: bool = False
    lesson: bool = False  # the tutorial, whose dice are scripted
    sequence: tuple[int, ...] = ()  # the seats as they act this round, if they act in turn
    goal: Goal = "own"
    target: int = 0  # the clan's
    cravings: bool = False
    alarm: bool = False
    # The scenario's events: the triggers so far, those foretold, and those that have happened.
    sprung: tuple[str, ...] = ()
    coming: tuple[str, ...] = ()
    happened: tuple[str, ...] = ()
    # The daily raid:
    daily: bool = False
    rolls: tuple[Roll, ...] = ()  # the command rolls that are left. This round spends the first
    luck: str = ""  # secret: the key to all its other dice
    rules: int = 2  # the version that it began under. Those before 3 stored none, and play by 2
    pacts: tuple[Pact, ...] = ()
    forfeits: tuple[int, ...] = ()  # seats whose players quit. Only set for telling the result
    # The umpire's chair:
    holds: tuple[Office, ...] = ()  # whom the turn waits for, beside its trolls
    drafts: tuple[Verdict, ...] = ()  # secret
    marches: tuple[tuple[str, Muster], ...] = ()  # secret: for the groups that these gnomes are in
    village_played: bool = False
    works: tuple[Work, ...] = ()  # what has been done to the terrain. `field` shows it already
