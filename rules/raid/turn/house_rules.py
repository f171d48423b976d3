"""The house rules that add to the gnomes' turn: stones, and pigs that wander."""

from collections import Counter, defaultdict

import shapely
from msgspec.structs import replace

from rules.raid import survey
from rules.raid.events import Moved, StonesThrown, Wandered
from rules.raid.space.geometry import COMPASS, EDGES, distance, hundredths
from rules.raid.state import Gnome
from rules.raid.turn import blows, fighting
from rules.raid.turn.skirmish import Skirmish


def throw_stones(table: Skirmish, fled: set[str]) -> None:
    """Each gnome that is free to do so pelts the closest troll, unless that one is in a fight.

    Stones can shake a troll but never fell it. They fly over fences but not over blocked terrain.
    """
    field, profile, numbers = table.field, table.scenario.gnome, table.scenario.numbers
    trolls = table.raiders()
    fights = blows.fights(field, trolls, table.groups())
    busy = {gnome.label for fight in fights for group in fight.groups for gnome in group} | fled
    throwers: dict[int, list[Gnome]] = defaultdict(list)
    for gnome in table.gnomes.values():
        troll = min(
            survey.in_plain_sight(trolls), key=lambda t: distance(t.at, gnome.at), default=None
        )
        if not troll or gnome.label in busy or gnome.disordered or table.touching(troll.seat):
            continue
        in_range = survey.gap(field, troll, gnome) <= hundredths(numbers.long_range)
        if in_range and not field.blocked.intersects(shapely.LineString([gnome.at, troll.at])):
            throwers[troll.seat].append(gnome)
    for seat, gnomes in sorted(throwers.items()):
        dice: Counter[tuple[str, ...]] = Counter()
        for gnome in gnomes:
            short = survey.gap(field, table.trolls[seat], gnome) <= hundredths(numbers.short_range)
            dice[() if short else ("long",)] += profile.short if short else profile.long
        pools = [blows.Pool(n, blows.to_hit(field, why), why=why) for why, n in dice.items() if n]
        if pools:
            blow = fighting.wound(table, tuple(gnome.label for gnome in gnomes), pools, seat)
            room = table.stamina(seat) - table.trolls[seat].wounds
            blow = replace(blow, wounds=min(blow.wounds, max(room, 0)))
            table.tell(StonesThrown(blow))
            fighting.mark_wounds(table, seat, blow.wounds)


def wander(table: Skirmish) -> None:
    """On 1 to 4 a loose pig trots north, east, south or west, as far as the terrain lets it."""
    far = hundredths(table.scenario.numbers.wander)
    for loot in list(table.loot.values()):
        if loot.at and table.scenario.loot[loot.kind].wanders:
            roll = table.dice_for("wander", loot.label).roll()
            direction = EDGES[roll - 1] if roll <= len(EDGES) else None
            table.tell(Wandered(loot.label, roll, direction))
            if direction:
                ground = table.field.ground(table.field.loot_radius(loot.kind))
                end = ground.straight(loot.at, COMPASS[direction], far)
                table.loot[loot.label] = replace(loot, at=end)
                table.tell(Moved(loot.label, (loot.at, end)))
