"""The bot's database, brought up to this release when it is opened."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from db.engine import backups, migrate
from db.engine.connections import BUSY_SECONDS as BUSY_SECONDS
from db.engine.connections import Connections
from db.engine.connections import parse_url as parse_url
from db.engine.connections import refusing_trouble as refusing_trouble
from db.refusals import StorageRefusal


class Database(Connections):
    """What the queries in this package take. Call `open` before any of them."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        # Told the outbox's lines in which notices have just been saved.
        self.on_posts: Callable[[Sequence[str]], None] = lambda lines: None

    async def open(self, backup_folder: str = "") -> None:
        """Create the tables, or back up and migrate them. One that is refused is left untouched."""
        if self.path:
            backups.make_private(self.path)
        try:
            found = await self.revision()
            if self.path:
                async with self.read() as connection:
                    await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if found != migrate.revisions()[-1]:
                if found is not None:
                    await backups.backup(self, backups.backup_name(self, backup_folder, found))
                async with self.write() as connection:
                    await connection.run_sync(migrate.upgrade)
            if self.path:
                with suppress(StorageRefusal):  # no room, or in use: the next start tries again
                    await self.let_shrink()
        except BaseException:
            await self.close()
            raise
