"""/dice: saved rolls, the notation, and the commands for a panel."""

from typing import cast

from discord import app_commands
from discord.ext import commands

from cogs.dice.common import (
    anywhere,
    lists_in_time,
    owner_of,
    roller,
    shelves_in_time,
)
from cogs.dice.lists import ask_for_list, draw, show_deck, suggest_lists
from cogs.dice.panel import Panels
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import button, on_tap, view_of
from display.dice.notes import warnings
from display.dice.table import saved_lists
from display.text import clip, code, say
from play.dice import lists, saved
from rules.dice.parser import parse
from rules.dice.saved import key, unlabelled
from rules.refusal import Refusal


@suggesting
async def _suggest_names(interaction: Interaction, typed: str) -> Choices:
    mine, servers = await shelves_in_time(interaction)
    return [
        app_commands.Choice(name=f"{name}  ({text})", value=name)
        for name, text in sorted(
            (servers if interaction.namespace.server else servers | mine).items()
        )
        if key(typed) in name
    ] + [
        app_commands.Choice(name=name, value=name)
        for name in sorted(await lists_in_time(interaction))
        if key(typed) in name
    ]


async def _forget(interaction: Interaction, owner: saved.Owner, name: str) -> None:
    name = await saved.forget(interaction.client.services, owner, name)
    await answer(interaction, say("dice.saved.forgotten", name=name))


@on_tap("forgetroll")
async def _forget_for_server(interaction: Interaction, name: str) -> None:
    owner = owner_of(interaction, server=True)
    await acknowledge(interaction, update=True)
    await _forget(interaction, owner, name)


def _panels(interaction: Interaction) -> Panels:
    return cast(Panels, interaction.client.get_cog("Panels"))


class Saved(commands.Cog):
    dice = anywhere(app_commands.Group(name="dice", description="…"))

    @slash(group=dice)
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, say("dice.help"))

    @slash(group=dice)
    async def save(
        self, interaction: Interaction, name: str, roll: str, server: bool = False
    ) -> None:
        owner = owner_of(interaction, server)
        await acknowledge(interaction)
        services = interaction.client.services
        before = (await saved.shelves(services, roller(interaction)))[server]
        name, text = await saved.save(services, roller(interaction), owner, name, roll)
        old = before.get(name, text)
        done = "dice.saved.done" if old == text else "dice.saved.replaced"
        reply = say(done, name=name, text=code(text), old=code(old))
        await answer(interaction, reply + warnings(parse(text)))

    @slash(group=dice)
    @app_commands.autocomplete(name=_suggest_names)
    async def forget(self, interaction: Interaction, name: str, server: bool = False) -> None:
        owner = owner_of(interaction, server)
        await acknowledge(interaction)
        mine, servers = await saved.shelves(interaction.client.services, roller(interaction))
        name = key(unlabelled(name.strip(), servers | mine))
        own, *shared = await lists.names(interaction.client.services, roller(interaction))
        own, common = own | mine.keys(), set(servers).union(*shared)
        if server and name in own - common:
            raise Refusal("dice.saved.yours", name=name)
        if server or name not in common - own:
            await _forget(interaction, owner, name)
        elif interaction.permissions.manage_guild:
            asked = "dice.saved.confirm" if name in servers else "dice.lists.confirm"
            question = say(asked, name=name, text=clip(code(servers.get(name, "")), 200))
            view = view_of(button(say("dice.saved.confirm_button"), "forgetroll", name))
            await answer(interaction, question, view=view)
        else:
            raise Refusal("dice.saved.servers", name=name)

    @slash(name="list", group=dice)
    async def list_saved(self, interaction: Interaction) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, roller(interaction)
        own, *shared = await lists.names(services, who)
        names = own, [name for some in shared for name in some], lists.built_in()
        for page in saved_lists(*await saved.shelves(services, who), names):
            await answer(interaction, page)

    @slash(group=dice)
    @app_commands.autocomplete(name=suggest_lists)
    async def paste(self, interaction: Interaction, name: str, server: bool = False) -> None:
        await ask_for_list(interaction, str(int(server)), name)

    @slash(name="draw", group=dice)
    @app_commands.autocomplete(name=suggest_lists)
    async def draw_cards(
        self,
        interaction: Interaction,
        name: str,
        count: app_commands.Range[int, 1, 20] = 1,
        private: bool = False,
    ) -> None:
        await draw(interaction, name, count, private)

    @slash(group=dice)
    @app_commands.autocomplete(name=suggest_lists)
    async def deck(self, interaction: Interaction, name: str) -> None:
        await show_deck(interaction, name)

    @slash(group=dice)
    async def panel(self, interaction: Interaction, rolls: str = "", follow: bool = False) -> None:
        await _panels(interaction).put_up(interaction, rolls or say("dice.panel.usual"), follow)

    @slash(group=dice)
    async def unpanel(self, interaction: Interaction) -> None:
        await _panels(interaction).take_down(interaction)
