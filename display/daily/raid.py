"""What the daily raid's panel says of the rolls in hand."""

from collections.abc import Sequence

from display.raid.cast import Cast
from display.text import listed, say
from rules.raid import daily, survey
from rules.raid.events import Event, TurnBegan
from rules.raid.state import Raid
from rules.raid.turn.command import actions_for, actions_from, rolls_to_wait

__all__ = ["buttons", "choices", "is_blunder", "roll_lines", "spent_unasked"]

ROW = 5  # buttons


def _totals(raid: Raid) -> list[int]:
    return sorted(map(sum, raid.rolls))


def is_blunder(raid: Raid) -> bool:
    """Whether any order but waiting would now be one."""
    troll = raid.trolls[0]
    return actions_for(raid, troll, sum(raid.rolls[0])) is None and not survey.in_fight(raid, troll)


def choices(raid: Raid) -> dict[int, str]:
    """A label for each total, the best first."""
    labels = {}
    for total in dict.fromkeys(_totals(raid)):
        actions = actions_for(raid, raid.trolls[0], total)
        gives = "•" * actions if actions else "×"
        labels[total] = say("daily.raid.button", total=total, gives=gives)
    return labels


def buttons(raid: Raid) -> dict[tuple[int, ...], str]:
    """One row of them. Of six totals the best two give the same, so they share a button."""
    labels: dict[tuple[int, ...], str] = {(total,): text for total, text in choices(raid).items()}
    if len(labels) <= ROW:
        return labels
    (best,), (second,), *rest = labels
    both = say("daily.raid.either", total=best, other=labels[second,])
    return {(best, second): both} | {totals: labels[totals] for totals in rest}


def spent_unasked(raid: Raid, events: Sequence[Event]) -> list[str]:
    """If these events played a round beyond the one that was ordered."""
    rounds = sum(isinstance(event, TurnBegan) and event.side == "trolls" for event in events)
    key = "daily.raid.spent_worst" if daily.spares_the_best(raid) else "daily.raid.spent_best"
    return [say(key)] if rounds > 1 else []


def roll_lines(cast: Cast, raid: Raid) -> list[str]:
    troll, totals, total = raid.trolls[0], _totals(raid), sum(raid.rolls[0])
    key = "daily.raid.rolls" if len(totals) > 1 else "daily.raid.last"
    lines = [say(key, rolls=" · ".join(map(str, totals)))]
    lines += [say("daily.raid.how")] if raid.round == 1 else []
    if survey.in_fight(raid, troll):
        return [*lines, say("daily.raid.fighting", total=total)]
    if (actions := actions_for(raid, troll, total)) is None:
        key = "daily.raid.tipsy" if rolls_to_wait(raid, troll) else "daily.raid.blunder"
        return [*lines, say(key, total=total)]
    lines.append(say("daily.raid.spending", total=total, actions=actions))
    later, drunk = sorted({sum(roll) for roll in raid.rolls[1:]}), survey.tipsiness(troll) + 1
    safe = [t for t in later if actions_for(raid, troll, t) is not None]
    if spoiled := [t for t in safe if actions_from(raid.field.scenario, t, drunk) is None]:
        lines.append(say("daily.raid.beer", totals=listed(spoiled)))
    return lines
