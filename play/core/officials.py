"""Those whom a turn can wait for though they have no seat: the umpire, and the village's player."""

from typing import Any

from db.queue import Notice
from play.core.game import ABSENT_AFTER, Game
from play.core.preferences import preferences_of
from play.runtime.services import Services
from play.time.turn_lengths import next_time

Wait = tuple[int, str, bool]  # the turn, the office, and whether the umpire is now the last


def waits(game: Game[Any]) -> set[Wait]:
    return {
        (game.table.revision, office, office == "umpire" and not game.awaited)
        for office in game.awaited_officials
    }


async def call(services: Services, game: Game[Any], before: set[Wait], but: str = "") -> None:
    """Call whoever is newly waited for as they have chosen, after any quiet hours or days away."""
    for revision, office, _ in sorted(waits(game) - before):
        user_id, now = game.awaited_officials[office], services.now()
        chosen = await preferences_of(services, user_id)
        if office == but or chosen.notify == "none" or not (at := chosen.back_at(now)):
            continue
        if chosen.quiet and chosen.is_quiet(at):
            at = next_time(chosen.quiet[1], chosen.zone, at)
        where = game.guild_id, game.channel_id, f"{office}_call", game.id, revision, user_id
        game.unsaved.notices.append(Notice(*where, at=at if at > now else 0))


def take_village_back(game: Game[Any]) -> None:
    game.village_id, game.table.village_missed = None, 0
    game.notice("village_back")


def note_late(game: Game[Any]) -> None:
    """The time is up. A village that keeps the table waiting goes back to its dice."""
    if "village" in game.awaited_officials:
        game.table.village_missed += 1
        if game.table.village_missed >= ABSENT_AFTER:
            take_village_back(game)
