"""The tables. Times are whole Unix seconds, and documents are JSON that carries its format."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

# SQLite counts by itself only in a column that is declared INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")


def _game_id(primary_key: bool = True) -> Column[Any]:
    key = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game_id", BigInteger, key, primary_key=primary_key, nullable=False)


meta = Table(
    "meta",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# A game's own copy of its scenario or sheet. Equal copies are stored once.
setups = Table(
    "setups",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("document", LargeBinary, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("host_id", BigInteger),
    Column("kind", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("status", Text, nullable=False),
    # What the game occupies: a channel, or a player's one daily. Being unique, it settles races.
    Column("slot", Text, unique=True),
    Column("version", Integer, nullable=False),
    Column("setup", Text, ForeignKey("setups.digest"), nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Column("state", LargeBinary),
    Column("awaited", BigInteger, nullable=False),  # one bit for each seat
    Column("deadline", BigInteger),
    Column("wake_at", BigInteger),
    Column("touched_at", BigInteger, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("day", Integer),  # of a daily game, counted from 1970
    Column("board_id", BigInteger),  # the message that is edited in place
    Column("finished_at", BigInteger),
    Column("name", Text, nullable=False, server_default=""),  # if it was given one
    Column("named_by", BigInteger),
    Column("counted", Boolean, nullable=False, server_default=false()),  # in the club's tallies
    Column("packed", Boolean, nullable=False, server_default=false()),
    Column("village_id", BigInteger),  # the member who plays a raid's gnomes
    Index("games_to_pack", "packed", "status", "finished_at"),
    Index("games_to_count", "counted", "status", "guild_id", "finished_at", "id"),
    Index("games_by_wake", "wake_at"),
    Index("games_by_channel", "channel_id", "mode", "guild_id", "id"),
    Index("games_by_guild", "guild_id", "status", "mode", "id"),
    Index("games_by_day", "guild_id", "day"),
    Index("games_by_host", "host_id", "channel_id", "guild_id", "status", "finished_at"),
    Index("games_by_streak", "host_id", "guild_id", "kind", "ranked", "day"),
    Index("games_by_setup", "setup"),
    sqlite_autoincrement=True,
)

# Ids and names are kept out of the state and the log, so a person can be erased.
people = Table(
    "people",
    metadata,
    _game_id(),
    Column("seat", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("piece", Text, nullable=False),  # the troll's name
    Column("score", Integer),
    Column("win", Float),  # a tie splits it
    Index("people_by_user", "user_id", "guild_id"),
)

# Everyone who has given up a seat in play and, once the game is over, everyone else: its results.
holders = Table(
    "holders",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("departure", Text),  # how they left; empty if they stayed to the end
    Column("left_at", BigInteger),
    Column("score", Integer),
    Column("place", Integer),
    Column("win", Float),  # empty unless it counts, and against other people
    Column("turns", Integer, nullable=False, server_default="0"),  # that they took themselves
    # Whether this is a result of theirs. It is final once the game is over.
    Column("counts", Boolean, nullable=False, server_default=false()),
    Column("stand_in", Boolean, nullable=False, server_default=false()),  # mostly played the seat
    Index("holders_by_user", "user_id", "guild_id"),
)

# The members and roles that a lobby has invited, and those whom its host has removed.
guests = Table(
    "guests",
    metadata,
    _game_id(),
    Column("user_id", BigInteger, primary_key=True),
    Column("welcome", Boolean, nullable=False),
)

# Whom a player has asked never to be seated with.
avoided = Table(
    "avoided",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("other_id", BigInteger, primary_key=True),
)

# The game of each kind that a player last had open in a channel, which their commands then mean.
opened = Table(
    "opened",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    Column("kind", Text, primary_key=True),
    _game_id(primary_key=False),
    Column("number", Integer, nullable=False),
    Column("opened_at", BigInteger, nullable=False),
    Index("opened_by_game", "game_id"),
)

log = Table(
    "log",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True),
    Column("entry", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary),  # the state after an entry that the table was told of
)

# A finished game's rows of `log`, compressed together and cut into parts that fill pages.
packs = Table(
    "packs",
    metadata,
    _game_id(),
    Column("part", Integer, primary_key=True),
    Column("document", LargeBinary, nullable=False),
)

# What an umpire typed for a log entry.
notes = Table(
    "notes",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Index("notes_by_user", "user_id"),
)

# Readings of a typed order that wait for their player's tap.
readings = Table(
    "readings",
    metadata,
    Column("id", Serial, primary_key=True),
    _game_id(primary_key=False),
    Column("user_id", BigInteger, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Index("readings_by_user", "user_id", "game_id"),
    Index("readings_by_game", "game_id"),
    sqlite_autoincrement=True,
)

# What a host has typed for a game and may yet change: a refused ruling, or the report's captions.
desks = Table(
    "desks",
    metadata,
    _game_id(),
    Column("topic", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("document", LargeBinary, nullable=False),
)

# The one outbox: games' posts, and notices that belong to no game.
posts = Table(
    "posts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("game_id", BigInteger, ForeignKey("games.id", ondelete="CASCADE")),
    Column("kind", Text, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", BigInteger),  # moved on by a claim or a retry; empty while parked
    Column("line", Text, nullable=False),  # posts in one line go in order, and wait for no other
    Column("nonce", Text, nullable=False),  # random, since a restored database uses ids again
    Column("tried_at", BigInteger),  # first. From then on it may be in the channel
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),  # if a notice is for one person
    Index("posts_by_game", "game_id", "id"),
    Index("posts_by_line", "line", "id"),
    Index("posts_by_due", "due_at"),
    sqlite_autoincrement=True,
)

dailies = Table(
    "dailies",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("seed", LargeBinary, nullable=False),
)

_UNSOLVED = text("document IS NULL")
# What is worked out once for a day: par, and the raid's village or Splitter's best sheet.
puzzles = Table(
    "puzzles",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("par", Integer, nullable=False),
    Column("document", LargeBinary),
    Index("puzzles_unsolved", "day", sqlite_where=_UNSOLVED, postgresql_where=_UNSOLVED),
)

daily_posts = Table(
    "daily_posts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("day", Integer, nullable=False),  # the last that was posted or passed over
    Column("since", Integer, nullable=False),  # the day on which an admin last set it up
    Column("due_at", BigInteger),
    Column("unsure_at", BigInteger),  # unused, but part of the released `Bulletin`
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("edit_at", BigInteger),  # when it is to show new scores
    Column("refused", Boolean, nullable=False, server_default=false()),  # the last one, by Discord
    Index("daily_posts_by_due", "due_at"),
    Index("daily_posts_by_edit", "edit_at"),
)

# Those who have asked to be told before a streak ends.
streak_reminders = Table(
    "streak_reminders",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),  # where they asked
    Column("day", Integer, nullable=False),  # the last that was seen to
    Column("due_at", BigInteger, nullable=False),
    Index("streak_reminders_by_due", "due_at"),
)

preferences = Table(
    "preferences",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("document", LargeBinary, nullable=False),
)

guilds = Table(
    "guilds",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("document", LargeBinary),
    Column("left_at", BigInteger),
)

scenarios = Table(
    "scenarios",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("user_id", BigInteger),
    Column("source", Text, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Column("approved", Boolean, nullable=False, server_default=false()),  # for ranked play
)

# The one table that a host is editing on a server, with the steps that Undo goes back through.
drafts = Table(
    "drafts",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("guild_id", BigInteger, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("document", LargeBinary, nullable=False),
)
