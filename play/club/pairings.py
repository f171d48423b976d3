"""Who sits with whom in a round of a season."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

__all__ = ["tables"]

_SWAPS = 60  # tried for each player


def tables(
    players: Sequence[int], earlier: Iterable[Sequence[int]], rng: Random
) -> list[list[int]]:
    """Tables of four where that goes, or else of three to five, with few repeated meetings."""
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    order, count = rng.sample(players, len(players)), max(1, (len(players) + 2) // 4)
    seated = [order[number::count] for number in range(count)]

    def staleness(player: int, table: list[int], instead_of: int) -> int:
        return sum(met[frozenset((player, other))] ** 2 for other in table if other != instead_of)

    for _ in range(_SWAPS * len(players) if count > 1 else 0):
        here, there = rng.sample(seated, 2)
        i, j = rng.randrange(len(here)), rng.randrange(len(there))
        a, b = here[i], there[j]
        if staleness(b, here, a) + staleness(a, there, b) <= (
            staleness(a, here, a) + staleness(b, there, b)
        ):
            here[i], there[j] = b, a
    return seated
