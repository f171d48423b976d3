"""The answer to `/notify`, and the form behind its button."""

from typing import Any, cast

from discord import ui

from cogs.ui.languages import listen_to, note_language
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import button, choice, filled, labelling, on_tap, open_form, view_of
from display import table
from display.messages import section
from display.text import clip, say
from play.core import preferences
from play.core.preferences import Notify, Preferences
from rules.refusal import Refusal

__all__ = ["show"]

_TYPED = ("zone", "quiet", "away")
_DRAFTS_KEPT = 200


async def show(interaction: Interaction, chosen: Preferences, *more: ui.Item[Any]) -> None:
    """Answer with what the player has chosen, and a button to change it."""
    if chosen.notify == "dm":
        await note_language(interaction)
    await listen_to(interaction)  # whose language may just have changed
    view = view_of(button(say("table.button.change"), "notify"), *more)
    await answer(interaction, table.preferences_text(chosen), view=view)


def _drafts(interaction: Interaction) -> dict[int, dict[str, str]]:
    """What was typed into forms that were refused, so that nobody has to type it again."""
    return interaction.client.services.scratch_pad("notify", _DRAFTS_KEPT)


@on_tap("notify")
async def _on_notify(interaction: Interaction) -> None:
    chosen = await preferences.preferences_of(interaction.client.services, interaction.user.id)
    draft, shown = _drafts(interaction).pop(interaction.user.id, {}), table.preference_parts(chosen)
    ways = section("table.preferences.ways")
    parts: dict[str, ui.Item[Any]] = {"by": choice("by", ways, [draft.get("by") or chosen.notify])}
    for name in _TYPED:
        now = clip(say("table.form.now", now=shown[name]), 100)
        parts[name] = ui.TextInput(
            custom_id=name, required=False, max_length=100, placeholder=now, default=draft.get(name)
        )
    covers = section("table.preferences.covers")
    parts["cover"] = choice("cover", covers, [draft.get("cover") or chosen.cover or "usual"])
    labelled = [(labelling(f"table.form.{name}"), part) for name, part in parts.items()]
    await open_form(interaction, say("table.form.title"), labelled, "notified")


@on_tap("notified")
async def _on_notified(interaction: Interaction) -> None:
    await acknowledge(interaction)
    given = filled(interaction)
    by = cast(Notify, given["by"]) if given.get("by") in section("table.preferences.ways") else None
    rest = (given.get(name, "") for name in (*_TYPED, "cover"))
    try:
        chosen = await preferences.choose(
            interaction.client.services, interaction.user.id, by, *rest
        )
    except Refusal:
        _drafts(interaction)[interaction.user.id] = given
        interaction.extras["mend"] = view_of(button(say("table.button.again"), "notify"))
        raise
    await show(interaction, chosen)
