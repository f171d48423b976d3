"""From typed text to a `Roll`. Written by hand: spaces, comments and dialects need context."""

import re
import unicodedata
from functools import lru_cache

from msgspec.structs import replace

from rules.dice import notation as n
from rules.dice.modifiers import AT_LEAST, check_pool, read_keeps, read_modifiers
from rules.dice.notation import Chain, Check, Group, Labelled, Negative, Node, Number, Pool
from rules.dice.scanner import OPERAND, SIGN, Scanner, fold, plain_sign
from rules.refusal import Refusal

NAME = re.compile(r"[^\W\d]\w*")
_ATOM = re.compile(r"([0-9]*)(?: *([dwt]) *([0-9]+|%|(?<=[d ])f(?![abcg-jlnoqsu-z]|[a-z]{3})))?")
_NO_SIDES = re.compile(r"[0-9]+[dwt](?!\w)|[0-9]* *d(?!\w)")
_TITLE = re.compile(
    rf" *\((?! *(?:[-+]|{OPERAND}))([^()]+)\)(?= *(?:{OPERAND}|[^\W0-9])| +[-+][0-9]*d[0-9])"
)
_REPEAT = re.compile(
    rf" *([0-9]+)(?: *x(?= *(?:[-+]|{OPERAND})| +\w)| *#(?= *[-+]?{OPERAND}|\w)"
    r"| +(?=[0-9]+ *[dwt] *[0-9%f]|[({]))"
)
_ADVANTAGE = re.compile(r" *(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![\w'’])")
_COMPARISON = re.compile(rf" *(?!<[@#:]|<a:)(?:({SIGN})|(tl?)(?= *[0-9]))")
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_INLINE = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]\]")
_COMMENTED = re.compile(r" *[0-9]*[dwt][0-9%f][^#\[]*#")
_NEXT_ROLL = re.compile(rf";(?= *(?:$|[-+]?{OPERAND}))")
_STARTS_OPERAND = re.compile(rf"[({{ ]*(?![({{]){OPERAND}")
_ORDINAL = re.compile(r"[0-9]+(?:st|nd|rd|th)\b")
_TIMES = re.compile(rf"x *{OPERAND}")
# Other bots' modifiers, and slips of ours, which must not pass for the start of a comment.
_FOREIGN = re.compile(
    r"[a-z]{1,3}[<>=!]*[0-9]|!(?:[!0-9<>=]|p(?![a-z])| *(?:$|[-+*/;]))"
    r"|(?:[psx]|s[ad]) *(?:$|[+*/;])|[a-z] +[a-z] *[0-9]|(?:k[hl]|[dp][hl]|df|d%|e|ie)(?![\w'’-])"
    r"|(?:r[aor]?|i[re]|c[sf]?|k[a-z]?|[dp][hl]?|m[ia]|min|max|keep|drop|reroll|explode|[fb])"
    r" *[0-9<>=]"
)
_USUAL_SIDES = ("2", "3", "4", "6", "8", "10", "12", "20", "100")
_ENDS_A_TERM = frozenset(["", "+", "-", "*", "/", ")", ",", "}", ";"])


def _swap(node: Node, old: Pool, new: Pool) -> Node:
    match node:
        case Chain():
            rest = tuple((sign, _swap(term, old, new)) for sign, term in node.rest)
            return Chain(_swap(node.first, old, new), rest)
        case Group():
            return Group(tuple(_swap(item, old, new) for item in node.items), node.keep)
        case Labelled() | Negative():
            return replace(node, inner=_swap(node.inner, old, new))
        case Check():
            return Check(_swap(node.total, old, new), node.sign, _swap(node.target, old, new))
    return new if node is old else node


