"""Telling a deed from the chat and the play-acting round it."""

from typing import Literal

from rapidfuzz.distance import OSA

from rules.raid.reading.english.clauses import IDLE, Clause
from rules.raid.reading.english.lexicon import data, is_english, tagged
from rules.raid.reading.english.scanner import END
from rules.raid.reading.said import Thing

# A `hint` is a deed only if nothing firmer was said. A `doubt` is skipped, and the player is told.
Weight = Literal["deed", "hint", "ban", "remark", "doubt", "anothers"]
_NEEDS_OBJECT = ("get", "take", "have", "want", "use", "give", "throw", "carry", "knock")
_GOING = {"in", "out", "over", "past", "round", "off", "away", "up", "down", "back", "repeat"}


def is_own(thing: Thing, seat: int) -> bool:
    mine = thing.what == "troll" and "my" in thing.marks
    return thing.what == "self" or mine or (thing.what == "seat" and seat in thing.value)


def known_things(clause: Clause, seat: int) -> list[Thing]:
    """Those that are on the table, and are not the speaker."""
    things = clause.deed.things
    return [t for t in things if t.what not in ("unknown", "he") and not is_own(t, seat)]


def odd_words(clause: Clause) -> list[str]:
    """Unknown words that are not plainly manner or chat."""
    adverb = data()["spelling"]["adverb"]
    return [w for w in clause.unknown if not w.endswith(adverb) and w not in tagged("slang")]


def garbled(clause: Clause) -> list[str]:
    """Words that are no English at all, and so may be a slip for anything."""
    return [w for w in odd_words(clause) if not is_english(w) and len(set(w)) > 3]


def weigh(clause: Clause, seat: int, others_named: bool) -> Weight:
    """`others_named` is whether a "he" could be someone else."""
    deed, verb, who = clause.deed, clause.verb.value, clause.subject
    known = known_things(clause, seat)
    aimed = bool(known or deed.courses or deed.spot)
    lone = deed.typed == clause.verb.text and not clause.verb.form and clause.linked("and", "then")
    if verb == "act" and lone and any(OSA.distance(deed.typed, w) == 1 for w in tagged("common")):
        return "doubt"  # "grab it and rub"
    if verb in IDLE or "earlier" in deed.manner:
        return "remark"
    narrated = who and (who.what == "troll" and "another" not in who.marks and not who.plural)
    if who and not (is_own(who, seat) or narrated or (who.what == "he" and not others_named)):
        if who.what == "seat":
            return "anothers"
        if who.what not in ("unknown", "one", "everything") or clause.verb.form:
            return "doubt" if aimed and not clause.verb.form and verb != "have" else "remark"
    if clause.negated or verb == "avoid" or (verb == "quit" and "alone" in deed.manner):
        chat = verb in ("have", "want", "get", None) and not aimed
        chat |= verb is None and any(
            word.endswith(tuple(tagged("past"))) for word in clause.unknown
        )
        chat |= verb is None and bool(known) and deed.typed.split()[-1] in tagged("remaining")
        return "remark" if chat or (who and verb == "have") else "ban"
    if clause.linked("before") and (who or clause.verb is END) and not (who and is_own(who, seat)):
        return "remark"
    if "later" in deed.manner and (clause.verb is not END or known):
        return "doubt"
    if clause.verb is END:
        return _weigh_verbless(clause, known, aimed)
    lost = not aimed and (bool(deed.things) or bool(odd_words(clause)))
    if verb in _NEEDS_OBJECT and not aimed and not deed.manner & _GOING:
        if lost and verb in ("get", "take", "throw") and not who:
            return "hint"
        return "doubt" if clause.linked("and", "then") and verb != "have" else "remark"
    if clause.linked("purpose", "while", "so") and (lost or verb == "cannot"):
        return "remark"
    stated = verb == "want" or (verb == "have" and who is not None)
    trailing = clause.verb.form == "ing" and not (who or aimed or clause.linked("before", "after"))
    return "hint" if stated or trailing or lost or clause.verb.form == "past" else "deed"


def _weigh_verbless(clause: Clause, known: list[Thing], aimed: bool) -> Weight:
    deed = clause.deed
    if "for" in deed.manner and all(t.what not in ("kind", "label", "drink") for t in known):
        return "remark"  # a battle cry
    if known and all(thing.role == "with" for thing in known):
        return "remark"
    if clause.deed.typed in tagged("opening") and not clause.linked("and", "then", "else", "or"):
        return "hint"
    listed = clause.linked("and", "then", "else", "or", "undo", "rather", "but")
    if deed.typed.isalpha() and any(course.far for course in deed.courses) and not listed:
        return "remark"  # the number of "three wounds" is no distance
    if not aimed:
        if deed.manner & {"repeat", "in", "out"} and not clause.unknown:
            return "deed" if listed or "repeat" in deed.manner else "hint"
        acts = (
            clause.opens_unknown
            and bool(odd_words(clause))
            and clause.linked("and", "then", "else")
        )
        return "doubt" if acts else "remark"
    led = bool(deed.courses or deed.spot) or all(thing.role for thing in known)
    chained = clause.linked("and", "then", "else", "or")
    if "repeat" in deed.manner and all(thing.what == "it" for thing in known) and not led:
        deed.things = []  # "do it again"
        return "deed"
    vague = ("anyone", "there") if chained else ("anyone", "there", "one", "everything")
    if all(t.is_pronoun or (t.what in vague and not t.ties) for t in known) and not led:
        return "doubt" if clause.opens_unknown and listed else "remark"
    return "deed" if (listed or led) and not odd_words(clause) else "hint"
