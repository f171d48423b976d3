"""The verbs of an order: what each may be aimed at, and its traits."""

from enum import Flag, auto
from functools import cache
from types import NoneType
from typing import get_args

from rules.raid.orders import WAIT, Exit, Heading, Landmark, Order, Piece, Rival, Spot, Verb

__all__ = ["TAKES", "VERBS", "Trait", "guards", "having", "needs_no_roll", "takes"]


class Trait(Flag):
    TRAVELS = auto()  # it is only a way of getting somewhere
    STAYS = auto()  # it is done without a walk
    STRIKES = auto()  # it begins a fight with its target
    CHARGES = auto()  # it may begin a fight with someone
    GAINS = auto()  # it may put loot in hand
    ENDS = auto()  # no step can follow it
    ONE_MOVE = auto()  # initiative can spare it a roll
    BEARING = auto()  # it can be done under heavy loot
    FIGHTING = auto()  # it can be done in a fight with gnomes
    NO_ROLL = auto()  # with no other step, it needs no command roll


_ATTACK = Trait.STRIKES | Trait.CHARGES | Trait.ENDS | Trait.ONE_MOVE
_WALK, _ANY_TIME = Trait.TRAVELS | Trait.BEARING, Trait.STAYS | Trait.BEARING | Trait.FIGHTING
_TABLE: dict[Verb, tuple[tuple[type, ...], Trait]] = {
    "go": ((Piece, Rival, Landmark, Spot, Heading, Exit), _WALK | Trait.ONE_MOVE),
    "climb": ((Landmark, NoneType), _WALK),
    "attack": ((Piece, Rival), _ATTACK),
    "grab": ((Piece,), Trait.GAINS),
    "drink": ((Piece,), Trait(0)),
    "drop": ((Piece, NoneType), _ANY_TIME),
    "steal": ((Rival,), _ATTACK | Trait.GAINS),
    "rally": ((NoneType,), Trait.STAYS),
    "leave": ((Exit, NoneType), Trait.ENDS | Trait.ONE_MOVE | Trait.BEARING),
    "wait": ((NoneType,), _ANY_TIME | Trait.NO_ROLL),
    "give": ((Rival,), Trait(0)),
    "help": ((Rival,), Trait.CHARGES | Trait.ENDS),
    "guard": ((NoneType,), Trait.STAYS | Trait.NO_ROLL),
}
VERBS: tuple[Verb, ...] = get_args(Verb)
TAKES: dict[str, tuple[type, ...]] = {verb: _TABLE[verb][0] for verb in VERBS}


def takes(verb: Verb) -> tuple[type, ...]:
    """The kinds of target that a step with this verb may have."""
    return TAKES[verb]


@cache
def having(trait: Trait) -> tuple[Verb, ...]:
    return tuple(verb for verb in VERBS if trait in _TABLE[verb][1])


def needs_no_roll(order: Order) -> bool:
    """Whether the troll is only to stand where it is, on its guard or not."""
    return order == WAIT or (
        guards(order)
        and all(step.verb in having(Trait.NO_ROLL) and not step.when for step in order)
    )


def guards(order: Order) -> bool:
    return any(step.verb == "guard" for step in order)
