"""Finding a rule by keyword, in the words and numbers of the table being played."""

import re
from collections.abc import Sequence
from itertools import groupby

from rapidfuzz import fuzz

from display.messages import names_under, per_language
from display.nouns import translated
from display.raid import special
from display.raid.cast import Cast, kind_noun, percent, place_noun, scenario_words
from display.raid.position import bonus_lines, values_text
from display.text import fitted, listed, plain, say, unmark
from play.raid import library
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.scenario import Kind
from rules.raid.state import Raid
from rules.raid.turn.command import actions_from, command_odds
from rules.raid.turn.gnomes import row_for
from rules.refusal import Refusal

Pages = dict[str, dict[str, str]]


def _table(cast: Cast, results: dict[int, str], open_ended: bool = True) -> str:
    """Totals with the same result share a row."""
    rows = []
    for what, group in groupby(results, results.__getitem__):
        low, *_, high = [*(totals := list(group)), totals[-1]]
        key = "span" if low < high else None
        if open_ended and high == max(results):
            key = "or_more"
        elif open_ended and low == min(results):
            key = "or_less"
        n = low if key == "or_more" else high
        span = cast.say(f"book.{key}", n=n, low=low, high=high) if key else str(low)
        rows.append(cast.say("book.row", totals=span, what=what))
    return ", ".join(rows)


def _tables(cast: Cast, eager: int) -> dict[str, str]:
    scenario, say = cast.field.scenario, cast.say
    tables = scenario.tables

    def command(total: int) -> str:
        actions = actions_from(scenario, total, 0, eager)
        if actions is None:
            return say("book.blunder")
        return cast.count("preview.actions", actions) if actions else say("book.no_action")

    def moving(what: str, moves: int | str) -> str:
        return say("book.moves", what=what, moves=moves) if moves else what

    def broken(result: str) -> str:
        return say(f"book.{result}" if result == "breaks_if_shaken" else f"story.outcome.{result}")

    gnomes = {n: row_for(tables.gnomes, n) for n in range(1, 13)}
    blunders = {n: row_for(tables.blunder, n) for n in range(1, 7)}
    breaks = {n: unmark(broken(row_for(tables.break_test, n).result)) for n in range(12, 0, -1)}
    ways = {row.go for row in tables.gnomes if row.moves}
    return {
        "temper": "peaceful" if "enemy" not in ways else "timid" if "away" in ways else "bold",
        "command_table": _table(cast, {n: command(n) for n in range(2, 13)}),
        "gnome_table": _table(
            cast, {n: moving(say(f"story.{r.go}"), r.moves) for n, r in gnomes.items()}
        ),
        "blunder_table": _table(
            cast, {n: moving(say(f"story.go.{r.go}"), r.moves) for n, r in blunders.items()}, False
        ),
        "break_table": _table(cast, dict(sorted(breaks.items()))),
    }


def _terrain(cast: Cast) -> str:
    lines = []
    for kind in ("obstacle", "area", "blocked", "crossing"):
        places = [
            place_noun(p.name) for p in cast.field.landmarks.values() if p.terrain.kind == kind
        ]
        lines.append(cast.say(f"book.{kind}", count=len(places), places=", ".join(places[:6])))
    return "\n".join(lines)


def _facts(field: Field, brisk: bool) -> dict[str, object]:
    cast, scenario = Cast(field, ()), field.scenario
    troll = scenario.troll
    loot = [kind for kind in survey.kinds_in_play(scenario).values() if not kind.heavy]
    last_brisk, own_rules = survey.longest(scenario, True), special.table_rules(cast)
    bashed = [cast.of_kind(1, k) for k in loot if k.bashed is not False]
    drinking = [
        cast.say(
            "book.drinking",
            loot=cast.of_kind(1, k),
            points=k.drunk,
        )
        for k in loot
        if k.drunk is not False
    ]
    bonuses = "\n".join(line.removeprefix("-# ") for line in bonus_lines(cast))
    first = min(scenario.brisk.dawn_after, last_brisk)
    return {
        **scenario_words(field, plain),
        **_tables(cast, scenario.brisk.eager if brisk else 0),
        "profile": troll,
        "numbers": scenario.numbers,
        "brisk": scenario.brisk,
        "last_brisk": last_brisk,
        "bonuses": bonuses,
        "own_bonuses": bonuses if brisk else "",
        "move": troll.move,
        "hands": troll.hands,
        "deadly": 2 * troll.stamina,
        "tipsy": scenario.numbers.tipsy,
        "alert": scenario.gnome.alert,
        "gnome_move": scenario.gnome.move,
        "gnome_save": scenario.gnome.save,
        "rerolls": cast.say("book.rerolls") if troll.tough_fighter and troll.stubborn else "",
        "points": values_text(cast, brisk).removeprefix("-# "),
        "label": f"{max(loot, key=lambda kind: kind.carried).label}1" if loot else "",
        "loot": listed(kind_noun(kind, 2) for kind in loot),
        "bashing": cast.say("book.bashing", loot=listed(bashed, "or")) if bashed else "",
        "drinking": "\n".join(drinking) or cast.say("book.dry"),
        "blunders": " → ".join(percent(command_odds(scenario, n)[None] / 36) for n in range(5)),
        "terrain": _terrain(cast),
        "time_up": cast.say("book.dawn", first=first, last=last_brisk)
        if brisk and first < last_brisk
        else cast.say("book.last_round", last=survey.longest(scenario, brisk)),
        "title": plain(translated(scenario.title)),
        "own_rules": "\n".join(fitted(own_rules, 1700)) or cast.special("none"),
        "see_table": cast.say("book.see_table") if own_rules else "",
        "exit": special.exit_text(cast),
        "exits": len(field.exits),
        "counts": cast.special("rule.must_leave")
        if scenario.exits.must_leave
        else cast.say("book.counts"),
    }


