"""Arithmetic on distributions, where each step is paid for before it is taken."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.dice.notation import MAX_PRODUCT
from rules.refusal import Refusal

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

MAX_VALUES = 1_000_000
_MAX_FFT = 2**18
# What is possible never rounds to nothing, and the product of two such is still a quick float.
_LEAST = 1e-150


class TooCostly(Exception):
    """The exact answer would take too long or too much memory."""


class Distribution(NamedTuple):
    """Every possible value, in rising order, and the chance of each."""

    values: Ints
    chances: Floats


class Budget:
    """Work in rough nanoseconds. It is counted and not timed, so every machine answers alike."""

    def __init__(self, work: float) -> None:
        self.left = work

    def spend(self, work: float, values: int = 0) -> None:
        self.left -= work + 30_000
        if self.left < 0 or values > MAX_VALUES:
            raise TooCostly


def certain(value: int) -> Distribution:
    return Distribution(np.array([value], np.int64), np.ones(1))


def gather(values: Ints, chances: Floats, budget: Budget) -> Distribution:
    """Sorts the values and merges equal ones."""
    budget.spend(15 * len(values), len(values))
    low = values.min()
    if values.max() - low < max(2 * len(values), 1000):
        sums = np.bincount(values - low, np.maximum(chances, _LEAST))
        places = np.flatnonzero(sums)
        return Distribution(places + low, sums[places].astype(np.float64, copy=False))
    budget.spend(150 * len(values))
    merged, places = np.unique(values, return_inverse=True)
    sums = np.bincount(places, np.maximum(chances, _LEAST))
    return Distribution(merged, sums.astype(np.float64, copy=False))


def mix(parts: Iterable[tuple[float, Distribution]], budget: Budget) -> Distribution:
    values, chances, size = [], [], 0
    for weight, part in parts:
        size += len(part.values)
        budget.spend(0, size)
        values.append(part.values)
        chances.append(weight * part.chances)
    return gather(np.concatenate(values), np.concatenate(chances), budget)


def operate(sign: str, left: Ints, right: Ints) -> Ints:
    """The roller's arithmetic, and its refusals, on many values at once."""
    if sign in "+-":
        return left + right if sign == "+" else left - right
    if sign[0] == "/":
        if not right.all():
            raise Refusal("dice.zero")
        return left // right if sign == "/" else -(-left // right)
    if np.abs(left.astype(float) * right).max() > MAX_PRODUCT:
        raise Refusal("dice.limit.product", limit=MAX_PRODUCT)
    return left * right


def negate(one: Distribution) -> Distribution:
    return Distribution(-one.values[::-1], one.chances[::-1])


def _dense(one: Distribution) -> Floats:
    row = np.zeros(one.values[-1] - one.values[0] + 1)
    row[one.values - one.values[0]] = one.chances
    return row


def _fft_convolve(left: Floats, right: Floats) -> Floats:
    size = len(left) + len(right) - 1
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(left, padded) * np.fft.rfft(right, padded), padded)[:size]


def combine(sign: str, left: Distribution, right: Distribution, budget: Budget) -> Distribution:
    if sign == "-":
        sign, right = "+", negate(right)
    pairs = len(left.values) * len(right.values)
    wide, tall = (int(side.values[-1] - side.values[0]) + 1 for side in (left, right))
    if sign != "+" or wide + tall > min(_MAX_FFT, 4 * pairs):
        budget.spend(15 * pairs, pairs)
        values = operate(sign, left.values[:, None], right.values[None, :])
        return gather(values.ravel(), np.outer(left.chances, right.chances).ravel(), budget)
    one, other = _dense(left), _dense(right)
    if wide * tall < 4e7:
        budget.spend(wide * tall / 2 + 40 * (wide + tall))
        sums = np.convolve(one, other)
        places = np.flatnonzero(sums)
    else:
        # Rounding drowns the far tails here, so what is possible is found separately.
        budget.spend(350 * (wide + tall))
        sums = _fft_convolve(one, other)
        places = np.flatnonzero(_fft_convolve(np.sign(one), np.sign(other)) > 0.5)
    return Distribution(places + left.values[0] + right.values[0], np.maximum(sums[places], _LEAST))


