"""A raid's past turns, from its log."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from db import games
from play.core import log, results, store
from play.core.game import Game
from play.runtime.services import Services
from rules.raid import survey
from rules.raid.events import Event
from rules.raid.state import Raid

_ACTING = ("Commanded", "Blundered", "Waited", "Held", "Dropped")


class Turn(NamedTuple):
    """What was posted for one entry. The orders in `raid` are still secret."""

    number: int
    raid: Raid
    events: list[Event]
    stand_ins: frozenset[int]
    note: str | None
    taken_back: bool
    speech: Mapping[int, str] = {}  # what each seat's troll said with its order
    bearers: Mapping[int, int] = {}  # before it: see `bearers_in`
    game: int = 0  # its number, so that two raids are not told in the same words


def bearers_in(raid: Raid) -> dict[int, int]:
    """The partner of each troll that carries heavy loot, whom no event names when it is dropped."""
    pairs = ((t, survey.fellow_bearer(raid.field, raid.trolls, t)) for t in raid.trolls)
    return {troll.seat: friend.seat for troll, friend in pairs if friend}


class Speeches:
    """Shown a log in order, it keeps what trolls say until their orders are carried out."""

    def __init__(self) -> None:
        self._unsaid: dict[int, str] = {}

    def heard(self, entry: log.Entry, note: str | None) -> tuple[str | None, dict[int, str]]:
        """The umpire's note for this entry, and what is said aloud in it."""
        action = entry.action or {}
        if action.get("type") in ("Give", "Cancel"):
            self._unsaid[action["seat"]], note = note or "", None
        acted = any(e["type"] in _ACTING or e.get("side") == "trolls" for e in entry.events)
        said = {seat: text for seat, text in self._unsaid.items() if text and acted}
        if acted or not action:
            self._unsaid = {}
        return note, said


def _turns(game: Game[Raid], logged: Iterable[store.Logged]) -> Iterator[Turn]:
    speeches, bearers = Speeches(), dict[int, int]()
    for entry, snapshot, text in logged:
        note, speech = speeches.heard(entry, text)
        if snapshot:
            raid = game.kind.decode(snapshot, game.setup)
            raid = replace(raid, forfeits=results.forfeits(game)) if raid.phase == "over" else raid
            events = msgspec.convert(entry.events, list[Event])
            stand_ins = frozenset(entry.stand_ins)
            undone = not entry.action
            yield Turn(
                entry.number, raid, events, stand_ins, note, undone, speech, bearers, game.id
            )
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
