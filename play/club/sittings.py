"""Tables that the bot opens. Each step is stored, so that a crash never opens one twice."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec

from db.club import books, queries
from db.club.books import Books
from db.club.rows import Entrant, Seeker, Sitter
from db.club.rows import Sitting as Sitting
from db.games import SlotTaken
from play.core import store
from play.core.clock import holds
from play.core.clock.deadlines import ALLOWANCE
from play.core.game import Game, Who
from play.core.kind import kind_named
from play.posts.outbox import LEASE
from play.runtime.services import Services
from play.seating import host_powers, lobby, seats
from play.time.turn_lengths import DAY, HOUR, MINUTE, Timing

_RETRY = 5 * MINUTE


def back_since(services: Services, guild_id: int) -> int:
    """When a server's last outage ended, or 0."""
    return max((ended for _, ended in services.outages.of(guild_id)), default=0)


def stored(timing: Timing) -> str:
    return msgspec.json.encode(timing).decode()


def timing_of(text: str) -> Timing:
    return msgspec.json.decode(text, type=Timing)


def turn_length(timing: str) -> int:
    """About the longest that a usual turn takes."""
    pace = timing_of(timing)
    return (pace.gain or pace.seconds or DAY) + (DAY // 2 if pace.night else 0)


def _is_live(sitting: Sitting) -> bool:
    return turn_length(sitting.timing) < HOUR


def time_allowed(sitting: Sitting) -> int:
    """For a season's table, after which it is ended as it stands."""
    turns = kind_named(sitting.kind).most_deadlines(_is_live(sitting))
    return turns * turn_length(sitting.timing) + timing_of(sitting.timing).most


def is_overdue(services: Services, sitting: Sitting) -> bool:
    """Time in which its players could not act is not held against it."""
    closes = sitting.closes_at or 0
    opened, outages = closes - time_allowed(sitting), services.outages.of(sitting.guild_id)
    for began, ended in outages:
        closes += max(0, ended - max(began, opened)) if began < closes else 0
    return services.now() >= closes


async def keep_promises(services: Services, sitting: Sitting, game: Game[Any]) -> None:
    """A table has the time that it was held, extended or paused for. A pause has a limit."""
    holding = any(seat.holding for seat in game.table.seats)
    closes = max(game.table.closes, (holding and game.deadline) or 0)
    if holds.has(game, "paused") and closes:
        closes = max(closes, min(closes + ALLOWANCE, services.now() + HOUR))
    if closes > (sitting.closes_at or closes):
        async with books.writing(services.db, sitting.guild_id) as book:
            if await book.one(Sitting, id=sitting.id, closes_at=sitting.closes_at):
                await _update(book, sitting, closes_at=closes)


async def arrange(book: Books, sitting: Sitting, players: Sequence[Seeker | Entrant]) -> None:
    """Store a table that is to be opened, with these players in its seats."""
    await book.add(sitting)
    sitters = [Sitter(sitting.id, p.user_id, p.guild_id, p.name, i) for i, p in enumerate(players)]
    for sitter, player in zip(sitters, players, strict=True):
        sitter.channel_id = player.channel_id if isinstance(player, Seeker) else 0
    await book.put(sitters)


async def party_of(services: Services, sitting: Sitting) -> list[Sitter]:
    async with books.reading(services.db, sitting.guild_id) as book:
        return sorted(await book.all(Sitter, sitting_id=sitting.id), key=lambda s: s.seat)


async def channels_due(services: Services, guild_id: int) -> set[int]:
    """Those under which a table is to be opened."""
    async with books.reading(services.db, guild_id) as book:
        return {sitting.channel_id for sitting in await queries.due_sittings(book, services.now())}


async def claim(services: Services, guild_id: int, channel_id: int | None = None) -> Sitting | None:
    """A table that is due to be opened. One from the queue is given up when its time is over."""
    now = services.now()
    async with books.writing(services.db, guild_id) as book:
        for sitting in await queries.due_sittings(book, now):
            if channel_id not in (None, sitting.channel_id):
                continue
            wanted = sitting.closes_at and await book.all(Sitter, sitting_id=sitting.id)
            if sitting.season_id is None and not (wanted and now < (sitting.closes_at or 0)):
                await _give_up(book, sitting)
                continue
            sitting.due_at = now + LEASE if wanted else None
            await book.put([sitting])
            if wanted:
                return sitting
    return None


async def _give_up(book: Books, sitting: Sitting) -> None:
    for one in await book.all(Sitter, sitting_id=sitting.id):
        await book.post(one.channel_id, "unopened", user_id=one.user_id, direct=True)
    await book.drop(Sitting, id=sitting.id)


async def give_up(services: Services, sitting: Sitting) -> None:
    """A table from the queue has nowhere to be played. Its players are told."""
    async with books.writing(services.db, sitting.guild_id) as book:
        await _give_up(book, sitting)


async def note_place(
    services: Services, sitting: Sitting, channel_id: int, gone: Collection[int]
) -> None:
    """Computers take the seats of those who are `gone` from the server."""
    async with books.writing(services.db, sitting.guild_id) as book:
        await book.drop(Sitter, sitting_id=sitting.id, user_id=list(gone))
        left = len(await book.all(Sitter, sitting_id=sitting.id))
        computers = max(0, kind_named(sitting.kind).party - left)
        await _update(book, sitting, channel_id=channel_id, computers=computers)


async def _update(book: Books, sitting: Sitting, **values: Any) -> None:
    vars(sitting).update(values)
    await book.change(Sitting, values, id=sitting.id)


async def note_thread(services: Services, sitting: Sitting, thread_id: int | None) -> None:
    async with books.writing(services.db, sitting.guild_id) as book:
        await _update(book, sitting, thread_id=thread_id)


async def reopen(services: Services, sitting: Sitting) -> None:
    """Its game has lost its thread, and is to have another."""
    async with books.writing(services.db, sitting.guild_id) as book:
        await _update(book, sitting, thread_id=None, due_at=services.now())


async def failed(services: Services, sitting: Sitting, why: str | None) -> None:
    """Try again later. The channel hears `why` the first time, if someone can mend it."""
    async with books.writing(services.db, sitting.guild_id) as book:
        if why and not sitting.attempts:
            await book.post(sitting.channel_id, "no_thread", facts={"why": why})
        due = services.now() + _RETRY
        await _update(book, sitting, due_at=due, attempts=sitting.attempts + bool(why))


async def lay(services: Services, sitting: Sitting, terms: Mapping[str, str]) -> Game[Any]:
    """Its game, with everyone seated, but not begun or stored. It has no host."""
    party = [Who(s.user_id, s.guild_id, s.name) for s in await party_of(services, sitting)]
    kind = kind_named(sitting.kind)
    setup, options = kind.club_table(max(0, sitting.round - 1), _is_live(sitting), terms)
    game = lobby.new_game(kind.name, setup, options, party[0], 0, timing=timing_of(sitting.timing))
    game.host_id, game.table.matched = None, not sitting.season_id
    if sitting.season_id:
        game.table.reserved, game.table.closes = True, services.now() + time_allowed(sitting)
    for who in party:
        seat = seats.seat_player(game, who)
        await seats.settle_in(services, game, seat)
    for style in (kind.fillers or (kind.stand_in,) * kind.party)[: sitting.computers]:
        seats.seat_computer(game, style)
    return game


def _is_same(found: Game[Any], laid: Game[Any]) -> bool:
    if laid.table.reserved:
        return found.table.reserved
    return found.kind is laid.kind and found.table.timing == laid.table.timing


async def begin(services: Services, sitting: Sitting, game: Game[Any]) -> None:
    """Start the game in the sitting's thread, unless an earlier try got that far."""
    game.channel_id = sitting.thread_id or 0
    async with books.reading(services.db, sitting.guild_id) as book:
        game_id = await queries.first_game_in(book, game.channel_id)
    try:
        if game_id and not _is_same(await store.load(services, game_id), game):
            raise SlotTaken
        game_id = game_id or (await lobby.open_seated(services, game)).id
    except SlotTaken:  # someone has opened a game of their own there, so it needs another thread
        await note_thread(services, sitting, None)
        return
    async with books.writing(services.db, sitting.guild_id) as book:
        await _update(book, sitting, game_id=game_id, due_at=None)
        if sitting.season_id is None:
            await book.drop(Sitting, id=sitting.id)
            await book.post(sitting.channel_id, "seated", game_id)
        else:
            await _note_begun(book, sitting, services.now())


async def _note_begun(book: Books, sitting: Sitting, now: int) -> None:
    tables = await book.all(Sitting, season_id=sitting.season_id, round=sitting.round)
    if any(table.id == sitting.id and table.closes_at for table in tables):  # unless called off
        await _update(book, sitting, closes_at=now + time_allowed(sitting))
        if not any(table.due_at for table in tables):
            await book.post(
                sitting.channel_id, "round", sitting.season_id or 0, round=sitting.round
            )


async def rehouse(services: Services, sitting: Sitting) -> None:
    """Bring a game whose thread was deleted to the sitting's new one."""
    game, thread_id = await store.load(services, sitting.game_id or 0), sitting.thread_id or 0
    if game.status != "over" and game.channel_id != thread_id:
        await host_powers.move(services, game, Who(0, game.guild_id, manager=True), thread_id)
    async with books.writing(services.db, sitting.guild_id) as book:
        await _update(book, sitting, due_at=None)
