"""One outbox for games, the club and the dailies. What was queued keeps its nonce.

And for the club: guests, who avoids whom, a season's terms, and who named a game.
"""

import hashlib
import json

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_SET = sa.text(
    "UPDATE posts SET line = :line, nonce = :nonce, guild_id = :guild, tried_at = :tried"
    " WHERE id = :id"
)
_ADD = sa.text(
    "INSERT INTO posts (kind, document, attempts, due_at, line, nonce, tried_at, guild_id, user_id)"
    " VALUES (:kind, :document, 0, 0, :line, :nonce, 0, :guild_id, :user_id)"
)


def _add(line: str, nonce: str, **notice: int | str | None) -> None:
    row = {"user_id": None, **notice, "document": json.dumps(notice).encode()}
    op.get_bind().execute(_ADD, row | {"line": line, "nonce": nonce})


def _rows(query: str) -> list[sa.RowMapping]:
    return list(op.get_bind().execute(sa.text(query)).mappings())


def upgrade() -> None:
    new = {"line": sa.Text, "nonce": sa.Text, "guild_id": sa.BigInteger}
    for name, type_ in (new | {"tried_at": sa.BigInteger, "user_id": sa.BigInteger}).items():
        op.add_column("posts", sa.Column(name, type_))
    joined = "posts JOIN games ON games.id = game_id"
    for one in _rows(f"SELECT posts.id, game_id, attempts, games.guild_id, seed FROM {joined}"):
        nonce = f"{hashlib.sha256(one['seed']).hexdigest()[:8]}{one['id']}"
        values = {"id": one["id"], "line": f"game:{one['game_id']}", "guild": one["guild_id"]}
        tried = 0 if one["attempts"] else None
        op.get_bind().execute(_SET, values | {"nonce": nonce, "tried": tried})
    with op.batch_alter_table("posts", table_kwargs={"sqlite_autoincrement": True}) as posts:
        posts.alter_column("game_id", existing_type=sa.BigInteger, nullable=True)
        for name, type_ in new.items():
            posts.alter_column(name, existing_type=type_, nullable=False)
    op.create_index("posts_by_line", "posts", ["line", "id"])

    for one in _rows("SELECT * FROM notices ORDER BY id"):
        nonce, direct = f"club{one['guild_id'] % 10**8}-{one['id']}", one["kind"] == "followed"
        kept = {k: one[k] for k in ("guild_id", "channel_id", "kind", "about", "round", "user_id")}
        line = f"direct:{nonce}" if direct else f"channel:{one['channel_id']}"
        _add(line, nonce, direct=direct, **kept)
    op.drop_table("notices")

    op.add_column("seasons", sa.Column("lost_at", sa.BigInteger))
    for name, type_, usual in (("channel_id", sa.BigInteger, "0"), ("walkover", sa.Boolean, "0")):
        op.add_column("sitters", sa.Column(name, type_, nullable=False, server_default=usual))
    unopened = "SELECT id FROM sittings WHERE game_id IS NULL AND closes_at IS NULL"
    op.execute(f"UPDATE sitters SET walkover = TRUE WHERE sitting_id IN ({unopened})")
    _club()


def _club() -> None:
    op.add_column("games", sa.Column("named_by", sa.BigInteger))
    op.add_column("seasons", sa.Column("terms", sa.Text, nullable=False, server_default="{}"))
    op.add_column(
        "entrants", sa.Column("joined_at", sa.BigInteger, nullable=False, server_default="0")
    )
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "guests",
        sa.Column("game_id", sa.BigInteger, game, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("welcome", sa.Boolean, nullable=False),
    )
    op.create_table(
        "avoided",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("other_id", sa.BigInteger, primary_key=True),
    )
