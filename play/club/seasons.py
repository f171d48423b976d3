"""What members do to a season: open it, enter it, leave it and look at it."""

import statistics
from typing import NamedTuple

from db.club import books, queries
from db.club.books import Books
from db.club.rows import Entrant, Season, Sitting
from play.club import sittings, standings, trolls
from play.club.standings import Seated, Standing
from play.core.game import Who
from play.runtime.services import Services
from play.time.turn_lengths import DAY, Timing
from rules.refusal import Refusal

__all__ = [
    "FEWEST",
    "MOST",
    "MOST_ROUNDS",
    "OPEN",
    "SIGN_UP",
    "Entrant",
    "Overview",
    "Season",
    "call_off",
    "enter",
    "hurry",
    "leave",
    "look",
    "may_steer",
    "move",
    "open_season",
    "open_seasons",
    "running",
    "servers",
    "sit_out",
]

FEWEST, MOST, MOST_ROUNDS = 3, 60, 10
SIGN_UP = 2 * DAY
OPEN = ["signup", "playing", "resting"]


class Overview(NamedTuple):
    """`tables` are those of one round."""

    season: Season
    standings: list[Standing]
    tables: list[Seated]


async def open_season(
    services: Services,
    who: Who,
    channel_id: int,
    game: str,
    rounds: int,
    timing: Timing,
    sign_up: int = SIGN_UP,
) -> Season:
    """Open the sign-up, with its founder in. Raises Refusal if the server has a season already."""
    if timing.seconds is None and timing.minute is None:
        raise Refusal("club.season.no_deadline")
    now, saga = services.now(), game == "saga"
    async with books.writing(services.db, who.guild_id) as book:
        earlier = await book.all(Season)
        if earlier and earlier[-1].status in OPEN:
            raise Refusal("club.season.already", channel=earlier[-1].channel_id)
        number = 1 + sum(season.round > 0 for season in earlier)
        terms = ("raid" if saga else game, saga, rounds, sittings.stored(timing))
        season = Season(who.guild_id, channel_id, who.user_id, number, *terms, now, now + sign_up)
        await book.add(season)
        await book.post(channel_id, "signup", season.id)
    return await enter(services, who, season.id)


async def open_seasons(services: Services, guild_id: int) -> list[Season]:
    async with books.reading(services.db, guild_id) as book:
        return await book.all(Season, status=OPEN)


async def servers(services: Services) -> list[int]:
    """Those that have an open season."""
    return await queries.with_seasons(services.db, OPEN)


async def running(book: Books, season_id: int) -> Season:
    """Raises Refusal if it is over, or another server's."""
    if season := await book.one(Season, id=season_id, status=OPEN):
        return season
    raise Refusal("club.season.over")


async def enter(services: Services, who: Who, season_id: int) -> Season:
    """From the next round. A saga's latecomer gets the median hoard. Raises Refusal."""
    async with books.writing(services.db, who.guild_id) as book:
        season = await running(book, season_id)
        entrants = await book.all(Entrant, season_id=season.id)
        mine = next((one for one in entrants if one.user_id == who.user_id), None)
        if not (mine and mine.active):
            if season.round >= season.rounds:
                raise Refusal("club.season.last_round")
            if sum(one.active for one in entrants) >= MOST:
                raise Refusal("club.season.full", most=MOST)
        hoard = int(statistics.median([one.hoard for one in entrants if one.active] or [0]))
        mine = mine or Entrant(season.id, who.user_id, who.guild_id, who.name, hoard=hoard)
        mine.active, mine.name = True, who.name
        await book.put([mine])
    if season.saga:
        await trolls.see_named(services, who.user_id, season.opened_at + len(entrants))
    return season


async def leave(services: Services, who: Who, season_id: int) -> None:
    """Their points stay, and so does their seat in the round in hand."""
    async with books.writing(services.db, who.guild_id) as book:
        await sit_out(book, await running(book, season_id), who.user_id)


async def sit_out(book: Books, season: Season, user_id: int) -> None:
    for entrant in await book.all(Entrant, season_id=season.id, user_id=user_id):
        entrant.active = False
        await book.put([entrant])
    if not season.round:
        await book.drop(Entrant, season_id=season.id, user_id=user_id)


def may_steer(season: Season, who: Who) -> bool:
    return who.manager or who.user_id == season.user_id


async def _steered(book: Books, who: Who, season_id: int) -> Season:
    if not may_steer(season := await running(book, season_id), who):
        raise Refusal("club.season.not_founder")
    return season


async def hurry(services: Services, who: Who, season_id: int) -> None:
    """Begin the next round without waiting for its time. Raises Refusal."""
    async with books.writing(services.db, who.guild_id) as book:
        season = await _steered(book, who, season_id)
        if season.status == "playing":
            raise Refusal("club.season.playing")
        count = len(await book.all(Entrant, season_id=season.id))
        if not season.round and count < FEWEST:
            raise Refusal("club.season.too_few", count=count, fewest=FEWEST)
        season.due_at = services.now()
        await book.put([season])


async def move(services: Services, who: Who, season_id: int, channel_id: int) -> None:
    """Give a season another channel. Time spent without one is added to its tables."""
    async with books.writing(services.db, who.guild_id) as book:
        season, now = await _steered(book, who, season_id), services.now()
        tables = await book.all(Sitting, season_id=season.id, round=season.round)
        for sitting in (sitting for sitting in tables if sitting.closes_at):
            sitting.closes_at = (sitting.closes_at or 0) + now - (season.lost_at or now)
            sitting.channel_id, sitting.attempts = channel_id, 0
            sitting.due_at = sitting.due_at if sitting.game_id else now
        season.channel_id, season.lost_at = channel_id, None
        await book.put([season])
        await book.put(tables)
        await book.post(channel_id, "moved" if season.round else "signup", season.id)


async def call_off(services: Services, who: Who, season_id: int) -> None:
    """It has no champion, and games that have begun go on as any other."""
    async with books.writing(services.db, who.guild_id) as book:
        season = await _steered(book, who, season_id)
        season.status, season.due_at = "cancelled", None
        tables = await book.all(Sitting, season_id=season.id)
        for sitting in tables:
            sitting.due_at = sitting.closes_at = None
        await book.put([season])
        await book.put(tables)
        await book.post(season.channel_id, "called_off", season.id)


async def look(
    services: Services, guild_id: int, season_id: int | None = None, round_: int | None = None
) -> Overview | None:
    """A season, or else the latest that was not called off, now or as of one round."""
    which = {"id": season_id} if season_id else {"status": [*OPEN, "over"]}
    async with books.reading(services.db, guild_id) as book:
        if (season := await book.one(Season, **which)) is None:
            return None
        tables = await standings.seated_in(book, season)
        return Overview(
            season,
            await standings.standings_of(book, season, round_),
            [table for table in tables if table.sitting.round == (round_ or season.round)],
        )
