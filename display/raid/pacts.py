"""Pacts in words."""

from display.raid.cast import Cast, kind_noun
from display.text import say, unmark
from rules.raid import pacts, survey
from rules.raid.actions import Answer, Propose
from rules.raid.orders import Order
from rules.raid.state import Pact, Raid

__all__ = ["breach_lines", "label", "move_label", "outcome_lines", "record_lines", "standing_lines"]

MOST_LINES = 8


def _say(cast: Cast, raid: Raid, key: str, pact: Pact) -> str:
    kinds = raid.field.scenario.loot
    heavy = pacts.heavy_loot(raid) or next((x for x in raid.loot if kinds[x.kind].heavy), None)
    traitor = pact.by if pact.traitor is None else pact.traitor
    return cast.pact(
        f"{key}.{pact.kind}",
        by=cast.names[pact.by],
        to=cast.names[pact.to],
        traitor=cast.names[traitor],
        wronged=cast.names[pact.by + pact.to - traitor],
        last=pacts.last_round(raid, pact),
        loot=kind_noun(kinds[heavy.kind]) if heavy else "",
    )


def label(cast: Cast, raid: Raid, key: str, pact: Pact) -> str:
    """For a button. `key` is propose, accept or accept_as."""
    return unmark(_say(cast, raid, key, pact))


def move_label(cast: Cast, raid: Raid, move: Propose | Answer) -> str:
    if isinstance(move, Propose):
        return label(cast, raid, "propose", Pact(move.kind, move.seat, move.to, raid.round))
    if move.yes:
        return label(cast, raid, "accept", Pact(move.kind, move.to, move.seat, raid.round))
    return unmark(cast.pact("panel.decline", by=cast.names[move.to]))


def standing_lines(
    cast: Cast, raid: Raid, seat: int | None = None, grudges: bool = False
) -> list[str]:
    """The offers and pacts of one seat, or of all. With `grudges`, the broken ones that matter."""
    present = {troll.seat for troll in survey.on_table(raid.trolls)}
    shown = ("declined", "broken") if grudges else ("declined",)
    past = [p for p in raid.pacts if p.status in shown and {p.by, p.to} <= present]
    found = [*pacts.offers(raid), *pacts.in_force(raid), *past] if raid.phase != "over" else []
    lines = (_say(cast, raid, p.status, p) for p in found if seat in (None, p.by, p.to))
    return list(dict.fromkeys(lines))[:MOST_LINES]


def outcome_lines(cast: Cast, raid: Raid, move: Propose | Answer) -> list[str]:
    """For the player who has just made this move, in the position that followed."""
    theirs = [p for p in raid.pacts if {p.by, p.to} == {move.seat, move.to} and p.kind == move.kind]
    if not theirs:
        return []
    pact, lines = theirs[-1], [_say(cast, raid, theirs[-1].status, theirs[-1])]
    if pact.status == "offered":
        lines.append(cast.pact("panel.lapses"))
    if (pact.status, pact.kind) == ("sworn", "share") and (heavy := pacts.heavy_loot(raid)):
        lines.append(cast.pact("panel.to_lift", label=heavy.label))
    if pact in pacts.broken_by(raid, move.seat, raid.trolls[move.seat].order or (), offered=True):
        key = "would_break" if pact.status == "offered" else "order_breaks"
        lines.append(cast.pact(f"panel.{key}", name=cast.names[move.to]))
    return lines


def breach_lines(cast: Cast, raid: Raid, seat: int, order: Order) -> list[str]:
    lines = (
        cast.pact(
            "panel.breaks" if pact.status == "sworn" else "panel.would_break",
            name=cast.names[pact.by + pact.to - seat],
        )
        for pact in pacts.broken_by(raid, seat, order, offered=True)
    )
    return list(dict.fromkeys(lines))


def record_lines(kept: int, sworn: int) -> list[str]:
    if sworn == 1:
        return [say("pacts.record.one_kept" if kept else "pacts.record.one_broken")]
    return [say("pacts.record.kept", kept=kept, sworn=sworn)] if sworn else []
