"""What is remembered of rolls: the channel's record, private rolls, and long rolls' text."""

import hashlib
from collections.abc import Callable

from db import dice as store
from db.dice import Roller as Roller
from play.runtime.services import Services
from rules.refusal import Refusal

# What a button's id has room for, beside its verb.
SHORT = 80


def fits_a_button(text: str) -> bool:
    return len(text) <= SHORT and text.isascii() and text.isprintable() and text == text.strip()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


async def record(
    services: Services, who: Roller, number: int, summary: str, text: str = ""
) -> None:
    """A public roll. `number` rises with time, and `text` is what its button rolls again."""
    now = services.now()
    await services.db.transact(lambda run: store.add_public_by(run, who, summary, now))
    await keep_texts(services, who, number, [text])


async def hide(
    services: Services, who: Roller, number: int, summary: str, text: str, message: str
) -> None:
    """A private roll, to be revealed by its `number`."""
    async with services.db.write() as connection:
        await store.expire(connection, services.now())
        await store.add_private(connection, who, number, message, summary, services.now())
        if not fits_a_button(text):
            await store.keep_text(services.db, connection, who.user_id, digest(text), text, number)


async def keep_texts(services: Services, who: Roller, number: int, texts: list[str]) -> None:
    """Those of these rolls that their buttons are too small to hold."""
    if long := [text for text in texts if not fits_a_button(text)]:
        async with services.db.write() as connection:
            for text in long:
                await store.keep_text(
                    services.db, connection, who.user_id, digest(text), text, number
                )


async def seal(services: Services, who: Roller, number: int, summary: str, message: str) -> None:
    """A roll for one reader. The summary is public, so it must give nothing away."""
    async with services.db.write() as connection:
        await store.add_sealed(connection, who, number, message, services.now())
        await store.add_public(connection, who, summary, services.now())


async def unseal(services: Services, author: int, number: int) -> tuple[str, int]:
    """A sealed roll's message and time, as often as asked. Raises Refusal once it is gone."""
    if found := await store.sealed_roll(services.db, author, number):
        return found
    raise Refusal("dice.sealed.gone", limit=store.SEALED_KEPT)


async def reveal(
    services: Services, who: Roller, number: int, reword: Callable[[str], str]
) -> tuple[str, int]:
    """The message and its time. It joins the channel's record, under its reworded summary."""
    async with services.db.write() as connection:
        await store.expire(connection, services.now())
        if found := await store.take_private(connection, who.user_id, number):
            message, summary, at = found
            await store.add_public(connection, who, reword(summary), at)
            return message, at
    raise Refusal("dice.result.private_gone", limit=store.PRIVATE_KEPT)


async def long_text(services: Services, user_id: int, wanted: str) -> str:
    if text := await store.text_of(services.db, user_id, wanted):
        return text
    raise Refusal("dice.result.text_gone")


async def recent(services: Services, channel_id: int) -> list[tuple[int, str, str]]:
    """Time, name and summary, newest first."""
    return await store.recent(services.db, channel_id, services.now())


async def expire(services: Services) -> None:
    """Delete the rolls that are too old to be shown."""
    async with services.db.write() as connection:
        await store.expire(connection, services.now())
