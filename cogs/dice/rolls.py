"""/roll, its buttons, and /rolls."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs.dice.common import (
    anywhere,
    in_time,
    offer_mend,
    read_any,
    remember,
    roller,
    suggest_rolls,
)
from cogs.ui.replies import Interaction, acknowledge, answer, slash
from cogs.ui.taps import Tap, button, custom_id, items_on, on_tap, view_of
from display.dice.lists import roll_message, roll_summary
from display.dice.notes import offers, warnings
from display.dice.results import message, summary
from display.dice.table import history
from display.text import plain, say
from play.dice import lists, records
from play.dice.system import SystemDice
from play.runtime.language import address, publicly
from rules.dice.lists import Call, name_in, roll_on
from rules.dice.notation import Roll
from rules.dice.parser import parse, sound
from rules.dice.roller import throw
from rules.refusal import Refusal

DICE = SystemDice()


def _button(interaction: Interaction, label: str, text: str, private: bool) -> Tap:
    if records.fits_a_button(text):
        return button(label, "roll", int(private), text)
    return button(label, "longroll", int(private), interaction.user.id, records.digest(text))


def _thrown(asked: Roll | Call, name: str) -> Callable[[], tuple[str, str]]:
    """What tells of this one throw, in any language: a message, and a line for the record."""
    if isinstance(asked, Call):
        rolled = roll_on(asked, DICE)
        return lambda: (roll_message(asked, rolled, name), roll_summary(asked, rolled))
    results = throw(asked, DICE)
    return lambda: (message(asked, results, name), summary(asked, results))


async def _show(interaction: Interaction, roll: Roll | Call, private: bool) -> None:
    services, who = interaction.client.services, roller(interaction)
    address(private)
    tell = _thrown(roll, who.name)
    text, line = tell()
    label = say("dice.result.again")
    if isinstance(roll, Call):
        again, others = button(label, "list", 0, int(private), roll.owner, roll.text), []
    else:
        again, others = _button(interaction, label, roll.text, private), offers(roll)
    view = view_of(
        button(say("dice.result.reveal"), "reveal", interaction.id) if private else None,
        again,
        *[
            _button(interaction, say("dice.result.other", text=other.label), other.text, private)
            for other in others
        ],
    )
    await answer(interaction, text, private=private, view=view)

    async def store() -> None:
        if private:
            with publicly():  # it is kept only to be revealed
                shown, noted = tell()
            await records.hide(services, who, interaction.id, noted, roll.text, shown)
        else:
            await records.record(services, who, interaction.id, line, roll.text)
        await records.keep_texts(services, who, interaction.id, [other.text for other in others])

    await remember(interaction, store())


async def roll_for(interaction: Interaction, typed: str, private: bool = False) -> None:
    try:
        roll = await read_any(interaction, typed, private)
    except Refusal as refusal:
        offer_mend(interaction, refusal, private)
        raise
    await _show(interaction, roll, private)


async def roll_again(interaction: Interaction, text: str, private: bool = False) -> None:
    """Rolls a button's text, which means the same whatever the one who taps it has saved."""
    if sound(text):
        await _show(interaction, parse(text), private)
    else:
        await roll_for(interaction, text, private)


async def _roll_to(interaction: Interaction, typed: str, reader: discord.User) -> None:
    """The result is nowhere but in the database, so it is stored before it is announced."""
    if reader.bot:
        raise Refusal("dice.sealed.not_a_person")
    services, who, name = (
        interaction.client.services,
        roller(interaction),
        plain(reader.display_name),
    )
    roll = await read_any(interaction, typed, private=False)
    text, _ = _thrown(roll, who.name)()
    sealing = records.seal(
        services, who, interaction.id, say("dice.sealed.summary", reader=name), text
    )
    await in_time(interaction, sealing, private=False)
    view = view_of(
        button(say("dice.sealed.open"), "sealed", who.user_id, interaction.id, reader.id)
    )
    made = say("dice.sealed.made", name=plain(who.name), reader=name)
    await answer(interaction, made, private=False, view=view)
    if isinstance(roll, Roll) and roll.notes:
        address(private=True)
        await answer(interaction, warnings(roll).strip())


@on_tap("sealed")
async def _unseal(interaction: Interaction, author: str, number: str, reader: str) -> None:
    if interaction.user.id != int(reader):
        raise Refusal("dice.sealed.not_yours")
    await acknowledge(interaction)
    text, at = await records.unseal(interaction.client.services, int(author), int(number))
    await answer(interaction, say("dice.sealed.opened", at=at, text=text))


@on_tap("roll")
async def _again(interaction: Interaction, private: str, *text: str) -> None:
    await roll_again(interaction, ":".join(text), private == "1")


@on_tap("list")
async def _on_list(
    interaction: Interaction, _place: str, private: str, owner: str, text: str
) -> None:
    """It is the list of the user who made the button, whoever taps it."""
    who = roller(interaction)._replace(user_id=int(owner))
    finding = lists.call_in(interaction.client.services, who, text)
    if not (call := await in_time(interaction, finding, private == "1")):
        raise Refusal("dice.lists.missing", name=name_in(text))
    await _show(interaction, call, private == "1")


@on_tap("longroll")
async def _long_again(interaction: Interaction, private: str, author: str, digest: str) -> None:
    finding = records.long_text(interaction.client.services, int(author), digest)
    await roll_again(
        interaction, await in_time(interaction, finding, private == "1"), private == "1"
    )


@on_tap("reveal")
async def _reveal(interaction: Interaction, number: str) -> None:
    await acknowledge(interaction, update=True)
    address(private=False)
    text, at = await records.reveal(
        interaction.client.services,
        roller(interaction),
        int(number),
        lambda line: say("dice.history.revealed", summary=line),
    )
    await interaction.followup.send(say("dice.result.revealed", at=at, text=text))
    others = [
        button(item.label or "", *item.custom_id.split(":")[1:])
        for item in items_on(interaction.message)
        if item.custom_id != custom_id("reveal", number)
    ]
    with suppress(discord.NotFound):  # it was dismissed
        await interaction.edit_original_response(view=view_of(*others))


class Rolling(commands.Cog):
    @slash()
    @app_commands.autocomplete(dice=suggest_rolls)
    @anywhere
    async def roll(
        self,
        interaction: Interaction,
        dice: str = "",
        private: bool = False,
        to: discord.User | None = None,
    ) -> None:
        await (_roll_to(interaction, dice, to) if to else roll_for(interaction, dice, private))

    @slash()
    @app_commands.autocomplete(dice=suggest_rolls)
    @anywhere
    async def r(
        self,
        interaction: Interaction,
        dice: str = "",
        private: bool = False,
        to: discord.User | None = None,
    ) -> None:
        await (_roll_to(interaction, dice, to) if to else roll_for(interaction, dice, private))

    @slash()
    @anywhere
    async def rolls(self, interaction: Interaction) -> None:
        finding = records.recent(interaction.client.services, interaction.channel_id or 0)
        await answer(interaction, history(await in_time(interaction, finding, private=True)))
