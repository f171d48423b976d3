"""The editor's short forms: what each asks, and the change that its answers come to."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import discord

from cogs.ui.taps import box, choice, labelling
from display.messages import capitalised
from display.nouns import noun
from display.raid.cast import kind_noun
from display.text import say
from play.raid import drafts
from play.runtime.language import understood
from rules.raid import survey
from rules.raid.design import edits
from rules.raid.design.squares import grid_of
from rules.raid.scenario import Scenario, art
from rules.raid.space.geometry import EDGES
from rules.refusal import Refusal

__all__ = ["CHANGES", "additions", "change_from", "changes", "parts_of"]

CHANGES = ("move", "remove", "table", "points", "event", "ways", "paste")
MOST_ROUNDS = 50
BOXES = 5  # in one form
Answers = dict[str, str]
Part = tuple[Sequence[str], discord.ui.Item[Any]]
_EFFECTS: dict[str, dict[str, Any]] = {
    "stir": {"stir": 2},
    "fog": {"fog": True},
    "wander": {"wander": True},
    "wake": {"wake": True},
    "ends": {"ends": True},
}


def _kinds(scenario: Scenario) -> dict[str, str]:
    """Every kind of piece that could be put on it, with its name."""
    names = {"gnome": scenario.gnome.name} | {key: kind.name for key, kind in scenario.loot.items()}
    return names | {key: key for key in edits.NEW_LOOT if key not in names.values()}


def additions(scenario: Scenario) -> dict[str, str]:
    """The Add menu. Its values name forms, as CHANGES do."""
    pieces = list(_kinds(scenario).items())
    found = {
        f"piece.{n}": say("editor.piece", name=noun(name)) for n, (_, name) in enumerate(pieces)
    }
    return found | {f"terrain.{key}": say(f"editor.terrain.{key}") for key in edits.TERRAIN}


def _point_boxes(scenario: Scenario) -> dict[str, tuple[str, int]]:
    """By the key that each sets: its label, and its points now."""
    found = {
        f"{key}.{how}": (
            say(f"editor.points.{how}", name=kind_noun(kind, 1, str)),
            getattr(kind, how),
        )
        for how in ("carried", "drunk")
        for key, kind in survey.kinds_in_play(scenario).items()
        if getattr(kind, how) is not False
    }
    felled = (
        say("editor.points.felled", name=kind_noun(scenario.gnome, 1, str)),
        scenario.gnome.points,
    )
    return found | {"gnome.points": felled}


def changes(scenario: Scenario) -> dict[str, str]:
    """The other menu. Points that one form has no room for go on in `points.1` and so forth."""
    found = {}
    for name in CHANGES:
        found[name] = say(f"editor.change.{name}")
        for page in range(1, math.ceil(len(_point_boxes(scenario)) / BOXES) * (name == "points")):
            found[f"points.{page}"] = say("editor.change.more_points", page=page + 1)
    return found


def parts_of(form: str, scenario: Scenario, typed: Answers) -> list[Part]:
    """`typed` is what was last put into this form, if that was refused."""
    grid = grid_of(scenario.table)
    last = f"{grid.columns[-1]}{grid.rows}"

    def label(key: str) -> tuple[str, str]:
        return labelling(f"editor.ask.{key}", last=last)

    def text(name: str, now: object = "", key: str = "", **looks: bool) -> Part:
        return label(key or name), box(name, typed.get(name, now), **looks)

    def pick(name: str, options: dict[str, str], now: Sequence[str], several: bool = False) -> Part:
        marked = typed[name].split(",") if name in typed else now
        return label(name), choice(name, options, marked, several)

    kind, _, what = form.partition(".")
    match kind:
        case "piece":
            return [text("where", key="pieces")]
        case "terrain":
            shape = "block" if edits.TERRAIN[what].width is None else "line"
            return [text("where", key=shape), text("name", required=False)]
        case "move":
            return [text("what"), text("where", key="to")]
        case "remove":
            return [text("what", key="unwanted")]
        case "table":
            size, grounds = (
                scenario.table,
                {name: say(f"editor.ground.{name}") for name in art.TABLE},
            )
            return [
                text("title", scenario.title),
                text("about", scenario.about, required=False),
                text("rounds", scenario.rounds),
                text("size", f"{size.width:g} x {size.depth:g}"),
                pick("ground", grounds, [size.art]),
            ]
        case "points":
            boxes = list(_point_boxes(scenario).items())[int(what or 0) * BOXES :][:BOXES]
            return [((words, ""), box(key, typed.get(key, now))) for key, (words, now) in boxes]
        case "event":
            adds = {
                f"add.{n}": say("editor.effect.add", name=noun(x))
                for n, x in enumerate(_kinds(scenario).values())
            }
            effects = {
                x: say(f"editor.effect.{x}")
                for x in _EFFECTS
                if x != "wake" or scenario.gnome.asleep
            }
            ons = ("round", "each", "grab", "fight", "fall", *["alarm"] * scenario.gnome.asleep)
            return [
                pick("effect", adds | effects, []),
                pick("on", {on: say(f"editor.on.{on}") for on in ons}, ["round"]),
                text("round", 2),
                text("where", key="arrivals", required=False),
                text("title", key="called"),
            ]
        case "ways":
            on = {"must_leave": scenario.exits.must_leave, "asleep": scenario.gnome.asleep}
            rules = {rule: say(f"editor.rule.{rule}") for rule in on}
            return [
                pick(
                    "edges",
                    {edge: capitalised(noun(edge)) for edge in EDGES},
                    scenario.exits.edges,
                    True,
                ),
                pick("rules", rules, [rule for rule in on if on[rule]], True),
            ]
    ways = {way: say(f"editor.paste.{way}") for way in ("lines", "whole")}
    return [text("text", long=True), pick("how", ways, ["lines"])]


def _whole(typed: str) -> int:
    try:
        return int(typed.replace("−", "-").replace("–", "-").removeprefix("+"))
    except ValueError:
        raise Refusal("editor.not_whole", text=typed[:20]) from None


def _table(scenario: Scenario, given: Answers) -> dict[str, Any]:
    sides = given["size"].lower().replace("by", "x").replace("×", "x").replace('"', "").split("x")
    if len(sides) > 2:
        raise Refusal("editor.not_whole", text=given["size"][:20])
    width, depth = (_whole(side.strip().split(".")[0]) for side in (sides[0], sides[-1]))
    words = {key: " ".join(given.get(key, "").split()) for key in ("title", "about")}
    size = {"width": width, "depth": depth, "art": given["ground"]}
    rounds, brisk = _whole(given["rounds"]), scenario.brisk
    changed = {**words, "rounds": rounds, "table": size}
    if scenario.rounds != rounds > brisk.dawn_after + len(brisk.dawn):  # dawn would come first
        changed["brisk"] = {"dawn_after": min(rounds, MOST_ROUNDS) - len(brisk.dawn)}
    return changed


def _points(scenario: Scenario, given: Answers) -> dict[str, Any]:
    loot: dict[str, dict[str, int]] = {}
    for name in _point_boxes(scenario).keys() & given.keys() - {"gnome.points"}:
        key, _, how = name.rpartition(".")
        loot.setdefault(key, {})[how] = _whole(given[name])
    felled = _whole(given.get("gnome.points", str(scenario.gnome.points)))
    return {"loot": loot, "gnome": {"points": felled}}


def _event(scenario: Scenario, given: Answers) -> dict[str, Any]:
    effect, _, number = given["effect"].partition(".")
    after = _whole(given["round"])
    if not 1 <= after < (last := survey.longest(scenario, brisk=True)):
        raise Refusal("editor.bad_round", last=last - 1)
    when = {"times": scenario.rounds} if given["on"] == "each" else {"on": given["on"]}
    does = {"add": list(_kinds(scenario))[int(number)]} if number else _EFFECTS[effect]
    return {"title": given["title"], "round": after + 1, **when, **does}


def change_from(
    form: str, scenario: Scenario, given: Answers
) -> tuple[Callable[..., Scenario], tuple[Any, ...]]:
    """The change and its details, as `drafts.edit` takes them. Raises Refusal."""
    kind, _, what = form.partition(".")
    match kind:
        case "piece":
            return edits.add_pieces, (list(_kinds(scenario))[int(what)], given["where"])
        case "terrain":
            return edits.add_terrain, (what, given["where"], given.get("name", ""))
        case "move":
            return edits.move, (given["what"], given["where"], understood())
        case "remove":
            return edits.remove, (given["what"], understood())
        case "table":
            return edits.change, (_table(scenario, given),)
        case "points":
            return edits.change, (_points(scenario, given),)
        case "event":
            return edits.add_event, (_event(scenario, given), given.get("where", ""))
        case "ways":
            if not given.get("edges"):
                raise Refusal("editor.no_edges")
            rules = given.get("rules", "").split(",")
            exits = {"edges": given["edges"].split(","), "must_leave": "must_leave" in rules}
            return edits.change, ({"exits": exits, "gnome": {"asleep": "asleep" in rules}},)
    return drafts.pasted, (given["text"], given["how"] == "whole")
