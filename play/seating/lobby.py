"""Opening a game, starting it and ending it."""

import secrets
from collections.abc import Sequence
from typing import Any

from db import games
from db.games import SlotTaken
from play.core import actions, settings, stakes, store, turns, which_game
from play.core.clock import deadlines
from play.core.game import FORMAT, Game, Mode, Motion, Table, Who
from play.core.kind import Options, kind_named
from play.runtime.services import Services
from play.seating import seats
from play.time.turn_lengths import Timing
from rules.refusal import Refusal


def new_game(
    kind: str,
    setup: bytes,
    options: Options,
    who: Who,
    channel_id: int,
    mode: Mode = "shared",
    timing: Timing | None = None,
    unranked: Sequence[str] = (),
) -> Game[Any]:
    """A lobby with nobody in it, not yet stored."""
    table = Table(FORMAT, options, timing or Timing(), unranked=list(unranked))
    seed = secrets.token_bytes(32)
    return Game(kind_named(kind), mode, who.guild_id, channel_id, who.user_id, setup, seed, table)


def again(old: Game[Any], who: Who, channel_id: int) -> Game[Any]:
    """A lobby for the same scenario, options and timing."""
    lasting = [reason for reason in old.table.unranked if reason in ("custom", "tutorial")]
    options, timing = dict(old.table.options), old.table.timing
    options.pop("kits", None)  # they stay in their saga, with the seats that they were for
    game = new_game(old.kind.name, old.setup, options, who, channel_id, old.mode, timing, lasting)
    game.table.returns = old.table.returns
    return game


async def _begin(services: Services, game: Game[Any]) -> None:
    if game.table.options.get("sized"):
        job = (game.setup, game.table.options, len(game.people))
        game.setup = await services.thinker.run(game.kind.sized_to, *job)
    game.begin()
    await actions.perform(services, game, game.kind.begin, "host")


async def _seat_host(services: Services, game: Game[Any], who: Who) -> None:
    if game.seat_of(who.user_id) is None:
        seats.seat_player(game, who)
    await seats.settle_in(services, game, game.my_seat(who))
    await seats.keep_name(services, game, who)


async def open_shared(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """Store a lobby, with its host in the first seat or in the umpire's chair."""
    await settings.check_room(services, who)
    if not game.umpire_id:
        await _seat_host(services, game, who)
    game.slot = which_game.channel_slot(game.channel_id)
    game.redraw()
    try:
        game = await store.create(services, game)
    except SlotTaken:
        raise Refusal("table.channel_taken") from None
    await which_game.note_open(services, who, game.channel_id, game)
    return game


async def open_seated(services: Services, game: Game[Any]) -> Game[Any]:
    """Store a shared game whose seats are filled, already begun. Raises SlotTaken."""
    game.touched_at, game.slot = services.now(), which_game.channel_slot(game.channel_id)
    await _begin(services, game)
    return await store.create(services, game)


async def _take_up(services: Services, game: Game[Any], channel_id: int) -> Game[Any]:
    def edit(game: Game[Any]) -> None:
        game.channel_id = channel_id

    return await store.change(services, game, edit)


async def seed_of(services: Services, guild_id: int, day: int) -> bytes:
    """The one seed of all of a server's dailies on a day that is not long past."""
    return await games.daily_seed(services.db, guild_id, day, secrets.token_bytes(32))


async def open_own(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """Store and start a solo, tutorial or daily game. If the player has one, return that."""
    now = game.touched_at = services.now()
    if existing := await which_game.own(services, who, game.kind.name, game.mode):
        if existing.host_id is None:
            raise Refusal("table.daily_erased")
        if existing.status == "running":
            existing = await _take_up(services, existing, game.channel_id)
        await which_game.note_open(services, who, game.channel_id, existing)
        return await turns.let_computers_play(services, existing)
    await settings.check_room(services, who)
    await _seat_host(services, game, who)
    if game.mode == "daily":
        deadlines.start_day(game, now, await settings.calendar_of(services, who.guild_id))
        game.seed = await seed_of(services, who.guild_id, game.day or 0)
    game.slot = which_game.own_slot(who, game.kind.name, game.mode, now, game.day)
    await _begin(services, game)
    try:
        game = await store.create(services, game)
    except SlotTaken:
        game = (await store.in_slots(services, who.guild_id, game.slot or ""))[0]
    await which_game.note_open(services, who, game.channel_id, game)
    return await turns.let_computers_play(services, game)


def rematch(old: Game[Any], who: Who, channel_id: int) -> Game[Any]:
    """The same table and computers again, not yet stored. The other players are free to join."""
    if old.status != "over":
        raise Refusal("table.not_over")
    mine = old.seat_of(who.user_id) if who.user_id == old.host_id else old.my_seat(who)
    game = again(old, who, channel_id)
    game.table.chair = who.user_id == old.umpire_id
    if not game.table.chair:
        seats.seat_player(game, who, None if mine is None else old.people[mine].piece)
    for seat in old.table.seats:
        if seat.computer and len(game.people) < game.kind.seats(game.setup):
            seats.seat_computer(game, seat.computer)
    return game


async def start(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    async def edit(game: Game[Any]) -> None:
        game.check_open()
        game.check_host(who)
        if game.status != "lobby":
            raise Refusal("table.started")
        if game.table.hold:
            raise Refusal(f"table.held.{game.table.hold}", error_id=game.table.error_id)
        if not game.humans:
            raise Refusal("table.nobody", kind=game.kind.name)
        await _begin(services, game)

    return await store.playing(services, game, edit)


async def end(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """Where a result is at stake it stays ranked, and whoever ends it has quit."""

    async def edit(game: Game[Any]) -> None:
        game.check_open()
        stakes.check_host(game, who, Motion("call_off"))
        if costs := stakes.is_at_stake(game, who):
            if (seat := game.seat_of(who.user_id)) is None:
                raise Refusal("table.left_already")
            seats.give_up(game, seat, "quit", services.now())
        await turns.cut_short(services, game, "host", ranked=costs)

    return await store.playing(services, game, edit)
