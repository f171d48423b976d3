"""The position in which `raid explain` reads an order."""

from msgspec.structs import replace

from rules.chance import ScriptedDice
from rules.raid.field import Field
from rules.raid.game import new_raid
from rules.raid.movement.scouting import edge_spot
from rules.raid.space.geometry import COMPASS, EDGES, Edge
from rules.raid.state import Raid
from rules.raid.turn.entering import open_edge, place
from rules.raid.turn.skirmish import Skirmish

_EDGES: tuple[Edge, ...] = (*EDGES[2:], *EDGES[:2])  # clockwise from the south


def opening(field: Field, brisk: bool = False) -> tuple[Raid, tuple[str, ...]]:
    """Four trolls and their names, with all that one troll could carry. No gnome has moved.

    There is one at the middle of each edge, or where an edge is shut, on the next that is open.
    """
    raid = new_raid(field, _EDGES, brisk=brisk)
    loot = (
        x
        for x in new_raid(field, (), brisk=brisk).loot
        if brisk or not field.scenario.loot[x.kind].heavy
    )
    table = Skirmish(replace(raid, loot=tuple(loot), phase="orders", round=1), ScriptedDice([]))
    middle = field.size[0] // 2, field.size[1] // 2
    for seat, wanted in enumerate(_EDGES):
        edge = open_edge(field.scenario, wanted)
        table.change(seat, edge=edge)
        if len(field.exits) < len(EDGES):
            place(table, seat, None)
        else:
            at, (x, y) = edge_spot(field.troll_ground, edge, middle), COMPASS[edge]
            table.change(seat, status="raiding", at=at, facing=(-x, -y))
    return table.frozen(), field.scenario.troll.names[:4]
