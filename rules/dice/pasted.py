"""Reading a list as rule books print it, or as it is copied from a spreadsheet."""

import csv
import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from rules.dice.lists import DiceList, Entry
from rules.dice.notation import ENDLESS
from rules.dice.scanner import fold
from rules.refusal import Refusal
from rules.typed import visible

__all__ = ["MAX_CARDS", "MAX_ENTRY", "MAX_LINES", "read_list"]

MAX_LINES, MAX_ENTRY, MAX_CARDS = 200, 150, 1000
_N = r"-?[0-9]{1,4}"
_RANGE = re.compile(
    rf"(?P<natural>nat(?:ural)? +)?(?:(?P<sign>[<>]=?|[≤≥]|up to) *(?P<edge>{_N})"
    rf"|(?P<low>{_N})(?:\.0)?(?:(?: *- *| +to +|\.\.)(?P<high>{_N})(?![^ .:)])"
    rf"|(?P<also>(?:(?:, ?|/| or ){_N})+)(?= )"
    r"|(?P<up>\+| or (?:more|higher|above))|(?P<down>-(?= )| or (?:less|lower|below)))?)"
    r"(?:[.:)](?![0-9]) *| +(?:[-:=] +)?)(?=[^ ])"
)
_COUNT_FIRST = re.compile(r"([0-9]{1,6})(?: ?[x*]| copies of)(?: +|(?<=[0-9][x*])(?=[a-z]))")
_COUNT_LAST = re.compile(r"(?: +\(?[x*] ?|  )([0-9]{1,6})\)?$")
_DICE = re.compile(r"([0-9]{0,2})[dwt]([0-9]{1,4}|%)([-+][0-9]{1,3})?(?!\w)")
_COUNT_HEADING = re.compile(r"\b(?:count|copies|qty|quantity|amount|antal|anzahl)\b")
_DATE = re.compile(
    r"(?:[0-9]+[-. ](?:jan|feb|m[aä]r|apr|ma[yij]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
    r"|[0-9]+[-/.][0-9]+[-/.][0-9]{4}|[0-9]{4}-[0-9]+-[0-9]+)\b"
)
_DECORATION = re.compile(r"```\w*|[-|:+=,; \t]{3,}|[|,;\t ]*|sep=.")
_LISTED_TOTALS = re.compile(r" *[0-9]+(?:,[0-9]+)+ [^,;]*$")  # as in `1,2 Miss`
_RANGE_LAST = re.compile(r"([^0-9].*?) +([0-9]{1,4}(?: *- *[0-9]{1,4}|\+)?)")
_FROM_AND_TO = re.compile(r"([0-9]{1,4})  ([0-9]{1,4})  (.+)")
_CARDS_HEADING = re.compile(
    r".*:|cards?|name|(?:name|card|title|event)(?:  (?:effect|text|description|result|notes?))+"
)
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
_USUAL_SIDES = (6, 10, 4, 8, 12, 20, 3)


class _Line(NamedTuple):
    number: int
    text: str  # with two spaces between cells

    @property
    def folded(self) -> str:
        return fold(self.text)

    def refuse(self, reason: str, **facts: object) -> Refusal:
        return Refusal(f"dice.lists.{reason}", line=self.number, text=self.text[:60], **facts)


def _lines(text: str) -> list[_Line]:
    rows = {
        number: re.sub(r"^ *[•*-] +(?=\S)", "", row)
        for number, row in enumerate(visible(text).replace("\0", "").splitlines(), 1)
        if not _DECORATION.fullmatch(row.strip())
    }

    def is_delimiter(mark: str) -> bool:
        """A comma or a semicolon is one only beside a column of numbers."""
        numbered = (
            rf'^[ "]*[-<>≤≥=0-9][^a-z{mark}]*(?:or [a-z]+"? *)?{mark}|{mark}[ "]*[0-9]+[ "]*$'
        )
        cut = (fold(row) for row in rows.values() if not _LISTED_TOTALS.match(row))
        beside = sum(bool(re.search(numbered, row)) for row in cut)
        marked = sum(mark in row for row in rows.values())
        return marked > 0 if mark == "\t" else 2 * (marked if mark == "|" else beside) > len(rows)

    mark = next(filter(is_delimiter, "\t|;,"), "\t")
    lines = []
    for number, row in rows.items():
        quoted = row.count('"') % 2 == 0 and mark in row
        cells = next(csv.reader([row], delimiter=mark, skipinitialspace=True)) if quoted else [row]
        if joined := "  ".join(" ".join(cell.split()) for cell in cells if cell.strip()):
            lines.append(_Line(number, joined))
    return lines


