"""Terrain that the umpire burns, removes, moves or adds. The result is a new `Field`."""

from functools import lru_cache

from msgspec.structs import replace

from rules.raid.field import Field, field_of
from rules.raid.rulings import Build, Raze, Work
from rules.raid.scenario import Terrain
from rules.raid.space.geometry import INCH
from rules.refusal import Refusal

__all__ = ["BUILDABLE", "MOST_WORKS", "altered"]

MOST_WORKS = 24  # in one raid, each of which means working out its routes anew
# Each has its middle at 0, 0.
BUILDABLE = {
    "fire": Terrain(kind="blocked", art="bonfire", rect=(-1.2, -1.2, 2.4, 2.4)),
    "hut": Terrain(kind="blocked", art="hut", rect=(-2, -2, 4, 4)),
    "rubble": Terrain(kind="area", art="rocks", circle=(0, 0, 2)),
    "thicket": Terrain(kind="area", art="bushes", circle=(0, 0, 2)),
    "pond": Terrain(kind="blocked", art="water", circle=(0, 0, 2)),
    "pen": Terrain(kind="obstacle", art="pen", rect=(-2.5, -2.5, 5, 5)),
    "bridge": Terrain(kind="crossing", art="bridge", rect=(-2.4, -2.4, 4.8, 4.8)),
}


def _moved(terrain: Terrain, east: float, north: float) -> Terrain:
    def spot(x: float, y: float) -> tuple[float, float]:
        return round(x + east / INCH, 2), round(y + north / INCH, 2)

    rect, circle = terrain.rect, terrain.circle
    return replace(
        terrain,
        rect=rect and (*spot(*rect[:2]), *rect[2:]),
        circle=circle and (*spot(*circle[:2]), circle[2]),
        polygon=tuple(spot(*p) for p in terrain.polygon),
        line=tuple(spot(*p) for p in terrain.line),
    )


def _new_terrain(field: Field, work: Work) -> tuple[str, Terrain]:
    if not isinstance(work, Raze):
        at = work.at if isinstance(work, Build) else work.to
        if not all(0 <= at[i] <= field.size[i] for i in (0, 1)):
            raise Refusal("raid.off_table", width=field.size[0] / INCH, depth=field.size[1] / INCH)
    if isinstance(work, Build):
        built = replace(_moved(BUILDABLE[work.what], *work.at), name=work.what)
        return f"~{len(field.features):03}", built
    if work.key not in field.landmarks:
        raise Refusal("chair.refused.terrain_gone")
    place = field.landmarks[work.key]
    if isinstance(work, Raze):
        # Its key stays, since orders and past events may name it.
        art = "ashes" if work.burnt else "none"
        return work.key, replace(place.terrain, kind="open", art=art, landmark=False)
    return work.key, _moved(
        place.terrain, work.to[0] - place.centre[0], work.to[1] - place.centre[1]
    )


@lru_cache(maxsize=128)
def altered(field: Field, work: Work) -> Field:
    """Raises Refusal if the terrain is not there, or the place is off the table."""
    key, terrain = _new_terrain(field, work)
    return field_of(replace(field.scenario, terrain=field.scenario.terrain | {key: terrain}))
