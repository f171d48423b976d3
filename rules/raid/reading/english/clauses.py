"""Tokens gathered round their verbs. No word stops this: what fits nowhere is put by."""

from dataclasses import dataclass, field

from rules.raid.reading.english.conditions import take_condition
from rules.raid.reading.english.scanner import END, Token
from rules.raid.reading.english.things import LOOSE, MOVING, ROLES, Cursor, take_thing
from rules.raid.reading.said import Course, Deed, Guard, Thing

IDLE = ("act", "say", "aside", "is")  # verbs that give no order
_LIGHT = ("go", "run", "get", "take", "have", "want", "again", "avoid", "give", "use", "stop")
_MANNERS = ("alone", "repeat", "short", "shouldered", "en_route", "instead", "later", "earlier")
_NEVER_NOUNS = (*IDLE, "cannot", "give", "throw", "keep")
TESTING = ("if", "unless", "until", "when")


@dataclass
class Clause:
    links: list[str] = field(default_factory=list)  # the joining words before it
    verb: Token = END
    deed: Deed = field(default_factory=Deed)
    subject: Thing | None = None
    negated: bool = False
    guard: Guard | None = None  # the clause is a condition
    unknown: list[str] = field(default_factory=list)
    put_by: list[Thing] = field(default_factory=list)  # before the verb, and not its subject
    hedges: list[str] = field(default_factory=list)
    opens_unknown: bool = False
    qualifier: str = ""  # an unknown word just before the verb, which might turn it round
    opened_by: str = ""  # the mark or word just before it
    sentence: int = 0

    def linked(self, *links: str) -> bool:
        return any(link in self.links for link in links)


def clauses_of(words: Cursor) -> list[Clause]:
    """One sentence's clauses."""
    found: list[Clause] = []
    _front_correction(words.tokens)
    while words.peek() is not END:
        clause = Clause()
        while words.peek().kind == "link" and not _negates(words):
            token = words.take()
            clause.links.append("rather" if token.value == "not" else token.value)
        if words.peek(-1).means("prep", "to", "for") and words.peek().kind == "verb":
            clause.links.append("purpose")
        start, clause.opened_by = words.at, words.peek(-1).text
        tests = any(token.kind == "test" for token in words.tokens[start : start + 4])
        goes_on = bool(found and found[-1].guard) and clause.links in (["and"], ["or"]) and tests
        if clause.linked(*TESTING) or goes_on:
            clause.guard = take_condition(words)
        else:
            clause.opens_unknown = words.peek().kind == "unknown"
            while words.peek() is not END and _extend(words, clause):
                pass
        clause.deed.typed = words.since(start)
        found.append(clause)
    return found


def _front_correction(tokens: list[Token]) -> None:
    """ "Drop P1, B7 I mean" is "drop P1, I mean B7", and takes nothing else back."""
    links = [n for n, token in enumerate(tokens) if token.kind == "link" and token.value != "stop"]
    if links and tokens[last := links.pop()].has("meaning"):
        closes = all(token.is_break for token in tokens[last:])
        if closes and last and not tokens[last - 1].is_break:
            meant = tokens.pop(last)
            if links and tokens[links[-1]].value in ("pause", "rather", "not"):
                tokens[links[-1]] = meant


def _negates(words: Cursor) -> bool:
    """A "no" on its own, or before "my pigs" or "get P1", is a cry, and forbids nothing."""
    token, after = words.peek(), words.peek(1)
    told = after.kind == "verb" and not after.form and words.peek(2).kind in ("det", "label")
    cry = after.is_break or after.means("det", "my") or told
    return token.value == "not" and not (token.has("no") and cry)


