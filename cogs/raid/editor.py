"""`/scenario edit`: one private message with a draft's map, and the taps that change it."""

import secrets
from typing import Any

import discord

from cogs.raid import editor_forms, form
from cogs.raid.panel import GREEN
from cogs.ui.context import asker, check_admin, is_admin, on_private_message
from cogs.ui.replies import Interaction, acknowledge, answer
from cogs.ui.taps import button, chosen, filled, menu, on_tap, open_form, view_of
from display.nouns import translated
from display.raid.design import scenarios
from display.raid.design.balance import balance_report
from display.text import paged, say
from play.raid import drafts, library, uploads
from play.raid.drafts import Draft
from rules.raid.design.checks import checked
from rules.raid.field import Field
from rules.raid.scenario.keys import Faults
from rules.refusal import Refusal

__all__ = ["BALANCE_SECONDS", "approval", "begin"]

BALANCE_SECONDS = 10
_ANSWERS_KEPT = 200


async def begin(interaction: Interaction, name: str | None, seed: int | None = None) -> None:
    """Start from the table with this name. With none, take up the draft or offer the tables."""
    services, who, admin = interaction.client.services, asker(interaction), is_admin(interaction)
    await uploads.check_host(services, who, admin)
    if name:
        seed = secrets.randbelow(10**6) if seed is None else seed
        await _show(interaction, await drafts.begin(services, who, admin, name, seed))
    elif draft := await drafts.draft_of(services, who):
        await _show(interaction, draft)
    else:
        await _offer_starts(interaction)


async def _offer_starts(interaction: Interaction) -> None:
    services = interaction.client.services
    starts = {name: say(f"editor.start.{name}") for name in (drafts.BLANK, library.RANDOM)}
    starts |= {name: translated(library.built_in(name).scenario.title) for name in library.BUILT_IN}
    own = await uploads.titles(services, interaction.guild_id or 0)
    starts |= {name: say("opening.own", title=title, name=name) for name, title in own.items()}
    picture = await services.painter.run(scenarios.draw_built_in)
    view = view_of(menu(say("editor.start.hint"), starts, "draft_from"))
    await answer(interaction, say("editor.start.ask"), picture=picture, view=view)


async def _show(interaction: Interaction, draft: Draft) -> None:
    scenario, revision = draft.scenario, draft.revision
    text, picture, playable = await interaction.client.services.painter.run(
        scenarios.as_draft, scenario
    )
    changes = editor_forms.changes(scenario) | {"restart": say("editor.change.restart")}
    as_new = button(say("editor.save_new"), "draft_save", revision, 1, row=2, disabled=not playable)
    view = view_of(
        menu(say("editor.add"), editor_forms.additions(scenario), "draft_ask", revision, row=0),
        menu(say("editor.alter"), changes, "draft_ask", revision, "", row=1),
        button(say("editor.undo"), "draft_undo", revision, row=2, disabled=len(draft.steps) < 2),
        button(say("editor.balance"), "draft_balance", revision, row=2, disabled=not playable),
        button(
            say("editor.save"), "draft_save", revision, row=2, disabled=not playable, style=GREEN
        ),
        as_new if draft.steps[-1].saved_as else None,
    )
    await answer(interaction, text, picture=picture, view=view)


async def _seen(interaction: Interaction, revision: str) -> Draft:
    try:
        return await drafts.seen(interaction.client.services, asker(interaction), int(revision))
    except Refusal:
        interaction.extras["mend"] = view_of(button(say("editor.reopen"), "draft_open"))
        raise


def _refused(interaction: Interaction) -> dict[int, tuple[str, dict[str, str]]]:
    """Each host's last answers that were refused, so that nobody has to type them again."""
    return interaction.client.services.scratch_pad("editor", _ANSWERS_KEPT)


def _all_faults(interaction: Interaction, error: Refusal) -> None:
    if isinstance(error, Faults):
        interaction.extras["explain"] = lambda _: paged(scenarios.fault_lines(error)[1:], 2000)[0]


@on_tap("draft_open")
async def _on_open(interaction: Interaction) -> None:
    await acknowledge(interaction, update=on_private_message(interaction))
    await begin(interaction, None)


