"""A roll's results as one message, shortened if need be, but never by a total."""

from functools import cache, lru_cache

from msgspec import Struct

from display.dice.reading import in_words, read_back
from display.text import clip, code, lookup, plain, say, size
from rules.dice.notation import Check, Roll
from rules.dice.roller import Die, Result

# Short of Discord's 2,000, so that a private roll can be revealed unchanged under a heading.
ROOM = 1900
SHORTENINGS = (100, 40, 20, 10, 5, 2)


class _Layout(Struct, frozen=True):
    """All of a message that is the same each time its roll is thrown."""

    head: str
    lines: list[list[str]]


@cache
def _word(name: str) -> str:
    return str(lookup(f"dice.result.{name}"))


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
        text = f"**{text}**✓"
    return text + "✗" if die.failure else text


def dice_text(dice: list[int] | list[Die], most: int | None = None) -> str:
    if most is not None and len(dice) > most:
        return f"{dice_text(dice[:most])} {_word('more').format(count=len(dice) - most)}"
    if dice and isinstance(dice[0], Die):
        return ", ".join(map(_die, dice))
    return repr(dice)[1:-1]


@lru_cache(maxsize=512)
def _layout(roll: Roll) -> _Layout:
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
    first = roll.parts[0]
    if roll.prose:
        head = ""
    elif several:
        head = f"`{code('; '.join(part.source for part in roll.parts))}`"
    else:
        head = f"`{first.repeats}x " if first.repeats > 1 else "`"
        source = first.source
        safe = source.isascii() and "[" not in source and source.isprintable()
        head += f"{source if safe else code(source)}`"
        if first.comment:
            head += f" {plain(first.comment)}"
    return _Layout(f"{head}\n-# {in_words(phrases)}" if phrases else head, lines)


def _line(roll: Roll, pieces: list[str], result: Result, most: int | None) -> str:
    text = pieces[0]
    for place, dice in enumerate(result.throws, 1):
        text += dice_text(dice, most) + pieces[place]
    if result.naturals:
        text += "".join(f" {_word(f'natural_{face}')}" for face in dict.fromkeys(result.naturals))
    if isinstance(roll.parts[result.part].node, Check):
        text += " " + _word("passed" if result.total else "failed")
    return f"{text} = **{result.total}**"


def _prose(roll: Roll, results: list[Result]) -> str:
    text = plain(roll.prose[0])
    for index, after in enumerate(roll.prose[1:]):
        totals = ", ".join(str(result.total) for result in results if result.part == index)
        text += f"**{totals}**{plain(after)}"
    return text


def line(roll: Roll, result: Result, most: int | None = None) -> str:
    return _line(roll, _layout(roll).lines[result.part], result, most)


def message(roll: Roll, results: list[Result], name: str = "") -> str:
    """Who rolled what, how it was read, and a line for each result that ends on its total."""
    layout = _layout(roll)
    head = _prose(roll, results) + layout.head if roll.prose else layout.head
    if name:
        head = f"{_word('rolls').format(name=plain(name))} {head}"
    for most in (None, *SHORTENINGS):
        text = head
        for result in results:
            text += "\n" + _line(roll, layout.lines[result.part], result, most)
            if len(text) > ROOM:
                break
        if fits(text):
            return text
    totals = "= " + ", ".join(f"**{result.total}**" for result in results)
    return f"{_clip_markup(head, ROOM - len(totals) - 2)}\n{totals}"


def _clip_markup(text: str, room: int) -> str:
    """Closes a code span that the cut leaves open, since typed text in one is not escaped."""
    text = clip(text, room)
    return text + "`" * (text.replace("\\\\", "").replace("\\`", "").count("`") % 2)


def summary(roll: Roll, results: list[Result]) -> str:
    """One line for the channel's record. A long roll loses its text first, and never a total."""
    totals = ", ".join(str(result.total) for result in results)
    return say("dice.history.roll", text=clip(code(roll.text.strip()), 60), totals=totals)
