"""Splitter as members of a server play it."""

import asyncio
import tomllib
from pathlib import Path

import pytest

from display.text import plain
from play.core import store
from rules.chance import seeded_die
from rules.splitter import game as rules
from tests.cogs.table import *

SPACE = r"[A-D]\d|\d in "
CASES = tomllib.loads((Path(__file__).parents[1] / "cases" / "splitter.toml").read_text())


async def fill(club, name, sheet, moves=99):
    for _ in range(moves):
        if not any(label[1:2].isdigit() or " in " in label for label in buttons(sheet)):
            break
        sheet = await tap(club, name, sheet, SPACE)
        if "Nothing is written yet" in words(sheet):
            sheet = await tap(club, name, sheet, SPACE)
    return sheet


async def test_together_a_turn_is_one_tap_and_survives_a_restart(club):
    await begin_splitter(club, "ann", "bob", sheet="B")
    sheets = {name: await tap(club, name, board(club), "Open my sheet") for name in ("ann", "bob")}
    assert len(parts(sheets["ann"])) == 40
    for turn in range(22):
        if (await stored(club)).status == "over":
            break
        assert f"roll {turn + 1} of 22" in board(club).content and len(posts(club)) == 2
        await tap(club, "ann", sheets["ann"], SPACE)
        if turn == 10:
            await club.restart()
        await tap(club, "bob", sheets["bob"], SPACE)
        if turn == 10:
            await tap(club, "ann", sheets["ann"], "Refresh")
    game = await stored(club)
    *_, result, review = posts(club)
    assert all(len(moves) == 22 for moves in game.state.moves)
    assert f"ann: **{game.kind.scores(game.state)[0]}**" in words(result) and result.attachments
    assert "with these dice" in words(review) and "**bob**" in words(review)
    rolled = [face for roll in game.state.rolls for face in roll]
    assert rolled == [seeded_die(game.seed, "splitter", index, 6) for index in range(44)]


async def test_together_a_move_is_hidden_and_can_be_undone_until_all_have_answered(club):
    await begin_splitter(club, "ann", "bob")
    first, second = (await stored(club)).state.rolls[0]
    waiting = await use(club, "ann", "splitter place", space="3c", swap=True)
    assert f"C3 {second}" in await says(club, "ann", "splitter sheet", text=True)
    assert "C3 empty" in await says(club, "bob", "splitter sheet", player="ann", text=True)
    assert "already placed" in await says(club, "ann", "splitter place", space="d3")
    sheet = await tap(club, "ann", waiting, "Undo")
    if first != second:
        sheet = await tap(club, "ann", sheet, "Swap")
    await tap(club, "ann", sheet, "D4")
    await use(club, "bob", "splitter place", space="C 3")
    assert f"D4 {second}, E4 {first}" in await says(
        club, "bob", "splitter sheet", player="ann", text=True
    )


async def test_at_their_own_pace_the_rolls_stay_private_to_the_end(club):
    await begin_splitter(club, "ann", "bob", pace="own")
    sheet = await fill(club, "ann", await use(club, "ann", "splitter sheet"), 9)
    await club.restart()
    assert "sheet is full" in words(await fill(club, "ann", sheet))
    assert "ann 22/22 · bob 0/22" in board(club).content
    assert not set("⚀⚁⚂⚃⚄⚅") & set("".join(map(words, posts(club))))
    assert "hidden" in await says(club, "bob", "splitter sheet", player="ann")
    assert "**" not in await says(club, "bob", "splitter standings")
    assert "once it is over" in await says(club, "bob", "export")
    await fill(club, "bob", await use(club, "bob", "splitter sheet"))
    assert "1\\. bob" in words(posts(club)[-2]) and "1\\. ann" in words(posts(club)[-2])


async def test_25_players_place_at_once(club, monkeypatch):
    names = [f"{number:02}" + "_" * 30 for number in range(25)]
    await begin_splitter(club, *names)
    assert "25 seats" in await says(club, "late", "splitter join")
    gate, change = asyncio.Event(), store.playing

    async def held(*arguments):
        await club.env.external_wait(gate.wait(), reason="until all have placed")
        return await change(*arguments)

    monkeypatch.setattr(store, "playing", held)
    results = [await club[name].slash(club.channel, "splitter place", space="c1") for name in names]
    gate.set()
    await club.env.settle()
    assert all(reply(result).attachments for result in results)
    assert [len(moves) for moves in (await stored(club)).state.moves] == [1] * 25
    assert "roll 2 of 22" in board(club).content and names[-1] in club.members
    assert plain(names[-1]) in board(club).content
    await tap(club, names[0], await use(club, names[0], "splitter end"), "End")
    assert words(posts(club)[-3]).count("**") == 50


