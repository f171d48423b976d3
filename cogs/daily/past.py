"""A day that has closed: its ranking, and everyone's sheet or raid."""

from collections.abc import Sequence
from typing import Any

import discord

from cogs.daily.ending import go, past_button
from cogs.ui.context import asker, on_private_message
from cogs.ui.presenter import PRESENTERS
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import chosen, menu, on_tap, view_of
from display.daily import words
from display.text import fitted, say
from play.core import settings, store, which_game
from play.core.kind import dailies
from play.daily import standings
from play.daily.standings import Result

__all__ = ["show", "show_yesterday"]

_PAGE = 25  # as many as a menu holds


def _among_strangers(ranking: Sequence[Result], user_id: int) -> list[Result]:
    """Outside a server only the winner is shown beside oneself, and not by name."""
    others = [one._replace(name=say("daily.past.winner")) for one in ranking[:1]]
    mine = [one for one in ranking if one.user_id == user_id]
    return [one for one in others if one.user_id != user_id] + mine


async def show(
    interaction: Interaction, day: int, kind: str, page: int = 0, game_id: int | None = None
) -> None:
    """The winner's game, or the one asked for. Raises Refusal until the day has closed."""
    await acknowledge(interaction, update=on_private_message(interaction))
    services, who = interaction.client.services, asker(interaction)
    await standings.check_closed(services, who.guild_id, day)
    ranking = standings.of_kind(await standings.results(services, who.guild_id, day, day), kind)
    today = await settings.today(services, who.guild_id)
    later = [go("later", "daily_past", day + 1, kind, row=2)] if day + 1 < today else []
    items: list[discord.ui.Item[Any] | None] = [
        *(past_button(other, day, row=1) for other in dailies() if other != kind),
        go("earlier", "daily_past", day - 1, kind, row=2),
        *later,
        go("today", "dailies", row=2),
    ]
    mine = await which_game.daily_of(services, who, kind, day)
    if mine and mine.host_id:
        items.append(PRESENTERS[kind].own_daily(mine, row=1))
    if not ranking:
        text = say("daily.past.nobody", title=words.title(kind), date=words.date_text(day))
        return await answer(interaction, text, view=view_of(*items))
    past = await standings.past(services, services.thinker, ranking)
    listed = ranking if who.guild_id else _among_strangers(ranking, who.user_id)
    shown = listed[page * _PAGE :][:_PAGE] or listed[:_PAGE]
    whose = next((one for one in listed if one.game_id == game_id), shown[0])
    if len(listed) > 1:
        options = {
            str(one.game_id): say("daily.past.option", name=one.name, score=one.score)
            for one in shown
        }
        items.append(
            menu(say(f"{kind}.game.daily.choose"), options, "daily_game", day, kind, page, row=0)
        )
    if len(listed) > _PAGE:
        following = (page + 1) * ((page + 1) * _PAGE < len(listed))
        items.append(go("others", "daily_past", day, kind, following, row=1))
    text = "\n".join(fitted(words.past_lines(past, shown), 1900))
    game, best = await store.load(services, whose.game_id), past.best and past.best[1]
    picture = await PRESENTERS[kind].daily_picture(services, game, whose.name, best)
    return await answer(interaction, text, picture=picture, view=view_of(*items))


async def show_yesterday(interaction: Interaction, kind: str) -> None:
    today = await settings.today(interaction.client.services, asker(interaction).guild_id)
    await show(interaction, today - 1, kind)


@on_tap("daily_past")
async def _on_past(interaction: Interaction, day: str, kind: str, page: str = "0") -> None:
    # A sheet's message has a layout, which Discord lets nothing else take the place of.
    if interaction.message and interaction.message.flags.components_v2:
        await acknowledge(interaction)
    await show(interaction, int(day), kind, int(page))


@on_tap("daily_game")
async def _on_game(interaction: Interaction, day: str, kind: str, page: str) -> None:
    await show(interaction, int(day), kind, int(page), int(chosen(interaction)))
