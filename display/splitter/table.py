"""A table of Splitter players: its progress message, its result and its review."""

from collections.abc import Collection, Sequence

from display.paint import Picture
from display.splitter import words
from display.splitter.view import View, sheet_name, view_of
from display.text import clip, plain, say
from rules.splitter import game
from rules.splitter.game import Splitter, cells_of
from rules.splitter.sheet import Cells, Roll

_FACES = "⚀⚁⚂⚃⚄⚅"


def dice(roll: Roll) -> dict[str, str]:
    first, second = (f"{_FACES[face - 1]} **{face}**" for face in roll)
    return {"first": first, "second": second}


def short(names: Sequence[str]) -> list[str]:
    return [clip(name, 24) for name in names]


def progress_text(state: Splitter, names: Sequence[str]) -> str:
    """For anyone's eyes. At `own` pace that is only how far each has got."""
    turns = state.sheet.turns
    if state.pace == "together":
        return say(
            "splitter.table.roll", turn=len(state.rolls), turns=turns, **dice(state.rolls[-1])
        )
    counts = (
        say("splitter.table.progress", name=plain(clip(name, 14)), done=len(moves), turns=turns)
        for name, moves in zip(names, state.moves, strict=True)
    )
    return (
        say("splitter.table.own_heading", sheet=sheet_name(state.sheet)) + "\n" + " · ".join(counts)
    )


# The rest is for a worker, which alone need have the pictures and the network in memory.


def draw(view: View) -> Picture:
    from display.splitter.picture import sheet_picture

    return sheet_picture(view)


def draw_ways(views: Sequence[View]) -> Picture:
    from display.splitter.picture import compared

    return compared(views)


def result(
    state: Splitter, names: Sequence[str], forfeits: Collection[int] = ()
) -> tuple[list[str], Picture]:
    from display.splitter.picture import side_by_side

    views = [
        view_of(state, seat, names[seat], public=True)
        for _, seat, _ in words.placed(state, forfeits)
    ]
    return words.standings_lines(state, short(names), forfeits), side_by_side(views)


def hint(state: Splitter, seat: int, roll: Roll) -> str:
    from autoplay.splitter import coach

    return words.hint_text(coach.hint(state.sheet, game.cells_of(state, seat), roll))


def review(
    state: Splitter, names: Sequence[str], seats: Sequence[int], known: Sequence[Cells] = ()
) -> tuple[list[str], Picture]:
    """The best sheet found for these dice, and these seats' costliest moves.

    If sheets are `known` from an earlier search, there is no new one.
    """
    from autoplay.splitter import coach, hindsight

    played = [game.cells_of(state, seat) for seat in range(len(names))]
    steps = 0 if known else hindsight.STEPS
    best = hindsight.best_found(state.sheet, state.rolls, [*played, *known], steps=steps)
    lines = [words.best_found_text(best)]
    for seat in seats:
        text = words.mistake_text(coach.costliest_move(state.sheet, state.rolls, state.moves[seat]))
        lines.append(say("splitter.table.mistake", name=plain(short(names)[seat]), text=text))
    return lines, draw(View(state.sheet, best.cells, say("splitter.table.best_title")))


def beside_the_best(state: Splitter, name: str, best: Cells) -> Picture:
    from display.splitter.picture import compared

    own = View(state.sheet, cells_of(state, 0), name)
    return compared([own, View(state.sheet, best, say("splitter.table.best_title"))])
