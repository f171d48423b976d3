"""What any computer troll does for a friend, before it thinks of its own style."""

from autoplay.raid.styles import LEAVE, loose, nearest
from rules.raid import pacts, survey
from rules.raid.forecast import dangers
from rules.raid.orders import Order, Piece, Rival, Step
from rules.raid.state import Loot, Raid, Troll

__all__ = ["friends_of", "teamwork"]


def friends_of(raid: Raid, troll: Troll) -> list[Troll]:
    """Those on the table, the nearest first. So is one that it has sworn to share a load with."""
    others = (other for other in survey.on_table(raid.trolls) if other.seat != troll.seat)
    return nearest(raid, troll, (t for t in others if pacts.may_lift(raid, troll.seat, t.seat)))


def _should_lift(raid: Raid, troll: Troll, heavy: Loot) -> bool:
    """Two with empty hands are near enough, and nothing better is left for both of them."""
    field = raid.field
    free = [t for t in (troll, *friends_of(raid, troll)) if not t.carrying]
    pair = sorted(free, key=lambda t: (survey.gap(field, t, heavy), t.seat))[:2]
    if len(pair) < 2 or troll not in pair:
        return False
    if any(survey.gap(field, t, heavy) <= field.contact for t in pair if t != troll):
        return dangers.in_reach(raid, troll, heavy)  # a friend is waiting
    if pacts.between(raid, pair[0].seat, pair[1].seat):  # it has given its word
        return True
    worths = sorted((survey.worth(field, loot.label) for loot in loose(raid)), reverse=True)
    else_had = sum(worths[: 2 * field.scenario.troll.hands])
    near = all(dangers.in_reach(raid, t, heavy) for t in pair)
    return near and field.scenario.loot[heavy.kind].carried > else_had


def teamwork(raid: Raid, troll: Troll) -> Order | None:
    """None if no friend needs anything of it."""
    field = raid.field
    if survey.burden(field, troll):
        return LEAVE
    for loot in raid.loot:
        if loot.at and field.scenario.loot[loot.kind].heavy and _should_lift(raid, troll, loot):
            return (Step("grab", Piece(loot.label)), *LEAVE)
    for friend in friends_of(raid, troll)[:1]:
        beset = friend.carrying and friend.wounds and survey.in_fight(raid, friend)
        fit = not troll.carrying and not survey.is_shaken(field, troll)
        if beset and fit and dangers.in_reach(raid, troll, friend, spare=1):
            return (Step("help", Rival(friend.seat)),)
    return None
