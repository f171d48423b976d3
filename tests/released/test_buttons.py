"""Ids that a release has posted, tapped today. Each must still do what it did."""

import asyncio
import inspect
import json
from pathlib import Path

import discord
import msgspec
import pytest

from cogs.raid import codes
from cogs.ui import taps
from db import games
from play.core import store
from play.core.game import Who
from play.raid import library, raids
from play.splitter import moves
from rules.raid.orders import Spot, Step
from rules.splitter import game as splitter
from rules.splitter.sheet import open_spaces
from tests.cogs.table import begin_raid, begin_splitter, parts, posts, stored, use, words

FIXTURES = Path(__file__).parents[1] / "fixtures"
LONG_ROLL = "0d6" + "+1" * 45


def rows(name):
    files = sorted(FIXTURES.glob(f"release-*/{name}.json"))
    return [row for file in files for row in json.loads(file.read_text("utf-8"))]


async def fill(club, turns):
    who = Who(club["Ann"].id, club.guild.id)
    game = await stored(club)
    while game.status == "running" and len(game.state.moves[0]) < turns:
        space = open_spaces(game.state.sheet, splitter.cells_of(game.state, 0))[0]
        game = await moves.place(club.bot.services, game, who, space)


async def set_raid(club, scene):
    if scene in ("lobby", "entering"):
        await use(club, "Ann", "raid new", scenario="village")
        await use(club, "Bo", "raid join")
        return await use(club, "Ann", "raid start") if scene == "entering" else None
    await begin_raid(club, "Ann", "Bo")
    far = (Step("go", Spot((2400, 2400))),)
    for name in {"ordered": ["Ann"], "standing": ["Ann", "Bo"]}.get(scene, []):
        who = Who(club[name].id, club.guild.id)
        await raids.give(club.bot.services, await stored(club), who, far)
        await asyncio.gather(*club.bot._in_hand)  # its posts, which the simulator did not see begin
    return await press(club, "Ann", "tb:end:1") if scene == "over" else None


async def set_scene(club, scene):
    """Returns what the ids' blanks stand for."""
    if scene == "dice":
        manager = club.guild.create_role(
            "Hosts", permissions=discord.Permissions(manage_guild=True)
        )
        club.members["Ann"] = club.guild.add_member(club.env.create_user("Ann"), roles=[manager])
        await club["Ann"].slash(club.channel, "roll", dice=LONG_ROLL)
        await use(club, "Ann", "dice panel", rolls=LONG_ROLL)
        hidden = parts(await use(club, "Ann", "roll", dice="0d6+29", private=True))
        ids = [part.get("custom_id", "").split(":") for part in hidden]
        return {"Ann": club["Ann"].id, "hidden": next(i[2] for i in ids if "reveal" in i)}
    if scene in ("sheets", "written"):
        await begin_splitter(club, "Ann", "Bo")
        await fill(club, int(scene == "written"))
    elif scene in ("solo", "filled", "daily"):
        await use(club, "Ann", "splitter daily" if scene == "daily" else "splitter solo")
        await fill(club, 0 if scene == "solo" else 99)
    else:
        await set_raid(club, scene)
    return {}


async def press(club, name, custom_id, given=None):
    """From a message that holds nothing but that id, as one posted long ago would."""
    is_menu = given and not custom_id.startswith("tb:words")
    view = discord.ui.View(timeout=None)
    if is_menu:
        options = [discord.SelectOption(label="?", value=given)]
        view.add_item(discord.ui.Select(custom_id=custom_id, options=options))
    else:
        view.add_item(discord.ui.Button(label="?", custom_id=custom_id))
    view.stop()
    message = await club.bot.get_partial_messageable(club.channel.id).send(view=view)
    if is_menu:
        return await club[name].select(message, [given], custom_id=custom_id)
    return await club[name].click(message, custom_id=custom_id)


async def hosts(club):
    names = {member.id: name for name, member in club.members.items()}
    found = [await games.by_id(club.bot.services.db, number) for number in (1, 2)]
    return [names[one.row["host_id"]] for one in found if one]


def of_the_game(game, fact):
    match fact:
        case "players":
            seats = zip(game.table.seats, game.people, strict=True)
            return [seat.computer or person.name for seat, person in seats]
        case "order":
            return json.loads(msgspec.json.encode(game.state.trolls[0].order))
        case "along":
            troll = game.state.trolls[0]
            return troll.at[troll.edge in ("east", "west")]
        case "moves":
            return [[move.space, move.swap] for move in game.state.moves[0]]
        case "round":
            return game.state.round
    return getattr(game, fact)


@pytest.mark.parametrize("row", rows("buttons"), ids=lambda row: f"{row['scene']} {row['id']}")
async def test_a_posted_button_does_what_it_did(club, row):
    blanks = await set_scene(club, row["scene"])
    before = len(posts(club))
    result = await press(club, row["by"], row["id"].format(**blanks), row.get("with"))
    if form := result.modal:
        result = await club[row["by"]].submit_modal(result, {"order": row["with"]})
    assert result.acknowledged
    answers = [message for message in (result.response, *result.followups) if message]
    ids = [part["custom_id"] for one in answers for part in parts(one) if "custom_id" in part]
    files = [file.filename for one in answers for file in one.message.attachments]
    for fact, expected in row["does"].items():
        match fact:
            case "says":
                assert expected in "\n".join(map(words, answers))
            case "public":
                assert expected in "\n".join(map(words, posts(club)[before + 1 :]))
            case "offers":
                assert any(i.startswith(expected) for i in ids) if expected else ids == []
            case "picture":
                assert any(name.endswith(".png") for name in files)
            case "file":
                assert files == [expected]
            case "form":
                assert form["custom_id"] == expected
            case "hosts":
                assert await hosts(club) == expected
            case _:
                assert of_the_game(await store.load(club.bot.services, 1), fact) == expected


async def test_every_posted_verb_has_a_handler_and_is_tapped_above(club):
    counts = json.loads((FIXTURES / "format-1" / "buttons.json").read_text())
    for verb, count in counts.items():
        assert inspect.signature(taps._handlers[verb]).bind(None, *[""] * count)
    forms = {"said", "score"}  # which their commands' own tests fill in
    assert {row["id"].split(":")[1] for row in rows("buttons")} >= counts.keys() - forms


def misread_codes():
    field = library.built_in("village")
    return [
        row["code"]
        for row in rows("orders")
        if json.loads(msgspec.json.encode(codes.decode(field, row["code"]))) != row["order"]
    ]


def test_the_order_in_a_posted_id_is_the_order_that_it_was():
    assert misread_codes() == [] and len(rows("orders")) > 40


def test_swapping_the_letters_for_grab_and_drink_would_be_caught(monkeypatch):
    swapped = {"t": codes._VERBS["b"], "b": codes._VERBS["t"]}
    monkeypatch.setattr(codes, "_VERBS", codes._VERBS | swapped)
    assert {"t=B1", "b=B1"} <= set(misread_codes())
