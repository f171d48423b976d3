"""The grammar of orders, by recursive descent. It knows nothing of the position.

    order   = clause { link clause }
    clause  = [ subject ] [ "not" ] [ verb ] { [ prep ] ( thing | heading | spot ) }
    thing   = { det | number | sort | direction } [ thing "'s" ] noun { noun | number } { tie }
    tie     = [ "who" [ verb ] ] prep thing
    heading = direction [ number [ unit ] ] | number [ unit ] direction
    spot    = number [ "," ] number

Unknown words may stand anywhere. Each is kept with the place where it stood, because an unknown
verb or noun must stop the reading, while an unknown adjective need only be reported.
"""

from dataclasses import dataclass, field

from rules.raid.reading.tokens import END, Token

_MOVING = ("go", "enter", "cross", "pass", "skirt", "climb", "hide", "flee", "leave", "wait")
_TIMES = ("twice", "thrice", "x2", "x3", "in each hand", "under each arm")
_LOOSE = ("up", "down", "out", "back")  # as often part of a verb as a direction


@dataclass
class Thing:
    head: Token = END  # END if no known noun came
    prep: str = ""
    dets: set[str] = field(default_factory=set)
    count: int | None = None
    numbers: list[int] = field(default_factory=list)  # "pig 3"
    sort: Token | None = None
    side: str = ""  # "the northern pig"
    toward: bool = False  # "the pig to the north" is the nearest that way, not the northernmost
    ties: list["Thing"] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    text: str = ""

    def is_a(self, *nouns: str) -> bool:
        return self.head.means("noun", *nouns)


@dataclass
class Course:
    """A direction, a distance or both."""

    direction: str = ""
    far: float | None = None
    unit: str = "inch"


