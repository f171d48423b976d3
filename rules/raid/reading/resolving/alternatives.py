"""The other orders that a doubtful message may have meant, for the buttons."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, zip_longest

from rules.raid import legality, survey
from rules.raid.orders import WAIT, Exit, Heading, Order, Piece, Rival, Step, Verb
from rules.raid.reading.resolving import bans
from rules.raid.reading.resolving.deeds import MOVING
from rules.raid.reading.resolving.doubts import left_out, may_mean_leaving
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.drafter import ENDING
from rules.raid.reading.resolving.search import MOST_OPTIONS, rank
from rules.raid.reading.said import Deed, Said, Thing
from rules.raid.space.geometry import EDGES
from rules.raid.state import Raid
from rules.raid.turn import conditions
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

__all__ = ["Offers"]

_MOST_VARIANTS = 4  # of each sort, so that a long message is still read quickly
_LIKELIEST = ("label", "kind", "drink", "gnome", "guard", "home", "place", "seat")
_LEAVE = Step("leave")


class Offers:
    """Every order that it gives is legal, and keeps to what the message forbids."""

    def __init__(self, said: Said, raid: Raid, seat: int) -> None:
        self.said, self.raid, self.seat = said, raid, seat
        self.troll = raid.trolls[seat]

    def beside(self, readings: tuple[Order, ...], draft: Draft) -> tuple[Order, ...]:
        """The best reading, whose draft this is, and up to two more."""
        order, said = readings[0], self.said
        exits = self._exits(order, may_mean_leaving(order, said, draft))
        nearby = chain(readings[1:], exits, _shorter(order))
        likeliest = _in_turn(nearby, self._elsewhere(order, draft))
        usual = self._about(said.named, order) if order[-1].verb == "go" else ()
        return self._best(readings, likeliest, islice(usual, 1), self._other_verbs(order))

    def after(self, readings: tuple[Order, ...], draft: Draft) -> tuple[Order, ...]:
        """Readings that are as likely as each other, and then any more that there is room for."""
        return self._best(readings, readings, self._elsewhere(readings[0], draft))

    def in_place_of_a_refusal(self) -> tuple[Order, ...]:
        """None at all if the message speaks of nothing that can be acted on."""
        said = self.said
        if survey.in_fight(self.raid, self.troll):
            drops = [(Step("drop", Piece(label)),) for label in self.troll.carrying]
            return self._best((), self._fewer_deeds(), [WAIT], drops)
        things = [thing for thing in said.named if thing.what != "seat"]
        found = self._best(
            (), self._remarks_as_deeds(), _in_turn(self._fewer_deeds(), self._about(things, ()))
        )
        if not found and not (self.troll.carrying and any(d.verb in MOVING for d in said.deeds)):
            return ()
        seats = self._about([thing for thing in said.named if thing.what == "seat"], ())
        home = [(_LEAVE,)] if self.troll.carrying else []
        others = self._other_verbs(found[0]) if found else ()
        return self._best(found, found, seats, others, home, [WAIT])

    def _best(self, read: tuple[Order, ...], *others: Iterable[Order]) -> tuple[Order, ...]:
        """`read` are known to be allowed, and the first of them stays first."""
        found = list(read[:1])
        for order in chain(*others, read):
            if order in read:
                fits = order not in found
            else:
                fits = _gist(order) not in map(_gist, found) and self._allowed(order)
            if fits:
                found.append(order)
            if len(found) == MOST_OPTIONS:
                break
        return tuple(found)

    def _allowed(self, order: Order) -> bool:
        draft = Draft(self.raid, self.seat, ())
        draft.steps = list(order)
        try:
            legality.check_order(self.raid, self.seat, order)
            for ban in self.said.bans:
                bans.rule_out(draft, ban)
                bans.keep_to(draft, ban)
        except Refusal:
            return False
        return True

    def _read(self, deeds: list[Deed]) -> list[Order]:
        with suppress(Refusal):
            return list(rank(replace(self.said, deeds=deeds), self.raid, self.seat).orders)
        return []

    def _elsewhere(self, order: Order, draft: Draft) -> Iterator[Order]:
        """What the order's own reading let pass."""
        yield from self._remarks_as_deeds()
        yield from self._about(left_out(order, self.said, draft), order)

    def _remarks_as_deeds(self) -> Iterator[Order]:
        """What was taken for talk may be the order, or a part of it."""
        deeds = self.said.deeds
        remarks = [(n, deed.if_meant) for n, deed in enumerate(deeds) if deed.if_meant]
        for n, meant in remarks[:_MOST_VARIANTS]:
            if not meant.verb and all(thing.what == "seat" for thing in meant.things):
                if not meant.courses:
                    continue  # someone is only spoken to
            yield from self._read([*(deed for deed in deeds[:n] if deed.is_topic), meant])[:1]
            yield from self._read([*deeds[:n], meant, *deeds[n + 1 :]])[:1]

    def _fewer_deeds(self) -> Iterator[Order]:
        """What was taken for a deed may be talk."""
        deeds = self.said.deeds
        for stray in [deed for deed in deeds if not deed.is_topic][:_MOST_VARIANTS]:
            remark = Deed(things=stray.things, is_topic=True)  # a later "him" may be one of these
            yield from self._read([remark if deed is stray else deed for deed in deeds])[:1]

    def _about(self, things: list[Thing], order: Order) -> Iterator[Order]:
        """What is usually done with each thing. A rival gets what the order did to another."""
        things = [thing for thing in things if thing.what in _LIKELIEST]
        things.sort(key=lambda thing: _LIKELIEST.index(thing.what))
        fights = order[-1].verb if order and isinstance(order[-1].target, Rival) else ""
        rivals = [Deed(things=[t], is_topic=True) for t in self.said.named if t.what == "seat"]

        def usual(thing: Thing) -> Iterator[Order]:
            if thing.what == "seat" and order and not fights:
                return
            verb = fights if thing.what == "seat" else ""
            yield from self._read([*rivals, Deed(verb, thing.typed, [replace(thing, role="")])])

        return _in_turn(*map(usual, islice(things, _MOST_VARIANTS)))

    def _exits(self, order: Order, leads_out: bool) -> Iterator[Order]:
        """A walk may be the way off the table."""
        *before, last = order
        if last.verb == "go" and isinstance(aim := last.target, Heading) and not aim.far:
            yield from ((*before, Step("leave", Exit(e))) for e in EDGES if e == aim.direction)
        elif last.verb == "go" and isinstance(last.target, Exit):
            yield (*before, Step("leave", last.target))
        elif leads_out:
            yield (*order, _LEAVE)

    def _other_verbs(self, order: Order) -> Iterator[Order]:
        *before, last = order
        verbs: tuple[Verb, ...] = ()
        if isinstance(last.target, Rival):
            laden = self.raid.trolls[last.target.seat].carrying
            verbs = ("steal", "attack", "go") if laden else ("attack", "go")
        elif isinstance(last.target, Piece):
            gnome = survey.kind_of(self.raid.field, last.target.label) == "gnome"
            verbs = ("attack", "go") if gnome else ("grab", "drink", "go")
            verbs = ("drink", "drop") if last.target.label in self.troll.carrying else verbs
        if not conditions.is_conditional(order):
            aim = Rival(last.target.seat) if isinstance(last.target, Rival) else last.target
            yield from ((*before, Step(verb, aim)) for verb in verbs if verb != last.verb)


def _gist(order: Order) -> list[object]:
    """The same for two orders that a player could hardly tell apart."""

    def aim(step: Step) -> object:
        if isinstance(step.target, Rival) and step.verb == "steal":
            return step.target.seat
        return step.target.label if isinstance(step.target, Piece) else step.target

    return [(step.verb, aim(step), step.way, step.when) for step in order]


def _shorter(order: Order) -> Iterator[Order]:
    """Without a stray step."""
    if order[1:] and not conditions.is_conditional(order):
        deeds = [n for n, step in enumerate(order) if step.verb not in having(Trait.TRAVELS)]
        ends = [n for n in deeds if order[n].verb in ENDING]
        yield order[: ends[0] + 1] if ends and order[ends[0] + 1 :] else order[:-1]
        for n in dict.fromkeys([*deeds[:1], *deeds[1:][-1:]]):
            yield order[:n] + order[n + 1 :]


def _in_turn(*sorts: Iterable[Order]) -> Iterator[Order]:
    """The first of each, then the second of each."""
    return (order for row in zip_longest(*sorts) for order in row if order)
