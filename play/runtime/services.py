"""What every use case needs, made once for each process."""

import asyncio
import time
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from db import meta
from db.database import Database
from play.runtime.config import Config
from play.runtime.outages import Outages
from play.runtime.rate_limits import RateLimit
from play.runtime.workers import Worker


class Latch:
    """Lets one process's changes to a game queue up, rather than collide and retry."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.version = 0


class Services:
    """The config, the clock, the database and the workers. Every use case takes this first."""

    def __init__(self, config: Config, clock: Callable[[], float] = time.time) -> None:
        self.config = config
        self.clock = clock
        self.db = Database(config.database_url)
        # Two pools, so that a long search never makes a picture wait.
        self.painter = Worker(config.workers)
        self.thinker = Worker(config.workers, spares=True)
        # And one for what nobody is waiting for, so that no game's job ever queues behind that.
        self.idler = Worker(min(1, config.workers), humble=True)
        self.outages = Outages(config, self.db)
        self.user_rate = RateLimit(config.user_commands_a_minute)
        self.server_rate = RateLimit(config.server_commands_a_minute)
        self.started_at = 0
        self.latches: WeakValueDictionary[int, Latch] = WeakValueDictionary()
        self.scratch: dict[str, Any] = {}  # for front ends: nothing that a restart must keep
        self.setups: dict[str, bytes] = {}
        # Told a shared game's id when it has posts to send, and whether it is also due to wake.
        self.on_work: Callable[[int, bool], None] = lambda game_id, due: None

    def now(self) -> int:
        return int(self.clock())

    async def open(self) -> None:
        if not self.started_at:
            await self.db.open(self.config.backup_folder)
            self.started_at = self.now()

    async def close(self) -> None:
        self.painter.close()
        self.thinker.close()
        self.idler.close()
        await self.db.close()

    def scratch_pad(self, name: str, most: int) -> dict[Any, Any]:
        """A part of `scratch` that loses its oldest entry once it has more than `most`."""
        pad: dict[Any, Any] = self.scratch.setdefault(name, {})
        if len(pad) > most:
            del pad[next(iter(pad))]
        return pad

    async def recall(self, key: str) -> str | None:
        return await meta.recall(self.db, key)

    async def remember(self, key: str, value: str) -> None:
        await meta.remember(self.db, key, value)

    def admit(self, user_id: int, guild_id: int | None) -> None:
        """Count one command or click, and refuse it if it is over a limit."""
        self.user_rate.count(user_id, self.now(), "common.user_rate")
        if guild_id is not None:
            self.server_rate.count(guild_id, self.now(), "common.server_rate")
