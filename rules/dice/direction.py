"""Which way is good in a roll, and what a bonus to a test therefore changes."""

import re

from rules.dice.notation import ENDLESS, Check, Group, Labelled, Node, Part, Pool, children
from rules.dice.scanner import SIGN, fold

__all__ = ["rolls_under", "wanted_low", "with_bonus"]

_TEST = re.compile(rf"(.*?)( *(?:{SIGN}|tl?(?= *[0-9]))[^<>=≥≤]*?)( *(?:e?adv|dis)[a-z]*)?")
_AT_LEAST = re.compile(r"(.*?)( +[0-9]+ *\+)(.*)")


def wanted_low(node: Node, pool: Pool, low: bool = False) -> bool | None:
    """Whether these dice had better be low, where the whole had if `low`. None if not in it."""
    if node is pool:
        return pool.success.low == -ENDLESS if pool.success else low
    ways = [low] * len(children(node))
    if isinstance(node, Check) and node.sign != "=":
        ways = [node.sign[0] == "<", node.sign[0] == ">"]
    found = (wanted_low(child, pool, way) for child, way in zip(children(node), ways, strict=True))
    return next((way for way in found if way is not None), None)


def rolls_under(part: Part) -> bool:
    """Whether low dice are what the roller hopes for."""
    node = part.node
    while type(node) is Labelled or (type(node) is Group and len(node.items) == 1):
        node = children(node)[0]
    if type(node) is Check:
        dice_first = not _is_fixed(node.total) or _is_fixed(node.target)
        return node.sign[0] == ("<" if dice_first else ">")
    if type(node) is Pool and node.success:
        return node.success.low == -ENDLESS
    return part.under


def _is_fixed(node: Node) -> bool:
    return not isinstance(node, Pool) and all(map(_is_fixed, children(node)))


def with_bonus(test: str, check: Check, term: str) -> str:
    """A plus always helps: it raises a target to roll under, and any other test's total."""
    found = _TEST.fullmatch(folded := fold(test)) or _AT_LEAST.fullmatch(folded)
    if not found:
        return ""
    total, target, rest = test[: found.end(1)], test[slice(*found.span(2))], test[found.end(2) :]
    if check.sign[0] != "<":
        return f"({total}{term}){target}{rest}"
    plain = re.fullmatch("1?d[0-9%]+", found[1]) and "<" in found[2] and term[1:].isdigit()
    return f"{total if plain else f'({total})'}{target}{term}{rest}"
