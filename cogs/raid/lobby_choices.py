"""A raid's own choices in the lobby."""

from typing import Any

import discord

from cogs.raid.umpiring.offices import chair_button
from cogs.ui.context import asker, tapped_game
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import button, chosen, menu, on_tap, view_of
from display.text import plain, say
from play.core.game import Game
from play.core.settings import Rules
from play.raid import raids
from rules.raid.state import Raid

__all__ = ["is_brisk", "lobby_items", "more_items"]


def is_brisk(game: Game[Raid]) -> bool:
    return game.table.options.get("rules") == "brisk"


def lobby_items(game: Game[Raid]) -> list[discord.ui.Item[Any]]:
    other = "classic" if is_brisk(game) else "brisk"
    items: list[discord.ui.Item[Any]] = [
        button(say(f"raid.lobby.to_{other}"), "rules", game.id, other)
    ]
    if game.table.options.get("goal") == "teams" and len(game.people) > 2:
        names = {name: name for name in game.names}
        items.append(menu(say("special.lobby.partner"), names, "team_up", game.id, row=3))
    return items


def more_items(game: Game[Raid]) -> list[discord.ui.Item[Any]]:
    items: list[discord.ui.Item[Any]] = [button(say("opening.change_raid"), "form", game.id)]
    items.append(chair_button(game))
    if not is_brisk(game):
        items.append(button(say("raid.lobby.place_me"), "place_me", game.id, 1))
    return items


@on_tap("team_up")
async def _on_team_up(interaction: Interaction, game_id: str) -> None:
    game, name = await tapped_game(interaction, game_id), chosen(interaction)
    await raids.team_up(interaction.client.services, game, asker(interaction), name)
    await answer(interaction, say("special.lobby.paired", name=plain(name)))


@on_tap("rules")
async def _on_rules(interaction: Interaction, game_id: str, wanted: str) -> None:
    game, rules = await tapped_game(interaction, game_id), _rules(wanted)
    await raids.choose_rules(interaction.client.services, game, asker(interaction), rules)
    await answer(interaction, say("raid.lobby.rules_set", rules=rules))


def _rules(name: str) -> Rules:
    return "brisk" if name == "brisk" else "classic"


@on_tap("place_me")
async def _on_place_me(interaction: Interaction, game_id: str, wanted: str) -> None:
    game, on = await tapped_game(interaction, game_id), wanted == "1"
    await raids.place_for(interaction.client.services, game, asker(interaction), on)
    undo = button(
        say(f"raid.lobby.{'place_myself' if on else 'place_me'}"), "place_me", game.id, int(not on)
    )
    text = say("raid.lobby.will_place" if on else "raid.lobby.will_choose")
    await answer(interaction, text, view=view_of(undo))
