"""What an umpire can do. A raid keeps some of these in draft, so they come before its state."""

from typing import Literal

from msgspec import Struct

from rules.raid.space.geometry import Point

__all__ = [
    "FAILS",
    "WHOLE_TURN",
    "WORKS",
    "Add",
    "AddPoints",
    "Build",
    "Daze",
    "Disguise",
    "Hand",
    "Haul",
    "Move",
    "Muster",
    "Narrate",
    "Office",
    "Raze",
    "Remove",
    "Ruling",
    "SetWounds",
    "Shift",
    "Verdict",
    "Work",
]  # fmt: skip

Office = Literal["umpire", "village"]
WORKS, FAILS = 1, 7  # as what a d6 must show, though none is thrown for these
WHOLE_TURN = 9  # as a cost in actions


class Move(Struct, frozen=True, tag=True, omit_defaults=True):
    """An action. Its tag and fields are stored in logs, and never change."""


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


class Daze(Move, frozen=True, tag="Daze"):
    """A troll loses its go in this turn, and a gnome's group its next move."""

    piece: str | int


class Disguise(Move, frozen=True, tag="Disguise"):
    """The gnomes overlook this troll in so many of their turns, or until it fights them."""

    seat: int
    turns: int = 2


class Hand(Move, frozen=True, tag="Hand"):
    """Loot goes to a troll's hands, or to a gnome and so out of the game."""

    label: str
    to: str | int


class Raze(Move, frozen=True, tag="Raze"):
    key: str
    burnt: bool = False


class Build(Move, frozen=True, tag="Build"):
    """`what` is a key of `works.BUILDABLE`."""

    what: str
    at: Point


class Haul(Move, frozen=True, tag="Haul"):
    """The middle of a piece of terrain goes there."""

    key: str
    to: Point


Work = Raze | Build | Haul
Ruling = Shift | Add | Remove | SetWounds | AddPoints | Narrate | Daze | Disguise | Hand | Work


class Verdict(Struct, frozen=True, omit_defaults=True):
    """One ruling as a whole: on a troll's question, or with no `seat` of the umpire's own.

    `number` and `question` are those of the log entries that their words are kept beside. With no
    number, the question was passed over. With no `cost` in actions, what works takes the whole
    turn and what fails takes nothing.
    """

    number: int = 0
    seat: int | None = None
    question: int = 0
    need: int = WORKS
    cost: int | None = None
    effects: tuple[Ruling, ...] = ()
    otherwise: tuple[Ruling, ...] = ()  # if it fails


class Muster(Struct, frozen=True, omit_defaults=True):
    """An order for gnomes. `enemy` takes a seat, and `place` a landmark's key."""

    go: Literal["away", "stand", "friend", "enemy", "place"]
    seat: int = 0
    key: str = ""
