"""The daily post, its scores and the reminders: their words, and their chores for the clock."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter, itemgetter
from typing import Any

import discord

from cogs.club.places import Server
from cogs.daily.ending import go, past_button, play_button
from cogs.posts.chores import CHORES, Chore
from cogs.posts.notices import may_draw, writes
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import PRESENTERS, Letter, framed
from cogs.ui.taps import view_of
from display.daily import words
from display.table import link
from display.text import fitted, say
from play.core import settings
from play.core.kind import dailies
from play.daily import bulletins, puzzles, reminders, standings
from play.daily.standings import Result
from play.posts.outbox import Notice

__all__: list[str] = []


def _today(results: Sequence[Result], ends: int) -> discord.Embed:
    return framed(say("daily.today.heading"), "\n".join(words.today_lines(results, ends)))


@writes("bulletin")
async def _bulletin(bot: BaseBot, notice: Notice) -> Letter | None:
    services, day, drawn = bot.services, notice.about, []
    chosen = await settings.settings_of(services, notice.guild_id)
    if not chosen.daily or chosen.calendar.today(services.now()) > day:
        return None
    news = await bulletins.news(services, notice.guild_id, day)
    for kind, past in news.yesterday.items() if may_draw(notice) else ():
        job = (past.winner, past.ranking[0].name, past.best and past.best[1])
        if picture := await PRESENTERS[kind].bulletin_picture(services, *job):
            drawn.append(picture)
    view = view_of(
        *(play_button(kind, row=0) for kind in dailies()),
        *(past_button(kind, day - 1, row=1) for kind in news.yesterday),
        # Those that yesterday counts in, since on their first day the new ones are empty.
        go("week", "daily_table", "week", day - 1, row=2),
        go("month", "daily_table", "month", day - 1, row=2),
    )
    return Letter(
        "\n".join(fitted(words.post_lines(news), 2000)),
        [_today(news.today, news.ends)],
        drawn,
        view,
        on_sent=partial(bulletins.note_sent, services, notice),
        on_refused=partial(bulletins.note_refused, services, notice.guild_id),
    )


@writes("scores")
async def _scores(bot: BaseBot, notice: Notice) -> Letter | None:
    calendar = await settings.calendar_of(bot.services, notice.guild_id)
    if bot.services.now() >= calendar.ends(notice.about + 1):
        return None
    results = await standings.results(bot.services, notice.guild_id, notice.about, notice.about)
    embed = _today(results, calendar.ends(notice.about))
    return Letter(embeds=[embed], edits=notice.facts["message"])


@writes("streak")
async def _streak(bot: BaseBot, notice: Notice) -> Letter | None:
    guild_id, user_id = notice.guild_id, notice.user_id or 0
    if not (at_stake := await reminders.at_stake(bot.services, guild_id, user_id, notice.about)):
        return None
    if await Server(bot, guild_id).leavers([user_id]):
        await reminders.stop(bot.services, user_id, guild_id)
        return None
    ways: list[discord.ui.Item[Any]] = [play_button(kind) for kind in at_stake.streaks]
    if notice.direct and guild_id:  # where Play would open the daily of those who have no server
        url = link(guild_id, notice.channel_id)
        ways = [discord.ui.Button(label=say("daily.button.go"), url=url)]
    view = view_of(*ways, go("no_reminders", "remind", guild_id, 0))
    return Letter(words.reminder_text(at_stake), view=view)


async def _solve(bot: BaseBot, which: tuple[str, int, int, bytes]) -> None:
    """Search for best sheets as the day goes, so that the hour of the post need only draw."""
    await puzzles.solution(bot.services, bot.services.idler, *which)


_bulk = partial(Chore, at_once=4, bulk=True)
CHORES["bulletins"] = _bulk(lambda bot, one: bulletins.tend(bot.services, one), bulletins.due_posts)
CHORES["scores"] = _bulk(
    lambda bot, one: bulletins.tend_scores(bot.services, one), bulletins.due_edits
)
CHORES["streaks"] = _bulk(
    lambda bot, one: reminders.tend(bot.services, one), reminders.due, attrgetter("guild_id")
)
CHORES["solutions"] = _bulk(_solve, puzzles.unsolved, itemgetter(1), at_once=1)
CHORES["puzzles"] = _bulk(
    lambda bot, one: puzzles.prepare(bot.services, *one), server=itemgetter(1), at_once=1
)
