"""What one game does to its players' ratings, by openskill's Bradley-Terry model."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from typing import Any, NamedTuple

SETTLED_AFTER = 5  # rated games. Until then a rating is provisional
_START, _SCALE = 1500, 20
# Six times openskill's own: dice decide much, and a smaller one puts raiders in a worse order.
_LUCK = 25.0


class Skill(NamedTuple):
    """The estimate, and how unsure it is."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        """As players see it."""
        return round(_START + _SCALE * (self.mu - 25))


NEW = Skill()


class Showing(NamedTuple):
    """One person's part in a game. Partners have the same `side`."""

    skill: Skill
    place: int
    side: Hashable
    stand_in: bool = False
    inherited: bool = False  # the position, from someone else


@cache
def _model() -> Any:
    from openskill.models import BradleyTerryFull  # slow, and most starts need none

    return BradleyTerryFull(beta=_LUCK)


def rate(showings: Sequence[Showing]) -> list[Skill] | None:
    """Everyone's new skill, or None if there were not two sides.

    Someone with no partner among partners counts double. A stand-in can lose rating, but not gain
    it, and it takes none from those whom it beat. Whoever inherited a position cannot lose any.
    """
    if (skills := _by_places(showings)) is None:
        return None
    played = {showing.side for showing in showings if not showing.stand_in}
    present = [index for index, showing in enumerate(showings) if showing.side in played]
    if len(present) < len(showings):
        alone = _by_places([showings[i] for i in present]) or [showings[i].skill for i in present]
        for index, skill in zip(present, alone, strict=True):
            skills[index] = max(skills[index], skill, key=lambda one: one.mu)
    return [
        showing.skill if showing.inherited and skill.mu < showing.skill.mu else skill
        for showing, skill in zip(showings, skills, strict=True)
    ]


def _by_places(showings: Sequence[Showing]) -> list[Skill] | None:
    sides = defaultdict(list)
    for index, showing in enumerate(showings):
        sides[showing.side].append(index)
    if len(sides) < 2:
        return None
    size, model = max(map(len, sides.values())), _model()
    teams = [[model.rating(*showings[i].skill) for i in (s * size)[:size]] for s in sides.values()]
    rated = model.rate(teams, ranks=[showings[side[0]].place for side in sides.values()])
    skills = [showing.skill for showing in showings]
    for side, team in zip(sides.values(), rated, strict=True):
        for index, new in zip(side, team, strict=False):
            if not (showings[index].stand_in and new.mu > skills[index].mu):
                skills[index] = Skill(new.mu, new.sigma)
    return skills
