"""What servers and players have chosen: settings, preferences, scenarios and drafts."""

from sqlalchemy import bindparam, delete, select, update

from db.database import Database
from db.tables import drafts, games, guilds, people, preferences, scenarios

_SETTINGS = select(guilds.c.document).where(guilds.c.guild_id == bindparam("id"))
_PREFERENCES = select(preferences.c.document).where(preferences.c.user_id == bindparam("id"))
_BOTH = select(
    _SETTINGS.scalar_subquery(),
    select(preferences.c.document)
    .where(preferences.c.user_id == bindparam("user"))
    .scalar_subquery(),
)


async def settings_and_preferences(
    db: Database, guild_id: int, user_id: int
) -> tuple[bytes | None, bytes | None]:
    ((ours, theirs),) = await db.look_up(_BOTH, {"id": guild_id, "user": user_id})
    return ours, theirs


async def settings_of(db: Database, guild_id: int) -> bytes | None:
    return next((found for (found,) in await db.look_up(_SETTINGS, {"id": guild_id})), None)


async def save_settings(db: Database, guild_id: int, document: bytes) -> None:
    await db.change(db.upsert(guilds, guild_id=guild_id, document=document))


async def preferences_of(db: Database, user_id: int) -> bytes | None:
    return next((found for (found,) in await db.look_up(_PREFERENCES, {"id": user_id})), None)


async def save_preferences(db: Database, user_id: int, document: bytes, now: int) -> None:
    """Wakes the user's games too, since their reminders and stand-ins depend on it."""
    theirs = games.c.id.in_(select(people.c.game_id).where(people.c.user_id == user_id))
    wake = update(games).where(theirs, games.c.status == "running", games.c.mode == "shared")
    chosen = db.upsert(preferences, user_id=user_id, document=document)
    await db.change(chosen, wake.values(wake_at=now, version=games.c.version + 1))


async def scenario_names(db: Database, guild_id: int) -> dict[str, int | None]:
    """Each name with its uploader."""
    names = select(scenarios.c.name, scenarios.c.user_id).filter_by(guild_id=guild_id)
    return dict(await db.rows(names.order_by(scenarios.c.name)))


async def scenario(db: Database, guild_id: int, name: str) -> tuple[str, bytes] | None:
    """The file as it was uploaded, and the whole scenario that it came to."""
    both = select(scenarios.c.source, scenarios.c.document)
    return await db.row(both.filter_by(guild_id=guild_id, name=name))


async def save_scenario(
    db: Database, guild_id: int, name: str, user_id: int, source: str, document: bytes
) -> None:
    values = {"user_id": user_id, "source": source, "document": document, "approved": False}
    await db.change(db.upsert(scenarios, guild_id=guild_id, name=name, **values))


async def remove_scenario(db: Database, guild_id: int, name: str) -> None:
    await db.change(delete(scenarios).filter_by(guild_id=guild_id, name=name))


async def is_approved(db: Database, guild_id: int, name: str, document: bytes) -> bool:
    """Of this very version of it."""
    found = select(scenarios.c.approved).filter_by(guild_id=guild_id, name=name, document=document)
    return bool(await db.value(found))


async def approve(db: Database, guild_id: int, name: str, document: bytes, on: bool) -> None:
    version = update(scenarios).filter_by(guild_id=guild_id, name=name, document=document)
    await db.change(version.values(approved=on))


async def draft(db: Database, guild_id: int, user_id: int) -> tuple[int, bytes] | None:
    """Its revision and its document."""
    both = select(drafts.c.revision, drafts.c.document)
    return await db.row(both.filter_by(guild_id=guild_id, user_id=user_id))


async def save_draft(
    db: Database, guild_id: int, user_id: int, revision: int, document: bytes
) -> bool:
    """False, with nothing saved, unless what is stored is the revision before."""
    own, values = (
        {"guild_id": guild_id, "user_id": user_id},
        {"revision": revision, "document": document},
    )
    if revision == 1:
        return bool(
            await db.change(db.insert(drafts).values(own | values).on_conflict_do_nothing())
        )
    return bool(
        await db.change(update(drafts).filter_by(**own, revision=revision - 1).values(values))
    )
