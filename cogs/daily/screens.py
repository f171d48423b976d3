"""The dailies' buttons: today's scores, the tables, Play, Share and Remind me."""

import discord

from cogs.daily.ending import go, play_button, reminder_button
from cogs.games import lobby
from cogs.ui.context import about, asker, check_server, on_private_message, tapped_game
from cogs.ui.languages import note_language
from cogs.ui.presenter import PRESENTERS, framed
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import button, on_tap, view_of
from display.daily import pictures, words
from display.text import fitted, say
from play.core import settings
from play.core.kind import dailies
from play.daily import puzzles, reminders, standings
from play.daily.standings import Period
from play.runtime.language import address

__all__ = ["open_daily"]


@on_tap("dailies")
async def _on_dailies(interaction: Interaction, apart: str = "") -> None:
    """With `apart`, the message that was tapped stays as it is."""
    await acknowledge(interaction, update=not apart and on_private_message(interaction))
    services, who = interaction.client.services, asker(interaction)
    calendar = await settings.calendar_of(services, who.guild_id)
    today = calendar.today(services.now())
    results = await standings.results(services, who.guild_id, today, today)
    lines = [say("daily.today.door", date=words.date_text(today))]
    if all(result.user_id != who.user_id for result in results):
        lines += [say(f"{kind}.game.daily.about") for kind in dailies()]
    lines += ["", f"**{say('daily.today.heading')}**"]
    lines += words.today_lines(results, calendar.ends(today), None if who.guild_id else who.user_id)
    periods = ("week", "month") if who.guild_id else ()
    view = view_of(
        *(play_button(kind, row=0) for kind in dailies()),
        go("yesterday", "daily_past", today - 1, next(iter(dailies())), row=1),
        *(go(period, "daily_table", period, today, row=1) for period in periods),
        await reminder_button(services, who.user_id, who.guild_id, row=2),
        button(say("club.button.menu"), "play", row=2),
    )
    await answer(interaction, "\n".join(fitted(lines, 2000)), view=view)


async def open_daily(interaction: Interaction, kind: str) -> None:
    """A game that has one calls this for the verb `daily_` and its name."""
    await acknowledge(interaction)
    await lobby.check_place(interaction, hosting=False)
    services, here = interaction.client.services, interaction.channel_id or 0
    game = await puzzles.open_daily(services, asker(interaction), here, kind)
    await PRESENTERS[kind].open(interaction, about(interaction, game))


@on_tap("daily_table")
async def _on_table(interaction: Interaction, named: str, day: str) -> None:
    await acknowledge(interaction, update=on_private_message(interaction))
    check_server(interaction)
    services, guild_id = interaction.client.services, asker(interaction).guild_id
    period: Period = "week" if named == "week" else "month"
    other, today = "month" if period == "week" else "week", await settings.today(services, guild_id)
    first, last = standings.span(period, int(day))
    lines = words.table_lines(
        period, first, last, await standings.results(services, guild_id, first, last)
    )
    view = view_of(
        go("earlier", "daily_table", period, first - 1, row=0),
        go("later", "daily_table", period, last + 1, row=0) if last < today else None,
        go(other, "daily_table", other, min(last, today), row=1),
        go("today", "dailies", row=1),
    )
    await answer(interaction, embed=framed(None, "\n".join(fitted(lines, 4096))), view=view)


@on_tap("share")
async def _on_share(interaction: Interaction, game_id: str) -> None:
    await acknowledge(interaction, update=True)
    game, services = await tapped_game(interaction, game_id), interaction.client.services
    del interaction.extras["deferred"]  # the card is a message of its own
    interaction.extras.pop("footer", None)
    game = await standings.share(services, game)
    address(private=False)
    try:
        name, ending = game.people[0].name, await standings.ending_of(services, game)
        card = await services.painter.run(pictures.card, name, ending)
    except Exception:
        await standings.share(services, game, on=False)
        raise
    view = view_of(go("play", f"daily_{game.kind.name}", main=True))
    try:
        await answer(
            interaction, words.card_text(name, ending), picture=card, view=view, private=False
        )
    except discord.HTTPException:  # so it is surely not out
        await standings.share(services, game, on=False)
        raise


@on_tap("remind")
async def _on_remind(interaction: Interaction, guild_id: str, on: str) -> None:
    """The server is in the id, since a reminder's own button is in a direct message."""
    await acknowledge(interaction)
    services, who = interaction.client.services, asker(interaction)
    if on == "1":
        await reminders.ask(services, who.user_id, who.guild_id, interaction.channel_id or 0)
        await note_language(interaction)
    else:
        await reminders.stop(services, who.user_id, int(guild_id))
    stop = view_of(go("no_reminders", "remind", who.guild_id, 0)) if on == "1" else None
    await answer(
        interaction, say("daily.remind.on" if on == "1" else "daily.remind.off"), view=stop
    )
