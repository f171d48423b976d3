"""Adding finished games to each player's totals and rating, each exactly once."""

import asyncio
from typing import Any

import msgspec

from db.club import books, queries, results
from db.club.books import Books
from db.club.results import Finished
from db.club.rows import Change, Follower, Tally
from play.club import ratings
from play.club.ratings import Showing, Skill
from play.core.game import Table
from play.core.kind import kind_named
from play.runtime.services import Services
from play.time.turn_lengths import HOUR

BATCH = 40  # games in one transaction, so that others are not kept waiting
_tables = msgspec.json.Decoder(Table)


def skill_of(tally: Tally) -> Skill:
    return Skill(tally.mu, tally.sigma) if tally.mu is not None and tally.sigma else ratings.NEW


async def due_guilds(services: Services) -> list[int]:
    """The servers on which the club has anything to count or do."""
    return await queries.due_guilds(services.db, services.now())


async def catch_up(services: Services, guild_id: int) -> None:
    """Count every game that has finished on a server, in the order that they did."""
    while await results.any_uncounted(services.db, guild_id):
        async with books.writing(services.db, guild_id) as book:
            games = await results.take_uncounted(book, BATCH)
            if games:
                await _count(book, games)
                await _tell(book, games, services.now())
        if len(games) < BATCH:
            return
        await asyncio.sleep(0)


async def rebuild(services: Services, guild_id: int) -> None:
    """Work a server's tallies out afresh from its results. After a crash, `catch_up` ends that."""
    async with books.writing(services.db, guild_id) as book:
        await results.uncount(book)
    await catch_up(services, guild_id)


async def _tell(book: Books, games: list[Finished], now: int) -> None:
    channels = {game.id: game.channel_id for game in games}
    for one in await book.all(Follower, game_id=(ids := list(channels))):
        channel = channels[one.game_id]
        await book.post(channel, "followed", one.game_id, user_id=one.user_id, direct=True)
    await book.drop(Follower, game_id=ids)
    for game in games:
        if game.mode == "shared" and now - (game.finished_at or 0) < HOUR:
            await book.post(game.channel_id, "finished", game.id)


async def _count(book: Books, games: list[Finished]) -> None:
    users = list({holder.user_id for game in games for holder in game.holders if holder.user_id})
    tallies = {(t.kind, t.user_id): t for t in await book.all(Tally, user_id=users)}
    changes: list[Change] = []
    for game in (game for game in games if game.mode != "daily"):
        table, counted = _tables.decode(game.document), []
        for holder in (holder for holder in game.holders if holder.counts):
            # Someone who has been erased is met as a newcomer, and nothing is kept of them.
            tally = Tally(book.guild_id, game.kind, holder.user_id or 0)
            if holder.user_id:
                tally = tallies.setdefault((game.kind, holder.user_id), tally)
            _add(tally, game, table, holder)
            counted.append((tally, holder))
        if game.ranked and game.mode == "shared":
            changes += _rate(game, table, counted)
    await book.put(list(tallies.values()))
    await book.put(changes)


def _add(tally: Tally, game: Finished, table: Table, holder: Any) -> None:
    tally.name, quit_ = holder.name or tally.name, holder.departure == "quit"
    if game.mode == "shared":
        tally.turns += holder.turns
        tally.quits += quit_
        if holder.departure is None and not table.seats[holder.seat].given:
            tally.covered += table.seats[holder.seat].covered
    if game.ranked:
        tally.games += 1
        tally.wins += holder.win or 0
        tally.contests += holder.win is not None
        tally.stood_in += holder.stand_in
        if not (holder.stand_in or quit_ or holder.score is None):
            tally.best = max(tally.best, holder.score) if tally.scored else holder.score
            tally.scored, tally.points = tally.scored + 1, tally.points + holder.score


def _rate(game: Finished, table: Table, counted: list[tuple[Tally, Any]]) -> list[Change]:
    kind, last = kind_named(game.kind), len(table.seats) + 1

    def showing(tally: Tally, holder: Any) -> Showing:
        after_another = any(
            h.seat == holder.seat and h.number < holder.number for h in game.holders
        )
        heir = after_another or (holder.departure is None and table.seats[holder.seat].given)
        if holder.departure == "quit":  # alone, and behind even those who share the last place
            return Showing(skill_of(tally), last, ("quit", holder.number), inherited=heir)
        side = kind.side(table.options, holder.seat)
        return Showing(skill_of(tally), holder.place or last, side, holder.stand_in, heir)

    together = kind.side(table.options, 0) is None
    skills = None if together else ratings.rate([showing(*one) for one in counted])
    changes = []
    for (tally, _), skill in zip(counted, skills or (), strict=False):
        step = (tally.rated + 1, skill_of(tally).rating, skill.rating)
        tally.mu, tally.sigma, tally.rated = *skill, tally.rated + 1
        changes.append(Change(game.id, tally.user_id, tally.guild_id, game.kind, *step))
    return [change for change in changes if change.user_id]
