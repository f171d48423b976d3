"""The game of each kind that a player last had open in a channel."""

from typing import NamedTuple

from sqlalchemy import bindparam, select, text

from db.database import Database
from db.tables import opened

__all__ = ["Opened", "in_channel", "note"]


class Opened(NamedTuple):
    kind: str
    game_id: int
    number: int  # higher for a later one, even within a second
    opened_at: int


_IN_CHANNEL = (
    select(*opened.c[Opened._fields])
    .where(opened.c.user_id == bindparam("user"), opened.c.channel_id == bindparam("channel"))
    .order_by(opened.c.number.desc())
)


# As text, which both databases take: SQLAlchemy would compile an upsert anew for every command.
_NOTE = text(
    "INSERT INTO opened (user_id, channel_id, kind, game_id, number, opened_at)"
    " SELECT :user_id, :channel_id, :kind, id, :number, :opened_at FROM games WHERE id = :game_id"
    " ON CONFLICT (user_id, channel_id, kind) DO UPDATE SET"
    " game_id = excluded.game_id, number = excluded.number, opened_at = excluded.opened_at"
).bindparams(*(bindparam(column.name, type_=column.type) for column in opened.c))


async def in_channel(db: Database, user_id: int, channel_id: int) -> list[Opened]:
    """The latest first."""
    rows = await db.look_up(_IN_CHANNEL, {"user": user_id, "channel": channel_id})
    return [Opened(*row) for row in rows]


async def note(db: Database, user_id: int, channel_id: int, one: Opened) -> None:
    """Does nothing if the game has been deleted meanwhile."""
    values = {"user_id": user_id, "channel_id": channel_id, **one._asdict()}
    await db.write_one(_NOTE, values)
