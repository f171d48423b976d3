"""A roll's results as one message, shortened if need be, but never by a total."""

import re

from msgspec import Struct

from display.dice.notes import warnings
from display.dice.reading import in_words, read_back
from display.messages import per_language
from display.text import clip, code, plain, say, size
from rules.dice.direction import rolls_under
from rules.dice.notation import Check, Part, Roll
from rules.dice.roller import Die, Result

# Short of Discord's 2,000, so that a private roll can be revealed unchanged under a heading.
ROOM = 1900
SHORTENINGS = (100, 40, 20, 10, 5, 2)
_NEEDS_NO_ESCAPE = re.compile(r"[ -?A-_a-~]*").fullmatch  # ASCII, but for @ and `
_LENGTHS = (None, *SHORTENINGS)


class _Layout(Struct, frozen=True):
    """All of a message that is the same each time its roll is thrown."""

    head: str
    lines: list[list[str]]
    warnings: str


@per_language(512)
def _word(key: str, /, **facts: object) -> str:
    return say(f"dice.result.{key}", **facts)


def fits(text: str, room: int = ROOM) -> bool:
    return 2 * len(text) <= room or size(text) <= room


def _face(die: Die) -> str:
    text = f"{die.face}!" if die.exploded else str(die.face)
    if die.rerolled:
        text = "".join([f"~~{face}~~↻" for face in die.rerolled]) + text
    return text


def _die(die: Die) -> str:
    text = _face(die) if die.exploded or die.rerolled else str(die.face)
    thrown = die.face
    for more in die.compounded:
        text += "+" + _face(more)
        thrown += more.face
    if die.value != thrown:
        text += f"→{die.value}"
    if die.dropped:
        return f"~~{text.replace('~~', '')}~~"
    if die.success:
        text = f"**{text}**✓✓" if die.double else f"**{text}**✓"
    return text + "✗" if die.failure else text


def dice_text(dice: list[int] | list[Die], most: int | None = None) -> str:
    if most is not None and len(dice) > most:
        return f"{dice_text(dice[:most])} {_word('more', count=len(dice) - most)}"
    if dice and type(dice[0]) is Die:
        return ", ".join(map(_die, dice))
    return str(dice[0]) if len(dice) == 1 else repr(dice)[1:-1]


@per_language(512)
def _layout(roll: Roll) -> _Layout:
    first = roll.parts[0]
    if (
        first.source == roll.text and not roll.notes and _NEEDS_NO_ESCAPE(roll.text)
    ):  # notation alone
        pieces, words = read_back(first)
        reading = f"\n-# {in_words(words)}" if words else ""
        return _Layout(f"`{roll.text}`{reading}", [pieces], "")
    lines = []
    phrases: list[str] = []
    several = len(roll.parts) > 1
    for part in roll.parts:
        pieces, words = read_back(part)
        phrases += words
        if several and part.comment:
            # Without the break, a comment such as "1. foo" would start a list.
            pieces[0] = f"\u200b{plain(part.comment)}: {pieces[0]}"
        lines.append(pieces)
    if roll.prose:
        head = ""
    elif several:
        head = f"`{code('; '.join(part.source for part in roll.parts))}`"
    else:
        head = f"`{first.repeats}x " if first.repeats > 1 else "`"
        head += f"{code(first.source)}`"
        if first.comment:
            head += f" {plain(first.comment)}"
    if phrases:
        head += f"\n-# {in_words(phrases)}"
    return _Layout(head, lines, warnings(roll) if roll.notes else "")


def _line(roll: Roll, pieces: list[str], result: Result, most: int | None) -> str:
    text = pieces[0]
    for place, dice in enumerate(result.throws, 1):
        text = f"{text}{dice_text(dice, most)}{pieces[place]}"
    part = roll.parts[result.part]
    if result.naturals:
        mark = "under" if rolls_under(part) else "natural"
        text += "".join(f" {_word(f'{mark}_{face}')}" for face in dict.fromkeys(result.naturals))
    if part.difficulty is not None:
        verdict = _word("passed" if _passed(part, result) else "failed")
        return f"{text} = **{result.total}** {verdict}"
    if type(part.node) is Check:
        text += " " + _word("passed" if result.total else "failed")
    return f"{text} = **{result.total}**"


def _passed(part: Part, result: Result) -> bool:
    if part.under:
        return result.total <= (part.difficulty or 0)
    return result.total >= (1 if part.difficulty is None else part.difficulty)


def _sum_of_repeats(roll: Roll, index: int, results: list[Result]) -> str:
    part, own = roll.parts[index], [result for result in results if result.part == index]
    if isinstance(part.node, Check) or part.difficulty is not None:
        passed = sum(_passed(part, result) for result in own)
        return _word("passes", passed=passed, repeats=len(own))
    return _word("sum", total=sum(result.total for result in own))


def _prose(roll: Roll, results: list[Result]) -> str:
    text = plain(roll.prose[0])
    for index, after in enumerate(roll.prose[1:]):
        totals = ", ".join(str(result.total) for result in results if result.part == index)
        text += f"**{totals}**{plain(after)}"
    return text


def line(roll: Roll, result: Result, most: int | None = None) -> str:
    return _line(roll, _layout(roll).lines[result.part], result, most)


def message(roll: Roll, results: list[Result], name: str = "") -> str:
    """Who rolled what, how it was read, any notes, and a line for each result."""
    layout = _layout(roll)
    head = _prose(roll, results) + layout.head if roll.prose else layout.head
    if name:
        head = f"{_word('rolls', name=plain(name))} {head}"
    if len(results) == 1:  # nearly always, and it nearly always fits
        text = f"{head}{layout.warnings}\n{_line(roll, layout.lines[0], results[0], None)}"
        if 2 * len(text) <= ROOM:
            return text
    for most in _LENGTHS:
        text, shown = head + layout.warnings, 0
        for result in results:
            text += "\n" + _line(roll, layout.lines[result.part], result, most)
            repeats = roll.parts[result.part].repeats
            if repeats > 1 and (shown := (shown + 1) % repeats) == 0:
                text += "\n" + _sum_of_repeats(roll, result.part, results)
            if len(text) > ROOM:
                break
        if fits(text):
            return text
    totals = "= " + ", ".join(f"**{result.total}**" for result in results)
    if len(roll.parts) == 1 < len(results):
        totals += "\n" + _sum_of_repeats(roll, 0, results)
    tail = f"{_clip_markup(layout.warnings, ROOM - len(totals) - 100)}\n{totals}"
    return _clip_markup(head, ROOM - size(tail) - 1) + tail


def _clip_markup(text: str, room: int) -> str:
    """Closes a code span that the cut leaves open, since typed text in one is not escaped."""
    text = clip(text, room)
    return text + "`" * (text.replace("\\\\", "").replace("\\`", "").count("`") % 2)


def summary(roll: Roll, results: list[Result]) -> str:
    """One line for the channel's record. A long roll loses its text first, and never a total."""
    totals = ", ".join(str(result.total) for result in results)
    return say("dice.history.roll", text=clip(code(roll.text.strip()), 60), totals=totals)
