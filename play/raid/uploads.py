"""A server's own scenarios."""

import asyncio
from weakref import WeakValueDictionary

import msgspec

from db import choices
from play.core.game import Who
from play.core.settings import settings_of
from play.raid import library
from play.runtime.services import Services
from rules.raid.field import Field, load_field
from rules.refusal import Refusal
from rules.typed import decode

MOST = 25
# One process serves any one server, so this keeps two uploads from taking the same room.
_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def check_host(services: Services, who: Who, admin: bool) -> None:
    if not admin:
        (await settings_of(services, who.guild_id)).check_host(who)


def _check_own(owners: dict[str, int | None], name: str, who: Who, admin: bool) -> None:
    if not admin and owners.get(name, who.user_id) != who.user_id:
        raise Refusal("scenario.not_yours", name=name)


async def keep(services: Services, who: Who, admin: bool, field: Field, data: bytes) -> bool:
    """Store a checked scenario with its file. True if it replaces one."""
    name = field.scenario.name
    if name in (*library.BUILT_IN, library.RANDOM):
        raise Refusal("scenario.shadows", name=name)
    async with _locks.setdefault(who.guild_id, asyncio.Lock()):
        owners = await choices.scenario_names(services.db, who.guild_id)
        _check_own(owners, name, who, admin)
        if name not in owners and len(owners) >= MOST:
            raise Refusal("scenario.full", most=MOST)
        await choices.save_scenario(
            services.db, who.guild_id, name, who.user_id, decode(data), field.document
        )
    return name in owners


async def remove(services: Services, who: Who, admin: bool, name: str) -> None:
    if name in (*library.BUILT_IN, library.RANDOM):
        raise Refusal("scenario.built_in", name=name)
    async with _locks.setdefault(who.guild_id, asyncio.Lock()):
        owners = await choices.scenario_names(services.db, who.guild_id)
        if name not in owners:
            raise Refusal("scenario.not_uploaded", name=name)
        _check_own(owners, name, who, admin)
        await choices.remove_scenario(services.db, who.guild_id, name)


async def owners(services: Services, guild_id: int) -> dict[str, int | None]:
    return await choices.scenario_names(services.db, guild_id)


async def titles(services: Services, guild_id: int) -> dict[str, str]:
    """Each one's title, as typed, by its name."""
    found = {}
    for name in await owners(services, guild_id):
        if stored := await choices.scenario(services.db, guild_id, name):
            found[name] = msgspec.json.decode(stored[1])["title"]
    return found


async def as_uploaded(services: Services, guild_id: int, name: str) -> str:
    if name.isprintable() and (stored := await choices.scenario(services.db, guild_id, name)):
        return stored[0]
    raise Refusal("scenario.not_uploaded", name=name)


async def is_ranked(services: Services, guild_id: int, name: str, field: Field) -> bool:
    """A host's own table can give any points at all, so it counts only once an admin says so."""
    if name in (*library.BUILT_IN, library.RANDOM):
        return True
    return await choices.is_approved(services.db, guild_id, name, field.document)


async def approve(services: Services, guild_id: int, name: str, digest: str, on: bool) -> None:
    """`digest` begins that of the version which the admin saw. Saving another withdraws this."""
    if not (stored := await choices.scenario(services.db, guild_id, name)):
        raise Refusal("scenario.not_uploaded", name=name)
    if not load_field(stored[1]).digest.startswith(digest):
        raise Refusal("scenario.changed", name=name)
    await choices.approve(services.db, guild_id, name, stored[1], on)
