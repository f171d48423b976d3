"""Joins a verb to the parts that decide its meaning: "slå ner G1", "greif G1 an"."""

from itertools import takewhile

from rules.raid.reading.english.lexicon import Phrase, Sense
from rules.raid.reading.glossing.glossary import Unit
from rules.raid.reading.glossing.grammar import spanning
from rules.raid.reading.glossing.vocabulary import Frame, Language

_OPENS_A_THING = {"thing", "det", "sort", "number", "direction", "unknown"}


class Joiner:
    def __init__(self, language: Language, units: list[Unit]) -> None:
        self.language, self.units = language, units

    def join(self) -> None:
        """A verb with parts is found first, since a part may be a verb itself: "fallen lassen"."""
        for parted in (True, False):
            for unit in list(self.units):
                if any(unit is other for other in self.units) and self._may_be_a_verb(unit):
                    self._choose(unit, parted)

    def _may_be_a_verb(self, unit: Unit) -> bool:
        free = not unit.words[1:] and unit.sense.kind not in ("english", "verb")
        return free and unit.words[0] in self.language.verbs

    def _is_a_verb(self, unit: Unit) -> bool:
        return unit.sense.kind == "verb" or (not unit.sense.kind and self._may_be_a_verb(unit))

    def _leads(self, unit: Unit) -> bool:
        """Whether it stands where a verb would, in a clause that has no other."""
        clause = self._clause(unit)
        before = takewhile(lambda other: other is not unit, clause)
        return all(map(_is_slight, before)) and not any(map(self._is_a_verb, clause))

    def _choose(self, unit: Unit, parted: bool) -> None:
        if "thing" in unit.tags and not self._leads(unit):
            return  # "das Fass an der Mühle", as against "fass P1 nicht an"
        for verb, form in self.language.verbs[unit.words[0]]:
            for frame in self.language.frames[verb]:
                if bool(frame.parts) != parted or (unit.sense.kind and not parted):
                    continue
                if (parts := self._parts(unit, frame)) is not None:
                    if form == "final" and any(part.span > unit.span for part in parts):
                        form = "present"  # an infinitive would come after its parts
                    unit.sense = Sense("verb", frame.english, form)
                    unit.span = spanning(u.span for u in (unit, *parts)) or unit.span
                    self.units[:] = [u for u in self.units if all(u is not p for p in parts)]
                    return

    def _clause(self, verb: Unit) -> list[Unit]:
        """Where its parts may stand: up to the next verb, which may be one of them."""
        at = next(n for n, unit in enumerate(self.units) if unit is verb)
        last, found = self.language.verb_last, [verb]
        for unit in self.units[at + 1 :]:
            goes_on = last and unit.tags & {"=and", "=or"}  # "nimm P1 und P2 mit"
            adverb = unit.tags & {"=then", "=so", "=but"} and all(map(_is_slight, found[1:]))
            found.append(unit)
            if self._is_a_verb(unit) or ("break" in unit.tags and not (goes_on or adverb)):
                break
        for unit in reversed(self.units[:at] if last else ()):
            if "break" in unit.tags:
                break
            found.insert(0, unit)
            if self._is_a_verb(unit):
                break
        return found

    def _parts(self, verb: Unit, frame: Frame) -> list[Unit] | None:
        clause, found = self._clause(verb) if frame.parts else [], list[Unit]()
        for part in frame.parts:
            runs = [run for start in range(len(clause)) if (run := _run(clause[start:], part))]
            runs = [run for run in runs if not self._is_glued_to_another(run[-1], verb)]
            if part is frame.parts[-1]:
                runs = [run for run in runs if self._belongs(run, verb, clause)]
            if not runs or any(unit is verb for unit in runs[-1]):
                return None
            found += runs[-1]
        return found

    def _is_glued_to_another(self, part: Unit, verb: Unit) -> bool:
        """In "holen und abhauen", the "ab" makes no "abholen"."""
        same_word = (u for u in self.units if u.span == part.span and u is not part)
        return any(unit is not verb and self._is_a_verb(unit) for unit in same_word)

    def _belongs(self, run: list[Unit], verb: Unit, clause: list[Unit]) -> bool:
        """Whether it is the verb's, and neither a noun's preposition nor a deed of its own."""
        said = [u for u in clause if u.tags or u is verb or u is run[0] or u is run[-1]]
        first, last, at = (
            next(n for n, u in enumerate(said) if u is x) for x in (run[0], run[-1], verb)
        )
        if at < first and all(map(_is_slight, said[at + 1 : first])):
            return True
        ahead = said[last + 1] if said[last + 1 :] else verb
        governs = (
            run[-1].tags & {"prep", "det"} and ahead is not verb and ahead.tags & _OPENS_A_THING
        )
        return not governs and not (first and said[first - 1].tags & {"=and", "=or"})


def _is_slight(unit: Unit) -> bool:
    """Whether it may stand between a verb and the next word of its phrase."""
    return not unit.tags or bool(unit.tags & {"self", "'me", "no", "'now"})


def _run(units: list[Unit], part: Phrase) -> list[Unit]:
    """The first units, if together they are that very part."""
    words: Phrase = ()
    for size, unit in enumerate(units[: len(part)], 1):
        words += unit.words
        if words == part and unit.sense.kind != "verb":
            return units[:size]
    return []
