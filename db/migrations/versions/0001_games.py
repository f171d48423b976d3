"""Games, their people, log and posts, and what servers and players have chosen."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID, INT, TEXT, BLOB = sa.BigInteger(), sa.Integer(), sa.Text(), sa.LargeBinary()
SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def needed(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in columns.items()]


def optional(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in columns.items()]


def of_game() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE")


def upgrade() -> None:
    op.create_table("meta", key("key", TEXT), *needed(value=TEXT))
    op.create_table("setups", key("digest", TEXT), *needed(document=BLOB))
    op.create_table(
        "games",
        sa.Column("id", SERIAL, primary_key=True),
        *needed(guild_id=ID, channel_id=ID, kind=TEXT, mode=TEXT, status=TEXT, version=INT),
        *needed(setup=TEXT, seed=BLOB, awaited=ID, touched_at=ID, ranked=sa.Boolean()),
        *optional(host_id=ID, slot=TEXT, deadline=ID, wake_at=ID, day=INT, board_id=ID),
        *needed(document=BLOB),
        *optional(state=BLOB),
        sa.UniqueConstraint("slot"),
        sa.ForeignKeyConstraint(["setup"], ["setups.digest"]),
        sqlite_autoincrement=True,
    )
    op.create_index("games_by_wake", "games", ["wake_at"])
    op.create_index("games_by_channel", "games", ["channel_id", "id"])
    op.create_index("games_by_guild", "games", ["guild_id", "status"])
    op.create_index("games_by_host", "games", ["host_id"])
    op.create_index("games_by_setup", "games", ["setup"])
    op.create_table(
        "people",
        key("game_id", ID),
        key("seat", INT),
        *needed(guild_id=ID, name=TEXT, piece=TEXT),
        *optional(user_id=ID, score=INT, win=sa.Float()),
        of_game(),
    )
    op.create_index("people_by_user", "people", ["user_id", "guild_id"])
    op.create_table(
        "log",
        key("game_id", ID),
        key("number", INT),
        *needed(entry=BLOB),
        *optional(snapshot=BLOB),
        of_game(),
    )
    op.create_table(
        "notes", key("game_id", ID), key("number", INT), *needed(user_id=ID, text=TEXT), of_game()
    )
    op.create_index("notes_by_user", "notes", ["user_id"])
    op.create_table(
        "posts",
        sa.Column("id", SERIAL, primary_key=True),
        *needed(game_id=ID, kind=TEXT, document=BLOB, attempts=INT),
        *optional(due_at=ID),
        of_game(),
        sqlite_autoincrement=True,
    )
    op.create_index("posts_by_game", "posts", ["game_id", "id"])
    op.create_index("posts_by_due", "posts", ["due_at"])
    op.create_table("dailies", key("guild_id", ID), key("day", INT), *needed(seed=BLOB))
    op.create_table("preferences", key("user_id", ID), *needed(document=BLOB))
    op.create_table("guilds", key("guild_id", ID), *optional(document=BLOB, left_at=ID))
    op.create_table(
        "scenarios",
        key("guild_id", ID),
        key("name", TEXT),
        *optional(user_id=ID),
        *needed(source=TEXT, document=BLOB),
    )
