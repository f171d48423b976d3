"""What the screens behind `/play` share."""

from functools import partial

from cogs.ui.context import on_private_message
from cogs.ui.replies import Interaction, acknowledge
from cogs.ui.taps import Tap, named_button

go = partial(named_button, "club.button")


async def turn_to(interaction: Interaction) -> None:
    """Acknowledge, so that the answer replaces a private screen and leaves a public one be."""
    await acknowledge(interaction, update=on_private_message(interaction))


def back(row: int | None = None) -> Tap:
    return go("menu", "play", row=row)
