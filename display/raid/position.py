"""The score and the position in words."""

from collections.abc import Mapping, Sequence

import msgspec

from display.messages import capitalised
from display.nouns import noun, translated
from display.raid import pacts, special, surroundings, tale
from display.raid.cast import Cast, kind_noun, place_noun, spot
from display.raid.orders import order_text
from display.text import detail, listed, plain
from play.raid.variant import Variant
from rules.raid import legality, survey, winning
from rules.raid.space.geometry import INCH, Point
from rules.raid.state import Gnome, Loot, Raid, Troll

MOST_LISTED = 16
# Reasons that every post gives already, or that would give an order away.
_UNTOLD = ("finished", "dawn", "last_round", "courage", "alarm", "event", "pact", "guard")


def condition(cast: Cast, raid: Raid, troll: Troll, loot: bool = True) -> str:
    say, active = cast.say, troll.status == "raiding"
    parts = []
    if troll.carrying and loot:
        key = "score.carrying" if active else "score.carried_off"
        parts.append(say(key, loot=cast.pieces(troll.carrying)))
    elif not active:
        parts.append(say(f"score.{troll.status}", edge=noun(troll.edge)))
    if troll.drunk:
        parts.append(say("score.drunk", n=troll.drunk))
    if active and troll.wounds:
        parts.append(
            say("score.wounds", n=troll.wounds, most=survey.profile(raid.field, troll).stamina)
        )
    states = {
        "shaken": survey.is_shaken(raid.field, troll),
        "reeling" if survey.in_fight(raid, troll) else "disordered": troll.disordered,
        "fighting": survey.in_fight(raid, troll),
        "disguised": troll.disguised and raid.phase != "over",
        "guarding": troll.guarding and raid.phase != "over",
    }
    parts += [say(f"score.{name}") for name, holds in states.items() if holds and active]
    return "".join(map(detail, parts))


def _points(cast: Cast, raid: Raid, troll: Troll) -> str:
    """Those that nothing can take away, apart from those in hand."""
    total = survey.points(raid.field, troll)
    held = total - troll.earned if troll.status == "raiding" else 0
    if raid.phase == "over" or (total <= 0 and not held):
        return str(total)
    key = "safe" if not held else "both" if troll.earned else "in_hand"
    return cast.tell(f"score.{key}", safe=total - held, held=held)


def score_lines(cast: Cast, raid: Raid, loot: bool = True) -> list[str]:
    """By place, which equals share. With `loot`, each line says what is carried."""
    places, scores = winning.ranks(raid), survey.scores(raid)
    lines = [
        cast.tell(
            "score.line",
            place=places[troll.seat],
            troll=cast.marked(troll.seat),
            points=_points(cast, raid, troll),
            details=condition(cast, raid, troll, loot) if loot or raid.phase != "over" else "",
        )
        for troll in sorted(
            raid.trolls, key=lambda troll: (places[troll.seat], -scores[troll.seat])
        )
    ]
    return lines + special.goal_lines(cast, raid)


def where_you_stand(cast: Cast, raid: Raid, seat: int) -> str:
    troll = raid.trolls[seat]
    return cast.tell(
        "score.you",
        troll=cast.marked(seat),
        place=winning.ranks(raid)[seat],
        seats=len(raid.trolls),
        points=_points(cast, raid, troll),
        where=f" · {whereabouts(cast, troll.at)}" if troll.status == "raiding" else "",
        details=condition(cast, raid, troll),
    )


