"""Every roll and modifier of a turn."""

from collections.abc import Iterator, Sequence
from typing import assert_never

import msgspec

from display.nouns import noun
from display.raid.cast import Cast, faces, inches
from display.raid.chair.telling import roll_line
from display.raid.story import (
    lost_hits_reason,
    outcome_text,
    roll_off_reason,
    roll_off_text,
    throw_text,
    titles_of,
)
from rules.raid import events as ev
from rules.raid import survey
from rules.raid.state import Raid
from rules.raid.turn.command import eagerness


def _attack(cast: Cast, who: str, whom: str, throw: ev.Throw) -> str:
    numbers = msgspec.structs.asdict(cast.field.scenario.numbers)
    why = ", ".join(cast.say(f"why.modifier.{name}", **numbers) for name in throw.why)
    return cast.say(
        "why.attack",
        who=who,
        whom=whom,
        dice=throw_text(throw),
        need=throw.need,
        why=f" ({why})" if why else "",
        hits=throw.successes,
    )


def _blow(cast: Cast, blow: ev.Blow, gnomes: Sequence[str]) -> Iterator[str]:
    whom = cast.side(gnomes if blow.on is None else blow.on)
    for throw in blow.attacks:
        yield _attack(cast, cast.side(blow.by), whom, throw)
    if blow.hits:
        saves = {"dice": throw_text(blow.saves), "need": blow.saves.need, "n": blow.saves.successes}
        yield cast.say("why.saves", wounds=blow.wounds, **saves)
    if why := lost_hits_reason(cast, blow):
        yield cast.say("why.lost", why=why)


def _rolls(cast: Cast, event: ev.Event, after: Raid, later: Sequence[ev.Event]) -> Iterator[str]:
    say, scenario = cast.say, cast.field.scenario
    command = scenario.troll.command
    match event:
        case ev.TurnBegan(number, side):
            yield say(f"story.{side}_turn", round=number)
        case ev.EntryRolled(seat, wanted, roll, edge):
            yield say(
                "why.entry", name=cast.bold(seat), wanted=noun(wanted), roll=roll, edge=noun(edge)
            )
        case ev.RolledOff(over=over):
            key = "why.roll_off" if over == "order" else "why.enemy_off"
            yield say(key, throws=roll_off_text(cast, event), why=roll_off_reason(cast, event))
        case ev.GnomesRolled(group, roll, go, moves, uproar=uproar):
            yield say(
                "why.gnomes",
                who=cast.side(group),
                roll=roll,
                extra=len(group) - 1,
                uproar=uproar,
                total=roll + len(group) - 1 + uproar,
                what=say(f"story.{go}"),
                moves=moves,
            )
        case ev.Commanded(seat, dice, actions, bonus):
            facts = {"roll": faces(dice), "total": sum(dice), "command": command + eagerness(after)}
            key = "why.command" if dice else "why.opening" if bonus else "why.initiative"
            text = say(key, name=cast.bold(seat), actions=actions, **facts)
            yield f"{text} {say('why.grudge')}" if bonus == "grudge" else text
        case ev.Waited(seat, dice):
            if dice:
                yield say("why.waits", name=cast.bold(seat), roll=faces(dice), total=sum(dice))
        case ev.DawnRolled(roll, need):
            yield say("why.dawn", roll=roll, need=need)
        case ev.Blundered(seat, dice):
            since = sum(isinstance(e, ev.Drank) and e.seat == seat for e in later)
            drunk = max(0, survey.tipsiness(after.trolls[seat]) - since)
            usual = scenario.numbers.blunder
            facts = {"roll": faces(dice), "total": sum(dice), "limit": usual - drunk}
            yield say("why.blunder", name=cast.bold(seat), usual=usual, drunk=drunk, **facts)
        case ev.Staggered(seat, dice, go, far):
            facts = {"roll": faces(dice, " "), "go": say(f"story.go.{go}"), "far": inches(far)}
            yield say("why.stagger", name=cast.bold(seat), **facts)
        case ev.Bashed(seat, label, attack):
            yield _attack(cast, cast.bold(seat), label, attack)
        case ev.Fought(_, gnomes, blows):
            for blow in blows:
                yield from _blow(cast, blow, gnomes)
        case ev.StonesThrown(blow):
            yield from _blow(cast, blow, ())
        case ev.BreakTested(who, dice, lost_by):
            facts = {"roll": faces(dice), "lost_by": lost_by, "total": sum(dice) - lost_by}
            yield say("why.break", who=cast.side(who), outcome=outcome_text(cast, event), **facts)
        case ev.CourageTested(dice):
            yield say("why.courage", roll=faces(dice), total=sum(dice), command=command)
        case ev.Led(seat, _, dice):
            yield say("why.led", name=cast.bold(seat), roll=faces(dice), total=sum(dice))
        case ev.Guarded(seat):
            yield say("why.guards", name=cast.bold(seat))
        case ev.Forfeited(seat, _, points):
            yield say("why.forfeit", name=cast.bold(seat), points=points)
        case ev.Boasted(seat, deed, points):
            yield say(f"story.boast.{deed}", name=cast.bold(seat), points=points)
        case ev.Betrayed(seat, victim):
            yield say("why.betrayed", name=cast.bold(seat), other=cast.bold(victim))
        case ev.Left(seat, bonus=points):
            if points and (left_at := after.trolls[seat].left_at):
                yield say("why.head_start", name=cast.bold(seat), points=points, round=left_at[0])
        case ev.Foretold(keys, roll):
            if roll:
                yield say(
                    "why.event", roll=roll, titles=titles_of(cast, keys) or say("why.no_event")
                )
        case ev.Ruled():
            yield roll_line(cast, event)
        case ev.Marched(group):
            yield say("why.marched", who=cast.side(group))
        case ev.Wandered(label, roll, direction):
            yield say(
                "why.wander",
                label=label,
                roll=roll,
                direction=noun(direction) if direction else say("story.stand"),
            )
        case (
            ev.Placed() | ev.Moved() | ev.Walked() | ev.Charged() | ev.Grabbed() | ev.Drank()
            | ev.Dropped() | ev.Rallied() | ev.Held() | ev.Retargeted() | ev.Skipped()
            | ev.Stalled() | ev.OrderStands() | ev.Shaken() | ev.Fell() | ev.Stole()
            | ev.IdleWarned() | ev.Umpired() | ev.Ended() | ev.Gave() | ev.Helped() | ev.Gripped()
            | ev.Lifted() | ev.Alarmed() | ev.Befell() | ev.Stranded() | ev.Craved()
            | ev.Proposed() | ev.Answered()
        ):  # fmt: skip
            pass  # no die is thrown for these
        case _:
            assert_never(event)


def why_lines(cast: Cast, events: Sequence[ev.Event], after: Raid) -> list[str]:
    lines = [x for i, event in enumerate(events) for x in _rolls(cast, event, after, events[i:])]
    fought = any(isinstance(event, ev.Fought | ev.Bashed | ev.StonesThrown) for event in events)
    return [
        cast.say("why.title"),
        *(lines or [cast.say("why.nothing")]),
        *[cast.say("why.again")] * any("↻" in line for line in lines),
        *[cast.say("why.key")] * fought,
    ]
