"""A season's own clock: seating a round, scoring its tables, and crowning a champion.

Each step is one transaction that finds its work undone and marks it done, so any may be repeated.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

from db import company
from db.club import books, results
from db.club.books import Books
from db.club.rows import Entrant, Season, Sitter, Sitting
from db.refusals import StorageRefusal
from play.club import pairings, saga, seasons, sittings, standings
from play.core import store, turns
from play.core.clock import holds
from play.core.game import Game
from play.runtime.services import Services
from play.runtime.workers import NotNow
from play.time.turn_lengths import DAY
from rules.refusal import Refusal

_LONGEST_WAIT = 14 * DAY  # for enough players, from the opening of the sign-up


class Server:
    """What only the front end can know. This one loses nothing and nobody."""

    async def has_lost(self, channel_id: int) -> bool:
        return False

    async def leavers(self, user_ids: Iterable[int]) -> set[int]:
        return set()


async def tend(services: Services, guild_id: int, server: Server | None = None) -> None:
    """Do whatever is due in a server's seasons."""
    for season in await seasons.open_seasons(services, guild_id):
        if season.lost_at is None:
            await _tend(services, season, server or Server())


async def _tend(services: Services, season: Season, server: Server) -> None:
    if await server.has_lost(season.channel_id):
        return await _wait_for_a_channel(services, season)
    async with books.reading(services.db, season.guild_id) as book:
        tables = await book.all(Sitting, season_id=season.id, round=season.round)
    for sitting in (sitting for sitting in tables if sitting.closes_at is not None):
        await _score_if_done(services, season, sitting, server)
    async with books.writing(services.db, season.guild_id) as book:
        season = await book.one(Season, id=season.id) or season
        await _end_round(book, season, services.now())
        active = await book.all(Entrant, season_id=season.id, active=True)
    if season.due_at is not None and season.due_at <= services.now():
        asked = active if season.round < season.rounds else []
        gone = await server.leavers(entrant.user_id for entrant in asked)
        async with books.writing(services.db, season.guild_id) as book:
            for current in await book.all(Season, id=season.id, due_at=season.due_at):
                await _go_on(book, current, gone, services.now())
    return None


async def _wait_for_a_channel(services: Services, season: Season) -> None:
    async with books.writing(services.db, season.guild_id) as book:
        if kept := await book.one(Season, id=season.id, channel_id=season.channel_id, lost_at=None):
            await book.change(Season, {"lost_at": services.now()}, id=season.id)
            await book.change(Sitting, {"due_at": None}, season_id=season.id)
            entrants = await book.all(Entrant, season_id=season.id, active=True)
            for user_id in [kept.user_id] if kept.user_id else [e.user_id for e in entrants]:
                await book.post(0, "season_lost", season.id, user_id=user_id, direct=True)


async def lay(services: Services, sitting: Sitting) -> tuple[Game[Any], Season | None]:
    """A sitting's game as `sittings.begin` takes it, and its season if it has one."""
    async with books.reading(services.db, sitting.guild_id) as book:
        season = await book.one(Season, id=sitting.season_id)
    game = await sittings.lay(services, sitting, seasons.terms_of(season) if season else {})
    if season and season.saga:
        await saga.outfit(services, season, sitting, game)
    return game, season


async def _end_stuck(services: Services, game: Game[Any]) -> Game[Any]:
    async def edit(game: Game[Any]) -> None:
        if game.status != "over":
            game.notice("round_closed")
            await turns.cut_short(services, game, "clock")

    try:
        return await store.playing(services, game, edit)
    except (StorageRefusal, NotNow):
        raise
    except Refusal:  # a bug has set it aside, and the season goes on without it
        return await store.load(services, game.id)


async def _score_if_done(
    services: Services, season: Season, sitting: Sitting, server: Server
) -> None:
    game = await store.load(services, sitting.game_id) if sitting.game_id else None
    played = game is not None and game.position is not None
    if game is None or game.status != "over":
        if game and sitting.due_at is None and await server.has_lost(game.channel_id):
            await sittings.reopen(services, sitting)
        if game:
            await sittings.keep_promises(services, sitting, game)
        if not sittings.is_overdue(services, sitting):
            return
        if game is not None:
            played = played and not (holds.has(game, "broken") or holds.has(game, "parked"))
            game = await _end_stuck(services, game)
    game = game if played and game and game.status == "over" else None
    opened = (await store.read_log(services, game, 0, 0))[0].entry.at if game else 0
    aftermath = await saga.aftermath_of(services, game) if game and season.saga else None
    async with books.writing(services.db, season.guild_id) as book:
        kept = await book.one(Sitting, id=sitting.id)
        if kept is None or kept.closes_at is None:
            return
        sitters = await book.all(Sitter, sitting_id=kept.id)
        entrants = await book.all(
            Entrant, season_id=season.id, user_id=[s.user_id for s in sitters]
        )
        if game:
            _score(game, opened, await results.holders_of(book, game.id), sitters, entrants)
        tables = await book.all(Sitting, season_id=season.id, round=season.round)
        players = len(await book.all(Sitter, sitting_id=[table.id for table in tables]))
        weight = standings.weight_of(season.saga, season.round, season.rounds, players)
        for sitter in sitters:
            sitter.points = weight * ((sitter.points or 0) if game else standings.EVEN)
            sitter.walkover = game is None
        if aftermath:
            saga.carry_over(aftermath, kept, sitters, entrants)
        kept.closes_at = kept.due_at = None
        for rows in ([kept], sitters, entrants):
            await book.put(rows)


