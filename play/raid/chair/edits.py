"""The host's edits to a finished raid's report. They go into its export, among the notes."""

from collections.abc import Mapping, Sequence

from db import desks
from play.core.game import Game, Who
from play.runtime.services import Services
from rules.raid.state import Raid
from rules.refusal import Refusal

MOST_MOMENTS = 12


def chosen(edits: Mapping[str, str]) -> list[str]:
    """The keys of the moments. Empty for the usual ones."""
    return edits.get("moments", "").split()


def caption(edits: Mapping[str, str], key: str) -> str:
    return edits.get(f"caption {key}", "")


async def of(services: Services, game: Game[Raid], who: Who) -> dict[str, str]:
    """Raises Refusal for anyone but the host."""
    if who.user_id != game.host_id:
        raise Refusal("report.not_host")
    return await desks.find(services.db, game.id, "report", who.user_id)


async def _set(services: Services, game: Game[Raid], who: Who, name: str, text: str) -> None:
    edits = await of(services, game, who) | {name: text}
    kept = {name: text for name, text in edits.items() if text}
    await desks.keep(services.db, game.id, "report", who.user_id, kept)


async def choose(services: Services, game: Game[Raid], who: Who, keys: Sequence[str]) -> None:
    if len(keys) > MOST_MOMENTS:
        raise Refusal("report.many_moments", most=MOST_MOMENTS)
    await _set(services, game, who, "moments", " ".join(keys))


async def recaption(services: Services, game: Game[Raid], who: Who, key: str, text: str) -> None:
    """With no text, it has the usual caption again."""
    await _set(services, game, who, f"caption {key}", " ".join(text.split()))
