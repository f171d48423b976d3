"""Questions about a position, for the rules, the displays and the computer players alike."""

import math
from collections import defaultdict
from collections.abc import Iterable
from string import digits

from msgspec.structs import replace

from rules.raid.field import Field
from rules.raid.scenario import LootKind, Scenario, TrollProfile, Twist
from rules.raid.space.geometry import Point, distance, hundredths
from rules.raid.space.ground import Ground
from rules.raid.state import Boast, Gnome, Loot, Raid, Troll


def on_table(trolls: Iterable[Troll]) -> list[Troll]:
    return [troll for troll in trolls if troll.status == "raiding"]


def in_plain_sight(trolls: Iterable[Troll]) -> list[Troll]:
    """Those that the gnomes take for trolls."""
    return [troll for troll in on_table(trolls) if not troll.disguised]


def profile(field: Field, troll: Troll) -> TrollProfile:
    """The scenario's, as this troll's knacks and scar change it."""
    usual, knacks = field.scenario.troll, troll.kit.knacks
    if not knacks and not troll.kit.scar:
        return usual
    return replace(
        usual,
        move=max(1, usual.move + ("long_legs" in knacks) - (troll.kit.scar == "limp")),
        stamina=usual.stamina + ("thick_hide" in knacks),
        clash=usual.clash + ("big_club" in knacks),
    )


def ground_of(field: Field, troll: Troll) -> Ground:
    return field.ground(field.troll_radius, hundredths(profile(field, troll).move))


def tipsiness(troll: Troll) -> int:
    """The drinks that count against its rolls."""
    return max(0, troll.drunk - ("iron_gut" in troll.kit.knacks))


def is_shaken(field: Field, troll: Troll) -> bool:
    return troll.wounds >= profile(field, troll).stamina


def touching(field: Field, troll: Troll, gnomes: Iterable[Gnome]) -> list[Gnome]:
    """The gnomes in contact with a troll. Walls are too thick for contact across them (1.5)."""
    if troll.status != "raiding":
        return []
    reach = (field.troll_radius + field.gnome_radius + field.contact) ** 2
    x, y = troll.at
    return [g for g in gnomes if (g.at[0] - x) ** 2 + (g.at[1] - y) ** 2 <= reach]


def in_fight(raid: Raid, troll: Troll) -> bool:
    return bool(touching(raid.field, troll, raid.gnomes))


def gnomes_touch(field: Field, a: Point, b: Point) -> bool:
    return distance(a, b) <= 2 * field.gnome_radius + field.contact


