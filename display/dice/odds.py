"""Odds in words. This loads numpy, so the bot imports it only in a worker."""

from msgspec.structs import replace

from display.dice.reading import in_words, read_back
from display.figures import decimal as decimal
from display.figures import per_cent
from display.text import clip, code, say
from rules.dice.distribution import contest, negate
from rules.dice.exact import TAIL
from rules.dice.notation import Check
from rules.dice.odds import Odds


def percent(chance: float, certain: bool = False) -> str:
    """Never rounds the possible to 0%, or the uncertain to 100%."""
    if 0 < chance < 0.0001:
        return say("dice.odds.tiny")
    if chance > 0.9999 and not certain:
        return say("dice.odds.nearly")
    return per_cent(chance, 2)


def _reaching(odds: Odds, target: int) -> str:
    chance = odds.at_least(target)
    if odds.samples:
        if not chance and not (odds.whole_range and target > odds.high):
            return say("dice.odds.unseen")
        if target <= odds.distribution.values[0] and not (odds.whole_range and target <= odds.low):
            return say("dice.odds.always_seen")
    if odds.cut and target > odds.high:
        return say("dice.odds.tiny")
    return percent(chance, certain=target <= odds.low)


def _one(odds: Odds, target: int | None) -> list[str]:
    part = odds.part
    lines = [say("dice.odds.title", text=clip(code(part.source), 200))]
    phrases = read_back(part)[1]
    if part.repeats > 1:
        phrases.insert(0, say("dice.odds.each", repeats=part.repeats))
    if phrases:
        lines.append(f"-# {clip(in_words(phrases), 200)}")
    if isinstance(part.node, Check):
        lines.append(say("dice.odds.success", chance=_reaching(odds, 1)))
    if part.difficulty is not None and part.under:
        mirrored = replace(
            odds, distribution=negate(odds.distribution), low=-odds.high, high=-odds.low
        )
        chance = _reaching(replace(mirrored, cut=None), -part.difficulty)
        endless = odds.cut and part.difficulty >= odds.high
        lines.append(
            say("dice.odds.success", chance=say("dice.odds.nearly") if endless else chance)
        )
    elif part.difficulty is not None:
        lines.append(say("dice.odds.success", chance=_reaching(odds, part.difficulty)))
    kind = "seen" if not odds.whole_range else "cut_range" if odds.cut else "range"
    reach = say(f"dice.odds.{kind}", low=odds.low, high=odds.high)
    median = odds.quantile(0.5 - 1e-12)
    lines.append(say("dice.odds.summary", mean=decimal(odds.mean), median=median, range=reach))
    if target is not None:
        lines.append(say("dice.odds.target", target=target, chance=_reaching(odds, target)))
    if odds.samples:
        error = decimal(odds.mean_error) if odds.mean_error > 0.01 else decimal(0.01)
        facts = {"mean_error": error, "chance_error": 100 * odds.chance_error}
        lines.append(say("dice.odds.sampled", samples=odds.samples, **facts))
    if odds.cut:
        lines.append(say("dice.odds.cut", cut=odds.cut, rarity=1 / TAIL))
    return lines


def odds_message(found: list[Odds], target: int | None) -> str:
    blocks = ["\n".join(_one(odds, target)) for odds in found]
    if len(found) == 2:
        chances = contest(found[0].distribution, found[1].distribution)
        first, tie, second = (percent(chance, chances.count(0) == 2) for chance in chances)
        blocks.append(say("dice.odds.contest", first=first, tie=tie, second=second))
    return "\n\n".join(blocks)
