"""The report's last picture: the winners, crowned."""

import math
from collections.abc import Sequence

from PIL import Image

from display.raid.map.art import marks
from display.raid.map.art.sketch import GOLD, INK, RED, Sketch, around, lighter
from display.raid.map.standing import held_by, laden
from display.raid.report.moments import Moment
from rules.raid import winning

RAYS = 28


def crown() -> Sketch:
    s = Sketch(5)
    s.poly((-40, 0, -52, 56, -22, 30, 0, 66, 22, 30, 52, 56, 40, 0), GOLD)
    s.dot(0, 18, 8, RED, INK)
    return s


def triumph(moment: Moment, size: tuple[int, int], names: Sequence[str] = ()) -> Image.Image:
    """The moment's trolls with their loot, side by side on rays of the first one's colour."""
    (width, depth), field, colour = size, moment.raid.field, marks.colour_of(moment.seats[0])
    rays, rim = Sketch(1), around(0, 0, [math.hypot(*size)] * RAYS)
    for a, b in zip(rim[::2], rim[1::2], strict=True):
        rays.add([(0, 0), a, b], lighter(colour, 0.55), None)
    large = Image.new("RGB", (2 * width, 2 * depth), lighter(colour, 0.8))
    rays.paint(large, -width / 2, depth / 2, 2)
    image, height = large.reduce(2), min(250, round(width / len(moment.seats) / 1.15))
    crowned = crown().sprite(height / 300)
    for i, seat in enumerate(moment.seats):
        held = held_by(
            field, [moment.raid.trolls[s] for s in moment.seats], moment.raid.trolls[seat]
        )
        x, y = width * (i + 0.5) / len(moment.seats), depth / 2 + height * 0.2
        name = names[seat] if seat < len(names) else ""
        laden(field.scenario.troll.art, seat, height, held, (), name).stamp(image, (x, y))
        if winning.is_met(moment.raid):
            crowned.stamp(image, (x, y - height * 0.54))
    return image
