"""The dailies' results, puzzles, posts and reminders."""

from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, delete, select, update

from db import queue
from db.database import Database
from db.queue import Notice
from db.tables import dailies, daily_posts, games, holders, puzzles, streak_reminders

__all__ = [
    "Bulletin",
    "Puzzle",
    "Reminder",
    "Result",
    "arrange_post",
    "bulletin",
    "change_post",
    "claim_edit",
    "claim_post",
    "drop_reminder",
    "edits_due",
    "is_being_played",
    "keep_puzzle",
    "move_reminder",
    "posts_due",
    "puzzle",
    "reminder",
    "reminders_due",
    "results",
    "results_of",
    "save_reminder",
    "solve_puzzle",
    "unsolved",
]


class Result(NamedTuple):
    """Of a daily that was played to its end."""

    day: int
    kind: str
    user_id: int
    name: str
    score: int
    game_id: int


class Puzzle(NamedTuple):
    par: int
    document: bytes | None


class Bulletin(NamedTuple):
    """A row of `daily_posts`."""

    guild_id: int
    day: int
    since: int
    due_at: int | None
    unsure_at: int | None
    channel_id: int | None
    message_id: int | None
    edit_at: int | None
    refused: bool


class Reminder(NamedTuple):
    user_id: int
    guild_id: int
    channel_id: int
    day: int
    due_at: int


_RESULTS = (
    select(games.c.day, games.c.kind, *holders.c["user_id", "name", "score"], games.c.id)
    .select_from(games.join(holders, (holders.c.game_id == games.c.id) & holders.c.counts))
    .where(games.c.ranked, holders.c.user_id.is_not(None))
    .order_by(games.c.day, holders.c.score.desc(), games.c.finished_at, games.c.id)
)
_OF_DAYS = _RESULTS.where(
    games.c.guild_id == bindparam("guild"),
    games.c.day.between(bindparam("first"), bindparam("last")),
)


async def _write(db: Database, statement: Executable, post: Notice | None = None) -> bool:
    """Whether it changed a row. Only then is the `post` queued."""
    async with db.write() as connection:
        changed = bool((await connection.execute(statement)).rowcount)
        lines = await queue.add(connection, [post] if changed and post else [])
    db.on_posts(lines)
    return changed


async def results(db: Database, guild_id: int, first: int, last: int) -> list[Result]:
    """By day, then best first, and of equal scores the first to finish."""
    return list(map(Result._make, await db.rows(_OF_DAYS, guild=guild_id, first=first, last=last)))


async def results_of(db: Database, guild_id: int, user_id: int) -> list[Result]:
    """By day."""
    theirs = (holders.c.user_id == user_id, holders.c.guild_id == guild_id)
    return list(map(Result._make, await db.rows(_RESULTS.where(*theirs, games.c.day.is_not(None)))))


async def is_being_played(db: Database, guild_id: int, day: int) -> bool:
    running = (games.c.guild_id == guild_id, games.c.day == day, games.c.status == "running")
    return bool(await db.rows(select(games.c.id).where(*running).limit(1)))


async def puzzle(db: Database, guild_id: int, day: int, kind: str) -> Puzzle | None:
    found = select(puzzles.c.par, puzzles.c.document).filter_by(
        guild_id=guild_id, day=day, kind=kind
    )
    return next(map(Puzzle._make, await db.rows(found)), None)


async def keep_puzzle(db: Database, guild_id: int, day: int, kind: str, offered: Puzzle) -> Puzzle:
    """The day's puzzle, which is the first one offered."""
    first = db.insert(puzzles).values(guild_id=guild_id, day=day, kind=kind, **offered._asdict())
    await db.change(first.on_conflict_do_nothing())
    return await puzzle(db, guild_id, day, kind) or offered


async def solve_puzzle(db: Database, guild_id: int, day: int, kind: str, document: bytes) -> None:
    which = update(puzzles).filter_by(guild_id=guild_id, day=day, kind=kind)
    await db.change(which.values(document=document))


