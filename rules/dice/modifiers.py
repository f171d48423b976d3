"""Reading what follows a group of dice: re-rolls, explosions, bounds, keeping and counting."""

import re
from typing import Any

from msgspec.structs import replace

from rules.dice.faces import faces, never_ends, reach
from rules.dice.notation import ENDLESS, Keep, Pool, Span, kept_ranks, span
from rules.dice.scanner import OPERAND, ORDINAL, SIGN, Scanner, plain_sign

_KEEP = r"(?:[kdp] *[hl](?![a-z])|k|d)"
# A modifier is a whole word, which is why `dex` drops nothing. Only `e` may run into the next.
_WORD = (
    rf"(?:(?:{_KEEP}|r[or]?|i[re]|e|m[ia]|tl?|f)(?![^\W0-9])|e(?=k[hl0-9]|[dp][hl]|t[0-9])"
    rf"|(?:min|max)(?= *[0-9])|cs(?= *(?:[0-9]|{SIGN})))"
)
_RUNS_ON = r"(?=k[hl0-9]|[dp][hl]|cs[0-9<>=]|m(?:in|ax)[0-9]|[^\w'’]|$)"
# These count only with no space before them, or nothing after them.
_JOINED = (
    rf"(?<! )(?:xo?(?:{_RUNS_ON}|(?=[0-9]))|(?:s[ad]?|u){_RUNS_ON}|s(?=d[0-9]))|s[ad]?(?= *(?:$"
    rf"|[-+*/;#] ))"
)
_BANG = rf"!!?(?:[op](?:{_RUNS_ON}|(?=[0-9])))?"
_MODIFIER = re.compile(rf" *({_WORD}|{_BANG}|{_JOINED}|(?={SIGN})|(?<= )(?=[0-9]))")
_KEEP_WORD = re.compile(rf" *({_KEEP})(?![^\W0-9])")
# `4+` is a target only where the plus has nothing to add.
AT_LEAST = re.compile(rf" +([0-9]+) *\+(?! *{OPERAND}|[^\W0-9])")
_AMOUNT = re.compile(rf" *(?!{ORDINAL})([0-9]+)")
# In `8d6! 3 targets`, the number belongs to the word.
_COUNTS_THINGS = rf" +[0-9]++ *(?!{_WORD}|adv|dis\b)[^\W0-9]"
_NOT_A_FACE = re.compile(_COUNTS_THINGS)
_SIGNED_REMARK = re.compile(r" +[-+][0-9]+(?= +[^\W0-9])")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_CONDITION = re.compile(rf" *({SIGN}) *(-?[0-9]+)")
_MORE_DICE = re.compile(r"[dw][0-9%f]")
_ARITHMETIC = re.compile(r" *[-+*/] *[0-9]++(?! *[dwt][0-9%])")
_PROSE = re.compile(r"[ '’-]+[^\W0-9]")
_BANG_COMMENT = re.compile(
    rf" +!(?: *{ORDINAL}| +[0-9]+d[0-9]|{_COUNTS_THINGS}"
    rf"|(?! *(?:$|[-+*/;,)}}\[#!0-9]|{SIGN}|(?:e?adv|dis)\b|{_WORD} *[0-9<>=]|k[hl]\b)"
    rf"|[op](?![a-z]| +[a-z])))"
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
        if word != "d":
            raise scanner.refuse("drop_all", at, number=number, size=size)
        raise scanner.refuse(
            "drop", at, number=number, size=size, offer=scanner.mended(at, at, "+ ")
        )
    if word == "d" and number in _USUAL_SIDES and scanner.folded[at - 1] == " ":
        scanner.doubt("drop", at, scanner.at, f"+ d{number}")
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


def _counts_twice(pool: Pool, target: Span) -> bool:
    """In `5d10 t7 t10` the second target is a higher face, and no number of successes."""
    first = pool.success.low if pool.success and not pool.double else ENDLESS
    return pool.count > 1 and first < target.low <= faces(pool)[-1].high


def _target_goes_on(scanner: Scanner, pool: Pool, target: Span) -> bool:
    """In `d100<=45-20` it is the number to roll under that is changed."""
    start, stop = kept_ranks(pool.keep, pool.count)
    lone = stop - start == 1 and target.low == -ENDLESS
    return lone and bool(_ARITHMETIC.match(scanner.folded, scanner.at))


def _foregone(values: Span, target: Span) -> bool:
    """Whether every one of these values would pass, or none could."""
    low, high = values
    return (target.low <= low and high <= target.high) or target.low > high or target.high < low


def _shows(pool: Pool, wanted: Span) -> bool:
    if pool.kind == "plain":
        return wanted.low <= pool.sides and wanted.high >= 1
    return any(wanted.low <= high and low <= wanted.high for low, high in faces(pool))


def _faces(scanner: Scanner, pool: Pool, word: str, at: int, sign: str) -> Span | None:
    """The faces after `word`. To Dice Maiden, a bare number takes in those that are `sign` it."""
    start = scanner.at
    found = _condition(scanner)
    if found is None:
        return None
    bare = found.low == found.high and "=" not in scanner.folded[start : scanner.at]
    if bare and (
        word in ("ie", "ir") or (word in ("e", "r", "f") and scanner.folded[at - 1] == " ")
    ):
        edge = faces(pool)[-1].high if sign == ">=" else faces(pool)[0].low
        if found.low != edge and word[0] == "i":
            found = span(sign, found.low)
        elif found.low != edge and _shows(pool, found):
            scanner.doubt("one_face", at, scanner.at, f"{word}{sign}{found.low}")
    if not _shows(pool, found):
        scanner.doubt("no_face", at, scanner.at)
    return found


def _explosion(scanner: Scanner, pool: Pool, word: str, at: int) -> Span:
    top, start, doubts = faces(pool)[-1].high, scanner.at, scanner.doubts
    if _NOT_A_FACE.match(scanner.folded, start) or not (
        found := _faces(scanner, pool, word, at, ">=")
    ):
        return Span(top, top)
    if word == "x" and scanner.folded[start : scanner.at].strip().isdigit():
        if not _shows(pool, found) or _MORE_DICE.match(scanner.folded, scanner.at):
            raise scanner.refuse("times", at, offer=scanner.mended(at, start, "*"))
        if found.low != top or top % 10 == 0:
            scanner.doubt("times", at, scanner.at, f"*{found.low}")
    elif found.high > found.low > top and word != "ie":  # `d6!>=8` is a target
        scanner.at, scanner.doubts = start, doubts
        return Span(top, top)
    return found


def _check_keeps(scanner: Scanner, pool: Pool, first: int, at: int) -> None:
    """The last of the pool's keeps stands at `at`, and the first at `first`."""
    last, end = pool.keep[-1], scanner.at
    if last.drop and len(pool.keep) > 1:
        start, stop = kept_ranks(pool.keep, pool.count)
        empty = start == stop and not pool.explode
        swapped = scanner.text[at:end] + scanner.text[first:at].rstrip()
        if pool.keep[0].drop:
            if empty:
                scanner.doubt("none_left", first, end)
        elif empty:
            raise scanner.refuse("none_left", at, offer=scanner.mended(at, end, ""))
        else:
            scanner.doubt("keep_order", first, end, swapped)


def read_modifiers(scanner: Scanner, pool: Pool, counts: bool) -> Pool:
    """`counts` is whether a comparison here is sure to be about these dice and not a total."""
    folded = scanner.folded
    uncounted, counted, first_keep = pool, (0, 0, ""), 0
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
            if target and word == counted[2] == "t" and _counts_twice(pool, target):
                change, twice = {"double": target}, False
            elif (
                not target
                or pool.success
                or not (counts or _could_count(pool, target))
                or _target_goes_on(scanner, pool, target)
            ):
                scanner.at = before
                break
            else:
                change, twice = {"success": target}, False
                uncounted, counted = pool, (before, scanner.at, word)
        elif word == "u":
            value, change, twice = True, {"unique": True}, pool.unique
        elif word == "cs":
            value = _condition(scanner)
            change, twice = {"success": value}, pool.success is not None
            counted = (before, scanner.at, word)
            if pool.count == 1 or (pool.sides == 20 and pool.keep):
                scanner.doubt("critical", at, scanner.at, "")
        elif word[0] in "kdp":
            value = _keep(scanner, word, at, pool.count, bool(pool.explode) and not pool.compound)
            change, twice = {"keep": (*pool.keep, value)}, False
        elif word[0] in "!ex" or word == "ie":
            if word == "!" and at > before and (remark := _SIGNED_REMARK.match(folded, scanner.at)):
                scanner.doubt("bang", at, remark.end(), "")
            value = _explosion(scanner, pool, word, at)
            how = (word[:2] == "!!", word[-1] == "o", word[-1] == "p")
            change = {
                "explode": (*pool.explode, value),
                "compound": how[0],
                "once": how[1],
                "penetrate": how[2],
            }
            twice = bool(pool.explode) and (
                (pool.compound, pool.once, pool.penetrate) != how or value in pool.explode
            )
        elif word[0] == "m":
            value = _amount(scanner)
            field = "floor" if word[1] == "i" else "ceiling"
            change, twice = {field: value}, getattr(pool, field) is not None
        elif word[0] == "s":
            value = "down" if word == "sd" else "up"
            change, twice = {"order": value}, bool(pool.order)
        elif word == "f":
            value = _faces(scanner, pool, word, at, "<=")
            change, twice = {"failure": value}, pool.failure is not None
        else:
            value = _faces(scanner, pool, word, at, "<=")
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
        if "keep" in change:
            if first_keep:
                _check_keeps(scanner, pool, first_keep, at)
            first_keep = first_keep or at
        if folded[scanner.at : scanner.at + 1] in "+-*/),;":
            break
    if counted[1] and pool.success and _foregone(reach(pool), pool.success):
        start, end, word = counted
        by_faces = _foregone(reach(replace(pool, floor=None, ceiling=None)), pool.success)
        if by_faces and end == scanner.at and word != "cs" and not pool.failure:
            scanner.at = start  # it is the total that is tested
            return uncounted
        scanner.doubt("foregone", start, end)
    return pool


def check_pool(scanner: Scanner, pool: Pool, at: int) -> None:
    if pool.failure and not pool.success:
        raise scanner.refuse("lone_failure", at, top=faces(pool)[-1].high)
    if pool.unique and (pool.reroll or pool.explode or pool.count > pool.sides):
        raise scanner.refuse("unique", at)
    if (pool.explode or pool.until) and never_ends(pool):
        raise scanner.refuse("endless", at)
