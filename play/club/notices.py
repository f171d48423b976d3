"""The queue of what the club must say. Each notice is sent at least once, in order."""

from db.club import books, queries
from db.club.rows import Notice
from play.posts.outbox import LEASE, back_off
from play.runtime.services import Services

__all__ = ["Notice", "claim", "due_guilds", "retry_later", "sent"]


async def claim(services: Services, guild_id: int) -> Notice | None:
    """A server's oldest, if it is due."""
    now = services.now()
    async with books.writing(services.db, guild_id) as book:
        waiting = await book.all(Notice)
        if not waiting or waiting[0].due_at > now:
            return None
        waiting[0].due_at = now + LEASE
        await book.put(waiting[:1])
    return waiting[0]


async def sent(services: Services, notice: Notice) -> None:
    async with books.writing(services.db, notice.guild_id) as book:
        await book.drop(Notice, id=notice.id)


async def retry_later(services: Services, notice: Notice) -> None:
    async with books.writing(services.db, notice.guild_id) as book:
        for kept in await book.all(Notice, id=notice.id):
            kept.due_at = services.now() + back_off(kept.attempts)
            kept.attempts += 1
            await book.put([kept])


async def due_guilds(services: Services) -> list[int]:
    """The servers on which the club has anything to say or do."""
    return await queries.due_guilds(services.db, services.now())
