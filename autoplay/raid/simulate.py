"""Whole raids between computer trolls."""

import hashlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from autoplay.raid.pace import Pace
from autoplay.raid.players import bargain, choose
from rules.chance import SeededDice
from rules.raid import pacts, survey, winning
from rules.raid.actions import Action, Begin
from rules.raid.events import Event
from rules.raid.field import Field
from rules.raid.game import apply, awaited, new_raid
from rules.raid.space.geometry import Edge
from rules.raid.state import Ending, Goal, Raid


class Showing(NamedTuple):
    """How one troll did. A tie splits the win."""

    style: str
    edge: Edge
    score: int
    win: float
    fell: bool


class Result(NamedTuple):
    rounds: int
    ending: Ending
    seats: tuple[Showing, ...]
    pace: Pace | None = None
    goal: Goal = "own"
    tied: bool = False


def game_seed(seed: int, number: int) -> bytes:
    return hashlib.sha256(f"simulate:{seed}:{number}".encode()).digest()


def play_through(
    field: Field, styles: Sequence[str], wishes: Sequence[Edge], seed: bytes
) -> Iterator[tuple[Action, Raid]]:
    """Each action and the state after it. A stored game with this seed throws the same dice."""
    for action, raid, _ in play_out(new_raid(field, wishes), styles, seed):
        yield action, raid


def play_out(
    raid: Raid, styles: Sequence[str], seed: bytes
) -> Iterator[tuple[Action, Raid, list[Event]]]:
    """The same from any raid that has not begun, with each action's events."""
    dice, rng = SeededDice(seed, "raid"), Random(seed)
    action: Action = Begin()
    while True:
        raid, events = apply(raid, action, dice)
        yield action, raid, events
        if raid.phase == "over":
            return
        action = next_action(raid, styles, rng)


def next_action(raid: Raid, styles: Sequence[str], rng: Random) -> Action:
    """An offer is answered at once, as at a table of computers."""
    seat = next((offer.to for offer in pacts.offers(raid)), awaited(raid)[0])
    return bargain(styles[seat], raid, seat, rng) or choose(styles[seat], raid, seat, rng)


def result_of(raid: Raid, styles: Sequence[str], pace: Pace | None = None) -> Result:
    assert raid.ending, "the raid is not over"
    scores, places = survey.scores(raid), winning.places(raid)
    seats = (
        Showing(style, t.edge, score, (place == 1) / (places.count(1) or 1), t.status == "fallen")
        for style, t, score, place in zip(styles, raid.trolls, scores, places, strict=True)
    )
    tied = sum(places[team[0]] == 1 for team in winning.teams(raid)) > 1
    return Result(raid.round, raid.ending, tuple(seats), pace, raid.goal, tied)
