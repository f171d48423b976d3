"""All that players read lives in `words/*.toml`. This module looks it up and fills it in."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from rules.refusal import Refusal

_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~|`>\[\]<]|^[#-]", re.MULTILINE)
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Markup(str):
    """Text of our own making, which `explain` must not escape again."""


@cache
def catalogue(name: str) -> dict[str, Any]:
    return tomllib.loads((files("display") / "words" / f"{name}.toml").read_text("utf-8"))


def lookup(key: str) -> Any:
    """The entry at a dotted key, whose first part names the file."""
    name, *path = key.split(".")
    entry: Any = catalogue(name)
    for part in path:
        entry = entry[part]
    return entry


def say(key: str, /, **facts: Any) -> str:
    """Fill in an entry. Pass whatever a user typed through `plain` first."""
    return str(lookup(key)).format(**facts)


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
    """ "A, B and C"."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {say(f'common.{last}')} {final}" if most else final


def explain(refusal: Refusal) -> str:
    """The cause and the mend. Facts are escaped, as code where the blank is in backticks."""
    template = str(lookup(refusal.reason))
    coded = set(re.findall(r"\{(\w+)", " ".join(re.findall(r"`+[^`]*`+", template))))

    def safe(name: str, fact: Any) -> Any:
        if isinstance(fact, tuple | list):
            return ", ".join(str(safe(name, item)) for item in fact)
        if isinstance(fact, str) and not isinstance(fact, Markup):
            return (code if name in coded else plain)(clip(fact, 520))
        return fact

    return template.format(**{name: safe(name, fact) for name, fact in refusal.facts.items()})
