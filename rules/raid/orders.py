"""An order as the rules see it: steps with fixed targets, and nothing that was typed."""

from typing import Literal

from msgspec import Struct

from rules.raid.space.geometry import Edge, Point

Verb = Literal[
    "go", "climb", "attack", "grab", "drink", "drop", "steal", "rally", "leave", "wait",
    "give", "help", "guard",
]  # fmt: skip
MOST_STEPS = 12
MOST_CHECKS = 8  # on one step


class Aim(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Piece(Aim, frozen=True, tag="Piece"):
    """A gnome or a piece of loot. If `any` of its kind will do, a lost one is replaced (4.3)."""

    label: str
    any: bool = False


class Rival(Aim, frozen=True, tag="Rival"):
    """Another troll. `prize` is the label of what to steal or to give."""

    seat: int
    prize: str | None = None


class Landmark(Aim, frozen=True, tag="Landmark"):
    key: str


class Spot(Aim, frozen=True, tag="Spot"):
    at: Point


class Heading(Aim, frozen=True, tag="Heading"):
    """A point of the compass. With no distance, as far as one turn can take the troll.

    `to` is filled in once the step has begun, so that a later turn only finishes it.
    """

    direction: str
    far: int | None = None
    to: Point | None = None


class Exit(Aim, frozen=True, tag="Exit"):
    edge: Edge


Target = Piece | Rival | Landmark | Spot | Heading | Exit
Test = Literal[
    "there", "carries", "actions", "reach", "near", "guarded", "alone", "wounds", "shaken",
    "fighting", "full",
]  # fmt: skip


class Check(Struct, frozen=True, omit_defaults=True):
    """A question for the table, and the answer that a step needs. `conditions` puts it.

    there: `about` is still to be had. carries: the Rival `about` carries the Piece `other`, or with
    None anything. actions: the roll gives at least `number`. reach: those actions get the troll to
    `about`. near: `about` is within `number` hundredths of `other`. guarded: a gnome is that near
    `about`. alone: the gnome `about` is in no group. wounds (at least `number`), shaken, fighting
    and full (of its hands) are about a Rival. A Rival may be the troll itself, and a Piece with
    `any` is any of its kind.
    """

    test: Test
    about: Target | None = None
    other: Target | None = None
    number: int = 0
    holds: bool = True


class Step(Struct, frozen=True, omit_defaults=True):
    """What each verb takes as its target:

    go: any. climb: a Landmark that is an obstacle, or None for the nearest fence.
    attack: a Piece or a Rival. grab, drink: a Piece. drop: a Piece, or None for everything.
    steal, give, help: a Rival. leave: an Exit, or None for the nearest. rally, wait, guard: None.

    `way` is for `go` to a Piece, a Rival or a Landmark. Before another step, "over" and "past"
    make it a point on the way and "round" keeps out of area terrain. In the last step all three
    end on its far side.

    A step with `when` is taken only if every check holds as the troll comes to act.
    """

    verb: Verb
    target: Target | None = None
    way: Literal["to", "over", "past", "round"] = "to"
    when: tuple[Check, ...] = ()


Order = tuple[Step, ...]
WAIT: Order = (Step("wait"),)
GUARD: Order = (Step("guard"),)
