"""Which language a server's channels read, and which a player does."""

from db import choices
from play.core import preferences, settings
from play.runtime.language import ENGLISH, Audience
from play.runtime.services import Services

__all__ = ["audience_of"]


async def audience_of(
    services: Services, guild_id: int, user_id: int = 0, discord: str | None = None
) -> Audience:
    """For words to this user, or with none to the server's channels. Server 0 has no language.

    `discord` is the language of their Discord, empty if we lack it. None is the one last noted.
    """
    ours, theirs = await choices.settings_and_preferences(services.db, guild_id, user_id)
    server, chosen = settings.decode(ours).language, preferences.decode(theirs)
    followed = (chosen.discord if discord is None else discord) if server or not guild_id else ""
    player = chosen.language or followed or server or ENGLISH
    return Audience(player, (server or ENGLISH) if guild_id else player, player)
