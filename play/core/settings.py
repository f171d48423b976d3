"""What a server's admins have chosen, and the limits on opening a game."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from db import choices, lists
from play.core.game import Who
from play.runtime.services import Services
from play.time.calendar import Calendar
from play.time.turn_lengths import DEFAULT, Timing
from rules.refusal import Refusal

Rules = Literal["classic", "brisk"]


class Settings(msgspec.Struct, frozen=True, omit_defaults=True):
    host_role: int | None = None  # without one, anyone may host
    channels: tuple[int, ...] = ()  # without any, all allow games
    timing: Timing = DEFAULT
    threads: bool = False
    rules: Rules | None = None  # of a raid that names none
    dice: bool = False  # whether a raid's posts tell every roll
    forum: int | None = None  # in which each shared game is a post
    ratings: bool = True  # whether they are shown
    calendar: Calendar = Calendar()
    daily: int | None = None  # the channel of the daily post
    hour: int = 9  # of the daily post
    language: str = ""  # of its channels. Until one is chosen, everything is in English

    def changed(self) -> list[str]:
        """The names of those that are not as they began."""
        ours, usual = replace(self, calendar=Calendar(self.calendar.zone)), Settings()
        return [n for n in self.__struct_fields__ if getattr(ours, n) != getattr(usual, n)]

    def without(self, name: str, now: int) -> "Settings":
        """With one setting as it began, or without the allowed channel that has this id."""
        if name.isdigit():
            return replace(self, channels=tuple(one for one in self.channels if one != int(name)))
        if name == "calendar":
            return replace(self, calendar=self.calendar.moved_to(Calendar().zone, now))
        return replace(self, **{name: getattr(Settings(), name)})

    def check_host(self, who: Who) -> None:
        if self.host_role and not who.manager and self.host_role not in who.roles:
            raise Refusal("table.host_role", role=self.host_role)

    def check_channel(self, *channel_and_parent: int | None) -> None:
        if self.channels and not set(channel_and_parent) & set(self.channels):
            raise Refusal("table.wrong_channel", channel=self.channels[0])


def decode(document: bytes | None) -> Settings:
    return msgspec.json.decode(document, type=Settings) if document else Settings()


async def settings_of(services: Services, guild_id: int) -> Settings:
    return decode(await choices.settings_of(services.db, guild_id))


async def calendar_of(services: Services, guild_id: int) -> Calendar:
    return (await settings_of(services, guild_id)).calendar


async def today(services: Services, guild_id: int) -> int:
    """The day whose dailies can be begun on this server."""
    return (await calendar_of(services, guild_id)).today(services.now())


async def save(services: Services, guild_id: int, settings: Settings) -> None:
    await choices.save_settings(services.db, guild_id, msgspec.json.encode(settings))


async def check_user_room(services: Services, who: Who) -> None:
    limit = services.config.user_open_games
    if len(await lists.open_games_of(services.db, who.guild_id, who.user_id)) >= limit:
        raise Refusal("table.user_games", limit=limit)


async def check_room(services: Services, who: Who) -> None:
    await check_user_room(services, who)
    limit = services.config.server_open_games
    if who.guild_id and await lists.count_open(services.db, who.guild_id) >= limit:
        raise Refusal("table.server_games", limit=limit)
