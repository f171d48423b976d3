"""Games in and out of the database. One change is one transaction, under a version check."""

import asyncio
import hashlib
import logging
import random
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from db import games
from db.games import Changes, Conflict, SlotTaken, Stored
from db.lists import OFFICE_BITS
from db.refusals import StorageRefusal
from play.core import preferences
from play.core.clock import deadlines, holds, schedule
from play.core.game import FORMAT, Game, Holder, Person, Table
from play.core.kind import State, kind_named
from play.core.log import Entry
from play.runtime import purpose
from play.runtime.faults import log_fault
from play.runtime.services import Latch, Services
from rules.aliases import moved
from rules.refusal import Refusal

log = logging.getLogger("trollbridge")

ATTEMPTS = 30
SETUPS_KEPT = 64
_tables = msgspec.json.Decoder(Table)
_entries = msgspec.json.Decoder(Entry)
_COPIED = (
    "guild_id",
    "channel_id",
    "host_id",
    "mode",
    "status",
    "slot",
    "deadline",
    "wake_at",
    "touched_at",
    "finished_at",
    "name",
    "named_by",
    "village_id",
)


class Logged(NamedTuple):
    entry: Entry
    snapshot: bytes | None
    note: str | None


def _adopt(game: Game[Any]) -> None:
    """Of a game from before turns were counted, assume that each player took their share."""
    game.table.still_since = game.touched_at
    for seat in game.humans:
        game.table.seats[seat].turns = game.table.entries // len(game.table.seats)


async def _game(services: Services, stored: Stored) -> Game[Any]:
    row = stored.row
    if (setup := services.setups.get(row["setup"])) is None:
        setup = await games.setup(services.db, row["setup"])
        if len(services.setups) >= SETUPS_KEPT:
            del services.setups[next(iter(services.setups))]
        services.setups[row["setup"]] = setup
    table = _tables.decode(row["document"])
    if table.format > FORMAT:
        raise Refusal("table.newer")
    game = Game(
        kind_named(row["kind"]),
        setup=setup,
        table=table,
        people=[
            Person(user_id, name, piece, preferences.decode(chosen), *result)
            for (user_id, name, piece, chosen), result in zip(
                stored.people, stored.results, strict=True
            )
        ],
        **{k: row[k] for k in (*_COPIED, "id", "version", "seed", "day", "board_id")},
    )
    if table.departures:
        game.former = [Holder(*row) for row in await games.former_holders(services.db, game.id)]
    if not table.still_since:
        _adopt(game)
    game.mark_saved()
    try:
        game.position = row["state"] and game.kind.decode(row["state"], setup)
    except msgspec.DecodeError:
        # It can still be listed, ended or set aside.
        log.exception("The state of game %d cannot be read", game.id)
        holds.set_aside(game, table.error_id or f"game-{game.id}")
    return game


async def load(services: Services, game_id: int, guild_id: int | None = None) -> Game[Any]:
    """Give `guild_id` whenever the id came from a user: another server's game does not exist."""
    stored = await games.by_id(services.db, game_id) if 0 < game_id < 2**63 else None
    if stored is None or guild_id not in (None, stored.row["guild_id"]):
        raise Refusal("table.no_such_game")
    return await _game(services, stored)


async def in_slots(
    services: Services, guild_id: int, *slots: str, over: bool = True
) -> list[Game[Any]]:
    """Without `over`, finished dailies are left out."""
    found = await games.by_slots(services.db, slots)
    found = [one for one in found if over or one.row["status"] != "over"]
    return [await _game(services, one) for one in found if one.row["guild_id"] == guild_id]


async def read_log(
    services: Services,
    game: Game[Any],
    first: int = 0,
    last: int | None = None,
    news_only: bool = False,
) -> list[Logged]:
    rows = await games.entries(services.db, game.id, first, last, news_only)
    return [Logged(_entries.decode(entry), snapshot, note) for entry, snapshot, note in rows]


def _people(game: Game[Any]) -> list[games.Values]:
    return [
        {"seat": seat, "guild_id": game.guild_id}
        | {name: getattr(person, name) for name in ("user_id", "name", "piece", "score", "win")}
        for seat, person in enumerate(game.people)
    ]


