"""An umpired raid, as its umpire and its players meet it. Ann has the chair."""

import io
import json
import re
from zipfile import ZipFile

from msgspec.structs import replace
from sqlalchemy import select

from db.tables import metadata
from play.core import log, proof
from play.people import privacy
from play.raid.chronicle import read_export
from rules.chance import seeded_die
from rules.raid import survey
from tests.cogs.table import *

PLAYERS = ("bob", "cy", "di")


async def umpired(club, players=PLAYERS, **options):
    await use(club, "ann", "raid new", **{"scenario": "village-feast", "rules": "brisk"} | options)
    await in_lobby(club, "ann", "Take the umpire's chair")
    for name in players:
        await use(club, name, "raid join")
    assert "The host umpires" in words(board(club)) and len(buttons(board(club))) <= 5
    await use(club, "ann", "raid start")
    for seat in (await stored(club)).awaited:
        if (await stored(club)).state.phase == "entering":
            await use(club, players[seat], "raid place")


async def ask(club, name, text):
    return await tap(club, name, await use(club, name, "raid order", order=text), "Ask the umpire")


async def order(club, name, text="wait"):
    shown = await use(club, name, "raid order", order=text)
    return await tap(club, name, shown, "Yes") if "Yes, do that" in buttons(shown) else shown


async def form_of(club, desk, label, name="ann"):
    return await club[name].click(desk, custom_id=buttons(desk)[label]["custom_id"])


async def rule(club, desk, verdict, *ticks, **answers):
    """One tap and one form. Each tick is a pattern for an effect that the form offers."""
    form = await form_of(club, desk, verdict)
    boxes = {row["component"]["custom_id"]: row["component"] for row in form.modal["components"]}
    offered = [option["value"] for option in boxes["picked"]["options"]]
    picked = [next(line for line in offered if re.match(tick, line)) for tick in ticks]
    usual = {"cost": ["usual"]} if "cost" in boxes else {"need": ["1"]}
    return reply(await club["ann"].submit_modal(form, usual | {"picked": picked} | answers))


async def desk_of(club):
    return await use(club, "ann", "umpire desk")


async def test_a_raid_with_a_fire_a_barrel_a_disguise_a_bribe_and_a_flop_is_published(club):
    await umpired(club)
    assert "go to the shed" in words(await ask(club, "bob", "I set fire to the shed"))
    assert pinged(club)[-1] == ["ann"]
    await ask(club, "cy", "roll a barrel at the guards")
    await ask(club, "di", "I disguise myself as a gnome")
    assert "waits for the umpire" in words(board(club)) and "fire" not in words(board(club))
    desk = await tap(club, "ann", board(club), "Umpire's desk")
    assert "set fire" in words(desk) and "falls back on" in words(desk)
    desk = await rule(
        club, desk, "Works", "Burn the shed", works="It goes up like *tinder*, @everyone."
    )
    desk = await rule(club, desk, "Works", "Move barrel", "Daze G", works="Skittles!")
    await club.restart()
    desk = await rule(club, desk, "Works", "Disguise", works="A very large gnome.")
    assert "The shed burns down" in words(desk) and desk.attachments
    assert "shed" in (await stored(club)).state.field.landmarks
    before = len(posts(club))
    desk = await tap(club, "ann", desk, "Done")
    told, raid = words(board(club)), (await stored(club)).state
    assert len(posts(club)) == before + 1 and raid.round == 2
    assert "I set fire to the shed" in told and "\\*tinder\\*, @\u200b" in told
    assert "Skittles!" in told and "shed" not in raid.field.landmarks
    assert "in disguise" in await says(club, "di", "raid score")

    await ask(club, "bob", "bribe G1 with a pig")
    await ask(club, "cy", "I vault the river on a tent pole")
    await order(club, "di")
    desk = await rule(club, await desk_of(club), "Works", "Give pig P. to G1", "Remove G1")
    desk = await rule(club, desk, "Fails", "Wound", fails="The pole snaps.", cost=["9"])
    await tap(club, "ann", desk, "Done")
    after = (await stored(club)).state
    assert not survey.find(after, "G1") and after.trolls[1].wounds >= 1
    assert "**It fails.** It takes the whole turn." in words(board(club))

    await rule(club, await desk_of(club), "New ruling", works="A secret that is never told.")
    await tap(club, "ann", await use(club, "ann", "raid end"), "End")
    exported = await use(club, "ann", "export")
    export = await exported.attachments[0].read()
    verdict = proof.verify(export)
    assert (verdict.fault, verdict.replayed) == (None, True) and b"never told" not in export
    assert "tinder" not in json.dumps(json.loads(export)["log"])
    assert read_export(export).turns[-1].raid.field == (await stored(club)).state.field

    assert "Only this raid's host" in words(
        await tap(club, "bob", await use(club, "bob", "export"), "Edit")
    )
    editor = await tap(club, "ann", exported, "Edit")
    keys = [
        o["value"] for o in menus(editor)[0]["options"] if re.search("tinder|snaps", o["label"])
    ]
    editor = reply(await pick(club, "ann", editor, *keys, hint="Choose"))
    form = await pick(club, "ann", editor, keys[1], hint="Change")
    editor = reply(await club["ann"].submit_modal(form, {"caption": "Splash <b> & [all](x)"}))
    archive = ZipFile(
        io.BytesIO(await (await tap(club, "ann", editor, "Get")).attachments[0].read())
    )
    post = archive.read("raid-1.md").decode()
    pictures = re.findall(r"^!\[.{20,}\]\((.+)\)$", post, re.MULTILINE)
    assert pictures == archive.namelist()[1:] == [f"raid-1-{n}.png" for n in (1, 2, 3)]
    assert r"*Splash \<b\> \& \[all\](x)*" in post and "## Round 2" in post


