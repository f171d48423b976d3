"""Noun phrases: a thing, how many, and what says which one."""

from dataclasses import replace

from rules.raid.reading.english.lexicon import Lexicon
from rules.raid.reading.english.scanner import END, Token
from rules.raid.reading.said import Thing

ROLES = {"for": "to", "at": "to", "into": "in", "by": "near", "guarding": "near", "behind": "past"}
MOVING = (
    *("go", "run", "advance", "step", "enter", "cross", "pass", "skirt", "climb", "hide"),
    *("flee", "leave", "quit", "wait", "stop", "skip", "trample"),
)
LOOSE = ("up", "down", "out", "back")  # as often part of a verb as a direction
_DEEPEST = 3


class Cursor:
    """A place in a run of tokens."""

    def __init__(self, tokens: list[Token], lexicon: Lexicon) -> None:
        self.tokens, self.lexicon, self.at = tokens, lexicon, 0
        self.passed: list[str] = []  # unknown words that only colour a known thing

    def peek(self, ahead: int = 0) -> Token:
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else END

    def take(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def since(self, start: int) -> str:
        return " ".join(token.text for token in self.tokens[start : self.at])


def take_thing(words: Cursor, verb: str, role: str = "", depth: int = 0) -> Thing | None:
    """The thing that starts here. With None, small words may still have been taken."""
    thing, start = Thing(role=role), words.at
    unknown = _modifiers(words, thing)
    token = words.peek()
    if token.is_noun and not (token.means("noun", "self", "he") and words.at > start):
        _head(words, thing)
        words.passed += unknown
    elif token.means("verb", "drink") and thing.marks:
        thing.what = words.take().value
        if words.peek().means("prep", "of", "from") and (after := words.peek(1)).kind != "end":
            words.at += after.kind in ("kind", "det", "label")
            return take_thing(words, verb, role, depth + 1) or thing
    elif not unknown:
        if thing.marks == {"their"} or (thing.marks == {"the"} and words.peek(-1).has("pronoun")):
            thing.what = "them" if words.peek(-1).has("plural") else "it"
        elif thing.marks & {"another", "all", "a", "single"} or thing.count or thing.rank:
            thing.what = "one"
        else:
            return None
    if words.peek().kind == "owns" and depth < _DEEPEST:
        words.take()
        owned = take_thing(words, verb, role, depth + 1)
        if owned and owned.what != "unknown":
            owned.ties.append(replace(thing, role="of", typed=token.text))
            thing = owned
    elif depth < _DEEPEST and thing.what not in ("unknown", "self", "he", "there", "home", "table"):
        while _tie(words, thing, verb, depth):
            pass
        if not depth:
            _afterthought(words, thing)
    thing.typed = words.since(start)
    return thing


def _afterthought(words: Cursor, thing: Thing) -> None:
    """Take the end of "a pig, the middle one"."""
    paused = words.peek().means("link", "pause")
    if thing.what != "kind" or thing.rank or thing.side or thing.count or (thing.plural and paused):
        return
    the, which, one, after = (words.peek(paused + n) for n in range(4))
    if not (the.means("det", "the") and one.means("noun", "one") and after.is_break):
        return
    if which.kind == "direction":
        thing.side = which.value
    elif which.kind == "sort" or which.means("noun", "middle"):
        thing.rank = which.value
    else:
        return
    words.at += paused + 3


def _modifiers(words: Cursor, thing: Thing) -> list[str]:
    unknown: list[str] = []
    start = words.at
    while True:
        token, after = words.peek(), words.peek(1)
        if token.kind == "det":
            if unknown or (thing.marks & {"their", "the"} and token.value in ("a", "the")):
                break
            thing.marks.add(token.value)
        elif token.means("noun", "one") and (
            after.kind in ("kind", "sort") or after.means("noun", "drink", "loot")
        ):
            thing.count = 1
        elif token.has("both") and after.kind in ("kind", "det", "sort"):
            thing.count = 2
        elif token.kind == "number" and not unknown:
            thing.count = int(token.value)
        elif token.kind == "sort":
            thing.rank = token.value
        elif token.kind == "direction" and token.value not in LOOSE and not unknown:
            thing.side = token.value
        elif token.means("direction", "back") and thing.marks == {"the"} and after.kind == "kind":
            thing.rank = "farthest"
        elif token.kind == "unknown":
            unknown.append(token.text)
        elif token.means("prep", "of") and words.at > start:
            unknown.clear()  # "a mouthful of beer"
            thing.marks.add("a" if thing.marks == {"a"} else "of")
        elif token.kind == "verb" and words.peek(-1).kind in ("det", "sort") and _is_noun(words):
            unknown.append(token.text)
        elif token.kind in ("later", "hedge", "short") and thing.marks and after.is_noun:
            pass
        else:
            break
        words.take()
    return unknown


def _is_noun(words: Cursor) -> bool:
    """Whether a verb after a determiner is none: "my club", "the fleeing gnome"."""
    token, before = words.peek(), words.peek(-1)
    if token.value == "drink" or before.kind == "sort" or before.has("pronoun"):
        return bool(token.form) and words.peek(1).is_noun
    return before.value not in ("another", "all")


def _named(token: Token) -> Thing:
    what = token.value if token.kind == "noun" else token.kind
    thing = Thing(what, None if token.kind == "noun" else token.value, typed=token.text)
    thing.plural = token.form == "s"
    return thing


def _head(words: Cursor, thing: Thing) -> None:
    """One noun, or several that name one thing: "beer barrel", "bridge guard", "pig 3"."""
    head = words.take()
    while True:
        token = words.peek()
        of = token.means("prep", "of")
        after = words.peek(of)
        numbered = token.kind == "number" and token.value > 0 and token.text.isdecimal()
        numbered |= token.has("numeral") and words.peek(1).is_break and not head.form
        if head.kind == "kind" and (numbered or token.means("noun", "one")):
            counts = thing.count and (
                words.peek(1).kind == "kind" or words.peek(1).means("noun", "drink")
            )
            if counts or words.peek(1).kind in ("unit", "direction"):  # "one pig one beer"
                break
            number = int(token.value) if numbered else 1
            head = Token("label", f"{words.lexicon.letters[head.value]}{number}", head.text)
        elif head.kind == "kind" and (
            after.means("kind", head.value) or after.means("noun", "drink", "group")
        ):
            words.at += of
            head = head if of or after.kind == "noun" else after
        elif head.means("noun", "group", "drink", "gnome", "guard") and after.kind == "kind":
            words.at += of
            thing.marks |= {head.value} & {"group"}
            head = head if head.value == "guard" else after
        elif head.means("noun", "middle") and token.kind == "kind":
            head, thing.rank = token, "middle"
        elif token.kind == "label" and (
            head.kind == "kind" or head.means("noun", "gnome", "guard")
        ):
            head = token
        elif head.kind == "label" and token.kind == "kind" and words.peek(1).kind == "number":
            break  # "pig 1 pig 2"
        elif (head.kind == "label" and token.kind == "kind") or (
            head.kind == "seat" and token.means("noun", "troll")
        ):
            pass
        elif (head.means("noun", "troll", "gnome") and token.kind == "seat") or (
            head.means("noun", "table") and token.means("noun", "edge", "middle")
        ):
            head = token
        elif head.kind in ("place", "seat", "kind") and (
            token.means("noun", "guard", "fence", "gnome")
            or (token.kind == "kind" and (head.kind != "kind" or token.value == "gnome"))
        ):
            if head.value != "gnome":
                thing.ties.append(
                    replace(_named(head), role="of" if head.kind == "seat" else "near")
                )
            head = token
        elif token.kind == "place" and (
            head.kind == "kind" or (head.kind == "place" and head.value[0] in token.value)
        ):
            head = token if head.kind == "kind" else head
        elif token.kind == head.kind == "place" and "the" in thing.marks:  # "the mill stream"
            thing.ties.append(replace(_named(head), role="near"))
            head = token
        else:
            break
        words.take()
    named = _named(head)
    thing.what, thing.value, thing.plural = named.what, named.value, named.plural
    if thing.what == "spilt":
        thing.what, thing.rank, thing.plural = "loot", "dropped", True
    if head.has("liquid"):
        thing.marks.add("liquid")
    if head.has("leader"):
        thing.rank = "leading"


def _tie(words: Cursor, thing: Thing, verb: str, depth: int) -> bool:
    """Take one phrase that says which is meant, as against where to go."""
    start = words.at
    if words.peek().kind == "is" and words.peek(1).kind == "sort" and "a" in thing.marks:
        words.take()  # "whichever pig is nearest"
    relative = words.peek().kind == "who" or (
        words.peek().means("det", "the")
        and words.peek().has("pronoun")
        and not words.peek(1).is_break
    )
    relative &= words.peek(1).kind not in ("kind", "unknown")
    words.at += relative
    inflected = words.peek().kind == "verb" and bool(words.peek().form or words.peek().has("holds"))
    relative |= thing.what in ("anyone", "one") and (words.peek().kind == "is" or inflected)
    words.at += relative and words.peek().kind == "is"
    token, after = words.peek(), words.peek(1)
    holder = words.peek(1 + (after.kind == "is"))
    if (token.kind == "seat" or token.means("noun", "self", "he")) and holder.has("holds"):
        if not thing.is_scenery and words.peek(2 + (after.kind == "is")).kind not in (
            "det",
            "label",
            "kind",
            "number",
        ):
            words.at += 2 + (after.kind == "is")  # "the pig Papa is carrying"
            words.at += words.peek().has("holds")
            thing.ties.append(replace(_named(token), role="of"))
            return True
    role = ""
    if token.has("holds") and relative:
        role = "with"
        thing.marks |= {"soon"} if token.has("soon") else set()
        words.take()
    elif token.kind == "alone" and relative:
        thing.rank = "lone"
        return bool(words.take())
    elif (token.kind == "sort" and not token.has("first") and not after.is_noun) or _ranks(
        token, after
    ):
        thing.rank = words.take().value
        if thing.rank == "farthest" and words.peek().kind == "direction":
            thing.rank, thing.side = "", words.take().value  # "the barrel furthest north"
        if thing.rank not in ("nearest", "farthest") or words.peek().is_break:
            return True
        role = "near"
    elif token.kind in ("verb", "unknown") and (relative or token.has("posed")):
        role = "near"
        words.take()
    if words.peek().kind == "direction" and words.peek(1).means("prep", "of"):
        thing.side, role = words.take().value, "near"
    if words.peek().kind == "prep" and (role or relative or _narrows(words, thing, verb)):
        prep = words.take().value
        role = (
            "near" if prep == "at" or (role == "near" and prep == "to") else ROLES.get(prep, prep)
        )
    if role and (tie := take_thing(words, verb, role, depth + 1)):
        thing.ties.append(tie)
        if role == "between" and words.peek().means("link", "and"):
            words.take()
            thing.ties += filter(None, [take_thing(words, verb, "near", _DEEPEST)])
        return True
    if role and words.peek(-1).kind == "direction":
        thing.side, thing.toward = words.peek(-1).value, True
    elif not relative and not token.has("posed") and token.kind != "sort":
        words.at = start
    return False


def _ranks(token: Token, after: Token) -> bool:
    """ "The pig nearest Papa", as against "... nearest pig", which is another thing."""
    return token.means("sort", "nearest", "farthest") and after.kind in ("seat", "label", "place")


def _narrows(words: Cursor, thing: Thing, verb: str) -> bool:
    prep = words.peek().value
    ahead = 1 + (words.peek(1).kind == "det")
    after = words.peek(ahead)
    counted = after.kind == "number" and prep != "with"
    if counted or after.kind in ("verb", "end", "link") or thing.what == "seat":
        return False
    if prep == "of":
        return thing.what != "troll"
    if after.means("noun", "table", "edge", "home", "there", "way_in") and prep not in (
        "near",
        "by",
    ):
        return False
    if prep == "with":
        return thing.what in ("troll", "anyone", "one")
    if prep in ("from", "off"):
        return verb not in (*MOVING, "carry")
    if after.kind == "direction":
        aside = ahead == 2 and thing.role not in ("over", "past", "round", "along")
        return aside and prep in ("on", "in", "to") and not (thing.is_pronoun or thing.is_scenery)
    if thing.is_pronoun or verb in ("drop", "carry", "throw"):
        return False
    if thing.is_scenery:
        return prep == "near" or (
            prep == "by" and not (after.kind == "place" and thing.what != "place")
        )
    if prep in ("behind", "over"):
        return verb not in (*MOVING, "charge") and not words.peek().has("route")
    return prep in ("near", "by", "guarding", "on", "in", "at", "between")
