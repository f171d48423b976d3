"""Splitter in words: sheets for screen readers, scores, advice and the daily's result."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import TYPE_CHECKING, get_args

from display.splitter.view import View, progress, sheet_name
from display.text import plain, say
from rules.places import with_forfeits
from rules.splitter.game import Splitter, standings
from rules.splitter.scoring import Score, Status, groups, score
from rules.splitter.sheet import (
    GAP,
    HEART,
    STAR,
    WIDTH,
    Cells,
    Move,
    Roll,
    Sheet,
    label,
    mirror,
)

if TYPE_CHECKING:
    from autoplay.splitter.coach import Hint, Mistake
    from autoplay.splitter.hindsight import BestFound

_BAR_LENGTH, _POINTS_A_BLOCK = 10, 5


def rules_text() -> str:
    return say("splitter.rules")


def move_text(move: Move, roll: Roll) -> str:
    first, second = roll[::-1] if move.swap else roll
    spaces = {"space": label(move.space), "opposite": label(mirror(move.space))}
    return say("splitter.sheet.move", first=first, second=second, **spaces)


def grid_text(sheet: Sheet, cells: Cells) -> str:
    """The form that `read_filled` reads, or that `read_sheet` does if the cells are blank."""
    return "\n".join(
        "".join(str(cells[at * WIDTH + column] or mark) for column, mark in enumerate(row))
        for at, row in enumerate(sheet.rows)
    )


def summary(view: View) -> list[str]:
    """The score, the roll, the last move and the groups, a line each."""
    total = score(view.sheet, view.cells).total
    title = plain(view.title)
    lines = [say("splitter.sheet.heading", title=title, progress=progress(view), total=total)]
    if view.roll:
        lines.append(say("splitter.sheet.to_place", first=view.roll[0], second=view.roll[1]))
    if view.last:
        space = view.last.space
        written = (view.cells[space], view.cells[mirror(space)])
        lines.append(say("splitter.sheet.last_move", move=move_text(Move(space), written)))
    found = groups(view.sheet, view.cells)
    for status in get_args(Status):
        named = "; ".join(
            say("splitter.sheet.group", number=g.number, spaces=" ".join(map(label, g.spaces)))
            for g in found
            if g.status == status
        )
        if named:
            heading = say(f"splitter.status.{status}")
            lines.append(say("splitter.sheet.groups", status=heading, groups=named))
    return lines


def sheet_text(view: View) -> str:
    """All that the picture shows, in sentences that a screen reader speaks well."""
    marks = {STAR: f" {say('splitter.sheet.star')}", HEART: f" {say('splitter.sheet.heart')}"}
    lines, empty = summary(view), say("splitter.sheet.empty")
    for at, row in enumerate(view.sheet.rows):
        spaces = ", ".join(
            f"{label(space)}{marks.get(mark, '')} {view.cells[space] or empty}"
            for space, mark in enumerate(row, at * WIDTH)
            if mark != GAP
        )
        lines.append(say("splitter.sheet.row", row=at + 1, spaces=spaces))
    return "\n".join([*lines, say("splitter.sheet.mirror")])


def breakdown(points: Score) -> str:
    parts = [
        say("splitter.score.number", number=number, points=earned)
        for number, earned in enumerate(points.by_number, 1)
        if earned
    ]
    bonuses = {"stars": points.stars, "hearts": points.hearts}
    parts += [say(f"splitter.score.{kind}", points=n) for kind, n in bonuses.items() if n]
    joined = ", ".join(parts) or say("splitter.score.nothing")
    return say("splitter.score.breakdown", total=points.total, parts=joined)


def placed(state: Splitter, forfeits: Collection[int] = ()) -> list[tuple[int, int, Score]]:
    """As `standings`, with the seats of those who quit last."""
    rows = sorted(standings(state), key=lambda row: row[1])
    places, _ = with_forfeits([place for place, _, _ in rows], forfeits)
    return sorted((places[seat], seat, won) for _, seat, won in rows)


def standings_lines(
    state: Splitter, names: Sequence[str], forfeits: Collection[int] = ()
) -> list[str]:
    """Best first, with no hidden move counted. A full table needs more than one message."""
    return [
        say("splitter.score.standing", place=n, name=plain(names[seat]), breakdown=breakdown(won))
        for n, seat, won in placed(state, forfeits)
    ]


def hint_text(hint: "Hint") -> str:
    return say("splitter.advice.hint", move=move_text(hint.move, hint.roll), expected=hint.expected)


def best_found_text(best: "BestFound") -> str:
    return say(f"splitter.advice.{'optimal' if best.optimal else 'best_found'}", total=best.total)


def mistake_text(mistake: "Mistake | None") -> str:
    if mistake is None:
        return say("splitter.advice.no_mistake")
    return say(
        "splitter.advice.mistake",
        turn=mistake.turn + 1,
        played=move_text(mistake.played, mistake.roll),
        better=move_text(mistake.better, mistake.roll),
        cost=mistake.cost,
    )


def share_text(day: date, sheet: Sheet, total: int, streak: int = 0) -> str:
    """Made from the total alone: even a breakdown would tell which numbers came up."""
    blocks = min(total // _POINTS_A_BLOCK, _BAR_LENGTH)
    bar = "🟩" * blocks + "⬜" * (_BAR_LENGTH - blocks)
    lines = [
        say("splitter.share.heading", day=day.isoformat(), sheet=sheet_name(sheet)),
        say("splitter.share.result", bar=bar, total=total),
    ]
    if streak > 1:
        lines.append(say("splitter.share.streak", days=streak))
    return "\n".join(lines)
