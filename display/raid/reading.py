"""What the reader has to say about an order, beside the order itself."""

from collections.abc import Sequence

from display.text import clip, code, listed, say
from rules.raid.field import Field
from rules.raid.reading import Question, Reading

_MOST_NOTES = 6


def notes_text(reading: Reading | Question, field: Field, names: Sequence[str]) -> list[str]:
    """One line for each note, and one for all that was skipped."""
    spelt = {name.casefold(): name for name in names}
    lines = [
        say(
            f"orders.note.{note.topic}",
            typed=code(clip(note.typed, 60)),
            meant=code(spelt.get(note.meant, note.meant)),
            troll=code(field.scenario.troll.name),
        )
        for note in reading.notes
        if note.topic != "skipped"
    ]
    if skipped := [note.typed for note in reading.notes if note.topic == "skipped"]:
        if len(skipped) > _MOST_NOTES:
            skipped = [" ".join(skipped)]
        quoted = [f"`{code(clip(typed, 520))}`" for typed in skipped]
        lines.append(say("orders.note.skipped", typed=listed(quoted)))
    return lines


def question_text(question: Question, field: Field, names: Sequence[str]) -> str:
    """The question alone: its options go on buttons."""
    asked = say(f"orders.question.{question.why}", typed=code(clip(question.typed, 60)))
    return "\n".join([*notes_text(question, field, names), asked])
