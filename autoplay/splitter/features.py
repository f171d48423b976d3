"""What the network is told about a sheet. Changing any of it calls for training again."""

from typing import Any, NamedTuple

import numpy as np
from numpy import bitwise_count as count
from numpy.typing import NDArray

from autoplay.splitter.boards import (
    EMPTY,
    HEARTS,
    STARS,
    Bits,
    Floats,
    Index,
    beside,
    find_groups,
    mirrored,
)
from rules.splitter.scoring import HEART_BONUS

_NUMBERS = np.arange(1, 7, dtype=np.uint8)[:, None]
_LONGEST_GAME = 22


class Features(NamedTuple):
    points: Floats
    """What each board scores as it stands."""
    unfinished: NDArray[np.bool_]
    sheets: Floats
    """A column for each board."""
    groups: Floats
    """A column for each group whose fate is open, in board order."""
    owner: Index
    """The board of each such group."""


def _any(planes: Bits) -> Bits:
    union: Bits = np.bitwise_or.reduce(planes, axis=0)
    return union


def _stack(flags: list[Any], counts: list[Any]) -> Floats:
    """Rows of inputs, with counts scaled to about the size of flags."""
    top = np.vstack(flags)
    rows: Floats = np.vstack([top, *counts], dtype=np.uint8).astype(np.float32)
    rows[len(top) :] *= 0.25
    return rows


def describe(boards: Bits) -> Features:
    many = boards.shape[1]
    planes, empty, stars, hearts = boards[:6], boards[EMPTY], boards[STARS], boards[HEARTS]
    turns = np.minimum(count(empty) // 2, _LONGEST_GAME)

    group, plane = find_groups(planes.T.ravel())
    size = count(group)
    alive = np.flatnonzero(size <= plane % 6 + 1)
    alive = alive[np.argsort((plane[alive] // 6).astype(np.uint16), kind="stable")]
    group, size = group[alive], size[alive]
    owner, digit = np.divmod(plane[alive], 6)
    plane = digit * many + owner
    need = digit + 1 - size
    starred = (group & stars[owner]) != 0
    points = np.bincount(owner, (need == 0) * (digit + 1) * (1 + starred), many)

    # up_to[k] holds the living groups of at most k spaces.
    up_to = np.zeros((7, 6 * many), np.uint64)
    np.add.at(up_to.ravel(), size.astype(np.intp) * 6 * many + plane, group)
    for k in range(2, 7):
        up_to[k] |= up_to[k - 1]
    joinable = np.maximum(need - 1, 0) * 6 * many + plane
    others = planes.ravel()[plane] ^ group
    fitting = up_to.ravel()[joinable] & others
    usable = empty[owner] & ~beside(others ^ fitting)
    edge = beside(group) & empty[owner]
    steps = [edge & usable]
    for _ in range(3):
        steps.append(steps[-1] | (beside(steps[-1]) & (usable | fitting)))
    hopeful = (need > 0) & (count(steps[3]) >= np.minimum(need, 4))

    def gather(bits: Bits, chosen: NDArray[np.bool_]) -> Bits:
        union = np.zeros(6 * many, np.uint64)
        np.add.at(union, plane, bits * chosen)
        return union.reshape(6, many)

    wanted = beside(gather(group, hopeful)) & empty
    finishing = beside(gather(group, hopeful & (need == 1))) & empty
    prized = _any(beside(gather(group, hopeful & starred)) & empty)
    spoiling = beside(gather(group, need == 0)) & empty
    fresh = empty & ~beside(planes)
    demand = np.bincount(plane, need * hopeful, 6 * many).astype(np.uint8)
    rivals = np.stack([_any(np.delete(wanted, n, axis=0)) for n in range(6)])
    urgent = np.stack([_any(np.delete(finishing, n, axis=0)) for n in range(6)])
    lonely = empty & ~beside(empty)
    spare = empty & ~_any(wanted)
    free_stars, free_hearts = stars & empty, hearts & empty
    halo = beside(free_stars) & empty
    wide_halo = (halo | beside(halo)) & empty

    matched = count(planes & hearts)
    matched *= matched + count(free_hearts) == count(hearts)
    points += HEART_BONUS * ((matched == count(hearts)).any(axis=0) & (hearts != 0))
    heart_for = free_hearts * (matched > 0)

    sheets = _stack(
        [
            turns == np.arange(1, _LONGEST_GAME + 1, dtype=np.uint8)[:, None],
            *(matched == 2, matched == 1, (matched == 3).any(axis=0), count(free_hearts) == 3),
            *(count(free_stars), count(free_stars & fresh), (free_stars & mirrored(stars)) != 0),
            *(count(_any(heart_for & kind)) for kind in (spoiling, wanted, finishing, rivals)),
            (free_hearts & mirrored(prized | free_stars)) != 0,
        ],
        [
            *(turns, count(fresh) // 2, count(spoiling), count(finishing), count(wanted)),
            *(count(halo), count(wide_halo), count(halo & spare), count(wide_halo & spare)),
            *(count(lonely), count(spare), count(spare & mirrored(spare))),
            *(count(empty & (empty >> 8)), count(spare & beside(spare))),
            count(_any(finishing) & mirrored(_any(finishing))),
        ],
    )

    # Groups that are walled in have met their fate, and `points` says all there is to say.
    keep = np.flatnonzero(hopeful | ((need == 0) & (edge != 0)))
    group, edge, fitting, starred = group[keep], edge[keep], fitting[keep], starred[keep]
    owner, plane, need = owner[keep], plane[keep], need[keep].astype(np.uint8)
    near, second, third, fourth = (step[keep] for step in steps)
    near = np.where(need == 0, edge, near)
    smaller = up_to.ravel()[np.maximum(joinable[keep] - 6 * many, plane)]
    across, rival, left = mirrored(near), rivals.ravel()[plane], turns[owner]
    star, prize, ways = free_stars[owner], prized[owner], count(near)
    groups = _stack(
        [
            digit[keep].astype(np.uint8) + 1 == _NUMBERS,
            need == _NUMBERS - 1,
            *(starred, ways == 1, ways == 2, left <= 1, left <= 3, left <= 6, left < need),
            *((reach & star) != 0 for reach in (near, second, third, fourth, across)),
            (near & beside(fitting & ~smaller)) != 0,
            (near & beside(fitting)) != 0,
            (near & beside(fitting & stars[owner])) != 0,
            (second & beside(fitting)) != 0,
            (near & heart_for.ravel()[plane]) != 0,
            (near & free_hearts[owner]) != 0,
            (near & ~rival) == 0,
        ],
        [
            *(ways, count(edge), count(second), count(third), count(fourth) // 2, left // 2),
            *(count(near & rival), count(second & rival), count(near & urgent.ravel()[plane])),
            *(count(near & prize), count(across & prize), count(across & rival)),
            *(count(across & near), count(across & urgent.ravel()[plane])),
            *(count(near & lonely[owner]), count(fourth & fitting), demand[plane]),
            count(across & spoiling.ravel()[plane]),
            np.minimum(count(wanted.ravel()[plane] & ~near), 8),
            (size[keep] * starred),
        ],
    )
    return Features(points.astype(np.float32), turns > 0, sheets, groups, owner)