class _Parser(Scanner):
    __slots__ = ("advantage", "counts", "depth", "dice", "letter")

    def part(self) -> n.Part:
        self.depth = self.dice = 0
        self.letter = ""
        self.advantage: re.Match[str] | None = None
        title = self.title()
        repeats = 1
        if found := _REPEAT.match(self.folded, self.at):
            repeats, self.at = int(found[1]), found.end()
            if not 1 <= repeats <= n.MAX_REPEATS:
                raise Refusal("dice.limit.repeats", limit=n.MAX_REPEATS)
            title = title or self.title()
        start = self.at
        node = self.expression()
        source = self.text[start : self.at].strip()
        comment = self.comment() if self.at < len(self.folded) else ""
        return n.Part(node, source, repeats, f"{title} {comment}".strip() if title else comment)

    def title(self) -> str:
        if found := _TITLE.match(self.folded, self.at):
            self.at = found.end()
            return self.text[found.start(1) : found.end(1)].strip()
        return ""

    def comment(self) -> str:
        """Reads up to the semicolon or the end."""
        character, at = self.peek()
        folded = self.folded
        if character in ("", ";"):
            self.at = at
            return ""
        if character == "#" or (
            character == "!" and at > self.at and not _FOREIGN.match(folded, at)
        ):
            at += 1
            found = _NEXT_ROLL.search(folded, at)
            self.at = found.start() if found else len(folded)
        elif fault := self.fault(character, at):
            raise self.refuse(fault, at)
        else:
            self.at = (folded + ";").index(";", at)
        return self.text[at : self.at].strip()

    def fault(self, character: str, at: int) -> str | None:
        """Why what stands at `at` cannot start a comment, if it cannot."""
        folded, spaced = self.folded, at > self.at
        if spaced and (_ORDINAL.match(folded, at) or character == "<"):
            return None
        if character in ")}]":
            return "unopened"
        if character in ".," and folded[at + 1 : at + 2].isdigit():
            return "fraction"
        if _TIMES.match(folded, at):
            return "times"
        if _STARTS_OPERAND.match(folded, at) and folded[at] != "t":
            return "missing_plus"
        odd = character in "^%&|\\,." or character.isnumeric()
        if not spaced or odd or unicodedata.category(character) == "Sm":
            return "unknown"
        return "unknown" if _FOREIGN.match(folded, at) else None

    def expression(self) -> Node:
        outer, self.advantage = self.advantage, None
        self.counts = True
        node = self.sum()
        if self.at < len(self.folded):
            node = self.check(node)
        if self.advantage:
            node = self.with_advantage(node, self.advantage)
        self.advantage = outer
        return node

    def check(self, total: Node) -> Node:
        if found := AT_LEAST.match(self.folded, self.at):
            self.at = found.end()
            self.read_advantage()
            return Check(total, ">=", Number(self.number(found[1], found.start(1))))
        if found := _COMPARISON.match(self.folded, self.at):
            self.at = found.end()
            self.counts = False
            sign = plain_sign(found[1]) if found[1] else "<=" if found[2] == "tl" else ">="
            return Check(total, sign, self.sum())
        return total

    def read_advantage(self) -> bool:
        if found := _ADVANTAGE.match(self.folded, self.at):
            if self.advantage:
                raise self.refuse("twice", found.start(1))
            self.advantage, self.at = found, found.end()
        return found is not None

    def with_advantage(self, node: Node, word: re.Match[str]) -> Node:
        """The first lone d20, or else the first lone die, is thrown twice."""
        lone = [pool for pool in n.pools(node) if pool.count == 1 and not pool.keep]
        if not lone:
            raise self.refuse("advantage", word.start(1))
        old = min(lone, key=lambda pool: pool.sides != 20)
        self.dice += 1
        keep = (n.Keep(False, word[1][0] == "a", 1),)
        return _swap(node, old, replace(old, count=2, keep=keep, modified=True))

    def sum(self) -> Node:
        """Sums and products in one loop, which saves a call for each term."""
        terms: list[tuple[str, Node]] = []
        sign = "+"
        while True:
            node = self.term()
            operator, at = self.peek()
            factors = []
            while operator == "*" or operator == "/":
                self.at = at + 1
                factor = self.term()
                if operator == "/" and factor == Number(0):
                    raise Refusal("dice.zero")
                factors.append((operator, factor))
                operator, at = self.peek()
            terms.append((sign, Chain(node, tuple(factors)) if factors else node))
            if operator != "+" and operator != "-":
                return Chain(terms[0][1], tuple(terms[1:])) if len(terms) > 1 else terms[0][1]
            sign, self.at = operator, at + 1

    def term(self) -> Node:
        negative = False
        character, at = self.peek()
        while character == "-" or character == "+":
            negative ^= character == "-"
            self.at = at + 1
            character, at = self.peek()
        node: Node = self.group(at) if character == "(" or character == "{" else self.atom(at)
        labels = []
        while self.folded[self.at : self.at + 1] not in _ENDS_A_TERM:
            if isinstance(node, Pool):
                node = read_modifiers(self, node, self.counts)
            character, place = self.peek()
            if character == "[":
                found = _LABEL.match(self.folded, place)
                if not found:
                    raise self.refuse("unclosed", place, closer="]")
                labels.append(self.text[place + 1 : found.end(1)])
                self.at = found.end()
            elif not self.read_advantage():
                break
        self.counts = False
        if isinstance(node, Pool) and node.modified:
            check_pool(self, node, at)
            self.counts = node.success is not None
        if labels:
            node = Labelled(node, " ".join(labels))
        return Negative(node) if negative else node

    def group(self, start: int) -> Group:
        self.depth += 1
        if self.depth > n.MAX_DEPTH:
            raise Refusal("dice.limit.depth", limit=n.MAX_DEPTH)
        closer = ")" if self.folded[start] == "(" else "}"
        items = []
        character, at = ",", start
        while character == ",":
            self.at = at + 1
            items.append(self.expression())
            character, at = self.peek()
        if character != closer:
            if character in ")};":
                raise self.refuse("unclosed", start, closer=closer)
            raise self.refuse(self.fault(character, at) or "inner_comment", at)
        self.at = at + 1
        self.depth -= 1
        return Group(tuple(items), read_keeps(self, len(items)))

    def atom(self, at: int) -> Number | Pool:
        found = _ATOM.match(self.folded, at)
        assert found  # every piece of the pattern is optional
        digits, letter, sides = found.groups()
        if not letter or (letter != "d" and digits and self.is_not_a_die(found)):
            if _NO_SIDES.match(self.folded, at):
                raise self.refuse("no_sides", at)
            if digits:
                self.at = found.end(1)
                return Number(self.number(digits, at))
            if name := NAME.match(self.text, at):
                raise self.refuse("name", at, word=name[0])
            raise self.refuse("operand", at)
        self.at, self.letter = found.end(), letter
        count = int(digits) if digits else 1
        self.dice += count
        if sides == "f":
            return Pool(count, 3, "fate")
        if sides == "66":
            return Pool(count, 36, "d66")
        size = 100 if sides == "%" else int(sides)
        if not 1 <= size <= n.MAX_SIDES:
            raise Refusal("dice.limit.sides", limit=n.MAX_SIDES)
        return Pool(count, size)

    def is_not_a_die(self, found: re.Match[str]) -> bool:
        """`2T6` and `2W6` are dice, but not the letters in `d20+5 t15` and `d20+5 w 2 arrows`."""
        if not self.letter:
            return False
        if found[2] == "w":
            return self.letter != "w" and found[0].count(" ") > 1
        if found.start(2) > found.end(1):
            return True
        if self.letter != "t" and found[3] in _USUAL_SIDES:
            raise self.refuse("t", found.start(2), count=found[1], number=found[3])
        return self.letter != "t"


