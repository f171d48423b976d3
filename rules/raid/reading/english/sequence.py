"""Deeds in the order of doing, with "or", "else", "if" and "no, wait" sorted out."""

from rules.raid.reading.english.clauses import TESTING, Clause
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Condition, Deed, Guard, Said

# Answers that tell against a deed, so that what follows is done in its place.
_ADVERSE = {
    *(("there", False), ("reach", False), ("alone", False), ("guarded", True), ("near", True)),
    *(("full", True), ("carries", False), ("actions", False), ("shaken", True), ("odd", True)),
}


_JUDGED = ("near", "guarded", "reach")  # the table's measure may not be the player's


def _opposite(guard: Guard) -> Guard:
    return guard[0], not guard[1]


class Arranger:
    """Takes a message's deeds and conditions one by one, and fills in `said`."""

    def __init__(self, said: Said) -> None:
        self.said = said
        self.guards: list[Guard] = []  # on the deeds that come now
        self.last_test: list[Guard] = []  # what an "else" would turn round
        self.waiting: Deed | None = None  # "before leaving, ..." waits for what comes next
        self.fresh = False  # the guards have had no deed yet

    @property
    def done(self) -> list[Deed]:
        return [deed for deed in self.said.deeds if not deed.is_topic]

    def finish(self) -> None:
        if self.waiting:
            self.said.deeds.append(self.waiting)

    def take_back(self) -> None:
        """The last deed goes, and what it named is of no more account."""
        said, last = self.said, self.done[-1]
        said.deeds.remove(last)
        said.notes.append(Note("withdrawn", last.typed))
        said.named = [thing for thing in said.named if all(thing is not t for t in last.things)]

    def condition(self, clause: Clause, guard: Guard, deed_follows: bool) -> None:
        if clause.linked("until"):  # an order is settled once, and does not watch
            self.said.notes.append(Note("skipped", guard[0].typed))
            return
        if clause.linked("when") or guard[0].test in _JUDGED:
            self.said.notes.append(Note("judged", guard[0].typed))
        if clause.linked("unless"):
            guard = _opposite(guard)
        last = self.done[-1] if self.done else None
        if not clause.linked(*TESTING):
            self._another_condition(guard)
        elif (last and (not deed_follows or set(clause.links) <= set(TESTING))) or (
            last and clause.linked("unless") and not clause.linked("stop")
        ):
            self._trailing(clause, guard, last)
        else:
            self._leading(clause, guard, last)

    def _another_condition(self, guard: Guard) -> None:
        """An order holds no "and" or "or" of conditions that an "else" could turn round."""
        first = (self.last_test or [guard])[-1][0]
        first.test, first.typed = "odd", f"{first.typed}, {guard[0].typed}"

    def _trailing(self, clause: Clause, guard: Guard, last: Deed) -> None:
        if last.others:  # "P1, or P2 if it is gone"
            other = last.others.pop()
            last.guards.append(_opposite(guard))
            self.said.deeds.append(last := other)
        elif len(self.done) > 1 and last.guards and last.guards[-1][0].test == "possible":
            if (guard[0].test, guard[1]) == ("there", False):
                return  # "P1, else P2 if it is gone" says it twice
        last.guards.append(guard)
        self.guards, self.last_test = [], list(last.guards)
        if clause.linked("unless"):  # "unless it is guarded, then ..."
            self.guards, self.fresh = [*last.guards[:-1], _opposite(guard)], True

    def _leading(self, clause: Clause, guard: Guard, last: Deed | None) -> None:
        before: list[Guard] = []
        if self.last_test and not clause.linked("and", "then"):
            before = [*self.last_test[:-1], _opposite(self.last_test[-1])]
        elif last and not clause.linked("and", "then"):
            if (guard[0].test, guard[1]) in _ADVERSE or clause.linked("but", "or"):
                last.guards.append(_opposite(guard))
        self.guards = self.last_test = [*before, guard]
        self.fresh = True

    def _fall_back(self) -> None:
        last = self.done[-1]
        if not self.last_test or not last.guards or last.guards != self.last_test:
            last.guards.append((Condition("possible", last.typed), True))
            self.last_test = list(last.guards)
        self.guards = [*self.last_test[:-1], _opposite(self.last_test[-1])]
        self.last_test = []

    def deed(self, clause: Clause) -> None:
        deed, deeds = clause.deed, self.said.deeds
        if clause.linked("undo", "rather") and self.done:
            self._withdraw(clause)
        vague = not deed.verb and any(t.what == "one" or "another" in t.marks for t in deed.things)
        vague |= (
            not deed.verb and any("a" in t.marks for t in deed.things) and _names_label(self.done)
        )
        if self.done and (
            clause.linked("else") or (clause.linked("or") and (self.last_test or vague))
        ):
            self._fall_back()
        elif not self.fresh and (
            clause.linked("stop", "anyway") or (clause.linked("pause") and clause.linked("then"))
        ):
            if not clause.linked("else") and (
                clause.linked("stop", "anyway") or not self.last_test
            ):
                self.guards = []
        elif clause.linked("or") and self.done:
            self.done[-1].others.append(deed)
            deed.verb = deed.verb or ("" if deed.strange else self.done[-1].verb)
            return
        deed.guards, self.fresh = list(self.guards), False
        leads = clause.linked("stop", "then", "and")
        early = clause.linked("first") or (clause.linked("after") and not leads)
        early |= "first" in deed.manner and clause.linked("but", "pause")
        early |= "en_route" in deed.manner and not _leads_on(deed, self.done)
        if "first" in deed.manner and (twin := self._said_before(deed)):  # "P1 and P2, P2 first"
            twin.verb = twin.verb or self.done[0].verb
            deeds.insert(deeds.index(self.done[0]), deeds.pop(deeds.index(twin)))
        elif early and self.done:
            deeds.insert(deeds.index(self.done[-1]), deed)
        elif not self.waiting and (
            (clause.linked("before") and (leads or not self.done))
            or ("en_route" in deed.manner and not deed.verb and not self.done)
        ):
            self.waiting = deed
        else:
            deeds.append(deed)
            self.finish()
            self.waiting = None

    def _said_before(self, deed: Deed) -> Deed | None:
        """A later deed than the first, of which this names only the object again."""
        named = [(thing.what, thing.value) for thing in deed.things]
        alike = (d for d in self.done[1:] if [(t.what, t.value) for t in d.things] == named)
        return next(alike, None) if named and not deed.verb else None

    def _withdraw(self, clause: Clause) -> None:
        last, deed = self.done[-1], clause.deed
        if clause.linked("and", "then") and not clause.linked("undo"):
            return
        self.take_back()
        which = bool(last.things and deed.courses) and not deed.verb  # "the west gate, no, east"
        if self.done or which or (not clause.linked("undo") and deed.verb not in ("", last.verb)):
            self.said.notes.append(Note("assumed", deed.typed))
        deed.verb = deed.verb or last.verb


def _names_label(deeds: list[Deed]) -> bool:
    return any(thing.what == "label" for deed in deeds[-1:] for thing in deed.things)


def _leads_on(deed: Deed, before: list[Deed]) -> bool:
    """Whether "on the way" names its own end, as in "grab a pig on the way to the shed"."""
    return any(thing.role == "to" and thing.is_scenery for thing in deed.things) or not before
