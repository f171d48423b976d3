"""Lists to roll on or draw from, each channel's decks, and draws that are not yet revealed."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for owner in ("user", "guild"):
        op.create_table(
            f"dice_{owner}_lists",
            sa.Column(f"{owner}_id", sa.BigInteger, primary_key=True),
            sa.Column("name", sa.Text, primary_key=True),
            sa.Column("document", sa.LargeBinary, nullable=False),
        )
    op.create_table(
        "dice_decks",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "dice_piles",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("places", sa.LargeBinary, nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id", "name"], ["dice_decks.channel_id", "dice_decks.name"], ondelete="CASCADE"
        ),
    )
    op.create_table(
        "dice_hands",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("cards", sa.LargeBinary, nullable=False),
        sa.Column("drawn_at", sa.BigInteger, nullable=False),
    )
