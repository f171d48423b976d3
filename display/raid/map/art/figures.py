"""Raiders and defenders, each about 100 tall with its feet at the origin."""

import zlib
from collections.abc import Callable
from functools import lru_cache

from display.raid.map.art.marks import colour_of, emblem, ink_on
from display.raid.map.art.sketch import GOLD, INK, RED, WHITE, Sketch, Sprite, darker, lighter

SKIN = "#f7c9a0"
TAN = "#dca572"
WOOD = "#96622f"
STEEL = "#c3ccd4"
BRONZE = "#dda335"
HABIT = "#2a2833"
HIDES = ("#8fa39a", "#b59c7e", "#86a58a", "#a79fae")
HAIR = ("#4a3222", "#c9541e", "#ece6d4", "#2b2b30", "#d9a92c")


def look_of(name: str) -> int:
    """A troll's hide and hair go with its name, so it looks the same from raid to raid."""
    return zlib.crc32(name.casefold().encode(errors="replace")) % (len(HIDES) * len(HAIR))


def _eyes(s: Sketch, y: float, apart: float, r: float) -> None:
    for x in (-apart, apart):
        s.dot(x, y, r, INK)


def _troll(s: Sketch, seat: int, look: int | None = None) -> None:
    look = seat if look is None else look
    hide, hair = HIDES[look % len(HIDES)], HAIR[look % len(HAIR)]
    s.limb((-18, 18, -38, 8, -47, 18, -45, 28), hide, 3)
    s.blob((-45, 22, -53, 31, -46, 44, -39, 31), hair)
    s.blob((33, 24, 39, 22, 56, 66, 52, 82, 37, 78), WOOD)
    s.dot(47, 68, 2, darker(WOOD))
    for x in (-1, 1):
        s.limb((12 * x, 20, 13 * x, 6), hide, 11)
        s.oval(16 * x, 3, 13, 6, hide)
        s.limb((20 * x, 54, 35 * x, 46, 36 * x, 32), hide, 10)
        s.dot(36 * x, 31, 7, hide, INK)
    s.blob((-30, 10, -32, 36, -22, 64, 22, 64, 32, 36, 30, 10, 0, 12), colour_of(seat))
    s.put(emblem(seat, ink_on(seat)), 0, 29, 0.23)
    for x in (-1, 1):
        s.blob((16 * x, 80, 40 * x, 88, 40 * x, 88, 33 * x, 66, 17 * x, 62), hide)
        s.oval(28 * x, 75, 3.5, 4.5, "#d99a8c", None)
    s.blob((-26, 50, -25, 76, -14, 92, 14, 92, 25, 76, 26, 50, 0, 44), hide)
    s.poly((-20, 82, -23, 97, -13, 93, -10, 105, -2, 96, 6, 107, 10, 95, 21, 100, 20, 82, 9, 87,
            0, 83, -9, 87), hair)  # fmt: skip
    s.curve((-16, 59, -8, 51, 8, 51, 16, 59))
    for x in (-1, 1):
        s.dot(9.5 * x, 75, 5.5, WHITE)
        s.dot(8.5 * x, 74.5, 2.8, INK)
        s.line((16 * x, 81.5, 4 * x, 79))
        s.add([(11 * x, 54), (17 * x, 57), (16 * x, 66)], WHITE, INK, 1.4)
    s.blob((-4, 76, 4, 76, 12, 62, 6, 56, -6, 56, -12, 62), lighter(hide, 0.2))


def _warrior(s: Sketch, seat: int, skin: str) -> None:
    for x in (-1, 1):
        s.limb((10 * x, 24, 11 * x, 5), "#7a5a3c", 10)
        s.oval(13 * x, 3, 10, 5, "#4a3222")
    s.limb((16, 54, 30, 44, 35, 42), skin, 8)
    s.blob((-24, 14, -24, 14, -21, 64, 21, 64, 24, 14, 24, 14), colour_of(seat))
    s.line((-22, 28, 22, 28), INK, 4)
    s.dot(0, 72, 18, skin, INK)


def _shield(s: Sketch, seat: int, rim: str) -> None:
    s.dot(-21, 35, 21, rim, INK)
    s.dot(-21, 35, 16.5, colour_of(seat))
    s.put(emblem(seat, ink_on(seat)), -21, 35, 0.23)


def _viking(s: Sketch, seat: int) -> None:
    s.limb((35, 20, 38, 84), WOOD, 4)
    s.poly((37, 80, 54, 88, 57, 74, 52, 60, 37, 70), STEEL)
    _warrior(s, seat, SKIN)
    s.blob((-20, 72, -18, 54, 0, 36, 18, 54, 20, 72, 0, 63), HAIR[(seat + 1) % len(HAIR)])
    s.blob((-20, 77, -20, 77, -18, 94, 0, 104, 18, 94, 20, 77, 20, 77), STEEL)
    s.box(-20, 77, 40, 5, BRONZE)
    s.box(-2, 67, 4, 12, STEEL)
    _eyes(s, 72, 9, 2.6)
    _shield(s, seat, STEEL)


def _hoplite(s: Sketch, seat: int) -> None:
    s.limb((35, 2, 37, 90), WOOD, 3)
    s.poly((37, 106, 43, 90, 37, 84, 31, 90), STEEL)
    s.blob((-28, 80, -22, 106, 0, 114, 22, 106, 28, 80, 0, 84), colour_of(seat))
    _warrior(s, seat, TAN)
    s.poly((-6, 52, -19, 58, -20, 80, -12, 92, 0, 95, 12, 92, 20, 80, 19, 58, 6, 52, 6, 66, 15, 70,
            14, 78, 3, 78, 0, 68, -3, 78, -14, 78, -15, 70, -6, 66), BRONZE)  # fmt: skip
    _eyes(s, 73, 8, 2.4)
    _shield(s, seat, BRONZE)


