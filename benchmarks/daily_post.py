"""What the daily post for many servers at one hour does to games, over the wire. Linux only.

python -m benchmarks.daily_post [SERVERS] [SECONDS]

Three members of each server finished yesterday's Splitter. The commands of `benchmarks.wire` run
for a while with no post due, then with every server's due at once, and then with none again.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.load.population import fill
from benchmarks.load.traffic import spread
from benchmarks.wire import GAMES, ROUND_TRIP, Players
from play.core import settings
from play.core.game import Who
from play.daily import bulletins, puzzles
from play.runtime.config import Config
from play.runtime.services import Services
from play.splitter import moves
from rules.splitter.game import cells_of
from rules.splitter.sheet import open_spaces
from tests.wire.process import Process, until
from tests.wire.stand_in import StandIn

MODEL = 10**9  # the first of the servers, and its channel
RATE = 20


async def one_server(url):
    services = Services(Config(database_url=url, workers=0), lambda: time.time() - 86400)
    await services.open()
    for user in (1, 2, 3):
        who = Who(user, MODEL, f"Player {user}")
        game = await moves.open_daily(services, who, MODEL)
        while game.status == "running":
            space = open_spaces(game.state.sheet, cells_of(game.state, 0))[0]
            game = await moves.place(services, game, who, space)
    began = time.process_time()
    await puzzles.solution(services, services.idler, "splitter", MODEL, game.day, game.seed)
    print(f"A day's par and best sheet: {time.process_time() - began:.1f} s of CPU")
    await settings.save(services, MODEL, chosen := settings.Settings(daily=MODEL, hour=0))
    await bulletins.arrange(services, MODEL, chosen)
    await services.close()


def copy_server(url, servers):
    numbers = (
        f"WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < {servers - 1})"
    )
    moved = {"guild_id": "guild_id + n", "slot": "slot || ':' || n", "counted": "1"}
    moved |= {name: f"{name} + 1000000 + 3 * n" for name in ("id", "game_id")}
    channel = "CAST(json_set(CAST(document AS TEXT), '$.daily', guild_id + n) AS BLOB)"
    with closing(sqlite3.connect(url)) as db, db:
        for table in ("games", "people", "holders", "puzzles", "dailies", "guilds", "daily_posts"):
            changes = moved | ({"document": channel} if table == "guilds" else {})
            names = (row[1] for row in db.execute(f"PRAGMA table_info({table})"))
            columns = ", ".join(changes.get(name, name) for name in names)
            copy = f"INSERT INTO {table} SELECT {columns} FROM {table}, n WHERE guild_id = {MODEL}"
            db.execute(f"{numbers} {copy}")


def execute(url, statement):
    with closing(sqlite3.connect(url, timeout=30)) as db, db:
        db.execute(statement)


async def measure(url, folder, plans, servers, seconds):
    async with StandIn(ROUND_TRIP) as discord:
        players, bot = Players(discord, plans), Process(discord, folder, database_url=url)
        channels = range(MODEL, MODEL + servers)
        for number in channels:
            discord.channel(number, number=number)
            discord.gateway.guilds.add(number)

        def posted():
            return sum(len(discord.messages[number]) for number in channels)

        async def play(title):
            before, began, cpu = posted(), time.monotonic(), bot.cpu_seconds()[0]
            sent = []
            for _ in range(RATE * seconds):
                sent.append(await players.one())
                await asyncio.sleep(players.random.expovariate(RATE))
            await until(lambda: all(one.whole for one in sent))
            took, used = time.monotonic() - began, bot.cpu_seconds()[0] - cpu
            print(f"{title}: {(posted() - before) / took:.1f} daily posts a second")
            print(f"  first answer: {spread([one.first - one.sent for one in sent])}")
            print(f"  whole answer: {spread([one.whole - one.sent for one in sent])}")
            print(
                f"  bot {used / took:.0%} of a core; all {bot.megabytes()} MB",
                flush=True,
            )

        try:
            await bot.start()
            await play("Warming up")
            await play("No post due")
            execute(url, "UPDATE daily_posts SET due_at = 1")
            await until(posted)
            await play(f"{servers} due")
            # What has been listed already is still looked at, and found not to be due.
            execute(url, "UPDATE daily_posts SET due_at = NULL")
            await play("No post due")
            assert all(len(discord.messages[number]) <= 1 for number in channels)
            assert " ERROR " not in bot.log, bot.log
        finally:
            await bot.kill()


def main(servers=10_000, seconds=30):
    with tempfile.TemporaryDirectory() as scratch:
        url = str(Path(scratch) / "full.db")
        plans = fill(url, GAMES)
        asyncio.run(one_server(url))
        execute(url, "UPDATE daily_posts SET due_at = NULL")
        copy_server(url, servers)
        asyncio.run(measure(url, Path(scratch) / "bot", plans, servers, seconds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
