"""Offers as a player weighs them: points, chances and dangers. Runs in a worker."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from display.messages import capitalised
from display.raid.cast import Cast, percent
from display.raid.orders import in_turn, order_text, step_text, target_text
from display.raid.pacts import breach_lines
from display.raid.prospects.risks import risk_text
from display.text import clip, listed, plain, unmark
from play.raid import offers
from play.raid.offers import Temper
from rules.raid import events as ev
from rules.raid import pacts, survey
from rules.raid.forecast import dangers
from rules.raid.forecast.preview import Preview, preview
from rules.raid.orders import GUARD, WAIT, Order, Piece, Rival, Step, Target, Verb
from rules.raid.space.geometry import Point
from rules.raid.state import Loot, Raid
from rules.raid.verbs import Trait, having

__all__ = [
    "MOST_OFFERS",
    "Menu",
    "Offer",
    "leaving_warnings",
    "menu_for",
    "second_thoughts",
    "table_warnings",
    "weigh",
]

MOST_OFFERS = 4  # beside Wait
LONGEST = 44  # letters of an order on a button
RISKY = 0.05  # a chance of falling that is worth a warning


class Offer(NamedTuple):
    order: Order
    label: str
    warnings: list[str]
    achieves: bool  # something of it could be done this turn
    finishes: bool  # all of it could
    rash: bool  # it cannot be taken back, and looks like a slip
    race: str = ""  # who else could get its loot, where another piece would do as well
    temper: Temper | None = None  # where the rules have all three
    risk: str = ""  # a line that gives its temper and what it risks
    last: str = ""  # the warning that a rival could get the last of its loot
    in_time: bool = True
    sound: bool = True  # a good player might choose it, so it may be green
    final: bool = False  # it may end a daily's one try, so a tap on it is asked about


class Menu(NamedTuple):
    offers: list[Offer]
    targets: list[Offer]

    @property
    def warnings(self) -> list[str]:
        """The few that are worth reading, each once."""
        warned = {_aim(o) for o in self.offers if not o.race and o.order[0].verb != "go"}
        races = [offer.race for offer in self.offers if offer.race and _aim(offer) not in warned]
        gravest = sorted(self.offers, key=lambda offer: not offer.final)
        dangers = dict.fromkeys(warning for offer in gravest for warning in offer.warnings)
        if risks := [offer.risk for offer in self.offers if offer.risk]:
            told = {offer.last for offer in self.offers}
            return risks + [danger for danger in dangers if danger not in told][:2]
        return [*races[:1], *dangers][:3]

    def aims(self, raid: Raid) -> list[Point]:
        """Where the offers' targets are, so that the picture can show them all."""
        targets = (step.target for offer in self.offers for step in offer.order)
        found = (
            raid.trolls[aim.seat] if isinstance(aim, Rival) else survey.find(raid, aim.label)
            for aim in targets
            if isinstance(aim, Piece | Rival)
        )
        return [piece.at for piece in found if piece and piece.at]


def leaving_warnings(cast: Cast, raid: Raid, seat: int, order: Order) -> list[str]:
    """For an order that leaves with nothing, or with a free hand and loot lying close."""
    verbs, troll = [step.verb for step in order], raid.trolls[seat]
    if "leave" not in verbs or "grab" in verbs[: verbs.index("leave")]:
        return []
    lines = [] if troll.carrying else [cast.say("offer.empty_handed")]
    move = raid.field.troll_ground.move
    near = [loot.label for loot in raid.loot if survey.gap(raid.field, troll, loot) <= 2 * move]
    dropped = [label for label in near if Piece(label) in (s.target for s in troll.standing)]
    close = dropped or [
        loot.label for loot in raid.loot if survey.gap(raid.field, troll, loot) <= move / 2
    ]
    if close and survey.free_hands(raid.field, troll):
        lines.append(cast.say("offer.left_behind", pieces=cast.pieces(close[:3])))
    return lines


def _slips(cast: Cast, raid: Raid, seat: int, order: Order) -> list[str]:
    return breach_lines(cast, raid, seat, order) + leaving_warnings(cast, raid, seat, order)


def _ending_early(cast: Cast, raid: Raid, order: Order) -> list[str]:
    early = raid.daily and order[-1].verb == "leave" and raid.round < survey.last_round(raid)
    return [cast.say("offer.one_try")] if early else []


def second_thoughts(cast: Cast, raid: Raid, seat: int, order: Order) -> list[str]:
    """Why a tap on this order is asked about first."""
    return _slips(cast, raid, seat, order) + _ending_early(cast, raid, order)


