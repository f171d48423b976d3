"""A scenario's keys and values as they were meant. Only what would be refused is changed."""

import re
from typing import Any

from msgspec import inspect as types

from rules.raid.scenario.keys import SCHEMA
from rules.typed import plain_key

Document = dict[str, Any]
assert isinstance(SCHEMA, types.StructType)
_TOP = {"extends": types.StrType()} | {field.name: field.type for field in SCHEMA.fields}
_QUOTED_NUMBER = re.compile(r" *-?[0-9]{1,9}(\.[0-9]{1,2})? *")  # "6.000" could be thousands
_LOWER_CASE = ("art", "extends")


def as_meant(own: Document) -> list[Document]:
    """The document with plain keys and values, and then whatever had strayed under a heading."""
    strays: list[Document] = []
    mended = _table(own, _TOP, None, strays)
    if isinstance(mended.get("name"), str):
        mended["name"] = mended["name"].strip().lower()
    return [mended, *(part for stray in strays for part in as_meant(stray))]


def _table(table: Document, fields: Document, other: Any, strays: list[Document]) -> Document:
    """`other` is the type of a key that is no field, if there may be such."""
    mended: Document = {}
    for typed, value in table.items():
        key = typed if typed in fields else plain_key(typed)
        if key not in fields and key in _TOP and fields is not _TOP:
            strays.append({key: value})
        elif key != typed and (key in table or key in mended or not (key in fields or other)):
            mended[typed] = value
        elif key in fields and key in _LOWER_CASE and isinstance(value, str):
            mended[key] = value.strip().lower()
        elif key == "label" and isinstance(value, str):
            mended[key] = value.strip().upper()
        else:
            mended[key] = _value(value, fields.get(key, other), strays)
    return mended


def _value(value: Any, wanted: Any, strays: list[Document]) -> Any:
    if isinstance(value, dict) and isinstance(wanted, types.StructType):
        return _table(value, {field.name: field.type for field in wanted.fields}, None, strays)
    if isinstance(value, dict) and isinstance(wanted, types.DictType):
        if isinstance(wanted.value_type, types.StrType):
            return _table(value, {}, wanted.value_type, strays)
        return {key: _value(entry, wanted.value_type, strays) for key, entry in value.items()}
    if isinstance(value, list) and isinstance(wanted, types.VarTupleType):
        return [_value(item, wanted.item_type, strays) for item in value]
    if isinstance(value, list) and isinstance(wanted, types.TupleType):
        return [_value(item, wanted.item_types[0], strays) for item in value]
    if isinstance(value, str) and _is_number(wanted) and _QUOTED_NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    if isinstance(value, str) and isinstance(wanted, types.LiteralType | types.UnionType):
        return plain_key(value)
    return value


def _is_number(wanted: Any) -> bool:
    either = wanted.types if isinstance(wanted, types.UnionType) else [wanted]
    return any(isinstance(one, types.IntType | types.FloatType) for one in either)


def with_decimals(value: Any, wanted: Any = SCHEMA) -> Any:
    """A stored scenario in which every measurement is a float again."""
    match wanted, value:
        case types.FloatType(), int() if type(value) is int and abs(value) < 2**53:
            return float(value)
        case types.UnionType(), _:
            return with_decimals(value, wanted.types[0])
        case types.StructType(), dict():
            fields = {field.encode_name: field.type for field in wanted.fields}
            return {key: with_decimals(part, fields.get(key)) for key, part in value.items()}
        case types.DictType(), dict():
            return {key: with_decimals(part, wanted.value_type) for key, part in value.items()}
        case types.VarTupleType(), list():
            return [with_decimals(part, wanted.item_type) for part in value]
        case types.TupleType(), list():
            return [with_decimals(part, wanted.item_types[0]) for part in value]
    return value


def inherited_keys(own: Document, base: Document) -> None:
    """Let `loot.Pigs` be the inherited `loot.pig`, unless it is a whole new entry of its own."""
    for part, whole in (
        ("loot", {"name", "carried"}),
        ("terrain", {"kind"}),
        ("events", {"title"}),
    ):
        entries, known = own.get(part), base.get(part, {})
        for key, entry in list(entries.items()) if isinstance(entries, dict) else ():
            names = {
                plain_key(str(name)): old
                for old, kind in known.items()
                for name in (old, f"{old}s", kind.get("name", old), kind.get("plural", old))
            }
            meant = names.get(plain_key(key))
            new = isinstance(entry, dict) and whole <= entry.keys()
            if meant and key not in known and meant not in own[part] and not new:
                own[part][meant] = own[part].pop(key)
