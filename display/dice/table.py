"""Volleys, roll-offs, the channel's record and lists of saved rolls, in words."""

from collections.abc import Iterable, Mapping, Sequence

from display.dice.notes import warnings
from display.dice.results import ROOM, SHORTENINGS, dice_text, fits, line
from display.text import clip, code, paged, plain, say
from rules.dice.notation import Roll, pools
from rules.dice.wargame import Volley


def volley_message(attacks: Roll, volley: Volley, name: str) -> str:
    for most in (None, *SHORTENINGS, 0):
        lines = [say("dice.volley.title", name=plain(name)) + warnings(attacks)]
        if most != 0 and pools(attacks.parts[0].node):
            lines.append(say("dice.volley.attacks_line", line=line(attacks, volley.attacks, most)))
        lines += [
            say(
                f"dice.volley.{stage.step.name}",
                target=stage.step.target,
                reroll=stage.step.reroll,
                dice=dice_text(stage.dice, most) or say("dice.volley.no_dice"),
                through=stage.through,
                expected=stage.expected,
            )
            for stage in volley.stages
        ]
        through = volley.stages[-1].through
        lines.append(say("dice.volley.total", attacks=volley.attacks.total, through=through))
        if fits(text := "\n".join(lines)):
            break
    return text


def volley_summary(volley: Volley) -> str:
    return say(
        "dice.volley.summary",
        attacks=volley.attacks.total,
        targets="/".join(f"{stage.step.target}+" for stage in volley.stages),
        through=volley.stages[-1].through,
    )


def _winner(names: Sequence[str], rounds: list[dict[int, int]]) -> str:
    return plain(names[max(rounds[-1], key=rounds[-1].__getitem__)])


def roll_off_message(names: Sequence[str], rounds: list[dict[int, int]]) -> str:
    first, *ties = [
        ", ".join(f"{plain(names[seat])} **{face}**" for seat, face in faces.items())
        for faces in rounds
    ]
    ties = [say("dice.rolloff.tie", faces=faces) for faces in ties]
    title = say("dice.rolloff.title")
    winner = say("dice.rolloff.winner", name=_winner(names, rounds))
    for skipped in range(len(ties) + 1):
        gap = [say("dice.rolloff.earlier", count=skipped)] if skipped else []
        if fits(text := "\n".join([title, first, *gap, *ties[skipped:], winner])):
            break
    return text


def roll_off_summary(names: Sequence[str], rounds: list[dict[int, int]]) -> str:
    return say("dice.rolloff.summary", players=len(names), name=_winner(names, rounds))


def history(rolls: Iterable[tuple[int, str, str]]) -> str:
    """As many of the newest (time, name, summary) as fit."""
    text = title = say("dice.history.title")
    for at, name, summary in rolls:
        longer = f"{text}\n{say('dice.history.line', at=at, name=plain(name), summary=summary)}"
        if not fits(longer):
            break
        text = longer
    return say("dice.history.none") if text == title else text


def saved_lists(
    mine: Mapping[str, str], servers: Mapping[str, str], lists: Sequence[Iterable[str]] = ()
) -> list[str]:
    """Messages that name every saved roll, and the user's, server's and built-in `lists`."""
    lines = []
    for title, saved in (("mine", mine), ("server", servers)):
        entries = [f"`{name}` = `{clip(code(text), 60)}`" for name, text in sorted(saved.items())]
        lines += [say(f"dice.saved.{title}"), *entries] if entries else []
    lines = lines or [say("dice.saved.none")]
    for title, names in zip(("mine", "server", "built_in"), lists, strict=False):
        if entries := [f"`{name}`" for name in sorted(names)]:
            lines += [say(f"dice.lists.{title}"), " ".join(entries)]
    return paged(lines, ROOM)
