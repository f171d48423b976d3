"""Warnings that a roll may have meant something else, and the other readings to offer."""

from display.text import clip, code, listed, say
from rules.dice.notation import Note, Offer, Roll
from rules.dice.parser import sound

__all__ = ["notes", "offers", "warnings"]

_SHOWN = 3
_BUTTONS = 3


def _sound(note: Note) -> list[Offer]:
    return [offer for offer in note.offers if sound(offer.text)]


def _worded(note: Note) -> str:
    text = say(f"dice.note.{note.reason}", word=clip(code(note.word), 40))
    if others := [f"`{clip(code(offer.label), 40)}`" for offer in _sound(note)]:
        text += " " + say("dice.note.meant", others=listed(others, "or"))
    return text


def notes(roll: Roll) -> list[str]:
    """A sentence or two of Markdown for each of the roll's notes."""
    return list(dict.fromkeys(map(_worded, roll.notes)))


def warnings(roll: Roll) -> str:
    """The notes as lines to add to a message, each after a line break. Many are cut short."""
    found = notes(roll)
    if len(found) > _SHOWN:
        found[_SHOWN - 1 :] = [say("dice.note.more", count=len(found) - _SHOWN + 1)]
    return "".join("\n" + say("dice.note.line", note=note) for note in found)


def offers(roll: Roll) -> list[Offer]:
    """The other readings that get a button. None is refused, and no two roll the same text."""
    found = {offer.text: offer for note in roll.notes[:_SHOWN] for offer in _sound(note)}
    found.pop(roll.text, None)
    return list(found.values())[:_BUTTONS]
