"""Whole orders that continue what has been typed so far."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.languages import spellings
from rules.raid import survey
from rules.raid.reading.glossing import gloss_for
from rules.raid.reading.notes import DOUBTFUL, Reading
from rules.raid.reading.reader import read_order
from rules.raid.reading.suggestions import Wording, wording_in
from rules.raid.space.geometry import EDGES
from rules.raid.state import Raid
from rules.refusal import Refusal

MOST = 12  # more than a phone shows at once
LONGEST = 100  # of a choice on Discord
_MOST_READ = 450  # characters, over all guesses: this is what bounds the time
# The steps that each form of order may end in.
_STEPS = dict.fromkeys(("go_to", "go", "cross", "climb"), ("go", "climb"))


class Guess(NamedTuple):
    text: str
    form: str = ""  # the form of order that it must read as, if that matters


def _targets(raid: Raid, seat: int, names: Sequence[str], words: Wording) -> dict[str, list[str]]:
    """What each form of order might be aimed at, the nearest first."""
    field, troll = raid.field, raid.trolls[seat]
    kinds = field.scenario.loot
    loose = sorted((x for x in raid.loot if x.at), key=lambda x: survey.gap(field, troll, x))
    gnomes = [g.label for g in sorted(raid.gnomes, key=lambda g: survey.gap(field, troll, g))]
    rivals = [t for t in survey.on_table(raid.trolls) if t.seat != seat and t.seat < len(names)]
    places = sorted(field.landmarks.values(), key=lambda f: f.gap(troll.at))
    goals = [*(words.place(f.name) for f in places), *(x.label for x in loose), *gnomes]
    drinks = [key for key, kind in kinds.items() if kind.drunk is not False]
    held = [x for x in raid.loot if x.label in troll.carrying]

    def nearest(keys: Sequence[str]) -> list[str]:
        return words.counted("nearest", [kinds[key] for key in keys])

    def of_terrain(kind: str) -> list[str]:
        return [words.place(f.name) for f in field.landmarks.values() if f.terrain.kind == kind]

    return {
        "again": [""] if troll.standing else [],
        "grab": nearest(sorted(kinds, key=lambda key: -kinds[key].carried))
        + [x.label for x in loose]
        + words.counted("two", list(kinds.values())),
        "drink": nearest(drinks) + [x.label for x in held + loose if x.kind in drinks],
        "attack": [*words.counted("nearest", [field.scenario.gnome]), *gnomes[:12]]
        + [names[t.seat] for t in rivals],
        "go_to": [words.say("to", goal) for goal in goals + [names[t.seat] for t in rivals]],
        "go": [words.forms["ways"][edge] for edge in EDGES],
        "cross": of_terrain("crossing"),
        "climb": of_terrain("obstacle"),
        "steal": [names[t.seat] for t in rivals if t.carrying],
        "drop": [*troll.carrying, words.forms["everything"]],
        "leave": ["", *(words.forms["edges"][edge] for edge in EDGES)],
        "guard": [""] if survey.has_guards_and_pacts(raid) else [],
        "rally": [""],
        "wait": [""],
    }


def _own_verb(begun: str, targets: dict[str, list[str]], words: Wording) -> Iterator[Guess]:
    """The player's own verb, and then any target that fits the last few letters."""
    if words.shown is None:
        aims = list(dict.fromkeys(aim for aims in targets.values() for aim in aims if aim))
        aims += [short for aim in aims for short in re.findall(r"^the (?:nearest )?(.+)", aim)]
        pairs = [(aim, "") for aim in aims]
    else:  # a target's case and preposition suit only the deed that it was worded for
        pairs = [(aim, form) for form, aims in targets.items() for aim in aims if aim]
    for gap in re.finditer(" ", begun):
        stem, rest = begun[: gap.end()], begun[gap.end() :].casefold()
        fits = [Guess(stem + aim, form) for aim, form in pairs if aim.casefold().startswith(rest)]
        yield from fits
        if fits and words.shown:
            break
    if begun.strip() and " " not in begun:
        yield from (Guess(f"{begun} {aim}", form) for aim, form in pairs)


def _guesses(text: str, targets: dict[str, list[str]], words: Wording) -> Iterator[Guess]:
    last_clause = rf"(.*(?:[,;.]|\b(?:{words.forms['joins']})\b)\s*)?(.*)"
    match = re.fullmatch(last_clause, text, re.IGNORECASE | re.DOTALL)
    done, begun = (match[1] or "", match[2]) if match else ("", text)
    done += " " if done and not done.endswith(" ") else ""
    if begun.strip():
        yield Guess(text)
    # One of each verb comes first, so that an empty box shows the range.
    for rank in range(max(map(len, targets.values()))):
        for form, aims in targets.items():
            if rank < len(aims) and _starts(clause := words.say(form, aims[rank]), begun):
                yield Guess(done + clause)
    yield from (Guess(done + own, form) for own, form in _own_verb(begun, targets, words))
    if begun.strip() and not begun.endswith(" "):
        clauses = (words.say(form, aims[0]) for form, aims in targets.items() if aims)
        yield from (Guess(f"{text}, {words.say('then', clause)}") for clause in clauses)


def _starts(clause: str, begun: str) -> bool:
    return any(spelt.startswith(begun.casefold()) for spelt in spellings(clause.casefold()))


def complete(
    text: str, raid: Raid, seat: int, names: Sequence[str], languages: Sequence[str] = ()
) -> list[str]:
    """Up to a dozen texts, each of which reads as one legal order.

    They are in the first of `languages`, unless what has been typed is English.
    """
    if len(text) > LONGEST or not 0 <= seat < len(raid.trolls):
        return []
    text = text.lstrip()
    finished, first = text.rpartition(" ")[0], languages[:1]
    foreign = gloss_for(finished or text, raid.field, seat, names, {}, first)
    if foreign or (first and not finished):
        found = _completed(text, raid, seat, names, first)
        if foreign or (found and found[0] != text):  # or else it is an English word, or its start
            return found
    return _completed(text, raid, seat, names, ())


def _completed(
    text: str, raid: Raid, seat: int, names: Sequence[str], languages: Sequence[str]
) -> list[str]:
    words = wording_in(languages[0] if languages else "en")
    found: list[str] = []
    tried: set[tuple[str, str]] = set()
    read = 0
    for guess, form in _guesses(text, _targets(raid, seat, names, words), words):
        if len(found) == MOST or read > _MOST_READ:
            break
        seen = (guess.casefold(), form) in tried or guess.casefold() in map(str.casefold, found)
        if seen or len(guess) > LONGEST:
            continue
        tried.add((guess.casefold(), form))
        read += len(guess)
        try:
            reading = read_order(guess, raid, seat, names, None, languages)
        except Refusal:
            continue
        if not isinstance(reading, Reading):
            read += len(guess) * len(reading.options)
        elif not form or reading.order[-1].verb in _STEPS.get(form, (form,)):
            half_typed = text.casefold().rpartition(" ")[2]
            doubts = [n for n in reading.notes if n.topic in DOUBTFUL]
            unread = guess == text and not reading.plain and not reading.notes
            unread |= bool(languages and doubts)
            if not unread and not any(
                n.topic == "ends_order" or n.typed.endswith(half_typed or " ") for n in doubts
            ):
                found.append(guess)
    return found
