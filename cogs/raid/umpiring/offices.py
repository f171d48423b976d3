"""Taking the chair, the ways in for the umpire and the village's player, and calling them."""

from typing import Any

import discord

from cogs.posts.notices import writes
from cogs.ui.bot import BaseBot
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import Letter
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, on_tap, view_of
from display.table import until
from display.text import say
from play.core import store
from play.core.clock import deadlines
from play.core.game import Game
from play.posts.outbox import Notice
from play.raid.chair import offices
from rules.raid.state import Raid

_VERBS = {"umpire": "desk", "village": "village"}


def chair_button(game: Game[Raid], row: int | None = None) -> discord.ui.Item[Any]:
    label = say("chair.lobby.leave" if game.umpire_id else "chair.lobby.take")
    return button(label, "chair", game.id, int(not game.umpire_id), row=row)


def ways_in(game: Game[Raid], user_id: int | None = None) -> list[discord.ui.Item[Any]]:
    """A button for each office that is filled, or for this member's."""
    holders = {"desk": game.umpire_id, "village": game.village_id}
    return [
        button(say(f"chair.button.{verb}"), verb, game.id, row=3)
        for verb, holder in holders.items()
        if holder and user_id in (None, holder) and game.status == "running"
    ]


@on_tap("chair")
async def _on_chair(interaction: Interaction, game_id: str, wanted: str) -> None:
    game, on = await tapped_game(interaction, game_id, replace=False), wanted == "1"
    game = await offices.take_chair(interaction.client.services, game, asker(interaction), on)
    text = say("chair.lobby.taken" if on else "chair.lobby.left")
    await answer(interaction, text, view=view_of(chair_button(game)))


@writes("umpire_call", "village_call")
async def _call(bot: BaseBot, notice: Notice) -> Letter | None:
    game, office = await store.load(bot.services, notice.about), notice.kind.removesuffix("_call")
    user_id, verb = game.awaited_officials.get(office), _VERBS[office]
    if not user_id or (user_id, game.table.revision) != (notice.user_id, notice.round):
        return None
    end = game.deadline if game.awaited or game.table.hold else deadlines.officials_due(game)
    way_in = button(say(f"chair.button.{verb}"), verb, game.id, style=discord.ButtonStyle.primary)
    text = say(f"chair.call.{office}", who=f"<@{user_id}>", until=until(end))
    return Letter(text, view=view_of(way_in), people={user_id: ""})
