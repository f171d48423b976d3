"""What happened, as data. Every event that rests on dice carries them."""

from typing import Literal

from msgspec import Struct

from rules.raid.orders import Step, Target
from rules.raid.rulings import Muster, Ruling, Verdict
from rules.raid.space.geometry import Edge, Point
from rules.raid.state import Boast, Ending, PactKind

Faces = tuple[int, ...]
Labels = tuple[str, ...]
Path = tuple[Point, ...]
Outcome = Literal["holds", "gives_ground", "disordered", "breaks"]


class Happening(Struct, frozen=True, tag=True, omit_defaults=True):
    """An event. Its tag and fields are stored in logs, and never change."""


class EntryRolled(Happening, frozen=True, tag="EntryRolled"):
    seat: int
    wanted: Edge
    roll: int
    edge: Edge


class Placed(Happening, frozen=True, tag="Placed"):
    seat: int
    at: Point


class TurnBegan(Happening, frozen=True, tag="TurnBegan"):
    round: int
    side: Literal["gnomes", "trolls"]


class RolledOff(Happening, frozen=True, tag="RolledOff"):
    """`throws` is (seat, face) as thrown, re-rolled ties included. `order` is the result."""

    throws: tuple[tuple[int, int], ...]
    order: tuple[int, ...]
    over: Literal["order", "enemy"] = "order"
    about: Labels = ()  # the pieces that more than one of them named


class GnomesRolled(Happening, frozen=True, tag="GnomesRolled"):
    group: Labels
    roll: int
    go: Literal["away", "stand", "friend", "enemy"]
    moves: int
    enemy: int
    moved: bool = False
    charged: bool = False
    uproar: int = 0


class Moved(Happening, frozen=True, tag="Moved"):
    """The trail of a gnome or a wandering pig (a label), or of a troll (a seat)."""

    piece: str | int
    path: Path
    climbs: Path = ()


class Commanded(Happening, frozen=True, tag="Commanded"):
    """No dice means a move on initiative, or the opening of a brisk raid."""

    seat: int
    roll: Faces
    actions: int
    bonus: Literal["opening", "grudge"] | None = None


class Blundered(Happening, frozen=True, tag="Blundered"):
    seat: int
    roll: Faces
    dropped: Labels = ()


class Staggered(Happening, frozen=True, tag="Staggered"):
    """`roll` is the d6, and the d3 if there was one."""

    seat: int
    roll: Faces
    go: Literal["rear", "left", "right", "forward"]
    far: int
    into: str | None = None
    tumbles: int = 0


class Walked(Happening, frozen=True, tag="Walked"):
    seat: int
    towards: Target | None
    far: int
    climbs: int = 0
    arrived: bool = False
    slowed: bool = False


class Charged(Happening, frozen=True, tag="Charged"):
    seat: int
    target: str | int


class Grabbed(Happening, frozen=True, tag="Grabbed"):
    seat: int
    label: str


class Drank(Happening, frozen=True, tag="Drank"):
    seat: int
    label: str
    points: int


class Dropped(Happening, frozen=True, tag="Dropped"):
    seat: int
    labels: Labels


class Rallied(Happening, frozen=True, tag="Rallied"):
    seat: int
    wounds: int


class Left(Happening, frozen=True, tag="Left"):
    seat: int
    edge: Edge
    carrying: Labels = ()
    bonus: int = 0
    used: int = 0  # actions, which settle who left first in a round


class Waited(Happening, frozen=True, tag="Waited"):
    """A tipsy troll has rolled, and not blundered."""

    seat: int
    roll: Faces = ()


class Stalled(Happening, frozen=True, tag="Stalled"):
    """Why a troll's turn came to nothing, where no other event says."""

    seat: int
    why: Literal["no_room", "there", "disordered"]


class Held(Happening, frozen=True, tag="Held"):
    """Caught by another troll before it could act."""

    seat: int
    by: int


class Retargeted(Happening, frozen=True, tag="Retargeted"):
    seat: int
    lost: str
    label: str


Hitch = Literal[
    "gone",
    "taken",
    "hands_full",
    "not_carried",
    "no_route",
    "barred",
    "shaken",
    "unhurt",
    "no_fence",
    "nothing_held",
    "empty_handed",
    "no_hand_to_take",
    "needs_both_hands",
    "bearer_busy",
]


class Skipped(Happening, frozen=True, tag="Skipped"):
    seat: int
    step: Step
    why: Hitch


class OrderStands(Happening, frozen=True, tag="OrderStands"):
    """What is left of it is in the state, and is still secret."""

    seat: int


class Throw(Struct, frozen=True, omit_defaults=True):
    """Dice that each need `need` or more. `again` is the re-roll of one that failed."""

    faces: Faces
    need: int
    again: int | None = None
    why: Labels = ()  # the modifiers: "charge", "winning", "shaken", and so on

    @property
    def successes(self) -> int:
        return sum(face >= self.need for face in (*self.faces, self.again or 0))


class Blow(Struct, frozen=True, omit_defaults=True):
    """One side's attacks on one target: a troll's seat, or None for the gnomes."""

    by: int | Labels
    on: int | None
    attacks: tuple[Throw, ...]
    saves: Throw
    wounds: int
    felled: Labels = ()
    points: int = 0

    @property
    def hits(self) -> int:
        return sum(throw.successes for throw in self.attacks)


