"""A scenario made ready to play on: its shapes, its landmarks and its routes."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import msgspec
import shapely
from shapely.geometry.base import BaseGeometry

from rules.raid.scenario import Scenario, Terrain
from rules.raid.space.geometry import EDGES, Edge, Point, hundredths, point, ring
from rules.raid.space.ground import FENCE, Ground, fence_segments
from rules.raid.space.outline import Outline, grown


@dataclass(frozen=True)
class Feature:
    """One piece of terrain. An obstacle's shape is the ground it encloses, or else its line."""

    key: str
    name: str
    terrain: Terrain
    shape: BaseGeometry
    centre: Point

    @property
    def is_pen(self) -> bool:
        return self.terrain.kind == "obstacle" and self.shape.area > 0

    def covers(self, p: Point) -> bool:
        return bool(shapely.contains_xy(self.shape, *p))

    def gap(self, p: Point) -> float:
        return float(self.shape.distance(shapely.Point(p)))


def shape_of(terrain: Terrain) -> BaseGeometry:
    if terrain.rect:
        x, y, width, depth = map(hundredths, terrain.rect)
        return shapely.box(x, y, x + width, y + depth)
    if terrain.circle:
        return shapely.Polygon(ring(point(terrain.circle), hundredths(terrain.circle[2]), 3))
    if terrain.polygon:
        return shapely.Polygon([point(p) for p in terrain.polygon])
    points = [point(p) for p in terrain.line]
    if terrain.kind != "obstacle":
        return grown(shapely.LineString(points), max(hundredths(terrain.width) / 2, FENCE))
    closed = len(points) > 3 and points[0] == points[-1]
    return shapely.Polygon(points) if closed else shapely.LineString(points)


class Field:
    """Never changes, and is shared by every game of its scenario. Make one with `field_of`."""

    def __init__(self, document: bytes) -> None:
        self.document = document
        self.digest = hashlib.sha256(document).hexdigest()
        self.scenario = scenario = msgspec.json.decode(document, type=Scenario)
        self.size = point((scenario.table.width, scenario.table.depth))
        self.contact = hundredths(scenario.numbers.contact)
        self.troll_radius = hundredths(scenario.troll.base / 2)
        self.gnome_radius = hundredths(scenario.gnome.base / 2)
        self.exits: tuple[Edge, ...] = tuple(e for e in EDGES if e in scenario.exits.edges)
        self._grounds: dict[tuple[int, int, bool], Ground] = {}
        self._areas: dict[int, Outline] = {}

    def __reduce__(self) -> tuple[Callable[[bytes], "Field"], tuple[bytes]]:
        return load_field, (self.document,)  # a worker keeps its own routes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def loot_radius(self, kind: str) -> int:
        return hundredths(self.scenario.loot[kind].base / 2)

    @cached_property
    def features(self) -> dict[str, Feature]:
        table = shapely.box(0, 0, *self.size)
        found = {}
        for key, terrain in sorted(self.scenario.terrain.items()):
            shape = shape_of(terrain)
            seen = shape.intersection(table) or shape
            spot = seen.centroid if seen.contains(seen.centroid) else seen.representative_point()
            name = terrain.name or key.replace("_", " ")
            found[key] = Feature(key, name, terrain, shape, (round(spot.x), round(spot.y)))
        return found

    @cached_property
    def landmarks(self) -> dict[str, Feature]:
        return {key: found for key, found in self.features.items() if found.terrain.landmark}

    def _all(self, kind: str) -> list[BaseGeometry]:
        return [found.shape for found in self.features.values() if found.terrain.kind == kind]

    @cached_property
    def blocked(self) -> BaseGeometry:
        # A sliver is made as thick as a fence, so that nobody is in contact across it.
        thick = [s if s.buffer(-FENCE + 1) else grown(s, FENCE) for s in self._all("blocked")]
        return self._less_crossings(thick)

    @cached_property
    def fences(self) -> BaseGeometry:
        return self._less_crossings([s.boundary if s.area else s for s in self._all("obstacle")])

    def _less_crossings(self, shapes: list[BaseGeometry]) -> BaseGeometry:
        return shapely.union_all(shapes).difference(shapely.union_all(self._all("crossing")))

    @cached_property
    def rough(self) -> BaseGeometry:
        return self._less_crossings(self._all("area"))

    def areas(self, radius: int) -> Outline:
        """Where the centre of a base is when any of it is in area terrain."""
        if radius not in self._areas:
            self._areas[radius] = Outline(grown(self.rough, radius - 0.5))
        return self._areas[radius]

    def ground(self, radius: int, move: int = 100, round_areas: bool = False) -> Ground:
        key = (radius, move, round_areas)
        if key not in self._grounds:
            solid = shapely.union_all([self.blocked, self.rough]) if round_areas else self.blocked
            self._grounds[key] = Ground(self.size, radius, move, solid, fence_segments(self.fences))
        return self._grounds[key]

    @cached_property
    def troll_ground(self) -> Ground:
        return self.ground(self.troll_radius, hundredths(self.scenario.troll.move))

    @cached_property
    def gnome_ground(self) -> Ground:
        return self.ground(self.gnome_radius, hundredths(self.scenario.gnome.move))


@lru_cache(maxsize=64)
def load_field(document: bytes) -> Field:
    return Field(document)


def field_of(scenario: Scenario) -> Field:
    return load_field(msgspec.json.encode(scenario, order="deterministic"))
