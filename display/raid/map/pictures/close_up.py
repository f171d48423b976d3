"""A few inches of the table, as large as a photograph in a battle report."""

from collections.abc import Sequence

from display.raid.map.scene import Scene
from display.raid.map.view import centred, whole
from rules.raid.events import Event
from rules.raid.space.geometry import Point, middle
from rules.raid.state import Raid

SCALE = 54
SIDE = 1080  # sets how large its lettering is


def close_up(
    raid: Raid,
    names: Sequence[str],
    events: Sequence[Event],
    seats: Sequence[int],
    size: tuple[int, int],
    spot: Point | None = None,
) -> Scene:
    """The `spot` or else these trolls, with headroom for what they say, or else the whole width."""
    field = raid.field
    if seats:
        x, y = spot or middle(raid.trolls[seat].at for seat in seats)
        view = centred(field, (x, y + 90), SCALE, size, SIDE)
    else:
        scale = size[0] * 100 / field.size[0]
        at = field.size[0] / 2, field.size[1] / 2
        view = centred(field, at, scale, size, whole(field, size[0]).side)
    scene = Scene(raid, names, view)
    scene.lay_out(events)
    return scene
