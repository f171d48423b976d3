"""Raids of rules 3: with guards, pacts and boasts, and with an umpire. Never regenerate them."""

import gzip
from pathlib import Path

from play.core import proof
from play.raid.chronicle import read_export
from rules.raid import survey

FIXTURE = Path(__file__).parents[1] / "fixtures" / "rules-3" / "raid.json.gz"


def test_it_replays_and_opens_with_its_scores():
    export = gzip.decompress(FIXTURE.read_bytes())
    verdict = proof.verify(export)
    assert verdict.fault is None and verdict.replayed
    assert survey.scores(read_export(export).turns[-1].raid) == [20, 16, 0, 13]


def test_an_umpired_raid_replays_and_opens_with_its_words_and_its_burnt_shed():
    export = gzip.decompress(FIXTURE.with_name("umpired.json.gz").read_bytes())
    verdict, turns = proof.verify(export), read_export(export).turns
    assert verdict.fault is None and verdict.replayed
    assert "I set fire to the shed" in [text for turn in turns for text in turn.typed.values()]
    assert ["shed" in turn.raid.field.landmarks for turn in (turns[0], turns[-1])] == [True, False]
