"""Beats into sentences."""

from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from display.messages import capitalised, phrase, phrasings
from display.nouns import noun
from display.raid.cast import Cast, inches
from display.raid.chair.telling import marched_line, ruled_lines, stunt_headline
from display.raid.orders import step_text, target_text
from display.raid.special import befell_text, craving_text
from display.raid.story import ending_text, ruling_text
from display.raid.tale.beats import WEIGHTS, Beat, beats
from display.text import clip, listed, plain
from rules.raid import events as ev

__all__ = ["LONGEST_SPEECH", "Jokes", "headline", "tell"]

LONGEST_SPEECH = 140
_STUNT = 12  # a weight: what a troll has put to the umpire makes a better headline than any less
_GAINS = {"grabs", "robs", "escapes", "lifts", "drinks", "fells", "bashes_loot"}


class Jokes:
    """One post's share of a raid's jokes. It needs no memory of the posts before it.

    Each joke belongs to one round of a raid, which its `game` picks, and is told once there. A post
    that begins no round has the `number` None, and no jokes.
    """

    def __init__(self, number: int | None = None, rounds: int = 0, game: int = 0) -> None:
        self.number, self.rounds, self.game = number, rounds, game
        self.told: set[str] = set()

    def phrasing(self, key: str, pick: int) -> tuple[str, int]:
        """The key of the words to use for this one, and which of them."""
        jokes = phrasings(f"tale.joke.{key}")
        if self.number is None or key in self.told:
            return key, pick
        self.told.add(key)
        due = (self.number + crc32(f"{key} {self.game}".encode())) % max(
            self.rounds + 1, len(jokes)
        )
        return (f"joke.{key}", due) if due < len(jokes) else (key, pick)


def _facts(cast: Cast, beat: Beat) -> dict[str, object]:
    return {
        "name": cast.names[beat.seat],
        "other": "" if beat.other is None else cast.names[beat.other],
        "loot": cast.things(beat.labels) if beat.key != "retargets" else "",
        "piece": cast.pieces(beat.labels),
        "foes": cast.gnomes(beat.n),
        "n": beat.n,
        "points": beat.points,
        "target": target_text(cast, beat.target) if beat.target else phrase("tale.the_way_out"),
        "step": step_text(cast, beat.step) if beat.step else "",
        **dict.fromkeys(("edge", "direction"), noun(beat.word)),
    }


def _clause(cast: Cast, beat: Beat, pick: int, jokes: Jokes) -> str:
    key, facts = beat.key, _facts(cast, beat)
    if key == "reels":
        key = "tumbles" if beat.points else key
        facts |= {"far": inches(beat.n), "way": cast.say(f"story.go.{beat.word}")}
    elif key == "skips":
        facts["why"] = cast.say(f"story.hitch.{beat.word}")
    elif key in ("stalls", "boasts"):
        key = f"{key}_{beat.word}"
    elif key.startswith("craves"):
        facts["craving"] = craving_text(cast, beat.word)
    elif key == "falls":
        key += beat.word + "_dropping" * bool(beat.labels)
    return cast.tell(*jokes.phrasing(f"does.{key}", pick), **facts)


def _weight(beat: Beat) -> tuple[int, int]:
    """More gnomes or more loot make a better moment."""
    more = 2 * (beat.n - 1) if beat.key == "fells" else 2 * len(beat.labels[1:])
    return WEIGHTS[beat.key] + more, beat.pick % 7


def _headline(
    cast: Cast, told: Mapping[int, Sequence[Beat]], jokes: Jokes, winners: Collection[int] = ()
) -> str:
    worthy = [
        beat for troll in told.values() for beat in troll if phrasings(f"tale.headline.{beat.key}")
    ]
    winning = [b for b in worthy if b.seat in winners and b.key in _GAINS and b.points >= 0]
    if winners and not winning:
        return cast.tell("won", count=len(winners), names=listed(cast.names[s] for s in winners))
    if not worthy:
        return ""
    betrayals = [beat for beat in worthy if beat.key == "betrays"]
    best = max(winning or betrayals or worthy, key=_weight)
    text = cast.tell(*jokes.phrasing(f"headline.{best.key}", best.pick // 2), **_facts(cast, best))
    return capitalised(text)


def headline(cast: Cast, events: Sequence[ev.Event]) -> str:
    """The best moment in a few words, or nothing if no troll had one."""
    return _headline(cast, beats(events), Jokes())


def tell(
    cast: Cast,
    events: Sequence[ev.Event],
    stand_ins: Collection[int] = (),
    speech: Mapping[int, str] = {},
    notes: Sequence[str | None] = (),
    winners: Collection[int] = (),
    bearers: Mapping[int, int] = {},
    jokes: Jokes | None = None,
    typed: Mapping[int, str] = {},
) -> list[str]:
    """The lines for these events, however many turns they span.

    `speech` and `notes` are as typed, and `notes` has one entry for each of the umpire's rulings.
    If the raid ended here, its `winners` make the headline. `bearers` is as for `beats`,
    and `typed` as in a `Turn`.
    """
    told, jokes = beats(events, bearers), jokes or Jokes()
    tame = not winners and all(WEIGHTS[b.key] < _STUNT for troll in told.values() for b in troll)
    top = (tame and stunt_headline(cast, events)) or _headline(cast, told, jokes, winners)
    lines = [f"**{top}**"] if top else []
    lines += [x for e in events if isinstance(e, ev.Ruled) for x in ruled_lines(cast, e, typed)]
    picks: dict[str, int] = {}  # trolls that do the same thing get the next phrasing
    for seat, troll in told.items():
        clauses = []
        for beat in troll:
            picks[beat.key] = picks.get(beat.key, beat.pick) + 1
            clauses.append(_clause(cast, beat, picks[beat.key], jokes))
        who, deeds = cast.billed(seat, seat in stand_ins), listed(clauses)
        said = plain(clip(speech.get(seat, ""), LONGEST_SPEECH))
        lines.append(cast.tell("spoken" if said else "sentence", who=who, deeds=deeds, said=said))
    rulings = [event for event in events if isinstance(event, ev.Umpired)]
    lines += map(ruling_text, [cast] * len(rulings), rulings, [*notes, *[None] * len(rulings)])
    lines += [marched_line(cast, event) for event in events if isinstance(event, ev.Marched)]
    befell: dict[str, ev.Befell] = {}  # one line for an event that came in both rounds
    for event in events:
        if isinstance(event, ev.Befell):
            earlier = befell[event.key].added if event.key in befell else ()
            befell[event.key] = ev.Befell(event.key, earlier + event.added)
    lines += [befell_text(cast, event) for event in befell.values()]
    return lines + [ending_text(cast, event) for event in events if isinstance(event, ev.Ended)]
