"""Who plays a raid's village, and what a host has typed at the desk."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "desks",
        sa.Column("game_id", sa.BigInteger, game, primary_key=True),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.add_column("games", sa.Column("village_id", sa.BigInteger))
