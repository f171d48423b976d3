"""Small tables that hold only the pieces that matter. Everything here is in inches."""

import math
import tomllib
from functools import cache

import msgspec

from play.raid import library
from rules.chance import ScriptedDice
from rules.raid.actions import Give
from rules.raid.field import field_of
from rules.raid.game import apply
from rules.raid.orders import Heading, Piece, Rival, Spot, Step
from rules.raid.scenario import Scenario
from rules.raid.scenario.file import merged
from rules.raid.space.geometry import point
from rules.raid.state import Gnome, Loot, Raid, Troll
from rules.raid.turn import command, fighting, gnomes
from rules.raid.turn.skirmish import Skirmish

MAMA, PAPA, GRUM = 0, 1, 2
ONE, TWO, THREE, NONE, BLUNDER = [3, 4], [3, 3], [1, 2], [4, 5], [5, 5]


@cache
def field(changes=""):
    base = tomllib.loads(library.source("rules"))
    base |= {"name": "test", "title": "Test", "table": {"width": 60, "depth": 60}}
    return field_of(msgspec.convert(merged(base, tomllib.loads(changes)), Scenario))


def terrain(kind, key=None, **shape):
    lines = [f"[terrain.{key or kind}]", f'kind = "{kind}"']
    return "\n".join([*lines, *(f"{name} = {value}" for name, value in shape.items()), ""])


def troll(seat, x=30, y=10, carrying=(), status="raiding", **more):
    return Troll(seat, "south", status, point((x, y)), carrying=tuple(carrying), **more)


def gnome(number, x, y, **more):
    return Gnome(f"G{number}", point((x, y)), **more)


def pig(number, x, y):
    return Loot(f"P{number}", "pig", point((x, y)))


def barrel(number, x, y):
    return Loot(f"B{number}", "barrel", point((x, y)))


def table(*pieces, scenario="", **more):
    trolls = tuple(piece for piece in pieces if isinstance(piece, Troll))
    held = [Loot(x, "pig" if x[0] == "P" else "barrel", None) for t in trolls for x in t.carrying]
    return Raid(
        field(scenario),
        trolls,
        tuple(piece for piece in pieces if isinstance(piece, Gnome)),
        (*(piece for piece in pieces if isinstance(piece, Loot)), *held),
        **{"phase": "orders", "round": 1} | more,
    )


def step(verb, target=None, far=None, way="to"):
    """A label, a seat, a direction or a place."""
    if isinstance(target, int):
        target = Rival(target)
    elif isinstance(target, tuple):
        target = Spot(point(target))
    elif isinstance(target, str):
        target = Piece(target) if target[0].isupper() else Heading(target, far and round(far * 100))
    return Step(verb, target, way)


def _run(raid, dice, work):
    """Fails unless exactly these dice are thrown."""
    skirmish = Skirmish(raid, ScriptedDice(dice))
    work(skirmish)
    assert skirmish.dice.left == []
    return skirmish.frozen(), skirmish.events


def act(raid, *steps, dice, seat=MAMA):
    """One troll's part of the turn, up to the fighting."""

    def work(skirmish):
        skirmish.change(seat, order=steps)
        command.act(skirmish, seat)

    return _run(raid, dice, work)


def gnomes_move(raid, dice):
    return _run(raid, dice, gnomes.move_gnomes)


def fight(raid, dice, charging=(), order=None):
    def work(skirmish):
        skirmish.charging.update(charging)
        fighting.fight_all(skirmish, order or range(len(raid.trolls)))

    return _run(raid, dice, work)


def play(raid, *actions, dice=()):
    """Through `apply`, which runs on until someone is awaited."""
    script, events = ScriptedDice(dice), []
    for action in actions:
        raid, more = apply(raid, action, script)
        events += more
    assert script.left == []
    return raid, events


def give(seat, *steps):
    return Give(seat, steps)


def at(raid, piece):
    if isinstance(piece, int):
        place = raid.trolls[piece].at
    else:
        place = next(p.at for p in (*raid.gnomes, *raid.loot) if p.label == piece)
    return place[0] / 100, place[1] / 100


def gap(raid, a, b):
    radii = sum(1 if isinstance(piece, int) else 0.5 for piece in (a, b))
    return round(math.dist(at(raid, a), at(raid, b)) - radii, 3)


def touch(raid, a, b):
    return 0 <= gap(raid, a, b) <= 0.1


def only(kind, events):
    (found,) = [event for event in events if isinstance(event, kind)]
    return found


def every(kind, events):
    return [event for event in events if isinstance(event, kind)]
