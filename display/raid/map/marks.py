"""Each seat's colour and emblem, and the small signs on the map. All are about 100 across."""

import math
from collections.abc import Callable
from functools import lru_cache

from display.raid.map.sketch import GOLD, INK, RED, WHITE, Sketch, Sprite, around, pairs, rounded

COLOURS = ("#1f63d6", "#ee7a12", "#8b3fc6", "#0a9396", "#e0409a", "#f2cf1d", "#33363f", "#f4f4f0")
DEFENDER_INK = "#8f120a"
EMBLEMS = (
    around(0, 0, [44] * 24),
    around(0, -10, [60] * 3),
    around(0, 0, [54] * 4, math.pi / 4),
    around(0, 0, [58, 44] * 2),
    rounded(pairs((0, -52, 0, -52, 62, 14, 34, 56, 0, 24, 0, 24, -34, 56, -62, 14))),
    around(0, -4, [60, 28] * 5),
    [p for i in range(4) for p in around(0, 0, [52] * 18, (i - 0.22) * math.pi / 2)[:3:2]
     + around(0, 0, [25], (i + 0.5) * math.pi / 2)],
    pairs((-44, 46, 44, 46, 14, 0, 44, -46, -44, -46, -14, 0)),
)  # fmt: skip


def colour_of(seat: int) -> str:
    return COLOURS[seat % len(COLOURS)]


def ink_on(seat: int) -> str:
    """What can be read on the seat's colour."""
    return INK if seat % len(COLOURS) in (1, 5, 7) else WHITE


def emblem(seat: int, fill: str, ink: str | None = None) -> Sketch:
    s = Sketch(13)
    s.add(EMBLEMS[seat % len(EMBLEMS)], fill, ink)
    return s


@lru_cache(maxsize=128)
def badge(seat: int, size: int, inverted: bool = False) -> Sprite:
    if inverted:
        return emblem(seat, ink_on(seat)).sprite(size / 100)
    return emblem(seat, colour_of(seat), ink_on(seat)).sprite(size / 100)


@lru_cache(maxsize=64)
def spot(size: int, fill: str, ink: str | None = None) -> Sprite:
    s = Sketch(min(18, 250 / size))
    s.add(around(0, 0, [50] * 40), fill, ink)
    return s.sprite(size / 100)


@lru_cache(maxsize=64)
def arrow(seat: int, size: int, degrees: int) -> Sprite:
    """Points east, turned anticlockwise."""
    head, s = Sketch(8), Sketch(8)
    outline = (50, 0, 0, 44, 0, 20, -46, 20, -46, -20, 0, -20, 0, -44)
    head.poly(outline, colour_of(seat), ink_on(seat))
    s.put(head, 0, 0, turn=math.radians(degrees))
    return s.sprite(size / 100)


def _wound(s: Sketch) -> None:
    s.blob((0, 56, 0, 56, 42, -10, 26, -46, -26, -46, -42, -10), RED)
    s.curve((-16, -6, -19, -18, -10, -28), WHITE, 7)


def _mug(s: Sketch) -> None:
    s.limb((18, 16, 46, 16, 46, -26, 18, -26), WHITE, 7)
    s.box(-34, -44, 56, 70, "#f0a51e")
    s.blob((-44, 14, -42, 46, -18, 42, -4, 56, 30, 44, 30, 14, -6, 20), WHITE)


def _cup(s: Sketch) -> None:
    s.poly((-24, -44, 24, -44, 6, -28, 6, 0, -6, 0, -6, -28), WHITE)
    s.blob((-38, 44, -38, 44, 38, 44, 38, 44, 32, -12, -32, -12), "#a3244e")


def _swords(s: Sketch) -> None:
    s.add(around(0, 0, [58, 38] * 9), GOLD, RED, 5)
    sword = Sketch(3.5)
    sword.poly((-7, -18, -7, 34, 0, 48, 7, 34, 7, -18), WHITE)
    sword.line((-15, -20, 15, -20, 0, -20, 0, -38), INK, 8)
    for turn in (-math.pi / 4, math.pi / 4):
        s.put(sword, 0, 0, turn=turn)


def _dizzy(s: Sketch) -> None:
    for x, y in ((-44, -4), (0, 12), (44, -4)):
        s.add(around(x, y, [22, 10] * 5), GOLD, INK, 5)


def _cross(s: Sketch) -> None:
    for ink, width in ((WHITE, 32), ("#8f2018", 17)):
        s.line((-30, -30, 30, 30), ink, width)
        s.line((-30, 30, 30, -30), ink, width)


def _climb(s: Sketch) -> None:
    for y in (-26, 0, 26):
        s.limb((-20, y, 20, y), WHITE, 7)
    for x in (-22, 22):
        s.limb((x, -46, x, 46), WHITE, 7)


def _compass(s: Sketch) -> None:
    s.stroke = 2.5
    s.dot(0, 0, 33, "#f8eed4", INK)
    s.add(around(0, 0, [30, 9] * 4, math.pi / 4), "#c9a55a")
    s.add(around(0, 0, [50, 13] * 4), WHITE)
    for x, y in ((1, 0), (0, -1), (-1, 0)):
        s.poly((0, 0, 50 * x, 50 * y, 9 * (x + y), 9 * (y - x)), INK)
    s.poly((0, 0, -9, 9, 0, 50, 9, 9), RED)


SIGNS: dict[str, Callable[[Sketch], None]] = {
    "wound": _wound,
    "mug": _mug,
    "cup": _cup,
    "fight": _swords,
    "dizzy": _dizzy,
    "cross": _cross,
    "climb": _climb,
    "compass": _compass,
}


@lru_cache(maxsize=64)
def sign(name: str, size: int) -> Sprite:
    s = Sketch(7)
    SIGNS[name](s)
    return s.sprite(size / 100)
