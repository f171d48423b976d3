"""What a finished daily says and offers, whichever game it is."""

from functools import partial
from typing import Any

import discord

from cogs.ui.taps import Tap, named_button
from display import table
from display.daily import words
from display.text import say
from play.core import proof, settings, which_game
from play.core.game import Game, Who
from play.core.kind import dailies
from play.daily import reminders, standings
from play.runtime.services import Services

__all__ = ["ending", "go", "past_button", "play_button", "reminder_button"]


go = partial(named_button, "daily.button")


def play_button(kind: str, row: int | None = None, main: bool = True) -> Tap:
    return named_button(f"{kind}.game.daily", "play", f"daily_{kind}", row=row, main=main)


def past_button(kind: str, day: int | None, row: int | None = None) -> Tap:
    return named_button(f"{kind}.game.daily", "past", "daily_past", day, kind, row=row)


async def reminder_button(
    services: Services, user_id: int, guild_id: int, row: int | None = None
) -> Tap:
    on = await reminders.is_on(services, user_id, guild_id)
    return go("no_reminders" if on else "remind", "remind", guild_id, int(not on), row=row)


async def _next_to_play(services: Services, game: Game[Any]) -> list[Tap]:
    """The first of today's dailies that its player has not finished, if any."""
    who = Who(game.host_id or 0, game.guild_id)
    for kind in sorted(dailies(), key=lambda kind: kind != game.kind.name):
        begun = await which_game.own(services, who, kind, "daily")
        if begun is None or begun.status == "running":
            return [play_button(kind, main=False)]
    return []


async def ending(
    services: Services, game: Game[Any]
) -> tuple[list[str], list[discord.ui.Item[Any]]]:
    """Its lines, with the small print last, and at most four buttons."""
    sealed, kind = proof.is_sealed(game, services.now()), game.kind.name
    items: list[discord.ui.Item[Any]] = []
    if game.table.unranked:
        lines = [say("daily.ending.cut_short")]
    else:
        late = game.day != await settings.today(services, game.guild_id)
        lines = words.ending_lines(await standings.ending_of(services, game), sealed, late)
        items += [] if game.table.shown_off else [go("share", "share", game.id, main=True)]
    if not sealed:
        return [*lines, table.proof_text(game)], [*items, past_button(kind, game.day)]
    items += [*await _next_to_play(services, game), go("today", "dailies", 1)]
    items.append(await reminder_button(services, game.host_id or 0, game.guild_id))
    return [*lines, say("daily.ending.sealed", until=proof.closes_at(game))], items
