"""Saved rolls inside an expression, such as `sword+2`."""

import difflib
import re
from collections import Counter
from collections.abc import Container, Mapping

from msgspec.structs import replace

from rules.dice.direction import with_bonus
from rules.dice.notation import Check, Note, Offer, Part, Pool, Roll
from rules.dice.parser import NAME, parse, parse_among, sound
from rules.dice.scanner import UnknownName, fold
from rules.refusal import Refusal

MAX_NAME = 32
MAX_USES = 20
UNKNOWN_NAME = "dice.syntax.name"
LABELLED = re.compile(r"(?<!\w)(?:[0-9]+x)?([^\W\d]\w*)( {1,2})\((?=.*[)…]$)")
_STARTS_A_PART = re.compile(r"(?:^|;|\[\[) *(?:[0-9]+ *[x#] *)?$")
_BONUS = re.compile(
    r"(?: *[-+] *(?:[0-9]*d[0-9]+|[0-9]+)(?![\w.]))+(?= *(?:$|[;#\]]|(?<= )[^\W\d]))"
)
_ONLY_WORDS = re.compile(r"(?:[^\W\d]|[ ,.!?'])*(?:$|[;#\]])")
_COUNTED_NAME = re.compile(r"((?:^|;) *[0-9]+)( +([^\W\d]\w*))")


def key(name: str) -> str:
    return fold(name).strip().lower()


def checked_name(typed: str) -> str:
    """The name as it is stored. It must be one word that the parser cannot take for dice."""
    name = key(typed)
    try:
        parse_among(name, [name])
    except UnknownName as refusal:
        if refusal.facts["word"] == name[:MAX_NAME] == name:
            return name
    except Refusal:
        pass
    raise Refusal("dice.saved.bad_name", limit=MAX_NAME)


def _helped(name: str, test: Part, bonus: str) -> str:
    """A saved test, made easier by a plus and harder by a minus."""
    text = ""
    if isinstance(test.node, Check):
        text = with_bonus(test.source, test.node, bonus)
    elif "d" not in bonus:
        change = sum(map(int, re.findall("[-+][0-9]+", bonus)))
        text = test.source + replace(test, difficulty=(test.difficulty or 0) + change).verdict
    if not (text and sound(text)):
        raise Refusal("dice.saved.test", name=name)
    return text


def _splice(before: str, name: str, saved: str, after: str) -> str:
    roll = parse(saved)
    first = roll.parts[0]
    if not (before + after).strip():
        return saved
    alone = re.search(r"(^|;) *$", before) and re.match(r" *($|[;#])", after)
    if alone and not roll.prose and (roll.notes or first.difficulty is not None):
        return before + saved + after
    if len(roll.parts) > 1 or first.repeats > 1:
        if roll.prose or not alone:
            raise Refusal("dice.saved.several", name=name)
        return before + saved + after
    if any(note.reason != "bonus" for note in roll.notes):  # which would be lost with its words
        raise Refusal("dice.saved.doubtful", name=name, text=saved)
    if (isinstance(first.node, Check) or first.under) and _STARTS_A_PART.search(before):
        if bonus := _BONUS.match(fold(after)):
            return before + _helped(name, first, bonus[0].replace(" ", "")) + after[bonus.end() :]
    if first.under and not (
        _STARTS_A_PART.search(before) and not re.match(r" *[-+*/]", fold(after))
    ):
        raise Refusal("dice.saved.test", name=name)
    after = re.sub(r"(?=[;#]|\]\]|$)", first.verdict, after, count=1)
    # One group of dice goes in bare, so that `pool>=4` counts them and `stat kh3` keeps some.
    bare = isinstance(first.node, Pool) and first.source[0] != "+"
    if isinstance(first.node, Check) and _STARTS_A_PART.search(before):
        bare = bool(_ONLY_WORDS.match(after))  # in brackets it would be a 1 or a 0, with no verdict
    return before + (first.source if bare else f"({first.source})") + after


def unlabelled(text: str, saved: Mapping[str, str]) -> str:
    """`2+sword` for `2+sword  (d20+5)`: some clients send a suggestion's label for its value."""
    for found in LABELLED.finditer(text):
        name, shown = key(found[1]), text[found.end() : -1].split()
        if name in saved and (
            found[2] == "  " or " ".join(saved[name].split()).startswith(" ".join(shown))
        ):
            return text[: found.end(1)]
    return text


def expand(text: str, saved: Mapping[str, str]) -> str:
    """The text with saved rolls written out. The parser finds the names, so comments are safe."""
    return _expanded(text, saved, Counter())


def read_among(typed: str, saved: Mapping[str, str], lists: Container[str] = ()) -> Roll:
    """With saved rolls written out, and a note for each name that is left in a loose comment."""
    used: Counter[str] = Counter()
    roll = parse(_expanded(typed, saved, used))
    idle = Counter(map(key, NAME.findall(typed))) - used
    notes = [
        Note("unrolled", word, _with_saved(roll, word, saved))
        for part in roll.parts
        for word in NAME.findall(part.loose)
        if idle[key(word)] and (key(word) in saved or key(word) in lists)
        if all(word not in note.word for note in roll.notes)
    ]
    return replace(roll, notes=(*roll.notes, *notes)) if notes else roll


def _with_saved(roll: Roll, name: str, saved: Mapping[str, str]) -> tuple[Offer, ...]:
    part = roll.parts[0]
    if len(roll.parts) > 1 or part.repeats > 1 or roll.prose or key(name) not in saved:
        return ()
    both = f"{part.source}{part.verdict}; "
    return (Offer(both + name, both + saved[key(name)]),)


def _expanded(text: str, saved: Mapping[str, str], used: Counter[str]) -> str:
    def repeated(found: re.Match[str]) -> str:
        return found[1] + "x" * (key(found[3]) in saved) + found[2]

    text, done = _COUNTED_NAME.sub(repeated, text), 0  # `2 sword`, like `2 4d6`, is a repeat
    for _ in range(MAX_USES + 1):
        try:
            return parse_among(text, saved, done).text
        except UnknownName as refusal:
            name, at = refusal.facts["word"], refusal.facts["at"]
            if key(name) not in saved:
                if not (near := difflib.get_close_matches(key(name), saved, 1, 0.75)):
                    raise
                offer = text[:at] + near[0] + text[at + len(name) :]
                raise UnknownName(
                    "dice.syntax.name_near", **refusal.facts | {"offer": offer}
                ) from None
        after = text[at + len(name) :]
        used[key(name)] += 1
        text = _splice(text[:at], name, saved[key(name)], after)
        bonus = _BONUS.match(fold(after))  # which may have moved
        done = len(text) - len(after) + (bonus.end() if bonus else 0)
    raise Refusal("dice.limit.names", limit=MAX_USES)
