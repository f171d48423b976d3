"""/odds."""

from discord import app_commands
from discord.ext import commands

from cogs.dice.common import about, anywhere, read_roll, suggest_rolls
from cogs.ui.replies import Interaction, acknowledge, answer, slash
from display.dice.jobs import odds_with_chart
from display.text import explain
from play.runtime.workers import NotNow
from rules.refusal import Refusal


class Odds(commands.Cog):
    @slash(description=about("odds"))
    @app_commands.describe(
        dice=about("odds_dice"),
        target=about("target"),
        versus=about("versus"),
        private=about("odds_private"),
    )
    @app_commands.autocomplete(dice=suggest_rolls, versus=suggest_rolls)
    @anywhere
    async def odds(
        self,
        interaction: Interaction,
        dice: str,
        target: int | None = None,
        versus: str | None = None,
        private: bool = False,
    ) -> None:
        services = interaction.client.services
        typed = [dice, versus] if versus else [dice]
        texts = [(await read_roll(interaction, text, private)).text for text in typed]
        await acknowledge(interaction, private=private)
        try:
            text, picture = await services.thinker.run(odds_with_chart, texts, target)
        except NotNow:
            raise
        except Refusal as refusal:  # found too late to be private, so it is the answer
            await answer(interaction, explain(refusal))
        else:
            await answer(interaction, text, picture=picture)
