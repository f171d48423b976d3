"""The real process and its workers, over sockets against the stand-in. Linux only.

python -m benchmarks.wire [cpu] [taps] [variety] [flood] [--against OLD_CHECKOUT] [--seconds 30]
"""

import argparse
import asyncio
import pickle
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.load.population import FIRST, PLAYERS, place_of, user_of
from benchmarks.load.traffic import MIX, ORDERS, ROLLS, spread
from play.core.game import Who
from play.raid import raids
from play.seating import lobby, seats
from tests.wire.conftest import World
from tests.wire.process import ROOT, Process, until
from tests.wire.stand_in import StandIn, parts

GAMES, ROUND_TRIP = 2000, 0.03
IDLE = 10  # seconds after which `taps` has the workers let go, in place of half an hour
SCENARIOS = ("village", "hamlet", "town", "lindisfarne", "troy", "jerusalem")
FILL = "import pickle, sys; from benchmarks.load.population import fill; "
FILL += "sys.stdout.buffer.write(pickle.dumps(fill(sys.argv[1], int(sys.argv[2]))))"


class Players:
    """The mix of `benchmarks.load`, the same for every checkout."""

    def __init__(self, discord, plans):
        self.discord, self.plans = discord, plans
        self.random, self.moves = random.Random(1), Counter()
        for game_id in range(FIRST, FIRST + GAMES):
            discord.channel(place_of(game_id)[0], number=game_id)
            discord.gateway.guilds.add(place_of(game_id)[0])

    async def one(self):
        (what,) = self.random.choices(list(MIX), MIX.values())
        game_id = self.random.randrange(FIRST, FIRST + GAMES, 2) + (what == "place")
        plan, seat = self.plans[game_id % len(self.plans)], self.random.randrange(PLAYERS)
        name, options = what if what in ("games", "roll") else f"raid {what}", {}
        if what in ("order", "place"):
            later = self.moves[game_id] - len(plan.seats)
            seat = plan.seats[self.moves[game_id]] if later < 0 else later % PLAYERS
            self.moves[game_id] += 1
            options = {"order": self.random.choice(ORDERS)}
            if what == "place":
                used = 0 if later < 0 else later // PLAYERS + (seat in plan.seats)
                name, options = "splitter place", {"space": plan.spaces[seat][used % 15]}
        elif what == "roll":
            options = {"dice": self.random.choice(ROLLS)}
        elif what == "typing":
            name, options = "raid order", {"typing": True, "order": "grab the "}
        return await self.discord.command(game_id, user_of(game_id, seat), name, **options)

    async def send(self, count, rate):
        sent = []
        for _ in range(count):
            sent.append(await self.one())
            await asyncio.sleep(self.random.expovariate(rate))
        await until(lambda: all(one.whole for one in sent))
        await until(lambda: time.monotonic() - self.discord.requests[-1][0] > 1)
        return sent


async def cpu(folder, options):
    """Commands for each CPU second. The checkouts run side by side, so as to share the noise."""
    checkouts = [ROOT, *filter(None, [options.against])]
    filling = [sys.executable, "-c", FILL, folder / "full.db", str(GAMES)]
    filled = await asyncio.to_thread(subprocess.check_output, filling, cwd=checkouts[-1])

    async def run(number, checkout):
        url = str(shutil.copy(folder / "full.db", folder / f"{number}.db"))
        async with StandIn(ROUND_TRIP) as discord:
            players = Players(discord, pickle.loads(filled))
            bot = Process(discord, folder / str(number), checkout=checkout, database_url=url)
            try:
                await bot.start()
                await players.send(100, 25)
                before = bot.cpu_seconds()
                sent = await players.send(options.rate * options.seconds, options.rate)
                ours, workers = bot.cpu_seconds()[0] - before[0], sum(bot.cpu_seconds()[1:])
                workers -= sum(before[1:])
                print(f"  {checkout}: {len(sent) / (ours + workers):.0f} commands a CPU second")
                each = (1000 * seconds / len(sent) for seconds in (ours, workers))
                print("    {:.1f} ms in the bot and {:.1f} ms in its workers".format(*each))
                print(f"    first answer: {spread([one.first - one.sent for one in sent])}")
                print(f"    {bot.megabytes()} MB")
                assert " ERROR " not in bot.log, bot.log
            finally:
                await bot.kill()

    await asyncio.gather(*(run(*pair) for pair in enumerate(checkouts)))


async def _tap_through_a_round(discord, channel_id):
    """Each player taps the latest post, and then the first offer. Returns the orders given."""

    async def tap(user_id, message, label):
        exchange = await discord.tap(channel_id, user_id, message, label)
        await until(lambda: exchange.whole)
        return exchange.answers[-1]

    given = 0
    posts = [post for post in discord.messages[channel_id] if "Give order" in str(post)]
    for user_id in range(3 * channel_id, 3 * channel_id + 3) if posts else ():
        offers = [p for p in parts(await tap(user_id, posts[-1], "Give order")) if p.get("label")]
        offers = [p for p in offers if "leave" not in p["label"].lower()]  # so that no raid ends
        if offers and offers[0]["custom_id"].startswith(("tb:order:", "tb:carry_on:")):
            await tap(user_id, {"components": offers[:1]}, "")
            given += 1
    return given


