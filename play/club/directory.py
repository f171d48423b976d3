"""How a game is found: among the open, the followed and the past, by name or by invitation."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from db import company
from db.club import books, queries
from db.club.rows import Follower
from db.queue import Notice
from play.core import store
from play.core.game import Game, Who
from play.runtime.services import Services
from rules.refusal import Refusal

LONGEST_NAME = 50
MOST_INVITED = 30  # for one game, so that a lobby is no way to pester a server


class Open(NamedTuple):
    id: int
    kind: str
    status: str
    channel_id: int


async def open_tables(services: Services, guild_id: int) -> list[Open]:
    """Lobbies first, and the newest first."""
    async with books.reading(services.db, guild_id) as book:
        return [Open(*row) for row in await queries.open_games(book)]


async def past(services: Services, guild_id: int, skip: int, most: int) -> list[int]:
    """The ids of finished shared games, the newest first."""
    async with books.reading(services.db, guild_id) as book:
        return await queries.finished_games(book, skip, most)


async def followed(services: Services, who: Who) -> list[int]:
    async with books.reading(services.db, who.guild_id) as book:
        return [row.game_id for row in await book.all(Follower, user_id=who.user_id)]


async def follow(services: Services, game: Game[Any], who: Who, on: bool) -> None:
    """Raises Refusal for a game that is over."""
    game.check_open()
    async with books.writing(services.db, who.guild_id) as book:
        await book.drop(Follower, game_id=game.id, user_id=who.user_id)
        await book.put([Follower(game.id, who.user_id, who.guild_id)] if on else [])


async def rename(services: Services, game: Game[Any], who: Who, typed: str) -> Game[Any]:
    """With nothing typed, the game gets back the name that it was born with."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise Refusal("club.name_long", length=len(name), limit=LONGEST_NAME)

    def edit(game: Game[Any]) -> None:
        game.check_open()
        game.check_host(who)
        game.name, game.named_by = name, who.user_id if name else None
        game.redraw()

    return await store.change(services, game, edit)


def invitation(
    game: Game[Any], by: int, why: str, users: Iterable[int], roles: Iterable[int] = ()
) -> Notice:
    facts = {"by": by, "why": why, "users": list(users), "roles": list(roles)}
    return Notice(game.guild_id, game.channel_id, "invitation", game.id, facts=facts)


async def invite(
    services: Services, game: Game[Any], who: Who, users: Sequence[int], roles: Sequence[int]
) -> Game[Any]:
    """Raises Refusal unless this is the host of a lobby that may invite so many more."""

    def edit(game: Game[Any]) -> None:
        game.check_open()
        game.check_host(who)
        if game.status != "lobby":
            raise Refusal("table.started")
        game.table.invited += len(users) + len(roles)
        if game.table.invited > MOST_INVITED:
            raise Refusal("club.invite.too_many", most=MOST_INVITED)
        game.unsaved.guests = dict.fromkeys([*users, *roles], True)
        game.unsaved.notices.append(invitation(game, who.user_id, "new", users, roles))

    return await store.change(services, game, edit)


async def set_private(services: Services, game: Game[Any], who: Who, on: bool) -> Game[Any]:
    """Let in only those who are invited, or anyone."""

    def edit(game: Game[Any]) -> None:
        game.check_open()
        game.check_host(who)
        game.table.private = on
        game.redraw()

    return await store.change(services, game, edit)


async def avoided_by(services: Services, user_id: int) -> list[int]:
    return await company.avoided_by(services.db, user_id)


async def avoid(services: Services, user_id: int, others: Iterable[int]) -> None:
    """The bot seats this player with none of these, on any server, and tells nobody."""
    await company.avoid(services.db, user_id, set(others) - {user_id})
