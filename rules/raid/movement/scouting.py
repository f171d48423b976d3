"""Where a step takes a troll."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely.ops import nearest_points

from rules.raid.field import Feature
from rules.raid.movement.routes import TOUCH, Mover, Route, actions_for, plan
from rules.raid.space.geometry import (
    COMPASS,
    INCH,
    Edge,
    Point,
    cut,
    distance,
    heading,
    length,
    nearest_on,
    ring,
    shifted,
)
from rules.raid.space.ground import MARGIN, Ground

SEARCH = 12 * INCH  # how far from an impossible spot a possible one is looked for
TRIES = 4


class Scout:
    """Finds one troll's routes from where it stands. Each method gives None if there is none."""

    def __init__(self, mover: Mover, start: Point, spare: float, round_areas: bool) -> None:
        self.mover = mover
        self.ground = mover.ground
        self.start = start
        self.spare = spare
        self.round_areas = round_areas

    def _plan(self, goal: Point, until: Sequence[Point] = (), reach: float = 0) -> Route | None:
        return plan(self.mover, self.start, goal, until, reach, self.spare, self.round_areas)

    def _cost(self, route: Route) -> tuple[int, float]:
        return actions_for(self.ground, route, self.spare), sum(map(length, route))

    def to_spot(self, spot: Point) -> Route | None:
        """There, or as near as a troll can stand."""
        goal = self.ground.nearest(spot, self.mover.fits, self.start, SEARCH)
        return self._plan(goal) if goal else None

    def to_contact(self, centre: Point, apart: int, others: Sequence[Point] = ()) -> Route | None:
        """Into contact with a base, or with any of `others` met first. `apart` is the two radii."""
        until, reach = [centre, *others], apart + TOUCH

        def arrives(route: Route) -> bool:
            end = route[-1][-1]
            closest = min(distance(end, p) for p in until)
            return closest <= apart + self.mover.field.contact and self.mover.has_room(end)

        first = self._plan(centre, until, reach) if self.ground.allows(centre) else None
        if first and arrives(first):
            return first
        spots = [p for p in ring(centre, reach) if self.ground.allows(p) and self.mover.fits(p)]
        near = first[-1][-1] if first else self.start
        spots.sort(key=lambda p: distance(p, near))
        for spot in spots[:2] + spots[2 :: max(1, len(spots) // TRIES)]:
            for route in (self._plan(spot, until, reach), self._skirting(spot, until, apart)):
                if route and arrives(route):
                    return route
        if first or not spots:
            # Every place is taken for now: get as near as there is room.
            return first or self.to_spot(centre)
        return None

    def _skirting(self, spot: Point, bodies: Sequence[Point], apart: int) -> Route | None:
        mover = replace(self.mover, enemies=[*self.mover.enemies, *bodies], berth=apart)
        route = plan(mover, self.start, spot, spare=self.spare)
        return route if route and route[-1][-1] == spot else None

    def beyond(self, centre: Point, across: float) -> Route | None:
        far = across + self.ground.radius + INCH
        return self.to_spot(shifted(centre, heading(self.start, centre), far))

    def near(self, centre: Point) -> Route | None:
        """Close by a model, but well out of contact."""
        reach = self.mover.berth + INCH
        if distance(self.start, centre) <= reach:
            return [[self.start]]
        return self.to_spot(shifted(centre, heading(centre, self.start), reach))

    def to_landmark(self, place: Feature) -> Route | None:
        """Onto a crossing, into a pen or an area, and up to anything else."""
        if place.terrain.kind == "crossing":
            return self.to_spot(place.centre)
        if place.terrain.kind == "blocked" or not place.shape.area:
            outline = place.shape.buffer(self.ground.radius + MARGIN + 12, join_style="mitre")
            if outline.contains(shapely.Point(self.start)):
                return [[self.start]]
            return self.to_spot(_closest(outline, self.start))
        if place.covers(self.start):
            return [[self.start]]
        goal = self.ground.nearest(
            place.centre, lambda p: place.covers(p) and self.mover.fits(p), self.start, SEARCH
        )
        route = self._plan(goal) if goal else self.to_spot(place.centre)
        return self._once_inside(route, place) if route else None

    def _once_inside(self, route: Route, place: Feature) -> Route:
        *before, last = route
        for far in range(0, int(length(last)), INCH // 2):
            part = cut(last, far)
            if place.covers(part[-1]) and self.mover.has_room(part[-1]):
                return [*before, part]
        return route

    def over_fence(self, fence: Feature | None) -> Route | None:
        """To the nearest place where this fence, or any, can be climbed, and over it."""
        climbs = self.ground.climbs_near(self.start, float("inf")) + self.ground.climbs
        if fence:
            line = fence.shape.boundary if fence.is_pen else fence.shape
            middles = shapely.points([((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in climbs])
            gaps = shapely.distance(line, middles).tolist() if climbs else []
            climbs = [climb for climb, gap in zip(climbs, gaps, strict=True) if gap < 5]
        usable = filter(
            self.mover.can_climb, sorted(climbs, key=lambda c: distance(c[0], self.start))
        )
        for _, (foot, top) in zip(range(3 * TRIES), usable, strict=False):
            route = self._plan(foot)
            if route and len(route) == 1 and route[0][-1] == foot:
                return [*route, [top]]
        return None

    def to_edge(self, edge: Edge | None) -> tuple[Route, Edge] | None:
        """The best way to touch the named edge, or any that is an exit."""
        edges = [edge] if edge else self.mover.field.exits
        feet = {e: edge_spot(self.ground, e, self.start) for e in edges}
        best: tuple[Route, Edge] | None = None
        for side in sorted(feet, key=lambda e: distance(feet[e], self.start)):
            if best and self._cost(best[0])[0] <= self.ground.moves(
                distance(feet[side], self.start) - self.spare
            ):
                break
            route = self._to_side(side, feet[side])
            if route and (not best or self._cost(route) < self._cost(best[0])):
                best = route, side
        return best

    def _to_side(self, side: Edge, foot: Point) -> Route | None:
        # A troll that is leaving needs no room to stand.
        scout = Scout(replace(self.mover, friends=()), self.start, self.spare, self.round_areas)
        tried = 0
        for spot in _along(self.ground, side, foot):
            if self.ground.allows(spot) and scout.mover.fits(spot):
                if route := scout._plan(spot):
                    turn = route[-1][-2] if len(route[-1]) > 1 else route[-1][0]
                    square = edge_spot(self.ground, side, turn)
                    usable = (
                        square != spot and self.ground.allows(square) and scout.mover.fits(square)
                    )
                    other = scout._plan(square) if usable else None
                    whole = [
                        r
                        for r in (route, other)
                        if r and touches_edge(self.ground, r[-1][-1], side)
                    ]
                    return min(whole, key=self._cost) if whole else route
                if (tried := tried + 1) > 40:
                    break
        return None


def _closest(shape: shapely.Geometry, p: Point) -> Point:
    spot = nearest_points(shape, shapely.Point(p))[0]
    return round(spot.x), round(spot.y)


def edge_spot(ground: Ground, edge: Edge, near: Point) -> Point:
    """Where a base touches the edge, straight across from a point."""
    x, y = COMPASS[edge]
    return ground.clamped((near[0] + x * ground.size[0], near[1] + y * ground.size[1]))


def touches_edge(ground: Ground, p: Point, edge: Edge) -> bool:
    return distance(p, edge_spot(ground, edge, p)) <= INCH // 10


def along_edge(ground: Ground, edge: Edge, first: Point) -> list[Point]:
    """Places that touch an edge, half an inch apart, the nearest to `first` first."""
    return list(_along(ground, edge, first))


def _along(ground: Ground, edge: Edge, first: Point) -> Iterator[Point]:
    ends = edge_spot(ground, edge, (0, 0)), edge_spot(ground, edge, ground.size)
    foot = nearest_on(*ends, first)
    steps = range(0, int(distance(*ends)) + 1, INCH // 2)
    way, seen = heading(*ends), set()
    for spot in (shifted(foot, way, far * sign) for far in steps for sign in (1, -1)):
        if spot not in seen and ground.on_table(spot):
            seen.add(spot)
            yield spot
