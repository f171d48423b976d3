"""All that can be done to a raid."""

from rules.raid.orders import Order
from rules.raid.rulings import Add as Add
from rules.raid.rulings import AddPoints as AddPoints
from rules.raid.rulings import Move as Move
from rules.raid.rulings import Muster, Office, Verdict
from rules.raid.rulings import Narrate as Narrate
from rules.raid.rulings import Remove as Remove
from rules.raid.rulings import Ruling as Ruling
from rules.raid.rulings import SetWounds as SetWounds
from rules.raid.rulings import Shift as Shift
from rules.raid.space.geometry import Edge
from rules.raid.state import PactKind


class Begin(Move, frozen=True, tag="Begin"):
    """Roll for everyone's edge."""


class Place(Move, frozen=True, tag="Place"):
    """`along` is measured from the west or the south. Without it, the umpire picks a place."""

    seat: int
    along: int | None = None


class Give(Move, frozen=True, tag="Give"):
    seat: int
    order: Order


class Cancel(Move, frozen=True, tag="Cancel"):
    """Take back this turn's order and any standing one."""

    seat: int


class Arrive(Move, frozen=True, tag="Arrive"):
    """A latecomer takes the next seat, or a fallen troll's player comes back with a new one."""

    seat: int
    edge: Edge


class Crave(Move, frozen=True, tag="Crave"):
    """Keep the first or the second of the cravings dealt. Its name would give it away."""

    seat: int
    second: bool = False


class Choose(Move, frozen=True, tag="Choose"):
    """In the daily raid, which of the command rolls that are left this round is to spend."""

    seat: int
    total: int


class Propose(Move, frozen=True, tag="Propose"):
    """Offer a pact, in public. If the other has offered the same, it is sworn."""

    seat: int
    to: int
    kind: PactKind


class Answer(Move, frozen=True, tag="Answer"):
    """Accept or turn down the pact that `to` has offered."""

    seat: int
    to: int
    kind: PactKind
    yes: bool


class End(Move, frozen=True, tag="End"):
    pass


class Ask(Move, frozen=True, tag="Ask"):
    """Put something to the umpire, with an order to fall back on. `number` finds its words."""

    seat: int
    order: Order
    number: int


class Draft(Move, frozen=True, tag="Draft"):
    """It is secret until the turn is played, and holds the turn."""

    verdict: Verdict


class Strike(Move, frozen=True, tag="Strike"):
    """Strike out one ruling in draft, or with no number all that the umpire has prepared."""

    number: int | None = None


class Marshal(Move, frozen=True, tag="Marshal"):
    """Order the group that this gnome is in. With no `march` it rolls as usual."""

    label: str
    march: Muster | None
    by: Office = "umpire"


class Appoint(Move, frozen=True, tag="Appoint"):
    """Whether the village has a player, for whom each round waits."""

    played: bool


class Hold(Move, frozen=True, tag="Hold"):
    """The turn waits for the umpire."""


class Release(Move, frozen=True, tag="Release"):
    """It waits for these no longer. Questions with no ruling get their fallbacks."""

    offices: tuple[Office, ...]


FromTheChair = Draft | Strike | Marshal | Appoint | Hold | Release
Action = (
    Begin | Place | Give | Cancel | Arrive | Crave | Choose | Propose | Answer | End | Ruling
    | Ask | FromTheChair
)  # fmt: skip
