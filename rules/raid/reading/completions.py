"""Whole orders that continue what has been typed so far."""

import re
from collections.abc import Iterator, Sequence

from rules.raid import survey
from rules.raid.reading.notes import DOUBTFUL, Reading
from rules.raid.reading.reader import read_order
from rules.raid.space.geometry import EDGES
from rules.raid.state import Raid
from rules.refusal import Refusal

MOST = 12  # more than a phone shows at once
LONGEST = 100  # of a choice on Discord
_MOST_READ = 450  # characters, over all guesses: this is what bounds the time
_LAST_CLAUSE = re.compile(r"(.*(?:[,;.]|\b(?:then|and)\b)\s*)?(.*)", re.IGNORECASE | re.DOTALL)


def _targets(raid: Raid, seat: int, names: Sequence[str]) -> dict[str, list[str]]:
    """What each verb might be aimed at, the nearest first."""
    field, troll = raid.field, raid.trolls[seat]
    kinds = field.scenario.loot
    loose = sorted((x for x in raid.loot if x.at), key=lambda x: survey.gap(field, troll, x))
    gnomes = [g.label for g in sorted(raid.gnomes, key=lambda g: survey.gap(field, troll, g))]
    rivals = [t for t in survey.on_table(raid.trolls) if t.seat != seat and t.seat < len(names)]
    places = [
        f"the {f.name}" for f in sorted(field.landmarks.values(), key=lambda f: f.gap(troll.at))
    ]
    drinks = [key for key, kind in kinds.items() if kind.drunk is not False]
    held = [x for x in raid.loot if x.label in troll.carrying]

    def nearest(keys: Sequence[str]) -> list[str]:
        return [f"the nearest {kinds[key].name}" for key in keys]

    def of_terrain(kind: str) -> list[str]:
        return [f"the {f.name}" for f in field.landmarks.values() if f.terrain.kind == kind]

    return {
        "carry on": [""] if troll.standing else [],
        "grab": nearest(sorted(kinds, key=lambda key: -kinds[key].carried))
        + [x.label for x in loose]
        + [f"two {kind.plural}" for kind in kinds.values()],
        "drink": nearest(drinks) + [x.label for x in held + loose if x.kind in drinks],
        "attack": [f"the nearest {field.scenario.gnome.name}", *gnomes[:12]]
        + [names[t.seat] for t in rivals],
        "go to": places + [x.label for x in loose] + gnomes + [names[t.seat] for t in rivals],
        "go": list(EDGES),
        "cross": of_terrain("crossing"),
        "climb into": of_terrain("obstacle"),
        "steal from": [names[t.seat] for t in rivals if t.carrying],
        "drop": [*troll.carrying, "everything"],
        "leave": ["", *(f"by the {edge} edge" for edge in EDGES)],
        "guard": [""] if survey.has_guards_and_pacts(raid) else [],
        "rally": [""],
        "wait": [""],
    }


def _guesses(text: str, targets: dict[str, list[str]]) -> Iterator[str]:
    match = _LAST_CLAUSE.fullmatch(text)
    done, begun = (match[1] or "", match[2]) if match else ("", text)
    done += " " if done and not done.endswith(" ") else ""
    if begun.strip():
        yield text
    # One of each verb comes first, so that an empty box shows the range.
    for rank in range(max(map(len, targets.values()))):
        for verb, aims in targets.items():
            if rank < len(aims):
                clause = f"{verb} {aims[rank]}".strip()
                if clause.casefold().startswith(begun.casefold()):
                    yield done + clause
    # The player's own verb, and then any target that fits the last few letters.
    aims = list(dict.fromkeys(aim for aims in targets.values() for aim in aims if aim))
    aims += [short for aim in aims for short in re.findall(r"^the (?:nearest )?(.+)", aim)]
    for gap in re.finditer(" ", begun):
        stem, rest = begun[: gap.end()], begun[gap.end() :].casefold()
        yield from (done + stem + aim for aim in aims if aim.casefold().startswith(rest))
    if begun.strip() and not begun.endswith(" "):
        yield from (f"{text} {aim}" for aim in aims if " " not in begun)
        yield from (
            f"{text}, then {verb} {aims[0]}".strip() for verb, aims in targets.items() if aims
        )


def complete(text: str, raid: Raid, seat: int, names: Sequence[str]) -> list[str]:
    """Up to a dozen texts, each of which reads as one legal order."""
    if len(text) > LONGEST or not 0 <= seat < len(raid.trolls):
        return []
    text = text.lstrip()
    found: list[str] = []
    tried: set[str] = set()
    read = 0
    for guess in _guesses(text, _targets(raid, seat, names)):
        if len(found) == MOST or read > _MOST_READ:
            break
        if guess.casefold() in tried or len(guess) > LONGEST:
            continue
        tried.add(guess.casefold())
        read += len(guess)
        try:
            reading = read_order(guess, raid, seat, names)
        except Refusal:
            continue
        if isinstance(reading, Reading):
            half_typed = text.casefold().rpartition(" ")[2]
            doubts = [n for n in reading.notes if n.topic in DOUBTFUL]
            unread = guess == text and not reading.plain and not reading.notes
            if not unread and not any(
                n.topic == "ends_order" or n.typed.endswith(half_typed or " ") for n in doubts
            ):
                found.append(guess)
        else:
            read += len(guess) * len(reading.options)
    return found
