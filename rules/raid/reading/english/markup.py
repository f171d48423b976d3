"""Discord's habits: strike-through, starred corrections, quotes, emoji and numbered lists."""

import re
from collections.abc import Callable
from typing import NamedTuple

_STRUCK = re.compile(r"~~(.+?)~~", re.DOTALL)
_QUOTED = re.compile(
    r"""(?<![\d"'])(?:["“„«]|(?<!\S)[”»](?=\S))([^"“”«»]+)["”“»«]"""
    r"""|(?<![\w'])['‘‚]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’‘](?!\w)"""
)
_CORRECTION = re.compile(r"(?<=\s)\*([^*]+)$|(?<=\s)([^\s*]+)\*\s*$")
# What may come before a list's first item: nothing, the end of a clause, or a word that opens one.
_LIST_START = r"(?:^|[:,.!\n]\s*|\b(?:ok|okay|so|plan|orders?)\s+)"
_ITEM = r"(?:step |item )?(?:\(?{mark}\)|{mark}[.:]\s|{mark}\s?-\s|{mark}\ufe0f?\u20e3)"
_BULLET = re.compile(r"(?:^|\n)\s*[-*•]\s|•")
_ARROW = re.compile(r"[-=]+>|→|(?<=\S)\s*➡\ufe0f?(?=\s*[^\s\d\ufe0f])")
_SHORTCODE = re.compile(r"<a?:(\w+):\d+>|:([a-z_]{2,}):")
_NOISE = re.compile(
    r"^/\w+ \w+:?(?: \w+:)?|https?://\S+|(?<!\w)[:;]-?[)(DP3](?!\w)|\|\||__|\*\*|<3"
)
_SENTENCE = re.compile(r"(?<=[!?])(?<!<@!)(?![!?])\s*|(?<=[^.]\.)\s+(?!\d)|\n+")


class Message(NamedTuple):
    sentences: list[str]
    quotes: list[str]
    struck: list[str]
    correction: str


def _unlisted(text: str) -> str:
    """A list's items, joined by "and". Only marks that count up are a list's: "pig 3." is none."""
    for marks in ("123456789", "abcdefghi"):
        first = re.search(f"{_LIST_START}({_ITEM.format(mark=marks[0])})", text, re.IGNORECASE)
        if not first:
            continue
        items, rest = [text[: first.start(1)]], text[first.end() :]
        for mark in marks[1:]:
            found = list(
                re.finditer(rf"(?<![^\s,;]){_ITEM.format(mark=mark)}", rest, re.IGNORECASE)
            )
            if not found:
                break
            items.append(rest[: found[-1].start()].rstrip(" .,;\n"))
            rest = rest[found[-1].end() :]
        if items[1:] or not first.start(1):
            return f"{items[0]} {' + '.join([*items[1:], rest])}"
    if _BULLET.search(text):
        return " + ".join(item for item in _BULLET.split(text) if item.strip())
    return text


def tidy(
    text: str, is_speech: Callable[[str, str], bool], is_word: Callable[[str], bool]
) -> Message:
    """The text cut into sentences, with what is not part of the order set aside.

    `is_speech` is given what is in quotation marks, and the text before them.
    """
    text = text.encode(errors="ignore").decode()  # half of a surrogate pair could not be stored
    struck, quotes, correction = _STRUCK.findall(text), [], ""

    def unquote(found: re.Match[str]) -> str:
        inside = found[1] or found[2]
        if not is_speech(inside, found.string[: found.start()]):
            return f" {inside} "
        quotes.append(inside.strip().rstrip(","))
        return " , "

    def picture(found: re.Match[str]) -> str:
        return f" {found[2]} " if found[2] and is_word(found[2]) else " "

    text = _NOISE.sub(" ", _SHORTCODE.sub(picture, _STRUCK.sub(" ", text).strip()))
    text = _ARROW.sub(" + ", _QUOTED.sub(unquote, _unlisted(text.strip())))
    if text.count("*") == 1 and (found := _CORRECTION.search(text)):
        text, correction = text[: found.start()], found[1] or found[2]
    sentences = [part.strip() for part in _SENTENCE.split(text) if part.strip()]
    return Message(sentences, quotes, struck, correction)
