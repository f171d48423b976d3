"""A new village from a seed. Lengths here are inches."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from rules.raid.design.checks import checked
from rules.raid.design.fairness import is_fair
from rules.raid.field import Field
from rules.raid.scenario.file import Document, Sources, scenario_from
from rules.raid.scenario.keys import Faults

XY = tuple[float, float]

SIDES = (36, 38, 42, 48, 50, 54, 56, 60)  # by the size of the party
ALLEY = 2.8  # wide enough for a troll
TRIES = 200
STARTS = ("Moss", "Bramble", "Acorn", "Thistle", "Cloud", "Lingon", "Barley", "Otter", "Fern")
ENDS = ("wick", "dale", "by", "hollow", "stead", "thorpe", "combe", "holm", "lea")
HOUSES = {
    "inn": ("house", ["tavern", "pub", "house"]),
    "cottage": ("house", ["house"]),
    "bakery": ("house", ["house"]),
    "smithy": ("house", ["forge", "house"]),
    "dairy": ("house", ["house"]),
    "school": ("house", ["house"]),
    "hut": ("hut", ["house"]),
    "chapel": ("church", ["church"]),
    "tower": ("tower", []),
}
THICKETS = {
    "wood": ("wood", ["woods", "forest", "trees"]),
    "bushes": ("bushes", ["bush", "shrubs", "thicket"]),
    "copse": ("wood", ["trees"]),
    "marsh": ("reeds", ["reeds", "bog"]),
}
# Twelve directions, written out so that no machine's own sine decides the village.
_QUARTER = ((1.0, 0.0), (0.87, 0.5), (0.5, 0.87))
_HALF = (*_QUARTER, *((-y, x) for x, y in _QUARTER))
AROUND = (*_HALF, *((-x, -y) for x, y in _HALF))


STRETCHES = (1.0, 1.0, 1.35, 1.5)  # a long village is entered from its two ends
STIES = ("square", "round", "diamond", "none")
GROUNDS = ("meadow", "meadow", "shore", "snow")


class Shape(NamedTuple):
    """What a seed's village is like at any size. One with no stream has a pond."""

    stretch: float = 1
    sty: str = "square"
    stream: bool = True
    ground: str = "meadow"


class NoRoom(Exception):
    pass


def village(seed: int, party: int, source_of: Sources, square: bool = False) -> Field:
    """Lays out villages until one is fair, and passes the check that a host's own would get."""
    rng = Random(seed)
    heading = {"name": f"village-{seed}"[:32], "title": rng.choice(STARTS) + rng.choice(ENDS)}
    party = min(max(party, 1), len(SIDES))
    shape = Shape(rng.choice(STRETCHES), rng.choice(STIES), rng.random() < 0.6, rng.choice(GROUNDS))
    shape = shape._replace(stretch=1) if square else shape
    for _ in range(TRIES):
        with suppress(NoRoom, Faults):
            field = checked(scenario_from(heading | Plan(rng, party, shape).drawn(), source_of))
            if is_fair(field):
                return field
    raise RuntimeError(f"no village for seed {seed} and a party of {party}")


