"""The club's tables. `rows.py` says what each column means."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Float, ForeignKey, Index, Integer, Table, Text

from db.tables import Serial, metadata


def _key(name: str, type_: Any = BigInteger, of: str = "") -> Column[Any]:
    parent = [ForeignKey(f"{of}.id", ondelete="CASCADE")] if of else []
    return Column(name, type_, *parent, primary_key=True)


def _columns(type_: Any, names: str) -> list[Column[Any]]:
    """Those whose names end in a question mark may be empty."""
    return [Column(n.rstrip("?"), type_, nullable=n.endswith("?")) for n in names.split()]


followers = Table(
    "followers",
    metadata,
    _key("game_id", of="games"),
    _key("user_id"),
    *_columns(BigInteger, "guild_id"),
    Index("followers_by_user", "user_id", "guild_id"),
)

seekers = Table(
    "seekers",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    _key("kind", Text),
    *_columns(Text, "pace name"),
    *_columns(BigInteger, "channel_id since due_at call until"),
    *_columns(Boolean, "computers offered ready"),
    Index("seekers_by_due", "due_at"),
)

tallies = Table(
    "tallies",
    metadata,
    _key("guild_id"),
    _key("kind", Text),
    _key("user_id"),
    *_columns(Text, "name"),
    *_columns(Float, "mu? sigma? wins"),
    *_columns(Integer, "rated games contests stood_in scored points best turns covered quits"),
    Index("tallies_by_user", "user_id"),
)

changes = Table(
    "rating_changes",
    metadata,
    _key("game_id", of="games"),
    _key("user_id"),
    *_columns(BigInteger, "guild_id"),
    *_columns(Text, "kind"),
    *_columns(Integer, "number before after"),
    Index("rating_changes_by_user", "user_id", "guild_id"),
)

seasons = Table(
    "seasons",
    metadata,
    _key("id", Serial),
    *_columns(BigInteger, "guild_id channel_id user_id? opened_at due_at? lost_at?"),
    *_columns(Text, "kind timing status terms"),
    *_columns(Integer, "number rounds round"),
    *_columns(Boolean, "saga"),
    Index("seasons_by_guild", "guild_id"),
    Index("seasons_by_due", "due_at"),
    sqlite_autoincrement=True,
)

entrants = Table(
    "entrants",
    metadata,
    _key("season_id", of="seasons"),
    _key("user_id"),
    *_columns(BigInteger, "guild_id joined_at"),
    *_columns(Text, "name knacks"),
    *_columns(Integer, "hoard place?"),
    *_columns(Boolean, "active"),
    Index("entrants_by_user", "user_id", "guild_id"),
)

sittings = Table(
    "sittings",
    metadata,
    _key("id", Serial),
    Column("season_id", BigInteger, ForeignKey("seasons.id", ondelete="CASCADE")),
    *_columns(BigInteger, "guild_id channel_id thread_id? game_id? due_at? closes_at?"),
    *_columns(Text, "kind timing memory"),
    *_columns(Integer, "round number computers attempts"),
    Index("sittings_by_season", "season_id"),
    Index("sittings_by_due", "due_at"),
    Index("sittings_by_close", "closes_at"),
    sqlite_autoincrement=True,
)

sitters = Table(
    "sitters",
    metadata,
    _key("sitting_id", of="sittings"),
    _key("user_id"),
    *_columns(BigInteger, "guild_id channel_id"),
    *_columns(Boolean, "walkover"),
    *_columns(Text, "name scar?"),
    *_columns(Integer, "seat points? score foe?"),
    Index("sitters_by_user", "user_id"),
)
