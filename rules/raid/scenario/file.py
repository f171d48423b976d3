"""Reading a scenario from TOML: what it extends, what it may leave out, and its limits."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import reduce
from string import ascii_uppercase
from typing import Any

import msgspec

from rules.raid.scenario import Scenario, art
from rules.raid.scenario.keys import fault, key_faults, refuse, shown, unknown
from rules.raid.scenario.repairs import as_meant, inherited_keys
from rules.refusal import Refusal
from rules.typed import decode, read_toml

MOST_BYTES = 256 * 1024
MOST_PIECES = 500
MOST_CORNERS = 400
SHAPES = ("rect", "circle", "polygon", "line")
USUAL_TABLE = {"width": 48, "depth": 48}

Document = dict[str, Any]
Sources = Callable[[str], str]

# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        refuse([fault("too_big", "", most=MOST_BYTES // 1024)])


def text_of(data: bytes) -> str:
    check_size(len(data))
    text = decode(data)
    if "\0" in text or text.startswith("{\\rtf"):
        refuse([fault("not_plain", "")])
    return text


def name_from(filename: str) -> str:
    """ "My Farm.toml.txt" is "my-farm"."""
    stem = re.sub(r"(\.toml|\.txt)+$", "", filename.lower())
    letters = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9_]+", "-", letters).strip("-_")[:32]


def merged(base: Document, changes: Document) -> Document:
    """Tables are merged key by key. Anything else, lists included, is replaced."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def read_scenario(
    text: str, source_of: Sources, name: str = "", parents: Collection[str] = ()
) -> Scenario:
    """`name` serves if the text gives none. Only `parents` may be extended. Raises Faults."""
    return scenario_from(_parsed(text), source_of, name, parents)


def scenario_from(
    own: Document, source_of: Sources, name: str = "", parents: Collection[str] = ()
) -> Scenario:
    document = _extended(own, source_of, parents)
    if name:
        document.setdefault("name", name)
    if isinstance(name := document.get("name", ""), str):
        document.setdefault("title", re.sub("[-_]", " ", name[:32]).strip().capitalize() or "?")
    if isinstance(about := document.get("about"), str):
        document["about"] = " ".join(about.split())
    return as_scenario(document)


def as_scenario(document: Document) -> Scenario:
    """Of a document that leaves nothing to be inherited. Raises Faults."""
    refuse(_over_limits(document))
    refuse(key_faults(document))
    return msgspec.convert(document, Scenario)


def with_changes(document: Document, text: str) -> Document:
    """A whole document, changed as a file that extends it would change it. Raises Faults."""
    if "extends" in (changes := _parsed(text)):
        refuse([fault("extends_in_lines", "extends")])
    return _changed(document, changes)


def _parsed(text: str) -> Document:
    if long := _LONG_KEY.search(text):
        refuse([fault("long_key", "", line=text.count("\n", 0, long.start()) + 1)])
    try:
        return reduce(merged, as_meant(read_toml(text)))
    except tomllib.TOMLDecodeError as error:
        found = _syntax_fault(text, str(error))
    except RecursionError:
        found = fault("too_deep", "")
    except ValueError:
        found = fault("long_number", "")
    refuse([found])
    return {}


def _syntax_fault(text: str, message: str) -> Refusal:
    cause, _, where = message.rpartition(" (at ")
    lines = text.rstrip("\n").split("\n")
    at = re.match(r"line (\d+)", where)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line = lines[number - 1]
    hints = {
        "twice": cause.startswith(("Cannot", "Duplicate")),
        "curly": re.search(r"[=,\[]\s*[“”„‘’]", line),
        "comma": re.search(r"=\s*\d+,\d+\s*(#|$)", line),
        "brackets": cause.startswith("Unclosed") or not at,
    }
    reason = next((hint for hint, fits in hints.items() if fits), "syntax")
    return fault(reason, "", line=number, text=line.strip()[:60], cause=cause[:80])


def _tables_in(document: Document, key: str) -> Document:
    """The sub-tables of a key, whatever else a careless file has put there."""
    table = document.get(key)
    return (
        {k: v for k, v in table.items() if isinstance(v, dict)} if isinstance(table, dict) else {}
    )


