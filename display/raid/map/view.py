"""Which part of the table a picture shows, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

from display.raid.map.art.sketch import XY
from rules.raid.events import Event, Fell, Left
from rules.raid.field import Field
from rules.raid.space.geometry import INCH, distance
from rules.raid.state import Raid

SIDE = 912
# Pixels to the inch. They are few, so that zoomed pictures share their painted ground.
SCALES = (42, 32, 24, 19, 13, 9, 6, 4)


class View(NamedTuple):
    """`left` and `top` are pixels from the table's north-west corner."""

    field: Field
    scale: float
    left: int
    top: int
    width: int
    height: int
    side: int

    def sized(self, pixels: float) -> int:
        """Lettering keeps its share of the picture, since a phone shows all at one width."""
        return round(pixels * (0.15 + 0.85 * self.side / SIDE))

    def pixel(self, p: XY) -> XY:
        south = self.field.size[1] - p[1]
        return p[0] * self.scale / INCH - self.left, south * self.scale / INCH - self.top

    def point(self, pixel: XY) -> XY:
        """The place on the table that a pixel shows."""
        x, y = (pixel[0] + self.left) * INCH / self.scale, (pixel[1] + self.top) * INCH / self.scale
        return x, self.field.size[1] - y

    @property
    def is_whole(self) -> bool:
        return self == whole(self.field, self.side)

    def shows(self, p: XY) -> bool:
        x, y = self.pixel(p)
        return -1 <= x <= self.width + 1 and -1 <= y <= self.height + 1


def whole(field: Field, side: int = SIDE) -> View:
    scale = side * INCH / max(field.size)
    width, height = (round(length * scale / INCH) for length in field.size)
    return View(field, scale, 0, 0, width, height, side)


def framing(
    field: Field, points: Sequence[XY], margin: float, side: int = SIDE, flattest: float = 1
) -> View:
    """The closest view that holds the points and as much of the margin as is on the table.

    It is as flat as they allow, down to a height of `flattest` times its side.
    """
    spans = [
        (max(0, min(values) - margin), min(length, max(values) + margin))
        for values, length in zip(zip(*points, strict=True), field.size, strict=True)
    ]
    widest = max(high - low for low, high in spans) / INCH
    scale = next((scale for scale in SCALES if scale * widest <= side), 0)
    everything = whole(field, side)
    if scale <= everything.scale:
        return everything
    height = min(side, round(max(side * flattest, (spans[1][1] - spans[1][0]) * scale / INCH)))
    return centred(field, (sum(spans[0]) / 2, sum(spans[1]) / 2), scale, (side, height), side)


def centred(field: Field, at: XY, scale: float, size: tuple[int, int], side: int) -> View:
    """A window of this size, as nearly centred as the table's edges allow."""
    across, down = (round(length * scale / INCH) for length in field.size)
    width, height = min(size[0], across), min(size[1], down)
    left = min(max(0, round(at[0] * scale / INCH - width / 2)), across - width)
    top = min(max(0, round(down - at[1] * scale / INCH - height / 2)), down - height)
    return View(field, scale, left, top, width, height, side)


def on_the_action(raid: Raid, events: Sequence[Event] = (), aims: Sequence[XY] = ()) -> View:
    """Round the trolls, the loot nearest to each, and the gnomes that could reach them."""
    gone = {event.seat for event in events if isinstance(event, Left | Fell)}
    trolls = [t.at for t in raid.trolls if t.status == "raiding" or t.seat in gone]
    if not trolls or any(troll.status == "entering" for troll in raid.trolls):
        return whole(raid.field)
    loose = [piece.at for piece in raid.loot if piece.at]
    points = trolls + [min(loose, key=lambda p: distance(p, at)) for at in trolls if loose]
    charge = 2 * raid.field.gnome_ground.move + raid.field.troll_radius + raid.field.gnome_radius
    points += [g.at for g in raid.gnomes if any(distance(g.at, at) <= charge for at in trolls)]
    return framing(raid.field, [*points, *aims], 2.75 * INCH, flattest=0.8)
