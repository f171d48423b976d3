"""The arithmetic of one roll: dice, numbers, brackets and a test, up to where a comment starts."""

import re
import unicodedata
from collections.abc import Container
from fractions import Fraction

from msgspec.structs import replace

from rules.dice import notation as n
from rules.dice.direction import wanted_low
from rules.dice.modifiers import AT_LEAST, check_pool, read_keeps, read_modifiers
from rules.dice.notation import Chain, Check, Group, Labelled, Negative, Node, Number, Pool, Rolled
from rules.dice.scanner import DIE, OPERAND, ORDINAL, SIGN, Scanner, plain_sign
from rules.refusal import Refusal

__all__ = ["ADVANTAGE", "FOREIGN", "NAME", "Expression", "pool_advantage"]

NAME = re.compile(r"[^\W\d]\w*")
ADVANTAGE = r"(e?adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![\w'’]|-[a-z]{2}| of\b)"
_ATOM = re.compile(r"([0-9]*)(?: *([dwt]) *([0-9]+|%|(?<=[d ])f(?![abcg-jlnoqu-z]|[a-z]{3})))?")
_NO_SIDES = re.compile(r"[0-9]+[dwt](?!\w)|[0-9]* *d(?!\w)")
_ADVANTAGE = re.compile(rf" *{ADVANTAGE}")
_ADVANTAGE_FIRST = re.compile(rf"(?:with +)?{ADVANTAGE}(:? +(?={DIE}))?")
_ROUNDING = re.compile(r"(floor|ceil)(?:ing)? *\(")
_COUNTED = re.compile(r" *(?=d *[0-9%]|df\b)")
_PER_DIE = re.compile(r"([-+])\1 *([0-9]{1,9})(?![0-9dwt])")
_SUM_AS_TARGET = re.compile(r"[-+] *[0-9]++(?! *[dwt])")
_DECIMAL = re.compile(r" *([0-9]{1,6}([.,])[0-9]{1,3})(?![0-9]| *[dwt][0-9%])")
_SEVERAL_TARGETS = re.compile(r"[0-9]+/[0-9]+/[0-9]")
_DICE_LATER = re.compile(
    rf"([^;\[\]]*?)[ :,]+({DIE}[^;#]*)|([^;+\[\]-]*?) +([-+] *[0-9]+ *)(?=$|;)"
)
_COMPARISON = re.compile(rf" *(?!<[@#:]|<a:)(?:({SIGN})|(tl?)(?= *[0-9]))")
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_STARTS_OPERAND = re.compile(rf"[({{ ]*(?![({{]){OPERAND}")
_ORDINAL = re.compile(ORDINAL)
_TIMES = re.compile(rf"x *{OPERAND}")
# Other bots' modifiers, and slips of ours, which must not pass for the start of a comment.
FOREIGN = re.compile(
    rf"[a-z]{{1,3}}[<>=!]*[0-9]|!(?!{ORDINAL})(?:[!0-9<>=]|[op](?![a-z])| *(?:$|[-+*/;]))"
    r"|(?:[b-hj-z]|s[adf]|u[ol]|n[rs]|c[fs]|m[st]|xo) *(?:$|[+*/;]|- *[0-9])|[a-z] +[a-z] *[0-9]"
    r"|(?:k[hl]|[dp][hl]|df|d%|e|ie)(?![\w'’-])"
    r"|(?:r[aor]?|i[re]|c[sf]?|k[a-z]?|[dp][hl]?|m[ia]|min|max|[fb]) *[0-9<>=]"
)
_USUAL_SIDES = ("2", "3", "4", "6", "8", "10", "12", "20", "100")
_ENDS_A_TERM = frozenset(["", "+", "-", "*", "/", ")", ",", "}", ";"])


def _swap(node: Node, old: Pool, new: Pool) -> Node:
    match node:
        case Chain():
            rest = tuple((sign, _swap(term, old, new)) for sign, term in node.rest)
            return Chain(_swap(node.first, old, new), rest)
        case Group():
            return replace(node, items=tuple(_swap(item, old, new) for item in node.items))
        case Labelled() | Negative():
            return replace(node, inner=_swap(node.inner, old, new))
        case Check():
            return Check(_swap(node.total, old, new), node.sign, _swap(node.target, old, new))
        case Rolled():
            return Rolled(_swap(node.count, old, new), node.pool)
    return new if node is old else node


