"""Coming onto the table (3)."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rules.raid.events import EntryRolled, Placed
from rules.raid.movement.routes import Effort, actions_for
from rules.raid.movement.scouting import Scout, along_edge, edge_spot
from rules.raid.scenario import Scenario
from rules.raid.space.geometry import COMPASS, EDGES, INCH, Edge, Point, distance, length
from rules.raid.turn.skirmish import Skirmish
from rules.refusal import Refusal

# Seen from the wanted edge, facing the table, left is the next edge clockwise.
_CLOCKWISE = {"wanted": 0, "left": 1, "opposite": 2, "right": 3}
ELBOW_ROOM = 5 * INCH
PLACES_TRIED = 10


def entry_edge(scenario: Scenario, wanted: Edge, roll: int) -> Edge:
    turned = EDGES[(EDGES.index(wanted) + _CLOCKWISE[scenario.numbers.entry[roll - 1]]) % 4]
    return open_edge(scenario, turned)


def open_edge(scenario: Scenario, edge: Edge) -> Edge:
    """This edge, or the next clockwise that the table has a way in by."""
    start = EDGES.index(edge)
    return next(e for e in (*EDGES[start:], *EDGES[:start]) if e in scenario.exits.edges)


def roll_entry(table: Skirmish, seat: int) -> None:
    wanted = open_edge(table.scenario, table.trolls[seat].edge)
    roll = table.dice_for("entry", seat).roll()
    homing = "homing_nose" in table.trolls[seat].kit.knacks
    edge = wanted if homing else entry_edge(table.scenario, wanted, roll)
    table.change(seat, edge=edge)
    table.tell(EntryRolled(seat, wanted, roll, edge))


def along_of(edge: Edge, p: Point) -> int:
    return p[0] if edge in ("north", "south") else p[1]


def free_places(table: Skirmish, seat: int, along: int | None = None) -> list[Point]:
    """Where this troll could be put, the nearest to `along` or to the edge's middle first."""
    mover, edge = table.troll_mover(seat), table.trolls[seat].edge
    width, depth = table.field.size
    near = (width // 2, depth // 2) if along is None else (along, along)
    spots = along_edge(mover.ground, edge, edge_spot(mover.ground, edge, near))
    return [p for p in spots if mover.ground.allows(p) and mover.fits(p)]


def _umpires_choice(table: Skirmish, seat: int) -> Point | None:
    """Near the middle of the edge and apart from the others; if it is packed, just inside it."""
    mover, places = table.troll_mover(seat), free_places(table, seat)
    roomy = (p for p in places if all(distance(p, other) >= ELBOW_ROOM for other in mover.friends))
    if spot := next(roomy, places[0] if places else None):
        return spot
    width, depth = table.field.size
    centre = edge_spot(mover.ground, table.trolls[seat].edge, (width // 2, depth // 2))
    return mover.ground.nearest(centre, mover.fits, centre, width + depth)


def nearest_the_loot(table: Skirmish, seat: int) -> int | None:
    """How far along its edge a troll is quickest to the best loot. None if there is no choice."""
    kinds = table.scenario.loot
    loose = [loot for loot in table.loot.values() if loot.at and not kinds[loot.kind].heavy]
    places, mover = free_places(table, seat), table.troll_mover(seat)
    if not loose or not places:
        return None
    most = max(kinds[loot.kind].carried for loot in loose)
    prizes = [loot.at for loot in loose if loot.at and kinds[loot.kind].carried == most]

    def straight(spot: Point) -> float:
        return min(distance(spot, prize) for prize in prizes)

    def by_route(spot: Point) -> tuple[float, float]:
        prize = min(prizes, key=lambda at: distance(spot, at))
        route = Scout(replace(mover, effort=Effort()), spot, 0, False).to_spot(prize)
        if route is None:
            return math.inf, straight(spot)
        return actions_for(mover.ground, route), sum(map(length, route))

    spread = sorted(places)[:: len(places) // PLACES_TRIED + 1]
    return along_of(
        table.trolls[seat].edge, min([min(places, key=straight), *spread], key=by_route)
    )


def come_on(table: Skirmish, seats: Sequence[int]) -> None:
    """Roll for their edges. A brisk raid has no placing turn."""
    for seat in seats:
        roll_entry(table, seat)
    # The best place on a shared edge goes by the sum of those rolls, and not to the first seat.
    first = sum(e.roll for e in table.events if isinstance(e, EntryRolled)) % (len(seats) or 1)
    for seat in (*seats[first:], *seats[:first]) if table.raid.brisk else ():
        place(table, seat, nearest_the_loot(table, seat))


def place(table: Skirmish, seat: int, along: int | None) -> None:
    troll, ground = table.trolls[seat], table.field.troll_ground
    if troll.status != "entering":
        raise Refusal("raid.already_placed")
    if along is None:
        spot = _umpires_choice(table, seat)
        if spot is None:
            table.take_off(seat, "left")
            return
    else:
        span = along_of(troll.edge, table.field.size)
        if not 0 <= along <= span:
            raise Refusal("raid.off_edge", edge=troll.edge, span=span / INCH)
        spot = edge_spot(ground, troll.edge, (along, along))
        places = free_places(table, seat, along)
        if spot not in places:
            nearest = along_of(troll.edge, places[0]) / INCH if places else along / INCH
            raise Refusal("raid.no_room", along=along / INCH, nearest=nearest)
    outwards = COMPASS[troll.edge]
    table.change(seat, status="raiding", at=spot, facing=(-outwards[0], -outwards[1]))
    table.tell(Placed(seat, spot))
