"""Finished games are packed. The bot does that later, a few at a time."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "packs",
        sa.Column("game_id", sa.BigInteger, game, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.add_column(
        "games", sa.Column("packed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("games_to_pack", "games", ["packed", "status", "finished_at"])
    op.create_index("games_by_streak", "games", ["host_id", "guild_id", "kind", "ranked", "day"])
    # So that no question reads through a server's old games.
    for name, columns in {
        "games_by_channel": ["channel_id", "mode", "guild_id", "id"],
        "games_by_guild": ["guild_id", "status", "mode", "id"],
        "games_by_host": ["host_id", "channel_id", "guild_id", "status", "finished_at"],
    }.items():
        op.drop_index(name)
        op.create_index(name, "games", columns)