async def test_bad_moves_are_explained_in_private_and_change_nothing(club):
    await begin_splitter(club, "ann")
    old = await use(club, "ann", "splitter sheet")
    await use(club, "ann", "splitter place", space="c1")
    version = (await stored(club)).version
    assert "roll 1, and you are on roll 2" in words(await tap(club, "ann", old, "D1"))
    assert "already holds" in await says(club, "ann", "splitter place", space="F1")
    assert "no space at A1" in await says(club, "ann", "splitter place", space="a1")
    assert "no seat" in words(await tap(club, "eve", board(club), "Open my sheet"))
    assert (await stored(club)).version == version
    offered = await club["ann"].autocomplete(club.channel, "splitter place", "space", "1")
    assert [choice["value"] for choice in offered] == ["D1", "E1"]


async def test_the_last_space_asks_which_way_round_unless_the_dice_are_equal(club):
    seen = set()
    while len(seen) < 2:
        sheet = await use(club, "ann", "splitter solo", custom="oo")
        if "Which way round" in words(sheet):
            assert len([label for label in buttons(sheet) if " in " in label]) == 2
            await tap(club, "ann", sheet, r"\d in")
            seen.add("asked")
        else:
            assert "Rematch" in buttons(sheet)
            seen.add("double")
        club.clock.jump(seconds=60)


async def test_a_hint_unranks_a_solo_game_and_is_refused_among_people(club):
    await use(club, "ann", "splitter solo", opponent="easy")
    sheet = await use(club, "ann", "splitter hint")
    assert "Try " in words(sheet)
    assert "Unranked: played with hints" in words(await fill(club, "ann", sheet))
    assert "Splitter: no ranked games" in await says(club, "ann", "stats")
    await begin_splitter(club, "ann", "bob")
    assert "no other people" in await says(club, "ann", "splitter hint")


async def test_the_daily_is_the_same_for_all_once_each_and_sealed_until_the_day_ends(club):
    done = await fill(club, "ann", await use(club, "ann", "splitter daily"))
    await use(club, "bob", "splitter daily")
    anns, bobs = await stored(club, 1), await stored(club, 2)
    assert bobs.state.rolls == anns.state.rolls[:1] and bobs.seed == anns.seed
    assert "Done for today" in await says(club, "ann", "splitter daily")
    assert anns.seed.hex() not in words(done) and "Best found" not in buttons(done)
    assert "stays secret" in await says(club, "ann", "export")
    assert "someone else's" in await says(club, "bob", "export", game=1)
    assert "not for the daily" in await says(club, "bob", "splitter hint")
    total = rules.scores(anns.state)[0].total
    assert f"**{total}**" in words(
        reply(await club["ann"].click(done, label="Share"), private=False)
    )
    assert f"**ann** · {total} · streak 1" in await says(club, "bob", "splitter standings")

    await wait(club, days=1)
    yesterday = await use(club, "ann", "splitter daily", yesterday=True)
    assert "with these dice" in words(await tap(club, "ann", yesterday, "My sheet"))
    assert "streak is 2" in words(await fill(club, "ann", await use(club, "ann", "splitter daily")))
    assert (await stored(club, 3)).seed != anns.seed


@pytest.mark.parametrize("case", CASES["filled"][-2:], ids=lambda case: case["sheet"])
async def test_a_paper_sheet_is_scored_from_the_form_or_from_one_line(club, case):
    form = await club["ann"].slash(club.channel, "splitter score", sheet=case["sheet"])
    typed = "\ufeffMy game\r\n" + case["text"].replace("\n", "\r\n")
    assert f"**{case['total']}**" in words(
        reply(await club["ann"].submit_modal(form, {"rows": typed}))
    )
    rows = "/".join(case["text"].split()).replace("1", "7", 1)
    assert "Row 1, column C" in await says(
        club, "ann", "splitter score", rows=rows, sheet=case["sheet"]
    )


async def test_a_custom_sheet_must_be_mirrored(club):
    assert "not mirrored" in await says(club, "ann", "splitter new", custom="ooo./oooo")
    assert await here(club) is None


async def test_only_a_sheet_with_hearts_opens_by_explaining_them(club):
    assert "♥ spaces give 5" in await says(club, "ann", "splitter solo", sheet="B")
    assert "♥" not in await says(club, "bob", "splitter solo", sheet="A")