def _strands(raid: Raid) -> bool:
    return raid.field.scenario.exits.must_leave and raid.round >= survey.last_round(raid)


def table_warnings(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> Iterator[str]:
    """What the table's own rules and the goal make of this order."""
    troll, gnome = raid.trolls[seat], raid.field.scenario.gnome
    verbs, aim = {step.verb for step in order}, order[-1].target
    stops = [replace(troll, at=reach.at) for reach in seen.reaches if reach.chance]
    yield from _ending_early(cast, raid, order) if seen.chance else ()
    if seen.fight and not isinstance(aim, Rival) and gnome.points < 0:
        yield cast.special("warning.costs", points=-gnome.points)
    if any(survey.within_hearing(raid, stop) for stop in stops):
        yield cast.special("warning.wakes" if seen.fight or seen.bash else "warning.heard")
    if _strands(raid) and "leave" not in verbs and (troll.carrying or "grab" in verbs):
        yield cast.special("warning.stranded")
    if isinstance(aim, Rival) and verbs & {*having(Trait.STRIKES)} and raid.goal == "teams":
        if survey.are_friends(raid, seat, aim.seat):
            yield cast.special("warning.friend", name=cast.names[aim.seat])
    if any(isinstance(event, ev.Gripped) for reach in seen.reaches for event in reach.events):
        others = (other.seat for other in survey.on_table(raid.trolls) if other.seat != seat)
        helped = any(pacts.may_lift(raid, seat, other) for other in others)
        alone = helped or not survey.has_guards_and_pacts(raid)
        yield cast.special("warning.alone" if alone else "warning.no_partner")


def _contest(cast: Cast, raid: Raid, seat: int, step: Step) -> tuple[str, bool]:
    """Who could be first to this step's loot, and whether there is more to fall back on."""
    loot = survey.find(raid, step.target.label) if isinstance(step.target, Piece) else None
    if offers.heavy_in(raid, (step,)):  # whoever else gets there is a help
        return "", True
    if isinstance(loot, Loot) and isinstance(step.target, Piece) and step.verb != "go":
        if rivals := dangers.rivals_for(raid, seat, loot):
            spare = step.target.any and len(survey.of_kind(raid, loot.label)) > 1
            names, piece = listed((cast.names[r] for r in rivals), "or"), cast.piece(loot.label)
            key = "offer.contested" if spare else "offer.last"
            return cast.say(key, names=names, piece=piece), spare
    return "", True


def _warnings(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> Iterator[str]:
    if seen.mob and raid.round < survey.last_round(raid):
        yield cast.say("offer.mob", foes=cast.gnomes(len(seen.mob.labels)))
    if seen.fight and seen.fight.falls >= RISKY:
        key = "offer.may_fall_here" if order == WAIT else "offer.may_fall"
        what = unmark(order_text(cast, order))
        yield cast.say(key, order=what, chance=percent(seen.fight.falls))
    yield from table_warnings(cast, raid, seat, order, seen)
    yield from leaving_warnings(cast, raid, seat, order)


def _gain(raid: Raid, seat: int, events: Sequence[ev.Event]) -> int:
    held, earned = set(raid.trolls[seat].carrying), 0
    for event in events:
        match event:
            case ev.Grabbed(_, label) | ev.Lifted(_, _, label):
                held.add(label)
            case ev.Gave(_, _, label):
                held.discard(label)
            case ev.Dropped(_, labels):
                held -= set(labels)
            case ev.Drank(_, label, points):
                held.discard(label)
                earned += points
            case ev.Left(bonus=bonus) | ev.Boasted(points=bonus):
                earned += bonus
    before = raid.trolls[seat].carrying
    if _strands(raid):
        held, before = held if any(isinstance(e, ev.Left) for e in events) else set(), ()
    worth = [sum(survey.worth(raid.field, x) for x in hands) for hands in (held, before)]
    return earned + worth[0] - worth[1]


def _later(cast: Cast, in_time: bool, points: int) -> str:
    """No points are promised that the best of rolls could not bring before the end."""
    key = "offer.too_late" if not in_time else "offer.later" if points else "offer.far"
    return cast.say(key, points=points)


def _prospects(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> list[str]:
    """What it would bring, and the chance of that in this turn."""
    say, last = cast.say, order[-1]
    if not seen.reaches:
        return [say("offer.blunder", chance=percent(seen.blunder))] if seen.blunder else []
    if seen.fight:
        points = round(float(seen.fight.dealt) * raid.field.scenario.gnome.points)
        points += survey.for_boasting(raid, raid.trolls[seat], "fell") * bool(points)
        if isinstance(last.target, Rival) and last.verb != "help":
            loot = raid.trolls[last.target.seat].carrying if last.verb == "steal" else ()
            points = max((survey.loot_kind(raid.field, label).carried for label in loot), default=0)
            points += survey.for_boasting(raid, raid.trolls[seat], "rob") * bool(loot)
        points += seen.gain  # of the steps before the fight
        if seen.chance:
            chance = percent(seen.chance * seen.fight.win)
            return [say("offer.gain" if points else "offer.win", points=points, chance=chance)]
        return [_later(cast, offers.in_time(raid, seat, order, seen), points)]
    if seen.bash and seen.chance and isinstance(last.target, Piece) and raid.brisk:
        points = seen.gain + survey.loot_kind(raid.field, last.target.label).bashed
        chance = percent(seen.chance * seen.bash)
        return [say("offer.gain", points=points, chance=chance)]
    if (heavy := offers.heavy_in(raid, order)) and not raid.trolls[seat].carrying:
        return [say("offer.shared", points=survey.worth(raid.field, heavy))]
    levels: dict[int, float] = {}
    for reach in seen.reaches:
        if gain := _gain(raid, seat, reach.events):
            levels.setdefault(gain, float(sum(r.chance for r in seen.reaches[reach.actions :])))
    most = {chance: points for points, chance in levels.items() if chance}
    gains = [say("offer.gain", points=n, chance=percent(p)) for p, n in most.items()]
    if raid.daily and (gains or seen.chance):  # whose roll is known
        gain = _gain(raid, seat, next(reach for reach in seen.reaches if reach.chance).events)
        return [say("offer.certain", points=gain)] if gain else []
    if gains:
        return gains[:2]
    if seen.chance:
        return [percent(seen.chance)]
    return [_later(cast, offers.in_time(raid, seat, order, seen), seen.gain)]


def _short(cast: Cast, order: Order) -> str:
    """A second grab needs no verb of its own."""
    parts = [
        target_text(cast, step.target)
        if step.target and before and before.verb == step.verb == "grab" and not step.when
        else step_text(cast, step)
        for before, step in zip((None, *order), order, strict=False)
    ]
    words = unmark(in_turn(parts))
    if len(words) > LONGEST and len(parts) > 2:  # how it ends matters most
        return unmark(cast.say("offer.first_and_last", first=parts[0], last=parts[-1]))
    return words


def _fitted(cast: Cast, order: Order, words: str) -> str:
    """Labels will do for pieces, where a cut would lose a verb that comes last."""
    for step in reversed(order):
        if len(words) > LONGEST and isinstance(step.target, Piece):
            words = words.replace(unmark(cast.piece(step.target.label)), step.target.label)
    return clip(capitalised(words), LONGEST)


def weigh(cast: Cast, raid: Raid, seat: int, order: Order, known: int = 0) -> Offer | None:
    """None if it could not even be begun. The label leaves out the first `known` steps."""
    seen = preview(raid, seat, order)
    if len(seen.skipped) >= len(order) - known:
        return None
    words = _short(cast, order[known:] or order)
    if order == WAIT and survey.in_fight(raid, raid.trolls[seat]):
        words = cast.say("button.fight_on")
    words = cast.say("offer.then", order=words) if 0 < known < len(order) else words
    race, spare = _contest(cast, raid, seat, order[0])
    warnings = [*([] if spare else [race]), *_warnings(cast, raid, seat, order, seen)]
    label = " · ".join([_fitted(cast, order, words), *_prospects(cast, raid, seat, order, seen)])
    deeds = [e for r in seen.reaches if r.chance for e in r.events if isinstance(e, ev.DEEDS)]
    rash, in_time = bool(_slips(cast, raid, seat, order)), offers.in_time(raid, seat, order, seen)
    offer = Offer(order, label, warnings, bool(deeds), seen.chance > 0, rash, race if spare else "")
    final = bool(seen.chance and _ending_early(cast, raid, order))
    offer = offer._replace(in_time=in_time, sound=in_time and not rash, final=final)
    if known or order == WAIT or not _has_tempers(raid, seat):
        return offer
    temper, risk = offers.temper_of(order), risk_text(cast, raid, seat, order, seen)
    sound = offer.sound and offers.is_sound(raid, seat, order)
    key = "timid" if temper == "safe" and not sound else temper
    line = cast.say(f"offer.kind.{key}", order=plain(_short(cast, order)), risk=risk)
    return offer._replace(temper=temper, risk=line, last="" if spare else race, sound=sound)


def _has_tempers(raid: Raid, seat: int) -> bool:
    return survey.has_guards_and_pacts(raid) and not survey.in_fight(raid, raid.trolls[seat])


def _marked(cast: Cast, found: Sequence[Offer]) -> list[Offer]:
    """A danger that every offer shares is no reason to choose between them."""
    shared = {w for w in found[0].warnings if all(w in o.warnings for o in found)} if found else ()
    return [
        offer._replace(label=f"{offer.label} ⚠️")
        if any(warning not in shared for warning in offer.warnings) or offer.rash
        else offer
        for offer in found
    ]


def _aim(offer: Offer) -> Target | None:
    return _gist(offer.order)[0].target


def _gist(order: Order) -> Order:
    """The same for two orders that differ only in whether another piece would do."""
    return tuple(
        replace(step, target=Piece(step.target.label)) if isinstance(step.target, Piece) else step
        for step in order
    )


def _distinct(orders: Sequence[Order]) -> list[Order]:
    distinct: dict[Order, Order] = {}
    for order in orders:
        distinct.setdefault(_gist(order), order)
    return list(distinct.values())


def _varied(
    orders: list[Order], first: Sequence[Order], weighed: Callable[[Order], Offer | None]
) -> list[Offer]:
    """Only those that are picked are weighed, and one that will not do makes way for the next."""
    weighed = cache(weighed)
    while True:
        given = len(list(takewhile(lambda order: order in first, orders)))
        picked = offers.one_of_each(orders, given, MOST_OFFERS)
        found = {order: offer for order in picked if (offer := weighed(order))}
        if [offer.order for offer in found.values()] == picked:
            return list(found.values())
        kept = (order for order in orders if order in found or order not in picked)
        orders = _distinct([found[order].order if order in found else order for order in kept])


def _each_once(found: Iterable[Offer]) -> Iterator[Offer]:
    """Two orders that were cut short may have become the same."""
    seen = set()
    for offer in found:
        if (gist := _gist(offer.order)) not in seen:
            seen.add(gist)
            yield offer


def menu_for(
    raid: Raid,
    names: Sequence[str],
    seat: int,
    first: Sequence[Order] = (),
    draft: Order = (),
    verb: Verb | None = None,
) -> Menu:
    """The offers, `first` before the rest, and with `verb` every target for it.

    With a `draft`, it is the first offer and all the others go on from it.
    """
    cast = Cast(raid.field, names)

    def weighed(orders: Sequence[Order]) -> Iterator[Offer]:
        found = (weigh(cast, raid, seat, o, len(draft) * (o != draft)) for o in _distinct(orders))
        return filter(None, found)

    def wanted(order: Order) -> Offer | None:
        """As much of it as there is time for, if that can score."""
        if not (offer := next(weighed([order]), None)) or offers.repeats(order):
            return None
        if order == draft:
            return offer
        if offer.in_time:
            return offer if offers.can_score(raid, seat, order) else None
        shorter = order[:-1]
        return wanted(shorter) if len(shorter) > len(draft) and shorter != GUARD else None

    if draft or not _has_tempers(raid, seat):
        orders = (
            [draft, *offers.next_steps(raid, seat, draft)] if draft else offers.plans(raid, seat)
        )
        found = map(wanted, _distinct([order for order in (*first, *orders) if order != WAIT]))
        chosen = list(islice(_each_once(filter(None, found)), MOST_OFFERS))
    else:
        orders = [order for order in (*first, *offers.candidates(raid, seat)) if order != WAIT]
        chosen = _varied(_distinct(orders), first, wanted)
    # Whoever taps the first button should not be running off with a trifle.
    chosen.sort(key=lambda o: o.temper == "safe" and not o.sound and o.order not in first)
    chosen.sort(key=lambda offer: offer.rash and offer.order != draft)
    waiting = [] if draft else list(weighed([WAIT]))
    fighting = survey.in_fight(raid, raid.trolls[seat])
    if fighting and waiting:  # dropping something is no way out of it, and its danger is told once
        danger = waiting[0].warnings
        chosen = [o._replace(warnings=danger) if o.order[-1].verb == "drop" else o for o in chosen]
    ahead = fighting or all(offer.rash for offer in chosen)
    targets = list(weighed(offers.next_steps(raid, seat, draft, verb))) if verb else []
    shown = waiting + chosen if ahead else chosen + waiting
    return Menu(_marked(cast, shown), _marked(cast, targets))
