"""Saved lists, the decks that channels draw from, and draws that are not yet revealed."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    ForeignKeyConstraint,
    LargeBinary,
    Table,
    Text,
    delete,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from db.database import Database
from db.dice import Owner, Roller
from db.tables import metadata

__all__ = [
    "Deck",
    "Hand",
    "add_hand",
    "deck",
    "deck_names",
    "drop_deck",
    "drop_hand",
    "forget",
    "hands_of",
    "hold",
    "list_names",
    "pile",
    "put_deck",
    "put_pile",
    "save",
    "saved",
]

user_lists, guild_lists = (
    Table(
        f"dice_{owner}_lists",
        metadata,
        Column(f"{owner}_id", BigInteger, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("document", LargeBinary, nullable=False),
    )
    for owner in ("user", "guild")
)

# A channel's own copy of a list. It is erased with the user whose list it was.
decks = Table(
    "dice_decks",
    metadata,
    Column("channel_id", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("guild_id", BigInteger),
    Column("user_id", BigInteger),
    Column("document", LargeBinary, nullable=False),
)

# Which cards are left. Apart, or the owner's export of their data would show others' hidden draws.
piles = Table(
    "dice_piles",
    metadata,
    Column("channel_id", BigInteger, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("places", LargeBinary, nullable=False),
    ForeignKeyConstraint(
        ["channel_id", "name"], ["dice_decks.channel_id", "dice_decks.name"], ondelete="CASCADE"
    ),
)

hands = Table(
    "dice_hands",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("id", BigInteger, primary_key=True),  # rises with time
    Column("guild_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("cards", LargeBinary, nullable=False),
    Column("drawn_at", BigInteger, nullable=False),
)


class Deck(NamedTuple):
    user_id: int | None
    document: bytes


class Hand(NamedTuple):
    id: int
    channel_id: int
    name: str
    cards: bytes
    drawn_at: int


async def list_names(connection: AsyncConnection, owner: Owner) -> set[str]:
    table, key = owner.shelf(user_lists, guild_lists)
    return set(await connection.scalars(select(table.c.name).filter_by(**key)))


async def saved(connection: AsyncConnection, owner: Owner, name: str) -> bytes | None:
    table, key = owner.shelf(user_lists, guild_lists)
    found = await connection.scalars(select(table.c.document).filter_by(**key, name=name))
    return found.first()


async def save(
    db: Database, connection: AsyncConnection, owner: Owner, name: str, document: bytes
) -> None:
    table, key = owner.shelf(user_lists, guild_lists)
    await connection.execute(db.upsert(table, **key, name=name, document=document))


async def forget(db: Database, owner: Owner, name: str) -> bool:
    table, key = owner.shelf(user_lists, guild_lists)
    return bool(await db.change(delete(table).filter_by(**key, name=name)))


def _the(table: Table, channel_id: int, name: str) -> ColumnElement[bool]:
    return (table.c.channel_id == channel_id) & (table.c.name == name)


async def deck_names(connection: AsyncConnection, channel_id: int) -> set[str]:
    return set(await connection.scalars(select(decks.c.name).filter_by(channel_id=channel_id)))


async def deck(db: Database, channel_id: int, name: str) -> Deck | None:
    row = await db.row(
        select(decks.c.user_id, decks.c.document).where(_the(decks, channel_id, name))
    )
    return Deck(*row) if row else None


async def hold(
    db: Database, connection: AsyncConnection, who: Roller, name: str, new: Deck
) -> Deck:
    """The channel's deck, or else this new one. Nobody else gets it until the transaction ends."""
    row = {"channel_id": who.channel_id, "name": name, "guild_id": who.guild_id, **new._asdict()}
    touch = (
        db.insert(decks)
        .values(row)
        .on_conflict_do_update(index_elements=["channel_id", "name"], set_={"name": name})
    )
    return Deck(
        *(await connection.execute(touch.returning(decks.c.user_id, decks.c.document))).one()
    )


async def put_deck(db: Database, who: Roller, name: str, new: Deck) -> None:
    """With all of its cards."""
    row = {"channel_id": who.channel_id, "name": name, "guild_id": who.guild_id, **new._asdict()}
    await db.change(db.upsert(decks, **row), delete(piles).where(_the(piles, who.channel_id, name)))


async def drop_deck(db: Database, channel_id: int, name: str) -> None:
    await db.change(delete(decks).where(_the(decks, channel_id, name)))


async def pile(connection: AsyncConnection, channel_id: int, name: str) -> bytes | None:
    """None until a card is drawn."""
    found = await connection.scalars(select(piles.c.places).where(_the(piles, channel_id, name)))
    return found.first()


async def put_pile(
    db: Database, connection: AsyncConnection, channel_id: int, name: str, places: bytes
) -> None:
    await connection.execute(db.upsert(piles, channel_id=channel_id, name=name, places=places))


async def add_hand(connection: AsyncConnection, who: Roller, hand: Hand) -> None:
    await connection.execute(
        hands.insert().values(user_id=who.user_id, guild_id=who.guild_id, **hand._asdict())
    )


async def hands_of(connection: AsyncConnection, user_id: int) -> Sequence[Hand]:
    """The newest first."""
    query = select(*hands.c[Hand._fields]).where(hands.c.user_id == user_id)
    return [Hand(*row) for row in await connection.execute(query.order_by(hands.c.id.desc()))]


async def drop_hand(connection: AsyncConnection, user_id: int, number: int) -> None:
    await connection.execute(delete(hands).where(hands.c.user_id == user_id, hands.c.id == number))
