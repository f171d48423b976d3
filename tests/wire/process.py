"""The real bot as a process of its own, with its workers. Linux only."""

import asyncio
import json
import os
import signal
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.seeded import START
from tests.wire.stand_in import TOKEN

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds. Only a failure waits this long


async def until(condition, seconds=PATIENCE):
    """What `condition` gives, once that is true. It may be a coroutine function."""
    ends = time.monotonic() + seconds
    while not (found := await f if asyncio.iscoroutine(f := condition()) else f):
        assert time.monotonic() < ends, (
            f"waited in vain at line {condition.__code__.co_firstlineno}"
        )
        await asyncio.sleep(0.02)
    return found


class Clock:
    """Runs on from START, by a lead on the real time that every process reads from one file."""

    def __init__(self, folder):
        self.file, self.lead = Path(folder) / "clock", START - int(time.time())
        self.file.write_bytes(struct.pack("q", self.lead))

    def __call__(self):
        return time.time() + self.lead

    def jump(self, hours=0, seconds=0):
        self.lead += int(hours * 3600 + seconds)
        with self.file.open("r+b") as file:
            file.write(struct.pack("q", self.lead))


class Process:
    """It runs in `folder`, with these keys in its config, until `stop` or `kill`."""

    def __init__(self, discord, folder, clock=None, checkout=ROOT, **config):
        self.discord, self.folder, self.clock, self.checkout = (
            discord,
            Path(folder),
            clock,
            checkout,
        )
        self.config = {"token": TOKEN, **config}
        self.folder.mkdir(exist_ok=True)
        self.process, self.environment = None, {}

    @property
    def log(self):
        return (self.folder / "log").read_text()

    async def start(self, wait=True):
        lines = (f"{key} = {json.dumps(value)}\n" for key, value in self.config.items())
        (self.folder / "config.toml").write_text("".join(lines))
        script = [Path(__file__).with_name("launch.py"), self.discord.address]
        ours = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD", "TROLLBRIDGE"))}
        with (self.folder / "log").open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable,
                *script,
                *([self.clock.file] if self.clock else []),
                cwd=self.folder,
                env=ours | {"PYTHONPATH": str(self.checkout), **self.environment},
                stdout=log,
                stderr=log,
            )
        return await self.connected() if wait else self

    async def connected(self):
        def there():
            assert self.process.returncode is None, self.log
            return set(self.config.get("shard_ids", [0])) <= self.discord.gateway.sockets.keys()

        await until(there)
        return self

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        code = await asyncio.wait_for(self.process.wait(), PATIENCE)
        shards = set(self.config.get("shard_ids", [0]))
        await until(lambda: not shards & self.discord.gateway.sockets.keys())
        return code

    async def kill(self):
        if self.process and self.process.returncode is None:
            await self.stop(signal.SIGKILL)

    def children(self):
        found = []
        for task in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                found += map(int, (task / "children").read_text().split())
        return found

    def _each(self, name):
        for pid in (self.process.pid, *self.children()):
            with suppress(OSError):
                yield Path(f"/proc/{pid}/{name}").read_text()

    def cpu_seconds(self):
        """Of the bot, and then of each process that it has started."""
        ticks = (stat.rsplit(")", 1)[1].split()[11:13] for stat in self._each("stat"))
        return [sum(map(int, pair)) / os.sysconf("SC_CLK_TCK") for pair in ticks]

    def megabytes(self):
        """Proportional set size of them all, so that shared pages count once."""
        return sum(int(t.split("Pss:")[1].split()[0]) for t in self._each("smaps_rollup")) // 1024
