"""/dice: saved rolls, the notation, and the commands for a panel."""

from typing import cast

from discord import app_commands
from discord.ext import commands

from cogs.dice.common import about, anywhere, in_time, our_server, roller, shelves_in_time
from cogs.dice.panel import Panels
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import button, on_tap, view_of
from display.dice.notes import warnings
from display.dice.table import saved_lists
from display.text import clip, code, say
from play.dice import saved
from rules.dice.parser import parse
from rules.dice.saved import key, unlabelled
from rules.refusal import Refusal


def _owner(interaction: Interaction, server: bool) -> saved.Owner:
    if not server:
        return saved.Owner(interaction.user.id)
    guild_id = our_server(interaction)
    if guild_id is None:
        raise Refusal("dice.saved.no_server")
    if not interaction.permissions.manage_guild:
        raise Refusal("dice.saved.not_manager")
    return saved.Owner(guild_id, is_server=True)


@suggesting
async def _suggest_names(interaction: Interaction, typed: str) -> Choices:
    mine, servers = await shelves_in_time(interaction)
    return [
        app_commands.Choice(name=f"{name}  ({text})", value=name)
        for name, text in sorted(
            (servers if interaction.namespace.server else servers | mine).items()
        )
        if key(typed) in name
    ]


async def _forget(interaction: Interaction, owner: saved.Owner, name: str) -> None:
    name = await saved.forget(interaction.client.services, owner, name)
    await answer(interaction, say("dice.saved.forgotten", name=name))


@on_tap("forgetroll")
async def _forget_for_server(interaction: Interaction, name: str) -> None:
    owner = _owner(interaction, server=True)
    await acknowledge(interaction, update=True)
    await _forget(interaction, owner, name)


def _panels(interaction: Interaction) -> Panels:
    return cast(Panels, interaction.client.get_cog("Panels"))


class Saved(commands.Cog):
    dice = anywhere(app_commands.Group(name="dice", description=about("group")))

    @slash(description=about("help"), group=dice)
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, say("dice.help"))

    @slash(description=about("keep"), group=dice)
    @app_commands.describe(name=about("name"), roll=about("saved_roll"), server=about("server"))
    async def save(
        self, interaction: Interaction, name: str, roll: str, server: bool = False
    ) -> None:
        owner = _owner(interaction, server)
        await acknowledge(interaction)
        services = interaction.client.services
        before = (await saved.shelves(services, roller(interaction)))[server]
        name, text = await saved.save(services, roller(interaction), owner, name, roll)
        old = before.get(name, text)
        done = "dice.saved.done" if old == text else "dice.saved.replaced"
        reply = say(done, name=name, text=code(text), old=code(old))
        await answer(interaction, reply + warnings(parse(text)))

    @slash(description=about("forget"), group=dice)
    @app_commands.describe(name=about("name"), server=about("server"))
    @app_commands.autocomplete(name=_suggest_names)
    async def forget(self, interaction: Interaction, name: str, server: bool = False) -> None:
        owner = _owner(interaction, server)
        await acknowledge(interaction)
        mine, servers = await saved.shelves(interaction.client.services, roller(interaction))
        name = key(unlabelled(name.strip(), servers | mine))
        if server and name in mine.keys() - servers.keys():
            raise Refusal("dice.saved.yours", name=name)
        if server or name not in servers.keys() - mine.keys():
            await _forget(interaction, owner, name)
        elif interaction.permissions.manage_guild:
            question = say("dice.saved.confirm", name=name, text=clip(code(servers[name]), 200))
            view = view_of(button(say("dice.saved.confirm_button"), "forgetroll", name))
            await answer(interaction, question, view=view)
        else:
            raise Refusal("dice.saved.servers", name=name)

    @slash(name="list", description=about("list"), group=dice)
    async def list_saved(self, interaction: Interaction) -> None:
        finding = saved.shelves(interaction.client.services, roller(interaction))
        for page in saved_lists(*await in_time(interaction, finding, private=True)):
            await answer(interaction, page)

    @slash(description=about("panel"), group=dice)
    @app_commands.describe(rolls=about("panel_rolls"), follow=about("follow"))
    async def panel(self, interaction: Interaction, rolls: str = "", follow: bool = False) -> None:
        await _panels(interaction).put_up(interaction, rolls or say("dice.panel.usual"), follow)

    @slash(description=about("unpanel"), group=dice)
    async def unpanel(self, interaction: Interaction) -> None:
        await _panels(interaction).take_down(interaction)
