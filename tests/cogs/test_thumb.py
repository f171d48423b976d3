"""Splitter's sheet under a thumb: confirming, either half, Swap, Undo and Hint."""

import re

from playwright.async_api import async_playwright

from play.core import proof
from rules.splitter import game as rules
from rules.splitter.scoring import score
from rules.splitter.sheet import A, B, parse_space
from tests.cogs.table import *
from tests.cogs.test_splitter import fill


async def unequal(club, command, **options):
    """A sheet whose roll is no double, and that roll."""
    sheet = await use(club, "ann", command, **options)
    while len(set(roll := (await stored(club)).state.rolls[-1])) == 1:
        await place(club, "ann")
        sheet = await use(club, "ann", "splitter sheet")
    return sheet, roll


async def written(club, *names):
    state = (await stored(club)).state
    return tuple(rules.cells_of(state, 0)[parse_space(state.sheet, name)] for name in names)


async def test_the_daily_shows_both_ways_round_with_their_scores_before_it_writes(club):
    sheet, (first, second) = await unequal(club, "splitter daily")
    state = (await stored(club)).state
    asked = await tap(club, "ann", await tap(club, "ann", sheet, "E–H"), "F3")
    assert await written(club, "C3", "F3") == (0, 0)
    cells = list(rules.cells_of(state, 0))
    cells[18], cells[21] = second, first
    total = score(state.sheet, tuple(cells)).total
    assert f"{second} in C3 and {first} in F3: score **{total}**" in words(asked)
    back = await tap(club, "ann", asked, "Back")
    await tap(club, "ann", await tap(club, "ann", back, "F3"), f"{second} in C3")
    assert await written(club, "C3", "F3") == (second, first)


async def test_confirming_is_a_choice_that_holds_in_other_games(club):
    more = await tap(club, "ann", await use(club, "ann", "splitter daily"), "More")
    assert not {"Undo", "Hint"} & buttons(more).keys()
    await tap(club, "ann", await tap(club, "ann", more, "Stop confirming"), "C3")
    assert all(await written(club, "C3"))
    more = await tap(club, "ann", await use(club, "ann", "splitter daily"), "More")
    await tap(club, "ann", more, "Confirm each")
    solo = await use(club, "ann", "splitter solo")
    assert "Nothing is written yet" in words(await tap(club, "ann", solo, "C3"))


async def test_swap_changes_the_picture_and_a_typed_move_follows_it_after_a_restart(club):
    sheet, (first, second) = await unequal(club, "splitter solo")
    before = await sheet.attachments[0].read()
    swapped = await tap(club, "ann", sheet, "Swap")
    assert await swapped.attachments[0].read() != before
    await club.restart()
    offered = await club["ann"].autocomplete(club.channel, "splitter place", "space", "c3")
    assert offered[0]["name"] == f"{second} in C3 and {first} in F3"
    await use(club, "ann", "splitter place", space=offered[0]["name"])
    assert await written(club, "C3", "F3") == (second, first)


async def test_either_number_goes_on_the_right_half_by_tap_or_by_name(club):
    sheet, (first, second) = await unequal(club, "splitter solo")
    absent = min({1, 2, 3} - {first, second})
    assert f"no {absent}" in await says(club, "ann", "splitter place", space="G4", number=absent)
    right = await tap(club, "ann", await tap(club, "ann", sheet, "E–H"), "Swap")
    await tap(club, "ann", right, "G4")
    assert await written(club, "G4", "B4") == (second, first)
    first, second = (await stored(club)).state.rolls[-1]
    await use(club, "ann", "splitter place", space="G5", number=second)
    assert await written(club, "G5", "B5") == (second, first)


async def test_all_three_hearts_are_on_the_buttons_and_the_seal_comes_last(club):
    sheet = await use(club, "ann", "splitter solo", sheet="B")
    assert B.hearts == (6, 17, 36)  # G1, B3 and E5
    assert {text[:3] for text in buttons(sheet) if text[2] in "♥♡"} == {"B1♡", "B3♥", "D5♡"}
    last = parts(sheet)[-1]["content"].split("\n")[-1]
    assert last == f"-# Dice seal `{(await stored(club)).commitment}`"


async def test_the_grids_columns_line_up_on_a_phone(club, chromium):
    await fill(club, "ann", await use(club, "ann", "splitter solo", sheet="B"), 5)
    preview = club.env.preview(club.channel, viewers=[club["ann"]], layout="channel")
    async with preview as served, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 400, "height": 1200})
        await page.goto(served.url)
        await (
            page.get_by_role("button", name="Swap")
            .or_(page.get_by_text("Undo, hint"))
            .last.wait_for()
        )
        cells = await page.locator("button").filter(has_text=re.compile("\u2060|E–H")).all()
        lefts = [(await cell.bounding_box())["x"] for cell in cells]
        await browser.close()
    assert len(lefts) == 28
    drift = [max(lefts[column::4]) - min(lefts[column::4]) for column in range(4)]
    print(drift)
    assert max(drift) < 10


async def test_undo_asks_once_unranks_brings_the_same_rolls_again_and_verifies(club):
    sheet = await fill(club, "ann", await use(club, "ann", "splitter solo", opponent="easy"), 3)
    rolls = (await stored(club)).state.rolls
    asked = await tap(club, "ann", await tap(club, "ann", sheet, "Undo, hint"), "Undo")
    assert "off the leaderboards" in words(asked) and not (await stored(club)).table.unranked
    sheet = await tap(club, "ann", asked, "Undo it")
    sheet = await tap(club, "ann", await tap(club, "ann", sheet, "Undo, hint"), "Undo")
    assert "Roll 2 of 22" in words(sheet)
    assert "Unranked: a move was undone" in words(await fill(club, "ann", sheet))
    game = await stored(club)
    assert game.state.rolls[:4] == rolls and len(game.state.moves[1]) == A.turns
    verdict = proof.verify(await proof.export(club.bot.services, game))
    assert verdict.fault is None and verdict.replayed


async def test_hint_asks_before_it_unranks(club):
    sheet = await fill(club, "ann", await use(club, "ann", "splitter solo"), 1)
    asked = await tap(club, "ann", await tap(club, "ann", sheet, "Undo, hint"), "Hint")
    assert "Try " not in words(asked) and not (await stored(club)).table.unranked
    assert "Try " in words(await tap(club, "ann", asked, "Take the hint"))
    assert (await stored(club)).table.unranked == ["hinted"]