def _values(cast: Cast, brisk: bool, pairs: bool) -> list[str]:
    """Of the loot that a raid has if it is `brisk`, and if trolls can carry in `pairs`."""
    scenario = cast.field.scenario
    brought = {twist.add for twist in scenario.events.values()}
    kinds = [
        kind
        for key, kind in survey.kinds_in_play(scenario).items()
        if key in brought or ((brisk or not kind.brisk) and (pairs or not kind.heavy))
    ]
    values = [
        cast.say("score.value_shared", kind=kind_noun(kind), points=kind.carried // 2 * 2)
        if kind.heavy
        else cast.say(f"score.value_{how}", kind=kind_noun(kind), points=getattr(kind, how))
        for how in ("carried", "drunk", "bashed")
        for kind in kinds
        if getattr(kind, how) is not False
    ]
    return [*values, cast.say("score.value_gnome", points=scenario.gnome.points)]


def values_text(cast: Cast, brisk: bool = True, pairs: bool = True) -> str:
    return cast.say("score.worth", values=" · ".join(_values(cast, brisk, pairs)))


def value_lines(cast: Cast, raid: Raid) -> list[str]:
    """All that scores in this raid, but for secret cravings."""
    pairs = any(raid.field.scenario.loot[loot.kind].heavy for loot in raid.loot)
    bonuses = bonus_lines(cast) if raid.brisk else []
    return [values_text(cast, raid.brisk, pairs), *bonuses, *special.kit_lines(cast, raid)]


def lobby_values(cast: Cast, variant: Variant) -> str:
    """The same in one line, before the raid."""
    values = _values(cast, variant.brisk, variant.brisk or variant.goal != "own")
    brisk = cast.field.scenario.brisk
    bonuses = {"boasts": brisk.boast, "head_start": brisk.head_start, "getaway": brisk.getaway}
    values += [cast.say(f"lobby.{x}", points=n) for x, n in bonuses.items() if n and variant.brisk]
    return cast.say("lobby.values", values=" · ".join(values))


def bonus_lines(cast: Cast) -> list[str]:
    """What the brisk rules add to the points of this table."""
    scenario = cast.field.scenario
    bonuses = {
        "getaway": scenario.brisk.getaway,
        "head_start": scenario.brisk.head_start,
        "boasts" if scenario.gnome.points > 0 else "boasts_gently": scenario.brisk.boast,
    }
    return [cast.say(f"score.{key}", points=points) for key, points in bonuses.items() if points]


def whereabouts(cast: Cast, at: Point) -> str:
    places = cast.field.landmarks.values()
    place = min(places, key=lambda p: (p.gap(at), p.shape.area), default=None)
    if place is None or place.gap(at) > 5 * INCH:
        return cast.say("status.at", at=spot(at))
    key = "on" if place.terrain.kind == "crossing" else "inside"
    return cast.say(
        f"status.{key if place.covers(at) else 'near'}", at=spot(at), place=place_noun(place.name)
    )


def own_order_lines(cast: Cast, raid: Raid, troll: Troll) -> list[str]:
    """For that troll's player alone."""
    if troll.order:
        asked = [cast.chair("ask.waits")] if troll.question else []
        return [cast.say("status.order", order=order_text(cast, troll.order)), *asked]
    if standing := legality.still_possible(raid, troll.seat, troll.standing):
        return [cast.say("status.standing", order=order_text(cast, standing))]
    return []


def _pieces(
    cast: Cast, raid: Raid, me: Troll | None, pieces: Sequence[Sequence[Gnome | Loot]]
) -> str:
    """Each entry is a group of gnomes, or one piece of loot."""

    def far(group: Sequence[Gnome | Loot]) -> float:
        return min(survey.gap(raid.field, me, piece) for piece in group) if me else 0

    def text(group: Sequence[Gnome | Loot]) -> str:
        label = "+".join(piece.label for piece in group)
        at = min(group, key=lambda piece: far([piece])).at or (0, 0)
        if me is None:
            return f"{label} {spot(at)}"
        return surroundings.way_to(cast, me, label, at, far(group))

    shown = [text(group) for group in sorted(pieces, key=far)[:MOST_LISTED]]
    if len(pieces) > MOST_LISTED:
        shown.append(cast.say("status.more", n=len(pieces) - MOST_LISTED))
    return ", ".join(shown) or cast.say("status.none")


def status_lines(cast: Cast, raid: Raid, seat: int | None) -> list[str]:
    scenario = raid.field.scenario
    facts = {
        "title": plain(translated(scenario.title)),
        "round": raid.round,
        "rounds": survey.last_round(raid),
    }
    lines = [cast.say("status.heading", **facts)]
    me = None if seat is None else raid.trolls[seat]
    if me:
        lines += [
            cast.say("status.you", name=cast.names[me.seat]),
            *own_order_lines(cast, raid, me),
            *special.craving_lines(cast, raid, me),
        ]
    me = me if me and me.status == "raiding" else None
    if me:
        threats = surroundings.threat_lines(cast, raid, me)
        safe = [cast.say("status.safe", name=cast.names[me.seat])] * (raid.phase == "orders")
        lines += filter(None, [surroundings.nearest_text(cast, raid, me, 2)])
        lines += [surroundings.way_out_text(cast, me), *(threats or safe)]
    lines += tale.omens(cast, raid, (), mobs=not me)
    for troll in raid.trolls:
        where = whereabouts(cast, troll.at) if troll.status == "raiding" else ""
        if me and where and troll.seat != me.seat:
            gap = survey.gap(raid.field, me, troll)
            where = surroundings.way_to(cast, me, f"{where},", troll.at, gap)
        details = condition(cast, raid, troll)
        lines.append(
            cast.say("status.troll", name=cast.names[troll.seat], where=where, details=details)
        )
    lines += [*special.kit_lines(cast, raid), *pacts.standing_lines(cast, raid, grudges=True)]
    kinds: dict[str, Sequence[Sequence[Gnome | Loot]]] = {
        kind_noun(scenario.gnome, 2): survey.groups(raid.field, raid.gnomes)
    }
    for key, kind in scenario.loot.items():
        if (kind.at and not (kind.heavy or kind.brisk)) or any(
            loot.kind == key for loot in raid.loot
        ):
            kinds[kind_noun(kind, 2)] = [
                [loot] for loot in raid.loot if loot.kind == key and loot.at
            ]
    for name, pieces in kinds.items():
        text = _pieces(cast, raid, me, pieces)
        lines.append(cast.say("status.kind", kind=capitalised(name), pieces=text))
    spots = [f"{place_noun(p.name)} {spot(p.centre)}" for p in raid.field.landmarks.values()]
    places = surroundings.landmark_ways(cast, me) if me else spots
    lines.append(cast.say("status.places", places=", ".join(places[:MOST_LISTED])))
    return lines + ([cast.say("status.from_you", name=cast.names[me.seat])] if me else [])


def asked_text(cast: Cast, asked: str) -> str:
    """Why a player who keeps going is asked, as a clause."""
    key, _, rival = asked.partition(":")
    return cast.say(f"asked.{key}", other=cast.names[int(rival)] if key == "rival" else "")


def going_lines(cast: Cast, asked: Mapping[int, str | None]) -> list[str]:
    """Who is not asked in this turn, and what has interrupted the others."""
    going = listed(cast.names[seat] for seat, why in asked.items() if why is None)
    reasons = "; ".join(
        cast.say("asked.reason", name=cast.names[seat], why=asked_text(cast, why))
        for seat, why in asked.items()
        if why and why.partition(":")[0] not in _UNTOLD
    )
    parts = {"going": going, "reasons": reasons}
    return [cast.say(f"asked.{key}", names=going, reasons=reasons) for key in parts if parts[key]]


def lobby_lines(
    cast: Cast, in_turn: bool, returns: bool, brisk: bool = False, placed_for: Sequence[int] = ()
) -> list[str]:
    scenario = cast.field.scenario
    last, first = survey.longest(scenario, brisk), scenario.brisk.dawn_after
    rules_key = "classic" if not brisk else "brisk" if first < last else "brisk_fixed"
    kind = cast.say(f"lobby.{rules_key}", first=first, last=last)
    placed = listed(cast.names[seat] for seat in placed_for if not brisk)
    house = msgspec.structs.asdict(scenario.house_rules)
    rules = listed(cast.say(f"lobby.{name}") for name, on in house.items() if on)
    notes = {"in_turn": in_turn, "returns": returns, "house": rules}
    options = " ".join(cast.say(f"lobby.{key}", rules=rules) for key, on in notes.items() if on)
    placed = placed and cast.say("lobby.placed_for", names=placed)
    return [line for line in (kind, options, placed) if line]