def _divides(node: Node) -> bool:
    if isinstance(node, Group) and node.rounding:
        return False
    here = isinstance(node, Chain) and any(sign == "/" for sign, _ in node.rest)
    return here or any(map(_divides, n.children(node)))


def _rounded(node: Node, sign: str) -> Node | None:
    """With `sign` for its division. None unless rounding that is the same as rounding the whole."""
    if not _divides(node):
        return node
    if isinstance(node, Group) and len(node.items) == 1:
        inner = _rounded(node.items[0], sign)
        return inner and Group((inner,))
    if not isinstance(node, Chain):
        return None
    terms = [("+", node.first), *node.rest]
    divided = [place for place, (_, term) in enumerate(terms) if _divides(term)]
    if node.rest[0][0] in "*/":
        if divided or [sign for sign, _ in node.rest].index("/") < len(node.rest) - 1:
            return None
        terms[-1] = (sign, terms[-1][1])
    else:
        before, term = terms[divided[0]]
        if len(divided) > 1 or before == "-" or not (inner := _rounded(term, sign)):
            return None
        terms[divided[0]] = (before, inner)
    return Chain(terms[0][1], tuple(terms[1:]))


def _verdict(pool: Pool, target: n.Span) -> Node:
    """To count a single die is to test it, and a test can say whether it succeeded."""
    start, stop = n.kept_ranks(pool.keep, pool.count)
    if stop - start != 1 or pool.failure or (pool.explode and not pool.compound):
        return pool
    sign = "=" if target.low == target.high else ">=" if target.high == n.ENDLESS else "<="
    return Check(replace(pool, success=None), sign, Number(min(target, key=abs)))


def pool_advantage(pool: Pool, best: bool) -> str:
    """Advantage for several dice: one more, and as many kept. Two d20s are already the pair."""
    kept = 1 if (pool.count, pool.sides) == (2, 20) else pool.count
    sides = {"plain": pool.sides, "fate": "F", "d66": 66}[pool.kind]
    return f"{kept + 1}d{sides}k{'h' if best else 'l'}{kept}"


