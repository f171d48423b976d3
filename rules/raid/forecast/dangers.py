"""What threatens a troll, and what would make its player want to be asked again."""

from fractions import Fraction
from typing import NamedTuple

from rules.raid import game, legality, pacts, survey
from rules.raid.space.geometry import hundredths
from rules.raid.state import Gnome, Loot, Raid, Troll
from rules.raid.turn.gnomes import row_for

__all__ = [
    "RUN_ON",
    "Mob",
    "concerns",
    "in_reach",
    "mobs_in_reach",
    "rivals_for",
    "thieves",
    "why_ask",
]

RUN_ON = 2  # rounds that may be played between two waits for people


class Mob(NamedTuple):
    """A group that could charge the troll where it stops, and the chance that it rolls to."""

    labels: tuple[str, ...]
    chance: Fraction


def mobs_in_reach(raid: Raid, troll: Troll) -> list[Mob]:
    """Going by straight lines."""
    field, scenario, found = raid.field, raid.field.scenario, []
    exposed = survey.in_plain_sight([troll]) and not survey.gnomes_rest(raid)
    for group in survey.groups(field, raid.gnomes) if exposed else ():
        gap = min(survey.gap(field, troll, gnome) for gnome in group) - field.contact
        more = len(group) - 1 + survey.uproar(raid, raid.trolls)
        rows = [row_for(scenario.tables.gnomes, face + more) for face in range(1, 7)]
        move = hundredths(scenario.gnome.move)
        if faces := sum(row.go == "enemy" and 0 < gap <= row.moves * move for row in rows):
            found.append(Mob(tuple(gnome.label for gnome in group), Fraction(faces, 6)))
    return found


def in_reach(raid: Raid, troll: Troll, piece: Troll | Gnome | Loot, spare: int = 0) -> bool:
    """Whether a good roll could bring it there in a straight line, with `spare` actions left."""
    moves = len(raid.field.scenario.numbers.actions) - spare
    return survey.gap(raid.field, troll, piece) <= moves * hundredths(
        survey.profile(raid.field, troll).move
    )


def rivals_for(raid: Raid, seat: int, loot: Loot) -> list[int]:
    """The other trolls that could have this loot in hand by the end of the turn."""
    return [
        rival.seat
        for rival in survey.on_table(raid.trolls)
        if rival.seat != seat and survey.free_hands(raid.field, rival)
        if not rival.acted and not rival.disordered and not survey.in_fight(raid, rival)
        if in_reach(raid, rival, loot, spare=1)
    ]


def thieves(raid: Raid, troll: Troll) -> list[Troll]:
    """The rivals that could rob this troll in this turn, the nearest first. A pact stops nobody."""
    found = [
        rival
        for rival in survey.on_table(raid.trolls)
        if rival.seat != troll.seat and survey.free_hands(raid.field, rival)
        if raid.goal != "teams" or not survey.are_friends(raid, troll.seat, rival.seat)
        if not (rival.disordered or survey.is_shaken(raid.field, rival))
        if in_reach(raid, rival, troll) and not survey.in_fight(raid, rival)
    ]
    return sorted(found, key=lambda rival: survey.gap(raid.field, troll, rival))


def concerns(raid: Raid, seat: int) -> list[str]:
    """All that a player could foresee when giving an order now, the most pressing first."""
    troll = raid.trolls[seat]
    rivals = [t for t in survey.on_table(raid.trolls) if t.seat != seat]
    rivals = [
        t for t in rivals if raid.goal != "teams" or not survey.are_friends(raid, seat, t.seat)
    ]
    found = {
        "last_round": raid.round >= survey.last_round(raid),
        "dawn": survey.dawn_needs(raid, raid.round) is not None,
        "courage": game.courage_is_due(raid),
        "alarm": raid.alarm,
        f"event:{raid.round}": any(twist.add or twist.wake for twist in survey.coming(raid)),
        "mob": bool(mobs_in_reach(raid, troll)),
        **{f"rival:{rival.seat}": in_reach(raid, rival, troll) for rival in rivals},
    }
    return [name for name, holds in found.items() if holds]


def why_ask(raid: Raid, seat: int, foreseen: list[str]) -> str | None:
    """Why a player who keeps going must be asked, or None if their order simply stands."""
    troll = raid.trolls[seat]
    if survey.in_fight(raid, troll):
        return "fight"
    if troll.upset or not troll.standing:
        return troll.upset or "finished"
    if legality.still_possible(raid, seat, troll.standing) != troll.standing:
        return "target"
    if pacts.broken_by(raid, seat, troll.standing):
        return "pact"
    if troll.guarding and troll.carrying and thieves(raid, troll):
        return "guard"
    return next((concern for concern in concerns(raid, seat) if concern not in foreseen), None)
