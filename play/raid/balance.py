"""How fair a scenario is, found by letting computer trolls play it many times."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple, cast

from autoplay.raid.pace import Pace, Stopwatch
from autoplay.raid.players import STYLES
from autoplay.raid.simulate import Result, Showing, game_seed, play_out, result_of
from play.core import actions, proof
from play.core.game import Who
from play.core.kind import Options
from play.raid.kind import KIND
from play.raid.variant import Variant, kit_options
from play.seating import lobby, seats
from rules.raid.actions import Action
from rules.raid.events import Event
from rules.raid.field import Field
from rules.raid.space.geometry import EDGES, Edge
from rules.raid.state import Ending, Goal, Kit, Raid
from rules.raid.winning import Difficulty
from rules.refusal import Refusal

YARDSTICK = "greedy"
PARTY = 4
SHORT_RUN = 1000  # games at most

SEAT_SPREAD = 0.2  # of a fair share: with four trolls, 20% to 30% of the wins
EDGE_LEAD = 0.25
FALLS = (0.2, 0.6)
ROUNDS = (6, 12)


class Trial(NamedTuple):
    """With `rotate`, the styles move on by one seat each game.

    Without `wishes`, the seats ask for the edges that they would in a lobby.
    """

    field: Field
    styles: tuple[str, ...]
    seed: int = 0
    rotate: bool = False
    wishes: tuple[Edge, ...] = ()
    brisk: bool = False
    goal: Goal = "own"
    difficulty: Difficulty = "middle"
    cravings: bool = False
    kits: tuple[Kit, ...] = ()

    def wish(self, seat: int) -> Edge:
        return self.wishes[seat] if self.wishes else cast(Edge, KIND.usual_wish(seat))

    def seated(self, number: int) -> tuple[str, ...]:
        turn = -number % len(self.styles) if self.rotate else 0
        return self.styles[turn:] + self.styles[:turn]

    def play(self, number: int) -> Iterator[tuple[Action, Raid]]:
        return ((action, raid) for action, raid, _ in self.play_out(number))

    def play_out(self, number: int) -> Iterator[tuple[Action, Raid, list[Event]]]:
        wishes = [self.wish(seat) for seat in range(len(self.styles))]
        raid = KIND.new(self.field.document, self.options, wishes)
        return play_out(raid, self.seated(number), game_seed(self.seed, number))

    @property
    def options(self) -> Options:
        variant = Variant(self.brisk, self.goal, self.difficulty, self.cravings)
        return variant.options | (kit_options(self.kits) if self.kits else {})


class Share(NamedTuple):
    """The average troll of one seat, edge or style."""

    trolls: int
    mean_score: float
    win_rate: float
    fall_rate: float


class Tempo(NamedTuple):
    """How lively the games were. docs/performance.md defines each measure."""

    deeds: float
    droughts: float
    waits: float
    ties: float
    level: float = 0
    commonest: float = 0


class Balance(NamedTuple):
    games: int
    mean_rounds: float
    lengths: dict[int, int]  # games by their last round
    endings: dict[Ending, int]
    any_fell: float  # the share of games
    fell: float  # the share of trolls
    by_seat: list[Share]
    by_edge: dict[Edge, Share]
    by_style: dict[str, Share]
    pace: Tempo | None = None
    points_from: dict[str, float] | None = None  # shares of fighting, loot and drink
    clan_wins: float | None = None
    quarrels: float = 0  # the share of games with a fight between trolls

    @property
    def edge_lead(self) -> float:
        """How far the best edge's score is above the worst's."""
        scores = [share.mean_score for share in self.by_edge.values()]
        if min(scores) <= 0:
            return 0.0 if max(scores) == min(scores) else float("inf")
        return max(scores) / min(scores) - 1


Aim = Literal["seats", "edges", "falls", "rounds"]


def line_up(field: Field, trolls: int | None = None, styles: Sequence[str] = ()) -> tuple[str, ...]:
    """A style for each seat. Too few styles are used again in turn."""
    most = field.scenario.seats
    for style in styles:
        if style not in STYLES:
            raise Refusal("balance.unknown_style", style=style, styles=tuple(STYLES))
    if trolls is None:
        trolls = len(styles) if len(styles) > 1 else min(PARTY, most)
    if not 1 <= trolls <= most:
        raise Refusal("balance.seats", asked=trolls, most=most)
    if len(styles) > trolls:
        raise Refusal("balance.too_many_styles", styles=len(styles), seats=trolls)
    styles = styles or [YARDSTICK]
    return tuple(styles[seat % len(styles)] for seat in range(trolls))


def results(trial: Trial, games: int, seconds: float = float("inf")) -> Iterator[Result]:
    """When the time is up, the game in hand is given up."""
    stop = time.monotonic() + seconds
    for number in range(games):
        stopwatch = Stopwatch()
        for action, raid, events in trial.play_out(number):
            stopwatch.watch(action, raid, events)
            if raid.phase == "over":
                yield result_of(raid, trial.seated(number), stopwatch.pace)
            if time.monotonic() > stop:
                return


def _share(trolls: Sequence[Showing]) -> Share:
    score, win, fell = zip(*((t.score, t.win, t.fell) for t in trolls), strict=True)
    return Share(len(trolls), fmean(score), fmean(win), fmean(fell))


def weigh(played: Iterable[Result]) -> Balance:
    """Needs at least one game."""
    games = list(played)
    trolls = [troll for game in games for troll in game.seats]
    edges, styles = defaultdict(list), defaultdict(list)
    for troll in trolls:
        edges[troll.edge].append(troll)
        styles[troll.style].append(troll)
    return Balance(
        len(games),
        fmean(game.rounds for game in games),
        dict(sorted(Counter(game.rounds for game in games).items())),
        dict(Counter(game.ending for game in games).most_common()),
        fmean(any(troll.fell for troll in game.seats) for game in games),
        fmean(troll.fell for troll in trolls),
        [_share(seat) for seat in zip(*(game.seats for game in games), strict=True)],
        {edge: _share(edges[edge]) for edge in EDGES if edge in edges},
        {style: _share(showings) for style, showings in styles.items()},
        _tempo(games),
        _points_from(games),
        fmean(any(t.win for t in game.seats) for game in games)
        if games[0].goal == "clan"
        else None,
        fmean(bool(game.pace and game.pace.quarrels) for game in games),
    )


def _totals(game: Result) -> list[int]:
    """Each side's score. A troll with no partner counts double."""
    scores = [troll.score for troll in game.seats]
    if game.goal != "teams":
        return scores
    pairs = [scores[first : first + 2] for first in range(0, len(scores), 2)]
    return [sum(pair) * 2 // len(pair) for pair in pairs]


def _tempo(games: Sequence[Result]) -> Tempo:
    paces = [game.pace or Pace() for game in games]
    tops = [sorted(_totals(game), reverse=True) for game in games]
    return Tempo(
        sum(pace.deeds for pace in paces) / (sum(pace.turns for pace in paces) or 1),
        sum(len(pace.droughts) for pace in paces) / sum(len(game.seats) for game in games),
        fmean(pace.waits for pace in paces),
        fmean(game.tied for game in games),
        fmean(scores[1:2] == scores[:1] for scores in tops),
        Counter(scores[0] for scores in tops).most_common(1)[0][1] / len(games),
    )


def _points_from(games: Sequence[Result]) -> dict[str, float]:
    points = {
        source: max(0, sum(game.pace.points[source] for game in games if game.pace))
        for source in ("fighting", "loot", "drink")
    }
    return {source: count / (sum(points.values()) or 1) for source, count in points.items()}


def fair_wins(party: int) -> tuple[float, float]:
    return (1 - SEAT_SPREAD) / party, min(1.0, (1 + SEAT_SPREAD) / party)


def aims_met(balance: Balance) -> dict[Aim, bool]:
    """What the built-in scenarios are tuned to, with `greedy` in every seat."""
    low, high = fair_wins(len(balance.by_seat))
    return {
        "seats": all(low <= seat.win_rate <= high for seat in balance.by_seat),
        "edges": balance.edge_lead < EDGE_LEAD,
        "falls": FALLS[0] <= balance.any_fell <= FALLS[1],
        "rounds": ROUNDS[0] <= balance.mean_rounds <= ROUNDS[1],
    }


def export(trial: Trial, number: int) -> bytes:
    """One game of the trial, as `/export` would give it."""
    game = lobby.new_game(KIND.name, trial.field.document, trial.options, Who(0, 0), 0)
    game.seed = game_seed(trial.seed, number)
    for style in trial.seated(number):
        seat = seats.seat_computer(game, style)
        game.table.seats[seat].wish = trial.wish(seat)
    game.begin()
    for action, _ in trial.play(number):
        by: Literal["computer", "host"] = "computer" if game.table.entries else "host"
        actions.record(game, action, game.work_out(action), by, now=0)
    return proof.document(game, [entry for entry, _ in game.unsaved.entries], {})
