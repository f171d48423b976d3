"""The front door: `/play`, the copy of it that an admin posts, and `/help`."""

from contextlib import suppress
from typing import Any

import discord

from cogs.club import tables
from cogs.club.queue import confirm_buttons
from cogs.club.screens import back, go, turn_to
from cogs.games import notify_form
from cogs.posts.messages import BLUE
from cogs.ui.context import asker, check_admin, check_permissions, is_admin
from cogs.ui.presenter import PRESENTERS, presenter_of
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import Tap, all_chosen, button, custom_id, on_tap, view_of
from display import admin, table
from display.club import lists
from display.messages import blanks
from display.text import fitted, say
from play.club import directory, queue, totals
from play.core import settings, store, which_game
from play.core.clock import deadlines
from play.core.kind import KINDS
from play.core.preferences import preferences_of
from play.runtime.language import publicly

_GAMES_SHOWN, _LOBBIES_SHOWN = 5, 2


def _ways_in(row: int) -> list[Tap]:
    """Three rows, from this one."""
    return [
        go("find", "find", row=row, main=True),
        go("tables", "tables", 0, row=row),
        go("start", "starting", row=row),
        go("daily", "dailies", row=row + 1),
        go("learn", "learn", row=row + 1),
        go("season", "season", row=row + 1),
        go("record", "record", row=row + 2),
        go("troll", "troll", row=row + 2),
        go("settings", "my_settings", row=row + 2),
    ]


def _ways_alone() -> list[discord.ui.Item[Any] | None]:
    """Away from a server, where nobody else can be played."""
    return [
        go("daily", "dailies", row=1, main=True),
        go("learn", "learn", row=1),
        *(PRESENTERS[kind].way_alone(2) for kind in KINDS),
        go("record", "record", row=3),
        go("settings", "my_settings", row=3),
    ]


async def own_games(
    interaction: Interaction, most: int = 25, row: int | None = None
) -> tuple[list[str], list[Tap]]:
    """Lines for the user's games, those that await them first, and a button into each.

    Away from a server they are those of every server, which have a link and no button.
    """
    services, who, standings = interaction.client.services, asker(interaction), {}
    homes: dict[int, int] = {}
    mine = await which_game.my_games(services, who)
    for number, listed in enumerate(mine):
        game = await store.load(services, listed.id)
        seat, homes[game.id] = game.seat_of(who.user_id), game.guild_id
        standings[game.id] = table.standing_text(game, presenter_of(game).about(game)[0], seat)
        if seat is not None:
            mine[number] = listed._replace(deadline=deadlines.due(game, seat))
    buttons = [
        button(
            say("table.button.open_numbered", number=number),
            "catch_up",
            game.id,
            row=row,
            style=BLUE if game.awaits_me else discord.ButtonStyle.secondary,
        )
        for number, game in enumerate(mine[:most], 1)
        if game.status == "running" and homes[game.id] == who.guild_id
    ]
    return table.games_text(mine, who.guild_id, standings, homes).split("\n"), buttons


@on_tap("play")
async def show(interaction: Interaction) -> None:
    """What awaits the user, a lobby or two that they could join, and the way to all else."""
    await turn_to(interaction)
    services, who = interaction.client.services, asker(interaction)
    lines, buttons = await own_games(interaction, _GAMES_SHOWN, row=0)
    if (more := len(lines) - 1 - _GAMES_SHOWN) > 0:
        lines[-more:] = [say("club.door.more", count=more)]
    lines = lines if len(lines) > 1 else [say("club.door.nothing")]
    if not who.guild_id:
        text = "\n".join(fitted([*lines, say("club.door.alone")], 2000))
        return await answer(interaction, text, view=view_of(*buttons, *_ways_alone()))
    seeking = [s for s in await queue.waiting(services, who.guild_id) if s.user_id == who.user_id]
    lines += ["", *map(lists.seeking_text, seeking)] if seeking else []
    followed = [
        await store.load(services, i) for i in (await directory.followed(services, who))[:3]
    ]
    lines += lists.section("following", map(tables.line, followed))
    lobbies = await tables.joinable(interaction, _LOBBIES_SHOWN)
    lines += lists.section("lobbies", map(tables.line, lobbies))
    buttons += [tables.join_button(game, row=1) for game in lobbies]
    view = view_of(*buttons, *confirm_buttons(seeking, 1), *_ways_in(2))
    return await answer(interaction, "\n".join(fitted(lines, 2000)), view=view)


