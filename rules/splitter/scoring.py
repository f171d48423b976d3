"""Groups and points, on a full sheet or one still being played."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from rules.splitter.sheet import Cells, Sheet, Space, neighbours

HEART_BONUS = 5

Status = Literal["scoring", "possible", "spoiled"]


class Group(Struct, frozen=True):
    number: int
    spaces: tuple[Space, ...]
    starred: bool
    status: Status

    @property
    def points(self) -> int:
        return self.number * (2 if self.starred else 1) if self.status == "scoring" else 0


class Score(Struct, frozen=True):
    by_number: tuple[int, ...]
    """Points for the 1s to the 6s, before stars."""
    stars: int
    """The extra points that doubling brings."""
    hearts: int

    @property
    def total(self) -> int:
        return sum(self.by_number) + self.stars + self.hearts


@lru_cache(maxsize=64)
def groups(sheet: Sheet, cells: Cells) -> tuple[Group, ...]:
    """Every group, in reading order. A spoiled one is too big, or has no way to reach its size."""
    unseen = {space for space in sheet.spaces if cells[space]}
    empty = set(sheet.spaces) - unseen
    joined: list[tuple[int, frozenset[Space]]] = []
    while unseen:
        members = [min(unseen)]
        unseen.remove(members[0])
        for member in members:
            for other in neighbours(member):
                if other in unseen and cells[other] == cells[member]:
                    unseen.remove(other)
                    members.append(other)
        joined.append((cells[members[0]], frozenset(members)))

    stars = sheet.stars
    found = []
    for number, group in joined:
        kin = [other for holds, other in joined if holds == number]
        status: Status = "scoring"
        if len(group) != number:
            status = "possible" if _can_grow(group, number, empty, kin, set()) else "spoiled"
        found.append(Group(number, tuple(sorted(group)), not group.isdisjoint(stars), status))
    return tuple(found)


def _can_grow(
    group: frozenset[Space],
    size: int,
    empty: set[Space],
    kin: list[frozenset[Space]],
    tried: set[frozenset[Space]],
) -> bool:
    """Whether some dice could bring it to exactly `size`, counting the groups it would join."""
    if len(group) >= size or group in tried:
        return len(group) == size
    tried.add(group)
    for space in {near for member in group for near in neighbours(member)} & empty - group:
        touched = (other for other in kin if not other.isdisjoint(neighbours(space)))
        if _can_grow(group.union({space}, *touched), size, empty, kin, tried):
            return True
    return False


def score(sheet: Sheet, cells: Cells) -> Score:
    """What the sheet would score if the game ended now."""
    scoring = [group for group in groups(sheet, cells) if group.status == "scoring"]
    in_hearts = {cells[space] for space in sheet.hearts}
    return Score(
        tuple(sum(n for group in scoring if group.number == n) for n in range(1, 7)),
        sum(group.number for group in scoring if group.starred),
        HEART_BONUS if len(in_hearts) == 1 and 0 not in in_hearts else 0,
    )
