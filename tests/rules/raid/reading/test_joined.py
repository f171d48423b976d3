"""Two plain orders keep both their meanings, or are asked about, however they are put together."""

from itertools import cycle, permutations

import pytest

from benchmarks.order_sets import Case, judge

ORDERS = {
    "go to the mill": "go mill",
    "head for the shed": "go shed",
    "grab a pig": "grab P*",
    "pick up barrel 4": "grab B4",
    "drink B7": "drink B7",
    "have a beer": "drink B*",
}
LAST = {"attack G3": "attack G3", "leave": "leave *", "steal from Papa": "steal Papa"}
JOINS = [
    *(f"{{0}}{join}{{1}}" for join in (", ", ". ", "; ", "\n", " & ", " + ", " -> ", " > ", " / ")),
    *(f"{{0}}{join}{{1}}" for join in ("... ", "! ", " - ", " and ", " then ", ", and then ", " ")),
    *(f"{{0}}, {join} {{1}}" for join in ("next", "after that", "afterwards", "also", "finally")),
    "first {0}, second {1}",
    "firstly {0} secondly {1}",
    "{0} first, then {1}",
    "{0} before you {1}",
    "{1} after you {0}",
    "before you {1}, {0}",
    "{1}, but first {0}",
    "{0}, and once that's done {1}",
    "{0}, and if there's time {1}",
    "1. {0} 2. {1}",
    "1) {0} 2) {1}",
    "(1) {0}, (2) {1}",
    "1: {0}\n2: {1}",
    "1 - {0}\n2 - {1}",
    "1️⃣ {0} 2️⃣ {1}",
    "a) {0} b) {1}",
    "step 1: {0}. step 2: {1}",
    "my plan: 1. {0} 2. {1}",
    "- {0}\n- {1}",
    "* {0}\n* {1}",
    "• {0} • {1}",
]
CHAT = [
    "{}",
    "sorry all, long day! {}",
    "{}. good luck everyone",
    "ok so {} lol",
    "hmm, tricky. {}, thanks!",
    "Mama burps. {} 😈",
    "nice one Grum! {}",
    "{}\nbrb making dinner",
    "**{}**",
    "{}. good luck Grum",
]
PAIRS = [*permutations(ORDERS, 2), *((first, last) for first in ORDERS for last in LAST)]


def verdicts(join, chats):
    meanings = ORDERS | LAST
    for (first, second), chat in zip(PAIRS, cycle(chats)):
        text = chat.format(join.format(first, second))
        yield text, judge(Case(text, [[meanings[first], meanings[second]]], "start", "en"))


@pytest.mark.parametrize("join", JOINS)
def test_neither_is_lost_in_silence(join):
    chats = CHAT[JOINS.index(join) % len(CHAT) :] + CHAT
    assert [(text, seen.got) for text, seen in verdicts(join, chats) if seen.misread] == []


@pytest.mark.parametrize("join", [join for join in JOINS if join[0] != "{"])
def test_a_list_is_read_right(join):
    assert [(text, seen.got) for text, seen in verdicts(join, ["{}"]) if not seen.right] == []
