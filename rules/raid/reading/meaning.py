"""From a plan of clauses to steps."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rules.raid import legality, survey
from rules.raid.orders import Heading, Landmark, Order, Piece, Rival, Step
from rules.raid.reading.bans import DEEDS, TRAVEL, is_place
from rules.raid.reading.grammar import Clause, Thing
from rules.raid.reading.handling import Handler, pronoun
from rules.raid.reading.moving import WAYS
from rules.raid.reading.notes import Note
from rules.raid.reading.plan import Plan
from rules.raid.reading.tokens import END, Token
from rules.raid.state import Raid
from rules.refusal import Refusal


def _is_carrying(clause: Clause) -> bool:
    """ "Throw a pig over my shoulder", "lift the pig over the fence"."""
    if clause.verb.text.startswith(("throw", "toss", "chuck", "fling", "put")):
        return "shouldered" in clause.particles
    lifted = clause.verb.value == "grab" and clause.verb.text.startswith(("lift", "hoist", "heav"))
    return lifted and any(thing.prep == "over" for thing in clause.things)


def _is_encore(clause: Clause) -> bool:
    """ "Again", "go again", "do it again", "repeat"."""
    if clause.courses or clause.spot or any(not t.is_a("it") or t.prep for t in clause.things):
        return False
    again = "repeat" in clause.particles and clause.verb.text in ("", "go", "goes")
    return again or clause.verb.text in ("repeat", "repeats", "same again")


class Interpreter(Handler):
    def __init__(self, raid: Raid, seat: int, choices: Sequence[int]) -> None:
        super().__init__(raid, seat, choices)
        self.steps = []
        self.verb = END  # the last one, for "and another"

    def read(self, plan: Plan) -> Order:
        for ban in plan.bans:
            self.bar(ban)
        for number, ways in enumerate(plan.deeds):
            self.more = any(w[0].verb.value != "topic" for w in plan.deeds[number + 1 :])
            clause = self.choose(ways, "either", "or")
            if clause.verb is END and not clause.unknown and clause is not ways[0]:
                clause = replace(clause, verb=ways[0].verb)
            self.clause(clause)
        for ban in plan.bans:
            self.obey(ban)
        if not self.steps:
            if self.verb is not END:
                raise Refusal("orders.where")
            if not any(b.verb.value == "go" and b.is_bare for b in plan.bans):
                raise Refusal("orders.only_dont")
            self.steps.append(Step("wait"))
        if len(self.steps) > 1 and self.steps[-1].verb == "wait":
            self.steps.pop()
        ends = [n for n, s in enumerate(self.steps[:-1]) if s.verb in ("attack", "steal", "leave")]
        if ends:
            self.notes.append(Note("ends_order"))
        return tuple(self.steps)

    def clause(self, clause: Clause) -> None:
        if clause.verb.value == "topic":
            return self._remember(clause.things)
        if beside := [t for t in clause.things if t.prep == "along" or t.is_a("road")]:
            self.notes += [Note("skipped", thing.text) for thing in beside]
            clause = replace(clause, things=[t for t in clause.things if t not in beside])
            if clause.is_bare and not self.more:
                raise Refusal("orders.where")
        lost = [thing for thing in clause.things if thing.head is END]
        things = [t for t in clause.things if t.head is not END and not t.is_a("self")]
        unknown = clause.unknown + [word for thing in things for word in thing.unknown]
        unknown += [t.text for thing in things for t in thing.ties if t.head is END]
        if clause.verb is END:
            things = [t for t in things if t.head.kind != "seat" or self.seat not in t.head.value]
        clause = replace(clause, things=things)
        if _is_carrying(clause):
            clause.verb = clause.verb._replace(value="carry")
        verb = clause.verb.value
        if verb == "cannot":
            raise Refusal("orders.cannot", typed=clause.verb.text, seat=self.seat)
        if verb not in ("wait", "rally", "again", "leave", "flee"):
            for thing in lost:
                aimed = thing.prep in ("", "to", "in", "over", "past", "round", "near")
                if aimed and (clause.is_bare or (verb in TRAVEL and thing.prep in WAYS)):
                    raise Refusal("orders.no_such", typed=thing.text)
            if clause.is_bare and clause.unknown and verb in DEEDS and not clause.particles:
                if not all(word.endswith("ly") for word in clause.unknown):
                    if not clause.text.endswith(clause.verb.text):
                        raise Refusal("orders.no_such", typed=" ".join(clause.unknown))
        unknown += [thing.text for thing in lost]
        odd = [word for word in clause.unknown if not word.endswith("ly")]
        if odd and clause.verb.text == "go" and len(things) == 1 and not is_place(things[0]):
            if things[0].prep in ("", "on"):
                return self._ask_verb(things[0], " ".join(odd))  # "go snarf a pig"
        if _is_encore(clause):
            self._encore(clause)
        elif clause.verb is END:
            self._verbless(clause, " ".join(clause.unknown + [t.text for t in lost if not t.prep]))
        else:
            self.verb = clause.verb
            self._deed(clause, verb)
        self.notes += [Note("skipped", words) for words in unknown]
        return None

    def _remember(self, things: list[Thing]) -> None:
        for thing in things:
            if self.more and not thing.is_a("it", "them", "self"):
                with suppress(Refusal):
                    if (named := self.resolve(thing, "go")) != [Rival(self.seat)]:
                        return self.recent.append(named)
        return None

    def _encore(self, clause: Clause) -> None:
        """The last step once more, or with none the standing order."""
        if not self.steps:
            return self._carry_on()
        last = self.steps[-1]
        if last.verb in ("grab", "drink", "drop"):
            return self.handle(Clause(), last.verb, [pronoun("one")])
        if isinstance(last.target, Heading):
            return self.add(last)
        return self.notes.append(Note("skipped", clause.text))

    def _verbless(self, clause: Clause, strange: str) -> None:
        things = clause.things
        if not things and clause.courses and not clause.courses[0].direction:
            if clause.text[-1].isdecimal():
                raise Refusal("orders.no_order", typed=clause.text)
        strange = strange or " ".join(
            word for thing in things[:1] for word in thing.unknown if not thing.dets
        )
        if not things or things[0].prep or is_place(things[0]):
            if strange and things and not things[0].prep:
                raise Refusal("orders.unknown_verb", typed=strange)
            if things and things[0].prep == "from" and self.verb.value == "steal":
                return self._deed(clause, "steal")
            if strange and things and not is_place(things[0]) and things[0].prep not in WAYS:
                return self._ask_verb(things[0], strange)
            self.verb = Token("verb", "go", "go")
            return self._deed(clause, "go")
        if self.verb is not END and not strange and self.verb.value not in ("wait", "rally"):
            if clause.link == "pause" and things[0].head.kind == "label" and self.steps:
                # "The nearest pig, P2" names one piece twice.
                last = self.steps[-1].target
                if isinstance(last, Piece) and last.label == things[0].head.value:
                    return None
            return self._deed(replace(clause, verb=self.verb), self.verb.value)
        return self._ask_verb(things[0], strange)

    def _ask_verb(self, thing: Thing, strange: str) -> None:
        target = self.resolve(thing, "go")[0]
        kind = self.field.scenario.loot.get(self.kind(target) or "")
        verbs = ["attack", "steal"] if isinstance(target, Rival) else ["attack"]
        if kind:
            verbs = ["grab", *["drink"] * (kind.drunk is not False)]
            verbs += ["attack"] * (kind.bashed is not False) + ["drop"] * bool(self.held)
        verb = self.choose([*verbs, "go"], "unknown" if strange else "verb", strange or thing.text)
        self._deed(Clause(things=[replace(thing, prep="")]), verb)

    def _deed(self, clause: Clause, verb: str) -> None:
        objects = [t for t in clause.things if not is_place(t) and t.prep not in ("with", *WAYS)]
        if verb == "again":
            if clause.is_bare or (clause.things and all(t.prep == "with" for t in clause.things)):
                return self._carry_on()
            verb = "go"
        if verb in ("go", "climb") and objects and not objects[0].prep:
            if clause.verb.text.startswith(("stomp", "stamp", "jump")):
                verb = "attack"
            elif clause.verb.text.startswith("roll"):
                verb = "carry"
        if verb == "attack" and not objects and clause.things:
            if all(is_place(t) and t.prep in ("to", *WAYS) for t in clause.things):
                self.notes.append(Note("assumed", clause.text))
                verb = "go"  # "smash through the fence"
        if verb == "charge" and not objects and not clause.is_bare:
            verb = "go"
        if verb in ("get", "knock") and (not objects or objects[0].prep in ("to", "near", "away")):
            if clause.verb.text.startswith(("get", "got", "take", "use", "want", "go")):
                headed = any(course.direction for course in clause.courses)
                if clause.things or clause.spot or headed or clause.particles:
                    return self._travel(clause, "cross" if clause.verb.text[0] in "tu" else "go")
        if verb in TRAVEL:
            return self._travel(clause, verb)
        if verb in ("leave", "flee"):
            return self._leave(clause, verb, objects)
        if verb in ("wait", "rally"):
            return self._stay(clause, verb, objects)
        if verb == "swap":
            if len(clause.things) != 2:
                raise Refusal("orders.cannot", typed=clause.verb.text, seat=self.seat)
            self.handle(Clause(), "drop", clause.things[:1])
            return self.handle(Clause(), "grab", clause.things[1:])
        if not objects and verb in ("attack", "charge"):
            objects = [t for t in clause.things if t.prep in WAYS and not is_place(t)][:1]
        return self.with_route(clause, verb, objects)

    def _carry_on(self) -> None:
        if self.steps or self.more:
            if not self.steps:
                self.steps += legality.still_possible(self.raid, self.seat, self.troll.standing)
            return
        self.steps += legality.still_possible(self.raid, self.seat, self.troll.standing)
        if not self.steps:
            raise Refusal("orders.nothing_standing", seat=self.seat)

    def _travel(self, clause: Clause, verb: str) -> None:
        if self.travel(clause, verb):
            return
        particles = clause.particles
        last = self.recent[-1][0] if self.recent else None
        if verb == "climb":
            how = "out" if "out" in particles else "in" if "in" in particles else "over"
            self.climb(self.fence(Thing(text=clause.text)), how)
        elif (verb == "enter" or "in" in particles) and isinstance(last, Landmark):
            self.climb(last, "in")
        elif verb == "cross" or (particles & set(WAYS) and last and not self.more):
            crossings = [f for f in self.field.features.values() if f.terrain.kind == "crossing"]
            if not last and not crossings:
                raise Refusal("orders.where")
            last = last or Landmark(min(crossings, key=lambda f: f.gap(self.at)).key)
            self.add(Step("go", last, next((WAYS[p] for p in WAYS if p in particles), "over")))
        elif verb == "hide" and not self.steps:
            areas = [f for f in self.field.landmarks.values() if f.terrain.kind == "area"]
            areas.sort(key=lambda f: f.gap(self.at))
            options = [*(Step("go", Landmark(f.key)) for f in areas[:2]), Step("wait")]
            self.add(self.choose(options, "target", clause.text))
        elif self.more or verb == "hide":
            return  # "run up and hit it"
        elif self.held and (self.steps or clause.things or "off" in particles):
            self._leave(clause, "flee", [])  # "grab a pig and run"
        elif loose := [way for way in ("up", "down", "back") if way in particles]:
            self.add(Step("go", Heading(self.compass(loose[0], clause.text))))
        elif clause.verb.text in ("pass", "skip", "passes", "skips"):
            self.add(Step("wait"))
        elif clause.verb.text.startswith("advanc"):
            self.add(Step("go", Heading(self.compass("forward", clause.text))))
        elif particles & {"out", "off"}:
            self._leave(clause, "flee", [])
        elif clause.unknown and not self.steps:
            raise Refusal("orders.no_such", typed=" ".join(clause.unknown))

    def _leave(self, clause: Clause, verb: str, objects: list[Thing]) -> None:
        for thing in clause.things:
            if thing.prep == "with" and thing.head.kind in ("piece", "label"):
                kinds = {survey.kind_of(self.field, label) for label in self.held}
                if thing.head.value not in (*self.held, *kinds):
                    self.handle(Clause(), "grab", [thing])  # "make off with a pig"
        things = [thing for thing in clause.things if thing.prep != "with"]
        off_table = any(t.is_a("edge", "table", "home") for t in things)
        if (
            verb == "leave"
            and clause.verb.text.startswith("leav")
            and objects
            and not objects[0].prep
        ):
            held = {*self.held, *(survey.kind_of(self.field, label) for label in self.held)}
            if objects[0].head.value in held or (objects[0].is_a("it", "them", "loot") and held):
                return self.with_route(clause, "drop", objects)
            self.bar(Clause(things=objects))
            return self.notes.append(Note("obeyed", clause.text))
        if not off_table and things:
            places = [t for t in things if is_place(t) and t.prep in ("", "from")]
            if places or objects:
                turned = [replace(t, prep="from") if t in places else t for t in things]
                turned = [
                    replace(t, prep="away") if t in objects and t.prep != "to" else t
                    for t in turned
                ]
                return self._travel(replace(clause, things=turned), "go")
            if verb == "flee" or any(thing.prep in ("to", "in") for thing in things):
                return self._travel(clause, "go")
        if verb == "flee" and not off_table:
            if clause.courses or clause.spot:
                return self._travel(clause, "go")
            pens = [f for f in self.field.features.values() if f.is_pen and f.covers(self.at)]
            if not self.held:
                options = [self.away_from([]), Step("leave")]
                if pens and clause.verb.text.endswith("out"):
                    options[0] = Step("climb", Landmark(pens[0].key))
                return self.add(self.choose(options, "flee", clause.verb.text))
        return self.leave(clause)

    def _stay(self, clause: Clause, verb: str, objects: list[Thing]) -> None:
        if verb == "wait" and any(t.prep == "to" and "for" in clause.text.split() for t in objects):
            self.notes.append(Note("skipped", clause.text.partition(" ")[2]))
            self.more = self.more and not clause.things
        elif objects and not objects[0].prep and verb == "rally":
            if objects[0].head.kind == "seat" and self.seat not in objects[0].head.value:
                raise Refusal("orders.cannot", typed=clause.text, seat=self.seat)
        else:
            spots = [
                t for t in clause.things if t.prep not in ("", "with") or t.head.kind == "place"
            ]
            self.travel(replace(clause, things=spots, courses=[]), "go")
        if (
            verb == "rally"
            and self.troll.wounds <= 1
            and clause.verb.text.startswith(("rest", "nap", "sleep"))
        ):
            self.notes.append(Note("unhurt"))
            verb = "wait"
        if verb == "rally":
            self.add(Step("rally"))
        elif not (self.more and clause.verb.text.startswith(("stop", "stand", "sit", "paus"))):
            if not self.steps or self.steps[-1].verb != "wait":
                self.add(Step("wait"))
