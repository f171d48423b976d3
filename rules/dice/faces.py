"""One die after its re-rolls, as runs of like faces: a million sides cost no more than six."""

from itertools import pairwise
from typing import NamedTuple

from rules.dice.notation import ENDLESS, Pool, Span, within

_D66 = tuple(Span(10 * tens + 1, 10 * tens + 6) for tens in range(1, 7))


class Run(NamedTuple):
    low: int
    high: int
    chance: float  # of the whole run
    explodes: bool


def faces(pool: Pool) -> tuple[Span, ...]:
    if pool.kind == "plain":
        return (Span(1, pool.sides),)
    return _D66 if pool.kind == "d66" else (Span(-1, 1),)


def reach(pool: Pool) -> Span:
    """No die of the pool is worth less than `low` or more than `high`."""
    low, high = faces(pool)[0].low - pool.penetrate, faces(pool)[-1].high
    if pool.compound:
        low, high = low if low >= 0 else -ENDLESS, 2 * high if pool.once else ENDLESS
    if pool.floor is not None:
        low, high = max(low, pool.floor), max(high, pool.floor)
    if pool.ceiling is not None:
        low, high = min(low, pool.ceiling), min(high, pool.ceiling)
    return Span(low, high)


def pieces(pool: Pool) -> list[Span]:
    """The faces, cut wherever re-rolling or exploding starts or stops."""
    cuts = {edge for low, high in pool.reroll + pool.explode for edge in (low, high + 1)}
    return [
        Span(start, stop - 1)
        for low, high in faces(pool)
        for start, stop in pairwise([low, *sorted(c for c in cuts if low < c <= high), high + 1])
    ]


def never_ends(pool: Pool) -> bool:
    again = pool.explode + pool.reroll if pool.until else pool.explode
    if not within(again, faces(pool)[0].low):  # nearly always, and much quicker
        return False
    return all(within(again, piece.low) for piece in pieces(pool))


def _reroll_chance(pool: Pool) -> float:
    return sum(b - a + 1 for a, b in pieces(pool) if within(pool.reroll, a)) / pool.sides


def runs(pool: Pool) -> list[Run]:
    """The faces that a die can settle on."""
    again = _reroll_chance(pool)
    found = []
    for low, high in pieces(pool):
        stays = not within(pool.reroll, low)
        if weight := stays / (1 - again) if pool.until else stays + again:
            chance = weight * (high - low + 1) / pool.sides
            found.append(Run(low, high, chance, within(pool.explode, low)))
    return found


def explosion_chance(pool: Pool) -> float:
    return sum(run.chance for run in runs(pool) if run.explodes)


def expected_throws(pool: Pool) -> float:
    if pool.unique:
        return sum(pool.sides / (pool.sides - taken) for taken in range(pool.count))
    again = _reroll_chance(pool)
    each = 1 / (1 - again) if pool.until else 1 + again
    if pool.once:
        return pool.count * each * (1 + explosion_chance(pool))
    return pool.count * each / sum(run.chance for run in runs(pool) if not run.explodes)
