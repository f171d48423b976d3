"""From a queued notice to the message that says it."""

from collections.abc import Awaitable, Callable

import discord

from cogs.club.screens import go
from cogs.posts import calls
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import name_of
from cogs.ui.failures import PASSING, may_be_the_upload, will_pass
from cogs.ui.replies import log
from cogs.ui.taps import view_of
from display.club import lists, names
from display.table import title_of
from display.text import listed, plain, say
from play.club import notices, queue
from play.club.notices import Notice
from play.core import store, which_game
from play.core.game import Who
from play.core.preferences import preferences_of

__all__ = ["WITH_PICTURES", "nonce", "send_due", "sends"]

Sender = Callable[[BaseBot, Notice], Awaitable[None]]
_senders: dict[str, Sender] = {}
WITH_PICTURES = 3  # tries, after which a notice goes out in words alone
_MOST_TRIES = 100  # about a day, so that one notice cannot dam a server's queue for good


def sends(*kinds: str) -> Callable[[Sender], Sender]:
    """Register the sender of these kinds of notice."""

    def register(sender: Sender) -> Sender:
        _senders.update(dict.fromkeys(kinds, sender))
        return sender

    return register


def nonce(notice: Notice) -> str:
    """With which Discord drops the repeat that a retry could make."""
    return f"club{notice.guild_id % 10**8}-{notice.id}"


def _retries(error: Exception) -> int:
    if not isinstance(error, discord.HTTPException):
        return _MOST_TRIES if isinstance(error, PASSING) else WITH_PICTURES
    if will_pass(error):
        return _MOST_TRIES
    return WITH_PICTURES if may_be_the_upload(error) else 0


async def send_due(bot: BaseBot, guild_id: int) -> None:
    """A notice that Discord will never take is dropped, since `/play` shows the same."""
    while not bot.stopping and (notice := await notices.claim(bot.services, guild_id)):
        try:
            await _senders[notice.kind](bot, notice)
        except Exception as error:
            foreseen = isinstance(error, (discord.HTTPException, *PASSING))
            log.warning("A %s notice was not sent: %r", notice.kind, error, exc_info=not foreseen)
            if notice.attempts < _retries(error):
                return await notices.retry_later(bot.services, notice)
        await notices.sent(bot.services, notice)
    return None


@sends("ready")
async def _ready(bot: BaseBot, notice: Notice) -> None:
    party = [
        s for s in await queue.waiting(bot.services, notice.guild_id) if s.call == notice.about
    ]
    people = {s.user_id: s.name for s in party if s.channel_id == notice.channel_id}
    if people:
        no = "wait_for_people" if party[0].computers else "not_now"
        view = view_of(
            go("ready", "ready", notice.about, 1, main=True), go(no, "ready", notice.about, 0)
        )

        def text(shown: list[str]) -> str:
            return lists.call_text(party, shown)

        await calls.call(bot, notice.channel_id, people, text, view=view, nonce=nonce(notice))


@sends("expired", "unanswered")
async def _lapsed(bot: BaseBot, notice: Notice) -> None:
    user_id = notice.user_id or 0
    await calls.call(
        bot,
        notice.channel_id,
        {user_id: await name_of(bot, notice.guild_id, user_id)},
        lambda shown: say(f"club.queue.{notice.kind}", names=listed(shown)),
        view=view_of(go("find", "find")),
        nonce=nonce(notice),
    )


@sends("seated")
async def _seated(bot: BaseBot, notice: Notice) -> None:
    game = await store.load(bot.services, notice.about)
    facts = {"name": plain(names.name_of(game)), "title": title_of(game.kind.name)}
    text = say("club.queue.seated", channel=game.channel_id, **facts)
    await bot.get_partial_messageable(notice.channel_id).send(text, nonce=nonce(notice))


@sends("no_thread")
async def _no_thread(bot: BaseBot, notice: Notice) -> None:
    channel = bot.get_partial_messageable(notice.channel_id)
    await channel.send(say("club.no_thread"), nonce=nonce(notice))


@sends("finished")
async def _finished(bot: BaseBot, notice: Notice) -> None:
    rematch = await which_game.shared(bot.services, Who(0, notice.guild_id), notice.channel_id)
    await threads.retag(bot, notice.channel_id, rematch.status if rematch else "over")


@sends("followed")
async def _followed(bot: BaseBot, notice: Notice) -> None:
    text = lists.result_text(await store.load(bot.services, notice.about))
    direct = await bot.create_dm(discord.Object(notice.user_id or 0))
    chosen = await preferences_of(bot.services, notice.user_id or 0)
    await direct.send(text, nonce=nonce(notice), silent=chosen.is_quiet(bot.services.now()))