def _read_parts(parser: _Parser, parts: list[n.Part]) -> int:
    """Adds the parts between semicolons, and gives the number of dice that they start with."""
    dice = 0
    while True:
        parts.append(part := parser.part())
        dice += parser.dice * part.repeats
        parser.at += 1
        if not parser.folded[parser.at :].strip(" "):
            return dice


@lru_cache(maxsize=512)
def parse(text: str) -> n.Roll:
    """Read a roll; nothing at all is a d20. Raises Refusal, and nothing else, for any text."""
    if len(text) > n.MAX_LENGTH:
        raise Refusal("dice.limit.length", limit=n.MAX_LENGTH)
    folded = fold(text)
    if not folded.strip(" "):
        return parse("d20")
    parts: list[n.Part] = []
    prose: list[str] = []
    if "[[" in folded and not _COMMENTED.match(folded):
        dice = end = 0
        for found in _INLINE.finditer(folded):
            prose.append(text[end : found.start()])
            dice += _read_parts(_Parser(text, folded[: found.end(1)], found.start(1)), parts)
            prose += ["; "] * (len(parts) - len(prose))
            end = found.end()
        if "[[" in folded[end:]:
            raise Scanner(text, folded, 0).refuse("unclosed", folded.index("[[", end), closer="]]")
        prose.append(text[end:])
    else:
        dice = _read_parts(_Parser(text, folded, 0), parts)
    if dice > n.MAX_DICE:
        raise Refusal("dice.limit.dice", limit=n.MAX_DICE)
    if len(parts) > 1 and sum(part.repeats for part in parts) > n.MAX_RESULTS:
        raise Refusal("dice.limit.results", limit=n.MAX_RESULTS)
    return n.Roll(text, tuple(parts), tuple(prose))
