"""Advice for people: a hint during the game, and the costliest move after it."""

from collections.abc import Sequence

from msgspec import Struct

from autoplay.splitter.players import appraise, candidates
from rules.splitter.sheet import Cells, Move, Roll, Sheet, write

# A smaller difference is within the network's own error.
_WORTH_TELLING = 0.3


class Hint(Struct, frozen=True):
    move: Move
    roll: Roll
    expected: float
    """The final score to expect with the best play from here."""


class Mistake(Struct, frozen=True):
    turn: int
    roll: Roll
    played: Move
    better: Move
    cost: float
    """In expected points."""


def hint(sheet: Sheet, cells: Cells, roll: Roll) -> Hint:
    """The move that `best` would make."""
    moves = candidates(sheet, cells, roll)
    values = appraise(sheet, cells, roll, moves, deep=True)
    return Hint(moves[int(values.argmax())], roll, float(values.max()))


def costliest_move(sheet: Sheet, rolls: Sequence[Roll], moves: Sequence[Move]) -> Mistake | None:
    """Judged by what the player knew at the time, so bad luck is no mistake. None if none was."""
    cells, suspects = sheet.blank, []
    for turn, (move, roll) in enumerate(zip(moves, rolls, strict=False)):
        options = [move, *candidates(sheet, cells, roll)]
        values = appraise(sheet, cells, roll, options, deep=False)
        suspects.append((float(values.max() - values[0]), turn, cells, options))
        cells = write(cells, move, roll)

    mistakes = []
    for _, turn, cells, options in sorted(suspects, reverse=True)[:3]:
        values = appraise(sheet, cells, rolls[turn], options, deep=True)
        cost = float(values.max() - values[0])
        if cost >= _WORTH_TELLING:
            better = options[int(values.argmax())]
            mistakes.append(Mistake(turn, rolls[turn], moves[turn], better, cost))
    return max(mistakes, key=lambda mistake: mistake.cost, default=None)
