"""What was said, in no language: a language's package makes it, and `resolving` fits it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rules.raid.reading.notes import Note

__all__ = ["Condition", "Course", "Deed", "Guard", "Inquiry", "Overture", "Said", "Thing"]

Inquiry = Literal["could", "rule", "status"]
_SCENERY = (
    "place",
    "edge",
    "table",
    "home",
    "way_in",
    "middle",
    "corner",
    "fence",
    "there",
    "road",
)


@dataclass
class Thing:
    """Something pointed at.

    `what` is label, kind, place or seat, each with its `value`; or stranger; or unknown; or a
    common noun: gnome, guard, group, loot, drink, troll, fence, edge, table, home, way_in, middle,
    corner, road, it, him, one, them, everything, anyone, there or self.

    `role` is empty for a deed's object, or else to, in, on, over, past, round, near, from, away,
    along, off, of, with or between. In a tie it says how this narrows the thing that it is tied to.

    `marks` are any of a, the, my, their, another, all, single, group, liquid, soon and implied.
    """

    what: str = "unknown"
    value: Any = None
    role: str = ""
    typed: str = ""
    count: int | None = None
    plural: bool = False
    marks: set[str] = field(default_factory=set)
    rank: str = ""  # nearest, farthest, lone, weakest, leading, dropped, or ranked for any other
    side: str = ""
    toward: bool = False  # the nearest that way, as against the furthest
    ties: list["Thing"] = field(default_factory=list)

    @property
    def is_scenery(self) -> bool:
        return self.what in _SCENERY

    @property
    def is_pronoun(self) -> bool:
        return self.what in ("it", "him", "them")


@dataclass
class Course:
    """A direction, a distance or both. The unit is inch, foot, cm, move or odd."""

    direction: str = ""
    far: float | None = None
    unit: str = "inch"


@dataclass(eq=False)
class Condition:
    """An "if". With no subject, it is about the target of the first deed that it guards.

    `test` is a test of `rules.raid.orders.Check`; or possible, for a fallback; or odd, if it was
    not understood.
    """

    test: str
    typed: str = ""
    subject: Thing | None = None
    other: Thing | None = None
    number: float | None = None


Guard = tuple[Condition, bool]


@dataclass(eq=False)
class Deed:
    """One thing to do, or not to do. `verb` is a key of `resolving.deeds.DEEDS`, or empty."""

    verb: str = ""
    typed: str = ""
    things: list[Thing] = field(default_factory=list)
    courses: list[Course] = field(default_factory=list)
    spot: tuple[float, float] | None = None
    # Roles and directions with no object, and at, for, repeat, short, shouldered, slang, purpose,
    # homeward (done on the way off the table), listed (after an "and") and joined (after an "and"
    # or a "then").
    manner: set[str] = field(default_factory=set)
    strange: str = ""  # unknown words where the verb should be
    guards: list[Guard] = field(default_factory=list)
    others: list["Deed"] = field(default_factory=list)  # after an "or"
    is_topic: bool = False  # a remark, which only gives a later "it" its meaning
    if_meant: "Deed | None" = None  # what a remark would be, had it been meant as an order

    @property
    def is_bare(self) -> bool:
        return not (self.things or self.courses or self.spot)


@dataclass
class Said:
    """A whole message. Its deeds are in the order of doing."""

    typed: str = ""
    deeds: list[Deed] = field(default_factory=list)
    bans: list[Deed] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    named: list[Thing] = field(default_factory=list)  # all that was spoken of, outside the bans
    speech: str | None = None
    flavoured: bool = False  # words were let pass
    is_unsure: bool = False  # no one word is in doubt, but the player must agree to the whole
    topic: str = ""  # the words of a question that say what it is about
    inquiry: Inquiry | None = None  # it is a question, and its deeds are only wondered about
    is_request: bool = False  # the question asks for leave, as in "can I grab P2?"


@dataclass
class Overture:
    """What a message says of a pact, and the `rest` of it. `kind` is empty if it did not say."""

    stance: Literal["offer", "accept", "decline", "breach", "bribe"]
    kind: Literal["", "truce", "share"] = ""
    seats: tuple[int, ...] = ()
    rest: str = ""
