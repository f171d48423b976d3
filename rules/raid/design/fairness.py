"""Whether every edge of a table gives a troll the same start. No game is played for it."""

import math

from rules.chance import ScriptedDice
from rules.raid.field import Field
from rules.raid.game import new_raid
from rules.raid.movement.scouting import Scout
from rules.raid.space.geometry import Edge, distance, length
from rules.raid.turn import entering
from rules.raid.turn.skirmish import Skirmish

SPREAD = 0.4  # of a move


def moves_to_loot(field: Field, edge: Edge) -> float:
    """From the best place on that edge to the nearest of the best loot, a climb counting one."""
    table = Skirmish(new_raid(field, [edge]), ScriptedDice([]))
    entering.place(table, 0, entering.nearest_the_loot(table, 0))
    start, kinds = table.trolls[0].at, field.scenario.loot
    loot = [
        (-kinds[x.kind].carried, distance(start, x.at), x.at) for x in table.loot.values() if x.at
    ]
    route = Scout(table.troll_mover(0), start, 0, False).to_spot(min(loot)[2])
    if route is None:
        return math.inf
    return sum(map(length, route)) / field.troll_ground.move + len(route) - 1


def is_fair(field: Field) -> bool:
    moves = [moves_to_loot(field, edge) for edge in field.exits]
    return max(moves) - min(moves) <= SPREAD
