"""Who wins: each troll for itself, teams of two, or the whole clan."""

import math
from typing import Literal, get_args

from rules.places import with_forfeits
from rules.raid import survey
from rules.raid.state import Raid

__all__ = ["Difficulty", "clan_target", "haul", "is_met", "places", "ranks", "teams", "total"]

Difficulty = Literal["easy", "middle", "hard"]
_USUAL_START = 4  # rounds to spare, for a troll that fills its hands and goes


def teams(raid: Raid) -> list[tuple[int, ...]]:
    """The sides that compete with each other. With an odd party, the last seat is on its own."""
    size, party = 2 if raid.goal == "teams" else 1, len(raid.trolls)
    return [tuple(range(first, min(first + size, party))) for first in range(0, party, size)]


def total(raid: Raid, team: tuple[int, ...]) -> int:
    """Partners add their points. A troll without one counts double."""
    points = sum(survey.points(raid.field, raid.trolls[seat]) for seat in team)
    return points * (2 // len(team) if raid.goal == "teams" else 1)


def haul(raid: Raid) -> int:
    """The best that the party's hands could carry off from the opening position."""
    scenario = raid.field.scenario
    kinds = [scenario.loot[loot.kind] for loot in raid.loot]
    getaway = scenario.brisk.getaway if raid.brisk else 0
    worths = sorted((kind.carried + getaway for kind in kinds if not kind.heavy), reverse=True)
    early = min(scenario.brisk.head_start, _USUAL_START) * raid.brisk
    return sum(worths[: len(raid.trolls) * scenario.troll.hands]) + early * len(raid.trolls)


def clan_target(raid: Raid, difficulty: Difficulty) -> int:
    clan = raid.field.scenario.clan
    shares = clan.brisk if raid.brisk else clan.classic
    return max(1, round(haul(raid) * shares[get_args(Difficulty).index(difficulty)] / 100))


def is_met(raid: Raid) -> bool:
    """False only for a clan that is short of its target."""
    return raid.goal != "clan" or sum(survey.scores(raid)) >= raid.target


def ranks(raid: Raid) -> list[int]:
    """Each seat's standing from 1, which partners share."""
    return with_forfeits(_ranks(raid), raid.forfeits)[0] if raid.forfeits else _ranks(raid)


def _ranks(raid: Raid) -> list[int]:
    if raid.goal != "teams":
        return survey.places(raid)

    def rank(team: tuple[int, ...]) -> tuple[float, ...]:
        home = max(raid.trolls[seat].left_at or (math.inf, 0) for seat in team)
        return -total(raid, team), *(home if raid.brisk else ())

    found = {team: rank(team) for team in teams(raid)}
    return [
        1 + sum(other < mine for other in found.values())
        for team, mine in found.items()
        for _ in team
    ]


def places(raid: Raid) -> list[int]:
    """As `ranks`, but where the clan falls short nobody is first."""
    return [rank + (not is_met(raid)) for rank in ranks(raid)]
