"""What a player forbids is either kept to or refused, and never passed over."""

from collections.abc import Sequence

from rules.raid.orders import Heading, Landmark, Piece, Rival, Step, Verb
from rules.raid.reading.grammar import Clause, Thing
from rules.raid.reading.moving import Mover
from rules.raid.reading.notes import Note
from rules.raid.reading.tokens import END
from rules.refusal import Refusal

TRAVEL = ("go", "enter", "cross", "pass", "skirt", "climb", "hide")
DEEDS: dict[str, Verb] = {
    **dict.fromkeys(("attack", "charge", "knock"), "attack"),
    **dict.fromkeys(("grab", "get", "steal", "carry"), "grab"),
    **dict.fromkeys(("leave", "flee"), "leave"),
    "drink": "drink",
    "drop": "drop",
    "rally": "rally",
    "wait": "wait",
    "climb": "climb",
}
_SCENERY = ("edge", "table", "home", "middle", "corner", "fence", "there")


def is_place(thing: Thing) -> bool:
    return thing.head.kind == "place" or thing.is_a(*_SCENERY)


class Obeyer(Mover):
    def bar(self, ban: Clause) -> None:
        for thing in ban.things:
            if (
                thing.head.kind == "label"
                or thing.numbers
                or thing.ties
                or thing.is_a("guard")
                or thing.sort
            ):
                if not is_place(thing) and thing.head is not END and not thing.is_a("it"):
                    named = self.resolve(thing, "go")
                    self.barred |= {n.label for n in named if isinstance(n, Piece)}
            elif thing.head.kind == "piece" and ban.verb is END:
                self.barred |= {x.label for x in self.raid.loot if x.kind == thing.head.value}

    def obey(self, ban: Clause) -> None:
        """Raises Refusal unless the steps keep to what was forbidden."""
        said = ban.verb.value
        moving = said in (*TRAVEL, "avoid") and said != "climb"
        verb = DEEDS.get(said)
        things = [thing for thing in ban.things if thing.head is not END and not thing.is_a("self")]
        for thing in things:
            if is_place(thing) and verb != "leave":
                return self._keep_out(ban, thing)
        if ban.courses and any(isinstance(step.target, Heading) for step in self.steps):
            banned = {course.direction for course in ban.courses}
            if any(getattr(step.target, "direction", "") in banned for step in self.steps):
                raise Refusal("orders.contradiction", typed=ban.text)
        elif said == "climb" or ban.spot or (ban.courses and self.steps):
            raise Refusal("orders.cannot_avoid", typed=ban.text)
        for step in self.steps:
            done = step.verb == verb or (step.verb == "steal" and verb in ("attack", "grab"))
            done |= verb is None and bool(things) and step.verb != "go"
            if (
                done
                and verb != "wait"
                and (not things or any(self._covers(t, step) for t in things))
            ):
                raise Refusal("orders.contradiction", typed=ban.text)
        self.notes.append(Note("no_contact" if moving and things else "obeyed", ban.text))
        return None

    def _covers(self, thing: Thing, step: Step) -> bool:
        target, head = step.target, thing.head
        if thing.is_a("anyone", "everything") or (thing.is_a("it", "them") and not thing.ties):
            return "another" not in thing.dets
        if isinstance(target, Rival):
            return thing.is_a("troll") or (head.kind == "seat" and target.seat in head.value)
        if not isinstance(target, Piece):
            return target is None
        if thing.is_a("it") and any(t.head is not END for t in thing.ties):
            raise Refusal("orders.cannot_avoid", typed=thing.text)
        whole_kind = not (thing.numbers or thing.ties or thing.sort or "another" in thing.dets)
        kind = self.kind(target)
        return target.label in self.barred or (whole_kind and head.value == kind)

    def _keep_out(self, ban: Clause, thing: Thing) -> None:
        keys: Sequence[str] = thing.head.value if thing.head.kind == "place" else ()
        if any(isinstance(s.target, Landmark) and s.target.key in keys for s in self.steps):
            raise Refusal("orders.contradiction", typed=ban.text)
        kinds = {self.field.features[key].terrain.kind for key in keys}
        routed = ban.verb.value in ("avoid", "cross", "climb") or thing.prep == "over"
        if kinds == {"area"} and self.steps:
            # Going round holds for one walk, so it is put before each.
            detour = Step("go", Landmark(keys[0]), "round")
            walks = [s.verb not in ("drop", "wait", "rally") for s in self.steps]
            pairs = zip(self.steps, walks, strict=True)
            self.steps = [s for step, walk in pairs for s in ((detour, step) if walk else (step,))]
        elif (
            kinds != {"blocked"} and (routed or kinds == {"crossing"} or not kinds)
        ) or ban.verb.value == "cross":
            raise Refusal("orders.cannot_avoid", typed=ban.text)
        self.notes.append(Note("obeyed", ban.text))
