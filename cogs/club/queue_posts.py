"""What the queue says, and what follows the end of a game."""

from cogs.club.screens import go
from cogs.posts.calls import mentions
from cogs.posts.notices import writes
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.presenter import Letter
from cogs.ui.taps import view_of
from display.club import lists, names
from display.table import title_of
from display.text import plain, say
from play.club import queue
from play.core import settings, store, which_game
from play.core.game import Who
from play.posts.outbox import Notice

__all__: list[str] = []


@writes("ready")
async def _ready(bot: BaseBot, notice: Notice) -> Letter | None:
    call = notice.about
    party = [s for s in await queue.waiting(bot.services, notice.guild_id) if s.call == call]
    if not (people := {s.user_id: s.name for s in party if s.channel_id == notice.channel_id}):
        return None
    no = "wait_for_people" if party[0].computers else "not_now"
    view = view_of(go("ready", "ready", call, 1, main=True), go(no, "ready", call, 0))
    return Letter(lists.call_text(party, mentions(people)), view=view, people=people)


@writes("expired", "unanswered")
async def _lapsed(bot: BaseBot, notice: Notice) -> Letter:
    text = say(f"club.queue.{notice.kind}", names=f"<@{notice.user_id}>")
    return Letter(text, view=view_of(go("find", "find")), people={notice.user_id or 0: ""})


@writes("unopened")
async def _unopened(bot: BaseBot, notice: Notice) -> Letter:
    return Letter(say("club.queue.unopened"))


@writes("seated")
async def _seated(bot: BaseBot, notice: Notice) -> Letter:
    game = await store.load(bot.services, notice.about)
    facts = {"name": plain(names.name_of(game)), "title": title_of(game.kind.name)}
    return Letter(say("club.queue.seated", channel=game.channel_id, **facts))


@writes("no_thread")
async def _no_thread(bot: BaseBot, notice: Notice) -> Letter:
    forum = await threads.forum_of(bot, await settings.settings_of(bot.services, notice.guild_id))
    why = say(notice.facts.get("why", "table.no_thread"), channel=forum or notice.channel_id)
    return Letter(say("club.no_thread", why=why))


@writes("finished")
async def _finished(bot: BaseBot, notice: Notice) -> None:
    rematch = await which_game.shared(bot.services, Who(0, notice.guild_id), notice.channel_id)
    await threads.retag(bot, notice.channel_id, rematch.status if rematch else "over")


@writes("followed")
async def _followed(bot: BaseBot, notice: Notice) -> Letter:
    return Letter(lists.result_text(await store.load(bot.services, notice.about)))
