"""All that can be done to a raid."""

from msgspec import Struct

from rules.raid.orders import Order
from rules.raid.space.geometry import Edge, Point
from rules.raid.state import PactKind


class Move(Struct, frozen=True, tag=True, omit_defaults=True):
    """An action. Its tag and fields are stored in logs, and never change."""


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


class Shift(Move, frozen=True, tag="Shift"):
    """The umpire moves a piece, given by its label or a troll's seat."""

    piece: str | int
    to: Point


class Add(Move, frozen=True, tag="Add"):
    """`kind` is "gnome" or a key of the scenario's loot."""

    kind: str
    at: Point


class Remove(Move, frozen=True, tag="Remove"):
    piece: str | int


class SetWounds(Move, frozen=True, tag="SetWounds"):
    seat: int
    wounds: int


class AddPoints(Move, frozen=True, tag="AddPoints"):
    seat: int
    points: int


class Narrate(Move, frozen=True, tag="Narrate"):
    """Changes nothing. The words are kept beside the log."""


Ruling = Shift | Add | Remove | SetWounds | AddPoints | Narrate
Action = Begin | Place | Give | Cancel | Arrive | Crave | Choose | Propose | Answer | End | Ruling