def _range_first(lines: list[_Line]) -> list[_Line]:
    """A table may have its ranges in the last column, or in one column each for from and to."""
    last = [(line, found) for line in lines if (found := _RANGE_LAST.fullmatch(line.folded))]
    spans = [(line, found) for line in lines if (found := _FROM_AND_TO.fullmatch(line.text))]
    moved = {}
    if len(last) >= max(2, len(lines) - 1) and any("-" in found[2] for _, found in last):
        moved = {line: f"{found[2]}  {line.text[: found.end(1)]}" for line, found in last}
    elif len(spans) > 1 and all(int(a[2]) + 1 == int(b[1]) for (_, a), (_, b) in pairwise(spans)):
        moved = {line: found.expand(r"\1-\2  \3") for line, found in spans}
    return [line._replace(text=moved.get(line, line.text)) for line in lines]


def _entry(line: _Line, low: int, high: int, text: str, natural: bool = False) -> Entry:
    if len(text) > MAX_ENTRY:
        raise line.refuse("long_entry", limit=MAX_ENTRY)
    return Entry(low, high, text.strip().replace("  ", " · "), natural)


def _ranged(line: _Line) -> Entry:
    found = _RANGE.match(line.folded)
    if _DATE.match(line.folded):
        raise line.refuse("date")
    if not found:
        raise line.refuse("no_range")
    if sign := found["sign"]:
        edge = int(found["edge"]) + {"<": -1, ">": 1}.get(sign, 0)
        low, high = (edge, ENDLESS) if sign[0] in ">≥" else (-ENDLESS, edge)
    else:
        typed = [found["low"], *re.findall(_N, found["high"] or found["also"] or "")]
        numbers = [100 if number == "00" else int(number) for number in typed]
        low = -ENDLESS if found["down"] else numbers[0]
        high = ENDLESS if found["up"] else numbers[-1]
        if low > high or (found["also"] and numbers != list(range(low, high + 1))):
            raise line.refuse("backwards")
    return _entry(line, low, high, line.text[found.end() :], bool(found["natural"]))


def _counted(line: _Line, bare: bool) -> tuple[int, str]:
    """With `bare`, a heading has said that a number in front is a count."""
    first = _COUNT_FIRST.match(line.folded) or (bare and re.match("([0-9]{1,6}) +", line.folded))
    if first:
        return int(first[1]), line.text[first.end() :]
    if last := _COUNT_LAST.search(line.folded):
        return int(last[1]), line.text[: last.start()]
    if (found := _RANGE.match(line.folded)) and found["high"]:
        raise line.refuse("mixed")
    if re.fullmatch("[0-9]+ *- *[0-9]+", line.folded):
        raise line.refuse("lone_range")
    return 1, line.text


def _faces(lines: list[_Line], bare: bool) -> tuple[Entry, ...]:
    counted = [_counted(line, bare) for line in lines]
    ends, entries = accumulate(count for count, _ in counted), []
    for line, (count, text), end in zip(lines, counted, ends, strict=True):
        if end > MAX_CARDS or not count:
            raise line.refuse("cards", limit=MAX_CARDS)
        entries.append(_entry(line, end - count + 1, end, text))
    return tuple(entries)


def _die(sides: int) -> str:
    return "d33*2-d2+1" if sides == 66 else f"d{sides}"  # since d66 is tens and units


