"""The desk and the village's panel, in words and as a picture. Runs in a worker."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from display.paint import Picture
from display.raid.cast import Cast, inches
from display.raid.chair.telling import (
    LONGEST_QUESTION,
    cost_text,
    effect_text,
    muster_text,
    places_ruled,
)
from display.raid.orders import order_text
from display.text import clip, plain
from rules.raid import chair, legality, survey
from rules.raid.events import Ruled
from rules.raid.rulings import FAILS, WORKS, Verdict
from rules.raid.state import Gnome, Raid, Troll
from rules.raid.turn.gnomes import march_of

DESK_GROUPS = 3


class Sight(NamedTuple):
    """What its reader may see: the trolls' `secrets`, and the gnomes' orders."""

    secrets: bool
    marches: bool


def open_questions(raid: Raid) -> list[Troll]:
    """With those that were passed over, which can be ruled on until the turn is played."""
    ruled = {verdict.question for verdict in raid.drafts if verdict.number}
    return [troll for troll in raid.trolls if troll.question and troll.question not in ruled]


def shown_drafts(raid: Raid, sight: Sight) -> list[Verdict]:
    return [v for v in raid.drafts if v.number and (sight.secrets or v.seat is None)]


def question_text(cast: Cast, troll: Troll, typed: Mapping[int, str]) -> str:
    return plain(typed.get(troll.question, "")) or cast.chair("desk.erased")


def _question_line(cast: Cast, troll: Troll, typed: Mapping[int, str], in_hand: bool) -> str:
    asked = clip(question_text(cast, troll, typed), 520 if in_hand else 120)
    key = "desk.question_now" if in_hand else "desk.question"
    return cast.chair(key, who=cast.marked(troll.seat), question=asked)


def _order_line(cast: Cast, raid: Raid, troll: Troll, secrets: bool) -> str:
    key = "waiting" if legality.may_order(raid, troll) else "cannot"
    if troll.order:
        key = ("fallback" if troll.question else "order") if secrets else "given"
    order = clip(order_text(cast, troll.order), 140) if troll.order and secrets else ""
    return cast.chair(f"desk.troll.{key}", who=cast.marked(troll.seat), order=order)


def group_text(cast: Cast, raid: Raid, group: Sequence[Gnome]) -> str:
    gaps = {t.seat: min(survey.gap(raid.field, t, g) for g in group) for t in raid.trolls}
    seat = min((troll.seat for troll in survey.on_table(raid.trolls)), key=gaps.__getitem__)
    labels = [gnome.label for gnome in group]
    who = cast.side(labels) if len(group) <= 5 else f"{labels[0]} +{len(group) - 1}"
    return cast.chair("village.group", group=who, far=inches(gaps[seat]), name=cast.names[seat])


def gnome_lines(cast: Cast, raid: Raid, marches: bool, most: int = 8) -> list[str]:
    """Those with orders, and then the nearest."""
    groups = [
        (group, march_of(raid, group) if marches else None) for group in chair.free_groups(raid)
    ]
    groups.sort(key=lambda pair: pair[1] is None)
    shown = groups[: max(most, sum(order is not None for _, order in groups))]
    lines = [
        group_text(cast, raid, group)
        + (f" · **{muster_text(cast, 'muster', order)}**" if order else "")
        for group, order in shown
    ]
    more = [cast.chair("village.more", n=len(groups) - len(shown))] if groups[len(shown) :] else []
    return lines + more or [cast.chair("village.none")]


def _draft_lines(
    cast: Cast, raid: Raid, number: int, verdict: Verdict, typed: Mapping[int, str]
) -> list[str]:
    key = {WORKS: "works", FAILS: "fails"}.get(verdict.need, "roll")
    parts = [cast.chair(f"draft.{key}", need=verdict.need)]
    if verdict.seat is not None:
        asked = clip(question_text(cast, raid.trolls[verdict.seat], typed), LONGEST_QUESTION // 2)
        parts.insert(0, cast.chair("draft.on", who=cast.marked(verdict.seat), question=asked))
        usual = cast.chair(f"draft.usual_cost.{key}")
        parts.append(usual if verdict.cost is None else cost_text(cast, verdict.cost))
    lines = [" ".join(filter(None, [f"{number}\\.", *parts]))]
    works, _, fails = typed.get(verdict.number, "").partition("\n")
    for branch, words, effects in (
        ("works", works, verdict.effects),
        ("fails", fails, verdict.otherwise),
    ):
        told = [f"*{plain(clip(words, 150))}*"] if words else []
        if told := told + [effect_text(cast, effect) for effect in effects]:
            head = [cast.chair(f"draft.if_{branch}")] if key == "roll" else []
            lines.append(f"↳ {' '.join(head + told)}")
    return lines


def desk(
    raid: Raid, names: Sequence[str], typed: Mapping[int, str], sight: Sight, first: int | None
) -> tuple[list[str], Picture]:
    """`first` is the seat whose question the buttons answer."""
    from display.raid.map import draw_map

    drafts = shown_drafts(raid, sight)
    table = chair.rehearsed(replace(raid, drafts=tuple(drafts)))
    after, played = table.frozen(), [e for e in table.events if isinstance(e, Ruled)]
    cast = Cast(after.field, names)
    orders = [_order_line(cast, raid, t, sight.secrets) for t in survey.on_table(raid.trolls)]
    drafted = [
        x for n, one in enumerate(drafts, 1) for x in _draft_lines(cast, raid, n, one, typed)
    ]
    drafted += [cast.chair("desk.void")] if any(event.void for event in played) else []
    # The question in hand comes last, and so is next to its buttons.
    asking = sorted(open_questions(raid) if sight.secrets else [], key=lambda t: t.seat == first)
    sections = {
        "orders": orders,
        "gnomes": gnome_lines(cast, raid, sight.marches, DESK_GROUPS),
        "drafts": drafted and [*drafted, cast.chair("desk.picture")],
        "questions": [_question_line(cast, t, typed, t.seat == first) for t in asking],
    }
    lines = [
        line
        for name, section in sections.items()
        if section
        for line in (cast.chair(f"desk.{name}"), *section, "")
    ]
    aims = places_ruled(after, played)
    return lines, draw_map(after, names, table.events, whole=not aims, aims=aims)