def _extend(words: Cursor, clause: Clause) -> bool:
    """Take what comes next, unless it starts another clause."""
    token, deed = words.peek(), clause.deed
    if token.means("link", "not"):
        if clause.verb.value in ("say", "aside", "is"):
            return bool(words.take())
        if clause.verb is not END or any(not _may_act(thing) for thing in deed.things):
            return False
        clause.negated = not clause.negated
    elif token.kind == "link":
        return False
    elif token.kind == "verb":
        return _verb(words, clause)
    elif token.kind == "doomed":
        if clause.verb is END and deed.things:
            clause.verb = token._replace(kind="verb", value="attack")
            deed.manner.add("guessed")
    elif token.kind == "is" and clause.verb.form == "ing" and not clause.subject:
        clause.verb = clause.verb._replace(value="is")  # "attacking G1 is silly"
    elif token.kind == "praise":
        if not words.peek(1).is_break and words.peek(2).kind not in (
            "det",
            "label",
            "prep",
            "direction",
        ):
            clause.verb = token._replace(kind="verb", value="aside")  # "nice move"
    elif token.kind == "is" and clause.verb is END:
        after = words.peek(1 + words.peek(1).means("link", "not"))
        if not (after.kind == "verb" and after.form == "ing"):
            clause.subject = deed.things[0] if deed.things else None
            clause.verb = token._replace(kind="verb", value="is")
    elif token.kind == "unknown" and not _opens_thing(words):
        clause.unknown.append(token.text)
    elif token.kind in _MANNERS:
        deed.manner.add(token.kind)
        deed.manner |= {"homeward"} if token.has("homeward") else set()
    elif token.kind == "hedge":
        clause.hedges.append(token.text)
    elif token.kind == "twice":
        if deed.courses:
            deed.courses[-1] = Course(deed.courses[-1].direction, 2, "move")
        deed.manner.add("twice")
    elif token.kind not in ("is", "who", "owns", "unit", "test"):
        if _starts_anew(words, clause):
            return False
        at = words.at
        _argument(words, clause)
        words.at = max(words.at, at + 1)
        return True
    words.take()
    return True


def _starts_anew(words: Cursor, clause: Clause) -> bool:
    """Whether a subject begins the next clause with no stop before it: "hit G1 he is alone"."""
    token, after = words.peek(), words.peek(1)
    if clause.verb is END or clause.verb.value in ("say", "aside"):
        return False
    personal = token.means("noun", "self", "he") or (
        (token.means("noun", "it", "them") or token.kind == "seat")
        and (not clause.deed.is_bare or clause.verb.value in IDLE)
    )
    return personal and after.kind in ("verb", "is") and words.peek(-1).kind != "prep"


def _may_act(thing: Thing) -> bool:
    return not thing.role and thing.what in ("seat", "self", "he", "troll", "unknown", "them")


def _opens_thing(words: Cursor) -> bool:
    return words.peek(-1).kind == "verb" and words.peek(1).kind in ("kind", "place")


def _verb(words: Cursor, clause: Clause) -> bool:
    token, deed, had = words.peek(), clause.deed, clause.verb.value
    if had in ("say", "aside"):
        return bool(words.take())
    if had == "is" and words.peek(-1).kind == "is" and words.peek(1).is_break:
        return bool(words.take())  # "I am hurt"
    if had == "is" and words.peek(-1).kind == "unknown" and words.peek(1).is_break:
        return bool(words.take())  # "it is a flesh wound"
    if had in IDLE:
        others = words.peek(-1).is_noun and words.peek(-1).value != "self" and had == "act"
        if (token.form and not words.peek(-1).is_break) or others or token.value in IDLE:
            return bool(words.take())
        if not clause.negated:
            return False
    elif had:
        if token.form == "past" and words.peek(-1).kind != "prep":
            return bool(words.take())  # "get smashed", "leave it dropped"
        if had == "avoid" and deed.is_bare:
            clause.negated = not clause.negated
        if had == "stop" and token.form == "ing" and deed.is_bare:
            clause.negated = True
        if not (had in _LIGHT and deed.is_bare) or token.value in IDLE:
            return False
    elif deed.things:
        if any(thing.role for thing in deed.things) or deed.courses:
            if any(thing.what != "unknown" and thing.role != "with" for thing in deed.things):
                return False
        actors = [thing for thing in deed.things if not thing.role]
        last = token.form == "ing" and bool(actors) and actors[-1].what == "label"  # "P2 taking"
        fronted = actors and (last or not token.form) and not _may_act(actors[-1])
        fronted = fronted and words.peek(1).is_break
        clause.hedges += [token.text] if fronted and last else []
        if not fronted:  # as against "pig grab"
            called = [thing for thing in actors if thing.what == "seat"]  # "Papa you should"
            clause.subject, deed.things = next(reversed(called or actors), None), []
            clause.put_by += [thing for thing in actors if thing is not clause.subject]
        elif token.value in ("go", "run") and not actors[-1].is_scenery:  # as in "beer run"
            clause.unknown.append(words.take().text)
            return True
    if words.peek(-1).kind == "unknown":
        clause.qualifier = words.peek(-1).text
    elif words.peek(-1).kind == "number" and token.means("verb", "attack") and token.form == "s":
        clause.hedges.append(token.text)  # "3 hits"
    clause.verb = words.take()
    if token.value == "keep":  # it forbids a drop, but "can't keep hold of it" orders none
        clause.verb = token._replace(value="act" if clause.negated else "drop")
        clause.negated = True
    deed.manner &= {"en_route", "homeward", "later", "earlier", "instead"}
    return True


