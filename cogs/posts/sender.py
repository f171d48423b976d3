"""The one sender: a try at one post, and what each of Discord's answers means for it."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from concurrent.futures import BrokenExecutor
from datetime import timedelta
from typing import Any

import discord
from aiolimiter import AsyncLimiter

from cogs.posts import repeats
from cogs.ui.bot import BaseBot
from cogs.ui.context import name_of
from cogs.ui.failures import (
    PASSING,
    UNKNOWN_MESSAGE,
    may_be_the_upload,
    refuses_direct,
    shuts_out,
    will_pass,
)
from cogs.ui.presenter import Letter
from cogs.ui.replies import attach, log, without_picture
from db.refusals import StorageRefusal
from display.text import clip, plain
from play.posts import outbox
from play.posts.outbox import NoticeParcel, Parcel
from play.runtime.workers import NotNow
from play.time.turn_lengths import DAY
from rules.refusal import Refusal

__all__ = ["Closed", "Sender", "allowing"]

DRAWING_RETRIES = 4
DIRECT_RETRIES = 6  # about five minutes of passing faults, after which a ping will do
LONGEST_TRY = 90  # seconds, which is inside a post's lease
RESULT_TRIES = 30 * 24  # a month of them, where the bot is shut out
CLOSED_FOR = DAY  # after which closed direct messages are tried again
CLOSED_KEPT = 10_000
OPENED_A_SECOND = 2  # direct messages. Opening many quickly gets a bot refused for days
_SKEW = 10  # seconds by which our clock may be ahead of Discord's
_MENTION = re.compile(r"<@(\d+)>")


def allowing(users: Collection[int], roles: Collection[int] = ()) -> discord.AllowedMentions:
    users_, roles_ = ([*map(discord.Object, ids)] for ids in (users, roles))
    return discord.AllowedMentions(everyone=False, replied_user=False, users=users_, roles=roles_)


class Closed(Exception):
    """A direct message was refused, and there is no channel to ping in."""


class Sender(ABC):
    """Made for a claimed post. Call `write`, and then `deliver`."""

    parcel: Parcel | NoticeParcel
    reader = 0  # the user whose language it is in, if it is for one alone

    def __init__(self, bot: BaseBot, guild_id: int, subject: str) -> None:
        self.bot, self.services = bot, bot.services
        self.guild_id, self._subject = guild_id, subject
        self._draw_later = False

    @abstractmethod
    async def _write(self) -> Letter | None:
        """None if there is no longer anything to say."""

    @abstractmethod
    async def _instead(self, error: Exception) -> Letter | None:
        """For a post that cannot be written, and must not dam its line."""

    @abstractmethod
    async def _send(self, letter: Letter) -> None: ...

    @abstractmethod
    async def _refused(self, error: Exception) -> None:
        """It is this post that will never be taken."""

    @abstractmethod
    async def _shut_out(self, error: discord.HTTPException) -> bool:
        """The bot cannot post there. Returns whether the line may go on."""

    @abstractmethod
    async def _done(self) -> None:
        """Take it out of the outbox."""

    async def write(self) -> Letter | None:
        try:
            return await self._write()
        except StorageRefusal:
            raise
        except (NotNow, BrokenExecutor, OSError, MemoryError) as error:  # which may pass
            if self.parcel.attempts >= DRAWING_RETRIES and not self.bot.stopping:
                return await self._instead(error)
            log.warning("%s will be drawn later: %r", self._subject, error)
            self._draw_later = True
            return None
        except Exception as error:
            return await self._instead(error)

    async def deliver(self, letter: Letter | None) -> bool:
        """Whether its line may go on."""
        if self._draw_later:
            await outbox.retry_later(self.services, self.parcel)
            return False
        try:
            if letter:
                async with asyncio.timeout(LONGEST_TRY):
                    await self._send(letter)
        except discord.HTTPException as error:
            if will_pass(error):
                return await self._later(error)
            if shuts_out(error):
                return await self._shut_out(error)
            if error.code == UNKNOWN_MESSAGE:
                log.info("%s had gone out, and was deleted since", self._subject)
            else:
                await self._refused(error)
        except PASSING as error:
            return await self._later(error)
        except Closed:
            await outbox.retry_later(self.services, self.parcel, shut_out=True)
            return False
        except Refusal:
            raise
        except Exception as error:  # which would come again at every try, and dam the line
            await self._refused(error)
        await self._done()
        return True

    async def _later(self, error: Exception) -> bool:
        why = clip(str(error) or repr(error), 200)
        log.warning("%s will be tried again: %s", self._subject, why)
        await outbox.retry_later(self.services, self.parcel)
        return False

    async def _named(self, text: str, names: Mapping[Any, str], but: Collection[int] = ()) -> str:
        """With names for mentions, which a phone shows as "@unknown-user" unless they ping."""
        for user_id in {int(found) for found in _MENTION.findall(text)} - set(but):
            name = names.get(user_id) or await name_of(self.bot, self.guild_id, user_id)
            text = text.replace(f"<@{user_id}>", plain(name))
        return clip(text, 2000)

    async def _put(
        self,
        to: discord.abc.Messageable,
        letter: Letter,
        names: Mapping[Any, str],
        pinging: Collection[int] = (),
        silent: bool = False,
    ) -> discord.Message:
        """Post it, unless an earlier try has."""
        text, nonce = await self._named(letter.text, names, but=pinging), self.parcel.nonce
        repeats.stamp(letter, nonce)
        if self.parcel.tried_at is not None and self.bot.user:
            ago = timedelta(seconds=self.services.now() - self.parcel.tried_at + _SKEW)
            since = discord.utils.utcnow() - ago
            if found := await repeats.find(to, self.bot.user.id, letter, text, nonce, since):
                return found
        # Discord drops a second message with the same nonce, if it comes within a few minutes.
        parts: dict[str, Any] = {"view": letter.view, "nonce": nonce, "silent": silent}
        parts["allowed_mentions"] = allowing(pinging, letter.roles)
        try:
            files = [attach(picture) for picture in letter.pictures]
            return await to.send(text or None, embeds=letter.embeds, files=files, **parts)
        except discord.HTTPException as error:
            if not letter.pictures or not may_be_the_upload(error):
                raise
            embeds = [e.copy().set_image(url=None) for e in letter.embeds if len(e)]
            message = await to.send(without_picture(text), embeds=embeds, **parts)
            log.warning("%s went without its picture: %s", self._subject, error)
            return message

    async def _write_to(
        self, user_id: int, letter: Letter, names: Mapping[Any, str], silent: bool = False
    ) -> bool:
        """By direct message. False if it is refused, or has failed for too long."""
        closed: dict[int, int] = self.services.scratch_pad("closed", CLOSED_KEPT)
        if self.services.now() < closed.get(user_id, 0):  # asking often counts towards a ban
            return False
        try:
            await self._put(await self._open(user_id), letter, names, silent=silent)
        except (discord.HTTPException, *PASSING) as error:
            if isinstance(error, discord.HTTPException) and refuses_direct(error):
                closed[user_id] = self.services.now() + CLOSED_FOR
            elif self.parcel.attempts < DIRECT_RETRIES:
                raise
            return False
        return True

    async def _open(self, user_id: int) -> discord.DMChannel:
        if not any(user_id in (r.id for r in c.recipients) for c in self._open_already()):
            await self.services.scratch.setdefault(
                "opening", AsyncLimiter(5, 5 / OPENED_A_SECOND)
            ).acquire()
        # Openings share one queue in discord.py, so one that hangs is soon let go.
        async with asyncio.timeout(min(2 << self.parcel.attempts, 20)):
            return await self.bot.create_dm(discord.Object(user_id))

    def _open_already(self) -> list[discord.DMChannel]:
        return [c for c in self.bot.private_channels if isinstance(c, discord.DMChannel)]
