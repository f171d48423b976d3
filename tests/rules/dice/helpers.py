import tomllib
from pathlib import Path

import pytest
from hypothesis import strategies as st

from rules.chance import ScriptedDice
from rules.dice.parser import parse
from rules.dice.roller import throw
from rules.refusal import Refusal

CASES = tomllib.loads((Path(__file__).parents[2] / "cases" / "dice.toml").read_text("utf-8"))
TOKENS = [
    *"d d6 d20 2d6 4dF d% d66 w t 0 1 2 3 6 20 999 1000000 + - * / ( ) { } , ; # ! !! [ ]".split(),  # noqa: SIM905
    *"[[ ]] k kh kl dl dh r ro rr e mi ma f tl x > < >= = adv dis sword @ ` − × ６ İ ² 🎲".split(),  # noqa: SIM905
    *[" ", " ", "\n", "\0", "\ud800"],
]
soup = st.lists(st.sampled_from(TOKENS), max_size=12).map("".join)


def totals(text, faces):
    dice = ScriptedDice(faces)
    results = throw(parse(text), dice)
    assert dice.left == []
    return [result.total for result in results]


def refusal(work, *args):
    with pytest.raises(Refusal) as raised:
        work(*args)
    return raised.value
