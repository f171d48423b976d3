"""What a member does and sees, for the tests that go through the simulator."""

import asyncio
import re

from play.core import store, which_game
from play.core.game import Who


def parts(message):
    """Every component of a message, nested ones included."""

    def walk(items):
        for item in items:
            yield item
            yield from walk(item.get("components", []))

    raw = [c if isinstance(c, dict) else c.to_dict() for c in message.components]
    return list(walk(raw))


def buttons(message):
    return {p["label"]: p for p in parts(message) if p["type"] == 2 and not p.get("disabled")}


def menus(message):
    return [part for part in parts(message) if part["type"] == 3]


def words(message):
    embeds = [text for e in message.embeds for text in (e.title, e.description) if text]
    shown = [part["content"] for part in parts(message) if part["type"] == 10]
    return "\n".join(filter(None, [message.content, *embeds, *shown]))


def reply(result, private=True):
    """The last thing that an interaction was answered with."""
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral == private, words(message)
    assert "went wrong" not in words(message)
    return message


async def use(club, name, command, /, channel=None, **options):
    return reply(await club[name].slash(channel or club.channel, command, **options))


async def insist(club, name, command, /, **options):
    """For a command that asks first, unless the game is unranked already."""
    asked = await use(club, name, command, **options)
    return await tap(club, name, asked, "Go ahead") if "Go ahead" in buttons(asked) else asked


async def says(club, name, command, /, **options):
    return words(await use(club, name, command, **options))


async def tap(club, name, message, label):
    """`label` is a pattern for the start of a button's label."""
    found = next(part for text, part in buttons(message).items() if re.match(label, text))
    return reply(await club[name].click(message, custom_id=found["custom_id"]))


async def pick(club, name, message, *values, hint=""):
    """From the first menu that has these values, or whose placeholder starts with `hint`."""
    found = next(
        menu
        for menu in menus(message)
        if menu["placeholder"].startswith(hint)
        and set(values) <= {o["value"] for o in menu["options"]}
    )
    return await club[name].select(message, list(values), custom_id=found["custom_id"])


def posts(club, channel=None):
    return [m for m in (channel or club.channel).history() if not m.flags.ephemeral]


def board(club):
    """The latest post that has buttons for the turn."""
    labels = {"Give order", "Take my place", "Open my sheet", "Join"}
    return next(m for m in reversed(posts(club)) if labels & buttons(m).keys())


async def in_lobby(club, name, label):
    """Tap one of the buttons that a raid's lobby keeps under More…"""
    shown = board(club)
    if "More…" in buttons(shown):
        shown = await tap(club, name, shown, "More…")
    return await tap(club, name, shown, label)


def pinged(club):
    """Who each message sent to a channel was allowed to ping, in order."""
    sent = [
        r for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
    ]
    allowed = [r.json["allowed_mentions"] for r in sent]
    assert all(not mentions.get("parse") for mentions in allowed)
    names = {member.id: name for name, member in club.members.items()}
    return [sorted(names[int(i)] for i in mentions.get("users", [])) for mentions in allowed]


async def stored(club, game_id=1):
    return await store.load(club.bot.services, game_id)


async def here(club):
    return await which_game.shared(club.bot.services, Who(0, club.guild.id), club.channel.id)


async def wait(club, **span):
    """Jump the bot's clock, and let its sweep come round."""
    club.clock.jump(**span)
    await club.env.advance_time(15)


async def delivered(club):
    """Wait for the posts of a use case that was called directly, which the simulator cannot see."""
    while club.bot._in_hand:
        await asyncio.wait(club.bot._in_hand)


async def place(club, name):
    offered = await club[name].autocomplete(club.channel, "splitter place", "space", "")
    await use(club, name, "splitter place", space=offered[0]["value"])


async def begin_raid(club, *names, **options):
    """The classic village, unless the options say otherwise."""
    await use(club, names[0], "raid new", **{"scenario": "village"} | options)
    for name in names[1:]:
        await use(club, name, "raid join")
    await use(club, names[0], "raid start")
    for name in names:
        await use(club, name, "raid place")


async def begin_splitter(club, *names, **options):
    await use(club, names[0], "splitter new", **options)
    for name in names[1:]:
        await use(club, name, "splitter join")
    await use(club, names[0], "splitter start")
