"""Which of several things best fits a description of where it is."""

from collections.abc import Callable
from typing import TypeVar

from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.said import Thing
from rules.raid.space.geometry import COMPASS, INCH, Point, bearing, distance

T = TypeVar("T")
Gauge = Callable[[Point], float]
ON_MAP = {"left": "west", "right": "east", "up": "north", "down": "south"}
BESIDE = 8 * INCH  # a barrel by the shed is no further from it than this
_CLEARLY = INCH // 2  # nearer to the landmark, so that it may be the one meant despite the walk
_OWN_WALK = 0.3  # what an inch from the troll counts for, against an inch from the landmark


def best_first(
    draft: Draft, thing: Thing, spots: dict[T, Point], anchors: list[tuple[Thing, Gauge, Point]]
) -> list[T]:
    """By what it is near, then by its side, then by nearness.

    Each anchor is a tie, how far any point is from it, and its own place.
    """
    walk = {key: distance(draft.at, at) for key, at in spots.items()}
    keys = sorted(spots, key=lambda key: walk[key])
    side = next((t.side for t in thing.ties if t.what in ("edge", "corner")), "") or thing.side
    side, tied = ON_MAP.get(side, side), False
    for tie, gauge, centre in anchors:
        gaps = {key: gauge(spots[key]) for key in keys}
        keys.sort(key=lambda key: gaps[key])
        if thing.rank == "farthest" or (thing.rank == "nearest" and tie.role == "near"):
            continue
        least, tied = gaps[keys[0]], True
        if side:
            that_way = [key for key in keys if side in bearing(centre, spots[key])]
            if not that_way:
                draft.note("assumed", thing.typed)
            keys = that_way or keys
            if not thing.rank and tie.role in ("near", "of"):
                return keys
            continue
        if least > BESIDE:
            draft.note("assumed", thing.typed)
        inside = tie.role in ("in", "from") and not least
        keys = [k for k in keys if gaps[k] <= (0 if inside else max(BESIDE, least))]
        closest = keys[0]
        keys.sort(key=lambda key: gaps[key] + _OWN_WALK * walk[key])
        any_will_do = "a" in thing.marks or thing.plural or thing.count or thing.rank
        if gaps[keys[0]] - least > _CLEARLY and not any_will_do:
            meant = draft.guess([keys[0], closest], "target", thing.typed)
            keys.sort(key=lambda key: key != meant)
    if thing.rank == "ahead" and draft.at == draft.troll.at:
        facing = bearing((0, 0), draft.troll.facing)
        return [key for key in keys if bearing(draft.at, spots[key]) == facing] or keys
    if thing.rank == "middle":
        return sorted(keys, key=lambda key: sum(distance(spots[key], spots[k]) for k in keys))
    if way := COMPASS.get(side):
        ahead = [key for key in keys if bearing(draft.at, spots[key]) == side]
        if thing.toward and ahead and not tied:
            if ahead[0] != next(key for key in keys if side in bearing(draft.at, spots[key])):
                draft.note("assumed", thing.typed)  # a nearer one is roughly that way
            return ahead
        keys = keys[:3] if tied else keys
        return sorted(keys, key=lambda key: -(spots[key][0] * way[0] + spots[key][1] * way[1]))
    return keys[::-1] if thing.rank == "farthest" else keys
