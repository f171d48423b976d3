"""Telling a question from an order."""

from rules.raid.reading.english.lexicon import split, table, tagged
from rules.raid.reading.english.scanner import Scanner, Token
from rules.raid.reading.said import Inquiry

_INQUIRIES: dict[str, Inquiry] = {"could": "could", "rule": "rule", "status": "status"}


def parts_of(sentence: str, scanner: Scanner) -> list[str]:
    """A question with no question mark ends at a comma, and one that follows chat starts there."""
    first, comma, rest = sentence.partition(",")
    if comma and not sentence.endswith("?") and (found := inquiry_in(first, scanner)):
        if found[0] in ("rule", "status"):
            return [first, rest]
    if comma and (found := inquiry_in(rest, scanner)) and found[0] and sentence.endswith("?"):
        return [first, rest]
    return [sentence]


def inquiry_in(sentence: str, scanner: Scanner) -> tuple[Inquiry | None, str] | None:
    """The kind of question, which is None for a polite order, and the words after its opening."""
    words, i = split(sentence), 0
    startled = words[1:2] == (",",) and words[0] in tagged("lead_in") and words[-1] == "?"
    while i < len(words):
        size, opener = table("opener").at(words, i)
        long, sense = scanner.lexicon.at(words, i)
        if opener and size == 1 and words[i] in tagged("subjectless") and words[-1] != "?":
            after = scanner.lexicon.at(words, min(i + 1, len(words) - 1))[1]
            if after and after.kind in ("prep", "verb"):
                return None
        if opener and size >= long:
            polite = opener.value == "could" and not tagged("thanks").isdisjoint(words)
            polite &= words[i] not in tagged("wondering")
            return None if polite else _INQUIRIES.get(opener.value), " ".join(words[i + size :])
        named, name = scanner.names.at(words, min(i + 1, len(words) - 1))
        if name and words[i] in tagged("modal"):  # "can Mama reach ..."
            return "could", " ".join(words[i + 1 + named :])
        subject = scanner.lexicon.at(words, min(i + 1, len(words) - 1))[1]
        if words[i] in tagged("auxiliary") and subject and subject.kind == "kind":
            if words[i + 2 : i + 3] and words[i + 2].isalpha() and words[-1] == "?":
                return "rule", " ".join(words[i + 1 :])  # "do monks fight back?"
        chat = sense and (
            sense.kind in ("filler", "link", "praise")
            or (words[i] in tagged("lead_in") and long < 3)
        )
        if words[i].isalnum() and not chat:
            break
        i += long or 1
    return ("could", " ".join(words[2:])) if startled else None


def is_request(sentence: str, scanner: Scanner) -> bool:
    """Whether a question asks for leave to do something, and not whether it could be done."""
    words = split(sentence)
    line = f" {' '.join(words)} "
    named = any(
        word in tagged("permitting") and scanner.names.at(words, i + 1)[1]
        for i, word in enumerate(words[:-1])
    )
    asks = named or any(f" {phrase} " in line for phrase in tagged("request"))
    return asks and not any(f" {phrase} " in line for phrase in tagged("ability"))


def topic_of(tokens: list[Token]) -> str:
    """With each verb's plain word beside it, so that "clobbering" finds the rule for "attack"."""
    words = [
        t.text for t in tokens if t.kind in ("verb", "unknown", "test", "unit", "sort") or t.is_noun
    ]
    words += [t.value for t in tokens if t.kind == "verb" and t.value in tagged("common")]
    return " ".join(word for word in words if word not in tagged("asking"))
