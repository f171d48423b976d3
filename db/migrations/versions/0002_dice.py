"""Recent, private and saved rolls, and panels."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID, TEXT = sa.BigInteger(), sa.Text()


def key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def needed(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in columns.items()]


def upgrade() -> None:
    op.create_table(
        "dice_rolls",
        sa.Column("id", ID.with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("guild_id", ID),
        *needed(channel_id=ID, user_id=ID, name=TEXT, summary=TEXT, rolled_at=ID),
        sqlite_autoincrement=True,
    )
    op.create_index("dice_rolls_by_channel", "dice_rolls", ["channel_id", "id"])
    op.create_index("dice_rolls_by_age", "dice_rolls", ["rolled_at"])
    op.create_table(
        "dice_private",
        key("user_id", ID),
        key("id", ID),
        sa.Column("guild_id", ID),
        *needed(message=TEXT, summary=TEXT, rolled_at=ID),
    )
    op.create_index("dice_private_by_age", "dice_private", ["rolled_at"])
    op.create_table(
        "dice_texts", key("user_id", ID), key("digest", TEXT), *needed(text=TEXT, used=ID)
    )
    op.create_table("dice_user_saved", key("user_id", ID), key("name", TEXT), *needed(text=TEXT))
    op.create_table("dice_guild_saved", key("guild_id", ID), key("name", TEXT), *needed(text=TEXT))
    op.create_table(
        "dice_panels",
        key("channel_id", ID),
        *needed(guild_id=ID, message_id=ID, follows=sa.Boolean(), document=sa.LargeBinary()),
    )
