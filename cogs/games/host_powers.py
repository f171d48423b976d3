"""`/game`: time, seats and place, for whichever game is in the channel."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from cogs.games import lobby, votes
from cogs.ui import threads
from cogs.ui.bot import BaseBot
from cogs.ui.context import (
    IN_SERVERS,
    asker,
    check_permissions,
    game_here,
    member,
    peek,
    seat_choices,
    seat_named,
    table_here,
    tapped_game,
)
from cogs.ui.presenter import presenter_of
from cogs.ui.replies import Choices, Interaction, acknowledge, answer, slash, suggesting
from cogs.ui.taps import on_tap
from display.messages import forms
from display.nouns import style_name
from display.table import game_name, seat_names, timing_text, waiting_text
from display.text import plain, say
from play.core import absences, preferences, stakes, which_game
from play.core.game import Game
from play.runtime.language import understood
from play.seating import host_powers, seats
from play.time.turn_lengths import read_span, with_night
from rules.refusal import Refusal

DEADLINE_HELP = forms("commands.raid.new")["deadline"]


class GameCommands(app_commands.Group):
    @slash()
    async def deadline(
        self, interaction: Interaction, time: str | None = None, night: str | None = None
    ) -> None:
        game = await table_here(interaction)
        if not time and not night:
            raise Refusal("table.no_timing", timing=timing_text(game.table.timing))
        timing = await lobby.timing_from(interaction, time) if time else game.table.timing
        if night:
            mine = await preferences.preferences_of(
                interaction.client.services, interaction.user.id
            )
            timing = with_night(timing, night, mine.zone, understood())
        await host_powers.set_timing(interaction.client.services, game, asker(interaction), timing)
        await answer(interaction, say("table.done.timing", timing=timing_text(timing)))

    @slash()
    async def pause(self, interaction: Interaction) -> None:
        game = await table_here(interaction)
        await host_powers.pause(interaction.client.services, game, asker(interaction))
        await answer(interaction, say("table.done.paused"))

    @slash()
    async def resume(self, interaction: Interaction) -> None:
        game = await table_here(interaction)
        await _resume(interaction, game if game.table.hold else await game_here(interaction))

    @slash()
    async def extend(self, interaction: Interaction, by: str = "24h") -> None:
        game = await table_here(interaction)
        game = await host_powers.extend(
            interaction.client.services, game, asker(interaction), read_span(by, understood())
        )
        await answer(interaction, say("table.done.extended", deadline=game.deadline))

    @slash()
    async def resolve(self, interaction: Interaction) -> None:
        game = await table_here(interaction)
        await host_powers.resolve_now(interaction.client.services, game, asker(interaction))
        await answer(interaction, say("table.done.resolved"))

    @slash()
    async def vote(self, interaction: Interaction) -> None:
        await votes.show(interaction, await table_here(interaction))

    @slash()
    async def leave(self, interaction: Interaction) -> None:
        await lobby.leave(interaction, await game_here(interaction))

    @slash()
    async def remove(self, interaction: Interaction, player: str) -> None:
        game = await table_here(interaction)
        seat = seat_named(game, player)
        name, ranked = plain(seat_names(game)[seat]), not game.table.unranked
        game = await seats.remove(interaction.client.services, game, asker(interaction), seat)
        await answer(interaction, say("table.done.removed", name=name) + _unranked(game, ranked))

    @slash()
    async def handover(
        self, interaction: Interaction, to: discord.User, player: str | None = None
    ) -> None:
        game = await table_here(interaction)
        seat = seat_named(game, player) if player else None
        services, heir = interaction.client.services, member(interaction, to)
        if not await threads.is_open_to(interaction.client, game.channel_id, to):
            raise Refusal("table.cannot_see", name=heir.name)
        ranked = not game.table.unranked
        game = await seats.hand_over(services, game, asker(interaction), heir, seat)
        text = say("table.done.handed", name=plain(heir.name))
        await answer(interaction, text + _unranked(game, ranked))

    @slash()
    async def away(
        self, interaction: Interaction, player: str, until: str, hold: bool = True
    ) -> None:
        game, services = await table_here(interaction), interaction.client.services
        seat = seat_named(game, player)
        game = await absences.mark_away(services, game, asker(interaction), seat, until, hold)
        back, name = game.table.seats[seat].away_until, plain(seat_names(game)[seat])
        key = "table.done.marked" if back else "table.done.unmarked"
        await answer(interaction, say(key, name=name, back=back))

    @away.autocomplete("player")
    @remove.autocomplete("player")
    @handover.autocomplete("player")
    @suggesting
    async def _players(self, interaction: Interaction, typed: str) -> Choices:
        return await seat_choices(interaction, typed, shared=True)

    @slash()
    async def host(self, interaction: Interaction, to: discord.User) -> None:
        game, heir = await table_here(interaction), member(interaction, to)
        await seats.make_host(interaction.client.services, game, asker(interaction), heir)
        await answer(interaction, say("table.done.host", name=plain(heir.name)))

    @slash()
    async def computer(self, interaction: Interaction, style: str = "best") -> None:
        game, style = await game_here(interaction), style.strip().lower()
        await lobby.add_computer(interaction, game, _styles_of(game).get(style, style))

    @computer.autocomplete("style")
    @suggesting
    async def _styles(self, interaction: Interaction, typed: str) -> Choices:
        styles = _styles_of(await peek(interaction, None)).items()
        return [app_commands.Choice(name=n, value=v) for n, v in styles if typed.lower() in n]

    @slash()
    async def returns(self, interaction: Interaction, allowed: bool = True) -> None:
        game = await lobby.shared_here(interaction, "raid")
        await host_powers.allow_returns(
            interaction.client.services, game, asker(interaction), allowed
        )
        await answer(interaction, say("table.done.returns" if allowed else "table.done.no_returns"))

    @slash()
    async def move(self, interaction: Interaction, game: str | None = None) -> None:
        await acknowledge(interaction)
        services, who = interaction.client.services, asker(interaction)
        await lobby.check_place(interaction, hosting=False)
        check_permissions(interaction)
        # Managing this channel gives no say over a game in another.
        who = who._replace(manager=_manages_server(interaction))
        found = await which_game.movable(services, who, game)
        if stakes.is_interested(found, who):
            await _check_all_can_see(interaction, found)
        await host_powers.move(services, found, who, interaction.channel_id or 0)
        await answer(interaction, say("table.done.moved"))

    @move.autocomplete("game")
    @suggesting
    async def _games(self, interaction: Interaction, typed: str) -> Choices:
        who = asker(interaction)._replace(manager=_manages_server(interaction))
        choices = []
        for game in await which_game.hosted(interaction.client.services, who):
            channel = interaction.client.get_channel(game.channel_id)
            where = getattr(channel, "name", None) or say("table.games.lost_channel")
            name = say("table.games.choice", id=game.id, kind=game.kind, channel=where)
            choices.append(app_commands.Choice(name=name, value=str(game.id)))
        return [choice for choice in choices if typed.lower() in choice.name.lower()]

    @slash()
    async def back(self, interaction: Interaction) -> None:
        await _back(interaction)

    @slash()
    async def catchup(self, interaction: Interaction) -> None:
        game = await game_here(interaction, finished=True)
        await presenter_of(game).catch_up(interaction, game)


async def _check_all_can_see(interaction: Interaction, game: Game[Any]) -> None:
    """Or a host could take a ranked game where their rivals would miss every turn."""
    here: Any = interaction.channel
    for person in game.people:
        if person.user_id and person.user_id != interaction.user.id and interaction.guild:
            with suppress(discord.NotFound):  # they have left the server
                player = await interaction.guild.fetch_member(person.user_id)
                private = isinstance(here, discord.Thread) and here.is_private()
                if private or not await threads.is_open_to(interaction.client, here.id, player):
                    raise Refusal("table.move_unseen", name=person.name)


def _styles_of(game: Game[Any]) -> dict[str, str]:
    """By what the reader calls them."""
    return {style_name(style).lower(): style for style in game.kind.computers}


def _unranked(game: Game[Any], was_ranked: bool) -> str:
    unranked = was_ranked and "removed" in game.table.unranked
    return f" {say('table.done.now_unranked')}" if unranked else ""


async def _resume(interaction: Interaction, game: Game[Any]) -> None:
    if game.mode == "shared":
        check_permissions(interaction)
    services = interaction.client.services
    game = await host_powers.resume(services, game, asker(interaction))
    if game.table.hold:
        await answer(interaction, waiting_text(game, [], services.now()))
    else:
        await answer(interaction, say("table.done.resumed"))


async def _back(interaction: Interaction) -> None:
    await acknowledge(interaction)
    games = await absences.come_back_everywhere(interaction.client.services, asker(interaction))
    lines = [say("table.done.back_in", game=game_name(g), channel=g.channel_id) for g in games]
    text = say("table.done.back" if games else "table.done.home")
    await answer(interaction, "\n".join([text, *lines]))


@on_tap("resume")
async def _on_resume(interaction: Interaction, game_id: str) -> None:
    await _resume(interaction, await tapped_game(interaction, game_id))


@on_tap("back")
async def _on_back(interaction: Interaction) -> None:
    await _back(interaction)


@on_tap("keep_waiting")
async def _on_keep_waiting(interaction: Interaction, game_id: str) -> None:
    game = await tapped_game(interaction, game_id)
    await host_powers.keep_waiting(interaction.client.services, game, asker(interaction))
    await answer(interaction, say("table.done.keep_waiting"))


@on_tap("take_over")
async def _on_take_over(interaction: Interaction, game_id: str) -> None:
    game, who = await tapped_game(interaction, game_id), asker(interaction)
    await seats.make_host(interaction.client.services, game, who, who)
    await answer(interaction, say("table.done.taken_over"))


def _manages_server(interaction: Interaction) -> bool:
    user = interaction.user
    return isinstance(user, discord.Member) and user.guild_permissions.manage_channels


async def setup(bot: BaseBot) -> None:
    bot.tree.add_command(GameCommands(name="game", description="…", **IN_SERVERS))
