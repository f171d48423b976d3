"""Whether a well-formed scenario makes sense: its art, its names and its tables."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from rules.raid.design.layout import clutter_faults, piece_faults, reach_faults, shape_faults
from rules.raid.field import Field, field_of
from rules.raid.legality import TAKES
from rules.raid.scenario import Kind, Scenario, art
from rules.raid.scenario.keys import fault, refuse, unknown
from rules.raid.space.geometry import COMPASS
from rules.raid.turn.command import actions_from
from rules.refusal import Refusal

WORDS = ("place", "drink", "drinks", "bashes", "bashed", "blunder")
# A scenario's names win over the reader's own words, and no order can do without these.
ORDER_WORDS = {
    *COMPASS,
    *TAKES,
    "the",
    "a",
    "an",
    "and",
    "then",
    "to",
    "it",
    "not",
    "run",
    "take",
} - {"guard"}  # which is told from the noun by its place


def checked(scenario: Scenario) -> Field:
    """Raises Faults unless it can be played. Each stage relies on the ones before it."""
    refuse(
        chain(
            _art(scenario),
            _names(scenario),
            _rules(scenario),
            _events(scenario),
            shape_faults(scenario),
        )
    )
    field = field_of(scenario)
    for stage in (clutter_faults, piece_faults, reach_faults):
        refuse(stage(field))
    return field


def _kinds(scenario: Scenario) -> dict[str, Kind]:
    loot = {f"loot.{key}": kind for key, kind in scenario.loot.items()}
    return {"troll": scenario.troll, "gnome": scenario.gnome, **loot}


def _art(scenario: Scenario) -> Iterator[Refusal]:
    chosen: list[tuple[str, str, tuple[str, ...]]] = [
        ("table", scenario.table.art, art.TABLE),
        ("troll", scenario.troll.art, art.TROLL),
        ("gnome", scenario.gnome.art, art.GNOME),
        *((f"loot.{key}", kind.art, art.LOOT) for key, kind in scenario.loot.items()),
        *((f"terrain.{key}", t.art, art.TERRAIN) for key, t in scenario.terrain.items()),
    ]
    for key, name, known in chosen:
        if name not in known:
            yield unknown("choice", f"{key}.art", name, known)


def _can_be_typed(name: str) -> bool:
    fine = all(unicodedata.category(c)[0] in "LMN" or c in " -'’.!" for c in name)
    return fine and any(c.isalpha() for c in name)


def _names(scenario: Scenario) -> Iterator[Refusal]:
    kinds = _kinds(scenario)
    places = {
        f"terrain.{key}": (terrain.name or key.replace("_", " "), *terrain.also)
        for key, terrain in scenario.terrain.items()
        if terrain.landmark
    }
    if scenario.exits.name:
        places["exits"] = (scenario.exits.name, *scenario.exits.also)
    called = {key: (kind.name, kind.plural, *kind.also) for key, kind in kinds.items()}
    for key, names in (called | places | {"troll.names": scenario.troll.names}).items():
        for name in dict.fromkeys(names):
            if not _can_be_typed(name):
                yield fault("untypable", key, word=name)
            elif name.casefold().strip() in ORDER_WORDS:
                yield fault("order_word", key, word=name)
    for key, word in scenario.words.items():
        if key not in WORDS:
            yield unknown("key", f"words.{key}", key, WORDS)
        elif not _can_be_typed(word):
            yield fault("untypable", f"words.{key}", word=word)

    # Other names may be shared, as "house" is. Each thing's own name must be its alone.
    own = [(key, name) for key, kind in kinds.items() for name in (kind.name, kind.plural)]
    own += [(key, names[0]) for key, names in places.items()]
    own += [(f"troll.names[{n}]", name) for n, name in enumerate(scenario.troll.names, 1)]
    owners: dict[str, str] = {}
    for key, name in dict.fromkeys(own):
        if (other := owners.setdefault(" ".join(name.casefold().split()), key)) != key:
            yield fault("same_name", key, word=name, other=other)

    labels = {scenario.gnome.label: "gnome"}
    for key, loot in scenario.loot.items():
        if key in ("gnome", "troll"):
            yield fault("kept_key", f"loot.{key}", word=key)
        if (other := labels.setdefault(loot.label, f"loot.{key}")) != f"loot.{key}":
            yield fault("same_label", f"loot.{key}.label", word=loot.label, other=other)


def _rules(scenario: Scenario) -> Iterator[Refusal]:
    for key in scenario.tables.__struct_fields__:
        for total, rows in Counter(row.total for row in getattr(scenario.tables, key)).items():
            if rows > 1:
                yield fault("same_total", f"tables.{key}", total=total)
    if not actions_from(scenario, 2, 0):
        yield fault("no_actions", "numbers")
    if not any(kind.at and not (kind.heavy or kind.brisk) for kind in scenario.loot.values()):
        yield fault("no_loot", "loot")
    for key, kind in scenario.loot.items():
        if kind.heavy and (kind.drunk is not False or kind.bashed is not False):
            yield fault("heavy", f"loot.{key}")
        if kind.plus and not kind.per_troll:
            yield fault("missing", f"loot.{key}.per_troll", word="per_troll")


def _events(scenario: Scenario) -> Iterator[Refusal]:
    kinds = ["gnome", *scenario.loot]
    for name, twist in scenario.events.items():
        key = f"events.{name}"
        if twist.add and twist.add not in kinds:
            yield unknown("choice", f"{key}.add", twist.add, kinds)
        elif bool(twist.add) != bool(twist.at):
            lacking = "at" if twist.add else "add"
            yield fault("missing", f"{key}.{lacking}", word=lacking)
        elif not (twist.add or twist.wake or twist.stir or twist.fog or twist.wander or twist.ends):
            yield fault("idle_event", key)
        if (twist.wake or twist.on == "alarm") and not scenario.gnome.asleep:
            yield fault("nobody_sleeps", key)
