"""Odds by throwing an expression many times at once, for when exact ones cost too much."""

import math

import numpy as np

from rules.dice.distribution import Distribution, Ints, operate
from rules.dice.exact import clamped, scored
from rules.dice.faces import Run, explosion_chance, runs
from rules.dice.notation import (
    ENDLESS,
    MAX_DICE,
    Chain,
    Check,
    Group,
    Negative,
    Node,
    Number,
    Pool,
    Rolled,
    children,
    kept_ranks,
)
from rules.dice.roller import COMPARE, counted

MAX_SAMPLES = 200_000
_CELLS_AT_ONCE = 400_000


def _cells(node: Node) -> float:
    """The work of one sample, in plain dice."""
    if isinstance(node, Rolled):
        most = (bounds(node.count) or (0, MAX_DICE))[1]
        return _cells(node.count) + 2 * _cells(counted(node, max(0, min(most, MAX_DICE))))
    if not isinstance(node, Pool):
        return 2 + sum(_cells(child) for child in children(node))
    if node.unique:
        return 2 + 20 * node.count
    chance = explosion_chance(node)
    if node.once:
        chance = min(chance, 0.5)  # which doubles the dice
    spread = math.sqrt(node.count * chance) / (1 - chance)
    width = node.count / (1 - chance) + 8 * spread
    return 2 + width * (1 + 2 * bool(node.keep) + 3 * (len(runs(node)) > 1) + node.modified)


class _Sampler:
    def __init__(self, random: np.random.Generator, rows: int) -> None:
        self.random = random
        self.rows = rows

    def of(self, node: Node) -> Ints:
        match node:
            case Number():
                return np.full(self.rows, node.value, np.int64)
            case Pool():
                return self.pool(node)
            case Rolled():
                counts, total = self.of(node.count), np.zeros(self.rows, np.int64)
                for count in np.unique(counts).tolist():
                    rows = counts == count
                    total[rows] = _Sampler(self.random, int(rows.sum())).pool(counted(node, count))
                return total
            case Chain():
                total = self.of(node.first)
                for sign, term in node.rest:
                    total = operate(sign, total, self.of(term))
                return total
            case Group():
                start, stop = kept_ranks(node.keep, len(node.items))
                items = np.sort(np.stack([self.of(item) for item in node.items], axis=1))
                return np.asarray(items[:, start:stop].sum(axis=1))
            case Check():
                passed = COMPARE[node.sign](self.of(node.total), self.of(node.target))
                return np.asarray(passed, np.int64)
            case Negative():
                return -self.of(node.inner)
        return self.of(node.inner)

    def draw(self, some: list[Run], shape: tuple[int, ...]) -> Ints:
        if len(some) == 1:
            return self.random.integers(some[0].low, some[0].high + 1, shape)
        lows, highs, chances, _ = (np.array(column) for column in zip(*some, strict=True))
        picks = self.random.choice(len(some), shape, p=chances / chances.sum())
        offsets = self.random.random(shape) * (highs - lows + 1)[picks]
        return np.asarray(lows[picks] + offsets.astype(np.int64))

    def distinct(self, pool: Pool, dice: Ints) -> Ints:
        """Repeated faces are drawn again, unless so many would be that a shuffle is quicker."""
        if pool.sides <= 4 * pool.count:
            every = np.concatenate([np.arange(run.low, run.high + 1) for run in runs(pool)])
            return self.random.permuted(np.tile(every, (self.rows, 1)), axis=1)[:, : pool.count]
        while True:
            dice.sort()
            repeats = dice[:, 1:] == dice[:, :-1]
            if not repeats.any():
                return dice
            dice[:, 1:][repeats] = self.draw(runs(pool), (int(repeats.sum()),))

    def pool(self, pool: Pool) -> Ints:
        """Each die ends on a face that does not explode, after a geometric number that do."""
        faces, shape = runs(pool), (self.rows, pool.count)
        dice = self.draw([run for run in faces if not run.explodes], shape)
        if pool.unique:
            dice = self.distinct(pool, dice)
        extra = np.zeros(self.rows, np.int64)
        bursts = [run for run in faces if run.explodes]
        if bursts:
            lengths = self.random.geometric(1 - explosion_chance(pool), shape) - 1
            if pool.once:
                lengths = np.minimum(lengths, 1)
                dice = np.where(lengths, self.draw(faces, shape), dice)
            if pool.penetrate:
                dice -= lengths if pool.compound else lengths > 0
            if pool.compound:
                owners = np.repeat(np.arange(dice.size), lengths.ravel())
                sums = np.bincount(owners, self.draw(bursts, owners.shape), dice.size)
                dice += sums.astype(np.int64).reshape(shape)
            else:
                extra = lengths.sum(axis=1)
                more = self.draw(bursts, (self.rows, int(extra.max())))
                if pool.penetrate:  # all but the first of each die's run
                    more -= np.arange(more.shape[1]) >= (lengths > 0).sum(axis=1)[:, None]
                more[np.arange(more.shape[1]) >= extra[:, None]] = ENDLESS  # sorts last
                dice = np.hstack([dice, more])
        if pool.keep:
            dice.sort()
        scores = scored(pool, clamped(pool, dice))
        if pool.keep or bursts:
            sizes, which = np.unique(extra, return_inverse=True)
            slices = np.array([kept_ranks(pool.keep, pool.count + more) for more in sizes.tolist()])
            ranks = np.arange(dice.shape[1])
            scores = scores * ((ranks >= slices[which, :1]) & (ranks < slices[which, 1:]))
        return np.asarray(scores.sum(axis=1))


def sample(node: Node, work: float, seed: int) -> tuple[Distribution, int]:
    """The distribution of as many samples as `work` plain dice pay for, and their number."""
    cells = _cells(node)
    wanted = max(100, min(MAX_SAMPLES, int(work / cells) // 100 * 100))
    at_once = max(1, int(_CELLS_AT_ONCE / cells))
    random = np.random.default_rng(seed)
    totals = [
        _Sampler(random, min(at_once, wanted - done)).of(node) for done in range(0, wanted, at_once)
    ]
    values, counts = np.unique(np.concatenate(totals), return_counts=True)
    return Distribution(values, counts / wanted), wanted


def bounds(node: Node) -> tuple[int, int] | None:
    """The true range, which samples seldom reach. None where it is endless or hard to know."""
    if isinstance(node, Number):
        return node.value, node.value
    if isinstance(node, Pool):
        if explosion_chance(node) or node.success or node.unique:
            return None
        faces = runs(node)
        start, stop = kept_ranks(node.keep, node.count)
        low, high = clamped(node, np.array([faces[0].low, faces[-1].high])).tolist()
        return low * (stop - start), high * (stop - start)
    ranges = [found for child in children(node) if (found := bounds(child))]
    if isinstance(node, Check | Rolled) or len(ranges) < len(children(node)):
        return None
    if isinstance(node, Group):
        start, stop = kept_ranks(node.keep, len(ranges))
        low, high = (sum(sorted(ends)[start:stop]) for ends in zip(*ranges, strict=True))
        return low, high
    low, high = ranges[0]
    if isinstance(node, Chain):
        for (sign, _), ends in zip(node.rest, ranges[1:], strict=True):
            if sign[0] == "/" and ends[0] <= 0 <= ends[1]:
                return None
            corners = operate(sign, np.array([[low], [high]]), np.array([ends]))
            low, high = int(corners.min()), int(corners.max())
    return (-high, -low) if isinstance(node, Negative) else (low, high)
