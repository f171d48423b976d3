"""Loading and saving one game. The statements are built once, since every command runs them."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, delete, exc, insert, select, update

from db import packs, queue
from db.database import Database
from db.engine.connections import Run
from db.tables import (
    dailies,
    daily_posts,
    games,
    guests,
    holders,
    log,
    notes,
    people,
    posts,
    preferences,
    setups,
)

Values = dict[str, Any]


@dataclass
class Stored:
    """A row of `games`, and for each seat (user_id, name, piece, preferences)."""

    row: Values
    people: list[tuple[int | None, str, str, bytes | None]]
    results: list[tuple[int | None, float | None]] = field(default_factory=list)  # score and win


@dataclass
class Changes:
    """All that one transaction writes. `people` is None if the seats are as they were."""

    row: Values
    people: list[Values] | None = None
    entries: list[Values] = field(default_factory=list)
    posts: list[Values] = field(default_factory=list)
    notes: list[Values] = field(default_factory=list)
    setup: bytes | None = None  # the document, if the row names a new one
    posts_due_at: int | None = None  # for all that is queued, to send it after parking
    shelved: int | None = None  # the post that parking holds back
    holders: list[Values] | None = None  # all of them, if any has changed
    notices: Sequence[queue.Notice] = ()
    guests: Mapping[int, bool] = field(default_factory=dict)  # and whether each is welcome
    unsaid: Sequence[tuple[int, int]] = ()  # users whose words after that entry go, if not yet told


class Conflict(Exception):
    """Someone else saved the game first."""


class SlotTaken(Exception):
    pass


def _select(condition: ColumnElement[bool]) -> Select[Any]:
    # One statement, so that the game and its people come from the same commit.
    seated = games.outerjoin(people, people.c.game_id == games.c.id).outerjoin(
        preferences, preferences.c.user_id == people.c.user_id
    )
    person = (people.c.user_id, people.c.name, people.c.piece, preferences.c.document)
    statement: Any = (
        select(games, people.c.seat, *person, people.c.score, people.c.win)
        .select_from(seated)
        .where(condition)
    )
    ordered: Select[Any] = statement.order_by(games.c.id, people.c.seat)
    return ordered


_COLUMNS = games.c.keys()
_BY_ID = _select(games.c.id == bindparam("id"))
_UNCHANGED = (games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
_SAVE = update(games).where(*_UNCHANGED).returning(games.c.id)
_CREATE = insert(games).returning(games.c.id)
_INSERT = {table: insert(table).inline() for table in (people, holders, log, posts, notes)}
_CLEAR = {t: delete(t).where(t.c.game_id == bindparam("game")) for t in (people, holders)}
_SHOW_SCORES = update(daily_posts).where(daily_posts.c.guild_id == bindparam("guild"))
_TAKEN = (exc.IntegrityError, sqlite3.IntegrityError)


async def _load(db: Database, statement: Select[Any], values: Values) -> list[Stored]:
    found: dict[int, Stored] = {}
    for row in await db.look_up(statement, values):
        if row[0] not in found:
            found[row[0]] = Stored(dict(zip(_COLUMNS, row, strict=False)), [])
        if row[len(_COLUMNS)] is not None:
            found[row[0]].people.append(row[len(_COLUMNS) + 1 : -2])
            found[row[0]].results.append(row[-2:])
    return list(found.values())


async def by_id(db: Database, game_id: int) -> Stored | None:
    return next(iter(await _load(db, _BY_ID, {"id": game_id})), None)


@cache
def _by_slots(count: int) -> Select[Any]:
    return _select(games.c.slot.in_([bindparam(f"slot{n}") for n in range(count)]))


async def by_slots(db: Database, slots: Sequence[str]) -> list[Stored]:
    return await _load(db, _by_slots(len(slots)), {f"slot{n}": s for n, s in enumerate(slots)})


async def former_holders(db: Database, game_id: int) -> list[tuple[Any, ...]]:
    """In the order that they left, with the columns in the order that is named here."""
    left = (holders.c.game_id == game_id, holders.c.departure.is_not(None))
    names = (
        "seat", "user_id", "name", "departure", "left_at", "score", "place", "win",
        "turns", "counts", "stand_in",
    )  # fmt: skip
    statement = select(*holders.c[names]).where(*left).order_by(holders.c.number)
    return [tuple(row) for row in await db.rows(statement)]


async def setup(db: Database, digest: str) -> bytes:
    return bytes((await db.column(select(setups.c.document).filter_by(digest=digest)))[0])


def _write_parts(run: Run, game_id: int, changes: Changes) -> list[str]:
    """Returns the lines of its notices."""
    line = queue.line_of(game_id)
    queued = [queue.stamped(post, line, changes.row["guild_id"]) for post in changes.posts]
    parts = {people: changes.people, log: changes.entries, posts: queued}
    for table, rows in {**parts, notes: changes.notes, holders: changes.holders}.items():
        for row in rows or ():
            run(_INSERT[table], row | {"game_id": game_id})
    return queue.add_by(run, changes.notices)


def _keep_setup(db: Database, run: Run, changes: Changes) -> None:
    if changes.setup is not None:
        keep = db.insert(setups).values(digest=changes.row["setup"], document=changes.setup)
        run(keep.on_conflict_do_nothing(), {})


async def create(db: Database, changes: Changes) -> int:
    """Raises SlotTaken."""

    def work(run: Run) -> int:
        _keep_setup(db, run, changes)
        game_id: int = run(_CREATE, changes.row)[0][0]
        _write_parts(run, game_id, changes)
        return game_id

    try:
        return await db.transact(work)
    except _TAKEN:
        raise SlotTaken from None


async def save(db: Database, game_id: int, seen: int, changes: Changes) -> None:
    """Raises Conflict unless the stored version is still `seen`, and SlotTaken."""
    row = changes.row | {"game": game_id, "seen": seen, "version": seen + 1, "packed": False}

    def work(run: Run) -> list[str]:
        _keep_setup(db, run, changes)
        try:
            if not run(_SAVE, row):
                raise Conflict
        except _TAKEN:
            raise SlotTaken from None
        for table, rows in ((people, changes.people), (holders, changes.holders)):
            if rows is not None:
                run(_CLEAR[table], {"game": game_id})
        if row.get("ranked") and row["mode"] == "daily" and changes.entries:
            run(_SHOW_SCORES, {"guild": row["guild_id"], "edit_at": row["touched_at"]})
        for user_id, welcome in changes.guests.items():
            run(db.upsert(guests, game_id=game_id, user_id=user_id, welcome=welcome), {})
        for user_id, number in changes.unsaid:
            told = select(log.c.number).where(log.c.game_id == game_id, log.c.snapshot.is_not(None))
            theirs = delete(notes).filter_by(game_id=game_id, user_id=user_id)
            run(theirs.where(notes.c.number > number, notes.c.number.not_in(told)), {})
        if changes.shelved is not None:
            run(update(posts).where(posts.c.id == changes.shelved), {"due_at": None})
        if changes.posts_due_at is not None:
            failed = posts.c.due_at.is_(None) | (posts.c.attempts > 0)
            queued = update(posts).where(posts.c.game_id == game_id, failed)
            run(queued, {"due_at": changes.posts_due_at, "attempts": 0})
        return _write_parts(run, game_id, changes)

    db.on_posts(await db.transact(work))


async def entries(
    db: Database, game_id: int, first: int = 0, last: int | None = None, news_only: bool = False
) -> list[tuple[bytes, bytes | None, str | None]]:
    """(entry, snapshot, note) in order."""
    return [line[1:] for line in await packs.lines(db, game_id, first, last, news_only)]


async def snapshot_numbers(db: Database, game_id: int) -> list[int]:
    return [line.number for line in await packs.lines(db, game_id, news_only=True)]


async def daily_seed(db: Database, guild_id: int, day: int, offered: bytes) -> bytes:
    """The day's seed, which is the first one offered."""
    first = db.insert(dailies).values(guild_id=guild_id, day=day, seed=offered)
    chosen = select(dailies.c.seed).where(dailies.c.guild_id == guild_id, dailies.c.day == day)
    async with db.write() as connection:
        await connection.execute(first.on_conflict_do_nothing())
        seed: bytes = (await connection.execute(chosen)).scalar_one()
    return seed
