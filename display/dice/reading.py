"""How a roll was read: its notation in our spelling, and its meaning in words."""

import re

from display.messages import per_language
from display.text import listed, plain, say
from rules.dice.direction import rolls_under
from rules.dice.notation import (
    DIVIDE_UP,
    ENDLESS,
    Chain,
    Check,
    Group,
    Keep,
    Labelled,
    Node,
    Number,
    Part,
    Pool,
    Rolled,
    Span,
    span,
)

_SIGNS = {"+": " + ", "-": " - ", "*": " × ", "/": " / ", DIVIDE_UP: " / ", ">=": "≥", "<=": "≤"}
_DICE_IN_COMMENT = re.compile(r"[-+] *[0-9]*d[0-9]", re.IGNORECASE)


@per_language(512)
def _word(key: str, /, **facts: object) -> str:
    return say(f"dice.reading.{key}", **facts)


@per_language(256)
def _faces(*spans: Span) -> str:
    words = [
        _word("at_least", number=low)
        if high == ENDLESS
        else _word("at_most", number=high)
        if low == -ENDLESS
        else str(low)
        for low, high in spans
    ]
    return words[0] if len(words) == 1 else listed(words, "or")


def _keeping(keeps: tuple[Keep, ...], under: bool) -> list[str]:
    ends = ("lowest", "highest") if under else ("worst", "best")
    return [
        _word("drop" if drop else "keep", end=ends[highest], number=number)
        for drop, highest, number in keeps
    ]


@per_language(256)
def _pool_words(pool: Pool, under: bool) -> tuple[str, ...]:
    words = []
    if pool.reroll:
        words.append(_word("until" if pool.until else "once", faces=_faces(*pool.reroll)))
    if pool.unique:
        words.append(_word("unique"))
    if pool.explode:
        how = "compound" if pool.compound else "explode"
        words.append(_word(how, faces=_faces(*pool.explode), once=bool(pool.once)))
        if pool.penetrate:
            words.append(_word("penetrate"))
    if pool.floor is not None:
        words.append(_word("floor", number=pool.floor))
    if pool.ceiling is not None:
        words.append(_word("ceiling", number=pool.ceiling))
    words += _keeping(pool.keep, under)
    if pool.success:
        words.append(_word("count", faces=_faces(pool.success)))
    if pool.double:
        words.append(_word("double", faces=_faces(pool.double)))
    if pool.failure:
        words.append(_word("failure", faces=_faces(pool.failure)))
    if pool.order:
        words.append(_word(f"sorted_{pool.order}"))
    return tuple(words)


def _spell(node: Node, words: list[str], under: bool) -> list[str]:
    """The notation, cut wherever one of a result's `throws` belongs. Adds to `words`."""
    if isinstance(node, Pool):
        if node.modified:
            words += _pool_words(node, under)
        if node.kind == "plain":
            return [f"{node.count}d{node.sides} (", ")"]
        if node.kind == "d66":
            words.append(_word("d66"))
        return [f"{node.count}d{'F' if node.kind == 'fate' else 66} (", ")"]
    if isinstance(node, Chain):
        pieces = _spell(node.first, words, under)
        for sign, term in node.rest:
            if type(term) is Number:
                pieces[-1] += f"{_SIGNS[sign]}{term.value}"
            else:
                _join(pieces, _SIGNS[sign], _spell(term, words, under))
            if sign[0] == "/":
                words.append(_word("divide" if sign == "/" else "divide_up"))
        return pieces
    if isinstance(node, Labelled):
        pieces = _spell(node.inner, words, under)
        pieces[-1] += f" \\[{node.label if node.label.isalnum() else plain(node.label)}\\]"
        return pieces
    if isinstance(node, Group) and len(node.items) == 1:
        pieces = _spell(node.items[0], words, under)
        pieces[0] = f"{node.rounding}({pieces[0]}"
        pieces[-1] += ")"
        return pieces
    if isinstance(node, Number):
        return [str(node.value)]
    if isinstance(node, Rolled):
        pieces = _join(_spell(node.count, words, under), " → ", ["", ""])
        dice = _spell(node.pool, words, under)
        return _join(pieces, "", [dice[0].removeprefix("0"), *dice[1:]])
    if isinstance(node, Group):
        pieces = [""]
        for index, item in enumerate(node.items):
            _join(pieces, ", " if index else "(", _spell(item, words, under))
        if node.keep:
            words += _keeping(node.keep, under)
        return _join(pieces, ")", [" → (", ")"] if node.keep else [""])
    if isinstance(node, Check):
        pieces = _join(_spell(node.total, words, under), " → ", ["", ""])
        if (fixed := _fixed(node.target)) is not None:
            target = _faces(span(node.sign, fixed))
            lone = isinstance(node.total, Pool) and node.total.count == 1
            words.append(_word("lone" if lone else "check", faces=target))
        else:
            words.append(_word("versus"))
        return _join(
            pieces, f" {_SIGNS.get(node.sign, node.sign)} ", _spell(node.target, words, under)
        )
    return _join([""], "−", _spell(node.inner, words, under))


def _fixed(node: Node) -> int | None:
    """What a number, or a sum of numbers, comes to."""
    terms = [("+", node.first), *node.rest] if isinstance(node, Chain) else [("+", node)]
    values = [
        -term.value if sign == "-" else term.value
        for sign, term in terms
        if sign in "+-" and isinstance(term, Number)
    ]
    return sum(values) if len(values) == len(terms) else None


def _join(pieces: list[str], between: str, more: list[str]) -> list[str]:
    pieces[-1] += between + more[0]
    pieces += more[1:]
    return pieces


def read_back(part: Part) -> tuple[list[str], list[str]]:
    """The pieces of a result's line, and the phrases that say how the part was read."""
    words: list[str] = []
    pieces = _spell(part.node, words, rolls_under(part))
    if part.source[:1] in ("w", "W") and part.source[1:2].isdigit():  # white dice, to Rollem
        words.append(_word("german"))
    if part.difficulty is not None:
        words.append(
            _word("difficulty_under" if part.under else "difficulty", number=part.difficulty)
        )
    if part.comment and _DICE_IN_COMMENT.search(part.comment):
        words.append(_word("comment_dice"))
    return pieces, words


def in_words(phrases: list[str]) -> str:
    return phrases[0] if len(phrases) == 1 else ", ".join(dict.fromkeys(phrases))