@dataclass
class Clause:
    link: str = ""
    opens: bool = False  # its link follows a stop or a "then"
    purpose: bool = False  # "... to annoy Papa"
    verb: Token = END
    negated: bool = False
    subject: Thing | None = None
    things: list[Thing] = field(default_factory=list)
    courses: list[Course] = field(default_factory=list)
    spot: tuple[float, float] | None = None
    particles: set[str] = field(default_factory=set)
    unknown: list[str] = field(default_factory=list)
    text: str = ""

    @property
    def is_bare(self) -> bool:
        return not (self.things or self.courses or self.spot)


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else END

    def take(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def since(self, start: int) -> str:
        return " ".join(token.text for token in self.tokens[start : self.at])

    def order(self) -> list[Clause]:
        clauses = []
        while self.peek() is not END:
            link, start = "", self.at
            while self.peek().kind == "link" and self.peek().value != "not":
                value = self.take().value
                if link in ("", "pause") or value not in ("pause", "then"):
                    link = value if link not in ("if", "undo") else link
            opens = self.at - start > 1 and self.tokens[start].text != ","
            clauses.append(self.clause(link))
            clauses[-1].opens = opens
        return clauses

    def clause(self, link: str) -> Clause:
        clause, start = Clause(link), self.at
        clause.purpose = self.peek(-1).text in ("to", "so", "so that", "in order to")
        while (token := self.peek()) is not END:
            if token.means("link", "not"):
                if clause.verb is not END or any(not _is_subject(t) for t in clause.things):
                    break
                clause.negated = not clause.negated
                self.take()
            elif token.kind == "link":
                break
            elif token.kind == "verb":
                if not self.verb(clause):
                    break
            elif token.kind == "is" and clause.verb is END and self._describes():
                clause.verb = self.take()._replace(kind="verb", value="act")
            elif token.kind == "unknown" and not self._opens_thing():
                clause.unknown.append(self.take().text)
            elif token.kind in ("alone", "repeat", "short", "shouldered"):
                clause.particles.add(self.take().kind)
            elif token.kind in ("is", "who", "owns", "unit"):
                self.take()
            else:
                self.argument(clause)
        clause.text = self.since(start)
        return clause

    def _describes(self) -> bool:
        """Whether this is "Mama is hungry" rather than "Mama is running"."""
        return self.peek(1).kind not in ("verb", "prep", "link")

    def _opens_thing(self) -> bool:
        return self.peek(-1).kind == "verb" and self.peek(1).kind in ("piece", "place")

    def verb(self, clause: Clause) -> bool:
        """Whether the verb ahead belongs to this clause."""
        token = self.peek()
        if clause.verb is not END:
            # "Go grab", "take a swig" and "stop to drink" are one deed each.
            if clause.verb.value == "avoid" and clause.is_bare:
                clause.negated = not clause.negated
            light = clause.verb.value in ("go", "get", "again", "avoid")
            light |= clause.negated and clause.verb.value == "act"
            if clause.verb.value == "go" and clause.is_bare and token.text in ("look", "see"):
                return bool(self.take())
            if token.value == "act" and clause.is_bare and not clause.negated:
                return False
            if not (light and clause.is_bare):
                return False
        elif clause.things:
            if not all(_is_subject(thing) for thing in clause.things):
                return False
            clause.subject, clause.things = clause.things[0], []
        clause.verb = self.take()
        clause.particles.clear()
        return True

    def argument(self, clause: Clause) -> None:
        prep = ""
        while self.peek().kind == "prep":
            if prep:
                clause.particles.add(prep)
            value = self.take().value
            prep = prep if value == "of" and prep else value
        token = self.peek()
        if token.means("direction", *_LOOSE) and not self._measured():
            self.take()
            if token.value == "down" and clause.verb is END and self.peek().kind != "prep":
                if self.peek().kind in ("det", "label", "piece", "noun", "number"):
                    clause.verb = Token("verb", "drink", token.text)
            clause.particles |= {token.value, prep}
        elif (spot := self.spot()) is not None:
            clause.spot = spot
        elif course := self.course():
            last = clause.courses[-1] if clause.courses else None
            if last and not course.direction and last.far is None:
                last.far, last.unit = course.far, course.unit
            elif last and not last.direction and course.far is None:
                last.direction = course.direction
            else:
                clause.courses.append(course)
        elif self.peek().text == "first" and self.peek(1).kind in ("end", "link"):
            clause.particles.add(self.take().text)
        elif thing := self.thing(clause, prep):
            if thing.is_a("self") and clause.verb is not END:
                return
            clause.things.append(thing)
        elif prep and not (prep == "to" and self.peek().kind == "verb"):
            clause.particles.add(prep)

    def _measured(self) -> bool:
        return self.peek(1).kind == "number" and self.peek(2).kind in ("unit", "end", "link")

    def spot(self) -> tuple[float, float] | None:
        gap = 2 if self.peek(1).text in (",", "by") else 1
        x, y = self.peek(), self.peek(gap)
        if x.kind == y.kind == "number" and self.peek(gap + 1).kind not in ("unit", "direction"):
            self.at += gap + 1
            return x.value, y.value
        return None

    def course(self) -> Course | None:
        start, course = self.at, Course()
        if self.peek().means("det", "the", "my", "their") and self.peek(1).kind == "direction":
            self.take()
        if self.peek().kind == "direction" and not self._names_a_side():
            course.direction = self.take().value
        elif self.at > start:
            self.at = start
            return None
        one = self.peek().text in ("one", "a", "an") and self.peek(1).kind == "unit"
        if one or (self.peek().kind == "number" and not self._counts()):
            course.far = 1 if one else self.peek().value
            if self.take().text in _TIMES:
                course.unit = "move"
            if self.peek().kind == "unit":
                course.unit = self.take().value
            if not course.direction and self.peek().kind == "direction":
                course.direction = self.take().value
        return course if self.at > start else None

    def _names_a_side(self) -> bool:
        after = self.peek(1)
        return after.is_noun and not after.means("noun", "self", "there")

    def _counts(self) -> bool:
        after = self.peek(1)
        if after.kind in ("unit", "direction"):
            return False
        return after.is_noun or after.kind in ("det", "sort", "unknown") or after.text == "of"

    def thing(self, clause: Clause, prep: str, depth: int = 0) -> Thing | None:
        thing, start = Thing(prep=prep), self.at
        while True:
            token = self.peek()
            if token.kind == "det":
                if thing.dets & {"their", "the"} and token.value in ("a", "the"):
                    break
                thing.dets.add(token.value)
            elif token.text == "one" and (
                self.peek(1).kind == "piece" or self.peek(1).text == "of"
            ):
                thing.count = 1
            elif token.text == "both" and self.peek(1).kind in ("piece", "det", "label"):
                thing.count = 2
            elif token.kind == "number":
                thing.count = int(token.value)
            elif token.kind == "sort":
                thing.sort = token
            elif token.kind == "direction" and (token.value not in _LOOSE):
                thing.side = token.value
            elif token.kind == "unknown":
                thing.unknown.append(token.text)
            elif token.text == "of" and self.at > start:
                pass
            elif token.kind == "verb" and self.at > start and self._is_deed(clause, thing):
                if token.value == "drink" and self.peek(1).text != "of":
                    if clause.verb.value in ("grab", "steal") or prep or "the" in thing.dets:
                        thing.head = self.take()._replace(kind="noun")
                        break
                light = clause.verb.value in (None, "get", "go") or clause.verb.text[:3] == "giv"
                if light and token.value != "act":
                    if prep in ("", "to") and thing.dets & {"a", "another"}:
                        clause.verb = self.take()
                        return None
                thing.unknown.append(token.text)
            else:
                break
            self.take()
        if thing.head is END and (self.peek().is_noun or self.peek().kind == "stranger"):
            if not (self.peek().means("noun", "self") and self.at > start):
                self.head(thing)
        if self.at == start:
            if not prep and self.peek().kind == "direction":
                self.take()
            return None
        if thing.head is END and not thing.unknown:
            if self.since(start) in ("the", "my"):
                thing.unknown.append(self.since(start))
            elif thing.dets == {"their"} or thing.dets == {"the"}:
                thing.head = Token("noun", "it", self.since(start))
            elif thing.dets & {"another", "all"} or thing.count or (thing.sort and thing.dets):
                thing.head = Token("noun", "it", "one")
            elif thing.sort and clause.verb.value in ("attack", "grab", "drink", "charge"):
                if not clause.things:
                    thing.head = Token("noun", "it", "one")
            elif thing.dets == {"a"}:
                thing.head = Token("noun", "it", "one")
            if thing.head is END and not thing.unknown:
                return None
        if self.peek().kind == "owns" and depth < 4:
            self.take()
            owned = self.thing(clause, prep, depth + 1)
            if owned and owned.head is END and clause.verb.value in ("attack", "charge"):
                thing.unknown += owned.unknown  # "the gnome's face"
            elif owned:
                thing.prep = "of"
                owned.ties.append(thing)
                thing = owned
        elif depth < 4:
            self.ties(clause, thing, depth)
        thing.text = self.since(start)
        return thing

    def _is_deed(self, clause: Clause, thing: Thing) -> bool:
        """Whether a verb is used as a noun or an adjective: "a swig", "the fleeing gnome"."""
        if thing.dets == {"their"} and clause.verb.value in ("get", None):
            return False
        return bool(thing.dets) and (not thing.unknown or self.peek(1).kind in ("link", "end"))

    def head(self, thing: Thing) -> None:
        thing.head = self.take()
        while True:
            head, token = thing.head, self.peek()
            of = token.text == "of"
            after = self.peek(of)
            if head.kind == "piece" and token.kind == "number":
                if self.peek(1).kind in ("unit", "direction") or token.text in _TIMES:
                    return
                thing.numbers.append(int(self.take().value))
                while self.peek().text in (",", "and") and self.peek(1).kind == "number":
                    if self.peek(2).kind not in ("end", "link"):
                        break
                    self.take()
                    thing.numbers.append(int(self.take().value))
            elif head.kind == "piece" and token.text == "one" and not thing.numbers:
                self.take()
                thing.numbers.append(1)
            elif head.kind == "piece" and after.kind == "piece" and after.value == head.value:
                self.at += 1 + of  # "a barrel of beer", "the beer barrels"
                thing.head = head if of else after
            elif head.kind == "piece" and after.means("noun", "drink", "group"):
                self.at += 1 + of
            elif head.means("noun", "group", "drink") and after.kind == "piece":
                self.at += 1 + of
                thing.head = after
            elif token.kind == "label" and head.kind in ("piece", "noun") and head.value != "self":
                thing.head = self.take()
            elif (head.kind == "label" and token.means("piece")) or (
                head.kind == "seat" and token.means("noun", "troll")
            ):
                self.take()
            elif head.means("noun", "troll") and token.kind == "seat":
                thing.head = self.take()
            elif head.means("noun", "guard") and token.means("piece", "gnome"):
                self.take()
            elif head.kind == "piece" and token.means("noun", "guard", "fence"):
                if head.value != "gnome":
                    thing.ties.append(Thing(head, "near", text=head.text))
                thing.head = self.take()
            elif head.kind in ("place", "seat") and (
                token.kind == "piece" or token.means("noun", "guard", "fence", "gnome")
            ):
                thing.ties.append(Thing(head, "of", text=head.text))  # "the bridge guard"
                thing.head = self.take()
            elif head.kind == "piece" and token.kind == "place":
                thing.head = self.take()  # "the pig sty"
            elif head.kind == "place" and token.kind == "place" and head.value[0] in token.value:
                self.take()
            elif head.means("noun", "table") and token.means("noun", "edge", "middle"):
                thing.head = self.take()
            else:
                return

    def ties(self, clause: Clause, thing: Thing, depth: int) -> None:
        """Phrases that say which one is meant, as against where to go."""
        if thing.head is END or thing.is_a("self", "there", "home", "table"):
            return
        while True:
            start = self.at
            relative = self.peek().kind == "who" or (
                self.peek().text == "that" and self.peek(1).kind in ("verb", "prep", "seat", "noun")
            )
            self.at += relative
            if owner := self._holder():
                thing.ties.append(owner)
                continue
            token = self.peek()
            if token.means("prep", "between") and thing.head.kind != "place":
                self.take()
                ends = [self.thing(clause, "near", 4)]
                if self.peek().text == "and":
                    self.take()
                    ends.append(self.thing(clause, "near", 4))
                thing.ties += [end for end in ends if end]
                continue
            posed = token.text.endswith("ing") and token.value in ("wait", "hide", "attack")
            prep = ""
            if token.kind in ("verb", "unknown") and (relative or posed):
                prep = "with" if self.take().value in ("get", "carry", "steal", "grab") else "near"
                prep = "with" if token.text in ("holds", "held") else prep
            if self.peek().means("sort", "nearest", "farthest") and self.peek().text != "first":
                thing.sort, prep, start = self.take(), "near", self.at
            if self.peek().kind == "direction" and self.peek(1).text == "of":
                thing.side, prep = self.take().value, "near"
            if self.peek().kind == "prep" and (prep or relative or self._ties(clause, thing)):
                prep = self.take().value
            if prep and self.peek().kind != "verb":
                if tie := self.thing(clause, prep, depth + 1):
                    if tie.side and tie.is_a("it"):
                        thing.side, thing.toward = tie.side, True
                    else:
                        thing.ties.append(tie)
                    continue
                if self.peek(-1).kind == "direction":
                    thing.side, thing.toward = self.peek(-1).value, True
                    continue
            if not (relative or posed):
                self.at = start
            return

    def _holder(self) -> Thing | None:
        """ "The pig Papa is carrying", "the barrel I have"."""
        who, ahead = self.peek(), 1 + (self.peek(1).kind == "is")
        holds = self.peek(ahead)
        if who.kind == "seat" or who.means("noun", "self"):
            if holds.text in ("carrying", "holding", "carries", "carry", "has", "have", "stole"):
                self.at += ahead + 1
                return Thing(who, "of", text=who.text)
        return None

    def _ties(self, clause: Clause, thing: Thing) -> bool:
        token, verb = self.peek(), clause.verb.value
        ahead = 1 + (self.peek(1).kind == "det")
        after = self.peek(ahead)
        if after.kind == "number" and self.peek(ahead + 1).kind in ("number", "link"):
            return False
        if token.value == "of":
            return not (thing.head.kind == "seat" or thing.is_a("troll"))
        if after.means("noun", "table", "edge", "home", "there") and token.value != "near":
            return False
        if thing.head.kind == "seat" or (thing.head.text == "it" and token.value != "from"):
            return False
        if token.value == "with":
            return thing.is_a("troll")
        if token.value in ("from", "off"):
            return verb not in _MOVING and verb != "carry"
        if after.kind == "direction":
            if thing.prep in ("over", "past", "round", "along"):
                return False
            return (
                token.value in ("on", "in", "to") and ahead == 2 and verb not in ("leave", "flee")
            )
        if verb in ("drop", "carry") or (thing.head.kind == "place" and token.value != "near"):
            return False
        if token.text in ("into", "in to") or (token.text == "by" and after.kind == "verb"):
            return False
        if token.text in ("behind", "beyond", "across"):
            return verb not in _MOVING and verb != "charge"
        return token.value in ("near", "on", "in") or token.text == "at"


def _is_subject(thing: Thing) -> bool:
    named = thing.head.kind == "seat" or thing.is_a("self", "troll") or thing.head is END
    return named and not thing.prep


def parse(tokens: list[Token]) -> list[Clause]:
    return Parser(tokens).order()
