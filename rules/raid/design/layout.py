"""Whether a scenario's table can be played on: its shapes, its pieces and the ways between."""

import re
from collections.abc import Callable, Iterator

import shapely

from rules.raid.field import Field, shape_of
from rules.raid.movement.routes import TOUCH
from rules.raid.movement.scouting import along_edge, edge_spot
from rules.raid.scenario import GnomeProfile, LootKind, Scenario, Terrain
from rules.raid.scenario.file import MOST_CORNERS, SHAPES
from rules.raid.scenario.keys import fault
from rules.raid.space.geometry import INCH, Point, distance, hundredths, point, ring
from rules.raid.space.ground import FENCE, MARGIN, Ground
from rules.raid.space.outline import grown
from rules.refusal import Refusal

SMALLEST = 0.1  # inches
MOST_LAYERS = 3  # times the table's area
MOST_OUTLINE = 3000  # inches
SEARCH, STEP = 8 * INCH, INCH // 2


def _written(p: Point) -> str:
    return f"[{p[0] / INCH:g}, {p[1] / INCH:g}]"


def shape_faults(scenario: Scenario) -> Iterator[Refusal]:
    table = shapely.box(0, 0, *point((scenario.table.width, scenario.table.depth)))
    for key, terrain in scenario.terrain.items():
        if found := _shape_fault(f"terrain.{key}", terrain, table):
            yield found


def _shape_fault(key: str, terrain: Terrain, table: shapely.Polygon) -> Refusal | None:
    given = [name for name in SHAPES if getattr(terrain, name)]
    if len(given) != 1:
        return fault("two_shapes" if given else "no_shape", key, shapes=given)
    if terrain.width and not terrain.line:
        return fault("stray_width", f"{key}.width")
    key = f"{key}.{given[0]}"
    if (box := terrain.rect or terrain.circle) and min(box[2:]) < SMALLEST:
        return fault("no_size", key, least=SMALLEST)
    points = {point(p) for p in terrain.polygon or terrain.line}
    if not box and len(points) < (least := 3 if terrain.polygon else 2):
        return fault("few_points", key, least=least)
    shape = shape_of(terrain)
    enclosed = isinstance(shape, shapely.Polygon)
    if enclosed and not shape.convex_hull.area:
        return fault("no_size", key, least=SMALLEST)
    if not shape.is_valid:
        at = re.findall(r"-?\d+(?:\.\d+)?", shapely.is_valid_reason(shape))
        x, y = map(float, at[:2]) if len(at) > 1 else shape.bounds[:2]
        return fault("crosses", key, at=_written((round(x), round(y))))
    if enclosed and shape.area < hundredths(SMALLEST) ** 2:
        return fault("no_size", key, least=SMALLEST)
    seen = shape.intersection(table)
    return None if (seen.area if enclosed else seen.length) else fault("terrain_off", key)


def clutter_faults(field: Field) -> Iterator[Refusal]:
    """Few corners can still make much work: lines that cross, or shapes piled on each other."""
    table = shapely.box(0, 0, *field.size)
    shapes = [found.shape for found in field.features.values()]
    if shapely.area(shapely.intersection(shapes, table)).sum() > MOST_LAYERS * table.area:
        yield fault("layers", "terrain", most=MOST_LAYERS)
    elif (outline := round(shapely.length(shapes).sum() / INCH)) > MOST_OUTLINE:
        yield fault("outline", "terrain", count=outline, most=MOST_OUTLINE)
    else:
        # A line has two sides, so as drawn it has twice the corners that it was given.
        drawn = shapely.get_num_coordinates([field.blocked, field.rough]).sum() / 2
        if drawn + len(field.troll_ground.fences) > 1.25 * MOST_CORNERS:
            yield fault("tangled", "terrain")


def _pieces(field: Field) -> Iterator[tuple[str, str, Point, int]]:
    """Each piece's key, label, place and radius."""
    kinds: dict[str, GnomeProfile | LootKind] = {"gnome": field.scenario.gnome}
    kinds |= {f"loot.{key}": kind for key, kind in field.scenario.loot.items()}
    for key, kind in kinds.items():
        for n, at in enumerate(kind.at, 1):
            yield f"{key}.at[{n}]", f"{kind.label}{n}", point(at), hundredths(kind.base / 2)
    for key, twist in field.scenario.events.items():
        kind = field.scenario.loot.get(twist.add, field.scenario.gnome)
        for n, at in enumerate(twist.at, 1):
            yield f"events.{key}.at[{n}]", kind.label, point(at), hundredths(kind.base / 2)


