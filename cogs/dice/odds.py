"""/odds."""

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.dice.common import anywhere, read_any, suggest_rolls
from cogs.ui.replies import Interaction, acknowledge, answer, slash
from display.dice.jobs import odds_with_chart
from display.dice.lists import odds_pages
from display.dice.notes import warnings
from display.text import explain
from play.runtime.workers import NotNow
from rules.dice.lists import Call
from rules.dice.parser import parse
from rules.refusal import Refusal


class Odds(commands.Cog):
    @slash()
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
        asked = [await read_any(interaction, text, private) for text in typed]
        calls = [one for one in asked if isinstance(one, Call)]
        if calls and (versus or target is not None):
            raise Refusal("dice.lists.no_target")
        await acknowledge(interaction, private=private)
        if calls:
            for page in await services.thinker.run(odds_pages, calls[0]):
                await answer(interaction, page, private=private)
            return
        texts = [one.text for one in asked]
        # Those about saved rolls, which the text alone would not give again.
        unused = "".join(
            warnings(replace(one, notes=one.notes[len(parse(one.text).notes) :]))
            for one in asked
            if not isinstance(one, Call)
        )
        try:
            text, picture = await services.thinker.run(odds_with_chart, texts, target)
        except NotNow:
            raise
        except Refusal as refusal:  # found too late to be private, so it is the answer
            await answer(interaction, explain(refusal))
        else:
            await answer(interaction, text + unused, picture=picture)