async def test_a_refused_ruling_is_kept_and_a_roll_comes_from_the_sealed_dice(club):
    await umpired(club, PLAYERS[:1])
    await ask(club, "bob", "burn the shed")
    refused = await rule(club, await desk_of(club), "On 4+", works="Whoosh", typed="burn the moon")
    assert "Nothing on the table is called `the moon`" in words(refused)
    await club.restart()
    form = await form_of(club, await desk_of(club), "Mend the refused ruling")
    assert "Whoosh" in json.dumps(form.modal) and "burn the moon" in json.dumps(form.modal)
    answers = {"works": "Whoosh", "fails": "Fizzle", "typed": "burn the shed", "cost": ["usual"]}
    desk = reply(await club["ann"].submit_modal(form, answers))
    assert "Mend the refused ruling" not in buttons(desk)
    game = await stored(club)
    face = seeded_die(game.seed, "raid", game.table.dice, 6)
    await tap(club, "ann", desk, "Done")
    told, burnt = words(board(club)), "shed" not in (await stored(club)).state.field.landmarks
    assert f"shows `{face}`" in told and burnt == ("Whoosh" in told) == (face >= 4) != (
        "Fizzle" in told
    )


async def test_a_ruling_is_taken_back_with_its_turn(club):
    await umpired(club, PLAYERS[:1])
    await ask(club, "bob", "burn the shed")
    desk = await tap(club, "ann", await rule(club, await desk_of(club), "Works", "Burn"), "Done")
    asked = await tap(club, "ann", desk, "Take a turn back")
    assert "The shed burns down" in words(asked)
    await tap(club, "ann", asked, "Take it back")
    game = await stored(club)
    assert (
        "shed" in game.state.field.landmarks and game.awaited == [0] and not game.awaited_officials
    )


async def test_a_late_umpire_holds_nobody_up_even_with_no_deadline(club):
    await umpired(club, PLAYERS[:2], deadline="none", rules="classic", in_turn=True)
    assert "no piece" in words(await tap(club, "ann", board(club), "Give order"))
    first = PLAYERS[(await stored(club)).awaited[0]]
    await use(club, "ann", "notify", by="none")
    await ask(club, first, "dig a tunnel")
    assert "still waits" in words(await order(club, first, "go to the shed"))
    assert not any("ann" in names for names in pinged(club))
    assert "🔔" in await says(club, "ann", "games")
    await wait(club, hours=47)
    assert (await stored(club)).awaited == []
    await wait(club, hours=2)
    assert "No ruling came" in words(board(club)) and (await stored(club)).awaited


