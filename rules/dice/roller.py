"""Throwing the dice of a roll. Nothing here knows how the result is worded."""

import operator
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.chance import Dice
from rules.dice import notation as n
from rules.dice.notation import (
    Chain,
    Check,
    Group,
    Labelled,
    Negative,
    Node,
    Number,
    Pool,
    Rolled,
    within,
)
from rules.refusal import Refusal

COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_VALUE = operator.attrgetter("value")


class Die(Struct, gc=False):
    """`face` is what it settled on, and `value` that with compounding, floor and ceiling."""

    face: int
    value: int
    rerolled: tuple[int, ...] = ()
    exploded: bool = False
    compounded: "tuple[Die, ...]" = ()
    dropped: bool = False
    success: bool = False
    failure: bool = False
    double: bool = False


class Result(Struct, frozen=True):
    """`throws` has an entry for each pool, rolled count, kept list and tested total, in turn."""

    part: int
    total: int
    throws: list[list[int] | list[Die]]
    naturals: list[int]


def _drop(dice: list[Die], keeps: tuple[n.Keep, ...]) -> None:
    start, stop = n.kept_ranks(keeps, len(dice))
    ranked = sorted(dice, key=_VALUE)
    for die in ranked[:start] + ranked[stop:]:
        die.dropped = True


def counted(rolled: Rolled, count: int) -> Pool:
    """The pool, once its count is known. Raises Refusal if so many dice cannot be thrown."""
    if count < 0:
        raise Refusal("dice.negative_count")
    if count > n.MAX_DICE:
        raise Refusal("dice.limit.dice", limit=n.MAX_DICE)
    return replace(rolled.pool, count=count)


class Thrower:
    """One budget for every die thrown, whatever it is thrown for."""

    __slots__ = ("left", "naturals", "roll", "throws")

    def __init__(self, dice: Dice) -> None:
        self.roll = dice.roll
        self.left = n.MAX_DICE

    def result(self, index: int, node: Node) -> Result:
        self.throws: list[list[int] | list[Die]] = []
        self.naturals: list[int] = []
        total = self.chain(node) if type(node) is Chain else self.total(node)
        return Result(index, total, self.throws, self.naturals)

    def total(self, node: Node) -> int:
        if type(node) is Labelled:
            node = node.inner
        if isinstance(node, Pool):
            return self.pool(node)
        if isinstance(node, Number):
            return node.value
        if isinstance(node, Chain):
            return self.chain(node)
        if isinstance(node, Group):
            return self.group(node)
        if isinstance(node, Check):
            total = self.total(node.total)
            self.throws.append([total])
            return int(COMPARE[node.sign](total, self.total(node.target)))
        if isinstance(node, Rolled):
            count = self.total(node.count)
            self.throws.append([count])
            return self.pool(counted(node, count))
        return -self.total(node.inner) if isinstance(node, Negative) else self.total(node.inner)

    def group(self, group: Group) -> int:
        if len(group.items) == 1:
            return self.total(group.items[0])
        if not group.keep:
            return sum([self.total(item) for item in group.items])
        before, items, naturals = self.naturals, [], []
        for item in group.items:
            self.naturals = []
            total = self.total(item)
            items.append(Die(total, total))
            naturals.append(self.naturals)
        _drop(items, group.keep)
        self.throws.append(items)
        kept = [place for place, die in enumerate(items) if not die.dropped]
        self.naturals = before + [face for place in kept for face in naturals[place]]
        return sum(items[place].value for place in kept)

    def chain(self, chain: Chain) -> int:
        first = chain.first
        total = self.pool(first) if type(first) is Pool else self.total(first)
        for sign, node in chain.rest:
            value = node.value if type(node) is Number else self.total(node)
            if sign == "+":
                total += value
            elif sign == "-":
                total -= value
            elif sign == "*":
                total *= value
                if abs(total) > n.MAX_PRODUCT:
                    raise Refusal("dice.limit.product", limit=n.MAX_PRODUCT)
            elif value:
                total = total // value if sign == "/" else -(-total // value)
            else:
                raise Refusal("dice.zero")
        return total

    def throw(self, pool: Pool, count: int) -> list[int]:
        self.left -= count
        if self.left < 0:
            raise Refusal("dice.limit.dice", limit=n.MAX_DICE)
        roll, sides = self.roll, pool.sides
        if pool.kind == "plain":
            if count == 1:
                return [roll(sides)]
            return [roll(sides), roll(sides)] if count == 2 else list(map(roll, [sides] * count))
        if pool.kind == "fate":
            return [roll(3) - 2 for _ in range(count)]
        return [10 * roll(6) + roll(6) for _ in range(count)]

    def settle(self, pool: Pool, count: int) -> list[Die]:
        faces = self.throw(pool, count)
        dice = list(map(Die, faces, faces))
        if pool.reroll:
            for die in dice:
                while within(pool.reroll, die.face) and (pool.until or not die.rerolled):
                    die.rerolled += (die.face,)
                    die.face = die.value = self.throw(pool, 1)[0]
        elif pool.unique:
            seen: set[int] = set()
            for die in dice:
                while die.face in seen:
                    die.rerolled += (die.face,)
                    die.face = die.value = self.throw(pool, 1)[0]
                seen.add(die.face)
        return dice

    def explode(self, pool: Pool, first: list[Die]) -> list[Die]:
        dice = []
        for die in first:
            dice.append(last := die)
            while within(pool.explode, last.face):
                last.exploded = True
                last = self.settle(pool, 1)[0]
                last.value -= pool.penetrate
                if pool.compound:
                    die.compounded += (last,)
                    die.value += last.value
                else:
                    dice.append(last)
                if pool.once:
                    break
        return dice

    def pool(self, pool: Pool) -> int:
        if not pool.modified:
            faces = self.throw(pool, pool.count)
            self.throws.append(faces)
            if pool.sides == 20 and pool.count == 1 and faces[0] in (1, 20):
                self.naturals.append(faces[0])
            return sum(faces)
        dice = self.settle(pool, pool.count)
        if pool.explode:
            dice = self.explode(pool, dice)
        self.throws.append(dice)
        if pool.floor is not None:
            for die in dice:
                if die.value < pool.floor:
                    die.value = pool.floor
        if pool.ceiling is not None:
            for die in dice:
                if die.value > pool.ceiling:
                    die.value = pool.ceiling
        if pool.order:
            dice.sort(key=_VALUE, reverse=pool.order == "down")
        if pool.keep:
            _drop(dice, pool.keep)
            dice = [die for die in dice if not die.dropped]
        if pool.sides == 20 and len(dice) == 1 and dice[0].face in (1, 20):
            self.naturals.append(dice[0].face)
        if not pool.success:
            return sum(map(_VALUE, dice))
        low, high = pool.success
        total = 0
        for die in dice:
            die.success = low <= die.value <= high
            die.failure = pool.failure is not None and within((pool.failure,), die.value)
            die.double = pool.double is not None and within((pool.double,), die.value)
            total += die.success + die.double - die.failure
        return total


def throw(roll: n.Roll, dice: Dice) -> list[Result]:
    """A result for each repeat of each part. Raises Refusal at a limit or a division by zero.

    A pool is thrown whole, then re-rolled from the left, then exploded from the left.
    """
    thrower = Thrower(dice)
    if len(roll.parts) == 1 and roll.parts[0].repeats == 1:
        return [thrower.result(0, roll.parts[0].node)]
    results = []
    for index, part in enumerate(roll.parts):
        for _ in range(part.repeats):
            results.append(thrower.result(index, part.node))
    return results
