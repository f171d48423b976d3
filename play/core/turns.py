"""Taking turns: a player's action, the computers', and the stand-ins' when time runs out."""

from collections.abc import Callable, Sequence
from typing import Any

from db import queue
from play.core import absences, actions, officials, results, store
from play.core.absences import come_back as come_back
from play.core.clock import calls, deadlines, holds, keeping_going, nudges, schedule
from play.core.clock.holds import wake_up as wake_up
from play.core.game import ABSENT_AFTER, Game, Who
from play.core.kind import State
from play.core.log import By
from play.runtime.services import Services
from play.runtime.workers import NotNow
from rules.refusal import Refusal


async def act(
    services: Services,
    game: Game[State],
    who: Who,
    action: Callable[[Game[State], int], Any],
    revision: int | None = None,
    note: str | None = None,
) -> Game[State]:
    """A player's own action, made from the game and their seat. It shows that they are back.

    `note` is what they typed to go with it, which is kept beside the log.
    """

    async def edit(game: Game[State]) -> None:
        game.check_open()
        seat = game.my_seat(who)
        game.check_revision(revision)
        game.check_unheld()
        if game.mode == "daily" and services.now() >= (game.deadline or 0):
            raise Refusal("table.daily_closed", kind=game.kind.name)
        game.table.seats[seat].missed, game.table.seats[seat].stood_in = 0, False
        game.table.seats[seat].acted = game.table.entries
        game.table.seats[seat].away_until, game.table.seats[seat].silent = None, False
        deadlines.release_table(game, seat, services.now())
        results.note_turn(game, seat)
        nudges.stir(game, services.now())
        if keeping_going.keeps_going(game, seat):
            game.table.seats[seat].foreseen = game.kind.foresee(game.state, seat)
        if note:
            game.unsaved.notes.append((game.table.entries, who.user_id, note))
        holds.wake_up(game, services.now())
        await actions.perform(services, game, action(game, seat), "player")

    return await let_computers_play(services, await store.playing(services, game, edit))


async def let_computers_play(services: Services, game: Game[State]) -> Game[State]:
    """In a player's own game, before they are answered. A shared game's are run by its sender."""
    while game.mode != "shared" and game.wake_at is not None and game.wake_at <= services.now():
        game = await tend(services, game)
    return game


async def play_for(services: Services, game: Game[Any], seats: Sequence[int]) -> None:
    """One go for each of these seats, and never one of the next turn."""
    kind, revision = game.kind, game.table.revision
    for seat in seats:
        style = game.table.seats[seat].computer
        go = kind.turn(game.state, seat)
        while game.table.revision == revision and seat in game.awaited:
            if kind.turn(game.state, seat) != go:
                break
            action = await actions.choose(services, game, seat)
            game.table.seats[seat].stood_in = not style
            game.table.seats[seat].covered += 1
            try:
                await actions.perform(services, game, action, "computer" if style else "stand-in")
            except NotNow:
                raise
            except Refusal as refusal:
                # Nobody is there to be told, and trying again would be refused for ever.
                raise RuntimeError(f"the computer's own move was refused: {refusal}") from refusal


async def cut_short(services: Services, game: Game[Any], by: By, ranked: bool = False) -> None:
    if not ranked:
        game.unrank("ended")
    if holds.has(game, "parked"):
        game.unsaved.release_posts = True  # one more try at what is queued
    if game.status == "running" and game.position is not None:
        await actions.perform(services, game, game.kind.end, by)
    else:
        results.finish(game, services.now())
        game.redraw()


async def tend(services: Services, game: Game[State]) -> Game[State]:
    """Do whatever is due: at most one turn's worth."""
    touched_at = game.touched_at

    async def edit(game: Game[State]) -> None:
        now = services.now()
        if game.status == "running":
            await _tend_running(services, game, now)
            return
        calls.release(game, now)
        game.touched_at = touched_at if game.version == version else now
        if game.status == "lobby" and now >= game.touched_at + schedule.LOBBY_LIFE:
            await cut_short(services, game, "clock")

    version = game.version
    return await store.playing(services, game, edit)


async def _tend_running(services: Services, game: Game[Any], now: int) -> None:
    holds.wake_up(game, now)
    absences.tell_the_table(game, now)
    if game.table.vote and now >= game.table.vote.until:
        game.table.vote = None
        game.notice("vote_lapsed")
    calls.release(game, now)
    if now >= (nudges.nudge_at(game) or now + 1):
        if nudges.is_abandoned(game, now):
            game.notice("abandoned")
            await cut_short(services, game, "clock")
            return
        nudges.nudge(game, now)
    if game.table.hold not in (None, "idle"):
        return
    if game.mode == "daily" and now >= (game.deadline or now + 1):
        await cut_short(services, game, "clock")
    elif computers := game.awaited_computers:  # even when idle: whoever is away may still play
        await play_for(services, game, computers)
    elif game.table.hold:
        return
    elif not schedule.anyone_playing(game, now):
        holds.fall_idle(game, now)
    elif game.mode == "shared" and deadlines.give_back(game, services.outages.of(game.guild_id)):
        game.redraw()
    elif now >= (deadlines.runs_out(game, now) or now + 1):
        await _time_is_up(services, game, now)
    elif due := [seat for seat, at in schedule.reminders(game, now).items() if at <= now]:
        for seat in due:
            game.table.seats[seat].reminded = True
        game.call("reminder", due)


async def _must_wait(services: Services, game: Game[Any], late: list[int], now: int) -> bool:
    """Put the deadline off if the table is held, or if the turn has not been heard of."""
    if holding := [seat for seat in late if deadlines.hold_table(game, seat, now)]:
        game.notice("holding", *holding, deadline=game.deadline or 0)
        return True
    if late and await queue.is_stuck(services.db, game.id, services.started_at):
        deadlines.allow(game, late, now)
        return True
    if asleep := [s for s in late if not game.is_absent(s, now) and calls.is_untold(game, s)]:
        heard = (game.reachable_at(seat, "turn", now) or now for seat in asleep)
        deadlines.allow(game, late, max(heard))
        return True
    return False


async def _time_is_up(services: Services, game: Game[Any], now: int) -> None:
    late = deadlines.waited_for(game, now)
    if await _must_wait(services, game, late, now):
        return game.redraw()
    for number in late:
        # Nobody is blamed for a deadline that passed while the bot was down.
        unseen = (deadlines.due(game, number) or 0) <= services.started_at
        if not (unseen or calls.is_untold(game, number) or deadlines.is_excused(game, number, now)):
            game.table.seats[number].missed += 1
            if game.table.seats[number].missed == ABSENT_AFTER:
                game.announce("absent", [number])
    if schedule.anyone_playing(game, now):
        officials.note_late(game)
        return await stand_in(services, game)
    return holds.fall_idle(game, now)


async def stand_in(services: Services, game: Game[Any]) -> None:
    """Act for everyone who is awaited, and give a fresh deadline."""
    revision = game.table.revision
    await play_for(services, game, game.awaited)
    while game.table.revision == revision and game.kind.waits_for(game.state):
        go_on = game.kind.release(game.state, game.village_id is not None)
        await actions.perform(services, game, go_on, "clock")
    if game.table.revision == revision:
        deadlines.start(game, services.now())
        calls.to_new_turn(game, services.now(), quick=False, posted=False)