def _extended(own: Document, source_of: Sources, parents: Collection[str]) -> Document:
    own = dict(own)
    base: Document
    if (parent := own.pop("extends", None)) is None:
        base = {"table": USUAL_TABLE} | tomllib.loads(source_of("rules"))
    else:
        if not isinstance(parent, str):
            refuse([fault("not_text", "extends", value=shown(parent))])
        if parent not in parents:
            refuse([unknown("choice", "extends", parent, parents)])
        base = _extended(tomllib.loads(source_of(parent)), source_of, parents)
        base = {k: v for k, v in base.items() if k not in ("name", "title", "about")}
        # What a table has gained for brisk raids could clash with a file that was written before.
        base["loot"] = {key: kind for key, kind in base["loot"].items() if not kind.get("brisk")}
        # A file that extends a table gets every piece on it, unless it asks for fewer itself.
        for kind in _tables_in(base, "loot").values():
            kind.pop("per_troll", None)
            kind.pop("plus", None)
    return _changed(base, own)


def _changed(base: Document, own: Document) -> Document:
    inherited_keys(own, base)
    for key, terrain in _tables_in(own, "terrain").items():
        if (old := base.get("terrain", {}).get(key)) and terrain.keys() & SHAPES:
            for replaced in (*SHAPES, *["width"] * ("line" not in terrain)):
                old.pop(replaced, None)
    for kind in (own.get("troll"), own.get("gnome"), *_tables_in(own, "loot").values()):
        if isinstance(kind, dict) and isinstance(kind.get("name"), str):
            kind.setdefault("plural", _plural(kind["name"]))

    if isinstance(brisk := own.get("brisk"), dict) and "getaway" in brisk:
        # It was written for the scoring that had only this bonus, and gets no other unasked.
        own = own | {"brisk": {"head_start": 0, "boast": 0} | brisk}

    document = merged(base, own)
    for part in ("terrain", "loot", "events"):
        if isinstance(entries := document.get(part), dict):
            known = base.get(part, {})
            gone = [key for key, value in entries.items() if value is False]
            refuse(
                unknown("key", f"{part}.{key[:40]}", key, known)
                if known
                else fault("nothing_inherited", f"{part}.{key[:40]}")
                for key in gone
                if key not in known
            )
            document[part] = {key: value for key, value in entries.items() if value is not False}
    _fill_loot(document)
    for key, event in _tables_in(document, "events").items():
        event.setdefault("title", key[:60].replace("_", " ").capitalize())
        if isinstance(added := event.get("add"), str) and added not in _tables_in(document, "loot"):
            event["add"] = added.lower()
    return document


def _plural(name: str) -> str:
    if re.search("[^aeiou]y$", name):
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def _fill_loot(document: Document) -> None:
    kinds = _tables_in(document, "loot")
    everyone = [document["gnome"], *kinds.values()]
    taken = {shown(kind.get("label")) for kind in everyone if isinstance(kind, dict)}
    for key, kind in kinds.items():
        name = key.replace("_", " ")
        usual = {"name": name, "plural": _plural(name), "base": 1}
        kind.update(usual | {"art": key if key in art.LOOT else "sack"} | kind)
        if "label" not in kind:
            letters = [c for c in key[:32].upper() + ascii_uppercase if c in ascii_uppercase]
            kind["label"] = next((c for c in letters if shown(c) not in taken), "Z")
            taken.add(shown(kind["label"]))


def _over_limits(document: Document) -> Iterator[Refusal]:
    def count(table: Any, key: str) -> int:
        items = table.get(key) if isinstance(table, dict) else None
        return len(items) if isinstance(items, list) else 0

    kinds = [document["gnome"], *_tables_in(document, "loot").values()]
    if (pieces := sum(count(kind, "at") for kind in kinds)) > MOST_PIECES:
        yield fault("pieces", "at", count=pieces, most=MOST_PIECES)
    corners = sum(
        count(terrain, "polygon") + count(terrain, "line") or (8 if "circle" in terrain else 4)
        for terrain in _tables_in(document, "terrain").values()
    )
    if corners > MOST_CORNERS:
        yield fault("corners", "terrain", count=corners, most=MOST_CORNERS)
