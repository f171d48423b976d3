"""The host's hold on a game's time and place."""

from typing import Any

from play.core import stakes, store, turns, which_game
from play.core.clock import deadlines, holds, nudges, schedule
from play.core.game import Game, Motion, Who
from play.runtime.services import Services
from play.time.turn_lengths import Timing
from rules.refusal import Refusal


def _check(game: Game[Any], who: Who, motion: Motion | None = None) -> None:
    game.check_open()
    if motion:
        stakes.check_host(game, who, motion)
    game.check_host(who)
    game.check_shared()


def carry_out(game: Game[Any], motion: Motion, now: int, by: str = "") -> None:
    """Pause, extend or change the pace. `by` is "_voted" if it is not the host who does."""
    if motion.timing is not None:
        game.table.timing = motion.timing
        if game.status == "running":
            deadlines.change_pace(game, now)
            nudges.stir(game, now)
            game.announce("timing", game.expected, by=by)
    elif motion.kind == "pause":
        holds.place(game, "paused")
        game.notice("paused", by=by)
    else:
        deadlines.extend(game, motion.number, now)
        game.notice("extended", deadline=game.deadline or 0, by=by)
    game.redraw()


async def set_timing(services: Services, game: Game[Any], who: Who, timing: Timing) -> Game[Any]:
    """The turn in hand gets the new time too, counted from now."""

    def edit(game: Game[Any]) -> None:
        _check(game, who, motion := Motion("pace", timing=timing))
        quicker = timing.shortest < game.table.timing.shortest
        if stakes.is_interested(game, who):
            # A new pace starts the turn afresh, by which one who is awaited could stall for ever.
            stalls = game.seat_of(who.user_id) in game.awaited and stakes.is_at_stake(game, who)
            ends = timing.deadline(services.now())
            if quicker or stalls or not ends or ends < (game.deadline or 0):
                raise stakes.NeedsVote("table.vote.needed.pace", motion)
        for seat in game.humans if quicker and game.status == "lobby" else ():
            game.table.seats[seat].rushed |= game.people[seat].user_id != who.user_id
        carry_out(game, motion, services.now())

    return await store.change(services, game, edit)


async def allow_returns(services: Services, game: Game[Any], who: Who, allowed: bool) -> Game[Any]:
    def edit(game: Game[Any]) -> None:
        _check(game, who)
        if allowed:
            stakes.check_unranking(game, who)
        game.table.returns = allowed
        game.notice("returns" if allowed else "no_returns")
        game.redraw()

    return await store.change(services, game, edit)


async def pause(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    def edit(game: Game[Any]) -> None:
        _check(game, who, motion := Motion("pause"))
        game.check_unheld()
        if game.table.overruled and stakes.is_interested(game, who):
            raise stakes.NeedsVote("table.vote.needed.pause", motion)
        carry_out(game, motion, services.now())

    return await store.change(services, game, edit)


async def keep_waiting(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """The host answers a nudge, and so has not vanished."""

    def edit(game: Game[Any]) -> None:
        _check(game, who)
        nudges.stir(game, services.now())

    return await store.change(services, game, edit)


def _check_or_take_over(game: Game[Any], who: Who, motion: Motion | None = None) -> None:
    if who.user_id != game.host_id and not who.manager and nudges.may_take_over(game, who):
        game.host_id = who.user_id
        game.announce("host", [game.my_seat(who)])
    if not nudges.may_mend(game, who):
        if motion and holds.has(game, "paused"):
            stakes.check_host(game, who, motion)
        game.check_host(who)


def go_on(game: Game[Any], now: int) -> None:
    """Lift every hold. Raises Refusal if it is idle, and everyone is still away."""
    was_idle = game.table.hold == "idle"
    holds.lift_all(game, now)
    game.redraw()
    if game.position is None or schedule.anyone_playing(game, now):
        game.announce("resumed", game.expected)
    elif was_idle:
        raise Refusal("table.all_away")
    else:
        holds.fall_idle(game, now)


async def resume(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """After any kind of hold. If everyone is away, the game that is returned is still idle.

    A player may do this for a host who has vanished, and becomes the host.
    """

    def edit(game: Game[Any]) -> None:
        game.check_open()
        _check_or_take_over(game, who, Motion("resume"))
        if not game.table.hold:
            raise Refusal("table.not_paused")
        go_on(game, services.now())

    return await turns.let_computers_play(services, await store.change(services, game, edit))


async def extend(services: Services, game: Game[Any], who: Who, seconds: int) -> Game[Any]:
    def edit(game: Game[Any]) -> None:
        _check(game, who, motion := Motion("extend", seconds))
        game.check_unheld()
        if game.deadline is None:
            raise Refusal("table.no_deadline")
        own = game.seat_of(who.user_id)
        if own is not None and own in game.awaited and stakes.is_interested(game, who):
            game.table.seats[own].held += seconds  # as if they had been away
            if game.table.seats[own].held > deadlines.ALLOWANCE:
                raise stakes.NeedsVote("table.vote.needed.extend", motion)
        carry_out(game, motion, services.now())

    return await store.change(services, game, edit)


async def resolve_now(services: Services, game: Game[Any], who: Who) -> Game[Any]:
    """Stand-ins act for whoever is missing. It counts as nobody's missed turn."""
    revision = game.table.revision

    async def edit(game: Game[Any]) -> None:
        _check(game, who)
        game.check_unheld()
        if game.table.revision != revision:
            raise Refusal("table.just_resolved")
        if any(seat in game.humans for seat in game.awaited):
            stakes.unrank(game, who, "forced")
        game.notice("forced")
        await turns.stand_in(services, game)

    return await store.playing(services, game, edit)


async def park(services: Services, game: Game[Any], post_id: int) -> bool:
    """The bot cannot post in the game's channel: stop the clock until the host mends that.

    Returns whether the host has yet to be told.
    """
    channel_id, was_parked = game.channel_id, holds.has(game, "parked")

    def edit(game: Game[Any]) -> None:
        # If it was moved while the post was on its way, the post's lease brings another try.
        if game.channel_id == channel_id and game.status != "over":
            holds.park(game, post_id)

    return holds.has(await store.change(services, game, edit), "parked") and not was_parked


async def move(services: Services, game: Game[Any], who: Who, channel_id: int) -> Game[Any]:
    def edit(game: Game[Any]) -> None:
        _check_or_take_over(game, who)
        game.check_shared()
        if channel_id != game.channel_id:
            game.notice("moved_away", left=game.channel_id, board=game.board_id or 0)
        was_parked = holds.has(game, "parked")
        game.channel_id, game.slot = channel_id, which_game.channel_slot(channel_id)
        game.board_id, game.unsaved.release_posts = None, True
        holds.lift(game, "parked", services.now())
        game.redraw()
        game.call("moved", game.humans)
        game.call("resumed", game.expected if was_parked else [])

    return await store.change(services, game, edit)
