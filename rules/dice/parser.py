"""From typed text to a `Roll`. Written by hand: spaces, comments and dialects need context."""

import re
from collections.abc import Container
from functools import lru_cache

from msgspec.structs import replace

from rules.dice import notation as n
from rules.dice import phrases
from rules.dice.expression import ADVANTAGE, FOREIGN, Expression
from rules.dice.expression import NAME as NAME
from rules.dice.scanner import DIE, OPERAND, Scanner, fold
from rules.dice.sums import plain_sum
from rules.refusal import Refusal

_DICE_FIRST = re.compile(r"[0-9]*d[0-9]|\([0-9]")
_TITLE = re.compile(
    rf" *\((?! *(?:[-+]|{OPERAND}|(?:floor|ceil) *\())([^()]+)\)(?= *(?:{OPERAND}|[^\W0-9])"
    rf"| +[-+][0-9]*d[0-9])"
)
_REPEAT = re.compile(
    rf" *([0-9]+)(?: *x(?= *(?:[-+]|{OPERAND})| +\w)| *#(?= *[-+]?{OPERAND}|\w)"
    r"| +(?=[0-9]+ *[dwt] *[0-9%f]|[({]|e?adv|dis))"
)
_INLINE = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]\]")
_COMMENTED = re.compile(r" *[0-9]*[dwt][0-9%f][^#\[]*#")
_INLINE_COUNT = re.compile(r"\[\[([^\[\]]*)\]\](?=d[0-9%f])")
# An inline roll that is a term of a larger one, as in `[[1d4]]d6` and `d20+[[1d4]]`.
_INLINE_TERM = re.compile(
    rf" *(?:\[\[[^\[\]]*\]\](?:d[0-9%f]| *[-+*/] *(?:{OPERAND}|\[\[))|(?:{DIE}"
    rf"|[0-9]+)[^ \[]* *[-+*/] *\[\[)"
)
_NESTED = re.compile(r"\[\[(?:(?!\]\]).)*?(\[\[)")
_NEXT_ROLL = re.compile(rf";(?= *(?:$|[-+]?{OPERAND}|(?:floor|ceil) *\(|{ADVANTAGE} *(?:$|[-+;])))")
_NAME_AFTER_COMMENT = re.compile(r"; *(?:[0-9]+x +)?([^\W\d]\w*)")
_NAME_IN_COMMENT = re.compile(r"(?:[,+]|\b(?:and|then|plus) ) *([^\W\d]\w*)(?= *(?:$|[-+,]))")
_MARK = re.compile(r"#|(?<= )!")
_SECOND_ROLL = re.compile(
    rf"(?:(?:[,&] *)?\b(and then|and|then|vs\.?|versus|against) +|(?<![0-9]),|, |& ) *(?=\(?{DIE})"
)
_SPACED_COUNT = re.compile(r"([0-9]+) +(?=[dwt][0-9%f])")
_SIGNED_DIE = re.compile(r"([-+]) *d(%|[0-9]+)")
_BONUS = re.compile(r"[-+] *[0-9]")


