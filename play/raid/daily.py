"""The daily raid: the village and par that follow from a day's seed."""

from typing import NamedTuple

from autoplay.raid import daily as computer
from play.core.kind import Daily, Options
from play.raid import library
from rules.chance import SeededDice, seeded_die
from rules.raid import daily, survey
from rules.raid.design import generator
from rules.raid.state import Raid

__all__ = ["RaidDaily", "Village", "village"]

MARGIN = 3  # by which par must beat `greedy`, or there is nothing to think about
MOST_TRIES = 10


class Village(NamedTuple):
    setup: bytes
    par: int
    margin: int


def village(seed: bytes) -> Village:
    """The first on which thinking pays, or else the one on which it pays most."""
    tried: list[Village] = []
    while len(tried) < MOST_TRIES and all(one.margin < MARGIN for one in tried):
        number = seeded_die(seed, "village", len(tried), 10**9)
        field = daily.shortened(generator.village(number, 1, library.source, square=True))
        dice = SeededDice(seed, "raid")
        raid = computer.begun(field, dice)
        players = (computer.planner, computer.greedy)
        par, greedy = (survey.scores(computer.play(raid, one, dice))[0] for one in players)
        tried.append(Village(field.document, par, par - greedy))
    return max(tried, key=lambda one: one.margin)


class RaidDaily(Daily[Raid]):
    def options(self, par: int | None) -> Options:
        return {"rules": "brisk", "daily": True, "par": str(par)}

    def puzzle(self, day: int, seed: bytes) -> tuple[int, bytes]:
        made = village(seed)
        return made.par, made.setup
