"""What follows from a day's seed: its rolls, its village and par. All of it is for a worker."""

from typing import NamedTuple

from autoplay.raid import daily as computer
from play.raid import library
from rules.chance import SeededDice, seeded_die
from rules.raid import daily, survey
from rules.raid.design import generator
from rules.splitter.sheet import Cells, Roll, Sheet

__all__ = ["Village", "best_sheet", "rolls_of", "sheet_par", "village"]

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


def rolls_of(sheet: Sheet, seed: bytes) -> tuple[Roll, ...]:
    """All of a Splitter game's, however far anyone has got."""
    dice = SeededDice(seed, "splitter")
    return tuple((dice.roll(), dice.roll()) for _ in range(sheet.turns))


def sheet_par(sheet: Sheet, seed: bytes) -> int:
    """What the `normal` computer scores, seeing one roll at a time."""
    from autoplay.splitter import players  # the network is loaded only where it is used

    return players.play_alone("normal", sheet, rolls_of(sheet, seed))


def best_sheet(sheet: Sheet, seed: bytes) -> Cells:
    """The best that a search finds, knowing all the rolls."""
    from autoplay.splitter import hindsight

    return hindsight.best_found(sheet, rolls_of(sheet, seed)).cells