class _Parser(Expression):
    notes: tuple[n.Note, ...] = ()
    last_d20 = (0, 0)  # where the arithmetic of the last part with a lone d20 stands

    def parts(self, parts: list[n.Part]) -> int:
        """Adds the parts between semicolons, and gives the number of dice that they start with."""
        dice = 0
        while True:
            parts.append(part := self.part())
            dice += self.dice * part.repeats
            self.at += 1
            if not self.folded[self.at :].strip(" "):
                return dice

    def part(self) -> n.Part:
        """Reads up to the last character before the next part."""
        title, repeats = "", 1
        usual = _DICE_FIRST.match(self.folded, self.at)
        if not usual:
            title = self.title()
            if found := _REPEAT.match(self.folded, self.at):
                repeats, self.at = int(found[1]), found.end()
                if not 1 <= repeats <= n.MAX_REPEATS:
                    raise Refusal("dice.limit.repeats", limit=n.MAX_REPEATS)
                title = title or self.title()
            self.at = self.peek()[1]
        start = self.at
        node = self.read()
        part = n.Part(node, self.text[start : self.at].strip(), repeats, title)
        if usual and self.at == len(self.folded) and not self.doubts:
            return part
        end = start + len(part.source)
        finished = self.finish(part, start)
        if n.Pool(1, 20) in n.pools(finished.node):
            self.last_d20 = start, end
        return finished

    def title(self) -> str:
        if found := _TITLE.match(self.folded, self.at):
            self.at = found.end()
            return self.text[found.start(1) : found.end(1)].strip()
        return ""

    def finish(self, part: n.Part, start: int) -> n.Part:
        """Reads the comment, does what its words ask, and notes what stays in doubt."""
        loose, marked, end, second = self.comment()
        words = phrases.Wording(part.source, part.repeats, any(self.last_d20))
        words.read(loose)
        words.doubt_names(part.comment)
        words.doubt_start(_other_starts(words))
        self.doubts, self.dice = (), words.dice
        remark = f"{words.comment} {marked}".strip() if words.comment else marked[1:].strip()
        comment = f"{part.comment} {remark}".strip()
        read = words.node, words.source, words.repeats, comment, words.difficulty
        finished = n.Part(*read, words.under, words.comment)
        tail = finished.verdict
        before = self.text[:start] + (f"{words.repeats}x " if words.repeats != part.repeats else "")
        after = f"; {self.text[second.end() :]}" if second else self.text[end:]
        for reason, word, sources in words.doubts():
            rest = ("" if reason in phrases.ABOUT_DIFFICULTY else tail) + f" # {remark}" * bool(
                remark
            )
            offers = tuple(n.Offer(source, before + source + rest + after) for source in sources)
            self.notes += (n.Note(reason, word, offers),)
        word, advantage = words.for_the_d20
        if word:
            first, last = self.last_d20
            whole = (
                f"{before[:last]}{advantage}{before[last:]}{words.source}{tail} # {remark}{after}"
            )
            offer = n.Offer(self.text[first:last] + advantage, whole)
            self.notes += (n.Note("unread", word, (offer,)),)
        if second and (second[1] in (None, "and")) and (second[1] or not words.has_die(20)):
            rest = self.text[second.end() :]
            added = n.Offer(f"{words.source} + {rest}", f"{before}{words.source} + {rest}")
            self.notes += (n.Note("apart", rest.split()[0], (added,)),)
        return finished

    def comment(self) -> tuple[str, str, int, re.Match[str] | None]:
        """The words with no mark, those from a `#` or `!` on, their end, and a roll among them."""
        character, at = self.peek()
        folded = self.folded
        if character in ("", ";"):
            self.at = at
            return "", "", at, None
        if character == "#" or (
            character == "!" and at > self.at and not FOREIGN.match(folded, at)
        ):
            found = _NEXT_ROLL.search(folded, at)
            self.at = end = found.start() if found else len(folded)
            for name in _NAME_AFTER_COMMENT.finditer(folded, at, end):
                self.maybe_name(*name.span(1))
            return "", self.text[at:end], end, None
        end = (folded + ";").index(";", at)
        mark = found.start() if (found := _MARK.search(folded, at, end)) else end
        second = _SECOND_ROLL.search(folded, at, mark)
        if second and folded.count("(", at, second.start()) > folded.count(")", at, second.start()):
            second = None
        if second:
            mark = end = second.start()
        known = end == at or phrases.starts(folded[at:mark], spaced=at > self.at)
        if not known and (fault := self.fault(character, at)):
            raise fault
        for name in _NAME_IN_COMMENT.finditer(folded, at, mark):
            self.maybe_name(*name.span(1))
        self.at = second.end() - 1 if second else end
        return self.text[at:mark], self.text[mark:end], end, second


def _other_starts(words: phrases.Wording) -> tuple[str, str, str] | None:
    """What another bot makes of how a roll begins: a note's reason, its word, and that roll."""
    source, folded = words.source, fold(words.source)
    if found := _SIGNED_DIE.match(folded):
        best = (found[1] == "+") != (found[2] == "%")  # percentiles are rolled under
        return "signed", found[0], f"2d{found[2]}k{'h' if best else 'l'}1{source[found.end() :]}"
    found = _SPACED_COUNT.match(folded)
    if found and isinstance(words.node, n.Chain | n.Check) and 1 < int(found[1]) <= n.MAX_REPEATS:
        return "one_sum", found[1], f"{found[1]}x {source[found.end() :]}"
    if _BONUS.match(folded) and not n.pools(words.node):
        return "bonus", source, f"d20{source}"
    return None


