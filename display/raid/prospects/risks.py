"""What an offer risks, in one sentence."""

from msgspec.structs import replace

from display.raid.cast import Cast, percent
from display.raid.pacts import breach_lines
from display.text import listed
from rules.raid import survey
from rules.raid.forecast import dangers
from rules.raid.forecast.preview import Preview
from rules.raid.orders import Order, Piece, Rival
from rules.raid.state import Loot, Raid
from rules.raid.turn.command import command_odds
from rules.raid.verbs import guards

__all__ = ["risk_text"]


def _of_fighting(cast: Cast, raid: Raid, order: Order, seen: Preview) -> str:
    if not seen.fight:
        return ""
    aim, fight = order[-1].target, seen.fight
    if not isinstance(aim, Rival) or order[-1].verb == "help":
        return cast.say("offer.risk.fight", lose=percent(fight.lose), falls=percent(fight.falls))
    if not (guarded := fight if raid.trolls[aim.seat].guarding else seen.if_otherwise):
        return cast.say("offer.risk.brawl", lose=percent(fight.lose))
    chances = {"win": percent(guarded.win), "lose": percent(guarded.lose)}
    points = raid.field.scenario.brisk.forfeit
    return cast.say("offer.risk.guarded", name=cast.names[aim.seat], points=points, **chances)


def _of_drinking(cast: Cast, raid: Raid, seat: int) -> str:
    troll = raid.trolls[seat]
    drinks = (survey.tipsiness(replace(troll, drunk=troll.drunk + more)) for more in (0, 1))
    now, then = (command_odds(raid.field.scenario, drunk)[None] / 36 for drunk in drinks)
    return cast.say("offer.risk.drink", now=percent(now), then=percent(then)) if then > now else ""


def _of_the_way(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> str:
    say, troll, aim = cast.say, raid.trolls[seat], order[0].target
    if guards(order):
        return say("offer.risk.guard" if seen.reaches else "offer.risk.guard_alone")
    if troll.carrying and (thieves := dangers.thieves(raid, troll)):
        return say("offer.risk.thief", name=cast.names[thieves[0].seat])
    loot = survey.find(raid, aim.label) if isinstance(aim, Piece) else None
    if isinstance(loot, Loot) and not raid.field.scenario.loot[loot.kind].heavy:
        if rivals := dangers.rivals_for(raid, seat, loot):
            return say("offer.risk.race", names=listed((cast.names[r] for r in rivals), "or"))
    others = len(survey.on_table(raid.trolls)) > 1 and raid.round < survey.last_round(raid)
    if order[-1].verb == "leave" and others and raid.goal == "own":
        return say("offer.risk.final")
    if troll.carrying and seen.blunder:
        return say("offer.risk.blunder", chance=percent(seen.blunder))
    return say("offer.risk.time")


def risk_text(cast: Cast, raid: Raid, seat: int, order: Order, seen: Preview) -> str:
    """The gravest, after any word that it breaks."""
    drinks = any(step.verb == "drink" for step in order)
    risk = (
        _of_fighting(cast, raid, order, seen)
        or (drinks and _of_drinking(cast, raid, seat))
        or _of_the_way(cast, raid, seat, order, seen)
    )
    return " ".join([*breach_lines(cast, raid, seat, order), risk])
