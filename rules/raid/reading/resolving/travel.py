"""Steps that take a troll somewhere: routes, headings, fences and the way off the table."""

from dataclasses import replace
from typing import Literal

import shapely

from rules.raid.orders import Exit, Heading, Landmark, Spot, Step
from rules.raid.reading.resolving.draft import Draft, Named
from rules.raid.reading.resolving.picker import fence, pick
from rules.raid.reading.resolving.whereabouts import ON_MAP
from rules.raid.reading.said import Course, Deed, Thing
from rules.raid.space.geometry import (
    COMPASS,
    EDGES,
    INCH,
    Edge,
    bearing,
    distance,
    heading,
    hundredths,
    point,
    shifted,
)
from rules.refusal import Refusal

Way = Literal["to", "over", "past", "round"]
WAYS: dict[str, Way] = {"over": "over", "past": "past", "round": "round"}
_VERB_WAYS: dict[str, Way] = {"cross": "over", "pass": "past", "skirt": "round", "climb": "over"}
_BROAD = ("unknown", "table", "middle", "edge", "corner", "there", "home", "way_in")


def is_way_out(thing: Thing) -> bool:
    if thing.what in ("table", "edge"):
        return thing.role in ("off", "from", "away") or (thing.what, thing.role) == ("edge", "over")
    return thing.what == "home" or (thing.what == "there" and thing.role == "from")


def _edge(draft: Draft, side: str, typed: str) -> Edge:
    side = ON_MAP.get(side, side)
    if edges := [edge for edge in EDGES if edge in side]:
        return draft.choose(edges, "direction", typed)
    (x, y), (width, depth) = draft.at, draft.field.size
    gaps: dict[Edge, int] = {"south": y, "north": depth - y, "west": x, "east": width - x}
    return min(gaps, key=lambda edge: gaps[edge])


def compass(draft: Draft, direction: str, typed: str) -> str:
    """Left may be the troll's or the map's. If they differ, the player is asked."""
    if direction == "out":
        raise Refusal("orders.where")
    x, y = draft.troll.facing
    own = {"forward": (x, y), "back": (-x, -y), "left": (-y, x), "right": (y, -x)}
    options = [ON_MAP[direction]] if direction in ON_MAP else []
    if direction in own:
        options.append(bearing((0, 0), own[direction]))
    return draft.choose(list(dict.fromkeys(options)) or [direction], "direction", typed)


def _far(draft: Draft, course: Course, typed: str) -> int | None:
    if course.far is None:
        return None
    if course.far <= 0:
        raise Refusal("orders.distance", typed=typed)
    if course.unit == "odd":
        draft.note("assumed", typed)
    inches = {"foot": 12, "cm": 1 / 2.54, "move": draft.field.scenario.troll.move}
    return hundredths(course.far * inches.get(course.unit, 1))


def away_from(draft: Draft, things: list[Thing], far: int | None = None) -> Step:
    if things:
        threat = draft.where(pick(draft, things[0], "go")[0])
    else:
        spots = [gnome.at for gnome in draft.raid.gnomes] or [draft.at]
        threat = min(spots, key=lambda at: distance(draft.at, at))
    return Step("go", Heading(bearing(threat, draft.at), far))


def leave(draft: Draft, deed: Deed) -> None:
    sides = [
        t.side for t in deed.things if t.side and t.what in ("edge", "table", "corner", "home")
    ]
    sides += [c.direction for c in deed.courses if ON_MAP.get(c.direction, c.direction) in COMPASS]
    for thing in deed.things:
        if thing.what == "way_in":
            sides.append(draft.troll.edge)
        elif thing.what == "edge" and thing.rank not in ("", "nearest"):
            sides.append(draft.choose(EDGES, "direction", thing.typed))
        elif thing.role != "with" and thing.what not in _BROAD and not thing.is_pronoun:
            visit(draft, thing, WAYS.get(thing.role, "over" if thing.role == "near" else "to"))
    draft.add(Step("leave", Exit(_edge(draft, sides[0], deed.typed)) if sides else None))


