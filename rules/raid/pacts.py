"""Pacts between rivals: a truce, and a share in heavy loot. Either is broken by an attack."""

from collections.abc import Iterable
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from rules.raid import survey
from rules.raid.actions import Answer, Propose
from rules.raid.orders import Order, Rival
from rules.raid.state import Loot, Pact, PactKind, Raid
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

__all__ = [
    "KINDS",
    "after",
    "answer_to",
    "between",
    "broken_by",
    "check",
    "heavy_loot",
    "in_force",
    "is_wronged",
    "last_round",
    "may_lift",
    "offers",
    "possible",
    "word_of",
]

KINDS: tuple[PactKind, ...] = get_args(PactKind)


def heavy_loot(raid: Raid) -> Loot | None:
    """What a share would be in."""
    kinds = raid.field.scenario.loot
    return next((loot for loot in raid.loot if loot.at and kinds[loot.kind].heavy), None)


def last_round(raid: Raid, pact: Pact) -> int:
    end = survey.last_round(raid)
    truce = pact.round + raid.field.scenario.brisk.truce - 1
    return min(truce, end) if pact.kind == "truce" else end


def _standing(raid: Raid, status: str) -> list[Pact]:
    return [
        pact
        for pact in raid.pacts
        if pact.status == status and raid.round <= last_round(raid, pact)
        if raid.trolls[pact.by].status == raid.trolls[pact.to].status == "raiding"
        if raid.phase != "over"
    ]


def offers(raid: Raid) -> list[Pact]:
    """Those that wait for an answer."""
    return _standing(raid, "offered")


def in_force(raid: Raid) -> list[Pact]:
    return _standing(raid, "sworn")


def between(raid: Raid, seat: int, other: int) -> list[Pact]:
    """Those in force."""
    return [pact for pact in in_force(raid) if {pact.by, pact.to} == {seat, other}]


def may_lift(raid: Raid, seat: int, other: int) -> bool:
    shares = any(pact.kind == "share" for pact in between(raid, seat, other))
    return shares or survey.are_friends(raid, seat, other)


def is_wronged(raid: Raid, seat: int, by: int) -> bool:
    return any(pact.traitor == by and seat in (pact.by, pact.to) for pact in raid.pacts)


def broken_by(raid: Raid, seat: int, order: Order, offered: bool = False) -> list[Pact]:
    """Those that any branch of the order would break. With `offered`, the seat's own offers too."""
    strikes = (step.target for step in order if step.verb in having(Trait.STRIKES))
    victims = {target.seat for target in strikes if isinstance(target, Rival)}
    binding = in_force(raid) + [pact for pact in offers(raid) if offered and pact.by == seat]
    return [p for p in binding if any({p.by, p.to} == {seat, victim} for victim in victims)]


def word_of(pacts: Iterable[Pact], seat: int) -> tuple[int, int]:
    """How many pacts this troll did not break, and how many it swore."""
    sworn = [p for p in pacts if p.status in ("sworn", "broken") and seat in (p.by, p.to)]
    return sum(pact.traitor != seat for pact in sworn), len(sworn)


def _offer_from(raid: Raid, by: int, to: int, kind: PactKind) -> Pact | None:
    return next((p for p in offers(raid) if (p.by, p.to, p.kind) == (by, to, kind)), None)


def answer_to(raid: Raid, move: Propose | Answer) -> Propose | Answer:
    """To offer what the other has offered is to accept it."""
    if isinstance(move, Propose) and _offer_from(raid, move.to, move.seat, move.kind):
        return Answer(move.seat, move.to, move.kind, True)
    return move


def check(raid: Raid, move: Propose | Answer) -> None:
    """Raises Refusal if it cannot be done now. A `seat` fact stands for its name."""
    seat, to = move.seat, move.to
    if not survey.has_guards_and_pacts(raid):
        raise Refusal("pacts.refused.not_here")
    if raid.phase == "over":
        raise Refusal("raid.over")
    if seat == to or not 0 <= to < len(raid.trolls):
        raise Refusal("pacts.refused.whom")
    for troll in (raid.trolls[seat], raid.trolls[to]):
        if troll.status != "raiding":
            raise Refusal("raid.rival_gone", seat=troll.seat)
    if isinstance(move, Answer):
        if not _offer_from(raid, to, seat, move.kind):
            raise Refusal("pacts.refused.no_offer", seat=to)
    else:
        _check_offer(raid, move)
    if isinstance(move, Propose) or move.yes:
        for troll, foe in ((raid.trolls[seat], to), (raid.trolls[to], seat)):
            if troll.duel and isinstance(troll.duel.target, Rival):
                if troll.duel.target.seat == foe:
                    raise Refusal("pacts.refused.at_blows", seat=to)


def _check_offer(raid: Raid, move: Propose) -> None:
    seat, to, kind = move.seat, move.to, move.kind
    if survey.are_friends(raid, seat, to):
        raise Refusal("pacts.refused.friend", seat=to)
    if kind == "share" and not heavy_loot(raid):
        raise Refusal("pacts.refused.nothing_to_share", seat=to)
    if any(pact.kind in (kind, "share") for pact in between(raid, seat, to)):
        raise Refusal("pacts.refused.sworn", seat=to)
    if any((p.by, p.to, p.kind, p.round) == (seat, to, kind, raid.round) for p in raid.pacts):
        raise Refusal("pacts.refused.again", seat=to)


def possible(raid: Raid, seat: int) -> list[Propose]:
    """All that this troll could offer now, the nearest rival first."""
    troll, found = raid.trolls[seat], []
    for rival in sorted(raid.trolls, key=lambda other: survey.gap(raid.field, troll, other)):
        for move in (Propose(seat, rival.seat, kind) for kind in KINDS):
            with suppress(Refusal):
                check(raid, move)
                found += [move] if answer_to(raid, move) == move else []
    return found


def after(raid: Raid, move: Propose | Answer) -> tuple[Pact, ...]:
    """The raid's pacts, once a move that has been checked is made."""
    if isinstance(move, Propose):
        return (*raid.pacts, Pact(move.kind, move.seat, move.to, raid.round))
    offer = _offer_from(raid, move.to, move.seat, move.kind)
    status = "sworn" if move.yes else "declined"
    return tuple(replace(pact, status=status) if pact == offer else pact for pact in raid.pacts)
