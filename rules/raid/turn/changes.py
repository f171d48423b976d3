"""What a turn may change of each part of the state, so that mypy checks names and types."""

from typing import TypedDict

from rules.raid.orders import Order, Step
from rules.raid.rulings import Muster, Office, Verdict
from rules.raid.space.geometry import Edge, Point
from rules.raid.state import Boast, Ending, Feats, Kit, Pact, Phase, Roll, Status, Upset


class GnomeChanges(TypedDict, total=False):
    at: Point
    wounds: int
    disordered: bool
    engaged: bool
    won: bool


class TrollChanges(GnomeChanges, total=False):
    edge: Edge
    status: Status
    facing: Point
    drunk: int
    carrying: tuple[str, ...]
    earned: int
    order: Order | None
    standing: Order
    acted: bool
    waited: bool
    charged: bool
    duel: Step | None
    upset: Upset | None
    grudge: bool
    left_at: tuple[int, int]
    cravings: tuple[str, ...]
    feats: Feats
    kit: Kit
    guarding: bool
    boasts: tuple[Boast, ...]
    question: int
    disguised: int


class RaidChanges(TypedDict, total=False):
    phase: Phase
    round: int
    casualties: int
    idle_rounds: int
    added: int
    ending: Ending
    sequence: tuple[int, ...]
    alarm: bool
    sprung: tuple[str, ...]
    coming: tuple[str, ...]
    happened: tuple[str, ...]
    rolls: tuple[Roll, ...]
    pacts: tuple[Pact, ...]
    holds: tuple[Office, ...]
    drafts: tuple[Verdict, ...]
    marches: tuple[tuple[str, Muster], ...]
    village_played: bool
