"""What a roll means once it has been read, and the limits on it."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_REPEATS = 20
MAX_DEPTH = 20
MAX_LENGTH = 500
# These three keep every total of a roll within one message.
MAX_RESULTS = 60
MAX_NUMBER = 10**9
MAX_PRODUCT = 10**15

ENDLESS = 10**18
DIVIDE_UP = "/^"  # the sign in a `Chain` for a division inside `ceil`


class Span(NamedTuple):
    """The numbers from `low` to `high`, both included. An open end is ±ENDLESS."""

    low: int
    high: int


class Keep(NamedTuple):
    drop: bool
    highest: bool
    number: int


class Number(Struct, frozen=True):
    value: int


class Pool(Struct, frozen=True):
    """One group of like dice. Its modifiers apply in the order of these fields."""

    count: int
    sides: int
    kind: Literal["plain", "fate", "d66"] = "plain"
    reroll: tuple[Span, ...] = ()
    until: bool = False
    explode: tuple[Span, ...] = ()
    compound: bool = False
    floor: int | None = None
    ceiling: int | None = None
    keep: tuple[Keep, ...] = ()
    success: Span | None = None
    failure: Span | None = None
    modified: bool = False
    once: bool = False  # a die that an explosion adds never explodes
    penetrate: bool = False  # a die that an explosion adds counts one less
    order: Literal["", "up", "down"] = ""
    unique: bool = False  # a die that repeats a face is thrown again
    double: Span | None = None  # a success among these counts twice


class Rolled(Struct, frozen=True):
    """As many dice as `count` comes to. The pool's own count is not used."""

    count: "Node"
    pool: Pool


class Group(Struct, frozen=True):
    """Brackets. With several items, the sum of those kept."""

    items: "tuple[Node, ...]"
    keep: tuple[Keep, ...] = ()
    rounding: str = ""  # "floor" or "ceil", if that stands before them


class Labelled(Struct, frozen=True):
    inner: "Node"
    label: str


class Negative(Struct, frozen=True):
    inner: "Node"


class Chain(Struct, frozen=True):
    """Operators of one rank, left to right. Flat, so that a long sum is not a deep tree."""

    first: "Node"
    rest: "tuple[tuple[str, Node], ...]"


class Check(Struct, frozen=True):
    """A test of a total: 1 if it holds, or else 0."""

    total: "Node"
    sign: str
    target: "Node"


Node: TypeAlias = Number | Pool | Rolled | Group | Labelled | Negative | Chain | Check


class Offer(NamedTuple):
    """Another reading: the part that differs, and the whole text to roll. It may be refused."""

    label: str
    text: str


class Note(NamedTuple):
    """A warning that `word` may have meant something else. `reason` is a key under `dice.note`."""

    reason: str
    word: str
    offers: tuple[Offer, ...] = ()


class Part(Struct, frozen=True):
    """One roll of several. `source` is its arithmetic, without repeat, difficulty or comment."""

    node: Node
    source: str
    repeats: int = 1
    comment: str = ""
    difficulty: int | None = None
    under: bool = False  # the difficulty is met by that or less
    loose: str = ""  # what is left of a comment with no mark before it

    @property
    def verdict(self) -> str:
        """The difficulty, as it would be typed after the arithmetic."""
        if self.difficulty is None:
            return ""
        return f" vs {self.difficulty}" + " roll under" * self.under


class Roll(Struct, frozen=True, eq=False):
    """All that was typed. `prose` is the text around [[inline]] parts: one more than the parts.

    `may_name` is true if a saved roll of the right name would change the reading.
    """

    text: str
    parts: tuple[Part, ...]
    prose: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    may_name: bool = False


def span(sign: str, number: int) -> Span:
    if sign == "=":
        return Span(number, number)
    if sign[0] == ">":
        return Span(number + (sign == ">"), ENDLESS)
    return Span(-ENDLESS, number - (sign == "<"))


def within(spans: tuple[Span, ...], number: int) -> bool:
    for low, high in spans:  # noqa: SIM110 (a generator would triple the cost of each die)
        if low <= number <= high:
            return True
    return False


def kept_ranks(keeps: tuple[Keep, ...], size: int) -> tuple[int, int]:
    """The slice that survives of `size` values sorted from low to high."""
    start, stop = 0, size
    for drop, highest, number in keeps:
        number = min(number, stop - start)
        lost = number if drop else stop - start - number
        if drop == highest:
            stop -= lost
        else:
            start += lost
    return start, stop


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Chain():
            return (node.first, *[term for _, term in node.rest])
        case Group():
            return node.items
        case Labelled() | Negative():
            return (node.inner,)
        case Check():
            return (node.total, node.target)
        case Rolled():
            return (node.count, node.pool)
    return ()


def pools(node: Node) -> list[Pool]:
    if isinstance(node, Pool):
        return [node]
    return [pool for child in children(node) for pool in pools(child)]
