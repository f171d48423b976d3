"""A blunder: dropping everything, and the stagger (7.6)."""

from typing import NamedTuple

from rules.raid import survey
from rules.raid.events import Blundered, Left, Staggered
from rules.raid.movement.marching import March, make_room
from rules.raid.movement.routes import TOUCH, Mover
from rules.raid.movement.scouting import touches_edge
from rules.raid.orders import MOST_STEPS, WAIT, Order, Piece, Step
from rules.raid.space.geometry import (
    EDGES,
    INCH,
    Point,
    Vector,
    distance,
    first_within,
    heading,
    shifted,
    turned,
)
from rules.raid.space.ground import FENCE, MARGIN
from rules.raid.turn.gnomes import row_for
from rules.raid.turn.skirmish import Skirmish

_TURNS = {"forward": 0, "left": 6, "rear": 12, "right": -6}


class _Reel(NamedTuple):
    march: March
    overshot: bool  # only the table's edge stopped it


def blunder(table: Skirmish, seat: int, roll: tuple[int, ...], order: Order) -> None:
    """The order stands, behind picking up whatever was dropped."""
    troll = table.trolls[seat]
    dropped = troll.carrying
    if dropped and "tight_fist" in troll.kit.knacks and not survey.burden(table.field, troll):
        kept = max(dropped, key=lambda label: survey.worth(table.field, label))
        dropped = tuple(label for label in dropped if label != kept)
    table.put_down(seat, dropped)
    table.change(seat, standing=_after_picking_up(table, dropped, order), upset="blunder")
    table.tell(Blundered(seat, roll, dropped))
    table.make_noise(seat)
    faces = table.roll(1, "blunder", seat)
    row = row_for(table.scenario.tables.blunder, faces[0])
    if row.moves == "d3":
        faces += (table.dice_for("blunder", seat).roll(3),)
    moves = faces[1] if row.moves == "d3" else row.moves
    mover = table.troll_mover(seat)
    way = turned(heading((0, 0), troll.facing), _TURNS[row.go])
    short = INCH if table.is_shaken(seat) else TOUCH
    done, overshot = _reel(mover, troll.at, way, moves, short)
    table.move_troll(seat, done.path, done.climbs)
    met = [gnome.label for gnome in table.touching(seat)]
    table.change(seat, charged=bool(met) and row.go == "forward")
    gone = round(distance(troll.at, done.end))
    table.tell(Staggered(seat, faces, row.go, gone, met[0] if met else None, len(done.climbs)))
    if table.scenario.house_rules.blunder_off and overshot and not met:
        edge = next((e for e in EDGES if touches_edge(mover.ground, done.end, e)), troll.edge)
        if edge in table.field.exits:
            table.tell(Left(seat, edge, table.trolls[seat].carrying))
            table.change(seat, left_at=(table.raid.round, 0))
            table.take_off(seat, "left")


def _after_picking_up(table: Skirmish, dropped: tuple[str, ...], order: Order) -> Order:
    best_first = sorted(dropped, key=lambda label: -survey.loot_kind(table.field, label).carried)
    grabs = tuple(Step("grab", Piece(label)) for label in best_first)
    return (*grabs, *(() if order == WAIT else order))[:MOST_STEPS]


def _reel(mover: Mover, start: Point, way: Vector, moves: int, short: int) -> _Reel:
    """Straight on, through trolls and over fences, stopping `short` of a gnome."""
    ground, areas = mover.ground, mover.field.areas(mover.ground.radius)
    clear = mover.field.troll_radius + mover.field.gnome_radius + short
    done, spent, most = March([start]), 0.0, float(moves * ground.move)
    while True:
        here = done.end
        end = ground.straight(here, way, most - spent)
        if (area := areas.entered_along([here, end])) is not None:
            # One move at most in rough ground, and whoever has moved already stops at its edge.
            most = min(most, max(ground.move, spent + area - MARGIN))
            end = ground.straight(here, way, most - spent)
        if (met := first_within([here, end], mover.enemies, clear)) is not None:
            done.path.append(shifted(here, way, met))
            return _Reel(make_room(mover, done), overshot=False)
        done.path += [end] if end != here else []
        spent += distance(here, end)
        landing = _landing(mover, end, way, clear) if most - spent >= ground.move / 2 else None
        if landing is None:
            at_edge = ground.to_edge(end, way) < TOUCH < most - spent
            return _Reel(make_room(mover, done), at_edge and done.end == end)
        # A fence met at a slant takes longer to cross.
        slant = distance(end, landing) - 2 * (ground.radius + FENCE + MARGIN)
        spent += ground.move / 2 + max(0.0, slant)
        done.path.append(landing)
        done.climbs.append(landing)
        if spent >= most:
            return _Reel(make_room(mover, done), overshot=False)


def _landing(mover: Mover, foot: Point, way: Vector, clear: int) -> Point | None:
    """Where it comes down beyond the fence in front of it, if that is a fence and there is room."""
    ground = mover.ground
    for far in range(ground.radius, min(ground.move, int(ground.to_edge(foot, way))), MARGIN):
        if ground.allows(spot := shifted(foot, way, far)):
            free = ground.only_fences(foot, spot) and not ground.clear(foot, spot)
            return (
                spot if free and first_within([foot, spot], mover.enemies, clear) is None else None
            )
    return None