class Expression(Scanner):
    """Reads on from `at`, and raises Refusal. `sites` has each pool with where its `2d6` stands."""

    may_name = False
    saved: Container[str] = ()
    saved_from = 0
    under = False  # the total is to be held against a difficulty, and had better be low

    def read(self) -> Node:
        self.depth = self.dice = 0
        self.letter = ""
        self.advantage: re.Match[str] | None = None
        self.sites: list[tuple[Pool, int, int]] = []
        self.favoured: list[Pool] = []
        node = self.expression()
        for pool in self.favoured:  # only the whole roll says which die is the better
            if wanted_low(node, pool, self.under):
                keep = pool.keep[0]._replace(highest=not pool.keep[0].highest)
                node = _swap(node, pool, replace(pool, keep=(keep,)))
        return node

    def maybe_name(self, start: int, end: int) -> None:
        """These words have a meaning of their own, unless a roll is saved under them."""
        self.may_name = True
        if start >= self.saved_from and self.folded[start:end].lower() in self.saved:
            raise self.refuse("name", start, word=self.text[start:end])

    def fault(self, character: str, at: int) -> Refusal | None:
        """Why what stands at `at` cannot start a comment, if it cannot."""
        folded, spaced = self.folded, at > self.at
        if spaced and (_ORDINAL.match(folded, at) or character == "<"):
            return None
        if character in ")}]":
            return self.refuse("unopened", at)
        if character in ".," and folded[at + 1 : at + 2].isdigit():
            return self.refuse("decimal", at)
        if _SEVERAL_TARGETS.match(folded, at):
            return self.refuse("unknown", at)
        if _TIMES.match(folded, at):
            return self.refuse("times", at, offer=self.mended(at, at + 1, "*"))
        if _STARTS_OPERAND.match(folded, at) and folded[at] != "t":
            return self.refuse("missing_plus", at, offer=self.mended(at, at, "+ "))
        odd = character in "^%&|\\,." or character.isnumeric()
        if (
            not spaced
            or odd
            or unicodedata.category(character) == "Sm"
            or FOREIGN.match(folded, at)
        ):
            return self.refuse("unknown", at)
        return None

    def expression(self) -> Node:
        outer, self.advantage = self.advantage, None
        self.counts = True
        node = self.sum()
        if self.at < len(self.folded):
            node = self.check(node)
        if type(node) is Pool and node.success:
            node = _verdict(node, node.success)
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
        best, count = word[1][0] != "d", 3 if word[1][0] == "e" else 2
        lone = [pool for pool in n.pools(node) if pool.count == 1 and not pool.keep]
        if not lone:
            for pool in n.pools(node):
                keep = n.Keep(False, best != wanted_low(node, pool, self.under), 1)
                if (pool.count, pool.keep) == (count, (keep,)):
                    return node  # the word names what the notation does already
            at, offer = word.start(1), "d20" + self.text.strip()
            for pool, start, end in self.sites[:1]:
                dice = pool_advantage(pool, best != self.wants_low(node))
                offer = (
                    self.text[:start] + dice + self.text[end:at].rstrip() + self.text[word.end() :]
                )
                if pool.keep or pool.count < 2 or end > at:
                    raise self.refuse("twice", at)
            raise self.refuse("advantage", at, offer=offer)
        old = min(lone, key=lambda pool: pool.sides != 20)
        self.dice += count - 1
        new = replace(old, count=count, keep=(n.Keep(False, best, 1),), modified=True)
        self.favoured.append(new)
        return _swap(node, old, new)

    def wants_low(self, node: Node) -> bool:
        """Of its first dice."""
        return any(wanted_low(node, pool, self.under) for pool in n.pools(node)[:1])

    def sum(self) -> Node:
        """Sums and products in one loop, which saves a call for each term."""
        terms: list[tuple[str, Node]] = []
        sign = "+"
        while True:
            node = self.term()
            at = self.at
            if (operator := self.folded[at : at + 1]) == " ":
                operator, at = self.peek()
            if (
                type(node) is Pool
                and operator
                and (node.success or self.folded[at + 1 : at + 2] == operator)
            ):
                self.after_pool(node, at)
            factors, below = [], 1
            while operator == "*" or operator == "/":
                self.at = at + 1 + self.folded.startswith("//", at)
                decimal = operator == "*" and _DECIMAL.match(self.folded, self.at)
                if decimal and (decimal[2] == "." or not self.depth):
                    top, bottom = Fraction(decimal[1].replace(",", ".")).as_integer_ratio()
                    factor: Node = Number(top)
                    self.at, below = decimal.end(), self.number(str(below * bottom), at)
                else:
                    factor = self.term()
                if operator == "/" and factor == Number(0):
                    raise Refusal("dice.zero")
                factors.append((operator, factor))
                operator, at = self.peek()
            if below > 1:  # last, so that the product is rounded once
                factors.append(("/", Number(below)))
            terms.append((sign, Chain(node, tuple(factors)) if factors else node))
            if operator != "+" and operator != "-":
                return Chain(terms[0][1], tuple(terms[1:])) if len(terms) > 1 else terms[0][1]
            sign, self.at = operator, at + 1

    def after_pool(self, pool: Pool, at: int) -> None:
        """Doubts about the operator at `at`."""
        if pool.count > 1 and (found := _PER_DIE.match(self.folded, at)):
            plain = not (pool.keep or pool.explode or pool.success)
            self.doubt(
                "per_die",
                at,
                found.end(),
                f"{found[1]}{int(found[2]) * pool.count}" if plain else None,
            )
        elif pool.success and pool.count == 1 and _SUM_AS_TARGET.match(self.folded, at):
            _, start, end = self.sites[-1]
            self.doubt("sum_target", start, at, f"({self.text[start:end]}){self.text[end:at]}")

    def term(self) -> Node:
        negative = False
        at = self.at
        character = self.folded[at : at + 1]
        while character and character in "+- ":
            negative ^= character == "-"
            at += 1
            character = self.folded[at : at + 1]
        node = self.group(at) if character == "(" or character == "{" else self.atom(at)
        if self.folded[self.at : self.at + 1] in _ENDS_A_TERM and type(node) is not Group:
            self.counts = False
            return Negative(node) if negative else node
        count, site = None, len(self.sites) - 1
        if (
            type(node) is Group
            and len(node.items) == 1
            and (found := _COUNTED.match(self.folded, self.at))
        ):
            dice, count, node = self.dice, node, self.atom(found.end())
            assert isinstance(node, Pool)
            self.dice, self.counts, site = dice, True, site + 1
            node = replace(node, count=n.MAX_DICE)  # so that no drop is too large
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
        if isinstance(node, Pool):
            _, start, end = self.sites[site]
            self.sites[site] = (node, start, end)
            if node.modified:
                check_pool(self, node, at)
                self.counts = node.success is not None
                if node.keep and node.count == 1 and not node.explode:
                    self.doubt(
                        "lone_keep", start, self.at, "2" + self.text[start : self.at].lstrip("01 ")
                    )
            if count:
                node = Rolled(count, replace(node, count=0))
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
            raise self.fault(character, at) or self.refuse("inner_comment", at)
        self.at = at + 1
        self.depth -= 1
        if len(items) == 1 and closer == ")" and _COUNTED.match(self.folded, self.at):
            return Group(tuple(items))
        keeps = read_keeps(self, len(items))
        if closer == "}" and (found := _COMPARISON.match(self.folded, self.at)):
            listed = len(items) > 1 and keeps[-1:] not in (
                (n.Keep(False, True, 1),),
                (n.Keep(False, False, 1),),
            )
            if listed or (len(items) == 1 and any(pool.count > 1 for pool in n.pools(items[0]))):
                self.doubt("braces", start, found.end())
        return Group(tuple(items), keeps)

    def word(self, at: int) -> Node:
        """What a word means where dice should stand."""
        if found := _ROUNDING.match(self.folded, at):
            group = self.group(found.end() - 1)
            inner = _rounded(group.items[0], "/" if found[1] == "floor" else n.DIVIDE_UP)
            if inner is None or len(group.items) > 1:
                raise self.refuse("rounding", at, word=found[1])
            return Group((inner,), rounding=found[1])
        if found := _ADVANTAGE_FIRST.match(self.folded, at):
            self.maybe_name(*found.span(1))
            if self.advantage:
                raise self.refuse("twice", at)
            before = self.folded[:at].rstrip()
            if self.sites and not found[2] and before[-1] in "+-":
                if all(pool.count > 1 for pool, _, _ in self.sites):
                    raise self.refuse("unknown", at)
                offer = self.mended(len(before[:-1].rstrip()), at, " ")
                raise self.refuse("signed_word", at, offer=offer)
            self.advantage, self.at = found, found.end()
            if found[2]:
                return self.atom(self.at)
            self.dice += 1
            self.sites.append((pool := Pool(1, 20), at, self.at))
            return pool
        if not (name := NAME.match(self.text, at)):
            raise self.refuse("operand", at)
        if self.folded.startswith("(", name.end()):
            raise self.refuse("name_function", at, word=name[0])
        first = self.folded[:at].rstrip()[-1:] in ";"
        if first and (found := _DICE_LATER.match(self.folded, at)):
            words, dice = (
                self.text[slice(*found.span(group + 2 * (not found[2])))] for group in (1, 2)
            )
            offer = self.mended(
                at, found.end(), f"{'' if found[2] else 'd20'}{dice.strip()} {words}"
            )
            raise self.refuse("name_first", at, word=name[0], offer=offer)
        raise self.refuse("name" if first else "name_in_sum", at, word=name[0])

    def atom(self, at: int) -> Node:
        found = _ATOM.match(self.folded, at)
        assert found  # every piece of the pattern is optional
        digits, letter, sides = found.groups()
        if not letter or (letter != "d" and digits and self.is_not_a_die(found)):
            if not (digits and self.folded[found.end(1) : found.end(1) + 1] in _ENDS_A_TERM) and (
                bare := _NO_SIDES.match(self.folded, at)
            ):
                raise self.refuse("no_sides", at, dice=self.text[at : bare.end()])
            if digits:
                self.at = found.end(1)
                return Number(self.number(digits, at))
            return self.word(at)
        self.at, self.letter = found.end(), letter
        count = int(digits) if digits else 1
        self.dice += count
        if sides == "f":
            pool = Pool(count, 3, "fate")
        elif sides == "66":
            pool = Pool(count, 36, "d66")
        else:
            pool = Pool(count, 100 if sides == "%" else int(sides))
            if not 1 <= pool.sides <= n.MAX_SIDES:
                raise Refusal("dice.limit.sides", limit=n.MAX_SIDES)
        self.sites.append((pool, at, self.at))
        return pool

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
