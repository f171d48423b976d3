"""The daily sheet: the rolls, par and best sheet that follow from a day's seed."""

import msgspec

from play.core.kind import Daily, Options
from rules.chance import SeededDice
from rules.splitter.game import Splitter, cells_of
from rules.splitter.scoring import score
from rules.splitter.sheet import PRINTED, Cells, Roll, Sheet

__all__ = ["SplitterDaily", "rolls_of", "sheet_of"]


def sheet_of(day: int) -> Sheet:
    """The printed sheets take turns."""
    return list(PRINTED.values())[day % len(PRINTED)]


def rolls_of(sheet: Sheet, seed: bytes) -> tuple[Roll, ...]:
    """All of a game's, however far anyone has got."""
    dice = SeededDice(seed, "splitter")
    return tuple((dice.roll(), dice.roll()) for _ in range(sheet.turns))


class SplitterDaily(Daily[Splitter]):
    solvable = True

    def setup(self, day: int) -> bytes:
        return msgspec.json.encode(sheet_of(day))

    def options(self, par: int | None) -> Options:
        return {"pace": "own"}

    def puzzle(self, day: int, seed: bytes) -> tuple[int, None]:
        from autoplay.splitter import players  # the network is loaded only where it is used

        return players.play_alone("normal", sheet := sheet_of(day), rolls_of(sheet, seed)), None

    def solve(self, day: int, seed: bytes) -> bytes:
        from autoplay.splitter import hindsight

        found = hindsight.best_found(sheet := sheet_of(day), rolls_of(sheet, seed))
        return msgspec.json.encode(found.cells)

    def best(self, solution: bytes, winner: Splitter) -> tuple[int, Cells]:
        sheets = (msgspec.json.decode(solution, type=Cells), cells_of(winner, 0))
        return max(((score(winner.sheet, c).total, c) for c in sheets), key=lambda one: one[0])
