"""What the pictures show, in words."""

from collections import Counter
from collections.abc import Sequence

from display.nouns import noun, translated
from display.raid import surroundings
from display.raid.cast import Cast, counted, place_noun
from display.raid.map.tags import name_of
from display.text import clip, listed, plain, say, size, unmark
from rules.raid import survey
from rules.raid.space.geometry import INCH, Point
from rules.raid.state import Raid, Troll

LIMIT = 1024  # Discord's, for an attachment's description
NEAR = 3 * INCH


def spoken(name: str) -> str:
    return clip(unmark(plain(name[:64])), 32)


def spot(p: Point) -> str:
    return f"{round(p[0] / INCH, 1):g}, {round(p[1] / INCH, 1):g}"


def sentences(parts: Sequence[str]) -> str:
    return clip(" ".join(parts), LIMIT)


def note(raid: Raid) -> str:
    scenario = raid.field.scenario
    sides = {"width": scenario.table.width, "depth": scenario.table.depth}
    return say(f"map.note.{raid.phase}", round=raid.round, rounds=survey.last_round(raid), **sides)


def _troll(raid: Raid, troll: Troll, name: str) -> str:
    details = []
    if troll.status == "raiding":
        gaps = [(found.gap(troll.at), found.name) for found in raid.field.landmarks.values()]
        if gaps and min(gaps)[0] <= NEAR:
            details.append(say("map.alt.near", landmark=place_noun(min(gaps)[1], str)))
        if survey.in_fight(raid, troll):
            details.append(say("map.alt.fighting"))
        if troll.guarding and raid.phase != "over":
            details.append(say("map.alt.guarding"))
        counts = {"wounds": troll.wounds, "drunk": troll.drunk}
        details += [say(f"map.alt.{key}", count=count) for key, count in counts.items() if count]
        if troll.carrying:
            details.append(say("map.alt.carrying", loot=listed(troll.carrying)))
    x, y = (round(n / INCH) for n in troll.at)
    facts = {"edge": noun(troll.edge), "more": bool(details), "details": ", ".join(details)}
    return say(f"map.alt.{troll.status}", name=name, x=x, y=y, **facts)


def _around(raid: Raid, names: Sequence[str], focus: int | None) -> list[str]:
    """What threatens and what is near, for one troll or for each. The most needed comes first."""
    cast = Cast(raid.field, [spoken(name_of(raid, names, t.seat)) for t in raid.trolls])
    trolls = [t for t in survey.on_table(raid.trolls) if focus in (None, t.seat)]
    lines = [line for troll in trolls for line in surroundings.threat_lines(cast, raid, troll)]
    lines += [surroundings.nearest_text(cast, raid, t, 1 if trolls[1:] else 3) for t in trolls]
    lines += [surroundings.way_out_text(cast, troll) for troll in trolls if not trolls[1:]]
    return [unmark(line) for line in lines if line and raid.phase != "over"]


def position(
    raid: Raid, names: Sequence[str], extra: Sequence[str] = (), focus: int | None = None
) -> str:
    scenario = raid.field.scenario
    loose = Counter(piece.kind for piece in raid.loot if piece.at)
    kinds = [
        (scenario.gnome, len(raid.gnomes)),
        *((k, loose[key]) for key, k in scenario.loot.items()),
    ]
    pieces = listed(counted(kind, n, str) for kind, n in kinds)
    parts = [say("map.alt.map", title=translated(scenario.title), note=note(raid)), *extra]
    if raid.phase != "new":
        parts += [_troll(raid, t, spoken(name_of(raid, names, t.seat))) for t in raid.trolls]
    more = [say("map.alt.pieces", pieces=pieces), *_around(raid, names, focus)]
    if landmarks := [place_noun(found.name, str) for found in raid.field.landmarks.values()]:
        more.append(say("map.alt.landmarks", landmarks=listed(landmarks)))
    for sentence in more:
        parts += [sentence] if size(" ".join([*parts, sentence])) <= LIMIT else []
    return sentences(parts)
