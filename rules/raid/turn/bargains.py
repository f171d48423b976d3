"""Offering, swearing and breaking pacts. `rules.raid.pacts` says what each allows."""

from msgspec.structs import replace

from rules.raid import pacts
from rules.raid.actions import Answer, Propose
from rules.raid.events import Answered, Betrayed, Proposed
from rules.raid.turn.skirmish import Skirmish


def bargain(table: Skirmish, move: Propose | Answer) -> None:
    raid = table.frozen()
    move = pacts.answer_to(raid, move)
    pacts.check(raid, move)
    table.update(pacts=pacts.after(raid, move))
    if isinstance(move, Propose):
        table.tell(Proposed(move.seat, move.to, move.kind))
    else:
        table.tell(Answered(move.seat, move.to, move.kind, move.yes))


def betray(table: Skirmish, seat: int, victim: int) -> None:
    """A charge breaks every pact between the two, and withdraws any offer of one."""
    if not table.raid.pacts:
        return
    broken = pacts.between(table.frozen(), seat, victim)
    kept = (p for p in table.raid.pacts if p.status != "offered" or {p.by, p.to} != {seat, victim})
    table.update(
        pacts=tuple(replace(p, status="broken", traitor=seat) if p in broken else p for p in kept)
    )
    for pact in broken[-1:]:
        table.tell(Betrayed(seat, victim, pact.kind))


def lapse(table: Skirmish) -> None:
    """Offers last only for the turn."""
    table.update(pacts=tuple(p for p in table.raid.pacts if p.status in ("sworn", "broken")))
