"""Each clause's weight, once its neighbours are known."""

from rules.raid.reading.english.chatter import Weight, is_own, known_things, odd_words, weigh
from rules.raid.reading.english.clauses import IDLE, TESTING, Clause
from rules.raid.reading.english.lexicon import tagged
from rules.raid.reading.english.scanner import END


def is_idle(clause: Clause) -> bool:
    """ "Wait, ..." and "let's go!" may be only a way to begin."""
    bare = clause.deed.is_bare and not clause.deed.manner
    return bare and (clause.verb.has("bare_wait") or clause.verb.value in ("go", "advance"))


def weigh_all(clauses: list[Clause], seat: int) -> list[Weight]:
    weights: list[Weight] = []
    named = False
    for n, clause in enumerate(clauses):
        deed, last = clause.deed, clauses[n - 1] if n else Clause()
        if n and weights[-1] == "ban" and not clause.negated and not clause.guard:
            listed = clause.links == ["and"] and clause.verb is END and not deed.courses
            listed &= not any(thing.role for thing in deed.things)
            if clause.links == ["or"] or listed or (clause.links == ["and"] and is_idle(last)):
                clause.negated, clause.verb = True, clause.verb if clause.verb.value else last.verb
        if clause.links == ["but"] and clause.verb is END and deed.things and not clause.unknown:
            if last.verb.value == "again" and last.deed.is_bare and not clause.negated:
                weights[-1] = "doubt"  # "as before but P1"
            else:
                clause.negated |= not any(thing.role for thing in deed.things)  # "anyone but Papa"
        weight = "remark" if clause.guard else weigh(clause, seat, named)
        addressed = (
            last.verb is END and not last.guard and [t.what for t in last.deed.things] == ["seat"]
        )
        if (
            addressed
            and known_things(last, seat)
            and clause.subject
            and clause.subject.typed in tagged("you")
        ):
            weight = "anothers"
        told = last.verb.value in IDLE or (last.verb.value == "have" and last.subject is not None)
        told |= last.verb is END and {thing.role for thing in last.deed.things} == {"with"}
        if told and clause.verb is END and clause.links == ["and"]:
            weight = "remark"  # "I have a pig and a barrel"
        if n and weights[-1] in ("remark", "anothers") and last.subject and not clause.subject:
            theirs = not is_own(last.subject, seat) and last.verb.form == clause.verb.form != ""
            weight = "remark" if theirs and clause.links == ["and"] else weight
        if weight == "hint" and last.guard and not clause.unknown:
            weight = "deed"
        named |= any(
            t.what in ("seat", "label", "guard", "kind") for t in known_things(clause, seat)
        )
        weights.append(weight)
    return weights


def settle_hints(clauses: list[Clause], weights: list[Weight], seat: int) -> None:
    """Make each hint a deed, a doubt or a remark, by what else was said."""
    firm = [n for n, weight in enumerate(weights) if weight == "deed"]
    for n in firm:
        clause, ahead = clauses[n], clauses[n + 1] if n + 1 < len(clauses) else Clause()
        twice = (
            clause.deed.is_bare and clause.verb is not END and clause.verb.value == ahead.verb.value
        )
        if (twice and not ahead.linked("then", "else", "or") and weights[n + 1] == "deed") or (
            clause.verb.has("bare_wait") and ahead.verb.has("thinking")
        ):
            weights[n] = "remark"
            continue
        opening = is_idle(clause) and not clause.linked("and", "then", "else", "or")
        if opening and not ahead.linked("then", "and", "else", *TESTING):
            if any(weight in ("deed", "hint") for weight in weights[n + 1 :]) or (
                n > firm[0] and not (n and clauses[n - 1].guard)
            ):
                weights[n] = "remark"
            elif clause.verb.has("bare_wait") and (clause.unknown or ahead.unknown):
                weights[n] = "hint"
    sure = "deed" in weights
    for n, clause in enumerate(clauses):
        if weights[n] != "hint":
            continue
        ahead = clauses[n + 1] if n + 1 < len(clauses) else Clause()
        known = known_things(clause, seat)
        chained = clause.linked("and", "then", "else") or ahead.linked("and", "then", "else", "if")
        stated = clause.verb.value == "have" or (clause.verb.form == "past" and clause.subject)
        follows = "deed" in weights[:n] and clause.verb is END
        placed = clause.verb is END and not clause.unknown and any(t.what == "place" for t in known)
        called = clause.verb is END and [thing.what for thing in known] == ["seat"]
        if not known and clause.deed.typed in tagged("opening") and len(clauses) > 1:
            weights[n] = "remark"
        elif called and not n and clause.linked("rather") and len(clauses) > 1:
            weights[n] = "remark"  # "sorry Papa"
        elif _is_label(clause) and _is_label(ahead) and not ahead.linked("stop", "undo", "rather"):
            weights[n] = "deed"  # "P1, P2, then leave"
        elif (
            called
            and sure
            and not chained
            and ahead.verb.value not in (None, *IDLE)
            and not all(thing.is_pronoun for thing in ahead.deed.things)
        ):
            weights[n] = "doubt"  # it may be another's order
        elif called and follows and not chained:
            weights[n] = "doubt"
        elif placed and not follows:
            weights[n] = "deed"
        elif not sure:
            weights[n] = "deed" if not _is_stray(clause, len(clauses)) else "remark"
        elif clause.verb.value == "have" and known and clause.linked("before", "after"):
            weights[n] = "deed"
        elif clause.verb.value == "want" and known and n and clauses[n - 1].verb.value == "drop":
            weights[n] = "deed"  # "lose the beer, I want bacon"
        elif chained and not stated:
            weights[n] = "deed"
        elif follows and known and not clause.unknown and not clause.linked("stop"):
            weights[n] = "deed"  # "grab P1, P2"
        elif (follows and known and clause.opens_unknown) or (
            not known
            and clause.deed.things
            and clause.verb.value in ("attack", "grab", "drink", "steal")
        ):
            weights[n] = "doubt"
        else:
            weights[n] = "remark"


def _is_label(clause: Clause) -> bool:
    things = [thing.what for thing in clause.deed.things if not thing.role]
    return clause.verb is END and not clause.unknown and things == ["label"]


def _is_stray(clause: Clause, among: int) -> bool:
    """Whether a word of the game only turns up in chat, with no verb and no order about it."""
    return clause.verb is END and len(odd_words(clause)) > 2 + (among == 1)