def _holders(game: Game[Any]) -> list[games.Values] | None:
    if game.unsaved.results is None and game.former == game.unsaved.former:
        return None
    return [
        holder._asdict() | {"number": number, "guild_id": game.guild_id}
        for number, holder in enumerate([*game.former, *(game.unsaved.results or ())])
    ]


def _changes(game: Game[Any], now: int) -> Changes:
    deadlines.settle(game)
    unsaved, game.wake_at = game.unsaved, schedule.wake_at(game, now)
    offices = [] if game.table.hold else [OFFICE_BITS[one] for one in game.awaited_officials]
    row = {name: getattr(game, name) for name in _COPIED} | {
        "document": msgspec.json.encode(game.table),
        "awaited": sum(1 << bit for bit in (*schedule.free_to_act(game), *offices)),
        "ranked": game.status == "over" and not game.table.unranked,
    }
    if unsaved.entries:
        row["state"] = game.kind.encode(game.state)
    if game.new_setup:
        row["setup"] = hashlib.sha256(game.setup).hexdigest()
    if unsaved.release_posts:
        row["board_id"] = game.board_id
    return Changes(
        row,
        _people(game) if game.reseated or unsaved.results else None,
        [
            {"number": entry.number, "entry": msgspec.json.encode(entry), "snapshot": snapshot}
            for entry, snapshot in unsaved.entries
        ],
        [
            {"kind": post.kind, "document": msgspec.json.encode(post), "attempts": 0, "due_at": now}
            for post in unsaved.posts
        ],
        [{"number": n, "user_id": user, "text": text} for n, user, text in unsaved.notes],
        game.setup if game.new_setup else None,
        now if unsaved.release_posts else None,
        unsaved.shelved,
        _holders(game),
        unsaved.notices,
        unsaved.guests,
        unsaved.unsaid,
    )


def _saved(services: Services, game: Game[Any]) -> None:
    due = game.wake_at is not None and game.wake_at <= services.now()
    posting = bool(game.unsaved.posts) or game.unsaved.release_posts
    game.mark_saved()
    purpose.current().saved = True
    if game.mode == "shared" and (due or posting):
        services.on_work(game.id, due)


async def create(services: Services, game: Game[State]) -> Game[State]:
    """Raises SlotTaken."""
    game.touched_at = services.now()
    changes = _changes(game, game.touched_at)
    changes.row |= {"kind": game.kind.name, "seed": game.seed, "day": game.day, "version": 0}
    game.id = await games.create(services.db, changes)
    _saved(services, game)
    return game


Edit = Callable[[Game[State]], Awaitable[None] | None]


async def change(services: Services, game: Game[State], edit: Edit[State]) -> Game[State]:
    """Run `edit` and save what it did, starting afresh if someone else saved first.

    Use only the game that is returned. A Refusal from `edit` saves nothing.
    """
    latch = services.latches.setdefault(game.id, Latch())
    async with latch.lock:
        stale = latch.version > game.version
        for attempt in range(ATTEMPTS):
            if stale:
                game = await load(services, game.id)
            game.touched_at = services.now()
            with purpose.for_game(game.guild_id):
                if (pending := edit(game)) is not None:
                    await pending
            try:
                await games.save(services.db, game.id, game.version, _changes(game, services.now()))
            except Conflict:
                stale = True
                if attempt > 1:  # another process keeps winning
                    await asyncio.sleep(random.uniform(0, 0.005 * attempt))
                continue
            except SlotTaken:
                raise Refusal("table.channel_taken") from None
            latch.version = game.version = game.version + 1
            _saved(services, game)
            return game
    raise StorageRefusal("storage.locked")


async def playing(services: Services, game: Game[State], edit: Edit[State]) -> Game[State]:
    """`change`, for work that runs the rules: a bug sets this one game aside."""
    try:
        return await change(services, game, edit)
    except Refusal:
        raise
    except Exception as error:
        raise await set_aside(services, game.id, error) from None


async def set_aside(services: Services, game_id: int, error: Exception) -> Refusal:
    error_id = log_fault(error, f"game {game_id} is set aside")

    def edit(game: Game[Any]) -> None:
        holds.set_aside(game, error_id)
        game.notice("broken", error_id=error_id)

    await change(services, await load(services, game_id), edit)
    return Refusal("table.held.broken", error_id=error_id)


if not TYPE_CHECKING:
    __getattr__ = moved(__name__, perform="play.core.actions")
