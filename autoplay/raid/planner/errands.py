"""What a troll could set about, and what gnomes may do to it there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from autoplay.raid.planner import ways
from autoplay.raid.planner.rivals import Rivals
from autoplay.raid.styles import loose, nearest
from rules.raid import survey, winning
from rules.raid.field import Field
from rules.raid.forecast import odds
from rules.raid.orders import Piece, Rival, Step
from rules.raid.space.geometry import INCH, Point, distance
from rules.raid.state import Gnome, Raid, Troll
from rules.raid.turn import blows
from rules.raid.turn.gnomes import row_for

OF_A_KIND = 3  # pieces of loot that are looked at
GROUPS = 4  # and groups of gnomes
MOST_FOES = 6  # that can get at one troll
HEAP = 7 * INCH  # pieces this close will do in place of each other


class Errand(NamedTuple):
    verb: Literal["grab", "drink", "bash", "attack", "steal", "lift", "leave"]
    at: Point | None  # None for wherever the troll is
    short: float = 0  # how near it must come
    label: str = ""  # of the loot or the gnome
    points: int = 0  # for the loot, or for each gnome
    other: int = 0  # a rival's seat, or the size of a group
    heap: frozenset[str] = frozenset()

    @property
    def step(self) -> Step:
        match self.verb:
            case "leave":
                return Step("leave")
            case "steal":
                return Step("steal", Rival(self.other))
            case "bash":
                return Step("attack", Piece(self.label))
            case "lift":
                return Step("grab", Piece(self.label))
        return Step(self.verb, Piece(self.label, any=self.at is not None and self.verb != "attack"))


def errands(raid: Raid, troll: Troll, rivals: Rivals) -> Iterator[Errand]:
    field, scenario = raid.field, raid.field.scenario
    reach, lying = ways.arm(field, raid.brisk), nearest(raid, troll, loose(raid))
    for key, kind in scenario.loot.items():
        pieces = [(loot.label, loot.at) for loot in lying if loot.kind == key and loot.at]
        for label, at in pieces[:OF_A_KIND]:
            heap = frozenset(other for other, there in pieces if distance(at, there) <= HEAP)
            if kind.carried > 0:
                yield Errand("grab", at, reach, label, kind.carried, heap=heap)
            if kind.drunk is not False:
                yield Errand("drink", at, reach, label, kind.drunk, heap=heap)
            if kind.bashed > kind.carried / 2:
                yield Errand("bash", at, ways.arm(field, False), label, kind.bashed, heap=heap)
    for label in troll.carrying:
        if (points := survey.loot_kind(field, label).drunk) is not False:
            yield Errand("drink", None, 0, label, points)
    if survey.is_shaken(field, troll):
        return
    if scenario.gnome.points > 0:
        fronts = {nearest(raid, troll, g)[0]: len(g) for g in survey.groups(field, raid.gnomes)}
        for gnome in nearest(raid, troll, fronts)[:GROUPS]:
            reach = field.troll_radius + field.gnome_radius
            yield Errand(
                "attack", gnome.at, reach, gnome.label, scenario.gnome.points, fronts[gnome]
            )
    loyal = raid.goal == "teams" or not winning.is_met(raid)
    for seat, course in rivals.courses.items():
        rival = course.troll
        held = [(label, rival.at) for label in rival.carrying]
        held = held or [(loot.label, loot.at or rival.at) for loot, _ in course.takes[:1]]
        if held and rival.status == "raiding" and not survey.burden(field, rival):
            if not (loyal and survey.are_friends(raid, troll.seat, seat)):
                label, at = max(held, key=lambda one: survey.worth(field, one[0]))
                reach, worth = 2 * field.troll_radius, survey.worth(field, label)
                yield Errand("steal", at, reach, label, worth, seat)


@lru_cache(maxsize=512)
def melee(
    field: Field, foes: int, load: int, wounds: int, charging: bool
) -> tuple[tuple[float, ...], float]:
    """The chance of felling each number of so many gnomes in one round, and of falling in all."""
    gnome, foes = field.scenario.gnome, min(foes, MOST_FOES)
    troll = Troll(0, "south", carrying=("",) * load, wounds=wounds)
    ours = blows.troll_pool(field, troll, True, charging, winning=False)
    theirs = blows.Pool(foes * gnome.clash, blows.to_hit(field, () if charging else ("charge",)))
    dealt = odds.wounds((ours,), gnome, foes * gnome.stamina)
    fight = odds.weigh(field, troll, foes, dealt, odds.wounds((theirs,), field.scenario.troll))
    felled = [0.0] * (foes + 1)
    for count, chance in dealt.items():
        felled[count // gnome.stamina] += float(chance)
    again = (1 - felled[-1]) * (foes - 1) / 2  # a mob that is left standing wears a troll down
    return tuple(felled), min(0.9, float(fight.falls) * (1 + again))


@lru_cache(maxsize=512)
def _charges(field: Field, bonus: int, moves: int) -> float:
    """The chance that a group so many moves away comes at a troll, now or before long."""
    rows = [row_for(field.scenario.tables.gnomes, face + bonus) for face in range(1, 7)]
    bold = [row.moves for row in rows if row.go == "enemy"]
    return sum(1 if moves <= far else 0.3 * (moves <= 2 * far) for far in bold) / 6


def danger(raid: Raid, mobs: list[list[Gnome]], at: Point, load: int, wounds: int) -> float:
    """The chance of falling for ending a turn there. Sleepers may not wake."""
    field, risk = raid.field, 0.0
    uproar = field.scenario.brisk.uproar * raid.brisk
    for mob in mobs:
        gap = min(distance(at, gnome.at) for gnome in mob) - field.troll_radius
        moves = 1 + max(0, int(gap // field.gnome_ground.move))
        if chance := _charges(field, len(mob) - 1 + uproar, moves):
            risk += chance * melee(field, len(mob), load, wounds, False)[1]
    return min(0.5, risk * (0.5 if survey.asleep(raid) else 0.9))
