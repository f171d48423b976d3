"""The four to six moments that a raid is remembered by."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from display.messages import has, phrasings
from display.nouns import noun
from display.raid.aftermath import biggest_swings, swing, winners, winning_points, with_beginnings
from display.raid.cast import Cast, scenario_words
from display.raid.chair.telling import places_ruled, words_of
from display.text import listed, plain, say, unmark
from play.raid.chronicle import Chronicle
from play.raid.positions import followed
from rules.raid import events as ev
from rules.raid import survey
from rules.raid.field import Field
from rules.raid.game import new_raid
from rules.raid.space.geometry import Point
from rules.raid.state import Raid

FEWEST, MOST = 4, 6
SPOKEN = 5  # what a player's own line adds to a moment's weight
_GAINS = ("theft", "escape", "grab", "lift", "drink", "bash", "rout", "kill")
DULL = 1.5  # a moment worth less is only there to fill the page


class Moment(NamedTuple):
    """`raid` and `events` are what to draw, round `seats`. Its words are bare text."""

    kind: str
    round: int
    raid: Raid
    events: Sequence[ev.Event]
    seats: tuple[int, ...]
    caption: str
    line: tuple[int, str] | None = None  # who spoke, and what they said
    weight: float = 0
    swing: int = 0
    facts: Mapping[str, Any] = {}  # for its caption
    key: str = ""  # by which the host's edits name it
    at: Point | None = None  # the place to show, if not that of its seats

    @property
    def noise(self) -> str:
        return say(key) if has(key := f"report.noise.{self.kind}") else ""


class Deed(NamedTuple):
    """`before` shows the table as the event begins, when it would leave nothing to see."""

    kind: str
    weight: float
    seats: tuple[int, ...]
    loot: Sequence[str] = ()
    number: int = 0
    before: bool = False


def _deeds(event: ev.Event) -> Iterator[Deed]:
    match event:
        case ev.Stole(seat, victim, label):
            yield Deed("theft", 9, (seat, victim), [label])
        case ev.Betrayed(seat, victim):
            yield Deed("betrayal", 10, (seat, victim))
        case ev.Ruled(verdict) if verdict.number:
            kind = "ruling" if verdict.seat is None else "stunt" if event.worked else "flop"
            yield Deed(kind, 8, (verdict.seat or 0,))
        case ev.Forfeited(seat, guard):
            yield Deed("foiled", 7, (seat, guard))
        case ev.Fell(seat):
            yield Deed("fall", 9, (seat,))
        case ev.Left(seat, _, carrying):
            yield Deed("escape" if carrying else "exit", 1 + 3 * len(carrying), (seat,), carrying)
        case ev.Blundered(seat, _, dropped):
            yield Deed("fumble" if dropped else "blunder", 2 + 3 * len(dropped), (seat,), dropped)
        case ev.Grabbed(seat, label):
            yield Deed("grab", 4, (seat,), [label])
        case ev.Lifted(seat, friend, label):
            yield Deed("lift", 7, (seat, friend), [label])
        case ev.Gave(seat, to, label):
            yield Deed("gift", 3, (seat, to), [label])
        case ev.Dropped(seat, labels):
            yield Deed("drop", 1, (seat,), labels)
        case ev.Stranded(seat, labels):
            yield Deed("stranded", 9, (seat,), labels, before=True)
        case ev.Drank(seat, label):
            yield Deed("drink", 4, (seat,), [label], before=True)
        case ev.Bashed(seat, label, attack) if attack.successes:
            yield Deed("bash", 4, (seat,), [label], before=True)
        case ev.Fought(trolls, ()):
            yield Deed("brawl", 4, trolls)
        case ev.Fought(trolls, gnomes, blows):
            for blow in blows:
                if isinstance(blow.by, int) and (n := len(blow.felled)):
                    yield Deed("rout" if n > 1 else "kill", 1 + 2 * n, (blow.by,), (), n, True)
                elif isinstance(blow.by, tuple) and blow.on is not None and len(blow.by) > 2:
                    yield Deed("mobbed", 1 + len(blow.by), (blow.on,), (), len(blow.by), True)
            if len(gnomes) <= 2:
                yield Deed("scuffle", 1, trolls[:1], before=True)
        case ev.Walked(seat):
            yield Deed("walk", 0.5, (seat,))
        case ev.Waited(seat) | ev.Commanded(seat, actions=0):
            yield Deed("idle", 0.2, (seat,))


def _phrase(field: Field, key: str, pick: int, **facts: Any) -> str:
    """As bare text. `facts` are as typed, but for those that a Cast has made."""
    keys = phrasings(f"report.caption.{key}")
    safe = {name: plain(x) if type(x) is str else x for name, x in facts.items()}
    return unmark(say(keys[pick % len(keys)], **scenario_words(field, plain) | safe))


def _haul(field: Field, labels: Sequence[str]) -> str:
    """Such as "2 pigs", or "a pig and a barrel"."""
    return Cast(field, ()).things(labels)


def _candidates(chronicle: Chronicle) -> Iterator[Moment]:
    pairs = [(turn.raid, turn.events) for turn in chronicle.turns]
    for turn, (before, _, events) in zip(chronicle.turns, with_beginnings(pairs), strict=True):
        speech = turn.speech
        for i, event in enumerate(events):
            after = followed(before, [event])
            if isinstance(event, ev.TurnBegan) and event.side == "gnomes":
                speech = {}  # it went with the orders, and those are done
            for n, deed in enumerate(_deeds(event)):
                names = [chronicle.names[seat] for seat in deed.seats]
                facts = {"name": names[0], "other": names[-1], "n": deed.number}
                facts["loot"] = _haul(after.field, deed.loot)
                line = next(((s, speech[s]) for s in deed.seats if s in speech), None)
                weight = deed.weight + SPOKEN * bool(line)
                shown, marks = (before, []) if deed.before else (after, [event])
                moment = Moment(deed.kind, after.round, shown, marks, deed.seats, "", line, weight)
                scored = deed.kind not in ("mobbed", "scuffle") and swing(after.field, event)
                moment = moment._replace(swing=scored, facts=facts, key=f"{turn.number}.{i}.{n}")
                yield _ruled(moment, event, turn.typed) if isinstance(event, ev.Ruled) else moment
            before = after


def _ruled(moment: Moment, event: ev.Ruled, typed: Mapping[int, str]) -> Moment:
    """It has the umpire's words for a caption, and the player's for a line."""
    question = typed.get(event.verdict.question)
    return moment._replace(
        caption=words_of(event, typed),
        line=(moment.seats[0], question) if question else None,
        weight=moment.weight + SPOKEN * bool(question),
        at=next(iter(places_ruled(moment.raid, [event])), None),
    )


def _caption(moment: Moment, earlier: Sequence[Moment]) -> str:
    """No joke comes twice: once they are used up, the last phrasing is a plain one."""
    jokes = len(phrasings(f"report.caption.{moment.kind}")) - 1
    first = (earlier[0] if earlier else moment).round
    pick = (first + len(earlier)) % jokes if len(earlier) < jokes else jokes
    return _phrase(moment.raid.field, moment.kind, pick, **moment.facts)


def _best(candidates: Sequence[Moment], most: int, won: Collection[int]) -> list[Moment]:
    """In the order of play: the biggest swings of the score, a winner's best, and then the rest.

    Each pick makes its like, and its trolls, count for less.
    """
    chosen = biggest_swings([m.swing for m in candidates], [m.weight for m in candidates])
    gains = [i for i, m in enumerate(candidates) if m.seats[0] in won and m.kind in _GAINS]
    if gains and set(gains).isdisjoint(chosen):
        chosen.append(max(gains, key=lambda i: (candidates[i].weight, candidates[i].swing)))

    def worth(index: int) -> float:
        moment = candidates[index]
        weight = moment.weight
        for other in (candidates[i] for i in chosen):
            shared = bool(set(other.seats) & set(moment.seats))
            weight *= 0.4 if other.kind == moment.kind else 1
            weight *= 1 if not shared else 0.25 if other.round == moment.round else 0.8
        return weight

    left = [i for i in range(len(candidates)) if i not in chosen]
    while left and len(chosen) < most:
        best = max(left, key=worth)
        if worth(best) < DULL and len(chosen) >= FEWEST - 1:
            break
        chosen.append(best)
        left.remove(best)
    picked: list[Moment] = []
    for moment in (candidates[i] for i in sorted(chosen)):
        said = any((m.line, m.round) == (moment.line, moment.round) for m in picked)
        caption = moment.caption or _caption(moment, [m for m in picked if m.kind == moment.kind])
        picked.append(moment._replace(line=None if said else moment.line, caption=caption))
    return picked


def _finale(chronicle: Chronicle) -> Moment:
    raid = chronicle.turns[-1].raid
    scores, best = survey.scores(raid), winners(raid)
    if not best:
        key = "all_quit" if len(raid.forfeits) == len(scores) else "short"
        everyone, caption = tuple(range(len(scores))), _phrase(raid.field, key, 0)
        return Moment("finale", raid.round, raid, (), everyone, caption)
    troll = raid.trolls[best[0]]
    key = "shared" if len(best) > 1 else "laden" if troll.carrying else "won"
    if raid.goal == "teams" and best[1:]:
        key = "team"
    facts = {
        "name": listed(chronicle.names[seat] for seat in best),
        "points": winning_points(raid),
        "loot": _haul(raid.field, troll.carrying),
    }
    return Moment("finale", raid.round, raid, (), tuple(best), _phrase(raid.field, key, 0, **facts))


def _openings(chronicle: Chronicle) -> Iterator[Moment]:
    """The table at peace, and each troll as it is first seen: for a raid with few deeds."""
    field = chronicle.turns[0].raid.field
    yield Moment("peace", 0, new_raid(field, ()), (), (), _phrase(field, "peace", 0))
    for seat, name in enumerate(chronicle.names):
        for raid in (turn.raid for turn in chronicle.turns):
            if any(troll.seat == seat for troll in survey.on_table(raid.trolls)):
                caption = _phrase(
                    field, "entry", seat, name=name, edge=noun(raid.trolls[seat].edge)
                )
                yield Moment("entry", raid.round, raid, (), (seat,), caption)
                break


def moments(chronicle: Chronicle) -> list[Moment]:
    """In order, ending with the winner. Fewer than four only if the raid had barely begun."""
    best = _best(list(_candidates(chronicle)), MOST - 1, winners(chronicle.turns[-1].raid))
    openings = list(_openings(chronicle))[: max(0, FEWEST - 1 - len(best))]
    return _in_order(chronicle, [*openings, *best])


def shortlist(chronicle: Chronicle, most: int = 25) -> list[Moment]:
    """`moments`, and the next best for a host to choose from."""
    usual = {moment.key: moment for moment in moments(chronicle)}
    best = _best(list(_candidates(chronicle)), most - MOST, winners(chronicle.turns[-1].raid))
    more = _in_order(chronicle, [next(_openings(chronicle)), *best])
    found = {moment.key: moment for moment in more[:-1]} | usual
    finale = found.pop("finale")
    return [*sorted(found.values(), key=_place_in_play)[: most - 1], finale]


def _place_in_play(moment: Moment) -> tuple[int, ...]:
    return moment.round, *(int(n) for n in moment.key.split(".") if n.isdigit())


def _in_order(chronicle: Chronicle, found: Sequence[Moment]) -> list[Moment]:
    ordered = [*sorted(found, key=lambda moment: moment.round), _finale(chronicle)]
    named = (f"entry{m.seats[0]}" if m.kind == "entry" else m.kind for m in ordered)
    return [m._replace(key=m.key or name) for m, name in zip(ordered, named, strict=True)]