@on_tap("draft_from")
async def _on_from(interaction: Interaction) -> None:
    await acknowledge(interaction, update=True)
    await begin(interaction, chosen(interaction))


@on_tap("draft_ask")
async def _on_ask(interaction: Interaction, revision: str, again: str = "") -> None:
    name = again or chosen(interaction)
    if name == "restart":
        await acknowledge(interaction, update=True)
        return await _offer_starts(interaction)
    draft = await _seen(interaction, revision)
    last, typed = _refused(interaction).pop(interaction.user.id, ("", {}))
    parts = editor_forms.parts_of(name, draft.scenario, typed if last == name else {})
    title = (editor_forms.additions(draft.scenario) | editor_forms.changes(draft.scenario))[name]
    return await open_form(
        interaction, title.partition("\n")[0], parts, "draft_edit", revision, name
    )


@on_tap("draft_edit")
async def _on_edit(interaction: Interaction, revision: str, name: str) -> None:
    await acknowledge(interaction, update=on_private_message(interaction))
    services, given = interaction.client.services, filled(interaction)
    _refused(interaction)[interaction.user.id] = name, given
    draft = await _seen(interaction, revision)
    try:
        change, details = editor_forms.change_from(name, draft.scenario, given)
        draft = await drafts.edit(services, asker(interaction), draft, change, *details)
    except Refusal as error:
        _all_faults(interaction, error)
        interaction.extras["mend"] = view_of(
            button(say("editor.again"), "draft_ask", revision, name)
        )
        raise
    _refused(interaction).pop(interaction.user.id, None)
    await _show(interaction, draft)


@on_tap("draft_undo")
async def _on_undo(interaction: Interaction, revision: str) -> None:
    await acknowledge(interaction, update=True)
    draft = await _seen(interaction, revision)
    await _show(
        interaction, await drafts.undo(interaction.client.services, asker(interaction), draft)
    )


@on_tap("draft_balance")
async def _on_balance(interaction: Interaction, revision: str) -> None:
    await acknowledge(interaction)
    thinker, draft = interaction.client.services.thinker, await _seen(interaction, revision)
    field = await thinker.run(checked, draft.scenario)
    text, chart = await thinker.run(balance_report, field, BALANCE_SECONDS)
    await answer(interaction, text, picture=chart)


@on_tap("draft_save")
async def _on_save(interaction: Interaction, revision: str, as_new: str = "") -> None:
    await acknowledge(interaction, update=True)
    services, who, admin = interaction.client.services, asker(interaction), is_admin(interaction)
    await uploads.check_host(services, who, admin)
    draft = await _seen(interaction, revision)
    _, field = await drafts.publish(services, who, admin, draft, scenarios.file_text, bool(as_new))
    note, approve = await approval(interaction, field)
    wanted = form.RECOMMENDED._replace(scenario=field.scenario.name)
    view = view_of(
        button(say("editor.play"), "form", 0, wanted.code, 1, style=GREEN),
        button(say("editor.reopen"), "draft_open"),
        approve,
    )
    await answer(interaction, say("editor.saved", name=field.scenario.name, note=note), view=view)


async def approval(
    interaction: Interaction, field: Field
) -> tuple[str, discord.ui.Item[Any] | None]:
    """Whether a server's own table is ranked, and for an admin a button to change that."""
    services, name = interaction.client.services, field.scenario.name
    if name not in await uploads.owners(services, interaction.guild_id or 0):
        return "", None
    ranked = await uploads.is_ranked(services, interaction.guild_id or 0, name, field)
    label = say("scenario.withdraw" if ranked else "scenario.approve")
    tap = button(label, "approve", name, field.digest[:16], int(not ranked))
    note = say("scenario.is_ranked" if ranked else "scenario.is_unranked")
    return note, tap if is_admin(interaction) else None


@on_tap("approve")
async def _on_approve(interaction: Interaction, name: str, digest: str, on: str) -> None:
    await acknowledge(interaction)
    check_admin(interaction)
    services, guild_id = interaction.client.services, interaction.guild_id or 0
    await uploads.approve(services, guild_id, name, digest, on == "1")
    await answer(
        interaction, say("scenario.approved" if on == "1" else "scenario.withdrawn", name=name)
    )
