"""What members do to a season: open it, enter it, leave it and look at it."""

import statistics
from typing import NamedTuple

import msgspec

from db.club import books, queries, results
from db.club.books import Books
from db.club.rows import Entrant as Entrant
from db.club.rows import Season as Season
from db.club.rows import Sitting
from play.club import sittings, standings, trolls
from play.club.standings import Seated, Standing
from play.core.game import Who
from play.runtime.services import Services
from play.time.turn_lengths import DAY, Timing
from rules.refusal import Refusal

FEWEST, MOST, MOST_ROUNDS = 3, 60, 10
_AT_ONCE = 10  # on one server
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
    plays: bool = True,
) -> Season:
    """Open the sign-up, with its founder in if they play. Raises Refusal if the channel has one."""
    if timing.seconds is None and timing.minute is None:
        raise Refusal("club.season.no_deadline")
    now, saga = services.now(), game == "saga"
    async with books.writing(services.db, who.guild_id) as book:
        earlier = await book.all(Season)
        _check_room(earlier, channel_id)
        taken = {one.number for one in earlier if one.round or one.status in OPEN}
        number = 1 + max(taken, default=0)
        terms = ("raid" if saga else game, saga, rounds, sittings.stored(timing))
        season = Season(who.guild_id, channel_id, who.user_id, number, *terms, now, now + sign_up)
        await book.add(season)
        await book.post(channel_id, "signup", season.id)
    return await enter(services, who, season.id) if plays else season


def _check_room(known: list[Season], channel_id: int) -> None:
    others = [one for one in known if one.status in OPEN and not one.lost_at]
    if any(one.channel_id == channel_id for one in others):
        raise Refusal("club.season.already")
    if len(others) >= _AT_ONCE:
        raise Refusal("club.season.many", most=_AT_ONCE)


def terms_of(season: Season) -> dict[str, str]:
    return msgspec.json.decode(season.terms, type=dict[str, str])


async def set_terms(services: Services, who: Who, season_id: int, terms: dict[str, str]) -> None:
    """Until the first round, so that nobody plays on terms that they did not sign up for."""
    async with books.writing(services.db, who.guild_id) as book:
        if (season := await _steered(book, who, season_id)).round:
            raise Refusal("club.season.begun")
        season.terms = msgspec.json.encode(terms).decode()
        await book.put([season])
        await book.post(season.channel_id, "signup", season.id)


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
        if season.round >= season.rounds and mine and await _quitters(book, season, [mine]):
            raise Refusal("club.season.last_round")
        if not (mine and mine.active):
            if season.round >= season.rounds:
                raise Refusal("club.season.last_round")
            if sum(one.active for one in entrants) >= MOST:
                raise Refusal("club.season.full", most=MOST)
        hoard = int(statistics.median([one.hoard for one in entrants if one.active] or [0]))
        mine = mine or Entrant(season.id, who.user_id, who.guild_id, who.name, hoard=hoard)
        mine.active, mine.name, mine.joined_at = True, who.name, services.now()
        await book.put([mine])
    if season.saga:
        await trolls.see_named(services, who.user_id, season.opened_at + len(entrants))
    return season


async def leave(services: Services, who: Who, season_id: int) -> None:
    """Their points stay, and so does their seat in the round in hand."""
    async with books.writing(services.db, who.guild_id) as book:
        await sit_out(book, await running(book, season_id), who.user_id)


async def sit_out(book: Books, season: Season, user_id: int) -> None:
    await book.change(Entrant, {"active": False}, season_id=season.id, user_id=user_id)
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
        await book.change(Season, {"due_at": services.now()}, id=season.id)


async def move(services: Services, who: Who, season_id: int, channel_id: int) -> None:
    """Give a season another channel. Time spent without one is added to its tables."""
    async with books.writing(services.db, who.guild_id) as book:
        season, now = await _steered(book, who, season_id), services.now()
        _check_room(await book.all(Season), channel_id)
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
        await book.change(Season, {"status": "cancelled", "due_at": None}, id=season.id)
        await book.change(Sitting, {"due_at": None, "closes_at": None}, season_id=season.id)
        await book.post(season.channel_id, "called_off", season.id)


async def _quitters(book: Books, season: Season, entrants: list[Entrant]) -> list[Entrant]:
    """Those who have quit a game of this round, and have not joined again since."""
    tables = await book.all(Sitting, season_id=season.id, round=season.round)
    left = await results.quitters(book, [t.game_id for t in tables if t.game_id and t.closes_at])
    return [one for one in entrants if one.joined_at < left.get(one.user_id, 0)]


async def nearest(services: Services, who: Who, *channel_ids: int | None) -> int | None:
    """The open season of one of these channels, or else one that this member is in."""
    async with books.reading(services.db, who.guild_id) as book:
        found = await book.all(Season, status=OPEN)
        entered = await book.all(Entrant, user_id=who.user_id, season_id=[one.id for one in found])
    here = [season.id for season in found if season.channel_id in channel_ids]
    return next(reversed(here or [e.season_id for e in entered] or [s.id for s in found]), None)


async def look(
    services: Services, guild_id: int, season_id: int | None = None, round_: int | None = None
) -> Overview | None:
    """A season, or else the latest that was not called off, now or as of one round."""
    which = {"id": season_id} if season_id else {"status": [*OPEN, "over"]}
    async with books.reading(services.db, guild_id) as book:
        if (season := await book.one(Season, **which)) is None:
            return None
        tables, ranking = (
            await standings.seated_in(book, season),
            await standings.standings_of(book, season, round_),
        )
        for entrant in await _quitters(book, season, [standing.entrant for standing in ranking]):
            entrant.active = False  # as it will be stored once their table is scored
    return Overview(
        season, ranking, [t for t in tables if t.sitting.round == (round_ or season.round)]
    )
