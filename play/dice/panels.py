"""A channel's one panel of buttons."""

import msgspec

from db import dice as store
from db.dice import Roller
from play.dice.records import digest
from play.dice.saved import shelves, storable
from play.runtime.services import Services
from rules.dice.parser import parse
from rules.dice.saved import expand
from rules.refusal import Refusal

MAX_BUTTONS = 25


class Key(msgspec.Struct, frozen=True):
    label: str
    text: str


class Panel(msgspec.Struct, frozen=True):
    keys: tuple[Key, ...]
    format: int = 1


async def design(services: Services, who: Roller, typed: str) -> Panel:
    """A button for each roll between semicolons, with saved rolls written out."""
    entries = [entry.strip() for entry in storable(typed).split(";") if entry.strip()]
    if not 1 <= len(entries) <= MAX_BUTTONS:
        raise Refusal("dice.panel.size", limit=MAX_BUTTONS)
    mine, servers = await shelves(services, who)
    keys = []
    for entry in entries:
        text = expand(entry, servers | mine)
        comment = parse(text).parts[0].comment
        keys.append(Key(comment if comment and comment in entry else entry, text))
    return Panel(tuple(keys))


async def put(
    services: Services, channel_id: int, guild_id: int, message_id: int, follows: bool, panel: Panel
) -> None:
    document = msgspec.json.encode(panel)
    await store.put_panel(services.db, channel_id, guild_id, message_id, follows, document)


async def find(services: Services, channel_id: int) -> tuple[int, Panel] | None:
    """The channel's panel and its message."""
    found = await store.panel(services.db, channel_id)
    return (found[0], msgspec.json.decode(found[1], type=Panel)) if found else None


async def text_of(services: Services, channel_id: int, wanted: str) -> str:
    """The roll with this digest, for a button that was too small to hold it."""
    found = await find(services, channel_id)
    for key in found[1].keys if found else ():
        if digest(key.text) == wanted:
            return key.text
    raise Refusal("dice.panel.gone")


async def following(services: Services) -> dict[int, int]:
    return await store.following(services.db)


async def move(services: Services, channel_id: int, old: int, new: int) -> bool:
    return await store.move_panel(services.db, channel_id, old, new)


async def remove(services: Services, channel_id: int) -> int | None:
    return await store.remove_panel(services.db, channel_id)
