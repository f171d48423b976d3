"""The form that opens a raid, whose state is in its ids, or that changes a lobby as it is used."""

import secrets
from typing import Any

import discord

from cogs.games import lobby
from cogs.raid import panel
from cogs.ui.context import about, asker, on_private_message, tapped_game
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import all_chosen, button, chosen, menu, on_tap, view_of
from display.nouns import translated
from display.raid.cast import about_of
from display.raid.design import scenarios
from display.text import say
from play.core.game import Game
from play.raid import library, raids, terms, uploads
from play.raid.terms import EXTRAS, GOALS, PACES, RECOMMENDED, Terms
from rules.raid.field import load_field
from rules.raid.state import Raid

__all__ = ["RECOMMENDED", "show"]


async def _tables(interaction: Interaction, wanted: str) -> dict[str, str]:
    """The built-in ones, and as many of the server's own as a menu has room for."""
    built_in = (library.built_in(name).scenario for name in library.BUILT_IN)
    tables = {
        scenario.name: f"{translated(scenario.title)}\n{about_of(scenario)}"
        for scenario in built_in
    }
    own = await uploads.owners(interaction.client.services, interaction.guild_id or 0)
    mine_first = sorted(own, key=lambda name: (name != wanted, own[name] != interaction.user.id))
    tables[library.RANDOM] = say("opening.random")
    titles = await uploads.titles(interaction.client.services, interaction.guild_id or 0)
    return tables | {
        name: say("opening.own", title=titles.get(name, name), name=name) for name in mine_first
    }


async def show(
    interaction: Interaction,
    wanted: Terms = RECOMMENDED,
    game_id: int = 0,
    heading: str = "",
    gallery: bool = True,
) -> None:
    """Answer an acknowledged interaction with the form. With a `game_id` it is for that lobby."""
    services, ids = interaction.client.services, (game_id, wanted.code)
    tables = await _tables(interaction, wanted.scenario)
    if gallery:
        picture, text = await services.painter.run(scenarios.draw_built_in), say("opening.choose")
    else:
        guild_id = interaction.guild_id or 0
        field = await raids.field_named(services, guild_id, wanted.scenario, wanted.seed)
        picture = await services.painter.run(scenarios.draw_table, field)
        text = scenarios.invitation(field)

    def part(name: str, options: dict[str, str], marked: Any, row: int) -> discord.ui.Item[Any]:
        hint = say(f"opening.hint.{name}")
        return menu(
            hint, options, "terms", name, *ids, row=row, marked=marked, several=name == "extras"
        )

    paces = {
        pace or "usual": say(f"opening.pace.{pace or ('kept' if game_id else 'usual')}")
        for pace in PACES
    }
    if game_id:
        text += "\n" + say("opening.at_once")
        go = button(say("table.button.start"), "start", game_id, style=panel.GREEN, row=4)
    else:
        go = button(say("opening.open"), "settle", "shared", *ids, style=panel.GREEN, row=4)
    view = view_of(
        part("scenario", tables, [wanted.scenario], 0),
        part("extras", {x: say(f"opening.extra.{x}") for x in EXTRAS}, wanted.extras, 1),
        part("goal", {x: say(f"opening.goal.{x}") for x in GOALS}, [wanted.goal], 2),
        part("pace", paces, [wanted.pace or "usual"], 3),
        go,
        None if game_id else button(say("opening.alone"), "settle", "solo", *ids, row=4),
        button(say("chair.lobby.take"), "chair", game_id, 1, row=4) if game_id else None,
        None if gallery else button(say("opening.gallery"), "form", *ids, row=4),
    )
    await answer(interaction, "\n".join(filter(None, [heading, text])), picture=picture, view=view)


async def _own_lobby(interaction: Interaction, game_id: str) -> Game[Raid]:
    game = await tapped_game(interaction, game_id)
    raids.check_lobby(game)
    game.check_host(asker(interaction))
    return game


@on_tap("form")
async def _on_form(
    interaction: Interaction, game_id: str = "0", code: str = "", one: str = ""
) -> None:
    await acknowledge(interaction, update=on_private_message(interaction))
    if int(game_id):
        wanted = terms.terms_of(await _own_lobby(interaction, game_id))
    elif code:
        wanted = Terms.read(code)
    else:
        wanted = await terms.usual(interaction.client.services, asker(interaction).guild_id)
    await show(interaction, wanted, int(game_id), gallery=not one)


@on_tap("terms")
async def _on_terms(interaction: Interaction, part: str, game_id: str, code: str) -> None:
    """A lobby may have changed since its form was shown, so only this one choice is applied."""
    await acknowledge(interaction, update=True)
    game = await _own_lobby(interaction, game_id) if int(game_id) else None
    wanted, value = terms.terms_of(game) if game else Terms.read(code), chosen(interaction)
    if part == "scenario":
        wanted = wanted._replace(scenario=value, seed=secrets.randbelow(10**6))
    elif part == "extras":
        wanted = wanted._replace(extras=frozenset(all_chosen(interaction)))
    elif part == "goal":
        wanted = wanted._replace(goal=value)
    else:
        wanted = wanted._replace(pace=value if value in PACES else "")
    if game:
        services, who = interaction.client.services, asker(interaction)
        wanted = terms.terms_of(await terms.change_lobby(services, game, who, wanted))
    await show(interaction, wanted, int(game_id), gallery=False)


async def _settle(interaction: Interaction, mode: str, wanted: Terms) -> None:
    """Open a lobby here, or with the mode `solo` a raid against the computer."""
    services, who, here = interaction.client.services, asker(interaction), interaction.channel_id
    if mode == "shared":
        game = await terms.new_raid(services, who, here or 0, wanted)
        await lobby.open_table(interaction, about(interaction, game), wanted.timing)
        return
    await lobby.check_place(interaction, hosting=False)
    note = await lobby.solo_note(interaction, "raid")
    game = await terms.new_raid(services, who, here or 0, wanted, "solo")
    table = load_field(game.setup).scenario
    # A bully would wake any sleepers in the first round.
    rivals = ["greedy", "cautious" if table.gnome.asleep else "bully", "drunkard"]
    game = await raids.open_solo(services, game, who, rivals[: table.seats - 1])
    await panel.show_own(interaction, about(interaction, game), [note] if note else [])


@on_tap("settle")
async def _on_settle(interaction: Interaction, mode: str, game_id: str, code: str) -> None:
    await acknowledge(interaction, update=on_private_message(interaction))
    if not int(game_id):
        return await _settle(interaction, mode, Terms.read(code))
    game = await tapped_game(interaction, game_id)  # from a form that an earlier release posted
    await terms.change_lobby(
        interaction.client.services, game, asker(interaction), Terms.read(code)
    )
    return await answer(interaction, say("opening.changed"))


@on_tap("real_raid")
async def _on_real_raid(interaction: Interaction, mode: str) -> None:
    """The way on from the tutorial, and the menu's raid against the computer."""
    await acknowledge(interaction)
    wanted = await terms.usual(interaction.client.services, asker(interaction).guild_id)
    await _settle(interaction, mode, wanted)