def _filled(key: str, facts: dict[str, object]) -> str:
    """A sentence that this table has no use for leaves no gap."""
    lines = say(f"raid_rules.{key}", **facts).split("\n")
    return "\n".join(line.strip() for line in lines if line.strip())


@per_language(16)
def _pages(field: Field | None, brisk: bool) -> Pages:
    """The table's own names for things are keywords too."""
    field = field or library.built_in()
    scenario, facts = field.scenario, _facts(field, brisk)

    def names(kinds: Sequence[Kind]) -> list[str]:
        return [
            word for kind in kinds for word in (kind_noun(kind, 1), kind_noun(kind, 2), *kind.also)
        ]

    loot = list(scenario.loot.values())
    own: dict[str, Sequence[str]] = {
        "loot": names([kind for kind in loot if kind.drunk is False and not kind.heavy]),
        "beer": [
            *names([k for k in loot if k.drunk is not False]),
            str(facts.get("drink", "")),
        ],
        "gnomes": names([scenario.gnome]),
        "stealing": names([scenario.troll]),
        "table": [
            place_noun(scenario.exits.name),
            *(translated(t.title) for t in scenario.events.values()),
        ],
        "together": names([kind for kind in loot if kind.heavy]),
        "terrain": [place_noun(place.name) for place in field.landmarks.values()],
    }
    return {
        key: {
            "title": _filled(f"{key}.title", facts),
            "keywords": " ".join([say(f"raid_rules.{key}.keywords"), *own.get(key, ())]),
            "text": _filled(f"{key}.text", facts),
        }
        for key in (
            name.removesuffix("-title")
            for name in names_under("raid_rules")
            if name.endswith("-title")
        )
    }


def lesson_text(cast: Cast, raid: Raid, name: str) -> str:
    """One of the tutorial's, with the numbers of its table."""
    return cast.say(f"lesson.{name}", **_facts(raid.field, raid.brisk), other=cast.names[-1])


def _fit(key: str, page: dict[str, str], words: list[str]) -> float:
    """A heading counts for most, then a keyword, then the text."""
    places = ((3, f"{key} {page['title']}"), (2, page["keywords"]), (1, page["text"]))
    return sum(
        max(
            weight * (likeness if (likeness := fuzz.ratio(word, known)) >= 75 else 0) ** 2
            for weight, text in places
            for known in re.findall(r"\w+", text.lower())
        )
        for word in words
    )


def topics(typed: str = "", field: Field | None = None) -> dict[str, str]:
    """Titles by key, the best fit first. All of them if nothing is typed."""
    pages = _pages(field, False)
    words = [
        w
        for w in re.findall(r"\w+", typed.lower()[:100])
        if w not in say("raid_rules.unsought").split()
    ]
    fits = {key: _fit(key, page, words) if words else 1 for key, page in pages.items()}
    return {
        key: unmark(pages[key]["title"])
        for key in sorted(pages, key=lambda k: -fits[k])
        if fits[key]
    }


def rule_text(typed: str = "", field: Field | None = None, brisk: bool = False) -> str:
    """Without a `field`, as in the village. Raises Refusal if no rule fits."""
    pages = _pages(field, brisk)
    key = typed if typed in pages else next(iter(topics(typed, field)), None)
    if key is None:
        raise Refusal("raid.no_topic", text=typed, topics=list(pages))
    return f"**{pages[key]['title']}**\n{pages[key]['text']}"
