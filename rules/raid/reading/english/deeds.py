"""From weighed clauses to the deeds, bans and notes of a message."""

from dataclasses import replace

from rules.raid.reading.english.chatter import garbled, is_own, known_things, odd_words
from rules.raid.reading.english.clauses import IDLE, Clause
from rules.raid.reading.english.lexicon import is_english, tagged
from rules.raid.reading.english.scanner import END
from rules.raid.reading.english.sequence import Arranger
from rules.raid.reading.english.weights import settle_hints, weigh_all
from rules.raid.reading.notes import Note
from rules.raid.reading.said import Deed, Said, Thing
from rules.refusal import Refusal

_ON_THE_TABLE = ("label", "kind", "place", "seat")


def gather(clauses: list[Clause], said: Said, seat: int) -> set[int]:
    """Fill in the deeds, bans and notes. Gives the sentences that had a part in the order."""
    weights = weigh_all(clauses, seat)
    hints = [weight == "hint" for weight in weights]
    settle_hints(clauses, weights, seat)
    if "anothers" in weights and not {"deed", "ban"} & set(weights) and not said.inquiry:
        if clauses[weights.index("anothers")].verb.form != "past":
            raise Refusal("orders.not_yours", seat=seat)
    arranger, used, links = Arranger(said), set(), list[str]()
    for n, (clause, weight) in enumerate(zip(clauses, weights, strict=True)):
        clause.links, links = links + clause.links, []
        deed = clause.deed
        deed.verb = clause.verb.value or ""
        said.flavoured |= bool(clause.unknown) or (weight != "deed" and not clause.guard)
        named = _named(clause, seat)
        after = clauses[n + 1] if n + 1 < len(clauses) else Clause()
        reason = _is_a_reason(clause, after, seat) and weights[n + 1] == "deed" != weight
        said.named += named if weight != "ban" and not reason else []
        if clause.guard and clause.linked("stop", "and", "but") and after.verb.value in IDLE:
            said.notes.append(Note("skipped", deed.typed))  # only talk depends on it
        elif clause.guard:
            rest = [m for m in range(n + 1, len(clauses)) if weights[m] in ("deed", "ban")]
            ahead = clauses[rest[0]] if rest else Clause(["stop"])
            arranger.condition(clause, clause.guard, not ahead.linked("else", "stop", "or"))
        elif weight == "deed":
            _trim(clause, said, seat, hints[n])
            chat = any(
                w not in ("deed", "ban") and not c.guard
                for c, w in zip(clauses, weights, strict=True)
            )
            slight = clause.verb is END or (
                deed.is_bare
                and clause.verb.has("bare_wait")
                and not (clause.subject or after.links == ["and"])
            )
            if slight and chat and weights.count("deed") == 1:
                said.notes.append(Note("assumed", deed.typed))
            arranger.deed(clause)
        elif weight == "ban":
            deed.verb = "" if "alone" in deed.manner else deed.verb
            deed.things = known_things(clause, seat)
            said.bans.append(deed)
            of_the_last = deed.is_bare and any(not d.verb for d in arranger.done[-1:])
            if arranger.fresh or of_the_last or deed.typed.startswith(tuple(tagged("either_way"))):
                said.notes.append(Note("assumed", deed.typed))
        else:
            if not reason and (
                weight == "doubt"
                or (deed.verb == "is" and (clause.linked("then") or _lacks_its_if(clauses, n)))
                or (clause.linked("else") and deed.typed)
                or (clause.linked("rather") and any(t.side or t.rank for t in deed.things))
                or (weight == "anothers" and not clause.verb.form)
                or (clause.verb is END and any(t.what == "label" for t in deed.things))
                or (clause.linked("then") and any(t.what in _ON_THE_TABLE for t in deed.things))
            ):
                said.notes.append(Note("skipped", deed.typed))
            if clause.linked("undo") and arranger.done and "deed" not in weights[n:]:
                arranger.take_back()
            links = [link for link in clause.links if link in ("undo", "else", "stop")]
            said.deeds.append(Deed(things=named, is_topic=True, if_meant=_if_meant(clause, seat)))
            continue
        used.add(clause.sentence)
    arranger.finish()
    return used


def _lacks_its_if(clauses: list[Clause], n: int) -> bool:
    """An "else" follows, so this remark may be a condition whose "if" was mistyped."""
    return any(c.linked("else") for c in clauses[n:]) and not any(c.guard for c in clauses)


