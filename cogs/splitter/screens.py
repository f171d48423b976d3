"""What a player's private sheet says and offers while there is a roll to place."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from cogs.posts.messages import BLUE, end_button
from cogs.splitter import grid
from cogs.splitter.grid import Row
from cogs.ui.taps import button, named_button
from display import table
from display.splitter import table as sheets
from display.splitter import words
from display.splitter.view import View, view_of
from display.text import say
from play.core.game import Game
from play.splitter import moves
from rules.splitter import game as rules
from rules.splitter.game import Splitter
from rules.splitter.scoring import score
from rules.splitter.sheet import WIDTH, Move, Roll, Space, label, mirror, open_spaces, write

__all__ = ["Screen", "confirming", "more", "own_view", "to_place", "unranking"]

TALLEST = 7  # rows of the grid, which with two more parts under it fill a message


class Screen(NamedTuple):
    text: str
    rows: list[Row]
    views: Sequence[View]  # the sheet, or each way round of a move
    last: str = ""  # small print, under the buttons


def own_view(game: Game[Splitter], seat: int) -> View:
    return view_of(game.state, seat, table.seat_names(game)[seat])


_tap = partial(named_button, "splitter.button")


def _confirms(game: Game[Splitter], seat: int) -> bool:
    chosen = game.people[seat].preferences.confirm
    return game.mode == "daily" if chosen is None else chosen


def _closing(game: Game[Splitter]) -> str:
    return "\n" + say("splitter.table.closes", at=game.deadline) if game.mode == "daily" else ""


def to_place(game: Game[Splitter], seat: int, roll: Roll, right: bool = False) -> Screen:
    """The grid of the left half or the right. The die in hand goes where the player taps."""
    state, swap, confirms = game.state, moves.is_swapped(game, seat), _confirms(game, seat)
    turn, left = rules.turn_for(state, seat), open_spaces(state.sheet, rules.cells_of(state, seat))
    sealed = game.mode != "shared" and len(state.rolls) == 1
    seal = say("splitter.table.seal", commitment=game.commitment) if sealed else ""
    if len(left) == 1:
        return confirming(game, seat, roll, left[0], only=True)._replace(last=seal)
    held, double, ids = (
        (roll[1], roll[0]) if swap else roll,
        len(set(roll)) == 1,
        (game.id, seat, turn),
    )
    key = "place_double" if double else "pick" if confirms else "place"
    text = say(f"splitter.table.{key}", turn=turn + 1, turns=state.sheet.turns, **sheets.dice(held))
    text += "\n" + say("splitter.table.aim") if sealed else ""
    text += "\n" + say("splitter.table.hearts") if state.sheet.hearts and not turn else ""
    under: Row = []
    if not double and not confirms:
        under.append(_tap("swap", "swap", *ids, int(not swap), int(right), main=True))
    other_half = _tap("left" if right else "right", "half", *ids, int(not right), main=True)
    in_gaps: Row = [other_half]
    room = (2 - bool(seal) if len(state.sheet.rows) == TALLEST else 3) - len(under)
    if room:
        under.append(_tap("more_solo" if game.mode == "solo" else "more", "sheet_more", game.id))
    else:
        in_gaps.insert(0, _tap("dots", "sheet_more", game.id))
    if room > 1 and not grid.gaps(state.sheet):
        under.append(other_half)
    rows = grid.rows(game, seat, "pick" if confirms else "write", swap, right, in_gaps)
    ghosts = None if confirms else (held[1], held[0]) if right else held
    view = replace(own_view(game, seat), roll=held, ghosts=ghosts)
    return Screen(text + _closing(game), [*rows, under], [view], seal)


def confirming(
    game: Game[Splitter], seat: int, roll: Roll, space: Space, only: bool = False
) -> Screen:
    """Both ways round in this space, each with the score that it would give.

    With `only` it is the last space, and there is no other to go back to.
    """
    state, left = game.state, min(space, mirror(space))
    cells, ids = rules.cells_of(state, seat), (game.id, seat, rules.turn_for(state, seat))
    views, lines = [], []
    choices: Row = []
    for move in [Move(left, swap) for swap in (False, True)][: len(set(roll))]:
        after = write(cells, move, roll)
        first, second = after[left], after[mirror(left)]
        total = score(state.sheet, after).total
        way = say("splitter.table.way", first=first, second=second)
        views.append(View(state.sheet, after, way, move))
        lines.append(say("splitter.table.would", move=words.move_text(move, roll), total=total))
        text = say(
            "splitter.button.way", first=first, second=second, space=label(left), total=total
        )
        choices.append(button(text, "write", *ids, left, int(move.swap), style=BLUE))
    key = "last" if only else "confirm" if len(choices) > 1 else "confirm_double"
    text = "\n".join([say(f"splitter.table.{key}", **sheets.dice(roll)), *lines])
    back = _tap("back", "half", *ids, int(space % WIDTH >= WIDTH // 2))
    way_out = _tap("more", "sheet_more", game.id) if only else back
    return Screen(text + _closing(game), [choices, [way_out]], views)


def more(game: Game[Splitter], seat: int) -> Screen:
    """All that a full grid leaves no room for."""
    help_: Row = []
    if moves.may_take_back(game):
        help_.append(_tap("undo", "rub_out", game.id, len(game.state.moves[seat]) - 1, 0))
    if moves.may_hint(game):
        help_.append(_tap("hint", "ask_hint", game.id))
    help_.append(_tap("text", "sheet_text", game.id))
    on = _confirms(game, seat)
    switch = _tap("confirm_off" if on else "confirm_on", "sheet_confirm", game.id, int(not on))
    leaving: Row = [_tap("back", "sheet", game.id, main=True)]
    leaving += [] if game.mode == "shared" else [end_button(game)]
    text = say("splitter.table.confirm_on" if on else "splitter.table.confirm_off")
    return Screen(text, [help_, [switch], leaving], [own_view(game, seat)])


def unranking(game: Game[Splitter], seat: int, what: str, verb: str, *arguments: object) -> Screen:
    """The question before a hint or an undo costs a game its place on the leaderboards."""
    row: Row = [_tap("back", "sheet", game.id, main=True), _tap(f"really_{what}", verb, *arguments)]
    return Screen(say(f"splitter.table.ask_{what}"), [row], [own_view(game, seat)])
