"""The words after an "if", as something that the table can be asked."""

from rules.raid.reading.english.scanner import OPEN_ENDED
from rules.raid.reading.english.things import Cursor, take_thing
from rules.raid.reading.said import Condition, Guard, Thing

# What each test of words.toml asks, and the answer that it hopes for.
_ASKS = {
    "gone": ("there", False),
    "beaten": ("there", False),
    "far": ("reach", False),
    "clear": ("guarded", False),
    "grouped": ("alone", False),
    "hurt": ("wounds", True),
    "well": ("wounds", False),
    "room": ("full", False),
    "room_for": ("full", False),
    "good_roll": ("actions", True),
    "bad_roll": ("actions", False),
    "has": ("carries", True),
}
_FIRST = (
    "actions", "good_roll", "bad_roll", "room", "room_for", "full", "beaten", "far", "reach",
    "shaken", "hurt", "well", "fighting", "grouped", "alone", "guarded", "clear", "gone", "near",
    "has", "there",
)  # fmt: skip
_NOBODY = ("it", "him", "he", "them", "one")


def take_condition(words: Cursor) -> Guard:
    """Reads up to the deed that depends on it. A condition that is not understood is "odd"."""
    start, holds, strange = words.at, True, False
    tests: list[str] = []
    things: list[Thing] = []
    number: float | None = None
    counted = False  # the number is of things, and no distance: "two of them on me"
    while not (token := words.peek()).is_break or token.value == "not":
        if token.kind == "verb" and (tests or (strange and not token.form)):
            break
        if token.means("noun", "self") and tests and words.peek(1).kind == "verb":
            break
        whole = bool(things and tests) and tests[-1] not in OPEN_ENDED
        if whole and (token.is_noun or token.kind == "det") and words.peek(-1).kind == "test":
            break
        if token.kind == "number" or _is_one(words):
            number = token.value if token.kind == "number" else 1
            of_things = words.peek(1).is_noun or words.peek(1).means("prep", "of")
            counted |= of_things and number > 1 and "near" not in tests
        elif token.kind in ("det", "sort") or token.is_noun:
            at = words.at
            if thing := take_thing(words, "", depth=2):
                strange |= thing.what == "unknown"
                things.append(thing)
            words.at = max(words.at, at + 1)
            continue
        elif token.kind == "test":
            tests.append(token.value)
            holds ^= token.value == "nobody"
        elif token.kind in ("verb", "unknown", "hedge", "later"):
            strange = True
        holds ^= token.means("link", "not")
        words.take()
    typed = words.since(start)
    main = next((test for test in _FIRST if test in tests), "there" if things and not holds else "")
    if strange or not main or (counted and main in ("near", "there")):
        return Condition("odd", typed), True
    test, wanted = _ASKS.get(main, (main, True))
    if test in ("actions", "carries", "wounds") and number is not None:  # each asks "at least"
        number += "fewer" in tests or "over" in tests
        wanted = not ("fewer" in tests or "under" in tests)
    elif main == "bad_roll":
        number = 2
    if "nobody" in tests and test == "near" and len(things) < 2:
        things.insert(0, Thing("anyone"))
    return _fitted(Condition(test, typed, number=number), things, main, holds == wanted)


def _is_one(words: Cursor) -> bool:
    compared = words.peek(-1).means("test", "fewer", "under", "over")
    counted = compared or words.peek(1).means("test", "actions", "hurt")
    return counted and words.peek().means("noun", "one")


def _fitted(condition: Condition, things: list[Thing], said: str, holds: bool) -> Guard:
    """Give the things their parts."""
    if condition.test in ("there", "reach", "guarded", "alone"):
        people = ("self", "seat", "anyone", "troll") if said == "beaten" else ("self", "anyone")
        things = [thing for thing in things if thing.what not in (*people, "road")]
    if (
        condition.test == "carries"
        and things[:1]
        and things[0].what == "anyone"
        and "a" not in things[-1].marks
    ):
        condition.test, holds, things = "there", not holds, things[1:]  # "if someone takes P1"
    subject, other = [*things, None, None][:2]
    if condition.test == "carries" and other and other.is_pronoun:
        condition.test, holds, subject, other = "there", not holds, None, None
    condition.subject = None if subject and subject.what in _NOBODY else subject
    condition.other = other
    return condition, holds
