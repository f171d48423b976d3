"""Every release's exports, after a tool such as jq has written them again."""

import gzip
import json
from pathlib import Path

import pytest

from play.core import proof
from play.raid import chronicle

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = ("raid.json", "raid.json.gz", "splitter.json", "games/*.json.gz")
EXPORTS = sorted(path for name in NAMES for path in FIXTURES.glob(f"*/{name}"))


def as_jq_reads(path):
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return json.loads(data, parse_float=lambda n: int(n[:-2]) if n.endswith(".0") else float(n))


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_it_is_still_valid(path):
    verdict = proof.verify(json.dumps(as_jq_reads(path), indent=2, sort_keys=True).encode())
    assert verdict.fault is None and verdict.dice


def test_it_still_has_its_report_and_a_real_change_is_still_found():
    export = as_jq_reads(FIXTURES / "format-2" / "raid.json")
    told = chronicle.read_export(json.dumps(export).encode())
    assert told.names == [player["piece"] for player in export["players"]]
    export["setup"]["table"]["width"] += 1
    assert proof.verify(json.dumps(export).encode()).fault
