"""Sending notices. A feature queues one and registers its writer, and has no more to do."""

import dataclasses
from collections.abc import Awaitable, Callable, Iterable

import discord
from msgspec.structs import replace

from cogs.posts.sender import RESULT_TRIES, Closed, Sender
from cogs.ui.bot import BaseBot
from cogs.ui.failures import GONE
from cogs.ui.presenter import Letter
from cogs.ui.replies import log
from display.text import say
from play.core.preferences import preferences_of
from play.posts import outbox
from play.posts.outbox import Notice, NoticeParcel
from play.runtime.faults import log_fault
from play.runtime.language import address
from rules.refusal import Refusal

__all__ = ["NoticeSending", "may_draw", "ways_of", "writes"]

Writer = Callable[[BaseBot, Notice], Awaitable[Letter | None]]
_writers: dict[str, Writer] = {}


def writes(*kinds: str) -> Callable[[Writer], Writer]:
    """Register the writer of these kinds. It returns None for one that is no longer true."""

    def register(writer: Writer) -> Writer:
        _writers.update(dict.fromkeys(kinds, writer))
        return writer

    return register


def may_draw(notice: Notice) -> bool:
    return not notice.direct and "bare" not in notice.facts


async def ways_of(bot: BaseBot, user_ids: Iterable[int]) -> dict[int, str]:
    """How each is to be called now. Nobody is disturbed in their quiet hours."""
    chosen = {user_id: await preferences_of(bot.services, user_id) for user_id in user_ids}
    return {i: "none" if c.is_quiet(bot.services.now()) else c.notify for i, c in chosen.items()}


class NoticeSending(Sender):
    parcel: NoticeParcel

    def __init__(self, bot: BaseBot, parcel: NoticeParcel) -> None:
        super().__init__(bot, parcel.notice.guild_id, f"A {parcel.notice.kind} notice")
        self.parcel, self.notice = parcel, parcel.notice
        self.channel = bot.get_partial_messageable(self.notice.channel_id)
        self.reader = (self.notice.user_id or 0) * self.notice.direct
        self._letter = Letter()
        self._copies: list[Notice] = []  # for those who are to have it by direct message

    async def _write(self) -> Letter | None:
        return await _writers[self.notice.kind](self.bot, self.notice)

    async def _instead(self, error: Exception) -> Letter | None:
        """Its words alone, if it is only the picture that fails."""
        if type(error) is Refusal:  # what it was about has been deleted
            return None
        log_fault(error, f"a {self.notice.kind} notice could not be written")
        if not may_draw(self.notice):
            return None
        self.notice = replace(self.notice, facts=self.notice.facts | {"bare": True})
        return await self.write()

    async def _send(self, letter: Letter) -> None:
        self._letter = letter
        if letter.edits:
            await self.channel.get_partial_message(letter.edits).edit(embeds=letter.embeds)
        elif self.notice.direct:
            await self._direct(self.notice.user_id or 0, letter)
        else:
            ways = await ways_of(self.bot, letter.people)
            pinging = [user_id for user_id, way in ways.items() if way == "ping"]
            message = await self._put(self.channel, letter, letter.people, pinging)
            self._copy_to(user_id for user_id, way in ways.items() if way == "dm")
            if letter.on_sent:
                await letter.on_sent(message.id)

    def _copy_to(self, user_ids: Iterable[int], channel: str = "there") -> None:
        facts = self.notice.facts | {"copy": channel}
        self._copies = [replace(self.notice, user_id=i, direct=True, facts=facts) for i in user_ids]

    async def _direct(self, user_id: int, letter: Letter) -> None:
        notice, private = self.notice, letter
        if copy := notice.facts.get("copy"):  # its buttons work only on the server
            if user_id not in letter.people:
                return
            private = Letter(
                say(f"club.direct.{copy}", text=letter.text, channel=notice.channel_id)
            )
        quiet = (await preferences_of(self.services, user_id)).is_quiet(self.services.now())
        if await self._write_to(user_id, private, letter.people, quiet):
            return
        if not notice.channel_id:
            if self.parcel.attempts < RESULT_TRIES:
                raise Closed
            return
        address(private=False)
        self.notice = replace(notice, direct=False, facts=notice.facts | {"bare": True})
        if (instead := await self.write()) is not None:
            mention = f"<@{user_id}>"
            text = instead.text if mention in instead.text else f"{mention} {instead.text}"
            instead = dataclasses.replace(instead, text=text, roles=())
            await self._put(self.channel, instead, instead.people, [user_id], quiet)

    async def _refused(self, error: Exception) -> None:
        log.warning(
            "%s was refused: %r",
            self._subject,
            error,
            exc_info=not isinstance(error, discord.HTTPException),
        )
        if self._letter.on_refused:
            await self._letter.on_refused()

    async def _shut_out(self, error: discord.HTTPException) -> bool:
        """It waits a month for a permission. If the channel is gone, its people are written to."""
        await self._refused(error)
        if error.code not in GONE and self.parcel.attempts < RESULT_TRIES:
            await outbox.retry_later(self.services, self.parcel, shut_out=True)
            return False
        if not self.parcel.notice.direct:
            ways = await ways_of(self.bot, self._letter.people)
            self._copy_to((user_id for user_id, way in ways.items() if way != "none"), "gone")
        await self._done()
        return True

    async def _done(self) -> None:
        await outbox.notice_sent(self.services, self.parcel, self._copies)
