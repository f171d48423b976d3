"""A player who has noted `random:7` finds the village that 1.1.0 made of it."""

import hashlib

import msgspec
import pytest

from play.raid.library import source
from rules.raid.design.generator import village


@pytest.mark.parametrize(
    ("seed", "party", "released"), [(7, 4, "61a23a294080"), (3, 8, "ca88c5205000")]
)
def test_a_seed_lays_out_the_village_that_it_did(seed, party, released):
    made = village(seed, party, source).scenario
    laid_out = [made.terrain, made.gnome.at, [kind.at for kind in made.loot.values()]]
    assert hashlib.sha256(msgspec.json.encode(laid_out)).hexdigest().startswith(released)