async def test_the_village_is_played_until_its_player_is_late_twice(club):
    await umpired(club, PLAYERS[:1], deadline="24h")
    village = await tap(club, "ann", await desk_of(club), "Order the village")
    picker = next(part for part in parts(village) if part["type"] == 5)["custom_id"]
    refused = reply(await club["ann"].select(village, [club["bob"]], custom_id=picker))
    assert "still in the raid" in words(refused)
    await club["ann"].select(village, [club["eve"]], custom_id=picker)
    assert ["eve"] in pinged(club) and "cannot have a seat" in await says(club, "eve", "raid join")
    assert "not yours" in words(await tap(club, "bob", board(club), "Play the village"))
    await order(club, "bob")
    village = await tap(club, "eve", board(club), "Play the village")
    village = reply(await pick(club, "eve", village, "enemy0"))
    assert (await stored(club)).state.round == 1
    await tap(club, "eve", village, "Done")
    assert re.search(r"The village sends G.* after", words(board(club)))
    for _ in range(2):
        assert (await stored(club)).village_id == club["eve"].id
        if (await stored(club)).awaited:
            await order(club, "bob", "go east 1")
        await wait(club, hours=25)
    game = await stored(club)
    assert (game.village_id, game.state.village_played) == (None, False) and game.state.round >= 4


async def test_a_host_with_a_troll_sees_no_secret_and_cannot_save_a_ranked_game(club):
    await begin_raid(club, "ann", "bob")
    refused = await use(club, "bob", "raid order", order="I set fire to the shed")
    assert "Ask the umpire" not in buttons(refused)
    await tap(club, "bob", refused, "Go to the shed")
    gate = await desk_of(club)
    assert not (await stored(club)).table.unranked and "host" in await says(
        club, "bob", "umpire desk"
    )
    desk = await tap(club, "ann", gate, "Play unranked")
    assert "has an order" in words(desk) and "shed" not in words(desk)
    await use(club, "ann", "umpire move", piece="G1", to="the bridge")
    raid = (await stored(club)).state
    assert raid.field.landmarks["bridge"].covers(survey.find(raid, "G1").at)

    def at_stake(game):
        game.table.unranked, game.position = [], replace(game.state, round=3)
        game.unsaved.entries.append((log.Entry(game.table.entries, 0, 3, "host", {}, [], []), None))

    await store.change(club.bot.services, await stored(club), at_stake)
    assert "still ranked" in words(await tap(club, "ann", desk, "Hold the turn"))
    assert "must agree" in words(await tap(club, "ann", await desk_of(club), "Play unranked"))
    assert not (await stored(club)).table.unranked


async def test_typed_words_go_with_their_authors_and_the_raid_goes_on(club):
    await umpired(club, PLAYERS[:2], deadline="24h")
    await ask(club, "bob", "burn the shed, ZEBRA")
    await ask(club, "cy", "dig a tunnel")
    desk = await rule(club, await desk_of(club), "Works", "Burn", works="QUAGGA")
    await rule(club, desk, "Works", typed="OKAPI")
    services = club.bot.services
    for name in ("ann", "bob"):
        await privacy.erase(services, club[name].id)
    await delivered(club)
    rows = str([await services.db.rows(select(table)) for table in metadata.sorted_tables])
    assert "dig a tunnel" in rows and not re.search("ZEBRA|QUAGGA|OKAPI", rows)
    await wait(club, hours=25)
    assert "The shed burns down" in words(board(club)) and (await stored(club)).state.round > 1


async def test_a_call_waits_out_quiet_hours_and_a_rematch_keeps_the_chair(club):
    await umpired(club, PLAYERS[:1], deadline="24h", scenario="hamlet")
    hour = club.clock() // 3600 % 24
    await use(club, "ann", "notify", quiet=f"{hour}-{(hour + 2) % 24}")
    form = await form_of(club, await use(club, "bob", "raid order"), "Ask the umpire", "bob")
    await club["bob"].submit_modal(form, {"question": "I moo like a cow"})
    assert ["ann"] not in pinged(club)
    await wait(club, hours=2)
    assert pinged(club)[-1] == ["ann"]
    await tap(club, "ann", await use(club, "ann", "raid end"), "End")
    await tap(club, "ann", posts(club)[-1], "Rematch|Play again")
    again = await here(club)
    assert (again.umpire_id, again.people) == (club["ann"].id, [])
