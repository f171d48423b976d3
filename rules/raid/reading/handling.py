"""Deeds done to a piece or a rival. A verb's meaning often turns on its object."""

from dataclasses import replace

from rules.raid import survey
from rules.raid.orders import Landmark, Piece, Rival, Step, Verb
from rules.raid.reading.bans import DEEDS, Obeyer
from rules.raid.reading.grammar import Clause, Thing
from rules.raid.reading.moving import is_way_out
from rules.raid.reading.notes import Note
from rules.raid.reading.picking import Named
from rules.raid.reading.tokens import Token
from rules.refusal import Refusal


def pronoun(text: str = "it") -> Thing:
    return Thing(Token("noun", "it", text))


class Handler(Obeyer):
    def with_route(self, clause: Clause, verb: str, objects: list[Thing]) -> None:
        """A deed, with any "over the bridge" before it and any "to the edge" after."""
        rest = [t for t in clause.things if t not in objects and t.prep != "with"]
        for thing in (t for t in clause.things if t.prep == "with"):
            if DEEDS[verb] == "attack" and self._is_loot(thing):
                raise Refusal("orders.no_weapon", typed=thing.text)
            self.notes.append(Note("skipped", thing.text))
        after = verb == "carry" or any(map(is_way_out, rest))
        after |= (
            verb in ("get", "grab", "steal") and bool(objects) and any(t.prep == "to" for t in rest)
        )
        if not objects and rest and verb == "drink" and rest[0].prep == "from":
            raise Refusal("orders.scenery", typed=rest[0].text)
        if not objects and rest and not rest[0].prep and verb != "carry":
            if not clause.verb.text.startswith(
                ("raid", "plunder", "pillag", "ransack", "rob", "loot")
            ):
                raise Refusal("orders.scenery", typed=rest[0].text)
        route = replace(
            clause, things=[replace(t, prep="to") if t.prep == "from" else t for t in rest]
        )
        if not objects and verb == "attack" and clause.courses:
            self.travel(route, "go")
        elif not after and (rest or clause.spot):
            if clause.spot and verb != "drop" and objects:
                self.at = (round(clause.spot[0] * 100), round(clause.spot[1] * 100))
                route.spot = None
            self.recent, known = list(self.recent), self.recent
            self.travel(replace(route, courses=[]), "go")
            self.recent = known if objects else self.recent
        counts = [c for c in clause.courses if not c.direction and c.far and c.far >= 1]
        if counts and not after:
            first = objects[0] if objects else pronoun("one")
            objects = [replace(first, count=int(counts[0].far or 1)), *objects[1:]]
        elif clause.courses and objects and not after:
            objects = [replace(objects[0], side=clause.courses[0].direction), *objects[1:]]
        if after and verb == "get" and clause.verb.text.startswith(("tak", "get")):
            verb = "carry"
        self.handle(clause, verb, objects)
        if after:
            self.travel(replace(clause, things=rest), "go")

    def _is_loot(self, thing: Thing) -> bool:
        head = thing.head
        kind = survey.kind_of(self.field, head.value) if head.kind == "label" else head.value
        return head.kind in ("label", "piece") and kind in self.field.scenario.loot

    def handle(self, clause: Clause, said: str, objects: list[Thing]) -> None:
        verb = DEEDS[said]
        if verb == "drop" and (
            not objects
            or objects[0].is_a("everything", "loot")
            or (objects[0].is_a("it") and "all" in objects[0].dets)
        ):
            if not self.barred:
                self.spent |= set(self.held)
                self.held.clear()
                return self.add(Step("drop"))
            objects = [Thing(Token("noun", "loot", "loot", True))]
        if len(objects) == 2 and objects[0].head.kind == "seat" and verb == "grab":
            # "Rob Papa of his pig."
            objects = [replace(objects[1], ties=[replace(objects[0], prep="of")])]
        if not objects and self.steps and self.steps[-1].verb == verb:
            if clause.link != "then" and "repeat" not in clause.particles:
                return None  # "have a beer! Chug!"
        another = "repeat" in clause.particles and verb != "attack" and bool(self.steps)
        for thing in objects or [pronoun("one" if another else "it")]:
            if verb == "grab" and thing.prep == "from" and thing.head.value == "gnome":
                thing = Thing(Token("noun", "loot", thing.text), text=thing.text)
            if said == "carry" and self.held and not thing.dets & {"a", "another"}:
                kinds = {survey.kind_of(self.field, label) for label in self.held}
                if thing.head.kind == "noun" or thing.head.value in (*kinds, *self.held):
                    continue
            if verb == "grab" and thing.is_a("anyone") and thing.head.text != "anything":
                thing = replace(
                    thing, head=Token("noun", "troll" if said == "steal" else "gnome", thing.text)
                )
            loose = said in ("get", "steal") and thing.is_a("it", "them") and bool(self.recent)
            loose = (
                loose and not isinstance(self.recent[-1][0], Landmark) and thing.head.text != "one"
            )
            wanted: str = "steal" if (thing.is_a("troll") and verb == "grab") or loose else verb
            if said == "get" and thing.head.text in ("him", "her", "them", "em") and not loose:
                wanted = "get"
            named = self.resolve(thing, wanted)
            self.recent.append(named)
            for target in named:
                self._do(clause, said, target, thing)
        return None

    def _fall_on(self, step: Step) -> None:
        """ "Hit Papa and take his pig" is one fight."""
        last = self.steps[-1] if self.steps else step
        if self.steps and last.verb == "attack" and isinstance(last.target, Rival):
            if isinstance(step.target, Rival) and step.target.seat == last.target.seat:
                self.steps.pop()
        self.add(step)

    def _do(self, clause: Clause, said: str, target: Named, thing: Thing) -> None:
        verb, word = DEEDS[said], clause.verb.text
        kind = self.field.scenario.loot.get(self.kind(target) or "")
        if isinstance(target, Landmark):
            raise Refusal("orders.scenery", typed=thing.text)
        if isinstance(target, Rival):
            if verb == "grab":
                sure = said == "steal" or thing.prep in ("from", "off")
                options: list[Verb] = ["steal"] if sure else ["attack", "steal"]
                verb = self.choose(options, "verb", clause.text)
            elif verb != "attack":
                raise Refusal("orders.cannot", typed=clause.text, seat=self.seat)
            return self._fall_on(Step(verb, target))
        drinkable = kind is not None and kind.drunk is not False
        if said == "get" and (
            kind is None
            or (clause.particles & {"down", "out"} and not drinkable and word.startswith("tak"))
        ):
            verb = "attack"
        elif drinkable and (
            said == "knock"
            or word in ("have", "has", "having", "use", "tap", "time for")
            or word.startswith(("slam", "pound", "help", "would", "id ", "fanc"))
        ):
            verb = "drink"
            if target.any and (
                mine := [x for x in self.held if self.kind(Piece(x)) == self.kind(target)]
            ):
                target = Piece(mine[0])
        if verb == "grab" and (holder := self.holder(target.label)) is not None:
            if said != "steal":
                self.notes.append(Note("stealing", target.label))
            return self._fall_on(Step("steal", Rival(holder, target.label)))
        if verb == "grab" and self.steps and self.steps[-1] == Step("grab", target):
            return None  # "grab it and tuck it under my arm"
        if verb == "attack" and self.steps and self.steps[-1] == Step("attack", target):
            return None  # "charge the gnome and smash him"
        if verb != "drop" and self.steps and self.steps[-1] == Step("go", target) and kind is None:
            self.steps.pop()  # stopping beside a gnome first could waste the charge's action
        self.add(Step(verb, target))
        if verb == "grab":
            self.held.append(target.label)
        elif kind is not None:
            self.spent.add(target.label)
            self.held = [label for label in self.held if label != target.label]
        return None
