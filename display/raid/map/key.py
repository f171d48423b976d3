"""The foot of a map: a key to what is in the picture, and the whole table in small."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw

from display.paint import font
from display.raid.cast import kind_noun
from display.raid.map.art import marks
from display.raid.map.art.loot import GLINT, loose
from display.raid.map.art.sketch import INK, PAPER, WHITE, Sprite
from display.raid.map.backdrop import backdrop
from display.raid.map.labels import lettering, shortened
from display.raid.map.landmarks import effects_in
from display.raid.map.page import page_width
from display.raid.map.scene import Scene
from display.raid.map.tags import short_name
from display.raid.map.view import whole
from display.text import say
from rules.raid import survey
from rules.raid.field import Field

SIGNS: tuple[str, ...] = (
    "mob",
    "fight",
    "fought",
    "guard",
    "wound",
    "mug",
    "cup",
    "dizzy",
    "climb",
    "slow",
    "blocked",
)
SIGNS += ("asleep", "earshot", "coming", "exit")
INSET = 176


def entries(scene: Scene) -> Iterator[tuple[Sprite, str]]:
    """Only what can be seen: trolls that have no tag, loot and its worth, signs and terrain."""
    raid, size = scene.raid, scene.view.sized(28)
    for seat in sorted(scene.unnamed):
        yield marks.badge(seat, size), short_name(scene, seat, size)
    kinds = {piece.kind for piece in raid.loot}
    for key, kind in raid.field.scenario.loot.items():
        if key in kinds:
            name = shortened(kind_noun(kind, 1, str), kind.label, size, size * 6)
            yield loose(kind.art, size), say("map.key.loot", name=name, points=kind.carried)
    used = scene.signs | effects_in(scene.view)
    for name in SIGNS:
        if name in used:
            yield marks.sign(name, size), say(f"map.key.{name}")


@lru_cache(maxsize=64)  # 8 MB
def _small_table(field: Field, side: int) -> Image.Image:
    faded = backdrop(whole(field, 2 * side)).reduce(2)
    return Image.blend(faded, Image.new("RGB", faded.size, PAPER), 0.25)


def inset(scene: Scene) -> Image.Image:
    """Every piece as a dot, and a frame round the part that the map shows."""
    raid, view, side = scene.raid, scene.view, scene.view.sized(INSET)
    small, image = whole(raid.field, side), _small_table(raid.field, side).copy()
    draw = ImageDraw.Draw(image)
    corners = [small.pixel(view.point(p)) for p in ((0, 0), (view.width, view.height))]
    draw.rectangle(corners, None, WHITE, 5)
    draw.rectangle(corners, None, INK, 2)
    dots = [(marks.spot(9, GLINT, INK), piece.at) for piece in raid.loot if piece.at]
    dots += [(marks.spot(8, marks.DEFENDER_INK), gnome.at) for gnome in raid.gnomes]
    dots += [(marks.badge(t.seat, 15), t.at) for t in survey.on_table(raid.trolls)]
    for dot, at in dots:
        dot.stamp(image, small.pixel(at))
    draw.rectangle((0, 0, image.width - 1, image.height - 1), None, INK, 2)
    return image


@lru_cache(maxsize=256)
def _drop(text: str, size: int) -> float:
    """From the middle of a line to the top of these words, so that baselines agree."""
    return font(size).getbbox(text, anchor="lm")[1]


def foot(scene: Scene) -> Image.Image:
    """As wide as the page. The inset is left out when the map shows the whole table."""
    view, width = scene.view, page_width(scene.view)
    margin, row, icon = view.sized(24), view.sized(42), view.sized(42)
    small = None if view.is_whole else inset(scene)
    room = width - margin - (small.width + margin if small else 0)
    placed, x, y = [], margin, row // 2
    for sprite, text in entries(scene):
        words = lettering(text, view.sized(27))
        if x + icon + words.width > room and x > margin:
            x, y = margin, y + row
        drop = _drop(text, view.sized(27))
        placed.append((sprite, Sprite(words, 0, -round(drop)), x, y))
        x += icon + words.width + view.sized(20)
    height = max(y + row // 2, small.height if small else 0) + view.sized(12)
    image = Image.new("RGB", (width, height), PAPER)
    for sprite, meaning, x, y in placed:
        sprite.stamp(image, (x + icon * 0.42, y))
        meaning.stamp(image, (x + icon, y))
    if small:
        image.paste(small, (width - small.width - margin, 0))
    return image
