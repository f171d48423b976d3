"""Reading a whole message one way: each deed in turn, under the conditions that guard it."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from rules.raid import legality, survey
from rules.raid.orders import WAIT, Check, Order, Piece, Rival, Step, Target
from rules.raid.reading.resolving import bans, checks
from rules.raid.reading.resolving.deeds import MOVING, follow
from rules.raid.reading.resolving.draft import Draft
from rules.raid.reading.resolving.objects import STEPS
from rules.raid.reading.resolving.picker import carriers, is_rival, pick, rivals_of
from rules.raid.reading.said import Condition, Deed, Said, Thing
from rules.raid.space.geometry import Point
from rules.raid.verbs import Trait, having
from rules.refusal import Refusal

# A deed that fails for one of these is passed over if others stand, and the player is asked.
_UNREAD = (
    "orders.no_such",
    "orders.cannot",
    "orders.unknown_verb",
    "orders.where",
    "orders.no_order",
)
ENDING = having(Trait.ENDS)


class Drafter:
    """Writes one draft."""

    def __init__(self, draft: Draft, said: Said) -> None:
        self.draft, self.said = draft, said
        self.order: list[Step] = []  # the steps of branches that are closed
        self.when: tuple[Check, ...] = ()  # of the draft's own steps
        self.answers: dict[Condition, Check | bool] = {}
        self.before: dict[Condition, tuple[Point, list[str], set[str]]] = {}
        self.last: Deed = Deed()
        self.failures: list[Refusal] = []

    def write(self) -> Order:
        """Raises Refusal if this way of reading gives no legal order."""
        draft, said = self.draft, self.said
        for ban in said.bans:
            bans.rule_out(draft, ban)
        self._make_room()
        for number, deed in enumerate(said.deeds):
            later = [other for other in said.deeds[number + 1 :] if not other.is_topic]
            draft.more = bool(later) and later[0].guards == deed.guards
            if deed.is_topic:
                heeded = set(draft.heeded)
                self._remember(deed.things if later else [])
                draft.heeded = heeded
            else:
                self._deed(draft.choose([deed, *deed.others], "either", deed.typed))
        self._close(())
        draft.steps = self.order
        for ban in said.bans:
            bans.keep_to(draft, ban)
        return self._finished()

    def _make_room(self) -> None:
        """With full hands, to take one thing "instead of" another is to put that down."""
        draft, said = self.draft, self.said
        grabs = any(STEPS.get(deed.verb) == "grab" for deed in said.deeds)
        held = [x for x in draft.held if {x, draft.kind(Piece(x))} & set(self._unwanted)]
        if grabs and held and not survey.free_hands(draft.field, draft.troll):
            draft.note("assumed", said.bans[0].typed)
            draft.add(Step("drop", Piece(held[0])))
            draft.held.remove(held[0])

    @property
    def _unwanted(self) -> list[object]:
        things = (thing for ban in self.said.bans if not ban.verb for thing in ban.things)
        return [thing.value for thing in things if thing.what in ("kind", "label")]

    def _remember(self, things: list[Thing]) -> None:
        for thing in things:
            if thing.what in ("label", "kind", "guard", "gnome", "drink") or (
                thing.what in ("place", "seat") and len(thing.value) == 1
            ):
                with suppress(Refusal):
                    return self.draft.recent.append(pick(self.draft, thing, "go"))
        return None

    def _close(self, when: tuple[Check, ...]) -> None:
        self.order += [structs.replace(s, when=self.when + s.when) for s in self.draft.steps]
        self.draft.steps, self.when = [], when

    def _deed(self, deed: Deed) -> None:
        draft = self.draft
        if any(self.answers.get(condition) is (not holds) for condition, holds in deed.guards):
            return None
        if deed.guards != self.last.guards:
            self._close(())
            for condition, holds in deed.guards:
                if (condition, not holds) in self.last.guards and condition in self.before:
                    at, held, spent = self.before[condition]
                    draft.at, draft.held, draft.spent = at, list(held), set(spent)
                    break
        self.last = deed
        new = [condition for condition, _ in deed.guards if condition not in self.answers]
        subjects = {}
        for condition in new:
            self.before[condition] = draft.at, list(draft.held), set(draft.spent)
            subjects[condition] = checks.subject_of(draft, condition)
        count = len(draft.steps)
        try:
            self._follow(deed)
            for step in draft.steps[count:] if deed.guards else ():
                if not survey.in_fight(draft.raid, draft.troll):
                    later = structs.replace(step, when=(Check("actions"),))
                    legality.check_order(draft.raid, draft.seat, (later,))
        except Refusal as refusal:
            del draft.steps[count:]
            return self._failed(deed, refusal, new, subjects)
        for condition in new:
            self._answer(
                condition, checks.check_of(draft, condition, subjects[condition], draft.steps)
            )
        when = []
        for condition, holds in deed.guards:
            answer = self.answers[condition]
            if isinstance(answer, Check):
                when.append(structs.replace(answer, holds=holds))
            elif answer != holds:
                del draft.steps[count:]
        self.when = tuple(when)
        return None

    def _answer(self, condition: Condition, check: Check | None) -> None:
        """What the table cannot answer is put to the player."""
        self.answers[condition] = check or self.draft.choose(
            [True, False], "condition", condition.typed
        )

    def _follow(self, deed: Deed) -> None:
        draft, thing = self.draft, deed.things[0] if deed.things else Thing()
        verb = "steal" if deed.verb in ("steal", "raid") else STEPS.get(deed.verb)
        if verb in having(Trait.STRIKES) and is_rival(thing) and "soon" in thing.marks:
            if not carriers(draft, thing):
                return self._lie_in_wait(thing, verb == "steal")
        count = len(draft.steps)
        follow(draft, deed)
        if deed.guards and deed.guards[-1][0].test == "possible" and deed.guards[-1][1]:
            if not self.order and not count and draft.steps:
                legality.check_order(draft.raid, draft.seat, tuple(draft.steps))
        return None

    def _lie_in_wait(self, thing: Thing, steals: bool) -> None:
        """Fall on the nearest rival who by then carries the thing."""
        draft, passed = self.draft, list[Check]()
        prize = checks.any_of(draft, next(tie for tie in thing.ties if tie.role == "with"))
        draft.note("judged", thing.typed)
        for seat in rivals_of(draft):
            check = Check("carries", Rival(seat), prize)
            draft.steps.append(
                Step("steal" if steals else "attack", Rival(seat), when=(*passed, check))
            )
            passed.append(structs.replace(check, holds=False))

    def _failed(
        self,
        deed: Deed,
        refusal: Refusal,
        new: list[Condition],
        subjects: dict[Condition, Target | None],
    ) -> None:
        draft = self.draft
        if not deed.guards and refusal.reason not in _UNREAD:
            raise refusal
        self.failures.append(refusal)
        draft.note("skipped" if refusal.reason in _UNREAD else "impossible", deed.typed)
        draft.verb = deed.verb if deed.verb in STEPS else draft.verb
        for condition in new:
            check = checks.check_of(draft, condition, subjects[condition], [])
            wanted = dict(deed.guards)[condition]
            self.answers[condition] = check or not wanted

    def _finished(self) -> Order:
        draft, steps = self.draft, self.draft.steps
        if not steps:
            if self.failures:
                raise self.failures[0]
            stays = any(ban.verb in MOVING and ban.is_bare for ban in self.said.bans)
            stays |= bool(self.said.bans) and survey.in_fight(draft.raid, draft.troll)
            if not stays and not any(fork.why == "condition" for fork in draft.forks):
                raise Refusal(
                    "orders.only_dont" if self.said.bans or draft.notes else "orders.where"
                )
            return WAIT
        if len(steps) > 1 and steps[-1].verb == "wait" and steps[-1].when == steps[-2].when:
            steps.pop()
        for number, step in enumerate(steps):
            if step.verb in ENDING and any(_follows(step, later) for later in steps[number + 1 :]):
                draft.note("ends_order")
        return tuple(steps)


def _follows(step: Step, later: Step) -> bool:
    """Whether both could be in one branch."""
    return not any(
        structs.replace(check, holds=not check.holds) in later.when for check in step.when
    )


def in_a_fight(draft: Draft, said: Said) -> Said:
    """Striking the gnomes is what a fight does by itself, and so is a wait."""
    touching = {
        gnome.label for gnome in survey.touching(draft.field, draft.troll, draft.raid.gnomes)
    }

    def fights_on(deed: Deed) -> bool:
        strikes = STEPS.get(deed.verb) == "attack" or (
            deed.is_bare and (deed.verb == "again" or "repeat" in deed.manner)
        )
        strikes |= deed.verb in ("get", "take") and any(
            t.what in ("him", "them") for t in deed.things
        )
        aims = [t for t in deed.things if t.role != "with"]
        return strikes and not any(
            t.what == "seat" or (t.what == "label" and t.value not in touching) for t in aims
        )

    if not touching or not any(map(fights_on, said.deeds)):
        return said
    draft.note("fight_on")
    deeds = [Deed("wait", d.typed, guards=d.guards) if fights_on(d) else d for d in said.deeds]
    deeds.sort(key=lambda deed: deed.verb == "wait" and not deed.guards)
    return replace(said, deeds=deeds)