def _argument(words: Cursor, clause: Clause) -> None:
    deed, role, verb = clause.deed, "", clause.verb.value or ""
    while words.peek().kind == "prep":
        deed.manner |= {role} - {""}
        prep = words.take().value
        if prep == "for" and verb in ("wait", "stop", ""):
            deed.manner.add("for")
        if prep == "at":
            deed.manner.add("at")
        role = role if prep == "of" and role else ROLES.get(prep, prep)
    token, after = words.peek(), words.peek(1)
    if token.means("direction", *LOOSE) and not _is_measured(words):
        words.take()
        if (
            token.has("swallow")
            and not verb
            and after.kind in ("det", "label", "kind", "noun", "number")
        ):
            clause.verb = Token("verb", "drink", token.text)
        deed.manner |= {token.value, role} - {""}
    elif spot := _spot(words):
        deed.spot = spot
    elif token.has("first") and (after.is_break or after.kind == "verb" or after.value == "self"):
        deed.manner |= {"first"} if after.is_break else set()
        words.take()
    elif _is_noun_verb(words, verb, role):
        words.take()
        while words.peek().kind != "verb":
            words.take()
        clause.verb = words.take()._replace(form="")  # "take a swig", "give him a good kick"
        words.at += words.peek().means("prep", "of", "at")
    elif course := _course(words):
        last = deed.courses[-1] if deed.courses else None
        if last and not course.direction and last.far is None:
            last.far, last.unit = course.far, course.unit
        elif last and not last.direction and course.far is None:
            last.direction = course.direction
        else:
            deed.courses.append(course)
    elif thing := take_thing(words, verb, role):
        if thing.what != "self" or not verb:
            deed.things.append(thing)
    elif role and not (role == "to" and token.kind == "verb"):
        deed.manner.add(role)


def _is_noun_verb(words: Cursor, verb: str, role: str) -> bool:
    after = words.peek(1 + (words.peek(1).kind == "unknown"))
    if not words.peek().means("det", "a", "another") or role not in ("", "to"):
        return False
    deed = after.kind == "verb" and after.value not in _NEVER_NOUNS
    light = verb in ("get", "take", "have", "give", "want", "go", "throw")
    return (
        deed
        and light
        and not (after.form and words.peek(2).is_noun)
        and (after.value not in MOVING or verb != "want")
    )


def _is_measured(words: Cursor) -> bool:
    return words.peek(1).kind == "number" and words.peek(2).kind in ("unit", "end", "link")


def _spot(words: Cursor) -> tuple[float, float] | None:
    gap = 2 if words.peek(1).text == "," or words.peek(1).means("prep", "by") else 1
    x, y = words.peek(), words.peek(gap)
    if x.kind == y.kind == "number" and words.peek(gap + 1).kind not in ("unit", "direction"):
        if words.peek(-1).kind != "direction":
            words.at += gap + 1
            return x.value, y.value
    return None


def _course(words: Cursor) -> Course | None:
    start, course = words.at, Course()
    if words.peek().means("det", "the", "my", "their") and words.peek(1).kind == "direction":
        words.take()
    after = words.peek(1)
    names_side = after.is_noun and not after.means("noun", "self", "there", "he")
    if words.peek().kind == "direction" and not names_side:
        course.direction = words.take().value
    elif words.at > start:
        words.at = start
        return None
    token, after = words.peek(), words.peek(1)
    one = (token.means("noun", "one") or token.means("det", "a")) and after.kind == "unit"
    counts = after.is_noun or after.kind in ("det", "sort", "unknown") or after.means("prep", "of")
    if one or (token.kind == "number" and (course.direction or not counts)):
        course.far = 1 if one else token.value
        words.take()
        if words.peek().kind == "unit":
            course.unit = words.take().value
        if not course.direction and words.peek().kind == "direction":
            course.direction = words.take().value
    return course if words.at > start else None
