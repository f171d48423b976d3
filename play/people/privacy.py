"""Showing and erasing what is stored about a person, and forgetting servers that have left."""

from collections.abc import Callable, Collection
from typing import Any

import msgspec

from db import privacy
from db.refusals import StorageRefusal
from play.core import proof, store
from play.core.game import Game
from play.core.preferences import Preferences
from play.dice import records
from play.runtime import purpose
from play.runtime.services import Services
from play.runtime.workers import NotNow
from play.seating import seats
from play.time.turn_lengths import DAY
from rules.refusal import Refusal


async def held_about(services: Services, user_id: int) -> dict[str, list[dict[str, Any]]]:
    def readable(value: Any) -> Any:
        return msgspec.json.decode(value) if isinstance(value, bytes) else value

    held = await privacy.held_about(services.db, user_id)
    return {
        name: [{column: readable(value) for column, value in row.items()} for row in rows]
        for name, rows in sorted(held.items())
        if rows
    }


async def erase(services: Services, user_id: int) -> None:
    """On every server. In a game still being played, the computer takes over the seat."""

    async def edit(game: Game[Any]) -> None:
        playing = game.status != "over"
        if (seat := game.seat_of(user_id)) is not None:
            person = game.people[seat]
            person.name = person.piece = ""
            person.piece, person.preferences = seats.spare_name(game), Preferences()
            if playing:
                await seats.vacate(services, game, seat)
            person.user_id = None
        for past in (one for one in game.former if one.user_id == user_id):
            heir = game.people[past.seat]
            if heir.piece not in (*game.kind.piece_names(game.setup), heir.preferences.troll):
                heir.piece = seats.spare_name(game)
                if playing:
                    game.redraw()
        if game.village_id == user_id:
            game.village_id = None
            if playing:
                game.redraw()
        if game.named_by is None and not game.table.reserved:  # it is from before that was kept
            game.name = ""
        if game.host_id == user_id and game.mode == "shared":
            if playing:
                seats.pass_on(game)
                game.redraw()
            else:
                game.host_id = None

    held = await privacy.held_about(services.db, user_id)
    game_ids = {row["game_id"] for row in (*held["people"], *held["holders"])}
    game_ids |= {row["id"] for row in (*held["hosted"], *held["villages"])}
    own = [row for row in held["hosted"] if row["mode"] != "shared"]
    lately = services.now() // DAY - 3  # no time zone keeps an older daily open
    kept = await _unclosed(services, [row["id"] for row in own if (row["day"] or 0) >= lately])
    going = {row["id"] for row in own}.difference(kept)  # whole, below
    for game_id in sorted(game_ids - going):
        try:
            with purpose.for_game(0):  # so that half an erasure is never reported as saved
                await store.playing(services, await store.load(services, game_id), edit)
        except (StorageRefusal, NotNow):
            raise
        except Refusal:
            pass  # a game that is broken, or gone already, loses the person below all the same
    await privacy.erase(services.db, user_id, services.now() // DAY, kept)
    await services.db.empty_log()


async def _unclosed(services: Services, dailies: list[int]) -> list[int]:
    found = []
    for game_id in dailies:
        try:
            if services.now() < proof.closes_at(await store.load(services, game_id)):
                found.append(game_id)
        except StorageRefusal:
            raise
        except Refusal:
            pass  # it has gone already
    return found


async def note_presence(services: Services, guild_id: int, present: bool) -> None:
    await privacy.mark_left(services.db, guild_id, None if present else services.now())


async def take_roll(
    services: Services, present: Collection[int], is_ours: Callable[[int], bool]
) -> None:
    """Catch up with servers that removed the bot, or took it back, while it was down."""
    for guild_id, marked in (await privacy.known_guilds(services.db)).items():
        if guild_id and is_ours(guild_id) and marked == (guild_id in present):
            await note_presence(services, guild_id, marked)


async def tidy(services: Services) -> None:
    now = services.now()
    erased = await privacy.erased_dailies(services.db)
    closed = sorted({*erased} - {*await _unclosed(services, erased)})
    left_before = now - services.config.forget_after_days * DAY
    await privacy.forget(services.db, left_before, now // DAY, closed)
    await records.expire(services)
    await services.db.empty_log()  # in case an erasure could not
