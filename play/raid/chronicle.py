"""A finished raid, turn by turn, read from its export."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from play.core import log, proof
from play.raid.kind import KIND
from play.raid.positions import followed
from play.raid.turns import Speeches, Turn, bearers_in
from rules.raid import survey
from rules.raid.events import Event
from rules.raid.state import Raid
from rules.refusal import Refusal
from rules.typed import decode

__all__ = ["Chronicle", "read_export"]


class Chronicle(NamedTuple):
    """The turns as played. `names` are the trolls', and a computer's `players` entry is None."""

    turns: Sequence[Turn]
    names: Sequence[str]
    players: Sequence[str | None]


def _turns(export: proof.Export) -> Iterator[Turn]:
    setup, rules = msgspec.json.encode(export.setup), export.log[0].rules
    raid = KIND.new_under(rules, setup, export.options, export.wishes)
    speeches = Speeches()
    for (entry,) in log.still_standing((entry,) for entry in export.log):
        note, speech = speeches.heard(entry, export.notes.get(str(entry.number)))
        events = msgspec.convert(entry.events, list[Event])
        bearers, raid = bearers_in(raid), followed(raid, events)
        if KIND.is_news(events):
            stand_ins = frozenset(entry.stand_ins)
            yield Turn(
                entry.number,
                raid,
                events,
                stand_ins,
                note,
                False,
                speech,
                bearers,
                typed=speeches.typed(entry),
            )


def _scored(raid: Raid, scores: Sequence[int]) -> Raid:
    """The export has the last word on points."""
    pairs = zip(raid.trolls, scores, survey.scores(raid), strict=True)
    trolls = (replace(t, earned=t.earned + final - found) for t, final, found in pairs)
    return replace(raid, trolls=tuple(trolls))


def read_export(data: bytes) -> Chronicle:
    """Nothing is replayed for it. Raises Refusal unless the file is an unaltered raid's export."""
    if proof.verify(data).fault:
        raise Refusal("report.altered")
    export = msgspec.json.decode(decode(data), type=proof.Export)
    if export.kind != KIND.name:
        raise Refusal("report.other_game", kind=export.kind)
    try:
        *turns, last = _turns(export)
        forfeits = tuple(seat for seat, player in enumerate(export.players) if player.forfeit)
        final = replace(_scored(last.raid, export.scores), forfeits=forfeits)
        turns.append(last._replace(raid=final))
    except (LookupError, ValueError) as error:
        raise Refusal("report.unreadable", cause=str(error)) from None
    names = [player.piece for player in export.players]
    return Chronicle(turns, names, [None if p.computer else p.name for p in export.players])


def edits_in(data: bytes) -> dict[str, str]:
    """The host's captions and choice of moments, in an export that has been read."""
    notes = msgspec.json.decode(decode(data), type=proof.Export).notes
    return {key: text for key, text in notes.items() if not key.isdigit()}
