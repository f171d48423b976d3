"""Applying an action to a game in hand: the rules, the log entry, and all that follows from it."""

import secrets
from typing import Any

import msgspec

from play.core import log, officials, results
from play.core.clock import calls, deadlines, keeping_going, nudges
from play.core.game import BY_POST, Game, Outcome, Post, choice_of, work_out
from play.core.log import By, Entry
from play.runtime.services import Services

__all__ = ["choose", "perform", "record"]


async def perform(services: Services, game: Game[Any], action: Any, by: By) -> None:
    """Apply an action to a game in hand, inside an `edit`, and play on until someone is asked."""
    revision, told_from = game.table.revision, _rounds_played(game)
    waits, seen = officials.waits(game), revision
    await _apply(services, game, action, by)
    while game.status == "running" and not game.table.hold and revision != game.table.revision:
        revision, seats = game.table.revision, keeping_going.unasked(game)
        played = _rounds_played(game)
        for seat in seats:
            results.note_turn(game, seat)
            await _apply(services, game, game.kind.unasked(game.state, seat), "unasked")
        while seats and revision == game.table.revision and _only_computers_awaited(game):
            game.table.seats[game.awaited[0]].covered += 1
            await _apply(services, game, await choose(services, game, game.awaited[0]), "computer")
        if _rounds_played(game) - told_from > game.kind.run_on:
            told_from = played  # a round in which nobody could act came with the last
        elif revision != game.table.revision:
            keeping_going.merge_news(game)
    await officials.call(services, game, waits, but=by if game.table.revision == seen else "")


def _only_computers_awaited(game: Game[Any]) -> bool:
    return bool(game.awaited) and game.awaited == game.awaited_computers


def _rounds_played(game: Game[Any]) -> int:
    if game.position is None:
        return 0
    return max(0, game.kind.round_of(game.state) - (game.status == "running"))


def _picked_style(game: Game[Any], seat: int, now: int) -> str | None:
    chosen = game.people[seat].preferences
    picked = chosen.stand_in in game.kind.computers and game.is_away(seat, now)
    return chosen.stand_in if picked and not game.kind.has_plan(game.state, seat) else None


async def choose(services: Services, game: Game[Any], seat: int) -> Any:
    """The action of the computer in this seat, or else of a stand-in."""
    computer = game.table.seats[seat].computer
    style = computer or _picked_style(game, seat, services.now())
    # The seed is not the game's, so that no choice says anything about the dice.
    job = (game.kind.name, style, game.state, seat, secrets.randbits(32), bool(computer))
    return (
        await services.thinker.run(choice_of, *job)
        if game.kind.thinks_hard(style)
        else choice_of(*job)
    )


async def _apply(services: Services, game: Game[Any], action: Any, by: By) -> None:
    if game.kind.is_heavy(game.state):
        job = (game.kind.name, game.state, action, game.seed, game.table.dice)
        # The painter has these routes already, for previews, and is never busy for long.
        outcome = await services.painter.run(work_out, *job)
    else:
        outcome = game.work_out(action)
    record(game, action, outcome, by, services.now())
    while game.status == "running" and (forced := game.kind.forced(game.state)):
        record(game, forced, game.work_out(forced), "rules", services.now())
    addressed = game.kind.addressed(game.state) if game.status == "running" else ()
    for seat in [seat for seat in addressed if game.table.seats[seat].computer][:1]:
        await _apply(services, game, await choose(services, game, seat), "computer")


def _is_standing(game: Game[Any], seat: int) -> bool:
    return seat < len(game.kind.scores(game.state)) and not game.kind.may_return(game.state, seat)


def record(
    game: Game[Any], action: Any, outcome: Outcome, by: By, now: int, back_to: int | None = None
) -> None:
    """Log an action and take on its outcome. Every change of state passes here."""
    table, kind = game.table, game.kind
    fresh = not table.entries or back_to is not None
    new_turn = fresh or kind.turn(outcome.state) != kind.turn(game.state)
    standing = [] if fresh else [s for s in game.humans if _is_standing(game, s)]
    expected = game.expected
    deadlines.charge(game, now)
    game.position = outcome.state
    action, events = msgspec.to_builtins((action, list(outcome.events)))
    entry = Entry(
        table.entries, now, kind.rules_of(game.state), by, action, events, outcome.dice, back_to
    )
    entry.stand_ins.extend(i for i, seat in enumerate(table.seats) if seat.stood_in)
    entry = log.sealed(table.digest, entry)
    table.entries, table.digest = table.entries + 1, entry.digest
    table.dice += len(outcome.dice)

    news = back_to is not None or kind.is_news(outcome.events)
    game.unsaved.entries.append((entry, kind.encode(game.state) if news or new_turn else None))
    if news:
        table.news, table.news_since = entry.number, None
    opens = table.revision + 1 if new_turn and not kind.is_over(game.state) else 0
    game.post(Post("news", entry.number, opens=opens) if news else Post("board", opens=opens))
    if not kind.is_over(game.state):
        game.call("fallen", [seat for seat in standing if kind.may_return(game.state, seat)])
    if kind.is_over(game.state):
        results.finish(game, now)
        results.announce(game)
        game.post(Post("report"))
        game.call("over", game.humans)
    elif new_turn:
        slow = now - table.turn_began >= BY_POST
        for seat in table.seats:
            seat.stood_in = False
        table.revision += 1
        table.turns.append(entry.number)
        deadlines.start(game, now)
        nudges.stir(game, now)
        calls.to_new_turn(game, now, quick=not slow and not fresh, posted=news)
    elif by != "player" and (asked := [seat for seat in game.expected if seat not in expected]):
        deadlines.allow(game, asked, now)  # a ruling has undone their move
        game.call("turn", asked)
