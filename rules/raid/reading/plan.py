"""Clauses in the order of doing, with play-acting, "don't" and "or" sorted out."""

from dataclasses import dataclass, field, replace

from rules.raid.reading.grammar import Clause, Thing
from rules.raid.reading.notes import Note
from rules.raid.reading.tokens import END, Token
from rules.refusal import Refusal

_NOT_YET = ("ready to", "ready for", "prepare to", "prepares to", "preparing to")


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


def _is_anothers(clause: Clause, seat: int) -> bool:
    who = clause.subject
    return who is not None and who.head.kind == "seat" and seat not in who.head.value


def _is_reason(clause: Clause) -> bool:
    """Whether a purpose is none of the game's deeds: "... to get my courage up"."""
    vague = bool(clause.things) and all(thing.head is END for thing in clause.things)
    return clause.purpose and (vague or clause.verb.value == "cannot")


def _topic(clause: Clause) -> list[Clause]:
    """A remark, which gives a later "it" or "him" its meaning."""
    things = [clause.subject] if clause.subject else []
    return [replace(clause, verb=END._replace(value="topic"), things=things + clause.things)]


def _only_points(clause: Clause, after: Clause) -> bool:
    """ "Ooh, a pig! Grab it" and "I want beer, drink one" are one deed each."""
    pointing = clause.verb is END or clause.verb.text.startswith(("want", "need"))
    if not pointing or clause.negated or after.verb is END or after.negated or clause.unknown:
        return False
    if len(clause.things) != 1 or clause.things[0].prep or clause.things[0].head.kind == "place":
        return False
    return after.link in ("", "pause") or after.purpose


def _cries_joined(clauses: list[Clause], seat: int) -> list[Clause]:
    """ "Charge! At the gnome!" is one deed, and "Charge! For Papa!" is not aimed at him."""
    joined: list[Clause] = []
    for clause in clauses:
        cry = joined[-1] if joined else Clause()
        aimless = cry.verb.value in ("attack", "charge") and cry.is_bare and not cry.unknown
        aim = clause.link == "pause" and clause.verb is END and not clause.negated
        if not (aimless and aim) or clause.unknown or _is_aside(clause, seat):
            joined.append(clause)
        elif clause.text.startswith("for "):
            joined.append(replace(clause, verb=Token("verb", "act", "for"), things=[]))
        else:
            cry.things, cry.courses, cry.spot = clause.things, clause.courses, clause.spot
            cry.text += f" {clause.text}"
    return joined


def arrange(clauses: list[Clause], seat: int) -> Plan:
    plan, clauses = Plan(), _cries_joined(clauses, seat)
    held: list[Clause] | None = None  # "before leaving, ..." waits for what comes next
    last: Clause | None = None
    for number, clause in enumerate(clauses):
        ahead = clauses[number + 1] if number + 1 < len(clauses) else None
        link, verb = clause.link, clause.verb.value
        if link == "if":
            raise Refusal("orders.conditional")
        if link in ("undo", "or", "after", "first"):
            plan.deeds = [ways for ways in plan.deeds if ways[0].verb.value != "topic"]
        if clause.text == "no" and ahead and plan.deeds:
            ahead.link = "undo"
            continue
        if link == "undo" and plan.deeds and (not clause.is_bare or verb not in (None, "act")):
            withdrawn = plan.deeds.pop()[0]
            plan.notes.append(Note("withdrawn", withdrawn.text))
            clause.verb = withdrawn.verb if clause.verb is END else clause.verb
        elif link == "undo" and plan.deeds and not ahead and len(plan.deeds) == 1:
            raise Refusal("orders.only_dont")
        elif link == "undo" and plan.deeds:
            plan.notes.append(Note("withdrawn", plan.deeds.pop()[0].text))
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
            if clause.verb is not END and not clause.negated:
                plan.deeds.append(_topic(clause))
                shouted = ahead and ahead.is_bare and clause.is_bare
                if shouted or clause.text.endswith(_NOT_YET):
                    last = Clause(link="reason")
            if clause.negated and strange:
                last = None
            elif clause.negated and number + 1 < len(clauses):
                dangling = clause.verb is END and clause.text != "no"
                clauses[number + 1].negated |= dangling or not clauses[number + 1].link
            continue
        if _is_anothers(clause, seat) and len(clauses) == 1:
            raise Refusal("orders.not_yours", seat=seat)
        helps = clause.verb.text.startswith("help") and ahead is not None
        if helps or _is_anothers(clause, seat) or (plan.deeds and _is_reason(clause)):
            plan.notes.append(Note("skipped", clause.text))
            continue
        if ahead and not last and _only_points(clause, ahead):
            plan.deeds.append(_topic(clause))
            continue
        if ahead and ahead.link == "pause" and clause.text in ("wait", "hold on"):
            if not last and ahead.verb.value not in (None, "act"):
                continue  # an exclamation
        if link == "but" and clause.verb is END and not any(t.prep for t in clause.things):
            clause.negated |= bool(clause.things)  # "anyone but Papa"
        if "first" in clause.particles and link in ("but", "pause"):
            link = clause.link = "first"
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
    return clause.link != "first" and clause.opens
