"""The saga: what each troll takes from one raid of a season to the next."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from db.club import books
from db.club.rows import Entrant, Season, Sitter, Sitting
from play.club import seasons, standings
from play.club.standings import Seated, Standing
from play.core.game import Game, Who
from play.raid import history
from play.raid.variant import kit_options
from play.runtime.services import Services
from rules.raid import saga as rules
from rules.raid.field import field_of, load_field
from rules.raid.state import Kit, Knack, Raid, Scar
from rules.refusal import Refusal


class Aftermath(NamedTuple):
    """Scars by seat, each with the seat of any troll that did it."""

    scars: dict[int, tuple[Scar, int | None]]
    memory: rules.Memory


def knacks_of(entrant: Entrant) -> tuple[Knack, ...]:
    return tuple(knack for knack in rules.KNACKS if knack in entrant.knacks.split())


async def buy(services: Services, who: Who, season_id: int, knack: str) -> Entrant:
    """It counts from the next raid to begin. Raises Refusal, and then costs nothing."""
    async with books.writing(services.db, who.guild_id) as book:
        season = await seasons.running(book, season_id)
        mine = await book.one(Entrant, season_id=season.id, user_id=who.user_id)
        if mine is None or not season.saga or knack not in rules.KNACKS:
            raise Refusal("club.saga.not_in")
        if season.round >= season.rounds:
            raise Refusal("club.saga.no_more_raids")
        if knack in knacks_of(mine):
            raise Refusal("club.saga.has_it")
        if len(knacks_of(mine)) >= rules.MOST_KNACKS:
            raise Refusal("club.saga.has_most", most=rules.MOST_KNACKS)
        if mine.hoard < rules.PRICE:
            raise Refusal("club.saga.too_poor", hoard=mine.hoard, price=rules.PRICE)
        mine.hoard, mine.knacks = mine.hoard - rules.PRICE, f"{mine.knacks} {knack}".strip()
        await book.put([mine])
    return mine


async def aftermath_of(services: Services, game: Game[Raid]) -> Aftermath:
    turns = await history.as_played(services, game)
    scars = rules.scars([event for turn in turns for event in turn.events])
    return Aftermath(scars, rules.memory_of(turns[0].raid, game.state))


def carry_over(
    aftermath: Aftermath, sitting: Sitting, sitters: Sequence[Sitter], entrants: Sequence[Entrant]
) -> None:
    """Put a scored raid's points into its trolls' hoards, and note its scars and its memory."""
    sitting.memory, scores = aftermath.memory, {s.user_id: s.score for s in sitters}
    for sitter in sitters:
        sitter.scar, sitter.foe = aftermath.scars.get(sitter.seat, (None, None))
    for entrant in entrants:
        entrant.hoard += max(0, scores.get(entrant.user_id, 0))


def last_raid(user_id: int, tables: Sequence[Seated]) -> tuple[Scar | None, Sitter | None]:
    """The scar from a troll's last raid, and whoever its grudge is against."""
    for _, sitters in reversed(tables):
        for own in (s for s in sitters if s.user_id == user_id and s.points is not None):
            foe = next((sitter for sitter in sitters if sitter.seat == own.foe), None)
            return msgspec.convert(own.scar, Scar | None), foe
    return None, None


def kits_for(
    party: Sequence[int], ranking: Sequence[Standing], earlier: Sequence[Seated]
) -> list[Kit]:
    """For these players, in seat order. A grudge counts only if its foe is at the table."""
    kits, standing_of = [], {standing.entrant.user_id: standing for standing in ranking}
    for user_id in party:
        standing, (scar, foe) = standing_of.get(user_id), last_raid(user_id, earlier)
        seat = party.index(foe.user_id) if foe and foe.user_id in party else None
        scar = None if scar == "grudge" and seat is None else scar
        leads = standing is not None and standing.place == 1 and standing.total > 0
        knacks = knacks_of(standing.entrant) if standing else ()
        kits.append(Kit(knacks, scar, seat, rules.BOUNTY if leads else 0))
    return kits


def remembered(setup: bytes, memory: str) -> bytes:
    """A table that has heard how the last raid went. Runs in a worker."""
    scenario = load_field(setup).scenario
    return field_of(rules.remembering(scenario, msgspec.convert(memory, rules.Memory))).document


async def outfit(services: Services, season: Season, sitting: Sitting, game: Game[Raid]) -> None:
    """Give a raid that has not begun its trolls' kits, and the memory of its table's last raid."""
    async with books.reading(services.db, season.guild_id) as book:
        ranking = await standings.standings_of(book, season, sitting.round - 1)
        earlier = [
            t for t in await standings.seated_in(book, season) if t.sitting.round < sitting.round
        ]
    party = [person.user_id or 0 for person in game.people]
    game.table.options |= kit_options(kits_for(party, ranking, earlier))
    for before, _ in earlier:
        if (before.round + 1, before.number) == (sitting.round, sitting.number):
            if before.memory != "none":
                game.setup = await services.thinker.run(remembered, game.setup, before.memory)
                game.notice(f"remembers_{before.memory}")


class Belongings(NamedTuple):
    """A troll's, in the saga that is being played. `foe` is a player's name."""

    season_id: int
    hoard: int
    knacks: tuple[Knack, ...]
    scar: Scar | None
    foe: str
    may_buy: bool


async def belongings_of(
    services: Services, guild_id: int, user_id: int, season_id: int = 0
) -> Belongings | None:
    """In that saga, or else in any that the player is in."""
    async with books.reading(services.db, guild_id) as book:
        sagas = {one.id: one for one in await book.all(Season, saga=True, status=seasons.OPEN)}
        entered = await book.all(Entrant, season_id=list(sagas), user_id=user_id)
        mine = max(entered, key=lambda one: (one.season_id == season_id, one.active), default=None)
        season = sagas[mine.season_id] if mine else None
        if season is None or mine is None:
            return None
        scar, foe = last_raid(user_id, await standings.seated_in(book, season))
    knacks, more = knacks_of(mine), season.round < season.rounds
    may_buy = more and mine.hoard >= rules.PRICE and len(knacks) < rules.MOST_KNACKS
    return Belongings(season.id, mine.hoard, knacks, scar, foe.name if foe else "", may_buy)