class Plan:
    """Laid out with the stream to the south, and turned as it is written down."""

    def __init__(self, rng: Random, party: int, shape: Shape | None = None) -> None:
        self.rng, self.party, self.shape = rng, party, shape or Shape()
        self.side = SIDES[party - 1] - 6 * (self.shape.stretch > 1 and party > 2)
        self.flips = [rng.random() < 0.5 for _ in range(3)]
        self.terrain: Document = {}
        self.solid: list[BaseGeometry] = []  # trolls need an alley round these
        self.flat: list[BaseGeometry] = []  # and nothing is built on these
        self.lanes: list[BaseGeometry] = []
        self.pieces: list[XY] = []
        self.centre = (self.side / 2 + self.off(0.8), self.side / 2 + self.off(0.8))
        self.half = 4 + (party > 2) * 0.5 + (party > 5)  # of the pigsty

    def off(self, most: float) -> float:
        return self.rng.uniform(-most, most)

    def turned(self, p: XY) -> list[float]:
        x, y = (self.side - n if flip else n for n, flip in zip(p, self.flips, strict=False))
        x *= self.shape.stretch
        return [round(n, 1) for n in ((y, x) if self.flips[2] else (x, y))]

    def _table(self) -> Document:
        long, short = round(self.side * self.shape.stretch, 1), self.side
        width, depth = (short, long) if self.flips[2] else (long, short)
        ends = ["north", "south"] if self.flips[2] else ["east", "west"]
        exits = {"exits": {"edges": ends}} if long > short else {}
        return {"table": {"width": width, "depth": depth, "art": self.shape.ground}, **exits}

    def _sty(self) -> BaseGeometry:
        (x, y), half = self.centre, self.half
        wide = half / self.shape.stretch**0.5
        if self.shape.sty in ("square", "none"):
            return shapely.box(x - wide, y - half, x + wide, y + half)
        rim, more = (AROUND[::3], 1.35) if self.shape.sty == "diamond" else (AROUND, 1.12)
        return shapely.Polygon([(x + a * wide * more, y + b * half * more) for a, b in rim])

    def _pond(self) -> None:
        x, y = self.side * (0.5 + self.rng.choice((-0.24, 0.24))), self.side * 0.2
        rim = [(x + a * (r := self.side / 11 + self.off(0.6)), y + b * r * 0.8) for a, b in AROUND]
        self.add("pond", "blocked", "water", shapely.Polygon(rim), also=["water", "lake"])

    def add(self, key: str, kind: str, art: str, shape: BaseGeometry, **more: Any) -> None:
        points = [self.turned((x, y)) for x, y in shapely.get_coordinates(shape).tolist()]
        if isinstance(shape, shapely.LineString):
            more["line"] = points
            shape = shape.buffer(more["width"] / 2)
        elif shape.equals(shape.envelope):
            (west, south), (east, north) = min(points), max(points)
            more["rect"] = [west, south, round(east - west, 1), round(north - south, 1)]
        else:
            more["polygon"] = points[:-1]
        self.terrain[key] = {"kind": kind, "art": art, **more}
        (self.solid if kind in ("blocked", "obstacle") else self.flat).append(shape)

    def is_free(self, shape: BaseGeometry, alley: float = ALLEY) -> bool:
        near = shapely.dwithin(shape, self.solid, alley).any()
        return not (near or shapely.dwithin(shape, self.flat, 0.5).any())

    def spots(self, margin: float) -> Iterator[XY]:
        for _ in range(TRIES):
            low, high = margin, self.side - margin
            yield self.rng.uniform(low, high), self.rng.uniform(low, high)

    def drawn(self) -> Document:
        rng, party, sty = self.rng, self.party, self._sty()
        self.add("pigsty", "obstacle", "pen", sty, also=["sty", "pen", "pigpen", "pig pen"])
        if self.shape.sty == "none":
            self.terrain["pigsty"] |= {"kind": "open", "name": "wallow", "also": ["mud", "pigsty"]}
        self.stream_and_lanes()
        stores = [self.build("shed", "shed", ["barn"], sty.centroid)]
        self.build("mill", "mill", ["house"], self.solid[1])
        for key in rng.sample(list(HOUSES), 3 + party // 2):
            stores.append(self.build(key, *HOUSES[key], shapely.union_all(self.lanes)))
        self.build("garden", "garden", ["cabbages"], shapely.Point(self.side, self.side))
        for key in list(THICKETS)[: 2 + party // 3]:
            self.thicket(key)
        for number in range(1, 3 + party // 3):
            self.crops(f"field_{number}")

        standing = [store for store in stores if store]
        if len(standing) < 3:
            raise NoRoom
        standing.sort(key=sty.distance)
        pigs = self.scatter([sty.buffer(-1.7)] * (party + 1), 2)
        yards = [store.buffer(1.4).intersection(sty.buffer(self.side / 4)) for store in standing]
        yards = [yard for yard in yards if yard.area > 25][:4] or [sty.buffer(4)]
        barrels = self.scatter([yards[n % len(yards)] for n in range(party + 3)], 1.5)
        self.solid.append(sty.buffer(0.5))
        rings = [sty.centroid.buffer(self.side * share) for share in (0.26, 0.42)]
        gnomes = self.scatter([rings[n % 2] for n in range(4 + 2 * party)], 4)
        about = f"{len(pigs)} pigs, {len(barrels)} barrels and {len(gnomes)} gnomes"
        return {
            "about": f"A village that no troll has seen before: {about}.",
            **self._table(),
            "gnome": {"at": gnomes},
            "loot": {"pig": {"at": pigs}, "barrel": {"at": barrels}},
            "terrain": self.terrain,
        }

    def stream_and_lanes(self) -> None:
        side, (x, y), off = self.side, self.centre, self.off
        lane_x, lane_y = x - self.half - 2.2, y + self.half + 2.2
        bridge, ford, bank = lane_x + 2 + off(2), side * 0.78 + off(1), side * 0.17 + off(1)
        shallows = bank + off(2)
        course = [
            *((-2, bank + off(3)), (bridge / 2 - 1, bank + off(2))),
            *((bridge - 3, bank), (bridge + 3, bank), (ford - 2.5, shallows)),
            *((ford + 2.5, shallows), (side + 2, shallows + off(2.5))),
        ]
        also = ["river", "brook", "water"]
        if self.shape.stream:
            self.add("stream", "blocked", "water", shapely.LineString(course), width=2.2, also=also)
            span = shapely.box(bridge - 2.6, bank - 1.8, bridge + 2.6, bank + 1.8)
            self.add("bridge", "crossing", "bridge", span)
        else:
            self._pond()
        if self.shape.stream and (self.party > 4 or self.rng.random() < 0.5):
            span = shapely.box(ford - 2.2, shallows - 1.5, ford + 2.2, shallows + 1.5)
            self.add("ford", "crossing", "ford", span)
        lane = [(bridge + off(3), -1), (bridge, bank - 3), (bridge, bank + 2.6)]
        lane += [(lane_x, y - self.half + 1), (lane_x, lane_y), (lane_x + off(2), lane_y + 5)]
        lane += [(lane_x + off(5), side + 1)]
        street = [(-1, lane_y + off(6)), (lane_x - 5, lane_y + off(1.5)), (lane_x, lane_y)]
        street += [(x + self.half, lane_y), (x + self.half + 5, lane_y + off(2))]
        street += [(side + 1, lane_y + off(6))]
        for key, points, width in (("lane", lane, 2.2), ("street", street, 1.8)):
            self.lanes.append(shapely.LineString(points))
            self.add(key, "open", "road", self.lanes[-1], width=width, landmark=False)

    def build(self, key: str, art: str, also: list[str], by: BaseGeometry) -> BaseGeometry | None:
        """On the free plot that is closest to `by`, if there is one."""
        w, d = (3.1, 2.8) if art == "garden" else (2.3 + self.off(0.3), 2.2 + self.off(0.15))
        centre = shapely.Point(self.centre)
        plots = [shapely.box(x - w, y - d, x + w, y + d) for x, y in self.spots(max(w, d) + 2.4)]
        plots.sort(key=lambda plot: plot.distance(by) + plot.distance(centre) / 4)
        if plot := next(filter(self.is_free, plots), None):
            self.add(key, "obstacle" if art == "garden" else "blocked", art, plot, also=also)
        return plot

    def thicket(self, key: str) -> None:
        size = self.side / (9 if key == "wood" else 13)
        rim = [(a * (r := size + self.off(size / 5)), b * r) for a, b in AROUND]
        for x, y in self.spots(size / 2):
            if self.is_free(shape := shapely.Polygon([(x + a, y + b) for a, b in rim]), 0.6):
                return self.add(key, "area", THICKETS[key][0], shape, also=THICKETS[key][1])
        return None

    def crops(self, key: str) -> None:
        w, d = 3.8 + self.off(1), 2.2 + self.off(0.3)
        corners = ((-w, -d), (w, -d), (w, d), (-w, d))
        rim = [(a + self.off(0.4), b + self.off(0.4)) for a, b in corners]
        for x, y in self.spots(3):
            shape = shapely.Polygon([(x + a, y + b) for a, b in rim])
            if w < x < self.side - w and self.is_free(shape, 0.7):
                return self.add(key, "open", "crops", shape, landmark=False)
        return None

    def scatter(self, places: list[BaseGeometry], apart: float) -> list[list[float]]:
        """One piece in each place, clear of walls and other pieces."""
        mine: list[XY] = []
        # Pigs go first, and only they may be in the pigsty.
        walls = shapely.union_all(self.solid[0 if self.pieces else 1 :])
        for place in places:
            west, south, east, north = place.bounds
            for _ in range(TRIES):
                p = self.rng.uniform(west, east), self.rng.uniform(south, north)
                spot = shapely.Point(p)
                if (
                    place.contains(spot)
                    and 3 < min(p) <= max(p) < self.side - 3
                    and walls.distance(spot) > 0.95
                    and _clear_of(p, mine, apart)
                    and _clear_of(p, self.pieces, 1.8)
                ):
                    mine.append(p)
                    break
            else:
                raise NoRoom
        self.pieces += mine
        return [self.turned(p) for p in mine]


def _clear_of(p: XY, others: list[XY], apart: float) -> bool:
    return all((p[0] - x) ** 2 + (p[1] - y) ** 2 >= apart * apart for x, y in others)
