"""Rulings from the chair and orders to the gnomes, as the table is told of them."""

from collections.abc import Mapping, Sequence

from display.messages import capitalised
from display.raid.cast import Cast, place_noun, spot
from display.text import clip, plain
from rules.chance import ScriptedDice
from rules.raid import umpire
from rules.raid.events import Event, Marched, Ruled, Umpired
from rules.raid.rulings import (
    FAILS,
    WHOLE_TURN,
    Add,
    Build,
    Hand,
    Haul,
    Muster,
    Narrate,
    Raze,
    Ruling,
    Shift,
)
from rules.raid.space.geometry import Point
from rules.raid.state import Raid
from rules.raid.turn.skirmish import Skirmish

LONGEST_QUESTION = 200


def _named(cast: Cast, piece: str | int) -> str:
    return cast.names[piece] if isinstance(piece, int) else cast.piece(piece)


def effect_text(cast: Cast, effect: Ruling, label: str | None = None) -> str:
    key, facts = type(effect).__name__, {n: getattr(effect, n) for n in effect.__struct_fields__}
    for name in {"piece", "seat", "label"} & facts.keys():
        facts["piece"] = _named(cast, facts[name])
    match effect:
        case Shift(to=at) | Haul(to=at) | Build(at=at) | Add(at=at):
            facts["at"] = spot(at)
        case Hand(_, to):
            facts["to"] = _named(cast, to)
        case Raze(burnt=True):
            key = "Burn"
        case Narrate():
            return ""
    if isinstance(effect, Add):
        kind = cast.field.scenario.loot.get(effect.kind, cast.field.scenario.gnome)
        facts["piece"] = cast.piece(label) if label else cast.of_kind(1, kind)
    if isinstance(effect, Raze | Haul):
        facts["terrain"] = place_noun(cast.field.features[effect.key].name)
    if isinstance(effect, Build):
        facts["what"] = place_noun(effect.what)
    return capitalised(cast.chair(f"effect.{key}", **facts))


def effects_text(cast: Cast, done: Sequence[Umpired]) -> str:
    return " ".join(effect_text(cast, effect.ruling, effect.label) for effect in done)


def cost_text(cast: Cast, cost: int) -> str:
    if cost >= WHOLE_TURN:
        return cast.chair("cost.turn")
    return cast.chair("cost.actions", n=cost) if cost else ""


def outcome_text(cast: Cast, event: Ruled) -> str:
    """Whether it worked, with its roll and its cost."""
    verdict = event.verdict
    key = ("rolled_" if event.roll else "") + ("works" if event.worked else "fails")
    if verdict.need == FAILS and not verdict.number:
        key = "unheard"
    outcome = cast.chair(f"outcome.{key}", need=verdict.need, roll=event.roll)
    return f"{outcome} {cost_text(cast, event.cost)}".strip()


def roll_line(cast: Cast, event: Ruled) -> str:
    """Without anything that was typed."""
    seat = event.verdict.seat
    head = (
        cast.chair("told.own") if seat is None else cast.chair("told.asked", name=cast.bold(seat))
    )
    return f"{head} {outcome_text(cast, event)}" if event.roll or seat is not None else head


def words_of(event: Ruled, typed: Mapping[int, str]) -> str:
    """The umpire's, as typed, for the way that it went."""
    works, _, fails = typed.get(event.verdict.number, "").partition("\n")
    return works if event.worked else fails


def ruled_lines(cast: Cast, event: Ruled, typed: Mapping[int, str]) -> list[str]:
    seat, words = event.verdict.seat, words_of(event, typed)
    lines = [roll_line(cast, event)] if seat is not None or event.roll or not words else []
    if seat is not None and (question := typed.get(event.verdict.question)):
        said = plain(clip(question, LONGEST_QUESTION))
        tries = cast.chair("told.tries", who=cast.marked(seat), question=said)
        lines = [f"{tries} {outcome_text(cast, event)}"]
    lines += [cast.chair("told.words", words=plain(words))] if words else []
    small = [effects_text(cast, event.done), cast.chair("told.void") if event.void else ""]
    return lines + [f"-# {' '.join(filter(None, small))}"] * any(small)


def stunt_headline(cast: Cast, events: Sequence[Event]) -> str:
    """Of the first question that was ruled on, if any was."""
    for event in events:
        if isinstance(event, Ruled) and event.verdict.number and event.verdict.seat is not None:
            key, name = "works" if event.worked else "fails", cast.names[event.verdict.seat]
            return cast.chair(f"headline.{key}", event.verdict.number, name=name)
    return ""


def muster_text(cast: Cast, section: str, order: Muster, group: Sequence[str] = ()) -> str:
    name = cast.names[order.seat] if order.go == "enemy" else ""
    terrain = place_noun(cast.field.features[order.key].name) if order.go == "place" else ""
    return cast.chair(f"{section}.{order.go}", group=cast.side(group), name=name, terrain=terrain)


def marched_line(cast: Cast, event: Marched) -> str:
    text = muster_text(cast, "marched", event.march, event.group)
    stuck = not event.moved and event.march.go != "stand"
    return f"{text} {cast.chair('marched.stuck')}" if stuck else text


def _where_done(raid: Raid, effect: Ruling) -> Point | None:
    """The place to look at, in the position after it."""
    match effect:
        case Shift(to=at) | Haul(to=at) | Add(at=at) | Build(at=at):
            return at
        case Raze(key):
            return raid.field.features[key].centre
    piece = (
        effect.to
        if isinstance(effect, Hand)
        else getattr(effect, "piece", getattr(effect, "seat", ""))
    )
    return umpire.places(Skirmish(raid, ScriptedDice([]))).get(piece)


def places_ruled(raid: Raid, events: Sequence[Event]) -> list[Point]:
    """Where these events' rulings did something, for a picture of the position after them."""
    done = (effect.ruling for event in events if isinstance(event, Ruled) for effect in event.done)
    return [at for effect in done if (at := _where_done(raid, effect))]
