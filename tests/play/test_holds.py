"""Holds pile up, and each is lifted only by what mends it."""

import ast
from pathlib import Path

from play.core import store
from play.seating import host_powers
from play.time.turn_lengths import DAY
from tests.play.games import raid, who

ROOT = Path(__file__).parents[2]


async def parked(services, game):
    await host_powers.park(services, game, post_id=0)
    return await store.load(services, game.id)


async def test_a_game_that_is_paused_parked_and_moved_is_still_paused(services, clock):
    game = await parked(services, await host_powers.pause(services, await raid(services), who(0)))
    assert game.table.hold == "parked"
    game = await host_powers.move(services, game, who(0), channel_id=2)
    assert (game.table.hold, game.deadline, game.channel_id) == ("paused", None, 2)
    game = await host_powers.resume(services, game, who(0))
    assert (game.table.hold, game.deadline) == (None, clock.now + DAY)


async def test_a_game_that_is_set_aside_stays_so_when_it_is_parked_and_moved(services):
    game = await raid(services)
    refusal = await store.set_aside(services, game.id, RuntimeError())
    game = await parked(services, await store.load(services, game.id))
    game = await host_powers.move(services, game, who(0), channel_id=2)
    assert (game.table.hold, game.table.error_id) == ("broken", refusal.facts["error_id"])


async def test_resuming_lifts_every_hold(services):
    game = await parked(services, await host_powers.pause(services, await raid(services), who(0)))
    table = (await host_powers.resume(services, game, who(0))).table
    assert (table.hold, table.lesser_holds) == (None, [])


def test_one_module_changes_holds_one_keeps_the_clock_and_one_finishes_games():
    stores = [
        (node.attr, path.name)
        for package in ("play", "cogs", "terminal")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]

    def assigning(*names):
        return {file for name, file in stores if name in names}

    assert assigning("hold", "lesser_holds") == {"holds.py"}
    assert assigning("deadline", "due", "bank", "turn_began", "stopped") == {"deadlines.py"}
    assert assigning("finished_at", "win") == {"results.py"}
