"""Clauses in the order of doing, with play-acting, "don't" and "or" sorted out."""

from dataclasses import dataclass, field

from rules.raid.reading.grammar import Clause, Thing
from rules.raid.reading.notes import Note
from rules.raid.reading.tokens import END
from rules.refusal import Refusal


@dataclass
class Plan:
    deeds: list[list[Clause]] = field(default_factory=list)  # each with its alternatives
    bans: list[Clause] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def _only_names(clause: Clause, seat: int) -> bool:
    def is_own(thing: Thing) -> bool:
        own = thing.head.kind == "seat" and seat in thing.head.value
        return own or thing.is_a("self", "troll") or thing.head is END

    return not clause.courses and not clause.spot and all(map(is_own, clause.things))


def _is_aside(clause: Clause, seat: int) -> bool:
    if clause.verb is END:
        if clause.things and all(thing.prep == "with" for thing in clause.things):
            return True
        return _only_names(clause, seat) and not clause.particles & {"repeat", "in", "out"}
    return bool(clause.verb.value == "act")


def _check_subject(clause: Clause, seat: int) -> None:
    who = clause.subject
    if who and who.head.kind == "seat" and seat not in who.head.value:
        raise Refusal("orders.not_yours", seat=seat)


def arrange(clauses: list[Clause], seat: int) -> Plan:
    plan = Plan()
    held: list[Clause] | None = None  # "before leaving, ..." waits for what comes next
    last: Clause | None = None
    for number, clause in enumerate(clauses):
        link, verb = clause.link, clause.verb.value
        if link == "if":
            raise Refusal("orders.conditional")
        if link == "undo" and plan.deeds:
            plan.notes.append(Note("withdrawn", plan.deeds.pop()[0].text))
        if clause.negated and clause.text == "no" and plan.deeds and number + 1 < len(clauses):
            plan.notes.append(Note("withdrawn", plan.deeds.pop()[0].text))
            continue
        # "Before they notice" and "before Papa gets it" give a reason, and no order.
        other = clause.subject.head if clause.subject else END
        theirs = other.text == "they" or (other.kind == "seat" and seat not in other.value)
        opens = clause.things[0] if clause.things and clause.verb is END else None
        if link == "before" and (theirs or (opens and not opens.prep)):
            plan.notes.append(Note("skipped", f"before {clause.text}"))
            last = Clause(verb=END._replace(value="act"), link="reason")
            continue
        if link == "after" and (theirs or opens):
            raise Refusal("orders.conditional")
        follows = last is not None and link == ""
        if last and follows and last.link == "reason":
            plan.notes.append(Note("skipped", clause.text))
            continue
        if _is_aside(clause, seat):
            strange = clause.unknown or any(thing.unknown for thing in clause.things)
            if clause.verb is not END or strange:
                plan.notes.append(Note("skipped", clause.text))
            if clause.negated and strange:
                last = None
            elif clause.negated and number + 1 < len(clauses):
                dangling = clause.verb is END and clause.text != "no"
                clauses[number + 1].negated |= dangling or not clauses[number + 1].link
            continue
        _check_subject(clause, seat)
        if last and clause.is_bare and clause.text == last.verb.text and link in ("", "pause"):
            continue  # "chug chug chug"
        if last and last.negated and not clause.negated:
            listed = (
                link == "then" and clause.verb is END and not any(t.prep for t in clause.things)
            )
            goes_and = last.verb.text == "go" and last.is_bare and link == "then"
            if link == "or" or listed or goes_and:
                clause.negated = True
                clause.verb = last.verb if clause.verb is END else clause.verb
        if verb == "leave" and "alone" in clause.particles:
            clause.negated, clause.verb = True, END
        if verb == "wait" and clause.verb.text == "stop" and number + 1 < len(clauses):
            if not (after := clauses[number + 1]).link and after.verb.text.endswith("ing"):
                after.negated = True
                continue
        if clause.negated or verb == "avoid":
            plan.bans.append(clause)
        elif link == "or" and plan.deeds:
            plan.deeds[-1].append(clause)
        elif link in ("after", "first") and plan.deeds and not _leads(clauses, number):
            plan.deeds.insert(-1, [clause])
        elif link == "before" and (not plan.deeds or _leads(clauses, number)):
            held = [clause]
        else:
            plan.deeds.append([clause])
            if held:
                plan.deeds.append(held)
                held = None
        last = clause
    if held:
        plan.deeds.append(held)
    return plan


def _leads(clauses: list[Clause], number: int) -> bool:
    """Whether "after ..." opens a sentence, and so belongs to the clause that follows it."""
    clause = clauses[number]
    return clause.link != "first" and clause.opens and number + 1 < len(clauses)
