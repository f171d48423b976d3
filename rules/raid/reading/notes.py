"""What reading an order gives back."""

from typing import Literal

from msgspec import Struct

from rules.raid.orders import Order

Topic = Literal[
    "mended",  # `typed` was taken for `meant`
    "skipped",  # unknown words, or play-acting
    "obeyed",  # a "don't"
    "no_contact",  # "avoid them": a walk starts no fight, but is not routed to keep a distance
    "withdrawn",  # what came before "no, wait"
    "assumed",  # `typed` was unclear, and only one legal order fitted
    "fewer",  # fewer pieces than were asked for
    "ends_order",  # steps after an attack or an exit
    "stealing",  # `typed` is in a rival's hands
    "unhurt",  # a rest with nothing to heal is a wait
]
Doubt = Literal["verb", "unknown", "target", "direction", "either", "flee"]


class Note(Struct, frozen=True):
    topic: Topic
    typed: str = ""
    meant: str = ""


class Reading(Struct, frozen=True):
    order: Order
    notes: tuple[Note, ...] = ()


class Question(Struct, frozen=True):
    """Two to five legal orders, the likeliest first. `typed` is what left room for doubt."""

    options: tuple[Order, ...]
    why: Doubt
    typed: str = ""
    notes: tuple[Note, ...] = ()