def _bandit(s: Sketch, seat: int) -> None:
    s.blob((-14, 56, -48, 50, -46, 88, -20, 86), "#c9a56a")
    s.limb((35, 8, 37, 80), WOOD, 4)
    _warrior(s, seat, TAN)
    s.put(emblem(seat, ink_on(seat)), 0, 40, 0.19)
    s.blob((-26, 50, -24, 88, 2, 106, 24, 88, 26, 50, 0, 52), darker(colour_of(seat), 0.2))
    s.oval(0, 72, 15, 14, SKIN)
    s.line((-12, 75, 12, 75), INK, 9)
    for x in (-7, 7):
        s.dot(x, 75, 2.6, WHITE)
    s.curve((-5, 65, 1, 62, 7, 66))


def _villager(s: Sketch, coat: str, skin: str = SKIN) -> None:
    for x in (-1, 1):
        s.oval(11 * x, 3, 10, 5, "#4a3222")
        s.limb((14 * x, 38, 25 * x, 24), coat, 7)
    s.blob((-23, 5, -23, 5, -19, 50, 19, 50, 23, 5, 23, 5), coat)
    s.dot(0, 55, 18, skin, INK)


def _gnome(s: Sketch) -> None:
    _villager(s, "#4f6f9c")
    s.blob((-23, 56, -20, 32, 0, 12, 0, 12, 20, 32, 23, 56, 0, 44), WHITE)
    s.blob((-25, 60, -25, 60, -14, 86, 8, 112, 8, 112, 14, 86, 25, 60, 25, 60, 0, 64), RED)
    _eyes(s, 55, 9, 2.8)
    s.dot(0, 48, 5.5, "#ee8f7c")


def _monk(s: Sketch) -> None:
    """In black and white with his cross held high, since a brown habit passes for a cask."""
    s.limb((33, 40, 33, 100), GOLD, 4)
    s.limb((21, 86, 45, 86), GOLD, 4)
    for x in (-1, 1):
        s.oval(12 * x, 3, 9, 5, SKIN)
        s.limb((12 * x, 44, 28 * x, 42, 33 * x, 56), HABIT, 9)
        s.dot(33 * x, 60, 6, SKIN, INK)
    s.poly((-28, 6, -13, 56, 13, 56, 28, 6), HABIT)
    s.poly((-9, 6, -7, 52, 7, 52, 9, 6), WHITE)
    s.dot(0, 72, 22, SKIN, INK)
    s.curve((-21, 71, -17, 82, 0, 79, 17, 82, 21, 71), "#8a5526", 7)
    _eyes(s, 68, 8, 3.2)
    s.oval(0, 58, 4, 4.5, INK, None)


def _guard(s: Sketch, coat: str) -> None:
    s.limb((28, 2, 29, 80), WOOD, 2)
    s.poly((29, 98, 35, 80, 23, 80), STEEL)
    _villager(s, coat, TAN)
    _eyes(s, 54, 8, 3)


def _trojan(s: Sketch) -> None:
    """In steel and blue, with legs and a square shield: nothing of a clay pot."""
    s.limb((30, 2, 31, 88), WOOD, 2)
    s.poly((31, 108, 38, 86, 24, 86), STEEL)
    for x in (-1, 1):
        s.limb((8 * x, 26, 14 * x, 5), SKIN, 8)
    s.limb((12, 46, 30, 40), SKIN, 7)
    s.poly((-21, 20, -15, 54, 15, 54, 21, 20), "#1d3f73")
    s.blob((-26, 82, -22, 112, 22, 112, 26, 82, 0, 88), RED)
    s.dot(0, 66, 19, SKIN, INK)
    s.blob((-21, 71, -21, 71, -17, 94, 17, 94, 21, 71, 21, 71), STEEL)
    _eyes(s, 64, 8, 3.2)
    s.box(-36, 12, 28, 40, WHITE)
    s.poly((-32, 20, -22, 44, -12, 20), "#1d3f73", None)


def _watchman(s: Sketch) -> None:
    _guard(s, RED)
    s.line((-19, 22, 19, 22), GOLD, 5)
    s.blob((-20, 62, -20, 62, -16, 80, 0, 94, 16, 80, 20, 62, 20, 62), STEEL)
    s.limb((-19, 64, 19, 64), WHITE, 4)


RAIDERS: dict[str, Callable[[Sketch, int], None]] = {
    "troll": _troll,
    "viking": _viking,
    "hoplite": _hoplite,
    "bandit": _bandit,
}
DEFENDERS: dict[str, Callable[[Sketch], None]] = {
    "gnome": _gnome,
    "monk": _monk,
    "trojan": _trojan,
    "watchman": _watchman,
}


def _by_the_waist(s: Sketch, height: int) -> Sprite:
    """Held there, a figure covers its base, and those behind it still show."""
    sprite = s.sprite(height / 100).haloed(WHITE, max(2, round(height / 30)))
    return sprite._replace(y=sprite.y - round(height * 0.38))


@lru_cache(maxsize=64)
def raider(art: str, seat: int, height: int, look: int | None = None) -> Sprite:
    s = Sketch(2.4)
    s.oval(0, 3, 42, 11, colour_of(seat))
    if (draw := RAIDERS.get(art, _troll)) is _troll:
        _troll(s, seat, look)
    else:
        draw(s, seat)
    return _by_the_waist(s, height)


@lru_cache(maxsize=32)
def defender(art: str, height: int) -> Sprite:
    s = Sketch(3.6)
    DEFENDERS.get(art, _gnome)(s)
    return _by_the_waist(s, height)
