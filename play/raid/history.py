"""A raid's past turns, from its log."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from db import games
from play.core import log, results, store
from play.core.game import Game
from play.raid.turns import Speeches as Speeches
from play.raid.turns import Turn as Turn
from play.raid.turns import bearers_in
from play.runtime.services import Services
from rules.raid.events import Event
from rules.raid.state import Raid


def as_placed(game: Game[Raid], raid: Raid) -> Raid:
    """Once it is over, with those who quit in last place."""
    return replace(raid, forfeits=results.forfeits(game)) if raid.phase == "over" else raid


def _turns(game: Game[Raid], logged: Iterable[store.Logged]) -> Iterator[Turn]:
    speeches, bearers = Speeches(), dict[int, int]()
    for entry, snapshot, text in logged:
        note, speech = speeches.heard(entry, text)
        if snapshot:
            raid = as_placed(game, game.kind.decode(snapshot, game.setup))
            events = msgspec.convert(entry.events, list[Event])
            stand_ins = frozenset(entry.stand_ins)
            undone = not entry.action
            yield Turn(
                entry.number, raid, events, stand_ins, note, undone, speech, bearers, game.id
            )._replace(typed=speeches.typed(entry))
            bearers = bearers_in(raid)


async def turns(
    services: Services, game: Game[Raid], first: int = 0, last: int | None = None
) -> list[Turn]:
    # What the trolls say came with their orders, which were given earlier in the turn, and
    # who bore heavy loot is in the position that it began with.
    began = max((number for number in game.table.turns if number < first), default=0)
    logged = await store.read_log(services, game, began, last)
    return [turn for turn in _turns(game, logged) if turn.number >= first]


async def as_played(services: Services, game: Game[Raid]) -> list[Turn]:
    """Without the turns that were taken back."""
    return list(_turns(game, log.still_standing(await store.read_log(services, game))))


async def numbers(services: Services, game: Game[Raid]) -> list[int]:
    return await games.snapshot_numbers(services.db, game.id)


async def latest(services: Services, game: Game[Raid]) -> Turn:
    """The turn that led to the present one."""
    number = game.table.turns[-1] if game.status == "running" else game.table.news
    return (await turns(services, game, number, number))[0]


async def since_own_move(services: Services, game: Game[Raid], seat: int | None) -> list[Turn]:
    """All that was posted since this seat's player last acted, or else the latest post."""
    if game.position is None:
        game.check_running()
    first = game.table.news if seat is None else min(game.table.seats[seat].acted, game.table.news)
    return await turns(services, game, first)
