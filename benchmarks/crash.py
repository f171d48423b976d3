"""Kill a real process at random points, and check that nothing confirmed is lost or done twice.

python -m benchmarks.crash --kills 200 [--database URL]
"""

import argparse
import asyncio
import itertools
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter

import msgspec

from db import queue
from play.core import proof, store, turns, which_game
from play.core.game import Who
from play.raid import raids
from play.runtime.config import Config
from play.runtime.services import Services
from play.seating import lobby, seats
from play.splitter import moves
from rules.splitter.sheet import A

CHANNELS = (1, 2, 3)


def who(seat):
    return Who(seat + 1, 1, f"player {seat}")


async def step(services, channel):
    game = await which_game.shared(services, who(0), channel)
    if game is None:
        new = await raids.new_raid(services, who(0), channel)
        new = moves.new_splitter(who(0), channel, A) if channel == CHANNELS[-1] else new
        return await lobby.open_shared(services, new, who(0))
    if len(game.people) < 3:
        return await seats.join(services, game, who(len(game.people)))
    if game.status == "lobby":
        return await lobby.start(services, game, who(0))
    style = "greedy" if game.kind.name == "raid" else "easy"
    return await turns.act(
        services, game, who(game.awaited[0]), lambda g, seat: g.kind.choose(style, g.state, seat, 0)
    )


async def play_for_ever(url, confirmations):
    services = Services(Config(database_url=url, workers=0))
    await services.open()

    async def table(channel):
        while True:
            game = await step(services, channel)
            confirmations.send((game.id, game.version, game.table.entries, game.table.digest))

    await asyncio.gather(*map(table, CHANNELS))


def victim(url, confirmations):
    asyncio.run(play_for_ever(url, confirmations))


async def audit(url, confirmed):
    """Returns the number of turns checked."""
    services = Services(Config(database_url=url, workers=0))
    await services.open()
    turns_seen = 0
    try:
        for game_id, group in itertools.groupby(sorted(confirmed), key=lambda item: item[0]):
            game = await store.load(services, game_id)
            logged = await store.read_log(services, game)
            assert [item.entry.number for item in logged] == list(range(game.table.entries))
            for _, version, entries, digest in group:
                assert game.version >= version, f"game {game_id} lost a change"
                assert not entries or logged[entries - 1].entry.digest == digest
            events = [event for item in logged for event in item.entry.events]
            begun = Counter(
                msgspec.json.encode(e) if e["type"] == "TurnBegan" else e["turn"]
                for e in events
                if e["type"] in ("TurnBegan", "Rolled")
            )
            assert set(begun.values()) <= {1}, f"game {game_id} resolved a turn twice"
            turns_seen += len(begun)
            assert game.table.dice == sum(len(item.entry.dice) for item in logged)
            if game.kind.name == "raid":
                news = [
                    kind for _, kind in await queue.queued(services.db, game_id) if kind == "news"
                ]
                assert len(news) == sum(item.snapshot is not None for item in logged)
            if game.status == "over":
                assert proof.verify(await proof.export(services, game)).fault is None
    finally:
        await services.close()
    return turns_seen


def run(url, kills, seed=0):
    """Returns (actions confirmed, turns checked). Raises AssertionError at any loss."""
    context, chance = multiprocessing.get_context("forkserver"), random.Random(seed)
    context.set_forkserver_preload(["play.raid.raids", "play.raid.kind", "play.splitter.moves"])
    everything = []
    for _ in range(kills):
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=victim, args=(url, theirs))
        process.start()
        theirs.close()
        confirmed = [ours.recv()]
        time.sleep(chance.uniform(0, 0.15))
        process.kill()
        process.join()
        assert process.exitcode == -9
        try:
            while True:
                confirmed.append(ours.recv())
        except (EOFError, OSError):
            everything += confirmed
        asyncio.run(audit(url, confirmed))
    return len(everything), asyncio.run(audit(url, everything))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--database", help="An empty database. Default: a temporary SQLite file.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        actions, turns_seen = run(
            options.database or os.path.join(folder, "crash.db"), options.kills
        )
    print(f"{options.kills} kills, {actions} actions, {turns_seen} turns: none lost or repeated")
