"""One logged turn as it is posted: title, story, score and map. Runs in a worker."""

from collections.abc import Sequence
from typing import NamedTuple

from display.paint import Picture
from display.raid import tale
from display.raid.aftermath import winners, winners_text
from display.raid.cast import Cast
from display.raid.chair.telling import places_ruled
from display.raid.position import bonus_lines, score_lines, where_you_stand
from display.raid.special import goal_lines, kit_lines
from display.raid.story import story
from display.text import fitted, size
from play.raid.turns import Turn
from rules.raid import survey
from rules.raid.events import EntryRolled, Event, TurnBegan, Umpired
from rules.raid.forecast.dangers import RUN_ON
from rules.raid.space.geometry import Point
from rules.raid.state import Raid


class Report(NamedTuple):
    title: str
    text: str
    picture: Picture


def title_of(cast: Cast, raid: Raid) -> str:
    key = {"entering": "entering", "over": "finished"}.get(raid.phase, "title")
    return cast.say(f"story.{key}", round=raid.round, rounds=survey.last_round(raid))


def _tale(cast: Cast, turns: Sequence[Turn]) -> list[str]:
    """Of what still stands: turns before one that was taken back are not told."""
    undone = max((i for i, turn in enumerate(turns, 1) if turn.taken_back), default=0)
    turns, lines = turns[undone:], [cast.say("story.taken_back")] if undone else []
    events = [event for turn in turns for event in turn.events]
    speech = {seat: said for turn in turns for seat, said in turn.speech.items()}
    notes = [turn.note for turn in turns if any(isinstance(e, Umpired) for e in turn.events)]
    stand_ins = {seat for turn in turns for seat in turn.stand_ins}
    if not turns:
        return lines
    raid, first = turns[-1].raid, turns[0]
    won = (
        winners(raid)
        if raid.phase == "over" and not (raid.daily or raid.ending == "umpire")
        else []
    )
    rounds = (e.round for e in events if isinstance(e, TurnBegan) and e.side == "trolls")
    number = next(rounds, None) if first.number else 0
    jokes = tale.Jokes(number, survey.longest(raid.field.scenario, raid.brisk), first.game)
    typed = {number: text for turn in turns for number, text in turn.typed.items()}
    lines += tale.tell(cast, events, stand_ins, speech, notes, won, first.bearers, jokes, typed)
    return lines or [cast.tell("quiet")]


def told(cast: Cast, turn: Turn, limit: int) -> str:
    return "\n".join(fitted(_tale(cast, [turn]), limit))


def text_of(
    cast: Cast, turns: Sequence[Turn], dice: bool = False, reader: int | None = None
) -> str:
    """One tale for all these turns, then what threatens and the score. It fits one embed.

    With `dice` every roll is told too. With `reader` it ends with where that seat stands.
    """
    raid = turns[-1].raid
    if raid.phase == "entering":
        tail = [cast.say("story.placing")]
    else:
        tail = tale.omens(cast, raid, [event for turn in turns for event in turn.events])
        eventful = any(t.wounds or t.status != "raiding" for t in raid.trolls)
        if eventful or any(survey.scores(raid)):
            scores = fitted(score_lines(cast, raid, loot=False), 1300)
            tail += ["", f"**{cast.say('score.title')}**", *scores]
        else:
            tail += goal_lines(cast, raid)
    if any(isinstance(event, EntryRolled) for turn in turns for event in turn.events):
        tail += kit_lines(cast, raid)
        tail += bonus_lines(cast) if survey.has_guards_and_pacts(raid) and raid.round <= 1 else []
    if raid.phase == "over" and not raid.daily:
        tail.append(winners_text(cast, raid))
    if reader is not None and reader < len(raid.trolls):
        tail += ["", where_you_stand(cast, raid, reader)]
    room = 3750 - size("\n".join(tail))
    lines = fitted(_tale(cast, turns), room)
    if dice and (room := room - size("\n".join(lines)) - 2) > 200:
        rolls = (
            story(cast.on(turn.raid.field), turn.events, room, turn.stand_ins, turn.note)
            for turn in turns
        )
        lines += ["", *fitted("\n".join(rolls).split("\n"), room), ""]
    return "\n".join([*lines, *tail]).strip()


def draw(
    raid: Raid,
    names: Sequence[str],
    events: Sequence[Event],
    focus: int | None = None,
    whole: bool = False,
    aims: Sequence[Point] = (),
) -> Picture:
    from display.raid.map import draw_map  # only a worker needs Pillow and the art in memory

    return draw_map(raid, names, events, focus, whole, aims)


def report(
    turns: Sequence[Turn],
    names: Sequence[str],
    players: Sequence[str | None] = (),
    dice: bool = False,
    reader: int | None = None,
    aims: Sequence[Point] = (),
) -> Report:
    """`text_of` these turns, with a title and the position after the last."""
    raid = turns[-1].raid
    cast = Cast(raid.field, names, players)
    events = [event for turn in turns[-RUN_ON:] for event in turn.events]
    aims = [*aims, *places_ruled(raid, turns[-1].events)]
    picture = draw(raid, names[: len(raid.trolls)], events, whole=raid.daily, aims=aims)
    return Report(title_of(cast, raid), text_of(cast, turns, dice, reader), picture)