def _score(
    game: Game[Any], opened: int, holders: list[Any], sitters: list[Sitter], entrants: list[Entrant]
) -> None:
    """Whoever quit, or left most of the game to another, forfeits.

    Quitters and those who never moved are not seated again, unless they have joined again since.
    """
    own = {holder.user_id: holder for holder in holders}
    places: list[int | None] = [None] * max(len(game.people), len(sitters))
    gone = {}  # and since when
    for index, sitter in enumerate(sitters):
        if (holder := own.get(sitter.user_id)) is None:
            continue
        seat, quit_ = game.table.seats[holder.seat], holder.departure == "quit"
        sitter.seat = holder.seat
        if quit_ or (not holder.turns and (seat.missed or seat.covered or not holder.counts)):
            gone[sitter.user_id] = holder.left_at if quit_ else opened + 1
        elif holder.counts and not holder.stand_in:
            places[index], sitter.score = holder.place, holder.score
    for sitter, points in zip(sitters, standings.points_for(places), strict=False):
        sitter.points = points
    for entrant in entrants:
        entrant.active &= entrant.joined_at >= gone.get(entrant.user_id, 0)


async def _tell(book: Books, season: Season, kind: str) -> None:
    await book.post(season.channel_id, kind, season.id, round=season.round)


async def _end_round(book: Books, season: Season, now: int) -> None:
    tables = await book.all(Sitting, season_id=season.id, round=season.round)
    if season.status == "playing" and not any(table.closes_at for table in tables):
        # In a saga there is time to spend one's hoard.
        pause = min(DAY, sittings.turn_length(season.timing)) if season.saga else 0
        season.status, season.due_at = "resting", now
        if season.round < season.rounds:
            season.due_at += pause
            await _tell(book, season, "standings")
        await book.put([season])


async def _go_on(book: Books, season: Season, gone: set[int], now: int) -> None:
    for user_id in gone:
        await seasons.sit_out(book, season, user_id)
    active = await book.all(Entrant, season_id=season.id, active=True)
    if season.round and (season.round >= season.rounds or len(active) < 2):
        await _crown(book, season)
        await _tell(book, season, "champion")
    elif season.round or len(active) >= seasons.FEWEST:
        await _seat(book, season, active, now)
    elif now < season.opened_at + _LONGEST_WAIT:
        season.due_at = now + seasons.SIGN_UP
        await _tell(book, season, "too_few")
    else:
        season.status, season.due_at = "cancelled", None
        await _tell(book, season, "never_began")
    await book.put([season])


async def _seat(book: Books, season: Season, active: list[Entrant], now: int) -> None:
    earlier = [[s.user_id for s in one.sitters] for one in await standings.seated_in(book, season)]
    by_id = {entrant.user_id: entrant for entrant in active}
    season.status, season.round, season.due_at = "playing", season.round + 1, None
    rng = Random(f"{season.opened_at} {season.round}")
    tables = pairings.tables(list(by_id), earlier, rng, await company.feuds(book.connection, by_id))
    for user_id in sorted(by_id.keys() - {user_id for table in tables for user_id in table}):
        await book.post(0, "unseated", season.id, round=season.round, user_id=user_id, direct=True)
    if not tables:
        season.status, season.due_at = "resting", now
    for number, table in enumerate(tables, 1):
        terms = (season.guild_id, season.channel_id, season.kind, season.timing)
        sitting = Sitting(*terms, now, None, season.id, season.round, number)
        sitting.closes_at = now + sittings.time_allowed(sitting)
        await sittings.arrange(book, sitting, [by_id[user_id] for user_id in table])


async def _crown(book: Books, season: Season) -> None:
    """No title without a game: whoever has only had points for unplayed tables has no place."""
    tables = await standings.seated_in(book, season)
    played = {s.user_id for table in tables for s in table.sitters if not s.walkover}
    final = [s for s in await standings.standings_of(book, season) if s.entrant.user_id in played]
    for one in final:
        one.entrant.place = 1 + sum(s.place < one.place for s in final) if one.total else None
    await book.put([standing.entrant for standing in final])
    season.status, season.due_at = "over", None
