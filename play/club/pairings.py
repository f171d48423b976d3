"""Who sits with whom in a round of a season."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from random import Random

_SWAPS = 60  # tried for each player
_FEUD = 1000  # counts as so many earlier meetings


def tables(
    players: Sequence[int],
    earlier: Iterable[Sequence[int]],
    rng: Random,
    feuds: Collection[tuple[int, int]] = (),
) -> list[list[int]]:
    """Tables of four where that goes, or else of three to five, with few repeated meetings.

    The two of a feud are kept apart, at smaller tables if need be. Failing that, the one who asked
    for it is left out.
    """
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    met.update(dict.fromkeys(map(frozenset, feuds), _FEUD))
    players = list(players)
    while True:
        fewest = max(1, (len(players) + 2) // 4)
        for count in range(fewest, max(fewest, min(fewest + 2, len(players) // 2)) + 1):
            seated = _mixed(players, count, met, rng)
            askers = Counter(a for a, b in sorted(feuds) for t in seated if a in t and b in t)
            if not askers:
                return [table for table in seated if table[1:]]
        players.remove(askers.most_common(1)[0][0])


def _mixed(
    players: list[int], count: int, met: Counter[frozenset[int]], rng: Random
) -> list[list[int]]:
    order = rng.sample(players, len(players))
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
