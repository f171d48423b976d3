"""Reports for a worker to make. The imports are inside, so that the bot never loads the art."""

from collections.abc import Mapping, Sequence

from display.paint import Picture
from display.raid.aftermath import after_action
from play.raid.chronicle import Chronicle, edits_in, read_export
from play.raid.turns import Turn

__all__ = ["battle_report", "book_of", "moments_on_offer", "post_of", "replay"]


def battle_report(chronicle: Chronicle) -> tuple[list[str], list[Picture]]:
    """As `after_action`, with the page of close-ups before its pictures."""
    from display.raid.report import draw_report

    turns = [(turn.raid, turn.events) for turn in chronicle.turns]
    lines, pictures = after_action(turns, chronicle.names)
    return lines, pictures and [draw_report(chronicle), *pictures]


def book_of(export: bytes) -> bytes:
    """The HTML report of an export. Raises Refusal as `read_export` does."""
    from display.raid.report import write_book

    return write_book(read_export(export))


def post_of(export: bytes, stem: str) -> bytes:
    """The Markdown report of an export and its pictures, zipped."""
    from display.raid.report.post import zipped

    return zipped(read_export(export), stem, edits_in(export))


def moments_on_offer(
    chronicle: Chronicle, edited: Mapping[str, str]
) -> list[tuple[str, str, str, bool]]:
    """Each one's key, round and usual caption, and whether it is chosen."""
    from display.raid.report.comic import when
    from display.raid.report.moments import shortlist
    from display.raid.report.post import chosen

    keys = [moment.key for moment in chosen(chronicle, edited)]
    return [(m.key, when(m), m.caption, m.key in keys) for m in shortlist(chronicle)]


def replay(turns: Sequence[Turn], names: Sequence[str]) -> Picture:
    from display.raid.map import draw_replay

    return draw_replay([(turn.raid, turn.events) for turn in turns], names)
