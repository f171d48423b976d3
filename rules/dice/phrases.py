"""Words after a roll that ask for a change to it, such as `4d6 drop lowest`.

A phrase that is plainly meant is written into the notation, which is then read again. One that
may be meant becomes a doubt, with the notation that it would give. The rest is comment.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial

from rules.dice import notation as n
from rules.dice.direction import with_bonus
from rules.dice.english import (
    AFTER_INLINE,
    ENDS,
    OPENS,
    OWNED,
    PHRASES,
    PLURAL,
    TELLING,
    number,
    numbers,
)
from rules.dice.expression import Expression, pool_advantage
from rules.dice.faces import faces
from rules.dice.scanner import fold
from rules.refusal import Refusal

__all__ = ["ABOUT_DIFFICULTY", "AFTER_INLINE", "Wording", "first_in_prose", "starts"]

ABOUT_DIFFICULTY = ("roll_under", "each_die")
_MAX_CHANGES = 20  # each costs a reading
_SIDES = {
    "below": "<",
    "under": "<",
    "less than": "<",
    "above": ">",
    "over": ">",
    "≥": ">=",
    "≤": "<=",
}
_SIDES |= {
    "at least": ">=",
    "at most": "<=",
    "roll under": "<=",
    "roll below": "<=",
    "roll over": ">",
    "roll above": ">",
}
_LEFT_OVER = re.compile(
    r"\(\W*\)|^(?:[ ,.:&]|(?:and|then|but)\b)+|(?:[ ,:&-]| [.!]|\b(?:and|then|but|with))+$",
    re.IGNORECASE,
)
_STARTERS = (
    "count",
    "advantage",
    "keep",
    "keep_some",
    "reroll",
    "explode",
    "face_explodes",
    "difficulty",
    "bound",
)

Found = re.Match[str]
# The notation with a phrase worked in. It is asked for once all else has been.
Change = Callable[[], str]


def starts(words: str, spaced: bool) -> bool:
    """Whether a comment may start with these folded words, although they look like notation."""
    if re.match(r",(?: |[a-z]{3})", words):
        return True
    times = re.match(r"[0-9]+ times\b", words)
    return spaced and bool(times or any(PHRASES[name].match(words) for name in _STARTERS))


def first_in_prose(prose: str) -> str:
    """The first words around inline rolls that look as if they should have changed one."""
    folded = fold(prose)
    for name in ("dice", "advantage"):
        for found in PHRASES[name].finditer(folded):
            if name == "dice" or found["with"]:
                return prose[found.start() : found.end()]
    return ""


def _beyond(words: str) -> str:
    return "<=" if re.search("less|lower|below|under", words) else ">="


def _conditions(found: Found) -> list[str]:
    """The faces that a phrase names, as notation."""
    if found["side"]:
        return [f"{_SIDES.get(found['side'], found['side'])}{number(found['edge'])}"]
    shown = numbers(found["faces"] or "")
    if found["beyond"]:
        return [*map(str, shown[:-1]), f"{_beyond(found['beyond'])}{shown[-1]}"]
    return list(map(str, shown))


class Wording:
    """One roll's notation, and what a comment makes of it."""

    def __init__(self, source: str, repeats: int, after_d20: bool = False) -> None:
        self.repeats, self._after_d20 = repeats, after_d20
        self.under = False
        self.for_the_d20 = ("", "")  # words of advantage that may be an earlier roll's, as notation
        self.difficulty: int | None = None
        self.comment = ""
        self._notation, self._advantage, self._changes = source, "", 0
        self._doubts: list[tuple[str, str, tuple[Change, ...]]] = []
        self._reader = Expression(source, fold(source), 0)
        self.node = self._reader.read()

    @property
    def source(self) -> str:
        return self._reader.text

    @property
    def dice(self) -> int:
        return self._reader.dice

    def has_die(self, sides: int) -> bool:
        return any(pool.sides == sides for pool, _, _ in self._reader.sites)

    def read(self, comment: str) -> None:
        """Works in what the comment asks for, and leaves the rest of it in `comment`."""
        handlers: dict[str, Callable[[Found], bool | None]] = {
            "idiom": lambda _: False,
            "advantage": self._take_advantage,
            "pair": self._pair,
            "bonus": self._bonus,
            "misspelt": lambda found: self._doubt(found, lambda: self._twice(not found["worst"])),
            "keep": self._keep,
            "keep_some": self._keep_some,
            "reroll": self._reroll,
            "explode": self._explode,
            "face_explodes": self._face_explodes,
            "sort": self._sort,
            "difficulty": self._set_difficulty,
            "under": self._roll_under,
            "unique": self._unique,
            "bound": self._bound,
            "count": self._count,
            "repeat": self._repeat,
            "term": self._add,
            "scale": self._scale,
            "round": self._round,
            "portion": self._portion,
            "critical": self._critical,
            "modifier": self._modifier,
            "dice": self._more_dice,
            "rule": self._doubt,
            "alone": lambda found: self._doubt(found) if self._opens() else None,
        }
        self._typed, folded = comment, fold(comment).rstrip()
        self._under_word = ""
        for hit in PHRASES["under"].finditer(folded):  # first, since other words depend on it
            if self._says_under(hit) and not self._tests():
                self.under, self._under_word = True, self._word(hit)
                self._becomes(self._notation)
        self._kept = ""
        found = (
            [(hit, name) for name, phrase in PHRASES.items() for hit in phrase.finditer(folded)]
            if folded
            else []
        )
        kept_to = done = 0
        unread = folded  # with blanks for whatever a handler has dealt with
        for hit, name in sorted(found, key=lambda pair: pair[0].start()):
            if hit.start() < done:
                continue
            self._before = self._kept + folded[kept_to : hit.start()]
            # True: worked in. False: dealt with, but it stays in the comment. None: ordinary words.
            outcome = handlers[name](hit)
            if outcome:
                self.comment += comment[kept_to : hit.start()] + " "
                self._kept, kept_to = self._before, hit.end()
            if outcome is not None:
                done = hit.end()
                unread = unread[: hit.start()] + "_" * len(hit[0]) + unread[done:]
        self._doubt_the_rest(unread)
        self.comment += comment[kept_to:]
        if kept_to:
            self.comment = _LEFT_OVER.sub("", " ".join(self.comment.split()).replace(" ,", ","))
        self.comment = self.comment.strip().removeprefix(",").strip()

    def _doubt_the_rest(self, unread: str) -> None:
        if self.under and self.difficulty is None:
            self.under = False
            self._becomes(self._notation)
            self._doubts.append(("no_target", self._under_word, ()))
        elif self.under:
            self._doubts = [doubt for doubt in self._doubts if doubt[0] not in ABOUT_DIFFICULTY]
        for found in TELLING.finditer(unread):
            if found[0].isdigit() and self._ends(found):
                self._doubt(found, partial(self._plus, f"+{found[0]}"))
            elif found.lastgroup:
                self._doubt(found)

    def doubt_names(self, title: str) -> None:
        """A title or a label is never worked in, but it may say what the notation does not."""
        for name in (title, *re.findall(r"\[([^\]]*)", self.source)):
            self._typed, folded = name, fold(name)
            found = PHRASES["advantage"].search(folded)
            if (
                found
                and not PHRASES["idiom"].search(folded)
                and not any(pool.keep for pool in n.pools(self.node))
            ):
                self._doubt(found, partial(self._twice, not found["worst"]))

    def doubt_start(self, doubt: tuple[str, str, str] | None) -> None:
        if doubt:
            self._doubts.insert(
                0, (doubt[0], doubt[1], (lambda: doubt[2].removesuffix(self._advantage),))
            )

    def doubts(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each note's reason and word, and the notation of its other readings."""
        source = self.source
        for reason, start, end, instead in self._reader.doubts:
            other = [] if instead is None else [source[:start] + instead + source[end:]]
            yield reason, source[start:end].strip(), other
        for reason, word, changes in self._doubts:
            yield reason, word, [text + self._advantage for change in changes if (text := change())]

    def _word(self, found: Found) -> str:
        return self._typed[found.start() : found.end()].strip()

    def _doubt(self, found: Found, *changes: Change, reason: str = "unread") -> bool:
        self._doubts.append((reason, self._word(found), changes))
        return False

    def _becomes(self, notation: str, advantage: str = "") -> bool:
        """Takes this notation in place of ours, if all of it can be read."""
        self._changes += 1
        if not notation or self._changes > _MAX_CHANGES or (advantage and self._advantage):
            return False
        text = notation + (advantage or self._advantage)
        reader = Expression(text, fold(text), 0)
        reader.under = self.under
        try:
            node = reader.read()
        except Refusal:
            return False
        if reader.peek()[0]:
            return False
        self._reader, self.node = reader, node
        self._notation, self._advantage = notation, advantage or self._advantage
        return True

    def _settle(self, found: Found, sure: object, change: Change) -> bool:
        return bool(sure and self._becomes(change())) or self._doubt(found, change)

    def _ends(self, found: Found) -> bool:
        return bool(ENDS.match(found.string, found.end()))

    def _opens(self) -> bool:
        return bool(OPENS.match(self._before))

    def _pools(self, least: int = 1) -> list[tuple[n.Pool, int, int]]:
        return [site for site in self._reader.sites if site[0].count >= least]

    def _modified(self, modifier: str, least: int = 1) -> str:
        """With a modifier on each group of at least so many dice, or "" if there is none."""
        text = self._notation
        for pool, _, end in reversed(sites := self._pools(least)):
            # A bare `!` would take a comparison after it for its own.
            open_ended = modifier[-1] in "!op" and re.match(r" *[<>=≥≤]", text[end:])
            text = (
                text[:end]
                + modifier
                + (str(faces(pool)[-1].high) if open_ended else "")
                + text[end:]
            )
        return text if sites else ""

    def _whole(self) -> str:
        return self._notation if isinstance(self.node, n.Pool | n.Group) else f"({self._notation})"

    def _tests(self) -> bool:
        return isinstance(self.node, n.Check) or any(pool.success for pool, _, _ in self._pools())

    def _plus(self, term: str) -> str:
        if isinstance(self.node, n.Check):
            return with_bonus(self._notation, self.node, term)
        return self._notation + term

    def _twice(self, best: bool) -> str:
        sites = self._pools()
        if not sites or any(pool.count == 1 for pool, _, _ in sites):
            return "d20" * (not sites) + self._notation + (" adv" if best else " dis")
        pool, start, end = sites[0]
        best = best != self._reader.wants_low(self.node)
        return self._notation[:start] + pool_advantage(pool, best) + self._notation[end:]

    def _take_advantage(self, found: Found) -> bool:
        best = not found["worst"]
        word = " eadv" if found["elven"] else " adv" if best else " dis"
        if self._after_d20 and not self.has_die(20):
            self.for_the_d20 = self._word(found), word
            return False
        high = best != self._reader.wants_low(self.node)
        if any(
            pool.count == 2
            and pool.keep in ((n.Keep(False, high, 1),), (n.Keep(True, not high, 1),))
            for pool in n.pools(self.node)
        ) and not (found["more"] or found["elven"]):
            return False  # it names what the notation does already
        named = not found["with"] and OWNED.search(self._before)
        unsure = (
            named or found["more"] or re.match(r" *(?:of\b|if\b|\?)", found.string[found.end() :])
        )
        if not unsure and self._becomes(self._notation, word):
            return True
        return self._doubt(found, lambda: self._twice(best))

    def _is_high(self, found: Found) -> bool:
        """ "Best" and "worst" depend on which way is good. "Highest" and "lowest" do not."""
        judged = re.search("best|better|worst|worse", found[0])
        return bool(found["high"]) != bool(judged and self._reader.wants_low(self.node))

    def _is_good(self, found: Found) -> bool:
        return self._is_high(found) != self._reader.wants_low(self.node)

    def _pair(self, found: Found) -> bool:
        if self._pools(2):
            modifier = "kh1" if self._is_high(found) else "kl1"
            return self._keeping(found, modifier, found[0][-1] in "2o")
        taken = self._becomes(self._notation, " adv" if self._is_good(found) else " dis")
        return taken or self._doubt(found)

    def _bonus(self, found: Found) -> bool:
        term = ("-" if found["less"] else "+") + found["number"]
        return self._doubt(found, lambda: self._plus(term))

    def _keep(self, found: Found) -> bool | None:
        if found["both"]:
            return self._keeping(found, "dl1dh1", len(self._pools(3)) == len(self._pools(2)) == 1)
        several, amount = self._pools(2), found["before"] or found["after"]
        verb, ends = found["drop"] or found["keep"], self._ends(found)
        strong = found["end"] in ("highest", "lowest")
        plain = bool(verb) and verb.startswith(("keep", "drop", "discard"))
        if not several:
            if not (verb and ends and found["end"].endswith(("st", "er"))):
                return None
            return self._doubt(
                found, lambda: self._twice(self._is_good(found) != bool(found["drop"]))
            )
        if not verb and not (ends and (amount or self._opens())) and not (self._opens() and amount):
            return self._doubt(found) if strong and (ends or self._opens()) else None
        if not (
            ends
            or amount
            or (plain and strong and not found["the"])
            or (not found["the"] and found["end"].endswith("st"))
        ):
            return self._doubt(found) if strong else None
        end = "h" if self._is_high(found) else "l"
        modifier = f"{'d' if found['drop'] else 'k'}{end}{number(amount or '1')}"
        return self._keeping(found, modifier, len(several) == 1)

    def _keep_some(self, found: Found) -> bool | None:
        amount = number(found["number"])
        takes = found[0].startswith("take")  # as likely damage as dice
        if not (self._pools(amount + 1) or (self._ends(found) and not takes)):
            return None
        sure = self._ends(found) and len(self._pools(2)) == 1 and not takes
        return self._keeping(found, f"{'dl' if found['drop'] else 'kh'}{amount}", sure)

    def _keeping(self, found: Found, modifier: str, sure: bool) -> bool:
        for pool, _, _ in self._pools(2):
            if pool.keep and not (modifier[0] == "d" and self._changes and pool.keep[0].drop):
                asked = n.Keep(modifier[0] == "d", modifier[1] == "h", numbers(modifier)[0])
                if n.kept_ranks((asked,), pool.count) == n.kept_ranks(pool.keep, pool.count):
                    return False  # it names what the notation does already
                sure = False
        return self._settle(found, sure, lambda: self._modified(modifier, 2))

    def _reroll(self, found: Found) -> bool:
        word = "rr" if found["until"] else "r"
        if not (modifier := "".join(word + face for face in _conditions(found))):
            if any(pool.reroll for pool, _, _ in self._pools()):
                return False
            return self._doubt(found)
        counts = re.match(r" (?:dice|die)\b", found.string[found.end() :])
        return self._settle(
            found, len(self._pools()) == 1 and not counts, lambda: self._modified(modifier)
        )

    def _explode(self, found: Found) -> bool | None:
        conditions, ends = _conditions(found), self._ends(found)
        if not conditions:
            if OWNED.search(self._before) or any(pool.explode for pool, _, _ in self._pools()):
                return None
            if not (ends or self._opens()):
                return None
        word = {"compounding": "!!", "penetrating": "!p"}.get(found["how"], "!")
        word += "o" * bool(found["once"] or found["once_more"])
        modifier = "".join(word + face for face in conditions or [""])
        meant = conditions or (ends and (self._opens() or found["how"] == "exploding"))
        return self._settle(
            found, meant and len(self._pools()) == 1, lambda: self._modified(modifier)
        )

    def _face_explodes(self, found: Found) -> bool | None:
        face = number(found["face"])
        if found["again"] and not (self.has_die(10) and 8 <= face <= 10):
            return None
        modifier = f"!>={face}" if found["again"] else f"!{face}"
        return self._settle(found, len(self._pools()) == 1, lambda: self._modified(modifier))

    def _sort(self, found: Found) -> bool | None:
        meant = self._ends(found) and (self._opens() or found[0].startswith("sorted"))
        return (meant and self._becomes(self._modified("sd" if found["down"] else "s", 2))) or None

    def _set_difficulty(self, found: Found) -> bool | None:
        level, ends = int(found["number"]), self._ends(found)
        named = found["level"] or found["named"] or found["unit"]
        if found["number"][0] in "+-" and self.has_die(20):
            return None  # a bonus against something
        if not (named or ends) and (level < 5 or PLURAL.match(found.string, found.end())):
            return None
        if found["named"] == "target" and not self._opens():
            return None
        if found["named"] in ("dc", "ac") and not (self.has_die(20) or (self._opens() and ends)):
            return None  # the target's save against this damage
        if self.difficulty is not None or isinstance(self.node, n.Check):
            return self._doubt(found)
        self.difficulty = level
        if self.has_die(100):
            self._doubt(found, lambda: f"{self._notation}<={level}", reason="roll_under")
        elif (
            isinstance(pool := self.node, n.Pool)
            and not (pool.success or pool.keep)
            and pool.count > 2
            and level <= pool.sides
        ):
            self._doubt(found, lambda: f"{self._notation} t{level}", reason="each_die")
        return True

    def _says_under(self, found: Found) -> bool:
        levels = PHRASES["difficulty"].finditer(found.string, 0, found.start())
        follows = any(OPENS.match(found.string[level.end() : found.start()]) for level in levels)
        return found[0].startswith(("roll", "low")) or (follows and self._ends(found))

    def _roll_under(self, found: Found) -> bool | None:
        if not self._says_under(found):
            return None
        return self.under or self._reader.wants_low(self.node) or self._doubt(found)

    def _unique(self, found: Found) -> bool | None:
        if not self._pools(2) or (OWNED.search(self._before) and not self._ends(found)):
            return None
        sure = self._ends(found) and len(self._pools(2)) == 1
        return self._settle(found, sure, lambda: self._modified("u", 2))

    def _bound(self, found: Found) -> bool:
        """A floor or a ceiling for the total. After bare dice it may be meant for each."""
        keep = "kh1" if found["end"] == "min" else "kl1"

        def total() -> str:
            return "" if self._tests() else f"({self._notation},{found['number']}){keep}"

        def each() -> str:
            return self._modified(found["end"] + found["number"])

        if self._tests() or not self._ends(found):
            return self._doubt(found, each, total)
        if isinstance(self.node, n.Pool) and self.node.count > 1:
            return self._doubt(found, each, total)
        return self._settle(found, True, total)

    def _count(self, found: Found) -> bool | None:
        sign = found["sign"] or ""
        if found[0] == "<3" or not (
            self._ends(found)
            or found["verb"]
            or found["beyond"] == "+"
            or sign[:1] in tuple("<>≥≤")
        ):
            return None
        if found["only"]:
            if not self._ends(found) or found["only"] == "one":
                return None
            test = (
                f"{'=' if found['verb'].startswith('count') else '>='}{numbers(found['only'])[0]}"
            )
        elif sign:
            test = f"{_SIDES.get(sign, sign)}{number(found['edge'])}"
        else:
            test = f"{_beyond(found['beyond'])}{number(found['face'])}"
        if self._tests():
            return self._doubt(found)
        if sign.endswith("under") and self._ends(found):
            edge = number(found["edge"])
            if all(pool.count == 1 or edge > pool.sides for pool, _, _ in self._pools()):
                meant = self._pools() and (self._opens() or sign != "under")
                return self._settle(found, meant, lambda: f"{self._notation}<={edge}")
        if test.startswith(">="):
            test = f" t{test[2:]}" if self._notation[-1] == "!" else test
        listed = re.match(
            r" *(?:,|and|or|&|/) *[0-9a-z]*(?:[0-9]|s\b)", found.string[found.end() :]
        )
        sure: object = (found["verb"] and not found["only"]) or sign in (">=", "<=", "≥", "≤")
        sure = sure or (found["verb"] and self._opens() and self._pools(2) and not listed)
        return self._settle(
            found,
            sure and (self._notation[-1] != "!" or test[0] == " "),
            lambda: self._notation + test,
        )

    def _repeat(self, found: Found) -> bool | None:
        typed = found["number"] or found["after"] or found["before"]
        times = number(typed) if typed else 2 if found["twice"] else 3
        if found["after"] or found["before"]:
            return self._doubt(
                found, lambda: f"{times}x {self._notation}", lambda: f"{self._whole()}*{times}"
            )
        if (
            self._opens()
            and self._ends(found)
            and self.repeats == 1
            and 1 <= times <= n.MAX_REPEATS
        ):
            self.repeats = times
            return True
        if (
            self._opens()
            or (typed or "").isdigit()
            or re.search(r"\broll(?:ed)? (?:it )?$", self._before)
        ):
            return self._doubt(found, lambda: f"{times}x {self._notation}")
        return None

    def _add(self, found: Found) -> bool | None:
        sign = "-" if (found["sign"] or found["word"]) in ("-", "minus", "subtract") else "+"
        typed = self._typed[found.start("term") : found.end()]
        term = sign + (
            str(number(found["term"]))
            if found["term"].isalpha() and found["term"] != "df"
            else typed
        )
        flat, ends = term[1:].isdigit(), self._ends(found)
        last, after = self._before[-1:], found.string[found.end() :]
        if last.isdigit() and sign == "-" and found["sign"] and flat:
            return None  # a range
        if found["word"] in ("add", "subtract") and flat and not ends:
            return None
        stated = flat and term in self._notation.replace(" ", "")
        unsure = (
            self._tests()
            or re.match(r"[.,][0-9]|[%\w]", after)
            or (
                found["sign"]
                and found.string[found.start() - 1 : found.start()].isalnum()
                and (sign == "-" or last.isdigit() or not last.strip())
            )
            or (
                flat and not ends and (OWNED.search(self._before) or self._before.endswith("with "))
            )
            or (flat and not ends and found["sign"] == "-" and found["gap"])
            or (stated and last == "(")
        )
        had_bonus = re.search(r"[-+] *[0-9]+(?![0-9dwt])", self._notation)
        if not self._settle(found, not unsure, lambda: self._plus(term)):
            return False
        if flat and had_bonus and found["sign"] and not found["gap"] and not self._opens():
            self._doubt(found, lambda: "".join(self._notation.rsplit(term, 1)), reason="added")
        return True

    def _scale(self, found: Found) -> bool:
        amount = found["number"] if found["number"][0].isdigit() else number(found["number"])
        factor = f"{'*' if found['times'] else '/'}{amount}"
        sure = (
            self._ends(found)
            and not self._tests()
            and (self._opens() or isinstance(self.node, n.Pool))
        )
        return self._settle(found, sure, lambda: self._whole() + factor)

    def _round(self, found: Found) -> bool | None:
        if "/" not in fold(self._notation):
            return None
        return not found["up"] or self._settle(found, True, lambda: f"ceil({self._notation})")

    def _portion(self, found: Found) -> bool | None:
        factor = "/2" if found["half"] else "*2"
        meant = found["damage"] or (
            self._ends(found) and (self._opens() or found[0].endswith("d") or not self.has_die(20))
        )
        if not meant or factor[0] in self._notation or OWNED.search(self._before):
            return None
        return self._settle(
            found,
            self._opens() and found[0] in ("halved", "doubled"),
            lambda: self._whole() + factor,
        )

    def _critical(self, found: Found) -> bool | None:
        if self.has_die(20) or self.has_die(100) or self._tests() or not self._pools():
            return None

        def doubled() -> str:
            text = self._notation
            for pool, start, _ in reversed(self._pools()):
                text = f"{text[:start]}{2 * pool.count}{text[start:].lstrip('0123456789')}"
            return text

        return self._doubt(found, doubled)

    def _modifier(self, found: Found) -> bool | None:
        if found["short"] and (not self._pools(2) or OWNED.search(self._before)):
            return None  # as likely a square on a map
        modifier = found[0]
        return self._doubt(
            found, lambda: self._modified(modifier, 2 if modifier[0] in "kdp" else 1)
        )

    def _more_dice(self, found: Found) -> bool:
        dice = self._word(found).rstrip(".?:")
        return self._doubt(
            found,
            lambda: f"{self._notation}+{dice}",
            lambda: f"{self._notation}; {dice}",
            reason="unrolled",
        )
