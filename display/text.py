"""Text for players: our words from `messages`, typed text made safe, and Discord's limits."""

import re
from collections.abc import Iterable
from typing import Any

from babel.lists import format_list

from display.messages import blanks, has, locale, names_under
from display.messages import say as say
from display.nouns import noun
from display.phrases import Phrase, inflected
from rules.refusal import Refusal

_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~|`>\[\]<]|^[#-]", re.MULTILINE)
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Markup(str):
    """Text of our own making, which `explain` must not escape again."""


def catalogue(name: str) -> dict[str, Any]:
    return dict(lookup(name))


def lookup(key: str) -> Any:
    """A message with its `{blanks}` left open, or else all that is under this key."""
    if has(key):
        left_open = {blank: f"{{{blank}}}" for blank in blanks(key)}
        return say(key, **left_open)
    if not (names := dict.fromkeys(name.partition("-")[0] for name in names_under(key))):
        raise KeyError(key)
    found = {name: lookup(f"{key}.{name}") for name in names}
    return list(found.values()) if list(found) == [*map(str, range(1, len(found) + 1))] else found


def plain(typed: str) -> str:
    """One line of typed text that stays text: no markup, no link and no mention."""
    text = _MARKUP.sub(r"\\\g<0>", _UNSEEN.sub(" ", typed))
    return (
        text.replace("@", f"@{_BREAK}")
        .replace("://", f":{_BREAK}//")
        .replace(".gg/", f".gg{_BREAK}/")
    )


def code(typed: str) -> str:
    """Typed text made safe to stand between backticks, where escapes would show."""
    return _UNSEEN.sub(" ", typed).replace("`", "ˋ").replace("@", f"@{_BREAK}")


def unmark(text: str) -> str:
    """Our Markdown as bare text, for terminals, alt text and button labels."""
    text = re.sub(r"^(?:-#|#{1,3}) |```\w*\n?", "", text, flags=re.MULTILINE)
    return re.sub(r"\\(.)|\*\*|`", lambda found: found[1] or "", text).replace(_BREAK, "")


def clip(text: str, limit: int) -> str:
    """At most `limit` characters, as Discord counts them at worst (UTF-16 units)."""
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * limit - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def size(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def fitted(lines: list[str], limit: int) -> list[str]:
    """Lines that fit the limit once joined. Those in the middle give way first."""
    kept = list(lines)
    total = sum(size(line) + 1 for line in kept) - 1
    if total <= limit:
        return kept
    while kept and total + 2 > limit:
        total -= size(kept.pop(len(kept) // 2)) + 1
    kept.insert((len(kept) + 1) // 2, "…")
    return kept


def paged(lines: Iterable[str], limit: int) -> list[str]:
    pages = [""]
    for line in lines:
        if pages[-1] and size(pages[-1]) + size(line) + 1 > limit:
            pages.append("")
        pages[-1] += ("\n" if pages[-1] else "") + clip(line, limit)
    return pages


def listed(items: Iterable[object], last: str = "and") -> str:
    """ "A, B and C". A sentence can put all of them into its case."""
    found = list(items)

    def joined(words: list[str]) -> str:
        return format_list(words, "or" if last == "or" else "standard", locale())

    alone = joined([str(item) for item in found])
    if not any(isinstance(item, Phrase) for item in found):
        return alone
    return Phrase(lambda form: joined([inflected(item, form) for item in found]), alone)


def detail(text: str) -> str:
    """For the end of a line. It is nothing if the text is."""
    return text and f" · {text}"


def explain(refusal: Refusal) -> str:
    """The cause and the mend. Facts are escaped, as code where the blank is in backticks."""
    spans = re.findall(r"`+[^`]*`+", lookup(refusal.reason))
    coded = set(re.findall(r"\{(\w+)", " ".join(spans)))

    def safe(name: str, fact: Any) -> Any:
        if isinstance(fact, tuple | list):
            return ", ".join(str(safe(name, item)) for item in fact)
        if isinstance(fact, str) and not isinstance(fact, Markup | Phrase):
            text = (code if name in coded else plain)(clip(fact, 520))
            return noun(text) if name in ("edge", "edges") else text
        return fact

    return say(refusal.reason, **{name: safe(name, fact) for name, fact in refusal.facts.items()})
