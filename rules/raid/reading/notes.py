"""What reading an order gives back."""

from typing import Literal

from msgspec import Struct

from rules.raid.actions import Answer, Propose
from rules.raid.orders import Order
from rules.refusal import Refusal

Topic = Literal[
    "mended",  # `typed` was taken for `meant`
    "spelt",  # the same, where it can have meant nothing else
    "skipped",  # words that could have mattered
    "obeyed",  # a "don't"
    "no_contact",  # "avoid them": a walk starts no fight, but is not routed to keep a distance
    "withdrawn",  # what came before "no, wait"
    "assumed",  # `typed` was unclear, and the closest fit was taken
    "fewer",  # fewer pieces than were asked for
    "ends_order",  # steps after an attack or an exit
    "stealing",  # `typed` is in a rival's hands
    "unhurt",  # a rest with nothing to heal is a wait
    "asking",  # it may have been a question
    "unclimbable",  # `typed` cannot be climbed, so the way is by `meant`
    "judged",  # a condition, for which the table has its own measure
    "impossible",  # `typed` cannot be done, so its fallback was taken
    "fight_on",  # an attack in a fight that has begun
    "no_guard",  # `typed` said to guard, where the rules have no such step
]
Doubt = Literal["verb", "unknown", "target", "direction", "either", "flee", "condition", "refused"]
DOUBTFUL: frozenset[Topic] = frozenset(
    ("mended", "skipped", "assumed", "ends_order", "stealing", "asking", "unclimbable", "judged")
)


class Note(Struct, frozen=True):
    topic: Topic
    typed: str = ""
    meant: str = ""


class Reading(Struct, frozen=True):
    """The likeliest legal order. With `confirm`, it must not be given until the player agrees."""

    order: Order
    notes: tuple[Note, ...] = ()
    confirm: bool = False
    speech: str | None = None  # what the troll says, as it was typed
    others: tuple[Order, ...] = ()  # up to two less likely readings, to offer beside it
    plain: bool = True  # every word was understood, and nothing was left to judgement


class Question(Struct, frozen=True):
    """Two or three legal orders, the likeliest first. `typed` is what left room for doubt."""

    options: tuple[Order, ...]
    why: Doubt
    typed: str = ""
    notes: tuple[Note, ...] = ()
    speech: str | None = None
    hitch: Refusal | None = None  # why the likeliest reading of all cannot be done


class Asked(Refusal):
    """The text is a question, to be answered and never obeyed.

    `order` is what it wonders about, if that is legal, and `hitch` is why not. With neither, it is
    about the position if `of_position`, and else about the rule that `topic` has words of.
    """

    def __init__(
        self,
        typed: str,
        order: Order | None = None,
        hitch: Refusal | None = None,
        of_position: bool = False,
        topic: str = "",
    ) -> None:
        super().__init__("orders.asked", typed=typed[:60])
        self.order, self.hitch, self.of_position, self.topic = order, hitch, of_position, topic


class Bargain(Refusal):
    """The text offers or answers a pact, which is no order. `rest` is whatever else it says."""

    def __init__(self, move: Propose | Answer, rest: str = "") -> None:
        super().__init__("pacts.refused.no_order")
        self.move, self.rest = move, rest