def _read_inline(text: str, saved: Container[str], saved_from: int) -> tuple[n.Roll, int]:
    folded = fold(text)
    if nested := _NESTED.search(folded):
        raise Scanner(text, folded, 0).refuse("nested", nested.start(1))
    parts: list[n.Part] = []
    prose: list[str] = []
    notes: tuple[n.Note, ...] = ()
    dice = end = 0
    may_name = False
    for found in _INLINE.finditer(folded):
        prose.append(text[end : found.start()])
        parser = _Parser(text, folded[: found.end(1)], found.start(1))
        parser.saved, parser.saved_from = saved, saved_from
        dice += parser.parts(parts)
        notes, may_name = notes + parser.notes, may_name or parser.may_name
        prose += ["; "] * (len(parts) - len(prose))
        end = found.end()
        if outside := phrases.AFTER_INLINE.match(folded, end):
            word = text[end : outside.end()].strip()
            inner = f"({text[found.start(1) : found.end(1)]}){text[end : outside.end()]}"
            offer = n.Offer(inner, f"{text[: found.start()]}[[{inner}]]{text[outside.end() :]}")
            notes += (n.Note("outside", word, (offer,)),)
    if "[[" in folded[end:]:
        raise Scanner(text, folded, 0).refuse("unclosed", folded.index("[[", end), closer="]]")
    prose.append(text[end:])
    if not notes and (word := phrases.first_in_prose(" | ".join(prose))):
        notes = (n.Note("outside", word),)
    return n.Roll(text, tuple(parts), tuple(prose), notes, may_name), dice


def _bracketed(text: str) -> str:
    """With round brackets for the double ones that are arithmetic. Every place stays as it was."""
    folded = fold(text)
    whole = _INLINE_TERM.match(folded)
    for found in (_INLINE if whole else _INLINE_COUNT).finditer(folded):
        start, end = found.span()
        if whole or folded.count("[[", 0, start) > folded.count("]]", 0, start):
            text = f"{text[:start]} ({text[start + 2 : end - 2]}) {text[end:]}"
    return text


def parse_among(text: str, saved: Container[str], saved_from: int = 0) -> n.Roll:
    """As `parse`, but raises UnknownName for a `saved` name that would pass for other words.

    Those before the place `saved_from` are left to pass.
    """
    if len(text) > n.MAX_LENGTH:
        raise Refusal("dice.limit.length", limit=n.MAX_LENGTH)
    read, folded = text, fold(text)
    if not folded.strip(" "):
        return parse("d20")
    if inline := "[[" in folded and not _COMMENTED.match(folded):
        folded = fold(read := _bracketed(text))
    if inline and "[[" in folded:
        roll, dice = _read_inline(read, saved, saved_from)
        roll = replace(roll, text=text)
    else:
        parts: list[n.Part] = []
        parser = _Parser(read, folded, 0)
        if saved:
            parser.saved, parser.saved_from = saved, saved_from
        dice = parser.parts(parts)
        roll = n.Roll(text, tuple(parts), (), parser.notes, parser.may_name)
    if dice > n.MAX_DICE:
        raise Refusal("dice.limit.dice", limit=n.MAX_DICE)
    if len(roll.parts) > 1 and sum(part.repeats for part in roll.parts) > n.MAX_RESULTS:
        raise Refusal("dice.limit.results", limit=n.MAX_RESULTS)
    return roll


@lru_cache(maxsize=512)
def parse(text: str) -> n.Roll:
    """Read a roll; nothing at all is a d20. Raises Refusal, and nothing else, for any text."""
    if len(text) <= n.MAX_LENGTH and (node := plain_sum(text)) is not None:
        return n.Roll(text, (n.Part(node, text),))
    return parse_among(text, ())


def sound(text: str) -> bool:
    """Whether it is read without a refusal."""
    try:
        parse(text)
    except Refusal:
        return False
    return True
