"""/volley and /rolloff."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.dice import rolls
from cogs.dice.common import anywhere, read_roll, remember, roller, suggest_rolls
from cogs.ui.replies import Interaction, answer, slash
from display.dice import table
from play.dice import records
from play.runtime.language import address
from rules.dice.wargame import Reroll, Step, roll_off, volley
from rules.refusal import Refusal

_OTHERS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


async def _announce(interaction: Interaction, text: str, summary: str) -> None:
    await answer(interaction, text, private=False)
    services, who = interaction.client.services, roller(interaction)
    await remember(interaction, records.record(services, who, interaction.id, summary))


class Wargame(commands.Cog):
    @slash()
    @app_commands.autocomplete(attacks=suggest_rolls)
    @anywhere
    async def volley(
        self,
        interaction: Interaction,
        attacks: str,
        hit: app_commands.Range[int, 1, 100],
        wound: app_commands.Range[int, 1, 100] | None = None,
        save: app_commands.Range[int, 1, 100] | None = None,
        reroll_hits: Reroll = "none",
        reroll_wounds: Reroll = "none",
        reroll_saves: Reroll = "none",
        sides: app_commands.Range[int, 2, 100] = 6,
    ) -> None:
        steps = [Step("hit", hit, reroll_hits)]
        for step in (
            Step("wound", wound or 0, reroll_wounds),
            Step("save", save or 0, reroll_saves),
        ):
            if step.target:
                steps.append(step)
            elif step.reroll != "none":
                raise Refusal("dice.volley.lone_reroll", step=step.name)
        who = roller(interaction)
        roll = await read_roll(interaction, attacks, private=False)
        outcome = volley(roll, steps, rolls.DICE, sides)
        text = table.volley_message(roll, outcome, who.name)
        await _announce(interaction, text, table.volley_summary(outcome))

    @slash()
    @anywhere
    async def rolloff(
        self,
        interaction: Interaction,
        first: discord.User,
        second: discord.User | None = None,
        third: discord.User | None = None,
        fourth: discord.User | None = None,
        fifth: discord.User | None = None,
        sixth: discord.User | None = None,
        seventh: discord.User | None = None,
        eighth: discord.User | None = None,
    ) -> None:
        address(private=False)
        named = (first, second, third, fourth, fifth, sixth, seventh, eighth)
        players = {user.id: user.display_name for user in named if user}
        if len(players) == 1:
            players[interaction.user.id] = interaction.user.display_name
        names = list(players.values())
        rounds = roll_off(len(names), rolls.DICE)
        text = table.roll_off_message(names, rounds)
        await _announce(interaction, text, table.roll_off_summary(names, rounds))
