"""Where released modules have gone. Each keeps its old path, for ever.

It is in `rules` because every other package may import that. Our own code uses the new paths, and
mypy knows no others.
"""

import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

__all__ = ["MOVED", "install", "moved"]

MOVED = {
    "cogs.base": "cogs.ui.bot",
    "cogs.calling": "cogs.posts.calls",
    "cogs.client": "cogs.app.client",
    "cogs.context": "cogs.ui.context",
    "cogs.daily_ending": "cogs.daily.ending",
    "cogs.daily_past": "cogs.daily.past",
    "cogs.delivery": "cogs.posts.scheduler",
    "cogs.demo": "cogs.app.demo",
    "cogs.dice.rolling": "cogs.dice.rolls",
    "cogs.examining": "cogs.app.doctor",
    "cogs.failures": "cogs.ui.failures",
    "cogs.health": "cogs.app.health",
    "cogs.hosting": "cogs.games.host_powers",
    "cogs.letters": "cogs.posts.messages",
    "cogs.lobby": "cogs.games.lobby",
    "cogs.notify_form": "cogs.games.notify_form",
    "cogs.pacing": "cogs.app.request_rate",
    "cogs.places": "cogs.ui.threads",
    "cogs.presenter": "cogs.ui.presenter",
    "cogs.raid.looking": "cogs.raid.maps",
    "cogs.raid.opening": "cogs.raid.lobby_choices",
    "cogs.raid.ordering": "cogs.raid.orders",
    "cogs.raid.planning": "cogs.raid.plans",
    "cogs.raid.reporting": "cogs.raid.reports",
    "cogs.raid.wording": "cogs.raid.typed_orders",
    "cogs.repeats": "cogs.posts.repeats",
    "cogs.replies": "cogs.ui.replies",
    "cogs.running": "cogs.app.process",
    "cogs.scenarios": "cogs.raid.scenarios",
    "cogs.self_test": "cogs.admin.self_test",
    "cogs.sending": "cogs.posts.game_posts",
    "cogs.taps": "cogs.ui.taps",
    "db.backups": "db.engine.backups",
    "db.connections": "db.engine.connections",
    "db.copying": "db.copies",
    "db.migrate": "db.engine.migrate",
    "db.postgres": "db.engine.postgres",
    "db.sqlite": "db.engine.sqlite",
    "display.raid.balance": "display.raid.design.balance",
    "display.raid.forecast": "display.raid.prospects.forecast",
    "display.raid.offering": "display.raid.prospects.offers",
    "display.raid.scenarios": "display.raid.design.scenarios",
    "play.absences": "play.core.absences",
    "play.acting": "play.core.actions",
    "play.calendar": "play.time.calendar",
    "play.calls": "play.core.clock.calls",
    "play.clock": "play.core.clock.deadlines",
    "play.config": "play.runtime.config",
    "play.days_away": "play.time.days_away",
    "play.faults": "play.runtime.faults",
    "play.finding": "play.core.which_game",
    "play.game": "play.core.game",
    "play.holds": "play.core.clock.holds",
    "play.hosting": "play.seating.host_powers",
    "play.keeping_going": "play.core.clock.keeping_going",
    "play.kind": "play.core.kind",
    "play.limits": "play.runtime.rate_limits",
    "play.lobby": "play.seating.lobby",
    "play.log": "play.core.log",
    "play.outages": "play.runtime.outages",
    "play.outbox": "play.posts.outbox",
    "play.parking": "play.posts.parking",
    "play.preferences": "play.core.preferences",
    "play.privacy": "play.people.privacy",
    "play.proof": "play.core.proof",
    "play.purpose": "play.runtime.purpose",
    "play.raid.confirming": "play.raid.confirmations",
    "play.raid.following": "play.raid.positions",
    "play.raid.raiding": "play.raid.raids",
    "play.raid.umpiring": "play.raid.rulings",
    "play.records": "play.people.records",
    "play.results": "play.core.results",
    "play.schedule": "play.core.clock.schedule",
    "play.seats": "play.seating.seats",
    "play.services": "play.runtime.services",
    "play.settings": "play.core.settings",
    "play.sleep": "play.core.clock.nudges",
    "play.splitter.playing": "play.splitter.moves",
    "play.store": "play.core.store",
    "play.timing": "play.time.turn_lengths",
    "play.token": "play.runtime.token",
    "play.turns": "play.core.turns",
    "play.upkeep": "play.runtime.maintenance",
    "play.worker": "play.runtime.workers",
    "rules.raid.art": "rules.raid.scenario.art",
    "rules.raid.blows": "rules.raid.turn.blows",
    "rules.raid.command": "rules.raid.turn.command",
    "rules.raid.conditions": "rules.raid.turn.conditions",
    "rules.raid.dangers": "rules.raid.forecast.dangers",
    "rules.raid.entering": "rules.raid.turn.entering",
    "rules.raid.fighting": "rules.raid.turn.fighting",
    "rules.raid.generator": "rules.raid.design.generator",
    "rules.raid.geometry": "rules.raid.space.geometry",
    "rules.raid.gnomes": "rules.raid.turn.gnomes",
    "rules.raid.goals": "rules.raid.movement.scouting",
    "rules.raid.ground": "rules.raid.space.ground",
    "rules.raid.house": "rules.raid.turn.house_rules",
    "rules.raid.huddle": "rules.raid.movement.groups",
    "rules.raid.marching": "rules.raid.movement.marching",
    "rules.raid.odds": "rules.raid.forecast.odds",
    "rules.raid.outline": "rules.raid.space.outline",
    "rules.raid.preview": "rules.raid.forecast.preview",
    "rules.raid.retreat": "rules.raid.turn.retreat",
    "rules.raid.routes": "rules.raid.movement.routes",
    "rules.raid.scenario_check": "rules.raid.design.checks",
    "rules.raid.scenario_file": "rules.raid.scenario.file",
    "rules.raid.scenario_keys": "rules.raid.scenario.keys",
    "rules.raid.scenario_layout": "rules.raid.design.layout",
    "rules.raid.skirmish": "rules.raid.turn.skirmish",
    "rules.raid.steps": "rules.raid.turn.steps",
}


def moved(module: str, **homes: str) -> Callable[[str], Any]:
    """A `__getattr__` for a module whose names now live in modules that import it."""

    def old_name(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return getattr(importlib.import_module(homes[name]), name)

    return old_name


class _OldPaths(MetaPathFinder, Loader):
    """Gives the very module that is at the new path, so that there is one of each class."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])


def install() -> None:
    """Make the old paths importable. Importing any of Trollbridge's packages does this."""
    if not any(isinstance(finder, _OldPaths) for finder in sys.meta_path):
        sys.meta_path.append(_OldPaths())
