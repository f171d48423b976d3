"""Every kind of post from the real process: beside requests that hang, and across kills.

python -m benchmarks.posts [--kills 200]
"""

import argparse
import asyncio
import itertools
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from db import queue
from tests.wire.conftest import World
from tests.wire.posts import KINDS
from tests.wire.process import until

AT_ONCE = 3


async def cause(world, name, hang=False):
    kind, table = KINDS[name], await world.table()
    if hang:
        world.discord.refuse(
            f"POST /channels/{kind.channel(table)}/", None, times=1, saying=kind.says
        )
    await kind.cause(world.services, table)
    return name, table


async def slowest(world, hang=False):
    waits = []
    for name in KINDS:
        _, table = await cause(world, name, hang)
        began = time.monotonic()
        await until(lambda: KINDS[name].seen(table))  # noqa: B023
        waits.append(time.monotonic() - began)
    return max(waits)


async def beside_hung_requests(folder):
    async with World(folder) as world:
        await world.start()
        await slowest(world)  # so that the workers have started
        usual = await slowest(world)
        await slowest(world, hang=True)
        print(f"Slowest post: {usual:.2f} s, and {await slowest(world):.2f} s while others hang")


async def across_kills(folder, kills):
    """Half come just as Discord takes a post, and half at any time. All nonces are forgotten."""
    chance, names, caused = random.Random(0), itertools.cycle(KINDS), []
    async with World(folder) as world:
        world.discord.round_trip, posted = 0.03, asyncio.Event()
        world.discord.on_post = lambda _: posted.set()
        for number in range(kills):
            world.discord.gateway.guilds = {t.guild_id for n, t in caused if not KINDS[n].seen(t)}
            await world.services.remember("starts:0", "[]")  # or it would back off
            await world.start(workers=0)
            posted.clear()
            caused += [await cause(world, next(names)) for _ in range(AT_ONCE)]
            if number % 2:
                await posted.wait()
            await asyncio.sleep(chance.uniform(0, 0.04 if number % 2 else 0.6))
            await world.bot.kill()
            world.discord.nonces.clear()
            world.clock.jump(seconds=2)
        await world.services.remember("starts:0", "[]")
        await world.start(workers=0)
        for _ in range(10):
            await world.pass_time(seconds=60)
            await asyncio.sleep(2)
        left = (await queue.backlog(world.services.db, 0))[0]
        counts = Counter(len(KINDS[name].seen(table)) for name, table in caused)
        odd = Counter(name for name, table in caused if len(KINDS[name].seen(table)) != 1)
        errors = sum(process.log.count(" ERROR ") for process in world.processes)
        repeated = counts.total() - counts[0] - counts[1]
        print(
            f"{kills} kills, {len(caused)} posts: {counts[0]} lost, {repeated} repeated {dict(odd)}"
        )
        print(f"{left} still queued, {errors} errors logged")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    for part, *more in ([beside_hung_requests], [across_kills, parser.parse_args().kills]):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(part(Path(scratch), *more))
