"""An admin's test of one channel: the bot does there what the games do, and says what failed."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from cogs.ui.context import check_admin
from cogs.ui.failures import PASSING
from cogs.ui.presenter import framed
from cogs.ui.replies import Interaction, acknowledge, answer, attach
from cogs.ui.taps import button, labelling, on_tap, view_of
from display.paint import Picture
from display.raid.design.scenarios import draw_table
from display.text import clip, plain, say
from play.raid import library
from play.runtime.language import publicly

__all__ = ["offer"]


def offer() -> discord.ui.Item[Any]:
    return button(say("admin.test.offer"), "self_test")


class _Silent(Exception):
    pass


class _Trial:
    """Each step returns False if it does not apply here."""

    def __init__(self, interaction: Interaction, picture: Picture) -> None:
        self.interaction, self.picture = interaction, picture
        self.channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        with publicly():
            self.text, self.name = say("admin.test.message"), say("admin.test.thread_name")
        self.posted: list[discord.Message] = []

    async def post(self) -> bool:
        self.posted.append(await self.channel.send(self.text, nonce=f"test-{self.interaction.id}"))
        return True

    async def history(self) -> bool:
        """Without the permission it comes back empty, with no error."""
        if self.posted and not [message async for message in self.channel.history(limit=1)]:
            raise _Silent
        return bool(self.posted)

    async def edit(self) -> bool:
        for message in self.posted:
            await message.edit(view=view_of(button("…", "keep", disabled=True)))
        return bool(self.posted)

    async def upload(self) -> bool:
        embed = framed(None, self.text, self.picture)
        self.posted.append(await self.channel.send(embed=embed, file=attach(self.picture)))
        return True

    async def layout(self) -> bool:
        def sheet() -> discord.ui.LayoutView:
            view = discord.ui.LayoutView(timeout=None)
            shown = discord.MediaGalleryItem(f"attachment://{self.picture.filename}")
            view.add_item(discord.ui.MediaGallery(shown)).stop()
            return view

        followup = self.interaction.followup
        sent = await followup.send(
            view=sheet(), file=attach(self.picture), ephemeral=True, wait=True
        )
        try:
            await sent.edit(view=sheet(), attachments=[attach(self.picture)])
        finally:
            with suppress(discord.HTTPException):
                await sent.delete()
        return True

    async def thread(self) -> bool:
        if not isinstance(here := self.interaction.channel, discord.TextChannel):
            return False
        kinds = discord.ChannelType
        thread = await here.create_thread(
            name=self.name,
            type=kinds.news_thread if here.is_news() else kinds.public_thread,
            auto_archive_duration=60,
        )
        self.posted.append(await thread.send(self.text))
        return True

    async def tidy(self) -> bool:
        for message in self.posted:
            await message.delete()
        return bool(self.posted)


async def _tried(name: str, step: Callable[[], Awaitable[bool]]) -> tuple[bool, str]:
    what, mend = labelling(f"admin.test.step.{name}")
    try:
        return True, say("admin.test.well" if await step() else "admin.test.skipped", step=what)
    except discord.HTTPException as error:
        reason = plain(clip(error.text or str(error.status), 100))
        cause = say("admin.test.refused", reason=reason, code=error.code, mend=mend)
    except _Silent:
        cause = mend
    except PASSING:
        cause = say("admin.test.no_answer")
    return False, say("admin.test.unwell", step=what, cause=cause)


@on_tap("self_test")
async def _on_self_test(interaction: Interaction) -> None:
    check_admin(interaction)
    await acknowledge(interaction)
    await answer(interaction, say("admin.test.message"))  # or the sheet would be taken for it
    with publicly():
        picture = await interaction.client.services.painter.run(draw_table, library.built_in())
    trial = _Trial(interaction, picture)
    steps = (
        trial.post,
        trial.history,
        trial.edit,
        trial.upload,
        trial.layout,
        trial.thread,
        trial.tidy,
    )
    found = [await _tried(step.__name__, step) for step in steps]
    verdict = say("admin.test.all_well" if all(ok for ok, _ in found) else "admin.test.some_failed")
    await interaction.edit_original_response(content="\n".join([*(x for _, x in found), verdict]))
