"""What the reader has to say about an order, beside the order itself."""

from collections.abc import Sequence

from display.raid import position, rulebook
from display.raid.cast import Cast, kind_noun
from display.raid.orders import order_text
from display.raid.refusals import explain_in
from display.text import clip, code, listed, plain, say
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.orders import WAIT, Order
from rules.raid.reading import Asked, Question, Reading
from rules.raid.state import Raid
from rules.raid.turn import conditions
from rules.refusal import Refusal

_MOST_NOTES = 6


def notes_text(reading: Reading | Question, field: Field, names: Sequence[str]) -> list[str]:
    """One line for each note, and one for all that was skipped."""
    spelt = {name.casefold(): name for name in names}
    lines = [
        say(
            f"orders.note.{note.topic}",
            typed=code(clip(note.typed, 60)),
            meant=code(spelt.get(note.meant, note.meant)),
            troll=kind_noun(field.scenario.troll),
        )
        for note in reading.notes
        if note.topic != "skipped"
    ][: 2 * _MOST_NOTES]
    if skipped := [note.typed for note in reading.notes if note.topic == "skipped"]:
        if len(skipped) > _MOST_NOTES:
            skipped = [" ".join(skipped)]
        quoted = [f"`{code(clip(typed, 520))}`" for typed in skipped]
        lines.append(say("orders.note.skipped", typed=listed(quoted)))
    if reading.speech:
        lines.append(say("orders.note.speech", speech=plain(reading.speech)))
    return lines


def question_text(question: Question, field: Field, names: Sequence[str]) -> str:
    """The question alone: its options go on buttons."""
    asked = say(f"orders.question.{question.why}", typed=code(clip(question.typed, 60)))
    hitch = [explain_in(question.hitch, field, names)] if question.hitch else []
    return "\n".join([*notes_text(question, field, names), *hitch, asked])


def meaning_text(cast: Cast, raid: Raid, seat: int, order: Order) -> str:
    """An order as it would turn out here: in a fight, to wait is to fight on."""
    if order == WAIT and survey.in_fight(raid, raid.trolls[seat]):
        return say("orders.fight_on")
    return order_text(cast, order)


def branch_lines(cast: Cast, raid: Raid, seat: int, order: Order) -> list[str]:
    """The branch that holds now, if the order has any."""
    if not conditions.is_conditional(order):
        return []
    key = "best_roll" if conditions.turns_on_the_roll(order) else "now"
    branch = meaning_text(cast, raid, seat, conditions.settle(raid, seat, order))
    return [say(f"orders.branch.{key}", steps=branch)]


def answer_lines(asked: Asked, raid: Raid, names: Sequence[str], seat: int) -> list[str]:
    """The answer to a question that is about no legal order."""
    if asked.hitch:
        return [explain_in(asked.hitch, raid.field, names)]
    if asked.of_position:
        return position.status_lines(Cast(raid.field, names), raid, seat)
    try:
        return [rulebook.rule_text(asked.topic, raid.field, raid.brisk)]
    except Refusal:
        return [rulebook.rule_text("", raid.field, raid.brisk)]
