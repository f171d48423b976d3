"""What the pieces are called: a tag for each troll and each mob, and a label for the rest."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from display.raid.map.art import marks
from display.raid.map.art.marks import DEFENDER_INK
from display.raid.map.art.sketch import INK, WHITE
from display.raid.map.labels import centre, lettering, plate, shortened, write
from display.raid.map.scene import Scene
from display.text import say
from rules.raid.state import Raid, Troll

GAPS = (0, 12, 26, 44, 66, 92, 130)
MOST_LABELS = 100
Tally = tuple[tuple[str, int], ...]  # signs, and how many of each


def name_of(raid: Raid, names: Sequence[str], seat: int) -> str:
    """As typed, or the scenario's name for the seat."""
    spare = raid.field.scenario.troll.names
    return names[seat] if seat < len(names) and names[seat].strip() else spare[seat % len(spare)]


def short_name(scene: Scene, seat: int, size: int, ems: float = 6) -> str:
    typed, spare = name_of(scene.raid, scene.names, seat), name_of(scene.raid, (), seat)
    return shortened(typed, spare, size, round(size * ems))


def _tally(raid: Raid, troll: Troll) -> Tally:
    drinks = [kind.art for kind in raid.field.scenario.loot.values() if kind.drunk is not False]
    counts = ("wound", troll.wounds), ("cup" if "amphora" in drinks else "mug", troll.drunk)
    return tuple(pair for pair in counts if pair[1] and troll.status == "raiding")


@lru_cache(maxsize=128)
def tag(seat: int, words: str, tally: Tally, size: int) -> Image.Image:
    """The seat's emblem and these words, with the tally in a tray after them."""
    row = []
    for name, count in tally:
        row += [marks.sign(name, round(size * 0.8)).image, lettering(str(count), size)]
    room = sum(part.width + 1 for part in row) + 12 if row else 0
    colours = marks.colour_of(seat), marks.ink_on(seat)
    image = plate(words, size, *colours, round(size * (0.85 if words else 0.7)), room).copy()
    middle, x = image.height / 2, image.width - room + 2
    marks.badge(seat, round(size * 0.68), True).stamp(image, (size * 0.68, middle))
    for part in row:
        write(image, part, x, middle, 0)
        x += part.width + 1
    return image


def _forms(scene: Scene, troll: Troll) -> Iterator[tuple[str, Tally, int]]:
    """From the fullest tag to the barest."""
    size, small, tally = scene.view.sized(31), scene.view.sized(25), _tally(scene.raid, troll)
    for points, ems, counts in ((size, 6, tally), (small, 4, tally), (small, 4, ())):
        name = short_name(scene, troll.seat, points, ems)
        alike = [short_name(scene, t.seat, points, ems) for t in scene.raid.trolls].count(name)
        if ems == 6 or alike == 1:
            yield say(f"map.tag.{troll.status}", name=name), counts, points
    yield "", tally, small


def name_trolls(scene: Scene) -> None:
    """A tag is always nearest its own troll. With no such room, the key gives the name."""
    boxes = {key: f.box for key, f in scene.figures.items() if isinstance(key, int)}
    middles = {seat: centre(box) for seat, box in boxes.items()}

    def elbow_room(seat: int) -> float:
        return sum(math.dist(middles[seat], other) for other in middles.values())

    gaps = [scene.view.sized(gap) for gap in GAPS]
    for seat in sorted(boxes, key=elbow_room):
        rivals, named = [at for other, at in middles.items() if other != seat], False
        for words, tally, size in _forms(scene, scene.raid.trolls[seat]):
            image = tag(seat, words, tally, size)
            if scene.layout.place(words, image, boxes[seat], gaps, 20, rivals=rivals, strict=True):
                scene.signs.update(name for name, _ in tally)
                scene.tags[seat], named = scene.layout.labels[-1], bool(words)
                break
        if not named:
            scene.unnamed.append(seat)


def name_mobs(scene: Scene) -> None:
    """One member's label, which is enough for an order, and how many they are."""
    gaps = [scene.view.sized(gap) for gap in GAPS]
    for mob in scene.mobs:
        boxes = [scene.figures[label].box for label in mob if label in scene.figures]
        text = say("map.mob", label=mob[0], count=len(mob))
        image = plate(text, scene.view.sized(27), DEFENDER_INK, WHITE)
        for reach in (gaps[:1], gaps):
            if any(scene.layout.place(text, image, box, reach, 20) for box in boxes[:12]):
                break


def name_pieces(scene: Scene) -> None:
    """Loot first, and the nearest to a troll first, since those are what orders will name."""
    mobbed, figures = {label for mob in scene.mobs for label in mob}, scene.figures.values()
    trolls = [figure.at for figure in figures if isinstance(figure.key, int)]
    everyone = [centre(figure.box) for figure in figures if isinstance(figure.key, str)]
    pieces = [f for f in figures if isinstance(f.key, str) and f.key not in mobbed]
    pieces.sort(
        key=lambda f: (f.role != "loot", min((math.dist(f.at, at) for at in trolls), default=0))
    )
    size = scene.view.sized(28)
    for piece in pieces[:MOST_LABELS]:
        label, at = str(piece.key), centre(piece.box)
        image = lettering(label, size, DEFENDER_INK if piece.role == "gnome" else INK, WHITE)
        rivals = [p for p in everyone if 0 < math.dist(p, at) < 5 * size]
        gaps = (0, size * 2 // 3, size * 3 // 2, size * 5 // 2, size * 4)
        scene.layout.place(label, image, piece.box, gaps, 2, rivals=rivals)