def _is_a_reason(clause: Clause, after: Clause, seat: int) -> bool:
    """As in "Papa will take P1, so I take P2"."""
    told_of = clause.subject is not None and not is_own(clause.subject, seat)
    own = after.subject is not None and is_own(after.subject, seat)
    return told_of and own and after.linked("so") and not after.deed.is_bare


def _named(clause: Clause, seat: int) -> list[Thing]:
    things = [*filter(None, [clause.subject]), *clause.deed.things, *clause.put_by]
    if clause.negated and clause.verb is END:
        things = [thing for thing in things if thing.what != "kind"]  # "no pigs left"
    return [thing for thing in things if not is_own(thing, seat)]


def _if_meant(clause: Clause, seat: int) -> Deed | None:
    """None if it is plainly no order for this troll, or says nothing that a step could."""
    deed, who, known = clause.deed, clause.subject, known_things(clause, seat)
    anothers = who and who.what != "unknown" and not is_own(who, seat)
    if anothers or clause.negated or clause.verb.form == "past" or deed.verb in (*IDLE, "avoid"):
        return None
    if not (deed.verb or known or deed.courses or deed.spot) or "earlier" in deed.manner:
        return None
    return None if deed.typed in tagged("opening") else replace(deed, things=known)


def _trim(clause: Clause, said: Said, seat: int, hinted: bool) -> None:
    """Leave in a deed only what the table could know, and note what else might have mattered."""
    deed, known = clause.deed, known_things(clause, seat)
    aimed = bool(known or deed.courses or deed.spot)
    lost = [t for t in deed.things if t.what == "unknown" and t.role != "with"]
    lost = [t for t in lost if not t.marks & {"my", "their"} or not (aimed or t.role)]
    skipped = clause.hedges + garbled(clause)
    skipped += [word for word in odd_words(clause) if word == clause.qualifier and is_english(word)]
    if deed.typed in tagged("tag_on") and clause.linked("pause"):
        said.notes.append(Note("assumed", deed.typed))
    if "guessed" in deed.manner or clause.opened_by in tagged("no"):  # "no hit G1" may be a don't
        said.notes.append(Note("assumed", deed.typed))
    if clause.verb is END:
        deed.strange = " ".join(odd_words(clause) + [t.typed for t in lost if not t.role])
        if clause.opens_unknown and deed.strange.isalpha() and not is_english(deed.strange):
            deed.manner.add("slang")
        deed.things = known
    elif not aimed and (lost or odd_words(clause)):
        after = deed.typed.partition(clause.verb.text)[2].split()
        deed.strange = " ".join(
            [t.typed for t in lost] or [w for w in odd_words(clause) if w in after]
        )
        deed.things = [t for t in deed.things if t.what == "seat" and not t.role]
    else:
        skipped += [t.typed for t in lost if t.role not in ("", "of") or t.marks & {"a", "the"}]
        deed.things = [t for t in deed.things if t in known or (t.what == "seat" and not t.role)]
        if odd_words(clause) and clause.verb.value == "go" and known and not known[0].role:
            if not known[0].is_scenery:  # "go snarf a pig"
                deed.verb, deed.strange = "", " ".join(odd_words(clause))
    if clause.verb.value == "go" and known and not known[0].role and not known[0].is_scenery:
        cheer = known[0].what == "seat" and clause.verb.has("common")
        called = known[0].plural and not known[0].marks  # "come here piggies"
        if cheer or called or not clause.verb.text.startswith(tuple(tagged("seeks"))):
            said.notes.append(Note("assumed", deed.typed))  # such a verb takes no object
    if (
        len(known) > 1
        and known[-1].what == "seat"
        and not known[-1].role
        and known[0].what != "seat"
    ):
        said.notes.append(Note("skipped", known[-1].typed))  # it may be another's order
        deed.things = [thing for thing in deed.things if thing is not known[-1]]
    if clause.linked("so", "purpose"):
        deed.manner.add("purpose")
    if clause.linked("and"):
        deed.manner.add("listed")
    if clause.linked("and", "then"):
        deed.manner.add("joined")
    if "twice" in deed.manner and deed.things:
        deed.things[0].count = 2
    said.notes += [Note("skipped", words) for words in skipped]
    if hinted and (
        clause.verb.form == "past"
        or (
            clause.verb.value == "have"
            and clause.subject
            and clause.verb.has("holds")
            and deed.things[:1]
            and "liquid" not in deed.things[0].marks
        )
    ):
        said.notes.append(Note("assumed", deed.typed))