async def taps(folder, options):
    """CPU and memory for twelve classic raids of three, played by taps, and CPU for a roll."""

    async def run(number, checkout):
        async with StandIn(ROUND_TRIP) as discord:

            async def use(channel_id, seat, name, **given):
                exchange = await discord.command(channel_id, 3 * channel_id + seat, name, **given)
                await until(lambda: exchange.whole)

            async def quiet():
                await until(lambda: time.monotonic() - discord.requests[-1][0] > 1.5)

            async def play(rounds):
                given = 0
                for _ in range(rounds):
                    for channel_id in channels:
                        given += await _tap_through_a_round(discord, channel_id)
                    await quiet()
                return given

            channels = [discord.channel(one, number=one) for one in range(1, 13)]
            discord.gateway.guilds |= set(channels)
            bot = Process(discord, folder / str(number), checkout=checkout)
            bot.environment = {} if number else {"WIRE_IDLE": str(IDLE)}
            try:
                await bot.start()  # the first start makes the tables
                await bot.stop()
                await bot.start()
                await asyncio.sleep(5)
                idle = bot.megabytes()
                for one in channels:
                    await use(one, 0, "raid new", scenario="village", rules="classic")
                    for seat, name in [
                        (1, "join"),
                        (2, "join"),
                        (0, "start"),
                        *enumerate(["place"] * 3),
                    ]:
                        await use(one, seat, f"raid {name}")
                await quiet()
                await play(1)
                before = bot.cpu_seconds()
                given, after, busy = await play(5), bot.cpu_seconds(), bot.megabytes()
                for count in range(300):
                    await use(1 + count % 12, 0, "roll", dice=ROLLS[count % len(ROLLS)])
                ours, rolls = after[0] - before[0], bot.cpu_seconds()[0] - after[0]
                each = [
                    1000 * seconds / given for seconds in (ours, sum(after) - sum(before) - ours)
                ]
                print(f"  {checkout}: {idle} MB idle, {busy} MB in play, {given} orders")
                print(
                    "    an order: {:.0f} ms in the bot and {:.0f} ms in its workers".format(*each)
                )
                print(f"    {len(after)} processes, and a roll: {rolls / 0.3:.1f} ms")
                if not number:
                    await until(lambda: len(bot.children()) < len(after) - 1)
                    print(f"    {bot.megabytes()} MB once its workers have been let go")
                assert " ERROR " not in bot.log, bot.log
            finally:
                await bot.kill()

    await asyncio.gather(*map(run, range(2), [ROOT, *filter(None, [options.against])]))


async def _turn(table, command="raid order", **options):
    """Seconds from the last player's command to the post of the next map."""
    posted = asyncio.get_running_loop().create_future()

    def seen(message):
        if message["files"] and message["channel_id"] == str(table.channel_id):
            table.discord.on_post = lambda _: None
            posted.set_result(time.monotonic())

    table.discord.on_post = seen
    game = await table.game()
    for seat in game.awaited:
        last = await table.use(game.people[seat].user_id, command, **options)
        assert "📝" in last.text or not options, last.text
    return await asyncio.wait_for(posted, 60) - last.sent


async def variety(folder, options):
    """Fifty renamed scenarios, which share no background or route, and 50 chats a second."""
    async with World(folder) as world:
        world.clock, world.discord.round_trip = None, ROUND_TRIP
        bot, tables, cold, turns, memory = await world.start(), [], [], [], []

        async def chat():
            while True:
                await world.discord.chat(tables[-1].channel_id, 1)
                await asyncio.sleep(0.02)

        async def open_table(table, number):
            ann, bob = (Who(user, table.guild_id, "player") for user in (table.ann, table.bob))
            name = SCENARIOS[number % len(SCENARIOS)]
            game = await raids.new_raid(world.services, ann, table.channel_id, name)
            game.setup = game.setup.replace(f'"name":"{name}"'.encode(), b'"name":"n%d"' % number)
            await seats.join(
                world.services, await lobby.open_shared(world.services, game, ann), bob
            )

        for number in range(options.scenarios + 1):
            tables.append(await world.table())
            await open_table(tables[-1], number)
        chatting = asyncio.create_task(chat())
        for table in tables:
            started = await table.use(table.ann, "raid start")
            await until(lambda table=table: any(post["files"] for post in table.posts))
            cold.append(
                max(at for at, route, _ in world.discord.requests if route == table.sending)
            )
            cold[-1] -= started.sent
        for table in tables:
            await _turn(table, "raid place")
        for order in ("go to the middle", "go north 2", "go south 2", "go east 2", "go west 2"):
            turns.append(
                [await _turn(table, order=order) for table in tables if await table.game()]
            )
            memory.append(bot.megabytes())
        chatting.cancel()
        print(f"  start to first map: {spread(cold[1:])}")
        for number, waits in enumerate(turns, 1):
            print(f"  last order to post, round {number}: {spread(waits)}")
        print(f"  memory after each turn, MB: {memory}")


async def flood(folder, _options):
    """One member's flood, and meanwhile a turn on another server. Then SIGTERM."""
    floods = [(250, "scenario preview", {"name": "town"}), (250, "odds", {"dice": "100d100kh50"})]
    async with World(folder) as world:
        bot = await world.start()
        greedy, table = await world.table(), await (await world.table()).begin("raid")
        for user, (count, name, options) in enumerate(
            [*floods, (12, "scenario balance", {"name": "town"})], 10**6
        ):
            for _ in range(count):
                await world.discord.command(greedy.channel_id, user, name, **options)
            print(f"  {count} /{name}: {await _turn(table, order='go north'):.2f} s to the map")
        began = time.monotonic()
        await bot.stop()
        print(f"  SIGTERM: {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    known = {part.__name__: part for part in (cpu, taps, variety, flood)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=known)
    parser.add_argument("--against", type=Path, help="An older checkout, for `cpu` and `taps`.")
    for flag, default in {"seconds": 30, "rate": 30, "scenarios": 50}.items():
        parser.add_argument(f"--{flag}", type=int, default=default)
    given = parser.parse_args()
    for name in given.parts:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(known[name](Path(scratch), given))
