"""A raid of rules 3, with guards, pacts, a betrayal and boasts. Never regenerate the fixture."""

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