class Fought(Happening, frozen=True, tag="Fought"):
    """One round of one fight. With no gnomes it is between two trolls, the attacker first."""

    trolls: tuple[int, ...]
    gnomes: Labels
    blows: tuple[Blow, ...]


class BreakTested(Happening, frozen=True, tag="BreakTested"):
    who: int | Labels
    roll: Faces
    lost_by: int
    outcome: Outcome
    cornered: bool = False


class Shaken(Happening, frozen=True, tag="Shaken"):
    seat: int


class Fell(Happening, frozen=True, tag="Fell"):
    seat: int
    dropped: Labels = ()


class Stole(Happening, frozen=True, tag="Stole"):
    seat: int
    victim: int
    label: str
    bounty: int = 0


class Bashed(Happening, frozen=True, tag="Bashed"):
    """An attack on a loose pig. It is removed if the throw has any success."""

    seat: int
    label: str
    attack: Throw
    points: int


class StonesThrown(Happening, frozen=True, tag="StonesThrown"):
    blow: Blow


class Wandered(Happening, frozen=True, tag="Wandered"):
    label: str
    roll: int
    direction: Edge | None


class CourageTested(Happening, frozen=True, tag="CourageTested"):
    roll: Faces
    passed: bool


class DawnRolled(Happening, frozen=True, tag="DawnRolled"):
    roll: int
    need: int


class Gave(Happening, frozen=True, tag="Gave"):
    seat: int
    to: int
    label: str


class Helped(Happening, frozen=True, tag="Helped"):
    """It has joined a friend's fight, or stands by a friend who is in none."""

    seat: int
    friend: int
    fighting: bool


class Gripped(Happening, frozen=True, tag="Gripped"):
    """It has hold of heavy loot, and waits for a friend to take the other end."""

    seat: int
    label: str


class Lifted(Happening, frozen=True, tag="Lifted"):
    seat: int
    friend: int
    label: str


class Led(Happening, frozen=True, tag="Led"):
    """It went where its fellow bearer's order took it. `roll` is its own command roll."""

    seat: int
    by: int
    roll: Faces = ()


class Alarmed(Happening, frozen=True, tag="Alarmed"):
    seat: int


class Foretold(Happening, frozen=True, tag="Foretold"):
    """The scenario's events that will open the next round. `roll` is the d6, if one was thrown."""

    keys: Labels
    roll: int = 0


class Befell(Happening, frozen=True, tag="Befell"):
    """One of the scenario's events, with the pieces that it brought on."""

    key: str
    added: tuple[tuple[str, Point], ...] = ()


class Stranded(Happening, frozen=True, tag="Stranded"):
    """The raid ended before this loot was off a table where only that counts."""

    seat: int
    labels: Labels


class Craved(Happening, frozen=True, tag="Craved"):
    """A craving is shown at the end. No event tells of it before."""

    seat: int
    craving: str
    points: int


class Guarded(Happening, frozen=True, tag="Guarded"):
    seat: int


class Forfeited(Happening, frozen=True, tag="Forfeited"):
    """It lost to a troll on its guard, and has that many points fewer."""

    seat: int
    guard: int
    points: int


class Boasted(Happening, frozen=True, tag="Boasted"):
    """Its first deed of this kind."""

    seat: int
    deed: Boast
    points: int


class Proposed(Happening, frozen=True, tag="Proposed"):
    seat: int
    to: int
    kind: PactKind


class Answered(Happening, frozen=True, tag="Answered"):
    seat: int
    to: int
    kind: PactKind
    yes: bool


class Betrayed(Happening, frozen=True, tag="Betrayed"):
    seat: int
    victim: int
    kind: PactKind


class IdleWarned(Happening, frozen=True, tag="IdleWarned"):
    pass


class Umpired(Happening, frozen=True, tag="Umpired"):
    ruling: Ruling
    label: str | None = None  # of an added piece


class Ruled(Happening, frozen=True, tag="Ruled"):
    """A ruling from the chair is played. `void` counts the effects that could no longer be."""

    verdict: Verdict
    roll: int = 0
    cost: int = 0
    done: tuple[Umpired, ...] = ()
    void: int = 0

    @property
    def worked(self) -> bool:
        return (self.roll or 1) >= self.verdict.need


class Marched(Happening, frozen=True, tag="Marched"):
    """A group of gnomes had an order in place of its roll."""

    group: Labels
    march: Muster
    moved: bool = False
    charged: bool = False


class Ended(Happening, frozen=True, tag="Ended"):
    why: Ending


Event = (
    EntryRolled | Placed | TurnBegan | RolledOff | GnomesRolled | Moved | Commanded | Blundered
    | Staggered | Walked | Charged | Grabbed | Drank | Dropped | Rallied | Left | Waited | Held
    | Retargeted | Skipped | OrderStands | Fought | BreakTested | Shaken | Fell | Stole | Bashed
    | StonesThrown | Wandered | CourageTested | IdleWarned | Umpired | Ended
    | Stalled | DawnRolled | Gave | Helped | Gripped | Lifted | Led | Alarmed | Foretold | Befell
    | Stranded | Craved | Guarded | Forfeited | Boasted | Proposed | Answered | Betrayed
    | Ruled | Marched
)  # fmt: skip
# What makes a troll's turn more than a walk.
DEEDS = (Grabbed, Drank, Charged, Bashed, Stole, Rallied, Left, Gave, Lifted)
