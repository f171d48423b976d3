"""`/scenario`: a server's own tables."""

import io

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.raid import editor
from cogs.raid.commands import scenario_choices
from cogs.ui.bot import BaseBot
from cogs.ui.context import IN_SERVERS, asker, is_admin, matching, name_of
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import view_of
from display.messages import forms
from display.raid.cast import Cast
from display.raid.design import scenarios
from display.raid.design.balance import balance_report
from display.raid.special import table_rules
from display.text import fitted, paged, plain, say
from play.raid import library, raids, uploads
from rules.raid.field import Field
from rules.raid.scenario.file import check_size
from rules.raid.scenario.keys import Faults
from rules.refusal import Refusal

BALANCE_SECONDS = editor.BALANCE_SECONDS
NAME_HELP = forms("commands.scenario.preview")["name"]
SEED_HELP = forms("commands.scenario.preview")["seed"]
Seed = Range[int, 0, 999_999_999]


async def _named(interaction: Interaction, name: str, seed: int | None) -> Field:
    await acknowledge(interaction)
    if seed is not None and name.strip().lower() != library.RANDOM:
        raise Refusal("scenario.stray_seed")
    services = interaction.client.services
    return await raids.field_named(services, interaction.guild_id or 0, name, seed or 0)


async def _read(file: discord.Attachment) -> bytes:
    check_size(file.size)
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refusal("scenario.lost_file") from None


class ScenarioCommands(app_commands.Group):
    @slash(name="list")
    async def list_all(self, interaction: Interaction) -> None:
        await acknowledge(interaction)
        owners = await uploads.owners(interaction.client.services, interaction.guild_id or 0)
        built_in = (library.built_in(name).scenario for name in library.BUILT_IN)
        names = {
            user: plain(await name_of(interaction.client, interaction.guild_id or 0, user))
            for user in set(filter(None, owners.values()))
        }
        titles = await uploads.titles(interaction.client.services, interaction.guild_id or 0)
        own = [
            say(
                "scenario.list.by" if user else "scenario.list.by_nobody",
                name=name,
                title=plain(titles.get(name, "")),
                user=names.get(user or 0),
            )
            for name, user in owners.items()
        ]
        lines = [
            say("scenario.list.built_in"),
            *(say("scenario.list.line", **scenarios.heading(each)) for each in built_in),
            say("scenario.list.random"),
            say("scenario.list.own", count=len(own), most=uploads.MOST),
            *(own or [say("scenario.list.none")]),
        ]
        for page in paged(lines, 2000):
            await answer(interaction, page)

    @slash()
    async def preview(self, interaction: Interaction, name: str, seed: Seed | None = None) -> None:
        field = await _named(interaction, name, seed)
        picture = await interaction.client.services.painter.run(scenarios.draw_table, field)
        note, approve = await editor.approval(interaction, field)
        rules = table_rules(Cast(field, ()))
        text = "\n".join([*fitted([scenarios.summary(field.scenario), *rules], 1800), note]).strip()
        await answer(interaction, text, picture=picture, view=view_of(approve) if approve else None)

    @slash()
    async def edit(
        self, interaction: Interaction, name: str | None = None, seed: Seed | None = None
    ) -> None:
        await acknowledge(interaction)
        await editor.begin(interaction, name, seed)

    @slash()
    async def upload(self, interaction: Interaction, file: discord.Attachment) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, asker(interaction)
        await uploads.check_host(services, who, is_admin(interaction))
        try:
            data = await _read(file)
            field = await services.thinker.run(library.from_file, data, file.filename)
        except Faults as error:
            await answer(interaction, paged(scenarios.fault_lines(error), 2000)[0])
            return
        # Drawn first, so that nothing is kept that cannot be shown.
        picture = await services.painter.run(scenarios.draw_table, field)
        replaced = await uploads.keep(services, who, is_admin(interaction), field, data)
        done = say(f"scenario.{'replaced' if replaced else 'uploaded'}", name=field.scenario.name)
        await answer(interaction, f"{done}\n{scenarios.summary(field.scenario)}", picture=picture)

    @slash()
    async def download(
        self,
        interaction: Interaction,
        name: str,
        seed: Seed | None = None,
        as_uploaded: bool = False,
    ) -> None:
        scenario = (await _named(interaction, name, seed)).scenario
        if as_uploaded:
            services, name = interaction.client.services, name.strip().lower()
            text = await uploads.as_uploaded(services, interaction.guild_id or 0, name)
        else:
            text = scenarios.file_text(scenario)
        file = discord.File(io.BytesIO(text.encode()), f"{scenario.name}.toml")
        await interaction.edit_original_response(
            content=say("scenario.download"), attachments=[file]
        )

    @slash()
    async def remove(self, interaction: Interaction, name: str) -> None:
        await acknowledge(interaction)
        services, name = interaction.client.services, name.strip().lower()
        await uploads.remove(services, asker(interaction), is_admin(interaction), name)
        await answer(interaction, say("scenario.removed", name=name))

    @slash()
    async def balance(self, interaction: Interaction, name: str, seed: Seed | None = None) -> None:
        field = await _named(interaction, name, seed)
        services = interaction.client.services
        await uploads.check_host(services, asker(interaction), is_admin(interaction))
        text, chart = await services.thinker.run(balance_report, field, BALANCE_SECONDS)
        await answer(interaction, text, picture=chart)

    @preview.autocomplete("name")
    @edit.autocomplete("name")
    @download.autocomplete("name")
    @balance.autocomplete("name")
    @suggesting
    async def _any(self, interaction: Interaction, typed: str) -> Choices:
        return await scenario_choices(interaction, typed)

    @remove.autocomplete("name")
    @suggesting
    async def _own(self, interaction: Interaction, typed: str) -> Choices:
        owners = await uploads.owners(interaction.client.services, interaction.guild_id or 0)
        user_id, admin = interaction.user.id, is_admin(interaction)
        return matching([name for name, by in owners.items() if admin or by == user_id], typed)


async def setup(bot: BaseBot) -> None:
    bot.tree.add_command(ScenarioCommands(name="scenario", description="…", **IN_SERVERS))
