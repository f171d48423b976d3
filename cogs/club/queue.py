"""Find me a game: the queue's screen, and the answer to its call."""

import discord

from cogs.club import places
from cogs.club.screens import back, go, turn_to
from cogs.games import lobby
from cogs.ui.context import asker
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import Tap, button, on_tap, view_of
from display.club import lists
from display.text import say
from play.club import queue
from play.core.kind import KINDS
from rules.refusal import Refusal


def confirm_buttons(mine: list[queue.Seeker], row: int) -> list[Tap]:
    """One for each call that waits for this player's answer."""
    return [
        button(
            say("club.button.confirm", game=lists.short(seeker.kind)),
            "ready",
            seeker.call,
            1,
            row=row,
            style=discord.ButtonStyle.success,
        )
        for seeker in mine
        if seeker.call and not seeker.ready
    ]


@on_tap("find")
async def _show(interaction: Interaction) -> None:
    await turn_to(interaction)
    waiting = await queue.waiting(interaction.client.services, interaction.guild_id or 0)
    mine = [seeker for seeker in waiting if seeker.user_id == interaction.user.id]
    below = len(KINDS)
    choices = [
        button(lists.queue_label(kind, pace, waiting), "seek", kind, pace, row=row)
        for row, kind in enumerate(KINDS)
        for pace in queue.PACES
    ]
    leaving = [
        button(say("club.button.unseek", game=lists.short(s.kind)), "unseek", s.kind, row=below)
        for s in mine
    ]
    own = [*confirm_buttons(mine, below), *leaving][:5]
    view = view_of(*choices, *own, go("right_now", "form", row=below + 1), back(below + 1))
    lines = [say("club.queue.ask"), *map(lists.seeking_text, mine)]
    await answer(interaction, "\n".join(lines), view=view)


@on_tap("seek")
async def _on_seek(interaction: Interaction, kind: str, pace: str) -> None:
    await turn_to(interaction)
    await places.check_threads(interaction, await lobby.check_place(interaction, hosting=False))
    who = asker(interaction)
    services, server = interaction.client.services, places.Server(interaction.client, who.guild_id)
    line = [
        s for s in await queue.waiting(services, who.guild_id) if (s.kind, s.pace) == (kind, pace)
    ]
    await queue.tend(services, who.guild_id, await server.leavers(s.user_id for s in line))
    await queue.enter(services, who, interaction.channel_id or 0, kind, pace)
    await _show(interaction)
    interaction.client.hurry("club", who.guild_id)


@on_tap("unseek")
async def _on_unseek(interaction: Interaction, kind: str) -> None:
    await turn_to(interaction)
    await queue.leave(interaction.client.services, asker(interaction), kind)
    await _show(interaction)
    interaction.client.hurry("club", interaction.guild_id or 0)


async def _check_together(interaction: Interaction, call: int) -> None:
    """If a call's players asked in several channels, all must see one. Raises Refusal."""
    server = places.Server(interaction.client, interaction.guild_id or 0)
    party = [s for s in await queue.waiting(server.bot.services, server.guild_id) if s.call == call]
    if len(channels := {seeker.channel_id for seeker in party}) > 1 and not await server.forum():
        members = await server.members(seeker.user_id for seeker in party)
        if not any((await server.meeting_places(channels, members.values())).values()):
            raise Refusal("club.queue.apart")


@on_tap("ready")
async def _on_ready(interaction: Interaction, call: str, ready: str) -> None:
    await acknowledge(interaction)
    services, who = interaction.client.services, asker(interaction)
    if ready == "1":
        await _check_together(interaction, int(call))
        await queue.reply(services, who, int(call), True)
        waiting = await queue.waiting(services, who.guild_id)
        key = "confirmed" if any(seeker.call == int(call) for seeker in waiting) else "all_in"
    else:
        mine = await queue.reply(services, who, int(call), False)
        key = "still_waiting" if mine.computers else "left"
    await answer(interaction, say(f"club.queue.{key}"))
    interaction.client.hurry("club", who.guild_id)
