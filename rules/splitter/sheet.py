"""Sheets and their spaces. Every sheet lies on a grid eight columns wide."""

import re
import unicodedata

from msgspec import Struct

from rules.refusal import Refusal

COLUMNS = "ABCDEFGH"
WIDTH = len(COLUMNS)
MAX_ROWS = 7
GAP, PLAIN, STAR, HEART = ".", "o", "*", "H"

Space = int
"""Counted along the rows from 0: A1 is 0, H1 is 7 and A2 is 8."""
Cells = tuple[int, ...]
"""The number written at each `Space`, and 0 where there is none."""
Roll = tuple[int, int]


class Sheet(Struct, frozen=True):
    name: str
    rows: tuple[str, ...]

    def marked(self, marks: str) -> tuple[Space, ...]:
        return tuple(space for space, mark in enumerate("".join(self.rows)) if mark in marks)

    @property
    def spaces(self) -> tuple[Space, ...]:
        return self.marked(PLAIN + STAR + HEART)

    @property
    def stars(self) -> tuple[Space, ...]:
        return self.marked(STAR)

    @property
    def hearts(self) -> tuple[Space, ...]:
        return self.marked(HEART)

    @property
    def turns(self) -> int:
        return len(self.spaces) // 2

    @property
    def blank(self) -> Cells:
        return (0,) * (WIDTH * len(self.rows))


class Move(Struct, frozen=True, array_like=True):
    """The first die goes in `space` and the second in its mirror image, unless swapped."""

    space: Space
    swap: bool = False


A = Sheet("A", ("..oooo..", ".oooooo.", "oooooooo", "*oooooo*", "oooooooo", ".oooooo.", "..oooo.."))
B = Sheet("B", ("ooo..oHo", "oooooooo", ".Hooooo.", ".oo..oo.", ".oooHoo.", "oooooooo", "o*o..o*o"))
PRINTED = {"A": A, "B": B}


def printed(name: str) -> Sheet:
    try:
        return PRINTED[name.strip().upper()]
    except KeyError:
        raise Refusal("splitter.unknown_sheet", typed=name) from None


def mirror(space: Space) -> Space:
    return space ^ (WIDTH - 1)


def label(space: Space) -> str:
    row, column = divmod(space, WIDTH)
    return f"{COLUMNS[column]}{row + 1}"


def neighbours(space: Space) -> tuple[Space, ...]:
    """The places beside one, whether or not a given sheet has a space there."""
    return _NEIGHBOURS[space]


_NEIGHBOURS = tuple(
    tuple(
        other
        for other in range(WIDTH * MAX_ROWS)
        if abs(other // WIDTH - space // WIDTH) + abs(other % WIDTH - space % WIDTH) == 1
    )
    for space in range(WIDTH * MAX_ROWS)
)


def parse_space(sheet: Sheet, typed: str) -> Space:
    """Reads `c3`, `C 3` or `3c`. Refuses what is unreadable or not on the sheet."""
    text = re.sub(r"[\s,.:-]", "", unicodedata.normalize("NFKC", typed)).upper()
    found = re.fullmatch(r"([A-Z])([0-9]{1,2})|([0-9]{1,2})([A-Z])", text)
    if not found:
        raise Refusal("splitter.unreadable_space", typed=typed or " ")
    name = f"{found[1] or found[4]}{int(found[2] or found[3])}"
    for space in sheet.spaces:
        if label(space) == name:
            return space
    raise Refusal("splitter.no_space", space=name)


def open_spaces(sheet: Sheet, cells: Cells) -> tuple[Space, ...]:
    """The empty spaces of the left half. Each stands for its mirror image too."""
    return tuple(space for space in sheet.spaces if space < mirror(space) and not cells[space])


def legal_moves(sheet: Sheet, cells: Cells, roll: Roll) -> list[Move]:
    """Every move that gives a different sheet."""
    swaps = (False,) if roll[0] == roll[1] else (False, True)
    return [Move(space, swap) for space in open_spaces(sheet, cells) for swap in swaps]


def write(cells: Cells, move: Move, roll: Roll) -> Cells:
    written = list(cells)
    written[move.space], written[mirror(move.space)] = roll[::-1] if move.swap else roll
    return tuple(written)
