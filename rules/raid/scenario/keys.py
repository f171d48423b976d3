"""A scenario's keys and values against its types, so that each slip is named in plain words."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec import inspect as types
from rapidfuzz import fuzz, process

from rules.raid.scenario import Scenario
from rules.refusal import Refusal

MOST_FAULTS = 10
SCHEMA = types.type_info(Scenario)
_KEY = re.compile(r"[^\W_][\w -]{0,31}")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_LAYOUTS = {"rect": "[x, y, width, depth]", "circle": "[x, y, radius]"}
_LAYOUTS |= dict.fromkeys(("classic", "brisk"), "[easy, middle, hard]")


class Faults(Refusal):
    """Reads as the first of a scenario's faults, and holds them all."""

    every: tuple[Refusal, ...] = ()


def fault(reason: str, key: str, **facts: Any) -> Refusal:
    return Refusal(f"scenario.fault.{reason}", key=key, **facts)


def refuse(faults: Iterable[Refusal]) -> None:
    if found := tuple(islice(faults, MOST_FAULTS)):
        error = Faults(found[0].reason, **found[0].facts)
        error.every = found
        raise error


def unknown(what: str, key: str, word: str, known: Collection[str]) -> Refusal:
    """`what` is "key" or "choice"."""
    near = process.extractOne(word[:40].lower(), list(known), scorer=fuzz.ratio, score_cutoff=65)
    if near:
        return fault(f"misspelt_{what}", key, word=word[:40], near=near[0])
    return fault(f"unknown_{what}", key, word=word[:40], known=list(known))


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, bool | str):
        return json.dumps(value[:40] if isinstance(value, str) else value, ensure_ascii=False)
    return "…" if isinstance(value, int) and abs(value) > 10**20 else str(value)


def key_faults(value: Any, wanted: Any = SCHEMA, key: str = "") -> Iterator[Refusal]:
    if isinstance(wanted, types.StructType | types.DictType):
        if not isinstance(value, dict):
            yield fault("not_table", key, value=shown(value))
        elif isinstance(wanted, types.StructType):
            yield from _struct(value, wanted, key)
        else:
            yield from _named(value, wanted, key)
    elif isinstance(wanted, types.TupleType | types.VarTupleType):
        yield from _list(value, wanted, key)
    elif isinstance(wanted, types.UnionType):
        words = [w for t in wanted.types if isinstance(t, types.LiteralType) for w in t.values]
        if not any(value == word and type(value) is type(word) for word in words):
            for found in key_faults(value, wanted.types[0], key):
                yield fault("whole_or", **found.facts, other=shown(words[0])) if words else found
    elif isinstance(wanted, types.IntType | types.FloatType):
        whole = isinstance(wanted, types.IntType)
        typed = type(value) is int or (type(value) is float and not whole)
        low, high = wanted.ge or 0, wanted.le or 0
        if not (typed and low <= value <= high):
            yield fault("whole" if whole else "number", key, value=shown(value), low=low, high=high)
    elif isinstance(wanted, types.BoolType):
        if not isinstance(value, bool):
            yield fault("not_switch", key, value=shown(value))
    elif not isinstance(value, str):
        yield fault("not_text", key, value=shown(value))
    elif isinstance(wanted, types.LiteralType):
        if value not in wanted.values:
            yield unknown("choice", key, value, [str(word) for word in wanted.values])
    elif unseen := _UNSEEN.search(value):
        yield fault("unseen", key, code=f"{ord(unseen[0]):04X}")
    elif wanted.pattern:
        if not re.fullmatch(wanted.pattern, value):
            yield fault("name" if key == "name" else "label", key, value=shown(value))
    elif len(value) > wanted.max_length or (wanted.min_length and not value.strip()):
        yield fault("length", key, high=wanted.max_length)


def _struct(table: dict[str, Any], wanted: types.StructType, key: str) -> Iterator[Refusal]:
    fields = {field.name: field for field in wanted.fields}
    prefix, meant = f"{key}." if key else "", set()
    for name, value in table.items():
        if name in fields:
            yield from key_faults(value, fields[name].type, prefix + name)
        else:
            found = unknown("key", prefix + name[:40], name, [*fields, *["extends"] * (not key)])
            meant.add(found.facts.get("near"))
            yield found
    for name, field in fields.items():
        if field.required and name not in table and name not in meant:
            yield fault("missing", prefix + name, word=name)


def _named(table: dict[str, Any], wanted: types.DictType, key: str) -> Iterator[Refusal]:
    if wanted.max_length and len(table) > wanted.max_length:
        yield fault("count", key, count=len(table), low=1, high=wanted.max_length)
        return
    for name, value in table.items():
        if _KEY.fullmatch(name):
            yield from key_faults(value, wanted.value_type, f"{key}.{name}")
        else:
            yield fault("bad_key", f"{key}.{name[:40]}")


def _list(items: Any, wanted: Any, key: str) -> Iterator[Refusal]:
    if isinstance(wanted, types.TupleType):
        each = list(wanted.item_types)
        if not isinstance(items, list) or len(items) != len(each):
            if key == "numbers.entry":
                yield fault("six", key)
            else:
                yield fault("layout", key, layout=_LAYOUTS.get(key.split(".")[-1], "[x, y]"))
            return
    elif not isinstance(items, list):
        yield fault("not_list", key, value=shown(items))
        return
    else:
        each = [wanted.item_type] * len(items)
        low, high = wanted.min_length or 0, wanted.max_length or len(items)
        if not low <= len(items) <= high:
            yield fault("count", key, count=len(items), low=low, high=high)
            return
        if isinstance(wanted.item_type, types.TupleType) and items:
            if not any(isinstance(item, list) for item in items):
                yield fault("layout", key, layout="[[x, y], [x, y], …]")
                return
    for number, (item, kind) in enumerate(zip(items, each, strict=True), 1):
        yield from key_faults(item, kind, f"{key}[{number}]")
