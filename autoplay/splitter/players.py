"""The computer's moves. It is given one roll, and so cannot see the next."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Literal

import numpy as np

from autoplay.splitter.boards import Bits, Floats, pack, successors
from autoplay.splitter.network import expected, trained
from rules.chance import RandomDice
from rules.splitter.scoring import score
from rules.splitter.sheet import Cells, Move, Roll, Sheet, legal_moves, open_spaces, write

Level = Literal["easy", "normal", "best"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "best")

# How far, in points, the weaker levels misjudge each move.
_BLUR = {"easy": 2.45, "normal": 1.25}
# `best` thinks again about this many moves, if they are this close to its first choice.
_CANDIDATES = 4
_CLOSE = 0.6
# With so few spaces left, every line of play is followed to the end.
_ENDGAME_TURNS = 2

_ROLLS = np.array(list(combinations_with_replacement(range(1, 7), 2)))
_CHANCES = np.where(_ROLLS[:, 0] == _ROLLS[:, 1], 1, 2).astype(np.float32) / 36


def _foresee(boards: Bits, depth: int) -> Floats:
    """Expectimax: the mean, over the 21 rolls, of the best answer to each."""
    if not depth:
        return expected(trained(), boards)
    first, second = np.tile(_ROLLS.T, boards.shape[1])
    after, starts = successors(boards.repeat(len(_ROLLS), axis=1), first, second)
    best = np.maximum.reduceat(_foresee(after, depth - 1), starts)
    return (best.reshape(-1, len(_ROLLS)) @ _CHANCES).astype(np.float32)


def appraise(sheet: Sheet, cells: Cells, roll: Roll, moves: Sequence[Move], deep: bool) -> Floats:
    """The final score to expect after each move, at a glance or looking ahead."""
    turns_after = len(open_spaces(sheet, cells)) - 1
    depth = (turns_after if turns_after <= _ENDGAME_TURNS else 1) if deep else 0
    return _foresee(pack(sheet, [write(cells, move, roll) for move in moves]), depth)


def candidates(sheet: Sheet, cells: Cells, roll: Roll) -> list[Move]:
    """The few moves worth a second look, likeliest first."""
    moves = legal_moves(sheet, cells, roll)
    values = appraise(sheet, cells, roll, moves, deep=False)
    order = np.argsort(-values, kind="stable")[:_CANDIDATES]
    return [moves[at] for at in order if values[at] >= values[order[0]] - _CLOSE]


def choose(level: Level, sheet: Sheet, cells: Cells, roll: Roll, seed: int = 0) -> Move:
    """A move on a sheet with room for one. The same arguments give the same move.

    `seed` varies the weaker levels' mistakes. Give each computer player its own.
    """
    if level == "best":
        moves = candidates(sheet, cells, roll)
        if len(moves) == 1:
            return moves[0]
        return moves[int(appraise(sheet, cells, roll, moves, deep=True).argmax())]
    moves = legal_moves(sheet, cells, roll)
    blur = np.random.default_rng([abs(seed), *roll, *cells]).normal(0, _BLUR[level], len(moves))
    return moves[int((appraise(sheet, cells, roll, moves, deep=False) + blur).argmax())]


def seeded_rolls(sheet: Sheet, seed: int, game: int) -> list[Roll]:
    """The dice of one simulated game, which are the same for every level."""
    dice = RandomDice(f"{seed}:{game}")
    return [(dice.roll(), dice.roll()) for _ in range(sheet.turns)]


def play_alone(level: Level, sheet: Sheet, rolls: Sequence[Roll], seed: int = 0) -> int:
    """The total of a whole game."""
    cells = sheet.blank
    for roll in rolls:
        cells = write(cells, choose(level, sheet, cells, roll, seed), roll)
    return score(sheet, cells).total
