"""The private panel from which the umpire, or a member whom they name, orders the gnomes."""

from typing import Any

import discord

from cogs.raid import panel
from cogs.raid.panel import GREEN, cast_of, tap
from cogs.ui.context import asker, tapped_game
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, answer
from cogs.ui.taps import Tap, button, chosen, custom_id, menu, on_tap, view_of
from display.raid import turn
from display.raid.chair.desk import gnome_lines, group_text
from display.raid.chair.telling import muster_text
from display.text import fitted, say, unmark
from play.core.game import Game
from play.raid.chair import desk, offices
from rules.raid import chair
from rules.raid.rulings import Muster
from rules.raid.state import Raid
from rules.raid.turn.gnomes import can_march, march_of
from rules.refusal import Refusal

ROLL = "roll"


def _musters(raid: Raid) -> dict[str, Muster]:
    """By the values that posted menus hold."""
    found = {f"enemy{troll.seat}": Muster("enemy", troll.seat) for troll in raid.trolls}
    found |= {"stand": Muster("stand"), "away": Muster("away"), "friend": Muster("friend")}
    found |= {f"place{n}": Muster("place", key=key) for n, key in enumerate(raid.field.features)}
    return {value: order for value, order in found.items() if can_march(raid, order)}


def _menus(game: Game[Raid], label: str) -> panel.Items:
    """For the group with this gnome in it, or else the nearest that has no order yet."""
    raid, cast, groups = game.state, cast_of(game), chair.free_groups(game.state)[:25]
    if not groups:
        return []
    first = min(groups, key=lambda group: (group[0].label != label, bool(march_of(raid, group))))
    named = {group[0].label: unmark(group_text(cast, raid, group)) for group in groups}
    orders = {v: unmark(muster_text(cast, "muster", order)) for v, order in _musters(raid).items()}
    if march_of(raid, first):
        orders = {ROLL: say("chair.village.roll"), **orders}
    ids = game.id, game.table.revision, first[0].label
    return [
        menu(
            say("chair.button.which_group"), named, "village_group", game.id, row=0, marked=ids[2:]
        ),
        menu(say("chair.button.which_order"), orders, "village_order", *ids, row=1),
    ]


async def show(
    interaction: Interaction, game: Game[Raid], label: str = "", heard: str | None = None
) -> None:
    who = asker(interaction)
    office, raid, cast = offices.village_office(game, who), game.state, cast_of(game)
    sees = offices.sees_marches(game, who)
    lines = [cast.chair("village.about"), *gnome_lines(cast, raid, sees)]
    items = _menus(game, label) if sees else []
    if office in raid.holds and not (office == "umpire" and chair.unanswered(raid)):
        lines += ["", say("chair.village.waits")]
        items.append(tap(game, say("chair.button.done"), "village_done", style=GREEN, row=3))
    if office == "umpire":
        lines += [say("chair.village.played")] if game.village_id else []
        picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
            custom_id=custom_id("village_to", game.id), placeholder=say("chair.button.name")
        )
        items += [Tap(picker, row=2), button(say("chair.button.back"), "desk", game.id, row=3)]
    if game.village_id:
        key = "take_back" if office == "umpire" else "hand_back"
        items.append(button(say(f"chair.button.{key}"), "village_back", game.id, row=4))
    picture = await interaction.client.services.painter.run(
        turn.draw, raid, game.names, (), None, True
    )
    embed = framed(cast.chair("village.title", round=raid.round), "\n".join(fitted(lines, 4000)))
    await answer(interaction, heard, embed=embed, picture=picture, view=view_of(*items))


async def _tapped(interaction: Interaction, game_id: str) -> Game[Raid]:
    game = await tapped_game(interaction, game_id)
    interaction.extras["mend"] = view_of(button(say("chair.button.refresh"), "village", game.id))
    return game


@on_tap("village")
async def _on_village(interaction: Interaction, game_id: str) -> None:
    await show(interaction, await tapped_game(interaction, game_id))


@on_tap("village_group")
async def _on_group(interaction: Interaction, game_id: str) -> None:
    await show(interaction, await tapped_game(interaction, game_id), chosen(interaction))


@on_tap("village_order")
async def _on_order(interaction: Interaction, game_id: str, revision: str, label: str) -> None:
    game, value = await _tapped(interaction, game_id), chosen(interaction)
    game.check_revision(int(revision))
    if not (order := _musters(game.state).get(value)) and value != ROLL:
        raise Refusal("chair.refused.march")
    services, who = interaction.client.services, asker(interaction)
    await show(interaction, await desk.marshal(services, game, who, label, order, int(revision)))


@on_tap("village_done")
async def _on_done(interaction: Interaction, game_id: str, revision: str) -> None:
    game, services = await _tapped(interaction, game_id), interaction.client.services
    game = await desk.village_done(services, game, asker(interaction), int(revision))
    played = say("chair.desk.played") if game.table.revision != int(revision) else None
    if game.status == "over":
        return await answer(interaction, played)
    return await show(interaction, game, heard=played)


@on_tap("village_to")
async def _on_name(interaction: Interaction, game_id: str) -> None:
    game, user_id = await tapped_game(interaction, game_id), chosen(interaction)
    picked: Any = dict(interaction.data or {}).get("resolved", {})
    if picked.get("users", {}).get(user_id, {}).get("bot"):
        raise Refusal("table.not_a_person")
    services, who = interaction.client.services, asker(interaction)
    await show(interaction, await offices.give_village(services, game, who, int(user_id)))


@on_tap("village_back")
async def _on_back(interaction: Interaction, game_id: str) -> None:
    game, who = await tapped_game(interaction, game_id), asker(interaction)
    game = await offices.return_village(interaction.client.services, game, who)
    desk_button = button(say("chair.button.back"), "desk", game.id)
    view = view_of(desk_button) if who.user_id == game.host_id else None
    await answer(interaction, say("chair.village.handed_back"), view=view)
