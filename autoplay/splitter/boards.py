"""Many sheets at once as bitboards: bit n of a 64-bit word stands for space n."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from rules.splitter.sheet import Cells, Sheet, Space

Bits = NDArray[np.uint64]
Index = NDArray[np.intp]
Floats = NDArray[np.float32]

# An array of boards has a column for each board. Rows 0 to 5 say where the numbers 1 to 6 are.
EMPTY, STARS, HEARTS = 6, 7, 8

ONE, _ROW = np.uint64(1), np.uint64(8)
_NOT_A = np.uint64(0xFEFEFEFEFEFEFEFE)
_NOT_H = np.uint64(0x7F7F7F7F7F7F7F7F)
_SWAPS = np.array(
    [(1, 0x5555555555555555), (2, 0x3333333333333333), (4, 0x0F0F0F0F0F0F0F0F)], np.uint64
)


def _bits(spaces: Iterable[Space]) -> int:
    return sum(1 << space for space in spaces)


def pack(sheet: Sheet, positions: Sequence[Cells]) -> Bits:
    spaces, marks = sheet.spaces, [_bits(sheet.stars), _bits(sheet.hearts)]
    columns = [
        [_bits(s for s in spaces if cells[s] == number) for number in (1, 2, 3, 4, 5, 6, 0)] + marks
        for cells in positions
    ]
    return np.array(columns, np.uint64).T.copy()


def beside(bits: Bits) -> Bits:
    """Every place that shares a side with one of these."""
    near: Bits = np.left_shift(bits, ONE)
    near &= _NOT_A
    near |= (bits >> ONE) & _NOT_H
    near |= (bits << _ROW) | (bits >> _ROW)
    return near


def mirrored(bits: Bits) -> Bits:
    for shift, mask in _SWAPS:
        bits = ((bits >> shift) & mask) | ((bits & mask) << shift)
    return bits


def find_groups(planes: Bits) -> tuple[Bits, Index]:
    """Every group in a flat array of bitboards, and which bitboard it came from."""
    source = np.flatnonzero(planes)
    left = planes[source]
    groups, sources = [left[:0]], [source[:0]]
    while len(left):
        group = left & (~left + ONE)
        group |= beside(group) & left
        growing, part, within = np.arange(len(left)), group, left
        while len(growing):
            wider = part | (beside(part) & within)
            grew = np.flatnonzero(wider != part)
            growing, part, within = growing[grew], wider[grew], within[grew]
            group[growing] = part
        groups.append(group)
        sources.append(source)
        left = left ^ group
        more = np.flatnonzero(left)
        left, source = left[more], source[more]
    return np.concatenate(groups), np.concatenate(sources)


def successors(boards: Bits, first: Index, second: Index) -> tuple[Bits, Index]:
    """Every way to write each board's own roll, in board order, and where each run starts."""
    empty = boards[EMPTY] & np.where(first == second, np.uint64(0x0F0F0F0F0F0F0F0F), ~np.uint64(0))
    parent, space = np.nonzero((empty[:, None] >> np.arange(56, dtype=np.uint64)) & ONE)
    here, there = ONE << space.astype(np.uint64), ONE << (space ^ 7).astype(np.uint64)
    after = boards.take(parent, axis=1)
    column = np.arange(len(parent))
    after[first[parent] - 1, column] |= here
    after[second[parent] - 1, column] |= there
    after[EMPTY] ^= here | there
    return after, np.searchsorted(parent, np.arange(boards.shape[1]))