def groups(field: Field, gnomes: Iterable[Gnome]) -> list[list[Gnome]]:
    """Gnomes joined by any chain of contacts (5.1), in the order of their labels."""
    everyone = list(gnomes)
    reach = 2 * field.gnome_radius + field.contact
    columns: dict[int, list[int]] = defaultdict(list)
    for i, gnome in enumerate(everyone):
        columns[gnome.at[0] // reach].append(i)
    seen: set[int] = set()
    found = []
    for first in range(len(everyone)):
        if first in seen:
            continue
        seen.add(first)
        members = [first]
        for i in members:
            x, y = everyone[i].at
            for column in range(x // reach - 1, x // reach + 2):
                for j in columns.get(column, ()):
                    a, b = everyone[j].at
                    if j not in seen and (a - x) ** 2 + (b - y) ** 2 <= reach * reach:
                        seen.add(j)
                        members.append(j)
        found.append([everyone[i] for i in sorted(members)])
    return found


def find(raid: Raid, label: str) -> Gnome | Loot | None:
    pieces: tuple[Gnome | Loot, ...] = (*raid.gnomes, *raid.loot)
    return next((piece for piece in pieces if piece.label == label), None)


def kind_of(field: Field, label: str) -> str | None:
    """ "gnome" or the key of a kind of loot, known by the label's letters even once it is gone."""
    letters = label.rstrip(digits)
    if letters == field.scenario.gnome.label:
        return "gnome"
    return next((key for key, kind in field.scenario.loot.items() if kind.label == letters), None)


def of_kind(raid: Raid, label: str) -> list[Gnome | Loot]:
    """The pieces on the table that are of this label's kind."""
    pieces: tuple[Gnome | Loot, ...] = (*raid.gnomes, *raid.loot)
    letters = label.rstrip(digits)
    return [piece for piece in pieces if piece.at and piece.label.rstrip(digits) == letters]


def loot_kind(field: Field, label: str) -> LootKind:
    return field.scenario.loot[kind_of(field, label) or ""]


def kinds_in_play(scenario: Scenario) -> dict[str, LootKind]:
    """The loot that is set out, or that an event brings."""
    brought = {twist.add for twist in scenario.events.values()}
    return {key: kind for key, kind in scenario.loot.items() if kind.at or key in brought}


def worth(field: Field, label: str) -> int:
    """To a troll that carries it. Two bearers share theirs."""
    kind = loot_kind(field, label)
    return kind.carried // 2 if kind.heavy else kind.carried


def burden(field: Field, troll: Troll) -> str | None:
    """The heavy loot that it is one of two to carry."""
    return next((x for x in troll.carrying if loot_kind(field, x).heavy), None)


def fellow_bearer(field: Field, trolls: Iterable[Troll], troll: Troll) -> Troll | None:
    label = burden(field, troll)
    others = (other for other in trolls if other.seat != troll.seat)
    return carrier(others, label) if label else None


def free_hands(field: Field, troll: Troll) -> int:
    return 0 if burden(field, troll) else field.scenario.troll.hands - len(troll.carrying)


def are_friends(raid: Raid, seat: int, other: int) -> bool:
    """Whether the two share a goal. Teams are pairs of seats."""
    return raid.goal == "clan" or (raid.goal == "teams" and seat // 2 == other // 2)


def has_guards_and_pacts(raid: Raid) -> bool:
    return raid.brisk and raid.rules >= 3 and not raid.daily


def for_leaving(raid: Raid, things: int, round_number: int) -> int:
    """The points on top of their worth for carrying so many things off in that round."""
    if not (raid.brisk and things):
        return 0
    scenario = raid.field.scenario
    left = max(0, longest(scenario, True) - round_number)
    return scenario.brisk.getaway * things + min(scenario.brisk.head_start, left)


def for_boasting(raid: Raid, troll: Troll, deed: Boast) -> int:
    """What this deed would score as the troll's first. A worthless gnome is nothing to boast of."""
    scenario = raid.field.scenario
    worthy = deed != "fell" or scenario.gnome.points > 0
    return scenario.brisk.boast * (raid.brisk and worthy and deed not in troll.boasts)


def carrier(trolls: Iterable[Troll], label: str) -> Troll | None:
    return next((troll for troll in trolls if label in troll.carrying), None)


def gap(field: Field, troll: Troll, piece: Troll | Gnome | Loot) -> float:
    """From base edge to base edge, in a straight line (1.1). Carried loot is infinitely far."""
    if piece.at is None:
        return float("inf")
    if isinstance(piece, Loot):
        radius = field.loot_radius(piece.kind)
    else:
        radius = field.troll_radius if isinstance(piece, Troll) else field.gnome_radius
    return distance(troll.at, piece.at) - field.troll_radius - radius


def standing_on(field: Field, trolls: Iterable[Troll], loot: Loot) -> list[Troll]:
    """The trolls that this loot lies under. Touching one of them reaches it (1.3)."""
    return [troll for troll in on_table(trolls) if gap(field, troll, loot) < -field.contact]


def points(field: Field, troll: Troll) -> int:
    """What it has earned, and what it carries or has carried off (8)."""
    return troll.earned + sum(worth(field, label) for label in troll.carrying)


def scores(raid: Raid) -> list[int]:
    return [points(raid.field, troll) for troll in raid.trolls]


def places(raid: Raid) -> list[int]:
    """From 1. In a brisk raid a tie goes to whoever left first, and then to fewer wounds."""

    def rank(troll: Troll) -> tuple[float, ...]:
        if not raid.brisk:
            return (-points(raid.field, troll),)
        wounds = math.inf if troll.status == "fallen" else troll.wounds
        return -points(raid.field, troll), *(troll.left_at or (math.inf, 0)), wounds

    ranks = [rank(troll) for troll in raid.trolls]
    return [1 + sum(other < mine for other in ranks) for mine in ranks]


def coming(raid: Raid) -> list[Twist]:
    """The events that open the next gnomes' turn."""
    return [raid.field.scenario.events[key] for key in raid.coming]


def asleep(raid: Raid) -> bool:
    return raid.field.scenario.gnome.asleep and not raid.alarm


def gnomes_rest(raid: Raid) -> bool:
    """Whether sleep or fog keeps them still in their next turn."""
    twists = coming(raid)
    return (asleep(raid) and not any(t.wake for t in twists)) or any(t.fog for t in twists)


def within_hearing(raid: Raid, troll: Troll) -> bool:
    """Whether a fight or a blunder where it stands would raise the alarm."""
    hearing = hundredths(raid.field.scenario.gnome.hearing)
    return asleep(raid) and any(gap(raid.field, troll, g) <= hearing for g in raid.gnomes)


def uproar(raid: Raid, trolls: Iterable[Troll]) -> int:
    """What is added to the gnomes' next rolls: by events, and in a brisk raid for loot taken."""
    taken = raid.brisk and any(troll.carrying for troll in trolls)
    return raid.field.scenario.brisk.uproar * taken + sum(twist.stir for twist in coming(raid))


def longest(scenario: Scenario, brisk: bool) -> int:
    """The last round that a raid can reach."""
    sure = [t for t in scenario.events.values() if t.ends and t.on == "round" and not t.face]
    dawn = [scenario.brisk.dawn_after + len(scenario.brisk.dawn)] if brisk else []
    return min([scenario.rounds, *dawn, *(twist.round - 1 for twist in sure)])


def last_round(raid: Raid) -> int:
    if raid.coming and any(twist.ends for twist in coming(raid)):
        return raid.round
    return longest(raid.field.scenario, raid.brisk)


def dawn_needs(raid: Raid, round_number: int) -> int | None:
    """What a d6 must show for the sun to rise after this round, if one is thrown."""
    brisk = raid.field.scenario.brisk
    if raid.brisk and brisk.dawn_after <= round_number < last_round(raid):
        return brisk.dawn[round_number - brisk.dawn_after]
    return None


def in_sequence(raid: Raid) -> list[Troll]:
    """As they act in turn this round. Whoever came on since it began is last."""
    first = [raid.trolls[seat] for seat in raid.sequence]
    return first + [troll for troll in raid.trolls if troll.seat not in raid.sequence]
