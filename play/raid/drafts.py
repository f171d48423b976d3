"""The table that a host is editing: one each on a server, with its steps kept for Undo."""

from collections.abc import Callable
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from db import choices
from play.core.game import Who
from play.raid import library, raids, uploads
from play.runtime.services import Services
from rules.raid.design import edits
from rules.raid.design.checks import checked
from rules.raid.field import Field
from rules.raid.scenario import Scenario
from rules.raid.scenario.file import name_from, read_scenario
from rules.refusal import Refusal

__all__ = ["BLANK", "Draft", "begin", "draft_of", "edit", "pasted", "publish", "seen", "undo"]

FORMAT = 1
BLANK = "blank"
MOST_UNDONE = 20
_BLANK = 'title = "My table"\ntable = { width = 36, depth = 36 }'


class Step(msgspec.Struct, frozen=True):
    scenario: Scenario
    saved_as: str = ""  # the server's table that Save replaces


class Draft(msgspec.Struct, frozen=True):
    """Stored as it stands, so a new field needs a default."""

    format: int
    revision: int
    steps: tuple[Step, ...]  # the last is the table as it is now

    @property
    def scenario(self) -> Scenario:
        return self.steps[-1].scenario


async def draft_of(services: Services, who: Who) -> Draft | None:
    stored = await choices.draft(services.db, who.guild_id, who.user_id)
    return msgspec.json.decode(stored[1], type=Draft) if stored else None


async def seen(services: Services, who: Who, revision: int) -> Draft:
    """Raises Refusal unless the draft is still as this revision showed it."""
    draft = await draft_of(services, who)
    if draft is None or draft.revision != revision:
        raise Refusal("editor.stale")
    return draft


async def _store(services: Services, who: Who, old: Draft | None, steps: tuple[Step, ...]) -> Draft:
    draft = Draft(FORMAT, old.revision + 1 if old else 1, steps[-MOST_UNDONE - 1 :])
    document = msgspec.json.encode(draft)
    if not await choices.save_draft(
        services.db, who.guild_id, who.user_id, draft.revision, document
    ):
        raise Refusal("editor.stale")
    return draft


async def begin(services: Services, who: Who, admin: bool, name: str, seed: int = 0) -> Draft:
    """From any table, BLANK or a random one. Undo brings back the draft that this replaces."""
    name, old = name.strip().lower(), await draft_of(services, who)
    owners = await uploads.owners(services, who.guild_id)
    if name == BLANK and name not in owners:
        scenario = read_scenario(_BLANK, library.source, "my-table")
    else:
        scenario = (await raids.field_named(services, who.guild_id, name, seed)).scenario
    own = name in owners and (admin or owners[name] == who.user_id)
    return await _store(
        services, who, old, (*(old.steps if old else ()), Step(scenario, name * own))
    )


async def edit(
    services: Services, who: Who, draft: Draft, change: Callable[..., Scenario], *details: Any
) -> Draft:
    """`change` is given the scenario and the `details` in a worker, and may raise Refusal."""
    scenario = await services.thinker.run(change, draft.scenario, *details)
    step = replace(draft.steps[-1], scenario=scenario)
    return await _store(services, who, draft, (*draft.steps, step))


def pasted(scenario: Scenario, text: str, whole: bool) -> Scenario:
    """A `whole` file in place of the draft, or else lines that change it."""
    if not whole:
        return edits.paste(scenario, text)
    return edits.change(read_scenario(text, library.source, "my-table", library.BUILT_IN), {})


async def undo(services: Services, who: Who, draft: Draft) -> Draft:
    if len(draft.steps) < 2:
        raise Refusal("editor.nothing_to_undo")
    return await _store(services, who, draft, draft.steps[:-1])


async def publish(
    services: Services,
    who: Who,
    admin: bool,
    draft: Draft,
    as_text: Callable[[Scenario], str],
    as_new: bool = False,
) -> tuple[Draft, Field]:
    """Add it to the server's tables, named for its title. Raises Faults if it cannot be played.

    It replaces only the table that it was opened from or last saved as, and `as_new` none.
    """
    name = draft.steps[-1].saved_as
    if as_new or not name:
        taken = [BLANK, *await raids.scenario_names(services, who.guild_id)]
        stem = name_from(draft.scenario.title)[:28].rstrip("-_") or "table"
        names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        name = next(name for name in names if name not in taken)
    field = await services.thinker.run(checked, replace(draft.scenario, name=name))
    await uploads.keep(services, who, admin, field, as_text(field.scenario).encode())
    return await _store(
        services, who, draft, (*draft.steps[:-1], Step(field.scenario, name))
    ), field
