"""Orders to offer a player: the few most sensible, and every target for one verb."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import assert_never

from autoplay.raid.styles import (
    LEAVE,
    RALLY,
    fair_game,
    free_hands,
    loose,
    must_hurry,
    nearest,
    richest_first,
)
from autoplay.raid.teamwork import friends_of
from rules.raid import legality, survey
from rules.raid.forecast import dangers
from rules.raid.orders import WAIT, Exit, Heading, Landmark, Order, Piece, Rival, Step, Target, Verb
from rules.raid.space.geometry import EDGES, distance
from rules.raid.state import Raid, Troll
from rules.refusal import Refusal

MOST_TARGETS = 12


def _legal(raid: Raid, seat: int, orders: Iterable[Order]) -> list[Order]:
    found = []
    for order in dict.fromkeys(orders):
        with suppress(Refusal):
            legality.check_order(raid, seat, order)
            found.append(order)
    return found


def sensible(raid: Raid, seat: int) -> list[Order]:
    """The most promising first."""
    troll = raid.trolls[seat]
    if survey.in_fight(raid, troll):
        return [WAIT, *targets_for(raid, seat, "drop")]
    hurt = troll.wounds >= raid.field.scenario.troll.stamina - 1
    prizes = richest_first(raid, troll, loose(raid))[:1] + nearest(raid, troll, loose(raid))[:2]
    grabs: list[Order] = [(Step("grab", Piece(loot.label, any=True)),) for loot in prizes]
    done = hurt or not free_hands(raid, troll) or must_hurry(raid, troll)
    orders = [LEAVE] if troll.carrying and done else []
    orders += _for_friends(raid, troll)
    orders += [RALLY] * hurt + grabs[:2]
    orders += targets_for(raid, seat, "drink")[:1] + targets_for(raid, seat, "attack")[:1]
    victims = nearest(raid, troll, fair_game(raid, troll)) if free_hands(raid, troll) else []
    orders += [(Step("steal", Rival(victim.seat)),) for victim in victims[:1]]
    orders += [LEAVE] * bool(troll.carrying or not prizes) + grabs[2:] + [WAIT]
    return _legal(raid, seat, orders)


def _for_friends(raid: Raid, troll: Troll) -> list[Order]:
    friends = friends_of(raid, troll)
    beset = [t for t in friends if survey.in_fight(raid, t) and dangers.in_reach(raid, troll, t)]
    heavy = [x for x in raid.loot if x.at and raid.field.scenario.loot[x.kind].heavy]
    spare_pair = not troll.carrying and any(not friend.carrying for friend in friends)
    return [
        *((Step("help", Rival(friend.seat)),) for friend in beset[:1]),
        *((Step("grab", Piece(loot.label)),) for loot in heavy[:1] if spare_pair),
    ]


def targets_for(raid: Raid, seat: int, verb: Verb) -> list[Order]:
    """One-step orders with this verb, the nearest target first."""
    orders = ((Step(verb, target),) for target in _targets(raid, seat, verb))
    return _legal(raid, seat, orders)[:MOST_TARGETS]


def _targets(raid: Raid, seat: int, verb: Verb) -> Sequence[Target | None]:
    troll = raid.trolls[seat]
    held = [Piece(label) for label in troll.carrying]
    loot = [Piece(piece.label) for piece in nearest(raid, troll, raid.loot) if piece.at]
    gnomes = [Piece(gnome.label) for gnome in nearest(raid, troll, raid.gnomes)]
    rivals = [t for t in nearest(raid, troll, survey.on_table(raid.trolls)) if t.seat != seat]
    places = sorted(raid.field.landmarks.values(), key=lambda p: distance(p.centre, troll.at))
    marks = [Landmark(place.key) for place in places]
    match verb:
        case "go":
            return [*marks[: MOST_TARGETS - len(EDGES)], *(Heading(edge) for edge in EDGES)]
        case "climb":
            return marks
        case "attack":
            return [*gnomes[:6], *(Rival(rival.seat) for rival in rivals[:3]), *loot]
        case "grab":
            return [Piece(piece.label, any=True) for piece in loot]
        case "drink":
            return [*held, *loot]
        case "drop":
            return [*held, None] if len(held) > 1 else held
        case "steal":
            return [Rival(rival.seat) for rival in rivals if rival.carrying]
        case "give":
            takers = [rival for rival in rivals if free_hands(raid, rival)]
            return [Rival(taker.seat, label) for taker in takers for label in troll.carrying]
        case "help":
            return [
                Rival(t.seat) for t in sorted(rivals, key=lambda t: not survey.in_fight(raid, t))
            ]
        case "leave":
            return [None, *(Exit(edge) for edge in raid.field.exits)]
        case "rally" | "wait" | "guard":
            return [None]
        case _:
            assert_never(verb)