def repeated(one: Distribution, count: int, budget: Budget) -> Distribution:
    """The sum of `count` of them, by doubling."""
    if count < 2:
        return one if count else certain(0)
    half = repeated(one, count // 2, budget)
    total = combine("+", half, half, budget)
    return combine("+", total, one, budget) if count % 2 else total


def below(one: Distribution, values: Ints) -> Floats:
    """For each value, the chance of a result less than it."""
    return np.concatenate([[0.0], np.cumsum(one.chances)])[np.searchsorted(one.values, values)]


def contest(left: Distribution, right: Distribution) -> tuple[float, float, float]:
    """The chances that the left is higher, that they tie, and that the right is higher."""
    less = below(right, left.values)
    ties = float((left.chances * (below(right, left.values + 1) - less)).sum())
    loses = float((right.chances * below(left, right.values)).sum())
    return float((left.chances * less).sum()), ties, loses


def best(items: list[tuple[Distribution, int]], budget: Budget) -> Distribution:
    """The highest among some distributions, each thrown a number of times."""
    values = mix(((1, item) for item, _ in items), budget).values
    values = values[values >= max(item.values[0] for item, _ in items)]
    at_most = np.ones(len(values))
    for item, count in items:
        budget.spend(80 * len(values))
        at_most *= below(item, values + 1) ** count
    return Distribution(values, np.maximum(np.diff(at_most, prepend=0), _LEAST))


def binomial(count: int, chance: float) -> Floats:
    if chance >= 1:
        return np.append(np.zeros(count), 1.0)
    hits = np.arange(count + 1)
    ways = np.concatenate([[0.0], np.cumsum(np.log((count - hits[:-1]) / hits[1:]))])
    logs = ways + hits * np.log(chance) + (count - hits) * np.log1p(-chance)
    chances: Floats = np.exp(np.maximum(logs, np.log(_LEAST)))
    return chances


def ranked_sum(
    scores: Ints, chances: Floats, count: int, start: int, stop: int, budget: Budget
) -> Distribution:
    """The summed scores of dice `start` to `stop`, when `count` are sorted as the faces are.

    Takes each face in turn. Row `placed` of the table holds the sums so far, where that many
    dice showed earlier faces; once `stop` are placed the rest do not matter.
    """
    if count - start < stop:
        return ranked_sum(scores[::-1], chances[::-1], count, count - stop, count - start, budget)
    least = int(scores.min())
    width = (int(scores.max()) - least) * (stop - start) + 1
    steps = len(scores) * stop
    budget.spend(
        steps * (40_000 + 50 * count + (stop + 9) / 2 * (3_000 + width)), width * (stop + 1)
    )
    table = np.zeros((stop + 1, width))
    table[0, 0] = 1
    shares = chances / np.cumsum(chances[::-1])[::-1]
    shares = np.append(np.minimum(shares[:-1], 1 - 1e-16), 1.0)
    for score, share in zip((scores - least).tolist(), shares.tolist(), strict=True):
        for placed in reversed(range(stop)):
            row = table[placed].copy()
            ways = binomial(count - placed, share)
            ways[stop - placed] = ways[stop - placed :].sum()
            table[placed] *= ways[0]
            for now in range(placed + 1, stop + 1):
                shift = score * max(0, now - max(placed, start))
                table[now, shift:] += ways[now - placed] * row[: width - shift]
        np.maximum(table, _LEAST, out=table, where=table > 0)
    places = np.flatnonzero(table[stop])
    return Distribution(places + least * (stop - start), table[stop, places])


def distinct_sum(scores: Ints, count: int, start: int, stop: int, budget: Budget) -> Distribution:
    """As `ranked_sum`, for `count` different faces, of which every choice is as likely."""
    least = int(scores.min())
    width = (int(scores.max()) - least) * (stop - start) + 1
    budget.spend(len(scores) * count * (8_000 + 3 * width), width * (count + 1))
    table = np.zeros((count + 1, width))
    table[0, 0] = 1
    for passed, score in enumerate((scores - least).tolist()):
        for placed in reversed(range(count)):
            share = min(1.0, (count - placed) / (len(scores) - passed))
            shift = score * (start <= placed < stop)
            table[placed + 1, shift:] += share * table[placed, : width - shift]
            table[placed] *= 1 - share
    places = np.flatnonzero(table[count])
    return Distribution(places + least * (stop - start), np.maximum(table[count, places], _LEAST))
