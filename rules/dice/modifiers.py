"""Reading what follows a group of dice: re-rolls, explosions, bounds, keeping and counting."""

import re
from typing import Any

from msgspec.structs import replace

from rules.dice.faces import faces, never_ends
from rules.dice.notation import Keep, Pool, Span, span
from rules.dice.scanner import OPERAND, SIGN, Scanner, plain_sign

_KEEP = r"(?:[kdp] *[hl](?![a-z])|k|d)"
# A modifier is a whole word, which is why `dex` drops nothing. Only `e` may run into the next.
_WORD = rf"(?:(?:{_KEEP}|r[or]?|i[re]|e|m[ia]|tl?|f)(?![^\W0-9])|e(?=k[hl0-9]|[dp][hl]|t[0-9]))"
_MODIFIER = re.compile(rf" *({_WORD}|!!?|(?={SIGN})|(?<= )(?=[0-9]))")
_KEEP_WORD = re.compile(rf" *({_KEEP})(?![^\W0-9])")
# `4+` is a target only where the plus has nothing to add.
AT_LEAST = re.compile(rf" +([0-9]+) *\+(?! *{OPERAND}|[^\W0-9])")
_AMOUNT = re.compile(r" *([0-9]+)")
_CONDITION = re.compile(rf" *({SIGN}) *(-?[0-9]+)")
_MORE_DICE = re.compile(r"[dw][0-9%f]")
_PROSE = re.compile(r"[ '’-]+[^\W0-9]")
_BANG_COMMENT = re.compile(
    rf" +!(?! *(?:$|[-+*/;,)}}\[#!]|{SIGN}|(?:adv|dis)\b|{_WORD} *[0-9<>=]|k[hl]\b)"
    r"|[0-9]|p(?![a-z])| +[0-9]++(?! *[^\W0-9]{3}))"
)


def _amount(scanner: Scanner) -> int | None:
    found = _AMOUNT.match(scanner.folded, scanner.at)
    if not found or AT_LEAST.match(scanner.folded, scanner.at):
        return None
    scanner.at = found.end()
    return scanner.number(found[1], found.start(1))


def _condition(scanner: Scanner) -> Span | None:
    if found := _CONDITION.match(scanner.folded, scanner.at):
        scanner.at = found.end()
        return span(plain_sign(found[1]), scanner.number(found[2], found.start(2)))
    face = _amount(scanner)
    return None if face is None else Span(face, face)


def _keep(scanner: Scanner, word: str, at: int, size: int, grows: bool) -> Keep | None:
    number = _amount(scanner)
    if number is None and len(word) == 1:
        return None
    number = 1 if number is None else number
    if word[0] == "k":
        return Keep(False, word[-1] != "l", number)
    if number >= size and (word == "d" or not grows):
        raise scanner.refuse("drop" if word == "d" else "drop_all", at, number=number, size=size)
    return Keep(True, word[-1] == "h", number)


def read_keeps(scanner: Scanner, size: int) -> tuple[Keep, ...]:
    """What is kept of a list in brackets."""
    keeps = []
    while found := _KEEP_WORD.match(scanner.folded, scanner.at):
        if size == 1:
            raise scanner.refuse("keep_one", found.start(1))
        scanner.at = found.end()
        keep = _keep(scanner, found[1], found.start(1), size, False)
        if keep is None:
            raise scanner.refuse("needs_number", found.start(1), word=found[1])
        keeps.append(keep)
    return tuple(keeps)


def _target(scanner: Scanner, word: str) -> Span | None:
    if word:
        number = _amount(scanner)
        return None if number is None else span("<=" if word == "tl" else ">=", number)
    if found := AT_LEAST.match(scanner.folded, scanner.at):
        scanner.at = found.end()
        return span(">=", scanner.number(found[1], found.start(1)))
    found = _CONDITION.match(scanner.folded, scanner.at)
    return (
        _condition(scanner) if found and not _MORE_DICE.match(scanner.folded, found.end()) else None
    )


def _could_count(pool: Pool, target: Span) -> bool:
    """In `2+10d6>=4` the dice are counted, but `d20+d4>=15` can only mean the total."""
    number = min(target, key=abs)
    return pool.count > 1 and number <= faces(pool)[-1].high


def read_modifiers(scanner: Scanner, pool: Pool, counts: bool) -> Pool:
    """`counts` is whether a comparison here is sure to be about these dice and not a total."""
    folded = scanner.folded
    while found := _MODIFIER.match(folded, scanner.at):
        word, at, before = found[1], found.start(1), scanner.at
        if word:
            if word[0] == "!" and _BANG_COMMENT.match(folded, before):
                break
            scanner.at = found.end()
        change: dict[str, Any]
        value: object
        if word in ("", "t", "tl"):
            value = target = _target(scanner, word)
            if not (target and not pool.success and (counts or _could_count(pool, target))):
                scanner.at = before
                break
            change, twice = {"success": target}, False
        elif word[0] in "kdp":
            value = _keep(scanner, word, at, pool.count, bool(pool.explode) and not pool.compound)
            change, twice = {"keep": (*pool.keep, value)}, False
        elif word in ("!", "!!", "e", "ie"):
            top = faces(pool)[-1].high
            value = _condition(scanner) or Span(top, top)
            change = {"explode": (*pool.explode, value), "compound": word == "!!"}
            twice = bool(pool.explode) and (
                pool.compound != (word == "!!") or value in pool.explode
            )
        elif word[0] == "m":
            value = _amount(scanner)
            field = "floor" if word == "mi" else "ceiling"
            change, twice = {field: value}, getattr(pool, field) is not None
        elif word == "f":
            value = _condition(scanner)
            change, twice = {"failure": value}, pool.failure is not None
        else:
            value = _condition(scanner)
            until = word in ("rr", "ir")
            change = {"reroll": (*pool.reroll, value), "until": until}
            twice = bool(pool.reroll) and pool.until != until
        if value is None:
            if at > before and _PROSE.match(folded, found.end()):
                scanner.at = before
                break
            raise scanner.refuse("needs_number", at, word=word)
        if twice:
            raise scanner.refuse("twice", at)
        pool = replace(pool, modified=True, **change)
    return pool


def check_pool(scanner: Scanner, pool: Pool, at: int) -> None:
    if pool.failure and not pool.success:
        raise scanner.refuse("lone_failure", at)
    if (pool.explode or pool.until) and never_ends(pool):
        raise scanner.refuse("endless", at)
