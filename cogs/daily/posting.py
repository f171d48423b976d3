"""Sending the daily post, filling in its scores, and sending reminders."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from cogs.daily.ending import go, past_button, play_button
from cogs.ui.bot import BaseBot
from cogs.ui.failures import TOO_MANY_EDITS, may_be_the_upload, will_pass
from cogs.ui.presenter import PRESENTERS, Letter, framed
from cogs.ui.replies import attach, log
from cogs.ui.taps import Tap, items_on, view_of
from display.daily import words
from display.table import link
from display.text import fitted, say
from play.core import settings
from play.core.kind import dailies
from play.daily import bulletins, reminders, standings
from play.daily.bulletins import Due, News
from play.daily.reminders import Reminder
from play.daily.standings import Result
from play.runtime.services import Services
from play.time.turn_lengths import MINUTE

__all__ = ["fill_in", "post", "remind"]

LOOKED_AT = 100  # messages
NONCE_LASTS = 2 * MINUTE  # Discord says "a few minutes"


def _today(results: Sequence[Result], ends: int) -> discord.Embed:
    return framed(say("daily.today.heading"), "\n".join(words.today_lines(results, ends)))


def _week(day: int) -> Tap:
    return go("week", "daily_table", "week", day, row=2)


async def _letter(services: Services, news: News) -> Letter:
    drawn = []
    for kind, past in news.yesterday.items():
        job = (past.winner, past.ranking[0].name, past.best and past.best[1])
        if picture := await PRESENTERS[kind].bulletin_picture(services, *job):
            drawn.append(picture)
    view = view_of(
        *(play_button(kind, row=0) for kind in dailies()),
        *(past_button(kind, news.day - 1, row=1) for kind in news.yesterday),
        _week(news.day),
        go("month", "daily_table", "month", news.day, row=2),
    )
    text = "\n".join(fitted(words.post_lines(news), 2000))
    return Letter(text, [_today(news.today, news.ends)], drawn, view)


async def _send(channel: discord.abc.Messageable, letter: Letter, nonce: str) -> discord.Message:
    parts: dict[str, Any] = {"embeds": letter.embeds, "view": letter.view, "nonce": nonce}
    try:
        return await channel.send(letter.text, files=list(map(attach, letter.pictures)), **parts)
    except discord.HTTPException as error:
        if not (letter.pictures and may_be_the_upload(error)):
            raise
        return await channel.send(letter.text, **parts)


async def _look_for(bot: BaseBot, due: Due) -> tuple[int | None, bool]:
    """The day's post, known by its buttons, and whether the channel could be read well enough."""
    channel = bot.get_channel(due.channel_id)
    if not isinstance(channel, discord.TextChannel):
        return None, False
    if not channel.permissions_for(channel.guild.me).read_message_history:
        return None, False
    recent, mark = [m async for m in channel.history(limit=LOOKED_AT)], _week(due.day).custom_id
    for message in recent:
        ours = message.author.id == channel.guild.me.id
        if ours and any(item.custom_id == mark for item in items_on(message)):
            return message.id, True
    return None, len(recent) < LOOKED_AT or recent[-1].created_at.timestamp() < (due.unsure_at or 0)


async def post(bot: BaseBot, guild_id: int) -> None:
    """Send a server's post, if it is due. Where an earlier try may have gone out, none does."""
    services = bot.services
    if (due := await bulletins.claim(services, guild_id)) is None:
        return None
    news, nonce = await bulletins.news(services, guild_id, due.day), f"{guild_id:x}-{due.day}"
    letter, channel = await _letter(services, news), bot.get_partial_messageable(due.channel_id)
    if due.unsure_at and services.now() - due.unsure_at > NONCE_LASTS:
        found, sure = await _look_for(bot, due)
        if found or not sure:
            return await bulletins.settle(services, due, found)
    if not await bulletins.about_to_send(services, due):
        return None
    try:
        message = await _send(channel, letter, nonce)
    except (discord.RateLimited, aiohttp.ClientConnectorError):
        return await bulletins.not_sent(services, due)
    except discord.HTTPException as error:
        log.warning("The daily post of server %d was not sent: %r", guild_id, error)
        if not will_pass(error):
            await bulletins.settle(services, due, None, refused=True)
        elif error.status < 500:
            await bulletins.not_sent(services, due)
        return None
    # An earlier try's message has the scores of that time.
    return await bulletins.settle(
        services, due, message.id, 0 if due.unsure_at else len(news.today)
    )


async def fill_in(bot: BaseBot, guild_id: int) -> None:
    """Show the scores that have come in since the post was sent or last edited."""
    services = bot.services
    if (row := await bulletins.claim_edit(services, guild_id)) is None:
        return
    results = await standings.results(services, guild_id, row.day, row.day)
    ends = (await settings.calendar_of(services, guild_id)).ends(row.day)
    channel = bot.get_partial_messageable(row.channel_id or 0)
    try:
        await channel.get_partial_message(row.message_id or 0).edit(embed=_today(results, ends))
    except discord.HTTPException as error:
        if will_pass(error) or error.code == TOO_MANY_EDITS:
            return
    await bulletins.edited(services, row)


async def remind(bot: BaseBot, one: Reminder) -> None:
    """By direct message or, where those are closed, with a ping where they asked."""
    if (at_stake := await reminders.claim(bot.services, one)) is None:
        return
    text, user = words.reminder_text(at_stake), discord.Object(one.user_id)
    stop = go("no_reminders", "remind", one.guild_id, 0)
    plays = [play_button(kind) for kind in at_stake.streaks]
    # In a direct message, Play would open the daily of those who have no server.
    there: discord.ui.Button[Any] = discord.ui.Button(
        label=say("daily.button.go"), url=link(one.guild_id, one.channel_id)
    )
    try:
        direct = await bot.create_dm(user)
        await direct.send(
            text, view=view_of(there, stop) if one.guild_id else view_of(*plays, stop)
        )
    except discord.Forbidden:
        if one.guild_id:
            with suppress(discord.Forbidden, discord.NotFound):
                await bot.get_partial_messageable(one.channel_id).send(
                    say("daily.remind.ping", user=one.user_id, text=text),
                    view=view_of(*plays, go("no_reminders", "remind", one.guild_id, 0)),
                    allowed_mentions=discord.AllowedMentions(users=[user]),
                )