def piece_faults(field: Field) -> Iterator[Refusal]:
    gnomes: dict[Point, str] = {}
    for key, label, at, radius in _pieces(field):
        ground, is_gnome = field.ground(radius), key.startswith("gnome")

        def fits(p: Point, apart: int = 2 * radius * is_gnome) -> bool:
            return not apart or all(distance(p, other) >= apart for other in gnomes)

        if ground.allows(at) and fits(at):
            gnomes.update({at: label} if is_gnome else {})
            continue
        if not ground.on_table(at):
            reason, other = "off_table", ""
        elif not ground.allows(at):
            reason, other = "in_wall", _wall_at(field, at)
        else:
            reason, other = "overlap", gnomes[min(gnomes, key=lambda p: distance(p, at))]
        free = _free_near(ground, at, fits)
        reason += "" if free else "_far"
        yield fault(reason, key, label=label, at=_written(at), other=other, to=_written(free or at))


def _free_near(ground: Ground, at: Point, fits: Callable[[Point], bool]) -> Point | None:
    """In whole half inches, which are easy to type."""
    x, y = (round(n / STEP) * STEP for n in ground.clamped(at))
    steps = range(-SEARCH, SEARCH + 1, STEP)
    spots = sorted(((x + a, y + b) for a in steps for b in steps), key=lambda p: distance(p, at))
    return next((p for p in spots if ground.allows(p) and fits(p)), None)


def _wall_at(field: Field, at: Point) -> str:
    walls = {
        key: found.shape.boundary if found.is_pen else found.shape
        for key, found in field.features.items()
        if found.terrain.kind in ("blocked", "obstacle")
    }
    return f"terrain.{min(walls, key=lambda key: walls[key].distance(shapely.Point(at)))}"


class Regions:
    """The stretches of table that a troll can walk and climb within."""

    def __init__(self, field: Field) -> None:
        ground, (width, depth) = field.troll_ground, field.size
        r = ground.radius
        solid = shapely.union_all([field.blocked, grown(shapely.line_merge(field.fences), FENCE)])
        floor = shapely.box(r, r, width - r, depth - r).difference(grown(solid, r + MARGIN))
        parts = shapely.get_parts(floor)
        self._tree = shapely.STRtree(parts)
        self._region = list(range(len(parts)))
        for climb in ground.climbs[::2]:
            joined = self.of(list(climb))
            self._region = [min(joined) if n in joined else n for n in self._region]

    def of(self, points: list[Point]) -> set[int]:
        if not points:
            return set()
        found = self._tree.query(shapely.points(points), "dwithin", distance=MARGIN)
        return {self._region[part] for part in found[1].tolist()}


def _entries(field: Field, ground: Ground) -> Iterator[tuple[str, list[Point]]]:
    gnomes = [point(at) for at in field.scenario.gnome.at]
    berth = field.troll_radius + field.gnome_radius + field.contact + TOUCH
    for edge in field.exits:
        middle = edge_spot(ground, edge, (field.size[0] // 2, field.size[1] // 2))
        spots = filter(ground.allows, along_edge(ground, edge, middle))
        yield edge, [p for p in spots if all(distance(p, gnome) >= berth for gnome in gnomes)]


def reach_faults(field: Field) -> Iterator[Refusal]:
    """From wherever a troll may be put, it can get to every piece of loot."""
    ground, regions = field.troll_ground, Regions(field)
    starts: dict[int, tuple[str, Point]] = {}
    for edge, spots in _entries(field, ground):
        if not regions.of(spots):
            yield fault("no_entry", "terrain", edge=edge, base=field.scenario.troll.base)
        for spot in spots:
            for region in regions.of([spot]):
                starts.setdefault(region, (edge, spot))
    for key, label, at, radius in _pieces(field):
        if key.startswith("loot") and starts:
            beside = regions.of([*filter(ground.allows, ring(at, ground.radius + radius + TOUCH))])
            if not beside & starts.keys():
                base = field.scenario.troll.base
                yield fault("shut_in", key, label=label, at=_written(at), base=base)
            elif cut_off := [start for region, start in starts.items() if region not in beside]:
                edge, spot = cut_off[0]
                yield fault("cut_off", key, label=label, edge=edge, at=_written(spot))
                return