async def _tappable(interaction: Interaction) -> dict[str, str]:
    """The commands that `/help` names, as mentions wherever Discord has told their ids."""
    ids: dict[str, int] = interaction.client.services.scratch.setdefault("command_ids", {})
    if not ids:
        with suppress(discord.HTTPException, discord.RateLimited):
            ids |= {one.name: one.id for one in await interaction.client.tree.fetch_commands()}
    return {
        blank: f"</{name}:{ids[root]}>" if root in ids else f"`/{name}`"
        for blank in blanks("club.help.text")
        for name in [blank.replace("_", " ")]
        for root in name.split()[:1]
    }


async def show_help(interaction: Interaction) -> None:
    await acknowledge(interaction)
    view = view_of(go("play", "play", main=True), go("learn", "learn"))
    text = say("club.help.text", **await _tappable(interaction))
    await answer(interaction, text, view=view)


@on_tap("starting")
async def _on_starting(interaction: Interaction) -> None:
    await turn_to(interaction)
    ways = [w for row, kind in enumerate(KINDS) for w in PRESENTERS[kind].ways_to_start(row)]
    lines = [say("club.door.starting"), *(say(f"{kind}.game.about") for kind in KINDS)]
    await answer(interaction, "\n".join(lines), view=view_of(*ways, back(len(KINDS))))


@on_tap("learn")
async def _on_learn(interaction: Interaction, what: str = "") -> None:
    await turn_to(interaction)
    if what:
        return await PRESENTERS[what].teach(interaction)
    ways = " ".join(say(f"{kind}.game.learn") for kind in KINDS)
    view = view_of(*(PRESENTERS[kind].way_to_learn() for kind in KINDS), back())
    return await answer(interaction, f"{say('club.door.learn')}\n{ways}", view=view)


@on_tap("my_settings")
async def _on_settings(interaction: Interaction) -> None:
    await turn_to(interaction)
    chosen = await preferences_of(interaction.client.services, interaction.user.id)
    server = [go("server", "server_settings")] if is_admin(interaction) else []
    await notify_form.show(
        interaction, chosen, go("avoid", "avoid"), go("privacy", "privacy"), *server, back()
    )


@on_tap("avoid")
async def _on_avoid(interaction: Interaction, picked: str = "") -> None:
    await turn_to(interaction)
    services, user_id = interaction.client.services, interaction.user.id
    if picked:
        await directory.avoid(services, user_id, map(int, all_chosen(interaction)))
    others = await directory.avoided_by(services, user_id)
    picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=custom_id("avoid", 1),
        placeholder=say("club.avoid.pick"),
        min_values=0,
        max_values=25,
        default_values=[*map(discord.Object, others)],
    )
    text = say("club.avoid.some" if others else "club.avoid.none", count=len(others))
    await answer(
        interaction, f"{say('club.avoid.about')}\n{text}", view=view_of(Tap(picker), back())
    )


@on_tap("server_settings")
async def _on_server(interaction: Interaction) -> None:
    check_admin(interaction)
    await turn_to(interaction)
    services = interaction.client.services
    chosen = await settings.settings_of(services, interaction.guild_id or 0)
    text = say("club.door.server", settings=admin.settings_text(chosen, services.config))
    await answer(
        interaction,
        text,
        view=view_of(go("post_door", "post_door"), go("recount", "recount"), back()),
    )


@on_tap("recount")
async def _on_recount(interaction: Interaction) -> None:
    check_admin(interaction)
    await acknowledge(interaction)
    await totals.rebuild(interaction.client.services, interaction.guild_id or 0)
    await answer(interaction, say("club.rating.rebuilt"))


@on_tap("post_door")
async def _on_post_door(interaction: Interaction) -> None:
    check_admin(interaction)
    check_permissions(interaction)
    await turn_to(interaction)
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    with publicly():
        view = view_of(go("mine", "play", row=0), *_ways_in(1))
        await channel.send(say("club.door.public"), view=view)
    await answer(interaction, say("club.door.posted"))
