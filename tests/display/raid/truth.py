"""Checks a turn's post from its words alone. It knows nothing of beats.

What each troll is said to gain, lose and suffer is added up, and held against the positions before
and after. Events are asked only about what leaves no trace in a position.
"""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from display.raid import turn
from display.raid.cast import Cast, scenario_words
from display.text import lookup, unmark
from play.raid import balance, library
from play.raid.history import Turn, bearers_in
from play.raid.kind import KIND
from rules.raid import events as ev
from rules.raid import survey

PLAYERS = ["Ann", "Bo", "Cy", "Di", None, None, None, None]
GAINS = ("grabs", "robs", "receives", "lifts")
LOSSES = ("fumbles", "drops", "robbed", "gives", "loses_hold", "stranded")
LOSSES += ("falls_dropping", "falls_broken_dropping")
FALLS = ("falls", "falls_broken", "falls_dropping", "falls_broken_dropping")
MOVES = ("led", "walks", "heads", "climbs", "reels", "tumbles", "driven_back")


class Post(NamedTuple):
    cast: Cast
    before: object
    raid: object
    events: list
    text: str


def posts(name, styles, brisk, number, together=1, **variant):
    """Those of one game, each telling so many turns `together`."""
    field = library.built_in(name)
    trial = balance.Trial(field, styles[: field.scenario.seats], brisk=brisk, **variant)
    cast = Cast(field, field.scenario.troll.names[: len(trial.styles)], PLAYERS)
    turns, before, last = [], None, None
    for entry, (_, raid, events) in enumerate(trial.play_out(number)):
        if KIND.is_news(events):
            before = before if turns else last or raid
            bearers = bearers_in(last or raid)
            turns.append(Turn(entry, raid, events, frozenset(), None, False, {}, bearers, number))
            if len(turns) == together or raid.phase != "orders" or raid.round == 1:
                told = [event for one in turns for event in one.events]
                yield Post(cast, before, raid, told, turn.text_of(cast, turns))
                turns = []
        last = raid


def count_words(text):
    return len(re.findall(r"[^\s]*\w[^\s]*", unmark(text)))


class _Blanks(dict):
    def __missing__(self, key):
        return ".+?"


def _phrasings(*entries):
    return [text for one in entries for text in (one if isinstance(one, list) else [one])]


@cache
def _pattern(field, phrase):
    own = {key: re.escape(word) for key, word in scenario_words(field).items()}
    kinds = [word for kind in field.scenario.loot.values() for word in (kind.plural, kind.name)]
    thing = rf"(?:an?|\d+) (?:{'|'.join(sorted(kinds, key=len, reverse=True))})"
    blanks = {
        "foes": rf"(?P<n>an?|\d+) (?:{own['gnomes']}|{own['gnome']})",
        "wounds": r"(?P<n>a|\d+) wounds?",
        "loot": rf"(?P<loot>{thing}(?:(?:,| and) {thing})*)",
        "other": "(?:" + "|".join(field.scenario.troll.names) + ")",
        "gain": r"(?: \([+-]\d+\))?",
    }
    phrase = phrase.replace(" ({points})", "{gain}").replace("{n} wounds", "{wounds}")
    pattern = re.escape(phrase).replace(r"\{", "{").replace(r"\}", "}")
    return re.compile(pattern.format_map(_Blanks(own | blanks)))


_tale = cache(lambda: lookup("tale"))


def _said(field, sentence, *keys):
    """The blanks of each clause that is a phrasing of one of these keys."""
    words = _tale()
    entries = [e for key in keys for e in (words["does"][key], words["joke"]["does"].get(key, []))]
    found = (m for text in _phrasings(*entries) for m in _pattern(field, text).finditer(sentence))
    clauses, end = [], 0
    for match in sorted(found, key=lambda match: match.start()):
        if match.start() >= end:  # one phrasing may be a part of another
            clauses.append(match.groupdict())
            end = match.end()
    return clauses


def _number(text):
    return 1 if text in ("a", "an") else int(text)


def _things(field, clauses):
    keys = {w: key for key, kind in field.scenario.loot.items() for w in (kind.name, kind.plural)}
    found = Counter()
    for thing in (x for clause in clauses for x in re.split(", | and ", clause["loot"])):
        count, _, name = thing.partition(" ")
        found[keys[name]] += _number(count)
    return found


def _hands(field, troll):
    return Counter(survey.kind_of(field, label) for label in troll.carrying)


def _against_the_positions(post, was, now, sentence):
    field = post.raid.field

    def said(*keys):
        return _said(field, sentence, *keys)

    if sum(map(int, re.findall(r"\(([+-]\d+)\)", sentence))) != now.earned - was.earned:
        yield "its safe points do not add up"
    hands, drunk = _hands(field, was), _things(field, said("drinks"))
    hands.update(_things(field, said(*GAINS)))
    hands.subtract(_things(field, said(*LOSSES)))
    hands.subtract(_hands(field, now))
    if not all(0 <= left <= drunk[kind] for kind, left in hands.items()):  # or drunk from the hand
        yield "its hands do not add up"
    if drunk.total() != now.drunk - was.drunk:
        yield "its drinks do not add up"
    gone = now.status if was.status == "raiding" != now.status else None
    if (bool(said(*FALLS)), bool(said("escapes", "leaves"))) != (gone == "fallen", gone == "left"):
        yield "its going is misreported"
    if gone == "left" and _things(field, said("escapes")) != _hands(field, now):
        yield "what it got away with is misreported"
    wounds = was.wounds + sum(_number(x["n"]) for x in said("wounded"))
    rallies, most = len(said("rallies")), survey.profile(field, now).stamina
    if not gone and not min(wounds, most) - rallies <= now.wounds <= wounds - rallies:
        yield "its wounds do not add up"
    stood = not any(isinstance(e, ev.Moved) and e.piece == now.seat for e in post.events)
    if said(*MOVES) and now.at == was.at and stood:
        yield "it never moved"


