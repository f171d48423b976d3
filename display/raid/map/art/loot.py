"""Things worth taking, each about 100 across and centred on the origin."""

from collections.abc import Callable
from functools import lru_cache

from display.raid.map.art.sketch import GOLD, INK, RED, WHITE, Sketch, Sprite, around, rounded

PINK = "#f9b4bb"
GLINT = "#ffe83d"
ROSE = "#ec8496"


def _pig(s: Sketch) -> None:
    s.curve((-44, 8, -60, 8, -60, 24, -49, 22, -56, 12, -66, 18))
    for x in (-32, -16, 8, 22):
        s.box(x - 5, -39, 11, 26, ROSE if x in (-16, 22) else PINK)
    s.oval(-6, 2, 43, 31, PINK)
    s.oval(-22, 12, 11, 8, ROSE, None)
    s.poly((34, 24, 52, 40, 50, 14), ROSE)
    s.dot(29, 4, 26, PINK, INK)
    s.poly((8, 16, 6, 42, 26, 28), ROSE)
    s.oval(37, -4, 15, 11, ROSE)
    for x, y in ((32, -4), (42, -4), (24, 13), (42, 14)):
        s.dot(x, y, 3.2, INK)


def _sow(s: Sketch) -> None:
    """A pig with a winner's rosette."""
    _pig(s)
    for x in (-27, -13):
        s.poly((x - 6, 4, x - 9, -26, x, -19, x + 7, -27, x + 6, 4), "#1f62c8")
    s.add(around(-20, 12, [24, 19] * 8), "#1f62c8")
    s.dot(-20, 12, 11, GOLD, INK)


def _ox(s: Sketch) -> None:
    hide, dark = "#9a5a30", "#6e3a1c"
    s.curve((-50, 16, -60, 4, -58, -16), INK, 5)
    for x in (-38, -22, 8, 22):
        s.box(x - 6, -44, 12, 32, dark if x in (-22, 22) else hide)
    s.blob((-54, 26, -10, 24, 22, 40, 40, 10, 30, -24, -54, -24), hide)
    s.oval(-24, 4, 14, 11, WHITE, None)
    for x in (-1, 1):
        s.limb((36 + 12 * x, 26, 36 + 27 * x, 30, 36 + 25 * x, 46), WHITE, 6)
    s.oval(36, 10, 19, 22, hide)
    s.oval(36, -8, 16, 11, "#f0c8a8")
    for x, y in ((30, -8), (42, -8), (28, 15), (44, 15)):
        s.dot(x, y, 3.2, INK)


def _barrel(s: Sketch) -> None:
    s.blob((-26, 34, -26, 34, -42, 0, -27, -42, -27, -42, 0, -48, 27, -42, 27, -42, 42, 0, 26, 34,
            26, 34), "#c07f38")  # fmt: skip
    for x in (-13, 13):
        s.curve((x * 0.8, 30, x * 1.25, 0, x * 0.8, -43), "#8a5526", 3)
    for y in (15, -21):
        s.curve((-33, y, 0, y - 9, 33, y), "#50555e", 8)
    s.oval(0, 34, 27, 10, "#ebc27c")


def _sheep(s: Sketch) -> None:
    for x in (-28, -12, 10, 22):
        s.line((x, -10, x, -38), INK, 8)
    s.add(rounded([(x * 1.3 - 6, y + 4) for x, y in around(0, 0, [40, 27] * 9)]), WHITE)
    s.oval(38, 10, 15, 18, "#4a403c")
    s.oval(24, 20, 11, 5, "#4a403c")
    s.dot(42, 14, 3.5, WHITE)


def _chalice(s: Sketch) -> None:
    s.poly((-28, -46, 28, -46, 7, -30, 7, 0, -7, 0, -7, -30), GOLD)
    s.blob((-36, 38, -36, 38, 36, 38, 36, 38, 32, -12, -32, -12), GOLD)
    s.oval(0, 38, 36, 9, "#c48a14")
    s.dot(0, 11, 8, RED, INK)
    s.curve((-24, 22, -22, 10, -16, 2), WHITE, 5)


def _chest(s: Sketch) -> None:
    s.box(-42, 4, 84, 36, "#6e3a1c")
    s.blob((-44, 0, -26, 24, 0, 34, 26, 24, 44, 0), GOLD)
    s.box(-44, -36, 88, 42, "#a85a28")
    for x in (-34, 24):
        s.box(x, -36, 10, 42, GOLD)
    s.dot(0, -8, 9, GOLD, INK)


def _book(s: Sketch) -> None:
    s.box(-30, -44, 66, 80, WHITE)
    s.box(-36, -36, 66, 80, "#9c1f35")
    s.add(around(-3, 4, [30, 22] * 2), GOLD)
    s.dot(-3, 4, 8, "#1f8fd6")


def _amphora(s: Sketch) -> None:
    for x in (-1, 1):
        s.limb((10 * x, 38, 34 * x, 40, 27 * x, 10), "#d9722e", 4)
    s.blob((-11, 46, -9, 24, -36, 14, -24, -28, -8, -44, -16, -50, 16, -50, 8, -44, 24, -28, 36, 14,
            9, 24, 11, 46), "#d9722e")  # fmt: skip
    s.line((-25, -2, 25, -2), INK, 14)
    s.line((-22, -5, -13, 2, -4, -5, 4, 2, 13, -5, 22, 2), "#f3c27a", 3)
    s.oval(0, 46, 16, 5, "#7a2a3a")


def _sack(s: Sketch) -> None:
    s.poly((-8, 22, -22, 46, 0, 40, 22, 46, 8, 22), "#dcbb7c")
    s.blob((-8, 28, -44, -6, -40, -46, 40, -46, 44, -6, 8, 28), "#dcbb7c")
    s.line((-13, 24, 13, 24), RED, 7)
    s.dot(0, -14, 14, GOLD, INK)


LOOT: dict[str, Callable[[Sketch], None]] = {
    "pig": _pig,
    "barrel": _barrel,
    "sheep": _sheep,
    "chalice": _chalice,
    "chest": _chest,
    "book": _book,
    "amphora": _amphora,
    "sack": _sack,
    "ox": _ox,
    "sow": _sow,
}


@lru_cache(maxsize=64)
def loot(art: str, size: int) -> Sprite:
    s = Sketch(4.4)
    LOOT.get(art, _sack)(s)
    return s.sprite(size / 100)


@lru_cache(maxsize=64)
def loose(art: str, size: int) -> Sprite:
    """Loot that is there for the taking has a golden rim. Figures have a white one."""
    return loot(art, size).haloed(GLINT, max(2, round(size / 12)))