def visit(draft: Draft, thing: Thing, way: Way) -> None:
    (width, depth), what = draft.field.size, thing.what
    owners = [tie for tie in thing.ties if tie.role == "of" and tie.what not in _BROAD]
    beyond = "another" in thing.marks or thing.rank not in ("", "nearest")
    if what in ("edge", "corner") and owners and ON_MAP.get(thing.side, thing.side) in COMPASS:
        _beside(draft, owners[0], thing.side)
    elif what in ("edge", "middle") and owners:
        visit(draft, owners[0], "over" if beyond else "to")
    elif what == "way_in":
        draft.add(Step("go", Exit(draft.troll.edge)))
    elif what == "edge" and beyond and not thing.side:
        if not draft.last or draft.last.way != "over":
            raise Refusal("orders.where")
    elif what == "edge":
        draft.add(Step("go", Exit(_edge(draft, thing.side, thing.typed))))
    elif what in ("middle", "table"):
        if what == "table":
            draft.note("assumed", thing.typed)
        draft.add(Step("go", Spot((width // 2, depth // 2))))
    elif what == "corner":
        side = ON_MAP.get(thing.side, thing.side)
        corners = [name for name in COMPASS if name not in EDGES and side in name]
        x, y = COMPASS[draft.choose(corners or list(COMPASS)[1::2], "direction", thing.typed)]
        inset = draft.field.troll_radius + INCH
        at = (width - inset if x > 0 else inset, depth - inset if y > 0 else inset)
        draft.add(Step("go", Spot(at)))
    elif thing.role == "between":
        raise Refusal("orders.between")
    else:
        draft.recent.append(named := pick(draft, thing, "go"))
        for target in named:
            draft.add(Step("go", _crossing(draft, target) if way == "over" else target, way))


def _beside(draft: Draft, thing: Thing, side: str, far: int | None = None) -> None:
    """A spot on one side of something."""
    named, field = pick(draft, thing, "go")[0], draft.field
    way, start = heading((0, 0), COMPASS[ON_MAP.get(side, side)]), draft.where(named)
    across: float = field.troll_radius
    if isinstance(named, Landmark):
        ray = shapely.LineString([start, shifted(start, way, sum(field.size))])
        met = shapely.get_coordinates(ray & field.features[named.key].shape)
        across = max((distance(start, (x, y)) for x, y in met.tolist()), default=0)
    spot = shifted(start, way, across + field.troll_radius + (far or INCH // 2))
    draft.recent.append([named])
    draft.add(Step("go", Spot(field.troll_ground.clamped(spot))))


def _crossing(draft: Draft, target: Named) -> Named:
    """To cross a stream is to cross its nearest bridge."""
    if isinstance(target, Landmark):
        place, features = draft.field.features[target.key], draft.field.features.values()
        if place.terrain.kind == "blocked":
            ways = [f for f in features if f.terrain.kind == "crossing" and f.shape & place.shape]
            if ways:
                return Landmark(min(ways, key=lambda f: f.gap(draft.at)).key)
    return target


def climb(draft: Draft, target: Landmark, how: str) -> None:
    """`how` is in, out or over."""
    place = draft.field.features[target.key]
    just_sent = draft.last == Step("go", target)
    inside = place.is_pen and place.covers(draft.at) and not just_sent
    draft.recent.append([target])
    if how == "out" and just_sent:
        draft.steps.append(Step("climb", target))
    elif (how == "in" and inside) or place.terrain.kind != "obstacle":
        draft.add(Step("go", target))
    elif how == "out" and place.is_pen and not inside:
        raise Refusal("orders.not_inside", seat=draft.seat, place=place.name)
    elif draft.last != Step("climb", target) or how == "out":
        draft.add(Step("climb", target))


def _obstacle(draft: Draft, thing: Thing) -> Landmark | None:
    if thing.what == "it" and not draft.recent:
        return fence(draft, thing)
    if thing.what in ("fence", "it") or (thing.what == "place" and len(thing.value) == 1):
        named = pick(draft, thing, "go")[0]
        if isinstance(named, Landmark):
            return named if draft.field.features[named.key].terrain.kind == "obstacle" else None
    return None


def travel(draft: Draft, deed: Deed, verb: str) -> bool:
    """Whether the deed said anywhere to go."""
    things = [thing for thing in deed.things if thing.role != "with"]
    back_out = any(t.what == "way_in" for t in things) and bool(deed.manner & {"out", "off"})
    if back_out or any(map(is_way_out, things)):
        leave(draft, deed)
        return True
    before = list(draft.steps)
    measured = [course for course in deed.courses if course.far is not None]
    far = _far(draft, measured[0], deed.typed) if measured else None
    if fled := [thing for thing in things if thing.role == "away"]:
        things = [thing for thing in things if thing not in fled]
        if not things and not any(course.direction for course in deed.courses):
            draft.add(away_from(draft, fled, far))
            return True
    if len(things) == len(deed.courses) == 1:
        (thing,), side = things, ON_MAP.get(deed.courses[0].direction, deed.courses[0].direction)
        if thing.role == "of" and side in COMPASS and thing.what not in _BROAD:
            _beside(draft, thing, side, far)
            return True
        if side in COMPASS and thing.what in ("table", "edge") and not far:
            visit(draft, Thing("edge", side=thing.side or side, typed=deed.typed), "to")
            return True
        if far and not side and thing.what not in _BROAD:
            goal = draft.where(pick(draft, thing, "go")[0])
            far = min(far, round(distance(draft.at, goal)))
            draft.add(Step("go", Spot(shifted(draft.at, heading(draft.at, goal), far))))
            return True
    for course in measured if things or deed.spot else deed.courses:
        _head(draft, deed, course)
    # The end may be named before the way there.
    for thing in sorted(things, key=lambda t: (t.role not in ("from", ""), t.role in ("to", "in"))):
        _make_for(draft, replace(deed, things=things), thing, verb)
    if deed.spot:
        draft.add(Step("go", Spot(point(deed.spot))))
    elif things and deed.courses and not measured and all(t.role in WAYS for t in things):
        if draft.last and isinstance(draft.last.target, Landmark) and not draft.more:
            draft.note("assumed", deed.typed)
    return draft.steps != before or bool(things)


def _head(draft: Draft, deed: Deed, course: Course) -> None:
    if course == Course("forward") and draft.more:
        return  # a rush forward that only leads to the next deed
    if course.far is None and (deed.verb == "step" or "short" in deed.manner):
        course = Course(course.direction, 1, "move")
    last = draft.last.target if draft.last else None
    if not course.direction and isinstance(last, Heading):
        course = replace(course, direction=last.direction)
        if last.far is None:
            draft.take_back_heading()
    direction = compass(draft, course.direction or "forward", deed.typed)
    draft.add(Step("go", Heading(direction, _far(draft, course, deed.typed))))


def _make_for(draft: Draft, deed: Deed, thing: Thing, verb: str) -> None:
    by_route = thing.what == "place" and thing.role == "near" and len(deed.things) > 1
    way = WAYS.get(thing.role, "over" if by_route else "to")
    way = way if thing.role else _VERB_WAYS.get(verb, "to")
    out = thing.role in ("from", "off") or ("out" in deed.manner and thing.role != "to")
    if (verb == "climb" or way == "over" or out) and (obstacle := _obstacle(draft, thing)):
        climb(draft, obstacle, "out" if out else "in" if thing.role in ("in", "to") else "over")
    elif thing.role in ("from", "off"):
        if len(deed.things) == 1 and not deed.courses and not deed.spot:
            draft.add(away_from(draft, [thing]))
    else:
        visit(draft, thing, way)
        features = draft.field.features
        if verb == "climb" and thing.what == "place" and thing.role != "to":
            if features[thing.value[0]].terrain.kind == "blocked" and draft.last:
                if isinstance(instead := draft.last.target, Landmark):
                    draft.note("unclimbable", thing.typed, features[instead.key].name)