def _against_the_events(post, seat, sentence):
    def mine(kind):
        return [e for e in post.events if isinstance(e, kind) and e.seat == seat]

    fights = [e for e in post.events if isinstance(e, ev.Fought)]
    duels = [f for f in fights if not f.gnomes and f.trolls[0] == seat]
    leads = [f.blows[0].wounds - f.blows[1].wounds for f in duels]
    tests = [e for e in post.events if isinstance(e, ev.BreakTested) and e.who == seat]
    rolled = [e for e in post.events if isinstance(e, ev.GnomesRolled) and e.enemy == seat]
    facts = {
        "robs": mine(ev.Stole),
        "blunders": mine(ev.Blundered),
        "shaken": mine(ev.Shaken),
        "dawdles": [e for e in mine(ev.Commanded) if not e.actions],
        "climbs": [e for e in mine(ev.Walked) if e.climbs],
        "reaches": [e for e in mine(ev.Walked) if e.arrived],
        "thumps": [lead for lead in leads if lead > 0],
        "rebuffed": [lead for lead in leads if lead < 0],
        "scuffles": [lead for lead in leads if not lead],
        "driven_back": [t for t in tests if t.outcome in ("gives_ground", "disordered")],
        "set_upon": {label for e in rolled if e.charged for label in e.group},
        "fells": [x for fight in fights for b in fight.blows if b.by == seat for x in b.felled],
    }
    for key, so in facts.items():
        said = _said(post.raid.field, sentence, key)
        if said and not so:
            yield f"{key} is false"
        elif said and "n" in said[0] and sum(_number(x["n"]) for x in said) != len(so):
            yield f"{key} is miscounted"
    if ("break test" in sentence) != any(test.outcome == "breaks" for test in tests):
        yield "the break test is misreported"
    if not sentence and mine((ev.Commanded, ev.Blundered, ev.Waited, ev.Held, ev.Stalled, ev.Led)):
        yield "its turn has vanished"


def faults(post):
    cast, before, raid, events, text = post
    lines, felled = text.split("\n"), 0
    for was, troll in zip(before.trolls, raid.trolls, strict=True):
        sentence = next((line for line in lines if line.startswith(cast.billed(troll.seat))), "")
        found = [*_against_the_positions(post, was, troll, sentence)]
        found += _against_the_events(post, troll.seat, sentence)
        yield from (f"{fault}: {sentence or cast.names[troll.seat]}" for fault in found)
        felled += sum(_number(x["n"]) for x in _said(raid.field, sentence, "fells", "routs"))
        row = next((line for line in lines if f". {cast.marked(troll.seat)} " in line), "0")
        shown = row.split("** ")[-1].split(" · ")[0]
        if sum(map(int, re.findall(r"-?\d+", shown))) != survey.points(raid.field, troll):
            yield f"the score is wrong: {row}"
        if "in hand" in shown and not (troll.carrying and troll.status == "raiding"):
            yield f"nothing is in hand: {row}"
    came = [x for e in events if isinstance(e, ev.Befell) for x, _ in e.added]
    came = [label for label in came if survey.kind_of(raid.field, label) == "gnome"]
    if felled > len(before.gnomes) + len(came) - len(raid.gnomes):
        yield f"more gnomes are said to be gone than are: {text}"
    if raid.phase == "over" and re.search("⏩|⚠️|⏳", text):
        yield "it looks ahead after the end"
    if ("last round" in text) != (raid.phase == "orders" and raid.round == survey.last_round(raid)):
        yield "the last round is misplaced"
    if re.search(r"[Rr]ound \d|`\d|\b1 points|(?<!s)’ |\ba [aeio]", text):
        yield f"it shows a second round number, dice or bad grammar: {text}"
    if len(said := [line for line in lines if line]) > len(set(said)):
        yield f"a line comes twice: {text}"


def game_faults(told):
    """Of all of one game's posts."""
    yield from (fault for post in told for fault in faults(post))
    field, jokes = told[0].raid.field, _tale()["joke"]
    heads, rest = zip(*(post.text.partition("\n")[::2] for post in told), strict=True)
    for section, texts in (("headline", heads), ("does", rest)):
        for joke in _phrasings(*jokes[section].values()):
            pattern = _pattern(field, joke)
            if len(pattern.findall("\n".join(texts))) > 1:
                yield f"a joke comes twice: {joke}"


def mixed_game(name, number, trolls=4):
    """The games go through the rules, the goals, and posts of one turn and of two."""
    styles = ("greedy", "bully", "drunkard", "random", "greedy", "cautious", "bully", "greedy")
    goal = ("own", "teams", "own", "clan")[number % 4]
    more = {"goal": goal, "cravings": number % 3 == 0, "together": 1 + number // 4 % 2}
    return list(posts(name, styles[:trolls], number % 5 != 2, number, **more))
