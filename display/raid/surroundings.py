"""What lies round one troll, and what threatens it, for a player who cannot see the map."""

import shapely
from shapely.ops import nearest_points

from display.nouns import noun
from display.raid.cast import Cast, inches, place_noun
from display.text import listed
from rules.raid import survey
from rules.raid.forecast import dangers
from rules.raid.space.geometry import Point, bearing
from rules.raid.state import Gnome, Loot, Raid, Troll

__all__ = ["landmark_ways", "nearest_text", "threat_lines", "way_out_text", "way_to"]


def way_to(cast: Cast, troll: Troll, label: str, at: Point, gap: float) -> str:
    """Such as "P1 3″ north"."""
    far, direction = inches(max(0, gap)), noun(bearing(troll.at, at))
    return cast.say("status.piece", label=label, far=far, direction=direction)


def _way_to_piece(cast: Cast, troll: Troll, label: str, piece: Troll | Gnome | Loot) -> str:
    return way_to(cast, troll, label, piece.at or troll.at, survey.gap(cast.field, troll, piece))


def nearest_text(cast: Cast, raid: Raid, troll: Troll, most: int) -> str:
    """The `most` nearest each of loot, groups of gnomes and rivals."""

    def gap(piece: Troll | Gnome | Loot) -> float:
        return survey.gap(raid.field, troll, piece)

    def group(members: list[Gnome]) -> tuple[str, Gnome]:
        first = min(members, key=gap)
        key = "status.group" if members[1:] else "status.alone"
        return cast.say(key, label=first.label, n=len(members)), first

    kinds: list[list[tuple[str, Troll | Gnome | Loot]]] = [
        [(cast.piece(loot.label), loot) for loot in raid.loot if loot.at],
        [group(members) for members in survey.groups(raid.field, raid.gnomes)],
        [(cast.names[t.seat], t) for t in survey.on_table(raid.trolls) if t.seat != troll.seat],
    ]
    near = [one for kind in kinds for one in sorted(kind, key=lambda one: gap(one[1]))[:most]]
    ways = [_way_to_piece(cast, troll, *one) for one in sorted(near, key=lambda one: gap(one[1]))]
    name = cast.names[troll.seat]
    return cast.say("status.nearest", name=name, pieces=", ".join(ways)) if ways else ""


def landmark_ways(cast: Cast, troll: Troll) -> list[str]:
    """To the nearest part of each, the nearest first."""
    ways = []
    for place in sorted(cast.field.landmarks.values(), key=lambda place: place.gap(troll.at)):
        name, near = place_noun(place.name), nearest_points(place.shape, shapely.Point(troll.at))[0]
        if (gap := place.gap(troll.at) - cast.field.troll_radius) <= 0:
            ways.append(cast.say("status.here", label=name))
        else:
            ways.append(way_to(cast, troll, name, (round(near.x), round(near.y)), gap))
    return ways


def way_out_text(cast: Cast, troll: Troll) -> str:
    (x, y), (width, depth) = troll.at, cast.field.size
    gaps = {"north": depth - y, "east": width - x, "south": y, "west": x}
    edge = min(cast.field.exits, key=gaps.__getitem__)
    far = inches(max(0, gaps[edge] - cast.field.troll_radius))
    return cast.say("status.way_out", edge=noun(edge), far=far)


def threat_lines(cast: Cast, raid: Raid, troll: Troll) -> list[str]:
    """Where it stands now."""
    name, lines = cast.names[troll.seat], []
    if raid.phase != "orders":
        return []
    if foes := survey.touching(raid.field, troll, raid.gnomes):
        lines.append(cast.say("status.fights", name=name, foes=listed(g.label for g in foes)))
    mobs = dangers.mobs_in_reach(raid, troll) if raid.round < survey.last_round(raid) else []
    for mob in sorted(mobs, key=lambda mob: -len(mob.labels) * mob.chance)[:2]:
        members = (gnome for gnome in raid.gnomes if gnome.label in mob.labels)
        first = min(members, key=lambda gnome: survey.gap(raid.field, troll, gnome))
        foe = _way_to_piece(cast, troll, first.label, first)
        lines.append(cast.say("status.mob", name=name, foes=cast.gnomes(len(mob.labels)), way=foe))
    if troll.carrying and (thieves := dangers.thieves(raid, troll)):
        names = listed((cast.names[thief.seat] for thief in thieves), "or")
        lines.append(cast.say("status.thieves", name=name, thieves=names))
    return lines
