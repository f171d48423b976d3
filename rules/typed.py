"""Text files as people save them."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

_AFTER_VALUE = r"(?=[^\S\n]*(?:[,\]}#=.\n]|\Z))"
_TOML_PARTS = re.compile(
    rf"""(?P<kept>\#.*|"{{3}}[\s\S]*?"{{3}}|'{{3}}[\s\S]*?'{{3}}
        |(?:"(?:[^"\\\n“”]|\\.)*+"|'[^'\n‘’]*+')
        |(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'){_AFTER_VALUE})
    |["“”„«](?P<double>[^\n]{{0,500}}?)["“”»]{_AFTER_VALUE}
    |['‘’‚](?P<single>[^\n]{{0,500}}?)['‘’]{_AFTER_VALUE}
    |(?P<switch>\b(?i:true|false)\b)
    |(?P<odd>[^\0-\x7f])""",
    re.VERBOSE,
)
_UNQUOTED = re.compile(
    r"""^([^=\n#"']{1,80}= *)(?!(?:true|false|inf|nan)\b)"""
    r"""([^\W\d][^\n#"\\=\[\]{}]{0,400}?)( *(?:#.*)?)$""",
    re.MULTILINE,
)
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


def _encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Without a NUL to show for it, short Western text would often be taken for Chinese UTF-16.
    choices = ["utf_16", "utf_16_le", "utf_16_be"] if 0 in data else ["cp1252"]
    whole = data[: len(data) // 2 * 2]  # so that UTF-16 which was cut short is still known
    best = from_bytes(whole, cp_isolation=choices, threshold=100, preemptive_behaviour=False).best()
    return best.encoding if best else "cp1252"


def decode(data: bytes) -> str:
    """Text with plain line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252."""
    text = data.decode("utf-8", "replace")
    # The config is read at every start, and plain UTF-8 is not worth loading the library for.
    if "\0" in text[:2] or text.encode() != data:
        text = data.decode(_encoding(data), "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def visible(text: str) -> str:
    """Without the characters of no width that copying and pasting brings along."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\x1a")


def _straightened(found: re.Match[str]) -> str:
    if found["kept"]:
        return found["kept"]
    if found["switch"]:
        return found["switch"].lower()
    if odd := found["odd"]:
        return "-" if odd in "−–—‐‑" else " " if odd.isspace() else visible(odd)
    inside = found["double"] or found["single"] or ""
    return '"' + inside.replace("\\", "\\\\").replace('"', '\\"') + '"'


def read_toml(text: str) -> dict[str, Any]:
    """As `tomllib.loads`. What is not TOML as it stands is tried again as it was surely meant.

    That mends curly or missing quotes, odd spaces, a dash for a minus, "True" and a code fence.
    """
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    straight = _TOML_PARTS.sub(_straightened, _FENCE.sub("", text.rstrip("\x1a")))
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(straight)
    return tomllib.loads(_UNQUOTED.sub(r'\1"\2"\3', straight))


def plain_key(key: str) -> str:
    """ "Log-Level" is "log_level"."""
    return re.sub(r"[\s-]+", "_", visible(key).strip().lower())
