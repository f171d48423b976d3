"""The best sheet that a search can build when it knows all the rolls.

With every roll known their order is of no account, so a sheet is just a seating of the dice.
Many seatings are annealed side by side, and the better ones are copied over the worse.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy import bitwise_count as count

from autoplay.splitter.boards import HEARTS, ONE, STARS, Bits, Floats, Index, find_groups, pack
from rules.splitter.scoring import HEART_BONUS, score
from rules.splitter.sheet import Cells, Roll, Sheet, mirror, open_spaces

# Work is counted, not timed, so that the answer is the same on a busy machine.
STEPS = 1300
_CHAINS = 192
_HOT, _COLD = 1.5, 0.35
_CULL_EVERY = 25
# Unfinished groups earn a little, or nothing would lead the search towards a 5 or a 6.
_PROMISE = 0.4


class BestFound(Struct, frozen=True):
    cells: Cells
    total: int
    optimal: bool
    """True only if the total meets `ceiling`, which proves that none is higher."""


def ceiling(sheet: Sheet, rolls: Sequence[Roll]) -> int:
    """No sheet passes this: every die that can be in a group is, and the biggest have the stars."""
    thrown = Counter(face for roll in rolls for face in roll)
    sizes = sorted((n for n, many in thrown.items() for _ in range(many // n)), reverse=True)
    hearts = HEART_BONUS if sheet.hearts and max(thrown.values(), default=0) >= 3 else 0
    return sum(sizes) + sum(sizes[: len(sheet.stars)]) + hearts


def _judge(planes: Bits, stars: np.uint64, hearts: np.uint64) -> tuple[Floats, Floats]:
    """The score of each row of six bitboards, and that score with credit for promise."""
    group, plane = find_groups(planes.ravel())
    chain, digit = np.divmod(plane, 6)
    size, number = count(group), digit + 1
    doubling = 1 + ((group & stars) != 0)
    points = np.bincount(chain, (size == number) * number * doubling, len(planes))
    grown = (size < number) * size * (size - 1) / number
    promise = np.bincount(chain, grown * doubling, len(planes))
    if hearts:
        points += HEART_BONUS * ((planes & hearts) == hearts).any(axis=1)
    return points.astype(np.float32), (points + _PROMISE * promise).astype(np.float32)


def _anneal(sheet: Sheet, rolls: Sequence[Roll], rng: np.random.Generator, steps: int) -> Cells:
    left = open_spaces(sheet, sheet.blank)
    # Seat 2k is a space of the left half and 2k + 1 its mirror image, so `^ 1` crosses over.
    seats = [space for each in left for space in (each, mirror(each))]
    bit = ONE << np.array(seats, np.uint64)
    stars, hearts = pack(sheet, [sheet.blank])[[STARS, HEARTS], 0]
    dice = np.array([*rolls, *[(0, 0)] * (len(left) - len(rolls))])
    faces: Index = np.array([rng.permutation(dice).ravel() for _ in range(_CHAINS)])
    chains = np.arange(_CHAINS)

    def judge(faces: Index) -> tuple[Floats, Floats]:
        planes = np.zeros((_CHAINS, 7), np.uint64)
        np.add.at(planes.ravel(), (faces + 7 * chains[:, None]).ravel(), np.tile(bit, _CHAINS))
        return _judge(planes[:, 1:], stars, hearts)

    points, merit = judge(faces)
    record, best, limit = points.max(), faces[points.argmax()].copy(), ceiling(sheet, rolls)
    for step, heat in enumerate(np.geomspace(_HOT, _COLD, steps), 1):
        if record == limit:
            break
        here, there = rng.integers(len(seats), size=(2, _CHAINS))
        # Every other step keeps one number where it is, which disturbs half as many groups.
        if step % 2:
            alike = faces == faces[chains, here][:, None]
            alike[chains, here] = False
            there = (alike * rng.random(faces.shape, np.float32)).argmax(axis=1)
        tried = faces.copy()
        for one, other in ((here, there), (here ^ 1, there ^ 1)):
            tried[chains, one], tried[chains, other] = faces[chains, other], faces[chains, one]
        points, new_merit = judge(tried)
        if points.max() > record:
            record, best = points.max(), tried[points.argmax()].copy()
        taken = merit - new_merit <= heat * rng.exponential(size=_CHAINS)
        faces[taken], merit[taken] = tried[taken], new_merit[taken]
        if step % _CULL_EVERY == 0:
            order, few = np.argsort(merit, kind="stable"), _CHAINS // 8
            faces[order[:few]], merit[order[:few]] = faces[order[-few:]], merit[order[-few:]]
    written = dict(zip(seats, best.tolist(), strict=True))
    return tuple(written.get(space, 0) for space in range(len(sheet.blank)))


def best_found(
    sheet: Sheet,
    rolls: Sequence[Roll],
    played: Sequence[Cells] = (),
    seed: int = 0,
    steps: int = STEPS,
) -> BestFound:
    """Never below any of the `played` sheets, which must have been made with these rolls."""
    found = _anneal(sheet, rolls, np.random.default_rng(abs(seed)), steps)
    cells = max([found, *played], key=lambda each: score(sheet, each).total)
    total = score(sheet, cells).total
    return BestFound(cells, total, total == ceiling(sheet, rolls))
