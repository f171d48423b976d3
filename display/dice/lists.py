"""Lists in words: what was saved, what was rolled on one, its odds, and what was drawn."""

import re
from collections import Counter
from collections.abc import Sequence

from display.dice.notes import warnings
from display.dice.results import ROOM, line
from display.nouns import translated
from display.text import clip, code, fitted, paged, plain, say
from rules.dice.lists import Call, DiceList, Entry
from rules.dice.notation import ENDLESS
from rules.dice.roller import Result

__all__ = ["cards_pages", "face", "odds_pages", "roll_message", "roll_summary", "saved_message"]

Rolled = Sequence[tuple[Result, Entry]]


def face(text: str) -> str:
    """An entry, safe for a message. Those of the built-in lists are translated."""
    return plain(translated(text))


def _range(entry: Entry) -> str:
    if entry.low == -ENDLESS:
        text = say("dice.reading.at_most", number=entry.high)
    elif entry.high == ENDLESS:
        text = say("dice.reading.at_least", number=entry.low)
    else:
        text = str(entry.low) if entry.low == entry.high else f"{entry.low}–{entry.high}"
    return say("dice.lists.natural", range=text) if entry.natural else text


def saved_message(name: str, listed: DiceList) -> str:
    """All of it as it was read, so that a heading taken for an entry is seen at once."""
    key = "dice.lists.saved_table" if listed.ranged else "dice.lists.saved_faces"
    lines = [say(key, name=name, dice=listed.dice, size=len(listed.cards))]
    for entry in listed.entries:
        mark = _range(entry) if listed.ranged else f"{entry.high - entry.low + 1}×"
        lines.append(f"`{mark}` {plain(entry.text)}")
    return "\n".join(fitted(lines, ROOM))


def _small_print(call: Call) -> str:
    return "\n" + say("dice.lists.under") if call.of.under and call.bonus else ""


def roll_message(call: Call, rolled: Rolled, name: str) -> str:
    head = say("dice.lists.rolls", name=plain(name), text=code(call.text))
    head += f" {clip(plain(call.roll.parts[0].comment), 100)}".rstrip()
    lines, room = [head + _small_print(call) + warnings(call.roll)], 1100 // len(rolled)
    for result, entry in rolled:
        dice = line(call.roll, result, 5) if len(rolled) < 8 else str(result.total)
        dice = re.sub(" [✨💀][^=+-]*", " ", dice)  # the list says what a 20 is worth
        lines.append(f"{dice} → " * call.of.ranged + f"**{clip(face(entry.text), room)}**")
    faces = [entry.text for _, entry in rolled]
    if len(faces) > 1 and all(re.fullmatch("[-+]?[0-9]{1,9}", text) for text in faces):
        lines.append(say("dice.result.sum", total=sum(map(int, faces))))
    return "\n".join(fitted(lines, ROOM))


def roll_summary(call: Call, rolled: Rolled) -> str:
    totals = clip(", ".join(face(entry.text) for _, entry in rolled), 200)
    return say("dice.history.roll", text=code(call.text), totals=totals)


def odds_pages(call: Call) -> list[str]:
    """This loads numpy, so it is for a worker."""
    from display.dice.odds import percent
    from rules.dice.odds import odds

    chances: Counter[str] = Counter(dict.fromkeys((entry.text for entry in call.of.entries), 0))
    values, weights = odds(call.roll.parts[0]).distribution
    for total, chance in zip(values.tolist(), weights.tolist(), strict=True):
        chances[call.of.entry(total - call.shift, total).text] += chance
    lines = [
        say("dice.odds.title", text=code(call.text)) + _small_print(call) + warnings(call.roll)
    ]
    if (repeats := call.roll.parts[0].repeats) > 1:
        lines.append("-# " + say("dice.odds.each", repeats=repeats))
    certain = len(+chances) == 1
    lines += [f"**{percent(chance, certain)}** {face(text)}" for text, chance in chances.items()]
    return paged(lines, ROOM)


def cards_pages(head: str, cards: Sequence[str]) -> list[str]:
    return paged([head, *(f"🃏 **{face(card)}**" for card in cards)], ROOM)
