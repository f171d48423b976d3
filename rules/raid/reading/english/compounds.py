"""Putting together what the typing left apart."""

from rapidfuzz.distance import OSA

from rules.raid.reading.english.chatter import known_things
from rules.raid.reading.english.clauses import IDLE, Clause
from rules.raid.reading.english.lexicon import tagged
from rules.raid.reading.english.scanner import END, Scanner, Token
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Thing


def correct(scanned: list[list[Token]], scanner: Scanner, correction: str) -> None:
    """Put a starred word in the place of the one that it is most like."""
    new = [token for token in scanner.scan(correction) if token.kind != "det"]
    if not new or not scanned:
        return

    def unlike(token: Token) -> tuple[bool, bool, int]:
        apart = OSA.distance(token.text, new[0].text)
        alike = token.is_noun and new[0].is_noun and token.value != "self"
        return (
            not (alike or token.kind == new[0].kind or apart < 3),
            token.kind != new[0].kind,
            apart,
        )

    places = [(tokens, i) for tokens in scanned for i in range(len(tokens))][::-1]
    best = min(places, key=lambda place: unlike(place[0][place[1]]), default=None)
    if best is None or unlike(best[0][best[1]])[0] or (new[0].kind == "verb" and new[1:]):
        scanned[-1] += [Token("link", "undo", "*"), *new]
    else:
        tokens, i = best
        scanner.notes.append(Note("mended", tokens[i].text, correction.strip()))
        tokens[i : i + 1] = new


def join_up(clauses: list[Clause], seat: int) -> list[Clause]:
    """Without empty clauses, and with "Charge! At the gnome!" as one."""
    joined: list[Clause] = []
    links: list[str] = []
    for clause in clauses:
        clause.links, links = links + clause.links, []
        last, deed = joined[-1] if joined else Clause(), clause.deed
        empty = deed.is_bare and clause.verb is END and not (clause.guard or clause.unknown)
        paused = set(clause.links) <= {"pause", "stop"}
        if last.verb.value == "say" and last.deed.is_bare and clause.opened_by == ":":
            last.deed.typed += f" {deed.typed}"
            continue
        if empty and not clause.negated and deed.manner <= {"en_route", "homeward", "instead"}:
            links = clause.links + list(deed.manner)
            continue
        deed.manner |= {"en_route", "homeward"} & set(clause.links)
        aimless = last.verb.value not in (None, *IDLE, "wait", "skip") and last.deed.is_bare
        aims = clause.verb is END and not (clause.negated or clause.guard or clause.unknown)
        greeted = ("anyone", *(("seat", "troll") if last.verb.value == "quit" else ()))
        aims &= not any(t.what in greeted and not t.role for t in deed.things)  # "bye everyone"
        if aimless and aims and paused and "for" not in deed.manner and not last.unknown:
            if known_things(clause, seat) or deed.courses or deed.spot:
                last.deed.things, last.deed.courses = deed.things, deed.courses
                last.deed.spot, last.deed.typed = deed.spot, f"{last.deed.typed} {deed.typed}"
                continue
        lone_not = last.negated and last.verb is END and last.deed.is_bare and not last.unknown
        if lone_not and last.deed.typed in tagged("dismay"):
            joined.pop()
        elif lone_not:
            clause.negated = True  # "never, ever attack"
            clause.links = joined.pop().links
        number = deed.courses[0].far if aims and len(deed.courses) == 1 else None
        if number and not deed.courses[0].direction and deed.typed.isdecimal() and last.deed.things:
            if (first := last.deed.things[-1]).what == "label":  # "pigs 1 and 3"
                label = first.value.rstrip("0123456789") + deed.typed
                deed.courses, deed.things = [], [Thing("label", label, typed=label)]
        joined.append(clause)
    if not joined and (homeward := [c.deed for c in clauses if "homeward" in c.deed.manner]):
        joined.append(Clause(verb=Token("verb", "leave", homeward[0].typed), deed=homeward[0]))
    if "undo" in links:
        joined.append(Clause(links, sentence=joined[-1].sentence if joined else 0))
    return joined
