"""A channel's one panel of buttons."""

import msgspec
from msgspec.structs import replace

from db import dice as store
from db.dice import Roller
from play.dice import lists
from play.dice.records import digest
from play.dice.saved import read, storable
from play.runtime.services import Services
from rules.dice.notation import Roll
from rules.refusal import Refusal

MAX_BUTTONS = 25


class Key(msgspec.Struct, frozen=True):
    label: str
    text: str
    owner: int | None = None  # of a list: as `Call.owner`


class Panel(msgspec.Struct, frozen=True):
    keys: tuple[Key, ...]
    format: int = 1


async def design(services: Services, who: Roller, typed: str) -> Panel:
    """A button for each roll between semicolons, with saved rolls written out."""
    return (await drafted(services, who, typed))[0]


async def drafted(services: Services, who: Roller, typed: str) -> tuple[Panel, list[Roll]]:
    """As `design`, and each roll as it was read."""
    entries = [entry.strip() for entry in storable(typed).split(";") if entry.strip()]
    if not 1 <= len(entries) <= MAX_BUTTONS:
        raise Refusal("dice.panel.size", limit=MAX_BUTTONS)
    keys, rolls = [], []
    for entry in entries:
        call = await lists.call_in(services, who, entry)
        rolls.append(roll := call.roll if call else await read(services, who, entry))
        comment = roll.parts[0].comment
        label = comment if comment and comment in entry else entry
        keys.append(Key(label, call.text, call.owner) if call else Key(label, roll.text))
    # Different rolls with one comment are told apart by their dice.
    named = [
        replace(key, label=entry) if any(o.label == key.label and o != key for o in keys) else key
        for key, entry in zip(keys, entries, strict=True)
    ]
    return Panel(tuple(named)), rolls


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
