"""The exact distribution of an expression, if the budget allows."""

import math
from collections.abc import Iterator

import numpy as np

from rules.dice import distribution as d
from rules.dice.distribution import Budget, Distribution, Ints, TooCostly
from rules.dice.faces import Run, explosion_chance, runs
from rules.dice.notation import (
    Chain,
    Check,
    Group,
    Negative,
    Node,
    Number,
    Pool,
    Rolled,
    kept_ranks,
)
from rules.dice.roller import COMPARE, counted

TAIL = 1e-10


def clamped(pool: Pool, values: Ints) -> Ints:
    if pool.floor is not None:
        values = np.maximum(values, pool.floor)
    return values if pool.ceiling is None else np.minimum(values, pool.ceiling)


def scored(pool: Pool, values: Ints) -> Ints:
    """What each kept die adds to the total."""
    if not pool.success:
        return values
    score = ((values >= pool.success.low) & (values <= pool.success.high)).astype(np.int64)
    if pool.double:
        score += values >= pool.double.low
    if pool.failure:
        score -= (values >= pool.failure.low) & (values <= pool.failure.high)
    return score


class Exact:
    """`cut` is the fewest explosions at which a tail was cut, or None."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.cut: int | None = None

    def of(self, node: Node) -> Distribution:
        match node:
            case Number():
                return d.certain(node.value)
            case Pool():
                return self.pool(node) if node.count else d.certain(0)
            case Rolled():
                counts, chances = self.of(node.count)
                sizes = [counted(node, count) for count in counts.tolist()]
                return d.mix(zip(chances.tolist(), map(self.of, sizes), strict=True), self.budget)
            case Chain():
                total = self.of(node.first)
                for sign, term in node.rest:
                    total = d.combine(sign, total, self.of(term), self.budget)
                return total
            case Group():
                return self.group(node)
            case Check():
                return self.check(node)
            case Negative():
                return d.negate(self.of(node.inner))
        return self.of(node.inner)

    def check(self, check: Check) -> Distribution:
        total, target = self.of(check.total), self.of(check.target)
        self.budget.spend(60 * (len(total.values) + len(target.values)))
        possible = [
            total.values[-1] > target.values[0],
            np.isin(total.values, target.values, assume_unique=True).any(),
            total.values[0] < target.values[-1],
        ]
        passes = COMPARE[check.sign](np.array([1, 0, -1]), 0).astype(np.int64)
        chances = np.array(d.contest(total, target))
        return d.gather(passes[possible], chances[possible], self.budget)

    def group(self, group: Group) -> Distribution:
        size = len(group.items)
        start, stop = kept_ranks(group.keep, size)
        if stop - start == size:
            return self.of(Chain(group.items[0], tuple(("+", item) for item in group.items[1:])))
        items = [self.of(item) for item in group.items]
        if (start, stop) == (size - 1, size):
            return d.best([(item, 1) for item in items], self.budget)
        if (start, stop) == (0, 1):
            return d.negate(d.best([(d.negate(item), 1) for item in items], self.budget))
        ways = math.prod(len(item.values) for item in items)
        if ways * size > d.MAX_VALUES:
            raise TooCostly
        self.budget.spend(60 * ways * size)
        rows, chances, stride = np.empty((ways, size), np.int64), np.ones(ways), 1
        for column, item in enumerate(items):
            places = np.arange(ways) // stride % len(item.values)
            rows[:, column] = item.values[places]
            chances *= item.chances[places]
            stride *= len(item.values)
        return d.gather(np.sort(rows)[:, start:stop].sum(axis=1), chances, self.budget)

    def die(self, some: list[Run]) -> Distribution:
        """A die that is known to show one of these runs."""
        sizes = np.array([run.high - run.low + 1 for run in some])
        self.budget.spend(20 * int(sizes.sum()))
        chances = np.array([run.chance for run in some])
        values = np.concatenate([np.arange(run.low, run.high + 1) for run in some])
        return Distribution(values, np.repeat(chances / chances.sum() / sizes, sizes))

    def pool(self, pool: Pool) -> Distribution:
        faces = runs(pool)
        last = self.die([run for run in faces if not run.explodes])
        if pool.unique:
            scores, kept = (
                scored(pool, clamped(pool, last.values)),
                kept_ranks(pool.keep, pool.count),
            )
            return d.distinct_sum(scores, pool.count, *kept, self.budget)
        chance = explosion_chance(pool)
        if not chance:
            return self.ranks(pool, last, pool.count, *kept_ranks(pool.keep, pool.count))
        burst = self.die([run for run in faces if run.explodes])
        if pool.keep and not pool.compound:
            return d.mix(self.kept_explosions(pool, burst, last, chance), self.budget)

        def worth(die: Distribution, less: int = 0) -> Distribution:
            die = Distribution(die.values - less, die.chances)
            return die if pool.compound else self.ranks(pool, die, 1, 0, 1)

        if pool.once or pool.penetrate:
            if pool.once:
                added = worth(self.die(faces), pool.penetrate)
            else:
                added = self.chain(worth(burst, 1), worth(last, 1), chance)
            both = d.combine("+", worth(burst), added, self.budget)
            die = d.mix([(1 - chance, worth(last)), (chance, both)], self.budget)
        else:
            die = self.chain(worth(burst), worth(last), chance)
        if pool.compound:
            return self.ranks(pool, die, pool.count, *kept_ranks(pool.keep, pool.count))
        return d.repeated(die, pool.count, self.budget)

    def explosions(self, count: int, chance: float) -> list[float]:
        """The chance of each number of explosions among `count` dice, up to a negligible tail."""
        weights = [(1 - chance) ** count]
        left = 1 - weights[0]
        while left > TAIL:
            self.budget.spend(0)
            weights.append(weights[-1] * chance * (count + len(weights) - 1) / len(weights))
            left -= weights[-1]
        weights[-1] += max(left, 0)
        self.cut = min(len(weights) - 1, self.cut or len(weights))
        return weights

    def chain(self, burst: Distribution, last: Distribution, chance: float) -> Distribution:
        def lengths() -> Iterator[tuple[float, Distribution]]:
            total = last
            for length, weight in enumerate(self.explosions(1, chance)):
                if length:
                    total = d.combine("+", total, burst, self.budget)
                yield weight, total

        return d.mix(lengths(), self.budget)

    def kept_explosions(
        self, pool: Pool, burst: Distribution, last: Distribution, chance: float
    ) -> Iterator[tuple[float, Distribution]]:
        """Where exploding faces are the highest, the dice sort into two separate pools."""
        if burst.values[0] < last.values[-1] or pool.penetrate:
            raise TooCostly
        for weight, count, extra in self.two_pools(pool, chance):
            start, stop = kept_ranks(pool.keep, count + extra)
            low = self.ranks(pool, last, count, min(start, count), min(stop, count))
            high = self.ranks(pool, burst, extra, max(start - count, 0), max(stop - count, 0))
            yield weight, d.combine("+", low, high, self.budget)

    def two_pools(self, pool: Pool, chance: float) -> Iterator[tuple[float, int, int]]:
        """Each chance that so many dice show other faces, and so many an exploding one."""
        if not pool.once:
            for extra, weight in enumerate(self.explosions(pool.count, chance)):
                yield weight, pool.count, extra
            return
        for first, weight in enumerate(d.binomial(pool.count, chance).tolist()):
            for second, share in enumerate(d.binomial(first, chance).tolist()):
                yield weight * share, pool.count - second, first + second

    def ranks(
        self, pool: Pool, die: Distribution, count: int, start: int, stop: int
    ) -> Distribution:
        """The total of a slice of `count` such dice, sorted from low to high."""
        if start == stop:
            return d.certain(0)
        if stop - start == 1 < count and (stop == count or start == 0):
            if stop == count:
                die = d.best([(die, count)], self.budget)
            else:
                die = d.negate(d.best([(d.negate(die), count)], self.budget))
            count, start, stop = 1, 0, 1
        scores = scored(pool, clamped(pool, die.values))
        if stop - start == count:
            return d.repeated(d.gather(scores, die.chances, self.budget), count, self.budget)
        return d.ranked_sum(scores, die.chances, count, start, stop, self.budget)
