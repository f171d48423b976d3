"""Players sending a mix of commands to the real bot, and what is measured meanwhile."""

import asyncio
import logging
import multiprocessing
import os
import random
import statistics
import time
from collections import Counter
from pathlib import Path

from benchmarks.load.population import FIRST, PLAYERS, place_of, user_of

MIX = {"order": 20, "place": 20, "roll": 30, "typing": 15, "status": 6, "games": 5, "map": 4}
ORDERS = ["grab a pig", "run to the shed and drink a beer", "attack the nearest gnome", "go north"]
ROLLS = ["d20+5", "2d6+3", "4d6kh3", "10d6 4+"]


def megabytes():
    """Proportional set size of this process and its workers, so that shared pages count once."""
    pids = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    lines = (x for pid in pids for x in Path(f"/proc/{pid}/smaps_rollup").read_text().split("\n"))
    return round(sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024)


def spread(seconds):
    ordered = sorted(seconds)
    figures = statistics.median(ordered), ordered[int(len(ordered) * 0.99)], ordered[-1]
    return "median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms".format(*(1000 * x for x in figures))


class Traffic(logging.Handler):
    def __init__(self, stub, plans, open_games):
        super().__init__(logging.WARNING)
        logging.getLogger().addHandler(self)
        self.stub, self.plans = stub, plans
        self.ids = range(FIRST, FIRST + open_games)
        self.random = random.Random(1)
        self.moves = Counter()
        stub.on_post = self.posted
        self.reset()

    def emit(self, record):
        self.faults.append(self.format(record))

    def reset(self):
        self.stub.first_answers, self.stub.whole_answers, self.stub.requests = [], [], 0
        self.ordered = {}
        self.lags, self.turns, self.faults, self.memory = [], [], [], []

    def posted(self, channel_id, has_picture):
        if has_picture and channel_id in self.ordered:
            self.turns.append(time.perf_counter() - self.ordered.pop(channel_id))

    def move(self, game_id, due=None):
        plan, done = self.plans[game_id % len(self.plans)], self.moves[game_id]
        self.moves[game_id] += 1
        later = done - len(plan.seats)
        seat = plan.seats[done] if later < 0 else later % PLAYERS
        who = place_of(game_id), user_of(game_id, seat)
        if plan.kind == "raid":
            self.ordered[game_id] = due or time.perf_counter()
            self.stub.command(*who, "raid order", due, order=self.random.choice(ORDERS))
        else:
            used = 0 if later < 0 else later // PLAYERS + (seat in plan.seats)
            self.stub.command(*who, "splitter place", due, space=plan.spaces[seat][used % 15])

    def one(self, due):
        (what,) = self.random.choices(list(MIX), MIX.values())
        game_id = self.random.choice(self.ids[::2]) + (what == "place")
        who = place_of(game_id), user_of(game_id, self.random.randrange(PLAYERS))
        match what:
            case "order" | "place":
                self.move(game_id, due)
            case "roll":
                self.stub.command(*who, "roll", due, dice=self.random.choice(ROLLS))
            case "typing":
                self.stub.command(*who, "raid order", due, typing=True, order="grab the ")
            case _:
                self.stub.command(*who, what if what == "games" else f"raid {what}", due)

    async def _watch(self):
        while True:
            began = time.perf_counter()
            await asyncio.sleep(0.01)
            self.lags.append(time.perf_counter() - began - 0.01)
            if len(self.lags) % 2000 == 0:
                self.memory.append(await asyncio.to_thread(megabytes))

    async def settle(self):
        delivery = self.stub.bot.get_cog("Delivery")
        while self.stub.arrived or delivery._running:  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    async def run(self, rate, seconds, until=lambda: False):
        """Commands arrive at random, whether or not the earlier ones have been answered."""
        self.reset()
        watching = asyncio.create_task(self._watch())
        due = time.perf_counter()
        end = due + seconds
        while (due := due + self.random.expovariate(rate)) < end and not until():
            if (early := due - time.perf_counter()) > 0:  # the gateway reads a backlog in one go
                await asyncio.sleep(early)
            self.one(due)
        await self.settle()
        watching.cancel()
        assert not self.faults, self.faults[0]

    def report(self):
        print(f"  {len(self.stub.first_answers)} commands, {self.stub.requests} other requests")
        print(f"  first answer: {spread(self.stub.first_answers)}")
        print(f"  whole answer: {spread(self.stub.whole_answers)}")
        print(f"  event-loop lag: {spread(self.lags)}")
        print(f"  last order to post: {spread(self.turns)}")
        print(f"  memory, MB: {[*self.memory[:: max(1, len(self.memory) // 10)], megabytes()]}")
