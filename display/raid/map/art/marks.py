"""Each seat's colour and emblem, and the small signs on the map. All are about 100 across."""

import math
from collections.abc import Callable
from functools import lru_cache

from display.raid.livery import livery_of
from display.raid.map.art.sketch import (
    GOLD,
    INK,
    RED,
    WHITE,
    Sketch,
    Sprite,
    around,
    pairs,
    rounded,
)

DEFENDER_INK = "#8f120a"
MOB_GROUND = "#f4a08c"
MOB_WASH = "#ffb0a4cc"
EARSHOT = "#fff3b0"
BEYOND_REACH = "#1c241c58"
EMBLEMS = {
    "circle": around(0, 0, [44] * 24),
    "diamond": around(0, 0, [56] * 4),
    "square": around(0, 0, [54] * 4, math.pi / 4),
    "heart": rounded(pairs((0, -52, 0, -52, 62, 14, 34, 56, 0, 24, 0, 24, -34, 56, -62, 14))),
    "flower": around(0, 0, [57, 55, 48, 34, 48, 55] * 5),
    "star": around(0, -4, [60, 28] * 5),
    "spade": rounded(pairs((0, 56, 0, 56, 58, -6, 36, -38, 4, -14, 20, -50, 20, -50, -20, -50,
                            -20, -50, -4, -14, -36, -38, -58, -6))),
    "cloud": rounded(pairs((-56, -30, -58, 10, -30, 10, -30, 10, -22, 46, 16, 44, 24, 16, 24, 16,
                            58, 16, 56, -30))),
}  # fmt: skip


def colour_of(seat: int) -> str:
    return livery_of(seat).colour


def ink_on(seat: int) -> str:
    """What can be read on the seat's colour."""
    return INK if livery_of(seat).pale else WHITE


def emblem(seat: int, fill: str, ink: str | None = None) -> Sketch:
    s = Sketch(13)
    s.add(EMBLEMS[livery_of(seat).emblem], fill, ink)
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


def _crossed_swords(s: Sketch) -> None:
    sword = Sketch(3.5)
    sword.poly((-7, -18, -7, 34, 0, 48, 7, 34, 7, -18), WHITE)
    sword.line((-15, -20, 15, -20, 0, -20, 0, -38), INK, 8)
    for turn in (-math.pi / 4, math.pi / 4):
        s.put(sword, 0, 0, turn=turn)


def _fight(s: Sketch) -> None:
    s.add(around(0, 0, [62, 42] * 9), RED, GOLD, 6)
    _crossed_swords(s)


def _fought(s: Sketch) -> None:
    """The dust settles."""
    s.add(rounded(around(0, 0, [58, 58, 34] * 7)), "#b9bcc0", INK, 4)
    _crossed_swords(s)


def _slow(s: Sketch) -> None:
    s.limb((-48, -30, 34, -34, 38, 12), "#f3dc9a", 16)
    s.line((30, 44, 38, 18, 52, 40), INK, 6)
    s.dot(-12, 4, 35, "#e08a3c", INK)
    s.curve((-12, 0, -2, 6, -12, 22, -32, 8, -22, -18, 4, -16), INK, 6)


def _blocked(s: Sketch) -> None:
    s.dot(0, 0, 44, RED, WHITE)
    s.box(-28, -9, 56, 18, WHITE, None)


def _mob(s: Sketch) -> None:
    s.blob((-56, -40, -50, 44, 0, 30, 56, 46, 54, -44, 0, -34), MOB_GROUND, DEFENDER_INK)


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


def _asleep(s: Sketch) -> None:
    for x, y, r in ((-22, -16, 20), (22, 18, 27)):
        zed = (x - r, y + r, x + r, y + r, x - r, y - r, x + r, y - r)
        s.line(zed, INK, 24)
        s.line(zed, WHITE, 12)


def _coming(s: Sketch) -> None:
    s.poly((0, 54, 52, -40, -52, -40), GOLD)
    s.line((0, 22, 0, -6), INK, 12)
    s.dot(0, -24, 7, INK)


def _exit(s: Sketch) -> None:
    """Points north."""
    s.poly((0, 50, 46, 0, 20, 0, 20, -44, -20, -44, -20, 0, -46, 0), "#23a04a", WHITE)


def _earshot(s: Sketch) -> None:
    for x, y in around(0, 0, [42] * 10):
        s.dot(x, y, 9, EARSHOT, INK)


def _guard(s: Sketch) -> None:
    """A shield."""
    shield = (0, 56, 0, 56, 46, 44, 46, 44, 46, -20, 0, -58, 0, -58, -46, -20, -46, 44, -46, 44)
    s.blob(shield, "#2f6fd0", WHITE)
    s.line((0, 38, 0, -34), WHITE, 11)
    s.line((-28, 12, 28, 12), WHITE, 11)


def _north(s: Sketch) -> None:
    s.poly((0, 50, 40, -40, 0, -18, -40, -40), RED)


SIGNS: dict[str, Callable[[Sketch], None]] = {
    "wound": _wound,
    "mug": _mug,
    "cup": _cup,
    "fight": _fight,
    "fought": _fought,
    "guard": _guard,
    "slow": _slow,
    "blocked": _blocked,
    "mob": _mob,
    "dizzy": _dizzy,
    "cross": _cross,
    "climb": _climb,
    "north": _north,
    "asleep": _asleep,
    "coming": _coming,
    "exit": _exit,
    "earshot": _earshot,
}


@lru_cache(maxsize=64)
def sign(name: str, size: int, degrees: int = 0) -> Sprite:
    """Turned anticlockwise."""
    upright, s = Sketch(7), Sketch(7)
    SIGNS[name](upright)
    s.put(upright, 0, 0, turn=math.radians(degrees))
    return s.sprite(size / 100)