def _likely_dice(low: int, high: int) -> str:
    if (low, high) == (11, 66):
        return "d66"
    if low == 1 and high < ENDLESS:
        return f"d{high}"
    if 1 < low < 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    raise Refusal("dice.lists.which_dice")


def _totals(typed: str) -> tuple[str, range | list[int]]:
    """The dice in our spelling, and all that they can come to."""
    found = _DICE.fullmatch(typed.replace(" ", ""))
    if not found:
        raise Refusal("dice.lists.bad_dice", text=typed)
    count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    plus = int(found[3] or 0)
    if not (0 < count <= 20 and sides) or (sides == 66 and (count > 1 or plus)):
        raise Refusal("dice.lists.bad_dice", text=typed)
    dice = f"{count if count > 1 else ''}d{sides}{found[3] or ''}"
    return dice, _D66 if sides == 66 else range(count + plus, count * sides + plus + 1)


def _table(lines: list[_Line], typed_dice: str) -> tuple[str, tuple[Entry, ...]]:
    rows = sorted(((_ranged(line), line) for line in lines), key=lambda row: row[0].low)
    usual = [row for row in rows if not row[0].natural]
    for some in (usual, [row for row in rows if row[0].natural]):
        for (before, other), (entry, line) in pairwise(some):
            if entry.low <= before.high:
                raise line.refuse("overlap", other=other.number)
    if not usual:
        raise lines[0].refuse("no_range")
    low, high = usual[0][0].low, usual[-1][0].high
    in_tens = typed_dice == "d66" or (not typed_dice and (low, high) == (11, 66))
    for (before, _), (entry, line) in pairwise(usual):
        between = range(before.high + 1, entry.low)
        if missing := [total for total in between if total in _D66 or not in_tens]:
            raise line.refuse("gap", total=missing[0])
    dice, totals = _totals(typed_dice or _likely_dice(low, high))
    for total in totals:
        if not (low <= total <= high or any(e.low <= total <= e.high for e, _ in rows)):
            raise usual[-(total > high)][1].refuse("gap", total=total)
    return dice, tuple(entry for entry, _ in rows)


def read_list(text: str, dice: str = "") -> DiceList:
    """`dice` may also stand in a heading. Raises Refusal, with the line at fault if one is."""
    lines = _range_first(_lines(text))
    numbered = [bool(_RANGE.match(one.folded) or _DATE.match(one.folded)) for one in lines]
    counted = [bool(_COUNT_FIRST.match(x.folded) or _COUNT_LAST.search(x.folded)) for x in lines]
    led = any(_COUNT_FIRST.match(line.folded) for line in lines)
    ranged = 2 * sum(numbered) >= len(lines) and not led
    # Above a table, whatever has no number is a heading. Above counts, only a row of columns is.
    start = numbered.index(True) if ranged and lines else 0
    if not ranged and any(counted):
        columns = (n + 1 for n in range(counted.index(True)) if "  " in lines[n].text)
        start = max(columns, default=0)
    if not ranged and _CARDS_HEADING.fullmatch(lines[0].folded):
        start = max(start, 1)
    heading = " ".join(line.folded for line in lines[:start])
    above, lines = lines[:start], lines[start:]
    bare = bool(_COUNT_HEADING.search(heading))
    if ranged and len(above) > 2 and not _DICE.search(heading) and "  " not in heading:
        raise above[0].refuse("no_range")
    if len(lines) < 2:
        raise Refusal("dice.lists.too_few")
    if len(lines) > MAX_LINES:
        raise lines[MAX_LINES].refuse("lines", limit=MAX_LINES)
    typed, under = re.subn(r",? *roll[ -]under", "", fold(dice).strip())
    if bare or not ranged:
        entries = _faces(lines, bare)
        if typed and _totals(typed)[0] != f"d{entries[-1].high}":
            raise lines[0].refuse("no_range")
        return DiceList(_die(entries[-1].high), entries, False, source=text)
    named = re.search(rf"(?<!\w){_DICE.pattern}", heading)
    dice, entries = _table(lines, typed or (named[0] if named else ""))
    return DiceList(dice, entries, True, bool(under) or "roll under" in heading, text)
