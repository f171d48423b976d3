"""A game's log: one entry for each action, each chained to those before by a digest."""

import hashlib
from collections.abc import Iterable
from typing import Any, Literal, TypeVar

import msgspec

By = Literal[
    "player", "computer", "stand-in", "host", "umpire", "village", "clock", "rules", "unasked"
]  # fmt: skip


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`action` and `events` are plain JSON, so that any release can read and check them."""

    number: int
    at: int
    rules: int
    by: By
    action: dict[str, Any] | None  # None where the umpire took a turn back
    events: list[dict[str, Any]]
    dice: list[tuple[int, int]]  # (sides, face)
    back_to: int | None = None  # the entry whose state was restored
    stand_ins: list[int] = []  # the seats that a stand-in has acted for in this turn
    digest: str = ""


def canonical(document: Any) -> bytes:
    return msgspec.json.encode(msgspec.to_builtins(document), order="sorted")


def chained(previous: str, document: Any) -> str:
    return hashlib.sha256(previous.encode() + canonical(document)).hexdigest()


def sealed(previous: str, entry: Entry) -> Entry:
    blank = msgspec.structs.replace(entry, digest="")
    return msgspec.structs.replace(entry, digest=chained(previous, blank))


def opening(commitment: str, kind: str, setup: bytes, options: Any, wishes: Iterable[str]) -> str:
    """The digest before the first entry. It covers all that the first state is made from."""
    return chained(commitment, [kind, msgspec.json.decode(setup), options, list(wishes)])


Logged = TypeVar("Logged", bound=tuple[Entry, *tuple[Any, ...]])


def still_standing(logged: Iterable[Logged]) -> list[Logged]:
    """Without the turns that were taken back."""
    kept: list[Logged] = []
    for item in logged:
        if (back_to := item[0].back_to) is not None:
            kept = [earlier for earlier in kept if earlier[0].number <= back_to]
        else:
            kept.append(item)
    return kept
