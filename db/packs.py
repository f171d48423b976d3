"""A game's log, whether it is still in rows or has been packed.

Packing only compresses. No rule is run to unpack, so a game reads the same under any release.
"""

import asyncio
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import BigInteger, bindparam, delete, insert, null, select, update

from db.database import Database
from db.refusals import Newer
from db.tables import games, log, notes, packs

__all__ = ["Line", "due", "lines", "pack"]

FORMAT = 1
PART = 790  # bytes, five to a page of SQLite's. Whole packs leave two fifths of the pages empty
_BEFORE = 2**30  # taken from a part's number, so that it sorts before every line


class Line(NamedTuple):
    number: int
    entry: bytes
    snapshot: bytes | None
    note: str | None = None  # never packed, so that it can be erased


class _Pack(msgspec.Struct, array_like=True):
    """Like with like, which compresses best."""

    format: int
    numbers: list[int]
    entries: list[bytes]
    snapshots: list[bytes | None]


_GAME = bindparam("game", type_=BigInteger)
_NOTED = log.outerjoin(notes, (notes.c.game_id == log.c.game_id) & (notes.c.number == log.c.number))
_ROWS = (
    select(log.c.number, log.c.entry, log.c.snapshot, notes.c.text)
    .select_from(_NOTED)
    .where(log.c.game_id == _GAME, log.c.number.between(bindparam("first"), bindparam("last")))
)
_PACK = select(packs.c.part - _BEFORE, packs.c.document, null(), null()).where(
    packs.c.game_id == _GAME
)
# One statement, so that a game that is being packed is seen either before or after.
_LINES = {
    False: _ROWS.union_all(_PACK),
    True: _ROWS.where(log.c.snapshot.is_not(None)).union_all(_PACK),
}
_VERSIONS = select(games.c.id, games.c.version).where(games.c.id.in_(bindparam("ids")))
_UNCHANGED = (games.c.id == _GAME, games.c.version == bindparam("seen"))
_MARK = update(games).where(*_UNCHANGED).values(packed=True)
_DUE = select(games.c.id).where(
    games.c.packed.is_(False), games.c.status == "over", games.c.finished_at <= bindparam("before")
)


def _packed(found: Sequence[Line]) -> bytes:
    columns: list[Any] = [[line[part] for line in found] for part in range(3)]
    return zlib.compress(msgspec.msgpack.encode(_Pack(FORMAT, *columns)), 9)


def _unpack(document: bytes) -> list[tuple[int, bytes, bytes | None]]:
    found = msgspec.msgpack.decode(zlib.decompress(document), type=_Pack)
    if found.format > FORMAT:
        raise Newer("storage.newer", found=found.format, known=FORMAT)
    return list(zip(found.numbers, found.entries, found.snapshots, strict=True))


async def lines(
    db: Database, game_id: int, first: int = 0, last: int | None = None, news_only: bool = False
) -> list[Line]:
    """In order. With `news_only`, only those that have a snapshot."""
    last = 2**31 - 1 if last is None else last
    rows = await db.rows(_LINES[news_only], game=game_id, first=first, last=last)
    found = sorted(map(Line._make, rows))
    if parts := [part.entry for part in found if part.number < 0]:
        noted = select(notes.c.number, notes.c.text).where(notes.c.game_id == game_id)
        said = dict(await db.rows(noted))
        found[: len(parts)] = [
            Line(number, entry, snapshot, said.get(number))
            for number, entry, snapshot in _unpack(b"".join(parts))
            if first <= number <= last and (snapshot or not news_only)
        ]
    return found


async def due(db: Database, before: int, most: int) -> list[int]:
    """Games that finished `before` then, and have not been packed since they were last saved."""
    return [game_id for (game_id,) in await db.rows(_DUE.limit(most), before=before)]


async def pack(db: Database, game_ids: Sequence[int]) -> None:
    """In one transaction. A game that is saved meanwhile is left for next time."""
    ready = []
    for game_id, seen in await db.rows(_VERSIONS, ids=game_ids):
        document = await asyncio.to_thread(_packed, await lines(db, game_id))
        ready.append((game_id, seen, document))
    async with db.write() as connection:
        done = [
            {"game_id": game_id, "part": at // PART, "document": document[at : at + PART]}
            for game_id, seen, document in ready
            if (await connection.execute(_MARK, {"game": game_id, "seen": seen})).rowcount
            for at in range(0, len(document), PART)
        ]
        if ids := {one["game_id"] for one in done}:
            await connection.execute(delete(log).where(log.c.game_id.in_(ids)))
            await connection.execute(delete(packs).where(packs.c.game_id.in_(ids)))
            await connection.execute(insert(packs), done)
