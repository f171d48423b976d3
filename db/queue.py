"""Work that is due: posts to send and games to wake.

A claim moves the due time on by a lease. Whoever dies holding one loses it when that runs out.
"""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    Table,
    Update,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    true,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db.database import Database
from db.engine.connections import Run, run_on
from db.tables import games, posts

__all__ = [
    "Notice",
    "Queued",
    "add",
    "add_by",
    "backlog",
    "claim",
    "claim_post",
    "claim_wakes",
    "drop",
    "finish",
    "games_with_posts",
    "is_stuck",
    "line_of",
    "other_lines",
    "put_off",
    "queued",
    "set_apart",
    "stamped",
    "take_over",
    "waiting",
]


class Notice(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reference to what must be said outside a game's own posts. It holds no typed text."""

    guild_id: int
    channel_id: int  # for a `direct` one, where to ping instead, if anywhere
    kind: str
    about: int = 0  # a call, a game, a season or a day, as the kind has it
    round: int = 0
    user_id: int | None = None
    direct: bool = False  # a message to that user
    facts: dict[str, Any] = {}
    at: int = 0  # not before
    bulk: bool = False  # one of very many at once, which must give way to all else


class Queued(NamedTuple):
    id: int
    game_id: int  # 0 for a notice
    document: bytes
    attempts: int  # before this one
    nonce: str = ""
    tried_at: int | None = None  # the first try, if this is not it. Any may have reached Discord


def line_of(game_id: int) -> str:
    return f"game:{game_id}"


def stamped(row: dict[str, Any], line: str, guild_id: int) -> dict[str, Any]:
    """A new row of the outbox. A `line` that ends in a colon is made its very own."""
    nonce = secrets.token_hex(10)
    return row | {"line": line + nonce * line.endswith(":"), "nonce": nonce, "guild_id": guild_id}


async def add(connection: AsyncConnection, notices: Sequence[Notice]) -> list[str]:
    """Queue these in the transaction that caused them. Returns their lines."""
    return await run_on(connection, lambda run: add_by(run, notices))


def add_by(run: Run, notices: Sequence[Notice]) -> list[str]:
    rows = []
    for one in notices:
        topic = f"bulk {one.kind}" if one.bulk else "direct" if one.direct else "channel"
        line = f"{topic}:{'' if one.direct or one.at else one.channel_id}"
        row = {"kind": one.kind, "document": msgspec.json.encode(one), "user_id": one.user_id}
        rows.append(stamped(row | {"attempts": 0, "due_at": one.at}, line, one.guild_id))
        run(_ADD, rows[-1])
    return [row["line"] for row in rows]


async def drop(connection: AsyncConnection, guild_id: int, kind: str) -> None:
    """A server's notices of one kind."""
    theirs = (posts.c.game_id.is_(None), posts.c.guild_id == guild_id, posts.c.kind == kind)
    await connection.execute(delete(posts).where(*theirs))


_earlier = posts.alias()
_IS_NEXT = ~exists().where(_earlier.c.line == posts.c.line, _earlier.c.id < posts.c.id)
_DUE = (posts.c.due_at <= bindparam("now")) & _IS_NEXT
_IS_A_GAMES = posts.c.line.startswith("game:")
_CLAIM: Update = (
    update(posts)
    .where(posts.c.line == bindparam("which"), _DUE)
    .values(
        due_at=bindparam("until"),
        attempts=posts.c.attempts + 1,
        tried_at=func.coalesce(posts.c.tried_at, bindparam("now")),
    )
    .returning(*posts.c["id", "game_id", "document", "attempts", "nonce", "tried_at"])
)
_QUEUE = select(posts.c.id, posts.c.kind).where(posts.c.game_id == bindparam("game"))
_WAITING = select(posts.c.id, posts.c.document).where(posts.c.line == bindparam("line"))
_ADD = insert(posts).inline()
_FINISH = delete(posts).where(posts.c.id == bindparam("post")).returning(posts.c.id)
_SET_BOARD = update(games).where(games.c.id == bindparam("game"))


async def games_with_posts(db: Database, now: int, most: int) -> list[int]:
    statement = select(posts.c.game_id).where(_DUE, _IS_A_GAMES).order_by(posts.c.due_at)
    return await db.column(statement.limit(most), now=now)


async def other_lines(db: Database, now: int, shards: Collection[int], count: int) -> list[str]:
    """Those of notices and direct messages that have a post due, on these shards."""
    due = select(posts.c.line).where(_DUE, ~_IS_A_GAMES, _on(shards, count, posts))
    return await db.column(due.order_by(posts.c.due_at, posts.c.id), now=now)


async def claim(db: Database, line: str, now: int, until: int) -> Queued | None:
    """A line's oldest post, if it is due. The later ones wait behind it, which keeps the order."""
    found = await db.write_one(_CLAIM, {"which": line, "now": now, "until": until})
    for post_id, game_id, document, attempts, nonce, first_try in found:
        tried_at = first_try if attempts > 1 or first_try != now else None
        return Queued(post_id, game_id or 0, document, attempts - 1, nonce, tried_at)
    return None


async def claim_post(db: Database, game_id: int, now: int, until: int) -> Queued | None:
    return await claim(db, line_of(game_id), now, until)


async def set_apart(db: Database, post_id: int, now: int, tried_at: int | None) -> None:
    """Give a direct message a line of its own, so that its game never waits for it."""
    line = f"direct:{post_id}"
    apart = update(posts).where(posts.c.id == post_id)
    await db.change(apart.values(line=line, due_at=now, attempts=0, tried_at=tried_at))
    db.on_posts([line])


async def queued(db: Database, game_id: int) -> list[tuple[int, str]]:
    """(id, kind) of a game's posts, in order."""
    return sorted((post_id, kind) for post_id, kind in await db.rows(_QUEUE, game=game_id))


async def waiting(db: Database, game_id: int) -> list[tuple[int, bytes]]:
    """(id, document) of the posts in a game's own line, in order."""
    rows = await db.look_up(_WAITING, {"line": line_of(game_id)})
    return sorted((post_id, document) for post_id, document in rows)


async def is_stuck(db: Database, game_id: int, started_at: int) -> bool:
    """Whether the turn waits behind a post that failed, or that an earlier run left."""
    rows = await db.rows(select(*posts.c["kind", "attempts", "due_at"]).filter_by(game_id=game_id))
    held_up = any(row.attempts or (row.due_at or 0) < started_at for row in rows)
    failing = any(row.attempts for row in rows)
    return failing or (held_up and any(row.kind in ("call", "direct") for row in rows))


async def finish(
    db: Database, game_id: int, ids: list[int], board_id: int | None, then: Sequence[Notice] = ()
) -> None:
    def work(run: Run) -> list[str]:
        gone = [row for post_id in sorted(ids) for row in run(_FINISH, {"post": post_id})]
        if board_id is not None:
            run(_SET_BOARD, {"game": game_id, "board_id": board_id})
        return add_by(run, then if gone else ())  # unless another process has

    db.on_posts(await db.transact(work, one_statement=not (ids[1:] or board_id or then)))


async def put_off(db: Database, post_id: int, until: int) -> None:
    """After a failed attempt, which its claim has counted."""
    await db.change(update(posts).filter_by(id=post_id).values(due_at=until))


def _on(shards: Collection[int], count: int, table: Table = games) -> ColumnElement[bool]:
    return true() if len(shards) == count else (table.c.guild_id // 2**22 % count).in_(shards)


async def take_over(db: Database, now: int, shards: Collection[int], count: int) -> None:
    """Make due all posts of these shards that an earlier run had claimed, put off or shelved."""
    held = posts.c.due_at.is_(None) | ((posts.c.due_at > now) & (posts.c.attempts > 0))
    await db.change(update(posts).where(held, _on(shards, count, posts)).values(due_at=now))


async def claim_wakes(
    db: Database, now: int, until: int, most: int, shards: Collection[int] = (0,), count: int = 1
) -> list[int]:
    """Only games on these shards, of so many."""
    due = select(games.c.id).where(games.c.wake_at <= now, _on(shards, count))
    due = due.order_by(games.c.wake_at).limit(most)
    if not await db.rows(due):
        return []
    claim = update(games).where(games.c.id.in_(due.with_for_update(skip_locked=True)))
    async with db.write() as connection:
        claimed = await connection.execute(claim.values(wake_at=until).returning(games.c.id))
        return list(claimed.scalars())


async def backlog(db: Database, now: int) -> tuple[int, int]:
    """How many posts are queued, and how many deadlines have passed unhandled."""
    overdue: Any = select(func.count()).where(games.c.wake_at.is_not(None), games.c.deadline < now)
    waiting = await db.value(select(func.count()).where(posts.c.due_at.is_not(None)))
    return waiting or 0, await db.value(overdue) or 0