async def unsolved(db: Database) -> list[tuple[int, int, bytes]]:
    """(server, day, seed) of the puzzles that a daily post will want, the oldest first."""
    same = (dailies.c.guild_id == puzzles.c.guild_id) & (dailies.c.day == puzzles.c.day)
    found = (
        select(dailies)
        .select_from(dailies.join(puzzles, same))
        .join(daily_posts, daily_posts.c.guild_id == dailies.c.guild_id)
        .where(puzzles.c.document.is_(None), daily_posts.c.due_at.is_not(None))
        .order_by(dailies.c.day, daily_posts.c.due_at)
    )
    return [tuple(row) for row in await db.rows(found)]


async def bulletin(db: Database, guild_id: int) -> Bulletin | None:
    found = select(daily_posts).where(daily_posts.c.guild_id == guild_id)
    return next(map(Bulletin._make, await db.rows(found)), None)


async def arrange_post(db: Database, guild_id: int, today: int, now: int) -> None:
    """Have a server's post and reminders timed afresh. Only a refused day is posted again."""
    fresh = {"since": today, "due_at": now, "refused": False}
    first = db.insert(daily_posts).values(guild_id=guild_id, day=today - 1, **fresh)
    theirs = update(streak_reminders).where(streak_reminders.c.guild_id == guild_id)
    refused = update(daily_posts).where(daily_posts.c.guild_id == guild_id, daily_posts.c.refused)
    async with db.write() as connection:
        if (await connection.execute(refused.values(day=daily_posts.c.day - 1))).rowcount:
            await queue.drop(connection, guild_id, "bulletin")
        await connection.execute(
            first.on_conflict_do_update(index_elements=["guild_id"], set_=fresh)
        )
        await connection.execute(theirs.values(due_at=now))


async def _due(db: Database, column: str, now: int) -> list[int]:
    due = select(daily_posts.c.guild_id).where(daily_posts.c[column] <= now)
    return await db.column(due.order_by(daily_posts.c[column]))


async def posts_due(db: Database, now: int) -> list[int]:
    return await _due(db, "due_at", now)


async def edits_due(db: Database, now: int) -> list[int]:
    return await _due(db, "edit_at", now)


async def _claim(db: Database, guild_id: int, column: str, now: int, until: int) -> Bulletin | None:
    due = (daily_posts.c.guild_id == guild_id, daily_posts.c[column] <= now)
    claim = update(daily_posts).where(*due).values({column: until}).returning(daily_posts)
    async with db.write() as connection:
        return next(map(Bulletin._make, (await connection.execute(claim)).all()), None)


async def claim_post(db: Database, guild_id: int, now: int, until: int) -> Bulletin | None:
    return await _claim(db, guild_id, "due_at", now, until)


async def claim_edit(db: Database, guild_id: int, now: int, until: int) -> Bulletin | None:
    return await _claim(db, guild_id, "edit_at", now, until)


async def change_post(
    db: Database, seen: Bulletin, *unchanged: str, post: Notice | None = None, **values: Any
) -> bool:
    """False, with nothing written, unless the columns named `unchanged` are as they were seen."""
    same = [daily_posts.c[name].is_not_distinct_from(getattr(seen, name)) for name in unchanged]
    row = update(daily_posts).where(daily_posts.c.guild_id == seen.guild_id, *same)
    return await _write(db, row.values(values), post)


async def reminder(db: Database, user_id: int, guild_id: int) -> Reminder | None:
    found = select(streak_reminders).filter_by(user_id=user_id, guild_id=guild_id)
    return next(map(Reminder._make, await db.rows(found)), None)


async def save_reminder(db: Database, one: Reminder) -> None:
    await db.change(db.upsert(streak_reminders, **one._asdict()))


async def drop_reminder(db: Database, user_id: int, guild_id: int) -> None:
    await db.change(delete(streak_reminders).filter_by(user_id=user_id, guild_id=guild_id))


async def move_reminder(
    db: Database, seen: Reminder, day: int, due_at: int, post: Notice | None = None
) -> bool:
    """False if it has been moved or dropped since it was seen."""
    same = {"user_id": seen.user_id, "guild_id": seen.guild_id, "due_at": seen.due_at}
    moved = update(streak_reminders).filter_by(**same).values(day=day, due_at=due_at)
    return await _write(db, moved, post)


async def reminders_due(db: Database, now: int) -> list[Reminder]:
    due = select(streak_reminders).where(streak_reminders.c.due_at <= now)
    return list(map(Reminder._make, await db.rows(due.order_by(streak_reminders.c.due_at))))
