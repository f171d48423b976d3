"""A language's files, and the ways to type its letters."""

import tomllib
from importlib.resources import files
from typing import Any

_HERE = files("rules.languages")
LANGUAGES = tuple(sorted(f.name for f in _HERE.iterdir() if (f / "orders.toml").is_file()))
_WITHOUT_MARKS = (
    str.maketrans("åäöüé", "aaoue"),
    str.maketrans({"å": "aa", "ä": "ae", "ö": "oe", "ü": "ue"}),
    str.maketrans({"å": "a", "ä": "ae", "ö": "oe"}),
)


def load(language: str, name: str) -> dict[str, Any]:
    return tomllib.loads((_HERE / language / f"{name}.toml").read_text("utf-8"))


def spellings(word: str) -> list[str]:
    """The word itself, and then as it is typed on a keyboard without its marks."""
    return list(dict.fromkeys([word, *(word.translate(table) for table in _WITHOUT_MARKS)]))
