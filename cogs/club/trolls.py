"""A troll's card, its name, and buying knacks in a saga."""

from typing import Any

import discord

from cogs.club.screens import back, go, turn_to
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import Tap, ask, chosen, menu, on_tap, view_of
from display.club import jobs
from display.club.seasons import saga_lines, trophy_text
from display.messages import capitalised
from display.text import plain, say
from play.club import saga, trolls
from play.core.preferences import preferences_of
from play.seating.seats import LONGEST_NAME
from rules.raid.saga import KNACKS, PRICE

__all__: list[str] = []

_TROPHIES_LISTED = 10


def _shop(own: saga.Belongings) -> Tap | None:
    offers: dict[str, str] = {
        k: capitalised(say(f"special.knack.{k}")) for k in KNACKS if k not in own.knacks
    }
    hint = say("club.saga.shop", price=PRICE)
    return menu(hint, offers, "knack", own.season_id, row=0) if own.may_buy else None


@on_tap("troll")
async def _show(interaction: Interaction, user_id: str = "", season_id: str = "0") -> None:
    await turn_to(interaction)
    services, guild_id = interaction.client.services, interaction.guild_id or 0
    whose = int(user_id or interaction.user.id)
    troll, mine = await trolls.troll_of(services, guild_id, whose), whose == interaction.user.id
    lines = [f"**{plain(troll.name) or say('club.troll.nameless')}**"]
    lines += [say("club.troll.unnamed")] if mine and not troll.named else []
    if own := await saga.belongings_of(services, guild_id, whose, int(season_id)):
        lines += saga_lines(own.hoard, own.knacks, own.scar, own.foe)
    lines += map(trophy_text, troll.trophies[:_TROPHIES_LISTED])
    view = view_of(
        _shop(own) if own and mine else None,
        go("name_troll", "name_troll", row=1, main=not troll.named) if mine else None,
        back(1),
    )
    picture = await services.painter.run(jobs.draw_card, troll)
    await answer(interaction, "\n".join(lines), view=view, picture=picture)


@on_tap("name_troll")
async def _on_name(interaction: Interaction) -> None:
    old = (await preferences_of(interaction.client.services, interaction.user.id)).troll
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="name", default=old or None, max_length=LONGEST_NAME
    )
    await ask(interaction, say("club.button.name_troll"), say("club.troll.box"), box, "troll_named")


@on_tap("troll_named")
async def _on_named(interaction: Interaction) -> None:
    await turn_to(interaction)
    await trolls.name_troll(interaction.client.services, asker(interaction), chosen(interaction))
    await _show(interaction)


@on_tap("knack")
async def _on_knack(interaction: Interaction, season_id: str) -> None:
    await turn_to(interaction)
    knack = chosen(interaction)
    view = view_of(go("buy", "buy_knack", season_id, knack, main=True), go("not_now", "troll"))
    text = say("club.saga.ask", knack=say(f"special.knack.{knack}"), price=PRICE)
    await answer(interaction, text, view=view)


@on_tap("buy_knack")
async def _on_buy(interaction: Interaction, season_id: str, knack: str) -> None:
    await turn_to(interaction)
    await saga.buy(interaction.client.services, asker(interaction), int(season_id), knack)
    await _show(interaction, "", season_id)
