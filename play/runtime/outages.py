"""When players could not act: the bot was down, a shard was cut off, or a server unavailable."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from db import meta
from db.database import Database
from play.runtime.config import Config
from play.time.turn_lengths import LONGEST

__all__ = ["ROUTINE", "Outages"]

ROUTINE = 60  # seconds. Shorter breaks cost nobody anything
KEPT = 200  # for each shard


class _Outage(NamedTuple):
    began: int
    ended: int
    guild_id: int | None  # None for the whole shard


class _Record(msgspec.Struct):
    heard_at: int = 0  # when the shard was last known to be connected
    past: list[_Outage] = []


class Outages:
    """Of this process's shards. Until the front end tells of one, there is none."""

    def __init__(self, config: Config, db: Database) -> None:
        self._db = db
        self.shard_count = config.shard_count or 1
        self.shards = tuple(config.shard_ids or range(self.shard_count))
        self._records = {shard: _Record() for shard in self.shards}
        self._shards_down: dict[int, int] = {}  # since when
        self._servers_down: dict[int, int] = {}
        self._started = False
        self.recorded = True  # whether the database took the last `record`

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shard_count

    @property
    def connected(self) -> list[int]:
        return [shard for shard in self.shards if shard not in self._shards_down]

    def is_on(self, guild_id: int) -> bool:
        """Whether this process cannot tell that the server's players are able to act."""
        return guild_id in self._servers_down or self.shard_of(guild_id) not in self.connected

    def is_cut_off(self, now: int) -> bool:
        """Whether any shard has been down for longer than is routine."""
        return any(now - since > ROUTINE for since in self._shards_down.values())

    def of(self, guild_id: int) -> list[tuple[int, int]]:
        """When each of a server's outages began and ended, in order. They may overlap."""
        past = self._records.get(self.shard_of(guild_id), _Record()).past
        return sorted((began, ended) for began, ended, of in past if of in (None, guild_id))

    async def start(self, now: int) -> None:
        """Each shard is down from when the last run knew it to be up, until it connects."""
        for shard in self.shards:
            stored = await meta.recall(self._db, f"outages:{shard}")
            # After a change of `shard_count`, shard 0 knows when the bot went down.
            stored = stored or await meta.recall(self._db, "outages:0")
            self._records[shard] = msgspec.json.decode(stored or "{}", type=_Record)
            self._shards_down[shard] = self._records[shard].heard_at or now
        self._started = True

    def shard_lost(self, shard: int, now: int) -> None:
        self._shards_down.setdefault(shard, now)

    def shard_back(self, shard: int, now: int) -> None:
        self._keep(shard, _Outage(self._shards_down.pop(shard, now), now, None))

    def server_lost(self, guild_id: int, now: int) -> None:
        self._servers_down.setdefault(guild_id, now)

    def server_back(self, guild_id: int, now: int) -> None:
        outage = _Outage(self._servers_down.pop(guild_id, now), now, guild_id)
        self._keep(self.shard_of(guild_id), outage)

    def servers_lost(self, guild_ids: Collection[int], now: int) -> None:
        """These are unavailable, and all others are not."""
        for guild_id in self._servers_down.keys() - guild_ids:
            self.server_back(guild_id, now)
        for guild_id in guild_ids:
            self.server_lost(guild_id, now)

    def _keep(self, shard: int, outage: _Outage) -> None:
        if outage.ended - outage.began > ROUTINE and (record := self._records.get(shard)):
            recent = [old for old in record.past if old.ended > outage.ended - 2 * LONGEST]
            record.past = [*recent, outage][-KEPT:]

    async def record(self, now: int) -> None:
        """Leave word for the next run. Raises StorageRefusal."""
        try:
            for shard in self.connected if self._started else ():  # a failed start heard nobody
                record = self._records[shard]
                if record.heard_at != now:
                    past = record.past + [
                        _Outage(since, now, guild_id)
                        for guild_id, since in self._servers_down.items()
                        if self.shard_of(guild_id) == shard
                    ]
                    document = msgspec.json.encode(_Record(now, past)).decode()
                    await meta.remember(self._db, f"outages:{shard}", document)
                    record.heard_at = now
        except Exception:
            self.recorded = False
            raise
        self.recorded = True
