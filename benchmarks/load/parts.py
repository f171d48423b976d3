"""The real cogs, storage and drawing under load, with durable commits. Linux only.

python -m benchmarks.load [storage] [turn] [traffic] [deadlines] [scale] [--seconds 600]
"""

import argparse
import asyncio
import itertools
import multiprocessing
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

from sqlalchemy import func, select, update

from benchmarks.load import population
from benchmarks.load.population import FIRST, place_of, user_of
from benchmarks.load.traffic import Traffic, megabytes, spread
from db.engine import sqlite
from db.tables import games
from play.core import which_game
from play.core.game import Who
from play.raid import raids
from play.runtime.config import Config
from play.runtime.services import Services
from rules.raid.orders import WAIT

OPEN_GAMES = 10_000


async def started(url, plans, round_trip=0.03):
    from benchmarks.load.discord_stub import Stub
    from bot import create_bot
    from cogs.app.process import tune_process

    stub = Stub(create_bot(Config(database_url=url)), round_trip)
    await stub.start()
    tune_process()
    return Traffic(stub, plans, OPEN_GAMES)


async def storage(url, plans, _options):
    """A whole action on SQLite, against its own statements on a bare SQLAlchemy engine."""
    services = Services(Config(database_url=url, workers=0))
    await services.open()
    ids = [n for n in range(FIRST, FIRST + OPEN_GAMES, 2) if len(plans[n % len(plans)].seats) > 1]
    seen = []

    async def action(game_id):
        guild_id, channel_id = place_of(game_id)
        who = Who(user_of(game_id, plans[game_id % len(plans)].seats[0]), guild_id)
        await raids.give(
            services, await which_game.here(services, who, channel_id, "raid"), who, WAIT
        )

    await action(ids[0])
    run = sqlite._run
    with patch.object(sqlite, "_run", lambda *given: (seen.append(given[1:]), run(*given))[1]):
        await action(ids[0])

    async def bare(number):
        async with services.db.write() as connection:
            for statement, values in (one for one in seen if one[1]):  # all but its BEGIN
                if "number" in values:
                    values = values | {"number": 10_000 + number}
                elif "seen" in values:
                    values = values | {"seen": values["version"]}
                await connection.execute(statement, values)

    async def rate(work, items):
        began = time.perf_counter()
        for start in range(0, len(items), 20):
            await asyncio.gather(*map(work, items[start : start + 20]))
        return len(items) / (time.perf_counter() - began)

    rounds = [ids[1 + 300 * n : 301 + 300 * n] for n in range(5)]
    pairs = [(await rate(action, some), await rate(bare, some)) for some in rounds]
    ours, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    print(f"  {ours:.0f} actions a second; the same {len(seen)} statements bare: {theirs:.0f}")
    print(f"  ratio {ours / theirs:.2f}")
    await services.close()


async def turn(url, plans, _options):
    """One command at a time, with no time lost on the network."""
    traffic = await started(url, plans, round_trip=0)
    last = [n for n in traffic.ids[::2] if len(plans[n % len(plans)].seats) == 1]
    for number, game_id in enumerate(last[:220]):
        if number == 20:
            traffic.reset()
        traffic.move(game_id)
        await traffic.settle()
    print(f"  last order to post: {spread(traffic.turns)}")
    await traffic.stub.bot.close()


async def traffic(url, plans, options):
    traffic = await started(url, plans)
    print(f"  idle memory: {megabytes()} MB")
    await traffic.run(10, 5)  # the workers start, and the caches fill
    await traffic.run(options.rate, options.seconds)
    traffic.report()
    await traffic.stub.bot.close()


async def deadlines(url, plans, _options):
    """1,000 at once, beside 20 commands a second."""
    traffic = await started(url, plans)
    await traffic.run(10, 5)
    bot, due = traffic.stub.bot, games.c.id >= FIRST + OPEN_GAMES - 1000
    traffic.ids = traffic.ids[:-1000]
    now = bot.services.now()
    async with bot.services.db.write() as connection:
        await connection.execute(update(games).where(due).values(deadline=now, wake_at=now))
    began, delivery = time.perf_counter(), bot.get_cog("Delivery")

    async def sweep():
        await delivery.sweep()
        await asyncio.gather(*delivery._running.values())
        return time.perf_counter() - began

    delivery.sweeper.cancel()
    sweeping = asyncio.create_task(sweep())
    await traffic.run(20, 300, until=sweeping.done)
    async with bot.services.db.read() as connection:
        assert not await connection.scalar(select(func.count()).where(due, games.c.deadline <= now))
    print(f"  all resolved and posted in {await sweeping:.1f} s")
    traffic.report()
    await bot.close()


async def _command_and_start(url, plans, seed):
    began = time.perf_counter()
    traffic = await started(url, plans, round_trip=0)
    start = time.perf_counter() - began
    traffic.random.seed(seed)
    for number in range(700):
        if number == 100:
            traffic.reset()
        traffic.one(None)
        await traffic.settle()
    await traffic.stub.bot.close()
    return start, statistics.fmean(traffic.stub.whole_answers)


def _run(part, *arguments):
    try:
        return asyncio.run(part(*arguments))
    finally:  # after a failure, its workers would keep this process from ending
        for worker in multiprocessing.active_children():
            worker.kill()


def apart(job, *arguments):
    """In a new process, so that each part's memory and start-up are its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def main():
    parts = {part.__name__: part for part in (storage, turn, traffic, deadlines)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*parts, "scale"])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--rate", type=int, default=100)
    parser.add_argument("--database", help="An empty database, for one part. Default: SQLite.")
    options = parser.parse_args()
    for name in options.parts:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            url = options.database or f"{folder}/load.db"
            plans = population.fill(url, OPEN_GAMES)
            if name != "scale":
                apart(_run, parts[name], url, plans, options)
                continue
            large = population.fill(f"{folder}/large.db", OPEN_GAMES, 9 * OPEN_GAMES)
            sizes = {"10,000": (url, plans), "100,000": (f"{folder}/large.db", large)}
            os.sync()  # or the first run would pay for writing the copies out
            runs = {size: [] for size in sizes}
            for seed, size in itertools.product(range(3), sizes):
                runs[size].append(apart(_run, _command_and_start, *sizes[size], seed))
            for size, figures in runs.items():
                start, command = map(statistics.median, zip(*figures, strict=True))
                print(f"  {size} games: start {start:.2f} s, a command {1000 * command:.1f} ms")
