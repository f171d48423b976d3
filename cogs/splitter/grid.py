"""One half of a sheet as a grid of buttons, all of nearly one width so that columns line up."""

from collections.abc import Sequence
from typing import Any

import discord

from cogs.posts.messages import BLUE
from cogs.ui.taps import button
from play.core.game import Game
from rules.splitter import game as rules
from rules.splitter.game import Splitter
from rules.splitter.sheet import GAP, HEART, STAR, WIDTH, Cells, Sheet, Space, label, mirror

__all__ = ["Row", "cell_text", "evened", "gaps", "rows"]

Row = list[discord.ui.Item[Any]]
# A mark on the space itself is solid, and one on its mirror image is hollow.
_OWN, _OPPOSITE = {STAR: "★", HEART: "♥"}, {STAR: "☆", HEART: "♡"}
# A button is as wide as its label. These are usual widths in a sans-serif, in twelfths of an em.
_WIDTHS = {
    **dict.fromkeys("ABC", 8),
    **dict.fromkeys("DGH", 9),
    **dict.fromkeys("★☆♡♥", 10),
    "·": 3,
}
_USUAL, _WIDEST = 7, 26
_BLANKS = {6: "\u2002", 3: "\u2005", 2: "\u2006", 1: "\u200a"}
_KEEP = "\u2060"  # so that Discord does not trim the blanks
_AS_TEXT = "\ufe0e"  # so that a heart is not drawn as an emoji


def _blank(width: int) -> str:
    text = ""
    for size, blank in _BLANKS.items():
        count, width = divmod(width, size)
        text += blank * count
    return text


def evened(text: str, centred: bool = True) -> str:
    """Padded to the width of the grid's widest label."""
    spare = max(0, _WIDEST - sum(_WIDTHS.get(character, _USUAL) for character in text))
    before = _KEEP + _blank(spare // 2) if centred else ""
    after = _blank(spare - spare // 2 if centred else spare)
    return before + text.replace("♥", "♥" + _AS_TEXT) + after + _KEEP


def _half(sheet: Sheet, right: bool) -> list[range]:
    starts = range(WIDTH // 2 * right, len(sheet.blank), WIDTH)
    return [range(start, start + WIDTH // 2) for start in starts]


def gaps(sheet: Sheet) -> int:
    """How many other buttons a grid has room for."""
    return len(sheet.marked(GAP)) // 2


def cell_text(sheet: Sheet, cells: Cells, space: Space) -> str:
    marks = "".join(sheet.rows)
    if marks[space] == GAP:
        return evened("·")
    if cells[space]:
        left, right = sorted((space, mirror(space)))
        return evened(f"{cells[left]}|{cells[right]}")
    mark = _OWN.get(marks[space]) or _OPPOSITE.get(marks[mirror(space)])
    return evened(label(space) + (mark or ""), centred=False)


def rows(
    game: Game[Splitter],
    seat: int,
    verb: str,
    swap: bool,
    right: bool,
    in_gaps: Sequence[discord.ui.Item[Any]] = (),
) -> list[Row]:
    """`in_gaps` go where the sheet has no space, since a full grid leaves a message no room."""
    sheet, spare = game.state.sheet, list(in_gaps)
    cells, turn = rules.cells_of(game.state, seat), rules.turn_for(game.state, seat)
    spaces = set(sheet.spaces)

    def cell(space: Space) -> discord.ui.Item[Any]:
        if space not in spaces and spare:
            return spare.pop(0)
        free = space in spaces and not cells[space]
        style = BLUE if free else discord.ButtonStyle.secondary
        ids = (game.id, seat, turn, space, int(swap))
        return button(cell_text(sheet, cells, space), verb, *ids, style=style, disabled=not free)

    return [[cell(space) for space in row] for row in _half(sheet, right)]
