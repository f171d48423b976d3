"""How a roll was read: its notation in our spelling, and its meaning in words."""

import re
from functools import cache

from display.text import listed, lookup, plain
from rules.dice.faces import faces
from rules.dice.notation import (
    ENDLESS,
    Chain,
    Check,
    Group,
    Keep,
    Negative,
    Node,
    Number,
    Part,
    Pool,
    Span,
    span,
)

_SIGNS = {"+": " + ", "-": " - ", "*": " × ", "/": " / ", ">=": "≥", "<=": "≤"}
_DICE_IN_COMMENT = re.compile(r"[-+] *[0-9]*d[0-9]", re.IGNORECASE)


@cache
def _word(name: str) -> str:
    return str(lookup(f"dice.reading.{name}"))


def _faces(*spans: Span) -> str:
    words = [
        _word("at_least").format(number=low)
        if high == ENDLESS
        else _word("at_most").format(number=high)
        if low == -ENDLESS
        else str(low)
        for low, high in spans
    ]
    return words[0] if len(words) == 1 else listed(words, "or")


def _keeping(keeps: tuple[Keep, ...]) -> list[str]:
    return [
        _word("drop" if drop else "keep").format(
            end=_word("best" if highest else "worst"), number=number
        )
        for drop, highest, number in keeps
    ]


def _pool_words(pool: Pool) -> list[str]:
    words = []
    if pool.reroll:
        words.append(_word("until" if pool.until else "once").format(faces=_faces(*pool.reroll)))
    if pool.explode:
        how = _word("compound" if pool.compound else "explode")
        words.append(how.format(faces=_faces(*pool.explode)))
    if pool.floor is not None:
        words.append(_word("floor").format(number=pool.floor))
    if pool.ceiling is not None:
        words.append(_word("ceiling").format(number=pool.ceiling))
    words += _keeping(pool.keep)
    if pool.success:
        words.append(_word("count").format(faces=_faces(pool.success)))
        if pool.success.low > max(faces(pool)[-1].high, pool.floor or 0) and not pool.compound:
            words.append(_word("unreachable"))
    if pool.failure:
        words.append(_word("failure").format(faces=_faces(pool.failure)))
    return words


def _spell(node: Node, words: list[str]) -> list[str]:
    """The notation, cut wherever one of a result's `throws` belongs. Adds to `words`."""
    if isinstance(node, Pool):
        if node.modified:
            words += _pool_words(node)
        if node.kind == "plain":
            return [f"{node.count}d{node.sides} (", ")"]
        if node.kind == "d66":
            words.append(_word("d66"))
        return [f"{node.count}d{'F' if node.kind == 'fate' else 66} (", ")"]
    if isinstance(node, Number):
        return [str(node.value)]
    if isinstance(node, Chain):
        pieces = _spell(node.first, words)
        for sign, term in node.rest:
            _join(pieces, _SIGNS[sign], _spell(term, words))
            if sign == "/":
                words.append(_word("divide"))
        return pieces
    if isinstance(node, Group):
        pieces = [""]
        for index, item in enumerate(node.items):
            _join(pieces, ", " if index else "(", _spell(item, words))
        words += _keeping(node.keep)
        return _join(pieces, ")", [" → (", ")"] if node.keep else [""])
    if isinstance(node, Check):
        pieces = _join(_spell(node.total, words), " → ", ["", ""])
        if isinstance(node.target, Number):
            target = _faces(span(node.sign, node.target.value))
            words.append(_word("check").format(faces=target))
        else:
            words.append(_word("versus"))
        return _join(pieces, f" {_SIGNS.get(node.sign, node.sign)} ", _spell(node.target, words))
    if isinstance(node, Negative):
        return _join([""], "−", _spell(node.inner, words))
    label = node.label if node.label.isalnum() else plain(node.label)
    return _join(_spell(node.inner, words), f" \\[{label}\\]", [""])


def _join(pieces: list[str], between: str, more: list[str]) -> list[str]:
    pieces[-1] += between + more[0]
    pieces += more[1:]
    return pieces


def read_back(part: Part) -> tuple[list[str], list[str]]:
    """The pieces of a result's line, and the phrases that say how the part was read."""
    words: list[str] = []
    pieces = _spell(part.node, words)
    if part.comment and _DICE_IN_COMMENT.search(part.comment):
        words.append(_word("comment_dice"))
    return pieces, words


def in_words(phrases: list[str]) -> str:
    return ", ".join(dict.fromkeys(phrases))
